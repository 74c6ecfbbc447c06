//! `varispv build`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use varispv::{Diagnostic, Origin, Report};
use varispv_diagnostics::codes;
use varispv_files::depfile::Reader;
use varispv_project::{Built, FILE_NAME, Fit, Manifest, Shader, ninja, say_once};

use super::console::{Console, Status, Style};
use super::files;
use super::layout::{self, count};

/// The arguments of `build`.
#[derive(Debug, clap::Args)]
pub struct Build {
    /// The manifest, or its folder
    #[arg(default_value = FILE_NAME)]
    manifest: PathBuf,
    /// The output folder, in place of the manifest's
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// How many threads to use, up to one for each core, which is the default
    #[arg(short, long, value_name = "COUNT")]
    jobs: Option<NonZeroUsize>,
    /// Build nothing, and write a Ninja file in the manifest's folder [default: build.ninja]
    #[arg(long, value_name = "NAME", num_args = 0..=1, require_equals = true, default_missing_value = "build.ninja")]
    emit_ninja: Option<String>,
    /// Write a depfile, with the files that each module depends on
    #[arg(long, value_name = "FILE", conflicts_with = "emit_ninja")]
    depfile: Option<PathBuf>,
    /// Make the depfile one rule, for this target
    #[arg(long, value_name = "NAME", requires = "depfile")]
    depfile_target: Option<String>,
    /// make or ninja, for paths that the two read differently
    #[arg(long, value_name = "PROGRAM", requires = "depfile")]
    depfile_reader: Option<Reader>,
    #[command(flatten)]
    console: Console,
}

impl Build {
    pub fn run(&self) -> Status {
        super::heap::use_huge_pages();
        let path = if self.manifest.is_dir() { self.manifest.join(FILE_NAME) } else { self.manifest.clone() };
        let (manifest, report) = Manifest::read(&path);
        if report.has_errors() {
            return self.console.finish([&report]);
        }
        self.perform(&path, manifest).unwrap_or_else(|error| self.console.fail(error))
    }

    fn perform(&self, path: &Path, mut manifest: Manifest) -> Result<Status, Diagnostic> {
        if let Some(output) = &self.output {
            manifest.set_output(output).map_err(|error| files::failure("find", output, &error))?;
        }
        if let Some(name) = &self.emit_ninja {
            ninja::write(&manifest, path, name, self.output.is_some())?;
            return Ok(self.console.finish([]));
        }
        let threads = rayon::ThreadPoolBuilder::new().num_threads(thread_count(self.jobs)).use_current_thread().build();
        let threads = threads.map_err(|error| {
            Diagnostic::error(codes::tool::LIMIT, Origin::NONE, format!("cannot start threads: {error}"))
        })?;
        // It draws only on a terminal.
        let bar = ProgressBar::new(manifest.shaders.len() as u64);
        let one = |each| varispv_project::build(&manifest, each);
        let mut built: Vec<Built> =
            threads.install(|| manifest.shaders.par_iter().map(one).inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        let failed =
            manifest.shaders.iter().zip(&built).filter(|(_, each)| each.reports.iter().any(Report::has_errors));
        let failed = Vec::from_iter(failed.map(|(shader, _)| shader.name.clone()));
        say_once(built.iter_mut().flat_map(|each| &mut each.reports));
        let mut report = Report::new();
        self.write_depfile(&manifest, path, &built).unwrap_or_else(|error| report.push(error));
        Ok(self.conclude(&manifest, &built, &failed, &report))
    }

    fn write_depfile(&self, manifest: &Manifest, path: &Path, built: &[Built]) -> Result<(), Diagnostic> {
        let Some(depfile) = &self.depfile else { return Ok(()) };
        let (target, reader) = (self.depfile_target.as_deref(), self.depfile_reader.unwrap_or_default());
        files::write(depfile, varispv_project::dependencies(manifest, path, built, target, reader)?.as_bytes())
    }

    fn conclude(&self, manifest: &Manifest, built: &[Built], failed: &[String], last: &Report) -> Status {
        let reports = built.iter().flat_map(|each| &each.reports).chain([last]);
        let combinations: usize = built.iter().map(|each| each.combinations).sum();
        let compilations: usize = built.iter().map(|each| each.compilations).sum();
        let mut text = String::new();
        if self.console.format == Style::Human {
            text += &table(manifest, built);
            if manifest.devices.is_empty() && !failed.is_empty() {
                text += &format!("failed: {}\n", layout::some_of(failed, 8));
            }
            if failed.is_empty() && compilations < combinations {
                let compiled = count(compilations, "compilation");
                text += &format!(
                    "{combinations} combinations took {compiled}: the rest differ only in macros that are never read\n"
                );
            }
            text += &format!("built {} of {}\n", built.len() - failed.len(), count(built.len(), "shader"));
        }
        let shaders = manifest.shaders.iter().zip(built).map(|(shader, built)| data(manifest, shader, built));
        let summary = json!({ "shaders": built.len(), "failed": failed.len(), "combinations": combinations, "compilations": compilations });
        self.console.answer(reports, &text, json!({ "shaders": Value::from_iter(shaders), "summary": summary }))
    }
}

/// More threads than cores gain nothing, and thousands would stall the machine as they look for work.
fn thread_count(jobs: Option<NonZeroUsize>) -> usize {
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    jobs.map_or(cores, |jobs| jobs.min(cores)).get()
}

fn cell(fit: &Fit) -> String {
    match fit {
        Fit { lacking, .. } if !lacking.is_empty() => layout::lacks(lacking),
        Fit { runs: false, .. } => "no match".to_owned(),
        Fit { chosen, .. } if chosen.is_empty() => "ok".to_owned(),
        Fit { chosen, .. } => Vec::from_iter(chosen.iter().map(|(_, variant)| variant.as_str())).join(", "),
    }
}

/// Shaders by devices.
fn table(manifest: &Manifest, built: &[Built]) -> String {
    if manifest.devices.is_empty() {
        return String::new();
    }
    let row = |(shader, built): (&Shader, &Built)| {
        let at = |device| match built.fits.iter().find(|fit| fit.device == device) {
            Some(fit) => cell(fit),
            None if shader.devices.contains(&device) => "failed".to_owned(),
            None => "-".to_owned(),
        };
        [shader.name.clone()].into_iter().chain((0..manifest.devices.len()).map(at)).collect()
    };
    let heading = ["shader".to_owned()].into_iter().chain(manifest.devices.iter().map(|each| each.name.clone()));
    layout::table(&Vec::from_iter([heading.collect()].into_iter().chain(manifest.shaders.iter().zip(built).map(row))))
}

fn data(manifest: &Manifest, shader: &Shader, built: &Built) -> Value {
    let shown = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
    let fit = |fit: &Fit| {
        let chosen =
            Value::from_iter(fit.chosen.iter().map(|(slot, variant)| json!({ "slot": slot, "variant": variant })));
        let value = json!({ "runs": fit.runs, "chosen": chosen, "lacking": fit.lacking, "file": shown(&fit.file) });
        (manifest.devices[fit.device].name.clone(), value)
    };
    json!({
        "name": shader.name,
        "source": manifest.folder.0.join(&shader.source).display().to_string(),
        "file": shown(&built.file),
        "devices": Map::from_iter(built.fits.iter().map(fit)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_never_more_threads_than_cores() {
        let cores = std::thread::available_parallelism().unwrap().get();
        assert_eq!([0, 1, 100_000].map(|jobs| thread_count(NonZeroUsize::new(jobs))), [cores, 1, cores]);
    }
}
