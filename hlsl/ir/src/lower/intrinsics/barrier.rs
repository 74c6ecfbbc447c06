//! `Barrier`, whose flags say what the older barriers say with their names.

use spirv::{MemorySemantics, Scope};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::intrinsics::barrier::{
    ALL_MEMORY, DEVICE_SCOPE, GROUP_SCOPE, GROUP_SHARED_MEMORY, GROUP_SYNC, STAGES_WITH_GROUPS, UAV_MEMORY,
};
use varispv_hlsl_sema::objects::Traits;
use varispv_hlsl_sema::types::Scalar;

use super::{Call, barrier};
use crate::lower::Lowerer;

/// The flags in an argument, if it is a constant that has only these.
fn flags(cx: &mut Lowerer, call: &Call, position: usize, known: u32) -> Option<u32> {
    call.arguments[position].ty.component().filter(|scalar| Scalar::is_integer(*scalar))?;
    let value = cx.read_value(&call.references[position]);
    u32::try_from(cx.out.code.scalar(value)?).ok().filter(|flags| flags & !known == 0)
}

pub(super) fn flagged_barrier(cx: &mut Lowerer, call: &Call) {
    let memory = match cx.types().object(call.arguments[0].ty) {
        Some(resource) if resource.class().has(Traits::WRITABLE) => Some(UAV_MEMORY),
        _ => flags(cx, call, 0, ALL_MEMORY),
    };
    let Some((mut memory, semantics)) = memory.zip(flags(cx, call, 1, GROUP_SYNC | GROUP_SCOPE | DEVICE_SCOPE)) else {
        let message = "`Barrier` takes a writable resource or constant memory flags, and then constant semantic flags";
        return cx.error(codes::NOT_CONSTANT, message);
    };
    if let Some(stage) = cx.body.stage.filter(|stage| !STAGES_WITH_GROUPS.has(*stage)) {
        // All memory is what the stage has.
        if memory == ALL_MEMORY {
            memory = UAV_MEMORY;
        }
        if memory & GROUP_SHARED_MEMORY != 0 || semantics & (GROUP_SYNC | GROUP_SCOPE) != 0 {
            return cx.error(codes::WRONG_STAGE, format!("{} has no group for this `Barrier`", stage.a_shader()));
        }
    }
    let mut classes = MemorySemantics::empty();
    if semantics & (GROUP_SCOPE | DEVICE_SCOPE) != 0 {
        classes.set(MemorySemantics::UNIFORM_MEMORY | MemorySemantics::IMAGE_MEMORY, memory & UAV_MEMORY != 0);
        classes.set(MemorySemantics::WORKGROUP_MEMORY, memory & GROUP_SHARED_MEMORY != 0);
    }
    let waits = semantics & GROUP_SYNC != 0;
    // Without a scope it orders only the invocation's own accesses, which are in order anyway.
    if waits || !classes.is_empty() {
        barrier(
            cx,
            waits,
            if semantics & DEVICE_SCOPE != 0 { Scope::Device } else { Scope::Workgroup },
            classes.bits(),
        );
    }
}
