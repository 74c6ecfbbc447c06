//! What the evaluator knows of values and variables.

use std::rc::Rc;

use smallvec::SmallVec;
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::types::{Ty, Type};

use super::{Declaration, Lowerer};
use crate::code::{Root, Value};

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
    Port(u32),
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
pub(super) enum Val {
    /// Zero, or no resource.
    #[default]
    Unset,
    Value(Value),
    /// A struct's members or an array's elements.
    Parts(Rc<Vec<Val>>),
    /// A resource, or what memory that cannot change holds; it is loaded where it is needed.
    At(Rc<Place>),
    /// One of two resources, and only the running shader knows which.
    Either(Rc<[Origin; 2]>),
}

impl Val {
    pub fn either(first: Origin, second: Origin) -> Val {
        Val::Either(Rc::new([first, second]))
    }

    pub fn parts(parts: impl IntoIterator<Item = Val>) -> Val {
        Val::Parts(Rc::new(parts.into_iter().collect()))
    }

    /// Whether the two are known to be equal, without looking into them.
    pub fn is(&self, other: &Val) -> bool {
        match (self, other) {
            (Val::Unset, Val::Unset) | (Val::Either(..), Val::Either(..)) => true,
            (Val::Value(a), Val::Value(b)) => a == b,
            (Val::Parts(a), Val::Parts(b)) => Rc::ptr_eq(a, b),
            (Val::At(a), Val::At(b)) => a.base == b.base && a.path == b.path,
            _ => false,
        }
    }

    /// A part that is held as one.
    pub fn child(&self, index: usize) -> &Val {
        if let Val::Parts(parts) = self { parts.get(index).unwrap_or(&Val::Unset) } else { &Val::Unset }
    }
}

impl From<Value> for Val {
    fn from(value: Value) -> Val {
        Val::Value(value)
    }
}

impl From<Place> for Val {
    fn from(place: Place) -> Val {
        Val::At(Rc::new(place))
    }
}

/// A variable that lives in SSA values. Slots are taken and freed like a stack.
pub(super) struct Slot {
    pub ty: Ty,
    pub declaration: Option<Declaration>,
    /// The count of steps at its last write.
    pub written: usize,
}

/// The value in each slot, as a shared tree, so that a branch copies nothing and a join visits only what changed.
#[derive(Clone, Default)]
pub(super) struct Env {
    root: Val,
    /// The levels above the leaves.
    height: u32,
}

/// The bits of a slot's number that each level of an [`Env`] takes.
const LEVEL_BITS: u32 = 4;

fn digit(slot: usize, level: u32) -> usize {
    slot >> (level * LEVEL_BITS) & ((1 << LEVEL_BITS) - 1)
}

impl Env {
    fn holds(&self, slot: usize) -> bool {
        slot >> (self.height * LEVEL_BITS) == 0
    }

    pub fn get(&self, slot: usize) -> &Val {
        let root = if self.holds(slot) { &self.root } else { &Val::Unset };
        (0..self.height).rev().fold(root, |node, level| node.child(digit(slot, level)))
    }

    fn grow(&mut self) {
        self.root = Val::parts([std::mem::take(&mut self.root)]);
        self.height += 1;
    }

    pub fn set(&mut self, slot: usize, value: Val) {
        if matches!((self.get(slot), &value), (Val::Unset, Val::Unset)) {
            return;
        }
        while !self.holds(slot) {
            self.grow();
        }
        let mut node = &mut self.root;
        for level in (0..self.height).rev() {
            if !matches!(node, Val::Parts(_)) {
                *node = Val::parts([]);
            }
            let Val::Parts(children) = node else { return };
            let (children, index) = (Rc::make_mut(children), digit(slot, level));
            if index >= children.len() {
                children.resize(index + 1, Val::Unset);
            }
            node = &mut children[index];
        }
        *node = value;
    }

    /// Adds the slots below `limit` whose values may differ in the two.
    pub fn differences(&self, other: &Env, limit: usize, found: &mut Vec<usize>) {
        fn walk(a: &Val, b: &Val, height: u32, first: usize, limit: usize, found: &mut Vec<usize>) {
            let length = |node: &Val| if let Val::Parts(parts) = node { parts.len() } else { 0 };
            let Some(level) = height.checked_sub(1) else { return found.push(first) };
            for index in 0..length(a).max(length(b)) {
                let (a, b, first) = (a.child(index), b.child(index), first + (index << (level * LEVEL_BITS)));
                if first < limit && !a.is(b) {
                    walk(a, b, level, first, limit, found);
                }
            }
        }
        if self.height != other.height {
            let (lower, higher) = if self.height < other.height { (self, other) } else { (other, self) };
            let mut lower = lower.clone();
            lower.grow();
            lower.differences(higher, limit, found);
        } else if limit > 0 && !self.root.is(&other.root) {
            walk(&self.root, &other.root, self.height, 0, limit, found);
        }
    }
}

impl Lowerer<'_, '_> {
    pub(super) fn new_slot(&mut self, ty: Ty, declaration: Option<Declaration>, value: Val) -> usize {
        self.body.slots.push(Slot { ty, declaration, written: 0 });
        self.body.env.set(self.body.slots.len() - 1, value);
        self.body.slots.len() - 1
    }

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
            Some(structure) => structure.fields[index as usize..]
                .iter()
                .find(|field| field.member == index)
                .map_or(Ty::ERROR, |field| field.ty),
            None => self.types().array(ty).map_or(Ty::ERROR, |(element, _)| element),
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
    pub(super) fn part(&mut self, whole: &Val, ty: Ty, index: u32) -> Val {
        match whole {
            Val::Parts(parts) => parts.get(index as usize).cloned().unwrap_or_default(),
            Val::Value(value) => self.out.extract(*value, index, self.plain(self.part_type(ty, index))).into(),
            Val::At(place) => place.then(self.step(ty, index), self.part_type(ty, index)).into(),
            Val::Unset | Val::Either(..) => whole.clone(),
        }
    }

    pub(super) fn all_parts(&mut self, whole: &Val, ty: Ty) -> Vec<Val> {
        let count = self.part_count(ty).unwrap_or(0);
        match whole {
            Val::Parts(parts) => parts.to_vec(),
            _ if !self.spend(count as usize) => Vec::new(),
            _ => (0..count).map(|index| self.part(whole, ty, index)).collect(),
        }
    }

    /// The same, without a copy where the value is in parts already.
    pub(super) fn shared_parts(&mut self, whole: &Val, ty: Ty) -> Rc<Vec<Val>> {
        if let Val::Parts(parts) = whole { parts.clone() } else { Rc::new(self.all_parts(whole, ty)) }
    }

    /// A value of data as one SSA value.
    pub(super) fn value(&mut self, val: &Val, ty: Ty) -> Value {
        match val {
            Val::Value(value) => *value,
            Val::At(place) if self.part_count(ty).is_none() => self.load_leaf(place),
            Val::At(_) | Val::Parts(_) => {
                let parts = self.shared_parts(val, ty);
                let values: Vec<Value> =
                    parts.iter().zip(0..).map(|(part, index)| self.value(part, self.part_type(ty, index))).collect();
                if values.is_empty() { self.out.zero(ty) } else { self.out.construct(ty, &values) }
            }
            Val::Unset | Val::Either(..) => self.out.zero(self.plain(ty)),
        }
    }
}
