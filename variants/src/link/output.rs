//! Finds when each part of the flat module is there, sees whether that can be right, and writes it.

use std::collections::BTreeMap;

use varispv_binary::{Module, Word};
use varispv_builder::Draft;
use varispv_diagnostics::{Diagnostic, Origin, Report, codes};
use varispv_features::{Declared, FeatureManager};

use super::keep::Clash;
use super::resolve::Dispatch;
use crate::assembly::{Assembled, Assembly, Entry};
use crate::graph::{Graph, LocalGuards};
use crate::{Formula, Logic};

/// It borrows nothing of the inputs, so that writing reuses the memory of their indexes.
pub(super) struct Output {
    pub draft: Draft,
    pub guards: LocalGuards,
    /// What must be there when, apart from debug info.
    pub roots: Vec<(Word, Formula)>,
    pub debug_info: Vec<(Word, Formula)>,
    pub entries: Vec<Entry>,
    pub declarations: BTreeMap<Declared, Formula>,
    pub names: Vec<(Formula, String)>,
    pub computed: Vec<Word>,
    pub dispatches: Vec<Dispatch>,
    pub clashes: Vec<Clash>,
}

impl Output {
    pub(super) fn assemble<'f>(
        self,
        features: &'f FeatureManager,
        logic: &mut Logic,
        report: &mut Report,
    ) -> Option<Assembled<'f>> {
        let Output { ref draft, guards, roots, debug_info, entries, declarations, names, computed, .. } = self;
        let module = &Module::parse(draft.words()).map_err(|error| report.push(error.diagnostic("the output"))).ok()?;
        let graph = &Graph::new(module, |id| guards.contains_key(&id));
        let mut presence = graph.presence(roots, &guards, logic);
        graph.spread_debug_info(module, &mut presence, debug_info, &guards, logic);
        let clash = self.clashes.into_iter().find(|each| !logic.excludes(each.when, presence[each.id as usize]));
        let error = clash.map(|each| each.error).or_else(|| {
            let circle = graph.circle(module, self.dispatches.iter().map(|each| each.handle.id), &guards, logic);
            self.dispatches.iter().find_map(|each| bad_call(each, circle, &presence, logic))
        });
        if let Some(error) = error {
            report.push(error);
            return None;
        }
        let (aliases, modes, defaults) = Default::default();
        let assembly = Assembly {
            draft,
            module,
            graph,
            presence,
            guards,
            entries,
            modes,
            declarations,
            aliases,
            names,
            computed,
            defaults,
        };
        Some(assembly.assemble(features, logic, report))
    }
}

/// A dispatcher that is called must have an arm to call, and must not be the one in a `circle`.
fn bad_call(
    dispatch: &Dispatch,
    circle: Option<(Word, Formula)>,
    presence: &[Formula],
    logic: &mut Logic,
) -> Option<Diagnostic> {
    let called = presence[dispatch.handle.id as usize];
    let (code, fault, when) = match circle {
        Some((id, when)) if id == dispatch.handle.id => {
            (codes::variants::RECURSIVE_VARIANT, "calls itself through variants", when)
        }
        _ if called != Formula::FALSE && dispatch.arms.iter().all(|arm| logic.excludes(called, arm.2)) => {
            (codes::variants::UNRESOLVED_IMPORT, "is imported only where no input that exports it is chosen", called)
        }
        _ => return None,
    };
    let error = Diagnostic::error(code, Origin::NONE, format!("`{}` {fault}", dispatch.name));
    Some(error.note(format!("that happens when {}", logic.describe(when))))
}
