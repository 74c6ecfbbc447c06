//! Hover, and going to a definition.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};
use varispv::{Compiler, FeatureManager, FileId, Origin, Report, Sources, Word};
use varispv_hlsl_sema::Stages;
use varispv_hlsl_sema::hir::{FunctionId, Program, Referent};
use varispv_hlsl_sema::intrinsics::{Intrinsic, Receiver};

use super::needs::{NeedsByPlace, Position};
use super::places;
use super::workspace::{Unit, Workspace};

/// A checked program, and the byte of one of its files that is asked about.
struct Question<'q, 'a> {
    program: &'q Program<'a>,
    sources: &'q Sources,
    unit: &'q Unit,
    file: FileId,
    offset: usize,
    module: Option<Vec<Word>>,
}

/// Asks in each compilation of a file until one has an answer, since another may leave the place out with `#if`.
fn ask<T: Send>(
    workspace: &mut Workspace,
    path: &Path,
    position: &Value,
    compiler: impl Fn(&Unit) -> Option<Compiler>,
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
        compiler(unit)?.analyze(&unit.source, &text, &overlay, true, inspect).output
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

pub fn hover(workspace: &mut Workspace, path: &Path, position: &Value) -> Option<Value> {
    // A library leaves out a `main` that states no stage, so a file without a manifest is first tried as each likely one.
    let attempts: &[&[&str]] = match workspace.units(path).iter().any(|unit| unit.is_loose) {
        true => &[&["-Tcs_6_8"], &["-Tps_6_8"], &["-Tvs_6_8"], &[]],
        false => &[&[], &["-fspv-target-env=vulkan1.3"]],
    };
    let answer = |question: Question<'_, '_>| Some((question.hover()?, question.module.is_some()));
    let mut last = None;
    for more in attempts {
        match ask(workspace, path, position, |unit| ungated(unit, more), answer) {
            Some((hover, true)) => return Some(hover),
            Some((hover, false)) => last = Some(hover),
            None => {}
        }
    }
    last
}

/// One place, or a list for a macro that is defined in several.
pub fn definition(workspace: &mut Workspace, path: &Path, position: &Value) -> Option<Value> {
    let answer = |question: Question<'_, '_>| {
        let origins = question.declaration().or_else(|| question.included_file());
        let origins = origins.map_or_else(|| question.macro_definitions(), |origin| vec![origin]);
        let locate = |origin| places::locate(question.sources, &question.unit.folder, origin);
        Some(Vec::from_iter(origins.into_iter().filter_map(locate))).filter(|found| !found.is_empty())
    };
    let found = ask(workspace, path, position, |unit| ungated(unit, &[]), answer)?;
    let mut all = Vec::from_iter(found.into_iter().filter_map(|(file, range)| match workspace.documents.get(&file) {
        Some(open) => Some(json!({ "uri": open.uri, "range": range })),
        None => places::location((file, range)),
    }));
    if all.len() > 1 { Some(all.into()) } else { all.pop() }
}

fn is_in_name(each: char) -> bool {
    each.is_ascii_alphanumeric() || each == '_'
}

impl Question<'_, '_> {
    /// The name at the place: a use, or a function's declaration.
    fn name(&self) -> Option<(Origin, Referent)> {
        let at = self.sources.origin(self.file, self.offset..self.offset).start;
        let declared = self.program.functions.iter().zip(0..);
        let declared = declared.map(|(function, id)| (function.decor.origin, Referent::Function(FunctionId(id))));
        let names = self.program.references.iter().copied().chain(declared);
        names.filter(|(origin, _)| (origin.start..=origin.end).contains(&at)).min_by_key(|(origin, _)| origin.end == at)
    }

    fn declaration(&self) -> Option<Origin> {
        match self.name()?.1 {
            Referent::Declaration(_, origin) => Some(origin),
            Referent::Function(id) => Some(self.program.function(id).decor.origin),
            Referent::Intrinsic(_) => None,
        }
    }

    /// The start of the file that an `#include` at the place names.
    fn included_file(&self) -> Option<Origin> {
        let line = self.sources.line_range(self.file, self.sources.physical_line(self.file, self.offset).0)?;
        let directive = self.sources.text(self.file)[line].trim_start().strip_prefix('#')?.trim_start();
        let name = directive.strip_prefix("include")?.split(['"', '<', '>']).nth(1)?.replace('\\', "/");
        let beside = places::resolve(Path::new(self.sources.name(self.file)).parent()?, &name);
        let find =
            |test: &dyn Fn(&Path) -> bool| self.sources.files().find(|file| test(Path::new(self.sources.name(*file))));
        let file = find(&|path| path == beside)
            .or_else(|| find(&|path| path.ends_with(name.trim_start_matches(['.', '/']))))?;
        Some(self.sources.origin(file, 0..0))
    }

    /// Every `#define` of the word at the place, since which one holds may differ between permutations.
    fn macro_definitions(&self) -> Vec<Origin> {
        let text = self.sources.text(self.file);
        let rest = &text[text[..self.offset].trim_end_matches(is_in_name).len()..];
        let word = rest.split(|each| !is_in_name(each)).next().unwrap_or_default();
        let in_file = |file| {
            let text = self.sources.text(file);
            let is_defined = move |at: &usize| {
                let before =
                    text[..*at].strip_suffix([' ', '\t']).and_then(|before| before.trim_end().strip_suffix("define"));
                let line = before.and_then(|before| before.rsplit('\n').next());
                line.is_some_and(|line| line.trim() == "#") && !text[at + word.len()..].starts_with(is_in_name)
            };
            let starts = text.match_indices(word).map(|(at, _)| at).filter(is_defined);
            starts.map(move |start| self.sources.origin(file, start..start + word.len()))
        };
        self.sources.files().filter(|_| !word.is_empty()).flat_map(in_file).collect()
    }

    fn position(&self, origin: Origin) -> Option<Position> {
        self.sources.locate(self.sources.outside_macros(origin)).map(|at| (at.name.to_owned(), at.line, at.column))
    }

    fn hover(&self) -> Option<Value> {
        let ((origin, referent), program) = (self.name()?, self.program);
        let needs = || self.module.as_deref().and_then(NeedsByPlace::read);
        let (code, facts) = match referent {
            Referent::Declaration(ty, _) => match (program.types.name(ty).to_string(), self.sources.snippet(origin)) {
                (ty, name) if ty == name => (ty, Vec::new()),
                (ty, name) => (format!("{ty} {name}"), Vec::new()),
            },
            Referent::Function(id) => {
                let needs = self.sentence(needs().and_then(|needs| self.needs_of_function(id, &needs)));
                (program.signature(id), [vec![needs], self.variants(id)].concat())
            }
            Referent::Intrinsic(row) => {
                let needs = self.sentence(needs().and_then(|needs| self.needs_of_call(row, origin, &needs)));
                let model =
                    (row.shader_model > 600).then(|| format!("Shader model 6.{} or later.", row.shader_model % 100));
                let stages = (row.stages != Stages::ALL).then(|| format!("Stages: {}.", row.stages.names()));
                (row.declaration(), [needs].into_iter().chain(model).chain(stages).collect())
            }
        };
        let value = format!("```hlsl\n{code}\n```\n{}", facts.join("\n\n"));
        let range = places::locate(self.sources, &self.unit.folder, origin)?.1;
        Some(json!({ "contents": { "kind": "markdown", "value": value }, "range": range }))
    }

    fn sentence(&self, needs: Option<BTreeSet<String>>) -> String {
        match needs {
            Some(needs) if needs.is_empty() => "Needs nothing optional of the device.".to_owned(),
            Some(needs) => format!("Needs {}.", Vec::from_iter(needs).join("; ")),
            None if self.module.is_none() => "What it needs is known once the shader has no errors.".to_owned(),
            None => format!("No code comes of it in `{}`.", self.unit.source),
        }
    }

    fn needs_of_call(&self, row: &Intrinsic, name: Origin, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let position = self.position(name)?;
        let is_qualified = self.sources.snippet(Origin { start: name.start - 1, ..name }).starts_with(':');
        // A call's code has the place where its expression starts, which may be before the name.
        let exact = needs.within(position.clone()..=position.clone());
        exact.or_else(|| needs.up_to(position).filter(|_| row.receiver != Receiver::None || is_qualified))
    }

    /// What a function's body needs, with those of the functions that it calls.
    fn needs_of_function(&self, id: FunctionId, needs: &NeedsByPlace) -> Option<BTreeSet<String>> {
        let (mut reached, mut found, mut next) = (vec![id], None::<BTreeSet<String>>, 0);
        while let Some(function) = reached.get(next).map(|id| self.program.function(*id)) {
            next += 1;
            let Some(first) = function.body.and_then(<[_]>::first) else { continue };
            let body = self.sources.outside_macros(first.origin).start..=self.sources.outside_macros(function.end).end;
            if let Some(own) = needs.within(self.position(first.origin)?..=self.position(function.end)?) {
                found.get_or_insert_default().extend(own);
            }
            for (origin, referent) in &self.program.references {
                if let Referent::Function(callee) = referent
                    && body.contains(&self.sources.outside_macros(*origin).start)
                    && !reached.contains(callee)
                {
                    reached.push(*callee);
                }
            }
        }
        found
    }

    /// For a base or a variant, the order in which its family is tried.
    fn variants(&self, id: FunctionId) -> Vec<String> {
        let base = self.program.function(self.program.function(id).base.unwrap_or(id));
        let found = self.module.as_ref().filter(|_| !base.variants.is_empty());
        let found = found.and_then(|module| varispv::inspect("", module, None, &mut Report::new()));
        let slot = found.iter().flat_map(|found| &found.slots).find(|slot| slot.name == base.name);
        let row = |each: &varispv::VariantSummary| match &each.condition {
            Some(condition) => format!("\n- `{}` when `{condition}`", each.name),
            None => format!("\n- `{}` otherwise", each.name),
        };
        Vec::from_iter(slot.map(|slot| format!("A device gets:{}", String::from_iter(slot.variants.iter().map(row)))))
    }
}
