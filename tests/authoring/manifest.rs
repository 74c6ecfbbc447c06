//! Manifests as people write them.

use std::fmt::Write;

use crate::{project, text, tree};

#[test]
fn mistakes_point_into_the_manifest() {
    let folder = project("");
    let (good, mut said) = (text(&folder, "varispv.toml"), String::new());
    for (old, new) in [
        ("version = 1", ""),
        ("version = 1", "version = 2"),
        ("output", "outptu"),
        ("\"build\"", "\"build\\shaders\""),
        ("\"build\"", "\"build\\temp\""),
        ("\"build\"", "3"),
        ("vulkan1.2", "vulkan1.7"),
        ("version = 1", "version = 1\nprofile = 'none.json'"),
        ("devices.phone", "devices.'../phone'"),
        ("devices.phone", "devices.Desktop"),
        ("\"Float64\"", "\"Flaot64\""),
        ("sm86", "sm8600x"),
        ("modules = true", "modules = 'yes'"),
        ("*.hlsl", "*.HLSL"),
        ("*.hlsl", "[.hlsl"),
        ("shaders/*.hlsl", "shaders"),
        ("*.hlsl", "{clear,count}.hlsl"),
        ("-T cs_6_0", "-T cs_6_0 -I \\\"my includes -Zpr"),
        ("exclude = \"shaders/scale.hlsl\"", ""),
        ("exclude = \"shaders/scale", "exclude = \"scale"),
        ("exclude", "devices = 'phoen'\nexclude"),
        ("exclude", "name = '../{stem}'\nexclude"),
        ("-T cs_6_0", "-E main"),
        ("-T cs_6_0", "-T cs_6_0 -Zpx"),
        ("-T cs_6_0", "-T cs_6_0 -Fo a.spv"),
        ("[[shaders.permutations]]", "[shaders.permutations]"),
        ("\"half\"", "\"base\""),
        ("REAL=half", "REAL = half"),
        ("when =", "# when ="),
        ("capability(Float16)", "capability(Float16) & option(1)"),
    ] {
        let run = folder.write("varispv.toml", good.replacen(old, new, 1)).varispv("build --format short");
        assert!(run.status == 1 && run.err.lines().all(|line| line.starts_with("varispv.toml:")), "{new}: {}", run.err);
        // The system's own words follow the name of a missing file.
        writeln!(said, "{new:?}\n{}", run.err.split("none.json: ").next().unwrap()).unwrap();
    }
    assert!(!folder.path().join("build").exists());
    insta::assert_snapshot!(said);
}

#[test]
fn other_spellings_build_the_same() {
    let folder = project("");
    let good = text(&folder, "varispv.toml");
    let build = |manifest: &[u8]| {
        _ = std::fs::remove_dir_all(folder.path().join("build"));
        assert_eq!(folder.write("varispv.toml", manifest).varispv("build").err, "");
        tree(&folder.path().join("build"), "")
    };
    let expected = build(good.as_bytes());
    let utf16 = Vec::from_iter(format!("\u{feff}{good}").encode_utf16().flat_map(u16::to_le_bytes));
    assert!(build(&utf16) == expected);
    for manifest in [
        format!("\u{feff}{}", good.replace('\n', "\r\n")),
        good.replace("shaders/", ".\\\\shaders\\\\"),
        good.replace("\"shaders/*.hlsl\"", "['**/*.hlsl', 'shaders/clear.hlsl']"),
        good.replace("exclude = \"shaders/", "exclude = \"shaders/../shaders//./"),
        good.replace("\"shaders/*.hlsl\"", "'shaders/**'")
            .replace("exclude = \"shaders/scale.hlsl\"", "exclude = ['*/s*', '**/*i']"),
        good.replace("\"-T cs_6_0\"", "['-T', 'cs_6_0']"),
        good.replace("\"-T cs_6_0\"", "'''\n  # compute\n  /T cs_6_0\n  -spirv\n'''"),
    ] {
        assert!(build(manifest.as_bytes()) == expected, "{manifest}");
    }
}

#[test]
fn names_may_keep_folders() {
    let folder = project("");
    folder.write("varispv.toml", text(&folder, "varispv.toml").replace("exclude", "name = '{path}_cs'\nexclude"));
    folder.varispv("build");
    assert!(folder.path().join("build/phone/shaders/count_cs.spv").is_file());
}

#[test]
fn text_that_was_pasted_from_a_page_gets_its_cause_named() {
    let folder = project("");
    for (manifest, cause) in [
        ("```toml\nversion = 1", "Markdown"),
        ("version =\u{a0}1", "no-break"),
        ("version = 1\noutput = “out”", "typographic"),
        ("version = '1'", "takes an integer"),
    ] {
        let run = folder.write("varispv.toml", manifest).varispv("build");
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}
