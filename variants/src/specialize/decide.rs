//! Decides what becomes of each id.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{
    HEADER_WORDS, Instruction, Instructions, Word, built_in, decoration, execution_mode, op, push_instruction,
};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use super::bodies::{Bodies, for_each_string};
use super::constants::{encode, evaluate};
use super::unlisted::unlisted_options;
use crate::annotations::{self, preamble};
use crate::choices::{Site, wrapped};
use crate::extension::{is_debug, unconditional};
use crate::inspect::why_not;
use crate::multi_target::MultiTarget;
use crate::{Atom, Device, interface};

// What is known of an id.
pub(super) const REMOVED: u8 = 1;
/// It is a dispatcher or a wrapper, and its uses go to the chosen function.
pub(super) const FOLDED: u8 = 2;
/// It served the choice or removed code, and stays only if something else uses it.
pub(super) const SPARE: u8 = 4;
pub(super) const USED: u8 = 8;
pub(super) const UNDEFINED: u8 = 16;

/// How a module is to be specialized.
pub(super) struct Plan<'a> {
    pub input: &'a MultiTarget<'a>,
    device: &'a Device,
    values: Vec<bool>,
    bodies: &'a mut Bodies,
    /// By id.
    pub marks: Vec<u8>,
    /// The place of each removed function.
    pub gaps: Vec<Range<usize>>,
    /// The function that stands in for each folded dispatcher.
    pub folded: FxHashMap<Word, Word>,
    /// The name that a chosen function or a dispatcher gets back, now that its rivals are gone.
    pub renamed: FxHashMap<Word, &'a str>,
    /// The plain instruction for each specialization constant whose value is settled.
    pub frozen: FxHashMap<Word, Vec<Word>>,
}

impl<'a> Plan<'a> {
    /// `values` are those of the input's formulas.
    pub(super) fn new(
        input: &'a MultiTarget<'a>,
        values: Vec<bool>,
        device: &'a Device,
        bodies: &'a mut Bodies,
    ) -> Result<Self, Diagnostic> {
        let module = &input.module;
        let marks = (0..module.bound()).map(|id| if module.offset_of(id).is_some() { 0 } else { UNDEFINED }).collect();
        let mut plan = Plan {
            input,
            device,
            values,
            bodies,
            marks,
            gaps: Vec::new(),
            folded: FxHashMap::default(),
            renamed: FxHashMap::default(),
            frozen: FxHashMap::default(),
        };
        for &(id, condition) in input.guards.conditions.decorated() {
            if !plan.holds(condition) {
                plan.remove(id);
            }
        }
        plan.choose()?;
        plan.remove_debug_info();
        plan.freeze(device)?;
        if !device.spec_constants.is_empty() {
            plan.check_sizes()?;
        }
        plan.spare_internal_variables();
        Ok(plan)
    }

    pub(super) fn holds(&self, condition: Word) -> bool {
        self.values[self.input.guards.formula(condition).index()]
    }

    #[inline]
    pub(super) fn has(&self, id: Word, mark: u8) -> bool {
        self.marks.get(id as usize).is_some_and(|marks| marks & mark != 0)
    }

    #[inline]
    pub(super) fn mark(&mut self, id: Word, mark: u8) {
        if let Some(marks) = self.marks.get_mut(id as usize) {
            *marks |= mark;
        }
    }

    /// The instructions that are in no function, up to the first function.
    pub(super) fn head(&self) -> impl Iterator<Item = Instruction<'a>> + use<'a> {
        let module = &self.input.module;
        Instructions::new(&module.words()[..module.functions_offset()], HEADER_WORDS)
    }

    /// Removes a definition; of a function, the body too. Strings cannot be conditional, so they follow their users.
    fn remove(&mut self, id: Word) {
        let module = &self.input.module;
        let Some(first) = module.definition(id).filter(|_| !self.has(id, REMOVED)) else { return };
        if first.opcode != op::Function {
            self.mark(id, REMOVED);
            return for_each_string(module, first, |string| self.mark(string, SPARE));
        }
        let body = self.bodies.read(module, first);
        for ids in &body.ids {
            self.marks[ids.start as usize..ids.end as usize].iter_mut().for_each(|marks| *marks |= REMOVED);
        }
        body.strings.iter().for_each(|&string| self.marks[string as usize] |= SPARE);
        self.gaps.push(body.words.clone());
    }

    /// The error for a choice among `conditions` of which not exactly one holds.
    pub(super) fn mismatch(&self, what: &str, conditions: impl Iterator<Item = Word>) -> Diagnostic {
        let (input, conditions) = (self.input, Vec::from_iter(conditions));
        let holding = Vec::from_iter(conditions.iter().copied().filter(|&each| self.holds(each)));
        let describe = |id| input.logic.describe(input.guards.formula(id));
        let error = |code, count| {
            Diagnostic::error(code, Origin::NONE, format!("{}: {count} of {what} matches the device", input.file))
        };
        if holding.is_empty() {
            let formulas = conditions.iter().map(|&id| input.guards.formula(id));
            if let Some(error) = unlisted_options(input, formulas, self.device) {
                return error;
            }
            let error = error(codes::variants::NO_VARIANT_MATCHES, "no variant");
            let mut error =
                conditions.iter().take(16).fold(error, |error, &id| error.note(format!("one needs {}", describe(id))));
            let atoms = conditions.iter().take(16).flat_map(|&id| input.logic.atoms(input.guards.formula(id)));
            for (formula, atom) in atoms.filter(|(formula, _)| !self.values[formula.index()]) {
                let why = why_not(&input.logic, formula, self.device, &self.values);
                if matches!(atom, Atom::Question(_)) && !error.notes.contains(&why) {
                    error.notes.push(why);
                }
            }
            return error
                .help("what is not stated about the device does not match: pass --device or the --fnvar flags");
        }
        let error = error(codes::variants::SEVERAL_VARIANTS_MATCH, "more than one variant");
        let error = holding.iter().take(16).fold(error, |error, &id| error.note(format!("{} holds", describe(id))));
        error.help("link its inputs with `varispv link`, where the first match wins")
    }

    /// Sees that each choice has one answer, and folds the dispatchers and wrappers.
    fn choose(&mut self) -> Result<(), Diagnostic> {
        let input = self.input;
        let entry_points = Vec::from_iter(
            preamble(&input.module).map(unconditional).filter(|(_, each)| each.opcode == op::EntryPoint),
        );
        let any_left = entry_points.iter().any(|(condition, _)| condition.is_none_or(|id| self.holds(id)));
        let entry_functions = FxHashSet::from_iter(entry_points.iter().map(|(_, each)| each.operand(1)));
        let mut linked = FxHashSet::default();
        if !input.choices.is_empty() {
            let [all] = annotations::values(&input.module, [decoration::LinkageAttributes]);
            linked.extend(all.into_iter().map(|(id, _)| id).filter(|&id| !self.has(id, REMOVED)));
        }
        let has_code = |id: &Word| input.module.definition(*id).is_some_and(|each| each.opcode == op::Function);
        let may_lack_entry_points = any_left || linked.iter().any(has_code);
        for choice in &input.choices {
            let matching = Vec::from_iter(choice.arms.iter().filter(|arm| self.holds(arm.0)).map(|arm| arm.1));
            match (choice.site, &matching[..]) {
                (Site::Dispatcher { id, .. } | Site::Calls(id), _) if self.has(id, REMOVED) => {}
                (Site::Dispatcher { id, bare: true }, &[chosen]) => {
                    // A relinked module's dispatcher may call another, which comes before it.
                    let chosen = self.folded.get(&chosen).copied().unwrap_or(chosen);
                    let is_later_dispatcher = input.names.ends_with(chosen, crate::extension::DISPATCHER_SUFFIX)
                        && input.module.offset_of(chosen) >= input.module.offset_of(id);
                    if !entry_functions.contains(&id)
                        && !is_later_dispatcher
                        && (!linked.contains(&id) || linked.insert(chosen))
                    {
                        if chosen == 0 {
                            self.spare_what_is_used_by(id);
                        }
                        self.remove(id);
                        self.mark(id, FOLDED);
                        self.folded.insert(id, chosen);
                        if input.names.get(chosen).is_some_and(|name| choice.is_named_after(&name)) {
                            self.renamed.insert(chosen, &choice.name);
                        }
                    }
                }
                (Site::Dispatcher { id, .. }, [_]) => _ = self.renamed.insert(id, &choice.name),
                (_, [_]) => {}
                (Site::EntryPoint(_), []) if may_lack_entry_points => {}
                _ => return Err(self.mismatch(&format!("`{}`", choice.name), choice.arms.iter().map(|arm| arm.0))),
            }
        }
        let mut taken = entry_functions;
        for wrapper in entry_points.iter().map(|(_, each)| each.operand(1)) {
            if !self.has(wrapper, REMOVED)
                && let Some(body) = wrapped(&input.module, &input.names, wrapper).filter(|&body| taken.insert(body))
            {
                self.remove(wrapper);
                self.mark(wrapper, FOLDED);
                self.folded.insert(wrapper, body);
            }
        }
        Ok(())
    }

    /// The signature and the constant of a dispatcher that only demands a match may be there for it alone.
    fn spare_what_is_used_by(&mut self, function: Word) {
        let module = &self.input.module;
        let body = module.offset_of(function).into_iter().flat_map(|start| Instructions::new(module.words(), start));
        for each in body.take_while(|each| each.opcode != op::FunctionEnd) {
            each.for_each_id(module, |_, id| {
                let opcode = module.definition(id).map(|used| used.opcode);
                if matches!(opcode, Some(op::TypeFunction | op::ConstantTrue)) {
                    self.mark(id, SPARE);
                }
            });
        }
    }

    /// A private or groupshared variable that removed code uses may be unconditional only so that it can be listed.
    fn spare_internal_variables(&mut self) {
        let (input, module) = (self.input, &self.input.module);
        let removed = input.guards.conditions.decorated().iter().filter(|(id, _)| self.has(*id, REMOVED));
        let bodies = removed.filter_map(|&(id, _)| self.bodies.get(id));
        let mut spare = Vec::from_iter(bodies.flat_map(|body| &body.variables).copied());
        // Other pointers may be announced ahead of their definition, and specialization constants can be seen.
        let may_go = |each: &Instruction<'_>| match each.opcode {
            op::TypePointer => interface::is_internal(each.operand(1)),
            opcode => !(op::SpecConstantTrue..=op::Function).contains(&opcode),
        };
        while let Some(id) = spare.pop() {
            if let Some(each) = module.definition(id).filter(|each| !self.has(id, SPARE) && may_go(each)) {
                self.mark(id, SPARE);
                each.for_each_id(module, |_, id| spare.push(id));
            }
        }
    }

    /// Debug info goes with what it describes.
    fn remove_debug_info(&mut self) {
        let module = &self.input.module;
        let mut users = FxHashMap::<Word, Vec<Word>>::default();
        for each in module.globals().filter(|each| is_debug(*each, module)) {
            each.for_each_id(module, |_, id| users.entry(id).or_default().push(each.operand(1)));
        }
        let mut lost =
            Vec::from_iter(users.keys().copied().filter(|&id| self.has(id, REMOVED) && !self.has(id, FOLDED)));
        while let Some(id) = lost.pop() {
            for user in users.remove(&id).unwrap_or_default() {
                self.remove(user);
                lost.push(user);
            }
        }
    }

    /// By SpecId, for the constants that conditions name: whether the choices are those of the value that the device
    /// gives it, or else of its default. Among the results for every device, some are for other values.
    fn options_at_default(&self, device: &Device) -> FxHashMap<Word, bool> {
        let mut all = FxHashMap::default();
        for (formula, atom) in self.input.logic.all_atoms() {
            if let Atom::Named(option) = atom
                && let Some(constant) = &option.constant
            {
                *all.entry(constant.id).or_insert(true) &= option.holds(device) == self.values[formula.index()];
            }
        }
        all
    }

    /// The stated constants must leave each array and each workgroup a size.
    fn check_sizes(&self) -> Result<(), Diagnostic> {
        let module = &self.input.module;
        let ([built_ins], values) = (annotations::values(module, [decoration::BuiltIn]), evaluate(module, self.device));
        let is_empty = |&size: &Word| {
            let is_int = module.definition(module.type_of(size)).is_some_and(|of| of.operands_from(1) == [32, 1]);
            values.unsigned(size).is_some_and(|value| value == 0 || is_int && (value as i32) < 0)
        };
        for each in self.head() {
            let (owner, what) = match each.opcode {
                op::TypeArray => (each.operand(0), "an array"),
                op::ExecutionModeId if each.operand(1) == execution_mode::LocalSizeId => {
                    (each.operand(0), "a workgroup")
                }
                op::SpecConstantComposite if built_ins.contains(&(each.operand(1), built_in::WorkgroupSize)) => {
                    (each.operand(1), "a workgroup")
                }
                _ => continue,
            };
            if !self.has(owner, REMOVED) && each.operands_from(2).iter().any(is_empty) {
                let message =
                    format!("{}: the stated constants give {what} a size that is not at least 1", self.input.file);
                return Err(Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message));
            }
        }
        Ok(())
    }

    /// Settles the constants that are stated, and those that the choice rested on.
    fn freeze(&mut self, device: &Device) -> Result<(), Diagnostic> {
        let (input, module) = (self.input, &self.input.module);
        let mut deciding = input.guards.used.clone();
        deciding.extend(module.globals().filter(|each| Atom::of(*each).is_some()).map(|each| each.operand(1)));
        while let Some(id) = deciding.pop() {
            let Some(each) = module.definition(id).filter(|_| !self.has(id, SPARE)) else { continue };
            self.mark(id, SPARE);
            each.for_each_id(module, |_, id| deciding.push(id));
            let mut plain = Vec::new();
            match input.guards.conditions.formula(id) {
                _ if each.opcode == op::SpecConstant => push_instruction(&mut plain, op::Constant, each.operands),
                Some(formula) => {
                    let opcode = if self.values[formula.index()] { op::ConstantTrue } else { op::ConstantFalse };
                    push_instruction(&mut plain, opcode, &[each.operand(0), id]);
                }
                None => continue,
            }
            self.frozen.insert(id, plain);
        }
        let at_default = self.options_at_default(device);
        if device.spec_constants.is_empty() && at_default.is_empty() {
            return Ok(());
        }
        let [spec_ids] = annotations::values(module, [decoration::SpecId]);
        for (id, spec_id) in spec_ids {
            if let Some(each) = module.definition(id).filter(|_| at_default.get(&spec_id) == Some(&true)) {
                let opcode = match each.opcode {
                    op::SpecConstantTrue => op::ConstantTrue,
                    op::SpecConstantFalse => op::ConstantFalse,
                    _ => op::Constant,
                };
                self.frozen.entry(id).or_insert_with(|| {
                    let mut plain = Vec::new();
                    push_instruction(&mut plain, opcode, each.operands);
                    plain
                });
            }
            let Some(value) = device.spec_constant(spec_id).filter(|_| !self.has(id, REMOVED)) else { continue };
            let Some(of) = module.definition(module.type_of(id)) else { continue };
            let literal = encode(value, of).ok_or_else(|| {
                let kind = match of.opcode {
                    op::TypeBool => "a boolean".to_owned(),
                    op::TypeInt => format!("a {}-bit integer", of.operand(1)),
                    _ => format!("a {}-bit float", of.operand(1)),
                };
                let message = format!("{}: the value given for SpecId {spec_id} does not fit {kind}", input.file);
                Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message)
            })?;
            let (opcode, literal) = match (of.opcode, &literal[..]) {
                (op::TypeBool, [0]) => (op::ConstantFalse, &[][..]),
                (op::TypeBool, _) => (op::ConstantTrue, &[][..]),
                (_, literal) => (op::Constant, literal),
            };
            let mut plain = Vec::new();
            push_instruction(&mut plain, opcode, &[&[of.operand(0), id], literal].concat());
            self.frozen.insert(id, plain);
        }
        Ok(())
    }
}
