//! The `files` and `exclude` of a `[[shaders]]` table.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use glob::{MatchOptions, Pattern};
use varispv_diagnostics::Diagnostic;

use super::document::{Document, Table, Text, mistake};
use super::{Folder, plain_path};

/// The same on every system, and blind to hidden files such as editors' backups.
const MATCHING: MatchOptions =
    MatchOptions { case_sensitive: true, require_literal_separator: true, require_literal_leading_dot: true };

/// The files that a path or a pattern stands for. One that is named outright need not exist yet.
fn expand(text: &Text, folder: &Folder) -> Result<Vec<String>, Diagnostic> {
    let written = text.value.replace('\\', "/");
    // To the glob crate a last `**` means folders alone.
    let written = if written.rsplit('/').next() == Some("**") { written + "/*" } else { written };
    let written = written.trim_start_matches("./");
    if folder.0.join(written).is_dir() {
        let help = format!("write `{}/**/*.hlsl` for the shaders below it", written.trim_end_matches('/'));
        return Err(mistake(text.origin, format!("`{}` is a folder", text.value)).help(help));
    }
    if (written.contains(", ") || written.contains(',') && written.contains('{')) && !folder.0.join(written).is_file() {
        return Err(mistake(text.origin, "a path or a pattern cannot hold a list").help("write an array of strings"));
    }
    if !written.contains(['*', '?', '[']) || folder.0.join(written).is_file() {
        return Ok(vec![plain_path(written)]);
    }
    let pattern = Path::new(&Pattern::escape(&folder.0.to_string_lossy())).join(written);
    let paths = glob::glob_with(&pattern.to_string_lossy(), MATCHING)
        .map_err(|error| mistake(text.origin, format!("this is not a pattern: {}", error.msg)))?;
    let paths: Vec<_> = paths.collect::<Result<_, _>>().map_err(|error| mistake(text.origin, error.to_string()))?;
    // The matches come without a leading `./`.
    let root = std::path::PathBuf::from_iter(folder.0.components().filter(|part| *part != Component::CurDir));
    let relative = |path: &Path| match Path::new(written).is_absolute() {
        true => plain_path(&path.to_string_lossy()),
        false => {
            plain_path(&path.strip_prefix(&folder.0).or(path.strip_prefix(&root)).unwrap_or(path).to_string_lossy())
        }
    };
    Ok(paths.iter().filter(|path| path.is_file()).map(|path| relative(path)).collect())
}

/// A table's files, each at the place of its pattern.
pub fn read(document: &mut Document, table: &Table<'_>, folder: &Folder) -> Vec<Text> {
    document.require(table, "files");
    let mut matches = |key: &str| {
        let mut all = Vec::new();
        for text in document.texts(table, key) {
            match expand(&text, folder) {
                Ok(paths) if paths.is_empty() || (key == "exclude" && !folder.0.join(&paths[0]).is_file()) => {
                    let error = mistake(text.origin, format!("no file matches `{}`", text.value));
                    document.push(error.note("paths start at the manifest's folder, and letter case counts"));
                }
                Ok(paths) => all.extend(paths.into_iter().map(|value| Text { value, origin: text.origin })),
                Err(error) => document.push(error),
            }
        }
        all
    };
    let (mut sources, excluded) = (matches("files"), matches("exclude"));
    // One file has many spellings. A link is a source of its own.
    let identity = |text: &Text| {
        let path = Path::new(".").join(&folder.0).join(&text.value);
        let parent = path.parent().and_then(|parent| parent.canonicalize().ok());
        parent.zip(path.file_name()).map_or(path.clone(), |(parent, name)| parent.join(name))
    };
    let mut seen = BTreeSet::from_iter(excluded.iter().map(identity));
    sources.retain(|source| seen.insert(identity(source)));
    if sources.is_empty() && !document.report.has_errors() {
        document.push(mistake(table.origin, "this table is left with no files"));
    }
    sources
}
