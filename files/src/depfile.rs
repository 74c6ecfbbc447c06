//! Depfiles, as Make and Ninja read them.

use std::str::FromStr;

use varispv_diagnostics::Diagnostic;

use crate::bad_call;

/// The programs that are to read a depfile. Some characters have no spelling that both take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reader {
    /// Make and Ninja.
    #[default]
    Both,
    /// GNU Make.
    Make,
    /// Ninja, or CMake.
    Ninja,
}

impl FromStr for Reader {
    type Err = String;

    fn from_str(name: &str) -> Result<Reader, String> {
        match name {
            "make" => Ok(Reader::Make),
            "ninja" => Ok(Reader::Ninja),
            _ => Err(format!("`{name}` is not one of make, ninja")),
        }
    }
}

/// Some files, and what they are made from.
pub struct Rule {
    /// The files that are made.
    pub targets: Vec<String>,
    /// The files that are read.
    pub prerequisites: Vec<String>,
}

/// A path as its reader takes it. `leads` says that it comes early enough in its line for Make to look for an assignment.
fn escaped(path: &str, leads: bool, reader: Reader) -> Result<String, Diagnostic> {
    let mut text = String::new();
    for (at, each) in path.char_indices() {
        let for_make = match each {
            '=' if leads => "$(firstword =)",
            '%' if leads => "\\%",
            ';' => "$(firstword \\;)",
            '|' => "\\|",
            _ => "",
        };
        match each {
            '$' => text += "$$",
            // The colon of a drive needs nothing.
            ':' if at == 1 && path[2..].starts_with(['/', '\\']) => text.push(':'),
            '#' | ' ' | ':' => text.extend(['\\', each]),
            _ if each.is_control() => text.push('?'),
            _ if for_make.is_empty() || reader == Reader::Ninja => text.push(each),
            _ if reader == Reader::Make => text += for_make,
            _ => {
                let message =
                    format!("Make and Ninja read the `{each}` in {path} differently, so no depfile serves both");
                return Err(bad_call(message).help("pass --depfile-reader make or --depfile-reader ninja"));
            }
        }
    }
    Ok(text)
}

/// A file's path with slashes, which both readers take on Windows too. A backslash could escape what follows it.
fn with_slashes(path: &str) -> String {
    path.replace(std::path::MAIN_SEPARATOR, "/")
}

/// The text of some rules. Each of `optional` also gets an empty rule, so that Make goes on if the file is removed.
pub fn text(rules: &[Rule], optional: &[String], reader: Reader) -> Result<String, Diagnostic> {
    let mut text = String::new();
    for rule in rules {
        let targets = rule.targets.iter().map(|path| escaped(path, true, reader));
        text += &targets.collect::<Result<Vec<_>, _>>()?.join(" ");
        let prerequisites = rule.prerequisites.iter().enumerate().map(|(index, path)| {
            // To Make a `%` is a pattern only in a target.
            let leads = index == 0 && path.contains('=');
            escaped(&with_slashes(path), leads, reader)
        });
        text += &format!(": {}\n", prerequisites.collect::<Result<Vec<_>, _>>()?.join(" \\\n  "));
    }
    for path in optional {
        text += &format!("\n{}:\n", escaped(&with_slashes(path), true, reader)?);
    }
    Ok(text)
}
