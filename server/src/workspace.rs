//! The open files, and the compilations that their manifests ask for.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use varispv_diagnostics::Report;
use varispv_hlsl_driver::{Compiler, Includer};
use varispv_project::{Disk, FILE_NAME, Manifest, Shader};

use super::places;

/// For a file that no manifest builds: a library needs no entry point, and these flags forbid the least.
const LOOSE_FLAGS: [&str; 4] = [
    "-Tlib_6_8",
    "-fspv-target-env=universal1.5",
    "-fspv-extension=DXC",
    "-fspv-extension=SPV_INTEL_function_variants",
];

/// The most compilations that one edit starts.
const MAX_UNITS: usize = 16;

/// A file that the editor holds.
pub struct Document {
    pub uri: String,
    pub version: Option<i64>,
    pub text: String,
    /// The files that its last compilations read.
    pub reads: BTreeSet<PathBuf>,
}

/// One compilation that a file takes part in.
pub struct Unit {
    pub folder: PathBuf,
    pub source: String,
    pub flags: Vec<String>,
    pub compiler: Compiler,
    /// Whether no manifest builds it.
    pub is_loose: bool,
}

/// A manifest that has been read.
struct Project {
    manifest: Manifest,
    modified: Option<SystemTime>,
    /// For a file that is no shader, the first shader that includes it.
    includers: HashMap<PathBuf, Option<usize>>,
}

#[derive(Default)]
pub struct Workspace {
    pub documents: HashMap<PathBuf, Document>,
    projects: HashMap<PathBuf, Project>,
    /// What reading manifests gave, until it is published.
    pub manifest_reports: Vec<(PathBuf, Report)>,
}

/// The disk below a folder, with the editor's texts in place of their files.
pub struct Overlay<'a> {
    pub folder: &'a Path,
    pub documents: &'a HashMap<PathBuf, Document>,
}

impl Includer for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = places::resolve(self.folder, path);
        self.documents.get(&path).map_or_else(|| Disk.read(&path), |open| Ok(open.text.clone().into_bytes()))
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        Disk.near_miss(&self.folder.join(path))
    }
}

impl Unit {
    pub fn path(&self) -> PathBuf {
        places::resolve(&self.folder, &self.source)
    }
}

impl Project {
    /// The shaders whose source a file is, or else the first that includes it.
    fn shaders_with(&mut self, path: &Path, documents: &HashMap<PathBuf, Document>) -> Vec<&Shader> {
        let (shaders, folder) = (&self.manifest.shaders, &self.manifest.folder.0);
        let is_it = |relative: &Path| places::resolve(folder, relative) == path;
        let own = Vec::from_iter(shaders.iter().filter(|shader| is_it(Path::new(&shader.source))));
        if !own.is_empty() {
            return own;
        }
        let overlay = Overlay { folder, documents };
        let includes_it = |shader: &Shader| {
            let text = overlay.read(Path::new(&shader.source)).unwrap_or_default();
            let included = |compiler: &Compiler| compiler.preprocess(&shader.source, &text, &overlay).included;
            shader
                .permutations
                .iter()
                .take(MAX_UNITS)
                .flat_map(|each| included(&each.compiler))
                .any(|each| is_it(&each))
        };
        let first =
            self.includers.entry(path.to_owned()).or_insert_with(|| shaders.par_iter().position_first(includes_it));
        Vec::from_iter(first.map(|at| &shaders[at]))
    }
}

impl Workspace {
    pub fn set_text(&mut self, path: &Path, uri: &str, version: Option<i64>, text: &str) {
        let old = self.documents.remove(path);
        if old.is_none() {
            // It may be a new file that a pattern matches.
            self.forget_manifests();
        }
        let reads = old.map(|old| old.reads).unwrap_or_default();
        self.documents.insert(path.to_owned(), Document { uri: uri.to_owned(), version, text: text.to_owned(), reads });
    }

    /// Has each manifest read again when it is next needed.
    pub fn forget_manifests(&mut self) {
        self.projects.values_mut().for_each(|project| project.modified = None);
    }

    /// The open files that a change to a file concerns.
    pub fn users_of(&self, path: &Path) -> Vec<PathBuf> {
        let users = self.documents.iter().filter(|(own, open)| *own == path || open.reads.contains(path));
        users.map(|(own, _)| own.clone()).collect()
    }

    /// Reads the manifest that is nearest above a file, unless it is known already, and gives its path.
    fn load_project(&mut self, file: &Path) -> Option<PathBuf> {
        let folders = file.ancestors().skip(1).filter(|folder| folder.is_absolute());
        let path = folders.map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file())?;
        let modified = path.metadata().and_then(|facts| facts.modified()).ok();
        if self.projects.get(&path).is_none_or(|known| known.modified != modified) {
            let (manifest, report) = Manifest::read(&path);
            self.manifest_reports.push((path.clone(), report));
            self.projects.insert(path.clone(), Project { manifest, modified, includers: HashMap::new() });
        }
        Some(path)
    }

    /// The compilations of a file; there is at least one.
    pub fn units(&mut self, file: &Path) -> Vec<Unit> {
        let mut units = Vec::new();
        if let Some(project) = self.load_project(file).and_then(|path| self.projects.get_mut(&path)) {
            let folder = project.manifest.folder.0.clone();
            let shaders = project.shaders_with(file, &self.documents);
            let all = shaders.iter().flat_map(|shader| shader.permutations.iter().map(move |each| (shader, each)));
            units.extend(all.take(MAX_UNITS).map(|(shader, each)| Unit {
                folder: folder.clone(),
                source: shader.source.clone(),
                flags: each.flags.clone(),
                compiler: each.compiler.clone(),
                is_loose: false,
            }));
        }
        if units.is_empty() {
            units.push(Unit {
                folder: file.parent().unwrap_or(file).to_owned(),
                source: file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                flags: LOOSE_FLAGS.map(str::to_owned).to_vec(),
                compiler: Compiler::new(LOOSE_FLAGS).expect("our own flags"),
                is_loose: true,
            });
        }
        units
    }

    /// What a unit includes through, and the text of its source.
    pub fn inputs<'a>(&'a self, unit: &'a Unit) -> (Overlay<'a>, Vec<u8>) {
        let overlay = Overlay { folder: &unit.folder, documents: &self.documents };
        let text = overlay.read(Path::new(&unit.source)).unwrap_or_default();
        (overlay, text)
    }
}
