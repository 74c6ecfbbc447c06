//! Every capability that Vulkan or OpenCL allows is detected, or is listed here with the reason why not.

use varispv::TargetEnv;
use varispv_binary::Capability;
use varispv_features::{Coverage, Way};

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
