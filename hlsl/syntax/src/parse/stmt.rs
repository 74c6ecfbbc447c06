//! Statements.

use super::scope::{Roles, ScopeKind};
use super::types::Angles;
use super::{Failed, Parsed, Parser};
use crate::ast::*;
use crate::index::DeclarationKind;
use crate::sym;
use crate::token::Kind;

impl<'a> Parser<'_, 'a> {
    pub(super) fn block(&mut self) -> Parsed<&'a [Stmt<'a>]> {
        self.scoped(ScopeKind::Block, |this| {
            this.expect(Kind::OpenBrace)?;
            let outer = this.fragments.len();
            let statement = |this: &mut Self| {
                this.fragments.truncate(outer);
                this.statement().map(Some)
            };
            let error = |this: &mut Self, origin| {
                let kind = match &this.fragments[outer..] {
                    [] => StmtKind::Error,
                    fragments => StmtKind::Block(this.arena.alloc_slice_copy(fragments)),
                };
                Stmt { kind, attributes: &[], origin }
            };
            let statements = this.sequence(Kind::CloseBrace, statement, error);
            this.fragments.truncate(outer);
            this.closing_brace().map(|()| statements)
        })
    }

    /// Keeps a part of a statement for an editor, which needs its types even if the statement is half typed.
    pub(super) fn keep_fragment(&mut self, kind: StmtKind<'a>) {
        if self.index.is_some() && !self.trying {
            self.fragments.push(Stmt { kind, attributes: &[], origin: self.previous() });
        }
    }

    fn inner_statement(&mut self) -> Parsed<&'a Stmt<'a>> {
        Ok(self.arena.alloc(self.nested(Self::statement)?))
    }

    /// HLSL has no pointers, so a type and then a name can only start a declaration.
    fn at_declaration(&mut self) -> bool {
        if self.at_type_keyword() {
            return self.token().text != sym::UNSIGNED || self.ahead(1).kind != Kind::OpenParen;
        }
        let (word, next) = (self.token().text, self.ahead(1).kind);
        match next {
            _ if !self.at_name() && self.kind() != Kind::Scope => false,
            Kind::Word if self.at_name() => true,
            // `a < b || c > d` declares nothing if `a` is a variable.
            Kind::Less if self.roles(word).intersects(Roles::VALUE | Roles::FUNCTION) => false,
            Kind::Word | Kind::Less | Kind::Scope => {
                let mut found = false;
                self.attempt(|this| {
                    this.path(Angles::UnlessValue)?;
                    found = this.kind() == Kind::Word;
                    Err::<(), _>(Failed)
                });
                found
            }
            _ => false,
        }
    }

    fn statement(&mut self) -> Parsed<Stmt<'a>> {
        let attributes = self.attributes()?;
        let first = *self.token();
        let kind = match first.text {
            _ if first.kind == Kind::OpenBrace => StmtKind::Block(self.block()?),
            _ if self.eat(Kind::Semicolon) => StmtKind::Block(&[]),
            sym::IF | sym::FOR | sym::WHILE | sym::DO | sym::SWITCH => self.scoped(ScopeKind::Block, Self::compound)?,
            sym::CASE | sym::DEFAULT => {
                self.advance();
                let value = if first.text == sym::CASE { Some(self.conditional(None)?) } else { None };
                self.expect(Kind::Colon).map(|()| StmtKind::Case(value))?
            }
            sym::BREAK | sym::CONTINUE | sym::DISCARD | sym::RETURN => {
                let kind = match self.advance().text {
                    sym::BREAK => StmtKind::Break,
                    sym::CONTINUE => StmtKind::Continue,
                    sym::DISCARD => StmtKind::Discard,
                    _ if self.kind() == Kind::Semicolon => StmtKind::Return(None),
                    _ if self.kind() == Kind::OpenBrace => StmtKind::Return(Some(self.initializer()?)),
                    _ => StmtKind::Return(Some(self.expression()?)),
                };
                self.semicolon().map(|()| kind)?
            }
            _ if first.text == sym::USING || self.at_static_assert() || self.at_declaration() => {
                let kind = StmtKind::Decl(self.declaration(attributes)?);
                return Ok(Stmt { kind, attributes: &[], origin: first.origin });
            }
            _ => {
                let value = self.expression()?;
                self.semicolon().map(|()| StmtKind::Expr(value))?
            }
        };
        Ok(Stmt { kind, attributes, origin: first.origin })
    }

    fn compound(&mut self) -> Parsed<StmtKind<'a>> {
        let keyword = self.advance().text;
        if keyword == sym::DO {
            let body = self.inner_statement()?;
            if !self.eat_word(sym::WHILE) {
                return self.expected("`while`");
            }
            let test = self.parenthesized()?;
            return self.semicolon().map(|()| StmtKind::Do(body, test));
        }
        self.expect(Kind::OpenParen)?;
        if keyword == sym::FOR {
            let start = self.inner_statement()?;
            self.keep_fragment(start.kind);
            let test = if self.kind() == Kind::Semicolon { None } else { Some(self.test()?) };
            self.expect(Kind::Semicolon)?;
            let step = if self.eat(Kind::CloseParen) { None } else { Some(self.closed_by(Kind::CloseParen)?) };
            return Ok(StmtKind::For(Some(start), test, step, self.inner_statement()?));
        }
        let test = self.test()?;
        self.expect(Kind::CloseParen)?;
        Ok(match keyword {
            sym::WHILE => StmtKind::For(None, Some(test), None, self.inner_statement()?),
            sym::SWITCH if self.kind() == Kind::OpenBrace => StmtKind::Switch(test, self.block()?),
            sym::SWITCH => {
                let mut body = vec![*self.inner_statement()?];
                while let Some(Stmt { kind: StmtKind::Case(_), .. }) = body.last() {
                    body.push(*self.inner_statement()?);
                }
                StmtKind::Switch(test, self.arena.alloc_slice_copy(&body))
            }
            _ => {
                let body = self.inner_statement()?;
                StmtKind::If(test, body, if self.eat_word(sym::ELSE) { Some(self.inner_statement()?) } else { None })
            }
        })
    }

    fn test(&mut self) -> Parsed<Test<'a>> {
        if !self.at_declaration() {
            return Ok(Test { declares: None, value: self.expression()? });
        }
        let variable = &*self.arena.alloc(self.single_variable(DeclarationKind::Variable)?);
        let path = &variable.declarators[0].path;
        let value = self.arena.alloc(Expr { kind: ExprKind::Path(path), origin: path.last.ident.origin });
        Ok(Test { declares: Some(variable), value })
    }
}
