//! Where a token, node or instruction came from.

/// A range of source text, with the chain of expansions that brought it to its use.
///
/// Positions are offsets into one address space that all files of a [`Sources`](crate::Sources) share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
    /// The innermost expansion.
    #[doc(hidden)]
    pub context: Context,
}

impl Origin {
    /// No place: for what comes from a flag, or from the compiler itself.
    pub const NONE: Origin = Origin { start: 0, end: 0, context: Context::ROOT };

    /// Whether this names no place.
    pub fn is_none(self) -> bool {
        self.start == 0
    }

    /// The bytes `range` of this origin's own text, cut to fit it.
    pub fn slice(self, range: std::ops::Range<usize>) -> Origin {
        let length = (self.end - self.start) as usize;
        let at = |offset: usize| self.start + offset.min(length) as u32;
        Origin { start: at(range.start), end: at(range.end.max(range.start)), ..self }
    }
}

/// Names a [`Frame`], and through it the whole chain of frames around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Context(pub(crate) u32);

impl Context {
    /// Text that stands where it was written.
    pub const ROOT: Context = Context(0);
}

/// One step of an expansion chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    /// What was expanded.
    pub kind: FrameKind,
    /// Where it was asked for.
    pub site: Origin,
}

/// What a [`Frame`] expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrameKind {
    /// A macro; the site is its name.
    Macro,
    /// A template; the site is the use that instantiated it.
    Instantiation,
    /// A call whose callee was inlined.
    Call,
}
