//! Declarations that nothing needs, and the limits of what we can say about that.

use std::sync::LazyLock;

use varispv_binary::{Capability as C, Context, Entry, ExtInstSet, Extension as X, Module, OperandKind, op};

use crate::{CapabilitySet, Declaration, Declarations, Need, Needs, Strength};

/// The capabilities that the grammar asks for nowhere, and a handwritten rule does.
#[rustfmt::skip]
const RULED: &[C] = &[
    C::Int8, C::Int16, C::Int64, C::Float16, C::Float16Buffer, C::Float64, C::Vector16, C::Int4TypeINTEL,
    C::VectorAnyINTEL, C::LongVectorEXT, C::ArbitraryPrecisionIntegersALTERA, C::StorageBuffer16BitAccess,
    C::UniformAndStorageBuffer16BitAccess, C::StoragePushConstant16, C::StorageInputOutput16,
    C::StorageBuffer8BitAccess, C::UniformAndStorageBuffer8BitAccess, C::StoragePushConstant8,
    C::WorkgroupMemoryExplicitLayoutKHR, C::WorkgroupMemoryExplicitLayout8BitAccessKHR,
    C::WorkgroupMemoryExplicitLayout16BitAccessKHR, C::Int64Atomics, C::AtomicStorageOps, C::AtomicFloat16VectorNV,
    C::ImageBasic, C::ImageReadWrite, C::ImageMipmap, C::Image1D, C::ImageBuffer, C::ImageRect, C::ImageCubeArray,
    C::SampledCubeArray, C::StorageImageMultisample, C::ImageMSArray, C::StorageImageReadWithoutFormat,
    C::StorageImageWriteWithoutFormat, C::Float16ImageAMD, C::ImageGatherBiasLodAMD, C::ImageReadWriteLodAMD,
    C::TessellationPointSize, C::GeometryPointSize, C::RuntimeDescriptorArray, C::UniformBufferArrayDynamicIndexing,
    C::SampledImageArrayDynamicIndexing, C::StorageBufferArrayDynamicIndexing, C::StorageImageArrayDynamicIndexing,
    C::InputAttachmentArrayDynamicIndexing, C::UniformTexelBufferArrayDynamicIndexing,
    C::StorageTexelBufferArrayDynamicIndexing, C::StorageTensorArrayDynamicIndexingARM,
    C::UniformBufferArrayNonUniformIndexing, C::SampledImageArrayNonUniformIndexing,
    C::StorageBufferArrayNonUniformIndexing, C::StorageImageArrayNonUniformIndexing,
    C::InputAttachmentArrayNonUniformIndexing, C::UniformTexelBufferArrayNonUniformIndexing,
    C::StorageTexelBufferArrayNonUniformIndexing, C::StorageTensorArrayNonUniformIndexingARM,
    C::VulkanMemoryModelDeviceScope, C::DotProductInputAll, C::DotProductInput4x8Bit, C::DotProductInput4x8BitPacked,
    C::BFloat16DotProductKHR, C::BFloat16CooperativeMatrixKHR, C::Float8CooperativeMatrixEXT,
    C::Int4CooperativeMatrixINTEL, C::DebugInfoModuleINTEL,
];

/// Capabilities that also lift rules, or change behaviour, in ways that no rule here follows.
#[rustfmt::skip]
const WIDER: &[C] = &[
    C::Shader, C::Kernel, C::Addresses, C::Linkage, C::VariablePointers, C::VariablePointersStorageBuffer,
    C::UntypedPointersKHR, C::LongVectorEXT, C::WorkgroupMemoryExplicitLayoutKHR, C::Float16Buffer,
    C::SampleRateShading, C::TransformFeedback, C::FloatControls2, C::Groups,
];

/// The vendors' capabilities whose specifications were compared with the rules.
const OF_VENDORS: &[C] = &[C::RayTracingNV, C::MeshShadingNV, C::ImageGatherBiasLodAMD, C::ImageReadWriteLodAMD];

/// What the grammar or a rule can ask for.
static ASKED: LazyLock<Declarations> = LazyLock::new(|| {
    let kinds = OperandKind::all().filter(|&kind| kind != OperandKind::Capability);
    let mut asked = Declarations { capabilities: RULED.iter().copied().collect(), ..Declarations::default() };
    for entry in kinds.flat_map(OperandKind::enumerants).chain(Entry::opcodes()).chain(ExtInstSet::GLSL.instructions())
    {
        asked.capabilities.extend(entry.capabilities().iter().copied());
        asked.extensions.extend(entry.extensions().iter().copied());
    }
    asked.extensions.extend(C::all().flat_map(|each| each.entry().extensions()).copied());
    asked.extensions.insert(X::SPV_KHR_non_semantic_info);
    asked
});

/// How well the rules see the use of a capability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// No rule asks for it.
    None,
    /// Rules ask for it, but a module may need it although none does.
    Partial,
    /// A module in which no rule asks for it does not need it.
    Whole,
}

fn is_of_khronos(extension: X) -> bool {
    matches!(extension.vendor(), "KHR" | "EXT" | "GOOGLE")
}

impl Coverage {
    /// The coverage of a capability.
    pub fn of(capability: C) -> Coverage {
        let entry = capability.entry();
        let is_studied = entry.first_version().is_some()
            || entry.extensions().iter().copied().any(is_of_khronos)
            || OF_VENDORS.contains(&capability);
        match ASKED.capabilities.contains(capability) {
            false => Coverage::None,
            true if is_studied && !WIDER.contains(&capability) => Coverage::Whole,
            true => Coverage::Partial,
        }
    }
}

/// An unconditional declaration that nothing needs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Surplus<'n> {
    /// The declaration.
    pub declaration: &'n Declaration,
    /// The capabilities that are needed and that only it implies, to be declared in its place.
    pub instead: Vec<C>,
}

impl Needs<'_> {
    /// The declarations that are certain to be needless. A module with anything that the tables lack has none.
    pub fn surplus(&self, module: &Module<'_>) -> Vec<Surplus<'_>> {
        let needed = self.needed();
        let is_unneeded = |each: &&Declaration| {
            each.condition.is_none()
                && (each.what.capability().is_some_and(|it| !needed.capabilities.contains(it))
                    || each.what.extension().is_some_and(|it| !needed.extensions.contains(it)))
        };
        let mut candidates = Vec::from_iter(self.declarations.iter().filter(is_unneeded));
        if candidates.is_empty() || !self.is_understood(module) {
            return Vec::new();
        }
        let plain = self.declared(false);
        let mut kept = plain.capabilities;
        candidates.iter().filter_map(|each| each.what.capability()).for_each(|each| _ = kept.remove(each));
        let mut surplus = Vec::new();
        for declaration in candidates.extract_if(.., |each| each.what.capability().is_some()) {
            let Some(capability) = declaration.what.capability() else { continue };
            let implied = CapabilitySet::from_iter([capability]).with_implied().difference(&kept.with_implied());
            let instead = implied.iter().filter(|&each| needed.capabilities.contains(each));
            let mut instead = Vec::from_iter(instead);
            let further = instead.iter().flat_map(|each| each.implies()).copied().collect::<CapabilitySet>();
            instead.retain(|&each| !further.with_implied().contains(each));
            let can_declare = |&each: &C| Need::to_declare(each).is_none_or(|it| it.is_met(module.version(), &plain));
            if Coverage::of(capability) == Coverage::Whole && instead.iter().all(can_declare) {
                kept.extend(instead.iter().copied());
                surplus.push(Surplus { declaration, instead });
            } else {
                kept.insert(capability);
            }
        }
        let kept = kept.with_implied();
        let is_judged = |extension: X| {
            let offers = |capability: &C| capability.entry().extensions().contains(&extension);
            !kept.iter().any(|each| offers(&each))
                && ASKED.extensions.contains(extension)
                && (is_of_khronos(extension) || OF_VENDORS.iter().any(offers))
        };
        candidates.retain(|each| each.what.extension().is_some_and(is_judged));
        surplus.extend(candidates.into_iter().map(|declaration| Surplus { declaration, instead: Vec::new() }));
        surplus
    }

    /// What some use or some conditional declaration asks for, or may.
    fn needed(&self) -> Declarations {
        let declared = self.declared(true).with_implied();
        let (mut needed, mut choices) = (Declarations::default(), Vec::new());
        for each in &self.uses {
            match each.need {
                // Which alternative serves a use may differ between conditions.
                Need::Capability(any)
                    if any.len() == 1 || each.strength == Strength::Possible || !self.conditions.is_empty() =>
                {
                    needed.capabilities.extend(any.iter().copied().filter(|&it| declared.capabilities.contains(it)));
                }
                Need::Capability(any) if !choices.contains(&any) => choices.push(any),
                Need::Core { or, .. } => needed.extensions.extend(or.iter().copied()),
                _ => {}
            }
        }
        self.declarations.iter().filter(|each| each.condition.is_some()).for_each(|each| needed.insert(&each.what));
        needed = needed.with_implied();
        for any in choices {
            if !needed.capabilities.contains_any(any)
                && let Some(&first) = any.iter().find(|&&each| declared.capabilities.contains(each))
            {
                needed.capabilities.insert_with_implied(first);
            }
        }
        let extensions = Vec::from_iter(needed.capabilities.iter().flat_map(|each| each.entry().extensions()));
        needed.extensions.extend(extensions.into_iter().copied());
        needed
    }

    fn is_understood(&self, module: &Module<'_>) -> bool {
        let is_known = |each: &Declaration| each.what.capability().is_some() || each.what.extension().is_some();
        let preamble = module.instructions().take_while(|each| each.opcode != op::MemoryModel);
        let mut imports = preamble.filter(|each| each.opcode == op::ExtInstImport);
        self.oddities.is_empty()
            && self.declarations.iter().all(is_known)
            && imports.all(|each| {
                module.ext_inst_set(each.operand(0)).is_some() || each.string(1).starts_with("NonSemantic.")
            })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rule_names_each_capability_that_is_said_to_have_one() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules")).unwrap();
        let rules: String = folder.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
        for each in super::RULED {
            assert!([',', ']'].iter().any(|end| rules.contains(&format!("C::{each}{end}"))), "{each}");
        }
    }
}
