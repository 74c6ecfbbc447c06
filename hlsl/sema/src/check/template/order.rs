//! Partial ordering. One template is at least as specialized as another if the other can be deduced from it.

use varispv_hlsl_syntax::ast::{Decl, TemplateArgument};

use super::deduce::Deduction;
use super::term::{Term, own_parameters};
use super::{Generic, Specialization, TemplateId};
use crate::check::Checker;

/// The outcome of a choice among candidates that all fit.
pub(in crate::check) enum Winner<T> {
    None,
    One(T),
    /// Two of which neither beats the other.
    Tie(T, T),
}

/// The candidate that is at least as good as each other one, while none is as good as it.
pub(in crate::check) fn best_of<T: Copy>(all: &[T], mut is_as_good: impl FnMut(T, T) -> bool) -> Winner<T> {
    let mut beats = |a: usize, b: usize| is_as_good(all[a], all[b]) && !is_as_good(all[b], all[a]);
    let Some(best) = (0..all.len()).reduce(|best, next| if beats(next, best) { next } else { best }) else {
        return Winner::None;
    };
    match (0..all.len()).find(|other| *other != best && !beats(best, *other)) {
        Some(rival) => Winner::Tie(all[best.min(rival)], all[best.max(rival)]),
        None => Winner::One(all[best]),
    }
}

fn uses(term: Term, parameter: usize) -> bool {
    match term {
        Term::Known(_) => false,
        Term::Parameter(index) => index == parameter,
        Term::Node(_, children) => children.iter().any(|child| uses(*child, parameter)),
    }
}

impl<'a> Checker<'_, 'a> {
    /// Whether `a` is at least as specialized as `b`, among the specializations of a struct or a variable.
    pub(super) fn specializes(&mut self, id: TemplateId, a: Specialization<'a>, b: Specialization<'a>) -> bool {
        if a.is_full() || b.is_full() {
            return a.is_full();
        }
        let mut deduction = Deduction::new(b.generic);
        if !b.pattern.iter().zip(a.pattern).all(|(b, a)| self.unify(&mut deduction, *b, *a)) {
            return false;
        }
        let name = self.templates[id].ident;
        let substituted = self.attempt(|this| {
            let bound = this.bind_terms(b.generic, &deduction.found, name)?;
            this.in_scope(bound.scope, |this| this.pattern_terms(&bound.unknowns, id, b.written, name))
        });
        substituted.is_ok_and(|bound| bound.arguments == a.pattern)
    }

    fn function_terms(&mut self, generic: Generic<'a>) -> &'a [Term<'a>] {
        let Decl::Function(function) = generic.decl else { unreachable!("only function templates are overloads") };
        self.signature_terms(generic, function)
    }

    /// Whether the function template `a` is at least as specialized as `b` in its first `count` parameters.
    pub(in crate::check) fn specializes_function(&mut self, a: TemplateId, b: TemplateId, count: usize) -> bool {
        let (a, b) = (self.templates[a].declaration, self.templates[b].declaration);
        let (arguments, patterns) = (self.function_terms(a), self.function_terms(b));
        let (patterns, mut deduction) = (&patterns[..count], Deduction::new(b));
        let is_needed = |parameter| patterns.iter().any(|pattern| uses(*pattern, parameter));
        patterns.iter().zip(arguments).all(|(pattern, argument)| self.unify(&mut deduction, *pattern, *argument))
            && deduction.found.iter().enumerate().all(|(index, found)| found.is_some() || !is_needed(index))
    }

    /// Whether two declarations are of one function template.
    pub(super) fn same_function_template(&mut self, a: Generic<'a>, b: Generic<'a>) -> bool {
        let (Decl::Function(first), Decl::Function(second)) = (a.decl, b.decl) else { return false };
        let form = |function: &varispv_hlsl_syntax::ast::Function| (function.parameters.len(), function.is_const);
        a.parameters.len() == b.parameters.len()
            && form(first) == form(second)
            && self.function_terms(a) == self.function_terms(b)
            && self.parameter_kinds(a) == self.parameter_kinds(b)
    }

    /// For each of a template's parameters, whether it is a template, and its type if it is a value.
    fn parameter_kinds(&mut self, generic: Generic<'a>) -> Vec<(bool, Option<Term<'a>>)> {
        let unknowns = own_parameters(generic.parameters);
        let mut type_of = |ty| self.written_term(generic, |this| this.term(&unknowns, &TemplateArgument::Type(ty)));
        generic.parameters.iter().map(|parameter| (parameter.is_template, parameter.ty.map(&mut type_of))).collect()
    }
}
