//! The C library. `include/varispv.h` is generated from this crate, and states the rules that every function keeps.
#![allow(unsafe_code)]

mod arguments;
mod compile;
mod device;
mod modules;
mod pool;
mod reflection;
mod result;

use std::ffi::c_char;

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn varispv_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
