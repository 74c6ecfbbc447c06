//! Reading inputs, and writing outputs so that a failed run leaves the old file.

pub mod depfile;
mod output;
pub mod profile;
pub mod response;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use varispv_binary::{Word, words_from_bytes, words_to_bytes};
use varispv_diagnostics::{Diagnostic, Origin, codes};

pub use self::output::{is_replaced, write_all};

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
