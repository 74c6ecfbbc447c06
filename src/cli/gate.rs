//! The gate's flags, which are the same on every command.

use std::fs;
use std::path::{Path, PathBuf};

use varispv::{Diagnostic, FeatureManager, Profile, Report, TargetEnv};

use super::files;

/// The gate's flags, for clap.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Gate")]
pub struct GateFlags {
    /// The target environment, such as vulkan1.2 [default: each module's own SPIR-V version]
    #[arg(long = "fspv-target-env", value_name = "ENV", overrides_with = "target_env")]
    pub target_env: Option<String>,
    /// Allow only these extensions: a name, a vendor's set (KHR), or DXC for the default set
    #[arg(long = "fspv-extension", value_name = "NAME")]
    pub extensions: Vec<String>,
    /// Allow only these capabilities
    #[arg(long = "fspv-capability", value_name = "NAME")]
    pub capabilities: Vec<String>,
    /// A Vulkan profile that every device is known to meet
    #[arg(long = "profile", value_name = "FILE[:NAME]")]
    pub profiles: Vec<String>,
}

/// One of the gate's flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GateFlag {
    TargetEnv,
    Extension,
    Capability,
    Profile,
}

impl GateFlag {
    /// Applies the flag with a value. An error is a wrong call.
    fn apply(self, value: &str, features: &mut FeatureManager) -> Result<(), Diagnostic> {
        let mut names = value.split(',').map(str::trim);
        match self {
            GateFlag::TargetEnv => TargetEnv::parse(value).map(|env| features.set_target_env(env)),
            GateFlag::Extension => names.try_for_each(|name| features.allow_extension(name)),
            GateFlag::Capability => names.try_for_each(|name| features.allow_capability(name)),
            GateFlag::Profile => read_profile(value).map(|profile| features.add_profile(profile)),
        }
    }
}

impl GateFlags {
    /// The gate of a command that reads modules, or a report of every wrong flag, for `Console::refuse`.
    pub fn features(&self) -> Result<FeatureManager, Report> {
        let (mut features, mut report) = (FeatureManager::default(), Report::new());
        for (flag, values) in [
            (GateFlag::TargetEnv, self.target_env.as_slice()),
            (GateFlag::Extension, &self.extensions),
            (GateFlag::Capability, &self.capabilities),
            (GateFlag::Profile, &self.profiles),
        ] {
            values.iter().filter_map(|value| flag.apply(value, &mut features).err()).for_each(|each| report.push(each));
        }
        if report.has_errors() { Err(report) } else { Ok(features) }
    }
}

/// The parts of `FILE[:NAME]`. A colon may be part of the path, as after a drive letter.
pub fn split_profile(argument: &str) -> (&str, Option<&str>) {
    match argument.rsplit_once(':') {
        Some((file, name)) if !name.contains(['/', '\\']) && !Path::new(argument).exists() => (file, Some(name)),
        _ => (argument, None),
    }
}

/// Reads `FILE[:NAME]`. The profiles that it builds on may be in the other JSON files of its folder.
pub fn read_profile(argument: &str) -> Result<Profile, Diagnostic> {
    let (file, name) = split_profile(argument);
    let text = files::read_text(Path::new(file))?;
    let siblings = std::iter::once(file).flat_map(json_files_beside);
    let siblings = siblings.filter_map(|path| Some((path.display().to_string(), files::read_text(&path).ok()?)));
    Profile::load(file, &text, name, siblings)
}

fn json_files_beside(file: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(file).with_file_name(".")).into_iter().flatten().flatten();
    let is_json = |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()).filter(|path| is_json(path) && path.is_file()));
    paths.sort();
    paths
}
