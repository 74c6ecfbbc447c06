//! `features/src/generated/ways.rs`: what `vk.xml` says enables each capability and extension.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use roxmltree::{Document, Node};

use super::{HEADING, Result};

pub(super) fn tagged<'a, 'x>(node: Node<'a, 'x>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |each| each.has_tag_name(tag))
}

pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or("")
}

pub fn extension_names<'a>(registry: &'a Document<'_>) -> Vec<&'a str> {
    tagged(registry.root(), "spirvextension").map(|each| attribute(each, "name")).collect()
}

/// The minor number of `VK_VERSION_1_2`.
fn minor(version: &str) -> Option<&str> {
    version.rsplit_once("VERSION_1_").map(|(_, minor)| minor)
}

pub fn generate(registry: &Document<'_>, capability_names: &HashMap<String, String>) -> Result<String> {
    let root = registry.root();
    let aliases: BTreeMap<&str, &str> = tagged(root, "type")
        .filter(|each| attribute(*each, "category") == "struct")
        .filter_map(|each| Some((each.attribute("name")?, each.attribute("alias")?)))
        .collect();
    let mut ways = String::new();
    let mut core = Vec::new();
    for entry in tagged(root, "spirvcapability").chain(tagged(root, "spirvextension")) {
        let name = attribute(entry, "name");
        let is_extension = entry.has_tag_name("spirvextension");
        let Some(name) = capability_names.get(name).map(String::as_str).or(is_extension.then_some(name)) else {
            eprintln!("vk.xml names the capability {name}, which the grammar lacks");
            continue;
        };
        for way in tagged(entry, "enable") {
            let get = |key| attribute(way, key);
            let owner = way.attribute("struct").or(way.attribute("property")).unwrap_or("");
            let owner = aliases.get(owner).copied().unwrap_or(owner);
            let requires = [get("version"), get("extension"), get("requires")].concat();
            let requires = requires.replace("VK_API_", "VK_");
            let member = [get("feature"), get("member")].concat();
            writeln!(ways, "{}\\n\\", [name, &requires, owner, &member, get("value")].join(" ").trim_end())?;
            if let Some(minor) = minor(get("version")).filter(|_| is_extension) {
                core.push(format!("    (Extension::{name}, {minor}),\n"));
            }
        }
    }
    let mut out = format!("{HEADING}\nuse varispv_binary::Extension;\n");
    out += "\n/// The minor version of Vulkan from which an extension needs no device extension.\n";
    writeln!(out, "pub(crate) static CORE_IN_VULKAN: [(Extension, u8); {}] = [\n{}];", core.len(), core.concat())?;
    out +=
        "\n/// One way a line: what it enables, the versions or extensions that offer it, structure, member, value.\n";
    writeln!(out, "pub(crate) static WAYS: &str = \"\\\n{ways}\";")?;
    out += "\n/// One a line: a structure's other name, and its main name.\npub(crate) static STRUCT_ALIASES: &str = \"\\\n";
    for (alias, main) in aliases.iter().filter(|(alias, _)| alias.starts_with("VkPhysicalDevice")) {
        writeln!(out, "{alias} {main}\\n\\")?;
    }
    out += "\";\n\n/// One a line: a device extension, and the version or extension that it was promoted to.\n";
    out += "pub(crate) static PROMOTIONS: &str = \"\\\n";
    for each in tagged(root, "extension").filter(|each| each.has_attribute("promotedto")) {
        writeln!(out, "{} {}\\n\\", attribute(each, "name"), attribute(each, "promotedto"))?;
    }
    out += "\";\n\n/// One a line: a version, and a feature member that every device of that version has.\n";
    out += "pub(crate) static MANDATORY: &str = \"\\\n";
    let versions = tagged(root, "feature").filter(|each| attribute(*each, "api").split(',').any(|api| api == "vulkan"));
    for version in versions {
        let Some(minor) = minor(attribute(version, "name")) else { continue };
        let always = tagged(version, "require").filter(|each| !each.has_attribute("depends"));
        for name in always.flat_map(|each| tagged(each, "feature")).map(|each| attribute(each, "name")) {
            if !name.contains(',') {
                writeln!(out, "{minor} {name}\\n\\")?;
            }
        }
    }
    out += "\";\n\n/// One a line: a member of a version's gathered structure, and the single structure that has it too.\n";
    out += "pub(crate) static SINGLE_STRUCTS: &str = \"\\\n";
    for (member, structure) in single_structures(root) {
        writeln!(out, "{member} {structure}\\n\\")?;
    }
    Ok(out + "\";\n")
}

fn single_structures<'a>(root: Node<'a, '_>) -> BTreeMap<&'a str, &'a str> {
    let (mut gathered, mut single) = (Vec::new(), BTreeMap::new());
    for structure in tagged(root, "type").filter(|each| attribute(*each, "structextends").contains("VkPhysicalDevice"))
    {
        let name = attribute(structure, "name");
        let flags =
            tagged(structure, "member").filter(|each| tagged(*each, "type").any(|of| of.text() == Some("VkBool32")));
        let members = flags.filter_map(|each| tagged(each, "name").next()?.text());
        if name.starts_with("VkPhysicalDeviceVulkan1") {
            gathered.extend(members);
        } else if !name.ends_with(|last: char| last.is_ascii_uppercase()) {
            single.extend(members.map(|member| (member, name)));
        }
    }
    single.retain(|member, _| gathered.contains(member));
    single
}
