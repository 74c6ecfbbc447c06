//! The `varispv` program.

mod cli;
#[cfg(static_glibc)]
mod start;

fn main() -> std::process::ExitCode {
    cli::main(std::env::args_os().collect()).into()
}
