//! Every result that a multi-target module can give.

use indexmap::{IndexMap, IndexSet};
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use super::bodies::Bodies;
use super::decide::Plan;
use super::{warn_of_unknown_constants, write};
use crate::multi_target::MultiTarget;
use crate::{Atom, Condition, Device, Formula, Logic};

/// The most results that are given.
const MAX_RESULTS: usize = 4096;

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
    /// Where only options are left open, `condition` in full.
    #[doc(hidden)]
    pub options: Option<Condition>,
}

/// What tells results apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Open {
    /// All that conditions ask, but for the specialization constants that the device states.
    Everything,
    /// Only the options that the device does not state.
    Options,
}

/// Every distinct result that some device gets. Of `device`, only the specialization constants count.
pub fn specialize_all(file: &str, words: &[Word], device: &Device, report: &mut Report) -> Option<Vec<Outcome>> {
    outcomes(file, words, device, Open::Everything, report)
}

/// Every distinct result. They have yet to pass the gate for the device.
pub fn outcomes(file: &str, words: &[Word], device: &Device, open: Open, report: &mut Report) -> Option<Vec<Outcome>> {
    // A stated device may match every target, which no real one does.
    let logic = if open == Open::Everything { Logic::new() } else { Logic::propositional() };
    let input = MultiTarget::read(file, words, logic).map_err(|error| report.push(error)).ok()?;
    warn_of_unknown_constants(&input, device, report);
    let device = input.resolve(device, report)?;
    distinct(&input, &device, open).map_err(|error| report.push(error)).ok()
}

fn distinct(input: &MultiTarget<'_>, device: &Device, open: Open) -> Result<Vec<Outcome>, Diagnostic> {
    let stated = input.values(device)?;
    // The arms come first, so that the regions are spelled with their conditions.
    let arms = input.choices.iter().flat_map(|choice| &choice.arms).map(|arm| &arm.0);
    let cuts = Vec::from_iter(arms.chain(&input.guards.used).map(|&id| input.guards.formula(id)));
    // A computed condition cannot be solved for the constants that it uses, so then they all keep their values.
    let is_computed = |(_, atom): (Formula, &Atom)| matches!(atom, Atom::Computed(_));
    let computes = input.logic.all_atoms().any(is_computed)
        && cuts.iter().any(|&cut| input.logic.atoms(cut).into_iter().any(is_computed));
    let is_settled = |atom: &Atom| match atom {
        Atom::Option { id, .. } => computes || device.spec_constant(*id).is_some(),
        Atom::Named(option) => {
            computes || option.constant.as_ref().is_some_and(|it| device.spec_constant(it.id).is_some())
        }
        Atom::Computed(_) => true,
        _ => open == Open::Options,
    };
    let (mut logic, mut copies) = (Logic::new(), Vec::new());
    logic.import_with(&input.logic, &mut copies, |formula, atom| is_settled(atom).then(|| stated[formula.index()]));

    let cuts = IndexSet::<Formula>::from_iter(cuts.iter().map(|cut| copies[cut.index()]));
    let mut regions = vec![Formula::TRUE];
    for cut in cuts {
        let mut split = |&region: &Formula| match logic.excludes(region, cut) {
            true => [region, Formula::FALSE],
            false => [logic.and(region, cut), logic.unless(region, cut)],
        };
        regions = regions.iter().flat_map(&mut split).filter(|&region| region != Formula::FALSE).collect();
        if regions.len() > MAX_RESULTS + 1 || !logic.is_exact() {
            let message = format!("{} has more than {MAX_RESULTS} combinations of variants", input.file);
            let error = Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message);
            return Err(error.help("specialize it for each device, and state some options with --spec-const"));
        }
    }
    let (mut distinct, count) = (IndexMap::new(), copies.iter().map(|each| each.index() + 1).max().unwrap_or(0));
    let mut bodies = Bodies::new(input);
    for region in regions {
        let example = logic.example(region, count);
        let values = Vec::from_iter(copies.iter().map(|copy| example[copy.index()]));
        let chosen = crate::inspect::chosen(input, &values);
        let module = match Plan::new(input, values, device, &mut bodies).and_then(write::write) {
            Err(error) if error.code == codes::variants::NO_VARIANT_MATCHES => None,
            result => Some(result?),
        };
        let (all, _) = distinct.entry(module).or_insert((Formula::FALSE, chosen));
        *all = logic.or(*all, region);
    }
    let outcome = |(module, (region, chosen)): (Option<Vec<Word>>, _)| {
        let options = if open == Open::Options && module.is_some() { logic.spelled(region) } else { None };
        Outcome { condition: logic.describe(region), chosen, module, options }
    };
    Ok(distinct.into_iter().map(outcome).collect())
}
