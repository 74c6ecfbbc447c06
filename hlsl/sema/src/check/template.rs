//! Templates: their declarations, their arguments and their instances.

use rustc_hash::FxHashMap;
use varispv_diagnostics::{Diagnostic, FrameKind, Origin, codes, codes::hlsl};
use varispv_hlsl_syntax::ast::{self, Decl, Ident, Modifiers, Segment, TemplateParameter, TypeBase};

use super::scope::{Callee, Entity, ScopeId, Typed};
use super::{Checker, Site};
use crate::hir::FunctionId;
use crate::types::{Ty, Type};
use crate::{arithmetic, limits};

pub(super) const QUALIFIERS: Modifiers = Modifiers::CONST.union(Modifiers::VOLATILE);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TemplateId(u32);

/// A declaration with parameters.
#[derive(Clone, Copy)]
pub(super) struct Generic<'a> {
    pub parameters: &'a [TemplateParameter<'a>],
    /// For a specialization or a member defined outside, the arguments that it is for.
    pub pattern: &'a [ast::TemplateArgument<'a>],
    pub decl: &'a Decl<'a>,
    pub scope: ScopeId,
}

pub(super) struct Template<'a> {
    pub ident: Ident,
    pub primary: Generic<'a>,
    specializations: Vec<Generic<'a>>,
    members_outside: Vec<Generic<'a>>,
    /// The structs that have been built from it.
    built: Vec<Ty>,
}

/// A checked template argument. A value is held as the type `vk::integral_constant`, so that all are [`Ty`].
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub typed: Typed,
    pub is_value: bool,
}

#[derive(Default)]
pub(super) struct Templates<'a> {
    all: Vec<Template<'a>>,
    instances: FxHashMap<(TemplateId, Vec<Ty>), Entity<'a>>,
    functions: FxHashMap<(TemplateId, Vec<Ty>), FunctionId>,
    /// Each struct that is an instance, with its template and arguments.
    pub source: FxHashMap<Ty, (TemplateId, &'a [Ty])>,
    /// The instances that have been named and not built, each with the scope of its parameters.
    unbuilt: FxHashMap<Ty, ScopeId>,
    /// What each [`Type::Template`] stands for.
    passed: FxHashMap<Ty, Entity<'a>>,
    count: usize,
}

impl<'a> std::ops::Index<TemplateId> for Templates<'a> {
    type Output = Template<'a>;
    fn index(&self, id: TemplateId) -> &Template<'a> {
        &self.all[id.0 as usize]
    }
}

/// The name that a declaration declares.
fn declared_path<'a>(decl: &Decl<'a>) -> Option<ast::Path<'a>> {
    match decl {
        Decl::Function(function) => Some(function.declarator.path),
        Decl::Variables(variables) => match (variables.declarators, variables.ty.base) {
            ([only], _) => Some(only.path),
            ([], TypeBase::Struct(written)) => written.name,
            _ => None,
        },
        Decl::Template(_, inner) => declared_path(inner),
        _ => None,
    }
}

fn declared_struct<'a>(decl: &Decl<'a>) -> Option<&'a ast::Struct<'a>> {
    match decl {
        Decl::Variables(ast::Variables { ty, declarators: [], .. }) if let TypeBase::Struct(written) = ty.base => {
            Some(written)
        }
        _ => None,
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn declare_template(&mut self, parameters: &'a [TemplateParameter<'a>], decl: &'a Decl<'a>) {
        let Some(path) = declared_path(decl) else {
            let origin = parameters.first().map_or(Origin::NONE, |first| first.ident.origin);
            return self.error(
                hlsl::BAD_TEMPLATE,
                origin,
                "a template declares one struct, function, alias or variable",
            );
        };
        let ident = path.last.ident;
        if self.language.version < 2021 {
            self.error(hlsl::SHADER_MODEL, ident.origin, "templates need -HV 2021");
        }
        let generic =
            Generic { parameters, pattern: path.last.arguments.unwrap_or_default(), decl, scope: self.site.scope };
        let is_outer_list = matches!(decl, Decl::Template(..)) || !self.is_applying_member();
        if let Some(owner) =
            path.scopes.iter().position(|segment| segment.arguments.is_some()).filter(|_| is_outer_list)
        {
            return self.member_outside(generic, path, owner);
        }
        let Some(home) = self.qualifier(&path) else { return };
        let home = home.unwrap_or(self.site.scope);
        let generic = Generic { scope: self.scope_outside(home), ..generic };
        if let Decl::Function(function) = decl {
            return self.function_template(generic, function, home);
        }
        match self.scopes.own(home, ident.name, true) {
            Some((Entity::Template(id), _)) if path.last.arguments.is_some() => {
                self.templates.all[id.0 as usize].specializations.push(generic);
            }
            _ if path.last.arguments.is_some() => {
                self.error(
                    hlsl::BAD_TEMPLATE,
                    ident.origin,
                    format!("there is no template `{}` to specialize", self.text(ident)),
                );
            }
            Some((Entity::Template(id), _)) if declared_struct(decl).is_some_and(|new| new.members.is_none()) => _ = id,
            Some((Entity::Template(id), _))
                if declared_struct(self.templates[id].primary.decl).is_some_and(|old| old.members.is_none()) =>
            {
                self.redeclare(id, generic);
            }
            _ => {
                let id = self.add_template(ident, generic);
                self.define(ident, true, Entity::Template(id));
            }
        }
    }

    /// Whether the current scope holds the parameters of a member that is defined outside its struct.
    fn is_applying_member(&self) -> bool {
        self.scopes[self.site.scope].uses.first().is_some_and(|used| self.scopes[*used].owner.is_some())
            && self.scopes[self.site.scope].owner.is_none()
    }

    /// A scope that sees `home` and what is around it, and then the current scope.
    pub(super) fn scope_outside(&mut self, home: ScopeId) -> ScopeId {
        if home == self.site.scope {
            return home;
        }
        let uses = self.scopes.chain(home).take_while(|scope| *scope != ScopeId::GLOBAL).collect();
        let scope = self.scopes.open(self.site.scope);
        self.scopes[scope].uses = uses;
        scope
    }

    fn add_template(&mut self, ident: Ident, primary: Generic<'a>) -> TemplateId {
        let (specializations, members_outside, built) = Default::default();
        self.templates.all.push(Template { ident, primary, specializations, members_outside, built });
        TemplateId(self.templates.all.len() as u32 - 1)
    }

    /// Gives a template its definition, keeping the defaults of its declaration.
    fn redeclare(&mut self, id: TemplateId, generic: Generic<'a>) {
        let old = self.templates[id].primary.parameters;
        let merged = generic.parameters.iter().enumerate().map(|(index, new)| TemplateParameter {
            default: new.default.or(old.get(index).and_then(|old| old.default)),
            ..*new
        });
        self.templates.all[id.0 as usize].primary =
            Generic { parameters: self.arena.alloc_slice_fill_iter(merged), ..generic };
    }

    fn function_template(&mut self, generic: Generic<'a>, function: &'a ast::Function<'a>, home: ScopeId) {
        let segment = function.declarator.path.last;
        let templates = self.overloads(home, segment.ident.name).iter();
        let mut templates =
            templates.filter_map(|callee| if let Callee::Template(id) = callee { Some(*id) } else { None });
        if generic.parameters.is_empty() {
            return self.specialize_function(templates.collect(), function, generic.scope);
        }
        let declared = templates.find(|id| {
            let old = self.templates[*id].primary;
            matches!(old.decl, Decl::Function(old) if old.body.is_none() && old.parameters.len() == function.parameters.len())
                && old.parameters.len() == generic.parameters.len()
                && function.body.is_some()
                && self.same_parameters(old, generic)
        });
        match declared {
            Some(id) => {
                self.redeclare(id, generic);
                let instances = self.templates.functions.iter().filter(|(key, _)| key.0 == id);
                for (arguments, instance) in instances.map(|(key, id)| (key.1.clone(), *id)).collect::<Vec<_>>() {
                    let given: Vec<_> = arguments.into_iter().map(Some).collect();
                    if let Some((scope, _)) = self.bind(self.templates[id].primary, &given, segment.ident) {
                        self.redefine(instance, function, scope);
                    }
                }
            }
            None if home != self.site.scope => {
                self.error(hlsl::BAD_DECLARATION, segment.ident.origin, "this definition matches no declaration")
            }
            None => {
                let id = self.add_template(segment.ident, generic);
                self.add_overloads(segment.ident, &[Callee::Template(id)]);
            }
        }
    }

    /// `template<> float f<float>(float x) { ... }`.
    fn specialize_function(&mut self, templates: Vec<TemplateId>, written: &'a ast::Function<'a>, scope: ScopeId) {
        let segment = written.declarator.path.last;
        let signature = self.in_scope(scope, |this| this.signature(written));
        let types: Vec<Ty> = signature.parameters().iter().map(|parameter| parameter.ty).collect();
        for id in templates {
            let Ok(instance) = self.function_instance(id, &segment, &types, Some(signature.result)) else { continue };
            if self.program.function(instance).parameters().iter().map(|each| each.ty).eq(types.iter().copied()) {
                return self.redefine(instance, written, scope);
            }
        }
        self.error(hlsl::BAD_TEMPLATE, segment.ident.origin, "this specialization matches no function template");
    }

    /// `template<typename T> T S<T>::get() { ... }`: it is declared anew for each instance of `S`.
    fn member_outside(&mut self, generic: Generic<'a>, path: ast::Path<'a>, owner: usize) {
        if generic.parameters.is_empty() {
            let Some(Some(home)) = self.qualifier(&path) else { return };
            let scope = self.scope_outside(home);
            return self.in_scope(scope, |this| this.declaration(generic.decl));
        }
        let last = path.scopes[owner];
        let Some(entity) = self.resolve(&ast::Path { scopes: &path.scopes[..owner], last, ..path }, true) else {
            return;
        };
        let Entity::Template(id) = entity else {
            return self.error(hlsl::BAD_TEMPLATE, last.ident.origin, "this is not a template");
        };
        let generic = Generic { pattern: last.arguments.unwrap_or_default(), ..generic };
        self.templates.all[id.0 as usize].members_outside.push(generic);
        for ty in self.templates[id].built.clone() {
            self.apply_member(generic, ty);
        }
    }

    fn apply_member(&mut self, member: Generic<'a>, ty: Ty) {
        let (id, arguments) = self.templates.source[&ty];
        if let Some(scope) = self.match_pattern(id, member, arguments) {
            let home = self.scopes.of_type[&ty];
            self.scopes[scope].uses.push(home);
            self.at(Site { scope, depth: self.site.depth.max(1), ..self.site }, |this| this.declaration(member.decl));
        }
    }

    /// A failure has been reported.
    pub(super) fn template_argument(&mut self, argument: &ast::TemplateArgument<'a>) -> Option<Argument> {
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

    fn value_argument(&mut self, value: super::Value<'a>) -> Option<Argument> {
        let bits = self.integer(value, "a template's argument")?;
        Some(Argument { typed: self.number_argument(bits).into(), is_value: true })
    }

    pub(super) fn number_argument(&mut self, value: u64) -> Ty {
        self.program.types.intern(Type::Constant(Ty::VOID, value))
    }

    /// One type for an argument with its qualifiers.
    pub(super) fn qualified(&mut self, Typed { ty, modifiers }: Typed) -> Ty {
        let qualifiers = modifiers & QUALIFIERS;
        if qualifiers.is_empty() { ty } else { self.program.types.intern(Type::Qualified(ty, qualifiers)) }
    }

    pub(super) fn unqualified(&self, argument: Ty) -> Typed {
        match self.program.types.get(argument) {
            Type::Qualified(ty, modifiers) => Typed { ty, modifiers },
            _ => argument.into(),
        }
    }

    /// The argument that stands for a template, or for the template of an instance.
    pub(super) fn passed_template(&mut self, entity: Entity<'a>) -> Option<Ty> {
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
    pub(super) fn given_arguments(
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
    pub(super) fn bind(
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

    /// The site for work on a template that is used at `origin`, unless a limit has been reached.
    fn deeper(&mut self, scope: ScopeId, origin: Origin, is_instance: bool) -> Option<Site> {
        self.templates.count += usize::from(is_instance);
        if self.site.depth >= limits::TEMPLATE_DEPTH || self.templates.count > limits::TEMPLATE_INSTANCES {
            let note =
                format!("there may be {} instances, {} deep", limits::TEMPLATE_INSTANCES, limits::TEMPLATE_DEPTH);
            // Once is enough, and no trial may hide it.
            if self.templates.count < usize::MAX / 2 {
                let origin = self.report.sources.nest(origin, self.site.context);
                self.report
                    .push(Diagnostic::error(codes::tool::LIMIT, origin, "too many template instances").note(note));
            }
            self.templates.count = usize::MAX / 2;
            return None;
        }
        let mut context = self.site.context;
        if is_instance {
            let site = self.report.sources.nest(origin, context);
            context = self.report.sources.enter(FrameKind::Instantiation, site);
        }
        Some(Site { scope, context, depth: self.site.depth + 1 })
    }

    /// The instance of a struct, alias or variable template. A failure has been reported.
    pub(super) fn instantiate(&mut self, id: TemplateId, segment: &Segment<'a>) -> Option<Entity<'a>> {
        let (primary, origin) = (self.templates[id].primary, segment.ident.origin);
        let given = self.given_arguments(id, segment.arguments.unwrap_or_default(), origin)?;
        let (scope, arguments) = self.bind(primary, &given, segment.ident)?;
        let key = (id, arguments);
        if let Some(entity) = self.templates.instances.get(&key) {
            return Some(*entity);
        }
        let entity = if declared_struct(primary.decl).is_some() {
            let spell = |ty: &Ty| match self.program.types.get(*ty) {
                Type::Constant(Ty::VOID, value) => (value as i64).to_string(),
                _ => self.type_text(*ty).chars().take(200).collect(),
            };
            let list = key.1.iter().map(spell).collect::<Vec<_>>().join(", ");
            let name = self.arena.alloc_str(&format!("{}<{list}>", self.text(self.templates[id].ident)));
            let ty = self.new_struct(name, self.templates[id].ident.origin, scope);
            self.templates.source.insert(ty, (id, self.arena.alloc_slice_copy(&key.1)));
            self.templates.unbuilt.insert(ty, scope);
            Entity::Type(ty.into())
        } else {
            let (chosen, scope) = self.best_specialization(id, &key.1).unwrap_or((primary, scope));
            let Decl::Variables(variables) = chosen.decl else { return None };
            let (inner, ident) = (self.scopes.open(scope), variables.declarators.first()?.path.last.ident);
            let site = self.deeper(inner, origin, true)?;
            // An alias is substituted as part of a trial; a variable is not.
            if variables.ty.modifiers.contains(Modifiers::TYPEDEF) {
                self.at(site, |this| this.variables(variables, &mut Vec::new()));
                self.scopes
                    .own(inner, ident.name, true)
                    .filter(|found| !matches!(found.0, Entity::Type(Typed { ty: Ty::ERROR, .. })))?
                    .0
            } else {
                let ty = ast::TypeName { modifiers: variables.ty.modifiers | Modifiers::STATIC, ..variables.ty };
                let variables = self.arena.alloc(ast::Variables { ty, ..**variables });
                self.apart(site, |this| this.variables(variables, &mut Vec::new()));
                self.scopes.own(inner, ident.name, false)?.0
            }
        };
        self.templates.instances.insert(key, entity);
        Some(entity)
    }

    fn best_specialization(&mut self, id: TemplateId, arguments: &[Ty]) -> Option<(Generic<'a>, ScopeId)> {
        let mut fitting = Vec::new();
        for each in self.templates[id].specializations.clone() {
            fitting.extend(self.match_pattern(id, each, arguments).map(|scope| (each, scope)));
        }
        fitting.into_iter().max_by_key(|(each, _)| super::deduce::specificity(*each))
    }

    /// Builds the struct in `ty`, if it is an instance that has only been named.
    pub(super) fn complete(&mut self, ty: Ty, origin: Origin) {
        if self.templates.unbuilt.is_empty() {
            return;
        }
        let ty = self.program.types.innermost(ty);
        let Some(scope) = self.templates.unbuilt.remove(&ty) else { return };
        let (id, arguments) = self.templates.source[&ty];
        let primary = self.templates[id].primary;
        let chosen = self.best_specialization(id, arguments).or_else(|| {
            // The definition may have come since, with other names for its parameters.
            let given: Vec<_> = arguments.iter().copied().map(Some).collect();
            Some((primary, self.bind(primary, &given, self.templates[id].ident)?.0))
        });
        let written =
            chosen.and_then(|(chosen, _)| declared_struct(chosen.decl)).filter(|written| written.members.is_some());
        let (Some(written), Some((_, parameters))) = (written, chosen) else {
            self.templates.unbuilt.insert(ty, scope);
            return;
        };
        let Some(site) = self.deeper(parameters, origin, true) else { return };
        let own = self.scopes.of_type[&ty];
        self.scopes[own].parent = Some(parameters);
        self.templates.all[id.0 as usize].built.push(ty);
        self.apart(site, |this| {
            this.struct_body(ty, written);
            for member in this.templates[id].members_outside.clone() {
                this.apply_member(member, ty);
            }
        });
    }

    /// The instance of a function template for arguments of these types, or why there is none.
    pub(super) fn function_instance(
        &mut self,
        id: TemplateId,
        name: &Segment<'a>,
        types: &[Ty],
        result: Option<Ty>,
    ) -> Result<FunctionId, String> {
        let generic = self.templates[id].primary;
        let Decl::Function(written) = generic.decl else { return Err("it is not a function".to_owned()) };
        self.attempt(|this| {
            let mut given = this.given_arguments(id, name.arguments.unwrap_or_default(), name.ident.origin)?;
            this.deduce_call(generic, written, types, result, &mut given, name.ident.origin);
            let (scope, arguments) = this.bind(generic, &given, name.ident)?;
            let key = (id, arguments);
            if let Some(instance) = this.templates.functions.get(&key) {
                return Some(*instance);
            }
            let site = this.deeper(scope, name.ident.origin, true)?;
            let body = std::mem::take(&mut this.body);
            let signature = this.at(site, |this| this.signature(written));
            this.body = body;
            (this.trial == Some(None)).then(|| {
                let instance = this.at(site, |this| this.add_function(signature, written));
                *this.templates.functions.entry(key).or_insert(instance)
            })
        })
    }
}
