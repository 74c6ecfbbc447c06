//! The edit of a manifest that gives a shader one more flag.

use std::ops::Range;

use serde_json::{Value, json};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use varispv_project::FILE_NAME;

use crate::places;
use crate::unit::{self, Documents, Unit};

/// The one flag that takes the place of an earlier one; the others add to a list.
const ENVIRONMENT: &str = "-fspv-target-env=";

/// A string, or each string of an array.
fn strings<'v>(value: Option<&'v Spanned<DeValue>>) -> Vec<&'v str> {
    match value.map(Spanned::get_ref) {
        Some(DeValue::Array(all)) => all.iter().filter_map(|each| each.get_ref().as_str()).collect(),
        other => Vec::from_iter(other.and_then(DeValue::as_str)),
    }
}

/// Adds a flag to the `[[shaders]]` table that a compilation comes from, where it overrides the common flags.
pub fn add_flag(unit: &Unit, flag: &str) -> Option<Value> {
    let path = unit.folder.join(FILE_NAME);
    let text = unit::text_of(&Documents::new(), &path);
    let (root, source) = (DeTable::parse(&text).ok()?, unit.source.trim_start_matches("./"));
    let tables =
        root.get_ref().get("shaders")?.get_ref().as_array()?.iter().filter_map(|each| each.get_ref().as_table());
    let names = |table: &DeTable, key: &str| {
        let options = glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::new() };
        let patterns = strings(table.get(key)).into_iter().map(|each| each.replace('\\', "/"));
        let mut patterns = patterns.flat_map(|each| glob::Pattern::new(each.trim_start_matches("./")));
        patterns.any(|pattern| pattern.matches_with(source, options))
    };
    // Several tables may name one file.
    let listing = unit.listing.as_ref()?;
    let earlier =
        listing.manifest.shaders[..listing.shader].iter().filter(|shader| shader.source == unit.source).count();
    let table = tables.filter(|table| names(table, "files") && !names(table, "exclude")).nth(earlier)?;
    let (bytes, new) = change(&text, table, flag)?;
    Some(json!({ "changes": { places::uri(&path): [{ "range": places::range(&text, bytes), "newText": new }] } }))
}

/// The bytes to replace, and their new text.
fn change(text: &str, table: &DeTable, flag: &str) -> Option<(Range<usize>, String)> {
    let Some(flags) = table.get("flags") else {
        let key = table.get_key_value("files")?.0.span().start;
        let is_inline = !text[crate::text::line_start(text, key)..key].trim().is_empty();
        return Some((key..key, format!("flags = \"{flag}\"{}", if is_inline { ", " } else { "\n" })));
    };
    let (span, written) = (flags.span(), &text[flags.span()]);
    if let Some(at) = written.rfind(ENVIRONMENT).filter(|_| flag.starts_with(ENVIRONMENT)) {
        let length = written[at..].find([' ', '\n', '\r', '"', '\''])?;
        return Some((span.start + at..span.start + at + length, flag.to_owned()));
    }
    let (at, new) = match flags.get_ref().as_array().map(|all| all.last()) {
        Some(Some(last)) => (last.span().end, format!(", \"{flag}\"")),
        Some(None) => (span.start + 1, format!("\"{flag}\"")),
        None if written.starts_with("\"\"\"") || written.starts_with("'''") => (span.end - 3, format!(" {flag}")),
        None => (span.end - 1, format!(" {flag}")),
    };
    Some((at..at, new))
}
