//! Hover: a name's declaration, and what it needs of the device.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};
use varispv_diagnostics::{Origin, Report};
use varispv_hlsl_sema::Stages;
use varispv_hlsl_sema::hir::{FunctionId, Referent};
use varispv_hlsl_sema::intrinsics::{Intrinsic, Receiver};

use super::needs::{NeedsByPlace, Position};
use super::places;
use super::question::{Question, ask};
use super::workspace::Workspace;

pub fn answer(workspace: &mut Workspace, path: &Path, position: &Value) -> Option<Value> {
    // A library leaves out a `main` that states no stage, so a file without a manifest is first tried as each likely one.
    let attempts: &[&[&str]] = match workspace.units(path).iter().any(|unit| unit.is_loose) {
        true => &[&["-Tcs_6_8"], &["-Tps_6_8"], &["-Tvs_6_8"], &[]],
        false => &[&[], &["-fspv-target-env=vulkan1.3"]],
    };
    let answer = |question: Question<'_, '_>| Some((question.hover()?, question.module.is_some()));
    let mut last = None;
    for more in attempts {
        match ask(workspace, path, position, more, answer) {
            Some((hover, true)) => return Some(hover),
            Some((hover, false)) => last = Some(hover),
            None => {}
        }
    }
    last
}

impl Question<'_, '_> {
    fn position(&self, origin: Origin) -> Option<Position> {
        self.sources.locate(self.sources.outside_macros(origin)).map(|at| (at.name.to_owned(), at.line, at.column))
    }

    fn hover(&self) -> Option<Value> {
        let ((origin, referent), program) = (self.name()?, self.program);
        let needs = || self.module.as_deref().and_then(NeedsByPlace::read);
        let (code, facts) = match referent {
            Referent::Declaration(ty, _) => match (program.types.name(ty).to_string(), self.sources.snippet(origin)) {
                (ty, name) if ty == name => (ty, Vec::new()),
                (ty, name) => (format!("{ty} {name}"), Vec::new()),
            },
            Referent::Function(id) => {
                let needs = self.sentence(needs().and_then(|needs| self.needs_of_function(id, &needs)));
                (program.signature(id), [vec![needs], self.variants(id)].concat())
            }
            Referent::Intrinsic(row) => {
                let needs = self.sentence(needs().and_then(|needs| self.needs_of_call(row, origin, &needs)));
                let model =
                    (row.shader_model > 600).then(|| format!("Shader model 6.{} or later.", row.shader_model % 100));
                let stages = (row.stages != Stages::ALL).then(|| format!("Stages: {}.", row.stages.names()));
                (row.declaration(), [needs].into_iter().chain(model).chain(stages).collect())
            }
        };
        let value = format!("```hlsl\n{code}\n```\n{}", facts.join("\n\n"));
        let range = places::locate(self.sources, &self.unit.folder, origin)?.1;
        Some(json!({ "contents": { "kind": "markdown", "value": value }, "range": range }))
    }

    fn sentence(&self, needs: Option<BTreeSet<String>>) -> String {
        match needs {
            Some(needs) if needs.is_empty() => "Needs nothing optional of the device.".to_owned(),
            Some(needs) => format!("Needs {}.", Vec::from_iter(needs).join("; ")),
            None if self.module.is_none() => "What it needs is known once the shader has no errors.".to_owned(),
            None => format!("No code comes of it in `{}`.", self.unit.source),
        }
    }

    fn needs_of_call(&self, row: &Intrinsic, name: Origin, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let position = self.position(name)?;
        let is_qualified = self.sources.snippet(Origin { start: name.start - 1, ..name }).starts_with(':');
        // A call's code has the place where its expression starts, which may be before the name.
        let exact = needs.within(position.clone()..=position.clone());
        exact.or_else(|| needs.up_to(position).filter(|_| row.receiver != Receiver::None || is_qualified))
    }

    /// What a function's body needs, with those of the functions that it calls.
    fn needs_of_function(&self, id: FunctionId, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let (mut reached, mut found, mut next) = (vec![id], None::<BTreeSet<String>>, 0);
        while let Some(function) = reached.get(next).map(|id| self.program.function(*id)) {
            next += 1;
            let Some(first) = function.body.and_then(<[_]>::first) else { continue };
            let body = self.sources.outside_macros(first.origin).start..=self.sources.outside_macros(function.end).end;
            if let Some(own) = needs.within(self.position(first.origin)?..=self.position(function.end)?) {
                found.get_or_insert_default().extend(own);
            }
            for (origin, referent) in &self.program.references {
                if let Referent::Function(callee) = referent
                    && body.contains(&self.sources.outside_macros(*origin).start)
                    && !reached.contains(callee)
                {
                    reached.push(*callee);
                }
            }
        }
        found
    }

    /// For a base or a variant, the order in which its family is tried.
    fn variants(&self, id: FunctionId) -> Vec<String> {
        let base = self.program.function(self.program.function(id).base.unwrap_or(id));
        let found = self.module.as_ref().filter(|_| !base.variants.is_empty());
        let found = found.and_then(|module| varispv_variants::inspect("", module, None, &mut Report::new()));
        let slot = found.iter().flat_map(|found| &found.slots).find(|slot| slot.name == base.name);
        let row = |each: &varispv_variants::VariantSummary| match &each.condition {
            Some(condition) => format!("\n- `{}` when `{condition}`", each.name),
            None => format!("\n- `{}` otherwise", each.name),
        };
        Vec::from_iter(slot.map(|slot| format!("A device gets:{}", String::from_iter(slot.variants.iter().map(row)))))
    }
}
