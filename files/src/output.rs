//! Writing outputs, so that a failed run leaves the old files and an idle one leaves their times.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};
use varispv_diagnostics::Diagnostic;

use crate::{failure, print};

/// How many temporary files of one call stay open, and so locked, until they are renamed.
const MOST_OPEN: usize = 64;

/// Whether writing to a path replaces a file, rather than adding to a stream.
pub fn is_replaced(path: &Path) -> bool {
    match fs::symlink_metadata(path) {
        _ if path == Path::new("-") => false,
        _ if cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul") => false,
        // /dev/stdout is a link, and may lead to a file that its opener goes on writing to.
        Ok(old) if old.is_symlink() => path.is_file() && !path.starts_with("/dev") && !path.starts_with("/proc"),
        Ok(old) => old.is_file() || old.is_dir(),
        Err(_) => true,
    }
}

/// Replaces files, in order, once all of them are written out. A file that already has its bytes is left alone.
/// `-` is standard output; it, devices and pipes are written in place.
pub fn write_all<B: AsRef<[u8]>>(files: impl IntoIterator<Item = (PathBuf, B)>) -> Result<(), Diagnostic> {
    let (mut staged, mut locks) = (Vec::new(), Vec::new());
    for (path, bytes) in files {
        let fail = |error| failure("write", &path, &error);
        if path == Path::new("-") {
            print(bytes)?;
        } else if !is_replaced(&path) {
            let file = File::options().append(true).create(true).open(&path);
            file.and_then(|mut file| file.write_all(bytes.as_ref())).map_err(fail)?;
        } else if let Some((file, temporary, target)) = stage(&path, bytes.as_ref()).map_err(fail)? {
            staged.push((temporary, target, path));
            if locks.len() < MOST_OPEN {
                locks.push(file);
            }
        }
    }
    (staged.into_iter()).try_for_each(|(file, target, path)| {
        file.persist(target).map_err(|error| failure("write", &path, &error.error))
    })
}

/// Writes a temporary file, and gives it with the path that it is to take; `None` if the bytes are there already.
/// A link stays a link.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<Option<(File, TempPath, PathBuf)>> {
    let (target, old) = match path.symlink_metadata().ok() {
        Some(link) if link.is_symlink() => (fs::canonicalize(path)?, path.metadata().ok()),
        old => (path.to_owned(), old),
    };
    if old.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // The name follows from the target's, so that the next run finds what a signal made this one leave.
    let mut hasher = DefaultHasher::new();
    target.file_name().hash(&mut hasher);
    let (folder, name) = (target.parent().unwrap_or(Path::new("")), format!(".varispv{:016x}", hasher.finish()));
    let clear = || remove_if_abandoned(&folder.join(&name));
    if old.as_ref().is_some_and(|old| old.len() == bytes.len() as u64)
        && fs::read(&target).is_ok_and(|old| old == bytes)
    {
        clear();
        return Ok(None);
    }
    let mut file = create(folder, &name, false)
        .or_else(|_| create(folder, &name, !clear()))
        .or_else(|_| create(folder, &name, true))?;
    file.as_file_mut().write_all(bytes)?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    let (file, temporary) = file.into_parts();
    Ok(Some((file, temporary, target)))
}

/// Removes a temporary file unless a running writer has it locked, and says whether its name is now free.
fn remove_if_abandoned(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return true };
    !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) && fs::remove_file(path).is_ok()
}

fn create(folder: &Path, name: &str, is_taken: bool) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // Opened here, so that it gets the usual permissions rather than a temporary file's.
    let file =
        builder.prefix(name).rand_bytes(if is_taken { 6 } else { 0 }).make_in(folder, |path| File::create_new(path))?;
    // Not every file system has locks. They only matter where two runs write one output at once.
    _ = file.as_file().try_lock();
    Ok(file)
}
