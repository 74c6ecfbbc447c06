//! Remembers what preprocessing made of some text, for later compilations.
//!
//! The unit is a *segment*: the text of one file between two directives that reach beyond it, which are `#include`,
//! `#pragma` and `#line`. Those are always carried out, so every file is found and read anew. What a segment gives depends
//! only on its file's text, the conditionals that are open, and the macros that it looks up.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_diagnostics::{FileId, Frame, Sources};

use super::budget::Usage;
use super::include::Guard;
use super::macros::{Binding, Log};
use super::{Conditional, Input, Preprocessor, PreprocessorIndex};
use crate::ast::Modifiers;
use crate::lexer::Place;
use crate::token::Token;

/// How many outcomes of one segment are kept. The one that has been unused for longest goes first.
const MOST_OUTCOMES: usize = 32;

/// The addresses below this are the command line's, so that its macros have the same places in each compilation.
const FIRST_ADDRESS: u32 = 1 << 24;

/// The files and segments of earlier compilations, which must all have used one [`Interner`](crate::Interner).
#[derive(Default)]
pub struct Memo {
    /// The latest text under each name.
    files: IndexMap<String, File, FxBuildHasher>,
    /// How many addresses have been given out.
    addresses: u32,
    segments: u32,
    bytes: usize,
}

struct File {
    text: Arc<String>,
    /// Its tokens have the same origins in each compilation, and so has all that is made of them.
    address: u32,
    /// By where they start.
    segments: FxHashMap<Place, Vec<Arc<Segment>>>,
}

/// How far an open file has been read.
#[derive(Clone, PartialEq)]
struct Progress {
    place: Place,
    conditionals: Vec<Conditional>,
    guard: Guard,
}

/// The options that change what a segment gives.
type Mode = [bool; 2];

/// One outcome of a segment.
struct Segment {
    id: u32,
    mode: Mode,
    start: Progress,
    end: Progress,
    log: Log,
    tokens: Vec<Token>,
    expansions: Vec<Frame>,
    /// How many expansions came before those, to which the contexts in `tokens` and `expansions` are relative.
    earlier_expansions: usize,
    usage: Usage,
    index: Option<PreprocessorIndex>,
}

/// A segment that is being preprocessed, with the state of the output at its start.
pub(super) struct Recording {
    file: usize,
    start: Progress,
    tokens: usize,
    expansions: usize,
    usage: Usage,
    index: Option<PreprocessorIndex>,
    /// Whether it has done something that cannot be replayed, such as to report, or to read `__COUNTER__`.
    pub is_spoiled: bool,
}

/// Some tokens of the output. Two pieces with one key have the same tokens, and are parsed alike.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The same in each compilation that uses one [`Memo`].
    pub key: PieceKey,
    /// How many tokens the output has up to its end.
    pub end: usize,
}

/// See [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceKey {
    segment: u32,
    earlier_expansions: usize,
    is_row_major: Option<bool>,
}

impl Memo {
    /// About how much memory it has taken, what it has since dropped included.
    pub fn bytes(&self) -> usize {
        self.bytes + self.addresses as usize
    }

    /// Adds a file to a compilation, at the address that it had before if it is unchanged. Gives its index here too.
    pub(super) fn add_file(&mut self, name: &str, text: String, sources: &mut Sources) -> (FileId, usize) {
        let known = self.files.get_full(name).filter(|(_, _, file)| *file.text == text).map(|found| found.0);
        let index = known.unwrap_or_else(|| {
            let address = FIRST_ADDRESS + self.addresses;
            self.addresses += Sources::addresses_for(&text);
            self.files
                .insert_full(name.to_owned(), File { text: Arc::new(text), address, segments: FxHashMap::default() })
                .0
        });
        let file = &self.files[index];
        (sources.add_at(file.address, name, Arc::clone(&file.text)), index)
    }

    /// Adds the command line's definitions to a compilation.
    pub(super) fn add_command_line(&mut self, name: &str, text: String, sources: &mut Sources) -> FileId {
        match Sources::addresses_for(&text) < FIRST_ADDRESS {
            true => sources.add_at(1, name, Arc::new(text)),
            false => self.add_file(name, text, sources).0,
        }
    }
}

impl Input {
    fn progress(&self) -> Progress {
        Progress { place: self.lexer.place(), conditionals: self.conditionals.clone(), guard: self.guard }
    }
}

impl Preprocessor<'_, '_> {
    fn mode(&self) -> Mode {
        [self.options.legacy_pasting, self.options.wants_index]
    }

    /// Whether a name is now defined as it was.
    fn still_holds(&self, (name, then): &Binding) -> bool {
        match (self.macros.peek(*name), then) {
            (Some(now), Some(then)) => {
                Arc::ptr_eq(now, then)
                    || now.expands_as(then) && (!self.options.wants_index || now.origin == then.origin)
            }
            (now, then) => now.is_none() && then.is_none(),
        }
    }

    /// At the start of a segment: skips it if its outcome is known, and else starts to record it.
    pub(super) fn begin_segment(&mut self) {
        let (Some(memo), Some(input)) = (&self.memo, self.inputs.last()) else { return };
        let Some(file) = self.headers[input.header].remembered else { return };
        if self.is_in_invocation || !self.budget.has_plenty() {
            return;
        }
        let start = input.progress();
        let known = memo.files[file].segments.get(&start.place).map_or(&[][..], Vec::as_slice);
        let fits = |each: &Arc<Segment>| {
            each.mode == self.mode() && each.start == start && each.log.reads.iter().all(|read| self.still_holds(read))
        };
        if let Some(found) = known.iter().position(fits) {
            let segment = Arc::clone(&known[found]);
            self.replay(&segment);
            self.outcomes(file, start.place)[..=found].rotate_right(1);
        } else {
            self.macros.open_log();
            let (tokens, expansions) = (self.out.tokens.len(), self.report.sources.expansions().len());
            let (usage, index) = (self.budget.usage(), self.out.index.as_mut().map(std::mem::take));
            self.recording = Some(Recording { file, start, tokens, expansions, usage, index, is_spoiled: false });
        }
    }

    fn outcomes(&mut self, file: usize, place: Place) -> &mut Vec<Arc<Segment>> {
        self.memo.as_mut().expect("segments begin only with a memo").files[file].segments.entry(place).or_default()
    }

    fn replay(&mut self, segment: &Segment) {
        let (first_token, expansions) = (self.out.tokens.len(), self.report.sources.expansions().len());
        let moved = self.report.sources.repeat_expansions(&segment.expansions, segment.earlier_expansions);
        self.out.tokens.extend(segment.tokens.iter().map(|token| Token { origin: moved(token.origin), ..*token }));
        self.macros.replay(&segment.log);
        self.budget.add(segment.usage);
        if let Some((index, own)) = self.out.index.as_mut().zip(segment.index.as_ref()) {
            index.extend(own);
        }
        if let Some(input) = self.inputs.last_mut() {
            input.lexer.go_to(segment.end.place);
            (input.conditionals, input.guard) = (segment.end.conditionals.clone(), segment.end.guard);
        }
        self.add_piece(segment.id, first_token, expansions);
    }

    /// At the end of a segment, which is before the directive whose `#` is at `hash`, or else where reading has got to.
    pub(super) fn end_segment(&mut self, hash: Option<u32>) {
        let Some(recording) = self.recording.take() else { return };
        let (log, mut index) = (self.macros.close_log(), None);
        if let Some(mut whole) = recording.index {
            index = self.out.index.take().inspect(|own| whole.extend(own));
            self.out.index = Some(whole);
        }
        let (mode, usage) = (self.mode(), self.budget.usage().since(recording.usage));
        let (Some(memo), Some(input)) = (&mut self.memo, self.inputs.last()) else { return };
        if recording.is_spoiled || self.is_in_invocation || !self.budget.has_plenty() || input.lexer.has_remarks() {
            return;
        }
        let place = hash.map_or(input.lexer.place(), |hash| input.lexer.place_of_directive(hash));
        let segment = Segment {
            id: memo.segments,
            mode,
            end: Progress { place, ..input.progress() },
            start: recording.start,
            log,
            tokens: self.out.tokens[recording.tokens..].to_vec(),
            expansions: self.report.sources.expansions()[recording.expansions..].to_vec(),
            earlier_expansions: recording.expansions,
            usage,
            index,
        };
        memo.segments += 1;
        memo.bytes +=
            size_of_val(&*segment.tokens) + size_of_val(&*segment.expansions) + size_of_val(&*segment.log.reads);
        self.add_piece(segment.id, recording.tokens, recording.expansions);
        let outcomes = self.outcomes(recording.file, segment.start.place);
        outcomes.truncate(MOST_OUTCOMES - 1);
        outcomes.insert(0, Arc::new(segment));
    }

    /// Notes the tokens that a segment has just given, if all before them are in pieces too.
    fn add_piece(&mut self, segment: u32, first_token: usize, earlier_expansions: usize) {
        let end = self.out.tokens.len();
        if end > first_token && self.out.pieces.last().map_or(0, |last| last.end) == first_token {
            let is_row_major = self.out.packing().last().map(|(_, order)| order == Modifiers::PACK_ROWS);
            self.out.pieces.push(Piece { key: PieceKey { segment, earlier_expansions, is_row_major }, end });
        }
    }

    /// Keeps the open segment from being remembered.
    pub(super) fn spoil_segment(&mut self) {
        if let Some(recording) = &mut self.recording {
            recording.is_spoiled = true;
        }
    }
}
