//! How the generated tables are stored, and the indexes over them, which are computed at compile time.
//!
//! Rows hold offsets where they might hold pointers, so that a process relocates nothing when it starts.

use crate::generated::tables::{ALIASES, FAMILIES, NAMES, OPCODES, OPERANDS, ROWS};
use crate::grammar::{Category, Operand, OperandKind, Quantifier, Version};

/// A slice of one of the generated arrays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: u16,
    pub len: u16,
}

impl Span {
    #[inline]
    pub const fn of<T>(self, all: &'static [T]) -> &'static [T] {
        all.split_at(self.start as usize).1.split_at(self.len as usize).0
    }

    pub fn text(self) -> &'static str {
        &NAMES[self.start as usize..][..self.len as usize]
    }
}

/// The enumerants of one operand kind, the instructions of one set, or the extensions.
pub(crate) struct Family {
    pub name: Span,
    pub category: Category,
    pub rows: Span,
}

/// One instruction or enumerant.
pub(crate) struct Row {
    pub family: u8,
    pub value: u32,
    pub name: Span,
    pub operands: Span,
    pub capabilities: Span,
    pub extensions: Span,
    pub first: Version,
    pub last: Version,
}

/// The version of what no version of SPIR-V has as core, or has dropped.
pub(crate) const NEVER: Version = Version(0xff);

pub(crate) const fn span(start: u16, len: u16) -> Span {
    Span { start, len }
}

pub(crate) const fn family(name: Span, category: Category, rows: Span) -> Family {
    Family { name, category, rows }
}

pub(crate) const fn operand(kind: OperandKind, quantifier: Quantifier) -> Operand {
    Operand { kind, quantifier }
}

#[expect(clippy::too_many_arguments, reason = "keeps each generated row on one line")]
pub(crate) const fn row(
    family: u8,
    value: u32,
    name: Span,
    operands: Span,
    capabilities: Span,
    extensions: Span,
    first: u8,
    last: u8,
) -> Row {
    Row { family, value, name, operands, capabilities, extensions, first: Version(first), last: Version(last) }
}

const SLOTS: usize = 8192;
const EMPTY: u16 = u16::MAX;

const fn slot(family: u8, key: u32) -> usize {
    (key.wrapping_add((family as u32) << 13).wrapping_mul(0x9e37_79b1) >> 19) as usize
}

const fn hash(name: &[u8]) -> u32 {
    let (mut hash, mut at) = (0u32, 0);
    while at < name.len() {
        hash = hash.wrapping_mul(31).wrapping_add(name[at] as u32);
        at += 1;
    }
    hash
}

/// The name and the row of a key of the name index: first the rows' own names, then the aliases.
const fn named(key: usize) -> (&'static [u8], usize) {
    let (name, row) = if key < ROWS.len() { (ROWS[key].name, key as u16) } else { ALIASES[key - ROWS.len()] };
    (name.of(NAMES.as_bytes()), row as usize)
}

/// An open-addressed hash table of keys.
const fn index(by_name: bool) -> [u16; SLOTS] {
    let (mut table, mut key) = ([EMPTY; SLOTS], 0);
    while key < ROWS.len() + if by_name { ALIASES.len() } else { 0 } {
        let (name, row) = named(key);
        let mut at = slot(ROWS[row].family, if by_name { hash(name) } else { ROWS[row].value });
        while table[at] != EMPTY {
            at = (at + 1) % SLOTS;
        }
        table[at] = key as u16;
        key += 1;
    }
    table
}

static BY_VALUE: [u16; SLOTS] = index(false);
static BY_NAME: [u16; SLOTS] = index(true);

#[inline]
fn probe(table: &'static [u16; SLOTS], start: usize) -> impl Iterator<Item = usize> {
    (start..).map(|at| table[at % SLOTS]).take_while(|&key| key != EMPTY).map(usize::from)
}

#[inline]
pub(crate) fn by_value(family: u8, value: u32) -> Option<u16> {
    let found = probe(&BY_VALUE, slot(family, value)).find(|&at| ROWS[at].value == value && ROWS[at].family == family);
    found.map(|row| row as u16)
}

pub(crate) fn by_name(family: u8, name: &str) -> Option<u16> {
    let mut candidates = probe(&BY_NAME, slot(family, hash(name.as_bytes()))).map(named);
    candidates.find(|&(known, row)| known == name.as_bytes() && ROWS[row].family == family).map(|(_, row)| row as u16)
}

/// What most instructions of an opcode can be read by, without walking its operand pattern.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// The opcode's row.
    pub row: u16,
    /// Which of the first operands are ids other than the result.
    pub ids: u16,
    /// Up to how many operands `ids` and `tail_ids` tell the whole truth.
    pub plain: u8,
    /// How many operands every instruction has.
    pub least: u8,
    /// 0 without a result, 1 with one, 2 with a result type before it.
    pub results: u8,
    /// Whether operands past the sixteenth are ids.
    pub tail_ids: bool,
}

impl Shape {
    pub const UNKNOWN: Shape = Shape { row: EMPTY, ids: 0, plain: 0, least: 0, results: 0, tail_ids: false };
    /// The value of `plain` for any number of operands.
    pub const ALL: u8 = u8::MAX;

    #[inline]
    pub fn of(opcode: u16) -> &'static Shape {
        SHAPES.get(opcode as usize).unwrap_or(&Shape::UNKNOWN)
    }

    const fn new(row: usize) -> Shape {
        let pattern = ROWS[row].operands.of(&OPERANDS);
        let mut shape = Shape { row: row as u16, ..Shape::UNKNOWN };
        let (mut at, mut plain) = (0, true);
        while at < pattern.len() {
            let Operand { kind, quantifier } = pattern[at];
            let is_id = matches!(kind.category(), Category::Id);
            shape.least += matches!(quantifier, Quantifier::One) as u8;
            shape.results += matches!(kind, OperandKind::IdResult | OperandKind::IdResultType) as u8;
            plain &= at < 16 && (is_id || matches!(kind, OperandKind::LiteralInteger | OperandKind::PairIdRefIdRef));
            if plain {
                let is_used = !matches!(kind, OperandKind::IdResult | OperandKind::LiteralInteger);
                let repeats = matches!(quantifier, Quantifier::Any);
                shape.ids |= (if repeats { u16::MAX } else { 1 } * is_used as u16) << at;
                shape.tail_ids = repeats && is_used;
                shape.plain = if repeats { Shape::ALL } else { at as u8 + 1 };
            }
            at += 1;
        }
        shape
    }
}

const OPCODE_ROWS: Span = FAMILIES[OPCODES as usize].rows;
const OPCODE_LIMIT: usize = ROWS[(OPCODE_ROWS.start + OPCODE_ROWS.len) as usize - 1].value as usize + 1;

static SHAPES: [Shape; OPCODE_LIMIT] = {
    let (mut shapes, mut row) = ([Shape::UNKNOWN; OPCODE_LIMIT], OPCODE_ROWS.start as usize);
    while row < (OPCODE_ROWS.start + OPCODE_ROWS.len) as usize {
        shapes[ROWS[row].value as usize] = Shape::new(row);
        row += 1;
    }
    shapes
};
