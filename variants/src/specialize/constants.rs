//! The values that a device gives to specialization constants.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, decoration, op};
use varispv_features::Constants;

use crate::{Atom, Device, SpecValue, annotations};

/// The literal words that give a constant of this scalar type a stated value; for a boolean, 0 or 1.
pub(crate) fn encode(value: SpecValue, of: Instruction<'_>) -> Option<Vec<Word>> {
    let size = match (of.opcode, of.operand(1)) {
        (op::TypeBool, _) => 1,
        (op::TypeInt | op::TypeFloat, size @ 1..=64) => size,
        _ => return None,
    };
    let float = |value: f64| match size {
        _ if of.operands.len() > 2 => None,
        16 => Some(half::f16::from_f64(value).to_bits().into()),
        32 => Some((value as f32).to_bits().into()),
        64 => Some(value.to_bits()),
        _ => None,
    };
    let bits = match value {
        SpecValue::Bits(bits) => Some(bits).filter(|&bits| u128::from(bits) >> size == 0)?,
        SpecValue::Float(value) if of.opcode == op::TypeFloat => float(value)?,
        SpecValue::Integer(value) if of.opcode == op::TypeFloat => float(value as f64)?,
        SpecValue::Integer(value) if (-(1 << (size - 1))..1 << size).contains(&value) => value as u64,
        _ => return None,
    };
    let (unused, is_signed) = (64 - size, of.opcode == op::TypeInt && of.operand(2) == 1);
    let bits = if is_signed { ((bits << unused) as i64 >> unused) as u64 } else { bits << unused >> unused };
    Some([bits as Word, (bits >> 32) as Word][..size.div_ceil(32) as usize].to_vec())
}

/// The literal words of each specialization constant whose value a device states, where that fits its type.
pub(crate) fn stated(module: &Module<'_>, device: &Device) -> FxHashMap<Word, Vec<Word>> {
    let [spec_ids] = annotations::values(module, [decoration::SpecId]);
    let literal =
        |(id, spec_id)| Some((id, encode(device.spec_constant(spec_id)?, module.definition(module.type_of(id))?)?));
    spec_ids.into_iter().filter_map(literal).collect()
}

/// The boolean and integer constants of a module on one device.
pub(crate) fn evaluate(module: &Module<'_>, device: &Device) -> Constants {
    let (stated, records) = (stated(module, device), crate::condition::record::read(module));
    Constants::evaluate(module, |each| {
        let id = each.result()?;
        let answer = match records.get(&id) {
            Some(record) => Some(record.holds(device)),
            None => Atom::of(each).map(|atom| device.satisfies(&atom)),
        };
        answer.map(|answer| vec![answer.into()]).or_else(|| stated.get(&id).cloned())
    })
}
