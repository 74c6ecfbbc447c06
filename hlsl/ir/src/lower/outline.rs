//! Functions that stay functions. One is made for each shape of its arguments, since resources cannot be passed.

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::{FunctionId, GlobalId};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::Modifiers;

use super::call::Actual;
use super::reference::{Ref, Referent};
use super::state::{Base, Place, Step, Val};
use super::{Body, Declaration, Lesson, Lowerer};
use crate::build::Writer;
use crate::code::{Args, Exit, Flags, Op, Root};
use crate::limits;
use crate::module::{Callee, Choice, Function, Parameter, Scope, ScopeId};

/// What is known of an argument at compile time.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Unset,
    /// A value, and whether it is non-uniform.
    Value(bool),
    /// A pointer to a copy, which is copied back.
    Pointer,
    /// A place in one of the module's variables: a member, or an index that is passed and whether it is non-uniform.
    Place(Base, Vec<Result<u32, bool>>),
    /// The same, which the parameter is another name for.
    Alias(Box<Form>),
    Parts(Vec<Form>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Entry,
    /// Exported or imported, with DXC's convention that every argument is a pointer.
    Linked,
    /// Called, with these forms of the object and the arguments, and of the statics that hold resources.
    Called(Vec<Form>, Vec<(GlobalId, Form)>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Instance {
    pub function: FunctionId,
    pub stage: Option<Stage>,
    pub role: Role,
}

/// The arguments of a call, and the copies to take back after it.
#[derive(Default)]
struct Passed {
    args: Args,
    copies: Vec<(Place, Ref)>,
}

impl<'a> Lowerer<'_, 'a> {
    /// The position of an instance among the module's functions.
    pub(super) fn request(&mut self, instance: Instance) -> u32 {
        let is_root = self.body.frames.is_empty();
        let (index, is_new) = self.instances.insert_full(instance);
        if is_new {
            let context = if is_root { Default::default() } else { self.call_context() };
            self.first_calls.push(context);
        }
        if self.instances.len() > limits::FUNCTIONS {
            self.give_up(format!("the shader needs more than {} functions", limits::FUNCTIONS));
        }
        index as u32
    }

    /// Requests a function and its variants.
    pub(super) fn request_choice(&mut self, instance: &Instance) -> u32 {
        let all = [vec![instance.function], self.program.function(instance.function).variants.clone()].concat();
        let functions: Vec<u32> =
            all.into_iter().map(|function| self.request(Instance { function, ..instance.clone() })).collect();
        let next = self.module.choices.len() as u32;
        let index = *self.globals.choices.entry(functions[0]).or_insert(next);
        let is_entry = instance.role == Role::Entry;
        self.module.choices.extend((index == next).then_some(Choice { functions, is_entry, is_used: is_entry }));
        index
    }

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

    fn pass_place(&mut self, place: &Place, passed: &mut Passed) -> Form {
        let steps = place.path.iter().map(|step| match *step {
            Step::Member(member) => Ok(member),
            Step::Index(index) => {
                passed.args.push(index);
                Err(self.out.code[index].flags.contains(Flags::NON_UNIFORM))
            }
        });
        Form::Place(place.base, steps.collect())
    }

    /// Passes a value; if there is somewhere to copy it back to, its data go by pointer.
    fn pass(&mut self, val: &Val, ty: Ty, back: Option<&Ref>, passed: &mut Passed) -> Form {
        match (val, back) {
            (Val::At(place), None)
                if !matches!(place.base, Base::Memory(Root::Local(_) | Root::Parameter(_) | Root::Address)) =>
            {
                self.pass_place(place, passed)
            }
            (Val::At(place), _) if self.is_handle(ty) => self.pass_place(place, passed),
            _ if self.has_handles(ty) && self.part_count(ty).is_some() => {
                let parts = self.all_parts(val, ty).into_iter().zip(0..).map(|(part, index)| {
                    let inner = back
                        .map(|back| back.clone().part(super::reference::Part::Known(index), self.part_type(ty, index)));
                    self.pass(&part, self.part_type(ty, index), inner.as_ref(), passed)
                });
                Form::Parts(parts.collect())
            }
            _ if self.is_handle(ty) => Form::Unset,
            (_, Some(back)) => {
                let copy = self.spill(val, ty);
                passed.args.push(self.pointer(&copy));
                passed.copies.push((copy, back.clone()));
                Form::Pointer
            }
            _ => {
                let value = self.value(val, ty);
                passed.args.push(value);
                Form::Value(self.out.code[value].flags.contains(Flags::NON_UNIFORM))
            }
        }
    }

    fn pass_alias(&mut self, reference: &Ref, passed: &mut Passed) -> Form {
        match &reference.to {
            Referent::Memory(place) if matches!(place.base, Base::Port(_) | Base::Memory(Root::Variable(_))) => {
                Form::Alias(Box::new(self.pass_place(place, passed)))
            }
            _ => {
                let val = self.read(reference);
                self.pass(&val, reference.ty, Some(reference), passed)
            }
        }
    }

    pub(super) fn outlined_call(
        &mut self,
        id: FunctionId,
        this: Option<Ref>,
        actuals: Vec<Actual>,
        is_choice: bool,
    ) -> Val {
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
            return Val::Unset;
        }
        let mut passed = Passed::default();
        let mut forms: Vec<Form> = this.iter().map(|this| self.pass_alias(this, &mut passed)).collect();
        for (index, actual) in actuals.iter().enumerate() {
            let ty = self.program.function(id).locals[index].ty;
            forms.push(match actual {
                Actual::Alias(reference) if is_imported => {
                    let val = self.read(reference);
                    self.pass(&val, ty, Some(reference), &mut passed)
                }
                Actual::Alias(reference) => self.pass_alias(reference, &mut passed),
                Actual::Copy(val, None) if is_imported => {
                    self.pass(val, ty, Some(&Ref::temporary(Val::Unset, ty)), &mut passed)
                }
                Actual::Copy(val, back) => self.pass(val, ty, back.as_ref(), &mut passed),
            });
        }
        let mut statics = Vec::new();
        for global in self.globals.statics_with_resources.clone().into_iter().filter(|_| !is_imported) {
            let reference = self.global(global);
            statics.push((global, self.pass_alias(&reference, &mut passed)));
        }
        let role = if is_imported { Role::Linked } else { Role::Called(forms, statics) };
        let instance = Instance { function: id, stage: self.body.stage.filter(|_| !is_imported), role };
        let callee = if is_choice {
            Callee::Choice(self.request_choice(&instance))
        } else {
            Callee::Function(self.request(instance))
        };
        let value = self.out.emit(Op::Call(callee), self.plain(result), &passed.args, Flags::WRITES);
        for (copy, back) in passed.copies {
            let val = self.load(&copy);
            let val = self.convert(&val, copy.ty, back.ty);
            self.write(&back, val);
        }
        if result == Ty::VOID { Val::Unset } else { value.into() }
    }

    /// The value that a form stands for inside the function. Each part that must be copied back is noted by its path.
    fn receive(
        &mut self,
        form: &Form,
        ty: Ty,
        parameters: &mut Vec<Parameter>,
        at: Ref,
        copies: &mut Vec<(Ref, Place)>,
    ) -> Val {
        let mut parameter = |this: &mut Self, ty: Ty, is_non_uniform: bool| {
            parameters.push(Parameter { ty, is_pointer: false });
            let value = this.out.emit(Op::Parameter(parameters.len() as u32 - 1), this.plain(ty), &[], Flags::CONSTANT);
            if is_non_uniform { this.out.emit(Op::Copy, this.plain(ty), &[value], Flags::NON_UNIFORM) } else { value }
        };
        match form {
            Form::Unset => Val::Unset,
            Form::Value(is_non_uniform) => parameter(self, ty, *is_non_uniform).into(),
            Form::Alias(place) => self.receive(place, ty, parameters, at, copies),
            Form::Place(base, steps) => {
                let path = steps.iter().map(|step| {
                    step.map_or_else(
                        |is_non_uniform| Step::Index(parameter(self, Ty::UINT, is_non_uniform)),
                        Step::Member,
                    )
                });
                Place { base: *base, path: path.collect(), ty, origin: self.out.site.origin }.into()
            }
            Form::Pointer => {
                parameters.push(Parameter { ty, is_pointer: true });
                let place = Place::new(Root::Parameter(parameters.len() as u32 - 1), ty, self.out.site.origin);
                copies.push((at, place.clone()));
                self.load(&place)
            }
            Form::Parts(forms) => Val::parts(forms.iter().zip(0..).map(|(form, index)| {
                let part = self.part_type(ty, index);
                self.receive(
                    form,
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
        form: &Form,
        ty: Ty,
        parameters: &mut Vec<Parameter>,
        copies: &mut Vec<(Ref, Place)>,
        fixed: &mut Vec<(Ref, Val)>,
    ) -> Ref {
        let slot = self.new_slot(ty, None, Val::Unset);
        let reference = Ref { to: Referent::Slot(slot), ty };
        match (form, self.receive(form, ty, parameters, reference.clone(), copies)) {
            (Form::Alias(_), Val::At(place)) => Ref { to: Referent::Memory(place), ty },
            (_, val) => {
                fixed.extend(self.has_handles(ty).then(|| (reference.clone(), val.clone())));
                self.body.env.set(slot, val);
                reference
            }
        }
    }

    /// Whether two values hold the same resources.
    fn same_resources(&mut self, a: &Val, b: &Val, ty: Ty) -> bool {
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
        let index = self.module.functions.len();
        let Instance { function: id, stage, role } = self.instances[index].clone();
        self.module.scopes.push(Scope { function: id, inlined_at: None, context: self.first_calls[index] });
        let scope = ScopeId(self.module.scopes.len() as u32 - 1);
        self.out = Writer::new(self.options.minor_version >= 4);
        self.body = Body { is_alive: true, stage, ..Body::default() };
        self.lessons.forecast.of_function(self.program, id);
        let arrays = self.lessons.forecast.in_memory.drain(..);
        self.lessons.all.extend(arrays.map(|(function, local)| Lesson::InMemory(Declaration::Local(function, local))));
        let source = self.program.function(id);
        (self.out.site.scope, self.out.site.origin) = (scope, source.decor.origin);
        let (mut parameters, result) = (Vec::new(), if role == Role::Entry { Ty::VOID } else { source.result });
        match (&role, stage) {
            (Role::Entry, Some(stage)) => self.entry_point(id, stage),
            (Role::Called(forms, statics), _) => self.function(id, forms, statics, &mut parameters),
            _ => self.function(id, &vec![Form::Pointer; source.parameter_count], &[], &mut parameters),
        }
        let (mut code, locals) = (std::mem::take(&mut self.out.code), std::mem::take(&mut self.body.locals));
        self.steps += code.insts.len();
        let is_defined = self.program.function(id).body.is_some();
        if !is_defined {
            code.order.clear();
        }
        let is_linked = role == Role::Linked;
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
        forms: &[Form],
        statics: &[(GlobalId, Form)],
        parameters: &mut Vec<Parameter>,
    ) {
        let source = self.program.function(id).clone();
        let (mut copies, mut fixed) = (Vec::new(), Vec::new());
        let this = source.this.map(|ty| self.bind(&forms[0], ty, parameters, &mut copies, &mut fixed));
        let mut actuals = Vec::new();
        for (form, parameter) in forms[usize::from(this.is_some())..].iter().zip(source.parameters()) {
            let count = copies.len();
            let reference = self.bind(form, parameter.ty, parameters, &mut copies, &mut fixed);
            let is_written = parameter.passing() != Passing::In;
            copies.truncate(if is_written { copies.len() } else { count });
            actuals.push(match form {
                Form::Alias(_) => Actual::Alias(reference),
                _ => Actual::Copy(self.read(&reference), is_written.then_some(reference)),
            });
        }
        for (global, form) in statics {
            let reference = self.bind(form, self.program.global(*global).ty, parameters, &mut copies, &mut fixed);
            self.body.statics.insert(*global, reference);
        }
        if source.body.is_none() {
            return;
        }
        let is_choice = source.decor.modifiers.contains(Modifiers::EXPORT)
            && !source.variants.is_empty()
            && self.instances[self.module.functions.len()].role == Role::Linked;
        let val = if is_choice {
            self.outlined_call(id, this, actuals, true)
        } else {
            self.run(id, this, actuals, copies.is_empty() && fixed.is_empty())
        };
        for (reference, before) in fixed {
            let after = self.read(&reference);
            if self.body.is_alive && !self.same_resources(&before, &after, reference.ty) {
                self.error(
                    codes::UNRESOLVED_RESOURCE,
                    format!("`{}` is not inlined, so it cannot assign a resource that its caller sees", source.name),
                );
            }
        }
        for (reference, place) in copies {
            let val = self.read(&reference);
            self.store(&place, &val);
        }
        let value = (source.result != Ty::VOID).then(|| self.value(&val, source.result));
        self.stop(Exit::Return(value));
    }
}
