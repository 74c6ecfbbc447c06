//! Types, paths and template arguments.

use smallvec::SmallVec;

use super::scope::Roles;
use super::{Parsed, Parser};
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
    /// In what may be a type: unless the name is known as something else.
    UnlessValue,
    /// In an expression or declarator: if the name is a template's.
    IfTemplate,
    /// After a dot: if the name is a member template's.
    IfMemberTemplate,
}

impl<'a> Parser<'_, 'a> {
    #[inline]
    fn modifier(&mut self) -> Option<Modifiers> {
        let word = self.token().text;
        if word > sym::VERTICES { None } else { self.special_word_as_modifier(word) }
    }

    #[inline(never)]
    fn special_word_as_modifier(&mut self, word: Symbol) -> Option<Modifiers> {
        if word == sym::SIGNED && self.ahead(1).kind == Kind::Word {
            return Some(Modifiers::empty());
        }
        let (_, modifier) = MODIFIERS.iter().find(|(each, _)| *each == word)?;
        let counts = word.is_reserved() || (self.ahead(1).kind == Kind::Word && !self.roles(word).is_type());
        counts.then_some(*modifier)
    }

    /// Whether the current word can only start a type or a declaration.
    pub(super) fn at_type_keyword(&mut self) -> bool {
        let word = self.token().text;
        matches!(word, sym::STRUCT | sym::CLASS | sym::ENUM | sym::TYPENAME)
            || (matches!(word, sym::DECLTYPE | sym::GNU_DECLTYPE) && self.ahead(1).kind == Kind::OpenParen)
            || self.modifier().is_some()
    }

    /// Whether the current word, which is not reserved, is the keyword of a type's definition.
    fn at_definition(&mut self) -> bool {
        let has_body = [1, 2].iter().any(|count| matches!(self.ahead(*count).kind, Kind::OpenBrace | Kind::Colon));
        has_body && !self.roles(self.token().text).is_type()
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
            _ if modifiers.contains(Modifiers::UNSIGNED) && !self.roles(start.text).is_type() => {
                TypeBase::Named(Ident { name: sym::INT, origin: self.previous() }.into())
            }
            sym::STRUCT | sym::CLASS => TypeBase::Struct(self.nested(Self::structure)?),
            sym::ENUM => self.enumeration()?,
            sym::INTERFACE if self.at_definition() => TypeBase::Struct(self.nested(Self::structure)?),
            sym::UNION if self.at_definition() => return self.refuse(start.origin, "unions are not part of HLSL"),
            sym::AUTO => {
                self.advance();
                TypeBase::Auto
            }
            sym::DECLTYPE | sym::GNU_DECLTYPE if self.ahead(1).kind == Kind::OpenParen => {
                self.advance();
                let opens = self.ahead(1).kind == Kind::OpenParen;
                let value = self.parenthesized()?;
                TypeBase::Of { value, is_parenthesized: opens && self.tokens[self.at - 2].kind == Kind::CloseParen }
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

    #[inline]
    pub(super) fn lengths(&mut self) -> Parsed<&'a [Option<&'a Expr<'a>>]> {
        if self.kind() == Kind::OpenBracket { self.some_lengths() } else { Ok(&[]) }
    }

    fn some_lengths(&mut self) -> Parsed<&'a [Option<&'a Expr<'a>>]> {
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

    #[inline]
    pub(super) fn path(&mut self, angles: Angles) -> Parsed<Path<'a>> {
        match self.lone_name() {
            Some(ident) => Ok(ident.into()),
            None => self.any_path(angles),
        }
    }

    /// [`Self::path`], in the arena.
    #[inline(always)]
    pub(super) fn stored_path(&mut self, angles: Angles) -> Parsed<&'a Path<'a>> {
        match self.lone_name() {
            Some(ident) => Ok(self.arena.alloc_with(|| ident.into())),
            None => Ok(self.arena.alloc(self.any_path(angles)?)),
        }
    }

    /// A path that is one name, as most are, unless it must go into an index.
    #[inline(always)]
    pub(super) fn lone_name(&mut self) -> Option<Ident> {
        if !self.at_name() || matches!(self.ahead(1).kind, Kind::Less | Kind::Scope) || self.index.is_some() {
            return None;
        }
        let token = self.advance();
        Some(Ident { name: token.text, origin: token.origin })
    }

    #[inline(never)]
    fn any_path(&mut self, angles: Angles) -> Parsed<Path<'a>> {
        let global = self.eat(Kind::Scope);
        let mut scopes = SmallVec::<[Segment; 2]>::new();
        loop {
            let is_forced = self.eat_word(sym::TEMPLATE) || angles == Angles::Always;
            let ident = if self.token().text == sym::OPERATOR { self.operator_name()? } else { self.ident()? };
            let arguments = match self.kind() {
                Kind::Less if is_forced => Some(self.nested(Self::template_arguments)?),
                Kind::Less if angles == Angles::IfMemberTemplate && scopes.is_empty() => {
                    // `object.Base<T>::member` names a template that is in scope.
                    let base = Some(self.roles(ident.name)).filter(|roles| roles.is_type());
                    let roles = self.member_roles(ident.name) | base.unwrap_or_default() | Roles::VALUE;
                    self.arguments_after(roles, angles)
                }
                Kind::Less => {
                    let roles = self.qualified_roles(global, &scopes, ident.name);
                    self.arguments_after(roles, angles)
                }
                _ => None,
            };
            let last = Segment { ident, arguments: arguments.map(|all| &*self.arena.alloc(all)) };
            // In `float ::f()` the `::` starts another name.
            if self.kind() != Kind::Scope || (arguments.is_none() && self.is_built_in_type(ident.name)) {
                let path = Path::new(global, self.arena.alloc_slice_copy(&scopes), last, self.arena);
                if angles != Angles::IfMemberTemplate {
                    self.index_uses(&path);
                }
                return Ok(path);
            }
            self.advance();
            self.check_depth(self.depth + scopes.len())?;
            scopes.push(last);
        }
    }

    fn is_built_in_type(&mut self, name: Symbol) -> bool {
        self.built_in_roles(name) == Roles::TYPE
    }

    /// The template arguments after a name with these roles, unless its `<` is a comparison.
    fn arguments_after(&mut self, roles: Roles, angles: Angles) -> Option<&'a [TemplateArgument<'a>]> {
        let may_compare = roles.contains(Roles::VALUE);
        let is_certain = match roles.contains(Roles::TEMPLATE) {
            true => !(may_compare && roles.contains(Roles::GUESSED)),
            false if may_compare => return None,
            false => angles == Angles::UnlessValue,
        };
        if is_certain {
            return self.optional_arguments(|_, _| true);
        }
        // A function that only its arguments' namespaces declare, or a member that may be a template or a value.
        self.optional_arguments(|this, arguments| {
            let is_logical = |argument: &TemplateArgument| match argument {
                TemplateArgument::Value(Expr { kind: ExprKind::Binary(op, ..), .. }) => {
                    matches!(op, BinaryOp::LogicalAnd | BinaryOp::LogicalOr)
                }
                _ => false,
            };
            match this.kind() {
                Kind::OpenParen => !(may_compare && arguments.iter().any(is_logical)),
                Kind::Scope | Kind::CloseParen | Kind::Comma | Kind::Semicolon => true,
                _ => false,
            }
        })
    }

    fn optional_arguments(
        &mut self,
        fits: impl Fn(&Self, &[TemplateArgument]) -> bool,
    ) -> Option<&'a [TemplateArgument<'a>]> {
        let start = self.at;
        if self.not_angles.contains(&start) {
            return None;
        }
        let arguments = self.attempt(|this| {
            let arguments = this.nested(Self::template_arguments)?;
            if fits(this, arguments) { Ok(arguments) } else { Err(super::Failed) }
        });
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
        if (ends(self) || self.kind() == Kind::OpenBracket) && self.path_roles(&path).is_type() {
            let lengths = self.lengths()?;
            let ty = TypeName { modifiers: self.packing_in_force(), base: TypeBase::Named(path), lengths, origin };
            return Ok(TemplateArgument::Type(self.arena.alloc(ty)));
        }
        let first = self.arena.alloc(Expr { kind: ExprKind::Path(self.arena.alloc(path)), origin });
        self.conditional(Some(first)).map(TemplateArgument::Value)
    }
}
