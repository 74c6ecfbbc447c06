//! Beside each function with variants, which of the manifest's devices gets which.

use serde_json::{Value, json};
use varispv_diagnostics::Report;
use varispv_hlsl_sema::hir::Function;
use varispv_variants::Inspection;

use crate::project::Pick;
use crate::question::{Depth, Question, ask};
use crate::workspace::Workspace;
use crate::{Answer, Request, unit};

/// A device's name, and what it gets of the shader.
type Outcome<'m> = (&'m str, Inspection);

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    // Most files need no compilation for this. A base may have its variants in the shader that includes it.
    let units = workspace.units(request.path);
    let mentions = |path: &std::path::Path| unit::text_of(&workspace.documents, path).contains("fnvar");
    let listing = units[0].listing.as_ref().filter(|_| mentions(request.path) || mentions(&units[0].path()));
    let (Some(listing), Some(project)) = (listing, workspace.project_of(&units[0].path())) else {
        return Ok(json!([]));
    };
    let shader = &listing.manifest.shaders[listing.shader];
    let permutation = Some(shader.permutations[listing.permutation].name.clone());
    let picked = workspace.picks.get(request.path).cloned().unwrap_or_default();
    let compile = |device: Option<&String>| {
        let pick = Pick { permutation: permutation.clone(), device: device.cloned(), ..picked.clone() };
        project.units(listing.shader, &pick).first()?.ungated(&[])?.compile(&workspace.documents).output
    };
    let shared = compile(None);
    let outcomes = shader.devices.iter().filter_map(|at| {
        let named = &listing.manifest.devices[*at];
        let module = if shader.own_permutations.contains_key(at) { compile(Some(&named.name)) } else { shared.clone() };
        Some((named.name.as_str(), varispv_variants::inspect("", &module?, Some(&named.device), &mut Report::new())?))
    });
    let outcomes: Vec<Outcome> = outcomes.collect();
    let lenses = ask(&units[..1], &workspace.documents, (request.path, 0), Depth::Local, |question| {
        let functions = question.analysis.program.functions.iter();
        Some(Vec::from_iter(functions.filter_map(|function| question.lens(function, &outcomes))))
    });
    Ok(lenses.unwrap_or_default().into())
}

impl Question<'_, '_, '_> {
    fn lens(&self, function: &Function, outcomes: &[Outcome]) -> Option<Value> {
        let base = function.base.map_or(function, |base| self.analysis.program.function(base));
        let origin = self.sources().outside_macros(function.decor.origin);
        if base.variants.is_empty() || self.sources().resolve(origin)?.0 != self.file {
            return None;
        }
        let choices = Vec::from_iter(outcomes.iter().filter_map(|(device, found)| {
            let slot = found.slots.iter().find(|slot| slot.name == base.name)?;
            Some((*device, slot.variants.iter().find(|each| each.verdict == Some(Ok(())))?.name.as_str()))
        }));
        let own = Vec::from_iter(choices.iter().filter(|(_, name)| *name == function.name).map(|(device, _)| *device));
        let title = match function.base {
            _ if choices.is_empty() => return None,
            None => Vec::from_iter(choices.iter().map(|(device, name)| format!("{device}: {name}"))).join(", "),
            Some(_) if own.is_empty() => "no device gets this".to_owned(),
            Some(_) => format!("for {}", own.join(", ")),
        };
        Some(json!({ "range": self.locate(origin)?.1, "command": { "title": title, "command": "" } }))
    }
}
