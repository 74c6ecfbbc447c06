//! Reading inputs, and writing outputs so that a failed run leaves the old file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use varispv_binary::{Word, words_from_bytes, words_to_bytes};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use super::console;

/// The size of the largest SPIR-V file that is read.
pub const MAX_MODULE_BYTES: u64 = 1 << 30;
const MAX_TEXT_BYTES: u64 = 1 << 26;

/// The error for a file operation, such as `read`.
pub fn failure(verb: &str, path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(codes::tool::FILE, Origin::NONE, format!("cannot {verb} {}: {error}", path.display()))
}

/// Reads a file of at most `limit` bytes; `-` is standard input.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let size = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64)
    } else {
        File::open(path).and_then(|file| match file.metadata()?.len() {
            size if size > limit => Ok(size),
            size => {
                bytes.reserve(size as usize + 1);
                file.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64)
            }
        })
    };
    if size.map_err(|error| failure("read", path, &error))? > limit {
        let message = format!("{} is larger than the limit of {} MiB", path.display(), limit >> 20);
        return Err(Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    Ok(encoding_rs::UTF_8.decode(&read(path, MAX_TEXT_BYTES)?).0.into_owned())
}

/// Reads a SPIR-V file of either byte order.
pub fn read_module(path: &Path) -> Result<Vec<Word>, Diagnostic> {
    let bytes = read(path, MAX_MODULE_BYTES)?;
    Ok(words_from_bytes(&bytes).map_err(|error| error.diagnostic(&path.display().to_string()))?.into_owned())
}

/// Replaces a file in one step; `-` is standard output. Devices and pipes are written in place.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    if path == Path::new("-") {
        return console::print(bytes);
    }
    let result = match fs::symlink_metadata(path) {
        Err(_) => replace(path, bytes, None),
        Ok(old) if old.is_file() => replace(path, bytes, Some(old.permissions())),
        // A link stays a link. /dev/stdout is one too, and may lead to a file that its opener goes on writing to.
        Ok(_) => match (fs::metadata(path), fs::canonicalize(path)) {
            (Ok(old), Ok(target)) if old.is_file() && !path.starts_with("/dev") && !path.starts_with("/proc") => {
                replace(&target, bytes, Some(old.permissions()))
            }
            _ => File::options().append(true).create(true).open(path).and_then(|mut file| file.write_all(bytes)),
        },
    };
    result.map_err(|error| failure("write", path, &error))
}

/// Makes the folder that a file is to be written in.
pub fn create_folder_of(file: &Path) -> Result<(), Diagnostic> {
    let folder = file.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|error| failure("create", folder, &error))
}

/// Whether two paths lead to one existing file.
pub fn is_same(first: &Path, second: &Path) -> bool {
    first.file_name() == second.file_name()
        && fs::canonicalize(first).is_ok_and(|first| fs::canonicalize(second).is_ok_and(|second| first == second))
}

/// [`write`], for a module.
pub fn write_module(path: &Path, words: &[Word]) -> Result<(), Diagnostic> {
    write(path, &words_to_bytes(words))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    // Opened here, so that it gets the usual permissions rather than a temporary file's.
    let mut file = tempfile::Builder::new().prefix(".varispv").make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
