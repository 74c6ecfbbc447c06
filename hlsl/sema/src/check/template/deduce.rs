//! Deduces a template's arguments, by laying a pattern's [`Term`] over an argument's.

use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast;

use super::term::{Head, Term};
use super::{Generic, Specialization, TemplateId};
use crate::built_in::BuiltInTemplate;
use crate::check::Checker;
use crate::check::scope::{Entity, ScopeId};
use crate::types::{Scalar, Shape, Ty, Type};

/// What has been deduced for each parameter.
#[derive(Clone)]
pub(super) struct Deduction<'a> {
    pub found: Vec<Option<Term<'a>>>,
    /// The first parameter that would be two things, with the second of them.
    conflict: Option<(usize, Term<'a>)>,
}

impl<'a> Deduction<'a> {
    pub fn new(generic: Generic) -> Self {
        Deduction { found: vec![None; generic.parameters.len()], conflict: None }
    }

    /// The findings, where the arguments were real types.
    fn types(&self) -> Vec<Option<Ty>> {
        let known = |term| match term {
            Term::Known(ty) => ty,
            _ => unreachable!("the parts of a known type are known"),
        };
        self.found.iter().map(|found| found.map(known)).collect()
    }

    /// Whether matching this pattern could tell anything new.
    fn can_learn_from(&self, pattern: Term) -> bool {
        match pattern {
            Term::Parameter(index) => self.found[index].is_none(),
            Term::Node(Head::Instance | Head::Array | Head::Qualified(_), children) => {
                children.iter().any(|child| self.can_learn_from(*child))
            }
            _ => false,
        }
    }
}

/// What is known of a call when its template's arguments are deduced.
#[derive(Clone, Copy)]
pub(in crate::check) struct CallTypes<'t> {
    pub arguments: &'t [Ty],
    /// The result of a declaration that names an instance.
    pub result: Option<Ty>,
    /// Whether a literal takes the type that the other arguments settle on, in place of `int` or `float`.
    pub adapts_literals: bool,
}

impl<'a> Checker<'_, 'a> {
    /// Whether an argument has a pattern's form. The argument's own parameters count as types of their own.
    pub(super) fn unify(&mut self, deduction: &mut Deduction<'a>, pattern: Term<'a>, argument: Term<'a>) -> bool {
        match pattern {
            Term::Known(_) => pattern == argument,
            Term::Parameter(index) => {
                let agrees = *deduction.found[index].get_or_insert(argument) == argument;
                if !agrees {
                    deduction.conflict.get_or_insert((index, argument));
                }
                agrees
            }
            Term::Node(Head::Qualified(wanted), inner) => {
                let (bare, qualifiers) = self.without_qualifiers(argument);
                let rest = self.with_qualifiers(bare, qualifiers - wanted);
                qualifiers.contains(wanted)
                    && !qualifiers.contains(ast::Modifiers::REFERENCE)
                    && self.unify(deduction, inner[0], rest)
            }
            Term::Node(head @ (Head::Instance | Head::Array), patterns) => {
                let Some(parts) = self.parts(head, argument) else { return false };
                // An array's length and a built-in template's last arguments may be left out.
                let may_omit = head == Head::Array
                    || matches!(patterns[0], Term::Known(template)
                        if matches!(self.templates.passed.get(&template), Some(Entity::BuiltInTemplate(each)) if each.has_options()));
                (patterns.len() == parts.len() || may_omit)
                    && patterns.iter().zip(parts).all(|(pattern, part)| self.unify(deduction, *pattern, part))
            }
            Term::Node(..) => true,
        }
    }

    /// The children that a term has, or would have, under this head.
    fn parts(&mut self, head: Head, term: Term<'a>) -> Option<Vec<Term<'a>>> {
        let parts = match term {
            Term::Node(own, children) if own == head => return Some(children.to_vec()),
            Term::Known(ty) if head == Head::Instance => self.instance_parts(ty)?,
            Term::Known(ty) => match self.program.types.get(ty) {
                Type::Array(element, Some(length)) => vec![element, self.number_argument(length.into())],
                Type::Array(element, None) => vec![element],
                _ => return None,
            },
            _ => return None,
        };
        Some(parts.into_iter().map(Term::Known).collect())
    }

    /// The template that made a type, then its arguments.
    fn instance_parts(&mut self, ty: Ty) -> Option<Vec<Ty>> {
        use BuiltInTemplate as Of;
        let (template, first, numbers, rest): (_, _, Vec<u64>, &[Ty]) = match self.program.types.get(ty) {
            Type::Struct(_) => {
                let source = *self.templates.source.get(&ty)?;
                return Some([&[self.passed_template(Entity::Template(source.template))?], source.arguments].concat());
            }
            Type::Numeric(scalar, Shape::Vector(length)) => {
                (Of::Vector, Some(Ty::scalar(scalar)), vec![length.into()], &[])
            }
            Type::Numeric(scalar, Shape::Matrix(rows, columns)) => {
                (Of::Matrix, Some(Ty::scalar(scalar)), vec![rows.into(), columns.into()], &[])
            }
            Type::Pointer(pointee, alignment) => (Of::BufferPointer, Some(pointee), vec![alignment.into()], &[]),
            Type::Constant(of, value) => (Of::IntegralConstant, Some(of), vec![value], &[]),
            Type::Literal(of, value) => {
                (Of::Literal, Some(self.program.types.intern(Type::Constant(of, value))), Vec::new(), &[])
            }
            Type::Spirv { opcode, layout: Some((size, alignment)), operands } => {
                (Of::SpirvType, None, vec![opcode.into(), size.into(), alignment.into()], operands)
            }
            Type::Spirv { opcode, layout: None, operands } => {
                (Of::SpirvOpaqueType, None, vec![opcode.into()], operands)
            }
            Type::Object(object) => {
                let element = Some(object.element).filter(|element| *element != Ty::VOID);
                (Of::Object(object.class), element, vec![object.count.into()], &[])
            }
            _ => return None,
        };
        let mut parts = vec![self.passed_template(Entity::BuiltInTemplate(template))?];
        parts.extend(first);
        parts.extend(numbers.into_iter().map(|number| self.number_argument(number)));
        parts.extend(rest);
        Some(parts)
    }

    /// If a specialization is for these arguments, the scope of its parameters.
    pub(super) fn match_pattern(
        &mut self,
        id: TemplateId,
        special: Specialization<'a>,
        arguments: &[Ty],
    ) -> Option<ScopeId> {
        let mut deduction = Deduction::new(special.generic);
        let mut pairs = special.pattern.iter().zip(arguments);
        if !pairs.all(|(pattern, argument)| self.unify(&mut deduction, *pattern, Term::Known(*argument))) {
            return None;
        }
        // The parts that nothing is deduced from are judged by putting the findings back into the pattern.
        let (name, declaration) = (self.templates[id].ident, self.templates[id].declaration);
        let matched = self.attempt(|this| {
            let (scope, _) = this.bind(special.generic, &deduction.types(), name)?;
            let site = this.deeper(scope, name.origin)?;
            let given = this.at(site, |this| this.given_arguments(id, special.written, name.origin))?;
            (this.bind(declaration, &given, name)?.1 == arguments).then_some(scope)
        });
        matched.ok()
    }

    /// Fills in the arguments that a call does not give. A failure has been reported.
    pub(super) fn deduce_call(
        &mut self,
        generic: Generic<'a>,
        function: &'a ast::Function<'a>,
        call: CallTypes,
        given: &[Option<Ty>],
        origin: Origin,
    ) -> Option<Vec<Option<Ty>>> {
        let (result, parameters) = self.signature_terms(generic, function).split_last()?;
        let explicit = Deduction { found: given.iter().map(|each| each.map(Term::Known)).collect(), conflict: None };
        let is_literal = |ty: Ty| call.adapts_literals && ty.component().is_some_and(Scalar::is_literal);
        let mut pairs = Vec::from_iter(parameters.iter().copied().zip(call.arguments.iter().copied()));
        pairs.extend(call.result.map(|ty| (*result, ty)));
        pairs.sort_by_key(|(_, ty)| is_literal(*ty));
        let mut deduction = explicit.clone();
        for (pattern, ty) in pairs {
            // An argument for a parameter whose type is already known is only converted.
            let known = if is_literal(ty) { &deduction } else { &explicit };
            if known.can_learn_from(pattern) && !self.deduce_argument(&mut deduction, pattern, ty.settled(), origin) {
                let message = self.mismatch(generic, &deduction, ty);
                self.error(codes::BAD_TEMPLATE, origin, message);
                return None;
            }
        }
        Some(deduction.types())
    }

    /// Matches an argument's type, or else one of its bases.
    fn deduce_argument(&mut self, deduction: &mut Deduction<'a>, pattern: Term<'a>, ty: Ty, origin: Origin) -> bool {
        let before = deduction.found.clone();
        if self.unify(deduction, pattern, Term::Known(ty)) {
            return true;
        }
        if !matches!(pattern, Term::Node(Head::Instance, _)) {
            return false;
        }
        self.complete(ty, origin);
        let fields = self.program.types.structure(ty).map_or(&[][..], |structure| &structure.fields);
        let bases = Vec::from_iter(fields.iter().filter(|field| field.is_base).map(|base| base.ty));
        bases.into_iter().any(|base| {
            *deduction = Deduction { found: before.clone(), conflict: None };
            self.deduce_argument(deduction, pattern, base, origin)
        })
    }

    fn mismatch(&self, generic: Generic, deduction: &Deduction, argument: Ty) -> String {
        let Some((index, Term::Known(second))) = deduction.conflict else {
            return format!("`{}` does not have the form of its parameter", self.type_text(argument));
        };
        let name = self.text(generic.parameters[index].ident);
        match (generic.parameters[index].ty, deduction.found[index]) {
            (None, Some(Term::Known(first))) => {
                format!("`{name}` would be both `{}` and `{}`", self.type_text(first), self.type_text(second))
            }
            _ => format!("`{name}` would have two values"),
        }
    }
}
