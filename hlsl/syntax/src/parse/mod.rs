//! Tokens to a syntax tree, by recursive descent. After an error it skips to the next statement or declaration.

mod decl;
mod expr;
mod stmt;
mod types;

use bumpalo::Bump;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

pub(crate) use expr::binary_operator;

use crate::ast::{Decl, Ident, Modifiers};
use crate::token::{Flags, Kind, Token};
use crate::{Interner, Preprocessed, Symbol, limits, sym};

/// A syntax error, which has been reported unless the parser was only trying a reading.
struct Failed;

type Parsed<T> = Result<T, Failed>;

bitflags::bitflags! {
    /// What a name has been declared as. `(a) - b` and `a < b > (c)` cannot be parsed without knowing.
    #[derive(Clone, Copy, Default)]
    struct Role: u8 {
        const TYPE = 1;
        const TEMPLATE = 2;
        /// A variable in scope hides the other roles, unless the name is qualified.
        const HIDDEN = 4;
        /// The built-in names have been asked about this one.
        const LOOKED_UP = 8;
    }
}

struct Parser<'p, 'a> {
    arena: &'a Bump,
    names: &'p mut Interner<'a>,
    report: &'p mut Report,
    tokens: &'p [Token],
    at: usize,
    /// Set when the first `>` of the current `>>` has been read.
    half_read: bool,
    /// Each `#pragma pack_matrix`, by the token that follows it.
    packing: Vec<(usize, Modifiers)>,
    built_in: &'p dyn Fn(&str) -> (bool, bool),
    roles: Vec<Role>,
    /// The roles to put back when scopes end.
    undo: Vec<(Symbol, Role)>,
    /// Set within template arguments, where `>` closes the list.
    in_angles: bool,
    trying: bool,
    /// The `<` tokens that proved to be no template brackets; without this, trying would take exponential time.
    not_angles: rustc_hash::FxHashSet<usize>,
    depth: usize,
    stopped: bool,
}

/// Parses a translation unit, and frees its tokens. `built_in` says whether a name is a built-in type, and whether a
/// built-in template.
pub fn parse<'a>(
    source: &mut Preprocessed,
    built_in: &dyn Fn(&str) -> (bool, bool),
    arena: &'a Bump,
    names: &mut Interner<'a>,
    report: &mut Report,
) -> &'a [Decl<'a>] {
    let tokens = std::mem::take(&mut source.tokens);
    let packing = source.pragmas.iter().filter_map(|(before, text)| match text.as_str() {
        "pack_matrix(row_major)" => Some((*before, Modifiers::PACK_ROWS)),
        "pack_matrix(column_major)" => Some((*before, Modifiers::PACK_COLUMNS)),
        _ => None,
    });
    let mut parser = Parser {
        arena,
        roles: vec![Role::empty(); names.len()],
        names,
        report,
        tokens: &tokens,
        at: 0,
        half_read: false,
        packing: packing.collect(),
        built_in,
        undo: Vec::new(),
        in_angles: false,
        trying: false,
        not_angles: Default::default(),
        depth: 0,
        stopped: false,
    };
    parser.foresee_templates();
    parser.declarations(Kind::End)
}

impl<'a> Parser<'_, 'a> {
    fn ahead(&self, count: usize) -> &Token {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn token(&self) -> &Token {
        &self.tokens[self.at]
    }

    fn kind(&self) -> Kind {
        if self.half_read { Kind::Greater } else { self.token().kind }
    }

    fn advance(&mut self) -> Token {
        let token = *self.token();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        self.half_read = false;
        token
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        if found {
            self.advance();
        }
        found
    }

    fn eat_word(&mut self, word: Symbol) -> bool {
        self.token().text == word && self.eat(Kind::Word)
    }

    fn at_name(&self) -> bool {
        self.kind() == Kind::Word && !self.token().text.is_reserved()
    }

    fn previous(&self) -> Origin {
        self.tokens[if self.half_read { self.at } else { self.at.saturating_sub(1) }].origin
    }

    /// From `start` to the last token read.
    fn since(&self, start: Origin) -> Origin {
        self.report.sources.join(start, self.previous())
    }

    fn fail<T>(&mut self, diagnostic: impl FnOnce(&Self) -> Diagnostic) -> Parsed<T> {
        if !self.trying && !self.stopped {
            self.report.push(diagnostic(self));
            self.stopped = self.report.error_count() >= limits::ERRORS || self.kind() == Kind::End;
        }
        Err(Failed)
    }

    fn refuse<T>(&mut self, origin: Origin, message: &str) -> Parsed<T> {
        self.fail(|_| Diagnostic::error(codes::hlsl::UNSUPPORTED, origin, message))
    }

    #[cold]
    fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        self.fail(|this| {
            let token = this.token();
            let text = token.spelling(this.names);
            let syntax = |origin, found: String| {
                Diagnostic::error(codes::hlsl::SYNTAX, origin, format!("expected {what}, found {found}"))
            };
            let stray = |message: String| Diagnostic::error(codes::hlsl::BAD_TOKEN, token.origin, message);
            match token.kind {
                Kind::Stray if matches!(text, "\"" | "'") => stray("this quote is never closed".to_owned()),
                Kind::Stray if matches!(text, "\0" | "\u{fffd}") => stray("this byte is not UTF-8 text".to_owned())
                    .help("save the file as UTF-8, or as UTF-16 with a byte order mark"),
                Kind::Stray => stray(format!("`{}` is not part of HLSL", text.escape_debug())),
                Kind::End => syntax(this.previous(), "the end of the file".to_owned()),
                // What is missing at the end of a line belongs to that line.
                _ if token.flags.contains(Flags::STARTS_LINE) && what.starts_with('`') => {
                    syntax(this.previous(), format!("`{text}`")).label(format!("expected {what} after this"))
                }
                _ => syntax(token.origin, format!("`{text}`")),
            }
        })
    }

    fn expect(&mut self, kind: Kind) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { self.expected(&format!("`{}`", kind.spelling())) }
    }

    /// A semicolon that is missing at the end of a line is reported, and then taken as read.
    fn semicolon(&mut self) -> Parsed<()> {
        let ends_line = self.token().flags.contains(Flags::STARTS_LINE) && !self.trying;
        self.expect(Kind::Semicolon).or_else(|failed| if ends_line { Ok(()) } else { Err(failed) })
    }

    fn ident(&mut self) -> Parsed<Ident> {
        if !self.at_name() {
            return self.expected("a name");
        }
        let token = self.advance();
        Ok(Ident { name: token.text, origin: token.origin })
    }

    /// A name, or the empty name where there is none.
    fn optional_ident(&mut self) -> Ident {
        let token = if self.at_name() { self.advance() } else { Token { text: sym::EMPTY, ..*self.token() } };
        Ident { name: token.text, origin: token.origin }
    }

    /// Runs `parse` without reporting, and goes back if it fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let saved = (self.at, self.half_read, self.in_angles, self.depth);
        let was_trying = std::mem::replace(&mut self.trying, true);
        let result = parse(self).ok();
        self.trying = was_trying;
        if result.is_none() && !self.stopped {
            (self.at, self.half_read, self.in_angles, self.depth) = saved;
        }
        result
    }

    /// Counts one more level of the tree, so that no later pass can overflow its stack.
    fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > limits::NESTING && !self.stopped {
            let message = format!("the source is nested more than {} deep", limits::NESTING);
            self.report.push(Diagnostic::error(codes::tool::LIMIT, self.token().origin, message));
            self.stopped = true;
        }
        if self.stopped { Err(Failed) } else { Ok(()) }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        let result = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        result
    }

    /// Items with commas between, up to and including `close`; the opening bracket has been read.
    fn list<T: Copy>(&mut self, close: Kind, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<&'a [T]> {
        let in_angles = std::mem::take(&mut self.in_angles);
        let mut items = smallvec::SmallVec::<[T; 4]>::new();
        while !(self.kind() == close && (items.is_empty() || close == Kind::CloseBrace)) {
            items.push(item(self)?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.in_angles = in_angles;
        self.expect(close)?;
        Ok(self.arena.alloc_slice_copy(&items))
    }

    /// Items up to `close`, which is not read. A faulty item is skipped.
    fn sequence<T: Copy>(&mut self, close: Kind, item: impl Fn(&mut Self) -> Parsed<Option<T>>) -> &'a [T] {
        let mut items = smallvec::SmallVec::<[T; 8]>::new();
        while self.kind() != close && self.kind() != Kind::End && !self.stopped {
            let start = self.at;
            match self.nested(&item) {
                Ok(parsed) => items.extend(parsed),
                Err(Failed) if self.trying => break,
                Err(Failed) => self.recover(start),
            }
        }
        self.arena.alloc_slice_copy(&items)
    }

    /// Skips the rest of the statement or declaration that began at token `start`.
    fn recover(&mut self, start: usize) {
        self.in_angles = false;
        let change = |kind| i32::from(kind == Kind::OpenBrace) - i32::from(kind == Kind::CloseBrace);
        let mut open: i32 = self.tokens[start..self.at].iter().map(|token| change(token.kind)).sum();
        while self.kind() != Kind::End && (open > 0 || self.kind() != Kind::CloseBrace || self.at == start) {
            let kind = self.advance().kind;
            open += change(kind);
            if open <= 0 && matches!(kind, Kind::Semicolon | Kind::CloseBrace) && self.token().text != sym::ELSE {
                return;
            }
        }
    }

    /// Skips from an opening bracket to its partner.
    fn skip_group(&mut self, open: Kind, close: Kind) -> Parsed<()> {
        self.expect(open)?;
        let mut depth = 1;
        while depth > 0 {
            if self.kind() == Kind::End {
                return self.expect(close);
            }
            let kind = self.advance().kind;
            depth += i32::from(kind == open) - i32::from(kind == close);
        }
        Ok(())
    }

    /// Learns the names of function templates, since a method may use one that is declared after it.
    fn foresee_templates(&mut self) {
        let (mut in_head, mut angles) = (false, 0);
        for pair in self.tokens.windows(2) {
            match pair[1].kind {
                Kind::Less if !in_head && pair[0].text == sym::TEMPLATE => (in_head, angles) = (true, 1),
                _ if !in_head => {}
                Kind::Less => angles += 1,
                Kind::Greater => angles -= 1,
                Kind::Shr => angles -= 2,
                Kind::OpenParen if angles == 0 && pair[0].kind == Kind::Word => {
                    self.declare(pair[0].text, Role::TEMPLATE)
                }
                Kind::OpenBrace | Kind::Semicolon | Kind::Colon => in_head = false,
                Kind::Eq if angles == 0 => in_head = false,
                _ => {}
            }
        }
    }

    fn role(&mut self, name: Symbol) -> Role {
        let Some(role) = self.roles.get_mut(name.index()) else { return Role::TEMPLATE };
        if !role.contains(Role::LOOKED_UP) {
            let (is_type, is_template) = (self.built_in)(self.names.text(name));
            *role |= Role::LOOKED_UP;
            role.set(Role::TYPE, is_type);
            role.set(Role::TEMPLATE, is_template);
        }
        *role
    }

    fn has_role(&mut self, name: Symbol, wanted: Role, qualified: bool) -> bool {
        let role = self.role(name);
        role.contains(wanted) && (qualified || !role.contains(Role::HIDDEN))
    }

    /// Types and templates stay known after their scope, since a qualified name may reach them.
    fn declare(&mut self, name: Symbol, role: Role) {
        let old = self.role(name);
        let Some(slot) = self.roles.get_mut(name.index()) else { return };
        *slot = (old - Role::HIDDEN) | role;
        if slot.contains(Role::HIDDEN) != old.contains(Role::HIDDEN) {
            self.undo.push((name, old));
        }
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.undo.len();
        let result = parse(self);
        for (name, old) in self.undo.drain(mark..).rev() {
            self.roles[name.index()].set(Role::HIDDEN, old.contains(Role::HIDDEN));
        }
        result
    }
}
