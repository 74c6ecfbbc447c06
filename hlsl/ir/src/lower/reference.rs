//! References: what an expression names, and reading and writing it.

use std::rc::Rc;

use spirv::StorageClass;
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::types::{BitField, Decor, Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::env::Slot;
use super::intrinsics;
use super::symbolic::{Base, Place, Step, Symbolic};
use super::{Declaration, Lowerer, Requirement};
use crate::code::{Args, Flags, Op, Root, Value};
use crate::module::Variable;

/// A part of a value that is not reached through a pointer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    /// A member, or an element at a known index.
    Known(u32),
    /// An element, a row or a component.
    Index(Value),
    /// Components, counted row by row.
    Swizzle([u8; 16]),
    /// A bit-field's first bit and width.
    Bits(BitField),
}

#[derive(Clone, Debug)]
pub(super) enum Referent {
    /// A value that nothing names; writing to it has no effect.
    Temporary(Symbolic),
    Slot(usize),
    Memory(Rc<Place>),
    /// An image, the coordinates, and any level or sample.
    Texel(Rc<(Symbolic, Ty)>, Value, Option<Value>),
    Part(Rc<Ref>, Part),
    /// The result of an assignment to what others may share: it gives the value without reading it back.
    Assigned(Symbolic, Rc<Ref>),
}

#[derive(Clone, Debug)]
pub(super) struct Ref {
    pub to: Referent,
    pub ty: Ty,
}

impl From<Place> for Ref {
    fn from(place: Place) -> Ref {
        Ref { ty: place.ty, to: Referent::Memory(Rc::new(place)) }
    }
}

impl Ref {
    pub fn temporary(symbolic: impl Into<Symbolic>, ty: Ty) -> Ref {
        Ref { to: Referent::Temporary(symbolic.into()), ty }
    }

    pub fn part(self, part: Part, ty: Ty) -> Ref {
        Ref { to: Referent::Part(Rc::new(self), part), ty }
    }

    pub fn root(&self) -> &Referent {
        if let Referent::Part(whole, _) = &self.to { whole.root() } else { &self.to }
    }
}

impl<'a> Lowerer<'_, 'a> {
    /// The source variable that a reference leads into, if that lives in SSA values.
    pub(super) fn declaration_of(&self, reference: &Ref) -> Option<Declaration> {
        if let Referent::Slot(slot) = reference.root() { self.body.slots[*slot].declaration } else { None }
    }

    /// Whether a reference leads into a variable that only this invocation has.
    pub(super) fn is_private(&self, reference: &Ref) -> bool {
        match reference.root() {
            Referent::Memory(place) => {
                matches!(place.base, Base::Memory(Root::Local(_) | Root::Parameter(_)))
                    || self.variable_of(place).is_some_and(|variable| variable.is(StorageClass::Private))
            }
            other => matches!(other, Referent::Slot(_)),
        }
    }

    /// Asks for a reference's variable to live in memory, and says whether this pass will be discarded for it.
    pub(super) fn require_memory(&mut self, reference: &Ref) -> bool {
        let Referent::Slot(slot) = reference.root() else { return false };
        let Slot { ty, declaration: Some(declaration), path, .. } = self.body.slots[*slot] else { return false };
        !self.has_handles(ty) && self.requirements.add(Requirement::InMemory(declaration, path))
    }

    pub(super) fn member(&mut self, whole: Ref, member: u32) -> Ref {
        let ty = self.part_type(whole.ty, member);
        match &whole.to {
            Referent::Memory(place) => place.then(Step::Member(member), ty).into(),
            _ => whole.part(Part::Known(member), ty),
        }
    }

    /// An element, a row or a component.
    pub(super) fn element(&mut self, whole: Ref, index: Value, ty: Ty) -> Ref {
        let length = match whole.ty.numeric() {
            Some((_, Shape::Matrix(length, _) | Shape::Vector(length))) => Some(length.into()),
            _ => self.part_count(whole.ty),
        };
        // An index out of range reads or writes something undefined, but the module has to be valid.
        let known = self
            .out
            .code
            .scalar(index)
            .map(|index| length.map_or(index as u32, |length| index.min(u64::from(length) - 1) as u32));
        let index = known.map_or(index, |known| self.out.uint(known));
        match (&whole.to, known) {
            (Referent::Memory(place), _) if whole.ty.numeric().is_some() && length == Some(1) => {
                Place { ty, ..(**place).clone() }.into()
            }
            (Referent::Memory(place), _)
                if !self.is_integer_matrix_in_buffer(place)
                    && (whole.ty.shape().is_grid() || whole.ty.numeric().is_none() || !self.is_read_only(place)) =>
            {
                place.then(Step::Index(index), ty).into()
            }
            _ if whole.ty.numeric().is_some() && (known.is_some() || length == Some(1)) => {
                let first = known.unwrap_or(0) as u8 * ty.shape().count();
                self.swizzled(whole, &[first, first + 1, first + 2, first + 3], ty)
            }
            (_, Some(known)) => whole.part(Part::Known(known), ty),
            _ => whole.part(Part::Index(index), ty),
        }
    }

    pub(super) fn swizzled(&mut self, whole: Ref, picks: &[u8], ty: Ty) -> Ref {
        let mut all = [0; 16];
        let picks = &picks[..ty.shape().count().into()];
        all[..picks.len()].copy_from_slice(picks);
        match &whole.to {
            Referent::Part(inner, Part::Swizzle(outer)) => {
                self.swizzled((**inner).clone(), &all.map(|pick| outer[usize::from(pick)]), ty)
            }
            Referent::Memory(place)
                if self.ir_type(ty) == self.ir_type(whole.ty) && picks.iter().copied().eq(0..picks.len() as u8) =>
            {
                Place { ty, ..(**place).clone() }.into()
            }
            Referent::Memory(place) if picks.len() == 1 && !self.is_read_only(place) => {
                Place { ty, ..self.component_place(place, picks[0]) }.into()
            }
            _ => whole.part(Part::Swizzle(all), ty),
        }
    }

    pub(super) fn read_value(&mut self, reference: &Ref) -> Value {
        let symbolic = self.read(reference);
        self.value(&symbolic, reference.ty)
    }

    pub(super) fn read(&mut self, reference: &Ref) -> Symbolic {
        self.check_second_name(reference, false);
        let symbolic = self.read_unchecked(reference);
        self.note_read(reference, &symbolic);
        symbolic
    }

    pub(super) fn read_unchecked(&mut self, reference: &Ref) -> Symbolic {
        let symbolic = match &reference.to {
            Referent::Temporary(symbolic) | Referent::Assigned(symbolic, _) => symbolic.clone(),
            Referent::Slot(slot) => self.body.env.get(*slot).clone(),
            Referent::Memory(place) => return self.load(place),
            Referent::Texel(image, at, level) => intrinsics::read_texel(self, &image.0, image.1, *at, *level),
            Referent::Part(whole, part) => self.read_part(whole, *part, reference.ty),
        };
        if let Symbolic::At(place) = &symbolic { self.load(place) } else { symbolic }
    }

    fn read_part(&mut self, whole: &Ref, part: Part, ty: Ty) -> Symbolic {
        let symbolic = self.read_unchecked(whole);
        match part {
            Part::Known(index) => self.part(&symbolic, whole.ty, index),
            Part::Index(index) if whole.ty.numeric().is_none() => self.read_element(whole, &symbolic, index, ty),
            Part::Index(index) => {
                let value = self.value(&symbolic, whole.ty);
                if !whole.ty.shape().is_grid() {
                    return self.out.spirv(spirv::Op::VectorExtractDynamic, ty, &[value, index], Flags::empty()).into();
                }
                let rows = self.out.rows(value);
                self.choose(index, &rows).into()
            }
            Part::Swizzle(picks) => {
                let value = self.value(&symbolic, whole.ty);
                self.out.pick(value, &picks[..ty.shape().count().into()], ty.shape()).into()
            }
            Part::Bits(bits) => {
                let unit = self.value(&symbolic, whole.ty);
                self.read_bits(unit, bits).into()
            }
        }
    }

    /// The value at a run-time position.
    pub(super) fn choose(&mut self, index: Value, values: &[Value]) -> Value {
        if self.out.ty(values[0]) == Ty::UINT
            && values.iter().zip(0..).all(|(value, at)| self.out.code.scalar(*value) == Some(at))
        {
            return index;
        }
        values.iter().zip(0..).skip(1).fold(values[0], |other, (value, position)| {
            let is_it = self.out.binary_with(BinaryOp::Eq, index, position);
            self.out.select(is_it, *value, other)
        })
    }

    pub(super) fn read_bits(&mut self, unit: Value, bits: BitField) -> Value {
        let value = self.bit_field(unit, bits.first, bits.width);
        if bits.is_signed || !self.out.component(unit).is_signed() {
            return value;
        }
        self.out.binary_with(BinaryOp::And, value, u64::MAX >> (64 - bits.width))
    }

    /// Some bits of a unit, with a sign if the unit has one.
    pub(super) fn bit_field(&mut self, unit: Value, first: u8, width: u8) -> Value {
        let scalar = self.out.component(unit);
        if scalar.is_signed() {
            let high = self.out.binary_with(BinaryOp::Shl, unit, (scalar.bits() - first - width).into());
            return self.out.binary_with(BinaryOp::Shr, high, (scalar.bits() - width).into());
        }
        let low = self.out.binary_with(BinaryOp::Shr, unit, first.into());
        self.out.binary_with(BinaryOp::And, low, u64::MAX >> (64 - width))
    }

    pub(super) fn with_bit_field(&mut self, unit: Value, first: u8, width: u8, value: Value) -> Value {
        let mask = u64::MAX >> (64 - width);
        let (kept, low) = (
            self.out.binary_with(BinaryOp::And, unit, !(mask << first)),
            self.out.binary_with(BinaryOp::And, value, mask),
        );
        let placed = self.out.binary_with(BinaryOp::Shl, low, first.into());
        self.out.binary(BinaryOp::Or, kept, placed)
    }

    /// An array's element at a run-time index.
    fn read_element(&mut self, array: &Ref, symbolic: &Symbolic, index: Value, ty: Ty) -> Symbolic {
        match symbolic {
            Symbolic::At(place) => return place.then(Step::Index(index), ty).into(),
            Symbolic::Unset | Symbolic::Conflict(..) => return symbolic.clone(),
            Symbolic::Parts(parts) if self.has_handles(ty) => {
                let parts: Vec<&Symbolic> = parts.iter().collect();
                return self.merge(&parts, ty, &mut |this, values, ty| {
                    let values: Vec<Value> = values.iter().map(|symbolic| this.value(symbolic, ty)).collect();
                    this.choose(index, &values)
                });
            }
            _ => {}
        }
        let value = self.value(symbolic, array.ty);
        // Only an array that is in parts had to be put together.
        if let Symbolic::Parts(parts) = symbolic {
            self.spend(parts.len() / 8);
        }
        let place = if self.out.is_constant(value) && !matches!(self.out.code[value].op, Op::Parameter(_)) {
            self.table(value, array.ty)
        } else if self.require_memory(array) {
            self.temporary("", array.ty, Decor::default())
        } else {
            self.spill(&value.into(), array.ty)
        };
        self.load(&place.then(Step::Index(index), ty))
    }

    /// A variable that holds a constant array.
    pub(super) fn table(&mut self, value: Value, ty: Ty) -> Place {
        if !self.body.tables.contains_key(&value) {
            let decor = Decor { modifiers: Modifiers::CONST, origin: self.out.site.origin, ..Decor::default() };
            let id = self.add_variable(Variable {
                value: self.out.code.export(value),
                ..Variable::new("", ty, StorageClass::Private, decor)
            });
            self.body.tables.insert(value, id);
        }
        self.place_of(self.body.tables[&value])
    }

    pub(super) fn write(&mut self, reference: &Ref, symbolic: Symbolic) {
        self.check_second_name(reference, true);
        if !matches!(symbolic, Symbolic::Ssa(_))
            && let Referent::Slot(slot) = reference.root()
        {
            self.body.slots[*slot].may_hold_zeros = true;
        }
        self.note_write(reference, &symbolic);
        self.write_unchecked(reference, symbolic);
    }

    pub(super) fn write_unchecked(&mut self, reference: &Ref, mut symbolic: Symbolic) {
        match &reference.to {
            Referent::Temporary(Symbolic::Ssa(value)) if matches!(self.out.code[*value].op, Op::DeferredError(_)) => {
                self.out.code[*value].flags |= Flags::WRITES
            }
            Referent::Temporary(_) => {}
            Referent::Assigned(_, target) => self.write(target, symbolic),
            Referent::Slot(slot) => {
                self.track(*slot, &symbolic);
                self.make_counters_of_copy(&symbolic);
                match self.body.slots[*slot].declaration.filter(|_| matches!(symbolic, Symbolic::At(_))) {
                    Some(Declaration::Local(function, local)) => self.inherit_qualifiers(
                        self.program.function(function).locals[local.0 as usize].decor,
                        &mut symbolic,
                    ),
                    Some(Declaration::Static(global)) => {
                        self.inherit_qualifiers(self.program.global(global).decor, &mut symbolic)
                    }
                    None => {}
                }
                self.body.slots[*slot].written = self.budget.now();
                self.body.env.set(*slot, symbolic);
            }
            Referent::Memory(place) if self.is_read_only(place) && !matches!(place.base, Base::Stage(_)) => {
                if !self.has_handles(place.ty) {
                    self.error(codes::NOT_ASSIGNABLE, "this writes to memory that shaders can only read");
                }
            }
            Referent::Memory(place) => self.store(place, &symbolic),
            Referent::Texel(image, at, sample) => {
                intrinsics::write_texel(self, &image.0, image.1, *at, *sample, &symbolic)
            }
            Referent::Part(whole, part) => self.write_part(whole, *part, symbolic, reference.ty),
        }
    }

    fn write_part(&mut self, whole: &Ref, part: Part, symbolic: Symbolic, ty: Ty) {
        // Other invocations may be writing the other components.
        if let (Referent::Memory(place), Part::Swizzle(picks)) = (&whole.to, part) {
            let value = self.value(&symbolic, ty);
            return self.store_components(place, value, picks);
        }
        let old = self.read_unchecked(whole);
        let new = match part {
            Part::Known(index) => {
                let mut parts = self.all_parts(&old, whole.ty);
                self.spend(parts.len() / 16);
                // There are no parts once a limit is exceeded.
                if let Some(part) = parts.get_mut(index as usize) {
                    *part = symbolic;
                }
                Symbolic::parts(parts)
            }
            Part::Index(_) if whole.ty.numeric().is_none() && self.has_handles(ty) => {
                let error = self.diagnostic(
                    codes::UNRESOLVED_RESOURCE,
                    "a resource is stored at an index that only the running shader knows",
                );
                return self.errors.push(error.help("if the index counts a loop, put `[unroll]` before the loop"));
            }
            Part::Index(index) if whole.ty.numeric().is_none() => {
                let place = if self.require_memory(whole) {
                    self.temporary("", whole.ty, Decor::default())
                } else {
                    self.spill(&old, whole.ty)
                };
                self.store(&place.then(Step::Index(index), ty), &symbolic);
                self.load(&place)
            }
            _ => {
                let (old, value) = (self.value(&old, whole.ty), self.value(&symbolic, ty));
                self.with_part(old, part, value).into()
            }
        };
        self.write_unchecked(whole, new);
    }

    /// A number with some of it replaced.
    fn with_part(&mut self, old: Value, part: Part, value: Value) -> Value {
        let ty = self.out.ty(old);
        match part {
            Part::Index(index) if ty.shape().is_grid() => {
                let rows = self.out.rows(old).into_iter().zip(0..).map(|(row, position)| {
                    let is_it = self.out.binary_with(BinaryOp::Eq, index, position);
                    self.out.select(is_it, value, row)
                });
                let rows: Args = rows.collect();
                self.out.construct(ty, &rows)
            }
            Part::Index(index) => {
                self.out.spirv(spirv::Op::VectorInsertDynamic, ty, &[old, value, index], Flags::empty())
            }
            Part::Swizzle(picks) => {
                let mut lanes = self.out.lanes(old);
                for (lane, pick) in self.out.lanes(value).into_iter().zip(picks) {
                    lanes[usize::from(pick)] = lane;
                }
                self.out.gather(ty.shape(), &lanes)
            }
            Part::Bits(bits) if ty.component() != Some(Scalar::Bool) => {
                self.with_bit_field(old, bits.first, bits.width, value)
            }
            Part::Bits(..) | Part::Known(_) => value,
        }
    }
}
