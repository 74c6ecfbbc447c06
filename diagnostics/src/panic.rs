//! Turns a panic into a diagnostic, where it must go no further.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Diagnostic, Origin, codes};

/// Runs `work`. After an error, what `work` has changed is good only for reporting.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Diagnostic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Diagnostic::error(codes::hlsl::INTERNAL, Origin::NONE, "internal error: this is a bug in varispv")
            .note(text.unwrap_or("it has panicked"))
            .help("please report it, with the input and the flags")
    })
}
