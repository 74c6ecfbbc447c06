//! The IR as text, and the check of its invariants.

use std::fmt::{self, Display, Formatter};

use crate::code::{Code, Flags, Op};

impl Display for Code {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for id in &self.order {
            let block = &self[*id];
            writeln!(
                out,
                "block {}: from {:?}, {:?}",
                id.0,
                Vec::from_iter(block.from.iter().map(|from| from.0)),
                block.construct
            )?;
            for value in &block.code {
                let inst = &self[*value];
                let args = inst
                    .args
                    .iter()
                    .map(|arg| self.scalar(*arg).map_or(format!(" %{}", arg.0), |bits| format!(" {bits:#x}")));
                writeln!(out, "    %{} = {:?}{}", value.0, inst.op, args.collect::<String>())?;
            }
            writeln!(out, "    {:?}", block.exit)?;
        }
        Ok(())
    }
}

impl Code {
    /// Whether each value is defined before it is used, and each phi has an operand for each predecessor.
    pub(crate) fn is_well_formed(&self) -> bool {
        let mut defined: Vec<bool> = self.insts.iter().map(|inst| inst.flags.contains(Flags::CONSTANT)).collect();
        self.order.iter().map(|id| &self[*id]).all(|block| {
            block.code.iter().all(|value| {
                let inst = &self[*value];
                defined[value.0 as usize] = true;
                if inst.op == Op::Phi {
                    inst.args.len() == block.from.len()
                } else {
                    inst.args.iter().all(|arg| defined[arg.0 as usize])
                }
            })
        })
    }
}
