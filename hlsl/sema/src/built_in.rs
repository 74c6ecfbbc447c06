//! The types and constants that need no declaration.

use varispv_hlsl_syntax::BuiltIn;

use crate::intrinsics::barrier;
use crate::objects::{CLASSES, ObjectKind};
use crate::types::{Scalar, Shape};

const SCALAR_ALIASES: [(&str, Scalar); 5] = [
    ("dword", Scalar::Uint),
    ("int32_t", Scalar::Int),
    ("uint32_t", Scalar::Uint),
    ("float32_t", Scalar::Float),
    ("float64_t", Scalar::Double),
];

/// Types that are `uint` under another name.
pub(crate) const FLAG_TYPES: [&str; 5] =
    ["RAY_FLAG", "COMMITTED_STATUS", "CANDIDATE_TYPE", "MEMORY_TYPE_FLAG", "BARRIER_SEMANTIC_FLAG"];

/// Older names of `SamplerState`.
const SAMPLER_NAMES: [&str; 5] = ["sampler", "sampler1D", "sampler2D", "sampler3D", "samplerCUBE"];

/// A template that needs no declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltInTemplate {
    Vector,
    Matrix,
    BufferPointer,
    IntegralConstant,
    Literal,
    SpirvType,
    SpirvOpaqueType,
    NumberedType,
    ResultId,
    /// The class at this position in [`CLASSES`].
    Object(u8),
}

/// The templates that are no objects.
pub(crate) const TEMPLATES: [(&str, BuiltInTemplate); 9] = [
    ("vector", BuiltInTemplate::Vector),
    ("matrix", BuiltInTemplate::Matrix),
    ("vk::BufferPointer", BuiltInTemplate::BufferPointer),
    ("vk::integral_constant", BuiltInTemplate::IntegralConstant),
    ("vk::Literal", BuiltInTemplate::Literal),
    ("vk::SpirvType", BuiltInTemplate::SpirvType),
    ("vk::SpirvOpaqueType", BuiltInTemplate::SpirvOpaqueType),
    ("vk::ext_type", BuiltInTemplate::NumberedType),
    ("vk::ext_result_id", BuiltInTemplate::ResultId),
];

impl BuiltInTemplate {
    pub fn named(name: &str) -> Option<Self> {
        class(name).map(BuiltInTemplate::Object).or_else(|| TEMPLATES.iter().find(|row| row.0 == name).map(|row| row.1))
    }

    pub fn name(self) -> &'static str {
        match self {
            BuiltInTemplate::Object(class) => CLASSES[usize::from(class)].name,
            _ => TEMPLATES.iter().find(|row| row.1 == self).expect("each template has a row").0,
        }
    }

    /// Whether its last argument is a count or an alignment that may be left out.
    pub fn has_options(self) -> bool {
        matches!(self, BuiltInTemplate::Object(_) | BuiltInTemplate::BufferPointer)
    }
}

/// The intrinsics and methods that take template arguments. The parser asks about every name, so they are listed apart.
const GENERIC_INTRINSICS: [&str; 6] =
    ["Load", "Store", "RawBufferLoad", "RawBufferStore", "static_pointer_cast", "reinterpret_pointer_cast"];

/// The built-in structs, with their fields.
pub(crate) const STRUCTS: [(&str, &[(&str, u8)]); 2] = [
    ("RayDesc", &[("Origin", 3), ("TMin", 1), ("Direction", 3), ("TMax", 1)]),
    ("BuiltInTriangleIntersectionAttributes", &[("barycentrics", 2)]),
];

/// The built-in constants, all `uint`.
pub(crate) const CONSTANTS: &[(&str, u32)] = &[
    ("RAYQUERY_FLAG_NONE", 0),
    ("RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", 1),
    ("RAY_FLAG_NONE", 0),
    ("RAY_FLAG_FORCE_OPAQUE", 1),
    ("RAY_FLAG_FORCE_NON_OPAQUE", 2),
    ("RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", 4),
    ("RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 8),
    ("RAY_FLAG_CULL_BACK_FACING_TRIANGLES", 0x10),
    ("RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", 0x20),
    ("RAY_FLAG_CULL_OPAQUE", 0x40),
    ("RAY_FLAG_CULL_NON_OPAQUE", 0x80),
    ("RAY_FLAG_SKIP_TRIANGLES", 0x100),
    ("RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200),
    ("RAY_FLAG_FORCE_OMM_2_STATE", 0x400),
    ("COMMITTED_NOTHING", 0),
    ("COMMITTED_TRIANGLE_HIT", 1),
    ("COMMITTED_PROCEDURAL_PRIMITIVE_HIT", 2),
    ("CANDIDATE_NON_OPAQUE_TRIANGLE", 0),
    ("CANDIDATE_PROCEDURAL_PRIMITIVE", 1),
    ("HIT_KIND_NONE", 0),
    ("HIT_KIND_TRIANGLE_FRONT_FACE", 0xfe),
    ("HIT_KIND_TRIANGLE_BACK_FACE", 0xff),
    ("UAV_MEMORY", barrier::UAV_MEMORY),
    ("GROUP_SHARED_MEMORY", barrier::GROUP_SHARED_MEMORY),
    ("NODE_INPUT_MEMORY", 4),
    ("NODE_OUTPUT_MEMORY", 8),
    ("ALL_MEMORY", barrier::ALL_MEMORY),
    ("GROUP_SYNC", barrier::GROUP_SYNC),
    ("GROUP_SCOPE", barrier::GROUP_SCOPE),
    ("DEVICE_SCOPE", barrier::DEVICE_SCOPE),
    ("vk::CrossDeviceScope", 0),
    ("vk::DeviceScope", 1),
    ("vk::WorkgroupScope", 2),
    ("vk::SubgroupScope", 3),
    ("vk::InvocationScope", 4),
    ("vk::QueueFamilyScope", 5),
];

/// The descriptor heaps.
pub(crate) const HEAPS: [(&str, ObjectKind); 2] =
    [("ResourceDescriptorHeap", ObjectKind::ResourceHeap), ("SamplerDescriptorHeap", ObjectKind::SamplerHeap)];

/// The types that describe a DirectX ray pipeline's state.
pub(crate) const SUBOBJECTS: [&str; 9] = [
    "StateObjectConfig",
    "GlobalRootSignature",
    "LocalRootSignature",
    "SubobjectToExportsAssociation",
    "RaytracingShaderConfig",
    "RaytracingPipelineConfig",
    "RaytracingPipelineConfig1",
    "TriangleHitGroup",
    "ProceduralPrimitiveHitGroup",
];

/// The types of the effects framework, whose variables the application sets or creates.
#[rustfmt::skip]
pub(crate) const EFFECTS: [&str; 20] = [
    "BlendState", "DepthStencilState", "DepthStencilView", "RasterizerState", "RenderTargetView", "StateBlock",
    "ComputeShader", "DomainShader", "GeometryShader", "HullShader", "PixelShader", "VertexShader", "pixelfragment",
    "vertexfragment", "texture", "Texture", "texture1D", "texture2D", "texture3D", "textureCUBE",
];

/// Types of DXC's that have no SPIR-V form here, by how their names end, each with the reason.
pub(crate) const REFUSED: [(&str, &str); 11] = [
    ("NodeInputRecord", "work graphs are not supported"),
    ("NodeInputRecords", "work graphs are not supported"),
    ("NodeOutputRecords", "work graphs are not supported"),
    ("NodeOutput", "work graphs are not supported"),
    ("NodeOutputArray", "work graphs are not supported"),
    ("EmptyNodeInput", "work graphs are not supported"),
    ("GetRemainingRecursionLevels", "work graphs are not supported"),
    ("FeedbackTexture2D", "Vulkan has no sampler feedback"),
    ("FeedbackTexture2DArray", "Vulkan has no sampler feedback"),
    ("HitObject", "shader execution reordering is not supported"),
    ("MaybeReorderThread", "shader execution reordering is not supported"),
];

/// GLSL's functions, with those that HLSL has in their place.
const GLSL_FUNCTIONS: [(&str, &str); 23] = [
    ("mix", "lerp"),
    ("fract", "frac"),
    ("mod", "fmod"),
    ("inversesqrt", "rsqrt"),
    ("roundEven", "round"),
    ("dFdx", "ddx"),
    ("dFdy", "ddy"),
    ("dFdxFine", "ddx_fine"),
    ("dFdyFine", "ddy_fine"),
    ("dFdxCoarse", "ddx_coarse"),
    ("dFdyCoarse", "ddy_coarse"),
    ("floatBitsToInt", "asint"),
    ("floatBitsToUint", "asuint"),
    ("intBitsToFloat", "asfloat"),
    ("uintBitsToFloat", "asfloat"),
    ("bitCount", "countbits"),
    ("bitfieldReverse", "reversebits"),
    ("findLSB", "firstbitlow"),
    ("findMSB", "firstbithigh"),
    ("barrier", "GroupMemoryBarrierWithGroupSync"),
    ("subgroupAdd", "WaveActiveSum"),
    ("subgroupBallot", "WaveActiveBallot"),
    ("nonuniformEXT", "NonUniformResourceIndex"),
];

/// HLSL's name for one of GLSL's types or functions.
pub(crate) fn from_glsl(name: &str) -> Option<String> {
    let scalar = |letter: &[u8]| match letter {
        b"" => Some("float"),
        b"i" => Some("int"),
        b"u" => Some("uint"),
        b"b" => Some("bool"),
        b"d" => Some("double"),
        _ => None,
    };
    let count = |digit: &u8| char::from(*digit);
    match name.as_bytes() {
        [letter @ .., b'v', b'e', b'c', n @ b'2'..=b'4'] => Some(format!("{}{}", scalar(letter)?, count(n))),
        [letter @ .., b'm', b'a', b't', n @ b'2'..=b'4'] => Some(format!("{}{1}x{1}", scalar(letter)?, count(n))),
        // GLSL names the columns first.
        [letter @ .., b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            Some(format!("{}{}x{}", scalar(letter)?, count(rows), count(columns)))
        }
        _ => GLSL_FUNCTIONS.iter().find(|row| row.0 == name).map(|row| row.1.to_owned()),
    }
}

/// Reads `float`, `uint3` or `half4x4`.
pub(crate) fn numeric(name: &str) -> Option<(Scalar, Shape)> {
    let (stem, shape) = match *name.as_bytes() {
        [.., rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
            (name.len() - 3, Shape::Matrix(rows - b'0', columns - b'0'))
        }
        [.., length @ b'1'..=b'4'] => (name.len() - 1, Shape::Vector(length - b'0')),
        _ => (name.len(), Shape::Scalar),
    };
    let mut all = Scalar::all().map(|scalar| (scalar.name(), scalar)).chain(SCALAR_ALIASES);
    all.find(|(each, _)| *each == &name[..stem]).map(|(_, scalar)| (scalar, shape))
}

/// The position in [`CLASSES`] of the class with this name.
pub(crate) fn class(name: &str) -> Option<u8> {
    let name = if SAMPLER_NAMES.contains(&name) { "SamplerState" } else { name };
    CLASSES.iter().position(|class| class.name == name).map(|index| index as u8)
}

/// The names of the built-in types and templates, but for matrices that are not square. Some start with `vk::`.
pub fn built_in_types() -> Vec<String> {
    let scalars = Scalar::all().filter(|scalar| !scalar.is_literal()).map(Scalar::name);
    let scalars = scalars.chain(SCALAR_ALIASES.map(|row| row.0));
    let shapes = ["", "2", "3", "4", "2x2", "3x3", "4x4"];
    let numbers = scalars.flat_map(|scalar| shapes.map(|shape| [scalar, shape].concat()));
    let others = CLASSES.iter().map(|class| class.name).chain(TEMPLATES.map(|row| row.0));
    numbers.chain(others.chain(STRUCTS.map(|row| row.0)).chain(["void"]).map(str::to_owned)).collect()
}

/// The names of the built-in constants and heaps. Some start with `vk::`.
pub fn built_in_values() -> impl Iterator<Item = &'static str> {
    CONSTANTS.iter().map(|row| row.0).chain(HEAPS.map(|row| row.0))
}

/// For the parser: what a built-in name is, which may follow `vk::` or a dot.
pub fn classify(name: &str) -> Option<BuiltIn> {
    let is = |each: &str| {
        each == name || (each.len() == name.len() + "vk::".len() && each.strip_prefix("vk::") == Some(name))
    };
    let is_plain = numeric(name).is_some() || matches!(name, "void" | "string") || FLAG_TYPES.contains(&name);
    if is_plain || SAMPLER_NAMES.contains(&name) || STRUCTS.iter().any(|(each, _)| is(each)) {
        return Some(BuiltIn::Type);
    }
    // Most names that come here are variables', and no class starts in lower case.
    let may_be_class = !name.starts_with(|first: char| first.is_ascii_lowercase());
    if TEMPLATES.iter().any(|row| is(row.0)) || (may_be_class && CLASSES.iter().any(|class| is(class.name))) {
        return Some(BuiltIn::TypeTemplate);
    }
    GENERIC_INTRINSICS.contains(&name).then_some(BuiltIn::FunctionTemplate)
}

#[test]
fn the_parser_knows_every_class() {
    // Those with spaces have no name in the language.
    for class in CLASSES.iter().filter(|class| !class.name.contains(' ')) {
        assert!(classify(class.name.trim_start_matches("vk::")).is_some(), "{}", class.name);
    }
}
