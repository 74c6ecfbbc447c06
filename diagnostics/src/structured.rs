//! Diagnostics as JSON and SARIF.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{Diagnostic, Label, Location, Origin, Sources};

fn ends(sources: &Sources, origin: Origin) -> Option<(Location<'_>, Location<'_>)> {
    let (file, range) = sources.resolve(origin)?;
    Some((sources.locate(origin)?, sources.locate(sources.origin(file, range.end..range.end))?))
}

pub(crate) fn json<'a>(all: impl Iterator<Item = (&'a Sources, &'a Diagnostic)>) -> Value {
    let place = |sources: &Sources, label: &Label| {
        ends(sources, label.origin).map(|(start, end)| {
            json!({
                "file": start.name, "line": start.line, "column": start.column,
                "end_line": end.line, "end_column": end.column, "label": label.message,
            })
        })
    };
    let diagnostics = all.map(|(sources, each)| {
        json!({
            "severity": each.severity.name(),
            "code": each.code.to_string(),
            "message": each.message,
            "location": place(sources, &each.primary),
            "related": each.related.iter().filter_map(|label| place(sources, label)).collect::<Value>(),
            "notes": each.notes,
            "help": each.helps,
            "replacement": each.replacement,
        })
    });
    json!({ "diagnostics": diagnostics.collect::<Value>() })
}

/// A relative path as a URI reference, or an absolute one as a `file` URI.
fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte {
        b'\\' => "/".to_owned(),
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let (scheme, rest) = match path.as_bytes() {
        [b'\\', b'\\', ..] => ("file:".to_owned(), path),
        [b'/', ..] => ("file://".to_owned(), path),
        [drive, b':', b'/' | b'\\', ..] => (format!("file:///{}:", char::from(*drive)), &path[2..]),
        _ => (String::new(), path),
    };
    [scheme].into_iter().chain(rest.bytes().map(encode)).collect()
}

pub(crate) fn sarif<'a>(all: impl Iterator<Item = (&'a Sources, &'a Diagnostic)>) -> Value {
    let place = |sources: &Sources, label: &Label| {
        let (start, end) = ends(sources, label.origin)?;
        let mut place = json!({ "physicalLocation": {
            "artifactLocation": { "uri": uri(start.name) },
            "region": {
                "startLine": start.line.max(1), "startColumn": start.column,
                "endLine": end.line.max(1), "endColumn": end.column,
            },
        }});
        if !label.message.is_empty() {
            place["message"] = json!({ "text": label.message });
        }
        Some(place)
    };
    let mut codes = BTreeSet::new();
    let results = all.map(|(sources, each)| {
        codes.insert(each.code);
        let notes = each.notes.iter().map(|note| format!("\nnote: {note}"));
        let helps = each.helps.iter().map(|help| format!("\nhelp: {help}"));
        let related = each.related.iter().filter_map(|label| place(sources, label)).zip(0..).map(|(mut place, id)| {
            place["id"] = json!(id);
            place
        });
        json!({
            "ruleId": each.code.to_string(),
            "level": each.severity.name(),
            "message": { "text": each.message.clone() + &notes.chain(helps).collect::<String>() },
            "locations": place(sources, &each.primary).into_iter().collect::<Value>(),
            "relatedLocations": related.collect::<Value>(),
        })
    });
    let results: Value = results.collect();
    let rules =
        codes.iter().map(|code| json!({ "id": code.to_string(), "shortDescription": { "text": code.title() } }));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "varispv", "version": env!("CARGO_PKG_VERSION"), "rules": rules.collect::<Value>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn paths_become_uris() {
        let paths = ["a b/é.hlsl", "/src/a.hlsl", r"C:\src\a.hlsl", r"\\host\a.hlsl"];
        let uris = ["a%20b/%C3%A9.hlsl", "file:///src/a.hlsl", "file:///C:/src/a.hlsl", "file://host/a.hlsl"];
        assert_eq!(paths.map(super::uri), uris);
    }
}
