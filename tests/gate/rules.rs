//! The handwritten rules: each module needs exactly what it declares.

use varispv::{Builder, FeatureManager, Input, Report};
use varispv_binary::{Instructions, op};
use varispv_testkit::disassemble;

use crate::support::{check, gate, shader, short, without_each_declaration};

const BUFFER: &str = "OpDecorate %block Block; OpMemberDecorate %block 0 Offset 0";

/// The environment, the stage with its interface, and the parts of [`shader`]. `$B` is [`BUFFER`].
const CASES: &[(&str, &str, &str)] = &[
    ("spv1.0", "GLCompute", "OpCapability Float64 || %t = OpTypeFloat 64 |"),
    ("spv1.0", "GLCompute", "OpCapability Int16 || %t = OpTypeInt 16 0; %c = OpConstant %t 1 | %r = OpIAdd %t %c %c"),
    (
        "spv1.0",
        "GLCompute",
        "OpCapability StorageBuffer16BitAccess; OpExtension \"SPV_KHR_16bit_storage\"
        OpExtension \"SPV_KHR_storage_buffer_storage_class\" | $B |
        %half = OpTypeFloat 16; %block = OpTypeStruct %half; %p = OpTypePointer StorageBuffer %block
        %ph = OpTypePointer StorageBuffer %half; %v = OpVariable %p StorageBuffer |
        %a = OpAccessChain %ph %v %u0; %h = OpLoad %half %a; %f = OpFConvert %float %h",
    ),
    (
        "spv1.5",
        "GLCompute %v",
        "OpCapability StoragePushConstant8 | $B | %byte = OpTypeInt 8 0; %block = OpTypeStruct %byte
        %p = OpTypePointer PushConstant %block; %v = OpVariable %p PushConstant |",
    ),
    (
        "spv1.0",
        "GLCompute",
        "OpCapability Int64Atomics || %long = OpTypeInt 64 0; %p = OpTypePointer Workgroup %long
        %v = OpVariable %p Workgroup | %r = OpAtomicIIncrement %long %v %u1 %u0",
    ),
    (
        "spv1.0",
        "GLCompute",
        "OpCapability AtomicFloat32AddEXT; OpExtension \"SPV_EXT_shader_atomic_float_add\" ||
        %p = OpTypePointer Workgroup %float; %v = OpVariable %p Workgroup | %r = OpAtomicFAddEXT %float %v %u1 %u0 %f1",
    ),
    ("spv1.0", "Fragment", "OpCapability SampledCubeArray || %t = OpTypeImage %float Cube 0 1 0 1 Unknown |"),
    ("spv1.0", "Fragment", "OpCapability Image1D || %t = OpTypeImage %float 1D 0 0 0 2 R32f |"),
    (
        "spv1.0",
        "Fragment",
        "OpCapability StorageImageMultisample; OpCapability ImageMSArray || %t = OpTypeImage %float 2D 0 1 1 2 R32f |",
    ),
    (
        "spv1.0",
        "GLCompute",
        "OpCapability StorageImageWriteWithoutFormat || %t = OpTypeImage %float 2D 0 0 0 2 Unknown
        %i = OpUndef %t | OpImageWrite %i %u0 %f1",
    ),
    (
        "spv1.0",
        "Vertex %v",
        "OpCapability ClipDistance | OpMemberDecorate %block 0 BuiltIn ClipDistance
        OpMemberDecorate %block 1 BuiltIn CullDistance | %one = OpTypeArray %float %u1; %block = OpTypeStruct %one %one
        %p = OpTypePointer Output %block; %pf = OpTypePointer Output %float; %v = OpVariable %p Output |
        %a = OpAccessChain %pf %v %u0 %u0; OpStore %a %f1",
    ),
    (
        "spv1.5",
        "Fragment %v",
        "OpCapability SampledImageArrayDynamicIndexing; OpCapability RuntimeDescriptorArray
        OpCapability SampledImageArrayNonUniformIndexing | OpDecorate %a NonUniform |
        %t = OpTypeImage %float 2D 0 0 0 1 Unknown; %all = OpTypeRuntimeArray %t; %p = OpTypePointer UniformConstant %all
        %pt = OpTypePointer UniformConstant %t; %v = OpVariable %p UniformConstant |
        %i = OpIAdd %uint %u0 %u1; %a = OpAccessChain %pt %v %i",
    ),
    (
        "spv1.3",
        "GLCompute",
        "OpCapability VariablePointers || %bool = OpTypeBool; %yes = OpConstantTrue %bool
        %p = OpTypePointer Workgroup %uint; %v = OpVariable %p Workgroup | %r = OpSelect %p %yes %v %v",
    ),
    (
        "spv1.5",
        "Vertex %v",
        "OpCapability ShaderLayer | OpDecorate %v BuiltIn Layer | %p = OpTypePointer Output %uint
        %v = OpVariable %p Output |",
    ),
    ("spv1.3", "GLCompute", "OpCapability GroupNonUniformArithmetic ||| %r = OpGroupNonUniformFAdd %float %u3 Reduce %f1"),
    ("spv1.6", "GLCompute", "OpCapability DotProductInput4x8BitPacked; OpCapability DotProduct ||| %r = OpUDot %uint %u1 %u1 PackedVectorFormat4x8Bit"),
];

pub fn modules() -> impl Iterator<Item = Vec<u32>> {
    CASES.iter().map(|(env, stage, parts)| shader(env, stage, &parts.replace("$B", BUFFER)))
}

#[test]
fn each_module_is_clean_and_misses_any_declaration_that_is_taken_out() {
    let features = FeatureManager::default();
    for words in modules() {
        assert_eq!(short(&words, &features), "", "{}", disassemble(&words));
        // `Shader` comes first, and most of the others imply it.
        for (removed, words) in without_each_declaration(&words).into_iter().skip(1) {
            let said = short(&words, &features);
            assert!(said.contains(&removed), "without {removed}: {said}\n{}", disassemble(&words));
        }
    }
}

#[test]
fn the_builder_derives_what_each_module_declares() {
    let declared = |words: &[u32]| {
        let mut all = Vec::from_iter(without_each_declaration(words).into_iter().map(|each| each.0));
        all.sort();
        all
    };
    for (words, (env, ..)) in modules().zip(CASES) {
        let features = gate(env);
        let mut builder = Builder::new(&features);
        builder.reserve_ids(words[3]);
        for each in Instructions::new(&words, 5).filter(|each| !matches!(each.opcode, op::Capability | op::Extension)) {
            builder.push(each.opcode, each.operands);
        }
        let built = builder.finish(&mut Report::new()).unwrap();
        let mut derived = declared(&built);
        // `NonUniform` needs this one, which each capability for non-uniform indexing implies.
        derived.retain(|each| each != "ShaderNonUniform");
        assert_eq!(derived, declared(&words));
    }
}

#[test]
fn versions_bind_both_ways() {
    for (env, parts, expected) in [
        (
            "spv1.4",
            "| OpDecorate %s BufferBlock | %s = OpTypeStruct %uint |",
            "is not allowed after SPIR-V 1.3 [V0106]",
        ),
        (
            "spv1.3",
            "|| %bool = OpTypeBool; %s = OpTypeStruct %uint; %b = OpUndef %bool; %x = OpUndef %s | %r = OpSelect %s %b %x %x",
            "OpSelect on a composite needs SPIR-V 1.4, which is newer than the module [V0122]",
        ),
        ("spv1.3", "OpCapability RayTracingKHR; OpExtension \"SPV_KHR_ray_tracing\" |||", "needs SPIR-V 1.4"),
    ] {
        let said = short(&shader(env, "GLCompute", parts), &FeatureManager::default());
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn missing_dynamic_indexing_is_only_a_warning() {
    let mut all = modules().flat_map(|words| without_each_declaration(&words));
    let (_, words) = all.find(|each| each.0 == "SampledImageArrayDynamicIndexing").unwrap();
    let report = check(&words, &gate("vulkan1.2"));
    assert_eq!((report.error_count(), report.diagnostics().len()), (0, 1));
}

#[test]
fn trimming_keeps_what_is_implied_and_needed_and_what_cannot_be_judged() {
    let declarations = "OpCapability Int64; OpCapability GroupNonUniformBallot; OpCapability VariablePointers
        OpCapability MultiView; OpCapability FragmentMaskAMD; OpExtension \"SPV_KHR_multiview\"
        OpExtension \"SPV_AMD_shader_fragment_mask\"; OpExtension \"SPV_AMD_gpu_shader_int16\"";
    let parts = format!("{declarations} || %bool = OpTypeBool | %r = OpGroupNonUniformElect %bool %u3");
    let trimmed = Input::new("m", &shader("spv1.3", "GLCompute", &parts)).unwrap().trim();
    let left = Vec::from_iter(without_each_declaration(&trimmed).into_iter().map(|each| each.0)).join(" ");
    let expected =
        "Shader GroupNonUniform VariablePointers FragmentMaskAMD SPV_AMD_shader_fragment_mask SPV_AMD_gpu_shader_int16";
    assert_eq!(left, expected);
}
