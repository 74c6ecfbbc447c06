//! Declarations, with their attributes and annotations.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::scope::ScopeKind;
use super::structs::DeferredBody;
use super::types::Angles;
use super::{Failed, Parsed, Parser};
use crate::ast::*;
use crate::index::DeclarationKind;
use crate::sym;
use crate::token::Kind;

impl<'a> Parser<'_, 'a> {
    pub(super) fn declarations(&mut self, close: Kind) -> &'a [Decl<'a>] {
        let declaration = |this: &mut Self| {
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
            this.declaration(attributes).map(Some)
        };
        self.sequence(close, declaration, |_, origin| Decl::Error(origin))
    }

    pub(super) fn braced_declarations(&mut self) -> Parsed<&'a [Decl<'a>]> {
        self.expect(Kind::OpenBrace)?;
        let members = self.declarations(Kind::CloseBrace);
        self.closing_brace().map(|()| members)
    }

    pub(super) fn at_static_assert(&self) -> bool {
        matches!(self.token().text, sym::STATIC_ASSERT | sym::C_STATIC_ASSERT) && self.ahead(1).kind == Kind::OpenParen
    }

    fn at_instantiation(&self) -> bool {
        self.ahead(usize::from(self.token().text == sym::EXTERN)).text == sym::TEMPLATE
    }

    pub(super) fn declaration(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<Decl<'a>> {
        match self.token().text {
            sym::NAMESPACE => self.namespace(),
            sym::USING => self.using(),
            sym::TEMPLATE if self.ahead(1).kind == Kind::Less => {
                self.nested(|this| this.scoped(ScopeKind::TemplateParameters, |this| this.template(attributes)))
            }
            _ if self.at_instantiation() => {
                self.eat_word(sym::EXTERN);
                let origin = self.advance().origin;
                // It declares no name, so it gets a scope that nothing else sees.
                let instance =
                    self.nested(|this| this.scoped(ScopeKind::Block, |this| this.declaration(attributes)))?;
                Ok(Decl::Instantiation(origin, self.arena.alloc(instance)))
            }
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
                let mut attributes = attributes;
                let ty = self.type_with_attributes(&mut attributes)?;
                self.after_type(attributes, ty)
            }
        }
    }

    fn namespace(&mut self) -> Parsed<Decl<'a>> {
        self.advance();
        let ident = self.optional_ident();
        if self.eat(Kind::Eq) {
            let path = self.arena.alloc(self.path(Angles::Always)?);
            self.declare(ident, DeclarationKind::Namespace, self.scopes.members(path));
            return self.semicolon().map(|()| Decl::NamespaceAlias(ident, path));
        }
        let scope = match ident.name {
            sym::EMPTY => self.scopes.current,
            _ => self.declare_with_members(&ident.into(), DeclarationKind::Namespace),
        };
        let members = self.within(scope, |this| match this.kind() {
            Kind::Scope => Ok(std::slice::from_ref(&*this.arena.alloc(this.nested(Self::namespace)?))),
            _ => this.braced_declarations(),
        })?;
        Ok(Decl::Namespace(ident, members))
    }

    fn using(&mut self) -> Parsed<Decl<'a>> {
        self.advance();
        let is_namespace = self.eat_word(sym::NAMESPACE);
        self.eat_word(sym::TYPENAME);
        let path = self.path(Angles::Always)?;
        let attributes = self.attributes()?;
        let decl = if is_namespace {
            if let Some(namespace) = self.scopes.members(&path) {
                self.scopes.import(self.scopes.current, namespace);
            }
            Decl::UsingNamespace(self.arena.alloc(path))
        } else if self.eat(Kind::Eq) {
            let ty = *self.abstract_type()?;
            self.declare_path(&path, DeclarationKind::Alias, self.members_of_type(&ty));
            let declarators = self.arena.alloc([Declarator { path, lengths: &[], annotations: None, value: None }]);
            let ty = TypeName { modifiers: ty.modifiers | Modifiers::TYPEDEF, ..ty };
            Decl::Variables(self.arena.alloc(Variables { attributes, ty, declarators }))
        } else {
            self.scopes.using(&path);
            Decl::Using(self.arena.alloc(path))
        };
        self.semicolon().map(|()| decl)
    }

    fn template(&mut self, mut attributes: &'a [Attribute<'a>]) -> Parsed<Decl<'a>> {
        self.advance();
        let parameters = self.angle_list(Self::template_parameter)?;
        self.more_attributes(&mut attributes)?;
        Ok(Decl::Template(parameters, self.arena.alloc(self.declaration(attributes)?)))
    }

    fn template_parameter(&mut self) -> Parsed<TemplateParameter<'a>> {
        let is_template = self.eat_word(sym::TEMPLATE);
        if is_template {
            self.nested(|this| {
                this.scoped(ScopeKind::TemplateParameters, |this| this.angle_list(Self::template_parameter))
            })?;
        }
        let is_type = matches!(self.token().text, sym::TYPENAME | sym::CLASS)
            && !matches!(self.ahead(2).kind, Kind::Scope | Kind::Less);
        let ty = match is_type {
            true => {
                self.advance();
                None
            }
            false if is_template => return self.expected("`class`"),
            false => Some(self.abstract_type()?),
        };
        if self.kind() == Kind::Ellipsis {
            return self.refuse(self.token().origin, "variadic templates are not part of HLSL");
        }
        let ident = self.optional_ident();
        match ty {
            Some(_) => self.declare(ident, DeclarationKind::ValueParameter, None),
            None if is_template => self.declare_template_parameter(ident),
            None => self.declare(ident, DeclarationKind::TypeParameter, None),
        }
        let default = if self.eat(Kind::Eq) { Some(self.template_argument()?) } else { None };
        Ok(TemplateParameter { ident, ty, is_template, default })
    }

    /// The rest of a function or variable declaration.
    pub(super) fn after_type(&mut self, mut attributes: &'a [Attribute<'a>], ty: TypeName<'a>) -> Parsed<Decl<'a>> {
        let mut declarators = SmallVec::<[Declarator; 1]>::new();
        let defines_type = matches!(ty.base, TypeBase::Struct(_) | TypeBase::Enum(_));
        // After `struct S { ... }` with its semicolon forgotten, the next declaration starts.
        let runs_on = defines_type && (self.token().text.is_reserved() || self.ahead(1).kind == Kind::Word);
        while !declarators.is_empty() || (self.kind() != Kind::Semicolon && !runs_on) {
            if matches!(self.kind(), Kind::Star | Kind::Amp) {
                return self.refuse(self.token().origin, "pointers and references are not part of HLSL");
            }
            if self.kind() == Kind::Colon {
                declarators.push(self.padding()?);
                if self.eat(Kind::Comma) {
                    continue;
                }
                break;
            }
            let path = self.path(Angles::IfTemplate)?;
            if self.kind() == Kind::OpenParen && declarators.is_empty() {
                self.declare_path(&path, DeclarationKind::Function, None);
                return self.after_name(&path, |this| this.function(attributes, ty, path));
            }
            if ty.modifiers.contains(Modifiers::TYPEDEF) {
                self.declare_path(&path, DeclarationKind::Alias, self.members_of_type(&ty));
            } else {
                self.declare_path(&path, DeclarationKind::Variable, None);
            }
            declarators.push(self.after_name(&path, |this| this.declarator(path, &mut attributes))?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.semicolon()?;
        let declarators = self.arena.alloc_slice_copy(&declarators);
        Ok(Decl::Variables(self.arena.alloc(Variables { attributes, ty, declarators })))
    }

    /// `: 3`, a bit-field without a name.
    fn padding(&mut self) -> Parsed<Declarator<'a>> {
        let path = self.optional_ident().into();
        self.advance();
        let annotations = Annotations { bit_width: Some(self.conditional(None)?), ..Annotations::default() };
        Ok(Declarator { path, lengths: &[], annotations: Some(self.arena.alloc(annotations)), value: None })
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
    pub(super) fn single_variable(&mut self, kind: DeclarationKind) -> Parsed<Variables<'a>> {
        let mut attributes = self.attributes()?;
        let ty = self.type_with_attributes(&mut attributes)?;
        if matches!(self.kind(), Kind::Star | Kind::Amp) {
            return self.refuse(self.token().origin, "pointers and references are not part of HLSL; use `inout`");
        }
        let ident = self.optional_ident();
        self.declare(ident, kind, None);
        let declarators = self.arena.alloc([self.declarator(ident.into(), &mut attributes)?]);
        Ok(Variables { attributes, ty, declarators })
    }

    fn function(&mut self, attributes: &'a [Attribute<'a>], result: TypeName<'a>, path: Path<'a>) -> Parsed<Decl<'a>> {
        let (is_method, scope) = (self.scopes.is_in_struct(), self.scopes.open(ScopeKind::Declarator));
        self.within(scope, |this| {
            this.advance();
            if this.ahead(1).kind == Kind::CloseParen {
                this.eat_word(sym::VOID);
            }
            let parameters = this.list(Kind::CloseParen, |this| this.single_variable(DeclarationKind::Parameter))?;
            let is_const = this.eat_word(sym::CONST);
            let (lengths, annotations) = (this.lengths()?, this.annotations()?);
            let declarator = Declarator { path, lengths, annotations, value: None };
            let function =
                this.arena.alloc(Function { attributes, result, declarator, parameters, is_const, body: None });
            let at = this.at;
            if this.kind() == Kind::Semicolon {
                this.advance();
            } else if is_method && this.attempt(|this| this.skip_group(Kind::OpenBrace, Kind::CloseBrace)).is_some() {
                this.deferred_bodies.push(DeferredBody { function, at, scope });
                return Ok(Decl::Function(function));
            } else {
                function.body = Some(this.function_body()?);
            }
            Ok(Decl::Function(function))
        })
    }

    /// The statements, and the place of the closing brace.
    pub(super) fn function_body(&mut self) -> Parsed<(&'a [Stmt<'a>], Origin)> {
        if let Some(focus) = self.index.as_ref().and_then(|index| index.focus)
            && self.attempt(|this| this.skip_body_without(focus)).is_some()
        {
            // A `return` keeps the checker from warning of its absence.
            let origin = self.previous();
            let kind = StmtKind::Return(Some(self.arena.alloc(Expr { kind: ExprKind::Error, origin })));
            return Ok((self.arena.alloc([Stmt { kind, attributes: &[], origin }]), origin));
        }
        Ok((self.block()?, self.previous()))
    }

    /// Skips a function's body, and fails if a position lies in it.
    fn skip_body_without(&mut self, position: u32) -> Parsed<()> {
        let start = self.token().origin;
        self.skip_group(Kind::OpenBrace, Kind::CloseBrace)?;
        let body = self.since(start);
        if (body.start..body.end).contains(&position) { Err(Failed) } else { Ok(()) }
    }

    pub(super) fn attributes(&mut self) -> Parsed<&'a [Attribute<'a>]> {
        let mut attributes = &[][..];
        self.more_attributes(&mut attributes).map(|()| attributes)
    }

    #[inline]
    pub(super) fn more_attributes(&mut self, attributes: &mut &'a [Attribute<'a>]) -> Parsed<()> {
        if self.kind() == Kind::OpenBracket { self.some_attributes(attributes) } else { Ok(()) }
    }

    #[inline(never)]
    fn some_attributes(&mut self, attributes: &mut &'a [Attribute<'a>]) -> Parsed<()> {
        while self.eat(Kind::OpenBracket) {
            let is_double = self.eat(Kind::OpenBracket);
            let more = self.list(Kind::CloseBracket, |this| {
                let mut ident = this.ident()?;
                let mut scope = None;
                if this.eat(Kind::Scope) {
                    scope = Some(std::mem::replace(&mut ident, this.ident()?).name);
                }
                let has_arguments = this.eat(Kind::OpenParen);
                let is_variant = scope == Some(sym::FNVAR) && ident.name == sym::VARIANT;
                let argument = if is_variant { Self::variant_argument } else { Self::assignment };
                let arguments = if has_arguments { this.list(Kind::CloseParen, argument)? } else { &[] };
                Ok(Attribute { scope, ident, arguments })
            })?;
            if is_double {
                self.expect(Kind::CloseBracket)?;
            }
            *attributes = self.arena.alloc_slice_copy(&[attributes, more].concat());
        }
        Ok(())
    }

    /// A variant's base or condition. A condition is no expression, so one without its quotes is skipped whole.
    fn variant_argument(&mut self) -> Parsed<&'a Expr<'a>> {
        let mut starts =
            (self.at..self.tokens.len()).map(|at| self.tokens[at].kind).skip_while(|kind| *kind == Kind::Bang);
        let is_condition = matches!(
            (starts.next(), starts.next()),
            (Some(Kind::Word), Some(Kind::OpenParen)) | (Some(Kind::OpenParen), Some(Kind::Word))
        );
        if !is_condition || self.tokens[self.at - 1].kind != Kind::Comma {
            return self.assignment();
        }
        let start = self.token().origin;
        while !matches!(self.kind(), Kind::CloseParen | Kind::CloseBracket | Kind::End) {
            match self.kind() {
                Kind::OpenParen => self.skip_group(Kind::OpenParen, Kind::CloseParen)?,
                _ => _ = self.advance(),
            }
        }
        let origin = self.since(start);
        let unquoted = self.fail(|this| {
            let quoted = format!("\"{}\"", this.report.sources.snippet(origin));
            Diagnostic::error(codes::BAD_ATTRIBUTE, origin, "a variant's condition must be a string")
                .suggestion(Some(&quoted))
        });
        self.tolerate(unquoted)?;
        Ok(self.arena.alloc(Expr { kind: ExprKind::Error, origin }))
    }

    #[inline]
    fn annotations(&mut self) -> Parsed<Option<&'a Annotations<'a>>> {
        if self.kind() == Kind::Colon { self.some_annotations().map(Some) } else { Ok(None) }
    }

    #[inline(never)]
    fn some_annotations(&mut self) -> Parsed<&'a Annotations<'a>> {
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
                    // The first counts, as in DXC. A resource may also name a constant register, which Vulkan lacks.
                    if found.register.is_none_or(|old| old.slot.is_some_and(|(class, _)| class == 'c')) {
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
        Ok(self.arena.alloc(found))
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
                let place = this.advance().origin;
                this.expect(Kind::CloseBracket)?;
                if offset != 0 && !this.trying {
                    let message = "this is added to the register's number as in Direct3D, and `dxc -spirv` ignores it";
                    let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, place, message);
                    this.report.push(warning.help("write the register's number alone"));
                }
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
