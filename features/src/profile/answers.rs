//! A device's answer to each question, and why it says no.

use varispv_binary::Capability;

use super::{Profile, any_structure, bit};
use crate::names::{self, SUBGROUP_STAGES, Stage};
use crate::question::name_of;
use crate::{BlockLayout, Dotted, FormatUse, Independence, Question, Way};

/// A device with this extension lies on top of another API, and may lack what all others have.
pub(super) const PORTABILITY_SUBSET: &str = "VK_KHR_portability_subset";

/// The members of that extension's structure which concern shaders.
pub(crate) const PORTABILITY_FEATURES: [&str; 3] =
    ["shaderSampleRateInterpolationFunctions", "tessellationIsolines", "tessellationPointMode"];

/// The capability whose stages each mask lists.
const STAGE_CAPABILITIES: [(&str, &[Capability]); 4] = [
    (SUBGROUP_STAGES, &[Capability::GroupNonUniform]),
    ("cooperativeMatrixSupportedStages", &[Capability::CooperativeMatrixKHR, Capability::CooperativeMatrixNV]),
    ("cooperativeVectorSupportedStages", &[Capability::CooperativeVectorNV]),
    ("shaderTensorSupportedStages", &[Capability::TensorsARM]),
];

impl Profile {
    /// Whether it is known to say yes to a question. What is not stated about it does not match.
    #[doc(hidden)]
    pub fn answers(&self, question: Question) -> bool {
        match question {
            Question::Limit(limit, ..) if !self.has_limit(limit) => false,
            _ => self.has(question),
        }
    }

    /// Whether code with a need may be given to it. A device that only flags tell of is taken at its word.
    #[doc(hidden)]
    pub fn meets(&self, need: Question) -> bool {
        !self.has_limits() || self.has(need)
    }

    fn has(&self, question: Question) -> bool {
        if self.assumed.iter().any(|known| known.implies(question)) {
            return true;
        }
        match question {
            Question::Feature(member) => self.has_feature(member),
            Question::Extension(name) => self.promoted.contains(name) || self.guarantees(|has| has(name)),
            Question::Limit(limit, comparison, number) => {
                self.limit(limit).is_some_and(|own| comparison.holds(own, number.get()))
            }
            Question::Descriptors(..) | Question::MeshOutput(_) => self.room(question).is_some_and(|it| it.suffices()),
            Question::Stage(mask, stage) => {
                let is_vouched = |&(own, any): &(&str, &[Capability])| own == mask && self.vouched.contains_any(any);
                self.has_stage(mask, stage) || STAGE_CAPABILITIES.iter().any(is_vouched)
            }
            Question::Layout(layout) => [layout, BlockLayout::Scalar].iter().any(|it| self.has_named(it.enabled_by())),
            Question::Format(format, usage) => {
                let is_listed = self.guarantees(|has| has(&bit(format.name, usage.property().1)));
                let is_guaranteed = usage == FormatUse::StorageImage && self.has_feature(format.guaranteed_by());
                let capabilities = [Capability::StorageImageExtendedFormats, Capability::Int64ImageEXT];
                format.is_mandatory() || is_listed || is_guaranteed || self.vouched.contains_any(&capabilities)
            }
            Question::Independence(property, widths) => self.guarantees(|has| {
                [widths, Independence::OfAll].iter().any(|it| has(&format!("{property}={}", it.value())))
            }),
            Question::SubgroupSize(comparison, given) => {
                let sizes = self.subgroup_sizes();
                !sizes.is_empty() && sizes.iter().all(|&size| comparison.holds(size, given))
            }
            Question::Vulkan(comparison, given) => self.vulkan.is_some_and(|own| own.compares(comparison, given)),
            Question::Vendor(id) => self.vendor_id() == Some(id),
            Question::Driver(id, version) => {
                let compares =
                    |(comparison, given)| self.driver_version().is_some_and(|own| own.compares(comparison, given));
                self.driver_id() == Some(id) && version.is_none_or(compares)
            }
            Question::Never => false,
        }
    }

    /// Whether it has a feature or a device extension, whichever the name is.
    pub(super) fn has_named(&self, name: &'static str) -> bool {
        !name.is_empty()
            && self.has(if name.starts_with("VK_") { Question::Extension(name) } else { Question::Feature(name) })
    }

    fn has_feature(&self, member: &str) -> bool {
        if PORTABILITY_FEATURES.contains(&member) {
            let mut blocks = self.alternatives.iter().flatten().chain([&self.facts]);
            return !blocks.any(|facts| facts.contains(PORTABILITY_SUBSET))
                || self.facts.contains(&any_structure(member));
        }
        let ways = Vec::from_iter(Way::of_member(member));
        if ways.is_empty() {
            return self.guarantees(|has| has(&any_structure(member)));
        }
        let is_vouched = |way: &Way| Capability::from_name(way.enables).is_some_and(|it| self.vouched.contains(it));
        self.has_any(&ways) || ways.iter().any(is_vouched)
    }

    pub(super) fn has_stage(&self, mask: &str, stage: Stage) -> bool {
        self.guarantees(|has| has(&bit(mask, stage.bit())))
    }

    fn driver_id(&self) -> Option<u32> {
        self.numbers.get("driverID").map(|&id| id as u32)
    }

    /// The driver's version as its vendor prints it. Vulkan leaves the packing to each.
    fn driver_version(&self) -> Option<Dotted> {
        let packed = *self.numbers.get("driverVersion")? as u32;
        let field = |shift: u32, bits: u32| packed >> shift & ((1 << bits) - 1);
        Some(match name_of(names::drivers(), self.driver_id()?).as_str() {
            "nvidia_proprietary" => Dotted::new(&[field(22, 10), field(14, 8), field(6, 8), field(0, 6)]),
            "intel_proprietary_windows" => Dotted::new(&[field(14, 18), field(0, 14)]),
            "imagination_proprietary" => Dotted::new(&[packed]),
            "moltenvk" if packed < 1 << 22 => Dotted::new(&[packed / 10_000, packed / 100 % 100, packed % 100]),
            _ => Dotted::new(&[field(22, 10), field(12, 10), field(0, 12)]),
        })
    }

    /// Why it says no to a question, with its own numbers.
    #[doc(hidden)]
    pub fn why_not(&self, question: Question) -> String {
        let unknown = |what: &str| format!("the device's {what} is not stated");
        if let Some(room) = self.room(question) {
            let wanted = match question {
                Question::Limit(_, comparison, _) => format!("{comparison} {}", room.wanted),
                _ => format!(">= {}", room.wanted),
            };
            return match room.has.filter(|_| self.has_limit(room.limit)) {
                Some(has) if self.states(room.limit) => format!("{} is {has}, not {wanted}", room.limit),
                Some(has) => format!("{} is only known to be {has}, not {wanted}", room.limit),
                None => unknown(room.limit),
            };
        }
        match question {
            Question::SubgroupSize(..) => match &self.subgroup_sizes()[..] {
                [] => unknown("subgroup size"),
                [only] => format!("{question} does not hold: subgroups have {only} lanes"),
                [least, .., most] => format!("{question} does not hold: subgroups may have {least} to {most} lanes"),
            },
            Question::Vulkan(..) => match self.vulkan {
                Some(own) => format!("{question} does not hold: the device has Vulkan {own}"),
                None => unknown("version of Vulkan"),
            },
            Question::Vendor(_) => match self.vendor_id() {
                Some(own) => format!("{question} does not hold: the vendor is {}", name_of(names::vendors(), own)),
                None => unknown("vendor"),
            },
            Question::Driver(..) => match self.driver_id() {
                Some(own) => {
                    let version = self.driver_version().map_or(String::new(), |version| format!(" {version}"));
                    format!("{question} does not hold: the driver is {}{version}", name_of(names::drivers(), own))
                }
                None => unknown("driver"),
            },
            Question::Stage(mask, stage) => format!("{mask} lacks {}", stage.bit()),
            _ => format!("the device lacks {}", question.missing()),
        }
    }
}
