//! The test shaders with small changes give an error or a valid module: never a panic, an internal error, or a module
//! that spirv-val refuses. `VARISPV_SEEDS=0..20000` runs more than the usual share.

use std::fs;
use std::path::Path;

use varispv::{Compiler, Format};
use varispv_testkit::{Rng, validate, validate_scalar_layout};

use crate::cases::PRELUDE;

/// Words that can often stand for one another, so that many changes get past the checker.
#[rustfmt::skip]
const ALIKE: &[&str] = &[
    "bool int uint float half double int64_t uint64_t min16float min16int int16_t float1 float2 float3 float4 int2 uint2 uint3 \
     uint4 bool2 bool3 half2 double2 double3 float2x2 float3x3 float1x3 float3x1 float4x3 int2x2 bool2x2",
    "0 1 2 3 4 5 7 8 16 33 255 300 65536 -1 0.5 true id",
    "Texture1D Texture2D Texture3D TextureCube Texture2DArray Texture2DMS RWTexture2D RWTexture3D Buffer RWBuffer StructuredBuffer \
     RWStructuredBuffer AppendStructuredBuffer ConstantBuffer TextureBuffer RasterizerOrderedTexture2D SubpassInput vk::BufferPointer",
    "SamplerState SamplerComparisonState ByteAddressBuffer RWByteAddressBuffer RaytracingAccelerationStructure Texture2D uint",
    "SV_Position SV_Target SV_Target1 SV_Depth SV_Coverage SV_ClipDistance SV_CullDistance SV_PrimitiveID SV_VertexID SV_InstanceID \
     SV_ViewID SV_IsFrontFace SV_SampleIndex SV_RenderTargetArrayIndex SV_ViewportArrayIndex SV_TessFactor SV_InsideTessFactor \
     SV_GroupIndex SV_DispatchThreadID SV_Barycentrics SV_ShadingRate SV_CullPrimitive SV_StencilRef A B X",
    "in out inout const static groupshared uniform precise row_major nointerpolation centroid sample globallycoherent export",
    "point line triangle vertices indices primitives payload",
    "break continue return discard",
    "+ - * / % & | ^ < > =",
    "cbuffer tbuffer struct",
];

/// What can be put before a word.
#[rustfmt::skip]
const PREFIXES: &[&str] = &[
    "static ", "const ", "groupshared ", "inout ", "out ", "precise ", "row_major ", "nointerpolation ", "globallycoherent ", "[unroll] ",
    "[noinline] ", "[[vk::offset(4)]] ", "[[vk::offset(24)]] ", "[[vk::location(1)]] ", "[[vk::push_constant]] ", "[[vk::binding(0)]] ",
    "[[vk::combinedImageSampler]] ", "[[vk::constant_id(1)]] const ", "if (id) ", "while (id--) ", "float extra; ", "float3 extra; ", "-", "!",
];

const SUFFIXES: &[&str] = &["[2]", "[]", "[id]", "[0]", "[2][2]", ".x", ".xx", "++", " : 3"];

#[rustfmt::skip]
const FLAGS: &[&str] = &[
    "-O0", "-Zpr", "-Gis", "-pack-optimized", "-fspv-reflect", "-fspv-preserve-bindings", "-fspv-preserve-interface",
    "-fspv-flatten-resource-arrays", "-fvk-use-dx-layout", "-fvk-use-gl-layout", "-fvk-use-scalar-layout", "-enable-16bit-types",
    "-fspv-use-vulkan-memory-model", "-fspv-target-env=vulkan1.3", "-fspv-debug=vulkan-with-source", "-Zi", "-HV 2018",
];

/// Each shader with its flags. Inline SPIR-V is written as it is given, and so is left out.
fn shaders() -> Vec<(String, String)> {
    let read = |folder: &str| {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        paths.into_iter().map(|path| fs::read_to_string(path).unwrap())
    };
    let mut shaders = Vec::new();
    for file in read("tests/hlsl/cases") {
        for (header, body) in file.split("//// ").skip(1).filter_map(|case| case.split_once('\n')) {
            shaders.push((header.split_once(": ").map_or("", |(_, flags)| flags).to_owned(), body.to_owned()));
        }
    }
    for file in read("tests/hlsl/features") {
        shaders.push((file.lines().find_map(|line| line.strip_prefix("// args: ")).unwrap().to_owned(), file.clone()));
    }
    shaders.retain(|(flags, body)| {
        !body.contains("vk::ext_") && !body.contains("vk::Spirv") && !flags.contains("_variants")
    });
    shaders
}

fn mutate(rng: &mut Rng, source: &str) -> String {
    let is_word = |each: char| each.is_alphanumeric() || each == '_';
    let letters: Vec<char> =
        source.lines().flat_map(|line| line.split("//").next().unwrap().chars().chain(['\n'])).collect();
    let mut words: Vec<String> = letters.chunk_by(|a, b| is_word(*a) && is_word(*b)).map(String::from_iter).collect();
    let solid: Vec<usize> = (0..words.len()).filter(|index| !words[*index].trim().is_empty()).collect();
    let mut changes = 1 + rng.below(2);
    while changes > 0 {
        let (at, other) = (*rng.pick(&solid), words[*rng.pick(&solid)].clone());
        let word = &words[at];
        let alike =
            ALIKE.iter().map(|all| Vec::from_iter(all.split_whitespace())).find(|all| all.contains(&word.as_str()));
        let starts_item =
            words[..at].iter().rfind(|each| !each.trim().is_empty()).is_none_or(|each| ";{}(,".contains(each.as_str()));
        words[at] = match (rng.below(16), alike) {
            (0..8, Some(alike)) => (*rng.pick(&alike)).to_owned(),
            (8..12, _) if starts_item => format!("{}{word}", rng.pick(PREFIXES)),
            (12, None) if word.starts_with(is_word) => format!("{word}{}", rng.pick(SUFFIXES)),
            (13, None) if word.starts_with(is_word) && other.starts_with(is_word) => other,
            (14, _) if rng.one_in(8) => {
                if rng.one_in(2) {
                    other
                } else {
                    String::new()
                }
            }
            _ => continue,
        };
        changes -= 1;
    }
    words.concat()
}

/// Whether the shader of a seed compiles, or what is wrong.
fn try_seed(seed: u64, shaders: &[(String, String)]) -> Result<bool, String> {
    let mut rng = Rng::new(seed);
    let (own, body) = rng.pick(shaders);
    let usual = format!("-T cs_6_6 -fspv-target-env=vulkan1.2 {own}");
    let mut flags = format!("{usual} {}", rng.pick(FLAGS));
    if rng.one_in(2) || Compiler::new(flags.split_whitespace()).is_err() {
        flags = usual;
    }
    let source = format!("{PRELUDE}RWStructuredBuffer<uint> fails_at;\n{}", mutate(&mut rng, body));
    let failure = |what: String| format!("======== seed {seed}: {flags}\n{what}\n{source}\n");
    let compiler = Compiler::new(flags.split_whitespace()).unwrap();
    let compile = || compiler.compile("mutated.hlsl", &source, &|_: &Path| Ok(Vec::new()));
    let compilation =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(compile)).map_err(|_| failure("a panic".into()))?;
    if compilation.report.diagnostics().iter().any(|each| each.code.to_string() == "V1210") {
        return Err(failure(compilation.report.render(Format::Human)));
    }
    let Some(module) = compilation.output else {
        return if compilation.report.has_errors() {
            Ok(false)
        } else {
            Err(failure("no module, and no error".into()))
        };
    };
    let env = flags.split_whitespace().rev().find_map(|flag| flag.strip_prefix("-fspv-target-env=")).unwrap();
    // Vulkan 1.0 has the relaxed layout only as an extension, which spirv-val does not assume.
    let is_packed = flags.contains("dx-layout") || flags.contains("scalar-layout") || env == "vulkan1.0";
    let verdict = if is_packed { validate_scalar_layout(&module, env) } else { validate(&module, env) };
    match verdict {
        // The SPIRV-Tools in the crate forgets that Vulkan 1.2 has this capability; later releases accept it.
        Err(error) if !error.contains("InputAttachmentArrayDynamicIndexing is not allowed by Vulkan 1.") => {
            Err(failure(error))
        }
        _ => Ok(true),
    }
}

#[test]
fn mutated_shaders_are_refused_or_valid() {
    let seeds = std::env::var("VARISPV_SEEDS").unwrap_or("0..1500".to_owned());
    let (first, end) = seeds.split_once("..").expect("VARISPV_SEEDS is FIRST..END");
    let shaders = shaders();
    let outcomes: Vec<_> =
        (first.parse().unwrap()..end.parse().unwrap()).map(|seed| try_seed(seed, &shaders)).collect();
    let failures: Vec<&str> = outcomes.iter().filter_map(|outcome| Some(outcome.as_ref().err()?.as_str())).collect();
    assert!(failures.is_empty(), "{} failures\n{}", failures.len(), failures.concat());
    let compiled = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    println!("{compiled} of {} compiled", outcomes.len());
    assert!(compiled * 8 > outcomes.len(), "only {compiled} compiled, so the back end is hardly tried");
}
