//! Loops: unrolled where asked, else lowered until it is known which variables they carry.
//!
//! The first attempt takes only the counters of a `for` to change. Each attempt adds what it sees change, so the last
//! has a phi for nothing else, and all other variables keep their constants.

use rustc_hash::FxHashMap;
use spirv::LoopControl;
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Expr, ExprKind, Loop, Stmt, StmtKind};
use varispv_hlsl_sema::types::Ty;

use super::carried::{BackEdge, Carried, Change, close, widen};
use super::flow::{JumpKind, branch, breakable_region, finish_target, jump_to, open_construct, push_target};
use super::join::{Edge, enter, leave, stop};
use crate::code::{BlockId, Construct, Exit, Value};
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::env::Env;
use crate::lower::reference::Referent;
use crate::lower::requirements::{CallPath, PathStep, Requirement};

/// What the attempts at a loop have found.
#[derive(Default)]
pub(super) struct Findings {
    /// How an attempt to unroll it failed.
    unrolling: Option<Unrolling>,
    carried: Carried,
    /// Whether its step or closing test has a block that leads nowhere, which a continue construct may not.
    ends_in_body: bool,
}

/// By the copy of the code, the loop's address, and the number of slots before it.
pub(super) type Memo = FxHashMap<(CallPath, usize, usize), Findings>;

#[derive(Clone, Copy, PartialEq)]
enum Unrolling {
    Done,
    UnknownCount,
    TooLong,
    /// It could go on, but the loop is better left for the driver to unroll.
    LeftToDriver,
}

pub(in crate::lower) fn lower_loop<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) {
    let key = (cx.body.path, std::ptr::from_ref(each).addr(), cx.body.slots.len());
    let mut findings = cx.control.inner_loops.remove(&key).unwrap_or_default();
    findings.carried.retain(|slot, (ty, _)| cx.body.slots[*slot].ty == *ty);
    if asks_to_unroll(each) && findings.unrolling.is_none() {
        let checkpoint = cx.checkpoint();
        match unroll(cx, each) {
            Unrolling::Done => return,
            failure => findings.unrolling = Some(failure),
        }
        cx.roll_back(checkpoint);
    }
    cx.control.has_left_unrolling |= findings.unrolling == Some(Unrolling::LeftToDriver);
    if findings.unrolling == Some(Unrolling::TooLong) && has_count(each) {
        let warning = Diagnostic::warning(codes::IGNORED_FEATURE, cx.here(), "this loop is too long to unroll");
        let limits = format!("the limits are {} iterations and {} steps", limits::UNROLLED, limits::UNROLLED_STEPS);
        cx.errors.push(warning.note(limits).note("it stays a loop, with a hint that the driver may unroll it"));
    }
    if let Some(step) = each.step
        && findings.carried.is_empty()
        && may_run(cx, each)
    {
        add_counters(cx, step, &mut findings.carried);
    }
    let mut attempts = 0;
    while !cx.is_exhausted() {
        let checkpoint = cx.checkpoint();
        if attempt(cx, each, &mut findings, attempts >= limits::LOOP_ATTEMPTS) {
            break;
        }
        cx.roll_back(checkpoint);
        attempts += 1;
    }
    if cx.control.targets.iter().any(|target| target.is_loop) {
        cx.control.inner_loops.insert(key, findings);
    }
}

/// A loop whose test always holds has no count that could be too large.
fn has_count(each: &Loop) -> bool {
    each.test.is_some_and(|test| !matches!(test.kind, ExprKind::Constant(_)))
}

/// Whether the first test is not known to fail.
fn may_run<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) -> bool {
    let checkpoint = cx.checkpoint();
    let test = loop_test(cx, each);
    cx.roll_back(checkpoint);
    cx.out.code.scalar(test) != Some(0)
}

/// Takes the variables that a loop's step counts up or down by a constant to change.
fn add_counters(cx: &Lowerer, step: &Expr, carried: &mut Carried) {
    match step.kind {
        ExprKind::Comma(first, second) => {
            add_counters(cx, first, carried);
            add_counters(cx, second, carried);
        }
        ExprKind::Update(
            _,
            &Expr { kind: ExprKind::Local(local), .. },
            &Expr { kind: ExprKind::Constant(1..), .. },
            _,
        ) => {
            if let Referent::Slot(slot) = cx.local(local).to
                && slot < cx.body.slots.len()
            {
                carried.insert(slot, (cx.body.slots[slot].ty, Change::Data));
            }
        }
        _ => {}
    }
}

fn loop_test<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) -> Value {
    for statement in each.before_test {
        cx.statement(statement, false);
    }
    match each.test {
        Some(test) => cx.eval_value(test),
        None => cx.out.constant(Ty::BOOL, 1),
    }
}

/// The body, in which `continue` leads to what is written next.
fn iteration<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) {
    if has_continue(each.body) {
        breakable_region(cx, JumpKind::Continue, |cx| cx.block(each.body, false));
    } else {
        cx.block(each.body, false);
    }
}

fn step<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) {
    if let Some(step) = each.step
        && cx.control.is_reachable
    {
        cx.eval(step);
    }
}

/// The step, and the test if that comes last.
fn end_of_iteration<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) -> Option<Value> {
    step(cx, each);
    if each.tests_last && cx.control.is_reachable { Some(loop_test(cx, each)) } else { None }
}

/// Writes out every iteration, if their number is known.
fn unroll<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) -> Unrolling {
    let (path, mut outcome) = (cx.body.path, Unrolling::Done);
    breakable_region(cx, JumpKind::Break, |cx| outcome = write_iterations(cx, each));
    cx.body.path = path;
    outcome
}

fn write_iterations<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>) -> Unrolling {
    // Without a count it may never end, so the discarded attempts at the loops within it must not be repeated for long.
    let effort = |cx: &Lowerer| if has_count(each) { cx.size() } else { cx.work() };
    let (path, slots, start) = (cx.body.path, cx.body.slots.len(), effort(cx));
    let may_be_left = may_be_left_to_driver(cx, each);
    for count in 0..=limits::UNROLLED {
        cx.body.slots.truncate(slots);
        cx.body.path = cx.requirements.extend_path(path, PathStep::Iteration(std::ptr::from_ref(each).addr(), count));
        if cx.control.is_reachable && (count > 0 || !each.tests_last) {
            let test = loop_test(cx, each);
            match cx.out.code.scalar(test) {
                Some(0) => return Unrolling::Done,
                Some(_) => {}
                None => return Unrolling::UnknownCount,
            }
        }
        if !cx.control.is_reachable {
            return Unrolling::Done;
        }
        if may_be_left && effort(cx) > start + limits::ALWAYS_UNROLLED_STEPS {
            return Unrolling::LeftToDriver;
        }
        if effort(cx) > start + limits::UNROLLED_STEPS {
            break;
        }
        iteration(cx, each);
        step(cx, each);
    }
    Unrolling::TooLong
}

/// A loop whose header has been written.
struct OpenLoop {
    header: BlockId,
    continuing: BlockId,
    /// The position of its exit among the targets; its continue target is the next.
    exit: usize,
    /// The variables at the header.
    env: Env,
}

/// Writes the header, with a phi for all that is carried.
fn open_loop(cx: &mut Lowerer, hint: Option<Attr>, carried: &Carried) -> OpenLoop {
    let (before, exit) = (cx.out.block, cx.control.targets.len());
    let (merge, header, first) = (push_target(cx, JumpKind::Break, true), cx.out.new_block(), cx.out.new_block());
    cx.out.end(Exit::Jump(header));
    cx.out.start(header);
    cx.out.code[header].from.push(before);
    cx.out.clobber();
    let mut phis = Vec::with_capacity(carried.len());
    for (slot, (ty, change)) in carried {
        let entering = cx.body.env.get(*slot).clone();
        phis.push((*slot, widen(cx, &entering, *ty, change, before)));
    }
    cx.out.end(Exit::Jump(first));
    open_construct(cx, header);
    cx.out.start(first);
    for (slot, symbolic) in phis {
        cx.track(slot, &symbolic);
        cx.body.env.set(slot, symbolic);
    }
    let (env, continuing) = (cx.body.env.clone(), push_target(cx, JumpKind::Continue, true));
    let control = match hint {
        Some(Attr::Unroll) => LoopControl::UNROLL,
        Some(_) => LoopControl::DONT_UNROLL,
        None => LoopControl::NONE,
    };
    cx.out.code[header].construct = Some(Construct { merge, continuing: Some(continuing), control: control.bits() });
    OpenLoop { header, continuing, exit, env }
}

/// Writes the test and the body, and goes on at the continue target.
fn write_body<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>, exit: usize, ends_in_body: bool) {
    let site = cx.out.site;
    if !each.tests_last {
        let (test, body) = (loop_test(cx, each), cx.out.new_block());
        if let Some(edge) = test_or_leave(cx, test, body, exit) {
            enter(cx, body, &edge.env);
        }
    }
    let region = cx.out.open_region();
    if ends_in_body {
        iteration(cx, each);
        if let Some(test) = end_of_iteration(cx, each) {
            branch(cx, test, 0, |cx, holds| {
                if !holds {
                    jump_to(cx, exit);
                }
            });
        }
    } else {
        cx.block(each.body, false);
    }
    cx.out.site = site;
    jump_to(cx, exit + 1);
    cx.out.close_regions(region);
    finish_target(cx);
}

/// Ends the continue construct with the way back to the header.
fn write_back_edge(cx: &mut Lowerer, open: &OpenLoop, test: Option<Value>) -> Edge {
    let back = match test.filter(|test| cx.out.code.scalar(*test) != Some(1) && cx.control.is_reachable) {
        // The way back has to stay, even where the test is known to fail.
        Some(test) => Some(fork(cx, test, open.header, open.exit)),
        None => leave(cx, open.header),
    };
    // An unreachable continue target still leads back to the header.
    let back = back.unwrap_or_else(|| {
        cx.out.code[open.continuing].code.clear();
        cx.out.code[open.continuing].exit = Exit::Jump(open.header);
        Edge { block: open.continuing, env: open.env.clone() }
    });
    cx.out.code[open.header].from.push(back.block);
    back
}

/// Lowers a loop by what has been found, and says whether that was all. If not, it adds to it.
fn attempt<'a>(cx: &mut Lowerer<'_, 'a>, each: &'a Loop<'a>, findings: &mut Findings, widens_all: bool) -> bool {
    let (site, started, slots) = (cx.out.site, cx.budget.now(), cx.body.slots.len());
    let region = cx.out.open_region();
    let open = open_loop(cx, each.hint, &findings.carried);
    write_body(cx, each, open.exit, findings.ends_in_body);
    let mut test = None;
    if !findings.ends_in_body && cx.control.is_reachable {
        let first = cx.out.code.order.len() - 1;
        test = end_of_iteration(cx, each);
        let is_dead_end = |block: &BlockId| *block != cx.out.block && cx.out.code[*block].exit.targets().is_empty();
        if cx.out.code.order[first..].iter().any(is_dead_end) {
            findings.ends_in_body = true;
            return false;
        }
    }
    cx.out.site = site;
    let back = write_back_edge(cx, &open, test);
    let mut changed: Vec<usize> = findings.carried.keys().copied().collect();
    open.env.differences(&back.env, slots, &mut changed);
    if widens_all {
        changed.extend((0..slots).filter(|slot| cx.body.slots[*slot].written > started));
    }
    changed.sort_unstable();
    changed.dedup();
    let (edge, mut is_complete) = (BackEdge { block: back.block, widens_all }, true);
    for slot in changed {
        let (ty, change) = findings.carried.entry(slot).or_insert((cx.body.slots[slot].ty, Change::Nothing));
        is_complete &= close(cx, open.env.get(slot), back.env.get(slot), *ty, change, edge);
    }
    if is_complete {
        cx.out.headers.pop();
        cx.out.close_regions(region);
        finish_target(cx);
    }
    is_complete
}

fn has_continue(statements: &[Stmt]) -> bool {
    statements.iter().any(|statement| match statement.kind {
        StmtKind::Continue => true,
        StmtKind::Block(inner) => has_continue(inner),
        StmtKind::If(_, yes, no, _) => has_continue(yes) || has_continue(no),
        StmtKind::Switch(_, cases, _) => cases.iter().any(|case| has_continue(case.body)),
        _ => false,
    })
}

/// Whether a loop has `[unroll]`, or is `do { } while (0)`.
fn asks_to_unroll(each: &Loop) -> bool {
    let runs_once = each.tests_last && each.test.is_some_and(|test| matches!(test.kind, ExprKind::Constant(0)));
    each.hint == Some(Attr::Unroll) || runs_once
}

/// Whether a loop with `[unroll]` may stay a loop with a hint, as one with `continue` in it does in DXC. Written out, it
/// is several times the size, and AMD's driver makes the same machine code of both.
fn may_be_left_to_driver(cx: &Lowerer, each: &Loop) -> bool {
    each.hint == Some(Attr::Unroll) && !cx.requirements.has(Requirement::UnrollAll) && has_any_continue(each.body)
}

/// Like [`has_continue`], but inner loops count too.
fn has_any_continue(statements: &[Stmt]) -> bool {
    statements.iter().any(|statement| match statement.kind {
        StmtKind::Continue => true,
        StmtKind::Block(inner) => has_any_continue(inner),
        StmtKind::If(_, yes, no, _) => has_any_continue(yes) || has_any_continue(no),
        StmtKind::Switch(_, cases, _) => cases.iter().any(|case| has_any_continue(case.body)),
        StmtKind::Loop(inner) => has_any_continue(inner.body),
        _ => false,
    })
}

/// Notes an operand that needs a feature of the device for not being a constant. Unrolling may make it one.
pub(in crate::lower) fn prefer_constant(cx: &mut Lowerer) {
    if cx.control.has_left_unrolling {
        cx.requirements.add(Requirement::UnrollAll);
    }
}

/// Ends the block with a branch to `next` or out of the loop.
fn fork(cx: &mut Lowerer, test: Value, next: BlockId, exit: usize) -> Edge {
    let edge = Edge { block: cx.out.block, env: cx.body.env.clone() };
    cx.control.targets[exit].edges.push(edge.clone());
    stop(cx, Exit::Branch(test, [next, cx.control.targets[exit].block]));
    edge
}

fn test_or_leave(cx: &mut Lowerer, test: Value, next: BlockId, exit: usize) -> Option<Edge> {
    match cx.out.code.scalar(test) {
        _ if !cx.control.is_reachable => None,
        Some(0) => {
            jump_to(cx, exit);
            None
        }
        Some(_) => leave(cx, next),
        None => Some(fork(cx, test, next, exit)),
    }
}
