//! Intrinsics: the dispatch on the rows of their tables.
//!
//! A row's [`Lowering`] says what a call becomes. Most need no code here; a formula is an arm in [`math`].

mod arguments;
mod barrier;
mod buffer;
mod image;
mod inline_spirv;
mod interpolation;
mod math;
mod primitives;
mod rays;
mod wave;

use arguments::{Call, Param};
use buffer::{atomic, buffer_method};
use image::{dimensions, image_method, sample_position};
pub(super) use image::{read_texel, write_texel};
use inline_spirv::execution_mode;
pub(super) use inline_spirv::{inline_spirv, is_inline_spirv};
use interpolation::{at_vertex, interpolate};
use math::{glsl_instruction, lower_formula};
use primitives::{dispatch_mesh, set_mesh_counts, stream_method};
use rays::{ray_operation, ray_query};
use spirv::{MemorySemantics, Op as Spirv, Scope, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::Argument;
use varispv_hlsl_sema::intrinsics::{ImageOp, Intrinsic, Lowering, Passing, Special};
use varispv_hlsl_sema::types::{Scalar, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;
use wave::{quad_swap, wave_formula, wave_instruction};

use crate::code::{Flags, Op, Value};
use crate::lower::Lowerer;
use crate::lower::reference::Ref;
use crate::lower::symbolic::{Place, Symbolic};
use crate::lower::{control, interface};
use crate::module::{Module, VariableId};

/// What the intrinsics of the function being written have settled, of which a shader can have only one.
#[derive(Clone, Default)]
pub(super) struct State {
    /// The variable that `DispatchMesh` sends.
    payload: Option<Place>,
    /// The `groupshared` variable that has become that payload.
    promoted: Option<VariableId>,
}

impl State {
    pub fn roll_back(&mut self, to: State, module: &mut Module) {
        if let (Some(variable), None) = (self.promoted, to.promoted) {
            module[variable].class = StorageClass::Workgroup as u32;
        }
        *self = to;
    }
}

pub(super) fn lower_call<'a>(
    cx: &mut Lowerer<'_, 'a>,
    row: &'static Intrinsic,
    arguments: &'a [Argument<'a>],
    ty: Ty,
) -> Symbolic {
    if let Some(stage) = cx.body.stage.filter(|stage| !row.stages.has(*stage)) {
        let mut error =
            cx.diagnostic(codes::WRONG_STAGE, format!("`{}` cannot be used in {}", row.name, stage.a_shader()));
        if row.lowering == Lowering::Image(ImageOp::Sample) {
            error = error.help("it needs derivatives; give the level yourself, as with `SampleLevel`");
        }
        let error = error.note(format!("it is for these stages: {}", row.stages.names()));
        // A helper that stages share may take a derivative that this one never uses.
        if let Lowering::Derivative(_) = row.lowering {
            for argument in arguments {
                cx.eval(argument.value);
            }
            return cx.deferred_error(error, ty).into();
        }
        cx.errors.push(error);
    }
    let evaluate = |argument: &'a Argument<'a>| match argument.passing {
        Passing::In => Ref::temporary(cx.eval(argument.value), argument.ty),
        _ => cx.reference(argument.value),
    };
    let call =
        Call { references: arguments.iter().map(evaluate).collect(), arguments, ty: cx.ir_type(ty), declared: ty };
    let outer = std::mem::replace(&mut cx.out.site.construct, row.name);
    let symbolic = cx.with_precision(ty, |cx| dispatch(cx, row, &call));
    cx.out.site.construct = outer;
    symbolic
}

pub(super) fn scope_operand(cx: &mut Lowerer, scope: Scope) -> Value {
    let is_queue = scope == Scope::Device && cx.options.vulkan_memory_model;
    cx.out.uint(if is_queue { Scope::QueueFamily } else { scope } as u32)
}

pub(super) fn barrier(cx: &mut Lowerer, waits: bool, scope: Scope, mut semantics: u32) {
    if semantics != 0 {
        let visibility = MemorySemantics::MAKE_AVAILABLE | MemorySemantics::MAKE_VISIBLE;
        semantics |= MemorySemantics::ACQUIRE_RELEASE.bits()
            | if cx.options.vulkan_memory_model { visibility.bits() } else { 0 };
    }
    let args = [scope_operand(cx, Scope::Workgroup), scope_operand(cx, scope), cx.out.uint(semantics)];
    let (opcode, args) = if waits { (Spirv::ControlBarrier, &args[..]) } else { (Spirv::MemoryBarrier, &args[1..]) };
    cx.out.spirv(opcode, Ty::VOID, args, Flags::WRITES);
}

fn dispatch<'a>(cx: &mut Lowerer<'_, 'a>, row: &'static Intrinsic, call: &Call<'a>) -> Symbolic {
    let (ty, class) = (call.ty, call.arguments.first().and_then(|first| first.ty.component()).map_or(2, Scalar::class));
    let value = match row.lowering {
        Lowering::Image(op) => return image_method(cx, op, call),
        Lowering::Special(special) => return lower_special(cx, special, call),
        Lowering::Atomic(opcodes) => return atomic(cx, opcodes, call),
        Lowering::Query(opcode, committed) => ray_query(cx, opcode, committed, call),
        Lowering::Math(formula) => return lower_formula(cx, formula, call).map_or(Symbolic::Unset, Symbolic::Ssa),
        Lowering::Wave(opcodes, operation) => wave_instruction(cx, opcodes[class], operation, call),
        Lowering::QuadSwap(direction) => {
            let value = call.inputs(cx)[0];
            quad_swap(cx, value, direction)
        }
        Lowering::Interpolate(op) => interpolate(cx, op, call),
        Lowering::Input(built_in) => interface::read_built_in(cx, built_in, ty),
        Lowering::Barrier(waits, is_device, semantics) => {
            barrier(cx, waits, if is_device { Scope::Device } else { Scope::Workgroup }, semantics);
            return Symbolic::Unset;
        }
        Lowering::Glsl(ops) => {
            let values = call.inputs(cx);
            glsl_instruction(cx, ops[class], ty, &values)
        }
        Lowering::Core(opcode) => {
            let values = call.inputs(cx);
            match opcode {
                Spirv::FRem => cx.out.binary(BinaryOp::Rem, values[0], values[1]),
                Spirv::LogicalAnd => cx.out.binary(BinaryOp::LogicalAnd, values[0], values[1]),
                Spirv::LogicalOr => cx.out.binary(BinaryOp::LogicalOr, values[0], values[1]),
                _ => cx.out.by_rows(ty, &values, |out, ty, values| out.spirv(opcode, ty, values, Flags::empty())),
            }
        }
        Lowering::Derivative(opcode) => {
            let value = call.inputs(cx)[0];
            let wide = cx.out.convert(value, Scalar::Float);
            let slope = cx
                .out
                .by_rows(cx.out.ty(wide), &[wide], |out, ty, values| out.spirv(opcode, ty, values, Flags::DERIVATIVE));
            cx.out.convert(slope, cx.out.component(value))
        }
        Lowering::Refused(reason) => {
            cx.error(codes::UNSUPPORTED, format!("`{}` cannot be used: {reason}", row.name));
            return Symbolic::Unset;
        }
    };
    value.into()
}

fn lower_special<'a>(cx: &mut Lowerer<'_, 'a>, special: Special, call: &Call<'a>) -> Symbolic {
    use Special::*;
    match special {
        Append | Consume | Counter(_) | LoadBytes | LoadElement | StoreBytes | RawLoad | RawStore => {
            return buffer_method(cx, special, call);
        }
        WideAtomic(opcodes) => buffer::wide_atomic(cx, opcodes, call),
        Dimensions => dimensions(cx, call),
        SamplePosition => return sample_position(cx, call),
        CountBallot(_) | CountPartition | Match | QuadVote(_) => return wave_formula(cx, special, call).into(),
        AcceptHit | IgnoreHit | CallShader | ReportHit | TraceRay | TraceRayInline => {
            return ray_operation(cx, special, call);
        }
        DispatchMesh => dispatch_mesh(cx, call),
        SetMeshOutputCounts => set_mesh_counts(cx, call),
        EmitVertex | RestartStrip => stream_method(cx, call),
        AtVertex => return at_vertex(cx, call).into(),
        IsHelperLane => return interface::is_helper(cx).into(),
        ExecutionMode(by_id) => execution_mode(cx, by_id, call),
        Barrier => barrier::flagged_barrier(cx, call),
        PointerCast | StaticPointerCast => return cx.read(&call.references[0]),
        Clip => {
            let value = call.inputs(cx)[0];
            let negative = cx.out.binary_with(BinaryOp::Less, value, 0);
            let any = cx.out.vote(false, negative);
            control::branch(cx, any, 0, |cx, holds| {
                if holds {
                    cx.discard()
                }
            });
        }
        NonUniform => {
            let value = call.inputs(cx)[0];
            return if cx.out.is_constant(value) && cx.out.bits(value).is_some() {
                value
            } else {
                cx.out.emit(Op::Copy, call.ty, &[value], Flags::NON_UNIFORM)
            }
            .into();
        }
        ReadClock => {
            let scope = call.inputs(cx);
            let known = scope.first().and_then(|scope| cx.out.code.scalar(*scope));
            if ![Scope::Device, Scope::Subgroup].iter().any(|each| known == Some(*each as u64)) {
                cx.error(codes::NOT_CONSTANT, "the scope must be `vk::DeviceScope` or `vk::SubgroupScope`");
            }
            return cx.out.spirv(Spirv::ReadClockKHR, call.ty, &scope, Flags::WRITES).into();
        }
        Printf | DebugBreak => {
            let set = cx
                .module
                .texts
                .insert_full(if special == Printf { "NonSemantic.DebugPrintf" } else { "NonSemantic.DebugBreak" })
                .0 as u32;
            let values = call.inputs(cx);
            require_constants(cx, &values[..values.len().min(1)], "the format");
            cx.out.emit(Op::Extended { set, number: 1, literals: 0 }, Ty::VOID, &values, Flags::WRITES);
        }
    }
    Symbolic::Unset
}

pub(super) fn require_constants(cx: &mut Lowerer, values: &[Value], what: &str) -> bool {
    let is_known =
        |value: &Value| matches!(cx.out.code[*value].op, Op::Text(_)) || cx.out.code.export(*value).is_some();
    let holds = values.iter().all(is_known);
    if !holds {
        cx.error(codes::NOT_CONSTANT, format!("{what} must be a constant"));
    }
    holds
}
