//! `varispv build`.

use serde_json::json;
use varispv_testkit::vulkan::{Buffer, dispatch};
use varispv_testkit::{disassemble, validate};

use crate::{project, text, tree};

/// A profile with nothing optional.
pub const MINIMAL: &str =
    r#"{ "capabilities": {}, "profiles": { "minimal": { "api-version": "1.2.0", "capabilities": [] } } }"#;

#[test]
fn the_example_builds_and_ends_with_the_table_of_the_manual() {
    let folder = project("");
    let run = folder.varispv("build");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(include_str!("../../docs/building.md").contains(&run.out), "{}", run.out);
    assert!(include_str!("../../docs/building.md").contains(&text(&folder, "varispv.toml")));
    let plain = tree(&folder.path().join("build"), ".spv").into_keys().filter(|name| name.contains('/'));
    assert_eq!(plain.map(|name| validate(&folder.read(&format!("build/{name}")), "vulkan1.2").unwrap()).count(), 6);
    let has = |name: &str, what: &str| disassemble(&folder.read(name)).contains(what);
    assert!(has("build/phone/scale.spv", "Float16") && !has("build/desktop/scale.spv", "Float16"));
    assert!(has("build/desktop/count.spv", "GroupNonUniformIAdd") && !has("build/phone/count.spv", "GroupNonUniform"));
    assert_eq!(folder.varispv("check build").status, 0);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn each_device_computes_the_same() {
    let folder = project("");
    folder.varispv("build");
    for device in ["phone", "desktop"] {
        let run = |shader: &str| {
            let mut buffers = [Buffer::storage(0, 0..65)];
            dispatch(&folder.read(&format!("build/{device}/{shader}.spv")), "main", &mut buffers, [1, 1, 1]);
            buffers[0].words.clone()
        };
        assert_eq!((run("count")[0], run("scale")[10], run("clear")[10]), (32, 15, 0));
    }
}

#[test]
fn bytes_depend_on_neither_threads_nor_the_starting_folder() {
    let (here, below) = (project(""), project("a [1]/"));
    let manifest = text(&here, "varispv.toml").replace("vulkan1.2", "vulkan1.2 -Zi");
    here.write("varispv.toml", &manifest).varispv("build -j 1");
    below.write("a [1]/varispv.toml", &manifest);
    let arguments = ["build", "./a [1]", "-j", "4", "-o", "other"];
    crate::output(std::process::Command::new(crate::PROGRAM).args(arguments).current_dir(below.path()));
    let built = tree(&here.path().join("build"), "");
    assert!(built.len() == 9 && built == tree(&below.path().join("other"), ""));
}

#[test]
fn a_failing_shader_stops_no_other_and_keeps_its_old_files() {
    let folder = project("sub/");
    folder.varispv("build sub");
    let old = tree(&folder.path().join("sub/build"), "");
    let broken = text(&folder, "sub/shaders/scale.hlsl").replace("1.5", "factor");
    std::fs::remove_file(folder.path().join("sub/build/clear.spv")).unwrap();
    let run = folder.write("sub/shaders/scale.hlsl", broken).varispv("build sub --format short");
    assert_eq!((run.status, run.err.lines().count()), (1, 1), "both permutations have the one error");
    assert!(run.err.replace('\\', "/").starts_with("sub/shaders/scale.hlsl:10:53: error"), "{}", run.err);
    assert!(old == tree(&folder.path().join("sub/build"), ""));
    assert!(folder.varispv("build sub").out.ends_with("failed\nbuilt 2 of 3 shaders\n"));
}

#[test]
fn an_error_of_one_permutation_names_it() {
    let folder = project("");
    let run = folder.write("varispv.toml", text(&folder, "varispv.toml").replace("=half", "=halve")).varispv("build");
    assert!(run.err.contains("in the permutation `half` of `scale`"), "{}", run.err);
}

#[test]
fn what_a_device_lacks_is_an_error_only_if_it_wants_modules() {
    let folder = project("");
    folder.write("shaders/wide.hlsl", "RWStructuredBuffer<double> b; [numthreads(1,1,1)] void main() { b[0] *= 2; }");
    let run = folder.varispv("build --format json");
    let wide = &run.json()["shaders"][2];
    assert_eq!(wide["devices"]["phone"], json!({ "runs": false, "chosen": [], "lacking": ["Float64"], "file": null }));
    assert_eq!((run.status, &wide["devices"]["desktop"]["runs"]), (1, &json!(true)));
    let manifest = text(&folder, "varispv.toml");
    let run = folder.write("varispv.toml", manifest.replacen("modules = true", "", 1)).varispv("build");
    assert!(run.status == 0 && run.out.contains("lacks Float64"), "{}", run.out);
    let run =
        folder.write("varispv.toml", manifest.replace("exclude", "devices = 'desktop'\nexclude")).varispv("build");
    assert!(run.status == 0 && run.out.contains("wide    - "), "{}", run.out);
}

#[test]
fn a_devices_file_tells_what_else_it_lacks() {
    let folder = project("");
    let manifest = text(&folder, "varispv.toml") + "[devices.old]\nfile = 'old.json'";
    let run =
        folder.write("old.json", MINIMAL.replace("1.2.0", "1.1.0")).write("varispv.toml", manifest).varispv("build");
    assert!(run.status == 0 && run.out.matches("lacks").count() == 3, "{}{}", run.out, run.err);
}

#[test]
fn a_permutation_exceeds_the_baseline_only_by_its_condition() {
    let folder = project("");
    let manifest = format!("profile = 'minimal.json:minimal'\n{}", text(&folder, "varispv.toml"));
    let run = folder.write("minimal.json", MINIMAL).write("varispv.toml", &manifest).varispv("build");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let run = folder.write("varispv.toml", manifest.replace("capability(Float16)", "arch(gpu.amd)")).varispv("build");
    assert!(run.status == 1 && run.err.contains("Float16"), "{}", run.err);
    let run = folder.write("varispv.toml", manifest.replace("-T cs_6_2", "-T cs_6_2 -DREAL=half")).varispv("build");
    assert!(run.status == 1 && run.err.contains("V0105"), "{}", run.err);
}

#[test]
fn permutations_share_their_identical_functions() {
    let folder = project("");
    let source = "RWStructuredBuffer<float> b; [noinline] float wavy(float x) { return sin(x) * 12345; }
        [numthreads(1,1,1)] void main() { b[0] = wavy(b[1]) + wavy(b[2]) + STEP; }";
    let permutation = |step| format!("{{ name = 'p{step}', defines = 'STEP={step}', when = 'option({step})' }}");
    let manifest = format!(
        "version = 1\n[[shaders]]\nfiles = 'a.hlsl'\nflags = '-T cs_6_0 -w -DSTEP=9'\npermutations = [{}]",
        [1, 2, 3].map(permutation).join(",")
    );
    assert_eq!(folder.write("a.hlsl", source).write("varispv.toml", manifest).varispv("build").err, "");
    let listing = varispv_binary::disassemble(&folder.read("build/a.spv"));
    assert_eq!((listing.matches("OpFMul").count(), listing.matches("OpConditionalEntryPoint").count()), (1, 4));
}

#[test]
fn a_headers_error_is_shown_once_and_fails_all_its_users() {
    let folder = project("");
    folder.write("shaders/values.hlsli", text(&folder, "shaders/values.hlsli") + "static int a = missing;");
    let manifest = "version = 1\nflags = '-T cs_6_0'\nshaders = [{ files = 'shaders/*.hlsl' }]";
    let run = folder.write("varispv.toml", manifest).varispv("build");
    assert_eq!((run.status, run.err.matches("error[").count()), (1, 1), "{}", run.err);
    assert!(run.out == "failed: count, scale\nbuilt 1 of 3 shaders\n", "{}", run.out);
}
