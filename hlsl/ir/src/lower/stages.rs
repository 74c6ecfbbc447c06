//! What is particular to the hull, domain, geometry, mesh and ray stages.

use spirv::{BuiltIn, Decoration, ExecutionMode, Op as Spirv, Scope, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::hir::{Function, FunctionId, Local};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Ty, Type};
use varispv_hlsl_sema::{Attr, Attribute, Stage};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::Lowerer;
use super::entry::Binding;
use super::intrinsic::Call;
use super::ports::{Adjustment, Node, Port};
use super::reference::Referent;
use super::semantics::Point;
use super::signature::Signature;
use super::state::{Base, Place, Step};
use crate::code::{Exit, Flags, Root};
use crate::module::{EntryPoint, Variable, VariableId, Varying};

/// A geometry shader's input primitives, with their vertices.
const PRIMITIVES: [(Modifiers, ExecutionMode, u32); 5] = [
    (Modifiers::POINT, ExecutionMode::InputPoints, 1),
    (Modifiers::LINE, ExecutionMode::InputLines, 2),
    (Modifiers::TRIANGLE, ExecutionMode::Triangles, 3),
    (Modifiers::LINE_ADJACENCY, ExecutionMode::InputLinesAdjacency, 4),
    (Modifiers::TRIANGLE_ADJACENCY, ExecutionMode::InputTrianglesAdjacency, 6),
];

const STREAMS: [(ObjectKind, ExecutionMode); 3] = [
    (ObjectKind::PointStream, ExecutionMode::OutputPoints),
    (ObjectKind::LineStream, ExecutionMode::OutputLineStrip),
    (ObjectKind::TriangleStream, ExecutionMode::OutputTriangleStrip),
];

/// A mesh's topologies, in the order of their numbers of indices.
const TOPOLOGIES: [(ExecutionMode, BuiltIn); 3] = [
    (ExecutionMode::OutputPoints, BuiltIn::PrimitivePointIndicesEXT),
    (ExecutionMode::OutputLinesEXT, BuiltIn::PrimitiveLineIndicesEXT),
    (ExecutionMode::OutputTrianglesEXT, BuiltIn::PrimitiveTriangleIndicesEXT),
];

/// The classes of a ray stage's parameters.
fn ray_parameters(stage: Stage) -> Option<&'static [StorageClass]> {
    Some(match stage {
        Stage::RayGeneration | Stage::Intersection => &[],
        Stage::AnyHit | Stage::ClosestHit => &[StorageClass::IncomingRayPayloadKHR, StorageClass::HitAttributeKHR],
        Stage::Miss => &[StorageClass::IncomingRayPayloadKHR],
        Stage::Callable => &[StorageClass::IncomingCallableDataKHR],
        _ => return None,
    })
}

impl<'a> Lowerer<'_, 'a> {
    /// The binding of a parameter that only its stage has.
    pub(super) fn stage_binding(
        &mut self,
        entry: &mut EntryPoint,
        signature: &mut Signature,
        function: &Function<'a>,
        position: usize,
    ) -> Option<Binding> {
        let parameter @ Local { ty, decor, .. } = function.parameters()[position];
        let (object, length) = (self.types().object(ty), self.types().array(ty).and_then(|array| array.1));
        let kind = object.map(|object| object.kind());
        self.out.site.origin = decor.origin;
        let point = match entry.stage {
            Stage::Hull if kind == Some(ObjectKind::InputPatch) => Point::HS_POINT_IN,
            Stage::Domain if kind == Some(ObjectKind::OutputPatch) => Point::DS_POINT_IN,
            Stage::Geometry
                if let Some((_, mode, vertices)) = PRIMITIVES.iter().find(|row| decor.modifiers.contains(row.0)) =>
            {
                if length.is_some_and(|length| length != *vertices) {
                    let message = format!("this primitive has {vertices} vertices, which is not the array's length");
                    self.errors.push(Diagnostic::warning(codes::ENTRY_POINT, decor.origin, message));
                }
                if length.is_none() || PRIMITIVES.iter().any(|row| row.1 != *mode && entry.has_mode(row.1)) {
                    self.error(
                        codes::ENTRY_POINT,
                        format!("this must be an array of {vertices} vertices, of the shader's one kind of primitive"),
                    );
                }
                entry.add_mode(*mode, &[], decor.origin);
                Point::GS_VERTEX_IN
            }
            Stage::Geometry if let Some((_, mode)) = STREAMS.iter().find(|row| kind == Some(row.0)) => {
                if parameter.passing() == Passing::In
                    || STREAMS.iter().any(|row| row.1 != *mode && entry.has_mode(row.1))
                {
                    self.error(
                        codes::ENTRY_POINT,
                        "a stream must be `inout`, and of the shader's one kind of primitive",
                    );
                }
                entry.add_mode(*mode, &[], decor.origin);
                let streams = |all: &[Local]| {
                    all.iter()
                        .filter(|each| self.types().object(each.ty).is_some_and(|object| object.is_stream()))
                        .count() as u32
                };
                signature.stream =
                    (streams(function.parameters()) > 1).then(|| streams(&function.parameters()[..position]));
                let port = self.port(signature, Point::GS_OUT, ty, decor);
                signature.stream = None;
                return Some(Binding::Copy(Some(port), None));
            }
            Stage::Mesh => return self.mesh_binding(entry, signature, function, parameter),
            stage => {
                let Some(&class) = ray_parameters(stage)?.get(position) else { return Some(Binding::Copy(None, None)) };
                let (is_attribute, is_struct) = (
                    class == StorageClass::HitAttributeKHR,
                    self.types().structure(ty).is_some() && !self.has_handles(ty),
                );
                if !is_struct || parameter.passing() != if is_attribute { Passing::In } else { Passing::InOut } {
                    self.error(
                        codes::ENTRY_POINT,
                        format!(
                            "this parameter must be an `{}` struct with no resources",
                            if is_attribute { "in" } else { "inout" }
                        ),
                    );
                }
                let place = self.ray_data(class, ty);
                signature.variables.extend(if let Base::Memory(Root::Variable(id)) = place.base {
                    Some(id)
                } else {
                    None
                });
                return Some(if is_attribute { Binding::Copy(Some(place), None) } else { Binding::Alias(place) });
            }
        };
        Some(Binding::Copy(Some(self.port(signature, point, ty, decor)), None))
    }

    /// Checks what a stage needs of its parameters as a whole.
    pub(super) fn check_stage(&mut self, entry: &EntryPoint, function: &Function<'a>) {
        let has = |modifier| function.parameters().iter().any(|each| each.decor.modifiers.contains(modifier));
        let fault = match entry.stage {
            Stage::Geometry if !PRIMITIVES.iter().any(|row| has(row.0)) => {
                "an input array marked `point`, `line`, `triangle`, `lineadj` or `triangleadj`".to_owned()
            }
            Stage::Geometry if !STREAMS.iter().any(|row| entry.has_mode(row.1)) => "an output stream".to_owned(),
            Stage::Mesh if !has(Modifiers::VERTICES) || !has(Modifiers::INDICES) => {
                "`out vertices` and `out indices` parameters".to_owned()
            }
            stage
                if let Some(classes) =
                    ray_parameters(stage).filter(|classes| classes.len() != function.parameter_count) =>
            {
                format!("exactly {} parameters", classes.len())
            }
            _ => return,
        };
        self.error_at(codes::ENTRY_POINT, function.decor.origin, format!("{} needs {fault}", entry.stage.a_shader()));
    }

    fn mesh_binding(
        &mut self,
        entry: &mut EntryPoint,
        signature: &mut Signature,
        function: &Function<'a>,
        parameter: Local<'a>,
    ) -> Option<Binding> {
        let Local { ty, decor, .. } = parameter;
        let role =
            decor.modifiers & (Modifiers::VERTICES | Modifiers::PRIMITIVES | Modifiers::INDICES | Modifiers::PAYLOAD);
        if role.is_empty() {
            return None;
        }
        let lengths = |role| {
            function
                .parameters()
                .iter()
                .filter(move |each| each.decor.modifiers.intersects(role))
                .map(|each| (each.decor.origin, self.types().array(each.ty)))
        };
        let (element, length) =
            self.types().array(ty).map_or((ty, 0), |(element, length)| (element, length.unwrap_or(0)));
        let (topology, indices) =
            (TOPOLOGIES.iter().position(|row| entry.has_mode(row.0)).unwrap_or(2), self.plain(element));
        let fault = match role {
            _ if lengths(role).next().is_some_and(|first| first.0 != decor.origin) => {
                "a mesh shader has only one parameter of this kind"
            }
            Modifiers::PAYLOAD if parameter.passing() != Passing::In || self.types().structure(ty).is_none() => {
                "a payload must be an `in` struct"
            }
            Modifiers::PAYLOAD => {
                return Some(Binding::Copy(
                    Some(self.task_payload(ty, StorageClass::Input, &mut signature.variables)),
                    None,
                ));
            }
            _ if parameter.passing() != Passing::Out || !(1..=65_536).contains(&length) => {
                "a mesh's output must be an `out` array of 1 to 65,536 elements"
            }
            Modifiers::VERTICES => {
                entry.add_mode(ExecutionMode::OutputVertices, &[length], decor.origin);
                return Some(Binding::Alias(self.port(signature, Point::MS_VERTEX_OUT, ty, decor)));
            }
            _ if lengths(Modifiers::PRIMITIVES | Modifiers::INDICES)
                .any(|other| other.1.is_some_and(|array| array.1 != Some(length))) =>
            {
                let error = Diagnostic::error(
                    codes::ENTRY_POINT,
                    function.decor.origin,
                    "the arrays of primitives and of indices must have one length",
                );
                self.errors.push(lengths(Modifiers::PRIMITIVES | Modifiers::INDICES).fold(
                    error,
                    |error, (origin, array)| {
                        error.related(origin, format!("{} elements", array.and_then(|array| array.1).unwrap_or(0)))
                    },
                ));
                return Some(Binding::Copy(None, None));
            }
            Modifiers::PRIMITIVES => {
                return Some(Binding::Alias(self.port(signature, Point::MS_PRIMITIVE_OUT, ty, decor)));
            }
            _ if indices != Ty::vector(Scalar::Uint, topology as u8 + 1) => {
                "indices must be `uint` for points, `uint2` for lines and `uint3` for triangles"
            }
            _ => {
                entry.add_mode(ExecutionMode::OutputPrimitivesEXT, &[length], decor.origin);
                let (built_in, held, adjustment) = match topology as u32 + 1 {
                    count if self.options.nv_mesh => (
                        BuiltIn::PrimitiveIndicesNV,
                        Type::Array(Ty::UINT, Some(length * count)),
                        Adjustment::Interleaved(count),
                    ),
                    _ => (TOPOLOGIES[topology].1, Type::Array(indices, Some(length)), Adjustment::None),
                };
                let held = self.program.types.intern(held);
                let id = self.built_in(
                    StorageClass::Output as u32,
                    held,
                    Varying { built_in: Some(built_in), ..Varying::default() },
                    decor,
                );
                signature.variables.push(id);
                return Some(Binding::Alias(self.add_port(
                    Port { node: Node::Leaf(id, element, adjustment), is_output: true, is_arrayed: true, stream: None },
                    ty,
                )));
            }
        };
        self.error(codes::ENTRY_POINT, fault);
        Some(Binding::Copy(None, None))
    }

    /// The payload that an amplification shader sends. NV's is a variable of `class` for each member.
    fn task_payload(&mut self, ty: Ty, class: StorageClass, variables: &mut Vec<VariableId>) -> Place {
        if !self.options.nv_mesh {
            return self.ray_data(StorageClass::TaskPayloadWorkgroupEXT, ty);
        }
        let members: Vec<_> =
            self.types().structure(ty).into_iter().flat_map(|structure| structure.members()).copied().collect();
        let nodes = members.into_iter().map(|member| {
            let varying = Some(Varying { decorations: vec![(Decoration::PerTaskNV, None)], ..Varying::default() });
            let inner = self.types().innermost(member.ty);
            let held = self.program.types.with_innermost(
                member.ty,
                if inner.component() == Some(Scalar::Bool) { inner.with(Scalar::Uint) } else { inner },
            );
            let id = self.add_variable(Variable { varying, ..Variable::new(member.name, held, class, member.decor) });
            variables.push(id);
            Node::Leaf(id, member.ty, Adjustment::None)
        });
        let node = Node::Members(nodes.collect());
        self.add_port(Port { node, is_output: class == StorageClass::Output, is_arrayed: false, stream: None }, ty)
    }

    pub(super) fn dispatch_mesh(&mut self, call: &Call<'a>) {
        let (mut counts, payload) = (self.inputs(call), &call.references[3]);
        if self.types().structure(payload.ty).is_none() {
            return self.error(codes::BAD_TYPE, "the payload of `DispatchMesh` must be a struct");
        }
        self.barrier(true, Scope::Workgroup, spirv::MemorySemantics::WORKGROUP_MEMORY.bits());
        let shared = |variable: &Variable| {
            variable.is(StorageClass::Workgroup) || variable.is(StorageClass::TaskPayloadWorkgroupEXT)
        };
        let place = match &payload.to {
            // The group's variable can be the payload itself.
            Referent::Memory(place)
                if let Base::Memory(Root::Variable(id)) = place.base
                    && place.path.is_empty()
                    && shared(&self.module[id])
                    && self.body.payload.as_ref().is_none_or(|first| first.base == place.base)
                    && self.options.stage.is_some()
                    && !self.options.nv_mesh =>
            {
                self.module[id].class = StorageClass::TaskPayloadWorkgroupEXT as u32;
                (**place).clone()
            }
            _ => {
                let (mut outputs, first) = (std::mem::take(&mut self.body.task_outputs), self.body.payload.clone());
                let place = first.unwrap_or_else(|| self.task_payload(payload.ty, StorageClass::Output, &mut outputs));
                self.body.task_outputs = outputs;
                if place.ty != payload.ty {
                    return self.error(codes::BAD_TYPE, "every payload of one shader must have the same type");
                }
                let val = self.read(payload);
                self.store(&place, &val);
                place
            }
        };
        self.body.payload = Some(place.clone());
        if self.options.nv_mesh {
            let product = counts[1..].iter().fold(counts[0], |all, count| self.out.binary(BinaryOp::Mul, all, *count));
            let count = self.built_in_place(StorageClass::Output, BuiltIn::TaskCountNV, Ty::UINT);
            return self.store(&count, &product.into());
        }
        counts.push(self.pointer(&place));
        self.stop(Exit::Stop(Spirv::EmitMeshTasksEXT, counts));
    }

    pub(super) fn set_mesh_counts(&mut self, call: &Call<'a>) {
        let counts = self.inputs(call);
        if self.options.nv_mesh {
            let count = self.built_in_place(StorageClass::Output, BuiltIn::PrimitiveCountNV, Ty::UINT);
            return self.store(&count, &counts[1].into());
        }
        self.out.spirv(Spirv::SetMeshOutputsEXT, Ty::VOID, &counts, Flags::WRITES);
    }

    /// `Append` or `RestartStrip`.
    pub(super) fn stream_method(&mut self, call: &Call<'a>) {
        let Ok(place @ Place { base: Base::Port(port), .. }) = self.resource_at(call, 0) else { return };
        let mut opcodes = [Spirv::EndPrimitive, Spirv::EndStreamPrimitive];
        if let Some(vertex) = call.references.get(1) {
            let val = self.read(vertex);
            self.store(&Place { ty: vertex.ty, ..place }, &val);
            opcodes = [Spirv::EmitVertex, Spirv::EmitStreamVertex];
        }
        let stream = self.ports[port as usize].stream.map(|stream| self.out.uint(stream));
        self.out.spirv(opcodes[usize::from(stream.is_some())], Ty::VOID, stream.as_slice(), Flags::WRITES);
    }

    /// Runs a hull shader for each control point, and then its patch function once.
    pub(super) fn hull(
        &mut self,
        id: FunctionId,
        attributes: &[Attribute<'a>],
        signature: &mut Signature,
        bindings: Vec<Binding>,
    ) {
        let attribute = |attr| attributes.iter().find(|each| each.attr == attr);
        let (name, count) = (
            attribute(Attr::PatchConstantFunction).and_then(Attribute::text),
            attribute(Attr::OutputControlPoints).and_then(|each| each.integer(0)),
        );
        let Some((patch_id, count)) =
            name.and_then(|(name, origin)| self.function_named(name, "patch constant function", origin)).zip(count)
        else {
            return;
        };
        let (main, patch) = (self.program.function(id).clone(), self.program.function(patch_id).clone());
        if let Some(&variant) = patch.variants.first() {
            let origin = self.program.function(variant).decor.origin;
            let error = Diagnostic::error(codes::BAD_VARIANT, origin, "a patch constant function cannot have variants");
            self.errors.push(error.help("give them to a function that it calls, or to the hull shader"));
        }
        let mut inputs = bindings.iter().find_map(|binding| match binding {
            Binding::Copy(Some(place), _) if self.types().object(place.ty).is_some() => Some(place.clone()),
            _ => None,
        });
        let points = (main.result != Ty::VOID).then(|| {
            let ty = self.program.types.intern(Type::Array(main.result, Some(count)));
            self.port(signature, Point::HS_POINT_OUT, ty, main.decor)
        });
        let constants =
            (patch.result != Ty::VOID).then(|| self.port(signature, Point::PATCH_OUT, patch.result, patch.decor));
        let mut patch_bindings = Vec::new();
        for parameter @ &Local { ty, decor, .. } in patch.parameters() {
            let shared = match self.types().object(ty).map(|object| object.kind()) {
                Some(ObjectKind::InputPatch) => {
                    Some(inputs.get_or_insert_with(|| self.port(signature, Point::HS_POINT_IN, ty, decor)).clone())
                }
                Some(ObjectKind::OutputPatch) => points.clone(),
                _ => {
                    patch_bindings.push(self.plain_binding(
                        signature,
                        *parameter,
                        Point::PATCH_IN,
                        Some(Point::PATCH_OUT),
                    ));
                    continue;
                }
            };
            let shared = shared.filter(|place| self.types().array(place.ty) == self.types().array(ty));
            if shared.is_none() {
                self.error_at(
                    codes::ENTRY_POINT,
                    decor.origin,
                    "this patch does not have the type and length of the hull shader's",
                );
            }
            patch_bindings.push(Binding::Copy(shared.map(|place| Place { ty, ..place }), None));
        }
        self.pack_distances(signature);
        self.initialize_statics();
        let invocation = self.read_built_in(BuiltIn::InvocationId, Ty::UINT);
        self.run_bound(id, bindings, points.map(|place| place.then(Step::Index(invocation), main.result)), false);
        let output = if self.options.vulkan_memory_model {
            (Scope::Workgroup, spirv::MemorySemantics::OUTPUT_MEMORY.bits())
        } else {
            (Scope::Invocation, 0)
        };
        self.barrier(true, output.0, output.1);
        let is_first = self.out.binary_with(BinaryOp::Eq, invocation, 0);
        let mut work = Some((patch_bindings, constants));
        self.branch(is_first, 0, |this, holds| {
            if let Some((bindings, constants)) = work.take_if(|_| holds) {
                let site = this.out.site;
                this.out.site.scope = this.new_scope(patch_id, true);
                this.run_bound(patch_id, bindings, constants, false);
                this.out.site = site;
            }
        });
    }
}
