//! The command line. All file and terminal I/O is here; each command is a thin layer over the library.
// Without the compiler, some of the shared helpers have no user.
#![cfg_attr(not(feature = "hlsl"), allow(dead_code))]

#[cfg(feature = "hlsl")]
mod build;
mod check;
#[cfg(feature = "hlsl")]
mod compile;
mod completions;
pub mod console;
pub mod device;
mod explain;
pub mod files;
pub mod gate;
mod inspect;
mod link;
mod list;
#[cfg(feature = "hlsl")]
mod lsp;
#[cfg(feature = "hlsl")]
mod manifest;
mod requires;
mod specialize;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

use self::console::Status;

#[derive(Parser)]
#[command(name = "varispv", version, about, after_help = COMPILE_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const COMPILE_HELP: &str = "Without a command, the arguments are DXC's:\n  varispv FILE -T PROFILE -E NAME -Fo OUT";

#[derive(Subcommand)]
enum Command {
    /// Compile HLSL to SPIR-V, with DXC's flags
    Compile,
    /// Gate SPIR-V files from any compiler
    Check(check::Check),
    /// Say what an application has to enable for a module
    Requires(requires::Requires),
    /// Link a base module and its variants into one multi-target module
    Link(link::Link),
    /// Turn a multi-target module into the plain module for a device
    Specialize(specialize::Specialize),
    /// Show a module's variants, and which of them a device gets
    Inspect(inspect::Inspect),
    /// Build a manifest's shaders, with their permutations, for its devices
    #[cfg(feature = "hlsl")]
    Build(build::Build),
    /// List environments, extensions, capabilities, devices' names or codes
    List(list::List),
    /// Say what a diagnostic's code means, with an example
    Explain(explain::Explain),
    /// Serve an editor, by the Language Server Protocol
    #[cfg(feature = "hlsl")]
    Lsp(lsp::Lsp),
    /// Write a shell's completion script
    Completions(completions::Completions),
}

/// DXC spells these with one dash, which clap would read as a row of letters.
const ONE_DASH: &str = "-fspv-";

/// Runs the program with its name and arguments.
pub fn main(arguments: Vec<OsString>) -> Status {
    // Compiling comes before any of clap's work, since a build starts this program thousands of times.
    match arguments.get(1).map(|first| first.to_str().unwrap_or_default()) {
        None | Some("help" | "--help" | "-h" | "--version" | "-V") => {}
        Some("compile") => return compile(&arguments[2..]),
        Some(first) if Command::has_subcommand(first) => {}
        Some(_) => return compile(&arguments[1..]),
    }
    let two_dashes = |argument: OsString| match argument.to_str() {
        Some(flag) if flag.starts_with(ONE_DASH) => format!("-{flag}").into(),
        _ => argument,
    };
    match Cli::parse_from(arguments.into_iter().map(two_dashes)).command {
        Command::Compile => compile(&[]),
        Command::Check(command) => command.run(),
        Command::Requires(command) => command.run(),
        Command::Link(command) => command.run(),
        Command::Specialize(command) => command.run(),
        Command::Inspect(command) => command.run(),
        #[cfg(feature = "hlsl")]
        Command::Build(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Explain(command) => command.run(),
        #[cfg(feature = "hlsl")]
        Command::Lsp(command) => command.run(),
        Command::Completions(command) => command.run(Cli::command()),
    }
}

#[cfg(feature = "hlsl")]
fn compile(arguments: &[OsString]) -> Status {
    compile::run(arguments)
}

#[cfg(not(feature = "hlsl"))]
fn compile(_arguments: &[OsString]) -> Status {
    console::Console::default().fail(console::bad_call("this build of varispv has no HLSL compiler"))
}
