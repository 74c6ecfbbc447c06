//! Expressions.

use std::rc::Rc;

use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::hir::{Expr, ExprKind, Local};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::Lowerer;
use super::reference::{Part, Ref, Referent};
use super::symbolic::{Base, Place, Step, Symbolic};
use super::{control, intrinsics};
use crate::code::{Flags, Op, Root, Value};
use crate::internal::{Invariant, broken};

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn eval_value(&mut self, expr: &'a Expr<'a>) -> Value {
        let symbolic = self.eval(expr);
        self.value(&symbolic, expr.ty)
    }

    pub(super) fn eval(&mut self, expr: &'a Expr<'a>) -> Symbolic {
        let symbolic = self.eval_argument(expr);
        if matches!(symbolic, Symbolic::Unset) {
            self.warn_of_unwritten(expr);
        }
        symbolic
    }

    /// The same without a warning, since a function may ignore an argument that nothing has written.
    pub(super) fn eval_argument(&mut self, expr: &'a Expr<'a>) -> Symbolic {
        if let ExprKind::Constant(bits) = expr.kind {
            return self.literal(bits, expr).into();
        }
        let reference = self.reference(expr);
        let outer = std::mem::replace(&mut self.out.site.origin, expr.origin);
        let symbolic = self.read(&reference);
        self.out.site.origin = outer;
        symbolic
    }

    /// The variable that an unset value was read from, unless that may stand for zero.
    pub(super) fn unwritten_variable(&self, expr: &Expr<'a>) -> Option<Local<'a>> {
        let ExprKind::Local(id) = expr.root().kind else { return None };
        let is_bare = matches!(self.local(id).to, Referent::Slot(slot) if !self.body.slots[slot].may_hold_zeros);
        let local = self.program.function(self.frame().function).locals[id.0 as usize];
        (is_bare && !local.name.is_empty() && expr.ty.numeric().is_some()).then_some(local)
    }

    /// Warns of a read of a variable, or of a part of one, that no path so far has written.
    #[cold]
    fn warn_of_unwritten(&mut self, expr: &Expr<'a>) {
        let Some(local) = self.unwritten_variable(expr) else { return };
        let what = if matches!(expr.kind, ExprKind::Local(_)) { "" } else { "this part of " };
        let is_parameter = self
            .program
            .function(self.frame().function)
            .parameters()
            .iter()
            .any(|each| each.decor.origin == local.decor.origin);
        let whose = if is_parameter { "the argument that it was given" } else { "it" };
        let message = format!("{what}`{}` is read, and nothing has written {whose}", local.name);
        let outer = std::mem::replace(&mut self.out.site.origin, expr.origin);
        let origin = self.here();
        self.out.site.origin = outer;
        let warning = Diagnostic::warning(codes::UNINITIALIZED, origin, message)
            .related(local.decor.origin, "declared here")
            .note("it is zero here, and undefined with DXC");
        self.errors.push(warning);
    }

    fn literal(&mut self, bits: u64, expr: &Expr) -> Value {
        let (ty, outer) = (self.ir_type(expr.ty), std::mem::replace(&mut self.out.site.origin, expr.origin));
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
            return Ref::temporary(Symbolic::Unset, expr.ty);
        }
        let outer = std::mem::replace(&mut self.out.site.origin, expr.origin);
        let reference = self.locate(expr);
        self.out.site.origin = outer;
        self.ascend();
        reference
    }

    fn locate(&mut self, expr: &'a Expr<'a>) -> Ref {
        let ty = expr.ty;
        let symbolic = match expr.kind {
            ExprKind::Local(id) => return self.local(id),
            ExprKind::This => return self.frame().this.clone().invariant("only a method has `this`"),
            ExprKind::Global(id) => return self.global(id),
            ExprKind::Field(base, position) => {
                let field =
                    self.types().structure(base.ty).invariant("only a struct has fields").fields[position as usize];
                let whole = self.reference(base);
                let member = self.member(whole, field.member);
                return match field.bits {
                    Some(bits) => member.part(Part::Bits(bits), ty),
                    None => member,
                };
            }
            ExprKind::Index(base, index) => {
                let (whole, index) = (self.reference(base), self.eval_index(index));
                return self.element(whole, index, ty);
            }
            ExprKind::Swizzle(base, picks) => {
                let whole = self.reference(base);
                return self.swizzled(whole, &picks, ty);
            }
            ExprKind::Element(base, &(index, level)) => return self.buffer_element(base, index, level, ty),
            ExprKind::Contents(base) => return self.contents(base, ty),
            ExprKind::Assign(target, value) => {
                let (symbolic, reference) = (self.eval(value), self.reference(target));
                return self.assign(target, reference, symbolic);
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
                let symbolic = self.eval(inner);
                self.convert(&symbolic, inner.ty, ty)
            }
            ExprKind::Error => broken("a program with errors is not lowered"),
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
            ExprKind::Branch(&[test, yes, no]) => {
                let (test, slot) = (self.eval_value(test), self.new_slot(ty, None, Symbolic::Unset));
                control::branch(self, test, 0, |this, holds| {
                    let symbolic = this.eval(if holds { yes } else { no });
                    this.body.env.set(slot, symbolic);
                });
                self.body.slots.truncate(slot);
                self.body.env.get(slot).clone()
            }
            ExprKind::Select(&[test, yes, no]) => {
                let (test, yes, no) = (self.eval_value(test), self.eval(yes), self.eval(no));
                self.select(test, &yes, &no, ty)
            }
            ExprKind::Call(function, arguments) => self.call(expr, function, arguments),
            ExprKind::Intrinsic(row, arguments) => intrinsics::lower_call(self, row, arguments, ty),
        };
        Ref::temporary(symbolic, ty)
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

    fn select(&mut self, test: Value, yes: &Symbolic, no: &Symbolic, ty: Ty) -> Symbolic {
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
        if op == BinaryOp::NotEq && self.out.component(left).is_float() && self.must_expect_nan(left, right) {
            let message = "this holds for a NaN as in Direct3D, and never with `dxc -spirv`";
            let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, self.here(), message);
            self.errors.push(warning.help("`isnan` works with both"));
        }
        self.with_precision(ty, |this| this.out.binary(op, left, right))
    }

    /// Whether a comparison of floats has a defined result for a NaN, or asks for one. Otherwise Vulkan lets a driver
    /// assume that there is none.
    fn must_expect_nan(&self, left: Value, right: Value) -> bool {
        match [left, right].map(|operand| self.out.bits(operand)) {
            [None, None] if left == right => true,
            known if known.iter().flatten().flatten().any(|bits| f64::from_bits(*bits).is_nan()) => true,
            [Some(_), Some(_)] => false,
            _ => self.options.strict_math,
        }
    }

    fn update(&mut self, op: BinaryOp, target: &'a Expr<'a>, value: &'a Expr<'a>, gives_old: bool) -> Ref {
        let (right, reference) = (self.eval_value(value), self.reference(target));
        let old = self.read(&reference);
        if matches!(old, Symbolic::Unset) {
            self.warn_of_unwritten(target);
        }
        let old = self.value(&old, reference.ty);
        let left = self.out.convert(old, self.out.component(right));
        let result = self.operate(op, value.ty, left, right);
        let new = self.out.convert(result, self.out.component(old));
        let assigned = self.assign(target, reference, new.into());
        if gives_old { Ref::temporary(old, target.ty) } else { assigned }
    }

    /// Writes, and gives the result of the assignment.
    pub(super) fn assign(&mut self, target: &Expr<'a>, reference: Ref, symbolic: Symbolic) -> Ref {
        if self.is_precise(target) {
            self.make_precise(&symbolic);
        }
        self.write(&reference, symbolic.clone());
        match &reference.to {
            Referent::Part(_, Part::Bits(..)) => reference,
            _ if self.is_private(&reference) => reference,
            _ => Ref { ty: reference.ty, to: Referent::Assigned(symbolic, Rc::new(reference)) },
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

    pub(super) fn make_precise(&mut self, symbolic: &Symbolic) {
        match symbolic {
            Symbolic::Ssa(value) => self.out.code[*value].flags |= Flags::PRECISE,
            Symbolic::Parts(parts) => parts.iter().for_each(|part| self.make_precise(part)),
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
    pub(super) fn element_of(&mut self, buffer: &Symbolic, index: Value, ty: Ty) -> Ref {
        match self.resource(buffer, ty) {
            Ok(place) => place.then(Step::Member(0), Ty::VOID).then(Step::Index(index), ty).into(),
            Err(fault) => Ref::temporary(fault, ty),
        }
    }

    fn contents(&mut self, base: &'a Expr<'a>, ty: Ty) -> Ref {
        let symbolic = self.eval(base);
        if let Type::Pointer(..) = self.types().get(base.ty) {
            let address = self.value(&symbolic, base.ty);
            return self.pointee(address, ty, 0).into();
        }
        self.resource(&symbolic, ty)
            .map_or_else(|fault| Ref::temporary(fault, ty), |place| Place { ty, ..place }.into())
    }
}
