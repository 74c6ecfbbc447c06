//! Turns a multi-target module into the plain module for one device.

mod constants;
mod decide;
mod write;

use indexmap::IndexMap;
use varispv_binary::{HEADER_WORDS, Instructions, Word, decoration, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

pub(crate) use self::constants::Constants;
use self::decide::Plan;
use crate::extension::KINDS;
use crate::multi_target::MultiTarget;
use crate::registry::Names;
use crate::{Atom, Device, Formula, Logic, annotations};

/// The most results that [`specialize_all`] gives.
const MAX_RESULTS: usize = 4096;

/// The plain module for a device. `file` is what messages call the input.
///
/// Where the device's capabilities are stated, a result that declares any other is an error.
pub fn specialize(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Word>> {
    let result = MultiTarget::read(file, words, Logic::propositional()).and_then(|input| {
        warn_of_unknown_constants(&input, device, report);
        let result = for_device(&input, device)?;
        check_capabilities(file, &result, device).map(|()| result)
    });
    result.map_err(|error| report.push(error)).ok()
}

fn for_device(input: &MultiTarget<'_>, device: &Device) -> Result<Vec<Word>, Diagnostic> {
    write::write(Plan::new(input, input.values(device)?, device)?)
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
    for (id, _) in device.spec_constants.iter().filter(|(id, _)| known.iter().all(|(_, each)| each != id)) {
        let message = format!("{} has no specialization constant with SpecId {id}", input.file);
        report.push(Diagnostic::warning(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message));
    }
}

/// Whether a device may be given a module that declares a capability.
pub(crate) fn offers(device: &Device, wanted: u32) -> bool {
    KINDS.contains(&wanted) || device.capabilities.exactly().is_none_or(|stated| stated.contains(&wanted))
}

fn check_capabilities(file: &str, result: &[Word], device: &Device) -> Result<(), Diagnostic> {
    let declared = Instructions::new(result, HEADER_WORDS).take_while(|each| each.opcode == op::Capability);
    let lacking = declared.map(|each| each.operand(0)).filter(|&each| !offers(device, each));
    let lacking = Vec::from_iter(lacking.map(|each| Names::Capabilities.name(each)));
    if lacking.is_empty() {
        return Ok(());
    }
    let message = format!("{file} needs {}, which the device lacks", lacking.join(", "));
    Err(Diagnostic::error(codes::variants::DEVICE_LACKS, Origin::NONE, message)
        .help("add a variant that does without it; or, if the device has it, name it in --fnvar-capabilities"))
}

/// What some devices get of a module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Which devices, in the condition language.
    pub condition: String,
    /// The name of each slot, with that of its chosen variant.
    pub chosen: Vec<(String, String)>,
    /// Their plain module; `None` if no variant matches them.
    pub module: Option<Vec<Word>>,
}

/// Every distinct result that some device gets. Of `device`, only the specialization constants count.
pub fn specialize_all(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Outcome>> {
    let result = MultiTarget::read(file, words, Logic::new()).and_then(|input| {
        warn_of_unknown_constants(&input, device, report);
        outcomes(input, device)
    });
    result.map_err(|error| report.push(error)).ok()
}

fn outcomes(mut input: MultiTarget<'_>, device: &Device) -> Result<Vec<Outcome>, Diagnostic> {
    let stated = input.values(device)?;
    // The arms come first, so that the regions are spelled with their conditions.
    let arms = input.choices.iter().flat_map(|choice| &choice.arms).map(|arm| &arm.0);
    let cuts =
        indexmap::IndexSet::<Formula>::from_iter(arms.chain(&input.guards.used).map(|&id| input.guards.formula(id)));
    let atoms =
        Vec::from_iter(cuts.iter().flat_map(|&cut| input.logic.atoms(cut)).map(|(each, atom)| (each, atom.clone())));
    // A computed condition cannot be solved for the constants that it uses, so then they all keep their values.
    let computes = atoms.iter().any(|(_, atom)| matches!(atom, Atom::Computed(_)));
    let mut start = Formula::TRUE;
    for (each, atom) in atoms {
        if matches!(atom, Atom::Computed(_))
            || matches!(atom, Atom::Option { id, .. } if computes || device.spec_constant(id).is_some())
        {
            start = if stated[each.index()] { input.logic.and(start, each) } else { input.logic.unless(start, each) };
        }
    }
    let mut regions = vec![start];
    for cut in cuts {
        regions = regions
            .iter()
            .flat_map(|&region| [input.logic.and(region, cut), input.logic.unless(region, cut)])
            .collect();
        regions.retain(|&region| region != Formula::FALSE);
        if regions.len() > MAX_RESULTS || !input.logic.is_exact() {
            let message = format!("{} has more than {MAX_RESULTS} combinations of variants", input.file);
            return Err(
                Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message).help("specialize it for each device")
            );
        }
    }
    let mut distinct = IndexMap::new();
    for region in regions {
        let values = input.logic.example(region, stated.len());
        let chosen = crate::inspect::chosen(&input, &values);
        let module = match Plan::new(&input, values, device).and_then(write::write) {
            Err(error) if error.code == codes::variants::NO_VARIANT_MATCHES => None,
            result => Some(result?),
        };
        let (all, _) = distinct.entry(module).or_insert((Formula::FALSE, chosen));
        *all = input.logic.or(*all, region);
    }
    let outcome = |(module, (region, chosen))| Outcome { condition: input.logic.describe(region), chosen, module };
    Ok(distinct.into_iter().map(outcome).collect())
}
