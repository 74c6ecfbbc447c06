//! The needs of descriptors, push constants, workgroup memory and payloads.

use std::collections::BTreeMap;

use varispv_binary::{Instruction, Word, decoration, dim, execution_model as model, op, storage_class as class};

use super::{Scan, Shader, Share};
use crate::analysis::{DescriptorType, Placement, Rules, is_array};
use crate::names::{Format, SHARED_BESIDE_MATRICES};
use crate::rules::images::{DIM, FORMAT};
use crate::{BlockLayout, FormatUse, Question, Subject};

/// What a descriptor counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Sampler,
    UniformBuffer,
    StorageBuffer,
    SampledImage,
    StorageImage,
    InputAttachment,
    AccelerationStructure,
}

/// Each kind with its limit, and its total in words.
const KINDS: [(Kind, &str, &str); 7] = [
    (Kind::Sampler, "maxPerStageDescriptorSamplers", "a stage with {} samplers"),
    (Kind::UniformBuffer, "maxPerStageDescriptorUniformBuffers", "a stage with {} uniform buffers"),
    (Kind::StorageBuffer, "maxPerStageDescriptorStorageBuffers", "a stage with {} storage buffers"),
    (Kind::SampledImage, "maxPerStageDescriptorSampledImages", "a stage with {} sampled images"),
    (Kind::StorageImage, "maxPerStageDescriptorStorageImages", "a stage with {} storage images"),
    (Kind::InputAttachment, "maxPerStageDescriptorInputAttachments", "a stage with {} input attachments"),
    (
        Kind::AccelerationStructure,
        "maxPerStageDescriptorAccelerationStructures",
        "a stage with {} acceleration structures",
    ),
];

/// The limits on a stage's memory: the execution model, the storage classes that count, and the limit.
const MEMORY: [(Word, &[Word], &str); 6] = [
    (model::GLCompute, &[class::Workgroup], "maxComputeSharedMemorySize"),
    (model::TaskEXT, &[class::Workgroup], "maxTaskSharedMemorySize"),
    (model::TaskEXT, &[class::TaskPayloadWorkgroupEXT], "maxTaskPayloadSize"),
    (model::TaskEXT, &[class::Workgroup, class::TaskPayloadWorkgroupEXT], "maxTaskPayloadAndSharedMemorySize"),
    (model::MeshEXT, &[class::Workgroup], "maxMeshSharedMemorySize"),
    (model::MeshEXT, &[class::Workgroup, class::TaskPayloadWorkgroupEXT], "maxMeshPayloadAndSharedMemorySize"),
];

impl<'a> Scan<'_, 'a> {
    /// What a variable's descriptors count as. A combined image and sampler counts as both.
    fn kinds(&self, variable: Instruction<'a>) -> &'static [Kind] {
        match self.analysis.descriptor_type(variable) {
            Some(DescriptorType::Sampler) => &[Kind::Sampler],
            Some(DescriptorType::CombinedImageSampler) => &[Kind::SampledImage, Kind::Sampler],
            Some(DescriptorType::SampledImage | DescriptorType::UniformTexelBuffer) => &[Kind::SampledImage],
            Some(DescriptorType::StorageImage | DescriptorType::StorageTexelBuffer) => &[Kind::StorageImage],
            Some(DescriptorType::UniformBuffer) => &[Kind::UniformBuffer],
            Some(DescriptorType::StorageBuffer) => &[Kind::StorageBuffer],
            Some(DescriptorType::InputAttachment) => &[Kind::InputAttachment],
            Some(DescriptorType::AccelerationStructure) => &[Kind::AccelerationStructure],
            Some(DescriptorType::Mutable | DescriptorType::Tensor) | None => &[],
        }
    }

    /// The needs that a global variable has in any stage. A layout is judged even if no entry point uses it.
    pub(super) fn variable(&mut self, at: Instruction<'a>, is_used: bool) {
        let analysis = self.analysis;
        let (id, storage, held) = (at.operand(1), at.operand(2), analysis.held(at));
        let (element, kinds) = (analysis.elements(held).0, self.kinds(at));
        let is_block = [decoration::Block, decoration::BufferBlock]
            .iter()
            .any(|&it| analysis.decorations.has(element.operand(0), it));
        let placement = analysis.placement(element.operand(0)).filter(|_| is_block);
        if let Some(placement) = placement.filter(|_| !matches!(storage, class::Input | class::Output)) {
            self.layout(at, &placement, storage, kinds == [Kind::UniformBuffer]);
        }
        if !is_used {
            return;
        }
        if let Some(set) = analysis.decorations.get(id, decoration::DescriptorSet) {
            let question = Question::at_least("maxBoundDescriptorSets", u64::from(set) + 1);
            self.ask(at, question, Subject::Amount("a descriptor in set {}", set.into()));
        }
        let size = placement.map_or(0, |placement| placement.size);
        match (storage, kinds) {
            (class::PushConstant, _) => {
                let size = size.saturating_add(3) & !3;
                self.limit(at, "maxPushConstantsSize", size, "a block of {} bytes of push constants");
            }
            (class::HitAttributeKHR, _) => {
                let size = analysis.shape(held.operand(0)).components.saturating_mul(4);
                self.limit(at, "maxRayHitAttributeSize", size, "a hit attribute of {} bytes");
            }
            (_, [Kind::UniformBuffer]) => {
                self.limit(at, "maxUniformBufferRange", size, "a uniform buffer of {} bytes");
                if element
                    .operands_from(1)
                    .last()
                    .is_some_and(|&it| analysis.definition(it).opcode == op::TypeRuntimeArray)
                {
                    self.feature(at, "shaderUniformBufferUnsizedArray", "an array without a size in a uniform buffer");
                }
            }
            (_, [Kind::StorageBuffer]) => self.limit(at, "maxStorageBufferRange", size, "a storage buffer of {} bytes"),
            (_, [Kind::StorageImage]) => {
                let is_buffer = element.operand(DIM) == dim::Buffer;
                let usage = if is_buffer { FormatUse::StorageTexelBuffer } else { FormatUse::StorageImage };
                if let Some((format, _)) = Format::of(element.operand(FORMAT)).filter(|(it, _)| !it.is_mandatory()) {
                    self.ask(at, Question::Format(format, usage), Subject::Rule("a resource with this format"));
                }
            }
            (_, [Kind::InputAttachment]) if !analysis.decorations.has(id, decoration::InputAttachmentIndex) => {
                match is_array(held) {
                    true => self.forbid(at, "an array of input attachments without an index"),
                    false => self.feature(at, "dynamicRenderingLocalRead", "an input attachment without an index"),
                }
            }
            _ => {}
        }
    }

    pub(super) fn pointer_type(&mut self, at: Instruction<'a>) {
        let (storage, pointee) = (at.operand(1), at.operand(2));
        if let Some(placement) =
            (storage == class::PhysicalStorageBuffer).then(|| self.analysis.placement(pointee)).flatten()
        {
            self.layout(at, &placement, storage, false);
        }
        let takes_long_vectors = matches!(
            storage,
            class::Function
                | class::Private
                | class::Uniform
                | class::Workgroup
                | class::StorageBuffer
                | class::PhysicalStorageBuffer
                | class::PushConstant
                | class::ShaderRecordBufferKHR
        );
        if !takes_long_vectors && self.analysis.shape(pointee).holds_long_vector {
            self.forbid(at, "a vector of more than four components in this storage class");
        }
    }

    /// Asks for the least demanding rules that a block keeps.
    fn layout(&mut self, at: Instruction<'a>, block: &Placement, storage: Word, is_uniform: bool) {
        let (strict, relaxed) =
            if is_uniform { (Rules::Std140, Rules::RelaxedStd140) } else { (Rules::Std430, Rules::RelaxedStd430) };
        let wanted = match (block.fault(Rules::Scalar), block.fault(Rules::RelaxedStd430)) {
            (Some(fault), _) => vec![(Question::Never, fault)],
            (_, Some(fault)) if storage == class::Workgroup => {
                vec![(Question::Feature("workgroupMemoryExplicitLayoutScalarBlockLayout"), fault)]
            }
            (_, Some(fault)) => vec![(Question::Layout(BlockLayout::Scalar), fault)],
            (None, None) => {
                let unpadded = block.fault(relaxed);
                let unaligned = block.fault(if unpadded.is_some() { Rules::Std430 } else { strict });
                let both = [(BlockLayout::Std430, unpadded), (BlockLayout::Relaxed, unaligned)];
                both.into_iter().filter_map(|(layout, fault)| Some((Question::Layout(layout), fault?))).collect()
            }
        };
        wanted.into_iter().for_each(|(question, fault)| self.ask(at, question, fault));
    }

    /// The sums over an entry point's resources and memory, and what its stage asks of them.
    pub(super) fn resources(&mut self, shader: &Shader<'_, 'a>) {
        let model = shader.entry.model;
        let mut bindings = BTreeMap::<_, Vec<(u64, Word)>>::new();
        let mut written = BTreeMap::<_, Vec<(u64, Word)>>::new();
        for &variable in &shader.variables {
            let (id, decorations) = (variable.operand(1), &self.analysis.decorations);
            // Variables on one binding are views of the same descriptors.
            let place =
                decorations.get(id, decoration::DescriptorSet).zip(decorations.get(id, decoration::Binding)).ok_or(id);
            let (_, count) = self.analysis.elements(self.analysis.held(variable));
            self.kinds(variable).iter().for_each(|&kind| bindings.entry((kind, place)).or_default().push((count, id)));
            if model <= model::Fragment && self.analysis.is_writable(variable) {
                written.entry(place).or_default().push((count, id));
                let feature = if model == model::Fragment {
                    "fragmentStoresAndAtomics"
                } else {
                    "vertexPipelineStoresAndAtomics"
                };
                self.feature(variable, feature, "a writable resource in this stage");
            }
        }
        let attachments = if model == model::Fragment { self.colour_outputs(shader) } else { Vec::new() };
        let mut all = attachments.clone();
        for (kind, limit, words) in KINDS {
            let of_kind = bindings.iter().filter(|((own, _), _)| *own == kind);
            let shares = Vec::from_iter(of_kind.flat_map(|(_, views)| Share::largest_of(views.clone())));
            if !matches!(kind, Kind::Sampler | Kind::AccelerationStructure) {
                all.extend(shares.iter().cloned());
            }
            self.total(shader, Question::Descriptors(limit, 0), ["descriptors", words], shares);
        }
        self.total(
            shader,
            Question::Descriptors("maxPerStageResources", 0),
            ["resources", "a stage with {} resources"],
            all,
        );
        if model == model::Fragment {
            let shares = written.into_values().flat_map(Share::largest_of).chain(attachments).collect();
            let wording = ["resources", "a fragment shader with {} outputs and writable resources"];
            self.total(shader, Question::at_least("maxFragmentCombinedOutputResources", 0), wording, shares);
        }
        for &(_, classes, limit) in MEMORY.iter().filter(|row| row.0 == model) {
            let is_reserved = model == model::GLCompute && self.has_workgroup_matrices;
            let question = Question::at_least(if is_reserved { SHARED_BESIDE_MATRICES } else { limit }, 0);
            let words = if classes == [class::TaskPayloadWorkgroupEXT] {
                "a payload of {} bytes"
            } else {
                "a workgroup with {} bytes of memory"
            };
            self.total(shader, question, ["bytes", words], self.memory(shader, classes));
        }
    }

    /// The bytes of an entry point's variables of some storage classes. Blocks in workgroup memory lie over each other.
    pub(super) fn memory(&self, shader: &Shader<'_, 'a>, classes: &[Word]) -> Vec<Share> {
        let (mut shares, mut blocks) = (Vec::new(), Vec::new());
        for &variable in shader.variables.iter().filter(|each| classes.contains(&each.operand(2))) {
            let held = self.analysis.held(variable).operand(0);
            match self.analysis.placement(held).filter(|_| self.analysis.decorations.has(held, decoration::Block)) {
                Some(block) if variable.operand(2) == class::Workgroup => {
                    blocks.push((block.size, variable.operand(1)))
                }
                _ => shares.push(Share::of(variable, self.analysis.shape(held).padded_size())),
            }
        }
        [shares, Share::largest_of(blocks)].concat()
    }
}
