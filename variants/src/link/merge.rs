//! Gives each definition of each input its id in the output. Equal definitions get the same one.
//!
//! A definition's key is its words and its decorations, with the output's ids for what it uses and with its own ids
//! numbered from 0. Lines stay out of keys, and so do names that no application can ask for.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Word, op, push_instruction, storage_class};

use super::input::Input;
use super::keys::Keys;
use super::symbols::{Symbol, Symbols};
use crate::extension::{is_debug, is_variable};
use crate::graph::{Definition, Graph, LocalGuards};
use crate::{Formula, Logic};

/// Marks a number within one definition, where an id would be.
pub(super) const LOCAL: Word = 1 << 31;

/// What becomes of the ids of one input.
pub(super) struct Mapping {
    /// By id: the output's id, or [`LOCAL`] with its number in its function. 0 until it is known.
    pub ids: Vec<Word>,
    /// By id: the handle that stands for a linked function, whichever input's will count; else 0. It is empty if
    /// the input links nothing.
    handles: Vec<Word>,
}

impl Mapping {
    /// The handle that stands for an id, or 0.
    #[inline]
    pub(super) fn handle(&self, id: Word) -> Word {
        self.handles.get(id as usize).copied().unwrap_or(0)
    }
}

/// An id that stands for a symbol as some inputs declare it, until its definition is settled.
#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub id: Word,
    /// The output's id of its function type; 0 for a variable.
    pub of: Word,
    /// An input that declares it so, and its id there.
    pub example: (usize, Word),
}

/// The variables that have one key. No two of one input may be merged.
#[derive(Default)]
struct Peers {
    /// Each with when any of its inputs counts.
    all: Vec<(Word, Formula)>,
    /// The input that asked last, and how many it has passed.
    cursor: (usize, usize),
}

pub(super) struct Merger {
    /// One more than the last id given out.
    pub bound: Word,
    pub mappings: Vec<Mapping>,
    /// By symbol.
    pub handles: Vec<Vec<Handle>>,
    /// The conditions that ids stand for in conditional copies.
    pub guards: LocalGuards,
    /// For each input: the id, the symbol and whether it is an import, of each linked function or variable.
    linked: Vec<Vec<(Word, usize, bool)>>,
    stand_ins: FxHashMap<Formula, Word>,
    keys: Keys,
    variables: FxHashMap<Box<[Word]>, Peers>,
    /// Whether inputs call each other, so that types and variables must match whatever they are called.
    ignores_names: bool,
}

impl Merger {
    pub(super) fn new(inputs: &[Input<'_>], symbols: &Symbols<'_>) -> Merger {
        let mut merger = Merger {
            linked: vec![Vec::new(); inputs.len()],
            bound: 1,
            mappings: Vec::new(),
            handles: vec![Vec::new(); symbols.all.len()],
            guards: LocalGuards::default(),
            stand_ins: FxHashMap::default(),
            keys: Keys::new(),
            variables: FxHashMap::default(),
            ignores_names: !symbols.all.iter().all(Symbol::is_entry_point),
        };
        for (index, symbol) in symbols.all.iter().enumerate().filter(|(_, each)| !each.is_entry_point()) {
            // An import that nothing exports stays one: the first stands for the others.
            let (own, others) = if symbol.offers.is_empty() {
                symbol.imports.split_at(1)
            } else {
                (&symbol.offers[..], &symbol.imports[..])
            };
            own.iter().for_each(|each| merger.linked[each.input].push((each.id, index, false)));
            others.iter().for_each(|each| merger.linked[each.input].push((each.id, index, true)));
        }
        merger
    }

    /// Merges the next input, which counts when `active` holds.
    pub(super) fn add(&mut self, input: &Input<'_>, graph: &Graph, active: Formula, logic: &mut Logic) {
        let (index, ids) = (self.mappings.len(), vec![0; input.module.bound() as usize]);
        let linked = std::mem::take(&mut self.linked[index]);
        let mut entry_points = FxHashMap::<Word, Vec<_>>::default();
        input.entry_points().for_each(|(_, each)| entry_points.entry(each.operand(1)).or_default().push(each));
        let mapping = Mapping { handles: if linked.is_empty() { Vec::new() } else { ids.clone() }, ids };
        let mut pass = Pass { merger: self, input, index, active, mapping, entry_points, key: Vec::new() };
        pass.run(graph, &linked, logic);
        let mapping = pass.mapping;
        self.mappings.push(mapping);
    }

    /// Frees what only another input would need.
    pub(super) fn end_inputs(&mut self) {
        self.keys.forget_long();
    }

    pub(super) fn fresh(&mut self) -> Word {
        self.bound += 1;
        self.bound - 1
    }

    /// The id for a key, and whether it is new.
    fn share(&mut self, key: &[Word]) -> (Word, bool) {
        let id = self.keys.id(key, self.bound);
        let is_new = id == self.bound;
        self.bound += Word::from(is_new);
        (id, is_new)
    }

    /// The id of a plain type, and whether no input has it.
    pub(super) fn plain_type(&mut self, opcode: u16, operands: &[Word]) -> (Word, bool) {
        let mut key = Vec::new();
        push_instruction(&mut key, opcode, &[&[LOCAL], operands].concat());
        self.share(&key)
    }

    /// An id that stands for a condition in conditional copies.
    pub(super) fn stand_in(&mut self, formula: Formula) -> Word {
        if !self.stand_ins.contains_key(&formula) {
            let id = self.fresh();
            self.stand_ins.insert(formula, id);
            self.guards.insert(id, formula);
        }
        self.stand_ins[&formula]
    }

    fn handle(&mut self, symbol: usize, of: Word, example: (usize, Word)) -> Word {
        if let Some(known) = self.handles[symbol].iter().find(|each| each.of == of) {
            return known.id;
        }
        let id = self.fresh();
        self.handles[symbol].push(Handle { id, of, example });
        id
    }
}

/// Whether a use of a linked function means the symbol. Descriptions mean the very function.
#[inline]
pub(super) fn means_symbol(user: Instruction<'_>, input: &Input<'_>) -> bool {
    user.opcode == op::FunctionCall
        || !matches!(user.opcode, op::EntryPoint | op::Function) && !is_debug(user, &input.module)
}

#[inline]
pub(super) fn is_condition_operand(user: Instruction<'_>, index: usize) -> bool {
    user.opcode == op::ConditionalCopyObjectINTEL && index >= 2 && index.is_multiple_of(2)
}

/// The merging of one input.
struct Pass<'p, 'a> {
    merger: &'p mut Merger,
    input: &'p Input<'a>,
    index: usize,
    active: Formula,
    mapping: Mapping,
    /// By function.
    entry_points: FxHashMap<Word, Vec<Instruction<'a>>>,
    key: Vec<Word>,
}

impl Pass<'_, '_> {
    fn run(&mut self, graph: &Graph, linked: &[(Word, usize, bool)], logic: &mut Logic) {
        let input = self.input;
        let (functions, variables): (Vec<_>, Vec<_>) =
            linked.iter().copied().partition(|each| input.opcode(each.0) == op::Function);
        for (id, symbol, _) in variables.into_iter().filter(|each| each.2) {
            self.mapping.ids[id as usize] = self.merger.handle(symbol, 0, (self.index, id));
        }
        let mut definitions = vec![None; input.module.bound() as usize];
        for definition in input.definitions.iter().filter(|each| each.id != 0) {
            let id = definition.id;
            definitions[id as usize] = Some(definition);
            if self.mapping.ids[id as usize] != 0 || input.opcode(id) == op::Function {
                continue;
            }
            if definition.instructions(&input.module).any(|each| each.opcode == op::TypeForwardPointer) {
                self.forward_pointer(id);
            } else if graph.uses(id).all(|used| self.mapping.ids[used as usize] != 0) {
                self.define(definition, logic);
            }
        }
        for (id, symbol, is_import) in functions {
            let of = self.global(input.module.definition(id).map_or(0, |each| each.operand(3)));
            self.mapping.handles[id as usize] = self.merger.handle(symbol, of, (self.index, id));
            if is_import {
                self.mapping.ids[id as usize] = self.mapping.handles[id as usize];
            }
        }
        for definition in graph.order().iter().filter_map(|&id| definitions[id as usize]) {
            if input.opcode(definition.id) == op::Function {
                let locals = definition.instructions(&input.module).filter_map(Instruction::result).skip(1);
                locals.zip(1..).for_each(|(id, number)| self.mapping.ids[id as usize] = LOCAL | number);
            }
            if self.mapping.ids[definition.id as usize] == 0 {
                self.define(definition, logic);
            }
        }
    }

    /// The output's id. What has none yet is part of a circle, and is shared with nothing.
    #[inline]
    fn global(&mut self, id: Word) -> Word {
        if self.mapping.ids[id as usize] == 0 {
            self.mapping.ids[id as usize] = self.merger.fresh();
        }
        self.mapping.ids[id as usize]
    }

    fn counts_names(&self, opcode: u16) -> bool {
        let is_reflected =
            is_variable(opcode) || matches!(opcode, op::TypeStruct | op::SpecConstantTrue..=op::SpecConstant);
        is_reflected && !self.merger.ignores_names
    }

    /// Appends an instruction of the definition `own` to the key.
    #[inline]
    fn add(&mut self, each: Instruction<'_>, own: Word) {
        let (input, start) = (self.input, self.key.len() + 1);
        push_instruction(&mut self.key, each.opcode, each.operands);
        let mut map = |index: usize, id: Word| {
            self.key[start + index] = match self.mapping.handle(id) {
                _ if id == own => LOCAL,
                _ if is_condition_operand(each, index) => self.merger.stand_in(input.guards.formula(id)),
                handle if handle != 0 && means_symbol(each, input) => handle,
                _ => self.global(id),
            };
        };
        each.result_index().into_iter().for_each(|index| map(index, each.operands[index]));
        each.for_each_id(&input.module, map);
    }

    fn define(&mut self, definition: &Definition, logic: &mut Logic) {
        let (input, own) = (self.input, definition.id);
        let counts_names = self.counts_names(input.opcode(own));
        let is_unique_type = matches!(input.opcode(own), op::TypeVoid..=op::TypeSampledImage | op::TypeFunction);
        self.key.clear();
        for each in definition.instructions(&input.module).filter(|each| !matches!(each.opcode, op::Line | op::NoLine))
        {
            self.add(each, own);
            let Some(id) = each.result().filter(|_| !is_unique_type) else { continue };
            input.notes.of(id).filter(|note| counts_names || !is_name(*note)).for_each(|note| self.add(note, own));
            if let Some(when) = input.local_guards.get(&id) {
                push_instruction(&mut self.key, op::Nop, &[when.index() as Word]);
            }
        }
        // A function is not shared between different entry points, whose execution modes go with it.
        for each in self.entry_points.remove(&own).unwrap_or_default() {
            self.add(each, own);
        }
        self.mapping.ids[own as usize] = match input.module.definition(own).filter(|each| is_variable(each.opcode)) {
            Some(variable) => self.variable(variable, logic),
            None => self.merger.share(&self.key).0,
        };
    }

    /// Variables have identity: two are merged if the application takes them for one, or if they never meet.
    fn variable(&mut self, variable: Instruction<'_>, logic: &mut Logic) -> Word {
        use storage_class::{Input, Output, PushConstant, StorageBuffer, Uniform, UniformConstant};
        let is_external = [UniformConstant, Input, Uniform, Output, PushConstant, StorageBuffer]
            .contains(&variable.operand(2))
            || self
                .input
                .notes
                .decoration(variable.operand(1), varispv_binary::decoration::LinkageAttributes)
                .is_some();
        let peers = self.merger.variables.entry(self.key[..].into()).or_default();
        let mut at = if peers.cursor.0 == self.index { peers.cursor.1 } else { 0 };
        while peers.all.get(at).is_some_and(|&(_, held)| !is_external && !logic.excludes(held, self.active)) {
            at += 1;
        }
        if at == peers.all.len() {
            peers.all.push((self.merger.bound, Formula::FALSE));
            self.merger.bound += 1;
        }
        peers.cursor = (self.index, at + 1);
        let (id, held) = &mut peers.all[at];
        *held = logic.or(*held, self.active);
        *id
    }

    /// A pointer that may lead back to itself is known by all the types that it leads to.
    fn forward_pointer(&mut self, pointer: Word) {
        let input = self.input;
        let mut found = indexmap::IndexSet::from([pointer]);
        let (mut key, mut next) = (vec![0], 0);
        while let Some(definition) = found.get_index(next).and_then(|&id| input.module.definition(id)) {
            let counts_names = self.counts_names(definition.opcode);
            let notes = input.notes.of(found[next]).filter(|note| counts_names || !is_name(*note));
            let after = varispv_binary::Instructions::new(input.module.words(), definition.end());
            let continuations = after.take_while(|each| crate::extension::is_continuation(each.opcode));
            for each in [definition].into_iter().chain(continuations).chain(notes) {
                let start = key.len() + 1;
                push_instruction(&mut key, each.opcode, each.operands);
                each.result_index().into_iter().for_each(|index| key[start + index] = 0);
                each.for_each_id(&input.module, |index, id| key[start + index] = found.insert_full(id).0 as Word);
            }
            next += 1;
        }
        self.mapping.ids[pointer as usize] = self.merger.share(&key).0;
    }
}

fn is_name(note: Instruction<'_>) -> bool {
    matches!(note.opcode, op::Name | op::MemberName)
}
