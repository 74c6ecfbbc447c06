//! varispv inside another program: reflection, a real device, the C library, the stand-in for DXC, and the layer.

mod application;
mod c;
mod dxc;
mod layer;
mod reflect;
#[allow(dead_code)]
#[path = "../gate/support.rs"]
mod support;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use varispv::{Compiler, Format};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const VARIANTS: &str = "-fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants -fspv-extension=DXC";

#[track_caller]
fn compile(flags: &str, source: &str) -> Vec<u32> {
    let compilation =
        Compiler::new(flags.split_whitespace()).unwrap().compile("a.hlsl", source, &|_: &Path| Ok(Vec::new()));
    compilation.output.unwrap_or_else(|| panic!("{}", compilation.report.render(Format::Human)))
}

/// The folder that `cargo xtask test` has laid out.
fn dist() -> PathBuf {
    env::var_os("VARISPV_DIST").expect("VARISPV_DIST, which `cargo xtask test` sets").into()
}

fn library(name: &str) -> PathBuf {
    dist().join(if cfg!(windows) { "bin" } else { "lib" }).join(libloading::library_filename(name))
}

/// All that a command says, which must succeed.
#[track_caller]
fn quietly(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}\n{said}");
    said
}

/// Runs the calling test again in a process of its own, and gives what that says. In that process it gives `None`.
#[track_caller]
fn in_child(variables: &[(&str, &str)]) -> Option<String> {
    const MARK: &str = "VARISPV_IS_CHILD";
    if env::var_os(MARK).is_some() {
        return None;
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.args([std::thread::current().name().unwrap(), "--exact", "--ignored", "--nocapture"]);
    let said = quietly(child.env(MARK, "1").envs(variables.iter().copied()));
    assert!(said.contains("1 passed"), "{said}");
    Some(said)
}
