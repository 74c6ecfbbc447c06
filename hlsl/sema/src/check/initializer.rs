//! Lists in braces and constructors, which both flatten their values into components.

use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast;

use super::{Checker, Value};
use crate::hir::ExprKind;
use crate::objects::ObjectKind;
use crate::types::{Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// A value of type `ty`, from an expression or a list. An array of unknown length gets its length.
    pub(super) fn initializer(&mut self, written: &'a ast::Expr<'a>, ty: Ty) -> Value<'a> {
        if let ast::ExprKind::List(_) = written.kind {
            let mut values = Vec::new();
            self.list_values(written, &mut values);
            return self.construct(ty, values, written.origin);
        }
        let value = self.expr(written);
        match (self.program.types.get(value.ty), self.program.types.get(ty)) {
            (Type::Array(given, Some(_)), Type::Array(element, None)) if given == element => value,
            _ => self.convert(value, ty),
        }
    }

    fn list_values(&mut self, written: &'a ast::Expr<'a>, values: &mut Vec<Value<'a>>) {
        match written.kind {
            ast::ExprKind::List(items) => items.iter().for_each(|item| self.list_values(item, values)),
            _ => values.push(self.expr(written)),
        }
    }

    /// `float3(x, y, z)`.
    pub(super) fn constructor(&mut self, ty: Ty, values: Vec<Value<'a>>, origin: Origin) -> Value<'a> {
        self.complete(ty, origin);
        match values[..] {
            [only] if only.ty.shape().count() != ty.shape().count() || only.ty.shape().converts_to(ty.shape()) => {
                self.cast(only, ty, origin)
            }
            [] if self.program.types.object(ty).is_some_and(|object| object.kind() == ObjectKind::RayQuery) => {
                self.node(ExprKind::Construct(&[]), ty, origin)
            }
            _ if ty.numeric().is_some() || ty == Ty::ERROR => self.construct(ty, values, origin),
            _ => self.fail(
                codes::BAD_INITIALIZER,
                origin,
                format!("`{}` has no constructor; use a list in braces", self.type_text(ty)),
            ),
        }
    }

    fn construct(&mut self, mut ty: Ty, mut values: Vec<Value<'a>>, origin: Origin) -> Value<'a> {
        if ty == Ty::ERROR || values.iter().any(|value| value.ty == Ty::ERROR) {
            return self.poison(origin);
        }
        let wants_objects = self.program.types.facts(ty).has_objects;
        if !wants_objects {
            values.iter_mut().for_each(|value| *value = self.unwrapped(value));
        }
        let types = &mut self.program.types;
        let given = values.iter().fold(0u64, |sum, value| sum.saturating_add(types.facts(value.ty).components));
        if let Type::Array(element, None) = types.get(ty) {
            let length = given.div_ceil(types.facts(element).components.max(1)).clamp(1, u32::MAX.into());
            ty = types.intern(Type::Array(element, Some(length as u32)));
        }
        let needed = types.facts(ty).components;
        if given != needed {
            let amount = if given < needed { "few" } else { "many" };
            return self.fail(
                codes::BAD_INITIALIZER,
                origin,
                format!("too {amount} components for `{}`: it has {needed}, and {given} are given", self.type_text(ty)),
            );
        }
        let mut offset = 0;
        for value in &mut values {
            let types = &self.program.types;
            let (facts, first) = (types.facts(value.ty), self.leaf(ty, offset));
            let is_whole = types.structure(value.ty).is_none() && types.array(value.ty).is_none();
            let is_uniform = is_whole && (1..facts.components).all(|next| self.leaf(ty, offset + next) == first);
            let has_fault = (wants_objects || facts.has_objects)
                && !is_whole
                && (0..facts.components)
                    .any(|next| self.cost(self.leaf(value.ty, next), self.leaf(ty, offset + next)).is_none());
            *value = match first.component() {
                _ if has_fault || types.object(first).is_some_and(|object| object.kind() == ObjectKind::RayQuery) => {
                    self.fail(
                        codes::BAD_INITIALIZER,
                        value.origin,
                        format!(
                            "`{}` cannot initialize this part of `{}`",
                            self.type_text(value.ty),
                            self.type_text(ty)
                        ),
                    )
                }
                Some(scalar) if is_uniform && self.numeric(value).is_some() => {
                    self.coerce(value, value.ty.with(scalar))
                }
                _ if is_uniform => self.convert(value, first),
                _ => self.settle(value),
            };
            offset += facts.components;
        }
        match values[..] {
            [only] if only.ty == ty => only,
            _ => self.node(ExprKind::Construct(self.arena.alloc_slice_copy(&values)), ty, origin),
        }
    }
}
