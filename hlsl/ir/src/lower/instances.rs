//! The functions that the module will have: one instance of a source function for each shape of its arguments.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_diagnostics::Context;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::{FunctionId, GlobalId};

use super::symbolic::Base;
use super::{Lowerer, Requirement};
use crate::internal::Invariant;
use crate::limits;
use crate::module::{Choice, Module};

/// A step of a place that is passed to a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PassedStep {
    Member(u32),
    /// An index, which becomes a parameter.
    Index {
        is_non_uniform: bool,
    },
}

/// What is known of an argument at compile time.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ArgumentShape {
    Unset,
    Value {
        is_non_uniform: bool,
    },
    /// A pointer to a copy, which is copied back.
    Pointer,
    /// A place in one of the module's variables.
    Place(Base, Vec<PassedStep>),
    /// The same, which the parameter is another name for.
    Alias(Box<ArgumentShape>),
    Parts(Vec<ArgumentShape>),
}

/// How a function is called.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Convention {
    Entry,
    /// Exported or imported. As in DXC, every argument is a pointer.
    Linked,
    /// With these shapes of the object and the arguments, and of the statics that hold resources.
    Called(Vec<ArgumentShape>, Vec<(GlobalId, ArgumentShape)>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Instance {
    pub function: FunctionId,
    pub stage: Option<Stage>,
    pub convention: Convention,
}

#[derive(Default)]
pub(super) struct Instances {
    /// Each with its first call, in the order of the module's functions.
    requested: IndexMap<Instance, Context, FxBuildHasher>,
    /// The choice that each instance of a base function heads.
    choices: FxHashMap<u32, u32>,
    /// The instructions that inlining each function has cost so far.
    inlined: FxHashMap<FunctionId, usize>,
    /// Each addition to those costs, for rolling back.
    inlined_log: Vec<(FunctionId, usize)>,
    has_limited_inlining: bool,
}

pub(super) struct Checkpoint {
    requested: usize,
    choices: usize,
    inlined_log: usize,
}

impl Instances {
    pub fn len(&self) -> usize {
        self.requested.len()
    }

    /// An instance, and its first call.
    pub fn get(&self, index: usize) -> (&Instance, Context) {
        let (instance, first_call) = self.requested.get_index(index).invariant("a function is requested first");
        (instance, *first_call)
    }

    /// The entry points, exports and imports.
    pub fn roots(&self) -> impl Iterator<Item = FunctionId> {
        self.requested
            .keys()
            .filter(|each| !matches!(each.convention, Convention::Called(..)))
            .map(|each| each.function)
    }

    pub fn count_inlined(&mut self, function: FunctionId, instructions: usize) {
        *self.inlined.entry(function).or_default() += instructions;
        self.inlined_log.push((function, instructions));
    }

    /// Whether a function's inlined copies have cost so much that a further call should stay a call.
    pub fn stops_inlining(&mut self, function: FunctionId) -> bool {
        let stops = self.inlined.get(&function).is_some_and(|cost| *cost > limits::INLINED);
        self.has_limited_inlining |= stops;
        stops
    }

    pub fn has_limited_inlining(&self) -> bool {
        self.has_limited_inlining
    }

    pub fn checkpoint(&self, module: &Module) -> Checkpoint {
        Checkpoint { requested: self.len(), choices: module.choices.len(), inlined_log: self.inlined_log.len() }
    }

    pub fn roll_back(&mut self, to: Checkpoint, module: &mut Module) {
        self.requested.truncate(to.requested);
        for choice in module.choices.drain(to.choices..) {
            self.choices.remove(&choice.functions[0]);
        }
        for (function, instructions) in self.inlined_log.drain(to.inlined_log..) {
            *self.inlined.entry(function).or_default() -= instructions;
        }
    }
}

impl Lowerer<'_, '_> {
    /// The position of an instance among the module's functions.
    pub(super) fn request(&mut self, instance: Instance) -> u32 {
        if let Some(index) = self.instances.requested.get_index_of(&instance) {
            return index as u32;
        }
        let first_call = if self.body.frames.is_empty() { Context::ROOT } else { self.call_context() };
        self.instances.requested.insert(instance, first_call);
        if self.instances.len() > limits::FUNCTIONS {
            self.exceed_limit(format!("the shader needs more than {} functions", limits::FUNCTIONS));
        }
        self.instances.len() as u32 - 1
    }

    /// Requests a function and its variants.
    pub(super) fn request_choice(&mut self, instance: &Instance) -> u32 {
        let all = [vec![instance.function], self.program.function(instance.function).variants.clone()].concat();
        let functions: Vec<u32> =
            all.into_iter().map(|function| self.request(Instance { function, ..instance.clone() })).collect();
        *self.instances.choices.entry(functions[0]).or_insert_with(|| {
            let is_entry = instance.convention == Convention::Entry;
            self.module.choices.push(Choice { functions, is_entry, is_used: is_entry });
            self.module.choices.len() as u32 - 1
        })
    }

    /// The instance that is being written.
    pub(super) fn instance(&self) -> &Instance {
        self.instances.get(self.module.functions.len()).0
    }

    /// The entry point that is being written, unless another function is.
    pub(super) fn entry_function(&self) -> Option<FunctionId> {
        Some(self.instance()).filter(|each| each.convention == Convention::Entry).map(|each| each.function)
    }

    /// Whether a requirement holds for this entry point, or for a function that any may call.
    pub(super) fn is_required(&self, requirement: fn(Option<FunctionId>) -> Requirement) -> bool {
        self.requirements.has(requirement(self.entry_function())) || self.requirements.has(requirement(None))
    }
}
