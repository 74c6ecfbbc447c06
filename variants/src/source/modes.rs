//! What is said of a whole entry point or module, though only some of its code needs it.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, execution_mode as mode, op};

use crate::annotations::preamble;
use crate::graph::{Graph, LocalGuards};
use crate::{Formula, Logic, addressing};

/// By the offset of such an instruction, the functions or types that it is there for.
pub(super) type Served = FxHashMap<usize, Vec<Word>>;

/// Finds the modes that arrange a workgroup in quads, and an addressing model for buffer addresses.
pub(super) fn served(module: &Module<'_>, graph: &Graph, logic: &mut Logic) -> Served {
    let having = |test: fn(Instruction<'_>) -> bool| {
        graph.definitions.iter().filter(move |each| each.instructions(module).any(test)).map(|each| each.id)
    };
    let mut served = Served::default();
    for each in preamble(module) {
        let users = match (each.opcode, each.operand(1)) {
            (op::ExecutionMode, mode::DerivativeGroupQuadsKHR | mode::DerivativeGroupLinearKHR) => {
                let reached = graph.presence([(each.operand(0), Formula::TRUE)], &LocalGuards::default(), logic);
                Vec::from_iter(having(uses_quads).filter(|&id| reached[id as usize] == Formula::TRUE))
            }
            _ if addressing::is_for_addresses(each) => having(addressing::is_address_type).collect(),
            _ => continue,
        };
        if !users.is_empty() {
            served.insert(each.offset, users);
        }
    }
    served
}

fn uses_quads(each: Instruction<'_>) -> bool {
    matches!(each.opcode, op::DPdx..=op::FwidthCoarse | op::ImageQueryLod)
        || each.entry().is_some_and(|entry| entry.name().ends_with("ImplicitLod") || entry.name().contains("Quad"))
}
