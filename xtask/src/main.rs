//! The project's chores. Run `cargo xtask --help`.

mod conformance;
mod dist;
mod generate;
mod standard_library;
mod tools;
mod windows;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::tools::Tools;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The project's chores. Tools come from conda-forge, through micromamba, into ~/.cache/varispv; VARISPV_TOOLS and
/// VARISPV_POCL name other prefixes. VARISPV_SHARED names the folder of other projects' suites (default: ../shared).
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install the peers and drivers, and print the environment that uses them
    Tools,
    /// Rewrite the tables that come from the SPIR-V grammar and the Vulkan registry, and varispv.h
    Generate,
    /// Build the program, the libraries and the layer, and lay them out in target/dist
    Dist(dist::Options),
    /// Run the tests that need a driver or a peer
    Test {
        /// Only the tests whose names contain one of these
        filters: Vec<String>,
        /// Test the libraries and the layer of this folder, and not a debug build
        #[arg(long, value_name = "FOLDER")]
        dist: Option<PathBuf>,
    },
    /// Try the language server in Neovim and VS Code, and rename in an engine. Needs `chromium`, and WICKED to name a
    /// checkout of Wicked Engine
    Editors {
        /// Only the tests whose names start with this: `neovim`, `vs_code` or `renaming`
        #[arg(default_value = "")]
        filter: String,
    },
    /// Build for Windows and test under Wine; needs Debian's g++-mingw-w64-x86-64-win32 and wine
    Windows,
    /// Run the conformance suites, and fail if a case on a pass list stops passing
    Conformance(conformance::Options),
    /// Run the benchmarks, with their peers at hand
    Bench {
        /// Arguments for `cargo bench`, such as `--bench link`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The folder of other projects' suites and profiles, if there is one.
fn shared() -> Option<PathBuf> {
    std::env::var_os("VARISPV_SHARED").map_or(root().join("../shared"), PathBuf::from).canonicalize().ok()
}

fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    // A build script that watches what `cargo run` set for this program would otherwise run again.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

fn run(command: &mut Command) -> Result {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("cannot start {program}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{program} failed: {status}").into()) }
}

fn test(filters: &[String], dist: Option<PathBuf>) -> Result {
    // Tests run the examples, and load the libraries.
    run(cargo().args(["build", "--workspace", "--lib", "--bins", "--examples"]))?;
    let debug_dist = target_folder().join("dist-debug");
    dist::lay_out(&target_folder().join("debug"), &debug_dist, dist::Platform::HOST, false)?;
    let mut command = cargo();
    command.env("VARISPV_DIST", dist.unwrap_or(debug_dist).canonicalize()?);
    command.args(["test", "--workspace", "--tests", "--no-fail-fast", "--config", &Tools::set_up()?.runner()?]);
    command.args(["--", "--ignored", "--skip", "editors::"]).args(filters);
    match shared() {
        Some(folder) => command.env("VARISPV_SHARED", folder),
        None => {
            eprintln!("There is no shared folder, so the tests that have `shared_` in their names are left out.");
            command.args(["--skip", "shared_"])
        }
    };
    if ["MINIENGINE", "WICKED"].iter().any(|name| std::env::var_os(name).is_none()) {
        eprintln!("MINIENGINE and WICKED name no checkouts, so the tests of `shared_engines` are left out.");
        command.args(["--skip", "shared_engines"]);
    }
    run(&mut command)
}

fn editors(filter: &str) -> Result {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([tools::editors()?.join("bin")].into_iter().chain(std::env::split_paths(&inherited)))?;
    let mut command = cargo();
    command.args([
        "test",
        "--profile",
        "quick",
        "--test",
        "authoring",
        "--",
        "--ignored",
        "--nocapture",
        "--test-threads=1",
    ]);
    command.arg(format!("editors::{filter}")).env("PATH", path);
    run(command.env("VARISPV_SHARED", shared().ok_or("there is no shared folder; set VARISPV_SHARED")?))
}

fn perform(task: Task) -> Result {
    match task {
        Task::Tools => {
            Tools::set_up()?.environment()?.iter().for_each(|(name, value)| println!("export {name}='{value}'"));
            Ok(())
        }
        Task::Generate => generate::run(root(), &Tools::set_up()?.prefix),
        Task::Dist(options) => dist::run(&options).map(|folder| println!("{}", folder.display())),
        Task::Test { filters, dist } => test(&filters, dist),
        Task::Editors { filter } => editors(&filter),
        Task::Windows => windows::test(),
        Task::Conformance(options) => conformance::run(&options),
        Task::Bench { arguments } => {
            let mut command = cargo();
            if arguments.is_empty() || arguments.iter().any(|word| word.ends_with("embed")) {
                command.env("VARISPV_DIST", dist::run(&dist::Options { runtime: false })?);
            }
            command.envs(shared().map(|folder| ("VARISPV_SHARED", folder)));
            run(command.args(["bench", "--config", &Tools::set_up()?.runner()?]).args(arguments))
        }
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
