//! How long `varispv lsp` takes to answer on Wicked Engine, beside one compilation of the same shader as a process.
//!
//! Run by `cargo xtask bench --bench lsp`. WICKED names the engine's checkout.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use varispv_testkit::editor::{Editor, position, uri};
use varispv_testkit::engine::lay_out_wicked;

const PROGRAM: &str = env!("CARGO_BIN_EXE_varispv");
/// One shader in so many is measured.
const EVERY: usize = 12;
const ROUNDS: usize = 7;
const BURST: usize = 20;
const JOBS: [&str; 5] = [
    "one compilation as a process",
    "from an edit to its diagnostics",
    "from an edit to the completion of a name",
    "from an edit to the completion of a member",
    "from the first of 20 edits to a hover",
];

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median time of each job on one shader.
fn measure(folder: &Path, case: &Value) -> [f64; JOBS.len()] {
    let path = folder.join(case["file"].as_str().unwrap());
    let (text, mut editor) =
        (String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned(), Editor::start(PROGRAM));
    let before = editor.open(&path, &text);
    let mut compile = Command::new(PROGRAM);
    compile.arg(&path).args(case["args"].as_array().unwrap().iter().filter_map(Value::as_str));
    compile.args(["-w", "-Fo"]).arg(folder.join("a.spv"));
    let start = format!("{text}\nfloat edited(float3 v) {{\nreturn ");
    let ask = |editor: &mut Editor, method: &str, typed: &str, rest: &str| {
        editor.change(&path, &format!("{start}{typed}{rest}\n}}"));
        let position = position(&[&start, typed].concat(), start.len() + typed.len());
        let parameters = json!({ "textDocument": { "uri": uri(&path) }, "position": position });
        let result = editor.request(method, parameters)["result"].take();
        assert!(result["items"][0].is_object() || result["contents"].is_object(), "{result}");
    };
    let job = |editor: &mut Editor, compile: &mut Command, job: usize| match job {
        0 => assert!(compile.status().unwrap().success()),
        1 => assert_eq!(editor.edit(&path, &format!("{start}v.x; }}")), before),
        2 => ask(editor, "textDocument/completion", "s", ""),
        3 => ask(editor, "textDocument/completion", "v.", ""),
        _ => {
            (1..BURST).for_each(|number| editor.change(&path, &format!("{start}{number}; }}")));
            ask(editor, "textDocument/hover", "si", "n(v.x);");
        }
    };
    let mut times = JOBS.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (number, times) in times.iter_mut().enumerate() {
            // The diagnostics of the job before are finished first.
            std::thread::sleep(Duration::from_millis(60));
            times.push(milliseconds(|| job(&mut editor, &mut compile, number)));
        }
    }
    assert!(editor.quit());
    times.map(median)
}

fn main() {
    if std::env::var_os("WICKED").is_none() {
        return println!("WICKED names no checkout, so the language server is not measured");
    }
    let folder = tempfile::tempdir().unwrap();
    lay_out_wicked(folder.path());
    let cases = std::fs::read_to_string(varispv_testkit::shared().join("conformance/engines/wicked.jsonl")).unwrap();
    let cases = cases.lines().step_by(EVERY).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let shaders = Vec::from_iter(cases.map(|case| measure(folder.path(), &case)));
    println!("{} shaders: the median time, and the median and the largest ratio to the first row", shaders.len());
    for (number, job) in JOBS.iter().enumerate() {
        let ratios = Vec::from_iter(shaders.iter().map(|times| times[number] / times[0]));
        let (time, worst) =
            (median(shaders.iter().map(|times| times[number]).collect()), ratios.iter().copied().fold(0.0, f64::max));
        println!("{job:45} {time:5.1} ms {:5.2} {worst:5.2}", median(ratios));
    }
}
