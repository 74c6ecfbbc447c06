//! Makes a template's instances, each when it is first needed.

use super::{Generic, TemplateId, declared_struct};
use varispv_diagnostics::{Diagnostic, FrameKind, Origin, codes};
use varispv_hlsl_syntax::ast::{self, Decl, Modifiers, Segment};

use super::deduce::specificity;
use crate::check::scope::{Entity, ScopeId, Typed};
use crate::check::{Checker, Site};
use crate::hir::FunctionId;
use crate::limits;
use crate::types::{Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// The site for work on a template that is used at `origin`, unless a limit has been reached.
    pub(super) fn deeper(&mut self, scope: ScopeId, origin: Origin, is_instance: bool) -> Option<Site> {
        self.templates.count += usize::from(is_instance);
        if self.site.depth >= limits::TEMPLATE_DEPTH || self.templates.count > limits::TEMPLATE_INSTANCES {
            let note =
                format!("there may be {} instances, {} deep", limits::TEMPLATE_INSTANCES, limits::TEMPLATE_DEPTH);
            // Once is enough, and no trial may hide it.
            if self.templates.count < usize::MAX / 2 {
                let origin = self.report.sources.nest(origin, self.site.context);
                self.report
                    .push(Diagnostic::error(codes::tool::LIMIT, origin, "too many template instances").note(note));
            }
            self.templates.count = usize::MAX / 2;
            return None;
        }
        let mut context = self.site.context;
        if is_instance {
            let site = self.report.sources.nest(origin, context);
            context = self.report.sources.enter(FrameKind::Instantiation, site);
        }
        Some(Site { scope, context, depth: self.site.depth + 1 })
    }

    /// The instance of a struct, alias or variable template. A failure has been reported.
    pub(in crate::check) fn instantiate(&mut self, id: TemplateId, segment: &Segment<'a>) -> Option<Entity<'a>> {
        let (primary, origin) = (self.templates[id].primary, segment.ident.origin);
        let given = self.given_arguments(id, segment.arguments.unwrap_or_default(), origin)?;
        let (scope, arguments) = self.bind(primary, &given, segment.ident)?;
        let key = (id, arguments);
        if let Some(entity) = self.templates.instances.get(&key) {
            return Some(*entity);
        }
        let entity = if declared_struct(primary.decl).is_some() {
            let spell = |ty: &Ty| match self.program.types.get(*ty) {
                Type::Constant(Ty::VOID, value) => (value as i64).to_string(),
                _ => self.type_text(*ty).chars().take(200).collect(),
            };
            let list = key.1.iter().map(spell).collect::<Vec<_>>().join(", ");
            let name = self.arena.alloc_str(&format!("{}<{list}>", self.text(self.templates[id].ident)));
            let ty = self.new_struct(name, self.templates[id].ident.origin, scope);
            self.templates.source.insert(ty, (id, self.arena.alloc_slice_copy(&key.1)));
            self.templates.unbuilt.insert(ty, scope);
            Entity::Type(ty.into())
        } else {
            let (chosen, scope) = self.best_specialization(id, &key.1).unwrap_or((primary, scope));
            let Decl::Variables(variables) = chosen.decl else { return None };
            let (inner, ident) = (self.scopes.open(scope), variables.declarators.first()?.path.last.ident);
            let site = self.deeper(inner, origin, true)?;
            // An alias is substituted as part of a trial; a variable is not.
            if variables.ty.modifiers.contains(Modifiers::TYPEDEF) {
                self.at(site, |this| this.variables(variables, &mut Vec::new()));
                self.scopes
                    .own(inner, ident.name, true)
                    .filter(|found| !matches!(found.0, Entity::Type(Typed { ty: Ty::ERROR, .. })))?
                    .0
            } else {
                let ty = ast::TypeName { modifiers: variables.ty.modifiers | Modifiers::STATIC, ..variables.ty };
                let variables = self.arena.alloc(ast::Variables { ty, ..**variables });
                self.apart(site, |this| this.variables(variables, &mut Vec::new()));
                self.scopes.own(inner, ident.name, false)?.0
            }
        };
        self.templates.instances.insert(key, entity);
        Some(entity)
    }

    fn best_specialization(&mut self, id: TemplateId, arguments: &[Ty]) -> Option<(Generic<'a>, ScopeId)> {
        let mut fitting = Vec::new();
        for each in self.templates[id].specializations.clone() {
            fitting.extend(self.match_pattern(id, each, arguments).map(|scope| (each, scope)));
        }
        fitting.into_iter().max_by_key(|(each, _)| specificity(*each))
    }

    /// Builds the struct in `ty`, if it is an instance that has only been named.
    pub(in crate::check) fn complete(&mut self, ty: Ty, origin: Origin) {
        if self.templates.unbuilt.is_empty() {
            return;
        }
        let ty = self.program.types.innermost(ty);
        let Some(scope) = self.templates.unbuilt.remove(&ty) else { return };
        let (id, arguments) = self.templates.source[&ty];
        let primary = self.templates[id].primary;
        let chosen = self.best_specialization(id, arguments).or_else(|| {
            // The definition may have come since, with other names for its parameters.
            let given: Vec<_> = arguments.iter().copied().map(Some).collect();
            Some((primary, self.bind(primary, &given, self.templates[id].ident)?.0))
        });
        let written =
            chosen.and_then(|(chosen, _)| declared_struct(chosen.decl)).filter(|written| written.members.is_some());
        let (Some(written), Some((chosen, parameters))) = (written, chosen) else {
            self.templates.unbuilt.insert(ty, scope);
            return;
        };
        let Some(site) = self.deeper(parameters, origin, true) else { return };
        let own = self.scopes.of_type[&ty];
        self.scopes[own].parent = Some(parameters);
        self.templates.all[id.0 as usize].built.push((ty, chosen));
        self.apart(site, |this| {
            this.struct_body(ty, written);
            for member in this.templates[id].members_outside.clone() {
                this.apply_member(member, ty, chosen);
            }
        });
    }

    /// The instance of a function template for arguments of these types, or why there is none.
    pub(in crate::check) fn function_instance(
        &mut self,
        id: TemplateId,
        name: &Segment<'a>,
        types: &[Ty],
        result: Option<Ty>,
    ) -> Result<FunctionId, String> {
        let generic = self.templates[id].primary;
        let Decl::Function(written) = generic.decl else { return Err("it is not a function".to_owned()) };
        self.attempt(|this| {
            let mut given = this.given_arguments(id, name.arguments.unwrap_or_default(), name.ident.origin)?;
            this.deduce_call(generic, written, types, result, &mut given, name.ident.origin);
            let (scope, arguments) = this.bind(generic, &given, name.ident)?;
            let key = (id, arguments);
            if let Some(instance) = this.templates.functions.get(&key) {
                return Some(*instance);
            }
            let site = this.deeper(scope, name.ident.origin, true)?;
            let body = std::mem::take(&mut this.body);
            let mut signature = this.at(site, |this| this.signature(written));
            signature.first_argument = key.1.first().copied();
            this.body = body;
            (this.trial == Some(None)).then(|| {
                let instance = this.at(site, |this| this.add_function(signature, written));
                *this.templates.functions.entry(key).or_insert(instance)
            })
        })
    }
}
