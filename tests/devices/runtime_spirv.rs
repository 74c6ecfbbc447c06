//! Each RuntimeSpirv rule of the Vulkan specification is enforced, or is listed with the reason why it cannot be.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Folder, device_file};

const TABLE: &str = include_str!("runtime_spirv.txt");

const RAYS: &str = "%infinity = OpConstant %float 0x1p+128; %nan = OpConstant %float 0x1.8p+128
    %minus = OpConstant %float -1; %two = OpConstant %float 2; %skips = OpConstant %uint 768; %culls = OpConstant %uint 48";

/// The text of a module of the table, with its arguments.
fn module(template: &str, arguments: &[&str]) -> String {
    let outputs = String::from_iter((0..257).map(|n| format!("%r{n} = OpAllocateNodePayloadsAMDX %p %u1 %u1 %u0\n")));
    let filled = (0..4).fold(template.to_owned(), |text, index| {
        text.replace(&format!("${}", index + 1), arguments.get(index).unwrap_or(&""))
    });
    let filled = filled.replace("$RAYS", RAYS).replace("$OUTPUTS", &outputs).replace(';', "\n");
    let [stage, declarations, annotations, globals, body] = Vec::from_iter(filled.split('|')).try_into().unwrap();
    let (stage, interface) = stage.trim().split_once(' ').unwrap_or((stage, ""));
    let model = if declarations.contains("VulkanMemoryModel") { "Vulkan" } else { "GLSL450" };
    format!(
        "OpCapability Shader\n{declarations}\nOpMemoryModel Logical {model}
        OpEntryPoint {stage} %main \"main\" {interface}\n{annotations}
        %void = OpTypeVoid\n%fn = OpTypeFunction %void\n%float = OpTypeFloat 32\n%uint = OpTypeInt 32 0
        %uint2 = OpTypeVector %uint 2\n%float2 = OpTypeVector %float 2\n%f1 = OpConstant %float 1
        %u0 = OpConstant %uint 0\n%u1 = OpConstant %uint 1\n%u3 = OpConstant %uint 3\n%u5 = OpConstant %uint 5
        {globals}\n%main = OpFunction %void None %fn\n%start = OpLabel\n{body}\nOpReturn\nOpFunctionEnd"
    )
}

fn rules_of_the_specification() -> BTreeSet<String> {
    let tools = std::env::var_os("VARISPV_TOOLS").expect("VARISPV_TOOLS, which `cargo xtask test` sets");
    let text = std::fs::read_to_string(Path::new(&tools).join("share/vulkan/registry/validusage.json")).unwrap();
    let all: Value = serde_json::from_str(&text).unwrap();
    let rules = all["validation"]["RuntimeSpirv"]["core"].as_array().unwrap().iter();
    rules.map(|rule| rule["vuid"].as_str().unwrap().rsplit('-').next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs spirv-as and the Vulkan registry"]
fn each_rule_is_enforced_or_has_a_reason() {
    let folder = Folder::new();
    folder.write("bare.json", device_file("1.1.0", json!({ "extensions": { "VK_KHR_portability_subset": 1 } })));
    let (mut template, mut listed, mut faults) = ("", BTreeSet::new(), Vec::new());
    let table = TABLE.replace("\n  ", ";");
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '?'])) {
        if let Some(start) = line.strip_prefix("> ") {
            template = start;
            continue;
        }
        let fields = Vec::from_iter(line.split(" : "));
        for number in fields[0].split(' ') {
            assert!(listed.insert(number.to_owned()), "{number} is listed twice");
        }
        let [_, wanted, arguments @ ..] = &fields[..] else { continue };
        folder.write("rule.spvasm", module(template, arguments));
        let said = folder.try_peer("spirv-as --target-env spv1.6 rule.spvasm -o rule.spv");
        let said = said.map_or_else(|error| error, |_| folder.run("check rule.spv --profile bare.json").err);
        if !said.split("\n\n").any(|each| each.starts_with("error") && each.contains(wanted)) {
            faults.push(format!("{line}\n{said}"));
        }
    }
    assert!(faults.is_empty(), "{} rules are not enforced:\n{}", faults.len(), faults.join("\n"));
    // A newer registry may drop rules, and must not add one unseen.
    assert_eq!(Vec::from_iter(rules_of_the_specification().difference(&listed)), Vec::<&String>::new());
}
