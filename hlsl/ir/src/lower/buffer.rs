//! Byte-address buffers, counters, device addresses and atomic operations.

use spirv::{Op as Spirv, Scope, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::intrinsics::{ByType, Special};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers, UnaryOp};

use super::Lowerer;
use super::intrinsic::Call;
use super::reference::{Part, Ref, Referent};
use super::state::{Base, Place, Step, Val};
use crate::code::{Args, Flags, Op, Root, Value};

const WORDS: Ty = Ty::new(Scalar::Uint, Shape::Vector(2));

/// A position in a byte-address buffer.
#[derive(Clone, Copy)]
struct Bytes<'p> {
    buffer: &'p Place,
    address: Value,
    offset: u32,
    row_major: bool,
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn buffer_method(&mut self, special: Special, call: &Call<'a>) -> Val {
        if matches!(special, Special::RawLoad | Special::RawStore) {
            return self.raw_access(call);
        }
        let buffer = match self.resource_at(call, 0) {
            Ok(place) => place,
            Err(fault) => return fault.into(),
        };
        let element = |buffer: &Place, index, ty| buffer.then(Step::Member(0), Ty::VOID).then(Step::Index(index), ty);
        let (last, row_major) = (&call.references[call.references.len() - 1], self.options.raw_row_major);
        let (address, val) = (self.input(call, "address").or_else(|| self.input(call, "index")), self.read(last));
        match (special, address) {
            (Special::LoadBytes, Some(address)) => {
                return self.load_bytes(Bytes { buffer: &buffer, address, offset: 0, row_major }, call.declared);
            }
            (Special::StoreBytes, Some(address)) => {
                self.store_bytes(Bytes { buffer: &buffer, address, offset: 0, row_major }, &val, last.ty)
            }
            (_, Some(index)) => {
                let index = self.out.convert(index, Scalar::Uint);
                return self.load(&element(&buffer, index, call.declared));
            }
            (Special::Append, _) => {
                let index = self.count(&buffer, true);
                self.store(&element(&buffer, index, last.ty), &val);
            }
            (Special::Counter(up), _) => return self.count(&buffer, up).into(),
            _ => {
                let index = self.count(&buffer, false);
                return self.load(&element(&buffer, index, call.declared));
            }
        }
        Val::Unset
    }

    fn raw_access(&mut self, call: &Call<'a>) -> Val {
        let (address, stored) =
            (self.read_value(&call.references[0]), call.position("value").map(|position| &call.references[position]));
        if let Some(alignment) = self.input(call, "alignment")
            && !self.out.code.scalar(alignment).is_some_and(u64::is_power_of_two)
        {
            self.error(codes::NOT_CONSTANT, "the alignment must be a constant power of two");
        }
        let place = self.pointee(address, stored.map_or(call.declared, |stored| stored.ty));
        let Some(stored) = stored else { return self.load(&place) };
        let val = self.read(stored);
        self.store(&place, &val);
        Val::Unset
    }

    /// Steps a buffer's counter, and gives the lower of its old and new values.
    fn count(&mut self, buffer: &Place, up: bool) -> Value {
        let Base::Memory(Root::Variable(id)) = buffer.base else { return self.out.uint(0) };
        let counter = Place { base: Base::Memory(Root::Variable(self.counter_of(id))), ..buffer.clone() }
            .then(Step::Member(0), Ty::INT);
        let (pointer, one) = (self.pointer(&counter), self.out.constant(Ty::INT, 1));
        let old = self.atomic_instruction(
            if up { Spirv::AtomicIAdd } else { Spirv::AtomicISub },
            pointer,
            Scope::Device,
            &[one],
        );
        let lower = self.out.binary_with(BinaryOp::Sub, old, u64::from(!up));
        self.out.convert(lower, Scalar::Uint)
    }

    /// The word that holds a position, which is known to be a multiple of 4 unless `is_half` is set.
    fn word(&mut self, at: Bytes, is_half: bool) -> Place {
        let start = self.out.binary_with(BinaryOp::Add, at.address, if is_half { at.offset } else { 0 }.into());
        let first = self.out.binary_with(BinaryOp::Shr, start, 2);
        let index = self.out.binary_with(BinaryOp::Add, first, if is_half { 0 } else { at.offset / 4 }.into());
        at.buffer.then(Step::Member(0), Ty::VOID).then(Step::Index(index), Ty::UINT)
    }

    /// How far a 16-bit number lies from the low end of its word.
    fn half_shift(&mut self, at: Bytes) -> Value {
        let byte = self.out.binary_with(BinaryOp::Add, at.address, at.offset.into());
        let within = self.out.binary_with(BinaryOp::And, byte, 2);
        self.out.binary_with(BinaryOp::Shl, within, 3)
    }

    /// The positions and types of an aggregate's parts.
    fn byte_parts<'p>(&mut self, at: Bytes<'p>, ty: Ty) -> Option<Vec<(Bytes<'p>, Ty)>> {
        let (count, mut end) = (self.part_count(ty)?, 0u32);
        let count = if self.spend(count as usize) { count } else { 0 };
        let parts = (0..count).map(|index| {
            let (part, field) = (
                self.part_type(ty, index),
                self.types().structure(ty).and_then(|each| each.members().nth(index as usize)),
            );
            let (size, alignment) = self.types().natural_layout(part).unwrap_or((0, 1));
            let (start, modifiers) =
                (end.next_multiple_of(alignment), field.map(|field| field.decor.modifiers).unwrap_or_default());
            let row_major = modifiers.contains(Modifiers::ROW_MAJOR)
                || (at.row_major && !modifiers.contains(Modifiers::COLUMN_MAJOR));
            end = start + size;
            (Bytes { offset: at.offset + start, row_major, ..at }, part)
        });
        Some(parts.collect())
    }

    /// The positions of a number's components, row by row.
    fn byte_components<'p>(at: Bytes<'p>, scalar: Scalar, shape: Shape) -> impl Iterator<Item = Bytes<'p>> {
        (0..shape.count()).map(move |index| {
            let stored = match shape {
                Shape::Matrix(rows, columns) if !at.row_major => index % columns * rows + index / columns,
                _ => index,
            };
            Bytes { offset: at.offset + u32::from(stored) * u32::from(scalar.bits() / 8), ..at }
        })
    }

    fn load_bytes(&mut self, at: Bytes, ty: Ty) -> Val {
        if let Some(parts) = self.byte_parts(at, ty) {
            return Val::parts(parts.into_iter().map(|(at, ty)| self.load_bytes(at, ty)));
        }
        let word = |this: &mut Self, at: Bytes, is_half: bool| {
            let place = this.word(at, is_half);
            this.load_leaf(&place)
        };
        let two_words = |this: &mut Self, at: Bytes, ty: Ty| {
            let words = [word(this, at, false), word(this, Bytes { offset: at.offset + 4, ..at }, false)];
            let both = this.out.assemble(WORDS, &words);
            this.out.pure(Op::Bitcast, ty, &[both])
        };
        let Some((scalar, shape)) = self.plain(ty).numeric() else { return two_words(self, at, ty).into() };
        let components = Self::byte_components(at, scalar, shape).map(|at| match scalar.bits() {
            64 => two_words(self, at, Ty::scalar(scalar)),
            32 => word(self, at, false),
            _ => {
                let (both, shift) = (word(self, at, true), self.half_shift(at));
                let low = self.out.binary(BinaryOp::Shr, both, shift);
                self.out.convert(low, Scalar::Uint16)
            }
        });
        let components: Args = components.collect();
        let raw = self.out.assemble(Ty::new(scalar, shape), &components);
        if scalar == Scalar::Bool {
            self.out.convert(raw, scalar)
        } else {
            self.out.bitcast(raw, Ty::new(scalar, shape))
        }
        .into()
    }

    fn store_bytes(&mut self, at: Bytes, val: &Val, ty: Ty) {
        if let Some(parts) = self.byte_parts(at, ty) {
            return parts
                .into_iter()
                .zip(self.all_parts(val, ty))
                .for_each(|((at, ty), part)| self.store_bytes(at, &part, ty));
        }
        let value = self.value(val, ty);
        let (scalar, shape) = self.out.ty(value).numeric().unwrap_or((Scalar::Uint64, Shape::Scalar));
        let raw = match scalar.bits() {
            _ if scalar == Scalar::Bool => self.out.convert(value, Scalar::Uint),
            64 => value,
            bits => self.out.bitcast(value, Ty::new(if bits == 32 { Scalar::Uint } else { Scalar::Uint16 }, shape)),
        };
        let scalars =
            if let Type::Pointer(..) = self.types().get(ty) { Args::from_slice(&[raw]) } else { self.out.scalars(raw) };
        for (at, component) in Self::byte_components(at, scalar, shape).zip(scalars) {
            if scalar.bits() == 16 {
                self.store_half(at, component);
                continue;
            }
            let words = if scalar.bits() == 64 { self.out.pure(Op::Bitcast, WORDS, &[component]) } else { component };
            for (word, index) in self.out.scalars(words).into_iter().zip(0..) {
                let place = self.word(Bytes { offset: at.offset + 4 * index, ..at }, false);
                self.store(&place, &word.into());
            }
        }
    }

    /// Another invocation may be writing the word's other half, so the change is atomic.
    fn store_half(&mut self, at: Bytes, half: Value) {
        let (place, shift, wide, mask) =
            (self.word(at, true), self.half_shift(at), self.out.convert(half, Scalar::Uint), self.out.uint(0xffff));
        let [placed, own] = [wide, mask].map(|value| self.out.binary(BinaryOp::Shl, value, shift));
        let (pointer, others) = (self.pointer(&place), self.out.unary(UnaryOp::Complement, own));
        self.atomic_instruction(Spirv::AtomicAnd, pointer, Scope::Device, &[others]);
        self.atomic_instruction(Spirv::AtomicOr, pointer, Scope::Device, &[placed]);
    }

    fn atomic_instruction(&mut self, opcode: Spirv, pointer: Value, scope: Scope, values: &[Value]) -> Value {
        let mut args = Args::from_slice(&[pointer, self.scope(scope)]);
        // Each value comes with relaxed semantics: a comparison has them for success and for failure.
        args.extend(values.iter().map(|_| self.out.uint(0)));
        args.extend_from_slice(values);
        self.out.spirv(opcode, self.out.ty(values[0]), &args, Flags::WRITES)
    }

    /// The address of a texel, if a reference names one.
    pub(super) fn texel_pointer(&mut self, texel: &Ref) -> Option<Value> {
        let Referent::Texel(image, at, sample) = &texel.to else { return None };
        let place = self.resource(&image.0, Ty::VOID).ok()?;
        let args = [self.pointer(&place), *at, sample.unwrap_or_else(|| self.out.uint(0))];
        Some(self.out.emit(Op::Texel, self.plain(texel.ty), &args, Flags::GUARDED))
    }

    /// The pointer for an atomic operation, and the scope of its memory.
    fn atomic_target(&mut self, call: &Call<'a>) -> Option<(Value, Scope)> {
        if let Some(address) = self.input(call, "address") {
            let buffer = self.resource_at(call, 0).ok()?;
            let word = self.word(Bytes { buffer: &buffer, address, offset: 0, row_major: false }, false);
            return Some((self.pointer(&word), Scope::Device));
        }
        let mut target = &call.references[0];
        while let Referent::Part(whole, Part::Swizzle(_)) = &target.to
            && whole.ty.shape().count() == 1
        {
            target = whole;
        }
        match &target.to {
            Referent::Memory(place) if place.base == Base::Memory(Root::Address) => {
                return Some((self.pointer(place), Scope::Device));
            }
            Referent::Memory(place)
                if let Some(variable) =
                    self.variable_of(place).filter(|variable| !variable.is(StorageClass::Private)) =>
            {
                let scope = if variable.contents.is_some() { Scope::Device } else { Scope::Workgroup };
                return Some((self.pointer(place), scope));
            }
            Referent::Texel(..) => return Some((self.texel_pointer(target)?, Scope::Device)),
            _ if let Referent::Temporary(Val::Value(fault)) = target.root()
                && matches!(self.out.code[*fault].op, Op::Fault(_)) =>
            {
                self.out.code[*fault].flags |= Flags::WRITES
            }
            _ if self.wish_reference(target) => {}
            _ => {
                let error = self.diagnostic(
                    codes::BAD_ATOMIC,
                    format!("`{}` needs memory that invocations share", self.out.site.construct),
                );
                self.errors.push(error.note(
                    "that is a `groupshared` variable, an element of a writable buffer, or a texel with one component",
                ));
            }
        }
        None
    }

    pub(super) fn atomic(&mut self, opcodes: ByType<Spirv>, call: &Call<'a>) -> Val {
        let Some((pointer, scope)) = self.atomic_target(call) else { return Val::Unset };
        let given: Args = ["value", "compare"].into_iter().filter_map(|name| self.input(call, name)).collect();
        let (held, ty) = (self.out.ty(pointer), self.out.ty(given[0]));
        if held.component().is_none_or(|scalar| scalar.bits() == 16) {
            self.error(codes::BAD_ATOMIC, "an atomic operation needs 32 or 64 bits");
        }
        let values: Args = given.iter().map(|value| self.out.bitcast(*value, held)).collect();
        let old = self.atomic_instruction(opcodes[self.out.component(given[0]).class()], pointer, scope, &values);
        let old = self.out.bitcast(old, ty);
        self.output(call, call.position("original"), old);
        Val::Unset
    }
}
