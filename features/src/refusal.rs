//! Judging needs against the gate.

use varispv_binary::{Capability, Extension, Version};

use crate::{Declarations, Declared, FeatureManager, Need, Profile, Question, TargetEnv, Way, extensions};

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
pub(crate) enum Reason {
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
pub(crate) enum Lack {
    Declared(Declared),
    Version(Version),
    Answer(Question),
}

/// Why the gate refuses something. [`FeatureManager::explain`] puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    pub(crate) reason: Reason,
    pub(crate) capability: Option<Capability>,
    pub(crate) extension: Option<Extension>,
    /// Why each other capability that would do is refused.
    pub(crate) others: Vec<Refusal>,
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Refusal { reason, capability: None, extension: None, others: Vec::new() }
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
            Reason::Profile(_, Lack::Answer(Question::Feature(member))) => {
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
            Reason::Profile(_, Lack::Answer(question)) => question.missing(),
        }
    }
}

/// Whether the author could have one capability in place of the others in a list. A narrow type lists every way to store
/// it, and a built-in every stage that has it, and those are not for choosing.
fn is_way_out(capability: Capability, any: &[Capability]) -> bool {
    use Capability as C;
    let is_of_type = any.iter().any(|&each| matches!(each, C::Float16 | C::Int16 | C::Int8));
    let stages = [C::Geometry, C::Tessellation, C::MeshShadingNV, C::MeshShadingEXT, C::RayTracingNV, C::RayTracingKHR];
    !is_of_type && !stages.contains(&capability) && !matches!(capability, C::Kernel | C::DisplacementMicromapNV)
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
                let refusal = self.judge_capability(best?, situation)?;
                let others = any.iter().filter(|&&each| Some(each) != best && is_way_out(each, any));
                let others = others.filter_map(|&each| self.judge_capability(each, situation)).collect();
                Some(Refusal { others, ..refusal })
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
            Need::Device(question) => {
                self.first_lacking(situation, |profile| profile.meets(question), || Lack::Answer(question))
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
            _ => self.first_lacking(situation, |profile| !profile.is_described(), || Lack::Declared(what.clone())),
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
}
