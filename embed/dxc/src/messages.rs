//! Diagnostics in DXC's shape, which engines parse.

use std::fmt::Write as _;
use std::io::Write as _;

use varispv::{Label, Origin, Report, Sources};

/// Longer lines are not quoted.
const LONGEST_EXCERPT: usize = 1000;

/// Tells of a failure that has only an `HRESULT` to go in.
pub fn remark(text: &str) {
    // There is nowhere left to report that standard error is closed.
    _ = writeln!(std::io::stderr(), "varispv, standing in for DXC: error: {text}");
}

pub fn unknown_page(code_page: u32) -> String {
    format!("the text is in code page {code_page}; convert it to UTF-8, UTF-16 or UTF-32")
}

fn printable(text: &str) -> String {
    text.replace(|each: char| each.is_control() && each != '\t', " ")
}

/// The start of a message about a place.
fn heading(sources: &Sources, origin: Origin, is_msvc: bool) -> String {
    match sources.locate(origin) {
        Some(at) if is_msvc => format!("{}({},{}): ", printable(at.name), at.line, at.column),
        Some(at) => format!("{}:{}:{}: ", printable(at.name), at.line, at.column),
        None => String::new(),
    }
}

/// The line of a place, and a line that marks the place in it.
fn excerpt(sources: &Sources, origin: Origin, words: &str) -> Option<String> {
    let (file, range) = sources.resolve(origin)?;
    let (before, after) = sources.text(file).split_at_checked(range.start)?;
    let (before, after) = (before.rsplit('\n').next()?, after.lines().next().unwrap_or_default());
    let indent = String::from_iter(before.chars().map(|each| if each == '\t' { each } else { ' ' }));
    let tail = "~".repeat(after.get(..range.len()).unwrap_or(after).chars().count().saturating_sub(1));
    let marks = format!("{indent}^{tail} {}", printable(words));
    (before.len() + after.len() <= LONGEST_EXCERPT)
        .then(|| format!("{}{}\n{}\n", printable(before), printable(after), marks.trim_end()))
}

/// Each diagnostic as `file:line:column: error: text [CODE]`, then its excerpt and its notes.
pub fn render(report: &Report, is_msvc: bool) -> String {
    let (sources, mut out) = (&report.sources, String::new());
    for each in report.diagnostics() {
        let (place, severity) = (heading(sources, each.primary.origin, is_msvc), each.severity.name());
        _ = writeln!(out, "{place}{severity}: {} [{}]", printable(&each.message), each.code);
        out.extend(excerpt(sources, each.primary.origin, &each.primary.message));
        for Label { origin, message, .. } in &each.related {
            _ = writeln!(out, "{}note: {}", heading(sources, *origin, is_msvc), printable(message));
            out.extend(excerpt(sources, *origin, ""));
        }
        for note in each.notes.iter().chain(&each.helps) {
            _ = writeln!(out, "{place}note: {}", printable(&note.replace("\n  ", " ")));
        }
    }
    out
}
