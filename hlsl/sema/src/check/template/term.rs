//! Types and values in which a template's parameters stay unknown.
//!
//! The checker works on real types only. Deduction, partial ordering and the comparison of declarations need
//! `vector<T, N>` as it is written, so they work on a [`Term`]. In a term aliases are expanded, default arguments are
//! filled in, and each part that names no parameter is evaluated. So equal patterns have equal terms, however written.

use varispv_hlsl_syntax::Symbol;
use varispv_hlsl_syntax::ast::{self, ExprKind, Ident, Modifiers, Path, TemplateArgument, TemplateParameter, TypeBase};

use super::{Generic, QUALIFIERS, TemplateId, declared_alias, declared_struct};
use crate::built_in::BuiltInTemplate;
use crate::check::Checker;
use crate::check::lookup::Wanted;
use crate::check::scope::{Entity, ScopeId, Typed};
use crate::types::Ty;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::check) enum Term<'a> {
    /// A type, a value or a template, held as a template's argument is.
    Known(Ty),
    /// The parameter at this position.
    Parameter(usize),
    Node(Head, &'a [Term<'a>]),
}

/// What a [`Term::Node`] makes of its children.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::check) enum Head {
    /// A template, then its arguments.
    Instance,
    /// The element, then any length.
    Array,
    /// The type that gets these qualifiers.
    Qualified(Modifiers),
    /// What owns a member of this name, then the member's arguments. Nothing is deduced from this and the rest.
    Member(Symbol),
    /// The arguments of a function or a variable with this name.
    Name(Symbol),
    /// The operands of an operator or a keyword.
    Operation(&'static str),
}

/// The parameters that stand for terms. Those whose arguments are known are in the scope instead.
pub(super) type Unknowns<'a> = Vec<(Symbol, Term<'a>)>;

/// A template's parameters, bound to terms.
pub(super) struct BoundTerms<'a> {
    pub scope: ScopeId,
    pub unknowns: Unknowns<'a>,
    pub arguments: Vec<Term<'a>>,
}

/// Each parameter as itself.
pub(super) fn own_parameters<'a>(parameters: &[TemplateParameter]) -> Unknowns<'a> {
    parameters.iter().enumerate().map(|(index, each)| (each.ident.name, Term::Parameter(index))).collect()
}

/// The term that a path's first name stands for, if it is an unknown.
fn first_unknown<'a>(unknowns: &Unknowns<'a>, path: &Path) -> Option<Term<'a>> {
    let first = path.scopes().first().unwrap_or(&path.last).ident.name;
    unknowns.iter().find(|(name, _)| !path.is_global() && *name == first).map(|(_, term)| *term)
}

fn segment_mentions(unknowns: &Unknowns, segment: &ast::Segment) -> bool {
    segment.argument_list().iter().any(|argument| mentions(unknowns, argument))
}

fn path_mentions(unknowns: &Unknowns, path: &Path) -> bool {
    first_unknown(unknowns, path).is_some()
        || path.scopes().iter().chain([&path.last]).any(|segment| segment_mentions(unknowns, segment))
}

/// Whether a type or a value names any of the unknowns.
fn mentions(unknowns: &Unknowns, written: &TemplateArgument) -> bool {
    let in_value = |value| mentions(unknowns, &TemplateArgument::Value(value));
    match *written {
        _ if unknowns.is_empty() => false,
        TemplateArgument::Type(name) => {
            let in_base = match &name.base {
                TypeBase::Named(path) | TypeBase::Struct(ast::Struct { name: Some(path), .. }) => {
                    path_mentions(unknowns, path)
                }
                TypeBase::Of { value, .. } => in_value(value),
                _ => false,
            };
            in_base || name.lengths.iter().flatten().any(|length| in_value(length))
        }
        TemplateArgument::Value(value) => match value.kind {
            ExprKind::Path(path) => path_mentions(unknowns, path),
            ExprKind::Member(object, path) => in_value(object) || segment_mentions(unknowns, &path.last),
            _ => operation(value).1.iter().any(|operand| mentions(unknowns, operand)),
        },
    }
}

/// An expression's operator and operands, unless it is a name or a member.
fn operation<'a>(value: &ast::Expr<'a>) -> (&'static str, Vec<TemplateArgument<'a>>) {
    use TemplateArgument::{Type, Value};
    let values = |all: &[&'a ast::Expr<'a>]| Vec::from_iter(all.iter().copied().map(Value));
    match value.kind {
        ExprKind::Type(ty) => ("type", vec![Type(ty)]),
        ExprKind::Unary(op, operand) => (op.spelling(), values(&[operand])),
        ExprKind::Step(op, _, operand) => (op.spelling(), values(&[operand])),
        ExprKind::Binary(op, left, right) => (op.spelling(), values(&[left, right])),
        ExprKind::Assign(_, left, right) => ("=", values(&[left, right])),
        ExprKind::Comma(left, right) => (",", values(&[left, right])),
        ExprKind::Index(left, right) => ("[]", values(&[left, right])),
        ExprKind::Conditional(operands) => ("?:", values(operands)),
        ExprKind::Cast(ty, operand) => ("cast", vec![Type(ty), Value(operand)]),
        ExprKind::Call(callee, arguments) => ("()", values(&[&[callee], *arguments].concat())),
        ExprKind::SizeOf(operand) => ("sizeof", vec![operand]),
        ExprKind::List(items) => ("{}", values(items)),
        _ => ("literal", Vec::new()),
    }
}

impl<'a> Checker<'_, 'a> {
    fn term_node(&self, head: Head, children: &[Term<'a>]) -> Term<'a> {
        Term::Node(head, self.arena.alloc_slice_copy(children))
    }

    /// The term for a type or a value. Where an error is reported, it holds [`Ty::ERROR`].
    pub(super) fn term(&mut self, unknowns: &Unknowns<'a>, written: &TemplateArgument<'a>) -> Term<'a> {
        if !mentions(unknowns, written) {
            return Term::Known(self.template_argument(written).map_or(Ty::ERROR, |found| self.qualified(found.typed)));
        }
        let name = match *written {
            TemplateArgument::Type(name) => name,
            TemplateArgument::Value(value) => return self.expression_term(unknowns, value),
        };
        let base = match &name.base {
            TypeBase::Named(path) | TypeBase::Struct(ast::Struct { name: Some(path), .. })
                if path_mentions(unknowns, path) =>
            {
                let base = self.path_term(unknowns, path);
                self.with_qualifiers(base, name.modifiers)
            }
            TypeBase::Of { value, .. } => {
                let operand = self.expression_term(unknowns, value);
                self.term_node(Head::Operation("decltype"), &[operand])
            }
            _ => {
                let element = self.arena.alloc(ast::TypeName { lengths: &[], ..*name });
                self.term(unknowns, &TemplateArgument::Type(element))
            }
        };
        self.array_term(unknowns, base, name.lengths)
    }

    /// Arrays of `element`. Their qualifiers are the element's, and stand outermost as in a checked type.
    pub(super) fn array_term(
        &mut self,
        unknowns: &Unknowns<'a>,
        element: Term<'a>,
        lengths: &[Option<&'a ast::Expr<'a>>],
    ) -> Term<'a> {
        let (mut term, qualifiers) = self.without_qualifiers(element);
        for length in lengths.iter().rev() {
            term = match length {
                Some(length) => {
                    let length = self.term(unknowns, &TemplateArgument::Value(length));
                    self.term_node(Head::Array, &[term, length])
                }
                None => self.term_node(Head::Array, &[term]),
            };
        }
        self.with_qualifiers(term, qualifiers)
    }

    pub(super) fn without_qualifiers(&self, term: Term<'a>) -> (Term<'a>, Modifiers) {
        match term {
            Term::Node(Head::Qualified(qualifiers), &[inner]) => (inner, qualifiers),
            Term::Known(ty) => {
                let Typed { ty, modifiers } = self.unqualified(ty);
                (Term::Known(ty), modifiers)
            }
            _ => (term, Modifiers::empty()),
        }
    }

    pub(super) fn with_qualifiers(&mut self, term: Term<'a>, more: Modifiers) -> Term<'a> {
        let (term, own) = self.without_qualifiers(term);
        let modifiers = if own.contains(Modifiers::REFERENCE) { own } else { (own | more) & QUALIFIERS };
        match term {
            _ if modifiers.is_empty() => term,
            Term::Known(ty) => Term::Known(self.qualified(Typed { ty, modifiers })),
            _ => self.term_node(Head::Qualified(modifiers), &[term]),
        }
    }

    fn expression_term(&mut self, unknowns: &Unknowns<'a>, value: &'a ast::Expr<'a>) -> Term<'a> {
        match value.kind {
            ExprKind::Path(path) if path_mentions(unknowns, path) => self.path_term(unknowns, path),
            ExprKind::Path(path) => self.term_node(Head::Name(path.last.ident.name), &[]),
            ExprKind::Member(object, path) => {
                let object = self.operand_term(unknowns, &TemplateArgument::Value(object));
                self.member_term(unknowns, object, &path.last)
            }
            _ => {
                let (operator, operands) = operation(value);
                let operands = Vec::from_iter(operands.iter().map(|operand| self.operand_term(unknowns, operand)));
                self.term_node(Head::Operation(operator), &operands)
            }
        }
    }

    /// An operand need not be a type or a constant: it may be a function's name, or a call in `decltype`.
    fn operand_term(&mut self, unknowns: &Unknowns<'a>, written: &TemplateArgument<'a>) -> Term<'a> {
        match *written {
            TemplateArgument::Value(value) if !mentions(unknowns, written) => {
                let constant = self.attempt(|this| this.template_argument(written));
                constant.map_or_else(|_| self.expression_term(unknowns, value), |found| Term::Known(found.typed.ty))
            }
            _ => self.term(unknowns, written),
        }
    }

    /// The arguments of a template whose parameters are not known, or are built in.
    fn argument_terms(
        &mut self,
        unknowns: &Unknowns<'a>,
        first: Option<Term<'a>>,
        of: &ast::Segment<'a>,
    ) -> Vec<Term<'a>> {
        let written = of.argument_list().iter();
        first.into_iter().chain(written.map(|argument| self.operand_term(unknowns, argument))).collect()
    }

    fn member_term(&mut self, unknowns: &Unknowns<'a>, owner: Term<'a>, member: &ast::Segment<'a>) -> Term<'a> {
        // A member's arguments may be templates, which only its declaration could tell.
        let mut children = Vec::new();
        _ = self.attempt(|this| {
            children = this.argument_terms(unknowns, Some(owner), member);
            Some(())
        });
        self.term_node(Head::Member(member.ident.name), &children)
    }

    /// The term for a path that names an unknown.
    fn path_term(&mut self, unknowns: &Unknowns<'a>, path: &Path<'a>) -> Term<'a> {
        let segments = Vec::from_iter(path.scopes().iter().chain([&path.last]));
        let (mut term, rest) = match first_unknown(unknowns, path) {
            Some(template) if segments[0].arguments.is_some() => {
                let children = self.argument_terms(unknowns, Some(template), segments[0]);
                (self.term_node(Head::Instance, &children), &segments[1..])
            }
            Some(term) => (term, &segments[1..]),
            None => {
                let first = segments.iter().position(|segment| segment_mentions(unknowns, segment));
                let first = first.expect("a path names an unknown first, or among its arguments");
                let template = Path::new(path.is_global(), &path.scopes()[..first], *segments[first], self.arena);
                (self.instance_term(unknowns, &template).unwrap_or(Term::Known(Ty::ERROR)), &segments[first + 1..])
            }
        };
        for member in rest {
            term = self.member_term(unknowns, term, member);
        }
        term
    }

    /// A known template with arguments that name unknowns. A failure has been reported.
    fn instance_term(&mut self, unknowns: &Unknowns<'a>, path: &Path<'a>) -> Option<Term<'a>> {
        let ident = path.last.ident;
        let entity = self.attempt(|this| this.resolve(path, Wanted::Type)).ok().map(|found| found.entity);
        let Some(template) = entity.and_then(|entity| self.passed_template(entity)) else {
            // A function, which may be found only through the arguments of its call.
            let mut arguments = Vec::new();
            _ = self.attempt(|this| {
                arguments = this.argument_terms(unknowns, None, &path.last);
                Some(())
            });
            return Some(self.term_node(Head::Name(ident.name), &arguments));
        };
        let id = match self.templates.passed[&template] {
            Entity::Template(id) => id,
            entity => {
                let mut children = self.argument_terms(unknowns, Some(Term::Known(template)), &path.last);
                let with_defaults = match entity {
                    Entity::BuiltInTemplate(BuiltInTemplate::Vector) => 3,
                    Entity::BuiltInTemplate(BuiltInTemplate::Matrix) => 4,
                    _ => 0,
                };
                children.resize(children.len().max(with_defaults), Term::Known(self.number_argument(4)));
                return Some(self.term_node(Head::Instance, &children));
            }
        };
        let generic = self.templates[id].declaration;
        let bound = self.pattern_terms(unknowns, id, path.last.argument_list(), ident)?;
        if let Some(alias) = declared_alias(generic.decl) {
            let site = self.instance_site(bound.scope, ident.origin)?;
            return Some(self.at(site, |this| this.term(&bound.unknowns, &TemplateArgument::Type(alias))));
        }
        let head = if declared_struct(generic.decl).is_some() { Head::Instance } else { Head::Operation("variable") };
        Some(self.term_node(head, &[&[Term::Known(template)], &bound.arguments[..]].concat()))
    }

    /// Binds a template's parameters to written arguments. A failure has been reported.
    pub(super) fn pattern_terms(
        &mut self,
        unknowns: &Unknowns<'a>,
        id: TemplateId,
        written: &[TemplateArgument<'a>],
        name: Ident,
    ) -> Option<BoundTerms<'a>> {
        let generic = self.templates[id].declaration;
        self.check_argument_count(id, written.len(), name.origin)?;
        let mut given = vec![None; generic.parameters.len()];
        for (index, (argument, parameter)) in written.iter().zip(generic.parameters).enumerate() {
            given[index] = Some(self.term_for(unknowns, parameter, argument, name)?);
        }
        self.bind_terms(generic, &given, name)
    }

    fn term_for(
        &mut self,
        unknowns: &Unknowns<'a>,
        parameter: &TemplateParameter<'a>,
        written: &TemplateArgument<'a>,
        name: Ident,
    ) -> Option<Term<'a>> {
        if mentions(unknowns, written) {
            Some(self.term(unknowns, written))
        } else {
            self.argument_for(parameter, written, name).map(Term::Known)
        }
    }

    /// As [`bind`](Self::bind), for terms.
    pub(super) fn bind_terms(
        &mut self,
        generic: Generic<'a>,
        given: &[Option<Term<'a>>],
        name: Ident,
    ) -> Option<BoundTerms<'a>> {
        let site = self.parameter_site(generic, name.origin)?;
        self.at(site, |this| {
            let mut bound = BoundTerms { scope: site.scope, unknowns: Vec::new(), arguments: Vec::new() };
            for (parameter, given) in generic.parameters.iter().zip(given) {
                let mut term = match (given, &parameter.default) {
                    (Some(given), _) => *given,
                    (None, Some(default)) => this.term_for(&bound.unknowns, parameter, default, name)?,
                    (None, None) => return this.missing_argument(parameter, name),
                };
                let has_known_type =
                    parameter.ty.is_none_or(|ty| !mentions(&bound.unknowns, &TemplateArgument::Type(ty)));
                match term {
                    Term::Known(ty) if has_known_type => term = Term::Known(this.bind_parameter(parameter, ty)?),
                    _ => bound.unknowns.push((parameter.ident.name, term)),
                }
                bound.arguments.push(term);
            }
            Some(bound)
        })
    }

    /// The types of a function template's parameters without their qualifiers, then the type of its result.
    pub(super) fn signature_terms(&mut self, generic: Generic<'a>, function: &'a ast::Function<'a>) -> &'a [Term<'a>] {
        if let Some(terms) = self.templates.signatures.get(&generic.scope) {
            return terms;
        }
        let unknowns = own_parameters(generic.parameters);
        let parameters = function.parameters.iter().map(|each| (&each.ty, each.declarators[0].lengths));
        let terms =
            Vec::from_iter(parameters.chain([(&function.result, function.declarator.lengths)]).map(|(ty, lengths)| {
                let term = self.written_term(generic, |this| {
                    let element = this.term(&unknowns, &TemplateArgument::Type(ty));
                    this.array_term(&unknowns, element, lengths)
                });
                self.without_qualifiers(term).0
            }));
        let terms = &*self.arena.alloc_slice_copy(&terms);
        self.templates.signatures.insert(generic.scope, terms);
        terms
    }

    /// Makes a term where a template is written. Its errors are left for each instance to report.
    pub(super) fn written_term(&mut self, generic: Generic<'a>, make: impl FnOnce(&mut Self) -> Term<'a>) -> Term<'a> {
        let site = crate::check::Site { scope: generic.scope, ..self.site };
        self.apart(site, |this| this.attempt(|this| Some(make(this)))).unwrap_or(Term::Known(Ty::ERROR))
    }
}
