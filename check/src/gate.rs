//! Compares what a module needs with what it declares, and with what the gate permits.

use rustc_hash::{FxBuildHasher, FxHashMap};
use varispv_binary::{Capability, Version, op};
use varispv_diagnostics::{Diagnostic, Origin, codes::gate};
use varispv_features::{Assumption, Declarations, Declared, FeatureManager, Need, Refusal, Situation, Strength, Use};
use varispv_variants::Formula;

use crate::blame::Blame;
use crate::guards::Guards;
use crate::{Input, totals};

/// Which faults are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Findings {
    All,
    /// Only what a profile lacks.
    OfProfiles,
}

/// What is wrong with a need under some condition.
#[derive(Clone, Debug)]
enum Fault {
    /// The module does not declare it.
    Missing(Need, Strength),
    /// The module declares it only under a condition that the user's does not imply.
    Unguarded(Need, Formula),
    Refused(Refusal),
}

impl Fault {
    fn has_cause_of(&self, other: &Fault) -> bool {
        match (self, other) {
            (Fault::Missing(a, first), Fault::Missing(b, second)) => a == b && first == second,
            (Fault::Unguarded(a, _), Fault::Unguarded(b, _)) => a == b,
            (Fault::Refused(a), Fault::Refused(b)) => a.has_cause_of(b),
            _ => false,
        }
    }
}

struct Gate<'g, 'a> {
    input: &'a Input<'a>,
    features: &'g FeatureManager,
    guards: Option<&'g mut Guards>,
    /// What is always declared, and what is under any condition.
    declared: [Declarations; 2],
    /// The gate with each of its profiles alone, and what that profile lacks.
    profiles: Vec<(FeatureManager, Vec<String>)>,
    assumptions: FxHashMap<(usize, Assumption), FeatureManager>,
    findings: Findings,
}

/// `the capability Int64`.
pub(crate) fn describe(what: &Declared) -> String {
    format!("the {} {what}", if matches!(what, Declared::Capability(_)) { "capability" } else { "extension" })
}

/// Reports every fault, and returns what each profile lacks.
pub(crate) fn check<'a>(
    input: &'a Input<'a>,
    features: &FeatureManager,
    guards: Option<&mut Guards>,
    findings: Findings,
    blame: &mut Blame<'a>,
) -> Vec<Vec<String>> {
    let alone = |profile: &std::sync::Arc<_>| {
        let mut gate = features.without_profiles();
        gate.add_profile(std::sync::Arc::clone(profile));
        (gate, Vec::new())
    };
    let declared = [false, true].map(|conditional| input.needs.declared(conditional).with_implied());
    let profiles = features.profiles().iter().map(alone).collect();
    let mut gate = Gate { input, features, guards, declared, profiles, assumptions: FxHashMap::default(), findings };
    let reported = gate.check_uses(blame);
    gate.check_declarations(reported, blame);
    if features.has_limits() {
        gate.check_totals(blame);
    }
    gate.profiles.into_iter().map(|(_, lacking)| lacking).collect()
}

impl<'a> Gate<'_, 'a> {
    fn version(&self) -> Version {
        self.input.module.version()
    }

    /// The first refusal by `judge` of code that is there under a condition. Notes what each profile lacks.
    ///
    /// A condition lifts a profile by what it asks of the device, and by nothing else.
    fn refusal(
        &mut self,
        when: Formula,
        judge: impl Fn(&FeatureManager, &Situation) -> Option<Refusal>,
    ) -> Option<Refusal> {
        let declared = self.declared[usize::from(when != Formula::TRUE)];
        let (free, bound) =
            (Situation::new(self.version(), declared, true), Situation::new(self.version(), declared, false));
        let mut first = judge(self.features, &free).filter(|_| self.findings == Findings::All);
        for (index, (gate, lacking)) in self.profiles.iter_mut().enumerate() {
            let Some(refusal) = judge(gate, &bound).filter(Refusal::is_of_profile) else { continue };
            // That the profile lacks a capability says enough of its extension and its feature.
            let is_lacking = |each: Capability| {
                gate.judge_declared(&Declared::Capability(each.value()), &bound).is_some_and(|it| it.is_of_profile())
            };
            if self.declared[0].capabilities.iter().any(|each| refusal.comes_with(each) && is_lacking(each)) {
                continue;
            }
            let enough = |assumption| {
                let lifted = self.assumptions.entry((index, assumption)).or_insert_with(|| gate.assuming(assumption));
                judge(lifted, &bound).is_none()
            };
            if !self.guards.as_mut().is_some_and(|guards| guards.guarantees(when, enough)) {
                if !lacking.contains(&refusal.missing()) {
                    lacking.push(refusal.missing());
                }
                first = first.or(Some(refusal.of_profile(index)));
            }
        }
        first
    }

    /// Whether the module fails to declare what meets a need.
    fn shortfall(&mut self, need: Need, strength: Strength, when: Formula) -> Option<Fault> {
        let Input { module, needs, .. } = self.input;
        // The gate speaks of versions that no extension can stand in for.
        if self.findings == Findings::OfProfiles
            || matches!(need, Need::Until(_) | Need::Core { or: [], .. })
            || need.is_met(self.version(), &self.declared[0])
        {
            return None;
        }
        let Some(guards) = self.guards.as_mut().filter(|_| need.is_met(module.version(), &self.declared[1])) else {
            return Some(Fault::Missing(need, strength));
        };
        let offer = guards.offer(module, needs, need);
        match strength {
            _ if guards.logic.implies(when, offer) => None,
            Strength::Required => Some(Fault::Unguarded(need, when)),
            _ => Some(Fault::Missing(need, strength)),
        }
    }

    /// Returns the faults that it reported.
    fn check_uses(&mut self, blame: &mut Blame<'a>) -> Vec<Fault> {
        let Input { module, needs, .. } = self.input;
        let mut causes: Vec<(Fault, Vec<&Use>)> = Vec::new();
        const USUAL_NEEDS: usize = 28;
        let mut verdicts = FxHashMap::<_, Vec<(usize, Fault)>>::with_capacity_and_hasher(USUAL_NEEDS, FxBuildHasher);
        let mut faults = FxHashMap::default();
        let of_pipelines = if self.features.has_limits() { &needs.pipeline(module).uses[..] } else { &[] };
        for each in needs.uses.iter().chain(of_pipelines).filter(|each| each.strength > Strength::Possible) {
            // A compiler's note on itself goes when the module is built for an older version.
            let is_note = || module.instruction_at(each.offset).is_some_and(|at| at.opcode == op::ModuleProcessed);
            if each.owner == 0 && module.version() > Version::V1_0 && is_note() {
                continue;
            }
            let when = self.guards.as_mut().map_or(Formula::TRUE, |guards| guards.of_use(module, needs, each));
            let verdict = verdicts.entry((each.need, each.strength, when)).or_insert_with(|| {
                let refusal = self.refusal(when, |gate, situation| gate.judge(each.need, situation));
                let found = [self.shortfall(each.need, each.strength, when), refusal.map(Fault::Refused)];
                let with_cause = |fault: Fault| {
                    let known = causes.iter().position(|(cause, _)| cause.has_cause_of(&fault));
                    if known.is_none() {
                        causes.push((fault.clone(), Vec::new()));
                    }
                    (known.unwrap_or(causes.len() - 1), fault)
                };
                found.into_iter().flatten().map(with_cause).collect()
            });
            for (cause, fault) in verdict {
                causes[*cause].1.push(each);
                faults.insert((*cause, each.offset, each.need), fault.clone());
            }
        }
        for (cause, (_, uses)) in causes.iter().enumerate() {
            let this = std::cell::RefCell::new(&mut *self);
            blame.at_uses(uses, |of, construct, origin| {
                this.borrow_mut().explain(&faults[&(cause, of.offset, of.need)], construct, origin)
            });
        }
        causes.into_iter().map(|(fault, _)| fault).collect()
    }

    /// Judges each entry point's sums: in a multi-target module, every amount that some choice gives.
    fn check_totals(&mut self, blame: &mut Blame<'a>) {
        let Input { module, needs, .. } = self.input;
        let mut presence = None;
        for total in &needs.pipeline(module).totals {
            let all = total.question.with_amount(total.amount());
            let amounts = match &mut self.guards {
                _ if self.features.profiles().iter().all(|profile| profile.meets(all)) => continue,
                None => vec![(total.amount(), Formula::TRUE)],
                Some(guards) => {
                    presence.take_if(|(entry, _)| *entry != total.entry);
                    let (_, presence) = presence
                        .get_or_insert_with(|| (total.entry, totals::presence(self.input, total.entry, guards)));
                    totals::amounts(total, presence, guards)
                }
            };
            for (amount, when) in amounts {
                let of = total.as_use(module, amount);
                let Some(refusal) = self.refusal(when, |gate, situation| gate.judge(of.need, situation)) else {
                    continue;
                };
                let example =
                    self.guards.as_mut().filter(|_| when != Formula::TRUE).map(|it| it.example(when, Formula::FALSE));
                blame.at_total(&of, total.parts(module), |construct, origin| {
                    example.into_iter().fold(self.features.explain(&refusal, construct, origin), Diagnostic::note)
                });
                break;
            }
        }
    }

    /// Judges what no use explains: the version, and the declarations themselves.
    fn check_declarations(&mut self, mut reported: Vec<Fault>, blame: &mut Blame<'a>) {
        let Input { module, needs, .. } = self.input;
        let mut is_new = |fault: &Fault| {
            let is_new = !reported.iter().any(|known| known.has_cause_of(fault));
            if is_new {
                reported.push(fault.clone());
            }
            is_new
        };
        let header = Need::Core { since: Some(self.version()), or: &[] };
        let refusal = self.refusal(Formula::TRUE, |gate, situation| gate.judge(header, situation));
        if let Some(fault) = refusal.map(Fault::Refused).filter(&mut is_new) {
            blame.at_module(self.explain(&fault, "the module", Origin::NONE));
        }
        let surplus = if self.findings == Findings::All { needs.surplus(module) } else { Vec::new() };
        for each in &needs.declarations {
            let when = self.guards.as_ref().map_or(Formula::TRUE, |guards| guards.when(each.condition));
            let need = each.what.capability().and_then(Need::to_declare);
            let shortfall = need.and_then(|need| self.shortfall(need, Strength::Required, when));
            let refusal = self.refusal(when, |gate, situation| gate.judge_declared(&each.what, situation));
            let needless = surplus.iter().find(|needless| needless.declaration.offset == each.offset);
            let trim = "`varispv check --trim -o FILE` removes it";
            if let Some(needless) = needless {
                let instead =
                    needless.instead.iter().map(|implied| format!("only {implied}, which it implies, is needed"));
                blame.at_instruction(each.offset, |origin| {
                    let message = format!("nothing needs {}", describe(&each.what));
                    let warning = Diagnostic::warning(gate::NEEDLESS_DECLARATION, origin, message);
                    instead.fold(warning, Diagnostic::note).help(trim)
                });
            }
            for fault in [shortfall, refusal.map(Fault::Refused)].into_iter().flatten().filter(&mut is_new) {
                blame.at_instruction(each.offset, |origin| {
                    let construct = if matches!(fault, Fault::Refused(_)) {
                        "a declaration".to_owned()
                    } else {
                        describe(&each.what)
                    };
                    let mut error = self.explain(&fault, &construct, origin);
                    if needless.is_some() {
                        error.helps = vec![format!("nothing needs it: {trim}")];
                    }
                    error
                });
            }
        }
    }

    fn explain(&mut self, fault: &Fault, construct: &str, origin: Origin) -> Diagnostic {
        let Input { module, needs, .. } = self.input;
        match (fault, &mut self.guards) {
            (Fault::Refused(refusal), _) => self.features.explain(refusal, construct, origin),
            (&Fault::Unguarded(need, when), Some(guards)) => {
                let offer = guards.offer(module, needs, need);
                let message = format!("{construct} needs {need}, which its condition does not guarantee");
                let used = if when == Formula::TRUE {
                    "on every device".to_owned()
                } else {
                    format!("where {}", guards.logic.describe(when))
                };
                Diagnostic::error(gate::NOT_GUARANTEED, origin, message)
                    .label(format!("is there {used}"))
                    .note(format!("{need} is declared only where {}", guards.logic.describe(offer)))
                    .note(guards.example(when, offer))
            }
            (&Fault::Missing(need, Strength::Customary), _) => {
                let message = format!("{construct} needs {need}, which the module does not declare");
                Diagnostic::warning(gate::OMITTED_DECLARATION, origin, message)
                    .label(format!("needs {need}"))
                    .note("common compilers omit it, but the application must still enable its feature")
            }
            (&(Fault::Missing(need, _) | Fault::Unguarded(need, _)), _) => {
                let (code, help) = match need {
                    Need::Core { or: [first, ..], .. } => (gate::MISSING_EXTENSION, format!("OpExtension \"{first}\"")),
                    Need::Capability([only]) => (gate::MISSING_CAPABILITY, format!("OpCapability {only}")),
                    _ => (gate::MISSING_CAPABILITY, "an OpCapability for one of them".to_owned()),
                };
                Diagnostic::error(code, origin, format!("{construct} needs {need}, which the module does not declare"))
                    .label(format!("needs {need}"))
                    .help(format!("the compiler must write {help}"))
            }
        }
    }
}
