//! Where instructions stand in a module.

use crate::{Entry, REGISTRY_VERSION_OPCODE, op};

/// The parts of a module, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Section {
    /// `OpCapability` and its conditional form.
    Capabilities,
    /// `OpExtension` and its conditional form.
    Extensions,
    /// `OpExtInstImport`.
    Imports,
    /// `OpMemoryModel`.
    MemoryModel,
    /// `OpEntryPoint` and its conditional form.
    EntryPoints,
    /// Execution modes.
    ExecutionModes,
    /// `OpString` and `OpSource*`.
    Sources,
    /// `OpName` and `OpMemberName`.
    Names,
    /// `OpModuleProcessed`.
    Processes,
    /// Decorations and their groups.
    Annotations,
    /// Types, constants and global variables.
    Globals,
    /// Functions.
    Functions,
}

impl Section {
    /// How many there are.
    pub const COUNT: usize = Section::Functions as usize + 1;

    /// The section that an opcode belongs to. `None` for what may stand in a function: variables, `OpUndef`, `OpLine`
    /// and `OpExtInst` may be among the globals too.
    #[inline]
    pub fn of(opcode: u16) -> Option<Section> {
        Some(match opcode {
            op::Capability | op::ConditionalCapabilityINTEL => Section::Capabilities,
            op::Extension | op::ConditionalExtensionINTEL => Section::Extensions,
            op::ExtInstImport => Section::Imports,
            op::MemoryModel | op::SamplerImageAddressingModeNV => Section::MemoryModel,
            op::EntryPoint | op::ConditionalEntryPointINTEL => Section::EntryPoints,
            op::ExecutionMode | op::ExecutionModeId => Section::ExecutionModes,
            op::String | op::Source | op::SourceContinued | op::SourceExtension => Section::Sources,
            op::Name | op::MemberName => Section::Names,
            op::ModuleProcessed => Section::Processes,
            op::Decorate..=op::GroupMemberDecorate
            | op::DecorateId
            | op::DecorateString
            | op::MemberDecorateString
            | op::MemberDecorateIdEXT => Section::Annotations,
            op::AsmTargetINTEL | op::AsmINTEL | op::AliasDomainDeclINTEL..=op::AliasScopeListDeclINTEL => {
                Section::Globals
            }
            REGISTRY_VERSION_OPCODE => Section::Globals,
            _ if is_type(opcode) || is_constant(opcode) => Section::Globals,
            _ => return None,
        })
    }
}

/// The first opcode after those of SPIR-V 1.0, whose types and constants are numbered in a row.
const LATER: u16 = op::SizeOf;

fn is_named(opcode: u16, prefix: &str) -> bool {
    opcode >= LATER && Entry::opcode(opcode).is_some_and(|entry| entry.name().starts_with(prefix))
}

/// Whether an opcode declares a type.
#[inline]
pub fn is_type(opcode: u16) -> bool {
    (op::TypeVoid..=op::TypeForwardPointer).contains(&opcode) || is_named(opcode, "OpType")
}

/// Whether an opcode declares a constant or a specialization constant.
#[inline]
pub fn is_constant(opcode: u16) -> bool {
    (op::ConstantTrue..=op::SpecConstantOp).contains(&opcode)
        || is_named(opcode, "OpConstant")
        || is_named(opcode, "OpSpecConstant")
}

/// Whether the id at an operand index may be defined after the instruction. A type may also name a pointer that an
/// `OpTypeForwardPointer` has announced.
pub fn may_refer_forward(opcode: u16, index: usize) -> bool {
    match opcode {
        op::Branch | op::SelectionMerge | op::LoopMerge => true,
        op::BranchConditional | op::Switch => index > 0,
        op::Phi => index > 1,
        op::TypeForwardPointer => index == 0,
        op::FunctionCall | op::ConstantFunctionPointerINTEL | op::TaskSequenceCreateALTERA => index == 2,
        op::GetKernelWorkGroupSize | op::GetKernelPreferredWorkGroupSizeMultiple | op::GetKernelMaxNumSubgroups => {
            index == 2
        }
        op::GetKernelNDrangeSubGroupCount | op::GetKernelNDrangeMaxSubGroupSize => index == 3,
        op::GetKernelLocalSizeForSubgroupCount | op::CooperativeMatrixPerElementOpNV => index == 3,
        op::CooperativeMatrixReduceNV => index == 4,
        op::CooperativeMatrixLoadTensorNV => index > 5,
        op::EnqueueKernel => index == 8,
        op::ExtInstWithForwardRefsKHR => index > 3,
        _ => Section::of(opcode).is_some_and(|section| section < Section::Globals && section != Section::Sources),
    }
}
