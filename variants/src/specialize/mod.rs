//! Turns a multi-target module into the plain module for one device.

mod bodies;
pub(crate) mod constants;
mod decide;
mod outcomes;
mod renumber;
mod unlisted;
mod write;

use varispv_binary::{HEADER_WORDS, Instructions, Word, decoration, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use self::bodies::Bodies;
use self::decide::Plan;
pub use self::outcomes::{Open, Outcome, outcomes, specialize_all};
use crate::extension::KINDS;
use crate::multi_target::MultiTarget;
use crate::{Device, Logic, SpecConstant, annotations};

/// The plain module for a device, which has yet to pass the gate for it. `file` is what messages call the input.
pub fn specialize(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Word>> {
    let input = MultiTarget::read(file, words, Logic::propositional()).map_err(|error| report.push(error)).ok()?;
    warn_of_unknown_constants(&input, device, report);
    let device = input.resolve(device, report)?;
    for_device(&input, &device).map_err(|error| report.push(error)).ok()
}

fn for_device(input: &MultiTarget<'_>, device: &Device) -> Result<Vec<Word>, Diagnostic> {
    write::write(Plan::new(input, input.values(device)?, device, &mut Bodies::new(input))?)
}

/// A plain module with the specialization constants that a device states made plain too.
pub(crate) fn fix_constants(words: Vec<Word>, device: &Device) -> Result<Vec<Word>, Diagnostic> {
    if device.spec_constants.is_empty() {
        return Ok(words);
    }
    for_device(&MultiTarget::read("the output", &words, Logic::propositional())?, device)
}

fn warn_of_unknown_constants(input: &MultiTarget<'_>, device: &Device, report: &mut Report) {
    if device.spec_constants.is_empty() {
        return;
    }
    let [known] = annotations::values(&input.module, [decoration::SpecId]);
    let mut known = Vec::from_iter(known.into_iter().map(|(_, spec_id)| spec_id));
    if device.spec_constants.iter().any(|(id, _)| !known.contains(id)) {
        known.extend(SpecConstant::all_of(&input.module).iter().map(|each| each.id));
    }
    for (id, _) in device.spec_constants.iter().filter(|(id, _)| !known.contains(id)) {
        let message = format!("{} has no specialization constant with SpecId {id}", input.file);
        report.push(Diagnostic::warning(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message));
    }
}

/// Whether a device may be given a module that declares a capability.
pub(crate) fn offers(device: &Device, wanted: u32) -> bool {
    KINDS.contains(&wanted) || device.capabilities.exactly().is_none_or(|stated| stated.contains(&wanted))
}

/// The capabilities that a plain module declares and a device is not stated to have, if any of its are stated.
pub fn lacking_capabilities(plain: &[Word], device: &Device) -> Vec<Word> {
    let declared = Instructions::new(plain, HEADER_WORDS).take_while(|each| each.opcode == op::Capability);
    declared.map(|each| each.operand(0)).filter(|&each| !offers(device, each)).collect()
}
