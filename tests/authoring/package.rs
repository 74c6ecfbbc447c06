//! The package, as users install it.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use varispv_testkit::validate;

use crate::support::Folder;
use crate::{ROOT, output, project, text};

/// Builds go to one folder that outlives the test, and are not optimized, to keep the run short.
pub fn cargo(folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Vec<u8> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR")).env_remove("LD_LIBRARY_PATH");
    output(cargo.args(arguments).current_dir(folder))
}

/// The crates that are published, each with its version and folder.
fn crates() -> Vec<[String; 3]> {
    let all: Value =
        serde_json::from_slice(&cargo(Path::new(ROOT), &["metadata", "--no-deps", "--format-version=1"])).unwrap();
    let published = all["packages"].as_array().unwrap().iter().filter(|each| each["publish"].is_null());
    let field = |each: &Value, key| each[key].as_str().unwrap().trim_end_matches("Cargo.toml").to_owned();
    published.map(|each| ["name", "version", "manifest_path"].map(|key| field(each, key))).collect()
}

/// Builds the example project with the program that was installed in a folder.
fn try_out(installed: &Folder) {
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
            let read = |folder: &str| std::fs::read(Path::new(folder).join(licence)).ok();
            assert!(read(&folder).is_some() && read(&folder) == read(ROOT), "{name} needs a copy of {licence}");
        }
    }
}

#[test]
#[ignore = "builds the last commit once more"]
fn it_installs_from_git() {
    let (folder, url) = (Folder::new(), format!("file:///{}", ROOT.replace('\\', "/").trim_start_matches('/')));
    let commit = String::from_utf8(output(Command::new("git").args(["rev-parse", "HEAD"]).current_dir(ROOT))).unwrap();
    cargo(
        folder.path(),
        &["install", "--locked", "--debug", "--root", ".", "--git", &url, "--rev", commit.trim(), "varispv"],
    );
    try_out(&folder);
}

#[test]
#[ignore = "builds the packaged crates"]
fn it_installs_from_its_packages() {
    // A folder of all the crates stands in for the registry.
    let folder = Folder::new();
    let registry = folder.path().join("registry");
    cargo(Path::new(ROOT), &["package", "--workspace", "--locked", "--allow-dirty", "--no-verify"]);
    cargo(Path::new(ROOT), &["vendor", "--locked", "--respect-source-config", registry.to_str().unwrap()]);
    let crates = crates();
    for [name, version, _] in &crates {
        let archive = format!("{}/package/{name}-{version}.crate", env!("CARGO_TARGET_TMPDIR"));
        // New times, or Cargo would take an earlier run's builds for these sources'.
        output(Command::new("tar").args(["-xmzf", &archive]).current_dir(&registry));
    }
    let lock = text(&folder, &format!("registry/varispv-{}/Cargo.lock", env!("CARGO_PKG_VERSION")));
    for [name, version, _] in &crates {
        let entry =
            lock.split("[[package]]").find(|entry| entry.trim_start().starts_with(&format!("name = \"{name}\"")));
        let checksum = entry.unwrap().split("checksum = \"").nth(1).and_then(|rest| rest.split('"').next());
        let record = json!({ "files": {}, "package": checksum }).to_string();
        folder.write(&format!("registry/{name}-{version}/.cargo-checksum.json"), record);
    }
    let source = format!("source.packaged.directory='{}'", registry.display());
    let settings = ["--config", "source.crates-io.replace-with='packaged'", "--config", &source];
    cargo(folder.path(), &[&["install", "--locked", "--debug", "--root", ".", "varispv"][..], &settings].concat());
    try_out(&folder);
}
