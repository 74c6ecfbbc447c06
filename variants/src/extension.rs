//! The fixed names and numbers of multi-target modules.

use varispv_binary::{Context, ExtInstSet, Instruction, REGISTRY_VERSION_OPCODE, Word, capability, op};
use varispv_features::{RECORD_PREFIX, is_record};

/// The extension's name.
pub const EXTENSION: &str = "SPV_INTEL_function_variants";

pub(crate) const CAPABILITIES: [u32; 2] = [capability::SpecConditionalINTEL, capability::FunctionVariantsINTEL];

/// These only say which kind of module it is, so a list of a device's capabilities need not name them.
pub(crate) const KINDS: [u32; 5] =
    [capability::Matrix, capability::Shader, capability::Addresses, capability::Linkage, capability::Kernel];

/// How an `OpModuleProcessed` states the registry's version. `OpDeviceRegistryVersion` is read and never written,
/// since no other tool knows it.
pub(crate) const REGISTRY_NOTE: &str = "SPV_INTEL_function_variants registry version ";

/// Ends the `OpName` of a function that only calls the chosen variant, and may be folded away.
pub(crate) const DISPATCHER_SUFFIX: &str = ".dispatch";

/// Ends the `OpName` of an entry point's function that only calls the real one, and may be folded away.
pub(crate) const WRAPPER_SUFFIX: &str = ".interface";

/// The registry version that an instruction states, if it states one.
#[inline]
pub(crate) fn registry_version(instruction: Instruction<'_>) -> Option<u32> {
    match instruction.opcode {
        REGISTRY_VERSION_OPCODE => Some(instruction.operand(0)),
        op::ModuleProcessed => instruction.string(0).strip_prefix(REGISTRY_NOTE)?.parse().ok(),
        _ => None,
    }
}

/// The ids that an instruction uses as conditions, apart from decorations.
pub(crate) fn condition_operands(instruction: Instruction<'_>) -> impl Iterator<Item = Word> {
    let operands = match instruction.opcode {
        op::ConditionalExtensionINTEL if is_record(instruction) => &[],
        op::ConditionalCapabilityINTEL | op::ConditionalExtensionINTEL | op::ConditionalEntryPointINTEL => {
            instruction.operands.get(..1).unwrap_or(&[])
        }
        op::ConditionalCopyObjectINTEL => instruction.operands_from(2),
        _ => &[],
    };
    operands.iter().copied().step_by(2)
}

/// A declaration without its condition: the condition's id if it has one, and the plain instruction.
pub(crate) fn unconditional(instruction: Instruction<'_>) -> (Option<Word>, Instruction<'_>) {
    let opcode = match instruction.opcode {
        op::ConditionalCapabilityINTEL => op::Capability,
        op::ConditionalExtensionINTEL => op::Extension,
        op::ConditionalEntryPointINTEL => op::EntryPoint,
        _ => return (None, instruction),
    };
    (Some(instruction.operand(0)), Instruction { opcode, operands: instruction.operands_from(1), ..instruction })
}

/// Whether a declaration only says that the module is multi-target, or what one of its conditions means.
#[inline]
pub(crate) fn is_own_declaration(instruction: Instruction<'_>) -> bool {
    match instruction.opcode {
        op::Capability => CAPABILITIES.contains(&instruction.operand(0)),
        op::Extension => {
            let name = instruction.string(0);
            name == EXTENSION || name.starts_with(RECORD_PREFIX)
        }
        op::ConditionalExtensionINTEL => is_record(instruction),
        _ => registry_version(instruction).is_some(),
    }
}

/// Whether an instruction only describes others, so that it goes when they go.
#[inline]
pub(crate) fn is_debug(instruction: Instruction<'_>, module: &impl Context) -> bool {
    const PREFIX: &[u8] = b"NonSemantic.";
    let set = instruction.operand(2);
    matches!(instruction.opcode, op::ExtInst | op::ExtInstWithForwardRefsKHR)
        && (matches!(module.ext_inst_set(set), Some(ExtInstSet::DEBUG_INFO | ExtInstSet::OPENCL_DEBUG_INFO))
            || module
                .definition(set)
                .is_some_and(|import| import.string_bytes(1).take(PREFIX.len()).eq(PREFIX.iter().copied())))
}

/// Whether an opcode declares a variable. Its storage class is operand 2.
pub(crate) fn is_variable(opcode: u16) -> bool {
    matches!(opcode, op::Variable | op::UntypedVariableKHR)
}

/// Whether an opcode holds more operands of the instruction before it.
#[inline]
pub(crate) fn is_continuation(opcode: u16) -> bool {
    matches!(opcode, op::TypeStructContinuedINTEL..=op::SpecConstantCompositeContinuedINTEL)
}
