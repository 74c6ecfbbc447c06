//! Generated programs with variants, and what each device must make of them.

use std::collections::BTreeSet;

use varispv::{Condition, Device, Origin, Property};
use varispv_testkit::Rng;

use crate::common::device;

/// The capabilities that a body can need.
pub const CAPABILITIES: [&str; 3] = ["Float64", "Int64", "Int16"];

const CONDITIONS: [&str; 8] = [
    "true",
    "true",
    "true",
    "target(4)",
    "!target(4)",
    "option(1)",
    "arch(gpu.nvidia >= sm80) || option(1)",
    "capability(Int64)",
];

/// `x = x * 3 + add`, then the extras.
#[derive(Clone, Debug)]
pub struct Body {
    pub condition: &'static str,
    pub add: u32,
    /// Passes `x` through the type that has this one of [`CAPABILITIES`], keeping its low 15 bits.
    pub needs: Option<usize>,
    /// Passes `x` through this one of three global variables.
    pub variable: Option<usize>,
    /// Later slots, which it calls in turn.
    pub calls: Vec<usize>,
    pub calls_base: bool,
}

/// For each slot, the variants and last the base. The first slot is the entry point.
#[derive(Clone, Debug)]
pub struct Program(pub Vec<Vec<Body>>);

pub fn name(slot: usize, arm: usize, arms: &[Body]) -> String {
    let stem = if slot == 0 { "main".to_owned() } else { format!("f{slot}") };
    if arm + 1 == arms.len() { stem } else { format!("{stem}_v{arm}") }
}

pub fn any_device(rng: &mut Rng) -> (Device, BTreeSet<usize>) {
    let has = BTreeSet::from_iter((0..CAPABILITIES.len()).filter(|_| !rng.one_in(3)));
    let capabilities = Vec::from_iter(has.iter().map(|&each| CAPABILITIES[each])).join(",");
    let stated = [
        (Property::Target, *rng.pick(&["4", "5"])),
        (Property::Architecture, *rng.pick(&["sm75", "sm86"])),
        (Property::SpecConstants, *rng.pick(&["", "1=1"])),
        (Property::Capabilities, &capabilities),
    ];
    (device(&stated), has)
}

impl Program {
    /// Bases need nothing, so that every device can run the program.
    pub fn any(rng: &mut Rng) -> Program {
        let count = 2 + rng.below(4);
        let slot = |slot: usize| {
            let variants = if slot == 0 { rng.below(4).saturating_sub(1) } else { 1 + rng.below(3) };
            let body = |arm: usize| Body {
                condition: CONDITIONS[rng.below(CONDITIONS.len())],
                add: rng.word() % 1000,
                needs: Some(rng.below(4)).filter(|&each| each < 3 && arm < variants),
                variable: Some(rng.below(6)).filter(|&each| each < 3),
                calls: (slot + 1..count)
                    .filter(|&later| arm == variants && later == slot + 1 || rng.one_in(3))
                    .collect(),
                calls_base: slot > 0 && arm < variants && rng.one_in(4),
            };
            (0..=variants).map(body).collect()
        };
        Program((0..count).map(slot).collect())
    }

    /// An entry point that calls `count` slots, each with a variant of its own condition.
    pub fn independent(count: usize) -> Program {
        let base =
            Body { condition: "true", add: 0, needs: None, variable: None, calls: Vec::new(), calls_base: false };
        let variant = |slot: usize| Body {
            condition: format!("option({slot})").leak(),
            add: slot as u32,
            needs: Some(slot % 3),
            ..base.clone()
        };
        let slots = (1..=count).map(|slot| vec![variant(slot), base.clone()]);
        Program([vec![Body { calls: (1..=count).collect(), ..base.clone() }]].into_iter().chain(slots).collect())
    }

    /// The same program with each slot's chosen body alone. A variant's base stays, as a slot of its own.
    pub fn alone(&self, device: &Device, has: &BTreeSet<usize>) -> Program {
        let fits = |body: &&Body| {
            body.needs.is_none_or(|each| has.contains(&each))
                && Condition::parse(body.condition, Origin::NONE).unwrap().holds(device)
        };
        let (mut slots, mut bases) = (Vec::new(), Vec::new());
        for arms in &self.0 {
            let (base, variants) = arms.split_last().unwrap();
            let mut chosen = variants.iter().find(fits).unwrap_or(base).clone();
            if std::mem::take(&mut chosen.calls_base) {
                chosen.calls.push(self.0.len() + bases.len());
                bases.push(vec![base.clone()]);
            }
            slots.push(vec![chosen]);
        }
        Program([slots, bases].concat())
    }

    /// The slots that the entry point can reach.
    pub fn reached(&self) -> BTreeSet<usize> {
        let (mut reached, mut work) = (BTreeSet::new(), vec![0]);
        while let Some(slot) = work.pop() {
            work.extend(self.0[slot].iter().flat_map(|body| &body.calls).filter(|_| !reached.contains(&slot)));
            reached.insert(slot);
        }
        reached
    }
}

/// What an application can see of a module, and the numbers in its code.
pub fn facts(words: &[u32]) -> BTreeSet<String> {
    let text = varispv_testkit::disassemble(words);
    let is_fact = |line: &&str| {
        ["OpCapability", "OpExtension", "OpExecutionMode", "OpEntryPoint", "OpConstant ", "Binding", "Workgroup"]
            .iter()
            .any(|each| line.contains(each))
    };
    let fact = |line: &str| {
        let is_function = |word: &&str| word.starts_with("%main");
        let mut words = Vec::from_iter(line.split_whitespace().filter(|word| !is_function(word)));
        words.sort_unstable();
        words.join(" ")
    };
    text.lines().filter(is_fact).map(fact).collect()
}
