//! `embed/c/include/varispv.h`, by cbindgen.

use std::path::Path;

use super::Result;

pub const PATH: &str = "embed/c/include/varispv.h";

pub fn generate(root: &Path) -> Result<Vec<u8>> {
    let (config, mut header) = (cbindgen::Config::from_file(root.join("embed/c/cbindgen.toml"))?, Vec::new());
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("embed/c/src/lib.rs"))
        .generate()?
        .write(&mut header);
    Ok(header)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_header_is_that_of_the_library() {
        let written = std::fs::read(crate::root().join(super::PATH)).unwrap();
        assert!(written == super::generate(crate::root()).unwrap(), "run `cargo xtask generate`");
    }
}
