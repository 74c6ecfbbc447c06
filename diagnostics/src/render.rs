//! Diagnostics as text for people.

use std::fmt::Write;
use std::ops::Range;

use codespan_reporting::diagnostic as codespan;
use codespan_reporting::files::{Error, Files};
use codespan_reporting::term::{self, termcolor::Buffer};

use crate::{Diagnostic, FileId, Label, Report, Severity, Sources, structured};

/// How diagnostics are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// With source excerpts.
    #[default]
    Human,
    /// With source excerpts and a terminal's colours.
    Coloured,
    /// `file:line:col: error: text`, one line each.
    Short,
    /// One JSON document.
    Json,
    /// One SARIF 2.1.0 log.
    Sarif,
    /// `file(line,col): error V0000: text`, one line each, as Visual Studio reads them.
    Msvc,
}

impl Format {
    /// Renders several reports as one document.
    pub fn render<'a>(self, reports: impl IntoIterator<Item = &'a Report>) -> String {
        let all =
            reports.into_iter().flat_map(|report| report.diagnostics().iter().map(|each| (&report.sources, each)));
        match self {
            Format::Human | Format::Coloured => {
                all.map(|(sources, each)| human(sources, each, self == Format::Coloured)).collect()
            }
            Format::Short => all.map(|(sources, each)| short(sources, each)).collect(),
            Format::Msvc => all.map(|(sources, each)| msvc(sources, each)).collect(),
            Format::Json => format!("{:#}\n", structured::json(all)),
            Format::Sarif => format!("{:#}\n", structured::sarif(all)),
        }
    }
}

impl Report {
    /// All diagnostics in one format.
    pub fn render(&self, format: Format) -> String {
        format.render([self])
    }
}

/// Keeps users' text from steering a terminal. Byte offsets stay as they were.
fn printable(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut rest = text.chars().peekable();
    while let Some(each) = rest.next() {
        if !each.is_control() || matches!(each, '\n' | '\t') || (each == '\r' && rest.peek() == Some(&'\n')) {
            clean.push(each);
        } else {
            clean.extend(std::iter::repeat_n('?', each.len_utf8()));
        }
    }
    clean
}

fn short(sources: &Sources, diagnostic: &Diagnostic) -> String {
    let mut line = String::new();
    if let Some(at) = sources.locate(diagnostic.primary.origin) {
        let _ = write!(line, "{}:{}:{}: ", at.name, at.line, at.column);
    }
    let _ = write!(line, "{}: {} [{}]", diagnostic.severity.name(), diagnostic.message, diagnostic.code);
    printable(&line.replace('\n', " ")) + "\n"
}

fn msvc(sources: &Sources, diagnostic: &Diagnostic) -> String {
    let place =
        |label: &Label| sources.locate(label.origin).map(|at| format!("{}({},{})", at.name, at.line, at.column));
    let own = place(&diagnostic.primary).unwrap_or("varispv".to_owned());
    let mut lines = vec![format!("{own}: {} {}: {}", diagnostic.severity.name(), diagnostic.code, diagnostic.message)];
    lines
        .extend(diagnostic.related.iter().filter_map(|each| Some(format!("{}: note: {}", place(each)?, each.message))));
    lines.extend(diagnostic.notes.iter().chain(&diagnostic.helps).map(|text| format!("{own}: note: {text}")));
    lines.iter().map(|line| printable(&line.replace('\n', " ")) + "\n").collect()
}

fn human(sources: &Sources, diagnostic: &Diagnostic, coloured: bool) -> String {
    let mut excerpts = Excerpts { sources, all: Vec::new() };
    let mut notes = Vec::new();
    let mut labels = Vec::from_iter(excerpts.label(codespan::LabelStyle::Primary, &diagnostic.primary));
    if labels.is_empty() && !diagnostic.primary.message.is_empty() {
        notes.push(format!("note: {}", diagnostic.primary.message));
    }
    labels.extend(diagnostic.related.iter().filter_map(|each| excerpts.label(codespan::LabelStyle::Secondary, each)));
    notes.extend(diagnostic.notes.iter().map(|note| format!("note: {note}")));
    notes.extend(diagnostic.helps.iter().map(|help| format!("help: {help}")));
    let severity = match diagnostic.severity {
        Severity::Warning => codespan::Severity::Warning,
        Severity::Error => codespan::Severity::Error,
    };
    let rendered = codespan::Diagnostic::new(severity)
        .with_code(diagnostic.code)
        .with_message(printable(&diagnostic.message))
        .with_labels(labels)
        .with_notes(notes.iter().map(|note| printable(note)).collect());
    let mut buffer = if coloured { Buffer::ansi() } else { Buffer::no_color() };
    match term::emit_to_write_style(&mut buffer, &term::Config::default(), &excerpts, &rendered) {
        Ok(()) => String::from_utf8_lossy(buffer.as_slice()).into_owned(),
        Err(_) => short(sources, diagnostic),
    }
}

/// The lines around one or more labels. Each has a heading of its own, so every place can be clicked.
struct Excerpt {
    file: FileId,
    lines: Range<usize>,
    /// The bytes of the file that are shown.
    bytes: Range<usize>,
    text: String,
}

struct Excerpts<'a> {
    sources: &'a Sources,
    all: Vec<Excerpt>,
}

impl Excerpts<'_> {
    fn label(&mut self, style: codespan::LabelStyle, label: &Label) -> Option<codespan::Label<usize>> {
        /// Generated sources can hold a whole program on one line.
        const MARGIN: usize = 400;
        let (id, range) = self.sources.resolve(label.origin)?;
        let file = self.sources.file(id);
        let range = range.start..file.text.floor_char_boundary(range.end.min(range.start + MARGIN));
        let lines = file.line_index(range.start)..file.line_index(range.end) + 1;
        let start = (file.line_starts()[lines.start] as usize).max(range.start.saturating_sub(MARGIN));
        let end = file.line_starts().get(lines.end).map_or(file.text.len(), |&end| end as usize);
        let bytes = file.text.floor_char_boundary(start)..file.text.floor_char_boundary(end.min(range.end + MARGIN));
        let index = self.all.iter().position(|each| each.file == id && each.bytes == bytes).unwrap_or_else(|| {
            let text = printable(&file.text[bytes.clone()]);
            self.all.push(Excerpt { file: id, lines, bytes: bytes.clone(), text });
            self.all.len() - 1
        });
        let local = range.start - bytes.start..range.end - bytes.start;
        Some(codespan::Label::new(style, index, local).with_message(printable(&label.message)))
    }
}

impl<'a> Files<'a> for Excerpts<'_> {
    type FileId = usize;
    type Name = String;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<String, Error> {
        let file = self.sources.file(self.all[id].file);
        Ok(printable(file.name_in(file.section(self.all[id].lines.start))))
    }

    fn source(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(&self.all[id].text)
    }

    fn line_index(&'a self, id: usize, offset: usize) -> Result<usize, Error> {
        let excerpt = &self.all[id];
        Ok(self.sources.file(excerpt.file).line_index(excerpt.bytes.start + offset) - excerpt.lines.start)
    }

    fn line_number(&'a self, id: usize, index: usize) -> Result<usize, Error> {
        // `#line 0` is allowed, but codespan cannot show a line 0.
        Ok(self.sources.file(self.all[id].file).line_number(self.all[id].lines.start + index).max(1) as usize)
    }

    fn column_number(&'a self, id: usize, _: usize, offset: usize) -> Result<usize, Error> {
        let at = self.all[id].bytes.start + offset;
        let place = self.sources.locate(self.sources.origin(self.all[id].file, at..at));
        place.map(|place| place.column as usize).ok_or(Error::FileMissing)
    }

    fn line_range(&'a self, id: usize, index: usize) -> Result<Range<usize>, Error> {
        let Excerpt { file, lines, bytes, .. } = &self.all[id];
        let starts = self.sources.file(*file).line_starts();
        let start_of = |index: usize| {
            let start = starts.get(lines.start + index).map_or(bytes.end, |&start| start as usize);
            start.clamp(bytes.start, bytes.end) - bytes.start
        };
        Ok(start_of(index)..start_of(index + 1))
    }
}
