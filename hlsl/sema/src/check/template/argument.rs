//! Checks a template's arguments, and binds its parameters to them.

use super::{Argument, Generic, QUALIFIERS, Template, TemplateId};
use varispv_diagnostics::{Origin, codes::hlsl};
use varispv_hlsl_syntax::ast::{self, Ident, Modifiers, TemplateParameter, TypeBase};

use crate::arithmetic;
use crate::check::Checker;
use crate::check::scope::{Entity, ScopeId, Typed};
use crate::types::{Ty, Type};

impl<'a> Checker<'_, 'a> {
    /// A failure has been reported.
    pub(in crate::check) fn template_argument(&mut self, argument: &ast::TemplateArgument<'a>) -> Option<Argument> {
        let (path, origin) = match *argument {
            ast::TemplateArgument::Type(name) => match name.base {
                TypeBase::Named(path)
                    if name.lengths.is_empty()
                        && (name.modifiers - Modifiers::PACK_ROWS - Modifiers::PACK_COLUMNS).is_empty()
                        && self.attempt(|this| this.resolve(&path, true)).is_err() =>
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
            Ok(typed) => Some(Argument { typed, is_value: false }).filter(|_| typed.ty != Ty::ERROR),
            Err(value) => self.value_argument(value),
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
            Entity::Template(id) => (id.0, self.text(self.templates[id].ident)),
            Entity::BuiltInTemplate(name) => (u32::MAX, name),
            Entity::Type(typed) => {
                return self.passed_template(Entity::Template(self.templates.source.get(&typed.ty)?.0));
            }
            _ => return None,
        };
        let ty = self.program.types.intern(Type::Template(id, name));
        self.templates.passed.insert(ty, entity);
        Some(ty)
    }

    /// The argument for one parameter. A failure has been reported.
    fn argument_for(
        &mut self,
        parameter: &TemplateParameter<'a>,
        written: &ast::TemplateArgument<'a>,
        template: Ident,
    ) -> Option<Ty> {
        let (found, kind) = match (parameter.is_template, written.path()) {
            (true, Some(path)) if path.last.arguments.is_none() => {
                (self.resolve(path, true).map(|entity| self.passed_template(entity))?, "a template")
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
        let Template { ident, primary: Generic { parameters, .. }, .. } = self.templates[id];
        if written.len() > parameters.len() {
            self.error(hlsl::BAD_TEMPLATE, origin, format!("too many template arguments for `{}`", self.text(ident)));
            return None;
        }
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
        let scope = self.scopes.open(generic.scope);
        let site = self.deeper(scope, name.origin, false)?;
        let arguments = self.at(site, |this| {
            let mut arguments = Vec::with_capacity(given.len());
            for (parameter, given) in generic.parameters.iter().zip(given) {
                let mut argument = match (given, &parameter.default) {
                    (Some(given), _) => *given,
                    (None, Some(default)) => this.argument_for(parameter, default, name)?,
                    (None, None) => {
                        let message = format!(
                            "`{}` of template `{}` is neither given nor deduced",
                            this.text(parameter.ident),
                            this.text(name)
                        );
                        this.error(hlsl::BAD_TEMPLATE, name.origin, message);
                        return None;
                    }
                };
                let passed = parameter.is_template.then(|| this.templates.passed.get(&argument).copied()).flatten();
                let mut entity = passed.unwrap_or(Entity::Type(this.unqualified(argument)));
                if let Some(name) = parameter.ty {
                    let ty = this.type_name(name).ty;
                    let scalar = this.program.types.arithmetic(ty).component().filter(|scalar| !scalar.is_float());
                    let (Some(scalar), Type::Constant(_, value)) = (scalar, this.program.types.get(argument)) else {
                        this.error(
                            hlsl::BAD_TEMPLATE,
                            name.origin,
                            "a template's value must be an integer, a `bool` or an enumerator",
                        );
                        return None;
                    };
                    let value = arithmetic::convert(crate::types::Scalar::Int64, scalar, value);
                    (argument, entity) =
                        (this.number_argument(value), Entity::Value(this.constant(ty, value, parameter.ident.origin)));
                }
                this.define(parameter.ident, parameter.ty.is_none(), entity);
                arguments.push(argument);
            }
            Some(arguments)
        })?;
        Some((scope, arguments))
    }
}
