//! Links the release program statically where the C library allows it.
//!
//! A shader build starts the program thousands of times, and loading shared libraries takes a quarter of a typical
//! compilation. `-C target-feature=+crt-static` would do the same, but cannot be asked for one target of a package.
//! Any `RUSTFLAGS` turn this off; docs/performance.md says when glibc's licence makes that worth doing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|actual| actual == value);
    let is_plain = env::var("HOST") == env::var("TARGET")
        && is("CARGO_ENCODED_RUSTFLAGS", "")
        && env::var_os("RUSTC_LINKER").is_none();
    let has = |archive: &str| {
        let found = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
        found.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file())
    };
    let is_glibc = is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu");
    let archives = ["libc.a", "libm.a", "libgcc_eh.a", "rcrt1.o"];
    if !(is("PROFILE", "release") && is_glibc && is_plain && archives.into_iter().all(has)) {
        return;
    }
    // rustc names the shared libraries itself, so linker scripts of those names stand in for them.
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    for name in ["c", "m", "gcc_s"] {
        fs::write(folder.join(format!("lib{name}.so")), "GROUP(-l:libc.a -l:libm.a -l:libgcc_eh.a -l:libgcc.a)")
            .expect("a writable folder");
    }
    println!("cargo::rustc-link-arg-bins=-L{}", folder.display());
    println!("cargo::rustc-link-arg-bins=-static-pie");
}
