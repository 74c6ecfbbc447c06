//! Scalar widths and vector sizes, and the difference between storing narrow values and computing with them.

use varispv_binary::{Capability as C, Word, op, storage_class as class};

use super::{Scan, mark};
use crate::{Need, Strength, Subject};

impl Scan<'_, '_> {
    pub(super) fn declare_type(&mut self) {
        let at = self.at;
        let (id, first) = (at.operand(0), at.operand(1));
        let held = mark::NARROW | mark::TRACKED;
        let marks = match at.opcode {
            op::TypeInt => self.integer(first),
            // Another encoding has its capability in the grammar.
            op::TypeFloat if at.operands.len() == 2 => self.float(first),
            op::TypeVector => {
                match at.operand(2) {
                    2..=4 => {}
                    8 | 16 => self
                        .require(&[C::Vector16, C::LongVectorEXT, C::VectorAnyINTEL], "a vector of 8 or 16 components"),
                    _ => self.require(&[C::LongVectorEXT, C::VectorAnyINTEL], "a vector of this many components"),
                }
                self.marks(first) & held
            }
            op::TypeMatrix | op::TypeArray | op::TypeRuntimeArray => self.marks(first) & held,
            op::TypeStruct => at.operands_from(1).iter().fold(0, |all, &member| all | self.marks(member)) & held,
            op::TypePointer => {
                let pointee = self.marks(at.operand(2));
                if first == class::PhysicalStorageBuffer {
                    self.narrow_storage(first, pointee);
                }
                let descriptors = if self.descriptor_kind(at).is_some() { mark::DESCRIPTORS } else { 0 };
                mark::POINTER | pointee & mark::TRACKED | descriptors
            }
            op::TypeImage | op::TypeSampler | op::TypeSampledImage => {
                self.image_type();
                0
            }
            _ => 0,
        };
        self.mark(id, marks);
    }

    fn integer(&mut self, width: Word) -> u16 {
        const INT8: &[C] = &[
            C::Int8,
            C::StorageBuffer8BitAccess,
            C::UniformAndStorageBuffer8BitAccess,
            C::StoragePushConstant8,
            C::WorkgroupMemoryExplicitLayout8BitAccessKHR,
        ];
        const INT16: &[C] = &[
            C::Int16,
            C::StorageBuffer16BitAccess,
            C::UniformAndStorageBuffer16BitAccess,
            C::StoragePushConstant16,
            C::StorageInputOutput16,
            C::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        ];
        let (any, what, marks): (&[C], _, _) = match width {
            32 => return 0,
            8 if self.needs.is_kernel => (&[C::Int8], "an 8-bit integer", 0),
            16 if self.needs.is_kernel => (&[C::Int16], "a 16-bit integer", 0),
            8 => (INT8, "an 8-bit integer", mark::INT8),
            16 => (INT16, "a 16-bit integer", mark::INT16),
            64 => (&[C::Int64], "a 64-bit integer", 0),
            4 => (&[C::Int4TypeINTEL, C::ArbitraryPrecisionIntegersALTERA], "a 4-bit integer", 0),
            _ => (&[C::ArbitraryPrecisionIntegersALTERA], "an integer of this width", 0),
        };
        self.require(any, what);
        marks
    }

    fn float(&mut self, width: Word) -> u16 {
        const FLOAT16: &[C] = &[
            C::Float16,
            C::StorageBuffer16BitAccess,
            C::UniformAndStorageBuffer16BitAccess,
            C::StoragePushConstant16,
            C::StorageInputOutput16,
            C::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        ];
        match width {
            16 if self.needs.is_kernel => self.require(&[C::Float16Buffer, C::Float16], "a 16-bit float"),
            16 => self.require(FLOAT16, "a 16-bit float"),
            64 => self.require(&[C::Float64], "a 64-bit float"),
            _ => {}
        }
        if width == 16 { mark::FLOAT16 } else { 0 }
    }

    /// A cooperative matrix of an unusual component has a capability for the pair.
    pub(super) fn cooperative_matrix(&mut self) {
        let component = self.definition(self.at.operand(1));
        match (component.opcode, component.operands_from(1)) {
            (op::TypeFloat, [16, _]) => {
                self.require(&[C::BFloat16CooperativeMatrixKHR], "a cooperative matrix of bfloat16")
            }
            (op::TypeFloat, [8, _]) => {
                self.require(&[C::Float8CooperativeMatrixEXT], "a cooperative matrix of 8-bit floats")
            }
            (op::TypeInt, [4, _]) => {
                self.require(&[C::Int4CooperativeMatrixINTEL], "a cooperative matrix of 4-bit integers")
            }
            _ => self.compute_with(self.marks(self.at.operand(1))),
        }
    }

    /// Memory of a storage class holds narrow values. `marks` are those of the stored type, or of its block.
    pub(super) fn narrow_storage(&mut self, storage: Word, marks: u16) {
        if marks & mark::NARROW == 0 || self.needs.is_kernel {
            return;
        }
        let is_buffer = storage == class::Uniform && marks & mark::BUFFER_BLOCK != 0;
        let (for_16, for_8, what): (&[C], &[C], _) = match storage {
            class::StorageBuffer | class::PhysicalStorageBuffer => {
                (&[C::StorageBuffer16BitAccess], &[C::StorageBuffer8BitAccess], "a narrow value in a storage buffer")
            }
            _ if is_buffer => (
                &[C::StorageBuffer16BitAccess],
                &[C::UniformAndStorageBuffer8BitAccess],
                "a narrow value in a storage buffer",
            ),
            class::Uniform => (
                &[C::UniformAndStorageBuffer16BitAccess],
                &[C::UniformAndStorageBuffer8BitAccess],
                "a narrow value in a uniform buffer",
            ),
            class::PushConstant => (&[C::StoragePushConstant16], &[C::StoragePushConstant8], "a narrow push constant"),
            class::Input | class::Output => (&[C::StorageInputOutput16], &[C::Int8], "a narrow stage input or output"),
            class::Workgroup if marks & mark::BLOCK != 0 => (
                &[C::WorkgroupMemoryExplicitLayout16BitAccessKHR],
                &[C::WorkgroupMemoryExplicitLayout8BitAccessKHR],
                "a narrow value in a workgroup block",
            ),
            _ => {
                if storage == class::ShaderRecordBufferKHR {
                    self.tolerate(
                        &[C::StorageBuffer16BitAccess, C::StorageBuffer8BitAccess],
                        "a narrow value in a shader record",
                    );
                }
                return self.compute_with(marks);
            }
        };
        if marks & (mark::FLOAT16 | mark::INT16) != 0 {
            self.require(for_16, what);
        }
        if marks & mark::INT8 != 0 {
            self.require(for_8, what);
        }
    }

    /// The storage capabilities cover only loads, stores and changes of width. Anything else is arithmetic.
    #[inline]
    pub(super) fn narrow_arithmetic(&mut self, of_result: u16) {
        let at = self.at;
        let is_aggregate =
            |scan: &Self, value| !matches!(scan.scalar(scan.type_of(value)).opcode, op::TypeInt | op::TypeFloat);
        let marks = match at.opcode {
            _ if self.function == 0 && at.result_type().is_none() => return,
            _ if self.narrow_in_function == self.seen & mark::NARROW => return,
            op::Load | op::Store | op::FConvert | op::CopyObject if self.needs.is_kernel => {
                of_result | self.marks(at.operand(1))
            }
            op::CopyObject | op::FConvert | op::UConvert | op::SConvert | op::Variable => return,
            op::Load | op::Store if self.marks(at.operand(1)) & mark::NARROW == 0 => return,
            op::Load | op::Store if !is_aggregate(self, at.operand(1)) => return,
            op::Load | op::Store => self.marks(at.operand(1)),
            op::CopyMemory => self.marks(self.type_of(at.operand(0)).operand(2)),
            // Debug information describes values without touching them.
            op::ExtInst | op::ExtInstWithForwardRefsKHR if self.definition(at.operand(0)).opcode == op::TypeVoid => {
                return;
            }
            // spirv-val counts a cast to a pointer as a use of what that points at, unless it is declared forward.
            op::Bitcast
            | op::ConvertUToPtr
            | op::Phi
            | op::Select
            | op::FunctionCall
            | op::FunctionParameter
            | op::CompositeExtract
                if of_result & mark::POINTER != 0 =>
            {
                let pointee = self.definition(at.operand(0)).operand(2);
                if self.definition(pointee).opcode == op::TypeStruct { 0 } else { self.marks(pointee) }
            }
            op::UntypedVariableKHR | op::UntypedAccessChainKHR | op::UntypedInBoundsAccessChainKHR => return,
            _ => {
                let mut marks = of_result;
                at.for_each_id(self.module, |_, id| marks |= self.marks(id));
                marks
            }
        };
        self.compute_with(marks);
    }

    pub(super) fn compute_with(&mut self, marks: u16) {
        let new = marks & mark::NARROW & !self.narrow_in_function;
        if new == 0 {
            return;
        }
        if new & mark::FLOAT16 != 0 {
            // llvm-spirv declares only `Float16Buffer`, whatever a kernel does with its halves.
            let strength = if self.needs.is_kernel { Strength::Customary } else { Strength::Required };
            self.add(Need::Capability(&[C::Float16]), strength, Subject::Rule("16-bit float arithmetic"));
        }
        if new & mark::INT16 != 0 {
            self.require(&[C::Int16], "16-bit integer arithmetic");
        }
        if new & mark::INT8 != 0 {
            self.require(&[C::Int8], "8-bit integer arithmetic");
        }
        // A conditional instruction does not speak for the rest of its function.
        if self.function != 0 && self.at.result().is_none_or(|id| !self.needs.conditions.contains_key(&id)) {
            self.narrow_in_function |= new;
        }
    }
}
