//! Linking and specializing modules that are written by hand.

use varispv::{Condition, Device, FeatureManager, LinkInput, LinkOptions, Origin, Property, Report};
use varispv_testkit::{Rng, assemble, disassemble, validate, write_words};

use crate::common::{Folder, assert_checks, device, rendered, specialized};

/// A compute shader that stores `value`, with more text in each section.
fn shader(value: u32, [capabilities, modes, decorations, globals]: [&str; 4]) -> String {
    format!(
        r#"OpCapability Shader
        {capabilities}
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        {modes}
        OpName %out "out"
        OpDecorate %block BufferBlock
        OpMemberDecorate %block 0 Offset 0
        OpDecorate %out DescriptorSet 0
        OpDecorate %out Binding 0
        {decorations}
        %void = OpTypeVoid
        %fn = OpTypeFunction %void
        %uint = OpTypeInt 32 0
        %block = OpTypeStruct %uint
        %to_block = OpTypePointer Uniform %block
        %to_uint = OpTypePointer Uniform %uint
        %zero = OpConstant %uint 0
        %value = OpConstant %uint {value}
        %out = OpVariable %to_block Uniform
        {globals}
        %main = OpFunction %void None %fn
        %start = OpLabel
        %place = OpAccessChain %to_uint %out %zero
        OpStore %place %value
        OpReturn
        OpFunctionEnd"#
    )
}

fn plain(value: u32) -> Vec<u32> {
    assemble(&shader(value, [""; 4]), "spv1.0")
}

/// A library. Each function is a name with what it calls (if anything) and a number; without a number it is imported.
fn library(functions: &[(&str, &str, Option<u32>)]) -> String {
    let (mut decorations, mut constants, mut imports, mut bodies) =
        (String::new(), String::new(), String::new(), String::new());
    for &(name, callee, value) in functions {
        let kind = if value.is_some() { "Export" } else { "Import" };
        decorations += &format!("OpDecorate %{name} LinkageAttributes \"{name}\" {kind}\n");
        let head = format!("%{name} = OpFunction %uint None %fn\n%{name}_p = OpFunctionParameter %pointer\n");
        let Some(value) = value else {
            imports += &(head + "OpFunctionEnd\n");
            continue;
        };
        constants += &format!("%{name}_c = OpConstant %uint {value}\n");
        let call = if callee.is_empty() {
            String::new()
        } else {
            format!("%{name}_r = OpFunctionCall %uint %{callee} %{name}_p\n")
        };
        bodies += &format!("{head}%{name}_l = OpLabel\n{call}OpReturnValue %{name}_c\nOpFunctionEnd\n");
    }
    format!(
        "OpCapability Addresses\nOpCapability Kernel\nOpCapability Linkage\nOpMemoryModel Physical32 OpenCL\n{decorations}\
        %uint = OpTypeInt 32 0\n%float = OpTypeFloat 32\n%pointer = OpTypePointer CrossWorkgroup %uint\n\
        %fn = OpTypeFunction %uint %pointer\n{constants}{imports}{bodies}"
    )
}

/// The inputs are called 0.spv, 1.spv and so on. An empty condition is none.
pub fn try_link(modules: &[(&[u32], &str)], options: &LinkOptions) -> (Option<Vec<u32>>, String) {
    let names = Vec::from_iter((0..modules.len()).map(|index| format!("{index}.spv")));
    let inputs = modules.iter().zip(&names).map(|(&(words, when), name)| match when {
        "" => LinkInput::new(name, words),
        _ => LinkInput::new(name, words).when(Condition::parse(when, Origin::NONE).unwrap()),
    });
    let mut report = Report::new();
    (varispv::link(&Vec::from_iter(inputs), options, &FeatureManager::default(), &mut report), rendered(&report))
}

#[track_caller]
pub fn link_with(modules: &[(&[u32], &str)], options: &LinkOptions) -> Vec<u32> {
    let (words, said) = try_link(modules, options);
    let words = words.unwrap_or_else(|| panic!("{said}"));
    assert_checks(&words);
    words
}

#[track_caller]
fn link(modules: &[(&[u32], &str)]) -> Vec<u32> {
    link_with(modules, &LinkOptions::default())
}

#[track_caller]
fn refused(modules: &[(&[u32], &str)], text: &str) {
    let (words, said) = try_link(modules, &LinkOptions::default());
    assert!(words.is_none() && said.contains(text), "{said}");
}

pub fn target(number: u32) -> Device {
    device(&[(Property::Target, &number.to_string())])
}

/// The valid module for a target, as text.
#[track_caller]
fn on(words: &[u32], number: u32, env: &str) -> String {
    let plain = specialized(words, &target(number));
    let text = disassemble(&plain);
    validate(&plain, env).unwrap_or_else(|error| panic!("{error}\n{text}"));
    text
}

#[test]
fn each_input_comes_back_whole() {
    let decorations = "OpDecorate %group DescriptorSet 3\n%group = OpDecorationGroup\nOpGroupDecorate %group %unused
        OpDecorate %unused Binding 7\nOpDecorate %knob SpecId 5";
    let globals = "%unused = OpVariable %to_block Uniform\n%knob = OpSpecConstant %uint 9";
    let variant = shader(2, ["OpCapability Float64", "", decorations, globals]).replace("1 1 1", "8 1 1");
    let multi = link(&[(&plain(1), ""), (&assemble(&variant, "spv1.0"), "target(4)")]);
    let [own, base] = [4, 5].map(|number| on(&multi, number, "vulkan1.0"));
    for part in ["Float64", "LocalSize 8 1 1", "DescriptorSet 3", "Binding 7", "SpecId 5", "%uint_2"] {
        assert!(own.contains(part) && !base.contains(part), "{part}\n{own}\n{base}");
    }
}

#[test]
fn the_first_match_wins_and_a_multi_target_module_links_again() {
    let first =
        link(&[(&plain(10), ""), (&plain(11), "target(1) || target(2)"), (&plain(12), "target(2) || target(3)")]);
    let as_base = link(&[(&first, ""), (&plain(13), "target(3)")]);
    let as_variant = link(&[(&plain(13), ""), (&first, "!target(3)")]);
    for (multi, values) in [(first, [11, 11, 12, 10]), (as_base, [11, 11, 13, 10]), (as_variant, [11, 11, 13, 10])] {
        for (number, value) in (1..).zip(values) {
            let text = on(&multi, number, "vulkan1.0");
            assert!(text.contains(&format!("%uint_{value}")) && text.matches("OpConstant ").count() == 2, "{text}");
        }
    }
}

#[test]
fn equal_inputs_leave_nothing_to_choose() {
    let multi = link(&[(&plain(1), ""), (&plain(1), "target(4)")]);
    assert_eq!(multi.len(), plain(1).len());
    validate(&multi, "vulkan1.0").unwrap();
}

#[test]
fn a_base_with_a_condition_can_leave_no_match() {
    for variant in [plain(1), plain(2)] {
        let multi = link(&[(&plain(1), "target(3)"), (&variant, "target(4)")]);
        assert!(on(&multi, 3, "vulkan1.0").contains("%uint_1"));
        on(&multi, 4, "vulkan1.0");
        let mut report = Report::new();
        assert_eq!(varispv::specialize("multi.spv", &multi, &target(9), &mut report), None);
        assert!(rendered(&report).contains("no variant of `main` matches"), "{}", rendered(&report));
    }
}

#[test]
fn options_choose_by_spec_id() {
    let multi = link(&[(&plain(1), ""), (&plain(2), "option(3)")]);
    for (stated, value) in [("3=true", "%uint_2"), ("3:i1:0", "%uint_1"), ("", "%uint_1")] {
        let text = disassemble(&specialized(&multi, &device(&[(Property::SpecConstants, stated)])));
        assert!(text.contains(value) && !text.contains("SpecId"), "{text}");
    }
}

#[test]
fn the_highest_version_is_valid() {
    let newer = shader(2, [""; 4])
        .replace("BufferBlock", "Block")
        .replace("Uniform", "StorageBuffer")
        .replace("\"main\"", "\"main\" %out");
    let modules = [(&plain(1)[..], ""), (&assemble(&newer, "spv1.5"), "target(4)")];
    refused(&modules, "0.spv and 1.spv cannot share a module: they are SPIR-V 1.0 and 1.5");
    let mut options = LinkOptions::default();
    options.use_highest_version = true;
    let multi = link_with(&modules, &options);
    assert!(on(&multi, 5, "vulkan1.2").contains("\"main\" %out"));
    assert!(on(&multi, 4, "vulkan1.2").contains("%uint_2"));
}

#[test]
fn refuses_what_cannot_be_right() {
    let kernel = |functions: &[_]| assemble(&library(functions), "spv1.2");
    let base = kernel(&[("f", "g", Some(1)), ("g", "", Some(2))]);
    refused(&[(&plain(1), ""), (&plain(2), "")], "the variant 1.spv has no condition");
    refused(&[(&plain(1), ""), (&base, "target(4)")], "memory models are Logical GLSL450 and Physical32 OpenCL");
    refused(
        &[(&base, ""), (&kernel(&[("f", "h", Some(3)), ("h", "", None)]), "target(4)")],
        "1.spv imports `h`, which no input exports",
    );
    refused(
        &[(&base, ""), (&kernel(&[("g", "f", Some(3)), ("f", "", None)]), "target(4)")],
        "calls itself through variants",
    );

    let importer = kernel(&[("f", "h", Some(3)), ("h", "", None)]);
    let multi = link(&[(&base, ""), (&importer, "target(4)"), (&kernel(&[("h", "", Some(4))]), "target(5)")]);
    let mut report = Report::new();
    assert_eq!(varispv::specialize("multi.spv", &multi, &target(4), &mut report), None);
    assert!(rendered(&report).contains("no variant of `h` matches"), "{}", rendered(&report));

    let sized = shader(
        1,
        [
            "",
            "",
            "OpDecorate %size BuiltIn WorkgroupSize",
            "%v3 = OpTypeVector %uint 3\n%size = OpConstantComposite %v3 %value %value %value",
        ],
    );
    let other = shader(2, [""; 4]).replace("\"main\"", "\"other\"");
    refused(&[(&assemble(&sized, "spv1.0"), ""), (&assemble(&other, "spv1.0"), "target(4)")], "would resize `other`");
}

#[test]
fn calls_may_change_direction_between_variants() {
    let base = assemble(&library(&[("f", "g", Some(1)), ("g", "", Some(2))]), "spv1.2");
    let variant = assemble(&library(&[("f", "", Some(3)), ("g", "f", Some(4))]), "spv1.2");
    let multi = link(&[(&base, ""), (&variant, "target(4)")]);
    for number in [4, 5] {
        let text = on(&multi, number, "spv1.2");
        assert_eq!(["OpFunctionCall", " Export"].map(|each| text.matches(each).count()), [1, 2], "{text}");
    }
}

#[test]
fn imports_may_stay_and_pointers_may_be_cast() {
    let base = assemble(&library(&[("f", "", Some(1)), ("g", "f", Some(2))]), "spv1.2");
    let variant =
        library(&[("f", "h", Some(3)), ("h", "", None)]).replace("CrossWorkgroup %uint", "CrossWorkgroup %float");
    let modules = [(&base[..], ""), (&assemble(&variant, "spv1.2"), "target(4)")];
    refused(&modules, "0.spv and 1.spv cannot share a module: they give `f` different signatures");
    let mut options = LinkOptions::default();
    (options.allow_partial_linkage, options.allow_pointer_mismatch) = (true, true);
    let multi = link_with(&modules, &options);
    let [own, base] = [4, 5].map(|number| on(&multi, number, "spv1.2"));
    assert!(own.contains("\"h\" Import") && own.contains("OpBitcast") && !base.contains("Import"), "{own}\n{base}");
}

#[test]
fn a_forgotten_declaration_is_a_warning() {
    let careless = assemble(&shader(2, ["", "", "", "%double = OpTypeFloat 64"]), "spv1.0");
    let (multi, said) = try_link(&[(&plain(1), ""), (&careless, "target(4)")], &LinkOptions::default());
    assert!(said.contains("warning[V0120]: 1.spv needs Float64"), "{said}");
    assert_eq!(
        [4, 5].map(|number| on(multi.as_ref().unwrap(), number, "vulkan1.0").contains("Float64")),
        [true, false]
    );

    let folder = Folder::new();
    write_words(folder.path().join("in.spv"), &careless);
    folder.fails("specialize in.spv -o out.spv", 0, "in.spv needs Float64");
    validate(&folder.words("out.spv"), "vulkan1.0").unwrap();
}

#[test]
fn the_commands_gate_report_and_keep_old_files() {
    let folder = Folder::new();
    write_words(folder.path().join("a.spv"), &plain(1));
    write_words(folder.path().join("b.spv"), &assemble(&shader(2, ["OpCapability Float64", "", "", ""]), "spv1.0"));
    let link = "link a.spv b.spv --when ./b.spv=arch(gpu.nvidia>=sm80) --verify-ids -o multi.spv";
    folder.ok(&format!("{link} --target-env vulkan1.0"));
    let before = folder.words("multi.spv");
    folder.fails(&format!("{link} -fspv-capability=Int64"), 1, "Float64");
    folder.fails("link a.spv b.spv --when c.spv=target(4) -o multi.spv", 2, "`c.spv` is not one of the modules");
    folder.fails("link a.spv b.spv --when b.spv=target( -o multi.spv", 2, "--when:1:");
    folder.fails(
        "specialize multi.spv --fnvar-arch sm86 --fnvar-capabilities Int64 -o multi.spv",
        1,
        "Float64, which the device lacks",
    );
    assert_eq!(folder.words("multi.spv"), before);

    assert_eq!(
        folder.ok("inspect multi.spv --fnvar-arch sm75"),
        "multi.spv: SPIR-V 1.0\nentry points: main (GLCompute)\nalways needs: Shader\n\nGLCompute entry point main
  variant       when                      needs    on this device
  main (b.spv)  arch(gpu.nvidia >= sm80)  Float64  no: arch(gpu.nvidia >= sm80) does not hold
  main (a.spv)  otherwise                 -        chosen\n"
    );
    let json = |line: &str| serde_json::from_str::<serde_json::Value>(&folder.run(line).out).unwrap();
    assert_eq!(json("inspect multi.spv --fnvar-arch sm86 --format json")["slots"][0]["variants"][0]["chosen"], true);
    for command in ["link a.spv b.spv", "specialize none.spv -o out.spv", "inspect none.spv"] {
        assert_eq!(json(&format!("{command} --format sarif"))["runs"][0]["results"][0]["level"], "error");
        assert_eq!(folder.run(&format!("{command} --format short")).err.lines().count(), 1);
    }

    folder.ok("specialize multi.spv --all -o all");
    let index: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("all/index.json")).unwrap()).unwrap();
    assert_eq!(index["results"].as_array().unwrap().len(), 2);
    assert_eq!(index["results"][0]["condition"], "arch(gpu.nvidia >= sm80)");
    let first = folder.words(&format!("all/{}", index["results"][0]["file"].as_str().unwrap()));
    assert_eq!(first, specialized(&before, &device(&[(Property::Architecture, "sm86")])));
}

#[test]
fn damaged_modules_give_errors_and_no_panic() {
    let kernel = |functions: &[_]| assemble(&library(functions), "spv1.2");
    let (base, variant) = (kernel(&[("f", "g", Some(1)), ("g", "", Some(2))]), kernel(&[("g", "", Some(3))]));
    let samples = [
        link(&[(&base, "target(3)"), (&variant, "target(4) && !option(1)")]),
        link(&[(&plain(1), ""), (&plain(2), "target(4)")]),
    ];
    let (mut rng, mut refusals) = (Rng::new(4), 0);
    for round in 0..4000 {
        let mut words = samples[round % 2].clone();
        for _ in 0..=rng.below(2) {
            let (at, other) = (5 + rng.below(words.len() - 5), *rng.pick(&words));
            words[at] = *rng.clone().pick(&[
                0,
                other,
                words[at] ^ 1,
                words[at].wrapping_add(1 << 16),
                rng.word() % 40,
                rng.word(),
            ]);
        }
        let mut report = Report::new();
        varispv::inspect("in.spv", &words, Some(&target(4)), &mut report);
        varispv::specialize_all("in.spv", &words, &Device::new(), &mut report);
        assert!(varispv::specialize("in.spv", &words, &target(4), &mut report).is_some() || report.has_errors());
        let (linked, said) = try_link(&[(&words, ""), (&samples[round % 2], "target(5)")], &LinkOptions::default());
        assert!(linked.is_some() || said.contains("error"));
        refusals += usize::from(linked.is_none());
    }
    assert!(refusals > 1000);
}

#[test]
fn values_newer_than_the_registry_compare_as_later_ones() {
    let ampere = device(&[(Property::Architecture, "sm86"), (Property::Target, "x86_64")]);
    for (condition, holds) in [
        ("arch(gpu.nvidia < 9999)", true),
        ("arch(gpu.nvidia != 9999)", true),
        ("arch(gpu.nvidia >= 9999)", false),
        ("arch(gpu.9999)", false),
        ("target(9999)", false),
        ("target(x86_64, 9999)", false),
        ("capability(99999)", false),
    ] {
        let multi = link(&[(&plain(1), ""), (&plain(2), condition)]);
        assert_eq!(disassemble(&specialized(&multi, &ampere)).contains("%uint_2"), holds, "{condition}");
    }
}

#[test]
fn a_module_exceeds_a_profile_only_by_what_its_condition_guarantees() {
    let folder = Folder::new();
    folder.write(
        "p.json",
        r#"{"capabilities": {"a": {}}, "profiles": {"P": {"api-version": "1.0.0", "capabilities": ["a"]}}}"#,
    );
    write_words(folder.path().join("a.spv"), &plain(1));
    write_words(
        folder.path().join("b.spv"),
        &assemble(&shader(2, ["OpCapability Float64", "", "", "%double = OpTypeFloat 64"]), "spv1.0"),
    );
    folder.ok("link --profile p.json a.spv b.spv --when b.spv=capability(Float64)");
    folder.fails("link --profile p.json a.spv b.spv --when b.spv=target(4)", 1, "Float64");
    folder.fails("link --profile p.json b.spv a.spv --when a.spv=target(4)", 1, "Float64");
}

#[test]
fn only_the_input_with_buffer_addresses_gets_their_addressing_model() {
    let declared = "OpCapability PhysicalStorageBufferAddresses\nOpExtension \"SPV_KHR_physical_storage_buffer\"";
    let text = shader(2, [declared, "", "", "%address = OpTypePointer PhysicalStorageBuffer %uint"]);
    let addresses = assemble(&text.replace("Logical", "PhysicalStorageBuffer64"), "spv1.0");
    let (with, without) = ((&addresses, "PhysicalStorageBuffer64 GLSL450"), (&plain(1), "Logical GLSL450"));
    for [base, variant] in [[with, without], [without, with]] {
        let multi = link_with(&[(base.0, ""), (variant.0, "target(4)")], &LinkOptions::default());
        assert!(on(&multi, 5, "vulkan1.0").contains(base.1));
        assert!(on(&multi, 4, "vulkan1.0").contains(variant.1));
    }
}

#[test]
fn an_unknown_name_is_sought_among_all_owners_if_none_is_stated() {
    for (property, name, meant) in [(Property::Architecture, "sm_86", "sm86"), (Property::Family, "nvidai", "nvidia")] {
        let error = Device::new().state(property, name, Origin::NONE).unwrap_err();
        assert!(error.message.ends_with(&format!("`{name}`")), "{}", error.message);
        assert_eq!(error.replacement.as_deref(), Some(meant));
    }
}
