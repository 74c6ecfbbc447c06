//! The Vulkan jobs in `cases/`, which spirv-link or spirv-val get wrong. The expected values are model-labelled.

use varispv_testkit::vulkan::{Buffer, dispatch};

use crate::common::{Folder, assembled, specialize};

const TARGETS: &str = "--fnvar-targets=targets.csv";

#[test]
#[ignore = "needs peers"]
fn conditional_entry_point_interface() {
    let folder = assembled("conditional-entry-point-interface", "multi", "vulkan1.2");
    folder.ok("check multi.spv");
    folder.ok("specialize multi.spv --all -o all");
    folder.peer("spirv-val --target-env vulkan1.2 all/multi.0.spv");
    folder.peer("spirv-val --target-env vulkan1.2 all/multi.1.spv");
}

#[test]
#[ignore = "needs peers and lavapipe"]
fn hlsl_helper_functions() {
    let folder = Folder::case("hlsl-helper-functions");
    for (mode, name) in ["base", "wave", "half"].iter().enumerate() {
        folder.peer(&format!(
            "glslang -D -V -Od --target-env vulkan1.2 -S comp -e main --hlsl-enable-16bit-types -DMODE={mode} reduce.hlsl -o {name}.spv"
        ));
    }
    folder.ok(&format!("link {TARGETS} --fnvar-capabilities base.spv wave.spv half.spv -o multi.spv"));
    folder.peer("spirv-val --target-env vulkan1.2 --relax-logical-pointer multi.spv");
    folder.ok("check multi.spv");
    for (features, needs) in [(3, [false, false]), (1, [true, false]), (2, [false, true])] {
        let words = specialize(
            &folder,
            &format!("--fnvar-target=4 --fnvar-features={features} --fnvar-capabilities=all"),
            "vulkan1.2",
        );
        let text = varispv_binary::disassemble(&words);
        assert_eq!(["GroupNonUniformArithmetic", "Float16"].map(|name| text.contains(name)), needs);
        let source = Buffer::storage(1, (0..64).map(|each| (each as f32).to_bits()));
        let mut buffers = [Buffer::uniform(0, [64, 2f32.to_bits(), 0, 0]), source, Buffer::storage(2, [0])];
        dispatch(&words, "main", &mut buffers, [1, 1, 1]);
        assert_eq!(buffers[2].floats(), [4032.0]);
    }
}

#[test]
#[ignore = "needs peers"]
fn spirv_1_0_graphics() {
    let folder = Folder::case("spirv-1-0-graphics");
    for stage in ["-S frag -e ps", "-S vert -e vs"] {
        folder.peer(&format!("glslang -D -V {stage} -DK=1 tri.hlsl -o a.spv"));
        folder.peer(&format!("glslang -D -V {stage} -DK=2 tri.hlsl -o b.spv"));
        folder.ok(&format!("link {TARGETS} a.spv b.spv -o multi.spv"));
        folder.peer("spirv-val --target-env vulkan1.0 --relax-logical-pointer multi.spv");
        for (flags, doubles) in [("--fnvar-target=4", true), ("", false)] {
            specialize(&folder, flags, "vulkan1.0");
            assert_eq!(folder.peer("spirv-dis out.spv").contains("OpConstant %float 2"), doubles);
        }
    }
}

#[test]
#[ignore = "needs peers"]
fn workgroup_size_spec_constant() {
    let folder = Folder::case("workgroup-size-spec-constant");
    folder.peer("glslang -V --target-env vulkan1.2 ws.comp -o a.spv");
    let source = std::fs::read_to_string(folder.path().join("ws.comp")).unwrap();
    for variant in [source.clone(), source.replace("= 0) in", "= 0, local_size_x = 8, local_size_y = 2) in")] {
        folder.write("b.comp", variant);
        folder.peer("glslang -V --target-env vulkan1.2 b.comp -o b.spv");
        folder.ok(&format!("link {TARGETS} a.spv b.spv -o multi.spv"));
        for flags in ["--fnvar-target=4", ""] {
            specialize(&folder, flags, "vulkan1.2");
            let text = folder.peer("spirv-dis out.spv");
            assert_eq!(["BuiltIn WorkgroupSize", "SpecId 0"].map(|each| text.matches(each).count()), [1, 1], "{text}");
        }
    }
}

#[test]
#[ignore = "needs peers"]
fn computed_conditions_and_inline_assembly_survive_linking() {
    let folder = Folder::new();
    let module = |declarations: &str, decorations: &str, globals: &str, code: &str| {
        format!(
            r#"OpCapability Addresses
            OpCapability Kernel
            {declarations}
            OpMemoryModel Physical32 OpenCL
            OpEntryPoint Kernel %k "k"
            {decorations}
            %void = OpTypeVoid
            %fn = OpTypeFunction %void
            {globals}
            %k = OpFunction %void None %fn
            %start = OpLabel
            {code}
            OpReturn
            OpFunctionEnd"#
        )
    };
    let base = module(
        "OpCapability SpecConditionalINTEL\nOpExtension \"SPV_INTEL_function_variants\"",
        "OpDecorate %n SpecId 1",
        "%bool = OpTypeBool\n%uint = OpTypeInt 32 0\n%n = OpSpecConstant %uint 2\n%nine = OpConstant %uint 9
        %square = OpSpecConstantOp %uint IMul %n %n\n%big = OpSpecConstantOp %bool UGreaterThan %square %nine
        %small = OpSpecConstantOp %bool LogicalNot %big\n%one = OpConstant %uint 1\n%two = OpConstant %uint 2",
        "%x = OpConditionalCopyObjectINTEL %uint %small %one %big %two",
    );
    let variant = module(
        "OpCapability AsmINTEL\nOpExtension \"SPV_INTEL_inline_assembly\"",
        "OpDecorate %asm SideEffectsINTEL",
        "%cpu = OpAsmTargetINTEL \"x86_64\"\n%asm = OpAsmINTEL %void %fn %cpu \"pause\" \"\"",
        "%x = OpAsmCallINTEL %void %asm",
    );
    for (name, text) in [("base", base), ("fast", variant)] {
        folder.write("in.spvasm", text);
        folder.peer(&format!("spirv-as --target-env spv1.2 in.spvasm -o {name}.spv"));
    }
    folder.ok("link base.spv fast.spv --when fast.spv=target(x86_64) -o multi.spv");
    folder.ok("check multi.spv");
    for (flags, wanted) in [
        ("--fnvar-target=4", "\"pause\""),
        ("", "OpCopyObject %uint %uint_1"),
        ("--spec-const=1=4", "OpCopyObject %uint %uint_2"),
    ] {
        specialize(&folder, flags, "spv1.2");
        let text = folder.peer("spirv-dis out.spv");
        assert!(text.contains(wanted) && text.contains("Asm") == flags.contains("target"), "{text}");
    }
}
