//! Checks the IR's invariants: definitions dominate uses, operands have the right types, and constructs nest.
//!
//! A debug build, and so every test, runs it after lowering and after each pass.

use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Types};

use crate::code::{BlockId, Code, Exit, Flags, Inst, Op, Value, canonical};
use crate::internal::Invariant;
use crate::print::Listing;

/// The invariant that does not hold.
type Checked = Result<(), String>;

fn require(holds: bool, invariant: &str) -> Checked {
    if holds { Ok(()) } else { Err(invariant.to_owned()) }
}

/// The control flow graph, with blocks named by their positions in the code's order.
struct Graph<'c> {
    code: &'c Code,
    positions: Vec<Option<usize>>,
    predecessors: Vec<Vec<BlockId>>,
    /// For each reachable block, the range that it and the blocks which it dominates take in a walk of the dominator tree.
    dominated: Vec<Option<std::ops::Range<usize>>>,
}

impl<'c> Graph<'c> {
    fn new(code: &'c Code) -> Result<Self, String> {
        let count = code.order.len();
        let mut positions = vec![None; code.blocks.len()];
        for (position, id) in code.order.iter().enumerate() {
            require(positions[id.0 as usize].replace(position).is_none(), "a block is in the order once")?;
        }
        // Every edge but a loop's way back goes forwards, so one sweep finds the immediate dominators.
        let (mut predecessors, mut dominators) = (vec![Vec::new(); count], vec![None; count]);
        dominators[0] = Some(0);
        for (position, id) in code.order.iter().enumerate() {
            for target in code[*id].exit.targets() {
                let to = positions[target.0 as usize].ok_or(format!("{id} leads to a block in the order"))?;
                if predecessors[to].last() != Some(id) {
                    predecessors[to].push(*id);
                }
                if to <= position {
                    let is_loop = code[target].construct.is_some_and(|each| each.continuing.is_some());
                    require(is_loop, "only a loop's header is jumped back to")?;
                } else if dominators[position].is_some() {
                    dominators[to] = Some(common_dominator(&dominators, position, dominators[to].unwrap_or(position)));
                }
            }
        }
        Ok(Graph { code, positions, predecessors, dominated: number_tree(&dominators) })
    }

    fn position(&self, block: BlockId) -> Option<usize> {
        self.positions[block.0 as usize]
    }

    /// As in SPIR-V, any block of the function dominates one that cannot be reached.
    fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        match [a, b].map(|block| self.position(block).map(|position| &self.dominated[position])) {
            [Some(Some(a)), Some(Some(b))] => a.contains(&b.start),
            [Some(_), Some(None)] => true,
            _ => false,
        }
    }

    fn check_nesting(&self, id: BlockId) -> Checked {
        let (code, block) = (self.code, &self.code[id]);
        if let Some(header) = block.parent {
            require(
                code[header].construct.is_some() && self.dominates(header, id),
                "a block's parent is a header above it",
            )?;
        }
        if let Some(construct) = block.construct {
            require(code[construct.merge].parent == block.parent, "a merge block is beside its header")?;
            for join in construct.continuing.into_iter().chain([construct.merge]) {
                require(self.dominates(id, join), "a header dominates its merge block and its continue target")?;
            }
        }
        let is_merged = block.construct.is_some() || !matches!(block.exit, Exit::Switch(..));
        require(is_merged, "a switch has a merge block")?;
        for target in block.exit.targets() {
            require(self.is_structured_edge(id, target), "a jump leaves a construct only as SPIR-V allows")?;
        }
        Ok(())
    }

    fn is_structured_edge(&self, from: BlockId, to: BlockId) -> bool {
        let code = self.code;
        let innermost = if code[from].construct.is_some() { Some(from) } else { code[from].parent };
        if code[to].parent == innermost {
            return true;
        }
        let mut has_left_switch = false;
        for header in std::iter::successors(innermost, |header| code[*header].parent) {
            let Some(construct) = code[header].construct else { return false };
            if construct.continuing.is_some() {
                return [Some(header), Some(construct.merge), construct.continuing].contains(&Some(to));
            }
            let is_switch = matches!(code[header].exit, Exit::Switch(..));
            if to == construct.merge {
                return Some(header) == innermost || (is_switch && !has_left_switch);
            }
            has_left_switch |= is_switch;
        }
        false
    }
}

fn common_dominator(dominators: &[Option<usize>], mut a: usize, mut b: usize) -> usize {
    while a != b {
        let later = if a > b { &mut a } else { &mut b };
        *later = dominators[*later].invariant("a reachable block has a dominator");
    }
    a
}

/// The range of each subtree in a pre-order walk of a tree in which a parent comes before its children.
fn number_tree(parents: &[Option<usize>]) -> Vec<Option<std::ops::Range<usize>>> {
    let edges = || (1..parents.len()).filter_map(|child| Some((child, parents[child]?)));
    let mut sizes = vec![1; parents.len()];
    for (child, parent) in edges().rev() {
        sizes[parent] += sizes[child];
    }
    let (mut ranges, mut next) = (vec![None; parents.len()], vec![1; parents.len()]);
    ranges[0] = Some(0..sizes[0]);
    for (child, parent) in edges() {
        let start = next[parent];
        (next[parent], next[child]) = (start + sizes[child], start + 1);
        ranges[child] = Some(start..start + sizes[child]);
    }
    ranges
}

/// The type of a part of a composite.
fn part_type(types: &Types, whole: Ty, index: usize) -> Option<Ty> {
    let part = match (whole.numeric(), types.structure(whole)) {
        (Some((scalar, Shape::Vector(length))), _) if index < length.into() => Ty::scalar(scalar),
        (Some((scalar, Shape::Matrix(rows, columns))), _) if index < rows.into() => Ty::vector(scalar, columns),
        (Some(_), _) => return None,
        (_, Some(structure)) => structure.members().nth(index)?.ty,
        _ => types.array(whole).filter(|(_, length)| length.is_none_or(|length| index < length as usize))?.0,
    };
    Some(canonical(types.arithmetic(part)))
}

/// Whether an instruction's type fits its operands'. What inline SPIR-V does is not known here.
fn is_well_typed(code: &Code, types: &Types, inst: &Inst) -> bool {
    let (ty, args) = (inst.ty, Vec::from_iter(inst.args.iter().map(|arg| code[*arg].ty)));
    let is_pointer = |position: usize| matches!(code[inst.args[position]].op, Op::Access(_) | Op::DeferredError(_));
    // Aggregates that differ only in names, such as `half[2]` and `float[2]`, are one type in SPIR-V.
    let same = |a: Ty, b: Ty| a == b || (a.numeric().is_none() && b.numeric().is_none());
    let bits = |ty: Ty| ty.numeric().map(|(scalar, shape)| u32::from(scalar.bits()) * u32::from(shape.count()));
    match (inst.op, &args[..]) {
        (Op::Phi, _) => args.iter().all(|arg| same(*arg, ty)),
        (Op::Copy | Op::Unary(_), &[operand]) => same(operand, ty),
        (Op::Binary(op), &[left, right]) => {
            left == right && !left.shape().is_grid() && ty == if op.compares() { left.with(Scalar::Bool) } else { left }
        }
        (Op::Convert, &[from]) => {
            from.shape() == ty.shape()
                && from != ty
                && ![from, ty].iter().any(|each| each.component() == Some(Scalar::Bool))
        }
        (Op::Bitcast, &[from]) => bits(from).zip(bits(ty)).is_none_or(|(from, to)| from == to),
        (Op::Select, &[test, yes, no]) => {
            [Ty::BOOL, ty.with(Scalar::Bool)].contains(&test) && same(yes, ty) && same(no, ty)
        }
        (Op::Construct, _) if matches!(ty.shape(), Shape::Vector(_)) => {
            args.iter().all(|arg| arg.component() == ty.component())
                && args.iter().map(|arg| arg.shape().count()).sum::<u8>() == ty.shape().count()
        }
        (Op::Construct, _) => {
            let fits = |(index, arg): (usize, &Ty)| part_type(types, ty, index).is_some_and(|part| same(part, *arg));
            args.iter().enumerate().all(fits) && part_type(types, ty, args.len()).is_none()
        }
        (Op::Extract(index), &[whole]) => part_type(types, whole, index as usize).is_some_and(|part| same(part, ty)),
        (Op::Insert(index), &[part, whole]) => whole == ty && part_type(types, whole, index as usize) == Some(part),
        (Op::Shuffle(picks), &[a, b]) => {
            let picks = &picks[..ty.shape().count().into()];
            [a, b].iter().all(|arg| arg.component() == ty.component())
                && picks.iter().all(|pick| *pick < a.shape().count() + b.shape().count())
        }
        (Op::Load, &[pointee]) => is_pointer(0) && same(pointee, ty),
        (Op::Store, &[pointee, value]) => is_pointer(0) && same(pointee, value) && inst.flags.contains(Flags::WRITES),
        (Op::Copy | Op::Unary(_) | Op::Binary(_) | Op::Convert | Op::Bitcast | Op::Select, _)
        | (Op::Extract(_) | Op::Insert(_) | Op::Shuffle(_) | Op::Load | Op::Store, _) => false,
        _ => true,
    }
}

struct Validator<'c, 'a> {
    graph: Graph<'c>,
    types: &'c Types<'a>,
    /// The block of each instruction that stands in one, and its position there.
    definitions: Vec<Option<(BlockId, usize)>>,
}

impl Validator<'_, '_> {
    /// Checks a use before a position in a block.
    fn check_use(&self, value: Value, block: BlockId, position: usize) -> Checked {
        let is_defined = match self.definitions[value.0 as usize] {
            Some((own, index)) if own == block => index < position,
            Some((own, _)) => self.graph.dominates(own, block),
            None => self.graph.code[value].flags.contains(Flags::CONSTANT),
        };
        require(is_defined, "a definition dominates its uses")
    }

    fn check_instruction(&self, id: BlockId, position: usize) -> Checked {
        let code = self.graph.code;
        let (block, inst) = (&code[id], &code[code[id].code[position]]);
        require(inst.block == id, "an instruction knows its block")?;
        if inst.op == Op::Phi {
            require(position == 0 || code[block.code[position - 1]].op == Op::Phi, "phis come first")?;
            require(inst.args.len() == block.from.len(), "a phi has an operand for each predecessor")?;
            for (arg, from) in inst.args.iter().zip(&block.from) {
                self.check_use(*arg, *from, code[*from].code.len())?;
            }
        } else {
            for arg in &inst.args {
                self.check_use(*arg, id, position)?;
            }
        }
        // What is made of a deferred error is never emitted.
        let is_doomed = inst.args.iter().any(|arg| matches!(code[*arg].op, Op::DeferredError(_)));
        require(is_doomed || is_well_typed(code, self.types, inst), "operands have the right types")
    }

    fn check_block(&self, id: BlockId, predecessors: &[BlockId]) -> Checked {
        let (code, block) = (self.graph.code, &self.graph.code[id]);
        let (mut listed, mut actual) = (block.from.clone(), predecessors.to_vec());
        listed.sort_by_key(|each| each.0);
        actual.sort_by_key(|each| each.0);
        require(listed == actual || (listed.is_empty() && actual.len() == 1), "a join lists its predecessors")?;
        self.graph.check_nesting(id)?;
        for (position, value) in block.code.iter().enumerate() {
            self.check_instruction(id, position)
                .map_err(|invariant| format!("{invariant}, at `{}`", Listing(code, self.types).instruction(*value)))?;
        }
        for arg in block.exit.args() {
            self.check_use(*arg, id, block.code.len())?;
        }
        match block.exit {
            Exit::Branch(test, _) => require(code[test].ty == Ty::BOOL, "a branch tests a `bool`"),
            Exit::Switch(selector, ..) => {
                let ty = code[selector].ty;
                require(
                    ty.shape() == Shape::Scalar && ty.component().is_some_and(Scalar::is_integer),
                    "a switch is on an integer",
                )
            }
            _ => Ok(()),
        }
    }
}

/// Gives the first invariant that a function's code breaks.
pub(crate) fn validate(code: &Code, types: &Types) -> Checked {
    // An imported function has no blocks.
    if code.order.is_empty() {
        return Ok(());
    }
    let mut definitions = vec![None; code.insts.len()];
    for id in &code.order {
        for (position, value) in code[*id].code.iter().enumerate() {
            require(definitions[value.0 as usize].replace((*id, position)).is_none(), "a value is defined once")?;
        }
    }
    let validator = Validator { graph: Graph::new(code)?, types, definitions };
    for (id, predecessors) in code.order.iter().zip(&validator.graph.predecessors) {
        validator.check_block(*id, predecessors).map_err(|invariant| format!("{invariant}, in {id}"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::parse;

    const VALID: &str = "
        b0:
            %1: uint = Binary(Add) uint(p0), uint(1)
            branch bool(p1), b1, b2; merge b6
        b1: in b0
            %2: uint = Binary(Mul) %1, %1
            branch bool(p2), b3, b4; merge b5
        b3: in b1
            jump b5
        b4: in b1
            jump b5
        b5: in b0 from b3 b4
            jump b6
        b2: in b0
            jump b6
        b6: from b5 b2
            %3: uint = Phi %2, %1
            return %3";

    #[test]
    fn each_kind_of_damage_is_found() {
        let check = |text: &str| validate(&parse(text), &Types::default());
        assert_eq!(check(VALID), Ok(()));
        for (old, new, invariant) in [
            ("return %3", "return %2", "a definition dominates its uses"),
            ("Phi %2, %1", "Phi %1, %2", "a definition dominates its uses"),
            ("uint(p0), uint(1)", "uint(p0), %1", "a definition dominates its uses"),
            ("Phi %2, %1", "Phi %2", "a phi has an operand for each predecessor"),
            ("uint(1)", "float(1)", "operands have the right types"),
            ("%3: uint", "%3: int", "operands have the right types"),
            ("bool(p2)", "uint(p2)", "a branch tests a `bool`"),
            ("from b3 b4", "from b3 b2", "a join lists its predecessors"),
            ("b4: in b1\n            jump b5", "b4: in b1\njump b6", "a jump leaves a construct only as SPIR-V allows"),
            ("b2: in b0\n            jump b6", "b2: in b0\njump b1", "only a loop's header is jumped back to"),
            ("b5: in b0", "b5: in b1", "a merge block is beside its header"),
        ] {
            let found = check(&VALID.replace(old, new)).expect_err(new);
            assert!(found.starts_with(invariant), "{new}: {found}");
        }
    }
}
