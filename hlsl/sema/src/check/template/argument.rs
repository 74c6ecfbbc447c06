//! Checks a template's arguments, and binds its parameters to them.

use varispv_diagnostics::{Origin, codes::hlsl};
use varispv_hlsl_syntax::ast::{self, Ident, Modifiers, TemplateParameter, TypeBase};

use super::{Argument, Generic, QUALIFIERS, Template, TemplateId};
use crate::arithmetic;
use crate::check::dependence::Dependence;
use crate::check::expr::TypeOrValue;
use crate::check::lookup::Wanted;
use crate::check::scope::{Entity, ScopeId, ScopeKind, Table, Typed};
use crate::check::{Checker, Site};
use crate::types::{Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// A failure has been reported.
    pub(in crate::check) fn template_argument(&mut self, argument: &ast::TemplateArgument<'a>) -> Option<Argument> {
        let (path, origin) = match *argument {
            ast::TemplateArgument::Type(name) => match name.base {
                TypeBase::Named(path)
                    if name.lengths.is_empty()
                        && (name.modifiers - Modifiers::PACK_ROWS - Modifiers::PACK_COLUMNS).is_empty()
                        && !path.is_simple()
                        && self.attempt(|this| this.resolve(&path, Wanted::Type)).is_err() =>
                {
                    (path, name.origin)
                }
                _ => {
                    return Some(Argument { typed: self.mention(name), is_value: false })
                        .filter(|each| each.typed.ty != Ty::ERROR);
                }
            },
            ast::TemplateArgument::Value(&ast::Expr { kind: ast::ExprKind::Path(path), origin }) => (*path, origin),
            ast::TemplateArgument::Value(value) => {
                let value = self.expr(value);
                return self.value_argument(value);
            }
        };
        // The parser cannot tell whether a member of a template's parameter is a type.
        match self.type_or_value(&path, origin) {
            TypeOrValue::Type(typed) => Some(Argument { typed, is_value: false }).filter(|_| typed.ty != Ty::ERROR),
            TypeOrValue::Value(value) => self.value_argument(value),
        }
    }

    fn value_argument(&mut self, value: crate::check::Value<'a>) -> Option<Argument> {
        let bits = self.integer(value, "a template's argument")?;
        Some(Argument { typed: self.number_argument(bits).into(), is_value: true })
    }

    pub(in crate::check) fn number_argument(&mut self, value: u64) -> Ty {
        self.program.types.intern(Type::Constant(Ty::VOID, value))
    }

    /// One type for an argument with its qualifiers.
    pub(in crate::check) fn qualified(&mut self, Typed { ty, modifiers }: Typed) -> Ty {
        let qualifiers = modifiers & QUALIFIERS;
        if qualifiers.is_empty() { ty } else { self.program.types.intern(Type::Qualified(ty, qualifiers)) }
    }

    pub(in crate::check) fn unqualified(&self, argument: Ty) -> Typed {
        match self.program.types.get(argument) {
            Type::Qualified(ty, modifiers) => Typed { ty, modifiers },
            _ => argument.into(),
        }
    }

    /// The argument that stands for a template, or for the template of an instance.
    pub(in crate::check) fn passed_template(&mut self, entity: Entity<'a>) -> Option<Ty> {
        let (id, name) = match entity {
            Entity::Template(id) => (Some(id.0), self.text(self.templates[id].ident)),
            Entity::BuiltInTemplate(template) => (None, template.name()),
            Entity::Type(typed) => {
                return self.passed_template(Entity::Template(self.templates.source.get(&typed.ty)?.template));
            }
            _ => return None,
        };
        let ty = self.program.types.intern(Type::Template(id, name));
        self.templates.passed.insert(ty, entity);
        Some(ty)
    }

    /// The argument for one parameter. A failure has been reported.
    pub(super) fn argument_for(
        &mut self,
        parameter: &TemplateParameter<'a>,
        written: &ast::TemplateArgument<'a>,
        template: Ident,
    ) -> Option<Ty> {
        let (found, kind) = match (parameter.is_template, written.path()) {
            (true, Some(path)) if path.last.arguments.is_none() => {
                (self.resolve(path, Wanted::Type).map(|found| self.passed_template(found.entity))?, "a template")
            }
            (true, _) => (None, "a template"),
            (false, _) => {
                let argument = self.template_argument(written)?;
                let found = (argument.is_value == parameter.ty.is_some()).then(|| self.qualified(argument.typed));
                (found, if argument.is_value { "a type" } else { "a value" })
            }
        };
        if found.is_none() {
            let (name, owner) = (self.text(parameter.ident), self.text(template));
            self.error(hlsl::BAD_TEMPLATE, template.origin, format!("`{name}` of template `{owner}` must be {kind}"));
        }
        found
    }

    /// Checks written arguments against a template's parameters.
    pub(in crate::check) fn given_arguments(
        &mut self,
        id: TemplateId,
        written: &[ast::TemplateArgument<'a>],
        origin: Origin,
    ) -> Option<Vec<Option<Ty>>> {
        let Template { ident, declaration: Generic { parameters, .. }, .. } = self.templates[id];
        self.check_argument_count(id, written.len(), origin)?;
        let mut given = vec![None; parameters.len()];
        for (index, (argument, parameter)) in written.iter().zip(parameters).enumerate() {
            given[index] = Some(self.argument_for(parameter, argument, Ident { origin, ..ident })?);
        }
        Some(given)
    }

    /// Opens a scope in which the parameters stand for these arguments or for their defaults, and gives all of them.
    pub(in crate::check) fn bind(
        &mut self,
        generic: Generic<'a>,
        given: &[Option<Ty>],
        name: Ident,
    ) -> Option<(ScopeId, Vec<Ty>)> {
        let site = self.parameter_site(generic, name.origin)?;
        self.at(site, |this| {
            let mut arguments = Vec::with_capacity(given.len());
            for (parameter, given) in generic.parameters.iter().zip(given) {
                let argument = match (given, &parameter.default) {
                    (Some(given), _) => *given,
                    (None, Some(default)) => this.argument_for(parameter, default, name)?,
                    (None, None) => return this.missing_argument(parameter, name),
                };
                arguments.push(this.bind_parameter(parameter, argument)?);
            }
            Some((site.scope, arguments))
        })
    }

    /// The site in a new scope for a template's parameters.
    pub(super) fn parameter_site(&mut self, generic: Generic<'a>, origin: Origin) -> Option<Site> {
        let scope = self.scopes.open(ScopeKind::TemplateParameters, generic.scope);
        self.scopes[scope].in_template |= !generic.parameters.is_empty();
        self.deeper(scope, origin)
    }

    /// Declares a parameter in the current scope, and gives its argument in the parameter's own type.
    pub(super) fn bind_parameter(&mut self, parameter: &TemplateParameter<'a>, argument: Ty) -> Option<Ty> {
        let Some(name) = parameter.ty else {
            let passed = self.templates.passed.get(&argument).copied().filter(|_| parameter.is_template);
            self.define(parameter.ident, passed.unwrap_or(Entity::Type(self.unqualified(argument))));
            return Some(argument);
        };
        let (Typed { ty, .. }, dependence) = self.measure(|this| this.type_name(name));
        let scalar = self.program.types.arithmetic(ty).component().filter(|scalar| !scalar.is_float());
        let (Some(scalar), Type::Constant(_, value)) = (scalar, self.program.types.get(argument)) else {
            if ty != Ty::ERROR {
                self.error(
                    hlsl::BAD_TEMPLATE,
                    name.origin,
                    "a template's value must be an integer, a `bool` or an enumerator",
                );
            }
            return None;
        };
        let value = arithmetic::convert(crate::types::Scalar::Int64, scalar, value);
        self.define(parameter.ident, Entity::Value(self.constant(ty, value, parameter.ident.origin)));
        self.scopes.set_dependence(
            self.site.scope,
            parameter.ident.name,
            Table::Values,
            dependence.max(Dependence::Value),
        );
        Some(self.number_argument(value))
    }

    pub(super) fn check_argument_count(&mut self, id: TemplateId, given: usize, origin: Origin) -> Option<()> {
        let Template { ident, declaration, .. } = self.templates[id];
        if given > declaration.parameters.len() {
            self.error(hlsl::BAD_TEMPLATE, origin, format!("too many template arguments for `{}`", self.text(ident)));
            return None;
        }
        Some(())
    }

    /// Reports a parameter that has no argument and no default.
    pub(super) fn missing_argument<T>(&mut self, parameter: &TemplateParameter<'a>, template: Ident) -> Option<T> {
        let (name, owner) = (self.text(parameter.ident), self.text(template));
        self.error(
            hlsl::BAD_TEMPLATE,
            template.origin,
            format!("`{name}` of template `{owner}` is neither given nor deduced"),
        );
        None
    }
}
