//! `cargo xtask windows`: builds for Windows on Linux, and tests the result under Wine.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::dist::{self, Platform};
use crate::{Result, cargo, root, run, shared, standard_library, target_folder};

const TARGET: &str = "x86_64-pc-windows-gnu";
const GCC: &str = "x86_64-w64-mingw32-gcc";

/// Each test program, with the tests of it that are run: those of the command line, the server and the libraries.
const TESTS: [(&str, &[&str]); 4] = [
    ("authoring", &["build::", "library::", "lsp::", "manifest::", "outputs::", "windows::"]),
    ("gate", &["commands::"]),
    ("hlsl", &["command_line::", "limits::"]),
    ("embed", &["--ignored", "dxc::"]),
];

/// Each engine's variable, with its list of shaders.
const ENGINES: [(&str, &str); 2] = [("MINIENGINE", "miniengine.jsonl"), ("WICKED", "wicked.jsonl")];

struct Cross {
    /// The libraries that the tests need under Wine, and Wine's own files.
    support: PathBuf,
}

impl Cross {
    fn set_up() -> Result<Cross> {
        let support = target_folder().join("windows");
        fs::create_dir_all(&support)?;
        let mut gcc = Command::new(GCC);
        gcc.args(["-shared", "-Wall", "-Wextra", "-Werror"]).arg(root().join("xtask/src/bcryptprimitives.c"));
        run(gcc.arg("-o").arg(support.join("bcryptprimitives.dll")))?;
        // The tests' validator needs these. The product does not.
        for name in ["libstdc++-6.dll", "libgcc_s_seh-1.dll"] {
            let found = Command::new(GCC).arg(format!("-print-file-name={name}")).output()?.stdout;
            fs::copy(String::from_utf8(found)?.trim(), support.join(name))?;
        }
        Ok(Cross { support })
    }

    fn wine(&self, command: &mut Command) {
        command.env("WINEPREFIX", self.support.join("prefix")).env("WINEPATH", &self.support).env("WINEDEBUG", "-all");
        // No dialog offers to install .NET or a browser.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("LC_ALL", "C.UTF-8");
    }

    /// `cargo build` or `cargo test`, for the packages of the distribution.
    fn cargo(&self, verb: &str) -> Result<Command> {
        let mut command = cargo();
        dist::choose_packages(command.args([verb, "--locked"]), false);
        standard_library::build_with(&mut command, TARGET)?;
        // The tests' validator is C++.
        command.env(format!("CXX_{TARGET}"), root().join(".ci/cxx")).env("VARISPV_CXX", "x86_64-w64-mingw32-g++");
        command.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
        self.wine(&mut command);
        Ok(command)
    }

    /// Compiles an engine with both programs, and counts the shaders whose bytes differ.
    fn compare(&self, programs: [&Path; 2], sources: &Path, cases: &Path) -> Result<usize> {
        let (cases, mut different) = (fs::read_to_string(cases)?, 0);
        for line in cases.lines() {
            let case: serde_json::Value = serde_json::from_str(line)?;
            let words = case["args"].as_array().into_iter().flatten().chain([&case["file"]]);
            let words = Vec::from_iter(words.filter_map(|word| word.as_str()).chain(["-w", "-Fo", "-"]));
            let (mut native, mut wine) = (Command::new(programs[0]), Command::new("wine"));
            self.wine(wine.arg(programs[1]));
            let module =
                |command: &mut Command| command.args(&words).current_dir(sources).stderr(Stdio::inherit()).output();
            let (ours, theirs) = (module(&mut native)?, module(&mut wine)?);
            if !ours.status.success() || !theirs.status.success() || ours.stdout != theirs.stdout {
                println!("{} differs", case["file"]);
                different += 1;
            }
        }
        println!("{}: {} shaders, of which {different} differ", sources.display(), cases.lines().count());
        Ok(different)
    }
}

pub fn test() -> Result {
    let cross = Cross::set_up()?;
    let (built, dist) = (target_folder().join(TARGET).join("debug"), target_folder().join("dist-windows"));
    run(cross.cargo("build")?.args(["--lib", "--bins"]).args(TESTS.iter().flat_map(|(name, _)| ["--test", name])))?;
    dist::lay_out(&built, &dist, Platform::WindowsGnu, false)?;

    // Without this, Wine starts and stops its services for each program.
    let mut server = Command::new("wineserver");
    cross.wine(server.arg("--persistent=20"));
    fs::create_dir_all(cross.support.join("prefix"))?;
    server.status()?;
    let mut boot = Command::new("wineboot");
    cross.wine(boot.stdout(Stdio::null()).stderr(Stdio::null()));
    run(&mut boot)?;

    let mut failures = 0;
    for (name, filters) in TESTS {
        let mut command = cross.cargo("test")?;
        command.args(["--test", name, "--"]).args(filters).env("VARISPV_DIST", &dist);
        failures += usize::from(!command.status()?.success());
    }
    for (variable, cases) in ENGINES {
        let Some((sources, shared)) = env::var_os(variable).zip(shared()) else {
            eprintln!("{variable} names no checkout, or there is no shared folder, so that engine is left out.");
            continue;
        };
        run(cargo().args(["build", "--bin", "varispv"]))?;
        let programs = [target_folder().join("debug/varispv"), dist.join("bin/varispv.exe")];
        let cases = shared.join("conformance/engines").join(cases);
        failures += cross.compare([&programs[0], &programs[1]], sources.as_ref(), &cases)?;
    }
    if failures == 0 { Ok(()) } else { Err("not all passes under Wine".into()) }
}
