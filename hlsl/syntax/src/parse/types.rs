//! Types, paths and template arguments.

use smallvec::SmallVec;

use super::{Failed, Parsed, Parser, Role};
use crate::ast::*;
use crate::token::{Flags, Kind};
use crate::{Symbol, sym};

/// Those that are not reserved words count only before another word. Hints with no effect map to nothing.
const MODIFIERS: [(Symbol, Modifiers); 37] = [
    (sym::CONST, Modifiers::CONST),
    (sym::CONSTEXPR, Modifiers::CONST),
    (sym::STATIC, Modifiers::STATIC),
    (sym::EXTERN, Modifiers::EXTERN),
    (sym::UNIFORM, Modifiers::UNIFORM),
    (sym::GROUPSHARED, Modifiers::GROUPSHARED),
    (sym::PRECISE, Modifiers::PRECISE),
    (sym::GLOBALLYCOHERENT, Modifiers::COHERENT),
    (sym::REORDERCOHERENT, Modifiers::COHERENT),
    (sym::EXPORT, Modifiers::EXPORT),
    (sym::TYPEDEF, Modifiers::TYPEDEF),
    (sym::IN, Modifiers::IN),
    (sym::OUT, Modifiers::OUT),
    (sym::INOUT, Modifiers::IN.union(Modifiers::OUT)),
    (sym::ROW_MAJOR, Modifiers::ROW_MAJOR),
    (sym::COLUMN_MAJOR, Modifiers::COLUMN_MAJOR),
    (sym::UNSIGNED, Modifiers::UNSIGNED),
    (sym::LINEAR, Modifiers::LINEAR),
    (sym::CENTROID, Modifiers::CENTROID),
    (sym::NOINTERPOLATION, Modifiers::FLAT),
    (sym::NOPERSPECTIVE, Modifiers::NOPERSPECTIVE),
    (sym::SAMPLE, Modifiers::SAMPLE),
    (sym::POINT, Modifiers::POINT),
    (sym::LINE, Modifiers::LINE),
    (sym::TRIANGLE, Modifiers::TRIANGLE),
    (sym::LINEADJ, Modifiers::LINE_ADJACENCY),
    (sym::TRIANGLEADJ, Modifiers::TRIANGLE_ADJACENCY),
    (sym::INDICES, Modifiers::INDICES),
    (sym::VERTICES, Modifiers::VERTICES),
    (sym::PRIMITIVES, Modifiers::PRIMITIVES),
    (sym::PAYLOAD, Modifiers::PAYLOAD),
    (sym::INLINE, Modifiers::empty()),
    (sym::VOLATILE, Modifiers::VOLATILE),
    (sym::SHARED, Modifiers::empty()),
    (sym::CENTER, Modifiers::empty()),
    (sym::SNORM, Modifiers::empty()),
    (sym::UNORM, Modifiers::empty()),
];

/// When a `<` after a name opens template arguments.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Angles {
    /// In a type.
    Always,
    /// In an expression or declarator: if the name is a template's.
    IfTemplate,
    /// After a dot, where no variable hides the name.
    IfMemberTemplate,
}

impl<'a> Parser<'_, 'a> {
    fn modifier(&mut self) -> Option<Modifiers> {
        let word = self.token().text;
        if word > sym::VERTICES {
            return None;
        }
        if word == sym::SIGNED && self.ahead(1).kind == Kind::Word {
            return Some(Modifiers::empty());
        }
        let (_, modifier) = MODIFIERS.iter().find(|(each, _)| *each == word)?;
        let counts =
            word.is_reserved() || (self.ahead(1).kind == Kind::Word && !self.has_role(word, Role::TYPE, false));
        counts.then_some(*modifier)
    }

    /// Whether the current word can only start a type or a declaration.
    pub(super) fn at_type_keyword(&mut self) -> bool {
        let word = self.token().text;
        matches!(word, sym::STRUCT | sym::CLASS | sym::ENUM | sym::TYPENAME)
            || (matches!(word, sym::DECLTYPE | sym::GNU_DECLTYPE) && self.ahead(1).kind == Kind::OpenParen)
            || self.modifier().is_some()
    }

    pub(super) fn type_name(&mut self) -> Parsed<TypeName<'a>> {
        self.type_with_attributes(&mut &[][..])
    }

    fn packing_in_force(&self) -> Modifiers {
        let count = self.packing.partition_point(|(before, _)| *before <= self.at);
        count.checked_sub(1).map_or(Modifiers::empty(), |last| self.packing[last].1)
    }

    /// Attributes may stand among the modifiers; they are added to `attributes`.
    pub(super) fn type_with_attributes(&mut self, attributes: &mut &'a [Attribute<'a>]) -> Parsed<TypeName<'a>> {
        let mut modifiers = self.packing_in_force();
        while let Some(modifier) = self.modifier() {
            modifiers |= modifier;
            self.advance();
            self.more_attributes(attributes)?;
        }
        let start = *self.token();
        let base = match start.text {
            _ if modifiers.contains(Modifiers::UNSIGNED) && !self.has_role(start.text, Role::TYPE, false) => {
                let last = Segment { ident: Ident { name: sym::INT, origin: self.previous() }, arguments: None };
                TypeBase::Named(Path { global: false, scopes: &[], last })
            }
            sym::STRUCT | sym::CLASS => TypeBase::Struct(self.nested(Self::structure)?),
            sym::ENUM => self.enumeration()?,
            sym::UNION | sym::INTERFACE
                if self.ahead(1).kind == Kind::OpenBrace || self.ahead(2).kind == Kind::OpenBrace =>
            {
                return self.refuse(start.origin, "unions and interfaces are not supported in SPIR-V");
            }
            sym::AUTO => {
                self.advance();
                TypeBase::Auto
            }
            sym::DECLTYPE | sym::GNU_DECLTYPE if self.ahead(1).kind == Kind::OpenParen => {
                self.advance();
                TypeBase::Of(self.parenthesized()?)
            }
            _ => {
                self.eat_word(sym::TYPENAME);
                if !self.at_name() && self.kind() != Kind::Scope {
                    return self.expected("a type");
                }
                TypeBase::Named(self.path(Angles::Always)?)
            }
        };
        let origin = self.since(start.origin);
        while self.token().text.is_reserved()
            && let Some(modifier) = self.modifier()
            && matches!(self.token().text, sym::CONST | sym::VOLATILE | sym::STATIC | sym::IN | sym::OUT | sym::INOUT)
            && !(self.token().text == sym::STATIC && self.token().flags.contains(Flags::STARTS_LINE))
        {
            modifiers |= modifier;
            self.advance();
        }
        Ok(TypeName { modifiers, base, lengths: &[], origin })
    }

    /// A type with no declarator, which carries its own array lengths.
    pub(super) fn abstract_type(&mut self) -> Parsed<&'a TypeName<'a>> {
        let ty = self.type_name()?;
        let lengths = self.lengths()?;
        Ok(self.arena.alloc(TypeName { lengths, ..ty }))
    }

    /// An [`abstract_type`](Self::abstract_type), if what follows is known to be one.
    pub(super) fn known_type(&mut self) -> Parsed<&'a TypeName<'a>> {
        if !self.at_type_keyword() {
            let is_qualified = self.kind() == Kind::Scope || self.ahead(1).kind == Kind::Scope;
            let word = self.token().text;
            if !is_qualified && !self.has_role(word, Role::TYPE, false) {
                return Err(Failed);
            }
            let ty = self.abstract_type()?;
            return match ty.base {
                TypeBase::Named(path) if !self.has_role(path.last.ident.name, Role::TYPE, true) => Err(Failed),
                _ => Ok(ty),
            };
        }
        self.abstract_type()
    }

    pub(super) fn lengths(&mut self) -> Parsed<&'a [Option<&'a Expr<'a>>]> {
        let mut lengths = SmallVec::<[_; 2]>::new();
        let depth = self.depth;
        while self.kind() == Kind::OpenBracket && self.ahead(1).kind != Kind::OpenBracket {
            self.advance();
            self.deepen()?;
            lengths.push(if self.eat(Kind::CloseBracket) { None } else { Some(self.closed_by(Kind::CloseBracket)?) });
        }
        self.depth = depth;
        Ok(self.arena.alloc_slice_copy(&lengths))
    }

    pub(super) fn path(&mut self, angles: Angles) -> Parsed<Path<'a>> {
        let global = self.eat(Kind::Scope);
        let mut scopes = SmallVec::<[Segment; 2]>::new();
        loop {
            let is_qualified = global || !scopes.is_empty() || angles == Angles::IfMemberTemplate;
            let is_forced = self.eat_word(sym::TEMPLATE) || angles == Angles::Always;
            let ident = if self.token().text == sym::OPERATOR { self.operator_name()? } else { self.ident()? };
            let arguments = match self.kind() {
                Kind::Less if is_forced => Some(self.nested(Self::template_arguments)?),
                Kind::Less if self.has_role(ident.name, Role::TEMPLATE, is_qualified) => self.optional_arguments(),
                _ => None,
            };
            let last = Segment { ident, arguments };
            // In `float ::f()` the `::` starts another name.
            let is_scope = arguments.is_some() || !(self.built_in_type(ident.name));
            if self.kind() != Kind::Scope || !is_scope {
                return Ok(Path { global, scopes: self.arena.alloc_slice_copy(&scopes), last });
            }
            self.advance();
            scopes.push(last);
        }
    }

    fn built_in_type(&self, name: Symbol) -> bool {
        self.kind() == Kind::Scope && (self.built_in)(self.names.text(name)) == (true, false)
    }

    fn optional_arguments(&mut self) -> Option<&'a [TemplateArgument<'a>]> {
        let start = self.at;
        if self.not_angles.contains(&start) {
            return None;
        }
        let arguments = self.attempt(|this| this.nested(Self::template_arguments));
        if arguments.is_none() {
            self.not_angles.insert(start);
        }
        arguments
    }

    fn operator_name(&mut self) -> Parsed<Ident> {
        let start = self.advance().origin;
        let spelling = match self.advance().kind {
            Kind::OpenParen => self.expect(Kind::CloseParen).map(|()| "()")?,
            Kind::OpenBracket => self.expect(Kind::CloseBracket).map(|()| "[]")?,
            Kind::Word => return self.refuse(self.since(start), "conversion operators are not part of HLSL"),
            kind => kind.spelling(),
        };
        Ok(Ident { name: self.names.intern(&format!("operator{spelling}")), origin: self.since(start) })
    }

    pub(super) fn template_arguments(&mut self) -> Parsed<&'a [TemplateArgument<'a>]> {
        self.angle_list(Self::template_argument)
    }

    pub(super) fn angle_list<T: Copy>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<&'a [T]> {
        self.expect(Kind::Less)?;
        let in_angles = std::mem::replace(&mut self.in_angles, true);
        let mut items = SmallVec::<[T; 4]>::new();
        while !items.is_empty() || !matches!(self.kind(), Kind::Greater | Kind::Shr) {
            items.push(item(self)?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.in_angles = in_angles;
        if self.kind() == Kind::Shr {
            self.half_read = true;
        } else {
            self.expect(Kind::Greater)?;
        }
        Ok(self.arena.alloc_slice_copy(&items))
    }

    pub(super) fn template_argument(&mut self) -> Parsed<TemplateArgument<'a>> {
        let ends = |this: &Self| matches!(this.kind(), Kind::Comma | Kind::Greater | Kind::Shr);
        if self.at_type_keyword() {
            return self.abstract_type().map(TemplateArgument::Type);
        }
        // A name is read once, and then becomes a type or the start of an expression.
        if !self.at_name() && self.kind() != Kind::Scope {
            return self.conditional(None).map(TemplateArgument::Value);
        }
        let start = self.token().origin;
        let path = self.path(Angles::IfTemplate)?;
        let origin = self.since(start);
        if self.has_role(path.last.ident.name, Role::TYPE, !path.is_simple())
            && (ends(self) || self.kind() == Kind::OpenBracket)
        {
            let lengths = self.lengths()?;
            let ty = TypeName { modifiers: self.packing_in_force(), base: TypeBase::Named(path), lengths, origin };
            return Ok(TemplateArgument::Type(self.arena.alloc(ty)));
        }
        let first = self.arena.alloc(Expr { kind: ExprKind::Path(self.arena.alloc(path)), origin });
        self.conditional(Some(first)).map(TemplateArgument::Value)
    }

    fn structure(&mut self) -> Parsed<&'a Struct<'a>> {
        let mut origin = self.advance().origin;
        let attributes = self.attributes()?;
        let mut name = None;
        if self.at_name() {
            let path = self.path(Angles::Always)?;
            self.declare(path.last.ident.name, Role::TYPE);
            (name, origin) = (Some(path), path.last.ident.origin);
        }
        let mut bases = Vec::new();
        while self.eat(if bases.is_empty() { Kind::Colon } else { Kind::Comma }) {
            _ = self.eat_word(sym::PUBLIC) || self.eat_word(sym::PRIVATE) || self.eat_word(sym::PROTECTED);
            bases.push(self.type_name()?);
        }
        let has_body = self.kind() == Kind::OpenBrace || name.is_none() || !bases.is_empty();
        let members = if has_body { Some(self.scoped(Self::braced_declarations)?) } else { None };
        let bases = self.arena.alloc_slice_copy(&bases);
        Ok(self.arena.alloc(Struct { name, attributes, bases, members, origin }))
    }

    fn enumeration(&mut self) -> Parsed<TypeBase<'a>> {
        self.advance();
        let scoped = self.eat_word(sym::CLASS) || self.eat_word(sym::STRUCT);
        if self.at_name() && !matches!(self.ahead(1).kind, Kind::Colon | Kind::OpenBrace | Kind::Semicolon) {
            return self.path(Angles::Always).map(TypeBase::Named);
        }
        let name = if self.at_name() { Some(self.ident()?) } else { None };
        if let Some(ident) = name {
            self.declare(ident.name, Role::TYPE);
        }
        let underlying = if self.eat(Kind::Colon) { Some(self.nested(Self::abstract_type)?) } else { None };
        if self.kind() == Kind::Semicolon {
            return Ok(TypeBase::Enum(self.arena.alloc(Enum { name, scoped, underlying, values: None })));
        }
        self.expect(Kind::OpenBrace)?;
        let values = self.list(Kind::CloseBrace, |this| {
            let ident = this.ident()?;
            if !scoped {
                this.declare(ident.name, Role::HIDDEN);
            }
            Ok((ident, if this.eat(Kind::Eq) { Some(this.conditional(None)?) } else { None }))
        })?;
        Ok(TypeBase::Enum(self.arena.alloc(Enum { name, scoped, underlying, values: Some(values) })))
    }
}
