//! What a Vulkan device must have for a capability, an extension or a feature.

use std::fmt;

use crate::generated::ways::{MANDATORY, PROMOTIONS, SINGLE_STRUCTS, STRUCT_ALIASES, WAYS};
use crate::names::SUBGROUP_STAGES;
use crate::{BlockLayout, DeviceExtension, Question};

/// Features that Vulkan's rules for shaders ask for, though no capability stands for them. The format is that of `WAYS`,
/// but the capability is one that the feature extends to more stages or widths, or `-`.
const OTHER_WAYS: &str = "\
- VK_VERSION_1_0 VkPhysicalDeviceFeatures fragmentStoresAndAtomics
- VK_VERSION_1_0 VkPhysicalDeviceFeatures vertexPipelineStoresAndAtomics
GroupNonUniformQuad VK_VERSION_1_1 VkPhysicalDeviceVulkan11Properties subgroupQuadOperationsInAllStages VK_TRUE
GroupNonUniform VK_VERSION_1_2,VK_KHR_shader_subgroup_extended_types VkPhysicalDeviceVulkan12Features shaderSubgroupExtendedTypes
GroupNonUniform VK_VERSION_1_2 VkPhysicalDeviceVulkan12Features subgroupBroadcastDynamicId
- VK_VERSION_1_2,VK_EXT_scalar_block_layout VkPhysicalDeviceVulkan12Features scalarBlockLayout
- VK_VERSION_1_2,VK_KHR_uniform_buffer_standard_layout VkPhysicalDeviceVulkan12Features uniformBufferStandardLayout
- VK_VERSION_1_3,VK_KHR_maintenance4 VkPhysicalDeviceVulkan13Features maintenance4
- VK_VERSION_1_3,VK_KHR_zero_initialize_workgroup_memory VkPhysicalDeviceVulkan13Features shaderZeroInitializeWorkgroupMemory
- VK_VERSION_1_4,VK_KHR_dynamic_rendering_local_read VkPhysicalDeviceVulkan14Features dynamicRenderingLocalRead
GroupNonUniformRotateKHR VK_VERSION_1_4,VK_KHR_shader_subgroup_rotate VkPhysicalDeviceVulkan14Features shaderSubgroupRotateClustered
ShaderClockKHR VK_KHR_shader_clock VkPhysicalDeviceShaderClockFeaturesKHR shaderSubgroupClock
ShaderClockKHR VK_KHR_shader_clock VkPhysicalDeviceShaderClockFeaturesKHR shaderDeviceClock
MeshShadingEXT VK_EXT_mesh_shader VkPhysicalDeviceMeshShaderFeaturesEXT meshShader
MeshShadingEXT VK_EXT_mesh_shader VkPhysicalDeviceMeshShaderFeaturesEXT taskShader
ComputeDerivativeGroupQuadsKHR VK_KHR_compute_shader_derivatives VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR meshAndTaskShaderDerivatives VK_TRUE
ComputeDerivativeGroupLinearKHR VK_KHR_compute_shader_derivatives VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR meshAndTaskShaderDerivatives VK_TRUE
- VK_EXT_shader_atomic_float VkPhysicalDeviceShaderAtomicFloatFeaturesEXT shaderBufferFloat32Atomics
- VK_EXT_shader_atomic_float VkPhysicalDeviceShaderAtomicFloatFeaturesEXT shaderSharedFloat32Atomics
- VK_EXT_shader_atomic_float VkPhysicalDeviceShaderAtomicFloatFeaturesEXT shaderImageFloat32Atomics
- VK_EXT_shader_atomic_float VkPhysicalDeviceShaderAtomicFloatFeaturesEXT shaderBufferFloat64Atomics
- VK_EXT_shader_atomic_float VkPhysicalDeviceShaderAtomicFloatFeaturesEXT shaderSharedFloat64Atomics
- VK_EXT_shader_atomic_float2 VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT shaderBufferFloat16Atomics
- VK_EXT_shader_atomic_float2 VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT shaderSharedFloat16Atomics
- VK_KHR_shader_maximal_reconvergence VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR shaderMaximalReconvergence
- VK_KHR_shader_subgroup_uniform_control_flow VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR shaderSubgroupUniformControlFlow
- VK_KHR_shader_relaxed_extended_instruction VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR shaderRelaxedExtendedInstruction
- VK_KHR_maintenance8 VkPhysicalDeviceMaintenance8FeaturesKHR maintenance8
- VK_KHR_maintenance9 VkPhysicalDeviceMaintenance9FeaturesKHR maintenance9
WorkgroupMemoryExplicitLayoutKHR VK_KHR_workgroup_memory_explicit_layout VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR workgroupMemoryExplicitLayoutScalarBlockLayout
- VK_EXT_shader_uniform_buffer_unsized_array VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT shaderUniformBufferUnsizedArray
GeometryStreams VK_EXT_transform_feedback VkPhysicalDeviceTransformFeedbackPropertiesEXT transformFeedbackStreamsLinesTriangles VK_TRUE
- VK_AMD_shader_early_and_late_fragment_tests VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD shaderEarlyAndLateFragmentTests
CooperativeMatrixKHR VK_NV_cooperative_matrix2 VkPhysicalDeviceCooperativeMatrix2FeaturesNV cooperativeMatrixWorkgroupScope
CooperativeVectorTrainingNV VK_NV_cooperative_vector VkPhysicalDeviceCooperativeVectorPropertiesNV cooperativeVectorTrainingFloat16Accumulation VK_TRUE
CooperativeVectorTrainingNV VK_NV_cooperative_vector VkPhysicalDeviceCooperativeVectorPropertiesNV cooperativeVectorTrainingFloat32Accumulation VK_TRUE
TileShadingQCOM VK_QCOM_tile_shading VkPhysicalDeviceTileShadingFeaturesQCOM tileShadingFragmentStage
TileShadingQCOM VK_QCOM_tile_shading VkPhysicalDeviceTileShadingFeaturesQCOM tileShadingAtomicOps
TileShadingQCOM VK_QCOM_tile_shading VkPhysicalDeviceTileShadingFeaturesQCOM tileShadingImageProcessing
";

/// One way for a Vulkan device to enable something: a version or a device extension, and perhaps a member of a
/// feature or property structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The name of the SPIR-V capability or extension.
    pub enables: &'static str,
    offered_by: &'static str,
    /// The structure, or the empty string.
    pub structure: &'static str,
    /// Its member, or the empty string.
    pub member: &'static str,
    /// For a property, `VK_TRUE` or the bit that it must hold; the empty string for a feature.
    pub value: &'static str,
}

impl Way {
    fn parse(line: &'static str) -> Way {
        let mut fields = line.split(' ');
        let [enables, offered_by, structure, member, value] = std::array::from_fn(|_| fields.next().unwrap_or(""));
        Way { enables, offered_by, structure, member, value }
    }

    /// Every way that the Vulkan registry lists.
    pub fn all() -> impl Iterator<Item = Way> {
        WAYS.lines().map(Way::parse)
    }

    /// The ways to enable the capability or extension with this name.
    pub fn enabling(name: &str) -> impl Iterator<Item = Way> {
        WAYS.lines()
            .filter(move |line| line.strip_prefix(name).is_some_and(|rest| rest.starts_with(' ')))
            .map(Way::parse)
    }

    /// The ways to have a member of a feature or property structure.
    pub fn of_member(member: &str) -> impl Iterator<Item = Way> {
        // One search of a whole table is many times as quick as one of each line.
        let lines = [OTHER_WAYS, WAYS].into_iter().flat_map(move |table| {
            let start_of_line = move |(at, _)| table[..at].rfind('\n').map_or(0, |end| end + 1);
            let mut starts = Vec::from_iter(table.match_indices(member).map(start_of_line));
            starts.dedup();
            starts.into_iter().filter_map(move |start| table[start..].lines().next())
        });
        lines.map(Way::parse).filter(move |way| way.member == member)
    }

    /// The ways for a device to say yes to a question. A limit or a format has none: it is queried, and not enabled.
    pub fn answering(question: Question) -> Vec<Way> {
        match question {
            Question::Feature(member) => Way::of_member(member).collect(),
            Question::Stage(SUBGROUP_STAGES, stage) => {
                let way = Way::parse("- VK_VERSION_1_1 VkPhysicalDeviceVulkan11Properties subgroupSupportedStages");
                vec![Way { value: stage.bit(), ..way }]
            }
            Question::Layout(BlockLayout::Relaxed) => vec![Way::parse("- VK_VERSION_1_1,VK_KHR_relaxed_block_layout")],
            Question::Layout(layout) => Way::of_member(layout.enabled_by()).collect(),
            _ => Vec::new(),
        }
    }

    /// The versions (`VK_VERSION_1_2`) and device extensions of which any one offers it.
    pub fn offered_by(self) -> impl Iterator<Item = &'static str> {
        self.offered_by.split(',')
    }

    /// The minor version of Vulkan that offers it without a device extension.
    pub fn version(self) -> Option<u8> {
        self.offered_by().find_map(minor_of)
    }

    /// The oldest minor version of Vulkan on which it can be taken.
    pub fn oldest_minor(self) -> u8 {
        self.extensions().map(|name| DeviceExtension(name).oldest_minor()).chain(self.version()).min().unwrap_or(0)
    }

    /// The structure and the member that an application uses on a minor version of Vulkan. The structures that gather
    /// a version's features came with 1.2, or later with their version.
    pub fn member_in(self, minor: u8) -> (&'static str, &'static str) {
        const SUBGROUPS: &str = "VkPhysicalDeviceSubgroupProperties";
        let gathered =
            self.structure.strip_prefix("VkPhysicalDeviceVulkan1").and_then(|rest| rest.get(..1)?.parse().ok());
        match self.member {
            _ if gathered.is_none_or(|since: u8| since.max(2) <= minor) => (self.structure, self.member),
            "subgroupSupportedOperations" => (SUBGROUPS, "supportedOperations"),
            "subgroupSupportedStages" => (SUBGROUPS, "supportedStages"),
            "subgroupQuadOperationsInAllStages" => (SUBGROUPS, "quadOperationsInAllStages"),
            member => (
                pairs(SINGLE_STRUCTS).find(|(each, _)| *each == member).map_or(self.structure, |found| found.1),
                member,
            ),
        }
    }

    /// The device extension that an application enables for it on a minor version of Vulkan.
    pub fn extension_in(self, minor: u8) -> Option<&'static str> {
        // Promotion often makes a feature optional, so it stands in for the extension only beside a member.
        let is_promoted = |name| !self.member.is_empty() && promoted_by(minor).any(|each| each == name);
        let is_core = self.version().is_some_and(|since| since <= minor) || self.extensions().any(is_promoted);
        self.extensions().next().filter(|_| !is_core)
    }

    /// The device extensions that offer it.
    pub fn extensions(self) -> impl Iterator<Item = &'static str> {
        self.offered_by().filter(|each| minor_of(each).is_none())
    }
}

impl fmt::Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = self.version().map(|minor| format!("Vulkan 1.{minor}"));
        let offers =
            Vec::from_iter(version.as_deref().into_iter().chain(self.extensions().map(|each| -> &str { each })))
                .join(" or ");
        let member = match self.value {
            "" | "VK_TRUE" => self.member.to_owned(),
            bit => format!("{bit} in {}", self.member),
        };
        match self.version() {
            _ if member.is_empty() => out.write_str(&offers),
            Some(0) => out.write_str(&member),
            _ => write!(out, "{member} ({offers})"),
        }
    }
}

pub(crate) fn minor_of(version: &str) -> Option<u8> {
    version.strip_prefix("VK_VERSION_1_")?.parse().ok()
}

fn pairs(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    table.lines().filter_map(|line| line.split_once(' '))
}

/// Each other name of a structure, with its main name.
pub(crate) fn structure_aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    pairs(STRUCT_ALIASES)
}

/// The device extensions that a minor version of Vulkan has taken in.
pub(crate) fn promoted_by(minor: u8) -> impl Iterator<Item = &'static str> {
    pairs(PROMOTIONS).filter(move |(_, to)| minor_of(to).is_some_and(|since| since <= minor)).map(|(name, _)| name)
}

/// The features that every device of a minor version of Vulkan has.
pub(crate) fn mandatory_in(minor: u8) -> impl Iterator<Item = &'static str> {
    pairs(MANDATORY).filter(move |(since, _)| since.parse().is_ok_and(|since: u8| since <= minor)).map(|(_, name)| name)
}
