//! What devices have: a Vulkan profile, one device's file, or what flags state. All are one type.

pub(crate) mod answers;
mod least;
mod read;
mod room;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Extension, Version};

use self::least::Least;
use crate::{CapabilitySet, Comparison, Dotted, ExtensionSet, Question, TargetEnv, Way, extensions, names, vulkan};

/// Vulkan's kinds of device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceType {
    /// None of the others.
    Other,
    /// A GPU within the host's chip.
    IntegratedGpu,
    /// A GPU of its own.
    DiscreteGpu,
    /// A GPU of a virtual machine.
    VirtualGpu,
    /// The host's processors.
    Cpu,
}

/// What some blocks of a file state: device extensions, true members, and `member=VALUE` for an enumerant and for each
/// bit of a mask.
type Facts = FxHashSet<String>;

/// What a variant's condition makes known of the devices that get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Assumption {
    Capability(Capability),
    Extension(Extension),
    Yes(Question),
}

/// What tells of a device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Source {
    /// Flags, which are taken at their word. They say nothing of the versions and extensions that it takes.
    #[default]
    Flags,
    /// Only the profiles that every device meets.
    Baselines,
    File,
    /// A real device as it was created. A feature that its version requires counts only if it is enabled.
    Enabled,
}

/// What a set of devices, or one device, is known to have.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    name: String,
    source: Source,
    /// Absent where only flags tell of it.
    vulkan: Option<Dotted>,
    facts: Facts,
    /// Groups of which a device meets at least one member.
    alternatives: Vec<Vec<Facts>>,
    /// Its limits and other numbers, as far as they are stated.
    numbers: FxHashMap<String, f64>,
    /// The least limits of its version, from when they are first asked for.
    least: OnceLock<FxHashMap<&'static str, Least>>,
    promoted: FxHashSet<&'static str>,
    capabilities: CapabilitySet,
    extensions: ExtensionSet,
    /// The capabilities that flags state. It is taken to have these in every stage and width.
    vouched: CapabilitySet,
    /// The capabilities that it was given beyond its facts.
    added: CapabilitySet,
    /// The features and device extensions that those stand for, from when they are first asked for.
    added_facts: OnceLock<Facts>,
    /// What a variant's condition has asked of it.
    assumed: Vec<Question>,
    device_type: Option<DeviceType>,
    /// The size of subgroups that the application will require.
    required_subgroup_size: Option<u32>,
}

/// Names a member so that all structures that hold it agree. Core structures repeat each other's members, while
/// extensions' structures use one name for different features.
fn key(structure: &str, member: &str) -> String {
    match (structure, member) {
        ("VkPhysicalDeviceSubgroupProperties", "supportedOperations") => "subgroupSupportedOperations".to_owned(),
        ("VkPhysicalDeviceSubgroupProperties", "supportedStages") => "subgroupSupportedStages".to_owned(),
        ("VkPhysicalDeviceSubgroupProperties", "quadOperationsInAllStages") => {
            "subgroupQuadOperationsInAllStages".to_owned()
        }
        _ if structure.ends_with(|last: char| last.is_ascii_uppercase()) => format!("{structure}.{member}"),
        _ => member.to_owned(),
    }
}

/// A bit's name without the vendor's suffix, which promotion drops.
fn bit(member: &str, name: &str) -> String {
    format!("{member}={}", name.rsplit_once("_BIT").map_or(name, |(stem, _)| stem))
}

/// Names a member, whichever structure holds it.
fn any_structure(member: &str) -> String {
    format!("*.{member}")
}

/// What is true of a device that has taken a way.
fn facts_of(way: Way) -> impl Iterator<Item = String> {
    way.extensions().map(str::to_owned).chain([key(way.structure, way.member), any_structure(way.member)])
}

impl Profile {
    /// The least of all devices that take a version of SPIR-V.
    #[doc(hidden)]
    pub fn least_for(version: Version) -> Profile {
        let oldest = TargetEnv::VULKAN_1_0.oldest_sibling(|env| env.version() >= version);
        Profile::least_in(oldest.and_then(TargetEnv::vulkan_version).map_or(0, |(_, minor)| minor))
    }

    /// The least of all devices of a minor version of Vulkan.
    #[doc(hidden)]
    pub fn least_in(minor: u8) -> Profile {
        let mut profile = Profile {
            name: format!("Vulkan 1.{minor}"),
            source: Source::File,
            vulkan: Some(Dotted::new(&[1, minor.into()])),
            facts: Facts::from_iter([answers::PORTABILITY_SUBSET.to_owned()]),
            ..Profile::default()
        };
        profile.settle();
        profile
    }

    /// A device of which nothing is known yet.
    #[doc(hidden)]
    pub fn unknown() -> Profile {
        Profile { name: "the device".to_owned(), ..Profile::default() }
    }

    fn minor(&self) -> u8 {
        self.vulkan.map_or(0, |version| version.parts()[1] as u8)
    }

    fn least(&self, limit: &str) -> Option<&Least> {
        self.least.get_or_init(|| least::all(self.minor()).map(|row| (row.limit, row)).collect()).get(limit)
    }

    fn added_facts(&self) -> &Facts {
        self.added_facts.get_or_init(|| {
            if self.added.is_empty() {
                return Facts::default();
            }
            let names = FxHashSet::from_iter(self.added.iter().map(Capability::name));
            Way::all().filter(|way| !way.member.is_empty() && names.contains(way.enables)).flat_map(facts_of).collect()
        })
    }

    /// Adds what follows from the version and the facts.
    fn settle(&mut self) {
        let minor = self.minor();
        self.promoted = vulkan::promoted_by(minor).collect();
        if self.source != Source::Enabled {
            self.facts
                .extend(vulkan::mandatory_in(minor).flat_map(|member| [member.to_owned(), any_structure(member)]));
        }
        self.least = OnceLock::new();
        if minor >= 1 {
            self.facts.insert(bit("subgroupSupportedOperations", "VK_SUBGROUP_FEATURE_BASIC_BIT"));
            self.facts.insert(bit("subgroupSupportedStages", "VK_SHADER_STAGE_COMPUTE_BIT"));
        }
        let mut ways: FxHashMap<&str, Vec<Way>> = FxHashMap::default();
        Way::all().for_each(|way| ways.entry(way.enables).or_default().push(way));
        for (name, ways) in ways {
            if self.has_any(&ways) {
                self.capabilities.extend(Capability::from_name(name));
                self.extensions.extend(Extension::from_name(name));
            }
        }
        // The registry lists no way to `Groups`, which this extension's instructions need.
        if self.extensions.contains(Extension::SPV_AMD_shader_ballot) {
            self.capabilities.insert(Capability::Groups);
        }
    }

    /// Whether `holds` is true of every device, given a test for single facts.
    fn guarantees(&self, holds: impl Fn(&dyn Fn(&str) -> bool) -> bool) -> bool {
        let with =
            |more: &Facts| holds(&|fact| [&self.facts, self.added_facts(), more].iter().any(|it| it.contains(fact)));
        with(&Facts::default()) || self.alternatives.iter().any(|any| !any.is_empty() && any.iter().all(with))
    }

    fn has_any(&self, ways: &[Way]) -> bool {
        self.guarantees(|has| {
            ways.iter().any(|way| {
                let member = key(way.structure, way.member);
                // Promotion often makes a feature optional, so it stands in for the extension only beside a member.
                let has_extension = |name| has(name) || !member.is_empty() && self.promoted.contains(name);
                let is_offered = way.version().is_some_and(|since| since <= self.minor());
                (is_offered || way.extensions().any(has_extension))
                    && match way.value {
                        "" | "VK_TRUE" => member.is_empty() || has(&member),
                        name => has(&bit(&member, name)),
                    }
            })
        })
    }

    /// Takes it at its word that it has some capabilities, in every stage and width that its file does not speak of.
    #[doc(hidden)]
    pub fn vouch_for(&mut self, capabilities: CapabilitySet) {
        self.vouched = self.vouched.union(&capabilities.with_implied().difference(&self.capabilities));
        self.add_capabilities(capabilities);
    }

    /// States that it also has a capability, with what that implies and the extensions that offer it.
    #[doc(hidden)]
    pub fn add_capability(&mut self, capability: Capability) {
        self.add_capabilities(CapabilitySet::from_iter([capability]));
    }

    fn add_capabilities(&mut self, capabilities: CapabilitySet) {
        let new = capabilities.with_implied().difference(&self.capabilities);
        self.extensions.extend(new.iter().flat_map(|each| each.entry().extensions().iter().copied()));
        (self.capabilities, self.added) = (self.capabilities.union(&new), self.added.union(&new));
        self.added_facts = OnceLock::new();
    }

    /// States one more thing about it, with what follows from that.
    pub(crate) fn assume(&mut self, assumption: Assumption) {
        let question = match assumption {
            Assumption::Capability(capability) => return self.add_capability(capability),
            Assumption::Extension(extension) => return self.extensions.extend([extension]),
            Assumption::Yes(question) => question,
        };
        self.assumed.push(question);
        match question {
            Question::Feature(member) => self.facts.extend(Way::of_member(member).flat_map(facts_of)),
            Question::Extension(name) => _ = self.facts.insert(name.to_owned()),
            Question::Vulkan(Comparison::Equal | Comparison::GreaterOrEqual | Comparison::Greater, version)
                if let [1, minor @ ..=254, ..] = *version.parts() =>
            {
                let is_past =
                    matches!(question, Question::Vulkan(Comparison::Greater, _)) && version.parts().len() == 2;
                self.vulkan = Some(Dotted::new(&[1, u32::from(self.minor()).max(minor + u32::from(is_past))]));
            }
            _ => return,
        }
        self.settle();
    }

    /// States that it meets a profile too. What its own file says of a number or of its version stands.
    /// `has_flags` says that flags tell of its hardware, so that it is more than the profile.
    #[doc(hidden)]
    pub fn meet(&mut self, baseline: &Profile, has_flags: bool) {
        if self.vulkan.is_none() && !has_flags {
            (self.name, self.source) = (baseline.name.clone(), Source::Baselines);
        }
        if !matches!(self.source, Source::File | Source::Enabled) {
            self.vulkan = [self.vulkan, baseline.vulkan].into_iter().flatten().max_by_key(|it| it.parts().to_vec());
        }
        self.facts.extend(baseline.facts.iter().chain(baseline.added_facts()).cloned());
        self.alternatives.extend(baseline.alternatives.iter().cloned());
        for (limit, &value) in &baseline.numbers {
            self.numbers.entry(limit.clone()).or_insert(value);
        }
        self.capabilities = self.capabilities.union(&baseline.capabilities);
        self.settle();
    }

    /// States the `vendorID`.
    #[doc(hidden)]
    pub fn set_vendor_id(&mut self, vendor: u32) {
        self.numbers.insert("vendorID".to_owned(), vendor.into());
    }

    /// Its name in its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a file describes it, and not flags alone.
    #[doc(hidden)]
    pub fn is_described(&self) -> bool {
        self.source != Source::Flags
    }

    /// Whether anything but its capabilities is held against code.
    #[doc(hidden)]
    pub fn has_limits(&self) -> bool {
        self.vulkan.is_some()
    }

    /// The capabilities that it guarantees.
    #[doc(hidden)]
    pub fn capabilities(&self) -> CapabilitySet {
        self.capabilities
    }

    /// The SPIR-V extensions that it guarantees.
    #[doc(hidden)]
    pub fn extensions(&self) -> ExtensionSet {
        self.extensions
    }

    /// The vendor's PCI or Khronos id, which a device's file states.
    pub fn vendor_id(&self) -> Option<u32> {
        self.numbers.get("vendorID").map(|&id| id as u32)
    }

    /// The kind of device. Where a file leaves it out, as gpuinfo.org's do, the vendor may tell.
    #[doc(hidden)]
    pub fn device_type(&self) -> Option<DeviceType> {
        self.device_type.or(self.vendor_id().filter(|&id| names::makes_gpus(id)).map(|_| DeviceType::DiscreteGpu))
    }

    /// The newest environment that it runs, unless only capabilities were stated.
    pub fn target_env(&self) -> Option<TargetEnv> {
        let minor = self.vulkan.map(|_| self.minor())?;
        let lacks_1_4 = minor == 1 && !self.guarantees(|has| has("VK_KHR_spirv_1_4"));
        let runs = |env: &TargetEnv| env.vulkan_version().is_some_and(|(_, each)| each <= minor);
        TargetEnv::all().filter(runs).filter(|env| !lacks_1_4 || env.version() < Version::V1_4).last()
    }

    pub(crate) fn takes(&self, version: Version) -> bool {
        !self.is_described() || self.target_env().is_none_or(|env| version <= env.version())
    }

    /// The variants extension and its capabilities pass, since no device is handed them.
    pub(crate) fn has_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(capability)
            || matches!(capability, Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL)
    }

    /// Whether a module for it may declare an extension of SPIR-V.
    #[doc(hidden)]
    pub fn has_extension(&self, extension: Extension) -> bool {
        !self.is_described()
            || self.extensions.contains(extension)
            || extension == Extension::SPV_INTEL_function_variants
            || extensions::core_since(extension).is_some_and(|since| self.takes(since))
    }
}
