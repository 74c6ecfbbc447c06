//! The table of the built-in objects' methods.

use spirv::Op;

use super::Lowering::{self, *};
use super::Receiver::{
    self, Append, Bytes, Compared, Consume, Counted, Gathered, Mipped, Multisampled, MultisampledSubpass, RayQuery,
    Sampled, Sized, Stream, Structured, Subpass, Unfiltered, WritableBytes,
};
use super::functions::{NO_EQUIVALENT, PIXEL, QUADS};
use super::{Components, ImageOp as I, Intrinsic, Special as S, row};

const GATHER: &str = "R4(SamplerState sampler, floatC location, intD offset?, out uint status?)";
const GATHER_FOUR: &str = "R4(SamplerState sampler, floatC location, \
    intD offset, intD offset2, intD offset3, intD offset4, out uint status?)";
const GATHER_CMP: &str = "R4(SamplerComparisonState sampler, floatC location, float compare, \
    intD offset?, out uint status?)";
const GATHER_CMP_FOUR: &str = "R4(SamplerComparisonState sampler, floatC location, float compare, \
    intD offset, intD offset2, intD offset3, intD offset4, out uint status?)";
const WIDE: &str = "void(uint address, uint64_t value, out uint64_t original?)";
const WIDE_SIGNED: &str = "void(uint address, int64_t value, out int64_t original?)";

const fn on(receiver: Receiver, name: &'static str, signature: &'static str, lowering: Lowering) -> Intrinsic {
    Intrinsic { receiver, ..row(name, signature, Components::Integer, lowering) }
}

const fn wide_atomic(name: &'static str, signature: &'static str, opcode: Op) -> Intrinsic {
    on(WritableBytes, name, signature, Special(S::WideAtomic([opcode; 3]))).since(606)
}

/// Every method.
#[rustfmt::skip]
pub static METHODS: &[Intrinsic] = &[
    // Images. A cube takes no offsets, and a combined texture no sampler.
    on(Sampled, "Sample", "R(SamplerState sampler, floatC location, intD offset?, float clamp?, out uint status?)", Image(I::Sample)).only(QUADS),
    on(Sampled, "SampleBias", "R(SamplerState sampler, floatC location, float bias, intD offset?, float clamp?, out uint status?)", Image(I::Sample)).only(QUADS),
    on(Sampled, "SampleLevel", "R(SamplerState sampler, floatC location, float level, intD offset?, out uint status?)", Image(I::Sample)),
    on(Sampled, "SampleGrad", "R(SamplerState sampler, floatC location, floatD ddx, floatD ddy, intD offset?, float clamp?, out uint status?)", Image(I::Sample)),
    on(Compared, "SampleCmp", "float(SamplerComparisonState sampler, floatC location, float compare, intD offset?, float clamp?, out uint status?)", Image(I::Sample)).only(QUADS),
    on(Compared, "SampleCmpBias", "float(SamplerComparisonState sampler, floatC location, float compare, float bias, intD offset?, float clamp?, out uint status?)", Image(I::Sample)).only(QUADS),
    on(Compared, "SampleCmpLevel", "float(SamplerComparisonState sampler, floatC location, float compare, float level, intD offset?, out uint status?)", Image(I::Sample)),
    on(Compared, "SampleCmpGrad", "float(SamplerComparisonState sampler, floatC location, float compare, floatD ddx, floatD ddy, intD offset?, float clamp?, out uint status?)", Image(I::Sample)),
    on(Compared, "SampleCmpLevelZero", "float(SamplerComparisonState sampler, floatC location, float compare, intD offset?, out uint status?)", Image(I::SampleLevelZero)),
    on(Sampled, "CalculateLevelOfDetail", "float(SamplerState sampler, floatD location)", Image(I::QueryLod(0))).only(QUADS),
    on(Sampled, "CalculateLevelOfDetail", "float(SamplerComparisonState sampler, floatD location)", Image(I::QueryLod(0))).only(QUADS),
    on(Sampled, "CalculateLevelOfDetailUnclamped", "float(SamplerState sampler, floatD location)", Image(I::QueryLod(1))).only(QUADS),
    on(Sampled, "CalculateLevelOfDetailUnclamped", "float(SamplerComparisonState sampler, floatD location)", Image(I::QueryLod(1))).only(QUADS),
    on(Gathered, "Gather", GATHER, Image(I::Gather(0))),
    on(Gathered, "GatherRed", GATHER, Image(I::Gather(0))),
    on(Gathered, "GatherRed", GATHER_FOUR, Image(I::Gather(0))),
    on(Gathered, "GatherGreen", GATHER, Image(I::Gather(1))),
    on(Gathered, "GatherGreen", GATHER_FOUR, Image(I::Gather(1))),
    on(Gathered, "GatherBlue", GATHER, Image(I::Gather(2))),
    on(Gathered, "GatherBlue", GATHER_FOUR, Image(I::Gather(2))),
    on(Gathered, "GatherAlpha", GATHER, Image(I::Gather(3))),
    on(Gathered, "GatherAlpha", GATHER_FOUR, Image(I::Gather(3))),
    on(Gathered, "GatherCmp", GATHER_CMP, Image(I::Gather(0))),
    on(Gathered, "GatherCmpRed", GATHER_CMP, Image(I::Gather(0))),
    on(Gathered, "GatherCmpRed", GATHER_CMP_FOUR, Image(I::Gather(0))),
    on(Gathered, "GatherCmpGreen", GATHER_CMP, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherCmpGreen", GATHER_CMP_FOUR, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherCmpBlue", GATHER_CMP, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherCmpBlue", GATHER_CMP_FOUR, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherCmpAlpha", GATHER_CMP, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherCmpAlpha", GATHER_CMP_FOUR, Refused(NO_EQUIVALENT)),
    on(Gathered, "GatherRaw", "void(...)", Refused(NO_EQUIVALENT)),
    on(Mipped, "Load", "R(intL location, intD offset?, out uint status?)", Image(I::Load)),
    on(Multisampled, "Load", "R(intC location, int sample, intD offset?, out uint status?)", Image(I::Load)),
    on(Unfiltered, "Load", "R(intC location, out uint status?)", Image(I::Load)),
    on(Subpass, "SubpassLoad", "R()", Image(I::Load)).only(PIXEL),
    on(MultisampledSubpass, "SubpassLoad", "R(int sample)", Image(I::Load)).only(PIXEL),
    on(Multisampled, "GetSamplePosition", "float2(int sample)", Special(S::SamplePosition)),
    on(Sized, "GetDimensions", "void(...)", Special(S::Dimensions)),
    // Buffers.
    on(Structured, "Load", "R(int index, out uint status?)", Special(S::LoadElement)),
    on(Counted, "IncrementCounter", "uint()", Special(S::Counter(true))),
    on(Counted, "DecrementCounter", "uint()", Special(S::Counter(false))),
    on(Append, "Append", "void(R value)", Special(S::Append)),
    on(Consume, "Consume", "R()", Special(S::Consume)),
    on(Bytes, "Load", "E(uint address)", Special(S::LoadBytes)),
    on(Bytes, "Load2", "uint2(uint address)", Special(S::LoadBytes)),
    on(Bytes, "Load3", "uint3(uint address)", Special(S::LoadBytes)),
    on(Bytes, "Load4", "uint4(uint address)", Special(S::LoadBytes)),
    on(WritableBytes, "Store", "void(uint address, E value)", Special(S::StoreBytes)),
    on(WritableBytes, "Store2", "void(uint address, uint2 value)", Special(S::StoreBytes)),
    on(WritableBytes, "Store3", "void(uint address, uint3 value)", Special(S::StoreBytes)),
    on(WritableBytes, "Store4", "void(uint address, uint4 value)", Special(S::StoreBytes)),
    on(WritableBytes, "InterlockedAdd", "void(uint address, T value, out T original?)", Atomic([Op::AtomicIAdd; 3])),
    on(WritableBytes, "InterlockedAnd", "void(uint address, T value, out T original?)", Atomic([Op::AtomicAnd; 3])),
    on(WritableBytes, "InterlockedOr", "void(uint address, T value, out T original?)", Atomic([Op::AtomicOr; 3])),
    on(WritableBytes, "InterlockedXor", "void(uint address, T value, out T original?)", Atomic([Op::AtomicXor; 3])),
    on(WritableBytes, "InterlockedMin", "void(uint address, T value, out T original?)", Atomic([Op::Nop, Op::AtomicSMin, Op::AtomicUMin])),
    on(WritableBytes, "InterlockedMax", "void(uint address, T value, out T original?)", Atomic([Op::Nop, Op::AtomicSMax, Op::AtomicUMax])),
    on(WritableBytes, "InterlockedExchange", "void(uint address, T value, out T original)", Atomic([Op::AtomicExchange; 3])),
    on(WritableBytes, "InterlockedExchangeFloat", "void(uint address, float value, out float original)", Atomic([Op::AtomicExchange; 3])),
    on(WritableBytes, "InterlockedCompareStore", "void(uint address, T compare, T value)", Atomic([Op::AtomicCompareExchange; 3])),
    on(WritableBytes, "InterlockedCompareExchange", "void(uint address, T compare, T value, out T original)", Atomic([Op::AtomicCompareExchange; 3])),
    on(WritableBytes, "InterlockedCompareStoreFloatBitwise", "void(uint address, float compare, float value)", Atomic([Op::AtomicCompareExchange; 3])),
    on(WritableBytes, "InterlockedCompareExchangeFloatBitwise", "void(uint address, float compare, float value, out float original)", Atomic([Op::AtomicCompareExchange; 3])),
    wide_atomic("InterlockedAdd64", WIDE, Op::AtomicIAdd),
    wide_atomic("InterlockedAnd64", WIDE, Op::AtomicAnd),
    wide_atomic("InterlockedOr64", WIDE, Op::AtomicOr),
    wide_atomic("InterlockedXor64", WIDE, Op::AtomicXor),
    wide_atomic("InterlockedMin64", WIDE_SIGNED, Op::AtomicSMin),
    wide_atomic("InterlockedMin64", WIDE, Op::AtomicUMin),
    wide_atomic("InterlockedMax64", WIDE_SIGNED, Op::AtomicSMax),
    wide_atomic("InterlockedMax64", WIDE, Op::AtomicUMax),
    wide_atomic("InterlockedExchange64", "void(uint address, uint64_t value, out uint64_t original)", Op::AtomicExchange),
    wide_atomic("InterlockedCompareStore64", "void(uint address, uint64_t compare, uint64_t value)", Op::AtomicCompareExchange),
    wide_atomic("InterlockedCompareExchange64", "void(uint address, uint64_t compare, uint64_t value, out uint64_t original)", Op::AtomicCompareExchange),
    // Streams.
    on(Stream, "Append", "void(R vertex)", Special(S::EmitVertex)),
    on(Stream, "RestartStrip", "void()", Special(S::RestartStrip)),
    // Ray queries.
    on(RayQuery, "TraceRayInline", "void(RaytracingAccelerationStructure scene, uint flags, uint mask, RayDesc ray)", Special(S::TraceRayInline)),
    on(RayQuery, "Proceed", "bool()", Query(Op::RayQueryProceedKHR, None)),
    on(RayQuery, "Abort", "void()", Query(Op::RayQueryTerminateKHR, None)),
    on(RayQuery, "CommitNonOpaqueTriangleHit", "void()", Query(Op::RayQueryConfirmIntersectionKHR, None)),
    on(RayQuery, "CommitProceduralPrimitiveHit", "void(float t)", Query(Op::RayQueryGenerateIntersectionKHR, None)),
    on(RayQuery, "RayFlags", "uint()", Query(Op::RayQueryGetRayFlagsKHR, None)),
    on(RayQuery, "RayTMin", "float()", Query(Op::RayQueryGetRayTMinKHR, None)),
    on(RayQuery, "WorldRayOrigin", "float3()", Query(Op::RayQueryGetWorldRayOriginKHR, None)),
    on(RayQuery, "WorldRayDirection", "float3()", Query(Op::RayQueryGetWorldRayDirectionKHR, None)),
    on(RayQuery, "CandidateProceduralPrimitiveNonOpaque", "bool()", Query(Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR, None)),
    on(RayQuery, "CandidateType", "uint()", Query(Op::RayQueryGetIntersectionTypeKHR, Some(false))),
    on(RayQuery, "CandidateTriangleRayT", "float()", Query(Op::RayQueryGetIntersectionTKHR, Some(false))),
    on(RayQuery, "CandidateInstanceIndex", "uint()", Query(Op::RayQueryGetIntersectionInstanceIdKHR, Some(false))),
    on(RayQuery, "CandidateInstanceID", "uint()", Query(Op::RayQueryGetIntersectionInstanceCustomIndexKHR, Some(false))),
    on(RayQuery, "CandidateInstanceContributionToHitGroupIndex", "uint()", Query(Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, Some(false))),
    on(RayQuery, "CandidateGeometryIndex", "uint()", Query(Op::RayQueryGetIntersectionGeometryIndexKHR, Some(false))),
    on(RayQuery, "CandidatePrimitiveIndex", "uint()", Query(Op::RayQueryGetIntersectionPrimitiveIndexKHR, Some(false))),
    on(RayQuery, "CandidateObjectRayOrigin", "float3()", Query(Op::RayQueryGetIntersectionObjectRayOriginKHR, Some(false))),
    on(RayQuery, "CandidateObjectRayDirection", "float3()", Query(Op::RayQueryGetIntersectionObjectRayDirectionKHR, Some(false))),
    on(RayQuery, "CandidateTriangleBarycentrics", "float2()", Query(Op::RayQueryGetIntersectionBarycentricsKHR, Some(false))),
    on(RayQuery, "CandidateTriangleFrontFace", "bool()", Query(Op::RayQueryGetIntersectionFrontFaceKHR, Some(false))),
    on(RayQuery, "CandidateObjectToWorld3x4", "float3x4()", Query(Op::RayQueryGetIntersectionObjectToWorldKHR, Some(false))),
    on(RayQuery, "CandidateObjectToWorld4x3", "float4x3()", Query(Op::RayQueryGetIntersectionObjectToWorldKHR, Some(false))),
    on(RayQuery, "CandidateWorldToObject3x4", "float3x4()", Query(Op::RayQueryGetIntersectionWorldToObjectKHR, Some(false))),
    on(RayQuery, "CandidateWorldToObject4x3", "float4x3()", Query(Op::RayQueryGetIntersectionWorldToObjectKHR, Some(false))),
    on(RayQuery, "CommittedStatus", "uint()", Query(Op::RayQueryGetIntersectionTypeKHR, Some(true))),
    on(RayQuery, "CommittedRayT", "float()", Query(Op::RayQueryGetIntersectionTKHR, Some(true))),
    on(RayQuery, "CommittedInstanceIndex", "uint()", Query(Op::RayQueryGetIntersectionInstanceIdKHR, Some(true))),
    on(RayQuery, "CommittedInstanceID", "uint()", Query(Op::RayQueryGetIntersectionInstanceCustomIndexKHR, Some(true))),
    on(RayQuery, "CommittedInstanceContributionToHitGroupIndex", "uint()", Query(Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, Some(true))),
    on(RayQuery, "CommittedGeometryIndex", "uint()", Query(Op::RayQueryGetIntersectionGeometryIndexKHR, Some(true))),
    on(RayQuery, "CommittedPrimitiveIndex", "uint()", Query(Op::RayQueryGetIntersectionPrimitiveIndexKHR, Some(true))),
    on(RayQuery, "CommittedObjectRayOrigin", "float3()", Query(Op::RayQueryGetIntersectionObjectRayOriginKHR, Some(true))),
    on(RayQuery, "CommittedObjectRayDirection", "float3()", Query(Op::RayQueryGetIntersectionObjectRayDirectionKHR, Some(true))),
    on(RayQuery, "CommittedTriangleBarycentrics", "float2()", Query(Op::RayQueryGetIntersectionBarycentricsKHR, Some(true))),
    on(RayQuery, "CommittedTriangleFrontFace", "bool()", Query(Op::RayQueryGetIntersectionFrontFaceKHR, Some(true))),
    on(RayQuery, "CommittedObjectToWorld3x4", "float3x4()", Query(Op::RayQueryGetIntersectionObjectToWorldKHR, Some(true))),
    on(RayQuery, "CommittedObjectToWorld4x3", "float4x3()", Query(Op::RayQueryGetIntersectionObjectToWorldKHR, Some(true))),
    on(RayQuery, "CommittedWorldToObject3x4", "float3x4()", Query(Op::RayQueryGetIntersectionWorldToObjectKHR, Some(true))),
    on(RayQuery, "CommittedWorldToObject4x3", "float4x3()", Query(Op::RayQueryGetIntersectionWorldToObjectKHR, Some(true))),
];
