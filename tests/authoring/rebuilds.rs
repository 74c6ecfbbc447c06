//! No work is done twice: outputs that stay as they are, depfiles, temporary files, and Bazel.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use varispv_testkit::{run, validate};

use crate::support::Folder;
use crate::{PROGRAM, ROOT, output, project, text, tree};

const SHADER: &str = "RWStructuredBuffer<uint> data; [numthreads(1, 1, 1)] void main() { data[0] = VALUE; }";

/// Writes a file, later than any file system's clock could take for the time of the last build.
fn edit(folder: &Folder, name: &str, text: &str) {
    std::thread::sleep(Duration::from_millis(50));
    folder.write(name, text);
}

#[test]
fn an_output_whose_bytes_are_unchanged_keeps_its_time() {
    let (folder, long_ago) = (project(""), SystemTime::UNIX_EPOCH + Duration::from_secs(1000));
    folder.varispv("build");
    let path = |name: &str| folder.path().join("build").join(name);
    let names = Vec::from_iter(tree(&path(""), "").into_keys());
    for name in &names {
        File::options().write(true).open(path(name)).unwrap().set_modified(long_ago).unwrap();
    }
    folder.write("shaders/scale.hlsl", text(&folder, "shaders/scale.hlsl").replace("1.5", "2.5")).varispv("build");
    let rewritten = names.iter().filter(|name| path(name).metadata().unwrap().modified().unwrap() != long_ago);
    assert_eq!(Vec::from_iter(rewritten), ["desktop/scale.spv", "phone/scale.spv", "scale.spv"]);
}

#[test]
#[ignore = "needs Ninja"]
fn after_a_change_to_a_comment_ninja_only_compiles() {
    let folder = project("");
    folder.varispv("build --emit-ninja");
    run(folder.path(), "ninja");
    edit(&folder, "shaders/values.hlsli", &format!("// New.\n{}", text(&folder, "shaders/values.hlsli")));
    let log = run(folder.path(), "ninja");
    assert!(log.matches("] compile").count() == 3 && log.lines().count() == 3, "{log}");
    assert!(run(folder.path(), "ninja").contains("no work to do"));
}

#[test]
fn depfiles_have_profiles_and_device_files() {
    let folder = Folder::new();
    let child =
        r#"{ "profiles": { "child": { "api-version": "1.0.0", "profiles": ["parent"], "capabilities": [] } } }"#;
    let parent = r#"{ "profiles": { "parent": { "api-version": "1.0.0", "capabilities": [] } } }"#;
    folder.write("p/child.json", child).write("p/parent.json", parent).write("gpu.json", parent);
    folder.write("value.h", "#define VALUE 1").write("a.hlsl", format!("#include \"value.h\"\n{SHADER}"));
    assert_eq!(folder.varispv("a.hlsl -T cs_6_0 -Fo a.spv -MD -MP --profile p/child.json --device gpu.json").err, "");
    let manifest = "version = 1\nprofile = 'p/child.json'\ndevices.gpu = { file = 'gpu.json', modules = true }
        shaders = [{ files = 'a.hlsl', flags = '-T cs_6_0' }]";
    assert_eq!(folder.write("varispv.toml", manifest).varispv("build --depfile build.d").err, "");
    folder.varispv("build --depfile all.d --depfile-target stamp");
    insta::assert_snapshot!(["a.d", "build.d", "all.d"].map(|name| text(&folder, name)).join("--------\n"));
}

/// Builds with Make or Ninja from a header of some name. Gives whether each of three runs compiled, or the refusal.
fn compilations(tool: &str, header: &str, flags: &str) -> Result<[bool; 3], String> {
    let folder = Folder::new();
    folder.write(header, "#define VALUE 1").write("a.hlsl", format!("#include \"{header}\"\n{SHADER}"));
    let command = format!("{PROGRAM} a.hlsl -T cs_6_0 -Fo a.spv -MF a.d -MP {flags}");
    folder.write("Makefile", format!("a.spv: a.hlsl\n\t{command}\n-include a.d\n"));
    folder.write(
        "build.ninja",
        format!("rule r\n  command = {command}\n  depfile = a.d\n  deps = gcc\nbuild a.spv: r\n"),
    );
    let compiles = || varispv_testkit::try_run(folder.path(), tool).map(|log| log.contains("cs_6_0"));
    let (first, second) = (compiles()?, compiles()?);
    edit(&folder, header, "#define VALUE 2");
    Ok([first, second, compiles()?])
}

#[test]
#[ignore = "needs Make and Ninja"]
fn odd_paths_work_in_make_and_ninja_or_are_refused_by_name() {
    for tool in ["make", "ninja"] {
        for header in ["a:b.h", "a&b.h", "a'b.h", "a b$#.h"] {
            assert_eq!(compilations(tool, header, ""), Ok([true, false, true]), "{tool} {header}");
        }
        for header in ["a=b.h", "a%b.h"] {
            assert!(compilations(tool, header, "").unwrap_err().contains(&format!("in {header} differently")));
            let flag = format!("--depfile-reader {tool}");
            assert_eq!(compilations(tool, header, &flag), Ok([true, false, true]), "{tool} {header}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_killed_run_leaves_is_gone_after_the_next() {
    let folder = Folder::new();
    let compile = "a.hlsl -T cs_6_0 -DVALUE=1 -Fo a.spv";
    folder.write("a.hlsl", SHADER).varispv(compile);
    // The limit on a file's size kills it with a signal while it writes.
    let killed = format!("ulimit -f 0; exec '{PROGRAM}' {}", compile.replace("=1", "=2"));
    assert_eq!(Command::new("sh").args(["-c", &killed]).current_dir(folder.path()).status().unwrap().code(), None);
    assert_eq!(tree(folder.path(), "").len(), 3);
    folder.varispv(compile);
    assert_eq!(Vec::from_iter(tree(folder.path(), "").into_keys()), ["a.hlsl", "a.spv"]);
}

#[test]
#[ignore = "needs Bazel"]
fn the_bazel_rule_is_hermetic_and_cached() {
    let folder = Folder::new();
    for place in ["one", "two"] {
        for (name, bytes) in tree(&Path::new(ROOT).join("examples/bazel"), "") {
            folder.write(&format!("{place}/{name}"), bytes);
        }
        std::fs::create_dir(folder.path().join(place).join("tools")).unwrap();
        std::fs::copy(PROGRAM, folder.path().join(place).join("tools/varispv")).unwrap();
    }
    let bazel = |place: &str| {
        let mut command = Command::new("bazel");
        command
            .args(["--batch", "--nohome_rc"])
            .arg(format!("--output_user_root={}", folder.path().join("root").display()));
        command.args(["build", "--spawn_strategy=sandboxed", "--disk_cache=../cache", "//..."]);
        let output = command.current_dir(folder.path().join(place)).output().expect("Bazel");
        (output.status.success(), String::from_utf8_lossy(&output.stderr).into_owned())
    };
    let (is_built, log) = bazel("one");
    assert!(is_built && ["2 linux-sandbox", "2 processwrapper-sandbox"].iter().any(|each| log.contains(each)), "{log}");
    validate(&folder.read("one/bazel-bin/fill_phone.spv"), "vulkan1.1").unwrap();
    // Another checkout runs nothing.
    let (is_built, log) = bazel("two");
    assert!(is_built && log.contains("2 remote cache hit"), "{log}");
    // A header that is not declared is not there.
    folder.write("two/BUILD", text(&folder, "two/BUILD").replace("\"pattern.hlsli\"", ""));
    let (is_built, log) = bazel("two");
    assert!(!is_built && log.contains("\"pattern.hlsli\" file not found"), "{log}");
    output(
        Command::new("buildifier")
            .args(["-mode=check", "-lint=warn", "-r"])
            .arg(Path::new(ROOT).join("examples/bazel")),
    );
}
