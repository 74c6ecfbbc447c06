//! What each input brings beyond its symbols, so that it comes back whole.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use varispv_binary::{Word, execution_model as model, op};
use varispv_diagnostics::Diagnostic;
use varispv_features::{Declaration, Declared};

use super::incompatible;
use super::input::Input;
use super::symbols::{Offer, Symbols};
use crate::annotations::preamble;
use crate::condition::record;
use crate::extension::{is_debug, is_own_declaration};
use crate::graph::Graph;
use crate::{Atom, Formula, Logic};

/// The definitions of one input that no symbol leads to, by the input's ids, and when they are needed.
#[derive(Default)]
pub(super) struct Loose {
    /// Unused bindings, constants and functions.
    pub unused: Vec<(Word, Formula)>,
    pub debug_info: Vec<(Word, Formula)>,
}

fn has_workgroups(offer: &Offer<'_>) -> bool {
    let models = [model::GLCompute, model::Kernel, model::TaskNV, model::MeshNV, model::TaskEXT, model::MeshEXT];
    offer.declaration.opcode == op::EntryPoint && models.contains(&offer.declaration.operand(0))
}

/// What the symbols ask of one input.
#[derive(Clone, Default)]
pub(super) struct Asked {
    roots: Vec<(Word, Formula)>,
    /// When any of its entry points with workgroups counts, if it has one.
    computes: Option<Formula>,
}

/// By input.
pub(super) fn asked(symbols: &Symbols<'_>, logic: &mut Logic) -> Vec<Asked> {
    let mut all = vec![Asked::default(); symbols.active.len()];
    for offer in symbols.all.iter().flat_map(|each| each.offers.iter().chain(&each.imports)) {
        let (each, asked) = (offer.declaration, &mut all[offer.input]);
        let listed = if each.opcode == op::EntryPoint { each.operands_from(each.string_end(2)) } else { &[] };
        asked.roots.extend([&offer.id].into_iter().chain(listed).map(|&id| (id, offer.own)));
        if has_workgroups(offer) {
            asked.computes = Some(logic.or(asked.computes.unwrap_or(Formula::FALSE), offer.when));
        }
    }
    all
}

/// The rest of an input, which counts when `active` holds.
pub(super) fn loose(input: &Input<'_>, graph: &Graph, asked: Asked, active: Formula, logic: &mut Logic) -> Loose {
    let Asked { mut roots, computes } = asked;
    // Its conditions are written anew.
    let asks_device = input.ids().filter(|&id| input.module.definition(id).and_then(Atom::of).is_some());
    let asks_device = asks_device.chain(record::read(&input.module).into_keys());
    roots.extend(input.guards.used.iter().copied().chain(asks_device).map(|id| (id, Formula::TRUE)));
    let reached = graph.presence(roots, &input.local_guards, logic);
    let mut loose = Loose::default();
    for id in input.ids() {
        if input.is_workgroup_size(id) {
            loose.unused.push((id, logic.and(computes.unwrap_or(active), input.guards.own(id))));
        } else if reached[id as usize] != Formula::TRUE {
            let own = logic.and(active, input.guards.own(id));
            match input.module.definition(id).is_some_and(|each| is_debug(each, &input.module)) {
                true => loose.debug_info.push((id, own)),
                false => loose.unused.push((id, logic.unless(own, reached[id as usize]))),
            }
        }
    }
    loose
}

/// A definition that must not be there under a condition, and the error if it is.
pub(super) struct Clash {
    pub id: Word,
    pub when: Formula,
    pub error: Diagnostic,
}

/// A WorkgroupSize constant sets the size for the whole module, so no other input's entry point may meet it.
pub(super) fn workgroup_clashes(
    inputs: &[Input<'_>],
    symbols: &Symbols<'_>,
    ids: impl Fn(usize, Word) -> Word,
) -> Vec<Clash> {
    let of_input = |(index, input): (usize, &Input<'_>)| {
        Vec::from_iter(input.ids().filter(|&id| input.is_workgroup_size(id)).map(|id| ids(index, id)))
    };
    let sizes = Vec::from_iter(inputs.iter().enumerate().map(of_input));
    let (mut clashes, mut seen) = (Vec::new(), FxHashSet::default());
    for (owner, &id) in sizes.iter().enumerate().flat_map(|(index, all)| all.iter().map(move |size| (index, size))) {
        let offers = symbols.all.iter().flat_map(|each| &each.offers).filter(|each| has_workgroups(each));
        for offer in offers.filter(|each| !sizes[each.input].contains(&id) && seen.insert((id, each.when))) {
            let entry = offer.declaration.string(2);
            let why = format!("the WorkgroupSize constant of the first would resize `{entry}` of the second");
            let error = incompatible([inputs[owner].name, inputs[offer.input].name], why);
            clashes.push(Clash { id, when: offer.when, error });
        }
    }
    clashes
}

/// What an input declares, with the id of each one's condition.
pub(super) fn declared(input: &Input<'_>) -> Vec<Declaration> {
    preamble(&input.module).filter(|each| !is_own_declaration(*each)).filter_map(Declaration::of).collect()
}

/// When each capability and extension is declared. `forgotten` has what each input should have declared too.
pub(super) fn declarations(
    inputs: &[Input<'_>],
    forgotten: Vec<Vec<Declared>>,
    active: &[Formula],
    logic: &mut Logic,
) -> BTreeMap<Declared, Formula> {
    let mut all = BTreeMap::<Declared, Vec<Formula>>::new();
    for (index, (input, forgotten)) in inputs.iter().zip(forgotten).enumerate() {
        let own = declared(input).into_iter().map(|each| (each.what, input.guards.when(each.condition)));
        for (what, when) in own.chain(forgotten.into_iter().map(|what| (what, Formula::TRUE))) {
            let known = &mut all.entry(what).or_insert_with(|| vec![Formula::FALSE; inputs.len()])[index];
            *known = logic.or(*known, when);
        }
    }
    let mut joined = |by_input: Vec<Formula>| match by_input.iter().all(|&each| each == Formula::TRUE) {
        true => Formula::TRUE,
        false => by_input.into_iter().zip(active).fold(Formula::FALSE, |any, (own, &active)| {
            let when = logic.and(active, own);
            logic.or(any, when)
        }),
    };
    all.into_iter().map(|(what, by_input)| (what, joined(by_input))).collect()
}
