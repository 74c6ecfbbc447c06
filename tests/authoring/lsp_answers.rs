//! What `varispv lsp` answers: completion, signatures, hover, navigation, renaming, tokens, lenses and picks.

use serde_json::{Value, json};
use varispv_testkit::editor::{Editor, apply, uri};

use crate::lsp::Session;
use crate::support::Folder;
use crate::{PROGRAM, text};

const DECLARATIONS: &str = "
#define SQUARE(x) ((x) * (x))
namespace lib { enum Mode { FAST, SLOW = 7 }; float scale(float x, float by = 2) { return x * by; } }
struct Base { float3 colour; };
struct Light : Base { float2 range; float power[2]; float glow(float at) { return power[0] * at; } };
cbuffer Scene { float time; float3 sun; Light key; };
Texture2D<float4> image; SamplerState linear_clamp; StructuredBuffer<Light> lights;
static const float3 UP = float3(0, 1, 0.5);
";

/// A pixel shader with some statements, in a file that no manifest builds.
fn pixel(body: &str) -> Session {
    Session::loose(&format!(
        "{DECLARATIONS}float4 main(float4 at : SV_Position) : SV_Target {{\n{body}\nfloat after = 1;\nreturn after;\n}}\n"
    ))
}

impl Session {
    /// Asks at the `^` of a text, which becomes the file's.
    fn ask_in(&mut self, method: &str, marked: &str) -> Value {
        self.text = marked.to_owned();
        let position = self.at("^");
        self.replace("^", "");
        let parameters = json!({ "textDocument": { "uri": uri(&self.path) }, "position": position });
        self.editor.request(&format!("textDocument/{method}"), parameters)["result"].take()
    }

    fn labels_in(&mut self, marked: &str) -> Vec<String> {
        let list = self.ask_in("completion", marked);
        list["items"].as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
    }

    fn rename(&mut self, at: &str, name: &str) -> Value {
        let parameters =
            json!({ "textDocument": { "uri": uri(&self.path) }, "position": self.at(at), "newName": name });
        self.editor.request("textDocument/rename", parameters)
    }

    fn ask_of_file(&mut self, method: &str) -> Value {
        self.editor.request(&format!("textDocument/{method}"), json!({ "textDocument": { "uri": uri(&self.path) } }))["result"].take()
    }

    /// The text of each token of a kind, with its line.
    fn tokens(&mut self, kind: u64) -> Vec<(usize, String)> {
        let data: Vec<usize> = serde_json::from_value(self.ask_of_file("semanticTokens/full")["data"].take()).unwrap();
        let (mut line, mut column, mut found) = (0, 0, Vec::new());
        for &[down, right, length, own, _] in data.as_chunks().0 {
            (line, column) = (line + down, if down == 0 { column + right } else { right });
            if own as u64 == kind {
                found.push((line, self.text.lines().nth(line).unwrap()[column..][..length].to_owned()));
            }
        }
        found
    }

    fn inactive(&mut self) -> Vec<String> {
        self.tokens(12).into_iter().map(|(_, text)| text).collect()
    }

    /// Runs the source action with a title, and gives the new diagnostics.
    fn pick(&mut self, title: &str) -> Vec<Value> {
        let parameters = json!({ "textDocument": { "uri": uri(&self.path) }, "context": { "only": ["source"] } });
        let actions = self.editor.request("textDocument/codeAction", parameters)["result"].take();
        let action = actions.as_array().unwrap().iter().find(|each| each["title"] == title);
        self.editor.unread.clear();
        self.editor
            .request("workspace/executeCommand", action.unwrap_or_else(|| panic!("{actions}"))["command"].clone());
        self.editor.diagnostics(&self.path)
    }
}

#[test]
fn completion_fits_its_place_in_half_typed_code() {
    let mut session = pixel("BODY");
    let whole = session.text.clone();
    let cases: [(&str, &str, &str); 25] = [
        ("key.^", "colour range power glow", "time x"),
        ("float x = max(1, lights[0].^", "colour glow", "Load"),
        ("for (int i = 0; i < lights[i].po^", "power", "range"),
        ("if (key.range.^", "x y xy r rg", "z"),
        ("at.zy^", "zy zyx zyw", "x"),
        ("float2x2 m; m.^", "_m00 _m11 _22", "_m22"),
        ("image.^", "Sample Load GetDimensions mips", "Append"),
        ("image.Sample(linear_clamp, at.xy).^;", "rgba", "Sample"),
        ("RayDesc ray; ray.^", "Origin TMax", "x"),
        ("lib::^", "Mode FAST scale", "time sin"),
        ("lib::Mode::^", "FAST SLOW", "scale"),
        ("vk::Raw^", "RawBufferLoad", "sin"),
        ("float near = 1; { float gone; } float x = ^", "near at key main", "gone after colour"),
        ("float x = smooths^", "smoothstep", "sin"),
        ("SQ^", "SQUARE sqrt", "sin"),
        ("RWStr^", "RWStructuredBuffer", "float"),
        ("[unr^", "unroll", "UP"),
        ("[[vk::^", "binding constant_id", "unroll"),
        ("lights[ti^", "time", "unroll"),
        ("float x = true ? 1 : ti^", "time", "SV_Position"),
        ("struct V { float4 p : ^", "SV_Position TEXCOORD", "time"),
        ("float x = lib:^", "", "SV_Position"),
        ("#^", "include ifdef", "time"),
        ("// ti^", "", "time"),
        ("float x = 1.^", "", "x time"),
    ];
    for (body, wanted, unwanted) in cases {
        let labels = session.labels_in(&whole.replace("BODY", body));
        let has = |word: &str| labels.iter().any(|label| label == word);
        assert!(wanted.split_whitespace().all(has) && !unwanted.split(' ').any(has), "{body}: {labels:?}");
    }
    let template = "template <typename T> float f(T item) { return item.^; }\nvoid g() { f(key); }";
    assert_eq!(session.labels_in(&format!("{DECLARATIONS}{template}")), ["range", "power", "glow", "colour"]);
}

#[test]
fn completion_knows_include_paths_and_conditions() {
    let mut session = Session::open("count.hlsl");
    session.folder.write("my game/shaders/sub dir/noise.hlsli", "");
    assert_eq!(session.labels_in("#include \"^"), ["sub dir", "values.hlsli", "clear.hlsl", "scale.hlsl"]);
    let item = &session.ask_in("completion", "#include \"sub dir/noise.h^\"")["items"][0];
    assert_eq!((&item["label"], &item["textEdit"]["range"]["start"]), (&json!("noise.hlsli"), &session.at("noise")));
    let conditions = [
        ("", "subgroup_size"),
        ("capability(Float16) && !(", "vendor"),
        ("capability(Float16, Int", "Int64"),
        ("limit(maxComputeSh", "maxComputeSharedMemorySize"),
        ("feature(scalar", "scalarBlockLayout"),
        ("extension(VK_KHR_shader_cl", "VK_KHR_shader_clock"),
        ("arch(gpu.", "nvidia"),
        ("arch(gpu.nvidia >= ", "sm80"),
        ("vendor(", "qualcomm"),
        ("option(", "quality"),
    ];
    for (start, word) in conditions {
        let source =
            format!("[[vk::constant_id(0)]] const uint quality = 0;\nvoid f() {{}}\n[[fnvar::variant(f, \"{start}^");
        assert!(session.labels_in(&source).contains(&word.to_owned()), "{start}");
    }
}

#[test]
fn completion_says_what_the_baseline_forbids() {
    let mut session = Session::open("count.hlsl");
    let refusal = |session: &mut Session, marked: &str, label: &str| {
        let list = session.ask_in("completion", marked);
        let item = list["items"].as_array().unwrap().iter().find(|item| item["label"] == label).unwrap();
        item["documentation"].as_str().unwrap_or("none").to_owned()
    };
    assert_eq!(refusal(&mut session, "void f() { Wave^ }", "WaveActiveSum"), "none");
    session.folder.write("my game/minimal.json", crate::build::MINIMAL);
    session.change_manifest("version = 1", "version = 1\nprofile = 'minimal.json'");
    let cases = [
        ("void f() { Wave^ }", "WaveActiveSum", "GroupNonUniformArithmetic"),
        ("void f() { si^ }", "sin", "none"),
        ("void f() { doub^ }", "double3", "Float64"),
        ("void f(float3 b : SV_^", "SV_Barycentrics", "Barycentric"),
        ("void f(float4 b : SV_^", "SV_Position", "none"),
        ("Texture2D t; void f() { t.^ }", "SampleLevel", "none"),
        ("void f() { RayQuery<0> q; q.^ }", "Proceed", "Ray"),
    ];
    for (marked, label, reason) in cases {
        let found = refusal(&mut session, marked, label);
        assert!(found.contains(reason), "{label}: {found}");
    }
}

#[test]
fn signature_help_follows_the_call_that_is_being_typed() {
    let mut session = pixel("BODY");
    let whole = session.text.clone();
    let cases = [
        ("lib::scale(max(1, 2), ^", "float scale(float x, float by = 2)", "float by = 2"),
        ("key.glow(float2(1, ^", "float glow(float at)", "float at"),
        ("lerp(1, (2), ^);", "lerp(", " s"),
        ("image.SampleLevel(linear_clamp, /* , */ ^", "SampleLevel(", "location"),
        ("SQUARE(^", "#define SQUARE(x)", "x"),
    ];
    for (body, head, parameter) in cases {
        let help = session.ask_in("signatureHelp", &whole.replace("BODY", body));
        let at = |key: &str| help[key].as_u64().unwrap_or_else(|| panic!("{body}")) as usize;
        let signature = &help["signatures"][at("activeSignature")];
        let [start, end]: [usize; 2] =
            serde_json::from_value(signature["parameters"][at("activeParameter")]["label"].clone()).unwrap();
        let label = signature["label"].as_str().unwrap();
        assert!(label.contains(head) && label[start..end].ends_with(parameter), "{body}: {help}");
    }
}

#[test]
fn hover_gives_macros_semantics_values_and_offsets() {
    let mut session =
        pixel("const int n = 3 * -2; float x = SQUARE(sun.x) + UP.y + lib::SLOW + n + key.power[0] + __HLSL_VERSION;");
    let cases = [
        ("SQUARE(sun", "#define SQUARE(x) ((x) * (x))"),
        ("__HLSL_VERSION", "#define __HLSL_VERSION 2021\n"),
        ("SV_Position", "The built-in `FragCoord`, of `float4`. Read by: pixel."),
        ("UP.y", "float3 UP = { 0.0, 1.0, 0.5 }"),
        ("SLOW +", "SLOW = 7"),
        ("SLOW = 7", "SLOW = 7"),
        ("n + key", "int n = -6"),
        ("sun.x", "Offset 4, 12 bytes, in `Scene`."),
        ("key; }", "Offset 16, "),
        ("power[0] + ", "Offset 32, 32 bytes, in a constant buffer.\n\nOffset 24, 8 bytes, in a structured buffer"),
    ];
    for (at, wanted) in cases {
        let found = session.hover(at);
        assert!(found.contains(wanted), "{at}: {found}");
    }
}

#[test]
fn definitions_are_found_where_nothing_is_checked() {
    let mut session =
        pixel("lib::Mode m = lib::Mode::FAST; lib::scale(1, 2, 3); key.glow(); ) time + lights[0].range (;");
    session.replace(
        "float4 main",
        "template <typename T> T unused(T item) { Light own; return item + own.colour + UP; }\nfloat4 main",
    );
    let cases = [
        ("lib::Mode m", "lib {"),
        ("Mode::FAST", "Mode {"),
        ("FAST;", "FAST,"),
        ("scale(1, 2, 3)", "scale(float"),
        ("glow();", "glow(float"),
        ("time +", "time;"),
        ("range (", "range;"),
        ("item +", "item)"),
        ("Light own", "Light :"),
        ("colour + UP", "colour;"),
        ("UP; }", "UP ="),
    ];
    for (used, declared) in cases {
        assert_eq!(session.ask("definition", used)["range"]["start"], session.at(declared), "{used}");
    }
}

#[test]
fn references_and_renaming_reach_files_that_are_not_open_and_every_permutation() {
    let mut session = Session::open("count.hlsl");
    let scale = text(&session.folder, "my game/shaders/scale.hlsl");
    let extra = "#else\nuint first() { return values[0]; }\n#endif\n#if 0\nvalues\n#endif";
    session.folder.write("my game/shaders/scale.hlsl", scale.replace("#endif", extra));
    assert_eq!(session.ask("references", "values[0], amount").as_array().unwrap().len(), 7);
    let edit = session.rename("values[0], amount", "counts")["result"].take();
    assert!(session.editor.message().ends_with("scale.hlsl:10"));
    assert_eq!(apply(&edit).len(), 3);
    let scale = text(&session.folder, "my game/shaders/scale.hlsl");
    assert!(scale.contains("return counts[0]") && scale.contains("\"values.hlsli\"") && scale.contains("\nvalues\n"));
}

#[test]
fn renaming_keeps_the_meaning_or_is_refused() {
    let source = r#"[[vk::constant_id(0)]] const uint level = 0;
        #define GET(s) s.size
        #define JOIN(a) a##_count
        struct A { uint size; uint twice(); }; struct B { uint size; }; struct C { uint size; };
        uint A::twice() { return 2 * size; }
        static uint light_count, outer;
        uint f(uint x); uint f(uint x) { uint inner = x; return inner + outer + JOIN(light); }
        [[fnvar::variant(f, "option(level > 1)")]] uint g(uint x) { A a; B b; C c; return GET(a) + GET(b) + c.size + a.twice() + abs(x); }"#;
    let mut session = Session::loose(source);
    for (at, count) in [
        ("level =", 2),
        ("size; uint", 4),
        ("size + a", 2),
        ("twice();", 3),
        ("f(uint", 3),
        ("GET(a)", 3),
        ("inner =", 2),
    ] {
        let answer = session.rename(at, "other");
        assert_eq!(
            answer["result"]["changes"][uri(&session.path)].as_array().map(Vec::len),
            Some(count),
            "{at}: {answer}"
        );
    }
    let refused = [
        ("inner =", "outer", "clash"),
        ("outer;", "inner", "clash"),
        ("outer;", "abs", "clash"),
        ("outer;", "float3", "word of the language"),
        ("outer;", "2x", "not a name"),
        ("light_count", "other", "`##`"),
        ("abs(x)", "other", "built in"),
        ("return 2", "other", "no declared name"),
    ];
    for (at, name, why) in refused {
        let answer = session.rename(at, name);
        assert!(answer["error"]["message"].as_str().is_some_and(|message| message.contains(why)), "{at}: {answer}");
    }
    assert!(Session::open("count.hlsl").rename("main", "other")["error"].to_string().contains("entry point"));
}

#[test]
fn symbols_are_nested_in_a_file_and_found_in_a_project() {
    fn outline(symbols: &Value) -> String {
        let one = |each: &Value| {
            format!("{}({})", each["name"].as_str().unwrap(), outline(&each["children"])).replace("()", "")
        };
        Vec::from_iter(symbols.as_array().unwrap().iter().map(one)).join(" ")
    }
    let expected = "SQUARE lib(Mode(FAST SLOW) scale) Base(colour) Light(range power glow) time sun key image linear_clamp lights UP main";
    assert_eq!(outline(&pixel("").ask_of_file("documentSymbol")), expected);
    let mut session = Session::open("count.hlsl");
    let search = |session: &mut Session, query: &str| {
        let found = session.editor.request("workspace/symbol", json!({ "query": query }))["result"].take();
        Vec::from_iter(found.as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap().to_owned()))
    };
    assert_eq!([search(&mut session, "byt"), search(&mut session, "adw")], [["bytes"], ["add_wave"]]);
    session.replace("add_wave", "add_quick");
    assert_eq!(search(&mut session, "add"), ["add", "add_quick"]);
}

#[test]
fn tokens_say_what_names_are_and_what_is_left_out() {
    let mut session =
        pixel("#if 0\nfloat a;\n#if 1\n#endif\n#elif 1\nfloat b = SQUARE(sin(key.range.x));\n#else\nfloat c;\n#endif");
    assert_eq!(session.inactive(), ["float a;", "#if 1", "#endif", "float c;"]);
    for (kind, word) in [(6, "key"), (7, "range"), (9, "sin"), (11, "SQUARE")] {
        assert!(session.tokens(kind).contains(&(14, word.to_owned())), "{word}");
    }
}

#[test]
fn a_header_is_judged_by_an_open_shader_or_by_the_authors_pick() {
    let mut session = Session::open("scale.hlsl");
    session.replace("#include", "#define SCALING\n#include");
    let shader = std::mem::replace(&mut session.path, session.folder.path().join("my game/shaders/values.hlsli"));
    session.text =
        "RWStructuredBuffer<uint> values;\n#ifdef SCALING\nstatic int a = wrong;\n#endif\n#ifdef REAL\nint b;\n#endif"
            .to_owned();
    assert_eq!(session.editor.open(&session.path, &session.text).len(), 1);
    assert_eq!(session.inactive(), ["int b;"]);
    assert_eq!(session.pick("Use permutation `half`").len(), 1);
    assert_eq!(session.inactive(), [""; 0]);
    assert!(session.pick("Use shader `count`").is_empty());
    assert_eq!(session.inactive(), ["static int a = wrong;", "int b;"]);
    session.pick("Stop using permutation `half`");
    assert_eq!(session.pick("Stop using shader `count`").len(), 1);
    session.pick("Use device `phone`");
    assert_eq!(session.inactive(), [""; 0]);
    session.editor.unread.clear();
    session.editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri(&shader) } }));
    assert!(session.editor.diagnostics(&session.path).is_empty());
}

#[test]
fn a_picked_device_is_held_against_the_code_and_lenses_say_who_gets_what() {
    let mut session = Session::open("count.hlsl");
    let lenses = session.ask_of_file("codeLens");
    let titles =
        Vec::from_iter(lenses.as_array().unwrap().iter().map(|each| each["command"]["title"].as_str().unwrap()));
    assert_eq!(titles, ["phone: add, desktop: add_wave", "for desktop"]);
    assert_eq!(lenses[1]["range"]["start"], session.at("add_wave"));
    assert!(session.replace("& 1", "& uint(double(index) / 3)").is_empty());
    assert!(session.pick("Use device `phone`")[0]["message"].as_str().unwrap().contains("Float64"));
    assert!(session.pick("Use device `desktop`").is_empty());
}

#[test]
fn a_gate_errors_help_is_applied_to_the_manifest() {
    let tables = [
        ("flags = \"-T cs_6_0\"", "flags = \"-T cs_6_0 -fspv-target-env=vulkan1.1\""),
        ("flags = ['-Tcs_6_0',]", "flags = ['-Tcs_6_0', \"-fspv-target-env=vulkan1.1\",]"),
        ("flags = '-fspv-target-env=vulkan1.0 -Tcs_6_0'", "flags = '-fspv-target-env=vulkan1.1 -Tcs_6_0'"),
        ("", "flags = \"-fspv-target-env=vulkan1.1\"\nfiles"),
    ];
    for (before, after) in tables {
        let mut session = Session::open("count.hlsl");
        let manifest = format!(
            "version = 1\nflags = '-Tcs_6_0'\n[[shaders]]\nfiles = 'shaders/clear.hlsl'\n[[shaders]]\nfiles = 'shaders/co*'\n{before}"
        );
        session.folder.write("my game/varispv.toml", manifest);
        assert_eq!(session.change_manifest("", "")[0]["code"], "V0102");
        let fix = session.ask("codeAction", "WaveActiveSum")[0].take();
        assert_eq!(fix["title"], "Pass `-fspv-target-env=vulkan1.1`");
        apply(&fix["edit"]);
        assert!(text(&session.folder, "my game/varispv.toml").contains(after));
        assert!(session.change_manifest("", "").is_empty());
    }
}

#[test]
fn without_a_manifest_flags_come_from_the_settings() {
    let folder = Folder::new();
    folder.write("include/size.h", "#define SIZE 8").write("other.hlsl", "#include <size.h>\nint n = SIZE;");
    let settings =
        json!({ "rootUri": uri(folder.path()), "initializationOptions": { "flags": ["-Tcs_6_0", "-Iinclude"] } });
    let text =
        "#include <size.h>\nRWBuffer<uint> b;\n[numthreads(SIZE, 1, 1)] void main() { b[0] = WaveActiveSum(b[1]); }";
    let path = folder.path().join("sub/a.hlsl");
    let mut session = Session { folder, editor: Editor::start_with(PROGRAM, settings), path, text: text.to_owned() };
    assert!(session.editor.open(&session.path, text).is_empty());
    assert_eq!(session.ask("references", "SIZE").as_array().unwrap().len(), 3);
    let configure = |session: &mut Session, flag: &str| {
        let settings = json!({ "settings": { "varispv": { "flags": ["-Tcs_6_0", "-Iinclude", flag] } } });
        session.editor.notify("workspace/didChangeConfiguration", settings);
    };
    configure(&mut session, "-fspv-target-env=vulkan1.0");
    assert_eq!(session.editor.diagnostics(&session.path)[0]["code"], "V0102");
    let fix = session.ask("codeAction", "WaveActiveSum")[0]["command"].take();
    session.editor.request("workspace/executeCommand", fix);
    assert!(session.editor.diagnostics(&session.path).is_empty());
    configure(&mut session, "-nonsense");
    assert!(session.editor.message().contains("unknown flag `-nonsense`"));
}

#[test]
fn every_request_is_survived_at_every_place_of_every_prefix() {
    let mut session = pixel(
        "float é = image.Sample(linear_clamp, \"\\\"🌊\").x; /* 🌊 */ [[fnvar::variant(f, \"arch(gpu.x >= (\")]]",
    );
    let (whole, mut rng) = (session.text.clone(), varispv_testkit::Rng::new(16));
    let methods = "hover definition completion signatureHelp references rename documentSymbol semanticTokens/full";
    for (end, _) in whole.char_indices().step_by(5) {
        session.editor.edit(&session.path, &whole[..end]);
        let line = whole[..end].matches('\n').count();
        for position in [
            json!({ "line": line, "character": 999 }),
            json!({ "line": rng.below(line + 1), "character": rng.below(70) }),
        ] {
            for method in methods.split(' ') {
                let parameters =
                    json!({ "textDocument": { "uri": uri(&session.path) }, "position": position, "newName": "n" });
                let answer = session.editor.request(&format!("textDocument/{method}"), parameters);
                assert_ne!(answer["error"]["code"], -32603, "{method} at {position} of {}", &whole[..end]);
            }
        }
    }
}

#[test]
fn each_value_of_each_option_is_checked_and_can_be_picked() {
    let mut session = Session::open("count.hlsl");
    session.change_manifest("-T cs_6_0\"", "-T cs_6_0\"\noptions = { FOG = [false, true], LEVEL = [0, 1, 2] }");
    let more =
        "static int n = LEVEL + 1;\n#ifdef FOG\nstatic int fog;\n#endif\n#if LEVEL == 2\nwrong a;\n#endif\nvoid add(";
    let found = session.replace("void add(", more);
    assert_eq!((found.len(), &found[0]["range"]["start"]), (1, &session.at("wrong")));
    assert_eq!(session.inactive(), ["static int fog;", "wrong a;"]);
    assert!(session.hover("n = LEVEL").contains("int n"));
    assert!(session.pick("Use options `FOG=true,LEVEL=0`").is_empty());
    assert_eq!(session.inactive(), ["wrong a;"]);
}
