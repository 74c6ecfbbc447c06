//! Statements.

use spirv::{SelectionControl, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::{Expr, ExprKind, FunctionId, LocalId, Stmt, StmtKind};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Decor, Ty};
use varispv_hlsl_sema::{Attr, Attributes, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use super::control;
use super::control::JumpKind;
use super::reference::{Ref, Referent};
use super::symbolic::{Symbolic, TRACKED_LENGTH};
use super::{Declaration, Lowerer, Requirement};
use crate::code::{Args, Exit, Flags, Op, Value};
use crate::module::Variable;

/// How deep `if (a) return x; rest` may nest as `if (a) return x; else rest`, which needs no jump.
const ELSE_CHAIN: usize = 12;

fn control(hint: Option<Attr>) -> u32 {
    hint.map_or(SelectionControl::NONE, |hint| {
        if hint == Attr::Flatten { SelectionControl::FLATTEN } else { SelectionControl::DONT_FLATTEN }
    })
    .bits()
}

fn ends_in_return(statements: &[Stmt]) -> bool {
    statements.last().is_some_and(|last| matches!(last.kind, StmtKind::Return(_)))
}

impl<'a> Lowerer<'_, 'a> {
    /// A scope. `is_tail` says that the function ends after it.
    pub(super) fn block(&mut self, statements: &'a [Stmt<'a>], is_tail: bool) {
        let outer = self.out.site.scope;
        self.enter_block(statements.iter());
        self.statements(statements, is_tail);
        self.out.site.scope = outer;
    }

    /// The same, for what a debugger takes as a part of the scope around it.
    pub(super) fn statements(&mut self, statements: &'a [Stmt<'a>], is_tail: bool) {
        let slots = self.body.slots.len();
        for (index, statement) in statements.iter().enumerate() {
            let rest = &statements[index + 1..];
            if let StmtKind::If(test, yes, [], hint) = statement.kind
                && is_tail
                && ends_in_return(yes)
                && self.control.is_reachable()
                && !self.frame().returns_directly
                && self.out.headers.len() < ELSE_CHAIN
            {
                self.out.site.origin = statement.origin;
                self.mark_line();
                let test = self.eval_value(test);
                if self.out.code.scalar(test) != Some(0) {
                    self.out.site.origin = statement.origin;
                    control::branch(self, test, control(hint), |this, holds| {
                        if holds { this.block(yes, true) } else { this.statements(rest, true) }
                    });
                    break;
                }
                continue;
            }
            self.statement(statement, is_tail && rest.is_empty());
        }
        self.body.slots.truncate(slots);
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt<'a>, is_tail: bool) {
        if !self.control.is_reachable() || !self.descend() {
            return;
        }
        self.out.site.origin = statement.origin;
        if !matches!(statement.kind, StmtKind::Block(_)) {
            self.mark_line();
        }
        match statement.kind {
            StmtKind::Declare(id, value) => {
                self.declare_local(id);
                self.initialize(id, value);
            }
            StmtKind::Expr(&Expr { kind: ExprKind::Assign(target, value), .. })
                if self.copy_large_value(target, value) => {}
            StmtKind::Expr(value) => _ = self.reference(value),
            StmtKind::Block(inner) => self.block(inner, is_tail),
            StmtKind::If(test, yes, no, hint) => {
                let test = self.eval_value(test);
                control::branch(self, test, control(hint), |this, holds| {
                    this.block(if holds { yes } else { no }, is_tail)
                });
            }
            StmtKind::Loop(each) => control::lower_loop(self, each),
            StmtKind::Switch(selector, cases, hint) => control::lower_switch(self, selector, cases, control(hint)),
            StmtKind::Break => control::jump(self, JumpKind::Break),
            StmtKind::Continue => control::jump(self, JumpKind::Continue),
            StmtKind::Discard => self.discard(),
            StmtKind::Return(value) => self.lower_return(value, is_tail),
        }
        if matches!(statement.kind, StmtKind::Declare(_, Some(_)) | StmtKind::Expr(_)) {
            self.refresh_mirrors();
        }
        self.ascend();
    }

    pub(super) fn discard(&mut self) {
        if self.body.stage.is_some_and(|stage| stage != Stage::Pixel) {
            self.error(codes::WRONG_STAGE, "`discard` can only be used in a pixel shader");
        }
        match self.options.demote {
            true => _ = self.out.spirv(spirv::Op::DemoteToHelperInvocation, Ty::VOID, &[], Flags::WRITES),
            false if self.options.minor_version >= 6 => {
                control::stop(self, Exit::Stop(spirv::Op::TerminateInvocation, Args::new()))
            }
            false => control::stop(self, Exit::Stop(spirv::Op::Kill, Args::new())),
        }
    }

    fn lower_return(&mut self, value: Option<&'a Expr<'a>>, is_tail: bool) {
        let (function, result) = (self.program.function(self.frame().function), self.frame().result.clone());
        let is_precise = function.decor.modifiers.contains(Modifiers::PRECISE);
        let symbolic = value.map(|value| self.eval(value)).unwrap_or_default();
        if is_precise {
            self.make_precise(&symbolic);
        }
        if self.frame().returns_directly {
            let value = (result.ty != Ty::VOID).then(|| self.value(&symbolic, result.ty));
            return control::stop(self, Exit::Return(value));
        }
        self.write(&result, symbolic);
        if !is_tail {
            control::jump(self, JumpKind::Return);
        }
    }

    /// A new variable, in SSA values unless it has to be in memory.
    pub(super) fn allocate(&mut self, declaration: Declaration, name: &str, ty: Ty, decor: Decor<'a>) -> Ref {
        let is_long = self.types().array(ty).is_some_and(|(_, length)| length > Some(TRACKED_LENGTH))
            && self.types().facts(ty).has_data
// What is `const` is written once, so it needs no value for each element.
&& !decor.modifiers.contains(Modifiers::CONST);
        let is_decorated = decor
            .attributes
            .0
            .iter()
            .any(|each| matches!(each.attr, Attr::Decorate | Attr::DecorateId | Attr::DecorateString));
        self.annotate(decor.attributes, None);
        self.annotate_fields(ty);
        let is_in_memory =
            (is_long || is_decorated || self.requirements.has(Requirement::InMemory(declaration, self.body.path)))
                && !self.has_handles(ty);
        let variable = match declaration {
            // A debugger shows a variable of the module in every function.
            Declaration::Static(id) if is_in_memory && self.is_stepping() => {
                self.own_variable(id, StorageClass::Private as u32).into()
            }
            _ if is_in_memory => self.temporary(name, ty, decor).into(),
            _ => {
                let fresh = self.fresh_objects(name, ty);
                Ref { to: Referent::Slot(self.new_slot(ty, Some(declaration), fresh)), ty }
            }
        };
        self.watch(declaration, name, &variable);
        variable
    }

    /// What a variable holds before it is assigned: nothing, but for ray queries, which cannot be copied.
    pub(super) fn fresh_objects(&mut self, name: &str, ty: Ty) -> Symbolic {
        if !self.types().facts(ty).has_objects {
            return Symbolic::Unset;
        }
        if self.types().object(self.types().innermost(ty)).is_some_and(|object| object.kind() == ObjectKind::RayQuery) {
            let decor = Decor { origin: self.out.site.origin, ..Decor::default() };
            let id = self.add_variable(Variable::new(name, ty, StorageClass::Private, decor));
            return self.place_of(id).into();
        }
        let parts: Vec<Symbolic> = (0..self.tracked_parts(ty).unwrap_or(0))
            .map(|index| self.fresh_objects(name, self.part_type(ty, index)))
            .collect();
        if parts.iter().all(|part| matches!(part, Symbolic::Unset)) { Symbolic::Unset } else { Symbolic::parts(parts) }
    }

    pub(super) fn new_local(&mut self, function: FunctionId, id: LocalId) -> Ref {
        let mut local = self.program.function(function).locals[id.0 as usize];
        // Those of an entry point's parameter belong to its stage variable.
        if self.body.frames.is_empty() && self.entry_function().is_some() {
            local.decor.attributes = Default::default();
        }
        self.allocate(Declaration::Local(function, id), local.name, local.ty, local.decor)
    }

    pub(super) fn declare_local(&mut self, id: LocalId) {
        let reference = self.new_local(self.frame().function, id);
        self.bind_local(id, reference);
    }

    pub(super) fn initialize(&mut self, id: LocalId, value: Option<&'a Expr<'a>>) {
        let Some(value) = value else { return };
        let (symbolic, local) = (self.eval(value), self.local(id));
        if self.program.function(self.frame().function).locals[id.0 as usize]
            .decor
            .modifiers
            .contains(Modifiers::PRECISE)
        {
            self.make_precise(&symbolic);
        }
        self.write(&local, symbolic);
    }

    /// Asks for the capabilities and extensions among `attributes`, and decorates any `value` by them.
    pub(super) fn annotate(&mut self, attributes: Attributes<'a>, value: Option<Value>) {
        let applies = |attr| {
            matches!(attr, Attr::Capability | Attr::Extension)
                || (value.is_some() && matches!(attr, Attr::Decorate | Attr::DecorateId | Attr::DecorateString))
        };
        if attributes.0.iter().any(|each| applies(each.attr)) {
            self.module.attributes.push(attributes);
            self.out.emit(
                Op::Annotate(self.module.attributes.len() as u32 - 1),
                Ty::VOID,
                value.as_slice(),
                Flags::WRITES,
            );
        }
    }

    /// Asks for what the fields in a type do. A struct that is split into values is never written as a type.
    pub(super) fn annotate_fields(&mut self, ty: Ty) {
        if ty.numeric().is_none() && self.types().facts(ty).has_requests {
            let fields = self.types().structure(self.types().innermost(ty)).map(|each| each.fields.clone());
            for field in fields.unwrap_or_default() {
                self.annotate(field.decor.attributes, None);
                self.annotate_fields(field.ty);
            }
        }
    }
}
