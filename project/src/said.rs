//! Saying a thing once, though several compilations find it.

use std::collections::HashSet;

use varispv_diagnostics::{Origin, Report, Severity, Sources};

/// A place as every compilation names it.
type Place = Option<(String, u32, u32)>;

/// Whether a diagnostic is an error, its message and its place.
pub(crate) type Saying = (bool, String, Place);

fn place(sources: &Sources, origin: Origin) -> Place {
    sources.locate(origin).map(|at| (at.name.to_owned(), at.line, at.column))
}

/// One for each diagnostic of a report.
pub(crate) fn sayings(report: &Report) -> Vec<Saying> {
    report
        .diagnostics()
        .iter()
        .map(|each| {
            (each.severity == Severity::Error, each.message.clone(), place(&report.sources, each.primary.origin))
        })
        .collect()
}

/// Drops what an earlier report has said word for word, as of a header that two shaders include.
pub fn say_once<'r>(reports: impl IntoIterator<Item = &'r mut Report>) {
    let mut said = HashSet::new();
    for report in reports {
        let sources = std::mem::take(&mut report.sources);
        report.retain(|each| {
            let labels = [&each.primary].into_iter().chain(&each.related);
            let places = Vec::from_iter(labels.map(|label| place(&sources, label.origin)));
            said.insert((each.severity == Severity::Error, each.message.clone(), each.notes.clone(), places))
        });
        report.sources = sources;
    }
}
