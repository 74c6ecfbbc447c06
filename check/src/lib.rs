//! The gate for modules that any compiler wrote: [`Input::check`], [`Input::trim`] and [`Input::requires`].
//!
//! The rules are those of the builder, in `varispv-features`. This crate compares them with what a module declares,
//! and finds the author's line for each finding.

mod blame;
mod container;
mod debug_info;
mod enabling;
mod gate;
mod guards;
mod link;
pub mod opencl;
pub mod reflection;
mod requires;
mod soundness;
mod specialize;
mod totals;

use varispv_binary::{HEADER_WORDS, Module, Word, op, push_instruction};
use varispv_diagnostics::{Diagnostic, Report};
use varispv_features::{FeatureManager, Needs};

use crate::blame::Blame;
pub use crate::enabling::{Enabling, Member};
use crate::guards::Guards;
pub use crate::link::link;
pub use crate::requires::{Requirement, Requirements, VariantRequirements};
pub use crate::specialize::{lacking, specialize, specialize_each_option, specialize_keeping_options};

/// Gives the text of a source file that debug information names and does not embed.
pub type SourceReader<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A SPIR-V module from any compiler, read and ready to be asked about.
pub struct Input<'a> {
    name: &'a str,
    module: Module<'a>,
    needs: Needs<'a>,
    read_source: SourceReader<'a>,
}

/// What [`Input::check`] found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verdict {
    /// The errors and warnings.
    pub report: Report,
    /// For each of the gate's profiles, what the module needs and the profile does not guarantee.
    pub lacking: Vec<Vec<String>>,
}

impl<'a> Input<'a> {
    /// Reads a module's words. Messages call it `name`. Fails on what is not a module, or is cut off.
    pub fn new(name: &'a str, words: &'a [Word]) -> Result<Self, Diagnostic> {
        let module = Module::parse(words).map_err(|error| error.diagnostic(name))?;
        let needs = Needs::of(&module);
        soundness::check_whole(&module, &needs).map_err(|error| error.diagnostic(name))?;
        Ok(Input { name, module, needs, read_source: &|_| None })
    }

    /// Lets diagnostics show sources that are not embedded. The reader is called only on the way to one.
    #[must_use]
    pub fn with_sources(self, read_source: SourceReader<'a>) -> Self {
        Input { read_source, ..self }
    }

    /// Reports what the gate forbids, what the module lacks a declaration for, and what it declares without need.
    pub fn check(&self, features: &FeatureManager) -> Verdict {
        let features = features.for_module(self.module.version());
        let mut blame = Blame::new(self, features.target_env(), Report::new());
        let mut guards = Guards::read(&self.module, &self.needs);
        soundness::report_oddities(self, &mut blame);
        if let Some(guards) = &mut guards {
            container::check(self, guards, &mut blame);
        }
        let lacking = gate::check(self, &features, guards.as_mut(), gate::Findings::All, &mut blame);
        Verdict { report: blame.finish(), lacking }
    }

    /// The module without the declarations that [`Input::check`] calls needless. Nothing else changes.
    pub fn trim(&self) -> Vec<Word> {
        let mut surplus = self.needs.surplus(&self.module);
        surplus.sort_by_key(|each| each.declaration.offset);
        let old = self.module.words();
        let (mut words, mut from) = (old[..HEADER_WORDS].to_vec(), HEADER_WORDS);
        for each in surplus {
            let Some(dropped) = self.module.instruction_at(each.declaration.offset) else { continue };
            words.extend_from_slice(&old[from..dropped.offset]);
            each.instead.iter().for_each(|implied| push_instruction(&mut words, op::Capability, &[implied.value()]));
            from = dropped.end();
        }
        words.extend_from_slice(&old[from..]);
        words
    }
}
