//! Selections, and jumps out of them.
//!
//! SPIR-V lets a jump leave only the innermost loop or switch. A longer one sets a flag and leaves that; the flag is
//! tested just after it, and so on outwards.

use varispv_hlsl_sema::types::Ty;

use super::join::Edge;
use super::join::{enter, join, leave};
use crate::code::{BlockId, Construct, Exit, Value};
use crate::internal::Invariant;
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::symbolic::Symbolic;

/// What a jump to a target means in the source.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::lower) enum JumpKind {
    Break,
    Continue,
    Return,
}

/// Somewhere to jump to.
pub(super) struct Target {
    pub kind: JumpKind,
    /// Whether it belongs to a real loop, and not to a switch.
    pub is_loop: bool,
    pub block: BlockId,
    pub edges: Vec<Edge>,
    /// The slot of the flag that says that a jump to here is under way.
    flag: usize,
    /// The outer targets whose jumps pass through this one.
    pub passing: Vec<usize>,
}

pub(super) fn open_construct(cx: &mut Lowerer, header: BlockId) {
    cx.out.headers.push(header);
    if cx.out.headers.len() > limits::CONTROL_NESTING {
        cx.exceed_limit(format!("control flow is nested more than {} deep", limits::CONTROL_NESTING));
    }
}

/// `if`. `arm` writes the arm that it is told to, and only the one that is taken if the test is known.
pub(in crate::lower) fn branch<'p, 'a>(
    cx: &mut Lowerer<'p, 'a>,
    test: Value,
    control: u32,
    mut arm: impl FnMut(&mut Lowerer<'p, 'a>, bool),
) {
    if let Some(holds) = cx.out.code.scalar(test) {
        return arm(cx, holds != 0);
    }
    if !cx.control.is_reachable {
        return;
    }
    let (header, site, env) = (cx.out.block, cx.out.site, cx.body.env.clone());
    let [yes, no, merge] = [(); 3].map(|()| cx.out.new_block());
    cx.out.end(Exit::Branch(test, [yes, no]));
    cx.out.code[header].construct = Some(Construct { merge, continuing: None, control });
    open_construct(cx, header);
    let mut edges = Vec::with_capacity(2);
    for (block, holds) in [(yes, true), (no, false)] {
        let region = cx.out.open_region();
        enter(cx, block, &env);
        arm(cx, holds);
        cx.out.site = site;
        edges.extend(leave(cx, merge));
        cx.out.close_regions(region);
    }
    cx.out.headers.pop();
    join(cx, merge, &edges);
}

/// Adds a target. The caller frees its flag's slot.
pub(super) fn push_target(cx: &mut Lowerer, kind: JumpKind, is_loop: bool) -> BlockId {
    let (block, flag) = (cx.out.new_block(), cx.new_slot(Ty::BOOL, None, Symbolic::Unset));
    cx.control.targets.push(Target { kind, is_loop, block, edges: Vec::new(), flag, passing: Vec::new() });
    block
}

/// Goes on at the innermost target, and sends on the jumps that only passed through it.
pub(super) fn finish_target(cx: &mut Lowerer) {
    let target = cx.control.targets.pop().invariant("a target is finished once");
    cx.body.slots.truncate(target.flag);
    join(cx, target.block, &target.edges);
    for outer in target.passing {
        let flag = cx.control.targets[outer].flag;
        let test = cx.value(&cx.body.env.get(flag).clone(), Ty::BOOL);
        branch(
            cx,
            test,
            0,
            |cx, holds| if holds { jump_to(cx, outer) } else { cx.body.env.set(flag, Symbolic::Unset) },
        );
    }
}

pub(in crate::lower) fn jump(cx: &mut Lowerer, kind: JumpKind) {
    let index = cx.control.targets.iter().rposition(|target| target.kind == kind);
    jump_to(cx, index.invariant("a jump has a target"));
}

pub(super) fn jump_to(cx: &mut Lowerer, index: usize) {
    let targets = &cx.control.targets;
    let continues = |target: &Target| target.is_loop && target.kind == JumpKind::Continue;
    let innermost = targets.iter().rposition(|target| !continues(target)).invariant("a loop has an exit");
    let is_direct =
        index >= innermost || (continues(&targets[index]) && targets[index + 1..].iter().all(|inner| !inner.is_loop));
    let next = if is_direct { index } else { innermost };
    if !is_direct && cx.control.is_reachable {
        let set = cx.out.constant(Ty::BOOL, 1);
        cx.body.env.set(cx.control.targets[index].flag, set.into());
        let passing = &mut cx.control.targets[next].passing;
        if !passing.contains(&index) {
            passing.push(index);
        }
    }
    let edge = leave(cx, cx.control.targets[next].block);
    cx.control.targets[next].edges.extend(edge);
}

/// A stretch that can be jumped out of. If anything does, it becomes a switch with only a default.
pub(in crate::lower) fn breakable_region<'p, 'a>(
    cx: &mut Lowerer<'p, 'a>,
    kind: JumpKind,
    work: impl FnOnce(&mut Lowerer<'p, 'a>),
) {
    if !cx.control.is_reachable {
        return;
    }
    let (header, site, inner) = (cx.out.block, cx.out.site, cx.out.new_block());
    let merge = push_target(cx, kind, false);
    cx.out.end(Exit::Jump(inner));
    open_construct(cx, header);
    let (region, first) = (cx.out.open_region(), cx.out.code.order.len());
    cx.out.start(inner);
    work(cx);
    cx.out.site = site;
    cx.out.headers.pop();
    if let Some(unused) = cx.control.targets.pop_if(|target| target.edges.is_empty()) {
        cx.body.slots.truncate(unused.flag);
        let (code, outer) = (&mut cx.out.code, cx.out.headers.last().copied());
        for block in &code.order[first..] {
            let parent = &mut code.blocks[block.0 as usize].parent;
            if *parent == Some(header) {
                *parent = outer;
            }
        }
        return;
    }
    let selector = cx.out.uint(0);
    cx.out.code[header].exit = Exit::Switch(selector, inner, Vec::new());
    cx.out.code[header].construct = Some(Construct { merge, continuing: None, control: 0 });
    jump_to(cx, cx.control.targets.len() - 1);
    cx.out.close_regions(region);
    finish_target(cx);
}
