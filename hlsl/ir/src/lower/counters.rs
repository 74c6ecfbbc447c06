//! The order in which DXC makes the counters of `RWStructuredBuffer`s, which decides their bindings.
//!
//! DXC writes whole functions from a queue, and makes a counter when it first meets a use or a copy of the buffer,
//! whether or not inlining leaves that code alive.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use varispv_hlsl_sema::hir::{Expr, ExprKind, FunctionId, GlobalId, Stmt, StmtKind};
use varispv_hlsl_sema::intrinsics::{Lowering, Special};

use super::Lowerer;
use super::symbolic::{Base, Symbolic};
use crate::code::Root;
use crate::module::{Descriptor, VariableId};

struct Walk {
    queue: IndexSet<FunctionId, FxBuildHasher>,
    buffers: IndexSet<GlobalId, FxBuildHasher>,
}

impl Walk {
    fn block(&mut self, statements: &[Stmt]) {
        for statement in statements {
            match statement.kind {
                StmtKind::Declare(_, value) | StmtKind::Return(value) => self.all(value),
                StmtKind::Expr(value) => self.expr(value, false),
                StmtKind::Block(inner) => self.block(inner),
                StmtKind::If(&Expr { kind: ExprKind::Constant(holds), .. }, yes, no, _) => {
                    self.block(if holds != 0 { yes } else { no })
                }
                StmtKind::If(test, yes, no, _) => {
                    self.expr(test, false);
                    self.block(yes);
                    self.block(no);
                }
                StmtKind::Switch(selector, cases, _) => {
                    self.expr(selector, false);
                    cases.iter().for_each(|case| self.block(case.body));
                }
                StmtKind::Loop(each) => {
                    self.block(each.before_test);
                    self.all(each.test.filter(|_| !each.tests_last));
                    self.block(each.body);
                    self.all(each.step.or(each.test));
                }
                StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
            }
        }
    }

    fn all(&mut self, value: Option<&Expr>) {
        if let Some(value) = value {
            self.expr(value, true);
        }
    }

    /// `counts` says whether a buffer that stands here needs its counter.
    fn expr(&mut self, expr: &Expr, counts: bool) {
        let mut first = match expr.kind {
            ExprKind::Global(id) if counts && expr.ty.numeric().is_none() => self.buffers.insert(id),
            ExprKind::Index(..) => counts,
            ExprKind::Element(..) | ExprKind::Field(..) | ExprKind::Construct(_) => false,
            ExprKind::Intrinsic(row, _) => matches!(row.lowering, Lowering::Special(Special::Counter(_))),
            _ => true,
        };
        expr.any_operand(|operand| {
            self.expr(operand, std::mem::replace(&mut first, !matches!(expr.kind, ExprKind::Construct(_))));
            false
        });
        if let ExprKind::Call(callee, _) = expr.kind {
            self.queue.insert(callee);
        }
    }
}

impl Lowerer<'_, '_> {
    /// Makes the counters that DXC would, and notes their order.
    pub(super) fn order_counters(&mut self) {
        // Unless a counter or a heap is in use, no binding follows those of the counters.
        let is_late = |descriptor| matches!(descriptor, Some(Descriptor::Counter(_) | Descriptor::Heap(_)));
        if !self.module.variables.iter().any(|variable| is_late(variable.descriptor)) {
            return;
        }
        let queue = self.instances.roots().collect();
        let mut walk = Walk { queue, buffers: IndexSet::default() };
        self.program.globals.iter().for_each(|global| walk.all(global.value));
        let mut next = 0;
        while let Some(&function) = walk.queue.get_index(next) {
            walk.block(self.program.function(function).body.unwrap_or_default());
            next += 1;
        }
        for global in walk.buffers {
            if let Some(Symbolic::At(place)) = self.globals.resources.get(&global)
                && let Base::Memory(Root::Variable(buffer)) = place.base
                && self.module[buffer].object.is_some_and(|object| object.has_counter() && !object.is_queue())
            {
                let counter = self.counter_of(buffer);
                self.module.late_counters.insert(counter);
            }
        }
        // Those that DXC could not follow come last.
        for (variable, id) in self.module.variables.iter().zip(0..) {
            if let Some(Descriptor::Counter(buffer)) = variable.descriptor
                && self.module[buffer].object.is_some_and(|object| !object.is_queue())
            {
                self.module.late_counters.insert(VariableId(id));
            }
        }
    }
}
