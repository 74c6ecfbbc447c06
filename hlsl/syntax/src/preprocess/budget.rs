//! Bounds on the preprocessor's time and memory.
//!
//! The two are counted apart, since a metaprogram such as Boost.Preprocessor copies tokens tens of millions of
//! times while it holds only a few thousand.

use varispv_diagnostics::{Context, Origin};

use super::Preprocessor;
use crate::limits;

/// What it costs to lex a token, where copying one costs 1.
pub(super) const LEXING_STEPS: usize = 8;
/// What it costs to start an expansion.
pub(super) const EXPANSION_STEPS: usize = 16;
/// The expansions that diagnostics can trace, within one use of a macro in a file and within all of them.
const FRAMES_PER_USE: usize = 2000;
const FRAMES: usize = 4_000_000;

#[derive(Default)]
pub(super) struct Budget {
    /// Set once a limit is passed; every input then seems to end.
    pub is_stopped: bool,
    steps: usize,
    held: usize,
    frames: usize,
    frames_before_use: usize,
}

/// What some preprocessing has taken of a [`Budget`].
#[derive(Clone, Copy)]
pub(super) struct Usage {
    steps: usize,
    held: usize,
    frames: usize,
}

impl Usage {
    pub fn since(self, start: Usage) -> Usage {
        Usage { steps: self.steps - start.steps, held: self.held - start.held, frames: self.frames - start.frames }
    }
}

impl Budget {
    pub fn usage(&self) -> Usage {
        Usage { steps: self.steps, held: self.held, frames: self.frames }
    }

    pub fn add(&mut self, more: Usage) {
        (self.steps, self.held, self.frames) =
            (self.steps + more.steps, self.held + more.held, self.frames + more.frames);
    }

    /// Whether less than half of it is used, so that as much again passes no limit.
    pub fn has_plenty(&self) -> bool {
        !self.is_stopped
            && self.steps < limits::PREPROCESSOR_STEPS / 2
            && self.held < limits::TOKENS / 2
            && self.frames < FRAMES / 2
    }

    /// How many more tokens can be held.
    pub fn room(&self) -> usize {
        limits::TOKENS.saturating_sub(self.held)
    }

    /// Undoes [`Preprocessor::hold`].
    pub fn release(&mut self, tokens: usize) {
        self.held -= tokens;
    }
}

impl Preprocessor<'_, '_> {
    /// Counts work.
    pub(super) fn spend(&mut self, steps: usize, origin: Origin) {
        self.budget.steps += steps;
        if self.budget.steps > limits::PREPROCESSOR_STEPS {
            self.give_up(origin, format!("preprocessing takes more than {} steps", limits::PREPROCESSOR_STEPS));
        }
    }

    /// Counts memory, in tokens.
    pub(super) fn hold(&mut self, tokens: usize, origin: Origin) {
        self.budget.held += tokens;
        if self.budget.held > limits::TOKENS {
            self.give_up(origin, format!("the source expands to more than {} tokens", limits::TOKENS));
        }
    }

    /// Counts text that `#` or `##` made, which is kept to the end.
    pub(super) fn hold_text(&mut self, text: &str, origin: Origin) {
        self.hold(4 + text.len() / 16, origin);
    }

    /// The context of an expansion at `site`, unless there are too many to keep.
    pub(super) fn macro_frame(&mut self, site: Origin) -> Option<Context> {
        let budget = &mut self.budget;
        if site.context == Context::ROOT {
            budget.frames_before_use = budget.frames;
        }
        if budget.frames - budget.frames_before_use >= FRAMES_PER_USE || budget.frames >= FRAMES {
            return None;
        }
        budget.frames += 1;
        Some(self.report.sources.expand(site))
    }
}
