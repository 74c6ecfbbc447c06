//! Stand-ins for two calls that read `/proc` before `main`, at a twelfth of a typical compilation's time.
//!
//! `build.rs` has the linker put them in place. Each gives the answer of a system that has no `/proc`.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};

/// The C library asks for the program's folder, for the sake of shared libraries. The program loads none.
#[unsafe(no_mangle)]
extern "C" fn __wrap__dl_get_origin() -> *const c_void {
    std::ptr::without_provenance(usize::MAX)
}

/// Rust's runtime asks where the stack ends, only to name an overflow as such. The compiler's limits rule one out.
#[unsafe(no_mangle)]
extern "C" fn __wrap_pthread_getattr_np(_thread: usize, _attributes: *mut c_void) -> c_int {
    const ENOENT: c_int = 2;
    ENOENT
}
