//! Writes conditions as specialization constants.

use rustc_hash::FxHashMap;
use varispv_binary::{Word, decoration, op, push_string};
use varispv_builder::Builder;

use crate::condition::record::Record;
use crate::condition::{Shape, opcode_of};
use crate::{Atom, Formula, Logic};

/// Each is written once, and only when asked for.
pub(super) struct Constants<'a> {
    pub logic: &'a Logic,
    pub computed: &'a [Word],
    pub boolean: Word,
    pub ids: FxHashMap<Formula, Word>,
    pub asks_device: bool,
    /// The operands of the conditional extensions that say what constants mean.
    pub records: Vec<Vec<Word>>,
}

impl Constants<'_> {
    pub(super) fn id(&mut self, builder: &mut Builder<'_>, formula: Formula) -> Word {
        let mut stack = vec![formula];
        while let Some(&next) = stack.last() {
            let parts = match *self.logic.shape(next) {
                _ if self.ids.contains_key(&next) => {
                    stack.pop();
                    continue;
                }
                Shape::Not(a) => vec![a],
                Shape::And(a, b) | Shape::Or(a, b) => vec![a, b],
                Shape::Constant(_) | Shape::Atom(_) => Vec::new(),
            };
            if let Some(&missing) = parts.iter().find(|part| !self.ids.contains_key(part)) {
                stack.push(missing);
            } else {
                let id = self.define(builder, next, parts.iter().map(|part| self.ids[part]).collect());
                self.ids.insert(next, id);
            }
        }
        self.ids[&formula]
    }

    /// The SpecIds of the options that were written.
    pub(super) fn options(&self) -> Vec<Word> {
        let spec_id = |&formula: &Formula| match *self.logic.shape(formula) {
            Shape::Atom(Atom::Option { id, .. }) => Some(id),
            _ => None,
        };
        self.ids.keys().filter_map(spec_id).collect()
    }

    fn define(&mut self, builder: &mut Builder<'_>, formula: Formula, parts: Vec<Word>) -> Word {
        let operation = |opcode: u16| (op::SpecConstantOp, [vec![opcode.into()], parts].concat());
        let shape = self.logic.shape(formula);
        let (opcode, operands) = match *shape {
            Shape::Atom(ref atom) if let Some(record) = Record::of(atom) => {
                let id = builder.id();
                builder.push_global(op::SpecConstantFalse, &[self.boolean, id]);
                let mut operands = vec![id];
                push_string(&mut operands, &record.name());
                self.records.push(operands);
                if !record.is_negated {
                    return id;
                }
                (op::SpecConstantOp, vec![op::LogicalNot.into(), id])
            }
            Shape::Atom(Atom::Named(_) | Atom::Question(_) | Atom::Extension(_)) => unreachable!("these have records"),
            Shape::Not(_) => operation(op::LogicalNot),
            Shape::And(..) => operation(op::LogicalAnd),
            Shape::Or(..) => operation(op::LogicalOr),
            Shape::Atom(Atom::Computed(index)) => return self.computed[index as usize],
            Shape::Constant(value) | Shape::Atom(Atom::Option { default: value, .. }) => {
                (if value { op::SpecConstantTrue } else { op::SpecConstantFalse }, Vec::new())
            }
            Shape::Atom(Atom::Capabilities(ref all)) => (op::SpecConstantCapabilitiesINTEL, all.clone()),
            Shape::Atom(Atom::Target { target, ref features }) => {
                (op::SpecConstantTargetINTEL, [&[target], &features[..]].concat())
            }
            Shape::Atom(Atom::Architecture { category, family, comparison, architecture }) => {
                (op::SpecConstantArchitectureINTEL, vec![category, family, opcode_of(comparison), architecture])
            }
        };
        let id = builder.id();
        builder.push_global(opcode, &[&[self.boolean, id], &operands[..]].concat());
        if let Shape::Atom(Atom::Option { id: spec_id, .. }) = *shape {
            builder.push(op::Decorate, &[id, decoration::SpecId, spec_id]);
        }
        self.asks_device |= (op::SpecConstantTargetINTEL..=op::SpecConstantCapabilitiesINTEL).contains(&opcode);
        id
    }
}
