//! Turns a short `if` that only computes values into a selection between them.

use smallvec::SmallVec;
use spirv::SelectionControl;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;

use crate::code::{Args, BlockId, Code, Exit, Flags, Inst, Op, Value};

/// The instructions and blocks that may run for nothing, and with `[flatten]`.
const BUDGET: [usize; 2] = [16, 96];

/// The last block of an arm, if all of it may run whether or not it is chosen.
fn harmless_arm(code: &Code, mut block: BlockId, merge: BlockId, budget: &mut usize) -> Option<BlockId> {
    let binding = Flags::READS | Flags::WRITES | Flags::CONVERGENT | Flags::GUARDED;
    loop {
        *budget = budget.checked_sub(code[block].code.len() + 1)?;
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
        let mut budget = BUDGET[usize::from(control.contains(SelectionControl::FLATTEN))];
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
