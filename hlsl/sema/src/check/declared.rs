//! What the checker keeps from one declaration of a translation unit to the next.

use std::sync::Arc;

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};
use varispv_diagnostics::{Context, Report};
use varispv_hlsl_syntax::index::Index;
use varispv_hlsl_syntax::{Interner, ast};

use super::dependence::Dependence;
use super::function::Definitions;
use super::scope::{ScopeId, Scopes};
use super::template::Templates;
use super::{Body, Checker, OpenUnit, Site};
use crate::Language;
use crate::hir::{FunctionId, Program};
use crate::intrinsics::Signature;
use crate::types::Ty;

/// A little less than real shaders have.
const SYMBOLS_PER_FUNCTION: usize = 5;

/// The checked first declarations of a translation unit; by default none. A copy can be given other later ones.
#[derive(Clone, Default)]
pub struct Declared<'a> {
    program: Program<'a>,
    scopes: Scopes<'a>,
    templates: Templates<'a>,
    definitions: Definitions<'a>,
    pending: Vec<FunctionId>,
    open_units: FxHashMap<Ty, OpenUnit>,
    unsigned_enumerations: FxHashSet<Ty>,
    loose_uniforms: Option<u32>,
    signatures: FxHashMap<(usize, usize), Arc<Signature>>,
}

impl<'a> Declared<'a> {
    /// Its index, for the parser to go on with.
    pub fn take_index(&mut self) -> Option<Index<'a>> {
        self.program.index.take()
    }

    /// Checks more declarations.
    #[must_use]
    pub fn add(
        self,
        declarations: &'a [ast::Decl<'a>],
        index: Option<Index<'a>>,
        language: Language,
        arena: &'a Bump,
        names: &mut Interner<'a>,
        report: &mut Report,
    ) -> Declared<'a> {
        let mut checker = self.checker(index, language, arena, names, report);
        checker.declarations(declarations);
        let Checker {
            program,
            scopes,
            templates,
            definitions,
            pending,
            open_units,
            unsigned_enumerations,
            loose_uniforms,
            signatures,
            ..
        } = checker;
        Declared {
            program,
            scopes,
            templates,
            definitions,
            pending,
            open_units,
            unsigned_enumerations,
            loose_uniforms,
            signatures,
        }
    }

    /// Checks the last declarations. The program is fit to be compiled only if no error was reported.
    pub fn finish(
        self,
        declarations: &'a [ast::Decl<'a>],
        index: Option<Index<'a>>,
        language: Language,
        arena: &'a Bump,
        names: &mut Interner<'a>,
        report: &mut Report,
    ) -> Program<'a> {
        let mut checker = self.checker(index, language, arena, names, report);
        checker.declarations(declarations);
        while !checker.pending.is_empty() {
            for function in std::mem::take(&mut checker.pending) {
                checker.function_body(function);
            }
        }
        checker.attach_variants();
        checker.program
    }

    fn checker<'c>(
        mut self,
        index: Option<Index<'a>>,
        language: Language,
        arena: &'a Bump,
        names: &'c mut Interner<'a>,
        report: &'c mut Report,
    ) -> Checker<'c, 'a> {
        // Growing these step by step would copy them again and again, and leave the heap full of gaps.
        if self.program.functions.capacity() == 0 {
            let functions = names.symbol_count() / SYMBOLS_PER_FUNCTION;
            self.scopes.reserve(names.symbol_count());
            self.program.functions.reserve(functions);
            self.definitions.reserve(functions);
        }
        Checker {
            arena,
            names,
            report,
            language,
            program: Program { index, ..self.program },
            scopes: self.scopes,
            templates: self.templates,
            definitions: self.definitions,
            pending: self.pending,
            open_units: self.open_units,
            unsigned_enumerations: self.unsigned_enumerations,
            loose_uniforms: self.loose_uniforms,
            signatures: self.signatures,
            // The rest is as it starts after each declaration of the file. Anything else belongs in `Declared`.
            site: Site { scope: ScopeId::GLOBAL, context: Context::ROOT, depth: 0 },
            body: Body::default(),
            methods: Vec::new(),
            block: None,
            trial: None,
            is_unevaluated: false,
            dependence: Dependence::None,
            nesting: 0,
        }
    }
}
