//! Byte-address buffers, counters, device addresses and atomic operations.

use spirv::{Op as Spirv, Scope, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::intrinsics::{ByType, Special};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers, UnaryOp};

use super::scope_operand;
use super::{Call, Param};
use crate::code::{Args, Flags, Op, Root, Value};
use crate::internal::{Invariant, broken};
use crate::lower::Lowerer;
use crate::lower::reference::{Part, Ref, Referent};
use crate::lower::symbolic::{Base, Place, Step, Symbolic};

const WORDS: Ty = Ty::new(Scalar::Uint, Shape::Vector(2));

/// The storage classes of variables that Vulkan has atomic operations for.
const ATOMIC_CLASSES: [StorageClass; 4] = [
    StorageClass::Uniform,
    StorageClass::StorageBuffer,
    StorageClass::Workgroup,
    StorageClass::TaskPayloadWorkgroupEXT,
];

/// A position in a byte-address buffer.
#[derive(Clone, Copy)]
struct Bytes<'p> {
    buffer: &'p Place,
    address: Value,
    offset: u32,
    row_major: bool,
}

pub(super) fn buffer_method<'a>(cx: &mut Lowerer<'_, 'a>, special: Special, call: &Call<'a>) -> Symbolic {
    if matches!(special, Special::RawLoad | Special::RawStore) {
        return raw_access(cx, call);
    }
    let buffer = match call.resource(cx, 0) {
        Ok(place) => place,
        Err(fault) => return fault.into(),
    };
    let element = |buffer: &Place, index, ty| buffer.then(Step::Member(0), Ty::VOID).then(Step::Index(index), ty);
    let (last, row_major) = (&call.references[call.references.len() - 1], cx.options.raw_row_major);
    let (address, symbolic) = (call.input(cx, Param::Address).or_else(|| call.input(cx, Param::Index)), cx.read(last));
    match (special, address) {
        (Special::LoadBytes, Some(address)) => {
            note_raw_access(cx, call.declared);
            return load_bytes(cx, Bytes { buffer: &buffer, address, offset: 0, row_major }, call.declared);
        }
        (Special::StoreBytes, Some(address)) => {
            note_raw_access(cx, last.ty);
            store_bytes(cx, Bytes { buffer: &buffer, address, offset: 0, row_major }, &symbolic, last.ty)
        }
        (_, Some(index)) => {
            let index = cx.out.convert(index, Scalar::Uint);
            return cx.load(&element(&buffer, index, call.declared));
        }
        (Special::Append, _) => {
            let index = step_counter(cx, &buffer, true);
            cx.store(&element(&buffer, index, last.ty), &symbolic);
        }
        (Special::Counter(up), _) => return step_counter(cx, &buffer, up).into(),
        _ => {
            let index = step_counter(cx, &buffer, false);
            return cx.load(&element(&buffer, index, call.declared));
        }
    }
    Symbolic::Unset
}

/// Has a struct's offsets compared with DXC's, once layouts are known.
fn note_raw_access(cx: &mut Lowerer, ty: Ty) {
    if ty.numeric().is_none() {
        let access = (ty, cx.here());
        cx.module.raw_accesses.push(access);
    }
}

/// Warns of a matrix whose order is Direct3D's, and not that of `dxc -spirv`.
fn compare_order(cx: &mut Lowerer, at: Bytes, shape: Shape) {
    if shape.is_grid() && at.row_major != cx.options.legacy_matrix_order {
        let [ours, theirs] = if at.row_major { ["rows", "columns"] } else { ["columns", "rows"] };
        let message = format!("a matrix here is stored by {ours} as in Direct3D, and by {theirs} with `dxc -spirv`");
        let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, cx.here(), message);
        cx.errors.push(warning.note("in a byte-address buffer, DXC heeds only -fspv-use-legacy-buffer-matrix-order"));
    }
}

fn raw_access<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) -> Symbolic {
    let (address, stored) =
        (cx.read_value(&call.references[0]), call.position(Param::Value).map(|position| &call.references[position]));
    let alignment = call
        .input(cx, Param::Alignment)
        .map(|alignment| cx.out.code.scalar(alignment).filter(|bytes| bytes.is_power_of_two()));
    if alignment == Some(None) {
        cx.error(codes::NOT_CONSTANT, "the alignment must be a constant power of two");
    }
    let place =
        cx.pointee(address, stored.map_or(call.declared, |stored| stored.ty), alignment.flatten().unwrap_or(0) as u32);
    let Some(stored) = stored else { return cx.load(&place) };
    let symbolic = cx.read(stored);
    cx.store(&place, &symbolic);
    Symbolic::Unset
}

/// Steps a buffer's counter, and gives the lower of its old and new values.
fn step_counter(cx: &mut Lowerer, buffer: &Place, up: bool) -> Value {
    let Base::Memory(Root::Variable(id)) = buffer.base else { broken("a buffer is a variable of the module") };
    let counter = Place { base: Base::Memory(Root::Variable(cx.counter_of(id))), ..buffer.clone() }
        .then(Step::Member(0), Ty::INT);
    let (pointer, one) = (cx.pointer(&counter), cx.out.constant(Ty::INT, 1));
    let old =
        atomic_instruction(cx, if up { Spirv::AtomicIAdd } else { Spirv::AtomicISub }, pointer, Scope::Device, &[one]);
    let lower = cx.out.binary_with(BinaryOp::Sub, old, u64::from(!up));
    cx.out.convert(lower, Scalar::Uint)
}

/// The word that holds a position, which is known to be a multiple of 4 unless `is_half` is set.
fn word_at(cx: &mut Lowerer, at: Bytes, is_half: bool) -> Place {
    let start = cx.out.binary_with(BinaryOp::Add, at.address, if is_half { at.offset } else { 0 }.into());
    let first = cx.out.binary_with(BinaryOp::Shr, start, 2);
    let index = cx.out.binary_with(BinaryOp::Add, first, if is_half { 0 } else { at.offset / 4 }.into());
    at.buffer.then(Step::Member(0), Ty::VOID).then(Step::Index(index), Ty::UINT)
}

/// How far a 16-bit number lies from the low end of its word.
fn half_shift(cx: &mut Lowerer, at: Bytes) -> Value {
    let byte = cx.out.binary_with(BinaryOp::Add, at.address, at.offset.into());
    let within = cx.out.binary_with(BinaryOp::And, byte, 2);
    cx.out.binary_with(BinaryOp::Shl, within, 3)
}

/// The positions and types of an aggregate's parts.
fn byte_parts<'p>(cx: &mut Lowerer, at: Bytes<'p>, ty: Ty) -> Option<Vec<(Bytes<'p>, Ty)>> {
    let (count, mut end) = (cx.part_count(ty)?, 0u32);
    let count = if cx.spend(count as usize) { count } else { 0 };
    let parts = (0..count).map(|index| {
        let (part, field) =
            (cx.part_type(ty, index), cx.types().structure(ty).and_then(|each| each.members().nth(index as usize)));
        let (size, alignment) =
            cx.types().natural_layout(part).invariant("what a byte-address buffer holds has a size");
        let (start, modifiers) =
            (end.next_multiple_of(alignment), field.map(|field| field.decor.modifiers).unwrap_or_default());
        let row_major =
            modifiers.contains(Modifiers::ROW_MAJOR) || (at.row_major && !modifiers.contains(Modifiers::COLUMN_MAJOR));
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

fn load_bytes(cx: &mut Lowerer, at: Bytes, ty: Ty) -> Symbolic {
    if let Some(parts) = byte_parts(cx, at, ty) {
        return Symbolic::parts(parts.into_iter().map(|(at, ty)| load_bytes(cx, at, ty)));
    }
    let word = |cx: &mut Lowerer, at: Bytes, is_half: bool| {
        let place = word_at(cx, at, is_half);
        cx.load_leaf(&place)
    };
    let two_words = |cx: &mut Lowerer, at: Bytes, ty: Ty| {
        let words = [word(cx, at, false), word(cx, Bytes { offset: at.offset + 4, ..at }, false)];
        let both = cx.out.assemble(WORDS, &words);
        cx.out.pure(Op::Bitcast, ty, &[both])
    };
    let Some((scalar, shape)) = cx.ir_type(ty).numeric() else { return two_words(cx, at, ty).into() };
    compare_order(cx, at, shape);
    let components = byte_components(at, scalar, shape).map(|at| match scalar.bits() {
        64 => two_words(cx, at, Ty::scalar(scalar)),
        32 => word(cx, at, false),
        _ => {
            let (both, shift) = (word(cx, at, true), half_shift(cx, at));
            let low = cx.out.binary(BinaryOp::Shr, both, shift);
            cx.out.convert(low, Scalar::Uint16)
        }
    });
    let components: Args = components.collect();
    let raw = cx.out.assemble(Ty::new(scalar, shape), &components);
    if scalar == Scalar::Bool { cx.out.convert(raw, scalar) } else { cx.out.bitcast(raw, Ty::new(scalar, shape)) }
        .into()
}

fn store_bytes(cx: &mut Lowerer, at: Bytes, symbolic: &Symbolic, ty: Ty) {
    if let Some(parts) = byte_parts(cx, at, ty) {
        return parts
            .into_iter()
            .zip(cx.all_parts(symbolic, ty))
            .for_each(|((at, ty), part)| store_bytes(cx, at, &part, ty));
    }
    let value = cx.value(symbolic, ty);
    let (scalar, shape) = cx.out.ty(value).numeric().unwrap_or((Scalar::Uint64, Shape::Scalar));
    compare_order(cx, at, shape);
    let raw = match scalar.bits() {
        _ if scalar == Scalar::Bool => cx.out.convert(value, Scalar::Uint),
        64 => value,
        bits => cx.out.bitcast(value, Ty::new(if bits == 32 { Scalar::Uint } else { Scalar::Uint16 }, shape)),
    };
    let scalars =
        if let Type::Pointer(..) = cx.types().get(ty) { Args::from_slice(&[raw]) } else { cx.out.scalars(raw) };
    for (at, component) in byte_components(at, scalar, shape).zip(scalars) {
        if scalar.bits() == 16 {
            store_half(cx, at, component);
            continue;
        }
        let words = if scalar.bits() == 64 { cx.out.pure(Op::Bitcast, WORDS, &[component]) } else { component };
        for (word, index) in cx.out.scalars(words).into_iter().zip(0..) {
            let place = word_at(cx, Bytes { offset: at.offset + 4 * index, ..at }, false);
            cx.store(&place, &word.into());
        }
    }
}

/// Another invocation may be writing the word's other half, so the change is atomic.
fn store_half(cx: &mut Lowerer, at: Bytes, half: Value) {
    let (place, shift, wide, mask) =
        (word_at(cx, at, true), half_shift(cx, at), cx.out.convert(half, Scalar::Uint), cx.out.uint(0xffff));
    let [placed, own] = [wide, mask].map(|value| cx.out.binary(BinaryOp::Shl, value, shift));
    let (pointer, others) = (cx.pointer(&place), cx.out.unary(UnaryOp::Complement, own));
    atomic_instruction(cx, Spirv::AtomicAnd, pointer, Scope::Device, &[others]);
    atomic_instruction(cx, Spirv::AtomicOr, pointer, Scope::Device, &[placed]);
}

fn atomic_instruction(cx: &mut Lowerer, opcode: Spirv, pointer: Value, scope: Scope, values: &[Value]) -> Value {
    let mut args = Args::from_slice(&[pointer, scope_operand(cx, scope)]);
    // Each value comes with relaxed semantics: a comparison has them for success and for failure.
    args.extend(values.iter().map(|_| cx.out.uint(0)));
    args.extend_from_slice(values);
    cx.out.spirv(opcode, cx.out.ty(values[0]), &args, Flags::WRITES)
}

/// The address of a texel, if a reference names one.
pub(super) fn texel_pointer(cx: &mut Lowerer, texel: &Ref) -> Option<Value> {
    let Referent::Texel(image, at, sample) = &texel.to else { return None };
    let place = cx.resource(&image.0, Ty::VOID).ok()?;
    let args = [cx.pointer(&place), *at, sample.unwrap_or_else(|| cx.out.uint(0))];
    Some(cx.out.emit(Op::Texel, cx.ir_type(texel.ty), &args, Flags::GUARDED))
}

/// The pointer for an atomic operation, and the scope of its memory.
fn atomic_target<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) -> Option<(Value, Scope)> {
    if let Some(address) = call.input(cx, Param::Address) {
        let buffer = call.resource(cx, 0).ok()?;
        let word = word_at(cx, Bytes { buffer: &buffer, address, offset: 0, row_major: false }, false);
        return Some((cx.pointer(&word), Scope::Device));
    }
    let mut target = &call.references[0];
    while let Referent::Part(whole, Part::Swizzle(_)) = &target.to
        && whole.ty.shape().count() == 1
    {
        target = whole;
    }
    match &target.to {
        Referent::Memory(place) if place.base == Base::Memory(Root::Address) => {
            return Some((cx.pointer(place), Scope::Device));
        }
        Referent::Memory(place)
            if let Some(variable) =
                cx.variable_of(place).filter(|variable| ATOMIC_CLASSES.iter().any(|class| variable.is(*class))) =>
        {
            let scope = if variable.contents.is_some() { Scope::Device } else { Scope::Workgroup };
            return Some((cx.pointer(place), scope));
        }
        Referent::Texel(..) => return Some((texel_pointer(cx, target)?, Scope::Device)),
        _ if let Referent::Temporary(Symbolic::Ssa(fault)) = target.root()
            && matches!(cx.out.code[*fault].op, Op::DeferredError(_)) =>
        {
            cx.out.code[*fault].flags |= Flags::WRITES
        }
        _ if cx.require_reference(target) => {}
        _ => {
            let error = cx.diagnostic(
                codes::BAD_ATOMIC,
                format!("`{}` needs memory that invocations share", cx.out.site.construct),
            );
            cx.errors.push(error.note(
                "that is a `groupshared` variable, an element of a writable buffer, or a texel with one component",
            ));
        }
    }
    None
}

pub(super) fn atomic<'a>(cx: &mut Lowerer<'_, 'a>, opcodes: ByType<Spirv>, call: &Call<'a>) -> Symbolic {
    if let Some((pointer, scope)) = atomic_target(cx, call) {
        atomic_at(cx, opcodes, call, pointer, scope);
    }
    Symbolic::Unset
}

fn atomic_at(cx: &mut Lowerer, opcodes: ByType<Spirv>, call: &Call, pointer: Value, scope: Scope) {
    let given: Args = [Param::Value, Param::Compare].into_iter().filter_map(|name| call.input(cx, name)).collect();
    let (held, ty) = (cx.out.ty(pointer), cx.out.ty(given[0]));
    if held.component().is_none_or(|scalar| scalar.bits() == 16) {
        cx.error(codes::BAD_ATOMIC, "an atomic operation needs 32 or 64 bits");
    }
    // An integer of another width is converted to the memory's; a float keeps its bits.
    let fit = |cx: &mut Lowerer, value: Value, to: Ty| match (cx.out.component(value), to.component()) {
        (from, Some(to)) if from.bits() != to.bits() => cx.out.convert(value, to),
        _ => cx.out.bitcast(value, to),
    };
    let values: Args = given.iter().map(|value| fit(cx, *value, held)).collect();
    let old = atomic_instruction(cx, opcodes[cx.out.component(given[0]).class()], pointer, scope, &values);
    let old = fit(cx, old, ty);
    call.output(cx, call.position(Param::Original), old);
}

/// An atomic operation on eight bytes of a byte-address buffer.
pub(super) fn wide_atomic(cx: &mut Lowerer, opcodes: ByType<Spirv>, call: &Call) {
    let Ok(buffer) = call.resource(cx, 0) else { return };
    let Base::Memory(Root::Variable(id)) = buffer.base else { broken("a buffer is a variable of the module") };
    let address = call.input(cx, Param::Address).invariant("a method of a byte-address buffer has an address");
    let index = cx.out.binary_with(BinaryOp::Shr, address, 3);
    let view = Place { base: Base::Memory(Root::Variable(cx.wide_view(id))), ..buffer };
    let word = view.then(Step::Member(0), Ty::VOID).then(Step::Index(index), Ty::scalar(Scalar::Uint64));
    let pointer = cx.pointer(&word);
    atomic_at(cx, opcodes, call, pointer, Scope::Device);
}
