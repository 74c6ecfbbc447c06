//! The types of literals. This is DXC's rule up to HLSL 2021; in 202x a literal has C's type from the start.
//!
//! 1. A number without a suffix is a `literal int`, which is signed and has 64 bits, or a `literal float`, a double.
//! 2. An operator, a `?:` or a swizzle whose operands are all literals gives a literal, even if it is computed at run time.
//! 3. A literal that meets a value of a real type takes that type: see [`Scalar::common`].
//! 4. A shift takes no type from its count. A literal that is shifted by a real value becomes `uint` if that is a `uint`,
//!    and `int` otherwise: see [`shifted`].
//! 5. Where nothing gives a type, a literal becomes the first of `int`, `uint` and `int64_t` that holds it, or `float`:
//!    see [`settled`]. The operand of an atomic on raw memory is unsigned unless it is negative: see [`in_atomic`].
//! 6. Among overloads, a literal fits any full-width type of its own kind at no cost: see [`rank`](super::rank).
//!
//! A shader must not need 64-bit integers for rule 2. So such an expression is computed in 32 bits wherever the range
//! of its values shows that the result is the same.

use varispv_diagnostics::Origin;
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};
use varispv_hlsl_syntax::literal::Number;

use super::{Checker, Value};
use crate::arithmetic;
use crate::hir::ExprKind;
use crate::types::{Scalar, Ty};

/// The least and the greatest value that an integer may have.
#[derive(Clone, Copy)]
struct Range(i128, i128);

impl Range {
    const ANY: Range = Range(i64::MIN as i128, i64::MAX as i128);

    fn around(values: impl IntoIterator<Item = i128>) -> Range {
        let all = values.into_iter().fold(Range(i128::MAX, i128::MIN), |all, value| all.with(Range(value, value)));
        if all.0 < Range::ANY.0 || all.1 > Range::ANY.1 { Range::ANY } else { all }
    }

    fn with(self, other: Range) -> Range {
        Range(self.0.min(other.0), self.1.max(other.1))
    }

    /// The first of `int`, `uint` and `int64_t` that holds it.
    fn holder(self) -> Scalar {
        match self {
            Range(low, high) if low >= i32::MIN.into() && high <= i32::MAX.into() => Scalar::Int,
            Range(low, high) if low >= 0 && high <= u32::MAX.into() => Scalar::Uint,
            _ => Scalar::Int64,
        }
    }

    fn of_operation(op: BinaryOp, a: Range, b: Range) -> Range {
        let corners =
            |op: fn(i128, i128) -> i128| Range::around([op(a.0, b.0), op(a.0, b.1), op(a.1, b.0), op(a.1, b.1)]);
        let (is_count, both) = (b.0 >= 0 && b.1 < 64, a.with(b));
        // One more than the greatest number with as many bits as either has.
        let power = (both.1.max(!both.0) as u128 + 1).next_power_of_two() as i128;
        match op {
            BinaryOp::Add => corners(|a, b| a + b),
            BinaryOp::Sub => corners(|a, b| a - b),
            BinaryOp::Mul => corners(|a, b| a * b),
            BinaryOp::Shl if is_count => corners(|a, b| a << b),
            BinaryOp::Shr if is_count => corners(|a, b| a >> b),
            BinaryOp::Div | BinaryOp::Rem if both.0 >= 0 => Range(0, a.1),
            BinaryOp::Div | BinaryOp::Rem => Range::around([a.0, a.1, -a.0, -a.1]),
            BinaryOp::And | BinaryOp::Or | BinaryOp::Xor => Range(if both.0 < 0 { -power } else { 0 }, power - 1),
            _ => Range::ANY,
        }
    }
}

/// What is known of a `literal int` expression.
#[derive(Clone, Copy)]
struct Bounds {
    result: Range,
    /// Of the result and of all that it is computed from.
    all: Range,
    /// Whether the low 32 bits of the result follow from the low 32 bits of the operands.
    is_modular: bool,
}

impl Bounds {
    fn exact(result: Range) -> Bounds {
        Bounds { result, all: result, is_modular: true }
    }

    fn of(value: Value) -> Bounds {
        let derived = |result: Range, a: Bounds, b: Bounds| Bounds {
            result,
            all: result.with(a.all).with(b.all),
            is_modular: a.is_modular && b.is_modular,
        };
        match value.kind {
            ExprKind::Constant(bits) => Bounds::exact(Range::around([(bits as i64).into()])),
            ExprKind::Convert(inner) | ExprKind::Swizzle(inner, _) | ExprKind::Comma(_, inner) => Bounds::of(inner),
            ExprKind::Branch(&[_, yes, no]) | ExprKind::Select(&[_, yes, no]) => {
                let (yes, no) = (Bounds::of(yes), Bounds::of(no));
                derived(yes.result.with(no.result), yes, no)
            }
            ExprKind::Unary(op, operand) => {
                let operand @ Bounds { result: Range(low, high), .. } = Bounds::of(operand);
                let ends = match op {
                    UnaryOp::Negate => [-low, -high],
                    UnaryOp::Complement => [!low, !high],
                    UnaryOp::Plus | UnaryOp::Not => [low, high],
                };
                derived(Range::around(ends), operand, operand)
            }
            ExprKind::Binary(op, left, right) => {
                let (a, b) = (Bounds::of(left), Bounds::of(right));
                let mut bounds = derived(Range::of_operation(op, a.result, b.result), a, b);
                // A count of 32 or more would wrap in 32 bits.
                if matches!(op, BinaryOp::Shl | BinaryOp::Shr) && (b.result.0 < 0 || b.result.1 >= 32) {
                    (bounds.all, bounds.is_modular) = (Range::ANY, false);
                }
                bounds.is_modular &= !matches!(op, BinaryOp::Div | BinaryOp::Rem | BinaryOp::Shr);
                bounds
            }
            _ => Bounds::exact(Range::ANY),
        }
    }
}

fn is_literal_int(value: Value) -> bool {
    value.ty.component() == Some(Scalar::LiteralInt)
}

/// The component type that these values have together when nothing asks for another, if they are integer literals.
pub(super) fn holder<'a>(values: impl IntoIterator<Item = Value<'a>>) -> Option<Scalar> {
    let ranges = values.into_iter().filter(|value| is_literal_int(value)).map(|value| Bounds::of(value).result);
    ranges.reduce(Range::with).map(Range::holder)
}

/// The type that a value has when nothing asks for another.
pub(super) fn settled(value: Value) -> Ty {
    holder([value]).map_or(value.ty.settled(), |scalar| value.ty.with(scalar))
}

/// The component type of a shift of a `literal int`.
pub(super) fn shifted(count: Scalar) -> Scalar {
    if matches!(count, Scalar::LiteralInt | Scalar::Uint) { count } else { Scalar::Int }
}

/// The component type of a `literal int` as the operand of an atomic that no place gives a type.
pub(super) fn in_atomic(value: Value) -> Scalar {
    if Bounds::of(value).result.1 < 0 { Scalar::Int } else { Scalar::Uint }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn number(&self, number: Number, origin: Origin) -> Value<'a> {
        let is_conforming = self.language.version > 2021;
        let (scalar, value) = match number {
            Number::Float(value, suffix) => {
                let scalar = match suffix {
                    None if !is_conforming => Scalar::LiteralFloat,
                    Some('h') => self.native(Scalar::Half),
                    Some('l') => Scalar::Double,
                    _ => Scalar::Float,
                };
                (scalar, arithmetic::round(scalar, value))
            }
            Number::Integer { value, unsigned: false, longs: 0, .. } if !is_conforming => (Scalar::LiteralInt, value),
            Number::Integer { value, unsigned, longs, decimal } => {
                let is_wide = longs > u8::from(!is_conforming) || value > u32::MAX.into();
                let scalar = match (is_wide, unsigned) {
                    (false, false) if value <= i32::MAX as u64 => Scalar::Int,
                    (false, _) if unsigned || !decimal || !is_conforming => Scalar::Uint,
                    (_, false) if value <= i64::MAX as u64 => Scalar::Int64,
                    _ => Scalar::Uint64,
                };
                (scalar, value)
            }
        };
        self.constant(Ty::scalar(scalar), value, origin)
    }

    /// Gives a literal the type that it has when nothing asks for another.
    pub(super) fn settle(&mut self, value: Value<'a>) -> Value<'a> {
        match settled(value).component() {
            Some(scalar) if value.ty.component().is_some_and(Scalar::is_literal) => self.literal_as(value, scalar),
            _ => value,
        }
    }

    /// A literal expression with other components, and the same shape.
    pub(super) fn literal_as(&mut self, value: Value<'a>, to: Scalar) -> Value<'a> {
        let ty = value.ty.with(to);
        let Some(from) = value.ty.component().filter(|from| from.is_literal() && *from != to) else { return value };
        let kind = match value.kind {
            ExprKind::Constant(bits) => ExprKind::Constant(arithmetic::convert(from, to, bits)),
            // What only passes a value on can pass on the converted one.
            ExprKind::Convert(inner) if inner.ty.component() == Some(from) => {
                ExprKind::Convert(self.literal_as(inner, to))
            }
            ExprKind::Swizzle(base, components) => ExprKind::Swizzle(self.literal_as(base, to), components),
            ExprKind::Branch(&[test, yes, no]) => {
                ExprKind::Branch(self.arena.alloc([test, self.literal_as(yes, to), self.literal_as(no, to)]))
            }
            ExprKind::Select(&[test, yes, no]) => {
                ExprKind::Select(self.arena.alloc([test, self.literal_as(yes, to), self.literal_as(no, to)]))
            }
            ExprKind::Comma(first, last) => ExprKind::Comma(first, self.literal_as(last, to)),
            _ => {
                let computed = self.computed_in(value, working_type(value, to));
                return if computed.ty == ty {
                    computed
                } else {
                    self.node(ExprKind::Convert(computed), ty, value.origin)
                };
            }
        };
        self.node(kind, ty, value.origin)
    }

    /// A literal expression with all its arithmetic done in one type.
    fn computed_in(&mut self, value: Value<'a>, scalar: Scalar) -> Value<'a> {
        let ty = value.ty.with(scalar);
        let kind = match value.kind {
            ExprKind::Unary(op, operand) => ExprKind::Unary(op, self.computed_in(operand, scalar)),
            ExprKind::Binary(op, left, right) => {
                ExprKind::Binary(op, self.computed_in(left, scalar), self.computed_in(right, scalar))
            }
            ExprKind::Convert(inner) if inner.ty.component() != value.ty.component() => return self.coerce(inner, ty),
            ExprKind::Constant(_)
            | ExprKind::Convert(_)
            | ExprKind::Swizzle(..)
            | ExprKind::Branch(..)
            | ExprKind::Select(..)
            | ExprKind::Comma(..) => return self.literal_as(value, scalar),
            _ => unreachable!("only operators give literals"),
        };
        self.node(kind, ty, value.origin)
    }
}

/// The type to compute a literal expression in, so that it gives what 64-bit arithmetic would as a `target`.
fn working_type(value: Value, target: Scalar) -> Scalar {
    if !is_literal_int(value) {
        return if target.is_float() { target } else { Scalar::Float };
    }
    let bounds = Bounds::of(value);
    match bounds.all.holder() {
        Scalar::Int if target == Scalar::Uint && bounds.all.0 >= 0 => Scalar::Uint,
        Scalar::Int64 if bounds.is_modular && target.is_integer() && target.bits() <= 32 => Scalar::Uint,
        holder => holder,
    }
}
