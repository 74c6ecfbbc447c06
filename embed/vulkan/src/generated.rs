// Written by `cargo xtask generate` from Khronos' registries. Do not edit.

/// One a line: a structure's name, role and `sType`, what offers it, and its members after any `pNext`.
pub(crate) static STRUCTURES: &str = "\
VkConformanceVersion - 0  :1 :1 :1 :1\n\
VkDebugUtilsObjectNameInfoEXT s 1000128000  :4 objectHandle:U :p\n\
VkExtent2D - 0  width:u height:u\n\
VkFormatProperties - 0  linearTilingFeatures:VkFormatFeatureFlagBits optimalTilingFeatures:VkFormatFeatureFlagBits bufferFeatures:VkFormatFeatureFlagBits\n\
16BitStorageFeatures f 1000083000  601 665 604 603\n\
4444FormatsFeaturesEXT f 1000340000  180 179\n\
8BitStorageFeatures f 1000177000  602 666 605\n\
ASTCDecodeFeaturesEXT f 1000067001  70\n\
AccelerationStructureFeaturesKHR f 1000150013  0 1 3 2 85\n\
AccelerationStructurePropertiesKHR p 1000150014 VK_KHR_acceleration_structure maxGeometryCount:U maxInstanceCount:U maxPrimitiveCount:U maxPerStageDescriptorAccelerationStructures:u maxPerStageDescriptorUpdateAfterBindAccelerationStructures:u maxDescriptorSetAccelerationStructures:u maxDescriptorSetUpdateAfterBindAccelerationStructures:u minAccelerationStructureScratchOffsetAlignment:u\n\
AddressBindingReportFeaturesEXT f 1000354000  413\n\
AmigoProfilingFeaturesSEC f 1000485000  13\n\
AntiLagFeaturesAMD f 1000476000  14\n\
AttachmentFeedbackLoopDynamicStateFeaturesEXT f 1000524000  15\n\
AttachmentFeedbackLoopLayoutFeaturesEXT f 1000339000  16\n\
BlendOperationAdvancedFeaturesEXT f 1000148000  5\n\
BlendOperationAdvancedPropertiesEXT p 1000148001 VK_EXT_blend_operation_advanced advancedBlendMaxColorAttachments:u 7 9 8 6 4\n\
BorderColorSwizzleFeaturesEXT f 1000411000  20 21\n\
BufferDeviceAddressFeatures f 1000257000  23 24 25\n\
BufferDeviceAddressFeaturesEXT f 1000244000  23 24 25\n\
ClusterAccelerationStructureFeaturesNV f 1000569000  27\n\
ClusterAccelerationStructurePropertiesNV p 1000569001 VK_NV_cluster_acceleration_structure maxVerticesPerCluster:u maxTrianglesPerCluster:u clusterScratchByteAlignment:u clusterByteAlignment:u clusterTemplateByteAlignment:u clusterBottomLevelByteAlignment:u clusterTemplateBoundsByteAlignment:u maxClusterGeometryIndex:u\n\
ClusterCullingShaderFeaturesHUAWEI f 1000404000  28 312\n\
ClusterCullingShaderPropertiesHUAWEI p 1000404001 VK_HUAWEI_cluster_culling_shader maxWorkGroupCount:u*3 maxWorkGroupSize:u*3 maxOutputClusterCount:u indirectBufferOffsetAlignment:U\n\
CoherentMemoryFeaturesAMD f 1000229000  107\n\
ColorWriteEnableFeaturesEXT f 1000381000  29\n\
CommandBufferInheritanceFeaturesNV f 1000559000  31\n\
ComputeOccupancyPriorityFeaturesNV f 1000645001  38\n\
ComputeShaderDerivativesFeaturesKHR f 1000201000  36 35\n\
ComputeShaderDerivativesPropertiesKHR p 1000511000 VK_KHR_compute_shader_derivatives 299\n\
ConditionalRenderingFeaturesEXT f 1000081001  39 242\n\
ConservativeRasterizationPropertiesEXT p 1000101000 VK_EXT_conservative_rasterization primitiveOverestimationSize:f maxExtraPrimitiveOverestimationSize:f extraPrimitiveOverestimationSizeGranularity:f 377 40 73 72 207 41\n\
CooperativeMatrix2FeaturesNV f 1000593000  51 46 48 45 47 50 44\n\
CooperativeMatrix2PropertiesNV p 1000593002 VK_NV_cooperative_matrix2 cooperativeMatrixWorkgroupScopeMaxWorkgroupSize:u cooperativeMatrixFlexibleDimensionsMaxDimension:u cooperativeMatrixWorkgroupScopeReservedSharedMemory:u\n\
CooperativeMatrixFeaturesKHR f 1000506000  43 49\n\
CooperativeMatrixFeaturesNV f 1000249000  43 49\n\
CooperativeMatrixPropertiesKHR p 1000506002 VK_KHR_cooperative_matrix cooperativeMatrixSupportedStages:VkShaderStageFlagBits\n\
CooperativeMatrixPropertiesNV p 1000249002 VK_NV_cooperative_matrix cooperativeMatrixSupportedStages:VkShaderStageFlagBits\n\
CooperativeVectorFeaturesNV f 1000491000  52 53\n\
CooperativeVectorPropertiesNV p 1000491001 VK_NV_cooperative_vector cooperativeVectorSupportedStages:VkShaderStageFlagBits 54 55 maxCooperativeVectorComponents:u\n\
CopyMemoryIndirectFeaturesKHR f 1000549000  240 241\n\
CopyMemoryIndirectFeaturesNV f 1000426000  239\n\
CopyMemoryIndirectPropertiesKHR p 1000426001 VK_KHR_copy_memory_indirect,VK_NV_copy_memory_indirect :4\n\
CornerSampledImageFeaturesNV f 1000050000  56\n\
CoverageReductionModeFeaturesNV f 1000250000  58\n\
CubicClampFeaturesQCOM f 1000521000  59\n\
CubicWeightsFeaturesQCOM f 1000519001  448\n\
CudaKernelLaunchFeaturesNV f 1000307003  60\n\
CudaKernelLaunchPropertiesNV p 1000307004 VK_NV_cuda_kernel_launch computeCapabilityMinor:u computeCapabilityMajor:u\n\
CustomBorderColorFeaturesEXT f 1000287002  62 61\n\
CustomBorderColorPropertiesEXT p 1000287001 VK_EXT_custom_border_color maxCustomBorderColorSamplers:u\n\
CustomResolveFeaturesEXT f 1000628000  63\n\
DataGraphFeaturesARM f 1000507006  64 69 68 65 67\n\
DataGraphModelFeaturesQCOM f 1000629000  66\n\
DedicatedAllocationImageAliasingFeaturesNV f 1000240000  71\n\
DenseGeometryFormatFeaturesAMDX f 1000478000  74\n\
DepthBiasControlFeaturesEXT f 1000283000  76 280 178 77\n\
DepthClampControlFeaturesEXT f 1000582000  80\n\
DepthClampZeroOneFeaturesKHR f 1000421000  81\n\
DepthClipControlFeaturesEXT f 1000355000  82\n\
DepthClipEnableFeaturesEXT f 1000102000  83\n\
DepthStencilResolveProperties p 1000199000 1.2,VK_KHR_depth_stencil_resolve :4 :4 237 236\n\
DescriptorBufferDensityMapPropertiesEXT p 1000316001 VK_EXT_descriptor_buffer combinedImageSamplerDensityMapDescriptorSize:z\n\
DescriptorBufferFeaturesEXT f 1000316002  97 98 99 100\n\
DescriptorBufferPropertiesEXT p 1000316000 VK_EXT_descriptor_buffer 30 26 11 descriptorBufferOffsetAlignment:U maxDescriptorBufferBindings:u maxResourceDescriptorBufferBindings:u maxSamplerDescriptorBufferBindings:u maxEmbeddedImmutableSamplerBindings:u maxEmbeddedImmutableSamplers:u bufferCaptureReplayDescriptorDataSize:z imageCaptureReplayDescriptorDataSize:z imageViewCaptureReplayDescriptorDataSize:z samplerCaptureReplayDescriptorDataSize:z accelerationStructureCaptureReplayDescriptorDataSize:z samplerDescriptorSize:z combinedImageSamplerDescriptorSize:z sampledImageDescriptorSize:z storageImageDescriptorSize:z uniformTexelBufferDescriptorSize:z robustUniformTexelBufferDescriptorSize:z storageTexelBufferDescriptorSize:z robustStorageTexelBufferDescriptorSize:z uniformBufferDescriptorSize:z robustUniformBufferDescriptorSize:z storageBufferDescriptorSize:z robustStorageBufferDescriptorSize:z inputAttachmentDescriptorSize:z accelerationStructureDescriptorSize:z maxSamplerDescriptorBufferRange:U maxResourceDescriptorBufferRange:U samplerDescriptorBufferAddressSpaceSize:U resourceDescriptorBufferAddressSpaceSize:U descriptorBufferAddressSpaceSize:U\n\
DescriptorBufferTensorFeaturesARM f 1000460018  101\n\
DescriptorBufferTensorPropertiesARM p 1000460019 VK_ARM_tensors tensorCaptureReplayDescriptorDataSize:z tensorViewCaptureReplayDescriptorDataSize:z tensorDescriptorSize:z\n\
DescriptorHeapFeaturesEXT f 1000135009  102 103\n\
DescriptorHeapPropertiesEXT p 1000135008 VK_EXT_descriptor_heap samplerHeapAlignment:U resourceHeapAlignment:U maxSamplerHeapSize:U maxResourceHeapSize:U minSamplerHeapReservedRange:U minSamplerHeapReservedRangeWithEmbedded:U minResourceHeapReservedRange:U samplerDescriptorSize:U imageDescriptorSize:U bufferDescriptorSize:U samplerDescriptorAlignment:U imageDescriptorAlignment:U bufferDescriptorAlignment:U maxPushDataSize:U imageCaptureReplayOpaqueDataSize:z maxDescriptorHeapEmbeddedSamplers:u samplerYcbcrConversionCount:u 583 382\n\
DescriptorHeapTensorPropertiesARM p 1000135014 VK_EXT_descriptor_heap tensorDescriptorSize:U tensorDescriptorAlignment:U tensorCaptureReplayOpaqueDataSize:z\n\
DescriptorIndexingFeatures f 1000161001  496 574 553 571 525 541 544 497 575 554 93 88 90 89 94 92 95 87 96 429\n\
DescriptorIndexingProperties p 1000161002 1.2,VK_EXT_descriptor_indexing maxUpdateAfterBindDescriptorsInAllPools:u 572 526 542 545 498 425 389 maxPerStageDescriptorUpdateAfterBindSamplers:u maxPerStageDescriptorUpdateAfterBindUniformBuffers:u maxPerStageDescriptorUpdateAfterBindStorageBuffers:u maxPerStageDescriptorUpdateAfterBindSampledImages:u maxPerStageDescriptorUpdateAfterBindStorageImages:u maxPerStageDescriptorUpdateAfterBindInputAttachments:u maxPerStageUpdateAfterBindResources:u maxDescriptorSetUpdateAfterBindSamplers:u maxDescriptorSetUpdateAfterBindUniformBuffers:u maxDescriptorSetUpdateAfterBindUniformBuffersDynamic:u maxDescriptorSetUpdateAfterBindStorageBuffers:u maxDescriptorSetUpdateAfterBindStorageBuffersDynamic:u maxDescriptorSetUpdateAfterBindSampledImages:u maxDescriptorSetUpdateAfterBindStorageImages:u maxDescriptorSetUpdateAfterBindInputAttachments:u\n\
DescriptorPoolOverallocationFeaturesNV f 1000546000  105\n\
DescriptorSetHostMappingFeaturesVALVE f 1000420000  106\n\
DeviceGeneratedCommandsComputeFeaturesNV f 1000428000  114 116 115\n\
DeviceGeneratedCommandsFeaturesEXT f 1000572000  111 125\n\
DeviceGeneratedCommandsFeaturesNV f 1000277007  111\n\
DeviceGeneratedCommandsPropertiesEXT p 1000572001 VK_EXT_device_generated_commands maxIndirectPipelineCount:u maxIndirectShaderObjectCount:u maxIndirectSequenceCount:u maxIndirectCommandsTokenCount:u maxIndirectCommandsTokenOffset:u maxIndirectCommandsIndirectStride:u :4 supportedIndirectCommandsShaderStages:VkShaderStageFlagBits supportedIndirectCommandsShaderStagesPipelineBinding:VkShaderStageFlagBits supportedIndirectCommandsShaderStagesShaderBinding:VkShaderStageFlagBits 113 112\n\
DeviceGeneratedCommandsPropertiesNV p 1000277000 VK_NV_device_generated_commands maxGraphicsShaderGroupCount:u maxIndirectSequenceCount:u maxIndirectCommandsTokenCount:u maxIndirectCommandsStreamCount:u maxIndirectCommandsTokenOffset:u maxIndirectCommandsStreamStride:u minSequencesCountBufferOffsetAlignment:u minSequencesIndexBufferOffsetAlignment:u minIndirectCommandsBufferOffsetAlignment:u\n\
DeviceMemoryReportFeaturesEXT f 1000284000  118\n\
DiagnosticsConfigFeaturesNV f 1000300000  120\n\
DiscardRectanglePropertiesEXT p 1000099000 VK_EXT_discard_rectangles maxDiscardRectangles:u\n\
DisplacementMicromapFeaturesNV f 1000397000  121\n\
DisplacementMicromapPropertiesNV p 1000397001 VK_NV_displacement_micromap maxDisplacementMicromapSubdivisionLevel:u\n\
DriverProperties p 1000196000 1.2,VK_KHR_driver_properties driverID:VkDriverId :1*256 :1*256 conformanceVersion:VkConformanceVersion\n\
DrmPropertiesEXT p 1000353000 VK_EXT_physical_device_drm 215 216 primaryMajor:I primaryMinor:I renderMajor:I renderMinor:I\n\
DynamicRenderingFeatures f 1000044003  128\n\
DynamicRenderingLocalReadFeatures f 1000232000  129\n\
DynamicRenderingUnusedAttachmentsFeaturesEXT f 1000499000  132\n\
ExclusiveScissorFeaturesNV f 1000205002  136\n\
ExtendedDynamicState2FeaturesEXT f 1000377000  138 139 140\n\
ExtendedDynamicState3FeaturesEXT f 1000455000  169 154 161 163 167 141 142 160 144 145 146 164 147 157 155 166 143 162 158 159 156 171 170 152 153 148 150 149 151 165 168\n\
ExtendedDynamicState3PropertiesEXT p 1000455001 VK_EXT_extended_dynamic_state3 127\n\
ExtendedDynamicStateFeaturesEXT f 1000267000  137\n\
ExtendedSparseAddressSpaceFeaturesNV f 1000492000  172\n\
ExtendedSparseAddressSpacePropertiesNV p 1000492001 VK_NV_extended_sparse_address_space extendedSparseAddressSpaceSize:U :4 :4\n\
ExternalComputeQueuePropertiesNV p 1000556003 VK_NV_external_compute_queue externalDataSize:u maxExternalQueues:u\n\
ExternalFormatResolveFeaturesANDROID f 1000468000  173\n\
ExternalFormatResolvePropertiesANDROID p 1000468001 VK_ANDROID_external_format_resolve 328 :4 :4\n\
ExternalMemoryHostPropertiesEXT p 1000178002 VK_EXT_external_memory_host minImportedHostPointerAlignment:U\n\
ExternalMemoryRDMAFeaturesNV f 1000371001  174\n\
ExternalMemoryScreenBufferFeaturesQNX f 1000529004  446\n\
FaultFeaturesEXT f 1000341000  109 110\n\
Features - 0  423 206 228 235 208 624 430 124 285 307 123 79 75 175 78 689 278 12 308 432 633 631 632 330 354 678 204 563 494 546 547 548 549 570 524 540 543 467 469 484 500 499 515 514 582 593 594 595 589 590 591 588 592 669 243\n\
Features2 f 1000059000  features:VkPhysicalDeviceFeatures\n\
FloatControlsProperties p 1000197000 1.2,VK_KHR_shader_float_controls denormBehaviorIndependence:VkShaderFloatControlsIndependence roundingModeIndependence:VkShaderFloatControlsIndependence 537 538 539 474 475 476 471 472 473 516 517 518 519 520 521\n\
FormatPackFeaturesARM f 1000609000  181\n\
FragmentDensityMap2FeaturesEXT f 1000332000  185\n\
FragmentDensityMap2PropertiesEXT p 1000332001 VK_EXT_fragment_density_map2 614 613 maxSubsampledArrayLayers:u maxDescriptorSetSubsampledSamplers:u\n\
FragmentDensityMapFeaturesEXT f 1000218000  184 186 188\n\
FragmentDensityMapLayeredFeaturesVALVE f 1000611000  187\n\
FragmentDensityMapLayeredPropertiesVALVE p 1000611001 VK_VALVE_fragment_density_map_layered maxFragmentDensityMapLayers:u\n\
FragmentDensityMapOffsetFeaturesEXT f 1000425000  189\n\
FragmentDensityMapOffsetPropertiesEXT p 1000425001 VK_EXT_fragment_density_map_offset,VK_QCOM_fragment_density_map_offset fragmentDensityOffsetGranularity:VkExtent2D\n\
FragmentDensityMapPropertiesEXT p 1000218001 VK_EXT_fragment_density_map minFragmentDensityTexelSize:VkExtent2D maxFragmentDensityTexelSize:VkExtent2D 183\n\
FragmentShaderBarycentricFeaturesKHR f 1000203000  190\n\
FragmentShaderBarycentricPropertiesKHR p 1000322000 VK_KHR_fragment_shader_barycentric 661\n\
FragmentShaderInterlockFeaturesEXT f 1000251000  192 191 193\n\
FragmentShadingRateEnumsFeaturesNV f 1000326001  195 615 324\n\
FragmentShadingRateEnumsPropertiesNV p 1000326000 VK_NV_fragment_shading_rate_enums :4\n\
FragmentShadingRateFeaturesKHR f 1000226003  348 372 17\n\
FragmentShadingRatePropertiesKHR p 1000226002 VK_KHR_fragment_shading_rate minFragmentShadingRateAttachmentTexelSize:VkExtent2D maxFragmentShadingRateAttachmentTexelSize:VkExtent2D maxFragmentShadingRateAttachmentTexelSizeAspectRatio:u 374 279 196 maxFragmentSize:VkExtent2D maxFragmentSizeAspectRatio:u maxFragmentShadingRateCoverageSamples:u :4 202 201 203 198 200 199 197\n\
FrameBoundaryFeaturesEXT f 1000375000  205\n\
GlobalPriorityQueryFeatures f 1000388000  211\n\
GraphicsPipelineLibraryFeaturesEXT f 1000320000  212\n\
GraphicsPipelineLibraryPropertiesEXT p 1000320001 VK_EXT_graphics_pipeline_library 213 214\n\
HdrVividFeaturesHUAWEI f 1000590000  217\n\
HostImageCopyFeatures f 1000270000  219\n\
HostImageCopyProperties p 1000270001 1.4,VK_EXT_host_image_copy copySrcLayoutCount:u :p copyDstLayoutCount:u :p :1*16 221\n\
HostQueryResetFeatures f 1000261000  220\n\
IDProperties p 1000071004 1.1,VK_KHR_external_fence_capabilities,VK_KHR_external_memory_capabilities,VK_KHR_external_semaphore_capabilities :1*16 :1*16 :1*8 deviceNodeMask:u 117\n\
Image2DViewOf3DFeaturesEXT f 1000393000  223 431\n\
ImageAlignmentControlFeaturesMESA f 1000575000  225\n\
ImageAlignmentControlPropertiesMESA p 1000575001 VK_MESA_image_alignment_control supportedImageAlignmentMask:u\n\
ImageCompressionControlFeaturesEXT f 1000338000  226\n\
ImageCompressionControlSwapchainFeaturesEXT f 1000437000  227\n\
ImageProcessing2FeaturesQCOM f 1000518000  627\n\
ImageProcessing2PropertiesQCOM p 1000518001 VK_QCOM_image_processing2 maxBlockMatchWindow:VkExtent2D\n\
ImageProcessingFeaturesQCOM f 1000440000  634 628 626\n\
ImageProcessingPropertiesQCOM p 1000440001 VK_QCOM_image_processing maxWeightFilterPhases:u maxWeightFilterDimension:VkExtent2D maxBlockMatchRegion:VkExtent2D maxBoxFilterBlockSize:VkExtent2D\n\
ImageRobustnessFeatures f 1000335000  427\n\
ImageSlicedViewOf3DFeaturesEXT f 1000418000  230\n\
ImageViewMinLodFeaturesEXT f 1000391000  305\n\
ImagelessFramebufferFeatures f 1000108000  234\n\
IndexTypeUint8Features f 1000265000  238\n\
InheritedViewportScissorFeaturesNV f 1000278000  244\n\
InlineUniformBlockFeatures f 1000138000  245 86\n\
InlineUniformBlockProperties p 1000138001 1.3,VK_EXT_inline_uniform_block maxInlineUniformBlockSize:u maxPerStageDescriptorInlineUniformBlocks:u maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks:u maxDescriptorSetInlineUniformBlocks:u maxDescriptorSetUpdateAfterBindInlineUniformBlocks:u\n\
InternallySynchronizedQueuesFeaturesKHR f 1000504000  276\n\
InvocationMaskFeaturesHUAWEI f 1000370000  277\n\
LayeredApiPropertiesListKHR p 1000562002 VK_KHR_maintenance7 layeredApiCount:u :p\n\
LayeredDriverPropertiesMSFT p 1000530000 VK_MSFT_layered_driver :4\n\
LegacyDitheringFeaturesEXT f 1000465000  281\n\
LegacyVertexAttributesFeaturesEXT f 1000495000  282\n\
LegacyVertexAttributesPropertiesEXT p 1000495001 VK_EXT_legacy_vertex_attributes 320\n\
Limits - 0  maxImageDimension1D:u maxImageDimension2D:u maxImageDimension3D:u maxImageDimensionCube:u maxImageArrayLayers:u maxTexelBufferElements:u maxUniformBufferRange:u maxStorageBufferRange:u maxPushConstantsSize:u maxMemoryAllocationCount:u maxSamplerAllocationCount:u bufferImageGranularity:U sparseAddressSpaceSize:U maxBoundDescriptorSets:u maxPerStageDescriptorSamplers:u maxPerStageDescriptorUniformBuffers:u maxPerStageDescriptorStorageBuffers:u maxPerStageDescriptorSampledImages:u maxPerStageDescriptorStorageImages:u maxPerStageDescriptorInputAttachments:u maxPerStageResources:u maxDescriptorSetSamplers:u maxDescriptorSetUniformBuffers:u maxDescriptorSetUniformBuffersDynamic:u maxDescriptorSetStorageBuffers:u maxDescriptorSetStorageBuffersDynamic:u maxDescriptorSetSampledImages:u maxDescriptorSetStorageImages:u maxDescriptorSetInputAttachments:u maxVertexInputAttributes:u maxVertexInputBindings:u maxVertexInputAttributeOffset:u maxVertexInputBindingStride:u maxVertexOutputComponents:u maxTessellationGenerationLevel:u maxTessellationPatchSize:u maxTessellationControlPerVertexInputComponents:u maxTessellationControlPerVertexOutputComponents:u maxTessellationControlPerPatchOutputComponents:u maxTessellationControlTotalOutputComponents:u maxTessellationEvaluationInputComponents:u maxTessellationEvaluationOutputComponents:u maxGeometryShaderInvocations:u maxGeometryInputComponents:u maxGeometryOutputComponents:u maxGeometryOutputVertices:u maxGeometryTotalOutputComponents:u maxFragmentInputComponents:u maxFragmentOutputAttachments:u maxFragmentDualSrcAttachments:u maxFragmentCombinedOutputResources:u maxComputeSharedMemorySize:u maxComputeWorkGroupCount:u*3 maxComputeWorkGroupInvocations:u maxComputeWorkGroupSize:u*3 subPixelPrecisionBits:u subTexelPrecisionBits:u mipmapPrecisionBits:u maxDrawIndexedIndexValue:u maxDrawIndirectCount:u maxSamplerLodBias:f maxSamplerAnisotropy:f maxViewports:u maxViewportDimensions:u*2 viewportBoundsRange:f*2 viewportSubPixelBits:u minMemoryMapAlignment:z minTexelBufferOffsetAlignment:U minUniformBufferOffsetAlignment:U minStorageBufferOffsetAlignment:U minTexelOffset:i maxTexelOffset:u minTexelGatherOffset:i maxTexelGatherOffset:u minInterpolationOffset:f maxInterpolationOffset:f subPixelInterpolationOffsetBits:u maxFramebufferWidth:u maxFramebufferHeight:u maxFramebufferLayers:u :4 :4 :4 :4 maxColorAttachments:u :4 :4 :4 :4 :4 maxSampleMaskWords:u 653 timestampPeriod:f maxClipDistances:u maxCullDistances:u maxCombinedClipAndCullDistances:u discreteQueuePriorities:u pointSizeRange:f*2 lineWidthRange:f*2 pointSizeGranularity:f lineWidthGranularity:f 607 597 optimalBufferCopyOffsetAlignment:U optimalBufferCopyRowPitchAlignment:U nonCoherentAtomSize:U\n\
LineRasterizationFeatures f 1000259000  408 22 581 599 598 600\n\
LineRasterizationProperties p 1000259002 1.4,VK_EXT_line_rasterization,VK_KHR_line_rasterization lineSubPixelPrecisionBits:u\n\
LinearColorAttachmentFeaturesNV f 1000430000  283\n\
Maintenance10FeaturesKHR f 1000630000  287\n\
Maintenance10PropertiesKHR p 1000630001 VK_KHR_maintenance10 422 420 421\n\
Maintenance3Properties p 1000168000 1.1,VK_KHR_maintenance3 maxPerSetDescriptors:u maxMemoryAllocationSize:U\n\
Maintenance4Features f 1000413000  288\n\
Maintenance4Properties p 1000413001 1.3,VK_KHR_maintenance4 maxBufferSize:U\n\
Maintenance5Features f 1000470000  289\n\
Maintenance5Properties p 1000470001 1.4,VK_KHR_maintenance5 133 134 84 356 326 327\n\
Maintenance6Features f 1000545000  290\n\
Maintenance6Properties p 1000545001 1.4,VK_KHR_maintenance6 19 maxCombinedImageSamplerDescriptorCount:u 194\n\
Maintenance7FeaturesKHR f 1000562000  291\n\
Maintenance7PropertiesKHR p 1000562001 VK_KHR_maintenance7 426 449 maxDescriptorSetTotalUniformBuffersDynamic:u maxDescriptorSetTotalStorageBuffersDynamic:u maxDescriptorSetTotalBuffersDynamic:u maxDescriptorSetUpdateAfterBindTotalUniformBuffersDynamic:u maxDescriptorSetUpdateAfterBindTotalStorageBuffersDynamic:u maxDescriptorSetUpdateAfterBindTotalBuffersDynamic:u\n\
Maintenance8FeaturesKHR f 1000574000  292\n\
Maintenance9FeaturesKHR f 1000584000  293\n\
Maintenance9PropertiesKHR p 1000584001 VK_KHR_maintenance9 224 :4\n\
MapMemoryPlacedFeaturesEXT f 1000272000  295 296 298\n\
MapMemoryPlacedPropertiesEXT p 1000272001 VK_EXT_map_memory_placed minPlacedMemoryMapAlignment:U\n\
MemoryDecompressionFeaturesEXT f 1000427000  294\n\
MemoryDecompressionPropertiesEXT p 1000427001 VK_EXT_memory_decompression,VK_NV_memory_decompression :4 maxDecompressionIndirectCount:U\n\
MemoryPriorityFeaturesEXT f 1000238000  297\n\
MeshShaderFeaturesEXT f 1000328000  619 300 314 373 301\n\
MeshShaderFeaturesNV f 1000202000  619 300\n\
MeshShaderPropertiesEXT p 1000328001 VK_EXT_mesh_shader maxTaskWorkGroupTotalCount:u maxTaskWorkGroupCount:u*3 maxTaskWorkGroupInvocations:u maxTaskWorkGroupSize:u*3 maxTaskPayloadSize:u maxTaskSharedMemorySize:u maxTaskPayloadAndSharedMemorySize:u maxMeshWorkGroupTotalCount:u maxMeshWorkGroupCount:u*3 maxMeshWorkGroupInvocations:u maxMeshWorkGroupSize:u*3 maxMeshSharedMemorySize:u maxMeshPayloadAndSharedMemorySize:u maxMeshOutputMemorySize:u maxMeshPayloadAndOutputMemorySize:u maxMeshOutputComponents:u maxMeshOutputVertices:u maxMeshOutputPrimitives:u maxMeshOutputLayers:u maxMeshMultiviewViewCount:u meshOutputPerVertexGranularity:u meshOutputPerPrimitiveGranularity:u maxPreferredTaskWorkGroupInvocations:u maxPreferredMeshWorkGroupInvocations:u 361 360 359 358\n\
MeshShaderPropertiesNV p 1000202001 VK_NV_mesh_shader maxDrawMeshTasksCount:u maxTaskWorkGroupInvocations:u maxTaskWorkGroupSize:u*3 maxTaskTotalMemorySize:u maxTaskOutputCount:u maxMeshWorkGroupInvocations:u maxMeshWorkGroupSize:u*3 maxMeshTotalMemorySize:u maxMeshOutputVertices:u maxMeshOutputPrimitives:u maxMeshMultiviewViewCount:u meshOutputPerVertexGranularity:u meshOutputPerPrimitiveGranularity:u\n\
MultiDrawFeaturesEXT f 1000392000  306\n\
MultiDrawPropertiesEXT p 1000392001 VK_EXT_multi_draw maxMultiDrawCount:u\n\
MultisampledRenderToSingleSampledFeaturesEXT f 1000376000  310\n\
MultiviewFeatures f 1000053001  311 313 317\n\
MultiviewPerViewAttributesPropertiesNVX p 1000097000 VK_NVX_multiview_per_view_attributes 335\n\
MultiviewPerViewRenderAreasFeaturesQCOM f 1000510000  315\n\
MultiviewPerViewViewportsFeaturesQCOM f 1000488000  316\n\
MultiviewProperties p 1000053002 1.1,VK_KHR_multiview maxMultiviewViewCount:u maxMultiviewInstanceIndex:u\n\
MutableDescriptorTypeFeaturesEXT f 1000351000  319\n\
NestedCommandBufferFeaturesEXT f 1000451000  321 322 323\n\
NestedCommandBufferPropertiesEXT p 1000451001 VK_EXT_nested_command_buffer maxCommandBufferNestingLevel:u\n\
NonSeamlessCubeMapFeaturesEXT f 1000422000  325\n\
OpacityMicromapFeaturesEXT f 1000396005  302 303 304\n\
OpacityMicromapPropertiesEXT p 1000396006 VK_EXT_opacity_micromap maxOpacity2StateSubdivisionLevel:u maxOpacity4StateSubdivisionLevel:u\n\
OpticalFlowFeaturesNV f 1000464000  331\n\
OpticalFlowPropertiesNV p 1000464001 VK_NV_optical_flow :4 :4 218 57 18 210 minWidth:u minHeight:u maxWidth:u maxHeight:u maxNumRegionsOfInterest:u\n\
PCIBusInfoPropertiesEXT p 1000212000 VK_EXT_pci_bus_info pciDomain:u pciBus:u pciDevice:u pciFunction:u\n\
PageableDeviceLocalMemoryFeaturesEXT f 1000412000  332\n\
PartitionedAccelerationStructureFeaturesNV f 1000570000  333\n\
PartitionedAccelerationStructurePropertiesNV p 1000570001 VK_NV_partitioned_acceleration_structure maxPartitionCount:u\n\
PerStageDescriptorSetFeaturesNV f 1000516000  334 126\n\
PerformanceCountersByRegionFeaturesARM f 1000605000  338\n\
PerformanceCountersByRegionPropertiesARM p 1000605001 VK_ARM_performance_counters_by_region maxPerRegionPerformanceCounters:u performanceCounterRegionSize:VkExtent2D rowStrideAlignment:u regionAlignment:u 222\n\
PerformanceQueryFeaturesKHR f 1000116000  337 336\n\
PerformanceQueryPropertiesKHR p 1000116001 VK_KHR_performance_query 10\n\
PipelineBinaryFeaturesKHR f 1000483000  339\n\
PipelineBinaryPropertiesKHR p 1000483004 VK_KHR_pipeline_binary 341 342 344 343 340\n\
PipelineCacheIncrementalModeFeaturesSEC f 1000637000  345\n\
PipelineCreationCacheControlFeatures f 1000297000  346\n\
PipelineExecutablePropertiesFeaturesKHR f 1000269000  347\n\
PipelineLibraryGroupHandlesFeaturesEXT f 1000498000  349\n\
PipelineOpacityMicromapFeaturesARM f 1000596000  350\n\
PipelinePropertiesFeaturesEXT f 1000372001  351\n\
PipelineProtectedAccessFeatures f 1000466000  352\n\
PipelineRobustnessFeatures f 1000068001  353\n\
PipelineRobustnessProperties p 1000068002 1.4,VK_EXT_pipeline_robustness :4 :4 :4 :4\n\
PointClippingProperties p 1000117000 1.1,VK_KHR_maintenance2 :4\n\
PortabilitySubsetFeaturesKHR f 1000163000  42 135 232 233 231 309 318 355 434 451 523 622 623 662 673\n\
PortabilitySubsetPropertiesKHR p 1000163001 VK_KHR_portability_subset minVertexInputBindingStrideAlignment:u\n\
PresentBarrierFeaturesNV f 1000292000  364\n\
PresentId2FeaturesKHR f 1000479002  366\n\
PresentIdFeaturesKHR f 1000294001  365\n\
PresentMeteringFeaturesNV f 1000613001  367\n\
PresentModeFifoLatestReadyFeaturesKHR f 1000361000  368\n\
PresentTimingFeaturesEXT f 1000208000  369 362 363\n\
PresentWait2FeaturesKHR f 1000480001  371\n\
PresentWaitFeaturesKHR f 1000248000  370\n\
PrimitiveTopologyListRestartFeaturesEXT f 1000356000  375 376\n\
PrimitivesGeneratedQueryFeaturesEXT f 1000382000  378 380 379\n\
PrivateDataFeatures f 1000295000  381\n\
Properties - 0  apiVersion:u driverVersion:u vendorID:u deviceID:u deviceType:VkPhysicalDeviceType :1*256 :1*16 limits:VkPhysicalDeviceLimits sparseProperties:VkPhysicalDeviceSparseProperties\n\
Properties2 p 1000059001 1.1,VK_KHR_get_physical_device_properties2 properties:VkPhysicalDeviceProperties\n\
ProtectedMemoryFeatures f 1000145001  383\n\
ProtectedMemoryProperties p 1000145002 1.1 384\n\
ProvokingVertexFeaturesEXT f 1000254000  385 656\n\
ProvokingVertexPropertiesEXT p 1000254002 VK_EXT_provoking_vertex 386 657\n\
PushConstantBankFeaturesNV f 1000580001  387\n\
PushConstantBankPropertiesNV p 1000580002 VK_NV_push_constant_bank maxGraphicsPushConstantBanks:u maxComputePushConstantBanks:u maxGraphicsPushDataBanks:u maxComputePushDataBanks:u\n\
PushDescriptorProperties p 1000080000 1.4,VK_KHR_push_descriptor maxPushDescriptors:u\n\
RGBA10X6FormatsFeaturesEXT f 1000344000  182\n\
RasterizationOrderAttachmentAccessFeaturesEXT f 1000342000  392 393 394\n\
RawAccessChainsFeaturesNV f 1000555000  511\n\
RayQueryFeaturesKHR f 1000348013  395\n\
RayTracingInvocationReorderFeaturesEXT f 1000581000  396\n\
RayTracingInvocationReorderFeaturesNV f 1000490000  396\n\
RayTracingInvocationReorderPropertiesEXT p 1000581001 VK_EXT_ray_tracing_invocation_reorder :4 maxShaderBindingTableRecordIndex:u\n\
RayTracingInvocationReorderPropertiesNV p 1000490001 VK_NV_ray_tracing_invocation_reorder :4\n\
RayTracingLinearSweptSpheresFeaturesNV f 1000429008  596 284\n\
RayTracingMaintenance1FeaturesKHR f 1000386000  397 404\n\
RayTracingMotionBlurFeaturesNV f 1000327001  398 399\n\
RayTracingPipelineFeaturesKHR f 1000347000  400 401 402 403 407\n\
RayTracingPipelinePropertiesKHR p 1000347001 VK_KHR_ray_tracing_pipeline shaderGroupHandleSize:u maxRayRecursionDepth:u maxShaderGroupStride:u shaderGroupBaseAlignment:u shaderGroupHandleCaptureReplaySize:u maxRayDispatchInvocationCount:u shaderGroupHandleAlignment:u maxRayHitAttributeSize:u\n\
RayTracingPositionFetchFeaturesKHR f 1000481000  405\n\
RayTracingPropertiesNV p 1000165009 VK_NV_ray_tracing shaderGroupHandleSize:u maxRecursionDepth:u maxShaderGroupStride:u shaderGroupBaseAlignment:u maxGeometryCount:U maxInstanceCount:U maxTriangleCount:U maxDescriptorSetAccelerationStructures:u\n\
RayTracingValidationFeaturesNV f 1000568000  406\n\
RelaxedLineRasterizationFeaturesIMG f 1000110000  411\n\
RenderPassStripedFeaturesARM f 1000424000  412\n\
RenderPassStripedPropertiesARM p 1000424001 VK_ARM_render_pass_striped renderPassStripeGranularity:VkExtent2D maxRenderPassStripes:u\n\
RepresentativeFragmentTestFeaturesNV f 1000166000  414\n\
Robustness2FeaturesKHR f 1000286000  424 428 329\n\
Robustness2PropertiesKHR p 1000286001 VK_EXT_robustness2,VK_KHR_robustness2 robustStorageBufferAccessSizeAlignment:U robustUniformBufferAccessSizeAlignment:U\n\
SampleLocationsPropertiesEXT p 1000143003 VK_EXT_sample_locations :4 maxSampleLocationGridSize:VkExtent2D sampleLocationCoordinateRange:f*2 sampleLocationSubPixelBits:u 672\n\
SamplerFilterMinmaxProperties p 1000130000 1.2,VK_EXT_sampler_filter_minmax 177 176\n\
SamplerYcbcrConversionFeatures f 1000156004  436\n\
ScalarBlockLayoutFeatures f 1000221000  437\n\
SchedulingControlsFeaturesARM f 1000417001  438\n\
SchedulingControlsPropertiesARM p 1000417002 VK_ARM_scheduling_controls :4\n\
SeparateDepthStencilLayoutsFeatures f 1000241000  450\n\
Shader64BitIndexingFeaturesEXT f 1000627000  452\n\
ShaderAtomicFloat16VectorFeaturesNV f 1000563000  483\n\
ShaderAtomicFloat2FeaturesEXT f 1000273000  459 457 458 461 464 529 527 528 531 534 492 585\n\
ShaderAtomicFloatFeaturesEXT f 1000260000  462 460 465 463 532 530 535 533 493 491 586 584\n\
ShaderAtomicInt64Features f 1000180000  466 536\n\
ShaderBfloat16FeaturesKHR f 1000141000  456 455 454\n\
ShaderClockFeaturesKHR f 1000181000  555 477\n\
ShaderCoreBuiltinsFeaturesARM f 1000497000  468\n\
ShaderCoreBuiltinsPropertiesARM p 1000497001 VK_ARM_shader_core_builtins shaderCoreMask:U shaderCoreCount:u shaderWarpsPerCore:u\n\
ShaderCoreProperties2AMD p 1000227000 VK_AMD_shader_core_properties2 :4 activeComputeUnitCount:u\n\
ShaderCorePropertiesAMD p 1000185000 VK_AMD_shader_core_properties shaderEngineCount:u shaderArraysPerEngineCount:u computeUnitsPerShaderArray:u simdPerComputeUnit:u wavefrontsPerSimd:u wavefrontSize:u sgprsPerSimd:u minSgprAllocation:u maxSgprAllocation:u sgprAllocationGranularity:u vgprsPerSimd:u minVgprAllocation:u maxVgprAllocation:u vgprAllocationGranularity:u\n\
ShaderCorePropertiesARM p 1000415000 VK_ARM_shader_core_properties pixelRate:u texelRate:u fmaRate:u\n\
ShaderDemoteToHelperInvocationFeatures f 1000276000  470\n\
ShaderDrawParametersFeatures f 1000063000  478\n\
ShaderEarlyAndLateFragmentTestsFeaturesAMD f 1000321000  479\n\
ShaderEnqueueFeaturesAMDX f 1000134000  480 505\n\
ShaderEnqueuePropertiesAMDX p 1000134001 VK_AMDX_shader_enqueue maxExecutionGraphDepth:u maxExecutionGraphShaderOutputNodes:u maxExecutionGraphShaderPayloadSize:u maxExecutionGraphShaderPayloadCount:u executionGraphDispatchAddressAlignment:u maxExecutionGraphWorkgroupCount:u*3 maxExecutionGraphWorkgroups:u\n\
ShaderExpectAssumeFeatures f 1000544000  481\n\
ShaderFloat16Int8Features f 1000082000  482 501\n\
ShaderFloat8FeaturesEXT f 1000567000  485 486\n\
ShaderFloatControls2Features f 1000528000  487\n\
ShaderFmaFeaturesKHR f 1000579000  488 489 490\n\
ShaderImageAtomicInt64FeaturesEXT f 1000234000  495 587\n\
ShaderImageFootprintFeaturesNV f 1000204000  229\n\
ShaderIntegerDotProductFeatures f 1000280000  502\n\
ShaderIntegerDotProductProperties p 1000280001 1.3,VK_KHR_shader_integer_dot_product 260 259 258 254 253 252 248 247 246 251 250 249 257 256 255 275 274 273 269 268 267 263 262 261 266 265 264 272 271 270\n\
ShaderIntegerFunctions2FeaturesINTEL f 1000209000  503\n\
ShaderLongVectorFeaturesEXT f 1000635000  286\n\
ShaderLongVectorPropertiesEXT p 1000635001 VK_EXT_shader_long_vector maxVectorComponents:u\n\
ShaderMaximalReconvergenceFeaturesKHR f 1000434000  504\n\
ShaderModuleIdentifierFeaturesEXT f 1000462000  506\n\
ShaderModuleIdentifierPropertiesEXT p 1000462001 VK_EXT_shader_module_identifier :1*16\n\
ShaderObjectFeaturesEXT f 1000482000  507\n\
ShaderObjectPropertiesEXT p 1000482001 VK_EXT_shader_object :1*16 shaderBinaryVersion:u\n\
ShaderQuadControlFeaturesKHR f 1000235000  510\n\
ShaderRelaxedExtendedInstructionFeaturesKHR f 1000558000  512\n\
ShaderReplicatedCompositesFeaturesEXT f 1000564000  513\n\
ShaderSMBuiltinsFeaturesNV f 1000154000  522\n\
ShaderSMBuiltinsPropertiesNV p 1000154001 VK_NV_shader_sm_builtins shaderSMCount:u shaderWarpsPerSM:u\n\
ShaderSubgroupExtendedTypesFeatures f 1000175000  556\n\
ShaderSubgroupPartitionedFeaturesEXT f 1000662000  557\n\
ShaderSubgroupRotateFeatures f 1000416000  558 559\n\
ShaderSubgroupUniformControlFlowFeaturesKHR f 1000323000  560\n\
ShaderTerminateInvocationFeatures f 1000215000  562\n\
ShaderTileImageFeaturesEXT f 1000395000  565 566 569\n\
ShaderTileImagePropertiesEXT p 1000395001 VK_EXT_shader_tile_image 564 568 567\n\
ShaderUniformBufferUnsizedArrayFeaturesEXT f 1000642000  573\n\
ShaderUntypedPointersFeaturesKHR f 1000387000  576\n\
ShadingRateImageFeaturesNV f 1000164001  579 578\n\
ShadingRateImagePropertiesNV p 1000164002 VK_NV_shading_rate_image shadingRateTexelSize:VkExtent2D shadingRatePaletteSize:u shadingRateMaxCoarseSamples:u\n\
SparseProperties - 0  417 418 419 415 416\n\
SubgroupProperties p 1000094000 1.1 subgroupSize:u supportedStages:VkShaderStageFlagBits supportedOperations:VkSubgroupFeatureFlagBits 390\n\
SubgroupSizeControlFeatures f 1000225002  610 37\n\
SubgroupSizeControlProperties p 1000225000 1.3,VK_EXT_subgroup_size_control minSubgroupSize:u maxSubgroupSize:u maxComputeWorkgroupSubgroups:u requiredSubgroupSizeStages:VkShaderStageFlagBits\n\
SubpassMergeFeedbackFeaturesEXT f 1000458000  611\n\
SubpassShadingFeaturesHUAWEI f 1000369001  612\n\
SubpassShadingPropertiesHUAWEI p 1000369002 VK_HUAWEI_subpass_shading maxSubpassShadingWorkgroupSizeAspectRatio:u\n\
SwapchainMaintenance1FeaturesKHR f 1000275000  617\n\
Synchronization2Features f 1000314007  618\n\
TensorFeaturesARM f 1000460009  620 561 550 551 91 621\n\
TensorPropertiesARM p 1000460004 VK_ARM_tensors maxTensorDimensionCount:u maxTensorElements:U maxPerDimensionTensorElements:U maxTensorStride:I maxTensorSize:U maxTensorShaderAccessArrayLength:u maxTensorShaderAccessSize:u maxDescriptorSetStorageTensors:u maxPerStageDescriptorSetStorageTensors:u maxDescriptorSetUpdateAfterBindStorageTensors:u maxPerStageDescriptorUpdateAfterBindStorageTensors:u 552 shaderTensorSupportedStages:VkShaderStageFlagBits\n\
TexelBufferAlignmentFeaturesEXT f 1000281000  625\n\
TexelBufferAlignmentProperties p 1000281001 1.3,VK_EXT_texel_buffer_alignment storageTexelBufferOffsetAlignmentBytes:U 606 uniformTexelBufferOffsetAlignmentBytes:U 668\n\
TextureCompressionASTC3DFeaturesEXT f 1000288000  629\n\
TextureCompressionASTCHDRFeatures f 1000066000  630\n\
TileMemoryHeapFeaturesQCOM f 1000547000  636\n\
TileMemoryHeapPropertiesQCOM p 1000547001 VK_QCOM_tile_memory_heap 391 635\n\
TilePropertiesFeaturesQCOM f 1000484000  637\n\
TileShadingFeaturesQCOM f 1000309000  638 645 642 643 651 647 650 649 648 644 640 639 641 646\n\
TileShadingPropertiesQCOM p 1000309001 VK_QCOM_tile_shading maxApronSize:u 357 tileGranularity:VkExtent2D maxTileShadingRate:VkExtent2D\n\
TimelineSemaphoreFeatures f 1000207000  652\n\
TimelineSemaphoreProperties p 1000207001 1.2,VK_KHR_timeline_semaphore maxTimelineSemaphoreValueDifference:U\n\
TransformFeedbackFeaturesEXT f 1000028000  654 209\n\
TransformFeedbackPropertiesEXT p 1000028001 VK_EXT_transform_feedback maxTransformFeedbackStreams:u maxTransformFeedbackBuffers:u maxTransformFeedbackBufferSize:U maxTransformFeedbackStreamDataSize:u maxTransformFeedbackBufferDataSize:u maxTransformFeedbackBufferDataStride:u 658 660 659 655\n\
UnifiedImageLayoutsFeaturesKHR f 1000527000  663 664\n\
UniformBufferStandardLayoutFeatures f 1000253000  667\n\
VariablePointersFeatures f 1000120000  671 670\n\
VertexAttributeDivisorFeatures f 1000190002  674 675\n\
VertexAttributeDivisorProperties p 1000525000 1.4,VK_KHR_vertex_attribute_divisor maxVertexAttribDivisor:u 616\n\
VertexAttributeDivisorPropertiesEXT p 1000190000 VK_EXT_vertex_attribute_divisor maxVertexAttribDivisor:u\n\
VertexAttributeRobustnessFeaturesEXT f 1000608000  676\n\
VertexInputDynamicStateFeaturesEXT f 1000352000  677\n\
VideoDecodeVP9FeaturesKHR f 1000514000  679\n\
VideoEncodeAV1FeaturesKHR f 1000513004  680\n\
VideoEncodeIntraRefreshFeaturesKHR f 1000552004  681\n\
VideoEncodeQuantizationMapFeaturesKHR f 1000553009  682\n\
VideoEncodeRgbConversionFeaturesVALVE f 1000390000  683\n\
VideoMaintenance1FeaturesKHR f 1000515000  684\n\
VideoMaintenance2FeaturesKHR f 1000586000  685\n\
Vulkan11Features f 49  601 665 604 603 311 313 317 671 670 383 436 478\n\
Vulkan11Properties p 50 1.2 :1*16 :1*16 :1*8 deviceNodeMask:u 117 subgroupSize:u subgroupSupportedStages:VkShaderStageFlagBits subgroupSupportedOperations:VkSubgroupFeatureFlagBits 609 :4 maxMultiviewViewCount:u maxMultiviewInstanceIndex:u 384 maxPerSetDescriptors:u maxMemoryAllocationSize:U\n\
Vulkan12Features f 51  435 122 602 666 605 466 536 482 501 104 496 574 553 571 525 541 544 497 575 554 93 88 90 89 94 92 95 87 96 429 433 437 234 667 556 450 220 652 23 24 25 686 688 687 509 508 608\n\
Vulkan12Properties p 52 1.2 driverID:VkDriverId :1*256 :1*256 conformanceVersion:VkConformanceVersion denormBehaviorIndependence:VkShaderFloatControlsIndependence roundingModeIndependence:VkShaderFloatControlsIndependence 537 538 539 474 475 476 471 472 473 516 517 518 519 520 521 maxUpdateAfterBindDescriptorsInAllPools:u 572 526 542 545 498 425 389 maxPerStageDescriptorUpdateAfterBindSamplers:u maxPerStageDescriptorUpdateAfterBindUniformBuffers:u maxPerStageDescriptorUpdateAfterBindStorageBuffers:u maxPerStageDescriptorUpdateAfterBindSampledImages:u maxPerStageDescriptorUpdateAfterBindStorageImages:u maxPerStageDescriptorUpdateAfterBindInputAttachments:u maxPerStageUpdateAfterBindResources:u maxDescriptorSetUpdateAfterBindSamplers:u maxDescriptorSetUpdateAfterBindUniformBuffers:u maxDescriptorSetUpdateAfterBindUniformBuffersDynamic:u maxDescriptorSetUpdateAfterBindStorageBuffers:u maxDescriptorSetUpdateAfterBindStorageBuffersDynamic:u maxDescriptorSetUpdateAfterBindSampledImages:u maxDescriptorSetUpdateAfterBindStorageImages:u maxDescriptorSetUpdateAfterBindInputAttachments:u :4 :4 237 236 177 176 maxTimelineSemaphoreValueDifference:U :4\n\
Vulkan13Features f 53  427 245 86 346 381 470 562 610 37 618 630 577 128 502 288\n\
Vulkan13Properties p 54 1.3 minSubgroupSize:u maxSubgroupSize:u maxComputeWorkgroupSubgroups:u requiredSubgroupSizeStages:VkShaderStageFlagBits maxInlineUniformBlockSize:u maxPerStageDescriptorInlineUniformBlocks:u maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks:u maxDescriptorSetInlineUniformBlocks:u maxDescriptorSetUpdateAfterBindInlineUniformBlocks:u maxInlineUniformTotalSize:u 260 259 258 254 253 252 248 247 246 251 250 249 257 256 255 275 274 273 269 268 267 263 262 261 266 265 264 272 271 270 storageTexelBufferOffsetAlignmentBytes:U 606 uniformTexelBufferOffsetAlignmentBytes:U 668 maxBufferSize:U\n\
Vulkan14Features f 55  211 558 559 487 481 408 22 581 599 598 600 674 675 238 129 289 290 352 353 219 388\n\
Vulkan14Properties p 56 1.4 lineSubPixelPrecisionBits:u maxVertexAttribDivisor:u 616 maxPushDescriptors:u 130 131 133 134 84 356 326 327 19 maxCombinedImageSamplerDescriptorCount:u 194 :4 :4 :4 :4 copySrcLayoutCount:u :p copyDstLayoutCount:u :p :1*16 221\n\
VulkanMemoryModelFeatures f 1000211000  686 688 687\n\
WorkgroupMemoryExplicitLayoutFeaturesKHR f 1000336000  690 693 692 691\n\
Ycbcr2Plane444FormatsFeaturesEXT f 1000330000  694\n\
YcbcrDegammaFeaturesQCOM f 1000520000  695\n\
YcbcrImageArraysFeaturesEXT f 1000252000  696\n\
ZeroInitializeDeviceMemoryFeaturesEXT f 1000620000  697\n\
ZeroInitializeWorkgroupMemoryFeatures f 1000325000  577\n\
VkPipelineRobustnessCreateInfo s 1000068000  :4 :4 :4 :4\n\
VkPipelineShaderStageModuleIdentifierCreateInfoEXT s 1000462002  identifierSize:u :p\n\
VkPipelineShaderStageNodeCreateInfoAMDX s 1000134004  :p index:u\n\
VkPipelineShaderStageRequiredSubgroupSizeCreateInfo s 1000225001  requiredSubgroupSize:u\n\
VkShaderDescriptorSetAndBindingMappingInfoEXT s 1000135006  mappingCount:u :p\n\
VkShaderModuleCreateInfo s 16  :4 codeSize:z :p\n\
VkShaderModuleValidationCacheCreateInfoEXT s 1000160001  :8\n\
";

/// One a line: a type, one of its enumerants, and the value.
pub(crate) static ENUMERANTS: &str = "\
VkDriverId VK_DRIVER_ID_AMD_OPEN_SOURCE 2\n\
VkDriverId VK_DRIVER_ID_AMD_PROPRIETARY 1\n\
VkDriverId VK_DRIVER_ID_ARM_PROPRIETARY 9\n\
VkDriverId VK_DRIVER_ID_BROADCOM_PROPRIETARY 12\n\
VkDriverId VK_DRIVER_ID_COREAVI_PROPRIETARY 15\n\
VkDriverId VK_DRIVER_ID_GGP_PROPRIETARY 11\n\
VkDriverId VK_DRIVER_ID_GOOGLE_SWIFTSHADER 10\n\
VkDriverId VK_DRIVER_ID_IMAGINATION_OPEN_SOURCE_MESA 25\n\
VkDriverId VK_DRIVER_ID_IMAGINATION_PROPRIETARY 7\n\
VkDriverId VK_DRIVER_ID_INTEL_OPEN_SOURCE_MESA 6\n\
VkDriverId VK_DRIVER_ID_INTEL_PROPRIETARY_WINDOWS 5\n\
VkDriverId VK_DRIVER_ID_JUICE_PROPRIETARY 16\n\
VkDriverId VK_DRIVER_ID_MESA_DOZEN 23\n\
VkDriverId VK_DRIVER_ID_MESA_HONEYKRISP 26\n\
VkDriverId VK_DRIVER_ID_MESA_KOSMICKRISP 28\n\
VkDriverId VK_DRIVER_ID_MESA_LLVMPIPE 13\n\
VkDriverId VK_DRIVER_ID_MESA_NVK 24\n\
VkDriverId VK_DRIVER_ID_MESA_PANVK 20\n\
VkDriverId VK_DRIVER_ID_MESA_RADV 3\n\
VkDriverId VK_DRIVER_ID_MESA_TURNIP 18\n\
VkDriverId VK_DRIVER_ID_MESA_V3DV 19\n\
VkDriverId VK_DRIVER_ID_MESA_VENUS 22\n\
VkDriverId VK_DRIVER_ID_MOLTENVK 14\n\
VkDriverId VK_DRIVER_ID_NVIDIA_PROPRIETARY 4\n\
VkDriverId VK_DRIVER_ID_QUALCOMM_PROPRIETARY 8\n\
VkDriverId VK_DRIVER_ID_SAMSUNG_PROPRIETARY 21\n\
VkDriverId VK_DRIVER_ID_VERISILICON_PROPRIETARY 17\n\
VkDriverId VK_DRIVER_ID_VULKAN_SC_EMULATION_ON_VULKAN 27\n\
VkFormat VK_FORMAT_A2B10G10R10_UINT_PACK32 68\n\
VkFormat VK_FORMAT_A2B10G10R10_UNORM_PACK32 64\n\
VkFormat VK_FORMAT_B10G11R11_UFLOAT_PACK32 122\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_ACCELERATION_STRUCTURE_VERTEX_BUFFER_BIT_KHR 536870912\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_BLIT_DST_BIT 2048\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_BLIT_SRC_BIT 1024\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT 128\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT 256\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_COSITED_CHROMA_SAMPLES_BIT 8388608\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT 512\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_DISJOINT_BIT 4194304\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_FRAGMENT_DENSITY_MAP_BIT_EXT 16777216\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_FRAGMENT_SHADING_RATE_ATTACHMENT_BIT_KHR 1073741824\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_MIDPOINT_CHROMA_SAMPLES_BIT 131072\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT 1\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_CUBIC_BIT_EXT 8192\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT 4096\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_MINMAX_BIT 65536\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_YCBCR_CONVERSION_CHROMA_RECONSTRUCTION_EXPLICIT_BIT 1048576\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_YCBCR_CONVERSION_CHROMA_RECONSTRUCTION_EXPLICIT_FORCEABLE_BIT 2097152\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_YCBCR_CONVERSION_LINEAR_FILTER_BIT 262144\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_SAMPLED_IMAGE_YCBCR_CONVERSION_SEPARATE_RECONSTRUCTION_FILTER_BIT 524288\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_STORAGE_IMAGE_ATOMIC_BIT 4\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT 2\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_ATOMIC_BIT 32\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT 16\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_TRANSFER_DST_BIT 32768\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_TRANSFER_SRC_BIT 16384\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT 8\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT 64\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_VIDEO_DECODE_DPB_BIT_KHR 67108864\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_VIDEO_DECODE_OUTPUT_BIT_KHR 33554432\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_VIDEO_ENCODE_DPB_BIT_KHR 268435456\n\
VkFormatFeatureFlagBits VK_FORMAT_FEATURE_VIDEO_ENCODE_INPUT_BIT_KHR 134217728\n\
VkFormat VK_FORMAT_R16G16B16A16_SFLOAT 97\n\
VkFormat VK_FORMAT_R16G16B16A16_SINT 96\n\
VkFormat VK_FORMAT_R16G16B16A16_SNORM 92\n\
VkFormat VK_FORMAT_R16G16B16A16_UINT 95\n\
VkFormat VK_FORMAT_R16G16B16A16_UNORM 91\n\
VkFormat VK_FORMAT_R16G16_SFLOAT 83\n\
VkFormat VK_FORMAT_R16G16_SINT 82\n\
VkFormat VK_FORMAT_R16G16_SNORM 78\n\
VkFormat VK_FORMAT_R16G16_UINT 81\n\
VkFormat VK_FORMAT_R16G16_UNORM 77\n\
VkFormat VK_FORMAT_R16_SFLOAT 76\n\
VkFormat VK_FORMAT_R16_SINT 75\n\
VkFormat VK_FORMAT_R16_SNORM 71\n\
VkFormat VK_FORMAT_R16_UINT 74\n\
VkFormat VK_FORMAT_R16_UNORM 70\n\
VkFormat VK_FORMAT_R32G32B32A32_SFLOAT 109\n\
VkFormat VK_FORMAT_R32G32B32A32_SINT 108\n\
VkFormat VK_FORMAT_R32G32B32A32_UINT 107\n\
VkFormat VK_FORMAT_R32G32_SFLOAT 103\n\
VkFormat VK_FORMAT_R32G32_SINT 102\n\
VkFormat VK_FORMAT_R32G32_UINT 101\n\
VkFormat VK_FORMAT_R32_SFLOAT 100\n\
VkFormat VK_FORMAT_R32_SINT 99\n\
VkFormat VK_FORMAT_R32_UINT 98\n\
VkFormat VK_FORMAT_R64_SINT 111\n\
VkFormat VK_FORMAT_R64_UINT 110\n\
VkFormat VK_FORMAT_R8G8B8A8_SINT 42\n\
VkFormat VK_FORMAT_R8G8B8A8_SNORM 38\n\
VkFormat VK_FORMAT_R8G8B8A8_UINT 41\n\
VkFormat VK_FORMAT_R8G8B8A8_UNORM 37\n\
VkFormat VK_FORMAT_R8G8_SINT 21\n\
VkFormat VK_FORMAT_R8G8_SNORM 17\n\
VkFormat VK_FORMAT_R8G8_UINT 20\n\
VkFormat VK_FORMAT_R8G8_UNORM 16\n\
VkFormat VK_FORMAT_R8_SINT 14\n\
VkFormat VK_FORMAT_R8_SNORM 10\n\
VkFormat VK_FORMAT_R8_UINT 13\n\
VkFormat VK_FORMAT_R8_UNORM 9\n\
VkPhysicalDeviceType VK_PHYSICAL_DEVICE_TYPE_CPU 4\n\
VkPhysicalDeviceType VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU 2\n\
VkPhysicalDeviceType VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU 1\n\
VkPhysicalDeviceType VK_PHYSICAL_DEVICE_TYPE_OTHER 0\n\
VkPhysicalDeviceType VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU 3\n\
VkShaderFloatControlsIndependence VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY 0\n\
VkShaderFloatControlsIndependence VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL 1\n\
VkShaderFloatControlsIndependence VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE 2\n\
VkShaderStageFlagBits VK_SHADER_STAGE_ANY_HIT_BIT_KHR 512\n\
VkShaderStageFlagBits VK_SHADER_STAGE_CALLABLE_BIT_KHR 8192\n\
VkShaderStageFlagBits VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR 1024\n\
VkShaderStageFlagBits VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI 524288\n\
VkShaderStageFlagBits VK_SHADER_STAGE_COMPUTE_BIT 32\n\
VkShaderStageFlagBits VK_SHADER_STAGE_FRAGMENT_BIT 16\n\
VkShaderStageFlagBits VK_SHADER_STAGE_GEOMETRY_BIT 8\n\
VkShaderStageFlagBits VK_SHADER_STAGE_INTERSECTION_BIT_KHR 4096\n\
VkShaderStageFlagBits VK_SHADER_STAGE_MESH_BIT_EXT 128\n\
VkShaderStageFlagBits VK_SHADER_STAGE_MISS_BIT_KHR 2048\n\
VkShaderStageFlagBits VK_SHADER_STAGE_RAYGEN_BIT_KHR 256\n\
VkShaderStageFlagBits VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI 16384\n\
VkShaderStageFlagBits VK_SHADER_STAGE_TASK_BIT_EXT 64\n\
VkShaderStageFlagBits VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT 2\n\
VkShaderStageFlagBits VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT 4\n\
VkShaderStageFlagBits VK_SHADER_STAGE_VERTEX_BIT 1\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_ARITHMETIC_BIT 4\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_BALLOT_BIT 8\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_BASIC_BIT 1\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_CLUSTERED_BIT 64\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT 256\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_QUAD_BIT 128\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_ROTATE_BIT 512\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT 1024\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_SHUFFLE_BIT 16\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT 32\n\
VkSubgroupFeatureFlagBits VK_SUBGROUP_FEATURE_VOTE_BIT 2\n\
";
