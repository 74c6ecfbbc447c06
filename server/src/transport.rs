//! Messages as bytes: JSON after a `Content-Length` header. No input ends the session but the end of the stream.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Value, json};

/// Twice the largest source that the compiler takes.
const MAX_MESSAGE_BYTES: u64 = 128 << 20;
const MAX_HEADER_BYTES: u64 = 4096;
const LENGTH_HEADER: &str = "content-length:";

/// The protocol's error codes.
#[derive(Clone, Copy)]
pub enum ErrorCode {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    NotInitialized = -32002,
    Cancelled = -32800,
    ContentModified = -32801,
    RequestFailed = -32803,
}

/// Why a request has no result.
pub struct Refusal(pub ErrorCode, pub String);

/// Writes a line to the editor's log.
pub fn log(message: &str) {
    // There is nowhere left to report that standard error is closed.
    _ = writeln!(io::stderr(), "varispv lsp: {message}");
}

pub fn send(mut message: Value) {
    message["jsonrpc"] = "2.0".into();
    let (body, mut out) = (message.to_string(), io::stdout().lock());
    // If the editor has left, the next read says so.
    _ = out.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).and_then(|()| out.flush());
}

pub fn notify(method: &str, parameters: Value) {
    let mut message = json!({ "method": method });
    message["params"] = parameters;
    send(message);
}

/// Shows a warning to the author.
pub fn warn(message: &str) {
    notify("window/showMessage", json!({ "type": 2, "message": message }));
}

pub fn reply(id: &Value, outcome: Result<Value, Refusal>) {
    let mut message = json!({ "id": id });
    match outcome {
        Ok(result) => message["result"] = result,
        Err(Refusal(code, why)) => message["error"] = json!({ "code": code as i32, "message": why }),
    }
    send(message);
}

/// The next message, or what is wrong with it; `None` at the end of the stream.
pub fn receive(input: &mut impl BufRead) -> Option<Result<Value, String>> {
    let length = match read_header(input)? {
        Ok(length) => length,
        Err(fault) => return Some(Err(fault)),
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    if (body.len() as u64) < length {
        return Some(Err(format!("the input ends after {} of a message's {length} bytes", body.len())));
    }
    let parsed = serde_json::from_slice(&body).or_else(|error| {
        let repaired = serde_json::from_str(&without_lone_surrogates(&String::from_utf8_lossy(&body)));
        if repaired.is_ok() {
            log("a message has text that is not Unicode, which is read as U+FFFD");
        }
        repaired.map_err(|_| format!("a message is not JSON: {error}"))
    });
    Some(parsed)
}

/// Reads up to a body, and gives its length. What is left of a faulty message is skipped, up to the next length.
fn read_header(input: &mut impl BufRead) -> Option<Result<u64, String>> {
    let (mut length, mut has_text) = (None, false);
    loop {
        let mut line = Vec::new();
        if input.take(MAX_HEADER_BYTES).read_until(b'\n', &mut line).ok()? == 0 {
            return None;
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once(LENGTH_HEADER) {
            length = Some(number.trim().parse().ok().filter(|length| *length <= MAX_MESSAGE_BYTES));
        } else if !line.trim().is_empty() {
            has_text = true;
        } else if let Some(length) = length {
            return Some(length.ok_or(format!("a `Content-Length` is not a number up to {MAX_MESSAGE_BYTES}")));
        } else if has_text {
            return Some(Err("a message has no `Content-Length`".to_owned()));
        }
    }
}

/// JSON in which half a surrogate pair has become U+FFFD, which takes as many UTF-16 units.
fn without_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut repaired, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        repaired += &rest[..at];
        rest = &rest[at..];
        let (length, replacement) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, None),
            (Some(0xd800..0xe000), _) => (6, Some("\\ufffd")),
            _ => (rest.ceil_char_boundary(2), None),
        };
        repaired += replacement.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    repaired + rest
}
