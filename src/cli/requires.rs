//! `varispv requires`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde_json::{Value, json};
use varispv::opencl::{Call, Language};
use varispv::{Api, Diagnostic, FeatureManager, Input, Requirement, Severity, TargetEnv};

use super::console::{Console, Status};
use super::files;
use super::gate::GateFlags;
use super::layout;

/// The arguments of `requires`.
#[derive(Debug, clap::Args)]
pub struct Requires {
    /// A SPIR-V file
    file: PathBuf,
    /// List the OpenCL C built-ins that its kernels call, in the target environment's version
    #[arg(long)]
    builtins: bool,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    gate: GateFlags,
}

impl Requires {
    pub fn run(&self) -> Status {
        self.gate.run_with(self.console, |features| self.answer(features))
    }

    fn answer(&self, features: &FeatureManager) -> Result<Status, Diagnostic> {
        let (name, words) = (self.file.display().to_string(), files::read_module(&self.file)?);
        let read_source = |source: &str| files::source_beside(&self.file, source);
        let input = Input::new(&name, &words)?.with_sources(&read_source);
        let env = features.target_env();
        // The list of built-ins marks what its version lacks, so there the environment only picks the language.
        let (mut report, (text, data)) = match self.builtins {
            true => (input.check(&FeatureManager::default()).report, builtins(&input, Language::of(env))),
            false => (input.check(features).report, requirements(&name, &input, env)),
        };
        // The table shows what the other warnings are about.
        report.retain(|each| {
            each.severity == Severity::Error || each.code == varispv_diagnostics::codes::gate::UNKNOWN_INSTRUCTION
        });
        Ok(self.console.answer([&report], &text, data))
    }
}

fn requirements(name: &str, input: &Input<'_>, env: TargetEnv) -> (String, Value) {
    let found = input.requires(Some(env).filter(|env| env.api() != Api::Universal));
    let title = |env: Option<TargetEnv>| env.map_or("more than its API has".to_owned(), TargetEnv::title);
    let mut text = format!("{name} needs {}\n{}", title(found.environment), rows(&found.requirements));
    let mut variants = Vec::new();
    for each in &found.variants {
        let needs = if each.requirements.is_empty() { "nothing more".to_owned() } else { title(each.environment) };
        text +=
            &format!("\nvariant {}, where {}, needs {needs}\n{}", each.name, each.condition, rows(&each.requirements));
        let mut variant = json!({ "name": each.name, "condition": each.condition });
        describe(&mut variant, each.environment, &each.requirements);
        variants.push(variant);
    }
    let mut data = json!({ "file": name });
    describe(&mut data, found.environment, &found.requirements);
    data["variants"] = variants.into();
    (text, data)
}

fn rows(all: &[Requirement]) -> String {
    let row = |each: &Requirement| {
        let enable = each.enabling.map_or("(no device has it)".to_owned(), |enabling| enabling.to_string());
        let place = each.place.as_ref().map_or_else(String::new, |place| format!(" ({place})"));
        vec![
            format!("  {}", each.name),
            format!("{}{place}", each.cause),
            if enable.is_empty() { "-".to_owned() } else { enable },
        ]
    };
    let heading = ["  needs", "because of", "enable"].map(str::to_owned).to_vec();
    if all.is_empty() {
        String::new()
    } else {
        layout::table(&Vec::from_iter([heading].into_iter().chain(all.iter().map(row))))
    }
}

/// Adds the members that a module and a variant have alike.
fn describe(object: &mut Value, environment: Option<TargetEnv>, all: &[Requirement]) {
    let enablings = || all.iter().filter_map(|each| each.enabling);
    let members = BTreeSet::from_iter(enablings().filter_map(|each| each.member));
    let of_kind = |is_property| members.iter().filter(move |each| each.value.is_some() == is_property);
    let member =
        |each: &varispv::Member| json!({ "structure": each.structure, "member": each.name, "value": each.value });
    let requirement = |each: &Requirement| {
        json!({
            "kind": each.kind, "name": each.name, "cause": each.cause, "place": each.place,
            "available": each.enabling.is_some(),
            "device_extension": each.enabling.and_then(|it| it.extension),
            "member": each.enabling.and_then(|it| it.member).as_ref().map(member),
        })
    };
    object["environment"] = json!(environment.map(|env| env.to_string()));
    object["device_extensions"] = json!(BTreeSet::from_iter(enablings().filter_map(|each| each.extension)));
    object["features"] = of_kind(false).map(member).collect();
    object["properties"] = of_kind(true).map(member).collect();
    object["requirements"] = all.iter().map(requirement).collect();
}

fn builtins(input: &Input<'_>, language: Language) -> (String, Value) {
    let calls = input.builtin_calls(language);
    let mut by_name: BTreeMap<&str, (&Call, usize)> = BTreeMap::new();
    calls.iter().for_each(|call| by_name.entry(&call.name).or_insert((call, 0)).1 += 1);
    let places = input.places_of(by_name.values().map(|&(first, _)| first));
    let mut rows = vec![["built-in", "calls", "first in", "as"].map(str::to_owned).to_vec()];
    let mut data = Vec::new();
    for (&(first, count), place) in by_name.values().zip(places) {
        let shown = if first.is_available { first.to_string() } else { "(not in OpenCL C 1.2)".to_owned() };
        rows.push(vec![first.name.clone(), count.to_string(), place.clone().unwrap_or_default(), shown]);
        data.push(json!({
            "name": first.name, "calls": count, "available": first.is_available, "place": place, "first": first.to_string(),
        }));
    }
    let types = BTreeSet::from_iter(input.builtin_types().into_iter().map(|(_, name)| name));
    let mut text = if data.is_empty() { "no OpenCL C built-in is called\n".to_owned() } else { layout::table(&rows) };
    if !types.is_empty() {
        text += &format!("\ntypes: {}\n", Vec::from_iter(types.iter().map(String::as_str)).join(", "));
    }
    (text, json!({ "builtins": data, "types": types }))
}
