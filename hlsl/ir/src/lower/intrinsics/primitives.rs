//! The intrinsics that launch meshes and emit primitives.

use spirv::{BuiltIn, Op as Spirv, Scope, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Call;
use super::barrier;
use crate::code::{Exit, Flags, Root};
use crate::lower::Lowerer;
use crate::lower::Requirement;
use crate::lower::reference::Referent;
use crate::lower::symbolic::{Base, Place};
use crate::lower::{control, interface};
use crate::module::Variable;

pub(super) fn dispatch_mesh<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) {
    let (mut counts, payload) = (call.inputs(cx), &call.references[3]);
    if cx.types().structure(payload.ty).is_none() {
        return cx.error(codes::BAD_TYPE, "the payload of `DispatchMesh` must be a struct");
    }
    if cx.options.nv_mesh && cx.entry_function().is_none() {
        return cx.error(
            codes::UNSUPPORTED,
            "with SPV_NV_mesh_shader, a function that calls `DispatchMesh` must be inlined",
        );
    }
    if !cx.module.functions.is_empty() {
        cx.requirements.add(Requirement::SeparatePayload);
    }
    barrier(cx, true, Scope::Workgroup, spirv::MemorySemantics::WORKGROUP_MEMORY.bits());
    let shared = |variable: &Variable| {
        variable.is(StorageClass::Workgroup) || variable.is(StorageClass::TaskPayloadWorkgroupEXT)
    };
    let place = match &payload.to {
        // The group's variable can be the payload itself.
        Referent::Memory(place)
            if let Base::Memory(Root::Variable(id)) = place.base
                && place.path.is_empty()
                && shared(&cx.module[id])
                && cx.intrinsics.payload.as_ref().is_none_or(|first| first.base == place.base)
                && cx.options.stage.is_some()
                && !cx.requirements.has(Requirement::SeparatePayload)
                && !cx.options.nv_mesh =>
        {
            if cx.module[id].is(StorageClass::Workgroup) {
                cx.intrinsics.promoted = Some(id);
            }
            cx.module[id].class = StorageClass::TaskPayloadWorkgroupEXT as u32;
            (**place).clone()
        }
        _ => {
            let place =
                cx.intrinsics.payload.clone().unwrap_or_else(|| interface::outgoing_task_payload(cx, payload.ty));
            if place.ty != payload.ty {
                return cx.error(codes::BAD_TYPE, "every payload of one shader must have the same type");
            }
            let symbolic = cx.read(payload);
            cx.store(&place, &symbolic);
            place
        }
    };
    cx.intrinsics.payload = Some(place.clone());
    if cx.options.nv_mesh {
        let product = counts[1..].iter().fold(counts[0], |all, count| cx.out.binary(BinaryOp::Mul, all, *count));
        let count = interface::built_in_place(cx, StorageClass::Output, BuiltIn::TaskCountNV, Ty::UINT);
        return cx.store(&count, &product.into());
    }
    counts.push(cx.pointer(&place));
    control::stop(cx, Exit::Stop(Spirv::EmitMeshTasksEXT, counts));
}

pub(super) fn set_mesh_counts<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) {
    let counts = call.inputs(cx);
    if cx.options.nv_mesh {
        let count = interface::built_in_place(cx, StorageClass::Output, BuiltIn::PrimitiveCountNV, Ty::UINT);
        return cx.store(&count, &counts[1].into());
    }
    cx.out.spirv(Spirv::SetMeshOutputsEXT, Ty::VOID, &counts, Flags::WRITES);
}

/// `Append` or `RestartStrip`.
pub(super) fn stream_method<'a>(cx: &mut Lowerer<'_, 'a>, call: &Call<'a>) {
    let Ok(place @ Place { base: Base::Stage(parameter), .. }) = call.resource(cx, 0) else { return };
    let mut opcodes = [Spirv::EndPrimitive, Spirv::EndStreamPrimitive];
    if let Some(vertex) = call.references.get(1) {
        let symbolic = cx.read(vertex);
        cx.store(&Place { ty: vertex.ty, ..place }, &symbolic);
        opcodes = [Spirv::EmitVertex, Spirv::EmitStreamVertex];
    }
    let stream = cx.interface.stream(parameter).map(|stream| cx.out.uint(stream));
    cx.out.spirv(opcodes[usize::from(stream.is_some())], Ty::VOID, stream.as_slice(), Flags::WRITES);
}
