//! The needs that depend on which stage runs the code, which is known only once all calls are.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability as C, Instruction, Word, execution_model as model, op};

use super::Scan;
use crate::names::{SUBGROUP_STAGES, Stage};
use crate::{Need, Question, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ByStage {
    PointSize,
    Store,
    Subgroup,
    Quad,
    Layer,
    Viewport,
}

impl Scan<'_, '_> {
    /// Notes what the current instruction does, once a function.
    pub(super) fn depends_on_stage(&mut self, what: ByStage) {
        let bit = 1 << what as u8;
        if self.by_stage_in_function & bit == 0 && self.function != 0 {
            self.by_stage_in_function |= bit;
            self.by_stage.push((self.at.offset, self.function, what));
        }
    }

    /// Notes a built-in whose need depends on the entry points that list its variable.
    pub(super) fn depends_on_listing(&mut self, target: Word, what: ByStage) {
        self.by_stage.push((self.at.offset, target, what));
    }

    /// The execution models that reach each function, and that list each variable and its block.
    fn models(&self) -> FxHashMap<Word, Vec<Word>> {
        let mut seen = FxHashSet::default();
        let mut models: FxHashMap<Word, Vec<Word>> = FxHashMap::default();
        let known = |model| varispv_binary::OperandKind::ExecutionModel.enumerant(model).is_some();
        for entry in self.needs.entry_points.iter().filter(|entry| known(entry.model)) {
            let block = |&variable: &Word| self.element(self.definition(self.type_of(variable).operand(2))).operand(0);
            let mut work: Vec<Word> = entry.interface.iter().flat_map(|each| [*each, block(each)]).collect();
            work.push(entry.function);
            while let Some(id) = work.pop() {
                if seen.insert((id, entry.model)) {
                    models.entry(id).or_default().push(entry.model);
                    let function = self.module.offset_of(id).and_then(|offset| self.needs.function_at(offset));
                    work.extend(
                        function.into_iter().flat_map(|index| self.needs.calls_of(index)).map(|&(_, callee)| callee),
                    );
                }
            }
        }
        models
    }

    pub(super) fn apply_stages(&mut self) {
        if self.needs.entry_points.is_empty() {
            let memory_model = self.module.instructions().find(|each| each.opcode == op::MemoryModel);
            let has_graph = self.module.instructions().any(|each| each.opcode == op::GraphEntryPointARM);
            if let Some(at) = memory_model.filter(|_| !has_graph) {
                self.at = at;
                self.require(&[C::Linkage], "a module without entry points");
            }
        }
        if self.by_stage.is_empty() || self.needs.is_kernel {
            return;
        }
        let models = self.models();
        for (offset, owner, what) in std::mem::take(&mut self.by_stage) {
            self.at = self.module.instruction_at(offset).unwrap_or(Instruction::new(op::Nop, &[]));
            self.function = owner;
            match models.get(&owner) {
                Some(models) => models.iter().for_each(|&model| self.in_stage(what, model)),
                None if what == ByStage::PointSize => {
                    self.tolerate(&[C::TessellationPointSize, C::GeometryPointSize], "a use of PointSize")
                }
                None => {}
            }
        }
    }

    fn in_stage(&mut self, what: ByStage, model: Word) {
        let is_before_geometry = model < model::Geometry;
        match (what, model) {
            (ByStage::PointSize, model::TessellationControl | model::TessellationEvaluation) => {
                self.require(&[C::TessellationPointSize], "a use of PointSize in tessellation");
            }
            (ByStage::PointSize, model::Geometry) => {
                self.require(&[C::GeometryPointSize], "a use of PointSize in a geometry shader")
            }
            (ByStage::Store, model::Fragment) => {
                self.require_feature("fragmentStoresAndAtomics", "a write to memory in a fragment shader")
            }
            (ByStage::Store, ..=model::Geometry) => {
                self.require_feature("vertexPipelineStoresAndAtomics", "a write to memory before rasterization");
            }
            (ByStage::Subgroup, _) if model != model::GLCompute => {
                if let Some(stage) = Stage::of(model) {
                    self.add(Need::Device(Question::Stage(SUBGROUP_STAGES, stage)), Strength::Required, self.itself());
                }
            }
            (ByStage::Quad, _) if !matches!(model, model::Fragment | model::GLCompute) => {
                self.require_feature("subgroupQuadOperationsInAllStages", "a quad operation in this stage");
            }
            (ByStage::Layer, _) if is_before_geometry => {
                self.require(&[C::ShaderLayer, C::ShaderViewportIndexLayerEXT], "Layer before the geometry stage");
            }
            (ByStage::Viewport, _) if is_before_geometry => {
                self.require(
                    &[C::ShaderViewportIndex, C::ShaderViewportIndexLayerEXT],
                    "ViewportIndex before the geometry stage",
                );
            }
            _ => {}
        }
    }
}
