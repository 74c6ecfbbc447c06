//! varispv inside another program: reflection, a real device, the C library, the stand-in for DXC, and the layer.

mod reflect;
#[allow(dead_code)]
#[path = "../gate/support.rs"]
mod support;

use std::path::Path;

use varispv::{Compiler, Format};

const VARIANTS: &str = "-fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants -fspv-extension=DXC";

#[track_caller]
fn compile(flags: &str, source: &str) -> Vec<u32> {
    let compilation =
        Compiler::new(flags.split_whitespace()).unwrap().compile("a.hlsl", source, &|_: &Path| Ok(Vec::new()));
    compilation.output.unwrap_or_else(|| panic!("{}", compilation.report.render(Format::Human)))
}
