//! Writes the module that the build script compiled to standard output.

use std::io::{self, Write};

const SCALE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scale.spv"));

fn main() -> io::Result<()> {
    io::stdout().write_all(SCALE)
}
