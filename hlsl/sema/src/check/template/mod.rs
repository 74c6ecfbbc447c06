//! Templates: their declarations, specializations and members that are defined outside.

mod argument;
mod deduce;
mod instance;

use rustc_hash::FxHashMap;
use varispv_diagnostics::{Origin, codes::hlsl};
use varispv_hlsl_syntax::ast::{self, Decl, Ident, Modifiers, TemplateParameter, TypeBase};

use super::scope::{Callee, Entity, ScopeId, Typed};
use super::{Checker, Site};
use crate::Attr;
use crate::hir::FunctionId;
use crate::types::Ty;
use deduce::belongs_to;
pub(super) use deduce::specificity;

pub(super) const QUALIFIERS: Modifiers = Modifiers::CONST.union(Modifiers::VOLATILE);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TemplateId(u32);

/// A declaration with parameters.
#[derive(Clone, Copy)]
pub(super) struct Generic<'a> {
    pub parameters: &'a [TemplateParameter<'a>],
    /// For a specialization or a member defined outside, the arguments that it is for.
    pub pattern: &'a [ast::TemplateArgument<'a>],
    pub decl: &'a Decl<'a>,
    pub scope: ScopeId,
}

pub(super) struct Template<'a> {
    pub ident: Ident,
    pub primary: Generic<'a>,
    specializations: Vec<Generic<'a>>,
    members_outside: Vec<Generic<'a>>,
    /// The structs that have been built from it, each with the definition that was chosen.
    built: Vec<(Ty, Generic<'a>)>,
}

/// A checked template argument. A value is held as the type `vk::integral_constant`, so that all are [`Ty`].
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub typed: Typed,
    pub is_value: bool,
}

#[derive(Default)]
pub(super) struct Templates<'a> {
    all: Vec<Template<'a>>,
    instances: FxHashMap<(TemplateId, Vec<Ty>), Entity<'a>>,
    functions: FxHashMap<(TemplateId, Vec<Ty>), FunctionId>,
    /// Each struct that is an instance, with its template and arguments.
    pub source: FxHashMap<Ty, (TemplateId, &'a [Ty])>,
    /// The instances that have been named and not built, each with the scope of its parameters.
    unbuilt: FxHashMap<Ty, ScopeId>,
    /// What each [`Type::Template`] stands for.
    passed: FxHashMap<Ty, Entity<'a>>,
    count: usize,
}

impl<'a> std::ops::Index<TemplateId> for Templates<'a> {
    type Output = Template<'a>;
    fn index(&self, id: TemplateId) -> &Template<'a> {
        &self.all[id.0 as usize]
    }
}

/// The name that a declaration declares.
fn declared_path<'a>(decl: &Decl<'a>) -> Option<ast::Path<'a>> {
    match decl {
        Decl::Function(function) => Some(function.declarator.path),
        Decl::Variables(variables) => match (variables.declarators, variables.ty.base) {
            ([only], _) => Some(only.path),
            ([], TypeBase::Struct(written)) => written.name,
            _ => None,
        },
        Decl::Template(_, inner) => declared_path(inner),
        _ => None,
    }
}

fn declared_struct<'a>(decl: &Decl<'a>) -> Option<&'a ast::Struct<'a>> {
    match decl {
        Decl::Variables(ast::Variables { ty, declarators: [], .. }) if let TypeBase::Struct(written) = ty.base => {
            Some(written)
        }
        _ => None,
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn declare_template(&mut self, parameters: &'a [TemplateParameter<'a>], decl: &'a Decl<'a>) {
        let Some(path) = declared_path(decl) else {
            let origin = parameters.first().map_or(Origin::NONE, |first| first.ident.origin);
            return self.error(
                hlsl::BAD_TEMPLATE,
                origin,
                "a template declares one struct, function, alias or variable",
            );
        };
        let ident = path.last.ident;
        if self.language.version < 2021 {
            self.error(hlsl::SHADER_MODEL, ident.origin, "templates need -HV 2021");
        }
        let generic =
            Generic { parameters, pattern: path.last.arguments.unwrap_or_default(), decl, scope: self.site.scope };
        let is_outer_list = matches!(decl, Decl::Template(..)) || !self.is_applying_member();
        if let Some(owner) =
            path.scopes.iter().position(|segment| segment.arguments.is_some()).filter(|_| is_outer_list)
        {
            return self.member_outside(generic, path, owner);
        }
        let Some(home) = self.qualifier(&path) else { return };
        let home = home.unwrap_or(self.site.scope);
        let generic = Generic { scope: self.scope_outside(home), ..generic };
        if let Decl::Function(function) = decl {
            return self.function_template(generic, function, home);
        }
        match self.scopes.own(home, ident.name, true) {
            Some((Entity::Template(id), _)) if path.last.arguments.is_some() => {
                self.templates.all[id.0 as usize].specializations.push(generic);
                for (ty, chosen) in self.templates[id].built.clone() {
                    if specificity(generic) > specificity(chosen)
                        && self.match_pattern(id, generic, self.templates.source[&ty].1).is_some()
                    {
                        let message = format!("this specialization comes after `{}` has been used", self.type_text(ty));
                        return self.error(hlsl::BAD_TEMPLATE, ident.origin, message);
                    }
                }
            }
            _ if path.last.arguments.is_some() => {
                self.error(
                    hlsl::BAD_TEMPLATE,
                    ident.origin,
                    format!("there is no template `{}` to specialize", self.text(ident)),
                );
            }
            Some((Entity::Template(id), _)) if declared_struct(decl).is_some_and(|new| new.members.is_none()) => _ = id,
            Some((Entity::Template(id), _))
                if declared_struct(self.templates[id].primary.decl).is_some_and(|old| old.members.is_none()) =>
            {
                self.redeclare(id, generic);
            }
            _ => {
                let id = self.add_template(ident, generic);
                self.define(ident, true, Entity::Template(id));
            }
        }
    }

    /// Whether the current scope holds the parameters of a member that is defined outside its struct.
    fn is_applying_member(&self) -> bool {
        self.scopes[self.site.scope].uses.first().is_some_and(|used| self.scopes[*used].owner.is_some())
            && self.scopes[self.site.scope].owner.is_none()
    }

    /// A scope that sees `home` and what is around it, and then the current scope.
    pub(super) fn scope_outside(&mut self, home: ScopeId) -> ScopeId {
        if home == self.site.scope {
            return home;
        }
        let uses = self.scopes.chain(home).take_while(|scope| *scope != ScopeId::GLOBAL).collect();
        let scope = self.scopes.open(self.site.scope);
        self.scopes[scope].uses = uses;
        scope
    }

    fn add_template(&mut self, ident: Ident, primary: Generic<'a>) -> TemplateId {
        let (specializations, members_outside, built) = Default::default();
        self.templates.all.push(Template { ident, primary, specializations, members_outside, built });
        TemplateId(self.templates.all.len() as u32 - 1)
    }

    /// Gives a template its definition, keeping the defaults of its declaration.
    fn redeclare(&mut self, id: TemplateId, generic: Generic<'a>) {
        let old = self.templates[id].primary.parameters;
        let merged = generic.parameters.iter().enumerate().map(|(index, new)| TemplateParameter {
            default: new.default.or(old.get(index).and_then(|old| old.default)),
            ..*new
        });
        self.templates.all[id.0 as usize].primary =
            Generic { parameters: self.arena.alloc_slice_fill_iter(merged), ..generic };
    }

    fn function_template(&mut self, generic: Generic<'a>, function: &'a ast::Function<'a>, home: ScopeId) {
        let segment = function.declarator.path.last;
        let is_variant = |each: &&ast::Attribute| Attr::named(&self.attribute_name(each)) == Some(Attr::Variant);
        if let Some(attribute) = function.attributes.iter().find(is_variant) {
            return self.error(hlsl::BAD_VARIANT, attribute.ident.origin, "a template cannot be a variant");
        }
        let templates = self.overloads(home, segment.ident.name).iter();
        let mut templates =
            templates.filter_map(|callee| if let Callee::Template(id) = callee { Some(*id) } else { None });
        if generic.parameters.is_empty() {
            return self.specialize_function(templates.collect(), function, generic.scope);
        }
        let declared = templates.find(|id| {
            let old = self.templates[*id].primary;
            matches!(old.decl, Decl::Function(old) if old.body.is_none() && old.parameters.len() == function.parameters.len())
                && old.parameters.len() == generic.parameters.len()
                && function.body.is_some()
                && self.same_parameters(old, generic)
        });
        match declared {
            Some(id) => {
                let function = self.with_declaration(function, self.templates[id].primary.decl);
                self.redeclare(id, Generic { decl: self.arena.alloc(Decl::Function(function)), ..generic });
                let instances = self.templates.functions.iter().filter(|(key, _)| key.0 == id);
                for (arguments, instance) in instances.map(|(key, id)| (key.1.clone(), *id)).collect::<Vec<_>>() {
                    let given: Vec<_> = arguments.into_iter().map(Some).collect();
                    if let Some((scope, _)) = self.bind(self.templates[id].primary, &given, segment.ident) {
                        self.redefine(instance, function, scope);
                    }
                }
            }
            None if home != self.site.scope => {
                self.error(hlsl::BAD_DECLARATION, segment.ident.origin, "this definition matches no declaration")
            }
            None => {
                let id = self.add_template(segment.ident, generic);
                self.add_overloads(segment.ident, &[Callee::Template(id)]);
            }
        }
    }

    /// A function template's definition, with the keywords, attributes and default arguments of its declaration.
    fn with_declaration(&self, new: &'a ast::Function<'a>, declaration: &Decl<'a>) -> &'a ast::Function<'a> {
        let Decl::Function(old) = declaration else { return new };
        let parameters = new.parameters.iter().zip(old.parameters).map(|(new, old)| {
            let value = new.declarators[0].value.or(old.declarators[0].value);
            ast::Variables { declarators: self.arena.alloc([ast::Declarator { value, ..new.declarators[0] }]), ..*new }
        });
        let kept = old.result.modifiers & (Modifiers::STATIC | Modifiers::PRECISE);
        self.arena.alloc(ast::Function {
            attributes: if new.attributes.is_empty() { old.attributes } else { new.attributes },
            result: ast::TypeName { modifiers: new.result.modifiers | kept, ..new.result },
            parameters: self.arena.alloc_slice_fill_iter(parameters),
            ..*new
        })
    }

    /// `template<> float f<float>(float x) { ... }`.
    fn specialize_function(&mut self, mut templates: Vec<TemplateId>, written: &'a ast::Function<'a>, scope: ScopeId) {
        templates.sort_by_key(|id| std::cmp::Reverse(specificity(self.templates[*id].primary)));
        let segment = written.declarator.path.last;
        let signature = self.in_scope(scope, |this| this.signature(written));
        let types: Vec<Ty> = signature.parameters().iter().map(|parameter| parameter.ty).collect();
        for id in templates {
            let Ok(instance) = self.function_instance(id, &segment, &types, Some(signature.result)) else { continue };
            if self.program.function(instance).parameters().iter().map(|each| each.ty).eq(types.iter().copied()) {
                return self.redefine(instance, written, scope);
            }
        }
        self.error(hlsl::BAD_TEMPLATE, segment.ident.origin, "this specialization matches no function template");
    }

    /// `template<typename T> T S<T>::get() { ... }`: it is declared anew for each instance of `S`.
    fn member_outside(&mut self, generic: Generic<'a>, path: ast::Path<'a>, owner: usize) {
        if generic.parameters.is_empty() {
            let Some(Some(home)) = self.qualifier(&path) else { return };
            let scope = self.scope_outside(home);
            return self.in_scope(scope, |this| this.declaration(generic.decl));
        }
        let last = path.scopes[owner];
        let Some(entity) = self.resolve(&ast::Path { scopes: &path.scopes[..owner], last, ..path }, true) else {
            return;
        };
        let Entity::Template(id) = entity else {
            return self.error(hlsl::BAD_TEMPLATE, last.ident.origin, "this is not a template");
        };
        let generic = Generic { pattern: last.arguments.unwrap_or_default(), ..generic };
        self.templates.all[id.0 as usize].members_outside.push(generic);
        for (ty, chosen) in self.templates[id].built.clone() {
            self.apply_member(generic, ty, chosen);
        }
    }

    fn apply_member(&mut self, member: Generic<'a>, ty: Ty, chosen: Generic<'a>) {
        let (id, arguments) = self.templates.source[&ty];
        if belongs_to(member, chosen)
            && let Some(scope) = self.match_pattern(id, member, arguments)
        {
            let home = self.scopes.of_type[&ty];
            self.scopes[scope].uses.push(home);
            self.at(Site { scope, depth: self.site.depth.max(1), ..self.site }, |this| this.declaration(member.decl));
        }
    }
}
