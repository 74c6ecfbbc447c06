//! What a call gives: its output, and its diagnostics.

use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use varispv::{Diagnostic, Format, Label, Report, Severity};
use varispv_diagnostics::catch_panic;

use crate::arguments::free;
use crate::modules::VarispvInspection;
use crate::pool::Pool;
use crate::reflection::VarispvReflection;

/// What a call gave. Functions that return one never return NULL.
#[derive(Default)]
pub struct VarispvResult {
    pub(crate) report: Report,
    pub(crate) words: Option<Vec<u32>>,
    pub(crate) text: Option<*const c_char>,
    pub(crate) included: Vec<*const c_char>,
    pub(crate) inspection: Option<VarispvInspection>,
    pub(crate) reflection: Option<VarispvReflection>,
    pub(crate) pool: Pool,
    diagnostics: Vec<VarispvDiagnostic>,
    /// The report in each format that has been asked for.
    messages: [OnceLock<CString>; 4],
}

/// How diagnostics are written as text.
#[repr(C)]
#[expect(dead_code, reason = "it gives the header its names; C passes a number")]
pub enum VarispvFormat {
    /// With source excerpts.
    Human = 0,
    /// `file:line:column: error: text [CODE]`, one line each.
    Short = 1,
    /// One JSON document.
    Json = 2,
    /// One SARIF 2.1.0 log.
    Sarif = 3,
}

const FORMATS: [Format; 4] = [Format::Human, Format::Short, Format::Json, Format::Sarif];

/// A range of a source. Lines and columns count from 1, and columns count characters.
#[repr(C)]
pub struct VarispvLocation {
    /// NULL if there is no such place.
    pub file: *const c_char,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
    /// What there is to say at the place; may be empty.
    pub label: *const c_char,
}

/// An error or a warning.
#[repr(C)]
pub struct VarispvDiagnostic {
    pub is_error: bool,
    /// Its stable code, such as "V0102".
    pub code: *const c_char,
    pub message: *const c_char,
    pub location: VarispvLocation,
    /// Other places, such as the calls that lead to it.
    pub related: *const VarispvLocation,
    pub related_count: usize,
    pub notes: *const *const c_char,
    pub note_count: usize,
    pub helps: *const *const c_char,
    pub help_count: usize,
    /// Text that would mend the fault in place of `location`, or NULL.
    pub replacement: *const c_char,
}

fn location(pool: &mut Pool, report: &Report, label: &Label) -> VarispvLocation {
    let sources = &report.sources;
    let start = sources.locate(label.origin);
    let end = sources.resolve(label.origin).and_then(|(file, at)| sources.locate(sources.origin(file, at.end..at.end)));
    let [(line, column), (end_line, end_column)] =
        [&start, &end].map(|at| at.as_ref().map_or((0, 0), |at| (at.line, at.column)));
    let file = start.map_or(null(), |at| pool.text(at.name));
    VarispvLocation { file, line, column, end_line, end_column, label: pool.text(&label.message) }
}

fn diagnostic(pool: &mut Pool, report: &Report, it: &Diagnostic) -> VarispvDiagnostic {
    VarispvDiagnostic {
        is_error: it.severity == Severity::Error,
        code: pool.text(&it.code.to_string()),
        message: pool.text(&it.message),
        location: location(pool, report, &it.primary),
        related: pool.array(&it.related, |pool, each| location(pool, report, each)),
        related_count: it.related.len(),
        notes: pool.texts(&it.notes),
        note_count: it.notes.len(),
        helps: pool.texts(&it.helps),
        help_count: it.helps.len(),
        replacement: pool.optional(&it.replacement),
    }
}

impl VarispvResult {
    fn with_fields(mut self) -> Self {
        let all = self.report.diagnostics().iter().map(|each| diagnostic(&mut self.pool, &self.report, each));
        self.diagnostics = all.collect();
        self
    }

    fn of_errors(report: Report) -> Self {
        VarispvResult { report, ..Default::default() }.with_fields()
    }
}

/// Lets `work` fill a result, and hands that to C. No panic gets past it.
pub fn respond(work: impl FnOnce(&mut VarispvResult) -> Result<(), Diagnostic>) -> *mut VarispvResult {
    let result = catch_panic(|| {
        let mut result = VarispvResult::default();
        work(&mut result).unwrap_or_else(|error| result.report.push(error));
        result.with_fields()
    });
    Box::into_raw(Box::new(result.unwrap_or_else(|bug| VarispvResult::of_errors(bug.into()))))
}

/// Does `work` for a function that has the parameter `error`. No panic gets past it.
///
/// # Safety
/// `error` is null, or can be written.
pub unsafe fn attempt<T>(error: *mut *mut VarispvResult, work: impl FnOnce() -> Result<T, Report>) -> Option<T> {
    let (value, report) = match catch_panic(work).unwrap_or_else(|bug| Err(bug.into())) {
        Ok(value) => (Some(value), None),
        Err(report) => (None, Some(report)),
    };
    if !error.is_null() {
        let result = report.map_or(null_mut(), |report| {
            respond(|result| {
                result.report = report;
                Ok(())
            })
        });
        // SAFETY: as the caller vouches.
        unsafe { error.write(result) };
    }
    value
}

/// [`attempt`], for a function that makes a handle.
///
/// # Safety
/// As for that.
pub unsafe fn create<T>(error: *mut *mut VarispvResult, work: impl FnOnce() -> Result<T, Report>) -> *mut T {
    // SAFETY: as the caller vouches.
    unsafe { attempt(error, work) }.map_or(null_mut(), |value| Box::into_raw(Box::new(value)))
}

/// Whether the call had no error. It may have had warnings.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_ok(result: Option<&VarispvResult>) -> bool {
    result.is_some_and(|result| !result.report.has_errors())
}

/// The module that `varispv_compile` or `varispv_specialize` made, with its number of words; or NULL and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_result_words(result: Option<&VarispvResult>, count: *mut usize) -> *const u32 {
    let words = result.and_then(|result| result.words.as_deref());
    if !count.is_null() {
        // SAFETY: the header asks for a pointer that can be written.
        unsafe { count.write(words.map_or(0, <[u32]>::len)) };
    }
    words.map_or(null(), <[u32]>::as_ptr)
}

/// The source that `varispv_preprocess` made, or the JSON of `varispv_reflect`; or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_text(result: Option<&VarispvResult>) -> *const c_char {
    result.and_then(|result| result.text).unwrap_or(null())
}

/// The path of an included file, in the order first met, for knowing when to compile again; NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_included(result: Option<&VarispvResult>, index: usize) -> *const c_char {
    result.and_then(|result| result.included.get(index).copied()).unwrap_or(null())
}

/// A diagnostic as fields, in the order found; NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_diagnostic(
    result: Option<&VarispvResult>,
    index: usize,
) -> Option<&VarispvDiagnostic> {
    result?.diagnostics.get(index)
}

/// All diagnostics as text in a `VarispvFormat`. It is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_messages(result: Option<&VarispvResult>, format: u32) -> *const c_char {
    let Some((result, &style)) = result.zip(FORMATS.get(format as usize)) else {
        return c"error: the result is NULL, or the format is no VarispvFormat [V0001]\n".as_ptr();
    };
    let render = || {
        let text = catch_panic(|| result.report.render(style)).unwrap_or_else(|bug| Report::from(bug).render(style));
        CString::new(text.replace('\0', " ")).unwrap_or_default()
    };
    result.messages[format as usize].get_or_init(render).as_ptr()
}

/// What `varispv_inspect` found, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_inspection(result: Option<&VarispvResult>) -> Option<&VarispvInspection> {
    result?.inspection.as_ref()
}

/// What `varispv_reflect` found, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_result_reflection(result: Option<&VarispvResult>) -> Option<&VarispvReflection> {
    result?.reflection.as_ref()
}

/// Frees a result, with all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_result_free(result: *mut VarispvResult) {
    // SAFETY: `respond` boxed it, and the header forbids using it again.
    unsafe { free(result) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        // SAFETY: `respond` boxed it.
        let result = unsafe { Box::from_raw(respond(|_| panic!("a bug"))) };
        assert!(!varispv_result_ok(Some(&result)) && result.diagnostics.len() == 1);
        let text = result.report.render(Format::Human);
        assert!(text.contains("V1210") && text.contains("a bug"), "{text}");
    }
}
