//! The last word: a plain module that is written for a device has passed the gate for that device.

use varispv_binary::{Capability, Word};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Assumption, FeatureManager};
use varispv_variants::registry::Names;
use varispv_variants::{Device, LinkInput, LinkOptions, Open, Outcome};

use crate::Input;
use crate::blame::Blame;
use crate::gate::{self, Findings};

/// The plain module for a device. `file` is what messages call the input. `None` after reporting errors.
///
/// A result that the device cannot run is an error. A device that a [`Profile`](varispv_features::Profile) describes is
/// held to all that the profile says. Any other is taken at its word: only the capabilities that are stated of it count.
pub fn specialize(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Word>> {
    let plain = varispv_variants::specialize(file, words, device, report)?;
    lacking(file, &plain, device, report).is_ok_and(|all| all.is_empty()).then_some(plain)
}

/// Every distinct result that one device gets, as the options that it does not state vary. Each has passed the gate for it.
pub fn specialize_each_option(
    file: &str,
    words: &[Word],
    device: &Device,
    report: &mut Report,
) -> Option<Vec<Outcome>> {
    let outcomes = varispv_variants::outcomes(file, words, device, Open::Options, report)?;
    for outcome in &outcomes {
        let Some(plain) = &outcome.module else { continue };
        let name = if outcomes.len() == 1 { file.to_owned() } else { format!("{file} where {}", outcome.condition) };
        lacking(&name, plain, device, report).ok().filter(Vec::is_empty)?;
    }
    if outcomes.iter().all(|each| each.module.is_none()) {
        // This reports why.
        specialize(file, words, device, report)?;
    }
    Some(outcomes)
}

/// The module for a device with the options that it does not state left open, for a later [`specialize`] to pick.
///
/// It is an error if the device cannot run the result for some values of them.
pub fn specialize_keeping_options(
    file: &str,
    words: &[Word],
    device: &Device,
    report: &mut Report,
) -> Option<Vec<Word>> {
    let mut outcomes = specialize_each_option(file, words, device, report)?;
    if let [only] = &mut outcomes[..] {
        return only.module.take();
    }
    let names = Vec::from_iter((0..outcomes.len()).map(|index| index.to_string()));
    let mut inputs = Vec::new();
    for (outcome, name) in outcomes.iter().zip(&names) {
        let Some(plain) = &outcome.module else { continue };
        let Some(condition) = outcome.options.clone() else {
            let message = format!("the options of {file} are too tangled to keep open");
            report.push(Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message));
            return None;
        };
        inputs.push(LinkInput::new(name, plain).when(condition));
    }
    crate::link(&inputs, &LinkOptions::of_alternatives(), &FeatureManager::default(), report)
}

/// Reports what a plain module needs and a device lacks, and lists that. An `Err` is any other fault, which it reports.
#[expect(clippy::result_unit_err, reason = "the report has the error")]
pub fn lacking(file: &str, plain: &[Word], device: &Device, report: &mut Report) -> Result<Vec<String>, ()> {
    let capabilities = varispv_variants::lacking_capabilities(plain, device);
    let mut all = Vec::from_iter(capabilities.iter().map(|&each| Names::Capabilities.name(each)));
    if !all.is_empty() {
        let message = format!("{file} needs {}, which the device lacks", all.join(", "));
        let error = Diagnostic::error(codes::variants::DEVICE_LACKS, Origin::NONE, message);
        report.push(
            error.help("add a variant that does without it; or, if the device has it, name it in --fnvar-capabilities"),
        );
    }
    if !device.profile().has_limits() {
        return Ok(all);
    }
    let input = Input::new(file, plain).map_err(|error| report.push(error))?;
    if let Some(error) = device.refused_subgroup_size(input.needs.entry_points.iter().map(|entry| entry.model)) {
        report.push(error);
        return Err(());
    }
    // What has been said of a capability is not said again.
    let features = device.gate(&FeatureManager::default()).for_module(input.module.version());
    let features = capabilities
        .into_iter()
        .filter_map(Capability::from_value)
        .fold(features, |gate, it| gate.assuming(Assumption::Capability(it)));
    let mut blame = Blame::new(&input, features.target_env(), std::mem::take(report));
    all.extend(gate::check(&input, &features, None, Findings::OfProfiles, &mut blame).into_iter().flatten());
    *report = blame.finish();
    Ok(all)
}
