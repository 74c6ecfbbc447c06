//! The outline of a file, and the search for a name in all files.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::{Value, json};
use varispv_hlsl_driver::editor::{Analysis, Bodies};
use varispv_hlsl_syntax::index::{Declaration, DeclarationKind, Index, ScopeKind};

use crate::unit::{self, Documents, Unit};
use crate::workspace::Workspace;
use crate::{Answer, Request, places, text};

/// The most that a search gives.
const MAX_FOUND: usize = 500;

/// The protocol's kinds of symbols.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Namespace = 3,
    Alias = 5,
    Method = 6,
    Field = 8,
    Enum = 10,
    Function = 12,
    Variable = 13,
    Macro = 14,
    Enumerator = 22,
    Struct = 23,
}

struct Symbol {
    kind: Kind,
    /// The end of its name, or of the name of the macro that declares it.
    end: usize,
}

/// The symbols of a file, by where they start and by their names.
type Symbols = BTreeMap<(usize, String), Symbol>;

/// The symbols of the files that have been searched.
#[derive(Default)]
pub struct SymbolCache {
    files: HashMap<PathBuf, Symbols>,
    /// Those that have changed since.
    outdated: BTreeSet<PathBuf>,
}

impl SymbolCache {
    pub fn forget(&mut self, path: &Path) {
        if self.files.remove(path).is_some() {
            self.outdated.insert(path.to_owned());
        }
    }
}

/// None for what is local to a function or a template.
fn kind_of(index: &Index, declaration: &Declaration) -> Option<Kind> {
    let is_member = match index.scope(declaration.scope).kind {
        ScopeKind::Namespace => false,
        ScopeKind::Struct | ScopeKind::Members => true,
        _ => return None,
    };
    Some(match declaration.kind {
        DeclarationKind::Namespace => Kind::Namespace,
        DeclarationKind::Struct => Kind::Struct,
        DeclarationKind::Enum => Kind::Enum,
        DeclarationKind::Enumerator => Kind::Enumerator,
        DeclarationKind::Alias => Kind::Alias,
        DeclarationKind::Function if is_member => Kind::Method,
        DeclarationKind::Function => Kind::Function,
        _ if is_member => Kind::Field,
        _ => Kind::Variable,
    })
}

/// The symbols of each file that a compilation reads.
fn of_unit(unit: &Unit, documents: &Documents) -> HashMap<PathBuf, Symbols> {
    let inspect = |analysis: &mut Analysis| {
        let (sources, index) = (&analysis.report.sources, &analysis.index);
        let declared =
            index.declarations().filter_map(|(_, each)| Some((each.origin, each.name, kind_of(index, each)?)));
        let macros = analysis.macros.definitions.iter().map(|(name, _)| (*name, sources.snippet(*name), Kind::Macro));
        let mut files = BTreeMap::from_iter(sources.files().map(|file| (file, Symbols::new())));
        for (origin, name, kind) in declared.chain(macros) {
            if let Some((file, bytes)) = sources.resolve(sources.outside_macros(origin)) {
                files.entry(file).or_default().insert((bytes.start, name.to_owned()), Symbol { kind, end: bytes.end });
            }
        }
        files.retain(|file, _| !sources.name(*file).starts_with('<'));
        Some(files.into_iter().map(|(file, all)| (places::resolve(&unit.folder, sources.name(file)), all)).collect())
    };
    unit.analyze(documents, Bodies::None, inspect).output.unwrap_or_default()
}

fn of_units(units: &[Unit], documents: &Documents) -> HashMap<PathBuf, Symbols> {
    units.par_iter().map(|unit| of_unit(unit, documents)).reduce(HashMap::new, |mut all, more| {
        for (path, symbols) in more {
            all.entry(path).or_default().extend(symbols);
        }
        all
    })
}

pub fn of_document(workspace: &mut Workspace, request: &Request) -> Answer {
    let units = workspace.units(request.path);
    let symbols = of_units(&units, &workspace.documents).remove(request.path).unwrap_or_default();
    let text = unit::text_of(&workspace.documents, request.path);
    let code = text::code_of(&text);
    let with_extent = symbols.into_iter().map(|((start, name), Symbol { kind, end })| {
        let last =
            if kind == Kind::Macro { text::directive_end(&text, end) } else { text::declaration_end(&code, end) };
        let (range, selection) = (places::range(&text, start..last), places::range(&text, start..end));
        (start..last, json!({ "name": name, "kind": kind as u8, "range": range, "selectionRange": selection }))
    });
    Ok(nest(&mut with_extent.peekable(), 0..usize::MAX))
}

/// The next symbols that lie within some bytes, each with those that lie within it.
fn nest(symbols: &mut std::iter::Peekable<impl Iterator<Item = (Range<usize>, Value)>>, outer: Range<usize>) -> Value {
    let mut all = Vec::new();
    while let Some((extent, mut symbol)) =
        symbols.next_if(|(next, _)| outer.start <= next.start && next.end <= outer.end)
    {
        symbol["children"] = nest(symbols, extent.start + 1..extent.end);
        all.push(symbol);
    }
    all.into()
}

pub fn of_workspace(workspace: &mut Workspace, request: &Request) -> Answer {
    let query = request.parameters["query"].as_str().unwrap_or_default();
    // One file stands for each folder, whose files share a manifest.
    let open = workspace.documents.keys().cloned().chain(workspace.roots.iter().map(|root| root.join("*")));
    let folders = BTreeMap::from_iter(open.map(|path| (path.parent().map(Path::to_owned), path)));
    for path in folders.values() {
        let mut units = workspace.all_units(path);
        units.retain(|unit| !workspace.symbols.files.contains_key(&unit.path()));
        remember(workspace, &units);
    }
    let mut wanted = std::mem::take(&mut workspace.symbols.outdated);
    wanted.extend(workspace.documents.keys().filter(|path| !workspace.symbols.files.contains_key(*path)).cloned());
    let units = Vec::from_iter(wanted.iter().flat_map(|path| workspace.units(path)));
    remember(workspace, &units);

    let mut found = Vec::new();
    for (path, symbols) in &workspace.symbols.files {
        for ((start, name), symbol) in symbols {
            found.extend(text::closeness(name, query).map(|rank| ((rank, name.len(), name, path, *start), symbol)));
        }
    }
    found.sort_by_key(|(order, _)| *order);
    let mut texts = HashMap::new();
    let described = found.into_iter().take(MAX_FOUND).map(|((_, _, name, path, start), symbol)| {
        let text = texts.entry(path).or_insert_with(|| unit::text_of(&workspace.documents, path));
        let location = json!({ "uri": workspace.uri(path), "range": places::range(text, start..symbol.end) });
        json!({ "name": name, "kind": symbol.kind as u8, "location": location })
    });
    Ok(described.collect())
}

fn remember(workspace: &mut Workspace, units: &[Unit]) {
    for (path, symbols) in of_units(units, &workspace.documents) {
        workspace.symbols.files.entry(path).or_default().extend(symbols);
    }
}
