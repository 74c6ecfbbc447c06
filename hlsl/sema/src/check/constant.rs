//! Constant expressions.

use smallvec::{SmallVec, smallvec};
use spirv::GlslStd450Op as Glsl;
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::{Checker, Value};
use crate::arithmetic;
use crate::hir::{Argument, ExprKind, Storage};
use crate::intrinsics::{Lowering, Math, Passing};
use crate::types::{Scalar, Shape, Ty};

/// All of a value's scalars, in order.
type Components = SmallVec<[u64; 4]>;

/// Constants may be built from constants many times over, so the work on one is bounded.
const STEPS: u32 = 20_000;

impl<'a> Checker<'_, 'a> {
    /// The value of an integer constant. A failure has been reported.
    pub(super) fn integer(&mut self, value: Value<'a>, what: &str) -> Option<u64> {
        let is_integer = self.numeric(value).is_some_and(|(scalar, shape)| !scalar.is_float() && shape.count() == 1);
        let found = self.evaluate(value).filter(|_| is_integer).map(|components| components[0]);
        if found.is_none() && value.ty != Ty::ERROR {
            let mut error =
                Diagnostic::error(codes::NOT_CONSTANT, value.origin, format!("{what} must be a constant integer"));
            if let ExprKind::Global(id) = value.root().kind
                && let global = self.program.global(id)
                && matches!(global.storage, Storage::Buffer(_))
            {
                error = error
                    .related(global.decor.origin, "this is set by the application, since it is not `static const`");
            }
            self.push(error);
        }
        found
    }

    /// A scalar as its value, if that is known.
    pub(super) fn folded(&self, value: Value<'a>) -> Value<'a> {
        let is_scalar = self.numeric(value).is_some_and(|(_, shape)| shape == Shape::Scalar);
        is_scalar
            .then(|| self.evaluate(value))
            .flatten()
            .map_or(value, |found| self.constant(value.ty, found[0], value.origin))
    }

    /// Whether a value is the same wherever and whenever it is computed.
    pub(super) fn is_constant(&self, value: Value<'a>) -> bool {
        match value.kind {
            ExprKind::Global(id) => self.program.global(id).is_constant,
            ExprKind::Local(_) | ExprKind::This | ExprKind::Heap | ExprKind::Call(..) | ExprKind::Contents(_) => false,
            ExprKind::Intrinsic(row, _)
                if !matches!(row.lowering, Lowering::Core(_) | Lowering::Glsl(_) | Lowering::Math(_)) =>
            {
                false
            }
            _ => !value.any_operand(|operand| !self.is_constant(operand)),
        }
    }

    pub(super) fn evaluate(&self, value: Value<'a>) -> Option<Components> {
        self.components(value, &mut STEPS.clone())
    }

    fn components(&self, value: Value<'a>, steps: &mut u32) -> Option<Components> {
        *steps = steps.checked_sub(1)?;
        let types = &self.program.types;
        let size = |ty: Ty| types.facts(ty).components as usize;
        let scalar = |value: Value<'a>| self.numeric(value).map(|(scalar, _)| scalar);
        Some(match value.kind {
            // A bit-field cuts its value, and a cast may move a whole unit. That is left to lowering.
            _ if types.facts(value.ty).has_bit_fields => return None,
            ExprKind::Constant(bits) => smallvec![bits],
            ExprKind::Local(id) => {
                let is_variable = id.0 as usize >= self.program.function(self.body.function?).parameter_count;
                self.components(self.body.locals[id.0 as usize].value.filter(|_| is_variable)?, steps)?
            }
            ExprKind::Global(id) => {
                self.components(self.program.global(id).value.filter(|_| self.program.global(id).is_constant)?, steps)?
            }
            ExprKind::Field(base, position) => {
                let fields = &types.structure(base.ty)?.fields;
                let start: usize = fields[..position as usize].iter().map(|field| size(field.ty)).sum();
                self.components(base, steps)?.get(start..start + size(value.ty))?.into()
            }
            ExprKind::Index(base, index) => {
                let at = usize::try_from(self.components(index, steps)?[0]).ok()?;
                self.components(base, steps)?.chunks(size(value.ty).max(1)).nth(at)?.into()
            }
            ExprKind::Swizzle(base, picks) => {
                let all = self.components(base, steps)?;
                picks[..size(value.ty)].iter().map(|pick| all[usize::from(*pick)]).collect()
            }
            ExprKind::Convert(inner) if size(value.ty) <= STEPS as usize => {
                let all = self.components(inner, steps)?;
                let source = |at: usize| match (inner.ty.shape(), value.ty.shape()) {
                    _ if all.len() == 1 => 0,
                    (Shape::Matrix(rows, wide), Shape::Matrix(to_rows, narrow))
                        if rows >= to_rows && wide >= narrow =>
                    {
                        at / usize::from(narrow) * usize::from(wide) + at % usize::from(narrow)
                    }
                    _ => at,
                };
                (0..size(value.ty))
                    .map(|at| self.moved((inner.ty, source(at)), (value.ty, at), *all.get(source(at))?))
                    .collect::<Option<_>>()?
            }
            ExprKind::Construct(parts) => {
                let mut all = Components::new();
                for part in parts {
                    for (at, bits) in self.components(part, steps)?.into_iter().enumerate() {
                        *steps = steps.checked_sub(1)?;
                        all.push(self.moved((part.ty, at), (value.ty, all.len()), bits)?);
                    }
                }
                all
            }
            ExprKind::Unary(op, operand) => {
                let scalar = scalar(operand)?;
                self.components(operand, steps)?.into_iter().map(|bits| arithmetic::unary(op, scalar, bits)).collect()
            }
            ExprKind::Binary(op, left, right) => {
                let pairs = self.components(left, steps)?.into_iter().zip(self.components(right, steps)?);
                pairs.map(|(a, b)| arithmetic::binary(op, scalar(left)?, a, b)).collect::<Option<_>>()?
            }
            ExprKind::Branch(&[test, yes, no]) => {
                let holds = self.components(test, steps)?[0] != 0;
                self.components(if holds { yes } else { no }, steps)?
            }
            ExprKind::Select(&[test, yes, no]) => {
                let (test, yes, no) =
                    (self.components(test, steps)?, self.components(yes, steps)?, self.components(no, steps)?);
                (0..yes.len()).map(|at| if test[at % test.len()] != 0 { yes[at] } else { no[at] }).collect()
            }
            ExprKind::Intrinsic(row, arguments) => {
                self.intrinsic_components(row.lowering, arguments, value.ty, steps)?
            }
            _ => return None,
        })
    }

    /// A component that moves from its place in one type to its place in another.
    fn moved(&self, from: (Ty, usize), to: (Ty, usize), bits: u64) -> Option<u64> {
        Some(arithmetic::convert(
            self.leaf(from.0, from.1 as u64).component()?,
            self.leaf(to.0, to.1 as u64).component()?,
            bits,
        ))
    }

    fn intrinsic_components(
        &self,
        lowering: Lowering,
        arguments: &[Argument<'a>],
        result: Ty,
        steps: &mut u32,
    ) -> Option<Components> {
        let (scalar, result_scalar) = (arguments.first()?.ty.component()?, result.component()?);
        let values =
            arguments.iter().map(|each| (each.passing == Passing::In).then(|| self.components(each.value, steps))?);
        let values: Vec<Components> = values.collect::<Option<_>>()?;
        let binary = |op, a, b| arithmetic::binary(op, scalar, a, b);
        let (one, width) = (arithmetic::convert(Scalar::Int, scalar, 1), u32::from(scalar.bits()));
        let component = |at: usize| {
            let all: Components = values.iter().map(|value| value.get(at).copied()).collect::<Option<_>>()?;
            let (x, bits) = (all[0], arithmetic::to_bits(scalar, all[0]));
            let position = |zeros: u32, found: u32| Some(if zeros == 64 { u32::MAX } else { found }.into());
            match lowering {
                Lowering::Glsl(ops) => arithmetic::glsl(ops[scalar.class()], scalar, &all),
                Lowering::Math(Math::Abs) if scalar.class() == 2 => Some(x),
                Lowering::Math(Math::Abs) => {
                    arithmetic::glsl(if scalar.is_float() { Glsl::FAbs } else { Glsl::SAbs }, scalar, &all)
                }
                Lowering::Math(Math::Saturate) => arithmetic::glsl(Glsl::FClamp, scalar, &[x, 0, one]),
                Lowering::Math(Math::Rcp) => binary(BinaryOp::Div, one, x),
                Lowering::Math(Math::Mad) => binary(BinaryOp::Add, binary(BinaryOp::Mul, x, all[1])?, all[2]),
                Lowering::Math(Math::Bitcast) => arithmetic::from_bits(result_scalar, bits),
                Lowering::Math(Math::CountBits) => Some(bits.count_ones().into()),
                Lowering::Math(Math::ReverseBits) => {
                    Some(arithmetic::wrap(scalar, bits.reverse_bits() >> (64 - width)))
                }
                Lowering::Math(Math::FirstBitLow) => position(bits.trailing_zeros(), bits.trailing_zeros()),
                Lowering::Math(Math::FirstBitHigh) => {
                    let zeros = if scalar.is_signed() && (x as i64) < 0 { !x } else { x }.leading_zeros();
                    position(zeros, 63u32.wrapping_sub(zeros))
                }
                _ => None,
            }
        };
        match lowering {
            Lowering::Math(Math::All) => Some(smallvec![values[0].iter().all(|bits| *bits != 0).into()]),
            Lowering::Math(Math::Any) => Some(smallvec![values[0].iter().any(|bits| *bits != 0).into()]),
            Lowering::Math(Math::Dot) => {
                let mut pairs = values[0].iter().zip(&values[1]);
                Some(smallvec![pairs.try_fold(0, |sum, (a, b)| binary(
                    BinaryOp::Add,
                    sum,
                    binary(BinaryOp::Mul, *a, *b)?
                ))?])
            }
            _ => (0..result.shape().count().into()).map(component).collect(),
        }
    }
}
