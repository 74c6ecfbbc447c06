//! The diagnostics of one pass over a shader.

use varispv_diagnostics::{Code, Context, Diagnostic, FrameKind, Origin, Severity, Sources};
use varispv_hlsl_sema::types::Ty;

use super::Lowerer;
use crate::code::{Flags, Op, Value};
use crate::module::Module;

/// An unrolled loop meets the same error again and again, so only this many are kept.
const KEPT: usize = 1000;

pub(super) struct Errors<'p> {
    sources: &'p mut Sources,
    reported: Vec<Diagnostic>,
    /// The errors that count only if their instructions turn out to be needed.
    deferred: Vec<Diagnostic>,
    /// Whether a limit has ended the lowering, after which other errors mean nothing.
    is_closed: bool,
}

impl<'p> Errors<'p> {
    pub fn new(sources: &'p mut Sources) -> Self {
        Errors { sources, reported: Vec::new(), deferred: Vec::new(), is_closed: false }
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        let is_first_error = || diagnostic.severity == Severity::Error && !self.has_any();
        if !self.is_closed && (self.reported.len() < KEPT || is_first_error()) {
            self.reported.push(diagnostic);
        }
    }

    /// Makes this the only error.
    pub fn replace_all(&mut self, error: Diagnostic) {
        (self.reported, self.is_closed) = (vec![error], true);
    }

    /// Whether there is an error, and not only warnings.
    pub fn has_any(&self) -> bool {
        self.reported.iter().any(|each| each.severity == Severity::Error)
    }

    /// Reports the deferred errors whose instructions are left in the module.
    pub fn report_deferred(&mut self, module: &Module) {
        let used = module.functions.iter().filter(|function| function.is_used);
        for inst in used.flat_map(|function| function.code.live()) {
            if let Op::DeferredError(index) = inst.op {
                self.push(self.deferred[index as usize].clone());
            }
        }
    }

    pub fn into_reported(self) -> Vec<Diagnostic> {
        self.reported
    }

    pub fn checkpoint(&self) -> usize {
        self.reported.len()
    }

    pub fn roll_back(&mut self, to: usize) {
        self.reported.truncate(to);
    }
}

impl Lowerer<'_, '_> {
    /// The place being lowered, with the calls that lead there.
    pub(super) fn here(&mut self) -> Origin {
        // The globals are declared before any function has a scope.
        let scope = self.module.scopes.get(self.out.site.scope.0 as usize);
        self.errors.sources.nest(self.out.site.origin, scope.map_or(Context::ROOT, |scope| scope.context))
    }

    /// The context of a call from the place being lowered.
    pub(super) fn call_context(&mut self) -> Context {
        let call = self.here();
        self.errors.sources.enter(FrameKind::Call, call)
    }

    /// An error at the place being lowered.
    pub(super) fn diagnostic(&mut self, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(code, self.here(), message)
    }

    pub(super) fn error(&mut self, code: Code, message: impl Into<String>) {
        let error = self.diagnostic(code, message);
        self.errors.push(error);
    }

    pub(super) fn error_at(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.errors.push(Diagnostic::error(code, origin, message));
    }

    /// A value that is an error to use.
    pub(super) fn deferred_error(&mut self, error: Diagnostic, ty: Ty) -> Value {
        self.errors.deferred.push(error);
        let op = Op::DeferredError(self.errors.deferred.len() as u32 - 1);
        self.out.emit(op, self.ir_type(ty), &[], Flags::GUARDED)
    }
}
