//! The HLSL compiler, with every module validated by SPIRV-Tools.

mod cache;
mod cases;
mod command_line;
mod constants;
mod cpp;
mod debug_info;
mod debugger;
mod errors;
mod features;
mod limits;
mod manual;
mod mutations;
mod names;

use std::io::ErrorKind;
use std::path::Path;

use varispv::{Compilation, Compiler, Format, Input};

/// Compiles `shader.hlsl`, which may include `files`. A module must be valid, and clean under `check`.
fn compile_with(flags: &str, source: &str, files: &[(&str, &str)]) -> Compilation {
    let compiler =
        Compiler::new(flags.split_whitespace()).unwrap_or_else(|report| panic!("{}", Format::Short.render([&report])));
    let include = |path: &Path| {
        files.iter().find(|file| Path::new(file.0) == path).map(|file| file.1.into()).ok_or(ErrorKind::NotFound.into())
    };
    let compilation = compiler.compile("shader.hlsl", source, &include);
    assert_eq!(compilation.output.is_none(), compilation.report.has_errors());
    if let Some(words) = &compilation.output {
        let env = flags
            .split_whitespace()
            .rev()
            .find_map(|flag| flag.strip_prefix("-fspv-target-env="))
            .unwrap_or("vulkan1.0");
        let is_packed = flags.contains("dx-layout") || flags.contains("scalar-layout");
        let validate = if is_packed { varispv_testkit::validate_scalar_layout } else { varispv_testkit::validate };
        if let Err(error) = validate(words, &env.replace("universal", "spv")) {
            panic!("{error}\n{source}\n{}", varispv_binary::disassemble(words));
        }
        let judged = Input::new("shader.spv", words).unwrap().check(compiler.features()).report;
        assert!(judged.diagnostics().is_empty(), "{}\n{source}", Format::Human.render([&judged]));
    }
    compilation
}

fn compile(flags: &str, source: &str) -> Compilation {
    compile_with(flags, source, &[])
}

/// The disassembly with single spaces, or nothing.
fn listing(compilation: &Compilation) -> String {
    let text = compilation.output.as_deref().map(varispv_binary::disassemble).unwrap_or_default();
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn rendered(compilation: &Compilation) -> String {
    Format::Human.render([&compilation.report])
}
