//! Specialization constants that a condition or a device names.

use std::fmt;

use varispv_binary::{Instruction, Module, Word, decoration, op};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};
use varispv_features::{Comparison, Number};

use super::{Atom, record};
use crate::annotations::{self, NameTable};
use crate::{Device, SpecValue};

/// A specialization constant with a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpecConstant {
    /// Its name in the source.
    pub name: String,
    /// Its SpecId.
    pub id: u32,
    /// Its value unless another is stated; for a boolean, 0 or 1.
    pub default: Number,
    /// Whether it is a float of 32 bits, to which the numbers that it is compared with are rounded.
    pub is_float: bool,
}

/// That the specialization constant with a name compares so. A name alone stands for `!= 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedOption {
    pub(crate) name: String,
    /// The constant, once the name has been looked up.
    pub(crate) constant: Option<SpecConstant>,
    pub(crate) comparison: Comparison,
    pub(crate) value: Number,
}

impl NamedOption {
    pub(crate) fn holds(&self, device: &Device) -> bool {
        let constant = self.constant.as_ref();
        let is_float = constant.is_some_and(|it| it.is_float);
        let stated = device.named_constant(&self.name).or_else(|| device.spec_constant(constant?.id));
        let own = match stated {
            Some(SpecValue::Integer(value)) => value as f64,
            Some(SpecValue::Float(value)) => value,
            Some(SpecValue::Bits(bits)) if is_float => f32::from_bits(bits as u32).into(),
            Some(SpecValue::Bits(bits)) => bits as f64,
            None => constant.map_or(0.0, |it| it.default.get()),
        };
        match is_float {
            true => self.comparison.holds(own as f32, self.value.get() as f32),
            false => self.comparison.holds(own, self.value.get()),
        }
    }
}

impl fmt::Display for NamedOption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.comparison, self.value.get()) {
            (Comparison::NotEqual, 0.0) => write!(out, "option({})", self.name),
            (comparison, value) => write!(out, "option({} {comparison} {value})", self.name),
        }
    }
}

impl SpecConstant {
    /// Those that a module's conditions name. The module need not declare them.
    pub fn recorded_in(module: &Module<'_>) -> impl Iterator<Item = SpecConstant> + use<> {
        let mut records = Vec::from_iter(record::read(module));
        records.sort_unstable_by_key(|&(id, _)| id);
        records.into_iter().filter_map(|(_, record)| match record.atom {
            Atom::Named(option) => option.constant,
            _ => None,
        })
    }

    /// Those of a module: the ones that its conditions record, then the ones that have a debug name.
    pub(crate) fn all_of(module: &Module<'_>) -> Vec<SpecConstant> {
        let recorded = SpecConstant::recorded_in(module);
        let ([spec_ids], names) = (annotations::values(module, [decoration::SpecId]), NameTable::read(module));
        let named = spec_ids.into_iter().filter_map(|(result, id)| {
            let (constant, of) = (module.definition(result)?, module.definition(module.type_of(result))?);
            let is_float = of.opcode == op::TypeFloat && of.operand(1) == 32;
            Some(SpecConstant { name: names.get(result)?, id, default: default_of(constant, of).into(), is_float })
        });
        indexmap::IndexSet::<SpecConstant>::from_iter(recorded.chain(named)).into_iter().collect()
    }

    /// The one among some that has a name, or an error at `origin`.
    pub(crate) fn find<'c>(
        all: &'c [SpecConstant],
        name: &str,
        origin: Origin,
    ) -> Result<&'c SpecConstant, Diagnostic> {
        all.iter().find(|each| each.name == name).ok_or_else(|| {
            let message = format!("no specialization constant is named `{name}`");
            let error = Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, origin, message);
            match suggest(name, all.iter().map(|each| each.name.as_str())) {
                None => error
                    .help(format!("declare one, as in `[[vk::constant_id(0)]] const uint {name} = 0;`, and use it")),
                close => error.suggestion(close),
            }
        })
    }
}

fn default_of(constant: Instruction<'_>, of: Instruction<'_>) -> f64 {
    let low: Word = constant.operand(2);
    let bits = u64::from(constant.operand(3)) << 32 | u64::from(low);
    match (of.opcode, of.operand(1), of.operand(2)) {
        (op::TypeBool, ..) => u8::from(constant.opcode == op::SpecConstantTrue).into(),
        (op::TypeFloat, 16, _) => half::f16::from_bits(low as u16).into(),
        (op::TypeFloat, 32, _) => f32::from_bits(low).into(),
        (op::TypeFloat, ..) => f64::from_bits(bits),
        (_, 64, 1) => bits as i64 as f64,
        (_, _, 1) => (low as i32).into(),
        _ => bits as f64,
    }
}
