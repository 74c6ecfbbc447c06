//! `varispv completions`.

use clap_complete::Shell;

use super::console::{self, Status};

/// The arguments of `completions`.
#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell to write a script for
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut program: clap::Command) -> Status {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "varispv", &mut script);
        console::conclude_with(script)
    }
}
