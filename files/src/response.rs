//! Response files: `@FILE` stands for the words in that file.

use std::ffi::OsString;
use std::path::Path;

use varispv_diagnostics::Diagnostic;

use crate::{bad_call, read_text};

/// The most response files that one call reads. It also ends a file that names itself.
const MAX_FILES: usize = 256;

/// The words of a text, by the rules of Windows' programs: quotes group, and a backslash is itself unless it is in a
/// run that ends at a quote. A line that starts with `#` is a comment. The error is a line with an unclosed quote.
pub fn words(text: &str) -> Result<Vec<String>, &str> {
    let mut all = Vec::new();
    for line in text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#')) {
        let (mut word, mut is_quoted, mut backslashes) = (None::<String>, false, 0);
        for each in line.chars() {
            match each {
                _ if each.is_whitespace() && !is_quoted => all.extend(word.take()),
                '"' => {
                    let word = word.get_or_insert_default();
                    word.truncate(word.len() - backslashes + backslashes / 2);
                    if backslashes % 2 == 1 { word.push('"') } else { is_quoted = !is_quoted }
                }
                _ => word.get_or_insert_default().push(each),
            }
            backslashes = if each == '\\' { backslashes + 1 } else { 0 };
        }
        if is_quoted {
            return Err(line.trim());
        }
        all.extend(word);
    }
    Ok(all)
}

/// The help for an error of [`words`].
pub const QUOTE_HELP: &str =
    r#"close the quote on its line; `\"` is a quote in a word, so end a folder with `/` or `\\`"#;

/// The text that [`words`], and a program on Windows, read as this one word.
pub fn quoted(word: &str) -> String {
    let doubled = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", Vec::from_iter(word.split('"').map(doubled)).join("\\\""))
}

/// The arguments, with each response file's words in its place.
pub fn expand(arguments: &[OsString]) -> Result<Vec<OsString>, Diagnostic> {
    let (mut all, mut waiting, mut count) = (Vec::new(), Vec::from_iter(arguments.iter().rev().cloned()), 0);
    while let Some(argument) = waiting.pop() {
        let Some(path) = argument.to_str().and_then(|word| word.strip_prefix('@')) else {
            all.push(argument);
            continue;
        };
        count += 1;
        if count > MAX_FILES {
            return Err(bad_call(format!("the response file {path} names itself, or is one of more than {MAX_FILES}")));
        }
        let text = read_text(Path::new(path))?;
        let unclosed = |line| bad_call(format!("a quote in {path} is not closed: {line}")).help(QUOTE_HELP);
        waiting.extend(words(&text).map_err(unclosed)?.into_iter().rev().map(OsString::from));
    }
    Ok(all)
}
