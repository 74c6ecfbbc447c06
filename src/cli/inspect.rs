//! `varispv inspect`.

use std::path::PathBuf;

use serde_json::{Value, json};
use varispv::{Device, Diagnostic, FeatureManager, Inspection, Report, SlotSummary, VariantSummary};

use super::console::{Console, Status};
use super::device::DeviceFlags;
use super::files;
use super::gate::GateFlags;
use super::layout;

/// The arguments of `inspect`.
#[derive(Debug, clap::Args)]
pub struct Inspect {
    /// A SPIR-V file
    file: PathBuf,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    device: DeviceFlags,
    #[command(flatten)]
    gate: GateFlags,
}

impl Inspect {
    pub fn run(&self) -> Status {
        self.device.run_with(&self.gate, self.console, |features, device| self.answer(features, device))
    }

    fn answer(&self, features: &FeatureManager, device: Option<Device>) -> Result<Status, Diagnostic> {
        let (name, words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        let device = device.map(|device| super::device::meeting_profiles(device, features));
        let mut report = Report::new();
        let Some(found) = varispv::inspect(&name, &words, device.as_ref(), &mut report) else {
            return Ok(self.console.finish([&report]));
        };
        if self.gate.are_given() {
            report = varispv::Input::new(&name, &words)?.check(features).report;
        }
        Ok(self.console.answer([&report], &text(&name, &found), data(&name, &found)))
    }
}

fn list(items: &[String]) -> String {
    if items.is_empty() { "-".to_owned() } else { items.join(", ") }
}

fn text(name: &str, found: &Inspection) -> String {
    let entry_points = Vec::from_iter(found.entry_points.iter().map(|(stage, name)| format!("{name} ({stage})")));
    let mut text = format!("{name}: SPIR-V {}.{}\n", found.version.0, found.version.1);
    text += &format!("entry points: {}\nalways needs: {}\n", list(&entry_points), list(&found.needs));
    if found.slots.is_empty() {
        text += "no variants\n";
    }
    for slot in &found.slots {
        let kind = slot.stage.as_ref().map_or("function".to_owned(), |stage| format!("{stage} entry point"));
        let has_device = slot.variants.iter().any(|each| each.verdict.is_some());
        let heading =
            ["  variant", "when", "needs", if has_device { "on this device" } else { "" }].map(str::to_owned).to_vec();
        let row = |each: &VariantSummary| {
            let verdict = each.verdict.as_ref().map_or(String::new(), |verdict| match verdict {
                Ok(()) => "chosen".to_owned(),
                Err(why) => format!("no: {why}"),
            });
            vec![
                format!("  {}", each.label()),
                each.condition.clone().unwrap_or_else(|| "otherwise".to_owned()),
                list(&each.needs),
                verdict,
            ]
        };
        let rows = Vec::from_iter([heading].into_iter().chain(slot.variants.iter().map(row)));
        text += &format!("\n{kind} {}\n{}", slot.name, layout::table(&rows));
    }
    text
}

fn data(name: &str, found: &Inspection) -> Value {
    let variant = |each: &VariantSummary| {
        json!({
            "name": each.name, "modules": each.modules, "condition": each.condition, "needs": each.needs,
            "chosen": each.verdict.as_ref().map(Result::is_ok), "reason": each.verdict.clone().and_then(Result::err),
        })
    };
    let slot = |each: &SlotSummary| json!({ "name": each.name, "stage": each.stage, "variants": Vec::from_iter(each.variants.iter().map(variant)) });
    json!({
        "file": name,
        "spirv": format!("{}.{}", found.version.0, found.version.1),
        "entry_points": Vec::from_iter(found.entry_points.iter().map(|(stage, name)| json!({ "name": name, "stage": stage }))),
        "needs": found.needs,
        "slots": Vec::from_iter(found.slots.iter().map(slot)),
    })
}
