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

    fn components_of(&self, values: &[Value<'a>]) -> u64 {
        values.iter().fold(0, |sum, value| sum.saturating_add(self.program.types.facts(value.ty).components))
    }

    /// The values with a zero for each bit-field without a name, unless the list has values for those too.
    fn with_padding(&self, ty: Ty, values: Vec<Value<'a>>, origin: Origin) -> Vec<Value<'a>> {
        let types = &self.program.types;
        let (size, is_open) = (types.facts(ty).components, matches!(types.get(ty), Type::Array(_, None)));
        if self.components_of(&values) == size && !is_open {
            return values;
        }
        let (mut padded, mut offset) = (Vec::new(), 0);
        for value in values.into_iter().map(Some).chain([None]) {
            let run = |ty, from: u64, to| (from..to).take_while(|at| self.is_padding(ty, *at)).count() as u64;
            // A struct brings the padding that it starts with.
            let count = match value {
                Some(value) => {
                    run(ty, offset, offset + size).saturating_sub(run(value.ty, 0, types.facts(value.ty).components))
                }
                None => run(ty, offset, offset.next_multiple_of(size)),
            };
            padded.extend((0..count).map(|_| self.constant(Ty::UINT, 0, origin)));
            offset += count;
            if let Some(value) = value {
                padded.push(value);
                offset += types.facts(value.ty).components;
            }
        }
        padded
    }

    fn construct(&mut self, mut ty: Ty, mut values: Vec<Value<'a>>, origin: Origin) -> Value<'a> {
        if ty == Ty::ERROR || values.iter().any(|value| value.ty == Ty::ERROR) {
            return self.poison(origin);
        }
        let wants_objects = self.program.types.facts(ty).has_objects;
        if !wants_objects {
            values.iter_mut().for_each(|value| *value = self.unwrapped(value));
        }
        if self.program.types.facts(ty).has_bit_fields {
            values = self.with_padding(ty, values, origin);
        }
        let given = self.components_of(&values);
        let types = &mut self.program.types;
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
