//! Preprocessed tokens as text: for `-P`, and to compare two sources.

use std::fmt::Write;

use varispv_diagnostics::Sources;

use super::Preprocessed;
use super::expand::quote;
use crate::Interner;
use crate::token::{Flags, Kind};

impl Preprocessed {
    /// All that later stages get, apart from places. It is equal for two sources only if all that is.
    pub fn spelling(&self, names: &Interner) -> Vec<u8> {
        /// With a token's flags it ends the token, since no byte of UTF-8 has these bits.
        const END: u8 = 0xf8;
        let mut bytes = format!("{} {:?}", self.source_bytes, self.pragmas).into_bytes();
        bytes.reserve(self.tokens.len() * 6);
        for token in &self.tokens {
            match token.spelling(names).as_bytes() {
                &[mark] => bytes.push(mark),
                text => bytes.extend_from_slice(text),
            }
            bytes.push(END | token.flags.bits());
        }
        bytes
    }

    /// Source text that compiles to the same module, with `#line` wherever the place jumps.
    pub fn print(&self, names: &Interner, sources: &Sources) -> String {
        const MOST_BLANK_LINES: u32 = 8;
        let mut text = String::new();
        let mut pragmas = self.pragmas.iter().peekable();
        let (mut name, mut line, mut previous_end) = (None, 0u32, 0);
        for (index, token) in self.tokens.iter().enumerate() {
            while let Some((_, pragma)) = pragmas.next_if(|(before, _)| *before == index) {
                let _ = write!(text, "\n#pragma {pragma}");
                name = None;
            }
            let place = (token.kind != Kind::End && (name.is_none() || token.flags.contains(Flags::STARTS_LINE)))
                .then(|| sources.locate(sources.outside_macros(token.origin)));
            if let Some(place) = place.flatten() {
                if name == Some(place.name) && (line..=line.saturating_add(MOST_BLANK_LINES)).contains(&place.line) {
                    text.extend((line..place.line).map(|_| '\n'));
                } else {
                    let _ = write!(text, "\n#line {} {}\n", place.line, quote(place.name));
                }
                text.extend((1..place.column.max(1 + u32::from(!text.ends_with('\n')))).map(|_| ' '));
                (name, line) = (Some(place.name), place.line);
            } else if token.kind != Kind::End && token.origin.start != previous_end {
                // Only tokens that touched in the source may touch here.
                text.push(' ');
            }
            text.push_str(token.spelling(names));
            previous_end = if token.origin.context == Default::default() { token.origin.end } else { 0 };
        }
        text.trim_start_matches('\n').to_owned() + "\n"
    }
}
