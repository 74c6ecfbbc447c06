//! Multi-target modules: the extension's rules, and what holds for every choice.

use varispv::{FeatureManager, Format, Input};
use varispv_binary::{Version, Writer, capability, decoration::ConditionalINTEL, op, push_string};
use varispv_testkit::{run, shared};

use crate::profiles;
use crate::support::{Folder, check, fixtures, gate, short};

const BOOL: u32 = 1;
const HAS_INT64: u32 = 2;
const LACKS_INT64: u32 = 3;
const ON_X86: u32 = 4;
const TRUE: u32 = 5;
const VOID: u32 = 6;
const UINT: u32 = 7;
const LONG: u32 = 8;
const ONE: u32 = 9;
const GIVES_UINT: u32 = 10;
const GIVES_VOID: u32 = 11;
const WIDE: u32 = 12;
const BASE: u32 = 13;
const MAIN: u32 = 14;

/// A choice between `wide`, which uses Int64, and `base`. The fields are the conditions of its parts, or 0.
#[derive(Clone, Copy)]
pub struct Choice {
    capability: u32,
    long: u32,
    wide: u32,
    wide_call: u32,
    base: u32,
    /// One more `ConditionalINTEL`: the target and the condition.
    extra: Option<[u32; 2]>,
    /// The conditions of two entry points of one name, in place of the plain one.
    entries: Option<[u32; 2]>,
}

impl Default for Choice {
    fn default() -> Self {
        Choice::on(HAS_INT64)
    }
}

impl Choice {
    fn on(when: u32) -> Self {
        Choice {
            capability: when,
            long: when,
            wide: when,
            wide_call: when,
            base: LACKS_INT64,
            extra: None,
            entries: None,
        }
    }

    pub fn words(self) -> Vec<u32> {
        let mut out = Writer::new(Version::V1_0);
        let with_text = |first: &[u32], text| {
            let mut all = first.to_vec();
            push_string(&mut all, text);
            all
        };
        for each in [capability::Shader, capability::SpecConditionalINTEL, capability::FunctionVariantsINTEL] {
            out.push(op::Capability, &[each]);
        }
        out.push(op::ConditionalCapabilityINTEL, &[self.capability, capability::Int64]);
        out.push(op::Extension, &with_text(&[], "SPV_INTEL_function_variants"));
        out.push(op::MemoryModel, &[0, 1]);
        match self.entries {
            Some(both) => both
                .into_iter()
                .for_each(|when| out.push(op::ConditionalEntryPointINTEL, &with_text(&[when, 5, MAIN], "main"))),
            None => out.push(op::EntryPoint, &with_text(&[5, MAIN], "main")),
        }
        out.push(op::Name, &with_text(&[WIDE], "wide"));
        out.push(op::Name, &with_text(&[BASE], "base"));
        out.push(op::Name, &with_text(&[LONG], "long"));
        let conditional =
            [[LONG, self.long], [WIDE, self.wide], [20, self.wide_call], [BASE, self.base], [21, self.base]];
        for [id, when] in conditional.into_iter().chain(self.extra).filter(|each| each[1] != 0) {
            out.push(op::Decorate, &[id, ConditionalINTEL, when]);
        }
        let rest: [(u16, &[u32]); 27] = [
            (op::TypeBool, &[BOOL]),
            (op::SpecConstantCapabilitiesINTEL, &[BOOL, HAS_INT64, capability::Int64]),
            (op::SpecConstantOp, &[BOOL, LACKS_INT64, op::LogicalNot.into(), HAS_INT64]),
            (op::SpecConstantTargetINTEL, &[BOOL, ON_X86, 4]),
            (op::ConstantTrue, &[BOOL, TRUE]),
            (op::TypeVoid, &[VOID]),
            (op::TypeInt, &[UINT, 32, 0]),
            (op::TypeInt, &[LONG, 64, 0]),
            (op::Constant, &[UINT, ONE, 1]),
            (op::TypeFunction, &[GIVES_UINT, UINT]),
            (op::TypeFunction, &[GIVES_VOID, VOID]),
            (op::Function, &[UINT, WIDE, 0, GIVES_UINT]),
            (op::Label, &[15]),
            (op::UConvert, &[LONG, 16, ONE]),
            (op::ReturnValue, &[ONE]),
            (op::FunctionEnd, &[]),
            (op::Function, &[UINT, BASE, 0, GIVES_UINT]),
            (op::Label, &[17]),
            (op::ReturnValue, &[ONE]),
            (op::FunctionEnd, &[]),
            (op::Function, &[VOID, MAIN, 0, GIVES_VOID]),
            (op::Label, &[19]),
            (op::FunctionCall, &[UINT, 20, WIDE]),
            (op::FunctionCall, &[UINT, 21, BASE]),
            (op::ConditionalCopyObjectINTEL, &[UINT, 22, self.wide_call, 20, self.base, 21]),
            (op::Return, &[]),
            (op::FunctionEnd, &[]),
        ];
        rest.into_iter().for_each(|(opcode, operands)| out.push(opcode, operands));
        out.finish(23)
    }
}

#[test]
fn each_fault_is_found() {
    let good = Choice::default();
    assert_eq!(short(&good.words(), &FeatureManager::default()), "");
    assert_eq!(
        short(&Choice { entries: Some([HAS_INT64, LACKS_INT64]), ..good }.words(), &FeatureManager::default()),
        ""
    );
    for (choice, expected) in [
        (Choice { long: 0, ..good }, "needs Int64, which its condition does not guarantee [V0141]"),
        (Choice { capability: ON_X86, ..good }, "needs Int64, which its condition does not guarantee [V0141]"),
        (Choice { wide: 0, ..good }, "%long is used where it is not defined [V0142]"),
        (Choice { wide_call: ON_X86, ..good }, "%wide is used where it is not defined [V0142]"),
        (Choice { extra: Some([MAIN, ON_X86]), ..good }, "is used where it is not defined [V0142]"),
        (Choice::on(ON_X86), "error: a device can get two arms of a choice at once [V0143]"),
        (Choice::on(ON_X86), "warning: some devices get no arm of a choice [V0143]"),
        (Choice { entries: Some([HAS_INT64, ON_X86]), ..good }, "two arms of entry point `main` at once"),
        (Choice { extra: Some([WIDE, HAS_INT64]), ..good }, "%wide has more than one ConditionalINTEL decoration"),
        (Choice { extra: Some([16, HAS_INT64]), ..good }, "%16 is conditional, which only functions"),
        (Choice { capability: TRUE, ..good }, "the condition %true is not a boolean specialization constant"),
        (Choice { capability: ONE, ..good }, "is not a boolean specialization constant"),
    ] {
        let said = short(&choice.words(), &FeatureManager::default());
        assert!(said.contains(expected), "{expected}:\n{said}");
    }
}

#[test]
fn an_error_names_a_device_that_shows_it() {
    let words = Choice { capability: ON_X86, ..Choice::default() }.words();
    insta::assert_snapshot!(check(&words, &FeatureManager::default()).render(Format::Human));
}

#[test]
fn a_condition_lifts_a_profile_by_what_it_guarantees_but_lifts_no_list() {
    let mut features = gate("vulkan1.0");
    features.add_profile(profiles::small("minimal"));
    assert_eq!(short(&Choice::default().words(), &features), "");
    assert!(short(&Choice::on(ON_X86).words(), &features).contains("needs Int64, which `minimal` does not guarantee"));
    features.allow_capability("Float64").unwrap();
    assert!(short(&Choice::default().words(), &features).contains("capability 'Int64' required"));
}

#[test]
fn requirements_are_given_for_each_variant() {
    let words = Choice::default().words();
    let found = Input::new("m", &words).unwrap().requires(None);
    assert_eq!(Vec::from_iter(found.requirements.iter().map(|each| &each.name)), ["SPIR-V 1.0", "Shader"]);
    let [wide, base] = found.variants.as_slice() else { panic!("{found:?}") };
    assert_eq!((wide.name.as_str(), wide.condition.as_str()), ("wide", "capability(Int64)"));
    assert_eq!(wide.requirements[0].enabling.unwrap().to_string(), "VkPhysicalDeviceFeatures::shaderInt64");
    assert_eq!((wide.requirements.len(), base.requirements.len()), (1, 0));
}

#[test]
#[ignore = "needs clang, llvm-spirv and spirv-link"]
fn shared_link_cases_pass_from_our_linker_and_show_spirv_links_faults() {
    for (case, fault) in [
        ("partial-override", ""),
        ("variant-calls-base-function", ""),
        ("call-result-in-later-block", "V0142"),
        ("debug-info", "V0142"),
        ("kernel-variant", "V0142"),
        ("shared-function-loses-its-types", "V0142"),
        ("two-or-no-variants-match", "V0143"),
    ] {
        let (folder, mut inputs) = (Folder::new(), String::new());
        for path in fixtures(shared().join("link-cases").join(case).to_str().unwrap()) {
            let file = folder.take(&path);
            let Some(name) = file.strip_suffix(".cl") else { continue };
            let debug = if case == "debug-info" { "-g" } else { "" };
            run(
                folder.path(),
                &format!("clang-19 -c -target spir64 -cl-std=CL2.0 -O1 -fno-inline {debug} -emit-llvm {file} -o x.bc"),
            );
            run(folder.path(), &format!("llvm-spirv-19 x.bc -o {name}.spv"));
            inputs += &format!(" {name}.spv");
        }
        assert_eq!(folder.varispv(&format!("link --fnvar-targets=targets.csv {inputs} -o ours.spv")).status, 0);
        assert_eq!(short(&folder.read("ours.spv"), &FeatureManager::default()), "", "{case}");
        if !fault.is_empty() {
            run(
                folder.path(),
                &format!("spirv-link --use-highest-version --fnvar-targets=targets.csv {inputs} -o theirs.spv"),
            );
            assert!(short(&folder.read("theirs.spv"), &FeatureManager::default()).contains(fault), "{case}");
        }
    }
}

#[test]
fn our_compilers_variants_fit_a_profile_that_only_the_base_meets() {
    let source = "RWStructuredBuffer<float> data;
        float total(float x) { return x * 2; }
        [[fnvar::variant(total)]]
        float total_wide(float x) { return (float)((double)x * (double)data[1]) + WaveActiveSum(x); }
        [[fnvar::variant(total)]]
        float total_wave(float x) { return WaveActiveSum(x); }
        [numthreads(8, 1, 1)]
        void main() { data[0] = total(data[0]); }";
    let folder = Folder::new();
    folder.write("v.hlsl", source).write("p.json", profiles::file());
    let flags = "-fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants";
    assert_eq!(folder.varispv(&format!("v.hlsl -T cs_6_0 -E main {flags} -Fo m.spv")).err, "");
    let outcome = folder.varispv(&format!("check m.spv {flags} --profile p.json:promoted"));
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let found = folder.varispv("requires m.spv --format json").json();
    let variants = found["variants"].as_array().unwrap();
    let wide = variants.iter().find(|each| each["name"] == "total_wide").unwrap();
    assert_eq!((variants.len(), found["features"].as_array().unwrap().len()), (3, 0));
    assert_eq!(wide["features"][0]["member"], "shaderFloat64");
}
