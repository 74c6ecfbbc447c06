//! Builds one shader: its permutations, their module, and what each device gets of it.

use std::path::PathBuf;

use rayon::prelude::*;
use varispv::{Diagnostic, FeatureManager, Input, Inspection, LinkInput, LinkOptions, Origin, Report, Sources, Word};
use varispv_binary::Capability;
use varispv_diagnostics::codes;
use varispv_variants::Atom;

use crate::cli::manifest::{Manifest, NamedDevice, Permutation, Shader};
use crate::cli::{files, layout, specialize};

/// What became of a shader.
#[derive(Default)]
pub struct Built {
    pub reports: Vec<Report>,
    /// Its module, if that was written.
    pub file: Option<PathBuf>,
    pub fits: Vec<Fit>,
}

/// What one device gets of a shader.
pub struct Fit {
    /// The device's position in the manifest.
    pub device: usize,
    pub runs: bool,
    /// Each slot, with its chosen variant.
    pub chosen: Vec<(String, String)>,
    pub lacking: Vec<String>,
    /// Its plain module, if that was written.
    pub file: Option<PathBuf>,
}

pub fn build(manifest: &Manifest, shader: &Shader) -> Built {
    let compile = |each: &Permutation| manifest.folder.compile(&each.compiler, &shader.source);
    let (modules, mut reports): (Vec<_>, Vec<_>) = shader.permutations.par_iter().map(compile).unzip();
    say_once(shader, &mut reports);
    let (mut built, mut report) = (Built { reports, ..Built::default() }, Report::new());
    let modules = modules.into_iter().collect::<Option<Vec<_>>>();
    if let Some(words) = modules.and_then(|modules| link(manifest, shader, modules, &mut report)) {
        built.file = write(manifest, &manifest.module_path(shader, None), &words, &mut report);
        built.fits = shader.devices.iter().map(|&device| fit(manifest, shader, &words, device, &mut report)).collect();
    }
    built.reports.push(report);
    built
}

/// A place as every compilation names it.
pub fn place(sources: &Sources, origin: Origin) -> Option<(String, u32, u32)> {
    sources.locate(origin).map(|at| (at.name.to_owned(), at.line, at.column))
}

/// Drops what an earlier permutation has said, and names the permutation in the rest.
fn say_once(shader: &Shader, reports: &mut [Report]) {
    let mut said = std::collections::HashSet::new();
    for (report, permutation) in reports.iter_mut().zip(&*shader.permutations) {
        let sources = std::mem::take(&mut report.sources);
        let mut own = Vec::new();
        report.retain(|each| {
            if permutation.when.is_some() {
                each.notes.push(format!("in the permutation `{}` of `{}`", permutation.name, shader.name));
            }
            own.push((each.message.clone(), place(&sources, each.primary.origin)));
            own.last().is_some_and(|key| !said.contains(key))
        });
        said.extend(own);
        // A large project would otherwise hold a copy of its headers for every shader.
        if !report.diagnostics().is_empty() {
            report.sources = sources;
        }
    }
}

fn link(manifest: &Manifest, shader: &Shader, mut modules: Vec<Vec<Word>>, report: &mut Report) -> Option<Vec<Word>> {
    if modules.len() == 1 {
        return modules.pop();
    }
    let inputs = Vec::from_iter(shader.permutations.iter().zip(&modules).map(|(each, words)| {
        each.when.iter().fold(LinkInput::new(&each.name, words), |input, (_, when)| input.when(when.clone()))
    }));
    let words = varispv::link(&inputs, &LinkOptions::default(), &manifest.link_gate(shader), report);
    report.retain(|each| {
        each.notes.push(format!("in linking the permutations of `{}`", shader.name));
        true
    });
    words
}

fn write(manifest: &Manifest, path: &str, words: &[Word], report: &mut Report) -> Option<PathBuf> {
    let path = manifest.folder.0.join(path);
    let written = files::create_folder_of(&path).and_then(|()| files::write_module(&path, words));
    written.map(|()| path).map_err(|error| report.push(error)).ok()
}

/// The capabilities that a device's choices need and it does not have.
fn lacking_capabilities(found: &Inspection, device: &NamedDevice) -> Vec<String> {
    let chosen = found.slots.iter().flat_map(|slot| &slot.variants).filter(|each| each.verdict == Some(Ok(())));
    let needs = std::collections::BTreeSet::from_iter(found.needs.iter().chain(chosen.flat_map(|each| &each.needs)));
    let lacks = |each: Capability| !device.device.satisfies(&Atom::Capabilities(vec![each.value()]));
    needs.into_iter().filter(|name| Capability::from_name(name).is_some_and(lacks)).cloned().collect()
}

/// What a device's file does not promise of a plain module: a version, an extension or a feature.
fn lacking_features(plain: &[Word], device: &NamedDevice, mut gate: FeatureManager) -> Option<Vec<String>> {
    gate.add_profile(device.file.as_ref().filter(|_| !device.states_capabilities)?.profile.clone());
    Input::new("", plain).ok()?.check(&gate).lacking.pop()
}

fn fit(manifest: &Manifest, shader: &Shader, words: &[Word], index: usize, report: &mut Report) -> Fit {
    let (device, gate) = (&manifest.devices[index], manifest.link_gate(shader).without_profiles());
    let (mut fit, mut own) =
        (Fit { device: index, runs: false, chosen: Vec::new(), lacking: Vec::new(), file: None }, Report::new());
    let Some(found) = varispv::inspect(&shader.name, words, Some(&device.device), report) else { return fit };
    for slot in &found.slots {
        let chosen = slot.variants.iter().find(|each| each.verdict == Some(Ok(())));
        fit.chosen.extend(chosen.map(|each| (slot.name.clone(), each.label())));
    }
    let plain = specialize::gated(&shader.name, words, &device.device, &gate, &mut own);
    fit.lacking = match &plain {
        Some(plain) => lacking_features(plain, device, gate).unwrap_or_default(),
        None if own.diagnostics().iter().any(|each| each.code == codes::variants::DEVICE_LACKS) => {
            lacking_capabilities(&found, device)
        }
        None => Vec::new(),
    };
    fit.runs = plain.is_some() && fit.lacking.is_empty();
    if !device.wants_modules {
        return fit;
    }
    for mut each in own.diagnostics().iter().cloned() {
        if each.code == codes::variants::DEVICE_LACKS {
            each.helps = vec![
                "add a variant that does without it, or leave the device out of the shader's `devices`".to_owned(),
            ];
        }
        each.message += &format!(" (device `{}`)", device.name);
        report.push(each);
    }
    if let Some(plain) = plain {
        if !fit.runs {
            let message = format!("the device `{}` {} for {}", device.name, layout::lacks(&fit.lacking), shader.name);
            report.push(Diagnostic::warning(codes::gate::NOT_IN_PROFILE, Origin::NONE, message));
        }
        fit.file = write(manifest, &manifest.module_path(shader, Some(device)), &plain, report);
    }
    fit
}
