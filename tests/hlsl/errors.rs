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
