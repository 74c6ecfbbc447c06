//! Declarations, with their attributes and annotations.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::types::Angles;
use super::{Parsed, Parser, Role};
use crate::ast::*;
use crate::sym;
use crate::token::Kind;

impl<'a> Parser<'_, 'a> {
    pub(super) fn declarations(&mut self, close: Kind) -> &'a [Decl<'a>] {
        self.sequence(close, |this| {
            let is_access = matches!(this.token().text, sym::PUBLIC | sym::PRIVATE | sym::PROTECTED);
            if is_access && this.ahead(1).kind == Kind::Colon {
                this.at += 2;
                return Ok(None);
            }
            if matches!(this.token().text, sym::TECHNIQUE | sym::TECHNIQUE10 | sym::TECHNIQUE11) {
                let origin = this.advance().origin;
                this.optional_ident();
                return this.skip_effects(origin).map(|()| None);
            }
            if this.eat(Kind::Semicolon) {
                return Ok(None);
            }
            let attributes = this.attributes()?;
            this.declaration(attributes, false).map(Some)
        })
    }

    pub(super) fn braced_declarations(&mut self) -> Parsed<&'a [Decl<'a>]> {
        self.expect(Kind::OpenBrace)?;
        let members = self.declarations(Kind::CloseBrace);
        self.expect(Kind::CloseBrace).map(|()| members)
    }

    pub(super) fn at_static_assert(&self) -> bool {
        matches!(self.token().text, sym::STATIC_ASSERT | sym::C_STATIC_ASSERT) && self.ahead(1).kind == Kind::OpenParen
    }

    pub(super) fn declaration(&mut self, attributes: &'a [Attribute<'a>], is_template: bool) -> Parsed<Decl<'a>> {
        match self.token().text {
            sym::NAMESPACE => self.namespace(),
            sym::USING => self.using(is_template),
            sym::TEMPLATE => self.nested(|this| this.scoped(|this| this.template(attributes))),
            sym::CBUFFER | sym::TBUFFER => {
                let is_texture = self.advance().text == sym::TBUFFER;
                let ident = self.optional_ident();
                let register = self.annotations()?.and_then(|annotations| annotations.register);
                let members = self.braced_declarations()?;
                Ok(Decl::Buffer(self.arena.alloc(Buffer { attributes, is_texture, ident, register, members })))
            }
            _ if self.at_static_assert() => {
                self.at += 2;
                let test = self.conditional(None)?;
                let message = if self.eat(Kind::Comma) { Some(self.conditional(None)?) } else { None };
                self.expect(Kind::CloseParen)?;
                self.semicolon().map(|()| Decl::StaticAssert(test, message))
            }
            _ => {
                if is_template
                    && matches!(self.token().text, sym::STRUCT | sym::CLASS)
                    && self.ahead(2).kind != Kind::Scope
                {
                    self.declare(self.ahead(1).text, Role::TYPE | Role::TEMPLATE);
                }
                let mut attributes = attributes;
                let ty = self.type_with_attributes(&mut attributes)?;
                self.after_type(attributes, ty, is_template)
            }
        }
    }

    fn namespace(&mut self) -> Parsed<Decl<'a>> {
        self.advance();
        let ident = self.optional_ident();
        if self.eat(Kind::Eq) {
            let path = self.arena.alloc(self.path(Angles::Always)?);
            return self.semicolon().map(|()| Decl::NamespaceAlias(ident, path));
        }
        let members = match self.kind() {
            Kind::Scope => std::slice::from_ref(self.arena.alloc(self.nested(Self::namespace)?)),
            _ => self.scoped(Self::braced_declarations)?,
        };
        Ok(Decl::Namespace(ident, members))
    }

    fn using(&mut self, is_template: bool) -> Parsed<Decl<'a>> {
        self.advance();
        let is_namespace = self.eat_word(sym::NAMESPACE);
        self.eat_word(sym::TYPENAME);
        let path = self.path(Angles::Always)?;
        let attributes = self.attributes()?;
        let decl = if is_namespace {
            Decl::UsingNamespace(self.arena.alloc(path))
        } else if self.eat(Kind::Eq) {
            let ty = *self.abstract_type()?;
            self.declare(path.last.ident.name, if is_template { Role::TYPE | Role::TEMPLATE } else { Role::TYPE });
            let declarators = self.arena.alloc([Declarator { path, lengths: &[], annotations: None, value: None }]);
            let ty = TypeName { modifiers: ty.modifiers | Modifiers::TYPEDEF, ..ty };
            Decl::Variables(self.arena.alloc(Variables { attributes, ty, declarators }))
        } else {
            Decl::Using(self.arena.alloc(path))
        };
        self.semicolon().map(|()| decl)
    }

    fn template(&mut self, mut attributes: &'a [Attribute<'a>]) -> Parsed<Decl<'a>> {
        let origin = self.advance().origin;
        if self.kind() != Kind::Less {
            return self.refuse(origin, "explicit instantiation is not supported; a use instantiates the template");
        }
        let parameters = self.angle_list(Self::template_parameter)?;
        self.more_attributes(&mut attributes)?;
        Ok(Decl::Template(parameters, self.arena.alloc(self.declaration(attributes, true)?)))
    }

    fn template_parameter(&mut self) -> Parsed<TemplateParameter<'a>> {
        let is_template = self.eat_word(sym::TEMPLATE);
        if is_template {
            self.nested(|this| this.scoped(|this| this.angle_list(Self::template_parameter)))?;
        }
        let is_type = matches!(self.token().text, sym::TYPENAME | sym::CLASS)
            && !matches!(self.ahead(2).kind, Kind::Scope | Kind::Less);
        let ty = match is_type {
            true => self.eat(Kind::Word).then_some(None).flatten(),
            false if is_template => return self.expected("`class`"),
            false => Some(self.abstract_type()?),
        };
        if self.kind() == Kind::Ellipsis {
            return self.refuse(self.token().origin, "variadic templates are not part of HLSL");
        }
        let (ident, template) = (self.optional_ident(), if is_template { Role::TEMPLATE } else { Role::empty() });
        self.declare(ident.name, if is_type { Role::TYPE | template } else { Role::HIDDEN });
        let default = if self.eat(Kind::Eq) { Some(self.template_argument()?) } else { None };
        Ok(TemplateParameter { ident, ty, is_template, default })
    }

    /// The rest of a function or variable declaration.
    pub(super) fn after_type(
        &mut self,
        mut attributes: &'a [Attribute<'a>],
        ty: TypeName<'a>,
        is_template: bool,
    ) -> Parsed<Decl<'a>> {
        let mut declarators = SmallVec::<[Declarator; 1]>::new();
        let defines_type = matches!(ty.base, TypeBase::Struct(_) | TypeBase::Enum(_));
        // After `struct S { ... }` with its semicolon forgotten, the next declaration starts.
        let runs_on = defines_type && (self.token().text.is_reserved() || self.ahead(1).kind == Kind::Word);
        while !declarators.is_empty() || (self.kind() != Kind::Semicolon && !runs_on) {
            if matches!(self.kind(), Kind::Star | Kind::Amp) {
                return self.refuse(self.token().origin, "pointers and references are not part of HLSL");
            }
            let is_padding = self.kind() == Kind::Colon;
            let path = if is_padding { simple(self.optional_ident()) } else { self.path(Angles::IfTemplate)? };
            let (name, template) = (path.last.ident.name, if is_template { Role::TEMPLATE } else { Role::empty() });
            if self.kind() == Kind::OpenParen && declarators.is_empty() {
                self.declare(name, template);
                return self.scoped(|this| this.function(attributes, ty, path));
            }
            match ty.modifiers.contains(Modifiers::TYPEDEF) {
                true => self.declare(name, Role::TYPE),
                false => self.declare(name, if is_template { template } else { Role::HIDDEN }),
            }
            declarators.push(self.declarator(path, &mut attributes)?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.semicolon()?;
        let declarators = self.arena.alloc_slice_copy(&declarators);
        Ok(Decl::Variables(self.arena.alloc(Variables { attributes, ty, declarators })))
    }

    fn declarator(&mut self, path: Path<'a>, attributes: &mut &'a [Attribute<'a>]) -> Parsed<Declarator<'a>> {
        let lengths = self.lengths()?;
        self.more_attributes(attributes)?;
        let annotations = self.annotations()?;
        let origin = self.token().origin;
        if matches!(self.kind(), Kind::Less | Kind::OpenBrace) {
            self.skip_effects(origin)?;
        }
        let mut value = None;
        if self.eat(Kind::Eq) {
            match self.eat_word(sym::SAMPLER_STATE) {
                true => self.skip_effects(self.previous())?,
                false => value = Some(self.initializer()?),
            }
        }
        Ok(Declarator { path, lengths, annotations, value })
    }

    /// Skips `< annotations >` and `{ state }`.
    fn skip_effects(&mut self, origin: Origin) -> Parsed<()> {
        for (open, close) in [(Kind::Less, Kind::Greater), (Kind::OpenBrace, Kind::CloseBrace)] {
            if self.kind() == open {
                let group = &self.tokens[self.at + 1..];
                let first_stop = group.iter().find(|token| token.kind == Kind::Semicolon || token.kind == close);
                // `int x{1}` must not pass for an empty state block.
                if first_stop.is_some_and(|stop| stop.kind == close)
                    && group[0].kind != close
                    && !self.in_technique(origin)
                {
                    return self.expected("`=` or `;`");
                }
                self.skip_group(open, close)?;
            }
        }
        let warning = Diagnostic::warning(codes::EFFECTS_SYNTAX, origin, "effects syntax is ignored");
        self.report.push(warning.note("state and techniques are set by the application"));
        Ok(())
    }

    fn in_technique(&self, origin: Origin) -> bool {
        self.report.sources.snippet(origin).starts_with("technique")
    }

    /// A type with one declarator, whose name may be left out.
    pub(super) fn parameter(&mut self) -> Parsed<Variables<'a>> {
        let mut attributes = self.attributes()?;
        let ty = self.type_with_attributes(&mut attributes)?;
        if matches!(self.kind(), Kind::Star | Kind::Amp) {
            return self.refuse(self.token().origin, "pointers and references are not part of HLSL; use `inout`");
        }
        let ident = self.optional_ident();
        self.declare(ident.name, Role::HIDDEN);
        let declarators = self.arena.alloc([self.declarator(simple(ident), &mut attributes)?]);
        Ok(Variables { attributes, ty, declarators })
    }

    fn function(&mut self, attributes: &'a [Attribute<'a>], result: TypeName<'a>, path: Path<'a>) -> Parsed<Decl<'a>> {
        self.advance();
        if self.ahead(1).kind == Kind::CloseParen {
            self.eat_word(sym::VOID);
        }
        let parameters = self.list(Kind::CloseParen, Self::parameter)?;
        let is_const = self.eat_word(sym::CONST);
        let declarator = Declarator { path, lengths: self.lengths()?, annotations: self.annotations()?, value: None };
        let body = match self.kind() {
            Kind::Semicolon => self.semicolon().map(|()| None)?,
            _ => Some((self.block()?, self.previous())),
        };
        Ok(Decl::Function(self.arena.alloc(Function { attributes, result, declarator, parameters, is_const, body })))
    }

    pub(super) fn attributes(&mut self) -> Parsed<&'a [Attribute<'a>]> {
        let mut attributes = &[][..];
        self.more_attributes(&mut attributes).map(|()| attributes)
    }

    pub(super) fn more_attributes(&mut self, attributes: &mut &'a [Attribute<'a>]) -> Parsed<()> {
        while self.eat(Kind::OpenBracket) {
            let is_double = self.eat(Kind::OpenBracket);
            let more = self.list(Kind::CloseBracket, |this| {
                let mut ident = this.ident()?;
                let mut scope = None;
                if this.eat(Kind::Scope) {
                    scope = Some(std::mem::replace(&mut ident, this.ident()?).name);
                }
                let has_arguments = this.eat(Kind::OpenParen);
                let arguments = if has_arguments { this.list(Kind::CloseParen, Self::assignment)? } else { &[] };
                Ok(Attribute { scope, ident, arguments })
            })?;
            if is_double {
                self.expect(Kind::CloseBracket)?;
            }
            *attributes = self.arena.alloc_slice_copy(&[attributes, more].concat());
        }
        Ok(())
    }

    fn annotations(&mut self) -> Parsed<Option<&'a Annotations<'a>>> {
        if self.kind() != Kind::Colon {
            return Ok(None);
        }
        let mut found = Annotations::default();
        while self.eat(Kind::Colon) {
            let (token, next) = (*self.token(), self.ahead(1).kind);
            let ends = matches!(
                next,
                Kind::Semicolon
                    | Kind::Comma
                    | Kind::CloseParen
                    | Kind::OpenBrace
                    | Kind::Colon
                    | Kind::Eq
                    | Kind::Less
            );
            match token.text {
                sym::REGISTER => {
                    let register = self.register()?;
                    // A resource may also name a constant register, which concerns nothing in Vulkan.
                    if found.register.is_none_or(|old| old.slot.is_none_or(|(class, _)| class == 'c')) {
                        found.register = Some(register);
                    }
                }
                sym::PACKOFFSET => found.pack_offset = Some(self.pack_offset()?),
                // Payload access qualifiers only let a DirectX driver save registers.
                _ if next == Kind::OpenParen && matches!(token.spelling(self.names), "read" | "write") => {
                    self.advance();
                    self.skip_group(Kind::OpenParen, Kind::CloseParen)?;
                }
                _ if token.kind == Kind::Word && (ends || next == Kind::Word) => {
                    self.advance();
                    found.semantic = Some(Ident { name: token.text, origin: token.origin });
                }
                _ => found.bit_width = Some(self.conditional(None)?),
            }
        }
        Ok(Some(self.arena.alloc(found)))
    }

    fn register(&mut self) -> Parsed<Register> {
        let start = self.advance().origin;
        self.expect(Kind::OpenParen)?;
        let mut register = Register { slot: None, space: None, origin: start };
        self.list(Kind::CloseParen, |this| {
            let word = this.token().spelling(this.names).to_ascii_lowercase();
            let (letters, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
            match (letters, digits.parse::<u32>()) {
                ("space", Ok(space)) => register.space = Some(space),
                ("b" | "c" | "i" | "s" | "t" | "u", Ok(number)) => {
                    register.slot = letters.chars().next().zip(Some(number))
                }
                // A shader profile.
                _ if this.ahead(1).kind == Kind::Comma && word.get(1..2) == Some("s") => {}
                _ => return this.expected("a register such as `t0`, or a space such as `space1`"),
            }
            this.advance();
            if this.eat(Kind::OpenBracket) {
                let Ok(offset) = this.token().spelling(this.names).parse::<u32>() else {
                    return this.expected("a number");
                };
                this.advance();
                this.expect(Kind::CloseBracket)?;
                register.slot = register.slot.map(|(class, number)| (class, number.saturating_add(offset)));
            }
            Ok(())
        })?;
        Ok(Register { origin: self.since(start), ..register })
    }

    fn pack_offset(&mut self) -> Parsed<u32> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let row =
            self.token().spelling(self.names).strip_prefix(['c', 'C']).and_then(|digits| digits.parse::<u16>().ok());
        let Some(row) = row else { return self.expected("a register such as `c0`") };
        self.advance();
        let mut column = 0;
        if self.eat(Kind::Dot) {
            let letter = self.token().spelling(self.names);
            let found = "xyzwrgba".find(letter).filter(|_| letter.len() == 1);
            column =
                found.map_or_else(|| self.expected("one of `x`, `y`, `z` and `w`"), |index| Ok(index as u32 % 4))?;
            self.advance();
        }
        self.expect(Kind::CloseParen).map(|()| u32::from(row) * 16 + column * 4)
    }
}

fn simple<'a>(ident: Ident) -> Path<'a> {
    Path { global: false, scopes: &[], last: Segment { ident, arguments: None } }
}
