//! Real editors and a real engine. `cargo xtask editors` installs the editors, and runs these.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use varispv_binary::{Module, op};
use varispv_testkit::editor::{Editor, apply, uri};
use varispv_testkit::engine::{WICKED_SHADERS, lay_out_wicked};
use varispv_testkit::{Rng, read_words};

use crate::support::Folder;
use crate::{PROGRAM, ROOT, output, tree};

fn succeeds(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

#[test]
#[ignore = "needs Neovim and Wicked Engine"]
fn neovim_has_each_feature() {
    let folder = Folder::new();
    lay_out_wicked(folder.path());
    let script = format!("{ROOT}/editors/neovim/test.lua");
    succeeds(Command::new("nvim").args(["--clean", "--headless", "-l", &script, PROGRAM]).current_dir(folder.path()));
}

#[test]
#[ignore = "needs code-server, npm and Chromium"]
fn vs_code_shows_a_diagnostic_and_a_completion() {
    let (folder, extension) = (Folder::new(), format!("{ROOT}/editors/vscode"));
    for arguments in [["ci", "--ignore-scripts"], ["run", "package"]] {
        output(Command::new("npm").args(arguments).current_dir(&extension));
    }
    succeeds(Command::new("node").args(["test/browser.mjs", PROGRAM]).arg(folder.path()).current_dir(extension));
}

/// Builds a project, and gives each module without its names.
fn code(folder: &Folder) -> BTreeMap<String, Vec<u32>> {
    let run = folder.varispv("build --format short");
    assert_eq!(run.status, 0, "{}", run.err);
    let without_names = |name: String| {
        let words = read_words(folder.path().join("build").join(&name));
        let module = Module::parse(&words).unwrap();
        let kept = module.instructions().filter(|each| !matches!(each.opcode, op::Name | op::MemberName));
        (
            name,
            Vec::from_iter(
                kept.flat_map(|each| [u32::from(each.opcode)].into_iter().chain(each.operands.iter().copied())),
            ),
        )
    };
    tree(&folder.path().join("build"), ".spv").into_keys().map(without_names).collect()
}

/// The position of a random name in a file, of a random kind. The server's tokens say where names are.
fn sample(editor: &mut Editor, path: &Path, rng: &mut Rng) -> Option<Value> {
    const INACTIVE: u64 = 12;
    const BUILT_IN: u64 = 2;
    let answer = editor.request("textDocument/semanticTokens/full", json!({ "textDocument": { "uri": uri(path) } }));
    let data: Vec<u64> = serde_json::from_value(answer["result"]["data"].clone()).unwrap();
    let (mut line, mut column, mut kinds) = (0, 0, BTreeMap::<u64, Vec<Value>>::new());
    for &[down, right, _, kind, modifiers] in data.as_chunks().0 {
        (line, column) = (line + down, if down == 0 { column + right } else { right });
        if kind != INACTIVE && modifiers != BUILT_IN {
            kinds.entry(kind).or_default().push(json!({ "line": line, "character": column }));
        }
    }
    let kinds = Vec::from_iter(kinds.into_values());
    (!kinds.is_empty()).then(|| {
        let positions = rng.pick(&kinds);
        rng.pick(positions).clone()
    })
}

#[test]
#[ignore = "needs Wicked Engine"]
fn renaming_fifty_symbols_changes_no_code() {
    let (folder, mut editor, mut rng) = (Folder::new(), Editor::start(PROGRAM), Rng::new(16));
    lay_out_wicked(folder.path());
    let (before, shaders) = (code(&folder), folder.path().join(WICKED_SHADERS));
    assert!(before.len() > 300);
    let files = [".hlsl", ".hlsli"].map(|ending| Vec::from_iter(tree(&shaders, ending).into_keys()));
    let (mut renamed, mut refused) = (0, 0);
    while renamed < 50 {
        let path = shaders.join(rng.pick(&files[renamed % 2]));
        let Some(position) = sample(&mut editor, &path, &mut rng) else { continue };
        let name = format!("renamed_{renamed}");
        let parameters = json!({ "textDocument": { "uri": uri(&path) }, "position": position, "newName": name });
        let answer = editor.request("textDocument/rename", parameters);
        if let Some(why) = answer["error"]["message"].as_str() {
            println!("refused in {}: {why}", path.display());
            refused += 1;
            assert!(refused < 25);
            continue;
        }
        let changed = apply(&answer["result"]);
        assert!(code(&folder) == before, "{} at {position}", path.display());
        println!("{name}: {} files, from {}", changed.len(), path.display());
        changed.iter().for_each(|(path, old)| std::fs::write(path, old).unwrap());
        renamed += 1;
    }
}
