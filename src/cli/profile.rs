//! Reading the `FILE[:NAME]` of a Vulkan profile.

use std::fs;
use std::path::{Path, PathBuf};

use varispv::{Diagnostic, Profile};

use super::files;

/// The parts of `FILE[:NAME]`. A colon may be part of the path, as after a drive letter.
pub fn split(argument: &str) -> (&str, Option<&str>) {
    match argument.rsplit_once(':') {
        Some((file, name)) if !name.contains(['/', '\\']) && !Path::new(argument).exists() => (file, Some(name)),
        _ => (argument, None),
    }
}

/// Reads `FILE[:NAME]`. The profiles that it builds on may be in the other JSON files of its folder.
pub fn read(argument: &str) -> Result<Profile, Diagnostic> {
    let (file, name) = split(argument);
    let text = files::read_text(Path::new(file))?;
    let siblings = std::iter::once(file).flat_map(json_files_beside);
    let siblings = siblings.filter_map(|path| Some((path.display().to_string(), files::read_text(&path).ok()?)));
    Profile::load(file, &text, name, siblings)
}

fn json_files_beside(file: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(file).with_file_name(".")).into_iter().flatten().flatten();
    let is_json = |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()).filter(|path| is_json(path) && path.is_file()));
    paths.sort();
    paths
}
