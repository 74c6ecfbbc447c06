//! `cargo xtask generate`: rewrites the tables that come from the SPIR-V grammar and the Vulkan registry,
//! and the C header.

mod device;
mod grammar;
mod header;
mod structures;
mod vulkan;

use std::fs;
use std::path::Path;

use serde_json::Value;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const HEADING: &str = "// Written by `cargo xtask generate` from Khronos' registries. Do not edit.\n";

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

fn read_json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&read(path)?)?)
}

fn list<'a>(entry: &'a Value, key: &str) -> &'a [Value] {
    entry[key].as_array().map_or(&[], Vec::as_slice)
}

fn text<'a>(entry: &'a Value, key: &str) -> &'a str {
    entry[key].as_str().unwrap_or("")
}

/// Generates into the workspace `root`, from a `prefix` that holds spirv-headers and the Vulkan headers.
pub fn run(root: &Path, prefix: &Path) -> Result {
    let registry = read(&prefix.join("share/vulkan/registry/vk.xml"))?;
    let registry = roxmltree::Document::parse(&registry)?;
    let grammar = grammar::generate(&prefix.join("include/spirv/unified1"), &vulkan::extension_names(&registry))?;
    fs::write(root.join("binary/src/generated/tables.rs"), grammar.tables)?;
    fs::write(root.join("binary/src/generated/constants.rs"), grammar.constants)?;
    fs::write(root.join("features/src/generated/ways.rs"), vulkan::generate(&registry, &grammar.capability_names)?)?;
    fs::write(root.join("features/src/generated/names.rs"), device::generate(&registry)?)?;
    fs::write(root.join("embed/vulkan/src/generated.rs"), structures::generate(&registry)?)?;
    fs::write(root.join(header::PATH), header::generate(root)?)?;
    Ok(())
}
