//! The checker. It walks the declarations once, in order; a template is walked again for each instance.

mod adl;
mod attribute;
mod bit_field;
mod built_in_types;
mod call;
mod constant;
mod convert;
mod declared;
mod dependence;
mod expr;
mod function;
mod initializer;
mod intrinsic;
mod literal;
mod lookup;
mod member;
mod operator;
mod overload;
mod rank;
mod scope;
mod stmt;
mod structs;
mod template;
mod types;
mod variable;
mod variant;

use std::sync::Arc;

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};
use varispv_diagnostics::{Code, Context, Diagnostic, Origin, Report, Severity, codes::hlsl as codes};
use varispv_hlsl_syntax::{Interner, ast, sym};

use crate::hir::{Expr, ExprKind, FunctionId, Local, Program, Referent, Stmt};
use crate::intrinsics::Signature;
use crate::types::Ty;
use crate::{Language, built_in};
use bit_field::OpenUnit;
pub use declared::Declared;
use dependence::Dependence;
use function::Definitions;
use scope::{Entity, ScopeId, Scopes};
use template::Templates;

/// A checked expression.
type Value<'a> = &'a Expr<'a>;

/// Where the checker stands.
#[derive(Clone, Copy)]
struct Site {
    scope: ScopeId,
    /// The instantiations that led here.
    context: Context,
    /// How many they are.
    depth: usize,
}

/// The function whose statements are being checked.
#[derive(Default)]
struct Body<'a> {
    function: Option<FunctionId>,
    locals: Vec<Local<'a>>,
    /// Declares the variables that stand in for arguments which cannot be written.
    temporaries: Vec<Stmt<'a>>,
    can_break: bool,
    can_continue: bool,
}

/// A substitution that is only tried, so that its errors are not reported.
#[derive(Clone, Default)]
struct Trial {
    first_error: Option<String>,
}

struct Checker<'c, 'a> {
    arena: &'a Bump,
    names: &'c mut Interner<'a>,
    report: &'c mut Report,
    language: Language,
    program: Program<'a>,
    scopes: Scopes<'a>,
    templates: Templates<'a>,
    site: Site,
    body: Body<'a>,
    /// What is kept of each function beside its HIR.
    definitions: Definitions<'a>,
    /// The functions whose bodies are still to be checked.
    pending: Vec<FunctionId>,
    /// The methods that wait for the end of the outermost struct around them.
    methods: Vec<FunctionId>,
    /// For each struct that ends in a bit-field so far.
    open_units: FxHashMap<Ty, OpenUnit>,
    /// Those with no type of their own and no negative value. Their bit-fields have no sign.
    unsigned_enumerations: FxHashSet<Ty>,
    /// The `cbuffer` that is open.
    block: Option<u32>,
    loose_uniforms: Option<u32>,
    trial: Option<Trial>,
    /// Set within `decltype` and `sizeof`, whose operands are never run.
    is_unevaluated: bool,
    /// Of what has been checked of the type or expression in hand.
    dependence: Dependence,
    /// By the address and the length of their texts.
    signatures: FxHashMap<(usize, usize), Arc<Signature>>,
    /// How deeply expressions nest, across instantiations too.
    nesting: usize,
}

impl<'a> Checker<'_, 'a> {
    fn declarations(&mut self, declarations: &'a [ast::Decl<'a>]) {
        for declaration in declarations {
            self.declaration(declaration);
        }
    }

    fn declaration(&mut self, declaration: &'a ast::Decl<'a>) {
        match *declaration {
            ast::Decl::Variables(variables) if self.is_among(&variables.ty, &built_in::SUBOBJECTS) => {
                let warning =
                    Diagnostic::warning(codes::IGNORED_FEATURE, variables.ty.origin, "this subobject is ignored");
                self.push(warning.note("in Vulkan the application describes a ray pipeline"));
            }
            ast::Decl::Variables(variables) if self.is_among(&variables.ty, &built_in::EFFECTS) => self
                .push(Diagnostic::warning(codes::EFFECTS_SYNTAX, variables.ty.origin, "this effect object is ignored")),
            ast::Decl::Variables(variables) => self.variables(variables, &mut Vec::new()),
            ast::Decl::Function(function) => self.declare_function(function),
            ast::Decl::Buffer(buffer) => self.buffer(buffer),
            ast::Decl::Namespace(ident, members) if ident.name == sym::EMPTY => self.declarations(members),
            ast::Decl::Namespace(ident, members) => {
                let scope = self.open_namespace(ident);
                self.in_scope(scope, |this| this.declarations(members));
            }
            ast::Decl::Using(path) => self.using(path),
            ast::Decl::UsingNamespace(path) => {
                if let Some(namespace) = self.namespace(path) {
                    self.scopes.add_opened(self.site.scope, namespace);
                }
            }
            ast::Decl::NamespaceAlias(ident, path) => {
                let Some(namespace) = self.namespace(path) else { return };
                if !matches!(self.own_type(self.site.scope, ident.name), Some(Entity::Namespace(old)) if old == namespace)
                {
                    self.define(ident, Entity::Namespace(namespace));
                }
            }
            ast::Decl::Template(parameters, inner) => self.declare_template(parameters, inner),
            ast::Decl::Instantiation(origin, inner) => self.explicit_instantiation(inner, origin),
            ast::Decl::Error(_) => {}
            ast::Decl::StaticAssert(test, message) => {
                let value = self.expr(test);
                let value = self.cast(value, Ty::BOOL, test.origin);
                if self.integer(value, "the condition of `static_assert`") == Some(0) {
                    let text = match message.map(|message| message.kind) {
                        Some(ast::ExprKind::String(text)) => {
                            format!("static assertion failed: {}", self.names.text(text))
                        }
                        _ => "static assertion failed".to_owned(),
                    };
                    self.error(codes::STATIC_ASSERT, test.origin, text);
                }
            }
        }
    }

    fn in_scope<T>(&mut self, scope: ScopeId, work: impl FnOnce(&mut Self) -> T) -> T {
        self.at(Site { scope, ..self.site }, work)
    }

    /// Does `work` somewhere else. What it depends on there is no part of the piece in hand.
    fn at<T>(&mut self, site: Site, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.site, site);
        let (result, _) = self.measure(work);
        self.site = outer;
        result
    }

    /// Does `work` apart from the function, buffer and trial in hand.
    fn apart<T>(&mut self, site: Site, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.body), self.block.take(), self.trial.take());
        let was_unevaluated = std::mem::take(&mut self.is_unevaluated);
        let result = self.at(site, work);
        self.is_unevaluated = was_unevaluated;
        (self.body, self.block, self.trial) = outer;
        result
    }

    /// Does `work` without reporting, and gives the first error in place of its result.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, String> {
        let outer = self.trial.replace(Trial::default());
        let result = work(self);
        match std::mem::replace(&mut self.trial, outer).and_then(|trial| trial.first_error) {
            Some(message) => Err(message),
            None => result.ok_or_else(|| "its arguments do not fit".to_owned()),
        }
    }

    fn trial_has_failed(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.first_error.is_some())
    }

    /// Checks an operand that is never run.
    fn unevaluated<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_unevaluated, true);
        let result = work(self);
        self.is_unevaluated = outer;
        result
    }

    #[cold]
    fn push(&mut self, mut diagnostic: Diagnostic) {
        match &mut self.trial {
            Some(trial) if diagnostic.severity == Severity::Error => {
                _ = trial.first_error.get_or_insert(diagnostic.message)
            }
            Some(_) => {}
            None if self.report.error_count() >= varispv_hlsl_syntax::limits::ERRORS => {}
            None => {
                diagnostic.primary.origin = self.report.sources.nest(diagnostic.primary.origin, self.site.context);
                self.report.push(diagnostic);
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn error(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.push(Diagnostic::error(code, origin, message));
    }

    /// Reports an error, and gives the expression that stands for it.
    #[cold]
    #[inline(never)]
    fn fail(&mut self, code: Code, origin: Origin, message: impl Into<String>) -> Value<'a> {
        self.fail_with(Diagnostic::error(code, origin, message))
    }

    #[cold]
    fn fail_with(&mut self, diagnostic: Diagnostic) -> Value<'a> {
        let origin = diagnostic.primary.origin;
        self.push(diagnostic);
        self.poison(origin)
    }

    fn poison(&self, origin: Origin) -> Value<'a> {
        self.node(ExprKind::Error, Ty::ERROR, origin)
    }

    #[inline(always)]
    fn node(&self, kind: ExprKind<'a>, ty: Ty, origin: Origin) -> Value<'a> {
        self.arena.alloc_with(|| Expr { kind, ty, origin })
    }

    fn text(&self, ident: ast::Ident) -> &'a str {
        self.names.text(ident.name)
    }

    fn type_text(&self, ty: Ty) -> String {
        self.program.types.name(ty)
    }

    /// Notes for an editor what the name at `origin` means.
    fn record(&mut self, origin: Origin, referent: Referent) {
        if self.program.index.is_none() {
            return;
        }
        self.program.references.push((origin, referent));
        match referent {
            Referent::Declaration(_, declared) => self.index_use(origin, declared),
            Referent::Function(id) => self.index_use(origin, self.program.function(id).decor.origin),
            Referent::Intrinsic(_) => self.program.index.iter_mut().for_each(|index| index.remove_use(origin)),
        }
    }

    /// Notes for an editor the type before a dot.
    fn record_receiver(&mut self, member: ast::Ident, ty: Ty) {
        if self.program.index.is_some() && ty != Ty::ERROR {
            self.program.receivers.push((member.origin, ty));
        }
    }

    fn index_use(&mut self, origin: Origin, declared: Origin) {
        if let Some(index) = &mut self.program.index {
            index.add_use(origin, declared);
        }
    }
}
