//! Calls: finding their overloads, and passing their arguments.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_syntax::ast::{self, Ident, Segment};

use super::dependence::Dependence;
use super::expr::TypeOrValue;
use super::lookup::{Qualifier, Wanted};
use super::scope::{Binding, Callee, Entity, ScopeId};
use super::{Checker, Value};
use crate::Attr;
use crate::hir::{ExprKind, FunctionId, Local, LocalId, Referent, Stmt, StmtKind};
use crate::intrinsics::{METHODS, Passing};
use crate::types::{Decor, Ty, Type};

/// A call whose callee is still to be chosen.
pub(super) struct Call<'c, 'a> {
    pub name: Segment<'a>,
    /// What stands before the dot.
    pub object: Option<Value<'a>>,
    pub arguments: &'c [Value<'a>],
    pub origin: Origin,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn call(
        &mut self,
        callee: &'a ast::Expr<'a>,
        written: &'a [&'a ast::Expr<'a>],
        origin: Origin,
    ) -> Value<'a> {
        let object = if let ast::ExprKind::Member(object, _) = callee.kind { Some(self.expr(object)) } else { None };
        let (arguments, dependence) = self
            .measure(|this| SmallVec::<[Value<'a>; 6]>::from_iter(written.iter().map(|argument| this.expr(argument))));
        let called = match (callee.kind, object) {
            (ast::ExprKind::Member(_, path), Some(object)) => {
                self.depend(dependence);
                return self.method_call(self.unwrapped(object), path, &arguments, origin);
            }
            (ast::ExprKind::Type(name), _) => TypeOrValue::Type(self.type_name(name)),
            (ast::ExprKind::Path(path), _) => {
                let call = Call { name: path.last, object: None, arguments: &arguments, origin };
                let found = if path.is_simple() {
                    self.unqualified_callee(&call, dependence)
                } else {
                    self.resolve(path, Wanted::Any).map(|found| found.entity)
                };
                match found {
                    Some(Entity::Overloads(overloads)) => {
                        self.depend(dependence);
                        return self.choose(overloads, &call);
                    }
                    Some(entity) => self.entity(entity, &path.last, callee.origin),
                    None => return self.poison(origin),
                }
            }
            _ => TypeOrValue::Value(self.expr(callee)),
        };
        match called {
            TypeOrValue::Type(typed) => {
                self.depend(dependence.min(Dependence::Value));
                self.constructor(typed.ty, arguments.into_vec(), origin)
            }
            TypeOrValue::Value(value) => {
                self.depend(dependence);
                self.call_value(value, &arguments, origin)
            }
        }
    }

    /// What a call's name means without qualifiers, given how its arguments depend. A failure has been reported.
    fn unqualified_callee(&mut self, call: &Call<'_, 'a>, mut dependence: Dependence) -> Option<Entity<'a>> {
        let ident = call.name.ident;
        let visible = match self.look_up(ident, Wanted::Any).map(|found| found.entity) {
            Some(Entity::Overloads(visible)) => visible,
            None => &[],
            other => return other,
        };
        if call.name.arguments.is_some() && self.scopes[self.site.scope].in_template {
            dependence = Dependence::Type;
        }
        let is_method = visible.iter().any(|each| self.is_member(*each));
        let mut more = if is_method { Vec::new() } else { self.associated_overloads(call, dependence) };
        // A function of an intrinsic's name adds to its overloads, and a method that fits hides them.
        if !matches!(visible.first(), Some(Callee::Intrinsic(_)))
            && let Some(Binding { entity: Entity::Overloads(rows), .. }) =
                self.member_of(ScopeId::BUILT_IN, ident, Wanted::Any)
            && !(is_method && visible.iter().any(|each| self.try_callee(*each, call, false).is_ok()))
        {
            more.extend(rows);
        }
        more.retain(|callee| !visible.contains(callee));
        if !more.is_empty() {
            return Some(Entity::Overloads(self.arena.alloc_slice_copy(&[visible, &more].concat())));
        }
        if visible.is_empty() {
            self.unknown_name(Qualifier::None, ident, Wanted::Any);
            return None;
        }
        Some(Entity::Overloads(visible))
    }

    fn call_value(&mut self, value: Value<'a>, arguments: &[Value<'a>], origin: Origin) -> Value<'a> {
        if value.ty == Ty::ERROR {
            return value;
        }
        let found = self.overloaded_operator("()", &[&[value], arguments].concat(), origin);
        found.unwrap_or_else(|| {
            self.fail(
                codes::BAD_OPERAND,
                value.origin,
                format!("a value of type `{}` cannot be called", self.type_text(value.ty)),
            )
        })
    }

    fn method_call(
        &mut self,
        object: Value<'a>,
        path: &'a ast::Path<'a>,
        arguments: &[Value<'a>],
        origin: Origin,
    ) -> Value<'a> {
        let (call, name) =
            (Call { name: path.last, object: Some(object), arguments, origin }, self.text(path.last.ident));
        self.record_receiver(path.last.ident, object.ty);
        match self.program.types.get(object.ty) {
            Type::Struct(_) => match self.struct_member(object.ty, path) {
                Some(Binding { entity: Entity::Overloads(found), .. }) => return self.choose(found, &call),
                Some(_) => {}
                None => return self.poison(origin),
            },
            Type::Pointer(pointee, _) if name == "Get" && arguments.is_empty() => {
                self.complete(pointee, origin);
                let pointee = self.storable(pointee, origin);
                return self.node(ExprKind::Contents(object), pointee, origin);
            }
            Type::Object(of) => {
                let methods = METHODS.iter().filter(|row| row.receiver.takes(of.class()));
                let found: SmallVec<[Callee; 4]> = METHODS
                    .iter()
                    .filter(|row| row.name == name && row.receiver.takes(of.class()))
                    .map(Callee::Intrinsic)
                    .collect();
                if !found.is_empty() {
                    return self.choose(&found, &call);
                }
                let error = Diagnostic::error(
                    codes::UNKNOWN_NAME,
                    path.last.ident.origin,
                    format!("`{}` has no method `{name}`", self.type_text(object.ty)),
                );
                return self.fail_with(error.suggestion(suggest(name, methods.map(|row| row.name))));
            }
            _ => {}
        }
        let value = self.member(object, path, origin);
        self.call_value(value, arguments, origin)
    }

    /// The call of a user's operator, if one is declared for these operands.
    pub(super) fn overloaded_operator(
        &mut self,
        symbol: &str,
        operands: &[Value<'a>],
        origin: Origin,
    ) -> Option<Value<'a>> {
        let name =
            Segment { ident: Ident { name: self.names.intern(&format!("operator{symbol}")), origin }, arguments: None };
        let object = self.unwrapped(operands[0]);
        self.complete(object.ty, origin);
        if let Some(&scope) = self.scopes.of_type.get(&object.ty)
            && let Some(Binding { entity: Entity::Overloads(found), .. }) =
                self.member_of(scope, name.ident, Wanted::Any)
        {
            return Some(self.choose(found, &Call { name, object: Some(object), arguments: &operands[1..], origin }));
        }
        let (call, here) = (Call { name, object: None, arguments: operands, origin }, self.site.scope);
        let mut found = self.associated_overloads(&call, self.dependence);
        for scope in self.scopes.chain(here).filter(|scope| self.scopes[*scope].owner().is_none()) {
            found.extend(self.overloads(scope, name.ident.name, self.scopes[here].horizon));
        }
        (!found.is_empty()).then(|| self.choose(&found, &call))
    }

    /// A variable with an argument's value, for a parameter that is written while the argument cannot be.
    fn temporary(&mut self, argument: Value<'a>, ty: Ty) -> Value<'a> {
        let (id, origin) = (LocalId(self.body.locals.len() as u32), argument.origin);
        self.body.locals.push(Local { name: "", ty, value: None, decor: Decor { origin, ..Decor::default() } });
        self.body.temporaries.push(Stmt { kind: StmtKind::Declare(id, None), origin });
        let (variable, value) = (self.node(ExprKind::Local(id), ty, origin), self.convert(argument, ty));
        self.node(ExprKind::Comma(self.node(ExprKind::Assign(variable, value), ty, origin), variable), ty, origin)
    }

    /// An argument of a function. DXC lets a method's `out` or `inout` parameter take a constant or a temporary.
    fn pass_to(&mut self, function: FunctionId, parameter: Local<'a>, argument: Value<'a>) -> Value<'a> {
        let (ty, passing) = (parameter.ty, parameter.passing());
        let is_written =
            parameter.decor.modifiers.contains(ast::Modifiers::OUT) && self.program.types.facts(ty).has_data;
        if !is_written || !self.is_member(Callee::Function(function)) || self.is_place_for(argument, passing) {
            return self.pass(argument, ty, passing);
        }
        if self.is_unevaluated {
            return argument;
        }
        match self.read_only(argument) {
            Some((reason, declared)) if self.body.function.is_some() => {
                let message = format!(
                    "what `{}` writes to this argument is lost: {reason}",
                    self.program.function(function).name
                );
                self.push(
                    Diagnostic::warning(codes::LOST_WRITE, argument.origin, message).related(declared, "declared here"),
                );
                self.temporary(argument, ty)
            }
            _ => self.pass(argument, ty, passing),
        }
    }

    /// Whether an argument names a place that can be passed in this way.
    fn is_place_for(&self, argument: Value<'a>, passing: Passing) -> bool {
        (passing == Passing::Reference && argument.is_place()) || self.read_only(argument).is_none()
    }

    /// An argument, made ready for its parameter.
    pub(super) fn pass(&mut self, argument: Value<'a>, ty: Ty, passing: Passing) -> Value<'a> {
        match passing {
            Passing::In => self.convert(argument, ty),
            Passing::Reference => {
                let argument = self.settle(argument);
                if !self.is_place_for(argument, passing) {
                    self.require_writable(argument);
                }
                argument
            }
            _ => {
                // Nothing is copied back into a resource that the application binds.
                if self.program.types.facts(ty).has_data {
                    self.require_writable(argument);
                }
                self.upcast(argument, ty).unwrap_or(argument)
            }
        }
    }

    pub(super) fn function_call(&mut self, id: FunctionId, call: &Call<'_, 'a>) -> Value<'a> {
        self.record(call.name.ident.origin, Referent::Function(id));
        self.complete_signature(id, call.origin);
        if self.definitions[id].deduces_result {
            self.want(id, call.name.ident.origin);
            self.function_body(id);
        }
        if self.definitions[id].deduces_result {
            return self.fail(
                codes::BAD_TYPE,
                call.origin,
                "this function's result is `auto`, and no `return` has given its type yet",
            );
        }
        if self.trial.is_none() && !self.is_unevaluated {
            self.want(id, call.name.ident.origin);
        }
        let mut arguments = SmallVec::<[Value<'a>; 6]>::new();
        if let Some(owner) = self.program.function(id).this {
            let object = call.object.unwrap_or_else(|| self.this(call.name.ident.origin));
            arguments.push(self.upcast(object, owner).unwrap_or_else(|| self.convert(object, owner)));
        }
        for index in 0..self.program.function(id).parameter_count {
            let parameter = self.program.function(id).locals[index];
            let argument = match call.arguments.get(index) {
                Some(given) => given,
                None => self.default_argument(id, index, call.name.ident.origin),
            };
            let mut argument = self.pass_to(id, parameter, argument);
            if parameter.decor.attributes.has(Attr::Literal) && argument.ty != Ty::STRING {
                argument = self.folded(argument);
                // A parameter may yet turn out constant, once its function is inlined.
                if matches!(argument.root().kind, ExprKind::Global(_)) {
                    argument = self.fail(
                        codes::NOT_CONSTANT,
                        argument.origin,
                        "an argument with `vk::ext_literal` must be a constant scalar",
                    );
                }
            }
            arguments.push(argument);
        }
        let value = self.node(
            ExprKind::Call(id, self.arena.alloc_slice_copy(&arguments)),
            self.program.function(id).result,
            call.origin,
        );
        let unused = call.object.filter(|_| self.program.function(id).this.is_none());
        unused.map_or(value, |object| self.after_object(object, value))
    }
}
