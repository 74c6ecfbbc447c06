//! Writes `hot.ld`, the linker script that puts the functions of a typical compilation side by side.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Result, cargo, root, run, shared};

const HEAD: &str = "/* Written by `cargo xtask order`. A name that is missing or outdated costs only start-up time. */";

/// The part of a Rust symbol that outlasts changes to other code.
fn stem(symbol: &str) -> Option<&str> {
    let symbol = symbol.split('\'').next()?;
    match symbol.get(..2)? {
        "_Z" => Some(&symbol[..symbol.rfind("17h")? + "17h".len()]),
        "_R" => symbol.split('.').next(),
        _ => None,
    }
}

/// Traces the release program over a sample of MiniEngine's shaders.
pub fn write(sources: &Path) -> Result {
    run(cargo().args(["build", "--release", "--bin", "varispv"]))?;
    let cases = shared().ok_or("there is no shared folder")?.join("conformance/engines/miniengine.jsonl");
    let (folder, mut stems) = (root().join("target/release"), BTreeSet::new());
    for line in fs::read_to_string(cases)?.lines().step_by(4) {
        let case: serde_json::Value = serde_json::from_str(line)?;
        let words = case["args"].as_array().into_iter().flatten().chain([&case["file"]]);
        let mut command = Command::new("valgrind");
        command.args(["--quiet", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]);
        command.arg(format!("--callgrind-out-file={}", folder.join("order.trace").display()));
        command.arg(folder.join("varispv")).args(words.filter_map(|word| word.as_str()));
        run(command.args(["-no-warnings", "-Fo"]).arg(folder.join("order.spv")).current_dir(sources))?;
        let trace = fs::read_to_string(folder.join("order.trace"))?;
        stems.extend(trace.lines().filter_map(|line| Some(stem(line.strip_prefix("fn=")?)?.to_owned())));
    }
    let rows = String::from_iter(stems.iter().map(|stem| format!("*(.text.{stem}* .text.unlikely.{stem}*)\n")));
    let script = format!("{HEAD}\nSECTIONS {{ .text.hot : {{\n{rows}}} }} INSERT BEFORE .text;\n");
    Ok(fs::write(root().join("hot.ld"), script)?)
}
