//! When each part of a multi-target module is there.

use rustc_hash::FxHashMap;
use varispv_binary::{Capability, Extension, Module, Word};
use varispv_features::{Assumption, Declaration, Need, Needs, Use};
use varispv_variants::{Atom, Conditions, Formula, Logic};

pub(crate) struct Guards {
    pub logic: Logic,
    pub conditions: Conditions,
    offers: FxHashMap<Need, Formula>,
}

impl Guards {
    /// For a plain module, where everything is always there.
    pub fn none() -> Guards {
        Guards { logic: Logic::new(), conditions: Conditions::default(), offers: FxHashMap::default() }
    }

    /// `None` for a plain module.
    pub fn read(module: &Module<'_>, needs: &Needs<'_>) -> Option<Guards> {
        let is_container = |each: &Use| {
            matches!(
                each.need,
                Need::Capability([Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL])
            )
        };
        needs.uses.iter().any(is_container).then(|| {
            let mut logic = Logic::new();
            Guards { conditions: Conditions::read(module, &mut logic), logic, offers: FxHashMap::default() }
        })
    }

    /// The formula of a condition. One that is none at all is reported elsewhere, and counts as true here.
    pub fn when(&self, condition: Option<Word>) -> Formula {
        condition.and_then(|id| self.conditions.formula(id)).unwrap_or(Formula::TRUE)
    }

    /// When an id is defined, given that its function is.
    pub fn of_id(&self, needs: &Needs<'_>, id: Word) -> Formula {
        self.when(needs.conditions.get(&id).copied())
    }

    /// When a use is in the specialized module.
    pub fn of_use(&mut self, module: &Module<'_>, needs: &Needs<'_>, of: &Use) -> Formula {
        needs.conditions_of(module, of).fold(Formula::TRUE, |all, id| {
            let own = self.when(Some(id));
            self.logic.and(all, own)
        })
    }

    /// When the specialized module declares what meets a need.
    pub fn offer(&mut self, module: &Module<'_>, needs: &Needs<'_>, need: Need) -> Formula {
        if let Some(&known) = self.offers.get(&need) {
            return known;
        }
        let meets = |each: &&Declaration| {
            let mut declared = varispv_features::Declarations::default();
            declared.insert(&each.what);
            need.is_met(module.version(), &declared.with_implied())
        };
        let offer = needs.declarations.iter().filter(meets).fold(Formula::FALSE, |any, each| {
            let own = self.when(each.condition);
            self.logic.or(any, own)
        });
        *self.offers.entry(need).or_insert(offer)
    }

    /// Whether a formula holds only on devices that have some capability, or say yes to some question, that is `enough`.
    pub fn guarantees(&mut self, formula: Formula, mut enough: impl FnMut(Assumption) -> bool) -> bool {
        let mut asked = Vec::new();
        for (_, atom) in self.logic.atoms(formula) {
            match *atom {
                Atom::Capabilities(ref all) => {
                    asked.extend(all.iter().filter_map(|&it| Capability::from_value(it)).map(Assumption::Capability));
                }
                Atom::Question(question) => asked.push(Assumption::Yes(question)),
                Atom::Extension(ref name) => asked.extend(Extension::from_name(name).map(Assumption::Extension)),
                _ => {}
            }
        }
        asked.retain(|&each| enough(each));
        let asked = Vec::from_iter(asked.into_iter().map(|each| {
            self.logic.atom(match each {
                Assumption::Capability(capability) => Atom::Capabilities(vec![capability.value()]),
                Assumption::Extension(extension) => Atom::Extension(extension.name().to_owned()),
                Assumption::Yes(question) => Atom::Question(question),
            })
        }));
        let any = self.logic.any(asked);
        self.logic.implies(formula, any)
    }

    /// A note that names devices on which `a` holds and `b` does not.
    pub fn example(&mut self, a: Formula, b: Formula) -> String {
        let gap = self.logic.unless(a, b);
        format!("this happens where {}", self.logic.witness(gap).unwrap_or_default())
    }
}
