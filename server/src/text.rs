//! What can be told from text alone, which is all there is of code that is half typed or that `#if` leaves out.

use std::ops::Range;

pub fn is_in_name(each: char) -> bool {
    each.is_alphanumeric() || each == '_'
}

/// The word that touches an offset; empty if there is none.
pub fn word_at(text: &str, offset: usize) -> Range<usize> {
    text[..offset].trim_end_matches(is_in_name).len()..text.len() - text[offset..].trim_start_matches(is_in_name).len()
}

/// The word that a text ends in.
pub fn last_word(text: &str) -> &str {
    &text[word_at(text, text.len())]
}

/// The start of each place where a whole word stands.
pub fn find_word<'t>(text: &'t str, word: &'t str) -> impl Iterator<Item = usize> + 't {
    let starts = text.match_indices(word).map(|(at, _)| at);
    starts.filter(move |at| !word.is_empty() && word_at(text, *at) == (*at..at + word.len()))
}

/// The start of the line with an offset.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// What stands in a comment, and between the quotes of a string, in [`code_of`].
pub const IN_COMMENT: char = '\x0c';
pub const IN_STRING: char = '\x01';

/// A text with one filler for each byte of its comments and strings, so that offsets stay as they were.
/// A comment's filler is white space.
pub fn code_of(text: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['/', '"']) {
        code += &rest[..at];
        rest = &rest[at..];
        let line = rest.find('\n').unwrap_or(rest.len());
        let (kept, hidden, filler) = match rest.as_bytes() {
            [b'/', b'/', ..] => (0, line, IN_COMMENT),
            [b'/', b'*', ..] => (0, rest[2..].find("*/").map_or(rest.len(), |end| end + 4), IN_COMMENT),
            [b'"', ..] => (1, string_length(&rest[1..line]), IN_STRING),
            _ => (1, 0, IN_STRING),
        };
        let closing = usize::from(rest.starts_with('"') && rest[kept + hidden..].starts_with('"'));
        code += &rest[..kept];
        code.extend(rest[kept..kept + hidden].bytes().map(|byte| if byte == b'\n' { '\n' } else { filler }));
        code += &rest[kept + hidden..][..closing];
        rest = &rest[kept + hidden + closing..];
    }
    code + rest
}

/// The bytes before a string's closing quote, or all of them.
fn string_length(rest: &str) -> usize {
    let mut is_escaped = false;
    let closes = |byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    rest.bytes().position(closes).unwrap_or(rest.len())
}

/// The innermost `(` or `[` of the statement that is still open at the end of some code, and the commas after it.
pub fn open_bracket(code: &str) -> Option<(usize, usize)> {
    let (mut depth, mut commas) = (0, 0);
    for (at, byte) in code.bytes().enumerate().rev() {
        match byte {
            b';' | b'{' | b'}' if depth == 0 => return None,
            b'(' | b'[' if depth == 0 => return Some((at, commas)),
            b'(' | b'[' => depth -= 1,
            b')' | b']' => depth += 1,
            b',' if depth == 0 => commas += 1,
            _ => {}
        }
    }
    None
}

/// Code without the template arguments that it ends in.
pub fn before_arguments(code: &str) -> &str {
    let (code, mut depth) = (code.trim_end(), 0);
    for (at, byte) in code.bytes().enumerate().rev() {
        depth += i32::from(byte == b'>') - i32::from(byte == b'<');
        match byte {
            b'<' if depth == 0 => return code[..at].trim_end(),
            b';' | b'{' | b'}' => break,
            _ if depth <= 0 => break,
            _ => {}
        }
    }
    code
}

/// The end of the declaration whose name ends at an offset in some code.
pub fn declaration_end(code: &str, offset: usize) -> usize {
    let (mut depth, mut has_value) = (0, false);
    for (at, byte) in code.bytes().enumerate().skip(offset) {
        match byte {
            b';' | b',' | b')' | b'}' if depth == 0 => return code[..at].trim_end().len().max(offset),
            b'}' if depth == 1 && !has_value => return at + 1,
            b'=' if depth == 0 => has_value = true,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    code.len()
}

/// The end of the directive that an offset is in, with the lines that it is continued on.
pub fn directive_end(text: &str, offset: usize) -> usize {
    let mut ends = text[offset..].match_indices('\n').map(|(at, _)| offset + at);
    let end = ends.find(|end| !text[..*end].trim_end_matches([' ', '\t', '\r']).ends_with('\\'));
    text[..end.unwrap_or(text.len())].trim_end().len().max(offset)
}

/// The head of the function or macro whose name stands at some bytes, on one line: from its type to its last parameter.
pub fn function_head(text: &str, name: Range<usize>) -> Option<String> {
    const LONGEST: usize = 4000;
    let start = line_start(text, name.start);
    let code = code_of(&text[start..text.floor_char_boundary(name.end + LONGEST)]);
    let (before, mut depth) = (&code[..name.start - start], 0);
    let first = before.rfind([';', '{', '}', ']']).map_or(0, |at| at + 1);
    let closes = |byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    };
    let end = name.end - start + code[name.end - start..].bytes().position(closes)? + 1;
    Some(Vec::from_iter(code[first..end].split_whitespace()).join(" ").replace(IN_STRING, "."))
}

/// The parameters in the last brackets of a function's head.
pub fn parameters(head: &str) -> Vec<Range<usize>> {
    let inner = head.strip_suffix(')').unwrap_or(head);
    let Some((open, _)) = open_bracket(inner) else { return Vec::new() };
    let (mut all, mut start, mut depth) = (Vec::new(), open + 1, 0);
    for (at, byte) in inner.bytes().chain([b',']).enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'<' => depth += 1,
            b')' | b']' | b'>' => depth -= 1,
            b',' if depth <= 0 => {
                let text = inner[start..at].trim();
                if !text.is_empty() {
                    let first = at - inner[start..at].trim_start().len();
                    all.push(first..first + text.len());
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    all
}

/// How well a name fits what was typed, in any letter case: 0 if it starts so, 1 if it only has the letters in order.
pub fn closeness(name: &str, typed: &str) -> Option<u8> {
    if name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed)) {
        return Some(0);
    }
    let mut letters = name.bytes();
    typed.bytes().all(|wanted| letters.any(|letter| letter.eq_ignore_ascii_case(&wanted))).then_some(1)
}
