//! What is different on Windows. `cargo xtask windows` runs these under Wine.

use std::path::Path;
use std::process::Command;

use serde_json::json;
use varispv_testkit::editor::Editor;
use varispv_testkit::validate;

use crate::support::Folder;
use crate::{PROGRAM, output, text};

const SOURCE: &str = "#include \"Sub\\values.hlsli\"\r\n#include \"sub/VALUES.hlsli\"\r\n\
    [numthreads(1, 1, 1)] void main() { values[0] = VALUE; }\r\n";

/// A folder with a shader in `src`, and its header below `my lib`; and the folder's path, which has a drive letter.
fn project() -> (Folder, String) {
    let folder = Folder::new();
    folder
        .write("src/a.hlsl", SOURCE)
        .write("my lib/sub/values.hlsli", "#pragma once\r\nRWStructuredBuffer<uint> values;");
    let path = folder.path().to_str().unwrap().to_owned();
    assert_eq!(&path[1..3], r":\");
    (folder, path)
}

#[test]
fn paths_have_drive_letters_and_backslashes_and_any_letter_case() {
    let (folder, root) = project();
    folder.write("least.json", crate::build::MINIMAL);
    let arguments = [
        format!(r"{root}\src\a.hlsl"),
        format!(r"/I{root}\my lib\"),
        format!(r"--profile={root}\least.json"),
        format!(r"-Fo{root}\a.spv"),
    ];
    output(Command::new(PROGRAM).args(["/T", "cs_6_0", "/DVALUE=1", "-MD"]).args(arguments));
    validate(&folder.read("a.spv"), "vulkan1.0").unwrap();
    let depfile = text(&folder, "a.d");
    assert!(depfile.starts_with(&root[..2]) && depfile.contains(r"my\ lib"), "{depfile}");
    output(
        Command::new(PROGRAM)
            .args([r"src\a.hlsl", "-Tcs_6_0", "-DVALUE=1", r"-I.\my lib", "-Fob.spv"])
            .current_dir(&root),
    );
    assert_eq!(folder.read("a.spv"), folder.read("b.spv"));
    let said = folder.varispv(&format!(r"{root}\src\a.hlsl -Tcs_6_0 --format short")).err;
    assert!(said.starts_with(&format!(r"{root}\src\a.hlsl:1:10: error")), "{said}");
}

#[test]
fn a_response_file_may_be_utf_16() {
    let (folder, root) = project();
    let words =
        format!("\u{feff}-T cs_6_0 -DVALUE=1\r\n-I \"{root}\\my lib\\\\\"\r\nsrc\\a.hlsl -Fo \u{e9}\u{4e2d}.spv\r\n");
    folder.write("flags.rsp", Vec::from_iter(words.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(folder.varispv("@flags.rsp").err, "");
    validate(&folder.read("\u{e9}\u{4e2d}.spv"), "vulkan1.0").unwrap();
}

#[test]
fn an_output_is_replaced_whole_or_not_at_all() {
    let folder = Folder::new();
    folder.write("a.hlsl", "float main() : SV_Target { return VALUE; }").write("a.spv", "old");
    assert_eq!(folder.varispv("a.hlsl -T ps_6_0 -Fo a.spv").status, 1);
    assert_eq!(text(&folder, "a.spv"), "old");
    assert_eq!(folder.varispv("a.hlsl -T ps_6_0 -DVALUE=1 -Fo A.SPV").status, 0);
    validate(&folder.read("a.spv"), "vulkan1.0").unwrap();
    assert_eq!(folder.varispv(r"a.hlsl -T ps_6_0 -DVALUE=1 -Fo .\A.HLSL").status, 2);
    assert_eq!(folder.varispv("a.hlsl -T ps_6_0 -DVALUE=1 -Fo NUL").err, "");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn the_server_takes_uris_as_vs_code_writes_them() {
    let folder = Folder::new();
    let source = "#include \"b.hlsli\"\nfloat f() { return half_of(missing); }";
    folder.write("a.hlsl", source).write("b.hlsli", "float half_of(float x) { return x / 2; }");
    // The drive's letter is in lower case, and its colon is escaped.
    let root = folder.path().to_str().unwrap();
    let root = format!("{}{}", root[..1].to_lowercase(), &root[1..]);
    let (mut editor, shader) = (Editor::start(PROGRAM), Path::new(&root).join("a.hlsl"));
    let uri = varispv_testkit::editor::uri(&shader);
    assert!(uri.starts_with(&format!("file:///{}%3A/", &root[..1])));
    let found = editor.open(&shader, source);
    assert!(found.len() == 1 && found[0]["message"].as_str().unwrap().contains("missing"), "{found:?}");
    let at = json!({ "textDocument": { "uri": uri }, "position": { "line": 1, "character": 21 } });
    let definition = editor.request("textDocument/definition", at)["result"].to_string().replace("%3A", ":");
    assert!(definition.contains(&uri.replace("%3A", ":").replace("a.hlsl", "b.hlsli")), "{definition}");
    assert!(editor.quit());
}
