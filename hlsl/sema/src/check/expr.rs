//! Expressions: literals, names and the dispatch to the other kinds.

use varispv_diagnostics::{Diagnostic, Origin, codes, codes::hlsl};
use varispv_hlsl_syntax::ast;

use super::dependence::Dependence;
use super::lookup::Wanted;
use super::scope::{Entity, Typed};
use super::{Checker, Value};
use crate::hir::{ExprKind, Referent};
use crate::types::{Scalar, Ty};

/// What a name stands for in an expression.
#[derive(Clone, Copy)]
pub(super) enum TypeOrValue<'a> {
    Type(Typed),
    Value(Value<'a>),
}

impl TypeOrValue<'_> {
    fn ty(self) -> Ty {
        match self {
            TypeOrValue::Type(typed) => typed.ty,
            TypeOrValue::Value(value) => value.ty,
        }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn constant(&self, ty: Ty, value: u64, origin: Origin) -> Value<'a> {
        self.node(ExprKind::Constant(value), ty, origin)
    }

    /// An expression whose type no context will choose.
    pub(super) fn settled_expr(&mut self, written: &'a ast::Expr<'a>) -> Value<'a> {
        let value = self.expr(written);
        self.settle(value)
    }

    pub(super) fn expr(&mut self, written: &'a ast::Expr<'a>) -> Value<'a> {
        // The parser bounds one expression, but instantiating a template within it starts another.
        if self.nesting > 4 * varispv_hlsl_syntax::limits::NESTING {
            return self.fail(codes::tool::LIMIT, written.origin, "templates and expressions are nested too deeply");
        }
        self.nesting += 1;
        let value = self.expr_within_limit(written);
        self.nesting -= 1;
        value
    }

    fn expr_within_limit(&mut self, written: &'a ast::Expr<'a>) -> Value<'a> {
        use ast::ExprKind as Written;
        let origin = written.origin;
        match written.kind {
            Written::Number(number) => self.number(number, origin),
            Written::Bool(value) => self.constant(Ty::BOOL, value.into(), origin),
            Written::String(text) => self.node(ExprKind::String(self.names.text(text)), Ty::STRING, origin),
            Written::This => self.this(origin),
            Written::Path(path) => match self.type_or_value(path, origin) {
                TypeOrValue::Type(typed) if typed.ty == Ty::ERROR => self.poison(origin),
                TypeOrValue::Type(typed) => self.fail(
                    hlsl::BAD_OPERAND,
                    origin,
                    format!("`{}` is a type, where a value is needed", self.type_text(typed.ty)),
                ),
                TypeOrValue::Value(value) => value,
            },
            Written::Type(_) => self.fail(hlsl::BAD_OPERAND, origin, "this is a type, where a value is needed"),
            Written::Unary(op, operand) => {
                let operand = self.expr(operand);
                self.unary(op, operand, origin)
            }
            Written::Step(op, is_postfix, target) => {
                let (target, one) = (self.expr(target), self.constant(Ty::scalar(Scalar::LiteralInt), 1, origin));
                self.update(op, target, one, is_postfix, origin)
            }
            Written::Binary(op, left, right) => {
                let (left, right) = (self.expr(left), self.expr(right));
                self.binary(op, left, right, origin)
            }
            Written::Assign(op, target, value) => {
                let (target, value) = (self.expr(target), self.expr(value));
                match op {
                    Some(op) => self.update(op, target, value, false, origin),
                    None => self.assign(target, value, origin),
                }
            }
            Written::Comma(first, second) => {
                let (first, second) = (self.settled_expr(first), self.expr(second));
                self.node(ExprKind::Comma(first, second), second.ty, origin)
            }
            Written::Conditional(&[test, yes, no]) => {
                let (test, yes, no) = (self.expr(test), self.expr(yes), self.expr(no));
                self.conditional(test, yes, no, origin)
            }
            Written::Cast(name, operand) => {
                // The parser may have taken `(a) - b` for a cast where a value hides the type.
                if let (ast::TypeBase::Named(path), Written::Unary(ast::UnaryOp::Plus | ast::UnaryOp::Negate, _)) =
                    (&name.base, operand.kind)
                    && let TypeOrValue::Value(value) = self.type_or_value(path, name.origin)
                {
                    let error =
                        Diagnostic::error(hlsl::BAD_TYPE, name.origin, "this is read as a cast, and names no type");
                    return if value.ty == Ty::ERROR {
                        value
                    } else {
                        self.fail_with(error.help("leave out the parentheses"))
                    };
                }
                let ty = self.type_name(name).ty;
                let operand = self.as_operand(|this| match operand.kind {
                    Written::List(_) => this.initializer(operand, ty),
                    _ => this.expr(operand),
                });
                self.cast(operand, ty, origin)
            }
            Written::Call(callee, arguments) => self.call(callee, arguments, origin),
            Written::Index(base, index) => self.index(base, index, origin),
            Written::Member(base, path) => {
                let base = self.expr(base);
                self.member(base, path, origin)
            }
            Written::SizeOf(operand) => self.as_operand(|this| this.unevaluated(|this| this.size_of(operand, origin))),
            Written::Error => self.poison(origin),
            Written::List(_) => {
                self.fail(hlsl::BAD_INITIALIZER, origin, "a list in braces can only initialize a variable")
            }
        }
    }

    pub(super) fn this(&mut self, origin: Origin) -> Value<'a> {
        if self.scopes[self.site.scope].in_template {
            self.depend(Dependence::Type);
        }
        match self.body.function.and_then(|id| self.program.function(id).this) {
            Some(ty) => self.node(ExprKind::This, ty, origin),
            None => self.fail(
                hlsl::BAD_OPERAND,
                origin,
                "this needs an object, and only a method that is not `static` has one",
            ),
        }
    }

    /// What a name stands for, where it may be a type or a value.
    pub(super) fn type_or_value(&mut self, path: &ast::Path<'a>, origin: Origin) -> TypeOrValue<'a> {
        let Some(binding) = self.resolve(path, Wanted::Any) else { return TypeOrValue::Value(self.poison(origin)) };
        let found = self.entity(binding.entity, &path.last, origin);
        self.record(path.last.ident.origin, Referent::Declaration(found.ty(), binding.origin));
        found
    }

    pub(super) fn entity(&mut self, entity: Entity<'a>, segment: &ast::Segment<'a>, origin: Origin) -> TypeOrValue<'a> {
        let name = segment.ident;
        TypeOrValue::Value(match entity {
            Entity::Local(..) | Entity::Global(_) | Entity::Value(_) | Entity::Constant(_) | Entity::Field(..)
                if segment.arguments.is_some() =>
            {
                self.fail(hlsl::BAD_TEMPLATE, origin, format!("`{}` is not a template", self.text(name)))
            }
            Entity::Local(function, id) if self.body.function == Some(function) => {
                self.node(ExprKind::Local(id), self.body.locals[id.0 as usize].ty, origin)
            }
            Entity::Local(..) => {
                self.fail(hlsl::BAD_OPERAND, origin, format!("`{}` belongs to the enclosing function", self.text(name)))
            }
            Entity::Global(id) => {
                if self.program.global(id).is_undefined {
                    self.use_static_member(id, origin);
                    self.complete(self.program.global(id).ty, origin);
                }
                self.node(ExprKind::Global(id), self.program.global(id).ty, origin)
            }
            Entity::Value(value) | Entity::Constant(value) => self.node(value.kind, value.ty, origin),
            Entity::Field(owner, position) => {
                let (this, _) = self.measure(|this| this.this(origin));
                self.field_of(this, owner, position, origin)
            }
            Entity::Template(id) => match self.instantiate(id, segment) {
                Some(instance) => return self.entity(instance, &ast::Segment { arguments: None, ..*segment }, origin),
                None => self.poison(origin),
            },
            Entity::Type(_) | Entity::BuiltInTemplate(_) => {
                return TypeOrValue::Type(self.entity_type(entity, segment));
            }
            Entity::Overloads(_) => self.fail(
                hlsl::BAD_OPERAND,
                origin,
                format!("`{}` is a function, so it must be called", self.text(name)),
            ),
            Entity::Namespace(_) => {
                self.fail(hlsl::BAD_OPERAND, origin, format!("`{}` is a namespace", self.text(name)))
            }
        })
    }

    fn size_of(&mut self, operand: ast::TemplateArgument<'a>, origin: Origin) -> Value<'a> {
        let ty = match operand {
            ast::TemplateArgument::Type(name) => self.type_name(name).ty,
            ast::TemplateArgument::Value(&ast::Expr { kind: ast::ExprKind::Path(path), origin }) => {
                self.type_or_value(path, origin).ty()
            }
            ast::TemplateArgument::Value(value) => self.settled_expr(value).ty,
        };
        self.complete(ty, origin);
        let ty = self.storable(ty, origin);
        match self.program.types.size_of(ty) {
            Some(size) => self.constant(Ty::UINT, size.into(), origin),
            None if ty == Ty::ERROR => self.poison(origin),
            None => self.fail(hlsl::BAD_OPERAND, origin, format!("`{}` has no size", self.type_text(ty))),
        }
    }
}
