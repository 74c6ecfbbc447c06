//! Removes the instructions, selections and loops that no effect depends on.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{BlockId, Code, Exit, Flags, Inst, Op, Root, Value};

/// Something that an effect depends on.
#[derive(Clone, Copy)]
enum Live {
    Value(Value),
    /// Control must reach this block when the source says so.
    Block(BlockId),
    /// This block's exit must be decided as written.
    Exit(BlockId),
    /// One of the function's variables must hold what is stored in it.
    Local(u32),
}

/// The function's variable that a pointer leads into.
pub(super) fn local_of(code: &Code, pointer: Value) -> Option<u32> {
    if let Op::Access(Root::Local(local)) = code[pointer].op { Some(local) } else { None }
}

/// What is known to be needed.
struct Marks<'c> {
    code: &'c Code,
    /// A store to a function's variable matters only once something else uses the variable.
    stores: FxHashMap<u32, Vec<Value>>,
    values: Vec<bool>,
    blocks: Vec<bool>,
    exits: Vec<bool>,
    locals: FxHashSet<u32>,
}

impl Marks<'_> {
    /// Sets a mark, and says whether that has changed it.
    fn set(&mut self, live: Live, to: bool) -> bool {
        let mark = match live {
            Live::Value(value) => &mut self.values[value.0 as usize],
            Live::Block(id) => &mut self.blocks[id.0 as usize],
            Live::Exit(id) => &mut self.exits[id.0 as usize],
            Live::Local(local) => return if to { self.locals.insert(local) } else { self.locals.remove(&local) },
        };
        std::mem::replace(mark, to) != to
    }

    /// Marks some things and all that they depend on, and tells `marked` of each.
    fn spread(&mut self, mut work: Vec<Live>, mut marked: impl FnMut(Live)) {
        let code = self.code;
        while let Some(live) = work.pop() {
            if !self.set(live, true) {
                continue;
            }
            marked(live);
            match live {
                Live::Value(value) => {
                    let inst = &code[value];
                    work.push(Live::Block(inst.block));
                    work.extend(inst.args.iter().copied().map(Live::Value));
                    match inst.op {
                        Op::Phi => work.extend(code[inst.block].from.iter().copied().map(Live::Exit)),
                        Op::Access(Root::Local(local)) | Op::Declare(_, local) => work.push(Live::Local(local)),
                        _ => {}
                    }
                }
                Live::Local(local) => {
                    work.extend(self.stores.get(&local).into_iter().flatten().copied().map(Live::Value))
                }
                Live::Block(id) => work.extend(code[id].parent.map(Live::Exit)),
                Live::Exit(id) => {
                    work.push(Live::Block(id));
                    work.extend(code[id].exit.args().iter().copied().map(Live::Value));
                    // A loop or a switch needs every way out of it and round it.
                    if let Some(construct) = code[id].construct.filter(|_| !matches!(code[id].exit, Exit::Branch(..))) {
                        let joins =
                            code[id].exit.targets().into_iter().chain([construct.merge]).chain(construct.continuing);
                        work.extend(joins.flat_map(|join| &code[join].from).copied().map(Live::Exit));
                    }
                }
            }
        }
    }

    /// Marks something with all that it depends on, if `is_wanted` holds of the instructions that this adds.
    fn keep_if(&mut self, live: Live, is_wanted: impl FnOnce(&[&Inst]) -> bool) {
        let (code, mut added) = (self.code, Vec::new());
        self.spread(vec![live], |live| added.push(live));
        let insts = added.iter().filter_map(|live| if let Live::Value(it) = live { Some(&code[*it]) } else { None });
        if !is_wanted(&Vec::from_iter(insts)) {
            added.into_iter().for_each(|live| _ = self.set(live, false));
        }
    }

    /// Keeps what a debugger is to show, unless that would make an error of code that nothing else needs.
    fn show(&mut self, value: Value) {
        self.keep_if(Live::Value(value), |insts| !insts.iter().any(|it| matches!(it.op, Op::DeferredError(_))));
    }

    /// Keeps each loop around some blocks that waits for another invocation: whose way out depends on a volatile read.
    fn keep_waits(&mut self, reading: Vec<BlockId>) {
        let (code, mut seen) = (self.code, FxHashSet::default());
        for block in reading {
            for id in std::iter::successors(Some(block), |id| code[*id].parent).take_while(|id| seen.insert(*id)) {
                if code[id].construct.is_some_and(|each| each.continuing.is_some()) {
                    self.keep_if(Live::Exit(id), |insts| insts.iter().any(|it| it.flags.contains(Flags::VOLATILE)));
                }
            }
        }
    }
}

pub(super) fn remove(code: &mut Code) {
    let (mut work, mut shown, mut stores) = (Vec::new(), Vec::new(), FxHashMap::<u32, Vec<Value>>::default());
    let mut reading = Vec::new();
    for &id in &code.order {
        for &value in &code[id].code {
            let inst = &code[value];
            match inst.args.first().and_then(|pointer| local_of(code, *pointer)).filter(|_| inst.op == Op::Store) {
                Some(local) => stores.entry(local).or_default().push(value),
                None if inst.flags.contains(Flags::WRITES) => work.push(Live::Value(value)),
                None if inst.flags.contains(Flags::SHOWN) => shown.push(value),
                None if inst.flags.contains(Flags::VOLATILE) => reading.push(id),
                None => {}
            }
        }
        let never_ends =
            code[id].construct.is_some_and(|each| each.continuing.is_some() && code[each.merge].from.is_empty());
        if never_ends || matches!(code[id].exit, Exit::Return(_) | Exit::Stop(..)) {
            work.push(Live::Exit(id));
        }
    }
    let values = code.insts.iter().map(|inst| inst.flags.contains(Flags::CONSTANT)).collect();
    let (blocks, exits) = (vec![false; code.blocks.len()], vec![false; code.blocks.len()]);
    let mut marks = Marks { code, stores, values, blocks, exits, locals: FxHashSet::default() };
    marks.spread(work, |_| {});
    marks.keep_waits(reading);
    shown.into_iter().for_each(|value| marks.show(value));
    let Marks { values, exits, locals, .. } = marks;
    let mut order = std::mem::take(&mut code.order);
    order.retain(|id| code[*id].parent.is_none_or(|header| exits[header.0 as usize]));
    for &id in &order {
        let mut kept = std::mem::take(&mut code[id].code);
        let tells_of_live = |value: Value| match code[value].op {
            Op::Track(..) => values[code[value].args[0].0 as usize],
            Op::Declare(_, local) => locals.contains(&local),
            _ => false,
        };
        kept.retain(|value| values[value.0 as usize] || tells_of_live(*value));
        code[id].code = kept;
        if !exits[id.0 as usize]
            && let Some(construct) = code[id].construct.take()
        {
            if construct.continuing.is_some() {
                // The way back is gone.
                code[id].from.truncate(1);
            }
            code[id].exit = Exit::Jump(construct.merge);
            code[construct.merge].from = vec![id];
        }
    }
    code.order = order;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, check_unchanged};

    #[test]
    fn a_selection_that_nothing_needs_goes() {
        let before = "
            b0:
                branch bool(p0), b1, b2; merge b3
            b1: in b0
                %1: uint = Binary(Add) uint(p1), uint(1)
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                %2: uint = Phi %1, uint(0)
                return";
        let after = "
            b0:
                jump b3
            b3: from b0
                return";
        check(remove, before, after);
    }

    #[test]
    fn an_effect_keeps_the_selection_around_it() {
        let code = "
            b0:
                branch bool(p0), b1, b2; merge b3
            b1: in b0
                %1: uint = Access(Parameter(1))
                %2: void = Store %1, uint(1) !WRITES
                jump b3
            b2: in b0
                jump b3
            b3: from b1 b2
                return";
        check_unchanged(remove, code);
    }

    #[test]
    fn a_store_goes_unless_its_variable_is_read() {
        let before = "
            b0:
                %1: uint = Access(Local(0))
                %2: void = Store %1, uint(1) !WRITES
                %3: uint = Access(Local(1))
                %4: void = Store %3, uint(2) !WRITES
                %5: uint = Load %3 !READS
                return %5";
        let after = "
            b0:
                %3: uint = Access(Local(1))
                %4: void = Store %3, uint(2) !WRITES
                %5: uint = Load %3 !READS
                return %5";
        check(remove, before, after);
    }

    #[test]
    fn a_loop_that_nothing_needs_goes() {
        let before = "
            b0:
                jump b1
            b1: from b0 b3
                %1: uint = Phi uint(p0), %1
                %2: uint = Phi uint(0), %3
                jump b2; merge b4 continue b3
            b2: in b1
                branch bool(p1), b3, b4
            b3: in b1 from b2
                %3: uint = Binary(Add) %2, %1
                jump b1
            b4: from b2
                return uint(p0)";
        let after = "
            b0:
                jump b1
            b1: from b0
                jump b4
            b4: from b1
                return uint(p0)";
        check(remove, before, after);
    }
}
