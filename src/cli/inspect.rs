//! `varispv inspect`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use varispv::{Device, Diagnostic, FeatureManager, Inspection, Report, SlotSummary, VariantSummary};

use super::console::{Console, Status};
use super::device::DeviceFlags;
use super::files;
use super::gate::GateFlags;
use super::layout;
use super::survey::{Survey, obstacles};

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
        match self.device.folder() {
            Some(folder) => self.gate.run_with(self.console, |features| self.survey(features, folder)),
            None => self.device.run_with(&self.gate, self.console, |features, device| self.answer(features, device)),
        }
    }

    /// Counts how many of a folder's devices get each variant.
    fn survey(&self, features: &FeatureManager, folder: &Path) -> Result<Status, Diagnostic> {
        let (name, words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        let mut report = Report::new();
        let Some(found) = varispv::inspect(&name, &words, None, &mut report) else {
            return Ok(self.console.finish([&report]));
        };
        let survey = Survey::take(&name, &words, folder, &self.device, features, &mut report);
        let mut data = data(&name, &found);
        survey.add_to(&found, &mut data);
        Ok(self.console.answer([&report], &(text(&name, &found, Some(&survey)) + &survey.summary()), data))
    }

    fn answer(&self, features: &FeatureManager, device: Option<Device>) -> Result<Status, Diagnostic> {
        let (name, words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        let device = device.map(|device| device.meeting(features));
        let mut report = Report::new();
        let Some(found) = varispv::inspect(&name, &words, device.as_ref(), &mut report) else {
            return Ok(self.console.finish([&report]));
        };
        if self.gate.are_given() {
            report = varispv::Input::new(&name, &words)?.check(features).report;
        }
        let (mut text, mut data) = (text(&name, &found, None), data(&name, &found));
        if let Some(obstacles) = device.map(|device| obstacles(&name, &words, &device)) {
            if !obstacles.is_empty() {
                text += &format!("\nthe device cannot run the result:\n  {}\n", obstacles.join("\n  "));
            }
            (data["runs"], data["obstacles"]) = (obstacles.is_empty().into(), obstacles.into());
        }
        Ok(self.console.answer([&report], &text, data))
    }
}

fn list(items: &[String]) -> String {
    if items.is_empty() { "-".to_owned() } else { items.join(", ") }
}

fn text(name: &str, found: &Inspection, survey: Option<&Survey>) -> String {
    let entry_points = Vec::from_iter(found.entry_points.iter().map(|(stage, name)| format!("{name} ({stage})")));
    let mut text = format!("{name}: SPIR-V {}.{}\n", found.version.0, found.version.1);
    text += &format!("entry points: {}\nalways needs: {}\n", list(&entry_points), list(&found.needs));
    if found.slots.is_empty() {
        text += "no variants\n";
    }
    for (index, slot) in found.slots.iter().enumerate() {
        let kind = slot.stage.as_ref().map_or("function".to_owned(), |stage| format!("{stage} entry point"));
        let has_device = slot.variants.iter().any(|each| each.verdict.is_some());
        let last = if has_device { "on this device" } else { survey.map_or("", |_| "devices") };
        let heading = ["  variant", "when", "needs", last].map(str::to_owned).to_vec();
        let row = |(arm, each): (usize, &VariantSummary)| {
            let verdict = match &each.verdict {
                Some(Ok(())) => "chosen".to_owned(),
                Some(Err(why)) => format!("no: {why}"),
                None => survey.map_or(String::new(), |survey| survey.getting(index, arm).count().to_string()),
            };
            vec![
                format!("  {}", each.label()),
                each.condition.clone().unwrap_or_else(|| "otherwise".to_owned()),
                list(&each.needs),
                verdict,
            ]
        };
        let rows = Vec::from_iter([heading].into_iter().chain(slot.variants.iter().enumerate().map(row)));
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
