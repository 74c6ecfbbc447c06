//! Hover on a function or an intrinsic: what it needs of the device.

use std::collections::BTreeSet;

use varispv_binary::Word;
use varispv_diagnostics::{Origin, Report};
use varispv_hlsl_sema::Stages;
use varispv_hlsl_sema::hir::{FunctionId, Referent};
use varispv_hlsl_sema::intrinsics::{Intrinsic, Receiver};

use super::Hover;
use super::needs::{NeedsByPlace, Position};
use crate::question::Question;

impl Question<'_, '_, '_> {
    pub(super) fn hover_on_function(&mut self, id: FunctionId) -> Hover {
        let module = self.analysis.generate();
        let needs = module.as_deref().and_then(NeedsByPlace::read).and_then(|needs| self.needs_of_function(id, &needs));
        let facts = [vec![self.sentence(module.is_some(), needs)], self.variants(id, module.as_deref())].concat();
        Hover { code: self.analysis.program.signature(id), facts, lacks_module: module.is_none() }
    }

    pub(super) fn hover_on_intrinsic(&mut self, row: &Intrinsic) -> Hover {
        let module = self.analysis.generate();
        let needs = module.as_deref().and_then(NeedsByPlace::read);
        let mut facts =
            vec![self.sentence(module.is_some(), needs.and_then(|needs| self.needs_of_call(row, self.word(), &needs)))];
        if row.shader_model > 600 {
            facts.push(format!("Shader model 6.{} or later.", row.shader_model % 100));
        }
        if row.stages != Stages::ALL {
            facts.push(format!("Stages: {}.", row.stages.names()));
        }
        Hover { code: row.declaration(), facts, lacks_module: module.is_none() }
    }

    fn line_and_column(&self, origin: Origin) -> Option<Position> {
        self.sources().locate(self.sources().outside_macros(origin)).map(|at| (at.name.to_owned(), at.line, at.column))
    }

    fn sentence(&self, has_module: bool, needs: Option<BTreeSet<String>>) -> String {
        match needs {
            Some(needs) if needs.is_empty() => "Needs nothing optional of the device.".to_owned(),
            Some(needs) => format!("Needs {}.", Vec::from_iter(needs).join("; ")),
            None if !has_module => "What it needs is known once the shader has no errors.".to_owned(),
            None => format!("No code comes of it in `{}`.", self.unit.source),
        }
    }

    fn needs_of_call(&self, row: &Intrinsic, name: Origin, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let position = self.line_and_column(name)?;
        let is_qualified = self.sources().snippet(Origin { start: name.start - 1, ..name }).starts_with(':');
        // A call's code has the place where its expression starts, which may be before the name.
        let exact = needs.within(position.clone()..=position.clone());
        exact.or_else(|| needs.up_to(position).filter(|_| row.receiver != Receiver::None || is_qualified))
    }

    /// What a function's body needs, with those of the functions that it calls.
    fn needs_of_function(&self, id: FunctionId, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let (mut reached, mut found, mut next) = (vec![id], None::<BTreeSet<String>>, 0);
        while let Some(function) = reached.get(next).map(|id| self.analysis.program.function(*id)) {
            next += 1;
            let Some(first) = function.body.and_then(<[_]>::first) else { continue };
            let body =
                self.sources().outside_macros(first.origin).start..=self.sources().outside_macros(function.end).end;
            if let Some(own) = needs.within(self.line_and_column(first.origin)?..=self.line_and_column(function.end)?) {
                found.get_or_insert_default().extend(own);
            }
            for (origin, referent) in &self.analysis.program.references {
                if let Referent::Function(callee) = referent
                    && body.contains(&self.sources().outside_macros(*origin).start)
                    && !reached.contains(callee)
                {
                    reached.push(*callee);
                }
            }
        }
        found
    }

    /// For a base or a variant, the order in which its family is tried.
    fn variants(&self, id: FunctionId, module: Option<&[Word]>) -> Vec<String> {
        let base = self.analysis.program.function(self.analysis.program.function(id).base.unwrap_or(id));
        let found = module.filter(|_| !base.variants.is_empty());
        let found = found.and_then(|module| varispv_variants::inspect("", module, None, &mut Report::new()));
        let slot = found.iter().flat_map(|found| &found.slots).find(|slot| slot.name == base.name);
        let row = |each: &varispv_variants::VariantSummary| match &each.condition {
            Some(condition) => format!("\n- `{}` when `{condition}`", each.name),
            None => format!("\n- `{}` otherwise", each.name),
        };
        Vec::from_iter(slot.map(|slot| format!("A device gets:{}", String::from_iter(slot.variants.iter().map(row)))))
    }
}
