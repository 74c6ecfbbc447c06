//! Linking, with the part of the gate that needs the whole result.

use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Origin, Report, Severity};
use varispv_features::FeatureManager;
use varispv_variants::{LinkInput, LinkOptions};

use crate::Input;

/// Links a base, which comes first, and its variants. `None` after reporting errors.
///
/// Functions are matched by entry point or exported name. For each, the first variant that has it and whose condition
/// holds is chosen, or else the base. A module may exceed the gate's profiles only by what its condition guarantees.
pub fn link(
    inputs: &[LinkInput<'_>],
    options: &LinkOptions,
    features: &FeatureManager,
    report: &mut Report,
) -> Option<Vec<Word>> {
    let words = varispv_variants::link(inputs, options, features, report)?;
    if features.profiles().is_empty() {
        return Some(words);
    }
    let judged = Input::new("the output", &words).map_err(|error| report.push(error)).ok()?.check(features).report;
    for error in judged.diagnostics().iter().filter(|each| each.severity == Severity::Error) {
        // Its places are in the other report's sources.
        let plain = Diagnostic::error(error.code, Origin::NONE, error.message.clone());
        let noted = error.notes.iter().fold(plain, |all, note| all.note(note));
        report.push(error.helps.iter().fold(noted, |all, help| all.help(help)));
    }
    (!judged.has_errors()).then_some(words)
}
