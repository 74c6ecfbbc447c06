//! A first guess, from the text alone, of what each loop changes and of which arrays need memory.
//!
//! It only saves attempts: what it misses is found when the code is lowered, and what it adds is a needless phi.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use varispv_hlsl_sema::hir::{Expr, ExprKind, FunctionId, GlobalId, LocalId, Loop, Program, Stmt, StmtKind, Storage};
use varispv_hlsl_sema::intrinsics::Passing;

/// How deep the walk goes through statements, expressions and calls.
const DEPTH: usize = 400;

/// The most writes that are kept of one function or loop.
const WRITES: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variable {
    Local(LocalId),
    This,
    Static(GlobalId),
}

/// A variable, and the members and elements that lead to the part of it that is written.
pub(super) type Write = (Variable, SmallVec<[u32; 4]>);

#[derive(Default)]
pub(super) struct Forecast {
    /// What each function writes that its caller sees.
    functions: FxHashMap<FunctionId, Rc<[Write]>>,
    /// By address.
    loops: FxHashMap<usize, Rc<[Write]>>,
    /// The arrays that a loop writes at an index that it changes.
    pub in_memory: Vec<(FunctionId, LocalId)>,
    depth: usize,
}

impl Forecast {
    /// What a loop writes, once its function has been seen.
    pub fn of_loop(&self, each: &Loop) -> Option<Rc<[Write]>> {
        self.loops.get(&std::ptr::from_ref(each).addr()).cloned()
    }

    /// Looks through a function and its callees, the first time that it is asked to.
    pub fn of_function(&mut self, program: &Program, id: FunctionId) -> Rc<[Write]> {
        if let Some(known) = self.functions.get(&id) {
            return known.clone();
        }
        // A function that calls itself meets this.
        self.functions.insert(id, Rc::default());
        let function = program.function(id);
        let mut walk = Walk { forecast: self, program, function: id, found: Found::default() };
        walk.block(function.body.unwrap_or_default());
        let writes = walk.found.outer_writes(|local| {
            function.parameters().get(local.0 as usize).is_some_and(|each| each.passing() != Passing::In)
        });
        self.functions.insert(id, writes.clone());
        writes
    }
}

#[derive(Default)]
struct Found {
    writes: Vec<Write>,
    declared: Vec<LocalId>,
    /// An array that is written, and the variable that indexes it.
    indexed: Vec<(LocalId, LocalId)>,
}

impl Found {
    fn outer_writes(&mut self, is_outer: impl Fn(LocalId) -> bool) -> Rc<[Write]> {
        self.writes.retain(|write| !matches!(write.0, Variable::Local(local) if !is_outer(local)));
        self.writes.sort_unstable();
        self.writes.dedup();
        self.writes.truncate(WRITES);
        self.writes[..].into()
    }
}

struct Walk<'w, 'a> {
    forecast: &'w mut Forecast,
    program: &'w Program<'a>,
    function: FunctionId,
    found: Found,
}

/// The variable that an index is, counts or is offset from.
fn counter(index: &Expr) -> Option<LocalId> {
    match index.kind {
        ExprKind::Local(local) => Some(local),
        ExprKind::Convert(inner) | ExprKind::Update(_, inner, ..) => counter(inner),
        _ => None,
    }
}

impl Walk<'_, '_> {
    fn deeper(&mut self, work: impl FnOnce(&mut Self)) {
        if self.forecast.depth < DEPTH {
            self.forecast.depth += 1;
            work(self);
            self.forecast.depth -= 1;
        }
    }

    fn block(&mut self, statements: &[Stmt]) {
        self.deeper(|this| statements.iter().for_each(|statement| this.statement(statement)));
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement.kind {
            StmtKind::Declare(local, value) => {
                self.found.declared.push(local);
                value.inspect(|expr| self.expr(expr));
            }
            StmtKind::Expr(value) | StmtKind::Return(Some(value)) => self.expr(value),
            StmtKind::Block(inner) => self.block(inner),
            StmtKind::If(&Expr { kind: ExprKind::Constant(holds), .. }, yes, no, _) => {
                self.block(if holds != 0 { yes } else { no })
            }
            StmtKind::If(test, yes, no, _) => {
                self.expr(test);
                self.block(yes);
                self.block(no);
            }
            StmtKind::Switch(selector, cases, _) => {
                self.expr(selector);
                cases.iter().for_each(|case| self.block(case.body));
            }
            StmtKind::Loop(each) => self.repeat(each),
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard | StmtKind::Return(None) => {}
        }
    }

    fn repeat(&mut self, each: &Loop) {
        let outer = std::mem::take(&mut self.found);
        self.block(each.before_test);
        each.test.inspect(|expr| self.expr(expr));
        self.block(each.body);
        each.step.inspect(|expr| self.expr(expr));
        let mut inner = std::mem::replace(&mut self.found, outer);
        let mut declared = std::mem::take(&mut inner.declared);
        declared.sort_unstable();
        let writes = inner.outer_writes(|local| declared.binary_search(&local).is_err());
        for (array, counter) in inner.indexed.into_iter().filter(|_| !super::loops::asks_to_unroll(each)) {
            let changes = writes.binary_search_by_key(&Variable::Local(counter), |write| write.0).is_ok();
            self.forecast.in_memory.extend(changes.then_some((self.function, array)));
        }
        self.found.writes.append(&mut inner.writes);
        self.forecast.loops.insert(std::ptr::from_ref(each).addr(), writes);
    }

    fn expr(&mut self, expr: &Expr) {
        self.deeper(|this| {
            expr.any_operand(|operand| {
                this.expr(operand);
                false
            });
        });
        match expr.kind {
            ExprKind::Assign(target, _) | ExprKind::Update(_, target, ..) => self.write(target, &[]),
            ExprKind::Intrinsic(_, arguments) => {
                let written = arguments.iter().filter(|argument| argument.passing != Passing::In);
                written.for_each(|argument| self.write(argument.value, &[]));
            }
            ExprKind::Call(callee, arguments) => {
                let first = usize::from(self.program.function(callee).this.is_some());
                for (variable, path) in self.forecast.of_function(self.program, callee).iter() {
                    match variable {
                        Variable::This => self.write(arguments[0], path),
                        Variable::Local(parameter) => self.write(arguments[first + parameter.0 as usize], path),
                        Variable::Static(_) => self.found.writes.push((*variable, path.clone())),
                    }
                }
            }
            _ => {}
        }
    }

    /// Notes a write to the part of `target` that `within` leads to.
    fn write(&mut self, mut target: &Expr, within: &[u32]) {
        let types = &self.program.types;
        let (mut path, mut index_by): (SmallVec<_>, _) = (within.iter().rev().copied().collect(), None);
        let variable = loop {
            target = match target.kind {
                ExprKind::Local(local) => break Variable::Local(local),
                ExprKind::This => break Variable::This,
                ExprKind::Global(id) if self.program.global(id).storage == Storage::Static => {
                    break Variable::Static(id);
                }
                ExprKind::Field(whole, position) => {
                    path.extend(types.structure(whole.ty).map(|each| each.fields[position as usize].member));
                    whole
                }
                ExprKind::Index(whole, &Expr { kind: ExprKind::Constant(index), .. }) => {
                    path.push(index as u32);
                    whole
                }
                ExprKind::Index(whole, index) => {
                    index_by = counter(index).filter(|_| types.array(whole.ty).is_some()).or(index_by);
                    path.clear();
                    whole
                }
                ExprKind::Swizzle(whole, _) | ExprKind::Convert(whole) => {
                    path.clear();
                    whole
                }
                _ => return,
            };
        };
        if let (Variable::Local(array), Some(counter)) = (variable, index_by) {
            self.found.indexed.push((array, counter));
        }
        path.reverse();
        self.found.writes.push((variable, path));
        if self.found.writes.len() > 8 * WRITES {
            self.found.outer_writes(|_| true);
        }
    }
}
