//! Paths and offsets, as the protocol writes them.

use std::path::{Component, Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};
use varispv_diagnostics::{Origin, Sources};

use crate::text::line_start;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');

/// The path of a URI. One that names no file, such as a new buffer's, stands for itself.
pub fn path(uri: &str) -> PathBuf {
    let Some(rest) = uri.get(..5).filter(|scheme| scheme.eq_ignore_ascii_case("file:")).map(|_| &uri[5..]) else {
        return uri.into();
    };
    let rest = ["//localhost/", "///"]
        .iter()
        .find(|host| rest.starts_with(**host))
        .map_or(rest, |host| &rest[host.len() - 1..]);
    let decoded = percent_decode_str(rest).decode_utf8_lossy();
    match decoded.as_bytes() {
        [b'/', _, b':', ..] if cfg!(windows) => decoded[1..].into(),
        _ => decoded.as_ref().into(),
    }
}

pub fn uri(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let start = ["file:///", "file://", "file:"][text.bytes().take(2).take_while(|byte| *byte == b'/').count()];
    format!("{start}{}", utf8_percent_encode(&text, ESCAPED))
}

/// A path that starts at a folder, as an editor would name it: without `..`.
pub fn resolve(folder: &Path, relative: impl AsRef<Path>) -> PathBuf {
    let mut path = PathBuf::new();
    for part in folder.join(relative).components() {
        if part != Component::ParentDir || !path.pop() {
            path.push(part);
        }
    }
    path
}

/// The byte at a position, whose characters are UTF-16 units.
pub fn offset(text: &str, position: &Value) -> Option<usize> {
    let (line, mut left) = (position["line"].as_u64()? as usize, position["character"].as_u64()? as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let is_before = |each: &char| *each != '\n' && left.checked_sub(each.len_utf16()).map(|rest| left = rest).is_some();
    Some(start + text[start..].chars().take_while(is_before).map(char::len_utf8).sum::<usize>())
}

/// Some bytes of a text as a range.
pub fn range(text: &str, bytes: std::ops::Range<usize>) -> Value {
    let position = |offset: usize| {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.bytes().filter(|byte| *byte == b'\n').count();
        json!({ "line": line, "character": before[line_start(before, before.len())..].encode_utf16().count() })
    };
    json!({ "start": position(bytes.start), "end": position(bytes.end) })
}

/// The file and the range of a place in a compilation that started at `folder`.
pub fn locate(sources: &Sources, folder: &Path, origin: Origin) -> Option<(PathBuf, Value)> {
    let (file, bytes) = sources.resolve(origin)?;
    let position = |offset: usize| {
        let (line, column) = sources.physical_line(file, offset);
        let before = &sources.text(file)[offset + 1 - column as usize..offset];
        json!({ "line": line - 1, "character": before.encode_utf16().count() })
    };
    Some((resolve(folder, sources.name(file)), json!({ "start": position(bytes.start), "end": position(bytes.end) })))
}

/// The start of a file.
pub fn top() -> Value {
    json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 0, "character": 0 } })
}

/// A place as a `Location`, if it is in a file and not in a flag.
pub fn location((path, range): (PathBuf, Value)) -> Option<Value> {
    path.is_file().then(|| json!({ "uri": uri(&path), "range": range }))
}
