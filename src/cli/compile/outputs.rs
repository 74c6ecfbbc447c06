//! The files that compiling writes.

use std::path::{Path, PathBuf};

use varispv::command_line::Call;
use varispv::{Diagnostic, Word};

use super::value;
use crate::cli::console::{self, Console, bad_call};
use crate::cli::files;

const OUTPUTS: [&str; 6] = ["Fo", "Fh", "Fc", "Fi", "Fe", "MF"];

/// What is wrong with the outputs that a call names.
pub fn check(call: &Call, console: Console) -> Option<Diagnostic> {
    let named: Vec<&str> = OUTPUTS.iter().filter_map(|flag| value(call, flag)).collect();
    let is_source = |output: &&&str| {
        call.inputs
            .iter()
            .any(|input| input != "-" && (input == **output || files::is_same(Path::new(input), Path::new(output))))
    };
    if let Some(output) = named.iter().find(is_source) {
        return Some(bad_call(format!("the output {output} is the source file")));
    }
    let prints_text = value(call, "M").is_some() || (value(call, "P").is_some() && value(call, "Fi").is_none());
    if console.is_structured() && (prints_text || named.contains(&"-")) {
        return Some(bad_call("diagnostics in this format go to standard output, so the output needs a file"));
    }
    let is_name = |name: &str| {
        name.split("::").all(|part| {
            part.starts_with(|first: char| !first.is_ascii_digit())
                && part.chars().all(|each| each == '_' || each.is_ascii_alphanumeric())
        })
    };
    value(call, "Vn")
        .filter(|name| !is_name(name))
        .map(|name| bad_call(format!("`{name}` cannot name a variable in C")))
}

/// A path as Make and Ninja read it.
fn escaped(path: &str) -> String {
    path.replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ").replace(['\n', '\r'], "?")
}

fn dependencies(call: &Call, included: &[PathBuf]) -> String {
    let target = ["MT", "Fo", "Fh", "Fc", "Fi"].iter().find_map(|flag| value(call, flag)).unwrap_or(&call.inputs[0]);
    let paths = [call.inputs[0].clone()].into_iter().chain(included.iter().map(|path| path.display().to_string()));
    format!("{}: {}\n", escaped(target), paths.map(|path| escaped(&path)).collect::<Vec<_>>().join(" \\\n  "))
}

fn depfile(call: &Call, included: &[PathBuf]) -> Result<(), Diagnostic> {
    let beside = || Path::new(value(call, "Fo").unwrap_or(&call.inputs[0])).with_extension("d");
    match value(call, "MF").map(PathBuf::from).or_else(|| value(call, "MD").map(|_| beside())) {
        Some(path) => files::write(&path, dependencies(call, included).as_bytes()),
        None if value(call, "M").is_some() => console::print(dependencies(call, included)),
        None => Ok(()),
    }
}

pub fn preprocessed(call: &Call, text: &str, included: &[PathBuf]) -> Result<(), Diagnostic> {
    value(call, "P").map_or(Ok(()), |_| files::write(Path::new(value(call, "Fi").unwrap_or("-")), text.as_bytes()))?;
    depfile(call, included)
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
    depfile(call, included)?;
    listing.map_or(Ok(()), |path| files::write(Path::new(path), varispv_binary::disassemble(words).as_bytes()))?;
    as_header.map_or(Ok(()), |path| files::write(Path::new(path), header(call, words).as_bytes()))?;
    binary.map_or(Ok(()), |path| files::write_module(Path::new(path), words))
}
