//! The error for a combination of options that a module does not have.

use indexmap::IndexMap;
use varispv_diagnostics::{Diagnostic, Origin, codes};
use varispv_features::Comparison;

use crate::multi_target::MultiTarget;
use crate::{Atom, Device, Formula, NamedOption};

/// The error for some conditions of which none holds, if they ask for nothing but named options.
pub(super) fn unlisted_options(
    input: &MultiTarget<'_>,
    conditions: impl Iterator<Item = Formula>,
    device: &Device,
) -> Option<Diagnostic> {
    let mut options = IndexMap::<&str, Vec<&NamedOption>>::new();
    for (_, atom) in conditions.flat_map(|each| input.logic.atoms(each)) {
        let Atom::Named(option) = atom else { return None };
        options.entry(&option.name).or_default().push(option);
    }
    options.first()?;
    options.sort_by_cached_key(|_, tests| tests[0].constant.as_ref().map(|constant| constant.id));
    let picked = Vec::from_iter(options.iter().map(|(name, tests)| format!("{name}={}", tests[0].value_on(device))));
    let message = format!("{} has no code for {}", input.file, picked.join(","));
    let mut error = Diagnostic::error(codes::variants::NO_VARIANT_MATCHES, Origin::NONE, message);
    for (name, tests) in &options {
        if tests.iter().all(|test| test.comparison == Comparison::Equal && !test.holds(device)) {
            let mut values = Vec::from_iter(tests.iter().map(|test| test.value.get()));
            values.sort_by(f64::total_cmp);
            values.dedup();
            error =
                error.note(format!("`{name}` takes {}", Vec::from_iter(values.iter().map(f64::to_string)).join(", ")));
        }
    }
    if error.notes.is_empty() {
        error = error.note("that combination was left out when the module was built");
    }
    Some(error.help("pick another with --spec-const; an option that is not stated has its default"))
}
