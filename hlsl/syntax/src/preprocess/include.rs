//! Finding, opening and closing files.

use std::io;
use std::path::{Component, Path, PathBuf};

use varispv_diagnostics::{Diagnostic, FileId, Origin, Sources, codes::hlsl as codes};

use super::{Input, Memo, Preprocessor};
use crate::lexer::Lexer;
use crate::{Symbol, limits};

/// Gives the preprocessor the files that a source includes.
pub trait Includer {
    /// The bytes of a file. [`io::ErrorKind::NotFound`] makes the search go on in the next folder.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// An existing path that differs from `path` only in letter case, for the error when nothing is found.
    fn near_miss(&self, _path: &Path) -> Option<PathBuf> {
        None
    }
}

impl<F: Fn(&Path) -> io::Result<Vec<u8>>> Includer for F {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self(path)
    }
}

/// A source file's text: UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD, and a
/// carriage return alone ends a line.
pub fn decode(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // Without an early exit, the compiler makes vector code of this.
    let pairs = text.as_bytes().iter().zip(text.as_bytes().get(1..).unwrap_or_default());
    if !pairs.fold(text.ends_with('\r'), |is_lone, (&byte, &next)| is_lone | (byte == b'\r') & (next != b'\n')) {
        return text.into_owned();
    }
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The command line's definitions are opened after the source, and so read before it.
const COMMAND_LINE_HEADER: usize = 1;

/// A file that has been read.
pub(super) struct Header {
    path: PathBuf,
    file: FileId,
    pub once: bool,
    /// Its index in the memo, if there is one.
    pub remembered: Option<usize>,
    /// The macro whose definition makes the whole file empty.
    guard: Option<Symbol>,
}

/// How far an open file has followed the pattern `#ifndef NAME ... #endif`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guard {
    Start,
    Name(Symbol),
    None,
}

/// The path without `.` and, as far as it goes, without `..`: one name for one file.
fn normalize(path: &Path) -> PathBuf {
    let mut clean = PathBuf::with_capacity(path.as_os_str().len());
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if matches!(clean.components().next_back(), Some(Component::Normal(_))) => {
                clean.pop();
            }
            _ => clean.push(part),
        }
    }
    clean
}

/// Adds a file to a compilation, and gives its index in any memo too.
pub(super) fn add_file(
    name: &str,
    text: String,
    memo: Option<&mut Memo>,
    sources: &mut Sources,
) -> (FileId, Option<usize>) {
    match memo {
        Some(memo) => {
            let (file, index) = memo.add_file(name, text, sources);
            (file, Some(index))
        }
        None => (sources.add(name, text), None),
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn open_text(&mut self, path: &str, file: FileId, remembered: Option<usize>) {
        let header = self.add_header(normalize(Path::new(path)), file, remembered);
        self.open(header);
    }

    fn add_header(&mut self, path: PathBuf, file: FileId, remembered: Option<usize>) -> usize {
        self.header_by_path.insert(path.clone(), Some(self.headers.len()));
        self.headers.push(Header { path, file, once: false, remembered, guard: None });
        self.headers.len() - 1
    }

    fn open(&mut self, header: usize) {
        let (sources, file) = (&self.report.sources, self.headers[header].file);
        let lexer = Lexer::new(sources.text(file).clone(), sources.origin(file, 0..0).start);
        if let Some(index) = &mut self.out.index {
            index.opened.push(file);
        }
        self.inputs.push(Input { lexer, header, conditionals: Vec::new(), guard: Guard::Start });
    }

    pub(super) fn close_file(&mut self) {
        let Some(input) = self.inputs.pop() else { return };
        if let Some(origin) = input.lexer.unclosed_comment {
            self.error(codes::BAD_TOKEN, origin, "this comment never ends");
        }
        for &backslash in &input.lexer.continued_comments {
            self.warn_of_continued_comment(backslash);
        }
        if let Some(open) = input.conditionals.last() {
            self.error(codes::BAD_DIRECTIVE, open.origin, "this conditional has no `#endif`");
        }
        if input.header == COMMAND_LINE_HEADER {
            self.macros.watch(self.options.options.iter().map(|name| self.names.intern(name)));
        }
        if let Guard::Name(name) = input.guard {
            self.headers[input.header].guard = Some(name);
        }
    }

    #[cold]
    fn warn_of_continued_comment(&mut self, backslash: Origin) {
        let message = "this backslash makes the next line part of the comment";
        let warning = Diagnostic::warning(codes::CONTINUED_COMMENT, backslash, message);
        let before = self.report.sources.snippet(Origin { start: backslash.start - 1, ..backslash });
        self.push(match before.is_ascii() {
            true => warning.help("remove it, or put something after it"),
            false => warning.help("save the file as UTF-8: in Shift-JIS and Big5, some characters end in this byte"),
        });
    }

    pub(super) fn check_source_size(&mut self, origin: Origin) -> bool {
        if self.out.source_bytes > limits::SOURCE_BYTES {
            self.give_up(origin, format!("the source is larger than {} MiB", limits::SOURCE_BYTES >> 20));
        }
        !self.budget.is_stopped
    }

    /// The folders in which a header name, with its quotes or brackets, is looked for.
    fn folders_for(&self, name: &str) -> Vec<&Path> {
        let open = self.inputs.iter().rev().filter_map(|input| self.headers[input.header].path.parent());
        let given = self.options.include_folders.iter().map(PathBuf::as_path);
        let here = [Path::new("")];
        if name.starts_with('<') {
            given.chain(open).chain(here).collect()
        } else {
            open.chain(given).chain(here).collect()
        }
    }

    /// Where a header name may be, by the order of the search.
    fn candidate(&self, name: &str, index: usize) -> Option<PathBuf> {
        Some(normalize(&self.folders_for(name).get(index)?.join(name[1..name.len() - 1].replace('\\', "/"))))
    }

    /// Finds and reads a header. An error other than its absence is reported here.
    pub(super) fn find(&mut self, name: &str, origin: Origin) -> Option<usize> {
        for index in 0.. {
            let path = self.candidate(name, index)?;
            match self.header_by_path.get(&path) {
                Some(Some(header)) => return Some(*header),
                Some(None) => continue,
                None => {}
            }
            match self.includer.read(&path) {
                Ok(bytes) => {
                    self.out.source_bytes += bytes.len();
                    self.check_source_size(origin).then_some(())?;
                    let text = decode(&bytes);
                    // Where letter case does not count, one file has many names, and `#pragma once` holds for all.
                    let is_same = |known: &Header| {
                        known.once
                            && known.path.as_os_str().eq_ignore_ascii_case(&path)
                            && **self.report.sources.text(known.file) == text
                    };
                    if let Some(header) = self.headers.iter().position(is_same) {
                        self.header_by_path.insert(path, Some(header));
                        return Some(header);
                    }
                    let (file, remembered) =
                        add_file(&path.to_string_lossy(), text, self.memo.as_deref_mut(), &mut self.report.sources);
                    self.out.included.push(path.clone());
                    return Some(self.add_header(path, file, remembered));
                }
                Err(error) => {
                    use io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
                    if !matches!(error.kind(), NotFound | IsADirectory | NotADirectory) {
                        self.error(
                            codes::INCLUDE_NOT_FOUND,
                            origin,
                            format!("cannot read {}: {error}", path.display()),
                        );
                        self.budget.is_stopped = true;
                    }
                    self.header_by_path.insert(path, None);
                }
            }
        }
        None
    }

    pub(super) fn include(&mut self, name: &str, origin: Origin) {
        let Some(header) = self.find(name, origin) else {
            let mut paths = Vec::new();
            for path in (0..).map_while(|index| self.candidate(name, index)) {
                if !paths.contains(&path) {
                    paths.push(path);
                }
            }
            let tried: Vec<_> = paths.iter().map(|path| format!("\n  {}", path.display())).collect();
            let error = Diagnostic::error(codes::INCLUDE_NOT_FOUND, origin, format!("{name} file not found"))
                .note(format!("looked for{}", tried.concat()));
            self.push(match paths.iter().find_map(|path| self.includer.near_miss(path)) {
                Some(path) => error.help(format!("{} exists, and differs only in letter case", path.display())),
                None if name.to_string()[1..].starts_with("vk/") => {
                    error.help("this header comes with DXC; pass -I with the `include/hlsl` folder of a DXC release")
                }
                None => error.help("pass -I with the folder that holds it"),
            });
            // Whatever it declares would be reported as unknown at every use.
            self.budget.is_stopped |= self.out.index.is_none();
            return;
        };
        if self.inputs.len() >= limits::INCLUDE_DEPTH {
            return self.give_up(origin, format!("`#include` is nested more than {} deep", limits::INCLUDE_DEPTH));
        }
        let Header { once, guard, file, .. } = self.headers[header];
        if let Some(index) = &mut self.out.index {
            index.includes.push((origin, file));
        }
        if !once && guard.is_none_or(|name| self.macros.get(name).is_none()) {
            // Skipped text makes no tokens, so opening a file has a price of its own.
            self.spend(5000 + self.report.sources.text(file).len(), origin);
            self.open(header);
        }
    }
}
