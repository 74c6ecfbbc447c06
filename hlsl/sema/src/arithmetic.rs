//! Compile-time arithmetic on scalars, for the checker and the optimizer alike.
//!
//! A value is 64 bits: an integer extended by its sign, or an `f64` that is rounded to its type's precision.

use spirv::GlslStd450Op as Glsl;
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use crate::types::Scalar;

/// An integer's low bits as a value of `scalar`.
pub fn wrap(scalar: Scalar, value: u64) -> u64 {
    let spare = 64 - scalar.bits();
    if scalar.is_signed() { ((value << spare) as i64 >> spare) as u64 } else { value << spare >> spare }
}

/// The nearest value of a floating-point type.
pub fn round(scalar: Scalar, value: f64) -> u64 {
    match scalar.bits() {
        16 => half::f16::from_f64(value).to_f64().to_bits(),
        32 => f64::from(value as f32).to_bits(),
        _ => value.to_bits(),
    }
}

/// A value's bits in memory.
pub fn to_bits(scalar: Scalar, value: u64) -> u64 {
    match (scalar.is_float(), scalar.bits()) {
        (true, 16) => half::f16::from_f64(f64::from_bits(value)).to_bits().into(),
        (true, 32) => (f64::from_bits(value) as f32).to_bits().into(),
        (_, bits) => value & (u64::MAX >> (64 - bits)),
    }
}

/// The value with these bits in memory; nothing for a NaN, whose bits would not survive.
pub fn from_bits(scalar: Scalar, bits: u64) -> Option<u64> {
    let real = match (scalar.is_float(), scalar.bits()) {
        (false, _) => return Some(wrap(scalar, bits)),
        (_, 16) => half::f16::from_bits(bits as u16).to_f64(),
        (_, 32) => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    };
    (!real.is_nan()).then_some(real.to_bits())
}

/// A value in another type.
pub fn convert(from: Scalar, to: Scalar, value: u64) -> u64 {
    let real = f64::from_bits(value);
    match (from.is_float(), to.is_float()) {
        (true, _) if to == Scalar::Bool => (real != 0.0).into(),
        (false, _) if to == Scalar::Bool => (value != 0).into(),
        (true, true) => round(to, real),
        (false, false) => wrap(to, value),
        (false, true) => {
            let whole = if from.is_signed() { i128::from(value as i64) } else { value.into() };
            round(to, if to.bits() == 32 { (whole as f32).into() } else { whole as f64 })
        }
        (true, false) => {
            let highest = (1i128 << (to.bits() - u8::from(to.is_signed()))) - 1;
            (real as i128).clamp(if to.is_signed() { -highest - 1 } else { 0 }, highest) as u64
        }
    }
}

/// An operator's result.
pub fn unary(op: UnaryOp, scalar: Scalar, value: u64) -> u64 {
    match op {
        UnaryOp::Plus => value,
        UnaryOp::Not => (value == 0).into(),
        UnaryOp::Negate if scalar.is_float() => value ^ 1 << 63,
        UnaryOp::Negate => wrap(scalar, value.wrapping_neg()),
        UnaryOp::Complement => wrap(scalar, !value),
    }
}

/// An operator's result, unless an integer is divided by zero.
pub fn binary(op: BinaryOp, scalar: Scalar, left: u64, right: u64) -> Option<u64> {
    use BinaryOp::*;
    let wide = |value: u64| if scalar.is_signed() { i128::from(value as i64) } else { value.into() };
    let (a, b, x, y) = (wide(left), wide(right), f64::from_bits(left), f64::from_bits(right));
    let order = if scalar.is_float() { x.partial_cmp(&y) } else { Some(a.cmp(&b)) };
    let holds = |test: fn(std::cmp::Ordering) -> bool| Some(order.is_some_and(test).into());
    let shift = right & u64::from(scalar.bits() - 1);
    let whole = match op {
        Less => return holds(|order| order.is_lt()),
        Greater => return holds(|order| order.is_gt()),
        LessEq => return holds(|order| order.is_le()),
        GreaterEq => return holds(|order| order.is_ge()),
        Eq => return holds(|order| order.is_eq()),
        NotEq => return Some((!order.is_some_and(|order| order.is_eq())).into()),
        Add if scalar.is_float() => return Some(round(scalar, x + y)),
        Sub if scalar.is_float() => return Some(round(scalar, x - y)),
        Mul if scalar.is_float() => return Some(round(scalar, x * y)),
        Div if scalar.is_float() => return Some(round(scalar, x / y)),
        Rem if scalar.is_float() => return Some(round(scalar, x % y)),
        Add => a + b,
        Sub => a - b,
        Mul => a.wrapping_mul(b),
        Div => a.checked_div(b)?,
        Rem => a.checked_rem(b)?,
        Shl => a << shift,
        Shr => a >> shift,
        And | LogicalAnd => a & b,
        Or | LogicalOr => a | b,
        Xor => a ^ b,
    };
    Some(wrap(scalar, whole as u64))
}

/// One component of a GLSL.std.450 instruction that works by component, where its result is a finite number.
pub fn glsl(op: Glsl, scalar: Scalar, values: &[u64]) -> Option<u64> {
    let less = |a, b| binary(BinaryOp::Less, scalar, a, b) == Some(1);
    let (min, max) = (|a, b| if less(b, a) { b } else { a }, |a, b| if less(a, b) { b } else { a });
    let real = |index: usize| values.get(index).map_or(0.0, |bits| f64::from_bits(*bits));
    let (x, y, z) = (real(0), real(1), real(2));
    if scalar.is_float() && (x.is_nan() || y.is_nan() || z.is_nan()) {
        return None;
    }
    // `libm` gives the same bits on every machine, which the standard library does not promise.
    let result = match op {
        Glsl::NMin | Glsl::SMin | Glsl::UMin => return Some(min(values[0], values[1])),
        Glsl::NMax | Glsl::SMax | Glsl::UMax => return Some(max(values[0], values[1])),
        Glsl::FClamp | Glsl::NClamp | Glsl::SClamp | Glsl::UClamp => {
            return Some(min(max(values[0], values[1]), values[2]));
        }
        Glsl::SAbs => return Some(wrap(scalar, (values[0] as i64).unsigned_abs())),
        Glsl::FAbs => x.abs(),
        Glsl::Floor => x.floor(),
        Glsl::Ceil => x.ceil(),
        Glsl::Trunc => x.trunc(),
        Glsl::RoundEven => x.round_ties_even(),
        Glsl::Fract => x - x.floor(),
        Glsl::Sqrt => x.sqrt(),
        Glsl::InverseSqrt => x.sqrt().recip(),
        Glsl::Radians => x.to_radians(),
        Glsl::Degrees => x.to_degrees(),
        Glsl::Sin => libm::sin(x),
        Glsl::Cos => libm::cos(x),
        Glsl::Tan => libm::tan(x),
        Glsl::Asin => libm::asin(x),
        Glsl::Acos => libm::acos(x),
        Glsl::Atan => libm::atan(x),
        Glsl::Exp => libm::exp(x),
        Glsl::Exp2 => libm::exp2(x),
        Glsl::Log => libm::log(x),
        Glsl::Log2 => libm::log2(x),
        Glsl::Pow if x > 0.0 => libm::pow(x, y),
        Glsl::Step => f64::from(y >= x),
        Glsl::FMix => x * (1.0 - z) + y * z,
        _ => return None,
    };
    result.is_finite().then(|| round(scalar, result))
}
