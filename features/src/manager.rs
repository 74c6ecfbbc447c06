//! The feature manager's state: an environment, two allow-lists and some profiles.

use std::sync::Arc;

use varispv_binary::{Capability, Extension, Version};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes, suggest};

use crate::{
    Api, Assumption, CapabilitySet, Declarations, Declared, ExtensionSet, Profile, Refusal, Situation, TargetEnv,
    extensions,
};

/// Decides what a module may use.
#[derive(Clone, Debug)]
pub struct FeatureManager {
    pub(crate) env: TargetEnv,
    /// Whether no environment was stated, so that each module that is read brings its own.
    pub(crate) follows_module: bool,
    /// The extensions that the list names.
    pub(crate) named: ExtensionSet,
    /// Whether the list holds `DXC`, which stands for having no list.
    keeps_defaults: bool,
    pub(crate) capabilities: Option<CapabilitySet>,
    pub(crate) profiles: Vec<Arc<Profile>>,
}

/// Permits all of SPIR-V: the gate of the commands that read modules, until flags narrow it.
impl Default for FeatureManager {
    fn default() -> Self {
        FeatureManager { follows_module: true, ..FeatureManager::new(TargetEnv::universal(Version::LATEST)) }
    }
}

fn unknown(what: &str, name: &str, origin: Origin, known: Vec<&'static str>) -> Diagnostic {
    let (code, plural) = match what {
        "extension" => (codes::gate::UNKNOWN_EXTENSION, "extensions"),
        _ => (codes::gate::UNKNOWN_CAPABILITY, "capabilities"),
    };
    // People give the Vulkan extension's name, or leave the prefix out.
    let prefixed = format!("SPV_{}", name.trim_start_matches("VK_"));
    let enabled =
        crate::Way::all().find(|way| way.offered_by().any(|each| each == name) && known.contains(&way.enables));
    let close =
        |name: &str| known.iter().copied().find(|each| *each == name).or_else(|| suggest(name, known.iter().copied()));
    Diagnostic::error(code, origin, format!("unknown SPIR-V {what} '{name}'"))
        .suggestion(enabled.map(|way| way.enables).or_else(|| close(name)).or_else(|| close(&prefixed)))
        .help(format!("`varispv list {plural}` shows the known names"))
}

fn capability_named(name: &str, origin: Origin) -> Result<Capability, Diagnostic> {
    let found = Capability::from_name(name).or_else(|| Capability::from_value(name.parse().ok()?));
    found.ok_or_else(|| unknown("capability", name, origin, Capability::all().map(Capability::name).collect()))
}

impl FeatureManager {
    /// Permits everything that the environment may have.
    pub fn new(env: TargetEnv) -> Self {
        FeatureManager {
            env,
            follows_module: false,
            named: ExtensionSet::default(),
            keeps_defaults: false,
            capabilities: None,
            profiles: Vec::new(),
        }
    }

    /// The target environment.
    pub fn target_env(&self) -> TargetEnv {
        self.env
    }

    /// Changes the target environment.
    pub fn set_target_env(&mut self, env: TargetEnv) {
        (self.env, self.follows_module) = (env, false);
    }

    /// The gate for a module of this version: where no environment was stated, the version is the environment.
    #[doc(hidden)]
    #[must_use]
    pub fn for_module(&self, version: Version) -> Self {
        FeatureManager {
            env: if self.follows_module { TargetEnv::universal(version) } else { self.env },
            ..self.clone()
        }
    }

    /// Adds to the list of extensions: a name, a vendor's whole set (`KHR`), or `DXC` for the default set.
    pub fn allow_extension(&mut self, name: &str) -> Result<(), Diagnostic> {
        if name.eq_ignore_ascii_case("DXC") {
            self.keeps_defaults = true;
            return Ok(());
        }
        let of_vendor = || Extension::all().filter(|each| each.vendor().eq_ignore_ascii_case(name)).collect();
        let named: ExtensionSet = Extension::from_name(name).map_or_else(of_vendor, |one| [one].into_iter().collect());
        if named.is_empty() {
            return Err(unknown("extension", name, Origin::NONE, Extension::all().map(Extension::name).collect()));
        }
        self.named = self.named.union(&named);
        if named.contains(Extension::SPV_GOOGLE_hlsl_functionality1) {
            self.named.insert(Extension::SPV_GOOGLE_decorate_string);
        }
        Ok(())
    }

    /// Adds a capability, by name or number, to their list, with those that it implies.
    ///
    /// `Shader` and `Kernel` need no permission, and the two of the variants extension go with the extension.
    pub fn allow_capability(&mut self, name: &str) -> Result<(), Diagnostic> {
        let capability = capability_named(name, Origin::NONE)?;
        let always = [Capability::Shader, Capability::Kernel, Capability::FunctionVariantsINTEL];
        let list = self.capabilities.get_or_insert_with(|| CapabilitySet::from_iter(always).with_implied());
        list.insert_with_implied(capability);
        Ok(())
    }

    /// Adds a profile or a device that unconditional code must fit.
    pub fn add_profile(&mut self, profile: impl Into<Arc<Profile>>) {
        self.profiles.push(profile.into());
    }

    /// The profiles, in the order added.
    pub fn profiles(&self) -> &[Arc<Profile>] {
        &self.profiles
    }

    /// The same gate without its profiles, as it binds conditional code.
    #[must_use]
    #[doc(hidden)]
    pub fn without_profiles(&self) -> Self {
        FeatureManager { profiles: Vec::new(), ..self.clone() }
    }

    /// The same gate, for devices of which something more is known.
    #[doc(hidden)]
    #[must_use]
    pub fn assuming(&self, assumption: Assumption) -> Self {
        let mut gate = self.clone();
        gate.profiles.iter_mut().for_each(|profile| Arc::make_mut(profile).assume(assumption));
        gate
    }

    /// Whether any of its profiles has limits to hold code to.
    #[doc(hidden)]
    pub fn has_limits(&self) -> bool {
        self.profiles.iter().any(|profile| profile.has_limits())
    }

    /// Whether there is no list of extensions, or it holds `DXC`.
    #[doc(hidden)]
    pub fn allows_all_extensions(&self) -> bool {
        self.keeps_defaults || self.named.is_empty()
    }

    pub(crate) fn permits(&self, extension: Extension) -> bool {
        let is_in_vulkan = |minor| extensions::core_in_vulkan(extension).is_some_and(|since| since <= minor);
        self.allows_all_extensions()
            || self.named.contains(extension)
            || extensions::core_since(extension).is_some_and(|since| since <= self.env.version())
            || matches!(self.env.api(), Api::Vulkan(minor) if is_in_vulkan(minor))
    }

    pub(crate) fn prefers(&self, extension: Extension) -> bool {
        self.named.contains(extension)
            || self.allows_all_extensions() && extensions::is_default(extension, self.env.version())
    }

    /// Whether an extension may be used at all: it is core in the environment, or the list allows it.
    pub fn permits_extension(&self, name: &str) -> bool {
        Extension::from_name(name).map_or(self.allows_all_extensions(), |known| self.permits(known))
    }

    /// Whether code generation should use an extension where it has the choice: the list names it, or it is in the
    /// default set and that applies.
    #[doc(hidden)]
    pub fn prefers_extension(&self, name: &str) -> bool {
        Extension::from_name(name).is_some_and(|known| self.prefers(known))
    }

    /// Whether a module for this environment still has to declare an extension that it uses.
    pub fn must_declare_extension(&self, name: &str) -> bool {
        Extension::from_name(name).and_then(extensions::core_since).is_none_or(|since| since > self.env.version())
    }

    /// The names of the known extensions that the gate permits.
    pub fn extensions(&self) -> impl Iterator<Item = &'static str> {
        let situation = Situation::new(self.env.version(), Declarations::default(), false);
        Extension::all().filter(move |&each| self.judge_extension(each, &situation).is_none()).map(Extension::name)
    }

    /// The names of the known capabilities that the gate permits.
    pub fn capabilities(&self) -> impl Iterator<Item = &'static str> {
        let situation = Situation::new(self.env.version(), Declarations::default(), false);
        Capability::all().filter(move |&each| self.judge_capability(each, &situation).is_none()).map(Capability::name)
    }

    fn answer(&self, refusal: Option<Refusal>, construct: &str, origin: Origin, report: &mut Report) -> bool {
        refusal.map(|refusal| report.push(self.explain(&refusal, construct, origin))).is_none()
    }

    fn request(&self, what: &Declared, construct: &str, origin: Origin, report: &mut Report) -> bool {
        let situation = Situation::new(self.env.version(), Declarations::default(), false);
        self.answer(self.judge_declared(what, &situation), construct, origin, report)
    }

    /// Asks for an extension on behalf of a construct, and reports a refusal at its place.
    pub fn request_extension(&self, name: &str, construct: &str, origin: Origin, report: &mut Report) -> bool {
        self.request(&Declared::Extension(name.to_owned()), construct, origin, report)
    }

    /// Asks for a capability, by name or number, on behalf of a construct, and reports a refusal at its place.
    pub fn request_capability(&self, name: &str, construct: &str, origin: Origin, report: &mut Report) -> bool {
        match capability_named(name, origin) {
            Ok(capability) => self.request(&Declared::Capability(capability.value()), construct, origin, report),
            Err(error) => {
                report.push(error);
                false
            }
        }
    }

    /// Asks for at least an environment on behalf of a construct, and reports a refusal at its place. Between two
    /// APIs only the versions of SPIR-V are compared.
    pub fn request_environment(&self, least: TargetEnv, construct: &str, origin: Origin, report: &mut Report) -> bool {
        let api_is_older = match (self.env.api(), least.api()) {
            (Api::Vulkan(ours), Api::Vulkan(theirs)) | (Api::OpenGl(ours), Api::OpenGl(theirs)) => ours < theirs,
            (Api::OpenCl { version: ours, .. }, Api::OpenCl { version: theirs, .. }) => ours < theirs,
            _ => false,
        };
        let refusal = if api_is_older {
            Some(Refusal::environment(least))
        } else {
            (self.env.version() < least.version()).then(|| Refusal::version(least.version()))
        };
        self.answer(refusal, construct, origin, report)
    }
}
