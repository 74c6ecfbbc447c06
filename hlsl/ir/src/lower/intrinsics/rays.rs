//! Ray tracing and ray queries.

use spirv::{Op as Spirv, StorageClass};
use varispv_hlsl_sema::intrinsics::Special;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::BinaryOp;

use super::{Call, Param};
use crate::code::{Args, Exit, Flags, Value};
use crate::lower::Lowerer;
use crate::lower::interface::TRANSFORM;
use crate::lower::symbolic::Symbolic;
use crate::lower::{control, interface};

/// The operands that the first `count` arguments stand for.
fn ray_operands<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>, count: usize) -> Result<Args, Value> {
    let mut args = Args::new();
    for (position, reference) in call.references[..count].iter().enumerate() {
        let argument = &call.arguments[position];
        if Param::This.is(argument) {
            let query = call.resource(cx, position)?;
            args.push(cx.pointer(&query));
        } else if Param::Scene.is(argument) {
            // An inline instruction may have made it of an address.
            args.push(match cx.read(reference) {
                Symbolic::Ssa(scene) => scene,
                _ => {
                    let scene = call.resource(cx, position)?;
                    cx.load_leaf(&scene)
                }
            });
        } else if Param::Ray.is(argument) {
            let ray = cx.read(reference);
            for (part, index) in cx.all_parts(&ray, reference.ty).iter().zip(0..) {
                args.push(cx.value(part, cx.part_type(reference.ty, index)));
            }
        } else {
            args.push(cx.read_value(reference));
        }
    }
    Ok(args)
}

pub(super) fn ray_query<'a>(
    cx: &mut Lowerer<'_, 'a>,
    opcode: Spirv,
    committed: Option<bool>,
    call: &Call<'a>,
) -> Value {
    let mut args = match ray_operands(cx, call, call.arguments.len()) {
        Ok(args) => args,
        Err(fault) => return fault,
    };
    args.extend(committed.map(|committed| cx.out.uint(committed.into())));
    let flags = if call.ty == Ty::VOID || opcode == Spirv::RayQueryProceedKHR { Flags::WRITES } else { Flags::READS };
    let value = cx.out.spirv(opcode, if call.ty.shape().is_grid() { TRANSFORM } else { call.ty }, &args, flags);
    match opcode {
        Spirv::RayQueryGetIntersectionCandidateAABBOpaqueKHR => {
            cx.out.unary(varispv_hlsl_syntax::ast::UnaryOp::Not, value)
        }
        _ => interface::transform_as(cx, value, call.ty),
    }
}

pub(super) fn ray_operation<'a>(cx: &mut Lowerer<'_, 'a>, special: Special, call: &Call<'a>) -> Symbolic {
    let is_nv = cx.options.nv_rays;
    let (opcodes, class) = match special {
        Special::TraceRay => ([Spirv::TraceRayKHR, Spirv::TraceNV], StorageClass::RayPayloadKHR),
        Special::CallShader => ([Spirv::ExecuteCallableKHR, Spirv::ExecuteCallableNV], StorageClass::CallableDataKHR),
        Special::ReportHit => ([Spirv::ReportIntersectionKHR; 2], StorageClass::HitAttributeKHR),
        Special::TraceRayInline => {
            if let (Ok(mut args), Some(query)) =
                (ray_operands(cx, call, call.arguments.len()), cx.types().object(call.arguments[0].ty))
            {
                args[2] = cx.out.binary_with(BinaryOp::Or, args[2], query.count.into());
                cx.out.spirv(Spirv::RayQueryInitializeKHR, Ty::VOID, &args, Flags::WRITES);
            }
            return Symbolic::Unset;
        }
        _ => {
            let opcodes = if special == Special::IgnoreHit {
                [Spirv::IgnoreIntersectionKHR, Spirv::IgnoreIntersectionNV]
            } else {
                [Spirv::TerminateRayKHR, Spirv::TerminateRayNV]
            };
            if is_nv {
                cx.out.spirv(opcodes[1], Ty::VOID, &[], Flags::WRITES);
            } else {
                control::stop(cx, Exit::Stop(opcodes[0], Args::new()));
            }
            return Symbolic::Unset;
        }
    };
    let data = &call.references[call.references.len() - 1];
    let Ok(mut args) = ray_operands(cx, call, call.arguments.len() - 1) else { return Symbolic::Unset };
    let ((id, location), symbolic) = (interface::ray_variable(cx, class, data.ty), cx.read(data));
    let place = cx.place_of(id);
    cx.store(&place, &symbolic);
    if special == Special::ReportHit {
        return cx.out.spirv(opcodes[0], Ty::BOOL, &args, Flags::WRITES).into();
    }
    args.push(if is_nv { cx.out.uint(location) } else { cx.pointer(&place) });
    cx.out.spirv(opcodes[usize::from(is_nv)], Ty::VOID, &args, Flags::WRITES);
    let symbolic = cx.load(&place);
    cx.write(data, symbolic);
    Symbolic::Unset
}
