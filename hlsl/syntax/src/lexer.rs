//! Text to preprocessing tokens.

use std::sync::Arc;

use varispv_diagnostics::{Context, Origin};

use crate::token::{Flags, Kind, Token};
use crate::{Interner, Symbol, sym};

/// Where a lexer stands between two tokens.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    at: usize,
    starts_line: bool,
}

pub(crate) struct Lexer {
    text: Arc<String>,
    base: u32,
    at: usize,
    starts_line: bool,
    /// Whether the token being read goes on after a line break.
    is_spliced: bool,
    /// Where a block comment starts that never ends.
    pub unclosed_comment: Option<Origin>,
    /// Each backslash that makes a line of code part of the `//` comment before it.
    pub continued_comments: Vec<Origin>,
}

fn is_word_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The bytes that end a line, or start what may hide its end.
const MATTERS_IN_SKIPPING: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = matches!(byte, b'\n' | b'\r' | b'/' | b'"' | b'\'' | b'\\');
        byte += 1;
    }
    table
};

/// What the first byte of a token tells of it.
#[derive(Clone, Copy)]
enum First {
    Letter,
    Digit,
    /// The whole token.
    Mark(Kind),
    /// The whole token, if a blank or a word follows.
    Lone(Kind),
    Other,
}

const FIRST_BYTES: [First; 256] = {
    let (mut table, mut byte) = ([First::Other; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => First::Letter,
            b'0'..=b'9' => First::Digit,
            b'?' => First::Mark(Kind::Question),
            b'(' => First::Mark(Kind::OpenParen),
            b')' => First::Mark(Kind::CloseParen),
            b'[' => First::Mark(Kind::OpenBracket),
            b']' => First::Mark(Kind::CloseBracket),
            b'{' => First::Mark(Kind::OpenBrace),
            b'}' => First::Mark(Kind::CloseBrace),
            b',' => First::Mark(Kind::Comma),
            b';' => First::Mark(Kind::Semicolon),
            b'.' => First::Lone(Kind::Dot),
            b'=' => First::Lone(Kind::Eq),
            b'*' => First::Lone(Kind::Star),
            b'+' => First::Lone(Kind::Plus),
            b'-' => First::Lone(Kind::Minus),
            b'/' => First::Lone(Kind::Slash),
            b'<' => First::Lone(Kind::Less),
            b'>' => First::Lone(Kind::Greater),
            b'&' => First::Lone(Kind::Amp),
            b'|' => First::Lone(Kind::Pipe),
            b'!' => First::Lone(Kind::Bang),
            b':' => First::Lone(Kind::Colon),
            _ => First::Other,
        };
        byte += 1;
    }
    table
};

impl Lexer {
    /// A lexer over `text`, whose first byte has position `base`.
    pub fn new(text: Arc<String>, base: u32) -> Self {
        Lexer {
            text,
            base,
            at: 0,
            starts_line: true,
            is_spliced: false,
            unclosed_comment: None,
            continued_comments: Vec::new(),
        }
    }

    /// The position of the next byte.
    pub fn position(&self) -> u32 {
        self.base + self.at as u32
    }

    pub fn place(&self) -> Place {
        Place { at: self.at, starts_line: self.starts_line }
    }

    /// The place before a directive whose `#` has that position.
    pub fn place_of_directive(&self, hash: u32) -> Place {
        Place { at: (hash - self.base) as usize, starts_line: true }
    }

    pub fn go_to(&mut self, place: Place) {
        (self.at, self.starts_line) = (place.at, place.starts_line);
    }

    /// Whether it has found something to report at the end of the file.
    pub fn has_remarks(&self) -> bool {
        self.unclosed_comment.is_some() || !self.continued_comments.is_empty()
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn origin(&self, start: usize) -> Origin {
        Origin { start: self.base + start as u32, end: self.base + self.at as u32, context: Context::ROOT }
    }

    /// The position after a backslash at `at` and the line break that it hides, if it hides one.
    fn after_splice(&self, at: usize) -> Option<usize> {
        if self.byte(at) != b'\\' {
            return None;
        }
        let blanks = self.text.as_bytes()[at + 1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r'));
        let end = at + 1 + blanks.count();
        (self.byte(end) == b'\n').then_some(end + 1)
    }

    fn past_splices(&self, mut at: usize) -> usize {
        while let Some(end) = self.after_splice(at) {
            at = end;
        }
        at
    }

    #[inline(never)]
    fn skip_line_comment(&mut self) {
        // A macro of several lines is often commented out by its first.
        let comment = &self.text[self.at..];
        let is_directive = || comment.trim_start_matches(['/', ' ', '\t']).starts_with('#');
        loop {
            let Some(length) = self.text[self.at..].find('\n') else {
                return self.at = self.text.len();
            };
            let line = self.text[self.at..self.at + length].trim_ascii_end();
            let end = self.base + (self.at + line.len()) as u32;
            self.at += length;
            if !line.ends_with('\\') {
                return;
            }
            self.at += 1;
            let next = self.text[self.at..].lines().next().unwrap_or_default().trim_ascii();
            if !next.is_empty() && !next.starts_with("//") && !is_directive() {
                self.continued_comments.push(Origin { start: end - 1, end, context: Context::ROOT });
            }
        }
    }

    #[inline(never)]
    fn skip_block_comment(&mut self) {
        let start = self.at;
        self.at += 2;
        let body = &self.text[self.at..];
        let closes = |&(slash, _): &(usize, &str)| {
            let mut before = &body[..slash];
            while let Some(line) =
                before.strip_suffix('\n').and_then(|it| it.trim_end_matches([' ', '\t', '\r']).strip_suffix('\\'))
            {
                before = line;
            }
            before.ends_with('*')
        };
        match body.match_indices('/').find(closes) {
            Some((slash, _)) => self.at += slash + 1,
            None => {
                self.unclosed_comment = Some(self.origin(start));
                self.at = self.text.len();
            }
        }
    }

    /// Skips blanks and comments, and line breaks too unless `within_line`.
    #[inline(always)]
    fn skip_space(&mut self, within_line: bool) -> bool {
        let mut skipped = false;
        loop {
            match self.byte(self.at) {
                b' ' | b'\t' | 0x0b | 0x0c | 0x1a => self.at += 1,
                b'\r' if self.byte(self.at + 1) == b'\n' => self.at += 1,
                b'\n' | b'\r' if !within_line => {
                    self.at += 1;
                    self.starts_line = true;
                }
                b'/' if self.byte(self.at + 1) == b'/' => self.skip_line_comment(),
                b'/' if self.byte(self.at + 1) == b'*' => self.skip_block_comment(),
                b'\\' => match self.after_splice(self.at) {
                    Some(end) => {
                        self.at = end;
                        continue;
                    }
                    None => return skipped,
                },
                // No-break spaces come from web pages, and byte order marks from files that were joined.
                0x80.. => match self.text[self.at..].chars().next() {
                    Some(blank) if blank.is_whitespace() || blank == '\u{feff}' => self.at += blank.len_utf8(),
                    _ => return skipped,
                },
                _ => return skipped,
            }
            skipped = true;
        }
    }

    /// The next token; `End` at the end of the text or, with `within_line`, of the line.
    #[inline(always)]
    pub fn next(&mut self, names: &mut Interner, within_line: bool) -> Token {
        self.plain_token(names, within_line).unwrap_or_else(|| self.any_token(names, within_line))
    }

    /// Adds tokens to `out`, at most so many, up to the first that `stops` holds for. That one is not read.
    pub fn copy_until(
        &mut self,
        mut stops: impl FnMut(Kind, Symbol) -> bool,
        most: usize,
        names: &mut Interner,
        out: &mut Vec<Token>,
    ) {
        for _ in 0..most {
            let place = self.place();
            // With a `push` of its own, a plain token goes from registers straight into the list.
            match self.plain_token(names, false) {
                Some(token) if !stops(token.kind, token.text) => out.push(token),
                Some(_) => return self.go_to(place),
                None => match self.any_token(names, false) {
                    token if stops(token.kind, token.text) => return self.go_to(place),
                    token => out.push(token),
                },
            }
        }
    }

    /// The next token, if it is a word, a simple number or a mark of one byte, with only blanks before it. Most are.
    #[inline(always)]
    fn plain_token(&mut self, names: &mut Interner, within_line: bool) -> Option<Token> {
        let (bytes, mut start, mut starts_line) = (self.text.as_bytes(), self.at, self.starts_line);
        let first = loop {
            match *bytes.get(start)? {
                b' ' | b'\t' => {}
                b'\n' | b'\r' if !within_line => starts_line = true,
                byte => break byte,
            }
            start += 1;
        };
        let mut end = start + 1;
        let (kind, text) = match FIRST_BYTES[usize::from(first)] {
            First::Other => return None,
            First::Mark(kind) => (kind, sym::EMPTY),
            First::Lone(_) if !is_word_byte(*bytes.get(end)?) && bytes[end] != b' ' => return None,
            First::Lone(Kind::Dot) if bytes[end].is_ascii_digit() => return None,
            First::Lone(kind) => (kind, sym::EMPTY),
            First::Digit => {
                let digits_from = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                end = digits_from(end);
                if *bytes.get(end)? == b'.' && bytes.get(end + 1)?.is_ascii_digit() {
                    end = digits_from(end + 1);
                }
                end += usize::from(matches!(bytes.get(end)?, b'f' | b'u'));
                if is_word_byte(*bytes.get(end)?) || matches!(bytes[end], b'.' | b'\\') {
                    return None;
                }
                (Kind::Number, names.intern(&self.text[start..end]))
            }
            First::Letter => {
                while is_word_byte(*bytes.get(end)?) {
                    end += 1;
                }
                if matches!(bytes[end], b'\\' | 0x80..) {
                    return None;
                }
                (Kind::Word, names.intern(&self.text[start..end]))
            }
        };
        let mut flags = if start > self.at { Flags::AFTER_SPACE } else { Flags::empty() };
        flags.set(Flags::STARTS_LINE, starts_line);
        (self.at, self.starts_line) = (end, false);
        Some(Token { kind, flags, text, origin: self.origin(start) })
    }

    #[inline(never)]
    fn any_token(&mut self, names: &mut Interner, within_line: bool) -> Token {
        let mut flags = if self.skip_space(within_line) { Flags::AFTER_SPACE } else { Flags::empty() };
        flags.set(Flags::STARTS_LINE, std::mem::take(&mut self.starts_line));
        let start = self.at;
        let kind = match self.byte(start) {
            b'0'..=b'9' => self.number(),
            b'.' if self.byte(start + 1).is_ascii_digit() => self.number(),
            byte if is_word_byte(byte) => self.word(),
            b'"' => self.quoted(Kind::String),
            b'\'' => self.quoted(Kind::Character),
            b'\n' | b'\r' => Kind::End,
            _ if start == self.text.len() => Kind::End,
            _ => match self.punctuator() {
                Some(kind) => {
                    self.at = (1..kind.spelling().len()).fold(start, |at, _| self.past_splices(at + 1)) + 1;
                    return Token { kind, flags, text: sym::EMPTY, origin: self.origin(start) };
                }
                None if self.text[start..].starts_with(char::is_alphabetic) => self.word(),
                None => {
                    self.at = self.text.ceil_char_boundary(start + 1);
                    Kind::Stray
                }
            },
        };
        let text = &self.text[start..self.at];
        let text = if std::mem::take(&mut self.is_spliced) {
            names.intern(&text.lines().map(|line| line.trim_end().trim_end_matches('\\')).collect::<String>())
        } else {
            names.intern(text)
        };
        Token { kind, flags, text, origin: self.origin(start) }
    }

    fn splice(&mut self, end: usize) -> usize {
        self.is_spliced = true;
        end
    }

    fn word(&mut self) -> Kind {
        loop {
            self.at += self.text.as_bytes()[self.at..].iter().take_while(|&&byte| is_word_byte(byte)).count();
            self.at = match self.byte(self.at) {
                0x80.. if self.text[self.at..].starts_with(char::is_alphanumeric) => {
                    self.text.ceil_char_boundary(self.at + 1)
                }
                b'\\' => match self.after_splice(self.at) {
                    Some(end) if is_word_byte(self.byte(end)) => self.splice(end),
                    _ => return Kind::Word,
                },
                _ => return Kind::Word,
            };
        }
    }

    fn number(&mut self) -> Kind {
        let hex = matches!(self.text.as_bytes()[self.at..], [b'0', b'x' | b'X', ..]);
        loop {
            self.at += self.text.as_bytes()[self.at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let (byte, next) = (self.byte(self.at), self.byte(self.at + 1));
            self.at = match byte {
                // `1.xxx` and `0.5.rr` are swizzles.
                b'.' if matches!(next, b'x' | b'r') => return Kind::Number,
                b'.' if self.text[self.at + 1..].starts_with("#INF") => self.at + 5,
                b'e' | b'E' if !hex && matches!(next, b'+' | b'-') => self.at + 2,
                b'p' | b'P' if hex && matches!(next, b'+' | b'-') => self.at + 2,
                _ if byte == b'.' || is_word_byte(byte) => self.at + 1,
                _ => match self.after_splice(self.at) {
                    Some(end) if self.byte(end).is_ascii_digit() => self.splice(end),
                    _ => return Kind::Number,
                },
            };
        }
    }

    /// The position after the quote that closes the one here; or else, as an error, that of the end of the line.
    fn end_of_quoted(&self) -> Result<usize, usize> {
        let (quote, mut at) = (self.byte(self.at), self.at + 1);
        while at < self.text.len() {
            match self.byte(at) {
                b'\n' => return Err(at),
                b'\\' => at = self.after_splice(at).unwrap_or(at + 2),
                byte if byte == quote => return Ok(at + 1),
                _ => at += 1,
            }
        }
        Err(self.text.len())
    }

    fn quoted(&mut self, kind: Kind) -> Kind {
        let (end, kind) = self.end_of_quoted().map_or((self.at + 1, Kind::Stray), |end| (end, kind));
        self.is_spliced = self.text[self.at..end].contains('\n');
        self.at = end;
        kind
    }

    fn punctuator(&self) -> Option<Kind> {
        use Kind::*;
        let second = self.past_splices(self.at + 1);
        Some(match (self.byte(self.at), self.byte(second), self.byte(self.past_splices(second + 1))) {
            (b'(', ..) => OpenParen,
            (b')', ..) => CloseParen,
            (b'[', ..) => OpenBracket,
            (b']', ..) => CloseBracket,
            (b'{', ..) => OpenBrace,
            (b'}', ..) => CloseBrace,
            (b',', ..) => Comma,
            (b';', ..) => Semicolon,
            (b'?', ..) => Question,
            (b'~', ..) => Tilde,
            (b':', b':', _) => Scope,
            (b':', ..) => Colon,
            (b'.', b'.', b'.') => Ellipsis,
            (b'.', ..) => Dot,
            (b'#', b'#', _) => Paste,
            (b'#', ..) => Hash,
            (b'+', b'+', _) => PlusPlus,
            (b'+', b'=', _) => PlusEq,
            (b'+', ..) => Plus,
            (b'-', b'-', _) => MinusMinus,
            (b'-', b'=', _) => MinusEq,
            (b'-', ..) => Minus,
            (b'*', b'=', _) => StarEq,
            (b'*', ..) => Star,
            (b'/', b'=', _) => SlashEq,
            (b'/', ..) => Slash,
            (b'%', b'=', _) => PercentEq,
            (b'%', ..) => Percent,
            (b'&', b'&', _) => AndAnd,
            (b'&', b'=', _) => AmpEq,
            (b'&', ..) => Amp,
            (b'|', b'|', _) => OrOr,
            (b'|', b'=', _) => PipeEq,
            (b'|', ..) => Pipe,
            (b'^', b'=', _) => CaretEq,
            (b'^', ..) => Caret,
            (b'!', b'=', _) => NotEq,
            (b'!', ..) => Bang,
            (b'=', b'=', _) => EqEq,
            (b'=', ..) => Eq,
            (b'<', b'<', b'=') => ShlEq,
            (b'<', b'<', _) => Shl,
            (b'<', b'=', _) => LessEq,
            (b'<', ..) => Less,
            (b'>', b'>', b'=') => ShrEq,
            (b'>', b'>', _) => Shr,
            (b'>', b'=', _) => GreaterEq,
            (b'>', ..) => Greater,
            _ => return None,
        })
    }

    /// A header name, in which a backslash is no escape: `"a\b.h"` or `<a/b.h>`.
    pub fn header_name(&mut self) -> Option<(String, Origin)> {
        self.skip_space(true);
        let start = self.at;
        let close = match self.byte(start) {
            b'"' => '"',
            b'<' => '>',
            _ => return None,
        };
        self.at += self.text[start + 1..].lines().next()?.find(close)? + 2;
        Some((self.text[start..self.at].to_owned(), self.origin(start)))
    }

    /// Moves to the end of the line without making tokens.
    pub fn skip_line(&mut self) {
        while self.byte(self.at) != b'\n' {
            let plain = |byte: &&u8| !MATTERS_IN_SKIPPING[usize::from(**byte)];
            self.at += self.text.as_bytes()[self.at..].iter().take_while(plain).count();
            let before = self.at;
            self.skip_space(true);
            match self.byte(self.at) {
                b'\n' | b'\r' => return,
                _ if self.at == self.text.len() => return,
                // As in clang, a quote that is never closed hides the rest of its line, as in `don't use data/*.bin`.
                b'"' | b'\'' => self.at = self.end_of_quoted().unwrap_or_else(|line_end| line_end),
                _ if self.at == before => self.at += 1,
                _ => {}
            }
        }
    }

    /// Moves past the `#` of the next directive; false at the end of the text.
    pub fn skip_to_directive(&mut self) -> bool {
        let continued_comments = self.continued_comments.len();
        loop {
            self.skip_line();
            self.skip_space(false);
            self.continued_comments.truncate(continued_comments);
            self.starts_line = false;
            if self.at == self.text.len() {
                return false;
            }
            if self.byte(self.at) == b'#' {
                self.at += 1;
                return true;
            }
        }
    }
}

#[test]
fn the_short_way_gives_the_tokens_of_the_long_one() {
    const PARTS: [&str; 20] =
        ["1", "0", ".", "f", "u", "e", "x", "+", "-", "/", "*", "<", ">", "&", "|", "!", ":", "=", " ", "\\\n"];
    let arena = bumpalo::Bump::new();
    let mut names = Interner::new(&arena);
    for number in 0..PARTS.len().pow(4) {
        let parts = (0..4).map(|place| PARTS[number / PARTS.len().pow(place) % PARTS.len()]);
        let text = Arc::new(String::from_iter(parts.chain([";"])));
        let (mut short, mut long) = (Lexer::new(Arc::clone(&text), 1), Lexer::new(Arc::clone(&text), 1));
        for _ in 0..5 {
            assert_eq!(short.next(&mut names, false), long.any_token(&mut names, false), "{text:?}");
        }
    }
}
