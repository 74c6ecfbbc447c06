//! A project, from outside: `build`, `explain`, `lsp`, the formats of reports, and the package.

mod build;
mod build_systems;
mod codes;
mod editors;
mod engines;
mod library;
mod lsp;
mod lsp_answers;
mod manifest;
mod options;
mod outputs;
mod package;
mod rebuilds;
#[allow(dead_code)]
#[path = "../gate/support.rs"]
mod support;
#[cfg(windows)]
mod windows;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use support::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PROGRAM: &str = env!("CARGO_BIN_EXE_varispv");

/// The files below a folder whose paths end so, by those paths.
fn tree(root: &Path, ending: &str) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut open) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = open.pop() {
        for path in std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
            if path.is_dir() {
                open.push(path);
            } else if name.ends_with(ending) {
                files.insert(name, std::fs::read(path).unwrap());
            }
        }
    }
    files
}

/// A copy of `examples/project`, in a subfolder.
fn project(below: &str) -> Folder {
    let folder = Folder::new();
    for (name, bytes) in tree(&Path::new(ROOT).join("examples/project"), "") {
        if !name.starts_with("build") {
            folder.write(&format!("{below}{name}"), bytes);
        }
    }
    folder
}

fn text(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.path().join(name)).unwrap()
}

/// The standard output of a command that must succeed.
#[track_caller]
fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    let said = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}\n{}{}", said[0], said[1]);
    output.stdout
}
