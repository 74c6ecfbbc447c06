//! Gives an entry point one form for each set of variables that it can use.
//!
//! Nothing in the extension prunes or completes an interface list, so only such forms are valid after any consumer.
//! Each has a wrapper function of its own, since a removed entry point takes its function's execution modes with it.

use varispv_binary::{Instruction, Word, op};
use varispv_builder::Builder;

use super::{Assembly, Entry, is_conditional};
use crate::dispatcher::push_name;
use crate::extension::{WRAPPER_SUFFIX, is_variable};
use crate::{Formula, Logic, interface};

/// The forms multiply with each independent choice. Past this many, `specialize` completes the list instead.
const MAX_FORMS: usize = 8;

/// The function of one form of an entry point. It only calls `body`.
pub(super) struct Wrapper {
    pub id: Word,
    pub body: Word,
    pub when: Formula,
    name: String,
}

impl Assembly<'_> {
    /// The conditional variables of the kinds that entry points list.
    pub(super) fn conditional_interface(&self) -> Vec<Word> {
        let globals = self.graph.definitions.iter().filter_map(|each| self.module.definition(each.id));
        let listed = globals
            .filter(|each| is_variable(each.opcode) && interface::is_listed(self.module.version(), each.operand(2)));
        listed.map(|each| each.operand(1)).filter(|&id| is_conditional(self.presence[id as usize])).collect()
    }

    /// Replaces the entry points that use `variables` only sometimes.
    pub(super) fn split(&mut self, variables: &[Word], builder: &mut Builder<'_>, logic: &mut Logic) -> Vec<Wrapper> {
        let (mut wrappers, whole) = (Vec::new(), std::mem::take(&mut self.entries));
        for entry in &whole {
            let (head, body) = (Instruction::new(op::EntryPoint, &entry.operands), entry.operands[1]);
            // A kernel's parameters have decorations that a wrapper would need too.
            let is_simple = self
                .module
                .definition(body)
                .and_then(|each| self.module.definition(each.operand(3)))
                .is_some_and(|of| of.operands.len() == 2)
                && whole.iter().filter(|each| each.operands[1] == body).count() == 1;
            let forms =
                if is_simple && !variables.is_empty() { self.forms(entry, variables, logic) } else { Vec::new() };
            if forms.len() < 2 {
                self.entries.push(entry.clone());
                continue;
            }
            for (when, listed) in forms {
                let mut operands = [&entry.operands[..], &listed].concat();
                operands[1] = builder.id();
                wrappers.push(Wrapper { id: operands[1], body, when, name: head.string(2) });
                self.entries.push(Entry { when, operands, place: entry.place });
            }
        }
        wrappers
    }

    /// The condition of each form, with the variables that it adds to the list; none if there are too many.
    fn forms(&self, entry: &Entry, variables: &[Word], logic: &mut Logic) -> Vec<(Formula, Vec<Word>)> {
        let reached = self.graph.presence(entry.roots(), &self.guards, logic);
        let mut forms = vec![(entry.when, Vec::new())];
        for &variable in variables.iter().filter(|&&id| entry.roots().all(|(listed, _)| listed != id)) {
            let used = reached[variable as usize];
            let halves = |(when, listed): (Formula, Vec<Word>)| {
                [(logic.and(when, used), [&listed[..], &[variable]].concat()), (logic.unless(when, used), listed)]
            };
            forms = forms.into_iter().flat_map(halves).filter(|form| form.0 != Formula::FALSE).collect();
            if forms.len() > MAX_FORMS {
                return Vec::new();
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
