//! When each part of a multi-target module is there.

use rustc_hash::FxHashMap;
use varispv_binary::{Capability, Module, Word};
use varispv_features::{Declaration, Need, Needs, Use};
use varispv_variants::{Atom, Conditions, Formula, Logic};

pub(crate) struct Guards {
    pub logic: Logic,
    pub conditions: Conditions,
    offers: FxHashMap<Need, Formula>,
}

impl Guards {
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

    /// Whether a formula holds only on devices with some capability that is `enough`.
    pub fn guarantees(&mut self, formula: Formula, mut enough: impl FnMut(Capability) -> bool) -> bool {
        let asked = self.logic.atoms(formula).into_iter().flat_map(|(_, atom)| match atom {
            Atom::Capabilities(all) => all.clone(),
            _ => Vec::new(),
        });
        let mut asked = Vec::from_iter(asked);
        asked.retain(|&value| Capability::from_value(value).is_some_and(&mut enough));
        let any = asked.into_iter().fold(Formula::FALSE, |any, value| {
            let has = self.logic.atom(Atom::Capabilities(vec![value]));
            self.logic.or(any, has)
        });
        self.logic.implies(formula, any)
    }

    /// A note that names devices on which `a` holds and `b` does not.
    pub fn example(&mut self, a: Formula, b: Formula) -> String {
        let gap = self.logic.unless(a, b);
        format!("this happens where {}", self.logic.witness(gap).unwrap_or_default())
    }
}
