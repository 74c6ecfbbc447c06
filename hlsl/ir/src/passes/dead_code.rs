//! Removes the instructions, selections and loops that no effect depends on.

use rustc_hash::FxHashMap;

use crate::code::{BlockId, Code, Exit, Flags, Op, Root, Value};

#[derive(Clone, Copy)]
enum Need {
    Value(Value),
    /// Control must reach this block when the source says so.
    Block(BlockId),
    /// This block's exit must be decided as written.
    Exit(BlockId),
}

/// The function's variable that a pointer leads into.
pub(super) fn local_of(code: &Code, pointer: Value) -> Option<u32> {
    if let Op::Access(Root::Local(local)) = code[pointer].op { Some(local) } else { None }
}

pub(super) fn remove(code: &mut Code) {
    let mut work = Vec::new();
    // A store to a function's variable matters only once something else uses the variable.
    let mut stores: FxHashMap<u32, Vec<Value>> = FxHashMap::default();
    for &id in &code.order {
        for &value in &code[id].code {
            let inst = &code[value];
            match inst.args.first().and_then(|pointer| local_of(code, *pointer)).filter(|_| inst.op == Op::Store) {
                Some(local) => stores.entry(local).or_default().push(value),
                None if inst.flags.contains(Flags::WRITES) && !matches!(inst.op, Op::Track(..)) => {
                    work.push(Need::Value(value))
                }
                None => {}
            }
        }
        let never_ends =
            code[id].construct.is_some_and(|each| each.continuing.is_some() && code[each.merge].from.is_empty());
        if never_ends || matches!(code[id].exit, Exit::Return(_) | Exit::Stop(..)) {
            work.push(Need::Exit(id));
        }
    }
    let mut values: Vec<bool> = code.insts.iter().map(|inst| inst.flags.contains(Flags::CONSTANT)).collect();
    let (mut blocks, mut exits) = (vec![false; code.blocks.len()], vec![false; code.blocks.len()]);
    while let Some(need) = work.pop() {
        match need {
            Need::Value(value) if !std::mem::replace(&mut values[value.0 as usize], true) => {
                let inst = &code[value];
                work.push(Need::Block(inst.block));
                work.extend(inst.args.iter().copied().map(Need::Value));
                if inst.op == Op::Phi {
                    work.extend(code[inst.block].from.iter().copied().map(Need::Exit));
                }
                let written = local_of(code, value).and_then(|local| stores.remove(&local));
                work.extend(written.into_iter().flatten().map(Need::Value));
            }
            Need::Block(id) if !std::mem::replace(&mut blocks[id.0 as usize], true) => {
                work.extend(code[id].parent.map(Need::Exit))
            }
            Need::Exit(id) if !std::mem::replace(&mut exits[id.0 as usize], true) => {
                work.push(Need::Block(id));
                work.extend(code[id].exit.args().iter().copied().map(Need::Value));
                // A loop or a switch needs every way out of it and round it.
                if let Some(construct) = code[id].construct.filter(|_| !matches!(code[id].exit, Exit::Branch(..))) {
                    let joins =
                        code[id].exit.targets().into_iter().chain([construct.merge]).chain(construct.continuing);
                    work.extend(joins.flat_map(|join| &code[join].from).copied().map(Need::Exit));
                }
            }
            _ => {}
        }
    }
    let mut order = std::mem::take(&mut code.order);
    order.retain(|id| code[*id].parent.is_none_or(|header| exits[header.0 as usize]));
    for &id in &order {
        let mut kept = std::mem::take(&mut code[id].code);
        let tracks_live =
            |value: Value| matches!(code[value].op, Op::Track(..)) && values[code[value].args[0].0 as usize];
        kept.retain(|value| values[value.0 as usize] || tracks_live(*value));
        code[id].code = kept;
        if let Some(construct) = code[id].construct.take_if(|_| !exits[id.0 as usize]) {
            code[id].exit = Exit::Jump(construct.merge);
            code[construct.merge].from = vec![id];
        }
    }
    code.order = order;
}
