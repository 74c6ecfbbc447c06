//! SPIRV-Tools, compiled in. It predates SPV_INTEL_function_variants, so it judges plain modules only.

use spirv_tools::TargetEnv;
use spirv_tools::assembler::{self, Assembler, AssemblerOptions, DisassembleOptions};
use spirv_tools::val::{self, Validator, ValidatorOptions};

fn environment(name: &str) -> Option<TargetEnv> {
    let name = name.replace("universal", "spv").replace("spirv", "spv");
    Some(name.parse().unwrap_or_else(|_| panic!("SPIRV-Tools has no environment `{name}`")))
}

fn check(words: &[u32], env: &str, options: Option<ValidatorOptions>) -> Result<(), String> {
    val::create(environment(env)).validate(words, options).map_err(|error| error.to_string())
}

/// spirv-val's verdict in an environment such as `vulkan1.2`, `spv1.4` or `opencl2.2`.
pub fn validate(words: &[u32], env: &str) -> Result<(), String> {
    check(words, env, None)
}

/// [`validate`] with `--scalar-block-layout`.
pub fn validate_scalar_layout(words: &[u32], env: &str) -> Result<(), String> {
    check(words, env, Some(ValidatorOptions { scalar_block_layout: true, ..Default::default() }))
}

/// spirv-as. The environment decides the module's version.
#[track_caller]
pub fn assemble(text: &str, env: &str) -> Vec<u32> {
    match assembler::create(environment(env)).assemble(text, AssemblerOptions::default()) {
        Ok(binary) => binary.as_words().to_vec(),
        Err(error) => panic!("cannot assemble: {error}\n{text}"),
    }
}

/// spirv-dis, with friendly names and no header.
#[track_caller]
pub fn disassemble(words: &[u32]) -> String {
    let options = DisassembleOptions { indent: false, no_header: true, comment: false, ..Default::default() };
    assembler::create(environment("spv1.6")).disassemble(words, options).expect("a readable module").unwrap_or_default()
}
