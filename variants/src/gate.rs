//! The gate for modules that other tools wrote.

use varispv_binary::{Module, Version, Word};
use varispv_builder::Builder;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Declared, FeatureManager, Needs};

/// What a module needs in a module of `version` and does not declare. Warns of each.
pub(crate) fn forgotten(
    file: &str,
    module: &Module<'_>,
    version: Version,
    features: &FeatureManager,
    report: &mut Report,
) -> Vec<Declared> {
    let needs = Needs::of(module);
    let given = needs.declared(true);
    let missing =
        features.least(version, &needs.uses, &given).union(&features.declare(version, given.capabilities, &given));
    let capabilities =
        missing.capabilities.iter().map(|each| (codes::gate::MISSING_CAPABILITY, Declared::Capability(each.value())));
    let extensions = missing
        .extensions
        .iter()
        .map(|each| (codes::gate::MISSING_EXTENSION, Declared::Extension(each.name().to_owned())));
    let warn = |(code, what): (_, Declared)| {
        let warning = Diagnostic::warning(code, Origin::NONE, format!("{file} needs {what} but does not declare it"));
        report.push(warning.note("the output declares it").help(format!("`varispv check {file}` shows what needs it")));
        what
    };
    capabilities.chain(extensions).map(warn).collect()
}

/// Passes a plain module through the gate. A declaration that it forgot is a warning, and is added.
pub fn gate(file: &str, words: Vec<Word>, features: &FeatureManager, report: &mut Report) -> Option<Vec<Word>> {
    let module = Module::parse(&words).map_err(|error| report.push(error.diagnostic(file))).ok()?;
    let features = features.for_module(module.version());
    let is_whole = forgotten(file, &module, module.version(), &features, report).is_empty();
    let mut builder = Builder::with_version(&features, module.version());
    builder.reserve_ids(module.bound());
    module.instructions().for_each(|each| builder.push(each.opcode, each.operands));
    let mended = builder.finish(report)?;
    Some(if is_whole { words } else { mended })
}
