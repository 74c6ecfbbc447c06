//! Infers what each variant needs beyond the code around it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Module, OperandKind, Word, capability};
use varispv_builder::{Draft, Place};
use varispv_diagnostics::Diagnostic;
use varispv_features::{Declarations, Declared, FeatureManager, Need, Needs, Situation, Strength, Subject, Use};

use super::Flat;
use crate::graph::Graph;
use crate::{Formula, Logic};

/// Stands for the code that is in no slot, among the functions that are.
const OUTSIDE: Word = 0;

/// What the code of a module needs, by region: an arm or a base with all that it uses, short of other slots.
pub(super) struct Regions<'a> {
    features: &'a FeatureManager,
    draft: &'a Draft,
    module: &'a Module<'a>,
    graph: &'a Graph,
    /// By function or global; [`OUTSIDE`] has those of the module as a whole.
    uses: FxHashMap<Word, Vec<Use>>,
    /// What each region starts from.
    roots: FxHashMap<Word, Vec<Word>>,
    /// The base of each dispatcher.
    bases: FxHashMap<Word, Word>,
    /// For each region, what is declared whenever it is there, and what it declares itself.
    declared: BTreeMap<Word, (Declarations, Declarations)>,
}

impl<'a> Regions<'a> {
    pub(super) fn new(features: &'a FeatureManager, flat: &Flat<'a>) -> Self {
        let Flat { draft, module, graph, slots, ref entries, ref loose, ref served, .. } = *flat;
        let needs = Needs::of(module);
        let mut uses = FxHashMap::<Word, Vec<Use>>::default();
        for each in &needs.uses {
            // All the variants of an entry point are of one stage, so that is no condition of theirs.
            let is_kind = matches!(each.need, Need::Capability([Capability::Shader | Capability::Kernel]))
                || matches!(each.subject, Subject::Entry(it) if it.kind() == Some(OperandKind::ExecutionModel));
            let is_of_memory =
                matches!(each.subject, Subject::Entry(it) if it.kind() == Some(OperandKind::MemoryModel));
            let own = [if is_kind { OUTSIDE } else { each.owner }];
            for &owner in served.get(&each.offset).filter(|_| !is_kind && !is_of_memory).map_or(&own[..], Vec::as_slice)
            {
                uses.entry(owner).or_default().push(*each);
            }
        }
        let instances = || slots.iter().flat_map(|slot| &slot.instances);
        let mut roots = FxHashMap::from_iter(instances().flat_map(|each| each.functions()).map(|id| (id, vec![id])));
        roots.insert(OUTSIDE, [&[OUTSIDE], &loose[..]].concat());
        for entry in entries {
            let region = Some(entry.operands[1]).filter(|id| roots.contains_key(id)).unwrap_or(OUTSIDE);
            roots.entry(region).or_default().extend(entry.roots().map(|(id, _)| id));
        }
        let bases = instances().filter_map(|each| Some((each.callee?, each.base))).collect();
        let mut regions = Regions { features, draft, module, graph, uses, roots, bases, declared: BTreeMap::new() };

        // Callers come first, so that a slot knows what all of them declare.
        let mut around = FxHashMap::default();
        let outside = regions.declare(OUTSIDE, needs.declared(false), &mut around);
        for function in instances().filter(|each| each.callee.is_none()).flat_map(|each| each.functions()) {
            regions.declare(function, outside, &mut around);
        }
        let by_callee = FxHashMap::from_iter(instances().filter_map(|each| Some((each.callee?, each))));
        for (callee, instance) in graph.order().iter().rev().filter_map(|id| by_callee.get_key_value(id)) {
            let given = around.get(callee).copied().unwrap_or(outside);
            instance.functions().for_each(|function| _ = regions.declare(function, given, &mut around));
        }
        regions
    }

    /// The definitions of a region. With `fallbacks`, the bases of the slots that it calls count as its own.
    fn members(&self, region: Word, fallbacks: bool) -> Vec<Word> {
        let (mut members, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), self.roots[&region].clone());
        while let Some(id) = stack.pop() {
            if seen.insert(id) {
                members.push(id);
                match self.bases.get(&id) {
                    Some(&base) => stack.extend(fallbacks.then_some(base)),
                    None => stack.extend(self.graph.uses(id)),
                }
            }
        }
        members
    }

    fn requests(&self, members: &[Word]) -> impl Iterator<Item = &Declared> {
        self.draft.requests().iter().filter(|each| members.contains(&each.owner)).map(|each| &each.what)
    }

    /// What some definitions need beyond `given`.
    fn least(&self, members: &[Word], given: &Declarations) -> Declarations {
        let version = self.module.version();
        let requested = self.requests(members).filter_map(Declared::capability).collect();
        let requested = self.features.declare(version, requested, given);
        let uses =
            members.iter().filter(|id| !self.bases.contains_key(id)).filter_map(|id| self.uses.get(id)).flatten();
        requested.union(&self.features.least(version, uses, &given.union(&requested)))
    }

    /// Notes what a region declares, and narrows `around` for the slots that it calls. Gives all that it can count on.
    fn declare(
        &mut self,
        region: Word,
        given: Declarations,
        around: &mut FxHashMap<Word, Declarations>,
    ) -> Declarations {
        let given = self.declared.get(&region).map_or(given, |(earlier, _)| common(earlier, &given));
        let members = self.members(region, false);
        let own = self.least(&members, &given);
        self.declared.insert(region, (given, own));
        let all = given.union(&own).with_implied();
        for &callee in members.iter().filter(|id| self.bases.contains_key(id)) {
            around.entry(callee).and_modify(|known| *known = common(known, &all)).or_insert(all);
        }
        all
    }

    /// The capabilities that a device must have to run an arm, beyond those of the code around it.
    pub(super) fn inferred(&self, arm: Word) -> Vec<Word> {
        let members = self.members(arm, true);
        let known = self.least(&members, &self.declared[&arm].0).capabilities;
        let unknown = self.requests(&members).filter_map(|what| match *what {
            Declared::Capability(value) if what.capability().is_none() => Some(value),
            _ => None,
        });
        known.iter().map(Capability::value).chain(unknown).filter(|&each| each != capability::Shader).collect()
    }

    /// The errors for what an arm needs beyond the profiles, on devices that are known to have some capabilities too.
    pub(super) fn beyond_profiles(&self, arm: Word, guaranteed: &[Word]) -> Vec<Diagnostic> {
        let (members, (given, own)) = (self.members(arm, true), &self.declared[&arm]);
        let known = guaranteed.iter().filter_map(|&each| Capability::from_value(each)).chain(given.capabilities.iter());
        let gate = known.fold(self.features.clone(), |gate, each| gate.assuming(each));
        let situation = Situation::new(self.module.version(), given.union(own).with_implied(), false);
        let uses = members.iter().filter_map(|id| self.uses.get(id)).flatten();
        let uses = uses.filter(|each| each.strength > Strength::Possible).filter_map(|each| {
            Some((gate.judge(each.need, &situation)?, self.draft.place(each.offset), each.subject.to_string()))
        });
        let requests = self.draft.requests().iter().filter(|each| members.contains(&each.owner));
        let requests = requests.filter_map(|each| {
            Some((gate.judge_declared(&each.what, &situation)?, each.place, "inline SPIR-V".to_owned()))
        });
        let mut missing = FxHashSet::default();
        let refused =
            uses.chain(requests).filter(|(refusal, ..)| refusal.is_of_profile() && missing.insert(refusal.missing()));
        let explain = |(refusal, place, subject): (_, Place, String)| {
            gate.explain(&refusal, if place.construct.is_empty() { &subject } else { place.construct }, place.origin)
        };
        refused.map(explain).collect()
    }

    /// When each capability and extension is needed.
    pub(super) fn declarations(&self, presence: &[Formula], logic: &mut Logic) -> BTreeMap<Declared, Formula> {
        let mut all = BTreeMap::new();
        let mut add = |what: Declared, owner: Word| {
            let when = all.entry(what).or_insert(Formula::FALSE);
            *when = logic
                .or(*when, if owner == OUTSIDE { Formula::TRUE } else { presence[self.graph.owner(owner) as usize] });
        };
        for (&region, (_, own)) in &self.declared {
            own.capabilities.iter().for_each(|each| add(Declared::Capability(each.value()), region));
            own.extensions.iter().for_each(|each| add(Declared::Extension(each.name().to_owned()), region));
        }
        for request in self.draft.requests() {
            if !matches!(&request.what, Declared::Extension(name) if !self.features.must_declare_extension(name)) {
                add(request.what.clone(), request.owner);
            }
        }
        all
    }
}

fn common(a: &Declarations, b: &Declarations) -> Declarations {
    let mut both = *a;
    both.capabilities = a.capabilities.difference(&a.capabilities.difference(&b.capabilities));
    both.extensions = a.extensions.difference(&a.extensions.difference(&b.extensions));
    both
}
