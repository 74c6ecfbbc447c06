//! The gate's flags, which are the same on every command.

use varispv::{Diagnostic, FeatureManager, Report, TargetEnv};

use super::console::{Console, Status};
use super::profile;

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

impl GateFlags {
    /// Whether any flag is given.
    pub fn are_given(&self) -> bool {
        self.target_env.is_some()
            || [&self.extensions, &self.capabilities, &self.profiles].iter().any(|each| !each.is_empty())
    }

    /// Runs a command that reads modules with its gate, or else reports every wrong flag.
    pub fn run_with(
        &self,
        console: Console,
        command: impl FnOnce(&FeatureManager) -> Result<Status, Diagnostic>,
    ) -> Status {
        let (mut features, mut report) = (FeatureManager::default(), Report::new());
        let mut note = |outcome: Result<(), Diagnostic>| outcome.unwrap_or_else(|error| report.push(error));
        self.target_env.iter().for_each(|name| note(TargetEnv::parse(name).map(|env| features.set_target_env(env))));
        names(&self.extensions).for_each(|name| note(features.allow_extension(name)));
        names(&self.capabilities).for_each(|name| note(features.allow_capability(name)));
        self.profiles.iter().for_each(|file| note(profile::read(file).map(|profile| features.add_profile(profile))));
        if report.has_errors() {
            return console.refuse(&report);
        }
        command(&features).unwrap_or_else(|error| console.fail(error))
    }
}

fn names(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| list.split(',')).map(str::trim)
}
