//! SPIR-V's own limits, from the table of universal limits in its specification.

use varispv_diagnostics::codes;

use crate::Emitter;

/// What is counted, and the most that there can be.
pub(crate) struct Limit(&'static str, usize);

pub(crate) const CASES: Limit = Limit("cases in a switch", 16_383);
pub(crate) const PARAMETERS: Limit = Limit("parameters of a function that is not inlined", 255);
pub(crate) const MEMBERS: Limit = Limit("members of a struct or a block", 16_383);
pub(crate) const INDICES: Limit = Limit("levels of members and elements in one access", 255);
pub(crate) const GLOBALS: Limit = Limit("global variables", 65_500);
pub(crate) const OPERANDS: Limit = Limit("elements of an array that is one value", 65_532);
pub(crate) const STRING: Limit = Limit("bytes in a string", 262_000);

impl Emitter<'_, '_> {
    /// Whether a count is within a limit. If not, that is reported at the place being written.
    #[inline]
    pub(crate) fn within(&mut self, Limit(what, most): Limit, count: usize) -> bool {
        if count > most {
            self.error(codes::tool::LIMIT, self.origin, format!("SPIR-V has room for at most {most} {what}"));
        }
        count <= most
    }
}
