//! Whom to blame: the code that uses a global, and the calls that lead to a function.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, op};

use super::{EntryPoint, Needs};

/// Finds the places that an error should show. It walks the whole module, so it is made only on the way to an error.
#[derive(Debug)]
pub struct Users<'m, 'a> {
    module: &'m Module<'a>,
    needs: &'m Needs<'a>,
    /// For each global, the offset of the first function instruction that uses it, however indirectly.
    first_use: FxHashMap<Word, usize>,
    /// For each global that no function uses, the first variable that does.
    first_variable: FxHashMap<Word, usize>,
    callers: Callers<'m, 'a>,
}

impl<'m, 'a> Users<'m, 'a> {
    /// Indexes a module. Only instructions that `has_place` accepts are blamed for a global.
    pub fn new(module: &'m Module<'a>, needs: &'m Needs<'a>, has_place: impl Fn(Instruction<'a>) -> bool) -> Self {
        let (mut first_use, mut first_variable) = (FxHashMap::default(), FxHashMap::default());
        let globals_end = needs.globals_end();
        let mut globals = Vec::new();
        for instruction in module.instructions() {
            if instruction.offset < globals_end {
                globals.extend(instruction.result().map(|id| (id, instruction)));
                if instruction.opcode == op::Variable && has_place(instruction) {
                    first_variable.insert(instruction.operand(1), instruction.offset);
                }
            } else if has_place(instruction) {
                instruction.for_each_id(module, |_, id| {
                    if module.offset_of(id).is_some_and(|offset| offset < globals_end) {
                        first_use.entry(id).or_insert(instruction.offset);
                    }
                });
            }
        }
        // A value of the very type is a better culprit than a pointer to a block that merely holds one.
        for first in [&mut first_use, &mut first_variable] {
            let direct = first.clone();
            for (id, global) in globals.iter().rev() {
                let Some(&offset) = first.get(id) else { continue };
                let is_value =
                    matches!(global.opcode, op::TypeVector | op::TypeMatrix) || global.result_type().is_some();
                global.for_each_id(module, |_, used| {
                    if is_value || !direct.contains_key(&used) {
                        first.entry(used).and_modify(|known| *known = offset.min(*known)).or_insert(offset);
                    }
                });
            }
        }
        Users { module, needs, first_use, first_variable, callers: Callers::new(module, needs) }
    }

    /// The instruction that best stands for the one at `offset` in the author's code: for a global, or what describes
    /// one, its first user; for what describes a local, the local.
    pub fn culprit(&self, offset: usize) -> usize {
        let Some(instruction) = self.module.instruction_at(offset).filter(|_| offset < self.needs.globals_end()) else {
            return offset;
        };
        let id = match EntryPoint::of(instruction) {
            Some(entry) => entry.function,
            None if varispv_binary::may_refer_forward(instruction.opcode, 0) && instruction.result().is_none() => {
                let mut first = None;
                instruction.for_each_id(self.module, |_, id| first = first.or(Some(id)));
                first.unwrap_or(0)
            }
            None => instruction.result().unwrap_or(0),
        };
        let local = self.module.offset_of(id).filter(|&at| at >= self.needs.globals_end());
        local.or(self.first_use.get(&id).or(self.first_variable.get(&id)).copied()).unwrap_or(offset)
    }

    /// See [`Callers::way_to`].
    pub fn way_to(&self, offset: usize) -> Option<(&'m EntryPoint<'a>, Vec<usize>)> {
        self.callers.way_to(offset)
    }
}

/// The shortest way from an entry point to each function.
#[derive(Debug)]
pub struct Callers<'m, 'a> {
    needs: &'m Needs<'a>,
    /// For each function that is reached, the entry point's index and the last call on a shortest way there.
    reached: FxHashMap<usize, (usize, Option<usize>)>,
}

impl<'m, 'a> Callers<'m, 'a> {
    /// Follows the calls of a module.
    pub fn new(module: &Module<'a>, needs: &'m Needs<'a>) -> Self {
        let function = |id| module.offset_of(id).and_then(|offset| needs.function_at(offset));
        let mut reached = FxHashMap::default();
        let entries = needs.entry_points.iter().enumerate();
        let mut work: VecDeque<_> = entries.map(|(index, entry)| (entry.function, index, None)).collect();
        while let Some((id, entry, call)) = work.pop_front() {
            if let Some(index) = function(id).filter(|index| !reached.contains_key(index)) {
                reached.insert(index, (entry, call));
                work.extend(needs.calls_of(index).iter().map(|&(offset, callee)| (callee, entry, Some(offset))));
            }
        }
        Callers { needs, reached }
    }

    /// The entry point that reaches an offset, and the offsets of the calls on the way, innermost first.
    pub fn way_to(&self, offset: usize) -> Option<(&'m EntryPoint<'a>, Vec<usize>)> {
        let step = |offset| self.needs.function_at(offset).and_then(|index| self.reached.get(&index));
        let &(entry, call) = step(offset)?;
        let calls = std::iter::successors(call, |&call| step(call)?.1);
        Some((&self.needs.entry_points[entry], calls.collect()))
    }
}
