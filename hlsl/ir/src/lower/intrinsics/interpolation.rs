//! The intrinsics that read a pixel shader's input at another position.

use spirv::{Decoration, GlslStd450Op, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::types::{Scalar, Shape};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Call;
use crate::code::{Args, Flags, Op, Root, Value};
use crate::lower::{Lowerer, Requirement};
use crate::module::VariableId;

/// Reads anew each input that `value` is a copy of. `read` is given the pointer that was loaded.
fn reload_inputs(
    cx: &mut Lowerer,
    value: Value,
    mut read: impl FnMut(&mut Lowerer, VariableId, Value) -> Value,
) -> Value {
    let (ty, mut lanes) = (cx.out.ty(value), cx.out.lanes(value));
    let mut done: Vec<(Value, Value)> = Vec::new();
    for (source, _) in &mut lanes {
        let mut inst = cx.out.code[*source].clone();
        let row =
            if let (Op::Extract(row), true) = (inst.op, inst.ty.shape() != Shape::Scalar) { Some(row) } else { None };
        // A `bool` is a comparison of what was loaded.
        let is_test = inst.op == Op::Binary(BinaryOp::NotEq);
        if row.is_some() || is_test {
            inst = cx.out.code[inst.args[0]].clone();
        }
        let pointer = inst.args.first().map(|pointer| cx.out.code[*pointer].clone()).filter(|_| inst.op == Op::Load);
        let input = pointer
            .as_ref()
            .and_then(|pointer| if let Op::Access(Root::Variable(id)) = pointer.op { Some(id) } else { None });
        let (Some(id), Some(mut pointer)) = (input.filter(|id| cx.module[*id].is(StorageClass::Input)), pointer) else {
            let message = format!("`{}` needs one of the pixel shader's inputs, unchanged", cx.out.site.construct);
            let mut error = cx.diagnostic(codes::UNSUPPORTED, message);
            if cx.options.splits_rows {
                error = error.note("-pack-optimized splits an array of inputs, so its index must be a constant here");
            }
            return cx.deferred_error(error, ty);
        };
        if done.iter().all(|(old, _)| old != source) {
            pointer.args.extend(row.map(|row| cx.out.uint(row)));
            let pointer = cx.out.pure(pointer.op, if is_test { pointer.ty } else { cx.out.ty(*source) }, &pointer.args);
            let new = read(cx, id, pointer);
            done.push((*source, cx.out.convert(new, cx.out.component(value))));
        }
        *source = done.iter().find(|(old, _)| old == source).map_or(*source, |(_, new)| *new);
    }
    cx.out.gather(ty.shape(), &lanes)
}

pub(super) fn interpolate<'a>(cx: &mut Lowerer<'_, 'a>, op: GlslStd450Op, call: &Call<'a>) -> Value {
    let mut values = call.inputs(cx);
    // An offset is four signed bits, in sixteenths of a pixel.
    if op == GlslStd450Op::InterpolateAtOffset {
        let steps = cx.bit_field(values[1], 0, 4);
        let steps = cx.out.convert(steps, Scalar::Float);
        values[1] = cx.out.binary_with(BinaryOp::Div, steps, 16);
    }
    reload_inputs(cx, values[0], |cx, _, pointer| {
        if cx.out.component(pointer) == Scalar::Float16 {
            cx.error(codes::UNSUPPORTED, "Vulkan can only interpolate an input of 32 bits anew");
        }
        let args: Args = [pointer].into_iter().chain(values.get(1).copied()).collect();
        cx.out.emit(Op::Glsl(op), cx.out.ty(pointer), &args, Flags::GUARDED)
    })
}

pub(super) fn at_vertex<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) -> Value {
    let values = call.inputs(cx);
    reload_inputs(cx, values[0], |cx, id, pointer| {
        let (variable, mut inst) = (&cx.module[id], cx.out.code[pointer].clone());
        let has = |decoration| {
            variable.varying.as_ref().is_some_and(|varying| varying.decorations.contains(&(decoration, None)))
        };
        if has(Decoration::PerVertexKHR) {
            inst.args[0] = values[1];
        } else if !has(Decoration::Flat) || !cx.requirements.add(Requirement::PerVertex(cx.entry_function())) {
            cx.error(codes::BAD_SEMANTIC, "`GetAttributeAtVertex` needs an input that is `nointerpolation`");
        }
        let pointer = cx.out.pure(inst.op, inst.ty, &inst.args);
        cx.out.emit(Op::Load, inst.ty, &[pointer], Flags::GUARDED)
    })
}
