//! The names of what a Vulkan device states: features, numbers, extensions, vendors, drivers and formats.

use varispv_binary::{OperandKind, Word, execution_model as model};

use crate::generated::names::{DEVICE_EXTENSIONS, DRIVERS, FLAGS, FORMATS, KHRONOS_VENDORS, NUMBERS};

/// The PCI ids of the makers of GPUs. A vendor's first name is the one that is printed.
const GPU_VENDORS: [(&str, u32); 14] = [
    ("amd", 0x1002),
    ("apple", 0x106b),
    ("arm", 0x13b5),
    ("broadcom", 0x14e4),
    ("huawei", 0x19e5),
    ("imagination", 0x1010),
    ("imgtec", 0x1010),
    ("intel", 0x8086),
    ("moore_threads", 0x1ed5),
    ("nvidia", 0x10de),
    ("qualcomm", 0x5143),
    ("samsung", 0x144d),
    ("verisilicon", 0x10002),
    ("vivante", 0x10001),
];

/// The makers of drivers that may run on a processor.
const OTHER_VENDORS: [(&str, u32); 2] = [("google", 0x1ae0), ("microsoft", 0x1414)];

/// Each stage's name in conditions, its execution models, and the name and value of its bit in Vulkan's masks.
const STAGES: [(&str, &[Word], &str, u32); 14] = [
    ("vertex", &[model::Vertex], "VK_SHADER_STAGE_VERTEX_BIT", 0x1),
    ("tessellation_control", &[model::TessellationControl], "VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT", 0x2),
    ("tessellation_evaluation", &[model::TessellationEvaluation], "VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT", 0x4),
    ("geometry", &[model::Geometry], "VK_SHADER_STAGE_GEOMETRY_BIT", 0x8),
    ("fragment", &[model::Fragment], "VK_SHADER_STAGE_FRAGMENT_BIT", 0x10),
    ("compute", &[model::GLCompute], "VK_SHADER_STAGE_COMPUTE_BIT", 0x20),
    ("task", &[model::TaskEXT, model::TaskNV], "VK_SHADER_STAGE_TASK_BIT_EXT", 0x40),
    ("mesh", &[model::MeshEXT, model::MeshNV], "VK_SHADER_STAGE_MESH_BIT_EXT", 0x80),
    ("raygen", &[model::RayGenerationKHR], "VK_SHADER_STAGE_RAYGEN_BIT_KHR", 0x100),
    ("intersection", &[model::IntersectionKHR], "VK_SHADER_STAGE_INTERSECTION_BIT_KHR", 0x1000),
    ("any_hit", &[model::AnyHitKHR], "VK_SHADER_STAGE_ANY_HIT_BIT_KHR", 0x200),
    ("closest_hit", &[model::ClosestHitKHR], "VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR", 0x400),
    ("miss", &[model::MissKHR], "VK_SHADER_STAGE_MISS_BIT_KHR", 0x800),
    ("callable", &[model::CallableKHR], "VK_SHADER_STAGE_CALLABLE_BIT_KHR", 0x2000),
];

/// The properties that say in which stages something works.
pub const STAGE_MASKS: [&str; 4] = [
    SUBGROUP_STAGES,
    "cooperativeMatrixSupportedStages",
    "cooperativeVectorSupportedStages",
    "shaderTensorSupportedStages",
];

/// The property that says in which stages subgroup operations work.
pub const SUBGROUP_STAGES: &str = "subgroupSupportedStages";

/// The properties that say which widths of floats may have modes of their own.
pub const INDEPENDENCES: [&str; 2] = ["denormBehaviorIndependence", "roundingModeIndependence"];

/// A number that Vulkan does not name: `maxComputeSharedMemorySize` less what cooperative matrices reserve of it.
pub(crate) const SHARED_BESIDE_MATRICES: &str = "maxComputeSharedMemorySizeBesideMatrices";

fn numbered(table: &'static str) -> impl Iterator<Item = (&'static str, u32)> {
    table.lines().filter_map(|line| line.split_once(' ')).filter_map(|(name, value)| Some((name, value.parse().ok()?)))
}

/// The boolean members of the feature and property structures.
pub fn features() -> impl Iterator<Item = &'static str> {
    FLAGS.lines()
}

/// The numbers among the properties. Those in an array have their index, as in `maxComputeWorkGroupSize[0]`.
pub fn limits() -> impl Iterator<Item = &'static str> {
    NUMBERS.lines().filter_map(|line| line.split(' ').next()).chain([SHARED_BESIDE_MATRICES])
}

/// The limits of which a smaller value allows more.
pub(crate) fn lower_bounds() -> impl Iterator<Item = &'static str> {
    NUMBERS.lines().filter_map(|line| line.strip_suffix(" min"))
}

/// Vulkan's device extensions.
pub fn device_extensions() -> impl Iterator<Item = &'static str> {
    DEVICE_EXTENSIONS.lines()
}

/// Each `VkDriverId`, in lower case without its prefix, with its value.
pub fn drivers() -> impl Iterator<Item = (&'static str, u32)> {
    numbered(DRIVERS)
}

/// Each vendor's name, with its `vendorID`.
pub fn vendors() -> impl Iterator<Item = (&'static str, u32)> {
    GPU_VENDORS.into_iter().chain(OTHER_VENDORS).chain(numbered(KHRONOS_VENDORS))
}

/// Whether all of a vendor's devices are GPUs.
pub(crate) fn makes_gpus(vendor: u32) -> bool {
    GPU_VENDORS.iter().any(|&(_, id)| id == vendor)
}

/// A shader stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage(u8);

impl Stage {
    /// The compute stage.
    pub const COMPUTE: Stage = Stage(5);

    /// Every stage.
    pub fn all() -> impl Iterator<Item = Stage> {
        (0..STAGES.len() as u8).map(Stage)
    }

    /// The stage of an execution model, if Vulkan has it.
    pub fn of(model: Word) -> Option<Stage> {
        Stage::all().find(|stage| STAGES[stage.0 as usize].1.contains(&model))
    }

    /// Its name in conditions.
    pub fn name(self) -> &'static str {
        STAGES[self.0 as usize].0
    }

    /// The name of its execution model.
    pub fn title(self) -> &'static str {
        OperandKind::ExecutionModel.enumerant(STAGES[self.0 as usize].1[0]).map_or(self.name(), |entry| entry.name())
    }

    /// Its `VkShaderStageFlagBits`.
    pub fn bit(self) -> &'static str {
        STAGES[self.0 as usize].2
    }

    /// The value of that bit.
    pub fn flag(self) -> u32 {
        STAGES[self.0 as usize].3
    }

    /// Whether `VK_SHADER_STAGE_ALL_GRAPHICS` holds it.
    pub(crate) fn is_graphics(self) -> bool {
        self.0 < Stage::COMPUTE.0
    }
}

/// Where each line of [`FORMATS`] starts; the unused places at the end have 0.
const FORMAT_STARTS: [usize; 48] = {
    let (mut starts, mut count, mut at) = ([0; 48], 1, 1);
    while at < FORMATS.len() {
        if FORMATS.as_bytes()[at - 1] == b'\n' {
            starts[count] = at;
            count += 1;
        }
        at += 1;
    }
    starts
};

/// An image format that SPIR-V can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    /// Its `VkFormat`.
    pub name: &'static str,
}

impl Format {
    fn rows() -> impl Iterator<Item = (&'static str, Format, u32)> {
        FORMATS.lines().filter_map(Format::row)
    }

    fn row(line: &'static str) -> Option<(&'static str, Format, u32)> {
        let (in_spirv, rest) = line.split_once(' ')?;
        let (name, components) = rest.split_once(' ')?;
        Some((in_spirv, Format { name }, components.parse().ok()?))
    }

    /// Every such format.
    pub fn all() -> impl Iterator<Item = Format> {
        Format::rows().map(|(_, format, _)| format)
    }

    /// The format of an `ImageFormat`, with its number of components; `None` for `Unknown`.
    pub(crate) fn of(image_format: Word) -> Option<(Format, u32)> {
        let name = OperandKind::ImageFormat.enumerant(image_format).filter(|_| image_format != 0)?.name();
        let is_row = |&at: &usize| {
            FORMATS.as_bytes()[at..].strip_prefix(name.as_bytes()).is_some_and(|rest| rest.starts_with(b" "))
        };
        let start = FORMAT_STARTS.into_iter().find(is_row)?;
        Format::row(FORMATS[start..].lines().next()?).map(|(_, format, components)| (format, components))
    }

    /// Whether every device has storage images and storage texel buffers of it.
    pub(crate) fn is_mandatory(self) -> bool {
        let (channels, number) = self.name.trim_start_matches("VK_FORMAT_").rsplit_once('_').unwrap_or_default();
        match channels {
            "R8G8B8A8" | "R32" | "R32G32" | "R32G32B32A32" => true,
            "R16G16B16A16" => !number.ends_with("NORM"),
            _ => false,
        }
    }

    /// The feature that guarantees storage images of it, where it is not mandatory.
    pub(crate) fn guaranteed_by(self) -> &'static str {
        match self.name.starts_with("VK_FORMAT_R64") {
            true => "shaderImageInt64Atomics",
            false => "shaderStorageImageExtendedFormats",
        }
    }
}
