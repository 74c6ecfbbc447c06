//! Writes the merged definitions of all inputs, and their dispatchers, into one flat module.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Section, Word, decoration, linkage_type, op, push_instruction};
use varispv_builder::Builder;

use super::input::Input;
use super::merge::{LOCAL, Merger, is_condition_operand, means_symbol};
use super::resolve::Resolution;
use super::symbols::Symbols;
use crate::annotations::preamble;
use crate::dispatcher::{self, push_name};
use crate::extension::{DISPATCHER_SUFFIX, is_own_declaration};
use crate::graph::Definition;
use crate::{Formula, addressing};

pub(super) struct Flattener<'f, 'a> {
    pub inputs: &'f [Input<'a>],
    pub merger: &'f mut Merger,
    pub resolution: &'f Resolution<'a>,
    pub builder: Builder<'f>,
    pub keeps_exports: bool,
    /// Whether anything that was written has linkage.
    pub has_linkage: bool,
}

/// Gives functions distinct names, since llvm-spirv takes two of one name for one function.
struct FunctionNames {
    /// The input that has each name.
    taken: FxHashMap<String, usize>,
    /// The slot's name, for each arm of a dispatcher.
    arms: FxHashMap<Word, String>,
    is_kernel: bool,
}

impl FunctionNames {
    fn name(&mut self, id: Word, input: usize, own: Option<String>) -> Option<String> {
        let suffix =
            if own.as_ref().is_some_and(|name| name.ends_with(DISPATCHER_SUFFIX)) { DISPATCHER_SUFFIX } else { "" };
        let stem = match (self.arms.get(&id), own) {
            (Some(slot), _) => slot.clone(),
            (None, Some(own)) if self.is_kernel && *self.taken.entry(own.clone()).or_insert(input) != input => {
                own[..own.len() - suffix.len()].to_owned()
            }
            (None, own) => return own,
        };
        let name =
            (input..).map(|number| format!("{stem}.{number}{suffix}")).find(|name| !self.taken.contains_key(name))?;
        self.taken.insert(name.clone(), usize::MAX);
        Some(name)
    }
}

impl Flattener<'_, '_> {
    /// Writes the demands, and gives their ids. Each is a function that cannot be specialized unless its condition holds.
    pub(super) fn write(&mut self, symbols: &Symbols<'_>, demands: &[(Formula, String)]) -> Vec<Word> {
        let boolean = (!demands.is_empty()).then(|| self.merger.plain_type(op::TypeBool, &[]));
        let types = boolean.map(|boolean| (boolean, self.merger.plain_type(op::TypeFunction, &[boolean.0])));
        let conditions = Vec::from_iter(demands.iter().map(|each| self.merger.stand_in(each.0)));
        self.builder.reserve_ids(self.merger.bound);
        self.definitions(symbols);
        self.preambles();
        self.dispatchers();
        for &(id, offer, when) in &self.resolution.linked {
            let is_import = offer.declaration.operands.last() == Some(&linkage_type::Import);
            if is_import || self.keeps_exports && when != Formula::FALSE {
                self.builder.push(op::Decorate, &[&[id], offer.declaration.operands_from(1)].concat());
                self.has_linkage = true;
            }
        }
        let Some(((boolean, is_new_boolean), (signature, is_new_signature))) = types else { return Vec::new() };
        let builder = &mut self.builder;
        is_new_boolean.then(|| builder.push(op::TypeBool, &[boolean]));
        is_new_signature.then(|| builder.push(op::TypeFunction, &[signature, boolean]));
        let truth = builder.id();
        builder.push(op::ConstantTrue, &[boolean, truth]);
        let demand = |((_, name), condition): (&(Formula, String), Word)| {
            let [function, label, result] = [(); 3].map(|()| builder.id());
            push_name(builder, function, &format!("{name}{DISPATCHER_SUFFIX}"));
            builder.push(op::Function, &[boolean, function, 0, signature]);
            builder.push(op::Label, &[label]);
            builder.push(op::ConditionalCopyObjectINTEL, &[boolean, result, condition, truth]);
            builder.push(op::ReturnValue, &[result]);
            builder.push(op::FunctionEnd, &[]);
            function
        };
        demands.iter().zip(conditions).map(demand).collect()
    }

    /// The output's id for a global of an input.
    pub(super) fn id(&self, input: usize, id: Word) -> Word {
        self.settled(self.merger.mappings[input].ids[id as usize])
    }

    fn settled(&self, id: Word) -> Word {
        self.resolution.aliases.get(&id).copied().unwrap_or(id)
    }

    /// An instruction's operands with the output's ids. `locals` is the id before those of its function's own.
    pub(super) fn map(&mut self, index: usize, each: Instruction<'_>, locals: Word, out: &mut Vec<Word>) {
        let input = &self.inputs[index];
        out.clear();
        out.extend(each.operands);
        let is_note = Section::of(each.opcode).is_some_and(|section| section < Section::Globals);
        let mut map = |at: usize, id: Word| {
            let mapping = &self.merger.mappings[index];
            out[at] = match (mapping.ids[id as usize], mapping.handle(id)) {
                _ if is_condition_operand(each, at) => self.merger.stand_in(input.guards.formula(id)),
                (number, _) if number & LOCAL != 0 => locals + (number ^ LOCAL),
                (_, handle) if handle != 0 && !is_note && means_symbol(each, input) => self.settled(handle),
                (id, _) => self.settled(id),
            };
        };
        each.result_index().into_iter().for_each(|at| map(at, each.operands[at]));
        each.for_each_id(&input.module, map);
    }

    fn definitions(&mut self, symbols: &Symbols<'_>) {
        let arms =
            self.resolution.dispatches.iter().flat_map(|each| each.arms.iter().map(|arm| (arm.0, each.name.clone())));
        let is_kernel = self.inputs[0].is_kernel();
        let exports = self
            .resolution
            .linked
            .iter()
            .filter(|_| is_kernel)
            .map(|(_, offer, _)| (offer.declaration.string(2), offer.input));
        let mut names = FunctionNames { taken: exports.collect(), arms: arms.collect(), is_kernel };
        let linked = FxHashSet::from_iter(symbols.all.iter().filter(|each| !each.is_entry_point()).flat_map(|each| {
            each.offers
                .iter()
                .chain(&each.imports)
                .map(|offer| self.merger.mappings[offer.input].ids[offer.id as usize])
        }));
        let (mut is_written, mut announced) = (vec![false; self.merger.bound as usize], FxHashSet::default());
        self.merger.handles.iter().flatten().for_each(|handle| is_written[handle.id as usize] = true);
        for (index, input) in self.inputs.iter().enumerate() {
            for definition in input.definitions.iter().filter(|each| each.id != 0) {
                let id = self.merger.mappings[index].ids[definition.id as usize];
                if is_written[id as usize] {
                    continue;
                }
                match definition.instructions(&input.module).find(|each| each.opcode == op::TypeForwardPointer) {
                    Some(each) => {
                        _ = announced.insert(id).then(|| self.builder.push(each.opcode, &[id, each.operand(1)]))
                    }
                    None => {
                        is_written[id as usize] = true;
                        self.definition(index, definition, linked.contains(&id), &mut names);
                    }
                }
            }
        }
    }

    fn definition(&mut self, index: usize, definition: &Definition, is_symbol: bool, names: &mut FunctionNames) {
        let (input, mut operands) = (&self.inputs[index], Vec::new());
        let locals = self.builder.bound() - 1;
        let count = definition.instructions(&input.module).filter_map(Instruction::result).count();
        self.builder.reserve_ids(locals + count as Word);
        for each in definition.instructions(&input.module) {
            self.map(index, each, locals, &mut operands);
            // Two types that were only named differently may have become one.
            let is_plain_copy =
                each.opcode == op::CopyLogical && operands[0] == self.id(index, input.module.type_of(each.operand(2)));
            self.builder.push(if is_plain_copy { op::CopyObject } else { each.opcode }, &operands);
            let Some((id, new)) = each.result_index().map(|at| (each.operands[at], operands[at])) else { continue };
            self.merger.guards.extend(input.local_guards.get(&id).map(|&when| (new, when)));
            if each.opcode == op::Function {
                names
                    .name(new, index, input.notes.name(id))
                    .into_iter()
                    .for_each(|name| push_name(&mut self.builder, new, &name));
            }
            for note in input.notes.of(id).filter(|note| note.opcode != op::Name || each.opcode != op::Function) {
                if note.opcode == op::Decorate && note.operand(1) == decoration::LinkageAttributes {
                    if is_symbol || !self.keeps_exports && note.operands.last() != Some(&linkage_type::Import) {
                        continue;
                    }
                    self.has_linkage = true;
                }
                self.map(index, note, locals, &mut operands);
                self.builder.push(note.opcode, &operands);
            }
        }
    }

    /// The memory model, and each different source and process.
    fn preambles(&mut self) {
        let (mut seen, mut operands) = (FxHashSet::default(), Vec::new());
        let models =
            self.inputs.iter().flat_map(|input| preamble(&input.module).find(|each| each.opcode == op::MemoryModel));
        if let Some(widest) = models.max_by_key(|each| addressing::is_for_addresses(*each)) {
            self.builder.push(widest.opcode, widest.operands);
        }
        for (index, input) in self.inputs.iter().enumerate() {
            let is_wanted = |each: &Instruction<'_>| {
                let is_of_module = matches!(
                    Section::of(each.opcode),
                    Some(Section::MemoryModel | Section::Sources | Section::Processes)
                );
                is_of_module && !matches!(each.opcode, op::String | op::MemoryModel) && !is_own_declaration(*each)
            };
            for unit in Vec::from_iter(preamble(&input.module).filter(is_wanted))
                .chunk_by(|_, next| next.opcode == op::SourceContinued)
            {
                let mut words = Vec::new();
                for &each in unit {
                    self.map(index, each, 0, &mut operands);
                    push_instruction(&mut words, each.opcode, &operands);
                }
                if !seen.contains(&words) {
                    varispv_binary::Instructions::new(&words, 0)
                        .for_each(|each| self.builder.push(each.opcode, each.operands));
                    seen.insert(words);
                }
            }
        }
    }

    fn dispatchers(&mut self) {
        for dispatch in &self.resolution.dispatches {
            let arms = Vec::from_iter(dispatch.arms.iter().map(|(id, signature, _)| (*id, signature)));
            let written =
                dispatcher::write(&mut self.builder, dispatch.handle.id, &dispatch.name, &dispatch.signature, &arms);
            self.merger.guards.extend(written.calls.into_iter().zip(dispatch.arms.iter().map(|arm| arm.2)));

            // Attributes such as ByVal are part of how a function is called.
            let (input, function) = (&self.inputs[dispatch.handle.example.0], dispatch.handle.example.1);
            let body =
                varispv_binary::Instructions::new(input.module.words(), input.module.offset_of(function).unwrap_or(0));
            let parameters = body
                .take_while(|each| !matches!(each.opcode, op::Label | op::FunctionEnd))
                .filter_map(Instruction::result);
            for (old, new) in parameters.zip([dispatch.handle.id].into_iter().chain(written.parameters)) {
                let is_of_call = |note: &Instruction<'_>| {
                    use varispv_binary::function_parameter_attribute::{ByVal, Sext, Sret, Zext};
                    match (note.opcode, note.operand(1)) {
                        (op::Decorate, decoration::FuncParamAttr) => {
                            [Zext, Sext, ByVal, Sret].contains(&note.operand(2))
                        }
                        (op::Decorate, kind) => matches!(
                            kind,
                            decoration::AliasedPointer | decoration::RestrictPointer | decoration::Aliased
                        ),
                        _ => false,
                    }
                };
                input
                    .notes
                    .of(old)
                    .filter(is_of_call)
                    .for_each(|note| self.builder.push(op::Decorate, &[&[new], note.operands_from(1)].concat()));
            }
        }
    }
}
