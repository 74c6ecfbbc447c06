//! What these tests share.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

#[path = "../variants/common.rs"]
#[allow(dead_code)]
mod folder;

pub use folder::{Folder, assert_checks, rendered};

pub const VARIANTS: &str = "-fspv-extension=SPV_INTEL_function_variants -fspv-extension=DXC";

/// A folder of this suite.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/devices").join(name)
}

/// A scratch folder with the files of some of this suite's folders.
pub fn folder_with(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for entry in names.iter().flat_map(|name| fixture(name).read_dir().unwrap()).flatten() {
        std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

/// The text of a file that describes one device.
pub fn device_file(version: &str, facts: Value) -> String {
    let profiles = json!({ "test": { "api-version": version, "capabilities": ["device"] } });
    json!({ "capabilities": { "device": facts }, "profiles": profiles }).to_string()
}

/// The constants from 1000 to 1099, by which the tests tell bodies apart.
pub fn tags(words: &[u32]) -> BTreeSet<u32> {
    let constants =
        varispv_binary::Instructions::new(words, 5).filter(|each| each.opcode == varispv_binary::op::Constant);
    constants.map(|each| each.operand(2)).filter(|value| (1000..1100).contains(value) && *value != 1024).collect()
}
