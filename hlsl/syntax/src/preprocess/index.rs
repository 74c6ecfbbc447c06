//! What the preprocessor saw, for editors. A plain compilation keeps none of it.

use varispv_diagnostics::{Context, FileId, Origin};

use super::Preprocessor;
use crate::token::Token;

/// A place that names a macro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MacroUse {
    /// The place of the name.
    pub origin: Origin,
    /// The name in the `#define` that is in force there; none for a macro that is undefined or built in.
    pub definition: Origin,
}

/// The macros, includes and skipped text of a translation unit.
#[derive(Debug, Default)]
pub struct PreprocessorIndex {
    /// The name in each `#define`, and whether parameters follow it.
    pub definitions: Vec<(Origin, bool)>,
    /// Each name that is expanded, tested or undefined.
    pub uses: Vec<MacroUse>,
    /// The name in each `#include`, and its file.
    pub includes: Vec<(Origin, FileId)>,
    /// Each file, once for each time that it was read.
    pub opened: Vec<FileId>,
    /// The text from a failed test to the name of the directive that ends its group, for each time that it was skipped.
    pub skipped: Vec<Origin>,
}

impl PreprocessorIndex {
    pub(super) fn extend(&mut self, more: &PreprocessorIndex) {
        let PreprocessorIndex { definitions, uses, includes, opened, skipped } = more;
        self.definitions.extend(definitions);
        self.uses.extend(uses);
        self.includes.extend(includes);
        self.opened.extend(opened);
        self.skipped.extend(skipped);
    }

    /// Whether a position in a file was skipped each time that the file was read.
    pub fn is_inactive(&self, file: FileId, position: u32) -> bool {
        let skips = self.skipped.iter().filter(|range| (range.start..range.end).contains(&position)).count();
        skips > 0 && skips >= self.opened.iter().filter(|each| **each == file).count()
    }
}

impl Preprocessor<'_, '_> {
    /// Notes that a token names a macro, if there is an index.
    #[inline]
    pub(super) fn index_use(&mut self, name: Token) {
        if self.out.index.is_none() {
            return;
        }
        let definition = self.macros.get(name.text).map_or(Origin::NONE, |found| found.origin);
        let found = MacroUse { origin: Origin { context: Context::ROOT, ..name.origin }, definition };
        if let Some(index) = &mut self.out.index
            && self.indexed_uses.insert(found)
        {
            index.uses.push(found);
        }
    }
}
