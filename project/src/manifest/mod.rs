//! `varispv.toml`: a project's shaders, permutations and devices.

mod devices;
mod document;
mod options;
mod shaders;
mod sources;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use varispv_diagnostics::{Origin, Report};
use varispv_features::{FeatureManager, Profile};
use varispv_files::{self as files, profile};
use varispv_hlsl_driver::{Cache, Compiler, Includer};
use varispv_variants::{Condition, Device};

use self::document::{Document, Table, Text};
pub use self::options::Options;
use crate::{Compiled, Disk};

/// The manifest's usual name.
pub const FILE_NAME: &str = "varispv.toml";

/// The newest format that is read.
const VERSION: &str = "1";

/// A manifest that has been read. Its paths are relative to its folder.
pub struct Manifest {
    /// Where it lies.
    pub folder: Folder,
    /// The output folder.
    pub output: String,
    /// The baseline, which every device meets.
    pub profiles: Vec<NamedFile>,
    /// Its devices, in order.
    pub devices: Vec<NamedDevice>,
    /// Its shaders, in order.
    pub shaders: Vec<Shader>,
    /// What its compilations share.
    pub cache: Cache,
}

/// The manifest's folder. Shaders are compiled as if from there, so their bytes do not depend on where a build starts.
pub struct Folder(pub PathBuf);

/// A profile, and the `FILE[:NAME]` that it came from.
pub struct NamedFile {
    /// The `FILE[:NAME]`.
    pub argument: String,
    /// The file, and those beside it that were read for it.
    pub files: Vec<String>,
    /// What it says.
    pub profile: Arc<Profile>,
}

/// One of `[devices]`.
pub struct NamedDevice {
    /// Its key.
    pub name: String,
    /// What is stated of it, with what the baseline guarantees.
    pub device: Device,
    /// The file that describes it.
    pub file: Option<NamedFile>,
    /// What is stated beyond its file, as the flags of `specialize`.
    pub flags: Vec<String>,
    /// The flags that each shader is compiled with for it alone.
    compiler_flags: Vec<Text>,
    /// Whether it gets a plain module of each shader.
    pub wants_modules: bool,
    /// Whether its modules keep their options open, and so are not plain.
    pub keeps_options: bool,
}

/// One source file with one set of flags.
pub struct Shader {
    /// Its output's path below the output folder, without `.spv`.
    pub name: String,
    /// Its file.
    pub source: String,
    /// The base, then the permutations in the order in which they are tried.
    pub permutations: Arc<[Permutation]>,
    /// The options that each permutation is compiled with.
    pub options: Option<Arc<Options>>,
    /// The devices that it is for, as positions in [`Manifest::devices`].
    pub devices: Vec<usize>,
    /// For each of those that has flags of its own, the permutations with these flags.
    pub own_permutations: BTreeMap<usize, Arc<[Permutation]>>,
}

/// One compilation of a shader.
pub struct Permutation {
    /// What the linked module calls it.
    pub name: String,
    /// All of its flags but the profiles.
    pub flags: Vec<String>,
    /// A compiler with those flags.
    pub compiler: Compiler,
    /// Its condition as written and as read; the base has none.
    pub when: Option<(String, Condition)>,
}

impl Includer for Folder {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Disk.read(&self.0.join(path))
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        Disk.near_miss(&self.0.join(path)).map(|found| found.strip_prefix(&self.0).unwrap_or(&found).to_owned())
    }
}

impl Folder {
    /// Compiles one of the project's files. The reports name files as the caller's folder does.
    pub fn compile(&self, compiler: &Compiler, source: &str, options: Option<&Options>) -> Compiled {
        let mut compiled = match (self.read(Path::new(source)), options) {
            (Ok(text), None) => compiler.compile(source, text, self).into(),
            (Ok(text), Some(options)) => options.matrix.compile(compiler, source, &text, self),
            (Err(error), _) => Compiled {
                reports: vec![files::failure("read", &self.0.join(source), &error).into()],
                ..Compiled::default()
            },
        };
        // A large project would otherwise hold its headers' expansions for every shader.
        compiled.reports.retain(|report| !report.diagnostics().is_empty());
        for report in &mut compiled.reports {
            report.sources.rename(|name| self.0.join(name).display().to_string());
        }
        compiled
    }
}

/// The gate that permutations are linked under: the base's environment and profiles. Its lists have had their say.
pub(crate) fn link_gate(permutations: &[Permutation]) -> FeatureManager {
    let base = permutations[0].compiler.features();
    let mut gate = FeatureManager::new(base.target_env());
    base.profiles().iter().for_each(|profile| gate.add_profile(Arc::clone(profile)));
    gate
}

/// A path as a word that no command takes for a flag, with `/` between its parts.
fn plain_path(path: &str) -> String {
    let path = path.replace('\\', "/");
    if path.starts_with(['-', '@']) { format!("./{path}") } else { path }
}

fn read_profile(document: &mut Document, folder: &Folder, text: &Text) -> Option<NamedFile> {
    let argument = plain_path(&text.value);
    let whole = folder.0.join(&argument).display().to_string();
    let (profile, read) =
        profile::read_with_files(&whole).map_err(|error| document.push_at(text.origin, error)).ok()?;
    let file = &argument[..argument.len() - profile::split(&whole).1.map_or(0, |name| name.len() + 1)];
    let beside =
        |path: &PathBuf| Some(plain_path(&Path::new(file).with_file_name(path.file_name()?).to_string_lossy()));
    let files = indexmap::IndexSet::<String>::from_iter(read.iter().filter_map(beside)).into_iter().collect();
    Some(NamedFile { files, argument, profile: Arc::new(profile) })
}

/// Whether the rest can be read.
fn check_version(document: &mut Document, top: &Table<'_>) -> bool {
    let help = format!("this varispv reads `version = {VERSION}`");
    match top.get("version").map(|value| (value.get_ref().as_integer(), document.origin(value.span()))) {
        Some((Some(number), _)) if number.as_str() == VERSION => return true,
        Some((None, origin)) => document.push(document::mistake(origin, "`version` takes an integer").help(help)),
        Some((_, origin)) => {
            document.push(document::mistake(origin, "this version of the manifest is not known").help(help))
        }
        None => document
            .push(document::mistake(top.origin, "the manifest has no `version` above its first table").help(help)),
    }
    false
}

impl Manifest {
    /// Reads a manifest. If the report has errors, the result is whatever could be made of it.
    pub fn read(path: &Path) -> (Manifest, Report) {
        let folder = Folder(path.parent().unwrap_or(Path::new("")).to_owned());
        let mut manifest = Manifest {
            folder,
            output: "build".to_owned(),
            profiles: Vec::new(),
            devices: Vec::new(),
            shaders: Vec::new(),
            cache: Cache::new(),
        };
        let text = match files::read_text(path) {
            Ok(text) => text,
            Err(error) => return (manifest, error.into()),
        };
        let mut document = Document::new(path, &text);
        if let Some(root) = document.parse(&text) {
            let top = Table::new(root.get_ref(), document.origin(0..0));
            if check_version(&mut document, &top) {
                manifest.fill(&mut document, &top);
            }
        }
        (manifest, document.report)
    }

    fn fill(&mut self, document: &mut Document, top: &Table<'_>) {
        document.allow_keys(top, &["version", "output", "flags", "profile", "devices", "shaders"]);
        if let Some(output) = document.text(top, "output") {
            self.output = plain_path(&output.value);
        }
        let profiles = document.texts(top, "profile");
        self.profiles = profiles.iter().filter_map(|text| read_profile(document, &self.folder, text)).collect();
        self.devices = devices::read(document, top, self);
        self.shaders = shaders::read(document, top, self);
    }

    /// A gate with the baseline profiles added.
    fn with_baseline(&self, mut features: FeatureManager) -> FeatureManager {
        self.profiles.iter().for_each(|each| features.add_profile(each.profile.clone()));
        features
    }

    /// Changes the output folder to one that is relative to the caller's folder.
    pub fn set_output(&mut self, folder: &Path) -> io::Result<()> {
        let is_here = self.folder.0.components().all(|part| part == std::path::Component::CurDir);
        let folder = if is_here { folder.to_owned() } else { std::path::absolute(folder)? };
        self.output = plain_path(&folder.to_string_lossy());
        Ok(())
    }

    /// A file in the output folder.
    pub fn output_path(&self, below: &str) -> String {
        format!("{}/{below}", self.output.trim_end_matches('/'))
    }

    /// Where a shader's module goes, or its plain module for a device.
    pub fn module_path(&self, shader: &Shader, device: Option<&NamedDevice>) -> String {
        let folder = device.map_or(String::new(), |device| format!("{}/", device.name));
        self.output_path(&format!("{folder}{}.spv", shader.name))
    }
}

/// Reports a name that cannot be part of a path on every system.
fn check_name(document: &mut Document, what: &str, name: &str, origin: Origin) {
    let is_plain = |each: char| each.is_alphanumeric() || "_-+.".contains(each);
    if name.is_empty() || name.starts_with(['.', '-']) || !name.chars().all(is_plain) {
        let error = document::mistake(origin, format!("`{name}` cannot name a {what}"));
        document.push(error.help("use letters, digits and `_-+.`, with no `.` or `-` first"));
    }
}
