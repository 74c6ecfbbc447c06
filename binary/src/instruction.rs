//! One instruction, borrowed from its words.

use crate::rows::Shape;
use crate::{Entry, Word};

/// One instruction. No accessor panics, whatever the words hold.
#[derive(Clone, Copy, Debug)]
pub struct Instruction<'a> {
    /// The opcode.
    pub opcode: u16,
    /// Every word after the first, result type and result included.
    pub operands: &'a [Word],
    /// Where its first word is in the words that it was read from.
    pub offset: usize,
}

impl<'a> Instruction<'a> {
    /// An instruction that stands nowhere yet.
    #[inline]
    pub fn new(opcode: u16, operands: &'a [Word]) -> Self {
        Instruction { opcode, operands, offset: 0 }
    }

    /// The instruction that starts at `offset`, unless it is empty or runs past the end.
    #[inline]
    pub fn at(words: &'a [Word], offset: usize) -> Option<Self> {
        let first = *words.get(offset)?;
        Some(Instruction {
            opcode: first as u16,
            operands: words.get(offset + 1..offset + (first >> 16) as usize)?,
            offset,
        })
    }

    /// The offset of the next instruction.
    #[inline]
    pub fn end(self) -> usize {
        self.offset + 1 + self.operands.len()
    }

    /// What the grammar says of the opcode, if it is known.
    #[inline]
    pub fn entry(self) -> Option<Entry> {
        Entry::opcode(self.opcode)
    }

    /// An operand word, or 0 (which is never an id) past the end.
    #[inline]
    pub fn operand(self, index: usize) -> Word {
        self.operands.get(index).copied().unwrap_or(0)
    }

    /// The operand words from `index` on.
    #[inline]
    pub fn operands_from(self, index: usize) -> &'a [Word] {
        self.operands.get(index..).unwrap_or(&[])
    }

    /// Which operand is the result id.
    #[inline]
    pub fn result_index(self) -> Option<usize> {
        usize::from(Shape::of(self.opcode).results).checked_sub(1).filter(|&index| index < self.operands.len())
    }

    /// The id that it defines.
    #[inline]
    pub fn result(self) -> Option<Word> {
        self.result_index().map(|index| self.operands[index])
    }

    /// The type of its result.
    #[inline]
    pub fn result_type(self) -> Option<Word> {
        self.operands.first().copied().filter(|_| Shape::of(self.opcode).results == 2)
    }

    /// The index after the literal string that starts at operand `index`.
    pub fn string_end(self, index: usize) -> usize {
        let last = self.operands_from(index).iter().position(|word| word.to_le_bytes().contains(&0));
        last.map_or(self.operands.len(), |last| index + last + 1)
    }

    /// The bytes of the literal string that starts at operand `index`.
    pub fn string_bytes(self, index: usize) -> impl Iterator<Item = u8> + use<'a> {
        self.operands_from(index).iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0)
    }

    /// The literal string that starts at operand `index`.
    pub fn string(self, index: usize) -> String {
        String::from_utf8_lossy(&self.string_bytes(index).collect::<Vec<_>>()).into_owned()
    }
}

/// The instructions in some words. It ends early at one that is empty or cut off.
#[derive(Clone, Debug)]
pub struct Instructions<'a> {
    words: &'a [Word],
    offset: usize,
}

impl<'a> Instructions<'a> {
    /// The instructions from `offset` to the end.
    #[inline]
    pub fn new(words: &'a [Word], offset: usize) -> Self {
        Instructions { words, offset }
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Instruction<'a>;

    #[inline]
    fn next(&mut self) -> Option<Instruction<'a>> {
        let instruction = Instruction::at(self.words, self.offset)?;
        self.offset = instruction.end();
        Some(instruction)
    }
}
