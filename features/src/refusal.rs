//! Judging needs against the gate, and putting a refusal into words.

use varispv_binary::{Capability, Extension, Version};
use varispv_diagnostics::{Diagnostic, Origin, codes::gate};

use crate::{Api, Declarations, Declared, FeatureManager, Need, Profile, TargetEnv, Way, extensions};

/// The code that a need is judged for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Situation {
    /// The module's version.
    pub version: Version,
    /// What is declared for the code, with the implied capabilities. Among alternatives, only these count if any does.
    pub declared: Declarations,
    /// Whether the code is conditional, and so not bound by profiles.
    pub is_conditional: bool,
}

impl Situation {
    /// A situation with these fields.
    pub fn new(version: Version, declared: Declarations, is_conditional: bool) -> Self {
        Situation { version, declared, is_conditional }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Reason {
    Version(Version),
    Environment(TargetEnv),
    Api(Capability),
    Expired(Version),
    ExtensionList(String),
    CapabilityList(Declared),
    /// The profile's index, and what it lacks.
    Profile(usize, Lack),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Lack {
    Declared(Declared),
    Version(Version),
    Need(Need),
}

/// Why the gate refuses something. [`FeatureManager::explain`] puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    reason: Reason,
    capability: Option<Capability>,
    extension: Option<Extension>,
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Refusal { reason, capability: None, extension: None }
    }
}

impl Refusal {
    pub(crate) fn version(least: Version) -> Self {
        Reason::Version(least).into()
    }

    pub(crate) fn environment(least: TargetEnv) -> Self {
        Reason::Environment(least).into()
    }

    /// Whether both have the same cause, so that mending one mends the other.
    pub fn has_cause_of(&self, other: &Refusal) -> bool {
        self.reason == other.reason
    }

    /// Whether only a profile stands in the way.
    pub fn is_of_profile(&self) -> bool {
        matches!(self.reason, Reason::Profile(..))
    }

    /// Whether a profile lacks an extension or a feature that goes with this capability.
    pub fn comes_with(&self, capability: Capability) -> bool {
        match &self.reason {
            Reason::Profile(_, Lack::Declared(what)) => {
                what.extension().is_some_and(|it| capability.entry().extensions().contains(&it))
            }
            Reason::Profile(_, Lack::Need(Need::Feature(member))) => {
                Way::enabling(capability.name()).any(|way| way.member == *member)
            }
            _ => false,
        }
    }

    /// The same refusal by a gate in which the profile has another index.
    #[must_use]
    pub fn of_profile(mut self, index: usize) -> Refusal {
        if let Reason::Profile(own, _) = &mut self.reason {
            *own = index;
        }
        self
    }

    /// What is needed and not there, in a word or two.
    pub fn missing(&self) -> String {
        match &self.reason {
            Reason::Version(version) | Reason::Profile(_, Lack::Version(version)) => format!("SPIR-V {version}"),
            Reason::Environment(least) => least.title(),
            Reason::Api(capability) => capability.to_string(),
            Reason::Expired(last) => Need::Until(*last).to_string(),
            Reason::ExtensionList(name) => name.clone(),
            Reason::CapabilityList(what) | Reason::Profile(_, Lack::Declared(what)) => what.to_string(),
            Reason::Profile(_, Lack::Need(need)) => need.to_string(),
        }
    }
}

/// Those of some alternatives that are declared, or all if none is.
fn candidates<T: Copy>(any: &[T], is_declared: impl Fn(T) -> bool) -> impl Iterator<Item = T> {
    let none = !any.iter().any(|&each| is_declared(each));
    any.iter().copied().filter(move |&each| none || is_declared(each))
}

impl FeatureManager {
    fn first_lacking(
        &self,
        situation: &Situation,
        has: impl Fn(&Profile) -> bool,
        lack: impl FnOnce() -> Lack,
    ) -> Option<Refusal> {
        let index = self.profiles.iter().position(|profile| !situation.is_conditional && !has(profile))?;
        Some(Reason::Profile(index, lack()).into())
    }

    /// Why code may not have a need, if it may not.
    #[doc(hidden)]
    pub fn judge(&self, need: Need, situation: &Situation) -> Option<Refusal> {
        let declared = &situation.declared;
        match need {
            Need::Capability(&[only]) => self.judge_capability(only, situation),
            Need::Capability(any) => {
                let best =
                    self.best_capability(candidates(any, |each| declared.capabilities.contains(each)), situation);
                self.judge_capability(best?, situation)
            }
            Need::Core { since: Some(since), or } if since <= situation.version.min(self.env.version()) => {
                // Where an extension could stand in, the version is the header's fault, not this instruction's.
                self.first_lacking(situation, |profile| profile.takes(since) || !or.is_empty(), || Lack::Version(since))
            }
            Need::Core { since, or: [] } => since.map(Refusal::version),
            Need::Core { or, .. } => {
                let best = self.best_extension(candidates(or, |each| declared.extensions.contains(each)), situation);
                self.judge_extension(best?, situation)
            }
            Need::Until(last) => (situation.version > last).then(|| Reason::Expired(last).into()),
            Need::Feature(_) | Need::SubgroupsIn(_) => {
                self.first_lacking(situation, |profile| profile.meets(need), || Lack::Need(need))
            }
        }
    }

    /// Why a module may not have this version, if it may not.
    #[doc(hidden)]
    pub fn judge_version(&self, version: Version) -> Option<Refusal> {
        self.judge(
            Need::Core { since: Some(version), or: &[] },
            &Situation::new(version, Declarations::default(), false),
        )
    }

    /// Why code may not declare something, if it may not. What the tables do not know passes only without a list.
    #[doc(hidden)]
    pub fn judge_declared(&self, what: &Declared, situation: &Situation) -> Option<Refusal> {
        match (what, what.capability(), what.extension()) {
            (_, Some(capability), _) => self.judge_capability(capability, situation),
            (_, _, Some(extension)) => self.judge_extension(extension, situation),
            (Declared::Capability(_), ..) if self.capabilities.is_some() => {
                Some(Reason::CapabilityList(what.clone()).into())
            }
            (Declared::Extension(name), ..) if !self.allows_all_extensions() => {
                Some(Reason::ExtensionList(name.clone()).into())
            }
            _ => self.first_lacking(situation, |_| false, || Lack::Declared(what.clone())),
        }
    }

    pub(crate) fn judge_capability(&self, capability: Capability, situation: &Situation) -> Option<Refusal> {
        let declared = || Declared::Capability(capability.value());
        let refusal = if !self.env.may_have(capability) {
            Some(Reason::Api(capability).into())
        } else if self.capabilities.is_some_and(|list| !list.contains(capability)) {
            Some(Reason::CapabilityList(declared()).into())
        } else {
            None
        };
        let available = |situation: &Situation| self.judge(Need::to_declare(capability)?, situation);
        // A profile that lacks a capability is told so, rather than that it lacks the capability's extension.
        let refusal = refusal
            .or_else(|| available(&Situation { is_conditional: true, ..*situation }))
            .or_else(|| {
                self.first_lacking(
                    situation,
                    |profile| profile.has_capability(capability),
                    || Lack::Declared(declared()),
                )
            })
            .or_else(|| available(situation).filter(|_| !self.profiles.is_empty()))?;
        Some(Refusal { capability: Some(capability), ..refusal })
    }

    pub(crate) fn judge_extension(&self, extension: Extension, situation: &Situation) -> Option<Refusal> {
        let least = extensions::least_version(extension);
        let name = || extension.name().to_owned();
        let refusal = if least > situation.version.min(self.env.version()) {
            Refusal::version(least)
        } else if !self.permits(extension) {
            Reason::ExtensionList(name()).into()
        } else {
            self.first_lacking(
                situation,
                |profile| profile.has_extension(extension),
                || Lack::Declared(Declared::Extension(name())),
            )?
        };
        Some(Refusal { extension: Some(extension), ..refusal })
    }

    /// The error for a refusal of `construct` at a place.
    #[cold]
    #[doc(hidden)]
    pub fn explain(&self, refusal: &Refusal, construct: &str, origin: Origin) -> Diagnostic {
        let env = self.env;
        let missing = refusal.missing();
        let by = refusal.capability.map(Capability::name).or(refusal.extension.map(Extension::name));
        let label = match by {
            Some(by) if by != missing => format!("needs {by} ({missing})"),
            _ => format!("needs {missing}"),
        };
        let error = |code, message: String| Diagnostic::error(code, origin, message).label(&label);
        let default = if env == TargetEnv::VULKAN_1_0 { ", the default" } else { "" };
        let target = format!("the target environment is {env}{default}");
        let newer = |least: TargetEnv| {
            let message = match env.api() {
                Api::OpenCl { .. } => format!("{construct} needs {}", least.title()),
                _ => format!("{} is required for {construct} but not permitted to use", least.title()),
            };
            error(gate::ENVIRONMENT_TOO_OLD, message)
        };
        let pass = |least: TargetEnv| format!("pass -fspv-target-env={least}");
        let oldest_with = |version| env.oldest_sibling(|each| each.version() >= version);
        match &refusal.reason {
            &Reason::Version(version) if version <= env.version() || self.follows_module => error(
                gate::VERSION_TOO_OLD,
                format!("{construct} needs SPIR-V {version}, which is newer than the module"),
            )
            .help(format!("build the module for SPIR-V {version} or later")),
            &Reason::Version(version) => match oldest_with(version) {
                Some(least) => newer(least).note(target).help(pass(least)),
                None => newer(TargetEnv::universal(version)).note(target),
            },
            &Reason::Environment(least) => newer(least).note(target).help(pass(least)),
            &Reason::Api(capability) => match env.oldest_sibling(|each| each.may_have(capability)) {
                Some(least) if capability == Capability::DeviceEnqueue || capability == Capability::Pipes => {
                    error(gate::ENVIRONMENT_TOO_OLD, format!("{} has no {construct}", env.title()))
                        .note(target)
                        .help(pass(least))
                }
                Some(least) => newer(least).note(target).help(pass(least)),
                None => error(
                    gate::NOT_IN_ENVIRONMENT,
                    format!("{} has no {capability} capability, which {construct} needs", env.title()),
                )
                .note(target)
                .help(format!(
                    "for a module that is not meant for this API, {}",
                    pass(TargetEnv::universal(env.version()))
                )),
            },
            Reason::Expired(last) => error(gate::EXPIRED, format!("{construct} is not allowed after SPIR-V {last}")),
            Reason::ExtensionList(name) => {
                let message = format!("SPIR-V extension '{name}' required for {construct} but not permitted to use");
                let error = error(gate::EXTENSION_NOT_PERMITTED, message).note(self.describe_list());
                let error = match refusal.extension {
                    Some(_) => error.help(format!("pass -fspv-extension={name}")),
                    None => error.help("varispv does not know this extension, so only -fspv-extension=DXC allows it"),
                };
                let only_variants = self.named.iter().eq([Extension::SPV_INTEL_function_variants]);
                let defaults =
                    only_variants.then(|| "or pass -fspv-extension=DXC to keep the default extensions".to_owned());
                let core = refusal.extension.and_then(extensions::core_since).and_then(oldest_with);
                let core = core.map(|least| format!("or {}, where it is core", pass(least)));
                defaults.into_iter().chain(core).fold(error, Diagnostic::help)
            }
            Reason::CapabilityList(what) => {
                let message = format!("SPIR-V capability '{what}' required for {construct} but not permitted to use");
                error(gate::CAPABILITY_NOT_PERMITTED, message)
                    .note("with -fspv-capability, only the capabilities that it names are allowed")
                    .help(format!("pass -fspv-capability={what}"))
            }
            Reason::Profile(index, lack) => {
                let profile = self.profiles[*index].name();
                let error = error(
                    gate::NOT_IN_PROFILE,
                    format!("{construct} needs {missing}, which `{profile}` does not guarantee"),
                );
                let ways: Vec<String> = match lack {
                    Lack::Declared(what) => Way::enabling(&what.to_string()).map(|way| way.to_string()).collect(),
                    Lack::Need(Need::Feature(member)) => Way::of_member(member).map(|way| way.to_string()).collect(),
                    &Lack::Version(version) => Vec::from_iter(
                        TargetEnv::VULKAN_1_0.oldest_sibling(|each| each.version() >= version).map(TargetEnv::title),
                    ),
                    Lack::Need(_) => vec!["the stage's bit in subgroupSupportedStages".to_owned()],
                };
                let error =
                    if ways.is_empty() { error } else { error.note(format!("a device needs {}", ways.join(", or "))) };
                match refusal.capability {
                    Some(_) => error
                        .help("do without it, or move it into a variant, which is chosen only where the device has it"),
                    None => error,
                }
            }
        }
    }

    fn describe_list(&self) -> String {
        const SHOWN: usize = 4;
        let names: Vec<&str> = self.named.iter().map(Extension::name).collect();
        match names.len() {
            ..=SHOWN => format!("-fspv-extension allows only {}", names.join(", ")),
            count => format!("-fspv-extension allows {count} extensions, and this is not among them"),
        }
    }
}
