//! Building Rust's standard library from its sources: for a target that has none installed, or for size.

use std::process::Command;

use crate::{Result, tools};

/// What rustc says of itself after a word such as `host` or `release`.
pub fn rustc_fact(name: &str) -> Result<String> {
    let said = String::from_utf8(Command::new("rustc").arg("-vV").output()?.stdout)?;
    let value = said.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    Ok(value.ok_or(format!("rustc does not give its {name}"))?.to_owned())
}

/// Has a command of Cargo build it too, from conda-forge's `rust-src`.
pub fn build_with(cargo: &mut Command, target: &str) -> Result {
    let version = rustc_fact("release")?;
    let (name, packages) = (format!("rust-src-{version}"), format!("--no-deps rust-src={version}"));
    let sources = tools::prefix("VARISPV_RUST_SRC", &name, "lib/rustlib", &packages)?;
    cargo.args(["--target", target, "-Zbuild-std"]).env("RUSTC_BOOTSTRAP", "1");
    cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", sources.join("lib/rustlib/src/rust/library"));
    Ok(())
}
