//! A shader's `options` and `skip`.

use varispv_diagnostics::{Diagnostic, codes};

use super::document::{Document, Table, mistake};
use crate::{MacroOption, Matrix};

/// A shader's matrix, and the flags that give it to `compile`.
pub struct Options {
    /// The options.
    pub matrix: Matrix,
    /// Each `--option`, and any `--skip`.
    pub flags: Vec<String>,
}

pub(super) fn read(document: &mut Document, table: &Table<'_>) -> Option<Options> {
    let (lists, skip) = (document.named_lists(table, "options"), document.text(table, "skip"));
    if lists.is_empty() {
        skip.into_iter().for_each(|skip| document.push(mistake(skip.origin, "there are no `options` to skip")));
        return None;
    }
    let mut refuse = |place, mut error: Diagnostic| {
        if error.code == codes::tool::BAD_CALL {
            error.code = codes::tool::BAD_MANIFEST;
        }
        document.push_at(if error.primary.origin.is_none() { place } else { error.primary.origin }, error);
    };
    let (mut options, mut flags) = (Vec::new(), Vec::new());
    for (name, values) in &lists {
        let text = format!("{}={}", name.value, values.join(","));
        options.push(MacroOption::parse(&text).map_err(|error| refuse(name.origin, error)).ok());
        flags.push(format!("--option={text}"));
    }
    flags.extend(skip.iter().map(|skip| format!("--skip={}", skip.value.replace(['\r', '\n'], " "))));
    let matrix =
        Matrix::new(options.into_iter().collect::<Option<_>>()?, skip.as_ref().map(|it| (&*it.value, it.origin)));
    Some(Options { matrix: matrix.map_err(|error| refuse(lists[0].0.origin, error)).ok()?, flags })
}
