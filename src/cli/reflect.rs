//! `varispv reflect`.

use std::path::PathBuf;

use varispv::reflection::{EntryPoint, Reflection, Struct, Varying};
use varispv::{Device, Diagnostic, FeatureManager, Input, Report, SpecValue};
use varispv_features::names::Stage;

use super::console::{Console, Status};
use super::device::DeviceFlags;
use super::gate::GateFlags;
use super::{files, layout};

/// The arguments of `reflect`.
#[derive(Debug, clap::Args)]
pub struct Reflect {
    /// A SPIR-V file; with a device, what that device gets of it is shown
    file: PathBuf,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    device: DeviceFlags,
    #[command(flatten)]
    gate: GateFlags,
}

impl Reflect {
    pub fn run(&self) -> Status {
        self.device.run_with(&self.gate, self.console, |features, device| self.answer(features, device))
    }

    fn answer(&self, features: &FeatureManager, device: Option<Device>) -> Result<Status, Diagnostic> {
        let (name, mut words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        let gated =
            if self.gate.are_given() { Input::new(&name, &words)?.check(features).report } else { Report::new() };
        let mut report = Report::new();
        if let Some(device) = device {
            match varispv::specialize(&name, &words, &device.meeting(features), &mut report) {
                Some(plain) => words = plain,
                None => return Ok(self.console.finish([&gated, &report])),
            }
        }
        let found = Input::new(&name, &words)?.reflect();
        let mut data = found.to_json();
        data["file"] = name.into();
        Ok(self.console.answer([&gated, &report], &text(&found), data))
    }
}

/// A table under a title, unless it has no rows. The last column is the condition, and is left out if none has one.
fn section<const N: usize>(title: &str, heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut rows = Vec::from_iter(rows.map(Vec::from));
    if rows.is_empty() {
        return String::new();
    }
    let shown = if rows.iter().all(|row| row[N - 1].is_empty()) { N - 1 } else { N };
    rows.insert(0, heading[..shown].iter().map(|&cell| cell.to_owned()).collect());
    rows.iter_mut().for_each(|row| row[0].insert_str(0, "  "));
    format!("{title}\n{}\n", layout::table(&rows))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

fn name(text: &str) -> String {
    cell(Some(text).filter(|text| !text.is_empty()))
}

fn when(condition: &Option<String>) -> String {
    condition.clone().unwrap_or_default()
}

fn count(descriptors: u32) -> String {
    if descriptors == 0 { "unsized".to_owned() } else { descriptors.to_string() }
}

fn stages(flags: u32) -> String {
    name(&Vec::from_iter(Stage::all().filter(|stage| flags & stage.flag() != 0).map(Stage::name)).join(", "))
}

fn entry_point(entry: &EntryPoint) -> String {
    let mut title = format!("entry point {} ({})", entry.name, entry.stage);
    if let Some(size) = entry.workgroup_size {
        let side = |(side, id): (&u32, Option<u32>)| id.map_or(side.to_string(), |id| format!("{side} (SpecId {id})"));
        title +=
            &format!(", workgroup {}", Vec::from_iter(size.iter().zip(entry.workgroup_spec_ids).map(side)).join(" x "));
    }
    if let Some(condition) = &entry.condition {
        title += &format!(", when {condition}");
    }
    let row = |direction: &str, it: &Varying| {
        let location = match (&it.built_in, it.component) {
            (Some(built_in), _) => built_in.clone(),
            (None, 0) => cell(it.location),
            (None, component) => format!("{}, component {component}", cell(it.location)),
        };
        [direction.to_owned(), location, name(&it.name), it.ty.to_string(), when(&it.condition)]
    };
    let rows = entry.inputs.iter().map(|it| row("in", it)).chain(entry.outputs.iter().map(|it| row("out", it)));
    let table = section(&title, ["", "location", "name", "type", "when"], rows);
    if table.is_empty() { title + "\n\n" } else { table }
}

fn structure(it: &Struct) -> String {
    let size = it.size.map_or(String::new(), |size| format!(", {}", layout::count(size as usize, "byte")));
    let rows = it.members.iter().map(|member| {
        let order = if member.is_row_major { "row" } else { "column" };
        let array = member.array_stride.map(|stride| format!("array {stride}"));
        let strides = array.into_iter().chain(member.matrix_stride.map(|stride| format!("{order} {stride}")));
        let strides = Vec::from_iter(strides).join(", ");
        [cell(member.offset), cell(member.size), name(&member.name), member.ty.to_string(), strides]
    });
    section(&format!("struct {}{size}", name(&it.name)), ["offset", "size", "name", "type", "strides"], rows)
}

fn text(found: &Reflection) -> String {
    let mut text = String::from_iter(found.entry_points.iter().map(entry_point));
    let bindings = found.bindings.iter().map(|it| {
        let (set, binding, descriptor) = (it.set.to_string(), it.binding.to_string(), it.descriptor_type.name().into());
        [set, binding, descriptor, count(it.count), name(&it.name), it.ty.to_string(), when(&it.condition)]
    });
    text += &section("bindings", ["set", "binding", "descriptor", "count", "name", "type", "when"], bindings);
    let blocks = found.push_constants.iter().map(|it| {
        [it.range.offset.to_string(), it.range.size.to_string(), name(&it.name), it.ty.to_string(), when(&it.condition)]
    });
    text += &section("push constants", ["offset", "size", "name", "type", "when"], blocks);
    let constants = found.spec_constants.iter().map(|it| {
        let default = match it.default {
            SpecValue::Integer(value) => value.to_string(),
            SpecValue::Float(value) if it.ty.bits <= 32 => (value as f32).to_string(),
            SpecValue::Float(value) => value.to_string(),
            other => format!("{other:?}"),
        };
        [it.id.to_string(), name(&it.name), it.ty.to_string(), default, when(&it.condition)]
    });
    text += &section("specialization constants", ["id", "name", "type", "default", "when"], constants);
    text.extend(found.structs.iter().map(structure));
    let descriptors = found.layout.bindings.iter().map(|it| {
        let place = format!("set {}, binding {}", it.set, it.binding);
        [place, it.descriptor_type.name().to_owned(), count(it.count), stages(it.stages)]
    });
    let range = found.layout.push_constants.map(|it| {
        let place = format!("bytes {} to {}", it.offset, it.offset + it.size - 1);
        [place, "push constants".to_owned(), "-".to_owned(), stages(it.stages)]
    });
    text += &section("pipeline layout", ["place", "descriptor", "count", "stages"], descriptors.chain(range));
    text.trim_end().to_owned() + "\n"
}
