//! Calls, and the choice among overloads.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes, suggest};
use varispv_hlsl_syntax::ast::{self, Ident, Segment};

use super::intrinsic::Fit;
use super::scope::{Callee, Entity, ScopeId};
use super::template::specificity;
use super::{Checker, Value};
use crate::Attr;
use crate::hir::{ExprKind, FunctionId, Referent};
use crate::intrinsics::{METHODS, Passing};
use crate::types::{Ty, Type};

/// A call whose callee is still to be chosen.
pub(super) struct Call<'c, 'a> {
    pub name: Segment<'a>,
    /// What stands before the dot.
    pub object: Option<Value<'a>>,
    pub arguments: &'c [Value<'a>],
    pub origin: Origin,
}

/// Why an overload does not take a call.
pub(super) enum Misfit {
    /// The least and the most arguments that it takes.
    Count(usize, usize),
    /// An argument's position, and the type that it does not convert to.
    Argument(usize, Ty),
    Other(String),
}

enum Choice {
    Function(FunctionId),
    Intrinsic(Fit),
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn call(
        &mut self,
        callee: &'a ast::Expr<'a>,
        written: &'a [&'a ast::Expr<'a>],
        origin: Origin,
    ) -> Value<'a> {
        let object = if let ast::ExprKind::Member(object, _) = callee.kind { Some(self.expr(object)) } else { None };
        let arguments: SmallVec<[Value<'a>; 6]> = written.iter().map(|argument| self.expr(argument)).collect();
        let value = match (callee.kind, object) {
            (ast::ExprKind::Member(_, path), Some(object)) => {
                return self.method_call(self.unwrapped(object), path, &arguments, origin);
            }
            (ast::ExprKind::Type(name), _) => Ok(self.type_name(name)),
            (ast::ExprKind::Path(path), _) => {
                let call = Call { name: path.last, object: None, arguments: &arguments, origin };
                let mut related = if path.is_simple() { self.related_overloads(&call) } else { Vec::new() };
                let entity = match related.is_empty() {
                    true => self.resolve(path, false),
                    false => {
                        Some(self.look_up(path.last.ident.name, false).map_or(Entity::Overloads(&[]), |found| found.0))
                    }
                };
                match entity {
                    Some(Entity::Overloads(found)) => {
                        if !related.is_empty() && found.iter().any(|each| self.is_member(*each)) {
                            related.clear();
                        }
                        // A function of an intrinsic's name adds to its overloads, and a method hides them.
                        if path.is_simple()
                            && !matches!(found.first(), Some(Callee::Intrinsic(_)))
                            && let Some((Entity::Overloads(rows), _)) =
                                self.member_of(ScopeId::BUILT_IN, path.last.ident.name, false)
                            && !found.iter().any(|each| self.is_member(*each) && self.try_callee(*each, &call).is_ok())
                        {
                            related.extend(rows);
                        }
                        return if related.is_empty() {
                            self.choose(found, &call)
                        } else {
                            self.choose(&[found, &related].concat(), &call)
                        };
                    }
                    Some(entity) => self.entity(entity, &path.last, callee.origin),
                    None => return self.poison(origin),
                }
            }
            _ => Err(self.expr(callee)),
        };
        match value {
            Ok(typed) => self.constructor(typed.ty, arguments.into_vec(), origin),
            Err(value) => self.call_value(value, &arguments, origin),
        }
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

    /// The functions of a call's name in the namespaces of its arguments' types.
    fn related_overloads(&self, call: &Call<'_, 'a>) -> Vec<Callee> {
        let types = call.arguments.iter().map(|argument| argument.ty).filter(|ty| ty.numeric().is_none());
        let scopes = types.filter_map(|ty| self.scopes.of_type.get(&ty));
        let mut homes = SmallVec::<[ScopeId; 4]>::new();
        for scope in scopes.flat_map(|scope| self.scopes.with_uses(*scope, false)) {
            let home = self.scopes.chain(scope).find(|each| self.scopes[*each].is_namespace);
            homes.extend(home.filter(|home| !homes.contains(home)));
        }
        // Most calls stand in the global namespace, where the ordinary look-up finds the same.
        let own = self.scopes.chain(self.site.scope).find(|each| self.scopes[*each].is_namespace);
        let others = homes.into_iter().filter(|home| Some(*home) != own || *home != ScopeId::GLOBAL);
        others.flat_map(|home| self.overloads(home, call.name.ident.name)).copied().collect()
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
        match self.program.types.get(object.ty) {
            Type::Struct(_) => match self.struct_member(object.ty, path) {
                Some((Entity::Overloads(found), _)) => return self.choose(found, &call),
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
        let scope = self.scopes.of_type.get(&object.ty).copied();
        if let Some((Entity::Overloads(found), _)) =
            scope.and_then(|scope| self.member_of(scope, name.ident.name, false))
        {
            return Some(self.choose(found, &Call { name, object: Some(object), arguments: &operands[1..], origin }));
        }
        let call = Call { name, object: None, arguments: operands, origin };
        let mut found = self.related_overloads(&call);
        found.extend(
            self.scopes
                .chain(self.site.scope)
                .filter(|scope| self.scopes[*scope].owner.is_none())
                .flat_map(|scope| self.overloads(scope, name.ident.name)),
        );
        (!found.is_empty()).then(|| self.choose(&found, &call))
    }

    fn choose(&mut self, overloads: &[Callee], call: &Call<'_, 'a>) -> Value<'a> {
        if call.arguments.iter().any(|argument| argument.ty == Ty::ERROR) {
            return self.poison(call.origin);
        }
        // Of equal costs, a function beats a template, which beats a vaguer one, and all beat an intrinsic.
        let mut best: Option<((u64, u8), Callee, Choice)> = None;
        let mut rival = None;
        for callee in overloads {
            let Ok((cost, choice)) = self.try_callee(*callee, call) else { continue };
            let rank = match callee {
                Callee::Function(_) => (cost, 0),
                Callee::Template(_) => (cost, 1),
                Callee::Intrinsic(_) => (cost, 2),
            };
            let order = best.as_ref().map_or(std::cmp::Ordering::Less, |(old, old_callee, _)| {
                match (rank.cmp(old), old_callee, callee) {
                    (std::cmp::Ordering::Equal, Callee::Template(old), Callee::Template(new)) => {
                        specificity(self.templates[*old].primary).cmp(&specificity(self.templates[*new].primary))
                    }
                    (order, ..) => order,
                }
            });
            match (order, &best, choice) {
                (std::cmp::Ordering::Less, _, choice) => (best, rival) = (Some((rank, *callee, choice)), None),
                (std::cmp::Ordering::Equal, Some((.., Choice::Function(old))), Choice::Function(new))
                    if *old != new =>
                {
                    rival = Some(new)
                }
                _ => {}
            }
        }
        match (best, rival) {
            (Some((.., Choice::Function(first))), Some(second)) => {
                let error = Diagnostic::error(
                    codes::AMBIGUOUS,
                    call.name.ident.origin,
                    format!("the call of `{}` is ambiguous", self.text(call.name.ident)),
                );
                let label = |error: Diagnostic, id| {
                    error.related(
                        self.program.function(id).decor.origin,
                        format!("`{}` fits", self.program.signature(id)),
                    )
                };
                self.fail_with([first, second].into_iter().fold(error.label(self.argument_types(call)), label))
            }
            (Some((.., Choice::Function(id))), None) => self.function_call(id, call),
            (Some((.., Choice::Intrinsic(fit))), _) => self.intrinsic_call(fit, call),
            (None, _) => self.no_overload(overloads, call),
        }
    }

    fn try_callee(&mut self, callee: Callee, call: &Call<'_, 'a>) -> Result<(u64, Choice), Misfit> {
        let id = match callee {
            Callee::Intrinsic(row) => return self.fit(row, call).map(|fit| (fit.cost, Choice::Intrinsic(fit))),
            Callee::Function(_) if call.name.arguments.is_some() => {
                return Err(Misfit::Other("it is not a template".to_owned()));
            }
            Callee::Function(id) => id,
            Callee::Template(template) => {
                let types: Vec<Ty> = call.arguments.iter().map(|argument| argument.ty).collect();
                self.function_instance(template, &call.name, &types, None).map_err(Misfit::Other)?
            }
        };
        let parameters = self.program.function(id).parameters();
        let least = parameters.iter().rposition(|parameter| parameter.value.is_none()).map_or(0, |last| last + 1);
        if !(least..=parameters.len()).contains(&call.arguments.len()) {
            return Err(Misfit::Count(least, parameters.len()));
        }
        let is_const = |id: FunctionId| self.definitions[id.0 as usize].written.is_const;
        let is_read_only =
            call.object.map_or(self.body.function.is_some_and(is_const), |object| self.read_only(object).is_some());
        let mut cost = u64::from(self.program.function(id).this.is_some() && is_read_only != is_const(id));
        for (index, (parameter, argument)) in parameters.iter().zip(call.arguments).enumerate() {
            cost += self
                .passing_cost(argument.ty, parameter.ty, parameter.passing())
                .ok_or(Misfit::Argument(index, parameter.ty))?;
        }
        Ok((cost, Choice::Function(id)))
    }

    pub(super) fn passing_cost(&self, argument: Ty, parameter: Ty, passing: Passing) -> Option<u64> {
        match passing {
            Passing::In => self.cost(argument, parameter),
            Passing::Out if argument.numeric().is_some() => self.cost(parameter, argument),
            Passing::InOut if argument.numeric().is_some() => {
                self.cost(parameter, argument).and(self.cost(argument, parameter))
            }
            Passing::Out | Passing::InOut => self.cost(argument, parameter),
            Passing::Reference => self.cost(argument, parameter).filter(|cost| *cost <= super::convert::cost::NUANCE),
        }
    }

    /// An argument, made ready for its parameter.
    pub(super) fn pass(&mut self, argument: Value<'a>, ty: Ty, passing: Passing) -> Value<'a> {
        match passing {
            Passing::In => self.convert(argument, ty),
            Passing::Reference => {
                let argument = self.settle(argument);
                if !matches!(
                    argument.root().kind,
                    ExprKind::Local(_)
                        | ExprKind::Global(_)
                        | ExprKind::This
                        | ExprKind::Element(..)
                        | ExprKind::Contents(_)
                ) {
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

    fn function_call(&mut self, id: FunctionId, call: &Call<'_, 'a>) -> Value<'a> {
        self.record(call.name.ident.origin, Referent::Function(id));
        self.complete_signature(id, call.origin);
        if self.definitions[id.0 as usize].deduces_result {
            self.function_body(id);
        }
        if self.definitions[id.0 as usize].deduces_result {
            return self.fail(
                codes::BAD_TYPE,
                call.origin,
                "this function's result is `auto`, and no `return` has given its type yet",
            );
        }
        if self.trial.is_none() {
            self.want(id);
        }
        let mut arguments = SmallVec::<[Value<'a>; 6]>::new();
        if let Some(owner) = self.program.function(id).this {
            let object = call.object.unwrap_or_else(|| self.this(call.name.ident.origin));
            arguments.push(self.upcast(object, owner).unwrap_or_else(|| self.convert(object, owner)));
        }
        for index in 0..self.program.function(id).parameter_count {
            let parameter = self.program.function(id).locals[index];
            let Some(argument) = call.arguments.get(index).copied().or(parameter.value) else { continue };
            let mut argument = self.pass(argument, parameter.ty, parameter.passing());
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

    fn argument_types(&self, call: &Call<'_, 'a>) -> String {
        let types: Vec<String> = call.arguments.iter().map(|argument| self.type_text(argument.ty)).collect();
        format!("called with ({})", types.join(", "))
    }

    #[cold]
    fn no_overload(&mut self, overloads: &[Callee], call: &Call<'_, 'a>) -> Value<'a> {
        const SHOWN: usize = 8;
        let message = format!("no matching function for call to `{}`", self.text(call.name.ident));
        let mut error =
            Diagnostic::error(codes::NO_OVERLOAD, call.name.ident.origin, message).label(self.argument_types(call));
        for callee in overloads.iter().take(SHOWN) {
            let reason = match self.try_callee(*callee, call) {
                Ok(_) => continue,
                Err(Misfit::Count(least, most)) => {
                    let count = if least == most { least.to_string() } else { format!("{least} to {most}") };
                    format!(
                        "it takes {count} argument{}, not {}",
                        if count == "1" { "" } else { "s" },
                        call.arguments.len()
                    )
                }
                Err(Misfit::Argument(index, ty)) => {
                    format!(
                        "argument {} is `{}`, which does not convert to `{}`",
                        index + 1,
                        self.type_text(call.arguments[index].ty),
                        self.type_text(ty)
                    )
                }
                Err(Misfit::Other(reason)) => reason,
            };
            error = match *callee {
                Callee::Function(id) => {
                    error.related(self.program.function(id).decor.origin, format!("candidate: {reason}"))
                }
                Callee::Template(id) => error.related(self.templates[id].ident.origin, format!("candidate: {reason}")),
                Callee::Intrinsic(row) => {
                    error.note(format!("candidate `{}`: {reason}", self.intrinsic_text(row, call)))
                }
            };
        }
        if overloads.len() > SHOWN {
            error = error.note(format!("{} more candidates do not fit either", overloads.len() - SHOWN));
        }
        self.fail_with(error)
    }
}
