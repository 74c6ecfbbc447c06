//! The stage interface: entry points, their execution modes, and the variables behind their parameters.

mod entry;
mod mesh_rules;
mod modes;
mod parameters;
mod semantics;
mod signature;
mod stages;

pub(super) use entry::{entry_point, request_roots};
pub(super) use mesh_rules::check_mesh;
pub(super) use parameters::{
    TRANSFORM, built_in_place, built_in_variable, is_helper, ray_variable, read_built_in, read_parameter, transform_as,
    write_parameter,
};
use rustc_hash::FxHashMap;
pub use semantics::{SystemValue, system_values};
pub(super) use stages::outgoing_task_payload;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::types::Ty;

use crate::module::{VariableId, Varying};

/// What has been made for the module's entry points so far.
#[derive(Default)]
pub(super) struct State {
    /// What each [`Base::Stage`](super::symbolic::Base::Stage) names.
    parameters: Vec<parameters::StageParameter>,
    /// The variables of the amplification shader being written, where each member of its payload is one.
    task_outputs: Vec<VariableId>,
    /// The built-in variables, by stage, class and type. One that no code uses is never emitted, so it needs no rollback.
    built_ins: FxHashMap<(Option<Stage>, u32, Ty, Varying), VariableId>,
    /// The variables that pass data between ray stages, by class and type; likewise.
    ray_data: FxHashMap<(u32, Ty), VariableId>,
}

pub(super) struct Checkpoint {
    parameters: usize,
    task_outputs: usize,
}

impl State {
    pub fn is_output(&self, parameter: u32) -> bool {
        self.parameters[parameter as usize].is_output
    }

    /// The number of a geometry shader's output stream, if there are several.
    pub fn stream(&self, parameter: u32) -> Option<u32> {
        self.parameters[parameter as usize].stream
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { parameters: self.parameters.len(), task_outputs: self.task_outputs.len() }
    }

    pub fn roll_back(&mut self, to: Checkpoint) {
        self.parameters.truncate(to.parameters);
        self.task_outputs.truncate(to.task_outputs);
    }
}
