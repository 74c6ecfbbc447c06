//! Functions that stay functions. One is made for each shape of its arguments, since resources cannot be passed.

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::{FunctionId, GlobalId};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::Modifiers;

use super::call::Actual;
use super::instances::{ArgumentShape, Convention, Instance, PassedStep};
use super::reference::{Ref, Referent};
use super::requirements::{CallPath, PathStep};
use super::symbolic::{Base, Place, Step, Symbolic};
use super::{Body, Lowerer};
use super::{control, interface};
use crate::build::Writer;
use crate::code::{Args, Exit, Flags, Op, Root};
use crate::module::{Callee, Function, Parameter, Scope, ScopeId};

/// The arguments of a call, and the copies to take back after it.
#[derive(Default)]
struct Passed {
    args: Args,
    copies: Vec<(Place, Ref)>,
}

impl<'a> Lowerer<'_, 'a> {
    /// Whether a call can stay a call: no resource comes out of it.
    pub(super) fn can_outline(&self, id: FunctionId, this: Option<&Ref>, actuals: &[Actual]) -> bool {
        let function = self.program.function(id);
        let gives_resource = |(actual, parameter): (&Actual, &varispv_hlsl_sema::hir::Local)| {
            matches!(actual, Actual::Copy(_, Some(_)))
                && parameter.passing() == Passing::Out
                && self.has_handles(parameter.ty)
        };
        !self.has_handles(function.result)
            && !actuals.iter().zip(function.parameters()).any(gives_resource)
            && this.is_none_or(|this| {
                !self.has_handles(this.ty) || function.base.is_some() || !function.variants.is_empty()
            })
    }

    fn pass_place(&mut self, place: &Place, passed: &mut Passed) -> ArgumentShape {
        let steps = place.path.iter().map(|step| match *step {
            Step::Member(member) => PassedStep::Member(member),
            Step::Index(index) => {
                passed.args.push(index);
                PassedStep::Index { is_non_uniform: self.out.code[index].flags.contains(Flags::NON_UNIFORM) }
            }
        });
        ArgumentShape::Place(place.base, steps.collect())
    }

    /// Passes a value; if there is somewhere to copy it back to, its data go by pointer.
    fn pass(&mut self, symbolic: &Symbolic, ty: Ty, back: Option<&Ref>, passed: &mut Passed) -> ArgumentShape {
        match (symbolic, back) {
            (Symbolic::At(place), None)
                if !matches!(place.base, Base::Memory(Root::Local(_) | Root::Parameter(_) | Root::Address)) =>
            {
                self.pass_place(place, passed)
            }
            (Symbolic::At(place), _) if self.is_handle(ty) => self.pass_place(place, passed),
            _ if self.has_handles(ty) && self.part_count(ty).is_some() => {
                let parts = self.all_parts(symbolic, ty).into_iter().zip(0..).map(|(part, index)| {
                    let inner = back
                        .map(|back| back.clone().part(super::reference::Part::Known(index), self.part_type(ty, index)));
                    self.pass(&part, self.part_type(ty, index), inner.as_ref(), passed)
                });
                ArgumentShape::Parts(parts.collect())
            }
            _ if self.is_handle(ty) => ArgumentShape::Unset,
            (_, Some(back)) => {
                let copy = self.spill(symbolic, ty);
                passed.args.push(self.pointer(&copy));
                passed.copies.push((copy, back.clone()));
                ArgumentShape::Pointer
            }
            _ => {
                let value = self.value(symbolic, ty);
                passed.args.push(value);
                ArgumentShape::Value { is_non_uniform: self.out.code[value].flags.contains(Flags::NON_UNIFORM) }
            }
        }
    }

    fn pass_alias(&mut self, reference: &Ref, passed: &mut Passed) -> ArgumentShape {
        match &reference.to {
            Referent::Memory(place) if matches!(place.base, Base::Stage(_) | Base::Memory(Root::Variable(_))) => {
                ArgumentShape::Alias(Box::new(self.pass_place(place, passed)))
            }
            _ => {
                let symbolic = self.read(reference);
                self.pass(&symbolic, reference.ty, Some(reference), passed)
            }
        }
    }

    pub(super) fn outlined_call(
        &mut self,
        id: FunctionId,
        this: Option<Ref>,
        actuals: Vec<Actual>,
        is_choice: bool,
    ) -> Symbolic {
        let function = self.program.function(id);
        let (result, is_imported, name) = (function.result, function.body.is_none() && !is_choice, function.name);
        let takes_resource = function.parameters().iter().any(|parameter| self.has_handles(parameter.ty));
        if !self.can_outline(id, this.as_ref(), &actuals) || (is_imported && (takes_resource || this.is_some())) {
            let (code, what) = if is_imported {
                (codes::UNDEFINED, "is not defined here, so it cannot take or give")
            } else {
                (codes::BAD_VARIANT, "has variants, so it cannot give")
            };
            self.error(code, format!("`{name}` {what} a resource"));
            return Symbolic::Unset;
        }
        let parameters = |id| self.program.function(id).parameters().iter().map(|each| (each.ty, each.passing()));
        if let Some(&other) =
            function.variants.iter().find(|&&other| is_choice && !parameters(other).eq(parameters(id)))
        {
            let error = self
                .diagnostic(codes::BAD_VARIANT, format!("`{name}` is called, so its variants must have its signature"));
            self.errors
                .push(error.related(self.program.function(other).decor.origin, "this one takes other parameters"));
            return Symbolic::Unset;
        }
        self.check_outlined_names(id, this.as_ref(), &actuals);
        let mut passed = Passed::default();
        let mut shapes: Vec<ArgumentShape> = this.iter().map(|this| self.pass_alias(this, &mut passed)).collect();
        for (index, actual) in actuals.iter().enumerate() {
            let ty = self.program.function(id).locals[index].ty;
            shapes.push(match actual {
                Actual::Alias(reference) if is_imported => {
                    let symbolic = self.read(reference);
                    self.pass(&symbolic, ty, Some(reference), &mut passed)
                }
                Actual::Alias(reference) => self.pass_alias(reference, &mut passed),
                Actual::Copy(symbolic, None) if is_imported => {
                    self.pass(symbolic, ty, Some(&Ref::temporary(Symbolic::Unset, ty)), &mut passed)
                }
                Actual::Copy(symbolic, back) => self.pass(symbolic, ty, back.as_ref(), &mut passed),
            });
        }
        let mut statics = Vec::new();
        for global in self.globals.statics_with_resources.clone().into_iter().filter(|_| !is_imported) {
            let reference = self.global(global);
            statics.push((global, self.pass_alias(&reference, &mut passed)));
        }
        let convention = if is_imported { Convention::Linked } else { Convention::Called(shapes, statics) };
        let instance = Instance { function: id, stage: self.body.stage.filter(|_| !is_imported), convention };
        let callee = if is_choice {
            Callee::Choice(self.request_choice(&instance))
        } else {
            Callee::Function(self.request(instance))
        };
        let value = self.out.emit(Op::Call(callee), self.ir_type(result), &passed.args, Flags::WRITES);
        for (copy, back) in passed.copies {
            let symbolic = self.load(&copy);
            let symbolic = self.convert(&symbolic, copy.ty, back.ty);
            self.write(&back, symbolic);
        }
        if result == Ty::VOID { Symbolic::Unset } else { value.into() }
    }

    /// The value that a shape stands for inside the function. Each part that must be copied back is noted by its path.
    fn receive(
        &mut self,
        shape: &ArgumentShape,
        ty: Ty,
        parameters: &mut Vec<Parameter>,
        at: Ref,
        copies: &mut Vec<(Ref, Place)>,
    ) -> Symbolic {
        let mut parameter = |this: &mut Self, ty: Ty, is_non_uniform: bool| {
            parameters.push(Parameter { ty, is_pointer: false });
            let value =
                this.out.emit(Op::Parameter(parameters.len() as u32 - 1), this.ir_type(ty), &[], Flags::CONSTANT);
            if is_non_uniform { this.out.emit(Op::Copy, this.ir_type(ty), &[value], Flags::NON_UNIFORM) } else { value }
        };
        match shape {
            ArgumentShape::Unset => Symbolic::Unset,
            ArgumentShape::Value { is_non_uniform } => parameter(self, ty, *is_non_uniform).into(),
            ArgumentShape::Alias(place) => self.receive(place, ty, parameters, at, copies),
            ArgumentShape::Place(base, steps) => {
                let path = steps.iter().map(|step| match *step {
                    PassedStep::Member(member) => Step::Member(member),
                    PassedStep::Index { is_non_uniform } => Step::Index(parameter(self, Ty::UINT, is_non_uniform)),
                });
                Place { base: *base, path: path.collect(), ty, origin: self.out.site.origin }.into()
            }
            ArgumentShape::Pointer => {
                parameters.push(Parameter { ty, is_pointer: true });
                let place = Place::new(Root::Parameter(parameters.len() as u32 - 1), ty, self.out.site.origin);
                copies.push((at, place.clone()));
                self.load(&place)
            }
            ArgumentShape::Parts(shapes) => Symbolic::parts(shapes.iter().zip(0..).map(|(shape, index)| {
                let part = self.part_type(ty, index);
                self.receive(
                    shape,
                    part,
                    parameters,
                    at.clone().part(super::reference::Part::Known(index), part),
                    copies,
                )
            })),
        }
    }

    /// What a parameter refers to inside the function.
    fn bind(
        &mut self,
        shape: &ArgumentShape,
        ty: Ty,
        parameters: &mut Vec<Parameter>,
        copies: &mut Vec<(Ref, Place)>,
        resources: &mut Vec<(Ref, Symbolic)>,
    ) -> Ref {
        let slot = self.new_slot(ty, None, Symbolic::Unset);
        let reference = Ref { to: Referent::Slot(slot), ty };
        match (shape, self.receive(shape, ty, parameters, reference.clone(), copies)) {
            (ArgumentShape::Alias(_), Symbolic::At(place)) => Ref { to: Referent::Memory(place), ty },
            (_, symbolic) => {
                if self.has_handles(ty) {
                    resources.push((reference.clone(), symbolic.clone()));
                }
                self.body.env.set(slot, symbolic);
                reference
            }
        }
    }

    /// Whether two values hold the same resources.
    fn same_resources(&mut self, a: &Symbolic, b: &Symbolic, ty: Ty) -> bool {
        a.is(b)
            || !self.has_handles(ty)
            || self.tracked_parts(ty).is_some_and(|count| {
                (0..count).all(|index| {
                    let (a, b) = (self.part(a, ty, index), self.part(b, ty, index));
                    self.same_resources(&a, &b, self.part_type(ty, index))
                })
            })
    }

    /// Lowers the next function that has been requested.
    pub(super) fn lower_instance(&mut self) {
        let (instance, context) = self.instances.get(self.module.functions.len());
        let Instance { function: id, stage, convention } = instance.clone();
        self.module.scopes.push(Scope { function: id, inlined_at: None, context, block: None });
        let scope = ScopeId(self.module.scopes.len() as u32 - 1);
        self.out = Writer::new(self.options.minor_version >= 4);
        let path = self.requirements.extend_path(CallPath::default(), PathStep::Function(id));
        self.body = Body { stage, path, ..Body::default() };
        (self.control, self.intrinsics) = Default::default();
        let source = self.program.function(id);
        (self.out.site.scope, self.out.site.origin) = (scope, source.decor.origin);
        let (mut parameters, result) =
            (Vec::new(), if convention == Convention::Entry { Ty::VOID } else { source.result });
        match (&convention, stage) {
            (Convention::Entry, Some(stage)) => interface::entry_point(self, id, stage),
            (Convention::Called(shapes, statics), _) => self.function(id, shapes, statics, &mut parameters),
            _ => self.function(id, &vec![ArgumentShape::Pointer; source.parameter_count], &[], &mut parameters),
        }
        let (mut code, locals) = (std::mem::take(&mut self.out.code), std::mem::take(&mut self.body.locals));
        self.budget.charge(code.insts.len());
        let is_defined = self.program.function(id).body.is_some();
        if !is_defined {
            code.order.clear();
        }
        let is_linked = convention == Convention::Linked;
        self.module.functions.push(Function {
            source: id,
            scope,
            result,
            parameters,
            locals,
            code,
            is_linked,
            is_used: is_linked && is_defined,
        });
    }

    fn function(
        &mut self,
        id: FunctionId,
        shapes: &[ArgumentShape],
        statics: &[(GlobalId, ArgumentShape)],
        parameters: &mut Vec<Parameter>,
    ) {
        let source = self.program.function(id).clone();
        let (mut copies, mut resources) = (Vec::new(), Vec::new());
        let this = source.this.map(|ty| self.bind(&shapes[0], ty, parameters, &mut copies, &mut resources));
        let mut actuals = Vec::new();
        for (shape, parameter) in shapes[usize::from(this.is_some())..].iter().zip(source.parameters()) {
            let count = copies.len();
            let reference = self.bind(shape, parameter.ty, parameters, &mut copies, &mut resources);
            let is_written = parameter.passing() != Passing::In;
            if !is_written {
                copies.truncate(count);
            }
            actuals.push(match shape {
                ArgumentShape::Alias(_) => Actual::Alias(reference),
                _ => Actual::Copy(self.read(&reference), is_written.then_some(reference)),
            });
        }
        for (global, shape) in statics {
            let reference = self.bind(shape, self.program.global(*global).ty, parameters, &mut copies, &mut resources);
            self.body.statics.insert(*global, reference);
        }
        if source.body.is_none() {
            return;
        }
        let is_choice = source.decor.modifiers.contains(Modifiers::EXPORT)
            && !source.variants.is_empty()
            && self.instance().convention == Convention::Linked;
        let symbolic = if is_choice {
            self.outlined_call(id, this, actuals, true)
        } else {
            self.run(id, this, actuals, copies.is_empty() && resources.is_empty())
        };
        for (reference, before) in resources {
            let after = self.read(&reference);
            if self.control.is_reachable() && !self.same_resources(&before, &after, reference.ty) {
                self.error(
                    codes::UNRESOLVED_RESOURCE,
                    format!("`{}` is not inlined, so it cannot assign a resource that its caller sees", source.name),
                );
            }
        }
        for (reference, place) in copies {
            let symbolic = self.read(&reference);
            self.store(&place, &symbolic);
        }
        let value = (source.result != Ty::VOID).then(|| self.value(&symbolic, source.result));
        control::stop(self, Exit::Return(value));
    }
}
