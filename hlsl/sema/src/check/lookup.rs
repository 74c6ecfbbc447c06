//! Entering names, and looking them up as C++ does.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_syntax::ast::{Ident, Path, Segment};
use varispv_hlsl_syntax::{Symbol, sym};

use super::Checker;
use super::scope::{Binding, Callee, Entity, Position, ScopeId, ScopeKind, Table, Typed};
use crate::built_in;
use crate::intrinsics::FUNCTIONS;
use crate::objects::CLASSES;
use crate::types::{Scalar, Ty};

/// What a look-up accepts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    /// A type, a template or a namespace.
    Type,
    /// A value or a function, or else the above.
    Any,
}

/// One look-up.
#[derive(Clone, Copy)]
struct Query {
    ident: Ident,
    wanted: Wanted,
    horizon: Position,
}

/// What stands before a path's last name.
#[derive(Clone, Copy)]
pub(super) enum Qualifier {
    None,
    Scope(ScopeId),
}

/// Whether two look-ups found one thing, perhaps by different names for it.
fn is_same(a: Binding, b: Binding) -> bool {
    match (a.entity, b.entity) {
        (Entity::Type(a), Entity::Type(b)) => a.ty == b.ty,
        (Entity::Namespace(a), Entity::Namespace(b)) => a == b,
        (Entity::Template(a), Entity::Template(b)) => a == b,
        (Entity::Field(a, first), Entity::Field(b, second)) => (a, first) == (b, second),
        (Entity::Global(a), Entity::Global(b)) => a == b,
        (Entity::Value(a), Entity::Value(b)) | (Entity::Constant(a), Entity::Constant(b)) => std::ptr::eq(a, b),
        _ => a.origin == b.origin,
    }
}

impl<'a> Checker<'_, 'a> {
    /// Enters a name in the current scope, which must not have it yet.
    pub(super) fn define(&mut self, ident: Ident, entity: Entity<'a>) {
        if ident.name == sym::EMPTY {
            return;
        }
        if let Some(first) = self.scopes.own(self.site.scope, ident.name, entity.table()) {
            self.redefinition(ident, first.origin);
        }
        match entity {
            _ if self.program.index.is_none() => {}
            Entity::Value(value) | Entity::Constant(value) => self.program.named_values.push((ident.origin, value)),
            _ => {}
        }
        self.scopes.set(self.site.scope, ident.name, entity, ident.origin);
    }

    pub(super) fn redefinition(&mut self, ident: Ident, first: Origin) {
        let message = format!("redefinition of `{}`", self.text(ident));
        self.push(Diagnostic::error(codes::REDEFINITION, ident.origin, message).related(first, "first defined here"));
    }

    /// What this very scope declares as a type, a template or a namespace.
    pub(super) fn own_type(&self, scope: ScopeId, name: Symbol) -> Option<Entity<'a>> {
        self.scopes.own(scope, name, Table::Types).map(|binding| binding.entity)
    }

    /// The functions of a name that this very scope had declared at a horizon.
    pub(super) fn overloads(&self, scope: ScopeId, name: Symbol, horizon: Position) -> &'a [Callee] {
        match self.scopes.own_before(scope, name, Table::Values, horizon) {
            Some(Binding { entity: Entity::Overloads(all), .. }) => all,
            _ => &[],
        }
    }

    pub(super) fn add_overloads(&mut self, ident: Ident, more: &[Callee]) {
        let old = self.overloads(self.site.scope, ident.name, Position::END);
        if old.len() + more.len() > crate::limits::OVERLOADS {
            let message = format!("a name can have at most {} overloads", crate::limits::OVERLOADS);
            return self.error(varispv_diagnostics::codes::tool::LIMIT, ident.origin, message);
        }
        let callee = |at: usize| if at < old.len() { old[at] } else { more[at - old.len()] };
        let all = Entity::Overloads(self.arena.alloc_slice_fill_with(old.len() + more.len(), callee));
        if old.is_empty() {
            self.define(ident, all);
        } else {
            self.scopes.set(self.site.scope, ident.name, all, ident.origin);
        }
    }

    pub(super) fn open_namespace(&mut self, ident: Ident) -> ScopeId {
        let outer = self.site.scope;
        let built_in = self.own_type(ScopeId::BUILT_IN, ident.name).filter(|_| outer == ScopeId::GLOBAL);
        if let Some(Entity::Namespace(scope)) = self.own_type(outer, ident.name).or(built_in) {
            return scope;
        }
        let scope = self.scopes.open(ScopeKind::Namespace, outer);
        self.define(ident, Entity::Namespace(scope));
        scope
    }

    /// The namespace that a path names. A failure has been reported.
    pub(super) fn namespace(&mut self, path: &Path<'a>) -> Option<ScopeId> {
        let Entity::Namespace(scope) = self.resolve(path, Wanted::Type)?.entity else {
            self.error(codes::UNKNOWN_NAME, path.last.ident.origin, "this is not a namespace");
            return None;
        };
        Some(scope)
    }

    pub(super) fn using(&mut self, path: &Path<'a>) {
        let ident = path.last.ident;
        match self.resolve(path, Wanted::Any) {
            Some(Binding { entity: Entity::Overloads(more), .. }) => self.add_overloads(ident, more),
            Some(found) => self.scopes.set(self.site.scope, ident.name, found.entity, found.origin),
            None => {}
        }
    }

    fn query(&self, ident: Ident, wanted: Wanted) -> Query {
        Query { ident, wanted, horizon: self.scopes[self.site.scope].horizon }
    }

    /// What this very scope declares, or has built in.
    fn declared(&mut self, scope: ScopeId, query: Query) -> Option<Binding<'a>> {
        let name = query.ident.name;
        let get = |this: &Self| {
            let own = |table| this.scopes.own_before(scope, name, table, query.horizon);
            let value = if query.wanted == Wanted::Any { own(Table::Values) } else { None };
            value.or_else(|| own(Table::Types))
        };
        get(self).or_else(|| {
            let prefix = scope.prefix().filter(|_| self.scopes.asked.insert((scope, name)))?;
            let entity = self.built_in(&[prefix, self.names.text(name)].concat())?;
            self.scopes.set(scope, name, entity, Origin::NONE);
            get(self)
        })
    }

    /// A member of a struct or a namespace.
    pub(super) fn member_of(&mut self, scope: ScopeId, ident: Ident, wanted: Wanted) -> Option<Binding<'a>> {
        self.search(scope, self.query(ident, wanted), &mut SmallVec::new())
    }

    /// A name in a scope, or else in its bases or in the namespaces that it has opened.
    fn search(&mut self, scope: ScopeId, query: Query, seen: &mut SmallVec<[ScopeId; 8]>) -> Option<Binding<'a>> {
        let mut found = self.declared(scope, query);
        if found.is_some() || seen.contains(&scope) {
            return found;
        }
        seen.push(scope);
        let bases = self.scopes[scope].bases.iter().map(|base| base.scope);
        for other in SmallVec::<[ScopeId; 4]>::from_iter(bases.chain(self.scopes[scope].opened(query.horizon))) {
            let more = self.search(other, query, seen);
            found = self.merge_found(query.ident, found, more);
        }
        found
    }

    /// Two findings of which neither hides the other. Functions overload, and all else is ambiguous.
    fn merge_found(&mut self, ident: Ident, a: Option<Binding<'a>>, b: Option<Binding<'a>>) -> Option<Binding<'a>> {
        let (Some(mut first), Some(second)) = (a, b) else { return a.or(b) };
        match (first.entity, second.entity) {
            (Entity::Overloads(old), Entity::Overloads(more)) => {
                first.entity = Entity::Overloads(self.arena.alloc_slice_copy(&[old, more].concat()));
            }
            // A declaration hides a built-in name.
            _ if first.origin.is_none() => return b,
            _ if second.origin.is_none() || is_same(first, second) => {}
            _ => {
                let error =
                    Diagnostic::error(codes::AMBIGUOUS, ident.origin, format!("`{}` is ambiguous", self.text(ident)));
                self.push(error.related(first.origin, "it could be this").related(second.origin, "or this"));
            }
        }
        Some(first)
    }

    /// A name without qualifiers, from the current scope outwards.
    #[inline]
    pub(super) fn look_up(&mut self, ident: Ident, wanted: Wanted) -> Option<Binding<'a>> {
        let found = match self.scopes.nearest(self.site.scope, ident.name, wanted == Wanted::Any) {
            Some(found) => *found,
            None => self.look_outwards(self.site.scope, self.query(ident, wanted))?,
        };
        self.depend(found.dependence);
        Some(found)
    }

    #[inline(never)]
    fn look_outwards(&mut self, mut scope: ScopeId, query: Query) -> Option<Binding<'a>> {
        // An opened namespace's names stand in the nearest scope that is around both it and the `using`.
        let mut opened = Vec::new();
        loop {
            scope = if opened.is_empty() { self.scopes.skip_blocks(scope, query.ident.name) } else { scope };
            let shown = self.scopes.viewed(scope);
            let mut found = self.declared(shown, query);
            let inherited = if found.is_none() { self.scopes[shown].bases.len() } else { 0 };
            for index in 0..inherited {
                let base = self.scopes[shown].bases[index];
                if !base.is_dependent {
                    let more = self.search(base.scope, query, &mut SmallVec::new());
                    found = self.merge_found(query.ident, found, more);
                }
            }
            for namespace in self.scopes[shown].opened(query.horizon) {
                opened.extend(self.scopes.closure(namespace, query.horizon));
            }
            if !opened.is_empty() {
                let is_within = |each: &mut ScopeId| self.scopes.chain(*each).any(|outer| outer == scope);
                for namespace in Vec::from_iter(opened.extract_if(.., is_within)) {
                    let more = self.declared(namespace, query);
                    found = self.merge_found(query.ident, found, more);
                }
            }
            if found.is_some() {
                return found;
            }
            scope = self.scopes[scope].parent?;
        }
    }

    /// The scope that a path's qualifiers name. A failure has been reported.
    #[inline]
    pub(super) fn qualifier(&mut self, path: &Path<'a>) -> Option<Qualifier> {
        if path.is_simple() { Some(Qualifier::None) } else { self.written_qualifier(path) }
    }

    #[inline(never)]
    fn written_qualifier(&mut self, path: &Path<'a>) -> Option<Qualifier> {
        let mut qualifier = if path.is_global() { Qualifier::Scope(ScopeId::GLOBAL) } else { Qualifier::None };
        for segment in path.scopes() {
            let found = self.segment(qualifier, segment.ident, Wanted::Type)?;
            self.index_use(segment.ident.origin, found.origin);
            qualifier = Qualifier::Scope(match found.entity {
                Entity::Namespace(inner) => inner,
                entity => {
                    let ty = self.entity_type(entity, segment).ty;
                    self.members_of(ty, segment.ident.origin)?
                }
            });
        }
        Some(qualifier)
    }

    /// The scope of a type's members. A failure has been reported.
    fn members_of(&mut self, ty: Ty, origin: Origin) -> Option<ScopeId> {
        self.complete(ty, origin);
        let scope = self.scopes.of_type.get(&ty).copied();
        if scope.is_none() && ty != Ty::ERROR {
            self.error(codes::BAD_TYPE, origin, format!("`{}` has no members", self.type_text(ty)));
        }
        scope
    }

    /// The scope that a declaration with this name adds to or refers to. A failure has been reported.
    pub(super) fn home(&mut self, path: &Path<'a>) -> Option<ScopeId> {
        Some(match self.qualifier(path)? {
            Qualifier::None => self.site.scope,
            Qualifier::Scope(scope) => scope,
        })
    }

    /// What a path names, without applying its last template arguments. A failure has been reported.
    pub(super) fn resolve(&mut self, path: &Path<'a>, wanted: Wanted) -> Option<Binding<'a>> {
        let qualifier = self.qualifier(path)?;
        self.segment(qualifier, path.last.ident, wanted)
    }

    /// One name of a path. A failure has been reported.
    pub(super) fn segment(&mut self, qualifier: Qualifier, ident: Ident, wanted: Wanted) -> Option<Binding<'a>> {
        let found = match qualifier {
            Qualifier::Scope(ScopeId::GLOBAL) => self
                .member_of(ScopeId::GLOBAL, ident, wanted)
                .or_else(|| self.member_of(ScopeId::BUILT_IN, ident, wanted)),
            Qualifier::Scope(scope) => self.member_of(scope, ident, wanted),
            Qualifier::None => self.look_up(ident, wanted),
        };
        // The parser has reported a name that is missing.
        if found.is_none() && ident.name != sym::EMPTY {
            self.unknown_name(qualifier, ident, wanted);
        }
        found
    }

    #[cold]
    pub(super) fn unknown_name(&mut self, qualifier: Qualifier, ident: Ident, wanted: Wanted) {
        let name = self.text(ident);
        if let Some((_, reason)) = built_in::REFUSED.iter().find(|(end, _)| name.ends_with(end)) {
            return self.error(codes::UNSUPPORTED, ident.origin, format!("`{name}` cannot be used: {reason}"));
        }
        let (searched, owner) = match qualifier {
            Qualifier::None => (Vec::from_iter(self.scopes.chain(self.site.scope)), None),
            Qualifier::Scope(scope) => (vec![scope], self.scopes[scope].owner()),
        };
        let message = match (owner, wanted) {
            (Some(owner), _) => format!("no member named `{name}` in `{}`", self.type_text(owner)),
            (None, Wanted::Type) => format!("unknown type name `{name}`"),
            (None, Wanted::Any) => format!("use of undeclared identifier `{name}`"),
        };
        let error = Diagnostic::error(codes::UNKNOWN_NAME, ident.origin, message);
        if built_in::numeric(name).is_some() {
            return self.push(error.help("pass -enable-16bit-types, with shader model 6.2 or later"));
        }
        if self.trial.is_some() || self.report.error_count() >= varispv_hlsl_syntax::limits::ERRORS {
            return self.push(error);
        }
        let searched = Vec::from_iter(searched.into_iter().flat_map(|scope| self.scopes.closure(scope, Position::END)));
        let unlimited = Query { ident, wanted, horizon: Position::END };
        let hidden = searched.iter().find_map(|scope| Some((*scope, self.declared(*scope, unlimited)?.origin)));
        self.push(match hidden {
            Some((scope, later)) if self.scopes[scope].is_namespace() => error
                .related(later, "this is declared after the template")
                .help(format!("declare `{name}` before the template")),
            Some((_, inherited)) => error
                .related(inherited, "this is in a base that depends on a template's parameter")
                .help(format!("write `this.{name}`, or put the base's name and `::` before it")),
            None if let (Qualifier::None, Some(own)) = (qualifier, built_in::from_glsl(name)) => {
                let caveat = if name == "mod" { ", and `fmod` differs from it where the signs differ" } else { "" };
                error.note(format!("`{name}` is GLSL{caveat}")).suggestion(Some(&own))
            }
            None => error.suggestion(suggest(name, self.known_names(&searched, wanted).iter().map(String::as_str))),
        });
    }

    /// The names of these scopes in their order, since of names that are equally near the innermost is the likeliest.
    fn known_names(&self, scopes: &[ScopeId], wanted: Wanted) -> Vec<String> {
        let declared = self.scopes.names().filter(|(.., table)| *table == Table::Types || wanted == Wanted::Any);
        let mut declared = Vec::from_iter(declared.filter_map(|(scope, name, _)| {
            Some((scopes.iter().position(|each| *each == scope)?, self.names.text(name)))
        }));
        declared.sort();
        let mut known = Vec::from_iter(declared.into_iter().map(|(_, name)| name.to_owned()));
        let mut built_in = Vec::from_iter(CLASSES.iter().map(|class| class.name));
        built_in.extend(built_in::TEMPLATES.iter().map(|row| row.0));
        if wanted == Wanted::Any {
            built_in.extend(FUNCTIONS.iter().map(|row| row.name).chain(built_in::CONSTANTS.iter().map(|row| row.0)));
        }
        for prefix in scopes.iter().filter_map(|scope| scope.prefix()) {
            known.extend(built_in.iter().filter_map(|name| name.strip_prefix(prefix)).map(str::to_owned));
        }
        if scopes.contains(&ScopeId::BUILT_IN) {
            let shapes = ["", "2", "3", "4", "3x3", "4x4"];
            known.extend(Scalar::all().flat_map(|scalar| shapes.map(|shape| [scalar.name(), shape].concat())));
        }
        known
    }

    /// The type that a name stands for with its template arguments.
    pub(super) fn entity_type(&mut self, entity: Entity<'a>, segment: &Segment<'a>) -> Typed {
        let (name, origin) = (self.text(segment.ident), segment.ident.origin);
        let instance = match entity {
            Entity::Type(typed) if segment.arguments.is_none() => return typed,
            // Within a template's instance, the template's name alone means the instance.
            Entity::Type(typed) => match self.templates.source.get(&typed.ty) {
                Some(source) => self.instantiate(source.template, segment),
                None => return self.fail(codes::BAD_TEMPLATE, origin, format!("`{name}` is not a template")).ty.into(),
            },
            Entity::Template(template) => self.instantiate(template, segment),
            Entity::BuiltInTemplate(template) => {
                self.as_type(|this| this.built_in_instance(template, segment)).map(|ty| Entity::Type(ty.into()))
            }
            other => Some(other),
        };
        match instance {
            Some(Entity::Type(typed)) => typed,
            Some(_) => self.fail(codes::BAD_TYPE, origin, format!("`{name}` is not a type")).ty.into(),
            None => Ty::ERROR.into(),
        }
    }
}
