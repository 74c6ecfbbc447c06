//! A question about one place in a file, asked of the checked program.

use std::path::Path;

use serde_json::Value;
use varispv_binary::Word;
use varispv_diagnostics::{FileId, Origin, Report, Sources};
use varispv_features::FeatureManager;
use varispv_hlsl_driver::Compiler;
use varispv_hlsl_sema::hir::{FunctionId, Program, Referent};

use super::places;
use super::workspace::{Unit, Workspace};

/// A checked program, and the byte of one of its files that is asked about.
pub struct Question<'q, 'a> {
    pub program: &'q Program<'a>,
    pub sources: &'q Sources,
    pub unit: &'q Unit,
    pub file: FileId,
    pub offset: usize,
    pub module: Option<Vec<Word>>,
}

/// Asks in each compilation of a file until one has an answer, since another may leave the place out with `#if`.
pub fn ask<T: Send>(
    workspace: &mut Workspace,
    path: &Path,
    position: &Value,
    more_flags: &[&str],
    answer: impl Fn(Question<'_, '_>) -> Option<T> + Sync,
) -> Option<T> {
    workspace.units(path).iter().find_map(|unit| {
        let (overlay, text) = workspace.inputs(unit);
        let inspect = |program: &Program, Report { sources, .. }: &Report, module| {
            let file = sources.files().find(|file| places::resolve(&unit.folder, sources.name(*file)) == path)?;
            answer(Question {
                program,
                sources,
                unit,
                file,
                offset: places::offset(sources.text(file), position)?,
                module,
            })
        };
        ungated(unit, more_flags)?.analyze(&unit.source, &text, &overlay, true, inspect).output
    })
}

/// A unit's compiler with lines in its output, and no gate but an environment, so that forbidden code has needs too.
fn ungated(unit: &Unit, more: &[&str]) -> Option<Compiler> {
    let flags = unit.flags.iter().map(|flag| if flag.contains("fspv-debug=") { "" } else { flag });
    let mut compiler =
        Compiler::new(flags.chain(["-fspv-debug=line", "-no-warnings"]).chain(more.iter().copied())).ok()?;
    let mut features = FeatureManager::new(compiler.features().target_env());
    ["DXC", "SPV_INTEL_function_variants"].into_iter().try_for_each(|name| features.allow_extension(name)).ok()?;
    *compiler.features_mut() = features;
    Some(compiler)
}

impl Question<'_, '_> {
    /// The name at the place: a use, or a function's declaration.
    pub fn name(&self) -> Option<(Origin, Referent)> {
        let at = self.sources.origin(self.file, self.offset..self.offset).start;
        let declared = self.program.functions.iter().zip(0..);
        let declared = declared.map(|(function, id)| (function.decor.origin, Referent::Function(FunctionId(id))));
        let names = self.program.references.iter().copied().chain(declared);
        names.filter(|(origin, _)| (origin.start..=origin.end).contains(&at)).min_by_key(|(origin, _)| origin.end == at)
    }
}
