//! Internal errors: a broken invariant ends the compilation with a diagnostic, and never with a module.

use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

/// Leaves for the nearest [`catch`], naming the invariant that does not hold.
#[cold]
#[track_caller]
pub fn broken(invariant: &str) -> ! {
    // Unlike `panic!`, this does not print.
    resume_unwind(Box::new(format!("{invariant} ({})", Location::caller())))
}

/// For an `Option` that is `None` only if the compiler has a bug.
pub trait Invariant<T> {
    /// The value, or an internal error that names the invariant.
    fn invariant(self, invariant: &str) -> T;
}

impl<T> Invariant<T> for Option<T> {
    #[inline]
    #[track_caller]
    fn invariant(self, invariant: &str) -> T {
        match self {
            Some(value) => value,
            None => broken(invariant),
        }
    }
}

/// What an internal error was about.
#[derive(Debug)]
pub struct InternalError(String);

impl InternalError {
    /// The error, at the place that was being compiled.
    pub fn at(self, origin: Origin) -> Diagnostic {
        Diagnostic::error(codes::INTERNAL, origin, "internal error: this is a bug in varispv")
            .note(format!("this does not hold: {}", self.0))
            .help("please report it, with the output of -P and the flags")
    }
}

/// Runs `work`. After an error, what `work` has changed is good only for reporting.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, InternalError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        InternalError(text.unwrap_or("an unnamed invariant").to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_invariant_becomes_a_diagnostic_that_names_it() {
        let error = catch(|| None::<u32>.invariant("a loop has a header")).unwrap_err().at(Origin::NONE);
        assert_eq!(error.code, codes::INTERNAL);
        assert!(error.notes[0].contains("a loop has a header") && error.notes[0].contains("internal.rs"));
    }
}
