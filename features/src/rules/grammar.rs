//! The needs that the grammar states, and the places where it says too little or too much.

use varispv_binary::{
    Capability as C, Category, Context, Entry, ExtInstSet, Extension as X, Fit, OperandKind as K, Version, Word,
    addressing_model, built_in, decoration, execution_mode as mode, execution_model as model, group_operation,
    memory_semantics, op, scope, selection_control,
};

use super::{Oddity, Scan, kind};
use crate::{Need, Strength, Subject};

pub(super) fn kind_of(entry: Option<Entry>) -> u8 {
    let Some(entry) = entry else { return kind::KNOWN };
    let is_gated =
        !entry.capabilities().is_empty() || !entry.is_core_in(Version::V1_0) || entry.last_version().is_some();
    let is_scoped = entry.operands().iter().any(|each| matches!(each.kind, K::IdScope | K::IdMemorySemantics));
    kind::KNOWN | (u8::from(is_gated) * kind::GATED) | (u8::from(is_scoped) * kind::SCOPED)
}

impl Scan<'_, '_> {
    pub(super) fn apply_grammar(&mut self, kind: u8) {
        let (at, module) = (self.at, self.module);
        if let Some(entry) = at.entry().filter(|_| kind & kind::GATED != 0) {
            self.entry(entry);
        }
        if kind & kind::SCOPED == 0 && at.is_plain() {
            return;
        }
        match (at.opcode, at.operands) {
            (op::Constant, [_, _, _, ..]) | (op::SelectionMerge, [_, ..=selection_control::DontFlatten]) => return,
            (op::TypePointer, &[_, class, _]) | (op::Variable, &[_, _, class]) => {
                return self.enumerant(K::StorageClass, class);
            }
            _ if let Some(decoration) = at.common_decoration() => return self.enumerant(K::Decoration, decoration),
            _ => {}
        }
        // The two commonest sets take only ids, so there is nothing to find among their operands.
        if at.opcode == op::ExtInst
            && at.operands.len() > 3
            && let Some(set @ (ExtInstSet::GLSL | ExtInstSet::SHADER_DEBUG_INFO)) = module.ext_inst_set(at.operand(2))
        {
            return set.instruction(at.operand(3)).into_iter().for_each(|entry| self.entry(entry));
        }
        let fit = at.for_each_operand(module, |kind, range| {
            let word = at.operand(range.start);
            match kind {
                K::IdScope => self.scope(word, range.start),
                K::IdMemorySemantics => self.semantics(word),
                K::LiteralExtInstInteger => {
                    if let Some(entry) = module.ext_inst_set(at.operand(2)).and_then(|set| set.instruction(word)) {
                        self.entry(entry);
                        if entry.set() == Some(ExtInstSet::OPENCL_DEBUG_INFO) && entry.name() == "DebugModuleINTEL" {
                            self.require(&[C::DebugInfoModuleINTEL], "debug information on a module");
                        }
                    }
                }
                // These declare or ask about a capability; they do not use it.
                K::Capability | K::SourceLanguage => {}
                _ if matches!(kind.category(), Category::ValueEnum | Category::BitEnum) => {
                    kind.values_in(word).for_each(|value| self.enumerant(kind, value));
                }
                _ => {}
            }
        });
        match fit {
            Fit::Exact => {}
            Fit::Unknown if at.entry().is_some() => {}
            Fit::Unknown => self.needs.oddities.push((at.offset, Oddity::Opcode(at.opcode))),
            _ => self.needs.oddities.push((at.offset, Oddity::Misfit(fit))),
        }
    }

    fn entry(&mut self, entry: Entry) {
        let subject = Subject::Entry(entry);
        let capabilities: &[C] = match entry.capabilities() {
            // Without a ray tracing stage, an acceleration structure is there for ray queries.
            [C::RayTracingNV, C::RayTracingKHR, C::RayQueryKHR, ..] => {
                &[C::RayQueryKHR, C::RayTracingKHR, C::RayTracingNV, C::DisplacementMicromapNV]
            }
            // These two lists mean both.
            all @ ([_, C::RayTracingMotionBlurNV] | [C::SubgroupAvcMotionEstimationINTEL, _]) => {
                self.add(Need::Capability(&all[..1]), Strength::Required, subject);
                self.add(Need::Capability(&all[1..]), Strength::Possible, subject);
                &[]
            }
            any => any,
        };
        if !capabilities.is_empty() {
            self.add(Need::Capability(capabilities), Strength::Required, subject);
        }
        if let Some(last) = entry.last_version() {
            self.add(Need::Until(last), Strength::Required, subject);
        }
        let (since, or) = (entry.first_version().filter(|_| entry.set().is_none()), entry.extensions());
        if since == Some(Version::V1_0) || since.is_none() && or.is_empty() {
            return;
        }
        // Where the capabilities are no older than the entry, declaring one of them settles version and extension.
        let is_settled = !capabilities.is_empty()
            && capabilities.iter().all(|each| each.entry().first_version().is_none_or(|first| Some(first) == since));
        let strength = if is_settled && (entry.kind().is_none() || or.is_empty()) {
            Strength::Possible
        } else if entry.set().is_some() {
            // glslang imports AMD's sets without declaring their extensions.
            Strength::Customary
        } else {
            Strength::Required
        };
        self.add(Need::Core { since, or }, strength, subject);
    }

    fn enumerant(&mut self, kind: K, value: Word) {
        let Some(entry) = kind.enumerant(value) else {
            return self.needs.oddities.push((self.at.offset, Oddity::Enumerant(kind, value)));
        };
        let subject = Subject::Entry(entry);
        match (kind, value) {
            // Blocks such as gl_PerVertex declare these whether or not the shader uses them.
            (K::BuiltIn, built_in::ClipDistance | built_in::CullDistance) => {
                if self.at.opcode == op::Decorate {
                    self.add(Need::Capability(entry.capabilities()), Strength::Possible, subject);
                }
                return;
            }
            // Specializing makes it `Logical` where the capability goes.
            (K::AddressingModel, addressing_model::PhysicalStorageBuffer64)
                if self.needs.declarations.iter().any(|each| {
                    each.condition.is_some() && each.what.capability() == Some(C::PhysicalStorageBufferAddresses)
                }) =>
            {
                return;
            }
            (K::GroupOperation, ..=group_operation::ExclusiveScan) => {
                if (op::GroupNonUniformIAdd..=op::GroupNonUniformLogicalXor).contains(&self.at.opcode) {
                    self.add(Need::Capability(&[C::GroupNonUniformArithmetic]), Strength::Required, self.itself());
                }
                return;
            }
            (K::ExecutionMode, mode::StencilRefUnchangedFrontAMD..=mode::StencilRefLessBackAMD) => {
                let or = &[X::SPV_AMD_shader_early_and_late_fragment_tests];
                self.add(Need::Core { since: None, or }, Strength::Required, subject);
            }
            (K::ExecutionMode, mode::LocalSizeId) => self.require_feature("maintenance4", "ExecutionMode LocalSizeId"),
            (K::ExecutionMode, mode::MaximallyReconvergesKHR) => {
                self.require_feature("shaderMaximalReconvergence", "maximal reconvergence");
            }
            (K::ExecutionMode, mode::DenormPreserve..=mode::RoundingModeRTZ) => self.float_control(value),
            (K::ExecutionModel, model::MeshEXT) => self.require_feature("meshShader", "a mesh shader"),
            (K::ExecutionModel, model::TaskEXT) => self.require_feature("taskShader", "a task shader"),
            (K::BuiltIn, built_in::PrimitiveShadingRateKHR) => {
                self.require_feature("primitiveFragmentShadingRate", "a shading rate for each primitive");
            }
            (K::Decoration, decoration::SpecId) if self.needs.is_kernel => {
                self.require_version(Version::V1_1, "a specialization constant in a kernel");
            }
            _ => {}
        }
        self.entry(entry);
    }

    fn float_control(&mut self, control: Word) {
        let members = match control {
            mode::DenormPreserve => {
                ["shaderDenormPreserveFloat16", "shaderDenormPreserveFloat32", "shaderDenormPreserveFloat64"]
            }
            mode::DenormFlushToZero => {
                ["shaderDenormFlushToZeroFloat16", "shaderDenormFlushToZeroFloat32", "shaderDenormFlushToZeroFloat64"]
            }
            mode::SignedZeroInfNanPreserve => [
                "shaderSignedZeroInfNanPreserveFloat16",
                "shaderSignedZeroInfNanPreserveFloat32",
                "shaderSignedZeroInfNanPreserveFloat64",
            ],
            mode::RoundingModeRTE => {
                ["shaderRoundingModeRTEFloat16", "shaderRoundingModeRTEFloat32", "shaderRoundingModeRTEFloat64"]
            }
            _ => ["shaderRoundingModeRTZFloat16", "shaderRoundingModeRTZFloat32", "shaderRoundingModeRTZFloat64"],
        };
        if let Some(index) = [16, 32, 64].iter().position(|width| self.at.operands.last() == Some(width)) {
            self.require_feature(members[index], "a floating-point execution mode");
        }
    }

    fn scope(&mut self, id: Word, index: usize) {
        let value = self.constant(id);
        if self.at.opcode == op::ReadClockKHR {
            let member = if value == Some(scope::Subgroup) { "shaderSubgroupClock" } else { "shaderDeviceClock" };
            return self.require_feature(member, "reading a clock");
        }
        match value {
            Some(scope::Device) if self.has_vulkan_memory => {
                self.require(&[C::VulkanMemoryModelDeviceScope], "Device scope in the Vulkan memory model");
            }
            Some(scope::Subgroup) if self.at.opcode == op::ControlBarrier && index == 0 => {
                self.tolerate(&[C::GroupNonUniform], "a subgroup barrier");
                self.tolerate(&[C::Groups], "a subgroup barrier");
            }
            Some(scope::Subgroup) if !self.needs.is_kernel => self.tolerate(&[C::GroupNonUniform], "Subgroup scope"),
            Some(value) => self.by_constant(K::Scope, value),
            None => self.tolerate(&[C::VulkanMemoryModelDeviceScope], "a scope that is not constant"),
        }
    }

    fn semantics(&mut self, id: Word) {
        // glslang sets the bit for atomic counters on every barrier, and Vulkan says that it is ignored.
        let bits = self.constant(id).unwrap_or(0) & !memory_semantics::AtomicCounterMemory;
        self.by_constant(K::MemorySemantics, bits);
    }

    /// The needs of enumerants that are given as a constant's value.
    pub(super) fn by_constant(&mut self, kind: K, word: Word) {
        kind.values_in(word).filter_map(|value| kind.enumerant(value)).for_each(|entry| self.entry(entry));
    }
}
