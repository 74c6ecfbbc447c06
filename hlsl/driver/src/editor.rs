//! Checking a source for an editor, which needs its names and types even if it has errors.

use std::path::PathBuf;

use varispv_binary::Word;
use varispv_diagnostics::{Report, Sources};
use varispv_hlsl_ir::module::Packing;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::index::Index;
use varispv_hlsl_syntax::{Preprocessed, PreprocessorIndex};

use crate::host::Disposal;
use crate::prefix::Work;
use crate::{Compilation, Compiler, Includer, nothing_known};

/// Which function bodies are parsed and checked.
#[derive(Clone, Copy)]
pub enum Bodies<'f> {
    /// All of them.
    All,
    /// None. The declarations alone take half the time.
    None,
    /// The one around a position, which is known once the files have been read.
    Around(&'f (dyn Fn(&Sources) -> u32 + Sync)),
}

/// A checked source.
pub struct Analysis<'r, 'a> {
    /// What it declares and does.
    pub program: Program<'a>,
    /// Its declarations, uses and scopes.
    pub index: Index<'a>,
    /// Its macros, includes and skipped text.
    pub macros: PreprocessorIndex,
    /// Its files, and the errors in their text.
    pub report: &'r mut Report,
    compiler: &'r Compiler,
    source: &'r Preprocessed,
    /// Whether it has no errors, and no body was skipped.
    is_whole: bool,
}

impl Analysis<'_, '_> {
    /// Runs the rest of the compilation.
    pub fn generate(&mut self) -> Option<Vec<Word>> {
        if !self.is_whole {
            return None;
        }
        self.compiler.generate(&mut self.program, self.source, &mut String::new(), Disposal::Free, self.report)
    }

    /// The offset and the size of each member of a struct in a buffer.
    pub fn member_places(&self, ty: Ty, packing: Packing) -> Vec<(u64, u64)> {
        varispv_hlsl_emit::member_places(&self.program.types, ty, self.compiler.emission.layout, packing)
    }
}

#[doc(hidden)]
impl Compiler {
    /// Checks a source, and lets `inspect` see the result.
    pub fn analyze<T: Send>(
        &self,
        name: &str,
        source: &[u8],
        includer: &dyn Includer,
        bodies: Bodies,
        inspect: impl FnOnce(&mut Analysis) -> Option<T> + Send,
    ) -> Compilation<T> {
        let mut this = self.clone();
        this.preprocessing.wants_index = true;
        // Under -WX, a warning would take the output away.
        this.warnings.is_silent = true;
        this.run(name, source, includer, Disposal::Free, nothing_known, |prefix, mut work| {
            let focus = match bodies {
                Bodies::All => None,
                Bodies::None => Some(0),
                Bodies::Around(position) => Some(position(&work.report.sources)),
            };
            let mut program = prefix.finish(self.language, focus, &mut work)?;
            let Work { source, report, .. } = work;
            let (index, macros) = (program.index.take()?, source.index.take()?);
            let is_whole = focus.is_none() && !report.has_errors();
            inspect(&mut Analysis { program, index, macros, report, compiler: self, source, is_whole })
        })
    }

    /// The files that a source includes.
    pub fn included_files(&self, name: &str, source: &[u8], includer: &dyn Includer) -> Vec<PathBuf> {
        self.run(name, source, includer, Disposal::Free, nothing_known, |_, _| Some(())).included
    }

    /// The profile's stage; a library has none.
    pub fn stage(&self) -> Option<Stage> {
        self.lowering.stage
    }

    /// The entry point's name.
    pub fn entry(&self) -> &str {
        &self.lowering.entry
    }

    /// The `-I` folders.
    pub fn include_folders(&self) -> &[PathBuf] {
        &self.preprocessing.include_folders
    }
}
