//! HLSL text to syntax tree: the lexer, the preprocessor and the parser.

pub mod ast;
pub mod index;
mod lexer;
pub mod literal;
mod parse;
mod preprocess;
mod symbol;
mod token;

pub use parse::{BuiltIn, Names, Unit, parse};
pub use preprocess::{
    DIRECTIVES, Includer, MacroUse, Memo, Piece, PieceKey, PreprocessOptions, Preprocessed, PreprocessorIndex,
    Suppression, Tokens, decode, preprocess,
};
pub use symbol::{Interner, Strings, Symbol, keywords, sym};

/// What the compiler refuses, so that no input exhausts its memory, its stack or the user's patience.
pub mod limits {
    /// Bytes of source text, all files together.
    pub const SOURCE_BYTES: usize = 64 << 20;
    /// Files open at once through `#include`.
    pub const INCLUDE_DEPTH: usize = 200;
    /// Tokens that the preprocessor holds at once: its output, and the expansions and arguments still in use.
    pub const TOKENS: usize = 8_000_000;
    /// The preprocessor's work. A step is a token that is read or copied, each rescan counted.
    pub const PREPROCESSOR_STEPS: usize = 200_000_000;
    /// Depth of expressions, statements, declarations and macro arguments.
    pub const NESTING: usize = 1000;
    /// Syntax errors, after which the parser stops.
    pub const ERRORS: usize = 100;
}
