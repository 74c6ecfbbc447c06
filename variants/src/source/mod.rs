//! Finishes a module whose front end has written variants of its functions.

mod modes;
mod needs;

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Instruction, Module, Word, op};
use varispv_builder::{Builder, Draft};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Declaration, Declared, FeatureManager, Profile};

use self::modes::Served;
use self::needs::Regions;
use crate::annotations::{NameTable, preamble};
use crate::assembly::{Assembly, Entry};
use crate::dispatcher::{self, Signature};
use crate::extension::{EXTENSION, KINDS, is_debug};
use crate::graph::{Graph, LocalGuards};
use crate::{Atom, Condition, Device, Formula, Logic, specialize};

/// A function or an entry point that has variants.
#[derive(Clone, Debug)]
pub struct Slot {
    /// The base's name.
    pub name: String,
    /// Where the base is declared.
    pub origin: Origin,
    /// The variants, in the order in which they are tried.
    pub arms: Vec<Arm>,
    /// One for each shape of arguments that the slot is called with. All choose alike.
    pub instances: Vec<Instance>,
}

/// One variant.
#[derive(Clone, Debug)]
pub struct Arm {
    /// Its name.
    pub name: String,
    /// What its author asked for. The capabilities that it needs are added to that.
    pub condition: Condition,
    /// Where it is declared.
    pub origin: Origin,
}

/// The functions of a slot for one shape of arguments. They have one type.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The id that callers call, which the front end leaves undefined; `None` for an entry point.
    pub callee: Option<Word>,
    /// The base.
    pub base: Word,
    /// One function for each of the slot's arms.
    pub arms: Vec<Word>,
}

impl Instance {
    /// The arms, then the base.
    fn functions(&self) -> impl Iterator<Item = Word> {
        self.arms.iter().copied().chain([self.base])
    }
}

/// The module: multi-target, or with a device the plain one for that device. `None` after reporting errors.
///
/// Each variant of an entry point has an `OpEntryPoint` of its own, which gets the base's name.
pub fn finish(builder: Builder<'_>, slots: &[Slot], device: Option<&Device>, report: &mut Report) -> Option<Vec<Word>> {
    let words = assemble(builder, slots, device, report)?;
    match device {
        Some(device) => specialize::fix_constants(words, device).map_err(|error| report.push(error)).ok(),
        None => Some(words),
    }
}

fn assemble(
    mut builder: Builder<'_>,
    slots: &[Slot],
    device: Option<&Device>,
    report: &mut Report,
) -> Option<Vec<Word>> {
    let features = builder.features();
    if slots.is_empty() && device.is_none_or(|device| device.capabilities.exactly().is_none()) {
        return builder.finish(report);
    }
    if device.is_none() && !features.prefers_extension(EXTENSION) {
        report.push(unresolved(&slots[0]));
        return None;
    }
    let calls = write_dispatchers(&mut builder, slots).map_err(|error| report.push(error)).ok()?;
    let draft = builder.into_draft().checked(report)?;
    let module = Module::parse(draft.words()).map_err(|error| report.push(error.diagnostic("the output"))).ok()?;
    let guarded = FxHashSet::from_iter(calls.values().flatten().copied());
    let graph = Graph::new(&module, |id| guarded.contains(&id));
    let mut logic = Logic::propositional();
    let flat = Flat::new(&draft, &module, &graph, slots, calls, &mut logic);

    let regions = Regions::new(features, &flat);
    let choices = Vec::from_iter(slots.iter().map(|slot| choose(slot, &regions, &mut logic, report)));
    let callees = slots.iter().flat_map(|slot| &slot.instances).filter_map(|each| each.callee);
    if let Some((callee, when)) = graph.circle(&module, callees, &flat.guards(&choices), &mut logic) {
        let slot = slots.iter().find(|slot| slot.instances.iter().any(|each| each.callee == Some(callee)))?;
        let error = Diagnostic::error(
            codes::variants::RECURSIVE_VARIANT,
            slot.origin,
            format!("`{}` calls itself through variants", slot.name),
        );
        report.push(error.note(format!("that happens when {}", logic.describe(when))));
        return None;
    }

    let resolve = |device: &Device, features: &FeatureManager, logic: &mut Logic, report: &mut Report| {
        let values = logic.evaluate(|atom| device.satisfies(atom));
        let settle = |when: &Formula| if values[when.index()] { Formula::TRUE } else { Formula::FALSE };
        let choices = Vec::from_iter(choices.iter().map(|arms| arms.iter().map(settle).collect()));
        flat.assembly(&choices, logic).write(features, logic, report)
    };
    if let Some(device) = device {
        return resolve(device, &bound_to(features, device), &mut logic, report);
    }
    // The bases are conditional too, but nothing in their conditions lets them exceed a profile.
    if !features.profiles().is_empty() {
        resolve(&Device::new(), features, &mut logic, report)?;
        let errors = report.error_count();
        slots.iter().zip(&choices).for_each(|(slot, arms)| judge_arms(slot, arms, &regions, &mut logic, report));
        (report.error_count() == errors).then_some(())?;
    }
    let mut assembly = flat.assembly(&choices, &mut logic);
    let mut declarations = regions.declarations(&assembly.presence, &mut logic);
    declarations.append(&mut assembly.declarations);
    Assembly { declarations, ..assembly }.write(features, &mut logic, report)
}

fn unresolved(slot: &Slot) -> Diagnostic {
    let message = format!("`{}` has variants, but there is no way to choose among them", slot.name);
    let error = match slot.arms.first() {
        Some(arm) => Diagnostic::error(codes::variants::VARIANTS_UNRESOLVED, arm.origin, message)
            .label(format!("`{}` is a variant", arm.name))
            .related(slot.origin, "of this function"),
        None => Diagnostic::error(codes::variants::VARIANTS_UNRESOLVED, slot.origin, message),
    };
    error
        .help(format!("pass -fspv-extension={EXTENSION} to keep them all, for `varispv specialize` to choose later"))
        .help("or pass --device FILE to choose now")
}

/// The gate, narrowed to a device's capabilities where those are stated.
fn bound_to(features: &FeatureManager, device: &Device) -> FeatureManager {
    let Some(stated) = device.capabilities.exactly() else { return features.clone() };
    // The device may exceed the profile that all devices meet.
    let mut features = features.without_profiles();
    let known = stated.iter().chain(&KINDS).filter_map(|&each| Capability::from_value(each));
    features.add_profile(Profile::of_capabilities("the device", known.collect()));
    features
}

/// Defines each instance's callee, names the functions that have no name, and gives the calls within each callee.
fn write_dispatchers(builder: &mut Builder<'_>, slots: &[Slot]) -> Result<FxHashMap<Word, Vec<Word>>, Diagnostic> {
    let draft = builder.clone().into_draft();
    let module = Module::parse(draft.words()).map_err(|error| error.diagnostic("the output"))?;
    let names = NameTable::read(&module);
    let mut calls = FxHashMap::default();
    builder.at(Origin::NONE, "");
    for (slot, instance) in slots.iter().flat_map(|slot| slot.instances.iter().map(move |each| (slot, each))) {
        let signature = Signature::of(&module, instance.base).unwrap_or_default();
        let labels = slot.arms.iter().map(|arm| (&arm.name, arm.origin)).chain([(&slot.name, slot.origin)]);
        for (function, (name, origin)) in instance.functions().zip(labels) {
            if Signature::of(&module, function).as_ref() != Some(&signature) || instance.arms.len() != slot.arms.len() {
                let message = format!("`{name}` does not take and return what `{}` does", slot.name);
                return Err(Diagnostic::error(codes::variants::INCOMPATIBLE_INPUTS, origin, message)
                    .related(slot.origin, "the base"));
            }
            if names.get(function).is_none() {
                dispatcher::push_name(builder, function, name);
            }
        }
        if let Some(callee) = instance.callee {
            let arms = Vec::from_iter(instance.functions().map(|function| (function, &signature)));
            calls.insert(callee, dispatcher::write(builder, callee, &slot.name, &signature, &arms).calls);
        }
    }
    Ok(calls)
}

/// When each arm is chosen, and last when the base is. Warns of arms that never are.
fn choose(slot: &Slot, regions: &Regions<'_>, logic: &mut Logic, report: &mut Report) -> Vec<Formula> {
    let (mut choices, mut any_earlier) = (Vec::new(), Formula::FALSE);
    let (mut devices, mut earlier) = (Logic::new(), Vec::new());
    for (index, arm) in slot.arms.iter().enumerate() {
        let needed = Vec::from_iter(slot.instances.iter().flat_map(|each| regions.inferred(each.arms[index])));
        let condition = match needed.is_empty() {
            true => arm.condition.clone(),
            false => arm.condition.clone().and(Atom::capabilities(needed).into()),
        };
        let own = logic.condition(&condition);
        choices.push(logic.unless(own, any_earlier));
        any_earlier = logic.or(any_earlier, own);

        let own = devices.condition(&condition);
        if earlier.iter().fold(own, |left, &(_, other)| devices.unless(left, other)) == Formula::FALSE {
            report.push(never_chosen(arm, &condition, own, &earlier, &mut devices));
        }
        earlier.push((arm, own));
    }
    choices.push(logic.not(any_earlier));
    choices
}

/// A variant may exceed a profile by the capabilities that its condition asks for, and by nothing else.
fn judge_arms(slot: &Slot, choices: &[Formula], regions: &Regions<'_>, logic: &mut Logic, report: &mut Report) {
    for (index, (arm, &when)) in slot.arms.iter().zip(choices).enumerate().filter(|(_, each)| *each.1 != Formula::FALSE)
    {
        let asked = logic.atoms(when).into_iter().filter_map(|(formula, atom)| match atom {
            Atom::Capabilities(all) => Some((formula, all.clone())),
            _ => None,
        });
        let asked = Vec::from_iter(asked).into_iter().filter(|each| logic.implies(when, each.0));
        let guaranteed = Vec::from_iter(asked.flat_map(|each| each.1));
        for error in slot.instances.iter().flat_map(|each| regions.beyond_profiles(each.arms[index], &guaranteed)) {
            report.push(error.related(arm.origin, format!("nor does the condition of `{}`", arm.name)));
        }
    }
}

fn never_chosen(
    arm: &Arm,
    condition: &Condition,
    own: Formula,
    earlier: &[(&Arm, Formula)],
    devices: &mut Logic,
) -> Diagnostic {
    let warning = Diagnostic::warning(
        codes::variants::NEVER_CHOSEN,
        arm.origin,
        format!("the variant `{}` can never be chosen", arm.name),
    );
    if own == Formula::FALSE {
        return warning
            .label("no device meets its condition")
            .note(format!("with what its body needs, the condition is {condition}"));
    }
    let alone = earlier.iter().position(|&(_, other)| devices.implies(own, other));
    let rivals =
        alone.map_or(earlier, |at| &earlier[at..=at]).iter().filter(|(_, other)| !devices.excludes(own, *other));
    let rivals = Vec::from_iter(rivals);
    let warning = rivals.into_iter().fold(warning, |warning, (rival, when)| {
        let when =
            if *when == Formula::TRUE { "always".to_owned() } else { format!("when {}", devices.describe(*when)) };
        warning.related(rival.origin, format!("`{}` comes first, {when}", rival.name))
    });
    warning.help("the first variant whose condition holds is chosen, so put the most demanding one first")
}

/// The front end's module with its dispatchers.
struct Flat<'a> {
    draft: &'a Draft,
    module: &'a Module<'a>,
    graph: &'a Graph,
    slots: &'a [Slot],
    calls: FxHashMap<Word, Vec<Word>>,
    entries: Vec<Entry>,
    /// The definitions that stay although no entry point uses them, apart from debug info.
    loose: Vec<Word>,
    debug_info: Vec<Word>,
    served: Served,
}

impl<'a> Flat<'a> {
    fn new(
        draft: &'a Draft,
        module: &'a Module<'a>,
        graph: &'a Graph,
        slots: &'a [Slot],
        calls: FxHashMap<Word, Vec<Word>>,
        logic: &mut Logic,
    ) -> Self {
        let entry = |each: Instruction<'_>| Entry {
            when: Formula::TRUE,
            operands: each.operands.to_vec(),
            place: draft.place(each.offset),
        };
        let entries = Vec::from_iter(
            preamble(module).filter(|each| each.opcode == op::EntryPoint && each.operands.len() > 2).map(entry),
        );
        let ids = graph.definitions.iter().map(|each| each.id).filter(|&id| id != 0);
        let debug_info =
            Vec::from_iter(ids.clone().filter(|&id| module.definition(id).is_some_and(|each| is_debug(each, module))));
        let mut is_used = vec![false; module.bound() as usize];
        let listed = entries.iter().flat_map(Entry::roots).map(|(id, _)| graph.owner(id));
        listed.chain(debug_info.iter().copied()).for_each(|id| is_used[id as usize] = true);
        let users = ids.clone().filter(|&id| !module.definition(id).is_some_and(|each| is_debug(each, module)));
        users.flat_map(|id| graph.uses(id).filter(move |&used| used != id)).for_each(|id| is_used[id as usize] = true);
        let is_function_or_variable =
            |id| module.definition(id).is_some_and(|each| matches!(each.opcode, op::Function | op::Variable));
        let described =
            graph.presence(debug_info.iter().map(|&id| (id, Formula::TRUE)), &LocalGuards::default(), logic);
        let is_loose = |&id: &Word| {
            let is_only_described = described[id as usize] == Formula::TRUE && !is_function_or_variable(id);
            !is_used[id as usize] && !calls.contains_key(&id) && !is_only_described
        };
        let loose = ids.filter(is_loose).collect();
        let served = modes::served(module, graph, logic);
        Flat { draft, module, graph, slots, calls, entries, loose, debug_info, served }
    }

    /// Each instance, with when each of its functions is chosen.
    fn instances<'c>(&self, choices: &'c [Vec<Formula>]) -> impl Iterator<Item = (&'a Instance, &'c [Formula])> {
        self.slots.iter().zip(choices).flat_map(|(slot, arms)| slot.instances.iter().map(move |each| (each, &arms[..])))
    }

    fn guards(&self, choices: &[Vec<Formula>]) -> LocalGuards {
        let calls = self
            .instances(choices)
            .filter_map(|(each, arms)| Some(self.calls[&each.callee?].iter().copied().zip(arms.iter().copied())));
        calls.flatten().collect()
    }

    /// The entry points, with the variants of each in their order and under the base's name.
    fn entries(&self, choices: &[Vec<Formula>]) -> Vec<Entry> {
        let mut entries = self.entries.clone();
        for (instance, arms) in self.instances(choices).filter(|(each, _)| each.callee.is_none()) {
            let Some(base) = self.entries.iter().find(|each| each.operands[1] == instance.base) else { continue };
            let name_end = |entry: &Entry| Instruction::new(op::EntryPoint, &entry.operands).string_end(2);
            for (function, &when) in instance.functions().zip(arms) {
                let Some(at) = entries.iter().position(|each| each.operands[1] == function) else { continue };
                let mut entry = Entry { when, ..entries.remove(at) };
                entry.operands.splice(2..name_end(&entry), base.operands[2..name_end(base)].iter().copied());
                entries.push(entry);
            }
        }
        entries
    }

    /// When each execution mode is needed that serves only some code.
    fn modes(&self, entries: &[Entry], guards: &LocalGuards, logic: &mut Logic) -> FxHashMap<usize, Formula> {
        let mut modes = FxHashMap::default();
        for mode in preamble(self.module).filter(|each| each.opcode == op::ExecutionMode) {
            let Some(users) = self.served.get(&mode.offset) else { continue };
            let roots = entries.iter().filter(|each| each.operands[1] == mode.operand(0)).flat_map(Entry::roots);
            let reached = self.graph.presence(roots, guards, logic);
            modes
                .insert(mode.offset, users.iter().fold(Formula::FALSE, |any, &id| logic.or(any, reached[id as usize])));
        }
        modes
    }

    fn assembly(&self, choices: &[Vec<Formula>], logic: &mut Logic) -> Assembly<'a> {
        let Flat { draft, module, graph, .. } = *self;
        let (guards, entries) = (self.guards(choices), self.entries(choices));
        let always = |&id: &Word| (id, Formula::TRUE);
        let mut presence =
            graph.presence(entries.iter().flat_map(Entry::roots).chain(self.loose.iter().map(always)), &guards, logic);
        graph.spread_debug_info(module, &mut presence, self.debug_info.iter().map(always).collect(), &guards, logic);
        let settled = |(instance, arms): (&Instance, &[Formula])| {
            Some((instance.callee?, instance.functions().nth(arms.iter().position(|&when| when == Formula::TRUE)?)?))
        };
        let aliases = FxHashMap::from_iter(self.instances(choices).filter_map(settled));
        aliases.keys().for_each(|&callee| presence[callee as usize] = Formula::FALSE);
        let declarations: BTreeMap<Declared, Formula> =
            preamble(module).filter_map(Declaration::of).map(|each| (each.what, Formula::TRUE)).collect();
        let modes = self.modes(&entries, &guards, logic);
        Assembly {
            modes,
            draft,
            module,
            graph,
            presence,
            guards,
            entries,
            declarations,
            aliases,
            names: Vec::new(),
            computed: Vec::new(),
        }
    }
}
