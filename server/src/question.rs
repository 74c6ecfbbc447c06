//! A question about one place in a file, asked of the checked program.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::Value;
use varispv_diagnostics::{FileId, Origin, Sources};
use varispv_hlsl_driver::editor::{Analysis, Bodies};
use varispv_hlsl_sema::hir::{FunctionId, Referent};
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::index::{DeclarationId, DeclarationKind, ScopeId, ScopeKind};

use crate::unit::{Documents, Unit};
use crate::{places, text};

/// A checked program, and the byte of one of its files that is asked about.
pub struct Question<'q, 'r, 'a> {
    pub analysis: &'q mut Analysis<'r, 'a>,
    pub unit: &'q Unit,
    pub file: FileId,
    pub offset: usize,
}

/// How much of a program an answer needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The declarations, and the body of the function at the place.
    Local,
    /// Every function. A template's body has types only once some call has instantiated it.
    Whole,
}

/// The file of a compilation that has a path.
pub fn file_at(sources: &Sources, unit: &Unit, path: &Path) -> Option<FileId> {
    sources.files().find(|file| {
        let name = Path::new(sources.name(*file));
        name.file_name() == path.file_name() && places::resolve(&unit.folder, name) == path
    })
}

/// Asks the first compilation in which `#if` does not leave the place out, or else the first of all.
pub fn ask<T: Send>(
    units: &[Unit],
    documents: &Documents,
    (path, offset): (&Path, usize),
    depth: Depth,
    answer: impl Fn(&mut Question) -> Option<T> + Sync,
) -> Option<T> {
    let ask_unit = |unit: &Unit, insists: bool| {
        let position = |sources: &Sources| {
            file_at(sources, unit, path).map_or(0, |file| sources.origin(file, offset..offset).start)
        };
        let bodies = if depth == Depth::Whole { Bodies::All } else { Bodies::Around(&position) };
        let inspect = |analysis: &mut Analysis| {
            let file = file_at(&analysis.report.sources, unit, path)?;
            if !insists && analysis.macros.is_inactive(file, position(&analysis.report.sources)) {
                return None;
            }
            Some(answer(&mut Question { analysis, unit, file, offset }))
        };
        unit.analyze(documents, bodies, inspect).output
    };
    let active = if units.len() > 1 { units.iter().find_map(|unit| ask_unit(unit, false)) } else { None };
    active.or_else(|| ask_unit(units.first()?, true))?
}

/// Whether an origin covers a position, or ends at it.
pub fn touches(origin: Origin, position: u32) -> bool {
    (origin.start..=origin.end).contains(&position)
}

impl Question<'_, '_, '_> {
    pub fn sources(&self) -> &Sources {
        &self.analysis.report.sources
    }

    pub fn text(&self) -> &str {
        self.sources().text(self.file)
    }

    pub fn origin(&self, bytes: Range<usize>) -> Origin {
        self.sources().origin(self.file, bytes)
    }

    pub fn position(&self) -> u32 {
        self.origin(self.offset..self.offset).start
    }

    /// The word at the place.
    pub fn word(&self) -> Origin {
        self.origin(text::word_at(self.text(), self.offset))
    }

    pub fn locate(&self, origin: Origin) -> Option<(PathBuf, Value)> {
        places::locate(self.sources(), &self.unit.folder, origin)
    }

    /// What the checker took the word at the place for: a use, or a function's declaration.
    pub fn referent(&self) -> Option<Referent> {
        let (program, word) = (&self.analysis.program, self.word());
        let declared = program.functions.iter().zip(0..);
        let declared = declared.map(|(function, id)| (function.decor.origin, Referent::Function(FunctionId(id))));
        let mut names = program.references.iter().copied().chain(declared);
        names.find(|(origin, _)| (origin.start, origin.end) == (word.start, word.end)).map(|(_, referent)| referent)
    }

    /// The `#define` that gave the word at the place its meaning, or that the word stands in.
    pub fn macro_definition(&self) -> Option<Origin> {
        let (macros, word) = (&self.analysis.macros, self.word());
        let own = macros.definitions.iter().map(|(origin, _)| *origin).find(|origin| *origin == word);
        let used = macros.uses.iter().filter(|each| each.origin == word && !each.definition.is_none());
        own.or_else(|| used.map(|each| each.definition).min_by_key(|origin| origin.start))
    }

    /// The type before the dot of the member whose name starts at an offset.
    pub fn receiver(&self, start: usize) -> Option<Ty> {
        let start = self.origin(start..start).start;
        self.analysis.program.receivers.iter().find(|(origin, _)| origin.start == start).map(|(_, ty)| *ty)
    }

    /// The scope that some code names, if it ends in `a::b`.
    pub fn scope_named(&self, code: &str) -> Option<ScopeId> {
        let code = text::before_arguments(code);
        let name = text::last_word(code);
        if name.is_empty() {
            return Some(ScopeId::GLOBAL);
        }
        let found = self.declarations_after(&code[..code.len() - name.len()]).into_iter();
        let mut found = found.map(|id| self.analysis.index.declaration(id)).filter(|each| each.name == name);
        found.find_map(|each| each.members)
    }

    /// What a name could mean after some code, nearest first. The index lacks the names in code that was not parsed.
    pub fn declarations_after(&self, code: &str) -> Vec<DeclarationId> {
        let (index, before) = (&self.analysis.index, code.trim_end());
        if let Some(qualifier) = before.strip_suffix("::") {
            return index.declared_in(self.scope_named(qualifier));
        }
        if !before.ends_with('.') {
            return index.visible_at(self.position());
        }
        if let Some(ty) = self.receiver(code.len()) {
            return self.members_of(ty);
        }
        let members = index.declarations().filter(|(_, each)| index.scope(each.scope).kind == ScopeKind::Struct);
        members.map(|(id, _)| id).collect()
    }

    /// The declarations that a dot reaches in a value.
    pub fn members_of(&self, ty: Ty) -> Vec<DeclarationId> {
        let (index, types) = (&self.analysis.index, &self.analysis.program.types);
        let Some(structure) = types.structure(ty) else { return Vec::new() };
        let own = index.declared_at(structure.origin).and_then(|id| index.declaration(id).members);
        let mut all = index.declared_in(own);
        all.retain(|id| matches!(index.declaration(*id).kind, DeclarationKind::Function | DeclarationKind::Variable));
        // The parser knows neither a struct without a name nor a base that depends on a template's parameter.
        for field in &structure.fields {
            let more = match field.is_transparent() {
                true => self.members_of(field.ty),
                false => Vec::from_iter(index.declared_at(field.decor.origin)),
            };
            for id in more {
                if !all.contains(&id) {
                    all.push(id);
                }
            }
        }
        all
    }

    /// The declarations that the word at the place means: the one that it was resolved to, or else those that it may mean.
    pub fn declarations(&self) -> Vec<DeclarationId> {
        let (index, word) = (&self.analysis.index, self.word());
        if let Some((_, id)) = index.names().find(|(origin, _)| (origin.start, origin.end) == (word.start, word.end)) {
            return vec![id];
        }
        let (name, start) = (self.sources().snippet(word), text::word_at(self.text(), self.offset).start);
        let code = text::code_of(self.text());
        if self.referent().is_some() || !code[start..].starts_with(text::is_in_name) {
            return Vec::new();
        }
        let mut found = self.declarations_after(&code[..start]);
        found.retain(|id| index.declaration(*id).name == name);
        if let Some(&nearest) = found.first().filter(|_| !code[..start].trim_end().ends_with('.')) {
            found.retain(|id| index.are_related(*id, nearest));
        }
        found
    }
}
