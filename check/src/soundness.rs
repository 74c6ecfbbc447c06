//! What is wrong with a module as a file: a cut between two instructions, and words that the tables cannot read.

use varispv_binary::{Fit, Instruction, Module, ReadError, op};
use varispv_diagnostics::{Diagnostic, codes::gate};
use varispv_features::{Needs, Oddity};

use crate::Input;
use crate::blame::Blame;

/// Refuses a module that ends early. Every instruction of such a file may be whole.
pub(crate) fn check_whole(module: &Module<'_>, needs: &Needs<'_>) -> Result<(), ReadError> {
    let words = module.words();
    let cut = |why: String| Err(ReadError::at_word(words.len(), format!("the module is cut off or incomplete: {why}")));
    if let Some(again) = module.redefinitions().first().and_then(|&offset| module.instruction_at(offset)) {
        let id = again.result().unwrap_or(0);
        return Err(ReadError::at_word(again.offset, format!("the id %{id} is defined a second time")));
    }
    // An opcode that the tables lack may define any id.
    let knows_all_ids = !needs.oddities.iter().any(|(_, oddity)| matches!(oddity, Oddity::Opcode(_)));
    let is_undefined = |each: &Instruction<'_>| {
        matches!(each.opcode, op::Name | op::Decorate) && knows_all_ids && module.offset_of(each.operand(0)).is_none()
    };
    module.check_complete()?;
    if let Some(each) = module.instructions().take_while(|each| each.opcode != op::Function).find(is_undefined) {
        return cut(format!("%{} is named or decorated, but not defined", each.operand(0)));
    }
    module.check_defined(needs.calls.iter().map(|call| call.1))
}

pub(crate) fn report_oddities(input: &Input<'_>, blame: &mut Blame<'_>) {
    let unknown = |what: String| {
        move |origin| {
            Diagnostic::warning(gate::UNKNOWN_INSTRUCTION, origin, format!("{what} is newer than varispv's tables"))
                .note("what it needs is not checked, and no declaration is called needless")
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    for &(offset, oddity) in input.needs.oddities.iter().filter(|(_, oddity)| seen.insert(*oddity)) {
        let at = format!("(at byte {})", offset * 4);
        match oddity {
            Oddity::Opcode(opcode) => blame.at_instruction(offset, unknown(format!("opcode {opcode} {at}"))),
            Oddity::Enumerant(kind, value) => blame.at_instruction(offset, unknown(format!("{kind} {value} {at}"))),
            _ => {
                let amount = if oddity == Oddity::Misfit(Fit::TooLong) { "many" } else { "few" };
                let message = format!("an instruction has too {amount} operands {at}");
                blame.at_instruction(offset, |origin| Diagnostic::error(gate::BAD_MODULE, origin, message));
            }
        }
    }
    let is_unknown = |what: &varispv_features::Declared| what.capability().is_none() && what.extension().is_none();
    for each in input.needs.declarations.iter().filter(|each| is_unknown(&each.what)) {
        blame.at_instruction(each.offset, unknown(crate::gate::describe(&each.what)));
    }
}
