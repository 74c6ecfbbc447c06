//! Scopes, and the look-up of names.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_syntax::ast::{Ident, Modifiers, Path, Segment};
use varispv_hlsl_syntax::{Symbol, sym};

use super::template::TemplateId;
use super::{Checker, Value};
use crate::built_in;
use crate::hir::{FunctionId, GlobalId, LocalId};
use crate::intrinsics::{FUNCTIONS, Intrinsic};
use crate::objects::CLASSES;
use crate::types::{Scalar, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(u32);

impl ScopeId {
    /// Around the global scope; its names are entered when they are first asked for.
    pub const BUILT_IN: ScopeId = ScopeId(0);
    pub const GLOBAL: ScopeId = ScopeId(1);
    /// The built-in namespaces, with what their members' names start with in the tables.
    const NAMESPACES: [(ScopeId, Symbol, &'static str); 3] =
        [(ScopeId(2), sym::VK, "vk::"), (ScopeId(3), sym::DX, "dx::"), (ScopeId(4), sym::HLSL, "")];

    fn prefix(self) -> Option<&'static str> {
        let namespace = ScopeId::NAMESPACES.iter().find(|row| row.0 == self);
        namespace.map(|row| row.2).or((self == ScopeId::BUILT_IN).then_some(""))
    }
}

/// A type, with the keywords that a typedef gave it.
#[derive(Clone, Copy)]
pub(super) struct Typed {
    pub ty: Ty,
    pub modifiers: Modifiers,
}

impl From<Ty> for Typed {
    fn from(ty: Ty) -> Self {
        Typed { ty, modifiers: Modifiers::empty() }
    }
}

/// One overload of a name.
#[derive(Clone, Copy)]
pub(super) enum Callee {
    Function(FunctionId),
    Template(TemplateId),
    Intrinsic(&'static Intrinsic),
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub(super) enum Entity<'a> {
    Local(FunctionId, LocalId),
    Global(GlobalId),
    /// An enumerator, a template's value argument, a constant scalar or a heap.
    Value(Value<'a>),
    /// A struct, and the position of one of its fields.
    Field(Ty, u32),
    Overloads(&'a [Callee]),
    Type(Typed),
    Namespace(ScopeId),
    /// A template of a struct, an alias or a variable.
    Template(TemplateId),
    BuiltInTemplate(&'static str),
}

/// What a look-up found, and where that is declared.
pub(super) type Found<'a> = Option<(Entity<'a>, Origin)>;

#[derive(Default)]
pub(super) struct Scope {
    pub parent: Option<ScopeId>,
    /// Its bases, or the scopes around a member that is defined outside them.
    pub uses: Vec<ScopeId>,
    /// The namespaces that `using namespace` opened.
    pub opens: Vec<ScopeId>,
    /// The struct or enumeration whose members it holds.
    pub owner: Option<Ty>,
    pub is_namespace: bool,
    /// A bit for each name, modulo 64; most look-ups pass a block by without hashing.
    filter: u64,
}

pub(super) struct Scopes<'a> {
    scopes: Vec<Scope>,
    /// Types and namespaces are kept apart from values, since `Light Light;` is legal.
    entities: FxHashMap<(ScopeId, Symbol, bool), (Entity<'a>, Origin)>,
    pub of_type: FxHashMap<Ty, ScopeId>,
    /// The names that the built-in scopes have been asked for.
    asked: rustc_hash::FxHashSet<(ScopeId, Symbol)>,
}

impl std::ops::Index<ScopeId> for Scopes<'_> {
    type Output = Scope;
    fn index(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0 as usize]
    }
}

impl std::ops::IndexMut<ScopeId> for Scopes<'_> {
    fn index_mut(&mut self, id: ScopeId) -> &mut Scope {
        &mut self.scopes[id.0 as usize]
    }
}

impl<'a> Scopes<'a> {
    pub fn new() -> Self {
        let (entities, of_type, asked) = Default::default();
        let mut scopes = Scopes { scopes: vec![Scope::default()], entities, of_type, asked };
        scopes.open_namespace(ScopeId::BUILT_IN);
        for (id, name, _) in ScopeId::NAMESPACES {
            scopes.open_namespace(ScopeId::GLOBAL);
            scopes.set(ScopeId::BUILT_IN, name, true, Entity::Namespace(id), Origin::NONE);
        }
        scopes
    }

    pub fn open(&mut self, parent: ScopeId) -> ScopeId {
        self.scopes.push(Scope { parent: Some(parent), ..Scope::default() });
        ScopeId(self.scopes.len() as u32 - 1)
    }

    fn open_namespace(&mut self, parent: ScopeId) -> ScopeId {
        let scope = self.open(parent);
        self[scope].is_namespace = true;
        scope
    }

    /// Opens the scope of a struct or an enumeration.
    pub fn open_type(&mut self, parent: ScopeId, ty: Ty) -> ScopeId {
        let scope = self.open(parent);
        self[scope].owner = Some(ty);
        self.of_type.insert(ty, scope);
        scope
    }

    pub fn set(&mut self, scope: ScopeId, name: Symbol, is_type: bool, entity: Entity<'a>, origin: Origin) {
        self[scope].filter |= 1 << (name.index() % 64);
        self.entities.insert((scope, name, is_type), (entity, origin));
    }

    pub fn is_empty(&self, scope: ScopeId) -> bool {
        self[scope].filter == 0
    }

    /// What this very scope declares.
    pub fn own(&self, scope: ScopeId, name: Symbol, is_type: bool) -> Option<(Entity<'a>, Origin)> {
        (self[scope].filter >> (name.index() % 64) & 1 == 1)
            .then(|| self.entities.get(&(scope, name, is_type)).copied())?
    }

    /// A scope and those around it, innermost first.
    pub fn chain(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(scope), |scope| self[*scope].parent)
    }

    /// A scope and all that it uses, each once, and if `opened` the namespaces that it opens too.
    pub fn with_uses(&self, scope: ScopeId, opened: bool) -> SmallVec<[ScopeId; 4]> {
        let (mut all, mut next) = (SmallVec::from_slice(&[scope]), 0);
        while let Some(&each) = all.get(next) {
            next += 1;
            for used in self[each].uses.iter().chain(self[each].opens.iter().filter(|_| opened || each != scope)) {
                if !all.contains(used) {
                    all.push(*used);
                }
            }
        }
        all
    }
}

impl<'a> Checker<'_, 'a> {
    /// Enters a name in the current scope, which must not have it yet.
    pub(super) fn define(&mut self, ident: Ident, is_type: bool, entity: Entity<'a>) {
        if ident.name == sym::EMPTY {
            return;
        }
        if let Some((_, first)) = self.scopes.own(self.site.scope, ident.name, is_type) {
            self.redefinition(ident, first);
        }
        self.scopes.set(self.site.scope, ident.name, is_type, entity, ident.origin);
    }

    pub(super) fn redefinition(&mut self, ident: Ident, first: Origin) {
        let error =
            Diagnostic::error(codes::REDEFINITION, ident.origin, format!("redefinition of `{}`", self.text(ident)));
        self.push(error.related(first, "first defined here"));
    }

    pub(super) fn overloads(&self, scope: ScopeId, name: Symbol) -> &'a [Callee] {
        if let Some((Entity::Overloads(all), _)) = self.scopes.own(scope, name, false) { all } else { &[] }
    }

    pub(super) fn add_overloads(&mut self, ident: Ident, more: &[Callee]) {
        let (scope, old) = (self.site.scope, self.overloads(self.site.scope, ident.name));
        if old.len() + more.len() > crate::limits::OVERLOADS {
            let message = format!("a name can have at most {} overloads", crate::limits::OVERLOADS);
            return self.error(varispv_diagnostics::codes::tool::LIMIT, ident.origin, message);
        }
        let all = Entity::Overloads(self.arena.alloc_slice_fill_with(old.len() + more.len(), |index| {
            *old.get(index).unwrap_or_else(|| &more[index - old.len()])
        }));
        if old.is_empty() {
            self.define(ident, false, all)
        } else {
            self.scopes.set(scope, ident.name, false, all, ident.origin)
        }
    }

    pub(super) fn open_namespace(&mut self, ident: Ident) -> ScopeId {
        let outer = self.site.scope;
        let built_in =
            (outer == ScopeId::GLOBAL).then(|| self.scopes.own(ScopeId::BUILT_IN, ident.name, true)).flatten();
        if let Some((Entity::Namespace(scope), _)) = self.scopes.own(outer, ident.name, true).or(built_in) {
            return scope;
        }
        let scope = self.scopes.open_namespace(outer);
        self.define(ident, true, Entity::Namespace(scope));
        scope
    }

    /// The namespace that a path names. A failure has been reported.
    pub(super) fn namespace(&mut self, path: &Path<'a>) -> Option<ScopeId> {
        let Entity::Namespace(scope) = self.resolve(path, true)? else {
            self.error(codes::UNKNOWN_NAME, path.last.ident.origin, "this is not a namespace");
            return None;
        };
        Some(scope)
    }

    pub(super) fn using(&mut self, path: &Path<'a>) {
        let ident = path.last.ident;
        match self.resolve(path, false) {
            Some(Entity::Overloads(more)) => self.add_overloads(ident, more),
            Some(entity) => {
                let is_type = matches!(entity, Entity::Type(_) | Entity::Template(_) | Entity::BuiltInTemplate(_));
                self.scopes.set(self.site.scope, ident.name, is_type, entity, ident.origin);
            }
            None => {}
        }
    }

    fn declared(&mut self, scope: ScopeId, name: Symbol, types_only: bool) -> Option<(Entity<'a>, Origin)> {
        let get = |scopes: &Scopes<'a>| {
            (!types_only).then(|| scopes.own(scope, name, false)).flatten().or_else(|| scopes.own(scope, name, true))
        };
        get(&self.scopes).or_else(|| {
            let prefix = scope.prefix().filter(|_| self.scopes.asked.insert((scope, name)))?;
            let entity = self.built_in(&[prefix, self.names.text(name)].concat())?;
            let is_type = matches!(entity, Entity::Type(_) | Entity::BuiltInTemplate(_));
            self.scopes.set(scope, name, is_type, entity, Origin::NONE);
            get(&self.scopes)
        })
    }

    /// A member of a scope, or of one that it uses.
    pub(super) fn member_of(&mut self, scope: ScopeId, name: Symbol, types_only: bool) -> Found<'a> {
        self.search(scope, true, name, types_only)
    }

    fn search(&mut self, scope: ScopeId, opened: bool, name: Symbol, types_only: bool) -> Found<'a> {
        if self.scopes[scope].uses.is_empty() && self.scopes[scope].opens.is_empty() {
            return self.declared(scope, name, types_only);
        }
        let mut found = None;
        for each in self.scopes.with_uses(scope, opened) {
            let more = self.declared(each, name, types_only);
            found = self.pooled(found, more);
            // Namespaces pool their functions, while a struct's hide its bases'.
            if found.is_some() && self.scopes[each].owner.is_some() {
                break;
            }
        }
        found
    }

    fn pooled(&self, first: Found<'a>, second: Found<'a>) -> Found<'a> {
        match (first, second) {
            (Some((Entity::Overloads(old), origin)), Some((Entity::Overloads(more), _))) => {
                Some((Entity::Overloads(self.arena.alloc_slice_copy(&[old, more].concat())), origin))
            }
            _ => first.or(second),
        }
    }

    pub(super) fn look_up(&mut self, name: Symbol, types_only: bool) -> Found<'a> {
        let (mut scope, mut opened) = (self.site.scope, Vec::new());
        loop {
            let mut found = self.search(scope, false, name, types_only);
            if !opened.is_empty() || !self.scopes[scope].opens.is_empty() {
                // An opened namespace's names stand in the nearest scope that is around both it and the `using`.
                opened.extend_from_slice(&self.scopes[scope].opens);
                let is_within = |each: &mut ScopeId| self.scopes.chain(*each).any(|outer| outer == scope);
                for each in opened.extract_if(.., is_within).collect::<Vec<_>>() {
                    let more = self.member_of(each, name, types_only);
                    found = self.pooled(found, more);
                }
            }
            if found.is_some() {
                return found;
            }
            scope = self.scopes[scope].parent?;
        }
    }

    /// The scope that a path's qualifiers name, or `Some(None)` if it has none.
    pub(super) fn qualifier(&mut self, path: &Path<'a>) -> Option<Option<ScopeId>> {
        let mut scope = path.global.then_some(ScopeId::GLOBAL);
        for segment in path.scopes {
            scope = Some(match self.segment(scope, segment.ident, true)?.0 {
                Entity::Namespace(inner) => inner,
                entity => {
                    let ty = self.entity_type(entity, segment).ty;
                    self.complete(ty, segment.ident.origin);
                    let inner = self.scopes.of_type.get(&ty).copied();
                    if inner.is_none() && ty != Ty::ERROR {
                        self.error(
                            codes::BAD_TYPE,
                            segment.ident.origin,
                            format!("`{}` has no members", self.type_text(ty)),
                        );
                    }
                    inner?
                }
            });
        }
        Some(scope)
    }

    /// What a path names, without applying its last template arguments. A failure has been reported.
    pub(super) fn resolve(&mut self, path: &Path<'a>, types_only: bool) -> Option<Entity<'a>> {
        self.resolve_with_origin(path, types_only).map(|(entity, _)| entity)
    }

    pub(super) fn resolve_with_origin(&mut self, path: &Path<'a>, types_only: bool) -> Option<(Entity<'a>, Origin)> {
        let scope = self.qualifier(path)?;
        self.segment(scope, path.last.ident, types_only)
    }

    pub(super) fn segment(
        &mut self,
        scope: Option<ScopeId>,
        ident: Ident,
        types_only: bool,
    ) -> Option<(Entity<'a>, Origin)> {
        let found = match scope {
            Some(ScopeId::GLOBAL) => self.in_scope(ScopeId::GLOBAL, |this| this.look_up(ident.name, types_only)),
            Some(scope) => self.member_of(scope, ident.name, types_only),
            None => self.look_up(ident.name, types_only),
        };
        if found.is_none() {
            self.unknown_name(scope, ident, types_only);
        }
        found
    }

    #[cold]
    fn unknown_name(&mut self, within: Option<ScopeId>, ident: Ident, types_only: bool) {
        let name = self.text(ident);
        if let Some((_, reason)) = built_in::REFUSED.iter().find(|(end, _)| name.ends_with(end)) {
            return self.error(codes::UNSUPPORTED, ident.origin, format!("`{name}` cannot be used: {reason}"));
        }
        let message = match (within.and_then(|scope| self.scopes[scope].owner), types_only) {
            (Some(owner), _) => format!("no member named `{name}` in `{}`", self.type_text(owner)),
            (None, true) => format!("unknown type name `{name}`"),
            (None, false) => format!("use of undeclared identifier `{name}`"),
        };
        let error = Diagnostic::error(codes::UNKNOWN_NAME, ident.origin, message);
        if built_in::numeric(name).is_some() {
            return self.push(error.help("pass -enable-16bit-types, with shader model 6.2 or later"));
        }
        if self.trial.is_some() || self.report.error_count() >= varispv_hlsl_syntax::limits::ERRORS {
            return self.push(error);
        }
        let visible: Vec<ScopeId> =
            within.map_or_else(|| self.scopes.chain(self.site.scope).collect(), |scope| vec![scope]);
        let visible: Vec<ScopeId> = visible.into_iter().flat_map(|scope| self.scopes.with_uses(scope, true)).collect();
        // Of names that are equally near, the innermost is the likeliest.
        let declared = self.scopes.entities.keys().filter(|key| key.2 || !types_only);
        let mut declared = Vec::from_iter(
            declared
                .filter_map(|key| Some((visible.iter().position(|scope| *scope == key.0)?, self.names.text(key.1)))),
        );
        declared.sort();
        let mut known = Vec::from_iter(declared.into_iter().map(|(_, name)| name.to_owned()));
        for prefix in visible.iter().filter_map(|scope| scope.prefix()) {
            let values = FUNCTIONS.iter().map(|row| row.name).chain(built_in::CONSTANTS.iter().map(|row| row.0));
            let all =
                CLASSES.iter().map(|class| class.name).chain(built_in::TEMPLATES).chain(values.filter(|_| !types_only));
            known.extend(all.filter_map(|name| name.strip_prefix(prefix)).map(str::to_owned));
        }
        if within.is_none() {
            let shapes = ["", "2", "3", "4", "3x3", "4x4"];
            known.extend(Scalar::all().flat_map(|scalar| shapes.map(|shape| [scalar.name(), shape].concat())));
        }
        self.push(error.suggestion(suggest(name, known.iter().map(String::as_str))));
    }

    /// The type that a name stands for with its template arguments.
    pub(super) fn entity_type(&mut self, entity: Entity<'a>, segment: &Segment<'a>) -> Typed {
        let origin = segment.ident.origin;
        let entity = match entity {
            // Within a template's instance, the template's name alone means the instance.
            Entity::Type(typed) if segment.arguments.is_some() => match self.templates.source.get(&typed.ty) {
                Some((template, _)) => Entity::Template(*template),
                None => {
                    self.error(
                        codes::BAD_TEMPLATE,
                        origin,
                        format!("`{}` is not a template", self.text(segment.ident)),
                    );
                    return Ty::ERROR.into();
                }
            },
            other => other,
        };
        let entity = match entity {
            Entity::Template(template) => self.instantiate(template, segment),
            Entity::BuiltInTemplate(name) => return self.built_in_instance(name, segment).unwrap_or(Ty::ERROR).into(),
            other => Some(other),
        };
        match entity {
            Some(Entity::Type(typed)) => return typed,
            Some(_) => self.error(codes::BAD_TYPE, origin, format!("`{}` is not a type", self.text(segment.ident))),
            None => {}
        }
        Ty::ERROR.into()
    }
}
