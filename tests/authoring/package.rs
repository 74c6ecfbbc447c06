//! The package, as users install it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde_json::{Value, json};
use varispv_testkit::validate;

use crate::support::Folder;
use crate::{ROOT, output, project};

/// Holds the stand-in for the registry, and what is built from it.
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/packages");

/// Runs Cargo. Its builds are as cheap as can be, and go to one folder, so that tests share them.
pub fn cargo(folder: &Path, arguments: &[&str]) -> Vec<u8> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", SCRATCH).env_remove("LD_LIBRARY_PATH");
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    output(cargo.args(arguments).current_dir(folder))
}

/// [`cargo`], with a folder of our packaged crates and of their locked dependencies in the registry's place.
pub fn cargo_with_packages(folder: &Path, arguments: &[&str]) -> Vec<u8> {
    static SOURCE: LazyLock<String> = LazyLock::new(|| format!("source.packaged.directory='{}'", registry().display()));
    cargo(folder, &[arguments, &["--config", "source.crates-io.replace-with='packaged'", "--config", &SOURCE]].concat())
}

fn registry() -> PathBuf {
    // Cargo trusts that a registry's crate never changes, so nothing of an earlier run may stay.
    _ = fs::remove_dir_all(SCRATCH);
    let registry = Path::new(SCRATCH).join("registry");
    cargo(Path::new(ROOT), &["package", "--workspace", "--locked", "--allow-dirty", "--no-verify"]);
    cargo(Path::new(ROOT), &["vendor", "--locked", "--respect-source-config", registry.to_str().unwrap()]);
    let crates = crates();
    for [name, version, _] in &crates {
        let archive = format!("{SCRATCH}/package/{name}-{version}.crate");
        output(Command::new("tar").args(["-xzf", &archive]).current_dir(&registry));
    }
    let lock =
        fs::read_to_string(registry.join(concat!("varispv-", env!("CARGO_PKG_VERSION"), "/Cargo.lock"))).unwrap();
    for [name, version, _] in &crates {
        let entry =
            lock.split("[[package]]").find(|entry| entry.trim_start().starts_with(&format!("name = \"{name}\"")));
        let checksum = entry.unwrap().split("checksum = \"").nth(1).and_then(|rest| rest.split('"').next());
        let record = json!({ "files": {}, "package": checksum }).to_string();
        fs::write(registry.join(format!("{name}-{version}/.cargo-checksum.json")), record).unwrap();
    }
    registry
}

/// The crates that are published, each with its version and folder.
fn crates() -> Vec<[String; 3]> {
    let all: Value =
        serde_json::from_slice(&cargo(Path::new(ROOT), &["metadata", "--no-deps", "--format-version=1"])).unwrap();
    let published = all["packages"].as_array().unwrap().iter().filter(|each| each["publish"].is_null());
    let field = |each: &Value, key| each[key].as_str().unwrap().trim_end_matches("Cargo.toml").to_owned();
    published.map(|each| ["name", "version", "manifest_path"].map(|key| field(each, key))).collect()
}

/// Installs the program from a source, and builds the example project with it.
fn try_out(source: &[&str]) {
    // Each installation copies the same file of the shared folder, after Cargo's own lock is gone.
    static TURN: Mutex<()> = Mutex::new(());
    let (installed, _turn) = (Folder::new(), TURN.lock().unwrap_or_else(PoisonError::into_inner));
    cargo_with_packages(
        installed.path(),
        &[&["install", "--locked", "--debug", "--root", ".", "varispv"], source].concat(),
    );
    let folder = project("");
    let run = |arguments: &[&str]| {
        output(Command::new(installed.path().join("bin/varispv")).args(arguments).current_dir(folder.path()))
    };
    run(&["build"]);
    validate(&folder.read("build/desktop/count.spv"), "vulkan1.2").unwrap();
    assert!(run(&["explain", "V0102"]).starts_with(b"V0102"));
}

#[test]
fn every_crate_carries_the_licences() {
    for [name, _, folder] in crates() {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let read = |folder: &str| fs::read(Path::new(folder).join(licence)).ok();
            assert!(read(&folder).is_some() && read(&folder) == read(ROOT), "{name} needs a copy of {licence}");
        }
    }
}

#[test]
#[ignore = "builds the last commit once more"]
fn it_installs_from_git() {
    let url = format!("file:///{}", ROOT.replace('\\', "/").trim_start_matches('/'));
    let commit = String::from_utf8(output(Command::new("git").args(["rev-parse", "HEAD"]).current_dir(ROOT))).unwrap();
    try_out(&["--git", &url, "--rev", commit.trim()]);
}

#[test]
#[ignore = "builds the packaged crates"]
fn it_installs_from_its_packages() {
    try_out(&[]);
}

#[test]
#[ignore = "needs actionlint"]
fn the_workflow_is_well_formed() {
    output(Command::new("actionlint").arg(".github/workflows/dist.yml").current_dir(ROOT));
}
