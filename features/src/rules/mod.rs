//! What the instructions of a module need: one pass that applies the grammar and the handwritten rules.

mod decorations;
mod grammar;
pub(crate) mod images;
mod memory;
mod operations;
mod pipeline;
mod stages;
mod types;
mod users;

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use varispv_binary::{Capability, Entry, Fit, Instruction, Module, OperandKind, Version, Word, op};

pub use pipeline::{PipelineNeeds, Share, Total};
pub use users::{Callers, Users};

use crate::{Declaration, Declarations, Need, Question, Strength, Subject, Use};

/// An `OpEntryPoint` or its conditional form.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EntryPoint<'a> {
    /// The instruction.
    pub instruction: Instruction<'a>,
    /// The id of its condition.
    pub condition: Option<Word>,
    /// Its execution model.
    pub model: Word,
    /// Its function.
    pub function: Word,
    /// The variables that it lists.
    pub interface: &'a [Word],
}

impl<'a> EntryPoint<'a> {
    /// Reads an instruction, if it is an entry point.
    pub fn of(instruction: Instruction<'a>) -> Option<Self> {
        let at =
            [op::EntryPoint, op::ConditionalEntryPointINTEL].iter().position(|&each| each == instruction.opcode)?;
        Some(EntryPoint {
            instruction,
            condition: (at == 1).then(|| instruction.operand(0)),
            model: instruction.operand(at),
            function: instruction.operand(at + 1),
            interface: instruction.operands_from(instruction.string_end(at + 2)),
        })
    }

    /// Its name.
    pub fn name(&self) -> String {
        self.instruction.string(2 + usize::from(self.condition.is_some()))
    }
}

/// Something that the rules cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Oddity {
    /// An opcode that is newer than the tables.
    Opcode(u16),
    /// An enumerant that is newer than the tables.
    Enumerant(OperandKind, Word),
    /// An instruction whose words do not fit its operands.
    Misfit(Fit),
}

/// Everything that a module needs, and what it declares.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Needs<'a> {
    /// Each need at each place. `Shader`, `Kernel` and `Matrix` are listed once, and narrow arithmetic once a function.
    pub uses: Vec<Use>,
    /// The capabilities and extensions that it declares.
    pub declarations: Vec<Declaration>,
    /// Its entry points.
    pub entry_points: Vec<EntryPoint<'a>>,
    /// The id and the offsets of each function, in order.
    pub functions: Vec<(Word, Range<usize>)>,
    /// The offset of each call, and its callee, in order.
    pub calls: Vec<(usize, Word)>,
    /// The condition of each id that has a `ConditionalINTEL` decoration.
    pub conditions: FxHashMap<Word, Word>,
    /// What could not be read, by offset.
    pub oddities: Vec<(usize, Oddity)>,
    /// Whether it is an OpenCL kernel module rather than a shader.
    pub is_kernel: bool,
    pipeline: OnceLock<PipelineNeeds>,
}

impl<'a> Needs<'a> {
    /// Applies the rules to a module. It may be invalid in any way.
    pub fn of(module: &Module<'a>) -> Self {
        let mut scan = Scan {
            module,
            needs: Needs::default(),
            marks: vec![0; module.bound() as usize],
            seen: 0,
            kinds: [0; KNOWN_KINDS],
            at: Instruction::new(op::Nop, &[]),
            function: 0,
            narrow_in_function: 0,
            bases: [false; 3],
            has_vulkan_memory: false,
            has_logical_pointers: true,
            has_graphics: false,
            tracked_members: FxHashMap::default(),
            by_stage: Vec::new(),
            by_stage_in_function: 0,
        };
        for instruction in module.instructions() {
            scan.at = instruction;
            scan.instruction();
        }
        scan.finish()
    }

    /// What the same module needs of a device beyond `uses`. It is found on the first call.
    pub fn pipeline(&self, module: &Module<'a>) -> &PipelineNeeds {
        self.pipeline.get_or_init(|| PipelineNeeds::of(module, self))
    }

    /// What is declared: with `conditional`, what any condition declares too.
    pub fn declared(&self, conditional: bool) -> Declarations {
        let mut declared = Declarations::default();
        self.declarations
            .iter()
            .filter(|each| conditional || each.condition.is_none())
            .for_each(|each| declared.insert(&each.what));
        declared
    }

    /// The index in `functions` of the one that holds an offset.
    pub fn function_at(&self, offset: usize) -> Option<usize> {
        let index = self.functions.partition_point(|(_, range)| range.end <= offset);
        self.functions.get(index).filter(|(_, range)| range.contains(&offset)).map(|_| index)
    }

    /// The calls that the function with this index makes.
    pub fn calls_of(&self, function: usize) -> &[(usize, Word)] {
        let range = &self.functions[function].1;
        let position = |offset| self.calls.partition_point(|&(at, _)| at < offset);
        &self.calls[position(range.start)..position(range.end)]
    }

    /// The ids of the conditions that must all be true for a use to be in a specialized module.
    pub fn conditions_of(&self, module: &Module<'_>, of: &Use) -> impl Iterator<Item = Word> + use<> {
        let instruction =
            module.instruction_at(of.offset).filter(|_| !self.conditions.is_empty() || of.offset < self.globals_end());
        let own = instruction.and_then(|instruction| match instruction.opcode {
            op::ConditionalEntryPointINTEL => Some(instruction.operand(0)),
            op::Capability => None,
            op::ExecutionMode | op::ExecutionModeId => {
                let mut entries = self.entry_points.iter().filter(|entry| entry.function == of.owner);
                entries.next().filter(|_| entries.next().is_none())?.condition
            }
            _ => self.conditions.get(&instruction.result().unwrap_or(instruction.operand(0))).copied(),
        });
        // The extension's own instructions stay until all conditions are resolved.
        let is_container =
            matches!(of.need, Need::Capability([Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL]));
        [own, self.conditions.get(&of.owner).copied()].into_iter().flatten().filter(move |_| !is_container)
    }

    fn globals_end(&self) -> usize {
        self.functions.first().map_or(usize::MAX, |(_, range)| range.start)
    }
}

/// What is known of an id. A value has the marks of its type.
mod mark {
    /// The type is or holds this narrow scalar; pointers hold nothing.
    pub const FLOAT16: u16 = 1;
    pub const INT16: u16 = 1 << 1;
    pub const INT8: u16 = 1 << 2;
    pub const NARROW: u16 = FLOAT16 | INT16 | INT8;
    /// It is, holds or points to a built-in whose capability is needed only on use.
    pub const TRACKED: u16 = 1 << 3;
    /// A pointer to an array of descriptors.
    pub const DESCRIPTORS: u16 = 1 << 4;
    pub const POINTER: u16 = 1 << 5;
    pub const OF_TYPE: u16 = NARROW | TRACKED | DESCRIPTORS | POINTER;
    pub const BLOCK: u16 = 1 << 6;
    pub const BUFFER_BLOCK: u16 = 1 << 7;
    pub const NON_UNIFORM: u16 = 1 << 8;
}

/// What the rules do with an opcode.
mod kind {
    pub const KNOWN: u8 = 1;
    /// The grammar asks something of the opcode itself.
    pub const GATED: u8 = 1 << 1;
    /// It has a scope or memory semantics among its ids.
    pub const SCOPED: u8 = 1 << 2;
}

/// The opcodes of core SPIR-V, whose kinds are remembered.
const KNOWN_KINDS: usize = 512;

struct Scan<'m, 'a> {
    module: &'m Module<'a>,
    needs: Needs<'a>,
    marks: Vec<u16>,
    /// Every mark that any id has.
    seen: u16,
    kinds: [u8; KNOWN_KINDS],
    at: Instruction<'a>,
    /// The open function, or 0.
    function: Word,
    narrow_in_function: u16,
    /// Whether `Shader`, `Kernel` and `Matrix` are among the uses.
    bases: [bool; 3],
    has_vulkan_memory: bool,
    has_logical_pointers: bool,
    has_graphics: bool,
    /// The built-ins among a variable (member `None`) or a structure's members.
    tracked_members: FxHashMap<Word, Vec<(Option<Word>, Word)>>,
    by_stage: Vec<(usize, Word, stages::ByStage)>,
    by_stage_in_function: u8,
}

impl<'a> Scan<'_, 'a> {
    #[inline]
    fn marks(&self, id: Word) -> u16 {
        self.marks.get(id as usize).copied().unwrap_or(0)
    }

    #[inline]
    fn mark(&mut self, id: Word, marks: u16) {
        if let Some(slot) = self.marks.get_mut(id as usize) {
            *slot |= marks;
            self.seen |= marks;
        }
    }

    /// An id's definition, or `OpNop`.
    #[inline]
    fn definition(&self, id: Word) -> Instruction<'a> {
        self.module.definition(id).unwrap_or(Instruction::new(op::Nop, &[]))
    }

    fn type_of(&self, value: Word) -> Instruction<'a> {
        self.definition(self.module.type_of(value))
    }

    /// The low word of a constant that specialization cannot change.
    fn constant(&self, id: Word) -> Option<Word> {
        let definition = self.definition(id);
        matches!(definition.opcode, op::Constant | op::ConstantNull).then(|| definition.operand(2))
    }

    /// The component of a vector or matrix type; any other type itself.
    fn scalar(&self, of: Instruction<'a>) -> Instruction<'a> {
        let inner = |of: Instruction<'a>, opcode| if of.opcode == opcode { self.definition(of.operand(1)) } else { of };
        inner(inner(of, op::TypeMatrix), op::TypeVector)
    }

    /// The element of an array type, however nested; any other type itself.
    fn element(&self, mut of: Instruction<'a>) -> Instruction<'a> {
        const DEEPEST: usize = 64;
        for _ in 0..DEEPEST {
            if !matches!(of.opcode, op::TypeArray | op::TypeRuntimeArray) {
                break;
            }
            of = self.definition(of.operand(1));
        }
        of
    }

    fn owner(&self) -> Word {
        let at = self.at;
        match at.opcode {
            _ if self.function != 0 => self.function,
            op::EntryPoint => at.operand(1),
            op::ConditionalEntryPointINTEL => at.operand(2),
            op::MemoryModel | op::ConditionalCapabilityINTEL | op::ConditionalExtensionINTEL => 0,
            op::ModuleProcessed | op::Source | op::SamplerImageAddressingModeNV => 0,
            _ => at.result().unwrap_or(at.operand(0)),
        }
    }

    fn add(&mut self, need: Need, strength: Strength, subject: Subject) {
        let base = match need {
            Need::Capability([Capability::Shader, ..]) if !self.needs.is_kernel && self.bases[0] => return,
            Need::Capability([Capability::Kernel, ..]) if self.needs.is_kernel && self.bases[1] => return,
            Need::Capability([Capability::Shader]) => Some(0),
            Need::Capability([Capability::Kernel]) => Some(1),
            Need::Capability([Capability::Matrix]) => Some(2),
            _ => None,
        };
        if base.is_none_or(|base| !std::mem::replace(&mut self.bases[base], true)) {
            let owner = if base.is_some() { 0 } else { self.owner() };
            self.needs.uses.push(Use { need, strength, subject, offset: self.at.offset, owner });
        }
    }

    fn require(&mut self, any: &'static [Capability], what: &'static str) {
        self.add(Need::Capability(any), Strength::Required, Subject::Rule(what));
    }

    fn tolerate(&mut self, any: &'static [Capability], what: &'static str) {
        self.add(Need::Capability(any), Strength::Possible, Subject::Rule(what));
    }

    fn require_version(&mut self, since: Version, what: &'static str) {
        self.add(Need::Core { since: Some(since), or: &[] }, Strength::Required, Subject::Rule(what));
    }

    fn require_feature(&mut self, member: &'static str, what: &'static str) {
        if !self.needs.is_kernel {
            self.add(Need::Device(Question::Feature(member)), Strength::Required, Subject::Rule(what));
        }
    }

    /// The current instruction as a subject.
    fn itself(&self) -> Subject {
        self.at.entry().map_or(Subject::Rule("this instruction"), Subject::Entry)
    }

    #[inline]
    fn kind(&mut self, entry: Option<Entry>) -> u8 {
        match self.kinds.get_mut(usize::from(self.at.opcode)) {
            Some(slot @ 0) => {
                *slot = grammar::kind_of(entry);
                *slot
            }
            Some(known) => *known,
            None => grammar::kind_of(entry),
        }
    }

    #[inline]
    fn instruction(&mut self) {
        let at = self.at;
        let mut of_result = 0;
        if let Some(result_type) = at.result_type() {
            of_result = self.marks(result_type) & mark::OF_TYPE;
            if of_result != 0 {
                self.mark(at.operand(1), of_result);
            }
        }
        match at.opcode {
            op::Load | op::Store => self.access(),
            op::CopyMemory | op::CopyMemorySized => {
                self.access();
                self.count_memory_masks();
            }
            op::AccessChain | op::InBoundsAccessChain => self.chain(),
            op::Function => {
                self.close_function(at.offset);
                self.function = at.operand(1);
                self.needs.functions.push((self.function, at.offset..usize::MAX));
            }
            op::FunctionEnd => self.close_function(at.end()),
            op::FunctionCall => self.call(),
            op::Variable | op::UntypedVariableKHR => self.variable(),
            op::Name | op::MemberName | op::String => return,
            op::Decorate..=op::GroupMemberDecorate => self.decoration(),
            op::TypeVoid..=op::TypeForwardPointer => self.declare_type(),
            op::SampledImage..=op::ImageQuerySamples
            | op::ImageSparseSampleImplicitLod..=op::ImageSparseTexelsResident => {
                self.image_operation();
            }
            op::ImageSparseRead => self.image_operation(),
            op::ConvertFToU..=op::QuantizeToF16 | op::SNegate..=op::OuterProduct | op::Label | op::Branch => {}
            _ => self.operation(),
        }
        let kind = self.kind(at.entry());
        if kind != kind::KNOWN || !at.is_plain() {
            self.apply_grammar(kind);
        }
        if of_result & mark::POINTER != 0 && !matches!(at.opcode, op::AccessChain | op::Variable) {
            self.pointer_result();
        }
        if self.seen & mark::NARROW != 0 {
            self.narrow_arithmetic(of_result);
        }
    }

    fn close_function(&mut self, end: usize) {
        if let Some((_, range)) = self.needs.functions.last_mut().filter(|(_, range)| range.end == usize::MAX) {
            range.end = end;
        }
        (self.function, self.narrow_in_function, self.by_stage_in_function) = (0, 0, 0);
    }

    fn finish(mut self) -> Needs<'a> {
        self.close_function(self.module.words().len());
        self.apply_stages();
        // What describes a local belongs to the local's function.
        let mut uses = std::mem::take(&mut self.needs.uses);
        let globals_end = self.needs.globals_end();
        for each in uses.iter_mut().filter(|each| each.offset < globals_end) {
            let function = self.module.offset_of(each.owner).and_then(|offset| self.needs.function_at(offset));
            each.owner = function.map_or(each.owner, |index| self.needs.functions[index].0);
        }
        Needs { uses, ..self.needs }
    }
}
