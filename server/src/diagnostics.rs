//! A file's diagnostics.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use varispv_diagnostics::{Diagnostic, Report, Severity};
use varispv_hlsl_driver::Compiler;

use crate::places;
use crate::unit::{Documents, Unit};

/// The most that one file shows. Half-typed code can have an error on every line.
const MAX_SHOWN: usize = 200;

/// What compiling a file gave.
#[derive(Default)]
pub struct Findings {
    pub diagnostics: Vec<Value>,
    pub files_read: BTreeSet<PathBuf>,
}

/// The flag that a help line says to pass, if it needs no value of the author's.
fn flag_in(help: &str) -> Option<&str> {
    let flag = help.split_once("pass ")?.1.split([' ', ',', ';']).next()?;
    Compiler::new([flag]).is_ok().then_some(flag)
}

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
        "data": {
            "replacement": own.and(diagnostic.replacement.as_ref()),
            "flags": Value::from_iter(diagnostic.helps.iter().filter_map(|help| flag_in(help))),
        },
    }))
}

pub fn of_manifest(path: &Path, report: &Report) -> Vec<Value> {
    report.diagnostics().iter().filter_map(|each| convert(each, report, Path::new(""), path, true)).collect()
}

/// Compiles a file in each of its ways, unless the result stops being wanted.
pub fn of_file(file: &Path, units: &[Unit], documents: &Documents, is_wanted: &dyn Fn() -> bool) -> Option<Findings> {
    let (mut findings, mut seen) = (Findings::default(), HashSet::new());
    for (position, unit) in units.iter().enumerate() {
        if !is_wanted() {
            return None;
        }
        let compilation = unit.compile(documents);
        findings.files_read.extend(unit.files_read(&compilation.included));
        let (report, is_source) = (&compilation.report, unit.path() == file);
        for mut each in
            report.diagnostics().iter().filter_map(|each| convert(each, report, &unit.folder, file, is_source))
        {
            if findings.diagnostics.len() < MAX_SHOWN
                && seen.insert((each["range"].to_string(), each["message"].to_string()))
            {
                each["data"]["unit"] = position.into();
                findings.diagnostics.push(each);
            }
        }
    }
    Some(findings)
}
