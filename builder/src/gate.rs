//! Finishing: derive the declarations, judge every need, and write the module.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use varispv_binary::{
    Entry, HEADER_WORDS, MAX_BOUND, MAX_OPERANDS, Module, Word, is_constant, is_type, op, push_instruction, push_string,
};
use varispv_diagnostics::{Context, Diagnostic, Origin, Report, codes};
use varispv_features::{
    Declarations, Declared, FeatureManager, Need, Needs, Refusal, Situation, Strength, Subject, Use, Users,
};

use crate::{Draft, Place, interface};

fn too_long(place: Place, opcode: u16, operands: usize) -> Diagnostic {
    let name = Entry::opcode(opcode).map_or("an instruction", Entry::name);
    let message = format!("{name} would have {operands} operand words, past SPIR-V's limit of {MAX_OPERANDS}");
    Diagnostic::error(codes::tool::LIMIT, place.origin, message)
}

struct Gate<'m> {
    draft: &'m Draft,
    features: &'m FeatureManager,
    module: &'m Module<'m>,
    needs: &'m Needs<'m>,
}

impl Draft {
    /// The draft, or `None` after reporting an instruction that was too long to encode.
    pub fn checked(self, report: &mut Report) -> Option<Draft> {
        let error = self.overflow.map(|(place, opcode, operands)| report.push(too_long(place, opcode, operands)));
        error.is_none().then_some(self)
    }

    pub(crate) fn finish(&self, features: &FeatureManager, report: &mut Report) -> Option<Vec<Word>> {
        let module = Module::parse(self.words()).map_err(|error| report.push(error.diagnostic("the output"))).ok()?;
        let needs = Needs::of(&module);
        let gate = Gate { draft: self, features, module: &module, needs: &needs };
        let (added, unknown) = gate.derive();
        (gate.judge(&added, report) && gate.judge_bound(report)).then(|| gate.write(&added, &unknown, report))?
    }
}

impl Gate<'_> {
    fn is_conditional(&self, of: &Use) -> bool {
        self.needs.conditions_of(self.module, of).next().is_some()
    }

    /// What must be declared beyond what was pushed: what the tables know, and what they do not.
    fn derive(&self) -> (Declarations, BTreeSet<&Declared>) {
        let Gate { features, needs, .. } = *self;
        let version = self.module.version();
        let mut requested = Declarations::default();
        let mut unknown = BTreeSet::new();
        for request in &self.draft.requests {
            let is_conditional = needs.conditions.contains_key(&request.owner);
            let mut pushed = needs.declarations.iter().filter(|each| is_conditional || each.condition.is_none());
            match &request.what {
                what if pushed.any(|each| each.what == *what) => {}
                Declared::Extension(name)
                    if !FeatureManager::new(varispv_features::TargetEnv::universal(version))
                        .must_declare_extension(name) => {}
                what if what.capability().is_some() || what.extension().is_some() => requested.insert(what),
                what => _ = unknown.insert(what),
            }
        }
        let mut added = requested;
        for conditional in [false, true] {
            let given = needs.declared(conditional).union(&added);
            let uses = needs.uses.iter().filter(|each| self.is_conditional(each) == conditional);
            added = added.union(&features.least(version, uses, &given));
            // What was pushed or requested needs its extensions too.
            let given = needs.declared(conditional).union(&added);
            added.extensions =
                added.extensions.union(&features.declare(version, given.capabilities, &given).extensions);
        }
        (added, unknown)
    }

    /// Reports each refusal at its place, and says whether there was none.
    fn judge(&self, added: &Declarations, report: &mut Report) -> bool {
        let Gate { draft, features, module, needs } = *self;
        let situations = [false, true].map(|conditional| {
            Situation::new(module.version(), needs.declared(conditional).union(added).with_implied(), conditional)
        });
        let users = LazyCell::new(|| Users::new(module, needs, |each| !draft.place(each.offset).origin.is_none()));
        let mut verdicts = FxHashMap::default();
        let mut refusals: Vec<Refusal> = Vec::new();
        let (mut blamed, mut in_code) = (BTreeSet::new(), BTreeSet::new());
        let pipeline = features.has_limits().then(|| needs.pipeline(module));
        let of_pipelines = pipeline.into_iter().flat_map(|pipeline| &pipeline.uses);
        for each in needs.uses.iter().chain(of_pipelines).filter(|each| each.strength > Strength::Possible) {
            let conditional = self.is_conditional(each);
            let verdict = verdicts.entry((each.need, conditional));
            let Some(refusal) =
                verdict.or_insert_with(|| features.judge(each.need, &situations[usize::from(conditional)]))
            else {
                continue;
            };
            let cause = refusals.iter().position(|known| known.has_cause_of(refusal)).unwrap_or_else(|| {
                refusals.push(refusal.clone());
                refusals.len() - 1
            });
            // A write says more than the declaration that allows it.
            let is_variable = module.instruction_at(each.offset).is_some_and(|at| at.opcode == op::Variable);
            if needs.function_at(each.offset).is_some() {
                in_code.insert(cause);
            } else if is_variable && in_code.contains(&cause) && matches!(each.need, Need::Device(_)) {
                continue;
            }
            // A shared type or constant has the place of whoever asked first, which may be dead code.
            let own = draft.place(each.offset);
            let is_shared =
                module.instruction_at(each.offset).is_some_and(|at| is_type(at.opcode) || is_constant(at.opcode));
            let culprit = users.culprit(each.offset);
            let has_user = !draft.place(culprit).origin.is_none();
            let place = if has_user && (is_shared || own.origin.is_none()) { draft.place(culprit) } else { own };
            let Origin { start, end, .. } = report.sources.outside_macros(place.origin);
            if blamed.insert((cause, start, end)) {
                let says_more = match each.subject {
                    Subject::Rule(_) => is_shared || is_variable && matches!(each.need, Need::Device(_)),
                    subject => matches!(subject, Subject::Amount(..)),
                };
                let construct = match place.construct {
                    named if !named.is_empty() && !says_more => named.to_owned(),
                    _ => each.subject.to_string(),
                };
                let error = features.explain(refusal, &construct, place.origin);
                report.push(self.trace(error, &users, culprit, report));
            }
        }
        let mut passed = refusals.is_empty();
        // The sums of a multi-target module depend on its choices, which its maker has seen to.
        let is_plain = needs.conditions.is_empty();
        for total in pipeline.filter(|_| is_plain).into_iter().flat_map(|pipeline| &pipeline.totals) {
            let of = total.as_use(module, total.amount());
            let Some(refusal) = features.judge(of.need, &situations[0]) else { continue };
            let origin = |offset| {
                let own = draft.place(offset).origin;
                if own.is_none() { draft.place(users.culprit(offset)).origin } else { own }
            };
            let mut error = features.explain(&refusal, &of.subject.to_string(), origin(of.offset));
            let parts = total.parts(module);
            for (offset, words) in parts.iter().filter(|_| parts.len() > 1) {
                error = error.related(origin(*offset), words);
            }
            if needs.entry_points.len() > 1 {
                error = error.note(format!("in the entry point `{}`", needs.entry_points[total.entry].name()));
            }
            report.push(error);
            passed = false;
        }
        for request in &draft.requests {
            let situation = &situations[usize::from(needs.conditions.contains_key(&request.owner))];
            if let Some(refusal) = features.judge_declared(&request.what, situation) {
                let construct =
                    if request.place.construct.is_empty() { "inline SPIR-V" } else { request.place.construct };
                let error = features.explain(&refusal, construct, request.place.origin);
                let owner = module.offset_of(request.owner).map_or(0, |offset| users.culprit(offset));
                report.push(self.trace(error, &users, owner, report));
                refusals.push(refusal);
                passed = false;
            }
        }
        // What no use explains: a declaration that was pushed, and the version itself.
        let declared = needs.declarations.iter().map(|each| {
            let refusal = features.judge_declared(&each.what, &situations[usize::from(each.condition.is_some())]);
            (refusal, "a declaration of the module", draft.place(each.offset).origin)
        });
        for (refusal, construct, origin) in
            declared.chain([(features.judge_version(module.version()), "the module", Origin::NONE)])
        {
            if let Some(refusal) = refusal.filter(|refusal| !refusals.iter().any(|known| known.has_cause_of(refusal))) {
                report.push(features.explain(&refusal, construct, origin));
                passed = false;
            }
        }
        passed
    }

    /// Reports too many ids, and says whether the module may be written. No driver is given a multi-target module.
    fn judge_bound(&self, report: &mut Report) -> bool {
        let (bound, is_plain) = (self.module.bound(), self.needs.conditions.is_empty());
        if bound <= MAX_BOUND {
            return true;
        }
        let message = format!("the module's id bound is {bound}, past SPIR-V's limit of {MAX_BOUND}");
        report.push(if is_plain {
            Diagnostic::error(codes::tool::LIMIT, Origin::NONE, message)
        } else {
            Diagnostic::warning(codes::tool::LIMIT, Origin::NONE, message)
                .note("`varispv specialize` gives modules within the limit, but other tools may refuse this one")
        });
        !is_plain
    }

    /// Adds the macros, inlined calls and real calls that lead from an entry point to an error.
    fn trace(&self, error: Diagnostic, users: &Users<'_, '_>, offset: usize, report: &Report) -> Diagnostic {
        const MOST_CALLS: usize = 12;
        let Some((entry, calls)) = users.way_to(offset) else { return error };
        let (name, origin) = (entry.name(), error.primary.origin);
        let mut error = error.trace(&report.sources, origin, Some(&name));
        for call in calls.into_iter().take(MOST_CALLS).map(|offset| self.draft.place(offset).origin) {
            let plain = Origin { context: Context::ROOT, ..call };
            if !error.related.iter().any(|label| label.origin == plain) {
                error = error.related(plain, format!("reached from entry point `{name}` through this call"));
                error = error.trace(&report.sources, call, Some(&name));
            }
        }
        error
    }

    fn write(&self, added: &Declarations, unknown: &BTreeSet<&Declared>, report: &mut Report) -> Option<Vec<Word>> {
        let Gate { module, needs, .. } = *self;
        let old = module.words();
        let mut words = Vec::with_capacity(old.len() + 256);
        words.extend_from_slice(&old[..HEADER_WORDS]);
        let known = added.capabilities.iter().map(|each| Declared::Capability(each.value()));
        let known = known.chain(added.extensions.iter().map(|each| Declared::Extension(each.name().to_owned())));
        let all: BTreeSet<Declared> = known.chain(unknown.iter().copied().cloned()).collect();
        // Pushed capabilities go between the new capabilities and the new extensions.
        let pushed = needs.declarations.iter().filter(|each| matches!(each.what, Declared::Capability(_)));
        let mut from = pushed
            .filter_map(|each| module.instruction_at(each.offset))
            .map(|each| each.end())
            .max()
            .unwrap_or(HEADER_WORDS);
        for each in &all {
            if let Declared::Capability(value) = each {
                push_instruction(&mut words, op::Capability, &[*value]);
            }
        }
        words.extend_from_slice(&old[HEADER_WORDS..from]);
        let mut push = |words: &mut Vec<Word>, place, opcode, operands: &[Word]| {
            let fits = operands.len() <= MAX_OPERANDS;
            if fits {
                push_instruction(words, opcode, operands)
            } else {
                report.push(too_long(place, opcode, operands.len()))
            }
            fits.then_some(())
        };
        for each in &all {
            if let Declared::Extension(name) = each {
                let mut operands = Vec::new();
                push_string(&mut operands, name);
                push(&mut words, Place::default(), op::Extension, &operands)?;
            }
        }
        for (entry, missing) in needs.entry_points.iter().zip(interface::unlisted(module, needs)) {
            let at = entry.instruction;
            words.extend_from_slice(&old[from..at.offset]);
            push(&mut words, self.draft.place(at.offset), at.opcode, &[at.operands, &missing].concat())?;
            from = at.end();
        }
        words.extend_from_slice(&old[from..]);
        Some(words)
    }
}
