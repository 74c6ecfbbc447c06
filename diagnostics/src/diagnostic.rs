//! Diagnostics, and the report that collects them.

use rustc_hash::FxHashSet;

use crate::{Code, FrameKind, Origin, Sources};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The output is still written.
    Warning,
    /// There is no output.
    Error,
}

impl Severity {
    /// `warning` or `error`.
    pub fn name(self) -> &'static str {
        match self {
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

/// A place, and what it has to do with a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub origin: Origin,
    /// What to say there; may be empty.
    pub message: String,
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Its stable code.
    pub code: Code,
    /// The headline.
    pub message: String,
    /// The place of the fault; its origin may be [`Origin::NONE`].
    pub primary: Label,
    /// Other places, in reading order.
    pub related: Vec<Label>,
    /// Facts that explain it.
    pub notes: Vec<String>,
    /// What to do about it.
    pub helps: Vec<String>,
    /// Text that would mend the fault if it replaced the primary place.
    pub replacement: Option<String>,
}

// These stay out of line, so that the code which may report something is small.
impl Diagnostic {
    /// An error at a place.
    #[cold]
    #[inline(never)]
    pub fn error(code: Code, origin: Origin, message: impl Into<String>) -> Self {
        Diagnostic {
            severity: Severity::Error,
            code,
            message: message.into(),
            primary: Label { origin, message: String::new() },
            related: Vec::new(),
            notes: Vec::new(),
            helps: Vec::new(),
            replacement: None,
        }
    }

    /// A warning at a place.
    #[cold]
    #[inline(never)]
    pub fn warning(code: Code, origin: Origin, message: impl Into<String>) -> Self {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(code, origin, message) }
    }

    /// Sets the words under the primary place.
    #[inline(never)]
    pub fn label(mut self, message: impl Into<String>) -> Self {
        self.primary.message = message.into();
        self
    }

    /// Adds another place, unless it is [`Origin::NONE`].
    #[inline(never)]
    pub fn related(mut self, origin: Origin, message: impl Into<String>) -> Self {
        if !origin.is_none() {
            self.related.push(Label { origin, message: message.into() });
        }
        self
    }

    /// Adds a `note:` line.
    #[inline(never)]
    pub fn note(mut self, message: impl Into<String>) -> Self {
        self.notes.push(message.into());
        self
    }

    /// Adds a `help:` line.
    #[inline(never)]
    pub fn help(mut self, message: impl Into<String>) -> Self {
        self.helps.push(message.into());
        self
    }

    /// Offers a name in place of the one at the primary place, as a help line and as an editor's quick fix.
    #[inline(never)]
    pub fn suggestion(mut self, name: Option<&str>) -> Self {
        if let Some(name) = name {
            self.helps.push(format!("did you mean `{name}`?"));
            self.replacement = Some(name.to_owned());
        }
        self
    }

    /// Labels the frames around `origin`: macros, instantiations and inlined calls, innermost first.
    ///
    /// [`Report::push`] does this for the primary place. Call it first to name the entry point, and again for each
    /// call on the way there; the labelled places lose their contexts, so nothing is labelled twice.
    #[doc(hidden)]
    pub fn trace(mut self, sources: &Sources, origin: Origin, entry_point: Option<&str>) -> Self {
        const SHOWN_AT_EACH_END: usize = 6;
        let frames: Vec<_> = sources.frames(origin).collect();
        for (index, frame) in frames.iter().enumerate() {
            if index >= SHOWN_AT_EACH_END && index + SHOWN_AT_EACH_END < frames.len() {
                continue;
            }
            let message = match (frame.kind, entry_point) {
                (FrameKind::Macro, _) => format!("in this expansion of `{}`", sources.snippet(frame.site)),
                (FrameKind::Instantiation, _) => "in the template instantiated here".to_owned(),
                (FrameKind::Call, Some(name)) => format!("reached from entry point `{name}` through this call"),
                (FrameKind::Call, None) => "reached through this call".to_owned(),
            };
            self = self.related(Origin { context: crate::Context::ROOT, ..frame.site }, message);
        }
        if self.primary.origin == origin {
            self.primary.origin.context = crate::Context::ROOT;
        }
        self
    }
}

/// The diagnostics of one run, with the sources that they point into.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The texts.
    pub sources: Sources,
    diagnostics: Vec<Diagnostic>,
    seen: FxHashSet<(Code, u32, u32, String)>,
    errors: usize,
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Report {
        let mut report = Report::new();
        report.push(diagnostic);
        report
    }
}

impl Report {
    /// An empty report.
    pub fn new() -> Self {
        Report::default()
    }

    /// Adds a diagnostic, unless the same words were already said of the same place.
    #[cold]
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let origin = diagnostic.primary.origin;
        let use_site = self.sources.outside_macros(origin).start;
        if self.seen.insert((diagnostic.code, origin.start, use_site, diagnostic.message.clone())) {
            self.errors += usize::from(diagnostic.severity == Severity::Error);
            self.diagnostics.push(diagnostic.trace(&self.sources, origin, None));
        }
    }

    /// Adds the diagnostics of a report whose origins are those of this one's sources.
    #[doc(hidden)]
    pub fn append(&mut self, mut other: Report) {
        self.diagnostics.append(&mut other.diagnostics);
        self.seen.extend(other.seen);
        self.errors += other.errors;
    }

    /// The diagnostics, in the order found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// How many are errors.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// Whether any is an error.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Changes diagnostics in place, and drops those for which `keep` is false.
    pub fn retain(&mut self, keep: impl FnMut(&mut Diagnostic) -> bool) {
        self.diagnostics.retain_mut(keep);
        self.errors = self.diagnostics.iter().filter(|each| each.severity == Severity::Error).count();
    }
}
