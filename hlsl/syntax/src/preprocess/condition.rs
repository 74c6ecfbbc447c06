//! The expressions of `#if` and `#elif`.

use varispv_diagnostics::{Origin, codes::hlsl as codes};

use super::Preprocessor;
use crate::ast::BinaryOp;
use crate::literal::{self, Number};
use crate::parse::binary_operator;
use crate::token::{Kind, Token};
use crate::{Interner, limits, sym};

#[derive(Clone, Copy)]
struct Integer {
    bits: u64,
    unsigned: bool,
}

fn truth(value: bool) -> Integer {
    Integer { bits: value.into(), unsigned: false }
}

type Evaluated = Result<Integer, (Origin, String)>;

struct Evaluator<'e> {
    rest: &'e [Token],
    names: &'e Interner<'e>,
    /// The last token read, or the directive.
    origin: Origin,
    depth: usize,
}

impl Preprocessor<'_, '_> {
    pub(super) fn condition(&mut self, line: Vec<Token>, origin: Origin) -> bool {
        self.in_condition = true;
        let tokens = self.expand_all(line);
        self.in_condition = false;
        let mut evaluator = Evaluator { rest: &tokens, names: self.names, origin, depth: 0 };
        let result = evaluator.conditional(true).and_then(|value| match evaluator.rest.first() {
            Some(extra) => Err((extra.origin, "expected an operator or the end of the line".to_owned())),
            None => Ok(value.bits != 0),
        });
        result.unwrap_or_else(|(origin, message)| {
            self.error(codes::BAD_DIRECTIVE, origin, message);
            false
        })
    }
}

impl Evaluator<'_> {
    fn next_if(&mut self, wanted: impl Fn(Kind) -> bool) -> Option<Token> {
        let (first, rest) = self.rest.split_first().filter(|(first, _)| wanted(first.kind))?;
        (self.rest, self.origin) = (rest, first.origin);
        Some(*first)
    }

    fn expect(&mut self, kind: Kind) -> Result<Token, (Origin, String)> {
        self.next_if(|next| next == kind).ok_or((self.origin, format!("expected `{}` after this", kind.spelling())))
    }

    fn nested(&mut self, inner: impl FnOnce(&mut Self) -> Evaluated) -> Evaluated {
        if self.depth >= limits::NESTING {
            return Err((self.origin, format!("this condition is nested more than {} deep", limits::NESTING)));
        }
        self.depth += 1;
        let value = inner(self);
        self.depth -= 1;
        value
    }

    /// Operands that are not `live` are read but cannot fail by their value.
    fn conditional(&mut self, live: bool) -> Evaluated {
        let test = self.binary(0, live)?;
        if self.next_if(|kind| kind == Kind::Question).is_none() {
            return Ok(test);
        }
        let yes = self.nested(|this| this.conditional(live && test.bits != 0))?;
        self.expect(Kind::Colon)?;
        let no = self.nested(|this| this.conditional(live && test.bits == 0))?;
        Ok(Integer { bits: if test.bits != 0 { yes.bits } else { no.bits }, unsigned: yes.unsigned || no.unsigned })
    }

    fn binary(&mut self, above: u8, live: bool) -> Evaluated {
        use BinaryOp::*;
        let mut left = self.unary(live)?;
        while let Some(token) = self.next_if(|kind| binary_operator(kind).is_some_and(|(_, power)| power > above))
            && let Some((op, power)) = binary_operator(token.kind)
        {
            let decided = (op == LogicalAnd && left.bits == 0) || (op == LogicalOr && left.bits != 0);
            let right = self.binary(power, live && !decided)?;
            let unsigned = left.unsigned || (right.unsigned && !matches!(op, Shl | Shr));
            let widen = |value: Integer| if unsigned { i128::from(value.bits) } else { i128::from(value.bits as i64) };
            let (a, b) = (widen(left), widen(right));
            let number = |value: i128| Integer { bits: value as u64, unsigned };
            left = match op {
                Div | Rem if b == 0 && live => return Err((token.origin, "division by zero".to_owned())),
                Add => number(a + b),
                Sub => number(a - b),
                Mul => number(a.wrapping_mul(b)),
                Div => number(a.checked_div(b).unwrap_or(0)),
                Rem => number(a.checked_rem(b).unwrap_or(0)),
                Shl => number(a << (b & 63)),
                Shr => number(a >> (b & 63)),
                And => number(a & b),
                Or => number(a | b),
                Xor => number(a ^ b),
                Less => truth(a < b),
                Greater => truth(a > b),
                LessEq => truth(a <= b),
                GreaterEq => truth(a >= b),
                Eq => truth(a == b),
                NotEq => truth(a != b),
                LogicalAnd => truth(a != 0 && b != 0),
                LogicalOr => truth(a != 0 || b != 0),
            };
        }
        Ok(left)
    }

    fn unary(&mut self, live: bool) -> Evaluated {
        let token = self.next_if(|_| true).ok_or((self.origin, "expected a value after this".to_owned()))?;
        let text = token.spelling(self.names);
        match token.kind {
            Kind::Word => Ok(truth(token.text == sym::TRUE)),
            Kind::Character => Ok(Integer { bits: literal::character(text), unsigned: false }),
            Kind::Number => match literal::number(text).map_err(|message| (token.origin, message))? {
                Number::Integer { value, unsigned, .. } => {
                    Ok(Integer { bits: value, unsigned: unsigned || value >> 63 != 0 })
                }
                Number::Float(..) => Err((token.origin, "the preprocessor compares integers only".to_owned())),
            },
            Kind::OpenParen => {
                let value = self.nested(|this| this.conditional(live))?;
                self.expect(Kind::CloseParen).map(|_| value)
            }
            Kind::Plus | Kind::Minus | Kind::Tilde | Kind::Bang => {
                let value = self.nested(|this| this.unary(live))?;
                Ok(match token.kind {
                    Kind::Minus => Integer { bits: value.bits.wrapping_neg(), ..value },
                    Kind::Tilde => Integer { bits: !value.bits, ..value },
                    Kind::Bang => truth(value.bits == 0),
                    _ => value,
                })
            }
            _ => Err((token.origin, format!("expected a value, found `{text}`"))),
        }
    }
}
