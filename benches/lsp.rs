//! How long `varispv lsp` takes from an edit to its diagnostics, beside `varispv build`.
//!
//! `cargo bench --bench lsp -- MANIFEST` edits each shader of a manifest; without one, those of `examples/project`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;
use varispv_testkit::editor::Editor;

const PROGRAM: &str = env!("CARGO_BIN_EXE_varispv");
const EDITS: usize = 5;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, result) = (Instant::now(), work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

fn main() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/project").to_owned();
    let manifest =
        std::path::absolute(std::env::args().skip(1).find(|each| !each.starts_with('-')).unwrap_or(example)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut build = Command::new(PROGRAM);
    build.args(["build", "--format=json", "--jobs=1", "-o"]).arg(folder.path()).arg(manifest);
    let (building, output) = milliseconds(|| build.output().unwrap());
    let built: Value = serde_json::from_slice(&output.stdout).unwrap();
    let shaders = built["shaders"].as_array().expect("a manifest without mistakes");
    let mut times = Vec::new();
    for source in shaders.iter().map(|shader| Path::new(shader["source"].as_str().unwrap())) {
        let text = String::from_utf8_lossy(&std::fs::read(source).unwrap()).into_owned();
        let mut editor = Editor::start(PROGRAM);
        let before = editor.open(source, &text);
        // The edit leaves the shader whole, so that every stage of the compiler runs.
        let mut own = Vec::from_iter((0..EDITS).map(|number| {
            let (time, after) = milliseconds(|| editor.edit(source, &format!("{text}\nstatic int edited = {number};")));
            assert_eq!(before, after);
            time
        }));
        own.sort_by(f64::total_cmp);
        times.push((own[EDITS / 2], source));
        assert!(editor.quit());
    }
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (count, (slowest, source)) = (times.len(), times[times.len() - 1]);
    let mean = times.iter().map(|each| each.0).sum::<f64>() / count as f64;
    println!("{count} shaders, the median of {EDITS} edits of each, from the edit to its diagnostics:");
    println!("median {:.1} ms, 95th percentile {:.1} ms", times[count / 2].0, times[count * 95 / 100].0);
    println!("slowest {slowest:.1} ms, {}", source.display());
    println!("{} under 50 ms", times.iter().filter(|each| each.0 < 50.0).count());
    println!("an edit takes {:.2} times as long as `build` takes for a shader", mean * count as f64 / building);
}
