//! The declarations, uses and scopes of a translation unit, with their places, for editors.
//!
//! The parser makes the index, so it covers templates that are never instantiated and code around errors. The checker
//! then adds the uses that need types: members, and the overload that a call takes. A plain compilation makes none.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_diagnostics::Origin;

/// Names a [`Scope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScopeId(pub(crate) u32);

impl ScopeId {
    /// The global namespace.
    pub const GLOBAL: ScopeId = ScopeId(0);
}

/// Names a [`Declaration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeclarationId(u32);

/// What a [`Declaration`] declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeclarationKind {
    /// A namespace, or another name for one.
    Namespace,
    /// A struct, class or interface.
    Struct,
    /// An enumeration.
    Enum,
    /// One of an enumeration's values.
    Enumerator,
    /// A typedef or an alias.
    Alias,
    /// A function or a method.
    Function,
    /// A variable or a field.
    Variable,
    /// A function's parameter.
    Parameter,
    /// A template's parameter that stands for a type or a template.
    TypeParameter,
    /// A template's parameter that stands for a value.
    ValueParameter,
}

/// One declaration of a name.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    /// The name.
    pub name: &'a str,
    /// What it declares.
    pub kind: DeclarationKind,
    /// The place of the name.
    pub origin: Origin,
    /// The scope that the name is entered in.
    pub scope: ScopeId,
}

/// A namespace, a type's body, a list of parameters or a block.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// The scope around it.
    pub parent: Option<ScopeId>,
    /// The scopes whose names it sees too: bases, and namespaces that `using namespace` opened.
    pub imports: Vec<ScopeId>,
    /// Its text. A namespace has a range for each time that it is opened.
    pub ranges: Vec<Origin>,
    /// Whether it is a struct's body, whose methods see the members after them.
    pub is_struct: bool,
}

/// See the [module](self).
#[derive(Debug, Default)]
pub struct Index<'a> {
    pub(crate) scopes: Vec<Scope>,
    declarations: Vec<Declaration<'a>>,
    declared_at: FxHashMap<Origin, DeclarationId>,
    uses: IndexMap<Origin, DeclarationId, FxBuildHasher>,
}

fn covers(range: Origin, position: u32) -> bool {
    (range.start..=range.end).contains(&position)
}

impl<'a> Index<'a> {
    pub(crate) fn add_declaration(&mut self, declaration: Declaration<'a>) {
        self.uses.swap_remove(&declaration.origin);
        self.declared_at.entry(declaration.origin).or_insert_with(|| {
            self.declarations.push(declaration);
            DeclarationId(self.declarations.len() as u32 - 1)
        });
    }

    /// Notes that the name at `origin` means the one declared at `declared`. A built-in name has no declaration.
    pub fn add_use(&mut self, origin: Origin, declared: Origin) {
        if let Some(id) = self.declared_at.get(&declared) {
            self.uses.insert(origin, *id);
        }
    }

    /// A declaration by its id.
    pub fn declaration(&self, id: DeclarationId) -> &Declaration<'a> {
        &self.declarations[id.0 as usize]
    }

    /// All declarations.
    pub fn declarations(&self) -> impl Iterator<Item = (DeclarationId, &Declaration<'a>)> {
        (0..).map(DeclarationId).zip(&self.declarations)
    }

    /// A scope by its id.
    pub fn scope(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0 as usize]
    }

    /// The places that use a declaration.
    pub fn uses_of(&self, id: DeclarationId) -> impl Iterator<Item = Origin> {
        self.uses.iter().filter(move |(_, used)| **used == id).map(|(origin, _)| *origin)
    }

    /// The declaration whose name, or a use of it, stands at a position.
    pub fn declaration_at(&self, position: u32) -> Option<DeclarationId> {
        let declared = self.declarations().map(|(id, each)| (each.origin, id));
        let mut names = declared.chain(self.uses.iter().map(|(origin, id)| (*origin, *id)));
        names.find(|(origin, _)| covers(*origin, position)).map(|(_, id)| id)
    }

    /// The innermost scope around a position.
    pub fn scope_at(&self, position: u32) -> ScopeId {
        let scopes = self.scopes.iter().zip((0..).map(ScopeId));
        let ranges = scopes.flat_map(|(scope, id)| scope.ranges.iter().map(move |range| (*range, id)));
        let around = ranges.filter(|(range, _)| covers(*range, position));
        around.min_by_key(|(range, id)| (range.end - range.start, !id.0)).map_or(ScopeId::GLOBAL, |(_, id)| id)
    }

    /// The declarations that a name without qualifiers could mean at a position, innermost first.
    ///
    /// Positions have no order across files, so of a namespace's members the later ones are listed too.
    pub fn visible_at(&self, position: u32) -> Vec<DeclarationId> {
        let innermost = Some(self.scope_at(position));
        let mut scopes = indexmap::IndexSet::<ScopeId, FxBuildHasher>::default();
        for scope in std::iter::successors(innermost, |scope| self.scope(*scope).parent) {
            let mut next = scopes.len();
            scopes.insert(scope);
            while let Some(&each) = scopes.get_index(next) {
                scopes.extend(&self.scope(each).imports);
                next += 1;
            }
        }
        let is_later = |each: &Declaration| {
            let scope = self.scope(each.scope);
            let is_beside = |range: &Origin| covers(*range, position) && covers(*range, each.origin.start);
            each.origin.start > position && !scope.is_struct && scope.ranges.iter().any(is_beside)
        };
        let declared = self.declarations().filter(|(_, each)| !is_later(each));
        let mut visible =
            Vec::from_iter(declared.filter_map(|(id, each)| Some((scopes.get_index_of(&each.scope)?, id))));
        visible.sort_by_key(|(distance, _)| *distance);
        visible.into_iter().map(|(_, id)| id).collect()
    }
}
