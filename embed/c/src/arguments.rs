//! Reads what C passes.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};

use varispv::{Diagnostic, Origin};
use varispv_diagnostics::codes;

pub fn bad_call(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message)
}

pub fn missing(parameter: &str) -> Diagnostic {
    bad_call(format!("`{parameter}` is NULL"))
}

/// # Safety
/// `at` is null, or a string that lasts for `'a`.
pub unsafe fn optional_text<'a>(at: *const c_char) -> Option<Cow<'a, str>> {
    // SAFETY: as the caller vouches.
    (!at.is_null()).then(|| unsafe { CStr::from_ptr(at) }.to_string_lossy())
}

/// # Safety
/// As for [`optional_text`].
pub unsafe fn text<'a>(at: *const c_char, parameter: &str) -> Result<Cow<'a, str>, Diagnostic> {
    // SAFETY: as the caller vouches.
    unsafe { optional_text(at) }.ok_or_else(|| missing(parameter))
}

/// # Safety
/// `at` is null, or has `count` items that last for `'a`.
pub unsafe fn items<'a, T>(at: *const T, count: usize, parameter: &str) -> Result<&'a [T], Diagnostic> {
    match count {
        0 => Ok(&[]),
        _ if at.is_null() => Err(missing(parameter)),
        _ if !at.is_aligned() => Err(bad_call(format!("`{parameter}` is not aligned to {} bytes", align_of::<T>()))),
        // SAFETY: as the caller vouches.
        _ => Ok(unsafe { std::slice::from_raw_parts(at, count) }),
    }
}

/// # Safety
/// `at` is null, or has `count` strings.
pub unsafe fn flags(at: *const *const c_char, count: usize) -> Result<Vec<String>, Diagnostic> {
    // SAFETY: as the caller vouches.
    unsafe { items(at, count, "flags")?.iter().map(|&each| Ok(text(each, "flags[i]")?.into_owned())).collect() }
}

/// Frees a handle.
///
/// # Safety
/// `handle` is null, or came from a `Box` and is not used again.
pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: as the caller vouches.
        drop(unsafe { Box::from_raw(handle) });
    }
}
