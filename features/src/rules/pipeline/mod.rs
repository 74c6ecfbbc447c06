//! What a shader needs of a device beyond its declarations: limits, layouts, formats and the features of pipelines.
//!
//! These are Vulkan's run-time rules for SPIR-V, and those of pipelines and their layouts that a module alone decides.
//! Only a device can fail them, so they are applied when one is at hand.

mod code;
mod modes;
mod operands;
mod resources;
mod varyings;
mod vendors;

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Instruction, Module, Word, op};

use super::{EntryPoint, Needs};
use crate::analysis::Analysis;
use crate::{CapabilitySet, Need, Question, Strength, Subject, Use};

/// A part of a [`Total`]. It counts once if an entry point uses any of its variables.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Share {
    /// How much it adds.
    pub amount: u64,
    /// The variables. Several can share a binding.
    pub variables: Vec<Word>,
}

/// A sum over the variables that an entry point uses, for which a device must have room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Total {
    /// The entry point's index.
    pub entry: usize,
    /// What is asked of the device, about no [amount](Question::amount) yet.
    pub question: Question,
    /// What is counted, in the plural.
    pub unit: &'static str,
    words: &'static str,
    /// Its parts, the largest first. There is at least one.
    pub shares: Vec<Share>,
}

impl Total {
    /// The sum of all shares.
    pub fn amount(&self) -> u64 {
        self.shares.iter().fold(0, |sum, share| sum.saturating_add(share.amount))
    }

    /// The need for an amount of it, at the variable with the largest share.
    pub fn as_use(&self, module: &Module<'_>, amount: u64) -> Use {
        let owner = self.shares[0].variables[0];
        Use {
            need: Need::Device(self.question.with_amount(amount)),
            strength: Strength::Required,
            subject: Subject::Amount(self.words, amount.try_into().unwrap_or(i64::MAX)),
            offset: module.offset_of(owner).unwrap_or(0),
            owner,
        }
    }

    /// The offsets of the variables that add the most, the first being that of [`Total::as_use`], with what each adds.
    pub fn parts(&self, module: &Module<'_>) -> Vec<(usize, String)> {
        const SHOWN: usize = 8;
        let mut parts: Vec<(Word, u64)> = Vec::new();
        for share in &self.shares {
            match parts.iter().position(|&(variable, _)| variable == share.variables[0]) {
                Some(at) => parts[at].1 = parts[at].1.saturating_add(share.amount),
                None if parts.len() < SHOWN => parts.push((share.variables[0], share.amount)),
                None => {}
            }
        }
        let worded = |(variable, amount)| {
            let unit = if amount == 1 { self.unit.trim_end_matches('s') } else { self.unit };
            Some((module.offset_of(variable)?, format!("this adds {amount} {unit}")))
        };
        parts.into_iter().filter_map(worded).collect()
    }
}

/// What a module needs of a device, beyond what [`Needs::uses`] has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PipelineNeeds {
    /// The needs of single instructions and variables.
    pub uses: Vec<Use>,
    /// The sums, with all that each entry point can reach under any condition.
    pub totals: Vec<Total>,
    /// By index in [`Needs::functions`], the global variables that a function uses itself.
    pub variables: Vec<Vec<Word>>,
}

/// An entry point with what it reaches.
struct Shader<'m, 'a> {
    index: usize,
    entry: &'m EntryPoint<'a>,
    /// The indexes of its functions.
    functions: Vec<usize>,
    /// The global variables that it lists or uses, in the module's order.
    variables: Vec<Instruction<'a>>,
    modes: &'m [Instruction<'a>],
}

struct Scan<'m, 'a> {
    analysis: &'m Analysis<'m, 'a>,
    needs: &'m Needs<'a>,
    found: PipelineNeeds,
    /// By function, the instructions whose needs depend on the entry point that reaches them.
    staged: Vec<Vec<Instruction<'a>>>,
    /// The capabilities that are declared under any condition.
    declared: CapabilitySet,
    has_workgroup_matrices: bool,
    /// For each kind of cooperative or tensor code, the offset of its first instruction by function.
    staged_capabilities: [FxHashMap<usize, usize>; 3],
}

impl PipelineNeeds {
    pub(super) fn of<'a>(module: &Module<'a>, needs: &Needs<'a>) -> PipelineNeeds {
        if needs.is_kernel {
            return PipelineNeeds::default();
        }
        let analysis = Analysis::new(module);
        let mut scan = Scan {
            analysis: &analysis,
            needs,
            found: PipelineNeeds::default(),
            staged: Vec::new(),
            declared: needs.declared(true).capabilities,
            has_workgroup_matrices: false,
            staged_capabilities: Default::default(),
        };
        scan.find_staged_capabilities();
        let mut modes = FxHashMap::<Word, Vec<_>>::default();
        for each in module.instructions().take_while(|each| each.opcode != op::Function) {
            match each.opcode {
                op::ExecutionMode | op::ExecutionModeId => modes.entry(each.operand(0)).or_default().push(each),
                _ => scan.global(each),
            }
        }
        scan.functions();
        let mut used = FxHashSet::default();
        for (index, entry) in needs.entry_points.iter().enumerate() {
            let shader = scan.shader(index, modes.get(&entry.function).map_or(&[], Vec::as_slice));
            used.extend(shader.variables.iter().map(|variable| variable.offset));
            scan.modes(&shader);
            scan.staged_code(&shader);
            scan.resources(&shader);
            scan.varyings(&shader);
        }
        for &variable in &analysis.variables {
            scan.variable(variable, needs.entry_points.is_empty() || used.contains(&variable.offset));
        }
        scan.found
    }
}

impl<'m, 'a> Scan<'m, 'a> {
    fn shader(&self, index: usize, modes: &'m [Instruction<'a>]) -> Shader<'m, 'a> {
        let (module, entry) = (self.analysis.module, &self.needs.entry_points[index]);
        let (mut seen, mut work, mut functions) = (FxHashSet::default(), vec![entry.function], Vec::new());
        let mut variables = entry.interface.to_vec();
        while let Some(id) = work.pop() {
            if let Some(at) = module.offset_of(id).filter(|_| seen.insert(id)).and_then(|it| self.needs.function_at(it))
            {
                functions.push(at);
                variables.extend(&self.found.variables[at]);
                work.extend(self.needs.calls_of(at).iter().map(|&(_, callee)| callee));
            }
        }
        let mut variables = Vec::from_iter(variables.into_iter().map(|id| self.analysis.definition(id)));
        variables.retain(|each| matches!(each.opcode, op::Variable | op::UntypedVariableKHR));
        variables.sort_unstable_by_key(|each| each.offset);
        variables.dedup_by_key(|each| each.offset);
        Shader { index, entry, functions, variables, modes }
    }

    /// Notes a need of an instruction.
    fn ask(&mut self, at: Instruction<'_>, question: Question, subject: Subject) {
        let owner = match self.needs.function_at(at.offset) {
            Some(index) => self.needs.functions[index].0,
            None if at.opcode == op::Capability => 0,
            None => EntryPoint::of(at).map_or(at.result().unwrap_or(at.operand(0)), |entry| entry.function),
        };
        let (need, strength) = (Need::Device(question), Strength::Required);
        self.found.uses.push(Use { need, strength, subject, offset: at.offset, owner });
    }

    fn feature(&mut self, at: Instruction<'_>, member: &'static str, what: &'static str) {
        self.ask(at, Question::Feature(member), Subject::Rule(what));
    }

    /// Notes that a limit must reach an amount. `words` has `{}` in the amount's place.
    fn limit(&mut self, at: Instruction<'_>, limit: &'static str, amount: u64, words: &'static str) {
        self.ask(at, Question::at_least(limit, amount), Subject::Amount(words, amount.try_into().unwrap_or(i64::MAX)));
    }

    /// Notes what no device takes.
    fn forbid(&mut self, at: Instruction<'_>, what: &'static str) {
        self.ask(at, Question::Never, Subject::Rule(what));
    }

    fn total(
        &mut self,
        shader: &Shader<'_, '_>,
        question: Question,
        wording: [&'static str; 2],
        mut shares: Vec<Share>,
    ) {
        shares.retain(|share| share.amount > 0);
        shares.sort_by_key(|share| std::cmp::Reverse(share.amount));
        if !shares.is_empty() {
            let [unit, words] = wording;
            self.found.totals.push(Total { entry: shader.index, question, unit, words, shares });
        }
    }
}

impl Share {
    fn of(variable: Instruction<'_>, amount: u64) -> Share {
        Share { amount, variables: vec![variable.operand(1)] }
    }

    /// Shares whose sum is the largest amount among those of some variables that are used.
    fn largest_of(mut amounts: Vec<(u64, Word)>) -> Vec<Share> {
        // Past this many, the smallest count as large as the last of these, so that the lists stay short.
        const MOST_STEPS: usize = 64;
        amounts.sort_by_key(|&(amount, _)| std::cmp::Reverse(amount));
        let steps = Vec::from_iter(amounts.chunk_by(|a, b| a.0 == b.0).take(MOST_STEPS));
        let mut reaching = 0;
        let share = |(index, step): (usize, &&[(u64, Word)])| {
            let next = steps.get(index + 1).map(|next| next[0].0);
            reaching = if next.is_some() { reaching + step.len() } else { amounts.len() };
            let variables = amounts[..reaching].iter().map(|&(_, variable)| variable).collect();
            Share { amount: step[0].0 - next.unwrap_or(0), variables }
        };
        steps.iter().enumerate().map(share).collect()
    }
}
