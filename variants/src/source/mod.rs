//! Finishes a module whose front end has written variants of its functions.

mod choose;
mod modes;
mod needs;
mod totals;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Module, Word, op};
use varispv_builder::{Builder, Draft};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Declaration, Declared, FeatureManager, Needs};

use self::modes::Served;
use self::needs::Regions;
use crate::annotations::{NameTable, preamble};
use crate::assembly::{Assembly, Entry};
use crate::dispatcher::{self, Signature};
use crate::extension::{EXTENSION, is_debug};
use crate::graph::{Graph, LocalGuards};
use crate::{Condition, Device, Formula, Logic, specialize};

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
    /// The sizes that the base is written for. An entry point that has these is a slot even without variants.
    pub wave_size: Option<WaveSize>,
}

/// The sizes of subgroups that some code is written for.
#[derive(Clone, Debug)]
pub struct WaveSize {
    /// The least and the greatest.
    pub lanes: RangeInclusive<u32>,
    /// Whether they make the module multi-target even if it has no variants.
    pub is_kept: bool,
    /// Where they are stated.
    pub origin: Origin,
}

/// One variant.
#[derive(Clone, Debug)]
pub struct Arm {
    /// Its name.
    pub name: String,
    /// What its author asked for. All that it needs is added to that.
    pub condition: Condition,
    /// The sizes that it is written for.
    pub wave_size: Option<WaveSize>,
    /// Whether it uses types that would have 16 bits with another flag, and so would need something of a device.
    pub has_wide_halves: bool,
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
    let device = device.map(|device| device.clone().meeting(builder.features()));
    let words = assemble(builder, slots, device.as_ref(), report)?;
    match device {
        Some(device) => specialize::fix_constants(words, &device).map_err(|error| report.push(error)).ok(),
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
    let errors = report.error_count();
    for size in slots.iter().flat_map(|slot| &slot.wave_size).filter(|_| device.is_none()) {
        features.profiles().iter().filter_map(|profile| size.beyond(profile)).for_each(|error| report.push(error));
    }
    (report.error_count() == errors).then_some(())?;
    if device.is_none() {
        let is_choice =
            |slot: &&Slot| !slot.arms.is_empty() || slot.wave_size.as_ref().is_some_and(|size| size.is_kept);
        let Some(first) = slots.iter().find(is_choice) else { return builder.finish(report) };
        if !features.prefers_extension(EXTENSION) {
            report.push(unresolved(first));
            return None;
        }
    }
    let calls = write_dispatchers(&mut builder, slots).map_err(|error| report.push(error)).ok()?;
    let draft = builder.into_draft().checked(report)?;
    let module = Module::parse(draft.words()).map_err(|error| report.push(error.diagnostic("the output"))).ok()?;
    let guarded = FxHashSet::from_iter(calls.values().flatten().copied());
    let graph = Graph::new(&module, |id| guarded.contains(&id));
    let mut logic = Logic::propositional();
    let flat = Flat::new(&draft, &module, &graph, slots, calls, &mut logic);

    let needs = Needs::of(&module);
    let regions = (!slots.is_empty()).then(|| Regions::new(features, &flat, &needs));
    let choices = regions.as_ref().map_or_else(Vec::new, |regions| choose::choose(slots, regions, &mut logic, report));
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

    if let Some(device) = device {
        let values = logic.evaluate(|atom| device.satisfies(atom));
        let chosen = Vec::from_iter(choices.iter().map(|arms| arms.iter().position(|when| values[when.index()])));
        return flat.for_device(&chosen, device, features, &mut logic, report);
    }
    // The bases are conditional too, but nothing in their conditions lets them exceed a profile. A variant's condition
    // has all that it needs beyond them.
    if !features.profiles().is_empty() {
        let bases = flat.only(slots.iter().map(|slot| slot.arms.len()));
        flat.assembly(&bases, &mut logic).write(features, &mut logic, report)?;
    }
    let mut assembly = flat.assembly(&choices, &mut logic);
    let mut declarations = regions?.declarations(&assembly.presence, &mut logic);
    declarations.append(&mut assembly.declarations);
    Assembly { declarations, ..assembly }.write(features, &mut logic, report)
}

fn unresolved(slot: &Slot) -> Diagnostic {
    let message = match slot.arms.is_empty() {
        true => format!("the `WaveSize` of `{}` is to be kept, but a plain module cannot hold it", slot.name),
        false => format!("`{}` has variants, but there is no way to choose among them", slot.name),
    };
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

    /// The choices in which each slot always has the arm with an index; that after the last is the base.
    fn only(&self, chosen: impl Iterator<Item = usize>) -> Vec<Vec<Formula>> {
        let of_slot = |(slot, chosen): (&Slot, usize)| {
            (0..=slot.arms.len()).map(|arm| if arm == chosen { Formula::TRUE } else { Formula::FALSE }).collect()
        };
        self.slots.iter().zip(chosen).map(of_slot).collect()
    }

    /// The plain module with the `chosen` arms, if it passes the gate for a device.
    fn for_device(
        &self,
        chosen: &[Option<usize>],
        device: &Device,
        features: &FeatureManager,
        logic: &mut Logic,
        report: &mut Report,
    ) -> Option<Vec<Word>> {
        // Only a size that the base asks for can leave a slot with nothing.
        let unmatched = self.slots.iter().zip(chosen).filter(|(_, chosen)| chosen.is_none());
        let refusals = unmatched.filter_map(|(slot, _)| slot.wave_size.as_ref()?.unmet(device));
        let models = self.entries.iter().map(|entry| entry.operands[0]);
        let refusals = Vec::from_iter(refusals.chain(device.refused_subgroup_size(models)));
        if !refusals.is_empty() {
            refusals.into_iter().for_each(|error| report.push(error));
            return None;
        }
        let assembly = self.assembly(&self.only(chosen.iter().flatten().copied()), logic);
        let defaults = specialize::constants::stated(self.module, device);
        Assembly { defaults, ..assembly }.write(&device.gate(features), logic, report)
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
        let mut entries = Vec::from_iter(self.entries.iter().cloned().map(Some));
        let positions =
            FxHashMap::from_iter(self.entries.iter().enumerate().rev().map(|(at, each)| (each.operands[1], at)));
        for (instance, arms) in self.instances(choices).filter(|(each, _)| each.callee.is_none()) {
            let Some(base) = self.entries.iter().find(|each| each.operands[1] == instance.base) else { continue };
            let name_end = |entry: &Entry| Instruction::new(op::EntryPoint, &entry.operands).string_end(2);
            for (function, &when) in instance.functions().zip(arms) {
                let Some(own) = positions.get(&function).and_then(|&at| entries[at].take()) else { continue };
                let mut entry = Entry { when, ..own };
                entry.operands.splice(2..name_end(&entry), base.operands[2..name_end(base)].iter().copied());
                entries.push(Some(entry));
            }
        }
        entries.into_iter().flatten().collect()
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
            defaults: FxHashMap::default(),
        }
    }
}
