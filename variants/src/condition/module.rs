//! Reads the conditions of a multi-target module.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, decoration, op};

use super::{Atom, Formula, Logic, comparison_of, record};
use crate::annotations;

/// The formula of each scalar boolean constant of a module, and what each conditional id depends on.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    formulas: FxHashMap<Word, Formula>,
    decorated: Vec<(Word, Word)>,
}

impl Atom {
    /// The question that one of the extension's constants asks.
    #[inline]
    pub(crate) fn of(instruction: Instruction<'_>) -> Option<Atom> {
        match (instruction.opcode, instruction.operands_from(2)) {
            (op::SpecConstantTargetINTEL, [target, features @ ..]) => Some(Atom::target(*target, features.to_vec())),
            (op::SpecConstantCapabilitiesINTEL, all) => Some(Atom::capabilities(all.to_vec())),
            (op::SpecConstantArchitectureINTEL, &[category, family, opcode, architecture]) => {
                Some(Atom::Architecture { category, family, comparison: comparison_of(opcode)?, architecture })
            }
            _ => None,
        }
    }
}

impl Conditions {
    /// Reads a module's conditions into `logic`.
    pub fn read(module: &Module<'_>, logic: &mut Logic) -> Conditions {
        Conditions::read_with(module, logic, Atom::Computed)
    }

    /// `computed` names the constants that the condition language cannot spell.
    pub(crate) fn read_with(
        module: &Module<'_>,
        logic: &mut Logic,
        mut computed: impl FnMut(Word) -> Atom,
    ) -> Conditions {
        let [decorated, spec_ids] = annotations::values(module, [decoration::ConditionalINTEL, decoration::SpecId]);
        let spec_ids = FxHashMap::from_iter(spec_ids);
        let mut conditions = Conditions { formulas: FxHashMap::default(), decorated };
        let (mut booleans, records) = (Vec::new(), record::read(module));
        for instruction in module.globals() {
            let id = instruction.operand(1);
            if instruction.opcode == op::TypeBool {
                booleans.push(instruction.operand(0));
            } else if instruction.result_type().is_some_and(|of| booleans.contains(&of)) {
                let formula = match (instruction.opcode, spec_ids.get(&id)) {
                    (op::SpecConstantFalse, _) if let Some(record) = records.get(&id) => {
                        let question = logic.atom(record.atom.clone());
                        Some(if record.is_negated { logic.not(question) } else { question })
                    }
                    (op::SpecConstantTrue | op::SpecConstantFalse, Some(&id)) => {
                        Some(logic.atom(Atom::Option { id, default: instruction.opcode == op::SpecConstantTrue }))
                    }
                    (op::SpecConstantTrue | op::ConstantTrue, _) => Some(Formula::TRUE),
                    (op::SpecConstantFalse | op::ConstantFalse | op::ConstantNull, _) => Some(Formula::FALSE),
                    (op::SpecConstantOp, _) => {
                        conditions.operation(instruction, logic).or_else(|| Some(logic.atom(computed(id))))
                    }
                    _ => Atom::of(instruction).map(|atom| logic.atom(atom)),
                };
                conditions.formulas.extend(formula.map(|formula| (id, formula)));
            }
        }
        conditions
    }

    fn operation(&self, instruction: Instruction<'_>, logic: &mut Logic) -> Option<Formula> {
        let operand = |index: usize| self.formula(instruction.operand(3 + index));
        let (test, yes, no) = match u16::try_from(instruction.operand(2)).ok()? {
            op::LogicalNot => return Some(logic.not(operand(0)?)),
            op::LogicalAnd => return Some(logic.and(operand(0)?, operand(1)?)),
            op::LogicalOr => return Some(logic.or(operand(0)?, operand(1)?)),
            op::LogicalEqual => (operand(0)?, operand(1)?, logic.not(operand(1)?)),
            op::LogicalNotEqual => (operand(0)?, logic.not(operand(1)?), operand(1)?),
            op::Select => (operand(0)?, operand(1)?, operand(2)?),
            _ => return None,
        };
        let (yes, no) = (logic.and(test, yes), logic.unless(no, test));
        Some(logic.or(yes, no))
    }

    /// The formula of a constant; `None` unless the id is a well-formed scalar boolean constant.
    pub fn formula(&self, id: Word) -> Option<Formula> {
        self.formulas.get(&id).copied()
    }

    /// Each id that is decorated `ConditionalINTEL`, directly or through a group, with the id of its condition.
    pub fn decorated(&self) -> &[(Word, Word)] {
        &self.decorated
    }
}
