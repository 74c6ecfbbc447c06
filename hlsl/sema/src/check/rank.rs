//! The ranks of implicit conversions between numbers, by which DXC chooses among overloads.
//!
//! A conversion is seen as two steps: up from the source to the type that both have in common, and down from there to
//! the target. Each step has a weight, a call costs the sum over its arguments, and the cheapest overload wins.

use crate::types::{Scalar, Shape};

/// The weights, lightest first. One of a heavier kind outweighs any likely number of lighter ones.
pub(super) mod weight {
    /// It only decides where DXC finds a call ambiguous.
    pub const NUANCE: u64 = 1;
    /// Another shape with as many components, or another name for the same object.
    pub const RESHAPE: u64 = 1 << 8;
    pub const SPLAT: u64 = 1 << 16;
    /// Up to a wider type of the same kind.
    pub const PROMOTION: u64 = 1 << 22;
    pub const TO_SIGNED: u64 = 1 << 28;
    pub const TO_UNSIGNED: u64 = 1 << 34;
    /// Down to a narrower type, from a float to an integer, or to `bool`.
    pub const NARROWING: u64 = 1 << 40;
    /// Up to another kind: from an integer to a float, or from `bool`.
    pub const CONVERSION: u64 = 1 << 46;
    pub const TRUNCATION: u64 = 1 << 52;
}

/// Whether a type is a real one with all its precision, which the `min16` types are not.
fn is_full(scalar: Scalar) -> bool {
    scalar != Scalar::Bool && !scalar.is_literal() && !scalar.is_minimum()
}

fn differ_in_sign(a: Scalar, b: Scalar) -> bool {
    a.is_integer() && b.is_integer() && is_full(a) && is_full(b) && a.bits() == b.bits()
}

fn step_up(from: Scalar, to: Scalar) -> u64 {
    let is_same_kind = from.is_float() == to.is_float() && from != Scalar::Bool;
    match from {
        _ if from == to => 0,
        Scalar::LiteralInt | Scalar::LiteralFloat if is_same_kind && is_full(to) => 0,
        _ if !is_same_kind || from.is_literal() => weight::CONVERSION,
        _ if differ_in_sign(from, to) => weight::TO_UNSIGNED,
        _ if from.is_minimum() && from.is_signed() != to.is_signed() => weight::CONVERSION,
        _ => weight::PROMOTION,
    }
}

fn step_down(from: Scalar, to: Scalar) -> u64 {
    match from {
        _ if from == to => 0,
        _ if differ_in_sign(from, to) => weight::TO_SIGNED,
        _ => weight::NARROWING,
    }
}

/// Of targets with equal weights, the usual type of a kind is the best, and then the nearest.
fn nuance(from: Scalar, to: Scalar) -> u64 {
    let distance = u64::from((from as u8).abs_diff(to as u8));
    let changes_kind = from.is_float() != to.is_float() || from == Scalar::Bool;
    weight::NUANCE
        * match to {
            Scalar::Int if from.is_literal() || changes_kind => 1,
            Scalar::Float if from == Scalar::LiteralFloat => 1,
            Scalar::Uint | Scalar::Half if from.is_literal() && !changes_kind => 2,
            Scalar::Float if changes_kind => 2,
            _ if changes_kind => 32 + distance,
            _ => 3 + distance,
        }
}

/// The weight of a conversion between component types.
pub(super) fn of_components(from: Scalar, to: Scalar) -> u64 {
    if from == to {
        return 0;
    }
    let common = from.common(to);
    step_up(from, common) + step_down(common, to) + nuance(from, to)
}

/// The weight of a conversion between shapes, if there is one.
pub(super) fn of_shapes(from: Shape, to: Shape) -> Option<u64> {
    from.converts_to(to).then(|| match from.count().cmp(&to.count()) {
        _ if from == to => 0,
        std::cmp::Ordering::Equal => weight::RESHAPE,
        std::cmp::Ordering::Less => weight::SPLAT,
        std::cmp::Ordering::Greater => weight::TRUNCATION + u64::from(from.count() - to.count()),
    })
}
