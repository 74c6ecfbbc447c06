//! Conversions, and what each costs an overload.

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::rank::{self, weight};
use super::{Checker, Value};
use crate::arithmetic;
use crate::hir::ExprKind;
use crate::objects::{Object, ObjectKind};
use crate::types::{Scalar, Shape, Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// The scalars and objects of a type, in order, unless there are very many.
    pub(super) fn leaves(&self, ty: Ty) -> Option<Vec<Ty>> {
        let count = self.program.types.facts(ty).components;
        (count <= 1 << 16).then(|| (0..count).map(|offset| self.leaf(ty, offset)).collect())
    }

    /// The scalar or object that is `offset` components into a type.
    pub(super) fn leaf(&self, ty: Ty, mut offset: u64) -> Ty {
        let types = &self.program.types;
        if let Some((element, _)) = types.array(ty) {
            return self.leaf(element, offset % types.facts(element).components.max(1));
        }
        for field in types.structure(ty).into_iter().flat_map(|structure| &structure.fields) {
            match offset.checked_sub(types.facts(field.ty).components) {
                Some(rest) => offset = rest,
                None => return self.leaf(field.ty, offset),
            }
        }
        types.arithmetic(ty).component().map_or(ty, Ty::scalar)
    }

    pub(super) fn derives(&self, ty: Ty, base: Ty) -> Option<u64> {
        let mut bases = self.program.types.structure(ty)?.fields.iter().filter(|field| field.is_base);
        bases.find_map(|field| if field.ty == base { Some(1) } else { Some(self.derives(field.ty, base)? + 1) })
    }

    /// The weight of an implicit conversion, if there is one.
    pub(super) fn cost(&self, from: Ty, to: Ty) -> Option<u64> {
        if from == to {
            return Some(0);
        }
        let types = &self.program.types;
        let is_unnamed = |ty| types.structure(ty).is_some_and(|structure| structure.is_unnamed);
        match (types.get(from), types.get(to)) {
            (Type::Numeric(a, a_shape), Type::Numeric(b, b_shape)) => {
                Some(rank::of_shapes(a_shape, b_shape)? + rank::of_components(a, b))
            }
            (Type::Error, _) | (_, Type::Error) => Some(0),
            (Type::Enum { scoped: false, underlying, .. }, Type::Numeric(..)) => {
                Some(self.cost(Ty::scalar(underlying), to)? + weight::PROMOTION)
            }
            // So that `a | b` of two enumerators is one again.
            (Type::Numeric(scalar, Shape::Scalar), Type::Enum { scoped: false, .. }) if scalar.is_integer() => {
                Some(4 * weight::CONVERSION)
            }
            (Type::Object(object), Type::Struct(_)) if object.wraps_struct() => {
                Some(self.cost(object.element, to)? + weight::RESHAPE)
            }
            (Type::Object(a), Type::Object(b)) => match a.kind() {
                kind @ (ObjectKind::HeapResource | ObjectKind::HeapSampler) => b
                    .is_resource()
                    .then_some(weight::CONVERSION + u64::from(b.is_sampler() != (kind == ObjectKind::HeapSampler))),
                _ => {
                    // A sample count is only a hint.
                    let key = |object: Object| {
                        let element = object.element.stored();
                        Object {
                            element,
                            count: if object.kind() == ObjectKind::Image { 0 } else { object.count },
                            ..object
                        }
                    };
                    (key(a) == key(b)).then_some(weight::RESHAPE)
                }
            },
            (Type::Struct(_), Type::Struct(_)) if let Some(steps) = self.derives(from, to) => {
                Some(weight::NARROWING + steps)
            }
            (Type::Array(a, _), Type::Array(b, None)) => (a == b).then_some(weight::NUANCE),
            (Type::Struct(_), _) | (_, Type::Struct(_))
                if self.language.version >= 2021 && !is_unnamed(from) && !is_unnamed(to) =>
            {
                None
            }
            (Type::Struct(_) | Type::Array(_, Some(_)), Type::Struct(_) | Type::Array(..)) => self
                .leaves(from)?
                .into_iter()
                .map(Ty::stored)
                .eq(self.leaves(to)?.into_iter().map(Ty::stored))
                .then_some(weight::CONVERSION),
            (Type::Pointer(a, _), Type::Pointer(b, _)) => (a == b).then_some(weight::RESHAPE),
            (Type::Pointer(..), Type::Numeric(Scalar::Bool, Shape::Scalar)) => Some(weight::CONVERSION),
            _ => None,
        }
    }

    fn can_cast(&self, from: Ty, to: Ty) -> bool {
        let types = &self.program.types;
        let (from, to) = (types.arithmetic(from), types.arithmetic(to));
        let (source, target) = (types.facts(from), types.facts(to));
        let is_address = |ty: Ty| ty.shape().count() == 1 && ty.component().is_some_and(Scalar::is_integer);
        match (types.get(from), types.get(to)) {
            _ if self.cost(from, to).is_some() => true,
            (_, Type::Void) => true,
            (Type::Numeric(..), Type::Numeric(..))
            | (Type::Void, _)
            | (Type::Array(_, None), _)
            | (_, Type::Array(_, None)) => false,
            (Type::Pointer(..), _) => is_address(to) || (target.components == 1 && self.leaf(to, 0) == from),
            (_, Type::Pointer(..)) => is_address(from),
            (Type::Object(object), _) if object.wraps_struct() => self.can_cast(object.element, to),
            (Type::Spirv { .. } | Type::Numbered(_) | Type::String, _)
            | (_, Type::Spirv { .. } | Type::Numbered(_) | Type::String) => false,
            // `(S)0` leaves any objects in `S` unset.
            (Type::Numeric(_, shape), Type::Struct(_) | Type::Array(..)) if shape.count() == 1 => true,
            _ if source.components < target.components => false,
            _ if !source.has_objects && !target.has_objects => true,
            _ => self
                .leaves(from)
                .zip(self.leaves(to))
                .is_some_and(|(from, to)| from.iter().zip(to).all(|(a, b)| self.cost(*a, b).is_some())),
        }
    }

    /// An implicit conversion.
    pub(super) fn convert(&mut self, value: Value<'a>, to: Ty) -> Value<'a> {
        if value.ty == to {
            return value;
        }
        if self.cost(value.ty, to).is_none() {
            let (from_text, to_text) = (self.type_text(value.ty), self.type_text(to));
            let error = Diagnostic::error(
                codes::BAD_CONVERSION,
                value.origin,
                format!("cannot convert `{from_text}` to `{to_text}`"),
            );
            return self.fail_with(if self.can_cast(value.ty, to) {
                error.help(format!("a cast would do it: `({to_text})`"))
            } else {
                error
            });
        }
        self.warn_of_truncation(value, to);
        if let Some((from, target)) = value.ty.component().zip(to.component()) {
            let loses = match value.kind {
                ExprKind::Constant(bits) => {
                    from.is_float() && target.is_integer() && f64::from_bits(bits).fract() != 0.0
                }
                _ => {
                    !from.is_literal()
                        && from.is_float() == target.is_float()
                        && target.bits() < from.bits()
                        && from != Scalar::Bool
                        && target != Scalar::Bool
                }
            };
            if loses {
                let message =
                    format!("conversion from `{}` to `{}` may lose data", self.type_text(value.ty), self.type_text(to));
                self.push(Diagnostic::warning(codes::CONVERSION, value.origin, message));
            }
        }
        self.coerce(value, to)
    }

    pub(super) fn warn_of_truncation(&mut self, value: Value<'a>, to: Ty) {
        if value.ty != to && value.ty.shape().count() > to.shape().count() && to != Ty::ERROR {
            let message =
                format!("implicit truncation from `{}` to `{}`", self.type_text(value.ty), self.type_text(to));
            self.push(Diagnostic::warning(codes::TRUNCATION, value.origin, message));
        }
    }

    /// An explicit conversion.
    pub(super) fn cast(&mut self, value: Value<'a>, to: Ty, origin: Origin) -> Value<'a> {
        if value.ty != to && !self.can_cast(value.ty, to) {
            return self.fail(
                codes::BAD_CONVERSION,
                origin,
                format!("cannot cast `{}` to `{}`", self.type_text(value.ty), self.type_text(to)),
            );
        }
        let value = self.coerce(value, to);
        self.node(value.kind, value.ty, origin)
    }

    /// A conversion that is known to be legal.
    pub(super) fn coerce(&mut self, mut value: Value<'a>, to: Ty) -> Value<'a> {
        let origin = value.origin;
        if value.ty == to {
            return value;
        }
        if value.ty == Ty::ERROR || to == Ty::ERROR {
            return self.poison(origin);
        }
        let target = self.program.types.arithmetic(to).component();
        if let (ExprKind::Constant(bits), Some((from, _)), Some(target)) = (value.kind, self.numeric(value), target) {
            let is_scalar = to.shape() == Shape::Scalar;
            value = self.constant(
                if is_scalar { to } else { Ty::scalar(target) },
                arithmetic::convert(from, target, bits),
                origin,
            );
        } else if let Some(from) = value.ty.component().filter(|from| from.is_literal() && Some(*from) != target) {
            value = match target {
                Some(target) => self.literal_as(value, target),
                // Each member of a struct takes its own rounding of a constant.
                None if from.is_float() && matches!(value.kind, ExprKind::Constant(_)) => {
                    self.literal_as(value, Scalar::Double)
                }
                None => self.settle(value),
            };
        } else if target.is_none() && self.program.types.object(to).is_none() {
            value = self.unwrapped(value);
            if let Some(base) = self.upcast(value, to) {
                return base;
            }
        }
        if value.ty == to { value } else { self.node(ExprKind::Convert(self.unwrapped_unless(value, to)), to, origin) }
    }

    fn unwrapped_unless(&self, value: Value<'a>, to: Ty) -> Value<'a> {
        if self.program.types.object(to).is_some() { value } else { self.unwrapped(value) }
    }
}
