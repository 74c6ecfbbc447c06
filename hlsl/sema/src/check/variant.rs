//! Ties the functions with `fnvar::variant` to their bases.

use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast;

use super::Checker;
use super::function::{Definition, same_parameters};
use super::lookup::Wanted;
use super::scope::{Callee, Entity};
use crate::Attr;
use crate::hir::{Function, FunctionId, Local};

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
        let fault = match functions.clone().find(|base| fits(self.program.function(*base))) {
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
