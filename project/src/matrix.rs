//! A matrix of options: one source, compiled with each combination of some macros' values, as one module.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use rayon::prelude::*;
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::FeatureManager;
use varispv_files::bad_call;
use varispv_hlsl_driver::{Cache, Compilation, Compiler, Includer};
use varispv_variants::{Condition, ConstantKind, Device, LinkInput, LinkOptions, SpecConstant, SpecValue};

use crate::repeats::{Outcome, Repeats};
use crate::said::{Saying, sayings};

/// The most combinations of one matrix, those that are skipped included.
const MAX_COMBINATIONS: usize = 4096;

/// A matrix of so many combinations has a cache to itself, which is freed before they are linked.
const LEAST_FOR_OWN_CACHE: usize = 64;

/// The SpecId of the first option. Sources number their own constants from 0.
const FIRST_SPEC_ID: u32 = 1_000_000;

/// A value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Value {
    /// The macro's body.
    Integer(i32),
    /// Whether the macro is defined, as 1.
    Defined(bool),
}

/// A macro, and the values that it takes. The first is its default.
#[derive(Clone, Debug)]
pub struct MacroOption {
    name: String,
    values: Vec<Value>,
}

impl Value {
    fn number(self) -> i32 {
        match self {
            Value::Integer(number) => number,
            Value::Defined(is_defined) => is_defined.into(),
        }
    }

    fn body(self) -> Option<String> {
        (self != Value::Defined(false)).then(|| self.number().to_string())
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Value::Integer(number) => number.fmt(out),
            Value::Defined(is_defined) => is_defined.fmt(out),
        }
    }
}

impl MacroOption {
    /// Reads `NAME=VALUE,VALUE...`.
    pub fn parse(text: &str) -> Result<MacroOption, Diagnostic> {
        let (name, list) = text.split_once('=').unwrap_or((text, ""));
        let is_name = name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_');
        if !is_name || !name.starts_with(|first: char| !first.is_ascii_digit()) {
            return Err(bad_call(format!("`{name}` cannot name an option, which is a macro")));
        }
        let value = |text: &str| text.parse().map(Value::Integer).ok().or(text.parse().map(Value::Defined).ok());
        let values: Option<Vec<Value>> = list.split(',').map(|each| value(each.trim())).collect();
        let values = values.ok_or_else(|| {
            let error = bad_call(format!("the option `{name}` takes integers of 32 bits, or `false` and `true`"));
            error.help("`false` leaves the macro undefined, for `#ifdef`, and `true` defines it as 1")
        })?;
        if BTreeSet::from_iter(values.iter().map(|each| each.number())).len() < values.len() {
            return Err(bad_call(format!("the option `{name}` has a value twice")));
        }
        Ok(MacroOption { name: name.to_owned(), values })
    }

    fn is_boolean(&self) -> bool {
        self.values.iter().all(|each| matches!(each, Value::Defined(_)))
    }

    /// The condition that it has the value with an index.
    fn has(&self, index: usize) -> String {
        match self.values[index] {
            Value::Defined(false) => format!("!option({})", self.name),
            Value::Defined(true) if self.is_boolean() => {
                format!("option({})", self.name)
            }
            value => format!("option({} == {})", self.name, value.number()),
        }
    }
}

/// The index of a value for each option.
type Combination = Vec<usize>;

/// Some options, and the combinations of their values that are wanted.
#[derive(Clone, Debug)]
pub struct Matrix {
    options: Vec<MacroOption>,
    constants: Vec<SpecConstant>,
    /// The defaults come first.
    combinations: Vec<Combination>,
    skip: Option<Condition>,
}

/// What compiling a source gave, with a matrix or without.
#[derive(Default)]
pub struct Compiled {
    /// The module, unless a report has errors.
    pub output: Option<Vec<Word>>,
    /// The errors and warnings.
    pub reports: Vec<Report>,
    /// The files that were included.
    pub included: Vec<PathBuf>,
    /// How many compilations it took.
    pub compilations: usize,
}

impl From<Compilation> for Compiled {
    fn from(Compilation { output, report, included, .. }: Compilation) -> Compiled {
        Compiled { output, reports: vec![report], included, compilations: 1 }
    }
}

/// One compilation, which stands for all combinations that agree with it in the options that it read.
struct Case<'m> {
    combination: &'m Combination,
    /// The indexes of those options.
    read: Vec<usize>,
    module: Option<Arc<[Word]>>,
}

/// What the compilations of a matrix have in common. Nothing in it depends on the order in which they end.
#[derive(Default)]
struct Shared<'m> {
    included: BTreeSet<PathBuf>,
    /// For each thing that was said, the first combination that says it, and its report.
    said: HashMap<Saying, (&'m Combination, Arc<Report>)>,
}

impl Matrix {
    /// All combinations but those for which `skip` holds. Its text has that origin.
    pub fn new(options: Vec<MacroOption>, skip: Option<(&str, Origin)>) -> Result<Matrix, Diagnostic> {
        let count = options.iter().try_fold(1usize, |count, each| count.checked_mul(each.values.len()));
        if count.is_none_or(|count| count > MAX_COMBINATIONS) {
            let message = format!("these options have more than {MAX_COMBINATIONS} combinations");
            return Err(Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message));
        }
        if BTreeSet::from_iter(options.iter().map(|each| &each.name)).len() < options.len() {
            return Err(bad_call("an option is given twice"));
        }
        let constant = |(option, id): (&MacroOption, u32)| {
            let default = f64::from(option.values[0].number()).into();
            SpecConstant {
                name: option.name.clone(),
                id,
                default,
                kind: if option.is_boolean() { ConstantKind::Bool } else { ConstantKind::Int },
            }
        };
        let constants = Vec::from_iter(options.iter().zip(FIRST_SPEC_ID..).map(constant));
        let mut combinations = vec![Combination::new()];
        for option in &options {
            let longer = |start: Combination| (0..option.values.len()).map(move |at| [&start[..], &[at]].concat());
            combinations = combinations.into_iter().flat_map(longer).collect();
        }
        let mut matrix = Matrix { options, constants, combinations, skip: None };
        if let Some((text, origin)) = skip {
            matrix.leave_out(text, origin)?;
        }
        Ok(matrix)
    }

    fn leave_out(&mut self, text: &str, origin: Origin) -> Result<(), Diagnostic> {
        let refuse = |message: &str| Diagnostic::error(codes::tool::BAD_CALL, origin, message);
        let skip = Condition::parse(text, origin)?;
        if !skip.has_only_named_options() {
            return Err(refuse("what is skipped can depend only on the options, as in `option(FOG == 1)`"));
        }
        let place = |name: &str| text.rfind(name).map_or(origin, |at| origin.slice(at..at + name.len()));
        let skip = skip.resolve(&self.constants, place).map_err(|mut error| {
            error.message = error.message.replace("specialization constant", "option");
            error.helps.retain(|_| error.replacement.is_some());
            error
        })?;
        let is_skipped = |combination: &Combination| {
            let mut device = Device::new();
            for ((option, constant), &index) in self.options.iter().zip(&self.constants).zip(combination) {
                device.set_spec_constant(constant.id, SpecValue::Integer(option.values[index].number().into()));
            }
            skip.holds(&device)
        };
        if is_skipped(&self.combinations[0]) {
            return Err(refuse("this skips the default combination").help("each option's first value is its default"));
        }
        self.combinations.retain(|each| !is_skipped(each));
        self.skip = Some(skip);
        Ok(())
    }

    /// How many combinations are wanted.
    pub fn combinations(&self) -> usize {
        self.combinations.len()
    }

    /// The default combination, and the first with each other value of each option: each by its name, with its `-D` flags.
    pub fn samples(&self) -> Vec<(String, Vec<String>)> {
        let values =
            self.options.iter().enumerate().flat_map(|(at, each)| (0..each.values.len()).map(move |index| (at, index)));
        let firsts = values.filter_map(|(at, index)| self.combinations.iter().find(|each| each[at] == index));
        let sample = |combination: &Combination| {
            let flag = |(option, &index): (&MacroOption, &usize)| match option.values[index].body() {
                Some(body) => format!("-D{}={body}", option.name),
                None => format!("-U{}", option.name),
            };
            (self.name(combination, 0..combination.len()), self.options.iter().zip(combination).map(flag).collect())
        };
        BTreeSet::from_iter(firsts).into_iter().map(sample).collect()
    }

    /// Compiles `source`, the contents of the file `name`, for every combination.
    pub fn compile(&self, compiler: &Compiler, name: &str, source: &[u8], includer: &dyn Includer) -> Compiled {
        let shared = Mutex::new(Shared::default());
        let mut each = compiler.clone();
        if self.combinations.len() >= LEAST_FOR_OWN_CACHE {
            each.set_cache(Some(Cache::new()));
        }
        let repeats = Repeats::new(name, source, includer);
        let compile = move |combination: &Combination| {
            let mut compiler = each.clone();
            for (option, &index) in self.options.iter().zip(combination) {
                compiler.add_option(&option.name, option.values[index].body());
            }
            repeats.compile(&compiler)
        };
        let mut cases = cover(&Vec::from_iter(&self.combinations), &compile, &shared);
        drop(compile);
        cases.sort_by_key(|case| case.combination);
        let shared = shared.into_inner().expect("no panic while it is held");
        let mut reports = self.reports(shared.said);
        reports.extend(self.overridden(compiler));
        let output = self.link(&cases, compiler.features(), &mut reports);
        Compiled { output, reports, included: shared.included.into_iter().collect(), compilations: cases.len() }
    }

    /// The warnings for the options that a flag defines too.
    fn overridden(&self, compiler: &Compiler) -> impl Iterator<Item = Report> {
        self.options.iter().filter(|option| compiler.defines(&option.name)).map(|option| {
            let message = format!("`{}` is an option, so its definition by -D or `defines` has no effect", option.name);
            Diagnostic::warning(codes::hlsl::MACRO_REDEFINED, Origin::NONE, message).into()
        })
    }

    /// As in `FOG=1,QUALITY=2`.
    fn name(&self, combination: &Combination, options: impl IntoIterator<Item = usize>) -> String {
        let one = |at: usize| format!("{}={}", self.options[at].name, self.options[at].values[combination[at]]);
        Vec::from_iter(options.into_iter().map(one)).join(",")
    }

    /// Each thing that was said, once, with the first combination that says it.
    fn reports(&self, said: HashMap<Saying, (&Combination, Arc<Report>)>) -> Vec<Report> {
        let firsts = BTreeMap::from_iter(said.values().cloned());
        let own = |(combination, report): (&Combination, Arc<Report>)| {
            let (mut own, mut sayings) = (Report::clone(&report), sayings(&report).into_iter());
            own.retain(|each| {
                each.notes.push(format!("with the options {}", self.name(combination, 0..combination.len())));
                sayings.next().is_some_and(|saying| said[&saying].0 == combination)
            });
            own
        };
        firsts.into_iter().map(own).collect()
    }

    /// The condition that all of some parts hold.
    fn all_of(&self, parts: impl Iterator<Item = String>) -> Condition {
        let parse = |text: String| Condition::parse(&text, Origin::NONE)?.resolve(&self.constants, |_| Origin::NONE);
        let parts = parts.map(|text| parse(text).expect("a condition on these options"));
        parts.reduce(Condition::and).unwrap_or_else(Condition::always)
    }

    fn link(&self, cases: &[Case<'_>], features: &FeatureManager, reports: &mut Vec<Report>) -> Option<Vec<Word>> {
        let mut modules = IndexMap::<&[Word], (String, Vec<Condition>)>::new();
        for case in cases {
            let read = BTreeSet::from_iter(case.read.iter().copied());
            let changed = self.name(case.combination, read.iter().copied().filter(|&at| case.combination[at] != 0));
            let name = if changed.is_empty() { "defaults".to_owned() } else { changed };
            // A value that is not in the matrix matches nothing, even where it would not have been read.
            let part = |(at, option): (usize, &MacroOption)| match read.contains(&at) {
                true => option.has(case.combination[at]),
                false => Vec::from_iter((0..option.values.len()).map(|index| option.has(index))).join(" || "),
            };
            let condition = self.all_of(self.options.iter().enumerate().map(part));
            modules.entry(case.module.as_deref()?).or_insert((name, Vec::new())).1.push(condition);
        }
        let mut report = Report::new();
        if let Some(taken) = modules.keys().find_map(|words| self.taken_spec_id(words)) {
            let message =
                format!("the SpecId {} is both a constant's and that of the option `{}`", taken.id, taken.name);
            report.push(Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message));
        }
        let inputs = Vec::from_iter(modules.iter().map(|(words, (name, conditions))| {
            let any = conditions.iter().cloned().reduce(Condition::or).into_iter();
            any.chain(self.skip.clone().map(Condition::negated)).fold(LinkInput::new(name, words), LinkInput::when)
        }));
        let gate = FeatureManager::new(features.target_env());
        let linked = varispv_check::link(&inputs, &LinkOptions::of_alternatives(), &gate, &mut report);
        let linked = linked.filter(|_| !report.has_errors());
        reports.push(report);
        linked
    }

    /// An option whose SpecId a module gives to a constant of its own.
    fn taken_spec_id(&self, words: &[Word]) -> Option<&SpecConstant> {
        use varispv_binary::{HEADER_WORDS, Instructions, decoration, op};
        let preamble = Instructions::new(words, HEADER_WORDS).take_while(|each| each.opcode != op::Function);
        let mut ids = preamble.filter(|each| each.opcode == op::Decorate && each.operand(1) == decoration::SpecId);
        ids.find_map(|each| self.constants.iter().find(|constant| constant.id == each.operand(2)))
    }
}

/// Compiles the first of some combinations, and then those that it does not stand for. After an error it goes no further.
fn cover<'m>(
    combinations: &[&'m Combination],
    compile: &(impl Fn(&Combination) -> Outcome + Sync),
    shared: &Mutex<Shared<'m>>,
) -> Vec<Case<'m>> {
    let case = shared_case(combinations[0], compile(combinations[0]), shared);
    // Those that first differ in the same way read the same until then, and no others do.
    let mut others = BTreeMap::<(usize, usize), Vec<&Combination>>::new();
    for &other in combinations.iter().filter(|_| case.module.is_some()) {
        if let Some(&at) = case.read.iter().find(|&&at| other[at] != case.combination[at]) {
            others.entry((at, other[at])).or_default().push(other);
        }
    }
    let mut cases: Vec<_> = others.par_iter().flat_map_iter(|(_, others)| cover(others, compile, shared)).collect();
    cases.push(case);
    cases
}

/// Keeps of a compilation only what no other has given.
fn shared_case<'m>(combination: &'m Combination, outcome: Outcome, shared: &Mutex<Shared<'m>>) -> Case<'m> {
    let Outcome { compilation, module } = outcome;
    let (said, report) = (sayings(&compilation.report), Arc::new(compilation.report));
    let mut shared = shared.lock().expect("no panic while it is held");
    shared.included.extend(compilation.included);
    for saying in said {
        if shared.said.get(&saying).is_none_or(|(first, _)| combination < *first) {
            shared.said.insert(saying, (combination, Arc::clone(&report)));
        }
    }
    Case { combination, read: compilation.options_read, module }
}
