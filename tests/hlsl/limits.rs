//! Input past a limit is refused, and input just within it does not overflow the stack.

use varispv::Compiler;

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

/// Shaders with words dropped, repeated and swapped give an error or a valid module, and never a panic.
#[test]
fn mangled_shaders_are_refused_or_valid() {
    let files = [
        include_str!("cases/values.hlsl"),
        include_str!("cases/declarations.hlsl"),
        include_str!("cases/templates.hlsl"),
        include_str!("cases/resources.hlsl"),
    ];
    let prelude = "#define HOLDS(...) b_[0] = (__VA_ARGS__)\n#define MAIN [numthreads(1, 1, 1)] void main(uint id : SV_GroupIndex)\nRWBuffer<uint> b_;\n";
    let (mut random, compiler) =
        (varispv_testkit::Rng::new(1), Compiler::new(["-Tcs_6_6", "-fspv-target-env=vulkan1.2"]).unwrap());
    for case in files.iter().flat_map(|file| file.split("//// ").skip(1)).filter(|case| !case.contains("vk::ext_")) {
        let words: Vec<&str> = case
            .split_once('\n')
            .unwrap()
            .1
            .split_inclusive(|each: char| !each.is_alphanumeric() && each != '_')
            .collect();
        for _ in 0..20 {
            let mut mangled = words.clone();
            mangled[random.below(words.len())] = *random.pick(&words);
            let source = prelude.to_owned() + &mangled.concat();
            if let Some(module) =
                compiler.compile("mangled.hlsl", &source, &|_: &std::path::Path| Ok(Vec::new())).output
            {
                varispv_testkit::validate(&module, "vulkan1.2").unwrap_or_else(|error| panic!("{error}\n{source}"));
            }
        }
    }
}
