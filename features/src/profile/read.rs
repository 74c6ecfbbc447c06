//! Reads Vulkan's profile format, which `vulkaninfo --json` writes too.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};

use super::{DeviceType, Facts, Profile, Source, any_structure, bit, key, least};
use crate::names::{self, Stage};
use crate::{Dotted, FormatUse, vulkan};

/// Its members have the names of the EXT structure's, and other meanings.
const NV_MESH: &str = "VkPhysicalDeviceMeshShaderPropertiesNV";

type Numbers = FxHashMap<String, f64>;

/// What one block of capabilities states.
#[derive(Default)]
struct Block {
    facts: Facts,
    numbers: Numbers,
}

struct Reader {
    /// The main name of each structure that has another.
    aliases: FxHashMap<&'static str, &'static str>,
    lower_bounds: FxHashSet<&'static str>,
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn elements(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

fn error(file: &str, message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(codes::gate::BAD_PROFILE, Origin::NONE, format!("{file}: {message}"))
}

fn parse(file: &str, text: &str) -> Result<Value, Diagnostic> {
    let help = "give a Vulkan profile file, or what `vulkaninfo --json` writes";
    let root: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| error(file, format!("this is not valid JSON: {cause}")).help(help))?;
    if members(&root["profiles"]).next().is_none() {
        return Err(error(file, "this JSON file has no `profiles`").help(help));
    }
    Ok(root)
}

impl Profile {
    /// The names of the profiles in a file.
    #[doc(hidden)]
    pub fn names_in(file: &str, text: &str) -> Result<Vec<String>, Diagnostic> {
        Ok(members(&parse(file, text)?["profiles"]).map(|(name, _)| name.clone()).collect())
    }

    /// Reads the profile `name` of a file, or its only one.
    ///
    /// `siblings` yields the names and texts of other files. It is advanced only while a profile that this one
    /// inherits from is still to be found.
    pub fn load(
        file: &str,
        text: &str,
        name: Option<&str>,
        siblings: impl Iterator<Item = (String, String)>,
    ) -> Result<Profile, Diagnostic> {
        let mut files = vec![(file.to_owned(), parse(file, text)?)];
        let names: Vec<&str> = members(&files[0].1["profiles"]).map(|(name, _)| name.as_str()).collect();
        let has = format!("it has {}", names.join(", "));
        let name = match (name, names.as_slice()) {
            (None, &[only]) => only,
            (None, _) => {
                let error = error(file, format!("this file has {} profiles, and none is named", names.len()));
                return Err(error.note(has).help(format!("name one, as in {file}:{}", names[0])));
            }
            (Some(name), _) if names.contains(&name) => name,
            (Some(name), _) => {
                return Err(error(file, format!("no profile is named `{name}`"))
                    .note(has)
                    .suggestion(suggest(name, names)));
            }
        };
        let mut profile = Profile { name: name.to_owned(), source: Source::File, ..Profile::default() };
        let mut siblings = siblings.filter_map(|(file, text)| parse(&file, &text).ok().map(|root| (file, root)));
        let reader = Reader::new();
        let mut lineage = vec![profile.name.clone()];
        let mut done = 0;
        while let Some(name) = lineage.get(done).cloned() {
            let Some((file, root)) = files.iter().find(|(_, root)| root["profiles"].get(&name).is_some()) else {
                files.push(siblings.next().ok_or_else(|| {
                    error(file, format!("`{}` builds on the profile `{name}`, which was not found", profile.name))
                        .help(format!("put the file that defines `{name}` in the same folder"))
                })?);
                continue;
            };
            reader.take(root, &name, &mut profile).map_err(|message| error(file, message))?;
            for parent in elements(&root["profiles"][&name]["profiles"]).iter().filter_map(Value::as_str) {
                if !lineage.iter().any(|each| each == parent) {
                    lineage.push(parent.to_owned());
                }
            }
            done += 1;
        }
        profile.settle();
        Ok(profile)
    }

    /// A real device, from one block of capabilities that holds only what is enabled on it.
    #[doc(hidden)]
    pub fn of_enabled(name: &str, version: &str, block: Value) -> Result<Profile, String> {
        let entry = json!({ "api-version": version, "capabilities": ["device"] });
        let root = json!({ "profiles": { name: entry }, "capabilities": { "device": block } });
        let mut profile = Profile { name: name.to_owned(), source: Source::Enabled, ..Profile::default() };
        Reader::new().take(&root, name, &mut profile)?;
        profile.settle();
        Ok(profile)
    }
}

impl Reader {
    fn new() -> Reader {
        Reader { aliases: vulkan::structure_aliases().collect(), lower_bounds: names::lower_bounds().collect() }
    }

    /// Adds what one profile of a file states itself. Its `optionals` guarantee nothing.
    fn take(&self, root: &Value, name: &str, profile: &mut Profile) -> Result<(), String> {
        let entry = &root["profiles"][name];
        let version = entry["api-version"].as_str().and_then(Dotted::parse);
        let version = version.filter(|version| matches!(version.parts(), [1, ..=255, ..]));
        let version = version.ok_or(format!("`{name}` has no `api-version` such as \"1.3.204\""))?;
        let is_inherited = profile.vulkan.is_some();
        if profile.vulkan.is_none_or(|known| known.parts() < version.parts()) {
            profile.vulkan = Some(version);
        }
        let block = |label: &Value| {
            let found = label.as_str().and_then(|label| root["capabilities"].get(label));
            found.ok_or(format!("`{name}` lists the capabilities {label}, which the file does not define"))
        };
        let mut numbers = Numbers::default();
        for item in entry["capabilities"].as_array().ok_or(format!("`{name}` has no list of `capabilities`"))? {
            if let Some(any) = item.as_array() {
                let any: Vec<Block> =
                    any.iter().map(|label| block(label).map(|it| self.block(it))).collect::<Result<_, _>>()?;
                self.improve(&mut numbers, self.worst(&any));
                profile.alternatives.push(any.into_iter().map(|each| each.facts).collect());
                continue;
            }
            let own = self.block(block(item)?);
            profile.facts.extend(own.facts);
            self.improve(&mut numbers, own.numbers);
            identify(block(item)?, profile);
        }
        // What an older profile states does not lower what the heir's version requires.
        if is_inherited && version.parts()[1] < profile.minor().into() {
            let required =
                least::all(profile.minor()).filter(|row| row.with.is_empty() && numbers.contains_key(row.limit));
            let required = required.map(|row| (row.limit.to_owned(), row.value)).collect();
            self.improve(&mut numbers, required);
        }
        self.improve(&mut profile.numbers, numbers);
        Ok(())
    }

    fn is_better(&self, limit: &str, value: f64, other: f64) -> bool {
        if self.lower_bounds.contains(limit) { value < other } else { value > other }
    }

    /// A device that meets two blocks has the better of their numbers.
    fn improve(&self, numbers: &mut Numbers, more: Numbers) {
        for (limit, value) in more {
            if numbers.get(&limit).is_none_or(|&known| self.is_better(&limit, value, known)) {
                numbers.insert(limit, value);
            }
        }
    }

    /// A device that meets one of some blocks has the worst of the numbers that all of them state.
    fn worst(&self, any: &[Block]) -> Numbers {
        let of_limit = |limit: &String| {
            let values: Vec<f64> = any.iter().map(|each| each.numbers.get(limit).copied()).collect::<Option<_>>()?;
            let worst = values.into_iter().reduce(|a, b| if self.is_better(limit, a, b) { b } else { a })?;
            Some((limit.clone(), worst))
        };
        any.iter().take(1).flat_map(|first| first.numbers.keys()).filter_map(of_limit).collect()
    }

    fn block(&self, block: &Value) -> Block {
        let mut found = Block::default();
        found.facts.extend(members(&block["extensions"]).map(|(name, _)| name.clone()));
        for (structure, values) in members(&block["features"]).chain(members(&block["properties"])) {
            found.structure(self.aliases.get(structure.as_str()).copied().unwrap_or(structure), values);
        }
        for (format, structures) in members(&block["formats"]) {
            members(structures).for_each(|(_, properties)| found.format(format, properties));
        }
        found
    }
}

impl Block {
    fn structure(&mut self, structure: &str, values: &Value) {
        for (member, value) in members(values) {
            let name = key(structure, member);
            let limit = if structure == NV_MESH { &name } else { member };
            match value {
                // `VkPhysicalDeviceProperties2` and its like wrap the structure that they extend.
                Value::Object(_)
                    if ["features", "properties", "limits", "sparseProperties"].contains(&member.as_str()) =>
                {
                    self.structure(structure, value);
                }
                Value::Object(fields) => {
                    let fields = fields.iter().filter_map(|(field, value)| Some((field, value.as_f64()?)));
                    self.numbers.extend(fields.map(|(field, number)| (format!("{limit}.{field}"), number)));
                }
                Value::Array(all) => {
                    let numbers = all.iter().filter_map(Value::as_f64).enumerate().take(3);
                    self.numbers.extend(numbers.map(|(index, number)| (format!("{limit}[{index}]"), number)));
                    let mask = if member.ends_with("SupportedStages") { member } else { &name };
                    self.facts.extend(bits(all).into_iter().map(|each| bit(mask, each)));
                }
                Value::String(text) => match text.parse::<f64>() {
                    // JSON's numbers cannot hold every 64-bit integer, so some tools quote them.
                    Ok(number) if number.is_finite() => _ = self.numbers.insert(limit.clone(), number),
                    _ => _ = self.facts.insert(format!("{member}={}", text.trim_end_matches("_KHR"))),
                },
                Value::Number(number) => self.numbers.extend(number.as_f64().map(|number| (limit.clone(), number))),
                Value::Bool(_) | Value::Null => {}
            }
            if *value == true || *value == 1 {
                self.facts.extend([any_structure(member), name]);
            }
        }
    }

    fn format(&mut self, format: &str, properties: &Value) {
        let properties = properties.get("formatProperties").unwrap_or(properties);
        for (_, usage) in FormatUse::ALL {
            let (member, wanted) = usage.property();
            let stem = wanted.trim_start_matches("VK_FORMAT_FEATURE_");
            let is_it = |name: &str| name.trim_end_matches("_KHR").ends_with(stem);
            if elements(&properties[member]).iter().filter_map(Value::as_str).any(is_it) {
                self.facts.insert(bit(format, wanted));
            }
        }
    }
}

/// The names in a mask. Exports list `ALL` and `ALL_GRAPHICS` wherever a mask has any of their bits, so those count
/// only where no single stage is listed.
fn bits(mask: &[Value]) -> Vec<&str> {
    let (sets, mut single): (Vec<&str>, Vec<&str>) =
        mask.iter().filter_map(Value::as_str).partition(|name| name.starts_with("VK_SHADER_STAGE_ALL"));
    if single.is_empty() && !sets.is_empty() {
        let has_all = sets.contains(&"VK_SHADER_STAGE_ALL");
        single.extend(Stage::all().filter(|stage| has_all || stage.is_graphics()).map(|stage| stage.bit()));
    }
    single
}

/// Takes the kind of device and its driver, which are enumerants, from a block.
fn identify(block: &Value, profile: &mut Profile) {
    for (_, values) in members(&block["properties"]) {
        let values = values.get("properties").unwrap_or(values);
        profile.device_type = profile.device_type.or(values["deviceType"].as_str().map(|name| {
            match name.trim_start_matches("VK_").trim_start_matches("PHYSICAL_DEVICE_TYPE_") {
                "INTEGRATED_GPU" => DeviceType::IntegratedGpu,
                "DISCRETE_GPU" => DeviceType::DiscreteGpu,
                "VIRTUAL_GPU" => DeviceType::VirtualGpu,
                "CPU" => DeviceType::Cpu,
                _ => DeviceType::Other,
            }
        }));
        if let Some(name) = values["driverID"].as_str() {
            let name = name.trim_start_matches("VK_").trim_start_matches("DRIVER_ID_").trim_end_matches("_KHR");
            if let Some((_, id)) = names::drivers().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                profile.numbers.insert("driverID".to_owned(), id.into());
            }
        }
    }
}
