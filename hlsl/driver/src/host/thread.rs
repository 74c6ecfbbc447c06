//! A large stack as that of a thread, for Windows on Arm, where `corosensei` cannot switch stacks.

use std::path::{Path, PathBuf};
use std::{io, panic, thread};

use super::{Includer, STACK_BYTES};

struct Direct<'d>(&'d dyn Includer);

impl varispv_hlsl_syntax::Includer for Direct<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        self.0.near_miss(path)
    }
}

/// Does `work` on a thread that ends with it, and which also calls the includer.
pub(crate) fn on_large_stack<T: Send>(
    includer: &dyn Includer,
    work: impl FnOnce(&dyn varispv_hlsl_syntax::Includer) -> T + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || work(&Direct(includer)))?;
        Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

#[test]
fn the_work_gets_its_includes() {
    let includer = |path: &Path| Ok(path.as_os_str().as_encoded_bytes().to_vec());
    assert_eq!(on_large_stack(&includer, |own| own.read(Path::new("a.h"))).unwrap().unwrap(), b"a.h");
}
