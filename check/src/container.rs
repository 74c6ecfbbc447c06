//! The rules of SPV_INTEL_function_variants, and what must hold in every module that specializing can give.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Entry, Instruction, Word, is_constant, is_type, op};
use varispv_diagnostics::{Code, Diagnostic, codes::gate};
use varispv_features::EntryPoint;
use varispv_variants::{Atom, Formula};

use crate::Input;
use crate::blame::Blame;
use crate::guards::Guards;

/// How many faults of one module are shown. One wrong condition can break thousands of instructions.
const MOST_FAULTS: usize = 32;

struct Container<'c, 'a> {
    input: &'a Input<'a>,
    guards: &'c mut Guards,
    blame: &'c mut Blame<'a>,
    /// The ids that something was said of.
    reported: FxHashSet<(Code, Word)>,
    /// The sets of conditions that were compared.
    compared: FxHashSet<Vec<Formula>>,
}

pub(crate) fn check<'a>(input: &'a Input<'a>, guards: &mut Guards, blame: &mut Blame<'a>) {
    let mut container =
        Container { input, guards, blame, reported: FxHashSet::default(), compared: FxHashSet::default() };
    container.declarations();
    container.decorations();
    container.entry_points();
    container.instructions();
    container.calls();
    if !container.guards.logic.is_exact() {
        let message =
            "the conditions are too tangled to compare exactly, so what could not be proved of them is not reported";
        blame.at_module(Diagnostic::warning(varispv_diagnostics::codes::tool::LIMIT, Default::default(), message));
    }
}

impl<'a> Container<'_, 'a> {
    fn is_first(&mut self, code: Code, id: Word) -> bool {
        self.reported.len() < MOST_FAULTS && self.reported.insert((code, id))
    }

    /// Reports a broken rule about `id`, which the message calls `{}`.
    fn broken(&mut self, offset: usize, id: Word, message: &str) {
        if self.is_first(gate::BAD_CONTAINER, id) {
            let message = message.replace("{}", &self.blame.id(id));
            self.blame.at_instruction(offset, |origin| Diagnostic::error(gate::BAD_CONTAINER, origin, message));
        }
    }

    fn condition(&mut self, offset: usize, id: Word) {
        let definition = self.input.module.definition(id);
        let name = definition.and_then(Instruction::entry).map_or("", Entry::name);
        let message = match self.guards.conditions.formula(id) {
            Some(_) if name.starts_with("OpSpecConstant") => return,
            None if name == "OpSpecConstantArchitectureINTEL" => return,
            _ => "the condition {} is not a boolean specialization constant",
        };
        self.broken(offset, id, message);
    }

    fn declarations(&mut self) {
        let mut is_enabled = false;
        for each in &self.input.needs.declarations {
            let capability = each.what.capability();
            match each.condition {
                None => {
                    is_enabled |= matches!(
                        capability,
                        Some(Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL)
                    );
                }
                Some(condition) => {
                    self.condition(each.offset, condition);
                    if !is_enabled && capability.is_some() {
                        self.broken(
                            each.offset,
                            0,
                            "a conditional capability comes before OpCapability SpecConditionalINTEL",
                        );
                    }
                }
            }
        }
    }

    fn decorations(&mut self) {
        let module = &self.input.module;
        let mut seen = FxHashSet::default();
        for (id, condition) in self.guards.conditions.decorated().to_vec() {
            // Reading the module has refused a decoration of what is not defined.
            let Some(target) = module.definition(id) else { continue };
            self.condition(target.offset, condition);
            let may_be_conditional = match target.opcode {
                op::Function | op::FunctionCall | op::ExtInstImport | op::ExtInst | op::FunctionPointerCallINTEL => {
                    true
                }
                op::Variable | op::UntypedVariableKHR => self.input.needs.function_at(target.offset).is_none(),
                // Whatever stands among the types can use a conditional one, and must then be able to go with it.
                op::Undef | op::AsmTargetINTEL | op::AsmINTEL | op::ExtInstWithForwardRefsKHR => true,
                op::AliasDomainDeclINTEL..=op::AliasScopeListDeclINTEL => true,
                opcode => is_type(opcode) || is_constant(opcode),
            };
            if !seen.insert(id) {
                self.broken(target.offset, id, "{} has more than one ConditionalINTEL decoration");
            } else if !may_be_conditional {
                let kinds = "functions, calls, global variables, types, constants and extended instructions";
                self.broken(target.offset, id, &format!("{{}} is conditional, which only {kinds} can be"));
            }
        }
    }

    /// Reports two arms that hold at once under `within`.
    fn exclusive(&mut self, offset: usize, what: &str, within: Formula, arms: &[Formula]) -> Formula {
        let is_new = self.compared.insert([&[within], arms].concat());
        let mut earlier = Formula::FALSE;
        for &arm in arms {
            let logic = &mut self.guards.logic;
            let (here, any) = (logic.and(within, arm), logic.or(earlier, arm));
            if is_new
                && !logic.excludes(here, earlier)
                && logic.is_exact()
                && self.is_first(gate::AMBIGUOUS_CHOICE, offset as Word)
            {
                let both = self.guards.logic.and(here, earlier);
                let example = self.guards.example(both, Formula::FALSE);
                self.blame.at_instruction(offset, |origin| {
                    Diagnostic::error(
                        gate::AMBIGUOUS_CHOICE,
                        origin,
                        format!("a device can get two arms of {what} at once"),
                    )
                    .note(example)
                    .help("let each condition exclude the earlier ones, as `varispv link` does")
                });
            }
            earlier = any;
        }
        if is_new { earlier } else { Formula::TRUE }
    }

    fn entry_points(&mut self) {
        let entries = &self.input.needs.entry_points;
        let mut alike: FxHashMap<_, Vec<Formula>> = FxHashMap::default();
        for entry in entries {
            entry.condition.into_iter().for_each(|condition| self.condition(entry.instruction.offset, condition));
            alike.entry((entry.name(), entry.model)).or_default().push(self.guards.when(entry.condition));
        }
        for entry in entries {
            if let Some(arms) = alike.remove(&(entry.name(), entry.model)) {
                self.exclusive(
                    entry.instruction.offset,
                    &format!("entry point `{}`", entry.name()),
                    Formula::TRUE,
                    &arms,
                );
            }
        }
    }

    /// Calls without a result have no conditional copy to say that they belong together.
    fn calls(&mut self) {
        let Input { module, needs, .. } = self.input;
        let condition = |offset| needs.conditions.get(&module.instruction_at(offset)?.result()?).copied();
        let calls =
            needs.calls.iter().rev().filter_map(|&(offset, callee)| Some(((condition(offset)?, callee), offset)));
        let first_calls = FxHashMap::from_iter(calls);
        for (name, arms) in varispv_variants::arms(module) {
            let Some(&offset) = arms.first().and_then(|arm| first_calls.get(arm)) else { continue };
            let function = needs.function_at(offset).map_or(0, |index| needs.functions[index].0);
            let arms = Vec::from_iter(arms.iter().map(|&(condition, _)| self.guards.when(Some(condition))));
            self.exclusive(offset, &format!("`{name}`"), self.guards.of_id(needs, function), &arms);
        }
    }

    fn instructions(&mut self) {
        let Input { module, needs, .. } = self.input;
        let mut within = Formula::TRUE;
        // Execution modes go when any entry point of their function does.
        let mut has_modes = FxHashMap::default();
        for entry in &needs.entry_points {
            let (own, all) =
                (self.guards.when(entry.condition), has_modes.entry(entry.function).or_insert(Formula::TRUE));
            *all = self.guards.logic.and(*all, own);
        }
        for each in module.instructions() {
            let own = each.result().map_or(Formula::TRUE, |id| self.guards.of_id(needs, id));
            let when = match each.opcode {
                // These go with their target.
                op::Name | op::MemberName | op::GroupDecorate | op::GroupMemberDecorate => continue,
                op::Decorate | op::DecorateId | op::MemberDecorate | op::DecorateString | op::MemberDecorateString => {
                    self.decorated(each.operand(0))
                }
                op::TypeForwardPointer => self.guards.of_id(needs, each.operand(0)),
                op::ExecutionMode | op::ExecutionModeId => {
                    has_modes.get(&each.operand(0)).copied().unwrap_or(Formula::TRUE)
                }
                op::ConditionalEntryPointINTEL => {
                    self.guards.when(EntryPoint::of(each).and_then(|entry| entry.condition))
                }
                op::Function => {
                    within = own;
                    own
                }
                op::FunctionEnd => {
                    within = Formula::TRUE;
                    continue;
                }
                op::ConditionalCopyObjectINTEL => {
                    self.copy(each, within);
                    continue;
                }
                op::SpecConstantArchitectureINTEL if self.guards.conditions.formula(each.operand(1)).is_none() => {
                    self.broken(
                        each.offset,
                        each.operand(1),
                        "{} is not a boolean by one of the six unsigned comparisons",
                    );
                    continue;
                }
                _ => self.guards.logic.and(within, own),
            };
            each.for_each_id(module, |_, id| self.uses(each, id, when));
        }
    }

    /// When the decorations of an id are there: a local's go with its function.
    fn decorated(&mut self, id: Word) -> Formula {
        let Input { module, needs, .. } = self.input;
        let function = module.offset_of(id).and_then(|offset| needs.function_at(offset));
        let within = function.map_or(Formula::TRUE, |index| self.guards.of_id(needs, needs.functions[index].0));
        let own = self.guards.of_id(needs, id);
        self.guards.logic.and(within, own)
    }

    /// Checks that an id is defined wherever `when` holds.
    fn uses(&mut self, user: Instruction<'_>, id: Word, when: Formula) {
        let Input { module, needs, .. } = self.input;
        let is_absent = module.offset_of(id).is_none() && needs.oddities.is_empty();
        let defined = if is_absent { Formula::FALSE } else { self.guards.of_id(needs, id) };
        let is_proved = defined == Formula::TRUE || self.guards.logic.implies(when, defined);
        if is_proved || !(is_absent || self.guards.logic.is_exact()) || !self.is_first(gate::DANGLING_ID, id) {
            return;
        }
        let name = self.blame.id(id);
        let defined_where = format!("{name} is defined only where {}", self.guards.logic.describe(defined));
        let notes = if is_absent { Vec::new() } else { vec![defined_where, self.guards.example(when, defined)] };
        self.blame.at_instruction(user.offset, |origin| {
            let error = Diagnostic::error(gate::DANGLING_ID, origin, format!("{name} is used where it is not defined"));
            notes.into_iter().fold(error, Diagnostic::note)
        });
    }

    fn copy(&mut self, copy: Instruction<'_>, within: Formula) {
        let module = &self.input.module;
        let (of, result) = (copy.operand(0), copy.operand(1));
        let (pairs, rest) = copy.operands_from(2).as_chunks::<2>();
        if pairs.is_empty() || !rest.is_empty() {
            return self.broken(copy.offset, result, "the conditional copy {} needs pairs of a condition and a value");
        }
        if module.definition(of).is_some_and(|of| of.opcode == op::TypeVoid) {
            self.broken(copy.offset, result, "the conditional copy {} has the type void");
        }
        self.uses(copy, of, within);
        let arms = Vec::from_iter(pairs.iter().map(|&[condition, _]| self.guards.when(Some(condition))));
        for (&[condition, value], &arm) in pairs.iter().zip(&arms) {
            self.condition(copy.offset, condition);
            if module.type_of(value) != of {
                self.broken(copy.offset, value, "{} does not have the type of the conditional copy that chooses it");
            }
            let when = self.guards.logic.and(within, arm);
            self.uses(copy, value, when);
        }
        let any = self.exclusive(copy.offset, "a choice", within, &arms);
        // A module may be meant for some devices only, and specializing it for another is then the error.
        // One that only asks for a listed combination of options leaves out no device.
        let is_option = |(_, atom): &(Formula, &Atom)| matches!(atom, Atom::Named(_));
        let lists_options =
            arms.len() == 1 && any != Formula::FALSE && self.guards.logic.atoms(any).iter().all(is_option);
        if !lists_options && !self.guards.logic.implies(within, any) && self.is_first(gate::AMBIGUOUS_CHOICE, result) {
            let example = self.guards.example(within, any);
            self.blame.at_instruction(copy.offset, |origin| {
                Diagnostic::warning(gate::AMBIGUOUS_CHOICE, origin, "some devices get no arm of a choice").note(example)
            });
        }
    }
}
