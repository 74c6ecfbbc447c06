//! Entry points: finding them, and wrapping each in a function that reads its inputs and writes its outputs.

use spirv::{ExecutionModel, Op as Spirv};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_sema::hir::{FunctionId, Local};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_sema::{Attr, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use super::call::Actual;
use super::outline::{Instance, Role};
use super::semantics::Point;
use super::signature::Signature;
use super::state::{Place, Val};
use super::{Lesson, Lowerer};
use crate::code::{Exit, Flags};
use crate::module::EntryPoint;

/// How an entry point's parameter gets its argument.
pub(super) enum Binding {
    /// It is read from the first place, and written to the second.
    Copy(Option<Place>, Option<Place>),
    Alias(Place),
}

/// A stage's model, and the points of its ordinary inputs and outputs.
fn profile(stage: Stage, nv_mesh: bool) -> (ExecutionModel, Point, Option<Point>) {
    use ExecutionModel::*;
    match stage {
        Stage::Vertex => (Vertex, Point::VS_IN, Some(Point::VS_OUT)),
        Stage::Hull => (TessellationControl, Point::HS_IN, None),
        Stage::Domain => (TessellationEvaluation, Point::DS_IN, Some(Point::DS_OUT)),
        Stage::Geometry => (Geometry, Point::GS_IN, None),
        Stage::Pixel => (Fragment, Point::PS_IN, Some(Point::PS_OUT)),
        Stage::Compute => (GLCompute, Point::CS_IN, None),
        Stage::Mesh => (if nv_mesh { MeshNV } else { MeshEXT }, Point::MS_IN, None),
        Stage::Amplification => (if nv_mesh { TaskNV } else { TaskEXT }, Point::AS_IN, None),
        Stage::RayGeneration => (RayGenerationKHR, Point::CS_IN, None),
        Stage::Intersection => (IntersectionKHR, Point::CS_IN, None),
        Stage::AnyHit => (AnyHitKHR, Point::CS_IN, None),
        Stage::ClosestHit => (ClosestHitKHR, Point::CS_IN, None),
        Stage::Miss => (MissKHR, Point::CS_IN, None),
        Stage::Callable => (CallableKHR, Point::CS_IN, None),
    }
}

impl<'a> Lowerer<'_, 'a> {
    /// The one function with a name and a body.
    pub(super) fn function_named(&mut self, name: &str, what: &str, origin: Origin) -> Option<FunctionId> {
        let defined = self
            .program
            .functions
            .iter()
            .zip(0..)
            .filter(|(function, _)| function.body.is_some() && function.this.is_none());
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
                self.errors.push(warning.related(last.decor.origin, "this one"));
                return Some(FunctionId(id));
            }
            [] => {
                let error =
                    Diagnostic::error(codes::ENTRY_POINT, origin, format!("the {what} `{name}` is not defined"));
                let error = suggest(name, defined.map(|(function, _)| function.name))
                    .into_iter()
                    .fold(error, |error, near| error.help(format!("did you mean `{near}`?")));
                if origin.is_none() { error.help("name the entry point with -E") } else { error }
            }
            [(first, _), (second, _), ..] => {
                Diagnostic::error(codes::ENTRY_POINT, second.decor.origin, format!("the {what} `{name}` is overloaded"))
                    .related(first.decor.origin, "the other is here")
            }
        };
        self.errors.push(error);
        None
    }

    /// The entry point that is being written, unless another function is.
    pub(super) fn entry_function(&self) -> Option<FunctionId> {
        let instance = &self.instances[self.module.functions.len()];
        (instance.role == Role::Entry).then_some(instance.function)
    }

    /// Whether a lesson has been learnt in this entry point, or in a function that any may call.
    pub(super) fn knows(&self, lesson: fn(Option<FunctionId>) -> Lesson) -> bool {
        self.lessons.has(lesson(self.entry_function())) || self.lessons.has(lesson(None))
    }

    /// Requests the entry point, or a library's entry points and exports.
    pub(super) fn request_roots(&mut self) {
        let mut roots = Vec::new();
        if self.options.stage.is_some() {
            roots.extend(
                self.function_named(&self.options.entry, "entry point", Origin::NONE)
                    .map(|id| (id, self.options.stage)),
            );
        }
        for (function, id) in
            self.program.functions.iter().zip(0..).filter(|(function, _)| {
                self.options.stage.is_none() && function.body.is_some() && function.base.is_none()
            })
        {
            if let Some((name, origin)) = function.decor.attributes.text(Attr::Shader) {
                match Stage::all().find(|stage| stage.name() == name) {
                    Some(stage) => roots.push((FunctionId(id), Some(stage))),
                    None if name == "node" => {
                        self.errors.push(Diagnostic::error(codes::UNSUPPORTED, origin, "work graphs are not supported"))
                    }
                    None => self.errors.push(
                        Diagnostic::error(codes::BAD_ATTRIBUTE, origin, format!("unknown shader stage `{name}`"))
                            .suggestion(suggest(name, Stage::all().map(Stage::name))),
                    ),
                }
            } else if function.decor.modifiers.contains(Modifiers::EXPORT) {
                if function.this.is_some()
                    || self.has_handles(function.result)
                    || function.parameters().iter().any(|each| self.has_handles(each.ty))
                {
                    self.errors.push(Diagnostic::error(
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
            let source = self.program.function(function);
            if let Some(first) = stage.and_then(|stage| names.insert((source.name, stage), source.decor.origin)) {
                let message = format!("two entry points of one stage are named `{}`", source.name);
                let error = Diagnostic::error(codes::ENTRY_POINT, source.decor.origin, message);
                self.errors.push(error.related(first, "the other is here"));
            }
            let instance = Instance { function, stage, role: if stage.is_some() { Role::Entry } else { Role::Linked } };
            if stage.is_some() && !self.program.function(function).variants.is_empty() {
                self.request_choice(&instance)
            } else {
                self.request(instance)
            };
        }
    }

    /// The binding of a parameter that is an ordinary input or output.
    pub(super) fn plain_binding(
        &mut self,
        signature: &mut Signature,
        parameter: Local<'a>,
        input: Point,
        output: Option<Point>,
    ) -> Binding {
        let (Local { ty, decor, .. }, passing) = (parameter, parameter.passing());
        if passing != Passing::In && output.is_none() {
            self.error_at(codes::ENTRY_POINT, decor.origin, "this stage has no such `out` parameter");
        }
        let read = (passing != Passing::Out).then(|| self.port(signature, input, ty, decor));
        Binding::Copy(
            read,
            output.filter(|_| passing != Passing::In).map(|point| self.port(signature, point, ty, decor)),
        )
    }

    /// Calls a function with its bindings, and stores its result.
    pub(super) fn run_bound(&mut self, id: FunctionId, bindings: Vec<Binding>, result: Option<Place>, is_last: bool) {
        let returns_directly =
            is_last && result.is_none() && !bindings.iter().any(|binding| matches!(binding, Binding::Copy(_, Some(_))));
        let actuals = bindings.into_iter().map(|binding| match binding {
            Binding::Alias(place) => Actual::Alias(place.into()),
            Binding::Copy(read, written) => {
                Actual::Copy(read.map_or(Val::Unset, |place| self.load(&place)), written.map(Into::into))
            }
        });
        let actuals = actuals.collect();
        let val = self.run(id, None, actuals, returns_directly);
        result.inspect(|place| self.store(place, &val));
    }

    pub(super) fn entry_point(&mut self, id: FunctionId, stage: Stage) {
        let (function, (model, input, output)) =
            (self.program.function(id).clone(), profile(stage, self.options.nv_mesh));
        let index = self.module.functions.len() as u32;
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
        let (mut signature, mut decor) = (Signature::new(self.ports.len()), function.decor);
        // A variant has its base's attributes, but for those that it gives itself.
        let inherited = function.base.map(|base| self.program.function(base).decor.attributes).unwrap_or_default();
        let attributes: Vec<_> = decor
            .attributes
            .0
            .iter()
            .chain(inherited.0.iter().filter(|each| !decor.attributes.has(each.attr)))
            .copied()
            .collect();
        self.attribute_modes(&mut entry, &attributes, decor.origin);
        decor.semantic = decor.semantic.or(function.base.and_then(|base| self.program.function(base).decor.semantic));
        let result = match output {
            _ if function.result == Ty::VOID || stage == Stage::Hull => None,
            Some(point) => Some(self.port(&mut signature, point, function.result, decor)),
            None => {
                self.error_at(codes::ENTRY_POINT, decor.origin, format!("{} must return `void`", stage.a_shader()));
                None
            }
        };
        let mut bindings = Vec::new();
        for (position, parameter) in function.parameters().iter().enumerate() {
            let special = self.stage_binding(&mut entry, &mut signature, &function, position);
            bindings.push(special.unwrap_or_else(|| self.plain_binding(&mut signature, *parameter, input, output)));
        }
        self.check_stage(&entry, &function);
        if stage == Stage::Hull {
            self.hull(id, &attributes, &mut signature, bindings);
        } else {
            self.pack_distances(&signature);
            let is_locked = stage == Stage::Pixel && self.knows(Lesson::Interlock);
            if stage == Stage::Pixel {
                self.pixel_modes(&mut entry, &signature.system_values, decor.origin);
            }
            // Each of the two must run exactly once, so the whole shader is the critical section.
            let lock =
                |this: &mut Self, opcode| is_locked.then(|| this.out.spirv(opcode, Ty::VOID, &[], Flags::WRITES));
            lock(self, Spirv::BeginInvocationInterlockEXT);
            self.initialize_statics();
            self.run_bound(id, bindings, result, !is_locked);
            lock(self, Spirv::EndInvocationInterlockEXT);
        }
        self.stop(Exit::Return(None));
        entry.interface = [signature.variables, std::mem::take(&mut self.body.task_outputs)].concat();
        self.module.entry_points.push(entry);
    }
}
