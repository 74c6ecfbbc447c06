//! The type of descriptor that a variable takes.

use varispv_binary::{Instruction, decoration, dim, op, storage_class as class};

use super::Analysis;
use crate::rules::images::{DIM, is_storage};

/// A `VkDescriptorType`. `as u32` gives Vulkan's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DescriptorType {
    /// A sampler alone.
    Sampler = 0,
    /// An image with its sampler.
    CombinedImageSampler = 1,
    /// An image that is only read.
    SampledImage = 2,
    /// An image that can be written.
    StorageImage = 3,
    /// A buffer of texels that is only read.
    UniformTexelBuffer = 4,
    /// A buffer of texels that can be written.
    StorageTexelBuffer = 5,
    /// A constant buffer.
    UniformBuffer = 6,
    /// A structured or byte-address buffer.
    StorageBuffer = 7,
    /// A subpass input.
    InputAttachment = 10,
    /// An acceleration structure, as the KHR extension has it.
    AccelerationStructure = 1_000_150_000,
    /// A binding of a layout that is used with several of the other types.
    Mutable = 1_000_351_000,
    /// A tensor of VK_ARM_tensors.
    Tensor = 1_000_460_000,
}

impl DescriptorType {
    /// Its name in Vulkan, in lower case and without prefix or suffix.
    pub fn name(self) -> &'static str {
        match self {
            DescriptorType::Sampler => "sampler",
            DescriptorType::CombinedImageSampler => "combined_image_sampler",
            DescriptorType::SampledImage => "sampled_image",
            DescriptorType::StorageImage => "storage_image",
            DescriptorType::UniformTexelBuffer => "uniform_texel_buffer",
            DescriptorType::StorageTexelBuffer => "storage_texel_buffer",
            DescriptorType::UniformBuffer => "uniform_buffer",
            DescriptorType::StorageBuffer => "storage_buffer",
            DescriptorType::InputAttachment => "input_attachment",
            DescriptorType::AccelerationStructure => "acceleration_structure",
            DescriptorType::Mutable => "mutable",
            DescriptorType::Tensor => "tensor",
        }
    }
}

impl<'a> Analysis<'_, 'a> {
    /// The type of a variable's descriptors, if it has any.
    pub fn descriptor_type(&self, variable: Instruction<'a>) -> Option<DescriptorType> {
        let (element, _) = self.elements(self.held(variable));
        let is_buffer_block = self.decorations.has(element.operand(0), decoration::BufferBlock);
        Some(match (variable.operand(2), element.opcode) {
            (class::Uniform, _) if !is_buffer_block => DescriptorType::UniformBuffer,
            (class::Uniform | class::StorageBuffer, _) => DescriptorType::StorageBuffer,
            (class::UniformConstant, op::TypeSampler) => DescriptorType::Sampler,
            (class::UniformConstant, op::TypeAccelerationStructureKHR) => DescriptorType::AccelerationStructure,
            (class::UniformConstant, op::TypeTensorARM) => DescriptorType::Tensor,
            (class::UniformConstant, op::TypeImage) => match (element.operand(DIM), is_storage(element)) {
                (dim::SubpassData, _) => DescriptorType::InputAttachment,
                (dim::Buffer, true) => DescriptorType::StorageTexelBuffer,
                (dim::Buffer, false) => DescriptorType::UniformTexelBuffer,
                (_, true) => DescriptorType::StorageImage,
                (_, false) => DescriptorType::SampledImage,
            },
            (class::UniformConstant, op::TypeSampledImage) => match self.definition(element.operand(1)).operand(DIM) {
                dim::Buffer => DescriptorType::UniformTexelBuffer,
                _ => DescriptorType::CombinedImageSampler,
            },
            _ => return None,
        })
    }

    /// Whether a variable is a storage buffer or image that is not declared as read-only.
    pub fn is_writable(&self, variable: Instruction<'a>) -> bool {
        use DescriptorType::*;
        let (element, _) = self.elements(self.held(variable));
        let is_read_only =
            |member| self.decorations.of_member(element.operand(0), member, decoration::NonWritable).is_some();
        matches!(self.descriptor_type(variable), Some(StorageBuffer | StorageImage | StorageTexelBuffer))
            && !self.decorations.has(variable.operand(1), decoration::NonWritable)
            && (element.opcode != op::TypeStruct || !(0..element.operands_from(1).len()).all(is_read_only))
    }
}
