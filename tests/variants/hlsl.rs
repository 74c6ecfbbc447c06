//! Variants from HLSL, through the compiler.

use varispv::Property;
use varispv_testkit::vulkan::{Buffer, dispatch};
use varispv_testkit::{Rng, validate};

use crate::common::{Folder, assert_checks, device, specialized};
use crate::program::{Body, Program, any_device, facts, name};

const COMPILE: &str = "in.hlsl -T cs_6_2 -E main -enable-16bit-types -fspv-target-env=vulkan1.2 -Fo out.spv";
const EXTENSION: &str = "-fspv-extension=SPV_INTEL_function_variants";

fn statements(body: &Body, slot: usize, arms: &[Body]) -> String {
    let mut text = format!("x = x * 3 + {}; ", body.add);
    if let Some(index) = body.needs {
        let of = ["double", "uint64_t", "uint16_t"][index];
        text += &format!("{of} y = ({of})(x & 0x7fff); x = (uint)(y + y); ");
    }
    if let Some(index) = body.variable {
        let place = ["shared0", "shared1", "extra[0]"][index];
        text += &format!("{place} = x; x = {place}; ");
    }
    let base = body.calls_base.then(|| name(slot, arms.len() - 1, arms));
    body.calls
        .iter()
        .map(|callee| format!("f{callee}"))
        .chain(base)
        .fold(text, |text, callee| text + &format!("{callee}(x); "))
}

fn hlsl(program: &Program) -> String {
    let mut text =
        "RWStructuredBuffer<uint> result : register(u0);\nRWStructuredBuffer<uint> extra : register(u1);\n".to_owned();
    text += "groupshared uint shared0, shared1;\n";
    (1..program.0.len()).for_each(|slot| text += &format!("void f{slot}(inout uint x);\n"));
    for (slot, arms) in program.0.iter().enumerate().rev() {
        let base = arms.len() - 1;
        for arm in [base].into_iter().chain(0..base) {
            let (body, own) = (&arms[arm], name(slot, arm, arms));
            match body.condition {
                _ if arm == base => {}
                "true" => text += &format!("[[fnvar::variant({})]]\n", name(slot, base, arms)),
                when => text += &format!("[[fnvar::variant({}, \"{when}\")]]\n", name(slot, base, arms)),
            }
            let code = statements(body, slot, arms);
            text += &match slot {
                0 => format!(
                    "[numthreads({}, 1, 1)] void {own}(uint lane : SV_GroupIndex) {{ if (lane == 0) {{ uint x = result[0]; {code}result[0] = x; }} }}\n",
                    1 + body.add % 64
                ),
                _ => format!("void {own}(inout uint x) {{ {code}}}\n"),
            };
        }
    }
    text
}

/// What a slot of a program without variants makes of `x`.
fn evaluate(program: &Program, slot: usize, x: u32) -> u32 {
    let body = &program.0[slot][0];
    let x = x.wrapping_mul(3).wrapping_add(body.add);
    let x = if body.needs.is_some() { (x & 0x7fff) * 2 } else { x };
    body.calls.iter().fold(x, |x, &callee| evaluate(program, callee, x))
}

#[track_caller]
fn compile(source: &str, flags: &str) -> Vec<u32> {
    let folder = Folder::new();
    folder.write("in.hlsl", source);
    let run = folder.run(&format!("{COMPILE} {flags}"));
    assert_eq!(run.status, 0, "{}{source}", run.err);
    folder.words("out.spv")
}

/// Visits generated programs on some devices each: the seed, the program for that device alone, and the specialization.
fn for_each_specialization(seeds: std::ops::Range<u64>, mut visit: impl FnMut(u64, &Program, &[u32])) {
    for seed in seeds {
        let mut rng = Rng::new(seed);
        let program = Program::any(&mut rng);
        let multi = compile(&hlsl(&program), EXTENSION);
        assert_checks(&multi);
        for _ in 0..3 {
            let (device, has) = any_device(&mut rng);
            visit(seed, &program.alone(&device, &has), &specialized(&multi, &device));
        }
    }
}

#[test]
fn specializing_gives_the_interface_and_capabilities_of_the_variants_alone() {
    for_each_specialization(0..60, |seed, alone, plain| {
        validate(plain, "vulkan1.2").unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let seen = |words| Vec::from_iter(facts(words).into_iter().filter(|fact| !fact.contains("OpConstant")));
        assert_eq!(seen(plain), seen(&compile(&hlsl(alone), "")), "seed {seed}");
    });
}

#[test]
#[ignore = "needs lavapipe"]
fn specializing_gives_the_results_of_the_variants_alone() {
    for_each_specialization(0..40, |seed, alone, plain| {
        let mut buffers = [Buffer::storage(0, [7]), Buffer::storage(1, [0])];
        dispatch(plain, "main", &mut buffers, [1, 1, 1]);
        assert_eq!(buffers[0].words, [evaluate(alone, 0, 7)], "seed {seed}");
    });
}

#[test]
fn ten_independent_slots_grow_linearly() {
    let [five, ten, twenty] = [5, 10, 20].map(|count| compile(&hlsl(&Program::independent(count)), EXTENSION).len());
    println!("5, 10 and 20 slots: {five}, {ten} and {twenty} words");
    assert!((twenty - ten) * 10 <= (ten - five) * 22);
}

#[test]
fn mistakes_are_reported_at_their_place() {
    let folder = Folder::new();
    for (variant, flags, status, place, text) in [
        ("[[fnvar::variant(f)]] uint g(uint x) { return WaveActiveSum(x); }", "", 1, "3:", "no way to choose"),
        ("[[fnvar::variant(f)]] uint g(float x) { return 1; }", EXTENSION, 1, "3:", "`g`"),
        ("[[fnvar::variant(ff)]] uint g(uint x) { return 1; }", EXTENSION, 1, "3:18", "ff"),
        ("[[fnvar::variant(f, \"arch(gpu.nvidai)\")]] uint g(uint x) { return 1; }", EXTENSION, 1, "3:31", "nvidai"),
        (
            "[[fnvar::variant(f, \"target(4) && target(5)\")]] uint g(uint x) { return 1; }",
            EXTENSION,
            0,
            "3:",
            "never be chosen",
        ),
        (
            "[[fnvar::variant(f, \"target(4)\")]] uint g(uint x) { return WaveActiveSum(x); }",
            "--fnvar-target=4 --fnvar-capabilities=all -fspv-target-env=vulkan1.0",
            1,
            "3:60",
            "Vulkan 1.1 is required",
        ),
    ] {
        let main = "[numthreads(1, 1, 1)] void main() { data[0] = f(data[0]); }";
        folder.write(
            "in.hlsl",
            format!("RWStructuredBuffer<uint> data;\nuint f(uint x) {{ return x; }}\n{variant}\n{main}\n"),
        );
        let run = folder.run(&format!("{COMPILE} {flags} --format short"));
        assert!(
            run.status == status && run.err.starts_with(&format!("in.hlsl:{place}")) && run.err.contains(text),
            "{variant}\n{}",
            run.err
        );
    }
}

#[test]
fn entry_points_list_what_each_choice_uses() {
    let mut program = Program::independent(2);
    (program.0[1][0].variable, program.0[2][1].variable) = (Some(0), Some(2));
    let multi = compile(&hlsl(&program), EXTENSION);
    let text = varispv_binary::disassemble(&multi);
    let lists = text
        .lines()
        .filter(|line| line.contains("EntryPoint"))
        .map(|line| ["%shared0", "%extra"].map(|each| line.contains(each)));
    assert_eq!(Vec::from_iter(lists), [[true, true], [true, false]], "{text}");
    let found = varispv::inspect("multi.spv", &multi, None, &mut varispv::Report::new()).unwrap();
    assert_eq!(found.slots.len(), 2);
}

/// The lines of a module's disassembly that have any of some words.
fn lines(words: &[u32], wanted: &[&str]) -> Vec<String> {
    let text = varispv_binary::disassemble(words);
    let found = text.lines().filter(|line| wanted.iter().any(|each| line.contains(each)));
    let mut found = Vec::from_iter(found.map(|line| line.trim().to_owned()));
    found.sort();
    found
}

#[test]
fn modes_and_the_addressing_model_follow_the_variant_that_needs_them() {
    let said = |words: &[u32]| lines(words, &["OpCapability", "OpExtension", "OpMemoryModel", "OpExecutionMode"]);
    let source = |functions: &str| {
        format!(
            "RWStructuredBuffer<uint> data; Texture2D<float> t; SamplerState s;\n{functions}
            [numthreads(8, 8, 1)] void main(uint i : SV_GroupIndex) {{ data[i] = f(i); }}"
        )
    };
    let base = "uint f(uint x) { return x; }";
    for (value, needs) in [
        ("vk::RawBufferLoad<uint>(uint64_t(x))", "Int64,PhysicalStorageBufferAddresses"),
        ("(uint)t.Sample(s, (float)x)", "ComputeDerivativeGroupQuadsKHR"),
        ("(uint)ddx((float)x)", "ComputeDerivativeGroupQuadsKHR"),
        ("QuadReadAcrossX(x)", "GroupNonUniformQuad,ComputeDerivativeGroupQuadsKHR"),
    ] {
        let both = source(&format!("{base} [[fnvar::variant(f)]] uint g(uint x) {{ return {value}; }}"));
        let multi = compile(&both, &format!("{EXTENSION} -fspv-extension=DXC"));
        assert_checks(&multi);
        for (has, alone) in [("Shader", base.to_owned()), (needs, format!("uint f(uint x) {{ return {value}; }}"))] {
            let wanted = said(&compile(&source(&alone), ""));
            let plain = specialized(&multi, &device(&[(Property::Capabilities, has)]));
            assert_eq!(said(&plain), wanted, "{value} on {has}");
            assert_eq!(said(&compile(&both, &format!("--fnvar-capabilities={has}"))), wanted, "{value} for {has}");
        }
    }
}

#[test]
fn the_stage_is_no_condition_of_an_entry_points_variant() {
    let folder = Folder::new();
    let function = |name, count| {
        format!("[maxvertexcount({count})] void {name}(point V v[1], inout PointStream<V> s) {{ s.Append(v[0]); }}")
    };
    let (base, variant) = (function("main", 3), function("other", 6));
    folder.write(
        "in.hlsl",
        format!("struct V {{ float4 p : SV_Position; }}; {base} [[fnvar::variant(main, \"option(1)\")]] {variant}"),
    );
    folder.ok(&format!("in.hlsl -T gs_6_0 -E main {EXTENSION} -Fo multi.spv"));
    let plain = specialized(&folder.words("multi.spv"), &device(&[(Property::SpecConstants, "1=true")]));
    assert!(lines(&plain, &["OutputVertices"])[0].ends_with(" 6"));
}

const WITH_CONSTANT: &str = "RWStructuredBuffer<uint> data; [[vk::constant_id(4)]] const uint N = 4;
    uint f() { return N; } [numthreads(1, 1, 1)] void main() { data[0] = f(); }";

#[test]
fn compiling_for_a_device_fixes_the_constants_that_it_states() {
    for variant in ["", "[[fnvar::variant(f, \"option(1)\")]] uint g() { return N + 1; }"] {
        let plain = compile(&format!("{WITH_CONSTANT} {variant}"), "--fnvar-target=4 --spec-const 4=77,1=true");
        validate(&plain, "vulkan1.2").unwrap();
        let found = lines(&plain, &["SpecId", "%N = "]);
        assert!(matches!(&found[..], [only] if only.contains("OpConstant ") && only.ends_with(" 77")), "{found:?}");
    }
}

#[test]
fn an_option_with_the_spec_id_of_a_number_is_a_warning() {
    let folder = Folder::new();
    folder.write("in.hlsl", format!("{WITH_CONSTANT} [[fnvar::variant(f, \"option(4)\")]] uint g() {{ return 1; }}"));
    folder.fails(&format!("{COMPILE} {EXTENSION}"), 0, "`option(4)` has the SpecId of `N`");
}

#[test]
fn requires_names_a_variant_once_however_it_is_called() {
    let source = "RWStructuredBuffer<uint> a, b; void f(RWStructuredBuffer<uint> to) { to[0] = 1; }
        [[fnvar::variant(f)]] void g(RWStructuredBuffer<uint> to) { to[0] = WaveGetLaneCount(); }
        [numthreads(1, 1, 1)] void main() { f(a); f(b); }";
    let multi = compile(source, EXTENSION);
    let found = varispv::Input::new("multi.spv", &multi).unwrap().requires(None);
    assert_eq!(Vec::from_iter(found.variants.iter().map(|each| &each.name)), ["g", "f"]);
}

#[test]
fn a_variant_exceeds_a_profile_by_all_that_it_needs() {
    let folder = Folder::new();
    folder.write(
        "p.json",
        r#"{"capabilities": {}, "profiles": {"least": {"api-version": "1.1.0", "capabilities": []}}}"#,
    );
    let flags =
        format!("in.hlsl -T vs_6_0 -E main -fspv-target-env=vulkan1.1 {EXTENSION} --profile p.json -Fo out.spv");
    let write = |body: &str| {
        let source = format!(
            "RWStructuredBuffer<float> data; float f(float x) {{ return x; }}
            [[fnvar::variant(f, \"option(1)\")]] float g(float x) {{ {body} }}
            float4 main(float x : X) : SV_Position {{ return f(x); }}"
        );
        folder.write("in.hlsl", source);
    };
    write("return (float)((double)x * 0.1L);");
    folder.ok(&flags);
    folder.ok("check out.spv --profile p.json");
    write("data[0] = x; return x;");
    folder.ok(&flags);
    folder.ok("check out.spv --profile p.json");
    assert!(folder.ok("inspect out.spv").contains("option(1) && feature(vertexPipelineStoresAndAtomics)"));
}
