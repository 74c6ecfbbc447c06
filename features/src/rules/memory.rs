//! Variables and pointers: storage classes, arrays of descriptors, and variable pointers.

use varispv_binary::{Capability as C, Instruction, Version, Word, dim, is_constant, op, storage_class as class};

use super::images::{DIM, is_storage};
use super::stages::ByStage;
use super::{Scan, mark};
use crate::{Need, Strength, Subject};

/// How far a value is followed back to where it came from.
const FURTHEST: usize = 16;

impl<'a> Scan<'_, 'a> {
    /// For a pointer to an array of descriptors, the capabilities to index it dynamically and non-uniformly.
    pub(super) fn descriptor_kind(&self, pointer: Instruction<'a>) -> Option<&'static [C; 2]> {
        let array = self.definition(pointer.operand(2));
        if self.needs.is_kernel || !matches!(array.opcode, op::TypeArray | op::TypeRuntimeArray) {
            return None;
        }
        let element = self.element(array);
        let marks = self.marks(element.operand(0));
        let image = if element.opcode == op::TypeSampledImage { self.definition(element.operand(1)) } else { element };
        Some(match (pointer.operand(1), image.opcode) {
            (class::Uniform, _) if marks & mark::BLOCK != 0 => {
                &[C::UniformBufferArrayDynamicIndexing, C::UniformBufferArrayNonUniformIndexing]
            }
            (class::Uniform | class::StorageBuffer, _) if marks & (mark::BLOCK | mark::BUFFER_BLOCK) != 0 => {
                &[C::StorageBufferArrayDynamicIndexing, C::StorageBufferArrayNonUniformIndexing]
            }
            (class::UniformConstant, op::TypeTensorARM) => {
                &[C::StorageTensorArrayDynamicIndexingARM, C::StorageTensorArrayNonUniformIndexingARM]
            }
            (class::UniformConstant, op::TypeImage | op::TypeSampler) => {
                match (image.operand(DIM), is_storage(image)) {
                    (dim::SubpassData, _) => {
                        &[C::InputAttachmentArrayDynamicIndexing, C::InputAttachmentArrayNonUniformIndexing]
                    }
                    (dim::Buffer, true) => {
                        &[C::StorageTexelBufferArrayDynamicIndexing, C::StorageTexelBufferArrayNonUniformIndexing]
                    }
                    (dim::Buffer, false) => {
                        &[C::UniformTexelBufferArrayDynamicIndexing, C::UniformTexelBufferArrayNonUniformIndexing]
                    }
                    (_, true) => &[C::StorageImageArrayDynamicIndexing, C::StorageImageArrayNonUniformIndexing],
                    (_, false) => &[C::SampledImageArrayDynamicIndexing, C::SampledImageArrayNonUniformIndexing],
                }
            }
            _ => return None,
        })
    }

    pub(super) fn variable(&mut self) {
        let at = self.at;
        let storage = at.operand(2);
        let is_typed = at.opcode == op::Variable;
        let held = self.definition(if is_typed { self.definition(at.operand(0)).operand(2) } else { at.operand(3) });
        let element = self.element(held);
        let marks = self.marks(element.operand(0));
        self.narrow_storage(storage, marks);
        if marks & mark::POINTER != 0 {
            self.variable_pointer(element, "a variable that holds a pointer");
        }
        match storage {
            _ if self.needs.is_kernel => {}
            class::UniformConstant | class::Uniform | class::StorageBuffer if held.opcode == op::TypeRuntimeArray => {
                self.require(&[C::RuntimeDescriptorArray], "an array of descriptors without a size");
            }
            class::Workgroup if marks & mark::BLOCK != 0 => {
                self.require(&[C::WorkgroupMemoryExplicitLayoutKHR], "a block in workgroup memory");
            }
            class::Workgroup if is_typed && at.operands.len() > 3 => {
                self.require_feature("shaderZeroInitializeWorkgroupMemory", "initialized workgroup memory");
            }
            _ => {}
        }
    }

    #[inline]
    pub(super) fn chain(&mut self) {
        let marks = self.marks(self.at.operand(2));
        if marks & mark::DESCRIPTORS != 0 {
            self.index_descriptors();
        }
        if marks & mark::TRACKED != 0 {
            self.chain_to_built_in();
        }
        if self.seen & mark::NON_UNIFORM != 0 && marks & mark::DESCRIPTORS == 0 {
            self.non_uniform_result();
        }
    }

    fn chain_to_built_in(&mut self) {
        let at = self.at;
        self.use_built_ins(at.operand(2), None);
        let mut of = self.definition(self.type_of(at.operand(2)).operand(2));
        for &index in at.operands_from(3) {
            let member = if of.opcode == op::TypeStruct { self.constant(index) } else { None };
            if member.is_some() {
                self.use_built_ins(of.operand(0), member);
            }
            of = self.definition(of.operand(member.unwrap_or(0) as usize + 1));
        }
    }

    fn is_non_uniform(&self, id: Word) -> bool {
        let source = self.definition(id);
        let is_passed_on = matches!(source.opcode, op::CopyObject | op::Bitcast | op::UConvert | op::SConvert);
        (self.marks(id) | if is_passed_on { self.marks(source.operand(2)) } else { 0 }) & mark::NON_UNIFORM != 0
    }

    /// The capabilities for a chain into an array of descriptors, if its index there is not constant.
    fn dynamic_index(&self, chain: Instruction<'a>) -> Option<&'static [C; 2]> {
        let is_dynamic = chain.operands.len() > 3 && !is_constant(self.definition(chain.operand(3)).opcode);
        self.descriptor_kind(self.type_of(chain.operand(2))).filter(|_| is_dynamic)
    }

    fn index_descriptors(&mut self) {
        let at = self.at;
        let Some(kind) = self.dynamic_index(at) else { return };
        let subject = Subject::Rule("a dynamic index into an array of descriptors");
        self.add(Need::Capability(&kind[..1]), Strength::Customary, subject);
        if self.is_non_uniform(at.operand(3)) {
            self.require(&kind[1..], "a non-uniform index into an array of descriptors");
        } else {
            // An index may differ between subgroups, which needs the capability but no decoration.
            self.add(Need::Capability(&kind[1..]), Strength::Possible, subject);
            self.non_uniform_result();
        }
    }

    /// Follows a pointer or a descriptor that is decorated `NonUniform` back to its array.
    pub(super) fn non_uniform_result(&mut self) {
        if self.marks(self.at.operand(1)) & mark::NON_UNIFORM == 0 {
            return;
        }
        let mut step = self.at;
        for _ in 0..FURTHEST {
            let is_chain = matches!(step.opcode, op::AccessChain | op::InBoundsAccessChain);
            if is_chain {
                // A non-uniform index, here or within the buffer, explains the decoration by itself.
                if step.operands_from(3).iter().any(|&index| self.is_non_uniform(index)) {
                    return;
                }
                if let Some(kind) = self.dynamic_index(step) {
                    return self.require(&kind[1..], "a non-uniform index into an array of descriptors");
                }
            } else if !matches!(step.opcode, op::Load | op::CopyObject) {
                return;
            }
            step = self.definition(step.operand(2));
            if self.marks(step.operand(1)) & mark::NON_UNIFORM != 0 {
                return;
            }
        }
    }

    #[inline]
    pub(super) fn access(&mut self) {
        let at = self.at;
        let is_load = at.opcode == op::Load;
        let pointer = at.operand(if is_load { 2 } else { 0 });
        let source = if matches!(at.opcode, op::Load | op::Store) { 0 } else { at.operand(1) };
        for each in [pointer, source] {
            if self.marks(each) & mark::TRACKED != 0 {
                self.use_built_ins(each, None);
                self.use_built_ins(self.element(self.definition(self.type_of(each).operand(2))).operand(0), None);
            }
        }
        let value = self.marks(at.operand(1));
        if value & mark::NARROW != 0 && self.type_of(pointer).opcode == op::TypeUntypedPointerKHR {
            let storage = self.type_of(pointer).operand(1);
            self.narrow_storage(storage, value | mark::BLOCK);
        }
        if is_load && value & mark::NON_UNIFORM != 0 && self.type_of(pointer).operand(1) == class::UniformConstant {
            self.non_uniform_result();
        }
        if !is_load && self.has_graphics && self.is_in_buffer(pointer) {
            self.depends_on_stage(ByStage::Store);
        }
    }

    /// Whether a pointer that is written through points into a descriptor's memory.
    pub(super) fn is_in_buffer(&self, pointer: Word) -> bool {
        matches!(self.type_of(pointer).operand(1), class::Uniform | class::StorageBuffer | class::Image)
    }

    fn variable_pointer(&mut self, pointer: Instruction<'a>, what: &'static str) {
        match pointer.operand(1) {
            _ if !self.has_logical_pointers => {}
            class::StorageBuffer => self.require(&[C::VariablePointersStorageBuffer], what),
            class::Workgroup => self.require(&[C::VariablePointers], what),
            _ => {}
        }
    }

    pub(super) fn pointer_result(&mut self) {
        let at = self.at;
        let what = match at.opcode {
            op::Select | op::Phi => "a choice between pointers",
            op::Function | op::FunctionCall => "a function that returns a pointer",
            op::Load => "a pointer that is loaded",
            op::ConstantNull => "a null pointer",
            op::PtrAccessChain | op::UntypedPtrAccessChainKHR => "arithmetic on a pointer",
            _ => return,
        };
        self.variable_pointer(self.definition(at.operand(0)), what);
    }

    pub(super) fn compare_pointers(&mut self) {
        self.variable_pointer(self.type_of(self.at.operand(2)), "a comparison of pointers");
    }

    pub(super) fn call(&mut self) {
        let at = self.at;
        self.needs.calls.push((at.offset, at.operand(2)));
        for &argument in at.operands_from(3) {
            let marks = self.marks(argument);
            if marks & mark::TRACKED != 0 {
                self.use_built_ins(argument, None);
            }
            if marks & mark::POINTER != 0 {
                let pointer = self.type_of(argument);
                let is_whole = matches!(
                    self.definition(argument).opcode,
                    op::Variable | op::UntypedVariableKHR | op::FunctionParameter
                );
                if pointer.operand(1) == class::StorageBuffer || !is_whole {
                    self.variable_pointer(pointer, "a pointer into shared memory as an argument");
                }
            }
        }
    }

    /// From 1.4 an entry point lists all the globals that it uses.
    pub(super) fn list_interface(&mut self, interface: &[Word]) {
        let is_listed_late = |&id: &Word| {
            let variable = self.definition(id);
            variable.opcode == op::Variable && !matches!(variable.operand(2), class::Input | class::Output)
        };
        // Before 1.4 the list would be shorter, so this does not make the code itself need 1.4.
        if self.module.version() < Version::V1_4 && interface.iter().any(is_listed_late) {
            self.require_version(Version::V1_4, "an entry point that lists more than its inputs and outputs");
        }
    }
}
