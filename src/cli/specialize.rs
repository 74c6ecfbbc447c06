//! `varispv specialize`.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use varispv::{Device, Diagnostic, FeatureManager, Report, Word};
use varispv_binary::words_to_bytes;
use varispv_variants::gate;

use super::console::{Console, Status, bad_call};
use super::device::DeviceFlags;
use super::files;
use super::gate::GateFlags;
use super::layout;

/// The arguments of `specialize`.
#[derive(Debug, clap::Args)]
pub struct Specialize {
    /// A multi-target module
    file: PathBuf,
    /// Where to write the plain module (- is standard output); with --all, a folder
    #[arg(short, long, alias = "fnvar-spv-out", value_name = "PATH")]
    output: PathBuf,
    /// Write every distinct result, and index.json: for all devices, or for the options of the one that is stated
    #[arg(long)]
    all: bool,
    /// Resolve only what depends on the device, and leave the options to a later `specialize`
    #[arg(long, conflicts_with = "all")]
    keep_options: bool,
    /// llvm-spirv needs this flag to specialize at all.
    #[arg(long, hide = true)]
    fnvar_spec_enable: bool,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    device: DeviceFlags,
    #[command(flatten)]
    gate: GateFlags,
}

impl Specialize {
    pub fn run(&self) -> Status {
        self.device
            .run_with(&self.gate, self.console, |features, device| self.write(features, device.unwrap_or_default()))
    }

    fn write(&self, features: &FeatureManager, device: Device) -> Result<Status, Diagnostic> {
        self.console.leaves_room_for(&self.output)?;
        if self.all && self.output.as_os_str() == "-" {
            return Err(bad_call("--all writes several files, so -o names a folder"));
        }
        let (name, words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        // A profile is the least that devices have, and a variant is chosen only where its device has more.
        let (device, features) = (&device.meeting(features), features.without_profiles());
        if self.all {
            return self.write_all(&name, &words, &features, device);
        }
        let mut report = Report::new();
        let specialize = if self.keep_options { varispv::specialize_keeping_options } else { varispv::specialize };
        let plain = specialize(&name, &words, device, &mut report);
        if let Some(plain) = plain.and_then(|plain| gate(&name, plain, &features, &mut report)) {
            files::write_module(&self.output, &plain).unwrap_or_else(|error| report.push(error));
        }
        Ok(self.console.finish([&report]))
    }

    fn write_all(
        &self,
        name: &str,
        words: &[Word],
        features: &FeatureManager,
        device: &Device,
    ) -> Result<Status, Diagnostic> {
        let mut report = Report::new();
        let stem =
            self.file.file_stem().filter(|stem| *stem != "-").map_or("module".into(), |stem| stem.to_string_lossy());
        let (mut modules, mut index, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        let outcomes = match self.device.describes_hardware() {
            true => varispv_check::specialize_each_option,
            false => varispv::specialize_all,
        };
        for outcome in outcomes(name, words, device, &mut report).unwrap_or_default() {
            let file = outcome.module.as_ref().map(|_| format!("{stem}.{}.spv", modules.len()));
            modules.extend(file.clone().zip(outcome.module.and_then(|plain| gate(name, plain, features, &mut report))));
            let chosen = Vec::from_iter(
                outcome.chosen.iter().map(|(slot, variant)| json!({ "slot": slot, "variant": variant })),
            );
            index.push(json!({ "file": file, "condition": outcome.condition, "chosen": chosen }));
            rows.push(vec![file.unwrap_or_else(|| "(no match)".to_owned()), outcome.condition]);
        }
        if report.has_errors() {
            return Ok(self.console.finish([&report]));
        }
        fs::create_dir_all(&self.output).map_err(|error| files::failure("create", &self.output, &error))?;
        let document = json!({ "version": 1, "source": name, "results": index });
        let modules = modules.iter().map(|(file, plain)| (self.output.join(file), words_to_bytes(plain)));
        files::write_all(
            modules.chain([(self.output.join("index.json"), format!("{document:#}\n").into_bytes().into())]),
        )?;
        Ok(self.console.answer([&report], &layout::table(&rows), json!({ "results": document["results"] })))
    }
}
