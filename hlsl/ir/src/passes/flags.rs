//! Spreads `precise` back to all that a value is computed from, and non-uniformity on to all that uses it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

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
        let mut next: FxHashMap<Value, SmallVec<[Value; 4]>> = FxHashMap::default();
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
            if let Some(inst) = code.insts.get_mut(value.0 as usize) {
                inst.flags |= flag;
            }
            work.extend(next.remove(&value).into_iter().flatten());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check;

    #[test]
    fn precise_spreads_to_operands_and_not_to_uses() {
        let before = "
            b0:
                %1: float = Binary(Mul) float(p0), float(p1)
                %2: float = Binary(Add) %1, float(1) !PRECISE
                %3: float = Binary(Sub) %2, %1
                return %3";
        let after = "
            b0:
                %1: float = Binary(Mul) float(p0), float(p1) !PRECISE
                %2: float = Binary(Add) %1, float(1) !PRECISE
                %3: float = Binary(Sub) %2, %1
                return %3";
        check(spread, before, after);
    }

    #[test]
    fn non_uniformity_spreads_to_uses_even_through_a_variable() {
        let before = "
            b0:
                %1: uint = Binary(Add) uint(p0), uint(1)
                %2: uint = Copy %1 !NON_UNIFORM
                %3: uint = Access(Local(0))
                %4: void = Store %3, %2 !WRITES
                %5: uint = Load %3 !READS
                return %5";
        let after = "
            b0:
                %1: uint = Binary(Add) uint(p0), uint(1)
                %2: uint = Copy %1 !NON_UNIFORM
                %3: uint = Access(Local(0))
                %4: void = Store %3, %2 !WRITES !NON_UNIFORM
                %5: uint = Load %3 !READS !NON_UNIFORM
                return %5";
        check(spread, before, after);
    }
}
