//! `features/src/generated/names.rs`: the names that `vk.xml` has for what a device states.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use roxmltree::{Document, Node};

use super::vulkan::{attribute, tagged};
use super::{HEADING, Result};

/// Its members have the names of the EXT structure's, and other meanings.
const NV_MESH: &str = "VkPhysicalDeviceMeshShaderPropertiesNV";

const NUMBER_TYPES: [&str; 7] = ["uint32_t", "int32_t", "uint64_t", "int64_t", "size_t", "float", "VkDeviceSize"];

pub(super) fn child_text<'a>(node: Node<'a, '_>, tag: &'static str) -> &'a str {
    tagged(node, tag).next().and_then(|child| child.text()).unwrap_or("")
}

fn describes_device(structure: Node<'_, '_>) -> bool {
    let name = attribute(structure, "name").trim_start_matches("VkPhysicalDevice");
    let extends = attribute(structure, "structextends");
    ["Features", "Properties", "Limits", "SparseProperties"].contains(&name)
        || extends.contains("VkPhysicalDeviceFeatures2")
        || extends.contains("VkPhysicalDeviceProperties2")
}

/// The suffixes that name each number in a member: none, an array's indices, or an extent's fields.
fn number_suffixes(member: Node<'_, '_>) -> &'static [&'static str] {
    let after_name = tagged(member, "name").next().and_then(|name| name.tail()).unwrap_or("").trim();
    match (child_text(member, "type"), after_name) {
        ("VkExtent2D", _) => &[".width", ".height"],
        ("VkExtent3D", _) => &[".width", ".height", ".depth"],
        (ty, _) if !NUMBER_TYPES.contains(&ty) => &[],
        (_, "") => &[""],
        (_, "[2]") => &["[0]", "[1]"],
        (_, "[3]") => &["[0]", "[1]", "[2]"],
        _ => &[],
    }
}

pub(super) fn table(
    out: &mut String,
    name: &str,
    about: &str,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result {
    write!(out, "\n/// One a line: {about}.\npub(crate) static {name}: &str = \"\\\n")?;
    for line in lines {
        writeln!(out, "{}\\n\\", line.as_ref())?;
    }
    Ok(writeln!(out, "\";")?)
}

/// The enumerants of a type, as lower-case names without their prefix, with decimal values.
fn enumerants(root: Node<'_, '_>, ty: &str, prefix: &str) -> Result<Vec<String>> {
    let list = tagged(root, "enums").find(|each| attribute(*each, "name") == ty).ok_or(format!("vk.xml lacks {ty}"))?;
    let mut lines = Vec::new();
    for each in tagged(list, "enum").filter(|each| each.has_attribute("value")) {
        let text = attribute(each, "value");
        let value = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))?;
        lines.push(format!("{} {value}", attribute(each, "name").trim_start_matches(prefix).to_lowercase()));
    }
    Ok(lines)
}

/// The boolean members of the feature and property structures.
pub(super) fn flags<'a>(root: Node<'a, '_>) -> BTreeSet<&'a str> {
    let members = tagged(root, "type").filter(|each| describes_device(*each)).flat_map(|each| tagged(each, "member"));
    members.filter(|each| child_text(*each, "type") == "VkBool32").map(|each| child_text(each, "name")).collect()
}

pub fn generate(registry: &Document<'_>) -> Result<String> {
    let root = registry.root();
    let mut numbers = BTreeMap::new();
    for structure in tagged(root, "type").filter(|each| describes_device(*each)) {
        let owner = if attribute(structure, "name") == NV_MESH { format!("{NV_MESH}.") } else { String::new() };
        for member in tagged(structure, "member") {
            let (name, limit_type) = (child_text(member, "name"), attribute(member, "limittype"));
            for suffix in number_suffixes(member) {
                let less_is_better = limit_type.starts_with("min") || limit_type == "range" && *suffix == "[0]";
                numbers.insert(format!("{owner}{name}{suffix}"), if less_is_better { "min" } else { "max" });
            }
        }
    }
    let is_of_devices = |each: &Node<'_, '_>| {
        attribute(*each, "type") == "device" && attribute(*each, "supported").split(',').any(|api| api == "vulkan")
    };
    let extensions =
        BTreeSet::from_iter(tagged(root, "extension").filter(is_of_devices).map(|it| attribute(it, "name")));
    let formats = tagged(root, "format").filter_map(|each| {
        let in_spirv = attribute(tagged(each, "spirvimageformat").next()?, "name");
        Some(format!("{in_spirv} {} {}", attribute(each, "name"), tagged(each, "component").count()))
    });

    let mut out = HEADING.to_owned();
    table(&mut out, "FLAGS", "a boolean member of a feature or property structure", flags(root))?;
    let numbers = numbers.iter().map(|(name, better)| format!("{name} {better}"));
    table(&mut out, "NUMBERS", "a number among the properties, and whether `min` or `max` is the better end", numbers)?;
    table(&mut out, "DEVICE_EXTENSIONS", "a device extension", extensions)?;
    table(&mut out, "DRIVERS", "a `VkDriverId` and its value", enumerants(root, "VkDriverId", "VK_DRIVER_ID_")?)?;
    let vendors = enumerants(root, "VkVendorId", "VK_VENDOR_ID_")?;
    table(&mut out, "KHRONOS_VENDORS", "a vendor without a PCI id, and the id that Khronos gave it", vendors)?;
    table(&mut out, "FORMATS", "an image format in SPIR-V, in Vulkan, and its number of components", formats)?;
    Ok(out)
}
