//! Spares the combinations of a matrix what another of them has done.

use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use rustc_hash::FxHashMap;
use twox_hash::XxHash3_128;
use varispv_binary::Word;
use varispv_hlsl_driver::{Compilation, Compiler, Includer};

/// A map that threads share.
struct Table<K, V>(Mutex<FxHashMap<K, V>>);

impl<K: Hash + Eq, V> Table<K, V> {
    fn new() -> Self {
        Table(Mutex::default())
    }

    fn lock(&self) -> MutexGuard<'_, FxHashMap<K, V>> {
        self.0.lock().expect("no panic while it is held")
    }
}

/// A compilation, whose output has been moved out to where equal ones are shared.
pub(crate) struct Outcome {
    pub compilation: Compilation,
    pub module: Option<Arc<[Word]>>,
}

/// Compiles one source with several sets of macros.
pub(crate) struct Repeats<'r> {
    name: &'r str,
    source: &'r [u8],
    includer: &'r dyn Includer,
    files: Table<PathBuf, Vec<u8>>,
    /// Each different module, once.
    modules: Table<Arc<[Word]>, ()>,
    /// By the hash of the preprocessed source, the modules of the compilations that reported nothing.
    silent: Table<u128, Arc<[Word]>>,
}

impl<'r> Repeats<'r> {
    /// For `source`, the contents of the file `name`.
    pub fn new(name: &'r str, source: &'r [u8], includer: &'r dyn Includer) -> Self {
        Repeats { name, source, includer, files: Table::new(), modules: Table::new(), silent: Table::new() }
    }

    /// `compiler` must differ from the earlier ones only in its macros.
    pub fn compile(&self, compiler: &Compiler) -> Outcome {
        let mut hash = None;
        let mut compilation = compiler.compile_unless_known(self.name, self.source, self, |preprocessed| {
            let hash = hash.insert(XxHash3_128::oneshot(preprocessed));
            self.silent.lock().get(hash).map(|module| module.to_vec())
        });
        let module = compilation.output.take().map(|words| {
            let mut modules = self.modules.lock();
            Arc::clone(modules.entry(words.into()).insert_entry(()).key())
        });
        if let (Some(hash), Some(module), []) = (hash, &module, compilation.report.diagnostics()) {
            self.silent.lock().insert(hash, Arc::clone(module));
        }
        Outcome { compilation, module }
    }
}

impl Includer for Repeats<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(bytes) = self.files.lock().get(path) {
            return Ok(bytes.clone());
        }
        let bytes = self.includer.read(path)?;
        self.files.lock().insert(path.to_owned(), bytes.clone());
        Ok(bytes)
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        self.includer.near_miss(path)
    }
}
