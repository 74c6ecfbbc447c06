//! Turns each use of an element of a flattened array into a `switch` among the variables of the elements.
//!
//! SPIR-V cannot merge images or pointers, so the instructions that lead from the array to the use are repeated in each
//! case, and only the use's result gets a phi.

use rustc_hash::FxHashMap;
use varispv_hlsl_sema::types::{Ty, Types};

use crate::code::{Args, Block, BlockId, Code, Construct, Exit, Flags, Inst, Op, Root, Value};
use crate::module::{Variable, VariableId};

/// For each access to a flattened array, the element that a case has chosen.
type Chosen = Vec<(Value, VariableId)>;

struct Rewriter<'r, 'a> {
    code: &'r mut Code,
    variables: &'r [Variable<'a>],
    /// Whether a value is a pointer, an image or a sampler that is made anew for each use.
    is_repeated: Vec<bool>,
    block: BlockId,
}

fn elements_of<'v>(variables: &'v [Variable], inst: &Inst) -> &'v [VariableId] {
    if let Op::Access(Root::Variable(id)) = inst.op { &variables[id.0 as usize].elements } else { &[] }
}

pub(super) fn expand(code: &mut Code, variables: &[Variable], types: &Types) {
    if variables.iter().all(|each| each.elements.is_empty())
        || code.live().all(|inst| elements_of(variables, inst).is_empty())
    {
        return;
    }
    let order = std::mem::take(&mut code.order);
    let mut rewriter = Rewriter { is_repeated: vec![false; code.insts.len()], code, variables, block: BlockId(0) };
    // For each instruction with two results, the phi of its second.
    let mut seconds = FxHashMap::default();
    // For each block, the one that now has its exit.
    let mut tails = FxHashMap::default();
    for &id in &order {
        let old = &mut rewriter.code[id];
        let (values, exit, construct, site) =
            (std::mem::take(&mut old.code), old.exit.clone(), old.construct.take(), old.site);
        old.parent = old.parent.map(|header| tails[&header]);
        rewriter.start(id);
        for value in values {
            rewriter.rewrite(value, types, &mut seconds);
        }
        let tail = &mut rewriter.code[rewriter.block];
        (tail.exit, tail.construct, tail.site) = (exit, construct, site);
        tails.insert(id, rewriter.block);
    }
    for id in order {
        for from in &mut code[id].from {
            *from = tails[from];
        }
    }
}

impl Rewriter<'_, '_> {
    fn start(&mut self, block: BlockId) {
        self.code.order.push(block);
        self.block = block;
    }

    fn new_block(&mut self, parent: Option<BlockId>) -> BlockId {
        self.code.blocks.push(Block { parent, ..Block::default() });
        BlockId(self.code.blocks.len() as u32 - 1)
    }

    fn keep(&mut self, value: Value) {
        self.code[value].block = self.block;
        self.code[self.block].code.push(value);
    }

    fn push(&mut self, inst: Inst) -> Value {
        self.code.insts.push(inst);
        let value = Value(self.code.insts.len() as u32 - 1);
        self.keep(value);
        value
    }

    fn rewrite(&mut self, value: Value, types: &Types, seconds: &mut FxHashMap<Value, Value>) {
        let inst = &mut self.code[value];
        let uses_repeated = inst.args.iter().any(|arg| self.is_repeated[arg.0 as usize]);
        let is_handle = inst.op == Op::Texel || types.object(inst.ty).is_some();
        // A sampled image must be in the block of its use, and blocks are split here.
        if !elements_of(self.variables, inst).is_empty() || inst.op == Op::Combine || (uses_repeated && is_handle) {
            self.is_repeated[value.0 as usize] = true;
            return;
        }
        if inst.op == Op::Second
            && let Some(second) = seconds.get(&inst.args[0])
        {
            (inst.op, inst.args[0]) = (Op::Copy, *second);
        } else if uses_repeated {
            let results = self.choose(value, &mut Chosen::new());
            let Some(&first) = results.first() else { return };
            if let Some(&second) = results.get(1) {
                seconds.insert(value, second);
            }
            let inst = &mut self.code[value];
            (inst.op, inst.args, inst.flags) = (Op::Copy, Args::from_slice(&[first]), inst.flags & Flags::PRECISE);
        }
        self.keep(value);
    }

    /// An access that `value` depends on, and whose element is not chosen yet.
    fn open_access(&self, value: Value, chosen: &Chosen) -> Option<Value> {
        let inst = &self.code[value];
        if !elements_of(self.variables, inst).is_empty() {
            return Some(value).filter(|_| chosen.iter().all(|(access, _)| *access != value));
        }
        inst.args.iter().filter(|arg| self.is_repeated[arg.0 as usize]).find_map(|arg| self.open_access(*arg, chosen))
    }

    /// Writes a copy of an instruction, and of what it repeats, for the chosen elements.
    fn repeat(&mut self, value: Value, chosen: &Chosen) -> Value {
        let mut inst = self.code[value].clone();
        if let Some((_, element)) = chosen.iter().find(|(access, _)| *access == value) {
            inst.op = Op::Access(Root::Variable(*element));
            inst.args.remove(0);
        }
        for arg in &mut inst.args {
            if self.is_repeated[arg.0 as usize] {
                *arg = self.repeat(*arg, chosen);
            }
        }
        self.push(inst)
    }

    /// Writes `user` under a switch for each access that is open, and gives its results: none, one or two.
    fn choose(&mut self, user: Value, chosen: &mut Chosen) -> Args {
        let plain = Inst { flags: Flags::empty(), ..self.code[user].clone() };
        let Some(access) = self.open_access(user, chosen) else {
            let first = self.repeat(user, chosen);
            if self.code[user].flags.contains(Flags::PAIR) {
                let second =
                    self.push(Inst { op: Op::Second, ty: Ty::UINT, args: Args::from_slice(&[first]), ..plain });
                return Args::from_slice(&[first, second]);
            }
            return if plain.ty == Ty::VOID { Args::new() } else { Args::from_slice(&[first]) };
        };
        let (header, index) = (self.block, self.code[access].args[0]);
        let merge = self.new_block(self.code[header].parent);
        let (mut cases, mut results) = (Vec::new(), Vec::new());
        for (element, position) in elements_of(self.variables, &self.code[access]).iter().zip(0..) {
            let case = self.new_block(Some(header));
            self.code[case].from.push(header);
            self.start(case);
            chosen.push((access, *element));
            results.push(self.choose(user, chosen));
            chosen.pop();
            self.code[self.block].exit = Exit::Jump(merge);
            self.code[merge].from.push(self.block);
            cases.push((position, case));
        }
        // An index out of range may choose any element.
        let (_, default) = cases.remove(0);
        let header = &mut self.code[header];
        (header.exit, header.site) = (Exit::Switch(index, default, cases), plain.site);
        header.construct = Some(Construct { merge, continuing: None, control: 0 });
        self.start(merge);
        let phi = |which: usize| {
            let args: Args = results.iter().map(|each| each[which]).collect();
            self.push(Inst { op: Op::Phi, ty: self.code[args[0]].ty, args, ..plain })
        };
        (0..results[0].len()).map(phi).collect()
    }
}

#[cfg(test)]
mod tests {
    use spirv::StorageClass;

    use super::*;
    use crate::testing::check;

    #[test]
    fn a_load_from_a_flattened_array_becomes_a_switch() {
        let mut variables = vec![Variable::new("", Ty::UINT, StorageClass::Uniform, Default::default()); 3];
        variables[2].elements = vec![VariableId(0), VariableId(1)];
        let before = "
            b0:
                %1: uint = Access(Variable(VariableId(2))) uint(p0)
                %2: uint = Load %1
                return %2";
        let after = "
            b0:
                switch uint(p0), b101, 1 b102; merge b100
            b101: in b0 from b0
                %101: uint = Access(Variable(VariableId(0)))
                %102: uint = Load %101
                jump b100
            b102: in b0 from b0
                %103: uint = Access(Variable(VariableId(1)))
                %104: uint = Load %103
                jump b100
            b100: from b101 b102
                %105: uint = Phi %102, %104
                %2: uint = Copy %105
                return %2";
        check(|code| expand(code, &variables, &Types::default()), before, after);
    }
}
