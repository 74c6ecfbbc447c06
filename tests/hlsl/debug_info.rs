//! Debug information survives specialization.

use varispv::{Compiler, Device, Origin, Property, Report};

#[test]
fn a_specialized_module_describes_its_own_variant() {
    for (flag, wanted) in [
        ("-Zi", &["OpLine"][..]),
        ("-fspv-debug=vulkan", &["DebugLine", "DebugFunctionDefinition", "DebugValue", "OpString \"of_wave\""]),
    ] {
        let flags = [
            "-Tcs_6_2",
            "-enable-16bit-types",
            "-fspv-target-env=vulkan1.2",
            "-fspv-extension=SPV_INTEL_function_variants",
            "-fspv-extension=DXC",
            flag,
        ];
        let source = include_str!("../../examples/reduce.hlsl");
        let multi = Compiler::new(flags)
            .unwrap()
            .compile("reduce.hlsl", source, &|_: &std::path::Path| Ok(Vec::new()))
            .output
            .unwrap();
        for capabilities in ["Shader", "Shader,Float16", "Shader,GroupNonUniformArithmetic"] {
            let mut device = Device::new();
            device.state(Property::Capabilities, capabilities, Origin::NONE).unwrap();
            let plain = varispv::specialize("reduce.spv", &multi, &device, &mut Report::new()).unwrap();
            let text = varispv_binary::disassemble(&plain);
            varispv_testkit::validate(&plain, "vulkan1.2").unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(text.contains("OpCapability Float16"), capabilities.contains("Float16"));
            let has_waves = capabilities.contains("Group");
            assert!(
                wanted.iter().all(|each| text.contains(each) || (each.contains("of_wave") && !has_waves)),
                "{flag} {capabilities}\n{text}"
            );
        }
    }
}
