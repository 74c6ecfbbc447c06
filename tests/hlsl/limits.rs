//! Input past a limit is refused, and input just within it does not overflow the stack.

use crate::{compile, compile_with, rendered};

fn shader(declarations: &str, body: &str) -> String {
    format!(
        "RWStructuredBuffer<float> b;\n{declarations}\n[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {{ {body} }}"
    )
}

/// A first declaration, then `count` more in which `@` is the number and `?` the number before.
fn chain(first: &str, next: &str, count: usize) -> String {
    let more = (1..=count).map(|number| next.replace('@', &number.to_string()).replace('?', &(number - 1).to_string()));
    [first.to_owned()].into_iter().chain(more).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_limit_is_an_error() {
    let sources = [
        shader("", &format!("b[0] = {}1{};", "(".repeat(5000), ")".repeat(5000))),
        shader("", &format!("b[0] = {}1;", "b[i] + ".repeat(5000))),
        shader("", &format!("{}{}", "{".repeat(5000), "}".repeat(5000))),
        shader(&chain("#define A0 1 +", "#define A@ A? A?", 40), "b[0] = A40 1;"),
        shader(&chain("#define A0(x)", "#define A@(x) A?(x) A?(x)", 40), &format!("A40({})", "a ".repeat(500))),
        shader("#define TWICE(x) x x", &format!("{}a{}", "TWICE(".repeat(40), ")".repeat(40))),
        shader("#include \"shader.hlsl\"", ""),
        shader("template <int N> struct F { static const int v = F<N + 1>::v; };", "b[0] = F<0>::v;"),
        shader("template <int N> float f() { return f<N * 2>() + f<N * 2 + 1>(); }", "b[0] = f<1>();"),
        shader(
            &chain("float f0(float x) { return x; }", "float f@(float x) { return f?(x) + f?(x); }", 50),
            "b[0] = f50(1);",
        ),
        shader("cbuffer C { float big[100000000]; };", "float copy[100000000] = big; b[0] = copy[i];"),
        shader(&chain("struct S0 {};", "struct S@ { S? a, b; };", 60), ""),
        shader(&chain("struct S0 { float a; };", "struct S@ : S? {};", 300), ""),
        shader(&chain("", "struct S@ {}; void f(S@ s) {}", 2100), ""),
    ];
    for source in sources {
        let errors = rendered(&compile_with("-T cs_6_0", &source, &[("shader.hlsl", &source)]));
        assert!(errors.starts_with("error[V0003]"), "{errors:.300}\n{source:.300}");
    }
}

#[test]
fn deep_input_within_the_limits_compiles() {
    let sources = [
        shader("", &format!("b[0] = {}1;", "b[i] + ".repeat(900))),
        shader("", &chain("if (i == 0) b[0] = 1;", "else if (i == @) b[@] = 1;", 200)),
        shader(
            &chain("float f0(float x) { return x; }", "float f@(float x) { return f?(x * 2) + 1; }", 2000),
            "b[0] = f2000(i);",
        ),
        shader("", &format!("{} b[0] += 1;", chain("", "for (uint a@ = 0; a@ < i; a@++)", 30))),
        shader(&chain("#define A0(x)", "#define A@(x) A?(x) A?(x)", 12), &format!("A12({})", "a ".repeat(1000))),
        shader("", "[unroll] for (uint k = 0; k < 1000000; k++) b[k] = 1;"),
    ];
    for source in sources {
        let compilation = compile("-T cs_6_0", &source);
        assert!(compilation.output.is_some(), "{:.300}", rendered(&compilation));
    }
}

#[test]
fn so_are_those_of_spir_v() {
    let sources = [
        shader("", &format!("switch (i) {{ {} b[0] = 1; }}", chain("", "case @:", 16_384))),
        shader(
            &format!("[noinline] float f({}) {{ return a0; }}", chain("float a0", ", float a@", 255)),
            &format!("b[0] = f({});", chain("i", ", i", 255)),
        ),
        shader(&format!("cbuffer C {{ {} }};", chain("", "float a@;", 16_384)), "b[0] = a1;"),
        shader("static const float table[70000] = (float[70000])1;", "b[0] = table[i];"),
        shader("", "float copy[70000] = (float[70000])b[1]; b[0] = copy[i];"),
        shader(
            &format!(
                "{} RWStructuredBuffer<S253> deep;",
                chain("struct S0 { float2x2 a; };", "struct S@ { S? a; };", 253)
            ),
            &format!("deep[0]{}[0][0] = 1;", ".a".repeat(254)),
        ),
        shader("", &format!("printf(\"{}\");", "x".repeat(300_000))),
    ];
    for source in sources {
        let errors = rendered(&compile("-T cs_6_0", &source));
        assert!(errors.starts_with("error[V0003]"), "{errors:.300}\n{source:.300}");
    }
}

#[test]
fn a_switch_that_sets_a_variable_in_each_case_gives_a_module_of_linear_size() {
    let each = |text: &str| String::from_iter((0..1000).map(|n| text.replace('@', &n.to_string())));
    let (declared, cases, sum) = (each("uint v@ = @;\n"), each("case @: v@ = id * 3; break;\n"), each("sum += v@;\n"));
    let source = format!(
        "uint main(uint id : ID) : SV_Target {{ {declared} switch (id) {{ {cases} }} uint sum = 0; {sum} return sum; }}"
    );
    let bytes = 4 * crate::compile("-T ps_6_0", &source).output.unwrap().len();
    assert!(bytes < 200_000, "{bytes}");
}
