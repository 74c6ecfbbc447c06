//! The least that Vulkan requires of each limit, from the specification's table of required limits.

/// One a line: a limit, its least value, and its least value in Vulkan 1.4 where that differs. The limits below a line
/// such as `[geometryShader]` bind only a device that has that feature or extension.
const LEAST: &str = "\
[]
bufferImageGranularity 131072 4096
discreteQueuePriorities 2
maxBoundDescriptorSets 4 7
maxColorAttachments 4 8
maxComputeSharedMemorySize 16384
maxComputeWorkGroupCount[0] 65535
maxComputeWorkGroupCount[1] 65535
maxComputeWorkGroupCount[2] 65535
maxComputeWorkGroupInvocations 128 256
maxComputeWorkGroupSize[0] 128 256
maxComputeWorkGroupSize[1] 128 256
maxComputeWorkGroupSize[2] 64
maxDescriptorSetInputAttachments 4
maxDescriptorSetSampledImages 48
maxDescriptorSetSamplers 48
maxDescriptorSetStorageBuffers 12 96
maxDescriptorSetStorageBuffersDynamic 4
maxDescriptorSetStorageImages 12 144
maxDescriptorSetUniformBuffers 36 90
maxDescriptorSetUniformBuffersDynamic 8
maxDrawIndexedIndexValue 16777215 4294967295
maxDrawIndirectCount 1
maxFragmentCombinedOutputResources 4 16
maxFragmentInputComponents 64
maxFragmentOutputAttachments 4
maxFramebufferHeight 4096 7680
maxFramebufferLayers 256
maxFramebufferWidth 4096 7680
maxImageArrayLayers 256 2048
maxImageDimension1D 4096 8192
maxImageDimension2D 4096 8192
maxImageDimension3D 256 512
maxImageDimensionCube 4096 8192
maxMemoryAllocationCount 4096
maxPerStageDescriptorInputAttachments 4
maxPerStageDescriptorSampledImages 16
maxPerStageDescriptorSamplers 16
maxPerStageDescriptorStorageBuffers 4
maxPerStageDescriptorStorageImages 4
maxPerStageDescriptorUniformBuffers 12 15
maxPerStageResources 128 200
maxPushConstantsSize 128 256
maxSampleMaskWords 1
maxSamplerAllocationCount 4000
maxSamplerAnisotropy 1 16
maxSamplerLodBias 2 14
maxStorageBufferRange 134217728
maxTexelBufferElements 65536
maxTexelGatherOffset 7
maxTexelOffset 7
maxUniformBufferRange 16384 65536
maxVertexInputAttributeOffset 2047
maxVertexInputAttributes 16
maxVertexInputBindingStride 2048
maxVertexInputBindings 16
maxVertexOutputComponents 64
maxViewportDimensions[0] 4096 7680
maxViewportDimensions[1] 4096 7680
maxViewports 1
minStorageBufferOffsetAlignment 256
minTexelBufferOffsetAlignment 256
minTexelGatherOffset -8
minTexelOffset -8
minUniformBufferOffsetAlignment 256
mipmapPrecisionBits 4 6
nonCoherentAtomSize 256
subPixelPrecisionBits 4
subTexelPrecisionBits 4 8
viewportBoundsRange[0] -8192 -15360
viewportBoundsRange[1] 8191 15359
[VK_KHR_maintenance3]
maxMemoryAllocationSize 1073741824
maxPerSetDescriptors 1024
[multiview]
maxMultiviewInstanceIndex 134217727
maxMultiviewViewCount 6
[maintenance4]
maxBufferSize 1073741824
[inlineUniformBlock]
maxInlineUniformBlockSize 256
maxInlineUniformTotalSize 256
maxPerStageDescriptorInlineUniformBlocks 4
[VK_KHR_push_descriptor]
maxPushDescriptors 32
[sampleRateShading]
maxInterpolationOffset 0.4375
minInterpolationOffset -0.5
subPixelInterpolationOffsetBits 4
[dualSrcBlend]
maxFragmentDualSrcAttachments 1
[shaderClipDistance]
maxClipDistances 8
maxCombinedClipAndCullDistances 8
[shaderCullDistance]
maxCullDistances 8
[tessellationShader]
maxTessellationControlPerPatchOutputComponents 120
maxTessellationControlPerVertexInputComponents 64
maxTessellationControlPerVertexOutputComponents 64
maxTessellationControlTotalOutputComponents 2048
maxTessellationEvaluationInputComponents 64
maxTessellationEvaluationOutputComponents 64
maxTessellationGenerationLevel 64
maxTessellationPatchSize 32
[geometryShader]
maxGeometryInputComponents 64
maxGeometryOutputComponents 64
maxGeometryOutputVertices 256
maxGeometryShaderInvocations 32
maxGeometryTotalOutputComponents 1024
[VK_EXT_mesh_shader]
maxMeshOutputComponents 128
maxMeshOutputLayers 8
maxMeshOutputMemorySize 32768
maxMeshOutputPrimitives 256
maxMeshOutputVertices 256
maxMeshPayloadAndOutputMemorySize 48128
maxMeshPayloadAndSharedMemorySize 28672
maxMeshSharedMemorySize 28672
maxMeshWorkGroupCount[0] 65535
maxMeshWorkGroupCount[1] 65535
maxMeshWorkGroupCount[2] 65535
maxMeshWorkGroupInvocations 128
maxMeshWorkGroupSize[0] 128
maxMeshWorkGroupSize[1] 128
maxMeshWorkGroupSize[2] 128
maxMeshWorkGroupTotalCount 4194304
maxTaskPayloadAndSharedMemorySize 32768
maxTaskPayloadSize 16384
maxTaskSharedMemorySize 32768
maxTaskWorkGroupInvocations 128
maxTaskWorkGroupSize[0] 128
maxTaskWorkGroupSize[1] 128
maxTaskWorkGroupSize[2] 128
meshOutputPerPrimitiveGranularity 32
meshOutputPerVertexGranularity 32
[VK_NV_mesh_shader]
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputPrimitives 256
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputVertices 256
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupInvocations 32
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupInvocations 32
[VK_EXT_transform_feedback]
maxTransformFeedbackBufferDataSize 512
maxTransformFeedbackBufferDataStride 512
maxTransformFeedbackBuffers 1
maxTransformFeedbackStreamDataSize 512
maxTransformFeedbackStreams 1
[descriptorIndexing]
maxDescriptorSetUpdateAfterBindSampledImages 500000
maxDescriptorSetUpdateAfterBindSamplers 500000
maxDescriptorSetUpdateAfterBindStorageBuffers 500000
maxDescriptorSetUpdateAfterBindStorageImages 500000
maxPerStageDescriptorUpdateAfterBindSampledImages 500000
maxPerStageDescriptorUpdateAfterBindSamplers 500000
maxPerStageDescriptorUpdateAfterBindStorageBuffers 500000
maxPerStageDescriptorUpdateAfterBindStorageImages 500000
maxPerStageUpdateAfterBindResources 500000
[VK_KHR_acceleration_structure]
maxDescriptorSetAccelerationStructures 16
maxDescriptorSetUpdateAfterBindAccelerationStructures 500000
maxPerStageDescriptorAccelerationStructures 16
maxPerStageDescriptorUpdateAfterBindAccelerationStructures 500000
[VK_KHR_ray_tracing_pipeline]
maxRayHitAttributeSize 32
[VK_NV_cooperative_matrix2]
cooperativeMatrixFlexibleDimensionsMaxDimension 256
[VK_NV_cooperative_vector]
maxCooperativeVectorComponents 128
[VK_EXT_shader_long_vector]
maxVectorComponents 1024
[VK_ARM_tensors]
maxTensorShaderAccessArrayLength 4
maxTensorShaderAccessSize 4
[VK_EXT_ray_tracing_invocation_reorder]
maxShaderBindingTableRecordIndex 268435455
[VK_EXT_descriptor_heap]
bufferDescriptorAlignment 128
imageDescriptorAlignment 64
samplerDescriptorAlignment 32
[VK_QCOM_image_processing]
maxBlockMatchRegion.height 64
maxBlockMatchRegion.width 64
maxBoxFilterBlockSize.height 64
maxBoxFilterBlockSize.width 64
[VK_QCOM_tile_shading]
maxTileShadingRate.height 8
maxTileShadingRate.width 8
[VK_AMDX_shader_enqueue]
maxExecutionGraphShaderOutputNodes 256
maxExecutionGraphShaderPayloadCount 256
maxExecutionGraphShaderPayloadSize 32768
";

/// What Vulkan requires of one limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Least {
    pub limit: &'static str,
    pub value: f64,
    /// The feature or extension without which a device need not have the limit at all, or the empty string.
    pub with: &'static str,
}

/// What a minor version of Vulkan requires of each limit.
pub(crate) fn all(minor: u8) -> impl Iterator<Item = Least> {
    let mut with = "";
    LEAST.lines().filter_map(move |line| {
        let Some((limit, values)) = line.split_once(' ') else {
            with = line.trim_matches(['[', ']']);
            return None;
        };
        let (first, latest) = values.split_once(' ').unwrap_or((values, values));
        Some(Least { limit, value: if minor >= 4 { latest } else { first }.parse().ok()?, with })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_row_names_a_limit_and_a_feature_of_the_registry() {
        assert_eq!(super::all(4).count(), super::LEAST.lines().filter(|line| !line.starts_with('[')).count());
        for row in super::all(0) {
            assert!(crate::names::limits().any(|name| name == row.limit), "{}", row.limit);
            let mut known = crate::names::features().chain(crate::names::device_extensions()).chain([""]);
            assert!(known.any(|name| name == row.with), "{}", row.with);
        }
    }
}
