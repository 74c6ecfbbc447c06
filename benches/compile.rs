//! The compiler: against its peers on two engines, on growing sources, with variants, and by how fast its code runs.
//!
//! Run by `cargo xtask bench --bench compile`. MINIENGINE and WICKED name the engines' checkouts, and DXC a DXC.

use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use varispv::{Compiler, Format};
use varispv_testkit::vulkan::{Buffer, dispatch};

const PROGRAM: &str = env!("CARGO_BIN_EXE_varispv");
const VARIANTS: &str = "-fspv-extension=SPV_INTEL_function_variants";

/// The best of some runs, in milliseconds.
fn best<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(once).fold(f64::MAX, f64::min)
}

fn compile(flags: &str, source: &str) -> Vec<u32> {
    let compiler = Compiler::new(flags.split(' ')).unwrap();
    let compilation = compiler.compile("bench.hlsl", source, &|_: &Path| Ok(Vec::new()));
    compilation.output.unwrap_or_else(|| panic!("{}", Format::Short.render([&compilation.report])))
}

fn engines() {
    for (variable, cases, every) in [("MINIENGINE", "miniengine.jsonl", "1"), ("WICKED", "wicked.jsonl", "6")] {
        let Some(sources) = env::var_os(variable) else {
            println!("{variable} names no checkout, so that engine is left out");
            continue;
        };
        println!("{variable}:");
        let suites = varispv_testkit::shared().join("conformance");
        let mut command = Command::new("python3");
        command.arg("-B").arg(suites.join("speed.py")).args(["--compiler", PROGRAM, "--every", every]);
        command.arg("--cases").arg(suites.join("engines").join(cases)).arg("--sources").arg(sources);
        assert!(
            command
                .args(env::var("DXC").iter().flat_map(|dxc| ["--peer".to_owned(), format!("dxc={dxc}")]))
                .status()
                .unwrap()
                .success()
        );
    }
}

/// `count` copies of a text, in which `@` is the copy's number and `?` the number before.
fn repeat(text: &str, count: usize) -> String {
    (1..=count).map(|number| text.replace('@', &number.to_string()).replace('?', &(number - 1).to_string())).collect()
}

fn shader(declarations: &str, body: &str) -> String {
    format!(
        "RWStructuredBuffer<float> b;\n{declarations}[numthreads(64, 1, 1)] void main(uint i : SV_DispatchThreadID) {{\nfloat v0 = b[i];\n{body}b[i] = v0;\n}}\n"
    )
}

fn growth(folder: &Path) {
    let kinds = [
        ("functions", "float f@(float x) {\n    return x * @.5 + b[@];\n}\n", "v0 = f@(v0);\n"),
        (
            "one function",
            "",
            "float v@ = v? * 1.5 + b[@];\nif (v@ > 3) { v@ -= 1; b[@] = v@; }\nfor (uint k = 0; k < i; k++) v@ += k;\nif (v@ < 0) return;\n",
        ),
        ("resources", "StructuredBuffer<float> r@;\n", "v0 += r@[i];\n"),
        (
            "variant slots",
            "float f@(float x) { return x * @.5; }\n[[fnvar::variant(f@, \"option(@)\")]]\nfloat g@(float x) { return x + @; }\n",
            "v0 = f@(v0);\n",
        ),
    ];
    for (name, declaration, statement) in kinds {
        let [small, large] = [10_000, 100_000].map(|lines| {
            let count = lines / (declaration.lines().count() + statement.lines().count());
            std::fs::write(folder.join("grown.hlsl"), shader(&repeat(declaration, count), &repeat(statement, count)))
                .unwrap();
            // GNU time gives the peak in kB.
            let mut command = Command::new("/usr/bin/time");
            command.args([
                "-f",
                "%M",
                PROGRAM,
                "-Tcs_6_0",
                VARIANTS,
                "-Wno-undeclared-option",
                "grown.hlsl",
                "-Fo",
                "grown.spv",
            ]);
            let mut text = String::new();
            let time =
                best(5, || text = String::from_utf8(command.current_dir(folder).output().unwrap().stderr).unwrap());
            (time, text.trim().parse::<f64>().expect(&text) / 1024.0)
        });
        println!(
            "{name}: {:.0} ms and {:.0} MB at 10,000 lines, {:.0} ms and {:.0} MB at 100,000",
            small.0, small.1, large.0, large.1
        );
    }
}

fn eight_variants(folder: &Path) {
    let body = "(float x, uint i) {\n    for (uint k = 0; k < i; k++) x = x * @.25 + sqrt(b[k + @]);\n    return max(x, b[i]);\n}\n";
    let base = format!("float f{}", repeat(body, 1));
    let variants = repeat(&format!("[[fnvar::variant(f, \"option(@)\")]] float f@{body}"), 8);
    let [alone, all] = [base.clone(), base + &variants].map(|declarations| {
        std::fs::write(folder.join("eight.hlsl"), shader(&declarations, "v0 = f(v0, i);\n")).unwrap();
        let mut command = Command::new(PROGRAM);
        command
            .args(["-Tcs_6_0", VARIANTS, "-Wno-undeclared-option", "eight.hlsl", "-Fo", "eight.spv"])
            .current_dir(folder);
        best(300, || assert!(command.status().unwrap().success()))
    });
    println!("a base alone {alone:.2} ms, with eight variants {all:.2} ms: {:.2} times", all / alone);
}

const KERNELS: [(&str, &str, &str); 3] = [
    (
        "bodies",
        "struct Body { float3 at; float mass; };\nBody body(uint k) { Body each = {b[k], b[k + 1], b[k + 2], 1}; return each; }\n\
         float3 pull(Body a, Body other) { float3 d = other.at - a.at; float r = rsqrt(dot(d, d) + 0.1); return d * (other.mass * r * r * r); }\n",
        "Body own = body(i % 64); float3 force = 0;\nfor (uint k = 0; k < 1000; k++) force += pull(own, body(k));\nv0 = saturate(length(force));\n",
    ),
    (
        "fractal",
        "bool escapes(inout float2 z, float2 c) { z = float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c; if (dot(z, z) > 4) return true; return false; }\n",
        "float2 z = 0, c = float2(i % 128, i / 128) / 256.0 - 0.4; uint k = 0;\nwhile (k < 4000 && !escapes(z, c)) k++;\nv0 = k;\n",
    ),
    (
        "hashes",
        "uint mix(uint x) { x ^= x >> 16; x *= 0x7feb352d; return x ^ x << 7; }\n",
        "uint state[8];\n[unroll] for (uint j = 0; j < 8; j++) state[j] = i + j;\nfor (uint k = 0; k < 600; k++) {\n\
         [unroll] for (uint j = 0; j < 8; j++) state[j] += mix(state[(j + 3) % 8] + k);\n}\nv0 = state[0] & 255;\n",
    ),
];

fn run_time(folder: &Path) {
    for (name, declarations, body) in KERNELS {
        let ours = compile("-Tcs_6_0 -fspv-target-env=vulkan1.1", &shader(declarations, body));
        varispv_testkit::write_words(folder.join("ours.spv"), &ours);
        varispv_testkit::run(folder, "spirv-opt -O ours.spv -o optimized.spv");
        let modules = [ours, varispv_testkit::read_words(folder.join("optimized.spv"))];
        let time = |module: &Vec<u32>| {
            best(1, || dispatch(module, "main", &mut [Buffer::storage(0, vec![0; 16_384])], [256, 1, 1]))
        };
        // In pairs, so that both meet the same noise. The best of each would hang on one lucky run.
        let mut ratios: Vec<f64> = (0..101).map(|_| time(&modules[0]) / time(&modules[1])).collect();
        ratios.sort_by(f64::total_cmp);
        println!("{name} on the driver: {:.3} times its time after spirv-opt -O", ratios[ratios.len() / 2]);
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    engines();
    growth(folder.path());
    eight_variants(folder.path());
    run_time(folder.path());
}
