//! The intrinsics that are formulas.

use spirv::{GlslStd450Op as Glsl, Op as Spirv};
use varispv_hlsl_sema::intrinsics::Math;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp::*, UnaryOp};

use super::Call;
use crate::build::Writer;
use crate::code::{Args, Flags, Op, Value};
use crate::internal::Invariant;
use crate::lower::Lowerer;

const WORDS: Ty = Ty::new(Scalar::Uint, Shape::Vector(2));
const PAIR: Ty = Ty::new(Scalar::Float, Shape::Vector(2));

/// The low and the high words of each component of a 64-bit number.
fn halves(out: &mut Writer, value: Value) -> [Value; 2] {
    let ty = out.ty(value).with(Scalar::Uint);
    [0, 1].map(|half| {
        out.by_components(ty, &[value], |out, each| {
            let words = out.bitcast(each[0], WORDS);
            out.swizzle(words, &[half])
        })
    })
}

/// Joins low and high words into 64-bit numbers.
fn from_halves(out: &mut Writer, ty: Ty, low: Value, high: Value) -> Value {
    out.by_components(ty, &[low, high], |out, each| {
        let words = out.assemble(WORDS, each);
        out.bitcast(words, Ty::scalar(ty.component().invariant("the operand is a number")))
    })
}

/// Vulkan counts and finds bits in 32-bit integers only.
fn bit_operation(out: &mut Writer, formula: Math, value: Value) -> Value {
    let (ty, scalar) = (out.ty(value), out.component(value));
    let words = ty.with(Scalar::Uint);
    let is_signed = scalar.is_signed() && formula == Math::FirstBitHigh;
    let on_words = |out: &mut Writer, value: Value| {
        out.by_rows(words, &[value], |out, ty, values| match formula {
            Math::CountBits => out.spirv(Spirv::BitCount, ty, values, Flags::empty()),
            Math::ReverseBits => out.spirv(Spirv::BitReverse, ty, values, Flags::empty()),
            Math::FirstBitLow => out.glsl(Glsl::FindILsb, ty, values),
            _ => out.glsl(if is_signed && scalar.bits() < 64 { Glsl::FindSMsb } else { Glsl::FindUMsb }, ty, values),
        })
    };
    if scalar.bits() < 64 {
        let narrow = if scalar == Scalar::Int16 && !is_signed { out.convert(value, Scalar::Uint16) } else { value };
        let wide = out.convert(narrow, Scalar::Uint);
        let result = on_words(out, wide);
        return if formula != Math::ReverseBits {
            result
        } else {
            let low = out.binary_with(Shr, result, (32 - scalar.bits()).into());
            out.convert(low, scalar)
        };
    }
    let sign = if is_signed { out.binary_with(Shr, value, 63) } else { out.zero(ty) };
    let magnitude = out.binary(Xor, value, sign);
    let [low, high] = halves(out, magnitude).map(|half| on_words(out, half));
    // "No bit" is all ones, which stays so when 32 is ORed in.
    let raised = out.binary_with(Or, high, 32);
    match formula {
        Math::CountBits => out.binary(Add, low, high),
        Math::ReverseBits => from_halves(out, ty, high, low),
        Math::FirstBitLow => out.glsl(Glsl::UMin, words, &[low, raised]),
        _ => {
            let [low, raised] = [low, raised].map(|each| out.convert(each, Scalar::Int));
            let highest = out.glsl(Glsl::SMax, ty.with(Scalar::Int), &[low, raised]);
            out.convert(highest, Scalar::Uint)
        }
    }
}

/// The four bytes of a word, extended by their signs or by zeros.
fn bytes(out: &mut Writer, word: Value, is_signed: bool) -> Value {
    let ty = Ty::vector(if is_signed { Scalar::Int } else { Scalar::Uint }, 4);
    let (all, shifts) = (out.reshape(word, Shape::Scalar, ty), byte_shifts(out, ty, [24, 16, 8, 0]));
    let high = out.binary(Shl, all, shifts);
    out.binary_with(Shr, high, 24)
}

fn byte_shifts(out: &mut Writer, ty: Ty, shifts: [u64; 4]) -> Value {
    let shifts = shifts.map(|bits| out.constant(Ty::scalar(ty.component().invariant("the operand is a number")), bits));
    out.construct(ty, &shifts)
}

fn transpose(out: &mut Writer, value: Value, shape: Shape) -> Value {
    let Shape::Matrix(rows @ 2.., columns @ 2..) = shape else { return value };
    let ty = Ty::new(out.component(value), Shape::Matrix(columns, rows));
    if out.component(value).is_float() && !out.is_constant(value) {
        return out.spirv(Spirv::Transpose, ty, &[value], Flags::empty());
    }
    let lanes = out.lanes(value);
    let turned: Vec<_> = (0..columns)
        .flat_map(|column| (0..rows).map(move |row| usize::from(row * columns + column)))
        .map(|index| lanes[index])
        .collect();
    out.gather(ty.shape(), &turned)
}

/// `mul`. HLSL's rows are SPIR-V's columns, so the operands change places.
fn product(out: &mut Writer, ty: Ty, left: Value, right: Value, shapes: [Shape; 2]) -> Value {
    let is_native = out.component(left).is_float() && !(out.is_constant(left) && out.is_constant(right));
    let inner = match shapes[0] {
        Shape::Matrix(_, columns) => columns,
        vector => vector.count(),
    };
    let opcode = match shapes.map(Shape::is_grid) {
        [true, true] => Some(Spirv::MatrixTimesMatrix),
        [false, true] => Some(Spirv::MatrixTimesVector),
        [true, false] => Some(Spirv::VectorTimesMatrix),
        [false, false] => None,
    };
    if let Some(opcode) = opcode.filter(|_| is_native) {
        return out.spirv(opcode, ty, &[right, left], Flags::empty());
    }
    let (a, b, columns) = (out.lanes(left), out.lanes(right), usize::from(shapes[1].count() / inner));
    let mut sums = Args::new();
    for (row, column) in a.chunks(inner.into()).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let column: Vec<_> = b.iter().skip(column).step_by(columns).copied().collect();
        let (row, column) = (out.gather(Shape::of(inner), row), out.gather(Shape::of(inner), &column));
        sums.push(out.dot(row, column));
    }
    out.assemble(ty, &sums)
}

/// The sums of the differences between a word's nonzero bytes and four windows on eight bytes.
fn masked_differences(out: &mut Writer, reference: Value, source: Value, sums: Value) -> Value {
    let (ty, words) = (out.ty(sums), out.scalars(source));
    let all: Args = words
        .into_iter()
        .flat_map(|word| {
            let each = bytes(out, word, false);
            out.scalars(each)
        })
        .collect();
    let reference = bytes(out, reference, false);
    out.scalars(reference).into_iter().enumerate().fold(sums, |sums, (index, byte)| {
        let (window, byte, zero) =
            (out.assemble(ty, &all[index..index + 4]), out.splat(byte, ty.shape()), out.zero(ty));
        let (high, low) = (out.glsl(Glsl::UMax, ty, &[window, byte]), out.glsl(Glsl::UMin, ty, &[window, byte]));
        let (difference, counts) = (out.binary(Sub, high, low), out.binary(NotEq, byte, zero));
        let counted = out.select(counts, difference, zero);
        out.binary(Add, sums, counted)
    })
}

pub(super) fn glsl_instruction(cx: &mut Lowerer, op: Glsl, ty: Ty, values: &[Value]) -> Value {
    let out = &mut cx.out;
    let is_known = values.iter().all(|value| out.bits(*value).is_some());
    match op {
        Glsl::NMin | Glsl::NMax if cx.options.finite_math && !is_known => {
            out.glsl(if op == Glsl::NMin { Glsl::FMin } else { Glsl::FMax }, ty, values)
        }
        Glsl::Length | Glsl::Normalize if is_known => {
            let square = out.dot(values[0], values[0]);
            let length = out.glsl(Glsl::Sqrt, out.ty(square), &[square]);
            let spread = out.splat(length, ty.shape());
            if op == Glsl::Length { length } else { out.binary(Div, values[0], spread) }
        }
        _ => out.glsl(op, ty, values),
    }
}

/// A GLSL.std.450 instruction with two results.
fn two_results(cx: &mut Lowerer, op: Glsl, value: Value, second: Scalar) -> [Value; 2] {
    let ty = cx.out.ty(value);
    let first = cx.out.by_rows(ty, &[value], |out, ty, values| out.emit(Op::Glsl(op), ty, values, Flags::PAIR));
    [first, cx.out.by_rows(ty.with(second), &[first], |out, ty, values| out.pure(Op::Second, ty, values))]
}

pub(super) fn lower_formula<'a>(cx: &mut Lowerer<'_, 'a>, formula: Math, call: &Call<'a>) -> Option<Value> {
    let (values, ty) = (call.inputs(cx), call.ty);
    let (x, out) = (values[0], &mut cx.out);
    let (scalar, own) = (out.component(x), out.ty(x));
    Some(match formula {
        Math::Abs if scalar.class() == 2 => x,
        Math::Abs => out.glsl(if scalar.is_float() { Glsl::FAbs } else { Glsl::SAbs }, ty, &[x]),
        Math::All | Math::Any => out.vote(formula == Math::All, x),
        Math::Select => out.select(x, values[1], values[2]),
        Math::Bitcast => out.bitcast(x, ty),
        Math::AsDouble => from_halves(out, ty, x, values[1]),
        Math::CountBits | Math::FirstBitHigh | Math::FirstBitLow | Math::ReverseBits => bit_operation(out, formula, x),
        Math::Dot => out.dot(x, values[1]),
        Math::Mul => product(out, ty, x, values[1], [0, 1].map(|index| call.arguments[index].ty.shape())),
        Math::Transpose => transpose(out, x, call.arguments[0].ty.shape()),
        Math::Determinant if own.shape() == Shape::Scalar => x,
        Math::Determinant => out.pure(Op::Glsl(Glsl::Determinant), ty, &[x]),
        Math::Msad4 => masked_differences(out, x, values[1], values[2]),
        Math::Mad if scalar.is_float() && !values.iter().all(|value| out.is_constant(*value)) => {
            out.glsl(Glsl::Fma, ty, &values)
        }
        Math::Mad => {
            let product = out.binary(Mul, x, values[1]);
            out.binary(Add, product, values[2])
        }
        Math::Saturate => {
            let args = [x, out.zero(ty), out.number(ty, 1.0)];
            out.glsl(Glsl::FClamp, ty, &args)
        }
        Math::Rcp => {
            let one = out.number(ty, 1.0);
            out.binary(Div, one, x)
        }
        Math::Log10 => {
            let (binary, factor) = (out.glsl(Glsl::Log2, ty, &[x]), out.number(ty, std::f64::consts::LOG10_2));
            out.binary(Mul, binary, factor)
        }
        Math::Ldexp => {
            let factor = out.glsl(Glsl::Exp2, ty, &values[1..]);
            out.binary(Mul, x, factor)
        }
        Math::Sign => {
            let sign = match scalar.class() {
                2 => out.convert(x, Scalar::Bool),
                _ => out.glsl(if scalar.is_float() { Glsl::FSign } else { Glsl::SSign }, own, &[x]),
            };
            out.convert(sign, Scalar::Int)
        }
        Math::IsFinite | Math::IsNormal => {
            let [nan, infinite] = [Spirv::IsNan, Spirv::IsInf]
                .map(|opcode| out.by_rows(ty, &[x], |out, ty, row| out.spirv(opcode, ty, row, Flags::empty())));
            let mut odd = out.binary(LogicalOr, nan, infinite);
            if formula == Math::IsNormal {
                let least =
                    [6.103515625e-5, f32::MIN_POSITIVE.into(), f64::MIN_POSITIVE][usize::from(scalar.bits() / 32)];
                let (size, least) = (out.glsl(Glsl::FAbs, own, &[x]), out.number(own, least));
                let tiny = out.binary(Less, size, least);
                odd = out.binary(LogicalOr, odd, tiny);
            }
            out.unary(UnaryOp::Not, odd)
        }
        Math::FromHalf => out.by_components(ty, &[x], |out, each| {
            let pair = out.pure(Op::Glsl(Glsl::UnpackHalf2x16), PAIR, each);
            out.swizzle(pair, &[0])
        }),
        Math::ToHalf => out.by_components(ty, &[x], |out, each| {
            let zero = out.zero(Ty::FLOAT);
            let pair = out.assemble(PAIR, &[each[0], zero]);
            out.pure(Op::Glsl(Glsl::PackHalf2x16), Ty::UINT, &[pair])
        }),
        Math::ColorToBytes => {
            let (turned, factor) = (out.swizzle(x, &[2, 1, 0, 3]), out.number(own, 255.001953125));
            let scaled = out.binary(Mul, turned, factor);
            out.convert(scaled, Scalar::Int)
        }
        Math::Dot2Add => {
            let [a, b] = [x, values[1]].map(|each| out.convert(each, Scalar::Float));
            let product = out.dot(a, b);
            out.binary(Add, product, values[2])
        }
        Math::Dot4Add(is_signed) => {
            let product = if cx.options.minor_version >= 6 {
                let (opcode, format) = (if is_signed { Spirv::SDot } else { Spirv::UDot } as u16, out.uint(0));
                out.pure(Op::Spirv { opcode, literals: 0b100 }, ty, &[x, values[1], format])
            } else {
                let [a, b] = [x, values[1]].map(|word| bytes(out, word, is_signed));
                out.dot(a, b)
            };
            out.binary(Add, product, values[2])
        }
        Math::Unpack => {
            let to = ty.component().invariant("the operand is a number");
            let each = bytes(out, x, to.is_signed());
            out.convert(each, to)
        }
        Math::Pack(clamps) => {
            let mut wide = out.convert(x, Scalar::Int);
            let ty = out.ty(wide);
            if clamps {
                let low = if call.declared.component() == Some(Scalar::PackedInt8) { -128.0 } else { 0.0 };
                let args = [wide, out.number(ty, low), out.number(ty, low + 255.0)];
                wide = out.glsl(Glsl::SClamp, ty, &args);
            }
            let (low, shifts) = (out.binary_with(And, wide, 255), byte_shifts(out, ty, [0, 8, 16, 24]));
            let placed = out.binary(Shl, low, shifts);
            let word = out.reduce(Or, placed);
            out.convert(word, Scalar::Uint)
        }
        Math::AddUint64 => {
            let sum = out.binary(Add, x, values[1]);
            let wrapped = out.binary(Less, sum, x);
            let (carries, zero) = (out.convert(wrapped, Scalar::Uint), out.uint(0));
            let carries = out.scalars(carries);
            let moved: Args =
                (0..carries.len()).map(|index| if index % 2 == 1 { carries[index - 1] } else { zero }).collect();
            let moved = out.assemble(ty, &moved);
            out.binary(Add, sum, moved)
        }
        Math::Dst => {
            let (a, b) = (out.scalars(x), out.scalars(values[1]));
            let all = [out.number(Ty::scalar(scalar), 1.0), out.binary(Mul, a[1], b[1]), a[2], b[3]];
            out.assemble(ty, &all)
        }
        Math::Lit => {
            let (zero, one) = (out.zero(own), out.number(own, 1.0));
            let (unlit, away) = (out.binary(Less, x, zero), out.binary(Less, values[1], zero));
            let (is_dark, shine) = (out.binary(LogicalOr, unlit, away), out.glsl(Glsl::Pow, own, &values[1..]));
            let all = [one, out.select(unlit, zero, x), out.select(is_dark, zero, shine), one];
            out.assemble(ty, &all)
        }
        Math::Frexp | Math::Modf => {
            let [first, second] = if formula == Math::Frexp {
                two_results(cx, Glsl::FrexpStruct, x, Scalar::Int)
            } else {
                two_results(cx, Glsl::ModfStruct, x, scalar)
            };
            call.output(cx, Some(1), second);
            first
        }
        Math::SinCos | Math::SplitDouble => {
            let results = if formula == Math::SinCos {
                [Glsl::Sin, Glsl::Cos].map(|op| out.glsl(op, own, &[x]))
            } else {
                halves(out, x)
            };
            (1..).zip(results).for_each(|(position, value)| call.output(cx, Some(position), value));
            return None;
        }
    })
}
