//! Gives an entry point one form for each set of variables and execution modes that it can use.
//!
//! Nothing in the extension prunes or completes an interface list, so only such forms are valid after any consumer.
//! Each has a wrapper function of its own, since a removed entry point takes its function's execution modes with it.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Word, decoration, linkage_type, memory_model, op, storage_class};
use varispv_builder::Builder;
use varispv_features::{Declarations, Needs, Profile};

use super::{Assembly, Entry, is_conditional};
use crate::annotations::preamble;
use crate::dispatcher::push_name;
use crate::extension::{WRAPPER_SUFFIX, is_variable};
use crate::graph::LocalGuards;
use crate::{Formula, Logic, interface};

/// The forms multiply with each independent choice. Past this many, `specialize` completes the list instead.
const MAX_FORMS: usize = 8;

/// The function of one form of an entry point. It only calls `body`.
pub(super) struct Wrapper {
    pub id: Word,
    pub body: Word,
    pub form: Form,
    name: String,
}

/// An entry point as some devices get it.
#[derive(Clone)]
pub(super) struct Form {
    pub when: Formula,
    /// The variables that it adds to the list.
    listed: Vec<Word>,
    /// The offsets of the execution modes that it does without.
    pub lacking: Vec<usize>,
}

/// Parts each form into where `condition` holds and where it does not, and has `change` tell the two apart.
fn part(forms: &[Form], condition: Formula, logic: &mut Logic, change: impl Fn(&mut Form, &mut Form)) -> Vec<Form> {
    let halves = |form: &Form| {
        let mut with = Form { when: logic.and(form.when, condition), ..form.clone() };
        let mut without = Form { when: logic.unless(form.when, condition), ..form.clone() };
        change(&mut with, &mut without);
        [with, without]
    };
    forms.iter().flat_map(halves).filter(|form| form.when != Formula::FALSE).collect()
}

impl Assembly<'_> {
    /// The conditional variables of the kinds that entry points list.
    pub(super) fn conditional_interface(&self) -> Vec<Word> {
        let globals = self.graph.definitions.iter().filter_map(|each| self.module.definition(each.id));
        let listed = globals
            .filter(|each| is_variable(each.opcode) && interface::is_listed(self.module.version(), each.operand(2)));
        listed.map(|each| each.operand(1)).filter(|&id| is_conditional(self.presence[id as usize])).collect()
    }

    /// Makes unconditional the variables that an entry point uses only sometimes, where that does no harm: they need
    /// nothing conditional, and no application sees them. That spares forms, and `specialize` drops them again.
    pub(super) fn hoist(&mut self, logic: &mut Logic) {
        let (module, graph) = (self.module, self.graph);
        let is_kernel =
            preamble(module).any(|each| each.opcode == op::MemoryModel && each.operand(1) == memory_model::OpenCL);
        let mut variables = self.conditional_interface();
        variables.retain(|&id| {
            is_kernel || module.definition(id).is_some_and(|each| interface::is_internal(each.operand(2)))
        });
        if variables.is_empty() {
            return;
        }
        let needs = Needs::of(module);
        // A specializer that drops nothing would leave these in the interface, where they count against a limit.
        let is_shared =
            |id: &Word| module.definition(*id).is_some_and(|each| each.operand(2) == storage_class::Workgroup);
        if variables.iter().any(is_shared) {
            let least = Profile::least_for(module.version());
            let totals = needs.pipeline(module).totals.iter();
            let large = totals.filter(|each| !least.meets(each.question.with_amount(each.amount())));
            let counted = FxHashSet::from_iter(large.flat_map(|each| &each.shares).flat_map(|each| &each.variables));
            variables.retain(|id| !counted.contains(id));
        }
        let reached = graph.presence(self.entries.iter().flat_map(Entry::roots), &LocalGuards::default(), logic);
        let mut always = Declarations::default();
        self.declarations.iter().filter(|(_, when)| **when == Formula::TRUE).for_each(|(what, _)| always.insert(what));
        let always = always.with_implied();
        let unmet = needs.uses.iter().filter(|each| !each.need.is_met(module.version(), &always));
        let is_seen = |each: &Instruction<'_>| match (each.opcode, each.operand(1)) {
            (op::Decorate, decoration::LinkageAttributes) => each.operands.last() != Some(&linkage_type::Import),
            (opcode, kind) => opcode == op::Decorate && kind == decoration::SpecId,
        };
        let mut bound = FxHashSet::from_iter(
            unmet.map(|each| each.owner).chain(preamble(module).filter(is_seen).map(|each| each.operand(0))),
        );
        for &id in graph.order() {
            if module.definition(id).is_some_and(|each| each.opcode == op::Function)
                || graph.uses(id).any(|used| bound.contains(&used))
            {
                bound.insert(id);
            }
        }
        variables
            .retain(|&id| !bound.contains(&id) && !logic.implies(reached[id as usize], self.presence[id as usize]));
        graph.spread(&mut self.presence, variables.into_iter().map(|id| (id, Formula::TRUE)), &self.guards, logic);
    }

    /// Replaces the entry points that use `variables` or execution modes only sometimes.
    pub(super) fn split(&mut self, variables: &[Word], builder: &mut Builder<'_>, logic: &mut Logic) -> Vec<Wrapper> {
        let (mut wrappers, whole) = (Vec::new(), std::mem::take(&mut self.entries));
        let mut entry_counts = FxHashMap::<Word, usize>::default();
        whole.iter().for_each(|entry| *entry_counts.entry(entry.operands[1]).or_default() += 1);
        let mut reached = vec![Formula::FALSE; if variables.is_empty() { 0 } else { self.presence.len() }];
        for entry in &whole {
            let (head, body) = (Instruction::new(op::EntryPoint, &entry.operands), entry.operands[1]);
            // A kernel's parameters have decorations that a wrapper would need too.
            let is_simple = self
                .module
                .definition(body)
                .and_then(|each| self.module.definition(each.operand(3)))
                .is_some_and(|of| of.operands.len() == 2)
                && entry_counts[&body] == 1;
            let forms = if is_simple { self.forms(entry, variables, &mut reached, logic) } else { Vec::new() };
            if forms.len() < 2 {
                self.entries.push(entry.clone());
                continue;
            }
            for form in forms {
                let (when, mut operands) = (form.when, [&entry.operands[..], &form.listed].concat());
                operands[1] = builder.id();
                wrappers.push(Wrapper { id: operands[1], body, form, name: head.string(2) });
                self.entries.push(Entry { when, operands, place: entry.place });
            }
        }
        wrappers
    }

    /// The forms of an entry point. If variables would make too many, only execution modes tell them apart.
    /// `reached` is room for a presence, which all entry points share.
    fn forms(&self, entry: &Entry, variables: &[Word], reached: &mut [Formula], logic: &mut Logic) -> Vec<Form> {
        let mut by_modes = vec![Form { when: entry.when, listed: Vec::new(), lacking: Vec::new() }];
        for (&offset, &when) in &self.modes {
            if self.module.instruction_at(offset).is_some_and(|mode| mode.operand(0) == entry.operands[1]) {
                by_modes = part(&by_modes, when, logic, |_, without| without.lacking.push(offset));
            }
        }
        if variables.is_empty() {
            return by_modes;
        }
        self.graph.clear(reached);
        self.graph.spread(reached, entry.roots(), &self.guards, logic);
        let mut forms = by_modes.clone();
        for &variable in variables.iter().filter(|&&id| entry.roots().all(|(listed, _)| listed != id)) {
            forms = part(&forms, reached[variable as usize], logic, |with, _| with.listed.push(variable));
            if forms.len() > MAX_FORMS {
                return by_modes;
            }
        }
        forms
    }

    pub(super) fn write_wrapper(&self, wrapper: &Wrapper, builder: &mut Builder<'_>) {
        let Some(body) = self.module.definition(wrapper.body) else { return };
        let (void, label, call) = (body.operand(0), builder.id(), builder.id());
        push_name(builder, wrapper.id, &format!("{}{WRAPPER_SUFFIX}", wrapper.name));
        builder.push(op::Function, &[void, wrapper.id, 0, body.operand(3)]);
        builder.push(op::Label, &[label]);
        builder.push(op::FunctionCall, &[void, call, wrapper.body]);
        builder.push(op::Return, &[]);
        builder.push(op::FunctionEnd, &[]);
    }
}
