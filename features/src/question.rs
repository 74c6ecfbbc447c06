//! What can be asked of a Vulkan device. A rule's need and a variant's condition are the same question.

use std::cmp::Ordering;
use std::fmt;

use crate::names::{self, Format, Stage};

/// How a device's number is compared with a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    /// Every comparison, in the order of the variants.
    pub const ALL: [Comparison; 6] = [
        Comparison::Equal,
        Comparison::NotEqual,
        Comparison::Less,
        Comparison::LessOrEqual,
        Comparison::Greater,
        Comparison::GreaterOrEqual,
    ];

    /// Its operator.
    pub fn symbol(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">="][self as usize]
    }

    /// Whether `left` compares so with `right`.
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        left.partial_cmp(&right).is_some_and(|order| match self {
            Comparison::Equal => order == Ordering::Equal,
            Comparison::NotEqual => order != Ordering::Equal,
            Comparison::Less => order == Ordering::Less,
            Comparison::LessOrEqual => order != Ordering::Greater,
            Comparison::Greater => order == Ordering::Greater,
            Comparison::GreaterOrEqual => order != Ordering::Less,
        })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.symbol())
    }
}

/// A finite number that can be a key. It holds every integer up to 2^53 exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number(u64);

impl Number {
    /// Its value.
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<f64> for Number {
    fn from(value: f64) -> Number {
        // Adding 0 makes a negative zero positive.
        Number((value + 0.0).to_bits())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}

/// A version as people write it, such as `1.3` or `535.104.5`. Only the parts that are written are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dotted {
    parts: [u32; 4],
    count: u8,
}

impl Dotted {
    /// Reads one to four numbers with dots between them.
    pub fn parse(text: &str) -> Option<Dotted> {
        let written: Vec<u32> = text.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        (written.len() <= 4).then(|| Dotted::new(&written))
    }

    pub(crate) fn new(written: &[u32]) -> Dotted {
        let mut parts = [0; 4];
        parts[..written.len()].copy_from_slice(written);
        Dotted { parts, count: written.len() as u8 }
    }

    /// The parts that are written.
    pub fn parts(&self) -> &[u32] {
        &self.parts[..self.count.into()]
    }

    /// Whether it compares so with `given`, as far as that is written.
    pub(crate) fn compares(self, comparison: Comparison, given: Dotted) -> bool {
        comparison.holds(&self.parts[..given.count.into()], given.parts())
    }
}

impl fmt::Display for Dotted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.parts().iter().map(u32::to_string)).join("."))
    }
}

/// Rules for a block's offsets that go beyond those of Vulkan 1.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockLayout {
    /// A vector is aligned as its components are, unless it then lies across a multiple of 16 bytes.
    Relaxed,
    /// A uniform buffer is laid out as a storage buffer is.
    Std430,
    /// Everything is aligned as its scalars are.
    Scalar,
}

impl BlockLayout {
    /// Each, with its name in conditions.
    pub const ALL: [(&str, BlockLayout); 3] =
        [("relaxed", BlockLayout::Relaxed), ("std430", BlockLayout::Std430), ("scalar", BlockLayout::Scalar)];

    /// The feature or device extension that allows it.
    pub fn enabled_by(self) -> &'static str {
        ["VK_KHR_relaxed_block_layout", "uniformBufferStandardLayout", "scalarBlockLayout"][self as usize]
    }
}

/// What a format is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FormatUse {
    StorageImage,
    StorageTexelBuffer,
}

impl FormatUse {
    /// Each, with its name in conditions.
    pub const ALL: [(&str, FormatUse); 2] =
        [("storage_image", FormatUse::StorageImage), ("storage_texel_buffer", FormatUse::StorageTexelBuffer)];

    /// The member of `VkFormatProperties` that tells of it, and the bit there.
    pub fn property(self) -> (&'static str, &'static str) {
        match self {
            FormatUse::StorageImage => ("optimalTilingFeatures", "VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT"),
            FormatUse::StorageTexelBuffer => ("bufferFeatures", "VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT"),
        }
    }
}

/// Which widths of floats have a mode of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Independence {
    /// 32 bits differ from the other two.
    Of32Bits,
    /// 16 bits differ from 64.
    OfAll,
}

impl Independence {
    /// Each, with its name in conditions.
    pub const ALL: [(&str, Independence); 2] = [("32_bit_only", Independence::Of32Bits), ("all", Independence::OfAll)];

    /// Its `VkShaderFloatControlsIndependence`.
    pub fn value(self) -> &'static str {
        ["VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY", "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"]
            [self as usize]
    }
}

/// What a mesh shader keeps in memory. Its size depends on how the device rounds the counts up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct MeshOutput {
    pub vertices: u32,
    pub vertex_bytes: u32,
    pub primitives: u32,
    pub primitive_bytes: u32,
    pub payload_bytes: u32,
}

/// One question that a device answers with yes or no. It prints as it is written in a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// This boolean member of a feature or property structure is true.
    Feature(&'static str),
    /// It has this device extension, or its version has taken that in.
    Extension(&'static str),
    /// This number among its properties compares so.
    Limit(&'static str, Comparison, Number),
    /// One stage can have so many of the descriptors that this limit counts, if need be as update-after-bind.
    Descriptors(&'static str, u64),
    /// A mesh shader's outputs and payload fit.
    MeshOutput(MeshOutput),
    /// This mask among its properties has a stage.
    Stage(&'static str, Stage),
    /// It takes blocks that are laid out so.
    Layout(BlockLayout),
    /// It has a format for a use.
    Format(Format, FormatUse),
    /// This property allows modes to differ so between widths.
    Independence(&'static str, Independence),
    /// Every size that it may pick for a subgroup compares so.
    SubgroupSize(Comparison, u32),
    /// Its version of Vulkan compares so.
    Vulkan(Comparison, Dotted),
    /// It has this `vendorID`.
    Vendor(u32),
    /// It has this `VkDriverId`, perhaps in a version that compares so.
    Driver(u32, Option<(Comparison, Dotted)>),
    /// No device says yes: Vulkan forbids the code on all of them.
    Never,
}

impl Question {
    /// That a limit is `amount` or more.
    pub fn at_least(limit: &'static str, amount: u64) -> Question {
        Question::Limit(limit, Comparison::GreaterOrEqual, (amount as f64).into())
    }

    /// For a question of whether there is room for a whole amount: the same question about nothing, and the amount.
    pub fn amount(self) -> Option<(Question, u64)> {
        let amount = match self {
            Question::Limit(_, Comparison::GreaterOrEqual, number) if number.get() == number.get() as u64 as f64 => {
                number.get() as u64
            }
            Question::Descriptors(_, count) => count,
            _ => return None,
        };
        Some((self.with_amount(0), amount))
    }

    /// The same question about another [amount](Question::amount).
    #[must_use]
    pub fn with_amount(self, amount: u64) -> Question {
        match self {
            Question::Limit(limit, ..) => Question::at_least(limit, amount),
            Question::Descriptors(limit, _) => Question::Descriptors(limit, amount),
            _ => self,
        }
    }

    /// Whether a device that says yes to this one says yes to `other`. It may miss that it does.
    pub fn implies(self, other: Question) -> bool {
        use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual};
        match (self, other) {
            (Question::Limit(limit, own, given), Question::Limit(same, wanted, number)) if limit == same => {
                // The limits that rules compare with are whole numbers.
                let (given, number) = (given.get(), number.get());
                match (own, wanted) {
                    (Equal, _) | (GreaterOrEqual, GreaterOrEqual) | (LessOrEqual, LessOrEqual) => {
                        wanted.holds(given, number)
                    }
                    (Greater, GreaterOrEqual) => given.floor() + 1.0 >= number,
                    (Less, LessOrEqual) => given.ceil() - 1.0 <= number,
                    _ => self == other,
                }
            }
            (Question::Limit(..), Question::Descriptors(limit, count)) => {
                self.implies(Question::at_least(limit, count))
            }
            (Question::Descriptors(limit, own), Question::Descriptors(same, count)) => limit == same && own >= count,
            (Question::Layout(BlockLayout::Scalar), Question::Layout(_)) => true,
            (Question::Independence(name, Independence::OfAll), Question::Independence(same, _)) => name == same,
            _ => self == other,
        }
    }

    /// Whether a yes from a device is a yes from every device that has more.
    pub fn is_monotone(self) -> bool {
        let is_upward = |comparison| matches!(comparison, Comparison::Greater | Comparison::GreaterOrEqual);
        match self {
            Question::Limit(_, Comparison::Equal | Comparison::NotEqual, _) => false,
            Question::Limit(limit, comparison, _) => {
                is_upward(comparison) != names::lower_bounds().any(|each| each == limit)
            }
            Question::Vulkan(comparison, _) => is_upward(comparison),
            Question::SubgroupSize(..) | Question::Vendor(_) | Question::Driver(..) => false,
            _ => true,
        }
    }

    /// What a device that says no lacks, in a few words.
    pub fn missing(self) -> String {
        match self {
            Question::Feature(name) | Question::Extension(name) => name.to_owned(),
            Question::Limit(limit, comparison, number) => format!("{limit} {comparison} {number}"),
            Question::Descriptors(limit, count) => format!("{limit} >= {count}"),
            Question::MeshOutput(_) => "room for a mesh's outputs".to_owned(),
            Question::Stage(names::SUBGROUP_STAGES, stage) => {
                format!("subgroup operations in the {} stage", stage.title())
            }
            Question::Stage(mask, stage) => format!("{} in {mask}", stage.bit()),
            Question::Layout(layout) => layout.enabled_by().to_owned(),
            Question::Format(format, FormatUse::StorageImage) => format!("storage images of {}", format.name),
            Question::Format(format, _) => format!("storage texel buffers of {}", format.name),
            Question::Independence(name, independence) => format!("{name} of {}", independence.value()),
            Question::Never => "what Vulkan forbids".to_owned(),
            Question::SubgroupSize(..) | Question::Vulkan(..) | Question::Vendor(_) | Question::Driver(..) => {
                self.to_string()
            }
        }
    }
}

/// The first name of a number, or else the number.
pub(crate) fn name_of(mut all: impl Iterator<Item = (&'static str, u32)>, number: u32) -> String {
    all.find(|each| each.1 == number).map_or_else(|| format!("{number:#x}"), |each| each.0.to_owned())
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Question::Feature(name) => write!(out, "feature({name})"),
            Question::Extension(name) => write!(out, "extension({name})"),
            Question::Limit(limit, comparison, number) => write!(out, "limit({limit} {comparison} {number})"),
            Question::Descriptors(limit, count) => write!(out, "descriptors({limit} >= {count})"),
            Question::MeshOutput(MeshOutput { vertices, vertex_bytes, primitives, primitive_bytes, payload_bytes }) => {
                write!(out, "mesh_output({vertices}, {vertex_bytes}, {primitives}, {primitive_bytes}, {payload_bytes})")
            }
            Question::Stage(mask, stage) => write!(out, "stage({mask}, {})", stage.name()),
            Question::Layout(layout) => write!(out, "layout({})", BlockLayout::ALL[layout as usize].0),
            Question::Format(format, usage) => {
                write!(out, "format({}, {})", format.name, FormatUse::ALL[usage as usize].0)
            }
            Question::Independence(name, widths) => {
                write!(out, "independence({name}, {})", Independence::ALL[widths as usize].0)
            }
            Question::SubgroupSize(Comparison::Equal, size) => write!(out, "subgroup_size({size})"),
            Question::SubgroupSize(comparison, size) => write!(out, "subgroup_size({comparison} {size})"),
            Question::Vulkan(comparison, version) => write!(out, "vulkan({comparison} {version})"),
            Question::Vendor(id) => write!(out, "vendor({})", name_of(names::vendors(), id)),
            Question::Driver(id, None) => write!(out, "driver({})", name_of(names::drivers(), id)),
            Question::Driver(id, Some((comparison, version))) => {
                write!(out, "driver({} {comparison} {version})", name_of(names::drivers(), id))
            }
            Question::Never => out.write_str("false"),
        }
    }
}
