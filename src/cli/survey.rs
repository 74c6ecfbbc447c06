//! What `inspect` says of a folder of devices.

use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};
use varispv::{Device, Diagnostic, FeatureManager, Inspection, Origin, Profile, Report, Severity, Word};
use varispv_diagnostics::codes;

use super::device::DeviceFlags;
use super::layout::count;
use super::profile;

/// What one device gets.
struct Answer {
    /// Its `FILE[:NAME]`.
    device: String,
    /// By slot, the index of its variant.
    chosen: Vec<Option<usize>>,
    /// Why it can run nothing, if it cannot.
    obstacles: Vec<String>,
}

/// What each device of a folder gets of a module.
pub struct Survey(Vec<Answer>);

fn errors(report: &Report) -> Vec<String> {
    report
        .diagnostics()
        .iter()
        .filter(|each| each.severity == Severity::Error)
        .map(|each| each.message.clone())
        .collect()
}

/// Why a device cannot run what it gets of a module; empty if it can.
pub fn obstacles(name: &str, words: &[Word], device: &Device) -> Vec<String> {
    let mut report = Report::new();
    varispv::specialize(name, words, device, &mut report);
    errors(&report)
}

impl Survey {
    /// Asks each profile of each JSON file in a folder. `flags` add to each.
    pub fn take(
        name: &str,
        words: &[Word],
        folder: &Path,
        flags: &DeviceFlags,
        features: &FeatureManager,
        report: &mut Report,
    ) -> Survey {
        let ask = |(file, profile): (String, Profile)| match flags.added_to(Some(&profile)) {
            Ok(device) => {
                let device = device.unwrap_or_default().meeting(features);
                let slots = varispv::inspect(name, words, Some(&device), &mut Report::new())
                    .into_iter()
                    .flat_map(|it| it.slots);
                let chosen =
                    slots.map(|slot| slot.variants.iter().position(|each| each.verdict == Some(Ok(())))).collect();
                Answer { device: file, chosen, obstacles: obstacles(name, words, &device) }
            }
            Err(refusal) => Answer { device: file, chosen: Vec::new(), obstacles: errors(&refusal) },
        };
        let paths = profile::json_files_in(folder);
        if paths.is_empty() {
            report.push(Diagnostic::error(
                codes::tool::FILE,
                Origin::NONE,
                format!("{} holds no .json file", folder.display()),
            ));
        }
        let of_file = |path| profile::read_all(path).map(|all| Vec::from_iter(all.into_iter().map(ask)));
        let answers: Vec<_> = paths.par_iter().map(|path| of_file(path)).collect();
        Survey(
            answers.into_iter().flat_map(|each| each.map_err(|error| report.push(error)).unwrap_or_default()).collect(),
        )
    }

    /// The devices that get a variant of a slot, and can run the result.
    pub fn getting(&self, slot: usize, variant: usize) -> impl Iterator<Item = &str> {
        let gets_it = move |each: &&Answer| each.obstacles.is_empty() && each.chosen.get(slot) == Some(&Some(variant));
        self.0.iter().filter(gets_it).map(|each| each.device.as_str())
    }

    fn left_out(&self) -> impl Iterator<Item = &Answer> {
        self.0.iter().filter(|each| !each.obstacles.is_empty())
    }

    /// The lines that follow the tables.
    pub fn summary(&self) -> String {
        let lines = self.left_out().map(|each| format!("  {}: {}\n", each.device, each.obstacles.join("; ")));
        match (count(self.0.len(), "device"), self.left_out().count()) {
            (all, 0) => format!("\n{all}, and each can run it\n"),
            (all, left_out) => format!("\n{all}, of which {left_out} can run none:\n{}", String::from_iter(lines)),
        }
    }

    /// Adds to the JSON of an inspection.
    pub fn add_to(&self, found: &Inspection, data: &mut Value) {
        for (slot, summary) in found.slots.iter().enumerate() {
            for variant in 0..summary.variants.len() {
                data["slots"][slot]["variants"][variant]["devices"] = self.getting(slot, variant).collect();
            }
        }
        data["device_count"] = self.0.len().into();
        data["unserved"] =
            self.left_out().map(|each| json!({ "device": each.device, "obstacles": each.obstacles })).collect();
    }
}
