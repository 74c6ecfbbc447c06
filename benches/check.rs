//! `check` beside spirv-val: CPU time on a folder, and throughput on one large module. Run by `cargo xtask bench`.

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use varispv::{FeatureManager, Input};
use varispv_testkit::{cpu_seconds, read_words, run, try_run};

const VARISPV: &str = env!("CARGO_BIN_EXE_varispv");

fn least(runs: usize, measure: impl FnMut(usize) -> f64) -> f64 {
    (0..runs).map(measure).fold(f64::MAX, f64::min)
}

fn seconds<T>(work: impl Fn() -> T) -> f64 {
    least(9, |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    })
}

/// The test suite's shaders, with and without debug information, several times over.
fn on_a_folder(folder: &Path) {
    const COPIES: usize = 8;
    fs::create_dir(folder.join("many")).unwrap();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gate/shaders")).unwrap() {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name().into_string().unwrap())).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let env = text.lines().find_map(|line| line.strip_prefix("// ")).unwrap();
        let language = if name.ends_with(".hlsl") { "-D -e main --auto-map-bindings" } else { "" };
        fs::write(folder.join(&name), &text).unwrap();
        for debug in ["", "-gVS"] {
            run(folder, &format!("glslang -V --target-env {env} {language} {debug} {name} -o one.spv"));
            if try_run(folder, "spirv-val one.spv").is_err() {
                println!("left out, since spirv-val stops early on it: {name} {debug}");
                continue;
            }
            for copy in 0..COPIES {
                fs::copy(folder.join("one.spv"), folder.join(format!("many/{name}{debug}{copy}.spv"))).unwrap();
            }
        }
    }
    let ours = least(5, |_| cpu_seconds(folder, &format!("'{VARISPV}' check many")));
    let theirs = least(3, |_| cpu_seconds(folder, "for file in many/*; do spirv-val $file; done"));
    let files = fs::read_dir(folder.join("many")).unwrap().count();
    println!(
        "folder of {files}: check {:.0} ms, spirv-val {:.0} ms of CPU: 1/{:.0}",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}

fn large_shader() -> String {
    const FUNCTIONS: usize = 4000;
    let mut text = "#version 460
        #extension GL_KHR_shader_subgroup_arithmetic : require
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        layout(binding = 0) buffer Data { uint count; mat4 turn; vec4 v[]; };
        layout(binding = 1) uniform sampler2D image;\n"
        .to_owned();
    for index in 0..FUNCTIONS {
        let body = "vec4 sum = textureLod(image, x.xy, 0.0);
            for (uint i = 0u; i < count; ++i) { sum += turn * v[i] * dot(sum, x); if (sum.x > x.y) break; }
            sum = mix(normalize(sum), clamp(x, 0.0, 1.0), sum.w) + float(float16_t(sum.y) * float16_t(x.z));
            v[atomicAdd(count, 1u)] = sum.x < 0.5 ? sum.wzyx : subgroupAdd(sum);\n";
        writeln!(text, "vec4 f{index}(vec4 x) {{ {{ {body} }} {{ {body} }} return x * {index}.0; }}").unwrap();
    }
    text + "void main() {\n"
        + &(0..FUNCTIONS).map(|index| format!("v[0] = f{index}(v[1]);\n")).collect::<String>()
        + "}\n"
}

fn on_one_module(folder: &Path) {
    fs::write(folder.join("large.comp"), large_shader()).unwrap();
    run(folder, "glslang -V --target-env vulkan1.2 large.comp -o large.spv");
    let words = read_words(folder.join("large.spv"));
    let megabytes = words.len() as f64 * 4e-6;
    let rates = [
        ("the command", least(9, |_| cpu_seconds(folder, &format!("'{VARISPV}' check large.spv")))),
        ("the library", seconds(|| Input::new("large", &words).unwrap().check(&FeatureManager::default()))),
        ("a bare walk", seconds(|| varispv_binary::Instructions::new(black_box(&words), 5).count())),
        ("spirv-val", cpu_seconds(folder, "spirv-val large.spv")),
    ];
    rates.iter().for_each(|(what, time)| println!("module of {megabytes:.1} MB: {what} {:.1} MB/s", megabytes / time));
}

/// A finding in a function costs another walk, for its place.
fn with_a_warning(folder: &Path) {
    let text = large_shader().replace("sampler2D image;", "sampler2D image[4];").replace("(image,", "(image[count],");
    fs::write(folder.join("warned.comp"), text).unwrap();
    run(folder, "glslang -V --target-env vulkan1.2 warned.comp -o warned.spv");
    let megabytes = fs::metadata(folder.join("warned.spv")).unwrap().len() as f64 * 1e-6;
    let time = least(9, |_| cpu_seconds(folder, &format!("'{VARISPV}' check warned.spv")));
    println!("module of {megabytes:.1} MB with 8,000 causes of a warning: the command {:.1} MB/s", megabytes / time);
}

/// `check` and `specialize` beside the program that `RELEASE` names, without a device's file and with one.
fn beside_a_release(folder: &Path) {
    let Ok(release) = std::env::var("RELEASE") else {
        return println!("RELEASE names no earlier varispv to compare with");
    };
    run(folder, "vulkaninfo --json -o device.json");
    let function = |n| format!("float f{n}(float x) {{ return x * {n} + b[{n}]; }}\n");
    let variant = |n| format!("[[fnvar::variant(f{n})]] float g{n}(float x) {{ return WaveActiveSum(x) + {n}; }}\n");
    for (name, count) in [("small", 1), ("many", 2000)] {
        let functions = String::from_iter((0..count).map(|n| function(n) + &variant(n)));
        let calls = String::from_iter((0..count).map(|n| format!("b[0] = f{n}(b[1]);\n")));
        let source =
            format!("RWStructuredBuffer<float> b;\n{functions}[numthreads(1, 1, 1)] void main() {{ {calls} }}");
        fs::write(folder.join("in.hlsl"), source).unwrap();
        let flags = "-T cs_6_0 -fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants";
        run(folder, &format!("{release} in.hlsl {flags} -Fo {name}.spv"));
    }
    let jobs = [
        ("check many", "--profile", 4),
        ("check large.spv", "--profile", 2),
        ("specialize small.spv -o out.spv --fnvar-capabilities all", "--device", 50),
        ("specialize many.spv -o out.spv --fnvar-capabilities all", "--device", 10),
    ];
    for (job, flag, times) in jobs {
        for line in [job.to_owned(), format!("{job} {flag} device.json")] {
            // Some modules of the folder need more than the device has.
            let script = |program| format!("for n in $(seq {times}); do '{program}' {line} || [ $? = 1 ]; done");
            let pairs = Vec::from_iter((0..7).map(|_| [VARISPV, &release].map(|it| cpu_seconds(folder, &script(it)))));
            let [new, old] = [0, 1].map(|which| least(pairs.len(), |run| pairs[run][which]));
            println!("{line}: {:.2} times the release's speed", old / new);
        }
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    on_a_folder(folder.path());
    on_one_module(folder.path());
    with_a_warning(folder.path());
    beside_a_release(folder.path());
}
