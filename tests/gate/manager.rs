//! The feature manager's public operations.

use varispv::{FeatureManager, Format, Origin, Report, TargetEnv};

use crate::support::gate;

fn allowing(env: &str, extensions: &[&str]) -> FeatureManager {
    let mut features = gate(env);
    extensions.iter().for_each(|name| features.allow_extension(name).unwrap());
    features
}

#[test]
fn environments_are_read_in_every_spelling() {
    for env in TargetEnv::all() {
        assert_eq!(TargetEnv::parse(&env.to_string().to_uppercase()), Ok(env));
    }
    for (spelling, version) in
        [("spv1.5", 5), ("vulkan1.1spv1.4", 4), ("vulkan1.1", 3), ("opencl2.2embedded", 2), ("opengl4.5", 0)]
    {
        assert_eq!(TargetEnv::parse(spelling).unwrap().spirv_version(), (1, version));
    }
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let mut features = gate("vulkan1.0");
    for (error, message, suggestion) in [
        (TargetEnv::parse("vulcan1.2").unwrap_err(), "unknown SPIR-V target environment 'vulcan1.2'", "vulkan1.2"),
        (
            features.allow_extension("SPV_KHR_multivew").unwrap_err(),
            "unknown SPIR-V extension 'SPV_KHR_multivew'",
            "SPV_KHR_multiview",
        ),
        (
            features.allow_extension("VK_KHR_ray_query").unwrap_err(),
            "unknown SPIR-V extension 'VK_KHR_ray_query'",
            "SPV_KHR_ray_query",
        ),
        (features.allow_capability("float16").unwrap_err(), "unknown SPIR-V capability 'float16'", "Float16"),
    ] {
        assert_eq!((error.message.as_str(), error.replacement.as_deref()), (message, Some(suggestion)));
    }
}

#[test]
fn the_list_of_extensions_takes_names_vendors_and_the_default_set() {
    for (env, list, extension, expected) in [
        ("vulkan1.0", &[][..], "SPV_NV_mesh_shader", true),
        ("vulkan1.0", &[], "SPV_ACME_unheard_of", true),
        ("vulkan1.0", &["KHR"], "SPV_KHR_multiview", true),
        ("vulkan1.0", &["KHR"], "SPV_EXT_descriptor_indexing", false),
        ("vulkan1.2", &["KHR"], "SPV_EXT_descriptor_indexing", true),
        ("vulkan1.0", &["KHR"], "SPV_ACME_unheard_of", false),
        ("vulkan1.0", &["SPV_INTEL_function_variants", "DXC"], "SPV_EXT_descriptor_indexing", true),
        ("vulkan1.0", &["SPV_GOOGLE_hlsl_functionality1"], "SPV_GOOGLE_decorate_string", true),
    ] {
        assert_eq!(allowing(env, list).permits_extension(extension), expected, "{env} {list:?} {extension}");
        assert_eq!(
            allowing(env, list).extensions().any(|each| each == extension),
            expected && !extension.contains("ACME")
        );
    }
    assert!(gate("vulkan1.0").must_declare_extension("SPV_KHR_multiview"));
    assert!(!gate("vulkan1.1").must_declare_extension("SPV_KHR_multiview"));
    assert!(!gate("vulkan1.3").prefers_extension("SPV_INTEL_function_variants"));
}

#[test]
fn one_run_reports_every_refusal_once_in_dxcs_words() {
    let (features, mut report) = (allowing("vulkan1.0", &["SPV_INTEL_function_variants"]), Report::new());
    for _ in 0..2 {
        assert!(!features.request_extension("SPV_KHR_multiview", "SV_ViewID", Origin::NONE, &mut report));
        assert!(!features.request_capability("GroupNonUniformVote", "WaveActiveAnyTrue", Origin::NONE, &mut report));
        assert!(!features.request_environment(
            TargetEnv::parse("vulkan1.4").unwrap(),
            "a test",
            Origin::NONE,
            &mut report
        ));
        assert!(!features.request_capability("Kernel", "a kernel", Origin::NONE, &mut report));
        assert!(features.request_capability("Float64", "double", Origin::NONE, &mut report));
    }
    insta::assert_snapshot!(report.render(Format::Human));
}

#[test]
fn each_api_has_its_own_capabilities() {
    for (env, capability, expected) in [
        ("opencl1.2", "Int64", true),
        ("opencl1.2embedded", "Int64", false),
        ("opencl1.2", "Pipes", false),
        ("opencl2.0", "Pipes", true),
        ("opencl2.1", "NamedBarrier", false),
        ("opencl2.2", "NamedBarrier", true),
        ("opencl3.0", "Shader", false),
        ("opengl4.5", "AtomicStorage", true),
        ("vulkan1.4", "AtomicStorage", false),
    ] {
        assert_eq!(gate(env).capabilities().any(|each| each == capability), expected, "{env} {capability}");
    }
}
