//! Entry points: finding them, and wrapping each in a function that reads its inputs and writes its outputs.

use spirv::{ExecutionModel, Op as Spirv};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_sema::hir::{Function, FunctionId, Local};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_sema::{Attr, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use super::modes::{attribute_modes, pixel_modes};
use super::semantics::SignaturePoint;
use super::signature::Signature;
use super::signature::{declare_parameter, pack_distances};
use super::stages::{check_stage, run_hull, stage_binding};
use crate::code::{Exit, Flags};
use crate::lower::call::Actual;
use crate::lower::control;
use crate::lower::instances::{Convention, Instance};
use crate::lower::symbolic::{Place, Symbolic};
use crate::lower::{Lowerer, Requirement};
use crate::module::EntryPoint;

/// How an entry point's parameter gets its argument.
pub(super) enum Binding {
    /// It is read from the first place, and written to the second.
    Copy(Option<Place>, Option<Place>),
    Alias(Place),
}

/// A stage's model, and the points of its ordinary inputs and outputs.
fn profile(stage: Stage, nv_mesh: bool) -> (ExecutionModel, SignaturePoint, Option<SignaturePoint>) {
    use ExecutionModel::*;
    match stage {
        Stage::Vertex => (Vertex, SignaturePoint::VS_IN, Some(SignaturePoint::VS_OUT)),
        Stage::Hull => (TessellationControl, SignaturePoint::HS_IN, None),
        Stage::Domain => (TessellationEvaluation, SignaturePoint::DS_IN, Some(SignaturePoint::DS_OUT)),
        Stage::Geometry => (Geometry, SignaturePoint::GS_IN, None),
        Stage::Pixel => (Fragment, SignaturePoint::PS_IN, Some(SignaturePoint::PS_OUT)),
        Stage::Compute => (GLCompute, SignaturePoint::CS_IN, None),
        Stage::Mesh => (if nv_mesh { MeshNV } else { MeshEXT }, SignaturePoint::MS_IN, None),
        Stage::Amplification => (if nv_mesh { TaskNV } else { TaskEXT }, SignaturePoint::AS_IN, None),
        Stage::RayGeneration => (RayGenerationKHR, SignaturePoint::CS_IN, None),
        Stage::Intersection => (IntersectionKHR, SignaturePoint::CS_IN, None),
        Stage::AnyHit => (AnyHitKHR, SignaturePoint::CS_IN, None),
        Stage::ClosestHit => (ClosestHitKHR, SignaturePoint::CS_IN, None),
        Stage::Miss => (MissKHR, SignaturePoint::CS_IN, None),
        Stage::Callable => (CallableKHR, SignaturePoint::CS_IN, None),
    }
}

/// The one function with a name and a body.
pub(super) fn function_named(cx: &mut Lowerer, name: &str, what: &str, origin: Origin) -> Option<FunctionId> {
    let defined =
        cx.program.functions.iter().zip(0..).filter(|(function, _)| function.body.is_some() && function.this.is_none());
    let last = name.rsplit("::").next().unwrap_or(name);
    let mut found: Vec<_> = defined.clone().filter(|(function, _)| function.name == last).collect();
    if found.iter().any(|(function, _)| function.is_top_level == (last == name)) {
        found.retain(|(function, _)| function.is_top_level == (last == name));
    }
    let error = match found[..] {
        [(_, id)] => return Some(FunctionId(id)),
        // DXC takes the last of several patch constant functions.
        [.., (last, id)] if !origin.is_none() => {
            let message = format!("the {what} `{name}` is overloaded, and the last is used");
            let warning = Diagnostic::warning(codes::ENTRY_POINT, origin, message);
            cx.errors.push(warning.related(last.decor.origin, "this one"));
            return Some(FunctionId(id));
        }
        [] => {
            let error = Diagnostic::error(codes::ENTRY_POINT, origin, format!("the {what} `{name}` is not defined"));
            let near = suggest(name, defined.clone().map(|(function, _)| function.name));
            let likely = likely_entry_points(defined.map(|(function, _)| function), cx.options.stage);
            match (near, &likely[..]) {
                (Some(near), _) if origin.is_none() => {
                    error.help(format!("did you mean `{near}`? Then pass -E {near}"))
                }
                (Some(near), _) => error.help(format!("did you mean `{near}`?")),
                _ if !origin.is_none() => error,
                (None, []) => error.help("name the entry point with -E"),
                (None, [only]) => error
                    .related(only.decor.origin, "this looks like one")
                    .help(format!("did you mean `{0}`? Then pass -E {0}", only.name)),
                (None, _) => {
                    let names = Vec::from_iter(likely.iter().map(|function| format!("`{}`", function.name)));
                    error.help(format!("name one of {} with -E", names.join(", ")))
                }
            }
        }
        [(first, _), (second, _), ..] => {
            Diagnostic::error(codes::ENTRY_POINT, second.decor.origin, format!("the {what} `{name}` is overloaded"))
                .related(first.decor.origin, "the other is here")
        }
    };
    cx.errors.push(error);
    None
}

/// The functions that look most like an entry point of a stage.
fn likely_entry_points<'p, 'a>(
    functions: impl Iterator<Item = &'p Function<'a>>,
    stage: Option<Stage>,
) -> Vec<&'p Function<'a>> {
    const MOST: usize = 8;
    let Some(stage) = stage else { return Vec::new() };
    let likeness = |function: &Function| {
        let (attributes, name) = (function.decor.attributes, function.name.to_ascii_lowercase());
        let has_semantic = |start: &str| {
            let mut all = function.parameters().iter().map(|each| each.decor).chain([function.decor]);
            all.any(|decor| decor.semantic.is_some_and(|(name, _)| name.to_ascii_lowercase().starts_with(start)))
        };
        let fits = match stage {
            Stage::Compute | Stage::Amplification => attributes.has(Attr::NumThreads),
            Stage::Mesh => attributes.has(Attr::NumThreads) && attributes.has(Attr::OutputTopology),
            Stage::Geometry => attributes.has(Attr::MaxVertexCount),
            Stage::Hull => attributes.has(Attr::PatchConstantFunction),
            Stage::Domain => attributes.has(Attr::Domain) && !attributes.has(Attr::PatchConstantFunction),
            Stage::Pixel => has_semantic("sv_target") || has_semantic("sv_depth"),
            _ => has_semantic("position") || has_semantic("sv_vertexid"),
        };
        let is_marked = attributes.text(Attr::Shader).is_some_and(|(marked, _)| marked == stage.name());
        let is_named = function.name.contains(&stage.prefix().to_ascii_uppercase())
            || name.starts_with(stage.prefix())
            || name.contains(stage.name());
        let signs = [(is_marked, 8), (fits, 4), (is_named, 2), (name.contains("main") || has_semantic(""), 1)];
        signs.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<u8>()
    };
    let mut all = Vec::from_iter(functions.filter(|function| function.is_top_level && function.base.is_none()));
    let best = all.iter().map(|function| likeness(function)).max();
    all.retain(|function| Some(likeness(function)) == best && best > Some(0));
    all.truncate(MOST);
    all
}

/// Requests the entry point, or a library's entry points and exports.
pub(in crate::lower) fn request_roots(cx: &mut Lowerer) {
    let mut roots = Vec::new();
    if cx.options.stage.is_some()
        && let Some(id) = function_named(cx, &cx.options.entry, "entry point", Origin::NONE)
    {
        roots.push((id, cx.options.stage));
    }
    for (function, id) in cx
        .program
        .functions
        .iter()
        .zip(0..)
        .filter(|(function, _)| cx.options.stage.is_none() && function.body.is_some() && function.base.is_none())
    {
        if let Some((name, origin)) = function.decor.attributes.text(Attr::Shader) {
            match Stage::all().find(|stage| stage.name() == name) {
                Some(stage) => roots.push((FunctionId(id), Some(stage))),
                None if name == "node" => {
                    cx.errors.push(Diagnostic::error(codes::UNSUPPORTED, origin, "work graphs are not supported"))
                }
                None => cx.errors.push(
                    Diagnostic::error(codes::BAD_ATTRIBUTE, origin, format!("unknown shader stage `{name}`"))
                        .suggestion(suggest(name, Stage::all().map(Stage::name))),
                ),
            }
        } else if function.decor.modifiers.contains(Modifiers::EXPORT) {
            if function.this.is_some()
                || cx.has_handles(function.result)
                || function.parameters().iter().any(|each| cx.has_handles(each.ty))
            {
                cx.errors.push(Diagnostic::error(
                    codes::UNSUPPORTED,
                    function.decor.origin,
                    "an exported function cannot take or give a resource in SPIR-V",
                ));
                continue;
            }
            roots.push((FunctionId(id), None));
        }
    }
    let mut names = rustc_hash::FxHashMap::default();
    for (function, stage) in roots {
        let source = cx.program.function(function);
        if let Some(first) = stage.and_then(|stage| names.insert((source.name, stage), source.decor.origin)) {
            let message = format!("two entry points of one stage are named `{}`", source.name);
            let error = Diagnostic::error(codes::ENTRY_POINT, source.decor.origin, message);
            cx.errors.push(error.related(first, "the other is here"));
        }
        let instance = Instance {
            function,
            stage,
            convention: if stage.is_some() { Convention::Entry } else { Convention::Linked },
        };
        if stage.is_some() && !cx.program.function(function).variants.is_empty() {
            cx.request_choice(&instance)
        } else {
            cx.request(instance)
        };
    }
}

/// The binding of a parameter that is an ordinary input or output.
pub(super) fn plain_binding<'a>(
    cx: &mut Lowerer<'_, 'a>,
    signature: &mut Signature,
    parameter: Local<'a>,
    input: SignaturePoint,
    output: Option<SignaturePoint>,
) -> Binding {
    let (Local { ty, decor, .. }, passing) = (parameter, parameter.passing());
    if passing != Passing::In && output.is_none() {
        cx.error_at(codes::ENTRY_POINT, decor.origin, "this stage has no such `out` parameter");
    }
    let read = (passing != Passing::Out).then(|| declare_parameter(cx, signature, input, ty, decor));
    Binding::Copy(
        read,
        output.filter(|_| passing != Passing::In).map(|point| declare_parameter(cx, signature, point, ty, decor)),
    )
}

/// Calls a function with its bindings, and stores its result.
pub(super) fn run_bound(
    cx: &mut Lowerer,
    id: FunctionId,
    bindings: Vec<Binding>,
    result: Option<Place>,
    is_last: bool,
) {
    let returns_directly =
        is_last && result.is_none() && !bindings.iter().any(|binding| matches!(binding, Binding::Copy(_, Some(_))));
    let actuals = bindings.into_iter().map(|binding| match binding {
        Binding::Alias(place) => Actual::Alias(place.into()),
        Binding::Copy(read, written) => {
            Actual::Copy(read.map_or(Symbolic::Unset, |place| cx.load(&place)), written.map(Into::into))
        }
    });
    let actuals = actuals.collect();
    let symbolic = cx.run(id, None, actuals, returns_directly);
    if let Some(place) = result {
        cx.store(&place, &symbolic);
    }
}

pub(in crate::lower) fn entry_point(cx: &mut Lowerer, id: FunctionId, stage: Stage) {
    let (function, (model, input, output)) = (cx.program.function(id).clone(), profile(stage, cx.options.nv_mesh));
    let index = cx.module.functions.len() as u32;
    let mut entry = EntryPoint {
        function: index,
        stage,
        model,
        modes: Vec::new(),
        interface: Vec::new(),
        threads: None,
        derivative: None,
        quad_operation: None,
        repacking: None,
    };
    let (mut signature, mut decor) = (Signature::new(cx.interface.parameters.len()), function.decor);
    // A variant has its base's attributes, but for those that it gives itself.
    let inherited = function.base.map(|base| cx.program.function(base).decor.attributes).unwrap_or_default();
    let attributes: Vec<_> = decor
        .attributes
        .0
        .iter()
        .chain(inherited.0.iter().filter(|each| !decor.attributes.has(each.attr)))
        .copied()
        .collect();
    attribute_modes(cx, &mut entry, &attributes, decor.origin);
    decor.semantic = decor.semantic.or(function.base.and_then(|base| cx.program.function(base).decor.semantic));
    let result = match output {
        _ if function.result == Ty::VOID || stage == Stage::Hull => None,
        Some(point) => Some(declare_parameter(cx, &mut signature, point, function.result, decor)),
        None => {
            cx.error_at(codes::ENTRY_POINT, decor.origin, format!("{} must return `void`", stage.a_shader()));
            None
        }
    };
    let mut bindings = Vec::new();
    for (position, parameter) in function.parameters().iter().enumerate() {
        let special = stage_binding(cx, &mut entry, &mut signature, &function, position);
        bindings.push(special.unwrap_or_else(|| plain_binding(cx, &mut signature, *parameter, input, output)));
    }
    check_stage(cx, &entry, &function);
    if stage == Stage::Hull {
        run_hull(cx, id, &attributes, &mut signature, bindings);
    } else {
        pack_distances(cx, &signature);
        let is_locked = stage == Stage::Pixel && cx.is_required(Requirement::Interlock);
        if stage == Stage::Pixel {
            pixel_modes(cx, &mut entry, &signature.system_values, decor.origin);
        }
        // Each of the two must run exactly once, so the whole shader is the critical section.
        if is_locked {
            cx.out.spirv(Spirv::BeginInvocationInterlockEXT, Ty::VOID, &[], Flags::WRITES);
        }
        cx.initialize_statics();
        run_bound(cx, id, bindings, result, !is_locked);
        if is_locked {
            cx.out.spirv(Spirv::EndInvocationInterlockEXT, Ty::VOID, &[], Flags::WRITES);
        }
    }
    control::stop(cx, Exit::Return(None));
    entry.interface = [signature.variables, std::mem::take(&mut cx.interface.task_outputs)].concat();
    cx.module.entry_points.push(entry);
}
