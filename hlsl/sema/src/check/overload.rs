//! The choice among overloads.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Modifiers};

use super::call::Call;
use super::intrinsic::Fit;
use super::rank::weight;
use super::scope::Callee;
use super::template::{CallTypes, TemplateId, Winner, best_of};
use super::{Checker, Value};
use crate::hir::{ExprKind, FunctionId, Storage};
use crate::intrinsics::Passing;
use crate::types::{Scalar, Ty};

/// Why an overload does not take a call.
pub(super) enum Misfit {
    /// The least and the most arguments that it takes.
    Count(usize, usize),
    /// An argument's position, and the type that it does not convert to.
    Argument(usize, Ty),
    Other(String),
}

/// An overload that takes a call.
pub(super) enum Candidate {
    /// A function, with the template that it is an instance of.
    Function(FunctionId, Option<TemplateId>),
    Intrinsic(Fit),
}

/// Of candidates with equal costs, the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Function,
    Template,
    Intrinsic,
}

/// The candidates of the lowest cost and kind.
type Cheapest = SmallVec<[Candidate; 1]>;

impl<'a> Checker<'_, 'a> {
    /// The call of the best of these overloads.
    pub(super) fn choose(&mut self, overloads: &[Callee], call: &Call<'_, 'a>) -> Value<'a> {
        if call.arguments.iter().any(|argument| argument.ty == Ty::ERROR) {
            return self.poison(call.origin);
        }
        let mut cheapest = self.cheapest(overloads, call, false);
        // DXC refuses `larger(x, 1)` for a `float`. Taking it only as a last resort changes no choice that DXC makes.
        let has_literal = || call.arguments.iter().any(|each| each.ty.component().is_some_and(Scalar::is_literal));
        if cheapest.is_empty() && self.trial.is_none() && has_literal() {
            cheapest = self.cheapest(overloads, call, true);
        }
        let mut functions = SmallVec::<[_; 2]>::new();
        for candidate in cheapest {
            match candidate {
                // The rows of an intrinsic are in the order of preference.
                Candidate::Intrinsic(fit) => return self.intrinsic_call(fit, call),
                Candidate::Function(id, template) if !functions.contains(&(id, template)) => {
                    functions.push((id, template))
                }
                Candidate::Function(..) => {}
            }
        }
        let is_as_good = |a: (_, Option<TemplateId>), b: (_, Option<TemplateId>)| {
            a.1.zip(b.1).is_some_and(|(a, b)| self.specializes_function(a, b, call.arguments.len()))
        };
        match best_of(&functions, is_as_good) {
            Winner::One((id, _)) => self.function_call(id, call),
            Winner::Tie((first, _), (second, _)) => self.ambiguous_call([first, second], call),
            Winner::None => self.no_overload(overloads, call),
        }
    }

    fn cheapest(&mut self, overloads: &[Callee], call: &Call<'_, 'a>, adapts_literals: bool) -> Cheapest {
        let (mut cheapest, mut lowest) = (Cheapest::new(), None);
        for callee in overloads {
            let Ok((cost, candidate)) = self.try_callee(*callee, call, adapts_literals) else { continue };
            let rank = match callee {
                Callee::Function(_) => (cost, Kind::Function),
                Callee::Template(_) => (cost, Kind::Template),
                Callee::Intrinsic(_) => (cost, Kind::Intrinsic),
            };
            if lowest.is_none_or(|lowest| rank < lowest) {
                lowest = Some(rank);
                cheapest.clear();
            }
            if lowest == Some(rank) {
                cheapest.push(candidate);
            }
        }
        cheapest
    }

    /// What it costs to pass a call's arguments to an overload.
    pub(super) fn try_callee(
        &mut self,
        callee: Callee,
        call: &Call<'_, 'a>,
        adapts_literals: bool,
    ) -> Result<(u64, Candidate), Misfit> {
        let (id, template) = match callee {
            Callee::Intrinsic(row) => return self.fit(row, call).map(|fit| (fit.cost, Candidate::Intrinsic(fit))),
            Callee::Function(_) if call.name.arguments.is_some() => {
                return Err(Misfit::Other("it is not a template".to_owned()));
            }
            Callee::Function(id) => (id, None),
            Callee::Template(template) => {
                self.check_template_arity(template, call.arguments.len())?;
                let arguments = &SmallVec::<[Ty; 6]>::from_iter(call.arguments.iter().map(|argument| argument.ty));
                let types = CallTypes { arguments, result: None, adapts_literals };
                (self.function_instance(template, &call.name, types).map_err(Misfit::Other)?, Some(template))
            }
        };
        let (least, most) = (self.required_arguments(id), self.program.function(id).parameter_count);
        if !(least..=most).contains(&call.arguments.len()) {
            return Err(Misfit::Count(least, most));
        }
        let is_const = |id: FunctionId| self.definitions[id].written.is_const;
        let is_read_only = match call.object {
            Some(object) => self.read_only(object).is_some(),
            None => self.body.function.is_some_and(is_const),
        };
        let mut cost = u64::from(self.program.function(id).this.is_some() && is_read_only != is_const(id));
        for (index, argument) in call.arguments.iter().enumerate() {
            let parameter = &self.program.function(id).locals[index];
            let (ty, passing) = (parameter.ty, parameter.passing());
            let wants_shared = parameter.decor.modifiers.contains(Modifiers::GROUPSHARED);
            if argument.ty != ty {
                // Its bases decide.
                self.complete(argument.ty, argument.origin);
            }
            cost = cost.saturating_add(self.passing_cost(argument.ty, ty, passing).ok_or(Misfit::Argument(index, ty))?);
            match (wants_shared, self.is_group_shared(argument)) {
                (true, false) => return Err(Misfit::Other(format!("argument {} is not `groupshared`", index + 1))),
                (false, true) => cost = cost.saturating_add(weight::NUANCE),
                _ => {}
            }
        }
        Ok((cost, Candidate::Function(id, template)))
    }

    fn is_group_shared(&self, value: Value<'a>) -> bool {
        match value.root().kind {
            ExprKind::Global(id) => self.program.global(id).storage == Storage::GroupShared,
            ExprKind::Local(id) => self.body.locals[id.0 as usize].decor.modifiers.contains(Modifiers::GROUPSHARED),
            _ => false,
        }
    }

    /// Refuses a template by its number of parameters, before anything is substituted.
    fn check_template_arity(&self, id: TemplateId, given: usize) -> Result<(), Misfit> {
        let ast::Decl::Function(written) = self.templates[id].declaration.decl else {
            return Ok(());
        };
        let has_default = |each: &&ast::Variables| each.declarators[0].value.is_some();
        let most = written.parameters.len();
        let least = most - written.parameters.iter().rev().take_while(has_default).count();
        if (least..=most).contains(&given) { Ok(()) } else { Err(Misfit::Count(least, most)) }
    }

    pub(super) fn passing_cost(&self, argument: Ty, parameter: Ty, passing: Passing) -> Option<u64> {
        match passing {
            Passing::In => self.cost(argument, parameter),
            Passing::Out if argument.numeric().is_some() => self.cost(parameter, argument),
            Passing::InOut if argument.numeric().is_some() => {
                Some(self.cost(parameter, argument)? + self.cost(argument, parameter)?)
            }
            Passing::Out | Passing::InOut => self.cost(argument, parameter),
            Passing::Reference => self.cost(argument, parameter).filter(|cost| *cost <= weight::NUANCE),
        }
    }

    fn argument_types(&self, call: &Call<'_, 'a>) -> String {
        let types: Vec<String> = call.arguments.iter().map(|argument| self.type_text(argument.ty)).collect();
        format!("called with ({})", types.join(", "))
    }

    #[cold]
    fn ambiguous_call(&mut self, rivals: [FunctionId; 2], call: &Call<'_, 'a>) -> Value<'a> {
        let message = format!("the call of `{}` is ambiguous", self.text(call.name.ident));
        let mut error =
            Diagnostic::error(codes::AMBIGUOUS, call.name.ident.origin, message).label(self.argument_types(call));
        for id in rivals {
            error =
                error.related(self.program.function(id).decor.origin, format!("`{}` fits", self.program.signature(id)));
        }
        self.fail_with(error)
    }

    #[cold]
    fn no_overload(&mut self, overloads: &[Callee], call: &Call<'_, 'a>) -> Value<'a> {
        const SHOWN: usize = 8;
        let message = format!("no matching function for call to `{}`", self.text(call.name.ident));
        let mut error =
            Diagnostic::error(codes::NO_OVERLOAD, call.name.ident.origin, message).label(self.argument_types(call));
        for callee in overloads.iter().take(SHOWN) {
            let reason = match self.try_callee(*callee, call, false) {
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
