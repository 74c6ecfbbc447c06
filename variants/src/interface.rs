//! Completes the interface lists of entry points.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{
    HEADER_WORDS, MAX_OPERANDS, Module, ReadError, Section, Version, Word, op, push_instruction, storage_class,
};

use crate::extension::{is_debug, is_variable, unconditional};

/// Whether entry points of this version list the global variables of a storage class.
pub(crate) fn is_listed(version: Version, class: u32) -> bool {
    version >= Version::V1_4 || matches!(class, storage_class::Input | storage_class::Output)
}

/// Adds to each entry point the variables that it reaches and must list, where `may_list` agrees. That is given the
/// id of the entry point's condition, if it has one, and the variable.
pub(crate) fn complete(
    words: &[Word],
    mut may_list: impl FnMut(Option<Word>, Word) -> bool,
) -> Result<Vec<Word>, ReadError> {
    let module = Module::parse(words)?;
    // What each function or global uses that is a function, a variable, or a constant that holds one.
    let mut uses = FxHashMap::<Word, Vec<Word>>::default();
    let mut leads_on = vec![false; module.bound() as usize];
    for each in module.instructions().filter(|each| each.opcode == op::Function) {
        leads_on[each.result().unwrap_or(0) as usize] = true;
    }
    let (mut function, mut found) = (None, Vec::new());
    for each in module.instructions() {
        if Section::of(each.opcode).is_some_and(|section| section < Section::Globals) {
            continue;
        }
        if each.opcode == op::Function {
            function = each.result();
        } else if function.is_some() || !is_debug(each, &module) {
            each.for_each_id(&module, |_, id| {
                found.extend(leads_on.get(id as usize).filter(|leads| **leads).map(|_| id))
            });
        }
        let finished = match function {
            Some(_) => function.take_if(|_| each.opcode == op::FunctionEnd),
            None => each.result().filter(|_| is_variable(each.opcode) || !found.is_empty()),
        };
        if let Some(id) = finished {
            leads_on[id as usize] = true;
            found.sort_unstable();
            found.dedup();
            uses.insert(id, std::mem::take(&mut found));
        }
    }

    let mut result = Vec::with_capacity(words.len() + 64);
    let mut copied = 0;
    for each in module.instructions().take_while(|each| each.opcode != op::Function) {
        let (condition, entry) = unconditional(each);
        if entry.opcode != op::EntryPoint {
            continue;
        }
        let listed = FxHashSet::from_iter(entry.operands_from(entry.string_end(2)));
        let (mut seen, mut stack, mut missing) = (FxHashSet::default(), vec![entry.operand(1)], Vec::new());
        while let Some(id) = stack.pop() {
            stack.extend(uses.get(&id).into_iter().flatten().filter(|&&used| seen.insert(used)));
            let variable = module.definition(id).filter(|each| is_variable(each.opcode));
            if variable.is_some_and(|each| is_listed(module.version(), each.operand(2)))
                && !listed.contains(&id)
                && may_list(condition, id)
            {
                missing.push(id);
            }
        }
        if each.operands.len() + missing.len() > MAX_OPERANDS {
            return Err(ReadError::at_word(each.offset, "an entry point uses more variables than it can list".into()));
        }
        missing.sort_unstable();
        result.extend(&words[copied..each.offset.max(HEADER_WORDS)]);
        push_instruction(&mut result, each.opcode, &[each.operands, &missing].concat());
        copied = each.end();
    }
    result.extend(&words[copied..]);
    Ok(result)
}

/// Whether no application can tell that a variable of this storage class is there.
pub(crate) fn is_internal(class: u32) -> bool {
    matches!(class, storage_class::Private | storage_class::Workgroup)
}
