//! Renaming, which is refused where it would change what a shader does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::references::{self, Found, Group, Place};
use crate::transport::{ErrorCode, Refusal, warn};
use crate::workspace::Workspace;
use crate::{Answer, Request, places, text, unit};

fn refuse<T>(why: String) -> Result<T, Refusal> {
    Err(Refusal(ErrorCode::RequestFailed, why))
}

fn check_group(name: &str, group: &Group) -> Result<(), Refusal> {
    match group.obstacle {
        Some(why) => refuse(format!("`{name}` cannot be renamed: {why}")),
        None if !group.places.values().any(|is_declaration| *is_declaration) => {
            refuse("there is no declared name here that a shader compiles".to_owned())
        }
        None => Ok(()),
    }
}

/// The word to be renamed, as far as the file's own compilations can tell.
pub fn prepare(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let (units, text) = (workspace.units(request.path), unit::text_of(&workspace.documents, request.path));
    let word = text::word_at(&text, offset);
    let name = &text[word.clone()];
    let surveys: Vec<_> =
        units.par_iter().map(|unit| references::survey(unit, &workspace.documents, name, "")).collect();
    let groups = surveys.iter().flat_map(|survey| &survey.groups);
    check_group(name, &references::closure(&(request.path.to_owned(), word.start), groups))?;
    Ok(places::range(&text, word))
}

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let (Some(offset), Some(new)) = (request.offset(workspace), request.parameters["newName"].as_str()) else {
        return Err(Refusal(ErrorCode::InvalidParams, "a position and a new name are needed".to_owned()));
    };
    if !new.starts_with(|first: char| !first.is_numeric()) || !new.chars().all(text::is_in_name) {
        return refuse(format!("`{new}` is not a name"));
    }
    if varispv_hlsl_syntax::keywords().contains(&new) || varispv_hlsl_sema::classify(new).is_some() {
        return refuse(format!("`{new}` is a word of the language"));
    }
    let found = references::find(workspace, request.path, offset, new);
    check_group(&found.name, &found.group)?;
    check_outcome(workspace, &found, new)?;
    warn_of_rest(workspace, &found);
    let mut changes = serde_json::Map::new();
    for (path, starts) in references::by_file(found.group.places.keys()) {
        let text = unit::text_of(&workspace.documents, path);
        let edit = |start| json!({ "range": places::range(&text, start..start + found.name.len()), "newText": new });
        changes.insert(workspace.uri(path), starts.into_iter().map(edit).collect());
    }
    Ok(json!({ "changes": changes }))
}

/// Renames in memory, and makes sure that the same places, and no others, still name the same thing.
fn check_outcome(workspace: &Workspace, found: &Found, new: &str) -> Result<(), Refusal> {
    let (mut documents, mut moved) = (workspace.documents.clone(), BTreeMap::<Place, Place>::new());
    for (path, starts) in references::by_file(found.group.places.keys()) {
        let (old, mut text, mut copied) = (unit::text_of(&documents, path), String::new(), 0);
        for start in starts {
            text += &old[copied..start];
            moved.insert((path.to_owned(), start), (path.to_owned(), text.len()));
            text += new;
            copied = start + found.name.len();
        }
        documents = unit::with_text(documents, path, &(text + &old[copied..]));
    }
    let renamed = BTreeSet::from_iter(moved.values());
    // Only a compilation that has the new word can confuse the two. The first is checked whatever it has.
    let at_risk = found.surveys.par_iter().enumerate().filter(|(at, (_, survey))| *at == 0 || survey.has_other_word);
    let broken = at_risk.find_first(|(_, (unit, before))| {
        let after = references::survey(unit, &documents, new, "");
        let old_places = before.groups.iter().flat_map(|group| group.places.keys());
        let expected = BTreeSet::from_iter(old_places.filter_map(|place| moved.get(place)));
        let groups = after.groups.iter().filter(|group| group.places.keys().any(|place| renamed.contains(place)));
        after.error_count > before.error_count || expected != groups.flat_map(|group| group.places.keys()).collect()
    });
    match broken {
        Some((_, (unit, _))) => refuse(format!("`{new}` would clash with another name in {}", unit.source)),
        None => Ok(()),
    }
}

/// Tells the author of the places that have the word, and that no compilation gave a meaning.
fn warn_of_rest(workspace: &Workspace, found: &Found) {
    const SHOWN: usize = 5;
    let surveys = || found.surveys.iter().map(|(_, survey)| survey);
    let known = BTreeSet::from_iter(surveys().flat_map(|survey| &survey.groups).flat_map(|group| group.places.keys()));
    let mut left = Vec::new();
    for path in BTreeSet::from_iter(surveys().flat_map(|survey| &survey.files)) {
        let code = text::code_of(&unit::text_of(&workspace.documents, path));
        let unknown = text::find_word(&code, &found.name).filter(|start| !known.contains(&(path.clone(), *start)));
        let name = Path::new(path.file_name().unwrap_or_default()).display();
        left.extend(unknown.map(|start| format!("{name}:{}", code[..start].matches('\n').count() + 1)));
    }
    if !left.is_empty() {
        let more = if left.len() > SHOWN { format!(" and {} more", left.len() - SHOWN) } else { String::new() };
        left.truncate(SHOWN);
        warn(&format!("`{}` is left where no shader gives it a meaning: {}{more}", found.name, left.join(", ")));
    }
}
