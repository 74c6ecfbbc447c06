//! Drops the stores to `groupshared` variables that nothing reads, as DXC does, so that their types need nothing.

use rustc_hash::FxHashSet;

use crate::code::{Code, Op, Root, Value};
use crate::module::VariableId;

fn variable_of(code: &Code, pointer: Value) -> Option<VariableId> {
    if let Op::Access(Root::Variable(id)) = code[pointer].op { Some(id) } else { None }
}

/// Takes out of a set each variable that a function does anything with but store to it.
pub(super) fn narrow(code: &Code, unread: &mut FxHashSet<VariableId>) {
    for inst in code.live() {
        for pointer in &inst.args[usize::from(inst.op == Op::Store)..] {
            if let Some(id) = variable_of(code, *pointer) {
                unread.remove(&id);
            }
        }
    }
}

/// Says whether there was a store to drop.
pub(super) fn drop_stores(code: &mut Code, unread: &FxHashSet<VariableId>) -> bool {
    let mut has_dropped = false;
    for id in code.order.clone() {
        let mut kept = std::mem::take(&mut code[id].code);
        kept.retain(|value| {
            let inst = &code[*value];
            let is_dropped =
                inst.op == Op::Store && variable_of(code, inst.args[0]).is_some_and(|id| unread.contains(&id));
            has_dropped |= is_dropped;
            !is_dropped
        });
        code[id].code = kept;
    }
    has_dropped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check;

    #[test]
    fn only_a_variable_without_a_reader_loses_its_stores() {
        let code = |store: &str| {
            format!(
                "b0:
                    %1: uint = Access(Variable(VariableId(0)))
                    %2: uint = Access(Variable(VariableId(1))){store}
                    %4: void = Store %2, uint(2) !WRITES
                    %5: uint = Load %2
                    return %5"
            )
        };
        let pass = |code: &mut Code| {
            let mut unread = FxHashSet::from_iter([VariableId(0), VariableId(1)]);
            narrow(code, &mut unread);
            assert!(drop_stores(code, &unread));
        };
        check(pass, &code("\n%3: void = Store %1, uint(1) !WRITES"), &code(""));
    }
}
