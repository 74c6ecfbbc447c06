//! Vulkan profiles, and the device files that `vulkaninfo --json` writes in the same format.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use varispv_binary::{Capability, Extension, Version, execution_model as model};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};

use crate::{CapabilitySet, ExtensionSet, Need, TargetEnv, Way, extensions, vulkan};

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

/// What some blocks of a file state: device extensions, true members, and `member=BIT` for each bit of a mask.
type Facts = FxHashSet<String>;

/// What a set of devices, or one device, is known to have.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    name: String,
    /// Absent where only capabilities were stated.
    vulkan_minor: Option<u8>,
    facts: Facts,
    /// Groups of which a device meets at least one member.
    alternatives: Vec<Vec<Facts>>,
    promoted: FxHashSet<&'static str>,
    capabilities: CapabilitySet,
    extensions: ExtensionSet,
    vendor_id: Option<u32>,
    device_type: Option<DeviceType>,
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

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn elements(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

fn error(file: &str, message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(codes::gate::BAD_PROFILE, Origin::NONE, format!("{file}: {message}"))
}

fn parse(file: &str, text: &str) -> Result<Value, Diagnostic> {
    let help = "give a Vulkan profile file, or what `vulkaninfo --json` writes";
    let root: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| error(file, format!("this is not valid JSON: {cause}")).help(help))?;
    if members(&root["profiles"]).next().is_none() {
        return Err(error(file, "this JSON file has no `profiles`").help(help));
    }
    Ok(root)
}

impl Profile {
    /// Reads the profile `name` of a file, or its only one.
    ///
    /// `siblings` yields the names and texts of other files. It is advanced only while a profile that this one
    /// inherits from is still to be found.
    pub fn load(
        file: &str,
        text: &str,
        name: Option<&str>,
        siblings: impl Iterator<Item = (String, String)>,
    ) -> Result<Profile, Diagnostic> {
        let mut files = vec![(file.to_owned(), parse(file, text)?)];
        let names: Vec<&str> = members(&files[0].1["profiles"]).map(|(name, _)| name.as_str()).collect();
        let has = format!("it has {}", names.join(", "));
        let name = match (name, names.as_slice()) {
            (None, &[only]) => only,
            (None, _) => {
                let error = error(file, format!("this file has {} profiles, and none is named", names.len()));
                return Err(error.note(has).help(format!("name one, as in {file}:{}", names[0])));
            }
            (Some(name), _) if names.contains(&name) => name,
            (Some(name), _) => {
                return Err(error(file, format!("no profile is named `{name}`"))
                    .note(has)
                    .suggestion(suggest(name, names)));
            }
        };
        let mut profile = Profile { name: name.to_owned(), ..Profile::default() };
        let mut siblings = siblings.filter_map(|(file, text)| parse(&file, &text).ok().map(|root| (file, root)));
        let aliases = vulkan::structure_aliases().collect();
        let mut lineage = vec![profile.name.clone()];
        let mut done = 0;
        while let Some(name) = lineage.get(done).cloned() {
            let Some((file, root)) = files.iter().find(|(_, root)| root["profiles"].get(&name).is_some()) else {
                files.push(siblings.next().ok_or_else(|| {
                    error(file, format!("`{}` builds on the profile `{name}`, which was not found", profile.name))
                        .help(format!("put the file that defines `{name}` in the same folder"))
                })?);
                continue;
            };
            profile.take(root, &name, &aliases).map_err(|message| error(file, message))?;
            for parent in elements(&root["profiles"][&name]["profiles"]).iter().filter_map(Value::as_str) {
                if !lineage.iter().any(|each| each == parent) {
                    lineage.push(parent.to_owned());
                }
            }
            done += 1;
        }
        profile.derive();
        Ok(profile)
    }

    /// Adds what one profile of a file states itself. Its `optionals` guarantee nothing.
    fn take(&mut self, root: &Value, name: &str, aliases: &FxHashMap<&str, &str>) -> Result<(), String> {
        let entry = &root["profiles"][name];
        let version =
            entry["api-version"].as_str().and_then(|text| text.strip_prefix("1.")?.split('.').next()?.parse().ok());
        let minor: u8 = version.ok_or(format!("`{name}` has no `api-version` such as \"1.3.204\""))?;
        self.vulkan_minor = self.vulkan_minor.max(Some(minor));
        let block = |label: &Value| {
            let found = label.as_str().and_then(|label| root["capabilities"].get(label));
            found.ok_or(format!("`{name}` lists the capabilities {label}, which the file does not define"))
        };
        for item in entry["capabilities"].as_array().ok_or(format!("`{name}` has no list of `capabilities`"))? {
            if let Some(any) = item.as_array() {
                let any = any.iter().map(|label| block(label).map(|block| facts_of(block, aliases)));
                self.alternatives.push(any.collect::<Result<_, _>>()?);
                continue;
            }
            let block = block(item)?;
            self.facts.extend(facts_of(block, aliases));
            let device = &block["properties"]["VkPhysicalDeviceProperties"];
            self.vendor_id = self.vendor_id.or(device["vendorID"].as_u64().and_then(|id| id.try_into().ok()));
            self.device_type = self.device_type.or(device["deviceType"].as_str().map(|name| {
                match name.trim_start_matches("VK_").trim_start_matches("PHYSICAL_DEVICE_TYPE_") {
                    "INTEGRATED_GPU" => DeviceType::IntegratedGpu,
                    "DISCRETE_GPU" => DeviceType::DiscreteGpu,
                    "VIRTUAL_GPU" => DeviceType::VirtualGpu,
                    "CPU" => DeviceType::Cpu,
                    _ => DeviceType::Other,
                }
            }));
        }
        Ok(())
    }

    fn derive(&mut self) {
        let minor = self.vulkan_minor.unwrap_or(0);
        self.promoted = vulkan::promoted_by(minor).collect();
        self.facts.extend(vulkan::mandatory_in(minor).map(str::to_owned));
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
        let with = |more: &Facts| holds(&|fact| self.facts.contains(fact) || more.contains(fact));
        with(&Facts::default()) || self.alternatives.iter().any(|any| !any.is_empty() && any.iter().all(with))
    }

    fn has_any(&self, ways: &[Way]) -> bool {
        self.guarantees(|has| {
            ways.iter().any(|way| {
                let member = key(way.structure, way.member);
                // Promotion often makes a feature optional, so it stands in for the extension only beside a member.
                let has_extension = |name| has(name) || !member.is_empty() && self.promoted.contains(name);
                let is_offered = way.version().is_some_and(|since| Some(since) <= self.vulkan_minor);
                (is_offered || way.extensions().any(has_extension))
                    && match way.value {
                        "" | "VK_TRUE" => member.is_empty() || has(&member),
                        name => has(&bit(&member, name)),
                    }
            })
        })
    }

    /// A device of which only the capabilities are known. Whatever else a module needs, it is taken to have.
    #[doc(hidden)]
    pub fn of_capabilities(name: &str, capabilities: CapabilitySet) -> Profile {
        let (capabilities, extensions) = (capabilities.with_implied(), Extension::all().collect());
        Profile { name: name.to_owned(), capabilities, extensions, ..Profile::default() }
    }

    /// States that it also has a capability, with what that implies and the extensions that offer it.
    #[doc(hidden)]
    pub fn add_capability(&mut self, capability: Capability) {
        for each in CapabilitySet::from_iter([capability]).with_implied().iter() {
            if self.capabilities.insert(each) {
                self.extensions.extend(each.entry().extensions().iter().copied());
                for way in Way::enabling(each.name()).filter(|way| !way.member.is_empty()) {
                    self.facts.extend(way.extensions().map(str::to_owned).chain([key(way.structure, way.member)]));
                }
            }
        }
    }

    /// Its name in its file.
    pub fn name(&self) -> &str {
        &self.name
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
        self.vendor_id
    }

    /// The kind of device, which a device's file states.
    #[doc(hidden)]
    pub fn device_type(&self) -> Option<DeviceType> {
        self.device_type
    }

    /// The newest environment that it runs, unless only capabilities were stated.
    pub fn target_env(&self) -> Option<TargetEnv> {
        let minor = self.vulkan_minor?;
        let lacks_1_4 = minor == 1 && !self.guarantees(|has| has("VK_KHR_spirv_1_4"));
        let runs = |env: &TargetEnv| env.vulkan_version().is_some_and(|(_, each)| each <= minor);
        TargetEnv::all().filter(runs).filter(|env| !lacks_1_4 || env.version() < Version::V1_4).last()
    }

    pub(crate) fn takes(&self, version: Version) -> bool {
        self.target_env().is_none_or(|env| version <= env.version())
    }

    /// The variants extension and its capabilities pass, since no device is handed them.
    pub(crate) fn has_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(capability)
            || matches!(capability, Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL)
    }

    pub(crate) fn has_extension(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
            || extension == Extension::SPV_INTEL_function_variants
            || extensions::core_since(extension).is_some_and(|since| self.takes(since))
    }

    pub(crate) fn meets(&self, need: Need) -> bool {
        match need {
            _ if self.vulkan_minor.is_none() => true,
            Need::Feature(member) => self.has_any(&Vec::from_iter(Way::of_member(member))),
            Need::SubgroupsIn(model) => self.guarantees(|has| {
                let way = Way::of_subgroups_in(model);
                let has = |stage: &str| has(&bit(way.member, stage));
                has(way.value)
                    || has("VK_SHADER_STAGE_ALL")
                    || model <= model::Fragment && has("VK_SHADER_STAGE_ALL_GRAPHICS")
            }),
            _ => true,
        }
    }
}

fn facts_of(block: &Value, aliases: &FxHashMap<&str, &str>) -> Facts {
    let mut facts: Facts = members(&block["extensions"]).map(|(name, _)| name.clone()).collect();
    for (structure, values) in members(&block["features"]).chain(members(&block["properties"])) {
        let structure = aliases.get(structure.as_str()).copied().unwrap_or(structure);
        // These two wrap the structure that they extend.
        let wrapped = members(&values["features"]).chain(members(&values["properties"]));
        for (member, value) in members(values).chain(wrapped) {
            let member = key(structure, member);
            facts.extend(elements(value).iter().filter_map(Value::as_str).map(|name| bit(&member, name)));
            if *value == true || *value == 1 {
                facts.insert(member);
            }
        }
    }
    facts
}
