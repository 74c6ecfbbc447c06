//! The files that compiling writes.

use std::path::{Path, PathBuf};

use varispv::command_line::Call;
use varispv::{Diagnostic, Word};
use varispv_files::depfile::{Reader, Rule};

use super::{ignored, only_preprocesses, value};
use crate::cli::console::{Console, bad_call};
use crate::cli::{files, profile};

/// The flags that name the module's forms.
const MODULE_OUTPUTS: [&str; 3] = ["Fo", "Fh", "Fc"];

/// Every file that a call writes.
fn paths(call: &Call) -> Vec<PathBuf> {
    let named = MODULE_OUTPUTS.iter().chain(&["Fi", "Fe"]).filter_map(|flag| value(call, flag));
    named.map(PathBuf::from).chain(depfile(call)).filter(|path| files::is_replaced(path)).collect()
}

/// The error for an output that is one of the sources.
pub fn replaces_one_of(call: &Call, sources: &[impl AsRef<Path>]) -> Option<Diagnostic> {
    if sources.is_empty() { None } else { one_among(&paths(call), sources) }
}

fn one_among(outputs: &[PathBuf], sources: &[impl AsRef<Path>]) -> Option<Diagnostic> {
    let is_source = |output: &&PathBuf| files::is_among(output, sources);
    outputs
        .iter()
        .find(is_source)
        .map(|output| bad_call(format!("the output {} is the source file, or one that it includes", output.display())))
}

/// What is wrong with the outputs that a call names.
pub fn check(call: &Call, console: Console) -> Vec<Diagnostic> {
    let paths = paths(call);
    let mut found = Vec::from_iter(one_among(&paths, &call.inputs));
    let is_repeated =
        |(at, path): &(usize, &PathBuf)| paths[..*at].contains(path) || files::is_among(path, &paths[..*at]);
    let repeated = paths.iter().enumerate().find(is_repeated);
    found
        .extend(repeated.map(|(_, path)| bad_call(format!("two outputs would both be written to {}", path.display()))));
    let is_printed = |flag: &&str| value(call, flag) == Some("-");
    if MODULE_OUTPUTS.iter().chain(&["Fi", "Fe"]).any(is_printed)
        || depfile(call).is_some_and(|path| path == Path::new("-"))
        || (value(call, "P").is_some() && value(call, "Fi").is_none())
    {
        found.extend(console.leaves_room_for(Path::new("-")).err());
    }
    let unused = MODULE_OUTPUTS.iter().filter(|flag| only_preprocesses(call) && value(call, flag).is_some());
    // With -M, the output is the rule's target.
    let unused = unused.filter(|_| value(call, "M").is_none());
    found.extend(unused.map(|flag| ignored(&format!("-{flag}"), "-P compiles nothing, and writes to the -Fi file")));
    found.extend(reader(call).err());
    let is_name = |name: &str| {
        name.split("::").all(|part| {
            part.starts_with(|first: char| !first.is_ascii_digit())
                && part.chars().all(|each| each == '_' || each.is_ascii_alphanumeric())
        })
    };
    let bad_name = value(call, "Vn").filter(|name| !is_name(name));
    found.extend(bad_name.map(|name| bad_call(format!("`{name}` cannot name a variable in C"))));
    found
}

/// The file that the depfile is about.
fn main_output(call: &Call) -> Option<&str> {
    MODULE_OUTPUTS.iter().chain(&["Fi"]).filter_map(|flag| value(call, flag)).find(|path| *path != "-")
}

/// The depfile's path and text, if it is asked for.
fn dependencies(call: &Call, included: &[PathBuf]) -> Result<Option<(PathBuf, Vec<u8>)>, Diagnostic> {
    let Some(path) = depfile(call) else { return Ok(None) };
    let mut others = Vec::from_iter(included.iter().map(|path| path.display().to_string()));
    for (_, argument) in call.others.iter().filter(|each| matches!(each.0, "profile" | "device")) {
        for file in profile::read_with_files(argument)?.1.iter().map(|path| path.display().to_string()) {
            if !others.contains(&file) {
                others.push(file);
            }
        }
    }
    let target = value(call, "MT").or(main_output(call)).unwrap_or(&call.inputs[0]);
    let prerequisites = call.inputs.iter().filter(|source| *source != "-").chain(&others).cloned().collect();
    let optional = if value(call, "MP").is_some() { &others[..] } else { &[] };
    let rule = Rule { targets: vec![target.to_owned()], prerequisites };
    Ok(Some((path, varispv_files::depfile::text(&[rule], optional, reader(call)?)?.into())))
}

fn reader(call: &Call) -> Result<Reader, Diagnostic> {
    value(call, "depfile-reader").map_or(Ok(Reader::Both), str::parse).map_err(bad_call)
}

/// Where the dependencies go, if they are asked for.
fn depfile(call: &Call) -> Option<PathBuf> {
    let beside = || Some(Path::new(main_output(call).or(call.inputs.last().map(String::as_str))?).with_extension("d"));
    let printed = || value(call, "M").map(|_| "-".into());
    value(call, "MF").map(PathBuf::from).or_else(|| value(call, "MD").and_then(|_| beside())).or_else(printed)
}

pub fn preprocessed(call: &Call, text: &str, included: &[PathBuf]) -> Result<(), Diagnostic> {
    let text = value(call, "P").map(|_| (value(call, "Fi").unwrap_or("-").into(), text.into()));
    files::write_all(text.into_iter().chain(dependencies(call, included)?))
}

fn header(call: &Call, words: &[Word]) -> String {
    let name = value(call, "Vn").map_or_else(
        || format!("g_{}", call.entry().replace(|each: char| !each.is_ascii_alphanumeric(), "_")),
        str::to_owned,
    );
    let row = |words: &[Word]| {
        words.iter().flat_map(|word| word.to_le_bytes()).map(|byte| format!(" {byte:#04x},")).collect::<String>()
    };
    format!(
        "const unsigned char {name}[] = {{\n{}}};\n",
        words.chunks(3).map(|words| format!(" {}\n", row(words))).collect::<String>()
    )
}

pub fn module(call: &Call, console: Console, words: &[Word], included: &[PathBuf]) -> Result<(), Diagnostic> {
    let (binary, as_header) = (value(call, "Fo"), value(call, "Fh"));
    let listing =
        value(call, "Fc").or(Some("-").filter(|_| binary.or(as_header).is_none() && !console.is_structured()));
    // The module comes last: a build that sees it new may trust the rest.
    let all = [
        dependencies(call, included)?,
        listing.map(|path| (path.into(), varispv_binary::disassemble(words).into())),
        as_header.map(|path| (path.into(), header(call, words).into())),
        binary.map(|path| (path.into(), varispv_binary::words_to_bytes(words).into_owned())),
    ];
    files::write_all(all.into_iter().flatten())
}
