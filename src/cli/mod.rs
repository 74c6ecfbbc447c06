//! The command line. Each command is a thin layer over a library.

mod build;
mod check;
mod compile;
mod completions;
mod console;
mod device;
mod explain;
mod gate;
mod heap;
mod inspect;
mod layout;
mod link;
mod list;
mod lsp;
mod reflect;
mod requires;
mod specialize;
mod survey;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use varispv::Diagnostic;
use varispv_diagnostics::suggest;
use varispv_files::{self as files, profile, response};

use self::console::{Console, Status, Style, bad_call};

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
    /// Show a module's bindings, layouts and interfaces, each with its condition
    Reflect(reflect::Reflect),
    /// Build a manifest's shaders, with their permutations, for its devices
    Build(build::Build),
    /// List environments, extensions, capabilities, devices' names or codes
    List(list::List),
    /// Say what a diagnostic's code means, with an example
    Explain(explain::Explain),
    /// Serve an editor, by the Language Server Protocol
    Lsp(lsp::Lsp),
    /// Write a shell's completion script
    Completions(completions::Completions),
}

/// DXC spells these with one dash, which clap would read as a row of letters.
const ONE_DASH: &str = "-fspv-";

/// Runs the program with its name and arguments.
pub fn main(arguments: Vec<OsString>) -> Status {
    let words = match response::expand(arguments.get(1..).unwrap_or_default()) {
        Ok(words) => words,
        Err(error) => return Console::asked_for(&arguments).fail(error),
    };
    // Compiling comes before any of clap's work, since a build starts this program thousands of times.
    match words.first().map(|first| first.to_str().unwrap_or_default()) {
        Some("help") if words.get(1).is_some_and(|topic| topic == "compile") => {
            return compile::run(&["--help".into()]);
        }
        None | Some("help" | "--help" | "-h" | "--version" | "-V") => {}
        Some("compile") => return compile::run(&words[1..]),
        Some(first) if Command::has_subcommand(first) => {}
        Some(first) => {
            return misspelt_command(first)
                .map_or_else(|| compile::run(&words), |error| Console::asked_for(&words).fail(error));
        }
    }
    let two_dashes = |argument: &OsString| match argument.to_str() {
        Some(flag) if flag.starts_with(ONE_DASH) => format!("-{flag}").into(),
        _ => argument.clone(),
    };
    match Cli::try_parse_from(arguments.iter().take(1).chain(&words).map(two_dashes)) {
        Ok(cli) => run(cli.command),
        Err(error) => refuse(&error, Console::asked_for(&words)),
    }
}

/// The error for a first word that is no file, and nearly a command.
fn misspelt_command(word: &str) -> Option<Diagnostic> {
    if !word.chars().all(char::is_alphabetic) || std::path::Path::new(word).is_file() {
        return None;
    }
    let program = Cli::command();
    let near = suggest(word, program.get_subcommands().map(clap::Command::get_name))?;
    Some(bad_call(format!("`{word}` is neither a command nor a file")).help(format!("did you mean `{near}`?")))
}

/// Ends with what clap has to say, in the format that was asked for.
fn refuse(error: &clap::Error, console: Console) -> Status {
    if console.format == Style::Human || !error.use_stderr() {
        error.exit();
    }
    let text = error.to_string();
    let first = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    console.fail(bad_call(Vec::from_iter(first.lines().map(str::trim)).join(" ")))
}

fn run(command: Command) -> Status {
    match command {
        Command::Compile => compile::run(&[]),
        Command::Check(command) => command.run(),
        Command::Requires(command) => command.run(),
        Command::Link(command) => command.run(),
        Command::Specialize(command) => command.run(),
        Command::Inspect(command) => command.run(),
        Command::Reflect(command) => command.run(),
        Command::Build(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Lsp(command) => command.run(),
        Command::Completions(command) => command.run(Cli::command()),
    }
}
