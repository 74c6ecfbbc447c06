//! The C preprocessor.

mod budget;
mod condition;
mod directive;
mod expand;
mod include;
mod index;
mod print;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_diagnostics::{Code, Diagnostic, FileId, Origin, Report, codes};

pub use directive::DIRECTIVES;
pub use include::{Includer, decode};
pub use index::{MacroUse, PreprocessorIndex};

use crate::lexer::Lexer;
use crate::token::{Flags, Kind, Token};
use crate::{Interner, Symbol, limits, sym};
use budget::Budget;
use expand::{Expansion, Macro};
use include::{Guard, Header};

/// What the command line tells the preprocessor.
#[derive(Clone, Debug, Default)]
pub struct PreprocessOptions {
    /// Macros as (name with any parameters, body); no body undefines the name.
    pub defines: Vec<(String, Option<String>)>,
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
    /// The source positions at which it is off.
    pub range: std::ops::Range<u32>,
}

/// The tokens of a translation unit.
#[derive(Debug)]
pub struct Preprocessed {
    pub(crate) tokens: Vec<Token>,
    /// Each `#pragma` that concerns later stages, with the number of tokens before it.
    pub(crate) pragmas: Vec<(usize, String)>,
    /// The file that was asked for.
    pub main: FileId,
    /// Every file that was included, in the order first met.
    pub included: Vec<PathBuf>,
    /// The warnings that the source turns off.
    pub suppressions: Vec<Suppression>,
    /// What an editor needs, if that was asked for.
    pub index: Option<PreprocessorIndex>,
}

/// A token without its place.
type Spelling = (Kind, Symbol);

/// One open `#if`.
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
    /// Indexed by symbol.
    macros: Vec<Option<Rc<Macro>>>,
    saved_macros: Vec<(Symbol, Option<Rc<Macro>>)>,
    expansions: Vec<Expansion>,
    /// How many macro arguments are being expanded, one inside another.
    depth: usize,
    in_condition: bool,
    counter: u32,
    source_bytes: usize,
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
    names: &mut Interner,
    report: &mut Report,
) -> Preprocessed {
    let source_bytes = text.len();
    let main = report.sources.add(name, if source_bytes > limits::SOURCE_BYTES { String::new() } else { text });
    // Few shaders outgrow this, and it is small enough to lie on the heap, where later phases reuse its pages.
    let out = Preprocessed {
        tokens: Vec::with_capacity(6000),
        pragmas: Vec::new(),
        main,
        included: Vec::new(),
        suppressions: Vec::new(),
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
        macros: Vec::new(),
        saved_macros: Vec::new(),
        expansions: Vec::new(),
        depth: 0,
        in_condition: false,
        counter: 0,
        source_bytes,
        budget: Budget::default(),
        pasted: FxHashMap::default(),
        suppression_marks: Vec::new(),
        indexed_uses: FxHashSet::default(),
        out,
    };
    this.check_source_size(Origin::NONE);
    this.define_built_ins();
    this.open_text(name, main);
    let definitions = options.defines.iter().map(|(name, body)| match body {
        Some(body) => {
            format!("#undef {0}\n#define {name} {1}\n", name.split('(').next().unwrap_or(name), one_line(body))
        }
        None => format!("#undef {name}\n"),
    });
    let command_line = this.report.sources.add("<command line>", definitions.collect::<String>());
    this.open_text("", command_line);
    loop {
        let token = this.next_expanded();
        this.out.tokens.push(token);
        this.hold(1, token.origin);
        if token.kind == Kind::End {
            return this.out;
        }
    }
}

/// A macro body that cannot run into the definition after it.
fn one_line(body: &str) -> String {
    body.replace(['\n', '\r'], " ") + " /**/"
}

impl Preprocessor<'_, '_> {
    fn error(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.push(Diagnostic::error(code, origin, message));
    }

    fn push(&mut self, diagnostic: Diagnostic) {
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

    /// The next token of the open files, after any directives before it.
    fn next_from_file(&mut self) -> Token {
        while !self.budget.is_stopped
            && let Some(input) = self.inputs.last_mut()
        {
            let token = input.lexer.next(self.names, false);
            match token.kind {
                Kind::Hash if token.flags.contains(Flags::STARTS_LINE) => self.directive(),
                Kind::End => {
                    self.close_file();
                    if self.inputs.is_empty() {
                        return token;
                    }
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
