//! Finding a shader's includes on the disk.

use std::io;
use std::path::{Path, PathBuf};

use varispv_hlsl_driver::Includer;

/// Includes files from the disk.
pub struct Disk;

impl Includer for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        varispv_files::read_include(path)
    }

    fn near_miss(&self, path: &Path) -> Option<PathBuf> {
        path.components().try_fold(PathBuf::new(), |found, part| {
            let exact = found.join(part);
            if exact.exists() {
                return Some(exact);
            }
            let names = std::fs::read_dir(Path::new(".").join(&found)).ok()?.flatten().map(|entry| entry.file_name());
            names.filter(|name| name.eq_ignore_ascii_case(part)).min().map(|name| found.join(name))
        })
    }
}
