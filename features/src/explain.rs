//! Putting a refusal into words, with every way out of it.

use varispv_binary::{Capability, Extension};
use varispv_diagnostics::{Diagnostic, Origin, codes::gate};

use crate::names::SUBGROUP_STAGES;
use crate::profile::answers::PORTABILITY_FEATURES;
use crate::refusal::{Lack, Reason};
use crate::{Api, FeatureManager, FormatUse, Profile, Question, Refusal, TargetEnv, Way, extensions};

impl FeatureManager {
    /// The error for a refusal of `construct` at a place.
    #[cold]
    #[doc(hidden)]
    pub fn explain(&self, refusal: &Refusal, construct: &str, origin: Origin) -> Diagnostic {
        let mut error = self.explain_alone(refusal, construct, origin);
        for other in refusal.others.iter().filter(|other| !matches!(other.reason, Reason::Api(_))) {
            let (Some(capability), explained) = (other.capability, self.explain_alone(other, construct, origin)) else {
                continue;
            };
            if other.is_of_profile() {
                error.notes.extend(explained.notes.first().map(|note| format!("{capability} would do too: {note}")));
            } else if let Some(help) =
                explained.helps.first().filter(|help| error.helps.iter().all(|it| !it.contains(*help)))
            {
                error = error.help(format!("or {help}, for {capability}"));
            }
        }
        error
    }

    fn explain_alone(&self, refusal: &Refusal, construct: &str, origin: Origin) -> Diagnostic {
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
                explain_lack(&self.profiles[*index], lack, construct, error(gate::NOT_IN_PROFILE, missing))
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

/// Completes the error for what a profile lacks. So far its message is only what is missing.
fn explain_lack(profile: &Profile, lack: &Lack, construct: &str, mut error: Diagnostic) -> Diagnostic {
    let (name, missing) = (profile.name(), std::mem::take(&mut error.message));
    error.message = format!("{construct} needs {missing}, which `{name}` does not guarantee");
    let ways = match *lack {
        Lack::Declared(ref what) => Vec::from_iter(Way::enabling(&what.to_string())),
        Lack::Answer(question) => {
            error = explain_question(profile, question, construct, error);
            Way::answering(question)
        }
        Lack::Version(version) => {
            let least = TargetEnv::VULKAN_1_0.oldest_sibling(|each| each.version() >= version);
            error.notes.extend(least.map(|least| format!("a device needs {}", least.title())));
            error.helps.extend(profile.target_env().map(|env| format!("compile with -fspv-target-env={env}")));
            return error;
        }
    };
    if *lack == Lack::Answer(Question::Never) {
        return error;
    }
    let mut ways = Vec::from_iter(ways.iter().map(Way::to_string));
    ways.dedup();
    if !ways.is_empty() && ways != [missing] {
        error = error.note(format!("a device needs {}", ways.join(", or ")));
    }
    let suffices = |least: Profile| match *lack {
        Lack::Answer(question) => least.answers(question),
        Lack::Declared(ref what) => {
            what.capability().is_some_and(|it| least.has_capability(it))
                || what.extension().is_some_and(|it| least.has_extension(it))
        }
        Lack::Version(_) => false,
    };
    let own = profile.target_env().and_then(TargetEnv::vulkan_version).map_or(0, |(_, minor)| minor);
    let mut newer = TargetEnv::all().filter_map(TargetEnv::vulkan_version).filter(|&(_, minor)| minor > own);
    let less =
        if matches!(*lack, Lack::Answer(it) if profile.room(it).is_some()) { "use less" } else { "do without it" };
    error.helps.insert(0, format!("{less}, or move it into a variant, which is chosen only where the device has it"));
    if let Some((_, minor)) = newer.find(|&(_, minor)| suffices(Profile::least_in(minor))) {
        error = error.help(format!("or ask for devices of Vulkan 1.{minor}, which all have it"));
    }
    error
}

/// Adds what is particular to one kind of question.
fn explain_question(profile: &Profile, question: Question, construct: &str, mut error: Diagnostic) -> Diagnostic {
    let name = profile.name();
    if let Some((room, has)) = profile.room(question).and_then(|room| Some((room, room.has?))) {
        let wanted = match question {
            Question::Limit(..) => question.missing(),
            _ => format!("{} >= {}", room.limit, room.wanted),
        };
        error.message = format!("{construct} needs {wanted}, but `{name}` has {has}");
        error.primary.message = format!("needs {wanted}");
        if !profile.states(room.limit) {
            error = error.note(format!("`{name}` does not state this limit, so it is the least that Vulkan requires"));
        }
    }
    match question {
        Question::Never => {
            error.message = format!("no Vulkan device takes {construct}");
            error.label("Vulkan forbids this")
        }
        Question::Descriptors(..) => error
            .help("or ask for devices with descriptorIndexing, whose limits for update-after-bind sets are far higher"),
        Question::Layout(_) => error
            .help("or pad the members; in HLSL, -fvk-use-gl-layout lays out blocks so that every device takes them"),
        Question::Format(format, usage) => {
            let (member, bit) = usage.property();
            let or = if usage == FormatUse::StorageImage {
                format!(", or {}", format.guaranteed_by())
            } else {
                String::new()
            };
            error
                .note(format!("a device needs {bit} in the format's {member}{or}"))
                .help("or use a format that every device has, such as rgba8, rgba16f or r32f")
        }
        Question::Feature(member) if PORTABILITY_FEATURES.contains(&member) => {
            error.note("a device with VK_KHR_portability_subset has it only if it says so")
        }
        Question::Feature("fragmentStoresAndAtomics" | "vertexPipelineStoresAndAtomics") => {
            error.help("or, if the stage only reads the resource, declare it as read-only")
        }
        Question::Stage(mask, _) if mask != SUBGROUP_STAGES => {
            error.note("the device has this in other stages, if in any")
        }
        _ => error,
    }
}
