//! Makes a template's instances, each when it is first needed.

use varispv_diagnostics::{Diagnostic, FrameKind, Origin, codes};
use varispv_hlsl_syntax::ast::{self, Decl, Modifiers, Segment};

use super::deduce::CallTypes;
use super::order::{Winner, best_of};
use super::{Built, Generic, Source, Specialization, TemplateId, Unbuilt, declared_alias, declared_struct};
use crate::check::scope::{Entity, ScopeId, ScopeKind, Table, Typed};
use crate::check::{Checker, Site};
use crate::hir::FunctionId;
use crate::limits;
use crate::types::{Ty, Type};

/// Which definition of a template an instance takes.
enum Chosen<'a> {
    Primary,
    /// A specialization, with the scope of its parameters.
    Specialization(Specialization<'a>, ScopeId),
}

impl<'a> Checker<'_, 'a> {
    /// The site for work on a template that is used at `origin`, unless a limit has been reached.
    pub(in crate::check) fn deeper(&mut self, scope: ScopeId, origin: Origin) -> Option<Site> {
        let is_past_limit =
            self.site.depth >= limits::TEMPLATE_DEPTH || self.templates.count > limits::TEMPLATE_INSTANCES;
        // Once is enough, and no trial may hide it.
        if is_past_limit && !std::mem::replace(&mut self.templates.is_exhausted, true) {
            let note =
                format!("there may be {} instances, {} deep", limits::TEMPLATE_INSTANCES, limits::TEMPLATE_DEPTH);
            let origin = self.report.sources.nest(origin, self.site.context);
            self.report.push(Diagnostic::error(codes::tool::LIMIT, origin, "too many template instances").note(note));
        }
        (!self.templates.is_exhausted).then_some(Site { scope, depth: self.site.depth + 1, ..self.site })
    }

    /// As [`deeper`](Self::deeper), for a new instance. Its errors lead back to `origin`.
    pub(in crate::check) fn instance_site(&mut self, scope: ScopeId, origin: Origin) -> Option<Site> {
        self.templates.count += 1;
        let site = self.deeper(scope, origin)?;
        let used = self.report.sources.nest(origin, site.context);
        Some(Site { context: self.report.sources.enter(FrameKind::Instantiation, used), ..site })
    }

    /// The instance of a struct, alias or variable template. A failure has been reported.
    pub(in crate::check) fn instantiate(&mut self, id: TemplateId, segment: &Segment<'a>) -> Option<Entity<'a>> {
        let (declaration, origin) = (self.templates[id].declaration, segment.ident.origin);
        let given = self.as_type(|this| this.given_arguments(id, segment.argument_list(), origin))?;
        let written = (id, given);
        if let Some(entity) = self.templates.instances.get(&written) {
            return Some(*entity);
        }
        let (scope, arguments) = self.bind(declaration, &written.1, segment.ident)?;
        let key = (id, Vec::from_iter(arguments.iter().copied().map(Some)));
        let entity = match self.templates.instances.get(&key) {
            Some(entity) => *entity,
            None if declared_struct(declaration.decl).is_some() => self.name_instance(id, &arguments),
            None if declared_alias(declaration.decl).is_some() => self.alias_instance(declaration, scope, origin)?,
            None => match self.choose_definition(id, &arguments, origin)? {
                Chosen::Primary => self.variable_instance(declaration, scope, origin)?,
                Chosen::Specialization(special, scope) => self.variable_instance(special.generic, scope, origin)?,
            },
        };
        self.templates.instances.extend([(key, entity), (written, entity)]);
        Some(entity)
    }

    /// A struct's instance, which is not built until its members or its size are needed.
    fn name_instance(&mut self, id: TemplateId, arguments: &[Ty]) -> Entity<'a> {
        let spell = |ty: &Ty| match self.program.types.get(*ty) {
            Type::Constant(Ty::VOID, value) => (value as i64).to_string(),
            _ => self.type_text(*ty).chars().take(200).collect(),
        };
        let (ident, list) = (self.templates[id].ident, Vec::from_iter(arguments.iter().map(spell)).join(", "));
        let name = self.arena.alloc_str(&format!("{}<{list}>", self.text(ident)));
        let ty = self.new_struct(name, ident.origin, self.templates[id].declaration.scope);
        self.templates.source.insert(ty, Source { template: id, arguments: self.arena.alloc_slice_copy(arguments) });
        self.templates.unbuilt.insert(ty, Unbuilt::Instance);
        Entity::Type(ty.into())
    }

    /// An alias is substituted as a part of any trial, so its failure may be no error.
    fn alias_instance(&mut self, alias: Generic<'a>, parameters: ScopeId, origin: Origin) -> Option<Entity<'a>> {
        let Decl::Variables(variables) = alias.decl else { unreachable!("an alias is parsed as a typedef") };
        let scope = self.scopes.open(ScopeKind::Block, parameters);
        let site = self.instance_site(scope, origin)?;
        self.at(site, |this| this.variables(variables, &mut Vec::new()));
        let found = self.own_type(scope, variables.declarators[0].path.last.ident.name)?;
        (!matches!(found, Entity::Type(Typed { ty: Ty::ERROR, .. }))).then_some(found)
    }

    fn variable_instance(&mut self, generic: Generic<'a>, parameters: ScopeId, origin: Origin) -> Option<Entity<'a>> {
        let Decl::Variables(variables @ ast::Variables { declarators: [declarator], .. }) = generic.decl else {
            self.error(codes::hlsl::BAD_TEMPLATE, origin, "this template is no variable");
            return None;
        };
        let (ident, scope) = (declarator.path.last.ident, self.scopes.open(ScopeKind::Block, parameters));
        let site = self.instance_site(scope, origin)?;
        let variables = self.arena.alloc(ast::Variables {
            ty: ast::TypeName { modifiers: variables.ty.modifiers | Modifiers::STATIC, ..variables.ty },
            declarators: self.arena.alloc([ast::Declarator { path: ident.into(), ..*declarator }]),
            ..**variables
        });
        self.apart(site, |this| this.variables(variables, &mut Vec::new()));
        Some(self.scopes.own(scope, ident.name, Table::Values)?.entity)
    }

    /// The most specialized definition that fits. A failure has been reported.
    fn choose_definition(&mut self, id: TemplateId, arguments: &[Ty], origin: Origin) -> Option<Chosen<'a>> {
        let mut fitting = Vec::new();
        for index in 0..self.templates[id].specializations.len() {
            let special = self.templates[id].specializations[index];
            if let Some(scope) = self.match_pattern(id, special, arguments) {
                fitting.push((special, scope));
            }
        }
        match best_of(&fitting, |a, b| self.specializes(id, a.0, b.0)) {
            Winner::None => Some(Chosen::Primary),
            Winner::One((special, scope)) => Some(Chosen::Specialization(special, scope)),
            Winner::Tie((first, _), (second, _)) => {
                let message = format!("the specialization of `{}` is ambiguous", self.text(self.templates[id].ident));
                let error = Diagnostic::error(codes::hlsl::AMBIGUOUS, origin, message)
                    .related(first.origin, "this fits")
                    .related(second.origin, "this fits too, and neither is more specialized");
                self.apart(self.site, |this| this.push(error));
                None
            }
        }
    }

    /// Builds the struct in `ty`, if it belongs to a template and has only been named.
    pub(in crate::check) fn complete(&mut self, ty: Ty, origin: Origin) {
        if self.templates.unbuilt.is_empty() {
            return;
        }
        let ty = self.program.types.innermost(ty);
        match self.templates.unbuilt.remove(&ty) {
            Some(Unbuilt::Instance) => _ = self.measure(|this| this.build_instance(ty, origin)),
            Some(Unbuilt::Member(written, scope)) => {
                if let Some(site) = self.instance_site(scope, origin) {
                    self.apart(site, |this| this.struct_body(ty, written));
                }
            }
            None => {}
        }
    }

    fn build_instance(&mut self, ty: Ty, origin: Origin) -> Option<()> {
        let Source { template: id, arguments } = self.templates.source[&ty];
        let (special, generic, parameters) = match self.choose_definition(id, arguments, origin) {
            Some(Chosen::Specialization(special, scope)) => (Some(special), special.generic, scope),
            // After a tie, the primary template keeps more errors from following.
            Some(Chosen::Primary) | None => {
                let (definition, given) =
                    (self.templates[id].definition, Vec::from_iter(arguments.iter().copied().map(Some)));
                (None, definition, self.bind(definition, &given, self.templates[id].ident)?.0)
            }
        };
        let Some(written) = declared_struct(generic.decl).filter(|written| written.members.is_some()) else {
            self.templates.unbuilt.insert(ty, Unbuilt::Instance);
            return None;
        };
        let (site, built) = (self.instance_site(parameters, origin)?, Built { ty, special });
        self.templates[id].built.push(built);
        self.apart(site, |this| {
            this.struct_body(ty, written);
            for member in this.templates[id].members_outside.clone() {
                this.apply_member(member, built);
            }
        });
        Some(())
    }

    /// The instance of a function template for a call, or why there is none. Only its signature is checked.
    pub(in crate::check) fn function_instance(
        &mut self,
        id: TemplateId,
        name: &Segment<'a>,
        call: CallTypes,
    ) -> Result<FunctionId, String> {
        let (generic, origin) = (self.templates[id].declaration, name.ident.origin);
        let Decl::Function(written) = generic.decl else { unreachable!("only function templates are overloads") };
        self.attempt(|this| {
            let given = this.given_arguments(id, name.argument_list(), origin)?;
            let deduced = (id, this.deduce_call(generic, written, call, &given, origin)?);
            if let Some(instance) = this.templates.functions.get(&deduced) {
                return Some(*instance);
            }
            let (scope, arguments) = this.bind(generic, &deduced.1, name.ident)?;
            let key = (id, Vec::from_iter(arguments.iter().copied().map(Some)));
            let instance = match this.templates.functions.get(&key) {
                _ if this.trial_has_failed() => return None,
                Some(instance) => *instance,
                None => this.new_function_instance(id, scope, &arguments, origin)?,
            };
            this.templates.functions.extend([(key, instance), (deduced, instance)]);
            Some(instance)
        })
    }

    fn new_function_instance(
        &mut self,
        id: TemplateId,
        scope: ScopeId,
        arguments: &[Ty],
        origin: Origin,
    ) -> Option<FunctionId> {
        let Decl::Function(written) = self.templates[id].declaration.decl else { return None };
        let site = self.instance_site(scope, origin)?;
        let body = std::mem::take(&mut self.body);
        let mut signature = self.at(site, |this| this.signature(written));
        self.body = body;
        if self.trial_has_failed() {
            return None;
        }
        signature.function.first_argument = arguments.first().copied();
        let instance = self.at(site, |this| this.add_function(signature, written));
        let arguments = self.arena.alloc_slice_copy(arguments);
        self.templates[id].function_instances.push((instance, arguments));
        self.define_instance(id, instance, arguments);
        Some(instance)
    }

    /// Gives a function's instance the template's definition, which may have other names for the parameters.
    pub(super) fn define_instance(&mut self, id: TemplateId, instance: FunctionId, arguments: &[Ty]) {
        let (definition, ident) = (self.templates[id].definition, self.templates[id].ident);
        let Decl::Function(written @ ast::Function { body: Some(_), .. }) = definition.decl else { return };
        if self.definitions[instance].is_specialized {
            return;
        }
        let given = Vec::from_iter(arguments.iter().copied().map(Some));
        let Some((scope, _)) = self.bind(definition, &given, ident) else { return };
        self.scopes[scope].horizon = self.templates[id].body_horizon;
        if definition.scope == self.templates[id].declaration.scope {
            self.definitions[instance].scope = scope;
        } else if let Some(site) = self.deeper(scope, ident.origin) {
            self.apart(site, |this| this.redefine(instance, written));
        }
    }
}
