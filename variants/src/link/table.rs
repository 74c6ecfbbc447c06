//! The CSV files that give modules their conditions.

use indexmap::IndexMap;
use varispv_binary::Entry;
use varispv_diagnostics::{Diagnostic, FileId, Origin, Report, codes, suggest};

use super::LinkInput;
use crate::registry::Names;
use crate::{Atom, Comparison, Condition};

/// A kind of CSV file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConditionTable {
    /// `module,target,features`. A module's rows are ORed.
    Targets,
    /// `module,category,family,op,architecture`. Rows of one category and family are ANDed, and the groups ORed.
    Architectures,
}

#[derive(Clone, Debug)]
struct Cell {
    text: String,
    origin: Origin,
}

fn bad(origin: Origin, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(codes::variants::BAD_TABLE, origin, message)
}

/// Which input a path means: the same path, or else the only one that ends like it or that it ends like.
pub fn find_input(inputs: &[LinkInput<'_>], path: &str, origin: Origin) -> Result<usize, Diagnostic> {
    fn parts(path: &str) -> Vec<&str> {
        path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect()
    }
    let wanted = parts(path);
    let those =
        |test: &dyn Fn(&[&str]) -> bool| Vec::from_iter((0..inputs.len()).filter(|&at| test(&parts(inputs[at].name))));
    let mut found = those(&|own| own == wanted);
    if found.is_empty() && !wanted.is_empty() {
        found = those(&|own| !own.is_empty() && (own.ends_with(&wanted) || wanted.ends_with(own)));
    }
    match found[..] {
        [only] => Ok(only),
        [] => Err(Diagnostic::error(
            codes::variants::UNKNOWN_INPUT,
            origin,
            format!("`{path}` is not one of the modules being linked"),
        )
        .suggestion(suggest(path, inputs.iter().map(|each| each.name)))),
        [first, second, ..] if inputs[first].name == inputs[second].name => {
            Err(bad(origin, format!("two modules are called {}", inputs[first].name))
                .help("tell them apart with --name"))
        }
        [first, second, ..] => {
            Err(bad(origin, format!("`{path}` could mean {} or {}", inputs[first].name, inputs[second].name)))
        }
    }
}

impl ConditionTable {
    fn columns(self) -> &'static [&'static str] {
        match self {
            ConditionTable::Targets => &["module", "target", "features"],
            ConditionTable::Architectures => &["module", "category", "family", "op", "architecture"],
        }
    }

    /// Reads a table, and adds its conditions to the inputs. A row for another module is a warning.
    pub fn apply(self, name: &str, text: &str, inputs: &mut [LinkInput<'_>], report: &mut Report) {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let file = report.sources.add(name, text.to_owned());
        let rows = self.rows(name, file, text, report).map_err(|error| report.push(error)).unwrap_or_default();
        // By input, then by the group of rows that are ANDed.
        let mut groups = IndexMap::<usize, IndexMap<(u32, u32), Condition>>::new();
        for (number, row) in rows.into_iter().enumerate() {
            let read = row.and_then(|cells| {
                let atom = self.atom(&cells)?;
                Ok((find_input(inputs, &cells[0].text, cells[0].origin)?, atom))
            });
            match read {
                Ok((input, atom)) => {
                    let key = if let Atom::Architecture { category, family, .. } = atom {
                        (category, family)
                    } else {
                        (number as u32, 0)
                    };
                    let group = groups.entry(input).or_default().entry(key);
                    group.and_modify(|all| *all = all.clone().and(atom.clone().into())).or_insert_with(|| atom.into());
                }
                Err(mut error) => {
                    if error.code == codes::variants::UNKNOWN_INPUT {
                        error.severity = varispv_diagnostics::Severity::Warning;
                    }
                    report.push(error);
                }
            }
        }
        for (input, groups) in groups {
            groups
                .into_values()
                .reduce(Condition::or)
                .into_iter()
                .for_each(|condition| inputs[input].require(condition));
        }
    }

    /// The rows below the header, each with its cells in the order of [`ConditionTable::columns`].
    fn rows(
        self,
        name: &str,
        file: FileId,
        text: &str,
        report: &Report,
    ) -> Result<Vec<Result<Vec<Cell>, Diagnostic>>, Diagnostic> {
        let columns = self.columns();
        let column = |cell: &Cell| columns.iter().position(|each| cell.text.eq_ignore_ascii_case(each));
        let score =
            |row: &[Cell]| (0..columns.len()).filter(|&at| row.iter().any(|cell| column(cell) == Some(at))).count();
        // The header is the first row that names most columns, with whichever separator.
        let readings = [b',', b';', b'\t', b'|'].map(|separator| records(file, text, separator, report));
        let headers = readings.iter().flat_map(|rows| (0..rows.len()).map(move |at| &rows[at..]));
        let wanted = format!("the header must name the columns {}", columns.join(","));
        let Some([header, rows @ ..]) =
            headers.min_by_key(|rows| std::cmp::Reverse(score(&rows[0]))).filter(|rows| score(&rows[0]) > 0)
        else {
            return Err(bad(
                report.sources.origin(file, 0..text.find(['\r', '\n']).unwrap_or(text.len())),
                format!("{name} has no header"),
            )
            .help(wanted));
        };
        let mut places = Vec::new();
        for (at, title) in columns.iter().enumerate() {
            let mut found = (0..header.len()).filter(|&place| column(&header[place]) == Some(at));
            match (found.next(), found.next()) {
                (Some(place), None) => places.push(place),
                (_, Some(again)) => return Err(bad(header[again].origin, format!("there are two `{title}` columns"))),
                (None, _) => {
                    let whole = Origin { end: header[header.len() - 1].origin.end, ..header[0].origin };
                    return Err(bad(whole, format!("there is no `{title}` column")).help(wanted));
                }
            }
        }
        let cells = |row: &Vec<Cell>| {
            let is_stray = |&(at, cell): &(usize, &Cell)| {
                !cell.text.is_empty() && header.get(at).is_none_or(|title| title.text.is_empty())
            };
            if let Some((_, stray)) = row.iter().enumerate().find(is_stray).filter(|&(at, _)| at > 0) {
                return Err(bad(stray.origin, "this cell is in no column").help("separate features with `/`"));
            }
            let end = row[row.len() - 1].origin;
            let missing = Cell { text: String::new(), origin: Origin { start: end.end, ..end } };
            let cell = |(&place, title): (&usize, &&str)| match row.get(place).unwrap_or(&missing) {
                cell if cell.text.is_empty() && *title != "features" => {
                    Err(bad(cell.origin, format!("this row has no {title}")))
                }
                cell => Ok(cell.clone()),
            };
            places.iter().zip(columns).map(cell).collect()
        };
        let is_data = |row: &&Vec<Cell>| score(row) < columns.len() && !row[0].text.starts_with(['#', '`']);
        Ok(rows.iter().filter(is_data).map(cells).collect())
    }

    fn atom(self, cells: &[Cell]) -> Result<Atom, Diagnostic> {
        let value = |at: usize, names: Names| names.parse(&cells[at].text, cells[at].origin);
        if self == ConditionTable::Targets {
            let (target, Cell { text, origin }) = (value(1, Names::Targets)?, &cells[2]);
            let feature = |item: &str| {
                let start = item.as_ptr() as usize - text.as_ptr() as usize;
                Names::Features(target).parse(item, origin.slice(start..start + item.len()))
            };
            let features = text.split('/').map(str::trim).filter(|item| !item.is_empty()).map(feature);
            return Ok(Atom::target(target, features.collect::<Result<_, _>>()?));
        }
        let category = value(1, Names::Categories)?;
        let family = value(2, Names::Families(category))?;
        let Cell { text, origin } = &cells[3];
        let is_named = |&opcode: &u16| {
            Entry::opcode(opcode)
                .is_some_and(|each| [each.name(), &each.name()[2..]].iter().any(|name| name.eq_ignore_ascii_case(text)))
        };
        let opcode = text.parse().ok().or_else(|| {
            (varispv_binary::op::IEqual..=varispv_binary::op::ULessThanEqual).find(is_named).map(u32::from)
        });
        let comparison = Comparison::ALL
            .into_iter()
            .find(|each| each.symbol() == text)
            .or_else(|| crate::condition::comparison_of(opcode?))
            .ok_or_else(|| {
                bad(*origin, format!("`{text}` is not an unsigned comparison"))
                    .help("write one of == != < <= > >=, or its opcode: 170, 171, 176, 178, 172, 174")
            })?;
        Ok(Atom::Architecture {
            category,
            family,
            comparison,
            architecture: value(4, Names::Architectures(category, family))?,
        })
    }
}

/// The rows that are not empty.
fn records(file: FileId, text: &str, separator: u8, report: &Report) -> Vec<Vec<Cell>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader has a position for each row only, so each cell is looked for after the one before it.
        let mut at = record.position().map_or(0, |position| position.byte() as usize);
        at = text.len() - text.get(at..).unwrap_or("").trim_start_matches(['\r', '\n']).len();
        let cell = |(index, raw): (usize, &str)| {
            if index > 0 {
                at += text[at..].find(separator as char).map_or(0, |before| before + 1);
            }
            // Quotes after a space are not the reader's.
            let value = raw.trim();
            let value = ['"', '\'']
                .iter()
                .find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote))
                .unwrap_or(value)
                .trim();
            let range = text[at..].find(value).map_or(at..at, |before| at + before..at + before + value.len());
            at = range.end;
            Cell { text: value.to_owned(), origin: report.sources.origin(file, range) }
        };
        Vec::from_iter(record.iter().enumerate().map(cell))
    };
    reader.into_records().flatten().map(row).filter(|row| row.iter().any(|cell| !cell.text.is_empty())).collect()
}
