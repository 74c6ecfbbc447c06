//! Reads DXC's command line.

use varispv_diagnostics::{Report, suggest};
use varispv_hlsl_sema::Stage;

use super::Compiler;
use super::flags::{Action, FLAGS, Flag, wrong};

/// Of the long flags that are for the caller, the one that DXC has too.
pub const DIAGNOSTICS_FORMAT: &str = "fdiagnostics-format";

const MEMORY_MODEL: &str = "SPV_KHR_vulkan_memory_model";

/// What a command line says.
pub struct Call {
    /// The compiler that its flags describe.
    pub compiler: Compiler,
    /// The words that are no flags.
    pub inputs: Vec<String>,
    /// The flags about files and the terminal, each by its first name with any value.
    pub others: Vec<(&'static str, String)>,
    /// What is wrong with it.
    pub report: Report,
}

impl Call {
    /// Whether `-T` is given.
    pub fn has_profile(&self) -> bool {
        self.compiler.has_profile
    }

    /// The entry point's name.
    pub fn entry(&self) -> &str {
        &self.compiler.lowering.entry
    }
}

/// The flag that a word starts with, and any value joined to it. The longest name wins.
fn find(word: &str) -> Option<(&'static Flag, Option<&str>)> {
    const LONGEST_SHORT_NAME: usize = 3;
    // The length and the first letter spare nearly every comparison of the whole.
    let before_value = word.find('=').unwrap_or(word.len());
    let may_start = |name: &&&str| {
        (name.len() <= LONGEST_SHORT_NAME || name.len() == before_value)
            && name.as_bytes().first() == word.as_bytes().first()
    };
    let named = FLAGS.iter().flat_map(|flag| {
        flag.names.iter().filter(may_start).filter_map(move |name| Some((flag, word.strip_prefix(name)?)))
    });
    // A long name is joined by `=`, so that `-profiles` is no `-profile s`.
    let can_join = |flag: &Flag, rest: &str| {
        flag.values.split_whitespace().count() == 1
            && (word.len() - rest.len() <= LONGEST_SHORT_NAME || rest.starts_with('='))
    };
    let (flag, rest) =
        named.filter(|(flag, rest)| rest.is_empty() || can_join(flag, rest)).min_by_key(|(_, rest)| rest.len())?;
    Some((flag, (!rest.is_empty()).then(|| rest.strip_prefix('=').unwrap_or(rest).trim_start())))
}

/// Reads arguments. A word that starts with `/` is a flag unless `is_file` says that it is a path.
pub fn parse(arguments: &[String], is_file: &dyn Fn(&str) -> bool) -> Call {
    let mut call =
        Call { compiler: Compiler::with_defaults(), inputs: Vec::new(), others: Vec::new(), report: Report::new() };
    let (mut words, mut recorded) = (arguments.iter().map(String::as_str).filter(|word| !word.is_empty()), Vec::new());
    while let Some(word) = words.next() {
        let dashed = word.strip_prefix("--").or(word.strip_prefix('-')).filter(|name| !name.is_empty());
        let Some((flag, joined)) =
            dashed.and_then(find).or_else(|| word.strip_prefix('/').and_then(find).filter(|_| !is_file(word)))
        else {
            let Some(name) = dashed else {
                call.inputs.push(word.to_owned());
                continue;
            };
            let near =
                suggest(name.split('=').next().unwrap_or(name), FLAGS.iter().flat_map(|flag| flag.names).copied());
            call.report.push(
                wrong(format!("unknown flag `{word}`"))
                    .help(near.map_or("-help lists the flags".to_owned(), |near| format!("did you mean `-{near}`?"))),
            );
            continue;
        };
        let count = flag.values.split_whitespace().count();
        let values: Vec<&str> = joined.into_iter().chain(words.by_ref()).take(count).collect();
        if !matches!(flag.action, Action::Caller) {
            recorded.extend([word].into_iter().chain(values.iter().copied().filter(|_| joined.is_none())));
        }
        let outcome = match flag.action {
            _ if values.len() < count => Err(wrong(format!("`{word}` must be followed by {}", flag.values))),
            Action::Apply(apply) => apply(&mut call.compiler, &values)
                .map_err(|error| error.note(format!("the flag is `-{}`", flag.names[0]))),
            Action::Refused(reason) => Err(wrong(format!("`{word}` cannot be used: {reason}"))),
            Action::Set(set) => {
                set(&mut call.compiler);
                continue;
            }
            Action::Caller => {
                call.others.push((flag.names[0], values.concat()));
                continue;
            }
            Action::Harmless => continue,
        };
        outcome.unwrap_or_else(|error| call.report.push(error));
    }
    let compiler = &mut call.compiler;
    // Asking for the memory model is leave to use its extension.
    if compiler.lowering.vulkan_memory_model && !compiler.features.permits_extension(MEMORY_MODEL) {
        compiler.features.allow_extension(MEMORY_MODEL).unwrap_or_else(|error| call.report.push(error));
    }
    let debug = &mut compiler.emission.debug;
    if compiler.wants_debug && !debug.files && !debug.tool {
        (debug.files, debug.source, debug.lines, debug.tool) = (true, true, true, true);
    }
    debug.arguments = recorded.join(" ");
    let (bindings, has_position) = (
        &compiler.emission.bindings,
        !matches!(compiler.stage(), Some(Stage::Hull | Stage::Pixel | Stage::Compute | Stage::Amplification)),
    );
    let conflicts = [
        (
            compiler.language.native_16_bit && compiler.has_profile && compiler.language.shader_model < 602,
            "-enable-16bit-types needs shader model 6.2 or later",
        ),
        (
            compiler.language.native_16_bit && compiler.language.version < 2018,
            "-enable-16bit-types needs -HV 2018 or later",
        ),
        (
            !bindings.registers.is_empty() && !bindings.shifts.is_empty(),
            "-fvk-bind-register cannot be used with a -fvk-*-shift",
        ),
        (
            compiler.lowering.invert_y && !has_position,
            "-fvk-invert-y is only for vertex, domain, geometry and mesh shaders, and libraries",
        ),
    ];
    conflicts.iter().filter(|conflict| conflict.0).for_each(|conflict| call.report.push(wrong(conflict.1)));
    call
}

/// Each flag as it is written, with what it does.
pub fn flags() -> impl Iterator<Item = (String, String)> {
    FLAGS.iter().map(|flag| {
        let dashes = if matches!(flag.action, Action::Caller)
            && flag.names[0].len() > 2
            && flag.names[0] != DIAGNOSTICS_FORMAT
        {
            "--"
        } else {
            "-"
        };
        let names: Vec<String> = flag.names.iter().map(|name| format!("{dashes}{name}")).collect();
        let joint = if flag.values.is_empty() {
            ""
        } else if flag.names[0].starts_with('f') && dashes == "-" && !flag.values.contains(' ') {
            "="
        } else {
            " "
        };
        let help =
            if let Action::Refused(reason) = flag.action { format!("Refused: {reason}") } else { flag.help.to_owned() };
        (format!("{}{joint}{}", names.join(", "), flag.values), help)
    })
}
