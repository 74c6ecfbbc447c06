//! The manifest's `[[shaders]]`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Component, Path};
use std::sync::Arc;

use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};
use varispv_hlsl_driver::{Compiler, command_line};
use varispv_variants::{Condition, Device};

use super::document::{Document, Table, Text, mistake};
use super::{Manifest, Permutation, Shader, check_name, options, sources};

/// The most permutations of one shader.
const MAX_PERMUTATIONS: usize = 4096;

const KEYS: [&str; 9] = ["files", "exclude", "name", "flags", "defines", "options", "skip", "devices", "permutations"];

/// What the compilation without a permutation's defines is called.
const BASE: &str = "base";

pub fn read(document: &mut Document, top: &Table<'_>, manifest: &Manifest) -> Vec<Shader> {
    let (common, tables) = (document.words(top, "flags"), document.tables(top, "shaders"));
    if tables.is_empty() && !document.report.has_errors() {
        document.push(mistake(top.origin, "the manifest has no `[[shaders]]`"));
    }
    let (mut shaders, mut outputs) = (Vec::new(), HashMap::new());
    for table in &tables {
        document.allow_keys(table, &KEYS);
        let options = options::read(document, table).map(Arc::new);
        let (mut flags, devices) =
            ([common.clone(), own_flags(document, table)].concat(), devices(document, table, manifest));
        let has_size = |device: &Device| device.profile().has_limits() || !device.profile().subgroup_sizes().is_empty();
        if devices.iter().map(|&at| &manifest.devices[at]).any(|named| named.wants_modules && has_size(&named.device)) {
            flags.push(Text { value: "-fspv-keep-wave-size".to_owned(), origin: table.origin });
        }
        let shared = permutations(document, table, &flags, Some(manifest));
        // A device may exceed the baseline, so that does not bind what is compiled for it alone.
        let own = devices.iter().filter(|&&at| shared.is_some() && !manifest.devices[at].compiler_flags.is_empty());
        let own = own.filter_map(|&at| {
            Some((
                at,
                permutations(document, table, &[&flags[..], &manifest.devices[at].compiler_flags].concat(), None)?,
            ))
        });
        let own_permutations = BTreeMap::from_iter(own);
        let (sources, pattern) = (sources::read(document, table, &manifest.folder), document.text(table, "name"));
        let Some(permutations) = shared else { continue };
        for source in sources {
            let name = name(document, pattern.as_ref(), &source);
            let shader = Shader {
                name,
                source: source.value,
                permutations: permutations.clone(),
                options: options.clone(),
                devices: devices.clone(),
                own_permutations: own_permutations.clone(),
            };
            let with_modules = devices.iter().map(|&at| &manifest.devices[at]).filter(|device| device.wants_modules);
            for path in
                [None].into_iter().chain(with_modules.map(Some)).map(|device| manifest.module_path(&shader, device))
            {
                // Some file systems ignore letter case.
                if let Some((other, origin)) =
                    outputs.insert(path.to_lowercase(), (shader.source.clone(), source.origin))
                {
                    let error = mistake(
                        source.origin,
                        format!("{other} and {} would both be written to {path}", shader.source),
                    );
                    let error =
                        if origin == source.origin { error } else { error.related(origin, "the first is here") };
                    document.push(error.help("give one a `name`, such as \"{path}\" or \"{stem}_shadow\""));
                    break;
                }
            }
            shaders.push(shader);
        }
    }
    shaders
}

/// A table's `flags`, then its `defines` as flags.
fn own_flags(document: &mut Document, table: &Table<'_>) -> Vec<Text> {
    let mut flags = document.words(table, "flags");
    for define in document.words(table, "defines") {
        let name = define.value.split(['=', '(']).next().unwrap_or_default();
        if name.is_empty() || !name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_') {
            document.push(mistake(define.origin, format!("`{}` is not `NAME` or `NAME=VALUE`", define.value)));
        }
        flags.push(Text { value: format!("-D{}", define.value), ..define });
    }
    flags
}

/// The flag that a message quotes.
fn culprit(error: &Diagnostic, flags: &[Text]) -> Option<Origin> {
    let quoted = error.message.split(['`', '\'']).nth(1)?;
    let find = |test: &dyn Fn(&str) -> bool| flags.iter().rev().find(|flag| test(&flag.value));
    find(&|flag| flag == quoted).or_else(|| find(&|flag| flag.contains(quoted))).map(|flag| flag.origin)
}

fn permutation(document: &mut Document, name: &str, flags: &[Text], place: Origin) -> Option<Permutation> {
    let words = Vec::from_iter(flags.iter().map(|flag| flag.value.clone()));
    let call = command_line::parse(&words, &|_| false);
    let strays = call.inputs.iter().map(String::as_str).chain(call.others.iter().map(|(flag, _)| *flag)).map(|word| {
        mistake(Origin::NONE, format!("`{word}` has no meaning among a manifest's flags"))
            .help("sources, outputs, the profile and devices have keys of their own")
    });
    let mut errors = Vec::from_iter(call.report.diagnostics().iter().cloned().chain(strays));
    let is_fine = errors.is_empty() && call.has_profile();
    // An earlier mistake may have been in the flags that name it.
    if errors.is_empty() && !call.has_profile() && !document.report.has_errors() {
        errors
            .push(mistake(Origin::NONE, "these shaders have no profile").help("add one such as -T ps_6_0 to `flags`"));
    }
    for mut error in errors {
        error.replacement = None;
        document.push_at(culprit(&error, flags).unwrap_or(place), error);
    }
    is_fine.then_some(())?;
    // Variants are always kept. Naming their extension starts a list, and `DXC` stands for having had none.
    let has_list = !call.compiler.features().allows_all_extensions();
    let allowed = ["SPV_INTEL_function_variants"].into_iter().chain((!has_list).then_some("DXC"));
    let flags = Vec::from_iter(words.into_iter().chain(allowed.map(|name| format!("-fspv-extension={name}"))));
    Some(Permutation { name: name.to_owned(), compiler: Compiler::new(&flags).ok()?, flags, when: None })
}

fn permutations(
    document: &mut Document,
    table: &Table<'_>,
    flags: &[Text],
    baseline: Option<&Manifest>,
) -> Option<Arc<[Permutation]>> {
    let tables = document.tables(table, "permutations");
    if tables.len() > MAX_PERMUTATIONS {
        let message = format!("these shaders have more than {MAX_PERMUTATIONS} permutations");
        document.push(Diagnostic::error(codes::tool::LIMIT, table.origin, message));
        return None;
    }
    let conditions = Vec::from_iter(tables.iter().map(|table| {
        let when = document.text(table, "when")?;
        let condition = Condition::parse(&when.value, when.origin).map_err(|error| document.push(error)).ok();
        Some(condition.map(|condition| (when.value.replace(['\r', '\n'], " "), condition)))
    }));
    // The linker finds a named option's constant in the modules, so it must be there even if no code uses it.
    let options = BTreeSet::from_iter(conditions.iter().flatten().flatten().flat_map(|(_, when)| when.option_names()));
    let kept =
        options.into_iter().map(|name| Text { value: format!("-fspv-keep-constant={name}"), origin: table.origin });
    let flags = &Vec::from_iter(flags.iter().cloned().chain(kept));
    let mut base = permutation(document, BASE, flags, table.origin)?;
    // The baseline binds the base here, and the others when they are linked under their conditions.
    if let Some(manifest) = baseline {
        *base.compiler.features_mut() = manifest.with_baseline(base.compiler.features().clone());
    }
    let (mut all, mut names) = (vec![base], BTreeSet::from([BASE.to_owned()]));
    for (table, when) in tables.iter().zip(conditions) {
        document.allow_keys(table, &["name", "defines", "when"]);
        ["name", "defines", "when"].into_iter().for_each(|key| document.require(table, key));
        let (Some(name), Some(when)) = (document.text(table, "name"), when) else { continue };
        check_name(document, "permutation", &name.value, name.origin);
        if !names.insert(name.value.to_lowercase()) {
            document.push(mistake(name.origin, format!("the name `{}` is taken", name.value)));
        }
        let flags = [flags.to_vec(), own_flags(document, table)].concat();
        all.extend(permutation(document, &name.value, &flags, table.origin).map(|each| Permutation { when, ..each }));
    }
    Some(all.into())
}

fn devices(document: &mut Document, table: &Table<'_>, manifest: &Manifest) -> Vec<usize> {
    let names = || manifest.devices.iter().map(|device| device.name.as_str());
    let wanted = document.texts(table, "devices");
    for name in wanted.iter().filter(|name| names().all(|known| known != name.value)) {
        let error = mistake(name.origin, format!("there is no `[devices.{}]`", name.value));
        document.push(error.suggestion(suggest(&name.value, names())));
    }
    let is_wanted = |name| table.get("devices").is_none() || wanted.iter().any(|each| each.value == name);
    names().enumerate().filter(|(_, name)| is_wanted(*name)).map(|(at, _)| at).collect()
}

/// The name of a source's output.
fn name(document: &mut Document, pattern: Option<&Text>, source: &Text) -> String {
    let bare = Path::new(&source.value).with_extension("");
    let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts = Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy()));
    let stem = parts.last().cloned().unwrap_or_default();
    let Some(pattern) = pattern else { return stem.into_owned() };
    let written = pattern.value.replace('\\', "/");
    let rest = written.replace("{stem}", "x").replace("{path}", "x");
    if rest.contains(['{', '}', ':']) || rest.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        let error = mistake(pattern.origin, format!("`{}` cannot name an output", pattern.value));
        document.push(error.help("a name is a path below the output folder, and may hold `{stem}` and `{path}`"));
    }
    written.trim_end_matches(".spv").replace("{stem}", &stem).replace("{path}", &parts.join("/"))
}
