//! The table of system values and of `vk::builtin` names.

use spirv::BuiltIn;
use spirv::ExecutionMode::{self, DepthGreater, DepthLess, DepthReplacing};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};

bitflags::bitflags! {
    /// The places in a pipeline where a semantic can stand.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(super) struct SignaturePoint: u32 {
        const VS_IN = 1;
        const VS_OUT = 1 << 1;
        const HS_IN = 1 << 2;
        const HS_POINT_IN = 1 << 3;
        const HS_POINT_OUT = 1 << 4;
        const PATCH_IN = 1 << 5;
        const PATCH_OUT = 1 << 6;
        const DS_IN = 1 << 7;
        const DS_POINT_IN = 1 << 8;
        const DS_OUT = 1 << 9;
        const GS_IN = 1 << 10;
        const GS_VERTEX_IN = 1 << 11;
        const GS_OUT = 1 << 12;
        const PS_IN = 1 << 13;
        const PS_OUT = 1 << 14;
        const CS_IN = 1 << 15;
        const MS_IN = 1 << 16;
        const MS_VERTEX_OUT = 1 << 17;
        const MS_PRIMITIVE_OUT = 1 << 18;
        const AS_IN = 1 << 19;
    }
}

macro_rules! at {
    ($($point:ident)*) => { SignaturePoint::empty()$(.union(SignaturePoint::$point))* };
}

impl SignaturePoint {
    pub const OUTPUTS: SignaturePoint =
        at!(VS_OUT HS_POINT_OUT PATCH_OUT DS_OUT GS_OUT PS_OUT MS_VERTEX_OUT MS_PRIMITIVE_OUT);
    /// Where a variable is an array with an element for each vertex or primitive.
    pub const ARRAYED: SignaturePoint =
        at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN MS_VERTEX_OUT MS_PRIMITIVE_OUT);
    /// Where only system values can stand.
    pub const SYSTEM_ONLY: SignaturePoint = at!(HS_IN PATCH_IN GS_IN PS_OUT CS_IN MS_IN AS_IN);
    /// Where the rasterizer may get its positions from.
    pub const LAST_VERTEX: SignaturePoint = at!(VS_OUT DS_OUT GS_OUT MS_VERTEX_OUT);
}

const VERTEX: SignaturePoint =
    SignaturePoint::LAST_VERTEX.union(at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN));
const UNINTERPRETED: SignaturePoint = at!(VS_IN PATCH_OUT DS_IN);
const GROUP: SignaturePoint = at!(CS_IN MS_IN AS_IN);
const LAYERED: SignaturePoint = at!(VS_OUT DS_OUT GS_OUT PS_IN MS_PRIMITIVE_OUT);
const BEFORE_LAYERS: SignaturePoint = UNINTERPRETED.union(at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN));
const NOWHERE: SignaturePoint = SignaturePoint::empty();

/// The type of a built-in variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BuiltInType {
    Value(Ty),
    /// An array of scalars, which the source's components fill from the start.
    Elements(Ty, u32),
    /// An array of floats that several semantics share.
    Distances,
}

pub(super) struct Semantic {
    pub name: &'static str,
    pub built_in: BuiltIn,
    pub held: BuiltInType,
    /// Where it is the built-in.
    pub at: SignaturePoint,
    /// Where it is an ordinary variable.
    pub plain_at: SignaturePoint,
    /// The execution modes that it asks for.
    pub modes: &'static [ExecutionMode],
}

/// What an editor says of a system value.
#[derive(Clone, Debug)]
pub struct SystemValue {
    /// Its name, without an index.
    pub name: &'static str,
    /// The built-in that it becomes, unless it is an ordinary variable everywhere.
    pub built_in: Option<BuiltIn>,
    /// Its type, or that of its elements.
    pub ty: Ty,
    /// The stages that read it.
    pub inputs: Vec<Stage>,
    /// The stages that write it.
    pub outputs: Vec<Stage>,
}

/// The points of each stage.
const STAGES: [(Stage, SignaturePoint); 8] = [
    (Stage::Vertex, at!(VS_IN VS_OUT)),
    (Stage::Hull, at!(HS_IN HS_POINT_IN HS_POINT_OUT PATCH_IN PATCH_OUT)),
    (Stage::Domain, at!(DS_IN DS_POINT_IN DS_OUT)),
    (Stage::Geometry, at!(GS_IN GS_VERTEX_IN GS_OUT)),
    (Stage::Pixel, at!(PS_IN PS_OUT)),
    (Stage::Compute, at!(CS_IN)),
    (Stage::Mesh, at!(MS_IN MS_VERTEX_OUT MS_PRIMITIVE_OUT)),
    (Stage::Amplification, at!(AS_IN)),
];

/// Every system value, once for each built-in that it can become.
pub fn system_values() -> impl Iterator<Item = SystemValue> {
    SYSTEM_VALUES.iter().map(|row| {
        let points = if row.at.is_empty() { row.plain_at } else { row.at };
        let stages = |points| STAGES.iter().filter(|each| each.1.intersects(points)).map(|each| each.0).collect();
        SystemValue {
            name: row.name,
            built_in: (!row.at.is_empty()).then_some(row.built_in),
            ty: match row.held {
                BuiltInType::Value(ty) | BuiltInType::Elements(ty, _) => ty,
                BuiltInType::Distances => Ty::FLOAT,
            },
            inputs: stages(points - SignaturePoint::OUTPUTS),
            outputs: stages(points & SignaturePoint::OUTPUTS),
        }
    })
}

impl Semantic {
    const fn with(self, modes: &'static [ExecutionMode]) -> Semantic {
        Semantic { modes, ..self }
    }
}

const fn row(
    name: &'static str,
    built_in: BuiltIn,
    held: BuiltInType,
    at: SignaturePoint,
    plain_at: SignaturePoint,
) -> Semantic {
    Semantic { name, built_in, held, at, plain_at, modes: &[] }
}

const fn vector(scalar: Scalar, length: u8) -> BuiltInType {
    BuiltInType::Value(Ty::new(scalar, Shape::Vector(length)))
}

const UINT: BuiltInType = BuiltInType::Value(Ty::UINT);
const FLOAT: BuiltInType = BuiltInType::Value(Ty::FLOAT);
const BOOL: BuiltInType = BuiltInType::Value(Ty::BOOL);

#[rustfmt::skip]
pub(super) static SYSTEM_VALUES: &[Semantic] = &[
    row("SV_Position", BuiltIn::Position, vector(Scalar::Float, 4), VERTEX, UNINTERPRETED),
    row("SV_Position", BuiltIn::FragCoord, vector(Scalar::Float, 4), at!(PS_IN), NOWHERE),
    row("SV_ClipDistance", BuiltIn::ClipDistance, BuiltInType::Distances, VERTEX.union(SignaturePoint::PS_IN), UNINTERPRETED),
    row("SV_CullDistance", BuiltIn::CullDistance, BuiltInType::Distances, VERTEX.union(SignaturePoint::PS_IN), UNINTERPRETED),
    row("SV_VertexID", BuiltIn::VertexIndex, UINT, at!(VS_IN), NOWHERE),
    row("SV_InstanceID", BuiltIn::InstanceIndex, UINT, at!(VS_IN), VERTEX.union(SignaturePoint::PS_IN)),
    row("SV_StartVertexLocation", BuiltIn::BaseVertex, UINT, at!(VS_IN), NOWHERE),
    row("SV_StartInstanceLocation", BuiltIn::BaseInstance, UINT, at!(VS_IN), NOWHERE),
    row("SV_Depth", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE).with(&[DepthReplacing]),
    row("SV_DepthGreaterEqual", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE).with(&[DepthReplacing, DepthGreater]),
    row("SV_DepthLessEqual", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE).with(&[DepthReplacing, DepthLess]),
    row("SV_Target", BuiltIn::FragCoord, FLOAT, NOWHERE, at!(PS_OUT)),
    row("SV_IsFrontFace", BuiltIn::FrontFacing, BOOL, at!(PS_IN), at!(GS_OUT)),
    row("SV_DispatchThreadID", BuiltIn::GlobalInvocationId, vector(Scalar::Uint, 3), GROUP, NOWHERE),
    row("SV_GroupID", BuiltIn::WorkgroupId, vector(Scalar::Uint, 3), GROUP, NOWHERE),
    row("SV_GroupThreadID", BuiltIn::LocalInvocationId, vector(Scalar::Uint, 3), GROUP, NOWHERE),
    row("SV_GroupIndex", BuiltIn::LocalInvocationIndex, UINT, GROUP, NOWHERE),
    row("SV_OutputControlPointID", BuiltIn::InvocationId, UINT, at!(HS_IN), NOWHERE),
    row("SV_GSInstanceID", BuiltIn::InvocationId, UINT, at!(GS_IN), NOWHERE),
    row("SV_DomainLocation", BuiltIn::TessCoord, vector(Scalar::Float, 3), at!(DS_IN), NOWHERE),
    row("SV_PrimitiveID", BuiltIn::PrimitiveId, UINT, at!(HS_IN PATCH_IN DS_IN GS_IN GS_OUT PS_IN MS_PRIMITIVE_OUT), NOWHERE),
    row("SV_TessFactor", BuiltIn::TessLevelOuter, BuiltInType::Elements(Ty::FLOAT, 4), at!(PATCH_OUT DS_IN), NOWHERE),
    row("SV_InsideTessFactor", BuiltIn::TessLevelInner, BuiltInType::Elements(Ty::FLOAT, 2), at!(PATCH_OUT DS_IN), NOWHERE),
    row("SV_SampleIndex", BuiltIn::SampleId, UINT, at!(PS_IN), NOWHERE),
    row("SV_StencilRef", BuiltIn::FragStencilRefEXT, UINT, at!(PS_OUT), NOWHERE),
    row("SV_Barycentrics", BuiltIn::BaryCoordKHR, vector(Scalar::Float, 3), at!(PS_IN), NOWHERE),
    row("SV_RenderTargetArrayIndex", BuiltIn::Layer, UINT, LAYERED, BEFORE_LAYERS),
    row("SV_ViewportArrayIndex", BuiltIn::ViewportIndex, UINT, LAYERED, BEFORE_LAYERS),
    row("SV_Coverage", BuiltIn::SampleMask, BuiltInType::Elements(Ty::UINT, 1), at!(PS_IN PS_OUT), NOWHERE),
    row("SV_InnerCoverage", BuiltIn::FullyCoveredEXT, BOOL, at!(PS_IN), NOWHERE),
    row("SV_ViewID", BuiltIn::ViewIndex, UINT, at!(VS_IN HS_IN PATCH_IN DS_IN GS_IN PS_IN MS_IN), NOWHERE),
    row("SV_ShadingRate", BuiltIn::ShadingRateKHR, UINT, at!(PS_IN), BEFORE_LAYERS.union(SignaturePoint::DS_OUT)),
    row("SV_ShadingRate", BuiltIn::PrimitiveShadingRateKHR, UINT, at!(VS_OUT GS_OUT MS_PRIMITIVE_OUT), NOWHERE),
    row("SV_CullPrimitive", BuiltIn::CullPrimitiveEXT, BOOL, at!(MS_PRIMITIVE_OUT), NOWHERE),
];

#[rustfmt::skip]
pub(super) static VULKAN_BUILT_INS: &[Semantic] = &[
    row("PointSize", BuiltIn::PointSize, FLOAT, VERTEX.union(SignaturePoint::PS_IN), NOWHERE),
    row("HelperInvocation", BuiltIn::HelperInvocation, BOOL, at!(PS_IN), NOWHERE),
    row("BaseVertex", BuiltIn::BaseVertex, UINT, at!(VS_IN), NOWHERE),
    row("BaseInstance", BuiltIn::BaseInstance, UINT, at!(VS_IN), NOWHERE),
    row("DrawIndex", BuiltIn::DrawIndex, UINT, at!(VS_IN MS_IN AS_IN), NOWHERE),
    row("DeviceIndex", BuiltIn::DeviceIndex, UINT, SignaturePoint::OUTPUTS.union(SignaturePoint::ARRAYED).complement(), NOWHERE),
    row("ViewportMaskNV", BuiltIn::ViewportMaskNV, BuiltInType::Elements(Ty::INT, 1), at!(MS_PRIMITIVE_OUT), NOWHERE),
];
