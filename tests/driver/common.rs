//! Compiling for a test, and comparing its results.

use std::path::Path;

use varispv::{Compilation, Compiler, Format};
use varispv_testkit::validate_scalar_layout;
use varispv_testkit::vulkan::{Job, Resource, SIDE, ShaderStageFlags as Stage};

/// Each test runs with and without optimization.
pub const LEVELS: [&str; 2] = ["-O3", "-O0"];

pub fn try_compile(source: &str, flags: &str) -> Compilation {
    let compiler = Compiler::new(flags.split_whitespace()).unwrap_or_else(|report| panic!("{report:?}"));
    compiler.compile("test.hlsl", source, &|_: &Path| Err(std::io::ErrorKind::NotFound.into()))
}

/// A module that spirv-val accepts, or why there is none. It is for Vulkan 1.3, unless the flags say 1.0.
pub fn valid_module(source: &str, flags: &str) -> Result<Vec<u32>, String> {
    let env = if flags.contains("vulkan1.0") { "vulkan1.0" } else { "vulkan1.3" };
    let compilation = try_compile(source, &format!("-fspv-target-env={env} {flags}"));
    let module = compilation.output.ok_or_else(|| compilation.report.render(Format::Short))?;
    validate_scalar_layout(&module, env)?;
    Ok(module)
}

#[track_caller]
pub fn compile(source: &str, flags: &str) -> Vec<u32> {
    match valid_module(source, flags) {
        Ok(module) => module,
        Err(error) => panic!("{flags}\n{source}\n{error}"),
    }
}

/// A job with the entry points of a source that are named after their profiles: `vs`, `ps` and so on.
#[track_caller]
pub fn job(source: &str, flags: &str) -> Job {
    let stages = [
        ("vs", Stage::VERTEX),
        ("hs", Stage::TESSELLATION_CONTROL),
        ("ds", Stage::TESSELLATION_EVALUATION),
        ("gs", Stage::GEOMETRY),
        ("as", Stage::TASK_EXT),
        ("ms", Stage::MESH_EXT),
        ("ps", Stage::FRAGMENT),
        ("cs", Stage::COMPUTE),
    ];
    let mut job = Job::default();
    for (name, stage) in stages.into_iter().filter(|(name, _)| source.contains(&format!(" {name}("))) {
        // A flag such as `vs:-O0` is for one stage.
        let own = flags
            .split(' ')
            .filter_map(|flag| flag.split_once(':').map_or(Some(flag), |(only, flag)| (only == name).then_some(flag)));
        let flags = format!("-T {name}_6_8 -E {name} {}", Vec::from_iter(own).join(" "));
        job = job.stage(stage, &compile(source, &flags), name);
    }
    job
}

pub fn bits(floats: impl IntoIterator<Item = f32>) -> Vec<u32> {
    floats.into_iter().map(f32::to_bits).collect()
}

pub fn is_close(found: &[f32], wanted: &[f32]) -> bool {
    found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= 1e-3 + 1e-5 * b.abs())
}

/// Compares each pixel with what is wanted at its centre, counted in pixels from the top left.
#[track_caller]
pub fn assert_pixels(pixels: &[[f32; 4]], case: &str, wanted: impl Fn(f32, f32) -> [f32; 4]) {
    assert_eq!(pixels.len(), SIDE * SIDE);
    for (index, found) in pixels.iter().enumerate() {
        let (x, y) = ((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        assert!(is_close(found, &wanted(x, y)), "{case}: {found:?} at ({x}, {y}), not {:?}", wanted(x, y));
    }
}

/// Runs one group of `cs` on buffers at the first bindings, at each level, and gives what the last buffer then holds.
#[track_caller]
pub fn results(source: &str, flags: &str, buffers: &[Resource]) -> Vec<u32> {
    let [optimized, plain] = LEVELS.map(|level| {
        let job = job(source, &format!("{level} {flags}"));
        let mut job = buffers.iter().zip(0..).fold(job, |job, (each, binding)| job.bind(0, binding, each.clone()));
        job.dispatch([1, 1, 1]);
        job.words(0, buffers.len() as u32 - 1).to_vec()
    });
    assert_eq!(optimized, plain, "{flags}: the levels differ");
    plain
}

pub fn zeros(count: usize) -> Resource {
    Resource::Storage(vec![0; count])
}
