//! `varispv compile`, with DXC's command line.

mod outputs;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use varispv::command_line::{self, Call};
use varispv::{Compilation, Diagnostic, Format, Includer};

use super::console::{self, Console, Status, Style, bad_call};
use super::device::{DeviceFlag, DeviceFlags};
use super::{files, gate};

/// The most that the preprocessor takes, and one more byte for it to refuse.
const SOURCE_BYTES: u64 = 64 << 20;

/// Response files, one inside another.
const RESPONSE_DEPTH: usize = 16;

/// Includes files from the disk.
pub struct Disk;

impl Includer for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
        bytes.reserve(file.metadata()?.len().min(SOURCE_BYTES) as usize + 1);
        io::Read::read_to_end(&mut io::Read::take(file, SOURCE_BYTES + 1), &mut bytes).map(|_| bytes)
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        path.components().try_fold(PathBuf::new(), |found, part| {
            let exact = found.join(part);
            if exact.exists() {
                return Some(exact);
            }
            let names = std::fs::read_dir(Path::new(".").join(&found)).ok()?.flatten().map(|entry| entry.file_name());
            names.filter(|name| name.eq_ignore_ascii_case(part)).min().map(|name| found.join(name))
        })
    }
}

/// The words of a response file. Quotes group, a backslash is itself unless a quote follows, and `#` starts a comment.
pub fn words(text: &str) -> Vec<String> {
    let mut all = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let (mut word, mut is_quoted, mut rest) = (None::<String>, false, line.chars().peekable());
        while let Some(each) = rest.next() {
            match each {
                _ if each.is_whitespace() && !is_quoted => all.extend(word.take()),
                '"' => is_quoted = !is_quoted,
                _ => {
                    word.get_or_insert_default().push(rest.next_if(|next| (each, *next) == ('\\', '"')).unwrap_or(each))
                }
            }
        }
        all.extend(word);
    }
    all
}

fn expand(arguments: Vec<String>, open: &mut Vec<String>, all: &mut Vec<String>) -> Result<(), Diagnostic> {
    for argument in arguments {
        match argument.strip_prefix('@') {
            Some(path) if open.contains(&argument) || open.len() >= RESPONSE_DEPTH => {
                return Err(bad_call(format!("the response file {path} names itself, or is nested too deeply")));
            }
            Some(path) => {
                let inner = words(&files::read_text(Path::new(path))?);
                open.push(argument);
                expand(inner, open, all)?;
                open.pop();
            }
            None => all.push(argument),
        }
    }
    Ok(())
}

/// Lets the main thread's stack grow, since a thread for the purpose costs a tenth of a typical compilation.
#[cfg(target_os = "linux")]
fn grow_stack(bytes: usize) -> bool {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    // Linux keeps at least 128 MiB free below the stack.
    bytes <= 100 << 20
        && setrlimit(Resource::Stack, Rlimit { current: Some(bytes as u64), ..getrlimit(Resource::Stack) }).is_ok()
}

/// The last value of a flag.
fn value<'c>(call: &'c Call, flag: &str) -> Option<&'c str> {
    call.others.iter().rev().find(|each| each.0 == flag).map(|each| each.1.as_str())
}

pub fn run(arguments: &[OsString]) -> Status {
    let texts = arguments.iter().map(|each| {
        each.clone().into_string().map_err(|each| bad_call(format!("the argument {} is not Unicode", each.display())))
    });
    let mut all = Vec::new();
    if let Err(error) = texts.collect::<Result<_, _>>().and_then(|texts| expand(texts, &mut Vec::new(), &mut all)) {
        return Console::default().fail(error);
    }
    let mut call = command_line::parse(&all, &|word| Path::new(word).is_file());
    let format = value(&call, "format")
        .map_or(Ok(Style::Human), |name| Style::from_str(name, true).map_err(|_| name.to_owned()));
    let console = Console { format: format.clone().unwrap_or_default() };
    if value(&call, "help").or(value(&call, "version")).is_some() {
        let flags = command_line::flags()
            .filter(|_| value(&call, "help").is_some())
            .map(|(flag, help)| format!("  {flag}\n      {help}\n"));
        let text = format!("varispv {}\n{}", env!("CARGO_PKG_VERSION"), flags.collect::<String>());
        return console::print(text).map_or_else(|error| console.fail(error), |()| Status::Fine);
    }
    let mut errors =
        Vec::from_iter(format.err().map(|name| bad_call(format!("`{name}` is not one of human, short, json, sarif"))));
    let mut device = DeviceFlags::default();
    for (flag, value) in &call.others {
        match DeviceFlag::named(&format!("--{flag}")) {
            Some(flag) => device.set(flag, value),
            None if *flag == "profile" => errors.extend(
                gate::read_profile(value).map(|profile| call.compiler.features_mut().add_profile(profile)).err(),
            ),
            None => {}
        }
    }
    let only_preprocesses = value(&call, "P").or(value(&call, "M")).is_some();
    match call.inputs.len() {
        0 => errors.push(bad_call("no source file is given")),
        // DXC once took the output's name after `-P`.
        2 if value(&call, "P").is_some() && value(&call, "Fi").is_none() => {
            let after = all.iter().position(|word| word == "-P" || word == "/P").and_then(|at| all.get(at + 1));
            let output = call.inputs.iter().position(|input| Some(input) == after).unwrap_or(1);
            call.others.push(("Fi", call.inputs.remove(output)));
        }
        1 => {}
        // DXC takes the last.
        count => errors.extend(call.inputs.drain(..count - 1).map(|word| {
            Diagnostic::warning(
                varispv_diagnostics::codes::tool::BAD_CALL,
                varispv::Origin::NONE,
                format!("`{word}` is ignored: only the last file is compiled"),
            )
        })),
    }
    if !only_preprocesses && !call.has_profile() && !call.report.has_errors() {
        errors.push(bad_call("no profile is given").help("pass one such as -T ps_6_0"));
    }
    errors
        .into_iter()
        .chain(outputs::check(&call, console))
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|error| call.report.push(error));
    if call.report.has_errors() {
        return console.refuse(&call.report);
    }
    match device.device() {
        Ok(device) => call.compiler.set_device(device),
        Err(report) => return console.refuse(&report),
    }
    #[cfg(target_os = "linux")]
    call.compiler.use_callers_stack(grow_stack);
    let (name, compiler) = (&call.inputs[0], &call.compiler);
    match files::read(Path::new(name), SOURCE_BYTES) {
        Err(error) => console.fail(error),
        Ok(source) if only_preprocesses => {
            conclude(&call, console, compiler.preprocess(name, source, &Disk), |text, included| {
                outputs::preprocessed(&call, text, included)
            })
        }
        Ok(source) => conclude(&call, console, compiler.compile(name, source, &Disk), |words, included| {
            outputs::module(&call, console, words, included)
        }),
    }
}

fn conclude<T>(
    call: &Call,
    console: Console,
    compilation: Compilation<T>,
    write: impl FnOnce(&T, &[PathBuf]) -> Result<(), Diagnostic>,
) -> Status {
    let Compilation { output, mut report, included, .. } = compilation;
    call.report.diagnostics().iter().for_each(|warning| report.push(warning.clone()));
    if value(call, "H").is_some() {
        // There is nowhere left to report that standard error is closed.
        _ = io::stderr()
            .write_all(included.iter().map(|path| format!("{}\n", path.display())).collect::<String>().as_bytes());
    }
    let written = output.filter(|_| !report.has_errors()).map_or(Ok(()), |output| write(&output, &included));
    written.unwrap_or_else(|error| report.push(error));
    if let Some(path) = value(call, "Fe") {
        files::write(Path::new(path), Format::Human.render([&report]).as_bytes())
            .unwrap_or_else(|error| report.push(error));
    }
    console.finish([&report])
}
