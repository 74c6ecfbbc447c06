//! The flags that describe a device, which are the same on every command.

use varispv::{Device, Diagnostic, FeatureManager, Origin, Property, Report};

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
    /// Values of specialization constants: ID=VALUE or ID:TYPE:VALUE
    #[arg(long = "spec-const", value_name = "LIST")]
    spec_constants: Vec<String>,
}

/// A device, with the capabilities that `--profile` guarantees of every device.
pub fn meeting_profiles(mut device: Device, features: &FeatureManager) -> Device {
    for profile in features.profiles() {
        device.add_capabilities(profile.capabilities().iter().map(|each| each.value()));
    }
    device
}

/// The flags that state a property, in the order in which they are applied.
pub const PROPERTY_FLAGS: [(&str, Property); 7] = [
    ("fnvar-target", Property::Target),
    ("fnvar-features", Property::Features),
    ("fnvar-category", Property::Category),
    ("fnvar-family", Property::Family),
    ("fnvar-arch", Property::Architecture),
    ("fnvar-capabilities", Property::Capabilities),
    ("spec-const", Property::SpecConstants),
];

impl DeviceFlags {
    /// Takes a flag that clap did not read, such as `fnvar-arch`, if it is a device's.
    pub fn take(&mut self, flag: &str, value: &str) {
        let value = value.to_owned();
        match PROPERTY_FLAGS.iter().find(|row| row.0 == flag).map(|row| row.1) {
            None if flag == "device" => self.file = Some(value),
            None => {}
            Some(Property::Target) => self.target = Some(value),
            Some(Property::Features) => self.features.push(value),
            Some(Property::Category) => self.category = Some(value),
            Some(Property::Family) => self.family = Some(value),
            Some(Property::Architecture) => self.architecture = Some(value),
            Some(Property::Capabilities) => self.capabilities.push(value),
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
        ];
        all.into_iter().flat_map(|(property, values)| values.iter().map(move |value| (property, value)))
    }

    /// The device, if any flag is given; or a report of every wrong flag, for `Console::refuse`.
    pub fn device(&self) -> Result<Option<Device>, Report> {
        let mut report = Report::new();
        let profile =
            self.file.as_deref().and_then(|file| profile::read(file).map_err(|error| report.push(error)).ok());
        let mut device = profile.as_ref().map(Device::from);
        for (property, value) in self.stated() {
            if let Err(error) = device.get_or_insert_default().state(property, value, Origin::NONE) {
                report.push(error);
            }
        }
        if report.has_errors() { Err(report) } else { Ok(device) }
    }
}
