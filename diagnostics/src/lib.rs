//! Source files, places in them, stable diagnostic codes, and their rendering.
//!
//! Every other crate reports into a [`Report`] and does no I/O of its own.

pub mod codes;
mod diagnostic;
mod origin;
mod panic;
mod render;
mod sources;
mod structured;

pub use codes::Code;
pub use diagnostic::{Diagnostic, Label, Report, Severity};
pub use origin::{Context, Frame, FrameKind, Origin};
pub use panic::catch_panic;
pub use render::Format;
pub use sources::{FileId, Location, Sources};

/// The candidate that `name` is most likely a misspelling of, if any is close. Ties go to the first.
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = name.to_ascii_lowercase();
    let tolerance = (name.len() / 3).min(4);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&wanted, &candidate.to_ascii_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
