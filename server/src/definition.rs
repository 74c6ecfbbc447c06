//! Going to a definition.

use serde_json::{Value, json};
use varispv_diagnostics::Origin;

use crate::question::{Depth, Question, ask, touches};
use crate::workspace::Workspace;
use crate::{Answer, Request, text};

/// One place, or a list for a name that may mean several.
pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let units = workspace.units(request.path);
    let found = ask(&units, &workspace.documents, (request.path, offset), Depth::Whole, |question| {
        Some(Vec::from_iter(question.definitions().into_iter().filter_map(|origin| question.locate(origin))))
    });
    let in_files =
        found.into_iter().flatten().filter(|(path, _)| workspace.documents.contains_key(path) || path.is_file());
    let mut all = Vec::from_iter(in_files.map(|(path, range)| json!({ "uri": workspace.uri(&path), "range": range })));
    Ok(if all.len() > 1 { all.into() } else { all.pop().into() })
}

impl Question<'_, '_, '_> {
    fn definitions(&self) -> Vec<Origin> {
        let includes = &self.analysis.macros.includes;
        if let Some((_, file)) = includes.iter().find(|(name, _)| touches(*name, self.position())) {
            return vec![self.sources().origin(*file, 0..0)];
        }
        let declared = if self.macro_definition().is_none() { self.declarations() } else { Vec::new() };
        if declared.is_empty() {
            return self.macro_definitions();
        }
        // What a macro declares is shown where the macro is used, unless its name is an argument there.
        let origins = declared.into_iter().map(|id| self.analysis.index.declaration(id));
        let shown = origins.map(|each| match self.sources().snippet(each.origin) == each.name {
            true => each.origin,
            false => self.sources().outside_macros(each.origin),
        });
        shown.collect()
    }

    /// Every `#define` of the word at the place, since which one holds may differ between permutations.
    fn macro_definitions(&self) -> Vec<Origin> {
        let (sources, word) = (self.sources(), self.sources().snippet(self.word()));
        let in_file = |file| {
            let text = sources.text(file);
            let is_defined = move |at: &usize| {
                let before = text[text::line_start(text, *at)..*at].trim();
                before.strip_prefix('#').is_some_and(|directive| directive.trim_start() == "define")
            };
            text::find_word(text, word)
                .filter(is_defined)
                .map(move |start| sources.origin(file, start..start + word.len()))
        };
        sources.files().flat_map(in_file).collect()
    }
}
