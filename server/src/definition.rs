//! Going to a definition.

use std::path::Path;

use serde_json::{Value, json};
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::hir::Referent;

use super::places;
use super::question::{Question, ask};
use super::workspace::Workspace;

/// One place, or a list for a macro that is defined in several.
pub fn answer(workspace: &mut Workspace, path: &Path, position: &Value) -> Option<Value> {
    let answer = |question: Question<'_, '_>| {
        let origins = question.declaration().or_else(|| question.included_file());
        let origins = origins.map_or_else(|| question.macro_definitions(), |origin| vec![origin]);
        let locate = |origin| places::locate(question.sources, &question.unit.folder, origin);
        Some(Vec::from_iter(origins.into_iter().filter_map(locate))).filter(|found| !found.is_empty())
    };
    let found = ask(workspace, path, position, &[], answer)?;
    let mut all = Vec::from_iter(found.into_iter().filter_map(|(file, range)| match workspace.documents.get(&file) {
        Some(open) => Some(json!({ "uri": open.uri, "range": range })),
        None => places::location((file, range)),
    }));
    if all.len() > 1 { Some(all.into()) } else { all.pop() }
}

fn is_in_name(each: char) -> bool {
    each.is_ascii_alphanumeric() || each == '_'
}

impl Question<'_, '_> {
    fn declaration(&self) -> Option<Origin> {
        match self.name()?.1 {
            Referent::Declaration(_, origin) => Some(origin),
            Referent::Function(id) => Some(self.program.function(id).decor.origin),
            Referent::Intrinsic(_) => None,
        }
    }

    /// The start of the file that an `#include` at the place names.
    fn included_file(&self) -> Option<Origin> {
        let line = self.sources.line_range(self.file, self.sources.physical_line(self.file, self.offset).0)?;
        let directive = self.sources.text(self.file)[line].trim_start().strip_prefix('#')?.trim_start();
        let name = directive.strip_prefix("include")?.split(['"', '<', '>']).nth(1)?.replace('\\', "/");
        let beside = places::resolve(Path::new(self.sources.name(self.file)).parent()?, &name);
        let find =
            |test: &dyn Fn(&Path) -> bool| self.sources.files().find(|file| test(Path::new(self.sources.name(*file))));
        let file = find(&|path| path == beside)
            .or_else(|| find(&|path| path.ends_with(name.trim_start_matches(['.', '/']))))?;
        Some(self.sources.origin(file, 0..0))
    }

    /// Every `#define` of the word at the place, since which one holds may differ between permutations.
    fn macro_definitions(&self) -> Vec<Origin> {
        let text = self.sources.text(self.file);
        let rest = &text[text[..self.offset].trim_end_matches(is_in_name).len()..];
        let word = rest.split(|each| !is_in_name(each)).next().unwrap_or_default();
        let in_file = |file| {
            let text = self.sources.text(file);
            let is_defined = move |at: &usize| {
                let before =
                    text[..*at].strip_suffix([' ', '\t']).and_then(|before| before.trim_end().strip_suffix("define"));
                let line = before.and_then(|before| before.rsplit('\n').next());
                line.is_some_and(|line| line.trim() == "#") && !text[at + word.len()..].starts_with(is_in_name)
            };
            let starts = text.match_indices(word).map(|(at, _)| at).filter(is_defined);
            starts.map(move |start| self.sources.origin(file, start..start + word.len()))
        };
        self.sources.files().filter(|_| !word.is_empty()).flat_map(in_file).collect()
    }
}
