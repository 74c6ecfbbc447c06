//! Calls of intrinsics: their arguments, and the dispatch on their rows.

use smallvec::SmallVec;
use spirv::{MemorySemantics, Op as Spirv, Scope};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::Argument;
use varispv_hlsl_sema::intrinsics::{Intrinsic, Lowering, Passing, Special};
use varispv_hlsl_sema::types::{Scalar, Ty};
use varispv_hlsl_syntax::ast::BinaryOp;

use super::Lowerer;
use super::reference::Ref;
use super::state::Val;
use crate::code::{Args, Flags, Op, Value};

/// A call with its arguments evaluated. One that is only read is a temporary.
pub(super) struct Call<'a> {
    pub arguments: &'a [Argument<'a>],
    pub references: SmallVec<[Ref; 4]>,
    /// The result's type in the IR.
    pub ty: Ty,
    /// The result's type in the source.
    pub declared: Ty,
}

impl Call<'_> {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.name == name)
    }
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn intrinsic(&mut self, row: &'static Intrinsic, arguments: &'a [Argument<'a>], ty: Ty) -> Val {
        if let Some(stage) = self.body.stage.filter(|stage| !row.stages.has(*stage)) {
            let mut error =
                self.diagnostic(codes::WRONG_STAGE, format!("`{}` cannot be used in {}", row.name, stage.a_shader()));
            if row.name.starts_with("Sample") {
                error = error.help("it needs derivatives; give the level yourself, as with `SampleLevel`");
            }
            let error = error.note(format!("it is for these stages: {}", row.stages.names()));
            // A helper that stages share may take a derivative that this one never uses.
            if let Lowering::Derivative(_) = row.lowering {
                arguments.iter().for_each(|argument| _ = self.eval(argument.value));
                return self.fault(error, ty).into();
            }
            self.errors.push(error);
        }
        let evaluate = |argument: &'a Argument<'a>| match argument.passing {
            Passing::In => Ref::temporary(self.eval(argument.value), argument.ty),
            _ => self.reference(argument.value),
        };
        let call =
            Call { references: arguments.iter().map(evaluate).collect(), arguments, ty: self.plain(ty), declared: ty };
        let outer = std::mem::replace(&mut self.out.site.construct, row.name);
        let val = self.with_precision(ty, |this| this.dispatch(row, &call));
        self.out.site.construct = outer;
        val
    }

    /// The arguments that are only read, all of them numbers.
    pub(super) fn inputs(&mut self, call: &Call) -> Args {
        let read = call.arguments.iter().zip(&call.references).filter(|(argument, _)| argument.passing == Passing::In);
        read.map(|(_, reference)| self.read_value(reference)).collect()
    }

    pub(super) fn input(&mut self, call: &Call, name: &str) -> Option<Value> {
        call.position(name).map(|position| self.read_value(&call.references[position]))
    }

    /// Writes an `out` argument, if it is given.
    pub(super) fn output(&mut self, call: &Call, position: Option<usize>, value: Value) {
        if let Some((argument, reference)) =
            position.and_then(|position| call.arguments.get(position).zip(call.references.get(position)))
        {
            let value = self.out.convert(value, argument.ty.component().unwrap_or(Scalar::Uint));
            let val = self.convert(&value.into(), argument.ty, reference.ty);
            self.write(reference, val);
        }
    }

    pub(super) fn scope(&mut self, scope: Scope) -> Value {
        let is_queue = scope == Scope::Device && self.options.vulkan_memory_model;
        self.out.uint(if is_queue { Scope::QueueFamily } else { scope } as u32)
    }

    pub(super) fn barrier(&mut self, waits: bool, scope: Scope, mut semantics: u32) {
        if semantics != 0 {
            let visibility = MemorySemantics::MAKE_AVAILABLE | MemorySemantics::MAKE_VISIBLE;
            semantics |= MemorySemantics::ACQUIRE_RELEASE.bits()
                | if self.options.vulkan_memory_model { visibility.bits() } else { 0 };
        }
        let args = [self.scope(Scope::Workgroup), self.scope(scope), self.out.uint(semantics)];
        let (opcode, args) =
            if waits { (Spirv::ControlBarrier, &args[..]) } else { (Spirv::MemoryBarrier, &args[1..]) };
        self.out.spirv(opcode, Ty::VOID, args, Flags::WRITES);
    }

    fn dispatch(&mut self, row: &'static Intrinsic, call: &Call<'a>) -> Val {
        let (ty, class) =
            (call.ty, call.arguments.first().and_then(|first| first.ty.component()).map_or(2, Scalar::class));
        let value = match row.lowering {
            Lowering::Image(op) => return self.image(op, call),
            Lowering::Special(special) => return self.special(special, call),
            Lowering::Atomic(opcodes) => return self.atomic(opcodes, call),
            Lowering::Query(opcode, committed) => self.ray_query(opcode, committed, call),
            Lowering::Math(formula) => return self.math(formula, call).map_or(Val::Unset, Val::Value),
            Lowering::Wave(opcodes, operation) => self.wave(opcodes[class], operation, call),
            Lowering::QuadSwap(direction) => {
                let value = self.inputs(call)[0];
                self.quad_swap(value, direction)
            }
            Lowering::Interpolate(op) => self.interpolate(op, call),
            Lowering::Input(built_in) => self.read_built_in(built_in, ty),
            Lowering::Barrier(waits, is_device, semantics) => {
                self.barrier(waits, if is_device { Scope::Device } else { Scope::Workgroup }, semantics);
                return Val::Unset;
            }
            Lowering::Glsl(ops) => {
                let values = self.inputs(call);
                self.glsl(ops[class], ty, &values)
            }
            Lowering::Core(opcode) => {
                let values = self.inputs(call);
                match opcode {
                    Spirv::FRem => self.out.binary(BinaryOp::Rem, values[0], values[1]),
                    Spirv::LogicalAnd => self.out.binary(BinaryOp::LogicalAnd, values[0], values[1]),
                    Spirv::LogicalOr => self.out.binary(BinaryOp::LogicalOr, values[0], values[1]),
                    _ => self.out.by_rows(ty, &values, |out, ty, values| out.spirv(opcode, ty, values, Flags::empty())),
                }
            }
            Lowering::Derivative(opcode) => {
                let value = self.inputs(call)[0];
                let wide = self.out.convert(value, Scalar::Float);
                let slope = self.out.by_rows(self.out.ty(wide), &[wide], |out, ty, values| {
                    out.spirv(opcode, ty, values, Flags::DERIVATIVE)
                });
                self.out.convert(slope, self.out.component(value))
            }
            Lowering::Refused(_) => return Val::Unset,
        };
        value.into()
    }

    fn special(&mut self, special: Special, call: &Call<'a>) -> Val {
        use Special::*;
        match special {
            Append | Consume | Counter(_) | LoadBytes | LoadElement | StoreBytes | RawLoad | RawStore => {
                return self.buffer_method(special, call);
            }
            Dimensions => self.dimensions(call),
            SamplePosition => return self.sample_position(call),
            CountBallot(_) | CountPartition | Match | QuadVote(_) => return self.wave_formula(special, call).into(),
            AcceptHit | IgnoreHit | CallShader | ReportHit | TraceRay | TraceRayInline => {
                return self.ray_operation(special, call);
            }
            DispatchMesh => self.dispatch_mesh(call),
            SetMeshOutputCounts => self.set_mesh_counts(call),
            EmitVertex | RestartStrip => self.stream_method(call),
            AtVertex => return self.at_vertex(call).into(),
            IsHelperLane => return self.is_helper().into(),
            ExecutionMode(by_id) => self.execution_mode(by_id, call),
            PointerCast => return self.read(&call.references[0]),
            Clip => {
                let value = self.inputs(call)[0];
                let negative = self.out.binary_with(BinaryOp::Less, value, 0);
                let any = self.out.vote(false, negative);
                self.branch(any, 0, |this, holds| {
                    if holds {
                        this.discard()
                    }
                });
            }
            NonUniform => {
                let value = self.inputs(call)[0];
                return if self.out.is_constant(value) && self.out.bits(value).is_some() {
                    value
                } else {
                    self.out.emit(Op::Copy, call.ty, &[value], Flags::NON_UNIFORM)
                }
                .into();
            }
            ReadClock => {
                let scope = self.inputs(call);
                let known = scope.first().and_then(|scope| self.out.code.scalar(*scope));
                if ![Scope::Device, Scope::Subgroup].iter().any(|each| known == Some(*each as u64)) {
                    self.error(codes::NOT_CONSTANT, "the scope must be `vk::DeviceScope` or `vk::SubgroupScope`");
                }
                return self.out.spirv(Spirv::ReadClockKHR, call.ty, &scope, Flags::WRITES).into();
            }
            Printf | DebugBreak => {
                let set = self
                    .module
                    .texts
                    .insert_full(if special == Printf { "NonSemantic.DebugPrintf" } else { "NonSemantic.DebugBreak" })
                    .0 as u32;
                let values = self.inputs(call);
                self.require_constants(&values[..values.len().min(1)], "the format");
                self.out.emit(Op::Extended { set, number: 1, literals: 0 }, Ty::VOID, &values, Flags::WRITES);
            }
        }
        Val::Unset
    }

    pub(super) fn require_constants(&mut self, values: &[Value], what: &str) -> bool {
        let is_known =
            |value: &Value| matches!(self.out.code[*value].op, Op::Text(_)) || self.out.code.export(*value).is_some();
        let holds = values.iter().all(is_known);
        if !holds {
            self.error(codes::NOT_CONSTANT, format!("{what} must be a constant"));
        }
        holds
    }
}
