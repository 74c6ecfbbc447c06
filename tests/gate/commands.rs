//! `check`, `requires` and `list` as a user runs them.

use serde_json::json;
use varispv_testkit::{assemble, validate};

use crate::rules;
use crate::support::{Folder, shader};

const SOURCE: &str = "void widen() {\n    double d = double(1.0f);\n}\nvoid main() {\n    widen();\n}\n";

fn widening(declarations: &str, sources: &str, globals: &str, [at_use, at_call]: [&str; 2]) -> Vec<u32> {
    let text = format!(
        "OpCapability Shader\nOpCapability Float64\n{declarations}\nOpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main \"main\"\n{sources}\nOpName %widen \"widen\"
        %void = OpTypeVoid\n%fn = OpTypeFunction %void\n%float = OpTypeFloat 32\n%double = OpTypeFloat 64
        %one = OpConstant %float 1\n{globals}
        %main = OpFunction %void None %fn\n%a = OpLabel\n{at_call}\n%r = OpFunctionCall %void %widen\nOpReturn\nOpFunctionEnd
        %widen = OpFunction %void None %fn\n%b = OpLabel\n{at_use}\n%d = OpFConvert %double %one\nOpReturn\nOpFunctionEnd"
    );
    assemble(&text, "spv1.0")
}

pub fn with_lines(is_embedded: bool) -> Vec<u32> {
    let (first, rest) = SOURCE.split_at(20);
    let text = if is_embedded { format!("\"{first}\"\nOpSourceContinued \"{rest}\"") } else { String::new() };
    let sources = format!("%file = OpString \"widen.hlsl\"\nOpSource HLSL 600 %file {text}");
    widening("", &sources, "", ["OpLine %file 2 16", "OpLine %file 5 5"])
}

/// The use is said to be inlined from a call on line 4.
pub fn with_debug_info() -> Vec<u32> {
    let import =
        "OpExtension \"SPV_KHR_non_semantic_info\"\n%set = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"";
    let sources = format!("%file = OpString \"widen.hlsl\"\n%text = OpString \"{SOURCE}\"");
    let globals = "%uint = OpTypeInt 32 0\n%2 = OpConstant %uint 2\n%4 = OpConstant %uint 4\n%5 = OpConstant %uint 5
        %16 = OpConstant %uint 16\n%source = OpExtInst %void %set DebugSource %file %text
        %block = OpExtInst %void %set DebugLexicalBlock %source %4 %4 %source
        %inlined = OpExtInst %void %set DebugInlinedAt %4 %block";
    let at_use = "%s = OpExtInst %void %set DebugScope %block %inlined\n%x = OpExtInst %void %set DebugLine %source %2 %2 %16 %16";
    widening(import, &sources, globals, [at_use, "%y = OpExtInst %void %set DebugLine %source %5 %5 %5 %5"])
}

const NO_DOUBLES: &str = "check m.spv -fspv-capability=Shader";

#[test]
fn errors_show_the_source_wherever_it_is_and_else_the_disassembly() {
    let folder = Folder::new();
    let said = |words: &[u32]| folder.module("m.spv", words).varispv(NO_DOUBLES).err;
    insta::assert_snapshot!("embedded", said(&with_lines(true)));
    insta::assert_snapshot!("debug_info", said(&with_debug_info()));
    insta::assert_snapshot!("source_lost", said(&with_lines(false)));
    insta::assert_snapshot!("no_lines", said(&widening("", "", "", ["", ""])));
    folder.write("widen.hlsl", format!("\u{feff}{}", SOURCE.replace('\n', "\r\n")));
    assert!(said(&with_lines(false)).contains("2 │     double d = double(1.0f);"));
}

#[test]
fn every_format_reports_the_same_error() {
    let folder = Folder::new();
    let run = |format| folder.module("m.spv", &with_lines(true)).varispv(&format!("{NO_DOUBLES} --format {format}"));
    let short = run("short");
    assert!(
        short.status == 1
            && short.err.starts_with("widen.hlsl:2:16: error: SPIR-V capability 'Float64'")
            && short.out.is_empty()
    );
    let json = run("json").json();
    assert_eq!((&json["diagnostics"][0]["location"]["line"], &json["summary"]["failed"]), (&json!(2), &json!(1)));
    let sarif = run("sarif").json();
    assert_eq!(sarif["runs"][0]["results"][0]["ruleId"], "V0103");
    assert_eq!(sarif["runs"][0]["properties"]["summary"]["errors"], 1);
}

#[test]
fn folders_are_searched_and_summed_up() {
    let folder = Folder::new();
    folder.module("s/a.spv", &with_lines(true)).module("s/deep/B.SPV", &with_lines(true)).write("s/notes.txt", "hello");
    let outcome = folder.varispv("check s");
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (0, "checked 2 modules: 2 passed, 0 failed; 0 errors, 0 warnings\n")
    );
    let outcome = folder.write("s/broken.spv", "").varispv("check s missing.spv");
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (1, "checked 4 modules: 2 passed, 2 failed; 2 errors, 0 warnings\n")
    );
    assert!(folder.write("empty/notes.txt", "").varispv("check empty").err.contains("holds no .spv file"));
    for wrong in ["check", "check s --trim", "check s -fspv-target-env=vulkan9", "list things"] {
        assert_eq!(folder.varispv(wrong).status, 2, "{wrong}");
    }
}

#[test]
fn trim_writes_what_then_passes_and_nothing_else() {
    let folder = Folder::new();
    let mode = "OpExecutionMode %main LocalSize 1 1 1";
    folder.module("s/deep/m.spv", &shader("spv1.0", "GLCompute", &format!("OpCapability Int64 | {mode} ||")));
    let said = folder.varispv("check s -fspv-capability=Shader").err;
    assert!(said.contains("nothing needs the capability Int64") && said.contains("error[V0103]"), "{said}");
    assert_eq!(folder.varispv("check s/deep/m.spv -fspv-capability=Shader --trim -o one.spv").status, 0);
    assert_eq!(folder.varispv("check s --trim -o out").status, 0);
    assert_eq!(folder.read("one.spv"), shader("spv1.0", "GLCompute", &format!("| {mode} ||")));
    validate(&folder.read("out/deep/m.spv"), "vulkan1.0").unwrap();

    let before = folder.read("one.spv");
    assert_eq!(folder.module("m.spv", &with_lines(true)).varispv(&format!("{NO_DOUBLES} --trim -o one.spv")).status, 1);
    assert_eq!(folder.read("one.spv"), before);
    assert_eq!(folder.varispv("check m.spv s/deep/m.spv --trim -o out").status, 2);
}

#[test]
fn requires_speaks_of_the_lowest_version_or_the_applications() {
    let folder = Folder::new();
    folder.module("m.spv", &rules::modules().nth(2).unwrap());
    insta::assert_snapshot!(folder.varispv("requires m.spv").out);
    for (env, extensions, structure) in [
        (
            "vulkan1.0",
            json!(["VK_KHR_16bit_storage", "VK_KHR_storage_buffer_storage_class"]),
            "VkPhysicalDevice16BitStorageFeatures",
        ),
        ("vulkan1.1", json!([]), "VkPhysicalDevice16BitStorageFeatures"),
    ] {
        let found = folder.varispv(&format!("requires m.spv --format json -fspv-target-env={env}")).json();
        assert_eq!((&found["environment"], &found["device_extensions"]), (&json!(env), &extensions));
        assert_eq!(
            found["features"],
            json!([{ "structure": structure, "member": "storageBuffer16BitAccess", "value": null }])
        );
    }
    // Of the features behind Int64Atomics, this module needs the one for workgroup memory.
    let found =
        folder.module("m.spv", &rules::modules().nth(4).unwrap()).varispv("requires m.spv --format json").json();
    let members = Vec::from_iter(
        found["features"]
            .as_array()
            .unwrap()
            .iter()
            .map(|each| format!("{}::{}", each["structure"], each["member"]).replace('"', "")),
    );
    assert_eq!(
        members,
        [
            "VkPhysicalDeviceFeatures::shaderInt64",
            "VkPhysicalDeviceShaderAtomicInt64Features::shaderSharedInt64Atomics"
        ]
    );
}

#[test]
fn requires_follows_what_device_extensions_depend_on() {
    let folder = Folder::new();
    let declared = "OpCapability RayQueryKHR;OpExtension \"SPV_KHR_ray_query\"|||";
    folder.module("m.spv", &shader("spv1.0", "GLCompute", declared));
    let always = "acceleration_structure deferred_host_operations ray_query";
    let before = "VK_EXT_descriptor_indexing acceleration_structure buffer_device_address deferred_host_operations \
        ray_query shader_float_controls spirv_1_4";
    for (flags, env, names) in [("", "vulkan1.1", before), ("-fspv-target-env=vulkan1.2", "vulkan1.2", always)] {
        let found = folder.varispv(&format!("requires m.spv --format json {flags}")).json();
        let listed = found["device_extensions"].as_array().unwrap().iter().map(|each| each.as_str().unwrap());
        let listed = Vec::from_iter(listed).join(" ").replace("VK_KHR_", "");
        assert_eq!((&found["environment"], listed.as_str()), (&json!(env), names));
    }
}

#[test]
fn requires_lists_built_ins_in_either_version() {
    let text = "OpCapability Addresses\nOpCapability Kernel\nOpCapability Groups\nOpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %k \"k\"\n%void = OpTypeVoid\n%uint = OpTypeInt 32 0\n%p = OpTypePointer CrossWorkgroup %uint
        %fn = OpTypeFunction %void %p\n%two = OpConstant %uint 2\n%local = OpConstant %uint 272
        %k = OpFunction %void None %fn\n%at = OpFunctionParameter %p\n%l = OpLabel
        %a = OpAtomicIIncrement %uint %at %two %two\nOpControlBarrier %two %two %local
        %b = OpGroupIAdd %uint %two Reduce %a\nOpReturn\nOpFunctionEnd";
    let folder = Folder::new();
    folder.module("m.spv", &assemble(text, "spv1.0"));
    let run = |flags| folder.varispv(&format!("requires m.spv {flags}")).out;
    insta::assert_snapshot!(["", "--builtins", "--builtins -fspv-target-env=opencl1.2"].map(run).join("\n"));
}

#[test]
fn list_knows_each_topic_in_each_format() {
    let folder = Folder::new();
    for (what, name) in [
        ("environments", "opencl3.0embedded"),
        ("extensions", "SPV_KHR_ray_query"),
        ("capabilities", "Float16"),
        ("targets", "x86_64"),
        ("features", "avx2"),
        ("families", "nvidia"),
        ("architectures", "sm80"),
        ("codes", "V0102"),
    ] {
        let run = |format| folder.varispv(&format!("list {what} --format {format}"));
        assert!(run("human").out.contains(name) && run("short").out.lines().any(|line| line == name), "{what}");
        assert!(run("json").json()[what].as_array().unwrap().iter().any(|row| row["name"] == name));
        assert!(run("sarif").json()["runs"][0]["properties"][what].is_array());
    }
    assert!(!folder.varispv("list extensions -fspv-extension=KHR -fspv-target-env=vulkan1.0").out.contains("SPV_NV"));
}
