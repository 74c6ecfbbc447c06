//! `varispv link`.

use std::path::PathBuf;

use varispv::{Condition, ConditionTable, Diagnostic, FeatureManager, LinkInput, LinkOptions, Origin, Report};
use varispv_variants::find_input;

use super::console::{Console, Status, bad_call};
use super::files;
use super::gate::GateFlags;

/// The arguments of `link`.
#[derive(Debug, clap::Args)]
pub struct Link {
    /// The base module, then its variants in the order in which they are tried
    #[arg(required = true, value_name = "MODULE")]
    modules: Vec<PathBuf>,
    /// Where to write the multi-target module; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "out.spv")]
    output: PathBuf,
    /// A module's condition, such as 'fast.spv=arch(gpu.nvidia >= sm80)'
    #[arg(long, value_name = "FILE=CONDITION")]
    when: Vec<String>,
    /// What conditions, messages and the output call each module, in order [default: its path]
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// A CSV file with the columns module,target,features
    #[arg(long, value_name = "FILE")]
    fnvar_targets: Option<PathBuf>,
    /// A CSV file with the columns module,category,family,op,architecture
    #[arg(long, value_name = "FILE")]
    fnvar_architectures: Option<PathBuf>,
    /// Add each module's declared capabilities to its condition
    #[arg(long)]
    fnvar_capabilities: bool,
    /// Keep the exports
    #[arg(long)]
    create_library: bool,
    /// Keep the imports that no module exports
    #[arg(long)]
    allow_partial_linkage: bool,
    /// Cast pointer arguments where modules disagree on what a parameter points to
    #[arg(long)]
    allow_pointer_mismatch: bool,
    /// Take the newest SPIR-V version of any module
    #[arg(long)]
    use_highest_version: bool,
    /// The same as -fspv-target-env
    #[arg(long = "target-env", value_name = "ENV", conflicts_with = "target_env")]
    link_env: Option<String>,
    /// Accepted as in spirv-link: ids are always verified
    #[arg(long)]
    verify_ids: bool,
    #[command(flatten)]
    console: Console,
    #[command(flatten)]
    gate: GateFlags,
}

impl Link {
    pub fn run(mut self) -> Status {
        self.gate.target_env = self.link_env.take().or(self.gate.target_env.take());
        self.gate.run_with(self.console, |features| self.link(features))
    }

    fn link(&self, features: &FeatureManager) -> Result<Status, Diagnostic> {
        self.console.leaves_room_for(&self.output)?;
        let mut report = Report::new();
        if self.names.len() > self.modules.len() {
            return Err(bad_call("--name is given more often than there are modules"));
        }
        let paths = self.modules.iter().skip(self.names.len()).map(|path| path.display().to_string());
        let names = Vec::from_iter(self.names.iter().cloned().chain(paths));
        let read = |path: &PathBuf| files::read_module(path).map_err(|error| report.push(error)).unwrap_or_default();
        let modules = Vec::from_iter(self.modules.iter().map(read));
        if report.has_errors() {
            return Ok(self.console.finish([&report]));
        }
        let mut inputs = Vec::from_iter(names.iter().zip(&modules).map(|(name, words)| LinkInput::new(name, words)));
        for text in &self.when {
            let source = report.sources.add("--when", text.clone());
            require(text, report.sources.origin(source, 0..text.len()), &mut inputs)
                .unwrap_or_else(|error| report.push(error));
        }
        if report.has_errors() {
            return Ok(self.console.refuse(&report));
        }
        for (table, path) in
            [(ConditionTable::Targets, &self.fnvar_targets), (ConditionTable::Architectures, &self.fnvar_architectures)]
        {
            let Some(path) = path else { continue };
            match files::read_text(path) {
                Ok(text) => table.apply(&path.display().to_string(), &text, &mut inputs, &mut report),
                Err(error) => report.push(error),
            }
        }
        if !report.has_errors()
            && let Some(words) = varispv::link(&inputs, &self.options(), features, &mut report)
        {
            files::write_module(&self.output, &words).unwrap_or_else(|error| report.push(error));
        }
        Ok(self.console.finish([&report]))
    }

    fn options(&self) -> LinkOptions {
        let mut options = LinkOptions::default();
        options.create_library = self.create_library;
        options.allow_partial_linkage = self.allow_partial_linkage;
        options.allow_pointer_mismatch = self.allow_pointer_mismatch;
        options.use_highest_version = self.use_highest_version;
        options.fnvar_capabilities = self.fnvar_capabilities;
        options
    }
}

/// Applies one `--when`. Both a path and a condition may hold `=`.
fn require(text: &str, origin: Origin, inputs: &mut [LinkInput<'_>]) -> Result<(), Diagnostic> {
    let find = |at: usize| find_input(inputs, text[..at].trim(), origin.slice(0..at)).map(|input| (input, at + 1));
    let mut found = text.match_indices('=').map(|(at, _)| find(at));
    let first = found.next().ok_or_else(|| bad_call(format!("--when takes FILE=CONDITION, not `{text}`")))?;
    let (input, start) = first.or_else(|error| found.find_map(Result::ok).ok_or(error))?;
    inputs[input].require(Condition::parse(&text[start..], origin.slice(start..text.len()))?);
    Ok(())
}
