//! Building through Ninja, CMake and Cargo.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use varispv_testkit::{run, validate};

use crate::package::cargo_with_packages;
use crate::support::Folder;
use crate::{PROGRAM, ROOT, output, project, text, tree};

/// Changes a file, later than any file system's clock could take for the time of the last build.
fn edit(folder: &Folder, name: &str) {
    std::thread::sleep(Duration::from_millis(50));
    folder.write(name, text(folder, name) + "\n");
}

fn lines_with<'a>(log: &'a str, word: &str) -> Vec<&'a str> {
    let mut lines = Vec::from_iter(log.lines().filter_map(|line| Some(line.split_once(word)?.1)));
    lines.sort();
    lines
}

#[test]
#[ignore = "needs Ninja"]
fn ninja_gives_the_same_bytes_and_rebuilds_only_what_changed() {
    let folder = project("");
    let manifest = text(&folder, "varispv.toml")
        .replace("\"build\"", "'o u$t'\nprofile = 'minimal.json'")
        .replace("-T cs_6_0", r#"-T cs_6_0 -Zi \"-DTEXT='$x' & y\""#)
        .replace("capability(Float16)", "capability(Float16) && !arch(gpu.nvidia >= sm80)");
    folder.write("minimal.json", crate::build::MINIMAL).write("varispv.toml", manifest);
    assert_eq!(folder.varispv("build -o direct").err + &folder.varispv("build --emit-ninja").err, "");
    assert!(!text(&folder, "build.ninja").contains(folder.path().to_str().unwrap()));
    let ninja = || run(folder.path(), "ninja");
    ninja();
    let built = tree(&folder.path().join("o u$t"), ".spv");
    assert!(built.len() == 9 && built == tree(&folder.path().join("direct"), ""));
    assert!(ninja().contains("no work to do"));
    edit(&folder, "shaders/values.hlsli");
    let expected = [".permutations/scale.spv/base'", ".permutations/scale.spv/half'", "count.spv'"];
    assert_eq!(lines_with(&ninja(), "compile 'o u$t/"), expected);
    edit(&folder, "varispv.toml");
    let log = ninja();
    assert!(log.contains("regenerate") && log.contains("no work to do"), "{log}");
}

#[test]
#[ignore = "needs Ninja"]
fn ninja_links_more_than_a_command_line_holds() {
    let folder = project("");
    let space = " ".repeat(50_000);
    let more = [1, 2, 3]
        .map(|id| format!("[[shaders.permutations]]\nname = 'p{id}'\ndefines = 'P'\nwhen = 'option({space}{id})'\n"));
    let manifest = text(&folder, "varispv.toml").replace("\"build\"", "'o u$t'") + &more.concat();
    assert_eq!(folder.write("varispv.toml", manifest).varispv("build -o direct").err, "");
    folder.varispv("build --emit-ninja");
    run(folder.path(), "ninja");
    assert_eq!(folder.read("o u$t/scale.spv"), folder.read("direct/scale.spv"));
}

#[test]
fn another_ninja_file_is_left_alone() {
    let folder = project("");
    assert_eq!(folder.write("build.ninja", "mine").varispv("build --emit-ninja").status, 2);
    assert_eq!(folder.varispv("build --emit-ninja=shaders.ninja").status, 0);
    assert_eq!(text(&folder, "build.ninja"), "mine");
}

#[test]
#[ignore = "needs CMake and Ninja"]
fn the_cmake_example_follows_includes() {
    let folder = project("examples/project/");
    folder.write("examples/cmake/CMakeLists.txt", include_str!("../../examples/cmake/CMakeLists.txt"));
    folder.write("embed/package/varispvAddShader.cmake", include_str!("../../embed/package/varispvAddShader.cmake"));
    let arguments = ["-G", "Ninja", "-S", "examples/cmake", "-B", "out", &format!("-DVARISPV={PROGRAM}")];
    output(Command::new("cmake").args(arguments).current_dir(folder.path()));
    let build = || run(folder.path(), "cmake --build out");
    assert_eq!(lines_with(&build(), "Compiling "), ["clear", "clear_debug", "count"]);
    validate(&folder.read("out/clear.spv"), "vulkan1.0").unwrap();
    assert!(folder.read("out/debug/clear.spv").len() > folder.read("out/clear.spv").len());
    edit(&folder, "examples/project/shaders/values.hlsli");
    assert_eq!(lines_with(&build(), "Compiling "), ["count"]);
}

#[test]
#[ignore = "builds the packaged crates"]
fn the_cargo_example_embeds_its_shader() {
    let folder = project("project/");
    let example = |name: &str| std::fs::read_to_string(Path::new(ROOT).join("examples/cargo").join(name)).unwrap();
    // The packaged library, which the test of installing builds too.
    let version = format!("version = '{}'", env!("CARGO_PKG_VERSION"));
    folder.write("cargo/Cargo.toml", example("Cargo.toml").replace("path = \"../..\"", &version));
    folder.write("cargo/build.rs", example("build.rs")).write("cargo/src/main.rs", example("src/main.rs"));
    let cargo_run = || cargo_with_packages(&folder.path().join("cargo"), &["run"]);
    let compiled = || {
        folder.varispv("project/shaders/scale.hlsl -T cs_6_0 -Fo scale.spv");
        std::fs::read(folder.path().join("scale.spv")).unwrap()
    };
    assert!(cargo_run() == compiled());
    folder.write("project/shaders/values.hlsli", "RWStructuredBuffer<uint> values : register(u7);");
    assert!(cargo_run() == compiled());
}
