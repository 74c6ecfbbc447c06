//! `varispv list`.

use clap::ValueEnum;
use serde_json::{Map, Value, json};
use varispv::{Code, FeatureManager, TargetEnv};
use varispv_binary::{Capability, Extension};
use varispv_features::{Way, names};
use varispv_variants::registry::{self, Names};

use super::console::{Console, Status, Style};
use super::gate::GateFlags;
use super::layout;

/// The arguments of `list`.
#[derive(Debug, clap::Args)]
pub struct List {
    /// What to list
    what: What,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    gate: GateFlags,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum What {
    /// The values of -fspv-target-env
    Environments,
    /// The SPIR-V extensions that the gate's flags permit
    Extensions,
    /// The capabilities that the gate's flags permit
    Capabilities,
    /// The device registry's instruction sets
    Targets,
    /// The features of those targets
    Features,
    /// The device registry's categories, each with its families
    Families,
    /// The architectures of those families, oldest first
    Architectures,
    /// The numbers of a Vulkan device that `limit` can compare
    Limits,
    /// The features of a Vulkan device that `feature` can ask for
    DeviceFeatures,
    /// The names that `vendor` takes
    Vendors,
    /// The names that `driver` takes
    Drivers,
    /// The codes of errors and warnings
    Codes,
}

fn vulkan_ways(name: &str) -> Value {
    Way::enabling(name).map(|way| way.to_string()).collect()
}

/// Rows of one of the registry's lists, each with what it belongs to.
fn registered(list: Names, parent: Option<(&str, String)>) -> impl Iterator<Item = Value> {
    list.entries().into_iter().map(move |(name, number)| match &parent {
        Some((key, parent)) => json!({ "name": name, "number": number, *key: parent }),
        None => json!({ "name": name, "number": number }),
    })
}

impl What {
    /// One object a row; all have the same members, and `name` first.
    fn rows(self, gate: &FeatureManager) -> Vec<Value> {
        match self {
            What::Environments => {
                let row = |env: TargetEnv| json!({ "name": env.to_string(), "spirv": env.version().to_string(), "title": env.title() });
                TargetEnv::all().map(row).collect()
            }
            What::Extensions => {
                let row = |name| json!({ "name": name, "vulkan": vulkan_ways(name) });
                gate.extensions().map(row).collect()
            }
            What::Capabilities => {
                let row = |each: Capability| {
                    let since = each.entry().first_version().map(|version| format!("SPIR-V {version}"));
                    let from = Vec::from_iter(
                        since.into_iter().chain(each.entry().extensions().iter().map(Extension::to_string)),
                    );
                    json!({ "name": each.name(), "number": each.value(), "from": from, "vulkan": vulkan_ways(each.name()) })
                };
                gate.capabilities().filter_map(Capability::from_name).map(row).collect()
            }
            What::Targets => registered(Names::Targets, None).collect(),
            What::Features => registry::targets_with_features()
                .flat_map(|target| registered(Names::Features(target), Some(("target", Names::Targets.name(target)))))
                .collect(),
            What::Families => (Names::Categories.entries().into_iter())
                .flat_map(|(name, category)| registered(Names::Families(category), Some(("category", name.to_owned()))))
                .collect(),
            What::Architectures => registry::families_with_architectures()
                .flat_map(|(category, family)| {
                    let parent =
                        format!("{}.{}", Names::Categories.name(category), Names::Families(category).name(family));
                    registered(Names::Architectures(category, family), Some(("family", parent)))
                })
                .collect(),
            What::Limits => names::limits().map(|name| json!({ "name": name })).collect(),
            What::DeviceFeatures => names::features().map(|name| json!({ "name": name })).collect(),
            What::Vendors => names::vendors().map(|(name, number)| json!({ "name": name, "number": number })).collect(),
            What::Drivers => names::drivers().map(|(name, number)| json!({ "name": name, "number": number })).collect(),
            What::Codes => Code::all().map(|code| json!({ "name": code.to_string(), "title": code.title() })).collect(),
        }
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(any) => Vec::from_iter(any.iter().map(cell)).join("; "),
        other => other.to_string(),
    }
}

impl List {
    pub fn run(&self) -> Status {
        self.gate.run_with(self.console, |gate| Ok(self.answer(self.what.rows(gate))))
    }

    fn answer(&self, rows: Vec<Value>) -> Status {
        let objects = || rows.iter().filter_map(Value::as_object);
        let text = if self.console.format == Style::Short {
            rows.iter().map(|row| cell(&row["name"]) + "\n").collect()
        } else {
            let heading = objects().take(1).map(|first| first.keys().cloned().collect());
            layout::table(&Vec::from_iter(heading.chain(objects().map(|row| row.values().map(cell).collect()))))
        };
        let key = self.what.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned());
        self.console.answer([], &text, Map::from_iter([(key, rows.into())]).into())
    }
}
