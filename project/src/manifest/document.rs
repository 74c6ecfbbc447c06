//! Typed values out of TOML, each with its place.

use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use varispv_diagnostics::{Diagnostic, FileId, Origin, Report, codes, suggest};

use varispv_files::response;

type Value<'a> = Spanned<DeValue<'a>>;

/// A string of the manifest.
#[derive(Clone)]
pub struct Text {
    pub value: String,
    /// Exactly its characters, unless it is written with escapes.
    pub origin: Origin,
}

/// A table of the manifest.
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    pub origin: Origin,
}

/// The manifest's text, and what is wrong with it.
pub struct Document {
    file: FileId,
    pub report: Report,
}

pub fn mistake(origin: Origin, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(codes::tool::BAD_MANIFEST, origin, message)
}

/// The help for a syntax error whose cause the parser's own words hide.
fn likely_cause(text: &str, offset: usize) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(offset)?;
    let line = [before.rsplit('\n').next()?, after.split('\n').next()?].concat();
    let causes = [
        (before.ends_with('\\'), "write paths with `/`, or between single quotes"),
        (line.starts_with("```"), "remove the Markdown fence"),
        (
            line.contains(|each: char| each.is_whitespace() && !each.is_ascii()),
            "this line has a no-break or other special space",
        ),
        (line.contains(['“', '”', '‘', '’']), "this line has typographic quotes"),
    ];
    causes.into_iter().find(|cause| cause.0).map(|cause| cause.1)
}

impl<'a> Table<'a> {
    pub fn new(entries: &'a DeTable<'a>, origin: Origin) -> Self {
        Table { entries, origin }
    }

    pub fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.entries.get(key)
    }
}

impl Document {
    pub fn new(path: &Path, text: &str) -> Document {
        let mut report = Report::new();
        Document { file: report.sources.add(path.display().to_string(), text.to_owned()), report }
    }

    pub fn origin(&self, span: Range<usize>) -> Origin {
        self.report.sources.origin(self.file, span)
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.report.push(diagnostic);
    }

    /// Reports, at a place in the manifest, a diagnostic that has none.
    pub fn push_at(&mut self, origin: Origin, mut diagnostic: Diagnostic) {
        diagnostic.primary.origin = origin;
        self.push(diagnostic);
    }

    pub fn parse<'a>(&mut self, text: &'a str) -> Option<Spanned<DeTable<'a>>> {
        let report = |error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            let help = likely_cause(text, span.start);
            let error = mistake(self.origin(span), format!("this is not TOML: {}", error.message()));
            self.push(help.into_iter().fold(error, Diagnostic::help));
        };
        DeTable::parse(text).map_err(report).ok()
    }

    /// Reports every other key.
    pub fn allow_keys(&mut self, table: &Table<'_>, keys: &[&str]) {
        for key in table.entries.keys().filter(|key| !keys.contains(&&**key.get_ref())) {
            let error = mistake(self.origin(key.span()), format!("unknown key `{}`", key.get_ref()));
            let near = suggest(key.get_ref(), keys.iter().copied());
            self.push(error.note(format!("the keys here are {}", keys.join(", "))).suggestion(near));
        }
    }

    /// Reports a key that must be there and is not.
    pub fn require(&mut self, table: &Table<'_>, key: &str) {
        if table.get(key).is_none() {
            self.push(mistake(table.origin, format!("this table needs `{key}`")));
        }
    }

    fn expect<T>(&mut self, found: Option<T>, value: &Value<'_>, key: &str, wanted: &str) -> Option<T> {
        if found.is_none() {
            let error = mistake(self.origin(value.span()), format!("`{key}` takes {wanted}"));
            self.push(error.label(format!("this is of type {}", value.get_ref().type_str())));
        }
        found
    }

    fn as_text(&mut self, value: &Value<'_>, key: &str, wanted: &str) -> Option<Text> {
        let text = self.expect(value.get_ref().as_str(), value, key, wanted)?;
        let whole = Text { value: String::new(), origin: self.origin(value.span()) };
        if text.trim().is_empty() || text.contains(|each: char| each.is_control() && !self.is_written(&whole, each)) {
            let error = mistake(whole.origin, format!("`{key}` is empty, or holds an escaped control character"));
            self.push(error.help("leave an empty value out; write paths with `/`, or between single quotes"));
            return None;
        }
        Some(self.part(&whole, text))
    }

    fn is_written(&self, text: &Text, character: char) -> bool {
        self.report.sources.snippet(text.origin).contains(character)
    }

    /// Some characters of a string, at their own place if they are written as they read.
    fn part(&self, whole: &Text, part: &str) -> Text {
        let start = self.report.sources.snippet(whole.origin).find(part);
        Text {
            value: part.to_owned(),
            origin: start.map_or(whole.origin, |at| whole.origin.slice(at..at + part.len())),
        }
    }

    pub fn text(&mut self, table: &Table<'_>, key: &str) -> Option<Text> {
        self.as_text(table.get(key)?, key, "a string")
    }

    /// One string, or an array of them.
    pub fn texts(&mut self, table: &Table<'_>, key: &str) -> Vec<Text> {
        let Some(value) = table.get(key) else { return Vec::new() };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        items.iter().filter_map(|item| self.as_text(item, key, "a string, or an array of strings")).collect()
    }

    /// An array of words, or one string of them as in a response file.
    pub fn words(&mut self, table: &Table<'_>, key: &str) -> Vec<Text> {
        let texts = self.texts(table, key);
        match (&texts[..], table.get(key).is_some_and(|value| value.get_ref().is_str())) {
            ([line], true) => {
                let unclosed =
                    |text| mistake(self.part(line, text).origin, "a quote is not closed").help(response::QUOTE_HELP);
                let words = response::words(&line.value).map_err(unclosed).map_err(|error| self.push(error));
                words.unwrap_or_default().iter().map(|word| self.part(line, word)).collect()
            }
            _ => texts,
        }
    }

    pub fn boolean(&mut self, table: &Table<'_>, key: &str) -> Option<bool> {
        let value = table.get(key)?;
        self.expect(value.get_ref().as_bool(), value, key, "`true` or `false`")
    }

    /// An integer, as its digits.
    pub fn integer(&mut self, table: &Table<'_>, key: &str) -> Option<Text> {
        let value = table.get(key)?;
        let number = self.expect(value.get_ref().as_integer(), value, key, "an integer")?;
        Some(Text { value: number.to_string(), origin: self.origin(value.span()) })
    }

    /// The arrays of integers and booleans in the table `key`, with their names. Other items are given as they are written.
    pub fn named_lists(&mut self, table: &Table<'_>, key: &str) -> Vec<(Text, Vec<String>)> {
        const WANTED: &str = "a table of arrays, as in `{ FOG = [0, 1] }`";
        let Some(all) = table.get(key).and_then(|value| self.as_table(value, key, WANTED)) else { return Vec::new() };
        let mut lists = Vec::new();
        for (name, value) in all.entries {
            let Some(items) = self.expect(value.get_ref().as_array(), value, key, WANTED) else { continue };
            let spelled = |item: &Value<'_>| {
                let number =
                    item.get_ref().as_integer().and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
                number.map_or_else(
                    || self.report.sources.snippet(self.origin(item.span())).to_owned(),
                    |it| it.to_string(),
                )
            };
            let name = Text { value: name.get_ref().to_string(), origin: self.origin(name.span()) };
            lists.push((name, items.iter().map(spelled).collect()));
        }
        lists
    }

    fn as_table<'a>(&mut self, value: &'a Value<'a>, key: &str, wanted: &str) -> Option<Table<'a>> {
        let entries = self.expect(value.get_ref().as_table(), value, key, wanted)?;
        Some(Table::new(entries, self.origin(value.span())))
    }

    /// The tables `[[key]]`.
    pub fn tables<'a>(&mut self, table: &Table<'a>, key: &str) -> Vec<Table<'a>> {
        let wanted = "an array of tables, each headed with double brackets";
        let items = table.get(key).and_then(|value| self.expect(value.get_ref().as_array(), value, key, wanted));
        items.into_iter().flatten().filter_map(|item| self.as_table(item, key, wanted)).collect()
    }

    /// The tables `[key.NAME]`, with their names.
    pub fn named_tables<'a>(&mut self, table: &Table<'a>, key: &str) -> Vec<(Text, Table<'a>)> {
        let wanted = format!("tables, each headed `[{key}.NAME]`");
        let Some(all) = table.get(key).and_then(|value| self.as_table(value, key, &wanted)) else { return Vec::new() };
        let named = |(name, value): (&Spanned<std::borrow::Cow<'_, str>>, _)| {
            let name = Text { value: name.get_ref().to_string(), origin: self.origin(name.span()) };
            Some((name, self.as_table(value, key, &wanted)?))
        };
        all.entries.iter().filter_map(named).collect()
    }
}
