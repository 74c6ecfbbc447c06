//! Macro expansion.

use std::sync::Arc;

use varispv_diagnostics::{Context, Diagnostic, Origin, codes::hlsl as codes};

use super::Preprocessor;
use super::budget::EXPANSION_STEPS;
use super::macros::Macro;
use crate::token::{Flags, Kind, Token};
use crate::{Symbol, limits, literal, sym};

/// The macros that the preprocessor computes, and whether each takes an argument.
const BUILT_IN: [(Symbol, bool); 10] = [
    (sym::FILE, false),
    (sym::LINE_NUMBER, false),
    (sym::COUNTER, false),
    (sym::HAS_INCLUDE, true),
    (sym::HAS_FEATURE, true),
    (sym::HAS_EXTENSION, true),
    (sym::HAS_BUILTIN, true),
    (sym::HAS_ATTRIBUTE, true),
    (sym::HAS_CPP_ATTRIBUTE, true),
    (sym::PRAGMA_OPERATOR, true),
];

/// The names for which `__has_feature` is 1.
const FEATURES: [&str; 1] = ["hlsl_vk_buffer_pointer"];

/// Tokens to be read before any more of the file.
pub(super) struct Expansion {
    tokens: std::vec::IntoIter<Token>,
    /// How many tokens it had at first.
    length: usize,
    /// The macro that gave them.
    source: Option<Symbol>,
    /// Reading stops at its end: it is a macro argument or a directive's line.
    is_closed: bool,
}

/// One use of a macro.
struct Invocation {
    site: Origin,
    /// Without one, the tokens of the body are placed at `site`.
    context: Option<Context>,
    variadic: bool,
    arguments: Vec<Vec<Token>>,
    expanded: Vec<Option<Vec<Token>>>,
}

impl Preprocessor<'_, '_> {
    pub(super) fn define_built_ins(&mut self) {
        for (name, takes_argument) in BUILT_IN {
            let definition =
                Macro { built_in: true, parameters: takes_argument.then_some(1), ..Macro::new(Origin::NONE) };
            self.macros.set(name, Some(Arc::new(definition)));
        }
    }

    fn next_unexpanded(&mut self) -> Token {
        while let Some(expansion) = self.expansions.last_mut() {
            match expansion.tokens.next() {
                Some(mut token) if !self.budget.is_stopped => {
                    if self.macros.is_busy(token.text) {
                        token.flags |= Flags::NEVER_EXPAND;
                    }
                    return token;
                }
                _ if expansion.is_closed => return Self::end_token(),
                _ => self.close_expansion(),
            }
        }
        self.next_from_file()
    }

    /// Gives out the open expansion's tokens up to its next macro, and closes it if it has none.
    pub(super) fn copy_plain_expansion(&mut self) {
        let Some(expansion) = self.expansions.last_mut().filter(|_| !self.budget.is_stopped) else { return };
        let is_plain = |token: &&Token| match token.kind {
            Kind::Word => self.macros.get(token.text).is_none() && !self.macros.is_busy(token.text),
            kind => kind != Kind::End,
        };
        let rest = expansion.tokens.as_slice();
        let count = rest.iter().take_while(is_plain).count();
        let Some(&Token { origin, .. }) = rest[..count].last() else { return };
        self.out.tokens.extend_from_slice(&rest[..count]);
        expansion.tokens.nth(count - 1);
        if expansion.tokens.len() == 0 {
            self.close_expansion();
        }
        self.hold(count, origin);
    }

    fn open_expansion(&mut self, tokens: Vec<Token>, source: Option<Symbol>, is_closed: bool, origin: Origin) {
        self.spend(tokens.len() + EXPANSION_STEPS, origin);
        self.hold(tokens.len(), origin);
        self.expansions.push(Expansion { length: tokens.len(), tokens: tokens.into_iter(), source, is_closed });
    }

    fn close_expansion(&mut self) {
        let Some(done) = self.expansions.pop() else { return };
        self.budget.release(done.length);
        if let Some(name) = done.source {
            self.macros.set_busy(name, false);
        }
    }

    pub(super) fn next_expanded(&mut self) -> Token {
        loop {
            let token = self.next_unexpanded();
            if token.kind != Kind::Word || token.flags.contains(Flags::NEVER_EXPAND) {
                return token;
            }
            if self.in_condition && token.text == sym::DEFINED {
                return self.defined(token);
            }
            let Some(definition) = self.macros.get(token.text).cloned() else { return token };
            let mut arguments = Vec::new();
            if let Some(count) = definition.parameters {
                let was_in_invocation = std::mem::replace(&mut self.is_in_invocation, true);
                let next = self.next_unexpanded();
                if next.kind != Kind::OpenParen {
                    self.is_in_invocation = was_in_invocation;
                    self.open_expansion(vec![next], None, false, token.origin);
                    return token;
                }
                self.index_use(token);
                let read = self.arguments(token, &definition, count);
                self.is_in_invocation = was_in_invocation;
                let Some(read) = read else { continue };
                arguments = read;
            } else {
                self.index_use(token);
            }
            let mut tokens = if definition.built_in {
                self.built_in(token, arguments.first().map_or(&[], Vec::as_slice))
            } else {
                self.invoke(&definition, arguments, token.origin)
            };
            if let Some(first) = tokens.first_mut() {
                first.flags = first.flags & Flags::NEVER_EXPAND | token.flags;
            }
            self.macros.set_busy(token.text, true);
            self.open_expansion(tokens, Some(token.text), false, token.origin);
        }
    }

    fn invoke(&mut self, definition: &Macro, arguments: Vec<Vec<Token>>, site: Origin) -> Vec<Token> {
        let written = arguments.iter().map(Vec::len).sum();
        self.hold(written, site);
        let (context, expanded) = (self.macro_frame(site), vec![None; arguments.len()]);
        let mut invocation = Invocation { site, context, variadic: definition.variadic, arguments, expanded };
        let tokens = self.substitute(&definition.body, &mut invocation);
        self.budget.release(written + invocation.expanded.iter().flatten().map(Vec::len).sum::<usize>());
        tokens
    }

    /// Expands tokens on their own, without looking at what follows them.
    pub(super) fn expand_all(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        if !tokens.iter().any(|token| token.text == sym::DEFINED || self.macros.get(token.text).is_some()) {
            return tokens;
        }
        if self.depth >= limits::NESTING {
            self.give_up(tokens[0].origin, format!("macro arguments are nested more than {} deep", limits::NESTING));
            return Vec::new();
        }
        self.depth += 1;
        let (open, origin) = (self.expansions.len(), tokens[0].origin);
        let mut all = Vec::with_capacity(tokens.len());
        self.open_expansion(tokens, None, true, origin);
        loop {
            let token = self.next_expanded();
            if token.kind == Kind::End {
                break;
            }
            all.push(token);
            self.hold(1, origin);
        }
        self.budget.release(all.len());
        while self.expansions.len() > open {
            self.close_expansion();
        }
        self.depth -= 1;
        all
    }

    fn defined(&mut self, operator: Token) -> Token {
        let mut name = self.next_unexpanded();
        let mut closed = true;
        if name.kind == Kind::OpenParen {
            name = self.next_unexpanded();
            closed = self.next_unexpanded().kind == Kind::CloseParen;
        }
        if name.kind != Kind::Word || !closed {
            self.error(codes::BAD_DIRECTIVE, operator.origin, "expected `defined(NAME)`");
        }
        self.index_use(name);
        let text = self.names.intern(if self.macros.get(name.text).is_some() { "1" } else { "0" });
        Token { kind: Kind::Number, text, ..operator }
    }

    fn arguments(&mut self, name: Token, definition: &Macro, count: usize) -> Option<Vec<Vec<Token>>> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        let spelling = name.spelling(self.names);
        loop {
            let token = self.next_unexpanded();
            match token.kind {
                Kind::End => {
                    self.error(codes::BAD_MACRO_USE, name.origin, format!("the arguments of `{spelling}` never end"));
                    return None;
                }
                Kind::CloseParen if depth == 0 => break,
                Kind::Comma if depth == 0 && !(definition.variadic && arguments.len() + 1 == count) => {
                    arguments.push(std::mem::take(&mut current));
                    continue;
                }
                Kind::OpenParen => depth += 1,
                Kind::CloseParen => depth -= 1,
                _ => {}
            }
            current.push(Token { flags: token.flags - Flags::STARTS_LINE, ..token });
        }
        if count > 0 || !current.is_empty() || !arguments.is_empty() {
            arguments.push(current);
        }
        if definition.variadic && arguments.len() + 1 == count {
            arguments.push(Vec::new());
        }
        self.spend(arguments.iter().map(Vec::len).sum(), name.origin);
        if arguments.len() != count {
            let message = format!("macro `{spelling}` takes {count} arguments, but is given {}", arguments.len());
            let error = Diagnostic::error(codes::BAD_MACRO_USE, name.origin, message);
            self.push(error.related(definition.origin, "defined here"));
            return None;
        }
        Some(arguments)
    }

    fn built_in(&mut self, name: Token, argument: &[Token]) -> Vec<Token> {
        self.spoil_segment();
        let sources = &self.report.sources;
        let place = sources.locate(sources.outside_macros(name.origin));
        let text = match name.text {
            sym::FILE => quote(place.map_or("", |place| place.name)),
            sym::LINE_NUMBER => place.map_or(0, |place| place.line).to_string(),
            sym::COUNTER => {
                self.counter += 1;
                (self.counter - 1).to_string()
            }
            sym::HAS_INCLUDE => {
                let header = self.header_name(argument).or_else(|| {
                    let expanded = self.expand_all(argument.to_vec());
                    self.header_name(&expanded)
                });
                if header.is_none() {
                    self.error(codes::BAD_MACRO_USE, name.origin, "expected \"FILE\" or <FILE> in `__has_include`");
                }
                u8::from(header.is_some_and(|header| self.find(&header, name.origin).is_some())).to_string()
            }
            sym::HAS_CPP_ATTRIBUTE => {
                let name = self.spell(argument).replace(' ', "");
                u8::from(self.options.is_attribute.is_some_and(|is_attribute| is_attribute(&name))).to_string()
            }
            sym::PRAGMA_OPERATOR => {
                match self.expand_all(argument.to_vec())[..] {
                    [only] if only.kind == Kind::String => {
                        let line = self.lex(literal::unquote(only.spelling(self.names)), name.origin);
                        self.pragma(&line, name.origin);
                    }
                    _ => self.error(codes::BAD_MACRO_USE, name.origin, "expected a string in `_Pragma`"),
                }
                String::new()
            }
            _ => u8::from(FEATURES.contains(&self.spell(argument).as_str())).to_string(),
        };
        self.lex(text, name.origin)
    }

    /// A macro's body with its parameters replaced and its `#` and `##` carried out.
    fn substitute(&mut self, body: &[Token], invocation: &mut Invocation) -> Vec<Token> {
        let mut out: Vec<Token> = Vec::with_capacity(body.len());
        // Whether `##` came last, and whether its left operand has any token.
        let (mut pasting, mut has_left) = (false, false);
        let mut index = 0;
        while let Some(&written) = body.get(index)
            && out.len() <= self.budget.room()
        {
            let origin = invocation.context.map_or(invocation.site, |context| Origin { context, ..written.origin });
            let token = Token { origin, ..written };
            index += 1;
            let start = out.len();
            match (token.kind, body.get(index).map(|next| next.kind)) {
                (Kind::Paste, _) => {
                    pasting = true;
                    continue;
                }
                (Kind::Hash, Some(Kind::Parameter(parameter))) => {
                    index += 1;
                    let text = quote(&self.spell(&invocation.arguments[usize::from(parameter)]));
                    self.spend(text.len(), origin);
                    self.hold_text(&text, origin);
                    out.push(Token { kind: Kind::String, text: self.names.intern(&text), ..token });
                }
                (Kind::Word, Some(Kind::OpenParen)) if token.text == sym::VA_OPT && invocation.variadic => {
                    let inner = parenthesized(&body[index..]);
                    index += inner.len() + 2;
                    let is_nested = inner.iter().any(|token| token.text == sym::VA_OPT);
                    if !is_nested && invocation.arguments.last().is_some_and(|rest| !rest.is_empty()) {
                        out.extend(self.substitute(inner, invocation));
                    }
                }
                (Kind::Parameter(parameter), next) => {
                    let parameter = usize::from(parameter);
                    let argument = &invocation.arguments[parameter];
                    let is_rest = invocation.variadic && parameter + 1 == invocation.arguments.len();
                    // `, ## __VA_ARGS__` pastes nothing: it drops the comma before an empty list.
                    if pasting && is_rest && out.last().is_some_and(|last| last.kind == Kind::Comma) {
                        pasting = false;
                        if argument.is_empty() {
                            out.pop();
                            continue;
                        }
                    }
                    if (pasting || next == Some(Kind::Paste)) && !self.options.legacy_pasting {
                        out.extend(argument);
                    } else {
                        out.extend(&*invocation.expanded[parameter].get_or_insert_with(|| {
                            // What is made so far stays in memory while the argument is expanded.
                            self.hold(start, origin);
                            let expanded = self.expand_all(argument.clone());
                            self.budget.release(start);
                            self.hold(expanded.len(), origin);
                            expanded
                        }));
                    }
                    if let Some(first) = out.get_mut(start) {
                        first.flags = first.flags & Flags::NEVER_EXPAND | token.flags;
                    }
                }
                _ => out.push(token),
            }
            let has_right = out.len() > start;
            if pasting
                && has_left
                && has_right
                && start > 0
                && let Some(pasted) = self.paste(out[start - 1], out[start], origin)
            {
                out[start - 1] = pasted;
                out.remove(start);
            }
            has_left = has_right || (pasting && has_left);
            pasting = false;
        }
        out
    }

    /// Two tokens that do not make one stay two, as in DXC.
    fn paste(&mut self, left: Token, right: Token, origin: Origin) -> Option<Token> {
        let key = [left, right].map(|token| (token.kind, token.text));
        let (kind, text) = match self.pasted.get(&key) {
            Some(known) => *known,
            None => {
                let text = [left.spelling(self.names), right.spelling(self.names)].concat();
                self.hold_text(&text, origin);
                let made = if let [only] = self.lex(text, origin)[..] { Some((only.kind, only.text)) } else { None };
                self.pasted.insert(key, made);
                made
            }
        }?;
        Some(Token { kind, text, origin, flags: left.flags - Flags::NEVER_EXPAND })
    }
}

/// What stands between the parenthesis that starts `tokens` and its partner.
fn parenthesized(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    let close = tokens.iter().position(|token| {
        depth += i32::from(token.kind == Kind::OpenParen) - i32::from(token.kind == Kind::CloseParen);
        depth == 0
    });
    &tokens[1..close.unwrap_or(tokens.len())]
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
