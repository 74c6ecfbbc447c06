//! The declarations of function templates, and those that name one of their instances.

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_syntax::ast::{self, Decl};

use super::deduce::CallTypes;
use super::order::{Winner, best_of};
use super::{Generic, TemplateId};
use crate::Attr;
use crate::check::Checker;
use crate::check::scope::{Callee, Position, ScopeId};
use crate::hir::FunctionId;

impl<'a> Checker<'_, 'a> {
    fn function_templates(&self, home: ScopeId, function: &ast::Function) -> Vec<TemplateId> {
        let all = self.overloads(home, function.declarator.path.last.ident.name, Position::END).iter();
        all.filter_map(|callee| if let Callee::Template(id) = callee { Some(*id) } else { None }).collect()
    }

    pub(super) fn function_template(&mut self, generic: Generic<'a>, function: &'a ast::Function<'a>, home: ScopeId) {
        let ident = function.declarator.path.last.ident;
        let is_variant = |each: &&ast::Attribute| Attr::named(&self.attribute_name(each)) == Some(Attr::Variant);
        if let Some(attribute) = function.attributes.iter().find(is_variant) {
            return self.error(codes::BAD_VARIANT, attribute.ident.origin, "a template cannot be a variant");
        }
        if generic.parameters.is_empty() {
            return self.in_scope(generic.scope, |this| this.specialize_function(home, function));
        }
        let earlier = self.function_templates(home, function).into_iter().find(|id| {
            let is_defined = matches!(self.templates[*id].definition.decl, Decl::Function(old) if old.body.is_some());
            !(is_defined && function.body.is_some())
                && self.same_function_template(self.templates[*id].declaration, generic)
        });
        let id = match earlier {
            Some(_) if function.body.is_none() => return,
            Some(id) => id,
            None if home != self.site.scope => {
                return self.error(codes::BAD_DECLARATION, ident.origin, "this definition matches no declaration");
            }
            None => {
                let id = self.add_template(ident, generic);
                self.add_overloads(ident, &[Callee::Template(id)]);
                id
            }
        };
        self.templates[id].definition = generic;
        self.templates[id].body_horizon = self.scopes.present(self.site.scope);
        for (instance, arguments) in self.templates[id].function_instances.clone() {
            self.define_instance(id, instance, arguments);
        }
    }

    /// `template<> float f<float>(float x) { ... }`.
    fn specialize_function(&mut self, home: ScopeId, written: &'a ast::Function<'a>) {
        let Some(instance) = self.declared_instance(home, written) else { return };
        let definition = self.definitions[instance].clone();
        if definition.is_specialized && definition.written.body.is_some() && written.body.is_some() {
            return self.redefinition(written.declarator.path.last.ident, self.program.function(instance).decor.origin);
        }
        self.definitions[instance].is_specialized = true;
        self.redefine(instance, written);
    }

    /// The instance that has a declaration's signature, of the most specialized template. A failure has been reported.
    pub(super) fn declared_instance(&mut self, home: ScopeId, written: &'a ast::Function<'a>) -> Option<FunctionId> {
        let (segment, signature) = (written.declarator.path.last, self.signature(written).function);
        let types = Vec::from_iter(signature.parameters().iter().map(|parameter| parameter.ty));
        let call = CallTypes { arguments: &types, result: Some(signature.result), adapts_literals: false };
        let mut fitting = Vec::new();
        for id in self.function_templates(home, written) {
            if let Ok(instance) = self.function_instance(id, &segment, call)
                && self.program.function(instance).parameters().iter().map(|each| each.ty).eq(types.iter().copied())
            {
                fitting.push((id, instance));
            }
        }
        let (code, message) = match best_of(&fitting, |a, b| self.specializes_function(a.0, b.0, types.len())) {
            Winner::One((_, instance)) => return Some(instance),
            Winner::None => (codes::BAD_TEMPLATE, "this declaration matches no function template"),
            Winner::Tie(..) => {
                (codes::AMBIGUOUS, "this declaration is ambiguous: it matches several function templates")
            }
        };
        self.error(code, segment.ident.origin, message);
        None
    }
}
