//! What a caller states about the device that a module is specialized for.

use std::sync::{Arc, OnceLock};

use varispv_binary::{Capability, Extension};
use varispv_diagnostics::{Diagnostic, Origin, Report, Severity, codes};
use varispv_features::names::Stage;
use varispv_features::{DeviceType, FeatureManager, Profile};

use crate::extension::KINDS;
use crate::registry::{self, Names};
use crate::{Atom, SpecConstant};

/// One thing about a device, as far as it is stated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stated<T> {
    /// Matches nothing.
    #[default]
    Nothing,
    /// Matches everything.
    All,
    Exactly(T),
}

impl<T> Stated<T> {
    fn matches(&self, test: impl FnOnce(&T) -> bool) -> bool {
        self.exactly().map_or(matches!(self, Stated::All), test)
    }

    pub(crate) fn exactly(&self) -> Option<&T> {
        if let Stated::Exactly(value) = self { Some(value) } else { None }
    }
}

impl Stated<Vec<u32>> {
    fn has_all(&self, wanted: &[u32]) -> bool {
        wanted.is_empty() || self.matches(|stated| wanted.iter().all(|each| stated.contains(each)))
    }

    fn add(&mut self, more: impl IntoIterator<Item = u32>) {
        match self {
            Stated::Nothing => *self = Stated::Exactly(more.into_iter().collect()),
            Stated::Exactly(stated) => stated.extend(more),
            Stated::All => {}
        }
    }
}

/// What can be stated about a device, in the order in which names depend on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// Its instruction set, such as `x86_64`.
    Target,
    /// A list of the target's features, such as `avx2,fma`.
    Features,
    /// `cpu`, `gpu` or `npu`.
    Category,
    /// Such as `nvidia`.
    Family,
    /// Such as `sm86`.
    Architecture,
    /// A list of SPIR-V capabilities.
    Capabilities,
    /// A list of `ID=VALUE` or `NAME=VALUE`, or of llvm-spirv's `ID:TYPE:VALUE`.
    SpecConstants,
    /// The size of subgroups that the application will require of its pipelines.
    SubgroupSize,
}

impl Property {
    /// Each with the flag that states it, in the order in which they are applied.
    #[doc(hidden)]
    pub const FLAGS: [(&str, Property); 8] = [
        ("fnvar-target", Property::Target),
        ("fnvar-features", Property::Features),
        ("fnvar-category", Property::Category),
        ("fnvar-family", Property::Family),
        ("fnvar-arch", Property::Architecture),
        ("fnvar-capabilities", Property::Capabilities),
        ("spec-const", Property::SpecConstants),
        ("subgroup-size", Property::SubgroupSize),
    ];
}

/// The value of a specialization constant.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SpecValue {
    /// For a boolean (0 or 1), an integer or a float.
    Integer(i128),
    /// For a float.
    Float(f64),
    /// The bits of an integer or a float.
    Bits(u64),
}

impl From<bool> for SpecValue {
    fn from(value: bool) -> Self {
        SpecValue::Integer(value.into())
    }
}

impl From<i32> for SpecValue {
    fn from(value: i32) -> Self {
        SpecValue::Integer(value.into())
    }
}

impl From<u32> for SpecValue {
    fn from(value: u32) -> Self {
        SpecValue::Integer(value.into())
    }
}

impl From<f32> for SpecValue {
    fn from(value: f32) -> Self {
        SpecValue::Float(value.into())
    }
}

/// A device. What is not stated about it does not match.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub(crate) target: Stated<u32>,
    features: Stated<Vec<u32>>,
    pub(crate) category: Stated<u32>,
    family: Stated<u32>,
    architecture: Stated<u32>,
    pub(crate) capabilities: Stated<Vec<u32>>,
    pub(crate) spec_constants: Vec<(u32, SpecValue)>,
    named_constants: Vec<(String, SpecValue)>,
    /// All that is known of it as a Vulkan device, which the gate asks too.
    profile: Option<Arc<Profile>>,
    /// What stands in where that is absent. It is no static, since a library that is unloaded would leak one.
    unknown: OnceLock<Arc<Profile>>,
}

impl Device {
    /// A device of which nothing is stated: it gets every base.
    pub fn new() -> Device {
        Device::default()
    }

    /// States a property by the registry's names or numbers. `all` matches everything.
    ///
    /// Lists add to what is stated already. A family or an architecture whose name is unique in the registry states
    /// its category and family too. `origin` covers exactly `text`, or is [`Origin::NONE`].
    pub fn state(&mut self, property: Property, text: &str, origin: Origin) -> Result<(), Diagnostic> {
        let place = |part: &str| {
            let start = part.as_ptr() as usize - text.as_ptr() as usize;
            origin.slice(start..start + part.len())
        };
        let items =
            text.split(|each: char| each.is_whitespace() || ",/".contains(each)).filter(|item| !item.is_empty());
        let list =
            |names: Names| items.clone().map(|item| names.parse(item, place(item))).collect::<Result<Vec<_>, _>>();
        let word = text.trim();
        let all = word.eq_ignore_ascii_case("all");
        let one = |names: Names| if all { Ok(Stated::All) } else { names.parse(word, origin).map(Stated::Exactly) };
        let known = |stated: &Stated<u32>| stated.exactly().copied().unwrap_or(0);
        match property {
            Property::Target => self.target = one(Names::Targets)?,
            Property::Features if all => self.features = Stated::All,
            Property::Features => self.features.add(list(Names::Features(known(&self.target)))?),
            Property::Category => {
                let category = one(Names::Categories)?;
                if self.category != category && self.category != Stated::Nothing && !all {
                    (self.family, self.architecture) = Default::default();
                }
                self.category = category;
            }
            Property::Family => {
                self.infer(word, registry::categories().map(|category| (category, None)))?;
                self.family = one(Names::Families(known(&self.category)))?;
            }
            Property::Architecture => {
                self.infer(
                    word,
                    registry::families_with_architectures().map(|(category, family)| (category, Some(family))),
                )?;
                self.architecture = one(Names::Architectures(known(&self.category), known(&self.family)))?;
            }
            Property::Capabilities if all => {
                self.profile_mut().vouch_for(Capability::all().collect());
                self.capabilities = Stated::All;
            }
            Property::SubgroupSize => {
                let error = |why: String| {
                    let message = format!("`{}` cannot give subgroups of {word} lanes: {why}", self.profile().name());
                    Diagnostic::error(codes::variants::BAD_SUBGROUP_SIZE, origin, message)
                };
                let mut profile = self.profile().clone();
                profile.require_subgroup_size(word.parse().unwrap_or(0)).map_err(error)?;
                self.profile = Some(profile.into());
            }
            Property::Capabilities => self.add_capabilities(list(Names::Capabilities)?),
            Property::SpecConstants => {
                for item in items {
                    let (key, value) = spec_constant(item).ok_or_else(|| {
                        let message = format!("`{item}` is not the value of a specialization constant");
                        Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, place(item), message).help(
                            "write ID=VALUE or NAME=VALUE, or ID:TYPE:VALUE with one of i1, i8, i16, i32, i64, f16, f32 and f64",
                        )
                    })?;
                    match key.parse() {
                        Ok(id) => self.set_spec_constant(id, value),
                        Err(_) => self.named_constants.push((key.to_owned(), value)),
                    }
                }
            }
        }
        Ok(())
    }

    /// States the category, and the family, of the one owner that has `name` and agrees with what is stated.
    fn infer(&mut self, name: &str, owners: impl Iterator<Item = (u32, Option<u32>)>) -> Result<(), Diagnostic> {
        let names = |&(category, family): &(u32, Option<u32>)| {
            family.map_or(Names::Families(category), |family| Names::Architectures(category, family))
        };
        let owners = Vec::from_iter(owners.filter(|owner| names(owner).find(name).is_some_and(|number| number != 0)));
        if owners.is_empty() || name.parse::<u32>().is_ok() {
            return Ok(());
        }
        let agrees = |stated: &Stated<u32>, value| stated.exactly().is_none_or(|&stated| stated == value);
        let mut fitting = owners.iter().filter(|(category, family)| {
            agrees(&self.category, *category) && family.is_none_or(|family| agrees(&self.family, family))
        });
        let (Some(&(category, family)), None) = (fitting.next(), fitting.next()) else {
            let owners = Vec::from_iter(owners.iter().map(|&(category, family)| {
                family
                    .map_or_else(|| Names::Categories.name(category), |family| registry::family_name(category, family))
            }));
            let message =
                format!("`{name}` belongs to {}, and the device is not stated to be that", owners.join(" or "));
            let error = Diagnostic::error(codes::variants::UNKNOWN_DEVICE_NAME, Origin::NONE, message);
            return Err(error.help("state the category and the family, with --fnvar-category and --fnvar-family"));
        };
        self.category = Stated::Exactly(category);
        if let Some(family) = family {
            self.family = Stated::Exactly(family);
        }
        Ok(())
    }

    /// States capabilities by their numbers in SPIR-V, with those that they imply.
    pub fn add_capabilities(&mut self, capabilities: impl IntoIterator<Item = u32>) {
        let all = Vec::from_iter(capabilities.into_iter().flat_map(registry::with_implied));
        self.profile_mut().vouch_for(all.iter().filter_map(|&value| Capability::from_value(value)).collect());
        self.capabilities.add(all);
    }

    /// All that is known of it as a Vulkan device.
    #[doc(hidden)]
    pub fn profile(&self) -> &Profile {
        self.profile.as_ref().unwrap_or_else(|| self.unknown.get_or_init(|| Profile::unknown().into()))
    }

    fn profile_mut(&mut self) -> &mut Profile {
        Arc::make_mut(self.profile.get_or_insert_with(|| Profile::unknown().into()))
    }

    /// The device with all that the gate's profiles guarantee of every device.
    #[doc(hidden)]
    #[must_use]
    pub fn meeting(mut self, features: &FeatureManager) -> Device {
        let numbers = [&self.target, &self.category, &self.family, &self.architecture];
        let has_flags = self.capabilities != Stated::Nothing || numbers.iter().any(|each| **each != Stated::Nothing);
        for baseline in features.profiles() {
            self.profile_mut().meet(baseline, has_flags);
            let known = self.profile().capabilities();
            self.capabilities.add(known.iter().map(Capability::value));
        }
        self
    }

    /// The error if the size of subgroups that is stated cannot be required in one of some execution models.
    #[doc(hidden)]
    pub fn refused_subgroup_size(&self, models: impl Iterator<Item = u32>) -> Option<Diagnostic> {
        models.filter_map(Stage::of).find_map(|stage| {
            let (name, size) = (self.profile().name(), self.profile().refused_subgroup_size(stage)?);
            let message = format!("`{name}` cannot give subgroups of {size} lanes in the {} stage", stage.title());
            let error = Diagnostic::error(codes::variants::BAD_SUBGROUP_SIZE, Origin::NONE, message);
            Some(error.note(format!("its requiredSubgroupSizeStages lacks {}", stage.bit())))
        })
    }

    /// A gate with this device in place of its profiles, which the device may exceed.
    #[doc(hidden)]
    pub fn gate(&self, features: &FeatureManager) -> FeatureManager {
        let mut gate = features.without_profiles();
        match &self.profile {
            Some(profile) if profile.is_described() => gate.add_profile(Arc::clone(profile)),
            Some(profile) if self.capabilities != Stated::Nothing => {
                let mut profile = Profile::clone(profile);
                KINDS.into_iter().filter_map(Capability::from_value).for_each(|each| profile.add_capability(each));
                gate.add_profile(profile);
            }
            _ => {}
        }
        gate
    }

    /// States the category and the family from a `VkPhysicalDeviceType` and a `vendorID`.
    pub fn set_vulkan_identity(&mut self, device_type: u32, vendor: u32) {
        const CPU: u32 = 1;
        const GPU: u32 = 2;
        let category = match device_type {
            1..=3 => GPU,
            4 => CPU,
            _ => 0,
        };
        if vendor != 0 && self.profile().vendor_id() != Some(vendor) {
            self.profile_mut().set_vendor_id(vendor);
        }
        let family = match vendor {
            0x8086 => "intel",
            0x1002 | 0x1022 => "amd",
            0x10DE => "nvidia",
            _ => "generic",
        };
        self.category = Stated::Exactly(category);
        self.family = Stated::Exactly(Names::Families(category).find(family).unwrap_or(0));
    }

    /// Fixes the specialization constant with this SpecId.
    pub fn set_spec_constant(&mut self, id: u32, value: impl Into<SpecValue>) {
        self.spec_constants.retain(|(earlier, _)| *earlier != id);
        self.spec_constants.push((id, value.into()));
    }

    pub(crate) fn spec_constant(&self, id: u32) -> Option<SpecValue> {
        self.spec_constants.iter().find(|(stated, _)| *stated == id).map(|(_, value)| *value)
    }

    pub(crate) fn named_constant(&self, name: &str) -> Option<SpecValue> {
        self.named_constants.iter().rev().find(|(stated, _)| stated == name).map(|(_, value)| *value)
    }

    pub(crate) fn has_constants(&self) -> bool {
        !self.named_constants.is_empty() || !self.spec_constants.is_empty()
    }

    /// The device with the names of its specialization constants looked up among some. A name that is not there is a
    /// warning, since one device serves many shaders, unless it is nearly that of another constant.
    #[doc(hidden)]
    #[must_use]
    pub fn resolve(&self, constants: &[SpecConstant], report: &mut Report) -> Device {
        let mut device = self.clone();
        for (name, value) in &self.named_constants {
            match SpecConstant::find(constants, name, Origin::NONE) {
                Ok(constant) => device.set_spec_constant(constant.id, *value),
                Err(error) if error.replacement.is_some() => report.push(error),
                Err(mut error) => {
                    (error.severity, error.helps) = (Severity::Warning, Vec::new());
                    report.push(error);
                }
            }
        }
        for &(id, value) in &device.spec_constants {
            if let Some(error) = constants.iter().find(|each| each.id == id).and_then(|each| each.misfit(value)) {
                report.push(error);
            }
        }
        device
    }

    /// The answer to one question. A device cannot answer [`Atom::Computed`], so that is false.
    #[doc(hidden)]
    pub fn satisfies(&self, atom: &Atom) -> bool {
        match *atom {
            Atom::Target { target, ref features } => {
                self.target.matches(|&own| own == target) && self.features.has_all(features)
            }
            Atom::Architecture { category, family, comparison, architecture } => {
                // 0 stands for an unknown architecture, of which nothing can be said but its family.
                let own = self.architecture.exactly().copied().unwrap_or(0);
                let compares = comparison.holds(own, architecture) && (own != 0 || architecture == 0);
                self.category.matches(|&own| own == category)
                    && self.family.matches(|&own| own == family)
                    && (compares || self.architecture == Stated::All)
            }
            Atom::Capabilities(ref wanted) => self.capabilities.has_all(wanted),
            Atom::Option { id, default } => self
                .spec_constant(id)
                .map_or(default, |value| !matches!(value, SpecValue::Integer(0) | SpecValue::Bits(0))),
            Atom::Named(ref option) => option.holds(self),
            Atom::Question(question) => self.profile().answers(question),
            Atom::Extension(ref name) => match Extension::from_name(name) {
                Some(known) => self.profile().has_extension(known),
                None => !self.profile().is_described(),
            },
            Atom::Computed(_) => false,
        }
    }
}

/// All that a profile or a `vulkaninfo --json` file guarantees, with its category and family.
impl From<&Profile> for Device {
    fn from(profile: &Profile) -> Device {
        let mut device = Device { profile: Some(Arc::new(profile.clone())), ..Device::new() };
        device.capabilities.add(profile.capabilities().iter().map(Capability::value).flat_map(registry::with_implied));
        let device_type = profile.device_type().map(|kind| match kind {
            DeviceType::IntegratedGpu | DeviceType::DiscreteGpu | DeviceType::VirtualGpu => 2,
            DeviceType::Cpu => 4,
            _ => 0,
        });
        if let Some(device_type) = device_type {
            device.set_vulkan_identity(device_type, profile.vendor_id().unwrap_or(0));
        }
        device
    }
}

/// The SpecId or the name in an item of a list, with its value.
fn spec_constant(item: &str) -> Option<(&str, SpecValue)> {
    let (id, kind, text) = match Vec::from_iter(item.split([':', '=']))[..] {
        [id, text] => (id, "", text),
        [id, kind @ ("i1" | "i8" | "i16" | "i32" | "i64" | "f16" | "f32" | "f64"), text] => (id, kind, text),
        _ => return None,
    };
    let value = match text.strip_prefix("0x") {
        Some(digits) => SpecValue::Bits(u64::from_str_radix(digits, 16).ok()?),
        None if kind.starts_with('f') => SpecValue::Float(text.parse().ok()?),
        None => (text.parse::<bool>().map(SpecValue::from).ok())
            .or_else(|| text.parse().map(SpecValue::Integer).ok())
            .or_else(|| text.parse().map(SpecValue::Float).ok().filter(|_| kind.is_empty()))?,
    };
    let is_name = id.starts_with(|first: char| first.is_alphabetic() || first == '_');
    (is_name || id.parse::<u32>().is_ok()).then_some((id, value))
}
