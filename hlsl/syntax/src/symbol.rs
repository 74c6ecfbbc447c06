//! Interned names.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// An interned string. Symbols are dense, so they can index tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u32);

impl Symbol {
    /// The symbol's position in its [`Interner`].
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this word can never name anything.
    pub fn is_reserved(self) -> bool {
        self > sym::EMPTY && self <= sym::WHILE
    }
}

macro_rules! symbols {
    ($($name:ident $text:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($name),* }
        /// The symbols that every [`Interner`] starts with.
        pub mod sym {
            $(#[doc = concat!("`", $text, "`")] pub const $name: super::Symbol = super::Symbol(super::Position::$name as u32);)*
        }
        const PREDEFINED: &[&str] = &[$($text),*];
    };
}

symbols! {
    EMPTY ""
    // Reserved words, which end at `while`.
    BREAK "break" CASE "case" CBUFFER "cbuffer" CLASS "class" COLUMN_MAJOR "column_major" CONST "const"
    CONTINUE "continue" DEFAULT "default" DISCARD "discard" DO "do" ELSE "else" ENUM "enum" EXPORT "export"
    EXTERN "extern" FALSE "false" FOR "for" GROUPSHARED "groupshared" IF "if" IN "in" INLINE "inline" INOUT "inout"
    NAMESPACE "namespace" NOINTERPOLATION "nointerpolation" NOPERSPECTIVE "noperspective" OPERATOR "operator"
    OUT "out" RETURN "return" ROW_MAJOR "row_major" SIZEOF "sizeof" SNORM "snorm" STATIC "static" STRUCT "struct"
    SWITCH "switch" TBUFFER "tbuffer" TEMPLATE "template" THIS "this" TRUE "true" TYPEDEF "typedef"
    TYPENAME "typename" UNIFORM "uniform" UNORM "unorm" UNSIGNED "unsigned" USING "using" VOLATILE "volatile"
    WHILE "while"
    // Words that are special only in some places.
    AUTO "auto" CENTER "center" CENTROID "centroid" CONSTEXPR "constexpr" DECLTYPE "decltype" GNU_DECLTYPE "__decltype"
    GLOBALLYCOHERENT "globallycoherent" REORDERCOHERENT "reordercoherent" INDICES "indices" INTERFACE "interface"
    LINE "line" LINEADJ "lineadj" LINEAR "linear" PACKOFFSET "packoffset" PAYLOAD "payload" POINT "point"
    PRECISE "precise" PRIMITIVES "primitives" PRIVATE "private" PROTECTED "protected" PUBLIC "public"
    REGISTER "register" SAMPLE "sample" SAMPLER_STATE "sampler_state" SHARED "shared" SIGNED "signed"
    STATIC_ASSERT "static_assert" C_STATIC_ASSERT "_Static_assert" STATIC_CAST "static_cast" TECHNIQUE "technique"
    TECHNIQUE10 "technique10" TECHNIQUE11 "technique11" TRIANGLE "triangle" TRIANGLEADJ "triangleadj" UNION "union"
    VERTICES "vertices" VOID "void" INT "int" VK "vk" DX "dx" HLSL "hlsl" FNVAR "fnvar" VARIANT "variant"
    // The preprocessor's.
    DEFINE "define" DEFINED "defined" ELIF "elif" ENDIF "endif" ERROR "error" IFDEF "ifdef" IFNDEF "ifndef"
    INCLUDE "include" PRAGMA "pragma" UNDEF "undef" WARNING "warning" VA_ARGS "__VA_ARGS__" VA_OPT "__VA_OPT__"
    FILE "__FILE__" LINE_NUMBER "__LINE__" COUNTER "__COUNTER__" HAS_INCLUDE "__has_include"
    HAS_FEATURE "__has_feature" HAS_EXTENSION "__has_extension" HAS_BUILTIN "__has_builtin"
    HAS_ATTRIBUTE "__has_attribute" HAS_CPP_ATTRIBUTE "__has_cpp_attribute" PRAGMA_OPERATOR "_Pragma"
}

/// The reserved words.
pub fn keywords() -> &'static [&'static str] {
    &PREDEFINED[sym::BREAK.index()..=sym::WHILE.index()]
}

/// A text's length and the bytes at its two ends. Those are all of most names, so few look-ups read the text itself.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(4))]
struct Ends {
    first: u64,
    last: u64,
    length: u32,
}

impl Ends {
    /// The longest text that has no byte between its ends.
    const WHOLE: usize = 16;

    #[inline]
    fn of(text: &str) -> Ends {
        let bytes = text.as_bytes();
        let (first, last) = if let Some((first, last)) = bytes.first_chunk().zip(bytes.last_chunk()) {
            (u64::from_le_bytes(*first), u64::from_le_bytes(*last))
        } else if let Some((first, last)) = bytes.first_chunk().zip(bytes.last_chunk()) {
            (u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into())
        } else if let [first, .., last] | [first @ last] = *bytes {
            (u16::from_le_bytes([first, bytes[bytes.len() / 2]]).into(), last.into())
        } else {
            (0, 0)
        };
        Ends { first, last, length: bytes.len() as u32 }
    }

    /// The hash of `text`, whose ends these are.
    #[inline]
    fn hash(self, text: &str) -> u64 {
        match text.len() {
            ..=Ends::WHOLE => FxBuildHasher.hash_one((self.first, self.last, self.length)),
            _ => FxBuildHasher.hash_one(text),
        }
    }
}

/// The texts of some symbols, without the arena that holds them.
#[derive(Clone, Debug)]
pub struct Strings<'a> {
    /// By symbol.
    texts: Vec<&'a str>,
    symbols: HashTable<(Ends, Symbol)>,
}

/// The symbols of [`sym`].
impl Default for Strings<'_> {
    fn default() -> Self {
        const ROOM: usize = 448;
        let mut strings = Strings { texts: Vec::with_capacity(ROOM), symbols: HashTable::with_capacity(ROOM) };
        for text in PREDEFINED {
            strings.add(text);
        }
        strings
    }
}

impl<'a> Strings<'a> {
    #[inline(always)]
    fn find(&self, text: &str) -> Option<Symbol> {
        let ends = Ends::of(text);
        let is_equal = |&(own, symbol): &(Ends, Symbol)| {
            own == ends && (text.len() <= Ends::WHOLE || self.texts[symbol.index()] == text)
        };
        self.symbols.find(ends.hash(text), is_equal).map(|&(_, symbol)| symbol)
    }

    /// Adds a text that is new.
    fn add(&mut self, text: &'a str) -> Symbol {
        let (ends, symbol) = (Ends::of(text), Symbol(self.texts.len() as u32));
        self.texts.push(text);
        let hash = |&(ends, symbol): &(Ends, Symbol)| ends.hash(self.texts[symbol.index()]);
        self.symbols.insert_unique(ends.hash(text), (ends, symbol), hash);
        symbol
    }
}

/// The strings of one compilation.
#[derive(Debug)]
pub struct Interner<'a> {
    arena: &'a bumpalo::Bump,
    strings: Strings<'a>,
}

impl<'a> Interner<'a> {
    /// An interner that holds the symbols of [`sym`], and keeps later ones in `arena`.
    pub fn new(arena: &'a bumpalo::Bump) -> Self {
        Interner::with(Strings::default(), arena)
    }

    /// An interner that goes on from some strings.
    pub fn with(strings: Strings<'a>, arena: &'a bumpalo::Bump) -> Self {
        Interner { arena, strings }
    }

    /// Its strings.
    pub fn into_strings(self) -> Strings<'a> {
        self.strings
    }

    /// The symbol for `text`.
    #[inline]
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.strings.find(text).unwrap_or_else(|| self.add(text))
    }

    #[inline(never)]
    fn add(&mut self, text: &str) -> Symbol {
        self.strings.add(self.arena.alloc_str(text))
    }

    /// The text of a symbol.
    pub fn text(&self, symbol: Symbol) -> &'a str {
        self.strings.texts[symbol.index()]
    }

    /// How many symbols it has.
    pub fn symbol_count(&self) -> usize {
        self.strings.texts.len()
    }
}

#[test]
fn texts_that_differ_in_any_one_byte_get_different_symbols() {
    let arena = bumpalo::Bump::new();
    let mut names = Interner::new(&arena);
    let marked = |length: usize| (0..length).map(move |at| "q".repeat(at) + "z" + &"q".repeat(length - at - 1));
    let texts = Vec::from_iter((1..40).flat_map(|length| marked(length).chain(["q".repeat(length)])));
    let symbols = Vec::from_iter(texts.iter().map(|text| names.intern(text)));
    for (text, symbol) in texts.iter().zip(symbols) {
        assert_eq!((names.text(symbol), names.intern(text)), (text.as_str(), symbol));
    }
    assert_eq!(names.intern(""), sym::EMPTY);
}
