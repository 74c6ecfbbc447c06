//! The flags that describe a device, which are the same on every command.

use std::path::Path;

use varispv::{Device, Diagnostic, FeatureManager, Origin, Profile, Property, Report};

use super::console::{Console, Status};
use super::gate::GateFlags;
use super::profile;

/// The device's flags, for clap. Each takes the registry's names or numbers, or `all`.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(
    next_help_heading = "Device (by name or number; what is not stated does not match, `all` matches everything)"
)]
pub struct DeviceFlags {
    /// A Vulkan profile, or what `vulkaninfo --json` writes; the other flags add to it
    #[arg(long = "device", id = "device_file", value_name = "FILE[:NAME]")]
    file: Option<String>,
    /// Its instruction set, such as x86_64
    #[arg(long = "fnvar-target", value_name = "TARGET")]
    target: Option<String>,
    /// The target's features, such as avx2,fma
    #[arg(long = "fnvar-features", value_name = "LIST")]
    features: Vec<String>,
    /// cpu, gpu or npu
    #[arg(long = "fnvar-category", value_name = "CATEGORY")]
    category: Option<String>,
    /// Such as nvidia
    #[arg(long = "fnvar-family", value_name = "FAMILY")]
    family: Option<String>,
    /// Such as sm86
    #[arg(long = "fnvar-arch", value_name = "ARCH")]
    architecture: Option<String>,
    /// Its SPIR-V capabilities, such as Float16,Int64
    #[arg(long = "fnvar-capabilities", value_name = "LIST", id = "device_capabilities")]
    capabilities: Vec<String>,
    /// Values of specialization constants: ID=VALUE, NAME=VALUE or ID:TYPE:VALUE
    #[arg(long = "spec-const", value_name = "LIST")]
    spec_constants: Vec<String>,
    /// The size of subgroups that the application will require of its pipelines
    #[arg(long = "subgroup-size", value_name = "LANES")]
    subgroup_size: Option<String>,
}

impl DeviceFlags {
    /// Takes a flag that clap did not read, such as `fnvar-arch`, if it is a device's.
    pub fn take(&mut self, flag: &str, value: &str) {
        let value = value.to_owned();
        match Property::FLAGS.iter().find(|row| row.0 == flag).map(|row| row.1) {
            None if flag == "device" => self.file = Some(value),
            None => {}
            Some(Property::Target) => self.target = Some(value),
            Some(Property::Features) => self.features.push(value),
            Some(Property::Category) => self.category = Some(value),
            Some(Property::Family) => self.family = Some(value),
            Some(Property::Architecture) => self.architecture = Some(value),
            Some(Property::Capabilities) => self.capabilities.push(value),
            Some(Property::SubgroupSize) => self.subgroup_size = Some(value),
            Some(_) => self.spec_constants.push(value),
        }
    }

    /// Runs a command with its gate and its device, unless a flag of either is wrong.
    pub fn run_with(
        &self,
        gate: &GateFlags,
        console: Console,
        command: impl FnOnce(&FeatureManager, Option<Device>) -> Result<Status, Diagnostic>,
    ) -> Status {
        gate.run_with(console, |features| match self.device() {
            Ok(device) => command(features, device),
            Err(report) => Ok(console.refuse(&report)),
        })
    }

    /// Whether anything is stated but specialization constants.
    pub fn describes_hardware(&self) -> bool {
        self.file.is_some() || self.stated().any(|(property, _)| property != Property::SpecConstants)
    }

    fn stated(&self) -> impl Iterator<Item = (Property, &String)> {
        let all = [
            (Property::Target, self.target.as_slice()),
            (Property::Features, &self.features),
            (Property::Category, self.category.as_slice()),
            (Property::Family, self.family.as_slice()),
            (Property::Architecture, self.architecture.as_slice()),
            (Property::Capabilities, &self.capabilities),
            (Property::SpecConstants, &self.spec_constants),
            (Property::SubgroupSize, self.subgroup_size.as_slice()),
        ];
        all.into_iter().flat_map(|(property, values)| values.iter().map(move |value| (property, value)))
    }

    /// The folder that `--device` names, if it names one.
    pub fn folder(&self) -> Option<&Path> {
        self.file.as_deref().map(Path::new).filter(|path| path.is_dir())
    }

    /// The device, if any flag is given; or a report of every wrong flag, for `Console::refuse`.
    pub fn device(&self) -> Result<Option<Device>, Report> {
        self.added_to(self.file.as_deref().map(profile::read).transpose()?.as_ref())
    }

    /// The same, with a profile in place of `--device`.
    pub fn added_to(&self, profile: Option<&Profile>) -> Result<Option<Device>, Report> {
        let (mut device, mut report) = (profile.map(Device::from), Report::new());
        for (property, value) in self.stated() {
            if let Err(error) = device.get_or_insert_default().state(property, value, Origin::NONE) {
                report.push(error);
            }
        }
        if report.has_errors() { Err(report) } else { Ok(device) }
    }
}
