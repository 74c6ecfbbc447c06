//! The definition graph: which functions and globals use which, and so when each is needed.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Instructions, Module, Section, Word, decoration, op};

use crate::annotations::preamble;
use crate::extension::{is_continuation, is_debug, is_own_declaration, is_variable};
use crate::{Formula, Logic};

/// A function, or an instruction outside functions with the lines before it and its continuations.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// What it defines or, for a forward pointer, announces; 0 if nothing.
    pub id: Word,
    pub range: Range<usize>,
}

impl Definition {
    pub(crate) fn instructions<'a>(&self, module: &Module<'a>) -> Instructions<'a> {
        Instructions::new(&module.words()[..self.range.end], self.range.start)
    }
}

/// A module's definitions in their order and, by id, the one that is it or holds it, or 0.
pub(crate) fn split(module: &Module<'_>) -> (Vec<Definition>, Vec<Word>) {
    let (mut definitions, mut owners) = (Vec::<Definition>::new(), vec![0; module.bound().max(1) as usize]);
    let (mut function, mut lines) = (0, None);
    for each in module.instructions() {
        let is_described = matches!(each.opcode, op::ExtInstImport | op::String);
        let result = each.result().unwrap_or(0);
        if function != 0 || is_continuation(each.opcode) {
            definitions.last_mut().into_iter().for_each(|last| last.range.end = each.end());
            owners[result as usize] = if result == 0 { 0 } else { function };
            function = if each.opcode == op::FunctionEnd { 0 } else { function };
        } else if matches!(each.opcode, op::Line | op::NoLine) {
            lines.get_or_insert(each.offset);
        } else if is_described
            || Section::of(each.opcode).is_none_or(|at| at >= Section::Globals) && !is_own_declaration(each)
        {
            let announced = Some(each.operand(0))
                .filter(|&id| each.opcode == op::TypeForwardPointer && module.offset_of(id).is_some());
            let range = lines.take().unwrap_or(each.offset)..each.end();
            definitions.push(Definition { id: announced.unwrap_or(result), range });
            owners[result as usize] = result;
            function = if each.opcode == op::Function { result } else { 0 };
        }
    }
    (definitions, owners)
}

#[derive(Clone, Copy)]
struct Edge {
    to: Word,
    /// The conditional instruction that has the use, or 0.
    through: Word,
    /// The index of the user's previous edge.
    next: u32,
}

/// The conditions of instructions within functions, by result id.
pub(crate) type LocalGuards = FxHashMap<Word, Formula>;

pub(crate) struct Graph {
    /// Imports, strings, globals and functions, in the module's order.
    pub definitions: Vec<Definition>,
    /// By id: the definition that is it or holds it, or 0.
    owners: Vec<Word>,
    /// By id: the index of its last edge. Edge 0 stands for none.
    last_edges: Vec<u32>,
    edges: Vec<Edge>,
    /// Each id after those that it uses, apart from circles.
    order: Vec<Word>,
}

impl Graph {
    /// `is_guarded` tells the conditional instructions within functions.
    pub(crate) fn new(module: &Module<'_>, is_guarded: impl Fn(Word) -> bool) -> Graph {
        let (definitions, owners) = split(module);
        let ids = owners.len();
        let none = Edge { to: 0, through: 0, next: 0 };
        let mut graph = Graph { definitions, owners, last_edges: vec![0; ids], edges: vec![none], order: Vec::new() };
        let mut last_user = vec![0; ids];
        for index in 0..graph.definitions.len() {
            let definition = graph.definitions[index].clone();
            for each in definition.instructions(module).filter(|_| definition.id != 0) {
                let is_call = matches!(each.opcode, op::FunctionCall | op::FunctionPointerCallINTEL | op::ExtInst);
                let through = each.result().filter(|&id| is_call && id != definition.id && is_guarded(id)).unwrap_or(0);
                each.for_each_id(module, |at, id| {
                    let is_condition = each.opcode == op::ConditionalCopyObjectINTEL && at >= 2 && at % 2 == 0;
                    if id != 0 && graph.owner(id) == id && !is_condition && last_user[id as usize] != definition.id {
                        if through == 0 {
                            last_user[id as usize] = definition.id;
                        }
                        graph.add_edge(definition.id, id, through);
                    }
                });
            }
        }
        for each in preamble(module).filter(|each| has_id_parameters(*each)) {
            let user = graph.owner(each.operand(0));
            each.for_each_id(module, |at, id| graph.add_edge(user, if at == 0 { 0 } else { graph.owner(id) }, 0));
        }
        graph.sort();
        graph
    }

    fn add_edge(&mut self, from: Word, to: Word, through: Word) {
        if from != 0 && to != 0 {
            self.edges.push(Edge { to, through, next: self.last_edges[from as usize] });
            self.last_edges[from as usize] = self.edges.len() as u32 - 1;
        }
    }

    fn edges(&self, from: Word) -> impl Iterator<Item = Edge> {
        let at = |index: u32| (index != 0).then(|| self.edges[index as usize]);
        std::iter::successors(self.last_edges.get(from as usize).and_then(|&last| at(last)), move |edge| at(edge.next))
    }

    fn sort(&mut self) {
        let (mut order, mut seen, mut stack) = (Vec::new(), vec![false; self.owners.len()], Vec::new());
        for start in self.definitions.iter().map(|each| each.id).filter(|&id| id != 0) {
            stack.push((start, false));
            while let Some((id, is_done)) = stack.pop() {
                if is_done {
                    order.push(id);
                } else if !std::mem::replace(&mut seen[id as usize], true) {
                    stack.push((id, true));
                    stack.extend(self.uses(id).filter(|&used| !seen[used as usize]).map(|used| (used, false)));
                }
            }
        }
        self.order = order;
    }

    /// The function or global that an id is or is in; 0 if it is not defined.
    #[inline]
    pub(crate) fn owner(&self, id: Word) -> Word {
        self.owners.get(id as usize).copied().unwrap_or(0)
    }

    /// The definitions that one uses, under any condition.
    pub(crate) fn uses(&self, id: Word) -> impl Iterator<Item = Word> {
        self.edges(id).map(|edge| edge.to)
    }

    /// Each id after those that it uses, apart from circles.
    pub(crate) fn order(&self) -> &[Word] {
        &self.order
    }

    /// By id, when each definition is needed: when it is a root, or a needed definition uses it.
    pub(crate) fn presence(
        &self,
        roots: impl IntoIterator<Item = (Word, Formula)>,
        guards: &LocalGuards,
        logic: &mut Logic,
    ) -> Vec<Formula> {
        let mut presence = vec![Formula::FALSE; self.owners.len()];
        self.spread(&mut presence, roots, guards, logic);
        presence
    }

    /// Takes all roots out of a [`Graph::presence`]. Few ids are definitions, so this is much quicker than a new one.
    pub(crate) fn clear(&self, presence: &mut [Formula]) {
        self.order.iter().for_each(|&id| presence[id as usize] = Formula::FALSE);
    }

    /// Adds roots to a [`Graph::presence`].
    pub(crate) fn spread(
        &self,
        presence: &mut [Formula],
        roots: impl IntoIterator<Item = (Word, Formula)>,
        guards: &LocalGuards,
        logic: &mut Logic,
    ) {
        // Past the logic's limits equal formulas can look different, and a circle would never settle.
        const MAX_INEXACT_ROUNDS: usize = 8;
        let mut pending = FxHashSet::default();
        // Each definition's conditions are joined at once, which `Logic::any` does in linear time.
        let mut users = FxHashMap::<Word, Vec<Formula>>::default();
        for (id, when) in roots.into_iter().filter(|&(id, _)| self.owner(id) != 0) {
            users.entry(id).or_default().push(when);
            pending.insert(id);
        }
        for round in 0.. {
            let mut is_settled = true;
            for &id in self.order.iter().rev() {
                let old = presence[id as usize];
                if let Some(all) = users.remove(&id) {
                    let gives_up = round > MAX_INEXACT_ROUNDS && !logic.is_exact();
                    let added = if gives_up { Formula::TRUE } else { logic.any(all) };
                    presence[id as usize] = logic.or(old, added);
                }
                if !pending.remove(&id) && presence[id as usize] == old {
                    continue;
                }
                is_settled = false;
                for edge in self.edges(id) {
                    if presence[edge.to as usize] == Formula::TRUE {
                        continue;
                    }
                    match logic.and(presence[id as usize], guard(guards, edge.through)) {
                        Formula::TRUE => {
                            presence[edge.to as usize] = Formula::TRUE;
                            pending.insert(edge.to);
                        }
                        when => users.entry(edge.to).or_default().push(when),
                    }
                }
            }
            if is_settled {
                break;
            }
        }
    }

    /// Adds global debug instructions as roots, each only while the functions and variables that it describes stay.
    pub(crate) fn spread_debug_info(
        &self,
        module: &Module<'_>,
        presence: &mut [Formula],
        mut roots: Vec<(Word, Formula)>,
        guards: &LocalGuards,
        logic: &mut Logic,
    ) {
        if roots.is_empty() {
            return;
        }
        let mut limits = vec![Formula::TRUE; presence.len()];
        for each in self.order.iter().filter_map(|&id| module.definition(id)) {
            let id = each.result().unwrap_or(0);
            limits[id as usize] = match each.opcode {
                opcode if opcode == op::Function || is_variable(opcode) => presence[id as usize],
                _ if is_debug(each, module) => {
                    self.uses(id).fold(Formula::TRUE, |all, used| logic.and(all, limits[used as usize]))
                }
                _ => Formula::TRUE,
            };
        }
        roots.iter_mut().for_each(|(id, when)| *when = logic.and(*when, limits[*id as usize]));
        self.spread(presence, roots, guards, logic);
    }

    /// One of `dispatchers` that some device would make call itself, with the condition for that.
    pub(crate) fn circle(
        &self,
        module: &Module<'_>,
        dispatchers: impl IntoIterator<Item = Word>,
        guards: &LocalGuards,
        logic: &mut Logic,
    ) -> Option<(Word, Formula)> {
        let is_function = |id: Word| module.definition(id).is_some_and(|each| each.opcode == op::Function);
        // What is left after taking out all functions whose calls come to an end.
        let mut ends = vec![false; self.owners.len()];
        for &id in &self.order {
            ends[id as usize] =
                !is_function(id) || self.uses(id).all(|used| ends[used as usize] || used == id || !is_function(used));
        }
        let (mut devices, mut copies) = (Logic::new(), Vec::new());
        dispatchers.into_iter().filter(|&id| !ends[id as usize]).find_map(|start| {
            let (mut reached, mut work) = (FxHashMap::default(), vec![(start, Formula::TRUE)]);
            while let Some((id, when)) = work.pop().filter(|_| logic.is_exact()) {
                for edge in self.edges(id).filter(|edge| !ends[edge.to as usize] && edge.to != id) {
                    let when = logic.and(when, guard(guards, edge.through));
                    let known = reached.entry(edge.to).or_insert(Formula::FALSE);
                    if !logic.implies(when, *known) {
                        *known = logic.or(*known, when);
                        work.push((edge.to, *known));
                    }
                }
            }
            let when = *reached.get(&start)?;
            devices.import(logic, &mut copies);
            (copies[when.index()] != Formula::FALSE).then_some((start, when))
        })
    }
}

/// When an instruction within a function is there, given that its function is.
#[inline]
pub(crate) fn guard(guards: &LocalGuards, id: Word) -> Formula {
    if id == 0 { Formula::TRUE } else { guards.get(&id).copied().unwrap_or(Formula::TRUE) }
}

/// Whether an annotation or an execution mode may use ids beyond its target.
fn has_id_parameters(each: Instruction<'_>) -> bool {
    match each.opcode {
        op::Decorate | op::DecorateId => each.operand(1) != decoration::ConditionalINTEL,
        op::ExecutionModeId | op::MemberDecorateIdEXT => true,
        _ => false,
    }
}
