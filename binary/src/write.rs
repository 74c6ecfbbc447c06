//! Writing words.

use std::borrow::Cow;

use crate::{MAGIC, Version, Word};

/// The most operand words that one instruction can have.
pub const MAX_OPERANDS: usize = 0xfffe;

/// The greatest id bound that SPIR-V's universal limits allow.
pub const MAX_BOUND: Word = 0x3f_ffff;

/// Appends one instruction.
///
/// # Panics
/// With more than [`MAX_OPERANDS`] operands: a caller that takes lengths from its input checks them first.
#[inline]
pub fn push_instruction(words: &mut Vec<Word>, opcode: u16, operands: &[Word]) {
    assert!(operands.len() <= MAX_OPERANDS, "an instruction is too long for its word count");
    words.push((operands.len() as Word + 1) << 16 | Word::from(opcode));
    words.extend_from_slice(operands);
}

/// Appends a literal string. A NUL inside it, which SPIR-V cannot hold, becomes a space.
pub fn push_string(words: &mut Vec<Word>, text: &str) {
    let word =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &b| word << 8 | Word::from(if b == 0 { b' ' } else { b }));
    let (whole, rest) = text.as_bytes().as_chunks::<4>();
    words.extend(whole.iter().map(|bytes| word(bytes)));
    words.push(word(rest));
}

/// A module's words as the bytes of a little-endian file. They are borrowed on a machine of that order.
pub fn words_to_bytes(words: &[Word]) -> Cow<'_, [u8]> {
    if cfg!(target_endian = "little") {
        return Cow::Borrowed(bytemuck::cast_slice(words));
    }
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Writes a module, instruction by instruction, in the order given.
#[derive(Clone, Debug)]
pub struct Writer {
    words: Vec<Word>,
}

impl Writer {
    /// The header's generator word: 0 stands for a tool that Khronos has not registered.
    pub const GENERATOR: Word = 0;

    /// Starts with the header.
    pub fn new(version: Version) -> Self {
        Writer { words: vec![MAGIC, version.word(), Writer::GENERATOR, 0, 0] }
    }

    /// Appends an instruction, as [`push_instruction`] does.
    #[inline]
    pub fn push(&mut self, opcode: u16, operands: &[Word]) {
        push_instruction(&mut self.words, opcode, operands);
    }

    /// Appends whole instructions that are already encoded.
    #[inline]
    pub fn extend(&mut self, words: &[Word]) {
        self.words.extend_from_slice(words);
    }

    /// The offset that the next instruction will have.
    #[inline]
    pub fn offset(&self) -> usize {
        self.words.len()
    }

    /// The module, whose ids are all less than `bound`.
    pub fn finish(mut self, bound: Word) -> Vec<Word> {
        self.words[3] = bound;
        self.words
    }
}
