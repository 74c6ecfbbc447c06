//! Modules with very many ids, as a large matrix of options has, and with very long functions.

use varispv::{Builder, Device, FeatureManager, LinkOptions, Property, Report, TargetEnv};
use varispv_binary::{MAX_BOUND, decoration, op, push_instruction};
use varispv_testkit::vulkan::{Buffer, dispatch};
use varispv_testkit::{canonical, validate};

use crate::common::{Folder, device, rendered, specialized};
use crate::link::{link_with, target};

/// Where the header has the id bound.
const BOUND: usize = 3;

/// It has literals beside ids, in a switch, in an extended instruction and in decorations.
const SOURCE: &str = r#"
RWStructuredBuffer<uint> result;
static uint total;
uint step(uint x) { return x + 1; }
[[fnvar::variant(step, "target(4)")]]
uint wide(uint x) {
    switch ((uint64_t)x + 5) { case 7: total = max(x, 40); break; case 9: result[1] = 2; break; }
    return total + 2;
}
[numthreads(1, 1, 1)] void main() { result[0] = step(result[0]); }"#;

fn compile(source: &str, flags: &str) -> Vec<u32> {
    let folder = Folder::new();
    folder.write("in.hlsl", source);
    folder.ok(&format!("in.hlsl -T cs_6_2 -fspv-target-env=vulkan1.2 -Fo out.spv {flags}"));
    folder.words("out.spv")
}

/// What a shader makes of the first word of its buffer.
fn run(plain: &[u32], first: u32) -> u32 {
    let mut buffers = [Buffer::storage(0, [first, 0])];
    dispatch(plain, "main", &mut buffers, [1, 1, 1]);
    buffers[0].words[0]
}

fn with_bound(words: &[u32], bound: u32) -> Vec<u32> {
    [&words[..BOUND], &[bound], &words[BOUND + 1..]].concat()
}

fn wide_device() -> Device {
    device(&[(Property::Target, "4"), (Property::Capabilities, "all")])
}

#[test]
#[ignore = "needs lavapipe"]
fn a_result_has_a_bound_that_suits_its_size() {
    for flags in ["", "-Zi", "-fspv-debug=vulkan-with-source -fspv-extension=KHR"] {
        let multi = compile(SOURCE, &format!("-fspv-extension=SPV_INTEL_function_variants {flags}"));
        for (device, value) in [(target(5), 3), (wide_device(), 42)] {
            let specialize = |words: &[u32]| varispv::specialize("multi.spv", words, &device, &mut Report::new());
            let usual = specialize(&multi).unwrap();
            assert_eq!(usual[BOUND], multi[BOUND]);
            for bound in [100_000, MAX_BOUND + 1] {
                let plain = specialize(&with_bound(&multi, bound)).unwrap();
                assert!(plain[BOUND] <= usual[BOUND] && plain.len() == usual.len());
                validate(&plain, "vulkan1.2").unwrap();
                assert_eq!(canonical(&plain), canonical(&usual));
                assert_eq!(run(&plain, 2), value);
            }
        }
    }
}

#[test]
fn an_unknown_instruction_keeps_the_ids_as_they_are() {
    let mut multi = compile(SOURCE, "-fspv-extension=SPV_INTEL_function_variants");
    let (end, mut unknown) = (multi.len() - 2, Vec::new());
    push_instruction(&mut unknown, 0xfff0, &[1]);
    multi.splice(end..end, unknown);
    let specialize = |bound, report: &mut Report| {
        varispv::specialize("multi.spv", &with_bound(&multi, bound), &wide_device(), report)
    };
    let mut report = Report::new();
    assert_eq!(specialize(MAX_BOUND, &mut report).map(|words| words[BOUND]), Some(MAX_BOUND));
    assert!(specialize(MAX_BOUND + 1, &mut report).is_none());
    assert!(rendered(&report).contains("error[V0003]: multi.spv: the result's id bound would be 4194304"));
}

#[test]
fn too_many_ids_are_an_error_in_a_plain_module_and_a_warning_in_a_multi_target_one() {
    let features = FeatureManager::new(TargetEnv::parse("universal1.3").unwrap());
    for (bound, is_conditional, said) in
        [(MAX_BOUND, false, ""), (MAX_BOUND + 1, false, "error[V0003]"), (MAX_BOUND + 1, true, "warning[V0003]")]
    {
        let (mut builder, mut report) = (Builder::new(&features), Report::new());
        builder.reserve_ids(bound);
        builder.push(op::MemoryModel, &[0, 1]);
        builder.push(op::TypeBool, &[1]);
        builder.push(op::SpecConstantTrue, &[1, 2]);
        builder.push(op::TypeVoid, &[3]);
        if is_conditional {
            builder.push(op::Decorate, &[3, decoration::ConditionalINTEL, 2]);
        }
        assert_eq!(builder.finish(&mut report).is_none(), said.starts_with("error"));
        assert_eq!(rendered(&report).split(':').next(), Some(said));
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn long_functions_are_shared_only_if_they_are_equal() {
    let [one, other] = [7, 8].map(|last| {
        let steps = "x = x * x + 1; ".repeat(400);
        let main = format!("void main() {{ uint x = result[0]; {steps} result[1] = x; result[0] = {last}; }}");
        compile(&format!("RWStructuredBuffer<uint> result; [numthreads(1, 1, 1)] {main}"), "")
    });
    let multi = link_with(&[(&one, ""), (&other, "target(4)"), (&one, "target(5)")], &LinkOptions::default());
    assert!(multi.len() < one.len() * 5 / 2);
    assert_eq!([3, 4, 5].map(|number| run(&specialized(&multi, &target(number)), 0)), [7, 8, 7]);
}
