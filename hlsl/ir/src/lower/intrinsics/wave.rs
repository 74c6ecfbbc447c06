//! Wave and quad operations.

use spirv::{GroupOperation, Op as Spirv, Scope};
use varispv_hlsl_sema::intrinsics::Special;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Call;
use crate::build::Writer;
use crate::code::{Args, Flags, Op, Value};
use crate::lower::Lowerer;

const BALLOT: Ty = Ty::new(Scalar::Uint, Shape::Vector(4));

/// An instruction of the subgroup's scope.
fn subgroup(out: &mut Writer, opcode: Spirv, operation: Option<GroupOperation>, ty: Ty, values: &[Value]) -> Value {
    let head = [Some(Scope::Subgroup as u32), operation.map(|operation| operation as u32)];
    let args: Args = head.into_iter().flatten().map(|word| out.uint(word)).chain(values.iter().copied()).collect();
    out.emit(
        Op::Spirv { opcode: opcode as u16, literals: if operation.is_some() { 0b10 } else { 0 } },
        ty,
        &args,
        Flags::CONVERGENT,
    )
}

pub(super) fn wave_instruction<'a>(
    cx: &mut Lowerer<'_, 'a>,
    opcode: Spirv,
    operation: Option<GroupOperation>,
    call: &Call<'a>,
) -> Value {
    let (values, ty) = (call.inputs(cx), call.ty);
    match opcode {
        Spirv::GroupNonUniformAllEqual => {
            cx.out.by_components(ty, &values, |out, each| subgroup(out, opcode, None, Ty::BOOL, each))
        }
        // SPIR-V needs a constant lane before 1.5, and a uniform one after.
        Spirv::GroupNonUniformQuadBroadcast if cx.out.code.scalar(values[1]).is_none() => {
            let lane = |out: &mut Writer, lane: u32| {
                let lane = out.uint(lane);
                out.by_rows(ty, &[values[0], lane], |out, ty, row| subgroup(out, opcode, None, ty, row))
            };
            let each = [0, 1, 2, 3].map(|index| lane(&mut cx.out, index));
            cx.choose(values[1], &each)
        }
        _ => cx.out.by_rows(ty, &values, |out, ty, row| subgroup(out, opcode, operation, ty, row)),
    }
}

pub(super) fn quad_swap(cx: &mut Lowerer, value: Value, direction: u32) -> Value {
    let direction = cx.out.uint(direction);
    cx.out.by_rows(cx.out.ty(value), &[value, direction], |out, ty, row| {
        subgroup(out, Spirv::GroupNonUniformQuadSwap, None, ty, row)
    })
}

pub(super) fn wave_formula<'a>(cx: &mut Lowerer<'_, 'a>, special: Special, call: &Call<'a>) -> Value {
    let values = call.inputs(cx);
    let out = &mut cx.out;
    match special {
        Special::QuadVote(all) if cx.options.quad_control => out.spirv(
            if all { Spirv::GroupNonUniformQuadAllKHR } else { Spirv::GroupNonUniformQuadAnyKHR },
            Ty::BOOL,
            &values,
            Flags::CONVERGENT,
        ),
        Special::QuadVote(all) => (0..2).fold(values[0], |own, direction| {
            let other = quad_swap(cx, own, direction);
            cx.out.binary(if all { BinaryOp::LogicalAnd } else { BinaryOp::LogicalOr }, own, other)
        }),
        Special::Match => {
            let everyone = out.constant(BALLOT, u32::MAX.into());
            out.scalars(values[0]).into_iter().fold(everyone, |alike, scalar| {
                let same = out.spirv(Spirv::GroupNonUniformPartitionEXT, BALLOT, &[scalar], Flags::CONVERGENT);
                out.binary(BinaryOp::And, alike, same)
            })
        }
        _ => {
            let ballot = subgroup(out, Spirv::GroupNonUniformBallot, None, BALLOT, &values[..1]);
            let (ballot, operation) = match special {
                Special::CountBallot(operation) => (ballot, operation),
                _ => (out.binary(BinaryOp::And, ballot, values[1]), GroupOperation::ExclusiveScan),
            };
            subgroup(out, Spirv::GroupNonUniformBallotBitCount, Some(operation), Ty::UINT, &[ballot])
        }
    }
}
