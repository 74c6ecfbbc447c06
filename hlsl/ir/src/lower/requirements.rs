//! What one pass over a shader finds too late to act on, for the next pass to act on from the start.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};
use varispv_hlsl_sema::hir::{FunctionId, GlobalId, LocalId};

/// A variable of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Declaration {
    Local(FunctionId, LocalId),
    Static(GlobalId),
}

/// Names one copy of a piece of source, among those that inlining and unrolling make. It is the same in every pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CallPath(u32);

/// A step of a [`CallPath`]. A node of the typed tree is named by its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PathStep {
    /// A function that is not inlined.
    Function(FunctionId),
    /// An inlined call.
    Call(usize),
    /// An iteration of an unrolled loop.
    Iteration(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Requirement {
    /// This copy of a variable is indexed by a run-time value, or its address is taken.
    InMemory(Declaration, CallPath),
    /// A function that is not inlined uses this static.
    Shared(GlobalId),
    /// An atomic operation is applied to this parameter.
    ByReference(Declaration),
    /// An entry point, or any, uses `GetAttributeAtVertex`, so each `nointerpolation` input has a value for each vertex.
    PerVertex(Option<FunctionId>),
    /// An entry point, or any, uses a rasterizer-ordered view.
    Interlock(Option<FunctionId>),
    /// Several functions call `DispatchMesh`, so no `groupshared` variable can be the one payload.
    SeparatePayload,
    /// A function is inlined however often it is called.
    InlineAll,
    /// No loop with `[unroll]` is left for the driver to unroll.
    UnrollAll,
}

#[derive(Default)]
pub(super) struct Requirements {
    in_force: FxHashSet<Requirement>,
    /// What the pass in hand has added.
    pending: Vec<Requirement>,
    paths: IndexSet<(CallPath, PathStep), FxBuildHasher>,
}

impl Requirements {
    pub fn of(all: &[Requirement]) -> Requirements {
        Requirements { in_force: all.iter().copied().collect(), ..Requirements::default() }
    }

    pub fn has(&self, requirement: Requirement) -> bool {
        self.in_force.contains(&requirement)
    }

    /// Says whether the requirement is new, in which case this pass will be discarded.
    pub fn add(&mut self, requirement: Requirement) -> bool {
        let is_new = !self.has(requirement);
        if is_new {
            self.pending.push(requirement);
        }
        is_new
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn apply_pending(&mut self) {
        self.in_force.extend(self.pending.drain(..));
    }

    /// The path that is one step longer.
    pub fn extend_path(&mut self, path: CallPath, step: PathStep) -> CallPath {
        CallPath(self.paths.insert_full((path, step)).0 as u32 + 1)
    }

    pub fn checkpoint(&self) -> usize {
        self.pending.len()
    }

    pub fn roll_back(&mut self, to: usize) {
        self.pending.truncate(to);
    }
}
