//! The manual says what the program does.

use std::fs;
use std::path::Path;

use crate::command_line::run;

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap().replace("\r\n", "\n")
}

/// The text of each fenced block of a language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(str::to_owned)
        .collect()
}

/// Runs the README's commands in a new folder, and compares what they print.
fn follow_the_readme() -> tempfile::TempDir {
    let (readme, folder) = (page("README.md"), tempfile::tempdir().unwrap());
    fs::create_dir_all(folder.path().join("examples/devices")).unwrap();
    for name in ["examples/reduce.hlsl", "examples/devices/desktop.json", "examples/devices/phone.json"] {
        fs::write(folder.path().join(name), page(name)).unwrap();
    }
    fs::write(folder.path().join("blur.hlsl"), &blocks(&readme, "hlsl")[0]).unwrap();
    fs::write(folder.path().join("sum.hlsl"), &blocks(&readme, "hlsl")[1]).unwrap();
    fs::write(folder.path().join("varispv.toml"), &blocks(&readme, "toml")[0]).unwrap();
    let commands = blocks(&readme, "sh")
        .concat()
        .replace("\\\n", "")
        .replace("&&", "\n")
        .replace("cargo run --", "varispv")
        .replace("cargo run -q --", "varispv");
    let mut printed = String::new();
    for line in commands.lines().filter_map(|line| line.trim().strip_prefix("varispv ")) {
        let (status, output, errors) = run(folder.path(), line.split('#').next().unwrap());
        assert_eq!(status, i32::from(line.contains("# fails")), "{line}\n{errors}");
        printed += &(output + &errors);
    }
    let shown = blocks(&readme, "text");
    assert!(!shown.is_empty() && shown.iter().all(|text| printed.contains(text)), "{printed}");
    folder
}

#[test]
fn the_readme_runs() {
    follow_the_readme();
}

#[test]
#[ignore = "needs the shared folder"]
fn the_readmes_module_runs_on_shared_profiles_of_real_devices() {
    let (folder, profiles) = (follow_the_readme(), varispv_testkit::shared().join("profiles"));
    for name in
        ["VP_ANDROID_vulkan_profile_2022.json", "VP_LUNARG_desktop_baseline.json:VP_LUNARG_desktop_baseline_2024"]
    {
        let line = format!("specialize reduce.spv --device {} -o run.spv", profiles.join(name).display());
        let (status, _, errors) = run(folder.path(), &line);
        assert_eq!(status, 0, "{errors}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn the_readmes_shader_gives_the_stated_sum_on_both_devices() {
    let folder = follow_the_readme();
    let example = Path::new(env!("CARGO_BIN_EXE_varispv")).with_file_name("examples").join("load_time");
    for device in ["old", "new"] {
        let printed = varispv_testkit::run(folder.path(), &format!("{} build/{device}/sum.spv 0", example.display()));
        assert!(printed == "[2016]\n" && page("README.md").contains(printed.trim()), "{printed}");
    }
}

#[test]
fn the_table_of_flags_is_current() {
    let quoted = |flags: &str| flags.split(", ").map(|flag| format!("`{flag}`")).collect::<Vec<_>>().join(", ");
    let table: String =
        varispv::command_line::flags().map(|(flags, help)| format!("| {} | {help} |\n", quoted(&flags))).collect();
    assert!(page("docs/dxc.md").contains(&table), "docs/dxc.md should have these rows:\n{table}");
}
