//! `varispv compile`, with DXC's command line.

mod outputs;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use varispv::command_line::{self, Call};
use varispv::{Cache, Compilation, Diagnostic, Format, Origin, Report, Word};
use varispv_diagnostics::codes;
use varispv_hlsl_driver::Disposal;
use varispv_project::{Compiled, Disk, MacroOption, Matrix};

use super::console::{self, Console, Status, bad_call};
use super::device::DeviceFlags;
use super::heap;
use super::{files, profile};

/// The last value of a flag.
fn value<'c>(call: &'c Call, flag: &str) -> Option<&'c str> {
    call.others.iter().rev().find(|each| each.0 == flag).map(|each| each.1.as_str())
}

/// A word of the call that has no effect.
fn ignored(word: &str, why: &str) -> Diagnostic {
    Diagnostic::warning(codes::tool::BAD_CALL, Origin::NONE, format!("`{word}` is ignored: {why}"))
}

fn only_preprocesses(call: &Call) -> bool {
    value(call, "P").or(value(call, "M")).is_some()
}

/// The list of flags.
pub fn help() -> String {
    let flags = command_line::flags().map(|(flag, help)| format!("  {flag}\n      {help}\n"));
    format!("Usage: varispv [compile] FILE -T PROFILE [-E NAME] [-Fo OUT] [FLAG]...\n\n{}", String::from_iter(flags))
}

/// Leaves the source as the call's one input.
fn choose_source(call: &mut Call, words: &[String]) {
    match call.inputs.len() {
        0 => call.report.push(bad_call("no source file is given")),
        // DXC once took the output's name after `-P`.
        2 if value(call, "P").is_some() && value(call, "Fi").is_none() => {
            let after = words.iter().position(|word| word == "-P" || word == "/P").and_then(|at| words.get(at + 1));
            let output = call.inputs.iter().position(|input| Some(input) == after).unwrap_or(1);
            let output = call.inputs.remove(output);
            let is_hlsl = |name: &str| Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case("hlsl"));
            if is_hlsl(&output) && !is_hlsl(&call.inputs[0]) {
                let error = bad_call(format!("this would preprocess {} into {output}", call.inputs[0]));
                call.report.push(error.help("name the output with -Fi"));
            }
            call.others.push(("Fi", output));
        }
        // DXC takes the last.
        count => (call.inputs.drain(..count - 1))
            .for_each(|word| call.report.push(ignored(&word, "only the last file is compiled"))),
    }
}

pub fn run(arguments: &[OsString]) -> Status {
    heap::reuse_freed_memory();
    let words = arguments.iter().map(|each| each.to_str().map(str::to_owned).ok_or(each));
    let words = match words.collect::<Result<Vec<_>, _>>() {
        Ok(words) => words,
        Err(odd) => {
            return Console::asked_for(arguments)
                .fail(bad_call(format!("the argument {} is not Unicode", odd.display())));
        }
    };
    let mut call = command_line::parse(&words, &|word| Path::new(word).is_file());
    let style = match value(&call, command_line::DIAGNOSTICS_FORMAT) {
        Some("msvc" | "msvc-fallback") => "msvc",
        None | Some("clang") => "human",
        Some(other) => {
            let warning = ignored(&format!("-fdiagnostics-format={other}"), "the styles are `clang` and `msvc`");
            call.report.push(warning);
            "human"
        }
    };
    let console = Console::named(value(&call, "format").unwrap_or(style));
    let console = console.map_err(|error| call.report.push(error)).unwrap_or_default();
    if value(&call, "help").is_some() {
        return console::conclude_with(help());
    } else if value(&call, "version").is_some() {
        return console::conclude_with(format!("varispv {}\n", env!("CARGO_PKG_VERSION")));
    }
    let mut device = DeviceFlags::default();
    for (flag, value) in &call.others {
        match *flag {
            "profile" => match profile::read(value) {
                Ok(profile) => call.compiler.features_mut().add_profile(profile),
                Err(error) => call.report.push(error),
            },
            _ => device.take(flag, value),
        }
    }
    choose_source(&mut call, &words);
    if !only_preprocesses(&call) && !call.has_profile() && !call.report.has_errors() {
        call.report.push(bad_call("no profile is given").help("pass one such as -T ps_6_0"));
    }
    outputs::check(&call, console).into_iter().for_each(|each| call.report.push(each));
    let matrix = matrix(&mut call).map_err(|error| call.report.push(error)).unwrap_or_default();
    if call.report.has_errors() {
        return console.refuse(&call.report);
    }
    match device.device() {
        Ok(Some(_)) if matrix.is_some() => {
            let error = bad_call("--option makes a multi-target module, so it takes no device");
            return console
                .fail(error.help("give the module to `varispv specialize`, with --keep-options or --spec-const"));
        }
        Ok(device) => call.compiler.set_device(device),
        Err(report) => return console.refuse(&report),
    }
    let (name, compiler) = (&call.inputs[0], &call.compiler);
    let write_module = |words: &Vec<Word>, included: &[PathBuf]| outputs::module(&call, console, words, included);
    match (files::read(Path::new(name), files::MAX_TEXT_BYTES), matrix) {
        (Err(error), _) => console.fail(error),
        (Ok(source), Some(matrix)) => {
            heap::use_huge_pages();
            let mut compiler = compiler.clone();
            compiler.set_cache(Some(Cache::new()));
            let Compiled { output, reports, included, .. } = matrix.compile(&compiler, name, &source, &Disk);
            conclude(&call, console, output, reports, &included, write_module)
        }
        (Ok(source), None) if only_preprocesses(&call) => {
            let Compilation { output, report, included, .. } = compiler.preprocess(name, source, &Disk);
            let write = |text: &String, included: &[PathBuf]| outputs::preprocessed(&call, text, included);
            conclude(&call, console, output, vec![report], &included, write)
        }
        (Ok(source), None) => {
            let disk = heap::CountingDisk::default();
            disk.count(source.len());
            let Compilation { output, report, included, ir, .. } =
                compiler.compile_with(name, &source, &disk, Disposal::LeaveToExit);
            console::remark(&ir);
            conclude(&call, console, output, vec![report], &included, write_module)
        }
    }
}

/// The matrix that `--option` and `--skip` give, if any.
fn matrix(call: &mut Call) -> Result<Option<Matrix>, Diagnostic> {
    let options = call.others.iter().filter(|each| each.0 == "option").map(|each| MacroOption::parse(&each.1));
    let (options, skip) = (options.collect::<Result<Vec<_>, _>>()?, value(call, "skip").map(str::to_owned));
    if options.is_empty() {
        return skip.map_or(Ok(None), |_| Err(bad_call("--skip needs an --option")));
    }
    if only_preprocesses(call) {
        return Err(bad_call("-P and -M preprocess once, so they take -D and no --option"));
    }
    let skip = skip.as_deref().map(|text| {
        let file = call.report.sources.add("--skip", text.to_owned());
        (text, call.report.sources.origin(file, 0..text.len()))
    });
    Matrix::new(options, skip).map(Some)
}

fn conclude<T>(
    call: &Call,
    console: Console,
    output: Option<T>,
    mut reports: Vec<Report>,
    included: &[PathBuf],
    write: impl FnOnce(&T, &[PathBuf]) -> Result<(), Diagnostic>,
) -> Status {
    let mut report = Report::new();
    call.report.diagnostics().iter().for_each(|warning| report.push(warning.clone()));
    if value(call, "H").is_some() {
        console::remark(&String::from_iter(included.iter().map(|path| format!("{}\n", path.display()))));
    }
    if let Some(error) = outputs::replaces_one_of(call, included) {
        return console.fail(error);
    }
    let written =
        output.filter(|_| !reports.iter().any(Report::has_errors)).map_or(Ok(()), |output| write(&output, included));
    written.unwrap_or_else(|error| report.push(error));
    if let Some(path) = value(call, "Fe") {
        let format = if console.format == console::Style::Msvc { Format::Msvc } else { Format::Human };
        let text = format.render(reports.iter().chain([&report]));
        files::write(Path::new(path), text.as_bytes()).unwrap_or_else(|error| report.push(error));
    }
    reports.push(report);
    console.finish(&reports)
}
