//! What an instruction can need.

use std::fmt;

use varispv_binary::{Capability, Entry, Extension, Instruction, Version, Word, op};

use crate::{Declarations, Question};

/// Starts the name of a conditional extension that declares nothing: the rest of the name says what its condition means.
pub const RECORD_PREFIX: &str = "SPV_VARISPV_condition ";

/// One thing that must hold for an instruction to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// Any one of these capabilities.
    Capability(&'static [Capability]),
    /// A version of SPIR-V, or any one of some extensions.
    Core {
        /// The first version that has it, if any has.
        since: Option<Version>,
        /// The extensions that offer it before then.
        or: &'static [Extension],
    },
    /// A version of SPIR-V no later than this.
    Until(Version),
    /// Something of a Vulkan device that no declaration stands for exactly.
    Device(Question),
}

impl Need {
    /// What declaring a capability needs, unless every version has it.
    pub fn to_declare(capability: Capability) -> Option<Need> {
        let entry = capability.entry();
        (!entry.is_core_in(Version::V1_0)).then(|| Need::Core { since: entry.first_version(), or: entry.extensions() })
    }

    /// Whether a module meets it. `declared` includes the implied capabilities. Needs of the device always pass.
    #[inline]
    pub fn is_met(self, version: Version, declared: &Declarations) -> bool {
        match self {
            Need::Capability(any) => declared.capabilities.contains_any(any),
            Need::Core { since, or } => {
                since.is_some_and(|since| since <= version) || declared.extensions.contains_any(or)
            }
            Need::Until(last) => version <= last,
            Need::Device(_) => true,
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let alternatives: Vec<String> = match *self {
            Need::Capability(any) => any.iter().map(Capability::to_string).collect(),
            Need::Core { since, or } => {
                or.iter().map(Extension::to_string).chain(since.map(|since| format!("SPIR-V {since}"))).collect()
            }
            Need::Until(last) => return write!(out, "SPIR-V {last} or older"),
            Need::Device(question) => return out.write_str(&question.missing()),
        };
        match alternatives.split_last() {
            Some((last, rest)) if !rest.is_empty() => write!(out, "{} or {last}", rest.join(", ")),
            _ => out.write_str(&alternatives.concat()),
        }
    }
}

/// How much a need binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Strength {
    /// The code may need it, for all that we can see: we do not declare it, and do not call it needless.
    Possible,
    /// The specification asks for it but common compilers omit it: we declare it, and only warn of its absence.
    Customary,
    /// The module is invalid without it.
    Required,
}

/// What in an instruction has the need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// The instruction itself, or one of its enumerants.
    Entry(Entry),
    /// What a rule found, in words.
    Rule(&'static str),
    /// The same, with a number in place of `{}`.
    Amount(&'static str, i64),
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subject::Entry(entry) => match entry.kind() {
                Some(kind) => write!(out, "{kind} {entry}"),
                None => write!(out, "{entry}"),
            },
            Subject::Rule(words) => out.write_str(words),
            Subject::Amount(words, amount) => out.write_str(&words.replace("{}", &amount.to_string())),
        }
    }
}

/// A need, and the place in a module that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Use {
    /// What is needed.
    pub need: Need,
    /// How much that binds.
    pub strength: Strength,
    /// What needs it.
    pub subject: Subject,
    /// The instruction's offset in words.
    pub offset: usize,
    /// The function or global that the instruction is, is in or describes; 0 for the module as a whole.
    pub owner: Word,
}

/// A capability or an extension, whether or not the tables know it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Declared {
    /// A capability by its number.
    Capability(Word),
    /// An extension by its name.
    Extension(String),
}

impl Declared {
    /// The capability, if it is a known one.
    pub fn capability(&self) -> Option<Capability> {
        if let Declared::Capability(value) = self { Capability::from_value(*value) } else { None }
    }

    /// The extension, if it is a known one.
    pub fn extension(&self) -> Option<Extension> {
        if let Declared::Extension(name) = self { Extension::from_name(name) } else { None }
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.capability()) {
            (_, Some(known)) => write!(out, "{known}"),
            (Declared::Capability(value), _) => write!(out, "{value}"),
            (Declared::Extension(name), _) => out.write_str(name),
        }
    }
}

/// Whether an instruction only records what a condition means.
pub fn is_record(instruction: Instruction<'_>) -> bool {
    instruction.opcode == op::ConditionalExtensionINTEL
        && instruction.string_bytes(1).take(RECORD_PREFIX.len()).eq(RECORD_PREFIX.bytes())
}

/// An `OpCapability` or `OpExtension`, or a conditional form of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The instruction's offset in words.
    pub offset: usize,
    /// The id of its condition.
    pub condition: Option<Word>,
    /// What it declares.
    pub what: Declared,
}

impl Declaration {
    /// What an instruction declares, if anything.
    pub fn of(instruction: Instruction<'_>) -> Option<Declaration> {
        let first = instruction.operand(0);
        let (condition, what) = match instruction.opcode {
            op::Capability => (None, Declared::Capability(first)),
            op::Extension => (None, Declared::Extension(instruction.string(0))),
            op::ConditionalCapabilityINTEL => (Some(first), Declared::Capability(instruction.operand(1))),
            op::ConditionalExtensionINTEL if is_record(instruction) => return None,
            op::ConditionalExtensionINTEL => (Some(first), Declared::Extension(instruction.string(1))),
            _ => return None,
        };
        Some(Declaration { offset: instruction.offset, condition, what })
    }
}
