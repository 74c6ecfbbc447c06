//! One call of the compiler: from DXC's arguments to its outputs.

use varispv::command_line::{self, Call, DIAGNOSTICS_FORMAT};
use varispv::{Cache, Compilation, Device, Diagnostic, Origin, Property, Report};
use varispv_binary::{disassemble, words_from_bytes, words_to_bytes};
use varispv_diagnostics::{catch_panic, codes};
use varispv_files::{bad_call, profile};

use crate::blob::{Blob, Buffer};
use crate::com::{E_FAIL, E_INVALIDARG, Outcome, S_OK};
use crate::include::Handler;
use crate::messages;
use crate::result::{Kind, Output, Outputs};
use crate::text::{UNKNOWN, UTF_8, WIDE};

/// What DXC calls a source that the arguments do not name.
const NAMELESS: &str = "hlsl.hlsl";

/// The flags about files that only name or ask for an output of the result.
const OUTPUT_FLAGS: [&str; 6] = ["Fo", "Fc", "Fe", "Fi", "P", "M"];

/// The last value of a flag that the compiler leaves to its caller.
fn value<'c>(call: &'c Call, flag: &str) -> Option<&'c str> {
    call.others.iter().rev().find(|each| each.0 == flag).map(|each| each.1.as_str())
}

/// Whether a flag stands among the arguments, and the word after it or its `=`.
fn find<'w>(words: &'w [String], flag: &str) -> Option<&'w str> {
    words.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix(['-', '/'])?.trim_start_matches('-').strip_prefix(flag)? {
            "" => Some(words.get(index + 1).map_or("", String::as_str)),
            rest => rest.strip_prefix('='),
        }
    })
}

/// Whether a word that starts with a slash is a path, as `/Data/a.hlsl` is and `/DA=1.0` and `/I../x` are not.
/// The source need not be on the disk.
fn is_path(word: &str) -> bool {
    let is_source =
        word.rsplit_once('.').is_some_and(|(_, end)| !end.is_empty() && end.chars().all(char::is_alphabetic));
    is_source && !word.contains('=')
}

/// Applies the flags that describe devices, and warns of those that only the program can obey.
fn apply_others(call: &mut Call) -> Result<(), Diagnostic> {
    let mut device = value(call, "device").map(profile::read).transpose()?.as_ref().map(Device::from);
    for (flag, property) in Property::FLAGS {
        for (_, text) in call.others.iter().filter(|each| each.0 == flag) {
            device.get_or_insert_default().state(property, text, Origin::NONE)?;
        }
    }
    call.compiler.set_device(device);
    for (flag, text) in &call.others {
        match *flag {
            "profile" => call.compiler.features_mut().add_profile(profile::read(text)?),
            "device" | DIAGNOSTICS_FORMAT => {}
            _ if OUTPUT_FLAGS.contains(flag) || Property::FLAGS.iter().any(|row| row.0 == *flag) => {}
            _ => {
                let message = format!("`-{flag}` is ignored: it has a meaning only on the command line");
                call.report.push(Diagnostic::warning(codes::tool::BAD_CALL, Origin::NONE, message));
            }
        }
    }
    Ok(())
}

struct Job<'j> {
    call: Call,
    words: &'j [String],
    outputs: Vec<Output>,
}

impl Job<'_> {
    fn add(&mut self, kind: Kind, blob: Blob, flag: &str) -> Outcome {
        self.outputs.push(Output { kind, blob: blob.create()?, name: value(&self.call, flag).map(str::to_owned) });
        Ok(())
    }

    fn add_text(&mut self, kind: Kind, text: &str, flag: &str) -> Outcome {
        let is_wide = find(self.words, "encoding").is_some_and(|name| ["wide", "utf16", "utf32"].contains(&name));
        self.add(kind, Blob::of_text(text, if is_wide { WIDE } else { UTF_8 }), flag)
    }

    /// Adds the primary output, and any that goes with it.
    fn make(&mut self, primary: Kind, source: &str, handler: &Handler) -> Outcome<Report> {
        // A name right after -P is the output's.
        let inputs = Vec::from_iter(self.call.inputs.iter().map(String::as_str));
        let output = find(self.words, "P").filter(|_| inputs.len() > 1);
        let name = inputs.into_iter().rfind(|input| Some(*input) != output).unwrap_or(NAMELESS).to_owned();
        if primary == Kind::Object {
            let Compilation { output, report, .. } = self.call.compiler.compile(&name, source, handler);
            if let Some(words) = output.filter(|_| !report.has_errors()) {
                self.add(Kind::Object, Blob::copy_of(&words_to_bytes(&words), UNKNOWN), "Fo")?;
                if value(&self.call, "Fc").is_some() {
                    self.add_text(Kind::Disassembly, &disassemble(&words), "Fc")?;
                }
            }
            return Ok(report);
        }
        let Compilation { output, report, included, .. } = self.call.compiler.preprocess(&name, source, handler);
        match output.filter(|_| !report.has_errors()) {
            Some(text) if primary == Kind::Hlsl => self.add_text(primary, &text, "Fi")?,
            Some(_) => {
                let paths = String::from_iter(included.iter().map(|path| format!(" \\\n {}", path.display())));
                self.add_text(primary, &format!("{}: {name}{paths}\n", value(&self.call, "Fo").unwrap_or(&name)), "")?;
            }
            None => {}
        }
        Ok(report)
    }
}

/// Compiles or preprocesses, as the arguments say.
pub fn compile(source: &Buffer, words: &[String], handler: &Handler, cache: Option<Cache>) -> Outcome<Outputs> {
    source.bytes()?;
    let mut call = command_line::parse(words, &is_path);
    if find(words, "spirv").is_none() {
        let error = bad_call("this library is varispv, which makes only SPIR-V, and -spirv is not given");
        call.report.push(error.help("pass -spirv; for DXIL, load DXC's own library"));
    }
    call.compiler.set_cache(cache);
    apply_others(&mut call).unwrap_or_else(|error| call.report.push(error));
    let text = source.text().map_err(|_| call.report.push(bad_call(messages::unknown_page(source.code_page))));
    let primary = match (value(&call, "M"), value(&call, "P")) {
        (Some(_), _) => Kind::Text,
        (_, Some(_)) => Kind::Hlsl,
        _ => Kind::Object,
    };
    let mut job = Job { call, words, outputs: Vec::new() };
    let (status, report) = match text.ok().filter(|_| !job.call.report.has_errors()) {
        None => (E_INVALIDARG, Report::new()),
        Some(text) => {
            let report = catch_panic(|| job.make(primary, &text, handler)).unwrap_or_else(|bug| Ok(bug.into()))?;
            (if report.has_errors() { E_FAIL } else { S_OK }, report)
        }
    };
    let is_msvc = value(&job.call, DIAGNOSTICS_FORMAT).is_some_and(|name| name.starts_with("msvc"));
    let errors = [&job.call.report, &report].map(|each| messages::render(each, is_msvc)).concat();
    job.add_text(Kind::Errors, &errors, "Fe")?;
    Ok(Outputs { status, primary, all: job.outputs })
}

/// The text of a module, or why it has none.
pub fn disassembly(object: &[u8]) -> Result<String, Diagnostic> {
    if object.starts_with(b"DXBC") {
        return Err(bad_call("this is DXIL or DXBC, and this library is varispv, which reads only SPIR-V"));
    }
    words_from_bytes(object).map(|words| disassemble(&words)).map_err(|error| error.diagnostic("the object"))
}
