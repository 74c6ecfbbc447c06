//! `varispv lsp`, over its standard input and output.

use std::path::PathBuf;

use serde_json::{Value, json};
use varispv_testkit::editor::{Editor, uri};

use crate::support::Folder;
use crate::{PROGRAM, project, text};

/// An editor with one file of the example project open.
pub struct Session {
    pub folder: Folder,
    pub editor: Editor,
    pub path: PathBuf,
    pub text: String,
}

impl Session {
    pub fn open(name: &str) -> Session {
        let (folder, mut editor) = (project("my game/"), Editor::start(PROGRAM));
        let name = format!("my game/shaders/{name}");
        let (path, text) = (folder.path().join(&name), text(&folder, &name));
        assert_eq!(editor.open(&path, &text), [Value::Null; 0]);
        Session { folder, editor, path, text }
    }

    /// An editor with a file open that no manifest builds.
    pub fn loose(text: &str) -> Session {
        let (folder, mut editor) = (Folder::new(), Editor::start(PROGRAM));
        let path = folder.path().join("new.hlsl");
        editor.open(&path, text);
        Session { folder, editor, path, text: text.to_owned() }
    }

    pub fn replace(&mut self, old: &str, new: &str) -> Vec<Value> {
        assert!(self.text.contains(old));
        self.text = self.text.replacen(old, new, 1);
        self.editor.edit(&self.path, &self.text)
    }

    /// The position of the first occurrence of some text.
    pub fn at(&self, text: &str) -> Value {
        let before = &self.text[..self.text.find(text).unwrap()];
        json!({ "line": before.matches('\n').count(), "character": before.rsplit('\n').next().unwrap().encode_utf16().count() })
    }

    pub fn ask(&mut self, method: &str, text: &str) -> Value {
        let (document, at) = (json!({ "uri": uri(&self.path) }), self.at(text));
        let parameters = json!({ "textDocument": document, "position": at, "range": { "start": at, "end": at } });
        self.editor.request(&format!("textDocument/{method}"), parameters)["result"].take()
    }

    pub fn hover(&mut self, text: &str) -> String {
        self.ask("hover", text)["contents"]["value"].as_str().unwrap_or("nothing").to_owned()
    }

    pub fn change_manifest(&mut self, old: &str, new: &str) -> Vec<Value> {
        let name = "my game/varispv.toml";
        self.folder.write(name, text(&self.folder, name).replace(old, new));
        self.editor.unread.clear();
        self.editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
        self.editor.diagnostics(&self.path)
    }
}

#[test]
fn a_near_miss_is_marked_in_utf16_units_and_mended_by_its_quick_fix() {
    let mut session = Session::open("count.hlsl");
    let found = session.replace("WaveActiveSum", "/* 🌊é */ WaveActiveSun");
    assert_eq!(
        (found.len(), &found[0]["code"], &found[0]["range"]["start"]),
        (1, &json!("V1101"), &session.at("WaveActiveSun"))
    );
    let edit = session.ask("codeAction", "WaveActiveSun")[0]["edit"]["changes"][uri(&session.path)].take();
    assert_eq!(
        edit,
        json!([{ "range": { "start": session.at("WaveActiveSun"), "end": session.at("(amount);") }, "newText": "WaveActiveSum" }])
    );
    assert_eq!(session.ask("codeAction", "void main"), json!([]));
    assert!(session.replace("WaveActiveSun", "WaveActiveSum").is_empty() && session.editor.quit());
}

#[test]
fn the_manifests_flags_and_profile_apply_and_its_mistakes_are_shown() {
    let mut session = Session::open("count.hlsl");
    let found = session.change_manifest("vulkan1.2", "vulkan1.0");
    assert_eq!((&found[0]["code"], &found[0]["range"]["start"]), (&json!("V0102"), &session.at("WaveActiveSum")));
    assert!(session.hover("WaveActiveSum").contains("GroupNonUniformArithmetic (SPIR-V 1.3)"));
    session.folder.write("my game/minimal.json", crate::build::MINIMAL);
    assert!(session.change_manifest("vulkan1.0\"", "vulkan1.2\"\nprofile = 'minimal.json'").is_empty());
    // With waves in its caller, the variant needs nothing more.
    let found = session.replace("values[index + 1] & 1", "WaveActiveSum(index)");
    assert_eq!([&found[0]["code"], &found[1]["code"]], ["V0313", "V0105"]);
    session.change_manifest("output", "outptu");
    let found = session.editor.diagnostics(&session.folder.path().join("my game/varispv.toml"));
    assert_eq!(found[0]["range"]["start"], json!({ "line": 1, "character": 0 }));
}

#[test]
fn every_permutation_is_checked() {
    let mut session = Session::open("scale.hlsl");
    let found = session.replace("#endif", "#else\nstatic float only_here = missing;\n#endif");
    assert_eq!((found.len(), &found[0]["range"]["start"]), (1, &session.at("missing")));
}

#[test]
fn an_unsaved_header_reaches_the_files_that_include_it() {
    let mut session = Session::open("count.hlsl");
    let header = session.path.with_file_name("values.hlsli");
    let found = session.editor.open(&header, "RWStructuredBuffer<uint> values;\nfloat broken = ;");
    assert_eq!(found[0]["range"]["start"]["line"], 1);
    let found = session.editor.diagnostics(&session.path);
    assert!(found[0]["message"].as_str().unwrap().contains("values.hlsli:2: "), "{found:?}");
    session.editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri(&header) } }));
    assert!(session.editor.diagnostics(&header).is_empty() && session.editor.diagnostics(&session.path).is_empty());
}

#[test]
fn hover_says_what_things_need() {
    let mut session = Session::open("count.hlsl");
    let more = "Texture2D<float> image;\nfloat wide(float x) { return float(double(x) * 1e-300l); }\nfloat outer(float x) { return wide(x); }\nvoid unused() { values[9] = 1; }\n[numthreads";
    session.replace("[numthreads", more);
    let found = session
        .replace("add(values[", "uint w, h; image.GetDimensions(w, h); values[1] = outer(w) + sin(h);\nadd(values[");
    assert!(found.is_empty(), "{found:?}");
    let names = [
        "WaveActiveSum",
        "add_wave",
        "add(values",
        "outer(w)",
        "sin(h)",
        "GetDimensions",
        "unused",
        "amount);",
        "// Adds",
    ];
    insta::assert_snapshot!(names.map(|name| format!("--- {name}\n{}\n", session.hover(name))).concat());
}

#[test]
fn definitions_are_found_across_files_and_in_broken_code() {
    let mut session = Session::open("scale.hlsl");
    session.replace("REAL(1.5));", "REAL(1.5));\n    float half_typed = ");
    let header = uri(&session.path.with_file_name("values.hlsli")).replace("%3A", ":");
    let found = session.ask("definition", "values[index]");
    assert_eq!((&found["uri"], &found["range"]["start"]), (&json!(header), &json!({ "line": 0, "character": 47 })));
    assert_eq!(session.ask("definition", "values.hlsli")["uri"], header);
    assert_eq!(session.ask("definition", "index]")["range"]["start"], session.at("index :"));
    assert_eq!(session.ask("definition", "REAL(1.5")["range"]["start"], session.at("REAL float"));
}

#[test]
fn every_prefix_of_a_shader_is_survived() {
    let mut session = Session::open("count.hlsl");
    let whole = session.text.clone();
    for end in (1..whole.len() - 2).step_by(3) {
        session.text = whole[..end].to_owned();
        assert!(!session.editor.edit(&session.path, &session.text).is_empty(), "{}", session.text);
        let parameters =
            json!({ "textDocument": { "uri": uri(&session.path) }, "position": { "line": 999, "character": 9 } });
        assert!(session.editor.request("textDocument/hover", parameters).get("error").is_none(), "{}", session.text);
    }
    assert!(session.editor.edit(&session.path, &whole).is_empty());
}

#[test]
fn a_file_without_a_manifest_is_a_library_and_odd_messages_do_no_harm() {
    let (folder, mut editor) = (Folder::new(), Editor::start(PROGRAM));
    let path = folder.path().join("new.hlsl");
    assert!(editor.open(&path, "float4 anything(float4 c : COLOR) : SV_Target { return c; }").is_empty());
    assert_eq!(editor.request("textDocument/formatting", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("textDocument/hover", json!(3))["result"], Value::Null);
    editor.notify("textDocument/didChange", json!({ "contentChanges": 1 }));
    assert_eq!(editor.edit(&path, "float f() { return g(); }")[0]["code"], "V1101");
    assert!(editor.quit());
}

#[test]
fn a_file_without_a_manifest_has_needs_and_every_definition_of_a_macro() {
    let (folder, editor) = (Folder::new(), Editor::start(PROGRAM));
    let text = "// #define N 0\n#if 0\n#define N 1\n#else\n#define N 2\n#endif
        float4 main(float4 c : COLOR) : SV_Target { return WaveActiveSum(c) * N; }";
    let mut session = Session { path: folder.path().join("new.hlsl"), folder, editor, text: text.to_owned() };
    session.editor.open(&session.path, text);
    assert!(session.hover("WaveActiveSum").contains("Needs GroupNonUniformArithmetic"));
    let found = session.ask("definition", "N; }");
    let starts = Vec::from_iter(found.as_array().unwrap().iter().map(|each| each["range"]["start"].clone()));
    assert_eq!(starts, [session.at("N 1"), session.at("N 2")]);
    session.editor.request("shutdown", Value::Null);
    assert_eq!(session.editor.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    assert!(session.editor.quit());
}

#[test]
fn a_malformed_message_gets_an_error_and_the_session_goes_on() {
    let mut session = Session::loose("float f() { return 1; }");
    let framed = |body: &[u8]| [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat();
    let faults = [
        (framed(b"{\"id\": 1, "), -32700),
        (framed(b"\xff\xfe"), -32700),
        (framed(b""), -32700),
        (framed(b"[1]"), -32600),
        (framed(&[b'['; 100_000]), -32700),
        (b"Content-Length: 99999999999999999999\r\n\r\n{}".to_vec(), -32700),
        (b"Content-Length: 9999999999\r\n\r\n{}".to_vec(), -32700),
        (b"Content-Length: -1\r\n\r\n".to_vec(), -32700),
        (b"Content-Type: text\r\n\r\n{}".to_vec(), -32700),
    ];
    for (bytes, code) in faults {
        session.editor.write(&bytes);
        assert_eq!(session.editor.wait_for(|message| message.get("id") == Some(&Value::Null))["error"]["code"], code);
        assert!(session.hover("f()").contains("float f()"));
    }
    // Half a surrogate pair takes one column.
    let change = json!({ "method": "textDocument/didChange", "params": {
        "textDocument": { "uri": uri(&session.path) }, "contentChanges": [{ "text": "/*HALF\\ud800*/ int a = b;" }] } });
    session.editor.write(&framed(change.to_string().replace("HALF", "\\udc00\\ud83c\\udf0a").as_bytes()));
    assert_eq!(session.editor.diagnostics(&session.path)[0]["range"]["start"]["character"], 22);
    assert!(session.editor.quit());
}

#[test]
fn a_file_has_its_manifest_under_each_form_of_uri() {
    let mut session = Session::open("count.hlsl");
    for start in ["file:/", "file://localhost/", "FILE:///"] {
        let uri = uri(&session.path).replacen("file:///", start, 1);
        let document = json!({ "uri": uri, "version": 1, "text": "#include \"values.hlsli\"" });
        session.editor.notify("textDocument/didOpen", json!({ "textDocument": document }));
        let published = session.editor.wait_for(|message| message["params"]["uri"] == uri);
        assert_eq!(published["params"]["diagnostics"][0]["code"], "V1201", "{published}");
    }
}

#[test]
fn stale_work_is_dropped() {
    let mut session = Session::open("scale.hlsl");
    let document = |version: u32| json!({ "uri": uri(&session.path), "version": version });
    let change = |version| {
        let changes = json!([{ "text": format!("{}// {version}", session.text) }]);
        json!({ "method": "textDocument/didChange", "params": { "textDocument": document(version), "contentChanges": changes } })
    };
    let ask = |id: &str, method: &str| {
        let parameters = json!({ "textDocument": document(0), "position": session.at("main") });
        json!({ "id": id, "method": format!("textDocument/{method}"), "params": parameters })
    };
    // The first requests keep the server busy until all the rest has come.
    let mut burst = vec![ask("busy", "references"); 20];
    burst.extend([ask("old", "hover"), ask("unwanted", "definition")]);
    burst.push(json!({ "method": "$/cancelRequest", "params": { "id": "unwanted" } }));
    burst.extend((1..=20).map(change).chain([ask("new", "hover")]));
    let bytes = burst.iter().map(|each| format!("Content-Length: {}\r\n\r\n{each}", each.to_string().len()));
    session.editor.write(String::from_iter(bytes).as_bytes());
    let codes = ["old", "unwanted", "new"]
        .map(|id| session.editor.wait_for(|message| message["id"] == id)["error"]["code"].as_i64());
    assert_eq!(codes, [Some(-32801), Some(-32800), None]);
    assert_eq!(session.editor.wait_for(|message| message["params"]["version"].is_number())["params"]["version"], 20);
}
