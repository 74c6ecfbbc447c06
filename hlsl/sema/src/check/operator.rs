//! Operators.

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use super::{Checker, Value, literal};
use crate::arithmetic;
use crate::hir::ExprKind;
use crate::types::{Scalar, Shape, Ty};

fn promoted(scalar: Scalar) -> Scalar {
    if scalar == Scalar::Bool { Scalar::Int } else { scalar }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn numeric(&self, value: Value<'a>) -> Option<(Scalar, Shape)> {
        value.ty.numeric().or_else(|| self.program.types.arithmetic(value.ty).numeric())
    }

    fn bad_operands(&mut self, symbol: &str, operands: &[Value<'a>], origin: Origin) -> Value<'a> {
        if operands.iter().any(|operand| operand.ty == Ty::ERROR) {
            return self.poison(origin);
        }
        self.overloaded_operator(symbol, operands, origin).unwrap_or_else(|| {
            let types: Vec<String> =
                operands.iter().map(|operand| format!("`{}`", self.type_text(operand.ty))).collect();
            self.fail(codes::BAD_OPERAND, origin, format!("`{symbol}` does not apply to {}", types.join(" and ")))
        })
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: Value<'a>, origin: Origin) -> Value<'a> {
        let Some((scalar, shape)) =
            self.numeric(operand).filter(|(scalar, _)| op != UnaryOp::Complement || !scalar.is_float())
        else {
            return self.bad_operands(op.spelling(), &[operand], origin);
        };
        let scalar = if op == UnaryOp::Not { Scalar::Bool } else { promoted(scalar) };
        let operand = self.coerce(operand, Ty::new(scalar, shape));
        match operand.kind {
            ExprKind::Constant(value) => self.constant(operand.ty, arithmetic::unary(op, scalar, value), origin),
            _ => self.node(ExprKind::Unary(op, operand), operand.ty, origin),
        }
    }

    /// The type that both operands are converted to.
    fn operand_type(&self, op: BinaryOp, left: Value<'a>, right: Value<'a>) -> Option<Ty> {
        use BinaryOp::*;
        let ((a, a_shape), (b, b_shape)) = (self.numeric(left)?, self.numeric(right)?);
        let scalar = match op {
            Shl | Shr | And | Or | Xor if a.is_float() || b.is_float() => return None,
            LogicalAnd | LogicalOr => Scalar::Bool,
            Shl | Shr if a == Scalar::LiteralInt => literal::shifted(b),
            Shl | Shr => promoted(a),
            Eq | NotEq => a.common(b),
            _ => promoted(a.common(b)),
        };
        Some(Ty::new(scalar, a_shape.common(b_shape)?))
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: Value<'a>, right: Value<'a>, origin: Origin) -> Value<'a> {
        let Some(ty) = self.operand_type(op, left, right) else {
            return self.bad_operands(op.spelling(), &[left, right], origin);
        };
        if matches!(op, BinaryOp::Shl | BinaryOp::Shr)
            && literal::holder([left]) == Some(Scalar::Int64)
            && ty.component() != Some(Scalar::LiteralInt)
        {
            let message = format!("this literal is cut to `{}` before it is shifted", self.type_text(ty));
            self.push(
                Diagnostic::warning(codes::CONVERSION, left.origin, message).help("give it the suffix `ll` or `ull`"),
            );
        }
        let (mut left, mut right) = (self.operand(left, ty), self.operand(right, ty));
        let result = if op.compares() { ty.with(Scalar::Bool) } else { ty };
        if let (ExprKind::Constant(a), ExprKind::Constant(b), Some(scalar)) = (left.kind, right.kind, ty.component()) {
            match arithmetic::binary(op, scalar, a, b) {
                Some(value) => return self.constant(result, value, origin),
                None => self.push(Diagnostic::warning(codes::OUT_OF_RANGE, origin, "division by zero")),
            }
        }
        if matches!(op, BinaryOp::LogicalAnd | BinaryOp::LogicalOr) && self.language.version >= 2021 {
            if ty.shape().count() > 1 {
                let function = if op == BinaryOp::LogicalAnd { "and" } else { "or" };
                let error = Diagnostic::error(
                    codes::BAD_OPERAND,
                    origin,
                    format!("the operands of `{}` must be scalars", op.spelling()),
                );
                return self.fail_with(error.help(format!("use `{function}(a, b)`, or pass -HV 2018")));
            }
            let (left, right) = (self.coerce(left, Ty::BOOL), self.coerce(right, Ty::BOOL));
            let short = self.constant(Ty::BOOL, (op == BinaryOp::LogicalOr).into(), origin);
            let (yes, no) = if op == BinaryOp::LogicalAnd { (right, short) } else { (short, right) };
            return self.node(ExprKind::Branch(self.arena.alloc([left, yes, no])), Ty::BOOL, origin);
        }
        if op.compares() && ty.component().is_some_and(Scalar::is_literal) {
            let ty = ty.with(literal::holder([left, right]).unwrap_or(Scalar::Float));
            (left, right) = (self.coerce(left, ty), self.coerce(right, ty));
        }
        self.node(ExprKind::Binary(op, left, right), result, origin)
    }

    /// Converts an operand, which may lose components but no precision worth a warning.
    pub(super) fn operand(&mut self, value: Value<'a>, ty: Ty) -> Value<'a> {
        self.warn_of_truncation(value, ty);
        self.coerce(value, ty)
    }

    pub(super) fn assign(&mut self, target: Value<'a>, value: Value<'a>, origin: Origin) -> Value<'a> {
        if !self.require_writable(target) {
            return self.poison(origin);
        }
        let value = self.convert(value, target.ty);
        self.node(ExprKind::Assign(target, value), target.ty, origin)
    }

    pub(super) fn update(
        &mut self,
        op: BinaryOp,
        target: Value<'a>,
        value: Value<'a>,
        gives_old: bool,
        origin: Origin,
    ) -> Value<'a> {
        let scalar = self.operand_type(op, target, value).and_then(Ty::component);
        let Some(scalar) = scalar.filter(|_| value.ty.shape().converts_to(target.ty.shape())) else {
            return self.bad_operands(&format!("{}=", op.spelling()), &[target, value], origin);
        };
        if !self.require_writable(target) {
            return self.poison(origin);
        }
        let value = self.operand(value, target.ty.with(scalar));
        self.node(ExprKind::Update(op, target, value, gives_old), target.ty, origin)
    }

    /// The type that two alternatives share.
    fn common_type(&self, yes: Value<'a>, no: Value<'a>) -> Option<Ty> {
        match (self.numeric(yes), self.numeric(no)) {
            _ if yes.ty == no.ty => Some(yes.ty),
            (Some((a, a_shape)), Some((b, b_shape))) => Some(Ty::new(a.common(b), a_shape.common(b_shape)?)),
            _ => [(yes, no.ty), (no, yes.ty)]
                .into_iter()
                .find(|(from, to)| self.cost(from.ty, *to).is_some())
                .map(|(_, to)| to),
        }
    }

    pub(super) fn conditional(&mut self, test: Value<'a>, yes: Value<'a>, no: Value<'a>, origin: Origin) -> Value<'a> {
        if self.language.version < 2021 {
            return self.select(test, yes, no, origin);
        }
        // In 202x, DXC takes C++'s rule between two scalars, which truncates the condition as any conversion does.
        let are_scalars = [yes, no].iter().all(|each| matches!(each.ty.numeric(), Some((_, Shape::Scalar))));
        let test = if self.language.version > 2021 && are_scalars { self.convert(test, Ty::BOOL) } else { test };
        if test.ty.shape().count() > 1 {
            let error = Diagnostic::error(codes::BAD_OPERAND, test.origin, "the condition of `?:` must be a scalar");
            return self.fail_with(error.help("use `select(test, yes, no)`, or pass -HV 2018"));
        }
        let Some(ty) = self.common_type(yes, no) else { return self.bad_operands("?:", &[yes, no], origin) };
        let (test, yes, no) = (self.condition(test), self.operand(yes, ty), self.operand(no, ty));
        match (test.kind, yes.kind, no.kind) {
            (ExprKind::Constant(holds), ExprKind::Constant(a), ExprKind::Constant(b)) => {
                self.constant(ty, if holds != 0 { a } else { b }, origin)
            }
            _ => self.node(ExprKind::Branch(self.arena.alloc([test, yes, no])), ty, origin),
        }
    }

    /// A choice that evaluates both alternatives, and chooses by component.
    pub(super) fn select(&mut self, test: Value<'a>, yes: Value<'a>, no: Value<'a>, origin: Origin) -> Value<'a> {
        let ty = self.common_type(yes, no).and_then(|ty| match test.ty.shape() {
            shape if shape.count() == 1 => Some(ty),
            shape => Some(Ty::new(self.program.types.arithmetic(ty).component()?, ty.shape().common(shape)?)),
        });
        let Some(ty) = ty else { return self.bad_operands("?:", &[test, yes, no], origin) };
        let test = self.convert(test, if test.ty.shape().count() == 1 { Ty::BOOL } else { ty.with(Scalar::Bool) });
        let (yes, no) = (self.operand(yes, ty), self.operand(no, ty));
        self.node(ExprKind::Select(self.arena.alloc([test, yes, no])), ty, origin)
    }
}
