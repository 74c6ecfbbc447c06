//! Calls, and their inlining.

use std::rc::Rc;

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Expr, FunctionId, LocalId, StmtKind};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::Modifiers;

use super::aliasing::Loan;
use super::control::JumpKind;
use super::debug::Mirror;
use super::reference::{Ref, Referent};
use super::requirements::PathStep;
use super::symbolic::{Base, Symbolic};
use super::{Declaration, Lowerer, Requirement};
use super::{control, intrinsics};
use crate::code::Root;
use crate::internal::Invariant;
use crate::limits;
use crate::module::{Scope, ScopeId};

/// A call that is being lowered.
pub(super) struct Frame {
    pub function: FunctionId,
    locals: Vec<Option<Ref>>,
    pub this: Option<Ref>,
    pub result: Ref,
    /// Whether `return` can be SPIR-V's, since nothing is left to do after it.
    pub returns_directly: bool,
    pub mirrors: Option<Rc<[Mirror]>>,
}

/// An evaluated argument.
#[derive(Clone)]
pub(super) enum Actual {
    /// A value to copy in, and where to copy the parameter to afterwards.
    Copy(Symbolic, Option<Ref>),
    /// The parameter is another name for this.
    Alias(Ref),
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn frame(&self) -> &Frame {
        self.body.frames.last().invariant("statements are lowered within a call")
    }

    pub(super) fn local(&self, id: LocalId) -> Ref {
        let frame = self.frame();
        let unset = || Ref::temporary(Symbolic::Unset, self.program.function(frame.function).locals[id.0 as usize].ty);
        frame.locals[id.0 as usize].clone().unwrap_or_else(unset)
    }

    pub(super) fn bind_local(&mut self, id: LocalId, reference: Ref) {
        self.body.frames.last_mut().invariant("statements are lowered within a call").locals[id.0 as usize] =
            Some(reference);
    }

    pub(super) fn call(&mut self, call: &Expr, id: FunctionId, arguments: &'a [&'a Expr<'a>]) -> Symbolic {
        let function = self.program.function(id);
        let attributes = function.decor.attributes;
        if intrinsics::is_inline_spirv(function) {
            return intrinsics::inline_spirv(self, id, arguments);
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
            || (self.instances.stops_inlining(id) && !self.requirements.has(Requirement::InlineAll));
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
            let (site, path, before) = (self.out.site, self.body.path, self.out.kept());
            self.out.site.scope = self.new_scope(id, true);
            self.body.path = self.requirements.extend_path(path, PathStep::Call(std::ptr::from_ref(call).addr()));
            let result = self.run(id, this, actuals, false);
            (self.out.site, self.body.path) = (site, path);
            self.instances.count_inlined(id, self.out.kept() - before);
            return result;
        }
        Symbolic::Unset
    }

    /// The scope of a call from the place being lowered.
    pub(super) fn new_scope(&mut self, function: FunctionId, is_inlined: bool) -> ScopeId {
        let (site, context) = (self.out.site, self.call_context());
        self.module.scopes.push(Scope {
            function,
            inlined_at: is_inlined.then_some((site.scope, site.origin)),
            context,
            block: None,
        });
        ScopeId(self.module.scopes.len() as u32 - 1)
    }

    /// A method's object.
    fn object(&mut self, object: &'a Expr<'a>) -> Ref {
        let reference = self.reference(object);
        let is_variable = match reference.root() {
            Referent::Slot(_) => true,
            Referent::Memory(place) => !self.is_read_only(place),
            _ => false,
        };
        // A method may change its object, even one that is not a variable.
        if is_variable { reference } else { Ref::temporary(self.read(&reference), reference.ty) }
    }

    fn actuals(&mut self, id: FunctionId, arguments: &'a [&'a Expr<'a>], this: Option<&Ref>) -> Vec<Actual> {
        let (mut actuals, mut unread) = (Vec::with_capacity(arguments.len()), smallvec::SmallVec::<[usize; 4]>::new());
        let mut unwritten = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = self.program.function(id).locals[index];
            let passing = parameter.passing();
            if passing == Passing::In {
                let symbolic = self.eval_argument(argument);
                if matches!(symbolic, Symbolic::Unset) && self.unwritten_variable(argument).is_some() {
                    unwritten.push(index);
                }
                actuals.push(Actual::Copy(symbolic, None));
                continue;
            }
            let reference = self.reference(argument);
            let is_atomic =
                self.requirements.has(Requirement::ByReference(Declaration::Local(id, LocalId(index as u32))));
            if is_atomic {
                self.require_reference(&reference);
            }
            let is_alias =
                passing == Passing::Reference || self.passes_place(&reference, parameter.ty, is_atomic, &actuals, this);
            actuals.push(match passing {
                _ if is_alias => Actual::Alias(Ref { ty: parameter.ty, ..reference }),
                // What an `out` parameter is not given keeps its old value, as it does with DXC.
                Passing::Out if reference.ty != parameter.ty || !self.is_private(&reference) => {
                    Actual::Copy(Symbolic::Unset, Some(reference))
                }
                _ => {
                    unread.push(index);
                    Actual::Copy(Symbolic::Unset, Some(reference))
                }
            });
        }
        // A later argument may change what an earlier one names, as in `f(seed, random(seed))`.
        for index in unread {
            if let Actual::Copy(symbolic, Some(reference)) = &mut actuals[index] {
                let old = self.read(reference);
                *symbolic = self.convert(&old, reference.ty, self.program.function(id).locals[index].ty);
            }
        }
        self.body.unwritten_arguments = unwritten;
        actuals
    }

    /// Whether an `out` or `inout` argument is passed as the place that it names, and not copied in and out.
    fn passes_place(&self, argument: &Ref, ty: Ty, is_atomic: bool, earlier: &[Actual], this: Option<&Ref>) -> bool {
        let Referent::Memory(place) = &argument.to else { return false };
        if self.ir_type(place.ty) != self.ir_type(ty) || self.is_read_only(place) {
            return false;
        }
        match self.variable_of(place) {
            _ if is_atomic => true,
            Some(variable) if variable.is(spirv::StorageClass::Private) => false,
            // A copy would undo what other invocations write meanwhile, and DXC makes none.
            Some(variable) if variable.contents.is_some() || variable.is(spirv::StorageClass::Workgroup) => true,
            _ if matches!(place.base, Base::Memory(Root::Local(_))) && ty.numeric().is_some() => false,
            // The copy of a local array can be saved if the callee has no other name for it.
            _ if matches!(place.base, Base::Memory(Root::Local(_))) => {
                let aliases = earlier.iter().filter_map(|actual| match actual {
                    Actual::Alias(other) => Some(other),
                    Actual::Copy(..) => None,
                });
                let mut others = aliases.chain(this).chain(self.body.statics.values());
                !others.any(|other| matches!(other.root(), Referent::Memory(other) if other.base == place.base))
            }
            _ => place.base != Base::Memory(Root::Address),
        }
    }

    /// If a reference leads into an `out` parameter, asks for that to be passed by reference. Says whether that is new.
    pub(super) fn require_reference(&mut self, reference: &Ref) -> bool {
        let Some(declaration @ Declaration::Local(function, local)) = self.declaration_of(reference) else {
            return false;
        };
        self.program.function(function).locals[local.0 as usize].passing() != Passing::In
            && self.requirements.add(Requirement::ByReference(declaration))
    }

    /// Lowers a function's body in place, and gives its result.
    pub(super) fn run(
        &mut self,
        id: FunctionId,
        this: Option<Ref>,
        actuals: Vec<Actual>,
        returns_directly: bool,
    ) -> Symbolic {
        let function = self.program.function(id);
        let (body, ty, count, decor, end) =
            (function.body.unwrap_or_default(), function.result, function.locals.len(), function.decor, function.end);
        let slots = self.body.slots.len();
        self.annotate(decor.attributes, None);
        let this = this.map(|this| match this.to {
            Referent::Temporary(symbolic) => {
                Ref { to: Referent::Slot(self.new_slot(this.ty, None, symbolic)), ty: this.ty }
            }
            _ => this,
        });
        let result = Ref { to: Referent::Slot(self.new_slot(ty, None, Symbolic::Unset)), ty };
        let unwritten = std::mem::take(&mut self.body.unwritten_arguments);
        let (mut locals, mut copies) = (vec![None; count], Vec::new());
        let call = std::mem::replace(&mut self.out.site.origin, decor.origin);
        let mut mirrors = Vec::from_iter(this.as_ref().and_then(|this| self.watch_alias(None, "this", this)));
        self.out.site.origin = call;
        for (index, actual) in actuals.into_iter().enumerate() {
            locals[index] = Some(match actual {
                Actual::Alias(reference) => {
                    let name = self.program.function(id).locals[index].name;
                    mirrors.extend(self.watch_alias(Some(LocalId(index as u32)), name, &reference));
                    reference
                }
                Actual::Copy(symbolic, back) => {
                    let parameter = self.program.function(id).locals[index];
                    let is_precise = parameter.decor.modifiers.contains(Modifiers::PRECISE);
                    if is_precise {
                        self.make_precise(&symbolic);
                    }
                    self.out.site.origin = parameter.decor.origin;
                    // A long array in a buffer is read from there, and not copied.
                    let local = match symbolic {
                        Symbolic::At(_)
                            if self.part_count(parameter.ty) > Some(super::symbolic::TRACKED_LENGTH)
                                && back.is_none() =>
                        {
                            Ref {
                                to: Referent::Slot(self.new_slot(parameter.ty, None, Symbolic::Unset)),
                                ty: parameter.ty,
                            }
                        }
                        _ => self.new_local(id, LocalId(index as u32)),
                    };
                    let stays_unwritten = unwritten.contains(&index)
                        && matches!((&symbolic, &local.to), (Symbolic::Unset, Referent::Slot(_)));
                    if !stays_unwritten {
                        self.write(&local, symbolic.clone());
                    }
                    if let Some(argument) = back {
                        copies.push(Loan {
                            argument,
                            parameter: local.clone(),
                            given: symbolic,
                            declared: parameter.decor.origin,
                        });
                    }
                    local
                }
            });
        }
        let lent = self.body.lent.len();
        self.body.lent.extend(copies.into_iter().rev());
        let mirrors = (!mirrors.is_empty()).then(|| mirrors.into());
        self.body.frames.push(Frame { function: id, locals, this, result: result.clone(), returns_directly, mirrors });
        let is_straight =
            body.iter().rev().skip(1).all(|each| matches!(each.kind, StmtKind::Declare(..) | StmtKind::Expr(_)))
                && body.last().is_none_or(|last| {
                    matches!(last.kind, StmtKind::Declare(..) | StmtKind::Expr(_) | StmtKind::Return(_))
                });
        match is_straight || returns_directly {
            true => self.statements(body, true),
            false => control::breakable_region(self, JumpKind::Return, |this| this.statements(body, true)),
        }
        self.body.frames.pop();
        self.out.site.origin = end;
        self.mark_line();
        // The first parameter is copied back first.
        self.body.is_copying_back = true;
        while self.body.lent.len() > lent
            && let Some(Loan { parameter: local, argument: back, .. }) = self.body.lent.pop()
        {
            let symbolic = self.read(&local);
            let symbolic = self.convert(&symbolic, local.ty, back.ty);
            self.write(&back, symbolic);
        }
        self.body.is_copying_back = false;
        let mut result = self.read(&result);
        self.inherit_qualifiers(decor, &mut result);
        self.body.slots.truncate(slots);
        result
    }
}
