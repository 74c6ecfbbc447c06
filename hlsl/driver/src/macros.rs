//! The macros that every source starts with.

use varispv_hlsl_sema::Stage;

use super::Compiler;

/// The stages with DXC's numbers for them; a library is no stage.
const STAGES: [(&str, Option<Stage>, u16); 9] = [
    ("__SHADER_STAGE_PIXEL", Some(Stage::Pixel), 0),
    ("__SHADER_STAGE_VERTEX", Some(Stage::Vertex), 1),
    ("__SHADER_STAGE_GEOMETRY", Some(Stage::Geometry), 2),
    ("__SHADER_STAGE_HULL", Some(Stage::Hull), 3),
    ("__SHADER_STAGE_DOMAIN", Some(Stage::Domain), 4),
    ("__SHADER_STAGE_COMPUTE", Some(Stage::Compute), 5),
    ("__SHADER_STAGE_LIBRARY", None, 6),
    ("__SHADER_STAGE_MESH", Some(Stage::Mesh), 13),
    ("__SHADER_STAGE_AMPLIFICATION", Some(Stage::Amplification), 14),
];

pub(super) fn predefined(compiler: &Compiler) -> Vec<(&'static str, u16)> {
    let (language, (major, minor)) = (compiler.language, compiler.features.target_env().version().numbers());
    let numbers = [
        ("__VARISPV__", 1),
        ("__spirv__", 1),
        ("__hlsl_dx_compiler", 1),
        // The release of DXC whose language this is.
        ("__DXC_VERSION_MAJOR", 1),
        ("__DXC_VERSION_MINOR", 9),
        ("__DXC_VERSION_RELEASE", 2607),
        ("__DXC_VERSION_COMMITS", 0),
        ("__HLSL_VERSION", language.version),
        ("__SPIRV_MAJOR_VERSION__", major.into()),
        ("__SPIRV_MINOR_VERSION__", minor.into()),
        ("__SHADER_TARGET_MAJOR", language.shader_model / 100),
        ("__SHADER_TARGET_MINOR", language.shader_model % 100),
        ("__SHADER_TARGET_STAGE", STAGES.iter().find(|row| row.1 == compiler.stage()).map_or(6, |row| row.2)),
    ];
    numbers
        .into_iter()
        .chain(STAGES.map(|row| (row.0, row.2)))
        .chain(language.native_16_bit.then_some(("__HLSL_ENABLE_16_BIT", 1)))
        .collect()
}
