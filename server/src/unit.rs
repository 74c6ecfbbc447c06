//! One compilation, with the editor's texts in place of their files.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use varispv_features::FeatureManager;
use varispv_hlsl_driver::editor::{Analysis, Bodies};
use varispv_hlsl_driver::{Cache, Compilation, Compiler, Includer};
use varispv_project::{Disk, Manifest};

use crate::places;

/// A file that the editor holds.
#[derive(Clone)]
pub struct Document {
    pub uri: String,
    pub version: Option<i64>,
    pub text: Arc<str>,
    /// Counts up as files are opened and edited.
    pub touched: u64,
}

pub type Documents = HashMap<PathBuf, Document>;

/// Where a manifest asks for a compilation.
#[derive(Clone)]
pub struct Listing {
    pub manifest: Arc<Manifest>,
    /// Positions in the manifest's shaders, and in that shader's permutations.
    pub shader: usize,
    pub permutation: usize,
}

/// One compilation that a file takes part in.
#[derive(Clone)]
pub struct Unit {
    pub folder: PathBuf,
    pub source: String,
    pub flags: Vec<String>,
    pub compiler: Compiler,
    /// None if its flags come from the editor's settings.
    pub listing: Option<Listing>,
}

/// The disk below a folder, with the editor's texts in place of their files.
struct Overlay<'a> {
    folder: &'a Path,
    documents: &'a Documents,
}

impl Includer for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read(self.documents, &places::resolve(self.folder, path))
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        Disk.near_miss(&self.folder.join(path))
    }
}

fn read(documents: &Documents, path: &Path) -> io::Result<Vec<u8>> {
    documents.get(path).map_or_else(|| Disk.read(path), |open| Ok(open.text.as_bytes().to_vec()))
}

/// A file's text as the compiler reads it; empty if there is none.
pub fn text_of(documents: &Documents, path: &Path) -> String {
    varispv_hlsl_syntax::decode(&read(documents, path).unwrap_or_default())
}

/// The same documents, with another text for one file.
pub fn with_text(mut documents: Documents, path: &Path, text: &str) -> Documents {
    documents
        .insert(path.to_owned(), Document { uri: places::uri(path), version: None, text: text.into(), touched: 0 });
    documents
}

/// A compiler that shares its work on headers with the server's others.
pub fn with_cache(mut compiler: Compiler) -> Compiler {
    static CACHE: LazyLock<Cache> = LazyLock::new(Cache::new);
    compiler.set_cache(Some(CACHE.clone()));
    compiler
}

impl Unit {
    pub fn path(&self) -> PathBuf {
        places::resolve(&self.folder, &self.source)
    }

    fn inputs<'a>(&'a self, documents: &'a Documents) -> (Overlay<'a>, Vec<u8>) {
        (Overlay { folder: &self.folder, documents }, read(documents, &self.path()).unwrap_or_default())
    }

    pub fn compile(&self, documents: &Documents) -> Compilation {
        let (overlay, text) = self.inputs(documents);
        self.compiler.compile(&self.source, text, &overlay)
    }

    pub fn analyze<T: Send>(
        &self,
        documents: &Documents,
        bodies: Bodies,
        inspect: impl FnOnce(&mut Analysis) -> Option<T> + Send,
    ) -> Compilation<T> {
        let (overlay, text) = self.inputs(documents);
        self.compiler.analyze(&self.source, &text, &overlay, bodies, inspect)
    }

    /// The source, and the files that a compilation of it included.
    pub fn files_read(&self, included: &[PathBuf]) -> BTreeSet<PathBuf> {
        included.iter().map(|path| places::resolve(&self.folder, path)).chain([self.path()]).collect()
    }

    /// Preprocesses, to find the files that it reads.
    pub fn find_files_read(&self, documents: &Documents) -> BTreeSet<PathBuf> {
        let (overlay, text) = self.inputs(documents);
        self.files_read(&self.compiler.included_files(&self.source, &text, &overlay))
    }

    /// The same unit with lines in its output, and no gate but an environment, so that forbidden code has needs too.
    pub fn ungated(&self, more: &[&str]) -> Option<Unit> {
        let flags = self.flags.iter().map(String::as_str).filter(|flag| !flag.contains("fspv-debug="));
        let mut compiler = Compiler::new(flags.chain(["-fspv-debug=line"]).chain(more.iter().copied())).ok()?;
        let mut features = FeatureManager::new(compiler.features().target_env());
        ["DXC", varispv_variants::EXTENSION].into_iter().try_for_each(|name| features.allow_extension(name)).ok()?;
        *compiler.features_mut() = features;
        Some(Unit { compiler: with_cache(compiler), ..self.clone() })
    }
}
