//! A real device, and the Vulkan layer. The validation layer lies below ours, and so sees all that the driver would.

use std::ffi::CStr;

use ash::vk;
use varispv::spirv::Capability;
use varispv::{Device, Profile, Report};
use varispv_features::{Question, names};
use varispv_testkit::run;
use varispv_testkit::vulkan::{Buffer, Job, Resource, ShaderStageFlags as Stage, dispatch};

use crate::application::{Application, Route, Stated, messages};
use crate::support::Folder;
use crate::{VARIANTS, compile, dist, in_child};

const LAYERS: [&CStr; 2] = [c"VK_LAYER_VARISPV_function_variants", c"VK_LAYER_KHRONOS_validation"];
const ROUTES: [Route; 3] = [Route::Module, Route::Chained, Route::Object];

/// [`in_child`], where the loader finds both layers, and turns on those that are named.
fn with_layers(named: &[&CStr]) -> Option<String> {
    let path =
        format!("{}/share/vulkan/explicit_layer.d:{}", dist().display(), std::env::var("VK_LAYER_PATH").unwrap());
    let named = Vec::from_iter(named.iter().map(|name| name.to_str().unwrap())).join(":");
    in_child(&[("VK_LAYER_PATH", &path), ("VK_INSTANCE_LAYERS", &named)])
}

fn shader(rest: &str) -> Vec<u32> {
    let source =
        format!("RWStructuredBuffer<uint> value;\n{rest}\n[numthreads(8, 1, 1)] void main() {{ value[0] = f(); }}");
    compile(&format!("-T cs_6_2 -enable-16bit-types {VARIANTS}"), &source)
}

#[test]
#[ignore = "needs lavapipe and vulkaninfo"]
fn a_real_device_has_what_is_enabled_and_the_limits_that_vulkaninfo_reports() {
    if with_layers(&[]).is_some() {
        return;
    }
    let has = |profile: &Profile, it: Capability| profile.capabilities().iter().any(|each| each.value() == it as u32);
    let [old, bare, full] = [(vk::API_VERSION_1_0, false), (vk::API_VERSION_1_3, false), (vk::API_VERSION_1_3, true)]
        .map(|(version, has_features)| Application::new(&LAYERS[1..], version, has_features).profile.clone());
    assert_eq!(messages(), [""; 0]);
    // Vulkan 1.3 requires a device to offer the memory model, which is yet off until it is enabled.
    let some = [
        Capability::GroupNonUniformArithmetic,
        Capability::Float64,
        Capability::VulkanMemoryModel,
        Capability::RayQueryKHR,
    ];
    assert_eq!(some.map(|it| has(&old, it)), [false; 4]);
    assert_eq!(some.map(|it| has(&bare, it)), [true, false, false, false]);
    assert_eq!(some.map(|it| has(&full, it)), [true, true, true, false]);
    let newer = shader("uint f() { return 1; }");
    assert!(varispv::specialize("m.spv", &newer, &Device::from(&old), &mut Report::new()).is_none());

    let folder = Folder::new();
    run(folder.path(), "vulkaninfo --json -o device.json");
    let text = std::fs::read_to_string(folder.path().join("device.json")).unwrap();
    let reported = Profile::load("device.json", &text, None, std::iter::empty()).unwrap();
    assert_eq!(full.capabilities().difference(&reported.capabilities()).iter().count(), 0);
    let limits =
        names::limits().filter(|limit| limit.starts_with("max")).map(|limit| Question::at_least(limit, 1 << 60));
    let stated = Vec::from_iter(
        limits.filter(|&it| !["not stated", "only known"].iter().any(|words| full.why_not(it).contains(words))),
    );
    assert!(stated.len() > 100);
    for question in stated.into_iter().chain([Question::Vendor(1), Question::Driver(1, None)]) {
        assert_eq!(full.why_not(question), reported.why_not(question));
    }
}

#[test]
#[ignore = "needs the layer and lavapipe"]
fn a_program_that_knows_nothing_of_variants_gets_right_values_in_every_kind_of_pipeline() {
    if let Some(said) = with_layers(&LAYERS) {
        return assert!(!said.contains("Validation") && !said.contains("VK_LAYER"), "{said}");
    }
    let module =
        compile(&format!("-T cs_6_2 -enable-16bit-types {VARIANTS}"), include_str!("../../examples/reduce.hlsl"));
    let values = (1..=128).map(|each| (each as f32).to_bits());
    let mut buffers =
        [Buffer::uniform(0, [100, 0.5f32.to_bits()]), Buffer::storage(1, values), Buffer::storage(2, [0; 2])];
    dispatch(&module, "main", &mut buffers, [2, 1, 1]);
    assert_eq!(buffers[2].floats(), [1040.0, 1485.0]);

    let source = "float f() { return 1; } [[fnvar::variant(f, \"option(4)\")]] float g() { return 2; }
        float4 vs(uint i : SV_VertexID) : SV_Position { return float4(float2(i == 1, i == 2) * 4 - 1, 0, 1); }
        float4 ps() : SV_Target { return f(); }
        RWStructuredBuffer<uint> value; [shader(\"raygeneration\")] void rays() { value[0] = f(); }
        struct Payload { float x; }; [shader(\"miss\")] void miss(inout Payload payload) { payload.x = f(); }";
    let [vertex, pixel, rays] =
        ["vs_6_0 -E vs", "ps_6_0 -E ps", "lib_6_3"].map(|it| compile(&format!("-T {it} {VARIANTS}"), source));
    for option in [0u32, 1] {
        let job = || Job::default().constant(4, &option.to_ne_bytes());
        let pixels = job().stage(Stage::VERTEX, &vertex, "vs").stage(Stage::FRAGMENT, &pixel, "ps").draw(3);
        assert_eq!(pixels[0], [1.0 + option as f32; 4]);
        let mut job = job().stage(Stage::RAYGEN_KHR, &rays, "rays").stage(Stage::MISS_KHR, &rays, "miss");
        job = job.bind(0, 0, Resource::Storage(vec![0]));
        job.trace(1);
        assert_eq!(job.words(0, 0), [1 + option]);
    }
}

#[test]
#[ignore = "needs the layer and lavapipe"]
fn every_way_in_chooses_by_the_device_and_by_the_pipeline() {
    if with_layers(&[]).is_some() {
        return;
    }
    let module = shader(
        r#"[[vk::constant_id(1)]] const int level = 0; [[vk::constant_id(2)]] const uint added = 0;
        uint f() { return 10 + added; }
        [[fnvar::variant(f, "option(level < 0) && subgroup_size(8)")]] uint low() { return 20 + added; }
        [[fnvar::variant(f)]] uint wide() { return 30 + uint(uint64_t(value[0]) * value[0] >> 32); }"#,
    );
    let plain = shader("uint f() { return 40; }");
    for has_features in [false, true] {
        let application = Application::new(&LAYERS, vk::API_VERSION_1_3, has_features);
        for route in ROUTES {
            let run =
                |code, constants, subgroup_size| application.run(route, code, Stated { constants, subgroup_size });
            assert_eq!(run(&module, &[], None), Ok(if has_features { 30 } else { 10 }), "{route:?}");
            assert_eq!(run(&module, &[(2, 3), (1, u32::MAX), (99, 1)], Some(8)), Ok(23), "{route:?}");
            assert_eq!(run(&plain, &[], None), Ok(40));
        }
    }
    assert_eq!(messages(), [""; 0]);
}

#[test]
#[ignore = "needs the layer and lavapipe"]
fn a_matrixs_options_are_picked_by_their_ids() {
    if with_layers(&[]).is_some() {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "a.hlsl",
        "RWStructuredBuffer<uint> value; [numthreads(1, 1, 1)] void main() { value[0] = 10 * A + B; }",
    );
    assert_eq!(
        folder.varispv(&format!("a.hlsl -T cs_6_0 {VARIANTS} --option A=1,2 --option B=3,4,5 -Fo a.spv")).err,
        ""
    );
    let (module, application) = (folder.read("a.spv"), Application::new(&LAYERS, vk::API_VERSION_1_3, false));
    for route in ROUTES {
        let run = |constants| application.run(route, &module, Stated { constants, subgroup_size: None });
        assert_eq!([run(&[]), run(&[(1_000_001, 5)]), run(&[(1_000_000, 2), (1_000_001, 4)])], [13, 15, 24].map(Ok));
        assert!(run(&[(1_000_001, 6)]).is_err() && messages().len() == 1);
    }
}

#[test]
#[ignore = "needs the layer and lavapipe"]
fn code_that_the_device_cannot_run_never_reaches_the_driver() {
    if with_layers(&[]).is_some() {
        return;
    }
    let base = "uint f() { return uint(sqrt(float(value[0] * 0.1L))); }";
    let hopeless =
        shader(&format!("{base} [[fnvar::variant(f)]] uint g() {{ return uint(uint64_t(value[0]) >> 1); }}"));
    let optional = shader(&format!("{base} [[fnvar::variant(f, \"option(7)\")]] uint g() {{ return 5; }}"));
    let application = Application::new(&LAYERS, vk::API_VERSION_1_3, false);
    let refused = |route, code: &[u32], stated, words: &str| {
        assert_eq!(application.run(route, code, stated), Err(vk::Result::ERROR_VALIDATION_FAILED_EXT));
        let said = messages();
        assert!(said.len() == 1 && said[0].starts_with("error[V") && said[0].contains(words), "{route:?}: {said:#?}");
    };
    for route in ROUTES {
        refused(route, &hopeless, Stated::default(), "Float64");
        refused(route, &optional, Stated::default(), "Float64");
        refused(route, &optional[..optional.len() / 2], Stated::default(), "the shader");
        refused(route, &optional, Stated { constants: &[(7, 1)], subgroup_size: Some(64) }, "64 lanes");
        assert_eq!(application.run(route, &optional, Stated { constants: &[(7, 1)], subgroup_size: None }), Ok(5));
    }
    drop(application);
    assert_eq!(messages(), [""; 0]);
}
