//! A file's diagnostics, and their quick fixes.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};
use varispv_diagnostics::{Diagnostic, Report, Severity};

use super::places;
use super::workspace::{Unit, Workspace};

/// The most that one file shows. Half-typed code can have an error on every line.
const MAX_SHOWN: usize = 200;

/// A diagnostic as `file` shows it: at its own place, else where the file leads to it, else at the top of a source.
fn convert(diagnostic: &Diagnostic, report: &Report, folder: &Path, file: &Path, is_source: bool) -> Option<Value> {
    let locate = |origin| places::locate(&report.sources, folder, origin);
    let here = |origin| locate(origin).filter(|place| place.0 == file).map(|place| place.1);
    let own = here(diagnostic.primary.origin);
    let range = own.clone().or_else(|| diagnostic.related.iter().find_map(|label| here(label.origin)));
    let range = range.or_else(|| (is_source && diagnostic.severity == Severity::Error).then(places::top))?;
    let elsewhere = report.sources.locate(diagnostic.primary.origin).filter(|_| own.is_none());
    let mut message =
        elsewhere.map_or(String::new(), |at| format!("in {}:{}: ", at.name, at.line)) + &diagnostic.message;
    let label = Some(&diagnostic.primary.message).filter(|label| !label.is_empty());
    message.extend(label.map(|label| format!("\n{label}")));
    message.extend(diagnostic.notes.iter().map(|note| format!("\nnote: {note}")));
    message.extend(diagnostic.helps.iter().map(|help| format!("\nhelp: {help}")));
    let related = elsewhere.map(|_| (diagnostic.primary.origin, "the fault is here")).into_iter();
    let related = related.chain(diagnostic.related.iter().map(|label| (label.origin, label.message.as_str())));
    let related = related.filter_map(|(origin, message)| {
        Some(json!({ "location": places::location(locate(origin)?)?, "message": message }))
    });
    Some(json!({
        "range": range,
        "severity": if diagnostic.severity == Severity::Error { 1 } else { 2 },
        "code": diagnostic.code.to_string(),
        "source": "varispv",
        "message": message,
        "relatedInformation": Value::from_iter(related),
        "data": { "replacement": own.and(diagnostic.replacement.as_ref()) },
    }))
}

pub fn of_manifest(path: &Path, report: &Report) -> Vec<Value> {
    report.diagnostics().iter().filter_map(|each| convert(each, report, Path::new(""), path, true)).collect()
}

/// Compiles an open file in each way that its manifest does.
pub fn of_file(workspace: &mut Workspace, file: &Path) -> Vec<Value> {
    if !workspace.documents.contains_key(file) {
        return Vec::new();
    }
    let units = workspace.units(file);
    let compile = |unit: &Unit| {
        let (overlay, text) = workspace.inputs(unit);
        unit.compiler.compile(&unit.source, text, &overlay)
    };
    let compilations: Vec<_> = units.par_iter().map(compile).collect();
    let (mut all, mut seen, mut reads) = (Vec::new(), HashSet::new(), BTreeSet::new());
    for (unit, compilation) in units.iter().zip(&compilations) {
        reads.extend(compilation.included.iter().map(|path| places::resolve(&unit.folder, path)).chain([unit.path()]));
        let (report, is_source) = (&compilation.report, unit.path() == file);
        let shown = report.diagnostics().iter().filter_map(|each| convert(each, report, &unit.folder, file, is_source));
        let is_new = |each: &Value| seen.insert((each["range"].to_string(), each["message"].to_string()));
        all.extend(shown.filter(is_new).take(MAX_SHOWN - all.len()));
    }
    workspace.documents.entry(file.to_owned()).and_modify(|open| open.reads = reads);
    all
}

/// The code actions for some lines. They come from the text as it is now, which may be newer than what was published.
pub fn fixes(workspace: &mut Workspace, file: &Path, uri: &str, range: &Value) -> Value {
    let line = |range: &Value, end: &str| range[end]["line"].as_u64();
    let fix = |each: Value| {
        let (own, name) = (&each["range"], each["data"]["replacement"].as_str()?);
        (line(own, "start") <= line(range, "end") && line(range, "start") <= line(own, "end")).then(|| {
            json!({
                "title": format!("Change to `{name}`"),
                "kind": "quickfix",
                "isPreferred": true,
                "diagnostics": [each],
                "edit": { "changes": { uri: [{ "range": own, "newText": name }] } },
            })
        })
    };
    of_file(workspace, file).into_iter().filter_map(fix).collect()
}
