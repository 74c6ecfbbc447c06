//! Debug information: what a debugger finds in it, its size, and that it survives specialization.

use varispv::{Compiler, Device, Origin, Property, Report};

use crate::debugger::Debugger;
use crate::{compile, rendered};

const STEPPING: &str = "-fspv-debug=vulkan-with-source -O0";

#[track_caller]
fn valid_module(flags: &str, source: &str) -> Vec<u32> {
    let compilation = compile(&format!("{flags} -fspv-target-env=vulkan1.2"), source);
    compilation.output.clone().unwrap_or_else(|| panic!("{}", rendered(&compilation)))
}

#[test]
fn a_debugger_finds_each_kind_of_variable_in_its_scope_with_its_value() {
    let source = include_str!("stepping.hlsl");
    let words = valid_module(&format!("-T cs_6_2 -enable-16bit-types {STEPPING}"), source);
    let stops = Debugger::run(&words, &[3.0, 4.0, 0.0, 0.0]).stops;
    for (text, line) in source.lines().zip(1..).skip(2).take_while(|(text, _)| !text.starts_with("#line")) {
        let (code, marks) = text.split_once("//=").unwrap_or((text, " "));
        let (count, marks) = marks.split_once(' ').unwrap();
        let stop = stops.iter().filter(|stop| stop.line == line).nth(count.parse().map_or(0, |count: usize| count - 1));
        let is_statement = code.starts_with("    ") && code.trim_end().ends_with(';') && code != "    uint count;";
        assert!(stop.is_some() || (!is_statement && marks.is_empty()), "no stop at line {line}");
        for mark in marks.split_whitespace() {
            let (name, numbers) = mark.split_once('=').map_or((&mark[1..], None), |(name, numbers)| {
                (name, Some(Vec::from_iter(numbers.split(',').map(|number| number.parse::<f64>().unwrap()))))
            });
            assert_eq!(stop.unwrap().variables.get(name), numbers.as_ref(), "`{name}` at line {line}");
        }
    }
    let renamed = Vec::from_iter(stops.iter().filter(|stop| stop.file == "generated.hlsl").map(|stop| stop.line));
    assert_eq!(renamed, [700, 701]);
    assert_eq!(stops.last().unwrap().variables["io"], [3.0, 4.0, 16.0, 8.0]);
}

#[test]
fn a_local_that_holds_resources_is_told_of_by_its_values() {
    let source = "Texture2D maps[2]; SamplerState filter; struct Material { Texture2D map; float scale; };
        float4 main(float2 at : AT) : SV_Target {
            Texture2D first = maps[0]; Material material = { maps[1], at.x };
            return material.map.Sample(filter, at);
        }";
    let text = varispv_testkit::disassemble(&valid_module(&format!("-T ps_6_0 {STEPPING}"), source));
    assert_eq!(text.matches(" DebugValue ").count(), 3, "{text}");
}

#[test]
fn a_variable_that_cannot_be_computed_is_left_out_and_is_no_error() {
    let source = "Texture2D a, b; float main(int i : I) : SV_Target {
        Texture2D either; if (i > 0) either = a; else either = b;
        float4 unused = either.Load(0); float shown = i; return 0; }";
    let text = varispv_testkit::disassemble(&valid_module("-T ps_6_0 -fspv-debug=vulkan -O0", source));
    assert!(text.contains("OpString \"shown\"") && !text.contains("OpString \"unused\""), "{text}");
}

#[test]
fn the_size_is_linear_in_the_source() {
    let source = |count: usize| {
        let each = |text: &str| String::from_iter((0..count).map(|index| text.replace('@', &index.to_string())));
        format!(
            "RWStructuredBuffer<float> b; struct S {{ {} float first() {{ return m0; }} }};\n{}
            [numthreads(1, 1, 1)] void main() {{ S s = (S)0;\n{} b[0] = 0 {}; }}",
            each("float m@;\n"),
            each("void f@(inout S s) { s.m@ += b[@] + s.first(); } S g@(S s) { s.m@ *= 2; return s; }\n"),
            each("f@(s); s = g@(s);\n"),
            each("+ s.m@\n"),
        )
    };
    for flags in [STEPPING, "-fspv-debug=vulkan"] {
        let size = |count| compile(&format!("-T cs_6_0 {flags}"), &source(count)).output.unwrap().len();
        let (small, large) = (size(100), size(300));
        assert!(large < small * 13 / 4, "{flags}: {small} and {large} words");
    }
}

#[test]
fn a_specialized_module_describes_its_own_variant() {
    for (flag, wanted) in [
        ("-Zi", &["OpLine"][..]),
        ("-O0 -fspv-debug=vulkan", &["DebugLexicalBlock", "DebugDeclare", "OpString \"of_wave\""]),
        ("-fspv-debug=vulkan", &["DebugLine", "DebugFunctionDefinition", "DebugValue", "OpString \"of_wave\""]),
    ] {
        let flags = [
            "-Tcs_6_2",
            "-enable-16bit-types",
            "-fspv-target-env=vulkan1.2",
            "-fspv-extension=SPV_INTEL_function_variants",
            "-fspv-extension=DXC",
        ];
        let source = include_str!("../../examples/reduce.hlsl");
        let multi = Compiler::new(flags.into_iter().chain(flag.split(' ')))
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

#[test]
fn a_source_may_be_longer_than_a_string() {
    let source = format!("// {}\nfloat main() : SV_Target {{ return 1; }}", "long ".repeat(120_000));
    let text = varispv_binary::disassemble(&valid_module(&format!("-T ps_6_0 {STEPPING}"), &source));
    assert_eq!(text.matches("DebugSourceContinued").count(), 2);
}
