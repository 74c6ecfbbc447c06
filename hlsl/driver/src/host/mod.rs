//! How a compilation lives in its caller's thread: on a stack of its own, with the caller's code on the caller's.

#[cfg(not(all(windows, target_arch = "aarch64")))]
mod coroutine;
#[cfg(any(test, all(windows, target_arch = "aarch64")))]
mod thread;

use std::io;
use std::path::{Path, PathBuf};

#[cfg(not(all(windows, target_arch = "aarch64")))]
pub(crate) use self::coroutine::on_large_stack;
#[cfg(all(windows, target_arch = "aarch64"))]
pub(crate) use self::thread::on_large_stack;

/// Enough for the deepest nesting that the limits allow. Only the part that is used takes memory.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 512 << 20 } else { 64 << 20 };

/// Gives the compiler the files that a source includes. It is called on the thread and the stack that asked to compile.
pub trait Includer: Sync {
    /// The bytes of a file. [`io::ErrorKind::NotFound`] makes the search go on in the next folder.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// An existing path that differs from `path` only in letter case, for the error when nothing is found.
    fn near_miss(&self, _path: &Path) -> Option<PathBuf> {
        None
    }
}

impl<F: Fn(&Path) -> io::Result<Vec<u8>> + Sync> Includer for F {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self(path)
    }
}

/// What becomes of a compilation's large structures once they have served.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Disposal {
    /// They are freed.
    Free,
    /// The process is about to end, so freeing them would be wasted time.
    LeaveToExit,
}

impl Disposal {
    pub(crate) fn of<T>(self, value: T) {
        match self {
            Disposal::Free => drop(value),
            Disposal::LeaveToExit => std::mem::forget(value),
        }
    }
}
