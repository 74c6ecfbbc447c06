// Written by `cargo xtask generate` from Khronos' registries. Do not edit.

/// One a line: a boolean member of a feature or property structure.
pub(crate) static FLAGS: &str = "\
accelerationStructure\n\
accelerationStructureCaptureReplay\n\
accelerationStructureHostCommands\n\
accelerationStructureIndirectBuild\n\
advancedBlendAllOperations\n\
advancedBlendCoherentOperations\n\
advancedBlendCorrelatedOverlap\n\
advancedBlendIndependentBlend\n\
advancedBlendNonPremultipliedDstColor\n\
advancedBlendNonPremultipliedSrcColor\n\
allowCommandBufferQueryCopies\n\
allowSamplerImageViewPostSubmitCreation\n\
alphaToOne\n\
amigoProfiling\n\
antiLag\n\
attachmentFeedbackLoopDynamicState\n\
attachmentFeedbackLoopLayout\n\
attachmentFragmentShadingRate\n\
bidirectionalFlowSupported\n\
blockTexelViewCompatibleMultipleLayers\n\
borderColorSwizzle\n\
borderColorSwizzleFromImage\n\
bresenhamLines\n\
bufferDeviceAddress\n\
bufferDeviceAddressCaptureReplay\n\
bufferDeviceAddressMultiDevice\n\
bufferlessPushDescriptors\n\
clusterAccelerationStructure\n\
clustercullingShader\n\
colorWriteEnable\n\
combinedImageSamplerDescriptorSingleArray\n\
commandBufferInheritance\n\
commandBufferSimultaneousUse\n\
commandPoolMultipleCommandBuffersRecording\n\
commandPoolResetCommandBuffer\n\
computeDerivativeGroupLinear\n\
computeDerivativeGroupQuads\n\
computeFullSubgroups\n\
computeOccupancyPriority\n\
conditionalRendering\n\
conservativePointAndLineRasterization\n\
conservativeRasterizationPostDepthCoverage\n\
constantAlphaColorBlendFactors\n\
cooperativeMatrix\n\
cooperativeMatrixBlockLoads\n\
cooperativeMatrixConversions\n\
cooperativeMatrixFlexibleDimensions\n\
cooperativeMatrixPerElementOperations\n\
cooperativeMatrixReductions\n\
cooperativeMatrixRobustBufferAccess\n\
cooperativeMatrixTensorAddressing\n\
cooperativeMatrixWorkgroupScope\n\
cooperativeVector\n\
cooperativeVectorTraining\n\
cooperativeVectorTrainingFloat16Accumulation\n\
cooperativeVectorTrainingFloat32Accumulation\n\
cornerSampledImage\n\
costSupported\n\
coverageReductionMode\n\
cubicRangeClamp\n\
cudaKernelLaunchFeatures\n\
customBorderColorWithoutFormat\n\
customBorderColors\n\
customResolve\n\
dataGraph\n\
dataGraphDescriptorBuffer\n\
dataGraphModel\n\
dataGraphShaderModule\n\
dataGraphSpecializationConstants\n\
dataGraphUpdateAfterBind\n\
decodeModeSharedExponent\n\
dedicatedAllocationImageAliasing\n\
degenerateLinesRasterized\n\
degenerateTrianglesRasterized\n\
denseGeometryFormat\n\
depthBiasClamp\n\
depthBiasControl\n\
depthBiasExact\n\
depthBounds\n\
depthClamp\n\
depthClampControl\n\
depthClampZeroOne\n\
depthClipControl\n\
depthClipEnable\n\
depthStencilSwizzleOneSupport\n\
descriptorBindingAccelerationStructureUpdateAfterBind\n\
descriptorBindingInlineUniformBlockUpdateAfterBind\n\
descriptorBindingPartiallyBound\n\
descriptorBindingSampledImageUpdateAfterBind\n\
descriptorBindingStorageBufferUpdateAfterBind\n\
descriptorBindingStorageImageUpdateAfterBind\n\
descriptorBindingStorageTensorUpdateAfterBind\n\
descriptorBindingStorageTexelBufferUpdateAfterBind\n\
descriptorBindingUniformBufferUpdateAfterBind\n\
descriptorBindingUniformTexelBufferUpdateAfterBind\n\
descriptorBindingUpdateUnusedWhilePending\n\
descriptorBindingVariableDescriptorCount\n\
descriptorBuffer\n\
descriptorBufferCaptureReplay\n\
descriptorBufferImageLayoutIgnored\n\
descriptorBufferPushDescriptors\n\
descriptorBufferTensorDescriptors\n\
descriptorHeap\n\
descriptorHeapCaptureReplay\n\
descriptorIndexing\n\
descriptorPoolOverallocation\n\
descriptorSetHostMapping\n\
deviceCoherentMemory\n\
deviceDestroyFreesMemory\n\
deviceFault\n\
deviceFaultVendorBinary\n\
deviceGeneratedCommands\n\
deviceGeneratedCommandsMultiDrawIndirectCount\n\
deviceGeneratedCommandsTransformFeedback\n\
deviceGeneratedCompute\n\
deviceGeneratedComputeCaptureReplay\n\
deviceGeneratedComputePipelines\n\
deviceLUIDValid\n\
deviceMemoryReport\n\
deviceNoDynamicHostAllocations\n\
diagnosticsConfig\n\
displacementMicromap\n\
drawIndirectCount\n\
drawIndirectFirstInstance\n\
dualSrcBlend\n\
dynamicGeneratedPipelineLayout\n\
dynamicPipelineLayout\n\
dynamicPrimitiveTopologyUnrestricted\n\
dynamicRendering\n\
dynamicRenderingLocalRead\n\
dynamicRenderingLocalReadDepthStencilAttachments\n\
dynamicRenderingLocalReadMultisampledAttachments\n\
dynamicRenderingUnusedAttachments\n\
earlyFragmentMultisampleCoverageAfterSampleCounting\n\
earlyFragmentSampleMaskTestBeforeSampleCounting\n\
events\n\
exclusiveScissor\n\
extendedDynamicState\n\
extendedDynamicState2\n\
extendedDynamicState2LogicOp\n\
extendedDynamicState2PatchControlPoints\n\
extendedDynamicState3AlphaToCoverageEnable\n\
extendedDynamicState3AlphaToOneEnable\n\
extendedDynamicState3ColorBlendAdvanced\n\
extendedDynamicState3ColorBlendEnable\n\
extendedDynamicState3ColorBlendEquation\n\
extendedDynamicState3ColorWriteMask\n\
extendedDynamicState3ConservativeRasterizationMode\n\
extendedDynamicState3CoverageModulationMode\n\
extendedDynamicState3CoverageModulationTable\n\
extendedDynamicState3CoverageModulationTableEnable\n\
extendedDynamicState3CoverageReductionMode\n\
extendedDynamicState3CoverageToColorEnable\n\
extendedDynamicState3CoverageToColorLocation\n\
extendedDynamicState3DepthClampEnable\n\
extendedDynamicState3DepthClipEnable\n\
extendedDynamicState3DepthClipNegativeOneToOne\n\
extendedDynamicState3ExtraPrimitiveOverestimationSize\n\
extendedDynamicState3LineRasterizationMode\n\
extendedDynamicState3LineStippleEnable\n\
extendedDynamicState3LogicOpEnable\n\
extendedDynamicState3PolygonMode\n\
extendedDynamicState3ProvokingVertexMode\n\
extendedDynamicState3RasterizationSamples\n\
extendedDynamicState3RasterizationStream\n\
extendedDynamicState3RepresentativeFragmentTestEnable\n\
extendedDynamicState3SampleLocationsEnable\n\
extendedDynamicState3SampleMask\n\
extendedDynamicState3ShadingRateImageEnable\n\
extendedDynamicState3TessellationDomainOrigin\n\
extendedDynamicState3ViewportSwizzle\n\
extendedDynamicState3ViewportWScalingEnable\n\
extendedSparseAddressSpace\n\
externalFormatResolve\n\
externalMemoryRDMA\n\
fillModeNonSolid\n\
filterMinmaxImageComponentMapping\n\
filterMinmaxSingleComponentFormats\n\
floatRepresentation\n\
formatA4B4G4R4\n\
formatA4R4G4B4\n\
formatPack\n\
formatRgba10x6WithoutYCbCrSampler\n\
fragmentDensityInvocations\n\
fragmentDensityMap\n\
fragmentDensityMapDeferred\n\
fragmentDensityMapDynamic\n\
fragmentDensityMapLayered\n\
fragmentDensityMapNonSubsampledImages\n\
fragmentDensityMapOffset\n\
fragmentShaderBarycentric\n\
fragmentShaderPixelInterlock\n\
fragmentShaderSampleInterlock\n\
fragmentShaderShadingRateInterlock\n\
fragmentShadingRateClampCombinerInputs\n\
fragmentShadingRateEnums\n\
fragmentShadingRateNonTrivialCombinerOps\n\
fragmentShadingRateStrictMultiplyCombiner\n\
fragmentShadingRateWithConservativeRasterization\n\
fragmentShadingRateWithCustomSampleLocations\n\
fragmentShadingRateWithFragmentShaderInterlock\n\
fragmentShadingRateWithSampleMask\n\
fragmentShadingRateWithShaderDepthStencilWrites\n\
fragmentShadingRateWithShaderSampleMask\n\
fragmentStoresAndAtomics\n\
frameBoundary\n\
fullDrawIndexUint32\n\
fullyCoveredFragmentShaderInputVariable\n\
geometryShader\n\
geometryStreams\n\
globalFlowSupported\n\
globalPriorityQuery\n\
graphicsPipelineLibrary\n\
graphicsPipelineLibraryFastLinking\n\
graphicsPipelineLibraryIndependentInterpolationDecoration\n\
hasPrimary\n\
hasRender\n\
hdrVivid\n\
hintSupported\n\
hostImageCopy\n\
hostQueryReset\n\
identicalMemoryTypeRequirements\n\
identityTransformOrder\n\
image2DViewOf3D\n\
image2DViewOf3DSparse\n\
imageAlignmentControl\n\
imageCompressionControl\n\
imageCompressionControlSwapchain\n\
imageCubeArray\n\
imageFootprint\n\
imageSlicedViewOf3D\n\
imageView2DOn3DImage\n\
imageViewFormatReinterpretation\n\
imageViewFormatSwizzle\n\
imagelessFramebuffer\n\
independentBlend\n\
independentResolve\n\
independentResolveNone\n\
indexTypeUint8\n\
indirectCopy\n\
indirectMemoryCopy\n\
indirectMemoryToImageCopy\n\
inheritedConditionalRendering\n\
inheritedQueries\n\
inheritedViewportScissor2D\n\
inlineUniformBlock\n\
integerDotProduct16BitMixedSignednessAccelerated\n\
integerDotProduct16BitSignedAccelerated\n\
integerDotProduct16BitUnsignedAccelerated\n\
integerDotProduct32BitMixedSignednessAccelerated\n\
integerDotProduct32BitSignedAccelerated\n\
integerDotProduct32BitUnsignedAccelerated\n\
integerDotProduct4x8BitPackedMixedSignednessAccelerated\n\
integerDotProduct4x8BitPackedSignedAccelerated\n\
integerDotProduct4x8BitPackedUnsignedAccelerated\n\
integerDotProduct64BitMixedSignednessAccelerated\n\
integerDotProduct64BitSignedAccelerated\n\
integerDotProduct64BitUnsignedAccelerated\n\
integerDotProduct8BitMixedSignednessAccelerated\n\
integerDotProduct8BitSignedAccelerated\n\
integerDotProduct8BitUnsignedAccelerated\n\
integerDotProductAccumulatingSaturating16BitMixedSignednessAccelerated\n\
integerDotProductAccumulatingSaturating16BitSignedAccelerated\n\
integerDotProductAccumulatingSaturating16BitUnsignedAccelerated\n\
integerDotProductAccumulatingSaturating32BitMixedSignednessAccelerated\n\
integerDotProductAccumulatingSaturating32BitSignedAccelerated\n\
integerDotProductAccumulatingSaturating32BitUnsignedAccelerated\n\
integerDotProductAccumulatingSaturating4x8BitPackedMixedSignednessAccelerated\n\
integerDotProductAccumulatingSaturating4x8BitPackedSignedAccelerated\n\
integerDotProductAccumulatingSaturating4x8BitPackedUnsignedAccelerated\n\
integerDotProductAccumulatingSaturating64BitMixedSignednessAccelerated\n\
integerDotProductAccumulatingSaturating64BitSignedAccelerated\n\
integerDotProductAccumulatingSaturating64BitUnsignedAccelerated\n\
integerDotProductAccumulatingSaturating8BitMixedSignednessAccelerated\n\
integerDotProductAccumulatingSaturating8BitSignedAccelerated\n\
integerDotProductAccumulatingSaturating8BitUnsignedAccelerated\n\
internallySynchronizedQueues\n\
invocationMask\n\
largePoints\n\
layeredShadingRateAttachments\n\
leastRepresentableValueForceUnormRepresentation\n\
legacyDithering\n\
legacyVertexAttributes\n\
linearColorAttachment\n\
linearSweptSpheres\n\
logicOp\n\
longVector\n\
maintenance10\n\
maintenance4\n\
maintenance5\n\
maintenance6\n\
maintenance7\n\
maintenance8\n\
maintenance9\n\
memoryDecompression\n\
memoryMapPlaced\n\
memoryMapRangePlaced\n\
memoryPriority\n\
memoryUnmapReserve\n\
meshAndTaskShaderDerivatives\n\
meshShader\n\
meshShaderQueries\n\
micromap\n\
micromapCaptureReplay\n\
micromapHostCommands\n\
minLod\n\
multiDraw\n\
multiDrawIndirect\n\
multiViewport\n\
multisampleArrayImage\n\
multisampledRenderToSingleSampled\n\
multiview\n\
multiviewClusterCullingShader\n\
multiviewGeometryShader\n\
multiviewMeshShader\n\
multiviewPerViewRenderAreas\n\
multiviewPerViewViewports\n\
multiviewTessellationShader\n\
mutableComparisonSamplers\n\
mutableDescriptorType\n\
nativeUnalignedPerformance\n\
nestedCommandBuffer\n\
nestedCommandBufferRendering\n\
nestedCommandBufferSimultaneousUse\n\
noInvocationFragmentShadingRates\n\
nonSeamlessCubeMap\n\
nonStrictSinglePixelWideLinesUseParallelogram\n\
nonStrictWideLinesUseParallelogram\n\
nullColorAttachmentWithExternalFormatResolve\n\
nullDescriptor\n\
occlusionQueryPrecise\n\
opticalFlow\n\
pageableDeviceLocalMemory\n\
partitionedAccelerationStructure\n\
perStageDescriptorSet\n\
perViewPositionAllComponents\n\
performanceCounterMultipleQueryPools\n\
performanceCounterQueryPools\n\
performanceCountersByRegion\n\
pipelineBinaries\n\
pipelineBinaryCompressedData\n\
pipelineBinaryInternalCache\n\
pipelineBinaryInternalCacheControl\n\
pipelineBinaryPrecompiledInternalCache\n\
pipelineBinaryPrefersInternalCache\n\
pipelineCacheIncrementalMode\n\
pipelineCreationCacheControl\n\
pipelineExecutableInfo\n\
pipelineFragmentShadingRate\n\
pipelineLibraryGroupHandles\n\
pipelineOpacityMicromap\n\
pipelinePropertiesIdentifier\n\
pipelineProtectedAccess\n\
pipelineRobustness\n\
pipelineStatisticsQuery\n\
pointPolygons\n\
polygonModePointSize\n\
preferNonCoherent\n\
prefersCompactPrimitiveOutput\n\
prefersCompactVertexOutput\n\
prefersLocalInvocationPrimitiveOutput\n\
prefersLocalInvocationVertexOutput\n\
presentAtAbsoluteTime\n\
presentAtRelativeTime\n\
presentBarrier\n\
presentId\n\
presentId2\n\
presentMetering\n\
presentModeFifoLatestReady\n\
presentTiming\n\
presentWait\n\
presentWait2\n\
primitiveFragmentShadingRate\n\
primitiveFragmentShadingRateMeshShader\n\
primitiveFragmentShadingRateWithMultipleViewports\n\
primitiveTopologyListRestart\n\
primitiveTopologyPatchListRestart\n\
primitiveUnderestimation\n\
primitivesGeneratedQuery\n\
primitivesGeneratedQueryWithNonZeroStreams\n\
primitivesGeneratedQueryWithRasterizerDiscard\n\
privateData\n\
protectedDescriptorHeaps\n\
protectedMemory\n\
protectedNoFault\n\
provokingVertexLast\n\
provokingVertexModePerPipeline\n\
pushConstantBank\n\
pushDescriptor\n\
quadDivergentImplicitLod\n\
quadOperationsInAllStages\n\
queueSubmitBoundary\n\
rasterizationOrderColorAttachmentAccess\n\
rasterizationOrderDepthAttachmentAccess\n\
rasterizationOrderStencilAttachmentAccess\n\
rayQuery\n\
rayTracingInvocationReorder\n\
rayTracingMaintenance1\n\
rayTracingMotionBlur\n\
rayTracingMotionBlurPipelineTraceRaysIndirect\n\
rayTracingPipeline\n\
rayTracingPipelineShaderGroupHandleCaptureReplay\n\
rayTracingPipelineShaderGroupHandleCaptureReplayMixed\n\
rayTracingPipelineTraceRaysIndirect\n\
rayTracingPipelineTraceRaysIndirect2\n\
rayTracingPositionFetch\n\
rayTracingValidation\n\
rayTraversalPrimitiveCulling\n\
rectangularLines\n\
recycleDescriptorSetMemory\n\
recyclePipelineMemory\n\
relaxedLineRasterization\n\
renderPassStriped\n\
reportAddressBinding\n\
representativeFragmentTest\n\
residencyAlignedMipSize\n\
residencyNonResidentStrict\n\
residencyStandard2DBlockShape\n\
residencyStandard2DMultisampleBlockShape\n\
residencyStandard3DBlockShape\n\
resolveSrgbFormatAppliesTransferFunction\n\
resolveSrgbFormatSupportsTransferFunctionControl\n\
rgba4OpaqueBlackSwizzled\n\
robustBufferAccess\n\
robustBufferAccess2\n\
robustBufferAccessUpdateAfterBind\n\
robustFragmentShadingRateAttachmentAccess\n\
robustImageAccess\n\
robustImageAccess2\n\
runtimeDescriptorArray\n\
sampleRateShading\n\
sampler2DViewOf3D\n\
samplerAnisotropy\n\
samplerFilterMinmax\n\
samplerMipLodBias\n\
samplerMirrorClampToEdge\n\
samplerYcbcrConversion\n\
scalarBlockLayout\n\
schedulingControls\n\
sciBufExport\n\
sciBufImport\n\
sciSyncExport\n\
sciSyncFence\n\
sciSyncImport\n\
sciSyncSemaphore\n\
sciSyncSemaphore2\n\
screenBufferImport\n\
secondaryCommandBufferNullOrImagelessFramebuffer\n\
selectableCubicWeights\n\
separateDepthStencilAttachmentAccess\n\
separateDepthStencilLayouts\n\
separateStencilMaskRef\n\
shader64BitIndexing\n\
shaderAtomicInstructions\n\
shaderBFloat16CooperativeMatrix\n\
shaderBFloat16DotProduct\n\
shaderBFloat16Type\n\
shaderBufferFloat16AtomicAdd\n\
shaderBufferFloat16AtomicMinMax\n\
shaderBufferFloat16Atomics\n\
shaderBufferFloat32AtomicAdd\n\
shaderBufferFloat32AtomicMinMax\n\
shaderBufferFloat32Atomics\n\
shaderBufferFloat64AtomicAdd\n\
shaderBufferFloat64AtomicMinMax\n\
shaderBufferFloat64Atomics\n\
shaderBufferInt64Atomics\n\
shaderClipDistance\n\
shaderCoreBuiltins\n\
shaderCullDistance\n\
shaderDemoteToHelperInvocation\n\
shaderDenormFlushToZeroFloat16\n\
shaderDenormFlushToZeroFloat32\n\
shaderDenormFlushToZeroFloat64\n\
shaderDenormPreserveFloat16\n\
shaderDenormPreserveFloat32\n\
shaderDenormPreserveFloat64\n\
shaderDeviceClock\n\
shaderDrawParameters\n\
shaderEarlyAndLateFragmentTests\n\
shaderEnqueue\n\
shaderExpectAssume\n\
shaderFloat16\n\
shaderFloat16VectorAtomics\n\
shaderFloat64\n\
shaderFloat8\n\
shaderFloat8CooperativeMatrix\n\
shaderFloatControls2\n\
shaderFmaFloat16\n\
shaderFmaFloat32\n\
shaderFmaFloat64\n\
shaderImageFloat32AtomicAdd\n\
shaderImageFloat32AtomicMinMax\n\
shaderImageFloat32Atomics\n\
shaderImageGatherExtended\n\
shaderImageInt64Atomics\n\
shaderInputAttachmentArrayDynamicIndexing\n\
shaderInputAttachmentArrayNonUniformIndexing\n\
shaderInputAttachmentArrayNonUniformIndexingNative\n\
shaderInt16\n\
shaderInt64\n\
shaderInt8\n\
shaderIntegerDotProduct\n\
shaderIntegerFunctions2\n\
shaderMaximalReconvergence\n\
shaderMeshEnqueue\n\
shaderModuleIdentifier\n\
shaderObject\n\
shaderOutputLayer\n\
shaderOutputViewportIndex\n\
shaderQuadControl\n\
shaderRawAccessChains\n\
shaderRelaxedExtendedInstruction\n\
shaderReplicatedComposites\n\
shaderResourceMinLod\n\
shaderResourceResidency\n\
shaderRoundingModeRTEFloat16\n\
shaderRoundingModeRTEFloat32\n\
shaderRoundingModeRTEFloat64\n\
shaderRoundingModeRTZFloat16\n\
shaderRoundingModeRTZFloat32\n\
shaderRoundingModeRTZFloat64\n\
shaderSMBuiltins\n\
shaderSampleRateInterpolationFunctions\n\
shaderSampledImageArrayDynamicIndexing\n\
shaderSampledImageArrayNonUniformIndexing\n\
shaderSampledImageArrayNonUniformIndexingNative\n\
shaderSharedFloat16AtomicAdd\n\
shaderSharedFloat16AtomicMinMax\n\
shaderSharedFloat16Atomics\n\
shaderSharedFloat32AtomicAdd\n\
shaderSharedFloat32AtomicMinMax\n\
shaderSharedFloat32Atomics\n\
shaderSharedFloat64AtomicAdd\n\
shaderSharedFloat64AtomicMinMax\n\
shaderSharedFloat64Atomics\n\
shaderSharedInt64Atomics\n\
shaderSignedZeroInfNanPreserveFloat16\n\
shaderSignedZeroInfNanPreserveFloat32\n\
shaderSignedZeroInfNanPreserveFloat64\n\
shaderStorageBufferArrayDynamicIndexing\n\
shaderStorageBufferArrayNonUniformIndexing\n\
shaderStorageBufferArrayNonUniformIndexingNative\n\
shaderStorageImageArrayDynamicIndexing\n\
shaderStorageImageArrayNonUniformIndexing\n\
shaderStorageImageArrayNonUniformIndexingNative\n\
shaderStorageImageExtendedFormats\n\
shaderStorageImageMultisample\n\
shaderStorageImageReadWithoutFormat\n\
shaderStorageImageWriteWithoutFormat\n\
shaderStorageTensorArrayDynamicIndexing\n\
shaderStorageTensorArrayNonUniformIndexing\n\
shaderStorageTensorArrayNonUniformIndexingNative\n\
shaderStorageTexelBufferArrayDynamicIndexing\n\
shaderStorageTexelBufferArrayNonUniformIndexing\n\
shaderSubgroupClock\n\
shaderSubgroupExtendedTypes\n\
shaderSubgroupPartitioned\n\
shaderSubgroupRotate\n\
shaderSubgroupRotateClustered\n\
shaderSubgroupUniformControlFlow\n\
shaderTensorAccess\n\
shaderTerminateInvocation\n\
shaderTessellationAndGeometryPointSize\n\
shaderTileImageCoherentReadAccelerated\n\
shaderTileImageColorReadAccess\n\
shaderTileImageDepthReadAccess\n\
shaderTileImageReadFromHelperInvocation\n\
shaderTileImageReadSampleFromPixelRateInvocation\n\
shaderTileImageStencilReadAccess\n\
shaderUniformBufferArrayDynamicIndexing\n\
shaderUniformBufferArrayNonUniformIndexing\n\
shaderUniformBufferArrayNonUniformIndexingNative\n\
shaderUniformBufferUnsizedArray\n\
shaderUniformTexelBufferArrayDynamicIndexing\n\
shaderUniformTexelBufferArrayNonUniformIndexing\n\
shaderUntypedPointers\n\
shaderZeroInitializeWorkgroupMemory\n\
shadingRateCoarseSampleOrder\n\
shadingRateImage\n\
sharedImage\n\
smoothLines\n\
sparseBinding\n\
sparseDescriptorHeaps\n\
sparseImageFloat32AtomicAdd\n\
sparseImageFloat32AtomicMinMax\n\
sparseImageFloat32Atomics\n\
sparseImageInt64Atomics\n\
sparseResidency16Samples\n\
sparseResidency2Samples\n\
sparseResidency4Samples\n\
sparseResidency8Samples\n\
sparseResidencyAliased\n\
sparseResidencyBuffer\n\
sparseResidencyImage2D\n\
sparseResidencyImage3D\n\
spheres\n\
standardSampleLocations\n\
stippledBresenhamLines\n\
stippledRectangularLines\n\
stippledSmoothLines\n\
storageBuffer16BitAccess\n\
storageBuffer8BitAccess\n\
storageInputOutput16\n\
storagePushConstant16\n\
storagePushConstant8\n\
storageTexelBufferOffsetSingleTexelAlignment\n\
strictLines\n\
subgroupBroadcastDynamicId\n\
subgroupQuadOperationsInAllStages\n\
subgroupSizeControl\n\
subpassMergeFeedback\n\
subpassShading\n\
subsampledCoarseReconstructionEarlyAccess\n\
subsampledLoads\n\
supersampleFragmentShadingRates\n\
supportsNonZeroFirstInstance\n\
swapchainMaintenance1\n\
synchronization2\n\
taskShader\n\
tensorNonPacked\n\
tensors\n\
tessellationIsolines\n\
tessellationPointMode\n\
tessellationShader\n\
texelBufferAlignment\n\
textureBlockMatch\n\
textureBlockMatch2\n\
textureBoxFilter\n\
textureCompressionASTC_3D\n\
textureCompressionASTC_HDR\n\
textureCompressionASTC_LDR\n\
textureCompressionBC\n\
textureCompressionETC2\n\
textureSampleWeighted\n\
tileBufferTransfers\n\
tileMemoryHeap\n\
tileProperties\n\
tileShading\n\
tileShadingAnisotropicApron\n\
tileShadingApron\n\
tileShadingAtomicOps\n\
tileShadingColorAttachments\n\
tileShadingDepthAttachments\n\
tileShadingDispatchTile\n\
tileShadingFragmentStage\n\
tileShadingImageProcessing\n\
tileShadingInputAttachments\n\
tileShadingPerTileDispatch\n\
tileShadingPerTileDraw\n\
tileShadingSampledAttachments\n\
tileShadingStencilAttachments\n\
timelineSemaphore\n\
timestampComputeAndGraphics\n\
transformFeedback\n\
transformFeedbackDraw\n\
transformFeedbackPreservesProvokingVertex\n\
transformFeedbackPreservesTriangleFanProvokingVertex\n\
transformFeedbackQueries\n\
transformFeedbackRasterizationStreamSelect\n\
transformFeedbackStreamsLinesTriangles\n\
triStripVertexOrderIndependentOfProvokingVertex\n\
triangleFans\n\
unifiedImageLayouts\n\
unifiedImageLayoutsVideo\n\
uniformAndStorageBuffer16BitAccess\n\
uniformAndStorageBuffer8BitAccess\n\
uniformBufferStandardLayout\n\
uniformTexelBufferOffsetSingleTexelAlignment\n\
variableMultisampleRate\n\
variablePointers\n\
variablePointersStorageBuffer\n\
variableSampleLocations\n\
vertexAttributeAccessBeyondStride\n\
vertexAttributeInstanceRateDivisor\n\
vertexAttributeInstanceRateZeroDivisor\n\
vertexAttributeRobustness\n\
vertexInputDynamicState\n\
vertexPipelineStoresAndAtomics\n\
videoDecodeVP9\n\
videoEncodeAV1\n\
videoEncodeIntraRefresh\n\
videoEncodeQuantizationMap\n\
videoEncodeRgbConversion\n\
videoMaintenance1\n\
videoMaintenance2\n\
vulkanMemoryModel\n\
vulkanMemoryModelAvailabilityVisibilityChains\n\
vulkanMemoryModelDeviceScope\n\
wideLines\n\
workgroupMemoryExplicitLayout\n\
workgroupMemoryExplicitLayout16BitAccess\n\
workgroupMemoryExplicitLayout8BitAccess\n\
workgroupMemoryExplicitLayoutScalarBlockLayout\n\
ycbcr2plane444Formats\n\
ycbcrDegamma\n\
ycbcrImageArrays\n\
zeroInitializeDeviceMemory\n\
";

/// One a line: a number among the properties, and whether `min` or `max` is the better end.
pub(crate) static NUMBERS: &str = "\
VkPhysicalDeviceMeshShaderPropertiesNV.maxDrawMeshTasksCount max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshMultiviewViewCount max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputPrimitives max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshOutputVertices max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshTotalMemorySize max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupInvocations max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupSize[0] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupSize[1] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxMeshWorkGroupSize[2] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskOutputCount max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskTotalMemorySize max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupInvocations max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupSize[0] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupSize[1] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.maxTaskWorkGroupSize[2] max\n\
VkPhysicalDeviceMeshShaderPropertiesNV.meshOutputPerPrimitiveGranularity min\n\
VkPhysicalDeviceMeshShaderPropertiesNV.meshOutputPerVertexGranularity min\n\
accelerationStructureCaptureReplayDescriptorDataSize max\n\
accelerationStructureDescriptorSize max\n\
activeComputeUnitCount max\n\
advancedBlendMaxColorAttachments max\n\
apiVersion max\n\
bufferCaptureReplayDescriptorDataSize max\n\
bufferDescriptorAlignment max\n\
bufferDescriptorSize max\n\
bufferImageGranularity min\n\
clusterBottomLevelByteAlignment min\n\
clusterByteAlignment min\n\
clusterScratchByteAlignment min\n\
clusterTemplateBoundsByteAlignment min\n\
clusterTemplateByteAlignment min\n\
combinedImageSamplerDensityMapDescriptorSize max\n\
combinedImageSamplerDescriptorSize max\n\
computeCapabilityMajor min\n\
computeCapabilityMinor max\n\
computeUnitsPerShaderArray max\n\
cooperativeMatrixFlexibleDimensionsMaxDimension max\n\
cooperativeMatrixWorkgroupScopeMaxWorkgroupSize max\n\
cooperativeMatrixWorkgroupScopeReservedSharedMemory max\n\
copyDstLayoutCount max\n\
copySrcLayoutCount max\n\
descriptorBufferAddressSpaceSize max\n\
descriptorBufferOffsetAlignment max\n\
deviceID max\n\
deviceNodeMask max\n\
discreteQueuePriorities max\n\
driverVersion max\n\
executionGraphDispatchAddressAlignment max\n\
extendedSparseAddressSpaceSize max\n\
externalDataSize max\n\
extraPrimitiveOverestimationSizeGranularity min\n\
fmaRate max\n\
fragmentDensityOffsetGranularity.height min\n\
fragmentDensityOffsetGranularity.width min\n\
imageCaptureReplayDescriptorDataSize max\n\
imageCaptureReplayOpaqueDataSize max\n\
imageDescriptorAlignment max\n\
imageDescriptorSize max\n\
imageViewCaptureReplayDescriptorDataSize max\n\
indirectBufferOffsetAlignment max\n\
inputAttachmentDescriptorSize max\n\
layeredApiCount max\n\
lineSubPixelPrecisionBits max\n\
lineWidthGranularity min\n\
lineWidthRange[0] min\n\
lineWidthRange[1] max\n\
maxApronSize max\n\
maxBlockMatchRegion.height max\n\
maxBlockMatchRegion.width max\n\
maxBlockMatchWindow.height max\n\
maxBlockMatchWindow.width max\n\
maxBoundDescriptorSets max\n\
maxBoxFilterBlockSize.height max\n\
maxBoxFilterBlockSize.width max\n\
maxBufferSize max\n\
maxCallbackFaultCount max\n\
maxClipDistances max\n\
maxClusterGeometryIndex max\n\
maxColorAttachments max\n\
maxCombinedClipAndCullDistances max\n\
maxCombinedImageSamplerDescriptorCount max\n\
maxCommandBufferNestingLevel max\n\
maxCommandBufferSize max\n\
maxCommandPoolCommandBuffers max\n\
maxComputePushConstantBanks max\n\
maxComputePushDataBanks max\n\
maxComputeSharedMemorySize max\n\
maxComputeWorkGroupCount[0] max\n\
maxComputeWorkGroupCount[1] max\n\
maxComputeWorkGroupCount[2] max\n\
maxComputeWorkGroupInvocations max\n\
maxComputeWorkGroupSize[0] max\n\
maxComputeWorkGroupSize[1] max\n\
maxComputeWorkGroupSize[2] max\n\
maxComputeWorkgroupSubgroups max\n\
maxCooperativeVectorComponents max\n\
maxCullDistances max\n\
maxCustomBorderColorSamplers max\n\
maxDecompressionIndirectCount max\n\
maxDescriptorBufferBindings max\n\
maxDescriptorHeapEmbeddedSamplers min\n\
maxDescriptorSetAccelerationStructures max\n\
maxDescriptorSetInlineUniformBlocks max\n\
maxDescriptorSetInputAttachments max\n\
maxDescriptorSetLayoutBindings max\n\
maxDescriptorSetSampledImages max\n\
maxDescriptorSetSamplers max\n\
maxDescriptorSetStorageBuffers max\n\
maxDescriptorSetStorageBuffersDynamic max\n\
maxDescriptorSetStorageImages max\n\
maxDescriptorSetStorageTensors max\n\
maxDescriptorSetSubsampledSamplers max\n\
maxDescriptorSetTotalBuffersDynamic max\n\
maxDescriptorSetTotalStorageBuffersDynamic max\n\
maxDescriptorSetTotalUniformBuffersDynamic max\n\
maxDescriptorSetUniformBuffers max\n\
maxDescriptorSetUniformBuffersDynamic max\n\
maxDescriptorSetUpdateAfterBindAccelerationStructures max\n\
maxDescriptorSetUpdateAfterBindInlineUniformBlocks max\n\
maxDescriptorSetUpdateAfterBindInputAttachments max\n\
maxDescriptorSetUpdateAfterBindSampledImages max\n\
maxDescriptorSetUpdateAfterBindSamplers max\n\
maxDescriptorSetUpdateAfterBindStorageBuffers max\n\
maxDescriptorSetUpdateAfterBindStorageBuffersDynamic max\n\
maxDescriptorSetUpdateAfterBindStorageImages max\n\
maxDescriptorSetUpdateAfterBindStorageTensors max\n\
maxDescriptorSetUpdateAfterBindTotalBuffersDynamic max\n\
maxDescriptorSetUpdateAfterBindTotalStorageBuffersDynamic max\n\
maxDescriptorSetUpdateAfterBindTotalUniformBuffersDynamic max\n\
maxDescriptorSetUpdateAfterBindUniformBuffers max\n\
maxDescriptorSetUpdateAfterBindUniformBuffersDynamic max\n\
maxDiscardRectangles max\n\
maxDisplacementMicromapSubdivisionLevel max\n\
maxDrawIndexedIndexValue max\n\
maxDrawIndirectCount max\n\
maxEmbeddedImmutableSamplerBindings max\n\
maxEmbeddedImmutableSamplers max\n\
maxExecutionGraphDepth max\n\
maxExecutionGraphShaderOutputNodes max\n\
maxExecutionGraphShaderPayloadCount max\n\
maxExecutionGraphShaderPayloadSize max\n\
maxExecutionGraphWorkgroupCount[0] max\n\
maxExecutionGraphWorkgroupCount[1] max\n\
maxExecutionGraphWorkgroupCount[2] max\n\
maxExecutionGraphWorkgroups max\n\
maxExternalQueues max\n\
maxExtraPrimitiveOverestimationSize max\n\
maxFragmentCombinedOutputResources max\n\
maxFragmentDensityMapLayers max\n\
maxFragmentDensityTexelSize.height max\n\
maxFragmentDensityTexelSize.width max\n\
maxFragmentDualSrcAttachments max\n\
maxFragmentInputComponents max\n\
maxFragmentOutputAttachments max\n\
maxFragmentShadingRateAttachmentTexelSize.height max\n\
maxFragmentShadingRateAttachmentTexelSize.width max\n\
maxFragmentShadingRateAttachmentTexelSizeAspectRatio max\n\
maxFragmentShadingRateCoverageSamples max\n\
maxFragmentSize.height max\n\
maxFragmentSize.width max\n\
maxFragmentSizeAspectRatio max\n\
maxFramebufferAttachments max\n\
maxFramebufferHeight max\n\
maxFramebufferLayers max\n\
maxFramebufferWidth max\n\
maxGeometryCount max\n\
maxGeometryInputComponents max\n\
maxGeometryOutputComponents max\n\
maxGeometryOutputVertices max\n\
maxGeometryShaderInvocations max\n\
maxGeometryTotalOutputComponents max\n\
maxGraphicsPushConstantBanks max\n\
maxGraphicsPushDataBanks max\n\
maxGraphicsShaderGroupCount max\n\
maxHeight max\n\
maxImageArrayLayers max\n\
maxImageDimension1D max\n\
maxImageDimension2D max\n\
maxImageDimension3D max\n\
maxImageDimensionCube max\n\
maxIndirectCommandsIndirectStride max\n\
maxIndirectCommandsStreamCount max\n\
maxIndirectCommandsStreamStride max\n\
maxIndirectCommandsTokenCount max\n\
maxIndirectCommandsTokenOffset max\n\
maxIndirectPipelineCount max\n\
maxIndirectSequenceCount max\n\
maxIndirectShaderObjectCount max\n\
maxInlineUniformBlockSize max\n\
maxInlineUniformTotalSize max\n\
maxInstanceCount max\n\
maxInterpolationOffset max\n\
maxMemoryAllocationCount max\n\
maxMemoryAllocationSize max\n\
maxMeshMultiviewViewCount max\n\
maxMeshOutputComponents max\n\
maxMeshOutputLayers max\n\
maxMeshOutputMemorySize max\n\
maxMeshOutputPrimitives max\n\
maxMeshOutputVertices max\n\
maxMeshPayloadAndOutputMemorySize max\n\
maxMeshPayloadAndSharedMemorySize max\n\
maxMeshSharedMemorySize max\n\
maxMeshWorkGroupCount[0] max\n\
maxMeshWorkGroupCount[1] max\n\
maxMeshWorkGroupCount[2] max\n\
maxMeshWorkGroupInvocations max\n\
maxMeshWorkGroupSize[0] max\n\
maxMeshWorkGroupSize[1] max\n\
maxMeshWorkGroupSize[2] max\n\
maxMeshWorkGroupTotalCount max\n\
maxMultiDrawCount max\n\
maxMultiviewInstanceIndex max\n\
maxMultiviewViewCount max\n\
maxNumRegionsOfInterest max\n\
maxOpacity2StateSubdivisionLevel max\n\
maxOpacity4StateSubdivisionLevel max\n\
maxOutputClusterCount max\n\
maxPartitionCount max\n\
maxPerDimensionTensorElements max\n\
maxPerRegionPerformanceCounters max\n\
maxPerSetDescriptors max\n\
maxPerStageDescriptorAccelerationStructures max\n\
maxPerStageDescriptorInlineUniformBlocks max\n\
maxPerStageDescriptorInputAttachments max\n\
maxPerStageDescriptorSampledImages max\n\
maxPerStageDescriptorSamplers max\n\
maxPerStageDescriptorSetStorageTensors max\n\
maxPerStageDescriptorStorageBuffers max\n\
maxPerStageDescriptorStorageImages max\n\
maxPerStageDescriptorUniformBuffers max\n\
maxPerStageDescriptorUpdateAfterBindAccelerationStructures max\n\
maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks max\n\
maxPerStageDescriptorUpdateAfterBindInputAttachments max\n\
maxPerStageDescriptorUpdateAfterBindSampledImages max\n\
maxPerStageDescriptorUpdateAfterBindSamplers max\n\
maxPerStageDescriptorUpdateAfterBindStorageBuffers max\n\
maxPerStageDescriptorUpdateAfterBindStorageImages max\n\
maxPerStageDescriptorUpdateAfterBindStorageTensors max\n\
maxPerStageDescriptorUpdateAfterBindUniformBuffers max\n\
maxPerStageResources max\n\
maxPerStageUpdateAfterBindResources max\n\
maxPreferredMeshWorkGroupInvocations max\n\
maxPreferredTaskWorkGroupInvocations max\n\
maxPrimitiveCount max\n\
maxPushConstantsSize max\n\
maxPushDataSize min\n\
maxPushDescriptors max\n\
maxQueryFaultCount max\n\
maxRayDispatchInvocationCount max\n\
maxRayHitAttributeSize max\n\
maxRayRecursionDepth max\n\
maxRecursionDepth max\n\
maxRenderPassDependencies max\n\
maxRenderPassStripes max\n\
maxRenderPassSubpasses max\n\
maxResourceDescriptorBufferBindings max\n\
maxResourceDescriptorBufferRange max\n\
maxResourceHeapSize min\n\
maxSampleLocationGridSize.height max\n\
maxSampleLocationGridSize.width max\n\
maxSampleMaskWords max\n\
maxSamplerAllocationCount max\n\
maxSamplerAnisotropy max\n\
maxSamplerDescriptorBufferBindings max\n\
maxSamplerDescriptorBufferRange max\n\
maxSamplerHeapSize min\n\
maxSamplerLodBias max\n\
maxSgprAllocation max\n\
maxShaderBindingTableRecordIndex min\n\
maxShaderGroupStride max\n\
maxStorageBufferRange max\n\
maxSubgroupSize max\n\
maxSubpassInputAttachments max\n\
maxSubpassPreserveAttachments max\n\
maxSubpassShadingWorkgroupSizeAspectRatio max\n\
maxSubsampledArrayLayers max\n\
maxTaskPayloadAndSharedMemorySize max\n\
maxTaskPayloadSize max\n\
maxTaskSharedMemorySize max\n\
maxTaskWorkGroupCount[0] max\n\
maxTaskWorkGroupCount[1] max\n\
maxTaskWorkGroupCount[2] max\n\
maxTaskWorkGroupInvocations max\n\
maxTaskWorkGroupSize[0] max\n\
maxTaskWorkGroupSize[1] max\n\
maxTaskWorkGroupSize[2] max\n\
maxTaskWorkGroupTotalCount max\n\
maxTensorDimensionCount max\n\
maxTensorElements max\n\
maxTensorShaderAccessArrayLength max\n\
maxTensorShaderAccessSize max\n\
maxTensorSize max\n\
maxTensorStride max\n\
maxTessellationControlPerPatchOutputComponents max\n\
maxTessellationControlPerVertexInputComponents max\n\
maxTessellationControlPerVertexOutputComponents max\n\
maxTessellationControlTotalOutputComponents max\n\
maxTessellationEvaluationInputComponents max\n\
maxTessellationEvaluationOutputComponents max\n\
maxTessellationGenerationLevel max\n\
maxTessellationPatchSize max\n\
maxTexelBufferElements max\n\
maxTexelGatherOffset max\n\
maxTexelOffset max\n\
maxTileShadingRate.height max\n\
maxTileShadingRate.width max\n\
maxTimelineSemaphoreValueDifference max\n\
maxTransformFeedbackBufferDataSize max\n\
maxTransformFeedbackBufferDataStride max\n\
maxTransformFeedbackBufferSize max\n\
maxTransformFeedbackBuffers max\n\
maxTransformFeedbackStreamDataSize max\n\
maxTransformFeedbackStreams max\n\
maxTriangleCount max\n\
maxTrianglesPerCluster max\n\
maxUniformBufferRange max\n\
maxUpdateAfterBindDescriptorsInAllPools max\n\
maxVectorComponents max\n\
maxVertexAttribDivisor max\n\
maxVertexInputAttributeOffset max\n\
maxVertexInputAttributes max\n\
maxVertexInputBindingStride max\n\
maxVertexInputBindings max\n\
maxVertexOutputComponents max\n\
maxVerticesPerCluster max\n\
maxVgprAllocation max\n\
maxViewportDimensions[0] max\n\
maxViewportDimensions[1] max\n\
maxViewports max\n\
maxWeightFilterDimension.height max\n\
maxWeightFilterDimension.width max\n\
maxWeightFilterPhases max\n\
maxWidth max\n\
maxWorkGroupCount[0] max\n\
maxWorkGroupCount[1] max\n\
maxWorkGroupCount[2] max\n\
maxWorkGroupSize[0] max\n\
maxWorkGroupSize[1] max\n\
maxWorkGroupSize[2] max\n\
meshOutputPerPrimitiveGranularity max\n\
meshOutputPerVertexGranularity max\n\
minAccelerationStructureScratchOffsetAlignment min\n\
minFragmentDensityTexelSize.height min\n\
minFragmentDensityTexelSize.width min\n\
minFragmentShadingRateAttachmentTexelSize.height min\n\
minFragmentShadingRateAttachmentTexelSize.width min\n\
minHeight max\n\
minImportedHostPointerAlignment min\n\
minIndirectCommandsBufferOffsetAlignment min\n\
minInterpolationOffset min\n\
minMemoryMapAlignment max\n\
minPlacedMemoryMapAlignment min\n\
minResourceHeapReservedRange max\n\
minSamplerHeapReservedRange max\n\
minSamplerHeapReservedRangeWithEmbedded max\n\
minSequencesCountBufferOffsetAlignment min\n\
minSequencesIndexBufferOffsetAlignment min\n\
minSgprAllocation min\n\
minStorageBufferOffsetAlignment min\n\
minSubgroupSize min\n\
minTexelBufferOffsetAlignment min\n\
minTexelGatherOffset min\n\
minTexelOffset min\n\
minUniformBufferOffsetAlignment min\n\
minVertexInputBindingStrideAlignment min\n\
minVgprAllocation min\n\
minWidth max\n\
mipmapPrecisionBits max\n\
nonCoherentAtomSize min\n\
optimalBufferCopyOffsetAlignment min\n\
optimalBufferCopyRowPitchAlignment min\n\
pciBus max\n\
pciDevice max\n\
pciDomain max\n\
pciFunction max\n\
performanceCounterRegionSize.height max\n\
performanceCounterRegionSize.width max\n\
pixelRate max\n\
pointSizeGranularity min\n\
pointSizeRange[0] min\n\
pointSizeRange[1] max\n\
primaryMajor max\n\
primaryMinor max\n\
primitiveOverestimationSize max\n\
regionAlignment max\n\
renderMajor max\n\
renderMinor max\n\
renderPassStripeGranularity.height max\n\
renderPassStripeGranularity.width max\n\
resourceDescriptorBufferAddressSpaceSize max\n\
resourceHeapAlignment max\n\
robustStorageBufferAccessSizeAlignment min\n\
robustStorageBufferDescriptorSize max\n\
robustStorageTexelBufferDescriptorSize max\n\
robustUniformBufferAccessSizeAlignment min\n\
robustUniformBufferDescriptorSize max\n\
robustUniformTexelBufferDescriptorSize max\n\
rowStrideAlignment min\n\
sampleLocationCoordinateRange[0] min\n\
sampleLocationCoordinateRange[1] max\n\
sampleLocationSubPixelBits max\n\
sampledImageDescriptorSize max\n\
samplerCaptureReplayDescriptorDataSize max\n\
samplerDescriptorAlignment max\n\
samplerDescriptorBufferAddressSpaceSize max\n\
samplerDescriptorSize max\n\
samplerHeapAlignment max\n\
samplerYcbcrConversionCount max\n\
sgprAllocationGranularity min\n\
sgprsPerSimd max\n\
shaderArraysPerEngineCount max\n\
shaderBinaryVersion max\n\
shaderCoreCount max\n\
shaderCoreMask max\n\
shaderEngineCount max\n\
shaderGroupBaseAlignment max\n\
shaderGroupHandleAlignment min\n\
shaderGroupHandleCaptureReplaySize max\n\
shaderGroupHandleSize max\n\
shaderSMCount max\n\
shaderWarpsPerCore max\n\
shaderWarpsPerSM max\n\
shadingRateMaxCoarseSamples max\n\
shadingRatePaletteSize max\n\
shadingRateTexelSize.height max\n\
shadingRateTexelSize.width max\n\
simdPerComputeUnit max\n\
sparseAddressSpaceSize max\n\
storageBufferDescriptorSize max\n\
storageImageDescriptorSize max\n\
storageTexelBufferDescriptorSize max\n\
storageTexelBufferOffsetAlignmentBytes min\n\
subPixelInterpolationOffsetBits max\n\
subPixelPrecisionBits max\n\
subTexelPrecisionBits max\n\
subgroupSize max\n\
supportedImageAlignmentMask max\n\
tensorCaptureReplayDescriptorDataSize max\n\
tensorCaptureReplayOpaqueDataSize max\n\
tensorDescriptorAlignment max\n\
tensorDescriptorSize max\n\
tensorViewCaptureReplayDescriptorDataSize max\n\
texelRate max\n\
tileGranularity.height max\n\
tileGranularity.width max\n\
timestampPeriod min\n\
uniformBufferDescriptorSize max\n\
uniformTexelBufferDescriptorSize max\n\
uniformTexelBufferOffsetAlignmentBytes min\n\
vendorID max\n\
vgprAllocationGranularity min\n\
vgprsPerSimd max\n\
viewportBoundsRange[0] min\n\
viewportBoundsRange[1] max\n\
viewportSubPixelBits max\n\
wavefrontSize max\n\
wavefrontsPerSimd max\n\
";

/// One a line: a device extension.
pub(crate) static DEVICE_EXTENSIONS: &str = "\
VK_AMDX_dense_geometry_format\n\
VK_AMDX_shader_enqueue\n\
VK_AMD_anti_lag\n\
VK_AMD_buffer_marker\n\
VK_AMD_device_coherent_memory\n\
VK_AMD_display_native_hdr\n\
VK_AMD_draw_indirect_count\n\
VK_AMD_gcn_shader\n\
VK_AMD_gpu_shader_half_float\n\
VK_AMD_gpu_shader_int16\n\
VK_AMD_memory_overallocation_behavior\n\
VK_AMD_mixed_attachment_samples\n\
VK_AMD_negative_viewport_height\n\
VK_AMD_pipeline_compiler_control\n\
VK_AMD_rasterization_order\n\
VK_AMD_shader_ballot\n\
VK_AMD_shader_core_properties\n\
VK_AMD_shader_core_properties2\n\
VK_AMD_shader_early_and_late_fragment_tests\n\
VK_AMD_shader_explicit_vertex_parameter\n\
VK_AMD_shader_fragment_mask\n\
VK_AMD_shader_image_load_store_lod\n\
VK_AMD_shader_info\n\
VK_AMD_shader_trinary_minmax\n\
VK_AMD_texture_gather_bias_lod\n\
VK_ANDROID_external_format_resolve\n\
VK_ANDROID_external_memory_android_hardware_buffer\n\
VK_ARM_data_graph\n\
VK_ARM_format_pack\n\
VK_ARM_performance_counters_by_region\n\
VK_ARM_pipeline_opacity_micromap\n\
VK_ARM_rasterization_order_attachment_access\n\
VK_ARM_render_pass_striped\n\
VK_ARM_scheduling_controls\n\
VK_ARM_shader_core_builtins\n\
VK_ARM_shader_core_properties\n\
VK_ARM_tensors\n\
VK_EXT_4444_formats\n\
VK_EXT_astc_decode_mode\n\
VK_EXT_attachment_feedback_loop_dynamic_state\n\
VK_EXT_attachment_feedback_loop_layout\n\
VK_EXT_blend_operation_advanced\n\
VK_EXT_border_color_swizzle\n\
VK_EXT_buffer_device_address\n\
VK_EXT_calibrated_timestamps\n\
VK_EXT_color_write_enable\n\
VK_EXT_conditional_rendering\n\
VK_EXT_conservative_rasterization\n\
VK_EXT_custom_border_color\n\
VK_EXT_custom_resolve\n\
VK_EXT_debug_marker\n\
VK_EXT_depth_bias_control\n\
VK_EXT_depth_clamp_control\n\
VK_EXT_depth_clamp_zero_one\n\
VK_EXT_depth_clip_control\n\
VK_EXT_depth_clip_enable\n\
VK_EXT_depth_range_unrestricted\n\
VK_EXT_descriptor_buffer\n\
VK_EXT_descriptor_heap\n\
VK_EXT_descriptor_indexing\n\
VK_EXT_device_address_binding_report\n\
VK_EXT_device_fault\n\
VK_EXT_device_generated_commands\n\
VK_EXT_device_memory_report\n\
VK_EXT_discard_rectangles\n\
VK_EXT_display_control\n\
VK_EXT_dynamic_rendering_unused_attachments\n\
VK_EXT_extended_dynamic_state\n\
VK_EXT_extended_dynamic_state2\n\
VK_EXT_extended_dynamic_state3\n\
VK_EXT_external_memory_acquire_unmodified\n\
VK_EXT_external_memory_dma_buf\n\
VK_EXT_external_memory_host\n\
VK_EXT_external_memory_metal\n\
VK_EXT_filter_cubic\n\
VK_EXT_fragment_density_map\n\
VK_EXT_fragment_density_map2\n\
VK_EXT_fragment_density_map_offset\n\
VK_EXT_fragment_shader_interlock\n\
VK_EXT_frame_boundary\n\
VK_EXT_full_screen_exclusive\n\
VK_EXT_global_priority\n\
VK_EXT_global_priority_query\n\
VK_EXT_graphics_pipeline_library\n\
VK_EXT_hdr_metadata\n\
VK_EXT_host_image_copy\n\
VK_EXT_host_query_reset\n\
VK_EXT_image_2d_view_of_3d\n\
VK_EXT_image_compression_control\n\
VK_EXT_image_compression_control_swapchain\n\
VK_EXT_image_drm_format_modifier\n\
VK_EXT_image_robustness\n\
VK_EXT_image_sliced_view_of_3d\n\
VK_EXT_image_view_min_lod\n\
VK_EXT_index_type_uint8\n\
VK_EXT_inline_uniform_block\n\
VK_EXT_legacy_dithering\n\
VK_EXT_legacy_vertex_attributes\n\
VK_EXT_line_rasterization\n\
VK_EXT_load_store_op_none\n\
VK_EXT_map_memory_placed\n\
VK_EXT_memory_budget\n\
VK_EXT_memory_decompression\n\
VK_EXT_memory_priority\n\
VK_EXT_mesh_shader\n\
VK_EXT_metal_objects\n\
VK_EXT_multi_draw\n\
VK_EXT_multisampled_render_to_single_sampled\n\
VK_EXT_mutable_descriptor_type\n\
VK_EXT_nested_command_buffer\n\
VK_EXT_non_seamless_cube_map\n\
VK_EXT_opacity_micromap\n\
VK_EXT_pageable_device_local_memory\n\
VK_EXT_pci_bus_info\n\
VK_EXT_physical_device_drm\n\
VK_EXT_pipeline_creation_cache_control\n\
VK_EXT_pipeline_creation_feedback\n\
VK_EXT_pipeline_library_group_handles\n\
VK_EXT_pipeline_properties\n\
VK_EXT_pipeline_protected_access\n\
VK_EXT_pipeline_robustness\n\
VK_EXT_post_depth_coverage\n\
VK_EXT_present_mode_fifo_latest_ready\n\
VK_EXT_present_timing\n\
VK_EXT_primitive_topology_list_restart\n\
VK_EXT_primitives_generated_query\n\
VK_EXT_private_data\n\
VK_EXT_provoking_vertex\n\
VK_EXT_queue_family_foreign\n\
VK_EXT_rasterization_order_attachment_access\n\
VK_EXT_ray_tracing_invocation_reorder\n\
VK_EXT_rgba10x6_formats\n\
VK_EXT_robustness2\n\
VK_EXT_sample_locations\n\
VK_EXT_sampler_filter_minmax\n\
VK_EXT_scalar_block_layout\n\
VK_EXT_separate_stencil_usage\n\
VK_EXT_shader_64bit_indexing\n\
VK_EXT_shader_atomic_float\n\
VK_EXT_shader_atomic_float2\n\
VK_EXT_shader_demote_to_helper_invocation\n\
VK_EXT_shader_float8\n\
VK_EXT_shader_image_atomic_int64\n\
VK_EXT_shader_long_vector\n\
VK_EXT_shader_module_identifier\n\
VK_EXT_shader_object\n\
VK_EXT_shader_replicated_composites\n\
VK_EXT_shader_stencil_export\n\
VK_EXT_shader_subgroup_ballot\n\
VK_EXT_shader_subgroup_partitioned\n\
VK_EXT_shader_subgroup_vote\n\
VK_EXT_shader_tile_image\n\
VK_EXT_shader_uniform_buffer_unsized_array\n\
VK_EXT_shader_viewport_index_layer\n\
VK_EXT_subgroup_size_control\n\
VK_EXT_subpass_merge_feedback\n\
VK_EXT_swapchain_maintenance1\n\
VK_EXT_texel_buffer_alignment\n\
VK_EXT_texture_compression_astc_3d\n\
VK_EXT_texture_compression_astc_hdr\n\
VK_EXT_tooling_info\n\
VK_EXT_transform_feedback\n\
VK_EXT_validation_cache\n\
VK_EXT_vertex_attribute_divisor\n\
VK_EXT_vertex_attribute_robustness\n\
VK_EXT_vertex_input_dynamic_state\n\
VK_EXT_ycbcr_2plane_444_formats\n\
VK_EXT_ycbcr_image_arrays\n\
VK_EXT_zero_initialize_device_memory\n\
VK_FUCHSIA_buffer_collection\n\
VK_FUCHSIA_external_memory\n\
VK_FUCHSIA_external_semaphore\n\
VK_GGP_frame_token\n\
VK_GOOGLE_decorate_string\n\
VK_GOOGLE_display_timing\n\
VK_GOOGLE_hlsl_functionality1\n\
VK_GOOGLE_user_type\n\
VK_HUAWEI_cluster_culling_shader\n\
VK_HUAWEI_hdr_vivid\n\
VK_HUAWEI_invocation_mask\n\
VK_HUAWEI_subpass_shading\n\
VK_IMG_filter_cubic\n\
VK_IMG_format_pvrtc\n\
VK_IMG_relaxed_line_rasterization\n\
VK_INTEL_performance_query\n\
VK_INTEL_shader_integer_functions2\n\
VK_KHR_16bit_storage\n\
VK_KHR_8bit_storage\n\
VK_KHR_acceleration_structure\n\
VK_KHR_bind_memory2\n\
VK_KHR_buffer_device_address\n\
VK_KHR_calibrated_timestamps\n\
VK_KHR_compute_shader_derivatives\n\
VK_KHR_cooperative_matrix\n\
VK_KHR_copy_commands2\n\
VK_KHR_copy_memory_indirect\n\
VK_KHR_create_renderpass2\n\
VK_KHR_dedicated_allocation\n\
VK_KHR_deferred_host_operations\n\
VK_KHR_depth_clamp_zero_one\n\
VK_KHR_depth_stencil_resolve\n\
VK_KHR_descriptor_update_template\n\
VK_KHR_device_group\n\
VK_KHR_display_swapchain\n\
VK_KHR_draw_indirect_count\n\
VK_KHR_driver_properties\n\
VK_KHR_dynamic_rendering\n\
VK_KHR_dynamic_rendering_local_read\n\
VK_KHR_external_fence\n\
VK_KHR_external_fence_fd\n\
VK_KHR_external_fence_win32\n\
VK_KHR_external_memory\n\
VK_KHR_external_memory_fd\n\
VK_KHR_external_memory_win32\n\
VK_KHR_external_semaphore\n\
VK_KHR_external_semaphore_fd\n\
VK_KHR_external_semaphore_win32\n\
VK_KHR_format_feature_flags2\n\
VK_KHR_fragment_shader_barycentric\n\
VK_KHR_fragment_shading_rate\n\
VK_KHR_get_memory_requirements2\n\
VK_KHR_global_priority\n\
VK_KHR_image_format_list\n\
VK_KHR_imageless_framebuffer\n\
VK_KHR_incremental_present\n\
VK_KHR_index_type_uint8\n\
VK_KHR_internally_synchronized_queues\n\
VK_KHR_line_rasterization\n\
VK_KHR_load_store_op_none\n\
VK_KHR_maintenance1\n\
VK_KHR_maintenance10\n\
VK_KHR_maintenance2\n\
VK_KHR_maintenance3\n\
VK_KHR_maintenance4\n\
VK_KHR_maintenance5\n\
VK_KHR_maintenance6\n\
VK_KHR_maintenance7\n\
VK_KHR_maintenance8\n\
VK_KHR_maintenance9\n\
VK_KHR_map_memory2\n\
VK_KHR_multiview\n\
VK_KHR_performance_query\n\
VK_KHR_pipeline_binary\n\
VK_KHR_pipeline_executable_properties\n\
VK_KHR_pipeline_library\n\
VK_KHR_portability_subset\n\
VK_KHR_present_id\n\
VK_KHR_present_id2\n\
VK_KHR_present_mode_fifo_latest_ready\n\
VK_KHR_present_wait\n\
VK_KHR_present_wait2\n\
VK_KHR_push_descriptor\n\
VK_KHR_ray_query\n\
VK_KHR_ray_tracing_maintenance1\n\
VK_KHR_ray_tracing_pipeline\n\
VK_KHR_ray_tracing_position_fetch\n\
VK_KHR_relaxed_block_layout\n\
VK_KHR_robustness2\n\
VK_KHR_sampler_mirror_clamp_to_edge\n\
VK_KHR_sampler_ycbcr_conversion\n\
VK_KHR_separate_depth_stencil_layouts\n\
VK_KHR_shader_atomic_int64\n\
VK_KHR_shader_bfloat16\n\
VK_KHR_shader_clock\n\
VK_KHR_shader_draw_parameters\n\
VK_KHR_shader_expect_assume\n\
VK_KHR_shader_float16_int8\n\
VK_KHR_shader_float_controls\n\
VK_KHR_shader_float_controls2\n\
VK_KHR_shader_fma\n\
VK_KHR_shader_integer_dot_product\n\
VK_KHR_shader_maximal_reconvergence\n\
VK_KHR_shader_non_semantic_info\n\
VK_KHR_shader_quad_control\n\
VK_KHR_shader_relaxed_extended_instruction\n\
VK_KHR_shader_subgroup_extended_types\n\
VK_KHR_shader_subgroup_rotate\n\
VK_KHR_shader_subgroup_uniform_control_flow\n\
VK_KHR_shader_terminate_invocation\n\
VK_KHR_shader_untyped_pointers\n\
VK_KHR_shared_presentable_image\n\
VK_KHR_spirv_1_4\n\
VK_KHR_storage_buffer_storage_class\n\
VK_KHR_swapchain\n\
VK_KHR_swapchain_maintenance1\n\
VK_KHR_swapchain_mutable_format\n\
VK_KHR_synchronization2\n\
VK_KHR_timeline_semaphore\n\
VK_KHR_unified_image_layouts\n\
VK_KHR_uniform_buffer_standard_layout\n\
VK_KHR_variable_pointers\n\
VK_KHR_vertex_attribute_divisor\n\
VK_KHR_video_decode_av1\n\
VK_KHR_video_decode_h264\n\
VK_KHR_video_decode_h265\n\
VK_KHR_video_decode_queue\n\
VK_KHR_video_decode_vp9\n\
VK_KHR_video_encode_av1\n\
VK_KHR_video_encode_h264\n\
VK_KHR_video_encode_h265\n\
VK_KHR_video_encode_intra_refresh\n\
VK_KHR_video_encode_quantization_map\n\
VK_KHR_video_encode_queue\n\
VK_KHR_video_maintenance1\n\
VK_KHR_video_maintenance2\n\
VK_KHR_video_queue\n\
VK_KHR_vulkan_memory_model\n\
VK_KHR_win32_keyed_mutex\n\
VK_KHR_workgroup_memory_explicit_layout\n\
VK_KHR_zero_initialize_workgroup_memory\n\
VK_MESA_image_alignment_control\n\
VK_MSFT_layered_driver\n\
VK_NVX_binary_import\n\
VK_NVX_image_view_handle\n\
VK_NVX_multiview_per_view_attributes\n\
VK_NV_acquire_winrt_display\n\
VK_NV_clip_space_w_scaling\n\
VK_NV_cluster_acceleration_structure\n\
VK_NV_command_buffer_inheritance\n\
VK_NV_compute_occupancy_priority\n\
VK_NV_compute_shader_derivatives\n\
VK_NV_cooperative_matrix\n\
VK_NV_cooperative_matrix2\n\
VK_NV_cooperative_vector\n\
VK_NV_copy_memory_indirect\n\
VK_NV_corner_sampled_image\n\
VK_NV_coverage_reduction_mode\n\
VK_NV_cuda_kernel_launch\n\
VK_NV_dedicated_allocation\n\
VK_NV_dedicated_allocation_image_aliasing\n\
VK_NV_descriptor_pool_overallocation\n\
VK_NV_device_diagnostic_checkpoints\n\
VK_NV_device_diagnostics_config\n\
VK_NV_device_generated_commands\n\
VK_NV_device_generated_commands_compute\n\
VK_NV_displacement_micromap\n\
VK_NV_extended_sparse_address_space\n\
VK_NV_external_compute_queue\n\
VK_NV_external_memory\n\
VK_NV_external_memory_rdma\n\
VK_NV_external_memory_win32\n\
VK_NV_fill_rectangle\n\
VK_NV_fragment_coverage_to_color\n\
VK_NV_fragment_shader_barycentric\n\
VK_NV_fragment_shading_rate_enums\n\
VK_NV_framebuffer_mixed_samples\n\
VK_NV_geometry_shader_passthrough\n\
VK_NV_glsl_shader\n\
VK_NV_inherited_viewport_scissor\n\
VK_NV_linear_color_attachment\n\
VK_NV_low_latency\n\
VK_NV_low_latency2\n\
VK_NV_memory_decompression\n\
VK_NV_mesh_shader\n\
VK_NV_optical_flow\n\
VK_NV_partitioned_acceleration_structure\n\
VK_NV_per_stage_descriptor_set\n\
VK_NV_present_barrier\n\
VK_NV_present_metering\n\
VK_NV_push_constant_bank\n\
VK_NV_raw_access_chains\n\
VK_NV_ray_tracing\n\
VK_NV_ray_tracing_invocation_reorder\n\
VK_NV_ray_tracing_linear_swept_spheres\n\
VK_NV_ray_tracing_motion_blur\n\
VK_NV_ray_tracing_validation\n\
VK_NV_representative_fragment_test\n\
VK_NV_sample_mask_override_coverage\n\
VK_NV_scissor_exclusive\n\
VK_NV_shader_atomic_float16_vector\n\
VK_NV_shader_image_footprint\n\
VK_NV_shader_sm_builtins\n\
VK_NV_shader_subgroup_partitioned\n\
VK_NV_shading_rate_image\n\
VK_NV_viewport_array2\n\
VK_NV_viewport_swizzle\n\
VK_NV_win32_keyed_mutex\n\
VK_OHOS_external_memory\n\
VK_QCOM_data_graph_model\n\
VK_QCOM_filter_cubic_clamp\n\
VK_QCOM_filter_cubic_weights\n\
VK_QCOM_fragment_density_map_offset\n\
VK_QCOM_image_processing\n\
VK_QCOM_image_processing2\n\
VK_QCOM_multiview_per_view_render_areas\n\
VK_QCOM_multiview_per_view_viewports\n\
VK_QCOM_render_pass_shader_resolve\n\
VK_QCOM_render_pass_store_ops\n\
VK_QCOM_render_pass_transform\n\
VK_QCOM_rotated_copy_commands\n\
VK_QCOM_tile_memory_heap\n\
VK_QCOM_tile_properties\n\
VK_QCOM_tile_shading\n\
VK_QCOM_ycbcr_degamma\n\
VK_QNX_external_memory_screen_buffer\n\
VK_SEC_amigo_profiling\n\
VK_SEC_pipeline_cache_incremental_mode\n\
VK_VALVE_descriptor_set_host_mapping\n\
VK_VALVE_fragment_density_map_layered\n\
VK_VALVE_mutable_descriptor_type\n\
VK_VALVE_video_encode_rgb_conversion\n\
";

/// One a line: a `VkDriverId` and its value.
pub(crate) static DRIVERS: &str = "\
amd_proprietary 1\n\
amd_open_source 2\n\
mesa_radv 3\n\
nvidia_proprietary 4\n\
intel_proprietary_windows 5\n\
intel_open_source_mesa 6\n\
imagination_proprietary 7\n\
qualcomm_proprietary 8\n\
arm_proprietary 9\n\
google_swiftshader 10\n\
ggp_proprietary 11\n\
broadcom_proprietary 12\n\
mesa_llvmpipe 13\n\
moltenvk 14\n\
coreavi_proprietary 15\n\
juice_proprietary 16\n\
verisilicon_proprietary 17\n\
mesa_turnip 18\n\
mesa_v3dv 19\n\
mesa_panvk 20\n\
samsung_proprietary 21\n\
mesa_venus 22\n\
mesa_dozen 23\n\
mesa_nvk 24\n\
imagination_open_source_mesa 25\n\
mesa_honeykrisp 26\n\
vulkan_sc_emulation_on_vulkan 27\n\
mesa_kosmickrisp 28\n\
";

/// One a line: a vendor without a PCI id, and the id that Khronos gave it.
pub(crate) static KHRONOS_VENDORS: &str = "\
khronos 65536\n\
viv 65537\n\
vsi 65538\n\
kazan 65539\n\
codeplay 65540\n\
mesa 65541\n\
pocl 65542\n\
mobileye 65543\n\
";

/// One a line: an image format in SPIR-V, in Vulkan, and its number of components.
pub(crate) static FORMATS: &str = "\
R8 VK_FORMAT_R8_UNORM 1\n\
R8Snorm VK_FORMAT_R8_SNORM 1\n\
R8ui VK_FORMAT_R8_UINT 1\n\
R8i VK_FORMAT_R8_SINT 1\n\
Rg8 VK_FORMAT_R8G8_UNORM 2\n\
Rg8Snorm VK_FORMAT_R8G8_SNORM 2\n\
Rg8ui VK_FORMAT_R8G8_UINT 2\n\
Rg8i VK_FORMAT_R8G8_SINT 2\n\
Rgba8 VK_FORMAT_R8G8B8A8_UNORM 4\n\
Rgba8Snorm VK_FORMAT_R8G8B8A8_SNORM 4\n\
Rgba8ui VK_FORMAT_R8G8B8A8_UINT 4\n\
Rgba8i VK_FORMAT_R8G8B8A8_SINT 4\n\
Rgb10A2 VK_FORMAT_A2B10G10R10_UNORM_PACK32 4\n\
Rgb10a2ui VK_FORMAT_A2B10G10R10_UINT_PACK32 4\n\
R16 VK_FORMAT_R16_UNORM 1\n\
R16Snorm VK_FORMAT_R16_SNORM 1\n\
R16ui VK_FORMAT_R16_UINT 1\n\
R16i VK_FORMAT_R16_SINT 1\n\
R16f VK_FORMAT_R16_SFLOAT 1\n\
Rg16 VK_FORMAT_R16G16_UNORM 2\n\
Rg16Snorm VK_FORMAT_R16G16_SNORM 2\n\
Rg16ui VK_FORMAT_R16G16_UINT 2\n\
Rg16i VK_FORMAT_R16G16_SINT 2\n\
Rg16f VK_FORMAT_R16G16_SFLOAT 2\n\
Rgba16 VK_FORMAT_R16G16B16A16_UNORM 4\n\
Rgba16Snorm VK_FORMAT_R16G16B16A16_SNORM 4\n\
Rgba16ui VK_FORMAT_R16G16B16A16_UINT 4\n\
Rgba16i VK_FORMAT_R16G16B16A16_SINT 4\n\
Rgba16f VK_FORMAT_R16G16B16A16_SFLOAT 4\n\
R32ui VK_FORMAT_R32_UINT 1\n\
R32i VK_FORMAT_R32_SINT 1\n\
R32f VK_FORMAT_R32_SFLOAT 1\n\
Rg32ui VK_FORMAT_R32G32_UINT 2\n\
Rg32i VK_FORMAT_R32G32_SINT 2\n\
Rg32f VK_FORMAT_R32G32_SFLOAT 2\n\
Rgba32ui VK_FORMAT_R32G32B32A32_UINT 4\n\
Rgba32i VK_FORMAT_R32G32B32A32_SINT 4\n\
Rgba32f VK_FORMAT_R32G32B32A32_SFLOAT 4\n\
R64ui VK_FORMAT_R64_UINT 1\n\
R64i VK_FORMAT_R64_SINT 1\n\
R11fG11fB10f VK_FORMAT_B10G11R11_UFLOAT_PACK32 3\n\
";
