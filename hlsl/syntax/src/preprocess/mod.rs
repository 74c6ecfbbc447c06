//! The C preprocessor.

mod budget;
mod condition;
mod directive;
mod expand;
mod include;
mod index;
mod macros;
mod memo;
mod print;

use std::fmt::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_diagnostics::{Code, Diagnostic, FileId, Origin, Report, codes};

pub use directive::DIRECTIVES;
pub use include::{Includer, decode};
pub use index::{MacroUse, PreprocessorIndex};
pub use memo::{Memo, Piece, PieceKey};

use crate::ast::Modifiers;
use crate::lexer::Lexer;
use crate::token::{Flags, Kind, Token};
use crate::{Interner, Symbol, limits, sym};
use budget::Budget;
use expand::Expansion;
use include::{Guard, Header};
use macros::{Binding, Macros};
use memo::Recording;

/// What the command line tells the preprocessor.
#[derive(Clone, Debug, Default)]
pub struct PreprocessOptions {
    /// The compiler's own macros, which come before all others, and of which no two have one name.
    pub predefined: Vec<(&'static str, u16)>,
    /// Macros as (name with any parameters, body); no body undefines the name.
    pub defines: Vec<(String, Option<String>)>,
    /// The macros of which [`Preprocessed::options_read`] tells.
    pub options: Vec<String>,
    /// The `-I` folders.
    pub include_folders: Vec<PathBuf>,
    /// Expands the operands of `##` first, as FXC does.
    pub legacy_pasting: bool,
    /// `#line` has no effect.
    pub ignores_line_directives: bool,
    /// Answers `__has_cpp_attribute`.
    pub is_attribute: Option<fn(&str) -> bool>,
    /// Asks for a [`PreprocessorIndex`]. Preprocessing then goes on past a file that is not found.
    pub wants_index: bool,
}

/// A warning that `#pragma dxc diagnostic ignored` turned off.
#[derive(Clone, Debug)]
pub struct Suppression {
    /// The name after `-W`.
    pub group: String,
    /// The places at which it is off, as files and offsets. It has no end unless a `pop` gives it one.
    pub from: Option<(FileId, usize)>,
    /// See `from`.
    pub until: Option<(FileId, usize)>,
}

/// The tokens of a translation unit.
#[derive(Debug)]
pub struct Preprocessed {
    pub(crate) tokens: Vec<Token>,
    /// Each `#pragma` that concerns later stages, with the number of tokens before it.
    pub(crate) pragmas: Vec<(usize, String)>,
    /// The file that was asked for.
    pub main: FileId,
    /// The bytes of all files together.
    pub source_bytes: usize,
    /// Every file that was included, in the order first met.
    pub included: Vec<PathBuf>,
    /// The warnings that the source turns off.
    pub suppressions: Vec<Suppression>,
    /// What an editor needs, if that was asked for.
    pub index: Option<PreprocessorIndex>,
    /// The indexes of those [options](PreprocessOptions::options) that the source reads, in the order of their first reading.
    pub options_read: Vec<usize>,
    /// With a [`Memo`], its first tokens.
    pub pieces: Vec<Piece>,
}

/// Some tokens to parse.
pub struct Tokens {
    /// Those that count start at `first`, and the last is [`Kind::End`].
    pub(crate) all: Vec<Token>,
    pub(crate) first: usize,
    /// Each `#pragma pack_matrix`, by the token that follows it.
    pub(crate) packing: Vec<(usize, Modifiers)>,
}

impl Preprocessed {
    /// Each `#pragma pack_matrix`, with the number of tokens before it.
    fn packing(&self) -> impl Iterator<Item = (usize, Modifiers)> {
        self.pragmas.iter().filter_map(|(before, text)| match text.as_str() {
            "pack_matrix(row_major)" => Some((*before, Modifiers::PACK_ROWS)),
            "pack_matrix(column_major)" => Some((*before, Modifiers::PACK_COLUMNS)),
            _ => None,
        })
    }

    /// How many tokens it has.
    pub fn token_count(&self) -> usize {
        self.tokens.len()
    }

    /// All tokens but the first so many.
    pub fn take_tokens_from(&mut self, first: usize) -> Tokens {
        Tokens { all: std::mem::take(&mut self.tokens), first, packing: self.packing().collect() }
    }

    /// Some of the tokens.
    pub fn copy_tokens(&self, range: Range<usize>) -> Tokens {
        let packing = self.packing().map(|(before, order)| (before.saturating_sub(range.start), order)).collect();
        Tokens { all: [&self.tokens[range], &[Preprocessor::end_token()]].concat(), first: 0, packing }
    }
}

/// Room for a shader without an engine's headers. It is small enough to lie on the heap, where later phases reuse its pages.
const FEW_TOKENS: usize = 6000;
/// Room for most others, which is taken in one step.
const MANY_TOKENS: usize = 80_000;

/// What the file of the command line's definitions is called.
const COMMAND_LINE: &str = "<command line>";

/// A token without its place.
type Spelling = (Kind, Symbol);

/// One open `#if`.
#[derive(Clone, PartialEq)]
struct Conditional {
    origin: Origin,
    taken: bool,
    after_else: bool,
}

/// One open file.
struct Input {
    lexer: Lexer,
    header: usize,
    conditionals: Vec<Conditional>,
    guard: Guard,
}

struct Preprocessor<'p, 'a> {
    options: &'p PreprocessOptions,
    includer: &'p dyn Includer,
    names: &'p mut Interner<'a>,
    report: &'p mut Report,
    inputs: Vec<Input>,
    headers: Vec<Header>,
    header_by_path: FxHashMap<PathBuf, Option<usize>>,
    macros: Macros,
    saved_macros: Vec<Binding>,
    memo: Option<&'p mut Memo>,
    recording: Option<Recording>,
    /// Set from a function-like macro's name to the end of its arguments.
    is_in_invocation: bool,
    expansions: Vec<Expansion>,
    /// How many macro arguments are being expanded, one inside another.
    depth: usize,
    in_condition: bool,
    counter: u32,
    budget: Budget,
    /// What `##` has made of two tokens, if they make one token.
    pasted: FxHashMap<[Spelling; 2], Option<Spelling>>,
    suppression_marks: Vec<usize>,
    /// Those in the index, where a name in a macro's body stands once however often it is expanded.
    indexed_uses: FxHashSet<MacroUse>,
    out: Preprocessed,
}

/// Preprocesses `text`, the contents of the file `name`.
pub fn preprocess(
    name: &str,
    text: String,
    options: &PreprocessOptions,
    includer: &dyn Includer,
    mut memo: Option<&mut Memo>,
    names: &mut Interner,
    report: &mut Report,
) -> Preprocessed {
    let source_bytes = text.len();
    let text = if source_bytes > limits::SOURCE_BYTES { String::new() } else { text };
    let (main, remembered) = include::add_file(name, text, memo.as_deref_mut(), &mut report.sources);
    let out = Preprocessed {
        tokens: Vec::with_capacity(FEW_TOKENS),
        pragmas: Vec::new(),
        main,
        source_bytes,
        included: Vec::new(),
        suppressions: Vec::new(),
        options_read: Vec::new(),
        pieces: Vec::new(),
        index: options.wants_index.then(PreprocessorIndex::default),
    };
    let mut this = Preprocessor {
        options,
        includer,
        names,
        report,
        inputs: Vec::new(),
        headers: Vec::new(),
        header_by_path: FxHashMap::default(),
        macros: Macros::default(),
        memo,
        recording: None,
        is_in_invocation: false,
        saved_macros: Vec::new(),
        expansions: Vec::new(),
        depth: 0,
        in_condition: false,
        counter: 0,
        budget: Budget::default(),
        pasted: FxHashMap::default(),
        suppression_marks: Vec::new(),
        indexed_uses: FxHashSet::default(),
        out,
    };
    this.check_source_size(Origin::NONE);
    this.define_built_ins();
    this.open_text(name, main, remembered);
    let definitions = definitions(options);
    let command_line = match &mut this.memo {
        Some(memo) => memo.add_command_line(COMMAND_LINE, definitions, &mut this.report.sources),
        None => this.report.sources.add(COMMAND_LINE, definitions),
    };
    this.open_text("", command_line, None);
    loop {
        if (FEW_TOKENS + 1..MANY_TOKENS).contains(&this.out.tokens.capacity()) {
            this.out.tokens.reserve_exact(MANY_TOKENS - this.out.tokens.len());
        }
        this.copy_plain_expansion();
        this.copy_plain_tokens();
        let token = this.next_expanded();
        this.out.tokens.push(token);
        this.hold(1, token.origin);
        if token.kind == Kind::End {
            return Preprocessed { options_read: this.macros.options_read, ..this.out };
        }
    }
}

/// The command line's macros as directives.
fn definitions(PreprocessOptions { predefined, defines, .. }: &PreprocessOptions) -> String {
    const USUAL_BYTES: usize = 48;
    let mut text = String::with_capacity((predefined.len() + defines.len()) * USUAL_BYTES);
    for (name, value) in predefined {
        _ = writeln!(text, "#define {name} {value}");
    }
    for (name, body) in defines {
        let Some(body) = body else {
            text.extend(["#undef ", name, "\n"]);
            continue;
        };
        text.extend(["#undef ", name.split('(').next().unwrap_or(name), "\n#define ", name, " "]);
        // No body may run into the definition after it.
        text.extend(body.chars().map(|each| if matches!(each, '\n' | '\r') { ' ' } else { each }));
        text.push_str(" /**/\n");
    }
    text
}

impl Preprocessor<'_, '_> {
    fn error(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.push(Diagnostic::error(code, origin, message));
    }

    fn push(&mut self, diagnostic: Diagnostic) {
        self.spoil_segment();
        if !self.budget.is_stopped {
            self.report.push(diagnostic);
        }
        if self.report.error_count() >= limits::ERRORS {
            self.budget.is_stopped = true;
        }
    }

    /// Reports a limit, and ends preprocessing.
    fn give_up(&mut self, origin: Origin, message: String) {
        self.error(codes::tool::LIMIT, origin, message);
        self.budget.is_stopped = true;
    }

    fn end_token() -> Token {
        Token { kind: Kind::End, flags: Flags::empty(), text: sym::EMPTY, origin: Origin::NONE }
    }

    /// Copies tokens from the open file up to the next directive or macro. Most text takes this short way.
    fn copy_plain_tokens(&mut self) {
        // So that the budget is looked at often enough.
        const MOST: usize = 4096;
        let Some(input) = self.inputs.last_mut().filter(|_| self.expansions.is_empty() && !self.budget.is_stopped)
        else {
            return;
        };
        let before = self.out.tokens.len();
        let stops = |kind, text| match kind {
            Kind::Word => self.macros.get(text).is_some(),
            _ => matches!(kind, Kind::Hash | Kind::End),
        };
        input.lexer.copy_until(stops, MOST, self.names, &mut self.out.tokens);
        let Some(&Token { origin, .. }) = self.out.tokens[before..].last() else { return };
        if input.conditionals.is_empty() {
            input.guard = Guard::None;
        }
        let count = self.out.tokens.len() - before;
        self.spend(count * budget::LEXING_STEPS, origin);
        self.hold(count, origin);
    }

    /// The next token of the open files, after any directives before it.
    fn next_from_file(&mut self) -> Token {
        while !self.budget.is_stopped
            && let Some(input) = self.inputs.last_mut()
        {
            let token = input.lexer.next(self.names, false);
            match token.kind {
                Kind::Hash if token.flags.contains(Flags::STARTS_LINE) => self.directive(token.origin),
                Kind::End => {
                    self.end_segment(None);
                    self.close_file();
                    if self.inputs.is_empty() {
                        return token;
                    }
                    self.begin_segment();
                }
                _ => {
                    if input.conditionals.is_empty() {
                        input.guard = Guard::None;
                    }
                    self.spend(budget::LEXING_STEPS, token.origin);
                    return token;
                }
            }
        }
        Self::end_token()
    }

    /// The tokens of a text that the preprocessor made, all placed at `origin`.
    fn lex(&mut self, text: String, origin: Origin) -> Vec<Token> {
        self.spend(text.len() * budget::LEXING_STEPS, origin);
        let mut lexer = Lexer::new(Arc::new(text), 0);
        let tokens = std::iter::repeat_with(|| lexer.next(self.names, false));
        let tokens = tokens.take_while(|token| token.kind != Kind::End);
        tokens.map(|token| Token { origin, flags: token.flags - Flags::STARTS_LINE, ..token }).collect()
    }

    /// Tokens as text, with a blank wherever there was space.
    fn spell(&self, tokens: &[Token]) -> String {
        let mut text = String::new();
        for token in tokens {
            if !text.is_empty() && token.flags.contains(Flags::AFTER_SPACE) {
                text.push(' ');
            }
            text.push_str(token.spelling(self.names));
        }
        text
    }
}
