//! Writes a flat module through the builder, with each part under its condition.

mod constants;
mod split;

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Module, Section, Version, Word, capability, decoration, op, push_string};
use varispv_builder::{Builder, Draft, Place};
use varispv_diagnostics::{Diagnostic, Report, codes};
use varispv_features::{Declared, FeatureManager};

use self::constants::Constants;
use self::split::Wrapper;
use crate::annotations::{self, NameTable, preamble};
use crate::dispatcher::push_name;
use crate::extension::{EXTENSION, REGISTRY_NOTE};
use crate::graph::{Graph, LocalGuards, guard};
use crate::{Formula, Logic, addressing, interface, registry};

/// The sets that need no extension, so that importing them does no harm on any device.
const HARMLESS_IMPORTS: [&str; 4] = ["GLSL.std.450", "OpenCL.std", "OpenCL.DebugInfo.100", "DebugInfo"];

/// An entry point, and when it is there.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub when: Formula,
    /// Those of a plain `OpEntryPoint`.
    pub operands: Vec<Word>,
    pub place: Place,
}

impl Entry {
    /// Its function and the variables that it lists.
    pub(crate) fn roots(&self) -> impl Iterator<Item = (Word, Formula)> {
        let each = Instruction::new(op::EntryPoint, &self.operands);
        [each.operand(1)]
            .into_iter()
            .chain(each.operands_from(each.string_end(2)).iter().copied())
            .map(|id| (id, self.when))
    }
}

/// A flat module, and the conditions of its parts.
pub(crate) struct Assembly<'a> {
    pub draft: &'a Draft,
    pub module: &'a Module<'a>,
    pub graph: &'a Graph,
    /// By id. What is never there is left out.
    pub presence: Vec<Formula>,
    /// Also for the ids that stand as conditions in the flat module's conditional copies.
    pub guards: LocalGuards,
    /// These replace the flat module's own.
    pub entries: Vec<Entry>,
    /// By offset, the execution modes that an entry point has only sometimes.
    pub modes: FxHashMap<usize, Formula>,
    pub declarations: BTreeMap<Declared, Formula>,
    /// The function to call in place of each dispatcher that has nothing to choose.
    pub aliases: FxHashMap<Word, Word>,
    /// Names for conditions. The first for each counts.
    pub names: Vec<(Formula, String)>,
    /// The constant for each [`crate::Atom::Computed`].
    pub computed: Vec<Word>,
    /// The literal words of the specialization constants that get another default, which the gate then judges.
    pub defaults: FxHashMap<Word, Vec<Word>>,
}

/// A module before the gate. It borrows nothing of the flat module, which a caller may free by now.
pub(crate) struct Assembled<'f> {
    builder: Builder<'f>,
    /// The condition that each constant stands for.
    formulas: FxHashMap<Word, Formula>,
    /// [`Assembly::presence`], if an entry point has conditional variables.
    presence: Option<Vec<Formula>>,
}

impl Assembled<'_> {
    /// The module, or `None` after reporting what the gate refuses.
    pub(crate) fn finish(self, logic: &mut Logic, report: &mut Report) -> Option<Vec<Word>> {
        let words = self.builder.finish(report)?;
        // The builder lists only the unconditional variables in entry points.
        let Some(presence) = self.presence else { return Some(words) };
        let may_list = |condition: Option<Word>, variable: Word| {
            logic.implies(condition.map_or(Formula::TRUE, |id| self.formulas[&id]), presence[variable as usize])
        };
        interface::complete(&words, may_list).map_err(|error| report.push(error.diagnostic("the output"))).ok()
    }
}

impl Assembly<'_> {
    /// The module, or `None` after reporting what the gate refuses.
    pub(crate) fn write(self, features: &FeatureManager, logic: &mut Logic, report: &mut Report) -> Option<Vec<Word>> {
        self.assemble(features, logic, report).finish(logic, report)
    }

    pub(crate) fn assemble<'f>(
        mut self,
        features: &'f FeatureManager,
        logic: &mut Logic,
        report: &mut Report,
    ) -> Assembled<'f> {
        let mut builder = Builder::with_version(features, self.module.version());
        builder.reserve_ids(self.module.bound());
        // A call that cannot be there together with its function may name a callee that is never there.
        for (&id, when) in self.guards.iter_mut().filter(|(id, _)| self.graph.owner(**id) != 0) {
            if logic.excludes(self.presence[self.graph.owner(id) as usize], *when) {
                *when = Formula::FALSE;
            }
        }
        self.hoist(logic);
        let variables = self.conditional_interface();
        let wrappers = self.split(&variables, &mut builder, logic);
        let conditions = self.conditions();
        let mut boolean = self.keep_harmless(!conditions.is_empty());
        if boolean == 0 && !conditions.is_empty() {
            boolean = builder.id();
            builder.push(op::TypeBool, &[boolean]);
        }
        let (mut functions, globals): (Vec<_>, Vec<_>) = (self.graph.definitions.iter())
            .filter(|each| each.id == 0 || self.presence[each.id as usize] != Formula::FALSE)
            .partition(|each| self.module.definition(each.id).is_some_and(|each| each.opcode == op::Function));
        // llvm-spirv takes a kernel for recursive if it comes before the function of its own name that it wraps.
        let entry_functions = FxHashSet::from_iter(self.entries.iter().map(|each| each.operands[1]));
        functions.sort_by_key(|each| entry_functions.contains(&each.id));
        let mut constants = Constants {
            logic,
            computed: &self.computed,
            boolean,
            ids: FxHashMap::default(),
            asks_device: false,
            records: Vec::new(),
        };
        globals
            .iter()
            .flat_map(|each| each.instructions(self.module))
            .for_each(|each| self.copy(each, &constants, &mut builder));
        builder.at_place(Place::default());
        for &formula in &conditions {
            constants.id(&mut builder, formula);
        }
        self.warn_of_shared_spec_ids(&constants, report);
        self.write_declarations(&constants, &mut builder);
        constants.records.iter().for_each(|operands| builder.push(op::ConditionalExtensionINTEL, operands));
        self.write_preamble(&wrappers, &constants, &mut builder);
        for id in globals.iter().chain(&functions).map(|each| each.id).filter(|&id| id != 0) {
            decorate(&mut builder, &constants, id, self.presence[id as usize]);
        }
        functions
            .iter()
            .flat_map(|each| each.instructions(self.module))
            .for_each(|each| self.copy(each, &constants, &mut builder));
        builder.at_place(Place::default());
        for wrapper in &wrappers {
            decorate(&mut builder, &constants, wrapper.id, wrapper.form.when);
            self.write_wrapper(wrapper, &mut builder);
        }
        self.draft
            .requests()
            .iter()
            .filter(|each| each.owner == 0 || self.stays(each.owner))
            .for_each(|each| builder.request(each.clone()));
        let formulas = FxHashMap::from_iter(constants.ids.into_iter().map(|(formula, id)| (id, formula)));
        Assembled { builder, formulas, presence: (!variables.is_empty()).then_some(self.presence) }
    }

    fn stays(&self, id: Word) -> bool {
        let owner = self.graph.owner(id);
        owner != 0
            && self.presence[owner as usize] != Formula::FALSE
            && (owner == id || guard(&self.guards, id) != Formula::FALSE)
    }

    /// The conditions and values of a conditional copy that can be chosen.
    fn pairs(&self, copy: Instruction<'_>) -> impl Iterator<Item = (Formula, Word)> + Clone {
        let pairs = copy.operands_from(2).chunks_exact(2).map(|pair| (guard(&self.guards, pair[0]), pair[1]));
        pairs.filter(|&(when, value)| when != Formula::FALSE && guard(&self.guards, value) != Formula::FALSE)
    }

    /// What can have no condition, or needs none.
    fn is_harmless(&self, id: Word) -> bool {
        self.module.definition(id).is_some_and(|each| match each.opcode {
            op::ExtInstImport => HARMLESS_IMPORTS.contains(&each.string(1).as_str()),
            opcode => matches!(opcode, op::String | op::TypeBool),
        })
    }

    /// Makes what is harmless unconditional, and gives the boolean type's id or 0.
    fn keep_harmless(&mut self, needs_boolean: bool) -> Word {
        let mut boolean = 0;
        for id in self.graph.definitions.iter().map(|each| each.id) {
            let opcode = self.module.definition(id).map_or(op::Nop, |each| each.opcode);
            boolean = if opcode == op::TypeBool { id } else { boolean };
            let is_wanted = self.stays(id) || opcode == op::String || opcode == op::TypeBool && needs_boolean;
            if is_wanted && self.is_harmless(id) {
                self.presence[id as usize] = Formula::TRUE;
            }
        }
        boolean
    }

    /// The conditions that the module will use, in a fixed order.
    fn conditions(&self) -> Vec<Formula> {
        let mut all =
            Vec::from_iter(self.entries.iter().map(|each| each.when).chain(self.declarations.values().copied()));
        for definition in self.graph.definitions.iter().filter(|each| self.stays(each.id) && !self.is_harmless(each.id))
        {
            all.push(self.presence[definition.id as usize]);
            for each in definition.instructions(self.module).filter(|_| !self.guards.is_empty()) {
                match each.opcode {
                    op::ConditionalCopyObjectINTEL => all.extend(self.pairs(each).map(|(when, _)| when)),
                    op::FunctionCall | op::FunctionPointerCallINTEL | op::ExtInst => {
                        all.push(guard(&self.guards, each.operand(1)))
                    }
                    _ => {}
                }
            }
        }
        all.retain(|&each| is_conditional(each));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// One value for a SpecId sets every constant that has it, so an option should not share one with a number.
    fn warn_of_shared_spec_ids(&self, constants: &Constants<'_>, report: &mut Report) {
        let options = constants.options();
        if options.is_empty() {
            return;
        }
        let [all] = annotations::values(self.module, [decoration::SpecId]);
        let is_number =
            |id| self.stays(id) && self.module.definition(id).is_some_and(|each| each.opcode == op::SpecConstant);
        for (id, spec_id) in all.into_iter().filter(|&(id, spec_id)| options.contains(&spec_id) && is_number(id)) {
            let name = NameTable::read(self.module).quoted(id);
            let message = format!("`option({spec_id})` has the SpecId of {name}, which is not a boolean");
            let origin = self.draft.place(self.module.offset_of(id).unwrap_or(0)).origin;
            let warning = Diagnostic::warning(codes::variants::BAD_SPEC_CONSTANT, origin, message);
            report.push(warning.note("stating one sets the other too").help("give the option a number of its own"));
        }
    }

    fn write_declarations(&self, constants: &Constants<'_>, builder: &mut Builder<'_>) {
        let mut declarations = self.declarations.clone();
        if !constants.ids.is_empty() {
            declarations.insert(Declared::Capability(capability::SpecConditionalINTEL), Formula::TRUE);
            declarations.insert(Declared::Extension(EXTENSION.to_owned()), Formula::TRUE);
        }
        if constants.asks_device {
            declarations.insert(Declared::Capability(capability::FunctionVariantsINTEL), Formula::TRUE);
            if self.module.version() > Version::V1_0 {
                let mut note = Vec::new();
                push_string(&mut note, &format!("{REGISTRY_NOTE}{}", registry::VERSION));
                builder.push(op::ModuleProcessed, &note);
            }
        }
        // Conditional capabilities must follow the one that allows them.
        let (plain, conditional): (Vec<_>, Vec<_>) = declarations.iter().partition(|(_, when)| **when == Formula::TRUE);
        for (what, when) in plain.into_iter().chain(conditional).filter(|(_, when)| **when != Formula::FALSE) {
            let mut operands = Vec::from_iter(constants.ids.get(when).copied().filter(|_| *when != Formula::TRUE));
            let opcodes = match what {
                Declared::Capability(value) => {
                    operands.push(*value);
                    [op::ConditionalCapabilityINTEL, op::Capability]
                }
                Declared::Extension(name) => {
                    push_string(&mut operands, name);
                    [op::ConditionalExtensionINTEL, op::Extension]
                }
            };
            builder.push(opcodes[usize::from(*when == Formula::TRUE)], &operands);
        }
    }

    /// Whether any device's result has buffer addresses.
    fn has_addresses(&self) -> bool {
        let declared = self.declarations.get(&Declared::Capability(capability::PhysicalStorageBufferAddresses));
        let kept = self.graph.definitions.iter().filter(|each| self.stays(each.id));
        declared.is_some_and(|&when| when != Formula::FALSE)
            || kept.filter_map(|each| self.module.definition(each.id)).any(addressing::is_address_type)
    }

    fn write_preamble(&self, wrappers: &[Wrapper], constants: &Constants<'_>, builder: &mut Builder<'_>) {
        let mut entry_functions = FxHashSet::<Word>::default();
        for entry in self.entries.iter().filter(|each| each.when != Formula::FALSE) {
            builder.at_place(entry.place);
            entry_functions.extend(entry.operands.get(1));
            match entry.when {
                Formula::TRUE => builder.push(op::EntryPoint, &entry.operands),
                when => builder
                    .push(op::ConditionalEntryPointINTEL, &[&[constants.ids[&when]], &entry.operands[..]].concat()),
            }
        }
        let wrappers = FxHashMap::from_iter(wrappers.chunk_by(|a, b| a.body == b.body).map(|own| (own[0].body, own)));
        for each in preamble(self.module) {
            builder.at_place(self.draft.place(each.offset));
            if Section::of(each.opcode) == Some(Section::ExecutionModes) {
                let own = wrappers.get(&each.operand(0)).copied().unwrap_or_default();
                for wrapper in own.iter().filter(|it| !it.form.lacking.contains(&each.offset)) {
                    builder.push(each.opcode, &[&[wrapper.id], each.operands_from(1)].concat());
                }
            }
            let stays = match Section::of(each.opcode) {
                Some(Section::ExecutionModes) => {
                    entry_functions.contains(&each.operand(0)) && self.modes.get(&each.offset) != Some(&Formula::FALSE)
                }
                Some(Section::Names | Section::Annotations) => {
                    self.stays(each.operand(0)) || self.graph.owner(each.operand(0)) == 0
                }
                Some(Section::Sources) => each.opcode != op::String,
                Some(Section::MemoryModel | Section::Processes) => true,
                _ => false,
            };
            if addressing::is_for_addresses(each) && !self.has_addresses() {
                builder.push(each.opcode, &addressing::without_addresses(each));
            } else if stays {
                builder.push(each.opcode, each.operands);
            }
        }
        builder.at_place(Place::default());
        let mut named = FxHashSet::default();
        for (formula, name) in &self.names {
            if let Some(&id) = constants.ids.get(formula).filter(|&&id| id >= self.module.bound() && named.insert(id)) {
                push_name(builder, id, name);
            }
        }
    }

    #[inline]
    fn copy(&self, each: Instruction<'_>, constants: &Constants<'_>, builder: &mut Builder<'_>) {
        builder.at_place(self.draft.place(each.offset));
        match each.opcode {
            op::FunctionCall | op::FunctionPointerCallINTEL | op::ExtInst => {
                let when = guard(&self.guards, each.operand(1));
                if when == Formula::FALSE {
                    return;
                }
                decorate(builder, constants, each.operand(1), when);
                match self.aliases.get(&each.operand(2)) {
                    Some(&chosen) => {
                        builder.push(each.opcode, &[&each.operands[..2], &[chosen], each.operands_from(3)].concat())
                    }
                    None => builder.push(each.opcode, each.operands),
                }
            }
            op::SpecConstant if let Some(value) = self.defaults.get(&each.operand(1)) => {
                builder.push(each.opcode, &[&each.operands[..2], value].concat());
            }
            op::ConditionalCopyObjectINTEL => {
                let pairs = self.pairs(each);
                let head = [each.operand(0), each.operand(1)].into_iter();
                if let Some((_, value)) = pairs.clone().find(|pair| pair.0 == Formula::TRUE) {
                    return builder.push(op::CopyObject, &Vec::from_iter(head.chain([value])));
                }
                let pairs = pairs.flat_map(|(when, value)| [constants.ids[&when], value]);
                builder.push(each.opcode, &Vec::from_iter(head.chain(pairs)));
            }
            _ => builder.push(each.opcode, each.operands),
        }
    }
}

fn is_conditional(formula: Formula) -> bool {
    formula != Formula::TRUE && formula != Formula::FALSE
}

fn decorate(builder: &mut Builder<'_>, constants: &Constants<'_>, id: Word, when: Formula) {
    if when != Formula::TRUE {
        builder.push(op::Decorate, &[id, decoration::ConditionalINTEL, constants.ids[&when]]);
    }
}
