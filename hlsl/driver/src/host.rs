//! How a compilation lives in its caller's thread: on a stack of its own, with the caller's code on the caller's.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use corosensei::stack::DefaultStack;
use corosensei::{ScopedCoroutine, Yielder};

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
pub trait Disposal {
    /// Takes one of them.
    fn dispose<T>(value: T);
}

/// Frees them.
pub(crate) struct Free;

impl Disposal for Free {
    fn dispose<T>(_: T) {}
}

/// Calls an includer on the caller's stack, which managed runtimes and sanitizers insist on.
struct Relay<'r> {
    includer: &'r dyn Includer,
    yielder: &'r Yielder<(), ()>,
    /// The includer's panic, which is the caller's own and no fault of the compiler.
    panic: &'r Cell<Option<Box<dyn Any + Send>>>,
}

impl Relay<'_> {
    fn call<T>(&self, ask: impl FnOnce(&dyn Includer) -> T + Send) -> Option<T> {
        let includer = self.includer;
        let answer = self.yielder.on_parent_stack(move || catch_unwind(AssertUnwindSafe(|| ask(includer))));
        answer.map_err(|payload| self.panic.set(Some(payload))).ok()
    }
}

impl varispv_hlsl_syntax::Includer for Relay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.call(|includer| includer.read(path)).unwrap_or_else(|| Err(io::Error::other("the includer panicked")))
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        self.call(|includer| includer.near_miss(path))?
    }
}

/// Does `work` on the calling thread, with a stack that is large enough whatever that thread's is.
pub(crate) fn on_large_stack<T>(
    includer: &dyn Includer,
    work: impl FnOnce(&dyn varispv_hlsl_syntax::Includer) -> T,
) -> io::Result<T> {
    let (stack, panic) = (DefaultStack::new(STACK_BYTES)?, Cell::new(None));
    let coroutine = ScopedCoroutine::with_stack(stack, |yielder, ()| work(&Relay { includer, yielder, panic: &panic }));
    let result = coroutine.scope(|mut coroutine| coroutine.resume(())).as_return().expect("nothing suspends it");
    panic.take().map_or(Ok(result), |payload| resume_unwind(payload))
}
