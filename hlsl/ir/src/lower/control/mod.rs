//! Control flow: selections, loops, the jumps out of them, and the joins after them.

mod carried;
mod flow;
mod join;
mod loops;
mod switch;

pub(super) use flow::{JumpKind, branch, breakable_region, jump};
pub(super) use join::stop;
pub(super) use loops::{lower_loop, prefer_constant};
pub(super) use switch::lower_switch;

/// Where control is in the function being written.
pub(super) struct State {
    /// Whether control can reach the block being written.
    is_reachable: bool,
    /// What can be jumped to from here, the innermost last.
    targets: Vec<flow::Target>,
    /// What is known of the loops inside the loop being written. It outlives a rollback, and is what the next attempt
    /// at the outer loop would find out again.
    inner_loops: loops::Memo,
    /// Whether a loop with `[unroll]` has been left for the driver to unroll.
    has_left_unrolling: bool,
}

impl Default for State {
    fn default() -> State {
        State { is_reachable: true, targets: Vec::new(), inner_loops: Default::default(), has_left_unrolling: false }
    }
}

/// For each target, how many edges lead to it and how many jumps pass through it.
pub(super) struct Checkpoint(Vec<(usize, usize)>);

impl State {
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    pub fn has_left_unrolling(&self) -> bool {
        self.has_left_unrolling
    }

    /// Makes all further code unreachable, after a limit is exceeded.
    pub fn abandon(&mut self) {
        self.is_reachable = false;
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.targets.iter().map(|target| (target.edges.len(), target.passing.len())).collect())
    }

    pub fn roll_back(&mut self, to: Checkpoint) {
        self.targets.truncate(to.0.len());
        for (target, (edges, passing)) in self.targets.iter_mut().zip(to.0) {
            target.edges.truncate(edges);
            target.passing.truncate(passing);
        }
        self.is_reachable = true;
    }
}
