//! Turns a multi-target module into the plain module for one device.

pub(crate) mod constants;
mod decide;
mod write;

use indexmap::IndexMap;
use varispv_binary::{HEADER_WORDS, Instructions, Word, decoration, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use self::decide::Plan;
use crate::extension::KINDS;
use crate::multi_target::MultiTarget;
use crate::{Atom, Device, Formula, Logic, SpecConstant, annotations};

/// The most results that [`specialize_all`] gives.
const MAX_RESULTS: usize = 4096;

/// The plain module for a device, which has yet to pass the gate for it. `file` is what messages call the input.
pub fn specialize(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Word>> {
    let input = MultiTarget::read(file, words, Logic::propositional()).map_err(|error| report.push(error)).ok()?;
    warn_of_unknown_constants(&input, device, report);
    let device = input.resolve(device, report)?;
    for_device(&input, &device).map_err(|error| report.push(error)).ok()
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
    let input = MultiTarget::read(file, words, Logic::new()).map_err(|error| report.push(error)).ok()?;
    warn_of_unknown_constants(&input, device, report);
    let device = input.resolve(device, report)?;
    outcomes(input, &device).map_err(|error| report.push(error)).ok()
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
        let spec_id = match &atom {
            Atom::Option { id, .. } => Some(*id),
            Atom::Named(option) => option.constant.as_ref().map(|constant| constant.id),
            _ => None,
        };
        if matches!(atom, Atom::Computed(_)) || spec_id.is_some_and(|id| computes || device.spec_constant(id).is_some())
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
