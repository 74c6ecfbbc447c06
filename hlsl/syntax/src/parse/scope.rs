//! The parser's scopes. `(a) - b` and `a < b > (c)` cannot be parsed without knowing what `a` is.
//!
//! The parser knows no types, so it cannot follow a name into a template's parameter or past a dot. There it guesses
//! from the members of that name in any struct. The checker resolves every name again, and refuses a wrong guess.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use varispv_diagnostics::Origin;

use super::Parser;
use crate::ast::{Ident, Path, Segment};
pub(super) use crate::index::ScopeKind;
use crate::index::{self, Declaration, DeclarationKind, ScopeId};
use crate::{Symbol, sym};

bitflags::bitflags! {
    /// What a name has been declared as.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub(super) struct Roles: u8 {
        const TYPE = 1;
        const VALUE = 1 << 1;
        const FUNCTION = 1 << 2;
        const NAMESPACE = 1 << 3;
        /// With `TYPE`, `VALUE` or `FUNCTION`.
        const TEMPLATE = 1 << 4;
        /// A template's parameter; with `TYPE` or `VALUE`.
        const PARAMETER = 1 << 5;
        /// The declaration was not found, and these are the roles of all members of that name.
        const GUESSED = 1 << 6;
    }
}

impl Roles {
    fn of(kind: DeclarationKind) -> Roles {
        match kind {
            DeclarationKind::Namespace => Roles::NAMESPACE,
            DeclarationKind::Struct | DeclarationKind::Enum | DeclarationKind::Alias => Roles::TYPE,
            DeclarationKind::Function => Roles::FUNCTION,
            DeclarationKind::Enumerator | DeclarationKind::Variable | DeclarationKind::Parameter => Roles::VALUE,
            DeclarationKind::TypeParameter => Roles::TYPE | Roles::PARAMETER,
            DeclarationKind::ValueParameter => Roles::VALUE | Roles::PARAMETER,
        }
    }

    /// Whether an expression takes the name for a type. A variable or function hides a type of its own scope.
    pub fn is_type(self) -> bool {
        self.contains(Roles::TYPE) && !self.intersects(Roles::VALUE | Roles::FUNCTION)
    }
}

#[derive(Clone)]
struct Scope {
    kind: ScopeKind,
    parent: Option<ScopeId>,
    imports: Vec<ScopeId>,
}

/// What a name means in one scope.
#[derive(Clone, Copy, Default)]
pub(super) struct Binding {
    pub roles: Roles,
    /// What `::` reaches after it, if that is known.
    pub members: Option<ScopeId>,
    origin: Origin,
}

/// What is known of a name without a look at any scope.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// Its roles in all scopes together.
    declared: Roles,
    /// Its roles in all structs together.
    as_member: Roles,
    /// Its built-in roles, once they have been asked for.
    built_in: Option<Roles>,
}

#[derive(Clone)]
pub(super) struct Scopes {
    pub current: ScopeId,
    scopes: Vec<Scope>,
    bindings: FxHashMap<(ScopeId, Symbol), Binding>,
    /// Indexed by symbol.
    summaries: Vec<Summary>,
}

impl Default for Scopes {
    fn default() -> Self {
        let global = Scope { kind: ScopeKind::Namespace, parent: None, imports: Vec::new() };
        Scopes { current: ScopeId::GLOBAL, scopes: vec![global], bindings: FxHashMap::default(), summaries: Vec::new() }
    }
}

impl Scopes {
    /// Prepares for so many symbols in all, and so many more tokens.
    pub fn with_room_for(mut self, symbols: usize, tokens: usize) -> Self {
        const TOKENS_PER_BINDING: usize = 32;
        self.bindings.reserve(tokens / TOKENS_PER_BINDING);
        self.summaries.resize(symbols.max(self.summaries.len()), Summary::default());
        self
    }

    fn get(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0 as usize]
    }

    fn summary(&mut self, name: Symbol) -> &mut Summary {
        // The parser makes the names of operators itself.
        if self.summaries.len() <= name.index() {
            self.summaries.resize(name.index() + 1, Summary::default());
        }
        &mut self.summaries[name.index()]
    }

    /// Makes a scope inside the current one.
    pub fn open(&mut self, kind: ScopeKind) -> ScopeId {
        self.scopes.push(Scope { kind, parent: Some(self.current), imports: Vec::new() });
        ScopeId(self.scopes.len() as u32 - 1)
    }

    /// Lets `scope` see the names of `other`.
    pub fn import(&mut self, scope: ScopeId, other: ScopeId) {
        let imports = &mut self.scopes[scope.0 as usize].imports;
        if !imports.contains(&other) {
            imports.push(other);
        }
    }

    fn chain(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |scope| self.get(*scope).parent)
    }

    /// The scope that a declaration adds its name to: a template's name stands outside its parameters.
    fn declaring(&self) -> ScopeId {
        let mut scope = self.current;
        while let Scope { kind: ScopeKind::TemplateParameters, parent: Some(parent), .. } = self.get(scope) {
            scope = *parent;
        }
        scope
    }

    /// Whether what is declared here is a struct's member.
    pub fn is_in_struct(&self) -> bool {
        self.get(self.declaring()).kind == ScopeKind::Struct
    }

    fn bind(&mut self, scope: ScopeId, name: Symbol, new: Binding) {
        let is_member = matches!(self.get(scope).kind, ScopeKind::Struct | ScopeKind::Members);
        let summary = self.summary(name);
        summary.declared |= new.roles;
        if is_member {
            summary.as_member |= new.roles;
        }
        let old = self.bindings.entry((scope, name)).or_default();
        *old = Binding { roles: old.roles | new.roles, members: new.members.or(old.members), origin: new.origin };
    }

    /// A name in a scope, or else in all that it imports together.
    fn member(&self, scope: ScopeId, name: Symbol, wanted: Roles) -> Option<Binding> {
        let own = |scope| self.bindings.get(&(scope, name)).copied().filter(|found| found.roles.intersects(wanted));
        if self.get(scope).imports.is_empty() {
            return own(scope);
        }
        let (mut all, mut next) = (SmallVec::<[ScopeId; 8]>::from_slice(&[scope]), 0);
        let mut found: Option<Binding> = None;
        while let Some(&each) = all.get(next) {
            next += 1;
            match (own(each), &mut found) {
                (Some(first), None) => found = Some(first),
                (Some(more), Some(found)) => {
                    found.roles |= more.roles;
                    found.members = found.members.filter(|_| found.members == more.members);
                }
                (None, _) => {
                    for import in &self.get(each).imports {
                        if !all.contains(import) {
                            all.push(*import);
                        }
                    }
                }
            }
        }
        found
    }

    fn unqualified(&self, name: Symbol, wanted: Roles) -> Option<Binding> {
        // An opened namespace's names stand in the nearest scope that is around both it and the `using`.
        let mut opened = SmallVec::<[ScopeId; 4]>::new();
        for id in self.chain(self.current) {
            let scope = self.get(id);
            let mut found = if matches!(scope.kind, ScopeKind::Namespace | ScopeKind::Block) {
                opened.extend_from_slice(&scope.imports);
                self.bindings.get(&(id, name)).copied().filter(|found| found.roles.intersects(wanted))
            } else {
                self.member(id, name, wanted)
            };
            for &namespace in &opened {
                if found.is_none() && self.chain(namespace).any(|outer| outer == id) {
                    found = self.member(namespace, name, wanted);
                }
            }
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// The declaration that `name` means after these qualifiers, if the parser can follow them.
    fn find(&self, global: bool, qualifiers: &[Segment], name: Symbol, wanted: Roles) -> Option<Binding> {
        match qualifiers.split_last() {
            Some((last, outer)) => self.member(self.members_of(global, outer, last.ident.name)?, name, wanted),
            None if global => self.member(ScopeId::GLOBAL, name, wanted),
            None => self.unqualified(name, wanted),
        }
    }

    fn members_of(&self, global: bool, qualifiers: &[Segment], name: Symbol) -> Option<ScopeId> {
        self.find(global, qualifiers, name, Roles::TYPE | Roles::NAMESPACE)?.members
    }

    /// What `::` would reach after a path.
    pub fn members(&self, path: &Path) -> Option<ScopeId> {
        self.members_of(path.is_global(), path.scopes(), path.last.ident.name)
    }

    /// Whether a path names something that has been declared as a type.
    pub fn knows_type(&self, path: &Path) -> bool {
        self.find(path.is_global(), path.scopes(), path.last.ident.name, Roles::TYPE).is_some()
    }

    /// Carries out `using a::b;`.
    pub fn using(&mut self, path: &Path) {
        let name = path.last.ident.name;
        let unknown = Binding { roles: self.summary(name).as_member | Roles::GUESSED, ..Binding::default() };
        let binding = self.find(path.is_global(), path.scopes(), name, Roles::all()).unwrap_or(unknown);
        self.bind(self.current, name, binding);
    }

    /// The scopes as the index describes them, without their ranges.
    pub fn describe(&self, described: &mut Vec<index::Scope>) {
        described.resize_with(self.scopes.len(), index::Scope::default);
        for (scope, described) in self.scopes.iter().zip(described) {
            described.parent = scope.parent;
            let new = scope.imports.iter().filter(|each| !described.imports.contains(each));
            described.imports.extend(Vec::from_iter(new));
            described.kind = scope.kind;
        }
    }
}

impl Parser<'_, '_> {
    pub(super) fn built_in_roles(&mut self, name: Symbol) -> Roles {
        *self.scopes.summary(name).built_in.get_or_insert_with(|| match (self.built_in)(self.names.text(name)) {
            None => Roles::empty(),
            Some(super::BuiltIn::Type) => Roles::TYPE,
            Some(super::BuiltIn::TypeTemplate) => Roles::TYPE | Roles::TEMPLATE,
            Some(super::BuiltIn::FunctionTemplate) => Roles::FUNCTION | Roles::TEMPLATE,
        })
    }

    /// The roles of a name without qualifiers.
    pub(super) fn roles(&mut self, name: Symbol) -> Roles {
        let (declared, built_in) = (self.scopes.summary(name).declared, self.built_in_roles(name));
        if declared.is_empty() || (declared | built_in) == Roles::VALUE {
            return declared | built_in;
        }
        self.scopes.unqualified(name, Roles::all()).map_or(built_in, |found| found.roles)
    }

    /// The roles of a name after these qualifiers.
    pub(super) fn qualified_roles(&mut self, global: bool, qualifiers: &[Segment], name: Symbol) -> Roles {
        let Some((last, outer)) = qualifiers.split_last() else {
            let found = if global { self.scopes.find(true, &[], name, Roles::all()) } else { return self.roles(name) };
            return found.map_or_else(|| self.built_in_roles(name), |found| found.roles);
        };
        let scope = self.scopes.members_of(global, outer, last.ident.name);
        match scope.map(|scope| (self.scopes.member(scope, name, Roles::all()), self.scopes.get(scope).kind)) {
            Some((Some(found), _)) => found.roles,
            Some((None, ScopeKind::Namespace)) => self.built_in_roles(name),
            None if matches!(last.ident.name, sym::VK | sym::DX | sym::HLSL) => self.built_in_roles(name),
            _ => self.member_roles(name),
        }
    }

    pub(super) fn path_roles(&mut self, path: &Path) -> Roles {
        self.qualified_roles(path.is_global(), path.scopes(), path.last.ident.name)
    }

    /// A guess at the roles of a member of some type.
    pub(super) fn member_roles(&mut self, name: Symbol) -> Roles {
        let built_in = self.built_in_roles(name);
        let as_method = if built_in.contains(Roles::FUNCTION) { built_in } else { Roles::empty() };
        self.scopes.summary(name).as_member | as_method | Roles::GUESSED
    }

    /// Declares a name. `members` is what `::` reaches after it.
    pub(super) fn declare(&mut self, ident: Ident, kind: DeclarationKind, members: Option<ScopeId>) {
        let mut roles = Roles::of(kind);
        let scope = if roles.contains(Roles::PARAMETER) { self.scopes.current } else { self.scopes.declaring() };
        if scope != self.scopes.current {
            roles |= Roles::TEMPLATE;
        }
        self.declare_in(scope, ident, kind, Binding { roles, members, origin: ident.origin });
    }

    /// Declares a template's parameter that stands for a template.
    pub(super) fn declare_template_parameter(&mut self, ident: Ident) {
        let (kind, origin) = (DeclarationKind::TypeParameter, ident.origin);
        let binding = Binding { roles: Roles::of(kind) | Roles::TEMPLATE, members: None, origin };
        self.declare_in(self.scopes.current, ident, kind, binding);
    }

    fn declare_in(&mut self, scope: ScopeId, ident: Ident, kind: DeclarationKind, binding: Binding) {
        if ident.name == sym::EMPTY {
            return;
        }
        if let Some(index) = &mut self.index {
            let (name, members) = (self.names.text(ident.name), binding.members);
            index.add_declaration(Declaration { name, kind, origin: ident.origin, scope, members });
        } else if self.scopes.get(scope).kind == ScopeKind::Block
            && (self.scopes.summary(ident.name).declared | self.built_in_roles(ident.name) | binding.roles)
                == Roles::VALUE
        {
            // Most local variables hide nothing but other variables, so they need no entry.
            self.scopes.summary(ident.name).declared = Roles::VALUE;
            return;
        }
        self.scopes.bind(scope, ident.name, binding);
    }

    /// Declares what a path names. A qualified or specialized name has been declared before.
    pub(super) fn declare_path(&mut self, path: &Path, kind: DeclarationKind, members: Option<ScopeId>) {
        if path.is_simple() && path.last.arguments.is_none() {
            return self.declare(path.last.ident, kind, members);
        }
        let scope = self.home(path).unwrap_or_else(|| self.scopes.declaring());
        if let Some(index) = &mut self.index {
            let Ident { name, origin } = path.last.ident;
            index.add_declaration(Declaration { name: self.names.text(name), kind, origin, scope, members });
        }
    }

    /// Declares a namespace or a type, or finds its earlier declaration, and gives the scope of its members.
    pub(super) fn declare_with_members(&mut self, path: &Path, kind: DeclarationKind) -> ScopeId {
        let earlier = if path.is_simple() && path.last.arguments.is_none() {
            self.scopes.bindings.get(&(self.scopes.declaring(), path.last.ident.name)).and_then(|old| old.members)
        } else {
            self.scopes.members(path)
        };
        let scope_kind = if kind == DeclarationKind::Namespace { ScopeKind::Namespace } else { ScopeKind::Members };
        let members = earlier.unwrap_or_else(|| self.scopes.open(scope_kind));
        self.declare_path(path, kind, Some(members));
        members
    }

    /// The scope that a path's qualifiers name.
    fn home(&self, path: &Path) -> Option<ScopeId> {
        let (last, outer) = path.scopes().split_last()?;
        self.scopes.members_of(path.is_global(), outer, last.ident.name)
    }

    /// Parses the rest of a declaration after its name, where the names of the path's qualifiers are visible.
    pub(super) fn after_name<T>(&mut self, path: &Path, parse: impl FnOnce(&mut Self) -> T) -> T {
        let Some(home) = self.home(path) else { return parse(self) };
        // The outermost comes first, so that the inner ones hide it.
        let around = Vec::from_iter(self.scopes.chain(home).filter(|scope| *scope != ScopeId::GLOBAL));
        let outer = self.scopes.current;
        for each in around.into_iter().rev() {
            if self.scopes.get(each).kind != ScopeKind::TemplateParameters {
                self.scopes.current = self.scopes.open(ScopeKind::Declarator);
                self.scopes.import(self.scopes.current, each);
            }
        }
        let inner = std::mem::replace(&mut self.scopes.current, outer);
        self.within(inner, parse)
    }

    /// Parses in a new scope.
    pub(super) fn scoped<T>(&mut self, kind: ScopeKind, parse: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scopes.open(kind);
        self.within(scope, parse)
    }

    pub(super) fn within<T>(&mut self, scope: ScopeId, parse: impl FnOnce(&mut Self) -> T) -> T {
        let (start, outer) = (self.token().origin, std::mem::replace(&mut self.scopes.current, scope));
        let result = parse(self);
        self.scopes.current = outer;
        if self.index.is_some() {
            self.index_range(scope, start);
        }
        result
    }

    fn index_range(&mut self, scope: ScopeId, start: Origin) {
        let range = self.since(start);
        if let Some(index) = &mut self.index {
            index.scopes.resize_with(self.scopes.scopes.len(), index::Scope::default);
            index.scopes[scope.0 as usize].ranges.push(range);
        }
    }

    /// Lets the index see an enumeration's values from the scope around it.
    pub(super) fn index_unscoped(&mut self, values: ScopeId) {
        if let Some(index) = &mut self.index {
            index.scopes.resize_with(self.scopes.scopes.len(), index::Scope::default);
            index.scopes[self.scopes.current.0 as usize].imports.push(values);
        }
    }

    /// Adds each name of a path to the index, if there is one.
    pub(super) fn index_uses(&mut self, path: &Path) {
        let Some(index) = &mut self.index else { return };
        let qualifiers = path.scopes().iter().map(|segment| (segment, Roles::TYPE | Roles::NAMESPACE));
        for (count, (segment, wanted)) in qualifiers.chain([(&path.last, Roles::all())]).enumerate() {
            if let Some(found) = self.scopes.find(path.is_global(), &path.scopes()[..count], segment.ident.name, wanted)
            {
                index.add_use(segment.ident.origin, found.origin);
            }
        }
    }
}
