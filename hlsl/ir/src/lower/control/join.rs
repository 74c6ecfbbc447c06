//! Where control flow meets: the variables of several paths become one set.

use std::rc::Rc;

use smallvec::SmallVec;
use varispv_hlsl_sema::types::Ty;

use crate::code::{Args, BlockId, Exit, Flags, Op, Value};
use crate::lower::Lowerer;
use crate::lower::env::Env;
use crate::lower::reference::{Ref, Referent};
use crate::lower::symbolic::Symbolic;

/// A phi has an operand for each edge, so this many of both make a module grow with the square of its source.
const MANY: usize = 64;

/// A way into a join.
#[derive(Clone)]
pub(super) struct Edge {
    pub block: BlockId,
    pub env: Env,
}

/// One for each way into a join.
type PerEdge<T> = SmallVec<[T; 4]>;

/// Ends the block with a jump, unless nothing reaches it.
pub(super) fn leave(cx: &mut Lowerer, to: BlockId) -> Option<Edge> {
    let edge = cx.control.is_reachable.then(|| Edge { block: cx.out.block, env: cx.body.env.clone() });
    stop(cx, Exit::Jump(to));
    edge
}

/// Ends the block; nothing reaches what follows.
pub(in crate::lower) fn stop(cx: &mut Lowerer, exit: Exit) {
    if std::mem::take(&mut cx.control.is_reachable) {
        cx.out.end(exit);
        cx.out.start_nowhere();
    }
}

/// Starts a block that one branch leads to.
pub(super) fn enter(cx: &mut Lowerer, block: BlockId, env: &Env) {
    cx.out.start(block);
    (cx.body.env, cx.control.is_reachable) = (env.clone(), !cx.is_exhausted());
}

/// A value as it is at the end of an earlier block.
pub(super) fn value_in(cx: &mut Lowerer, block: BlockId, symbolic: &Symbolic, ty: Ty) -> Value {
    let current = std::mem::replace(&mut cx.out.block, block);
    let value = cx.value(symbolic, ty);
    cx.out.block = current;
    value
}

/// Starts a block that these edges lead to.
pub(super) fn join(cx: &mut Lowerer, block: BlockId, edges: &[Edge]) {
    cx.out.code[block].from = edges.iter().map(|edge| edge.block).collect();
    let Some(first) = edges.first() else {
        cx.out.start(block);
        cx.control.is_reachable = false;
        return cx.out.start_nowhere();
    };
    enter(cx, block, &first.env);
    let mut slots = Vec::new();
    for pair in edges.windows(2) {
        pair[0].env.differences(&pair[1].env, cx.body.slots.len(), &mut slots);
    }
    slots.sort_unstable();
    if edges.len() >= MANY {
        keep_seldom_set_in_memory(cx, &mut slots, edges.len());
    }
    slots.dedup();
    cx.spend(slots.len() * edges.len());
    let mut merged = Vec::new();
    for slot in slots {
        let values: PerEdge<&Symbolic> = edges.iter().map(|edge| edge.env.get(slot)).collect();
        let symbolic = merge_from(cx, &values, cx.body.slots[slot].ty, edges);
        merged.push((slot, symbolic));
    }
    for (slot, symbolic) in merged {
        cx.track(slot, &symbolic);
        cx.body.env.set(slot, symbolic);
    }
}

/// Asks for memory for the variables that few of many edges set, if they are many, and leaves them out of `changes`.
/// That has a slot once for each edge at which it differs from the one before.
fn keep_seldom_set_in_memory(cx: &mut Lowerer, changes: &mut Vec<usize>, edges: usize) {
    let seldom_set = changes.chunk_by(usize::eq).filter(|all| all.len() <= edges / 8).map(|all| all[0]);
    let mut moved = Vec::from_iter(seldom_set);
    if moved.len() >= MANY {
        moved.retain(|&slot| cx.require_memory(&Ref { to: Referent::Slot(slot), ty: cx.body.slots[slot].ty }));
        changes.retain(|slot| moved.binary_search(slot).is_err());
    }
}

fn merge_from(cx: &mut Lowerer, values: &[&Symbolic], ty: Ty, edges: &[Edge]) -> Symbolic {
    // The parts of an SSA aggregate can only be taken where it is defined, so they are taken first.
    let split: PerEdge<Symbolic> =
        values.iter().zip(edges).map(|(symbolic, edge)| split_in(cx, edge.block, symbolic, values, ty)).collect();
    cx.merge(&split.iter().collect::<PerEdge<_>>(), ty, &mut |cx, values, ty| {
        let args: Args =
            values.iter().zip(edges).map(|(symbolic, edge)| value_in(cx, edge.block, symbolic, ty)).collect();
        if args.iter().all(|arg| *arg == args[0]) {
            args[0]
        } else {
            cx.out.emit(Op::Phi, cx.ir_type(ty), &args, Flags::empty())
        }
    })
}

/// `symbolic` with its SSA aggregates taken apart at the end of `block`, wherever `others` differ from it.
pub(super) fn split_in(
    cx: &mut Lowerer,
    block: BlockId,
    symbolic: &Symbolic,
    others: &[&Symbolic],
    ty: Ty,
) -> Symbolic {
    if !matches!(symbolic, Symbolic::Ssa(_) | Symbolic::Parts(_))
        || cx.tracked_parts(ty).is_none()
        || others.iter().all(|other| other.is(symbolic))
    {
        return symbolic.clone();
    }
    let current = std::mem::replace(&mut cx.out.block, block);
    let mut parts = cx.shared_parts(symbolic, ty);
    cx.out.block = current;
    for index in 0..parts.len() {
        let part = &parts[index];
        if others.iter().all(|other| other.child(index).is(part)) {
            continue;
        }
        let others: PerEdge<&Symbolic> = others.iter().map(|other| other.child(index)).collect();
        let split = split_in(cx, block, part, &others, cx.part_type(ty, index as u32));
        if !split.is(part) {
            Rc::make_mut(&mut parts)[index] = split;
        }
    }
    Symbolic::Parts(parts)
}
