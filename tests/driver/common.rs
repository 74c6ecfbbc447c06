//! Compiling for a test.

use std::path::Path;

use varispv::{Compilation, Compiler, Format};
use varispv_testkit::validate_scalar_layout;

/// Each test runs with and without optimization.
pub const LEVELS: [&str; 2] = ["-O3", "-O0"];

pub fn try_compile(source: &str, flags: &str) -> Compilation {
    let compiler = Compiler::new(flags.split_whitespace()).unwrap_or_else(|report| panic!("{report:?}"));
    compiler.compile("test.hlsl", source, &|_: &Path| Err(std::io::ErrorKind::NotFound.into()))
}

/// A module for Vulkan 1.3 that spirv-val accepts, or why there is none.
pub fn valid_module(source: &str, flags: &str) -> Result<Vec<u32>, String> {
    let compilation = try_compile(source, &format!("-fspv-target-env=vulkan1.3 {flags}"));
    let module = compilation.output.ok_or_else(|| compilation.report.render(Format::Short))?;
    validate_scalar_layout(&module, "vulkan1.3")?;
    Ok(module)
}

#[track_caller]
pub fn compile(source: &str, flags: &str) -> Vec<u32> {
    match valid_module(source, flags) {
        Ok(module) => module,
        Err(error) => panic!("{flags}\n{source}\n{error}"),
    }
}
