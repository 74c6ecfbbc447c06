//! SPIR-V as words: the grammar's tables, a bounds-checked zero-copy reader, a writer and a disassembler.
//!
//! ```
//! use varispv_binary::{Module, Version, Writer, op};
//!
//! let mut writer = Writer::new(Version::V1_0);
//! writer.push(op::TypeInt, &[1, 32, 0]);
//! writer.push(op::Constant, &[1, 2, 7]);
//! let words = writer.finish(3);
//!
//! let module = Module::parse(&words).unwrap();
//! let seven = module.definition(2).unwrap();
//! let mut used = Vec::new();
//! seven.for_each_id(&module, |_, id| used.push(id));
//! assert_eq!(used, [1]);
//! ```

mod complete;
mod disassemble;
mod grammar;
mod instruction;
mod layout;
mod operands;
mod read;
mod rows;
mod write;

#[rustfmt::skip]
mod generated {
    #[allow(missing_docs, non_upper_case_globals)]
    pub mod constants;
    pub(crate) mod tables;
}

pub use disassemble::{Disassembler, disassemble};
pub use generated::constants::*;
pub use grammar::{Capability, Category, Entry, ExtInstSet, Extension, Operand, OperandKind, Quantifier, Version};
pub use instruction::{Instruction, Instructions};
pub use layout::{Section, is_constant, is_type, may_refer_forward};
pub use operands::{Context, Fit};
pub use read::{Module, ReadError, words_from_bytes};
pub use write::{MAX_BOUND, MAX_OPERANDS, Writer, push_instruction, push_string, words_to_bytes};

/// One word of a module; often an id.
pub type Word = u32;

/// The first word of every module.
pub const MAGIC: Word = 0x0723_0203;

/// How many words come before the first instruction.
pub const HEADER_WORDS: usize = 5;

/// The opcode that states the device registry's version (one literal), which the grammar does not list yet.
pub const REGISTRY_VERSION_OPCODE: u16 = 6260;
