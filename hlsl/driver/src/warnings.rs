//! Which warnings are shown, and which are errors.

use varispv_diagnostics::codes::hlsl::*;
use varispv_diagnostics::{Code, Report, Severity};
use varispv_hlsl_syntax::Suppression;

/// The groups of warnings, by DXC's names where it has them.
const GROUPS: [(&str, &[Code]); 16] = [
    ("conversion", &[CONVERSION, TRUNCATION]),
    ("vector-conversion", &[TRUNCATION]),
    ("literal-conversion", &[CONVERSION]),
    ("unknown-attributes", &[UNKNOWN_ATTRIBUTE]),
    ("ignored-attributes", &[UNKNOWN_ATTRIBUTE, BAD_ATTRIBUTE]),
    ("vk-ignored-features", &[IGNORED_FEATURE]),
    ("return-type", &[MISSING_RETURN]),
    ("effects-syntax", &[EFFECTS_SYNTAX]),
    ("macro-redefined", &[MACRO_REDEFINED]),
    ("#warnings", &[USER_WARNING]),
    ("array-bounds", &[OUT_OF_RANGE]),
    ("division-by-zero", &[OUT_OF_RANGE]),
    ("uninitialized", &[UNINITIALIZED]),
    ("comment", &[CONTINUED_COMMENT]),
    ("shared-binding", &[SHARED_BINDING]),
    ("undeclared-option", &[UNDECLARED_OPTION]),
];

/// `-WX` leaves these as warnings, so that a build which DXC passes with it still passes.
const ADVISORY: [Code; 4] = [SHARED_BINDING, UNINITIALIZED, UNDECLARED_OPTION, CONTINUED_COMMENT];

/// Whether a group holds a code. A code names itself, and a group of DXC's that is not listed holds nothing.
fn holds(group: &str, code: Code) -> bool {
    matches!(group, "everything" | "all")
        || group == code.to_string()
        || GROUPS.iter().any(|row| row.0 == group && row.1.contains(&code))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Policy {
    pub is_silent: bool,
    pub is_strict: bool,
    /// `-ferror-limit`, or 0.
    pub error_limit: u32,
    /// What follows each `-W`, in order.
    pub switches: Vec<String>,
}

impl Policy {
    /// Whether the last switch that concerns a code says `yes` and not `no`.
    fn last(&self, code: Code, yes: &str, no: &str) -> Option<bool> {
        let says = |switch: &String, prefix| switch.strip_prefix(prefix).is_some_and(|group| holds(group, code));
        self.switches.iter().rev().find(|switch| says(switch, yes) || says(switch, no)).map(|switch| says(switch, yes))
    }

    pub fn apply(&self, suppressions: &[Suppression], report: &mut Report) {
        if report.diagnostics().is_empty() {
            return;
        }
        let sources = std::mem::take(&mut report.sources);
        report.retain(|diagnostic| {
            let code = diagnostic.code;
            if diagnostic.severity == Severity::Error {
                return true;
            }
            if self.last(code, "error=", "no-error=").unwrap_or(self.is_strict && !ADVISORY.contains(&code)) {
                diagnostic.severity = Severity::Error;
            }
            let is_suppressed = suppressions.iter().filter(|each| holds(&each.group, code)).any(|each| {
                let place = sources.resolve(diagnostic.primary.origin).map(|(file, bytes)| (file, bytes.start));
                each.from <= place && (each.until.is_none() || place < each.until)
            });
            !self.is_silent && !is_suppressed && self.last(code, "", "no-") != Some(false)
        });
        report.sources = sources;
        if self.error_limit > 0 {
            let mut errors = 0;
            report.retain(|diagnostic| {
                let is_shown = errors < self.error_limit;
                errors += u32::from(diagnostic.severity == Severity::Error);
                is_shown
            });
        }
    }
}
