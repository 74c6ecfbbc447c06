//! `binary/src/generated`: the SPIR-V grammar as tables without pointers.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::path::Path;

use serde_json::Value;

use super::{HEADING, Result, list, read_json, text};

/// The extended instruction sets: our constant, the name that modules import, and the grammar file.
const SETS: &[(&str, &str, &str)] = &[
    ("GLSL", "GLSL.std.450", "glsl.std.450"),
    ("OPENCL", "OpenCL.std", "opencl.std.100"),
    ("DEBUG_INFO", "DebugInfo", "debuginfo"),
    ("OPENCL_DEBUG_INFO", "OpenCL.DebugInfo.100", "opencl.debuginfo.100"),
    ("SHADER_DEBUG_INFO", "NonSemantic.Shader.DebugInfo.100", "nonsemantic.shader.debuginfo"),
    ("DEBUG_PRINTF", "NonSemantic.DebugPrintf", "nonsemantic.debugprintf"),
    ("DEBUG_BREAK", "NonSemantic.DebugBreak", "nonsemantic.debugbreak"),
    ("AMD_GCN", "SPV_AMD_gcn_shader", "spv-amd-gcn-shader"),
    ("AMD_BALLOT", "SPV_AMD_shader_ballot", "spv-amd-shader-ballot"),
    ("AMD_VERTEX_PARAMETER", "SPV_AMD_shader_explicit_vertex_parameter", "spv-amd-shader-explicit-vertex-parameter"),
    ("AMD_MIN_MAX", "SPV_AMD_shader_trinary_minmax", "spv-amd-shader-trinary-minmax"),
    ("TOSA", "TOSA.001000.1", "tosa.001000.1"),
    ("ARM_MOTION_ENGINE", "Arm.MotionEngine.100", "arm.motion-engine.100"),
];

/// Registered extensions that change only validation rules or import a set, and that Vulkan does not list.
const UNLISTED_EXTENSIONS: &[&str] =
    &["SPV_KHR_non_semantic_info", "SPV_EXT_relaxed_printf_string_address_space", "SPV_INTEL_fpga_dsp_control"];

fn strings<'a>(entry: &'a Value, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    list(entry, key).iter().filter_map(Value::as_str)
}

fn number(entry: &Value) -> u64 {
    let value = entry.get("opcode").unwrap_or(&entry["value"]);
    let hexadecimal = || u64::from_str_radix(value.as_str()?.strip_prefix("0x")?, 16).ok();
    value.as_u64().or_else(hexadecimal).or_else(|| value.as_str()?.parse().ok()).expect("an entry has a number")
}

fn name(entry: &Value) -> &str {
    text(entry, if entry.get("opname").is_some() { "opname" } else { "enumerant" })
}

fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let starts_word = at > 0 && letters.get(at + 1).is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && starts_word {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// One array that many rows take slices of.
#[derive(Default)]
struct Pool {
    items: Vec<String>,
    known: HashMap<Vec<String>, usize>,
}

impl Pool {
    fn add(&mut self, items: Vec<String>) -> String {
        let length = items.len();
        let start = *self.known.entry(items).or_insert_with_key(|items| {
            self.items.extend_from_slice(items);
            self.items.len() - length
        });
        format!("S({start}, {length})")
    }
}

#[derive(Default)]
struct Tables {
    names: Vec<String>,
    names_length: usize,
    operands: Pool,
    capabilities: Pool,
    extensions: Pool,
    /// The main name of each capability, by any of its names.
    capability_names: HashMap<String, String>,
    kind_names: Vec<String>,
    rows: Vec<String>,
    aliases: Vec<String>,
}

impl Tables {
    fn name(&mut self, name: &str) -> String {
        self.names.push(name.to_owned());
        self.names_length += name.len();
        format!("S({}, {})", self.names_length - name.len(), name.len())
    }

    /// Adds one family of entries; `scope` prefixes the operand kinds that an extended set defines itself.
    fn family(&mut self, family: usize, entries: &[Value], scope: &str) -> String {
        let start = self.rows.len();
        for entry in entries {
            let operands = list(entry, "operands").iter().chain(list(entry, "parameters")).map(|operand| {
                let scoped = format!("{scope}{}", text(operand, "kind"));
                let kind = if self.kind_names.contains(&scoped) { &scoped } else { text(operand, "kind") };
                let quantifier = match text(operand, "quantifier") {
                    "?" => "Optional",
                    "*" => "Any",
                    _ => "One",
                };
                format!("O(K::{kind}, {quantifier})")
            });
            let operands = self.operands.add(operands.collect());
            let capabilities = strings(entry, "capabilities").map(|each| format!("C::{}", self.capability_names[each]));
            let capabilities = self.capabilities.add(capabilities.collect());
            let extensions = self.extensions.add(strings(entry, "extensions").map(|x| format!("X::{x}")).collect());
            let version = |key, absent| match text(entry, key) {
                "" => absent,
                "None" => "0xff".to_owned(),
                version => format!("0x{}", version.replace('.', "")),
            };
            let (first, last) = (version("version", "0x10".to_owned()), version("lastVersion", "0xff".to_owned()));
            for alias in strings(entry, "aliases") {
                let alias = self.name(alias);
                self.aliases.push(format!("({alias}, {})", self.rows.len()));
            }
            let (span, value) = (self.name(name(entry)), number(entry));
            self.rows.push(format!(
                "R({family}, {value}, {span}, {operands}, {capabilities}, {extensions}, {first}, {last}) /* {} */",
                name(entry)
            ));
        }
        format!("S({start}, {})", entries.len())
    }
}

fn array(out: &mut String, name: &str, item: &str, items: &[String]) -> Result {
    writeln!(out, "\npub(crate) static {name}: [{item}; {}] = [", items.len())?;
    items.iter().try_for_each(|item| writeln!(out, "    {item},"))?;
    Ok(writeln!(out, "];")?)
}

fn constants(out: &mut String, module: &str, of: &str, width: &str, entries: &[Value]) -> Result {
    writeln!(out, "\n/// The numbers of {of}.\npub mod {module} {{")?;
    for entry in entries {
        let name = if module == "op" { &name(entry)[2..] } else { name(entry) };
        let prefix = if name.starts_with(|first: char| first.is_ascii_digit()) { "Dim" } else { "" };
        writeln!(out, "    pub const {prefix}{name}: {width} = {};", number(entry))?;
    }
    Ok(writeln!(out, "}}")?)
}

fn handles<'a>(out: &mut String, of: &str, names: impl Iterator<Item = &'a str>) -> Result {
    writeln!(out, "\nimpl crate::{of} {{")?;
    for (index, name) in names.enumerate() {
        writeln!(out, "    pub const {name}: Self = Self({index});")?;
    }
    Ok(writeln!(out, "}}")?)
}

/// The generated files' texts, and the main name of each capability by any of its names.
pub struct Generated {
    pub tables: String,
    pub constants: String,
    pub capability_names: HashMap<String, String>,
}

pub fn generate(folder: &Path, vulkan_extensions: &[&str]) -> Result<Generated> {
    let core = read_json(&folder.join("spirv.core.grammar.json"))?;
    let sets = SETS.iter().map(|(_, _, file)| read_json(&folder.join(format!("extinst.{file}.grammar.json"))));
    let sets = sets.collect::<Result<Vec<_>>>()?;
    let scope = |set: usize| if SETS[set].0 == "OPENCL_DEBUG_INFO" { "OpenCL" } else { "" };
    let mut kinds: Vec<(&str, &Value)> = list(&core, "operand_kinds").iter().map(|kind| ("", kind)).collect();
    // The operands of a non-semantic set are all ids, so its own kinds never occur in a module.
    for (index, set) in sets.iter().enumerate().filter(|(index, _)| !SETS[*index].1.starts_with("NonSemantic.")) {
        kinds.extend(list(set, "operand_kinds").iter().map(|kind| (scope(index), kind)));
    }
    let capabilities = kinds.iter().find(|(_, kind)| text(kind, "kind") == "Capability").ok_or("no capabilities")?;
    let capabilities = list(capabilities.1, "enumerants");
    let entries = sets.iter().chain([&core]).flat_map(|set| list(set, "instructions"));
    let entries = entries.chain(kinds.iter().flat_map(|(_, kind)| list(kind, "enumerants")));
    let mut extensions: BTreeSet<&str> = entries.flat_map(|entry| strings(entry, "extensions")).collect();
    extensions.extend(vulkan_extensions.iter().chain(UNLISTED_EXTENSIONS));

    let mut tables = Tables {
        kind_names: kinds.iter().map(|(scope, kind)| format!("{scope}{}", text(kind, "kind"))).collect(),
        ..Tables::default()
    };
    for each in capabilities {
        for alias in strings(each, "aliases").chain([name(each)]) {
            tables.capability_names.insert(alias.to_owned(), name(each).to_owned());
        }
    }
    // Families are numbered: operand kinds, extended sets, core instructions, extensions.
    let mut families = Vec::new();
    let mut family = |tables: &mut Tables, name: &str, category: &str, entries: &[Value], scope: &str| {
        let rows = tables.family(families.len(), entries, scope);
        families.push(format!("F({}, Category::{category}, {rows}) /* {name} */", tables.name(name)));
    };
    for (scope, kind) in &kinds {
        family(&mut tables, text(kind, "kind"), text(kind, "category"), list(kind, "enumerants"), scope);
    }
    for (index, set) in sets.iter().enumerate() {
        family(&mut tables, SETS[index].1, "ValueEnum", list(set, "instructions"), scope(index));
    }
    family(&mut tables, "Op", "ValueEnum", list(&core, "instructions"), "");
    let as_entries = extensions.iter().zip(0..).map(|(x, at)| serde_json::json!({ "enumerant": x, "value": at }));
    family(&mut tables, "Extension", "ValueEnum", &as_entries.collect::<Vec<_>>(), "");

    let mut out = format!("{HEADING}\nuse crate::grammar::Quantifier::{{Any, One, Optional}};\n");
    out += "use crate::grammar::{Category, Operand, OperandKind as K};\n";
    out += "use crate::rows::{Family, Row, Span, family as F, operand as O, row as R, span as S};\n";
    out += "use crate::{Capability as C, Extension as X};\n\n";
    writeln!(out, "pub(crate) const FIRST_SET: u8 = {};", kinds.len())?;
    writeln!(out, "pub(crate) const OPCODES: u8 = {};", kinds.len() + sets.len())?;
    writeln!(out, "pub(crate) const EXTENSION_NAMES: u8 = {};", kinds.len() + sets.len() + 1)?;
    array(&mut out, "FAMILIES", "Family", &families)?;
    array(&mut out, "ROWS", "Row", &tables.rows)?;
    array(&mut out, "ALIASES", "(Span, u16)", &tables.aliases)?;
    array(&mut out, "OPERANDS", "Operand", &tables.operands.items)?;
    array(&mut out, "CAPABILITIES", "C", &tables.capabilities.items)?;
    array(&mut out, "EXTENSIONS", "X", &tables.extensions.items)?;
    writeln!(out, "\npub(crate) static NAMES: &str = \"\\\n{}\";", tables.names.join("\\\n"))?;

    let mut names = HEADING.to_owned();
    constants(&mut names, "op", "the core instructions", "u16", list(&core, "instructions"))?;
    constants(&mut names, "glsl", "the GLSL.std.450 instructions", "u32", list(&sets[0], "instructions"))?;
    constants(&mut names, "opencl", "the OpenCL.std instructions", "u32", list(&sets[1], "instructions"))?;
    let debug = list(&sets[4], "instructions");
    constants(&mut names, "debug_info", "the NonSemantic.Shader.DebugInfo instructions", "u32", debug)?;
    for kind in list(&core, "operand_kinds").iter().filter(|kind| kind.get("enumerants").is_some()) {
        let of = text(kind, "kind");
        constants(&mut names, &snake_case(of), &format!("`{of}`"), "u32", list(kind, "enumerants"))?;
    }
    handles(&mut names, "OperandKind", tables.kind_names.iter().map(String::as_str))?;
    handles(&mut names, "ExtInstSet", SETS.iter().map(|set| set.0))?;
    handles(&mut names, "Capability", capabilities.iter().map(name))?;
    handles(&mut names, "Extension", extensions.iter().copied())?;
    Ok(Generated { tables: out, constants: names, capability_names: tables.capability_names })
}
