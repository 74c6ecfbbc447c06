//! Expressions, by precedence climbing.

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::scope::Roles;
use super::types::Angles;
use super::{Failed, Parsed, Parser};
use crate::ast::*;
use crate::literal::{self, Number};
use crate::sym;
use crate::token::{Kind, Token};

type Node<'a> = Parsed<&'a Expr<'a>>;

/// The operator that a token stands for, and how tightly it binds.
pub(crate) fn binary_operator(kind: Kind) -> Option<(BinaryOp, u8)> {
    Some(match kind {
        Kind::OrOr => (BinaryOp::LogicalOr, 1),
        Kind::AndAnd => (BinaryOp::LogicalAnd, 2),
        Kind::Pipe => (BinaryOp::Or, 3),
        Kind::Caret => (BinaryOp::Xor, 4),
        Kind::Amp => (BinaryOp::And, 5),
        Kind::EqEq => (BinaryOp::Eq, 6),
        Kind::NotEq => (BinaryOp::NotEq, 6),
        Kind::Less => (BinaryOp::Less, 7),
        Kind::Greater => (BinaryOp::Greater, 7),
        Kind::LessEq => (BinaryOp::LessEq, 7),
        Kind::GreaterEq => (BinaryOp::GreaterEq, 7),
        Kind::Shl => (BinaryOp::Shl, 8),
        Kind::Shr => (BinaryOp::Shr, 8),
        Kind::Plus => (BinaryOp::Add, 9),
        Kind::Minus => (BinaryOp::Sub, 9),
        Kind::Star => (BinaryOp::Mul, 10),
        Kind::Slash => (BinaryOp::Div, 10),
        Kind::Percent => (BinaryOp::Rem, 10),
        _ => return None,
    })
}

fn assignment_operator(kind: Kind) -> Option<Option<BinaryOp>> {
    Some(Some(match kind {
        Kind::Eq => return Some(None),
        Kind::PlusEq => BinaryOp::Add,
        Kind::MinusEq => BinaryOp::Sub,
        Kind::StarEq => BinaryOp::Mul,
        Kind::SlashEq => BinaryOp::Div,
        Kind::PercentEq => BinaryOp::Rem,
        Kind::AmpEq => BinaryOp::And,
        Kind::PipeEq => BinaryOp::Or,
        Kind::CaretEq => BinaryOp::Xor,
        Kind::ShlEq => BinaryOp::Shl,
        Kind::ShrEq => BinaryOp::Shr,
        _ => return None,
    }))
}

impl<'a> Parser<'_, 'a> {
    #[inline(always)]
    fn node(&self, start: Origin, kind: ExprKind<'a>) -> Node<'a> {
        let origin = self.since(start);
        Ok(self.arena.alloc_with(|| Expr { kind, origin }))
    }

    pub(super) fn expression(&mut self) -> Node<'a> {
        let (start, depth) = (self.token().origin, self.depth);
        let mut left = self.assignment()?;
        while self.eat(Kind::Comma) {
            self.deepen()?;
            let right = self.assignment()?;
            left = self.node(start, ExprKind::Comma(left, right))?;
        }
        self.depth = depth;
        Ok(left)
    }

    /// An expression and the bracket after it.
    pub(super) fn closed_by(&mut self, close: Kind) -> Node<'a> {
        let in_angles = std::mem::take(&mut self.in_angles);
        let value = self.expression()?;
        self.in_angles = in_angles;
        self.expect(close).map(|()| value)
    }

    pub(super) fn parenthesized(&mut self) -> Node<'a> {
        self.expect(Kind::OpenParen)?;
        self.closed_by(Kind::CloseParen)
    }

    pub(super) fn initializer(&mut self) -> Node<'a> {
        let start = self.token().origin;
        if !self.eat(Kind::OpenBrace) {
            return self.assignment();
        }
        let items = self.nested(|this| this.list(Kind::CloseBrace, Self::initializer))?;
        self.node(start, ExprKind::List(items))
    }

    pub(super) fn assignment(&mut self) -> Node<'a> {
        // Most arguments and indexes are one token, which needs no climbing.
        if matches!(self.ahead(1).kind, Kind::Comma | Kind::CloseParen | Kind::CloseBracket | Kind::Semicolon) {
            self.check_depth(self.depth + 1)?;
            if let Some(operand) = self.lone_operand() {
                return Ok(operand);
            }
        }
        let start = self.token().origin;
        let left = self.conditional(None)?;
        let Some(op) = assignment_operator(self.kind()) else { return Ok(left) };
        self.advance();
        let right = self.nested(Self::initializer)?;
        self.node(start, ExprKind::Assign(op, left, right))
    }

    /// `first` is its leftmost name, where that has been read already.
    pub(super) fn conditional(&mut self, first: Option<&'a Expr<'a>>) -> Node<'a> {
        let start = first.map_or(self.token().origin, |first| first.origin);
        self.nested(|this| {
            let test = this.binary(0, first)?;
            if !this.eat(Kind::Question) {
                return Ok(test);
            }
            let yes = this.closed_by(Kind::Colon)?;
            let no = this.assignment()?;
            this.node(start, ExprKind::Conditional(this.arena.alloc([test, yes, no])))
        })
    }

    fn binary(&mut self, above: u8, first: Option<&'a Expr<'a>>) -> Node<'a> {
        let (start, depth) = (first.map_or(self.token().origin, |first| first.origin), self.depth);
        let mut left = match first {
            Some(first) => self.postfix(start, first)?,
            None => self.unary()?,
        };
        while let Some((op, power)) = binary_operator(self.kind())
            && power > above
            && !(self.in_angles && matches!(op, BinaryOp::Greater | BinaryOp::Shr))
        {
            self.advance();
            self.deepen()?;
            let right = self.binary(power, None)?;
            left = self.node(start, ExprKind::Binary(op, left, right))?;
        }
        self.depth = depth;
        Ok(left)
    }

    /// Whether a token that lies ahead, on the line of the one before it, can only be the start of an operand.
    fn starts_operand(&self, count: usize) -> bool {
        let token = self.ahead(count);
        let is_operand = match token.kind {
            Kind::Number | Kind::Tilde | Kind::Bang => true,
            Kind::Word => !token.text.is_reserved() || matches!(token.text, sym::TRUE | sym::FALSE | sym::SIZEOF),
            _ => false,
        };
        is_operand && !token.flags.contains(crate::token::Flags::STARTS_LINE)
    }

    /// `(type)`, if that is what comes.
    #[inline]
    fn bracketed_type(&mut self) -> Option<&'a TypeName<'a>> {
        if self.kind() == Kind::OpenParen { self.type_after_bracket() } else { None }
    }

    fn type_after_bracket(&mut self) -> Option<&'a TypeName<'a>> {
        let is_constructor =
            self.ahead(2).kind == Kind::OpenParen && !matches!(self.ahead(1).text, sym::DECLTYPE | sym::GNU_DECLTYPE);
        if !matches!(self.ahead(1).kind, Kind::Word | Kind::Scope) || is_constructor {
            return None;
        }
        let is_simple = self.ahead(1).kind == Kind::Word && self.ahead(2).kind != Kind::Scope;
        let first = self.roles(self.ahead(1).text);
        if is_simple && first == Roles::VALUE && self.ahead(2).kind != Kind::Word && !self.starts_operand(3) {
            return None;
        }
        let start = self.at;
        if self.not_angles.contains(&start) {
            return None;
        }
        let mut went_deep = false;
        let found = self.attempt(|this| {
            this.advance();
            let has_keyword = this.at_type_keyword();
            if is_simple && !has_keyword && !first.is_type() && this.ahead(1).kind != Kind::CloseParen {
                return Err(Failed);
            }
            let ty = this.nested(Self::abstract_type);
            went_deep = this.at > start + 2;
            let ty = ty?;
            // Only a cast has an operand straight after it, so a misspelt type is still read as a type.
            let is_type = match ty.base {
                TypeBase::Named(path) if !has_keyword => this.path_roles(&path).is_type() || this.starts_operand(1),
                _ => true,
            };
            if is_type && this.eat(Kind::CloseParen) { Ok(ty) } else { Err(Failed) }
        });
        if found.is_none() && went_deep {
            self.not_angles.insert(start);
        }
        found
    }

    /// A plain name, or a number that has been met before, if that is what comes. Most operands start so.
    #[inline(always)]
    fn lone_operand(&mut self) -> Option<&'a Expr<'a>> {
        let &Token { text, origin, .. } = self.token();
        let kind = if self.kind() == Kind::Number {
            let number = *self.numbers.get(&text)?;
            self.advance();
            ExprKind::Number(number)
        } else if matches!(text, sym::DECLTYPE | sym::GNU_DECLTYPE) {
            return None;
        } else {
            let ident = self.lone_name()?;
            ExprKind::Path(self.arena.alloc_with(|| ident.into()))
        };
        Some(self.arena.alloc_with(|| Expr { kind, origin }))
    }

    #[inline]
    fn unary(&mut self) -> Node<'a> {
        match self.lone_operand() {
            Some(base) => self.postfix(base.origin, base),
            None => self.any_unary(),
        }
    }

    #[inline(never)]
    fn any_unary(&mut self) -> Node<'a> {
        let start = self.token().origin;
        let operand = |this: &mut Self| {
            this.advance();
            this.nested(Self::unary)
        };
        let kind = match self.kind() {
            Kind::Plus => ExprKind::Unary(UnaryOp::Plus, operand(self)?),
            Kind::Minus => ExprKind::Unary(UnaryOp::Negate, operand(self)?),
            Kind::Tilde => ExprKind::Unary(UnaryOp::Complement, operand(self)?),
            Kind::Bang => ExprKind::Unary(UnaryOp::Not, operand(self)?),
            Kind::PlusPlus => ExprKind::Step(BinaryOp::Add, false, operand(self)?),
            Kind::MinusMinus => ExprKind::Step(BinaryOp::Sub, false, operand(self)?),
            Kind::Word if self.eat_word(sym::SIZEOF) => ExprKind::SizeOf(match self.bracketed_type() {
                Some(ty) => TemplateArgument::Type(ty),
                None => TemplateArgument::Value(self.nested(Self::unary)?),
            }),
            _ => match self.bracketed_type() {
                Some(ty) if self.kind() == Kind::OpenBrace => ExprKind::Cast(ty, self.initializer()?),
                Some(ty) => ExprKind::Cast(ty, self.nested(Self::unary)?),
                None => {
                    let base = self.primary()?;
                    return self.postfix(start, base);
                }
            },
        };
        self.node(start, kind)
    }

    fn at_postfix(&self) -> bool {
        matches!(self.kind(), Kind::OpenParen | Kind::OpenBracket | Kind::Dot | Kind::PlusPlus | Kind::MinusMinus)
    }

    #[inline]
    fn postfix(&mut self, start: Origin, base: &'a Expr<'a>) -> Node<'a> {
        if self.at_postfix() { self.some_postfixes(start, base) } else { Ok(base) }
    }

    #[inline(never)]
    fn some_postfixes(&mut self, start: Origin, mut base: &'a Expr<'a>) -> Node<'a> {
        let depth = self.depth;
        while self.at_postfix() {
            self.deepen()?;
            let kind = match self.advance().kind {
                Kind::OpenParen => {
                    ExprKind::Call(base, self.arena.alloc(self.list(Kind::CloseParen, Self::initializer)?))
                }
                Kind::OpenBracket => ExprKind::Index(base, self.closed_by(Kind::CloseBracket)?),
                Kind::Dot if !matches!(self.kind(), Kind::Word | Kind::Scope) => {
                    let missing = self.expected("a name");
                    self.tolerate(missing)?;
                    let name = Ident { name: sym::EMPTY, origin: self.previous() };
                    ExprKind::Member(base, self.arena.alloc(name.into()))
                }
                Kind::Dot => ExprKind::Member(base, self.stored_path(Angles::IfMemberTemplate)?),
                Kind::PlusPlus => ExprKind::Step(BinaryOp::Add, true, base),
                _ => ExprKind::Step(BinaryOp::Sub, true, base),
            };
            base = self.node(start, kind)?;
            if matches!(kind, ExprKind::Member(..)) {
                self.keep_fragment(StmtKind::Expr(base));
            }
        }
        self.depth = depth;
        Ok(base)
    }

    fn primary(&mut self) -> Node<'a> {
        let token = *self.token();
        let kind = match token.kind {
            Kind::OpenParen => return self.parenthesized(),
            Kind::Number => match literal::number(token.spelling(self.names)) {
                Ok(number) => {
                    self.numbers.insert(token.text, number);
                    self.advance();
                    ExprKind::Number(number)
                }
                Err(message) => {
                    let malformed = self.fail(|_| Diagnostic::error(codes::BAD_TOKEN, token.origin, message));
                    self.tolerate(malformed)?;
                    self.advance();
                    ExprKind::Error
                }
            },
            Kind::Character => {
                let value = literal::character(self.advance().spelling(self.names));
                ExprKind::Number(Number::Integer { value, unsigned: false, longs: 0, decimal: true })
            }
            Kind::String => {
                let mut text = String::new();
                while self.kind() == Kind::String {
                    text += &literal::unquote(self.advance().spelling(self.names));
                }
                ExprKind::String(self.names.intern(&text))
            }
            Kind::Word if matches!(token.text, sym::TRUE | sym::FALSE) => {
                ExprKind::Bool(self.advance().text == sym::TRUE)
            }
            Kind::Word if self.eat_word(sym::THIS) => ExprKind::This,
            Kind::Word if token.text == sym::STATIC_CAST && self.ahead(1).kind == Kind::Less => {
                self.advance();
                let [ty] = self.angle_list(Self::abstract_type)? else { return self.expected("one type") };
                ExprKind::Cast(ty, self.parenthesized()?)
            }
            Kind::Word if matches!(token.text, sym::UNSIGNED | sym::TYPENAME | sym::DECLTYPE | sym::GNU_DECLTYPE) => {
                ExprKind::Type(self.arena.alloc(self.type_name()?))
            }
            _ if self.at_name() || token.kind == Kind::Scope || token.text == sym::OPERATOR => {
                let path = self.stored_path(Angles::IfTemplate)?;
                return self.node(token.origin, ExprKind::Path(path));
            }
            Kind::Semicolon | Kind::Comma | Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace => {
                let missing = self.expected("an expression");
                self.tolerate(missing)?;
                ExprKind::Error
            }
            _ => return self.expected("an expression"),
        };
        self.node(token.origin, kind)
    }
}
