//! The builder in rspirv's vocabulary.

use rspirv::binary::Assemble;
use rspirv::dr::{self, Operand};
use varispv_binary::{Category, Entry, Instruction, Module, OperandKind, Section, Word, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};

use crate::Builder;

fn encode(before: impl IntoIterator<Item = Word>, operands: impl IntoIterator<Item = Operand>) -> Vec<Word> {
    let mut words = Vec::from_iter(before);
    operands.into_iter().for_each(|operand| operand.assemble_into(&mut words));
    words
}

/// The instruction that can carry a decoration's parameters, given those for literals, ids and strings.
fn carrier(decoration: spirv::Decoration, [literals, ids, strings]: [u16; 3]) -> u16 {
    let parameters = OperandKind::Decoration.enumerant(decoration as Word).map_or(&[][..], Entry::operands);
    match parameters {
        // Its specification says OpDecorate, and its consumers read nothing else.
        _ if decoration == spirv::Decoration::ConditionalINTEL => literals,
        [only] if only.kind == OperandKind::LiteralString => strings,
        [first, ..] if first.kind.category() == Category::Id => ids,
        _ => literals,
    }
}

impl Builder<'_> {
    /// Adds an instruction whose ids the caller chose.
    pub fn add(&mut self, instruction: &dr::Instruction) {
        self.reserve_ids(instruction.result_id.map_or(0, |id| id.saturating_add(1)));
        let results = instruction.result_type.into_iter().chain(instruction.result_id);
        self.push(instruction.class.opcode as u16, &encode(results, instruction.operands.iter().cloned()));
    }

    /// Adds all of a module, which keeps its ids and its declarations. Call it before asking for any id.
    pub fn add_module(&mut self, module: &dr::Module) {
        module.all_inst_iter().for_each(|instruction| self.add(instruction));
    }

    /// Adds an instruction, and returns its new result id if it has one.
    pub fn emit(
        &mut self,
        opcode: spirv::Op,
        result_type: Option<Word>,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Option<Word> {
        let pattern = Entry::opcode(opcode as u16).map_or(&[][..], Entry::operands);
        let id = pattern.iter().any(|each| each.kind == OperandKind::IdResult).then(|| self.id());
        self.push(opcode as u16, &encode(result_type.into_iter().chain(id), operands));
        id
    }

    /// The id of a type or a constant, made once, as by [`Builder::intern`].
    pub fn declare(
        &mut self,
        opcode: spirv::Op,
        result_type: Option<Word>,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Word {
        self.intern(opcode as u16, result_type, &encode(None, operands))
    }

    /// Sets the memory model.
    pub fn memory_model(&mut self, addressing: spirv::AddressingModel, memory: spirv::MemoryModel) {
        self.push(op::MemoryModel, &[addressing as Word, memory as Word]);
    }

    /// Adds an entry point. The globals that it uses need not be listed.
    pub fn entry_point(&mut self, model: spirv::ExecutionModel, function: Word, name: &str, interface: &[Word]) {
        let mut operands = vec![model as Word, function];
        crate::push_string(&mut operands, name);
        operands.extend(interface);
        self.push(op::EntryPoint, &operands);
    }

    /// Decorates an id once, with `OpDecorate`, `OpDecorateId` or `OpDecorateString` as the decoration demands.
    pub fn decorate(
        &mut self,
        target: Word,
        decoration: spirv::Decoration,
        parameters: impl IntoIterator<Item = Operand>,
    ) {
        let opcode = carrier(decoration, [op::Decorate, op::DecorateId, op::DecorateString]);
        self.push(opcode, &encode([target, decoration as Word], parameters));
    }

    /// Decorates a structure's member once.
    pub fn decorate_member(
        &mut self,
        target: Word,
        member: Word,
        decoration: spirv::Decoration,
        parameters: impl IntoIterator<Item = Operand>,
    ) {
        let opcode = carrier(decoration, [op::MemberDecorate, op::MemberDecorateIdEXT, op::MemberDecorateString]);
        self.push(opcode, &encode([target, member, decoration as Word], parameters));
    }

    /// Exports or imports a function or a variable under a name.
    pub fn link(&mut self, target: Word, name: &str, linkage: spirv::LinkageType) {
        let parameters = [Operand::LiteralString(name.to_owned()), Operand::LinkageType(linkage)];
        self.decorate(target, spirv::Decoration::LinkageAttributes, parameters);
    }

    /// A new group of decorations that applies to `targets`. Decorate it like any id.
    pub fn decoration_group(&mut self, targets: &[Word]) -> Word {
        let group = self.id();
        self.push(op::DecorationGroup, &[group]);
        self.push(op::GroupDecorate, &[&[group], targets].concat());
        group
    }

    /// As [`Builder::finish`], but gives rspirv's module.
    pub fn finish_module(self, report: &mut Report) -> Option<dr::Module> {
        let words = self.finish(report)?;
        let module = Module::parse(&words).map_err(|error| error.diagnostic("the output"));
        module.and_then(|module| to_rspirv(&module)).map_err(|error| report.push(error)).ok()
    }
}

/// A module in rspirv's form, which fails only on what is newer than rspirv.
///
/// Unlike rspirv's loader it takes conditional declarations, `OpExecutionModeId` and debug information anywhere.
pub fn to_rspirv(module: &Module<'_>) -> Result<dr::Module, Diagnostic> {
    let mut out = dr::Module::new();
    let mut header = dr::ModuleHeader::new(module.bound());
    (header.version, header.generator) = (module.version().word(), module.words()[2]);
    out.header = Some(header);
    for instruction in module.instructions() {
        let converted = convert(module, instruction).ok_or_else(|| {
            let message = format!("rspirv cannot represent the instruction at byte {}", instruction.offset * 4);
            Diagnostic::error(codes::gate::UNKNOWN_INSTRUCTION, Origin::NONE, message)
        })?;
        if instruction.opcode == op::Function {
            out.functions.push(dr::Function { def: Some(converted), ..dr::Function::new() });
            continue;
        }
        let open = out.functions.last_mut().filter(|function| function.end.is_none());
        match (open, instruction.opcode, Section::of(instruction.opcode)) {
            (Some(function), op::FunctionEnd, _) => function.end = Some(converted),
            (Some(function), op::Label, _) => {
                function.blocks.push(dr::Block { label: Some(converted), ..dr::Block::new() })
            }
            (Some(function), ..) => function
                .blocks
                .last_mut()
                .map_or(&mut function.parameters, |block| &mut block.instructions)
                .push(converted),
            (_, op::MemoryModel, _) => out.memory_model = Some(converted),
            (.., Some(Section::Capabilities)) => out.capabilities.push(converted),
            (.., Some(Section::Extensions)) => out.extensions.push(converted),
            (.., Some(Section::Imports)) => out.ext_inst_imports.push(converted),
            (.., Some(Section::MemoryModel | Section::EntryPoints)) => out.entry_points.push(converted),
            (.., Some(Section::ExecutionModes)) => out.execution_modes.push(converted),
            (.., Some(Section::Sources)) => out.debug_string_source.push(converted),
            (.., Some(Section::Names)) => out.debug_names.push(converted),
            (.., Some(Section::Processes)) => out.debug_module_processed.push(converted),
            (.., Some(Section::Annotations)) => out.annotations.push(converted),
            _ => out.types_global_values.push(converted),
        }
    }
    Ok(out)
}

fn convert(module: &Module<'_>, instruction: Instruction<'_>) -> Option<dr::Instruction> {
    let opcode = spirv::Op::from_u32(instruction.opcode.into())?;
    let mut operands = Vec::new();
    let fit = instruction.for_each_operand(module, |kind, at| {
        if !matches!(kind, OperandKind::IdResult | OperandKind::IdResultType) {
            operands.push(match instruction.operands[at.clone()] {
                _ if kind == OperandKind::LiteralString => Some(Operand::LiteralString(instruction.string(at.start))),
                [word] => operand(kind, word),
                [low, high] => Some(Operand::LiteralBit64(u64::from(high) << 32 | u64::from(low))),
                _ => None,
            });
        }
    });
    let operands = operands.into_iter().collect::<Option<_>>().filter(|_| fit == varispv_binary::Fit::Exact)?;
    Some(dr::Instruction::new(opcode, instruction.result_type(), instruction.result(), operands))
}

fn operand(kind: OperandKind, word: Word) -> Option<Operand> {
    macro_rules! by_kind {
        (values: $($value:ident)*; masks: $($mask:ident)*) => {
            match kind {
                $(OperandKind::$value => Operand::$value(spirv::$value::from_u32(word)?),)*
                $(OperandKind::$mask => Operand::$mask(spirv::$mask::from_bits(word)?),)*
                OperandKind::IdRef => Operand::IdRef(word),
                OperandKind::IdScope => Operand::IdScope(word),
                OperandKind::IdMemorySemantics => Operand::IdMemorySemantics(word),
                OperandKind::LiteralExtInstInteger => Operand::LiteralExtInstInteger(word),
                OperandKind::LiteralSpecConstantOpInteger => Operand::LiteralSpecConstantOpInteger(spirv::Op::from_u32(word)?),
                _ => Operand::LiteralBit32(word),
            }
        };
    }
    Some(by_kind! {
        values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass Dim
            SamplerAddressingMode SamplerFilterMode ImageFormat FPRoundingMode FPDenormMode QuantizationModes
            FPOperationMode OverflowModes LinkageType AccessQualifier HostAccessQualifier FunctionParameterAttribute
            Decoration BuiltIn GroupOperation Capability PackedVectorFormat InitializationModeQualifier LoadCacheControl
            StoreCacheControl NamedMaximumNumberOfRegisters FPEncoding;
        masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemoryAccess
            RawAccessChainOperands CooperativeMatrixOperands CooperativeMatrixReduce TensorAddressingOperands
            MatrixMultiplyAccumulateOperands TensorOperands
    })
}
