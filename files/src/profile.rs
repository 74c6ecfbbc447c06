//! Reading the `FILE[:NAME]` of a Vulkan profile.

use std::fs;
use std::path::{Path, PathBuf};

use varispv_diagnostics::Diagnostic;
use varispv_features::Profile;

/// The parts of `FILE[:NAME]`. A colon may be part of the path, as after a drive letter.
pub fn split(argument: &str) -> (&str, Option<&str>) {
    match argument.rsplit_once(':') {
        Some((file, name)) if !name.contains(['/', '\\']) && !Path::new(argument).exists() => (file, Some(name)),
        _ => (argument, None),
    }
}

/// Reads `FILE[:NAME]`. The profiles that it builds on may be in the other JSON files of its folder.
pub fn read(argument: &str) -> Result<Profile, Diagnostic> {
    read_with_files(argument).map(|(profile, _)| profile)
}

/// [`read`], with every file that was read for it, its own first.
pub fn read_with_files(argument: &str) -> Result<(Profile, Vec<PathBuf>), Diagnostic> {
    let (file, name) = split(argument);
    let text = crate::read_text(Path::new(file))?;
    let mut files = vec![PathBuf::from(file)];
    let siblings =
        std::iter::once(file).flat_map(json_files_beside).inspect(|path| files.push(path.components().collect()));
    let siblings = siblings.filter_map(|path| Some((path.display().to_string(), crate::read_text(&path).ok()?)));
    Ok((Profile::load(file, &text, name, siblings)?, files))
}

fn json_files_beside(file: &str) -> Vec<PathBuf> {
    json_files_in(&Path::new(file).with_file_name("."))
}

/// Every profile of a file, each with the `FILE[:NAME]` that names it.
pub fn read_all(path: &Path) -> Result<Vec<(String, Profile)>, Diagnostic> {
    let file = path.display().to_string();
    read(&file).map(|only| vec![(file.clone(), only)]).or_else(|_| {
        let arguments =
            Profile::names_in(&file, &crate::read_text(path)?)?.into_iter().map(|name| format!("{file}:{name}"));
        arguments.map(|argument| read(&argument).map(|profile| (argument, profile))).collect()
    })
}

/// The JSON files of a folder, in order.
pub fn json_files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_json = |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()).filter(|path| is_json(path) && path.is_file()));
    paths.sort();
    paths
}
