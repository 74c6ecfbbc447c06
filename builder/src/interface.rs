//! Completing the lists of global variables that entry points use.

use rustc_hash::FxHashSet;
use varispv_binary::{Instructions, Module, Version, Word, op, storage_class};
use varispv_features::Needs;

/// For each entry point, the unconditional variables that it must list and does not, in the module's order.
pub(crate) fn unlisted(module: &Module<'_>, needs: &Needs<'_>) -> Vec<Vec<Word>> {
    let mut is_listable = vec![false; module.bound() as usize];
    for variable in module.instructions().take_while(|each| each.opcode != op::Function) {
        if matches!(variable.opcode, op::Variable | op::UntypedVariableKHR) && variable.operands.len() > 2 {
            let is_interface = matches!(variable.operand(2), storage_class::Input | storage_class::Output);
            is_listable[variable.operand(1) as usize] = (is_interface || module.version() >= Version::V1_4)
                && !needs.conditions.contains_key(&variable.operand(1));
        }
    }
    let is_listable = |id: Word| is_listable.get(id as usize) == Some(&true);
    let used_by = |function: usize| {
        let range = &needs.functions[function].1;
        let mut used = Vec::new();
        for instruction in Instructions::new(&module.words()[..range.end], range.start) {
            instruction.for_each_id(module, |_, id| {
                if is_listable(id) {
                    used.push(id);
                }
            });
        }
        used.sort_unstable();
        used.dedup();
        used
    };
    let mut used: Vec<Option<Vec<Word>>> = vec![None; needs.functions.len()];
    let lists = needs.entry_points.iter().map(|entry| {
        let mut seen: FxHashSet<Word> = entry.interface.iter().copied().collect();
        let (mut work, mut missing) = (vec![entry.function], Vec::new());
        while let Some(id) = work.pop() {
            let Some(definition) = module.definition(id).filter(|_| seen.insert(id)) else { continue };
            if let Some(index) = needs.function_at(definition.offset) {
                work.extend(used[index].get_or_insert_with(|| used_by(index)).iter());
                work.extend(needs.calls_of(index).iter().map(|&(_, callee)| callee));
            } else if is_listable(id) {
                missing.push(id);
                work.extend(definition.operands_from(3).iter().filter(|&&initializer| is_listable(initializer)));
            }
        }
        missing.sort_unstable_by_key(|&id| module.offset_of(id));
        missing
    });
    lists.collect()
}
