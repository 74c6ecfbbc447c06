//! Ties the functions with `fnvar::variant` to their bases.

use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast;

use super::Checker;
use super::function::{Definition, same_parameters};
use super::lookup::Wanted;
use super::scope::{Callee, Entity};
use crate::Attr;
use crate::hir::{Function, FunctionId, Local};
use crate::types::Decor;

impl<'a> Checker<'_, 'a> {
    /// Ties each variant to its base, which may be declared after it.
    pub(super) fn attach_variants(&mut self) {
        for id in self.definitions.ids() {
            let Some(attribute) = self.program.function(id).decor.attributes.get(Attr::Variant) else { continue };
            let Definition { written, scope, .. } = self.definitions[id];
            let named = written.attributes.iter().find(|each| each.ident.origin == attribute.origin);
            let Some(argument) = named.and_then(|named| named.arguments.first()) else { continue };
            if let Some(base) = self.in_scope(scope, |this| this.base_of(id, argument)) {
                self.program.functions[id.0 as usize].base = Some(base);
                self.program.functions[base.0 as usize].variants.push(id);
            }
        }
    }

    /// Whether a function has an attribute or a semantic that only means something on an entry point.
    fn may_be_entry_point(&self, function: &Function) -> bool {
        let types = &self.program.types;
        let has_semantic = |ty, decor: Decor| {
            let structure = types.structure(types.innermost(ty));
            decor.semantic.is_some()
                || structure.is_some_and(|it| it.fields.iter().any(|field| field.decor.semantic.is_some()))
        };
        [Attr::Shader, Attr::NumThreads].into_iter().any(|attr| function.decor.attributes.has(attr))
            || has_semantic(function.result, function.decor)
            || function.parameters().iter().any(|each| has_semantic(each.ty, each.decor))
    }

    fn base_of(&mut self, id: FunctionId, argument: &'a ast::Expr<'a>) -> Option<FunctionId> {
        let error = |message: &str| Diagnostic::error(codes::BAD_VARIANT, argument.origin, message);
        let overloads = match argument.kind {
            ast::ExprKind::Path(path) if let Entity::Overloads(all) = self.resolve(path, Wanted::Any)?.entity => all,
            _ => &[],
        };
        let functions =
            overloads.iter().filter_map(|callee| if let Callee::Function(id) = callee { Some(*id) } else { None });
        let variant = self.program.function(id);
        let passing = |function: &Function| function.parameters().iter().map(Local::passing).collect::<Vec<_>>();
        let fits = |base: &Function| {
            same_parameters(base, variant)
                && passing(base) == passing(variant)
                && (base.result, base.this) == (variant.result, variant.this)
        };
        // An entry point is given what its parameters name, so its variants may take others.
        let stands_in = |base: &Function| {
            base.this.is_none()
                && variant.this.is_none()
                && base.result == variant.result
                && self.may_be_entry_point(base)
        };
        let find = |test: &dyn Fn(&Function) -> bool| functions.clone().find(|base| test(self.program.function(*base)));
        let fault = match find(&fits).or_else(|| find(&stands_in)) {
            _ if self.definitions[id].is_instance => error("a template cannot be a variant"),
            _ if variant.body.is_none() => error("this variant has no body"),
            _ if functions.clone().next().is_none() => {
                error("a variant's base must be the name of a function that is no template or intrinsic")
            }
            Some(base) if base == id => {
                error("a function cannot be its own variant").help("give the variant a name of its own")
            }
            Some(base) if self.program.function(base).decor.attributes.has(Attr::Variant) => {
                error("a variant cannot have variants").help("name the first base; variants are tried in source order")
            }
            Some(base) => return Some(base),
            None => {
                let message = format!("variant `{}` does not have the signature of its base", variant.name);
                let error = Diagnostic::error(codes::BAD_VARIANT, variant.decor.origin, message)
                    .label(self.program.signature(id));
                functions.fold(error, |error, base| {
                    error.related(self.program.function(base).decor.origin, self.program.signature(base))
                })
            }
        };
        self.push(fault);
        None
    }
}
