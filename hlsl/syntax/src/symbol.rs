//! Interned names.

use indexmap::IndexSet;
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

/// The texts of some symbols, without the arena that holds them.
#[derive(Clone, Debug)]
pub struct Strings<'a>(IndexSet<&'a str, FxBuildHasher>);

/// The symbols of [`sym`].
impl Default for Strings<'_> {
    fn default() -> Self {
        let mut strings = IndexSet::with_capacity_and_hasher(512, FxBuildHasher);
        strings.extend(PREDEFINED);
        Strings(strings)
    }
}

/// The strings of one compilation.
#[derive(Debug)]
pub struct Interner<'a> {
    arena: &'a bumpalo::Bump,
    strings: IndexSet<&'a str, FxBuildHasher>,
}

impl<'a> Interner<'a> {
    /// An interner that holds the symbols of [`sym`], and keeps later ones in `arena`.
    pub fn new(arena: &'a bumpalo::Bump) -> Self {
        Interner::with(Strings::default(), arena)
    }

    /// An interner that goes on from some strings.
    pub fn with(strings: Strings<'a>, arena: &'a bumpalo::Bump) -> Self {
        Interner { arena, strings: strings.0 }
    }

    /// Its strings.
    pub fn into_strings(self) -> Strings<'a> {
        Strings(self.strings)
    }

    /// The symbol for `text`.
    pub fn intern(&mut self, text: &str) -> Symbol {
        let index = self.strings.get_index_of(text);
        Symbol(index.unwrap_or_else(|| self.strings.insert_full(self.arena.alloc_str(text)).0) as u32)
    }

    /// The text of a symbol.
    pub fn text(&self, symbol: Symbol) -> &'a str {
        self.strings[symbol.index()]
    }

    pub(crate) fn len(&self) -> usize {
        self.strings.len()
    }
}
