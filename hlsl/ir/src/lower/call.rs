//! Calls, and their inlining.

use varispv_diagnostics::{FrameKind, codes::hlsl as codes};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Expr, FunctionId, LocalId, StmtKind};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::Modifiers;

use super::flow::Purpose;
use super::reference::{Ref, Referent};
use super::state::{Base, Val};
use super::{Declaration, Lesson, Lowerer};
use crate::code::{Op, Root};
use crate::limits;
use crate::module::{Scope, ScopeId};

/// Once the inlined copies of a function have cost this many instructions, further calls stay calls.
const INLINE_BUDGET: usize = 60_000;

/// A call that is being lowered.
pub(super) struct Frame {
    pub function: FunctionId,
    locals: Vec<Option<Ref>>,
    pub this: Option<Ref>,
    pub result: Ref,
    /// Whether `return` can be SPIR-V's, since nothing is left to do after it.
    pub returns_directly: bool,
}

/// An evaluated argument.
#[derive(Clone)]
pub(super) enum Actual {
    /// A value to copy in, and where to copy the parameter to afterwards.
    Copy(Val, Option<Ref>),
    /// The parameter is another name for this.
    Alias(Ref),
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn frame(&self) -> &Frame {
        self.body.frames.last().expect("statements are lowered within a call")
    }

    pub(super) fn local(&self, id: LocalId) -> Ref {
        let frame = self.frame();
        let unset = || Ref::temporary(Val::Unset, self.program.function(frame.function).locals[id.0 as usize].ty);
        frame.locals[id.0 as usize].clone().unwrap_or_else(unset)
    }

    pub(super) fn bind_local(&mut self, id: LocalId, reference: Ref) {
        self.body.frames.last_mut().into_iter().for_each(|frame| frame.locals[id.0 as usize] = Some(reference.clone()));
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: &'a [&'a Expr<'a>]) -> Val {
        let function = self.program.function(id);
        let attributes = function.decor.attributes;
        if attributes.has(Attr::Instruction) || attributes.has(Attr::TypeDefinition) {
            return self.inline_spirv(id, arguments);
        }
        // DXC's header for cooperative matrices declares this, and leaves it to the compiler.
        if let (None, "__builtin_spv_CooperativeMatrixLengthKHR", Some(matrix)) =
            (function.body, function.name, function.first_argument)
        {
            return self.out.pure(Op::MatrixLength(matrix), Ty::UINT, &[]).into();
        }
        let (has_this, is_defined) = (function.this.is_some(), function.body.is_some());
        let this = has_this.then(|| self.object(arguments[0]));
        let actuals = self.actuals(id, &arguments[usize::from(has_this)..], this.as_ref());
        let function = self.program.function(id);
        let (name, declared) = (function.name, function.decor.origin);
        // A variant's call to its own base means the base.
        let is_choice = !function.variants.is_empty()
            && self.body.frames.iter().all(|frame| self.program.function(frame.function).base != Some(id));
        let is_large = self.body.frames.len() >= limits::INLINE_DEPTH
            || self.inlined.get(&id).is_some_and(|cost| *cost > INLINE_BUDGET);
        if !is_defined && self.options.stage.is_some() {
            let error = self.diagnostic(codes::UNDEFINED, format!("`{name}` is called, and never defined"));
            self.errors.push(error.related(declared, "declared here"));
        } else if self.body.frames.iter().any(|frame| frame.function == id) {
            let error = self.diagnostic(codes::RECURSION, format!("`{name}` calls itself, and shaders cannot recurse"));
            self.errors.push(error.related(declared, "declared here"));
        } else if is_choice
            || !is_defined
            || ((is_large || attributes.has(Attr::NoInline)) && self.can_outline(id, this.as_ref(), &actuals))
        {
            return self.outlined_call(id, this, actuals, is_choice);
        } else {
            let (site, before) = (self.out.site, self.out.code.insts.len());
            self.out.site.scope = self.new_scope(id, true);
            let result = self.run(id, this, actuals, false);
            self.out.site = site;
            *self.inlined.entry(id).or_default() += self.out.code.insts.len() - before;
            return result;
        }
        Val::Unset
    }

    /// The scope of a call from the place being lowered.
    pub(super) fn new_scope(&mut self, function: FunctionId, is_inlined: bool) -> ScopeId {
        let (site, context) = (self.out.site, self.call_context());
        self.module.scopes.push(Scope {
            function,
            inlined_at: is_inlined.then_some((site.scope, site.origin)),
            context,
        });
        ScopeId(self.module.scopes.len() as u32 - 1)
    }

    pub(super) fn call_context(&mut self) -> varispv_diagnostics::Context {
        let outer =
            self.module.scopes.get(self.out.site.scope.0 as usize).map(|scope| scope.context).unwrap_or_default();
        let call = self.report.sources.nest(self.out.site.origin, outer);
        self.report.sources.enter(FrameKind::Call, call)
    }

    /// A method's object.
    fn object(&mut self, object: &'a Expr<'a>) -> Ref {
        let reference = self.reference(object);
        let is_variable = match reference.root() {
            Referent::Slot(_) => true,
            Referent::Memory(place) => !self.is_fixed(place),
            _ => false,
        };
        // A method may change its object, even one that is not a variable.
        if is_variable { reference } else { Ref::temporary(self.read(&reference), reference.ty) }
    }

    fn actuals(&mut self, id: FunctionId, arguments: &'a [&'a Expr<'a>], this: Option<&Ref>) -> Vec<Actual> {
        let (mut actuals, mut unread) = (Vec::with_capacity(arguments.len()), smallvec::SmallVec::<[usize; 4]>::new());
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = self.program.function(id).locals[index];
            let passing = parameter.passing();
            if passing == Passing::In {
                actuals.push(Actual::Copy(self.eval(argument), None));
                continue;
            }
            let reference = self.reference(argument);
            let is_atomic = self.lessons.has(Lesson::ByReference(Declaration::Local(id, LocalId(index as u32))));
            if is_atomic {
                self.wish_reference(&reference);
            }
            let earlier =
                actuals.iter().filter_map(|actual| if let Actual::Alias(other) = actual { Some(other) } else { None });
            let is_alias =
                passing == Passing::Reference
                    || match &reference.to {
                        Referent::Memory(place)
                            if self.plain(place.ty) == self.plain(parameter.ty) && !self.is_fixed(place) =>
                        {
                            let overlaps = earlier.chain(this).any(
                                |other| matches!(other.root(), Referent::Memory(other) if other.base == place.base),
                            );
                            match self.variable_of(place) {
                                _ if is_atomic => true,
                                Some(variable) if variable.is(spirv::StorageClass::Private) => false,
                                // A copy would undo what other invocations write meanwhile, and DXC makes none.
                                Some(variable)
                                    if variable.contents.is_some() || variable.is(spirv::StorageClass::Workgroup) =>
                                {
                                    true
                                }
                                _ if matches!(place.base, Base::Memory(Root::Local(_))) => !overlaps
                                    && !self.body.statics.values().any(
                                        |each| matches!(&each.to, Referent::Memory(other) if other.base == place.base),
                                    ),
                                _ => place.base != Base::Memory(Root::Address),
                            }
                        }
                        _ => false,
                    };
            actuals.push(match passing {
                _ if is_alias => Actual::Alias(Ref { ty: parameter.ty, ..reference }),
                // What an `out` parameter is not given keeps its old value, as it does with DXC.
                Passing::Out if reference.ty != parameter.ty || !self.is_private(&reference) => {
                    Actual::Copy(Val::Unset, Some(reference))
                }
                _ => {
                    unread.push(index);
                    Actual::Copy(Val::Unset, Some(reference))
                }
            });
        }
        // A later argument may change what an earlier one names, as in `f(seed, random(seed))`.
        for index in unread {
            if let Actual::Copy(val, Some(reference)) = &mut actuals[index] {
                let old = self.read(reference);
                *val = self.convert(&old, reference.ty, self.program.function(id).locals[index].ty);
            }
        }
        actuals
    }

    /// If a reference leads into an `out` parameter, asks for that to be passed by reference. Says whether that is news.
    pub(super) fn wish_reference(&mut self, reference: &Ref) -> bool {
        let Some(declaration @ Declaration::Local(function, local)) = self.declaration_of(reference) else {
            return false;
        };
        self.program.function(function).locals[local.0 as usize].passing() != Passing::In
            && self.lessons.learn(Lesson::ByReference(declaration))
    }

    /// Lowers a function's body in place, and gives its result.
    pub(super) fn run(
        &mut self,
        id: FunctionId,
        this: Option<Ref>,
        actuals: Vec<Actual>,
        returns_directly: bool,
    ) -> Val {
        let function = self.program.function(id);
        let (body, ty, count, decor, end) =
            (function.body.unwrap_or_default(), function.result, function.locals.len(), function.decor, function.end);
        let slots = self.body.slots.len();
        self.annotate(decor.attributes, None);
        let this = this.map(|this| match this.to {
            Referent::Temporary(val) => Ref { to: Referent::Slot(self.new_slot(this.ty, None, val)), ty: this.ty },
            _ => this,
        });
        let result = Ref { to: Referent::Slot(self.new_slot(ty, None, Val::Unset)), ty };
        let (mut locals, mut copies) = (vec![None; count], Vec::new());
        for (index, actual) in actuals.into_iter().enumerate() {
            locals[index] = Some(match actual {
                Actual::Alias(reference) => reference,
                Actual::Copy(val, back) => {
                    let parameter = self.program.function(id).locals[index];
                    let is_precise = parameter.decor.modifiers.contains(Modifiers::PRECISE);
                    if is_precise {
                        self.make_precise(&val);
                    }
                    // A long array in a buffer is read from there, and not copied.
                    let local = match val {
                        Val::At(_)
                            if self.part_count(parameter.ty) > Some(super::state::TRACKED_LENGTH) && back.is_none() =>
                        {
                            Ref { to: Referent::Slot(self.new_slot(parameter.ty, None, Val::Unset)), ty: parameter.ty }
                        }
                        _ => self.new_local(id, LocalId(index as u32)),
                    };
                    self.out.site.origin = parameter.decor.origin;
                    self.write(&local, val);
                    copies.extend(back.map(|back| (local.clone(), back)));
                    local
                }
            });
        }
        self.body.frames.push(Frame { function: id, locals, this, result: result.clone(), returns_directly });
        let is_straight =
            body.iter().rev().skip(1).all(|each| matches!(each.kind, StmtKind::Declare(..) | StmtKind::Expr(_)))
                && body.last().is_none_or(|last| {
                    matches!(last.kind, StmtKind::Declare(..) | StmtKind::Expr(_) | StmtKind::Return(_))
                });
        match is_straight || returns_directly {
            true => self.block(body, true),
            false => self.escapable(Purpose::Return, |this| this.block(body, true)),
        }
        self.body.frames.pop();
        self.out.site.origin = end;
        for (local, back) in copies {
            let val = self.read(&local);
            let val = self.convert(&val, local.ty, back.ty);
            self.write(&back, val);
        }
        let mut result = self.read(&result);
        self.adopt(decor, &mut result);
        self.body.slots.truncate(slots);
        result
    }
}
