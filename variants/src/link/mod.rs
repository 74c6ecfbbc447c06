//! Links a base module and its variants into one multi-target module.

mod familiar;
mod flatten;
mod input;
mod keep;
mod keys;
mod linked;
mod merge;
mod notes;
mod output;
mod resolve;
mod symbols;
mod table;
mod upgrade;

use std::borrow::Cow;

use varispv_binary::{Instruction, Module, OperandKind, Section, Version, Word, capability, op};
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Declared, FeatureManager};

use self::input::Input;
use self::linked::Linked;
use self::merge::Merger;
use self::resolve::Resolver;
use self::symbols::Symbols;
pub use self::table::{ConditionTable, find_input};
use crate::annotations::preamble;
use crate::{Atom, Condition, Formula, Logic, SpecConstant, addressing};

/// A module to link, and when it applies.
#[derive(Clone, Debug)]
pub struct LinkInput<'a> {
    name: &'a str,
    words: &'a [Word],
    condition: Option<Condition>,
}

impl<'a> LinkInput<'a> {
    /// A module without a condition. `name` is what messages, tables and the output call it.
    pub fn new(name: &'a str, words: &'a [Word]) -> Self {
        LinkInput { name, words, condition: None }
    }

    /// Adds a condition to those that must hold.
    pub fn require(&mut self, condition: Condition) {
        self.condition = Some(match self.condition.take() {
            Some(earlier) => earlier.and(condition),
            None => condition,
        });
    }

    /// [`LinkInput::require`], for a chain of calls.
    #[must_use]
    pub fn when(mut self, condition: Condition) -> Self {
        self.require(condition);
        self
    }
}

/// How to link. Each is the spirv-link flag of its name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LinkOptions {
    /// Keep the exports. A module without entry points keeps them anyway.
    pub create_library: bool,
    /// Keep the imports that no input exports.
    pub allow_partial_linkage: bool,
    /// Take the newest SPIR-V version of any input, rather than refuse different ones.
    pub use_highest_version: bool,
    /// Cast pointer arguments where inputs disagree on what a parameter points to.
    pub allow_pointer_mismatch: bool,
    /// Add each input's declared capabilities to its condition.
    pub fnvar_capabilities: bool,
    /// Each input stands alone under its condition, so not even the first one's symbols are there when another is chosen.
    pub(crate) are_alternatives: bool,
    /// What must hold whichever input is chosen.
    pub(crate) demand: Option<Condition>,
}

impl LinkOptions {
    /// For inputs whose conditions exclude each other, and none of which is a base.
    #[doc(hidden)]
    pub fn of_alternatives() -> LinkOptions {
        LinkOptions { are_alternatives: true, ..LinkOptions::default() }
    }

    /// Makes it an error to specialize the result where a condition does not hold. Its options must be resolved.
    #[doc(hidden)]
    #[must_use]
    pub fn demanding(self, condition: Condition) -> LinkOptions {
        LinkOptions { demand: Some(condition), ..self }
    }
}

/// The error for two inputs that cannot share a module.
fn incompatible([first, second]: [&str; 2], why: impl AsRef<str>) -> Diagnostic {
    let message = format!("{first} and {second} cannot share a module: {}", why.as_ref());
    Diagnostic::error(codes::variants::INCOMPATIBLE_INPUTS, Origin::NONE, message)
}

/// Links a base, which comes first, and its variants. `None` after reporting errors.
///
/// Functions are matched by entry point or exported name. For each, the first variant that has it and whose condition
/// holds is chosen, or else the base.
pub fn link(
    sources: &[LinkInput<'_>],
    options: &LinkOptions,
    features: &FeatureManager,
    report: &mut Report,
) -> Option<Vec<Word>> {
    let errors = report.error_count();
    let (version, words) = agree(sources, options, report)?;
    let features = features.for_module(version);
    let (mut logic, mut computed) = (Logic::propositional(), Vec::new());
    let read = |(index, words): (usize, _)| {
        let number = |id| {
            computed.push((index, id));
            Atom::Computed(computed.len() as u32 - 1)
        };
        Input::read(sources[index].name, words, &mut logic, number).map_err(|error| report.push(error)).ok()
    };
    let inputs = Vec::from_iter(words.iter().map(|each| &**each).enumerate().map(read));
    let inputs: Vec<Input<'_>> = inputs.into_iter().collect::<Option<_>>()?;
    let conditions = conditions(sources, &inputs, options, &mut logic, report);
    let symbols = Symbols::new(&inputs, &conditions, options, &mut logic, report);
    (report.error_count() == errors).then_some(())?;
    warn_of_idle_variants(&inputs, &symbols, &logic, report);
    let (mut merger, mut loose) = (Merger::new(&inputs, &symbols), Vec::new());
    for ((input, asked), &active) in inputs.iter().zip(keep::asked(&symbols, &mut logic)).zip(&symbols.active) {
        let graph = input.graph();
        merger.add(input, &graph, active, &mut logic);
        loose.push(keep::loose(input, &graph, asked, active, &mut logic));
    }
    merger.end_inputs();
    let mut offers = symbols.all.iter().filter(|each| each.is_entry_point()).flat_map(|each| &each.offers);
    let keeps_exports = options.create_library || offers.all(|each| each.when == Formula::FALSE);
    let resolution = Resolver { inputs: &inputs, merger: &merger, options, keeps_exports, logic: &mut logic }
        .resolve(&symbols, report);
    (report.error_count() == errors).then_some(())?;

    let linked = Linked {
        inputs: &inputs,
        conditions: &conditions,
        loose: &loose,
        symbols: &symbols,
        resolution: &resolution,
        computed: &computed,
        version,
        keeps_exports,
        has_base: !options.are_alternatives,
        demand: options.demand.as_ref().map_or(Formula::TRUE, |condition| logic.condition(condition)),
    };
    let output = linked.flatten(merger, &features, &mut logic, report)?;
    drop((resolution, symbols));
    drop(inputs);
    output.assemble(&features, &mut logic, report)?.finish(&mut logic, report)
}

/// What inputs must agree on, in words. Buffer addresses can be had by some alone.
fn memory_model(module: &Module<'_>) -> String {
    let name = |(kind, value): (OperandKind, Word)| {
        kind.enumerant(value).map_or(value.to_string(), |known| known.name().to_owned())
    };
    let spell = |each: Instruction<'_>| match each.opcode {
        op::MemoryModel => {
            let kinds = [OperandKind::AddressingModel, OperandKind::MemoryModel];
            Vec::from_iter(kinds.into_iter().zip(addressing::without_addresses(each)).map(name))
        }
        _ => vec![each.operand(0).to_string()],
    };
    let models = preamble(module).filter(|each| Section::of(each.opcode) == Some(Section::MemoryModel));
    Vec::from_iter(models.flat_map(spell)).join(" ")
}

/// The version of the output, and each input as that version wants it.
fn agree<'a>(
    sources: &[LinkInput<'a>],
    options: &LinkOptions,
    report: &mut Report,
) -> Option<(Version, Vec<Cow<'a, [Word]>>)> {
    let parse = |each: &LinkInput<'a>| {
        let module = Module::parse(each.words).and_then(|module| module.check_complete().map(|()| module));
        module.map_err(|error| report.push(error.diagnostic(each.name))).ok()
    };
    let modules: Vec<Module<'a>> = Vec::from_iter(sources.iter().map(parse)).into_iter().collect::<Option<_>>()?;
    let Some(version) = modules.iter().map(Module::version).max() else {
        report.push(Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, "there is nothing to link"));
        return None;
    };
    let (errors, base) = (report.error_count(), memory_model(&modules[0]));
    for (source, module) in sources.iter().zip(&modules).skip(1) {
        let names = [sources[0].name, source.name];
        if memory_model(module) != base {
            let why = format!("their memory models are {base} and {}", memory_model(module));
            report.push(incompatible(names, why));
        } else if module.version() != modules[0].version() && !options.use_highest_version {
            let why = format!("they are SPIR-V {} and {}", modules[0].version(), module.version());
            report.push(incompatible(names, why).help("pass --use-highest-version"));
        }
    }
    let upgraded = |module: &Module<'a>| {
        let is_raised = module.version() < Version::V1_4 && version >= Version::V1_4;
        is_raised.then(|| upgrade::storage_buffers(module)).flatten().map_or(Cow::Borrowed(module.words()), Cow::Owned)
    };
    (report.error_count() == errors).then(|| (version, modules.iter().map(upgraded).collect()))
}

/// The condition of each input.
fn conditions(
    sources: &[LinkInput<'_>],
    inputs: &[Input<'_>],
    options: &LinkOptions,
    logic: &mut Logic,
    report: &mut Report,
) -> Vec<Formula> {
    let has_names = sources.iter().flat_map(|each| &each.condition).any(|each| each.option_names().next().is_some());
    let constants = inputs.iter().filter(|_| has_names).flat_map(|each| SpecConstant::all_of(&each.module));
    let constants = Vec::from_iter(indexmap::IndexSet::<SpecConstant>::from_iter(constants));
    let of_input = |(index, (source, input)): (usize, (&LinkInput<'_>, &Input<'_>))| {
        let mut source = source.clone();
        if options.fnvar_capabilities {
            let declared = keep::declared(input).into_iter().filter(|each| each.condition.is_none());
            let values = declared
                .filter_map(|each| if let Declared::Capability(value) = each.what { Some(value) } else { None });
            let is_kept = |&value: &Word| value != capability::Linkage || options.create_library;
            source.require(Atom::capabilities(values.filter(is_kept).collect()).into());
        }
        if source.condition.is_none() && index > 0 {
            let error = Diagnostic::error(
                codes::variants::NO_CONDITION,
                Origin::NONE,
                format!("the variant {} has no condition", source.name),
            );
            report.push(error.help(format!(
                "pass --when {}=CONDITION, or give it a row in --fnvar-targets or --fnvar-architectures",
                source.name
            )));
        }
        match source.condition.map(|condition| condition.resolve(&constants, |_| Origin::NONE)) {
            Some(Ok(condition)) => logic.condition(&condition),
            Some(Err(error)) => {
                report.push(error.note(format!("the condition of {} names it", source.name)));
                Formula::FALSE
            }
            None => Formula::TRUE,
        }
    };
    sources.iter().zip(inputs).enumerate().map(of_input).collect()
}

fn warn_of_idle_variants(inputs: &[Input<'_>], symbols: &Symbols<'_>, logic: &Logic, report: &mut Report) {
    let (mut devices, mut copies) = (Logic::new(), Vec::new());
    devices.import(logic, &mut copies);
    for (input, _) in
        inputs.iter().zip(&symbols.active).skip(1).filter(|(_, when)| copies[when.index()] == Formula::FALSE)
    {
        let warning = Diagnostic::warning(
            codes::variants::NEVER_CHOSEN,
            Origin::NONE,
            format!("the variant {} can never be chosen", input.name),
        );
        report.push(
            warning.help("the first variant whose condition holds is chosen, so put the most demanding one first"),
        );
    }
}
