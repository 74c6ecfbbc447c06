//! What is particular to the hull, domain, geometry, mesh and ray stages.

use spirv::{BuiltIn, Decoration, ExecutionMode, Scope, StorageClass};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_sema::hir::{Function, FunctionId, Local};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Ty, Type};
use varispv_hlsl_sema::{Attr, Attribute, Stage};
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers};

use super::entry::Binding;
use super::entry::{function_named, plain_binding, run_bound};
use super::parameters::{Adjustment, Node, StageParameter};
use super::parameters::{add_parameter, built_in_variable, ray_data, read_built_in};
use super::semantics::SignaturePoint;
use super::signature::Signature;
use super::signature::{declare_parameter, pack_distances};
use crate::code::Root;
use crate::lower::Lowerer;
use crate::lower::symbolic::{Base, Place, Step};
use crate::lower::{control, intrinsics};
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

/// The binding of a parameter that only its stage has.
pub(super) fn stage_binding<'a>(
    cx: &mut Lowerer<'_, 'a>,
    entry: &mut EntryPoint,
    signature: &mut Signature,
    function: &Function<'a>,
    position: usize,
) -> Option<Binding> {
    let parameter @ Local { ty, decor, .. } = function.parameters()[position];
    let (object, length) = (cx.types().object(ty), cx.types().array(ty).and_then(|array| array.1));
    let kind = object.map(|object| object.kind());
    cx.out.site.origin = decor.origin;
    let point = match entry.stage {
        Stage::Hull if kind == Some(ObjectKind::InputPatch) => SignaturePoint::HS_POINT_IN,
        Stage::Domain if kind == Some(ObjectKind::OutputPatch) => SignaturePoint::DS_POINT_IN,
        Stage::Geometry
            if let Some((_, mode, vertices)) = PRIMITIVES.iter().find(|row| decor.modifiers.contains(row.0)) =>
        {
            if length.is_some_and(|length| length != *vertices) {
                let message = format!("this primitive has {vertices} vertices, which is not the array's length");
                cx.errors.push(Diagnostic::warning(codes::ENTRY_POINT, decor.origin, message));
            }
            if length.is_none() || PRIMITIVES.iter().any(|row| row.1 != *mode && entry.has_mode(row.1)) {
                cx.error(
                    codes::ENTRY_POINT,
                    format!("this must be an array of {vertices} vertices, of the shader's one kind of primitive"),
                );
            }
            entry.add_mode(*mode, &[], decor.origin);
            SignaturePoint::GS_VERTEX_IN
        }
        Stage::Geometry if let Some((_, mode)) = STREAMS.iter().find(|row| kind == Some(row.0)) => {
            if parameter.passing() == Passing::In || STREAMS.iter().any(|row| row.1 != *mode && entry.has_mode(row.1)) {
                cx.error(codes::ENTRY_POINT, "a stream must be `inout`, and of the shader's one kind of primitive");
            }
            entry.add_mode(*mode, &[], decor.origin);
            let streams = |all: &[Local]| {
                all.iter().filter(|each| cx.types().object(each.ty).is_some_and(|object| object.is_stream())).count()
                    as u32
            };
            signature.stream =
                (streams(function.parameters()) > 1).then(|| streams(&function.parameters()[..position]));
            let parameter = declare_parameter(cx, signature, SignaturePoint::GS_OUT, ty, decor);
            signature.stream = None;
            return Some(Binding::Copy(Some(parameter), None));
        }
        Stage::Mesh => return mesh_binding(cx, entry, signature, function, parameter),
        stage => {
            let Some(&class) = ray_parameters(stage)?.get(position) else { return Some(Binding::Copy(None, None)) };
            let (is_attribute, is_struct) =
                (class == StorageClass::HitAttributeKHR, cx.types().structure(ty).is_some() && !cx.has_handles(ty));
            if !is_struct || parameter.passing() != if is_attribute { Passing::In } else { Passing::InOut } {
                cx.error(
                    codes::ENTRY_POINT,
                    format!(
                        "this parameter must be an `{}` struct with no resources",
                        if is_attribute { "in" } else { "inout" }
                    ),
                );
            }
            let place = ray_data(cx, class, ty);
            if let Base::Memory(Root::Variable(id)) = place.base {
                signature.variables.push(id);
            }
            return Some(if is_attribute { Binding::Copy(Some(place), None) } else { Binding::Alias(place) });
        }
    };
    Some(Binding::Copy(Some(declare_parameter(cx, signature, point, ty, decor)), None))
}

/// Checks what a stage needs of its parameters as a whole.
pub(super) fn check_stage<'a>(cx: &mut Lowerer<'_, 'a>, entry: &EntryPoint, function: &Function<'a>) {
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
    cx.error_at(codes::ENTRY_POINT, function.decor.origin, format!("{} needs {fault}", entry.stage.a_shader()));
}

fn mesh_binding<'a>(
    cx: &mut Lowerer<'_, 'a>,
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
            .map(|each| (each.decor.origin, cx.types().array(each.ty)))
    };
    let (element, length) = cx.types().array(ty).map_or((ty, 0), |(element, length)| (element, length.unwrap_or(0)));
    let (topology, indices) =
        (TOPOLOGIES.iter().position(|row| entry.has_mode(row.0)).unwrap_or(TOPOLOGIES.len() - 1), cx.ir_type(element));
    let fault = match role {
        _ if lengths(role).next().is_some_and(|first| first.0 != decor.origin) => {
            "a mesh shader has only one parameter of this kind"
        }
        Modifiers::PAYLOAD if parameter.passing() != Passing::In || cx.types().structure(ty).is_none() => {
            "a payload must be an `in` struct"
        }
        Modifiers::PAYLOAD => {
            return Some(Binding::Copy(
                Some(task_payload(cx, ty, StorageClass::Input, &mut signature.variables)),
                None,
            ));
        }
        _ if parameter.passing() != Passing::Out || !(1..=65_536).contains(&length) => {
            "a mesh's output must be an `out` array of 1 to 65,536 elements"
        }
        Modifiers::VERTICES => {
            entry.add_mode(ExecutionMode::OutputVertices, &[length], decor.origin);
            return Some(Binding::Alias(declare_parameter(cx, signature, SignaturePoint::MS_VERTEX_OUT, ty, decor)));
        }
        _ if lengths(Modifiers::PRIMITIVES | Modifiers::INDICES)
            .any(|other| other.1.is_some_and(|array| array.1 != Some(length))) =>
        {
            let error = Diagnostic::error(
                codes::ENTRY_POINT,
                function.decor.origin,
                "the arrays of primitives and of indices must have one length",
            );
            cx.errors.push(lengths(Modifiers::PRIMITIVES | Modifiers::INDICES).fold(
                error,
                |error, (origin, array)| {
                    error.related(origin, format!("{} elements", array.and_then(|array| array.1).unwrap_or(0)))
                },
            ));
            return Some(Binding::Copy(None, None));
        }
        Modifiers::PRIMITIVES => {
            return Some(Binding::Alias(declare_parameter(cx, signature, SignaturePoint::MS_PRIMITIVE_OUT, ty, decor)));
        }
        _ if indices != Ty::vector(Scalar::Uint, topology as u8 + 1) => {
            "indices must be `uint` for points, `uint2` for lines and `uint3` for triangles"
        }
        _ => {
            entry.add_mode(ExecutionMode::OutputPrimitivesEXT, &[length], decor.origin);
            let (built_in, held, adjustment) = match topology as u32 + 1 {
                count if cx.options.nv_mesh => (
                    BuiltIn::PrimitiveIndicesNV,
                    Type::Array(Ty::UINT, Some(length * count)),
                    Adjustment::Interleaved(count),
                ),
                _ => (TOPOLOGIES[topology].1, Type::Array(indices, Some(length)), Adjustment::None),
            };
            let held = cx.program.types.intern(held);
            let id = built_in_variable(
                cx,
                StorageClass::Output as u32,
                held,
                Varying { built_in: Some(built_in), ..Varying::default() },
                decor,
            );
            signature.variables.push(id);
            return Some(Binding::Alias(add_parameter(
                cx,
                StageParameter {
                    node: Node::Leaf(id, element, adjustment),
                    is_output: true,
                    is_arrayed: true,
                    stream: None,
                },
                ty,
            )));
        }
    };
    cx.error(codes::ENTRY_POINT, fault);
    Some(Binding::Copy(None, None))
}

/// The payload that an amplification shader sends. NV's is a variable of `class` for each member.
fn task_payload(cx: &mut Lowerer, ty: Ty, class: StorageClass, variables: &mut Vec<VariableId>) -> Place {
    if !cx.options.nv_mesh {
        return ray_data(cx, StorageClass::TaskPayloadWorkgroupEXT, ty);
    }
    let members: Vec<_> =
        cx.types().structure(ty).into_iter().flat_map(|structure| structure.members()).copied().collect();
    let nodes = members.into_iter().map(|member| {
        let varying = Some(Varying { decorations: vec![(Decoration::PerTaskNV, None)], ..Varying::default() });
        let inner = cx.types().innermost(member.ty);
        let held = cx.program.types.with_innermost(
            member.ty,
            if inner.component() == Some(Scalar::Bool) { inner.with(Scalar::Uint) } else { inner },
        );
        let id = cx.add_variable(Variable { varying, ..Variable::new(member.name, held, class, member.decor) });
        variables.push(id);
        Node::Leaf(id, member.ty, Adjustment::None)
    });
    let node = Node::Members(nodes.collect());
    add_parameter(
        cx,
        StageParameter { node, is_output: class == StorageClass::Output, is_arrayed: false, stream: None },
        ty,
    )
}

/// Runs a hull shader for each control point, and then its patch function once.
pub(super) fn run_hull<'a>(
    cx: &mut Lowerer<'_, 'a>,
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
        name.and_then(|(name, origin)| function_named(cx, name, "patch constant function", origin)).zip(count)
    else {
        return;
    };
    let (main, patch) = (cx.program.function(id).clone(), cx.program.function(patch_id).clone());
    if let Some(&variant) = patch.variants.first() {
        let origin = cx.program.function(variant).decor.origin;
        let error = Diagnostic::error(codes::BAD_VARIANT, origin, "a patch constant function cannot have variants");
        cx.errors.push(error.help("give them to a function that it calls, or to the hull shader"));
    }
    let mut inputs = bindings.iter().find_map(|binding| match binding {
        Binding::Copy(Some(place), _) if cx.types().object(place.ty).is_some() => Some(place.clone()),
        _ => None,
    });
    let points = (main.result != Ty::VOID).then(|| {
        let ty = cx.program.types.intern(Type::Array(main.result, Some(count)));
        declare_parameter(cx, signature, SignaturePoint::HS_POINT_OUT, ty, main.decor)
    });
    let constants = (patch.result != Ty::VOID)
        .then(|| declare_parameter(cx, signature, SignaturePoint::PATCH_OUT, patch.result, patch.decor));
    let mut patch_bindings = Vec::new();
    for parameter @ &Local { ty, decor, .. } in patch.parameters() {
        let shared = match cx.types().object(ty).map(|object| object.kind()) {
            Some(ObjectKind::InputPatch) => Some(
                inputs
                    .get_or_insert_with(|| declare_parameter(cx, signature, SignaturePoint::HS_POINT_IN, ty, decor))
                    .clone(),
            ),
            Some(ObjectKind::OutputPatch) => points.clone(),
            _ => {
                patch_bindings.push(plain_binding(
                    cx,
                    signature,
                    *parameter,
                    SignaturePoint::PATCH_IN,
                    Some(SignaturePoint::PATCH_OUT),
                ));
                continue;
            }
        };
        let shared = shared.filter(|place| cx.types().array(place.ty) == cx.types().array(ty));
        if shared.is_none() {
            cx.error_at(
                codes::ENTRY_POINT,
                decor.origin,
                "this patch does not have the type and length of the hull shader's",
            );
        }
        patch_bindings.push(Binding::Copy(shared.map(|place| Place { ty, ..place }), None));
    }
    pack_distances(cx, signature);
    cx.initialize_statics();
    let invocation = read_built_in(cx, BuiltIn::InvocationId, Ty::UINT);
    run_bound(cx, id, bindings, points.map(|place| place.then(Step::Index(invocation), main.result)), false);
    let output = if cx.options.vulkan_memory_model {
        (Scope::Workgroup, spirv::MemorySemantics::OUTPUT_MEMORY.bits())
    } else {
        (Scope::Invocation, 0)
    };
    intrinsics::barrier(cx, true, output.0, output.1);
    let is_first = cx.out.binary_with(BinaryOp::Eq, invocation, 0);
    let mut work = Some((patch_bindings, constants));
    control::branch(cx, is_first, 0, |cx, holds| {
        if let Some((bindings, constants)) = work.take_if(|_| holds) {
            let site = cx.out.site;
            cx.out.site.scope = cx.new_scope(patch_id, true);
            run_bound(cx, patch_id, bindings, constants, false);
            cx.out.site = site;
        }
    });
}

/// The place that an amplification shader puts its payload in.
pub(in crate::lower) fn outgoing_task_payload(cx: &mut Lowerer, ty: Ty) -> Place {
    let mut outputs = Vec::new();
    let place = task_payload(cx, ty, StorageClass::Output, &mut outputs);
    cx.interface.task_outputs.append(&mut outputs);
    place
}
