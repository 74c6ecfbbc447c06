//! `cargo xtask`: what maintainers run besides cargo's own commands.

mod generate;

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Vec::from_iter(std::env::args().skip(1)).as_slice() {
        [command, prefix] if command == "generate" => generate::run(&root, Path::new(prefix)),
        _ => Err("usage: cargo xtask generate PREFIX".into()),
    }
}
