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
    /// What `::` reaches after it, if that is known.
    pub members: Option<ScopeId>,
}

/// What a [`Scope`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScopeKind {
    /// A namespace, or the file.
    #[default]
    Namespace,
    /// One definition of a struct. Its methods see the members after them.
    Struct,
    /// What `::` reaches after a type's name. For a struct it imports each definition, specializations included.
    Members,
    /// A template's parameters.
    TemplateParameters,
    /// A function's parameters, or the rest of a declaration after its qualified name.
    Declarator,
    /// A block, or a statement with a scope of its own.
    Block,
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
    /// What it is.
    pub kind: ScopeKind,
}

/// See the [module](self).
#[derive(Clone, Debug, Default)]
pub struct Index<'a> {
    /// If it is set, the only function body that is parsed is the one around this position.
    pub(crate) focus: Option<u32>,
    pub(crate) scopes: Vec<Scope>,
    declarations: Vec<Declaration<'a>>,
    declared_at: FxHashMap<Origin, DeclarationId>,
    uses: IndexMap<Origin, DeclarationId, FxBuildHasher>,
}

fn covers(range: Origin, position: u32) -> bool {
    (range.start..=range.end).contains(&position)
}

impl<'a> Index<'a> {
    /// With a focus, the parser skips each function body but the one around that position.
    #[must_use]
    pub fn with_focus(self, focus: Option<u32>) -> Self {
        Index { focus, ..self }
    }

    /// Notes that the name at `origin` means something built in, whatever the parser took it for.
    pub fn remove_use(&mut self, origin: Origin) {
        self.uses.swap_remove(&origin);
    }

    /// The declaration whose name stands at `origin`.
    pub fn declared_at(&self, origin: Origin) -> Option<DeclarationId> {
        self.declared_at.get(&origin).copied()
    }

    /// The place of each declaration's name and of each use. Text in a macro is there once for each expansion.
    pub fn names(&self) -> impl Iterator<Item = (Origin, DeclarationId)> {
        let declared = self.declarations().map(|(id, each)| (each.origin, id));
        declared.chain(self.uses.iter().map(|(origin, id)| (*origin, *id)))
    }

    /// Whether two declarations are of one name in one scope: of one thing, or of its overloads or specializations.
    pub fn are_related(&self, a: DeclarationId, b: DeclarationId) -> bool {
        let (a, b) = (self.declaration(a), self.declaration(b));
        let is_outside = |outer: ScopeId, inner| {
            self.scope(outer).kind == ScopeKind::Members && self.scope(outer).imports.contains(&inner)
        };
        a.name == b.name && (a.scope == b.scope || is_outside(a.scope, b.scope) || is_outside(b.scope, a.scope))
    }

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
        self.names().find(|(origin, _)| covers(*origin, position)).map(|(_, id)| id)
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
        let is_later = |each: &Declaration| {
            let scope = self.scope(each.scope);
            let is_beside = |range: &Origin| covers(*range, position) && covers(*range, each.origin.start);
            each.origin.start > position && scope.kind != ScopeKind::Struct && scope.ranges.iter().any(is_beside)
        };
        let mut visible = self.declared_in(std::iter::successors(innermost, |scope| self.scope(*scope).parent));
        visible.retain(|id| !is_later(self.declaration(*id)));
        visible
    }

    /// The declarations in these scopes and in all that they import, in the order of the scopes.
    pub fn declared_in(&self, given: impl IntoIterator<Item = ScopeId>) -> Vec<DeclarationId> {
        let mut scopes = indexmap::IndexSet::<ScopeId, FxBuildHasher>::default();
        for scope in given {
            let mut next = scopes.len();
            scopes.insert(scope);
            while let Some(&each) = scopes.get_index(next) {
                scopes.extend(&self.scope(each).imports);
                next += 1;
            }
        }
        let mut visible =
            Vec::from_iter(self.declarations().filter_map(|(id, each)| Some((scopes.get_index_of(&each.scope)?, id))));
        visible.sort_by_key(|(distance, _)| *distance);
        visible.into_iter().map(|(_, id)| id).collect()
    }
}
