//! Lines that start with `#`.

use std::sync::Arc;

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};

use super::include::Guard;
use super::macros::Macro;
use super::{Conditional, Preprocessor, Suppression};
use crate::token::{Flags, Kind, Token};
use crate::{Symbol, literal, sym};

/// The names that may follow `#`.
pub const DIRECTIVES: [&str; 13] = [
    "define", "elif", "else", "endif", "error", "if", "ifdef", "ifndef", "include", "line", "pragma", "undef",
    "warning",
];

impl Preprocessor<'_, '_> {
    fn next_in_line(&mut self) -> Token {
        self.inputs.last_mut().map_or_else(Self::end_token, |input| input.lexer.next(self.names, true))
    }

    fn rest_of_line(&mut self) -> Vec<Token> {
        std::iter::repeat_with(|| self.next_in_line()).take_while(|token| token.kind != Kind::End).collect()
    }

    fn skip_line(&mut self) {
        if let Some(input) = self.inputs.last_mut() {
            input.lexer.skip_line();
        }
    }

    /// Where the innermost open file has been read to.
    fn position(&self) -> u32 {
        self.inputs.last().map_or(0, |input| input.lexer.position())
    }

    fn macro_name(&mut self) -> Option<Token> {
        let name = self.next_in_line();
        if name.kind != Kind::Word {
            self.error(codes::BAD_DIRECTIVE, name.origin, "expected a macro name");
            return None;
        }
        self.index_use(name);
        Some(name)
    }

    /// Carries out the directive whose `#` was just read.
    pub(super) fn directive(&mut self, hash: Origin) {
        let name = self.next_in_line();
        if matches!(name.text, sym::INCLUDE | sym::PRAGMA | sym::LINE) || name.kind == Kind::Number {
            self.end_segment(Some(hash.start));
            self.named_directive(name);
            self.begin_segment();
        } else {
            self.named_directive(name);
        }
    }

    fn named_directive(&mut self, name: Token) {
        let Some(input) = self.inputs.last_mut() else { return };
        let may_guard = input.guard == Guard::Start;
        if input.conditionals.is_empty() {
            input.guard = Guard::None;
        }
        match name.text {
            sym::DEFINE => self.define(),
            sym::UNDEF => {
                if let Some(name) = self.macro_name() {
                    self.macros.set(name.text, None);
                }
            }
            sym::INCLUDE => return self.include_directive(name.origin),
            sym::IF => {
                let taken = self.condition_line(name.origin);
                self.open_conditional(name.origin, taken);
            }
            sym::IFDEF | sym::IFNDEF => {
                let tested = self.macro_name().map_or(sym::EMPTY, |name| name.text);
                if let Some(input) = self.inputs.last_mut().filter(|_| may_guard && name.text == sym::IFNDEF) {
                    input.guard = Guard::Name(tested);
                }
                let is_defined = self.macros.get(tested).is_some();
                self.open_conditional(name.origin, is_defined == (name.text == sym::IFDEF));
            }
            sym::ELIF | sym::ELSE | sym::ENDIF => {
                if !self.next_group(name) {
                    self.skip_groups();
                }
            }
            sym::ERROR | sym::WARNING => {
                let line = self.rest_of_line();
                let origin = self.report.sources.join(name.origin, line.last().unwrap_or(&name).origin);
                let message = format!("#{} {}", name.spelling(self.names), self.spell(&line));
                self.push(match name.text {
                    sym::ERROR => Diagnostic::error(codes::USER_ERROR, origin, message),
                    _ => Diagnostic::warning(codes::USER_WARNING, origin, message),
                });
            }
            sym::PRAGMA => {
                let line = self.rest_of_line();
                self.pragma(&line, name.origin);
            }
            sym::LINE => self.line_directive(None, name.origin),
            _ if name.kind == Kind::Number => self.line_directive(Some(name), name.origin),
            _ if name.kind == Kind::End => {}
            _ => {
                let text = name.spelling(self.names);
                let error =
                    Diagnostic::error(codes::BAD_DIRECTIVE, name.origin, format!("unknown directive `#{text}`"));
                self.push(error.suggestion(suggest(text, DIRECTIVES)));
            }
        }
        self.skip_line();
    }

    fn condition_line(&mut self, origin: Origin) -> bool {
        let line = self.rest_of_line();
        let expansions = self.report.sources.expansions().len();
        let holds = self.condition(line, origin);
        // No token is left of them, and they would give the later ones other numbers than in another shader.
        self.report.sources.keep_expansions(expansions);
        holds
    }

    fn open_conditional(&mut self, origin: Origin, taken: bool) {
        if let Some(input) = self.inputs.last_mut() {
            input.conditionals.push(Conditional { origin, taken, after_else: false });
        }
        if !taken {
            self.skip_groups();
        }
    }

    /// Handles `#elif`, `#else` or `#endif`, and says whether the text after it counts.
    fn next_group(&mut self, name: Token) -> bool {
        let Some(input) = self.inputs.last_mut() else { return true };
        let Some(mut open) = input.conditionals.pop() else {
            self.error(codes::BAD_DIRECTIVE, name.origin, format!("`#{}` has no `#if`", name.spelling(self.names)));
            return true;
        };
        if name.text == sym::ENDIF {
            return true;
        }
        if input.conditionals.is_empty() {
            input.guard = Guard::None;
        }
        if open.after_else {
            self.error(codes::BAD_DIRECTIVE, name.origin, format!("`#{}` follows `#else`", name.spelling(self.names)));
        }
        let counts = !open.taken && (name.text == sym::ELSE || self.condition_line(name.origin));
        open.taken |= counts;
        open.after_else |= name.text == sym::ELSE;
        if let Some(input) = self.inputs.last_mut() {
            input.conditionals.push(open);
        }
        counts
    }

    /// Skips to the next group of the innermost conditional that counts, or past its end.
    fn skip_groups(&mut self) {
        let mut depth = 0;
        let mut start = self.position();
        while self.inputs.last_mut().is_some_and(|input| input.lexer.skip_to_directive()) {
            let name = self.next_in_line();
            match name.text {
                sym::IF | sym::IFDEF | sym::IFNDEF => depth += 1,
                sym::ENDIF if depth > 0 => depth -= 1,
                sym::ELIF | sym::ELSE | sym::ENDIF if depth == 0 => {
                    if let Some(index) = &mut self.out.index {
                        index.skipped.push(Origin { start, end: name.origin.start, ..name.origin });
                    }
                    if self.next_group(name) {
                        return;
                    }
                    start = self.position();
                }
                _ => {}
            }
        }
    }

    fn include_directive(&mut self, origin: Origin) {
        let written = self.inputs.last_mut().and_then(|input| input.lexer.header_name());
        let line = self.rest_of_line();
        let name = written.or_else(|| {
            let tokens = self.expand_all(line);
            Some((self.header_name(&tokens)?, tokens[0].origin))
        });
        match name {
            Some((name, origin)) => self.include(&name, origin),
            None => self.error(codes::BAD_DIRECTIVE, origin, "expected \"FILE\" or <FILE> after `#include`"),
        }
    }

    pub(super) fn header_name(&self, tokens: &[Token]) -> Option<String> {
        let kinds = (tokens.first()?.kind, tokens.last()?.kind);
        matches!(kinds, (Kind::String, Kind::String) | (Kind::Less, Kind::Greater)).then(|| self.spell(tokens))
    }

    fn line_directive(&mut self, number: Option<Token>, origin: Origin) {
        let line = number.into_iter().chain(self.rest_of_line()).collect();
        let tokens = self.expand_all(line);
        let Some(number) = tokens.first().and_then(|token| token.spelling(self.names).parse().ok()) else {
            return self.error(codes::BAD_DIRECTIVE, origin, "expected a line number after `#line`");
        };
        let name = tokens.get(1).filter(|token| token.kind == Kind::String).map(|token| token.spelling(self.names));
        let name = name.map(|quoted| quoted[1..quoted.len() - 1].replace("\\\\", "\\"));
        if !self.options.ignores_line_directives {
            self.report.sources.renumber(origin, number, name.as_deref());
        }
    }

    pub(super) fn pragma(&mut self, line: &[Token], origin: Origin) {
        let words: Vec<&str> = line.iter().map(|token| token.spelling(self.names)).collect();
        let sources = &self.report.sources;
        let position = sources.resolve(sources.outside_macros(origin)).map(|(file, bytes)| (file, bytes.start));
        match words[..] {
            ["once"] => {
                if let Some(input) = self.inputs.last() {
                    self.headers[input.header].once = true;
                }
                return;
            }
            [action @ ("push_macro" | "pop_macro"), "(", name, ")"] if line[2].kind == Kind::String => {
                let name = self.names.intern(&literal::unquote(name));
                if action == "push_macro" {
                    self.saved_macros.push((name, self.macros.get(name).cloned()));
                } else if let Some(index) = self.saved_macros.iter().rposition(|(saved, _)| *saved == name) {
                    let (_, definition) = self.saved_macros.remove(index);
                    self.macros.set(name, definition);
                }
                return;
            }
            ["pack_matrix", "(", order @ ("row_major" | "column_major"), ")", ..] => {
                return self.out.pragmas.push((self.out.tokens.len(), format!("pack_matrix({order})")));
            }
            ["pack_matrix", ..] => {
                self.error(codes::BAD_DIRECTIVE, origin, "expected `pack_matrix(row_major)` or `(column_major)`");
            }
            ["dxc" | "clang", "diagnostic", "push"] => self.suppression_marks.push(self.out.suppressions.len()),
            ["dxc" | "clang", "diagnostic", "pop"] => {
                let mark = self.suppression_marks.pop().unwrap_or(self.out.suppressions.len());
                for each in &mut self.out.suppressions[mark..] {
                    each.until = each.until.into_iter().chain(position).min();
                }
            }
            ["dxc" | "clang", "diagnostic", "ignored", flag] => {
                let group = flag.trim_matches('"').trim_start_matches("-W").to_owned();
                self.out.suppressions.push(Suppression { group, from: position, until: None });
            }
            // As in C, a pragma for another compiler means nothing.
            _ => {}
        }
        self.out.pragmas.push((self.out.tokens.len(), self.spell(line)));
    }

    fn define(&mut self) {
        let Some(name) = self.macro_name() else { return };
        let mut body = self.rest_of_line();
        let mut definition = Macro::new(name.origin);
        if body.first().is_some_and(|first| first.kind == Kind::OpenParen && !first.flags.contains(Flags::AFTER_SPACE))
        {
            let Some((parameters, length)) = parameters(&body, &mut definition.variadic) else {
                return self.error(codes::BAD_DIRECTIVE, body[0].origin, "expected macro parameters, as in `(a, b)`");
            };
            body.drain(..length);
            for token in &mut body {
                if let Some(index) = parameters.iter().position(|&parameter| parameter == token.text) {
                    token.kind = Kind::Parameter(index as u8);
                }
            }
            definition.parameters = Some(parameters.len());
        }
        if let Some(paste) = [body.first(), body.last()].into_iter().flatten().find(|token| token.kind == Kind::Paste) {
            return self.error(codes::BAD_DIRECTIVE, paste.origin, "`##` needs a token on each side");
        }
        definition.body = body;
        if let Some(old) = self.macros.get(name.text).filter(|old| !old.same_as(&definition)).map(|old| old.origin) {
            let message = format!("macro `{}` is redefined", name.spelling(self.names));
            let warning = Diagnostic::warning(codes::MACRO_REDEFINED, name.origin, message);
            self.push(warning.related(old, "the earlier definition"));
        }
        if let Some(index) = &mut self.out.index {
            index.definitions.push((name.origin, definition.parameters.is_some()));
        }
        self.macros.set(name.text, Some(Arc::new(definition)));
    }
}

/// The names in the parameter list that starts `tokens`, and how many tokens it takes.
fn parameters(tokens: &[Token], variadic: &mut bool) -> Option<(Vec<Symbol>, usize)> {
    let close = tokens.iter().position(|token| token.kind == Kind::CloseParen)?;
    let mut names = Vec::new();
    for parameter in tokens[1..close].split(|token| token.kind == Kind::Comma).filter(|_| close > 1) {
        let name = match parameter {
            _ if *variadic => return None,
            [only] if only.kind == Kind::Ellipsis => sym::VA_ARGS,
            [name] | [name, Token { kind: Kind::Ellipsis, .. }] if name.kind == Kind::Word => name.text,
            _ => return None,
        };
        *variadic = parameter[parameter.len() - 1].kind == Kind::Ellipsis;
        if names.contains(&name) || names.len() > usize::from(u8::MAX) {
            return None;
        }
        names.push(name);
    }
    Some((names, close + 1))
}
