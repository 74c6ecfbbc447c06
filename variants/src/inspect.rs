//! Says which variants a module holds, and which of them a device gets.

use rustc_hash::FxHashSet;
use varispv_binary::{OperandKind, Word, op};
use varispv_diagnostics::Report;

use crate::annotations::preamble;
use crate::choices::{Choice, Site};
use crate::condition::Shape;
use crate::extension::{is_own_declaration, unconditional};
use crate::multi_target::MultiTarget;
use crate::registry::Names;
use crate::{Atom, Device, Formula, Logic};

/// What a module holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspection {
    /// Its SPIR-V version.
    pub version: (u8, u8),
    /// The execution model and the name of each entry point.
    pub entry_points: Vec<(String, String)>,
    /// The capabilities and extensions that it needs on every device.
    pub needs: Vec<String>,
    /// The functions and entry points that have variants.
    pub slots: Vec<SlotSummary>,
}

/// A function or an entry point that has variants.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SlotSummary {
    /// The base's name.
    pub name: String,
    /// The execution model, if it is an entry point.
    pub stage: Option<String>,
    /// The variants and the base, in the order in which they are tried.
    pub variants: Vec<VariantSummary>,
}

/// One variant, or a base.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VariantSummary {
    /// The function's name.
    pub name: String,
    /// The linked modules that it came from, where they are named.
    pub modules: Vec<String>,
    /// When it is chosen, given that no earlier one is; `None` for always.
    pub condition: Option<String>,
    /// The conditional capabilities and extensions that come with it.
    pub needs: Vec<String>,
    /// With a device: `Ok` if it is chosen, or else why it is not.
    pub verdict: Option<Result<(), String>>,
}

/// Describes a module, and its choices on a device if one is given. `file` is what messages call it.
pub fn inspect(file: &str, words: &[Word], device: Option<&Device>, report: &mut Report) -> Option<Inspection> {
    let mut input = MultiTarget::read(file, words, Logic::propositional()).map_err(|error| report.push(error)).ok()?;
    input.module.check_calls().map_err(|error| report.push(error.diagnostic(file))).ok()?;
    let Some(device) = device else { return Some(describe(&mut input, None)) };
    let device = input.resolve(device, report)?;
    let values = input.values(&device).map_err(|error| report.push(error)).ok()?;
    Some(describe(&mut input, Some((&device, &values))))
}

fn stage(model: u32) -> String {
    OperandKind::ExecutionModel.enumerant(model).map_or_else(|| model.to_string(), |known| known.name().to_owned())
}

/// One choice for each slot: a slot has one for each call or shape of arguments, which all choose alike.
fn slots(input: &MultiTarget<'_>) -> Vec<Choice> {
    let mut seen = FxHashSet::default();
    let is_new = |choice: &Choice| {
        let model = if let Site::EntryPoint(model) = choice.site { Some(model) } else { None };
        seen.insert((choice.name.clone(), model, Vec::from_iter(choice.arms.iter().map(|arm| arm.0))))
    };
    let choices = input.choices.iter().filter_map(|each| each.unwrapped(&input.module, &input.names, &input.guards.of));
    choices.filter(is_new).collect()
}

/// Whether any instance of a slot is called on a device.
fn is_called(input: &MultiTarget<'_>, slot: &Choice, values: &[bool]) -> bool {
    input.choices.iter().filter(|choice| choice.name == slot.name).any(|choice| match choice.site {
        Site::EntryPoint(_) => true,
        Site::Dispatcher { id, .. } | Site::Calls(id) => values[input.guards.own(id).index()],
    })
}

/// The modules that a condition is named after: it is theirs, or a union of theirs with earlier ones taken out.
fn modules(input: &MultiTarget<'_>, condition: Word) -> Vec<String> {
    let (mut found, mut stack, mut seen) = (Vec::new(), vec![condition], FxHashSet::default());
    while let Some(id) = stack.pop() {
        let operation = input.module.definition(id).filter(|each| each.opcode == op::SpecConstantOp);
        match (input.names.get(id), operation.map(|each| (each.operand(2) as u16, each.operand(3), each.operand(4)))) {
            _ if !seen.insert(id) => {}
            (Some(name), _) => found.push(name),
            (None, Some((op::LogicalAnd, own, _))) => stack.push(own),
            (None, Some((op::LogicalOr, first, second))) => stack.extend([second, first]),
            _ => {}
        }
    }
    found
}

fn function_name(input: &MultiTarget<'_>, slot: &Choice, function: Word) -> String {
    input.names.get(function).filter(|name| !slot.is_named_after(name)).unwrap_or_else(|| slot.name.clone())
}

impl VariantSummary {
    /// Its name, with the modules that it came from.
    pub fn label(&self) -> String {
        label(&self.name, &self.modules)
    }
}

fn label(name: &str, modules: &[String]) -> String {
    if modules.is_empty() { name.to_owned() } else { format!("{name} ({})", modules.join(", ")) }
}

/// The name of each slot that is called, with that of its chosen variant.
pub(crate) fn chosen(input: &MultiTarget<'_>, values: &[bool]) -> Vec<(String, String)> {
    let chosen = |slot: Choice| {
        let &(condition, function) = slot.arms.iter().find(|arm| values[input.guards.formula(arm.0).index()])?;
        let label = label(&function_name(input, &slot, function), &modules(input, condition));
        is_called(input, &slot, values).then_some((slot.name, label))
    };
    slots(input).into_iter().filter_map(chosen).collect()
}

/// The parts of a conjunction that do not follow from `known`.
fn open_parts(logic: &mut Logic, formula: Formula, known: Formula) -> Vec<Formula> {
    let (mut parts, mut stack, mut seen) = (Vec::new(), vec![formula], FxHashSet::default());
    while let Some(part) = stack.pop() {
        if !seen.insert(part) || logic.implies(known, part) {
            continue;
        }
        match *logic.shape(part) {
            Shape::And(a, b) => stack.extend([b, a]),
            _ => parts.push(part),
        }
    }
    parts
}

/// Why a device does not meet a part of a condition, with its own numbers.
pub(crate) fn why_not(logic: &Logic, part: Formula, device: &Device, values: &[bool]) -> String {
    const MOST_REASONS: usize = 4;
    let of_atom = |atom: &Atom| match atom {
        Atom::Capabilities(wanted) => {
            let lacking = wanted.iter().filter(|&&each| !device.satisfies(&Atom::Capabilities(vec![each])));
            let lacking = Vec::from_iter(lacking.map(|&each| Names::Capabilities.name(each)));
            Some(format!("the device lacks {}", lacking.join(", ")))
        }
        Atom::Question(question) => Some(device.profile().why_not(*question)),
        Atom::Extension(name) => Some(format!("the device lacks {name}")),
        _ => None,
    };
    let plainly = format!("{} does not hold", logic.describe(part));
    if let Shape::Atom(atom) = logic.shape(part) {
        return of_atom(atom).unwrap_or(plainly);
    }
    let unmet =
        logic.atoms(part).into_iter().filter(|(each, atom)| !values[each.index()] && matches!(atom, Atom::Question(_)));
    let reasons = Vec::from_iter(unmet.filter_map(|(_, atom)| of_atom(atom)).take(MOST_REASONS));
    if reasons.is_empty() { plainly } else { format!("{plainly} ({})", reasons.join("; ")) }
}

fn describe(input: &mut MultiTarget<'_>, device: Option<(&Device, &[bool])>) -> Inspection {
    let (mut declarations, mut entry_points) = (Vec::new(), indexmap::IndexSet::new());
    for (condition, each) in preamble(&input.module).map(unconditional).filter(|(_, each)| !is_own_declaration(*each)) {
        match each.opcode {
            op::Capability => {
                declarations.push((input.guards.when(condition), Names::Capabilities.name(each.operand(0))))
            }
            op::Extension => declarations.push((input.guards.when(condition), each.string(0))),
            op::EntryPoint => _ = entry_points.insert((stage(each.operand(0)), each.string(2))),
            _ => {}
        }
    }
    let (always, conditional): (Vec<_>, Vec<_>) = declarations.into_iter().partition(|each| each.0 == Formula::TRUE);
    let mut summaries = Vec::new();
    for slot in slots(input) {
        let winner =
            device.and_then(|(_, values)| slot.arms.iter().find(|arm| values[input.guards.formula(arm.0).index()]));
        let winner = winner
            .map(|&(condition, function)| label(&function_name(input, &slot, function), &modules(input, condition)));
        let (mut variants, mut none_earlier) = (Vec::new(), Formula::TRUE);
        for &(condition, function) in &slot.arms {
            let formula = input.guards.formula(condition);
            let parts = open_parts(&mut input.logic, formula, none_earlier);
            none_earlier = input.logic.unless(none_earlier, formula);
            let present = input.logic.and(formula, input.guards.own(function));
            let needs = conditional
                .iter()
                .filter(|each| input.logic.implies(present, each.0))
                .map(|each| each.1.clone())
                .collect();
            let verdict = device.map(|(device, values)| {
                let unmet = parts
                    .iter()
                    .filter(|part| !values[part.index()])
                    .map(|&part| why_not(&input.logic, part, device, values));
                match (Vec::from_iter(unmet).join("; "), &winner) {
                    _ if !is_called(input, &slot, values) => Err("nothing calls it".to_owned()),
                    _ if values[formula.index()] => Ok(()),
                    (unmet, Some(winner)) if unmet.is_empty() => Err(format!("{winner} comes first")),
                    (unmet, _) => Err(unmet),
                }
            });
            let spelled = parts.iter().map(|&part| match (input.logic.describe(part), input.logic.shape(part)) {
                (text, Shape::Or(..)) if parts.len() > 1 => format!("({text})"),
                (text, _) => text,
            });
            variants.push(VariantSummary {
                name: function_name(input, &slot, function),
                modules: modules(input, condition),
                condition: Some(Vec::from_iter(spelled).join(" && ")).filter(|text| !text.is_empty()),
                needs,
                verdict,
            });
        }
        let stage = if let Site::EntryPoint(model) = slot.site { Some(stage(model)) } else { None };
        summaries.push(SlotSummary { name: slot.name, stage, variants });
    }
    Inspection {
        version: input.module.version().numbers(),
        entry_points: entry_points.into_iter().collect(),
        needs: always.into_iter().map(|each| each.1).collect(),
        slots: summaries,
    }
}
