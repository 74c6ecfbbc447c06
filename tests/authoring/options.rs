//! A shader's matrix of options.

use varispv_testkit::{canonical, run, validate};

use crate::support::Folder;
use crate::tree;

/// `SHADOWS` is read only at the higher qualities, and `UNREAD` never.
const UBER: &str = "RWStructuredBuffer<uint> data;
uint add(uint x) { return x + 1; }
[[fnvar::variant(add)]] uint add_wave(uint x) { return WaveActiveSum(x); }
[numthreads(1, 1, 1)] void main() {
    uint x = add(data[0]) * (QUALITY + 2);
#if FOG
    x ^= 77;
#endif
#if QUALITY > 0
#ifdef SHADOWS
    x += data[1];
#endif
#endif
    data[0] = x;
}";

const FLAGS: &str = "-T cs_6_0 -fspv-target-env=vulkan1.1";
const OPTIONS: &str = "options = { SHADOWS = [false, true], FOG = [0, 1], QUALITY = [0, 1, 2], UNREAD = [4, -5] }
skip = 'option(FOG == 1) && option(QUALITY == 0)'";
const WAVES: &str = "--fnvar-capabilities Shader,GroupNonUniformArithmetic";

fn project(shader: &str) -> Folder {
    let folder = Folder::new();
    folder.write("uber.hlsl", UBER);
    folder.write("varispv.toml", format!("version = 1\nflags = '{FLAGS}'\n[[shaders]]\nfiles = 'uber.hlsl'\n{shader}"));
    folder
}

/// Visits each combination that is not skipped, with its `--spec-const` and its `-D` flags.
fn for_each_combination(mut visit: impl FnMut(String, String)) {
    for (fog, quality) in [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2)] {
        for (shadows, unread) in [(false, 4), (true, -5), (true, 4)] {
            let defines = format!("-DFOG={fog} -DQUALITY={quality} {}", if shadows { "-DSHADOWS" } else { "" });
            visit(format!("--spec-const FOG={fog},QUALITY={quality},SHADOWS={shadows},UNREAD={unread}"), defines);
        }
    }
}

#[track_caller]
fn module(folder: &Folder, line: &str) -> Vec<String> {
    let outcome = folder.varispv(line);
    assert!(outcome.status == 0 && outcome.err.is_empty(), "{line}\n{}", outcome.err);
    validate(&folder.read("out.spv"), "vulkan1.1").unwrap();
    canonical(&folder.read("out.spv"))
}

#[test]
fn each_combination_is_what_compiling_it_alone_gives() {
    let folder = project(OPTIONS);
    let built = folder.varispv("build");
    assert_eq!(built.err, "");
    assert!(built.out.starts_with("20 combinations took 9 compilations"), "{}", built.out);
    let checked = folder.varispv("check build/uber.spv");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
    for device in [WAVES, "--fnvar-capabilities Shader"] {
        let alone = |defines: &str| module(&folder, &format!("uber.hlsl {FLAGS} {defines} {device} -Fo out.spv"));
        let picked =
            |options: &str| module(&folder, &format!("specialize build/uber.spv {options} {device} -o out.spv"));
        for_each_combination(|options, defines| assert_eq!(picked(&options), alone(&defines), "{options}"));
        assert_eq!(picked(""), alone("-DFOG=0 -DQUALITY=0"));
    }
}

#[test]
fn a_combination_that_is_not_in_the_matrix_is_an_error() {
    let folder = project(OPTIONS);
    folder.varispv("build");
    for options in ["FOG=1", "QUALITY=3", "UNREAD=0", "QUALTY=1"] {
        assert_eq!(
            folder.varispv(&format!("specialize build/uber.spv --spec-const {options} -o out.spv")).status,
            1,
            "{options}"
        );
    }
}

#[test]
fn a_device_can_keep_the_options_open_or_get_all_of_them() {
    let device =
        "[devices.new]\ncapabilities = 'Shader,GroupNonUniformArithmetic'\nmodules = true\nkeep-options = true";
    let folder = project(&format!("{OPTIONS}\n{device}"));
    assert_eq!(folder.varispv("build").err, "");
    assert_eq!(folder.varispv(&format!("specialize build/uber.spv {WAVES} --keep-options -o open.spv")).err, "");
    assert_eq!(folder.read("open.spv"), folder.read("build/new/uber.spv"));
    for_each_combination(|options, defines| {
        let alone = module(&folder, &format!("uber.hlsl {FLAGS} {defines} {WAVES} -Fo out.spv"));
        assert_eq!(module(&folder, &format!("specialize open.spv {options} -o out.spv")), alone, "{options}");
    });
    let all = folder.varispv(&format!("specialize build/uber.spv {WAVES} --all -o all"));
    assert!(!all.out.contains("capability"), "{}", all.out);
    assert_eq!(tree(&folder.path().join("all"), ".spv").len(), 9, "{}{}", all.out, all.err);
}

#[test]
fn an_open_option_is_gated_for_the_device() {
    let folder = project("options = { FOG = [0], QUALITY = [0, 1] }");
    folder.write("uber.hlsl", UBER.replace("numthreads(1,", "numthreads(1 + 512 * QUALITY,"));
    folder.write("least.json", crate::build::MINIMAL.replace("1.0.", "1.1.")).varispv("build");
    assert_eq!(folder.varispv("specialize build/uber.spv --device least.json -o out.spv").err, "");
    for flag in ["--keep-options", "--all"] {
        let said = folder.varispv(&format!("specialize build/uber.spv --device least.json {flag} -o open")).err;
        assert!(said.contains("maxComputeWorkGroupInvocations") && said.contains("QUALITY == 1"), "{said}");
        assert!(!folder.path().join("open").exists());
    }
}

#[test]
fn options_combine_with_permutations() {
    let permutation = "[[shaders.permutations]]\nname = 'dark'\ndefines = 'SHADOWS'\nwhen = 'arch(gpu.amd)'";
    let folder = project(&format!("options = {{ FOG = [0, 1], QUALITY = [1, 2] }}\n{permutation}"));
    assert_eq!(folder.varispv("build").err, "");
    for (family, defines) in [("amd", "-DSHADOWS"), ("nvidia", "")] {
        let device = format!("--fnvar-category gpu --fnvar-family {family}");
        let alone = module(&folder, &format!("uber.hlsl {FLAGS} -DFOG=1 -DQUALITY=2 {defines} {device} -Fo out.spv"));
        assert_eq!(
            module(&folder, &format!("specialize build/uber.spv {device} --spec-const FOG=1,QUALITY=2 -o out.spv")),
            alone
        );
    }
}

#[test]
#[ignore = "needs Ninja"]
fn ninja_builds_a_matrix_to_the_same_bytes() {
    let folder =
        project(&format!("{OPTIONS}\n[devices.old]\ncapabilities = 'Shader'\nmodules = true\nkeep-options = true"));
    assert_eq!(folder.varispv("build -o direct").err + &folder.varispv("build --emit-ninja").err, "");
    run(folder.path(), "ninja");
    assert!(tree(&folder.path().join("build"), ".spv") == tree(&folder.path().join("direct"), ".spv"));
}

#[test]
fn an_error_is_said_once_with_the_first_combination_that_has_it() {
    let folder = project(OPTIONS);
    let said = folder.write("uber.hlsl", UBER.replace("x ^= 77", "x ^= fog")).varispv("build").err;
    assert_eq!(said.matches("error[").count(), 1, "{said}");
    assert!(said.contains("with the options SHADOWS=false,FOG=1,QUALITY=1,UNREAD=4"), "{said}");
}

#[test]
fn a_mistake_in_a_matrix_is_shown_at_its_place() {
    let thirteen = Vec::from_iter((0..13).map(|n| format!("O{n} = [0, 1]"))).join(", ");
    let said = [
        "options = { FOG = ['on', 'off'] }",
        "options = { FOG = [] }",
        "options = { FOG = [0, 1, true] }",
        "options = { FOG = 1 }",
        "options = { 'a b' = [1] }",
        "skip = 'option(FOG)'",
        "options = { FOG = [0, 1] }\nskip = 'option(FOGG == 1)'",
        "options = { FOG = [0, 1] }\nskip = 'option(FOG == 0)'",
        "options = { FOG = [0, 1] }\nskip = 'vendor(amd)'",
        &format!("options = {{ {thirteen} }}"),
    ]
    .map(|shader| project(shader).varispv("build --format short").err);
    insta::assert_snapshot!(said.concat());
}

#[test]
fn the_error_for_a_missing_combination_names_it() {
    let folder = project(OPTIONS);
    folder.varispv("build");
    let error = |options| folder.varispv(&format!("specialize build/uber.spv --spec-const {options} -o out.spv")).err;
    assert!(error("FOG=1").contains("has no code for SHADOWS=0,FOG=1,QUALITY=0\n"), "{}", error("FOG=1"));
    assert!(error("QUALITY=3").contains("`QUALITY` takes 0, 1, 2"), "{}", error("QUALITY=3"));
    assert!(error("SHADOWS=2").contains("does not fit its type, `bool`"), "{}", error("SHADOWS=2"));
}

#[test]
fn a_combination_may_lack_what_the_default_one_has() {
    let folder = Folder::new();
    folder.write(
        "lib.hlsl",
        "[shader(\"compute\")] [numthreads(A + 1, 1, 1)] void first() {}
        #if B
        [shader(\"compute\")] [numthreads(1, 1, 1)] void second() {}
        #endif",
    );
    let flags = "lib.hlsl -T lib_6_3 -fspv-target-env=vulkan1.1";
    for options in ["--option A=0,1 --option B=1,0", "-DA=0 --option B=1,0"] {
        assert_eq!(folder.varispv(&format!("{flags} {options} -Fo all.spv")).err, "");
        let picked = module(&folder, "specialize all.spv --spec-const B=0 -o out.spv");
        assert_eq!(picked, module(&folder, &format!("{flags} -DA=0 -DB=0 -Fo out.spv")));
    }
}

#[test]
fn a_definition_that_an_option_overrides_is_a_warning() {
    let built = project(&format!("defines = 'FOG=5'\n{OPTIONS}")).varispv("build");
    assert!(built.status == 0 && built.err.contains("`FOG` is an option"), "{}", built.err);
}

#[test]
fn the_flags_for_warnings_hold_for_those_of_the_matrix_itself() {
    let cases =
        [("-WX", 1, Some("error")), ("-Werror=macro-redefined", 1, Some("error")), ("-Wno-macro-redefined", 0, None)];
    for (flag, status, severity) in cases {
        let folder = project(&format!("flags = '{flag}'\ndefines = 'FOG=5'\n{OPTIONS}"));
        let built = folder.varispv("build");
        let said = built.err.lines().find(|line| line.contains("`FOG` is an option"));
        assert_eq!((built.status, said.and_then(|line| line.split('[').next())), (status, severity), "{}", built.err);
        assert_eq!(folder.path().join("build/uber.spv").exists(), status == 0);
    }
}

#[test]
fn a_warning_of_one_shader_does_not_hide_the_same_error_of_another() {
    let folder = Folder::new();
    folder.write("a.hlsl", "float main() : SV_Target { return float2(1, 2); }");
    let shaders = "[{ files = 'a.hlsl' }, { files = 'a.hlsl', name = 'b', flags = '-WX' }]";
    folder.write("varispv.toml", format!("version = 1\nflags = '-T ps_6_0'\nshaders = {shaders}"));
    let built = folder.varispv("build");
    assert!(built.status == 1 && built.err.contains("error["), "{}", built.err);
}

/// A project with the options `A` and `B`, each 0 to 3, whose shader has some statements.
fn small_matrix(flags: &str, statements: &str) -> Folder {
    let folder = project(&format!("flags = '{flags}'\noptions = {{ A = [0, 1, 2, 3], B = [0, 1, 2, 3] }}"));
    let main = "RWStructuredBuffer<uint> data; ByteAddressBuffer raw;\n[numthreads(1, 1, 1)] void main() {";
    folder.write("uber.hlsl", format!("{main}\n{statements}\n}}"));
    folder
}

#[test]
fn combinations_share_a_module_only_if_their_tokens_are_the_same() {
    // The arms differ only in where a token ends, or in a pragma.
    let arms = "uint a = data[1], b = data[2];
#if A < 2 && B != 1
    data[0] = a++ + b + a;
#elif A == 2
    data[0] = a + ++b + a;
#else
#if B > 1
#pragma pack_matrix(row_major)
#endif
    struct Pair { uint2x2 m; };
    data[0] = raw.Load<Pair>(0).m[0][1];
#endif";
    let folder = small_matrix("-Wno-V1307", arms);
    assert_eq!(folder.varispv("build").err, "");
    let mut different = std::collections::HashSet::new();
    for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
        let alone = module(&folder, &format!("uber.hlsl {FLAGS} -Wno-V1307 -DA={a} -DB={b} -Fo out.spv"));
        let pick = format!("specialize build/uber.spv {WAVES} --spec-const A={a},B={b} -o out.spv");
        assert_eq!(module(&folder, &pick), alone, "{a} {b}");
        different.insert(alone);
    }
    assert_eq!(different.len(), 4);
}

#[test]
fn the_same_tokens_at_another_place_get_their_own_warning_and_lines() {
    let twice = |statement: &str| format!("#if A + B == 0\n{statement}\n#else\n{statement}\n#endif");
    let said = small_matrix("-O3", &twice("data[0] = uint2(1, data[1]);")).varispv("build").err;
    assert!(said.contains("uber.hlsl:4:") && said.contains("uber.hlsl:6:"), "{said}");

    const STEPPING: &str = "-fspv-debug=vulkan";
    let folder = small_matrix(STEPPING, &twice("data[0] = 1;"));
    assert_eq!(folder.varispv("build").err, "");
    let [first, second] = [0, 1].map(|a| {
        let alone = module(&folder, &format!("uber.hlsl {FLAGS} {STEPPING} -DA={a} -DB=0 -Fo out.spv"));
        let picked = module(&folder, &format!("specialize build/uber.spv {WAVES} --spec-const A={a} -o out.spv"));
        let lines = |all: Vec<String>| Vec::from_iter(all.into_iter().filter(|each| each.contains("DebugLine")));
        (lines(picked), lines(alone))
    });
    assert!(first.0 == first.1 && second.0 == second.1 && first != second);
}

#[test]
fn a_condition_is_shown_without_the_options_that_make_no_difference() {
    let folder = project("options = { FOG = [false, true], SHADOWS = [false, true], WET = [false, true] }");
    let unused = "#ifdef SHADOWS\nvoid shade() {}\n#endif\n#ifdef WET\nvoid drip() {}\n#endif";
    let main = "[numthreads(1, 1, 1)] void main() {\n#ifdef FOG\ndata[0] = 1;\n#endif\n}";
    folder.write("uber.hlsl", format!("RWStructuredBuffer<uint> data;\n{unused}\n{main}"));
    assert_eq!(folder.varispv("build").err, "");
    for command in ["inspect", "reflect"] {
        let shown = folder.varispv(&format!("{command} build/uber.spv")).out;
        assert!(shown.contains(" option(FOG)") && !shown.contains("option(WET"), "{shown}");
    }
    // They can still be picked, and leave nothing behind.
    module(&folder, &format!("specialize build/uber.spv {WAVES} --spec-const FOG=true,WET=true -o out.spv"));
    let picked = folder.read("out.spv").len();
    module(&folder, &format!("uber.hlsl {FLAGS} -DFOG -Fo out.spv"));
    assert_eq!(picked, folder.read("out.spv").len());
}

#[test]
fn a_tangled_condition_is_whole_in_the_index() {
    let values = "[0, 1, 2, 3, 4, 5]";
    let folder = project(&format!("options = {{ LIGHTS = {values}, CASCADES = {values}, QUALITY = {values} }}"));
    let main =
        "[numthreads(1, 1, 1)] void main() {\n#if (LIGHTS + CASCADES + QUALITY) % 6 < 2\ndata[0] = 1;\n#endif\n}";
    folder.write("uber.hlsl", format!("RWStructuredBuffer<uint> data;\n{main}"));
    assert_eq!(folder.varispv("build").err, "");
    assert_eq!(folder.varispv("specialize build/uber.spv --all -o all").status, 0);
    let index = std::fs::read_to_string(folder.path().join("all/index.json")).unwrap();
    assert!(index.lines().any(|line| line.len() > 2100) && !index.contains("..."), "{index}");
}
