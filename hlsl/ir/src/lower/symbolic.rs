//! Symbolic values: what the evaluator knows of a value at compile time.

use std::rc::Rc;

use smallvec::SmallVec;
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::types::{Ty, Type};

use super::Lowerer;
use crate::code::{Root, Value};
use crate::internal::Invariant;

/// The longest array that is tracked element by element.
pub(super) const TRACKED_LENGTH: u32 = 256;

/// A step from a whole to a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Member(u32),
    Index(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Base {
    Memory(Root),
    /// A stage's parameter, whose parts are separate variables.
    Stage(u32),
    /// A descriptor heap, before its element's type is known.
    Heap,
}

/// A place in memory.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub base: Base,
    /// After [`Root::Address`], the first step holds the address.
    pub path: SmallVec<[Step; 4]>,
    pub ty: Ty,
    /// Where the source named it.
    pub origin: Origin,
}

impl Place {
    pub fn new(root: Root, ty: Ty, origin: Origin) -> Place {
        Place { base: Base::Memory(root), path: SmallVec::new(), ty, origin }
    }

    pub fn then(&self, step: Step, ty: Ty) -> Place {
        let mut place = Place { ty, ..self.clone() };
        place.path.push(step);
        place
    }

    /// Whether the two differ at most in their indices.
    pub fn is_like(&self, other: &Place) -> bool {
        let alike = |pair: (&Step, &Step)| pair.0 == pair.1 || matches!(pair, (Step::Index(_), Step::Index(_)));
        self.base == other.base && self.path.len() == other.path.len() && self.path.iter().zip(&other.path).all(alike)
    }
}

/// A value of any type.
#[derive(Clone, Debug, Default)]
pub(super) enum Symbolic {
    /// Zero, or no resource.
    #[default]
    Unset,
    Ssa(Value),
    /// A struct's members or an array's elements.
    Parts(Rc<Vec<Symbolic>>),
    /// A resource, or what memory that cannot change holds; it is loaded where it is needed.
    At(Rc<Place>),
    /// One of two resources, and only the running shader knows which.
    Conflict(Rc<[Origin; 2]>),
}

impl Symbolic {
    pub fn conflict(first: Origin, second: Origin) -> Symbolic {
        Symbolic::Conflict(Rc::new([first, second]))
    }

    pub fn parts(parts: impl IntoIterator<Item = Symbolic>) -> Symbolic {
        Symbolic::Parts(Rc::new(parts.into_iter().collect()))
    }

    /// Whether the two are known to be equal, without looking into them.
    pub fn is(&self, other: &Symbolic) -> bool {
        match (self, other) {
            (Symbolic::Unset, Symbolic::Unset) | (Symbolic::Conflict(..), Symbolic::Conflict(..)) => true,
            (Symbolic::Ssa(a), Symbolic::Ssa(b)) => a == b,
            (Symbolic::Parts(a), Symbolic::Parts(b)) => Rc::ptr_eq(a, b),
            (Symbolic::At(a), Symbolic::At(b)) => a.base == b.base && a.path == b.path,
            _ => false,
        }
    }

    /// A part that is held as one.
    pub fn child(&self, index: usize) -> &Symbolic {
        if let Symbolic::Parts(parts) = self { parts.get(index).unwrap_or(&Symbolic::Unset) } else { &Symbolic::Unset }
    }
}

impl From<Value> for Symbolic {
    fn from(value: Value) -> Symbolic {
        Symbolic::Ssa(value)
    }
}

impl From<Place> for Symbolic {
    fn from(place: Place) -> Symbolic {
        Symbolic::At(Rc::new(place))
    }
}

impl Lowerer<'_, '_> {
    /// How many members or elements a type has, if it is a struct or an array of known length.
    pub(super) fn part_count(&self, ty: Ty) -> Option<u32> {
        if ty.numeric().is_some() {
            return None;
        }
        let members =
            self.types().structure(ty).map(|structure| structure.fields.last().map_or(0, |last| last.member + 1));
        members.or_else(|| self.types().array(ty)?.1)
    }

    /// The same, unless the type is an array that is too long to track by element.
    pub(super) fn tracked_parts(&self, ty: Ty) -> Option<u32> {
        self.part_count(ty).filter(|count| *count <= TRACKED_LENGTH || self.types().structure(ty).is_some())
    }

    #[inline]
    pub(super) fn part_type(&self, ty: Ty, index: u32) -> Ty {
        match self.types().structure(ty) {
            // A member is never after the field of the same position.
            Some(structure) => {
                structure.fields[index as usize..]
                    .iter()
                    .find(|field| field.member == index)
                    .invariant("a struct has each of its members")
                    .ty
            }
            None => self.types().array(ty).invariant("only structs and arrays have parts").0,
        }
    }

    /// Whether a type, or an array's element, is a resource or another object that has no SSA value.
    pub(super) fn is_handle(&self, ty: Ty) -> bool {
        ty.numeric().is_none()
            && matches!(self.types().get(self.types().innermost(ty)), Type::Object(object) if !object.is_patch())
    }

    /// Whether a type has such an object anywhere in it.
    pub(super) fn has_handles(&self, ty: Ty) -> bool {
        let fields =
            || self.types().structure(self.types().innermost(ty)).into_iter().flat_map(|structure| &structure.fields);
        self.types().facts(ty).has_objects && (self.is_handle(ty) || fields().any(|field| self.has_handles(field.ty)))
    }

    pub(super) fn step(&mut self, ty: Ty, index: u32) -> Step {
        if self.types().structure(ty).is_some() { Step::Member(index) } else { Step::Index(self.out.uint(index)) }
    }

    /// A member or an element of a value.
    pub(super) fn part(&mut self, whole: &Symbolic, ty: Ty, index: u32) -> Symbolic {
        match whole {
            Symbolic::Parts(parts) => parts[index as usize].clone(),
            Symbolic::Ssa(value) => self.out.extract(*value, index, self.ir_type(self.part_type(ty, index))).into(),
            Symbolic::At(place) => place.then(self.step(ty, index), self.part_type(ty, index)).into(),
            Symbolic::Unset | Symbolic::Conflict(..) => whole.clone(),
        }
    }

    pub(super) fn all_parts(&mut self, whole: &Symbolic, ty: Ty) -> Vec<Symbolic> {
        let count = self.part_count(ty).invariant("only what has a known number of parts is split");
        match whole {
            Symbolic::Parts(parts) => parts.to_vec(),
            _ if !self.spend(count as usize) => Vec::new(),
            _ => (0..count).map(|index| self.part(whole, ty, index)).collect(),
        }
    }

    /// The same, without a copy where the value is in parts already.
    pub(super) fn shared_parts(&mut self, whole: &Symbolic, ty: Ty) -> Rc<Vec<Symbolic>> {
        if let Symbolic::Parts(parts) = whole { parts.clone() } else { Rc::new(self.all_parts(whole, ty)) }
    }

    /// A value of data as one SSA value.
    pub(super) fn value(&mut self, symbolic: &Symbolic, ty: Ty) -> Value {
        match symbolic {
            Symbolic::Ssa(value) => *value,
            Symbolic::At(place) if self.part_count(ty).is_none() => self.load_leaf(place),
            Symbolic::At(_) | Symbolic::Parts(_) => {
                let parts = self.shared_parts(symbolic, ty);
                let values: Vec<Value> =
                    parts.iter().zip(0..).map(|(part, index)| self.value(part, self.part_type(ty, index))).collect();
                if values.is_empty() { self.out.zero(ty) } else { self.out.construct(ty, &values) }
            }
            Symbolic::Unset | Symbolic::Conflict(..) => self.out.zero(self.ir_type(ty)),
        }
    }
}
