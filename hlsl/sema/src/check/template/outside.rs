//! The members of a struct's template that are defined outside it: `template<typename T> T S<T>::get() { ... }`.

use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Decl, Path};

use super::term::Term;
use super::{Built, Generic, Specialization, declared_path};
use crate::check::lookup::Wanted;
use crate::check::scope::{Binding, Entity, ScopeKind, Table};
use crate::check::{Checker, Site};
use crate::hir::GlobalId;

/// A static member of an instance, whose definition is checked only if the member is used.
#[derive(Clone)]
pub(super) enum StaticMember<'a> {
    /// It is used, and no definition has been seen.
    Used,
    /// It is not used yet.
    Defined(&'a Decl<'a>, Site),
}

impl<'a> Checker<'_, 'a> {
    /// Notes a member whose struct is the segment `owner` of its name. It is declared anew for each instance.
    pub(super) fn member_outside(&mut self, generic: Generic<'a>, path: Path<'a>, owner: usize) {
        if generic.parameters.is_empty() {
            let Some(home) = self.home(&Path::new(path.is_global(), &path.scopes()[..=owner], path.last, self.arena))
            else {
                return;
            };
            let scope = self.scopes.open(ScopeKind::View(home), generic.scope);
            return self.in_scope(scope, |this| this.declaration(generic.decl));
        }
        let last = path.scopes()[owner];
        let Some(found) = self.resolve(&path.up_to(owner, self.arena), Wanted::Type) else {
            return;
        };
        let Entity::Template(id) = found.entity else {
            return self.error(codes::BAD_TEMPLATE, last.ident.origin, "this is not a template");
        };
        let Some(member) = self.specialization(id, generic, last) else { return };
        self.templates[id].members_outside.push(member);
        for built in self.templates[id].built.clone() {
            self.apply_member(member, built);
        }
    }

    /// Whether a member's definition is being declared for one instance, so that its struct's parameters are bound.
    pub(super) fn is_applying_member(&self) -> bool {
        matches!(self.scopes[self.site.scope].kind, ScopeKind::View(_))
    }

    /// Declares a member for an instance, if that was built from the definition that the member belongs to.
    pub(super) fn apply_member(&mut self, member: Specialization<'a>, built: Built<'a>) {
        let belongs = match built.special {
            Some(special) => member.pattern == special.pattern,
            None => member.pattern.iter().enumerate().all(|(index, term)| *term == Term::Parameter(index)),
        };
        let source = self.templates.source[&built.ty];
        if !belongs {
            return;
        }
        let Some(parameters) = self.match_pattern(source.template, member, source.arguments) else { return };
        let home = self.scopes.of_type[&built.ty];
        let scope = self.scopes.open(ScopeKind::View(home), parameters);
        let (site, decl) = (Site { scope, depth: self.site.depth.max(1), ..self.site }, member.generic.decl);
        if let (Decl::Variables(ast::Variables { declarators: [_], .. }), Some(path)) = (decl, declared_path(decl))
            && path.scopes().last().is_some_and(|owner| owner.arguments.is_some())
            && let Some(Binding { entity: Entity::Global(id), .. }) =
                self.scopes.own(home, path.last.ident.name, Table::Values)
            && !matches!(self.templates.static_members.get(&id), Some(StaticMember::Used))
        {
            self.templates.static_members.insert(id, StaticMember::Defined(decl, site));
            return;
        }
        self.apart(site, |this| this.declaration(decl));
    }

    /// Sees to it that a static member's definition is checked, now or when it comes.
    pub(in crate::check) fn use_static_member(&mut self, id: GlobalId, origin: Origin) {
        if let Some(StaticMember::Defined(decl, site)) = self.templates.static_members.insert(id, StaticMember::Used)
            && let Some(site) = self.instance_site(site.scope, origin)
        {
            self.apart(site, |this| this.declaration(decl));
        }
    }
}
