//! Spreads `precise` back to all that a value is computed from, and non-uniformity on to all that uses it.

use rustc_hash::FxHashMap;

use super::dead_code::local_of;
use crate::code::{Code, Flags, Op, Value};

pub(super) fn spread(code: &mut Code) {
    for (flag, is_forward) in [(Flags::PRECISE, false), (Flags::NON_UNIFORM, true)] {
        let live = || code.order.iter().flat_map(|block| &code[*block].code).copied();
        let mut work: Vec<Value> = live().filter(|value| code[*value].flags.contains(flag)).collect();
        if work.is_empty() {
            continue;
        }
        // A function's variable is a node too, between what is stored in it and what is loaded from it.
        let node = |local: u32| Value(code.insts.len() as u32 + local);
        let mut next: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
        for value in live() {
            let inst = &code[value];
            let through_memory =
                inst.args.first().and_then(|pointer| local_of(code, *pointer)).map(|local| match inst.op {
                    Op::Store => (inst.args[1], node(local)),
                    _ => (node(local), value),
                });
            for (from, to) in inst.args.iter().map(|arg| (*arg, value)).chain(through_memory) {
                let (from, to) = if is_forward { (from, to) } else { (to, from) };
                next.entry(from).or_default().push(to);
            }
        }
        while let Some(value) = work.pop() {
            code.insts.get_mut(value.0 as usize).into_iter().for_each(|inst| inst.flags |= flag);
            work.extend(next.remove(&value).into_iter().flatten());
        }
    }
}
