//! Rewrites what SPIR-V 1.4 dropped, for an older input of a newer module: `BufferBlock`.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{HEADER_WORDS, Module, Word, decoration, op, push_instruction, storage_class};

use crate::annotations::preamble;

/// The module with its `BufferBlock` variables in the `StorageBuffer` class; `None` if it has none.
pub(super) fn storage_buffers(module: &Module<'_>) -> Option<Vec<Word>> {
    let is_old =
        |opcode, operands: &[Word]| opcode == op::Decorate && operands.get(1) == Some(&decoration::BufferBlock);
    // The types that are buffers, arrays of them, or pointers to either.
    let mut buffers = FxHashSet::from_iter(
        preamble(module).filter(|each| is_old(each.opcode, each.operands)).map(|each| each.operand(0)),
    );
    if buffers.is_empty() {
        return None;
    }
    // The values that point into buffers, and a twin for each of their types, since uniform blocks may share those.
    let (mut pointers, mut twins, mut bound) = (FxHashSet::default(), FxHashMap::default(), module.bound());
    for each in module.instructions() {
        match each.opcode {
            op::TypeArray | op::TypeRuntimeArray if buffers.contains(&each.operand(1)) => {
                _ = buffers.insert(each.operand(0))
            }
            op::TypePointer if each.operand(1) == storage_class::Uniform && buffers.contains(&each.operand(2)) => {
                _ = buffers.insert(each.operand(0))
            }
            op::AccessChain | op::InBoundsAccessChain | op::CopyObject if pointers.contains(&each.operand(2)) => {
                pointers.insert(each.operand(1));
                if !buffers.contains(&each.operand(0)) {
                    twins.entry(each.operand(0)).or_insert_with(|| {
                        bound += 1;
                        bound - 1
                    });
                }
            }
            _ if each.result_type().is_some_and(|of| buffers.contains(&of)) => _ = pointers.insert(each.operand(1)),
            _ => {}
        }
    }
    let mut words = module.words()[..HEADER_WORDS].to_vec();
    words[3] = bound;
    for each in module.instructions() {
        let start = words.len() + 1;
        push_instruction(&mut words, each.opcode, each.operands);
        let first = each.operand(0);
        match (each.opcode, &mut words[start..]) {
            (opcode, operands) if is_old(opcode, operands) => operands[1] = decoration::Block,
            (op::TypePointer, [_, class, ..]) | (op::Variable, [_, _, class, ..])
                if buffers.contains(&first) && *class == storage_class::Uniform =>
            {
                *class = storage_class::StorageBuffer;
            }
            (op::TypePointer, &mut [_, _, pointee]) if twins.contains_key(&first) => {
                push_instruction(&mut words, op::TypePointer, &[twins[&first], storage_class::StorageBuffer, pointee]);
            }
            (op::AccessChain | op::InBoundsAccessChain | op::CopyObject, [of, id, ..]) if pointers.contains(id) => {
                *of = twins.get(of).copied().unwrap_or(*of);
            }
            _ => {}
        }
    }
    Some(words)
}
