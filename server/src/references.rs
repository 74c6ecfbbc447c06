//! Every place that names one thing, in all compilations that read the file.
//!
//! Each compilation says which places name the same thing. One place can name two, as in a macro's body or in a header
//! that two shaders read differently; both then belong to the set, since neither can be renamed alone.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::{Value, json};
use varispv_diagnostics::Origin;
use varispv_hlsl_driver::editor::{Analysis, Bodies};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::Referent;
use varispv_hlsl_syntax::index::{DeclarationId, DeclarationKind};

use crate::unit::{self, Documents, Unit};
use crate::workspace::Workspace;
use crate::{Answer, Request, places, text};

/// A file, and the byte at which a name starts.
pub type Place = (PathBuf, usize);

/// The places that name one thing.
#[derive(Clone, Default)]
pub struct Group {
    /// With each, whether it declares the thing.
    pub places: BTreeMap<Place, bool>,
    /// Why the name cannot be changed, if it cannot.
    pub obstacle: Option<&'static str>,
}

/// What one compilation says of a name.
#[derive(Default)]
pub struct Survey {
    pub groups: Vec<Group>,
    pub files: BTreeSet<PathBuf>,
    pub error_count: usize,
    /// Whether its files have the other word that was asked about.
    pub has_other_word: bool,
}

/// All that is known of a name at a place.
pub struct Found {
    pub name: String,
    pub group: Group,
    /// The compilations that were asked.
    pub surveys: Vec<(Unit, Survey)>,
}

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let Found { name, mut group, .. } = find(workspace, request.path, offset, "");
    if request.parameters["context"]["includeDeclaration"] == false {
        group.places.retain(|_, is_declaration| !*is_declaration);
    }
    let mut locations = Vec::new();
    for (path, starts) in by_file(group.places.keys()) {
        let (uri, text) = (workspace.uri(path), unit::text_of(&workspace.documents, path));
        let ranges = starts.into_iter().map(|start| places::range(&text, start..start + name.len()));
        locations.extend(ranges.map(|range| json!({ "uri": uri, "range": range })));
    }
    Ok(locations.into())
}

pub fn by_file<'p>(places: impl Iterator<Item = &'p Place>) -> BTreeMap<&'p Path, Vec<usize>> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (path, start) in places {
        files.entry(path.as_path()).or_default().push(*start);
    }
    files
}

/// Follows the word at a place through every compilation that reads a file in which it is found.
pub fn find(workspace: &mut Workspace, file: &Path, offset: usize, other_word: &str) -> Found {
    let text = unit::text_of(&workspace.documents, file);
    let word = text::word_at(&text, offset);
    let (name, start) = (text[word.clone()].to_owned(), (file.to_owned(), word.start));
    let (mut next, mut others) = (workspace.units(file), workspace.all_units(file));
    let (mut surveys, mut followed) = (Vec::new(), BTreeSet::new());
    loop {
        others.retain(|other| !next.iter().any(|unit| (unit.path(), &unit.flags) == (other.path(), &other.flags)));
        let found: Vec<Survey> =
            next.par_iter().map(|unit| survey(unit, &workspace.documents, &name, other_word)).collect();
        surveys.extend(next.into_iter().zip(found));
        let group = closure(&start, surveys.iter().flat_map(|(_, survey)| &survey.groups));
        let new_file = group.places.keys().map(|(path, _)| path).find(|path| !followed.contains(*path)).cloned();
        match new_file.or_else(|| Some(file.to_owned()).filter(|file| !name.is_empty() && !followed.contains(file))) {
            Some(path) => {
                next = workspace.readers(&path, others.clone());
                followed.insert(path);
            }
            None => return Found { name, group, surveys },
        }
    }
}

/// The union of the groups that are joined to a place by the places that they share.
pub fn closure<'g>(start: &Place, groups: impl Iterator<Item = &'g Group>) -> Group {
    let (mut left, mut all) = (Vec::from_iter(groups), Group::default());
    loop {
        let is_joined =
            |group: &mut &Group| group.places.keys().any(|place| place == start || all.places.contains_key(place));
        let joined = Vec::from_iter(left.extract_if(.., is_joined));
        if joined.is_empty() {
            return all;
        }
        for group in joined {
            all.obstacle = all.obstacle.or(group.obstacle);
            for (place, is_declaration) in &group.places {
                *all.places.entry(place.clone()).or_default() |= is_declaration;
            }
        }
    }
}

pub fn survey(unit: &Unit, documents: &Documents, name: &str, other_word: &str) -> Survey {
    let inspect = |analysis: &mut Analysis| {
        let (surveyor, sources) = (Surveyor { analysis, unit, name }, &analysis.report.sources);
        let mut groups = surveyor.declared();
        groups.extend([surveyor.as_macro(), surveyor.built_in()]);
        let has_other_word = !other_word.is_empty()
            && sources.files().any(|file| text::find_word(sources.text(file), other_word).next().is_some());
        Some(Survey { groups, has_other_word, error_count: analysis.report.error_count(), files: BTreeSet::new() })
    };
    let compilation = unit.analyze(documents, Bodies::All, inspect);
    Survey { files: unit.files_read(&compilation.included), ..compilation.output.unwrap_or_default() }
}

struct Surveyor<'s, 'r, 'a> {
    analysis: &'s Analysis<'r, 'a>,
    unit: &'s Unit,
    name: &'s str,
}

impl Surveyor<'_, '_, '_> {
    fn add(&self, group: &mut Group, origin: Origin, is_declaration: bool) {
        let sources = &self.analysis.report.sources;
        match sources.resolve(origin) {
            Some((file, _)) if sources.name(file).starts_with('<') => group.obstacle = Some("a flag defines it"),
            Some((file, bytes)) if sources.snippet(origin) == self.name => {
                let place = (places::resolve(&self.unit.folder, sources.name(file)), bytes.start);
                *group.places.entry(place).or_default() |= is_declaration;
            }
            _ => group.obstacle = Some("a macro puts it together with `##`"),
        }
    }

    /// A group for each thing that is declared with the name. Overloads are one thing.
    fn declared(&self) -> Vec<Group> {
        let index = &self.analysis.index;
        let named = Vec::from_iter(index.names().filter(|(_, id)| index.declaration(*id).name == self.name));
        let declared = named.iter().filter(|(origin, id)| index.declaration(*id).origin == *origin);
        let declared: Vec<DeclarationId> = declared.map(|(_, id)| *id).collect();
        let group = |&id: &DeclarationId| {
            let (mut group, declaration) = (Group::default(), index.declaration(id));
            for &(origin, other) in named.iter().filter(|(_, other)| index.are_related(id, *other)) {
                self.add(&mut group, origin, index.declaration(other).origin == origin);
            }
            for origin in self.in_strings(declaration.origin) {
                self.add(&mut group, origin, false);
            }
            let is_entry = self.unit.compiler.stage().is_some() && self.name == self.unit.compiler.entry();
            if is_entry && declaration.kind == DeclarationKind::Function {
                group.obstacle = Some("it is an entry point, which the flags name");
            }
            group
        };
        declared.iter().map(group).collect()
    }

    /// Where attributes name what is declared at an origin: a patch constant function, or an option in a condition.
    fn in_strings(&self, declared: Origin) -> Vec<Origin> {
        let program = &self.analysis.program;
        let is_function = program.functions.iter().any(|function| function.decor.origin == declared);
        let mut constants = program.globals.iter().filter(|global| global.decor.attributes.has(Attr::ConstantId));
        let is_option = constants.any(|global| global.decor.origin == declared);
        let mut found = Vec::new();
        for attributes in program.functions.iter().map(|function| function.decor.attributes) {
            if let Some((text, origin)) = attributes.text(Attr::PatchConstantFunction).filter(|_| is_function) {
                found.extend(text::find_word(text, self.name).map(|at| origin.slice(at..at + self.name.len())));
            }
            if let Some((text, origin)) = attributes.text(Attr::Variant).filter(|_| is_option) {
                let is_argument = |at: &usize| text[..*at].trim_end_matches([' ', '(']).ends_with("option");
                let starts = text::find_word(text, self.name).filter(is_argument);
                found.extend(starts.map(|at| origin.slice(at..at + self.name.len())));
            }
        }
        found
    }

    fn as_macro(&self) -> Group {
        let (macros, mut group) = (&self.analysis.macros, Group::default());
        let is_named = |origin: Origin| self.analysis.report.sources.snippet(origin) == self.name;
        for each in macros.uses.iter().filter(|each| is_named(each.origin) || is_named(each.definition)) {
            self.add(&mut group, each.origin, false);
        }
        for (origin, _) in macros.definitions.iter().filter(|(origin, _)| is_named(*origin)) {
            self.add(&mut group, *origin, true);
        }
        group
    }

    fn built_in(&self) -> Group {
        let mut group = Group::default();
        for (origin, referent) in &self.analysis.program.references {
            let is_built_in = match referent {
                Referent::Intrinsic(_) => true,
                Referent::Declaration(_, declared) => declared.is_none(),
                Referent::Function(_) => false,
            };
            if is_built_in && self.analysis.report.sources.snippet(*origin) == self.name {
                self.add(&mut group, *origin, false);
            }
        }
        Group { obstacle: Some("it is built in"), ..group }
    }
}
