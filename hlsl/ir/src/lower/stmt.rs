//! Statements.

use spirv::{SelectionControl, StorageClass};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::{Case, Expr, FunctionId, LocalId, Stmt, StmtKind};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Decor, Ty};
use varispv_hlsl_sema::{Attr, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use super::flow::Purpose;
use super::join::Edge;
use super::reference::{Ref, Referent};
use super::state::{TRACKED_LENGTH, Val};
use super::{Declaration, Lesson, Lowerer};
use crate::code::{Args, Construct, Exit, Flags};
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
        let slots = self.body.slots.len();
        for (index, statement) in statements.iter().enumerate() {
            let rest = &statements[index + 1..];
            if let StmtKind::If(test, yes, [], hint) = statement.kind
                && is_tail
                && ends_in_return(yes)
                && self.body.is_alive
                && !self.frame().returns_directly
                && self.out.headers.len() < ELSE_CHAIN
            {
                let test = self.eval_value(test);
                if self.out.code.scalar(test) != Some(0) {
                    self.out.site.origin = statement.origin;
                    self.branch(test, control(hint), |this, holds| this.block(if holds { yes } else { rest }, true));
                    break;
                }
                continue;
            }
            self.statement(statement, is_tail && rest.is_empty());
        }
        self.body.slots.truncate(slots);
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt<'a>, is_tail: bool) {
        if !self.body.is_alive || !self.descend() {
            return;
        }
        self.out.site.origin = statement.origin;
        match statement.kind {
            StmtKind::Declare(id, value) => {
                self.declare_local(id);
                self.initialize(id, value);
            }
            StmtKind::Expr(value) => _ = self.reference(value),
            StmtKind::Block(inner) => self.block(inner, is_tail),
            StmtKind::If(test, yes, no, hint) => {
                let test = self.eval_value(test);
                self.branch(test, control(hint), |this, holds| this.block(if holds { yes } else { no }, is_tail));
            }
            StmtKind::Loop(each) => self.lower_loop(each),
            StmtKind::Switch(selector, cases, hint) => self.switch(selector, cases, control(hint)),
            StmtKind::Break => self.jump(Purpose::Break),
            StmtKind::Continue => self.jump(Purpose::Continue),
            StmtKind::Discard => self.discard(),
            StmtKind::Return(value) => self.lower_return(value, is_tail),
        }
        self.nesting -= 1;
    }

    pub(super) fn discard(&mut self) {
        if self.body.stage.is_some_and(|stage| stage != Stage::Pixel) {
            self.error(codes::WRONG_STAGE, "`discard` can only be used in a pixel shader");
        }
        match self.options.demote {
            true => _ = self.out.spirv(spirv::Op::DemoteToHelperInvocation, Ty::VOID, &[], Flags::WRITES),
            false if self.options.minor_version >= 6 => {
                self.stop(Exit::Stop(spirv::Op::TerminateInvocation, Args::new()))
            }
            false => self.stop(Exit::Stop(spirv::Op::Kill, Args::new())),
        }
    }

    fn lower_return(&mut self, value: Option<&'a Expr<'a>>, is_tail: bool) {
        let (function, result) = (self.program.function(self.frame().function), self.frame().result.clone());
        let is_precise = function.decor.modifiers.contains(Modifiers::PRECISE);
        let val = value.map(|value| self.eval(value)).unwrap_or_default();
        if is_precise {
            self.make_precise(&val);
        }
        if self.frame().returns_directly {
            let value = (result.ty != Ty::VOID).then(|| self.value(&val, result.ty));
            return self.stop(Exit::Return(value));
        }
        self.write(&result, val);
        if !is_tail {
            self.jump(Purpose::Return);
        }
    }

    /// A new variable, in SSA values unless it has to be in memory.
    pub(super) fn allocate(&mut self, declaration: Declaration, name: &str, ty: Ty, decor: Decor<'a>) -> Ref {
        let is_long = self.types().array(ty).is_some_and(|(_, length)| length > Some(TRACKED_LENGTH))
            && self.types().facts(ty).has_data;
        let is_decorated = decor
            .attributes
            .0
            .iter()
            .any(|each| matches!(each.attr, Attr::Decorate | Attr::DecorateId | Attr::DecorateString));
        self.annotate(decor.attributes, None);
        self.annotate_fields(ty);
        if (is_long || is_decorated || self.lessons.has(Lesson::InMemory(declaration))) && !self.has_handles(ty) {
            return self.temporary(name, ty, decor).into();
        }
        let fresh = self.fresh_objects(name, ty);
        Ref { to: Referent::Slot(self.new_slot(ty, Some(declaration), fresh)), ty }
    }

    /// What a variable holds before it is assigned: nothing, but for ray queries, which cannot be copied.
    pub(super) fn fresh_objects(&mut self, name: &str, ty: Ty) -> Val {
        if !self.types().facts(ty).has_objects {
            return Val::Unset;
        }
        if self.types().object(self.types().innermost(ty)).is_some_and(|object| object.kind() == ObjectKind::RayQuery) {
            let decor = Decor { origin: self.out.site.origin, ..Decor::default() };
            let id = self.add_variable(Variable::new(name, ty, StorageClass::Private, decor));
            return self.place_of(id).into();
        }
        let parts: Vec<Val> = (0..self.tracked_parts(ty).unwrap_or(0))
            .map(|index| self.fresh_objects(name, self.part_type(ty, index)))
            .collect();
        if parts.iter().all(|part| matches!(part, Val::Unset)) { Val::Unset } else { Val::parts(parts) }
    }

    pub(super) fn new_local(&mut self, function: FunctionId, id: LocalId) -> Ref {
        let mut local = self.program.function(function).locals[id.0 as usize];
        // Those of an entry point's parameter belong to its stage variable.
        if self.body.frames.is_empty() && self.entry_function().is_some() {
            local.decor.attributes = Default::default();
        }
        self.allocate(Declaration::Local(function, id), local.name, local.ty, local.decor)
    }

    fn declare_local(&mut self, id: LocalId) {
        let reference = self.new_local(self.frame().function, id);
        self.bind_local(id, reference);
    }

    fn initialize(&mut self, id: LocalId, value: Option<&'a Expr<'a>>) {
        let Some(value) = value else { return };
        let (val, local) = (self.eval(value), self.local(id));
        if self.program.function(self.frame().function).locals[id.0 as usize]
            .decor
            .modifiers
            .contains(Modifiers::PRECISE)
        {
            self.make_precise(&val);
        }
        self.write(&local, val);
    }

    fn switch(&mut self, selector: &'a Expr<'a>, cases: &'a [Case<'a>], control: u32) {
        let (selector, slots) = (self.eval_value(selector), self.body.slots.len());
        // A variable that one case declares lives on in the next.
        for statement in cases.iter().flat_map(|case| case.body) {
            if let StmtKind::Declare(id, _) = statement.kind {
                self.declare_local(id);
            }
        }
        let lower_case = |this: &mut Self, case: &'a Case<'a>| {
            for statement in case.body {
                match statement.kind {
                    StmtKind::Declare(id, value) if this.body.is_alive => this.initialize(id, value),
                    _ => this.statement(statement, false),
                }
            }
        };
        if let Some(known) = self.out.code.scalar(selector) {
            let first = cases
                .iter()
                .position(|case| case.values.contains(&known))
                .or_else(|| cases.iter().position(|case| case.is_default));
            self.escapable(Purpose::Break, |this| {
                cases[first.unwrap_or(cases.len())..].iter().for_each(|case| lower_case(this, case))
            });
        } else if self.body.is_alive {
            let cases = &cases[cases.iter().take_while(|case| case.values.is_empty() && !case.is_default).count()..];
            let (header, site, merge) = (self.out.block, self.out.site, self.push_target(Purpose::Break, false));
            let start = Edge { block: header, env: self.body.env.clone() };
            let blocks: Vec<_> = cases.iter().map(|_| self.out.new_block()).collect();
            let default = cases.iter().position(|case| case.is_default).map_or(merge, |index| blocks[index]);
            let labels =
                cases.iter().zip(&blocks).flat_map(|(case, block)| case.values.iter().map(|value| (*value, *block)));
            self.stop(Exit::Switch(selector, default, labels.collect()));
            self.out.code[header].construct = Some(Construct { merge, continuing: None, control });
            self.open_construct(header);
            for (case, block) in cases.iter().zip(blocks) {
                let edges: Vec<Edge> = [start.clone()].into_iter().chain(self.leave(block)).collect();
                let region = self.out.open_region();
                self.join(block, &edges);
                lower_case(self, case);
                self.out.close_regions(region);
            }
            self.out.site = site;
            let exit = self.body.targets.len() - 1;
            self.jump_to(exit);
            self.body.targets[exit].edges.extend((default == merge).then_some(start));
            self.out.headers.pop();
            self.arrive();
        }
        self.body.slots.truncate(slots);
    }
}
