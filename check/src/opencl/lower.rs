//! Applies the table to an instruction, and maps scopes, orders and fence flags.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{
    Instruction, Module, Word, decoration, group_operation, memory_semantics as semantics, op, scope,
};

use super::table::{COMMON, Form, KEYWORDS, LATER, Take, VERSIONED};
use super::{Argument, Call, Language};

/// Each scope, with its name and its value in OpenCL C.
const SCOPES: [(Word, &str, u32); 5] = [
    (scope::Invocation, "memory_scope_work_item", 0),
    (scope::Workgroup, "memory_scope_work_group", 1),
    (scope::Device, "memory_scope_device", 2),
    (scope::CrossDevice, "memory_scope_all_svm_devices", 3),
    (scope::Subgroup, "memory_scope_sub_group", 4),
];

/// The same for the bits of memory semantics that give an order, strongest first.
const ORDERS: [(Word, &str, u32); 5] = [
    (semantics::SequentiallyConsistent, "memory_order_seq_cst", 5),
    (semantics::AcquireRelease, "memory_order_acq_rel", 4),
    (semantics::Release, "memory_order_release", 3),
    (semantics::Acquire, "memory_order_acquire", 2),
    (0, "memory_order_relaxed", 0),
];

const FENCES: [(Word, u32); 3] =
    [(semantics::WorkgroupMemory, 1), (semantics::CrossWorkgroupMemory, 2), (semantics::ImageMemory, 4)];

/// Lowers the instructions of one module.
pub(crate) struct Lowering<'a> {
    pub(super) module: &'a Module<'a>,
    pub(super) language: Language,
    pub(super) built_ins: FxHashMap<Word, Word>,
    pub(super) roundings: FxHashMap<Word, Word>,
    pub(super) saturated: FxHashSet<Word>,
}

/// The operands of an instruction that follow its result.
pub(super) fn inputs(at: Instruction<'_>) -> Instruction<'_> {
    Instruction { operands: at.operands_from(at.result_index().map_or(0, |index| index + 1)), ..at }
}

pub(super) fn values(ids: &[Word]) -> Vec<Argument> {
    ids.iter().map(|&id| Argument::Value(id)).collect()
}

impl<'a> Lowering<'a> {
    pub fn new(module: &'a Module<'a>, language: Language) -> Self {
        let (built_ins, roundings, saturated) = Default::default();
        let mut this = Lowering { module, language, built_ins, roundings, saturated };
        for each in module.instructions().take_while(|each| each.opcode != op::Function) {
            match (each.opcode, each.operands) {
                (op::Decorate, &[id, decoration::BuiltIn, value]) => _ = this.built_ins.insert(id, value),
                (op::Decorate, &[id, decoration::FPRoundingMode, mode]) => _ = this.roundings.insert(id, mode),
                (op::Decorate, &[id, decoration::SaturatedConversion]) => _ = this.saturated.insert(id),
                (op::GroupDecorate, [group, targets @ ..]) => {
                    if let Some(&mode) = this.roundings.get(group) {
                        this.roundings.extend(targets.iter().map(|&id| (id, mode)));
                    }
                    if this.saturated.contains(group) {
                        this.saturated.extend(targets);
                    }
                }
                _ => {}
            }
        }
        this
    }

    /// An id's definition, or `OpNop`.
    pub(super) fn definition(&self, id: Word) -> Instruction<'a> {
        self.module.definition(id).unwrap_or(Instruction::new(op::Nop, &[]))
    }

    pub(super) fn type_of(&self, value: Word) -> Instruction<'a> {
        self.definition(self.module.type_of(value))
    }

    pub(super) fn constant(&self, id: Word) -> Option<Word> {
        Some(self.definition(id))
            .filter(|it| matches!(it.opcode, op::Constant | op::ConstantNull))
            .map(|it| it.operand(2))
    }

    /// The scalar of a value's type, and its number of components as a name's suffix.
    pub(super) fn shape(&self, value: Word) -> (Instruction<'a>, String) {
        match self.type_of(value) {
            of if of.opcode == op::TypeVector => (self.definition(of.operand(1)), of.operand(2).to_string()),
            of => (of, String::new()),
        }
    }

    pub(super) fn group(&self, id: Word) -> &'static str {
        if self.constant(id) == Some(scope::Subgroup) { "sub_group" } else { "work_group" }
    }

    /// A call that both versions have.
    pub(super) fn call(&self, at: Instruction<'_>, name: impl Into<String>, arguments: Vec<Argument>) -> Call {
        Call { name: name.into(), symbol: None, arguments, is_available: true, offset: at.offset }
    }

    /// Marks a call as one that came with 2.0.
    pub(super) fn later(&self, call: Call) -> Call {
        Call { is_available: self.language != Language::V1_2, ..call }
    }

    /// Marks a call as a keyword of 2.0, whose symbol has this suffix.
    pub(super) fn keyword(&self, call: Call, suffix: &str) -> Call {
        self.later(Call { symbol: Some(format!("__{}{suffix}", call.name)), ..call })
    }

    /// The calls that do what an instruction does; none for what is an operator or a statement in C.
    pub fn calls(&self, at: Instruction<'a>) -> Vec<Call> {
        let of = |opcodes: &[u16]| opcodes.contains(&at.opcode);
        if let Some(&(_, old, new)) = VERSIONED.iter().find(|row| of(row.0)) {
            vec![self.apply(at, if self.language == Language::V1_2 { old } else { new })]
        } else if let Some(&(_, form)) = COMMON.iter().find(|row| of(row.0)) {
            vec![self.apply(at, form)]
        } else if let Some(&(_, form)) = LATER.iter().find(|row| of(row.0)) {
            vec![self.later(self.apply(at, form))]
        } else if let Some(&(_, form, suffix)) = KEYWORDS.iter().find(|row| row.0 == at.opcode) {
            vec![self.keyword(self.apply(at, form), suffix)]
        } else {
            self.special(at)
        }
    }

    fn apply(&self, at: Instruction<'_>, (name, takes): Form) -> Call {
        let given = inputs(at);
        let (scalar, components) = self.shape(at.result().unwrap_or(given.operand(3)));
        let (scan, uneven) = match given.operand(1) {
            group_operation::InclusiveScan => ("scan_inclusive", "non_uniform_scan_inclusive"),
            group_operation::ExclusiveScan => ("scan_exclusive", "non_uniform_scan_exclusive"),
            group_operation::ClusteredReduce => ("reduce", "clustered_reduce"),
            _ => ("reduce", "non_uniform_reduce"),
        };
        let holes = [
            ("{atomic}", if scalar.operand(1) == 64 { "atom" } else { "atomic" }),
            ("{group}", self.group(given.operand(0))),
            ("{scan}", scan),
            ("{uneven}", uneven),
            ("{n}", &components),
        ];
        let name = holes.into_iter().fold(name.to_owned(), |name, (hole, text)| name.replace(hole, text));
        let mut arguments = Vec::new();
        for &take in takes {
            match take {
                Take::Value(index) => arguments.push(Argument::Value(given.operand(index))),
                Take::Rest(index) => arguments.extend(values(given.operands_from(index))),
                Take::Address(index) => arguments.push(Argument::AddressOf(given.operand(index))),
                Take::Literal(value) => arguments.push(Argument::Literal(value)),
                Take::Scope(index) => arguments.push(self.scope(given.operand(index))),
                Take::Order(index) => arguments.push(self.order(given.operand(index))),
                Take::Fences(index) => arguments.push(self.fences(given.operand(index))),
            }
        }
        self.call(at, name, arguments)
    }

    fn scope(&self, id: Word) -> Argument {
        let row = SCOPES.iter().find(|row| Some(row.0) == self.constant(id));
        row.map_or(Argument::ScopeOf(id), |&(_, name, value)| Argument::Named(name, value))
    }

    fn order(&self, id: Word) -> Argument {
        let row = self.constant(id).and_then(|bits| ORDERS.iter().find(|row| bits & row.0 == row.0));
        row.map_or(Argument::OrderOf(id), |&(_, name, value)| Argument::Named(name, value))
    }

    fn fences(&self, id: Word) -> Argument {
        let flags = |bits: Word| FENCES.iter().filter(|row| bits & row.0 != 0).map(|row| row.1).sum();
        self.constant(id).map_or(Argument::FencesOf(id), |bits| Argument::Fences(flags(bits)))
    }
}
