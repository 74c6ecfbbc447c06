//! Wicked Engine's shaders as a project.

use std::fs;
use std::path::Path;

use serde_json::Value;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("a writable folder");
    for entry in fs::read_dir(from).expect("the engine's sources").flatten() {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).expect("a readable file")).expect("a copy");
        }
    }
}

/// Where the shaders are in the engine's checkout.
pub const WICKED_SHADERS: &str = "WickedEngine/shaders";

/// Copies the shaders of the checkout that `WICKED` names into a folder, with a manifest of the suite's compilations.
pub fn lay_out_wicked(folder: &Path) {
    let checkout = std::env::var_os("WICKED").expect("WICKED to name a checkout of Wicked Engine");
    copy(&Path::new(&checkout).join(WICKED_SHADERS), &folder.join(WICKED_SHADERS));
    let cases = fs::read_to_string(crate::shared().join("conformance/engines/wicked.jsonl")).expect("the suite");
    let tables = cases.lines().enumerate().map(|(number, line)| {
        let case: Value = serde_json::from_str(line).expect("JSON");
        format!("[[shaders]]\nfiles = {}\nname = \"{{stem}}_{number}\"\nflags = {}\n", case["file"], case["args"])
    });
    fs::write(folder.join("varispv.toml"), format!("version = 1\n{}", String::from_iter(tables))).expect("a manifest");
}
