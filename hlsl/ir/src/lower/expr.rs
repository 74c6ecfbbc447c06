//! Expressions.

use std::rc::Rc;

use varispv_hlsl_sema::hir::{Expr, ExprKind};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::Lowerer;
use super::reference::{Part, Ref, Referent};
use super::state::{Base, Place, Step, Val};
use crate::code::{Flags, Op, Root, Value};
use crate::limits;

impl<'a> Lowerer<'_, 'a> {
    /// Counts one more level of nesting, which the caller takes back unless a limit has been reached.
    pub(super) fn descend(&mut self) -> bool {
        if self.nesting >= limits::NESTING {
            self.give_up(format!("calls, statements and expressions are nested more than {} deep", limits::NESTING));
        }
        let may_go_on = self.spend(1);
        self.nesting += usize::from(may_go_on);
        may_go_on
    }

    pub(super) fn eval_value(&mut self, expr: &'a Expr<'a>) -> Value {
        let val = self.eval(expr);
        self.value(&val, expr.ty)
    }

    pub(super) fn eval(&mut self, expr: &'a Expr<'a>) -> Val {
        if let ExprKind::Constant(bits) = expr.kind {
            return self.literal(bits, expr).into();
        }
        let reference = self.reference(expr);
        let outer = std::mem::replace(&mut self.out.site.origin, expr.origin);
        let val = self.read(&reference);
        self.out.site.origin = outer;
        val
    }

    fn literal(&mut self, bits: u64, expr: &Expr) -> Value {
        let (ty, outer) = (self.plain(expr.ty), std::mem::replace(&mut self.out.site.origin, expr.origin));
        let scalars = self.types().arithmetic(expr.ty).component().zip(ty.component());
        let value = self
            .out
            .constant(ty, scalars.map_or(bits, |(from, to)| varispv_hlsl_sema::arithmetic::convert(from, to, bits)));
        self.out.site.origin = outer;
        value
    }

    /// Evaluates an expression as far as what it names.
    pub(super) fn reference(&mut self, expr: &'a Expr<'a>) -> Ref {
        if !self.descend() {
            return Ref::temporary(Val::Unset, expr.ty);
        }
        let outer = std::mem::replace(&mut self.out.site.origin, expr.origin);
        let reference = self.locate(expr);
        self.out.site.origin = outer;
        self.nesting -= 1;
        reference
    }

    fn locate(&mut self, expr: &'a Expr<'a>) -> Ref {
        let ty = expr.ty;
        let val = match expr.kind {
            ExprKind::Local(id) => return self.local(id),
            ExprKind::This => return self.frame().this.clone().unwrap_or(Ref::temporary(Val::Unset, ty)),
            ExprKind::Global(id) => return self.global(id),
            ExprKind::Field(base, position) => {
                let Some(field) = self.types().structure(base.ty).map(|structure| structure.fields[position as usize])
                else {
                    return Ref::temporary(Val::Unset, ty);
                };
                let whole = self.reference(base);
                let member = self.member(whole, field.member);
                return field
                    .bits
                    .into_iter()
                    .fold(member, |unit, (first, width)| unit.part(Part::Bits(first, width), ty));
            }
            ExprKind::Index(base, index) => {
                let (whole, index) = (self.reference(base), self.eval_index(index));
                return self.element(whole, index, ty);
            }
            ExprKind::Swizzle(base, picks) => {
                let whole = self.reference(base);
                return self.swizzled(whole, &picks, ty);
            }
            ExprKind::Element(base, index, level) => return self.buffer_element(base, index, level, ty),
            ExprKind::Contents(base) => return self.contents(base, ty),
            ExprKind::Assign(target, value) => {
                let (val, reference) = (self.eval(value), self.reference(target));
                return self.assign(target, reference, val);
            }
            ExprKind::Update(op, target, value, gives_old) => return self.update(op, target, value, gives_old),
            ExprKind::Comma(first, last) => {
                self.reference(first);
                return self.reference(last);
            }
            // A cast that only drops components can be written to.
            ExprKind::Convert(inner)
                if ty.component().is_some()
                    && inner.ty.component() == ty.component()
                    && inner.ty.shape().count() >= ty.shape().count() =>
            {
                let picks: Vec<u8> = match (inner.ty.shape(), ty.shape()) {
                    (Shape::Matrix(_, wide), Shape::Matrix(rows, narrow))
                        if inner.ty.shape().count() > ty.shape().count() =>
                    {
                        (0..rows).flat_map(|row| (0..narrow).map(move |column| row * wide + column)).collect()
                    }
                    _ => (0..ty.shape().count()).collect(),
                };
                let whole = self.reference(inner);
                return self.swizzled(whole, &picks, ty);
            }
            ExprKind::Convert(inner) => {
                let val = self.eval(inner);
                self.convert(&val, inner.ty, ty)
            }
            ExprKind::Error => Val::Unset,
            ExprKind::Constant(bits) => self.literal(bits, expr).into(),
            ExprKind::String(text) => self.text(text).into(),
            ExprKind::Heap => return Place { base: Base::Heap, ..Place::new(Root::Address, ty, expr.origin) }.into(),
            ExprKind::Construct(parts) => {
                let parts = parts.iter().map(|part| (self.eval(part), part.ty)).collect();
                self.regroup(parts, ty)
            }
            ExprKind::Unary(op, operand) => {
                let value = self.eval_value(operand);
                self.with_precision(ty, |this| this.out.unary(op, value)).into()
            }
            ExprKind::Binary(op, left, right) => {
                let (a, b) = (self.eval_value(left), self.eval_value(right));
                self.operate(op, left.ty, a, b).into()
            }
            ExprKind::Branch(test, yes, no) => {
                let (test, slot) = (self.eval_value(test), self.new_slot(ty, None, Val::Unset));
                self.branch(test, 0, |this, holds| {
                    let val = this.eval(if holds { yes } else { no });
                    this.body.env.set(slot, val);
                });
                self.body.slots.truncate(slot);
                self.body.env.get(slot).clone()
            }
            ExprKind::Select(test, yes, no) => {
                let (test, yes, no) = (self.eval_value(test), self.eval(yes), self.eval(no));
                self.select(test, &yes, &no, ty)
            }
            ExprKind::Call(function, arguments) => self.call(function, arguments),
            ExprKind::Intrinsic(row, arguments) => self.intrinsic(row, arguments, ty),
        };
        Ref::temporary(val, ty)
    }

    /// An index, as a `uint`. A cast between `int` and `uint` changes nothing for one, but joins need one type.
    fn eval_index(&mut self, index: &'a Expr<'a>) -> Value {
        let value = self.eval_value(index);
        self.out.convert(value, Scalar::Uint)
    }

    pub(super) fn text(&mut self, text: &'a str) -> Value {
        let index = self.module.texts.insert_full(text).0;
        self.out.emit(Op::Text(index as u32), Ty::STRING, &[], Flags::CONSTANT)
    }

    fn select(&mut self, test: Value, yes: &Val, no: &Val, ty: Ty) -> Val {
        if let Some(holds) = self.out.code.scalar(test) {
            return if holds != 0 { yes.clone() } else { no.clone() };
        }
        self.merge(&[yes, no], ty, &mut |this, values, ty| {
            let (yes, no) = (this.value(values[0], ty), this.value(values[1], ty));
            this.out.select(test, yes, no)
        })
    }

    /// Writes arithmetic in the precision that a type asks for.
    pub(super) fn with_precision<T>(&mut self, ty: Ty, work: impl FnOnce(&mut Self) -> T) -> T {
        self.out.precision.set(Flags::RELAXED, ty.component().is_some_and(Scalar::is_relaxed));
        self.out.precision.set(Flags::PRECISE, self.options.strict_math);
        let result = work(self);
        self.out.precision = Flags::empty();
        result
    }

    fn operate(&mut self, op: BinaryOp, ty: Ty, left: Value, mut right: Value) -> Value {
        // HLSL takes a shift's count modulo the width, where SPIR-V leaves a long shift undefined.
        if matches!(op, BinaryOp::Shl | BinaryOp::Shr) {
            right = self.out.binary_with(BinaryOp::And, right, u64::from(self.out.component(left).bits() - 1));
        }
        self.with_precision(ty, |this| this.out.binary(op, left, right))
    }

    fn update(&mut self, op: BinaryOp, target: &'a Expr<'a>, value: &'a Expr<'a>, gives_old: bool) -> Ref {
        let (right, reference) = (self.eval_value(value), self.reference(target));
        let old = self.read_value(&reference);
        let left = self.out.convert(old, self.out.component(right));
        let result = self.operate(op, value.ty, left, right);
        let new = self.out.convert(result, self.out.component(old));
        let assigned = self.assign(target, reference, new.into());
        if gives_old { Ref::temporary(old, target.ty) } else { assigned }
    }

    /// Writes, and gives the result of the assignment.
    fn assign(&mut self, target: &Expr<'a>, reference: Ref, val: Val) -> Ref {
        if self.is_precise(target) {
            self.make_precise(&val);
        }
        self.write(&reference, val.clone());
        match &reference.to {
            Referent::Part(_, Part::Bits(..)) => reference,
            _ if self.is_private(&reference) => reference,
            _ => Ref { ty: reference.ty, to: Referent::Assigned(val, Rc::new(reference)) },
        }
    }

    fn is_precise(&self, target: &Expr<'a>) -> bool {
        let modifiers = match target.kind {
            ExprKind::Local(id) => self.program.function(self.frame().function).locals[id.0 as usize].decor.modifiers,
            ExprKind::Global(id) => self.program.global(id).decor.modifiers,
            ExprKind::Field(base, position) => self
                .types()
                .structure(base.ty)
                .map(|each| each.fields[position as usize].decor.modifiers)
                .unwrap_or_default(),
            _ => Modifiers::empty(),
        };
        modifiers.contains(Modifiers::PRECISE) || target.whole().is_some_and(|whole| self.is_precise(whole))
    }

    pub(super) fn make_precise(&mut self, val: &Val) {
        match val {
            Val::Value(value) => self.out.code[*value].flags |= Flags::PRECISE,
            Val::Parts(parts) => parts.iter().for_each(|part| self.make_precise(part)),
            _ => {}
        }
    }

    fn buffer_element(&mut self, base: &'a Expr<'a>, index: &'a Expr<'a>, level: Option<&'a Expr<'a>>, ty: Ty) -> Ref {
        let (handle, level) = (self.eval(base), level.map(|level| self.eval_value(level)));
        let index = self.eval_value(index);
        if self.types().object(base.ty).is_some_and(|object| object.kind() == ObjectKind::Image) {
            return Ref { to: Referent::Texel(Rc::new((handle, base.ty)), index, level), ty };
        }
        self.element_of(&handle, index, ty)
    }

    /// An element of a structured or byte-address buffer.
    pub(super) fn element_of(&mut self, buffer: &Val, index: Value, ty: Ty) -> Ref {
        match self.resource(buffer, ty) {
            Ok(place) => place.then(Step::Member(0), Ty::VOID).then(Step::Index(index), ty).into(),
            Err(fault) => Ref::temporary(fault, ty),
        }
    }

    fn contents(&mut self, base: &'a Expr<'a>, ty: Ty) -> Ref {
        let val = self.eval(base);
        if let Type::Pointer(..) = self.types().get(base.ty) {
            let address = self.value(&val, base.ty);
            return self.pointee(address, ty).into();
        }
        self.resource(&val, ty).map_or_else(|fault| Ref::temporary(fault, ty), |place| Place { ty, ..place }.into())
    }
}
