//! `build` on Wicked Engine, which WICKED names: all of it beside `gcc -E`, and matrices beside separate compilations.
//!
//! Run by `cargo xtask bench --bench project`.

use std::fs;
use std::path::Path;

use varispv_testkit::engine::{Shader, WICKED};
use varispv_testkit::{Rng, canonical, cpu_seconds, read_words, run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_varispv");
/// The yardstick, as `speed.py` calls it.
const PREPROCESSOR: &str = "gcc -E -P -w -undef -nostdinc -x c -D__spirv__ -D__hlsl_dx_compiler -D__HLSL_VERSION=2021";

/// Ten of the engine's own switches for its materials.
const SWITCHES: [&str; 10] = [
    "TRANSPARENT",
    "SHEEN",
    "CLEARCOAT",
    "ANISOTROPIC",
    "CARTOON",
    "PARALLAXOCCLUSIONMAPPING",
    "PLANARREFLECTION",
    "DISABLE_DECALS",
    "DISABLE_ALPHATEST",
    "DISABLE_ENVMAPS",
];
/// The pixel shaders that get them. They give the first 64 different modules, and the second 576.
const PIXEL_SHADERS: [&str; 2] = ["hairparticlePS.hlsl", "objectPS.hlsl"];
/// How many combinations are specialized, and compared with separate compilations.
const SAMPLE: usize = 16;

fn whole_engine(folder: &Path, shaders: &[Shader]) {
    let preprocess = |shader: &Shader| {
        let defines = shader.flags.iter().filter(|flag| flag.starts_with("-D")).map(|flag| format!(" {flag}"));
        format!("{PREPROCESSOR}{} {} -o out.txt", String::from_iter(defines), shader.file)
    };
    let yardstick = Vec::from_iter(shaders.iter().map(preprocess)).join("\n");
    for round in 0..3 {
        let ours = cpu_seconds(folder, &format!("{PROGRAM} build -j1 -o round{round}"));
        let theirs = cpu_seconds(folder, &yardstick);
        println!("build -j1: {ours:.2} s, and {:.2} times the speed of gcc -E", theirs / ours);
    }
}

/// The switches that are on in a combination, which has a bit for each.
fn switched_on(combination: usize) -> impl Iterator<Item = &'static str> {
    SWITCHES.into_iter().enumerate().filter(move |(bit, _)| combination >> bit & 1 == 1).map(|(_, name)| name)
}

fn matrix(folder: &Path, shader: &Shader) {
    let size = |file: &str| fs::metadata(folder.join(file)).unwrap().len() as f64;
    let options = SWITCHES.map(|name| format!("{name} = [false, true]")).join(", ");
    fs::write(folder.join("matrix.toml"), format!("version = 1\n{}options = {{ {options} }}\n", shader.table()))
        .unwrap();
    let together = cpu_seconds(folder, &format!("/usr/bin/time -f %M -o peak.txt {PROGRAM} build -j1 matrix.toml"));
    let peak: f64 = fs::read_to_string(folder.join("peak.txt")).unwrap().trim().parse().unwrap();
    let module = format!("build/{}.spv", shader.name);

    let alone = |combination: usize| {
        let defines = String::from_iter(switched_on(combination).map(|name| format!(" -D{name}")));
        format!("{PROGRAM} {}{defines}", shader.arguments())
    };
    let combinations = 1 << SWITCHES.len();
    let (mut apart, mut bytes) = (0.0, 0.0);
    for combination in 0..combinations {
        apart += cpu_seconds(folder, &alone(combination));
        bytes += size("alone.spv");
    }
    println!(
        "{}: {together:.1} s, {:.3} of the separate time; {:.0} MB of memory; {:.1} MB, {:.3} of the separate size",
        shader.file,
        together / apart,
        peak / 1024.0,
        size(&module) / 1e6,
        size(&module) / bytes
    );

    let mut rng = Rng::new(1);
    for combination in (0..SAMPLE).map(|_| rng.below(combinations)) {
        let picks = String::from_iter(switched_on(combination).map(|name| format!(" --spec-const {name}=true")));
        run(folder, &alone(combination));
        run(folder, &format!("{PROGRAM} specialize {module} --fnvar-capabilities all{picks} -o picked.spv"));
        let [picked, alone] = ["picked.spv", "alone.spv"].map(|file| canonical(&read_words(folder.join(file))));
        assert!(picked == alone, "{picks}");
    }
}

fn main() {
    if std::env::var_os(WICKED.variable).is_none() {
        return println!("{} names no checkout, so the builds are left out", WICKED.variable);
    }
    let folder = tempfile::tempdir().unwrap();
    let shaders = WICKED.lay_out(folder.path());
    whole_engine(folder.path(), &shaders);
    for name in PIXEL_SHADERS {
        matrix(folder.path(), shaders.iter().find(|shader| Path::new(&shader.file).ends_with(name)).unwrap());
    }
}
