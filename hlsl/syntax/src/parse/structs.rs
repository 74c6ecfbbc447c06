//! Structs and enumerations.

use super::scope::{Roles, ScopeKind};
use super::types::Angles;
use super::{Parsed, Parser};
use crate::ast::*;
use crate::index::{DeclarationKind, ScopeId};
use crate::sym;
use crate::token::Kind;

/// A method's body, which is parsed after the struct's last member, since it sees them all.
pub(super) struct DeferredBody<'a> {
    /// The method, without its body.
    pub function: &'a Function<'a>,
    /// The position of its opening brace.
    pub at: usize,
    /// The scope of its parameters.
    pub scope: ScopeId,
}

impl<'a> Parser<'_, 'a> {
    /// What starts with `struct`, `class` or `interface`.
    pub(super) fn structure(&mut self) -> Parsed<&'a Struct<'a>> {
        let keyword = self.advance();
        let attributes = self.attributes()?;
        let is_interface = keyword.text == sym::INTERFACE;
        let head = Struct { name: None, is_interface, attributes, bases: &[], members: None, origin: keyword.origin };
        if !self.at_name() && self.kind() != Kind::Scope {
            return self.struct_definition(head, None);
        }
        let path = self.path(Angles::Always)?;
        let head = Struct { name: Some(path), origin: path.last.ident.origin, ..head };
        if matches!(self.kind(), Kind::OpenBrace | Kind::Colon) {
            let members = self.declare_with_members(&path, DeclarationKind::Struct);
            return self.after_name(&path, |this| this.struct_definition(head, Some(members)));
        }
        if self.kind() == Kind::Semicolon || !self.scopes.knows_type(&path) {
            self.declare_with_members(&path, DeclarationKind::Struct);
        }
        Ok(self.arena.alloc(head))
    }

    /// The bases and the body. `all_members` is what `::` reaches after the struct's name.
    fn struct_definition(&mut self, head: Struct<'a>, all_members: Option<ScopeId>) -> Parsed<&'a Struct<'a>> {
        let scope = self.scopes.open(ScopeKind::Struct);
        if let Some(all_members) = all_members {
            self.scopes.import(all_members, scope);
        }
        let mut bases = Vec::new();
        while self.eat(if bases.is_empty() { Kind::Colon } else { Kind::Comma }) {
            _ = self.eat_word(sym::PUBLIC) || self.eat_word(sym::PRIVATE) || self.eat_word(sym::PROTECTED);
            let start = self.at;
            let base = self.type_name()?;
            let is_dependent = (start..self.at).any(|at| self.roles(self.tokens[at].text).contains(Roles::PARAMETER));
            if let Some(inherited) = self.members_of_type(&base).filter(|_| !is_dependent) {
                self.scopes.import(scope, inherited);
            }
            bases.push(base);
        }
        let outer_bodies = std::mem::take(&mut self.deferred_bodies);
        let members = self.within(scope, Self::braced_declarations);
        let bodies = std::mem::replace(&mut self.deferred_bodies, outer_bodies);
        let members = self.with_bodies(members?, &mut bodies.as_slice());
        let is_anonymous = head.name.is_none() && self.kind() == Kind::Semicolon;
        if is_anonymous && self.scopes.is_in_struct() {
            self.scopes.import(self.scopes.current, scope);
        }
        Ok(self.arena.alloc(Struct { bases: self.arena.alloc_slice_copy(&bases), members: Some(members), ..head }))
    }

    /// What `::` reaches after a type, if that is known.
    pub(super) fn members_of_type(&self, ty: &TypeName<'a>) -> Option<ScopeId> {
        match ty.base {
            TypeBase::Named(path) | TypeBase::Struct(&Struct { name: Some(path), .. }) => self.scopes.members(&path),
            TypeBase::Enum(&Enum { name: Some(ident), .. }) => self.scopes.members(&ident.into()),
            _ => None,
        }
    }

    /// Parses the bodies of these members, which are the first of `bodies`.
    fn with_bodies(&mut self, members: &'a [Decl<'a>], bodies: &mut &[DeferredBody<'a>]) -> &'a [Decl<'a>] {
        if bodies.is_empty() {
            return members;
        }
        let arena = self.arena;
        arena.alloc_slice_fill_iter(members.iter().map(|member| match (*member, bodies.split_first()) {
            (Decl::Function(function), Some((body, rest))) if std::ptr::eq(function, body.function) => {
                *bodies = rest;
                let resume = std::mem::replace(&mut self.at, body.at);
                let body = self.within(body.scope, Self::function_body).ok();
                self.at = resume;
                Decl::Function(arena.alloc(Function { body, ..*function }))
            }
            (Decl::Template(parameters, inner), _) => {
                Decl::Template(parameters, &self.with_bodies(std::slice::from_ref(inner), bodies)[0])
            }
            (Decl::Buffer(buffer), _) => {
                Decl::Buffer(arena.alloc(Buffer { members: self.with_bodies(buffer.members, bodies), ..*buffer }))
            }
            (other, _) => other,
        }))
    }

    pub(super) fn enumeration(&mut self) -> Parsed<TypeBase<'a>> {
        self.advance();
        let scoped = self.eat_word(sym::CLASS) || self.eat_word(sym::STRUCT);
        if self.at_name() && !matches!(self.ahead(1).kind, Kind::Colon | Kind::OpenBrace | Kind::Semicolon) {
            return self.path(Angles::Always).map(TypeBase::Named);
        }
        let ident = self.optional_ident();
        let members = self.declare_with_members(&ident.into(), DeclarationKind::Enum);
        let name = Some(ident).filter(|ident| ident.name != sym::EMPTY);
        let underlying = if self.eat(Kind::Colon) { Some(self.nested(Self::abstract_type)?) } else { None };
        if self.kind() == Kind::Semicolon {
            return Ok(TypeBase::Enum(self.arena.alloc(Enum { name, scoped, underlying, values: None })));
        }
        self.expect(Kind::OpenBrace)?;
        if !scoped {
            self.index_unscoped(members);
        }
        let values = self.list(Kind::CloseBrace, |this| {
            let ident = this.ident()?;
            this.within(members, |this| this.declare(ident, DeclarationKind::Enumerator, None));
            if !scoped {
                this.declare(ident, DeclarationKind::Enumerator, None);
            }
            this.within(members, |this| {
                Ok((ident, if this.eat(Kind::Eq) { Some(this.conditional(None)?) } else { None }))
            })
        })?;
        Ok(TypeBase::Enum(self.arena.alloc(Enum { name, scoped, underlying, values: Some(values) })))
    }
}
