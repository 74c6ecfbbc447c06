//! Signature help: the overloads of the call that is being typed.

use serde_json::{Value, json};
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::intrinsics::{FUNCTIONS, Intrinsic, METHODS};
use varispv_hlsl_syntax::index::DeclarationKind;

use crate::question::{Depth, Question, ask};
use crate::workspace::Workspace;
use crate::{Answer, Request, text, unit};

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let code = text::code_of(&unit::text_of(&workspace.documents, request.path));
    let units = workspace.units(request.path);
    let mut end = offset;
    // Brackets that are no call, and a constructor's, leave it to the call around them.
    while let Some((open, commas)) = text::open_bracket(&code[..end]) {
        end = open;
        let callee = text::before_arguments(&code[..open]);
        let name = text::last_word(callee);
        let before = &callee[..callee.len() - name.len()];
        let is_type = varispv_hlsl_sema::built_in_types().iter().any(|each| each == name);
        if name.is_empty() || is_type || code[open..].starts_with('[') {
            continue;
        }
        let find = |depth| {
            ask(&units, &workspace.documents, (request.path, before.len()), depth, |question| {
                let is_typed = !before.trim_end().ends_with('.') || question.receiver(before.len()).is_some();
                (is_typed || depth == Depth::Whole).then(|| question.overloads(before, name))
            })
        };
        return Ok(describe(&find(Depth::Local).or_else(|| find(Depth::Whole)).unwrap_or_default(), commas));
    }
    Ok(Value::Null)
}

fn describe(heads: &[String], argument: usize) -> Value {
    if heads.is_empty() {
        return Value::Null;
    }
    let signature = |head: &String| {
        let units = |offset: usize| head[..offset].encode_utf16().count();
        let parameters =
            text::parameters(head).into_iter().map(|each| json!({ "label": [units(each.start), units(each.end)] }));
        json!({ "label": head, "parameters": Value::from_iter(parameters) })
    };
    let fitting = heads.iter().position(|head| text::parameters(head).len() > argument);
    json!({
        "signatures": Value::from_iter(heads.iter().map(signature)),
        "activeSignature": fitting.unwrap_or(0),
        "activeParameter": argument,
    })
}

impl Question<'_, '_, '_> {
    /// The head of a function or a macro as it is written, from the place of its name.
    pub fn head_at(&self, name: Origin) -> Option<String> {
        let (file, bytes) = self.sources().resolve(name)?;
        text::function_head(self.sources().text(file), bytes)
    }

    /// The heads of all that a name may call after some code.
    fn overloads(&self, before: &str, name: &str) -> Vec<String> {
        let (analysis, is_member) = (&*self.analysis, before.trim_end().ends_with('.'));
        let mut macros = analysis.macros.definitions.iter().rev().filter(|(_, has_parameters)| *has_parameters);
        if let Some((origin, _)) = macros.find(|(origin, _)| self.sources().snippet(*origin) == name) {
            return Vec::from_iter(self.head_at(*origin));
        }
        let declared = self.declarations_after(before).into_iter().map(|id| analysis.index.declaration(id));
        let declared = declared.filter(|each| each.name == name && each.kind == DeclarationKind::Function);
        let mut heads = Vec::from_iter(declared.filter_map(|each| self.head_at(each.origin)));
        let class = self.receiver(before.len()).and_then(|ty| analysis.program.types.object(ty)).map(|of| of.class());
        let methods = METHODS.iter().filter(|row| class.is_some_and(|class| row.receiver.takes(class)));
        let rows = methods.chain(FUNCTIONS.iter().filter(|_| !is_member));
        heads.extend(rows.filter(|row| row.name.rsplit("::").next() == Some(name)).map(Intrinsic::declaration));
        heads.dedup();
        heads
    }
}
