//! Infers what each variant needs beyond the code around it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Module, OperandKind, Word, capability};
use varispv_builder::Draft;
use varispv_features::{
    Declarations, Declared, FeatureManager, Need, Needs, PipelineNeeds, Profile, Question, Strength, Subject, Use,
};

use super::{Flat, Slot};
use crate::graph::Graph;
use crate::{Atom, Formula, Logic};

/// Stands for the code that is in no slot, among the functions that are.
const OUTSIDE: Word = 0;

/// What a device is known to have wherever some code is there.
#[derive(Clone, Default)]
struct Context {
    declared: Declarations,
    asked: Vec<Atom>,
}

/// What the code of a module needs, by region: an arm or a base with all that it uses, short of other slots.
pub(super) struct Regions<'a> {
    features: &'a FeatureManager,
    draft: &'a Draft,
    module: &'a Module<'a>,
    graph: &'a Graph,
    pub needs: &'a Needs<'a>,
    pub pipeline: &'a PipelineNeeds,
    /// The least of all devices that take the module.
    pub least: Profile,
    /// By function or global, what it asks beyond that.
    questions: FxHashMap<Word, Vec<Question>>,
    /// By function or global; [`OUTSIDE`] has those of the module as a whole.
    uses: FxHashMap<Word, Vec<Use>>,
    /// What each region starts from.
    roots: FxHashMap<Word, Vec<Word>>,
    /// The base of each dispatcher.
    bases: FxHashMap<Word, Word>,
    /// For each region, what holds whenever it is there, and what it declares itself.
    declared: BTreeMap<Word, (Context, Declarations)>,
}

impl<'a> Regions<'a> {
    pub(super) fn new(features: &'a FeatureManager, flat: &Flat<'a>, needs: &'a Needs<'a>) -> Self {
        let Flat { draft, module, graph, slots, ref entries, ref loose, ref served, .. } = *flat;
        let (pipeline, least) = (needs.pipeline(module), Profile::least_for(module.version()));
        let mut uses = FxHashMap::<Word, Vec<Use>>::default();
        let (mut questions, mut is_met) = (FxHashMap::<Word, Vec<Question>>::default(), FxHashMap::default());
        for each in needs.uses.iter().chain(&pipeline.uses) {
            // All the variants of an entry point are of one stage, so that is no condition of theirs.
            let is_kind = matches!(each.need, Need::Capability([Capability::Shader | Capability::Kernel]))
                || matches!(each.subject, Subject::Entry(it) if it.kind() == Some(OperandKind::ExecutionModel));
            let is_of_memory =
                matches!(each.subject, Subject::Entry(it) if it.kind() == Some(OperandKind::MemoryModel));
            let own = [if is_kind { OUTSIDE } else { each.owner }];
            for &owner in served.get(&each.offset).filter(|_| !is_kind && !is_of_memory).map_or(&own[..], Vec::as_slice)
            {
                match each.need {
                    Need::Device(question) => {
                        if each.strength > Strength::Possible
                            && !*is_met.entry(question).or_insert_with(|| least.meets(question))
                        {
                            questions.entry(owner).or_default().push(question);
                        }
                    }
                    _ => uses.entry(owner).or_default().push(*each),
                }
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
        let mut regions = Regions {
            features,
            draft,
            module,
            graph,
            needs,
            pipeline,
            least,
            questions,
            uses,
            roots,
            bases,
            declared: BTreeMap::new(),
        };

        // Callers come first, so that a slot knows what all of them declare.
        let mut around = FxHashMap::default();
        let outside =
            regions.declare(OUTSIDE, &Context { declared: needs.declared(false), asked: Vec::new() }, &mut around);
        for function in instances().filter(|each| each.callee.is_none()).flat_map(|each| each.functions()) {
            regions.declare(function, &outside, &mut around);
        }
        let by_callee = FxHashMap::from_iter(instances().filter_map(|each| Some((each.callee?, each))));
        for (callee, instance) in graph.order().iter().rev().filter_map(|id| by_callee.get_key_value(id)) {
            let given = around.get(callee).unwrap_or(&outside).clone();
            instance.functions().for_each(|function| _ = regions.declare(function, &given, &mut around));
        }
        regions
    }

    /// The definitions of a region. With `fallbacks`, the bases of the slots that it calls count as its own.
    fn members(&self, region: Word, fallbacks: bool) -> Vec<Word> {
        self.members_from(self.roots[&region].clone(), fallbacks)
    }

    /// Those of some variables that a definition uses under any choice.
    pub(super) fn reached_among(&self, start: Word, variables: &FxHashSet<Word>) -> Vec<Word> {
        let (mut found, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), vec![start]);
        while let Some(id) = stack.pop() {
            found.extend(variables.get(&id));
            stack.extend(self.graph.uses(id).filter(|&used| seen.insert(used)));
        }
        found
    }

    /// The same as [`Regions::members`], from any definitions.
    pub(super) fn members_from(&self, mut stack: Vec<Word>, fallbacks: bool) -> Vec<Word> {
        let (mut members, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(id) = stack.pop() {
            if seen.insert(id) {
                members.push(id);
                match self.bases.get(&id) {
                    Some(&base) if fallbacks => stack.push(base),
                    Some(_) => {}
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
    fn declare(&mut self, region: Word, given: &Context, around: &mut FxHashMap<Word, Context>) -> Context {
        let given = self.declared.get(&region).map_or_else(|| given.clone(), |(earlier, _)| earlier.common(given));
        let members = self.members(region, false);
        let own = self.least(&members, &given.declared);
        let mut all = Context { declared: given.declared.union(&own).with_implied(), asked: given.asked.clone() };
        self.questions(&members).into_iter().for_each(|atom| add(&mut all.asked, atom));
        self.declared.insert(region, (given, own));
        for &callee in members.iter().filter(|id| self.bases.contains_key(id)) {
            around.entry(callee).and_modify(|known| *known = known.common(&all)).or_insert_with(|| all.clone());
        }
        all
    }

    /// What some definitions ask of a device beyond capabilities, sums, and what every device has.
    fn questions(&self, members: &[Word]) -> Vec<Atom> {
        let mut all = Vec::new();
        for &question in members.iter().filter_map(|id| self.questions.get(id)).flatten() {
            add(&mut all, Atom::Question(question));
        }
        all
    }

    /// What a device must have to run a function of a slot, beyond the code around it: capabilities, and the rest.
    fn beyond(&self, function: Word) -> (Vec<Word>, Vec<Atom>) {
        let (members, given) = (self.members(function, true), &self.declared[&function].0);
        let own = self.least(&members, &given.declared);
        let (mut capabilities, mut rest) =
            (Vec::from_iter(own.capabilities.iter().map(Capability::value)), self.questions(&members));
        let mut extensions = own.extensions;
        for what in self.requests(&members) {
            match (what, what.capability(), what.extension()) {
                (_, Some(_), _) => {}
                (_, _, Some(known)) => _ = extensions.insert(known),
                (Declared::Capability(value), ..) => capabilities.push(*value),
                (Declared::Extension(name), ..) => add(&mut rest, Atom::Extension(name.clone())),
            }
        }
        // A device with a capability that only one extension offers has that extension.
        let offering = own.capabilities.iter().map(|each| each.entry().extensions()).filter(|any| any.len() == 1);
        let offering = Vec::from_iter(offering.flatten().copied());
        let extensions = extensions.difference(&given.declared.extensions);
        let extensions = extensions.iter().filter(|each| !offering.contains(each) && !self.least.has_extension(*each));
        rest.extend(extensions.map(|each| Atom::Extension(each.name().to_owned())));
        rest.retain(|atom| !given.asked.iter().any(|known| implies(known, atom)));
        capabilities.retain(|&each| each != capability::Shader);
        (capabilities, rest)
    }

    /// By arm, all that a device must have to run it, apart from sums.
    pub(super) fn inferred(&self, slot: &Slot) -> Vec<Vec<Atom>> {
        let of_arm = |arm: usize| {
            let (mut capabilities, mut rest) = (Vec::new(), Vec::new());
            for instance in &slot.instances {
                let own = self.beyond(instance.arms.get(arm).copied().unwrap_or(instance.base));
                capabilities.extend(own.0);
                own.1.into_iter().for_each(|atom| add(&mut rest, atom));
            }
            (capabilities, rest)
        };
        // What every later arm and the base need too is no reason to pass an arm over.
        let (_, mut unavoidable) = of_arm(slot.arms.len());
        let mut all = Vec::new();
        for (capabilities, rest) in (0..slot.arms.len()).rev().map(of_arm) {
            let mut own =
                Vec::from_iter(rest.iter().filter(|it| !unavoidable.iter().any(|known| implies(known, it))).cloned());
            if !capabilities.is_empty() {
                own.insert(0, Atom::capabilities(capabilities));
            }
            unavoidable = in_both(&unavoidable, &rest);
            all.push(own);
        }
        all.reverse();
        all
    }

    /// When each capability and extension is needed.
    pub(super) fn declarations(&self, presence: &[Formula], logic: &mut Logic) -> BTreeMap<Declared, Formula> {
        let mut all = BTreeMap::<Declared, Vec<Formula>>::new();
        let mut add = |what: Declared, owner: Word| {
            let when = if owner == OUTSIDE { Formula::TRUE } else { presence[self.graph.owner(owner) as usize] };
            all.entry(what).or_default().push(when);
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
        all.into_iter().map(|(what, users)| (what, logic.any(users))).collect()
    }
}

impl Context {
    fn common(&self, other: &Context) -> Context {
        let (a, b, mut declared) = (&self.declared, &other.declared, self.declared);
        declared.capabilities = a.capabilities.difference(&a.capabilities.difference(&b.capabilities));
        declared.extensions = a.extensions.difference(&a.extensions.difference(&b.extensions));
        Context { declared, asked: in_both(&self.asked, &other.asked) }
    }
}

fn implies(a: &Atom, b: &Atom) -> bool {
    match (a, b) {
        (Atom::Question(a), Atom::Question(b)) => a.implies(*b),
        _ => a == b,
    }
}

/// Adds to a list of needs in which none implies another.
fn add(all: &mut Vec<Atom>, atom: Atom) {
    if !all.iter().any(|known| implies(known, &atom)) {
        all.retain(|known| !implies(&atom, known));
        all.push(atom);
    }
}

/// What follows from each of two lists of needs.
fn in_both(first: &[Atom], second: &[Atom]) -> Vec<Atom> {
    let mut all = Vec::new();
    for (own, other) in [(first, second), (second, first)] {
        own.iter().filter(|it| other.iter().any(|known| implies(known, it))).for_each(|it| add(&mut all, it.clone()));
    }
    all
}
