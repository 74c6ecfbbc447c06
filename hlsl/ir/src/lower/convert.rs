//! Conversions between aggregates, objects and pointers.

use smallvec::SmallVec;
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::types::{BitField, Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Lowerer;
use super::symbolic::{Base, Place, Step, Symbolic};
use crate::code::{Flags, Root, Value};
use crate::internal::Invariant;

/// Values still to be used up, the next one last.
type Supply = Vec<(Symbolic, Ty)>;

impl Lowerer<'_, '_> {
    pub(super) fn convert(&mut self, symbolic: &Symbolic, from: Ty, to: Ty) -> Symbolic {
        if from == to {
            return symbolic.clone();
        }
        let (from, to) = (self.types().arithmetic(from), self.types().arithmetic(to));
        match (self.types().get(from), self.types().get(to)) {
            (Type::Numeric(_, shape), Type::Numeric(..)) => {
                let value = self.value(symbolic, from);
                self.out.reshape(value, shape, to).into()
            }
            (_, Type::Void) => Symbolic::Unset,
            (Type::Object(_), Type::Object(object)) if !object.is_patch() => match symbolic {
                Symbolic::At(place) if place.base == Base::Heap => self.heap_view(place, to).into(),
                _ => symbolic.clone(),
            },
            (_, Type::Array(_, None)) => symbolic.clone(),
            (Type::Pointer(..), Type::Pointer(..) | Type::Numeric(..)) | (Type::Numeric(..), Type::Pointer(..)) => {
                let value = self.value(symbolic, from);
                self.convert_pointer(value, to).into()
            }
            (Type::Numeric(_, shape), _) if shape.count() == 1 => {
                let value = self.value(symbolic, from);
                self.fill(value, to)
            }
            (_, Type::Numeric(_, shape)) if shape.count() == 1 && self.types().facts(from).has_bit_fields => {
                let first = self.first_unit(symbolic, from);
                self.regroup(vec![first], to)
            }
            _ => self.regroup(vec![(symbolic.clone(), from)], to),
        }
    }

    /// The first part of a value that is not made of bit-fields. A cast to a scalar takes their whole unit.
    fn first_unit(&mut self, symbolic: &Symbolic, ty: Ty) -> (Symbolic, Ty) {
        if !self.types().facts(ty).has_bit_fields {
            return (symbolic.clone(), ty);
        }
        let parts = self.all_parts(symbolic, ty);
        let has_components = |index: &usize| self.types().facts(self.part_type(ty, *index as u32)).components > 0;
        let first = (0..parts.len()).find(has_components).invariant("a bit-field is a component");
        self.first_unit(&parts[first], self.part_type(ty, first as u32))
    }

    pub(super) fn convert_pointer(&mut self, value: Value, to: Ty) -> Value {
        match (self.out.ty(value).numeric(), to.component()) {
            (Some(_), _) => {
                let address = self.out.convert(value, Scalar::Uint64);
                self.out.spirv(spirv::Op::ConvertUToPtr, to, &[address], Flags::empty())
            }
            (None, None) => self.out.spirv(spirv::Op::Bitcast, to, &[value], Flags::empty()),
            // Two words need no 64-bit integers.
            (None, Some(Scalar::Bool)) => {
                let words = self.out.spirv(spirv::Op::Bitcast, Ty::vector(Scalar::Uint, 2), &[value], Flags::empty());
                let set = self.out.binary_with(BinaryOp::NotEq, words, 0);
                self.out.vote(false, set)
            }
            (None, Some(scalar)) => {
                let address =
                    self.out.spirv(spirv::Op::ConvertPtrToU, Ty::scalar(Scalar::Uint64), &[value], Flags::empty());
                self.out.convert(address, scalar)
            }
        }
    }

    /// What a device address points at. The alignment is that of a plain number; a pointer has its own.
    pub(super) fn pointee(&mut self, mut address: Value, ty: Ty, mut alignment: u32) -> Place {
        // Only a struct's member can have a matrix's stride and order.
        let needs_struct = matches!(self.types().innermost(ty).shape(), Shape::Matrix(..));
        if needs_struct && matches!(self.types().array(ty), Some((_, None))) {
            let error =
                self.diagnostic(codes::UNSUPPORTED, "an address cannot lead to matrices in an array without a length");
            self.errors.push(error.help("put the matrix in a struct, and point at an array of that"));
        }
        let target = if needs_struct { self.wrapper_struct("pointee", ty, self.options.raw_row_major) } else { ty };
        if let Type::Pointer(_, own) = self.types().get(self.out.ty(address)) {
            alignment = own;
        }
        let pointer = self.program.types.intern(Type::Pointer(target, alignment));
        if self.out.ty(address) != pointer {
            address = self.convert_pointer(address, pointer);
        }
        let place = Place::new(Root::Address, target, self.out.site.origin).then(Step::Index(address), target);
        if needs_struct { place.then(Step::Member(0), ty) } else { place }
    }

    /// An aggregate with one value in every component.
    fn fill(&mut self, scalar: Value, ty: Ty) -> Symbolic {
        if self.out.code.scalar(scalar) == Some(0) {
            return Symbolic::Unset;
        }
        // It goes into each unit of bit-fields whole, and not into each field.
        if let Some(count) = self.part_count(ty).filter(|_| self.types().facts(ty).has_bit_fields) {
            let count = if self.spend(count as usize) { count } else { return Symbolic::Unset };
            return Symbolic::parts((0..count).map(|index| self.fill(scalar, self.part_type(ty, index))));
        }
        let components = self.types().facts(ty).components;
        let supply = if self.spend(components as usize) {
            vec![(scalar.into(), self.out.ty(scalar)); components as usize]
        } else {
            Vec::new()
        };
        self.regroup(supply, ty)
    }

    /// A value of type `ty` from the components of `parts`, in order.
    pub(super) fn regroup(&mut self, mut parts: Supply, ty: Ty) -> Symbolic {
        parts.reverse();
        self.take(&mut parts, ty)
    }

    /// Replaces the next value by its parts until it is of type `wanted` or has none.
    fn open_next(&mut self, supply: &mut Supply, wanted: Ty) {
        while let Some((symbolic, ty)) = supply.pop_if(|(_, ty)| *ty != wanted && self.part_count(*ty).is_some()) {
            let parts = self.all_parts(&symbolic, ty);
            let Some(structure) = self.types().structure(ty) else {
                let element = self.part_type(ty, 0);
                supply.extend(parts.into_iter().rev().map(|part| (part, element)));
                continue;
            };
            for field in structure.fields.clone().iter().rev() {
                let mut part = parts[field.member as usize].clone();
                if let Some(bits) = field.bits {
                    let unit = self.value(&part, field.ty);
                    part = self.read_bits(unit, bits).into();
                }
                supply.push((part, field.ty));
            }
        }
    }

    fn take(&mut self, supply: &mut Supply, ty: Ty) -> Symbolic {
        if let Some((symbolic, _)) = supply.pop_if(|(_, next)| *next == ty) {
            return symbolic;
        }
        if let Some(structure) = self.types().structure(ty) {
            let mut members: Vec<Symbolic> = Vec::new();
            for field in structure.fields.clone() {
                let mut symbolic = self.take(supply, field.ty);
                if let Some(BitField { first, width, .. }) = field.bits {
                    let unit = if members.len() > field.member as usize {
                        members.pop().invariant("a unit holds the bit-field before")
                    } else {
                        Symbolic::Unset
                    };
                    let (unit, value) = (self.value(&unit, field.ty), self.value(&symbolic, field.ty));
                    symbolic = self.with_bit_field(unit, first, width, value).into();
                }
                members.push(symbolic);
            }
            return Symbolic::parts(members);
        }
        if let Some((element, length)) = self.types().array(ty) {
            return if self.spend(length.unwrap_or(0) as usize) {
                Symbolic::parts((0..length.unwrap_or(0)).map(|_| self.take(supply, element)))
            } else {
                Symbolic::Unset
            };
        }
        let Some((scalar, shape)) = self.ir_type(ty).numeric() else {
            self.open_next(supply, ty);
            if supply.is_empty() {
                return self.fresh_objects("", ty);
            }
            let next = supply.pop().filter(|(_, from)| from.numeric().is_none() || !self.is_handle(ty));
            return next.map_or(Symbolic::Unset, |(symbolic, from)| self.convert(&symbolic, from, ty));
        };
        let mut lanes = SmallVec::<[_; 4]>::new();
        while lanes.len() < shape.count().into() {
            self.open_next(supply, ty);
            let (symbolic, from) = supply.pop().unwrap_or((Symbolic::Unset, Ty::UINT));
            let mut value = self.value(&symbolic, from);
            if self.out.ty(value).numeric().is_none() {
                value = self.convert_pointer(value, Ty::scalar(scalar));
            }
            let room = usize::from(shape.count()) - lanes.len();
            if usize::from(self.out.ty(value).shape().count()) > room {
                let ty = Ty::scalar(self.out.component(value));
                supply.extend(self.out.scalars(value).into_iter().rev().map(|each| (each.into(), ty)));
                continue;
            }
            let value = self.out.convert(value, scalar);
            lanes.extend(self.out.lanes(value));
        }
        self.out.gather(shape, &lanes).into()
    }
}
