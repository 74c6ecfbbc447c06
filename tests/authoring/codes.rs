//! Every code has a page, and the example on that page is its fixture.

use std::process::Command;

use serde_json::Value;
use varispv::Code;
use varispv_testkit::run;

use crate::PROGRAM;
use crate::package::cargo;
use crate::support::Folder;

/// All but the internal error: a source that gave it would be a bug to mend.
fn codes_with_examples() -> impl Iterator<Item = Code> {
    Code::all().filter(|code| code.to_string() != "V1210")
}

/// The files of a page in a folder, and its commands.
fn example(code: Code) -> (Folder, Vec<String>) {
    let (folder, mut commands) = (Folder::new(), Vec::new());
    let page = folder.varispv(&format!("explain {code}"));
    assert!(page.out.starts_with(&format!("{code}: {}\n", code.title())), "{code} needs a page in docs/codes");
    for block in page.out.split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        match heading.split_once(' ') {
            Some((_, name)) => _ = folder.write(name, body),
            None => commands.extend(body.lines().map(|line| line.strip_prefix("$ ").unwrap().replace('"', ""))),
        }
    }
    assert!(!commands.is_empty(), "the page of {code} needs an example");
    (folder, commands)
}

/// Runs a page's example, and gives what its last command says in a format.
fn report(folder: &Folder, commands: &[String], format: &str) -> Value {
    let (last, before) = commands.split_last().unwrap();
    for command in before {
        match command.strip_prefix("varispv ") {
            Some(arguments) => assert_eq!(folder.varispv(arguments).err, "", "{command}"),
            None => _ = run(folder.path(), command),
        }
    }
    folder.varispv(&format!("{} --format {format}", last.strip_prefix("varispv ").unwrap())).json()
}

fn check_examples(need_assembler: bool) {
    let mut faults = Vec::new();
    for code in codes_with_examples() {
        let (folder, commands) = example(code);
        if commands[0].starts_with("spirv-as") == need_assembler {
            let said = report(&folder, &commands, "json")["diagnostics"].take();
            if said.as_array().unwrap().iter().all(|each| each["code"] != code.to_string()) {
                faults.push(format!("the example of {code} gives {said}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_page_has_an_example_that_gives_its_code() {
    check_examples(false);
}

#[test]
#[ignore = "needs spirv-as"]
fn so_do_those_in_assembly() {
    check_examples(true);
}

#[test]
fn an_unknown_code_is_a_wrong_call() {
    let folder = Folder::new();
    assert_eq!((folder.varispv("explain V9999").status, folder.varispv("explain v102").status), (2, 0));
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Folder::new().varispv(&format!("completions {shell}")).out;
        assert!(["specialize", "emit-ninja", "fspv-target-env"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

/// The schema of SARIF 2.1.0, out of a crate that carries it.
fn sarif_schema() -> std::path::PathBuf {
    let folder = Folder::new();
    let manifest = "[package]\nname = 'schema'\n[lib]\npath = 'none.rs'\n[dependencies]\nserde-sarif = '=0.8.0'";
    folder.write("Cargo.toml", manifest);
    let all: Value = serde_json::from_slice(&cargo(folder.path(), &["metadata", "--format-version=1"])).unwrap();
    let package = all["packages"].as_array().unwrap().iter().find(|each| each["name"] == "serde-sarif").unwrap();
    std::path::Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src/schema.json")
}

#[test]
#[ignore = "needs jsonschema and spirv-as"]
fn every_code_and_every_command_gives_valid_sarif() {
    let mut logs = Vec::from_iter(
        codes_with_examples().map(example).map(|(folder, commands)| report(&folder, &commands, "sarif")),
    );
    let folder = crate::project("");
    for command in [
        "build",
        "build --emit-ninja",
        "shaders/clear.hlsl -T cs_6_0 -Fo a.spv",
        "check build",
        "requires build/count.spv",
        "requires none.spv",
        "link a.spv -o b.spv",
        "specialize build/count.spv -o c.spv",
        "specialize build/count.spv --all -o all",
        "inspect build/count.spv",
        "inspect none.spv",
        "list codes",
        "list nothing",
        "explain V0102",
    ] {
        assert!(folder.varispv(&format!("{command} --format json")).json()["diagnostics"].is_array(), "{command}");
        logs.push(folder.varispv(&format!("{command} --format sarif")).json());
    }
    let validate = |logs: &[Value]| {
        let mut validator = Command::new("jsonschema");
        for (number, log) in logs.iter().enumerate() {
            folder.write(&format!("{number}.sarif"), log.to_string());
            validator.args(["-i", &format!("{number}.sarif")]);
        }
        validator.arg(sarif_schema()).current_dir(folder.path()).output().unwrap()
    };
    let verdict = validate(&logs);
    assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stderr));
    logs[0]["runs"][0]["results"][0]["level"] = "dreadful".into();
    assert!(!validate(&logs[..1]).status.success(), "the validator refuses nothing");
}

#[test]
fn colour_stays_out_of_a_pipe_unless_it_is_forced() {
    let is_coloured = |force: &str, forbid: &str| {
        let mut command = Command::new(PROGRAM);
        command.args(["check", "none.spv"]).env("CLICOLOR_FORCE", force).env("NO_COLOR", forbid);
        command.output().unwrap().stderr.contains(&0x1b)
    };
    assert_eq!([is_coloured("0", ""), is_coloured("1", ""), is_coloured("1", "1")], [false, true, false]);
}
