//! Runs the compiler for C.

use std::ffi::{CString, c_void};
use std::io;
use std::path::Path;
use std::ptr::null;

pub use varispv::{Cache, Compiler};
use varispv::{Compilation, Includer};

use super::{Product, VarispvInclude};
use crate::arguments::items;
use crate::result::VarispvResult;

/// A callback that keeps the header's rules, with its argument.
struct Callback(VarispvInclude, *mut c_void);

// SAFETY: the compiler calls an includer only on the thread that called it.
unsafe impl Sync for Callback {}

impl Includer for Callback {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let &Callback(Some(include), user) = self else { return varispv_files::read_include(path) };
        let (path, mut data, mut size) = (CString::new(path.to_string_lossy().as_bytes())?, null(), 0);
        // SAFETY: the callback gives that many bytes, which are copied at once.
        unsafe {
            if !include(user, path.as_ptr(), &mut data, &mut size) {
                return Err(io::ErrorKind::NotFound.into());
            }
            items(data.cast::<u8>(), size, "*data").map(<[u8]>::to_vec).map_err(|error| io::Error::other(error.message))
        }
    }
}

/// Moves all but the output into a result.
fn take<T>(compilation: Compilation<T>, result: &mut VarispvResult) -> Option<T> {
    result.included = compilation.included.iter().map(|path| result.pool.text(&path.to_string_lossy())).collect();
    result.report = compilation.report;
    compilation.output.filter(|_| !result.report.has_errors())
}

/// # Safety
/// `include` keeps the header's rules.
pub(super) unsafe fn run(
    compiler: &Compiler,
    product: Product,
    name: &str,
    source: &[u8],
    (include, user): (VarispvInclude, *mut c_void),
    result: &mut VarispvResult,
) {
    let includer = &Callback(include, user);
    match product {
        Product::Module => result.words = take(compiler.compile(name, source, includer), result),
        Product::Text => {
            result.text = take(compiler.preprocess(name, source, includer), result).map(|text| result.pool.text(&text));
        }
    }
}
