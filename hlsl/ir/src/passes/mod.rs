//! What is done to a function once it is lowered.

mod dead_code;
mod flags;
mod phis;
mod selects;

use crate::Options;
use crate::code::Code;

/// Runs the passes. What is removed does not depend on the options, so neither do the gate's errors.
pub(crate) fn run(code: &mut Code, options: &Options) {
    phis::remove_trivial(code);
    dead_code::remove(code);
    if !options.keep_branches {
        selects::flatten(code, options.minor_version >= 4);
    }
    flags::spread(code);
    debug_assert!(code.is_well_formed(), "{code}");
}
