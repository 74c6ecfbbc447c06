//! Selections, and jumps out of them.
//!
//! SPIR-V lets a jump leave only the innermost loop or switch. A longer one sets a flag and leaves that; the flag is
//! tested just after it, and so on outwards.

use varispv_hlsl_sema::types::Ty;

use super::Lowerer;
use super::join::Edge;
use super::state::Val;
use crate::code::{BlockId, Construct, Exit, Value};
use crate::limits;

/// What a jump to a target means in the source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Break,
    Continue,
    Return,
}

/// Somewhere to jump to.
pub(super) struct Target {
    pub purpose: Purpose,
    /// Whether it belongs to a real loop, and not to a switch.
    pub is_loop: bool,
    pub block: BlockId,
    pub edges: Vec<Edge>,
    /// The slot of the flag that says that a jump to here is under way.
    flag: usize,
    /// The outer targets whose jumps pass through this one.
    pub passing: Vec<usize>,
}

impl Lowerer<'_, '_> {
    pub(super) fn open_construct(&mut self, header: BlockId) {
        self.out.headers.push(header);
        if self.out.headers.len() > limits::CONTROL_NESTING {
            self.give_up(format!("control flow is nested more than {} deep", limits::CONTROL_NESTING));
        }
    }

    /// `if`. `arm` writes the arm that it is told to, and only the one that is taken if the test is known.
    pub(super) fn branch(&mut self, test: Value, control: u32, mut arm: impl FnMut(&mut Self, bool)) {
        if let Some(holds) = self.out.code.scalar(test) {
            return arm(self, holds != 0);
        }
        if !self.body.is_alive {
            return;
        }
        let (header, site, env) = (self.out.block, self.out.site, self.body.env.clone());
        let [yes, no, merge] = [(); 3].map(|()| self.out.new_block());
        self.out.end(Exit::Branch(test, [yes, no]));
        self.out.code[header].construct = Some(Construct { merge, continuing: None, control });
        self.open_construct(header);
        let mut edges = Vec::with_capacity(2);
        for (block, holds) in [(yes, true), (no, false)] {
            let region = self.out.open_region();
            self.enter(block, &env);
            arm(self, holds);
            self.out.site = site;
            edges.extend(self.leave(merge));
            self.out.close_regions(region);
        }
        self.out.headers.pop();
        self.join(merge, &edges);
    }

    /// Adds a target. The caller frees its flag's slot.
    pub(super) fn push_target(&mut self, purpose: Purpose, is_loop: bool) -> BlockId {
        let (block, flag) = (self.out.new_block(), self.new_slot(Ty::BOOL, None, Val::Unset));
        self.body.targets.push(Target { purpose, is_loop, block, edges: Vec::new(), flag, passing: Vec::new() });
        block
    }

    /// Goes on at the innermost target, and sends on the jumps that only passed through it.
    pub(super) fn arrive(&mut self) {
        let Some(target) = self.body.targets.pop() else { return };
        self.body.slots.truncate(target.flag);
        self.join(target.block, &target.edges);
        for outer in target.passing {
            let flag = self.body.targets[outer].flag;
            let test = self.value(&self.body.env.get(flag).clone(), Ty::BOOL);
            self.branch(
                test,
                0,
                |this, holds| if holds { this.jump_to(outer) } else { this.body.env.set(flag, Val::Unset) },
            );
        }
    }

    pub(super) fn jump(&mut self, purpose: Purpose) {
        if let Some(index) = self.body.targets.iter().rposition(|target| target.purpose == purpose) {
            self.jump_to(index);
        }
    }

    pub(super) fn jump_to(&mut self, index: usize) {
        let targets = &self.body.targets;
        let continues = |target: &Target| target.is_loop && target.purpose == Purpose::Continue;
        let innermost = targets.iter().rposition(|target| !continues(target)).unwrap_or(index);
        let is_direct = index >= innermost
            || (continues(&targets[index]) && targets[index + 1..].iter().all(|inner| !inner.is_loop));
        let next = if is_direct { index } else { innermost };
        if !is_direct && self.body.is_alive {
            let set = self.out.constant(Ty::BOOL, 1);
            self.body.env.set(self.body.targets[index].flag, set.into());
            let passing = &mut self.body.targets[next].passing;
            passing.extend((!passing.contains(&index)).then_some(index));
        }
        let edge = self.leave(self.body.targets[next].block);
        self.body.targets[next].edges.extend(edge);
    }

    /// A stretch that can be jumped out of. If anything does, it becomes a switch with only a default.
    pub(super) fn escapable(&mut self, purpose: Purpose, work: impl FnOnce(&mut Self)) {
        if !self.body.is_alive {
            return;
        }
        let (header, site, inner) = (self.out.block, self.out.site, self.out.new_block());
        let merge = self.push_target(purpose, false);
        self.out.end(Exit::Jump(inner));
        self.open_construct(header);
        let (region, first) = (self.out.open_region(), self.out.code.order.len());
        self.out.start(inner);
        work(self);
        self.out.site = site;
        self.out.headers.pop();
        if let Some(unused) = self.body.targets.pop_if(|target| target.edges.is_empty()) {
            self.body.slots.truncate(unused.flag);
            let (code, outer) = (&mut self.out.code, self.out.headers.last().copied());
            for block in &code.order[first..] {
                let parent = &mut code.blocks[block.0 as usize].parent;
                *parent = if *parent == Some(header) { outer } else { *parent };
            }
            return;
        }
        let selector = self.out.uint(0);
        self.out.code[header].exit = Exit::Switch(selector, inner, Vec::new());
        self.out.code[header].construct = Some(Construct { merge, continuing: None, control: 0 });
        self.jump_to(self.body.targets.len() - 1);
        self.out.close_regions(region);
        self.arrive();
    }
}
