//! What a command says, and the status that it ends with.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::ValueEnum;
use serde_json::Value;
use varispv_diagnostics::{Diagnostic, Format, Report, codes};
pub use varispv_files::{bad_call, print};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    BadInput = 1,
    BadCall = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}

/// The values of `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// With source excerpts
    #[default]
    Human,
    /// One `file:line:col: error: text` line each
    Short,
    /// As Visual Studio reads them: `file(line,col): error V0000: text`
    Msvc,
    /// One JSON document, on standard output
    Json,
    /// One SARIF 2.1.0 log, on standard output
    Sarif,
}

/// The `--format` flag, and printing by it.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Console {
    /// How to write errors and warnings
    #[arg(long, value_enum, default_value_t, ignore_case = true, value_name = "FORMAT")]
    pub format: Style,
}

/// Ends a command that has only a text to print.
pub fn conclude_with(text: impl AsRef<[u8]>) -> Status {
    print(text).map_or_else(|error| Console::default().fail(error), |()| Status::Fine)
}

fn wants_colour() -> bool {
    let is_able = || io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && (std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| value == "1") || is_able())
}

/// Keeps users' text from steering a terminal.
fn printable(text: &str) -> String {
    text.replace(|each: char| each.is_control() && each != '\n', "?")
}

/// Writes lines that are no diagnostics to standard error.
pub fn remark(text: &str) {
    // There is nowhere left to report that standard error is closed.
    _ = io::stderr().write_all(printable(text).as_bytes());
}

impl Console {
    /// The console for a value of `--format`.
    pub fn named(name: &str) -> Result<Console, Diagnostic> {
        let unknown = |_| bad_call(format!("`{name}` is not one of human, short, msvc, json, sarif"));
        Style::from_str(name, true).map(|format| Console { format }).map_err(unknown)
    }

    /// The console for a call that cannot be read as a whole.
    pub fn asked_for(arguments: &[OsString]) -> Console {
        let words = Vec::from_iter(arguments.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split('=')));
        let name = words.array_windows().rev().find(|[flag, _]| *flag == "--format");
        name.and_then(|[_, name]| Console::named(name).ok()).unwrap_or_default()
    }

    /// Whether diagnostics go to standard output, which then has room for nothing else.
    pub fn is_structured(self) -> bool {
        matches!(self.format, Style::Json | Style::Sarif)
    }

    /// Refuses an output of `-` where the diagnostics need standard output.
    pub fn leaves_room_for(self, output: &std::path::Path) -> Result<(), Diagnostic> {
        match self.is_structured() && output.as_os_str() == "-" {
            true => Err(bad_call("this --format writes to standard output, so the output needs a file")),
            false => Ok(()),
        }
    }

    /// Prints the diagnostics of a run as one document.
    pub fn finish<'a>(self, reports: impl IntoIterator<Item = &'a Report> + Clone) -> Status {
        let format = match self.format {
            Style::Json => Format::Json,
            Style::Sarif => Format::Sarif,
            _ if reports.clone().into_iter().all(|report| report.diagnostics().is_empty()) => return Status::Fine,
            Style::Short => Format::Short,
            Style::Msvc => Format::Msvc,
            Style::Human if wants_colour() => Format::Coloured,
            Style::Human => Format::Human,
        };
        let text = format.render(reports.clone());
        if !self.is_structured() {
            // There is nowhere left to report that standard error is closed.
            _ = io::stderr().write_all(text.as_bytes());
        } else if let Err(error) = print(text) {
            return Console::default().fail(error);
        }
        if reports.into_iter().any(Report::has_errors) { Status::BadInput } else { Status::Fine }
    }

    /// [`Console::finish`], for a command with a result. People get `text` on standard output. The members of the
    /// object `data` join the JSON document, or become the SARIF run's `properties`.
    pub fn answer<'a>(self, reports: impl IntoIterator<Item = &'a Report> + Clone, text: &str, data: Value) -> Status {
        let (status, text) = if self.is_structured() {
            let format = if self.format == Style::Json { Format::Json } else { Format::Sarif };
            let mut document: Value = serde_json::from_str(&format.render(reports.clone())).expect("our own JSON");
            match (document.as_object_mut(), data) {
                (Some(members), Value::Object(more)) if format == Format::Json => members.extend(more),
                (_, data) => document["runs"][0]["properties"] = data,
            }
            let has_errors = reports.into_iter().any(Report::has_errors);
            (if has_errors { Status::BadInput } else { Status::Fine }, format!("{document:#}\n"))
        } else {
            (self.finish(reports), printable(text))
        };
        print(text).map_or_else(|error| Console::default().fail(error), |()| status)
    }

    /// Prints a report of mistakes in the command line.
    pub fn refuse(self, report: &Report) -> Status {
        self.finish([report]);
        Status::BadCall
    }

    /// Prints one error that has no place in a source.
    pub fn fail(self, error: Diagnostic) -> Status {
        let (is_call, report) = (error.code == codes::tool::BAD_CALL, Report::from(error));
        if is_call { self.refuse(&report) } else { self.finish([&report]) }
    }
}
