//! Noticing a module that is cut off between two instructions.

use crate::{Module, ReadError, Word, capability, decoration, op};

impl Module<'_> {
    fn cut(&self, why: String) -> Result<(), ReadError> {
        Err(ReadError::at_word(self.words().len(), format!("the module is cut off or incomplete: {why}")))
    }

    /// Whether nothing defines an id. An opcode that the tables lack may define any.
    pub fn is_undefined(&self, id: Word) -> bool {
        self.offset_of(id).is_none() && self.instructions().all(|each| each.entry().is_some())
    }

    /// Refuses a module that lacks a part which every module has, or which its preamble announces. It reads no function.
    pub fn check_complete(&self) -> Result<(), ReadError> {
        let (mut memory_model_end, mut is_library, mut announced) = (None, false, Vec::new());
        for each in self.instructions() {
            match (each.opcode, each.operands) {
                (op::Capability, [capability::Linkage])
                | (op::ConditionalCapabilityINTEL, [_, capability::Linkage]) => {
                    is_library = true;
                }
                (op::MemoryModel, _) => memory_model_end = Some(each.end()),
                (op::EntryPoint, &[_, id, ..]) | (op::ConditionalEntryPointINTEL, &[_, _, id, ..]) => {
                    announced.push(id)
                }
                (op::Decorate, &[id, decoration::LinkageAttributes, ..]) => announced.push(id),
                (op::Function, _) if self.words().last() == Some(&(1 << 16 | u32::from(op::FunctionEnd))) => break,
                (op::Function, _) => {
                    let last =
                        self.instructions().filter(|each| matches!(each.opcode, op::Function | op::FunctionEnd)).last();
                    match last.filter(|last| last.opcode == op::Function) {
                        Some(open) => return self.cut(format!("the function %{} has no end", open.operand(1))),
                        None => break,
                    }
                }
                _ => {}
            }
        }
        match memory_model_end {
            None => self.cut("it has no OpMemoryModel".to_owned()),
            Some(end) if end == self.words().len() && !is_library => {
                self.cut("nothing follows OpMemoryModel".to_owned())
            }
            Some(_) => self.check_defined(announced),
        }
    }

    /// Refuses a module that calls a function which it does not have.
    pub fn check_calls(&self) -> Result<(), ReadError> {
        self.check_defined(
            self.instructions().filter(|each| each.opcode == op::FunctionCall).map(|each| each.operand(2)),
        )
    }

    /// Refuses a module that lacks the definition of one of some functions.
    pub fn check_defined(&self, functions: impl IntoIterator<Item = Word>) -> Result<(), ReadError> {
        match functions.into_iter().find(|&id| self.offset_of(id).is_none()).filter(|&id| self.is_undefined(id)) {
            Some(id) => self.cut(format!("the function %{id} is not defined")),
            None => Ok(()),
        }
    }
}
