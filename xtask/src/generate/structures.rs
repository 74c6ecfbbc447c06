//! `embed/vulkan/src/generated.rs`: how the structures that describe a real device lie in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use roxmltree::{Document, Node};

use super::device::{child_text, flags, table};
use super::vulkan::{attribute, tagged};
use super::{HEADING, Result};

/// The roles of structures, by the one that they extend.
const ROLES: [(&str, &str); 3] = [
    ("VkPhysicalDeviceFeatures2", "features"),
    ("VkPhysicalDeviceProperties2", "properties"),
    ("VkPipelineShaderStageCreateInfo", "stage"),
];

/// The types whose values the gate asks about by name, each with the type that lists them.
const NAMED: [(&str, &str); 6] = [
    ("VkDriverId", "VkDriverId"),
    ("VkFormatFeatureFlags", "VkFormatFeatureFlagBits"),
    ("VkPhysicalDeviceType", "VkPhysicalDeviceType"),
    ("VkShaderFloatControlsIndependence", "VkShaderFloatControlsIndependence"),
    ("VkShaderStageFlags", "VkShaderStageFlagBits"),
    ("VkSubgroupFeatureFlags", "VkSubgroupFeatureFlagBits"),
];

/// The letter of each of C's types.
const SCALARS: [(&str, &str); 10] = [
    ("VkBool32", "b"),
    ("uint32_t", "u"),
    ("int32_t", "i"),
    ("float", "f"),
    ("uint64_t", "U"),
    ("VkDeviceSize", "U"),
    ("int64_t", "I"),
    ("size_t", "z"),
    ("char", "1"),
    ("uint8_t", "1"),
];

struct Registry<'a, 'x> {
    types: HashMap<&'a str, Node<'a, 'x>>,
    /// Each enumerant and constant, with its type and its value.
    values: BTreeMap<&'a str, (&'a str, i64)>,
    flags: BTreeSet<&'a str>,
}

fn is_for_vulkan(node: Node<'_, '_>, key: &str) -> bool {
    node.attribute(key).is_none_or(|apis| apis.split(',').any(|api| api == "vulkan"))
}

fn value_of(each: Node<'_, '_>) -> Option<i64> {
    let number =
        |text: &str| text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| i64::from_str_radix(hex, 16)).ok();
    if let Some(offset) = each.attribute("offset") {
        let extension = each.attribute("extnumber").or_else(|| each.parent()?.parent()?.attribute("number"))?;
        return Some(1_000_000_000 + (number(extension)? - 1) * 1000 + number(offset)?);
    }
    each.attribute("bitpos").map_or_else(|| number(each.attribute("value")?), |place| Some(1 << number(place)?))
}

impl<'a, 'x> Registry<'a, 'x> {
    fn read(root: Node<'a, 'x>) -> Self {
        let declared = tagged(root, "types").flat_map(|all| all.children()).filter(|each| is_for_vulkan(*each, "api"));
        let types = declared.map(|each| (each.attribute("name").unwrap_or_else(|| child_text(each, "name")), each));
        let is_released = |each: &Node<'_, '_>| each.ancestors().all(|outer| is_for_vulkan(outer, "supported"));
        let values = tagged(root, "enum").filter(is_released).filter_map(|each| {
            let of = each.attribute("extends").or_else(|| each.parent()?.attribute("name"))?;
            Some((each.attribute("name")?, (of, value_of(each)?)))
        });
        Registry { types: types.collect(), values: values.collect(), flags: flags(root) }
    }

    fn main_name(&self, name: &'a str) -> &'a str {
        self.types.get(name).and_then(|each| each.attribute("alias")).map_or(name, |main| self.main_name(main))
    }

    /// A member as `NAME:KIND`, `NAME:KIND*COUNT` or a number. Structures that it holds join `parts`.
    fn member(&self, member: Node<'a, 'x>, parts: &mut Vec<&'a str>) -> Result<String> {
        let (name, ty) = (child_text(member, "name"), self.main_name(child_text(member, "type")));
        let after = |tag| tagged(member, tag).next().and_then(|each| each.tail()).unwrap_or("").trim();
        let declaration = *self.types.get(ty).ok_or(format!("vk.xml lacks {ty}"))?;
        let kind = match attribute(declaration, "category") {
            _ if after("type").contains('*') => "p",
            _ if let Some(row) = SCALARS.iter().chain(&NAMED).find(|row| row.0 == ty) => row.1,
            "struct" => {
                parts.push(ty);
                ty
            }
            "bitmask" if child_text(declaration, "type") == "VkFlags64" => "8",
            "handle" => "8",
            "bitmask" | "enum" => "4",
            _ => return Err(format!("the size of {ty} is not known").into()),
        };
        // The table is a good part of a small library. So a boolean is named by its place among all, which the gate has.
        let name = match kind {
            "b" if let Some(place) = self.flags.iter().position(|each| *each == name) => return Ok(place.to_string()),
            "p" | "1" | "4" | "8" => "",
            _ => name,
        };
        Ok(match after("name").trim_matches(['[', ']']) {
            _ if let Some((_, count)) = self.values.get(child_text(member, "enum")) => format!("{name}:{kind}*{count}"),
            "" => format!("{name}:{kind}"),
            count => format!("{name}:{kind}*{}", count.parse::<u32>()?),
        })
    }
}

pub fn generate(document: &Document<'_>) -> Result<String> {
    let (root, registry) = (document.root(), Registry::read(document.root()));
    let mut offers = BTreeMap::<&str, BTreeSet<&str>>::new();
    let versions = tagged(root, "feature").filter(|each| each.has_attribute("number") && is_for_vulkan(*each, "api"));
    for owner in versions.chain(tagged(root, "extension").filter(|each| is_for_vulkan(*each, "supported"))) {
        let name = attribute(owner, if owner.has_tag_name("feature") { "number" } else { "name" });
        for ty in tagged(owner, "require").flat_map(|each| tagged(each, "type")) {
            offers.entry(registry.main_name(attribute(ty, "name"))).or_default().insert(name);
        }
    }
    let role = |name: &str| {
        let extends = attribute(registry.types[name], "structextends");
        ROLES.iter().find(|row| row.0 == name || extends.split(',').any(|each| each == row.0)).map(|row| row.1)
    };
    let mut work = Vec::from_iter(offers.keys().copied().filter(|name| registry.types.contains_key(name)));
    work.retain(|name| role(name).is_some() && *name != "VkPipelineShaderStageCreateInfo");
    work.push("VkFormatProperties");
    let mut lines = BTreeMap::new();
    while let Some(name) = work.pop() {
        let members = Vec::from_iter(tagged(registry.types[name], "member").filter(|each| is_for_vulkan(*each, "api")));
        let tag = registry.values.get(attribute(members[0], "values")).map_or(0, |value| value.1);
        // Only properties are asked for. The rest is found in the application's chains.
        let is_asked_for = role(name) == Some("properties");
        let offered_by = Vec::from_iter(offers[name].iter().copied().filter(|_| is_asked_for)).join(",");
        let members = members
            .into_iter()
            .skip(if tag == 0 { 0 } else { 2 })
            .map(|each| registry.member(each, &mut work))
            .collect::<Result<Vec<_>>>()?;
        let short = name.trim_start_matches("VkPhysicalDevice");
        lines.insert(
            name,
            format!("{short} {} {tag} {offered_by} {}", &role(name).unwrap_or("-")[..1], members.join(" ")),
        );
    }
    let formats = tagged(root, "format").filter(|each| tagged(*each, "spirvimageformat").next().is_some());
    let formats = BTreeSet::from_iter(formats.map(|each| attribute(each, "name")));
    // A mask is told by its single bits.
    let is_named =
        |of: &str, value: i64| NAMED.iter().any(|row| row.1 == of && (row.0 == of || value.count_ones() == 1));
    let values = registry.values.iter().filter(|(name, (of, value))| is_named(of, *value) || formats.contains(*name));

    let mut out = HEADING.to_owned();
    let about = "a structure's name, role and `sType`, what offers it, and its members after any `pNext`";
    table(&mut out, "STRUCTURES", about, lines.values())?;
    let values = values.map(|(name, (of, value))| format!("{of} {name} {value}"));
    table(&mut out, "ENUMERANTS", "a type, one of its enumerants, and the value", values)?;
    Ok(out)
}
