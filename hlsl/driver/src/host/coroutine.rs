//! A large stack, which the calling thread switches to.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use corosensei::stack::DefaultStack;
use corosensei::{ScopedCoroutine, Yielder};

use super::{Includer, STACK_BYTES};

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
pub(crate) fn on_large_stack<T: Send>(
    includer: &dyn Includer,
    work: impl FnOnce(&dyn varispv_hlsl_syntax::Includer) -> T + Send,
) -> io::Result<T> {
    let (stack, panic) = (DefaultStack::new(STACK_BYTES)?, Cell::new(None));
    let coroutine = ScopedCoroutine::with_stack(stack, |yielder, ()| work(&Relay { includer, yielder, panic: &panic }));
    let result = coroutine.scope(|mut coroutine| coroutine.resume(())).as_return().expect("nothing suspends it");
    panic.take().map_or(Ok(result), |payload| resume_unwind(payload))
}
