//! The texts that diagnostics point into.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::origin::{Context, Frame, FrameKind, Origin};

/// Names one file of a [`Sources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

/// A position as people and editors count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location<'a> {
    /// The file that holds the text.
    pub file: FileId,
    /// The file's name, after any `#line`.
    pub name: &'a str,
    /// The line, from 1, after any `#line`.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    name: String,
    pub(crate) text: Arc<String>,
    pub(crate) base: u32,
    line_starts: OnceLock<Vec<u32>>,
    pub(crate) renumberings: Vec<Renumbering>,
}

/// The effect of one `#line` directive.
#[derive(Clone, Debug)]
pub(crate) struct Renumbering {
    from_index: usize,
    line: u32,
    name: String,
}

impl File {
    pub(crate) fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect()
        })
    }

    pub(crate) fn line_index(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset) - 1
    }

    /// How many renumberings are in force at a line.
    pub(crate) fn section(&self, line_index: usize) -> usize {
        self.renumberings.partition_point(|each| each.from_index <= line_index)
    }

    pub(crate) fn name_in(&self, section: usize) -> &str {
        section.checked_sub(1).map_or(&self.name, |last| &self.renumberings[last].name)
    }

    pub(crate) fn line_number(&self, line_index: usize) -> u32 {
        match self.section(line_index).checked_sub(1).map(|last| &self.renumberings[last]) {
            Some(last) => last.line.saturating_add((line_index - last.from_index) as u32),
            None => line_index as u32 + 1,
        }
    }
}

/// All files and expansion frames of one run.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<File>,
    /// Each file with its address, in the order of those.
    by_address: Vec<(u32, FileId)>,
    /// The frames that the preprocessor makes. They are numbered apart, so that what a cache holds of a header's other
    /// frames does not depend on how many macros the rest of a source expands.
    expansions: Vec<Frame>,
    frames: Vec<Frame>,
}

/// The unused addresses after each file. Two that are closer than this are in one file.
const GAP: u32 = 1024;

/// The context of the first of [`Sources::frames`].
const FIRST_FRAME: u32 = 1 << 31;

impl Sources {
    /// Adds a file. Callers limit their input: all texts together must stay under 4 GiB.
    pub fn add(&mut self, name: impl Into<String>, text: impl Into<Arc<String>>) -> FileId {
        let after = |&(base, last): &(u32, FileId)| base + Sources::addresses_for(self.text(last));
        self.add_at(self.by_address.last().map_or(1, after), name, text.into())
    }

    /// Adds a file at an address from which [enough](Sources::addresses_for) are free.
    #[doc(hidden)]
    pub fn add_at(&mut self, base: u32, name: impl Into<String>, text: Arc<String>) -> FileId {
        let (id, name) = (FileId(self.files.len() as u32), name.into());
        self.files.push(File { name, text, base, line_starts: OnceLock::new(), renumberings: Vec::new() });
        self.by_address.insert(self.by_address.partition_point(|each| each.0 < base), (base, id));
        id
    }

    /// How many addresses a file takes.
    #[doc(hidden)]
    pub fn addresses_for(text: &str) -> u32 {
        text.len() as u32 + GAP
    }

    fn file_at(&self, address: u32) -> Option<FileId> {
        Some(self.by_address[self.by_address.partition_point(|each| each.0 <= address).checked_sub(1)?].1)
    }

    /// Every file, in the order added.
    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    pub(crate) fn file(&self, file: FileId) -> &File {
        &self.files[file.0 as usize]
    }

    /// The name that a file was added under.
    pub fn name(&self, file: FileId) -> &str {
        &self.file(file).name
    }

    /// Gives every file a new name.
    #[doc(hidden)]
    pub fn rename(&mut self, new_name: impl Fn(&str) -> String) {
        self.files.iter_mut().for_each(|file| file.name = new_name(&file.name));
    }

    /// A file's text.
    pub fn text(&self, file: FileId) -> &Arc<String> {
        &self.file(file).text
    }

    /// The origin of some bytes of a file, cut to fit it.
    pub fn origin(&self, file: FileId, range: Range<usize>) -> Origin {
        let file = self.file(file);
        Origin { start: file.base, end: file.base + file.text.len() as u32, context: Context::ROOT }.slice(range)
    }

    /// The bytes of a line (from 1) without its line break, ignoring `#line`.
    pub fn line_range(&self, file: FileId, line: u32) -> Option<Range<usize>> {
        let file = self.file(file);
        let start = *file.line_starts().get(line.checked_sub(1)? as usize)? as usize;
        Some(start..start + file.text[start..].lines().next().map_or(0, str::len))
    }

    /// The file and the bytes of it that an origin covers.
    pub fn resolve(&self, origin: Origin) -> Option<(FileId, Range<usize>)> {
        let id = self.file_at(origin.start)?;
        let file = self.file(id);
        let start = file.text.floor_char_boundary((origin.start - file.base) as usize);
        let end = file.text.ceil_char_boundary((origin.end.max(origin.start) - file.base) as usize);
        Some((id, start..end))
    }

    /// The text that an origin covers; empty for [`Origin::NONE`].
    pub fn snippet(&self, origin: Origin) -> &str {
        self.resolve(origin).map_or("", |(file, range)| &self.file(file).text[range])
    }

    /// Where an origin starts.
    pub fn locate(&self, origin: Origin) -> Option<Location<'_>> {
        let (id, range) = self.resolve(origin)?;
        let file = self.file(id);
        let index = file.line_index(range.start);
        let column = file.text[file.line_starts()[index] as usize..range.start].chars().count() as u32 + 1;
        Some(Location { file: id, name: file.name_in(file.section(index)), line: file.line_number(index), column })
    }

    /// The line and column of a byte in a file's own text, whatever `#line` says.
    #[doc(hidden)]
    pub fn physical_line(&self, id: FileId, offset: usize) -> (u32, u32) {
        let (file, index) = (self.file(id), self.file(id).line_index(offset));
        (index as u32 + 1, offset as u32 - file.line_starts()[index] + 1)
    }

    /// Applies `#line`: the line after the one where `directive` ends gets this number and, if given, this name.
    #[doc(hidden)]
    pub fn renumber(&mut self, directive: Origin, line: u32, name: Option<&str>) {
        let Some((id, range)) = self.resolve(directive) else { return };
        let file = &mut self.files[id.0 as usize];
        let from_index = file.line_index(range.end) + 1;
        // A file that is included twice meets its directives twice.
        if file.renumberings.last().is_none_or(|last| last.from_index < from_index) {
            let name = name.unwrap_or(file.name_in(file.renumberings.len())).to_owned();
            file.renumberings.push(Renumbering { from_index, line, name });
        }
    }

    /// Starts the context of an expansion at `site`.
    #[doc(hidden)]
    pub fn enter(&mut self, kind: FrameKind, site: Origin) -> Context {
        self.frames.push(Frame { kind, site });
        Context(FIRST_FRAME + self.frames.len() as u32 - 1)
    }

    /// Starts the context of a macro that the preprocessor expands at `site`.
    #[doc(hidden)]
    pub fn expand(&mut self, site: Origin) -> Context {
        self.expansions.push(Frame { kind: FrameKind::Macro, site });
        Context(self.expansions.len() as u32)
    }

    /// The frames of all those.
    #[doc(hidden)]
    pub fn expansions(&self) -> &[Frame] {
        &self.expansions
    }

    /// Forgets all but the first so many of those.
    #[doc(hidden)]
    pub fn keep_expansions(&mut self, count: usize) {
        self.expansions.truncate(count);
    }

    /// Adds expansions that once followed `earlier` others. Gives what turns an origin among them into one here.
    #[doc(hidden)]
    pub fn repeat_expansions(&mut self, frames: &[Frame], earlier: usize) -> impl Fn(Origin) -> Origin + use<> {
        let shift = (self.expansions.len() as u32).wrapping_sub(earlier as u32);
        let moved = move |origin: Origin| match origin.context {
            Context::ROOT => origin,
            Context(number) => Origin { context: Context(number.wrapping_add(shift)), ..origin },
        };
        self.expansions.extend(frames.iter().map(|frame| Frame { site: moved(frame.site), ..*frame }));
        moved
    }

    /// Exchanges the frames that [`Sources::enter`] has made.
    #[doc(hidden)]
    pub fn replace_frames(&mut self, frames: Vec<Frame>) -> Vec<Frame> {
        std::mem::replace(&mut self.frames, frames)
    }

    /// The frames around an origin, innermost first.
    #[doc(hidden)]
    pub fn frames(&self, origin: Origin) -> impl Iterator<Item = Frame> + '_ {
        std::iter::successors(self.frame(origin.context), |frame| self.frame(frame.site.context))
    }

    fn frame(&self, context: Context) -> Option<Frame> {
        match context.0.checked_sub(FIRST_FRAME) {
            Some(index) => self.frames.get(index as usize).copied(),
            None => self.expansions.get(context.0.checked_sub(1)? as usize).copied(),
        }
    }

    /// The place in ordinary text that an origin expands from: the outermost of its macros' uses.
    #[doc(hidden)]
    pub fn outside_macros(&self, origin: Origin) -> Origin {
        self.frames(origin).take_while(|frame| frame.kind == FrameKind::Macro).last().map_or(origin, |last| last.site)
    }

    /// The same place, seen from within `outer`: its own chain comes first, then `outer`'s.
    #[doc(hidden)]
    pub fn nest(&mut self, origin: Origin, outer: Context) -> Origin {
        if outer == Context::ROOT {
            return origin;
        }
        let chain: Vec<Frame> = self.frames(origin).collect();
        let context =
            chain.iter().rev().fold(outer, |context, frame| self.enter(frame.kind, Origin { context, ..frame.site }));
        Origin { context, ..origin }
    }

    /// The smallest origin that covers both, in the innermost expansion that they share; `first` if they are in two files.
    #[inline]
    #[doc(hidden)]
    pub fn join(&self, first: Origin, last: Origin) -> Origin {
        if first.context == last.context && last.start.wrapping_sub(first.start) < GAP && !first.is_none() {
            return Origin { end: last.end.max(first.end), ..first };
        }
        self.join_distant(first, last)
    }

    fn join_distant(&self, mut first: Origin, mut last: Origin) -> Origin {
        // A frame is always younger than the frames around it.
        while first.context != last.context {
            let inner = if first.context.0 > last.context.0 { &mut first } else { &mut last };
            match self.frame(inner.context) {
                Some(frame) => *inner = frame.site,
                None => return first,
            }
        }
        if first.is_none() {
            return last;
        }
        if self.file_at(first.start) == self.file_at(last.start) {
            Origin { end: last.end.max(first.end), ..first }
        } else {
            first
        }
    }
}
