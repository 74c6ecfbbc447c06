//! The rules on operands' values. They are decided here where an operand is a constant.

use varispv_binary::{
    Instruction, Word, component_type, cooperative_vector_matrix_layout as layout, decoration, op, ray_flags as flags,
    storage_class as class,
};

use super::Scan;
use crate::{Comparison, Question, Subject};

/// Where an instruction has a ray.
struct Ray {
    flags: usize,
    /// The origin, which the least distance, the direction and the greatest distance follow.
    origin: usize,
    /// Whether a time follows those.
    moves: bool,
}

impl Ray {
    fn of(opcode: u16) -> Option<Ray> {
        let (flags, origin, moves) = match opcode {
            op::TraceRayKHR => (1, 6, false),
            op::TraceRayMotionNV => (1, 6, true),
            op::RayQueryInitializeKHR => (2, 4, false),
            op::HitObjectTraceRayNV | op::HitObjectTraceRayEXT | op::HitObjectTraceReorderExecuteEXT => (2, 7, false),
            op::HitObjectTraceRayMotionNV
            | op::HitObjectTraceRayMotionEXT
            | op::HitObjectTraceMotionReorderExecuteEXT => (2, 7, true),
            _ => return None,
        };
        Some(Ray { flags, origin, moves })
    }
}

/// The sets of ray flags of which a ray may have one.
const EXCLUSIVE_FLAGS: [(Word, &str); 3] = [
    (flags::SkipTrianglesKHR | flags::SkipAABBsKHR, "a ray that skips both triangles and boxes"),
    (
        flags::SkipTrianglesKHR | flags::CullBackFacingTrianglesKHR | flags::CullFrontFacingTrianglesKHR,
        "a ray with two flags that skip or cull triangles",
    ),
    (
        flags::OpaqueKHR | flags::NoOpaqueKHR | flags::CullOpaqueKHR | flags::CullNoOpaqueKHR,
        "a ray with two flags that force or cull by opacity",
    ),
];

/// The types of descriptors, with the limit that aligns each in a heap.
const DESCRIPTOR_ALIGNMENTS: [(u16, &str); 5] = [
    (op::TypeSampler, "samplerDescriptorAlignment"),
    (op::TypeImage, "imageDescriptorAlignment"),
    (op::TypeBufferEXT, "bufferDescriptorAlignment"),
    (op::TypeAccelerationStructureKHR, "bufferDescriptorAlignment"),
    (op::TypeTensorARM, "tensorDescriptorAlignment"),
];

/// By storage class, the features that give access to 16 and to 8 bits.
const NARROW_ACCESS: [(&[Word], [&str; 2]); 4] = [
    (&[class::StorageBuffer, class::PhysicalStorageBuffer], ["storageBuffer16BitAccess", "storageBuffer8BitAccess"]),
    (&[class::Uniform], ["uniformAndStorageBuffer16BitAccess", "uniformAndStorageBuffer8BitAccess"]),
    (&[class::PushConstant], ["storagePushConstant16", "storagePushConstant8"]),
    (&[class::Workgroup], ["workgroupMemoryExplicitLayout16BitAccess", "workgroupMemoryExplicitLayout8BitAccess"]),
];

impl<'a> Scan<'_, 'a> {
    pub(super) fn operand_values(&mut self, at: Instruction<'a>) {
        if let Some(ray) = Ray::of(at.opcode) {
            return self.ray(at, &ray);
        }
        let analysis = self.analysis;
        match at.opcode {
            op::ReportIntersectionKHR if analysis.integer(at.operand(3)).is_some_and(|kind| kind > 127) => {
                self.forbid(at, "a hit kind above 127");
            }
            op::HitObjectSetShaderBindingTableRecordIndexEXT => {
                let index = analysis.integer(at.operand(1)).unwrap_or(0);
                self.limit(at, "maxShaderBindingTableRecordIndex", index, "a record at index {}");
            }
            op::CopyMemorySized => self.sized_copy(at),
            op::ImageBoxFilterQCOM => self.box_filter(at),
            op::ImageBlockMatchSSDQCOM
            | op::ImageBlockMatchSADQCOM
            | op::ImageBlockMatchWindowSSDQCOM..=op::ImageBlockMatchGatherSADQCOM => {
                let limits = ["maxBlockMatchRegion.width", "maxBlockMatchRegion.height"];
                for (limit, side) in limits.into_iter().zip(analysis.integers(at.operand(6))) {
                    self.limit(at, limit, side.unsigned_abs(), "a block with a side of {}");
                }
            }
            op::ArrayLength | op::UntypedArrayLengthKHR => self.wide_indices(at, &[1]),
            op::CooperativeVectorLoadNV => self.wide_indices(at, &[3]),
            op::CooperativeVectorStoreNV
            | op::CooperativeVectorOuterProductAccumulateNV
            | op::CooperativeVectorReduceSumAccumulateNV => self.wide_indices(at, &[1]),
            op::CooperativeVectorMatrixMulNV => self.vector_times_matrix(at, &[5], 9),
            op::CooperativeVectorMatrixMulAddNV => self.vector_times_matrix(at, &[5, 8], 12),
            _ => {}
        }
    }

    fn ray(&mut self, at: Instruction<'a>, ray: &Ray) {
        let set = self.analysis.integer(at.operand(ray.flags)).unwrap_or(0) as Word;
        for (_, what) in EXCLUSIVE_FLAGS.iter().filter(|(mask, _)| (set & mask).count_ones() > 1) {
            self.forbid(at, what);
        }
        let [origin, nearest, direction, furthest, time] =
            [0, 1, 2, 3, 4].map(|index| self.analysis.floats(at.operand(ray.origin + index)));
        if origin.iter().chain(&direction).any(|each| !each.is_finite()) {
            self.forbid(at, "a ray whose origin or direction is not finite");
        }
        if nearest.iter().chain(&furthest).any(|each| each.is_nan() || *each < 0.0) {
            self.forbid(at, "a ray with a distance that is negative or NaN");
        } else if nearest.first().zip(furthest.first()).is_some_and(|(nearest, furthest)| nearest > furthest) {
            self.forbid(at, "a ray that ends before it starts");
        }
        if ray.moves && time.iter().any(|each| !(0.0..=1.0).contains(each)) {
            self.forbid(at, "a ray at a time outside 0 to 1");
        }
    }

    fn sized_copy(&mut self, at: Instruction<'a>) {
        let Some(size) = self.analysis.integer(at.operand(2)).filter(|size| size % 4 != 0) else { return };
        const WHAT: &str = "a copy whose size is no multiple of 4";
        for pointer in [0, 1] {
            let storage = self.analysis.type_of(at.operand(pointer)).operand(1);
            match NARROW_ACCESS.iter().find(|row| row.0.contains(&storage)) {
                Some((_, features)) => self.feature(at, features[(size % 2) as usize], WHAT),
                None => self.forbid(at, WHAT),
            }
        }
    }

    fn box_filter(&mut self, at: Instruction<'a>) {
        let limits = ["maxBoxFilterBlockSize.width", "maxBoxFilterBlockSize.height"];
        for (limit, side) in limits.into_iter().zip(self.analysis.floats(at.operand(4))) {
            if side >= 1.0 {
                self.limit(at, limit, side.ceil() as u64, "a box with a side of {}");
            } else {
                self.forbid(at, "a box with a side below 1");
            }
        }
    }

    /// Whether the pipeline turns 64-bit indexing on is the application's affair, but the device must have it.
    pub(super) fn wide_indices(&mut self, at: Instruction<'a>, operands: &[usize]) {
        if operands.iter().any(|&index| self.analysis.type_of(at.operand(index)).operand(1) == 64) {
            self.feature(at, "shader64BitIndexing", "a length or an offset of 64 bits");
        }
    }

    fn vector_times_matrix(&mut self, at: Instruction<'a>, offsets: &[usize], layout_at: usize) {
        self.wide_indices(at, offsets);
        let constant = |index| self.analysis.integer(at.operand(index)).map(|value| value as Word);
        let is_optimal = matches!(constant(layout_at), Some(layout::InferencingOptimalNV | layout::TrainingOptimalNV));
        let has_small_floats = matches!(constant(6), Some(component_type::FloatE4M3NV | component_type::FloatE5M2NV));
        let is_misaligned = constant(layout_at + 2).is_some_and(|stride| stride % 16 != 0);
        if !is_optimal && has_small_floats {
            self.forbid(at, "a matrix of 8-bit floats in rows or columns");
        }
        if !is_optimal && is_misaligned {
            self.forbid(at, "a matrix whose stride is no multiple of 16");
        }
    }

    /// A descriptor in a structure lies at a multiple of the device's alignment for it, which is a power of two.
    pub(super) fn descriptor_offsets(&mut self, structure: Instruction<'a>) {
        for (member, &of) in structure.operands_from(1).iter().enumerate() {
            let opcode = self.analysis.definition(of).opcode;
            let Some(&(_, limit)) = DESCRIPTOR_ALIGNMENTS.iter().find(|row| row.0 == opcode) else { continue };
            let offset = self.analysis.decorations.of_member(structure.operand(0), member, decoration::Offset);
            if let Some(offset) = offset.filter(|&offset| offset != 0) {
                let alignment = f64::from(1u32 << offset.trailing_zeros());
                let question = Question::Limit(limit, Comparison::LessOrEqual, alignment.into());
                self.ask(structure, question, Subject::Amount("a descriptor at offset {}", offset.into()));
            }
        }
    }
}
