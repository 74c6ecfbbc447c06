//! The open files, and the compilations that each is judged by.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::Value;
use varispv_diagnostics::{Format, Report};
use varispv_hlsl_driver::Compiler;
use varispv_project::{FILE_NAME, Manifest};

use crate::completion::Forbidden;
use crate::diagnostics::Findings;
use crate::project::{Pick, Project};
use crate::symbols::SymbolCache;
use crate::transport::warn;
use crate::unit::{self, Document, Documents, Unit};

/// For a file that no manifest builds: a library needs no entry point, and this environment forbids the least.
const LOOSE_FLAGS: [&str; 2] = ["-Tlib_6_8", "-fspv-target-env=universal1.5"];
const LOOSE_EXTENSIONS: [&str; 2] = ["-fspv-extension=DXC", "-fspv-extension=SPV_INTEL_function_variants"];

/// The endings of the files that are taken for shaders where there is no manifest.
const SHADER_ENDINGS: [&str; 2] = ["hlsl", "fx"];

/// The most compilations that one edit starts.
const MAX_UNITS: usize = 16;

/// A unit's source and flags.
type UnitKey = (PathBuf, Vec<String>);

#[derive(Default)]
pub struct Workspace {
    pub documents: Documents,
    /// The editor's folders.
    pub roots: BTreeSet<PathBuf>,
    /// From the editor's settings.
    pub flags: Vec<String>,
    pub picks: HashMap<PathBuf, Pick>,
    /// The open files whose diagnostics are out of date.
    pub stale: BTreeSet<PathBuf>,
    /// What was last published for each open file, unless it has changed since.
    pub findings: HashMap<PathBuf, Findings>,
    /// What reading manifests gave, until it is published.
    pub manifest_reports: Vec<(PathBuf, Report)>,
    /// Set when something other than a file's own text has changed what the file means.
    pub has_new_context: bool,
    pub forbidden: Forbidden,
    pub symbols: SymbolCache,
    projects: HashMap<PathBuf, Project>,
    /// The files that each compilation reads, as far as that has been asked.
    files_read: HashMap<UnitKey, BTreeSet<PathBuf>>,
    clock: u64,
}

fn key(unit: &Unit) -> UnitKey {
    (unit.path(), unit.flags.clone())
}

/// The lines that can change which files are included.
fn directives(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| line.trim_start().starts_with('#'))
}

impl Workspace {
    /// Takes the editor's settings.
    pub fn configure(&mut self, settings: &Value) {
        if let Some(flags) = settings["flags"].as_array() {
            self.set_flags(flags.iter().filter_map(Value::as_str).map(str::to_owned).collect());
        } else if !settings["flags"].is_null() {
            warn("the setting `varispv.flags` must be a list of strings");
        }
    }

    pub fn set_flags(&mut self, flags: Vec<String>) {
        match Compiler::new(LOOSE_FLAGS.into_iter().chain(flags.iter().map(String::as_str))) {
            Ok(_) if flags == self.flags => {}
            Ok(_) => {
                self.flags = flags;
                self.symbols = SymbolCache::default();
                self.change_context();
            }
            Err(report) => warn(&format!("the setting `varispv.flags` is not used: {}", report.render(Format::Short))),
        }
    }

    /// Has every open file judged again.
    pub fn change_context(&mut self) {
        self.stale.extend(self.documents.keys().cloned());
        self.findings.clear();
        self.has_new_context = true;
    }

    pub fn set_text(&mut self, path: &Path, uri: &str, version: Option<i64>, text: &str) {
        // A manifest is read from the disk, when it is saved.
        if path.extension().is_some_and(|ending| ending == "toml") {
            return;
        }
        self.clock += 1;
        let document = Document { uri: uri.to_owned(), version, text: text.into(), touched: self.clock };
        let old = self.documents.insert(path.to_owned(), document);
        if old.is_none() && self.projects.values().all(|project| project.shaders_of(path).is_empty()) {
            // It may be a new file that a pattern matches.
            self.forget_manifests();
        }
        self.text_changed(path, old.is_none_or(|old| !directives(&old.text).eq(directives(text))));
    }

    /// Says whether the file was open.
    pub fn close(&mut self, path: &Path) -> bool {
        self.text_changed(path, true);
        self.documents.remove(path).is_some()
    }

    /// Marks the open files that a change to a file concerns.
    fn text_changed(&mut self, path: &Path, changes_includes: bool) {
        let is_concerned = |open: &&PathBuf| {
            // A header is judged by the shaders that are open, and by what they include.
            let may_move = changes_includes && self.is_header(open);
            *open == path || may_move || self.findings.get(*open).is_none_or(|found| found.files_read.contains(path))
        };
        let concerned = Vec::from_iter(self.documents.keys().filter(is_concerned).cloned());
        self.has_new_context |= changes_includes && concerned.iter().any(|open| open != path);
        self.findings.retain(|open, _| !concerned.contains(open));
        self.stale.extend(concerned);
        self.symbols.forget(path);
        if changes_includes {
            self.files_read.retain(|_, files| !files.contains(path));
        }
    }

    /// Takes note of files that were written. If none is named, any may have been.
    pub fn files_changed(&mut self, paths: &[PathBuf]) {
        let is_unknown = |path: &PathBuf| !self.documents.contains_key(path);
        if paths.is_empty() || paths.iter().any(is_unknown) {
            self.files_read.clear();
            self.symbols = SymbolCache::default();
        }
        self.forget_manifests();
        self.change_context();
    }

    /// Has each manifest read again when it is next needed.
    fn forget_manifests(&mut self) {
        self.projects.values_mut().for_each(|project| project.modified = None);
    }

    /// Whether a file is no manifest's shader, and is not named like one.
    fn is_header(&self, file: &Path) -> bool {
        !file.extension().is_some_and(|ending| SHADER_ENDINGS.iter().any(|each| ending.eq_ignore_ascii_case(each)))
            && self.projects.values().all(|project| project.shaders_of(file).is_empty())
    }

    /// The manifest that is nearest above a file.
    pub fn project_of(&mut self, file: &Path) -> Option<Project> {
        let folders = file.ancestors().skip(1).filter(|folder| folder.is_absolute());
        let path = folders.map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file())?;
        let modified = path.metadata().and_then(|facts| facts.modified()).ok();
        if self.projects.get(&path).is_none_or(|known| known.modified != modified) {
            let (manifest, report) = Manifest::read(&path);
            self.manifest_reports.push((path.clone(), report));
            self.projects.insert(path.clone(), Project { manifest: Arc::new(manifest), modified });
        }
        self.projects.get(&path).cloned()
    }

    /// A file's compilation with the editor's flags. Relative paths in them start at the editor's folder.
    fn loose_unit(&self, file: &Path) -> Unit {
        let root = self.roots.iter().rev().find(|root| file.starts_with(root));
        let folder = root.map_or(file.parent().unwrap_or(file), PathBuf::as_path);
        let has_list = self.flags.iter().any(|flag| flag.contains("fspv-extension"));
        let defaults = LOOSE_FLAGS.iter().chain(LOOSE_EXTENSIONS.iter().filter(|_| !has_list));
        let flags = Vec::from_iter(defaults.map(|flag| flag.to_string()).chain(self.flags.iter().cloned()));
        Unit {
            folder: folder.to_owned(),
            source: file.strip_prefix(folder).unwrap_or(file).to_string_lossy().into_owned(),
            compiler: unit::with_cache(Compiler::new(&flags).expect("flags that were checked when they were set")),
            flags,
            listing: None,
        }
    }

    /// The compilations that a manifest asks of a file.
    fn listed_units(&mut self, file: &Path, pick: &Pick) -> Vec<Unit> {
        let Some(project) = self.project_of(file) else { return Vec::new() };
        project.shaders_of(file).into_iter().flat_map(|shader| project.units(shader, pick)).collect()
    }

    /// Those of some compilations that read a file.
    pub fn readers(&mut self, file: &Path, mut units: Vec<Unit>) -> Vec<Unit> {
        let unknown = units.par_iter().filter(|unit| unit.path() != file && !self.files_read.contains_key(&key(unit)));
        let found: Vec<_> = unknown.map(|unit| (key(unit), unit.find_files_read(&self.documents))).collect();
        self.files_read.extend(found);
        units.retain(|unit| unit.path() == file || self.files_read[&key(unit)].contains(file));
        units
    }

    /// The compilations of the other open shaders that include a file, the one last edited first.
    fn open_includers(&mut self, file: &Path, pick: &Pick) -> Vec<Unit> {
        let others = self.documents.iter().filter(|(path, _)| *path != file);
        let mut others = Vec::from_iter(others.map(|(path, open)| (std::cmp::Reverse(open.touched), path.clone())));
        others.sort();
        let mut units = Vec::new();
        for (_, path) in others {
            // Where the header has no pick of its own, it follows the shader's.
            let theirs = self.picks.get(&path).cloned().unwrap_or_default();
            let permutation = pick.permutation.clone().or(theirs.permutation);
            let pick = Pick {
                shader: None,
                permutation,
                options: pick.options.clone().or(theirs.options),
                device: pick.device.clone().or(theirs.device),
            };
            match self.listed_units(&path, &pick) {
                listed if listed.is_empty() && !self.is_header(&path) => units.push(self.loose_unit(&path)),
                listed => units.extend(listed),
            }
        }
        self.readers(file, units)
    }

    /// The compilations of the manifest's first shader that includes a file.
    fn first_includer(&mut self, file: &Path, pick: &Pick) -> Vec<Unit> {
        let Some(project) = self.project_of(file) else { return Vec::new() };
        let mut each = (0..project.manifest.shaders.len())
            .map(|shader| self.readers(file, project.units(shader, pick).into_iter().take(MAX_UNITS).collect()));
        each.find(|units| !units.is_empty()).unwrap_or_default()
    }

    fn picked_units(&mut self, file: &Path, pick: &Pick) -> Option<Vec<Unit>> {
        let name = pick.shader.as_ref()?;
        let listed = self.project_of(file).and_then(|project| {
            Some(project.units(project.manifest.shaders.iter().position(|shader| shader.name == *name)?, pick))
        });
        let units = listed.unwrap_or_else(|| vec![self.loose_unit(Path::new(name))]);
        Some(self.readers(file, units))
    }

    /// The compilations that a file is judged by; there is at least one.
    pub fn units(&mut self, file: &Path) -> Vec<Unit> {
        let pick = self.picks.get(file).cloned().unwrap_or_default();
        let mut units = self.picked_units(file, &pick).unwrap_or_default();
        for find in [Self::listed_units, Self::open_includers, Self::first_includer] {
            if units.is_empty() {
                units = find(self, file, &pick);
            }
        }
        if units.is_empty() {
            units.push(self.loose_unit(file));
        }
        units.truncate(MAX_UNITS);
        units
    }

    /// Every compilation that may share a header with a file: its manifest's, or else each shader in the editor's folders.
    pub fn all_units(&mut self, file: &Path) -> Vec<Unit> {
        let project = self.project_of(file);
        let mut units = project.as_ref().map_or_else(Vec::new, Project::all_units);
        let mut loose = BTreeSet::from_iter(self.documents.keys().filter(|open| !self.is_header(open)).cloned());
        for root in self.roots.iter().filter(|_| project.is_none()) {
            let root = glob::Pattern::escape(&root.to_string_lossy());
            let found = SHADER_ENDINGS.iter().flat_map(|ending| glob::glob(&format!("{root}/**/*.{ending}")));
            loose.extend(found.flatten().flatten());
        }
        loose.retain(|path| project.as_ref().is_none_or(|project| project.shaders_of(path).is_empty()));
        units.extend(loose.iter().map(|path| self.loose_unit(path)));
        units
    }

    /// A file's URI, as the editor spells it if the file is open.
    pub fn uri(&self, path: &Path) -> String {
        self.documents.get(path).map_or_else(|| crate::places::uri(path), |open| open.uri.clone())
    }
}
