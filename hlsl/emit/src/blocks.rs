//! Decides which of a function's blocks need labels: one that only follows another is written as part of it.

use varispv_hlsl_ir::code::{BlockId, Code, Exit, Op};

pub(crate) struct Plan {
    /// The runs of blocks that are written as one, as ranges of the function's order.
    pub runs: Vec<std::ops::Range<usize>>,
    /// For each block, the first of the run that its exit ends up in.
    pub head: Vec<BlockId>,
    /// For each block, where a branch to it goes; an empty arm is passed over.
    pub target: Vec<BlockId>,
}

pub(crate) fn plan(code: &Code) -> Plan {
    let at = |id: BlockId| id.0 as usize;
    let (mut entries, mut is_join) = (vec![0u32; code.blocks.len()], vec![false; code.blocks.len()]);
    for block in code.order.iter().map(|id| &code[*id]) {
        for target in block.exit.targets() {
            entries[at(target)] += 1;
        }
        if let Some(construct) = block.construct {
            for join in construct.continuing.into_iter().chain([construct.merge]) {
                is_join[at(join)] = true;
            }
        }
    }
    let follows = |before: BlockId, id: BlockId| {
        let has_phi = code[id].code.first().is_some_and(|first| code[*first].op == Op::Phi);
        matches!(code[before].exit, Exit::Jump(next) if next == id)
            && entries[at(id)] == 1
            && !is_join[at(id)]
            && !has_phi
    };
    let mut runs = Vec::new();
    let mut start = 0;
    for run in code.order.chunk_by(|before, id| follows(*before, *id)) {
        // A block can be the header of only one construct, and a loop's must end in a branch.
        let last = &code[run[run.len() - 1]];
        let is_split = run.len() > 1
            && code[run[0]].construct.is_some()
            && (last.construct.is_some() || !matches!(last.exit, Exit::Branch(..)));
        if is_split {
            runs.push(start..start + 1);
        }
        runs.push(start + usize::from(is_split)..start + run.len());
        start += run.len();
    }
    let mut target: Vec<BlockId> = (0..code.blocks.len() as u32).map(BlockId).collect();
    let mut head = target.clone();
    // For the first block of each arm of an `if`: the header, and the other arm.
    let mut arms = vec![None; code.blocks.len()];
    runs.retain(|run| {
        let blocks = &code.order[run.clone()];
        let (first, last) = (blocks[0], &code[blocks[blocks.len() - 1]]);
        if let (Exit::Branch(_, [yes, no]), Some(_)) = (&last.exit, last.construct) {
            (arms[at(*yes)], arms[at(*no)]) = (Some((first, *no)), Some((first, *yes)));
        }
        let passed = match (arms[at(first)], &last.exit) {
            (Some((header, other)), Exit::Jump(next))
                if is_join[at(*next)]
                    && target[at(other)] != *next
                    && blocks.iter().all(|id| code[*id].code.is_empty()) =>
            {
                target[at(first)] = *next;
                Some(header)
            }
            _ => None,
        };
        blocks.iter().for_each(|id| head[at(*id)] = passed.unwrap_or(first));
        passed.is_none()
    });
    Plan { runs, head, target }
}
