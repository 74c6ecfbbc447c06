//! Takes from the matched inputs all that the output needs: one flat module, and what must be there when.

use indexmap::{IndexMap, IndexSet};
use varispv_binary::{Version, Word, capability};
use varispv_builder::{Builder, Place};
use varispv_diagnostics::Report;
use varispv_features::{Declared, FeatureManager};

use super::flatten::Flattener;
use super::input::Input;
use super::keep::{self, Loose};
use super::merge::Merger;
use super::output::Output;
use super::resolve::Resolution;
use super::symbols::{Offer, Symbols};
use crate::assembly::Entry;
use crate::{Atom, Formula, Logic, gate};

/// What is known once the inputs are matched.
pub(super) struct Linked<'l, 'a> {
    pub inputs: &'l [Input<'a>],
    /// That of each input.
    pub conditions: &'l [Formula],
    /// That of each input.
    pub loose: &'l [Loose],
    pub symbols: &'l Symbols<'a>,
    pub resolution: &'l Resolution<'a>,
    /// The input and the id of each [`Atom::Computed`].
    pub computed: &'l [(usize, Word)],
    pub version: Version,
    pub keeps_exports: bool,
    /// Whether the first input's entry points must be there on every device.
    pub has_base: bool,
    /// What must hold whichever input is chosen.
    pub demand: Formula,
}

impl Linked<'_, '_> {
    pub(super) fn flatten(
        &self,
        mut merger: Merger,
        features: &FeatureManager,
        logic: &mut Logic,
        report: &mut Report,
    ) -> Option<Output> {
        let Linked { inputs, symbols, resolution, keeps_exports, .. } = *self;
        let builder = Builder::with_version(features, self.version);
        let mut flat =
            Flattener { inputs, merger: &mut merger, resolution, builder, keeps_exports, has_linkage: false };
        let demands = flat.write(symbols, &self.demands(logic));
        let entries = Vec::from_iter(resolution.entry_points.iter().map(|offer| entry(offer, &mut flat)));
        let computed = Vec::from_iter(self.computed.iter().map(|&(index, id)| flat.id(index, id)));

        let always = demands.into_iter().chain(self.computed_conditions(logic).map(|at| computed[at]));
        let mut roots =
            Vec::from_iter(always.map(|id| (id, Formula::TRUE)).chain(entries.iter().flat_map(Entry::roots)));
        roots.extend(resolution.linked.iter().map(|&(id, _, when)| (id, when)));
        let mut debug_info = Vec::new();
        for (index, loose) in self.loose.iter().enumerate() {
            roots.extend(loose.unused.iter().map(|&(id, when)| (flat.id(index, id), when)));
            debug_info.extend(loose.debug_info.iter().map(|&(id, when)| (flat.id(index, id), when)));
        }
        let forgotten = |input: &Input<'_>| gate::forgotten(input.name, &input.module, self.version, features, report);
        let mut declarations =
            keep::declarations(inputs, inputs.iter().map(forgotten).collect(), &symbols.active, logic);
        if !flat.has_linkage && !keeps_exports {
            declarations.remove(&Declared::Capability(capability::Linkage));
        }

        let clashes = keep::workgroup_clashes(inputs, symbols, |input, id| flat.id(input, id));
        let draft = flat.builder.into_draft().checked(report)?;
        let (guards, names, dispatches) = (merger.guards, self.condition_names(), resolution.dispatches.clone());
        Some(Output { draft, guards, roots, debug_info, entries, declarations, names, computed, dispatches, clashes })
    }

    /// What must hold on a device because the base has a condition of its own, and for what. For functions, their
    /// dispatchers say it.
    fn demands(&self, logic: &mut Logic) -> Vec<(Formula, String)> {
        let mut demands = IndexMap::new();
        for symbol in
            self.symbols.all.iter().filter(|each| self.has_base && each.is_entry_point() && is_fallback(each.last()))
        {
            demands.entry(symbol.total).or_insert_with(|| symbol.name());
        }
        let any = self.conditions.iter().fold(Formula::FALSE, |any, &each| logic.or(any, each));
        let name = || if self.has_base { self.inputs[0].name.to_owned() } else { "options".to_owned() };
        demands.entry(logic.and(any, self.demand)).or_insert_with(name);
        demands.into_iter().filter(|each| each.0 != Formula::TRUE).collect()
    }

    /// The numbers of the computed constants that the inputs' own conditions rest on.
    fn computed_conditions(&self, logic: &Logic) -> impl Iterator<Item = usize> {
        let formulas =
            self.inputs.iter().flat_map(|input| input.guards.used.iter().map(|&id| input.guards.formula(id)));
        let atoms = formulas.flat_map(|formula| logic.atoms(formula));
        atoms.filter_map(|(_, atom)| if let Atom::Computed(number) = atom { Some(*number as usize) } else { None })
    }

    /// A module's condition carries the module's name. For the base, so do the conditions that fall back to it.
    fn condition_names(&self) -> Vec<(Formula, String)> {
        let mut names =
            Vec::from_iter(self.conditions.iter().zip(self.inputs).map(|(&when, input)| (when, input.name.to_owned())));
        for input in self.inputs.iter().filter(|input| !input.guards.used.is_empty()) {
            names.extend(
                input.ids().filter_map(|id| Some((input.guards.conditions.formula(id)?, input.notes.name(id)?))),
            );
        }
        let of_base = self.symbols.all.iter().filter_map(|each| each.offers.last()).filter(|each| is_fallback(each));
        let fallbacks = IndexSet::<Formula>::from_iter(of_base.map(|each| each.when));
        names.extend(fallbacks.into_iter().map(|when| (when, self.inputs[0].name.to_owned())));
        names
    }
}

fn is_fallback(offer: &Offer<'_>) -> bool {
    offer.input == 0 && offer.own == Formula::TRUE
}

fn entry(offer: &Offer<'_>, flat: &mut Flattener<'_, '_>) -> Entry {
    let mut operands = Vec::new();
    flat.map(offer.input, offer.declaration, 0, &mut operands);
    // From SPIR-V 1.4 on, nothing may be listed twice.
    let listed = IndexSet::<Word>::from_iter(operands.split_off(offer.declaration.string_end(2)));
    operands.extend(listed);
    Entry { when: offer.when, operands, place: Place::default() }
}
