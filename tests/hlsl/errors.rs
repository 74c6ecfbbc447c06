//! Whole error messages, as users see them.

use insta::assert_snapshot;

use crate::{compile, compile_with, rendered};

#[test]
fn a_gate_error_leads_through_an_include_a_macro_and_calls() {
    let common = "#define SUM(x) WaveActiveSum(x)\nfloat total(float x) {\n    return SUM(x);\n}\n";
    let source = "#include \"common.hlsli\"\nRWStructuredBuffer<float> values;\nfloat mean(float x) { return total(x) / 64; }\n\
        [numthreads(64, 1, 1)]\nvoid main(uint i : SV_GroupIndex) {\n    values[i] = mean(values[i]);\n}\n";
    assert_snapshot!(rendered(&compile_with("-T cs_6_0", source, &[("common.hlsli", common)])));
}

#[test]
fn a_gate_error_names_the_extension() {
    let source = "float4 main(uint view : SV_ViewID) : SV_Target {\n    return IsHelperLane() ? view : 0;\n}\n";
    assert_snapshot!(rendered(&compile("-T ps_6_6 -fspv-extension=SPV_KHR_16bit_storage", source)));
}

#[test]
fn a_gate_error_names_the_capability() {
    let source = "RWStructuredBuffer<float> values;\n[numthreads(1, 1, 1)]\nvoid main() {\n    double wide = values[0];\n    values[1] = (float)(wide * wide);\n}\n";
    assert_snapshot!(rendered(&compile("-T cs_6_0 -fspv-capability=Int64", source)));
}

#[test]
fn a_failed_overload_says_why_each_fails() {
    let source = "struct S { float x; };\nvoid f(float3 a) {}\nvoid f(S a, int b) {}\nTexture2D t;\n\
        void main() {\n    f(float2(1, 2));\n    t.Sample(0, 0);\n    t.Smaple(0, 0);\n    saturat(1);\n}\n";
    assert_snapshot!(rendered(&compile("-T ps_6_0", source)));
}

#[test]
fn an_error_in_a_template_shows_its_use() {
    let source = "template <typename T> T twice(T x) { return x + x; }\nstruct S { float x; };\nvoid main() { S s; twice(s); }\n";
    assert_snapshot!(rendered(&compile("-T ps_6_0", source)));
}

#[test]
fn two_resources_at_a_join_are_both_labelled() {
    let source = "Texture2D day, night;\nfloat4 main(bool dark : DARK) : SV_Target {\n    Texture2D sky = day;\n    if (dark) sky = night;\n    return sky[uint2(0, 0)];\n}\n";
    assert_snapshot!(rendered(&compile("-T ps_6_0", source)));
}

#[test]
fn of_equally_near_names_the_innermost_is_suggested() {
    let source = "static float ball;\nfloat4 main(float val : A) : SV_Target { return vall; }";
    assert!(rendered(&compile("-T ps_6_0", source)).contains("did you mean `val`"));
}

#[test]
fn an_error_after_line_zero_is_shown_at_line_one() {
    for directive in ["#line 0", "# 0"] {
        let text = rendered(&compile("-T ps_6_0", &format!("{directive} \"made.hlsl\"\nvoid main() {{ missing; }}")));
        assert!(text.contains("made.hlsl:1:15") && text.contains("1 │ void main()"), "{text}");
    }
}

#[test]
fn line_directives_can_be_ignored() {
    let source = "#line 50 \"other.hlsl\"\nstatic int x = y;";
    assert!(rendered(&compile("-T lib_6_3", source)).contains("other.hlsl:50:"));
    assert!(rendered(&compile("-T lib_6_3 -ignore-line-directives", source)).contains("shader.hlsl:2:"));
}

#[test]
fn a_comment_that_swallows_a_line_is_marked_in_any_encoding() {
    // The last is a Shift-JIS character.
    for (comment, help) in [(&b"C:\\\n"[..], "remove it"), (b"C:\\ \r\n", "remove it"), (b"\x95\x5c\r\n", "Shift-JIS")]
    {
        let source = [b"// ", comment, b"static int lost;\n"].concat();
        let no_files = |_: &std::path::Path| Ok(Vec::new());
        let report = varispv::Compiler::new(["-Tlib_6_3"]).unwrap().preprocess("a.hlsl", source, &no_files).report;
        let [warning] = report.diagnostics() else { panic!("{:?}", report.diagnostics()) };
        assert_eq!(
            (warning.code.to_string().as_str(), report.sources.snippet(warning.primary.origin)),
            ("V1333", "\\")
        );
        assert!(warning.helps[0].contains(help));
    }
}

#[test]
fn the_names_of_glsl_suggest_those_of_hlsl() {
    let source = "void f(float a) { vec3 v; uvec2 u; mat3x4 m; mix(a, a, a); fract(a); vec4(a, a, a, a); }";
    let report = compile("-T lib_6_3", source).report;
    let offered = Vec::from_iter(report.diagnostics().iter().map(|each| each.replacement.as_deref().unwrap()));
    assert_eq!(offered, ["float3", "uint2", "float4x3", "lerp", "frac", "float4"]);
}

#[test]
fn a_missing_main_suggests_the_entry_point_of_the_stage() {
    let source = "float helper(float x) { return x; }
        float4 Transform(float3 p : POSITION) : SV_Position { return 0; }
        float4 Shade() : SV_Target { return 0; }
        [numthreads(1, 1, 1)] void Blur() {}
        [numthreads(1, 1, 1)] void Sharpen() {}";
    for (stage, help) in [("vs", "-E Transform"), ("ps", "-E Shade"), ("cs", "one of `Blur`, `Sharpen` with -E")] {
        let report = compile(&format!("-T {stage}_6_0"), source).report;
        assert!(report.diagnostics()[0].helps[0].contains(help), "{:?}", report.diagnostics());
    }
}

#[test]
fn an_option_needs_its_constant_and_variants_may_share_a_binding() {
    let source = r#"[[vk::constant_id(0)]] const bool other = false;
        RWBuffer<uint> a : register(u0); RWStructuredBuffer<uint> b : register(u0);
        void put() { a[0] = 1; }
        [[fnvar::variant(put, "option(0)")]] void put_other() { b[0] = 1; }
        [[fnvar::variant(put, "option(7)")]] void put_third() { b[0] = 2; }
        [numthreads(1, 1, 1)] void main() { put(); }"#;
    let compiler = varispv::Compiler::new(["-Tcs_6_0", "-fspv-extension=SPV_INTEL_function_variants"]).unwrap();
    let report = compiler.compile("a.hlsl", source, &|_: &std::path::Path| Ok(Vec::new())).report;
    let [warning] = report.diagnostics() else { panic!("{:?}", report.diagnostics()) };
    assert_eq!(
        (warning.code.to_string().as_str(), report.sources.snippet(warning.primary.origin)),
        ("V1332", "option(7)")
    );
}
