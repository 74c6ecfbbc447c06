//! The addressing model of a shader that uses buffer addresses only on some devices.
//!
//! `OpMemoryModel` cannot be conditional. So a multi-target module says `PhysicalStorageBuffer64`, and a result without
//! the capability for that says `Logical`.

use varispv_binary::{Instruction, Word, addressing_model, op, storage_class};

/// Whether it is an `OpMemoryModel` that allows buffer addresses.
pub(crate) fn is_for_addresses(each: Instruction<'_>) -> bool {
    each.opcode == op::MemoryModel && each.operand(0) == addressing_model::PhysicalStorageBuffer64
}

/// Whether it is the type of a buffer address.
pub(crate) fn is_address_type(each: Instruction<'_>) -> bool {
    matches!(each.opcode, op::TypePointer | op::TypeUntypedPointerKHR)
        && each.operand(1) == storage_class::PhysicalStorageBuffer
}

/// The operands of an `OpMemoryModel` for a module that has no buffer addresses.
pub(crate) fn without_addresses(model: Instruction<'_>) -> [Word; 2] {
    [if is_for_addresses(model) { addressing_model::Logical } else { model.operand(0) }, model.operand(1)]
}
