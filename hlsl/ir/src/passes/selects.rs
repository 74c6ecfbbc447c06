//! Turns a short `if` that only computes values into a selection between them.

use smallvec::SmallVec;
use spirv::SelectionControl;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;

use crate::code::{Args, BlockId, Code, Exit, Flags, Inst, Op, Value};

/// The instructions and blocks that may run for nothing.
const BUDGET: usize = 16;
/// The same with `[flatten]`.
const FLATTEN_BUDGET: usize = 192;

/// What an instruction counts as that takes several cycles. It is worth a branch, unless that is to be flattened.
const SLOW: usize = BUDGET;

fn is_slow(code: &Code, value: Value) -> bool {
    use spirv::GlslStd450Op as Glsl;
    match code[value].op {
        Op::Binary(BinaryOp::Div | BinaryOp::Rem) => !code[code[value].args[1]].flags.contains(Flags::CONSTANT),
        Op::Glsl(function) => {
            (Glsl::Sin as u32..=Glsl::MatrixInverse as u32).contains(&(function as u32))
                || matches!(function, Glsl::Length | Glsl::Distance | Glsl::Normalize | Glsl::Refract)
        }
        _ => false,
    }
}

/// The last block of an arm, if all of it may run whether or not it is chosen.
fn harmless_arm(code: &Code, mut block: BlockId, merge: BlockId, budget: &mut usize) -> Option<BlockId> {
    let binding = Flags::READS | Flags::WRITES | Flags::CONVERGENT | Flags::GUARDED;
    loop {
        let costs = code[block].code.iter().map(|&value| if is_slow(code, value) { SLOW } else { 1 });
        *budget = budget.checked_sub(costs.sum::<usize>() + 1)?;
        let is_harmless =
            code[block].code.iter().all(|value| !code[*value].flags.intersects(binding) && code[*value].op != Op::Phi);
        match code[block].exit {
            Exit::Jump(next) if is_harmless && next == merge => return Some(block),
            Exit::Jump(next)
                if is_harmless
                    && code[block].construct.is_none()
                    && code[next].parent == code[block].parent
                    && code[next].from.len() <= 1 =>
            {
                block = next
            }
            _ => return None,
        }
    }
}

pub(super) fn flatten(code: &mut Code, selects_whole: bool) {
    for header in code.order.clone().into_iter().rev() {
        let (Exit::Branch(test, arms), Some(construct)) = (code[header].exit.clone(), code[header].construct) else {
            continue;
        };
        let (merge, control) = (construct.merge, SelectionControl::from_bits_retain(construct.control));
        let mut budget = if control.contains(SelectionControl::FLATTEN) { FLATTEN_BUDGET } else { BUDGET };
        let phis: SmallVec<[Value; 4]> =
            code[merge].code.iter().copied().take_while(|value| code[*value].op == Op::Phi).collect();
        let can_select = phis.iter().all(|phi| code[*phi].ty.numeric().is_some_and(|(_, shape)| !shape.is_grid()));
        if !can_select || control.contains(SelectionControl::DONT_FLATTEN) || code[merge].from.len() != 2 {
            continue;
        }
        let [Some(yes_end), Some(_)] = arms.map(|arm| harmless_arm(code, arm, merge, &mut budget)) else { continue };
        let (yes, parent) = (usize::from(code[merge].from[0] != yes_end), code[header].parent);
        (code[header].exit, code[header].construct, code[yes_end].exit) =
            (Exit::Jump(arms[0]), None, Exit::Jump(arms[1]));
        let mut block = arms[0];
        while let (true, Exit::Jump(next)) = (block != merge, code[block].exit.clone()) {
            (code[block].parent, block) = (parent, next);
        }
        let last = code[merge].from[1 - yes];
        code[merge].from = vec![last];
        for phi in phis {
            let (a, b, ty) = (code[phi].args[yes], code[phi].args[1 - yes], code[phi].ty);
            let mut test = test;
            if let (Shape::Vector(length), false) = (ty.shape(), selects_whole) {
                let args = Args::from_elem(test, length.into());
                code.insts.push(Inst {
                    op: Op::Construct,
                    ty: ty.with(Scalar::Bool),
                    args,
                    flags: Flags::empty(),
                    block: last,
                    ..code[phi]
                });
                test = Value(code.insts.len() as u32 - 1);
                code[last].code.push(test);
            }
            (code[phi].op, code[phi].args) = match (code.scalar(a), code.scalar(b)) {
                (_, Some(0)) if ty == Ty::BOOL => (Op::Binary(BinaryOp::LogicalAnd), Args::from_slice(&[test, a])),
                (Some(1), _) if ty == Ty::BOOL => (Op::Binary(BinaryOp::LogicalOr), Args::from_slice(&[test, b])),
                _ => (Op::Select, Args::from_slice(&[test, a, b])),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, check_unchanged};

    #[test]
    fn a_short_branch_becomes_a_selection() {
        let before = "
            b0:
                branch bool(p0), b1, b2; merge b3
            b1: in b0
                %1: uint = Binary(Add) uint(p1), uint(1)
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                %2: uint = Phi %1, uint(0)
                return %2";
        let after = "
            b0:
                jump b1
            b1:
                %1: uint = Binary(Add) uint(p1), uint(1)
                jump b2
            b2:
                jump b3
            b3: from b2
                %2: uint = Select bool(p0), %1, uint(0)
                return %2";
        check(|code| flatten(code, false), before, after);
    }

    #[test]
    fn a_vector_gets_a_test_for_each_component() {
        let before = "
            b0:
                branch bool(p0), b1, b2; merge b3
            b1: in b0
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                %1: uint2 = Phi uint2(p1), uint2(p2)
                return %1";
        let after = "
            b0:
                jump b1
            b1:
                jump b2
            b2:
                %103: bool2 = Construct bool(p0), bool(p0)
                jump b3
            b3: from b2
                %1: uint2 = Select %103, uint2(p1), uint2(p2)
                return %1";
        check(|code| flatten(code, false), before, after);
    }

    #[test]
    fn what_may_trap_keeps_its_branch() {
        let code = "
            b0:
                branch bool(p0), b1, b2; merge b3
            b1: in b0
                %1: uint = Binary(Div) uint(1), uint(p1) !GUARDED
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                %2: uint = Phi %1, uint(0)
                return %2";
        check_unchanged(|code| flatten(code, false), code);
    }

    #[test]
    fn the_branch_attribute_keeps_a_branch() {
        let code = "
            b0:
                branch bool(p0), b1, b2; merge b3 control 2
            b1: in b0
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                %1: uint = Phi uint(1), uint(0)
                return %1";
        check_unchanged(|code| flatten(code, false), code);
    }
}
