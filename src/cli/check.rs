//! `varispv check`.

use std::fs;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use varispv::{Diagnostic, FeatureManager, Input, Report, Verdict};
use varispv_diagnostics::{Origin, codes};

use super::console::{Console, Status, Style, bad_call};
use super::files;
use super::gate::GateFlags;
use super::layout::{self, count};

/// The arguments of `check`.
#[derive(Debug, clap::Args)]
pub struct Check {
    /// SPIR-V files, and folders to search for .spv files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the module without the declarations that nothing needs
    #[arg(long, requires = "output")]
    trim: bool,
    /// Where --trim writes: a file for one file, else a folder
    #[arg(short, long, requires = "trim", value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    gate: GateFlags,
}

/// One module to check.
struct Job {
    path: PathBuf,
    /// Its path below the folder that it was found in, or else its file name.
    relative: PathBuf,
}

/// Adds the `.spv` files below a folder, in order. Links to folders are not followed, so the walk ends.
fn search(root: &Path, folder: &Path, jobs: &mut Vec<Job>, report: &mut Report) {
    let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(entries) => entries,
        Err(error) => return report.push(files::failure("read", folder, &error)),
    };
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(root, &path, jobs, report);
        } else if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("spv")) {
            jobs.push(Job { relative: path.strip_prefix(root).unwrap_or(&path).to_owned(), path });
        }
    }
}

impl Check {
    pub fn run(&self) -> Status {
        self.gate.run_with(self.console, |features| self.check_all(features))
    }

    fn check_all(&self, features: &FeatureManager) -> Result<Status, Diagnostic> {
        self.output.iter().try_for_each(|output| self.console.leaves_room_for(output))?;
        let (jobs, report) = self.jobs();
        if self.output.as_deref() == Some(Path::new("-")) && (jobs.len() > 1 || self.paths[0].is_dir()) {
            return Err(bad_call("with several modules or a folder, -o names a folder"));
        }
        let mut targets = Vec::from_iter(jobs.iter().filter(|_| self.trim).map(|job| &job.relative));
        targets.sort();
        if let Some([target, _]) = targets.array_windows().find(|[a, b]| a == b) {
            return Err(bad_call(format!("two inputs would both be trimmed to {}", target.display())));
        }
        let one = |job: &Job| {
            self.check(job, features).unwrap_or_else(|error| {
                let mut verdict = Verdict::default();
                verdict.report.push(error);
                verdict
            })
        };
        let verdicts: Vec<Verdict> = if let [only] = jobs.as_slice() {
            vec![one(only)]
        } else {
            // It draws only on a terminal.
            let bar = ProgressBar::new(jobs.len() as u64);
            let verdicts = jobs.par_iter().map(one).inspect(|_| bar.inc(1)).collect();
            bar.finish_and_clear();
            verdicts
        };
        let reports = std::iter::once(&report).chain(verdicts.iter().map(|verdict| &verdict.report));
        let errors: usize = reports.clone().map(Report::error_count).sum();
        let warnings = reports.clone().map(|report| report.diagnostics().len()).sum::<usize>() - errors;
        let failed = verdicts.iter().filter(|verdict| verdict.report.has_errors()).count();

        let profiles = Vec::from_iter(features.profiles().iter().map(|profile| profile.name().to_owned()));
        let mut text = if profiles.len() > 1 { profile_table(&profiles, &jobs, &verdicts) } else { String::new() };
        if self.console.format == Style::Human {
            let (modules, errors, warnings) =
                (count(jobs.len(), "module"), count(errors, "error"), count(warnings, "warning"));
            text +=
                &format!("checked {modules}: {} passed, {failed} failed; {errors}, {warnings}\n", jobs.len() - failed);
        }
        if self.output.as_deref() == Some(Path::new("-")) {
            return Ok(self.console.finish(reports));
        }
        let module = |(job, verdict): (&Job, &Verdict)| {
            let lacking = profiles.iter().zip(&verdict.lacking).map(|(name, lacking)| (name.clone(), json!(lacking)));
            let lacking = Map::from_iter(lacking);
            json!({ "file": job.path.display().to_string(), "passed": !verdict.report.has_errors(), "lacking": lacking })
        };
        let modules: Value =
            if self.console.is_structured() { jobs.iter().zip(&verdicts).map(module).collect() } else { Value::Null };
        let summary = json!({ "modules": jobs.len(), "failed": failed, "errors": errors, "warnings": warnings });
        Ok(self.console.answer(reports, &text, json!({ "modules": modules, "summary": summary })))
    }

    fn jobs(&self) -> (Vec<Job>, Report) {
        let (mut jobs, mut report) = (Vec::new(), Report::new());
        for path in &self.paths {
            let before = jobs.len();
            if path.is_dir() {
                search(path, path, &mut jobs, &mut report);
            } else {
                jobs.push(Job { path: path.clone(), relative: path.file_name().unwrap_or_default().into() });
            }
            // A build step that checks nothing must not pass.
            if jobs.len() == before {
                report.push(Diagnostic::error(
                    codes::tool::FILE,
                    Origin::NONE,
                    format!("{} holds no .spv file", path.display()),
                ));
            }
        }
        (jobs, report)
    }

    /// With `--trim`, the verdict is on the trimmed module, which is written only if it passes.
    fn check(&self, job: &Job, features: &FeatureManager) -> Result<Verdict, Diagnostic> {
        let (name, bytes) = (job.path.display().to_string(), files::read(&job.path, files::MAX_MODULE_BYTES)?);
        // Borrowed, since a copy of a large module takes a third as long as checking it.
        let words = varispv_binary::words_from_bytes(&bytes).map_err(|error| error.diagnostic(&name))?;
        let read_source = |source: &str| files::source_beside(&job.path, source);
        let input = Input::new(&name, &words)?.with_sources(&read_source);
        let Some(output) = &self.output else { return Ok(input.check(features)) };
        let trimmed = input.trim();
        let verdict = Input::new(&name, &trimmed)?.with_sources(&read_source).check(features);
        if verdict.report.has_errors() {
            // The places must be those of the file that exists.
            return Ok(input.check(features));
        }
        if self.paths.len() == 1 && self.paths[0] == job.path && !output.is_dir() {
            files::write_module(output, &trimmed)?;
        } else {
            let target = output.join(&job.relative);
            files::create_folder_of(&target)?;
            files::write_module(&target, &trimmed)?;
        }
        Ok(verdict)
    }
}

fn profile_table(profiles: &[String], jobs: &[Job], verdicts: &[Verdict]) -> String {
    let cell = |lacking: Option<&Vec<String>>| match lacking.map(Vec::as_slice) {
        None => "unreadable".to_owned(),
        Some([]) => "ok".to_owned(),
        Some(all) => layout::lacks(all),
    };
    let row = |(job, verdict): (&Job, &Verdict)| {
        let cells = (0..profiles.len()).map(|index| cell(verdict.lacking.get(index)));
        std::iter::once(job.path.display().to_string()).chain(cells).collect()
    };
    let heading = [&["module".to_owned()], profiles].concat();
    layout::table(&Vec::from_iter(std::iter::once(heading).chain(jobs.iter().zip(verdicts).map(row))))
}
