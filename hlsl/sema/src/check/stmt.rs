//! Statements.

use rustc_hash::FxHashMap;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast;

use super::dependence::Dependence;
use super::scope::{ScopeId, ScopeKind};
use super::{Checker, Value};
use crate::attributes::On;
use crate::hir::{Case, ExprKind, Loop, Stmt, StmtKind};
use crate::types::{Scalar, Ty};
use crate::{Attr, arithmetic};

/// Whether control can run off the end of these statements.
pub(super) fn can_finish(statements: &[Stmt]) -> bool {
    fn breaks(statements: &[Stmt]) -> bool {
        statements.iter().any(|statement| match statement.kind {
            StmtKind::Break => true,
            StmtKind::Block(inner) => breaks(inner),
            StmtKind::If(_, yes, no, _) => breaks(yes) || breaks(no),
            _ => false,
        })
    }
    statements.iter().all(|statement| match statement.kind {
        StmtKind::Return(_) | StmtKind::Discard => false,
        StmtKind::Block(inner) => can_finish(inner),
        StmtKind::If(test, yes, no, _) => match test.kind {
            ExprKind::Constant(holds) => can_finish(if holds != 0 { yes } else { no }),
            _ => can_finish(yes) || can_finish(no),
        },
        StmtKind::Loop(each) => {
            let is_endless = each.test.is_none_or(|test| matches!(test.kind, ExprKind::Constant(1)));
            breaks(each.body) || !(is_endless || (each.tests_last && !can_finish(each.body)))
        }
        StmtKind::Switch(_, cases, _) => {
            let escapes =
                cases.iter().any(|case| breaks(case.body)) || cases.last().is_none_or(|last| can_finish(last.body));
            escapes || !cases.iter().any(|case| case.is_default)
        }
        _ => true,
    })
}

/// The statements of a switch, without the braces of any block that has a label in it.
fn with_labels_exposed<'a>(statements: &[ast::Stmt<'a>]) -> Vec<ast::Stmt<'a>> {
    let exposed = statements.iter().flat_map(|statement| {
        let inner =
            if let ast::StmtKind::Block(inner) = statement.kind { with_labels_exposed(inner) } else { Vec::new() };
        if inner.iter().any(|each| matches!(each.kind, ast::StmtKind::Case(_))) { inner } else { vec![*statement] }
    });
    exposed.collect()
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn statements(&mut self, written: &'a [ast::Stmt<'a>]) -> &'a [Stmt<'a>] {
        let mut all = Vec::with_capacity(written.len());
        for statement in written {
            self.dependence = Dependence::None;
            self.statement(statement, &mut all);
        }
        self.arena.alloc_slice_copy(&all)
    }

    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scopes.open(ScopeKind::Block, self.site.scope);
        self.in_scope(scope, work)
    }

    /// The body of an `if` or a loop.
    fn branch(&mut self, written: &'a ast::Stmt<'a>) -> &'a [Stmt<'a>] {
        let statements =
            if let ast::StmtKind::Block(inner) = written.kind { inner } else { std::slice::from_ref(written) };
        self.scoped(|this| this.statements(statements))
    }

    fn statement(&mut self, written: &'a ast::Stmt<'a>, out: &mut Vec<Stmt<'a>>) {
        let (origin, start) = (written.origin, out.len());
        let attributes = self.attributes(written.attributes, On::STATEMENT);
        let hint = |choices: [Attr; 2]| choices.into_iter().find(|attr| attributes.has(*attr));
        let (branch_hint, loop_hint) = (hint([Attr::Branch, Attr::Flatten]), hint([Attr::Unroll, Attr::Loop]));
        let kind = match written.kind {
            ast::StmtKind::Block(inner) => StmtKind::Block(self.scoped(|this| this.statements(inner))),
            ast::StmtKind::Decl(ast::Decl::Variables(variables)) => return self.variables(variables, out),
            ast::StmtKind::Decl(
                ast::Decl::Buffer(_)
                | ast::Decl::Namespace(..)
                | ast::Decl::Template(..)
                | ast::Decl::Instantiation(..)
                | ast::Decl::Function(&ast::Function { body: Some(_), .. }),
            ) => {
                return self.error(codes::BAD_STATEMENT, origin, "this cannot be declared inside a function");
            }
            ast::StmtKind::Decl(ref decl @ ast::Decl::Function(_)) => {
                return self.in_scope(ScopeId::GLOBAL, |this| this.declaration(decl));
            }
            ast::StmtKind::Decl(ref decl) => return self.declaration(decl),
            ast::StmtKind::Expr(value) => StmtKind::Expr(self.settled_expr(value)),
            ast::StmtKind::If(test, yes, no) => self.scoped(|this| {
                let test = this.test(test, out);
                StmtKind::If(this.condition(test), this.branch(yes), no.map_or(&[], |no| this.branch(no)), branch_hint)
            }),
            ast::StmtKind::For(start, test, step, body) => {
                let outer = self.site.scope;
                self.site.scope = self.scopes.open(ScopeKind::Block, outer);
                if let Some(start) = start {
                    self.statement(start, out);
                }
                let mut before_test = Vec::new();
                let test = test.map(|test| self.test(test, &mut before_test)).map(|test| self.condition(test));
                let step = step.map(|step| self.settled_expr(step));
                let (before_test, body) = (&*self.arena.alloc_slice_copy(&before_test), self.loop_body(body));
                // Before HLSL 2021 the loop's variable lives on after it.
                self.site.scope = if self.language.version < 2021 && start.is_some() {
                    self.scopes.open(ScopeKind::Block, self.site.scope)
                } else {
                    outer
                };
                StmtKind::Loop(self.arena.alloc(Loop {
                    before_test,
                    test,
                    tests_last: false,
                    body,
                    step,
                    hint: loop_hint,
                }))
            }
            ast::StmtKind::Do(body, test) => {
                let (body, test) = (self.loop_body(body), self.expr(test));
                let test = Some(self.condition(test));
                StmtKind::Loop(self.arena.alloc(Loop {
                    before_test: &[],
                    test,
                    tests_last: true,
                    body,
                    step: None,
                    hint: loop_hint,
                }))
            }
            ast::StmtKind::Switch(test, body) => self.scoped(|this| {
                let selector = this.test(test, out);
                let selector = this.selector(selector);
                StmtKind::Switch(selector, this.cases(selector.ty, body), branch_hint)
            }),
            ast::StmtKind::Case(_) => {
                return self.error(codes::BAD_STATEMENT, origin, "a case label must stand directly in a `switch`");
            }
            ast::StmtKind::Break if !self.body.can_break => {
                return self.error(codes::BAD_STATEMENT, origin, "`break` is not in a loop or a `switch`");
            }
            ast::StmtKind::Continue if !self.body.can_continue => {
                return self.error(codes::BAD_STATEMENT, origin, "`continue` is not in a loop");
            }
            ast::StmtKind::Error => return,
            ast::StmtKind::Break => StmtKind::Break,
            ast::StmtKind::Continue => StmtKind::Continue,
            ast::StmtKind::Discard => StmtKind::Discard,
            ast::StmtKind::Return(value) => StmtKind::Return(self.returned(value, origin)),
        };
        out.push(Stmt { kind, origin });
        // What a statement's head declares ends with it, but for the variable of a `for` before HLSL 2021.
        let lives_on = matches!(written.kind, ast::StmtKind::For(..)) && self.language.version < 2021;
        if out.len() > start + 1 && !lives_on {
            let whole = self.arena.alloc_slice_fill_iter(out.drain(start..));
            out.push(Stmt { kind: StmtKind::Block(whole), origin });
        }
    }

    fn loop_body(&mut self, body: &'a ast::Stmt<'a>) -> &'a [Stmt<'a>] {
        let outer = (self.body.can_break, self.body.can_continue);
        (self.body.can_break, self.body.can_continue) = (true, true);
        let body = self.branch(body);
        (self.body.can_break, self.body.can_continue) = outer;
        body
    }

    fn test(&mut self, test: ast::Test<'a>, out: &mut Vec<Stmt<'a>>) -> Value<'a> {
        if let Some(variables) = test.declares {
            self.variables(variables, out);
        }
        self.expr(test.value)
    }

    pub(super) fn condition(&mut self, value: Value<'a>) -> Value<'a> {
        if value.ty.shape().count() > 1 {
            let message = format!("a condition must be a scalar, not `{}`", self.type_text(value.ty));
            return self.fail_with(
                Diagnostic::error(codes::BAD_CONVERSION, value.origin, message).help("use `any(...)` or `all(...)`"),
            );
        }
        self.convert(value, Ty::BOOL)
    }

    fn selector(&mut self, value: Value<'a>) -> Value<'a> {
        let value = self.settle(value);
        match self.program.types.arithmetic(value.ty).numeric() {
            Some((scalar, shape)) if shape.count() == 1 => {
                let scalar = if scalar.is_integer() && scalar.bits() >= 32 { scalar } else { Scalar::Int };
                self.cast(value, Ty::scalar(scalar), value.origin)
            }
            _ if value.ty == Ty::ERROR => value,
            _ => self.fail(
                codes::BAD_CONVERSION,
                value.origin,
                format!("`switch` needs an integer, not `{}`", self.type_text(value.ty)),
            ),
        }
    }

    fn cases(&mut self, ty: Ty, written: &'a [ast::Stmt<'a>]) -> &'a [Case<'a>] {
        let could_break = std::mem::replace(&mut self.body.can_break, true);
        let is_label = |statement: &ast::Stmt| matches!(statement.kind, ast::StmtKind::Case(_));
        let written = &*self.arena.alloc_slice_fill_iter(with_labels_exposed(written));
        // A selector without an integer type has been reported.
        let scalar = ty.component().unwrap_or(Scalar::Int);
        let (mut cases, mut seen) = (Vec::new(), FxHashMap::default());
        for group in written.chunk_by(|before, next| is_label(before) || !is_label(next)) {
            let (labels, body) = group.split_at(group.iter().take_while(|each| is_label(each)).count());
            let (mut values, mut is_default) = (Vec::new(), false);
            for label in labels {
                let value = match label.kind {
                    ast::StmtKind::Case(Some(value)) => {
                        let value = self.expr(value);
                        let Some(value) = self.integer(value, "a case label") else { continue };
                        Some(arithmetic::wrap(scalar, value))
                    }
                    _ => None,
                };
                if let Some(first) = seen.insert(value, label.origin) {
                    self.push(
                        Diagnostic::error(codes::BAD_STATEMENT, label.origin, "this case is repeated")
                            .related(first, "first here"),
                    );
                }
                is_default |= value.is_none();
                values.extend(value);
            }
            cases.push(Case { values: self.arena.alloc_slice_copy(&values), is_default, body: self.statements(body) });
        }
        self.body.can_break = could_break;
        self.arena.alloc_slice_copy(&cases)
    }

    fn returned(&mut self, written: Option<&'a ast::Expr<'a>>, origin: Origin) -> Option<Value<'a>> {
        let id = self.body.function?;
        if std::mem::take(&mut self.definitions[id].deduces_result) {
            let value = written.map(|value| self.settled_expr(value));
            self.program.functions[id.0 as usize].result = value.map_or(Ty::VOID, |value| value.ty);
            return value;
        }
        let (name, result) = (self.program.function(id).name, self.program.function(id).result);
        match (written, result) {
            (None, Ty::VOID | Ty::ERROR) => None,
            (None, _) => Some(self.fail(codes::BAD_STATEMENT, origin, format!("`{name}` must return a value"))),
            (Some(value), Ty::VOID) => Some(match self.expr(value) {
                value if matches!(value.ty, Ty::VOID | Ty::ERROR) => value,
                value => self.fail(
                    codes::BAD_STATEMENT,
                    value.origin,
                    format!("`{name}` is `void`, so it cannot return a value"),
                ),
            }),
            (Some(value), _) => Some(self.initializer(value, result)),
        }
    }
}
