//! A matrix of options: one source, compiled with each combination of some macros' values, as one module.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::FeatureManager;
use varispv_files::bad_call;
use varispv_hlsl_driver::{Cache, Compilation, Compiler, Includer};
use varispv_variants::{Condition, ConstantKind, Device, LinkInput, LinkOptions, SpecConstant, SpecValue};

use crate::repeats::{Outcome, Repeats};
use crate::said::{Saying, sayings};
use crate::tree::Tree;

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

    /// The condition that it has the value with an index, where its constant is of some kind.
    fn has(&self, index: usize, kind: ConstantKind) -> String {
        match (self.values[index].number(), kind) {
            (0, ConstantKind::Bool) => format!("!option({})", self.name),
            (_, ConstantKind::Bool) => format!("option({})", self.name),
            (number, _) => format!("option({} == {number})", self.name),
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
    /// The first is the one that was compiled.
    combinations: Vec<&'m Combination>,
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
        let mut matrix = Matrix { options, constants, combinations };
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
        cases.sort_by_key(|case| case.combinations[0]);
        let shared = shared.into_inner().expect("no panic while it is held");
        let mut reports = self.reports(shared.said);
        let mut own = Report::new();
        self.overridden(compiler).for_each(|warning| own.push(warning));
        let output = self.link(&cases, compiler.features(), &mut own);
        compiler.apply_warning_flags(&mut own);
        let output = output.filter(|_| !own.has_errors());
        reports.push(own);
        Compiled { output, reports, included: shared.included.into_iter().collect(), compilations: cases.len() }
    }

    /// The warnings for the options that a flag defines too.
    fn overridden(&self, compiler: &Compiler) -> impl Iterator<Item = Diagnostic> {
        self.options.iter().filter(|option| compiler.defines(&option.name)).map(|option| {
            let message = format!("`{}` is an option, so its definition by -D or `defines` has no effect", option.name);
            Diagnostic::warning(codes::hlsl::MACRO_REDEFINED, Origin::NONE, message)
        })
    }

    /// As in `FOG=1,QUALITY=2`.
    fn name(&self, combination: &[usize], options: impl IntoIterator<Item = usize>) -> String {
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

    /// The condition that an option has one of some values, by their indexes.
    fn has_any(&self, at: usize, values: impl IntoIterator<Item = usize>, kind: ConstantKind) -> Condition {
        let constant = [SpecConstant { kind, ..self.constants[at].clone() }];
        let parse = |text: String| Condition::parse(&text, Origin::NONE)?.resolve(&constant, |_| Origin::NONE);
        let each = values.into_iter().map(|index| parse(self.options[at].has(index, kind)).expect("a sound condition"));
        each.reduce(Condition::or).expect("at least one value")
    }

    fn condition(&self, tree: &Tree) -> Condition {
        let Tree::Ask(at, branches) = tree else { return Condition::always() };
        let branch = |(values, rest): &(Vec<usize>, Tree)| {
            self.has_any(*at, values.iter().copied(), self.constants[*at].kind).and(self.condition(rest))
        };
        branches.iter().map(branch).reduce(Condition::or).expect("at least one branch")
    }

    /// That each option has a listed value, even one that makes no difference.
    ///
    /// A boolean that no tree asks about would drop out of the module, so it becomes an integer that must be 0 or 1.
    fn all_listed(&self, trees: &[Tree]) -> Condition {
        let is_integer = |&at: &usize| !self.options[at].is_boolean() || !trees.iter().any(|tree| tree.asks(at));
        let is_listed = |at: usize| self.has_any(at, 0..self.options[at].values.len(), ConstantKind::Int);
        (0..self.options.len()).filter(is_integer).map(is_listed).fold(Condition::always(), Condition::and)
    }

    fn link(&self, cases: &[Case<'_>], features: &FeatureManager, report: &mut Report) -> Option<Vec<Word>> {
        let mut modules = IndexMap::<&[Word], Vec<&[usize]>, FxBuildHasher>::default();
        for case in cases {
            modules.entry(case.module.as_deref()?).or_default().extend(case.combinations.iter().map(|each| &each[..]));
        }
        modules.values_mut().for_each(|combinations| combinations.sort_unstable());
        if let Some(taken) = modules.keys().find_map(|words| self.taken_spec_id(words)) {
            let message =
                format!("the SpecId {} is both a constant's and that of the option `{}`", taken.id, taken.name);
            report.push(Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message));
        }
        let counts = Vec::from_iter(self.options.iter().map(|option| option.values.len()));
        let trees = Vec::from_iter(modules.values().map(|combinations| Tree::new(combinations, &counts)));
        let names = Vec::from_iter(modules.values().map(|combinations| {
            let changed = self.name(combinations[0], (0..counts.len()).filter(|&at| combinations[0][at] != 0));
            if changed.is_empty() { "defaults".to_owned() } else { changed }
        }));
        let input = |((words, name), tree)| LinkInput::new(String::as_str(name), words).when(self.condition(tree));
        let inputs = Vec::from_iter(modules.keys().copied().zip(&names).zip(&trees).map(input));
        let (options, gate) = (
            LinkOptions::of_alternatives().demanding(self.all_listed(&trees)),
            FeatureManager::new(features.target_env()),
        );
        varispv_check::link(&inputs, &options, &gate, report)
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
    let (first, Outcome { mut compilation, module }) = (combinations[0], compile(combinations[0]));
    let read = std::mem::take(&mut compilation.options_read);
    keep_what_is_new(first, compilation, shared);
    // Those that first differ in the same way read the same until then, and no others do.
    let (mut alike, mut others) = (Vec::new(), BTreeMap::<(usize, usize), Vec<&Combination>>::new());
    for &other in combinations {
        match read.iter().find(|&&at| other[at] != first[at]) {
            None => alike.push(other),
            Some(&at) if module.is_some() => others.entry((at, other[at])).or_default().push(other),
            Some(_) => {}
        }
    }
    let mut cases: Vec<_> = others.par_iter().flat_map_iter(|(_, others)| cover(others, compile, shared)).collect();
    cases.push(Case { combinations: alike, module });
    cases
}

/// Keeps the includes and diagnostics of a compilation that no earlier combination has.
fn keep_what_is_new<'m>(combination: &'m Combination, compilation: Compilation, shared: &Mutex<Shared<'m>>) {
    let (said, report) = (sayings(&compilation.report), Arc::new(compilation.report));
    let mut shared = shared.lock().expect("no panic while it is held");
    shared.included.extend(compilation.included);
    for saying in said {
        if shared.said.get(&saying).is_none_or(|(first, _)| combination < *first) {
            shared.said.insert(saying, (combination, Arc::clone(&report)));
        }
    }
}
