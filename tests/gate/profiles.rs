//! Vulkan profiles.

use serde_json::{Value, json};
use varispv::{FeatureManager, Profile};
use varispv_testkit::shared;

use crate::support::{Folder, fixtures, gate, shader, short};

pub fn file() -> String {
    let profile = |version, capabilities: Value| json!({ "api-version": version, "capabilities": capabilities });
    let subgroups = json!({ "VkPhysicalDeviceSubgroupProperties": {
        "supportedOperations": ["VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"], "supportedStages": ["VK_SHADER_STAGE_FRAGMENT_BIT"],
    }});
    let root = json!({
        "capabilities": {
            "long": { "features": { "VkPhysicalDeviceFeatures": { "shaderInt64": true, "shaderFloat64": false } } },
            "both": { "features": { "VkPhysicalDeviceFeatures": { "shaderInt64": true, "shaderFloat64": true } } },
            "alias": {
                "extensions": { "VK_KHR_shader_float16_int8": 1 },
                "features": { "VkPhysicalDeviceFloat16Int8FeaturesKHR": { "shaderFloat16": true } },
            },
            "gathered": { "features": { "VkPhysicalDeviceVulkan12Features": { "shaderFloat16": true } } },
            "subgroups": { "properties": subgroups },
        },
        "profiles": {
            "minimal": profile("1.0.68", json!([])),
            "either": profile("1.0.68", json!([["long", "both"]])),
            "aliased": profile("1.1.0", json!(["alias", "subgroups"])),
            "promoted": profile("1.2.0", json!(["gathered"])),
        },
    });
    root.to_string()
}

pub fn small(name: &str) -> Profile {
    Profile::load("p.json", &file(), Some(name), std::iter::empty()).unwrap()
}

fn with(name: &str) -> FeatureManager {
    let mut features = gate("vulkan1.2");
    features.add_profile(small(name));
    features
}

#[test]
fn alternatives_aliases_and_promotions_decide_the_capabilities() {
    let has = |profile, capability| with(profile).capabilities().any(|each| each == capability);
    assert!(has("either", "Int64") && !has("either", "Float64") && !has("minimal", "Int64"));
    assert!(has("aliased", "Float16") && has("promoted", "Float16") && !has("promoted", "Int8"));
    assert!(has("aliased", "GroupNonUniformArithmetic") && !has("aliased", "GroupNonUniformBallot"));
}

#[test]
fn subgroup_operations_are_judged_by_stage() {
    let parts = "OpCapability GroupNonUniformArithmetic ||| %r = OpGroupNonUniformFAdd %float %u3 Reduce %f1";
    let said = |stage| short(&shader("spv1.3", stage, parts), &with("aliased"));
    assert_eq!(said("GLCompute") + &said("Fragment"), "");
    assert!(
        said("Vertex").contains("needs subgroup operations in the Vertex stage, which `aliased` does not guarantee")
    );
}

#[test]
fn several_profiles_give_a_table_and_may_inherit_across_files() {
    let folder = Folder::new();
    let child = json!({ "capabilities": {}, "profiles": { "child": { "api-version": "1.0.0", "capabilities": [], "profiles": ["either"] } } });
    folder.write("p.json", file()).write("child.json", format!("\u{feff}{child:#}").replace('\n', "\r\n"));
    folder.module("s/plain.spv", &shader("spv1.0", "GLCompute", "|||"));
    folder.module("s/long.spv", &shader("spv1.0", "GLCompute", "OpCapability Int64 || %t = OpTypeInt 64 0 |"));
    folder.module("s/new.spv", &shader("spv1.3", "GLCompute", "|||"));
    let line = "check s --profile p.json:minimal --profile child.json --profile p.json:promoted";
    let outcome = folder.varispv(line);
    assert_eq!(outcome.status, 1);
    insta::assert_snapshot!(outcome.out.replace('\\', "/"));
    let lacking = &folder.varispv(&format!("{line} --format json")).json()["modules"][0]["lacking"];
    assert_eq!(*lacking, json!({ "minimal": ["Int64"], "child": [], "promoted": ["Int64"] }));

    for (argument, expected) in
        [("p.json", "has 4 profiles"), ("p.json:eiter", "did you mean `either`"), ("s/new.spv", "not valid JSON")]
    {
        let outcome = folder.varispv(&format!("check s --profile {argument}"));
        assert!(outcome.status == 2 && outcome.err.contains(expected), "{}", outcome.err);
    }
}

#[test]
#[ignore = "needs the shared folder"]
fn shared_profiles_are_all_read() {
    let (folder, mut lists) = (Folder::new(), std::collections::BTreeMap::new());
    let paths = fixtures(shared().join("profiles").to_str().unwrap());
    let files = Vec::from_iter(paths.iter().filter(|path| path.extension().is_some()).map(|path| folder.take(path)));
    for file in files {
        let root: Value = serde_json::from_slice(&std::fs::read(folder.path().join(&file)).unwrap()).unwrap();
        let names = Vec::from_iter(root["profiles"].as_object().unwrap().keys().cloned());
        for name in &names {
            let argument = if names.len() == 1 { file.clone() } else { format!("{file}:{name}") };
            let outcome = folder.varispv(&format!("list capabilities --format short --profile {argument}"));
            assert!(outcome.status == 0 && outcome.out.contains("Shader\n"), "{name}: {}", outcome.err);
            lists.insert(name.clone(), outcome.out);
        }
    }
    let has = |profile: &str, capability| lists[profile].lines().any(|line| line == capability);
    // The first comes from two files away.
    assert!(has("VP_ANDROID_16_requirements", "SampleRateShading") && has("VP_ANDROID_16_requirements", "Float16"));
    assert!(has("VP_KHR_roadmap_2024", "Float16") && !has("VP_KHR_roadmap_2022", "Float16"));
    assert!(
        has("VP_KHR_roadmap_2022", "GroupNonUniformQuad") && !has("VP_ANDROID_vulkan_profile_2021", "GroupNonUniform")
    );
    println!("{} profiles", lists.len());
}
