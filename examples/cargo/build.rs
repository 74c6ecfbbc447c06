//! Compiles a shader into `OUT_DIR`, again whenever it or one of its includes changes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use varispv::{Compiler, Format};

const SOURCE: &str = "../project/shaders/scale.hlsl";

fn main() -> Result<(), Box<dyn Error>> {
    let compiler = Compiler::new(["-T", "cs_6_0"]).map_err(|report| report.render(Format::Short))?;
    let compilation = compiler.compile(SOURCE, fs::read(SOURCE)?, &|path: &Path| fs::read(path));
    for path in [PathBuf::from(SOURCE)].iter().chain(&compilation.included) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    for line in compilation.report.render(Format::Human).lines() {
        println!("cargo::warning={line}");
    }
    let words = compilation.output.ok_or("the shader has errors")?;
    let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("scale.spv"), bytes)?)
}
