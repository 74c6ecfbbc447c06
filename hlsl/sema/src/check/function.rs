//! Functions: signatures, redeclarations, default arguments and bodies.

use varispv_diagnostics::{Context, Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Modifiers, TypeBase};

use super::dependence::Dependence;
use super::scope::{Callee, Entity, Position, ScopeId, ScopeKind, Table, Typed};
use super::{Body, Checker, Site, Value};
use crate::Attributes;
use crate::attributes::On;
use crate::hir::{Function, FunctionId, Local, LocalId};
use crate::types::{Ty, Type};

/// A parameter's default. In a template it is checked only for a call that needs it.
#[derive(Clone, Copy)]
enum DefaultArgument<'a> {
    None,
    /// As written, with the scope of its declaration.
    Written(&'a ast::Expr<'a>, ScopeId),
    Checked(Value<'a>),
}

/// What is kept of a parameter beside its HIR.
#[derive(Clone, Copy)]
struct Parameter<'a> {
    default: DefaultArgument<'a>,
    /// Of its type.
    dependence: Dependence,
}

/// A checked declaration of a function.
pub(super) struct Signature<'a> {
    pub function: Function<'a>,
    parameters: Vec<Parameter<'a>>,
}

/// What is needed to check a function's body later.
#[derive(Clone)]
pub(super) struct Definition<'a> {
    pub written: &'a ast::Function<'a>,
    pub scope: ScopeId,
    parameters: Vec<Parameter<'a>>,
    /// Whether it is a template's instance or a member of one, whose body is checked only if it is called.
    pub is_instance: bool,
    /// The first use, which an instance's errors lead back to.
    wanted_at: Option<(Site, Origin)>,
    is_started: bool,
    /// Whether it is an instance that has been declared apart from its template.
    pub is_specialized: bool,
    /// Whether its result is `auto` and no `return` has been seen.
    pub deduces_result: bool,
}

#[derive(Clone, Default)]
pub(super) struct Definitions<'a>(Vec<Definition<'a>>);

impl Definitions<'_> {
    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub fn ids(&self) -> impl Iterator<Item = FunctionId> + use<> {
        (0..self.0.len() as u32).map(FunctionId)
    }
}

impl<'a> std::ops::Index<FunctionId> for Definitions<'a> {
    type Output = Definition<'a>;
    fn index(&self, id: FunctionId) -> &Definition<'a> {
        &self.0[id.0 as usize]
    }
}

impl std::ops::IndexMut<FunctionId> for Definitions<'_> {
    fn index_mut(&mut self, id: FunctionId) -> &mut Self::Output {
        &mut self.0[id.0 as usize]
    }
}

pub(super) fn same_parameters(a: &Function, b: &Function) -> bool {
    let key = |parameter: &Local| (parameter.ty, parameter.decor.modifiers & (Modifiers::OUT | Modifiers::GROUPSHARED));
    a.parameters().iter().map(key).eq(b.parameters().iter().map(key))
}

impl<'a> Checker<'_, 'a> {
    /// The struct whose members a scope declares.
    fn struct_around(&self, scope: ScopeId) -> Option<Ty> {
        self.scopes.chain(scope).find_map(|each| self.scopes[self.scopes.viewed(each)].owner())
    }

    pub(super) fn is_member(&self, callee: Callee) -> bool {
        let scope = match callee {
            Callee::Function(id) => self.definitions[id].scope,
            Callee::Template(id) => self.templates[id].declaration.scope,
            Callee::Intrinsic(_) => return false,
        };
        self.struct_around(scope).is_some()
    }

    /// The methods of a struct that are no templates.
    pub(super) fn methods_of(&self, ty: Ty) -> Vec<FunctionId> {
        let Some(&scope) = self.scopes.of_type.get(&ty) else { return Vec::new() };
        let is_method = |id: &FunctionId| {
            let name = self.definitions[*id].written.declarator.path.last.ident.name;
            self.overloads(scope, name, Position::END).contains(&Callee::Function(*id))
        };
        self.definitions.ids().filter(is_method).collect()
    }

    /// A declaration builds no template's instance, so that one can have a method that gives the next.
    fn named_type(&mut self, name: &'a ast::TypeName<'a>) -> Typed {
        let typed = self.mention(name);
        self.with_order(typed)
    }

    /// Builds the types that a call or the body needs.
    pub(super) fn complete_signature(&mut self, id: FunctionId, origin: Origin) {
        self.complete(self.program.function(id).result, origin);
        for index in 0..self.program.function(id).parameter_count {
            self.complete(self.program.function(id).locals[index].ty, origin);
        }
    }

    pub(super) fn signature(&mut self, written: &'a ast::Function<'a>) -> Signature<'a> {
        let ident = written.declarator.path.last.ident;
        let result = match written.result.base {
            TypeBase::Auto => Typed { ty: Ty::ERROR, modifiers: written.result.modifiers },
            _ => self.named_type(&written.result),
        };
        let attributes = self.attributes(written.attributes, On::FUNCTION);
        // `unzip` would make room for at least four.
        let mut both = (Vec::with_capacity(written.parameters.len()), Vec::with_capacity(written.parameters.len()));
        both.extend(written.parameters.iter().map(|parameter| self.parameter(parameter)));
        let (locals, parameters) = both;
        let function = Function {
            name: self.text(ident),
            is_top_level: self.site.scope == ScopeId::GLOBAL,
            result: self.array_of(result.ty, written.declarator.lengths, ident.origin),
            this: self.struct_around(self.site.scope).filter(|_| !result.modifiers.contains(Modifiers::STATIC)),
            parameter_count: locals.len(),
            locals,
            body: None,
            end: written.body.map_or(Origin::NONE, |(_, end)| end),
            variants: Vec::new(),
            base: None,
            first_argument: None,
            decor: self.decor(&written.declarator, result.modifiers, attributes),
        };
        Signature { function, parameters }
    }

    fn parameter(&mut self, written: &'a ast::Variables<'a>) -> (Local<'a>, Parameter<'a>) {
        let declarator = &written.declarators[0];
        let (Typed { mut ty, modifiers }, dependence) = self.measure(|this| {
            let element = this.named_type(&written.ty);
            Typed { ty: this.array_of(element.ty, declarator.lengths, written.ty.origin), ..element }
        });
        if ty == Ty::VOID {
            ty = self.storable(ty, written.ty.origin);
        }
        if modifiers.contains(Modifiers::OUT) && written.ty.modifiers.intersects(Modifiers::CONST | Modifiers::UNIFORM)
        {
            self.error(codes::BAD_DECLARATION, written.ty.origin, "an `out` parameter cannot be `const` or `uniform`");
        }
        let attributes = self.attributes(written.attributes, On::PARAMETER);
        let default =
            declarator.value.map_or(DefaultArgument::None, |value| DefaultArgument::Written(value, self.site.scope));
        let (name, decor) = (self.text(declarator.path.last.ident), self.decor(declarator, modifiers, attributes));
        (Local { name, ty, value: None, decor }, Parameter { default, dependence })
    }

    /// How many arguments a call must give.
    pub(super) fn required_arguments(&self, id: FunctionId) -> usize {
        let parameters = &self.definitions[id].parameters;
        parameters.iter().rposition(|each| matches!(each.default, DefaultArgument::None)).map_or(0, |last| last + 1)
    }

    /// The default of a parameter that has one, for a call at `origin`.
    pub(super) fn default_argument(&mut self, id: FunctionId, index: usize, origin: Origin) -> Value<'a> {
        let (written, scope) = match self.definitions[id].parameters[index].default {
            DefaultArgument::Checked(value) => return value,
            DefaultArgument::Written(written, scope) => (written, scope),
            DefaultArgument::None => unreachable!("a call leaves out only arguments that have defaults"),
        };
        let site = match self.definitions[id].is_instance {
            true => self.instance_site(scope, origin),
            false => self.deeper(scope, origin).map(|site| Site { depth: self.site.depth, ..site }),
        };
        let ty = self.program.function(id).locals[index].ty;
        let Some(site) = site else { return self.poison(origin) };
        let value = self.apart(site, |this| {
            this.complete(ty, written.origin);
            this.initializer(written, ty)
        });
        self.definitions[id].parameters[index].default = DefaultArgument::Checked(value);
        value
    }

    pub(super) fn add_function(&mut self, signature: Signature<'a>, written: &'a ast::Function<'a>) -> FunctionId {
        self.program.functions.push(signature.function);
        self.definitions.0.push(Definition {
            written,
            scope: self.site.scope,
            parameters: signature.parameters,
            is_instance: self.site.depth > 0,
            wanted_at: None,
            is_started: false,
            is_specialized: false,
            deduces_result: matches!(written.result.base, TypeBase::Auto),
        });
        FunctionId(self.definitions.0.len() as u32 - 1)
    }

    /// The function in `home` that a declaration repeats or defines.
    pub(super) fn earlier_declaration(
        &self,
        home: ScopeId,
        new: &Function,
        written: &ast::Function,
    ) -> Option<FunctionId> {
        let overloads = self.overloads(home, written.declarator.path.last.ident.name, Position::END);
        overloads.iter().find_map(|callee| match *callee {
            Callee::Function(id) if self.definitions[id].written.is_const == written.is_const => {
                same_parameters(self.program.function(id), new).then_some(id)
            }
            _ => None,
        })
    }

    pub(super) fn declare_function(&mut self, written: &'a ast::Function<'a>) {
        let (path, ident) = (written.declarator.path, written.declarator.path.last.ident);
        let Some(home) = self.home(&path) else { return };
        let scope = self.scopes.outside(self.site.scope, home);
        let signature = self.in_scope(scope, |this| this.signature(written));
        let new = &signature.function;
        if new.name.starts_with("operator") && !new.name.ends_with(|last: char| last.is_alphanumeric() || last == '_') {
            self.check_operator(new);
        }
        // A struct's own method hides the one that `using` brought from a base.
        let (owner, mut earlier) = (self.scopes[home].owner(), self.earlier_declaration(home, new, written));
        if let Some(id) =
            earlier.filter(|id| owner.is_some() && self.struct_around(self.definitions[*id].scope) != owner)
        {
            let others =
                self.overloads(home, ident.name, Position::END).iter().filter(|each| **each != Callee::Function(id));
            let others = self.arena.alloc_slice_copy(&Vec::from_iter(others.copied()));
            self.scopes.set(home, ident.name, Entity::Overloads(others), ident.origin);
            earlier = None;
        }
        let id = match earlier {
            Some(id) => {
                let (old, definition) = (self.program.function(id), &self.definitions[id]);
                let (first, is_generic) = (old.decor.origin, self.site.depth > 0);
                if old.result != new.result && old.result != Ty::ERROR && new.result != Ty::ERROR {
                    let message = "functions cannot differ in their result alone";
                    let error = Diagnostic::error(codes::REDEFINITION, ident.origin, message);
                    return self.push(error.related(first, "first declared here"));
                }
                // A member of one instance of a template may be specialized, before or after the template's definition.
                if is_generic && definition.is_specialized {
                    return;
                }
                let may_replace = definition.is_instance && !definition.is_specialized;
                if written.body.is_some() && definition.written.body.is_some() && !may_replace {
                    return self.redefinition(ident, first);
                }
                self.definitions[id].is_specialized = definition.is_instance && !is_generic && written.body.is_some();
                self.merge(id, signature, written, scope);
                id
            }
            None if !path.is_simple() => {
                return self.error(codes::BAD_DECLARATION, ident.origin, "this definition matches no declaration");
            }
            None => {
                let id = self.add_function(signature, written);
                self.add_overloads(ident, &[Callee::Function(id)]);
                id
            }
        };
        match self.scopes[self.site.scope].owner() {
            _ if self.definitions[id].is_instance => {}
            // A method sees the members after it.
            Some(_) => self.methods.push(id),
            None => self.function_body(id),
        }
    }

    fn check_operator(&mut self, function: &Function) {
        let symbol = &function.name["operator".len()..];
        let assigns = symbol.ends_with('=') && !matches!(symbol, "==" | "!=" | "<=" | ">=");
        if self.language.version < 2021 {
            self.error(codes::SHADER_MODEL, function.decor.origin, "overloading an operator needs -HV 2021");
        } else if assigns || matches!(symbol, "++" | "--" | "->") {
            self.error(
                codes::BAD_DECLARATION,
                function.decor.origin,
                format!("`{symbol}` cannot be overloaded in HLSL"),
            );
        }
    }

    /// Gives a template's instance another definition, which stands in the current scope.
    pub(super) fn redefine(&mut self, id: FunctionId, written: &'a ast::Function<'a>) {
        let signature = self.signature(written);
        self.merge(id, signature, written, self.site.scope);
    }

    fn merge(&mut self, id: FunctionId, signature: Signature<'a>, written: &'a ast::Function<'a>, scope: ScopeId) {
        let (old, definition) = (&mut self.program.functions[id.0 as usize], &mut self.definitions[id]);
        let mut new = signature.function;
        let attributes =
            Attributes(self.arena.alloc_slice_copy(&[new.decor.attributes.0, old.decor.attributes.0].concat()));
        for (old, new) in definition.parameters.iter_mut().zip(signature.parameters) {
            let default = if matches!(new.default, DefaultArgument::None) { old.default } else { new.default };
            *old = Parameter { default, ..new };
        }
        if written.body.is_some() && !definition.is_started {
            new.decor.semantic = new.decor.semantic.or(old.decor.semantic);
            new.decor.modifiers |= old.decor.modifiers;
            *old =
                Function { this: old.this, is_top_level: old.is_top_level, first_argument: old.first_argument, ..new };
            // The base of a variant is named on whichever declaration has the attribute.
            let all = self.arena.alloc_slice_copy(&[written.attributes, definition.written.attributes].concat());
            definition.written = self.arena.alloc(ast::Function { attributes: all, ..*written });
            definition.scope = scope;
        }
        old.decor.attributes = attributes;
    }

    /// Sees to it that the body of a function that is used at `origin` is checked.
    pub(super) fn want(&mut self, id: FunctionId, origin: Origin) {
        let definition = &mut self.definitions[id];
        if definition.wanted_at.is_none() && !definition.is_started {
            definition.wanted_at = Some((self.site, origin));
            self.pending.push(id);
        }
    }

    pub(super) fn function_body(&mut self, id: FunctionId) {
        let Definition { written, scope, is_instance, wanted_at, is_started, .. } = self.definitions[id];
        for index in 0..written.parameters.len() {
            if let DefaultArgument::Written(value, _) = self.definitions[id].parameters[index].default
                && !is_instance
            {
                self.default_argument(id, index, value.origin);
            }
        }
        let Some((statements, end)) = written.body.filter(|_| !is_started) else { return };
        self.definitions[id].is_started = true;
        let scope = self.scopes.open(ScopeKind::Block, scope);
        let site = match wanted_at.filter(|_| is_instance) {
            Some((user, origin)) => self.at(user, |this| this.instance_site(scope, origin)),
            None => Some(Site { scope, context: Context::ROOT, depth: 0 }),
        };
        let Some(site) = site else { return };
        self.apart(site, |this| {
            this.complete_signature(id, written.result.origin);
            let declared = &this.program.function(id).locals;
            let declarations = statements.iter().filter(|each| matches!(each.kind, ast::StmtKind::Decl(_)));
            let mut locals = Vec::with_capacity(declared.len() + declarations.count());
            locals.extend_from_slice(declared);
            this.body = Body { function: Some(id), locals, ..Body::default() };
            for (index, parameter) in written.parameters.iter().enumerate() {
                let Local { ty, decor, .. } = this.body.locals[index];
                this.body.locals[index].ty = this.storable(ty, decor.origin);
                let ident = parameter.declarators[0].path.last.ident;
                this.define(ident, Entity::Local(id, LocalId(index as u32)));
                this.scopes.set_dependence(
                    scope,
                    ident.name,
                    Table::Values,
                    this.definitions[id].parameters[index].dependence,
                );
            }
            let mut body = this.statements(statements);
            if !this.body.temporaries.is_empty() {
                body = this.arena.alloc_slice_copy(&[&this.body.temporaries[..], body].concat());
            }
            let function = &mut this.program.functions[id.0 as usize];
            if std::mem::take(&mut this.definitions[id].deduces_result) {
                function.result = Ty::VOID;
            }
            (function.body, function.locals) = (Some(body), std::mem::take(&mut this.body.locals));
            if !matches!(function.result, Ty::VOID | Ty::ERROR) && super::stmt::can_finish(body) {
                let message = format!("`{}` can reach its end without returning a value", function.name);
                this.push(Diagnostic::warning(codes::MISSING_RETURN, end, message));
            }
            if let Type::Array(_, None) = this.program.types.get(this.program.function(id).result) {
                this.error(
                    codes::BAD_TYPE,
                    written.result.origin,
                    "a function cannot return an array of unknown length",
                );
            }
        });
    }
}
