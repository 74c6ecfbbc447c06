//! Reading a module from bytes and words that nobody has vouched for.

use std::borrow::Cow;
use std::fmt;

use varispv_diagnostics::{Diagnostic, Origin, codes};

use crate::{Context, ExtInstSet, HEADER_WORDS, Instruction, Instructions, MAGIC, Version, Word, op};

/// Why something is not a module that can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// Where, in bytes from the start.
    pub offset: usize,
    /// The cause.
    pub message: String,
    /// What to do about it.
    pub help: Option<&'static str>,
}

impl ReadError {
    /// An error at an offset in words.
    #[cold]
    pub fn at_word(word: usize, message: String) -> Self {
        ReadError { offset: word * 4, message, help: None }
    }

    /// The error for the file with this name.
    pub fn diagnostic(&self, name: &str) -> Diagnostic {
        let error = Diagnostic::error(codes::gate::BAD_MODULE, Origin::NONE, format!("{name}: {self}"));
        self.help.into_iter().fold(error, Diagnostic::help)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (at byte {})", self.message, self.offset)
    }
}

impl std::error::Error for ReadError {}

/// Says what a file without the magic number is.
#[cold]
fn not_spirv(bytes: &[u8]) -> ReadError {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).replace('\0', "");
    let (message, help) = match bytes {
        [] => ("the file is empty".to_owned(), None),
        [b'D', b'X', b'B', b'C', ..] => {
            ("this is a DXIL or DXBC container, not SPIR-V".to_owned(), Some("compile the shader with -spirv"))
        }
        [b'B', b'C', 0xc0, 0xde, ..] => {
            ("this is LLVM bitcode, not SPIR-V".to_owned(), Some("translate it with llvm-spirv"))
        }
        _ if start.contains("; SPIR-V") || start.contains("OpCapability") => {
            ("this is SPIR-V assembly text, not a binary module".to_owned(), Some("assemble it with spirv-as"))
        }
        _ if bytes.len() < 4 => (format!("the file has only {} bytes", bytes.len()), None),
        _ => (format!("this is not SPIR-V: it starts with {:02x?}, not with the magic number", &bytes[..4]), None),
    };
    ReadError { offset: 0, message, help }
}

/// The words of a file of either byte order. They are borrowed where order and alignment allow.
pub fn words_from_bytes(bytes: &[u8]) -> Result<Cow<'_, [Word]>, ReadError> {
    let (words, rest) = bytes.as_chunks::<4>();
    let first = words.first().map_or(0, |first| Word::from_ne_bytes(*first));
    if first != MAGIC && first != MAGIC.swap_bytes() {
        return Err(not_spirv(bytes));
    }
    if !rest.is_empty() {
        return Err(ReadError::at_word(words.len(), "the file is cut off in the middle of a word".to_owned()));
    }
    let words = words.iter().map(|word| Word::from_ne_bytes(*word));
    Ok(match bytemuck::try_cast_slice(bytes) {
        _ if first != MAGIC => words.map(Word::swap_bytes).collect(),
        Ok(borrowed) => Cow::Borrowed(borrowed),
        Err(_) => words.collect(),
    })
}

/// A module whose instructions all lie within its words, with an index of the ids that they define.
#[derive(Clone, Debug)]
pub struct Module<'a> {
    words: &'a [Word],
    version: Version,
    /// The offset of each id's definition, or 0.
    definitions: Vec<u32>,
    sets: Vec<(Word, ExtInstSet)>,
    redefined: Vec<usize>,
    /// The offsets of the first type, constant or variable, and of the first function; or else of the end.
    globals: usize,
    functions: usize,
}

impl<'a> Module<'a> {
    /// The greatest bound that is read, unless the module has as many words as ids.
    pub const USUAL_BOUND: usize = crate::MAX_BOUND as usize + 1;

    /// Checks the header and the instructions' lengths, and indexes the ids.
    pub fn parse(words: &'a [Word]) -> Result<Self, ReadError> {
        let fail = |word, message| Err(ReadError::at_word(word, message));
        if words.first() != Some(&MAGIC) {
            return Err(not_spirv(bytemuck::cast_slice(words)));
        }
        let Some(&[_, version, _, bound, _]) = words.first_chunk::<HEADER_WORDS>() else {
            return fail(words.len(), "the file is cut off in its header".to_owned());
        };
        let [_, major, minor, _] = version.to_be_bytes();
        let Some(version) = Version::new(major, minor) else {
            return fail(1, format!("SPIR-V {major}.{minor} is not a version that varispv knows"));
        };
        if bound as usize > words.len().max(Self::USUAL_BOUND) {
            return fail(3, format!("the id bound {bound} is past the limit of {}", Self::USUAL_BOUND));
        }
        if u32::try_from(words.len()).is_err() {
            return fail(0, "the module is past the limit of 16 GiB".to_owned());
        }
        let definitions = vec![0; bound as usize];
        let (globals, functions) = (words.len(), words.len());
        let mut module =
            Module { words, version, definitions, sets: Vec::new(), redefined: Vec::new(), globals, functions };
        let mut end = HEADER_WORDS;
        for instruction in Instructions::new(words, HEADER_WORDS) {
            end = instruction.end();
            let Some(id) = instruction.result() else { continue };
            match module.definitions.get_mut(id as usize).filter(|_| id != 0) {
                Some(slot @ 0) => *slot = instruction.offset as u32,
                Some(_) => module.redefined.push(instruction.offset),
                None => return fail(instruction.offset, format!("the id %{id} is outside the header's bound {bound}")),
            }
            match instruction.opcode {
                op::ExtInstImport => {
                    module.sets.extend(ExtInstSet::from_name(&instruction.string(1)).map(|set| (id, set)));
                }
                op::String | op::DecorationGroup => {}
                op::Function => module.functions = module.functions.min(instruction.offset),
                _ => module.globals = module.globals.min(instruction.offset),
            }
        }
        module.globals = module.globals.min(module.functions);
        module.sets.sort_by_key(|&(id, _)| id);
        let Some(&first) = words.get(end) else { return Ok(module) };
        let name = crate::Entry::opcode(first as u16).map_or("an instruction", crate::Entry::name);
        match first >> 16 {
            0 => fail(end, format!("{name} has a word count of 0")),
            count => {
                fail(end, format!("the file is cut off: {name} has {count} words, {} are left", words.len() - end))
            }
        }
    }

    /// All words, with the header.
    #[inline]
    pub fn words(&self) -> &'a [Word] {
        self.words
    }

    /// The version in the header.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// One more than the greatest id that it may use.
    #[inline]
    pub fn bound(&self) -> Word {
        self.definitions.len() as Word
    }

    /// All instructions.
    #[inline]
    pub fn instructions(&self) -> Instructions<'a> {
        Instructions::new(self.words, HEADER_WORDS)
    }

    /// The instructions from the first type, constant or variable up to the first function.
    #[doc(hidden)]
    #[inline]
    pub fn globals(&self) -> Instructions<'a> {
        Instructions::new(&self.words[..self.functions], self.globals)
    }

    /// The offset of the first function, or of the end if there is none.
    #[doc(hidden)]
    #[inline]
    pub fn functions_offset(&self) -> usize {
        self.functions
    }

    /// The instruction that starts at an offset.
    #[inline]
    pub fn instruction_at(&self, offset: usize) -> Option<Instruction<'a>> {
        Instruction::at(self.words, offset)
    }

    /// The offset of the (first) instruction that defines an id.
    #[inline]
    pub fn offset_of(&self, id: Word) -> Option<usize> {
        self.definitions.get(id as usize).map(|&offset| offset as usize).filter(|&offset| offset != 0)
    }

    /// The (first) instruction that defines an id.
    #[inline]
    pub fn definition(&self, id: Word) -> Option<Instruction<'a>> {
        self.instruction_at(self.offset_of(id)?)
    }

    /// The type of the value with this id, or 0.
    #[inline]
    pub fn type_of(&self, id: Word) -> Word {
        self.definition(id).and_then(Instruction::result_type).unwrap_or(0)
    }

    /// The offsets of the instructions that define an id a second time, which no valid module has.
    pub fn redefinitions(&self) -> &[usize] {
        &self.redefined
    }
}

impl Context for Module<'_> {
    #[inline]
    fn definition(&self, id: Word) -> Option<Instruction<'_>> {
        Module::definition(self, id)
    }

    #[inline]
    fn ext_inst_set(&self, id: Word) -> Option<ExtInstSet> {
        self.sets.binary_search_by_key(&id, |&(id, _)| id).ok().map(|at| self.sets[at].1)
    }
}
