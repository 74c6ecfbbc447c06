//! Checking, specializing and inspecting modules.

use std::ffi::c_char;
use std::ptr::null;

use varispv::{Diagnostic, FeatureManager, Input, SlotSummary, TargetEnv, VariantSummary};

use crate::arguments::{self, bad_call, items, missing, text};
use crate::device::VarispvDevice;
use crate::pool::Pool;
use crate::result::{VarispvResult, respond};

/// A variant, or a base.
#[repr(C)]
pub struct VarispvVariant {
    pub name: *const c_char,
    /// When it is chosen, given that no earlier one is; NULL for always.
    pub condition: *const c_char,
    /// The capabilities and extensions that come with it.
    pub needs: *const *const c_char,
    pub need_count: usize,
    /// Whether the device gets it; false if no device was given.
    pub is_chosen: bool,
    /// Why the device does not get it, or NULL.
    pub reason: *const c_char,
}

/// A function or an entry point that has variants.
#[repr(C)]
pub struct VarispvSlot {
    /// The base's name.
    pub name: *const c_char,
    /// The execution model of an entry point, or NULL.
    pub stage: *const c_char,
    /// The variants and the base, in the order in which they are tried.
    pub variants: *const VarispvVariant,
    pub variant_count: usize,
}

/// A module's variants.
#[repr(C)]
pub struct VarispvInspection {
    /// The capabilities and extensions that it needs on every device.
    pub needs: *const *const c_char,
    pub need_count: usize,
    pub slots: *const VarispvSlot,
    pub slot_count: usize,
}

/// Lets `work` fill a result from a module and its name.
///
/// # Safety
/// `name` is a string, and `words` has `count` words.
pub unsafe fn with_module(
    name: *const c_char,
    words: *const u32,
    count: usize,
    work: impl FnOnce(&str, &[u32], &mut VarispvResult) -> Result<(), Diagnostic>,
) -> *mut VarispvResult {
    // SAFETY: as the caller vouches.
    respond(|result| unsafe { work(&text(name, "name")?, items(words, count, "words")?, result) })
}

fn gate(flags: &[String]) -> Result<FeatureManager, Diagnostic> {
    let mut features = FeatureManager::default();
    for flag in flags {
        match flag.trim_start_matches('-').split_once('=') {
            Some(("fspv-target-env", name)) => features.set_target_env(TargetEnv::parse(name)?),
            Some(("fspv-extension", name)) => features.allow_extension(name)?,
            Some(("fspv-capability", name)) => features.allow_capability(name)?,
            _ => {
                let error = bad_call(format!("`{flag}` is no flag of the gate"));
                return Err(error.help("write -fspv-target-env=ENV, -fspv-extension=NAME or -fspv-capability=NAME"));
            }
        }
    }
    Ok(features)
}

/// Gates any compiler's module, which messages call `name`. The flags are -fspv-target-env=, -fspv-extension= and
/// -fspv-capability=. `baseline` is what every device is known to have, as `--profile` is, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_check(
    name: *const c_char,
    words: *const u32,
    word_count: usize,
    flags: *const *const c_char,
    flag_count: usize,
    baseline: Option<&VarispvDevice>,
) -> *mut VarispvResult {
    // SAFETY: the header asks for valid pointers.
    unsafe {
        with_module(name, words, word_count, |name, words, result| {
            let features = gate(&arguments::flags(flags, flag_count)?)?;
            let features = baseline.map(|baseline| baseline.0.gate(&features)).unwrap_or(features);
            result.report = Input::new(name, words)?.check(&features).report;
            Ok(())
        })
    }
}

/// The plain module for a device; one that the device cannot run is an error. See `varispv_result_words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_specialize(
    name: *const c_char,
    words: *const u32,
    word_count: usize,
    device: Option<&VarispvDevice>,
) -> *mut VarispvResult {
    // SAFETY: the header asks for valid pointers.
    unsafe {
        with_module(name, words, word_count, |name, words, result| {
            let device = device.ok_or_else(|| missing("device"))?;
            result.words = varispv::specialize(name, words, &device.0, &mut result.report);
            Ok(())
        })
    }
}

fn variant(pool: &mut Pool, it: &VariantSummary) -> VarispvVariant {
    VarispvVariant {
        name: pool.text(&it.label()),
        condition: pool.optional(&it.condition),
        needs: pool.texts(&it.needs),
        need_count: it.needs.len(),
        is_chosen: it.verdict == Some(Ok(())),
        reason: if let Some(Err(reason)) = &it.verdict { pool.text(reason) } else { null() },
    }
}

fn slot(pool: &mut Pool, it: &SlotSummary) -> VarispvSlot {
    VarispvSlot {
        name: pool.text(&it.name),
        stage: pool.optional(&it.stage),
        variants: pool.array(&it.variants, variant),
        variant_count: it.variants.len(),
    }
}

/// A module's variants, and which of them a device gets, if that is not NULL. See `varispv_result_inspection`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_inspect(
    name: *const c_char,
    words: *const u32,
    word_count: usize,
    device: Option<&VarispvDevice>,
) -> *mut VarispvResult {
    let work = |name: &str, words: &[u32], result: &mut VarispvResult| {
        let found = varispv::inspect(name, words, device.map(|device| &device.0), &mut result.report);
        result.inspection = found.map(|found| VarispvInspection {
            needs: result.pool.texts(&found.needs),
            need_count: found.needs.len(),
            slots: result.pool.array(&found.slots, slot),
            slot_count: found.slots.len(),
        });
        Ok(())
    };
    // SAFETY: the header asks for valid pointers.
    unsafe { with_module(name, words, word_count, work) }
}
