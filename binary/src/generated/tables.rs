// Written by `cargo xtask generate` from Khronos' registries. Do not edit.

use crate::grammar::Quantifier::{Any, One, Optional};
use crate::grammar::{Category, Operand, OperandKind as K};
use crate::rows::{Family, Row, Span, family as F, operand as O, row as R, span as S};
use crate::{Capability as C, Extension as X};

pub(crate) const FIRST_SET: u8 = 82;
pub(crate) const OPCODES: u8 = 95;
pub(crate) const EXTENSION_NAMES: u8 = 96;

pub(crate) static FAMILIES: [Family; 97] = [
    F(S(230, 13), Category::BitEnum, S(0, 17)) /* ImageOperands */,
    F(S(354, 14), Category::BitEnum, S(17, 9)) /* FPFastMathMode */,
    F(S(390, 16), Category::BitEnum, S(26, 3)) /* SelectionControl */,
    F(S(924, 11), Category::BitEnum, S(29, 20)) /* LoopControl */,
    F(S(986, 15), Category::BitEnum, S(49, 6)) /* FunctionControl */,
    F(S(1243, 15), Category::BitEnum, S(55, 15)) /* MemorySemantics */,
    F(S(1442, 12), Category::BitEnum, S(70, 9)) /* MemoryAccess */,
    F(S(1469, 19), Category::BitEnum, S(79, 2)) /* KernelProfilingInfo */,
    F(S(1721, 8), Category::BitEnum, S(81, 12)) /* RayFlags */,
    F(S(1793, 19), Category::BitEnum, S(93, 4)) /* FragmentShadingRate */,
    F(S(1862, 22), Category::BitEnum, S(97, 3)) /* RawAccessChainOperands */,
    F(S(1965, 14), Category::ValueEnum, S(100, 14)) /* SourceLanguage */,
    F(S(2219, 14), Category::ValueEnum, S(114, 17)) /* ExecutionModel */,
    F(S(2309, 15), Category::ValueEnum, S(131, 4)) /* AddressingModel */,
    F(S(2358, 11), Category::ValueEnum, S(135, 4)) /* MemoryModel */,
    F(S(4318, 13), Category::ValueEnum, S(139, 98)) /* ExecutionMode */,
    F(S(4890, 12), Category::ValueEnum, S(237, 29)) /* StorageClass */,
    F(S(4949, 3), Category::ValueEnum, S(266, 8)) /* Dim */,
    F(S(4992, 21), Category::ValueEnum, S(274, 5)) /* SamplerAddressingMode */,
    F(S(5026, 17), Category::ValueEnum, S(279, 2)) /* SamplerFilterMode */,
    F(S(5294, 11), Category::ValueEnum, S(281, 42)) /* ImageFormat */,
    F(S(5393, 17), Category::ValueEnum, S(323, 20)) /* ImageChannelOrder */,
    F(S(5754, 20), Category::ValueEnum, S(343, 26)) /* ImageChannelDataType */,
    F(S(5786, 14), Category::ValueEnum, S(369, 4)) /* FPRoundingMode */,
    F(S(5819, 12), Category::ValueEnum, S(373, 2)) /* FPDenormMode */,
    F(S(5891, 17), Category::ValueEnum, S(375, 8)) /* QuantizationModes */,
    F(S(5915, 15), Category::ValueEnum, S(383, 2)) /* FPOperationMode */,
    F(S(5952, 13), Category::ValueEnum, S(385, 4)) /* OverflowModes */,
    F(S(5988, 11), Category::ValueEnum, S(389, 3)) /* LinkageType */,
    F(S(6025, 15), Category::ValueEnum, S(392, 3)) /* AccessQualifier */,
    F(S(6082, 19), Category::ValueEnum, S(395, 4)) /* HostAccessQualifier */,
    F(S(6191, 26), Category::ValueEnum, S(399, 9)) /* FunctionParameterAttribute */,
    F(S(9648, 10), Category::ValueEnum, S(408, 150)) /* Decoration */,
    F(S(11966, 7), Category::ValueEnum, S(558, 128)) /* BuiltIn */,
    F(S(12055, 5), Category::ValueEnum, S(686, 7)) /* Scope */,
    F(S(12252, 14), Category::ValueEnum, S(693, 7)) /* GroupOperation */,
    F(S(12295, 18), Category::ValueEnum, S(700, 3)) /* KernelEnqueueFlags */,
    F(S(19774, 10), Category::ValueEnum, S(703, 287)) /* Capability */,
    F(S(19848, 20), Category::ValueEnum, S(990, 2)) /* RayQueryIntersection */,
    F(S(19985, 33), Category::ValueEnum, S(992, 3)) /* RayQueryCommittedIntersectionType */,
    F(S(20094, 33), Category::ValueEnum, S(995, 2)) /* RayQueryCandidateIntersectionType */,
    F(S(20178, 18), Category::ValueEnum, S(997, 1)) /* PackedVectorFormat */,
    F(S(20337, 25), Category::BitEnum, S(998, 6)) /* CooperativeMatrixOperands */,
    F(S(20438, 23), Category::ValueEnum, S(1004, 4)) /* CooperativeMatrixLayout */,
    F(S(20501, 20), Category::ValueEnum, S(1008, 3)) /* CooperativeMatrixUse */,
    F(S(20533, 23), Category::BitEnum, S(1011, 3)) /* CooperativeMatrixReduce */,
    F(S(20604, 15), Category::ValueEnum, S(1014, 5)) /* TensorClampMode */,
    F(S(20643, 24), Category::BitEnum, S(1019, 3)) /* TensorAddressingOperands */,
    F(S(20765, 27), Category::ValueEnum, S(1022, 2)) /* InitializationModeQualifier */,
    F(S(20870, 16), Category::ValueEnum, S(1024, 5)) /* LoadCacheControl */,
    F(S(20944, 17), Category::ValueEnum, S(1029, 4)) /* StoreCacheControl */,
    F(S(20970, 29), Category::ValueEnum, S(1033, 1)) /* NamedMaximumNumberOfRegisters */,
    F(S(21326, 32), Category::BitEnum, S(1034, 15)) /* MatrixMultiplyAccumulateOperands */,
    F(S(21395, 10), Category::ValueEnum, S(1049, 3)) /* FPEncoding */,
    F(S(21465, 29), Category::ValueEnum, S(1052, 4)) /* CooperativeVectorMatrixLayout */,
    F(S(21691, 13), Category::ValueEnum, S(1056, 15)) /* ComponentType */,
    F(S(21704, 12), Category::Id, S(1071, 0)) /* IdResultType */,
    F(S(21716, 8), Category::Id, S(1071, 0)) /* IdResult */,
    F(S(21724, 17), Category::Id, S(1071, 0)) /* IdMemorySemantics */,
    F(S(21741, 7), Category::Id, S(1071, 0)) /* IdScope */,
    F(S(21748, 5), Category::Id, S(1071, 0)) /* IdRef */,
    F(S(21753, 14), Category::Literal, S(1071, 0)) /* LiteralInteger */,
    F(S(21767, 13), Category::Literal, S(1071, 0)) /* LiteralString */,
    F(S(21780, 12), Category::Literal, S(1071, 0)) /* LiteralFloat */,
    F(S(21792, 29), Category::Literal, S(1071, 0)) /* LiteralContextDependentNumber */,
    F(S(21821, 21), Category::Literal, S(1071, 0)) /* LiteralExtInstInteger */,
    F(S(21842, 28), Category::Literal, S(1071, 0)) /* LiteralSpecConstantOpInteger */,
    F(S(21870, 23), Category::Composite, S(1071, 0)) /* PairLiteralIntegerIdRef */,
    F(S(21893, 23), Category::Composite, S(1071, 0)) /* PairIdRefLiteralInteger */,
    F(S(21916, 14), Category::Composite, S(1071, 0)) /* PairIdRefIdRef */,
    F(S(22034, 14), Category::BitEnum, S(1071, 6)) /* TensorOperands */,
    F(S(22276, 14), Category::BitEnum, S(1077, 16)) /* DebugInfoFlags */,
    F(S(22356, 30), Category::ValueEnum, S(1093, 8)) /* DebugBaseTypeAttributeEncoding */,
    F(S(22405, 18), Category::ValueEnum, S(1101, 3)) /* DebugCompositeType */,
    F(S(22456, 18), Category::ValueEnum, S(1104, 3)) /* DebugTypeQualifier */,
    F(S(22532, 14), Category::ValueEnum, S(1107, 9)) /* DebugOperation */,
    F(S(22831, 14), Category::BitEnum, S(1116, 19)) /* DebugInfoFlags */,
    F(S(22911, 30), Category::ValueEnum, S(1135, 8)) /* DebugBaseTypeAttributeEncoding */,
    F(S(22960, 18), Category::ValueEnum, S(1143, 3)) /* DebugCompositeType */,
    F(S(23021, 18), Category::ValueEnum, S(1146, 4)) /* DebugTypeQualifier */,
    F(S(23105, 14), Category::ValueEnum, S(1150, 10)) /* DebugOperation */,
    F(S(23152, 19), Category::ValueEnum, S(1160, 2)) /* DebugImportedEntity */,
    F(S(23761, 12), Category::ValueEnum, S(1162, 81)) /* GLSL.std.450 */,
    F(S(24914, 10), Category::ValueEnum, S(1243, 162)) /* OpenCL.std */,
    F(S(25512, 9), Category::ValueEnum, S(1405, 34)) /* DebugInfo */,
    F(S(26155, 20), Category::ValueEnum, S(1439, 37)) /* OpenCL.DebugInfo.100 */,
    F(S(26971, 32), Category::ValueEnum, S(1476, 46)) /* NonSemantic.Shader.DebugInfo.100 */,
    F(S(27014, 23), Category::ValueEnum, S(1522, 1)) /* NonSemantic.DebugPrintf */,
    F(S(27047, 22), Category::ValueEnum, S(1523, 1)) /* NonSemantic.DebugBreak */,
    F(S(27108, 18), Category::ValueEnum, S(1524, 3)) /* SPV_AMD_gcn_shader */,
    F(S(27200, 21), Category::ValueEnum, S(1527, 4)) /* SPV_AMD_shader_ballot */,
    F(S(27243, 40), Category::ValueEnum, S(1531, 1)) /* SPV_AMD_shader_explicit_vertex_parameter */,
    F(S(27355, 29), Category::ValueEnum, S(1532, 9)) /* SPV_AMD_shader_trinary_minmax */,
    F(S(27886, 13), Category::ValueEnum, S(1541, 66)) /* TOSA.001000.1 */,
    F(S(27925, 20), Category::ValueEnum, S(1607, 3)) /* Arm.MotionEngine.100 */,
    F(S(50261, 2), Category::ValueEnum, S(1610, 871)) /* Op */,
    F(S(55640, 9), Category::ValueEnum, S(2481, 192)) /* Extension */,
];

pub(crate) static ROWS: [Row; 2673] = [
    R(0, 0, S(0, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(0, 1, S(4, 4), S(0, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Bias */,
    R(0, 2, S(8, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Lod */,
    R(0, 4, S(11, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Grad */,
    R(0, 8, S(15, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ConstOffset */,
    R(0, 16, S(26, 6), S(0, 1), S(1, 1), S(0, 0), 0x10, 0xff) /* Offset */,
    R(0, 32, S(32, 12), S(0, 1), S(1, 1), S(0, 0), 0x10, 0xff) /* ConstOffsets */,
    R(0, 64, S(44, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Sample */,
    R(0, 128, S(50, 6), S(0, 1), S(2, 1), S(0, 0), 0x10, 0xff) /* MinLod */,
    R(0, 256, S(77, 18), S(3, 1), S(3, 1), S(0, 1), 0x15, 0xff) /* MakeTexelAvailable */,
    R(0, 512, S(114, 16), S(3, 1), S(3, 1), S(0, 1), 0x15, 0xff) /* MakeTexelVisible */,
    R(0, 1024, S(148, 15), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* NonPrivateTexel */,
    R(0, 2048, S(179, 13), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* VolatileTexel */,
    R(0, 4096, S(192, 10), S(0, 0), S(0, 0), S(0, 0), 0x14, 0xff) /* SignExtend */,
    R(0, 8192, S(202, 10), S(0, 0), S(0, 0), S(0, 0), 0x14, 0xff) /* ZeroExtend */,
    R(0, 16384, S(212, 11), S(0, 0), S(0, 0), S(0, 0), 0x16, 0xff) /* Nontemporal */,
    R(0, 65536, S(223, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Offsets */,
    R(1, 0, S(243, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(1, 1, S(247, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NotNaN */,
    R(1, 2, S(253, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NotInf */,
    R(1, 4, S(259, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NSZ */,
    R(1, 8, S(262, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* AllowRecip */,
    R(1, 16, S(272, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Fast */,
    R(1, 65536, S(298, 13), S(0, 0), S(4, 2), S(0, 0), 0xff, 0xff) /* AllowContract */,
    R(1, 131072, S(328, 12), S(0, 0), S(4, 2), S(0, 0), 0xff, 0xff) /* AllowReassoc */,
    R(1, 262144, S(340, 14), S(0, 0), S(6, 1), S(0, 0), 0xff, 0xff) /* AllowTransform */,
    R(2, 0, S(368, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(2, 1, S(372, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Flatten */,
    R(2, 2, S(379, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DontFlatten */,
    R(3, 0, S(406, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(3, 1, S(410, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unroll */,
    R(3, 2, S(416, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DontUnroll */,
    R(3, 4, S(426, 18), S(0, 0), S(0, 0), S(0, 0), 0x11, 0xff) /* DependencyInfinite */,
    R(3, 8, S(444, 16), S(4, 1), S(0, 0), S(0, 0), 0x11, 0xff) /* DependencyLength */,
    R(3, 16, S(460, 13), S(4, 1), S(0, 0), S(0, 0), 0x14, 0xff) /* MinIterations */,
    R(3, 32, S(473, 13), S(4, 1), S(0, 0), S(0, 0), 0x14, 0xff) /* MaxIterations */,
    R(3, 64, S(486, 17), S(4, 1), S(0, 0), S(0, 0), 0x14, 0xff) /* IterationMultiple */,
    R(3, 128, S(503, 9), S(4, 1), S(0, 0), S(0, 0), 0x14, 0xff) /* PeelCount */,
    R(3, 256, S(512, 12), S(4, 1), S(0, 0), S(0, 0), 0x14, 0xff) /* PartialCount */,
    R(3, 65536, S(547, 24), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* InitiationIntervalALTERA */,
    R(3, 131072, S(590, 20), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* MaxConcurrencyALTERA */,
    R(3, 262144, S(630, 21), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* DependencyArrayALTERA */,
    R(3, 524288, S(670, 20), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* PipelineEnableALTERA */,
    R(3, 1048576, S(707, 18), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* LoopCoalesceALTERA */,
    R(3, 2097152, S(745, 21), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* MaxInterleavingALTERA */,
    R(3, 4194304, S(791, 26), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* SpeculatedIterationsALTERA */,
    R(3, 8388608, S(830, 14), S(0, 0), S(7, 1), S(0, 0), 0xff, 0xff) /* NoFusionALTERA */,
    R(3, 16777216, S(858, 15), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* LoopCountALTERA */,
    R(3, 33554432, S(898, 26), S(4, 1), S(7, 1), S(0, 0), 0xff, 0xff) /* MaxReinvocationDelayALTERA */,
    R(4, 0, S(935, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(4, 1, S(939, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Inline */,
    R(4, 2, S(945, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DontInline */,
    R(4, 4, S(955, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Pure */,
    R(4, 8, S(959, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Const */,
    R(4, 65536, S(976, 10), S(0, 0), S(8, 1), S(0, 0), 0xff, 0xff) /* OptNoneEXT */,
    R(5, 0, S(1005, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Relaxed */,
    R(5, 2, S(1012, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Acquire */,
    R(5, 4, S(1019, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Release */,
    R(5, 8, S(1026, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* AcquireRelease */,
    R(5, 16, S(1040, 22), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SequentiallyConsistent */,
    R(5, 64, S(1062, 13), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* UniformMemory */,
    R(5, 128, S(1075, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SubgroupMemory */,
    R(5, 256, S(1089, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* WorkgroupMemory */,
    R(5, 512, S(1104, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* CrossWorkgroupMemory */,
    R(5, 1024, S(1124, 19), S(0, 0), S(9, 1), S(0, 0), 0x10, 0xff) /* AtomicCounterMemory */,
    R(5, 2048, S(1143, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ImageMemory */,
    R(5, 4096, S(1169, 12), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* OutputMemory */,
    R(5, 8192, S(1197, 13), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* MakeAvailable */,
    R(5, 16384, S(1224, 11), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* MakeVisible */,
    R(5, 32768, S(1235, 8), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* Volatile */,
    R(6, 0, S(1258, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(6, 1, S(1262, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Volatile */,
    R(6, 2, S(1270, 7), S(4, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Aligned */,
    R(6, 4, S(1277, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Nontemporal */,
    R(6, 8, S(1311, 20), S(3, 1), S(3, 1), S(0, 1), 0x15, 0xff) /* MakePointerAvailable */,
    R(6, 16, S(1352, 18), S(3, 1), S(3, 1), S(0, 1), 0x15, 0xff) /* MakePointerVisible */,
    R(6, 32, S(1390, 17), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* NonPrivatePointer */,
    R(6, 65536, S(1407, 19), S(0, 1), S(10, 1), S(1, 1), 0xff, 0xff) /* AliasScopeINTELMask */,
    R(6, 131072, S(1426, 16), S(0, 1), S(10, 1), S(1, 1), 0xff, 0xff) /* NoAliasINTELMask */,
    R(7, 0, S(1454, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(7, 1, S(1458, 11), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* CmdExecTime */,
    R(8, 0, S(1488, 7), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* NoneKHR */,
    R(8, 1, S(1495, 9), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* OpaqueKHR */,
    R(8, 2, S(1504, 11), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* NoOpaqueKHR */,
    R(8, 4, S(1515, 22), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* TerminateOnFirstHitKHR */,
    R(8, 8, S(1537, 23), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* SkipClosestHitShaderKHR */,
    R(8, 16, S(1560, 26), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* CullBackFacingTrianglesKHR */,
    R(8, 32, S(1586, 27), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* CullFrontFacingTrianglesKHR */,
    R(8, 64, S(1613, 13), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* CullOpaqueKHR */,
    R(8, 128, S(1626, 15), S(0, 0), S(12, 2), S(0, 0), 0xff, 0xff) /* CullNoOpaqueKHR */,
    R(8, 256, S(1664, 16), S(0, 0), S(14, 1), S(0, 0), 0xff, 0xff) /* SkipTrianglesKHR */,
    R(8, 512, S(1680, 12), S(0, 0), S(14, 1), S(0, 0), 0xff, 0xff) /* SkipAABBsKHR */,
    R(8, 1024, S(1692, 29), S(0, 0), S(15, 1), S(0, 0), 0xff, 0xff) /* ForceOpacityMicromap2StateEXT */,
    R(9, 1, S(1729, 15), S(0, 0), S(16, 1), S(0, 0), 0xff, 0xff) /* Vertical2Pixels */,
    R(9, 2, S(1744, 15), S(0, 0), S(16, 1), S(0, 0), 0xff, 0xff) /* Vertical4Pixels */,
    R(9, 4, S(1759, 17), S(0, 0), S(16, 1), S(0, 0), 0xff, 0xff) /* Horizontal2Pixels */,
    R(9, 8, S(1776, 17), S(0, 0), S(16, 1), S(0, 0), 0xff, 0xff) /* Horizontal4Pixels */,
    R(10, 0, S(1812, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(10, 1, S(1816, 24), S(0, 0), S(17, 1), S(0, 0), 0xff, 0xff) /* RobustnessPerComponentNV */,
    R(10, 2, S(1840, 22), S(0, 0), S(17, 1), S(0, 0), 0xff, 0xff) /* RobustnessPerElementNV */,
    R(11, 0, S(1884, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unknown */,
    R(11, 1, S(1891, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ESSL */,
    R(11, 2, S(1895, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* GLSL */,
    R(11, 3, S(1899, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpenCL_C */,
    R(11, 4, S(1907, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpenCL_CPP */,
    R(11, 5, S(1917, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* HLSL */,
    R(11, 6, S(1921, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* CPP_for_OpenCL */,
    R(11, 7, S(1935, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SYCL */,
    R(11, 8, S(1939, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* HERO_C */,
    R(11, 9, S(1945, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NZSL */,
    R(11, 10, S(1949, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* WGSL */,
    R(11, 11, S(1953, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Slang */,
    R(11, 12, S(1958, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Zig */,
    R(11, 13, S(1961, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Rust */,
    R(12, 0, S(1979, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Vertex */,
    R(12, 1, S(1985, 19), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessellationControl */,
    R(12, 2, S(2004, 22), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessellationEvaluation */,
    R(12, 3, S(2026, 8), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* Geometry */,
    R(12, 4, S(2034, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Fragment */,
    R(12, 5, S(2042, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* GLCompute */,
    R(12, 6, S(2051, 6), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Kernel */,
    R(12, 5267, S(2057, 6), S(0, 0), S(20, 1), S(0, 0), 0xff, 0xff) /* TaskNV */,
    R(12, 5268, S(2063, 6), S(0, 0), S(20, 1), S(0, 0), 0xff, 0xff) /* MeshNV */,
    R(12, 5313, S(2084, 16), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* RayGenerationKHR */,
    R(12, 5314, S(2114, 15), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* IntersectionKHR */,
    R(12, 5315, S(2137, 9), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* AnyHitKHR */,
    R(12, 5316, S(2158, 13), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* ClosestHitKHR */,
    R(12, 5317, S(2177, 7), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* MissKHR */,
    R(12, 5318, S(2194, 11), S(0, 0), S(21, 2), S(0, 0), 0xff, 0xff) /* CallableKHR */,
    R(12, 5364, S(2205, 7), S(0, 0), S(23, 1), S(0, 0), 0xff, 0xff) /* TaskEXT */,
    R(12, 5365, S(2212, 7), S(0, 0), S(23, 1), S(0, 0), 0xff, 0xff) /* MeshEXT */,
    R(13, 0, S(2233, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Logical */,
    R(13, 1, S(2240, 10), S(0, 0), S(24, 1), S(0, 0), 0x10, 0xff) /* Physical32 */,
    R(13, 2, S(2250, 10), S(0, 0), S(24, 1), S(0, 0), 0x10, 0xff) /* Physical64 */,
    R(13, 5348, S(2286, 23), S(0, 0), S(25, 1), S(2, 2), 0x15, 0xff) /* PhysicalStorageBuffer64 */,
    R(14, 0, S(2324, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Simple */,
    R(14, 1, S(2330, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* GLSL450 */,
    R(14, 2, S(2337, 6), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* OpenCL */,
    R(14, 3, S(2352, 6), S(0, 0), S(3, 1), S(0, 1), 0x15, 0xff) /* Vulkan */,
    R(15, 0, S(2369, 11), S(4, 1), S(19, 1), S(0, 0), 0x10, 0xff) /* Invocations */,
    R(15, 1, S(2380, 12), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* SpacingEqual */,
    R(15, 2, S(2392, 21), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* SpacingFractionalEven */,
    R(15, 3, S(2413, 20), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* SpacingFractionalOdd */,
    R(15, 4, S(2433, 13), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* VertexOrderCw */,
    R(15, 5, S(2446, 14), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* VertexOrderCcw */,
    R(15, 6, S(2460, 18), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* PixelCenterInteger */,
    R(15, 7, S(2478, 15), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* OriginUpperLeft */,
    R(15, 8, S(2493, 15), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* OriginLowerLeft */,
    R(15, 9, S(2508, 18), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* EarlyFragmentTests */,
    R(15, 10, S(2526, 9), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* PointMode */,
    R(15, 11, S(2535, 3), S(0, 0), S(26, 1), S(0, 0), 0x10, 0xff) /* Xfb */,
    R(15, 12, S(2538, 14), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* DepthReplacing */,
    R(15, 14, S(2552, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* DepthGreater */,
    R(15, 15, S(2564, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* DepthLess */,
    R(15, 16, S(2573, 14), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* DepthUnchanged */,
    R(15, 17, S(2587, 9), S(5, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* LocalSize */,
    R(15, 18, S(2596, 13), S(5, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* LocalSizeHint */,
    R(15, 19, S(2609, 11), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* InputPoints */,
    R(15, 20, S(2620, 10), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* InputLines */,
    R(15, 21, S(2630, 19), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* InputLinesAdjacency */,
    R(15, 22, S(2649, 9), S(0, 0), S(27, 2), S(0, 0), 0x10, 0xff) /* Triangles */,
    R(15, 23, S(2658, 23), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* InputTrianglesAdjacency */,
    R(15, 24, S(2681, 5), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* Quads */,
    R(15, 25, S(2686, 8), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* Isolines */,
    R(15, 26, S(2694, 14), S(4, 1), S(29, 4), S(0, 0), 0x10, 0xff) /* OutputVertices */,
    R(15, 27, S(2708, 12), S(0, 0), S(33, 3), S(0, 0), 0x10, 0xff) /* OutputPoints */,
    R(15, 28, S(2720, 15), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* OutputLineStrip */,
    R(15, 29, S(2735, 19), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* OutputTriangleStrip */,
    R(15, 30, S(2754, 11), S(4, 1), S(11, 1), S(0, 0), 0x10, 0xff) /* VecTypeHint */,
    R(15, 31, S(2765, 14), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* ContractionOff */,
    R(15, 33, S(2779, 11), S(0, 0), S(11, 1), S(0, 0), 0x11, 0xff) /* Initializer */,
    R(15, 34, S(2790, 9), S(0, 0), S(11, 1), S(0, 0), 0x11, 0xff) /* Finalizer */,
    R(15, 35, S(2799, 12), S(4, 1), S(36, 1), S(0, 0), 0x11, 0xff) /* SubgroupSize */,
    R(15, 36, S(2811, 21), S(4, 1), S(36, 1), S(0, 0), 0x11, 0xff) /* SubgroupsPerWorkgroup */,
    R(15, 37, S(2832, 23), S(0, 1), S(36, 1), S(0, 0), 0x12, 0xff) /* SubgroupsPerWorkgroupId */,
    R(15, 38, S(2855, 11), S(8, 3), S(0, 0), S(0, 0), 0x12, 0xff) /* LocalSizeId */,
    R(15, 39, S(2866, 15), S(8, 3), S(11, 1), S(0, 0), 0x12, 0xff) /* LocalSizeHintId */,
    R(15, 4169, S(2881, 33), S(0, 0), S(37, 1), S(0, 0), 0xff, 0xff) /* NonCoherentColorAttachmentReadEXT */,
    R(15, 4170, S(2914, 33), S(0, 0), S(38, 1), S(0, 0), 0xff, 0xff) /* NonCoherentDepthAttachmentReadEXT */,
    R(15, 4171, S(2947, 35), S(0, 0), S(39, 1), S(0, 0), 0xff, 0xff) /* NonCoherentStencilAttachmentReadEXT */,
    R(15, 4421, S(2982, 29), S(0, 0), S(0, 1), S(4, 1), 0xff, 0xff) /* SubgroupUniformControlFlowKHR */,
    R(15, 4446, S(3011, 17), S(0, 0), S(40, 1), S(5, 1), 0xff, 0xff) /* PostDepthCoverage */,
    R(15, 4459, S(3028, 14), S(4, 1), S(41, 1), S(6, 1), 0x14, 0xff) /* DenormPreserve */,
    R(15, 4460, S(3042, 17), S(4, 1), S(42, 1), S(6, 1), 0x14, 0xff) /* DenormFlushToZero */,
    R(15, 4461, S(3059, 24), S(4, 1), S(43, 1), S(6, 1), 0x14, 0xff) /* SignedZeroInfNanPreserve */,
    R(15, 4462, S(3083, 15), S(4, 1), S(44, 1), S(6, 1), 0x14, 0xff) /* RoundingModeRTE */,
    R(15, 4463, S(3098, 15), S(4, 1), S(45, 1), S(6, 1), 0x14, 0xff) /* RoundingModeRTZ */,
    R(15, 4489, S(3113, 33), S(0, 0), S(46, 1), S(0, 0), 0xff, 0xff) /* NonCoherentTileAttachmentReadQCOM */,
    R(15, 4490, S(3146, 19), S(5, 3), S(46, 1), S(0, 0), 0xff, 0xff) /* TileShadingRateQCOM */,
    R(15, 5017, S(3165, 28), S(0, 0), S(0, 1), S(7, 1), 0xff, 0xff) /* EarlyAndLateFragmentTestsAMD */,
    R(15, 5027, S(3193, 22), S(0, 0), S(47, 1), S(8, 1), 0xff, 0xff) /* StencilRefReplacingEXT */,
    R(15, 5069, S(3215, 14), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* CoalescingAMDX */,
    R(15, 5070, S(3229, 14), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* IsApiEntryAMDX */,
    R(15, 5071, S(3243, 20), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* MaxNodeRecursionAMDX */,
    R(15, 5072, S(3263, 23), S(8, 3), S(48, 1), S(0, 0), 0xff, 0xff) /* StaticNumWorkgroupsAMDX */,
    R(15, 5073, S(3286, 15), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* ShaderIndexAMDX */,
    R(15, 5077, S(3301, 20), S(8, 3), S(48, 1), S(0, 0), 0xff, 0xff) /* MaxNumWorkgroupsAMDX */,
    R(15, 5079, S(3321, 27), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefUnchangedFrontAMD */,
    R(15, 5080, S(3348, 25), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefGreaterFrontAMD */,
    R(15, 5081, S(3373, 22), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefLessFrontAMD */,
    R(15, 5082, S(3395, 26), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefUnchangedBackAMD */,
    R(15, 5083, S(3421, 24), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefGreaterBackAMD */,
    R(15, 5084, S(3445, 21), S(0, 0), S(47, 1), S(9, 2), 0xff, 0xff) /* StencilRefLessBackAMD */,
    R(15, 5088, S(3466, 18), S(0, 0), S(49, 1), S(0, 0), 0xff, 0xff) /* QuadDerivativesKHR */,
    R(15, 5089, S(3484, 19), S(0, 0), S(49, 1), S(0, 0), 0xff, 0xff) /* RequireFullQuadsKHR */,
    R(15, 5102, S(3503, 19), S(1, 2), S(48, 1), S(0, 0), 0xff, 0xff) /* SharesInputWithAMDX */,
    R(15, 5157, S(3522, 19), S(0, 0), S(50, 1), S(0, 0), 0xff, 0xff) /* ArithmeticPoisonKHR */,
    R(15, 5269, S(3554, 14), S(0, 0), S(51, 2), S(11, 2), 0xff, 0xff) /* OutputLinesEXT */,
    R(15, 5270, S(3586, 19), S(4, 1), S(51, 2), S(11, 2), 0xff, 0xff) /* OutputPrimitivesEXT */,
    R(15, 5289, S(3627, 23), S(0, 0), S(53, 1), S(13, 2), 0xff, 0xff) /* DerivativeGroupQuadsKHR */,
    R(15, 5290, S(3673, 24), S(0, 0), S(54, 1), S(13, 2), 0xff, 0xff) /* DerivativeGroupLinearKHR */,
    R(15, 5298, S(3714, 18), S(0, 0), S(51, 2), S(11, 2), 0xff, 0xff) /* OutputTrianglesEXT */,
    R(15, 5366, S(3732, 24), S(0, 0), S(55, 1), S(15, 1), 0xff, 0xff) /* PixelInterlockOrderedEXT */,
    R(15, 5367, S(3756, 26), S(0, 0), S(55, 1), S(15, 1), 0xff, 0xff) /* PixelInterlockUnorderedEXT */,
    R(15, 5368, S(3782, 25), S(0, 0), S(56, 1), S(15, 1), 0xff, 0xff) /* SampleInterlockOrderedEXT */,
    R(15, 5369, S(3807, 27), S(0, 0), S(56, 1), S(15, 1), 0xff, 0xff) /* SampleInterlockUnorderedEXT */,
    R(15, 5370, S(3834, 30), S(0, 0), S(57, 1), S(15, 1), 0xff, 0xff) /* ShadingRateInterlockOrderedEXT */,
    R(15, 5371, S(3864, 32), S(0, 0), S(57, 1), S(15, 1), 0xff, 0xff) /* ShadingRateInterlockUnorderedEXT */,
    R(15, 5427, S(3896, 22), S(0, 0), S(58, 1), S(0, 0), 0xff, 0xff) /* Shader64BitIndexingEXT */,
    R(15, 5618, S(3918, 26), S(4, 1), S(59, 1), S(0, 0), 0xff, 0xff) /* SharedLocalMemorySizeINTEL */,
    R(15, 5620, S(3944, 20), S(4, 1), S(60, 1), S(0, 0), 0xff, 0xff) /* RoundingModeRTPINTEL */,
    R(15, 5621, S(3964, 20), S(4, 1), S(60, 1), S(0, 0), 0xff, 0xff) /* RoundingModeRTNINTEL */,
    R(15, 5622, S(3984, 25), S(4, 1), S(60, 1), S(0, 0), 0xff, 0xff) /* FloatingPointModeALTINTEL */,
    R(15, 5623, S(4009, 26), S(4, 1), S(60, 1), S(0, 0), 0xff, 0xff) /* FloatingPointModeIEEEINTEL */,
    R(15, 5893, S(4035, 21), S(5, 3), S(61, 1), S(16, 1), 0xff, 0xff) /* MaxWorkgroupSizeINTEL */,
    R(15, 5894, S(4056, 15), S(4, 1), S(61, 1), S(16, 1), 0xff, 0xff) /* MaxWorkDimINTEL */,
    R(15, 5895, S(4071, 19), S(0, 0), S(61, 1), S(16, 1), 0xff, 0xff) /* NoGlobalOffsetINTEL */,
    R(15, 5896, S(4090, 21), S(4, 1), S(62, 1), S(16, 1), 0xff, 0xff) /* NumSIMDWorkitemsINTEL */,
    R(15, 5903, S(4111, 27), S(4, 1), S(62, 1), S(0, 0), 0xff, 0xff) /* SchedulerTargetFmaxMhzINTEL */,
    R(15, 6023, S(4138, 23), S(0, 0), S(0, 1), S(17, 1), 0xff, 0xff) /* MaximallyReconvergesKHR */,
    R(15, 6028, S(4161, 17), S(1, 2), S(6, 1), S(0, 0), 0xff, 0xff) /* FPFastMathDefault */,
    R(15, 6154, S(4178, 23), S(4, 1), S(62, 1), S(0, 0), 0xff, 0xff) /* StreamingInterfaceINTEL */,
    R(15, 6160, S(4201, 25), S(4, 1), S(63, 1), S(0, 0), 0xff, 0xff) /* RegisterMapInterfaceINTEL */,
    R(15, 6417, S(4226, 22), S(4, 1), S(59, 1), S(0, 0), 0xff, 0xff) /* NamedBarrierCountINTEL */,
    R(15, 6461, S(4248, 21), S(4, 1), S(64, 1), S(0, 0), 0xff, 0xff) /* MaximumRegistersINTEL */,
    R(15, 6462, S(4269, 23), S(0, 1), S(64, 1), S(0, 0), 0xff, 0xff) /* MaximumRegistersIdINTEL */,
    R(15, 6463, S(4292, 26), S(11, 1), S(64, 1), S(0, 0), 0xff, 0xff) /* NamedMaximumRegistersINTEL */,
    R(16, 0, S(4331, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UniformConstant */,
    R(16, 1, S(4346, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Input */,
    R(16, 2, S(4351, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Uniform */,
    R(16, 3, S(4358, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Output */,
    R(16, 4, S(4364, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Workgroup */,
    R(16, 5, S(4373, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* CrossWorkgroup */,
    R(16, 6, S(4387, 7), S(0, 0), S(65, 2), S(0, 0), 0x10, 0xff) /* Private */,
    R(16, 7, S(4394, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Function */,
    R(16, 8, S(4402, 7), S(0, 0), S(67, 1), S(0, 0), 0x10, 0xff) /* Generic */,
    R(16, 9, S(4409, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* PushConstant */,
    R(16, 10, S(4421, 13), S(0, 0), S(9, 1), S(0, 0), 0x10, 0xff) /* AtomicCounter */,
    R(16, 11, S(4434, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Image */,
    R(16, 12, S(4439, 13), S(0, 0), S(0, 1), S(18, 2), 0x13, 0xff) /* StorageBuffer */,
    R(16, 4172, S(4452, 12), S(0, 0), S(37, 1), S(0, 0), 0xff, 0xff) /* TileImageEXT */,
    R(16, 4491, S(4464, 18), S(0, 0), S(46, 1), S(0, 0), 0xff, 0xff) /* TileAttachmentQCOM */,
    R(16, 5068, S(4482, 15), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* NodePayloadAMDX */,
    R(16, 5328, S(4511, 15), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* CallableDataKHR */,
    R(16, 5329, S(4548, 23), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* IncomingCallableDataKHR */,
    R(16, 5338, S(4583, 13), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* RayPayloadKHR */,
    R(16, 5339, S(4610, 15), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* HitAttributeKHR */,
    R(16, 5342, S(4645, 21), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* IncomingRayPayloadKHR */,
    R(16, 5343, S(4686, 21), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* ShaderRecordBufferKHR */,
    R(16, 5349, S(4731, 21), S(0, 0), S(25, 1), S(2, 2), 0x15, 0xff) /* PhysicalStorageBuffer */,
    R(16, 5385, S(4752, 20), S(0, 0), S(68, 1), S(0, 0), 0xff, 0xff) /* HitObjectAttributeNV */,
    R(16, 5402, S(4772, 23), S(0, 0), S(23, 1), S(22, 1), 0x14, 0xff) /* TaskPayloadWorkgroupEXT */,
    R(16, 5411, S(4795, 21), S(0, 0), S(69, 1), S(0, 0), 0xff, 0xff) /* HitObjectAttributeEXT */,
    R(16, 5605, S(4816, 16), S(0, 0), S(70, 1), S(23, 1), 0xff, 0xff) /* CodeSectionINTEL */,
    R(16, 5936, S(4847, 16), S(0, 0), S(71, 1), S(0, 0), 0xff, 0xff) /* DeviceOnlyALTERA */,
    R(16, 5937, S(4876, 14), S(0, 0), S(71, 1), S(0, 0), 0xff, 0xff) /* HostOnlyALTERA */,
    R(17, 0, S(4902, 2), S(0, 0), S(72, 1), S(0, 0), 0x10, 0xff) /* 1D */,
    R(17, 1, S(4904, 2), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* 2D */,
    R(17, 2, S(4906, 2), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* 3D */,
    R(17, 3, S(4908, 4), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Cube */,
    R(17, 4, S(4912, 4), S(0, 0), S(73, 1), S(0, 0), 0x10, 0xff) /* Rect */,
    R(17, 5, S(4916, 6), S(0, 0), S(74, 1), S(0, 0), 0x10, 0xff) /* Buffer */,
    R(17, 6, S(4922, 11), S(0, 0), S(75, 1), S(0, 0), 0x10, 0xff) /* SubpassData */,
    R(17, 4173, S(4933, 16), S(0, 0), S(37, 1), S(0, 0), 0xff, 0xff) /* TileImageDataEXT */,
    R(18, 0, S(4952, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(18, 1, S(4956, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ClampToEdge */,
    R(18, 2, S(4967, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Clamp */,
    R(18, 3, S(4972, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Repeat */,
    R(18, 4, S(4978, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RepeatMirrored */,
    R(19, 0, S(5013, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Nearest */,
    R(19, 1, S(5020, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Linear */,
    R(20, 0, S(5043, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unknown */,
    R(20, 1, S(5050, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba32f */,
    R(20, 2, S(5057, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba16f */,
    R(20, 3, S(5064, 4), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* R32f */,
    R(20, 4, S(5068, 5), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba8 */,
    R(20, 5, S(5073, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba8Snorm */,
    R(20, 6, S(5083, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg32f */,
    R(20, 7, S(5088, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg16f */,
    R(20, 8, S(5093, 12), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R11fG11fB10f */,
    R(20, 9, S(5105, 4), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R16f */,
    R(20, 10, S(5109, 6), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rgba16 */,
    R(20, 11, S(5115, 7), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rgb10A2 */,
    R(20, 12, S(5122, 4), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg16 */,
    R(20, 13, S(5126, 3), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg8 */,
    R(20, 14, S(5129, 3), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R16 */,
    R(20, 15, S(5132, 2), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R8 */,
    R(20, 16, S(5134, 11), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rgba16Snorm */,
    R(20, 17, S(5145, 9), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg16Snorm */,
    R(20, 18, S(5154, 8), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg8Snorm */,
    R(20, 19, S(5162, 8), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R16Snorm */,
    R(20, 20, S(5170, 7), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R8Snorm */,
    R(20, 21, S(5177, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba32i */,
    R(20, 22, S(5184, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba16i */,
    R(20, 23, S(5191, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba8i */,
    R(20, 24, S(5197, 4), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* R32i */,
    R(20, 25, S(5201, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg32i */,
    R(20, 26, S(5206, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg16i */,
    R(20, 27, S(5211, 4), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg8i */,
    R(20, 28, S(5215, 4), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R16i */,
    R(20, 29, S(5219, 3), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R8i */,
    R(20, 30, S(5222, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba32ui */,
    R(20, 31, S(5230, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba16ui */,
    R(20, 32, S(5238, 7), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Rgba8ui */,
    R(20, 33, S(5245, 5), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* R32ui */,
    R(20, 34, S(5250, 9), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rgb10a2ui */,
    R(20, 35, S(5259, 6), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg32ui */,
    R(20, 36, S(5265, 6), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg16ui */,
    R(20, 37, S(5271, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* Rg8ui */,
    R(20, 38, S(5276, 5), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R16ui */,
    R(20, 39, S(5281, 4), S(0, 0), S(76, 1), S(0, 0), 0x10, 0xff) /* R8ui */,
    R(20, 40, S(5285, 5), S(0, 0), S(77, 1), S(0, 0), 0x10, 0xff) /* R64ui */,
    R(20, 41, S(5290, 4), S(0, 0), S(77, 1), S(0, 0), 0x10, 0xff) /* R64i */,
    R(21, 0, S(5305, 1), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* R */,
    R(21, 1, S(5306, 1), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* A */,
    R(21, 2, S(5307, 2), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RG */,
    R(21, 3, S(5309, 2), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RA */,
    R(21, 4, S(5311, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RGB */,
    R(21, 5, S(5314, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RGBA */,
    R(21, 6, S(5318, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* BGRA */,
    R(21, 7, S(5322, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ARGB */,
    R(21, 8, S(5326, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Intensity */,
    R(21, 9, S(5335, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Luminance */,
    R(21, 10, S(5344, 2), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Rx */,
    R(21, 11, S(5346, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RGx */,
    R(21, 12, S(5349, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RGBx */,
    R(21, 13, S(5353, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Depth */,
    R(21, 14, S(5358, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DepthStencil */,
    R(21, 15, S(5370, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* sRGB */,
    R(21, 16, S(5374, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* sRGBx */,
    R(21, 17, S(5379, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* sRGBA */,
    R(21, 18, S(5384, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* sBGRA */,
    R(21, 19, S(5389, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ABGR */,
    R(22, 0, S(5410, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SnormInt8 */,
    R(22, 1, S(5419, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SnormInt16 */,
    R(22, 2, S(5429, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt8 */,
    R(22, 3, S(5438, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt16 */,
    R(22, 4, S(5448, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormShort565 */,
    R(22, 5, S(5461, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormShort555 */,
    R(22, 6, S(5474, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt101010 */,
    R(22, 7, S(5488, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SignedInt8 */,
    R(22, 8, S(5498, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SignedInt16 */,
    R(22, 9, S(5509, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SignedInt32 */,
    R(22, 10, S(5520, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt8 */,
    R(22, 11, S(5532, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt16 */,
    R(22, 12, S(5545, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt32 */,
    R(22, 13, S(5558, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* HalfFloat */,
    R(22, 14, S(5567, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Float */,
    R(22, 15, S(5572, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt24 */,
    R(22, 16, S(5582, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt101010_2 */,
    R(22, 17, S(5598, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt10X6EXT */,
    R(22, 19, S(5613, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedIntRaw10EXT */,
    R(22, 20, S(5632, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedIntRaw12EXT */,
    R(22, 21, S(5651, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt2_101010EXT */,
    R(22, 22, S(5670, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt10X6EXT */,
    R(22, 23, S(5688, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt12X4EXT */,
    R(22, 24, S(5706, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedInt14X2EXT */,
    R(22, 25, S(5724, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt12X4EXT */,
    R(22, 26, S(5739, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnormInt14X2EXT */,
    R(23, 0, S(5774, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RTE */,
    R(23, 1, S(5777, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RTZ */,
    R(23, 2, S(5780, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RTP */,
    R(23, 3, S(5783, 3), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RTN */,
    R(24, 0, S(5800, 8), S(0, 0), S(78, 1), S(0, 0), 0xff, 0xff) /* Preserve */,
    R(24, 1, S(5808, 11), S(0, 0), S(78, 1), S(0, 0), 0xff, 0xff) /* FlushToZero */,
    R(25, 0, S(5831, 3), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* TRN */,
    R(25, 1, S(5834, 8), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* TRN_ZERO */,
    R(25, 2, S(5842, 3), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND */,
    R(25, 3, S(5845, 8), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND_ZERO */,
    R(25, 4, S(5853, 7), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND_INF */,
    R(25, 5, S(5860, 11), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND_MIN_INF */,
    R(25, 6, S(5871, 8), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND_CONV */,
    R(25, 7, S(5879, 12), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* RND_CONV_ODD */,
    R(26, 0, S(5908, 4), S(0, 0), S(78, 1), S(0, 0), 0xff, 0xff) /* IEEE */,
    R(26, 1, S(5912, 3), S(0, 0), S(78, 1), S(0, 0), 0xff, 0xff) /* ALT */,
    R(27, 0, S(5930, 4), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* WRAP */,
    R(27, 1, S(5934, 3), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* SAT */,
    R(27, 2, S(5937, 8), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* SAT_ZERO */,
    R(27, 3, S(5945, 7), S(0, 0), S(79, 1), S(0, 0), 0xff, 0xff) /* SAT_SYM */,
    R(28, 0, S(5965, 6), S(0, 0), S(80, 1), S(0, 0), 0x10, 0xff) /* Export */,
    R(28, 1, S(5971, 6), S(0, 0), S(80, 1), S(0, 0), 0x10, 0xff) /* Import */,
    R(28, 2, S(5977, 11), S(0, 0), S(80, 1), S(24, 1), 0xff, 0xff) /* LinkOnceODR */,
    R(29, 0, S(5999, 8), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* ReadOnly */,
    R(29, 1, S(6007, 9), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* WriteOnly */,
    R(29, 2, S(6016, 9), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* ReadWrite */,
    R(30, 0, S(6040, 9), S(0, 0), S(81, 1), S(0, 0), 0xff, 0xff) /* NoneINTEL */,
    R(30, 1, S(6049, 9), S(0, 0), S(81, 1), S(0, 0), 0xff, 0xff) /* ReadINTEL */,
    R(30, 2, S(6058, 10), S(0, 0), S(81, 1), S(0, 0), 0xff, 0xff) /* WriteINTEL */,
    R(30, 3, S(6068, 14), S(0, 0), S(81, 1), S(0, 0), 0xff, 0xff) /* ReadWriteINTEL */,
    R(31, 0, S(6101, 4), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Zext */,
    R(31, 1, S(6105, 4), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Sext */,
    R(31, 2, S(6109, 5), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* ByVal */,
    R(31, 3, S(6114, 4), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Sret */,
    R(31, 4, S(6118, 7), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NoAlias */,
    R(31, 5, S(6125, 9), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NoCapture */,
    R(31, 6, S(6134, 7), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NoWrite */,
    R(31, 7, S(6141, 11), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NoReadWrite */,
    R(31, 5940, S(6171, 20), S(0, 0), S(82, 1), S(0, 0), 0x10, 0xff) /* RuntimeAlignedALTERA */,
    R(32, 0, S(6217, 16), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* RelaxedPrecision */,
    R(32, 1, S(6233, 6), S(4, 1), S(83, 2), S(0, 0), 0x10, 0xff) /* SpecId */,
    R(32, 2, S(6239, 5), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Block */,
    R(32, 3, S(6244, 11), S(0, 0), S(0, 1), S(0, 0), 0x10, 0x13) /* BufferBlock */,
    R(32, 4, S(6255, 8), S(0, 0), S(85, 1), S(0, 0), 0x10, 0xff) /* RowMajor */,
    R(32, 5, S(6263, 8), S(0, 0), S(85, 1), S(0, 0), 0x10, 0xff) /* ColMajor */,
    R(32, 6, S(6271, 11), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* ArrayStride */,
    R(32, 7, S(6282, 12), S(4, 1), S(85, 1), S(0, 0), 0x10, 0xff) /* MatrixStride */,
    R(32, 8, S(6294, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* GLSLShared */,
    R(32, 9, S(6304, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* GLSLPacked */,
    R(32, 10, S(6314, 7), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* CPacked */,
    R(32, 11, S(6321, 7), S(12, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* BuiltIn */,
    R(32, 13, S(6328, 13), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* NoPerspective */,
    R(32, 14, S(6341, 4), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Flat */,
    R(32, 15, S(6345, 5), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* Patch */,
    R(32, 16, S(6350, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Centroid */,
    R(32, 17, S(6358, 6), S(0, 0), S(86, 1), S(0, 0), 0x10, 0xff) /* Sample */,
    R(32, 18, S(6364, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Invariant */,
    R(32, 19, S(6373, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Restrict */,
    R(32, 20, S(6381, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Aliased */,
    R(32, 21, S(6388, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Volatile */,
    R(32, 22, S(6396, 8), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Constant */,
    R(32, 23, S(6404, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Coherent */,
    R(32, 24, S(6412, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NonWritable */,
    R(32, 25, S(6423, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NonReadable */,
    R(32, 26, S(6434, 7), S(0, 0), S(87, 2), S(0, 0), 0x10, 0xff) /* Uniform */,
    R(32, 27, S(6441, 9), S(3, 1), S(87, 2), S(0, 0), 0x14, 0xff) /* UniformId */,
    R(32, 28, S(6450, 19), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* SaturatedConversion */,
    R(32, 29, S(6469, 6), S(4, 1), S(89, 1), S(0, 0), 0x10, 0xff) /* Stream */,
    R(32, 30, S(6475, 8), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Location */,
    R(32, 31, S(6483, 9), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Component */,
    R(32, 32, S(6492, 5), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Index */,
    R(32, 33, S(6497, 7), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Binding */,
    R(32, 34, S(6504, 13), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* DescriptorSet */,
    R(32, 35, S(6517, 6), S(4, 1), S(0, 1), S(0, 0), 0x10, 0xff) /* Offset */,
    R(32, 36, S(6523, 9), S(4, 1), S(26, 1), S(0, 0), 0x10, 0xff) /* XfbBuffer */,
    R(32, 37, S(6532, 9), S(4, 1), S(26, 1), S(0, 0), 0x10, 0xff) /* XfbStride */,
    R(32, 38, S(6541, 13), S(13, 1), S(11, 1), S(0, 0), 0x10, 0xff) /* FuncParamAttr */,
    R(32, 39, S(6554, 14), S(14, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FPRoundingMode */,
    R(32, 40, S(6568, 14), S(15, 1), S(90, 2), S(0, 0), 0x10, 0xff) /* FPFastMathMode */,
    R(32, 41, S(6582, 17), S(16, 2), S(80, 1), S(0, 0), 0x10, 0xff) /* LinkageAttributes */,
    R(32, 42, S(6599, 13), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* NoContraction */,
    R(32, 43, S(6612, 20), S(4, 1), S(75, 1), S(0, 0), 0x10, 0xff) /* InputAttachmentIndex */,
    R(32, 44, S(6632, 9), S(4, 1), S(11, 1), S(0, 0), 0x10, 0xff) /* Alignment */,
    R(32, 45, S(6641, 13), S(4, 1), S(24, 1), S(0, 0), 0x11, 0xff) /* MaxByteOffset */,
    R(32, 46, S(6654, 11), S(0, 1), S(11, 1), S(0, 0), 0x12, 0xff) /* AlignmentId */,
    R(32, 47, S(6665, 15), S(0, 1), S(24, 1), S(0, 0), 0x12, 0xff) /* MaxByteOffsetId */,
    R(32, 4216, S(6680, 43), S(0, 0), S(92, 1), S(0, 0), 0xff, 0xff) /* SaturatedToLargestFloat8NormalConversionEXT */,
    R(32, 4469, S(6723, 12), S(0, 0), S(0, 0), S(25, 1), 0x14, 0xff) /* NoSignedWrap */,
    R(32, 4470, S(6735, 14), S(0, 0), S(0, 0), S(25, 1), 0x14, 0xff) /* NoUnsignedWrap */,
    R(32, 4487, S(6749, 17), S(0, 0), S(0, 0), S(26, 1), 0xff, 0xff) /* WeightTextureQCOM */,
    R(32, 4488, S(6766, 21), S(0, 0), S(0, 0), S(26, 1), 0xff, 0xff) /* BlockMatchTextureQCOM */,
    R(32, 4499, S(6787, 21), S(0, 0), S(0, 0), S(27, 1), 0xff, 0xff) /* BlockMatchSamplerQCOM */,
    R(32, 4999, S(6808, 17), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* ExplicitInterpAMD */,
    R(32, 5019, S(6825, 31), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* NodeSharesPayloadLimitsWithAMDX */,
    R(32, 5020, S(6856, 19), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* NodeMaxPayloadsAMDX */,
    R(32, 5078, S(6875, 22), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* TrackFinishWritingAMDX */,
    R(32, 5091, S(6897, 19), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* PayloadNodeNameAMDX */,
    R(32, 5098, S(6916, 24), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* PayloadNodeBaseIndexAMDX */,
    R(32, 5099, S(6940, 26), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* PayloadNodeSparseArrayAMDX */,
    R(32, 5100, S(6966, 24), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* PayloadNodeArraySizeAMDX */,
    R(32, 5105, S(6990, 27), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* PayloadDispatchIndirectAMDX */,
    R(32, 5124, S(7017, 16), S(0, 1), S(93, 1), S(0, 0), 0xff, 0xff) /* ArrayStrideIdEXT */,
    R(32, 5125, S(7033, 11), S(0, 1), S(93, 1), S(0, 0), 0xff, 0xff) /* OffsetIdEXT */,
    R(32, 5145, S(7044, 13), S(0, 0), S(94, 1), S(0, 0), 0xff, 0xff) /* UTFEncodedKHR */,
    R(32, 5248, S(7057, 18), S(0, 0), S(95, 1), S(29, 1), 0xff, 0xff) /* OverrideCoverageNV */,
    R(32, 5250, S(7075, 13), S(0, 0), S(96, 1), S(30, 1), 0xff, 0xff) /* PassthroughNV */,
    R(32, 5252, S(7088, 18), S(0, 0), S(97, 1), S(0, 0), 0xff, 0xff) /* ViewportRelativeNV */,
    R(32, 5256, S(7106, 27), S(4, 1), S(98, 1), S(31, 1), 0xff, 0xff) /* SecondaryViewportRelativeNV */,
    R(32, 5271, S(7147, 15), S(0, 0), S(51, 2), S(11, 2), 0xff, 0xff) /* PerPrimitiveEXT */,
    R(32, 5272, S(7162, 9), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* PerViewNV */,
    R(32, 5273, S(7171, 9), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* PerTaskNV */,
    R(32, 5285, S(7191, 12), S(0, 0), S(99, 1), S(33, 2), 0xff, 0xff) /* PerVertexKHR */,
    R(32, 5300, S(7216, 10), S(0, 0), S(100, 1), S(35, 1), 0x15, 0xff) /* NonUniform */,
    R(32, 5355, S(7244, 15), S(0, 0), S(25, 1), S(2, 2), 0x15, 0xff) /* RestrictPointer */,
    R(32, 5356, S(7276, 14), S(0, 0), S(25, 1), S(2, 2), 0x15, 0xff) /* AliasedPointer */,
    R(32, 5358, S(7290, 14), S(4, 1), S(101, 1), S(0, 0), 0xff, 0xff) /* MemberOffsetNV */,
    R(32, 5386, S(7304, 29), S(0, 0), S(68, 1), S(0, 0), 0xff, 0xff) /* HitObjectShaderRecordBufferNV */,
    R(32, 5389, S(7333, 30), S(0, 0), S(69, 1), S(0, 0), 0xff, 0xff) /* HitObjectShaderRecordBufferEXT */,
    R(32, 5397, S(7363, 6), S(4, 1), S(101, 1), S(0, 0), 0xff, 0xff) /* BankNV */,
    R(32, 5398, S(7369, 17), S(0, 0), S(102, 1), S(0, 0), 0xff, 0xff) /* BindlessSamplerNV */,
    R(32, 5399, S(7386, 15), S(0, 0), S(102, 1), S(0, 0), 0xff, 0xff) /* BindlessImageNV */,
    R(32, 5400, S(7401, 14), S(0, 0), S(102, 1), S(0, 0), 0xff, 0xff) /* BoundSamplerNV */,
    R(32, 5401, S(7415, 12), S(0, 0), S(102, 1), S(0, 0), 0xff, 0xff) /* BoundImageNV */,
    R(32, 5599, S(7427, 13), S(4, 1), S(59, 1), S(0, 0), 0xff, 0xff) /* SIMTCallINTEL */,
    R(32, 5602, S(7440, 25), S(0, 0), S(103, 1), S(23, 1), 0xff, 0xff) /* ReferencedIndirectlyINTEL */,
    R(32, 5607, S(7465, 12), S(18, 1), S(104, 1), S(0, 0), 0xff, 0xff) /* ClobberINTEL */,
    R(32, 5608, S(7477, 16), S(0, 0), S(104, 1), S(0, 0), 0xff, 0xff) /* SideEffectsINTEL */,
    R(32, 5624, S(7493, 26), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* VectorComputeVariableINTEL */,
    R(32, 5625, S(7519, 20), S(4, 1), S(59, 1), S(0, 0), 0xff, 0xff) /* FuncParamIOKindINTEL */,
    R(32, 5626, S(7539, 26), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* VectorComputeFunctionINTEL */,
    R(32, 5627, S(7565, 14), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* StackCallINTEL */,
    R(32, 5628, S(7579, 25), S(4, 1), S(59, 1), S(0, 0), 0xff, 0xff) /* GlobalVariableOffsetINTEL */,
    R(32, 5634, S(7627, 13), S(0, 1), S(0, 0), S(36, 1), 0x14, 0xff) /* CounterBuffer */,
    R(32, 5635, S(7658, 12), S(18, 1), S(0, 0), S(36, 1), 0x14, 0xff) /* UserSemantic */,
    R(32, 5636, S(7670, 14), S(18, 1), S(0, 0), S(37, 1), 0xff, 0xff) /* UserTypeGOOGLE */,
    R(32, 5822, S(7684, 25), S(19, 2), S(78, 1), S(0, 0), 0xff, 0xff) /* FunctionRoundingModeINTEL */,
    R(32, 5823, S(7709, 23), S(21, 2), S(78, 1), S(0, 0), 0xff, 0xff) /* FunctionDenormModeINTEL */,
    R(32, 5825, S(7745, 14), S(0, 0), S(105, 1), S(0, 0), 0xff, 0xff) /* RegisterALTERA */,
    R(32, 5826, S(7770, 12), S(18, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* MemoryALTERA */,
    R(32, 5827, S(7795, 14), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* NumbanksALTERA */,
    R(32, 5828, S(7823, 15), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* BankwidthALTERA */,
    R(32, 5829, S(7859, 22), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* MaxPrivateCopiesALTERA */,
    R(32, 5830, S(7896, 16), S(0, 0), S(105, 1), S(0, 0), 0xff, 0xff) /* SinglepumpALTERA */,
    R(32, 5831, S(7927, 16), S(0, 0), S(105, 1), S(0, 0), 0xff, 0xff) /* DoublepumpALTERA */,
    R(32, 5832, S(7961, 19), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* MaxReplicatesALTERA */,
    R(32, 5833, S(7999, 20), S(0, 0), S(105, 1), S(0, 0), 0xff, 0xff) /* SimpleDualPortALTERA */,
    R(32, 5834, S(8029, 11), S(23, 2), S(105, 1), S(0, 0), 0xff, 0xff) /* MergeALTERA */,
    R(32, 5835, S(8053, 14), S(25, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* BankBitsALTERA */,
    R(32, 5836, S(8086, 20), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* ForcePow2DepthALTERA */,
    R(32, 5883, S(8121, 16), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* StridesizeALTERA */,
    R(32, 5884, S(8150, 14), S(4, 1), S(105, 1), S(0, 0), 0xff, 0xff) /* WordsizeALTERA */,
    R(32, 5885, S(8181, 18), S(0, 0), S(105, 1), S(0, 0), 0xff, 0xff) /* TrueDualPortALTERA */,
    R(32, 5899, S(8217, 19), S(0, 0), S(106, 1), S(0, 0), 0xff, 0xff) /* BurstCoalesceALTERA */,
    R(32, 5900, S(8250, 15), S(4, 1), S(106, 1), S(0, 0), 0xff, 0xff) /* CacheSizeALTERA */,
    R(32, 5901, S(8292, 28), S(0, 0), S(106, 1), S(0, 0), 0xff, 0xff) /* DontStaticallyCoalesceALTERA */,
    R(32, 5902, S(8333, 14), S(4, 1), S(106, 1), S(0, 0), 0xff, 0xff) /* PrefetchALTERA */,
    R(32, 5905, S(8363, 17), S(0, 0), S(107, 1), S(0, 0), 0xff, 0xff) /* StallEnableALTERA */,
    R(32, 5907, S(8404, 25), S(0, 0), S(108, 1), S(0, 0), 0xff, 0xff) /* FuseLoopsInFunctionALTERA */,
    R(32, 5909, S(8447, 19), S(26, 2), S(109, 1), S(0, 0), 0xff, 0xff) /* MathOpDSPModeALTERA */,
    R(32, 5914, S(8466, 15), S(0, 1), S(10, 1), S(0, 0), 0xff, 0xff) /* AliasScopeINTEL */,
    R(32, 5915, S(8481, 12), S(0, 1), S(10, 1), S(0, 0), 0xff, 0xff) /* NoAliasINTEL */,
    R(32, 5917, S(8516, 24), S(4, 1), S(110, 1), S(0, 0), 0xff, 0xff) /* InitiationIntervalALTERA */,
    R(32, 5918, S(8559, 20), S(4, 1), S(110, 1), S(0, 0), 0xff, 0xff) /* MaxConcurrencyALTERA */,
    R(32, 5919, S(8598, 20), S(4, 1), S(110, 1), S(0, 0), 0xff, 0xff) /* PipelineEnableALTERA */,
    R(32, 5921, S(8637, 20), S(4, 1), S(111, 1), S(0, 0), 0xff, 0xff) /* BufferLocationALTERA */,
    R(32, 5944, S(8675, 19), S(4, 1), S(112, 1), S(0, 0), 0xff, 0xff) /* IOPipeStorageALTERA */,
    R(32, 6080, S(8694, 30), S(28, 2), S(78, 1), S(0, 0), 0xff, 0xff) /* FunctionFloatingPointModeINTEL */,
    R(32, 6085, S(8724, 24), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* SingleElementVectorINTEL */,
    R(32, 6087, S(8748, 34), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* VectorComputeCallableFunctionINTEL */,
    R(32, 6140, S(8782, 17), S(0, 0), S(59, 1), S(0, 0), 0xff, 0xff) /* MediaBlockIOINTEL */,
    R(32, 6151, S(8813, 15), S(0, 0), S(113, 1), S(0, 0), 0xff, 0xff) /* StallFreeALTERA */,
    R(32, 6170, S(8828, 25), S(30, 1), S(114, 1), S(0, 0), 0xff, 0xff) /* FPMaxErrorDecorationINTEL */,
    R(32, 6172, S(8877, 25), S(4, 1), S(115, 1), S(0, 0), 0xff, 0xff) /* LatencyControlLabelALTERA */,
    R(32, 6173, S(8931, 30), S(5, 3), S(115, 1), S(0, 0), 0xff, 0xff) /* LatencyControlConstraintALTERA */,
    R(32, 6175, S(8987, 27), S(0, 0), S(116, 1), S(0, 0), 0xff, 0xff) /* ConduitKernelArgumentALTERA */,
    R(32, 6176, S(9044, 31), S(0, 0), S(116, 1), S(0, 0), 0xff, 0xff) /* RegisterMapKernelArgumentALTERA */,
    R(32, 6177, S(9107, 33), S(4, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceAddressWidthALTERA */,
    R(32, 6178, S(9169, 30), S(4, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceDataWidthALTERA */,
    R(32, 6179, S(9226, 28), S(4, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceLatencyALTERA */,
    R(32, 6180, S(9287, 34), S(31, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceReadWriteModeALTERA */,
    R(32, 6181, S(9349, 29), S(4, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceMaxBurstALTERA */,
    R(32, 6182, S(9409, 32), S(4, 1), S(116, 1), S(0, 0), 0xff, 0xff) /* MMHostInterfaceWaitRequestALTERA */,
    R(32, 6183, S(9466, 26), S(0, 0), S(116, 1), S(0, 0), 0xff, 0xff) /* StableKernelArgumentALTERA */,
    R(32, 6188, S(9492, 15), S(32, 2), S(81, 1), S(0, 0), 0xff, 0xff) /* HostAccessINTEL */,
    R(32, 6190, S(9520, 14), S(34, 1), S(117, 1), S(0, 0), 0xff, 0xff) /* InitModeALTERA */,
    R(32, 6191, S(9561, 28), S(4, 1), S(117, 1), S(0, 0), 0xff, 0xff) /* ImplementInRegisterMapALTERA */,
    R(32, 6247, S(9589, 16), S(0, 1), S(118, 1), S(0, 0), 0xff, 0xff) /* ConditionalINTEL */,
    R(32, 6442, S(9605, 21), S(35, 2), S(119, 1), S(0, 0), 0xff, 0xff) /* CacheControlLoadINTEL */,
    R(32, 6443, S(9626, 22), S(37, 2), S(119, 1), S(0, 0), 0xff, 0xff) /* CacheControlStoreINTEL */,
    R(33, 0, S(9658, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Position */,
    R(33, 1, S(9666, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* PointSize */,
    R(33, 3, S(9675, 12), S(0, 0), S(120, 1), S(0, 0), 0x10, 0xff) /* ClipDistance */,
    R(33, 4, S(9687, 12), S(0, 0), S(121, 1), S(0, 0), 0x10, 0xff) /* CullDistance */,
    R(33, 5, S(9699, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* VertexId */,
    R(33, 6, S(9707, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* InstanceId */,
    R(33, 7, S(9717, 11), S(0, 0), S(122, 6), S(0, 0), 0x10, 0xff) /* PrimitiveId */,
    R(33, 8, S(9728, 12), S(0, 0), S(27, 2), S(0, 0), 0x10, 0xff) /* InvocationId */,
    R(33, 9, S(9740, 5), S(0, 0), S(128, 5), S(0, 0), 0x10, 0xff) /* Layer */,
    R(33, 10, S(9745, 13), S(0, 0), S(133, 5), S(0, 0), 0x10, 0xff) /* ViewportIndex */,
    R(33, 11, S(9758, 14), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessLevelOuter */,
    R(33, 12, S(9772, 14), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessLevelInner */,
    R(33, 13, S(9786, 9), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessCoord */,
    R(33, 14, S(9795, 13), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* PatchVertices */,
    R(33, 15, S(9808, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* FragCoord */,
    R(33, 16, S(9817, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* PointCoord */,
    R(33, 17, S(9827, 11), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* FrontFacing */,
    R(33, 18, S(9838, 8), S(0, 0), S(86, 1), S(0, 0), 0x10, 0xff) /* SampleId */,
    R(33, 19, S(9846, 14), S(0, 0), S(86, 1), S(0, 0), 0x10, 0xff) /* SamplePosition */,
    R(33, 20, S(9860, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SampleMask */,
    R(33, 22, S(9870, 9), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* FragDepth */,
    R(33, 23, S(9879, 16), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* HelperInvocation */,
    R(33, 24, S(9895, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* NumWorkgroups */,
    R(33, 25, S(9908, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* WorkgroupSize */,
    R(33, 26, S(9921, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* WorkgroupId */,
    R(33, 27, S(9932, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* LocalInvocationId */,
    R(33, 28, S(9949, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* GlobalInvocationId */,
    R(33, 29, S(9967, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* LocalInvocationIndex */,
    R(33, 30, S(9987, 7), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* WorkDim */,
    R(33, 31, S(9994, 10), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* GlobalSize */,
    R(33, 32, S(10004, 21), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* EnqueuedWorkgroupSize */,
    R(33, 33, S(10025, 12), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* GlobalOffset */,
    R(33, 34, S(10037, 14), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* GlobalLinearId */,
    R(33, 36, S(10051, 12), S(0, 0), S(138, 3), S(0, 0), 0x10, 0xff) /* SubgroupSize */,
    R(33, 37, S(10063, 15), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* SubgroupMaxSize */,
    R(33, 38, S(10078, 12), S(0, 0), S(141, 2), S(0, 0), 0x10, 0xff) /* NumSubgroups */,
    R(33, 39, S(10090, 20), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NumEnqueuedSubgroups */,
    R(33, 40, S(10110, 10), S(0, 0), S(141, 2), S(0, 0), 0x10, 0xff) /* SubgroupId */,
    R(33, 41, S(10120, 25), S(0, 0), S(138, 3), S(0, 0), 0x10, 0xff) /* SubgroupLocalInvocationId */,
    R(33, 42, S(10145, 11), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* VertexIndex */,
    R(33, 43, S(10156, 13), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* InstanceIndex */,
    R(33, 4160, S(10169, 9), S(0, 0), S(143, 1), S(0, 0), 0x10, 0xff) /* CoreIDARM */,
    R(33, 4161, S(10178, 12), S(0, 0), S(143, 1), S(0, 0), 0x10, 0xff) /* CoreCountARM */,
    R(33, 4162, S(10190, 12), S(0, 0), S(143, 1), S(0, 0), 0x10, 0xff) /* CoreMaxIDARM */,
    R(33, 4163, S(10202, 9), S(0, 0), S(143, 1), S(0, 0), 0x10, 0xff) /* WarpIDARM */,
    R(33, 4164, S(10211, 12), S(0, 0), S(143, 1), S(0, 0), 0x10, 0xff) /* WarpMaxIDARM */,
    R(33, 4416, S(10240, 14), S(0, 0), S(144, 2), S(38, 1), 0x13, 0xff) /* SubgroupEqMask */,
    R(33, 4417, S(10271, 14), S(0, 0), S(144, 2), S(38, 1), 0x13, 0xff) /* SubgroupGeMask */,
    R(33, 4418, S(10302, 14), S(0, 0), S(144, 2), S(38, 1), 0x13, 0xff) /* SubgroupGtMask */,
    R(33, 4419, S(10333, 14), S(0, 0), S(144, 2), S(38, 1), 0x13, 0xff) /* SubgroupLeMask */,
    R(33, 4420, S(10364, 14), S(0, 0), S(144, 2), S(38, 1), 0x13, 0xff) /* SubgroupLtMask */,
    R(33, 4424, S(10378, 10), S(0, 0), S(146, 1), S(39, 1), 0x13, 0xff) /* BaseVertex */,
    R(33, 4425, S(10388, 12), S(0, 0), S(146, 1), S(39, 1), 0x13, 0xff) /* BaseInstance */,
    R(33, 4426, S(10400, 9), S(0, 0), S(147, 3), S(40, 3), 0x13, 0xff) /* DrawIndex */,
    R(33, 4432, S(10409, 23), S(0, 0), S(16, 1), S(43, 1), 0xff, 0xff) /* PrimitiveShadingRateKHR */,
    R(33, 4438, S(10432, 11), S(0, 0), S(150, 1), S(44, 1), 0x13, 0xff) /* DeviceIndex */,
    R(33, 4440, S(10443, 9), S(0, 0), S(151, 1), S(45, 1), 0x13, 0xff) /* ViewIndex */,
    R(33, 4444, S(10452, 14), S(0, 0), S(16, 1), S(43, 1), 0xff, 0xff) /* ShadingRateKHR */,
    R(33, 4492, S(10466, 14), S(0, 0), S(46, 1), S(0, 0), 0xff, 0xff) /* TileOffsetQCOM */,
    R(33, 4493, S(10480, 17), S(0, 0), S(46, 1), S(0, 0), 0xff, 0xff) /* TileDimensionQCOM */,
    R(33, 4494, S(10497, 17), S(0, 0), S(46, 1), S(0, 0), 0xff, 0xff) /* TileApronSizeQCOM */,
    R(33, 4992, S(10514, 19), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordNoPerspAMD */,
    R(33, 4993, S(10533, 27), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordNoPerspCentroidAMD */,
    R(33, 4994, S(10560, 25), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordNoPerspSampleAMD */,
    R(33, 4995, S(10585, 18), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordSmoothAMD */,
    R(33, 4996, S(10603, 26), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordSmoothCentroidAMD */,
    R(33, 4997, S(10629, 24), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordSmoothSampleAMD */,
    R(33, 4998, S(10653, 21), S(0, 0), S(0, 0), S(28, 1), 0xff, 0xff) /* BaryCoordPullModelAMD */,
    R(33, 5014, S(10674, 17), S(0, 0), S(47, 1), S(8, 1), 0xff, 0xff) /* FragStencilRefEXT */,
    R(33, 5021, S(10691, 28), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* RemainingRecursionLevelsAMDX */,
    R(33, 5073, S(10719, 15), S(0, 0), S(48, 1), S(0, 0), 0xff, 0xff) /* ShaderIndexAMDX */,
    R(33, 5122, S(10734, 14), S(0, 0), S(93, 1), S(0, 0), 0xff, 0xff) /* SamplerHeapEXT */,
    R(33, 5123, S(10748, 15), S(0, 0), S(93, 1), S(0, 0), 0xff, 0xff) /* ResourceHeapEXT */,
    R(33, 5253, S(10763, 14), S(0, 0), S(152, 2), S(46, 2), 0xff, 0xff) /* ViewportMaskNV */,
    R(33, 5257, S(10777, 19), S(0, 0), S(98, 1), S(31, 1), 0xff, 0xff) /* SecondaryPositionNV */,
    R(33, 5258, S(10796, 23), S(0, 0), S(98, 1), S(31, 1), 0xff, 0xff) /* SecondaryViewportMaskNV */,
    R(33, 5261, S(10819, 17), S(0, 0), S(154, 2), S(48, 2), 0xff, 0xff) /* PositionPerViewNV */,
    R(33, 5262, S(10836, 21), S(0, 0), S(154, 2), S(48, 2), 0xff, 0xff) /* ViewportMaskPerViewNV */,
    R(33, 5264, S(10857, 15), S(0, 0), S(156, 1), S(50, 1), 0xff, 0xff) /* FullyCoveredEXT */,
    R(33, 5274, S(10872, 11), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* TaskCountNV */,
    R(33, 5275, S(10883, 16), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* PrimitiveCountNV */,
    R(33, 5276, S(10899, 18), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* PrimitiveIndicesNV */,
    R(33, 5277, S(10917, 21), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* ClipDistancePerViewNV */,
    R(33, 5278, S(10938, 21), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* CullDistancePerViewNV */,
    R(33, 5279, S(10959, 14), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* LayerPerViewNV */,
    R(33, 5280, S(10973, 15), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* MeshViewCountNV */,
    R(33, 5281, S(10988, 17), S(0, 0), S(20, 1), S(32, 1), 0xff, 0xff) /* MeshViewIndicesNV */,
    R(33, 5286, S(11016, 12), S(0, 0), S(99, 1), S(33, 2), 0xff, 0xff) /* BaryCoordKHR */,
    R(33, 5287, S(11046, 19), S(0, 0), S(99, 1), S(33, 2), 0xff, 0xff) /* BaryCoordNoPerspKHR */,
    R(33, 5292, S(11079, 11), S(0, 0), S(157, 1), S(51, 2), 0xff, 0xff) /* FragSizeEXT */,
    R(33, 5293, S(11111, 22), S(0, 0), S(157, 1), S(51, 2), 0xff, 0xff) /* FragInvocationCountEXT */,
    R(33, 5294, S(11133, 24), S(0, 0), S(23, 1), S(22, 1), 0xff, 0xff) /* PrimitivePointIndicesEXT */,
    R(33, 5295, S(11157, 23), S(0, 0), S(23, 1), S(22, 1), 0xff, 0xff) /* PrimitiveLineIndicesEXT */,
    R(33, 5296, S(11180, 27), S(0, 0), S(23, 1), S(22, 1), 0xff, 0xff) /* PrimitiveTriangleIndicesEXT */,
    R(33, 5299, S(11207, 16), S(0, 0), S(23, 1), S(22, 1), 0xff, 0xff) /* CullPrimitiveEXT */,
    R(33, 5319, S(11233, 11), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* LaunchIdKHR */,
    R(33, 5320, S(11256, 13), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* LaunchSizeKHR */,
    R(33, 5321, S(11285, 17), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* WorldRayOriginKHR */,
    R(33, 5322, S(11321, 20), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* WorldRayDirectionKHR */,
    R(33, 5323, S(11358, 18), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* ObjectRayOriginKHR */,
    R(33, 5324, S(11396, 21), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* ObjectRayDirectionKHR */,
    R(33, 5325, S(11426, 10), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* RayTminKHR */,
    R(33, 5326, S(11445, 10), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* RayTmaxKHR */,
    R(33, 5327, S(11476, 22), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* InstanceCustomIndexKHR */,
    R(33, 5330, S(11513, 16), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* ObjectToWorldKHR */,
    R(33, 5331, S(11544, 16), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* WorldToObjectKHR */,
    R(33, 5332, S(11560, 6), S(0, 0), S(158, 1), S(53, 1), 0xff, 0xff) /* HitTNV */,
    R(33, 5333, S(11575, 10), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* HitKindKHR */,
    R(33, 5334, S(11585, 16), S(0, 0), S(159, 1), S(54, 1), 0xff, 0xff) /* CurrentRayTimeNV */,
    R(33, 5335, S(11601, 29), S(0, 0), S(160, 1), S(0, 0), 0xff, 0xff) /* HitTriangleVertexPositionsKHR */,
    R(33, 5337, S(11630, 33), S(0, 0), S(161, 1), S(0, 0), 0xff, 0xff) /* HitMicroTriangleVertexPositionsNV */,
    R(33, 5344, S(11663, 36), S(0, 0), S(161, 1), S(0, 0), 0xff, 0xff) /* HitMicroTriangleVertexBarycentricsNV */,
    R(33, 5351, S(11717, 19), S(0, 0), S(21, 2), S(20, 2), 0xff, 0xff) /* IncomingRayFlagsKHR */,
    R(33, 5352, S(11736, 19), S(0, 0), S(162, 1), S(55, 1), 0xff, 0xff) /* RayGeometryIndexKHR */,
    R(33, 5359, S(11755, 13), S(0, 0), S(163, 1), S(56, 1), 0xff, 0xff) /* HitIsSphereNV */,
    R(33, 5360, S(11768, 10), S(0, 0), S(164, 1), S(56, 1), 0xff, 0xff) /* HitIsLSSNV */,
    R(33, 5361, S(11778, 19), S(0, 0), S(163, 1), S(56, 1), 0xff, 0xff) /* HitSpherePositionNV */,
    R(33, 5374, S(11797, 12), S(0, 0), S(165, 1), S(57, 1), 0xff, 0xff) /* WarpsPerSMNV */,
    R(33, 5375, S(11809, 9), S(0, 0), S(165, 1), S(57, 1), 0xff, 0xff) /* SMCountNV */,
    R(33, 5376, S(11818, 8), S(0, 0), S(165, 1), S(57, 1), 0xff, 0xff) /* WarpIDNV */,
    R(33, 5377, S(11826, 6), S(0, 0), S(165, 1), S(57, 1), 0xff, 0xff) /* SMIDNV */,
    R(33, 5396, S(11832, 17), S(0, 0), S(164, 1), S(56, 1), 0xff, 0xff) /* HitLSSPositionsNV */,
    R(33, 5405, S(11849, 33), S(0, 0), S(161, 1), S(0, 0), 0xff, 0xff) /* HitKindFrontFacingMicroTriangleNV */,
    R(33, 5406, S(11882, 32), S(0, 0), S(161, 1), S(0, 0), 0xff, 0xff) /* HitKindBackFacingMicroTriangleNV */,
    R(33, 5420, S(11914, 17), S(0, 0), S(163, 1), S(56, 1), 0xff, 0xff) /* HitSphereRadiusNV */,
    R(33, 5421, S(11931, 13), S(0, 0), S(164, 1), S(56, 1), 0xff, 0xff) /* HitLSSRadiiNV */,
    R(33, 5436, S(11944, 11), S(0, 0), S(166, 1), S(58, 1), 0xff, 0xff) /* ClusterIDNV */,
    R(33, 6021, S(11955, 11), S(0, 0), S(167, 1), S(59, 1), 0xff, 0xff) /* CullMaskKHR */,
    R(34, 0, S(11973, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* CrossDevice */,
    R(34, 1, S(11984, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Device */,
    R(34, 2, S(11990, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Workgroup */,
    R(34, 3, S(11999, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Subgroup */,
    R(34, 4, S(12007, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Invocation */,
    R(34, 5, S(12031, 11), S(0, 0), S(3, 1), S(0, 0), 0x15, 0xff) /* QueueFamily */,
    R(34, 6, S(12042, 13), S(0, 0), S(162, 1), S(0, 0), 0xff, 0xff) /* ShaderCallKHR */,
    R(35, 0, S(12060, 6), S(0, 0), S(168, 3), S(0, 0), 0x10, 0xff) /* Reduce */,
    R(35, 1, S(12066, 13), S(0, 0), S(168, 3), S(0, 0), 0x10, 0xff) /* InclusiveScan */,
    R(35, 2, S(12079, 13), S(0, 0), S(168, 3), S(0, 0), 0x10, 0xff) /* ExclusiveScan */,
    R(35, 3, S(12092, 15), S(0, 0), S(171, 1), S(0, 0), 0x13, 0xff) /* ClusteredReduce */,
    R(35, 6, S(12126, 20), S(0, 0), S(172, 1), S(0, 0), 0xff, 0xff) /* PartitionedReduceEXT */,
    R(35, 7, S(12172, 27), S(0, 0), S(172, 1), S(0, 0), 0xff, 0xff) /* PartitionedInclusiveScanEXT */,
    R(35, 8, S(12225, 27), S(0, 0), S(172, 1), S(0, 0), 0xff, 0xff) /* PartitionedExclusiveScanEXT */,
    R(36, 0, S(12266, 6), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* NoWait */,
    R(36, 1, S(12272, 10), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* WaitKernel */,
    R(36, 2, S(12282, 13), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* WaitWorkGroup */,
    R(37, 0, S(12313, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Matrix */,
    R(37, 1, S(12319, 6), S(0, 0), S(85, 1), S(0, 0), 0x10, 0xff) /* Shader */,
    R(37, 2, S(12325, 8), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Geometry */,
    R(37, 3, S(12333, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* Tessellation */,
    R(37, 4, S(12345, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Addresses */,
    R(37, 5, S(12354, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Linkage */,
    R(37, 6, S(12361, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Kernel */,
    R(37, 7, S(12367, 8), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Vector16 */,
    R(37, 8, S(12375, 13), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Float16Buffer */,
    R(37, 9, S(12388, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Float16 */,
    R(37, 10, S(12395, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Float64 */,
    R(37, 11, S(12402, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Int64 */,
    R(37, 12, S(12407, 12), S(0, 0), S(173, 1), S(0, 0), 0x10, 0xff) /* Int64Atomics */,
    R(37, 13, S(12419, 10), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* ImageBasic */,
    R(37, 14, S(12429, 14), S(0, 0), S(174, 1), S(0, 0), 0x10, 0xff) /* ImageReadWrite */,
    R(37, 15, S(12443, 11), S(0, 0), S(174, 1), S(0, 0), 0x10, 0xff) /* ImageMipmap */,
    R(37, 17, S(12454, 5), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* Pipes */,
    R(37, 18, S(12459, 6), S(0, 0), S(0, 0), S(60, 1), 0x10, 0xff) /* Groups */,
    R(37, 19, S(12465, 13), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* DeviceEnqueue */,
    R(37, 20, S(12478, 14), S(0, 0), S(11, 1), S(0, 0), 0x10, 0xff) /* LiteralSampler */,
    R(37, 21, S(12492, 13), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* AtomicStorage */,
    R(37, 22, S(12505, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Int16 */,
    R(37, 23, S(12510, 21), S(0, 0), S(18, 1), S(0, 0), 0x10, 0xff) /* TessellationPointSize */,
    R(37, 24, S(12531, 17), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* GeometryPointSize */,
    R(37, 25, S(12548, 19), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* ImageGatherExtended */,
    R(37, 27, S(12567, 23), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageImageMultisample */,
    R(37, 28, S(12590, 33), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* UniformBufferArrayDynamicIndexing */,
    R(37, 29, S(12623, 32), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SampledImageArrayDynamicIndexing */,
    R(37, 30, S(12655, 33), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageBufferArrayDynamicIndexing */,
    R(37, 31, S(12688, 32), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageImageArrayDynamicIndexing */,
    R(37, 32, S(12720, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* ClipDistance */,
    R(37, 33, S(12732, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* CullDistance */,
    R(37, 34, S(12744, 14), S(0, 0), S(175, 1), S(0, 0), 0x10, 0xff) /* ImageCubeArray */,
    R(37, 35, S(12758, 17), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SampleRateShading */,
    R(37, 36, S(12775, 9), S(0, 0), S(73, 1), S(0, 0), 0x10, 0xff) /* ImageRect */,
    R(37, 37, S(12784, 11), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SampledRect */,
    R(37, 38, S(12795, 14), S(0, 0), S(24, 1), S(0, 0), 0x10, 0xff) /* GenericPointer */,
    R(37, 39, S(12809, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Int8 */,
    R(37, 40, S(12813, 15), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* InputAttachment */,
    R(37, 41, S(12828, 15), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SparseResidency */,
    R(37, 42, S(12843, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* MinLod */,
    R(37, 43, S(12849, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Sampled1D */,
    R(37, 44, S(12858, 7), S(0, 0), S(72, 1), S(0, 0), 0x10, 0xff) /* Image1D */,
    R(37, 45, S(12865, 16), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* SampledCubeArray */,
    R(37, 46, S(12881, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SampledBuffer */,
    R(37, 47, S(12894, 11), S(0, 0), S(74, 1), S(0, 0), 0x10, 0xff) /* ImageBuffer */,
    R(37, 48, S(12905, 12), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* ImageMSArray */,
    R(37, 49, S(12917, 27), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageImageExtendedFormats */,
    R(37, 50, S(12944, 10), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* ImageQuery */,
    R(37, 51, S(12954, 17), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* DerivativeControl */,
    R(37, 52, S(12971, 21), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* InterpolationFunction */,
    R(37, 53, S(12992, 17), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* TransformFeedback */,
    R(37, 54, S(13009, 15), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* GeometryStreams */,
    R(37, 55, S(13024, 29), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageImageReadWithoutFormat */,
    R(37, 56, S(13053, 30), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* StorageImageWriteWithoutFormat */,
    R(37, 57, S(13083, 13), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* MultiViewport */,
    R(37, 58, S(13096, 16), S(0, 0), S(176, 1), S(0, 0), 0x11, 0xff) /* SubgroupDispatch */,
    R(37, 59, S(13112, 12), S(0, 0), S(11, 1), S(0, 0), 0x11, 0xff) /* NamedBarrier */,
    R(37, 60, S(13124, 11), S(0, 0), S(177, 1), S(0, 0), 0x11, 0xff) /* PipeStorage */,
    R(37, 61, S(13135, 15), S(0, 0), S(0, 0), S(0, 0), 0x13, 0xff) /* GroupNonUniform */,
    R(37, 62, S(13150, 19), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformVote */,
    R(37, 63, S(13169, 25), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformArithmetic */,
    R(37, 64, S(13194, 21), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformBallot */,
    R(37, 65, S(13215, 22), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformShuffle */,
    R(37, 66, S(13237, 30), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformShuffleRelative */,
    R(37, 67, S(13267, 24), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformClustered */,
    R(37, 68, S(13291, 19), S(0, 0), S(178, 1), S(0, 0), 0x13, 0xff) /* GroupNonUniformQuad */,
    R(37, 69, S(13310, 11), S(0, 0), S(0, 0), S(0, 0), 0x15, 0xff) /* ShaderLayer */,
    R(37, 70, S(13321, 19), S(0, 0), S(0, 0), S(0, 0), 0x15, 0xff) /* ShaderViewportIndex */,
    R(37, 71, S(13340, 17), S(0, 0), S(0, 0), S(0, 0), 0x16, 0xff) /* UniformDecoration */,
    R(37, 4165, S(13357, 15), S(0, 0), S(0, 0), S(61, 1), 0xff, 0xff) /* CoreBuiltinsARM */,
    R(37, 4166, S(13372, 27), S(0, 0), S(0, 0), S(62, 1), 0xff, 0xff) /* TileImageColorReadAccessEXT */,
    R(37, 4167, S(13399, 27), S(0, 0), S(0, 0), S(62, 1), 0xff, 0xff) /* TileImageDepthReadAccessEXT */,
    R(37, 4168, S(13426, 29), S(0, 0), S(0, 0), S(62, 1), 0xff, 0xff) /* TileImageStencilReadAccessEXT */,
    R(37, 4174, S(13455, 10), S(0, 0), S(0, 0), S(63, 1), 0xff, 0xff) /* TensorsARM */,
    R(37, 4175, S(13465, 36), S(0, 0), S(0, 0), S(63, 1), 0xff, 0xff) /* StorageTensorArrayDynamicIndexingARM */,
    R(37, 4176, S(13501, 39), S(0, 0), S(0, 0), S(63, 1), 0xff, 0xff) /* StorageTensorArrayNonUniformIndexingARM */,
    R(37, 4191, S(13540, 8), S(0, 0), S(0, 0), S(64, 1), 0xff, 0xff) /* GraphARM */,
    R(37, 4201, S(13548, 27), S(0, 0), S(0, 0), S(65, 1), 0xff, 0xff) /* CooperativeMatrixLayoutsARM */,
    R(37, 4212, S(13575, 9), S(0, 0), S(0, 0), S(66, 1), 0xff, 0xff) /* Float8EXT */,
    R(37, 4213, S(13584, 26), S(0, 0), S(179, 2), S(66, 1), 0xff, 0xff) /* Float8CooperativeMatrixEXT */,
    R(37, 4422, S(13610, 22), S(0, 0), S(0, 1), S(43, 1), 0xff, 0xff) /* FragmentShadingRateKHR */,
    R(37, 4423, S(13632, 17), S(0, 0), S(0, 0), S(38, 1), 0xff, 0xff) /* SubgroupBallotKHR */,
    R(37, 4427, S(13649, 14), S(0, 0), S(0, 1), S(39, 1), 0x13, 0xff) /* DrawParameters */,
    R(37, 4428, S(13663, 32), S(0, 0), S(0, 1), S(67, 1), 0xff, 0xff) /* WorkgroupMemoryExplicitLayoutKHR */,
    R(37, 4429, S(13695, 42), S(0, 0), S(181, 1), S(67, 1), 0xff, 0xff) /* WorkgroupMemoryExplicitLayout8BitAccessKHR */,
    R(37, 4430, S(13737, 43), S(0, 0), S(181, 1), S(67, 1), 0xff, 0xff) /* WorkgroupMemoryExplicitLayout16BitAccessKHR */,
    R(37, 4431, S(13780, 15), S(0, 0), S(0, 0), S(68, 1), 0xff, 0xff) /* SubgroupVoteKHR */,
    R(37, 4433, S(13822, 24), S(0, 0), S(0, 0), S(69, 1), 0x13, 0xff) /* StorageBuffer16BitAccess */,
    R(37, 4434, S(13862, 34), S(0, 0), S(182, 1), S(69, 1), 0x13, 0xff) /* UniformAndStorageBuffer16BitAccess */,
    R(37, 4435, S(13896, 21), S(0, 0), S(0, 0), S(69, 1), 0x13, 0xff) /* StoragePushConstant16 */,
    R(37, 4436, S(13917, 20), S(0, 0), S(0, 0), S(69, 1), 0x13, 0xff) /* StorageInputOutput16 */,
    R(37, 4437, S(13937, 11), S(0, 0), S(0, 0), S(44, 1), 0x13, 0xff) /* DeviceGroup */,
    R(37, 4439, S(13948, 9), S(0, 0), S(0, 1), S(45, 1), 0x13, 0xff) /* MultiView */,
    R(37, 4441, S(13957, 29), S(0, 0), S(0, 1), S(70, 1), 0x13, 0xff) /* VariablePointersStorageBuffer */,
    R(37, 4442, S(13986, 16), S(0, 0), S(183, 1), S(70, 1), 0x13, 0xff) /* VariablePointers */,
    R(37, 4445, S(14002, 16), S(0, 0), S(9, 1), S(71, 1), 0xff, 0xff) /* AtomicStorageOps */,
    R(37, 4447, S(14018, 27), S(0, 0), S(0, 0), S(5, 1), 0xff, 0xff) /* SampleMaskPostDepthCoverage */,
    R(37, 4448, S(14045, 23), S(0, 0), S(0, 0), S(72, 1), 0x15, 0xff) /* StorageBuffer8BitAccess */,
    R(37, 4449, S(14068, 33), S(0, 0), S(184, 1), S(72, 1), 0x15, 0xff) /* UniformAndStorageBuffer8BitAccess */,
    R(37, 4450, S(14101, 20), S(0, 0), S(0, 0), S(72, 1), 0x15, 0xff) /* StoragePushConstant8 */,
    R(37, 4464, S(14121, 14), S(0, 0), S(0, 0), S(6, 1), 0x14, 0xff) /* DenormPreserve */,
    R(37, 4465, S(14135, 17), S(0, 0), S(0, 0), S(6, 1), 0x14, 0xff) /* DenormFlushToZero */,
    R(37, 4466, S(14152, 24), S(0, 0), S(0, 0), S(6, 1), 0x14, 0xff) /* SignedZeroInfNanPreserve */,
    R(37, 4467, S(14176, 15), S(0, 0), S(0, 0), S(6, 1), 0x14, 0xff) /* RoundingModeRTE */,
    R(37, 4468, S(14191, 15), S(0, 0), S(0, 0), S(6, 1), 0x14, 0xff) /* RoundingModeRTZ */,
    R(37, 4471, S(14206, 22), S(0, 0), S(0, 1), S(73, 1), 0xff, 0xff) /* RayQueryProvisionalKHR */,
    R(37, 4472, S(14228, 11), S(0, 0), S(0, 1), S(73, 1), 0xff, 0xff) /* RayQueryKHR */,
    R(37, 4473, S(14239, 18), S(0, 0), S(0, 0), S(74, 1), 0xff, 0xff) /* UntypedPointersKHR */,
    R(37, 4478, S(14257, 31), S(0, 0), S(12, 2), S(75, 2), 0xff, 0xff) /* RayTraversalPrimitiveCullingKHR */,
    R(37, 4479, S(14288, 13), S(0, 0), S(0, 1), S(55, 1), 0xff, 0xff) /* RayTracingKHR */,
    R(37, 4484, S(14301, 25), S(0, 0), S(0, 0), S(26, 1), 0xff, 0xff) /* TextureSampleWeightedQCOM */,
    R(37, 4485, S(14326, 20), S(0, 0), S(0, 0), S(26, 1), 0xff, 0xff) /* TextureBoxFilterQCOM */,
    R(37, 4486, S(14346, 21), S(0, 0), S(0, 0), S(26, 1), 0xff, 0xff) /* TextureBlockMatchQCOM */,
    R(37, 4495, S(14367, 15), S(0, 0), S(0, 1), S(77, 1), 0xff, 0xff) /* TileShadingQCOM */,
    R(37, 4496, S(14382, 31), S(0, 0), S(185, 1), S(78, 1), 0xff, 0xff) /* CooperativeMatrixConversionQCOM */,
    R(37, 4498, S(14413, 22), S(0, 0), S(0, 0), S(27, 1), 0xff, 0xff) /* TextureBlockMatch2QCOM */,
    R(37, 5008, S(14435, 15), S(0, 0), S(0, 1), S(79, 1), 0xff, 0xff) /* Float16ImageAMD */,
    R(37, 5009, S(14450, 21), S(0, 0), S(0, 1), S(80, 1), 0xff, 0xff) /* ImageGatherBiasLodAMD */,
    R(37, 5010, S(14471, 15), S(0, 0), S(0, 1), S(81, 1), 0xff, 0xff) /* FragmentMaskAMD */,
    R(37, 5013, S(14486, 16), S(0, 0), S(0, 1), S(8, 1), 0xff, 0xff) /* StencilExportEXT */,
    R(37, 5015, S(14502, 20), S(0, 0), S(0, 1), S(82, 1), 0xff, 0xff) /* ImageReadWriteLodAMD */,
    R(37, 5016, S(14522, 13), S(0, 0), S(0, 1), S(83, 1), 0xff, 0xff) /* Int64ImageEXT */,
    R(37, 5055, S(14535, 14), S(0, 0), S(0, 0), S(84, 1), 0xff, 0xff) /* ShaderClockKHR */,
    R(37, 5067, S(14549, 17), S(0, 0), S(0, 1), S(85, 1), 0xff, 0xff) /* ShaderEnqueueAMDX */,
    R(37, 5087, S(14566, 14), S(0, 0), S(0, 0), S(86, 1), 0xff, 0xff) /* QuadControlKHR */,
    R(37, 5112, S(14580, 13), S(0, 0), S(0, 0), S(87, 1), 0xff, 0xff) /* Int4TypeINTEL */,
    R(37, 5114, S(14593, 26), S(0, 0), S(186, 2), S(87, 1), 0xff, 0xff) /* Int4CooperativeMatrixINTEL */,
    R(37, 5116, S(14619, 15), S(0, 0), S(0, 0), S(88, 1), 0xff, 0xff) /* BFloat16TypeKHR */,
    R(37, 5117, S(14634, 21), S(0, 0), S(188, 1), S(88, 1), 0xff, 0xff) /* BFloat16DotProductKHR */,
    R(37, 5118, S(14655, 28), S(0, 0), S(189, 2), S(88, 1), 0xff, 0xff) /* BFloat16CooperativeMatrixKHR */,
    R(37, 5120, S(14683, 8), S(0, 0), S(0, 0), S(89, 1), 0xff, 0xff) /* AbortKHR */,
    R(37, 5128, S(14691, 17), S(0, 0), S(191, 1), S(90, 1), 0xff, 0xff) /* DescriptorHeapEXT */,
    R(37, 5146, S(14708, 15), S(0, 0), S(0, 0), S(91, 1), 0xff, 0xff) /* ConstantDataKHR */,
    R(37, 5156, S(14723, 15), S(0, 0), S(0, 0), S(92, 1), 0xff, 0xff) /* PoisonFreezeKHR */,
    R(37, 5249, S(14738, 28), S(0, 0), S(86, 1), S(29, 1), 0xff, 0xff) /* SampleMaskOverrideCoverageNV */,
    R(37, 5251, S(14766, 27), S(0, 0), S(19, 1), S(30, 1), 0xff, 0xff) /* GeometryShaderPassthroughNV */,
    R(37, 5254, S(14819, 27), S(0, 0), S(192, 1), S(93, 2), 0xff, 0xff) /* ShaderViewportIndexLayerEXT */,
    R(37, 5255, S(14846, 20), S(0, 0), S(193, 1), S(95, 1), 0xff, 0xff) /* ShaderViewportMaskNV */,
    R(37, 5259, S(14866, 18), S(0, 0), S(97, 1), S(31, 1), 0xff, 0xff) /* ShaderStereoViewNV */,
    R(37, 5260, S(14884, 19), S(0, 0), S(151, 1), S(96, 1), 0xff, 0xff) /* PerViewAttributesNV */,
    R(37, 5265, S(14903, 23), S(0, 0), S(0, 1), S(50, 1), 0xff, 0xff) /* FragmentFullyCoveredEXT */,
    R(37, 5266, S(14926, 13), S(0, 0), S(0, 1), S(32, 1), 0xff, 0xff) /* MeshShadingNV */,
    R(37, 5282, S(14939, 16), S(0, 0), S(0, 0), S(97, 1), 0xff, 0xff) /* ImageFootprintNV */,
    R(37, 5283, S(14955, 14), S(0, 0), S(0, 1), S(22, 1), 0xff, 0xff) /* MeshShadingEXT */,
    R(37, 5284, S(14990, 22), S(0, 0), S(0, 0), S(33, 2), 0xff, 0xff) /* FragmentBarycentricKHR */,
    R(37, 5288, S(15041, 30), S(0, 0), S(0, 1), S(13, 2), 0xff, 0xff) /* ComputeDerivativeGroupQuadsKHR */,
    R(37, 5291, S(15084, 18), S(0, 0), S(0, 1), S(51, 2), 0xff, 0xff) /* FragmentDensityEXT */,
    R(37, 5297, S(15130, 29), S(0, 0), S(0, 0), S(98, 2), 0xff, 0xff) /* GroupNonUniformPartitionedEXT */,
    R(37, 5301, S(15178, 16), S(0, 0), S(0, 1), S(35, 1), 0x15, 0xff) /* ShaderNonUniform */,
    R(37, 5302, S(15219, 22), S(0, 0), S(0, 1), S(35, 1), 0x15, 0xff) /* RuntimeDescriptorArray */,
    R(37, 5303, S(15279, 35), S(0, 0), S(75, 1), S(35, 1), 0x15, 0xff) /* InputAttachmentArrayDynamicIndexing */,
    R(37, 5304, S(15355, 38), S(0, 0), S(74, 1), S(35, 1), 0x15, 0xff) /* UniformTexelBufferArrayDynamicIndexing */,
    R(37, 5305, S(15434, 38), S(0, 0), S(194, 1), S(35, 1), 0x15, 0xff) /* StorageTexelBufferArrayDynamicIndexing */,
    R(37, 5306, S(15511, 36), S(0, 0), S(100, 1), S(35, 1), 0x15, 0xff) /* UniformBufferArrayNonUniformIndexing */,
    R(37, 5307, S(15585, 35), S(0, 0), S(100, 1), S(35, 1), 0x15, 0xff) /* SampledImageArrayNonUniformIndexing */,
    R(37, 5308, S(15659, 36), S(0, 0), S(100, 1), S(35, 1), 0x15, 0xff) /* StorageBufferArrayNonUniformIndexing */,
    R(37, 5309, S(15733, 35), S(0, 0), S(100, 1), S(35, 1), 0x15, 0xff) /* StorageImageArrayNonUniformIndexing */,
    R(37, 5310, S(15809, 38), S(0, 0), S(195, 2), S(35, 1), 0x15, 0xff) /* InputAttachmentArrayNonUniformIndexing */,
    R(37, 5311, S(15891, 41), S(0, 0), S(197, 2), S(35, 1), 0x15, 0xff) /* UniformTexelBufferArrayNonUniformIndexing */,
    R(37, 5312, S(15976, 41), S(0, 0), S(199, 2), S(35, 1), 0x15, 0xff) /* StorageTexelBufferArrayNonUniformIndexing */,
    R(37, 5336, S(16017, 26), S(0, 0), S(0, 1), S(100, 1), 0xff, 0xff) /* RayTracingPositionFetchKHR */,
    R(37, 5340, S(16043, 12), S(0, 0), S(0, 1), S(53, 1), 0xff, 0xff) /* RayTracingNV */,
    R(37, 5341, S(16055, 22), S(0, 0), S(0, 1), S(54, 1), 0xff, 0xff) /* RayTracingMotionBlurNV */,
    R(37, 5345, S(16097, 17), S(0, 0), S(0, 0), S(0, 1), 0x15, 0xff) /* VulkanMemoryModel */,
    R(37, 5346, S(16145, 28), S(0, 0), S(0, 0), S(0, 1), 0x15, 0xff) /* VulkanMemoryModelDeviceScope */,
    R(37, 5347, S(16206, 30), S(0, 0), S(0, 1), S(2, 2), 0x15, 0xff) /* PhysicalStorageBufferAddresses */,
    R(37, 5350, S(16266, 31), S(0, 0), S(0, 1), S(13, 2), 0xff, 0xff) /* ComputeDerivativeGroupLinearKHR */,
    R(37, 5353, S(16297, 24), S(0, 0), S(0, 1), S(55, 1), 0xff, 0xff) /* RayTracingProvisionalKHR */,
    R(37, 5357, S(16321, 19), S(0, 0), S(0, 1), S(101, 1), 0xff, 0xff) /* CooperativeMatrixNV */,
    R(37, 5363, S(16340, 32), S(0, 0), S(0, 1), S(15, 1), 0xff, 0xff) /* FragmentShaderSampleInterlockEXT */,
    R(37, 5372, S(16372, 37), S(0, 0), S(0, 1), S(15, 1), 0xff, 0xff) /* FragmentShaderShadingRateInterlockEXT */,
    R(37, 5373, S(16409, 18), S(0, 0), S(0, 1), S(57, 1), 0xff, 0xff) /* ShaderSMBuiltinsNV */,
    R(37, 5378, S(16427, 31), S(0, 0), S(0, 1), S(15, 1), 0xff, 0xff) /* FragmentShaderPixelInterlockEXT */,
    R(37, 5379, S(16485, 24), S(0, 0), S(0, 1), S(102, 1), 0x16, 0xff) /* DemoteToHelperInvocation */,
    R(37, 5380, S(16509, 22), S(0, 0), S(0, 1), S(103, 1), 0xff, 0xff) /* DisplacementMicromapNV */,
    R(37, 5381, S(16531, 28), S(0, 0), S(0, 1), S(104, 1), 0xff, 0xff) /* RayTracingOpacityMicromapEXT */,
    R(37, 5383, S(16559, 25), S(0, 0), S(162, 1), S(105, 1), 0xff, 0xff) /* ShaderInvocationReorderNV */,
    R(37, 5388, S(16584, 26), S(0, 0), S(162, 1), S(106, 1), 0xff, 0xff) /* ShaderInvocationReorderEXT */,
    R(37, 5390, S(16610, 17), S(0, 0), S(0, 0), S(107, 1), 0xff, 0xff) /* BindlessTextureNV */,
    R(37, 5391, S(16627, 24), S(0, 0), S(0, 1), S(100, 1), 0xff, 0xff) /* RayQueryPositionFetchKHR */,
    R(37, 5394, S(16651, 19), S(0, 0), S(0, 0), S(108, 1), 0xff, 0xff) /* CooperativeVectorNV */,
    R(37, 5404, S(16670, 21), S(0, 0), S(0, 0), S(109, 1), 0xff, 0xff) /* AtomicFloat16VectorNV */,
    R(37, 5409, S(16691, 32), S(0, 0), S(162, 1), S(103, 1), 0xff, 0xff) /* RayTracingDisplacementMicromapNV */,
    R(37, 5414, S(16723, 17), S(0, 0), S(0, 0), S(110, 1), 0xff, 0xff) /* RawAccessChainsNV */,
    R(37, 5418, S(16740, 27), S(0, 0), S(0, 0), S(56, 1), 0xff, 0xff) /* RayTracingSpheresGeometryNV */,
    R(37, 5419, S(16767, 38), S(0, 0), S(0, 0), S(56, 1), 0xff, 0xff) /* RayTracingLinearSweptSpheresGeometryNV */,
    R(37, 5423, S(16805, 19), S(0, 0), S(0, 1), S(111, 1), 0xff, 0xff) /* PushConstantBanksNV */,
    R(37, 5425, S(16824, 13), S(0, 0), S(0, 0), S(112, 1), 0xff, 0xff) /* LongVectorEXT */,
    R(37, 5426, S(16837, 22), S(0, 0), S(0, 0), S(113, 1), 0xff, 0xff) /* Shader64BitIndexingEXT */,
    R(37, 5430, S(16859, 29), S(0, 0), S(0, 0), S(114, 1), 0xff, 0xff) /* CooperativeMatrixReductionsNV */,
    R(37, 5431, S(16888, 30), S(0, 0), S(0, 0), S(114, 1), 0xff, 0xff) /* CooperativeMatrixConversionsNV */,
    R(37, 5432, S(16918, 39), S(0, 0), S(0, 0), S(114, 1), 0xff, 0xff) /* CooperativeMatrixPerElementOperationsNV */,
    R(37, 5433, S(16957, 35), S(0, 0), S(0, 0), S(114, 1), 0xff, 0xff) /* CooperativeMatrixTensorAddressingNV */,
    R(37, 5434, S(16992, 29), S(0, 0), S(0, 0), S(114, 1), 0xff, 0xff) /* CooperativeMatrixBlockLoadsNV */,
    R(37, 5435, S(17021, 27), S(0, 0), S(0, 0), S(108, 1), 0xff, 0xff) /* CooperativeVectorTrainingNV */,
    R(37, 5437, S(17048, 40), S(0, 0), S(162, 1), S(58, 1), 0xff, 0xff) /* RayTracingClusterAccelerationStructureNV */,
    R(37, 5439, S(17088, 18), S(0, 0), S(0, 0), S(115, 1), 0xff, 0xff) /* TensorAddressingNV */,
    R(37, 5568, S(17106, 20), S(0, 0), S(0, 0), S(116, 1), 0xff, 0xff) /* SubgroupShuffleINTEL */,
    R(37, 5569, S(17126, 26), S(0, 0), S(0, 0), S(116, 1), 0xff, 0xff) /* SubgroupBufferBlockIOINTEL */,
    R(37, 5570, S(17152, 25), S(0, 0), S(0, 0), S(116, 1), 0xff, 0xff) /* SubgroupImageBlockIOINTEL */,
    R(37, 5579, S(17177, 30), S(0, 0), S(0, 0), S(117, 1), 0xff, 0xff) /* SubgroupImageMediaBlockIOINTEL */,
    R(37, 5582, S(17207, 20), S(0, 0), S(0, 0), S(118, 1), 0xff, 0xff) /* RoundToInfinityINTEL */,
    R(37, 5583, S(17227, 22), S(0, 0), S(0, 0), S(118, 1), 0xff, 0xff) /* FloatingPointModeINTEL */,
    R(37, 5584, S(17249, 22), S(0, 0), S(0, 0), S(119, 1), 0xff, 0xff) /* IntegerFunctions2INTEL */,
    R(37, 5603, S(17271, 21), S(0, 0), S(0, 0), S(23, 1), 0xff, 0xff) /* FunctionPointersINTEL */,
    R(37, 5604, S(17292, 23), S(0, 0), S(0, 0), S(23, 1), 0xff, 0xff) /* IndirectReferencesINTEL */,
    R(37, 5606, S(17315, 8), S(0, 0), S(0, 0), S(120, 1), 0xff, 0xff) /* AsmINTEL */,
    R(37, 5612, S(17323, 22), S(0, 0), S(0, 0), S(121, 1), 0xff, 0xff) /* AtomicFloat32MinMaxEXT */,
    R(37, 5613, S(17345, 22), S(0, 0), S(0, 0), S(121, 1), 0xff, 0xff) /* AtomicFloat64MinMaxEXT */,
    R(37, 5616, S(17367, 22), S(0, 0), S(0, 0), S(121, 1), 0xff, 0xff) /* AtomicFloat16MinMaxEXT */,
    R(37, 5617, S(17389, 18), S(0, 0), S(201, 1), S(122, 1), 0xff, 0xff) /* VectorComputeINTEL */,
    R(37, 5619, S(17407, 14), S(0, 0), S(0, 0), S(122, 1), 0xff, 0xff) /* VectorAnyINTEL */,
    R(37, 5629, S(17421, 15), S(0, 0), S(0, 0), S(123, 1), 0xff, 0xff) /* ExpectAssumeKHR */,
    R(37, 5696, S(17436, 32), S(0, 0), S(0, 0), S(124, 1), 0xff, 0xff) /* SubgroupAvcMotionEstimationINTEL */,
    R(37, 5697, S(17468, 37), S(0, 0), S(0, 0), S(124, 1), 0xff, 0xff) /* SubgroupAvcMotionEstimationIntraINTEL */,
    R(37, 5698, S(17505, 38), S(0, 0), S(0, 0), S(124, 1), 0xff, 0xff) /* SubgroupAvcMotionEstimationChromaINTEL */,
    R(37, 5817, S(17543, 24), S(0, 0), S(0, 0), S(125, 1), 0xff, 0xff) /* VariableLengthArrayINTEL */,
    R(37, 5821, S(17567, 25), S(0, 0), S(0, 0), S(118, 1), 0xff, 0xff) /* FunctionFloatControlINTEL */,
    R(37, 5824, S(17617, 26), S(0, 0), S(0, 0), S(126, 2), 0xff, 0xff) /* FPGAMemoryAttributesALTERA */,
    R(37, 5837, S(17643, 19), S(0, 0), S(11, 1), S(128, 1), 0xff, 0xff) /* FPFastMathModeINTEL */,
    R(37, 5844, S(17693, 32), S(0, 0), S(0, 0), S(129, 2), 0xff, 0xff) /* ArbitraryPrecisionIntegersALTERA */,
    R(37, 5845, S(17761, 37), S(0, 0), S(0, 0), S(131, 2), 0xff, 0xff) /* ArbitraryPrecisionFloatingPointALTERA */,
    R(37, 5886, S(17798, 29), S(0, 0), S(0, 0), S(133, 1), 0xff, 0xff) /* UnstructuredLoopControlsINTEL */,
    R(37, 5888, S(17848, 22), S(0, 0), S(0, 0), S(134, 2), 0xff, 0xff) /* FPGALoopControlsALTERA */,
    R(37, 5892, S(17870, 21), S(0, 0), S(0, 0), S(16, 1), 0xff, 0xff) /* KernelAttributesINTEL */,
    R(37, 5897, S(17891, 25), S(0, 0), S(0, 0), S(16, 1), 0xff, 0xff) /* FPGAKernelAttributesINTEL */,
    R(37, 5898, S(17939, 24), S(0, 0), S(0, 0), S(136, 2), 0xff, 0xff) /* FPGAMemoryAccessesALTERA */,
    R(37, 5904, S(17989, 27), S(0, 0), S(0, 0), S(138, 2), 0xff, 0xff) /* FPGAClusterAttributesALTERA */,
    R(37, 5906, S(18029, 14), S(0, 0), S(0, 0), S(140, 2), 0xff, 0xff) /* LoopFuseALTERA */,
    R(37, 5908, S(18062, 20), S(0, 0), S(0, 0), S(142, 2), 0xff, 0xff) /* FPGADSPControlALTERA */,
    R(37, 5910, S(18082, 25), S(0, 0), S(0, 0), S(1, 1), 0xff, 0xff) /* MemoryAccessAliasingINTEL */,
    R(37, 5916, S(18146, 40), S(0, 0), S(0, 0), S(144, 2), 0xff, 0xff) /* FPGAInvocationPipeliningAttributesALTERA */,
    R(37, 5920, S(18209, 24), S(0, 0), S(0, 0), S(146, 2), 0xff, 0xff) /* FPGABufferLocationALTERA */,
    R(37, 5922, S(18266, 34), S(0, 0), S(0, 0), S(148, 2), 0xff, 0xff) /* ArbitraryPrecisionFixedPointALTERA */,
    R(37, 5935, S(18322, 23), S(0, 0), S(0, 0), S(150, 2), 0xff, 0xff) /* USMStorageClassesALTERA */,
    R(37, 5939, S(18373, 29), S(0, 0), S(0, 0), S(152, 2), 0xff, 0xff) /* RuntimeAlignedAttributeALTERA */,
    R(37, 5943, S(18414, 13), S(0, 0), S(0, 0), S(154, 2), 0xff, 0xff) /* IOPipesALTERA */,
    R(37, 5945, S(18445, 19), S(0, 0), S(0, 0), S(156, 2), 0xff, 0xff) /* BlockingPipesALTERA */,
    R(37, 5948, S(18476, 13), S(0, 0), S(0, 0), S(158, 2), 0xff, 0xff) /* FPGARegALTERA */,
    R(37, 6016, S(18510, 18), S(0, 0), S(0, 0), S(160, 1), 0x16, 0xff) /* DotProductInputAll */,
    R(37, 6017, S(18552, 21), S(0, 0), S(202, 1), S(160, 1), 0x16, 0xff) /* DotProductInput4x8Bit */,
    R(37, 6018, S(18603, 27), S(0, 0), S(0, 0), S(160, 1), 0x16, 0xff) /* DotProductInput4x8BitPacked */,
    R(37, 6019, S(18643, 10), S(0, 0), S(0, 0), S(160, 1), 0x16, 0xff) /* DotProduct */,
    R(37, 6020, S(18653, 14), S(0, 0), S(0, 0), S(59, 1), 0xff, 0xff) /* RayCullMaskKHR */,
    R(37, 6022, S(18667, 20), S(0, 0), S(0, 0), S(161, 1), 0xff, 0xff) /* CooperativeMatrixKHR */,
    R(37, 6024, S(18687, 23), S(0, 0), S(0, 0), S(162, 1), 0xff, 0xff) /* ReplicatedCompositesEXT */,
    R(37, 6025, S(18710, 15), S(0, 0), S(0, 0), S(163, 1), 0xff, 0xff) /* BitInstructions */,
    R(37, 6026, S(18725, 24), S(0, 0), S(178, 1), S(164, 1), 0xff, 0xff) /* GroupNonUniformRotateKHR */,
    R(37, 6029, S(18749, 14), S(0, 0), S(0, 0), S(165, 1), 0xff, 0xff) /* FloatControls2 */,
    R(37, 6030, S(18763, 6), S(0, 0), S(0, 0), S(166, 1), 0xff, 0xff) /* FMAKHR */,
    R(37, 6033, S(18769, 19), S(0, 0), S(0, 0), S(167, 1), 0xff, 0xff) /* AtomicFloat32AddEXT */,
    R(37, 6034, S(18788, 19), S(0, 0), S(0, 0), S(167, 1), 0xff, 0xff) /* AtomicFloat64AddEXT */,
    R(37, 6089, S(18807, 19), S(0, 0), S(0, 0), S(168, 1), 0xff, 0xff) /* LongCompositesINTEL */,
    R(37, 6094, S(18838, 10), S(0, 0), S(0, 0), S(169, 2), 0xff, 0xff) /* OptNoneEXT */,
    R(37, 6095, S(18848, 19), S(0, 0), S(0, 0), S(171, 1), 0xff, 0xff) /* AtomicFloat16AddEXT */,
    R(37, 6114, S(18867, 20), S(0, 0), S(0, 0), S(172, 1), 0xff, 0xff) /* DebugInfoModuleINTEL */,
    R(37, 6115, S(18887, 23), S(0, 0), S(0, 0), S(173, 1), 0xff, 0xff) /* BFloat16ConversionINTEL */,
    R(37, 6141, S(18910, 17), S(0, 0), S(0, 0), S(174, 1), 0xff, 0xff) /* SplitBarrierINTEL */,
    R(37, 6144, S(18927, 18), S(0, 0), S(0, 0), S(175, 1), 0xff, 0xff) /* ArithmeticFenceEXT */,
    R(37, 6150, S(18973, 29), S(0, 0), S(107, 1), S(138, 2), 0xff, 0xff) /* FPGAClusterAttributesV2ALTERA */,
    R(37, 6161, S(19002, 27), S(0, 0), S(62, 1), S(16, 1), 0xff, 0xff) /* FPGAKernelAttributesv2INTEL */,
    R(37, 6162, S(19046, 18), S(0, 0), S(0, 0), S(176, 2), 0xff, 0xff) /* TaskSequenceALTERA */,
    R(37, 6169, S(19064, 15), S(0, 0), S(0, 0), S(178, 1), 0xff, 0xff) /* FPMaxErrorINTEL */,
    R(37, 6171, S(19102, 24), S(0, 0), S(0, 0), S(179, 2), 0xff, 0xff) /* FPGALatencyControlALTERA */,
    R(37, 6174, S(19153, 28), S(0, 0), S(0, 0), S(181, 2), 0xff, 0xff) /* FPGAArgumentInterfacesALTERA */,
    R(37, 6187, S(19181, 29), S(0, 0), S(0, 0), S(183, 1), 0xff, 0xff) /* GlobalVariableHostAccessINTEL */,
    R(37, 6189, S(19244, 35), S(0, 0), S(0, 0), S(184, 2), 0xff, 0xff) /* GlobalVariableFPGADecorationsALTERA */,
    R(37, 6220, S(19279, 27), S(0, 0), S(0, 0), S(186, 1), 0xff, 0xff) /* SubgroupBufferPrefetchINTEL */,
    R(37, 6228, S(19306, 22), S(0, 0), S(0, 0), S(187, 1), 0xff, 0xff) /* Subgroup2DBlockIOINTEL */,
    R(37, 6229, S(19328, 29), S(0, 0), S(203, 1), S(187, 1), 0xff, 0xff) /* Subgroup2DBlockTransformINTEL */,
    R(37, 6230, S(19357, 29), S(0, 0), S(203, 1), S(187, 1), 0xff, 0xff) /* Subgroup2DBlockTransposeINTEL */,
    R(37, 6236, S(19386, 37), S(0, 0), S(0, 0), S(188, 1), 0xff, 0xff) /* SubgroupMatrixMultiplyAccumulateINTEL */,
    R(37, 6241, S(19423, 27), S(0, 0), S(0, 0), S(189, 1), 0xff, 0xff) /* TernaryBitwiseFunctionINTEL */,
    R(37, 6243, S(19450, 31), S(0, 0), S(204, 2), S(125, 1), 0xff, 0xff) /* UntypedVariableLengthArrayINTEL */,
    R(37, 6245, S(19481, 20), S(0, 0), S(0, 0), S(190, 1), 0xff, 0xff) /* SpecConditionalINTEL */,
    R(37, 6246, S(19501, 21), S(0, 0), S(118, 1), S(190, 1), 0xff, 0xff) /* FunctionVariantsINTEL */,
    R(37, 6400, S(19522, 25), S(0, 0), S(0, 0), S(191, 1), 0xff, 0xff) /* GroupUniformArithmeticKHR */,
    R(37, 6425, S(19547, 26), S(0, 0), S(0, 0), S(192, 1), 0xff, 0xff) /* TensorFloat32RoundingINTEL */,
    R(37, 6427, S(19573, 24), S(0, 0), S(0, 0), S(193, 1), 0xff, 0xff) /* MaskedGatherScatterINTEL */,
    R(37, 6441, S(19597, 18), S(0, 0), S(0, 0), S(194, 1), 0xff, 0xff) /* CacheControlsINTEL */,
    R(37, 6460, S(19615, 19), S(0, 0), S(0, 0), S(195, 1), 0xff, 0xff) /* RegisterLimitsINTEL */,
    R(37, 6528, S(19634, 19), S(0, 0), S(0, 0), S(196, 1), 0xff, 0xff) /* BindlessImagesINTEL */,
    R(37, 6912, S(19653, 32), S(0, 0), S(206, 1), S(197, 1), 0xff, 0xff) /* DotProductFloat16AccFloat32VALVE */,
    R(37, 6913, S(19685, 32), S(0, 0), S(206, 1), S(197, 1), 0xff, 0xff) /* DotProductFloat16AccFloat16VALVE */,
    R(37, 6914, S(19717, 26), S(0, 0), S(188, 1), S(197, 1), 0xff, 0xff) /* DotProductBFloat16AccVALVE */,
    R(37, 6915, S(19743, 31), S(0, 0), S(92, 1), S(197, 1), 0xff, 0xff) /* DotProductFloat8AccFloat32VALVE */,
    R(38, 0, S(19784, 32), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCandidateIntersectionKHR */,
    R(38, 1, S(19816, 32), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCommittedIntersectionKHR */,
    R(39, 0, S(19868, 36), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCommittedIntersectionNoneKHR */,
    R(39, 1, S(19904, 40), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCommittedIntersectionTriangleKHR */,
    R(39, 2, S(19944, 41), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCommittedIntersectionGeneratedKHR */,
    R(40, 0, S(20018, 40), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCandidateIntersectionTriangleKHR */,
    R(40, 1, S(20058, 36), S(0, 0), S(207, 1), S(0, 0), 0xff, 0xff) /* RayQueryCandidateIntersectionAABBKHR */,
    R(41, 0, S(20154, 24), S(0, 0), S(0, 0), S(160, 1), 0x16, 0xff) /* PackedVectorFormat4x8Bit */,
    R(42, 0, S(20196, 7), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* NoneKHR */,
    R(42, 1, S(20203, 26), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixASignedComponentsKHR */,
    R(42, 2, S(20229, 26), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBSignedComponentsKHR */,
    R(42, 4, S(20255, 26), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixCSignedComponentsKHR */,
    R(42, 8, S(20281, 31), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixResultSignedComponentsKHR */,
    R(42, 16, S(20312, 25), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SaturatingAccumulationKHR */,
    R(43, 0, S(20362, 11), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* RowMajorKHR */,
    R(43, 1, S(20373, 14), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* ColumnMajorKHR */,
    R(43, 4202, S(20387, 24), S(0, 0), S(208, 1), S(0, 0), 0xff, 0xff) /* RowBlockedInterleavedARM */,
    R(43, 4203, S(20411, 27), S(0, 0), S(208, 1), S(0, 0), 0xff, 0xff) /* ColumnBlockedInterleavedARM */,
    R(44, 0, S(20461, 10), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAKHR */,
    R(44, 1, S(20471, 10), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBKHR */,
    R(44, 2, S(20481, 20), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAccumulatorKHR */,
    R(45, 1, S(20521, 3), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Row */,
    R(45, 2, S(20524, 6), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Column */,
    R(45, 4, S(20530, 3), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* 2x2 */,
    R(46, 0, S(20556, 9), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Undefined */,
    R(46, 1, S(20565, 8), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Constant */,
    R(46, 2, S(20573, 11), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* ClampToEdge */,
    R(46, 3, S(20584, 6), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Repeat */,
    R(46, 4, S(20590, 14), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* RepeatMirrored */,
    R(47, 0, S(20619, 4), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* None */,
    R(47, 1, S(20623, 10), S(0, 1), S(209, 1), S(0, 0), 0xff, 0xff) /* TensorView */,
    R(47, 2, S(20633, 10), S(0, 1), S(210, 1), S(0, 0), 0xff, 0xff) /* DecodeFunc */,
    R(48, 0, S(20693, 27), S(0, 0), S(117, 1), S(0, 0), 0xff, 0xff) /* InitOnDeviceReprogramALTERA */,
    R(48, 1, S(20742, 23), S(0, 0), S(117, 1), S(0, 0), 0xff, 0xff) /* InitOnDeviceResetALTERA */,
    R(49, 0, S(20792, 13), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* UncachedINTEL */,
    R(49, 1, S(20805, 11), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* CachedINTEL */,
    R(49, 2, S(20816, 14), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* StreamingINTEL */,
    R(49, 3, S(20830, 24), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* InvalidateAfterReadINTEL */,
    R(49, 4, S(20854, 16), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* ConstCachedINTEL */,
    R(50, 0, S(20886, 13), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* UncachedINTEL */,
    R(50, 1, S(20899, 17), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* WriteThroughINTEL */,
    R(50, 2, S(20916, 14), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* WriteBackINTEL */,
    R(50, 3, S(20930, 14), S(0, 0), S(119, 1), S(0, 0), 0xff, 0xff) /* StreamingINTEL */,
    R(51, 0, S(20961, 9), S(0, 0), S(64, 1), S(0, 0), 0xff, 0xff) /* AutoINTEL */,
    R(52, 0, S(20999, 4), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* None */,
    R(52, 1, S(21003, 28), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixASignedComponentsINTEL */,
    R(52, 2, S(21031, 28), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBSignedComponentsINTEL */,
    R(52, 4, S(21059, 20), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixCBFloat16INTEL */,
    R(52, 8, S(21079, 25), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixResultBFloat16INTEL */,
    R(52, 16, S(21104, 22), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAPackedInt8INTEL */,
    R(52, 32, S(21126, 22), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBPackedInt8INTEL */,
    R(52, 64, S(21148, 22), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAPackedInt4INTEL */,
    R(52, 128, S(21170, 22), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBPackedInt4INTEL */,
    R(52, 256, S(21192, 16), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixATF32INTEL */,
    R(52, 512, S(21208, 16), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBTF32INTEL */,
    R(52, 1024, S(21224, 25), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAPackedFloat16INTEL */,
    R(52, 2048, S(21249, 25), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBPackedFloat16INTEL */,
    R(52, 4096, S(21274, 26), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixAPackedBFloat16INTEL */,
    R(52, 8192, S(21300, 26), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* MatrixBPackedBFloat16INTEL */,
    R(53, 0, S(21358, 11), S(0, 0), S(188, 1), S(0, 0), 0xff, 0xff) /* BFloat16KHR */,
    R(53, 4214, S(21369, 13), S(0, 0), S(92, 1), S(0, 0), 0xff, 0xff) /* Float8E4M3EXT */,
    R(53, 4215, S(21382, 13), S(0, 0), S(92, 1), S(0, 0), 0xff, 0xff) /* Float8E5M2EXT */,
    R(54, 0, S(21405, 10), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* RowMajorNV */,
    R(54, 1, S(21415, 13), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* ColumnMajorNV */,
    R(54, 2, S(21428, 20), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* InferencingOptimalNV */,
    R(54, 3, S(21448, 17), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* TrainingOptimalNV */,
    R(55, 0, S(21494, 9), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Float16NV */,
    R(55, 1, S(21503, 9), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Float32NV */,
    R(55, 2, S(21512, 9), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* Float64NV */,
    R(55, 3, S(21521, 12), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SignedInt8NV */,
    R(55, 4, S(21533, 13), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SignedInt16NV */,
    R(55, 5, S(21546, 13), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SignedInt32NV */,
    R(55, 6, S(21559, 13), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SignedInt64NV */,
    R(55, 7, S(21572, 14), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* UnsignedInt8NV */,
    R(55, 8, S(21586, 15), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* UnsignedInt16NV */,
    R(55, 9, S(21601, 15), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* UnsignedInt32NV */,
    R(55, 10, S(21616, 15), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* UnsignedInt64NV */,
    R(55, 1000491000, S(21631, 18), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* SignedInt8PackedNV */,
    R(55, 1000491001, S(21649, 20), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* UnsignedInt8PackedNV */,
    R(55, 1000491002, S(21669, 11), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* FloatE4M3NV */,
    R(55, 1000491003, S(21680, 11), S(0, 0), S(0, 0), S(0, 0), 0xff, 0xff) /* FloatE5M2NV */,
    R(70, 0, S(21930, 7), S(0, 0), S(211, 1), S(0, 0), 0xff, 0xff) /* NoneARM */,
    R(70, 1, S(21937, 14), S(0, 0), S(211, 1), S(0, 0), 0xff, 0xff) /* NontemporalARM */,
    R(70, 2, S(21951, 19), S(0, 1), S(211, 1), S(0, 0), 0xff, 0xff) /* OutOfBoundsValueARM */,
    R(70, 4, S(21970, 23), S(0, 1), S(211, 1), S(0, 0), 0xff, 0xff) /* MakeElementAvailableARM */,
    R(70, 8, S(21993, 21), S(0, 1), S(211, 1), S(0, 0), 0xff, 0xff) /* MakeElementVisibleARM */,
    R(70, 16, S(22014, 20), S(0, 0), S(211, 1), S(0, 0), 0xff, 0xff) /* NonPrivateElementARM */,
    R(71, 0, S(22048, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(71, 1, S(22052, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsProtected */,
    R(71, 2, S(22067, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsPrivate */,
    R(71, 3, S(22080, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsPublic */,
    R(71, 4, S(22092, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsLocal */,
    R(71, 8, S(22103, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsDefinition */,
    R(71, 16, S(22119, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagFwdDecl */,
    R(71, 32, S(22130, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagArtificial */,
    R(71, 64, S(22144, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagExplicit */,
    R(71, 128, S(22156, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagPrototyped */,
    R(71, 256, S(22170, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagObjectPointer */,
    R(71, 512, S(22187, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagStaticMember */,
    R(71, 1024, S(22203, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIndirectVariable */,
    R(71, 2048, S(22223, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagLValueReference */,
    R(71, 4096, S(22242, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagRValueReference */,
    R(71, 8192, S(22261, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsOptimized */,
    R(72, 0, S(22290, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unspecified */,
    R(72, 1, S(22301, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Address */,
    R(72, 2, S(22308, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Boolean */,
    R(72, 4, S(22315, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Float */,
    R(72, 5, S(22320, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Signed */,
    R(72, 6, S(22326, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SignedChar */,
    R(72, 7, S(22336, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unsigned */,
    R(72, 8, S(22344, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedChar */,
    R(73, 0, S(22386, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Class */,
    R(73, 1, S(22391, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Structure */,
    R(73, 2, S(22400, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Union */,
    R(74, 0, S(22423, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ConstType */,
    R(74, 1, S(22432, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* VolatileType */,
    R(74, 2, S(22444, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RestrictType */,
    R(75, 0, S(22474, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Deref */,
    R(75, 1, S(22479, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Plus */,
    R(75, 2, S(22483, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Minus */,
    R(75, 3, S(22488, 10), S(4, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PlusUconst */,
    R(75, 4, S(22498, 8), S(26, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* BitPiece */,
    R(75, 5, S(22506, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Swap */,
    R(75, 6, S(22510, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Xderef */,
    R(75, 7, S(22516, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* StackValue */,
    R(75, 8, S(22526, 6), S(4, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Constu */,
    R(76, 0, S(22546, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* None */,
    R(76, 1, S(22550, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsProtected */,
    R(76, 2, S(22565, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsPrivate */,
    R(76, 3, S(22578, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsPublic */,
    R(76, 4, S(22590, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsLocal */,
    R(76, 8, S(22601, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsDefinition */,
    R(76, 16, S(22617, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagFwdDecl */,
    R(76, 32, S(22628, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagArtificial */,
    R(76, 64, S(22642, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagExplicit */,
    R(76, 128, S(22654, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagPrototyped */,
    R(76, 256, S(22668, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagObjectPointer */,
    R(76, 512, S(22685, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagStaticMember */,
    R(76, 1024, S(22701, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIndirectVariable */,
    R(76, 2048, S(22721, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagLValueReference */,
    R(76, 4096, S(22740, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagRValueReference */,
    R(76, 8192, S(22759, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsOptimized */,
    R(76, 16384, S(22774, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagIsEnumClass */,
    R(76, 32768, S(22789, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagTypePassByValue */,
    R(76, 65536, S(22808, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* FlagTypePassByReference */,
    R(77, 0, S(22845, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unspecified */,
    R(77, 1, S(22856, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Address */,
    R(77, 2, S(22863, 7), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Boolean */,
    R(77, 3, S(22870, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Float */,
    R(77, 4, S(22875, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Signed */,
    R(77, 5, S(22881, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SignedChar */,
    R(77, 6, S(22891, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Unsigned */,
    R(77, 7, S(22899, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* UnsignedChar */,
    R(78, 0, S(22941, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Class */,
    R(78, 1, S(22946, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Structure */,
    R(78, 2, S(22955, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Union */,
    R(79, 0, S(22978, 9), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ConstType */,
    R(79, 1, S(22987, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* VolatileType */,
    R(79, 2, S(22999, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* RestrictType */,
    R(79, 3, S(23011, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* AtomicType */,
    R(80, 0, S(23039, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Deref */,
    R(80, 1, S(23044, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Plus */,
    R(80, 2, S(23048, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Minus */,
    R(80, 3, S(23053, 10), S(4, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PlusUconst */,
    R(80, 4, S(23063, 8), S(26, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* BitPiece */,
    R(80, 5, S(23071, 4), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Swap */,
    R(80, 6, S(23075, 6), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* Xderef */,
    R(80, 7, S(23081, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* StackValue */,
    R(80, 8, S(23091, 6), S(4, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Constu */,
    R(80, 9, S(23097, 8), S(26, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Fragment */,
    R(81, 0, S(23119, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ImportedModule */,
    R(81, 1, S(23133, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* ImportedDeclaration */,
    R(82, 1, S(23171, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Round */,
    R(82, 2, S(23176, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* RoundEven */,
    R(82, 3, S(23185, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Trunc */,
    R(82, 4, S(23190, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FAbs */,
    R(82, 5, S(23194, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* SAbs */,
    R(82, 6, S(23198, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FSign */,
    R(82, 7, S(23203, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* SSign */,
    R(82, 8, S(23208, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Floor */,
    R(82, 9, S(23213, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Ceil */,
    R(82, 10, S(23217, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Fract */,
    R(82, 11, S(23222, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Radians */,
    R(82, 12, S(23229, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Degrees */,
    R(82, 13, S(23236, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Sin */,
    R(82, 14, S(23239, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Cos */,
    R(82, 15, S(23242, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Tan */,
    R(82, 16, S(23245, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Asin */,
    R(82, 17, S(23249, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Acos */,
    R(82, 18, S(23253, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Atan */,
    R(82, 19, S(23257, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Sinh */,
    R(82, 20, S(23261, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Cosh */,
    R(82, 21, S(23265, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Tanh */,
    R(82, 22, S(23269, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Asinh */,
    R(82, 23, S(23274, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Acosh */,
    R(82, 24, S(23279, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Atanh */,
    R(82, 25, S(23284, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Atan2 */,
    R(82, 26, S(23289, 3), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Pow */,
    R(82, 27, S(23292, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Exp */,
    R(82, 28, S(23295, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Log */,
    R(82, 29, S(23298, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Exp2 */,
    R(82, 30, S(23302, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Log2 */,
    R(82, 31, S(23306, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Sqrt */,
    R(82, 32, S(23310, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* InverseSqrt */,
    R(82, 33, S(23321, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Determinant */,
    R(82, 34, S(23332, 13), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* MatrixInverse */,
    R(82, 35, S(23345, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Modf */,
    R(82, 36, S(23349, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ModfStruct */,
    R(82, 37, S(23359, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* FMin */,
    R(82, 38, S(23363, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* UMin */,
    R(82, 39, S(23367, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* SMin */,
    R(82, 40, S(23371, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* FMax */,
    R(82, 41, S(23375, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* UMax */,
    R(82, 42, S(23379, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* SMax */,
    R(82, 43, S(23383, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* FClamp */,
    R(82, 44, S(23389, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* UClamp */,
    R(82, 45, S(23395, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* SClamp */,
    R(82, 46, S(23401, 4), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* FMix */,
    R(82, 47, S(23405, 4), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* IMix */,
    R(82, 48, S(23409, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Step */,
    R(82, 49, S(23413, 10), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* SmoothStep */,
    R(82, 50, S(23423, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* Fma */,
    R(82, 51, S(23426, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Frexp */,
    R(82, 52, S(23431, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FrexpStruct */,
    R(82, 53, S(23442, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Ldexp */,
    R(82, 54, S(23447, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PackSnorm4x8 */,
    R(82, 55, S(23459, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PackUnorm4x8 */,
    R(82, 56, S(23471, 13), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PackSnorm2x16 */,
    R(82, 57, S(23484, 13), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PackUnorm2x16 */,
    R(82, 58, S(23497, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* PackHalf2x16 */,
    R(82, 59, S(23509, 14), S(0, 1), S(212, 1), S(0, 0), 0x10, 0xff) /* PackDouble2x32 */,
    R(82, 60, S(23523, 15), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* UnpackSnorm2x16 */,
    R(82, 61, S(23538, 15), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* UnpackUnorm2x16 */,
    R(82, 62, S(23553, 14), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* UnpackHalf2x16 */,
    R(82, 63, S(23567, 14), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* UnpackSnorm4x8 */,
    R(82, 64, S(23581, 14), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* UnpackUnorm4x8 */,
    R(82, 65, S(23595, 16), S(0, 1), S(212, 1), S(0, 0), 0x10, 0xff) /* UnpackDouble2x32 */,
    R(82, 66, S(23611, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Length */,
    R(82, 67, S(23617, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Distance */,
    R(82, 68, S(23625, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Cross */,
    R(82, 69, S(23630, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* Normalize */,
    R(82, 70, S(23639, 11), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* FaceForward */,
    R(82, 71, S(23650, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* Reflect */,
    R(82, 72, S(23657, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* Refract */,
    R(82, 73, S(23664, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FindILsb */,
    R(82, 74, S(23672, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FindSMsb */,
    R(82, 75, S(23680, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FindUMsb */,
    R(82, 76, S(23688, 21), S(0, 1), S(213, 1), S(0, 0), 0x10, 0xff) /* InterpolateAtCentroid */,
    R(82, 77, S(23709, 19), S(1, 2), S(213, 1), S(0, 0), 0x10, 0xff) /* InterpolateAtSample */,
    R(82, 78, S(23728, 19), S(1, 2), S(213, 1), S(0, 0), 0x10, 0xff) /* InterpolateAtOffset */,
    R(82, 79, S(23747, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* NMin */,
    R(82, 80, S(23751, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* NMax */,
    R(82, 81, S(23755, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* NClamp */,
    R(83, 0, S(23773, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* acos */,
    R(83, 1, S(23777, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* acosh */,
    R(83, 2, S(23782, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* acospi */,
    R(83, 3, S(23788, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* asin */,
    R(83, 4, S(23792, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* asinh */,
    R(83, 5, S(23797, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* asinpi */,
    R(83, 6, S(23803, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* atan */,
    R(83, 7, S(23807, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* atan2 */,
    R(83, 8, S(23812, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* atanh */,
    R(83, 9, S(23817, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* atanpi */,
    R(83, 10, S(23823, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* atan2pi */,
    R(83, 11, S(23830, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* cbrt */,
    R(83, 12, S(23834, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ceil */,
    R(83, 13, S(23838, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* copysign */,
    R(83, 14, S(23846, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* cos */,
    R(83, 15, S(23849, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* cosh */,
    R(83, 16, S(23853, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* cospi */,
    R(83, 17, S(23858, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* erfc */,
    R(83, 18, S(23862, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* erf */,
    R(83, 19, S(23865, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* exp */,
    R(83, 20, S(23868, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* exp2 */,
    R(83, 21, S(23872, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* exp10 */,
    R(83, 22, S(23877, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* expm1 */,
    R(83, 23, S(23882, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* fabs */,
    R(83, 24, S(23886, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fdim */,
    R(83, 25, S(23890, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* floor */,
    R(83, 26, S(23895, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* fma */,
    R(83, 27, S(23898, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fmax */,
    R(83, 28, S(23902, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fmin */,
    R(83, 29, S(23906, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fmod */,
    R(83, 30, S(23910, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fract */,
    R(83, 31, S(23915, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* frexp */,
    R(83, 32, S(23920, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* hypot */,
    R(83, 33, S(23925, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ilogb */,
    R(83, 34, S(23930, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* ldexp */,
    R(83, 35, S(23935, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* lgamma */,
    R(83, 36, S(23941, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* lgamma_r */,
    R(83, 37, S(23949, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* log */,
    R(83, 38, S(23952, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* log2 */,
    R(83, 39, S(23956, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* log10 */,
    R(83, 40, S(23961, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* log1p */,
    R(83, 41, S(23966, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* logb */,
    R(83, 42, S(23970, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* mad */,
    R(83, 43, S(23973, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* maxmag */,
    R(83, 44, S(23979, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* minmag */,
    R(83, 45, S(23985, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* modf */,
    R(83, 46, S(23989, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* nan */,
    R(83, 47, S(23992, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* nextafter */,
    R(83, 48, S(24001, 3), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* pow */,
    R(83, 49, S(24004, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* pown */,
    R(83, 50, S(24008, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* powr */,
    R(83, 51, S(24012, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* remainder */,
    R(83, 52, S(24021, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* remquo */,
    R(83, 53, S(24027, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* rint */,
    R(83, 54, S(24031, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* rootn */,
    R(83, 55, S(24036, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* round */,
    R(83, 56, S(24041, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* rsqrt */,
    R(83, 57, S(24046, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* sin */,
    R(83, 58, S(24049, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* sincos */,
    R(83, 59, S(24055, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* sinh */,
    R(83, 60, S(24059, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* sinpi */,
    R(83, 61, S(24064, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* sqrt */,
    R(83, 62, S(24068, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* tan */,
    R(83, 63, S(24071, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* tanh */,
    R(83, 64, S(24075, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* tanpi */,
    R(83, 65, S(24080, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* tgamma */,
    R(83, 66, S(24086, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* trunc */,
    R(83, 67, S(24091, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_cos */,
    R(83, 68, S(24099, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* half_divide */,
    R(83, 69, S(24110, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_exp */,
    R(83, 70, S(24118, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_exp2 */,
    R(83, 71, S(24127, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_exp10 */,
    R(83, 72, S(24137, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_log */,
    R(83, 73, S(24145, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_log2 */,
    R(83, 74, S(24154, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_log10 */,
    R(83, 75, S(24164, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* half_powr */,
    R(83, 76, S(24173, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_recip */,
    R(83, 77, S(24183, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_rsqrt */,
    R(83, 78, S(24193, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_sin */,
    R(83, 79, S(24201, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_sqrt */,
    R(83, 80, S(24210, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* half_tan */,
    R(83, 81, S(24218, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_cos */,
    R(83, 82, S(24228, 13), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* native_divide */,
    R(83, 83, S(24241, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_exp */,
    R(83, 84, S(24251, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_exp2 */,
    R(83, 85, S(24262, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_exp10 */,
    R(83, 86, S(24274, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_log */,
    R(83, 87, S(24284, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_log2 */,
    R(83, 88, S(24295, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_log10 */,
    R(83, 89, S(24307, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* native_powr */,
    R(83, 90, S(24318, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_recip */,
    R(83, 91, S(24330, 12), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_rsqrt */,
    R(83, 92, S(24342, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_sin */,
    R(83, 93, S(24352, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_sqrt */,
    R(83, 94, S(24363, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* native_tan */,
    R(83, 95, S(24373, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* fclamp */,
    R(83, 96, S(24379, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* degrees */,
    R(83, 97, S(24386, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fmax_common */,
    R(83, 98, S(24397, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fmin_common */,
    R(83, 99, S(24408, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* mix */,
    R(83, 100, S(24411, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* radians */,
    R(83, 101, S(24418, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* step */,
    R(83, 102, S(24422, 10), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* smoothstep */,
    R(83, 103, S(24432, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* sign */,
    R(83, 104, S(24436, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* cross */,
    R(83, 105, S(24441, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* distance */,
    R(83, 106, S(24449, 6), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* length */,
    R(83, 107, S(24455, 9), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* normalize */,
    R(83, 108, S(24464, 13), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* fast_distance */,
    R(83, 109, S(24477, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* fast_length */,
    R(83, 110, S(24488, 14), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* fast_normalize */,
    R(83, 141, S(24502, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* s_abs */,
    R(83, 142, S(24507, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_abs_diff */,
    R(83, 143, S(24517, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_add_sat */,
    R(83, 144, S(24526, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_add_sat */,
    R(83, 145, S(24535, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_hadd */,
    R(83, 146, S(24541, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_hadd */,
    R(83, 147, S(24547, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_rhadd */,
    R(83, 148, S(24554, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_rhadd */,
    R(83, 149, S(24561, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* s_clamp */,
    R(83, 150, S(24568, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* u_clamp */,
    R(83, 151, S(24575, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* clz */,
    R(83, 152, S(24578, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ctz */,
    R(83, 153, S(24581, 8), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* s_mad_hi */,
    R(83, 154, S(24589, 9), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* u_mad_sat */,
    R(83, 155, S(24598, 9), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* s_mad_sat */,
    R(83, 156, S(24607, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_max */,
    R(83, 157, S(24612, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_max */,
    R(83, 158, S(24617, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_min */,
    R(83, 159, S(24622, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_min */,
    R(83, 160, S(24627, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_mul_hi */,
    R(83, 161, S(24635, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* rotate */,
    R(83, 162, S(24641, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_sub_sat */,
    R(83, 163, S(24650, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_sub_sat */,
    R(83, 164, S(24659, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_upsample */,
    R(83, 165, S(24669, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_upsample */,
    R(83, 166, S(24679, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* popcount */,
    R(83, 167, S(24687, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* s_mad24 */,
    R(83, 168, S(24694, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* u_mad24 */,
    R(83, 169, S(24701, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* s_mul24 */,
    R(83, 170, S(24708, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_mul24 */,
    R(83, 171, S(24715, 6), S(39, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vloadn */,
    R(83, 172, S(24721, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vstoren */,
    R(83, 173, S(24728, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* vload_half */,
    R(83, 174, S(24738, 11), S(39, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vload_halfn */,
    R(83, 175, S(24749, 11), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vstore_half */,
    R(83, 176, S(24760, 13), S(42, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* vstore_half_r */,
    R(83, 177, S(24773, 12), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vstore_halfn */,
    R(83, 178, S(24785, 14), S(42, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* vstore_halfn_r */,
    R(83, 179, S(24799, 12), S(39, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vloada_halfn */,
    R(83, 180, S(24811, 13), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* vstorea_halfn */,
    R(83, 181, S(24824, 15), S(42, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* vstorea_halfn_r */,
    R(83, 182, S(24839, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* shuffle */,
    R(83, 183, S(24846, 8), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* shuffle2 */,
    R(83, 184, S(24854, 6), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* printf */,
    R(83, 185, S(24860, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* prefetch */,
    R(83, 186, S(24868, 9), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* bitselect */,
    R(83, 187, S(24877, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* select */,
    R(83, 201, S(24883, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* u_abs */,
    R(83, 202, S(24888, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_abs_diff */,
    R(83, 203, S(24898, 8), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* u_mul_hi */,
    R(83, 204, S(24906, 8), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* u_mad_hi */,
    R(84, 0, S(24924, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInfoNone */,
    R(84, 1, S(24937, 20), S(48, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugCompilationUnit */,
    R(84, 2, S(24957, 14), S(51, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeBasic */,
    R(84, 3, S(24971, 16), S(54, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePointer */,
    R(84, 4, S(24987, 18), S(57, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeQualifier */,
    R(84, 5, S(25005, 14), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeArray */,
    R(84, 6, S(25019, 15), S(59, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeVector */,
    R(84, 7, S(25034, 12), S(61, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypedef */,
    R(84, 8, S(25046, 17), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeFunction */,
    R(84, 9, S(25063, 13), S(67, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeEnum */,
    R(84, 10, S(25076, 18), S(76, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeComposite */,
    R(84, 11, S(25094, 15), S(85, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeMember */,
    R(84, 12, S(25109, 20), S(95, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeInheritance */,
    R(84, 13, S(25129, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePtrToMember */,
    R(84, 14, S(25149, 17), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplate */,
    R(84, 15, S(25166, 26), S(100, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameter */,
    R(84, 16, S(25192, 34), S(106, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateTemplateParameter */,
    R(84, 17, S(25226, 30), S(111, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameterPack */,
    R(84, 18, S(25256, 19), S(85, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugGlobalVariable */,
    R(84, 19, S(25275, 24), S(116, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunctionDeclaration */,
    R(84, 20, S(25299, 13), S(124, 11), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunction */,
    R(84, 21, S(25312, 17), S(135, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlock */,
    R(84, 22, S(25329, 30), S(140, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlockDiscriminator */,
    R(84, 23, S(25359, 10), S(143, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugScope */,
    R(84, 24, S(25369, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugNoScope */,
    R(84, 25, S(25381, 14), S(145, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedAt */,
    R(84, 26, S(25395, 18), S(148, 7), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLocalVariable */,
    R(84, 27, S(25413, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedVariable */,
    R(84, 28, S(25433, 12), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugDeclare */,
    R(84, 29, S(25445, 10), S(155, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugValue */,
    R(84, 30, S(25455, 14), S(158, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugOperation */,
    R(84, 31, S(25469, 15), S(160, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugExpression */,
    R(84, 32, S(25484, 13), S(161, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroDef */,
    R(84, 33, S(25497, 15), S(140, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroUndef */,
    R(85, 0, S(25521, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInfoNone */,
    R(85, 1, S(25534, 20), S(165, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugCompilationUnit */,
    R(85, 2, S(25554, 14), S(169, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeBasic */,
    R(85, 3, S(25568, 16), S(172, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePointer */,
    R(85, 4, S(25584, 18), S(175, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeQualifier */,
    R(85, 5, S(25602, 14), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeArray */,
    R(85, 6, S(25616, 15), S(59, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeVector */,
    R(85, 7, S(25631, 12), S(61, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypedef */,
    R(85, 8, S(25643, 17), S(177, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeFunction */,
    R(85, 9, S(25660, 13), S(180, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeEnum */,
    R(85, 10, S(25673, 18), S(189, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeComposite */,
    R(85, 11, S(25691, 15), S(199, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeMember */,
    R(85, 12, S(25706, 20), S(209, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeInheritance */,
    R(85, 13, S(25726, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePtrToMember */,
    R(85, 14, S(25746, 17), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplate */,
    R(85, 15, S(25763, 26), S(100, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameter */,
    R(85, 16, S(25789, 34), S(106, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateTemplateParameter */,
    R(85, 17, S(25823, 30), S(111, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameterPack */,
    R(85, 18, S(25853, 19), S(199, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugGlobalVariable */,
    R(85, 19, S(25872, 24), S(214, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunctionDeclaration */,
    R(85, 20, S(25896, 13), S(222, 11), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunction */,
    R(85, 21, S(25909, 17), S(135, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlock */,
    R(85, 22, S(25926, 30), S(140, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlockDiscriminator */,
    R(85, 23, S(25956, 10), S(143, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugScope */,
    R(85, 24, S(25966, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugNoScope */,
    R(85, 25, S(25978, 14), S(145, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedAt */,
    R(85, 26, S(25992, 18), S(233, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLocalVariable */,
    R(85, 27, S(26010, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedVariable */,
    R(85, 28, S(26030, 12), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugDeclare */,
    R(85, 29, S(26042, 10), S(241, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugValue */,
    R(85, 30, S(26052, 14), S(245, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugOperation */,
    R(85, 31, S(26066, 15), S(160, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugExpression */,
    R(85, 32, S(26081, 13), S(161, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroDef */,
    R(85, 33, S(26094, 15), S(140, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroUndef */,
    R(85, 34, S(26109, 19), S(247, 7), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugImportedEntity */,
    R(85, 35, S(26128, 11), S(143, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugSource */,
    R(85, 36, S(26139, 16), S(254, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugModuleINTEL */,
    R(86, 0, S(26175, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInfoNone */,
    R(86, 1, S(26188, 20), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugCompilationUnit */,
    R(86, 2, S(26208, 14), S(266, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeBasic */,
    R(86, 3, S(26222, 16), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePointer */,
    R(86, 4, S(26238, 18), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeQualifier */,
    R(86, 5, S(26256, 14), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeArray */,
    R(86, 6, S(26270, 15), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeVector */,
    R(86, 7, S(26285, 12), S(271, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypedef */,
    R(86, 8, S(26297, 17), S(155, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeFunction */,
    R(86, 9, S(26314, 13), S(277, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeEnum */,
    R(86, 10, S(26327, 18), S(286, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeComposite */,
    R(86, 11, S(26345, 15), S(296, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeMember */,
    R(86, 12, S(26360, 20), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeInheritance */,
    R(86, 13, S(26380, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypePtrToMember */,
    R(86, 14, S(26400, 17), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplate */,
    R(86, 15, S(26417, 26), S(271, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameter */,
    R(86, 16, S(26443, 34), S(305, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateTemplateParameter */,
    R(86, 17, S(26477, 30), S(310, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeTemplateParameterPack */,
    R(86, 18, S(26507, 19), S(315, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugGlobalVariable */,
    R(86, 19, S(26526, 24), S(325, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunctionDeclaration */,
    R(86, 20, S(26550, 13), S(315, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunction */,
    R(86, 21, S(26563, 17), S(266, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlock */,
    R(86, 22, S(26580, 30), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLexicalBlockDiscriminator */,
    R(86, 23, S(26610, 10), S(143, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugScope */,
    R(86, 24, S(26620, 12), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugNoScope */,
    R(86, 25, S(26632, 14), S(333, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedAt */,
    R(86, 26, S(26646, 18), S(336, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLocalVariable */,
    R(86, 27, S(26664, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugInlinedVariable */,
    R(86, 28, S(26684, 12), S(241, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugDeclare */,
    R(86, 29, S(26696, 10), S(241, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugValue */,
    R(86, 30, S(26706, 14), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugOperation */,
    R(86, 31, S(26720, 15), S(160, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugExpression */,
    R(86, 32, S(26735, 13), S(344, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroDef */,
    R(86, 33, S(26748, 15), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugMacroUndef */,
    R(86, 34, S(26763, 19), S(348, 7), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugImportedEntity */,
    R(86, 35, S(26782, 11), S(143, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugSource */,
    R(86, 101, S(26793, 23), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugFunctionDefinition */,
    R(86, 102, S(26816, 20), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugSourceContinued */,
    R(86, 103, S(26836, 9), S(305, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugLine */,
    R(86, 104, S(26845, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugNoLine */,
    R(86, 105, S(26856, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugBuildIdentifier */,
    R(86, 106, S(26876, 16), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugStoragePath */,
    R(86, 107, S(26892, 15), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugEntryPoint */,
    R(86, 108, S(26907, 15), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeMatrix */,
    R(86, 109, S(26922, 20), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeVectorIdEXT */,
    R(86, 110, S(26942, 29), S(305, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugTypeCooperativeMatrixKHR */,
    R(87, 1, S(27003, 11), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugPrintf */,
    R(88, 1, S(27037, 10), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* DebugBreak */,
    R(89, 1, S(27069, 16), S(0, 1), S(0, 0), S(198, 1), 0x10, 0xff) /* CubeFaceIndexAMD */,
    R(89, 2, S(27085, 16), S(0, 1), S(0, 0), S(198, 1), 0x10, 0xff) /* CubeFaceCoordAMD */,
    R(89, 3, S(27101, 7), S(0, 0), S(0, 0), S(198, 1), 0x10, 0xff) /* TimeAMD */,
    R(90, 1, S(27126, 21), S(1, 2), S(0, 0), S(60, 1), 0x10, 0xff) /* SwizzleInvocationsAMD */,
    R(90, 2, S(27147, 27), S(1, 2), S(0, 0), S(60, 1), 0x10, 0xff) /* SwizzleInvocationsMaskedAMD */,
    R(90, 3, S(27174, 18), S(8, 3), S(0, 0), S(60, 1), 0x10, 0xff) /* WriteInvocationAMD */,
    R(90, 4, S(27192, 8), S(0, 1), S(0, 0), S(60, 1), 0x10, 0xff) /* MbcntAMD */,
    R(91, 1, S(27221, 22), S(1, 2), S(0, 0), S(28, 1), 0x10, 0xff) /* InterpolateAtVertexAMD */,
    R(92, 1, S(27283, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* FMin3AMD */,
    R(92, 2, S(27291, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* UMin3AMD */,
    R(92, 3, S(27299, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* SMin3AMD */,
    R(92, 4, S(27307, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* FMax3AMD */,
    R(92, 5, S(27315, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* UMax3AMD */,
    R(92, 6, S(27323, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* SMax3AMD */,
    R(92, 7, S(27331, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* FMid3AMD */,
    R(92, 8, S(27339, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* UMid3AMD */,
    R(92, 9, S(27347, 8), S(8, 3), S(0, 0), S(199, 1), 0x10, 0xff) /* SMid3AMD */,
    R(93, 0, S(27384, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* ARGMAX */,
    R(93, 1, S(27390, 10), S(348, 7), S(0, 0), S(0, 0), 0x10, 0xff) /* AVG_POOL2D */,
    R(93, 2, S(27400, 6), S(355, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* CONV2D */,
    R(93, 3, S(27406, 6), S(355, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* CONV3D */,
    R(93, 4, S(27412, 16), S(355, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* DEPTHWISE_CONV2D */,
    R(93, 5, S(27428, 5), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* FFT2D */,
    R(93, 6, S(27433, 6), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* MATMUL */,
    R(93, 7, S(27439, 10), S(305, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* MAX_POOL2D */,
    R(93, 8, S(27449, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* RFFT2D */,
    R(93, 9, S(27455, 16), S(365, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* TRANSPOSE_CONV2D */,
    R(93, 10, S(27471, 5), S(262, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* CLAMP */,
    R(93, 11, S(27476, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ERF */,
    R(93, 12, S(27479, 7), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* SIGMOID */,
    R(93, 13, S(27486, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* TANH */,
    R(93, 14, S(27490, 3), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* ADD */,
    R(93, 15, S(27493, 22), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* ARITHMETIC_RIGHT_SHIFT */,
    R(93, 16, S(27515, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* BITWISE_AND */,
    R(93, 17, S(27526, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* BITWISE_OR */,
    R(93, 18, S(27536, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* BITWISE_XOR */,
    R(93, 19, S(27547, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* INTDIV */,
    R(93, 20, S(27553, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_AND */,
    R(93, 21, S(27564, 18), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_LEFT_SHIFT */,
    R(93, 22, S(27582, 19), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_RIGHT_SHIFT */,
    R(93, 23, S(27601, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_OR */,
    R(93, 24, S(27611, 11), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_XOR */,
    R(93, 25, S(27622, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* MAXIMUM */,
    R(93, 26, S(27629, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* MINIMUM */,
    R(93, 27, S(27636, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* MUL */,
    R(93, 28, S(27639, 3), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* POW */,
    R(93, 29, S(27642, 3), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* SUB */,
    R(93, 30, S(27645, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* TABLE */,
    R(93, 31, S(27650, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* ABS */,
    R(93, 32, S(27653, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* BITWISE_NOT */,
    R(93, 33, S(27664, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* CEIL */,
    R(93, 34, S(27668, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* CLZ */,
    R(93, 35, S(27671, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* COS */,
    R(93, 36, S(27674, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* EXP */,
    R(93, 37, S(27677, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* FLOOR */,
    R(93, 38, S(27682, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* LOG */,
    R(93, 39, S(27685, 11), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* LOGICAL_NOT */,
    R(93, 40, S(27696, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* NEGATE */,
    R(93, 41, S(27702, 10), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* RECIPROCAL */,
    R(93, 42, S(27712, 5), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* RSQRT */,
    R(93, 43, S(27717, 3), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* SIN */,
    R(93, 44, S(27720, 6), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* SELECT */,
    R(93, 45, S(27726, 5), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* EQUAL */,
    R(93, 46, S(27731, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* GREATER */,
    R(93, 47, S(27738, 13), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* GREATER_EQUAL */,
    R(93, 48, S(27751, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_ALL */,
    R(93, 49, S(27761, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_ANY */,
    R(93, 50, S(27771, 10), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_MAX */,
    R(93, 51, S(27781, 10), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_MIN */,
    R(93, 52, S(27791, 14), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_PRODUCT */,
    R(93, 53, S(27805, 10), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* REDUCE_SUM */,
    R(93, 54, S(27815, 6), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* CONCAT */,
    R(93, 55, S(27821, 3), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* PAD */,
    R(93, 56, S(27824, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* RESHAPE */,
    R(93, 57, S(27831, 7), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* REVERSE */,
    R(93, 58, S(27838, 5), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* SLICE */,
    R(93, 59, S(27843, 4), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* TILE */,
    R(93, 60, S(27847, 9), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* TRANSPOSE */,
    R(93, 61, S(27856, 6), S(1, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* GATHER */,
    R(93, 62, S(27862, 7), S(8, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* SCATTER */,
    R(93, 63, S(27869, 6), S(305, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* RESIZE */,
    R(93, 64, S(27875, 4), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* CAST */,
    R(93, 65, S(27879, 7), S(355, 10), S(0, 0), S(0, 0), 0x10, 0xff) /* RESCALE */,
    R(94, 0, S(27899, 7), S(365, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* MIN_SAD */,
    R(94, 1, S(27906, 12), S(365, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* MIN_SAD_COST */,
    R(94, 2, S(27918, 7), S(325, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* RAW_SAD */,
    R(95, 0, S(27945, 5), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpNop */,
    R(95, 1, S(27950, 7), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUndef */,
    R(95, 2, S(27957, 17), S(18, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSourceContinued */,
    R(95, 3, S(27974, 8), S(376, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSource */,
    R(95, 4, S(27982, 17), S(18, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSourceExtension */,
    R(95, 5, S(27999, 6), S(380, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpName */,
    R(95, 6, S(28005, 12), S(382, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpMemberName */,
    R(95, 7, S(28017, 8), S(385, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpString */,
    R(95, 8, S(28025, 6), S(48, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLine */,
    R(95, 10, S(28031, 11), S(18, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpExtension */,
    R(95, 11, S(28042, 15), S(385, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpExtInstImport */,
    R(95, 12, S(28057, 9), S(387, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpExtInst */,
    R(95, 14, S(28066, 13), S(392, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpMemoryModel */,
    R(95, 15, S(28079, 12), S(394, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpEntryPoint */,
    R(95, 16, S(28091, 15), S(398, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpExecutionMode */,
    R(95, 17, S(28106, 12), S(400, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCapability */,
    R(95, 19, S(28118, 10), S(401, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeVoid */,
    R(95, 20, S(28128, 10), S(401, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeBool */,
    R(95, 21, S(28138, 9), S(402, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeInt */,
    R(95, 22, S(28147, 11), S(405, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeFloat */,
    R(95, 23, S(28158, 12), S(408, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeVector */,
    R(95, 24, S(28170, 12), S(408, 3), S(85, 1), S(0, 0), 0x10, 0xff) /* OpTypeMatrix */,
    R(95, 25, S(28182, 11), S(411, 9), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeImage */,
    R(95, 26, S(28193, 13), S(401, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeSampler */,
    R(95, 27, S(28206, 18), S(420, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeSampledImage */,
    R(95, 28, S(28224, 11), S(422, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeArray */,
    R(95, 29, S(28235, 18), S(420, 2), S(0, 1), S(0, 0), 0x10, 0xff) /* OpTypeRuntimeArray */,
    R(95, 30, S(28253, 12), S(425, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeStruct */,
    R(95, 31, S(28265, 12), S(385, 2), S(11, 1), S(0, 0), 0x10, 0xff) /* OpTypeOpaque */,
    R(95, 32, S(28277, 13), S(427, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypePointer */,
    R(95, 33, S(28290, 14), S(430, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpTypeFunction */,
    R(95, 34, S(28304, 11), S(401, 1), S(11, 1), S(0, 0), 0x10, 0xff) /* OpTypeEvent */,
    R(95, 35, S(28315, 17), S(401, 1), S(176, 1), S(0, 0), 0x10, 0xff) /* OpTypeDeviceEvent */,
    R(95, 36, S(28332, 15), S(401, 1), S(177, 1), S(0, 0), 0x10, 0xff) /* OpTypeReserveId */,
    R(95, 37, S(28347, 11), S(401, 1), S(176, 1), S(0, 0), 0x10, 0xff) /* OpTypeQueue */,
    R(95, 38, S(28358, 10), S(433, 2), S(177, 1), S(0, 0), 0x10, 0xff) /* OpTypePipe */,
    R(95, 39, S(28368, 20), S(435, 2), S(214, 2), S(0, 0), 0x10, 0xff) /* OpTypeForwardPointer */,
    R(95, 41, S(28388, 14), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConstantTrue */,
    R(95, 42, S(28402, 15), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConstantFalse */,
    R(95, 43, S(28417, 10), S(437, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConstant */,
    R(95, 44, S(28427, 19), S(440, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConstantComposite */,
    R(95, 45, S(28446, 17), S(443, 5), S(216, 1), S(0, 0), 0x10, 0xff) /* OpConstantSampler */,
    R(95, 46, S(28463, 14), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConstantNull */,
    R(95, 48, S(28477, 18), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSpecConstantTrue */,
    R(95, 49, S(28495, 19), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSpecConstantFalse */,
    R(95, 50, S(28514, 14), S(437, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSpecConstant */,
    R(95, 51, S(28528, 23), S(440, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSpecConstantComposite */,
    R(95, 52, S(28551, 16), S(448, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSpecConstantOp */,
    R(95, 54, S(28567, 10), S(451, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFunction */,
    R(95, 55, S(28577, 19), S(374, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFunctionParameter */,
    R(95, 56, S(28596, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFunctionEnd */,
    R(95, 57, S(28609, 14), S(455, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFunctionCall */,
    R(95, 59, S(28623, 10), S(459, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpVariable */,
    R(95, 60, S(28633, 19), S(463, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImageTexelPointer */,
    R(95, 61, S(28652, 6), S(468, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLoad */,
    R(95, 62, S(28658, 7), S(472, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpStore */,
    R(95, 63, S(28665, 12), S(475, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCopyMemory */,
    R(95, 64, S(28677, 17), S(479, 5), S(217, 2), S(0, 0), 0x10, 0xff) /* OpCopyMemorySized */,
    R(95, 65, S(28694, 13), S(455, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAccessChain */,
    R(95, 66, S(28707, 21), S(455, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpInBoundsAccessChain */,
    R(95, 67, S(28728, 16), S(484, 5), S(219, 4), S(0, 0), 0x10, 0xff) /* OpPtrAccessChain */,
    R(95, 68, S(28744, 13), S(489, 4), S(0, 1), S(0, 0), 0x10, 0xff) /* OpArrayLength */,
    R(95, 69, S(28757, 24), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpGenericPtrMemSemantics */,
    R(95, 70, S(28781, 24), S(484, 5), S(24, 1), S(0, 0), 0x10, 0xff) /* OpInBoundsPtrAccessChain */,
    R(95, 71, S(28805, 10), S(496, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpDecorate */,
    R(95, 72, S(28815, 16), S(498, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpMemberDecorate */,
    R(95, 73, S(28831, 17), S(401, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpDecorationGroup */,
    R(95, 74, S(28848, 15), S(46, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpGroupDecorate */,
    R(95, 75, S(28863, 21), S(501, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpGroupMemberDecorate */,
    R(95, 77, S(28884, 22), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpVectorExtractDynamic */,
    R(95, 78, S(28906, 21), S(463, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpVectorInsertDynamic */,
    R(95, 79, S(28927, 15), S(507, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpVectorShuffle */,
    R(95, 80, S(28942, 20), S(440, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCompositeConstruct */,
    R(95, 81, S(28962, 18), S(512, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCompositeExtract */,
    R(95, 82, S(28980, 17), S(507, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCompositeInsert */,
    R(95, 83, S(28997, 12), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpCopyObject */,
    R(95, 84, S(29009, 11), S(493, 3), S(85, 1), S(0, 0), 0x10, 0xff) /* OpTranspose */,
    R(95, 86, S(29020, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSampledImage */,
    R(95, 87, S(29034, 24), S(516, 5), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleImplicitLod */,
    R(95, 88, S(29058, 24), S(521, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImageSampleExplicitLod */,
    R(95, 89, S(29082, 28), S(526, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleDrefImplicitLod */,
    R(95, 90, S(29110, 28), S(532, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleDrefExplicitLod */,
    R(95, 91, S(29138, 28), S(516, 5), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleProjImplicitLod */,
    R(95, 92, S(29166, 28), S(521, 5), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleProjExplicitLod */,
    R(95, 93, S(29194, 32), S(526, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleProjDrefImplicitLod */,
    R(95, 94, S(29226, 32), S(532, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageSampleProjDrefExplicitLod */,
    R(95, 95, S(29258, 12), S(516, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImageFetch */,
    R(95, 96, S(29270, 13), S(526, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageGather */,
    R(95, 97, S(29283, 17), S(526, 6), S(0, 1), S(0, 0), 0x10, 0xff) /* OpImageDrefGather */,
    R(95, 98, S(29300, 11), S(516, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImageRead */,
    R(95, 99, S(29311, 12), S(538, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImageWrite */,
    R(95, 100, S(29323, 7), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpImage */,
    R(95, 101, S(29330, 18), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpImageQueryFormat */,
    R(95, 102, S(29348, 17), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpImageQueryOrder */,
    R(95, 103, S(29365, 19), S(503, 4), S(223, 2), S(0, 0), 0x10, 0xff) /* OpImageQuerySizeLod */,
    R(95, 104, S(29384, 16), S(493, 3), S(223, 2), S(0, 0), 0x10, 0xff) /* OpImageQuerySize */,
    R(95, 105, S(29400, 15), S(503, 4), S(225, 1), S(0, 0), 0x10, 0xff) /* OpImageQueryLod */,
    R(95, 106, S(29415, 18), S(493, 3), S(223, 2), S(0, 0), 0x10, 0xff) /* OpImageQueryLevels */,
    R(95, 107, S(29433, 19), S(493, 3), S(223, 2), S(0, 0), 0x10, 0xff) /* OpImageQuerySamples */,
    R(95, 109, S(29452, 13), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConvertFToU */,
    R(95, 110, S(29465, 13), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConvertFToS */,
    R(95, 111, S(29478, 13), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConvertSToF */,
    R(95, 112, S(29491, 13), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpConvertUToF */,
    R(95, 113, S(29504, 10), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUConvert */,
    R(95, 114, S(29514, 10), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSConvert */,
    R(95, 115, S(29524, 10), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFConvert */,
    R(95, 116, S(29534, 15), S(493, 3), S(0, 1), S(0, 0), 0x10, 0xff) /* OpQuantizeToF16 */,
    R(95, 117, S(29549, 15), S(493, 3), S(214, 2), S(0, 0), 0x10, 0xff) /* OpConvertPtrToU */,
    R(95, 118, S(29564, 16), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpSatConvertSToU */,
    R(95, 119, S(29580, 16), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpSatConvertUToS */,
    R(95, 120, S(29596, 15), S(493, 3), S(214, 2), S(0, 0), 0x10, 0xff) /* OpConvertUToPtr */,
    R(95, 121, S(29611, 18), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpPtrCastToGeneric */,
    R(95, 122, S(29629, 18), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpGenericCastToPtr */,
    R(95, 123, S(29647, 26), S(542, 4), S(11, 1), S(0, 0), 0x10, 0xff) /* OpGenericCastToPtrExplicit */,
    R(95, 124, S(29673, 9), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBitcast */,
    R(95, 126, S(29682, 9), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSNegate */,
    R(95, 127, S(29691, 9), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFNegate */,
    R(95, 128, S(29700, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIAdd */,
    R(95, 129, S(29706, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFAdd */,
    R(95, 130, S(29712, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpISub */,
    R(95, 131, S(29718, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFSub */,
    R(95, 132, S(29724, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIMul */,
    R(95, 133, S(29730, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFMul */,
    R(95, 134, S(29736, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUDiv */,
    R(95, 135, S(29742, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSDiv */,
    R(95, 136, S(29748, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFDiv */,
    R(95, 137, S(29754, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUMod */,
    R(95, 138, S(29760, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSRem */,
    R(95, 139, S(29766, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSMod */,
    R(95, 140, S(29772, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFRem */,
    R(95, 141, S(29778, 6), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFMod */,
    R(95, 142, S(29784, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpVectorTimesScalar */,
    R(95, 143, S(29803, 19), S(503, 4), S(85, 1), S(0, 0), 0x10, 0xff) /* OpMatrixTimesScalar */,
    R(95, 144, S(29822, 19), S(503, 4), S(85, 1), S(0, 0), 0x10, 0xff) /* OpVectorTimesMatrix */,
    R(95, 145, S(29841, 19), S(503, 4), S(85, 1), S(0, 0), 0x10, 0xff) /* OpMatrixTimesVector */,
    R(95, 146, S(29860, 19), S(503, 4), S(85, 1), S(0, 0), 0x10, 0xff) /* OpMatrixTimesMatrix */,
    R(95, 147, S(29879, 14), S(503, 4), S(85, 1), S(0, 0), 0x10, 0xff) /* OpOuterProduct */,
    R(95, 148, S(29893, 5), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpDot */,
    R(95, 149, S(29898, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIAddCarry */,
    R(95, 150, S(29909, 12), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpISubBorrow */,
    R(95, 151, S(29921, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUMulExtended */,
    R(95, 152, S(29935, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSMulExtended */,
    R(95, 154, S(29949, 5), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAny */,
    R(95, 155, S(29954, 5), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAll */,
    R(95, 156, S(29959, 7), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIsNan */,
    R(95, 157, S(29966, 7), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIsInf */,
    R(95, 158, S(29973, 10), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpIsFinite */,
    R(95, 159, S(29983, 10), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpIsNormal */,
    R(95, 160, S(29993, 12), S(493, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpSignBitSet */,
    R(95, 161, S(30005, 15), S(503, 4), S(11, 1), S(0, 0), 0x10, 0x15) /* OpLessOrGreater */,
    R(95, 162, S(30020, 9), S(503, 4), S(11, 1), S(0, 0), 0x10, 0xff) /* OpOrdered */,
    R(95, 163, S(30029, 11), S(503, 4), S(11, 1), S(0, 0), 0x10, 0xff) /* OpUnordered */,
    R(95, 164, S(30040, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLogicalEqual */,
    R(95, 165, S(30054, 17), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLogicalNotEqual */,
    R(95, 166, S(30071, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLogicalOr */,
    R(95, 167, S(30082, 12), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLogicalAnd */,
    R(95, 168, S(30094, 12), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLogicalNot */,
    R(95, 169, S(30106, 8), S(463, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSelect */,
    R(95, 170, S(30114, 8), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpIEqual */,
    R(95, 171, S(30122, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpINotEqual */,
    R(95, 172, S(30133, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUGreaterThan */,
    R(95, 173, S(30147, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSGreaterThan */,
    R(95, 174, S(30161, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUGreaterThanEqual */,
    R(95, 175, S(30180, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSGreaterThanEqual */,
    R(95, 176, S(30199, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpULessThan */,
    R(95, 177, S(30210, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSLessThan */,
    R(95, 178, S(30221, 16), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpULessThanEqual */,
    R(95, 179, S(30237, 16), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSLessThanEqual */,
    R(95, 180, S(30253, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdEqual */,
    R(95, 181, S(30264, 13), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordEqual */,
    R(95, 182, S(30277, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdNotEqual */,
    R(95, 183, S(30291, 16), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordNotEqual */,
    R(95, 184, S(30307, 14), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdLessThan */,
    R(95, 185, S(30321, 16), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordLessThan */,
    R(95, 186, S(30337, 17), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdGreaterThan */,
    R(95, 187, S(30354, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordGreaterThan */,
    R(95, 188, S(30373, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdLessThanEqual */,
    R(95, 189, S(30392, 21), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordLessThanEqual */,
    R(95, 190, S(30413, 22), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFOrdGreaterThanEqual */,
    R(95, 191, S(30435, 24), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpFUnordGreaterThanEqual */,
    R(95, 194, S(30459, 19), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpShiftRightLogical */,
    R(95, 195, S(30478, 22), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpShiftRightArithmetic */,
    R(95, 196, S(30500, 18), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpShiftLeftLogical */,
    R(95, 197, S(30518, 11), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBitwiseOr */,
    R(95, 198, S(30529, 12), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBitwiseXor */,
    R(95, 199, S(30541, 12), S(503, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBitwiseAnd */,
    R(95, 200, S(30553, 5), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpNot */,
    R(95, 201, S(30558, 16), S(546, 6), S(226, 2), S(0, 0), 0x10, 0xff) /* OpBitFieldInsert */,
    R(95, 202, S(30574, 18), S(463, 5), S(226, 2), S(0, 0), 0x10, 0xff) /* OpBitFieldSExtract */,
    R(95, 203, S(30592, 18), S(463, 5), S(226, 2), S(0, 0), 0x10, 0xff) /* OpBitFieldUExtract */,
    R(95, 204, S(30610, 12), S(493, 3), S(226, 2), S(0, 0), 0x10, 0xff) /* OpBitReverse */,
    R(95, 205, S(30622, 10), S(493, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBitCount */,
    R(95, 207, S(30632, 6), S(493, 3), S(0, 1), S(0, 0), 0x10, 0xff) /* OpDPdx */,
    R(95, 208, S(30638, 6), S(493, 3), S(0, 1), S(0, 0), 0x10, 0xff) /* OpDPdy */,
    R(95, 209, S(30644, 8), S(493, 3), S(0, 1), S(0, 0), 0x10, 0xff) /* OpFwidth */,
    R(95, 210, S(30652, 10), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpDPdxFine */,
    R(95, 211, S(30662, 10), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpDPdyFine */,
    R(95, 212, S(30672, 12), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpFwidthFine */,
    R(95, 213, S(30684, 12), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpDPdxCoarse */,
    R(95, 214, S(30696, 12), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpDPdyCoarse */,
    R(95, 215, S(30708, 14), S(493, 3), S(228, 1), S(0, 0), 0x10, 0xff) /* OpFwidthCoarse */,
    R(95, 218, S(30722, 12), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* OpEmitVertex */,
    R(95, 219, S(30734, 14), S(0, 0), S(19, 1), S(0, 0), 0x10, 0xff) /* OpEndPrimitive */,
    R(95, 220, S(30748, 18), S(0, 1), S(89, 1), S(0, 0), 0x10, 0xff) /* OpEmitStreamVertex */,
    R(95, 221, S(30766, 20), S(0, 1), S(89, 1), S(0, 0), 0x10, 0xff) /* OpEndStreamPrimitive */,
    R(95, 224, S(30786, 16), S(552, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpControlBarrier */,
    R(95, 225, S(30802, 15), S(555, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpMemoryBarrier */,
    R(95, 227, S(30817, 12), S(557, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicLoad */,
    R(95, 228, S(30829, 13), S(562, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicStore */,
    R(95, 229, S(30842, 16), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicExchange */,
    R(95, 230, S(30858, 23), S(572, 8), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicCompareExchange */,
    R(95, 231, S(30881, 27), S(572, 8), S(11, 1), S(0, 0), 0x10, 0x13) /* OpAtomicCompareExchangeWeak */,
    R(95, 232, S(30908, 18), S(557, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicIIncrement */,
    R(95, 233, S(30926, 18), S(557, 5), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicIDecrement */,
    R(95, 234, S(30944, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicIAdd */,
    R(95, 235, S(30956, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicISub */,
    R(95, 236, S(30968, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicSMin */,
    R(95, 237, S(30980, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicUMin */,
    R(95, 238, S(30992, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicSMax */,
    R(95, 239, S(31004, 12), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicUMax */,
    R(95, 240, S(31016, 11), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicAnd */,
    R(95, 241, S(31027, 10), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicOr */,
    R(95, 242, S(31037, 11), S(566, 6), S(0, 0), S(0, 0), 0x10, 0xff) /* OpAtomicXor */,
    R(95, 245, S(31048, 5), S(580, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpPhi */,
    R(95, 246, S(31053, 11), S(583, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLoopMerge */,
    R(95, 247, S(31064, 16), S(586, 2), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSelectionMerge */,
    R(95, 248, S(31080, 7), S(401, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpLabel */,
    R(95, 249, S(31087, 8), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBranch */,
    R(95, 250, S(31095, 19), S(588, 4), S(0, 0), S(0, 0), 0x10, 0xff) /* OpBranchConditional */,
    R(95, 251, S(31114, 8), S(592, 3), S(0, 0), S(0, 0), 0x10, 0xff) /* OpSwitch */,
    R(95, 252, S(31122, 6), S(0, 0), S(0, 1), S(0, 0), 0x10, 0xff) /* OpKill */,
    R(95, 253, S(31128, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpReturn */,
    R(95, 254, S(31136, 13), S(0, 1), S(0, 0), S(0, 0), 0x10, 0xff) /* OpReturnValue */,
    R(95, 255, S(31149, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpUnreachable */,
    R(95, 256, S(31162, 15), S(59, 2), S(11, 1), S(0, 0), 0x10, 0xff) /* OpLifetimeStart */,
    R(95, 257, S(31177, 14), S(59, 2), S(11, 1), S(0, 0), 0x10, 0xff) /* OpLifetimeStop */,
    R(95, 259, S(31191, 16), S(595, 8), S(11, 1), S(0, 0), 0x10, 0xff) /* OpGroupAsyncCopy */,
    R(95, 260, S(31207, 17), S(603, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpGroupWaitEvents */,
    R(95, 261, S(31224, 10), S(606, 4), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupAll */,
    R(95, 262, S(31234, 10), S(606, 4), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupAny */,
    R(95, 263, S(31244, 16), S(610, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupBroadcast */,
    R(95, 264, S(31260, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupIAdd */,
    R(95, 265, S(31271, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupFAdd */,
    R(95, 266, S(31282, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupFMin */,
    R(95, 267, S(31293, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupUMin */,
    R(95, 268, S(31304, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupSMin */,
    R(95, 269, S(31315, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupFMax */,
    R(95, 270, S(31326, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupUMax */,
    R(95, 271, S(31337, 11), S(615, 5), S(229, 1), S(0, 0), 0x10, 0xff) /* OpGroupSMax */,
    R(95, 274, S(31348, 10), S(546, 6), S(177, 1), S(0, 0), 0x10, 0xff) /* OpReadPipe */,
    R(95, 275, S(31358, 11), S(546, 6), S(177, 1), S(0, 0), 0x10, 0xff) /* OpWritePipe */,
    R(95, 276, S(31369, 18), S(620, 8), S(177, 1), S(0, 0), 0x10, 0xff) /* OpReservedReadPipe */,
    R(95, 277, S(31387, 19), S(620, 8), S(177, 1), S(0, 0), 0x10, 0xff) /* OpReservedWritePipe */,
    R(95, 278, S(31406, 24), S(546, 6), S(177, 1), S(0, 0), 0x10, 0xff) /* OpReserveReadPipePackets */,
    R(95, 279, S(31430, 25), S(546, 6), S(177, 1), S(0, 0), 0x10, 0xff) /* OpReserveWritePipePackets */,
    R(95, 280, S(31455, 16), S(262, 4), S(177, 1), S(0, 0), 0x10, 0xff) /* OpCommitReadPipe */,
    R(95, 281, S(31471, 17), S(262, 4), S(177, 1), S(0, 0), 0x10, 0xff) /* OpCommitWritePipe */,
    R(95, 282, S(31488, 18), S(493, 3), S(177, 1), S(0, 0), 0x10, 0xff) /* OpIsValidReserveId */,
    R(95, 283, S(31506, 19), S(463, 5), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGetNumPipePackets */,
    R(95, 284, S(31525, 19), S(463, 5), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGetMaxPipePackets */,
    R(95, 285, S(31544, 29), S(628, 7), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGroupReserveReadPipePackets */,
    R(95, 286, S(31573, 30), S(628, 7), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGroupReserveWritePipePackets */,
    R(95, 287, S(31603, 21), S(635, 5), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGroupCommitReadPipe */,
    R(95, 288, S(31624, 22), S(635, 5), S(177, 1), S(0, 0), 0x10, 0xff) /* OpGroupCommitWritePipe */,
    R(95, 291, S(31646, 15), S(546, 6), S(176, 1), S(0, 0), 0x10, 0xff) /* OpEnqueueMarker */,
    R(95, 292, S(31661, 15), S(640, 13), S(176, 1), S(0, 0), 0x10, 0xff) /* OpEnqueueKernel */,
    R(95, 293, S(31676, 31), S(653, 7), S(176, 1), S(0, 0), 0x10, 0xff) /* OpGetKernelNDrangeSubGroupCount */,
    R(95, 294, S(31707, 33), S(653, 7), S(176, 1), S(0, 0), 0x10, 0xff) /* OpGetKernelNDrangeMaxSubGroupSize */,
    R(95, 295, S(31740, 24), S(546, 6), S(176, 1), S(0, 0), 0x10, 0xff) /* OpGetKernelWorkGroupSize */,
    R(95, 296, S(31764, 41), S(546, 6), S(176, 1), S(0, 0), 0x10, 0xff) /* OpGetKernelPreferredWorkGroupSizeMultiple */,
    R(95, 297, S(31805, 13), S(0, 1), S(176, 1), S(0, 0), 0x10, 0xff) /* OpRetainEvent */,
    R(95, 298, S(31818, 14), S(0, 1), S(176, 1), S(0, 0), 0x10, 0xff) /* OpReleaseEvent */,
    R(95, 299, S(31832, 17), S(374, 2), S(176, 1), S(0, 0), 0x10, 0xff) /* OpCreateUserEvent */,
    R(95, 300, S(31849, 14), S(493, 3), S(176, 1), S(0, 0), 0x10, 0xff) /* OpIsValidEvent */,
    R(95, 301, S(31863, 20), S(1, 2), S(176, 1), S(0, 0), 0x10, 0xff) /* OpSetUserEventStatus */,
    R(95, 302, S(31883, 27), S(8, 3), S(176, 1), S(0, 0), 0x10, 0xff) /* OpCaptureEventProfilingInfo */,
    R(95, 303, S(31910, 17), S(374, 2), S(176, 1), S(0, 0), 0x10, 0xff) /* OpGetDefaultQueue */,
    R(95, 304, S(31927, 14), S(463, 5), S(176, 1), S(0, 0), 0x10, 0xff) /* OpBuildNDRange */,
    R(95, 305, S(31941, 30), S(516, 5), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseSampleImplicitLod */,
    R(95, 306, S(31971, 30), S(521, 5), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseSampleExplicitLod */,
    R(95, 307, S(32001, 34), S(526, 6), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseSampleDrefImplicitLod */,
    R(95, 308, S(32035, 34), S(532, 6), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseSampleDrefExplicitLod */,
    R(95, 309, S(32069, 34), S(516, 5), S(230, 1), S(0, 0), 0xff, 0xff) /* OpImageSparseSampleProjImplicitLod */,
    R(95, 310, S(32103, 34), S(521, 5), S(230, 1), S(0, 0), 0xff, 0xff) /* OpImageSparseSampleProjExplicitLod */,
    R(95, 311, S(32137, 38), S(526, 6), S(230, 1), S(0, 0), 0xff, 0xff) /* OpImageSparseSampleProjDrefImplicitLod */,
    R(95, 312, S(32175, 38), S(532, 6), S(230, 1), S(0, 0), 0xff, 0xff) /* OpImageSparseSampleProjDrefExplicitLod */,
    R(95, 313, S(32213, 18), S(516, 5), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseFetch */,
    R(95, 314, S(32231, 19), S(526, 6), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseGather */,
    R(95, 315, S(32250, 23), S(526, 6), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseDrefGather */,
    R(95, 316, S(32273, 27), S(493, 3), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseTexelsResident */,
    R(95, 317, S(32300, 8), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* OpNoLine */,
    R(95, 318, S(32308, 22), S(557, 5), S(11, 1), S(0, 0), 0x10, 0xff) /* OpAtomicFlagTestAndSet */,
    R(95, 319, S(32330, 17), S(660, 3), S(11, 1), S(0, 0), 0x10, 0xff) /* OpAtomicFlagClear */,
    R(95, 320, S(32347, 17), S(516, 5), S(230, 1), S(0, 0), 0x10, 0xff) /* OpImageSparseRead */,
    R(95, 321, S(32364, 8), S(493, 3), S(24, 1), S(0, 0), 0x11, 0xff) /* OpSizeOf */,
    R(95, 322, S(32372, 17), S(401, 1), S(231, 1), S(0, 0), 0x11, 0xff) /* OpTypePipeStorage */,
    R(95, 323, S(32389, 21), S(663, 5), S(231, 1), S(0, 0), 0x11, 0xff) /* OpConstantPipeStorage */,
    R(95, 324, S(32410, 27), S(493, 3), S(231, 1), S(0, 0), 0x11, 0xff) /* OpCreatePipeFromPipeStorage */,
    R(95, 325, S(32437, 36), S(653, 7), S(36, 1), S(0, 0), 0x11, 0xff) /* OpGetKernelLocalSizeForSubgroupCount */,
    R(95, 326, S(32473, 26), S(546, 6), S(36, 1), S(0, 0), 0x11, 0xff) /* OpGetKernelMaxNumSubgroups */,
    R(95, 327, S(32499, 18), S(401, 1), S(232, 1), S(0, 0), 0x11, 0xff) /* OpTypeNamedBarrier */,
    R(95, 328, S(32517, 24), S(493, 3), S(232, 1), S(0, 0), 0x11, 0xff) /* OpNamedBarrierInitialize */,
    R(95, 329, S(32541, 20), S(660, 3), S(232, 1), S(0, 0), 0x11, 0xff) /* OpMemoryNamedBarrier */,
    R(95, 330, S(32561, 17), S(18, 1), S(0, 0), S(0, 0), 0x11, 0xff) /* OpModuleProcessed */,
    R(95, 331, S(32578, 17), S(398, 2), S(0, 0), S(0, 0), 0x12, 0xff) /* OpExecutionModeId */,
    R(95, 332, S(32595, 12), S(496, 2), S(0, 0), S(36, 1), 0x12, 0xff) /* OpDecorateId */,
    R(95, 333, S(32607, 22), S(668, 3), S(178, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformElect */,
    R(95, 334, S(32629, 20), S(606, 4), S(233, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformAll */,
    R(95, 335, S(32649, 20), S(606, 4), S(233, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformAny */,
    R(95, 336, S(32669, 25), S(606, 4), S(233, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformAllEqual */,
    R(95, 337, S(32694, 26), S(610, 5), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBroadcast */,
    R(95, 338, S(32720, 31), S(606, 4), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBroadcastFirst */,
    R(95, 339, S(32751, 23), S(606, 4), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBallot */,
    R(95, 340, S(32774, 30), S(606, 4), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformInverseBallot */,
    R(95, 341, S(32804, 33), S(610, 5), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBallotBitExtract */,
    R(95, 342, S(32837, 31), S(615, 5), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBallotBitCount */,
    R(95, 343, S(32868, 30), S(606, 4), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBallotFindLSB */,
    R(95, 344, S(32898, 30), S(606, 4), S(234, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBallotFindMSB */,
    R(95, 345, S(32928, 24), S(610, 5), S(235, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformShuffle */,
    R(95, 346, S(32952, 27), S(610, 5), S(235, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformShuffleXor */,
    R(95, 347, S(32979, 26), S(610, 5), S(236, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformShuffleUp */,
    R(95, 348, S(33005, 28), S(610, 5), S(236, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformShuffleDown */,
    R(95, 349, S(33033, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformIAdd */,
    R(95, 350, S(33054, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformFAdd */,
    R(95, 351, S(33075, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformIMul */,
    R(95, 352, S(33096, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformFMul */,
    R(95, 353, S(33117, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformSMin */,
    R(95, 354, S(33138, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformUMin */,
    R(95, 355, S(33159, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformFMin */,
    R(95, 356, S(33180, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformSMax */,
    R(95, 357, S(33201, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformUMax */,
    R(95, 358, S(33222, 21), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformFMax */,
    R(95, 359, S(33243, 27), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBitwiseAnd */,
    R(95, 360, S(33270, 26), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBitwiseOr */,
    R(95, 361, S(33296, 27), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformBitwiseXor */,
    R(95, 362, S(33323, 27), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformLogicalAnd */,
    R(95, 363, S(33350, 26), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformLogicalOr */,
    R(95, 364, S(33376, 27), S(671, 6), S(237, 3), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformLogicalXor */,
    R(95, 365, S(33403, 30), S(610, 5), S(240, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformQuadBroadcast */,
    R(95, 366, S(33433, 25), S(610, 5), S(240, 1), S(0, 0), 0x13, 0xff) /* OpGroupNonUniformQuadSwap */,
    R(95, 400, S(33458, 13), S(493, 3), S(0, 0), S(0, 0), 0x14, 0xff) /* OpCopyLogical */,
    R(95, 401, S(33471, 10), S(503, 4), S(0, 0), S(0, 0), 0x14, 0xff) /* OpPtrEqual */,
    R(95, 402, S(33481, 13), S(503, 4), S(0, 0), S(0, 0), 0x14, 0xff) /* OpPtrNotEqual */,
    R(95, 403, S(33494, 9), S(503, 4), S(241, 3), S(0, 0), 0x14, 0xff) /* OpPtrDiff */,
    R(95, 4160, S(33503, 24), S(677, 4), S(37, 1), S(0, 0), 0xff, 0xff) /* OpColorAttachmentReadEXT */,
    R(95, 4161, S(33527, 24), S(681, 3), S(38, 1), S(0, 0), 0xff, 0xff) /* OpDepthAttachmentReadEXT */,
    R(95, 4162, S(33551, 26), S(681, 3), S(39, 1), S(0, 0), 0xff, 0xff) /* OpStencilAttachmentReadEXT */,
    R(95, 4163, S(33577, 15), S(684, 4), S(211, 1), S(0, 0), 0xff, 0xff) /* OpTypeTensorARM */,
    R(95, 4164, S(33592, 15), S(688, 5), S(211, 1), S(0, 0), 0xff, 0xff) /* OpTensorReadARM */,
    R(95, 4165, S(33607, 16), S(693, 4), S(211, 1), S(0, 0), 0xff, 0xff) /* OpTensorWriteARM */,
    R(95, 4166, S(33623, 20), S(503, 4), S(211, 1), S(0, 0), 0xff, 0xff) /* OpTensorQuerySizeARM */,
    R(95, 4181, S(33643, 18), S(697, 3), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphConstantARM */,
    R(95, 4182, S(33661, 20), S(700, 3), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphEntryPointARM */,
    R(95, 4183, S(33681, 10), S(374, 2), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphARM */,
    R(95, 4184, S(33691, 15), S(455, 4), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphInputARM */,
    R(95, 4185, S(33706, 19), S(155, 3), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphSetOutputARM */,
    R(95, 4186, S(33725, 13), S(0, 0), S(244, 1), S(0, 0), 0xff, 0xff) /* OpGraphEndARM */,
    R(95, 4190, S(33738, 14), S(703, 3), S(244, 1), S(0, 0), 0xff, 0xff) /* OpTypeGraphARM */,
    R(95, 4416, S(33752, 21), S(0, 0), S(0, 1), S(200, 1), 0x16, 0xff) /* OpTerminateInvocation */,
    R(95, 4417, S(33773, 23), S(706, 2), S(191, 1), S(0, 0), 0xff, 0xff) /* OpTypeUntypedPointerKHR */,
    R(95, 4418, S(33796, 20), S(708, 5), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedVariableKHR */,
    R(95, 4419, S(33816, 23), S(484, 5), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedAccessChainKHR */,
    R(95, 4420, S(33839, 31), S(484, 5), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedInBoundsAccessChainKHR */,
    R(95, 4421, S(33870, 19), S(493, 3), S(245, 1), S(38, 1), 0xff, 0xff) /* OpSubgroupBallotKHR */,
    R(95, 4422, S(33889, 28), S(493, 3), S(245, 1), S(38, 1), 0xff, 0xff) /* OpSubgroupFirstInvocationKHR */,
    R(95, 4423, S(33917, 26), S(713, 6), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedPtrAccessChainKHR */,
    R(95, 4424, S(33943, 34), S(713, 6), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedInBoundsPtrAccessChainKHR */,
    R(95, 4425, S(33977, 23), S(719, 5), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedArrayLengthKHR */,
    R(95, 4426, S(34000, 20), S(724, 5), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedPrefetchKHR */,
    R(95, 4427, S(34020, 8), S(463, 5), S(246, 1), S(0, 0), 0xff, 0xff) /* OpFmaKHR */,
    R(95, 4428, S(34028, 16), S(493, 3), S(247, 1), S(68, 1), 0xff, 0xff) /* OpSubgroupAllKHR */,
    R(95, 4429, S(34044, 16), S(493, 3), S(247, 1), S(68, 1), 0xff, 0xff) /* OpSubgroupAnyKHR */,
    R(95, 4430, S(34060, 21), S(493, 3), S(247, 1), S(68, 1), 0xff, 0xff) /* OpSubgroupAllEqualKHR */,
    R(95, 4431, S(34081, 26), S(729, 6), S(248, 1), S(0, 0), 0xff, 0xff) /* OpGroupNonUniformRotateKHR */,
    R(95, 4432, S(34107, 27), S(503, 4), S(245, 1), S(38, 1), 0xff, 0xff) /* OpSubgroupReadInvocationKHR */,
    R(95, 4433, S(34134, 27), S(387, 5), S(0, 0), S(201, 1), 0xff, 0xff) /* OpExtInstWithForwardRefsKHR */,
    R(95, 4434, S(34161, 26), S(735, 11), S(191, 1), S(0, 0), 0xff, 0xff) /* OpUntypedGroupAsyncCopyKHR */,
    R(95, 4445, S(34187, 13), S(746, 11), S(162, 1), S(55, 1), 0xff, 0xff) /* OpTraceRayKHR */,
    R(95, 4446, S(34200, 20), S(1, 2), S(162, 1), S(55, 1), 0xff, 0xff) /* OpExecuteCallableKHR */,
    R(95, 4447, S(34220, 36), S(493, 3), S(249, 2), S(202, 2), 0xff, 0xff) /* OpConvertUToAccelerationStructureKHR */,
    R(95, 4448, S(34256, 23), S(0, 0), S(162, 1), S(55, 1), 0xff, 0xff) /* OpIgnoreIntersectionKHR */,
    R(95, 4449, S(34279, 17), S(0, 0), S(162, 1), S(55, 1), 0xff, 0xff) /* OpTerminateRayKHR */,
    R(95, 4450, S(34305, 6), S(757, 5), S(251, 1), S(160, 1), 0x16, 0xff) /* OpSDot */,
    R(95, 4451, S(34320, 6), S(757, 5), S(251, 1), S(160, 1), 0x16, 0xff) /* OpUDot */,
    R(95, 4452, S(34336, 7), S(757, 5), S(251, 1), S(160, 1), 0x16, 0xff) /* OpSUDot */,
    R(95, 4453, S(34358, 12), S(762, 6), S(251, 1), S(160, 1), 0x16, 0xff) /* OpSDotAccSat */,
    R(95, 4454, S(34385, 12), S(762, 6), S(251, 1), S(160, 1), 0x16, 0xff) /* OpUDotAccSat */,
    R(95, 4455, S(34413, 13), S(762, 6), S(251, 1), S(160, 1), 0x16, 0xff) /* OpSUDotAccSat */,
    R(95, 4456, S(34426, 26), S(768, 6), S(185, 1), S(0, 0), 0xff, 0xff) /* OpTypeCooperativeMatrixKHR */,
    R(95, 4457, S(34452, 26), S(774, 6), S(185, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixLoadKHR */,
    R(95, 4458, S(34478, 27), S(780, 5), S(185, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixStoreKHR */,
    R(95, 4459, S(34505, 28), S(785, 6), S(185, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixMulAddKHR */,
    R(95, 4460, S(34533, 28), S(493, 3), S(185, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixLengthKHR */,
    R(95, 4461, S(34561, 31), S(493, 3), S(252, 1), S(0, 0), 0xff, 0xff) /* OpConstantCompositeReplicateEXT */,
    R(95, 4462, S(34592, 35), S(493, 3), S(252, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantCompositeReplicateEXT */,
    R(95, 4463, S(34627, 32), S(493, 3), S(252, 1), S(0, 0), 0xff, 0xff) /* OpCompositeConstructReplicateEXT */,
    R(95, 4472, S(34659, 17), S(401, 1), S(207, 1), S(73, 1), 0xff, 0xff) /* OpTypeRayQueryKHR */,
    R(95, 4473, S(34676, 23), S(325, 8), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryInitializeKHR */,
    R(95, 4474, S(34699, 22), S(0, 1), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryTerminateKHR */,
    R(95, 4475, S(34721, 33), S(1, 2), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGenerateIntersectionKHR */,
    R(95, 4476, S(34754, 32), S(0, 1), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryConfirmIntersectionKHR */,
    R(95, 4477, S(34786, 20), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryProceedKHR */,
    R(95, 4479, S(34806, 32), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionTypeKHR */,
    R(95, 4480, S(34838, 25), S(463, 5), S(253, 1), S(0, 0), 0xff, 0xff) /* OpImageSampleWeightedQCOM */,
    R(95, 4481, S(34863, 20), S(463, 5), S(254, 1), S(0, 0), 0xff, 0xff) /* OpImageBoxFilterQCOM */,
    R(95, 4482, S(34883, 24), S(653, 7), S(255, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchSSDQCOM */,
    R(95, 4483, S(34907, 24), S(653, 7), S(255, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchSADQCOM */,
    R(95, 4497, S(34931, 18), S(493, 3), S(256, 1), S(0, 0), 0xff, 0xff) /* OpBitCastArrayQCOM */,
    R(95, 4500, S(34949, 30), S(653, 7), S(257, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchWindowSSDQCOM */,
    R(95, 4501, S(34979, 30), S(653, 7), S(257, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchWindowSADQCOM */,
    R(95, 4502, S(35009, 30), S(653, 7), S(257, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchGatherSSDQCOM */,
    R(95, 4503, S(35039, 30), S(653, 7), S(257, 1), S(0, 0), 0xff, 0xff) /* OpImageBlockMatchGatherSADQCOM */,
    R(95, 4540, S(35069, 31), S(493, 3), S(256, 1), S(0, 0), 0xff, 0xff) /* OpCompositeConstructCoopMatQCOM */,
    R(95, 4541, S(35100, 29), S(493, 3), S(256, 1), S(0, 0), 0xff, 0xff) /* OpCompositeExtractCoopMatQCOM */,
    R(95, 4542, S(35129, 21), S(503, 4), S(256, 1), S(0, 0), 0xff, 0xff) /* OpExtractSubArrayQCOM */,
    R(95, 5000, S(35150, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupIAddNonUniformAMD */,
    R(95, 5001, S(35174, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupFAddNonUniformAMD */,
    R(95, 5002, S(35198, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupFMinNonUniformAMD */,
    R(95, 5003, S(35222, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupUMinNonUniformAMD */,
    R(95, 5004, S(35246, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupSMinNonUniformAMD */,
    R(95, 5005, S(35270, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupFMaxNonUniformAMD */,
    R(95, 5006, S(35294, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupUMaxNonUniformAMD */,
    R(95, 5007, S(35318, 24), S(615, 5), S(229, 1), S(60, 1), 0xff, 0xff) /* OpGroupSMaxNonUniformAMD */,
    R(95, 5011, S(35342, 22), S(503, 4), S(258, 1), S(81, 1), 0xff, 0xff) /* OpFragmentMaskFetchAMD */,
    R(95, 5012, S(35364, 18), S(463, 5), S(258, 1), S(81, 1), 0xff, 0xff) /* OpFragmentFetchAMD */,
    R(95, 5056, S(35382, 14), S(668, 3), S(259, 1), S(0, 0), 0xff, 0xff) /* OpReadClockKHR */,
    R(95, 5074, S(35396, 26), S(610, 5), S(48, 1), S(0, 0), 0xff, 0xff) /* OpAllocateNodePayloadsAMDX */,
    R(95, 5075, S(35422, 25), S(0, 1), S(48, 1), S(0, 0), 0xff, 0xff) /* OpEnqueueNodePayloadsAMDX */,
    R(95, 5076, S(35447, 26), S(420, 2), S(48, 1), S(0, 0), 0xff, 0xff) /* OpTypeNodePayloadArrayAMDX */,
    R(95, 5078, S(35473, 30), S(493, 3), S(48, 1), S(0, 0), 0xff, 0xff) /* OpFinishWritingNodePayloadAMDX */,
    R(95, 5090, S(35503, 28), S(493, 3), S(48, 1), S(0, 0), 0xff, 0xff) /* OpNodePayloadArrayLengthAMDX */,
    R(95, 5101, S(35531, 24), S(503, 4), S(48, 1), S(0, 0), 0xff, 0xff) /* OpIsNodePayloadValidAMDX */,
    R(95, 5103, S(35555, 20), S(385, 2), S(48, 1), S(0, 0), 0xff, 0xff) /* OpConstantStringAMDX */,
    R(95, 5104, S(35575, 24), S(385, 2), S(48, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantStringAMDX */,
    R(95, 5110, S(35599, 27), S(493, 3), S(49, 1), S(0, 0), 0xff, 0xff) /* OpGroupNonUniformQuadAllKHR */,
    R(95, 5111, S(35626, 27), S(493, 3), S(49, 1), S(0, 0), 0xff, 0xff) /* OpGroupNonUniformQuadAnyKHR */,
    R(95, 5115, S(35653, 15), S(706, 2), S(93, 1), S(0, 0), 0xff, 0xff) /* OpTypeBufferEXT */,
    R(95, 5119, S(35668, 18), S(493, 3), S(93, 1), S(0, 0), 0xff, 0xff) /* OpBufferPointerEXT */,
    R(95, 5121, S(35686, 10), S(1, 2), S(260, 1), S(0, 0), 0xff, 0xff) /* OpAbortKHR */,
    R(95, 5126, S(35696, 29), S(546, 6), S(93, 1), S(0, 0), 0xff, 0xff) /* OpUntypedImageTexelPointerEXT */,
    R(95, 5127, S(35725, 21), S(498, 3), S(93, 1), S(0, 0), 0xff, 0xff) /* OpMemberDecorateIdEXT */,
    R(95, 5129, S(35746, 19), S(493, 3), S(93, 1), S(0, 0), 0xff, 0xff) /* OpConstantSizeOfEXT */,
    R(95, 5147, S(35765, 17), S(791, 3), S(94, 1), S(0, 0), 0xff, 0xff) /* OpConstantDataKHR */,
    R(95, 5148, S(35782, 21), S(791, 3), S(94, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantDataKHR */,
    R(95, 5158, S(35803, 11), S(374, 2), S(50, 1), S(0, 0), 0xff, 0xff) /* OpPoisonKHR */,
    R(95, 5159, S(35814, 11), S(493, 3), S(50, 1), S(0, 0), 0xff, 0xff) /* OpFreezeKHR */,
    R(95, 5249, S(35825, 28), S(794, 14), S(261, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordHitMotionNV */,
    R(95, 5250, S(35853, 37), S(808, 13), S(261, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordHitWithIndexMotionNV */,
    R(95, 5251, S(35890, 29), S(348, 7), S(261, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordMissMotionNV */,
    R(95, 5252, S(35919, 29), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldToObjectNV */,
    R(95, 5253, S(35948, 29), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectToWorldNV */,
    R(95, 5254, S(35977, 34), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectRayDirectionNV */,
    R(95, 5255, S(36011, 31), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectRayOriginNV */,
    R(95, 5256, S(36042, 27), S(808, 13), S(261, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceRayMotionNV */,
    R(95, 5257, S(36069, 40), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetShaderRecordBufferHandleNV */,
    R(95, 5258, S(36109, 45), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetShaderBindingTableRecordIndexNV */,
    R(95, 5259, S(36154, 24), S(0, 1), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordEmptyNV */,
    R(95, 5260, S(36178, 21), S(821, 12), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceRayNV */,
    R(95, 5261, S(36199, 22), S(808, 13), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordHitNV */,
    R(95, 5262, S(36221, 31), S(821, 12), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordHitWithIndexNV */,
    R(95, 5263, S(36252, 23), S(271, 6), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordMissNV */,
    R(95, 5264, S(36275, 26), S(1, 2), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectExecuteShaderNV */,
    R(95, 5265, S(36301, 27), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetCurrentTimeNV */,
    R(95, 5266, S(36328, 26), S(1, 2), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetAttributesNV */,
    R(95, 5267, S(36354, 23), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetHitKindNV */,
    R(95, 5268, S(36377, 30), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetPrimitiveIndexNV */,
    R(95, 5269, S(36407, 29), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetGeometryIndexNV */,
    R(95, 5270, S(36436, 26), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetInstanceIdNV */,
    R(95, 5271, S(36462, 35), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetInstanceCustomIndexNV */,
    R(95, 5272, S(36497, 33), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldRayDirectionNV */,
    R(95, 5273, S(36530, 30), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldRayOriginNV */,
    R(95, 5274, S(36560, 23), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetRayTMaxNV */,
    R(95, 5275, S(36583, 23), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetRayTMinNV */,
    R(95, 5276, S(36606, 20), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsEmptyNV */,
    R(95, 5277, S(36626, 18), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsHitNV */,
    R(95, 5278, S(36644, 19), S(493, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsMissNV */,
    R(95, 5279, S(36663, 30), S(833, 3), S(68, 1), S(0, 0), 0xff, 0xff) /* OpReorderThreadWithHitObjectNV */,
    R(95, 5280, S(36693, 25), S(1, 2), S(68, 1), S(0, 0), 0xff, 0xff) /* OpReorderThreadWithHintNV */,
    R(95, 5281, S(36718, 17), S(401, 1), S(68, 1), S(0, 0), 0xff, 0xff) /* OpTypeHitObjectNV */,
    R(95, 5283, S(36735, 24), S(836, 7), S(263, 1), S(97, 1), 0xff, 0xff) /* OpImageSampleFootprintNV */,
    R(95, 5288, S(36784, 17), S(422, 3), S(264, 2), S(0, 0), 0xff, 0xff) /* OpTypeVectorIdEXT */,
    R(95, 5289, S(36801, 30), S(843, 13), S(266, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorMatrixMulNV */,
    R(95, 5290, S(36831, 43), S(856, 7), S(267, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorOuterProductAccumulateNV */,
    R(95, 5291, S(36874, 40), S(8, 3), S(267, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorReduceSumAccumulateNV */,
    R(95, 5292, S(36914, 33), S(863, 16), S(266, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorMatrixMulAddNV */,
    R(95, 5293, S(36947, 28), S(493, 3), S(268, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixConvertNV */,
    R(95, 5294, S(36975, 18), S(344, 4), S(23, 1), S(0, 0), 0xff, 0xff) /* OpEmitMeshTasksEXT */,
    R(95, 5295, S(36993, 19), S(1, 2), S(23, 1), S(0, 0), 0xff, 0xff) /* OpSetMeshOutputsEXT */,
    R(95, 5296, S(37040, 29), S(493, 3), S(172, 1), S(0, 0), 0xff, 0xff) /* OpGroupNonUniformPartitionEXT */,
    R(95, 5299, S(37069, 34), S(1, 2), S(20, 1), S(32, 1), 0xff, 0xff) /* OpWritePackedPrimitiveIndices4x8NV */,
    R(95, 5300, S(37103, 36), S(653, 7), S(269, 1), S(0, 0), 0xff, 0xff) /* OpFetchMicroTriangleVertexPositionNV */,
    R(95, 5301, S(37139, 39), S(653, 7), S(269, 1), S(0, 0), 0xff, 0xff) /* OpFetchMicroTriangleVertexBarycentricNV */,
    R(95, 5302, S(37178, 25), S(879, 5), S(266, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorLoadNV */,
    R(95, 5303, S(37203, 26), S(884, 4), S(266, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeVectorStoreNV */,
    R(95, 5304, S(37229, 29), S(262, 4), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordFromQueryEXT */,
    R(95, 5305, S(37258, 24), S(348, 7), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordMissEXT */,
    R(95, 5306, S(37282, 30), S(325, 8), S(270, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordMissMotionEXT */,
    R(95, 5307, S(37312, 52), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetIntersectionTriangleVertexPositionsEXT */,
    R(95, 5308, S(37364, 25), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetRayFlagsEXT */,
    R(95, 5309, S(37389, 46), S(1, 2), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectSetShaderBindingTableRecordIndexEXT */,
    R(95, 5310, S(37435, 34), S(888, 4), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectReorderExecuteShaderEXT */,
    R(95, 5311, S(37469, 33), S(892, 14), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceReorderExecuteEXT */,
    R(95, 5312, S(37502, 39), S(906, 15), S(270, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceMotionReorderExecuteEXT */,
    R(95, 5313, S(37541, 18), S(401, 1), S(69, 1), S(0, 0), 0xff, 0xff) /* OpTypeHitObjectEXT */,
    R(95, 5314, S(37559, 26), S(1, 2), S(69, 1), S(0, 0), 0xff, 0xff) /* OpReorderThreadWithHintEXT */,
    R(95, 5315, S(37585, 31), S(833, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpReorderThreadWithHitObjectEXT */,
    R(95, 5316, S(37616, 22), S(821, 12), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceRayEXT */,
    R(95, 5317, S(37638, 28), S(808, 13), S(270, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectTraceRayMotionEXT */,
    R(95, 5318, S(37666, 25), S(0, 1), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectRecordEmptyEXT */,
    R(95, 5319, S(37691, 27), S(1, 2), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectExecuteShaderEXT */,
    R(95, 5320, S(37718, 28), S(493, 3), S(270, 2), S(0, 0), 0xff, 0xff) /* OpHitObjectGetCurrentTimeEXT */,
    R(95, 5321, S(37746, 27), S(1, 2), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetAttributesEXT */,
    R(95, 5322, S(37773, 24), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetHitKindEXT */,
    R(95, 5323, S(37797, 31), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetPrimitiveIndexEXT */,
    R(95, 5324, S(37828, 30), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetGeometryIndexEXT */,
    R(95, 5325, S(37858, 27), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetInstanceIdEXT */,
    R(95, 5326, S(37885, 36), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetInstanceCustomIndexEXT */,
    R(95, 5327, S(37921, 32), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectRayOriginEXT */,
    R(95, 5328, S(37953, 35), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectRayDirectionEXT */,
    R(95, 5329, S(37988, 34), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldRayDirectionEXT */,
    R(95, 5330, S(38022, 31), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldRayOriginEXT */,
    R(95, 5331, S(38053, 30), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetObjectToWorldEXT */,
    R(95, 5332, S(38083, 30), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetWorldToObjectEXT */,
    R(95, 5333, S(38113, 24), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetRayTMaxEXT */,
    R(95, 5334, S(38159, 23), S(503, 4), S(21, 2), S(20, 2), 0xff, 0xff) /* OpReportIntersectionKHR */,
    R(95, 5335, S(38182, 22), S(0, 0), S(158, 1), S(53, 1), 0xff, 0xff) /* OpIgnoreIntersectionNV */,
    R(95, 5336, S(38204, 16), S(0, 0), S(158, 1), S(53, 1), 0xff, 0xff) /* OpTerminateRayNV */,
    R(95, 5337, S(38220, 9), S(746, 11), S(158, 1), S(53, 1), 0xff, 0xff) /* OpTraceNV */,
    R(95, 5338, S(38229, 15), S(821, 12), S(159, 1), S(54, 1), 0xff, 0xff) /* OpTraceMotionNV */,
    R(95, 5339, S(38244, 18), S(821, 12), S(159, 1), S(54, 1), 0xff, 0xff) /* OpTraceRayMotionNV */,
    R(95, 5340, S(38262, 51), S(503, 4), S(272, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionTriangleVertexPositionsKHR */,
    R(95, 5341, S(38342, 30), S(401, 1), S(273, 4), S(204, 4), 0xff, 0xff) /* OpTypeAccelerationStructureKHR */,
    R(95, 5344, S(38372, 19), S(1, 2), S(158, 1), S(53, 1), 0xff, 0xff) /* OpExecuteCallableNV */,
    R(95, 5345, S(38415, 36), S(503, 4), S(166, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionClusterIdNV */,
    R(95, 5346, S(38451, 25), S(493, 3), S(166, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetClusterIdNV */,
    R(95, 5347, S(38476, 24), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetRayTMinEXT */,
    R(95, 5348, S(38500, 46), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetShaderBindingTableRecordIndexEXT */,
    R(95, 5349, S(38546, 41), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetShaderRecordBufferHandleEXT */,
    R(95, 5350, S(38587, 21), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsEmptyEXT */,
    R(95, 5351, S(38608, 19), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsHitEXT */,
    R(95, 5352, S(38627, 20), S(493, 3), S(69, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsMissEXT */,
    R(95, 5358, S(38647, 25), S(921, 5), S(277, 1), S(101, 1), 0xff, 0xff) /* OpTypeCooperativeMatrixNV */,
    R(95, 5359, S(38672, 25), S(926, 6), S(277, 1), S(101, 1), 0xff, 0xff) /* OpCooperativeMatrixLoadNV */,
    R(95, 5360, S(38697, 26), S(932, 5), S(277, 1), S(101, 1), 0xff, 0xff) /* OpCooperativeMatrixStoreNV */,
    R(95, 5361, S(38723, 27), S(463, 5), S(277, 1), S(101, 1), 0xff, 0xff) /* OpCooperativeMatrixMulAddNV */,
    R(95, 5362, S(38750, 27), S(493, 3), S(277, 1), S(101, 1), 0xff, 0xff) /* OpCooperativeMatrixLengthNV */,
    R(95, 5364, S(38777, 29), S(0, 0), S(278, 3), S(15, 1), 0xff, 0xff) /* OpBeginInvocationInterlockEXT */,
    R(95, 5365, S(38806, 27), S(0, 0), S(278, 3), S(15, 1), 0xff, 0xff) /* OpEndInvocationInterlockEXT */,
    R(95, 5366, S(38833, 27), S(937, 5), S(281, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixReduceNV */,
    R(95, 5367, S(38860, 31), S(942, 7), S(209, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixLoadTensorNV */,
    R(95, 5368, S(38891, 32), S(949, 5), S(209, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixStoreTensorNV */,
    R(95, 5369, S(38923, 33), S(484, 5), S(282, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixPerElementOpNV */,
    R(95, 5370, S(38956, 20), S(422, 3), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTypeTensorLayoutNV */,
    R(95, 5371, S(38976, 18), S(954, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTypeTensorViewNV */,
    R(95, 5372, S(38994, 22), S(374, 2), S(283, 1), S(0, 0), 0xff, 0xff) /* OpCreateTensorLayoutNV */,
    R(95, 5373, S(39016, 28), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorLayoutSetDimensionNV */,
    R(95, 5374, S(39044, 25), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorLayoutSetStrideNV */,
    R(95, 5375, S(39069, 21), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorLayoutSliceNV */,
    R(95, 5376, S(39090, 29), S(503, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorLayoutSetClampValueNV */,
    R(95, 5377, S(39119, 20), S(374, 2), S(283, 1), S(0, 0), 0xff, 0xff) /* OpCreateTensorViewNV */,
    R(95, 5378, S(39139, 26), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorViewSetDimensionNV */,
    R(95, 5379, S(39165, 23), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorViewSetStrideNV */,
    R(95, 5380, S(39217, 26), S(0, 0), S(284, 1), S(0, 0), 0x16, 0xff) /* OpDemoteToHelperInvocation */,
    R(95, 5381, S(39243, 23), S(374, 2), S(284, 1), S(102, 1), 0xff, 0xff) /* OpIsHelperInvocationEXT */,
    R(95, 5382, S(39266, 21), S(653, 7), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorViewSetClipNV */,
    R(95, 5384, S(39287, 28), S(455, 4), S(283, 1), S(0, 0), 0xff, 0xff) /* OpTensorLayoutSetBlockSizeNV */,
    R(95, 5390, S(39315, 30), S(493, 3), S(268, 1), S(0, 0), 0xff, 0xff) /* OpCooperativeMatrixTransposeNV */,
    R(95, 5391, S(39345, 19), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertUToImageNV */,
    R(95, 5392, S(39364, 21), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertUToSamplerNV */,
    R(95, 5393, S(39385, 19), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertImageToUNV */,
    R(95, 5394, S(39404, 21), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertSamplerToUNV */,
    R(95, 5395, S(39425, 26), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertUToSampledImageNV */,
    R(95, 5396, S(39451, 26), S(493, 3), S(102, 1), S(0, 0), 0xff, 0xff) /* OpConvertSampledImageToUNV */,
    R(95, 5397, S(39477, 30), S(4, 1), S(102, 1), S(0, 0), 0xff, 0xff) /* OpSamplerImageAddressingModeNV */,
    R(95, 5398, S(39507, 18), S(958, 7), S(17, 1), S(0, 0), 0xff, 0xff) /* OpRawAccessChainNV */,
    R(95, 5427, S(39525, 41), S(503, 4), S(163, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionSpherePositionNV */,
    R(95, 5428, S(39566, 39), S(503, 4), S(163, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionSphereRadiusNV */,
    R(95, 5429, S(39605, 39), S(503, 4), S(164, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionLSSPositionsNV */,
    R(95, 5430, S(39644, 35), S(503, 4), S(164, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionLSSRadiiNV */,
    R(95, 5431, S(39679, 38), S(503, 4), S(164, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryGetIntersectionLSSHitValueNV */,
    R(95, 5432, S(39717, 30), S(493, 3), S(163, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetSpherePositionNV */,
    R(95, 5433, S(39747, 28), S(493, 3), S(163, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetSphereRadiusNV */,
    R(95, 5434, S(39775, 28), S(493, 3), S(164, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetLSSPositionsNV */,
    R(95, 5435, S(39803, 24), S(493, 3), S(164, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectGetLSSRadiiNV */,
    R(95, 5436, S(39827, 24), S(493, 3), S(163, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsSphereHitNV */,
    R(95, 5437, S(39851, 21), S(493, 3), S(164, 1), S(0, 0), 0xff, 0xff) /* OpHitObjectIsLSSHitNV */,
    R(95, 5438, S(39872, 23), S(503, 4), S(163, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryIsSphereHitNV */,
    R(95, 5439, S(39895, 20), S(503, 4), S(164, 1), S(0, 0), 0xff, 0xff) /* OpRayQueryIsLSSHitNV */,
    R(95, 5571, S(39915, 22), S(503, 4), S(285, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupShuffleINTEL */,
    R(95, 5572, S(39937, 26), S(463, 5), S(285, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupShuffleDownINTEL */,
    R(95, 5573, S(39963, 24), S(463, 5), S(285, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupShuffleUpINTEL */,
    R(95, 5574, S(39987, 25), S(503, 4), S(285, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupShuffleXorINTEL */,
    R(95, 5575, S(40012, 24), S(493, 3), S(286, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupBlockReadINTEL */,
    R(95, 5576, S(40036, 25), S(1, 2), S(286, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupBlockWriteINTEL */,
    R(95, 5577, S(40061, 29), S(503, 4), S(287, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupImageBlockReadINTEL */,
    R(95, 5578, S(40090, 30), S(8, 3), S(287, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupImageBlockWriteINTEL */,
    R(95, 5580, S(40120, 34), S(546, 6), S(288, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupImageMediaBlockReadINTEL */,
    R(95, 5581, S(40154, 35), S(305, 5), S(288, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupImageMediaBlockWriteINTEL */,
    R(95, 5585, S(40189, 25), S(493, 3), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUCountLeadingZerosINTEL */,
    R(95, 5586, S(40214, 26), S(493, 3), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUCountTrailingZerosINTEL */,
    R(95, 5587, S(40240, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpAbsISubINTEL */,
    R(95, 5588, S(40254, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpAbsUSubINTEL */,
    R(95, 5589, S(40268, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpIAddSatINTEL */,
    R(95, 5590, S(40282, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUAddSatINTEL */,
    R(95, 5591, S(40296, 15), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpIAverageINTEL */,
    R(95, 5592, S(40311, 15), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUAverageINTEL */,
    R(95, 5593, S(40326, 22), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpIAverageRoundedINTEL */,
    R(95, 5594, S(40348, 22), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUAverageRoundedINTEL */,
    R(95, 5595, S(40370, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpISubSatINTEL */,
    R(95, 5596, S(40384, 14), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUSubSatINTEL */,
    R(95, 5597, S(40398, 16), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpIMul32x16INTEL */,
    R(95, 5598, S(40414, 16), S(503, 4), S(289, 1), S(0, 0), 0xff, 0xff) /* OpUMul32x16INTEL */,
    R(95, 5600, S(40430, 30), S(493, 3), S(70, 1), S(23, 1), 0xff, 0xff) /* OpConstantFunctionPointerINTEL */,
    R(95, 5601, S(40460, 26), S(440, 3), S(70, 1), S(23, 1), 0xff, 0xff) /* OpFunctionPointerCallINTEL */,
    R(95, 5609, S(40486, 16), S(385, 2), S(104, 1), S(0, 0), 0xff, 0xff) /* OpAsmTargetINTEL */,
    R(95, 5610, S(40502, 10), S(965, 6), S(104, 1), S(0, 0), 0xff, 0xff) /* OpAsmINTEL */,
    R(95, 5611, S(40512, 14), S(455, 4), S(104, 1), S(0, 0), 0xff, 0xff) /* OpAsmCallINTEL */,
    R(95, 5614, S(40526, 15), S(566, 6), S(290, 4), S(0, 0), 0xff, 0xff) /* OpAtomicFMinEXT */,
    R(95, 5615, S(40541, 15), S(566, 6), S(290, 4), S(0, 0), 0xff, 0xff) /* OpAtomicFMaxEXT */,
    R(95, 5630, S(40556, 15), S(0, 1), S(294, 1), S(123, 1), 0xff, 0xff) /* OpAssumeTrueKHR */,
    R(95, 5631, S(40571, 11), S(503, 4), S(294, 1), S(123, 1), 0xff, 0xff) /* OpExpectKHR */,
    R(95, 5632, S(40604, 16), S(496, 2), S(0, 0), S(208, 2), 0x14, 0xff) /* OpDecorateString */,
    R(95, 5633, S(40648, 22), S(498, 3), S(0, 0), S(208, 2), 0x14, 0xff) /* OpMemberDecorateString */,
    R(95, 5699, S(40670, 15), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpVmeImageINTEL */,
    R(95, 5700, S(40685, 19), S(420, 2), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeVmeImageINTEL */,
    R(95, 5701, S(40704, 24), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImePayloadINTEL */,
    R(95, 5702, S(40728, 24), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcRefPayloadINTEL */,
    R(95, 5703, S(40752, 24), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcSicPayloadINTEL */,
    R(95, 5704, S(40776, 24), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcMcePayloadINTEL */,
    R(95, 5705, S(40800, 23), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcMceResultINTEL */,
    R(95, 5706, S(40823, 23), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImeResultINTEL */,
    R(95, 5707, S(40846, 47), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImeResultSingleReferenceStreamoutINTEL */,
    R(95, 5708, S(40893, 45), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImeResultDualReferenceStreamoutINTEL */,
    R(95, 5709, S(40938, 40), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImeSingleReferenceStreaminINTEL */,
    R(95, 5710, S(40978, 38), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcImeDualReferenceStreaminINTEL */,
    R(95, 5711, S(41016, 23), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcRefResultINTEL */,
    R(95, 5712, S(41039, 23), S(401, 1), S(295, 1), S(0, 0), 0xff, 0xff) /* OpTypeAvcSicResultINTEL */,
    R(95, 5713, S(41062, 61), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL */,
    R(95, 5714, S(41123, 54), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL */,
    R(95, 5715, S(41177, 48), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL */,
    R(95, 5716, S(41225, 41), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetInterShapePenaltyINTEL */,
    R(95, 5717, S(41266, 52), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL */,
    R(95, 5718, S(41318, 45), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetInterDirectionPenaltyINTEL */,
    R(95, 5719, S(41363, 52), S(503, 4), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL */,
    R(95, 5720, S(41415, 57), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL */,
    R(95, 5721, S(41472, 51), S(374, 2), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL */,
    R(95, 5722, S(41523, 53), S(374, 2), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL */,
    R(95, 5723, S(41576, 50), S(374, 2), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL */,
    R(95, 5724, S(41626, 48), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL */,
    R(95, 5725, S(41674, 51), S(503, 4), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL */,
    R(95, 5726, S(41725, 52), S(374, 2), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL */,
    R(95, 5727, S(41777, 57), S(374, 2), S(298, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL */,
    R(95, 5728, S(41834, 34), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetAcOnlyHaarINTEL */,
    R(95, 5729, S(41868, 53), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL */,
    R(95, 5730, S(41921, 62), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL */,
    R(95, 5731, S(41983, 62), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL */,
    R(95, 5732, S(42045, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToImePayloadINTEL */,
    R(95, 5733, S(42085, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToImeResultINTEL */,
    R(95, 5734, S(42124, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToRefPayloadINTEL */,
    R(95, 5735, S(42164, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToRefResultINTEL */,
    R(95, 5736, S(42203, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToSicPayloadINTEL */,
    R(95, 5737, S(42243, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceConvertToSicResultINTEL */,
    R(95, 5738, S(42282, 37), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetMotionVectorsINTEL */,
    R(95, 5739, S(42319, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterDistortionsINTEL */,
    R(95, 5740, S(42359, 44), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetBestInterDistortionsINTEL */,
    R(95, 5741, S(42403, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterMajorShapeINTEL */,
    R(95, 5742, S(42442, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterMinorShapeINTEL */,
    R(95, 5743, S(42481, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterDirectionsINTEL */,
    R(95, 5744, S(42520, 46), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterMotionVectorCountINTEL */,
    R(95, 5745, S(42566, 41), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterReferenceIdsINTEL */,
    R(95, 5746, S(42607, 63), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL */,
    R(95, 5747, S(42670, 31), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeInitializeINTEL */,
    R(95, 5748, S(42701, 39), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetSingleReferenceINTEL */,
    R(95, 5749, S(42740, 37), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetDualReferenceINTEL */,
    R(95, 5750, S(42777, 34), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeRefWindowSizeINTEL */,
    R(95, 5751, S(42811, 36), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeAdjustRefOffsetINTEL */,
    R(95, 5752, S(42847, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeConvertToMcePayloadINTEL */,
    R(95, 5753, S(42887, 44), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetMaxMotionVectorCountINTEL */,
    R(95, 5754, S(42931, 48), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL */,
    R(95, 5755, S(42979, 55), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL */,
    R(95, 5756, S(43034, 35), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeSetWeightedSadINTEL */,
    R(95, 5757, S(43069, 48), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL */,
    R(95, 5758, S(43117, 46), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithDualReferenceINTEL */,
    R(95, 5759, S(43163, 56), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL */,
    R(95, 5760, S(43219, 54), S(653, 7), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL */,
    R(95, 5761, S(43273, 57), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL */,
    R(95, 5762, S(43330, 55), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL */,
    R(95, 5763, S(43385, 59), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL */,
    R(95, 5764, S(43444, 57), S(653, 7), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL */,
    R(95, 5765, S(43501, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeConvertToMceResultINTEL */,
    R(95, 5766, S(43540, 47), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetSingleReferenceStreaminINTEL */,
    R(95, 5767, S(43587, 45), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetDualReferenceStreaminINTEL */,
    R(95, 5768, S(43632, 50), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL */,
    R(95, 5769, S(43682, 48), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeStripDualReferenceStreamoutINTEL */,
    R(95, 5770, S(43730, 71), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL */,
    R(95, 5771, S(43801, 69), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL */,
    R(95, 5772, S(43870, 70), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL */,
    R(95, 5773, S(43940, 69), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL */,
    R(95, 5774, S(44009, 67), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL */,
    R(95, 5775, S(44076, 68), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL */,
    R(95, 5776, S(44144, 37), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetBorderReachedINTEL */,
    R(95, 5777, S(44181, 49), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL */,
    R(95, 5778, S(44230, 60), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL */,
    R(95, 5779, S(44290, 59), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL */,
    R(95, 5780, S(44349, 57), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL */,
    R(95, 5781, S(44406, 31), S(971, 9), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcFmeInitializeINTEL */,
    R(95, 5782, S(44437, 31), S(980, 10), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcBmeInitializeINTEL */,
    R(95, 5783, S(44468, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefConvertToMcePayloadINTEL */,
    R(95, 5784, S(44508, 47), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefSetBidirectionalMixDisableINTEL */,
    R(95, 5785, S(44555, 44), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefSetBilinearFilterEnableINTEL */,
    R(95, 5786, S(44599, 48), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL */,
    R(95, 5787, S(44647, 46), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefEvaluateWithDualReferenceINTEL */,
    R(95, 5788, S(44693, 47), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL */,
    R(95, 5789, S(44740, 57), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL */,
    R(95, 5790, S(44797, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcRefConvertToMceResultINTEL */,
    R(95, 5791, S(44836, 31), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicInitializeINTEL */,
    R(95, 5792, S(44867, 33), S(620, 8), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicConfigureSkcINTEL */,
    R(95, 5793, S(44900, 37), S(980, 10), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicConfigureIpeLumaINTEL */,
    R(95, 5794, S(44937, 43), S(990, 13), S(298, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicConfigureIpeLumaChromaINTEL */,
    R(95, 5795, S(44980, 40), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetMotionVectorMaskINTEL */,
    R(95, 5796, S(45020, 40), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicConvertToMcePayloadINTEL */,
    R(95, 5797, S(45060, 45), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL */,
    R(95, 5798, S(45105, 49), S(546, 6), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL */,
    R(95, 5799, S(45154, 51), S(503, 4), S(298, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL */,
    R(95, 5800, S(45205, 44), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetBilinearFilterEnableINTEL */,
    R(95, 5801, S(45249, 49), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL */,
    R(95, 5802, S(45298, 44), S(503, 4), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL */,
    R(95, 5803, S(45342, 32), S(503, 4), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicEvaluateIpeINTEL */,
    R(95, 5804, S(45374, 48), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL */,
    R(95, 5805, S(45422, 46), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicEvaluateWithDualReferenceINTEL */,
    R(95, 5806, S(45468, 47), S(463, 5), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL */,
    R(95, 5807, S(45515, 57), S(546, 6), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL */,
    R(95, 5808, S(45572, 39), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicConvertToMceResultINTEL */,
    R(95, 5809, S(45611, 36), S(493, 3), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetIpeLumaShapeINTEL */,
    R(95, 5810, S(45647, 45), S(493, 3), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL */,
    R(95, 5811, S(45692, 47), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL */,
    R(95, 5812, S(45739, 42), S(493, 3), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetPackedIpeLumaModesINTEL */,
    R(95, 5813, S(45781, 37), S(493, 3), S(298, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetIpeChromaModeINTEL */,
    R(95, 5814, S(45818, 51), S(493, 3), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL */,
    R(95, 5815, S(45869, 49), S(493, 3), S(296, 2), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL */,
    R(95, 5816, S(45918, 36), S(493, 3), S(295, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupAvcSicGetInterRawSadsINTEL */,
    R(95, 5818, S(45954, 26), S(493, 3), S(300, 1), S(0, 0), 0xff, 0xff) /* OpVariableLengthArrayINTEL */,
    R(95, 5819, S(45980, 17), S(374, 2), S(300, 1), S(0, 0), 0xff, 0xff) /* OpSaveMemoryINTEL */,
    R(95, 5820, S(45997, 20), S(0, 1), S(300, 1), S(0, 0), 0xff, 0xff) /* OpRestoreMemoryINTEL */,
    R(95, 5840, S(46046, 30), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSinCosPiALTERA */,
    R(95, 5841, S(46101, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCastALTERA */,
    R(95, 5842, S(46159, 33), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCastFromIntALTERA */,
    R(95, 5843, S(46222, 31), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCastToIntALTERA */,
    R(95, 5846, S(46277, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatAddALTERA */,
    R(95, 5847, S(46326, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSubALTERA */,
    R(95, 5848, S(46375, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatMulALTERA */,
    R(95, 5849, S(46424, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatDivALTERA */,
    R(95, 5850, S(46472, 24), S(1021, 6), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatGTALTERA */,
    R(95, 5851, S(46519, 24), S(1021, 6), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatGEALTERA */,
    R(95, 5852, S(46566, 24), S(1021, 6), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLTALTERA */,
    R(95, 5853, S(46613, 24), S(1021, 6), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLEALTERA */,
    R(95, 5854, S(46660, 24), S(1021, 6), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatEQALTERA */,
    R(95, 5855, S(46710, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatRecipALTERA */,
    R(95, 5856, S(46763, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatRSqrtALTERA */,
    R(95, 5857, S(46815, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCbrtALTERA */,
    R(95, 5858, S(46867, 27), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatHypotALTERA */,
    R(95, 5859, S(46919, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSqrtALTERA */,
    R(95, 5860, S(46945, 24), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLogINTEL */,
    R(95, 5861, S(46969, 25), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLog2INTEL */,
    R(95, 5862, S(46994, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLog10INTEL */,
    R(95, 5863, S(47020, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatLog1pINTEL */,
    R(95, 5864, S(47046, 24), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatExpINTEL */,
    R(95, 5865, S(47070, 25), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatExp2INTEL */,
    R(95, 5866, S(47095, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatExp10INTEL */,
    R(95, 5867, S(47121, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatExpm1INTEL */,
    R(95, 5868, S(47147, 24), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSinINTEL */,
    R(95, 5869, S(47171, 24), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCosINTEL */,
    R(95, 5870, S(47195, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSinCosINTEL */,
    R(95, 5871, S(47222, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatSinPiINTEL */,
    R(95, 5872, S(47248, 26), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatCosPiINTEL */,
    R(95, 5873, S(47274, 25), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatASinINTEL */,
    R(95, 5874, S(47299, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatASinPiINTEL */,
    R(95, 5875, S(47326, 25), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatACosINTEL */,
    R(95, 5876, S(47351, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatACosPiINTEL */,
    R(95, 5877, S(47378, 25), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatATanINTEL */,
    R(95, 5878, S(47403, 27), S(1003, 8), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatATanPiINTEL */,
    R(95, 5879, S(47430, 26), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatATan2INTEL */,
    R(95, 5880, S(47456, 24), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatPowINTEL */,
    R(95, 5881, S(47480, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatPowRINTEL */,
    R(95, 5882, S(47505, 25), S(1011, 10), S(301, 1), S(0, 0), 0xff, 0xff) /* OpArbitraryFloatPowNINTEL */,
    R(95, 5887, S(47530, 18), S(25, 1), S(302, 1), S(133, 1), 0xff, 0xff) /* OpLoopControlINTEL */,
    R(95, 5911, S(47548, 22), S(1027, 2), S(10, 1), S(1, 1), 0xff, 0xff) /* OpAliasDomainDeclINTEL */,
    R(95, 5912, S(47570, 21), S(1029, 3), S(10, 1), S(1, 1), 0xff, 0xff) /* OpAliasScopeDeclINTEL */,
    R(95, 5913, S(47591, 25), S(425, 2), S(10, 1), S(1, 1), 0xff, 0xff) /* OpAliasScopeListDeclINTEL */,
    R(95, 5923, S(47632, 17), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedSqrtALTERA */,
    R(95, 5924, S(47666, 18), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedRecipALTERA */,
    R(95, 5925, S(47701, 18), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedRsqrtALTERA */,
    R(95, 5926, S(47734, 16), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedSinALTERA */,
    R(95, 5927, S(47765, 16), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedCosALTERA */,
    R(95, 5928, S(47799, 19), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedSinCosALTERA */,
    R(95, 5929, S(47835, 18), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedSinPiALTERA */,
    R(95, 5930, S(47870, 18), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedCosPiALTERA */,
    R(95, 5931, S(47908, 21), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedSinCosPiALTERA */,
    R(95, 5932, S(47944, 16), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedLogALTERA */,
    R(95, 5933, S(47975, 16), S(1003, 8), S(79, 1), S(0, 0), 0xff, 0xff) /* OpFixedExpALTERA */,
    R(95, 5934, S(48021, 31), S(493, 3), S(71, 1), S(0, 0), 0xff, 0xff) /* OpPtrCastToCrossWorkgroupALTERA */,
    R(95, 5938, S(48082, 31), S(493, 3), S(71, 1), S(0, 0), 0xff, 0xff) /* OpCrossWorkgroupCastToPtrALTERA */,
    R(95, 5946, S(48136, 24), S(503, 4), S(303, 1), S(0, 0), 0xff, 0xff) /* OpReadPipeBlockingALTERA */,
    R(95, 5947, S(48184, 25), S(503, 4), S(303, 1), S(0, 0), 0xff, 0xff) /* OpWritePipeBlockingALTERA */,
    R(95, 5949, S(48223, 15), S(493, 3), S(304, 1), S(0, 0), 0xff, 0xff) /* OpFPGARegALTERA */,
    R(95, 6016, S(48238, 23), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetRayTMinKHR */,
    R(95, 6017, S(48261, 24), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetRayFlagsKHR */,
    R(95, 6018, S(48285, 29), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionTKHR */,
    R(95, 6019, S(48314, 47), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionInstanceCustomIndexKHR */,
    R(95, 6020, S(48361, 38), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionInstanceIdKHR */,
    R(95, 6021, S(48399, 66), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR */,
    R(95, 6022, S(48465, 41), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionGeometryIndexKHR */,
    R(95, 6023, S(48506, 42), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionPrimitiveIndexKHR */,
    R(95, 6024, S(48548, 40), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionBarycentricsKHR */,
    R(95, 6025, S(48588, 37), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionFrontFaceKHR */,
    R(95, 6026, S(48625, 47), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionCandidateAABBOpaqueKHR */,
    R(95, 6027, S(48672, 46), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionObjectRayDirectionKHR */,
    R(95, 6028, S(48718, 43), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionObjectRayOriginKHR */,
    R(95, 6029, S(48761, 33), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetWorldRayDirectionKHR */,
    R(95, 6030, S(48794, 30), S(493, 3), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetWorldRayOriginKHR */,
    R(95, 6031, S(48824, 41), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionObjectToWorldKHR */,
    R(95, 6032, S(48865, 41), S(503, 4), S(207, 1), S(73, 1), 0xff, 0xff) /* OpRayQueryGetIntersectionWorldToObjectKHR */,
    R(95, 6035, S(48906, 15), S(566, 6), S(305, 4), S(167, 1), 0xff, 0xff) /* OpAtomicFAddEXT */,
    R(95, 6086, S(48921, 24), S(433, 2), S(59, 1), S(0, 0), 0xff, 0xff) /* OpTypeBufferSurfaceINTEL */,
    R(95, 6090, S(48945, 26), S(160, 1), S(309, 1), S(0, 0), 0xff, 0xff) /* OpTypeStructContinuedINTEL */,
    R(95, 6091, S(48971, 33), S(160, 1), S(309, 1), S(0, 0), 0xff, 0xff) /* OpConstantCompositeContinuedINTEL */,
    R(95, 6092, S(49004, 37), S(160, 1), S(309, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantCompositeContinuedINTEL */,
    R(95, 6096, S(49041, 34), S(440, 3), S(309, 1), S(0, 0), 0xff, 0xff) /* OpCompositeConstructContinuedINTEL */,
    R(95, 6116, S(49075, 21), S(493, 3), S(310, 1), S(0, 0), 0xff, 0xff) /* OpConvertFToBF16INTEL */,
    R(95, 6117, S(49096, 21), S(493, 3), S(310, 1), S(0, 0), 0xff, 0xff) /* OpConvertBF16ToFINTEL */,
    R(95, 6142, S(49117, 27), S(552, 3), S(311, 1), S(0, 0), 0xff, 0xff) /* OpControlBarrierArriveINTEL */,
    R(95, 6143, S(49144, 25), S(552, 3), S(311, 1), S(0, 0), 0xff, 0xff) /* OpControlBarrierWaitINTEL */,
    R(95, 6145, S(49169, 20), S(493, 3), S(312, 1), S(0, 0), 0xff, 0xff) /* OpArithmeticFenceEXT */,
    R(95, 6163, S(49214, 26), S(1032, 7), S(313, 1), S(0, 0), 0xff, 0xff) /* OpTaskSequenceCreateALTERA */,
    R(95, 6164, S(49264, 25), S(46, 2), S(313, 1), S(0, 0), 0xff, 0xff) /* OpTaskSequenceAsyncALTERA */,
    R(95, 6165, S(49311, 23), S(493, 3), S(313, 1), S(0, 0), 0xff, 0xff) /* OpTaskSequenceGetALTERA */,
    R(95, 6166, S(49360, 27), S(0, 1), S(313, 1), S(0, 0), 0xff, 0xff) /* OpTaskSequenceReleaseALTERA */,
    R(95, 6199, S(49410, 24), S(401, 1), S(313, 1), S(0, 0), 0xff, 0xff) /* OpTypeTaskSequenceALTERA */,
    R(95, 6221, S(49434, 28), S(472, 3), S(314, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupBlockPrefetchINTEL */,
    R(95, 6231, S(49462, 26), S(355, 10), S(203, 1), S(0, 0), 0xff, 0xff) /* OpSubgroup2DBlockLoadINTEL */,
    R(95, 6232, S(49488, 35), S(355, 10), S(315, 1), S(0, 0), 0xff, 0xff) /* OpSubgroup2DBlockLoadTransformINTEL */,
    R(95, 6233, S(49523, 35), S(355, 10), S(316, 1), S(0, 0), 0xff, 0xff) /* OpSubgroup2DBlockLoadTransposeINTEL */,
    R(95, 6234, S(49558, 30), S(365, 9), S(203, 1), S(0, 0), 0xff, 0xff) /* OpSubgroup2DBlockPrefetchINTEL */,
    R(95, 6235, S(49588, 27), S(355, 10), S(203, 1), S(0, 0), 0xff, 0xff) /* OpSubgroup2DBlockStoreINTEL */,
    R(95, 6237, S(49615, 39), S(1039, 7), S(317, 1), S(0, 0), 0xff, 0xff) /* OpSubgroupMatrixMultiplyAccumulateINTEL */,
    R(95, 6242, S(49654, 22), S(546, 6), S(318, 1), S(0, 0), 0xff, 0xff) /* OpBitwiseFunctionINTEL */,
    R(95, 6244, S(49676, 33), S(503, 4), S(319, 1), S(0, 0), 0xff, 0xff) /* OpUntypedVariableLengthArrayINTEL */,
    R(95, 6248, S(49709, 27), S(380, 2), S(118, 1), S(0, 0), 0xff, 0xff) /* OpConditionalExtensionINTEL */,
    R(95, 6249, S(49736, 28), S(1046, 5), S(118, 1), S(0, 0), 0xff, 0xff) /* OpConditionalEntryPointINTEL */,
    R(95, 6250, S(49764, 28), S(1051, 2), S(118, 1), S(0, 0), 0xff, 0xff) /* OpConditionalCapabilityINTEL */,
    R(95, 6251, S(49792, 25), S(1053, 4), S(320, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantTargetINTEL */,
    R(95, 6252, S(49817, 31), S(1057, 6), S(320, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantArchitectureINTEL */,
    R(95, 6253, S(49848, 31), S(1063, 3), S(320, 1), S(0, 0), 0xff, 0xff) /* OpSpecConstantCapabilitiesINTEL */,
    R(95, 6254, S(49879, 28), S(440, 3), S(118, 1), S(0, 0), 0xff, 0xff) /* OpConditionalCopyObjectINTEL */,
    R(95, 6401, S(49907, 14), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupIMulKHR */,
    R(95, 6402, S(49921, 14), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupFMulKHR */,
    R(95, 6403, S(49935, 20), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupBitwiseAndKHR */,
    R(95, 6404, S(49955, 19), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupBitwiseOrKHR */,
    R(95, 6405, S(49974, 20), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupBitwiseXorKHR */,
    R(95, 6406, S(49994, 20), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupLogicalAndKHR */,
    R(95, 6407, S(50014, 19), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupLogicalOrKHR */,
    R(95, 6408, S(50033, 20), S(615, 5), S(321, 1), S(0, 0), 0xff, 0xff) /* OpGroupLogicalXorKHR */,
    R(95, 6426, S(50053, 19), S(493, 3), S(322, 1), S(0, 0), 0xff, 0xff) /* OpRoundFToTF32INTEL */,
    R(95, 6428, S(50072, 19), S(1066, 6), S(323, 1), S(0, 0), 0xff, 0xff) /* OpMaskedGatherINTEL */,
    R(95, 6429, S(50091, 20), S(1072, 4), S(323, 1), S(0, 0), 0xff, 0xff) /* OpMaskedScatterINTEL */,
    R(95, 6529, S(50111, 27), S(493, 3), S(324, 1), S(0, 0), 0xff, 0xff) /* OpConvertHandleToImageINTEL */,
    R(95, 6530, S(50138, 29), S(493, 3), S(324, 1), S(0, 0), 0xff, 0xff) /* OpConvertHandleToSamplerINTEL */,
    R(95, 6531, S(50167, 34), S(493, 3), S(324, 1), S(0, 0), 0xff, 0xff) /* OpConvertHandleToSampledImageINTEL */,
    R(95, 6916, S(50201, 20), S(463, 5), S(325, 2), S(0, 0), 0xff, 0xff) /* OpFDot2MixAcc32VALVE */,
    R(95, 6917, S(50221, 20), S(463, 5), S(327, 2), S(0, 0), 0xff, 0xff) /* OpFDot2MixAcc16VALVE */,
    R(95, 6918, S(50241, 20), S(463, 5), S(329, 1), S(0, 0), 0xff, 0xff) /* OpFDot4MixAcc32VALVE */,
    R(96, 0, S(50263, 42), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_arbitrary_precision_fixed_point */,
    R(96, 1, S(50305, 45), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_arbitrary_precision_floating_point */,
    R(96, 2, S(50350, 39), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_arbitrary_precision_integers */,
    R(96, 3, S(50389, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_blocking_pipes */,
    R(96, 4, S(50414, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_argument_interfaces */,
    R(96, 5, S(50449, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_buffer_location */,
    R(96, 6, S(50480, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_cluster_attributes */,
    R(96, 7, S(50514, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_dsp_control */,
    R(96, 8, S(50541, 48), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_invocation_pipelining_attributes */,
    R(96, 9, S(50589, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_latency_control */,
    R(96, 10, S(50620, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_loop_controls */,
    R(96, 11, S(50649, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_memory_accesses */,
    R(96, 12, S(50680, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_memory_attributes */,
    R(96, 13, S(50713, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_fpga_reg */,
    R(96, 14, S(50732, 43), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_global_variable_fpga_decorations */,
    R(96, 15, S(50775, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_io_pipes */,
    R(96, 16, S(50794, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_loop_fuse */,
    R(96, 17, S(50814, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_runtime_aligned */,
    R(96, 18, S(50840, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_task_sequence */,
    R(96, 19, S(50864, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ALTERA_usm_storage_classes */,
    R(96, 20, S(50894, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMDX_shader_enqueue */,
    R(96, 21, S(50917, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_gcn_shader */,
    R(96, 22, S(50935, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_gpu_shader_half_float */,
    R(96, 23, S(50964, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_gpu_shader_half_float_fetch */,
    R(96, 24, S(50999, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_gpu_shader_int16 */,
    R(96, 25, S(51023, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_ballot */,
    R(96, 26, S(51044, 44), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_early_and_late_fragment_tests */,
    R(96, 27, S(51088, 40), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_explicit_vertex_parameter */,
    R(96, 28, S(51128, 28), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_fragment_mask */,
    R(96, 29, S(51156, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_image_load_store_lod */,
    R(96, 30, S(51191, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_shader_trinary_minmax */,
    R(96, 31, S(51220, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_AMD_texture_gather_bias_lod */,
    R(96, 32, S(51251, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ARM_cooperative_matrix_layouts */,
    R(96, 33, S(51285, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ARM_core_builtins */,
    R(96, 34, S(51306, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ARM_graph */,
    R(96, 35, S(51319, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_ARM_tensors */,
    R(96, 36, S(51334, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_arithmetic_fence */,
    R(96, 37, S(51358, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_demote_to_helper_invocation */,
    R(96, 38, S(51393, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_descriptor_heap */,
    R(96, 39, S(51416, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_descriptor_indexing */,
    R(96, 40, S(51443, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_float8 */,
    R(96, 41, S(51457, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_fragment_fully_covered */,
    R(96, 42, S(51487, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_fragment_invocation_density */,
    R(96, 43, S(51522, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_fragment_shader_interlock */,
    R(96, 44, S(51555, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_long_vector */,
    R(96, 45, S(51574, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_mesh_shader */,
    R(96, 46, S(51593, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_opacity_micromap */,
    R(96, 47, S(51617, 15), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_optnone */,
    R(96, 48, S(51632, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_physical_storage_buffer */,
    R(96, 49, S(51663, 43), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_relaxed_printf_string_address_space */,
    R(96, 50, S(51706, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_replicated_composites */,
    R(96, 51, S(51735, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_64bit_indexing */,
    R(96, 52, S(51764, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_atomic_float16_add */,
    R(96, 53, S(51797, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_atomic_float_add */,
    R(96, 54, S(51828, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_atomic_float_min_max */,
    R(96, 55, S(51863, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_image_int64 */,
    R(96, 56, S(51889, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_invocation_reorder */,
    R(96, 57, S(51922, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_stencil_export */,
    R(96, 58, S(51951, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_subgroup_partitioned */,
    R(96, 59, S(51986, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_tile_image */,
    R(96, 60, S(52011, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_EXT_shader_viewport_index_layer */,
    R(96, 61, S(52046, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_GOOGLE_decorate_string */,
    R(96, 62, S(52072, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_GOOGLE_hlsl_functionality1 */,
    R(96, 63, S(52102, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_GOOGLE_user_type */,
    R(96, 64, S(52122, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_HUAWEI_cluster_culling_shader */,
    R(96, 65, S(52155, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_HUAWEI_subpass_shading */,
    R(96, 66, S(52181, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_2d_block_io */,
    R(96, 67, S(52202, 41), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_arbitrary_precision_fixed_point */,
    R(96, 68, S(52243, 44), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_arbitrary_precision_floating_point */,
    R(96, 69, S(52287, 38), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_arbitrary_precision_integers */,
    R(96, 70, S(52325, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_bfloat16_conversion */,
    R(96, 71, S(52354, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_bindless_images */,
    R(96, 72, S(52379, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_blocking_pipes */,
    R(96, 73, S(52403, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_cache_controls */,
    R(96, 74, S(52427, 22), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_debug_module */,
    R(96, 75, S(52449, 43), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_device_side_avc_motion_estimation */,
    R(96, 76, S(52492, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_float_controls2 */,
    R(96, 77, S(52517, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fp_fast_math_mode */,
    R(96, 78, S(52544, 22), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fp_max_error */,
    R(96, 79, S(52566, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_argument_interfaces */,
    R(96, 80, S(52600, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_buffer_location */,
    R(96, 81, S(52630, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_cluster_attributes */,
    R(96, 82, S(52663, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_dsp_control */,
    R(96, 83, S(52689, 47), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_invocation_pipelining_attributes */,
    R(96, 84, S(52736, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_latency_control */,
    R(96, 85, S(52766, 28), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_loop_controls */,
    R(96, 86, S(52794, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_memory_accesses */,
    R(96, 87, S(52824, 32), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_memory_attributes */,
    R(96, 88, S(52856, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_fpga_reg */,
    R(96, 89, S(52874, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_function_pointers */,
    R(96, 90, S(52901, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_function_variants */,
    R(96, 91, S(52928, 42), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_global_variable_fpga_decorations */,
    R(96, 92, S(52970, 37), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_global_variable_host_access */,
    R(96, 93, S(53007, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_inline_assembly */,
    R(96, 94, S(53032, 14), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_int4 */,
    R(96, 95, S(53046, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_io_pipes */,
    R(96, 96, S(53064, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_kernel_attributes */,
    R(96, 97, S(53091, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_long_composites */,
    R(96, 98, S(53116, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_loop_fuse */,
    R(96, 99, S(53135, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_masked_gather_scatter */,
    R(96, 100, S(53166, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_maximum_registers */,
    R(96, 101, S(53193, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_media_block_io */,
    R(96, 102, S(53217, 32), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_memory_access_aliasing */,
    R(96, 103, S(53249, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_optnone */,
    R(96, 104, S(53266, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_runtime_aligned */,
    R(96, 105, S(53291, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_shader_integer_functions2 */,
    R(96, 106, S(53326, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_split_barrier */,
    R(96, 107, S(53349, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_subgroup_buffer_prefetch */,
    R(96, 108, S(53383, 45), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_subgroup_matrix_multiply_accumulate */,
    R(96, 109, S(53428, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_subgroups */,
    R(96, 110, S(53447, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_task_sequence */,
    R(96, 111, S(53470, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_tensor_float32_conversion */,
    R(96, 112, S(53505, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_ternary_bitwise_function */,
    R(96, 113, S(53539, 36), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_unstructured_loop_controls */,
    R(96, 114, S(53575, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_usm_storage_classes */,
    R(96, 115, S(53604, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_variable_length_array */,
    R(96, 116, S(53635, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_INTEL_vector_compute */,
    R(96, 117, S(53659, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_16bit_storage */,
    R(96, 118, S(53680, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_8bit_storage */,
    R(96, 119, S(53700, 13), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_abort */,
    R(96, 120, S(53713, 16), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_bfloat16 */,
    R(96, 121, S(53729, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_bit_instructions */,
    R(96, 122, S(53753, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_compute_shader_derivatives */,
    R(96, 123, S(53787, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_constant_data */,
    R(96, 124, S(53808, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_cooperative_matrix */,
    R(96, 125, S(53834, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_device_group */,
    R(96, 126, S(53854, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_expect_assume */,
    R(96, 127, S(53875, 22), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_float_controls */,
    R(96, 128, S(53897, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_float_controls2 */,
    R(96, 129, S(53920, 11), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_fma */,
    R(96, 130, S(53931, 35), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_fragment_shader_barycentric */,
    R(96, 131, S(53966, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_fragment_shading_rate */,
    R(96, 132, S(53995, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_integer_dot_product */,
    R(96, 133, S(54022, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_linkonce_odr */,
    R(96, 134, S(54042, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_maximal_reconvergence */,
    R(96, 135, S(54071, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_multiview */,
    R(96, 136, S(54088, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_no_integer_wrap_decoration */,
    R(96, 137, S(54122, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_non_semantic_info */,
    R(96, 138, S(54147, 31), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_physical_storage_buffer */,
    R(96, 139, S(54178, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_poison_freeze */,
    R(96, 140, S(54199, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_post_depth_coverage */,
    R(96, 141, S(54226, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_quad_control */,
    R(96, 142, S(54246, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_ray_cull_mask */,
    R(96, 143, S(54267, 17), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_ray_query */,
    R(96, 144, S(54284, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_ray_tracing */,
    R(96, 145, S(54303, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_ray_tracing_position_fetch */,
    R(96, 146, S(54337, 36), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_relaxed_extended_instruction */,
    R(96, 147, S(54373, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_shader_atomic_counter_ops */,
    R(96, 148, S(54406, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_shader_ballot */,
    R(96, 149, S(54427, 20), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_shader_clock */,
    R(96, 150, S(54447, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_shader_draw_parameters */,
    R(96, 151, S(54477, 36), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_storage_buffer_storage_class */,
    R(96, 152, S(54513, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_subgroup_rotate */,
    R(96, 153, S(54536, 37), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_subgroup_uniform_control_flow */,
    R(96, 154, S(54573, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_subgroup_vote */,
    R(96, 155, S(54594, 28), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_terminate_invocation */,
    R(96, 156, S(54622, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_uniform_group_instructions */,
    R(96, 157, S(54656, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_untyped_pointers */,
    R(96, 158, S(54680, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_variable_pointers */,
    R(96, 159, S(54705, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_vulkan_memory_model */,
    R(96, 160, S(54732, 40), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_KHR_workgroup_memory_explicit_layout */,
    R(96, 161, S(54772, 37), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NVX_multiview_per_view_attributes */,
    R(96, 162, S(54809, 23), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_bindless_texture */,
    R(96, 163, S(54832, 37), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_cluster_acceleration_structure */,
    R(96, 164, S(54869, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_compute_shader_derivatives */,
    R(96, 165, S(54902, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_cooperative_matrix */,
    R(96, 166, S(54927, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_cooperative_matrix2 */,
    R(96, 167, S(54953, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_cooperative_vector */,
    R(96, 168, S(54978, 28), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_displacement_micromap */,
    R(96, 169, S(55006, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_fragment_shader_barycentric */,
    R(96, 170, S(55040, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_geometry_shader_passthrough */,
    R(96, 171, S(55074, 27), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_linear_swept_spheres */,
    R(96, 172, S(55101, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_mesh_shader */,
    R(96, 173, S(55119, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_push_constant_bank */,
    R(96, 174, S(55144, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_raw_access_chains */,
    R(96, 175, S(55168, 18), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_ray_tracing */,
    R(96, 176, S(55186, 30), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_ray_tracing_motion_blur */,
    R(96, 177, S(55216, 36), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_sample_mask_override_coverage */,
    R(96, 178, S(55252, 32), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shader_atomic_fp16_vector */,
    R(96, 179, S(55284, 29), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shader_image_footprint */,
    R(96, 180, S(55313, 32), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shader_invocation_reorder */,
    R(96, 181, S(55345, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shader_sm_builtins */,
    R(96, 182, S(55370, 34), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shader_subgroup_partitioned */,
    R(96, 183, S(55404, 19), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_shading_rate */,
    R(96, 184, S(55423, 28), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_stereo_view_rendering */,
    R(96, 185, S(55451, 24), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_tensor_addressing */,
    R(96, 186, S(55475, 22), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_NV_viewport_array2 */,
    R(96, 187, S(55497, 38), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_QCOM_cooperative_matrix_conversion */,
    R(96, 188, S(55535, 25), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_QCOM_image_processing */,
    R(96, 189, S(55560, 26), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_QCOM_image_processing2 */,
    R(96, 190, S(55586, 21), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_QCOM_tile_shading */,
    R(96, 191, S(55607, 33), S(0, 0), S(0, 0), S(0, 0), 0x10, 0xff) /* SPV_VALVE_mixed_float_dot_product */,
];

pub(crate) static ALIASES: [(Span, u16); 228] = [
    (S(56, 21), 9),
    (S(95, 19), 10),
    (S(130, 18), 11),
    (S(163, 16), 12),
    (S(276, 22), 23),
    (S(311, 17), 24),
    (S(524, 23), 39),
    (S(571, 19), 40),
    (S(610, 20), 41),
    (S(651, 19), 42),
    (S(690, 17), 43),
    (S(725, 20), 44),
    (S(766, 25), 45),
    (S(817, 13), 46),
    (S(844, 14), 47),
    (S(873, 25), 48),
    (S(964, 12), 54),
    (S(1001, 4), 55),
    (S(1154, 15), 66),
    (S(1181, 16), 67),
    (S(1210, 14), 68),
    (S(1288, 23), 74),
    (S(1331, 21), 75),
    (S(1370, 20), 76),
    (S(1641, 23), 90),
    (S(2069, 15), 123),
    (S(2100, 14), 124),
    (S(2129, 8), 125),
    (S(2146, 12), 126),
    (S(2171, 6), 127),
    (S(2184, 10), 128),
    (S(2260, 26), 134),
    (S(2343, 9), 138),
    (S(3541, 13), 207),
    (S(3568, 18), 208),
    (S(3605, 22), 209),
    (S(3650, 23), 210),
    (S(3697, 17), 211),
    (S(4497, 14), 253),
    (S(4526, 22), 254),
    (S(4571, 12), 255),
    (S(4596, 14), 256),
    (S(4625, 20), 257),
    (S(4666, 20), 258),
    (S(4707, 24), 259),
    (S(4832, 15), 264),
    (S(4863, 13), 265),
    (S(6152, 19), 407),
    (S(7133, 14), 477),
    (S(7180, 11), 480),
    (S(7203, 13), 481),
    (S(7226, 18), 482),
    (S(7259, 17), 483),
    (S(7604, 23), 501),
    (S(7640, 18), 502),
    (S(7732, 13), 506),
    (S(7759, 11), 507),
    (S(7782, 13), 508),
    (S(7809, 14), 509),
    (S(7838, 21), 510),
    (S(7881, 15), 511),
    (S(7912, 15), 512),
    (S(7943, 18), 513),
    (S(7980, 19), 514),
    (S(8019, 10), 515),
    (S(8040, 13), 516),
    (S(8067, 19), 517),
    (S(8106, 15), 518),
    (S(8137, 13), 519),
    (S(8164, 17), 520),
    (S(8199, 18), 521),
    (S(8236, 14), 522),
    (S(8265, 27), 523),
    (S(8320, 13), 524),
    (S(8347, 16), 525),
    (S(8380, 24), 526),
    (S(8429, 18), 527),
    (S(8493, 23), 530),
    (S(8540, 19), 531),
    (S(8579, 19), 532),
    (S(8618, 19), 533),
    (S(8657, 18), 534),
    (S(8799, 14), 539),
    (S(8853, 24), 541),
    (S(8902, 29), 542),
    (S(8961, 26), 543),
    (S(9014, 30), 544),
    (S(9075, 32), 545),
    (S(9140, 29), 546),
    (S(9199, 27), 547),
    (S(9254, 33), 548),
    (S(9321, 28), 549),
    (S(9378, 31), 550),
    (S(9441, 25), 551),
    (S(9507, 13), 553),
    (S(9534, 27), 554),
    (S(10223, 17), 604),
    (S(10254, 17), 605),
    (S(10285, 17), 606),
    (S(10316, 17), 607),
    (S(10347, 17), 608),
    (S(11005, 11), 645),
    (S(11028, 18), 646),
    (S(11065, 14), 647),
    (S(11090, 21), 648),
    (S(11223, 10), 653),
    (S(11244, 12), 654),
    (S(11269, 16), 655),
    (S(11302, 19), 656),
    (S(11341, 17), 657),
    (S(11376, 20), 658),
    (S(11417, 9), 659),
    (S(11436, 9), 660),
    (S(11455, 21), 661),
    (S(11498, 15), 662),
    (S(11529, 15), 663),
    (S(11566, 9), 665),
    (S(11699, 18), 670),
    (S(12017, 14), 691),
    (S(12107, 19), 697),
    (S(12146, 26), 698),
    (S(12199, 26), 699),
    (S(13795, 27), 791),
    (S(13846, 16), 792),
    (S(14793, 26), 840),
    (S(14969, 21), 848),
    (S(15012, 29), 849),
    (S(15071, 13), 850),
    (S(15102, 28), 851),
    (S(15159, 19), 852),
    (S(15194, 25), 853),
    (S(15241, 38), 854),
    (S(15314, 41), 855),
    (S(15393, 41), 856),
    (S(15472, 39), 857),
    (S(15547, 38), 858),
    (S(15620, 39), 859),
    (S(15695, 38), 860),
    (S(15768, 41), 861),
    (S(15847, 44), 862),
    (S(15932, 44), 863),
    (S(16077, 20), 867),
    (S(16114, 31), 868),
    (S(16173, 33), 869),
    (S(16236, 30), 870),
    (S(16458, 27), 877),
    (S(17592, 25), 922),
    (S(17662, 31), 924),
    (S(17725, 36), 925),
    (S(17827, 21), 927),
    (S(17916, 23), 930),
    (S(17963, 26), 931),
    (S(18016, 13), 932),
    (S(18043, 19), 933),
    (S(18107, 39), 935),
    (S(18186, 23), 936),
    (S(18233, 33), 937),
    (S(18300, 22), 938),
    (S(18345, 28), 939),
    (S(18402, 12), 940),
    (S(18427, 18), 941),
    (S(18464, 12), 942),
    (S(18489, 21), 943),
    (S(18528, 24), 944),
    (S(18573, 30), 945),
    (S(18630, 13), 946),
    (S(18826, 12), 957),
    (S(18945, 28), 963),
    (S(19029, 17), 965),
    (S(19079, 23), 967),
    (S(19126, 27), 968),
    (S(19210, 34), 970),
    (S(20127, 27), 997),
    (S(20667, 26), 1022),
    (S(20720, 22), 1023),
    (S(34296, 9), 1992),
    (S(34311, 9), 1993),
    (S(34326, 10), 1994),
    (S(34343, 15), 1995),
    (S(34370, 15), 1996),
    (S(34397, 16), 1997),
    (S(36759, 25), 2090),
    (S(37012, 28), 2098),
    (S(38137, 22), 2134),
    (S(38313, 29), 2141),
    (S(38391, 24), 2143),
    (S(39188, 29), 2172),
    (S(40582, 22), 2231),
    (S(40620, 28), 2232),
    (S(46017, 29), 2354),
    (S(46076, 25), 2355),
    (S(46127, 32), 2356),
    (S(46192, 30), 2357),
    (S(46253, 24), 2358),
    (S(46302, 24), 2359),
    (S(46351, 24), 2360),
    (S(46400, 24), 2361),
    (S(46449, 23), 2362),
    (S(46496, 23), 2363),
    (S(46543, 23), 2364),
    (S(46590, 23), 2365),
    (S(46637, 23), 2366),
    (S(46684, 26), 2367),
    (S(46737, 26), 2368),
    (S(46790, 25), 2369),
    (S(46841, 26), 2370),
    (S(46894, 25), 2371),
    (S(47616, 16), 2399),
    (S(47649, 17), 2400),
    (S(47684, 17), 2401),
    (S(47719, 15), 2402),
    (S(47750, 15), 2403),
    (S(47781, 18), 2404),
    (S(47818, 17), 2405),
    (S(47853, 17), 2406),
    (S(47888, 20), 2407),
    (S(47929, 15), 2408),
    (S(47960, 15), 2409),
    (S(47991, 30), 2410),
    (S(48052, 30), 2411),
    (S(48113, 23), 2412),
    (S(48160, 24), 2413),
    (S(48209, 14), 2414),
    (S(49189, 25), 2443),
    (S(49240, 24), 2444),
    (S(49289, 22), 2445),
    (S(49334, 26), 2446),
    (S(49387, 23), 2447),
];

pub(crate) static OPERANDS: [Operand; 1076] = [
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::NamedMaximumNumberOfRegisters, One),
    O(K::BuiltIn, One),
    O(K::FunctionParameterAttribute, One),
    O(K::FPRoundingMode, One),
    O(K::FPFastMathMode, One),
    O(K::LiteralString, One),
    O(K::LinkageType, One),
    O(K::LiteralString, One),
    O(K::LiteralInteger, One),
    O(K::FPRoundingMode, One),
    O(K::LiteralInteger, One),
    O(K::FPDenormMode, One),
    O(K::LiteralString, One),
    O(K::LiteralString, One),
    O(K::LiteralInteger, Any),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::FPOperationMode, One),
    O(K::LiteralFloat, One),
    O(K::AccessQualifier, One),
    O(K::HostAccessQualifier, One),
    O(K::LiteralString, One),
    O(K::InitializationModeQualifier, One),
    O(K::LiteralInteger, One),
    O(K::LoadCacheControl, One),
    O(K::LiteralInteger, One),
    O(K::StoreCacheControl, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::FPRoundingMode, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugBaseTypeAttributeEncoding, One),
    O(K::IdRef, One),
    O(K::StorageClass, One),
    O(K::DebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::DebugTypeQualifier, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::PairIdRefIdRef, Any),
    O(K::IdRef, One),
    O(K::DebugCompositeType, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::DebugInfoFlags, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::DebugOperation, One),
    O(K::LiteralInteger, Any),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::SourceLanguage, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugBaseTypeAttributeEncoding, One),
    O(K::IdRef, One),
    O(K::StorageClass, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugTypeQualifier, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::PairIdRefIdRef, Any),
    O(K::IdRef, One),
    O(K::OpenCLDebugCompositeType, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::OpenCLDebugInfoFlags, One),
    O(K::LiteralInteger, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::OpenCLDebugOperation, One),
    O(K::LiteralInteger, Any),
    O(K::IdRef, One),
    O(K::OpenCLDebugImportedEntity, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::PairIdRefIdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::SourceLanguage, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, Optional),
    O(K::LiteralString, Optional),
    O(K::IdRef, One),
    O(K::LiteralString, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralString, One),
    O(K::IdResult, One),
    O(K::LiteralString, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralExtInstInteger, One),
    O(K::IdRef, Any),
    O(K::AddressingModel, One),
    O(K::MemoryModel, One),
    O(K::ExecutionModel, One),
    O(K::IdRef, One),
    O(K::LiteralString, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::ExecutionMode, One),
    O(K::Capability, One),
    O(K::IdResult, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::FPEncoding, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::Dim, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::ImageFormat, One),
    O(K::AccessQualifier, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResult, One),
    O(K::IdRef, Any),
    O(K::IdResult, One),
    O(K::StorageClass, One),
    O(K::IdRef, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResult, One),
    O(K::AccessQualifier, One),
    O(K::IdRef, One),
    O(K::StorageClass, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralContextDependentNumber, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::SamplerAddressingMode, One),
    O(K::LiteralInteger, One),
    O(K::SamplerFilterMode, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralSpecConstantOpInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::FunctionControl, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::StorageClass, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::MemoryAccess, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::Decoration, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::Decoration, One),
    O(K::IdRef, One),
    O(K::PairIdRefLiteralInteger, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::StorageClass, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdMemorySemantics, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::PairIdRefIdRef, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LoopControl, One),
    O(K::IdRef, One),
    O(K::SelectionControl, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::PairLiteralIntegerIdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::GroupOperation, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdMemorySemantics, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::GroupOperation, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::TensorOperands, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::TensorOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::LiteralString, One),
    O(K::IdRef, Any),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, Any),
    O(K::IdResult, One),
    O(K::StorageClass, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::StorageClass, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::PackedVectorFormat, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::PackedVectorFormat, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::MemoryAccess, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::CooperativeMatrixOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, Any),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::ImageOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::CooperativeMatrixOperands, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::CooperativeMatrixOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdRef, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdScope, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::CooperativeMatrixReduce, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, One),
    O(K::TensorAddressingOperands, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MemoryAccess, One),
    O(K::TensorAddressingOperands, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::RawAccessChainOperands, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralString, One),
    O(K::LiteralString, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdResult, One),
    O(K::IdRef, Optional),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, Optional),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::MatrixMultiplyAccumulateOperands, Optional),
    O(K::IdRef, One),
    O(K::ExecutionModel, One),
    O(K::IdRef, One),
    O(K::LiteralString, One),
    O(K::IdRef, Any),
    O(K::IdRef, One),
    O(K::Capability, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::LiteralInteger, One),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::Capability, Any),
    O(K::IdResultType, One),
    O(K::IdResult, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::IdRef, One),
    O(K::LiteralInteger, One),
    O(K::IdRef, One),
];

pub(crate) static CAPABILITIES: [C; 330] = [
    C::Shader,
    C::ImageGatherExtended,
    C::MinLod,
    C::VulkanMemoryModel,
    C::FloatControls2,
    C::FPFastMathModeINTEL,
    C::FloatControls2,
    C::FPGALoopControlsALTERA,
    C::OptNoneEXT,
    C::AtomicStorage,
    C::MemoryAccessAliasingINTEL,
    C::Kernel,
    C::RayQueryKHR,
    C::RayTracingKHR,
    C::RayTraversalPrimitiveCullingKHR,
    C::RayTracingOpacityMicromapEXT,
    C::FragmentShadingRateKHR,
    C::RawAccessChainsNV,
    C::Tessellation,
    C::Geometry,
    C::MeshShadingNV,
    C::RayTracingNV,
    C::RayTracingKHR,
    C::MeshShadingEXT,
    C::Addresses,
    C::PhysicalStorageBufferAddresses,
    C::TransformFeedback,
    C::Geometry,
    C::Tessellation,
    C::Geometry,
    C::Tessellation,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::Geometry,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::SubgroupDispatch,
    C::TileImageColorReadAccessEXT,
    C::TileImageDepthReadAccessEXT,
    C::TileImageStencilReadAccessEXT,
    C::SampleMaskPostDepthCoverage,
    C::DenormPreserve,
    C::DenormFlushToZero,
    C::SignedZeroInfNanPreserve,
    C::RoundingModeRTE,
    C::RoundingModeRTZ,
    C::TileShadingQCOM,
    C::StencilExportEXT,
    C::ShaderEnqueueAMDX,
    C::QuadControlKHR,
    C::PoisonFreezeKHR,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::ComputeDerivativeGroupQuadsKHR,
    C::ComputeDerivativeGroupLinearKHR,
    C::FragmentShaderPixelInterlockEXT,
    C::FragmentShaderSampleInterlockEXT,
    C::FragmentShaderShadingRateInterlockEXT,
    C::Shader64BitIndexingEXT,
    C::VectorComputeINTEL,
    C::RoundToInfinityINTEL,
    C::KernelAttributesINTEL,
    C::FPGAKernelAttributesINTEL,
    C::FPGAKernelAttributesv2INTEL,
    C::RegisterLimitsINTEL,
    C::Shader,
    C::VectorComputeINTEL,
    C::GenericPointer,
    C::ShaderInvocationReorderNV,
    C::ShaderInvocationReorderEXT,
    C::FunctionPointersINTEL,
    C::USMStorageClassesALTERA,
    C::Sampled1D,
    C::SampledRect,
    C::SampledBuffer,
    C::InputAttachment,
    C::StorageImageExtendedFormats,
    C::Int64ImageEXT,
    C::FunctionFloatControlINTEL,
    C::ArbitraryPrecisionFixedPointALTERA,
    C::Linkage,
    C::GlobalVariableHostAccessINTEL,
    C::RuntimeAlignedAttributeALTERA,
    C::Shader,
    C::Kernel,
    C::Matrix,
    C::SampleRateShading,
    C::Shader,
    C::UniformDecoration,
    C::GeometryStreams,
    C::Kernel,
    C::FloatControls2,
    C::Float8EXT,
    C::DescriptorHeapEXT,
    C::ConstantDataKHR,
    C::SampleMaskOverrideCoverageNV,
    C::GeometryShaderPassthroughNV,
    C::ShaderViewportMaskNV,
    C::ShaderStereoViewNV,
    C::FragmentBarycentricKHR,
    C::ShaderNonUniform,
    C::PushConstantBanksNV,
    C::BindlessTextureNV,
    C::IndirectReferencesINTEL,
    C::AsmINTEL,
    C::FPGAMemoryAttributesALTERA,
    C::FPGAMemoryAccessesALTERA,
    C::FPGAClusterAttributesALTERA,
    C::LoopFuseALTERA,
    C::FPGADSPControlALTERA,
    C::FPGAInvocationPipeliningAttributesALTERA,
    C::FPGABufferLocationALTERA,
    C::IOPipesALTERA,
    C::FPGAClusterAttributesV2ALTERA,
    C::FPMaxErrorINTEL,
    C::FPGALatencyControlALTERA,
    C::FPGAArgumentInterfacesALTERA,
    C::GlobalVariableFPGADecorationsALTERA,
    C::SpecConditionalINTEL,
    C::CacheControlsINTEL,
    C::ClipDistance,
    C::CullDistance,
    C::Geometry,
    C::Tessellation,
    C::RayTracingNV,
    C::RayTracingKHR,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::Geometry,
    C::ShaderLayer,
    C::ShaderViewportIndexLayerEXT,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::MultiViewport,
    C::ShaderViewportIndex,
    C::ShaderViewportIndexLayerEXT,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::Kernel,
    C::GroupNonUniform,
    C::SubgroupBallotKHR,
    C::Kernel,
    C::GroupNonUniform,
    C::CoreBuiltinsARM,
    C::SubgroupBallotKHR,
    C::GroupNonUniformBallot,
    C::DrawParameters,
    C::DrawParameters,
    C::MeshShadingNV,
    C::MeshShadingEXT,
    C::DeviceGroup,
    C::MultiView,
    C::ShaderViewportMaskNV,
    C::MeshShadingNV,
    C::PerViewAttributesNV,
    C::MeshShadingNV,
    C::FragmentFullyCoveredEXT,
    C::FragmentDensityEXT,
    C::RayTracingNV,
    C::RayTracingMotionBlurNV,
    C::RayTracingPositionFetchKHR,
    C::RayTracingDisplacementMicromapNV,
    C::RayTracingKHR,
    C::RayTracingSpheresGeometryNV,
    C::RayTracingLinearSweptSpheresGeometryNV,
    C::ShaderSMBuiltinsNV,
    C::RayTracingClusterAccelerationStructureNV,
    C::RayCullMaskKHR,
    C::Kernel,
    C::GroupNonUniformArithmetic,
    C::GroupNonUniformBallot,
    C::GroupNonUniformClustered,
    C::GroupNonUniformPartitionedEXT,
    C::Int64,
    C::ImageBasic,
    C::SampledCubeArray,
    C::DeviceEnqueue,
    C::Pipes,
    C::GroupNonUniform,
    C::Float8EXT,
    C::CooperativeMatrixKHR,
    C::WorkgroupMemoryExplicitLayoutKHR,
    C::StorageBuffer16BitAccess,
    C::VariablePointersStorageBuffer,
    C::StorageBuffer8BitAccess,
    C::CooperativeMatrixKHR,
    C::Int4TypeINTEL,
    C::CooperativeMatrixKHR,
    C::BFloat16TypeKHR,
    C::BFloat16TypeKHR,
    C::CooperativeMatrixKHR,
    C::UntypedPointersKHR,
    C::MultiViewport,
    C::ShaderViewportIndexLayerEXT,
    C::ImageBuffer,
    C::InputAttachment,
    C::ShaderNonUniform,
    C::SampledBuffer,
    C::ShaderNonUniform,
    C::ImageBuffer,
    C::ShaderNonUniform,
    C::VectorAnyINTEL,
    C::Int8,
    C::Subgroup2DBlockIOINTEL,
    C::VariableLengthArrayINTEL,
    C::UntypedPointersKHR,
    C::Float16,
    C::RayQueryKHR,
    C::CooperativeMatrixLayoutsARM,
    C::CooperativeMatrixTensorAddressingNV,
    C::CooperativeMatrixBlockLoadsNV,
    C::TensorsARM,
    C::Float64,
    C::InterpolationFunction,
    C::Addresses,
    C::PhysicalStorageBufferAddresses,
    C::LiteralSampler,
    C::Addresses,
    C::UntypedPointersKHR,
    C::Addresses,
    C::VariablePointers,
    C::VariablePointersStorageBuffer,
    C::PhysicalStorageBufferAddresses,
    C::Kernel,
    C::ImageQuery,
    C::ImageQuery,
    C::Shader,
    C::BitInstructions,
    C::DerivativeControl,
    C::Groups,
    C::SparseResidency,
    C::PipeStorage,
    C::NamedBarrier,
    C::GroupNonUniformVote,
    C::GroupNonUniformBallot,
    C::GroupNonUniformShuffle,
    C::GroupNonUniformShuffleRelative,
    C::GroupNonUniformArithmetic,
    C::GroupNonUniformClustered,
    C::GroupNonUniformPartitionedEXT,
    C::GroupNonUniformQuad,
    C::Addresses,
    C::VariablePointers,
    C::VariablePointersStorageBuffer,
    C::GraphARM,
    C::SubgroupBallotKHR,
    C::FMAKHR,
    C::SubgroupVoteKHR,
    C::GroupNonUniformRotateKHR,
    C::RayTracingKHR,
    C::RayQueryKHR,
    C::DotProduct,
    C::ReplicatedCompositesEXT,
    C::TextureSampleWeightedQCOM,
    C::TextureBoxFilterQCOM,
    C::TextureBlockMatchQCOM,
    C::CooperativeMatrixConversionQCOM,
    C::TextureBlockMatch2QCOM,
    C::FragmentMaskAMD,
    C::ShaderClockKHR,
    C::AbortKHR,
    C::ShaderInvocationReorderNV,
    C::RayTracingMotionBlurNV,
    C::ImageFootprintNV,
    C::CooperativeVectorNV,
    C::LongVectorEXT,
    C::CooperativeVectorNV,
    C::CooperativeVectorTrainingNV,
    C::CooperativeMatrixConversionsNV,
    C::DisplacementMicromapNV,
    C::ShaderInvocationReorderEXT,
    C::RayTracingMotionBlurNV,
    C::RayQueryPositionFetchKHR,
    C::RayTracingNV,
    C::RayTracingKHR,
    C::RayQueryKHR,
    C::DisplacementMicromapNV,
    C::CooperativeMatrixNV,
    C::FragmentShaderSampleInterlockEXT,
    C::FragmentShaderPixelInterlockEXT,
    C::FragmentShaderShadingRateInterlockEXT,
    C::CooperativeMatrixReductionsNV,
    C::CooperativeMatrixPerElementOperationsNV,
    C::TensorAddressingNV,
    C::DemoteToHelperInvocation,
    C::SubgroupShuffleINTEL,
    C::SubgroupBufferBlockIOINTEL,
    C::SubgroupImageBlockIOINTEL,
    C::SubgroupImageMediaBlockIOINTEL,
    C::IntegerFunctions2INTEL,
    C::AtomicFloat16MinMaxEXT,
    C::AtomicFloat32MinMaxEXT,
    C::AtomicFloat64MinMaxEXT,
    C::AtomicFloat16VectorNV,
    C::ExpectAssumeKHR,
    C::SubgroupAvcMotionEstimationINTEL,
    C::SubgroupAvcMotionEstimationINTEL,
    C::SubgroupAvcMotionEstimationIntraINTEL,
    C::SubgroupAvcMotionEstimationINTEL,
    C::SubgroupAvcMotionEstimationChromaINTEL,
    C::VariableLengthArrayINTEL,
    C::ArbitraryPrecisionFloatingPointALTERA,
    C::UnstructuredLoopControlsINTEL,
    C::BlockingPipesALTERA,
    C::FPGARegALTERA,
    C::AtomicFloat16AddEXT,
    C::AtomicFloat32AddEXT,
    C::AtomicFloat64AddEXT,
    C::AtomicFloat16VectorNV,
    C::LongCompositesINTEL,
    C::BFloat16ConversionINTEL,
    C::SplitBarrierINTEL,
    C::ArithmeticFenceEXT,
    C::TaskSequenceALTERA,
    C::SubgroupBufferPrefetchINTEL,
    C::Subgroup2DBlockTransformINTEL,
    C::Subgroup2DBlockTransposeINTEL,
    C::SubgroupMatrixMultiplyAccumulateINTEL,
    C::TernaryBitwiseFunctionINTEL,
    C::UntypedVariableLengthArrayINTEL,
    C::FunctionVariantsINTEL,
    C::GroupUniformArithmeticKHR,
    C::TensorFloat32RoundingINTEL,
    C::MaskedGatherScatterINTEL,
    C::BindlessImagesINTEL,
    C::DotProductFloat16AccFloat32VALVE,
    C::DotProductBFloat16AccVALVE,
    C::DotProductFloat16AccFloat16VALVE,
    C::DotProductBFloat16AccVALVE,
    C::DotProductFloat8AccFloat32VALVE,
];

pub(crate) static EXTENSIONS: [X; 210] = [
    X::SPV_KHR_vulkan_memory_model,
    X::SPV_INTEL_memory_access_aliasing,
    X::SPV_EXT_physical_storage_buffer,
    X::SPV_KHR_physical_storage_buffer,
    X::SPV_KHR_subgroup_uniform_control_flow,
    X::SPV_KHR_post_depth_coverage,
    X::SPV_KHR_float_controls,
    X::SPV_AMD_shader_early_and_late_fragment_tests,
    X::SPV_EXT_shader_stencil_export,
    X::SPV_AMD_shader_early_and_late_fragment_tests,
    X::SPV_EXT_shader_stencil_export,
    X::SPV_NV_mesh_shader,
    X::SPV_EXT_mesh_shader,
    X::SPV_NV_compute_shader_derivatives,
    X::SPV_KHR_compute_shader_derivatives,
    X::SPV_EXT_fragment_shader_interlock,
    X::SPV_INTEL_kernel_attributes,
    X::SPV_KHR_maximal_reconvergence,
    X::SPV_KHR_storage_buffer_storage_class,
    X::SPV_KHR_variable_pointers,
    X::SPV_NV_ray_tracing,
    X::SPV_KHR_ray_tracing,
    X::SPV_EXT_mesh_shader,
    X::SPV_INTEL_function_pointers,
    X::SPV_KHR_linkonce_odr,
    X::SPV_KHR_no_integer_wrap_decoration,
    X::SPV_QCOM_image_processing,
    X::SPV_QCOM_image_processing2,
    X::SPV_AMD_shader_explicit_vertex_parameter,
    X::SPV_NV_sample_mask_override_coverage,
    X::SPV_NV_geometry_shader_passthrough,
    X::SPV_NV_stereo_view_rendering,
    X::SPV_NV_mesh_shader,
    X::SPV_NV_fragment_shader_barycentric,
    X::SPV_KHR_fragment_shader_barycentric,
    X::SPV_EXT_descriptor_indexing,
    X::SPV_GOOGLE_hlsl_functionality1,
    X::SPV_GOOGLE_user_type,
    X::SPV_KHR_shader_ballot,
    X::SPV_KHR_shader_draw_parameters,
    X::SPV_KHR_shader_draw_parameters,
    X::SPV_NV_mesh_shader,
    X::SPV_EXT_mesh_shader,
    X::SPV_KHR_fragment_shading_rate,
    X::SPV_KHR_device_group,
    X::SPV_KHR_multiview,
    X::SPV_NV_viewport_array2,
    X::SPV_NV_mesh_shader,
    X::SPV_NVX_multiview_per_view_attributes,
    X::SPV_NV_mesh_shader,
    X::SPV_EXT_fragment_fully_covered,
    X::SPV_EXT_fragment_invocation_density,
    X::SPV_NV_shading_rate,
    X::SPV_NV_ray_tracing,
    X::SPV_NV_ray_tracing_motion_blur,
    X::SPV_KHR_ray_tracing,
    X::SPV_NV_linear_swept_spheres,
    X::SPV_NV_shader_sm_builtins,
    X::SPV_NV_cluster_acceleration_structure,
    X::SPV_KHR_ray_cull_mask,
    X::SPV_AMD_shader_ballot,
    X::SPV_ARM_core_builtins,
    X::SPV_EXT_shader_tile_image,
    X::SPV_ARM_tensors,
    X::SPV_ARM_graph,
    X::SPV_ARM_cooperative_matrix_layouts,
    X::SPV_EXT_float8,
    X::SPV_KHR_workgroup_memory_explicit_layout,
    X::SPV_KHR_subgroup_vote,
    X::SPV_KHR_16bit_storage,
    X::SPV_KHR_variable_pointers,
    X::SPV_KHR_shader_atomic_counter_ops,
    X::SPV_KHR_8bit_storage,
    X::SPV_KHR_ray_query,
    X::SPV_KHR_untyped_pointers,
    X::SPV_KHR_ray_query,
    X::SPV_KHR_ray_tracing,
    X::SPV_QCOM_tile_shading,
    X::SPV_QCOM_cooperative_matrix_conversion,
    X::SPV_AMD_gpu_shader_half_float_fetch,
    X::SPV_AMD_texture_gather_bias_lod,
    X::SPV_AMD_shader_fragment_mask,
    X::SPV_AMD_shader_image_load_store_lod,
    X::SPV_EXT_shader_image_int64,
    X::SPV_KHR_shader_clock,
    X::SPV_AMDX_shader_enqueue,
    X::SPV_KHR_quad_control,
    X::SPV_INTEL_int4,
    X::SPV_KHR_bfloat16,
    X::SPV_KHR_abort,
    X::SPV_EXT_descriptor_heap,
    X::SPV_KHR_constant_data,
    X::SPV_KHR_poison_freeze,
    X::SPV_EXT_shader_viewport_index_layer,
    X::SPV_NV_viewport_array2,
    X::SPV_NV_viewport_array2,
    X::SPV_NVX_multiview_per_view_attributes,
    X::SPV_NV_shader_image_footprint,
    X::SPV_NV_shader_subgroup_partitioned,
    X::SPV_EXT_shader_subgroup_partitioned,
    X::SPV_KHR_ray_tracing_position_fetch,
    X::SPV_NV_cooperative_matrix,
    X::SPV_EXT_demote_to_helper_invocation,
    X::SPV_NV_displacement_micromap,
    X::SPV_EXT_opacity_micromap,
    X::SPV_NV_shader_invocation_reorder,
    X::SPV_EXT_shader_invocation_reorder,
    X::SPV_NV_bindless_texture,
    X::SPV_NV_cooperative_vector,
    X::SPV_NV_shader_atomic_fp16_vector,
    X::SPV_NV_raw_access_chains,
    X::SPV_NV_push_constant_bank,
    X::SPV_EXT_long_vector,
    X::SPV_EXT_shader_64bit_indexing,
    X::SPV_NV_cooperative_matrix2,
    X::SPV_NV_tensor_addressing,
    X::SPV_INTEL_subgroups,
    X::SPV_INTEL_media_block_io,
    X::SPV_INTEL_float_controls2,
    X::SPV_INTEL_shader_integer_functions2,
    X::SPV_INTEL_inline_assembly,
    X::SPV_EXT_shader_atomic_float_min_max,
    X::SPV_INTEL_vector_compute,
    X::SPV_KHR_expect_assume,
    X::SPV_INTEL_device_side_avc_motion_estimation,
    X::SPV_INTEL_variable_length_array,
    X::SPV_ALTERA_fpga_memory_attributes,
    X::SPV_INTEL_fpga_memory_attributes,
    X::SPV_INTEL_fp_fast_math_mode,
    X::SPV_ALTERA_arbitrary_precision_integers,
    X::SPV_INTEL_arbitrary_precision_integers,
    X::SPV_ALTERA_arbitrary_precision_floating_point,
    X::SPV_INTEL_arbitrary_precision_floating_point,
    X::SPV_INTEL_unstructured_loop_controls,
    X::SPV_ALTERA_fpga_loop_controls,
    X::SPV_INTEL_fpga_loop_controls,
    X::SPV_ALTERA_fpga_memory_accesses,
    X::SPV_INTEL_fpga_memory_accesses,
    X::SPV_ALTERA_fpga_cluster_attributes,
    X::SPV_INTEL_fpga_cluster_attributes,
    X::SPV_ALTERA_loop_fuse,
    X::SPV_INTEL_loop_fuse,
    X::SPV_ALTERA_fpga_dsp_control,
    X::SPV_INTEL_fpga_dsp_control,
    X::SPV_ALTERA_fpga_invocation_pipelining_attributes,
    X::SPV_INTEL_fpga_invocation_pipelining_attributes,
    X::SPV_ALTERA_fpga_buffer_location,
    X::SPV_INTEL_fpga_buffer_location,
    X::SPV_ALTERA_arbitrary_precision_fixed_point,
    X::SPV_INTEL_arbitrary_precision_fixed_point,
    X::SPV_ALTERA_usm_storage_classes,
    X::SPV_INTEL_usm_storage_classes,
    X::SPV_ALTERA_runtime_aligned,
    X::SPV_INTEL_runtime_aligned,
    X::SPV_ALTERA_io_pipes,
    X::SPV_INTEL_io_pipes,
    X::SPV_ALTERA_blocking_pipes,
    X::SPV_INTEL_blocking_pipes,
    X::SPV_ALTERA_fpga_reg,
    X::SPV_INTEL_fpga_reg,
    X::SPV_KHR_integer_dot_product,
    X::SPV_KHR_cooperative_matrix,
    X::SPV_EXT_replicated_composites,
    X::SPV_KHR_bit_instructions,
    X::SPV_KHR_subgroup_rotate,
    X::SPV_KHR_float_controls2,
    X::SPV_KHR_fma,
    X::SPV_EXT_shader_atomic_float_add,
    X::SPV_INTEL_long_composites,
    X::SPV_EXT_optnone,
    X::SPV_INTEL_optnone,
    X::SPV_EXT_shader_atomic_float16_add,
    X::SPV_INTEL_debug_module,
    X::SPV_INTEL_bfloat16_conversion,
    X::SPV_INTEL_split_barrier,
    X::SPV_EXT_arithmetic_fence,
    X::SPV_ALTERA_task_sequence,
    X::SPV_INTEL_task_sequence,
    X::SPV_INTEL_fp_max_error,
    X::SPV_ALTERA_fpga_latency_control,
    X::SPV_INTEL_fpga_latency_control,
    X::SPV_ALTERA_fpga_argument_interfaces,
    X::SPV_INTEL_fpga_argument_interfaces,
    X::SPV_INTEL_global_variable_host_access,
    X::SPV_ALTERA_global_variable_fpga_decorations,
    X::SPV_INTEL_global_variable_fpga_decorations,
    X::SPV_INTEL_subgroup_buffer_prefetch,
    X::SPV_INTEL_2d_block_io,
    X::SPV_INTEL_subgroup_matrix_multiply_accumulate,
    X::SPV_INTEL_ternary_bitwise_function,
    X::SPV_INTEL_function_variants,
    X::SPV_KHR_uniform_group_instructions,
    X::SPV_INTEL_tensor_float32_conversion,
    X::SPV_INTEL_masked_gather_scatter,
    X::SPV_INTEL_cache_controls,
    X::SPV_INTEL_maximum_registers,
    X::SPV_INTEL_bindless_images,
    X::SPV_VALVE_mixed_float_dot_product,
    X::SPV_AMD_gcn_shader,
    X::SPV_AMD_shader_trinary_minmax,
    X::SPV_KHR_terminate_invocation,
    X::SPV_KHR_relaxed_extended_instruction,
    X::SPV_KHR_ray_tracing,
    X::SPV_KHR_ray_query,
    X::SPV_NV_ray_tracing,
    X::SPV_KHR_ray_tracing,
    X::SPV_KHR_ray_query,
    X::SPV_NV_displacement_micromap,
    X::SPV_GOOGLE_decorate_string,
    X::SPV_GOOGLE_hlsl_functionality1,
];

pub(crate) static NAMES: &str = "\
None\
Bias\
Lod\
Grad\
ConstOffset\
Offset\
ConstOffsets\
Sample\
MinLod\
MakeTexelAvailableKHR\
MakeTexelAvailable\
MakeTexelVisibleKHR\
MakeTexelVisible\
NonPrivateTexelKHR\
NonPrivateTexel\
VolatileTexelKHR\
VolatileTexel\
SignExtend\
ZeroExtend\
Nontemporal\
Offsets\
ImageOperands\
None\
NotNaN\
NotInf\
NSZ\
AllowRecip\
Fast\
AllowContractFastINTEL\
AllowContract\
AllowReassocINTEL\
AllowReassoc\
AllowTransform\
FPFastMathMode\
None\
Flatten\
DontFlatten\
SelectionControl\
None\
Unroll\
DontUnroll\
DependencyInfinite\
DependencyLength\
MinIterations\
MaxIterations\
IterationMultiple\
PeelCount\
PartialCount\
InitiationIntervalINTEL\
InitiationIntervalALTERA\
MaxConcurrencyINTEL\
MaxConcurrencyALTERA\
DependencyArrayINTEL\
DependencyArrayALTERA\
PipelineEnableINTEL\
PipelineEnableALTERA\
LoopCoalesceINTEL\
LoopCoalesceALTERA\
MaxInterleavingINTEL\
MaxInterleavingALTERA\
SpeculatedIterationsINTEL\
SpeculatedIterationsALTERA\
NoFusionINTEL\
NoFusionALTERA\
LoopCountINTEL\
LoopCountALTERA\
MaxReinvocationDelayINTEL\
MaxReinvocationDelayALTERA\
LoopControl\
None\
Inline\
DontInline\
Pure\
Const\
OptNoneINTEL\
OptNoneEXT\
FunctionControl\
None\
Relaxed\
Acquire\
Release\
AcquireRelease\
SequentiallyConsistent\
UniformMemory\
SubgroupMemory\
WorkgroupMemory\
CrossWorkgroupMemory\
AtomicCounterMemory\
ImageMemory\
OutputMemoryKHR\
OutputMemory\
MakeAvailableKHR\
MakeAvailable\
MakeVisibleKHR\
MakeVisible\
Volatile\
MemorySemantics\
None\
Volatile\
Aligned\
Nontemporal\
MakePointerAvailableKHR\
MakePointerAvailable\
MakePointerVisibleKHR\
MakePointerVisible\
NonPrivatePointerKHR\
NonPrivatePointer\
AliasScopeINTELMask\
NoAliasINTELMask\
MemoryAccess\
None\
CmdExecTime\
KernelProfilingInfo\
NoneKHR\
OpaqueKHR\
NoOpaqueKHR\
TerminateOnFirstHitKHR\
SkipClosestHitShaderKHR\
CullBackFacingTrianglesKHR\
CullFrontFacingTrianglesKHR\
CullOpaqueKHR\
CullNoOpaqueKHR\
SkipBuiltinPrimitivesNV\
SkipTrianglesKHR\
SkipAABBsKHR\
ForceOpacityMicromap2StateEXT\
RayFlags\
Vertical2Pixels\
Vertical4Pixels\
Horizontal2Pixels\
Horizontal4Pixels\
FragmentShadingRate\
None\
RobustnessPerComponentNV\
RobustnessPerElementNV\
RawAccessChainOperands\
Unknown\
ESSL\
GLSL\
OpenCL_C\
OpenCL_CPP\
HLSL\
CPP_for_OpenCL\
SYCL\
HERO_C\
NZSL\
WGSL\
Slang\
Zig\
Rust\
SourceLanguage\
Vertex\
TessellationControl\
TessellationEvaluation\
Geometry\
Fragment\
GLCompute\
Kernel\
TaskNV\
MeshNV\
RayGenerationNV\
RayGenerationKHR\
IntersectionNV\
IntersectionKHR\
AnyHitNV\
AnyHitKHR\
ClosestHitNV\
ClosestHitKHR\
MissNV\
MissKHR\
CallableNV\
CallableKHR\
TaskEXT\
MeshEXT\
ExecutionModel\
Logical\
Physical32\
Physical64\
PhysicalStorageBuffer64EXT\
PhysicalStorageBuffer64\
AddressingModel\
Simple\
GLSL450\
OpenCL\
VulkanKHR\
Vulkan\
MemoryModel\
Invocations\
SpacingEqual\
SpacingFractionalEven\
SpacingFractionalOdd\
VertexOrderCw\
VertexOrderCcw\
PixelCenterInteger\
OriginUpperLeft\
OriginLowerLeft\
EarlyFragmentTests\
PointMode\
Xfb\
DepthReplacing\
DepthGreater\
DepthLess\
DepthUnchanged\
LocalSize\
LocalSizeHint\
InputPoints\
InputLines\
InputLinesAdjacency\
Triangles\
InputTrianglesAdjacency\
Quads\
Isolines\
OutputVertices\
OutputPoints\
OutputLineStrip\
OutputTriangleStrip\
VecTypeHint\
ContractionOff\
Initializer\
Finalizer\
SubgroupSize\
SubgroupsPerWorkgroup\
SubgroupsPerWorkgroupId\
LocalSizeId\
LocalSizeHintId\
NonCoherentColorAttachmentReadEXT\
NonCoherentDepthAttachmentReadEXT\
NonCoherentStencilAttachmentReadEXT\
SubgroupUniformControlFlowKHR\
PostDepthCoverage\
DenormPreserve\
DenormFlushToZero\
SignedZeroInfNanPreserve\
RoundingModeRTE\
RoundingModeRTZ\
NonCoherentTileAttachmentReadQCOM\
TileShadingRateQCOM\
EarlyAndLateFragmentTestsAMD\
StencilRefReplacingEXT\
CoalescingAMDX\
IsApiEntryAMDX\
MaxNodeRecursionAMDX\
StaticNumWorkgroupsAMDX\
ShaderIndexAMDX\
MaxNumWorkgroupsAMDX\
StencilRefUnchangedFrontAMD\
StencilRefGreaterFrontAMD\
StencilRefLessFrontAMD\
StencilRefUnchangedBackAMD\
StencilRefGreaterBackAMD\
StencilRefLessBackAMD\
QuadDerivativesKHR\
RequireFullQuadsKHR\
SharesInputWithAMDX\
ArithmeticPoisonKHR\
OutputLinesNV\
OutputLinesEXT\
OutputPrimitivesNV\
OutputPrimitivesEXT\
DerivativeGroupQuadsNV\
DerivativeGroupQuadsKHR\
DerivativeGroupLinearNV\
DerivativeGroupLinearKHR\
OutputTrianglesNV\
OutputTrianglesEXT\
PixelInterlockOrderedEXT\
PixelInterlockUnorderedEXT\
SampleInterlockOrderedEXT\
SampleInterlockUnorderedEXT\
ShadingRateInterlockOrderedEXT\
ShadingRateInterlockUnorderedEXT\
Shader64BitIndexingEXT\
SharedLocalMemorySizeINTEL\
RoundingModeRTPINTEL\
RoundingModeRTNINTEL\
FloatingPointModeALTINTEL\
FloatingPointModeIEEEINTEL\
MaxWorkgroupSizeINTEL\
MaxWorkDimINTEL\
NoGlobalOffsetINTEL\
NumSIMDWorkitemsINTEL\
SchedulerTargetFmaxMhzINTEL\
MaximallyReconvergesKHR\
FPFastMathDefault\
StreamingInterfaceINTEL\
RegisterMapInterfaceINTEL\
NamedBarrierCountINTEL\
MaximumRegistersINTEL\
MaximumRegistersIdINTEL\
NamedMaximumRegistersINTEL\
ExecutionMode\
UniformConstant\
Input\
Uniform\
Output\
Workgroup\
CrossWorkgroup\
Private\
Function\
Generic\
PushConstant\
AtomicCounter\
Image\
StorageBuffer\
TileImageEXT\
TileAttachmentQCOM\
NodePayloadAMDX\
CallableDataNV\
CallableDataKHR\
IncomingCallableDataNV\
IncomingCallableDataKHR\
RayPayloadNV\
RayPayloadKHR\
HitAttributeNV\
HitAttributeKHR\
IncomingRayPayloadNV\
IncomingRayPayloadKHR\
ShaderRecordBufferNV\
ShaderRecordBufferKHR\
PhysicalStorageBufferEXT\
PhysicalStorageBuffer\
HitObjectAttributeNV\
TaskPayloadWorkgroupEXT\
HitObjectAttributeEXT\
CodeSectionINTEL\
DeviceOnlyINTEL\
DeviceOnlyALTERA\
HostOnlyINTEL\
HostOnlyALTERA\
StorageClass\
1D\
2D\
3D\
Cube\
Rect\
Buffer\
SubpassData\
TileImageDataEXT\
Dim\
None\
ClampToEdge\
Clamp\
Repeat\
RepeatMirrored\
SamplerAddressingMode\
Nearest\
Linear\
SamplerFilterMode\
Unknown\
Rgba32f\
Rgba16f\
R32f\
Rgba8\
Rgba8Snorm\
Rg32f\
Rg16f\
R11fG11fB10f\
R16f\
Rgba16\
Rgb10A2\
Rg16\
Rg8\
R16\
R8\
Rgba16Snorm\
Rg16Snorm\
Rg8Snorm\
R16Snorm\
R8Snorm\
Rgba32i\
Rgba16i\
Rgba8i\
R32i\
Rg32i\
Rg16i\
Rg8i\
R16i\
R8i\
Rgba32ui\
Rgba16ui\
Rgba8ui\
R32ui\
Rgb10a2ui\
Rg32ui\
Rg16ui\
Rg8ui\
R16ui\
R8ui\
R64ui\
R64i\
ImageFormat\
R\
A\
RG\
RA\
RGB\
RGBA\
BGRA\
ARGB\
Intensity\
Luminance\
Rx\
RGx\
RGBx\
Depth\
DepthStencil\
sRGB\
sRGBx\
sRGBA\
sBGRA\
ABGR\
ImageChannelOrder\
SnormInt8\
SnormInt16\
UnormInt8\
UnormInt16\
UnormShort565\
UnormShort555\
UnormInt101010\
SignedInt8\
SignedInt16\
SignedInt32\
UnsignedInt8\
UnsignedInt16\
UnsignedInt32\
HalfFloat\
Float\
UnormInt24\
UnormInt101010_2\
UnormInt10X6EXT\
UnsignedIntRaw10EXT\
UnsignedIntRaw12EXT\
UnormInt2_101010EXT\
UnsignedInt10X6EXT\
UnsignedInt12X4EXT\
UnsignedInt14X2EXT\
UnormInt12X4EXT\
UnormInt14X2EXT\
ImageChannelDataType\
RTE\
RTZ\
RTP\
RTN\
FPRoundingMode\
Preserve\
FlushToZero\
FPDenormMode\
TRN\
TRN_ZERO\
RND\
RND_ZERO\
RND_INF\
RND_MIN_INF\
RND_CONV\
RND_CONV_ODD\
QuantizationModes\
IEEE\
ALT\
FPOperationMode\
WRAP\
SAT\
SAT_ZERO\
SAT_SYM\
OverflowModes\
Export\
Import\
LinkOnceODR\
LinkageType\
ReadOnly\
WriteOnly\
ReadWrite\
AccessQualifier\
NoneINTEL\
ReadINTEL\
WriteINTEL\
ReadWriteINTEL\
HostAccessQualifier\
Zext\
Sext\
ByVal\
Sret\
NoAlias\
NoCapture\
NoWrite\
NoReadWrite\
RuntimeAlignedINTEL\
RuntimeAlignedALTERA\
FunctionParameterAttribute\
RelaxedPrecision\
SpecId\
Block\
BufferBlock\
RowMajor\
ColMajor\
ArrayStride\
MatrixStride\
GLSLShared\
GLSLPacked\
CPacked\
BuiltIn\
NoPerspective\
Flat\
Patch\
Centroid\
Sample\
Invariant\
Restrict\
Aliased\
Volatile\
Constant\
Coherent\
NonWritable\
NonReadable\
Uniform\
UniformId\
SaturatedConversion\
Stream\
Location\
Component\
Index\
Binding\
DescriptorSet\
Offset\
XfbBuffer\
XfbStride\
FuncParamAttr\
FPRoundingMode\
FPFastMathMode\
LinkageAttributes\
NoContraction\
InputAttachmentIndex\
Alignment\
MaxByteOffset\
AlignmentId\
MaxByteOffsetId\
SaturatedToLargestFloat8NormalConversionEXT\
NoSignedWrap\
NoUnsignedWrap\
WeightTextureQCOM\
BlockMatchTextureQCOM\
BlockMatchSamplerQCOM\
ExplicitInterpAMD\
NodeSharesPayloadLimitsWithAMDX\
NodeMaxPayloadsAMDX\
TrackFinishWritingAMDX\
PayloadNodeNameAMDX\
PayloadNodeBaseIndexAMDX\
PayloadNodeSparseArrayAMDX\
PayloadNodeArraySizeAMDX\
PayloadDispatchIndirectAMDX\
ArrayStrideIdEXT\
OffsetIdEXT\
UTFEncodedKHR\
OverrideCoverageNV\
PassthroughNV\
ViewportRelativeNV\
SecondaryViewportRelativeNV\
PerPrimitiveNV\
PerPrimitiveEXT\
PerViewNV\
PerTaskNV\
PerVertexNV\
PerVertexKHR\
NonUniformEXT\
NonUniform\
RestrictPointerEXT\
RestrictPointer\
AliasedPointerEXT\
AliasedPointer\
MemberOffsetNV\
HitObjectShaderRecordBufferNV\
HitObjectShaderRecordBufferEXT\
BankNV\
BindlessSamplerNV\
BindlessImageNV\
BoundSamplerNV\
BoundImageNV\
SIMTCallINTEL\
ReferencedIndirectlyINTEL\
ClobberINTEL\
SideEffectsINTEL\
VectorComputeVariableINTEL\
FuncParamIOKindINTEL\
VectorComputeFunctionINTEL\
StackCallINTEL\
GlobalVariableOffsetINTEL\
HlslCounterBufferGOOGLE\
CounterBuffer\
HlslSemanticGOOGLE\
UserSemantic\
UserTypeGOOGLE\
FunctionRoundingModeINTEL\
FunctionDenormModeINTEL\
RegisterINTEL\
RegisterALTERA\
MemoryINTEL\
MemoryALTERA\
NumbanksINTEL\
NumbanksALTERA\
BankwidthINTEL\
BankwidthALTERA\
MaxPrivateCopiesINTEL\
MaxPrivateCopiesALTERA\
SinglepumpINTEL\
SinglepumpALTERA\
DoublepumpINTEL\
DoublepumpALTERA\
MaxReplicatesINTEL\
MaxReplicatesALTERA\
SimpleDualPortINTEL\
SimpleDualPortALTERA\
MergeINTEL\
MergeALTERA\
BankBitsINTEL\
BankBitsALTERA\
ForcePow2DepthINTEL\
ForcePow2DepthALTERA\
StridesizeINTEL\
StridesizeALTERA\
WordsizeINTEL\
WordsizeALTERA\
TrueDualPortINTEL\
TrueDualPortALTERA\
BurstCoalesceINTEL\
BurstCoalesceALTERA\
CacheSizeINTEL\
CacheSizeALTERA\
DontStaticallyCoalesceINTEL\
DontStaticallyCoalesceALTERA\
PrefetchINTEL\
PrefetchALTERA\
StallEnableINTEL\
StallEnableALTERA\
FuseLoopsInFunctionINTEL\
FuseLoopsInFunctionALTERA\
MathOpDSPModeINTEL\
MathOpDSPModeALTERA\
AliasScopeINTEL\
NoAliasINTEL\
InitiationIntervalINTEL\
InitiationIntervalALTERA\
MaxConcurrencyINTEL\
MaxConcurrencyALTERA\
PipelineEnableINTEL\
PipelineEnableALTERA\
BufferLocationINTEL\
BufferLocationALTERA\
IOPipeStorageINTEL\
IOPipeStorageALTERA\
FunctionFloatingPointModeINTEL\
SingleElementVectorINTEL\
VectorComputeCallableFunctionINTEL\
MediaBlockIOINTEL\
StallFreeINTEL\
StallFreeALTERA\
FPMaxErrorDecorationINTEL\
LatencyControlLabelINTEL\
LatencyControlLabelALTERA\
LatencyControlConstraintINTEL\
LatencyControlConstraintALTERA\
ConduitKernelArgumentINTEL\
ConduitKernelArgumentALTERA\
RegisterMapKernelArgumentINTEL\
RegisterMapKernelArgumentALTERA\
MMHostInterfaceAddressWidthINTEL\
MMHostInterfaceAddressWidthALTERA\
MMHostInterfaceDataWidthINTEL\
MMHostInterfaceDataWidthALTERA\
MMHostInterfaceLatencyINTEL\
MMHostInterfaceLatencyALTERA\
MMHostInterfaceReadWriteModeINTEL\
MMHostInterfaceReadWriteModeALTERA\
MMHostInterfaceMaxBurstINTEL\
MMHostInterfaceMaxBurstALTERA\
MMHostInterfaceWaitRequestINTEL\
MMHostInterfaceWaitRequestALTERA\
StableKernelArgumentINTEL\
StableKernelArgumentALTERA\
HostAccessINTEL\
InitModeINTEL\
InitModeALTERA\
ImplementInRegisterMapINTEL\
ImplementInRegisterMapALTERA\
ConditionalINTEL\
CacheControlLoadINTEL\
CacheControlStoreINTEL\
Decoration\
Position\
PointSize\
ClipDistance\
CullDistance\
VertexId\
InstanceId\
PrimitiveId\
InvocationId\
Layer\
ViewportIndex\
TessLevelOuter\
TessLevelInner\
TessCoord\
PatchVertices\
FragCoord\
PointCoord\
FrontFacing\
SampleId\
SamplePosition\
SampleMask\
FragDepth\
HelperInvocation\
NumWorkgroups\
WorkgroupSize\
WorkgroupId\
LocalInvocationId\
GlobalInvocationId\
LocalInvocationIndex\
WorkDim\
GlobalSize\
EnqueuedWorkgroupSize\
GlobalOffset\
GlobalLinearId\
SubgroupSize\
SubgroupMaxSize\
NumSubgroups\
NumEnqueuedSubgroups\
SubgroupId\
SubgroupLocalInvocationId\
VertexIndex\
InstanceIndex\
CoreIDARM\
CoreCountARM\
CoreMaxIDARM\
WarpIDARM\
WarpMaxIDARM\
SubgroupEqMaskKHR\
SubgroupEqMask\
SubgroupGeMaskKHR\
SubgroupGeMask\
SubgroupGtMaskKHR\
SubgroupGtMask\
SubgroupLeMaskKHR\
SubgroupLeMask\
SubgroupLtMaskKHR\
SubgroupLtMask\
BaseVertex\
BaseInstance\
DrawIndex\
PrimitiveShadingRateKHR\
DeviceIndex\
ViewIndex\
ShadingRateKHR\
TileOffsetQCOM\
TileDimensionQCOM\
TileApronSizeQCOM\
BaryCoordNoPerspAMD\
BaryCoordNoPerspCentroidAMD\
BaryCoordNoPerspSampleAMD\
BaryCoordSmoothAMD\
BaryCoordSmoothCentroidAMD\
BaryCoordSmoothSampleAMD\
BaryCoordPullModelAMD\
FragStencilRefEXT\
RemainingRecursionLevelsAMDX\
ShaderIndexAMDX\
SamplerHeapEXT\
ResourceHeapEXT\
ViewportMaskNV\
SecondaryPositionNV\
SecondaryViewportMaskNV\
PositionPerViewNV\
ViewportMaskPerViewNV\
FullyCoveredEXT\
TaskCountNV\
PrimitiveCountNV\
PrimitiveIndicesNV\
ClipDistancePerViewNV\
CullDistancePerViewNV\
LayerPerViewNV\
MeshViewCountNV\
MeshViewIndicesNV\
BaryCoordNV\
BaryCoordKHR\
BaryCoordNoPerspNV\
BaryCoordNoPerspKHR\
FragmentSizeNV\
FragSizeEXT\
InvocationsPerPixelNV\
FragInvocationCountEXT\
PrimitivePointIndicesEXT\
PrimitiveLineIndicesEXT\
PrimitiveTriangleIndicesEXT\
CullPrimitiveEXT\
LaunchIdNV\
LaunchIdKHR\
LaunchSizeNV\
LaunchSizeKHR\
WorldRayOriginNV\
WorldRayOriginKHR\
WorldRayDirectionNV\
WorldRayDirectionKHR\
ObjectRayOriginNV\
ObjectRayOriginKHR\
ObjectRayDirectionNV\
ObjectRayDirectionKHR\
RayTminNV\
RayTminKHR\
RayTmaxNV\
RayTmaxKHR\
InstanceCustomIndexNV\
InstanceCustomIndexKHR\
ObjectToWorldNV\
ObjectToWorldKHR\
WorldToObjectNV\
WorldToObjectKHR\
HitTNV\
HitKindNV\
HitKindKHR\
CurrentRayTimeNV\
HitTriangleVertexPositionsKHR\
HitMicroTriangleVertexPositionsNV\
HitMicroTriangleVertexBarycentricsNV\
IncomingRayFlagsNV\
IncomingRayFlagsKHR\
RayGeometryIndexKHR\
HitIsSphereNV\
HitIsLSSNV\
HitSpherePositionNV\
WarpsPerSMNV\
SMCountNV\
WarpIDNV\
SMIDNV\
HitLSSPositionsNV\
HitKindFrontFacingMicroTriangleNV\
HitKindBackFacingMicroTriangleNV\
HitSphereRadiusNV\
HitLSSRadiiNV\
ClusterIDNV\
CullMaskKHR\
BuiltIn\
CrossDevice\
Device\
Workgroup\
Subgroup\
Invocation\
QueueFamilyKHR\
QueueFamily\
ShaderCallKHR\
Scope\
Reduce\
InclusiveScan\
ExclusiveScan\
ClusteredReduce\
PartitionedReduceNV\
PartitionedReduceEXT\
PartitionedInclusiveScanNV\
PartitionedInclusiveScanEXT\
PartitionedExclusiveScanNV\
PartitionedExclusiveScanEXT\
GroupOperation\
NoWait\
WaitKernel\
WaitWorkGroup\
KernelEnqueueFlags\
Matrix\
Shader\
Geometry\
Tessellation\
Addresses\
Linkage\
Kernel\
Vector16\
Float16Buffer\
Float16\
Float64\
Int64\
Int64Atomics\
ImageBasic\
ImageReadWrite\
ImageMipmap\
Pipes\
Groups\
DeviceEnqueue\
LiteralSampler\
AtomicStorage\
Int16\
TessellationPointSize\
GeometryPointSize\
ImageGatherExtended\
StorageImageMultisample\
UniformBufferArrayDynamicIndexing\
SampledImageArrayDynamicIndexing\
StorageBufferArrayDynamicIndexing\
StorageImageArrayDynamicIndexing\
ClipDistance\
CullDistance\
ImageCubeArray\
SampleRateShading\
ImageRect\
SampledRect\
GenericPointer\
Int8\
InputAttachment\
SparseResidency\
MinLod\
Sampled1D\
Image1D\
SampledCubeArray\
SampledBuffer\
ImageBuffer\
ImageMSArray\
StorageImageExtendedFormats\
ImageQuery\
DerivativeControl\
InterpolationFunction\
TransformFeedback\
GeometryStreams\
StorageImageReadWithoutFormat\
StorageImageWriteWithoutFormat\
MultiViewport\
SubgroupDispatch\
NamedBarrier\
PipeStorage\
GroupNonUniform\
GroupNonUniformVote\
GroupNonUniformArithmetic\
GroupNonUniformBallot\
GroupNonUniformShuffle\
GroupNonUniformShuffleRelative\
GroupNonUniformClustered\
GroupNonUniformQuad\
ShaderLayer\
ShaderViewportIndex\
UniformDecoration\
CoreBuiltinsARM\
TileImageColorReadAccessEXT\
TileImageDepthReadAccessEXT\
TileImageStencilReadAccessEXT\
TensorsARM\
StorageTensorArrayDynamicIndexingARM\
StorageTensorArrayNonUniformIndexingARM\
GraphARM\
CooperativeMatrixLayoutsARM\
Float8EXT\
Float8CooperativeMatrixEXT\
FragmentShadingRateKHR\
SubgroupBallotKHR\
DrawParameters\
WorkgroupMemoryExplicitLayoutKHR\
WorkgroupMemoryExplicitLayout8BitAccessKHR\
WorkgroupMemoryExplicitLayout16BitAccessKHR\
SubgroupVoteKHR\
StorageUniformBufferBlock16\
StorageBuffer16BitAccess\
StorageUniform16\
UniformAndStorageBuffer16BitAccess\
StoragePushConstant16\
StorageInputOutput16\
DeviceGroup\
MultiView\
VariablePointersStorageBuffer\
VariablePointers\
AtomicStorageOps\
SampleMaskPostDepthCoverage\
StorageBuffer8BitAccess\
UniformAndStorageBuffer8BitAccess\
StoragePushConstant8\
DenormPreserve\
DenormFlushToZero\
SignedZeroInfNanPreserve\
RoundingModeRTE\
RoundingModeRTZ\
RayQueryProvisionalKHR\
RayQueryKHR\
UntypedPointersKHR\
RayTraversalPrimitiveCullingKHR\
RayTracingKHR\
TextureSampleWeightedQCOM\
TextureBoxFilterQCOM\
TextureBlockMatchQCOM\
TileShadingQCOM\
CooperativeMatrixConversionQCOM\
TextureBlockMatch2QCOM\
Float16ImageAMD\
ImageGatherBiasLodAMD\
FragmentMaskAMD\
StencilExportEXT\
ImageReadWriteLodAMD\
Int64ImageEXT\
ShaderClockKHR\
ShaderEnqueueAMDX\
QuadControlKHR\
Int4TypeINTEL\
Int4CooperativeMatrixINTEL\
BFloat16TypeKHR\
BFloat16DotProductKHR\
BFloat16CooperativeMatrixKHR\
AbortKHR\
DescriptorHeapEXT\
ConstantDataKHR\
PoisonFreezeKHR\
SampleMaskOverrideCoverageNV\
GeometryShaderPassthroughNV\
ShaderViewportIndexLayerNV\
ShaderViewportIndexLayerEXT\
ShaderViewportMaskNV\
ShaderStereoViewNV\
PerViewAttributesNV\
FragmentFullyCoveredEXT\
MeshShadingNV\
ImageFootprintNV\
MeshShadingEXT\
FragmentBarycentricNV\
FragmentBarycentricKHR\
ComputeDerivativeGroupQuadsNV\
ComputeDerivativeGroupQuadsKHR\
ShadingRateNV\
FragmentDensityEXT\
GroupNonUniformPartitionedNV\
GroupNonUniformPartitionedEXT\
ShaderNonUniformEXT\
ShaderNonUniform\
RuntimeDescriptorArrayEXT\
RuntimeDescriptorArray\
InputAttachmentArrayDynamicIndexingEXT\
InputAttachmentArrayDynamicIndexing\
UniformTexelBufferArrayDynamicIndexingEXT\
UniformTexelBufferArrayDynamicIndexing\
StorageTexelBufferArrayDynamicIndexingEXT\
StorageTexelBufferArrayDynamicIndexing\
UniformBufferArrayNonUniformIndexingEXT\
UniformBufferArrayNonUniformIndexing\
SampledImageArrayNonUniformIndexingEXT\
SampledImageArrayNonUniformIndexing\
StorageBufferArrayNonUniformIndexingEXT\
StorageBufferArrayNonUniformIndexing\
StorageImageArrayNonUniformIndexingEXT\
StorageImageArrayNonUniformIndexing\
InputAttachmentArrayNonUniformIndexingEXT\
InputAttachmentArrayNonUniformIndexing\
UniformTexelBufferArrayNonUniformIndexingEXT\
UniformTexelBufferArrayNonUniformIndexing\
StorageTexelBufferArrayNonUniformIndexingEXT\
StorageTexelBufferArrayNonUniformIndexing\
RayTracingPositionFetchKHR\
RayTracingNV\
RayTracingMotionBlurNV\
VulkanMemoryModelKHR\
VulkanMemoryModel\
VulkanMemoryModelDeviceScopeKHR\
VulkanMemoryModelDeviceScope\
PhysicalStorageBufferAddressesEXT\
PhysicalStorageBufferAddresses\
ComputeDerivativeGroupLinearNV\
ComputeDerivativeGroupLinearKHR\
RayTracingProvisionalKHR\
CooperativeMatrixNV\
FragmentShaderSampleInterlockEXT\
FragmentShaderShadingRateInterlockEXT\
ShaderSMBuiltinsNV\
FragmentShaderPixelInterlockEXT\
DemoteToHelperInvocationEXT\
DemoteToHelperInvocation\
DisplacementMicromapNV\
RayTracingOpacityMicromapEXT\
ShaderInvocationReorderNV\
ShaderInvocationReorderEXT\
BindlessTextureNV\
RayQueryPositionFetchKHR\
CooperativeVectorNV\
AtomicFloat16VectorNV\
RayTracingDisplacementMicromapNV\
RawAccessChainsNV\
RayTracingSpheresGeometryNV\
RayTracingLinearSweptSpheresGeometryNV\
PushConstantBanksNV\
LongVectorEXT\
Shader64BitIndexingEXT\
CooperativeMatrixReductionsNV\
CooperativeMatrixConversionsNV\
CooperativeMatrixPerElementOperationsNV\
CooperativeMatrixTensorAddressingNV\
CooperativeMatrixBlockLoadsNV\
CooperativeVectorTrainingNV\
RayTracingClusterAccelerationStructureNV\
TensorAddressingNV\
SubgroupShuffleINTEL\
SubgroupBufferBlockIOINTEL\
SubgroupImageBlockIOINTEL\
SubgroupImageMediaBlockIOINTEL\
RoundToInfinityINTEL\
FloatingPointModeINTEL\
IntegerFunctions2INTEL\
FunctionPointersINTEL\
IndirectReferencesINTEL\
AsmINTEL\
AtomicFloat32MinMaxEXT\
AtomicFloat64MinMaxEXT\
AtomicFloat16MinMaxEXT\
VectorComputeINTEL\
VectorAnyINTEL\
ExpectAssumeKHR\
SubgroupAvcMotionEstimationINTEL\
SubgroupAvcMotionEstimationIntraINTEL\
SubgroupAvcMotionEstimationChromaINTEL\
VariableLengthArrayINTEL\
FunctionFloatControlINTEL\
FPGAMemoryAttributesINTEL\
FPGAMemoryAttributesALTERA\
FPFastMathModeINTEL\
ArbitraryPrecisionIntegersINTEL\
ArbitraryPrecisionIntegersALTERA\
ArbitraryPrecisionFloatingPointINTEL\
ArbitraryPrecisionFloatingPointALTERA\
UnstructuredLoopControlsINTEL\
FPGALoopControlsINTEL\
FPGALoopControlsALTERA\
KernelAttributesINTEL\
FPGAKernelAttributesINTEL\
FPGAMemoryAccessesINTEL\
FPGAMemoryAccessesALTERA\
FPGAClusterAttributesINTEL\
FPGAClusterAttributesALTERA\
LoopFuseINTEL\
LoopFuseALTERA\
FPGADSPControlINTEL\
FPGADSPControlALTERA\
MemoryAccessAliasingINTEL\
FPGAInvocationPipeliningAttributesINTEL\
FPGAInvocationPipeliningAttributesALTERA\
FPGABufferLocationINTEL\
FPGABufferLocationALTERA\
ArbitraryPrecisionFixedPointINTEL\
ArbitraryPrecisionFixedPointALTERA\
USMStorageClassesINTEL\
USMStorageClassesALTERA\
RuntimeAlignedAttributeINTEL\
RuntimeAlignedAttributeALTERA\
IOPipesINTEL\
IOPipesALTERA\
BlockingPipesINTEL\
BlockingPipesALTERA\
FPGARegINTEL\
FPGARegALTERA\
DotProductInputAllKHR\
DotProductInputAll\
DotProductInput4x8BitKHR\
DotProductInput4x8Bit\
DotProductInput4x8BitPackedKHR\
DotProductInput4x8BitPacked\
DotProductKHR\
DotProduct\
RayCullMaskKHR\
CooperativeMatrixKHR\
ReplicatedCompositesEXT\
BitInstructions\
GroupNonUniformRotateKHR\
FloatControls2\
FMAKHR\
AtomicFloat32AddEXT\
AtomicFloat64AddEXT\
LongCompositesINTEL\
OptNoneINTEL\
OptNoneEXT\
AtomicFloat16AddEXT\
DebugInfoModuleINTEL\
BFloat16ConversionINTEL\
SplitBarrierINTEL\
ArithmeticFenceEXT\
FPGAClusterAttributesV2INTEL\
FPGAClusterAttributesV2ALTERA\
FPGAKernelAttributesv2INTEL\
TaskSequenceINTEL\
TaskSequenceALTERA\
FPMaxErrorINTEL\
FPGALatencyControlINTEL\
FPGALatencyControlALTERA\
FPGAArgumentInterfacesINTEL\
FPGAArgumentInterfacesALTERA\
GlobalVariableHostAccessINTEL\
GlobalVariableFPGADecorationsINTEL\
GlobalVariableFPGADecorationsALTERA\
SubgroupBufferPrefetchINTEL\
Subgroup2DBlockIOINTEL\
Subgroup2DBlockTransformINTEL\
Subgroup2DBlockTransposeINTEL\
SubgroupMatrixMultiplyAccumulateINTEL\
TernaryBitwiseFunctionINTEL\
UntypedVariableLengthArrayINTEL\
SpecConditionalINTEL\
FunctionVariantsINTEL\
GroupUniformArithmeticKHR\
TensorFloat32RoundingINTEL\
MaskedGatherScatterINTEL\
CacheControlsINTEL\
RegisterLimitsINTEL\
BindlessImagesINTEL\
DotProductFloat16AccFloat32VALVE\
DotProductFloat16AccFloat16VALVE\
DotProductBFloat16AccVALVE\
DotProductFloat8AccFloat32VALVE\
Capability\
RayQueryCandidateIntersectionKHR\
RayQueryCommittedIntersectionKHR\
RayQueryIntersection\
RayQueryCommittedIntersectionNoneKHR\
RayQueryCommittedIntersectionTriangleKHR\
RayQueryCommittedIntersectionGeneratedKHR\
RayQueryCommittedIntersectionType\
RayQueryCandidateIntersectionTriangleKHR\
RayQueryCandidateIntersectionAABBKHR\
RayQueryCandidateIntersectionType\
PackedVectorFormat4x8BitKHR\
PackedVectorFormat4x8Bit\
PackedVectorFormat\
NoneKHR\
MatrixASignedComponentsKHR\
MatrixBSignedComponentsKHR\
MatrixCSignedComponentsKHR\
MatrixResultSignedComponentsKHR\
SaturatingAccumulationKHR\
CooperativeMatrixOperands\
RowMajorKHR\
ColumnMajorKHR\
RowBlockedInterleavedARM\
ColumnBlockedInterleavedARM\
CooperativeMatrixLayout\
MatrixAKHR\
MatrixBKHR\
MatrixAccumulatorKHR\
CooperativeMatrixUse\
Row\
Column\
2x2\
CooperativeMatrixReduce\
Undefined\
Constant\
ClampToEdge\
Repeat\
RepeatMirrored\
TensorClampMode\
None\
TensorView\
DecodeFunc\
TensorAddressingOperands\
InitOnDeviceReprogramINTEL\
InitOnDeviceReprogramALTERA\
InitOnDeviceResetINTEL\
InitOnDeviceResetALTERA\
InitializationModeQualifier\
UncachedINTEL\
CachedINTEL\
StreamingINTEL\
InvalidateAfterReadINTEL\
ConstCachedINTEL\
LoadCacheControl\
UncachedINTEL\
WriteThroughINTEL\
WriteBackINTEL\
StreamingINTEL\
StoreCacheControl\
AutoINTEL\
NamedMaximumNumberOfRegisters\
None\
MatrixASignedComponentsINTEL\
MatrixBSignedComponentsINTEL\
MatrixCBFloat16INTEL\
MatrixResultBFloat16INTEL\
MatrixAPackedInt8INTEL\
MatrixBPackedInt8INTEL\
MatrixAPackedInt4INTEL\
MatrixBPackedInt4INTEL\
MatrixATF32INTEL\
MatrixBTF32INTEL\
MatrixAPackedFloat16INTEL\
MatrixBPackedFloat16INTEL\
MatrixAPackedBFloat16INTEL\
MatrixBPackedBFloat16INTEL\
MatrixMultiplyAccumulateOperands\
BFloat16KHR\
Float8E4M3EXT\
Float8E5M2EXT\
FPEncoding\
RowMajorNV\
ColumnMajorNV\
InferencingOptimalNV\
TrainingOptimalNV\
CooperativeVectorMatrixLayout\
Float16NV\
Float32NV\
Float64NV\
SignedInt8NV\
SignedInt16NV\
SignedInt32NV\
SignedInt64NV\
UnsignedInt8NV\
UnsignedInt16NV\
UnsignedInt32NV\
UnsignedInt64NV\
SignedInt8PackedNV\
UnsignedInt8PackedNV\
FloatE4M3NV\
FloatE5M2NV\
ComponentType\
IdResultType\
IdResult\
IdMemorySemantics\
IdScope\
IdRef\
LiteralInteger\
LiteralString\
LiteralFloat\
LiteralContextDependentNumber\
LiteralExtInstInteger\
LiteralSpecConstantOpInteger\
PairLiteralIntegerIdRef\
PairIdRefLiteralInteger\
PairIdRefIdRef\
NoneARM\
NontemporalARM\
OutOfBoundsValueARM\
MakeElementAvailableARM\
MakeElementVisibleARM\
NonPrivateElementARM\
TensorOperands\
None\
FlagIsProtected\
FlagIsPrivate\
FlagIsPublic\
FlagIsLocal\
FlagIsDefinition\
FlagFwdDecl\
FlagArtificial\
FlagExplicit\
FlagPrototyped\
FlagObjectPointer\
FlagStaticMember\
FlagIndirectVariable\
FlagLValueReference\
FlagRValueReference\
FlagIsOptimized\
DebugInfoFlags\
Unspecified\
Address\
Boolean\
Float\
Signed\
SignedChar\
Unsigned\
UnsignedChar\
DebugBaseTypeAttributeEncoding\
Class\
Structure\
Union\
DebugCompositeType\
ConstType\
VolatileType\
RestrictType\
DebugTypeQualifier\
Deref\
Plus\
Minus\
PlusUconst\
BitPiece\
Swap\
Xderef\
StackValue\
Constu\
DebugOperation\
None\
FlagIsProtected\
FlagIsPrivate\
FlagIsPublic\
FlagIsLocal\
FlagIsDefinition\
FlagFwdDecl\
FlagArtificial\
FlagExplicit\
FlagPrototyped\
FlagObjectPointer\
FlagStaticMember\
FlagIndirectVariable\
FlagLValueReference\
FlagRValueReference\
FlagIsOptimized\
FlagIsEnumClass\
FlagTypePassByValue\
FlagTypePassByReference\
DebugInfoFlags\
Unspecified\
Address\
Boolean\
Float\
Signed\
SignedChar\
Unsigned\
UnsignedChar\
DebugBaseTypeAttributeEncoding\
Class\
Structure\
Union\
DebugCompositeType\
ConstType\
VolatileType\
RestrictType\
AtomicType\
DebugTypeQualifier\
Deref\
Plus\
Minus\
PlusUconst\
BitPiece\
Swap\
Xderef\
StackValue\
Constu\
Fragment\
DebugOperation\
ImportedModule\
ImportedDeclaration\
DebugImportedEntity\
Round\
RoundEven\
Trunc\
FAbs\
SAbs\
FSign\
SSign\
Floor\
Ceil\
Fract\
Radians\
Degrees\
Sin\
Cos\
Tan\
Asin\
Acos\
Atan\
Sinh\
Cosh\
Tanh\
Asinh\
Acosh\
Atanh\
Atan2\
Pow\
Exp\
Log\
Exp2\
Log2\
Sqrt\
InverseSqrt\
Determinant\
MatrixInverse\
Modf\
ModfStruct\
FMin\
UMin\
SMin\
FMax\
UMax\
SMax\
FClamp\
UClamp\
SClamp\
FMix\
IMix\
Step\
SmoothStep\
Fma\
Frexp\
FrexpStruct\
Ldexp\
PackSnorm4x8\
PackUnorm4x8\
PackSnorm2x16\
PackUnorm2x16\
PackHalf2x16\
PackDouble2x32\
UnpackSnorm2x16\
UnpackUnorm2x16\
UnpackHalf2x16\
UnpackSnorm4x8\
UnpackUnorm4x8\
UnpackDouble2x32\
Length\
Distance\
Cross\
Normalize\
FaceForward\
Reflect\
Refract\
FindILsb\
FindSMsb\
FindUMsb\
InterpolateAtCentroid\
InterpolateAtSample\
InterpolateAtOffset\
NMin\
NMax\
NClamp\
GLSL.std.450\
acos\
acosh\
acospi\
asin\
asinh\
asinpi\
atan\
atan2\
atanh\
atanpi\
atan2pi\
cbrt\
ceil\
copysign\
cos\
cosh\
cospi\
erfc\
erf\
exp\
exp2\
exp10\
expm1\
fabs\
fdim\
floor\
fma\
fmax\
fmin\
fmod\
fract\
frexp\
hypot\
ilogb\
ldexp\
lgamma\
lgamma_r\
log\
log2\
log10\
log1p\
logb\
mad\
maxmag\
minmag\
modf\
nan\
nextafter\
pow\
pown\
powr\
remainder\
remquo\
rint\
rootn\
round\
rsqrt\
sin\
sincos\
sinh\
sinpi\
sqrt\
tan\
tanh\
tanpi\
tgamma\
trunc\
half_cos\
half_divide\
half_exp\
half_exp2\
half_exp10\
half_log\
half_log2\
half_log10\
half_powr\
half_recip\
half_rsqrt\
half_sin\
half_sqrt\
half_tan\
native_cos\
native_divide\
native_exp\
native_exp2\
native_exp10\
native_log\
native_log2\
native_log10\
native_powr\
native_recip\
native_rsqrt\
native_sin\
native_sqrt\
native_tan\
fclamp\
degrees\
fmax_common\
fmin_common\
mix\
radians\
step\
smoothstep\
sign\
cross\
distance\
length\
normalize\
fast_distance\
fast_length\
fast_normalize\
s_abs\
s_abs_diff\
s_add_sat\
u_add_sat\
s_hadd\
u_hadd\
s_rhadd\
u_rhadd\
s_clamp\
u_clamp\
clz\
ctz\
s_mad_hi\
u_mad_sat\
s_mad_sat\
s_max\
u_max\
s_min\
u_min\
s_mul_hi\
rotate\
s_sub_sat\
u_sub_sat\
u_upsample\
s_upsample\
popcount\
s_mad24\
u_mad24\
s_mul24\
u_mul24\
vloadn\
vstoren\
vload_half\
vload_halfn\
vstore_half\
vstore_half_r\
vstore_halfn\
vstore_halfn_r\
vloada_halfn\
vstorea_halfn\
vstorea_halfn_r\
shuffle\
shuffle2\
printf\
prefetch\
bitselect\
select\
u_abs\
u_abs_diff\
u_mul_hi\
u_mad_hi\
OpenCL.std\
DebugInfoNone\
DebugCompilationUnit\
DebugTypeBasic\
DebugTypePointer\
DebugTypeQualifier\
DebugTypeArray\
DebugTypeVector\
DebugTypedef\
DebugTypeFunction\
DebugTypeEnum\
DebugTypeComposite\
DebugTypeMember\
DebugTypeInheritance\
DebugTypePtrToMember\
DebugTypeTemplate\
DebugTypeTemplateParameter\
DebugTypeTemplateTemplateParameter\
DebugTypeTemplateParameterPack\
DebugGlobalVariable\
DebugFunctionDeclaration\
DebugFunction\
DebugLexicalBlock\
DebugLexicalBlockDiscriminator\
DebugScope\
DebugNoScope\
DebugInlinedAt\
DebugLocalVariable\
DebugInlinedVariable\
DebugDeclare\
DebugValue\
DebugOperation\
DebugExpression\
DebugMacroDef\
DebugMacroUndef\
DebugInfo\
DebugInfoNone\
DebugCompilationUnit\
DebugTypeBasic\
DebugTypePointer\
DebugTypeQualifier\
DebugTypeArray\
DebugTypeVector\
DebugTypedef\
DebugTypeFunction\
DebugTypeEnum\
DebugTypeComposite\
DebugTypeMember\
DebugTypeInheritance\
DebugTypePtrToMember\
DebugTypeTemplate\
DebugTypeTemplateParameter\
DebugTypeTemplateTemplateParameter\
DebugTypeTemplateParameterPack\
DebugGlobalVariable\
DebugFunctionDeclaration\
DebugFunction\
DebugLexicalBlock\
DebugLexicalBlockDiscriminator\
DebugScope\
DebugNoScope\
DebugInlinedAt\
DebugLocalVariable\
DebugInlinedVariable\
DebugDeclare\
DebugValue\
DebugOperation\
DebugExpression\
DebugMacroDef\
DebugMacroUndef\
DebugImportedEntity\
DebugSource\
DebugModuleINTEL\
OpenCL.DebugInfo.100\
DebugInfoNone\
DebugCompilationUnit\
DebugTypeBasic\
DebugTypePointer\
DebugTypeQualifier\
DebugTypeArray\
DebugTypeVector\
DebugTypedef\
DebugTypeFunction\
DebugTypeEnum\
DebugTypeComposite\
DebugTypeMember\
DebugTypeInheritance\
DebugTypePtrToMember\
DebugTypeTemplate\
DebugTypeTemplateParameter\
DebugTypeTemplateTemplateParameter\
DebugTypeTemplateParameterPack\
DebugGlobalVariable\
DebugFunctionDeclaration\
DebugFunction\
DebugLexicalBlock\
DebugLexicalBlockDiscriminator\
DebugScope\
DebugNoScope\
DebugInlinedAt\
DebugLocalVariable\
DebugInlinedVariable\
DebugDeclare\
DebugValue\
DebugOperation\
DebugExpression\
DebugMacroDef\
DebugMacroUndef\
DebugImportedEntity\
DebugSource\
DebugFunctionDefinition\
DebugSourceContinued\
DebugLine\
DebugNoLine\
DebugBuildIdentifier\
DebugStoragePath\
DebugEntryPoint\
DebugTypeMatrix\
DebugTypeVectorIdEXT\
DebugTypeCooperativeMatrixKHR\
NonSemantic.Shader.DebugInfo.100\
DebugPrintf\
NonSemantic.DebugPrintf\
DebugBreak\
NonSemantic.DebugBreak\
CubeFaceIndexAMD\
CubeFaceCoordAMD\
TimeAMD\
SPV_AMD_gcn_shader\
SwizzleInvocationsAMD\
SwizzleInvocationsMaskedAMD\
WriteInvocationAMD\
MbcntAMD\
SPV_AMD_shader_ballot\
InterpolateAtVertexAMD\
SPV_AMD_shader_explicit_vertex_parameter\
FMin3AMD\
UMin3AMD\
SMin3AMD\
FMax3AMD\
UMax3AMD\
SMax3AMD\
FMid3AMD\
UMid3AMD\
SMid3AMD\
SPV_AMD_shader_trinary_minmax\
ARGMAX\
AVG_POOL2D\
CONV2D\
CONV3D\
DEPTHWISE_CONV2D\
FFT2D\
MATMUL\
MAX_POOL2D\
RFFT2D\
TRANSPOSE_CONV2D\
CLAMP\
ERF\
SIGMOID\
TANH\
ADD\
ARITHMETIC_RIGHT_SHIFT\
BITWISE_AND\
BITWISE_OR\
BITWISE_XOR\
INTDIV\
LOGICAL_AND\
LOGICAL_LEFT_SHIFT\
LOGICAL_RIGHT_SHIFT\
LOGICAL_OR\
LOGICAL_XOR\
MAXIMUM\
MINIMUM\
MUL\
POW\
SUB\
TABLE\
ABS\
BITWISE_NOT\
CEIL\
CLZ\
COS\
EXP\
FLOOR\
LOG\
LOGICAL_NOT\
NEGATE\
RECIPROCAL\
RSQRT\
SIN\
SELECT\
EQUAL\
GREATER\
GREATER_EQUAL\
REDUCE_ALL\
REDUCE_ANY\
REDUCE_MAX\
REDUCE_MIN\
REDUCE_PRODUCT\
REDUCE_SUM\
CONCAT\
PAD\
RESHAPE\
REVERSE\
SLICE\
TILE\
TRANSPOSE\
GATHER\
SCATTER\
RESIZE\
CAST\
RESCALE\
TOSA.001000.1\
MIN_SAD\
MIN_SAD_COST\
RAW_SAD\
Arm.MotionEngine.100\
OpNop\
OpUndef\
OpSourceContinued\
OpSource\
OpSourceExtension\
OpName\
OpMemberName\
OpString\
OpLine\
OpExtension\
OpExtInstImport\
OpExtInst\
OpMemoryModel\
OpEntryPoint\
OpExecutionMode\
OpCapability\
OpTypeVoid\
OpTypeBool\
OpTypeInt\
OpTypeFloat\
OpTypeVector\
OpTypeMatrix\
OpTypeImage\
OpTypeSampler\
OpTypeSampledImage\
OpTypeArray\
OpTypeRuntimeArray\
OpTypeStruct\
OpTypeOpaque\
OpTypePointer\
OpTypeFunction\
OpTypeEvent\
OpTypeDeviceEvent\
OpTypeReserveId\
OpTypeQueue\
OpTypePipe\
OpTypeForwardPointer\
OpConstantTrue\
OpConstantFalse\
OpConstant\
OpConstantComposite\
OpConstantSampler\
OpConstantNull\
OpSpecConstantTrue\
OpSpecConstantFalse\
OpSpecConstant\
OpSpecConstantComposite\
OpSpecConstantOp\
OpFunction\
OpFunctionParameter\
OpFunctionEnd\
OpFunctionCall\
OpVariable\
OpImageTexelPointer\
OpLoad\
OpStore\
OpCopyMemory\
OpCopyMemorySized\
OpAccessChain\
OpInBoundsAccessChain\
OpPtrAccessChain\
OpArrayLength\
OpGenericPtrMemSemantics\
OpInBoundsPtrAccessChain\
OpDecorate\
OpMemberDecorate\
OpDecorationGroup\
OpGroupDecorate\
OpGroupMemberDecorate\
OpVectorExtractDynamic\
OpVectorInsertDynamic\
OpVectorShuffle\
OpCompositeConstruct\
OpCompositeExtract\
OpCompositeInsert\
OpCopyObject\
OpTranspose\
OpSampledImage\
OpImageSampleImplicitLod\
OpImageSampleExplicitLod\
OpImageSampleDrefImplicitLod\
OpImageSampleDrefExplicitLod\
OpImageSampleProjImplicitLod\
OpImageSampleProjExplicitLod\
OpImageSampleProjDrefImplicitLod\
OpImageSampleProjDrefExplicitLod\
OpImageFetch\
OpImageGather\
OpImageDrefGather\
OpImageRead\
OpImageWrite\
OpImage\
OpImageQueryFormat\
OpImageQueryOrder\
OpImageQuerySizeLod\
OpImageQuerySize\
OpImageQueryLod\
OpImageQueryLevels\
OpImageQuerySamples\
OpConvertFToU\
OpConvertFToS\
OpConvertSToF\
OpConvertUToF\
OpUConvert\
OpSConvert\
OpFConvert\
OpQuantizeToF16\
OpConvertPtrToU\
OpSatConvertSToU\
OpSatConvertUToS\
OpConvertUToPtr\
OpPtrCastToGeneric\
OpGenericCastToPtr\
OpGenericCastToPtrExplicit\
OpBitcast\
OpSNegate\
OpFNegate\
OpIAdd\
OpFAdd\
OpISub\
OpFSub\
OpIMul\
OpFMul\
OpUDiv\
OpSDiv\
OpFDiv\
OpUMod\
OpSRem\
OpSMod\
OpFRem\
OpFMod\
OpVectorTimesScalar\
OpMatrixTimesScalar\
OpVectorTimesMatrix\
OpMatrixTimesVector\
OpMatrixTimesMatrix\
OpOuterProduct\
OpDot\
OpIAddCarry\
OpISubBorrow\
OpUMulExtended\
OpSMulExtended\
OpAny\
OpAll\
OpIsNan\
OpIsInf\
OpIsFinite\
OpIsNormal\
OpSignBitSet\
OpLessOrGreater\
OpOrdered\
OpUnordered\
OpLogicalEqual\
OpLogicalNotEqual\
OpLogicalOr\
OpLogicalAnd\
OpLogicalNot\
OpSelect\
OpIEqual\
OpINotEqual\
OpUGreaterThan\
OpSGreaterThan\
OpUGreaterThanEqual\
OpSGreaterThanEqual\
OpULessThan\
OpSLessThan\
OpULessThanEqual\
OpSLessThanEqual\
OpFOrdEqual\
OpFUnordEqual\
OpFOrdNotEqual\
OpFUnordNotEqual\
OpFOrdLessThan\
OpFUnordLessThan\
OpFOrdGreaterThan\
OpFUnordGreaterThan\
OpFOrdLessThanEqual\
OpFUnordLessThanEqual\
OpFOrdGreaterThanEqual\
OpFUnordGreaterThanEqual\
OpShiftRightLogical\
OpShiftRightArithmetic\
OpShiftLeftLogical\
OpBitwiseOr\
OpBitwiseXor\
OpBitwiseAnd\
OpNot\
OpBitFieldInsert\
OpBitFieldSExtract\
OpBitFieldUExtract\
OpBitReverse\
OpBitCount\
OpDPdx\
OpDPdy\
OpFwidth\
OpDPdxFine\
OpDPdyFine\
OpFwidthFine\
OpDPdxCoarse\
OpDPdyCoarse\
OpFwidthCoarse\
OpEmitVertex\
OpEndPrimitive\
OpEmitStreamVertex\
OpEndStreamPrimitive\
OpControlBarrier\
OpMemoryBarrier\
OpAtomicLoad\
OpAtomicStore\
OpAtomicExchange\
OpAtomicCompareExchange\
OpAtomicCompareExchangeWeak\
OpAtomicIIncrement\
OpAtomicIDecrement\
OpAtomicIAdd\
OpAtomicISub\
OpAtomicSMin\
OpAtomicUMin\
OpAtomicSMax\
OpAtomicUMax\
OpAtomicAnd\
OpAtomicOr\
OpAtomicXor\
OpPhi\
OpLoopMerge\
OpSelectionMerge\
OpLabel\
OpBranch\
OpBranchConditional\
OpSwitch\
OpKill\
OpReturn\
OpReturnValue\
OpUnreachable\
OpLifetimeStart\
OpLifetimeStop\
OpGroupAsyncCopy\
OpGroupWaitEvents\
OpGroupAll\
OpGroupAny\
OpGroupBroadcast\
OpGroupIAdd\
OpGroupFAdd\
OpGroupFMin\
OpGroupUMin\
OpGroupSMin\
OpGroupFMax\
OpGroupUMax\
OpGroupSMax\
OpReadPipe\
OpWritePipe\
OpReservedReadPipe\
OpReservedWritePipe\
OpReserveReadPipePackets\
OpReserveWritePipePackets\
OpCommitReadPipe\
OpCommitWritePipe\
OpIsValidReserveId\
OpGetNumPipePackets\
OpGetMaxPipePackets\
OpGroupReserveReadPipePackets\
OpGroupReserveWritePipePackets\
OpGroupCommitReadPipe\
OpGroupCommitWritePipe\
OpEnqueueMarker\
OpEnqueueKernel\
OpGetKernelNDrangeSubGroupCount\
OpGetKernelNDrangeMaxSubGroupSize\
OpGetKernelWorkGroupSize\
OpGetKernelPreferredWorkGroupSizeMultiple\
OpRetainEvent\
OpReleaseEvent\
OpCreateUserEvent\
OpIsValidEvent\
OpSetUserEventStatus\
OpCaptureEventProfilingInfo\
OpGetDefaultQueue\
OpBuildNDRange\
OpImageSparseSampleImplicitLod\
OpImageSparseSampleExplicitLod\
OpImageSparseSampleDrefImplicitLod\
OpImageSparseSampleDrefExplicitLod\
OpImageSparseSampleProjImplicitLod\
OpImageSparseSampleProjExplicitLod\
OpImageSparseSampleProjDrefImplicitLod\
OpImageSparseSampleProjDrefExplicitLod\
OpImageSparseFetch\
OpImageSparseGather\
OpImageSparseDrefGather\
OpImageSparseTexelsResident\
OpNoLine\
OpAtomicFlagTestAndSet\
OpAtomicFlagClear\
OpImageSparseRead\
OpSizeOf\
OpTypePipeStorage\
OpConstantPipeStorage\
OpCreatePipeFromPipeStorage\
OpGetKernelLocalSizeForSubgroupCount\
OpGetKernelMaxNumSubgroups\
OpTypeNamedBarrier\
OpNamedBarrierInitialize\
OpMemoryNamedBarrier\
OpModuleProcessed\
OpExecutionModeId\
OpDecorateId\
OpGroupNonUniformElect\
OpGroupNonUniformAll\
OpGroupNonUniformAny\
OpGroupNonUniformAllEqual\
OpGroupNonUniformBroadcast\
OpGroupNonUniformBroadcastFirst\
OpGroupNonUniformBallot\
OpGroupNonUniformInverseBallot\
OpGroupNonUniformBallotBitExtract\
OpGroupNonUniformBallotBitCount\
OpGroupNonUniformBallotFindLSB\
OpGroupNonUniformBallotFindMSB\
OpGroupNonUniformShuffle\
OpGroupNonUniformShuffleXor\
OpGroupNonUniformShuffleUp\
OpGroupNonUniformShuffleDown\
OpGroupNonUniformIAdd\
OpGroupNonUniformFAdd\
OpGroupNonUniformIMul\
OpGroupNonUniformFMul\
OpGroupNonUniformSMin\
OpGroupNonUniformUMin\
OpGroupNonUniformFMin\
OpGroupNonUniformSMax\
OpGroupNonUniformUMax\
OpGroupNonUniformFMax\
OpGroupNonUniformBitwiseAnd\
OpGroupNonUniformBitwiseOr\
OpGroupNonUniformBitwiseXor\
OpGroupNonUniformLogicalAnd\
OpGroupNonUniformLogicalOr\
OpGroupNonUniformLogicalXor\
OpGroupNonUniformQuadBroadcast\
OpGroupNonUniformQuadSwap\
OpCopyLogical\
OpPtrEqual\
OpPtrNotEqual\
OpPtrDiff\
OpColorAttachmentReadEXT\
OpDepthAttachmentReadEXT\
OpStencilAttachmentReadEXT\
OpTypeTensorARM\
OpTensorReadARM\
OpTensorWriteARM\
OpTensorQuerySizeARM\
OpGraphConstantARM\
OpGraphEntryPointARM\
OpGraphARM\
OpGraphInputARM\
OpGraphSetOutputARM\
OpGraphEndARM\
OpTypeGraphARM\
OpTerminateInvocation\
OpTypeUntypedPointerKHR\
OpUntypedVariableKHR\
OpUntypedAccessChainKHR\
OpUntypedInBoundsAccessChainKHR\
OpSubgroupBallotKHR\
OpSubgroupFirstInvocationKHR\
OpUntypedPtrAccessChainKHR\
OpUntypedInBoundsPtrAccessChainKHR\
OpUntypedArrayLengthKHR\
OpUntypedPrefetchKHR\
OpFmaKHR\
OpSubgroupAllKHR\
OpSubgroupAnyKHR\
OpSubgroupAllEqualKHR\
OpGroupNonUniformRotateKHR\
OpSubgroupReadInvocationKHR\
OpExtInstWithForwardRefsKHR\
OpUntypedGroupAsyncCopyKHR\
OpTraceRayKHR\
OpExecuteCallableKHR\
OpConvertUToAccelerationStructureKHR\
OpIgnoreIntersectionKHR\
OpTerminateRayKHR\
OpSDotKHR\
OpSDot\
OpUDotKHR\
OpUDot\
OpSUDotKHR\
OpSUDot\
OpSDotAccSatKHR\
OpSDotAccSat\
OpUDotAccSatKHR\
OpUDotAccSat\
OpSUDotAccSatKHR\
OpSUDotAccSat\
OpTypeCooperativeMatrixKHR\
OpCooperativeMatrixLoadKHR\
OpCooperativeMatrixStoreKHR\
OpCooperativeMatrixMulAddKHR\
OpCooperativeMatrixLengthKHR\
OpConstantCompositeReplicateEXT\
OpSpecConstantCompositeReplicateEXT\
OpCompositeConstructReplicateEXT\
OpTypeRayQueryKHR\
OpRayQueryInitializeKHR\
OpRayQueryTerminateKHR\
OpRayQueryGenerateIntersectionKHR\
OpRayQueryConfirmIntersectionKHR\
OpRayQueryProceedKHR\
OpRayQueryGetIntersectionTypeKHR\
OpImageSampleWeightedQCOM\
OpImageBoxFilterQCOM\
OpImageBlockMatchSSDQCOM\
OpImageBlockMatchSADQCOM\
OpBitCastArrayQCOM\
OpImageBlockMatchWindowSSDQCOM\
OpImageBlockMatchWindowSADQCOM\
OpImageBlockMatchGatherSSDQCOM\
OpImageBlockMatchGatherSADQCOM\
OpCompositeConstructCoopMatQCOM\
OpCompositeExtractCoopMatQCOM\
OpExtractSubArrayQCOM\
OpGroupIAddNonUniformAMD\
OpGroupFAddNonUniformAMD\
OpGroupFMinNonUniformAMD\
OpGroupUMinNonUniformAMD\
OpGroupSMinNonUniformAMD\
OpGroupFMaxNonUniformAMD\
OpGroupUMaxNonUniformAMD\
OpGroupSMaxNonUniformAMD\
OpFragmentMaskFetchAMD\
OpFragmentFetchAMD\
OpReadClockKHR\
OpAllocateNodePayloadsAMDX\
OpEnqueueNodePayloadsAMDX\
OpTypeNodePayloadArrayAMDX\
OpFinishWritingNodePayloadAMDX\
OpNodePayloadArrayLengthAMDX\
OpIsNodePayloadValidAMDX\
OpConstantStringAMDX\
OpSpecConstantStringAMDX\
OpGroupNonUniformQuadAllKHR\
OpGroupNonUniformQuadAnyKHR\
OpTypeBufferEXT\
OpBufferPointerEXT\
OpAbortKHR\
OpUntypedImageTexelPointerEXT\
OpMemberDecorateIdEXT\
OpConstantSizeOfEXT\
OpConstantDataKHR\
OpSpecConstantDataKHR\
OpPoisonKHR\
OpFreezeKHR\
OpHitObjectRecordHitMotionNV\
OpHitObjectRecordHitWithIndexMotionNV\
OpHitObjectRecordMissMotionNV\
OpHitObjectGetWorldToObjectNV\
OpHitObjectGetObjectToWorldNV\
OpHitObjectGetObjectRayDirectionNV\
OpHitObjectGetObjectRayOriginNV\
OpHitObjectTraceRayMotionNV\
OpHitObjectGetShaderRecordBufferHandleNV\
OpHitObjectGetShaderBindingTableRecordIndexNV\
OpHitObjectRecordEmptyNV\
OpHitObjectTraceRayNV\
OpHitObjectRecordHitNV\
OpHitObjectRecordHitWithIndexNV\
OpHitObjectRecordMissNV\
OpHitObjectExecuteShaderNV\
OpHitObjectGetCurrentTimeNV\
OpHitObjectGetAttributesNV\
OpHitObjectGetHitKindNV\
OpHitObjectGetPrimitiveIndexNV\
OpHitObjectGetGeometryIndexNV\
OpHitObjectGetInstanceIdNV\
OpHitObjectGetInstanceCustomIndexNV\
OpHitObjectGetWorldRayDirectionNV\
OpHitObjectGetWorldRayOriginNV\
OpHitObjectGetRayTMaxNV\
OpHitObjectGetRayTMinNV\
OpHitObjectIsEmptyNV\
OpHitObjectIsHitNV\
OpHitObjectIsMissNV\
OpReorderThreadWithHitObjectNV\
OpReorderThreadWithHintNV\
OpTypeHitObjectNV\
OpImageSampleFootprintNV\
OpTypeCooperativeVectorNV\
OpTypeVectorIdEXT\
OpCooperativeVectorMatrixMulNV\
OpCooperativeVectorOuterProductAccumulateNV\
OpCooperativeVectorReduceSumAccumulateNV\
OpCooperativeVectorMatrixMulAddNV\
OpCooperativeMatrixConvertNV\
OpEmitMeshTasksEXT\
OpSetMeshOutputsEXT\
OpGroupNonUniformPartitionNV\
OpGroupNonUniformPartitionEXT\
OpWritePackedPrimitiveIndices4x8NV\
OpFetchMicroTriangleVertexPositionNV\
OpFetchMicroTriangleVertexBarycentricNV\
OpCooperativeVectorLoadNV\
OpCooperativeVectorStoreNV\
OpHitObjectRecordFromQueryEXT\
OpHitObjectRecordMissEXT\
OpHitObjectRecordMissMotionEXT\
OpHitObjectGetIntersectionTriangleVertexPositionsEXT\
OpHitObjectGetRayFlagsEXT\
OpHitObjectSetShaderBindingTableRecordIndexEXT\
OpHitObjectReorderExecuteShaderEXT\
OpHitObjectTraceReorderExecuteEXT\
OpHitObjectTraceMotionReorderExecuteEXT\
OpTypeHitObjectEXT\
OpReorderThreadWithHintEXT\
OpReorderThreadWithHitObjectEXT\
OpHitObjectTraceRayEXT\
OpHitObjectTraceRayMotionEXT\
OpHitObjectRecordEmptyEXT\
OpHitObjectExecuteShaderEXT\
OpHitObjectGetCurrentTimeEXT\
OpHitObjectGetAttributesEXT\
OpHitObjectGetHitKindEXT\
OpHitObjectGetPrimitiveIndexEXT\
OpHitObjectGetGeometryIndexEXT\
OpHitObjectGetInstanceIdEXT\
OpHitObjectGetInstanceCustomIndexEXT\
OpHitObjectGetObjectRayOriginEXT\
OpHitObjectGetObjectRayDirectionEXT\
OpHitObjectGetWorldRayDirectionEXT\
OpHitObjectGetWorldRayOriginEXT\
OpHitObjectGetObjectToWorldEXT\
OpHitObjectGetWorldToObjectEXT\
OpHitObjectGetRayTMaxEXT\
OpReportIntersectionNV\
OpReportIntersectionKHR\
OpIgnoreIntersectionNV\
OpTerminateRayNV\
OpTraceNV\
OpTraceMotionNV\
OpTraceRayMotionNV\
OpRayQueryGetIntersectionTriangleVertexPositionsKHR\
OpTypeAccelerationStructureNV\
OpTypeAccelerationStructureKHR\
OpExecuteCallableNV\
OpRayQueryGetClusterIdNV\
OpRayQueryGetIntersectionClusterIdNV\
OpHitObjectGetClusterIdNV\
OpHitObjectGetRayTMinEXT\
OpHitObjectGetShaderBindingTableRecordIndexEXT\
OpHitObjectGetShaderRecordBufferHandleEXT\
OpHitObjectIsEmptyEXT\
OpHitObjectIsHitEXT\
OpHitObjectIsMissEXT\
OpTypeCooperativeMatrixNV\
OpCooperativeMatrixLoadNV\
OpCooperativeMatrixStoreNV\
OpCooperativeMatrixMulAddNV\
OpCooperativeMatrixLengthNV\
OpBeginInvocationInterlockEXT\
OpEndInvocationInterlockEXT\
OpCooperativeMatrixReduceNV\
OpCooperativeMatrixLoadTensorNV\
OpCooperativeMatrixStoreTensorNV\
OpCooperativeMatrixPerElementOpNV\
OpTypeTensorLayoutNV\
OpTypeTensorViewNV\
OpCreateTensorLayoutNV\
OpTensorLayoutSetDimensionNV\
OpTensorLayoutSetStrideNV\
OpTensorLayoutSliceNV\
OpTensorLayoutSetClampValueNV\
OpCreateTensorViewNV\
OpTensorViewSetDimensionNV\
OpTensorViewSetStrideNV\
OpDemoteToHelperInvocationEXT\
OpDemoteToHelperInvocation\
OpIsHelperInvocationEXT\
OpTensorViewSetClipNV\
OpTensorLayoutSetBlockSizeNV\
OpCooperativeMatrixTransposeNV\
OpConvertUToImageNV\
OpConvertUToSamplerNV\
OpConvertImageToUNV\
OpConvertSamplerToUNV\
OpConvertUToSampledImageNV\
OpConvertSampledImageToUNV\
OpSamplerImageAddressingModeNV\
OpRawAccessChainNV\
OpRayQueryGetIntersectionSpherePositionNV\
OpRayQueryGetIntersectionSphereRadiusNV\
OpRayQueryGetIntersectionLSSPositionsNV\
OpRayQueryGetIntersectionLSSRadiiNV\
OpRayQueryGetIntersectionLSSHitValueNV\
OpHitObjectGetSpherePositionNV\
OpHitObjectGetSphereRadiusNV\
OpHitObjectGetLSSPositionsNV\
OpHitObjectGetLSSRadiiNV\
OpHitObjectIsSphereHitNV\
OpHitObjectIsLSSHitNV\
OpRayQueryIsSphereHitNV\
OpRayQueryIsLSSHitNV\
OpSubgroupShuffleINTEL\
OpSubgroupShuffleDownINTEL\
OpSubgroupShuffleUpINTEL\
OpSubgroupShuffleXorINTEL\
OpSubgroupBlockReadINTEL\
OpSubgroupBlockWriteINTEL\
OpSubgroupImageBlockReadINTEL\
OpSubgroupImageBlockWriteINTEL\
OpSubgroupImageMediaBlockReadINTEL\
OpSubgroupImageMediaBlockWriteINTEL\
OpUCountLeadingZerosINTEL\
OpUCountTrailingZerosINTEL\
OpAbsISubINTEL\
OpAbsUSubINTEL\
OpIAddSatINTEL\
OpUAddSatINTEL\
OpIAverageINTEL\
OpUAverageINTEL\
OpIAverageRoundedINTEL\
OpUAverageRoundedINTEL\
OpISubSatINTEL\
OpUSubSatINTEL\
OpIMul32x16INTEL\
OpUMul32x16INTEL\
OpConstantFunctionPointerINTEL\
OpFunctionPointerCallINTEL\
OpAsmTargetINTEL\
OpAsmINTEL\
OpAsmCallINTEL\
OpAtomicFMinEXT\
OpAtomicFMaxEXT\
OpAssumeTrueKHR\
OpExpectKHR\
OpDecorateStringGOOGLE\
OpDecorateString\
OpMemberDecorateStringGOOGLE\
OpMemberDecorateString\
OpVmeImageINTEL\
OpTypeVmeImageINTEL\
OpTypeAvcImePayloadINTEL\
OpTypeAvcRefPayloadINTEL\
OpTypeAvcSicPayloadINTEL\
OpTypeAvcMcePayloadINTEL\
OpTypeAvcMceResultINTEL\
OpTypeAvcImeResultINTEL\
OpTypeAvcImeResultSingleReferenceStreamoutINTEL\
OpTypeAvcImeResultDualReferenceStreamoutINTEL\
OpTypeAvcImeSingleReferenceStreaminINTEL\
OpTypeAvcImeDualReferenceStreaminINTEL\
OpTypeAvcRefResultINTEL\
OpTypeAvcSicResultINTEL\
OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL\
OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL\
OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL\
OpSubgroupAvcMceSetInterShapePenaltyINTEL\
OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL\
OpSubgroupAvcMceSetInterDirectionPenaltyINTEL\
OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL\
OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL\
OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL\
OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL\
OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL\
OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL\
OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL\
OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL\
OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL\
OpSubgroupAvcMceSetAcOnlyHaarINTEL\
OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL\
OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL\
OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL\
OpSubgroupAvcMceConvertToImePayloadINTEL\
OpSubgroupAvcMceConvertToImeResultINTEL\
OpSubgroupAvcMceConvertToRefPayloadINTEL\
OpSubgroupAvcMceConvertToRefResultINTEL\
OpSubgroupAvcMceConvertToSicPayloadINTEL\
OpSubgroupAvcMceConvertToSicResultINTEL\
OpSubgroupAvcMceGetMotionVectorsINTEL\
OpSubgroupAvcMceGetInterDistortionsINTEL\
OpSubgroupAvcMceGetBestInterDistortionsINTEL\
OpSubgroupAvcMceGetInterMajorShapeINTEL\
OpSubgroupAvcMceGetInterMinorShapeINTEL\
OpSubgroupAvcMceGetInterDirectionsINTEL\
OpSubgroupAvcMceGetInterMotionVectorCountINTEL\
OpSubgroupAvcMceGetInterReferenceIdsINTEL\
OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL\
OpSubgroupAvcImeInitializeINTEL\
OpSubgroupAvcImeSetSingleReferenceINTEL\
OpSubgroupAvcImeSetDualReferenceINTEL\
OpSubgroupAvcImeRefWindowSizeINTEL\
OpSubgroupAvcImeAdjustRefOffsetINTEL\
OpSubgroupAvcImeConvertToMcePayloadINTEL\
OpSubgroupAvcImeSetMaxMotionVectorCountINTEL\
OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL\
OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL\
OpSubgroupAvcImeSetWeightedSadINTEL\
OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL\
OpSubgroupAvcImeEvaluateWithDualReferenceINTEL\
OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL\
OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL\
OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL\
OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL\
OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL\
OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL\
OpSubgroupAvcImeConvertToMceResultINTEL\
OpSubgroupAvcImeGetSingleReferenceStreaminINTEL\
OpSubgroupAvcImeGetDualReferenceStreaminINTEL\
OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL\
OpSubgroupAvcImeStripDualReferenceStreamoutINTEL\
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL\
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL\
OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL\
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL\
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL\
OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL\
OpSubgroupAvcImeGetBorderReachedINTEL\
OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL\
OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL\
OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL\
OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL\
OpSubgroupAvcFmeInitializeINTEL\
OpSubgroupAvcBmeInitializeINTEL\
OpSubgroupAvcRefConvertToMcePayloadINTEL\
OpSubgroupAvcRefSetBidirectionalMixDisableINTEL\
OpSubgroupAvcRefSetBilinearFilterEnableINTEL\
OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL\
OpSubgroupAvcRefEvaluateWithDualReferenceINTEL\
OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL\
OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL\
OpSubgroupAvcRefConvertToMceResultINTEL\
OpSubgroupAvcSicInitializeINTEL\
OpSubgroupAvcSicConfigureSkcINTEL\
OpSubgroupAvcSicConfigureIpeLumaINTEL\
OpSubgroupAvcSicConfigureIpeLumaChromaINTEL\
OpSubgroupAvcSicGetMotionVectorMaskINTEL\
OpSubgroupAvcSicConvertToMcePayloadINTEL\
OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL\
OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL\
OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL\
OpSubgroupAvcSicSetBilinearFilterEnableINTEL\
OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL\
OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL\
OpSubgroupAvcSicEvaluateIpeINTEL\
OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL\
OpSubgroupAvcSicEvaluateWithDualReferenceINTEL\
OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL\
OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL\
OpSubgroupAvcSicConvertToMceResultINTEL\
OpSubgroupAvcSicGetIpeLumaShapeINTEL\
OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL\
OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL\
OpSubgroupAvcSicGetPackedIpeLumaModesINTEL\
OpSubgroupAvcSicGetIpeChromaModeINTEL\
OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL\
OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL\
OpSubgroupAvcSicGetInterRawSadsINTEL\
OpVariableLengthArrayINTEL\
OpSaveMemoryINTEL\
OpRestoreMemoryINTEL\
OpArbitraryFloatSinCosPiINTEL\
OpArbitraryFloatSinCosPiALTERA\
OpArbitraryFloatCastINTEL\
OpArbitraryFloatCastALTERA\
OpArbitraryFloatCastFromIntINTEL\
OpArbitraryFloatCastFromIntALTERA\
OpArbitraryFloatCastToIntINTEL\
OpArbitraryFloatCastToIntALTERA\
OpArbitraryFloatAddINTEL\
OpArbitraryFloatAddALTERA\
OpArbitraryFloatSubINTEL\
OpArbitraryFloatSubALTERA\
OpArbitraryFloatMulINTEL\
OpArbitraryFloatMulALTERA\
OpArbitraryFloatDivINTEL\
OpArbitraryFloatDivALTERA\
OpArbitraryFloatGTINTEL\
OpArbitraryFloatGTALTERA\
OpArbitraryFloatGEINTEL\
OpArbitraryFloatGEALTERA\
OpArbitraryFloatLTINTEL\
OpArbitraryFloatLTALTERA\
OpArbitraryFloatLEINTEL\
OpArbitraryFloatLEALTERA\
OpArbitraryFloatEQINTEL\
OpArbitraryFloatEQALTERA\
OpArbitraryFloatRecipINTEL\
OpArbitraryFloatRecipALTERA\
OpArbitraryFloatRSqrtINTEL\
OpArbitraryFloatRSqrtALTERA\
OpArbitraryFloatCbrtINTEL\
OpArbitraryFloatCbrtALTERA\
OpArbitraryFloatHypotINTEL\
OpArbitraryFloatHypotALTERA\
OpArbitraryFloatSqrtINTEL\
OpArbitraryFloatSqrtALTERA\
OpArbitraryFloatLogINTEL\
OpArbitraryFloatLog2INTEL\
OpArbitraryFloatLog10INTEL\
OpArbitraryFloatLog1pINTEL\
OpArbitraryFloatExpINTEL\
OpArbitraryFloatExp2INTEL\
OpArbitraryFloatExp10INTEL\
OpArbitraryFloatExpm1INTEL\
OpArbitraryFloatSinINTEL\
OpArbitraryFloatCosINTEL\
OpArbitraryFloatSinCosINTEL\
OpArbitraryFloatSinPiINTEL\
OpArbitraryFloatCosPiINTEL\
OpArbitraryFloatASinINTEL\
OpArbitraryFloatASinPiINTEL\
OpArbitraryFloatACosINTEL\
OpArbitraryFloatACosPiINTEL\
OpArbitraryFloatATanINTEL\
OpArbitraryFloatATanPiINTEL\
OpArbitraryFloatATan2INTEL\
OpArbitraryFloatPowINTEL\
OpArbitraryFloatPowRINTEL\
OpArbitraryFloatPowNINTEL\
OpLoopControlINTEL\
OpAliasDomainDeclINTEL\
OpAliasScopeDeclINTEL\
OpAliasScopeListDeclINTEL\
OpFixedSqrtINTEL\
OpFixedSqrtALTERA\
OpFixedRecipINTEL\
OpFixedRecipALTERA\
OpFixedRsqrtINTEL\
OpFixedRsqrtALTERA\
OpFixedSinINTEL\
OpFixedSinALTERA\
OpFixedCosINTEL\
OpFixedCosALTERA\
OpFixedSinCosINTEL\
OpFixedSinCosALTERA\
OpFixedSinPiINTEL\
OpFixedSinPiALTERA\
OpFixedCosPiINTEL\
OpFixedCosPiALTERA\
OpFixedSinCosPiINTEL\
OpFixedSinCosPiALTERA\
OpFixedLogINTEL\
OpFixedLogALTERA\
OpFixedExpINTEL\
OpFixedExpALTERA\
OpPtrCastToCrossWorkgroupINTEL\
OpPtrCastToCrossWorkgroupALTERA\
OpCrossWorkgroupCastToPtrINTEL\
OpCrossWorkgroupCastToPtrALTERA\
OpReadPipeBlockingINTEL\
OpReadPipeBlockingALTERA\
OpWritePipeBlockingINTEL\
OpWritePipeBlockingALTERA\
OpFPGARegINTEL\
OpFPGARegALTERA\
OpRayQueryGetRayTMinKHR\
OpRayQueryGetRayFlagsKHR\
OpRayQueryGetIntersectionTKHR\
OpRayQueryGetIntersectionInstanceCustomIndexKHR\
OpRayQueryGetIntersectionInstanceIdKHR\
OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR\
OpRayQueryGetIntersectionGeometryIndexKHR\
OpRayQueryGetIntersectionPrimitiveIndexKHR\
OpRayQueryGetIntersectionBarycentricsKHR\
OpRayQueryGetIntersectionFrontFaceKHR\
OpRayQueryGetIntersectionCandidateAABBOpaqueKHR\
OpRayQueryGetIntersectionObjectRayDirectionKHR\
OpRayQueryGetIntersectionObjectRayOriginKHR\
OpRayQueryGetWorldRayDirectionKHR\
OpRayQueryGetWorldRayOriginKHR\
OpRayQueryGetIntersectionObjectToWorldKHR\
OpRayQueryGetIntersectionWorldToObjectKHR\
OpAtomicFAddEXT\
OpTypeBufferSurfaceINTEL\
OpTypeStructContinuedINTEL\
OpConstantCompositeContinuedINTEL\
OpSpecConstantCompositeContinuedINTEL\
OpCompositeConstructContinuedINTEL\
OpConvertFToBF16INTEL\
OpConvertBF16ToFINTEL\
OpControlBarrierArriveINTEL\
OpControlBarrierWaitINTEL\
OpArithmeticFenceEXT\
OpTaskSequenceCreateINTEL\
OpTaskSequenceCreateALTERA\
OpTaskSequenceAsyncINTEL\
OpTaskSequenceAsyncALTERA\
OpTaskSequenceGetINTEL\
OpTaskSequenceGetALTERA\
OpTaskSequenceReleaseINTEL\
OpTaskSequenceReleaseALTERA\
OpTypeTaskSequenceINTEL\
OpTypeTaskSequenceALTERA\
OpSubgroupBlockPrefetchINTEL\
OpSubgroup2DBlockLoadINTEL\
OpSubgroup2DBlockLoadTransformINTEL\
OpSubgroup2DBlockLoadTransposeINTEL\
OpSubgroup2DBlockPrefetchINTEL\
OpSubgroup2DBlockStoreINTEL\
OpSubgroupMatrixMultiplyAccumulateINTEL\
OpBitwiseFunctionINTEL\
OpUntypedVariableLengthArrayINTEL\
OpConditionalExtensionINTEL\
OpConditionalEntryPointINTEL\
OpConditionalCapabilityINTEL\
OpSpecConstantTargetINTEL\
OpSpecConstantArchitectureINTEL\
OpSpecConstantCapabilitiesINTEL\
OpConditionalCopyObjectINTEL\
OpGroupIMulKHR\
OpGroupFMulKHR\
OpGroupBitwiseAndKHR\
OpGroupBitwiseOrKHR\
OpGroupBitwiseXorKHR\
OpGroupLogicalAndKHR\
OpGroupLogicalOrKHR\
OpGroupLogicalXorKHR\
OpRoundFToTF32INTEL\
OpMaskedGatherINTEL\
OpMaskedScatterINTEL\
OpConvertHandleToImageINTEL\
OpConvertHandleToSamplerINTEL\
OpConvertHandleToSampledImageINTEL\
OpFDot2MixAcc32VALVE\
OpFDot2MixAcc16VALVE\
OpFDot4MixAcc32VALVE\
Op\
SPV_ALTERA_arbitrary_precision_fixed_point\
SPV_ALTERA_arbitrary_precision_floating_point\
SPV_ALTERA_arbitrary_precision_integers\
SPV_ALTERA_blocking_pipes\
SPV_ALTERA_fpga_argument_interfaces\
SPV_ALTERA_fpga_buffer_location\
SPV_ALTERA_fpga_cluster_attributes\
SPV_ALTERA_fpga_dsp_control\
SPV_ALTERA_fpga_invocation_pipelining_attributes\
SPV_ALTERA_fpga_latency_control\
SPV_ALTERA_fpga_loop_controls\
SPV_ALTERA_fpga_memory_accesses\
SPV_ALTERA_fpga_memory_attributes\
SPV_ALTERA_fpga_reg\
SPV_ALTERA_global_variable_fpga_decorations\
SPV_ALTERA_io_pipes\
SPV_ALTERA_loop_fuse\
SPV_ALTERA_runtime_aligned\
SPV_ALTERA_task_sequence\
SPV_ALTERA_usm_storage_classes\
SPV_AMDX_shader_enqueue\
SPV_AMD_gcn_shader\
SPV_AMD_gpu_shader_half_float\
SPV_AMD_gpu_shader_half_float_fetch\
SPV_AMD_gpu_shader_int16\
SPV_AMD_shader_ballot\
SPV_AMD_shader_early_and_late_fragment_tests\
SPV_AMD_shader_explicit_vertex_parameter\
SPV_AMD_shader_fragment_mask\
SPV_AMD_shader_image_load_store_lod\
SPV_AMD_shader_trinary_minmax\
SPV_AMD_texture_gather_bias_lod\
SPV_ARM_cooperative_matrix_layouts\
SPV_ARM_core_builtins\
SPV_ARM_graph\
SPV_ARM_tensors\
SPV_EXT_arithmetic_fence\
SPV_EXT_demote_to_helper_invocation\
SPV_EXT_descriptor_heap\
SPV_EXT_descriptor_indexing\
SPV_EXT_float8\
SPV_EXT_fragment_fully_covered\
SPV_EXT_fragment_invocation_density\
SPV_EXT_fragment_shader_interlock\
SPV_EXT_long_vector\
SPV_EXT_mesh_shader\
SPV_EXT_opacity_micromap\
SPV_EXT_optnone\
SPV_EXT_physical_storage_buffer\
SPV_EXT_relaxed_printf_string_address_space\
SPV_EXT_replicated_composites\
SPV_EXT_shader_64bit_indexing\
SPV_EXT_shader_atomic_float16_add\
SPV_EXT_shader_atomic_float_add\
SPV_EXT_shader_atomic_float_min_max\
SPV_EXT_shader_image_int64\
SPV_EXT_shader_invocation_reorder\
SPV_EXT_shader_stencil_export\
SPV_EXT_shader_subgroup_partitioned\
SPV_EXT_shader_tile_image\
SPV_EXT_shader_viewport_index_layer\
SPV_GOOGLE_decorate_string\
SPV_GOOGLE_hlsl_functionality1\
SPV_GOOGLE_user_type\
SPV_HUAWEI_cluster_culling_shader\
SPV_HUAWEI_subpass_shading\
SPV_INTEL_2d_block_io\
SPV_INTEL_arbitrary_precision_fixed_point\
SPV_INTEL_arbitrary_precision_floating_point\
SPV_INTEL_arbitrary_precision_integers\
SPV_INTEL_bfloat16_conversion\
SPV_INTEL_bindless_images\
SPV_INTEL_blocking_pipes\
SPV_INTEL_cache_controls\
SPV_INTEL_debug_module\
SPV_INTEL_device_side_avc_motion_estimation\
SPV_INTEL_float_controls2\
SPV_INTEL_fp_fast_math_mode\
SPV_INTEL_fp_max_error\
SPV_INTEL_fpga_argument_interfaces\
SPV_INTEL_fpga_buffer_location\
SPV_INTEL_fpga_cluster_attributes\
SPV_INTEL_fpga_dsp_control\
SPV_INTEL_fpga_invocation_pipelining_attributes\
SPV_INTEL_fpga_latency_control\
SPV_INTEL_fpga_loop_controls\
SPV_INTEL_fpga_memory_accesses\
SPV_INTEL_fpga_memory_attributes\
SPV_INTEL_fpga_reg\
SPV_INTEL_function_pointers\
SPV_INTEL_function_variants\
SPV_INTEL_global_variable_fpga_decorations\
SPV_INTEL_global_variable_host_access\
SPV_INTEL_inline_assembly\
SPV_INTEL_int4\
SPV_INTEL_io_pipes\
SPV_INTEL_kernel_attributes\
SPV_INTEL_long_composites\
SPV_INTEL_loop_fuse\
SPV_INTEL_masked_gather_scatter\
SPV_INTEL_maximum_registers\
SPV_INTEL_media_block_io\
SPV_INTEL_memory_access_aliasing\
SPV_INTEL_optnone\
SPV_INTEL_runtime_aligned\
SPV_INTEL_shader_integer_functions2\
SPV_INTEL_split_barrier\
SPV_INTEL_subgroup_buffer_prefetch\
SPV_INTEL_subgroup_matrix_multiply_accumulate\
SPV_INTEL_subgroups\
SPV_INTEL_task_sequence\
SPV_INTEL_tensor_float32_conversion\
SPV_INTEL_ternary_bitwise_function\
SPV_INTEL_unstructured_loop_controls\
SPV_INTEL_usm_storage_classes\
SPV_INTEL_variable_length_array\
SPV_INTEL_vector_compute\
SPV_KHR_16bit_storage\
SPV_KHR_8bit_storage\
SPV_KHR_abort\
SPV_KHR_bfloat16\
SPV_KHR_bit_instructions\
SPV_KHR_compute_shader_derivatives\
SPV_KHR_constant_data\
SPV_KHR_cooperative_matrix\
SPV_KHR_device_group\
SPV_KHR_expect_assume\
SPV_KHR_float_controls\
SPV_KHR_float_controls2\
SPV_KHR_fma\
SPV_KHR_fragment_shader_barycentric\
SPV_KHR_fragment_shading_rate\
SPV_KHR_integer_dot_product\
SPV_KHR_linkonce_odr\
SPV_KHR_maximal_reconvergence\
SPV_KHR_multiview\
SPV_KHR_no_integer_wrap_decoration\
SPV_KHR_non_semantic_info\
SPV_KHR_physical_storage_buffer\
SPV_KHR_poison_freeze\
SPV_KHR_post_depth_coverage\
SPV_KHR_quad_control\
SPV_KHR_ray_cull_mask\
SPV_KHR_ray_query\
SPV_KHR_ray_tracing\
SPV_KHR_ray_tracing_position_fetch\
SPV_KHR_relaxed_extended_instruction\
SPV_KHR_shader_atomic_counter_ops\
SPV_KHR_shader_ballot\
SPV_KHR_shader_clock\
SPV_KHR_shader_draw_parameters\
SPV_KHR_storage_buffer_storage_class\
SPV_KHR_subgroup_rotate\
SPV_KHR_subgroup_uniform_control_flow\
SPV_KHR_subgroup_vote\
SPV_KHR_terminate_invocation\
SPV_KHR_uniform_group_instructions\
SPV_KHR_untyped_pointers\
SPV_KHR_variable_pointers\
SPV_KHR_vulkan_memory_model\
SPV_KHR_workgroup_memory_explicit_layout\
SPV_NVX_multiview_per_view_attributes\
SPV_NV_bindless_texture\
SPV_NV_cluster_acceleration_structure\
SPV_NV_compute_shader_derivatives\
SPV_NV_cooperative_matrix\
SPV_NV_cooperative_matrix2\
SPV_NV_cooperative_vector\
SPV_NV_displacement_micromap\
SPV_NV_fragment_shader_barycentric\
SPV_NV_geometry_shader_passthrough\
SPV_NV_linear_swept_spheres\
SPV_NV_mesh_shader\
SPV_NV_push_constant_bank\
SPV_NV_raw_access_chains\
SPV_NV_ray_tracing\
SPV_NV_ray_tracing_motion_blur\
SPV_NV_sample_mask_override_coverage\
SPV_NV_shader_atomic_fp16_vector\
SPV_NV_shader_image_footprint\
SPV_NV_shader_invocation_reorder\
SPV_NV_shader_sm_builtins\
SPV_NV_shader_subgroup_partitioned\
SPV_NV_shading_rate\
SPV_NV_stereo_view_rendering\
SPV_NV_tensor_addressing\
SPV_NV_viewport_array2\
SPV_QCOM_cooperative_matrix_conversion\
SPV_QCOM_image_processing\
SPV_QCOM_image_processing2\
SPV_QCOM_tile_shading\
SPV_VALVE_mixed_float_dot_product\
Extension";
