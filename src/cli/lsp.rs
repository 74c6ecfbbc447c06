//! `varispv lsp`.

use super::console::{Console, Status};

/// The arguments of `lsp`.
#[derive(Debug, clap::Args)]
pub struct Lsp {
    /// Editors pass this; there is no other channel.
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Lsp {
    pub fn run(&self) -> Status {
        match varispv_server::serve() {
            Ok(true) => Status::Fine,
            Ok(false) => Status::BadInput,
            Err(error) => Console::default().fail(error),
        }
    }
}
