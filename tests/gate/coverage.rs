//! The handwritten tables cover what the registries have.

use varispv::TargetEnv;
use varispv_binary::Capability;
use varispv_features::{Coverage, DeviceExtension, Way};

/// The capabilities that Vulkan or OpenCL allows and no rule detects, each with the reason.
const UNDETECTABLE: &[(&str, &str)] = &[(
    "FloatingPointModeINTEL",
    "the grammar files its execution modes under RoundToInfinityINTEL, so nothing there asks for it",
)];

#[test]
fn a_rule_detects_each_capability_or_a_reason_says_why_not() {
    let opencl = ["opencl2.2", "opencl3.0"].map(|name| TargetEnv::parse(name).unwrap());
    let is_allowed =
        |each: &Capability| Way::enabling(each.name()).next().is_some() || opencl.iter().any(|env| env.may_have(*each));
    let allowed = Vec::from_iter(Capability::all().filter(is_allowed));
    let undetected =
        Vec::from_iter(allowed.iter().filter(|&&each| Coverage::of(each) == Coverage::None).map(|each| each.name()));
    assert_eq!(undetected, Vec::from_iter(UNDETECTABLE.iter().map(|(name, _)| *name)));
    println!("{} of {} are detected", allowed.len() - undetected.len(), allowed.len());
}

#[test]
#[ignore = "needs vk.xml"]
fn device_extensions_depend_on_what_the_registry_says() {
    let tool = std::env::split_paths(&std::env::var_os("PATH").unwrap())
        .map(|folder| folder.join("../share/vulkan/registry/vk.xml"))
        .find(|path| path.exists());
    let registry = std::fs::read_to_string(tool.expect("vk.xml beside the tools")).unwrap();
    let tag = |name: &str| {
        let start = format!("<extension name=\"{name}\"");
        registry.lines().find(|line| line.contains(&start) && line.contains("type=\"device\""))
    };
    let members = ["maintenance4", "shaderSubgroupExtendedTypes"].into_iter().flat_map(Way::of_member);
    let mut work = Vec::from_iter(Way::all().chain(members).flat_map(Way::extensions));
    let mut seen = std::collections::BTreeSet::new();
    while let Some(name) = work.pop() {
        let Some(line) = seen.insert(name).then(|| tag(name)).flatten() else { continue };
        let depends = line.split_once(" depends=\"").map_or("", |(_, rest)| rest.split('"').next().unwrap());
        // A version after a comma is one that has taken in what precedes it.
        let depends = depends.replace(",VK_VERSION", ",core");
        let names =
            depends.split(['(', ')', '+', ',']).filter(|each| each.starts_with("VK_VERSION") || tag(each).is_some());
        assert_eq!(Vec::from_iter(DeviceExtension(name).dependencies()), Vec::from_iter(names), "{name}");
        work.extend(DeviceExtension(name).dependencies());
    }
    assert!(seen.len() > 100);
}
