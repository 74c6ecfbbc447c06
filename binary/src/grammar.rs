//! Handles into the grammar's tables. Every look-up, by value or by name, takes constant time.

use std::fmt;

use crate::generated::tables::{
    ALIASES, CAPABILITIES, EXTENSION_NAMES, EXTENSIONS, FAMILIES, FIRST_SET, OPCODES, OPERANDS, ROWS,
};
use crate::rows::{self, NEVER, Row, Shape};

/// A version of SPIR-V.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Version(pub(crate) u8);

#[expect(missing_docs, reason = "the names say it all")]
impl Version {
    pub const V1_0: Version = Version(0x10);
    pub const V1_1: Version = Version(0x11);
    pub const V1_2: Version = Version(0x12);
    pub const V1_3: Version = Version(0x13);
    pub const V1_4: Version = Version(0x14);
    pub const V1_5: Version = Version(0x15);
    pub const V1_6: Version = Version(0x16);
}

impl Version {
    /// The newest version that the tables describe.
    pub const LATEST: Version = Version::V1_6;

    /// The version with these numbers, if the tables describe it.
    pub const fn new(major: u8, minor: u8) -> Option<Version> {
        if major == 1 && minor <= Version::LATEST.0 & 15 { Some(Version(0x10 | minor)) } else { None }
    }

    /// The major and the minor number.
    pub const fn numbers(self) -> (u8, u8) {
        (self.0 >> 4, self.0 & 15)
    }

    /// The second word of a module of this version.
    pub const fn word(self) -> u32 {
        (self.0 as u32 >> 4) << 16 | (self.0 as u32 & 15) << 8
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.0 >> 4, self.0 & 15)
    }
}

/// How an operand kind is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// One id.
    Id,
    /// A number or a string.
    Literal,
    /// One enumerant, then its parameters.
    ValueEnum,
    /// A mask, then the parameters of each of its bits, lowest first.
    BitEnum,
    /// A pair.
    Composite,
}

/// How often an operand occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Once.
    One,
    /// At most once.
    Optional,
    /// Any number of times.
    Any,
}

/// One element of an operand pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// What it is.
    pub kind: OperandKind,
    /// How often it occurs.
    pub quantifier: Quantifier,
}

/// An instruction or an enumerant of the grammar.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Entry(u16);

fn entries(family: u8) -> impl ExactSizeIterator<Item = Entry> + Clone {
    let rows = FAMILIES[family as usize].rows;
    (rows.start..rows.start + rows.len).map(Entry)
}

impl Entry {
    /// How many entries there are: every [`Entry::index`] is less.
    pub const COUNT: usize = ROWS.len();

    /// The core instruction with this opcode.
    #[inline]
    pub fn opcode(opcode: u16) -> Option<Entry> {
        let row = Shape::of(opcode).row;
        (row != Shape::UNKNOWN.row).then_some(Entry(row))
    }

    /// The core instruction with this name or alias, such as `OpLoad`.
    pub fn opcode_named(name: &str) -> Option<Entry> {
        rows::by_name(OPCODES, name).map(Entry)
    }

    /// Every core instruction.
    pub fn opcodes() -> impl ExactSizeIterator<Item = Entry> + Clone {
        entries(OPCODES)
    }

    #[inline]
    fn row(self) -> &'static Row {
        &ROWS[self.0 as usize]
    }

    /// A dense number, for sets.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The operand kind that this is an enumerant of, unless it is an instruction.
    pub fn kind(self) -> Option<OperandKind> {
        (self.row().family < FIRST_SET).then_some(OperandKind(self.row().family))
    }

    /// The extended set that this is an instruction of, if any.
    pub fn set(self) -> Option<ExtInstSet> {
        let family = self.row().family;
        (FIRST_SET..OPCODES).contains(&family).then(|| ExtInstSet(family - FIRST_SET))
    }

    /// The opcode, value or mask bit.
    #[inline]
    pub fn value(self) -> u32 {
        self.row().value
    }

    /// The main name.
    pub fn name(self) -> &'static str {
        self.row().name.text()
    }

    /// The other names.
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        let first = ALIASES.partition_point(|&(_, row)| row < self.0);
        ALIASES[first..].iter().take_while(move |(_, row)| *row == self.0).map(|(name, _)| name.text())
    }

    /// An instruction's operands, or an enumerant's parameters.
    #[inline]
    pub fn operands(self) -> &'static [Operand] {
        self.row().operands.of(&OPERANDS)
    }

    /// The capabilities of which any one enables it; for a capability, those that it implies.
    #[inline]
    pub fn capabilities(self) -> &'static [Capability] {
        self.row().capabilities.of(&CAPABILITIES)
    }

    /// The extensions of which any one offers it where it is not core.
    #[inline]
    pub fn extensions(self) -> &'static [Extension] {
        self.row().extensions.of(&EXTENSIONS)
    }

    /// The first version that has it as core, if any has.
    #[inline]
    pub fn first_version(self) -> Option<Version> {
        Some(self.row().first).filter(|&version| version != NEVER)
    }

    /// The last version that has it, if a later one dropped it.
    #[inline]
    pub fn last_version(self) -> Option<Version> {
        Some(self.row().last).filter(|&version| version != NEVER)
    }

    /// Whether a version has it without any extension.
    #[inline]
    pub fn is_core_in(self, version: Version) -> bool {
        (self.row().first..=self.row().last).contains(&version)
    }
}

/// A kind of operand, such as `IdRef` or `StorageClass`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OperandKind(pub(crate) u8);

impl OperandKind {
    /// Every kind.
    pub fn all() -> impl ExactSizeIterator<Item = OperandKind> {
        (0..FIRST_SET).map(OperandKind)
    }

    /// The kind with this name.
    pub fn from_name(name: &str) -> Option<OperandKind> {
        OperandKind::all().find(|kind| kind.name() == name)
    }

    /// The grammar's name for it.
    pub fn name(self) -> &'static str {
        FAMILIES[self.0 as usize].name.text()
    }

    /// How it is encoded.
    #[inline]
    pub const fn category(self) -> Category {
        FAMILIES[self.0 as usize].category
    }

    /// Its enumerants, or its mask's bits.
    pub fn enumerants(self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        entries(self.0)
    }

    /// The enumerant, or the single bit, with this value.
    #[inline]
    pub fn enumerant(self, value: u32) -> Option<Entry> {
        rows::by_value(self.0, value).map(Entry)
    }

    /// The enumerant with this name or alias.
    pub fn enumerant_named(self, name: &str) -> Option<Entry> {
        rows::by_name(self.0, name).map(Entry)
    }

    /// The values of the enumerants that a word of this kind holds: itself, or each bit of a mask.
    #[inline]
    pub fn values_in(self, word: u32) -> impl Iterator<Item = u32> {
        let is_mask = self.category() == Category::BitEnum;
        let mut rest = (!is_mask || word != 0).then_some(word);
        std::iter::from_fn(move || {
            let left = rest?;
            let value = if is_mask { left & left.wrapping_neg() } else { left };
            rest = (left != value).then_some(left ^ value);
            Some(value)
        })
    }
}

/// An extended instruction set that the tables describe.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExtInstSet(pub(crate) u8);

impl ExtInstSet {
    /// The set that an `OpExtInstImport` of this name imports.
    pub fn from_name(name: &str) -> Option<ExtInstSet> {
        // Later revisions of the debug set only add to it.
        if name.starts_with("NonSemantic.Shader.DebugInfo.") {
            return Some(ExtInstSet::SHADER_DEBUG_INFO);
        }
        (0..OPCODES - FIRST_SET).map(ExtInstSet).find(|set| set.name() == name)
    }

    /// The name to import it by.
    pub fn name(self) -> &'static str {
        FAMILIES[(FIRST_SET + self.0) as usize].name.text()
    }

    /// Its instructions.
    pub fn instructions(self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        entries(FIRST_SET + self.0)
    }

    /// Its instruction with this number.
    #[inline]
    pub fn instruction(self, number: u32) -> Option<Entry> {
        rows::by_value(FIRST_SET + self.0, number).map(Entry)
    }

    /// Its instruction with this name.
    pub fn instruction_named(self, name: &str) -> Option<Entry> {
        rows::by_name(FIRST_SET + self.0, name).map(Entry)
    }
}

/// A capability that the tables know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Capability(pub(crate) u16);

/// An extension that the tables know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Extension(pub(crate) u16);

macro_rules! dense {
    ($type:ident, $family:expr) => {
        impl $type {
            /// How many there are: every `index` is less.
            pub const COUNT: usize = FAMILIES[$family as usize].rows.len as usize;
            const FIRST_ROW: u16 = FAMILIES[$family as usize].rows.start;

            /// All of them, in the order of their indexes.
            pub fn all() -> impl ExactSizeIterator<Item = $type> + Clone {
                (0..Self::COUNT as u16).map($type)
            }

            /// A dense number, for sets.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The one with this `index`.
            pub fn from_index(index: usize) -> Option<$type> {
                (index < Self::COUNT).then_some($type(index as u16))
            }

            /// The one with this name or alias.
            pub fn from_name(name: &str) -> Option<$type> {
                rows::by_name($family, name).map(|row| $type(row - Self::FIRST_ROW))
            }

            /// The main name.
            pub fn name(self) -> &'static str {
                Entry(Self::FIRST_ROW + self.0).name()
            }
        }
    };
}

dense!(Capability, OperandKind::Capability.0);
dense!(Extension, EXTENSION_NAMES);

impl Capability {
    /// The capability with this number.
    pub fn from_value(value: u32) -> Option<Capability> {
        rows::by_value(OperandKind::Capability.0, value).map(|row| Capability(row - Self::FIRST_ROW))
    }

    /// Its number in a module.
    pub fn value(self) -> u32 {
        self.entry().value()
    }

    /// Its aliases, versions and extensions.
    #[inline]
    pub fn entry(self) -> Entry {
        Entry(Self::FIRST_ROW + self.0)
    }

    /// The capabilities that declaring it declares too, one step deep.
    pub fn implies(self) -> &'static [Capability] {
        self.entry().capabilities()
    }
}

impl Extension {
    /// `KHR` for `SPV_KHR_multiview`.
    pub fn vendor(self) -> &'static str {
        self.name().split('_').nth(1).unwrap_or("")
    }
}

macro_rules! shown_by_name {
    ($($type:ident),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.pad(self.name())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.pad(self.name())
            }
        }
    )*};
}

shown_by_name!(Entry, OperandKind, ExtInstSet, Capability, Extension);

impl fmt::Debug for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
