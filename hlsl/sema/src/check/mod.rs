//! The checker. It walks the declarations once, in order; a template is walked again for each instance.

mod attribute;
mod built_in_types;
mod call;
mod constant;
mod convert;
mod expr;
mod function;
mod initializer;
mod intrinsic;
mod member;
mod operator;
mod scope;
mod stmt;
mod structs;
mod template;
mod types;
mod variable;

use std::rc::Rc;

use bumpalo::Bump;
use rustc_hash::FxHashMap;
use varispv_diagnostics::{Code, Context, Diagnostic, Origin, Report, Severity, codes::hlsl as codes};
use varispv_hlsl_syntax::{Interner, ast, sym};

use crate::hir::{Expr, ExprKind, FunctionId, Local, Program, Referent};
use crate::intrinsics::Signature;
use crate::types::Ty;
use crate::{Language, built_in};
use function::Definition;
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
    can_break: bool,
    can_continue: bool,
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
    definitions: Vec<Definition<'a>>,
    /// The functions whose bodies are still to be checked.
    pending: Vec<FunctionId>,
    /// The methods that wait for the end of the outermost struct around them.
    methods: Vec<FunctionId>,
    /// The `cbuffer` that is open.
    block: Option<u32>,
    loose_uniforms: Option<u32>,
    /// While a substitution is tried, errors are not reported; the first is kept here.
    trial: Option<Option<String>>,
    signatures: FxHashMap<(*const u8, usize), Rc<Signature>>,
    /// How deeply expressions nest, across instantiations too.
    nesting: usize,
}

/// Checks a translation unit. The program is fit to be compiled only if no error was reported.
pub fn check<'a>(
    declarations: &'a [ast::Decl<'a>],
    language: Language,
    arena: &'a Bump,
    names: &mut Interner<'a>,
    report: &mut Report,
) -> Program<'a> {
    let mut checker = Checker {
        arena,
        names,
        report,
        language,
        program: Program::default(),
        scopes: Scopes::new(),
        templates: Templates::default(),
        site: Site { scope: ScopeId::GLOBAL, context: Context::ROOT, depth: 0 },
        body: Body::default(),
        definitions: Vec::new(),
        pending: Vec::new(),
        methods: Vec::new(),
        block: None,
        loose_uniforms: None,
        trial: None,
        signatures: FxHashMap::default(),
        nesting: 0,
    };
    checker.declarations(declarations);
    while !checker.pending.is_empty() {
        for function in std::mem::take(&mut checker.pending) {
            checker.function_body(function);
        }
    }
    checker.attach_variants();
    checker.program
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
                let namespace = self.namespace(path);
                self.scopes[self.site.scope].opens.extend(namespace);
            }
            ast::Decl::NamespaceAlias(ident, path) => {
                self.namespace(path).inspect(|namespace| self.define(ident, true, Entity::Namespace(*namespace)));
            }
            ast::Decl::Template(parameters, inner) => self.declare_template(parameters, inner),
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

    fn at<T>(&mut self, site: Site, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.site, site);
        let result = work(self);
        self.site = outer;
        result
    }

    /// Does `work` apart from the function, buffer and trial in hand.
    fn apart<T>(&mut self, site: Site, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.body), self.block.take(), self.trial.take());
        let result = self.at(site, work);
        (self.body, self.block, self.trial) = outer;
        result
    }

    /// Does `work` without reporting, and gives the first error in place of its result.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, String> {
        let outer = self.trial.replace(None);
        let result = work(self);
        match std::mem::replace(&mut self.trial, outer).flatten() {
            Some(message) => Err(message),
            None => result.ok_or_else(|| "its arguments do not fit".to_owned()),
        }
    }

    #[cold]
    fn push(&mut self, mut diagnostic: Diagnostic) {
        match &mut self.trial {
            Some(first) if diagnostic.severity == Severity::Error => _ = first.get_or_insert(diagnostic.message),
            Some(_) => {}
            None if self.report.error_count() >= varispv_hlsl_syntax::limits::ERRORS => {}
            None => {
                diagnostic.primary.origin = self.report.sources.nest(diagnostic.primary.origin, self.site.context);
                self.report.push(diagnostic);
            }
        }
    }

    fn error(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.push(Diagnostic::error(code, origin, message));
    }

    /// Reports an error, and gives the expression that stands for it.
    fn fail(&mut self, code: Code, origin: Origin, message: impl Into<String>) -> Value<'a> {
        self.fail_with(Diagnostic::error(code, origin, message))
    }

    fn fail_with(&mut self, diagnostic: Diagnostic) -> Value<'a> {
        let origin = diagnostic.primary.origin;
        self.push(diagnostic);
        self.poison(origin)
    }

    fn poison(&self, origin: Origin) -> Value<'a> {
        self.node(ExprKind::Error, Ty::ERROR, origin)
    }

    fn node(&self, kind: ExprKind<'a>, ty: Ty, origin: Origin) -> Value<'a> {
        self.arena.alloc(Expr { kind, ty, origin })
    }

    fn text(&self, ident: ast::Ident) -> &'a str {
        self.names.text(ident.name)
    }

    fn type_text(&self, ty: Ty) -> String {
        self.program.types.name(ty)
    }

    fn record(&mut self, origin: Origin, referent: Referent) {
        if self.language.record_references {
            self.program.references.push((origin, referent));
        }
    }
}
