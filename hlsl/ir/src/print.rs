//! The IR as text, for `-print-ir` and for the tests of the passes.
//!
//! ```text
//! b0:
//!     %1: bool = Binary(Less) uint(p0), uint(4)
//!     branch %1, b1, b2; merge b3
//! b1: in b0
//!     jump b3
//! ```
//!
//! Constants and parameters stand in no block, so they are written in place.

use std::fmt::{self, Display, Formatter};

use varispv_hlsl_sema::types::Types;

use crate::code::{Block, BlockId, Code, Exit, Flags, Op, Value};

impl Display for BlockId {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "b{}", self.0)
    }
}

/// A function's code, with the types that name its values.
pub(crate) struct Listing<'l, 'a>(pub &'l Code, pub &'l Types<'a>);

impl Listing<'_, '_> {
    fn operand(&self, value: Value) -> String {
        let inst = &self.0[value];
        if !inst.flags.contains(Flags::CONSTANT) {
            return format!("%{}", value.0);
        }
        let text = match (inst.op, inst.ty.component()) {
            (Op::Constant(bits), Some(scalar)) if scalar.is_float() => f64::from_bits(bits).to_string(),
            (Op::Constant(bits), Some(scalar)) if scalar.is_signed() => (bits as i64).to_string(),
            (Op::Constant(bits), _) => bits.to_string(),
            (Op::Parameter(index), _) => format!("p{index}"),
            (Op::Construct, _) => self.operands(&inst.args),
            (other, _) => format!("{other:?}"),
        };
        format!("{}({text})", self.1.name(inst.ty))
    }

    fn operands(&self, values: &[Value]) -> String {
        values.iter().map(|value| self.operand(*value)).collect::<Vec<_>>().join(", ")
    }

    pub fn instruction(&self, value: Value) -> String {
        let inst = &self.0[value];
        let op = match inst.op {
            Op::Spirv { opcode, .. } if let Some(known) = spirv::Op::from_u32(opcode.into()) => format!("Op{known:?}"),
            other => format!("{other:?}"),
        };
        let mut text = format!("%{}: {} = {op}", value.0, self.1.name(inst.ty));
        if !inst.args.is_empty() {
            text += &format!(" {}", self.operands(&inst.args));
        }
        for (flag, _) in inst.flags.iter_names() {
            text += &format!(" !{flag}");
        }
        text
    }

    fn exit(&self, block: &Block) -> String {
        let mut text = match &block.exit {
            Exit::Unreachable => "unreachable".to_owned(),
            Exit::Jump(next) => format!("jump {next}"),
            Exit::Branch(test, [yes, no]) => format!("branch {}, {yes}, {no}", self.operand(*test)),
            Exit::Switch(selector, default, cases) => {
                let cases: String = cases.iter().map(|(value, case)| format!(", {value} {case}")).collect();
                format!("switch {}, {default}{cases}", self.operand(*selector))
            }
            Exit::Return(None) => "return".to_owned(),
            Exit::Return(Some(value)) => format!("return {}", self.operand(*value)),
            Exit::Stop(opcode, args) => format!("Op{opcode:?} {}", self.operands(args)),
        };
        if let Some(construct) = block.construct {
            text += &format!("; merge {}", construct.merge);
            if let Some(continuing) = construct.continuing {
                text += &format!(" continue {continuing}");
            }
            if construct.control != 0 {
                text += &format!(" control {}", construct.control);
            }
        }
        text
    }
}

impl Display for Listing<'_, '_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for id in &self.0.order {
            let block = &self.0[*id];
            write!(out, "{id}:")?;
            if let Some(header) = block.parent {
                write!(out, " in {header}")?;
            }
            for (index, from) in block.from.iter().enumerate() {
                write!(out, "{} {from}", if index == 0 { " from" } else { "" })?;
            }
            writeln!(out)?;
            for value in &block.code {
                writeln!(out, "    {}", self.instruction(*value))?;
            }
            writeln!(out, "    {}", self.exit(block))?;
        }
        Ok(())
    }
}
