//! Scopes, and what their names stand for.
//!
//! A template is checked long after it was written, and must see the namespaces as they were then. So each declaration
//! in a namespace has a [`Position`], and the scopes within a template have a *horizon*: the last position they see.

use std::num::NonZeroU32;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use varispv_diagnostics::Origin;
use varispv_hlsl_syntax::ast::Modifiers;
use varispv_hlsl_syntax::{Symbol, sym};

use super::Value;
use super::dependence::Dependence;
use super::template::TemplateId;
use crate::built_in::BuiltInTemplate;
use crate::hir::{FunctionId, GlobalId, LocalId};
use crate::intrinsics::Intrinsic;
use crate::types::Ty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(u32);

impl ScopeId {
    /// Around the global scope; its names are entered when they are first asked for.
    pub const BUILT_IN: ScopeId = ScopeId(0);
    pub const GLOBAL: ScopeId = ScopeId(1);
    /// The built-in namespaces, with what their members' names start with in the tables.
    const NAMESPACES: [(ScopeId, Symbol, &'static str); 3] =
        [(ScopeId(2), sym::VK, "vk::"), (ScopeId(3), sym::DX, "dx::"), (ScopeId(4), sym::HLSL, "")];

    fn is_outermost(self) -> bool {
        self.0 <= ScopeId::GLOBAL.0
    }

    /// For a scope with built-in names, what those start with in the tables.
    pub fn prefix(self) -> Option<&'static str> {
        match self {
            ScopeId::BUILT_IN => Some(""),
            _ => ScopeId::NAMESPACES.iter().find(|row| row.0 == self).map(|row| row.2),
        }
    }
}

/// A place in the order of all declarations in namespaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position(u32);

impl Position {
    /// Of what every horizon includes: built-in names, members and local names.
    const START: Position = Position(0);
    /// The horizon that hides nothing.
    pub const END: Position = Position(u32::MAX);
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

impl PartialEq for Callee {
    fn eq(&self, other: &Callee) -> bool {
        match (self, other) {
            (Callee::Function(a), Callee::Function(b)) => a == b,
            (Callee::Template(a), Callee::Template(b)) => a == b,
            (Callee::Intrinsic(a), Callee::Intrinsic(b)) => std::ptr::eq(*a, *b),
            _ => false,
        }
    }
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub(super) enum Entity<'a> {
    Local(FunctionId, LocalId),
    Global(GlobalId),
    /// An enumerator, a template's value argument or a heap.
    Value(Value<'a>),
    /// A `const` scalar or a string whose value is known, so that it needs no storage.
    Constant(Value<'a>),
    /// A struct, and the position of one of its fields.
    Field(Ty, u32),
    Overloads(&'a [Callee]),
    Type(Typed),
    Namespace(ScopeId),
    /// A template of a struct, an alias or a variable.
    Template(TemplateId),
    BuiltInTemplate(BuiltInTemplate),
}

/// A scope keeps types and namespaces apart from values, since `Light Light;` is legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Table {
    Types,
    Values,
}

impl Entity<'_> {
    pub fn table(self) -> Table {
        match self {
            Entity::Type(_) | Entity::Namespace(_) | Entity::Template(_) | Entity::BuiltInTemplate(_) => Table::Types,
            _ => Table::Values,
        }
    }
}

/// What a name means in one scope.
#[derive(Clone, Copy)]
pub(super) struct Binding<'a> {
    pub entity: Entity<'a>,
    /// The place of its declaration.
    pub origin: Origin,
    pub dependence: Dependence,
    position: Position,
    /// What the name meant before, as an index of [`Scopes::replaced`]: fewer overloads, mostly.
    earlier: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ScopeKind {
    Namespace,
    /// The members of a struct or an enumeration.
    Members(Ty),
    TemplateParameters,
    Block,
    /// It shows the names of another scope, around a member that is defined outside its struct.
    View(ScopeId),
}

/// A struct's base.
#[derive(Clone, Copy)]
pub(super) struct Base {
    pub scope: ScopeId,
    /// Whether it is written with a template's parameter. A name without qualifiers is not looked up in such a base.
    pub is_dependent: bool,
}

#[derive(Clone)]
pub(super) struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub bases: Vec<Base>,
    /// The namespaces that `using namespace` opened, and when.
    opened: Vec<(ScopeId, Position)>,
    pub horizon: Position,
    /// Whether a template's parameter is in scope.
    pub in_template: bool,
    /// A bit for each name, modulo 64; most look-ups pass a block by without hashing.
    filter: u64,
    /// For a block, the last of its first names, which form a list.
    last_local: Option<EntryId>,
    local_count: u8,
}

/// How many names of a block are kept in a list, which takes less memory and time than the table of all other names.
const MOST_LOCALS: u8 = 16;

/// An index of [`Scopes::entries`], counted from 1.
#[derive(Clone, Copy)]
struct EntryId(NonZeroU32);

impl EntryId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// One name of one scope.
#[derive(Clone, Copy)]
struct Entry<'a> {
    scope: ScopeId,
    key: (Symbol, Table),
    binding: Binding<'a>,
    /// In a block's list, the name before it.
    previous: Option<EntryId>,
}

impl Scope {
    pub fn is_namespace(&self) -> bool {
        self.kind == ScopeKind::Namespace
    }

    /// The struct or enumeration whose members it holds.
    pub fn owner(&self) -> Option<Ty> {
        if let ScopeKind::Members(ty) = self.kind { Some(ty) } else { None }
    }

    fn may_have(&self, name: Symbol) -> bool {
        self.filter >> (name.index() % 64) & 1 == 1
    }

    /// Whether it declares nothing.
    pub fn is_empty(&self) -> bool {
        self.filter == 0
    }

    /// The namespaces that it has opened up to a horizon.
    pub fn opened(&self, horizon: Position) -> impl Iterator<Item = ScopeId> {
        self.opened.iter().filter(move |(_, position)| *position <= horizon).map(|(scope, _)| *scope)
    }
}

#[derive(Clone)]
pub(super) struct Scopes<'a> {
    scopes: Vec<Scope>,
    entries: Vec<Entry<'a>>,
    /// The entries of the built-in and the global scope, where most look-ups end: by symbol, scope and table.
    outermost: Vec<[[Option<EntryId>; 2]; 2]>,
    /// The entries that are neither there nor in a block's list.
    others: FxHashMap<(ScopeId, Symbol, Table), EntryId>,
    replaced: Vec<Binding<'a>>,
    pub of_type: FxHashMap<Ty, ScopeId>,
    /// The names that the built-in scopes have been asked for.
    pub asked: FxHashSet<(ScopeId, Symbol)>,
    /// The position of the latest declaration.
    now: Position,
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

impl Default for Scopes<'_> {
    fn default() -> Self {
        let (scopes, entries, outermost, others, replaced, of_type, asked) = Default::default();
        let mut scopes = Scopes { scopes, entries, outermost, others, replaced, of_type, asked, now: Position::START };
        scopes.add(ScopeKind::Namespace, None);
        scopes.open(ScopeKind::Namespace, ScopeId::BUILT_IN);
        for (id, name, _) in ScopeId::NAMESPACES {
            scopes.open(ScopeKind::Namespace, ScopeId::GLOBAL);
            scopes.set(ScopeId::BUILT_IN, name, Entity::Namespace(id), Origin::NONE);
        }
        scopes
    }
}

impl<'a> Scopes<'a> {
    /// Makes room for what a source with so many symbols is likely to declare.
    pub fn reserve(&mut self, symbols: usize) {
        self.entries.reserve(symbols + symbols / 4);
        self.scopes.reserve(symbols / 2);
        self.outermost.reserve(symbols.saturating_sub(self.outermost.len()));
    }

    fn add(&mut self, kind: ScopeKind, parent: Option<ScopeId>) -> ScopeId {
        let (bases, opened) = Default::default();
        self.scopes.push(Scope {
            kind,
            parent,
            bases,
            opened,
            horizon: Position::END,
            in_template: false,
            filter: 0,
            last_local: None,
            local_count: 0,
        });
        ScopeId(self.scopes.len() as u32 - 1)
    }

    pub fn open(&mut self, kind: ScopeKind, parent: ScopeId) -> ScopeId {
        let scope = self.add(kind, None);
        self.attach(scope, parent);
        if let ScopeKind::Members(ty) = kind {
            self.of_type.insert(ty, scope);
        }
        scope
    }

    /// Puts a scope inside another, whose horizon it takes.
    pub fn attach(&mut self, scope: ScopeId, parent: ScopeId) {
        let Scope { horizon, in_template, .. } = self[parent];
        let scope = &mut self[scope];
        (scope.parent, scope.horizon, scope.in_template) = (Some(parent), horizon, in_template);
    }

    /// The horizon of a template that is written in `scope` now.
    pub fn present(&self, scope: ScopeId) -> Position {
        self[scope].horizon.min(self.now)
    }

    /// The position of what is added to a scope now.
    fn next_position(&mut self, scope: ScopeId) -> Position {
        if !self[scope].is_namespace() {
            return Position::START;
        }
        self.now.0 += 1;
        self.now
    }

    /// Carries out `using namespace`.
    pub fn add_opened(&mut self, scope: ScopeId, namespace: ScopeId) {
        if self[scope].opened.iter().all(|(old, _)| *old != namespace) {
            let position = self.next_position(scope);
            self[scope].opened.push((namespace, position));
        }
    }

    pub fn set(&mut self, scope: ScopeId, name: Symbol, entity: Entity<'a>, origin: Origin) {
        let position = if origin.is_none() { Position::START } else { self.next_position(scope) };
        let dependence = if self[scope].in_template { Dependence::Type } else { Dependence::None };
        let (new, table) = (Binding { entity, origin, dependence, position, earlier: None }, entity.table());
        let earlier = Some(self.replaced.len() as u32);
        if let Some(old) = self.binding_mut(scope, name, table) {
            let old = std::mem::replace(old, Binding { earlier, ..new });
            return self.replaced.push(old);
        }
        let own = &mut self.scopes[scope.0 as usize];
        own.filter |= 1 << (name.index() % 64);
        let id = EntryId(NonZeroU32::MIN.saturating_add(self.entries.len() as u32));
        self.entries.push(Entry { scope, key: (name, table), binding: new, previous: own.last_local });
        if scope.is_outermost() {
            self.outermost.resize(self.outermost.len().max(name.index() + 1), Default::default());
            self.outermost[name.index()][scope.0 as usize][table as usize] = Some(id);
        } else if own.kind == ScopeKind::Block && own.local_count < MOST_LOCALS {
            (own.last_local, own.local_count) = (Some(id), own.local_count + 1);
        } else {
            self.others.insert((scope, name, table), id);
        }
    }

    #[inline(always)]
    fn find(&self, id: ScopeId, name: Symbol, table: Table) -> Option<EntryId> {
        if id.is_outermost() {
            return self.outermost.get(name.index())?[id.0 as usize][table as usize];
        }
        let scope = Some(&self[id]).filter(|scope| scope.may_have(name))?;
        let mut locals = std::iter::successors(scope.last_local, |each| self.entries[each.index()].previous);
        match locals.find(|each| self.entries[each.index()].key == (name, table)) {
            None if scope.kind != ScopeKind::Block || scope.local_count == MOST_LOCALS => {
                self.others.get(&(id, name, table)).copied()
            }
            found => found,
        }
    }

    fn binding_mut(&mut self, id: ScopeId, name: Symbol, table: Table) -> Option<&mut Binding<'a>> {
        self.find(id, name, table).map(|found| &mut self.entries[found.index()].binding)
    }

    /// The first scope, from this one outwards, that is not a block which surely knows nothing of a name.
    #[inline]
    pub fn skip_blocks(&self, mut id: ScopeId, name: Symbol) -> ScopeId {
        while let scope @ Scope { kind: ScopeKind::Block, parent: Some(parent), .. } = &self[id]
            && !scope.may_have(name)
            && scope.opened.is_empty()
        {
            id = *parent;
        }
        id
    }

    /// What a name means from a scope outwards, if no base, opened namespace or later declaration has a say in that.
    /// Nearly every name is found so.
    #[inline]
    pub fn nearest(&self, mut id: ScopeId, name: Symbol, may_be_value: bool) -> Option<&Binding<'a>> {
        let horizon = self[id].horizon;
        loop {
            let scope = Some(&self[id]).filter(|scope| scope.opened.is_empty())?;
            if scope.may_have(name) {
                let value = if may_be_value { self.find(id, name, Table::Values) } else { None };
                if let Some(found) = value.or_else(|| self.find(id, name, Table::Types)) {
                    return Some(&self.entries[found.index()].binding).filter(|found| found.position <= horizon);
                }
            }
            let has_more = match scope.kind {
                ScopeKind::Namespace => id.prefix().is_some(),
                ScopeKind::View(_) => true,
                _ => !scope.bases.is_empty(),
            };
            id = scope.parent.filter(|_| !has_more)?;
        }
    }

    /// Says how a name depends on a template's parameters, where that is less than [`set`](Self::set) assumes.
    pub fn set_dependence(&mut self, scope: ScopeId, name: Symbol, table: Table, dependence: Dependence) {
        if self[scope].in_template
            && let Some(binding) = self.binding_mut(scope, name, table)
        {
            binding.dependence = dependence;
        }
    }

    /// What this very scope declares.
    pub fn own(&self, scope: ScopeId, name: Symbol, table: Table) -> Option<Binding<'a>> {
        self.own_before(scope, name, table, Position::END)
    }

    /// What this very scope had declared at a horizon.
    #[inline]
    pub fn own_before(&self, scope: ScopeId, name: Symbol, table: Table, horizon: Position) -> Option<Binding<'a>> {
        let mut binding = &self.entries[self.find(scope, name, table)?.index()].binding;
        while binding.position > horizon {
            binding = &self.replaced[binding.earlier? as usize];
        }
        Some(*binding)
    }

    /// Every name of every scope.
    pub fn names(&self) -> impl Iterator<Item = (ScopeId, Symbol, Table)> {
        self.entries.iter().map(|each| (each.scope, each.key.0, each.key.1))
    }

    /// A scope and those around it, innermost first.
    pub fn chain(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(scope), |scope| self[*scope].parent)
    }

    /// The scope whose names this one holds: itself, unless it is a view.
    pub fn viewed(&self, scope: ScopeId) -> ScopeId {
        if let ScopeKind::View(other) = self[scope].kind { other } else { scope }
    }

    /// The innermost namespace around a scope.
    pub fn namespace_around(&self, scope: ScopeId) -> ScopeId {
        self.chain(scope).find(|each| self[*each].is_namespace()).expect("every scope is in the global namespace")
    }

    /// A scope with all its bases and opened namespaces, at any depth, each once.
    pub fn closure(&self, scope: ScopeId, horizon: Position) -> SmallVec<[ScopeId; 4]> {
        let (mut all, mut next) = (SmallVec::from_slice(&[self.viewed(scope)]), 0);
        while let Some(&each) = all.get(next) {
            next += 1;
            for other in self[each].bases.iter().map(|base| base.scope).chain(self[each].opened(horizon)) {
                if !all.contains(&other) {
                    all.push(other);
                }
            }
        }
        all
    }

    /// The scope for the rest of a declaration that stands in `here` and whose qualified name belongs to `home`.
    ///
    /// It sees the structs around `home`, then the template parameters around `here`, then the namespaces of `home`.
    pub fn outside(&mut self, here: ScopeId, home: ScopeId) -> ScopeId {
        if here == home {
            return home;
        }
        let inside = |scope| self.chain(scope).take_while(|each| !self[*each].is_namespace());
        let structs = inside(home).filter(|each| self[self.viewed(*each)].owner().is_some());
        let shown = Vec::from_iter(structs.chain(inside(here)).map(|each| self.viewed(each)));
        let mut scope = self.open(ScopeKind::Block, self.namespace_around(home));
        (self[scope].horizon, self[scope].in_template) = (self[here].horizon, self[here].in_template);
        for each in shown.into_iter().rev() {
            scope = self.open(ScopeKind::View(each), scope);
        }
        scope
    }
}
