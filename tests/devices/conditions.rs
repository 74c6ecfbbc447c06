//! Written conditions: their mistakes, their encoding, and what tools that do not know it make of it.

use serde_json::json;
use varispv_testkit::validate;

use crate::common::{Folder, VARIANTS, device_file, folder_with, tags};

fn source(condition: &str) -> String {
    format!(
        "RWStructuredBuffer<uint> data; [[vk::constant_id(3)]] const uint quality = 1; [[vk::constant_id(4)]] const bool fog = false;
        uint pick(uint x) {{ return x ^ 1001; }}
        [[fnvar::variant(pick, \"{condition}\")]] uint other(uint x) {{ return x ^ 1002; }}
        [numthreads(1, 1, 1)] void main() {{ data[0] = pick(data[0]); }}"
    )
}

/// A folder with the devices, and `all.spv` with one variant.
fn compiled(condition: &str) -> Folder {
    let folder = folder_with(&["files"]);
    folder.write("in.hlsl", source(condition));
    folder.ok(&format!("in.hlsl -T cs_6_0 {VARIANTS} -Fo all.spv"));
    folder
}

fn gets_variant(folder: &Folder, module: &str, flags: &str) -> bool {
    folder.ok(&format!("specialize {module} {flags} -o out.spv"));
    validate(&folder.words("out.spv"), "vulkan1.1").unwrap();
    tags(&folder.words("out.spv")).contains(&1002)
}

/// A condition, the flags of a device for which it holds, and those of one for which it does not.
const CONDITIONS: [(&str, &str, &str); 12] = [
    ("limit(maxComputeSharedMemorySize >= 32768)", "--device console.json", "--device handheld.json"),
    ("limit(maxComputeWorkGroupSize[1] > 512)", "--device console.json", "--fnvar-capabilities Shader"),
    ("feature(scalarBlockLayout)", "--device console.json", "--device old.json"),
    ("extension(VK_KHR_shader_clock)", "--device console.json", "--device old.json"),
    ("extension(VK_KHR_maintenance4)", "--device console.json", "--device old.json"),
    ("subgroup_size(32)", "--device console.json --subgroup-size 32", "--device console.json --subgroup-size 64"),
    ("subgroup_size(>= 32)", "--device console.json", "--device old.json"),
    ("vulkan(>= 1.3)", "--device console.json", "--device old.json"),
    ("vendor(amd) && !vendor(0x10de)", "--device console.json", "--device exported.json"),
    ("driver(mesa_radv >= 24.1)", "--device console.json", "--device exported.json"),
    ("option(quality >= 2)", "--spec-const quality=2", "--device console.json"),
    ("option(fog)", "--spec-const fog=true", "--spec-const fog=false"),
];

#[test]
fn each_condition_holds_where_it_should_in_the_attribute_and_in_link() {
    for (condition, yes, no) in CONDITIONS {
        let folder = compiled(condition);
        assert!(gets_variant(&folder, "all.spv", yes) && !gets_variant(&folder, "all.spv", no), "{condition}");

        for (name, tag) in [("base", "1001"), ("variant", "1002")] {
            let plain = source("").replace("1001", tag).replace("[[fnvar::variant(pick, \"\")]]", "");
            folder.write("in.hlsl", plain.replace("pick(data[0])", "pick(data[quality + fog])"));
            folder.ok(&format!("in.hlsl -T cs_6_0 -Fo {name}.spv"));
        }
        folder.write("when.rsp", format!("--when \"variant.spv={condition}\""));
        folder.ok("link base.spv variant.spv @when.rsp -o linked.spv");
        assert!(gets_variant(&folder, "linked.spv", yes) && !gets_variant(&folder, "linked.spv", no), "{condition}");
    }
}

#[test]
fn a_mistake_in_a_condition_gets_a_suggestion() {
    let folder = Folder::new();
    for (condition, suggestion) in [
        ("limit(maxComputeSharedMemorySze >= 1)", "maxComputeSharedMemorySize"),
        ("feature(scalarBlockLayot)", "scalarBlockLayout"),
        ("extension(VK_KHR_shader_clok)", "VK_KHR_shader_clock"),
        ("vendor(qualcom)", "qualcomm"),
        ("driver(mesa_rdv)", "mesa_radv"),
        ("capability(shaderFloat16)", "feature(shaderFloat16)"),
        ("subgroupsize(32)", "subgroup_size"),
        ("option(qualty >= 2)", "quality"),
    ] {
        folder.write("in.hlsl", source(condition));
        let run = folder.run(&format!("in.hlsl -T cs_6_0 {VARIANTS} -Fo all.spv"));
        let is_helped = run.err.lines().any(|line| line.contains("help") && line.contains(suggestion));
        assert!(run.status == 1 && is_helped, "{}", run.err);
    }
}

#[test]
fn a_subgroup_size_that_the_device_cannot_give_is_an_error() {
    let folder = compiled("subgroup_size(16)");
    let run = folder.run("specialize all.spv --device console.json --subgroup-size 16 -o out.spv");
    assert!(run.status != 0 && run.err.contains("32") && run.err.contains("64"), "{}", run.err);
    assert!(!folder.path().join("out.spv").exists());
}

#[test]
fn what_a_condition_means_outlives_debug_information() {
    use varispv_binary::op::{MemberName, ModuleProcessed, Name, Source, String};
    for (condition, yes, no) in CONDITIONS {
        let folder = compiled(condition);
        let words = folder.words("all.spv");
        let kept = varispv_binary::Instructions::new(&words, 5)
            .filter(|each| ![Name, MemberName, Source, String, ModuleProcessed].contains(&each.opcode))
            .flat_map(|each| &words[each.offset..each.end()]);
        varispv_testkit::write_words(
            folder.path().join("bare.spv"),
            &Vec::from_iter(words[..5].iter().chain(kept).copied()),
        );
        assert!(gets_variant(&folder, "bare.spv", yes) && !gets_variant(&folder, "bare.spv", no), "{condition}");
    }
}

/// To such a specializer, a record is a conditional extension like any other, under a constant that is false.
#[test]
fn a_specializer_that_knows_no_record_gives_the_base() {
    for (condition, yes, _) in CONDITIONS.into_iter().filter(|row| !row.0.starts_with("option")) {
        let folder = compiled(condition);
        let mut bytes = std::fs::read(folder.path().join("all.spv")).unwrap();
        while let Some(at) = bytes.windows(11).position(|each| each == b"SPV_VARISPV") {
            bytes[at..at + 11].copy_from_slice(b"SPV_UNKNOWN");
        }
        folder.write("foreign.spv", bytes);
        assert!(!gets_variant(&folder, "foreign.spv", yes), "{condition}");
        assert!(!varispv_binary::disassemble(&folder.words("out.spv")).contains("SPV_UNKNOWN"));
    }
}

#[test]
fn a_variant_that_every_device_gets_is_a_warning_with_a_hint() {
    let folder = Folder::new();
    let halves = source("").replace(", \"\"", "").replace("return x ^ 1002", "return (half)x * (half)x");
    folder.write("in.hlsl", halves);
    let run = folder.run(&format!("in.hlsl -T cs_6_2 {VARIANTS} -Fo all.spv"));
    assert!(run.status == 0 && run.err.contains("V0313") && run.err.contains("-enable-16bit-types"), "{}", run.err);
    assert_eq!(folder.run(&format!("in.hlsl -T cs_6_2 -enable-16bit-types {VARIANTS} -Fo all.spv")).err, "");
}

#[test]
fn a_variant_of_an_entry_point_may_take_other_inputs() {
    let folder = folder_with(&["files"]);
    folder.write(
        "in.hlsl",
        "uint main(float3 weights : WEIGHTS) : SV_Target { return (uint)weights.x ^ 1001; }
        [[fnvar::variant(main)]] uint fast(float3 weights : WEIGHTS, float3 more : SV_Barycentrics) : SV_Target {
            return (uint)(weights.x + more.y) ^ 1002;
        }",
    );
    let features =
        json!({ "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR": { "fragmentShaderBarycentric": true } });
    let facts = json!({ "extensions": { "VK_KHR_fragment_shader_barycentric": 1 }, "features": features });
    folder.write("new.json", device_file("1.1.0", facts));
    folder.ok(&format!("in.hlsl -T ps_6_1 {VARIANTS} -Fo all.spv"));
    assert!(
        gets_variant(&folder, "all.spv", "--device new.json") && !gets_variant(&folder, "all.spv", "--device old.json")
    );
}

#[test]
fn a_condition_sees_the_value_that_the_code_gets() {
    let folder = Folder::new();
    folder.write(
        "in.hlsl",
        "[[vk::constant_id(1)]] const int quality = 1; [[vk::constant_id(2)]] const uint mask = 1;
        uint f() { return 1001; }
        [[fnvar::variant(f, \"option(quality >= 2) || option(mask > 5)\")]] uint g() { return 1002; }
        uint main() : SV_Target { return f(); }",
    );
    folder.ok(&format!("in.hlsl -T ps_6_0 {VARIANTS} -Fo all.spv"));
    assert!(!gets_variant(&folder, "all.spv", "--spec-const quality=0xFFFFFFFF"));
    assert!(gets_variant(&folder, "all.spv", "--spec-const mask=-1"));
    for value in ["quality=2.5", "1=99999999999"] {
        let refused = folder.run(&format!("specialize all.spv --spec-const {value} -o out.spv"));
        assert!(refused.status == 1 && refused.err.contains("does not fit its type, `int`"), "{}", refused.err);
    }
}

#[test]
fn a_size_cannot_be_specialized_to_nothing() {
    let folder = Folder::new();
    folder.write("in.hlsl", "[[vk::constant_id(0)]] const uint N = 64; [numthreads(N, 1, 1)] void main() {}");
    for env in ["vulkan1.0", "vulkan1.3"] {
        folder.ok(&format!("in.hlsl -T cs_6_0 -fspv-target-env={env} -Fo all.spv"));
        folder.ok("specialize all.spv --spec-const N=1 -o out.spv");
        let refused = folder.run("specialize all.spv --spec-const N=0 -o out.spv");
        assert!(refused.status == 1 && refused.err.contains("not at least 1"), "{}", refused.err);
    }
}

#[test]
fn a_build_holds_a_wave_size_to_the_devices_that_get_modules() {
    let folder = Folder::new();
    folder.write(
        "in.hlsl",
        "RWBuffer<uint> o; [WaveSize(64)] [numthreads(64, 1, 1)] void main() { o[0] = WaveGetLaneCount(); }",
    );
    for (lanes, status) in [(64, 0), (8, 1)] {
        let properties = json!({ "VkPhysicalDeviceSubgroupProperties": { "subgroupSize": lanes },
            "VkPhysicalDeviceProperties": { "vendorID": 4098, "deviceID": 1, "deviceName": "test" },
            "VkPhysicalDeviceVulkan13Properties": { "minSubgroupSize": lanes, "maxSubgroupSize": lanes } });
        folder.write("gpu.json", device_file("1.3.0", json!({ "properties": properties })));
        let shaders = "shaders = [{ files = 'in.hlsl', flags = '-T cs_6_6 -fspv-target-env=vulkan1.3' }]";
        let device = "devices.gpu = { file = 'gpu.json', modules = true }";
        folder.write("varispv.toml", format!("version = 1\noutput = 'of{lanes}'\n{shaders}\n{device}"));
        let built = folder.run("build");
        assert_eq!(built.status, status, "{}", built.err);
        assert_eq!(folder.path().join(format!("of{lanes}/gpu/in.spv")).exists(), status == 0);
    }
}
