//! Arithmetic on scalars, vectors and matrices, folded where operands are known.

use smallvec::SmallVec;
use spirv::GlslStd450Op;
use varispv_hlsl_sema::arithmetic;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use super::Writer;
use crate::code::{Args, Flags, Op, Value, canonical};
use crate::internal::Invariant;

impl Writer {
    /// The result of working on constants, component by component.
    fn fold(&mut self, ty: Ty, values: &[Value], work: impl Fn(&[u64]) -> Option<u64>) -> Option<Value> {
        let all: SmallVec<[_; 3]> = values.iter().map(|value| self.bits(*value)).collect::<Option<_>>()?;
        let component = |index: usize| {
            work(&all.iter().map(|bits| bits.get(index).copied()).collect::<Option<SmallVec<[u64; 3]>>>()?)
        };
        let results: SmallVec<[u64; 4]> = (0..ty.shape().count().into()).map(component).collect::<Option<_>>()?;
        let scalar = Ty::scalar(ty.component()?);
        let parts: Args = results.iter().map(|bits| self.constant(scalar, *bits)).collect();
        Some(if let [only] = parts[..] { only } else { self.construct(ty, &parts) })
    }

    /// The bits that all components of a constant have.
    fn uniform(&self, value: Value) -> Option<u64> {
        self.bits(value).filter(|all| all.iter().all(|bits| *bits == all[0])).map(|all| all[0])
    }

    pub fn unary(&mut self, op: UnaryOp, value: Value) -> Value {
        self.by_rows(self.ty(value), &[value], |this, ty, values| {
            let (scalar, inst) = (this.component(values[0]), &this.code[values[0]]);
            match inst.op {
                _ if op == UnaryOp::Plus => values[0],
                Op::Unary(inner) if inner == op => inst.args[0],
                _ => this
                    .fold(ty, values, |bits| Some(arithmetic::unary(op, scalar, bits[0])))
                    .unwrap_or_else(|| this.pure(Op::Unary(op), ty, values)),
            }
        })
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let ty = if op.compares() { self.ty(left).with(Scalar::Bool) } else { self.ty(left) };
        self.by_rows(ty, &[left, right], |this, ty, values| this.binary_row(op, ty, values[0], values[1]))
    }

    /// An operator with a constant on its right.
    pub fn binary_with(&mut self, op: BinaryOp, left: Value, right: u64) -> Value {
        let right = self.constant(self.ty(left), arithmetic::convert(Scalar::Uint64, self.component(left), right));
        self.binary(op, left, right)
    }

    fn binary_row(&mut self, op: BinaryOp, ty: Ty, mut left: Value, mut right: Value) -> Value {
        use BinaryOp::*;
        let scalar = self.component(left);
        if let Some(folded) = self.fold(ty, &[left, right], |bits| arithmetic::binary(op, scalar, bits[0], bits[1])) {
            return folded;
        }
        let commutes = matches!(op, Add | Mul | And | Or | Xor | Eq | NotEq | LogicalAnd | LogicalOr);
        if commutes && (self.is_constant(left), left.0) > (self.is_constant(right), right.0) {
            (left, right) = (right, left);
        }
        let (one, is_exact) = (arithmetic::convert(Scalar::Int, scalar, 1), !scalar.is_float());
        match (op, self.uniform(right)) {
            (Add, Some(0)) if is_exact || !self.precision.contains(Flags::PRECISE) => return left,
            (Sub | Or | Xor | Shl | Shr | LogicalOr, Some(0)) => return left,
            (Mul | Div | LogicalAnd, Some(bits)) if bits == one => return left,
            (And, Some(bits)) if bits == arithmetic::wrap(scalar, u64::MAX) => return left,
            (Mul | And | LogicalAnd, Some(0)) | (LogicalOr, Some(1)) if is_exact => return right,
            // A test of a `bool` that was made a number.
            (NotEq, Some(0))
                if let (Op::Select, &[test, yes, no]) = (self.code[left].op, &self.code[left].args[..])
                    && (self.ty(test), self.uniform(yes), self.uniform(no)) == (ty, Some(one), Some(0)) =>
            {
                return test;
            }
            (Add | Mul | And | Or, Some(_))
                if is_exact && self.code[left].op == Op::Binary(op) && self.bits(self.code[left].args[1]).is_some() =>
            {
                let (inner, first) = (self.code[left].args[0], self.code[left].args[1]);
                let both = self.binary_row(op, ty, first, right);
                return self.binary_row(op, ty, inner, both);
            }
            _ => {}
        }
        if op == Mul && scalar.is_float() && ty.shape() != Shape::Scalar {
            for (vector, other) in [(left, right), (right, left)] {
                if let Some(lane) = self.repeated(other).filter(|_| !self.is_constant(other)) {
                    let factor = self.scalar_of(lane);
                    return self.spirv(spirv::Op::VectorTimesScalar, ty, &[vector, factor], Flags::empty());
                }
            }
        }
        let may_trap = is_exact && matches!(op, Div | Rem) && self.uniform(right).is_none_or(|bits| bits as i64 <= 0);
        self.emit(Op::Binary(op), ty, &[left, right], if may_trap { Flags::GUARDED } else { Flags::empty() })
    }

    /// The same shape with other components.
    pub fn convert(&mut self, value: Value, to: Scalar) -> Value {
        let ty = canonical(self.ty(value).with(to));
        let (from, to) = (self.component(value), ty.component().invariant("the operand is a number"));
        if from == to {
            return value;
        }
        self.by_rows(ty, &[value], |this, ty, values| {
            if let Some(folded) = this.fold(ty, values, |bits| Some(arithmetic::convert(from, to, bits[0]))) {
                return folded;
            }
            match (from, to) {
                (Scalar::Bool, _) => {
                    let (one, zero) = (this.number(ty, 1.0), this.zero(ty));
                    this.select(values[0], one, zero)
                }
                (_, Scalar::Bool) => this.binary_with(BinaryOp::NotEq, values[0], 0),
                _ if from.is_float() || to.is_float() => this.pure(Op::Convert, ty, values),
                _ if from.bits() == to.bits() => this.bitcast(values[0], ty),
                // The source's sign decides the extension, and OpUConvert gives only unsigned results.
                _ => {
                    let is_like = |each: &Scalar| each.bits() == to.bits() && each.is_signed() == from.is_signed();
                    let wide =
                        [Scalar::Int16, Scalar::Uint16, Scalar::Int, Scalar::Uint, Scalar::Int64, Scalar::Uint64]
                            .into_iter()
                            .find(is_like);
                    let resized = this.pure(Op::Convert, ty.with(wide.invariant("each width has both signs")), values);
                    this.bitcast(resized, ty)
                }
            }
        })
    }

    /// A number in another numeric type, spread or cut to its shape.
    pub fn reshape(&mut self, value: Value, from: Shape, to: Ty) -> Value {
        let scalar = to.component().invariant("the operand is a number");
        if from.count() == 1 {
            let value = self.convert(value, scalar);
            return self.splat(value, canonical(to).shape());
        }
        if canonical(to).shape() == self.ty(value).shape() {
            return self.convert(value, scalar);
        }
        let mut lanes = self.lanes(value);
        if let (Shape::Matrix(_, wide), Shape::Matrix(_, narrow)) = (from, to.shape())
            && from.count() != to.shape().count()
        {
            lanes = lanes.chunks(wide.into()).flat_map(|row| row.iter().take(narrow.into()).copied()).collect();
        }
        let cut = self.gather(to.shape(), &lanes[..to.shape().count().into()]);
        self.convert(cut, scalar)
    }

    pub fn bitcast(&mut self, value: Value, ty: Ty) -> Value {
        self.by_rows(ty, &[value], |this, ty, values| {
            let inst = &this.code[values[0]];
            let source = if inst.op == Op::Bitcast { inst.args[0] } else { values[0] };
            let (from, to) = (this.component(source), ty.component().invariant("the operand is a number"));
            let same_width = |bits: &[u64]| {
                arithmetic::from_bits(to, arithmetic::to_bits(from, bits[0])).filter(|_| from.bits() == to.bits())
            };
            if this.ty(source) == ty {
                source
            } else {
                this.fold(ty, &[source], same_width).unwrap_or_else(|| this.pure(Op::Bitcast, ty, &[source]))
            }
        })
    }

    /// Chooses between numbers, by one condition or by one for each component.
    pub fn select(&mut self, test: Value, yes: Value, no: Value) -> Value {
        self.by_rows(self.ty(yes), &[test, yes, no], |this, ty, values| {
            let (mut test, yes, no) = (values[0], values[1], values[2]);
            match this.uniform(test) {
                Some(holds) => return if holds != 0 { yes } else { no },
                None if yes == no => return yes,
                None if this.ty(test) == ty && (this.uniform(yes), this.uniform(no)) == (Some(1), Some(0)) => {
                    return test;
                }
                None if this.ty(test).shape() != ty.shape() && !this.selects_whole => {
                    test = this.splat(test, ty.shape())
                }
                None => {}
            }
            let chosen = |bits: &[u64]| Some(if bits[0] != 0 { bits[1] } else { bits[2] });
            this.fold(ty, &[test, yes, no], chosen).unwrap_or_else(|| this.pure(Op::Select, ty, &[test, yes, no]))
        })
    }

    pub fn glsl(&mut self, op: GlslStd450Op, ty: Ty, values: &[Value]) -> Value {
        self.by_rows(ty, values, |this, ty, values| {
            let scalar = this.component(values[0]);
            this.fold(ty, values, |bits| arithmetic::glsl(op, scalar, bits))
                .unwrap_or_else(|| this.pure(Op::Glsl(op), ty, values))
        })
    }

    /// Combines the components of a number with an operator.
    pub fn reduce(&mut self, op: BinaryOp, value: Value) -> Value {
        let scalars = self.scalars(value);
        scalars[1..].iter().fold(scalars[0], |all, each| self.binary(op, all, *each))
    }

    /// Whether all components of a `bool` number hold, or whether any does.
    pub fn vote(&mut self, all: bool, value: Value) -> Value {
        let op = if all { BinaryOp::LogicalAnd } else { BinaryOp::LogicalOr };
        let rows = self.rows(value);
        let row = rows[1..].iter().fold(rows[0], |sum, row| self.binary(op, sum, *row));
        if self.ty(row).shape() == Shape::Scalar || self.is_constant(row) {
            return self.reduce(op, row);
        }
        self.spirv(if all { spirv::Op::All } else { spirv::Op::Any }, Ty::BOOL, &[row], Flags::empty())
    }

    pub fn dot(&mut self, left: Value, right: Value) -> Value {
        let (scalar, is_known) = (self.component(left), self.is_constant(left) && self.is_constant(right));
        if scalar.is_float() && self.ty(left).shape() != Shape::Scalar && !is_known {
            return self.spirv(spirv::Op::Dot, Ty::scalar(scalar), &[left, right], Flags::empty());
        }
        let products = self.binary(BinaryOp::Mul, left, right);
        self.reduce(BinaryOp::Add, products)
    }
}
