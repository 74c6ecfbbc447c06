//! The table of system values and of `vk::builtin` names.

use spirv::BuiltIn;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};

bitflags::bitflags! {
    /// The places in a pipeline where a semantic can stand.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(super) struct Point: u32 {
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
    ($($point:ident)*) => { Point::empty()$(.union(Point::$point))* };
}

impl Point {
    pub const OUTPUTS: Point = at!(VS_OUT HS_POINT_OUT PATCH_OUT DS_OUT GS_OUT PS_OUT MS_VERTEX_OUT MS_PRIMITIVE_OUT);
    /// Where a variable is an array with an element for each vertex or primitive.
    pub const ARRAYED: Point = at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN MS_VERTEX_OUT MS_PRIMITIVE_OUT);
    /// Where only system values can stand.
    pub const SYSTEM_ONLY: Point = at!(HS_IN PATCH_IN GS_IN PS_OUT CS_IN MS_IN AS_IN);
    /// Where the rasterizer may get its positions from.
    pub const LAST_VERTEX: Point = at!(VS_OUT DS_OUT GS_OUT MS_VERTEX_OUT);
}

const VERTEX: Point = Point::LAST_VERTEX.union(at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN));
const UNINTERPRETED: Point = at!(VS_IN PATCH_OUT DS_IN);
const GROUP: Point = at!(CS_IN MS_IN AS_IN);
const LAYERED: Point = at!(VS_OUT DS_OUT GS_OUT PS_IN MS_PRIMITIVE_OUT);
const BEFORE_LAYERS: Point = UNINTERPRETED.union(at!(HS_POINT_IN HS_POINT_OUT DS_POINT_IN GS_VERTEX_IN));
const NOWHERE: Point = Point::empty();

/// The type of a built-in variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Held {
    Value(Ty),
    /// An array of scalars, which the source's components fill from the start.
    Elements(Ty, u32),
    /// An array of floats that several semantics share.
    Distances,
}

pub(super) struct Semantic {
    pub name: &'static str,
    pub built_in: BuiltIn,
    pub held: Held,
    /// Where it is the built-in.
    pub at: Point,
    /// Where it is an ordinary variable.
    pub plain_at: Point,
}

const fn row(name: &'static str, built_in: BuiltIn, held: Held, at: Point, plain_at: Point) -> Semantic {
    Semantic { name, built_in, held, at, plain_at }
}

const fn vector(scalar: Scalar, length: u8) -> Held {
    Held::Value(Ty::new(scalar, Shape::Vector(length)))
}

const UINT: Held = Held::Value(Ty::UINT);
const FLOAT: Held = Held::Value(Ty::FLOAT);
const BOOL: Held = Held::Value(Ty::BOOL);

#[rustfmt::skip]
pub(super) static SYSTEM_VALUES: &[Semantic] = &[
    row("SV_Position", BuiltIn::Position, vector(Scalar::Float, 4), VERTEX, UNINTERPRETED),
    row("SV_Position", BuiltIn::FragCoord, vector(Scalar::Float, 4), at!(PS_IN), NOWHERE),
    row("SV_ClipDistance", BuiltIn::ClipDistance, Held::Distances, VERTEX.union(Point::PS_IN), UNINTERPRETED),
    row("SV_CullDistance", BuiltIn::CullDistance, Held::Distances, VERTEX.union(Point::PS_IN), UNINTERPRETED),
    row("SV_VertexID", BuiltIn::VertexIndex, UINT, at!(VS_IN), NOWHERE),
    row("SV_InstanceID", BuiltIn::InstanceIndex, UINT, at!(VS_IN), VERTEX.union(Point::PS_IN)),
    row("SV_StartVertexLocation", BuiltIn::BaseVertex, UINT, at!(VS_IN), NOWHERE),
    row("SV_StartInstanceLocation", BuiltIn::BaseInstance, UINT, at!(VS_IN), NOWHERE),
    row("SV_Depth", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE),
    row("SV_DepthGreaterEqual", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE),
    row("SV_DepthLessEqual", BuiltIn::FragDepth, FLOAT, at!(PS_OUT), NOWHERE),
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
    row("SV_TessFactor", BuiltIn::TessLevelOuter, Held::Elements(Ty::FLOAT, 4), at!(PATCH_OUT DS_IN), NOWHERE),
    row("SV_InsideTessFactor", BuiltIn::TessLevelInner, Held::Elements(Ty::FLOAT, 2), at!(PATCH_OUT DS_IN), NOWHERE),
    row("SV_SampleIndex", BuiltIn::SampleId, UINT, at!(PS_IN), NOWHERE),
    row("SV_StencilRef", BuiltIn::FragStencilRefEXT, UINT, at!(PS_OUT), NOWHERE),
    row("SV_Barycentrics", BuiltIn::BaryCoordKHR, vector(Scalar::Float, 3), at!(PS_IN), NOWHERE),
    row("SV_RenderTargetArrayIndex", BuiltIn::Layer, UINT, LAYERED, BEFORE_LAYERS),
    row("SV_ViewportArrayIndex", BuiltIn::ViewportIndex, UINT, LAYERED, BEFORE_LAYERS),
    row("SV_Coverage", BuiltIn::SampleMask, Held::Elements(Ty::UINT, 1), at!(PS_IN PS_OUT), NOWHERE),
    row("SV_InnerCoverage", BuiltIn::FullyCoveredEXT, BOOL, at!(PS_IN), NOWHERE),
    row("SV_ViewID", BuiltIn::ViewIndex, UINT, at!(VS_IN HS_IN PATCH_IN DS_IN GS_IN PS_IN MS_IN), NOWHERE),
    row("SV_ShadingRate", BuiltIn::ShadingRateKHR, UINT, at!(PS_IN), BEFORE_LAYERS.union(Point::DS_OUT)),
    row("SV_ShadingRate", BuiltIn::PrimitiveShadingRateKHR, UINT, at!(VS_OUT GS_OUT MS_PRIMITIVE_OUT), NOWHERE),
    row("SV_CullPrimitive", BuiltIn::CullPrimitiveEXT, BOOL, at!(MS_PRIMITIVE_OUT), NOWHERE),
];

#[rustfmt::skip]
pub(super) static VULKAN_BUILT_INS: &[Semantic] = &[
    row("PointSize", BuiltIn::PointSize, FLOAT, VERTEX.union(Point::PS_IN), NOWHERE),
    row("HelperInvocation", BuiltIn::HelperInvocation, BOOL, at!(PS_IN), NOWHERE),
    row("BaseVertex", BuiltIn::BaseVertex, UINT, at!(VS_IN), NOWHERE),
    row("BaseInstance", BuiltIn::BaseInstance, UINT, at!(VS_IN), NOWHERE),
    row("DrawIndex", BuiltIn::DrawIndex, UINT, at!(VS_IN MS_IN AS_IN), NOWHERE),
    row("DeviceIndex", BuiltIn::DeviceIndex, UINT, Point::OUTPUTS.union(Point::ARRAYED).complement(), NOWHERE),
    row("ViewportMaskNV", BuiltIn::ViewportMaskNV, Held::Elements(Ty::INT, 1), at!(MS_PRIMITIVE_OUT), NOWHERE),
];
