//! Finds when a variant fits beside the rest of its entry point: sums such as groupshared bytes count all chosen code.
//!
//! A device gets the first combination that fits, with the slots in source order. So the slots are decided one after
//! another, and the states between them are merged where their sums so far, and what may still be added, are the same.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Report, codes};
use varispv_features::{Profile, Question};

use super::needs::Regions;
use super::{Instance, Slot};
use crate::{Atom, Formula, Logic};

/// Past this many combinations at one slot, each earlier slot counts with all of its variants.
const MAX_COMBINATIONS: usize = 1024;

/// Past this many ways through nested slots, a slot counts with all of its variants.
const MAX_PATHS: usize = 1 << 16;

/// A slot, and the index of one of its arms; that after the last is the base.
type Choice = (usize, usize);

/// Choices that together make some code a part of the module.
type Path = Vec<Choice>;

/// An amount that is added to a sum if any of some paths is chosen.
struct Item {
    sum: usize,
    amount: u64,
    paths: Vec<Path>,
}

/// The sums that can pass Vulkan's least limits.
pub(super) struct Sums<'a> {
    regions: &'a Regions<'a>,
    slots: &'a [Slot],
    least: &'a Profile,
    /// What each sum asks of the device.
    questions: Vec<Question>,
    items: Vec<Item>,
    /// For each slot that the items depend on, the paths on which it is called.
    calls: BTreeMap<usize, BTreeSet<Path>>,
}

/// What the slots decided so far have left.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    totals: Vec<u64>,
    /// The item and the index of each path that can still be completed.
    open: Vec<(usize, usize)>,
}

/// The states before a slot, and for each the index of the next state after each arm.
type Level = Vec<Vec<usize>>;

impl<'a> Sums<'a> {
    pub(super) fn new(regions: &'a Regions<'a>, slots: &'a [Slot]) -> Self {
        let (needs, least) = (regions.needs, &regions.least);
        let mut sums = Sums { regions, slots, least, questions: Vec::new(), items: Vec::new(), calls: BTreeMap::new() };
        let (mut entry_choices, mut callees) = (FxHashMap::default(), FxHashMap::default());
        for (slot, instance) in
            slots.iter().enumerate().flat_map(|(at, slot)| slot.instances.iter().map(move |it| (at, it)))
        {
            match instance.callee {
                Some(callee) => _ = callees.insert(callee, (slot, Vec::from_iter(instance.functions()))),
                None => entry_choices.extend(instance.functions().enumerate().map(|(arm, id)| (id, (slot, arm)))),
            }
        }
        let large =
            regions.pipeline.totals.iter().filter(|each| !least.meets(each.question.with_amount(each.amount())));
        let mut keys = IndexSet::new();
        for totals in Vec::from_iter(large).chunk_by(|a, b| a.entry == b.entry) {
            let entry = &needs.entry_points[totals[0].entry];
            let own = entry_choices.get(&entry.function).copied();
            let wanted =
                totals.iter().flat_map(|each| &each.shares).flat_map(|each| &each.variables).copied().collect();
            let roots = [&[entry.function], entry.interface].concat();
            let paths = sums.paths(regions, &callees, &roots, Vec::from_iter(own), wanted);
            for total in totals {
                // All the variants of an entry point fill one sum, since only one of them is chosen.
                let (sum, _) = keys.insert_full((own.map(|(slot, _)| slot).ok_or(total.entry), total.question));
                for share in &total.shares {
                    let paths = share.variables.iter().filter_map(|id| paths.get(id)).flatten().cloned().collect();
                    sums.items.push(Item { sum, amount: share.amount, paths });
                }
            }
            sums.calls.extend(own.map(|(slot, _)| (slot, BTreeSet::from([Path::new()]))));
        }
        sums.questions = keys.into_iter().map(|(_, question)| question).collect();
        sums
    }

    /// The paths on which an entry point uses each of the `wanted` variables.
    fn paths(
        &mut self,
        regions: &Regions<'_>,
        callees: &FxHashMap<Word, (usize, Vec<Word>)>,
        roots: &[Word],
        start: Path,
        mut wanted: FxHashSet<Word>,
    ) -> FxHashMap<Word, Vec<Path>> {
        let (mut found, mut seen) = (FxHashMap::<Word, Vec<Path>>::default(), FxHashSet::default());
        let mut reached = FxHashMap::<Word, Vec<Word>>::default();
        let (mut work, mut is_outermost) = (vec![(roots.to_vec(), start)], true);
        while let Some((roots, path)) = work.pop() {
            let members = regions.members_from(roots, false);
            members
                .iter()
                .filter(|id| wanted.contains(id))
                .for_each(|&id| found.entry(id).or_default().push(path.clone()));
            // What is there anyway makes no slot matter.
            if std::mem::take(&mut is_outermost) {
                wanted.retain(|id| !found.contains_key(id));
            }
            for (callee, (slot, functions)) in members.iter().filter_map(|id| callees.get_key_value(id)) {
                let below = reached.entry(*callee).or_insert_with(|| regions.reached_among(*callee, &wanted));
                if below.is_empty() {
                    continue;
                }
                if seen.len() > MAX_PATHS {
                    below.iter().for_each(|&id| found.entry(id).or_default().push(path.clone()));
                    continue;
                }
                self.calls.entry(*slot).or_default().insert(path.clone());
                for (arm, &function) in functions.iter().enumerate() {
                    let longer = match path.iter().find(|choice| choice.0 == *slot) {
                        Some(&(_, chosen)) if chosen != arm => continue,
                        Some(_) => path.clone(),
                        None => [&path[..], &[(*slot, arm)]].concat(),
                    };
                    if seen.insert((function, longer.clone())) {
                        work.push((vec![function], longer));
                    }
                }
            }
        }
        found
    }

    /// The slots in source order, except that one waits for a slot of which only some variants call it.
    fn order(&self) -> Vec<usize> {
        let choosy_callers = |slot: usize, paths: &BTreeSet<Path>| {
            let callees = FxHashSet::from_iter(self.slots[slot].instances.iter().filter_map(|each| each.callee));
            let is_choosy = |&caller: &usize| {
                let mut functions = self.slots[caller].instances.iter().flat_map(Instance::functions);
                functions.any(|function| self.regions.reached_among(function, &callees).is_empty())
            };
            let callers = paths.iter().flatten().map(|&(caller, _)| caller).filter(|_| !paths.contains(&Path::new()));
            Vec::from_iter(BTreeSet::from_iter(callers).into_iter().filter(is_choosy))
        };
        let mut waiting =
            BTreeMap::from_iter(self.calls.iter().map(|(&slot, paths)| (slot, choosy_callers(slot, paths))));
        let mut order = Vec::new();
        while let Some(&first) = waiting.keys().next() {
            let is_ready =
                |(_, callers): &(&usize, &Vec<usize>)| callers.iter().all(|each| !waiting.contains_key(each));
            order.push(waiting.iter().find(is_ready).map_or(first, |(&slot, _)| slot));
            waiting.remove(&order[order.len() - 1]);
        }
        order
    }

    /// Counts the items that have a path of which every choice `is_made`, and drops the paths that are settled.
    fn count(&self, state: &mut State, is_made: impl Fn(&Choice) -> bool) {
        let is_complete = |&&(item, path): &&(usize, usize)| self.items[item].paths[path].iter().all(&is_made);
        let counted = BTreeSet::from_iter(state.open.iter().filter(is_complete).map(|&(item, _)| item));
        for item in counted.iter().map(|&item| &self.items[item]) {
            state.totals[item.sum] = state.totals[item.sum].saturating_add(item.amount);
        }
        state.open.retain(|(item, _)| !counted.contains(item));
    }

    fn first_state(&self) -> State {
        let open =
            self.items.iter().enumerate().flat_map(|(at, item)| (0..item.paths.len()).map(move |path| (at, path)));
        State { totals: vec![0; self.questions.len()], open: open.collect() }
    }

    /// The levels, and the sums of the states after the last. `None` if there are too many.
    fn explore(&self, order: &[usize]) -> Option<(Vec<Level>, Vec<Vec<u64>>)> {
        let (mut first, mut decided, mut levels) = (self.first_state(), FxHashSet::default(), Vec::new());
        self.count(&mut first, |_| false);
        let mut states = IndexSet::from([first]);
        for &slot in order {
            let arms = self.slots[slot].arms.len() + 1;
            if states.len() > 1 && states.len() * arms > MAX_COMBINATIONS {
                return None;
            }
            decided.insert(slot);
            let mut next = IndexSet::new();
            let after_each_arm = |state: &State| {
                let mut by_arm = IndexMap::<Option<usize>, Vec<(usize, usize)>>::from([(None, Vec::new())]);
                for &(item, path) in &state.open {
                    let arm =
                        self.items[item].paths[path].iter().find(|choice| choice.0 == slot).map(|choice| choice.1);
                    by_arm.entry(arm).or_default().push((item, path));
                }
                let after = |arm| {
                    let mut open = [&by_arm[0][..], by_arm.get(&Some(arm)).map_or(&[], Vec::as_slice)].concat();
                    open.sort_unstable();
                    let mut state = State { totals: state.totals.clone(), open };
                    self.count(&mut state, |choice| decided.contains(&choice.0));
                    next.insert_full(state).0
                };
                Vec::from_iter((0..arms).map(after))
            };
            levels.push(states.iter().map(after_each_arm).collect());
            states = next;
        }
        Some((levels, states.into_iter().map(|state| state.totals).collect()))
    }

    /// That a device has room for some totals. What no choice can go below, its `floors`, is no variant's condition.
    fn room_for(&self, totals: &[u64], floors: &[u64], logic: &mut Logic) -> Formula {
        let mut all = Formula::TRUE;
        for ((question, &total), &floor) in self.questions.iter().zip(totals).zip(floors) {
            if total > floor && !self.least.meets(question.with_amount(total)) {
                let room = logic.atom(Atom::Question(question.with_amount(total)));
                all = logic.and(all, room);
            }
        }
        all
    }

    /// Adds that it fits to the condition of each arm. `conditions` is by slot, then by arm, with the base last.
    pub(super) fn restrict(&self, conditions: &mut [Vec<Formula>], logic: &mut Logic, report: &mut Report) {
        let order = self.order();
        let Some((levels, outcomes)) = self.explore(&order) else {
            return self.restrict_roughly(&order, conditions, logic, report);
        };
        let floors =
            Vec::from_iter((0..self.questions.len()).map(|sum| outcomes.iter().map(|it| it[sum]).min().unwrap_or(0)));

        // From the last slot back: for each state, when some choice of the slots after it fits.
        let mut feasible = vec![Vec::from_iter(outcomes.iter().map(|totals| self.room_for(totals, &floors, logic)))];
        for (level, &slot) in levels.iter().zip(&order).rev() {
            let after = &feasible[feasible.len() - 1];
            let any_arm = |next: &Vec<usize>| {
                let fitting =
                    Vec::from_iter(next.iter().zip(&conditions[slot]).map(|(&it, &own)| logic.and(own, after[it])));
                logic.any(fitting)
            };
            feasible.push(level.iter().map(any_arm).collect());
        }
        feasible.reverse();

        // From the first slot on: for each state, when the slots before it lead there.
        let mut reached = vec![Formula::TRUE];
        for ((level, &slot), after) in levels.iter().zip(&order).zip(&feasible[1..]) {
            let base = self.slots[slot].arms.len();
            let (mut fits, mut ways) = (vec![Formula::FALSE; base], vec![Vec::new(); after.len()]);
            for (next, &here) in level.iter().zip(&reached) {
                let mut undecided = here;
                for (arm, &state) in next[..base].iter().enumerate() {
                    let fits_here = logic.and(here, after[state]);
                    fits[arm] = logic.or(fits[arm], fits_here);
                    let holds = logic.and(conditions[slot][arm], after[state]);
                    ways[state].push(logic.and(undecided, holds));
                    undecided = logic.unless(undecided, holds);
                }
                ways[next[base]].push(undecided);
            }
            conditions[slot].iter_mut().zip(fits).for_each(|(own, fits)| *own = logic.and(*own, fits));
            reached = if Some(&slot) == order.last() {
                Vec::new()
            } else {
                ways.into_iter().map(|all| logic.any(all)).collect()
            };
        }
    }

    /// Has each arm fit beside every variant of the earlier slots, and the bases of the later ones.
    fn restrict_roughly(
        &self,
        order: &[usize],
        conditions: &mut [Vec<Formula>],
        logic: &mut Logic,
        report: &mut Report,
    ) {
        let totals_where = |is_made: &dyn Fn(&Choice) -> bool| {
            let mut state = self.first_state();
            self.count(&mut state, is_made);
            state.totals
        };
        let (floors, mut earlier) = (totals_where(&|_| false), FxHashSet::default());
        for &slot in order {
            for (arm, own) in conditions[slot][..self.slots[slot].arms.len()].iter_mut().enumerate() {
                let totals = totals_where(&|&(other, chosen)| {
                    earlier.contains(&other) || chosen == if other == slot { arm } else { self.slots[other].arms.len() }
                });
                let fits = self.room_for(&totals, &floors, logic);
                *own = logic.and(*own, fits);
            }
            earlier.insert(slot);
        }
        let message = format!("the variants' memory and descriptors add up in more than {MAX_COMBINATIONS} ways");
        let origin = order.last().map(|&slot| self.slots[slot].origin).unwrap_or_default();
        let warning = Diagnostic::warning(codes::tool::LIMIT, origin, message);
        report.push(
            warning.note("so a variant is chosen only where it fits beside all variants of the functions before it"),
        );
    }
}
