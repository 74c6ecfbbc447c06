//! The table of intrinsic functions.

use spirv::GroupOperation::{ExclusiveScan, PartitionedExclusiveScanEXT, Reduce};
use spirv::{BuiltIn, GlslStd450Op as G, MemorySemantics, Op};

use super::Components::*;
use super::Lowering::{self, *};
use super::{ByType, Intrinsic, Math as M, Special as S, row};
use crate::Stage::*;
use crate::Stages;

pub(super) const PIXEL: Stages = Stages::of(&[Pixel]);
/// The stages whose invocations form quads, and so have derivatives.
pub(super) const QUADS: Stages = Stages::of(&[Pixel, Compute, Mesh, Amplification]);
pub(super) const GROUPS: Stages = Stages::of(&[Compute, Mesh, Amplification]);
const HITS: Stages = Stages::of(&[Intersection, AnyHit, ClosestHit]);
const TRACED: Stages = Stages::of(&[Intersection, AnyHit, ClosestHit, Miss]);
const RAYS: Stages = Stages::of(&[RayGeneration, Intersection, AnyHit, ClosestHit, Miss, Callable]);

const WORKGROUP: u32 = MemorySemantics::WORKGROUP_MEMORY.bits();
const DEVICE: u32 = MemorySemantics::UNIFORM_MEMORY.bits() | MemorySemantics::IMAGE_MEMORY.bits();

const SUM: ByType<Op> = [Op::GroupNonUniformFAdd, Op::GroupNonUniformIAdd, Op::GroupNonUniformIAdd];
const PRODUCT: ByType<Op> = [Op::GroupNonUniformFMul, Op::GroupNonUniformIMul, Op::GroupNonUniformIMul];
const MIN: ByType<Op> = [Op::GroupNonUniformFMin, Op::GroupNonUniformSMin, Op::GroupNonUniformUMin];
const MAX: ByType<Op> = [Op::GroupNonUniformFMax, Op::GroupNonUniformSMax, Op::GroupNonUniformUMax];
const AND: ByType<Op> = [Op::GroupNonUniformBitwiseAnd; 3];
const OR: ByType<Op> = [Op::GroupNonUniformBitwiseOr; 3];
const XOR: ByType<Op> = [Op::GroupNonUniformBitwiseXor; 3];

pub(super) const NO_EQUIVALENT: &str = "Vulkan has no equivalent";
const DIRECT3D_9: &str = "it is Direct3D 9's; use a texture object and its Sample methods";

const fn glsl(op: G) -> Lowering {
    Glsl([op; 3])
}

const fn refused(name: &'static str, reason: &'static str) -> Intrinsic {
    row(name, "void(...)", Any, Refused(reason))
}

/// Every intrinsic function.
#[rustfmt::skip]
pub static FUNCTIONS: &[Intrinsic] = &[
    // Arithmetic.
    row("abs", "TN(TN x)", Number, Math(M::Abs)),
    row("acos", "TN(TN x)", Float, glsl(G::Acos)),
    row("asin", "TN(TN x)", Float, glsl(G::Asin)),
    row("atan", "TN(TN x)", Float, glsl(G::Atan)),
    row("ceil", "TN(TN x)", Float, glsl(G::Ceil)),
    row("cos", "TN(TN x)", Float, glsl(G::Cos)),
    row("cosh", "TN(TN x)", Float, glsl(G::Cosh)),
    row("degrees", "TN(TN x)", Float, glsl(G::Degrees)),
    row("exp", "TN(TN x)", Float, glsl(G::Exp)),
    row("exp2", "TN(TN x)", Float, glsl(G::Exp2)),
    row("floor", "TN(TN x)", Float, glsl(G::Floor)),
    row("frac", "TN(TN x)", Float, glsl(G::Fract)),
    row("log", "TN(TN x)", Float, glsl(G::Log)),
    row("log2", "TN(TN x)", Float, glsl(G::Log2)),
    row("radians", "TN(TN x)", Float, glsl(G::Radians)),
    row("round", "TN(TN x)", Float, glsl(G::RoundEven)),
    row("rsqrt", "TN(TN x)", Float, glsl(G::InverseSqrt)),
    row("sin", "TN(TN x)", Float, glsl(G::Sin)),
    row("sinh", "TN(TN x)", Float, glsl(G::Sinh)),
    row("sqrt", "TN(TN x)", Float, glsl(G::Sqrt)),
    row("tan", "TN(TN x)", Float, glsl(G::Tan)),
    row("tanh", "TN(TN x)", Float, glsl(G::Tanh)),
    row("trunc", "TN(TN x)", Float, glsl(G::Trunc)),
    row("atan2", "TN(TN y, TN x)", Float, glsl(G::Atan2)),
    row("pow", "TN(TN x, TN y)", Float, glsl(G::Pow)),
    row("step", "TN(TN edge, TN x)", Float, glsl(G::Step)),
    row("smoothstep", "TN(TN low, TN high, TN x)", Float, glsl(G::SmoothStep)),
    row("lerp", "TN(TN x, TN y, TN s)", Float, glsl(G::FMix)),
    row("fma", "TN(TN a, TN b, TN c)", Real, glsl(G::Fma)),
    row("fmod", "TN(TN x, TN y)", Float, Core(Op::FRem)),
    row("min", "TN(TN x, TN y)", Number, Glsl([G::NMin, G::SMin, G::UMin])),
    row("max", "TN(TN x, TN y)", Number, Glsl([G::NMax, G::SMax, G::UMax])),
    row("clamp", "TN(TN x, TN low, TN high)", Number, Glsl([G::FClamp, G::SClamp, G::UClamp])),
    row("saturate", "TN(TN x)", Real, Math(M::Saturate)),
    row("rcp", "TN(TN x)", Real, Math(M::Rcp)),
    row("log10", "TN(TN x)", Float, Math(M::Log10)),
    row("mad", "TN(TN a, TN b, TN c)", Number, Math(M::Mad)),
    row("sign", "intN(TN x)", Number, Math(M::Sign)),
    row("ldexp", "TN(TN x, TN exponent)", Float, Math(M::Ldexp)),
    row("frexp", "TN(TN x, out TN exponent)", Float, Math(M::Frexp)),
    row("modf", "TN(TN x, out TN whole)", Float, Math(M::Modf)),
    row("sincos", "void(TN x, out TN sine, out TN cosine)", Float, Math(M::SinCos)),
    row("isfinite", "boolN(TN x)", Real, Math(M::IsFinite)),
    row("isnormal", "boolN(TN x)", Real, Math(M::IsNormal)),
    row("isnan", "boolN(TN x)", Real, Core(Op::IsNan)),
    row("isinf", "boolN(TN x)", Real, Core(Op::IsInf)),
    // Logic.
    row("all", "bool(boolN x)", Any, Math(M::All)),
    row("any", "bool(boolN x)", Any, Math(M::Any)),
    row("and", "boolN(boolN x, boolN y)", Any, Core(Op::LogicalAnd)),
    row("or", "boolN(boolN x, boolN y)", Any, Core(Op::LogicalOr)),
    row("select", "TN(boolN test, TN yes, TN no)", Any, Math(M::Select)),
    // Vectors and matrices. The checker works out the shapes where the signature says `any`.
    row("cross", "T3(T3 a, T3 b)", Float, glsl(G::Cross)),
    row("length", "T(TV x)", Float, glsl(G::Length)),
    row("distance", "T(TV a, TV b)", Float, glsl(G::Distance)),
    row("normalize", "TV(TV x)", Float, glsl(G::Normalize)),
    row("reflect", "TV(TV incident, TV normal)", Float, glsl(G::Reflect)),
    row("refract", "TV(TV incident, TV normal, T ratio)", Float, glsl(G::Refract)),
    row("faceforward", "TV(TV normal, TV incident, TV reference)", Float, glsl(G::FaceForward)),
    row("dot", "T(TV a, TV b)", Number, Math(M::Dot)),
    row("dst", "T4(T4 a, T4 b)", Number, Math(M::Dst)),
    row("lit", "T4(T n_dot_l, T n_dot_h, T power)", Float, Math(M::Lit)),
    row("mul", "any(any a, any b)", Number, Math(M::Mul)),
    row("transpose", "any(any m)", Any, Math(M::Transpose)),
    row("determinant", "any(any m)", Float, Math(M::Determinant)),
    // Bits.
    row("asfloat", "floatN(TN x)", Bits(32), Math(M::Bitcast)),
    row("asint", "intN(TN x)", Bits(32), Math(M::Bitcast)),
    row("asuint", "uintN(TN x)", Bits(32), Math(M::Bitcast)),
    row("asfloat16", "float16_tN(TN x)", Bits(16), Math(M::Bitcast)),
    row("asint16", "int16_tN(TN x)", Bits(16), Math(M::Bitcast)),
    row("asuint16", "uint16_tN(TN x)", Bits(16), Math(M::Bitcast)),
    row("asuint", "void(doubleN x, out uintN low, out uintN high)", Any, Math(M::SplitDouble)),
    row("asdouble", "doubleN(uintN low, uintN high)", Any, Math(M::AsDouble)),
    row("f16tof32", "floatN(uintN x)", Any, Math(M::FromHalf)),
    row("f32tof16", "uintN(floatN x)", Any, Math(M::ToHalf)),
    row("countbits", "uintN(TN x)", Integer, Math(M::CountBits)),
    row("firstbithigh", "uintN(TN x)", Integer, Math(M::FirstBitHigh)),
    row("firstbitlow", "uintN(TN x)", Integer, Math(M::FirstBitLow)),
    row("reversebits", "TN(TN x)", Integer, Math(M::ReverseBits)),
    row("AddUint64", "uintV(uintV a, uintV b)", Any, Math(M::AddUint64)),
    row("D3DCOLORtoUBYTE4", "int4(float4 colour)", Any, Math(M::ColorToBytes)),
    row("msad4", "uint4(uint reference, uint2 source, uint4 sum)", Any, Math(M::Msad4)),
    row("dot2add", "float(half2 a, half2 b, float sum)", Any, Math(M::Dot2Add)).since(604),
    row("dot4add_i8packed", "int(uint a, uint b, int sum)", Any, Math(M::Dot4Add(true))).since(604),
    row("dot4add_u8packed", "uint(uint a, uint b, uint sum)", Any, Math(M::Dot4Add(false))).since(604),
    row("pack_s8", "int8_t4_packed(T4 x)", Integer, Math(M::Pack(false))).since(606),
    row("pack_u8", "uint8_t4_packed(T4 x)", Integer, Math(M::Pack(false))).since(606),
    row("pack_clamp_s8", "int8_t4_packed(T4 x)", Integer, Math(M::Pack(true))).since(606),
    row("pack_clamp_u8", "uint8_t4_packed(T4 x)", Integer, Math(M::Pack(true))).since(606),
    row("unpack_s8s16", "int16_t4(int8_t4_packed x)", Any, Math(M::Unpack)).since(606),
    row("unpack_u8u16", "uint16_t4(uint8_t4_packed x)", Any, Math(M::Unpack)).since(606),
    row("unpack_s8s32", "int4(int8_t4_packed x)", Any, Math(M::Unpack)).since(606),
    row("unpack_u8u32", "uint4(uint8_t4_packed x)", Any, Math(M::Unpack)).since(606),
    // Pixels.
    row("ddx", "TN(TN x)", Float, Derivative(Op::DPdx)).only(QUADS),
    row("ddy", "TN(TN x)", Float, Derivative(Op::DPdy)).only(QUADS),
    row("ddx_coarse", "TN(TN x)", Float, Derivative(Op::DPdxCoarse)).only(QUADS),
    row("ddy_coarse", "TN(TN x)", Float, Derivative(Op::DPdyCoarse)).only(QUADS),
    row("ddx_fine", "TN(TN x)", Float, Derivative(Op::DPdxFine)).only(QUADS),
    row("ddy_fine", "TN(TN x)", Float, Derivative(Op::DPdyFine)).only(QUADS),
    row("fwidth", "TN(TN x)", Float, Derivative(Op::Fwidth)).only(QUADS),
    row("clip", "void(TN x)", Float, Special(S::Clip)).only(PIXEL),
    row("IsHelperLane", "bool()", Any, Special(S::IsHelperLane)),
    row("EvaluateAttributeCentroid", "TN(TN x)", Real, Interpolate(G::InterpolateAtCentroid)).only(PIXEL),
    row("EvaluateAttributeAtSample", "TN(TN x, uint sample)", Real, Interpolate(G::InterpolateAtSample)).only(PIXEL),
    row("EvaluateAttributeSnapped", "TN(TN x, int2 offset)", Real, Interpolate(G::InterpolateAtOffset)).only(PIXEL),
    row("GetAttributeAtVertex", "TN(TN x, uint vertex)", Any, Special(S::AtVertex)).only(PIXEL),
    row("CheckAccessFullyMapped", "bool(uint status)", Any, Core(Op::ImageSparseTexelsResident)),
    row("NonUniformResourceIndex", "TN(TN index)", Any, Special(S::NonUniform)),
    // Barriers and atomics.
    row("Barrier", "void(any memory, uint semantics)", Any, Special(S::Barrier)).since(608),
    row("GroupMemoryBarrier", "void()", Any, Barrier(false, false, WORKGROUP)).only(GROUPS),
    row("GroupMemoryBarrierWithGroupSync", "void()", Any, Barrier(true, false, WORKGROUP)).only(GROUPS),
    row("DeviceMemoryBarrier", "void()", Any, Barrier(false, true, DEVICE)),
    row("DeviceMemoryBarrierWithGroupSync", "void()", Any, Barrier(true, true, DEVICE)).only(GROUPS),
    row("AllMemoryBarrier", "void()", Any, Barrier(false, true, DEVICE | WORKGROUP)),
    row("AllMemoryBarrierWithGroupSync", "void()", Any, Barrier(true, true, DEVICE | WORKGROUP)).only(GROUPS),
    row("InterlockedAdd", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::AtomicIAdd; 3])),
    row("InterlockedAnd", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::AtomicAnd; 3])),
    row("InterlockedOr", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::AtomicOr; 3])),
    row("InterlockedXor", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::AtomicXor; 3])),
    row("InterlockedMin", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::Nop, Op::AtomicSMin, Op::AtomicUMin])),
    row("InterlockedMax", "void(ref T place, T value, out T original?)", Integer, Atomic([Op::Nop, Op::AtomicSMax, Op::AtomicUMax])),
    row("InterlockedExchange", "void(ref T place, T value, out T original)", Number, Atomic([Op::AtomicExchange; 3])),
    row("InterlockedCompareStore", "void(ref T place, T compare, T value)", Integer, Atomic([Op::AtomicCompareExchange; 3])),
    row("InterlockedCompareExchange", "void(ref T place, T compare, T value, out T original)", Integer, Atomic([Op::AtomicCompareExchange; 3])),
    // Waves and quads.
    row("WaveGetLaneCount", "uint()", Any, Input(BuiltIn::SubgroupSize)),
    row("WaveGetLaneIndex", "uint()", Any, Input(BuiltIn::SubgroupLocalInvocationId)),
    row("GetGroupWaveCount", "uint()", Any, Input(BuiltIn::NumSubgroups)).only(GROUPS).since(610),
    row("GetGroupWaveIndex", "uint()", Any, Input(BuiltIn::SubgroupId)).only(GROUPS).since(610),
    row("WaveIsFirstLane", "bool()", Any, Wave([Op::GroupNonUniformElect; 3], None)),
    row("WaveActiveAnyTrue", "bool(bool x)", Any, Wave([Op::GroupNonUniformAny; 3], None)),
    row("WaveActiveAllTrue", "bool(bool x)", Any, Wave([Op::GroupNonUniformAll; 3], None)),
    row("WaveActiveBallot", "uint4(bool x)", Any, Wave([Op::GroupNonUniformBallot; 3], None)),
    row("WaveActiveAllEqual", "boolN(TN x)", Any, Wave([Op::GroupNonUniformAllEqual; 3], None)),
    row("WaveReadLaneFirst", "TN(TN x)", Any, Wave([Op::GroupNonUniformBroadcastFirst; 3], None)),
    row("WaveReadLaneAt", "TN(TN x, uint lane)", Any, Wave([Op::GroupNonUniformShuffle; 3], None)),
    row("QuadReadLaneAt", "TN(TN x, uint lane)", Any, Wave([Op::GroupNonUniformQuadBroadcast; 3], None)),
    row("WaveActiveSum", "TN(TN x)", Number, Wave(SUM, Some(Reduce))),
    row("WaveActiveProduct", "TN(TN x)", Number, Wave(PRODUCT, Some(Reduce))),
    row("WaveActiveMin", "TN(TN x)", Number, Wave(MIN, Some(Reduce))),
    row("WaveActiveMax", "TN(TN x)", Number, Wave(MAX, Some(Reduce))),
    row("WaveActiveBitAnd", "TN(TN x)", Integer, Wave(AND, Some(Reduce))),
    row("WaveActiveBitOr", "TN(TN x)", Integer, Wave(OR, Some(Reduce))),
    row("WaveActiveBitXor", "TN(TN x)", Integer, Wave(XOR, Some(Reduce))),
    row("WavePrefixSum", "TN(TN x)", Number, Wave(SUM, Some(ExclusiveScan))),
    row("WavePrefixProduct", "TN(TN x)", Number, Wave(PRODUCT, Some(ExclusiveScan))),
    row("WaveMultiPrefixSum", "TN(TN x, uint4 mask)", Number, Wave(SUM, Some(PartitionedExclusiveScanEXT))).since(605),
    row("WaveMultiPrefixProduct", "TN(TN x, uint4 mask)", Number, Wave(PRODUCT, Some(PartitionedExclusiveScanEXT))).since(605),
    row("WaveMultiPrefixBitAnd", "TN(TN x, uint4 mask)", Integer, Wave(AND, Some(PartitionedExclusiveScanEXT))).since(605),
    row("WaveMultiPrefixBitOr", "TN(TN x, uint4 mask)", Integer, Wave(OR, Some(PartitionedExclusiveScanEXT))).since(605),
    row("WaveMultiPrefixBitXor", "TN(TN x, uint4 mask)", Integer, Wave(XOR, Some(PartitionedExclusiveScanEXT))).since(605),
    row("WaveMultiPrefixCountBits", "uint(bool x, uint4 mask)", Any, Special(S::CountPartition)).since(605),
    row("WaveMatch", "uint4(TN x)", Any, Special(S::Match)).since(605),
    row("WaveActiveCountBits", "uint(bool x)", Any, Special(S::CountBallot(Reduce))),
    row("WavePrefixCountBits", "uint(bool x)", Any, Special(S::CountBallot(ExclusiveScan))),
    row("QuadReadAcrossX", "TN(TN x)", Any, QuadSwap(0)),
    row("QuadReadAcrossY", "TN(TN x)", Any, QuadSwap(1)),
    row("QuadReadAcrossDiagonal", "TN(TN x)", Any, QuadSwap(2)),
    row("QuadAny", "bool(bool x)", Any, Special(S::QuadVote(false))),
    row("QuadAll", "bool(bool x)", Any, Special(S::QuadVote(true))),
    // Meshes.
    row("SetMeshOutputCounts", "void(uint vertices, uint primitives)", Any, Special(S::SetMeshOutputCounts)).only(Stages::of(&[Mesh])),
    row("DispatchMesh", "void(uint x, uint y, uint z, ref any payload)", Any, Special(S::DispatchMesh)).only(Stages::of(&[Amplification])),
    // Rays.
    row("DispatchRaysIndex", "uint3()", Any, Input(BuiltIn::LaunchIdKHR)).only(RAYS),
    row("DispatchRaysDimensions", "uint3()", Any, Input(BuiltIn::LaunchSizeKHR)).only(RAYS),
    row("WorldRayOrigin", "float3()", Any, Input(BuiltIn::WorldRayOriginKHR)).only(TRACED),
    row("WorldRayDirection", "float3()", Any, Input(BuiltIn::WorldRayDirectionKHR)).only(TRACED),
    row("RayTMin", "float()", Any, Input(BuiltIn::RayTminKHR)).only(TRACED),
    row("RayTCurrent", "float()", Any, Input(BuiltIn::RayTmaxKHR)).only(TRACED),
    row("RayFlags", "uint()", Any, Input(BuiltIn::IncomingRayFlagsKHR)).only(TRACED),
    row("InstanceIndex", "uint()", Any, Input(BuiltIn::InstanceId)).only(HITS),
    row("InstanceID", "uint()", Any, Input(BuiltIn::InstanceCustomIndexKHR)).only(HITS),
    row("GeometryIndex", "uint()", Any, Input(BuiltIn::RayGeometryIndexKHR)).only(HITS),
    row("PrimitiveIndex", "uint()", Any, Input(BuiltIn::PrimitiveId)).only(HITS),
    row("ObjectRayOrigin", "float3()", Any, Input(BuiltIn::ObjectRayOriginKHR)).only(HITS),
    row("ObjectRayDirection", "float3()", Any, Input(BuiltIn::ObjectRayDirectionKHR)).only(HITS),
    row("HitKind", "uint()", Any, Input(BuiltIn::HitKindKHR)).only(Stages::of(&[AnyHit, ClosestHit])),
    row("ObjectToWorld", "float3x4()", Any, Input(BuiltIn::ObjectToWorldKHR)).only(HITS),
    row("ObjectToWorld3x4", "float3x4()", Any, Input(BuiltIn::ObjectToWorldKHR)).only(HITS),
    row("ObjectToWorld4x3", "float4x3()", Any, Input(BuiltIn::ObjectToWorldKHR)).only(HITS),
    row("WorldToObject", "float3x4()", Any, Input(BuiltIn::WorldToObjectKHR)).only(HITS),
    row("WorldToObject3x4", "float3x4()", Any, Input(BuiltIn::WorldToObjectKHR)).only(HITS),
    row("WorldToObject4x3", "float4x3()", Any, Input(BuiltIn::WorldToObjectKHR)).only(HITS),
    row("TraceRay", "void(RaytracingAccelerationStructure scene, uint flags, uint mask, uint offset, uint stride, uint miss, RayDesc ray, inout any payload)", Any, Special(S::TraceRay)).only(Stages::of(&[RayGeneration, ClosestHit, Miss])),
    row("CallShader", "void(uint index, inout any data)", Any, Special(S::CallShader)).only(Stages::of(&[RayGeneration, ClosestHit, Miss, Callable])),
    row("ReportHit", "bool(float t, uint kind, any attributes)", Any, Special(S::ReportHit)).only(Stages::of(&[Intersection])),
    row("IgnoreHit", "void()", Any, Special(S::IgnoreHit)).only(Stages::of(&[AnyHit])),
    row("AcceptHitAndEndSearch", "void()", Any, Special(S::AcceptHit)).only(Stages::of(&[AnyHit])),
    // Debugging, and what only Vulkan has.
    row("printf", "void(string format, ...)", Any, Special(S::Printf)),
    row("DebugBreak", "void()", Any, Special(S::DebugBreak)),
    row("vk::ReadClock", "uint64_t(uint scope)", Any, Special(S::ReadClock)),
    row("vk::RawBufferLoad", "E(uint64_t address, uint alignment?)", Any, Special(S::RawLoad)),
    row("vk::RawBufferStore", "void(uint64_t address, E value, uint alignment?)", Any, Special(S::RawStore)),
    row("vk::static_pointer_cast", "any(any pointer)", Any, Special(S::StaticPointerCast)),
    row("vk::reinterpret_pointer_cast", "any(any pointer)", Any, Special(S::PointerCast)),
    row("vk::ext_execution_mode", "void(uint mode, ...)", Any, Special(S::ExecutionMode(false))),
    row("vk::ext_execution_mode_id", "void(uint mode, ...)", Any, Special(S::ExecutionMode(true))),
    // What Vulkan lacks.
    refused("abort", NO_EQUIVALENT),
    refused("GetRenderTargetSampleCount", NO_EQUIVALENT),
    refused("GetRenderTargetSamplePosition", NO_EQUIVALENT),
    refused("dx::IsDebuggingEnabled", NO_EQUIVALENT),
    refused("InterlockedCompareStoreFloatBitwise", NO_EQUIVALENT),
    refused("InterlockedCompareExchangeFloatBitwise", NO_EQUIVALENT),
    refused("tex1D", DIRECT3D_9), refused("tex1Dbias", DIRECT3D_9), refused("tex1Dgrad", DIRECT3D_9),
    refused("tex1Dlod", DIRECT3D_9), refused("tex1Dproj", DIRECT3D_9),
    refused("tex2D", DIRECT3D_9), refused("tex2Dbias", DIRECT3D_9), refused("tex2Dgrad", DIRECT3D_9),
    refused("tex2Dlod", DIRECT3D_9), refused("tex2Dproj", DIRECT3D_9),
    refused("tex3D", DIRECT3D_9), refused("tex3Dbias", DIRECT3D_9), refused("tex3Dgrad", DIRECT3D_9),
    refused("tex3Dlod", DIRECT3D_9), refused("tex3Dproj", DIRECT3D_9),
    refused("texCUBE", DIRECT3D_9), refused("texCUBEbias", DIRECT3D_9), refused("texCUBEgrad", DIRECT3D_9),
    refused("texCUBElod", DIRECT3D_9), refused("texCUBEproj", DIRECT3D_9),
];
