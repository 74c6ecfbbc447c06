//! What parsing and checking made of the first tokens of a source, so that another with the same start can go on from there.

use bumpalo::Bump;
use rustc_hash::FxHashMap;
use varispv_diagnostics::{Frame, Report};
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::{Declared, Language, classify};
use varispv_hlsl_syntax::index::Index;
use varispv_hlsl_syntax::{Interner, Names, PieceKey, Preprocessed};

/// How many prefixes are kept. The one that has been unused for longest goes first.
const MOST_PREFIXES: usize = 32;

/// A new prefix must be longer than the best known one by so many tokens, and by this part of it, to be worth its copies.
const LEAST_GAIN: usize = 256;
const LEAST_GAIN_DIVISOR: usize = 16;

/// What the stages after preprocessing work on.
pub(crate) struct Work<'w, 'a> {
    pub source: &'w mut Preprocessed,
    pub arena: &'a Bump,
    pub names: &'w mut Interner<'a>,
    pub report: &'w mut Report,
}

/// Some whole declarations at the start of a source, which have no errors.
#[derive(Clone, Default)]
pub(crate) struct Prefix<'a> {
    tokens: usize,
    names: Names,
    declared: Declared<'a>,
    /// The checker's warnings, without their sources.
    warnings: Report,
    /// The frames of instantiations.
    frames: Vec<Frame>,
}

impl<'a> Prefix<'a> {
    pub fn token_count(&self) -> usize {
        self.tokens
    }

    /// Parses and checks the rest of the source. Without an index, a syntax error gives `None`.
    ///
    /// With an index and a `focus`, the only function body of the rest that is parsed is the one around that position.
    pub fn finish(mut self, language: Language, focus: Option<u32>, work: &mut Work<'_, 'a>) -> Option<Program<'a>> {
        let Work { source, arena, names, report } = work;
        let index = self.take_index(source, focus);
        let rest = source.take_tokens_from(self.tokens);
        let unit = varispv_hlsl_syntax::parse(rest, &classify, self.names, index, arena, names, report);
        if report.has_errors() && unit.index.is_none() {
            return None;
        }
        report.append(self.warnings);
        report.sources.replace_frames(self.frames);
        Some(self.declared.finish(unit.declarations, unit.index, language, arena, names, report))
    }

    fn take_index(&mut self, source: &Preprocessed, focus: Option<u32>) -> Option<Index<'a>> {
        source.index.as_ref().map(|_| self.declared.take_index().unwrap_or_default().with_focus(focus))
    }

    /// The prefix that ends after so many tokens; `None` if they have a fault, or end within a declaration.
    fn longer(mut self, tokens: usize, language: Language, work: &mut Work<'_, 'a>) -> Option<Prefix<'a>> {
        let Work { source, arena, names, report: outer } = work;
        let mut report = Report::new();
        std::mem::swap(&mut report.sources, &mut outer.sources);
        let (index, more) = (self.take_index(source, None), source.copy_tokens(self.tokens..tokens));
        let unit = varispv_hlsl_syntax::parse(more, &classify, self.names, index, arena, names, &mut report);
        let is_parsed = report.diagnostics().is_empty();
        report.append(self.warnings);
        report.sources.replace_frames(self.frames);
        let declared =
            is_parsed.then(|| self.declared.add(unit.declarations, unit.index, language, arena, names, &mut report));
        let frames = report.sources.replace_frames(Vec::new());
        std::mem::swap(&mut report.sources, &mut outer.sources);
        let declared = declared.filter(|_| !report.has_errors())?;
        Some(Prefix { tokens, names: unit.names, declared, warnings: report, frames })
    }
}

/// Names a sequence of pieces, which some source started with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Start {
    /// No piece yet. The flag says whether an index is made.
    Empty(Language, bool),
    Pieces(usize),
}

/// The starts of earlier sources as a trie, and prefixes for some that several sources had.
#[derive(Default)]
pub(crate) struct Prefixes<'a> {
    longer: FxHashMap<(Start, PieceKey), usize>,
    /// For each sequence of pieces, whether it has proved to be no prefix.
    is_unfit: Vec<bool>,
    /// With the index of their sequences; the latest to be used is last.
    kept: Vec<(usize, Prefix<'a>)>,
}

impl<'a> Prefixes<'a> {
    /// A copy of the longest prefix of a source. One is made where an earlier source had the same start.
    pub fn longest(&mut self, language: Language, work: &mut Work<'_, 'a>) -> Prefix<'a> {
        let (mut start, mut best, mut shared) = (Start::Empty(language, work.source.index.is_some()), None, None);
        for piece in &work.source.pieces {
            let count = self.is_unfit.len();
            let sequence = *self.longer.entry((start, piece.key)).or_insert(count);
            if sequence == count {
                self.is_unfit.push(false);
            } else if !self.is_unfit[sequence] {
                shared = Some((sequence, piece.end));
                best = self.kept.iter().position(|each| each.0 == sequence).or(best);
            }
            start = Start::Pieces(sequence);
        }
        let known = best.map_or_else(Prefix::default, |at| {
            self.kept[at..].rotate_left(1);
            self.kept[self.kept.len() - 1].1.clone()
        });
        let least = known.tokens + LEAST_GAIN.max(known.tokens / LEAST_GAIN_DIVISOR);
        let Some((sequence, end)) = shared.filter(|&(_, end)| end >= least) else { return known };
        let Some(longer) = known.clone().longer(end, language, work) else {
            self.is_unfit[sequence] = true;
            return known;
        };
        if self.kept.len() == MOST_PREFIXES {
            self.kept.remove(0);
        }
        self.kept.push((sequence, longer.clone()));
        longer
    }
}
