//! The amounts that a sum can have in a multi-target module, each with its condition.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use varispv_binary::{Word, storage_class};
use varispv_features::Total;
use varispv_variants::Formula;

use crate::Input;
use crate::guards::Guards;

/// Past this many amounts, a share counts as if it were always there.
const MAX_AMOUNTS: usize = 4096;

/// When the entry point with an index uses each global variable.
pub(crate) fn presence(input: &Input<'_>, entry: usize, guards: &mut Guards) -> FxHashMap<Word, Formula> {
    let Input { module, needs, .. } = input;
    let (entry, variables) = (&needs.entry_points[entry], &needs.pipeline(module).variables);
    let function = |id| module.offset_of(id).and_then(|offset| needs.function_at(offset));

    // Callers come before their callees, apart from circles, which no specialized module has.
    let (mut order, mut callers) = (Vec::new(), FxHashMap::<usize, Vec<Formula>>::default());
    let mut stack = Vec::from_iter(function(entry.function).map(|index| (index, false)));
    while let Some((index, is_done)) = stack.pop() {
        if is_done {
            order.push(index);
        } else if callers.insert(index, Vec::new()).is_none() {
            stack.push((index, true));
            stack.extend(needs.calls_of(index).iter().filter_map(|&(_, callee)| Some((function(callee)?, false))));
        }
    }
    let there = guards.when(entry.condition);
    callers.extend(order.last().map(|&index| (index, vec![there])));
    let mut users = FxHashMap::<Word, Vec<Formula>>::default();
    for &index in order.iter().rev() {
        let when = guards.logic.any(callers.remove(&index).unwrap_or_default());
        variables[index].iter().for_each(|&variable| users.entry(variable).or_default().push(when));
        for &(offset, callee) in needs.calls_of(index) {
            let own = guards.of_id(needs, module.instruction_at(offset).map_or(0, |call| call.operand(1)));
            let when = guards.logic.and(when, own);
            function(callee).into_iter().for_each(|callee| callers.entry(callee).or_default().push(when));
        }
    }
    // Specializing drops groupshared memory that is listed for the sake of another variant.
    let is_kept = |id: &&Word| module.definition(**id).is_some_and(|each| each.operand(2) != storage_class::Workgroup);
    for &variable in entry.interface.iter().filter(is_kept) {
        let own = guards.of_id(needs, variable);
        users.entry(variable).or_default().push(guards.logic.and(there, own));
    }
    let mut users = Vec::from_iter(users);
    users.sort_unstable_by_key(|&(variable, _)| variable);
    users.into_iter().map(|(variable, all)| (variable, guards.logic.any(all))).collect()
}

/// Each amount that a total has on some device, with when it has that, the smallest first.
pub(crate) fn amounts(total: &Total, presence: &FxHashMap<Word, Formula>, guards: &mut Guards) -> Vec<(u64, Formula)> {
    let logic = &mut guards.logic;
    let mut all = BTreeMap::from([(0u64, Formula::TRUE)]);
    for share in &total.shares {
        let there = logic.any(share.variables.iter().filter_map(|id| presence.get(id)).copied());
        let there = if all.len() > MAX_AMOUNTS { Formula::TRUE } else { there };
        let mut next = BTreeMap::new();
        for (amount, when) in all {
            let cases =
                [(amount.saturating_add(share.amount), logic.and(when, there)), (amount, logic.unless(when, there))];
            for (amount, when) in cases.into_iter().filter(|case| case.1 != Formula::FALSE) {
                let known = next.entry(amount).or_insert(Formula::FALSE);
                *known = logic.or(*known, when);
            }
        }
        all = next;
    }
    all.into_iter().collect()
}
