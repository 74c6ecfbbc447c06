//! Builds one shader: its permutations, their module, and what each device gets of it.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use rayon::prelude::*;
use varispv_binary::Word;
use varispv_diagnostics::{Report, codes};
use varispv_files as files;
use varispv_variants::{LinkInput, LinkOptions};

use crate::Compiled;
use crate::manifest::{Manifest, Permutation, Shader, link_gate};
use crate::said::sayings;

/// What became of a shader.
#[derive(Default)]
pub struct Built {
    /// Its errors and warnings.
    pub reports: Vec<Report>,
    /// Its module, if that was written.
    pub file: Option<PathBuf>,
    /// What each of its devices gets, if it was compiled.
    pub fits: Vec<Fit>,
    /// The files that it includes, from the manifest's folder.
    pub included: BTreeSet<PathBuf>,
    /// How many combinations of permutations and options it has.
    pub combinations: usize,
    /// How many of those were compiled. The others differ from one of these only in macros that it never reads.
    pub compilations: usize,
}

/// What one device gets of a shader.
pub struct Fit {
    /// The device's position in the manifest.
    pub device: usize,
    /// Whether the result passes the gate for the device.
    pub runs: bool,
    /// Each slot, with its chosen variant.
    pub chosen: Vec<(String, String)>,
    /// What the result needs and the device lacks.
    pub lacking: Vec<String>,
    /// Its plain module, if that was written.
    pub file: Option<PathBuf>,
}

/// Builds a shader, and writes its modules.
pub fn build(manifest: &Manifest, shader: &Shader) -> Built {
    let mut built = Built::default();
    let Some(words) = module(manifest, shader, &shader.permutations, &mut built) else { return built };
    let mut report = Report::new();
    built.file = write(manifest, &manifest.module_path(shader, None), &words, &mut report);
    built.reports.push(report);
    for &device in &shader.devices {
        let (name, own) = (&manifest.devices[device].name, shader.own_permutations.get(&device));
        let earlier = built.reports.len();
        let own_words = own.map(|permutations| module(manifest, shader, permutations, &mut built));
        for mut report in built.reports.split_off(earlier) {
            // The warnings have been given for the shared module.
            if report.has_errors() {
                add_note(&mut report, &format!("with the flags of the device `{name}`"));
                built.reports.push(report);
            }
        }
        if let Some(words) = own_words.as_ref().map_or(Some(&words), Option::as_ref) {
            let (fit, report) = fit(manifest, shader, own.unwrap_or(&shader.permutations), words, device);
            built.fits.push(fit);
            built.reports.push(report);
        }
    }
    built
}

/// Compiles some permutations of a shader, and links them.
fn module(manifest: &Manifest, shader: &Shader, permutations: &[Permutation], built: &mut Built) -> Option<Vec<Word>> {
    let compile = |each: &Permutation| {
        let mut compiler = each.compiler.clone();
        compiler.set_cache(Some(manifest.cache.clone()));
        manifest.folder.compile(&compiler, &shader.source, shader.options.as_deref())
    };
    let (mut compiled, mut modules): (Vec<Compiled>, _) = (permutations.par_iter().map(compile).collect(), Vec::new());
    name_permutations(shader, &mut compiled);
    for each in compiled {
        built.reports.extend(each.reports);
        built.included.extend(each.included);
        built.compilations += each.compilations;
        built.combinations += shader.options.as_ref().map_or(1, |options| options.matrix.combinations());
        modules.push(each.output);
    }
    let mut modules: Vec<Vec<Word>> = modules.into_iter().collect::<Option<_>>()?;
    if modules.len() == 1 {
        return modules.pop();
    }
    let inputs = Vec::from_iter(permutations.iter().zip(&modules).map(|(each, words)| {
        each.when.iter().fold(LinkInput::new(&each.name, words), |input, (_, when)| input.when(when.clone()))
    }));
    let mut report = Report::new();
    let words = varispv_check::link(&inputs, &LinkOptions::default(), &link_gate(permutations), &mut report);
    add_note(&mut report, &format!("in linking the permutations of `{}`", shader.name));
    built.reports.push(report);
    words
}

fn add_note(report: &mut Report, note: &str) {
    report.retain(|each| {
        each.notes.push(note.to_owned());
        true
    });
}

/// Drops what an earlier permutation has said, and names the permutation in the rest.
fn name_permutations(shader: &Shader, compiled: &mut [Compiled]) {
    let mut said = HashSet::new();
    for (compiled, permutation) in compiled.iter_mut().zip(&*shader.permutations) {
        for report in &mut compiled.reports {
            let own = sayings(report);
            let mut is_new = own.iter().map(|saying| !said.contains(saying));
            report.retain(|_| is_new.next() == Some(true));
            if permutation.when.is_some() {
                add_note(report, &format!("in the permutation `{}` of `{}`", permutation.name, shader.name));
            }
            said.extend(own);
        }
        compiled.reports.retain(|report| !report.diagnostics().is_empty());
    }
}

fn write(manifest: &Manifest, path: &str, words: &[Word], report: &mut Report) -> Option<PathBuf> {
    let path = manifest.folder.0.join(path);
    let written = files::create_folder_of(&path).and_then(|()| files::write_module(&path, words));
    written.map(|()| path).map_err(|error| report.push(error)).ok()
}

/// What a device gets of a module. That it can run nothing is an error only if it is to get a module.
fn fit(
    manifest: &Manifest,
    shader: &Shader,
    permutations: &[Permutation],
    words: &[Word],
    index: usize,
) -> (Fit, Report) {
    let (name, named) = (&shader.name, &manifest.devices[index]);
    let (mut fit, mut report) =
        (Fit { device: index, runs: false, chosen: Vec::new(), lacking: Vec::new(), file: None }, Report::new());
    let Some(found) = varispv_variants::inspect(name, words, Some(&named.device), &mut report) else {
        return (fit, report);
    };
    for slot in &found.slots {
        let chosen = slot.variants.iter().find(|each| each.verdict == Some(Ok(())));
        fit.chosen.extend(chosen.map(|each| (slot.name.clone(), each.label())));
    }
    let plain = varispv_variants::specialize(name, words, &named.device, &mut report).and_then(|plain| {
        fit.lacking = varispv_check::lacking(name, &plain, &named.device, &mut report).ok()?;
        if !fit.lacking.is_empty() {
            return None;
        }
        let words = match named.keeps_options {
            true => varispv_check::specialize_keeping_options(name, words, &named.device, &mut report)?,
            false => plain,
        };
        varispv_variants::gate(name, words, &link_gate(permutations).without_profiles(), &mut report)
    });
    fit.runs = plain.is_some();
    if !named.wants_modules {
        return (fit, Report::new());
    }
    report.retain(|each| {
        const LEAVE_OUT: &str = "leave the device out of the shader's `devices`";
        match each.code {
            codes::variants::DEVICE_LACKS => {
                each.helps = vec![format!("add a variant that does without it, or {LEAVE_OUT}")]
            }
            codes::gate::NOT_IN_PROFILE => {
                each.helps.push(format!("or give the device its own `flags`, or {LEAVE_OUT}"))
            }
            _ => {}
        }
        each.message += &format!(" (device `{}`)", named.name);
        true
    });
    fit.file = plain.and_then(|plain| write(manifest, &manifest.module_path(shader, Some(named)), &plain, &mut report));
    (fit, report)
}
