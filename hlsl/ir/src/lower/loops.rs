//! Loops: unrolled where asked, else lowered until it is known which variables they carry.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use spirv::LoopControl;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{ExprKind, Loop, Stmt, StmtKind};
use varispv_hlsl_sema::types::Ty;

use super::Lowerer;
use super::flow::Purpose;
use super::forecast::Variable;
use super::join::Edge;
use super::reference::{Part, Ref, Referent};
use super::state::{Env, Place, Step, Val};
use crate::code::{BlockId, Construct, Exit, Flags, Op, Value};
use crate::limits;

/// What changes in a value from one pass of a loop to the next.
#[derive(Clone, Default)]
pub(super) enum Change {
    #[default]
    Nothing,
    Data,
    /// The indices of a resource like this one.
    Indices(Box<Place>),
    /// Which resource it is.
    Resource(Val),
    Parts(Vec<Change>),
}

type Carried = BTreeMap<usize, (Ty, Change)>;

/// What is assumed of a loop while it is lowered.
#[derive(Default)]
pub(super) struct Guess {
    carried: Carried,
    /// Whether its step or closing test has a block that leads nowhere, which a continue construct may not.
    ends_in_body: bool,
}

/// How each loop was last lowered with as many slots taken, so that nested loops are not relearnt.
pub(super) type Hints = FxHashMap<(usize, usize), Guess>;

/// After this many attempts, all that a loop writes is taken to change.
const HOPEFUL_ATTEMPTS: usize = 2;

/// The state to go back to when an attempt fails.
struct Mark {
    block: BlockId,
    blocks: usize,
    env: Env,
    slots: usize,
    region: usize,
    errors: usize,
    jumps: Vec<(usize, usize)>,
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
pub(super) fn asks_to_unroll(each: &Loop) -> bool {
    let runs_once = each.tests_last && each.test.is_some_and(|test| matches!(test.kind, ExprKind::Constant(0)));
    each.hint == Some(Attr::Unroll) || runs_once
}

impl<'a> Lowerer<'_, 'a> {
    /// Starts an attempt, in a block and a region of its own.
    fn mark(&mut self) -> Mark {
        let jumps = self.body.targets.iter().map(|target| (target.edges.len(), target.passing.len())).collect();
        let (block, blocks, env, slots) =
            (self.out.block, self.out.code.order.len(), self.body.env.clone(), self.body.slots.len());
        let mark = Mark { block, blocks, env, slots, region: self.out.open_region(), errors: self.errors.len(), jumps };
        let first = self.out.new_block();
        self.out.end(Exit::Jump(first));
        self.out.start(first);
        mark
    }

    fn undo(&mut self, mark: Mark) {
        self.out.close_regions(mark.region);
        self.out.code.order.truncate(mark.blocks);
        self.body.slots.truncate(mark.slots);
        self.body.targets.truncate(mark.jumps.len());
        for (target, (edges, passing)) in self.body.targets.iter_mut().zip(mark.jumps) {
            target.edges.truncate(edges);
            target.passing.truncate(passing);
        }
        if !self.is_exhausted() {
            self.errors.truncate(mark.errors);
            (self.out.block, self.body.env, self.body.is_alive) = (mark.block, mark.env, true);
        }
    }

    pub(super) fn lower_loop(&mut self, each: &'a Loop<'a>) {
        if asks_to_unroll(each) {
            let mark = self.mark();
            if self.unroll(each) {
                return;
            }
            self.undo(mark);
        }
        let key = (std::ptr::from_ref(each).addr(), self.body.slots.len());
        let mut guess = self.body.carried.remove(&key).unwrap_or_default();
        guess.carried.retain(|slot, (ty, _)| self.body.slots[*slot].ty == *ty);
        for (variable, path) in self.lessons.forecast.of_loop(each).unwrap_or_default().iter() {
            let reference = match *variable {
                Variable::Local(local) => Some(self.local(local)),
                Variable::This => self.frame().this.clone(),
                Variable::Static(global) => self.body.statics.get(&global).cloned(),
            };
            reference.inspect(|reference| self.expect_write(reference, path, &mut guess.carried));
        }
        for attempt in 0.. {
            let mark = self.mark();
            if self.attempt_loop(each, &mut guess, attempt >= HOPEFUL_ATTEMPTS) || self.is_exhausted() {
                break;
            }
            self.undo(mark);
        }
        self.body.carried.insert(key, guess);
    }

    /// Takes it that a loop changes the part of a variable that `path` leads to.
    fn expect_write(&mut self, reference: &Ref, path: &[u32], carried: &mut Carried) {
        match &reference.to {
            Referent::Slot(slot) if *slot < self.body.slots.len() => {
                let (ty, change) = carried.entry(*slot).or_insert((self.body.slots[*slot].ty, Change::Nothing));
                self.expect_change(*ty, path, change);
            }
            Referent::Part(whole, Part::Known(index)) => self.expect_write(whole, &[&[*index], path].concat(), carried),
            _ => {}
        }
    }

    fn expect_change(&mut self, ty: Ty, path: &[u32], change: &mut Change) {
        let Some(count) = self.tracked_parts(ty) else {
            if matches!(change, Change::Nothing) && !self.has_handles(ty) {
                *change = Change::Data;
            }
            return;
        };
        if matches!(change, Change::Nothing) && !self.is_handle(ty) && self.spend(count as usize) {
            *change = Change::Parts(vec![Change::Nothing; count as usize]);
        }
        let Change::Parts(parts) = change else { return };
        for (part, index) in parts.iter_mut().zip(0..).filter(|(_, index)| path.first().is_none_or(|at| at == index)) {
            self.expect_change(self.part_type(ty, index), path.get(1..).unwrap_or_default(), part);
        }
    }

    fn loop_test(&mut self, each: &'a Loop<'a>) -> Value {
        each.before_test.iter().for_each(|statement| self.statement(statement, false));
        match each.test {
            Some(test) => self.eval_value(test),
            None => self.out.constant(Ty::BOOL, 1),
        }
    }

    /// The body, in which `continue` leads to what is written next.
    fn pass_of(&mut self, each: &'a Loop<'a>) {
        match has_continue(each.body) {
            true => self.escapable(Purpose::Continue, |this| this.block(each.body, false)),
            false => self.block(each.body, false),
        }
    }

    /// The step, and the test if that comes last.
    fn end_of_pass(&mut self, each: &'a Loop<'a>) -> Option<Value> {
        each.step.filter(|_| self.body.is_alive).inspect(|step| _ = self.eval(step));
        (each.tests_last && self.body.is_alive).then(|| self.loop_test(each))
    }

    /// Writes out every pass, if their number is known.
    fn unroll(&mut self, each: &'a Loop<'a>) -> bool {
        let mut is_done = false;
        let start = self.steps + self.out.code.insts.len();
        self.escapable(Purpose::Break, |this| {
            let slots = this.body.slots.len();
            for pass in 0..=limits::UNROLLED {
                this.body.slots.truncate(slots);
                if this.body.is_alive && (pass > 0 || !each.tests_last) {
                    let test = this.loop_test(each);
                    match this.out.code.scalar(test) {
                        Some(holds) => is_done = holds == 0,
                        None => return,
                    }
                }
                is_done |= !this.body.is_alive;
                if is_done || this.steps + this.out.code.insts.len() > start + limits::STEPS / 4 {
                    return;
                }
                this.pass_of(each);
                each.step.filter(|_| this.body.is_alive).inspect(|step| _ = this.eval(step));
            }
        });
        is_done
    }

    /// Lowers a loop on a guess. If that is wrong, it adds what it found.
    fn attempt_loop(&mut self, each: &'a Loop<'a>, guess: &mut Guess, is_wary: bool) -> bool {
        let Guess { carried, ends_in_body } = guess;
        let (before, site, started, slots) = (self.out.block, self.out.site, self.steps, self.body.slots.len());
        let (merge, header, first) =
            (self.push_target(Purpose::Break, true), self.out.new_block(), self.out.new_block());
        self.out.end(Exit::Jump(header));
        let region = self.out.open_region();
        self.out.start(header);
        self.out.code[header].from.push(before);
        self.out.clobber();
        let entries: Vec<_> = carried
            .iter()
            .map(|(slot, (ty, change))| (*slot, self.widen(&self.body.env.get(*slot).clone(), *ty, change, before)))
            .collect();
        self.out.end(Exit::Jump(first));
        self.open_construct(header);
        self.out.start(first);
        for (slot, val) in entries {
            self.track(slot, &val);
            self.body.env.set(slot, val);
        }
        let at_header = self.body.env.clone();
        let continuing = self.push_target(Purpose::Continue, true);
        let control = match each.hint {
            Some(Attr::Unroll) => LoopControl::UNROLL,
            Some(_) => LoopControl::DONT_UNROLL,
            None => LoopControl::NONE,
        };
        self.out.code[header].construct =
            Some(Construct { merge, continuing: Some(continuing), control: control.bits() });
        let exit = self.body.targets.len() - 2;
        if !each.tests_last {
            let (test, body) = (self.loop_test(each), self.out.new_block());
            if let Some(edge) = self.test_or_leave(test, body, exit) {
                self.enter(body, &edge.env);
            }
        }
        let body_region = self.out.open_region();
        if *ends_in_body {
            self.pass_of(each);
            if let Some(test) = self.end_of_pass(each) {
                self.branch(test, 0, |this, holds| {
                    if !holds {
                        this.jump_to(exit)
                    }
                });
            }
        } else {
            self.block(each.body, false);
        }
        self.out.site = site;
        self.jump_to(exit + 1);
        self.out.close_regions(body_region);
        self.arrive();
        let (ending, was_alive) = (self.out.code.order.len() - 1, self.body.is_alive);
        let test = if *ends_in_body { None } else { self.end_of_pass(each) };
        let code = &self.out.code;
        let is_dead_end = |block: &BlockId| *block != self.out.block && code[*block].exit.targets().is_empty();
        let stops = code.order[ending..].iter().any(is_dead_end);
        if stops && was_alive && !std::mem::replace(ends_in_body, true) {
            self.out.headers.pop();
            self.out.close_regions(region);
            return false;
        }
        self.out.site = site;
        let back = match test.filter(|test| self.out.code.scalar(*test) != Some(1) && self.body.is_alive) {
            // The way back has to stay, even where the test is known to fail.
            Some(test) => Some(self.fork(test, header, exit)),
            None => self.leave(header),
        };
        // An unreachable continue target still leads back to the header.
        let back = back.unwrap_or_else(|| {
            self.out.code[continuing].code.clear();
            self.out.code[continuing].exit = Exit::Jump(header);
            Edge { block: continuing, env: at_header.clone() }
        });
        self.out.code[header].from.push(back.block);
        let mut changed: Vec<usize> = carried.keys().copied().collect();
        at_header.differences(&back.env, slots, &mut changed);
        changed.extend((0..if is_wary { slots } else { 0 }).filter(|slot| self.body.slots[*slot].written > started));
        changed.sort_unstable();
        changed.dedup();
        let mut holds = true;
        for slot in changed {
            let (ty, change) = carried.entry(slot).or_insert((self.body.slots[slot].ty, Change::Nothing));
            holds &= self.close(at_header.get(slot), back.env.get(slot), *ty, change, (back.block, is_wary));
        }
        self.out.headers.pop();
        self.out.close_regions(region);
        if holds {
            self.arrive();
        }
        holds
    }

    /// Ends the block with a branch to `next` or out of the loop.
    fn fork(&mut self, test: Value, next: BlockId, exit: usize) -> Edge {
        let edge = Edge { block: self.out.block, env: self.body.env.clone() };
        self.body.targets[exit].edges.push(edge.clone());
        self.stop(Exit::Branch(test, [next, self.body.targets[exit].block]));
        edge
    }

    fn test_or_leave(&mut self, test: Value, next: BlockId, exit: usize) -> Option<Edge> {
        match self.out.code.scalar(test) {
            _ if !self.body.is_alive => None,
            Some(0) => {
                self.jump_to(exit);
                None
            }
            Some(_) => self.leave(next),
            None => Some(self.fork(test, next, exit)),
        }
    }

    /// A value at a loop's header: a phi for each part that changes.
    fn widen(&mut self, val: &Val, ty: Ty, change: &Change, before: BlockId) -> Val {
        match (change, val) {
            (Change::Nothing, _) => val.clone(),
            (Change::Resource(either), _) => either.clone(),
            (Change::Data, _) => {
                let first = self.value_in(before, val, ty);
                self.out.emit(Op::Phi, self.plain(ty), &[first], Flags::empty()).into()
            }
            (Change::Indices(like), Val::At(place)) if !place.is_like(like) => Val::either(place.origin, like.origin),
            (Change::Indices(like), Val::At(_) | Val::Unset) => {
                let mut place = if let Val::At(place) = val { (**place).clone() } else { (**like).clone() };
                for step in &mut place.path {
                    if let Step::Index(index) = step {
                        let first = if matches!(val, Val::Unset) { self.out.uint(0) } else { *index };
                        *index = self.out.emit(Op::Phi, Ty::UINT, &[first], Flags::empty());
                    }
                }
                place.into()
            }
            (Change::Indices(_), _) => val.clone(),
            (Change::Parts(changes), _) => {
                let header = std::mem::replace(&mut self.out.block, before);
                let parts = self.all_parts(val, ty);
                self.out.block = header;
                Val::parts(
                    parts
                        .iter()
                        .zip(changes)
                        .zip(0..)
                        .map(|((part, change), index)| self.widen(part, self.part_type(ty, index), change, before)),
                )
            }
        }
    }

    /// Gives the phis in `start` their values from the way back. Says whether `change` had foreseen all differences.
    fn close(&mut self, start: &Val, end: &Val, ty: Ty, change: &mut Change, (back, is_wary): (BlockId, bool)) -> bool {
        let is_data = !self.has_handles(ty);
        match (&mut *change, start, end) {
            (Change::Resource(_), ..) | (_, Val::Either(..), _) => true,
            (Change::Nothing, ..) if start.is(end) && !(is_wary && is_data) => true,
            (Change::Data, Val::Value(phi), _) => {
                let value = self.value_in(back, end, ty);
                self.out.code[*phi].args.push(value);
                true
            }
            (Change::Indices(_), Val::At(phis), _)
                if matches!(end, Val::Unset) || matches!(end, Val::At(end) if end.is_like(phis)) =>
            {
                let ends = if let Val::At(end) = end { &end.path } else { &phis.path };
                for pair in phis.path.iter().zip(ends) {
                    if let (Step::Index(phi), Step::Index(index)) = pair {
                        self.out.code[*phi].args.push(*index);
                    }
                }
                true
            }
            _ if let Some(count) = self.tracked_parts(ty) => {
                let mut changes = if let Change::Parts(changes) = std::mem::take(change) {
                    changes
                } else {
                    vec![Change::Nothing; count as usize]
                };
                let current = std::mem::replace(&mut self.out.block, back);
                let (starts, ends) = (self.shared_parts(start, ty), self.shared_parts(end, ty));
                self.out.block = current;
                let mut holds = true;
                for (index, ((start, end), change)) in starts.iter().zip(ends.iter()).zip(&mut changes).enumerate() {
                    holds &= self.close(start, end, self.part_type(ty, index as u32), change, (back, is_wary));
                }
                *change = Change::Parts(changes);
                holds
            }
            _ => {
                let origin = |val: &Val| if let Val::At(place) = val { place.origin } else { self.out.site.origin };
                *change = match (&*change, start, end) {
                    _ if is_data => Change::Data,
                    (Change::Nothing, Val::Unset, Val::At(place)) | (Change::Nothing, Val::At(place), Val::Unset) => {
                        Change::Indices(Box::new((**place).clone()))
                    }
                    (Change::Nothing, Val::At(first), Val::At(place)) if first.is_like(place) => {
                        Change::Indices(Box::new((**place).clone()))
                    }
                    (.., Val::Either(..)) => Change::Resource(end.clone()),
                    _ => Change::Resource(Val::either(origin(start), origin(end))),
                };
                false
            }
        }
    }
}
