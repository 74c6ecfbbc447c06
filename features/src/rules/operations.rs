//! The rules of single operations: atomics, subgroups, dot products, rays, and what 1.4 to 1.6 changed.

use varispv_binary::{
    Capability as C, Extension as X, OperandKind, Version, Word, addressing_model, execution_model as model,
    is_constant, memory_model, op, ray_flags, storage_class as class,
};

use super::stages::ByStage;
use super::{EntryPoint, Scan, mark};
use crate::{Declaration, Need, Strength, Subject};

impl Scan<'_, '_> {
    pub(super) fn operation(&mut self) {
        let at = self.at;
        match at.opcode {
            op::Capability | op::Extension | op::ConditionalCapabilityINTEL | op::ConditionalExtensionINTEL => {
                self.needs.declarations.extend(Declaration::of(at));
            }
            op::ExtInstImport if at.string_bytes(1).take(12).eq(*b"NonSemantic.") => {
                let need = Need::Core { since: Some(Version::V1_6), or: &[X::SPV_KHR_non_semantic_info] };
                self.add(need, Strength::Required, Subject::Rule("a non-semantic instruction set"));
            }
            op::MemoryModel => {
                self.has_logical_pointers =
                    !matches!(at.operand(0), addressing_model::Physical32 | addressing_model::Physical64);
                self.has_vulkan_memory = at.operand(1) == memory_model::Vulkan;
                self.needs.is_kernel = at.operand(1) == memory_model::OpenCL;
            }
            op::EntryPoint | op::ConditionalEntryPointINTEL => {
                if let Some(entry) = EntryPoint::of(at) {
                    self.has_graphics |= entry.model <= model::Fragment;
                    self.list_interface(entry.interface);
                    self.needs.entry_points.push(entry);
                }
            }
            op::TypeCooperativeMatrixKHR => self.cooperative_matrix(),
            op::TypeUntypedPointerKHR => self.mark(at.operand(0), mark::POINTER),
            op::SpecConstantOp => self.specialization_operation(),
            op::Select => self.select(),
            op::Bitcast => self.bitcast(),
            op::CopyObject if self.marks(at.operand(1)) & mark::POINTER != 0 => self.non_uniform_result(),
            op::PtrEqual | op::PtrNotEqual | op::PtrDiff => self.compare_pointers(),
            op::BranchConditional if at.operand(1) == at.operand(2) => {
                self.add(
                    Need::Until(Version::V1_5),
                    Strength::Required,
                    Subject::Rule("a branch with one target twice"),
                );
            }
            op::AtomicLoad..=op::AtomicXor | op::AtomicFAddEXT | op::AtomicFMinEXT | op::AtomicFMaxEXT => self.atomic(),
            op::GroupNonUniformElect..=op::GroupNonUniformQuadSwap
            | op::GroupNonUniformRotateKHR
            | op::GroupNonUniformPartitionEXT => self.subgroup(),
            op::GroupNonUniformQuadAllKHR | op::GroupNonUniformQuadAnyKHR => {
                self.tolerate(&[C::GroupNonUniformVote, C::GroupNonUniformQuad], "a vote in a quad");
            }
            op::Dot if self.definition(at.operand(0)).operands_from(1).len() == 2 => {
                self.require(&[C::BFloat16DotProductKHR], "a dot product of bfloat16");
            }
            op::SDot..=op::SUDotAccSat => self.integer_dot(),
            op::TraceRayKHR | op::TraceRayMotionNV => self.ray_flags(at.operand(1)),
            op::RayQueryInitializeKHR => self.query_flags(at.operand(2)),
            varispv_binary::REGISTRY_VERSION_OPCODE => {
                self.require(&[C::FunctionVariantsINTEL], "the registry version")
            }
            op::EnqueueKernel => self.needs.calls.push((at.offset, at.operand(8))),
            _ => {}
        }
    }

    fn specialization_operation(&mut self) {
        let Ok(opcode) = u16::try_from(self.at.operand(2)) else { return };
        match opcode {
            _ if self.needs.is_kernel => {}
            op::UConvert => {
                let need = Need::Core { since: Some(Version::V1_4), or: &[] };
                self.add(need, Strength::Required, Subject::Rule("UConvert in a specialization constant"));
            }
            op::ConvertFToU..=op::ConvertUToF
            | op::ConvertPtrToU..=op::Bitcast
            | op::AccessChain..=op::InBoundsPtrAccessChain
            | op::FNegate
            | op::FAdd
            | op::FSub
            | op::FMul
            | op::FDiv
            | op::FRem
            | op::FMod => self.require(&[C::Kernel], "this operation in a specialization constant"),
            _ => {}
        }
    }

    fn select(&mut self) {
        match self.definition(self.at.operand(0)).opcode {
            op::TypeStruct | op::TypeArray | op::TypeMatrix => {
                self.require_version(Version::V1_4, "OpSelect on a composite")
            }
            op::TypeVector if self.type_of(self.at.operand(2)).opcode == op::TypeBool => {
                self.require_version(Version::V1_4, "OpSelect on vectors with a scalar condition");
            }
            _ => {}
        }
    }

    fn bitcast(&mut self) {
        let (result, source) = (self.at.operand(1), self.at.operand(2));
        let is_mixed =
            |pointer, vector| self.marks(pointer) & mark::POINTER != 0 && self.type_of(vector).opcode == op::TypeVector;
        if is_mixed(result, source) || is_mixed(source, result) {
            let or = &[X::SPV_KHR_physical_storage_buffer, X::SPV_EXT_physical_storage_buffer];
            let subject = Subject::Rule("a cast between a pointer and a vector");
            self.add(Need::Core { since: Some(Version::V1_5), or }, Strength::Required, subject);
        }
    }

    /// `OpCopyMemory` may have a second mask, for its source.
    pub(super) fn count_memory_masks(&mut self) {
        let mut masks = 0;
        self.at.for_each_operand(self.module, |kind, _| masks += usize::from(kind == OperandKind::MemoryAccess));
        if masks > 1 {
            self.require_version(Version::V1_4, "a copy with two sets of memory operands");
        }
    }

    fn atomic(&mut self) {
        let at = self.at;
        let (pointer, value) =
            if at.opcode == op::AtomicStore { (at.operand(0), at.operand(3)) } else { (at.operand(2), at.operand(1)) };
        let (of, storage) = (self.type_of(value), self.type_of(pointer).operand(1));
        let is_add = at.opcode == op::AtomicFAddEXT;
        let is_order = matches!(at.opcode, op::AtomicFMinEXT | op::AtomicFMaxEXT);
        // The capability, and Vulkan's features for buffers, workgroup memory and images.
        let (any, features): (&[C], [&str; 3]) = match (of.opcode, of.operand(1)) {
            (op::TypeInt, 64) => (
                &[C::Int64Atomics],
                ["shaderBufferInt64Atomics", "shaderSharedInt64Atomics", "shaderImageInt64Atomics"],
            ),
            (op::TypeVector, _) => (&[C::AtomicFloat16VectorNV], [""; 3]),
            (op::TypeFloat, 16) if is_add => {
                let need = Need::Core { since: None, or: &[X::SPV_EXT_shader_atomic_float_add] };
                self.add(need, Strength::Customary, self.itself());
                (&[C::AtomicFloat16AddEXT], ["shaderBufferFloat16AtomicAdd", "shaderSharedFloat16AtomicAdd", ""])
            }
            (op::TypeFloat, 32) if is_add => (
                &[C::AtomicFloat32AddEXT],
                ["shaderBufferFloat32AtomicAdd", "shaderSharedFloat32AtomicAdd", "shaderImageFloat32AtomicAdd"],
            ),
            (op::TypeFloat, 64) if is_add => {
                (&[C::AtomicFloat64AddEXT], ["shaderBufferFloat64AtomicAdd", "shaderSharedFloat64AtomicAdd", ""])
            }
            (op::TypeFloat, 16) if is_order => (
                &[C::AtomicFloat16MinMaxEXT],
                ["shaderBufferFloat16AtomicMinMax", "shaderSharedFloat16AtomicMinMax", ""],
            ),
            (op::TypeFloat, 32) if is_order => (
                &[C::AtomicFloat32MinMaxEXT],
                [
                    "shaderBufferFloat32AtomicMinMax",
                    "shaderSharedFloat32AtomicMinMax",
                    "shaderImageFloat32AtomicMinMax",
                ],
            ),
            (op::TypeFloat, 64) if is_order => (
                &[C::AtomicFloat64MinMaxEXT],
                ["shaderBufferFloat64AtomicMinMax", "shaderSharedFloat64AtomicMinMax", ""],
            ),
            (op::TypeFloat, 16) => (&[], ["shaderBufferFloat16Atomics", "shaderSharedFloat16Atomics", ""]),
            (op::TypeFloat, 32) => {
                (&[], ["shaderBufferFloat32Atomics", "shaderSharedFloat32Atomics", "shaderImageFloat32Atomics"])
            }
            (op::TypeFloat, 64) => (&[], ["shaderBufferFloat64Atomics", "shaderSharedFloat64Atomics", ""]),
            _ => (&[], [""; 3]),
        };
        let what =
            if of.opcode == op::TypeInt { "a 64-bit atomic operation" } else { "a floating-point atomic operation" };
        if !any.is_empty() {
            self.require(any, what);
        }
        let feature = match storage {
            class::Workgroup | class::TaskPayloadWorkgroupEXT => features[1],
            class::Image => features[2],
            _ => features[0],
        };
        if !feature.is_empty() {
            self.require_feature(feature, what);
        }
        if storage == class::AtomicCounter
            && !matches!(at.opcode, op::AtomicLoad | op::AtomicIIncrement | op::AtomicIDecrement)
        {
            self.require(&[C::AtomicStorageOps], "this operation on an atomic counter");
        }
        if at.opcode != op::AtomicLoad && self.is_in_buffer(pointer) {
            self.depends_on_stage(ByStage::Store);
        }
    }

    fn subgroup(&mut self) {
        let at = self.at;
        self.depends_on_stage(ByStage::Subgroup);
        if matches!(at.opcode, op::GroupNonUniformQuadBroadcast | op::GroupNonUniformQuadSwap) {
            self.depends_on_stage(ByStage::Quad);
        }
        if matches!(at.opcode, op::GroupNonUniformBroadcast | op::GroupNonUniformQuadBroadcast)
            && !is_constant(self.definition(at.operand(4)).opcode)
        {
            self.require_version(Version::V1_5, "a broadcast from a lane that is not constant");
        }
        if at.opcode == op::GroupNonUniformRotateKHR && at.operands.len() > 5 {
            self.require_feature("shaderSubgroupRotateClustered", "a clustered rotation");
        }
        let value = self.scalar(self.type_of(at.operand(if at.opcode == op::GroupNonUniformAllEqual { 3 } else { 1 })));
        if matches!((value.opcode, value.operand(1)), (op::TypeInt, 8 | 16 | 64) | (op::TypeFloat, 16)) {
            self.require_feature("shaderSubgroupExtendedTypes", "a subgroup operation on an 8-, 16- or 64-bit type");
        }
    }

    fn integer_dot(&mut self) {
        let input = self.type_of(self.at.operand(2));
        match (input.opcode, input.operand(2), self.scalar(input).operand(1)) {
            (op::TypeVector, 4, 8) => {
                self.require(&[C::DotProductInput4x8Bit, C::DotProductInputAll], "a dot product of four bytes")
            }
            (op::TypeVector, ..) => self.require(&[C::DotProductInputAll], "an integer dot product"),
            _ => self.require(&[C::DotProductInput4x8BitPacked], "a dot product of packed bytes"),
        }
    }

    /// Vulkan's `rayQuery` feature includes primitive culling, so a query may skip primitives without declaring it.
    fn query_flags(&mut self, id: Word) {
        match self.constant(id) {
            Some(flags) => {
                self.by_constant(OperandKind::RayFlags, flags & ray_flags::ForceOpacityMicromap2StateEXT);
                if flags & (ray_flags::SkipTrianglesKHR | ray_flags::SkipAABBsKHR) != 0 {
                    self.tolerate(&[C::RayTraversalPrimitiveCullingKHR], "a ray query that skips primitives");
                }
            }
            None => self.ray_flags(id),
        }
    }

    fn ray_flags(&mut self, id: Word) {
        const GATED: Word =
            ray_flags::SkipTrianglesKHR | ray_flags::SkipAABBsKHR | ray_flags::ForceOpacityMicromap2StateEXT;
        match self.constant(id) {
            Some(flags) => self.by_constant(OperandKind::RayFlags, flags & GATED),
            None => self.tolerate(
                &[C::RayTraversalPrimitiveCullingKHR, C::RayTracingOpacityMicromapEXT],
                "ray flags that are not constant",
            ),
        }
    }
}
