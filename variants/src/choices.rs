//! Finds the places where a multi-target module chooses among functions.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Instructions, Module, Word, op};

use crate::annotations::{NameTable, preamble};
use crate::extension::{DISPATCHER_SUFFIX, WRAPPER_SUFFIX, condition_operands, unconditional};

/// How a choice is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// Conditional entry points with one name and this execution model.
    EntryPoint(u32),
    /// A dispatcher function. It is `bare` if it only passes its arguments on.
    Dispatcher { id: Word, bare: bool },
    /// Conditional calls in a row, as spirv-link writes them, in this function.
    Calls(Word),
}

/// One choice among functions.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub name: String,
    pub site: Site,
    /// Each condition's id, with its function. That is 0 in a dispatcher that only demands a match.
    pub arms: Vec<(Word, Word)>,
}

impl Choice {
    /// Whether a function's name is the choice's own, with the numbers that the linker adds to tell arms apart.
    pub(crate) fn is_named_after(&self, function: &str) -> bool {
        let rest = function.strip_prefix(&self.name).and_then(|rest| rest.strip_prefix('.'));
        rest.is_some_and(|rest| rest.bytes().all(|each| each.is_ascii_digit() || each == b'.'))
    }

    /// The choice as its author knows it, without the forms of an entry point; `None` if only those are left to choose.
    pub(crate) fn unwrapped(
        &self,
        module: &Module<'_>,
        names: &NameTable<'_>,
        guards: &FxHashMap<Word, Word>,
    ) -> Option<Choice> {
        let arm = |&(condition, function): &(Word, Word)| match wrapped(module, names, function) {
            Some(body) => Some((*guards.get(&body)?, body)),
            None => Some((condition, function)),
        };
        let mut arms = Vec::from_iter(self.arms.iter().filter_map(arm));
        arms.dedup();
        arms.first().is_some_and(|arm| arm.1 != 0).then(|| Choice { name: self.name.clone(), site: self.site, arms })
    }
}

/// The function that the wrapper of an entry point calls.
pub(crate) fn wrapped(module: &Module<'_>, names: &NameTable<'_>, function: Word) -> Option<Word> {
    let start = module.offset_of(function).filter(|_| names.ends_with(function, WRAPPER_SUFFIX))?;
    let body = Vec::from_iter(Instructions::new(module.words(), start).take(5));
    let shape = [op::Function, op::Label, op::FunctionCall, op::Return, op::FunctionEnd];
    body.iter().map(|each| each.opcode).eq(shape).then(|| body[2].operand(2))
}

/// `guards` has the condition of each conditional id.
pub(crate) fn find(module: &Module<'_>, names: &NameTable<'_>, guards: &FxHashMap<Word, Word>) -> Vec<Choice> {
    let mut entry_points = IndexMap::<_, Vec<_>>::new();
    for (condition, entry) in preamble(module).map(unconditional).filter(|(_, each)| each.opcode == op::EntryPoint) {
        if let Some(condition) = condition {
            entry_points.entry((entry.string(2), entry.operand(0))).or_default().push((condition, entry.operand(1)));
        }
    }
    let entry_points = entry_points.into_iter();
    let mut choices =
        Vec::from_iter(entry_points.map(|((name, model), arms)| Choice { name, site: Site::EntryPoint(model), arms }));

    let calls = guards.keys().filter_map(|&id| module.definition(id));
    let mut calls = Vec::from_iter(calls.filter(|each| each.opcode == op::FunctionCall).map(|each| each.offset));
    calls.sort_unstable();
    let functions = Instructions::new(module.words(), module.functions_offset());
    let functions = Vec::from_iter(functions.filter(|each| each.opcode == op::Function));
    for (index, function) in functions.iter().enumerate() {
        let id = function.operand(1);
        if names.ends_with(id, DISPATCHER_SUFFIX) {
            choices.extend(dispatcher(module, names, guards, *function));
            continue;
        }
        let end = functions.get(index + 1).map_or(usize::MAX, |next| next.offset);
        let own = &calls[calls.partition_point(|&at| at < function.offset)..calls.partition_point(|&at| at < end)];
        let own = Vec::from_iter(own.iter().filter_map(|&at| module.instruction_at(at)));
        let alike = |a: &Instruction<'_>, b: &Instruction<'_>| {
            let next =
                Instructions::new(module.words(), a.end()).find(|each| !matches!(each.opcode, op::Line | op::NoLine));
            next.is_some_and(|next| next.offset == b.offset)
                && a.operands_from(3) == b.operands_from(3)
                && names.get(a.operand(2)).is_some_and(|name| Some(name) == names.get(b.operand(2)))
        };
        for row in own.chunk_by(alike).filter(|row| row.len() > 1) {
            // Two calls in a row to one set of variants are two choices.
            let size =
                row[1..].iter().position(|call| call.operand(2) == row[0].operand(2)).map_or(row.len(), |at| at + 1);
            for row in row.chunks(size).filter(|row| row.len() > 1) {
                let arms = row.iter().map(|call| (guards[&call.operand(1)], call.operand(2))).collect();
                choices.push(Choice {
                    name: names.get(row[0].operand(2)).unwrap_or_default(),
                    site: Site::Calls(id),
                    arms,
                });
            }
        }
    }
    choices
}

fn dispatcher(
    module: &Module<'_>,
    names: &NameTable<'_>,
    guards: &FxHashMap<Word, Word>,
    function: Instruction<'_>,
) -> Option<Choice> {
    let (mut parameters, mut arms, mut bare) = (Vec::new(), Vec::new(), true);
    for each in Instructions::new(module.words(), function.end()).take_while(|each| each.opcode != op::FunctionEnd) {
        match each.opcode {
            op::FunctionParameter => parameters.push(each.operand(1)),
            op::FunctionCall => {
                bare &= each.operands_from(3) == parameters;
                arms.push((*guards.get(&each.operand(1))?, each.operand(2)));
            }
            op::ConditionalCopyObjectINTEL if arms.is_empty() => {
                arms.extend(condition_operands(each).map(|id| (id, 0)))
            }
            op::Label | op::ConditionalCopyObjectINTEL | op::Return | op::ReturnValue => {}
            op::Bitcast => bare = false,
            _ => return None,
        }
    }
    let id = function.operand(1);
    let name = names.get(id)?.strip_suffix(DISPATCHER_SUFFIX)?.to_owned();
    (!arms.is_empty()).then_some(Choice { name, site: Site::Dispatcher { id, bare }, arms })
}

/// The name of each choice in a module, with the condition's id and the function of each arm. The module may be broken.
pub fn arms(module: &Module<'_>) -> Vec<(String, Vec<(Word, Word)>)> {
    let [guards] = crate::annotations::values(module, [varispv_binary::decoration::ConditionalINTEL]);
    let (names, guards) = (NameTable::read(module), guards.into_iter().collect());
    let choices = find(module, &names, &guards).into_iter().filter_map(|each| each.unwrapped(module, &names, &guards));
    choices.map(|each| (each.name, each.arms)).collect()
}
