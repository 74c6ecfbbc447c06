//! Reading inputs, and writing outputs so that a failed run leaves the old file.

pub mod profile;
pub mod response;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use varispv_binary::{Word, words_from_bytes, words_to_bytes};
use varispv_diagnostics::{Diagnostic, Origin, codes};

/// The size of the largest SPIR-V file that is read.
pub const MAX_MODULE_BYTES: u64 = 1 << 30;
/// The size of the largest source, manifest or profile.
pub const MAX_TEXT_BYTES: u64 = 1 << 26;

/// An error in the command line.
pub fn bad_call(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message)
}

/// Writes a command's result to standard output. A reader that has left, such as `head`, is no error.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Diagnostic> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(codes::tool::FILE, Origin::NONE, format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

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

/// Reads a file that a source includes. Of one that is too large it gives a byte too many, for the preprocessor to refuse.
pub fn read_include(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    bytes.reserve(file.metadata()?.len().min(MAX_TEXT_BYTES) as usize + 1);
    file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    Ok(encoding_rs::UTF_8.decode(&read(path, MAX_TEXT_BYTES)?).0.into_owned())
}

/// The text of a source that a module names: at that path, or beside the module.
pub fn source_beside(module: &Path, name: &str) -> Option<String> {
    let beside = module.with_file_name(name);
    let by_name = module.with_file_name(name.rsplit(['/', '\\']).next()?);
    // The dot keeps a source that is called `-` from meaning standard input.
    let path = [Path::new(".").join(name), beside, by_name].into_iter().find(|path| path.is_file())?;
    read_text(&Path::new(".").join(path)).ok()
}

/// Reads a SPIR-V file of either byte order.
pub fn read_module(path: &Path) -> Result<Vec<Word>, Diagnostic> {
    let bytes = read(path, MAX_MODULE_BYTES)?;
    Ok(words_from_bytes(&bytes).map_err(|error| error.diagnostic(&path.display().to_string()))?.into_owned())
}

/// Whether writing to a path replaces a file, rather than adding to a stream.
pub fn is_replaced(path: &Path) -> bool {
    match fs::symlink_metadata(path) {
        _ if path == Path::new("-") => false,
        // /dev/stdout is a link, and may lead to a file that its opener goes on writing to.
        Ok(old) if old.is_symlink() => path.is_file() && !path.starts_with("/dev") && !path.starts_with("/proc"),
        Ok(old) => old.is_file() || old.is_dir(),
        Err(_) => true,
    }
}

/// Replaces files, in order, once all of them are written out. `-` is standard output; it, devices and pipes are
/// written in place.
pub fn write_all<B: AsRef<[u8]>>(files: impl IntoIterator<Item = (PathBuf, B)>) -> Result<(), Diagnostic> {
    let mut staged = Vec::new();
    for (path, bytes) in files {
        let written = if is_replaced(&path) {
            stage(&path, bytes.as_ref()).map(|(file, target)| staged.push((file, target, path.clone())))
        } else if path == Path::new("-") {
            print(bytes)?;
            continue;
        } else {
            File::options().append(true).create(true).open(&path).and_then(|mut file| file.write_all(bytes.as_ref()))
        };
        written.map_err(|error| failure("write", &path, &error))?;
    }
    (staged.into_iter()).try_for_each(|(file, target, path)| {
        file.persist(target).map_err(|error| failure("write", &path, &error.error))
    })
}

/// [`write_all`], for one file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write_all([(path.to_owned(), bytes)])
}

/// Makes the folder that a file is to be written in.
pub fn create_folder_of(file: &Path) -> Result<(), Diagnostic> {
    let folder = file.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|error| failure("create", folder, &error))
}

/// Whether a path leads to the same existing file as one of some others.
pub fn is_among(path: &Path, others: &[impl AsRef<Path>]) -> bool {
    // Comparing sizes first spares resolving the path of every include.
    let size = |path: &Path| path.metadata().ok().map(|facts| facts.len());
    let Some(own) = others.first().and_then(|_| size(path)) else { return false };
    let mut alike = others.iter().map(AsRef::as_ref).filter(|other| size(other) == Some(own));
    alike.any(|other| fs::canonicalize(other).is_ok_and(|other| fs::canonicalize(path).is_ok_and(|path| path == other)))
}

/// [`write`], for a module.
pub fn write_module(path: &Path, words: &[Word]) -> Result<(), Diagnostic> {
    write(path, &words_to_bytes(words))
}

/// Writes a temporary file, and gives it with the path that it is to take. A link stays a link.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let old = target.metadata().ok();
    if old.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = target.parent().unwrap_or(Path::new(""));
    // Opened here, so that it gets the usual permissions rather than a temporary file's.
    let mut file = tempfile::Builder::new().prefix(".varispv").make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    Ok((file.into_temp_path(), target))
}
