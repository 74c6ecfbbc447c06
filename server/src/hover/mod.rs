//! Hover: a name's declaration, and what more the compiler knows of it.

mod function;
mod needs;
mod value;

use serde_json::{Value, json};
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::Referent;

use crate::question::{Depth, Question, ask};
use crate::workspace::Workspace;
use crate::{Answer, Request, places, text, unit};

#[derive(Default)]
struct Hover {
    code: String,
    /// Paragraphs of Markdown.
    facts: Vec<String>,
    /// Whether it would say more if the shader compiled.
    lacks_module: bool,
}

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let (units, text) = (workspace.units(request.path), unit::text_of(&workspace.documents, request.path));
    let word = text::word_at(&text, offset);
    if word.is_empty() {
        return Ok(Value::Null);
    }
    // A library leaves out a `main` that states no stage, so a file without a stage is first tried as each likely one.
    let attempts: &[&[&str]] = match units[0].listing.is_none() && units[0].compiler.stage().is_none() {
        true => &[&["-Tcs_6_8"], &["-Tps_6_8"], &["-Tvs_6_8"], &[]],
        false => &[&[], &["-fspv-target-env=vulkan1.3"]],
    };
    let mut found = None;
    for more in attempts {
        let units = Vec::from_iter(units.iter().filter_map(|unit| unit.ungated(more)));
        let answer = ask(&units, &workspace.documents, (request.path, offset), Depth::Whole, |question| {
            // No flag mends an error in the source.
            let can_compile = !question.analysis.report.has_errors();
            question.hover().map(|hover| (hover, can_compile))
        });
        let is_final = answer.as_ref().is_none_or(|(hover, can_compile)| !hover.lacks_module || !can_compile);
        found = answer.map(|(hover, _)| hover).or(found);
        if is_final {
            break;
        }
    }
    let Some(Hover { code, facts, .. }) = found else { return Ok(Value::Null) };
    let value = format!("```hlsl\n{code}\n```\n{}", facts.join("\n\n"));
    Ok(json!({ "contents": { "kind": "markdown", "value": value }, "range": places::range(&text, word) }))
}

impl Question<'_, '_, '_> {
    fn hover(&mut self) -> Option<Hover> {
        if let Some(name) = self.macro_definition() {
            return self.hover_on_macro(name);
        }
        match self.referent() {
            Some(Referent::Function(id)) => Some(self.hover_on_function(id)),
            Some(Referent::Intrinsic(row)) => Some(self.hover_on_intrinsic(row)),
            Some(Referent::Declaration(ty, declared)) => Some(self.hover_on_value(ty, declared)),
            None => self.hover_on_semantic().or_else(|| self.hover_on_declaration()),
        }
    }

    fn hover_on_macro(&self, name: Origin) -> Option<Hover> {
        let (file, bytes) = self.sources().resolve(name)?;
        let text = self.sources().text(file);
        // The preprocessor ends what a flag defines with an empty comment.
        let definition = text[bytes.start..text::directive_end(text, bytes.end)].trim_end_matches(" /**/");
        let mut hover = Hover { code: format!("#define {definition}"), ..Hover::default() };
        if self.sources().name(file).starts_with('<') {
            hover.facts.push("The compiler or a flag defines it.".to_owned());
        }
        Some(hover)
    }

    fn hover_on_semantic(&self) -> Option<Hover> {
        let (word, start) = (self.sources().snippet(self.word()), text::word_at(self.text(), self.offset).start);
        self.text()[..start].trim_end().strip_suffix(':').filter(|before| !before.ends_with(':'))?;
        let stem = word.trim_end_matches(|each: char| each.is_ascii_digit());
        let stages = |verb, stages: &[Stage]| match stages {
            [] => String::new(),
            _ => format!(" {verb} by: {}.", Vec::from_iter(stages.iter().map(|stage| stage.name())).join(", ")),
        };
        let rows = varispv_hlsl_ir::system_values().filter(|row| row.name.eq_ignore_ascii_case(stem));
        let mut facts = Vec::from_iter(rows.map(|row| {
            let what = match row.built_in {
                Some(built_in) => {
                    format!("The built-in `{built_in:?}`, of `{}`.", self.analysis.program.types.name(row.ty))
                }
                None => "An output whose location is its index.".to_owned(),
            };
            [what, stages("Read", &row.inputs), stages("Written", &row.outputs)].concat()
        }));
        if facts.is_empty() && self.analysis.program.has_semantic_at(self.word()) {
            facts.push("A user's semantic. In Vulkan, stages match by location and not by name.".to_owned());
        }
        (!facts.is_empty()).then(|| Hover { code: word.to_owned(), facts, lacks_module: false })
    }

    /// For a name at its declaration, or in code that the checker has not seen.
    fn hover_on_declaration(&mut self) -> Option<Hover> {
        let declaration = *self.analysis.index.declaration(*self.declarations().first()?);
        let value = self.analysis.program.declared_values().find(|each| each.origin == declaration.origin);
        if let Some(value) = value {
            return Some(self.hover_on_value(value.ty, value.origin));
        }
        let (file, bytes) = self.sources().resolve(declaration.origin)?;
        let text = self.sources().text(file);
        let line = text[text::line_start(text, bytes.start)..].lines().next()?;
        Some(Hover { code: line.trim().to_owned(), ..Hover::default() })
    }
}
