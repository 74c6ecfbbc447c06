//! Functions: signatures, redeclarations, bodies and variants.

use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::ast::{self, Modifiers, TypeBase};

use super::scope::{Callee, Entity, ScopeId, Typed};
use super::{Body, Checker, Site};
use crate::attributes::On;
use crate::hir::{Function, FunctionId, Local, LocalId};
use crate::types::{Ty, Type};
use crate::{Attr, Attributes};

/// What is needed to check a function's body later.
#[derive(Clone, Copy)]
pub(super) struct Definition<'a> {
    pub written: &'a ast::Function<'a>,
    site: Site,
    is_wanted: bool,
    is_started: bool,
    /// Whether it is a member of one instance of a template, and has been given a body of its own.
    is_specialized: bool,
    /// Whether its result is `auto` and no `return` has been seen.
    pub deduces_result: bool,
}

fn same_parameters(a: &Function, b: &Function) -> bool {
    let key = |parameter: &Local| (parameter.ty, parameter.decor.modifiers.contains(Modifiers::OUT));
    a.parameters().iter().map(key).eq(b.parameters().iter().map(key))
}

impl<'a> Checker<'_, 'a> {
    /// The struct whose members a scope declares.
    fn struct_around(&self, scope: ScopeId) -> Option<Ty> {
        let mut scopes = self.scopes.chain(scope).map(|id| &self.scopes[id]);
        scopes.find_map(|scope| scope.owner.or_else(|| self.scopes[*scope.uses.first()?].owner))
    }

    pub(super) fn is_member(&self, callee: Callee) -> bool {
        let scope = match callee {
            Callee::Function(id) => self.definitions[id.0 as usize].site.scope,
            Callee::Template(id) => self.templates[id].primary.scope,
            Callee::Intrinsic(_) => return false,
        };
        self.struct_around(scope).is_some()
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

    pub(super) fn signature(&mut self, written: &'a ast::Function<'a>) -> Function<'a> {
        let ident = written.declarator.path.last.ident;
        let result = match written.result.base {
            TypeBase::Auto => Typed { ty: Ty::ERROR, modifiers: written.result.modifiers },
            _ => self.named_type(&written.result),
        };
        let attributes = self.attributes(written.attributes, On::FUNCTION);
        let locals: Vec<Local> = written.parameters.iter().map(|parameter| self.parameter(parameter)).collect();
        Function {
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
        }
    }

    fn parameter(&mut self, written: &'a ast::Variables<'a>) -> Local<'a> {
        let declarator = &written.declarators[0];
        let Typed { ty, modifiers } = self.named_type(&written.ty);
        let mut ty = self.array_of(ty, declarator.lengths, written.ty.origin);
        if ty == Ty::VOID {
            ty = self.storable(ty, written.ty.origin);
        }
        if modifiers.contains(Modifiers::OUT) && modifiers.intersects(Modifiers::CONST | Modifiers::UNIFORM) {
            self.error(codes::BAD_DECLARATION, written.ty.origin, "an `out` parameter cannot be `const` or `uniform`");
        }
        let attributes = self.attributes(written.attributes, On::PARAMETER);
        let value = declarator.value.map(|value| {
            self.complete(ty, value.origin);
            self.initializer(value, ty)
        });
        Local {
            name: self.text(declarator.path.last.ident),
            ty,
            value,
            decor: self.decor(declarator, modifiers, attributes),
        }
    }

    pub(super) fn add_function(&mut self, function: Function<'a>, written: &'a ast::Function<'a>) -> FunctionId {
        self.program.functions.push(function);
        let deduces_result = matches!(written.result.base, TypeBase::Auto);
        self.definitions.push(Definition {
            written,
            site: self.site,
            is_wanted: false,
            is_started: false,
            is_specialized: false,
            deduces_result,
        });
        FunctionId(self.definitions.len() as u32 - 1)
    }

    pub(super) fn declare_function(&mut self, written: &'a ast::Function<'a>) {
        let (path, ident) = (written.declarator.path, written.declarator.path.last.ident);
        let Some(qualifier) = self.qualifier(&path) else { return };
        let home = qualifier.unwrap_or(self.site.scope);
        let scope = self.scope_outside(home);
        let signature = self.in_scope(scope, |this| this.signature(written));
        if signature.name.starts_with("operator")
            && !signature.name.ends_with(|last: char| last.is_alphanumeric() || last == '_')
        {
            self.check_operator(&signature);
        }
        let earlier = self.overloads(home, ident.name).iter().find_map(|callee| match *callee {
            Callee::Function(id) if self.definitions[id.0 as usize].written.is_const == written.is_const => {
                same_parameters(self.program.function(id), &signature).then_some(id)
            }
            _ => None,
        });
        let id = match earlier {
            Some(id) => {
                let (old, definition) = (self.program.function(id), self.definitions[id.0 as usize]);
                let first = old.decor.origin;
                if old.result != signature.result && old.result != Ty::ERROR && signature.result != Ty::ERROR {
                    let error = Diagnostic::error(
                        codes::REDEFINITION,
                        ident.origin,
                        "functions cannot differ in their result alone",
                    );
                    return self.push(error.related(first, "first declared here"));
                }
                // A member of one instance of a template may be specialized.
                if written.body.is_some() && definition.written.body.is_some() && definition.site.depth == 0 {
                    return self.redefinition(ident, first);
                }
                if !(definition.is_specialized && self.site.depth > 0) {
                    self.definitions[id.0 as usize].is_specialized = self.site.depth == 0 && written.body.is_some();
                    self.merge(id, signature, written, scope);
                }
                id
            }
            None if qualifier.is_some() => {
                return self.error(codes::BAD_DECLARATION, ident.origin, "this definition matches no declaration");
            }
            None => {
                let id = self.add_function(signature, written);
                self.add_overloads(ident, &[Callee::Function(id)]);
                id
            }
        };
        match self.scopes[self.site.scope].owner {
            _ if self.definitions[id.0 as usize].site.depth > 0 => {}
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

    /// Gives a template's instance another definition.
    pub(super) fn redefine(&mut self, id: FunctionId, written: &'a ast::Function<'a>, scope: ScopeId) {
        let signature = self.in_scope(scope, |this| this.signature(written));
        self.merge(id, signature, written, scope);
    }

    fn merge(&mut self, id: FunctionId, mut new: Function<'a>, written: &'a ast::Function<'a>, scope: ScopeId) {
        let (old, definition) = (&mut self.program.functions[id.0 as usize], &mut self.definitions[id.0 as usize]);
        let attributes =
            Attributes(self.arena.alloc_slice_copy(&[new.decor.attributes.0, old.decor.attributes.0].concat()));
        for (old, new) in old.locals.iter_mut().zip(&mut new.locals) {
            new.value = new.value.or(old.value);
            old.value = new.value;
        }
        if written.body.is_some() && !definition.is_started {
            new.decor.semantic = new.decor.semantic.or(old.decor.semantic);
            new.decor.modifiers |= old.decor.modifiers;
            *old = Function { this: old.this, is_top_level: old.is_top_level, ..new };
            // The base of a variant is named on whichever declaration has the attribute.
            let all = self.arena.alloc_slice_copy(&[written.attributes, definition.written.attributes].concat());
            definition.written = self.arena.alloc(ast::Function { attributes: all, ..*written });
            definition.site.scope = scope;
        }
        old.decor.attributes = attributes;
    }

    /// Sees to it that a function's body is checked.
    pub(super) fn want(&mut self, id: FunctionId) {
        let definition = &mut self.definitions[id.0 as usize];
        if !std::mem::replace(&mut definition.is_wanted, true) && !definition.is_started {
            self.pending.push(id);
        }
    }

    pub(super) fn function_body(&mut self, id: FunctionId) {
        let Definition { written, site, is_started, .. } = self.definitions[id.0 as usize];
        let Some((statements, end)) = written.body.filter(|_| !is_started) else { return };
        self.definitions[id.0 as usize].is_started = true;
        let scope = self.scopes.open(site.scope);
        self.apart(Site { scope, ..site }, |this| {
            this.complete_signature(id, written.result.origin);
            this.body =
                Body { function: Some(id), locals: this.program.function(id).locals.clone(), ..Body::default() };
            for (index, parameter) in written.parameters.iter().enumerate() {
                let Local { ty, decor, .. } = this.body.locals[index];
                this.body.locals[index].ty = this.storable(ty, decor.origin);
                this.define(parameter.declarators[0].path.last.ident, false, Entity::Local(id, LocalId(index as u32)));
            }
            let body = this.statements(statements);
            let function = &mut this.program.functions[id.0 as usize];
            if std::mem::take(&mut this.definitions[id.0 as usize].deduces_result) {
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

    /// Ties each variant to its base, which may be declared after it.
    pub(super) fn attach_variants(&mut self) {
        for id in (0..self.definitions.len() as u32).map(FunctionId) {
            let Some(attribute) = self.program.function(id).decor.attributes.get(Attr::Variant) else { continue };
            let Definition { written, site, .. } = self.definitions[id.0 as usize];
            let named = written.attributes.iter().find(|each| each.ident.origin == attribute.origin);
            let Some(argument) = named.and_then(|named| named.arguments.first()) else { continue };
            if let Some(base) = self.at(site, |this| this.base_of(id, argument)) {
                self.program.functions[id.0 as usize].base = Some(base);
                self.program.functions[base.0 as usize].variants.push(id);
            }
        }
    }

    fn base_of(&mut self, id: FunctionId, argument: &'a ast::Expr<'a>) -> Option<FunctionId> {
        let error = |message: &str| Diagnostic::error(codes::BAD_VARIANT, argument.origin, message);
        let overloads = match argument.kind {
            ast::ExprKind::Path(path) if let Entity::Overloads(all) = self.resolve(path, false)? => all,
            _ => &[],
        };
        let functions =
            overloads.iter().filter_map(|callee| if let Callee::Function(id) = callee { Some(*id) } else { None });
        let variant = self.program.function(id);
        let passing = |function: &Function| function.parameters().iter().map(Local::passing).collect::<Vec<_>>();
        let fits = |base: &Function| {
            same_parameters(base, variant)
                && passing(base) == passing(variant)
                && (base.result, base.this) == (variant.result, variant.this)
        };
        let fault = match functions.clone().find(|base| fits(self.program.function(*base))) {
            _ if self.site.depth > 0 => error("a template cannot be a variant"),
            _ if variant.body.is_none() => error("this variant has no body"),
            _ if functions.clone().next().is_none() => {
                error("a variant's base must be the name of a function that is no template or intrinsic")
            }
            Some(base) if base == id => {
                error("a function cannot be its own variant").help("give the variant a name of its own")
            }
            Some(base) if self.program.function(base).decor.attributes.has(Attr::Variant) => {
                error("a variant cannot have variants").help("name the first base; variants are tried in source order")
            }
            Some(base) => return Some(base),
            None => {
                let message = format!("variant `{}` does not have the signature of its base", variant.name);
                let error = Diagnostic::error(codes::BAD_VARIANT, variant.decor.origin, message)
                    .label(self.program.signature(id));
                functions.fold(error, |error, base| {
                    error.related(self.program.function(base).decor.origin, self.program.signature(base))
                })
            }
        };
        self.push(fault);
        None
    }
}
