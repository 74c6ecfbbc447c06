//! The needs of what few devices have: cooperative matrices and vectors, tensors, tile shading, image processing,
//! reordering and work graphs.

use varispv_binary::{
    Capability as C, Instruction, Word, component_type, cooperative_vector_matrix_layout, decoration, dim,
    execution_mode as mode, execution_model as model, op, scope, storage_class as class,
};

use super::{Scan, Shader};
use crate::names::Stage;
use crate::rules::images::{DIM, SAMPLED};
use crate::{Need, Question, Subject};

/// The capabilities of which a device has only some stages, with the property that lists those.
const STAGED: [(&[C], &str); 3] = [
    (&[C::CooperativeMatrixKHR, C::CooperativeMatrixNV], "cooperativeMatrixSupportedStages"),
    (&[C::CooperativeVectorNV, C::CooperativeVectorTrainingNV], "cooperativeVectorSupportedStages"),
    (&[C::TensorsARM], "shaderTensorSupportedStages"),
];

/// The features that accumulate floats of 16 and of 32 bits.
const TRAINING: [&str; 2] =
    ["cooperativeVectorTrainingFloat16Accumulation", "cooperativeVectorTrainingFloat32Accumulation"];

/// Whether an instruction may move invocations between subgroups.
fn repacks(opcode: u16) -> bool {
    matches!(
        opcode,
        op::TraceRayKHR
            | op::TraceRayMotionNV
            | op::ExecuteCallableKHR
            | op::ReportIntersectionKHR
            | op::ReorderThreadWithHintNV
            | op::ReorderThreadWithHitObjectNV
            | op::ReorderThreadWithHintEXT
            | op::ReorderThreadWithHitObjectEXT
    )
}

impl<'a> Scan<'_, 'a> {
    pub(super) fn vendor_global(&mut self, at: Instruction<'a>) {
        let analysis = self.analysis;
        match at.opcode {
            op::TypeCooperativeMatrixKHR => {
                if analysis.integer(at.operand(2)) == Some(scope::Workgroup.into()) {
                    self.has_workgroup_matrices = true;
                    self.feature(at, "cooperativeMatrixWorkgroupScope", "a cooperative matrix of a whole workgroup");
                }
                let side = [3, 4].iter().filter_map(|&index| analysis.integer(at.operand(index))).max().unwrap_or(0);
                self.limit(at, "cooperativeMatrixFlexibleDimensionsMaxDimension", side, "a matrix with a side of {}");
            }
            op::TypeVector | op::TypeVectorIdEXT if analysis.component_count(at) > 4 => {
                let is_cooperative = at.opcode == op::TypeVectorIdEXT && !self.declared.contains(C::LongVectorEXT);
                let limit = if is_cooperative { "maxCooperativeVectorComponents" } else { "maxVectorComponents" };
                self.limit(at, limit, analysis.component_count(at), "a vector of {} components");
            }
            op::TypeTensorARM if !self.needs.entry_points.is_empty() && at.operands.len() != 3 => {
                self.forbid(at, "a tensor in a shader with a shape, or without a rank");
            }
            op::TypeGraphARM if !self.needs.entry_points.is_empty() => {
                self.forbid(at, "a graph in a module of shaders")
            }
            op::TypeNodePayloadArrayAMDX => {
                let size = analysis.shape(at.operand(1)).size;
                self.limit(at, "maxExecutionGraphShaderPayloadSize", size, "a node's payload of {} bytes");
            }
            _ => {}
        }
    }

    pub(super) fn vendor_instruction(&mut self, at: Instruction<'a>) {
        let analysis = self.analysis;
        match at.opcode {
            op::CooperativeVectorReduceSumAccumulateNV => {
                self.accumulate(at, self.float_width(analysis.module.type_of(at.operand(2))));
            }
            op::CooperativeVectorOuterProductAccumulateNV => {
                let is = |index, value: Word| analysis.integer(at.operand(index)) == Some(value.into());
                let width = [component_type::Float16NV, component_type::Float32NV].iter().position(|&it| is(5, it));
                let takes_halves =
                    [2, 3].iter().all(|&it| self.float_width(analysis.module.type_of(at.operand(it))) == Some(0));
                self.accumulate(
                    at,
                    width.filter(|_| takes_halves && is(4, cooperative_vector_matrix_layout::TrainingOptimalNV)),
                );
            }
            op::TensorReadARM | op::TensorWriteARM => {
                let data = analysis.type_of(at.operand(if at.opcode == op::TensorReadARM { 1 } else { 2 }));
                self.limit(
                    at,
                    "maxTensorShaderAccessArrayLength",
                    analysis.elements(data).1,
                    "an access of {} elements",
                );
                self.limit(
                    at,
                    "maxTensorShaderAccessSize",
                    analysis.shape(data.operand(0)).size,
                    "an access of {} bytes",
                );
            }
            op::ImageTexelPointer if analysis.type_of(at.operand(2)).operand(1) == class::TileAttachmentQCOM => {
                self.feature(at, "tileShadingAtomicOps", "an atomic operation on a tile");
            }
            op::ImageSampleWeightedQCOM..=op::ImageBlockMatchSADQCOM
            | op::ImageBlockMatchWindowSSDQCOM..=op::ImageBlockMatchGatherSADQCOM => self.image_processing(at),
            op::AllocateNodePayloadsAMDX => self.stage(at),
            opcode if repacks(opcode) => self.stage(at),
            _ => {}
        }
    }

    /// `width` is that of [`Scan::float_width`], or `None` for operands that cannot be accumulated.
    fn accumulate(&mut self, at: Instruction<'a>, width: Option<usize>) {
        let is_in_buffer = matches!(
            self.analysis.type_of(at.operand(0)).operand(1),
            class::StorageBuffer | class::PhysicalStorageBuffer
        );
        match width.and_then(|width| TRAINING.get(width)).filter(|_| is_in_buffer) {
            Some(member) => self.feature(at, member, "accumulating cooperative vectors"),
            None => self.forbid(at, "accumulating cooperative vectors with these operands"),
        }
    }

    /// The variable that an image was loaded from, unless it came through a parameter.
    fn source_of(&self, image: Word) -> Option<Instruction<'a>> {
        const FURTHEST: usize = 16;
        let steps = std::iter::successors(Some(self.analysis.definition(image)), |step| {
            let passes_on = matches!(step.opcode, op::SampledImage | op::Load | op::AccessChain | op::CopyObject);
            passes_on.then(|| self.analysis.definition(step.operand(2)))
        });
        steps.take(FURTHEST).find(|step| step.opcode == op::Variable)
    }

    fn image_processing(&mut self, at: Instruction<'a>) {
        // The operands that must be special textures, their decoration, and whether they are arrays.
        let (special, wanted, is_arrayed): (&[usize], _, _) = match at.opcode {
            op::ImageSampleWeightedQCOM => (&[4], decoration::WeightTextureQCOM, true),
            op::ImageBoxFilterQCOM => (&[], 0, false),
            _ => (&[2, 4], decoration::BlockMatchTextureQCOM, false),
        };
        for index in [2, 4] {
            let Some(variable) = self.source_of(at.operand(index)) else { continue };
            if variable.operand(2) == class::TileAttachmentQCOM {
                self.feature(at, "tileShadingImageProcessing", "image processing on a tile");
            }
            let image = self.analysis.definition(self.analysis.type_of(at.operand(index)).operand(1));
            let is_right = image.operands.get(DIM..=SAMPLED) == Some(&[dim::Dim2D, 0, is_arrayed.into(), 0, 1])
                && self.analysis.decorations.has(variable.operand(1), wanted);
            if special.contains(&index) && !is_right {
                self.forbid(at, "image processing with a texture that is not declared for it");
            }
        }
    }

    pub(super) fn vendor_stage(&mut self, shader: &Shader<'_, 'a>, staged: &[Instruction<'a>]) {
        let (model, at) = (shader.entry.model, shader.entry.instruction);
        let keeps_subgroups = [mode::MaximallyReconvergesKHR, mode::SubgroupUniformControlFlowKHR];
        if keeps_subgroups.into_iter().any(|each| shader.mode(each).is_some()) {
            for &each in staged.iter().filter(|each| repacks(each.opcode)) {
                self.forbid(each, "repacking invocations in an entry point that keeps its subgroups together");
            }
        }
        for (index, mask) in STAGED.map(|row| row.1).into_iter().enumerate() {
            let users = &self.staged_capabilities[index];
            let offsets = Vec::from_iter(shader.functions.iter().filter_map(|function| users.get(function)).copied());
            for each in offsets.into_iter().filter_map(|offset| self.analysis.module.instruction_at(offset)) {
                if let Some((stage, entry)) = Stage::of(model).zip(each.entry()) {
                    self.ask(each, Question::Stage(mask, stage), Subject::Entry(entry));
                }
            }
        }
        if self.declared.contains(C::TileShadingQCOM) && model == model::Fragment {
            self.feature(at, "tileShadingFragmentStage", "tile shading in a fragment shader");
        }
        if self.declared.contains(C::ShaderEnqueueAMDX) && !matches!(model, model::GLCompute | model::MeshEXT) {
            self.forbid(at, "a node of a work graph in this stage");
        }
        self.node_outputs(at, staged);
    }

    fn node_outputs(&mut self, at: Instruction<'a>, staged: &[Instruction<'a>]) {
        let (mut nodes, mut count, mut size) = (0, 0u64, 0u64);
        for each in staged.iter().filter(|each| each.opcode == op::AllocateNodePayloadsAMDX) {
            let array = self.analysis.definition(self.analysis.definition(each.operand(0)).operand(2));
            let payloads = self.analysis.integer(each.operand(3)).unwrap_or(1);
            (nodes, count) = (nodes + 1, count.saturating_add(payloads));
            size = size.saturating_add(payloads.saturating_mul(self.analysis.shape(array.operand(1)).size));
        }
        if nodes > 0 {
            self.limit(at, "maxExecutionGraphShaderOutputNodes", nodes, "a node with {} outputs");
            self.limit(at, "maxExecutionGraphShaderPayloadCount", count, "a node with {} payloads");
            self.limit(at, "maxExecutionGraphShaderPayloadSize", size, "a node with {} bytes of payloads");
        }
    }

    /// Finds, for each row of [`STAGED`], the first instruction of each function that needs one of its capabilities.
    pub(super) fn find_staged_capabilities(&mut self) {
        for (index, (capabilities, _)) in STAGED.iter().enumerate().filter(|(_, row)| self.declared.contains_any(row.0))
        {
            let needs_it =
                |need| matches!(need, Need::Capability(any) if any.iter().any(|it| capabilities.contains(it)));
            for each in self.needs.uses.iter().filter(|each| needs_it(each.need)) {
                if let Some(function) = self.needs.function_at(each.offset) {
                    self.staged_capabilities[index].entry(function).or_insert(each.offset);
                }
            }
        }
    }
}
