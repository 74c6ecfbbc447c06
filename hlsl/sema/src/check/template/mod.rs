//! Templates: their declarations and specializations.
//!
//! A template is kept as its syntax tree, which is checked anew for each instance in a scope that binds its parameters.

mod argument;
mod deduce;
mod function;
mod instance;
mod order;
mod outside;
mod term;

use rustc_hash::FxHashMap;
use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Decl, Ident, Modifiers, TemplateParameter, TypeBase};

use super::Checker;
use super::lookup::Wanted;
use super::scope::{Entity, Position, ScopeId, ScopeKind, Typed};
use crate::hir::{FunctionId, GlobalId};
use crate::types::Ty;
pub(super) use deduce::CallTypes;
pub(super) use order::{Winner, best_of};
use outside::StaticMember;
use term::{Term, own_parameters};

pub(super) const QUALIFIERS: Modifiers = Modifiers::CONST.union(Modifiers::VOLATILE).union(Modifiers::REFERENCE);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TemplateId(u32);

/// A declaration with parameters.
#[derive(Clone, Copy)]
pub(super) struct Generic<'a> {
    pub parameters: &'a [TemplateParameter<'a>],
    pub decl: &'a Decl<'a>,
    /// A scope of its own, with its horizon.
    pub scope: ScopeId,
}

/// A declaration for those arguments of a template that have some form: a specialization, or a member defined outside.
#[derive(Clone, Copy)]
struct Specialization<'a> {
    generic: Generic<'a>,
    written: &'a [ast::TemplateArgument<'a>],
    /// One term for each of the template's parameters.
    pattern: &'a [Term<'a>],
    origin: Origin,
}

impl Specialization<'_> {
    fn is_full(self) -> bool {
        self.generic.parameters.is_empty()
    }
}

/// A struct that has been built from a template, with any specialization that it took.
#[derive(Clone, Copy)]
struct Built<'a> {
    ty: Ty,
    special: Option<Specialization<'a>>,
}

#[derive(Clone)]
pub(super) struct Template<'a> {
    pub ident: Ident,
    /// The declaration that gives the defaults, and a function's signature.
    pub declaration: Generic<'a>,
    /// The one with the body, once that has been seen.
    pub definition: Generic<'a>,
    /// A function's body sees the function itself, which its signature does not.
    body_horizon: Position,
    specializations: Vec<Specialization<'a>>,
    members_outside: Vec<Specialization<'a>>,
    built: Vec<Built<'a>>,
    function_instances: Vec<(FunctionId, &'a [Ty])>,
}

/// A checked template argument. A value is held as the type `vk::integral_constant`, so that all are [`Ty`].
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub typed: Typed,
    pub is_value: bool,
}

/// What a struct is an instance of.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub template: TemplateId,
    pub arguments: &'a [Ty],
}

/// A struct that has been named and not built.
#[derive(Clone)]
pub(super) enum Unbuilt<'a> {
    Instance,
    /// A member of an instance, with its definition and the scope of that.
    Member(&'a ast::Struct<'a>, ScopeId),
}

/// A template with its arguments, of which those with defaults may be left out.
type Key = (TemplateId, Vec<Option<Ty>>);

#[derive(Clone, Default)]
pub(super) struct Templates<'a> {
    all: Vec<Template<'a>>,
    instances: FxHashMap<Key, Entity<'a>>,
    functions: FxHashMap<Key, FunctionId>,
    pub source: FxHashMap<Ty, Source<'a>>,
    pub unbuilt: FxHashMap<Ty, Unbuilt<'a>>,
    static_members: FxHashMap<GlobalId, StaticMember<'a>>,
    /// What each [`Type::Template`](crate::types::Type::Template) stands for.
    pub passed: FxHashMap<Ty, Entity<'a>>,
    /// The terms of each function template's declaration, by the declaration's scope.
    signatures: FxHashMap<ScopeId, &'a [Term<'a>]>,
    /// How many instances have been made.
    count: usize,
    /// Set once a limit has been reported; no more instances are made.
    is_exhausted: bool,
}

impl<'a> std::ops::Index<TemplateId> for Templates<'a> {
    type Output = Template<'a>;
    fn index(&self, id: TemplateId) -> &Template<'a> {
        &self.all[id.0 as usize]
    }
}

impl std::ops::IndexMut<TemplateId> for Templates<'_> {
    fn index_mut(&mut self, id: TemplateId) -> &mut Self::Output {
        &mut self.all[id.0 as usize]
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

fn declared_alias<'a>(decl: &'a Decl<'a>) -> Option<&'a ast::TypeName<'a>> {
    match decl {
        Decl::Variables(variables) if variables.ty.modifiers.contains(Modifiers::TYPEDEF) => Some(&variables.ty),
        _ => None,
    }
}

/// Whether a declaration names a struct without defining it.
fn is_forward(decl: &Decl) -> bool {
    declared_struct(decl).is_some_and(|written| written.members.is_none())
}

impl<'a> Checker<'_, 'a> {
    /// A template's declaration that stands in `outer`, and sees what has been declared so far.
    fn generic(&mut self, parameters: &'a [TemplateParameter<'a>], decl: &'a Decl<'a>, outer: ScopeId) -> Generic<'a> {
        let scope = self.scopes.open(ScopeKind::TemplateParameters, outer);
        self.scopes[scope].horizon = self.scopes.present(outer);
        Generic { parameters, decl, scope }
    }

    pub(super) fn declare_template(&mut self, parameters: &'a [TemplateParameter<'a>], decl: &'a Decl<'a>) {
        let Some(path) = declared_path(decl) else {
            let origin = parameters.first().map_or(Origin::NONE, |first| first.ident.origin);
            return self.error(
                codes::BAD_TEMPLATE,
                origin,
                "a template declares one struct, function, alias or variable",
            );
        };
        let ident = path.last.ident;
        if self.language.version < 2021 {
            self.error(codes::SHADER_MODEL, ident.origin, "templates need -HV 2021");
        }
        let is_outer_list = matches!(decl, Decl::Template(..)) || !self.is_applying_member();
        let owner = path.scopes().iter().position(|segment| segment.arguments.is_some()).filter(|_| is_outer_list);
        // `template<> void S<int>::f<float>()` lacks a list, and still specializes a member template.
        if let Some(owner) = owner.filter(|_| matches!(decl, Decl::Template(..)) || path.last.arguments.is_none()) {
            let generic = self.generic(parameters, decl, self.site.scope);
            return self.member_outside(generic, path, owner);
        }
        let Some(home) = self.home(&path) else { return };
        let outer = self.scopes.outside(self.site.scope, home);
        let generic = self.generic(parameters, decl, outer);
        match (decl, self.own_type(home, ident.name)) {
            (Decl::Function(function), _) => self.function_template(generic, function, home),
            (_, Some(Entity::Template(id))) if path.last.arguments.is_some() => self.specialize(id, generic, path.last),
            _ if path.last.arguments.is_some() => {
                let message = format!("there is no template `{}` to specialize", self.text(ident));
                self.error(codes::BAD_TEMPLATE, ident.origin, message);
            }
            (_, Some(Entity::Template(id)))
                if declared_struct(self.templates[id].definition.decl).is_some()
                    && declared_struct(decl).is_some()
                    && (is_forward(decl) || is_forward(self.templates[id].definition.decl)) =>
            {
                self.redeclare_struct(id, generic, ident);
            }
            _ => {
                let id = self.add_template(ident, generic);
                self.define(ident, Entity::Template(id));
                // A struct or a variable sees its own name, and an alias does not.
                if declared_alias(decl).is_none() {
                    self.scopes[generic.scope].horizon = self.scopes.present(outer);
                }
            }
        }
    }

    fn add_template(&mut self, ident: Ident, generic: Generic<'a>) -> TemplateId {
        self.templates.all.push(Template {
            ident,
            declaration: generic,
            definition: generic,
            body_horizon: self.scopes[generic.scope].horizon,
            specializations: Vec::new(),
            members_outside: Vec::new(),
            built: Vec::new(),
            function_instances: Vec::new(),
        });
        TemplateId(self.templates.all.len() as u32 - 1)
    }

    fn redeclare_struct(&mut self, id: TemplateId, generic: Generic<'a>, ident: Ident) {
        let Template { ident: first, declaration: old, .. } = self.templates[id];
        if old.parameters.len() != generic.parameters.len() {
            return self.redefinition(ident, first.origin);
        }
        if !is_forward(generic.decl) {
            self.templates[id].definition = generic;
        }
        if generic.parameters.iter().any(|parameter| parameter.default.is_some()) {
            let merged = generic.parameters.iter().zip(old.parameters);
            let merged = merged.map(|(new, old)| TemplateParameter { default: new.default.or(old.default), ..*new });
            self.templates[id].declaration =
                Generic { parameters: self.arena.alloc_slice_fill_iter(merged), ..generic };
        }
    }

    /// A declaration for the arguments that follow a template's name. A failure has been reported.
    fn specialization(
        &mut self,
        id: TemplateId,
        generic: Generic<'a>,
        name: ast::Segment<'a>,
    ) -> Option<Specialization<'a>> {
        let (unknowns, written) = (own_parameters(generic.parameters), name.argument_list());
        let bound = self.in_scope(generic.scope, |this| this.pattern_terms(&unknowns, id, written, name.ident))?;
        let pattern = self.arena.alloc_slice_copy(&bound.arguments);
        Some(Specialization { generic, written, pattern, origin: name.ident.origin })
    }

    fn specialize(&mut self, id: TemplateId, generic: Generic<'a>, name: ast::Segment<'a>) {
        let Some(new) = self.specialization(id, generic, name) else { return };
        let all = &mut self.templates[id].specializations;
        match all.iter_mut().find(|old| old.pattern == new.pattern) {
            Some(_) if is_forward(generic.decl) => {}
            Some(old) if is_forward(old.generic.decl) => *old = new,
            Some(&mut old) if new.is_full() => return self.redefinition(name.ident, old.origin),
            _ => all.push(new),
        }
        // A partial specialization leaves the instances before it as they are, as in DXC.
        for Built { ty, .. } in if new.is_full() { self.templates[id].built.clone() } else { Vec::new() } {
            let arguments = self.templates.source[&ty].arguments.iter().copied().map(Term::Known);
            if arguments.eq(new.pattern.iter().copied()) && !is_forward(generic.decl) {
                let message = format!("this specialization comes after `{}` has been used", self.type_text(ty));
                self.error(codes::BAD_TEMPLATE, new.origin, message);
            }
        }
    }

    /// `template struct S<int>;` or `template float f(float);`. It has no effect but to report the instance's errors.
    pub(super) fn explicit_instantiation(&mut self, decl: &'a Decl<'a>, origin: Origin) {
        let Some(path) = declared_path(decl) else {
            return self.error(codes::BAD_TEMPLATE, origin, "this must name a template's instance");
        };
        let origin = path.last.ident.origin;
        let functions = match decl {
            Decl::Function(written) => {
                let Some(home) = self.home(&path) else { return };
                let scope = self.scopes.outside(self.site.scope, home);
                Vec::from_iter(self.in_scope(scope, |this| {
                    let signature = this.signature(written).function;
                    let member = this.earlier_declaration(home, &signature, written).filter(|_| !path.is_simple());
                    member.or_else(|| this.declared_instance(home, written))
                }))
            }
            _ if is_forward(decl) => {
                let Some(found) = self.resolve(&path, Wanted::Type) else { return };
                let ty = self.entity_type(found.entity, &path.last).ty;
                self.complete(ty, origin);
                let ty = self.storable(ty, origin);
                self.methods_of(ty)
            }
            _ => {
                self.type_or_value(&path, origin);
                return;
            }
        };
        for function in functions {
            self.want(function, origin);
        }
    }
}
