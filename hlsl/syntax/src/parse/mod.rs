//! Tokens to a syntax tree, by recursive descent.
//!
//! After an error the tree gets an error node: for a missing operand, or for the rest of a statement or declaration.

mod decl;
mod expr;
mod scope;
mod stmt;
mod structs;
mod types;

use bumpalo::Bump;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

pub(crate) use expr::binary_operator;

use crate::ast::{Decl, Ident, Modifiers, Stmt};
use crate::index::Index;
use crate::literal::Number;
use crate::token::{Flags, Kind, Token};
use crate::{Interner, Symbol, Tokens, limits, sym};
use scope::Scopes;
use structs::DeferredBody;

/// A syntax error, which has been reported unless the parser was only trying a reading.
struct Failed;

type Parsed<T> = Result<T, Failed>;

/// The built-in names that change how the text around them is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    /// A type, such as `float4`.
    Type,
    /// A template of types, such as `Texture2D`.
    TypeTemplate,
    /// A function or method that takes template arguments, such as `Load`.
    FunctionTemplate,
}

/// What the parser knows of the names that have been declared.
#[derive(Clone, Default)]
pub struct Names(Scopes);

/// A parsed translation unit, or a part of one.
pub struct Unit<'a> {
    /// Its declarations.
    pub declarations: &'a [Decl<'a>],
    /// Its index, if one was asked for.
    pub index: Option<Index<'a>>,
    /// The names that it and the earlier parts declare.
    pub names: Names,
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
    built_in: &'p dyn Fn(&str) -> Option<BuiltIn>,
    scopes: Scopes,
    index: Option<Index<'a>>,
    /// With an index, the parts of the open statements that can be checked even if the rest is broken.
    fragments: Vec<Stmt<'a>>,
    /// Those of the innermost open struct.
    deferred_bodies: Vec<DeferredBody<'a>>,
    /// Set within template arguments, where `>` closes the list.
    in_angles: bool,
    /// Set while a reading is only tried, so that its errors are not reported.
    trying: bool,
    /// The token at which the latest error was found; more errors there would only follow from it.
    failed_at: Option<usize>,
    /// The `<` tokens that proved to be no template brackets; without this, trying would take exponential time.
    not_angles: rustc_hash::FxHashSet<usize>,
    /// The value of each number that has been read, since the same few come again and again.
    numbers: rustc_hash::FxHashMap<Symbol, Number>,
    depth: usize,
    stopped: bool,
}

/// Parses some declarations, which follow those that declared `earlier`. An `index` is filled.
/// `built_in` classifies the names that need no declaration.
pub fn parse<'a>(
    tokens: Tokens,
    built_in: &dyn Fn(&str) -> Option<BuiltIn>,
    earlier: Names,
    index: Option<Index<'a>>,
    arena: &'a Bump,
    names: &mut Interner<'a>,
    report: &mut Report,
) -> Unit<'a> {
    let mut parser = Parser {
        arena,
        scopes: earlier.0.with_room_for(names.symbol_count(), tokens.all.len() - tokens.first),
        names,
        report,
        tokens: &tokens.all,
        at: tokens.first,
        half_read: false,
        packing: tokens.packing,
        built_in,
        index,
        fragments: Vec::new(),
        deferred_bodies: Vec::new(),
        in_angles: false,
        trying: false,
        failed_at: None,
        not_angles: Default::default(),
        numbers: Default::default(),
        depth: 0,
        stopped: false,
    };
    let declarations = parser.declarations(Kind::End);
    if let Some(index) = &mut parser.index {
        parser.scopes.describe(&mut index.scopes);
    }
    Unit { declarations, index: parser.index, names: Names(parser.scopes) }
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
    #[inline]
    fn since(&self, start: Origin) -> Origin {
        self.report.sources.join(start, self.previous())
    }

    #[cold]
    fn fail<T>(&mut self, diagnostic: impl FnOnce(&Self) -> Diagnostic) -> Parsed<T> {
        if !self.trying && !self.stopped && self.failed_at.replace(self.at) != Some(self.at) {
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
        if self.eat(kind) { Ok(()) } else { self.expected_mark(kind) }
    }

    #[cold]
    fn expected_mark(&mut self, kind: Kind) -> Parsed<()> {
        self.expected(&format!("`{}`", kind.spelling()))
    }

    /// Goes on after a fault that has been reported, unless the reading is only being tried.
    fn tolerate(&self, result: Parsed<()>) -> Parsed<()> {
        if self.trying { result } else { Ok(()) }
    }

    /// The brace after a [`sequence`](Self::sequence). It is missing only if parsing has ended, and what was read is kept.
    fn closing_brace(&mut self) -> Parsed<()> {
        let result = self.expect(Kind::CloseBrace);
        self.tolerate(result)
    }

    /// A semicolon that is missing at the end of a line is reported, and then taken as read.
    fn semicolon(&mut self) -> Parsed<()> {
        let ends_line = self.token().flags.contains(Flags::STARTS_LINE) || self.kind() == Kind::CloseBrace;
        let result = self.expect(Kind::Semicolon);
        if ends_line { self.tolerate(result) } else { result }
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
        self.check_depth(self.depth)
    }

    fn check_depth(&mut self, depth: usize) -> Parsed<()> {
        if depth > limits::NESTING && !self.stopped {
            self.stop_nesting();
        }
        if self.stopped { Err(Failed) } else { Ok(()) }
    }

    #[cold]
    fn stop_nesting(&mut self) {
        let message = format!("the source is nested more than {} deep", limits::NESTING);
        self.report.push(Diagnostic::error(codes::tool::LIMIT, self.token().origin, message));
        self.stopped = true;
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

    /// Items up to `close`, which is not read. A faulty item is skipped, and `error` makes its node.
    fn sequence<T: Copy>(
        &mut self,
        close: Kind,
        item: impl Fn(&mut Self) -> Parsed<Option<T>>,
        error: impl Fn(&mut Self, Origin) -> T,
    ) -> &'a [T] {
        let mut items = smallvec::SmallVec::<[T; 8]>::new();
        while self.kind() != close && self.kind() != Kind::End && !self.stopped {
            let start = self.at;
            match self.nested(&item) {
                // An error node alone reads nothing.
                Ok(Some(parsed)) if self.at > start => items.push(parsed),
                Ok(None) => {}
                _ if self.trying => break,
                _ => {
                    self.recover(start);
                    let origin = self.since(self.tokens[start].origin);
                    items.push(error(self, origin));
                }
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
}
