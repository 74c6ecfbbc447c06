//! Decides implication and exclusion between conditions, without trying every combination.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_features::{Comparison, Question};

use super::bdd::{Diagrams, FALSE, Function, TRUE};
use super::{Atom, Condition, Term};
use crate::registry;

/// A condition within a [`Logic`]. Equivalent conditions are the same formula, spelled as first seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Formula(u32);

impl Formula {
    /// Never holds. It is the default.
    pub const FALSE: Formula = Formula(0);
    /// Always holds.
    pub const TRUE: Formula = Formula(1);

    /// A dense number, greater than those of its parts.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a formula is spelled.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Constant(bool),
    Atom(Atom),
    Not(Formula),
    And(Formula, Formula),
    Or(Formula, Formula),
}

/// One independent fact about a device.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Fact {
    Whole(Atom),
    Feature(u32),
    Capability(u32),
    /// A bit of the quantity with this index.
    Bit(usize, u32),
    Target(u32),
    Family(u32, u32),
    Vendor(u32),
}

/// A number that a device has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Quantity {
    Architecture,
    /// What it has room for, of which this question asks for nothing.
    Room(Question),
    /// Twice the value of a named constant, plus [`OPTION_ZERO`]. Odd numbers stand for the fractions in between.
    Option(String),
}

const OPTION_ZERO: f64 = (1u64 << 31) as f64;

/// A set of formulas, and what follows from them.
#[derive(Clone, Debug)]
pub struct Logic {
    diagrams: Diagrams,
    formulas: Vec<(Shape, Function)>,
    by_function: FxHashMap<Function, Formula>,
    facts: FxHashMap<Fact, Function>,
    quantities: FxHashMap<Quantity, usize>,
    /// That the device has one of the targets, one of the families, and one of the vendors seen so far.
    taken: [Function; 3],
    knows_devices: bool,
}

impl Default for Logic {
    fn default() -> Self {
        Logic::new()
    }
}

impl Logic {
    /// Knows that a device has one target, one family and one architecture, and what each capability implies.
    pub fn new() -> Self {
        Logic {
            diagrams: Diagrams::new(),
            formulas: vec![(Shape::Constant(false), FALSE), (Shape::Constant(true), TRUE)],
            by_function: [(FALSE, Formula::FALSE), (TRUE, Formula::TRUE)].into_iter().collect(),
            facts: FxHashMap::default(),
            quantities: FxHashMap::default(),
            taken: [FALSE; 3],
            knows_devices: true,
        }
    }

    /// Takes all atoms as independent, but for amounts of one limit. What is written to a module is simplified only by
    /// this one, since a consumer may let a device match every target.
    pub fn propositional() -> Self {
        Logic { knows_devices: false, ..Logic::new() }
    }

    /// Whether every answer so far was exact. Once conditions get too tangled, a proof may be missed: `implies` and
    /// `excludes` may then be false although they hold, but never the reverse.
    pub fn is_exact(&self) -> bool {
        !self.diagrams.gave_up
    }

    fn function(&self, formula: Formula) -> Function {
        self.formulas[formula.index()].1
    }

    pub(crate) fn shape(&self, formula: Formula) -> &Shape {
        &self.formulas[formula.index()].0
    }

    fn intern(&mut self, shape: Shape, function: Function) -> Formula {
        *self.by_function.entry(function).or_insert_with(|| {
            self.formulas.push((shape, function));
            Formula(self.formulas.len() as u32 - 1)
        })
    }

    fn fact(&mut self, fact: Fact) -> Function {
        *self.facts.entry(fact).or_insert_with_key(|fact| {
            let variable = self.diagrams.variable();
            let taken = match fact {
                Fact::Target(_) => &mut self.taken[0],
                Fact::Family(..) => &mut self.taken[1],
                Fact::Vendor(_) => &mut self.taken[2],
                _ => return variable,
            };
            let alone = self.diagrams.and(variable, *taken ^ 1);
            *taken = self.diagrams.or(*taken, variable);
            alone
        })
    }

    fn all_facts(&mut self, facts: impl Iterator<Item = Fact>) -> Function {
        facts.fold(TRUE, |all, fact| {
            let fact = self.fact(fact);
            self.diagrams.and(all, fact)
        })
    }

    /// That a number of a device is `least` or more. Its bits are facts, so the order of numbers follows.
    fn at_least(&mut self, quantity: &Quantity, least: u64) -> Function {
        let count = self.quantities.len();
        let quantity = *self.quantities.entry(quantity.clone()).or_insert(count);
        (0..32).fold(if least >> 32 == 0 { TRUE } else { FALSE }, |lower, bit| {
            let set = self.fact(Fact::Bit(quantity, bit));
            if least >> 32 != 0 || least >> bit & 1 == 1 {
                self.diagrams.and(set, lower)
            } else {
                self.diagrams.or(set, lower)
            }
        })
    }

    fn compare(&mut self, quantity: &Quantity, comparison: Comparison, given: u64) -> Function {
        let [from, after] = [given, given + 1].map(|least| self.at_least(quantity, least));
        let equal = self.diagrams.and(from, after ^ 1);
        [equal, equal ^ 1, from ^ 1, after ^ 1, after, from][comparison as usize]
    }

    fn architecture(&mut self, comparison: Comparison, given: u32) -> Function {
        let compared = self.compare(&Quantity::Architecture, comparison, given.into());
        let known = self.at_least(&Quantity::Architecture, given.min(1).into());
        self.diagrams.and(compared, known)
    }

    /// The formula for one question.
    pub fn atom(&mut self, atom: Atom) -> Formula {
        let function = match atom {
            Atom::Capabilities(ref all) if self.knows_devices || all.is_empty() => {
                self.all_facts(all.iter().flat_map(|&each| registry::with_implied(each)).map(Fact::Capability))
            }
            Atom::Target { target, ref features } if self.knows_devices => {
                self.all_facts(features.iter().map(|&each| Fact::Feature(each)).chain([Fact::Target(target)]))
            }
            Atom::Architecture { category, family, comparison, architecture } if self.knows_devices => {
                let (compared, family) =
                    (self.architecture(comparison, architecture), self.fact(Fact::Family(category, family)));
                self.diagrams.and(compared, family)
            }
            Atom::Question(question) if let Some((room, amount @ 1..0xffff_ffff)) = question.amount() => {
                self.at_least(&Quantity::Room(room), amount)
            }
            Atom::Question(Question::Never) => FALSE,
            Atom::Question(Question::Vendor(id)) if self.knows_devices => self.fact(Fact::Vendor(id)),
            Atom::Named(ref option)
                if self.knows_devices && option.value.get().fract() == 0.0 && option.value.get().abs() < 1e6 =>
            {
                let scaled = (2.0 * option.value.get() + OPTION_ZERO) as u64;
                self.compare(&Quantity::Option(option.name.clone()), option.comparison, scaled)
            }
            _ => self.fact(Fact::Whole(atom.clone())),
        };
        self.intern(Shape::Atom(atom), function)
    }

    /// The formula for a written condition.
    pub fn condition(&mut self, condition: &Condition) -> Formula {
        let mut stack = Vec::new();
        for term in &condition.terms {
            let mut pop = || stack.pop().unwrap_or(Formula::TRUE);
            let formula = match term {
                Term::Constant(value) => Formula(u32::from(*value)),
                Term::Atom(atom) => self.atom(atom.clone()),
                Term::Not => self.not(pop()),
                Term::And | Term::Or => {
                    let (right, left) = (pop(), pop());
                    if *term == Term::And { self.and(left, right) } else { self.or(left, right) }
                }
            };
            stack.push(formula);
        }
        stack.pop().unwrap_or(Formula::TRUE)
    }

    /// Holds where `a` does not.
    pub fn not(&mut self, a: Formula) -> Formula {
        self.intern(Shape::Not(a), self.function(a) ^ 1)
    }

    /// Holds where both do.
    #[inline]
    pub fn and(&mut self, a: Formula, b: Formula) -> Formula {
        if a == b || b == Formula::TRUE {
            return a;
        }
        let function = self.diagrams.and(self.function(a), self.function(b));
        self.intern(Shape::And(a, b), function)
    }

    /// Holds where either does.
    #[inline]
    pub fn or(&mut self, a: Formula, b: Formula) -> Formula {
        if a == b || a == Formula::TRUE {
            return a;
        }
        let function = self.diagrams.or(self.function(a), self.function(b));
        self.intern(Shape::Or(a, b), function)
    }

    /// Holds where any does.
    pub fn any(&mut self, all: impl IntoIterator<Item = Formula>) -> Formula {
        // In the order of their making, each arm of a choice joins the earlier ones in one step.
        let mut all = Vec::from_iter(all);
        all.sort_unstable();
        all.dedup();
        all.into_iter().fold(Formula::FALSE, |any, each| self.or(any, each))
    }

    /// Holds where `a` does and `b` does not.
    pub fn unless(&mut self, a: Formula, b: Formula) -> Formula {
        let not_b = self.not(b);
        self.and(a, not_b)
    }

    /// Whether `b` holds wherever `a` does.
    pub fn implies(&mut self, a: Formula, b: Formula) -> bool {
        self.diagrams.excludes(self.function(a), self.function(b) ^ 1)
    }

    /// Whether they never hold together.
    pub fn excludes(&mut self, a: Formula, b: Formula) -> bool {
        self.diagrams.excludes(self.function(a), self.function(b))
    }

    /// The atoms that a formula is spelled with, in reading order.
    pub fn atoms(&self, formula: Formula) -> Vec<(Formula, &Atom)> {
        let (mut atoms, mut stack, mut seen) = (Vec::new(), vec![formula], FxHashSet::default());
        while let Some(each) = stack.pop() {
            match self.shape(each) {
                _ if !seen.insert(each) => {}
                Shape::Constant(_) => {}
                Shape::Atom(atom) => atoms.push((each, atom)),
                Shape::Not(a) => stack.push(*a),
                Shape::And(a, b) | Shape::Or(a, b) => stack.extend([*b, *a]),
            }
        }
        atoms
    }

    /// The atoms of all formulas.
    pub(crate) fn all_atoms(&self) -> impl Iterator<Item = (Formula, &Atom)> {
        let shapes = self.formulas.iter().zip(0..).map(|((shape, _), index)| (Formula(index), shape));
        shapes.filter_map(|(formula, shape)| if let Shape::Atom(atom) = shape { Some((formula, atom)) } else { None })
    }

    /// One device on which a formula holds, as a condition over the formula's own atoms; `None` if there is none.
    pub fn witness(&self, formula: Formula) -> Option<String> {
        let values = self.diagrams.solution(self.function(formula));
        let literal = |(each, atom): (Formula, &Atom)| {
            format!("{}{atom}", if self.diagrams.holds(self.function(each), &values) { "" } else { "!" })
        };
        let literals = Vec::from_iter(self.atoms(formula).into_iter().map(literal));
        (formula != Formula::FALSE).then(|| if literals.is_empty() { "true".to_owned() } else { literals.join(" && ") })
    }

    /// The value of every formula, by [`Formula::index`], on one device where `formula` holds.
    pub(crate) fn example(&self, formula: Formula, count: usize) -> Vec<bool> {
        let values = self.diagrams.solution(self.function(formula));
        self.formulas[..count].iter().map(|&(_, function)| self.diagrams.holds(function, &values)).collect()
    }

    /// The value of every formula, by [`Formula::index`], given those of the atoms.
    pub fn evaluate(&self, mut holds: impl FnMut(&Atom) -> bool) -> Vec<bool> {
        let mut values: Vec<bool> = Vec::with_capacity(self.formulas.len());
        for (shape, _) in &self.formulas {
            values.push(match shape {
                Shape::Constant(value) => *value,
                Shape::Atom(atom) => holds(atom),
                Shape::Not(a) => !values[a.index()],
                Shape::And(a, b) => values[a.index()] && values[b.index()],
                Shape::Or(a, b) => values[a.index()] || values[b.index()],
            });
        }
        values
    }

    /// Whether each formula, by [`Formula::index`], is sure to hold where the atoms that are `certain` do.
    pub(crate) fn certainties(&self, mut is_certain: impl FnMut(&Atom) -> bool) -> Vec<bool> {
        let mut values: Vec<Option<bool>> = Vec::with_capacity(self.formulas.len());
        for (shape, _) in &self.formulas {
            // One part with the value `decisive` settles the whole.
            let join = |a: &Formula, b: &Formula, decisive| match (values[a.index()], values[b.index()]) {
                (a, b) if a == Some(decisive) || b == Some(decisive) => Some(decisive),
                (a, b) => a.and(b),
            };
            values.push(match shape {
                Shape::Constant(value) => Some(*value),
                Shape::Atom(atom) => is_certain(atom).then_some(true),
                Shape::Not(a) => values[a.index()].map(|value| !value),
                Shape::And(a, b) => join(a, b, false),
                Shape::Or(a, b) => join(a, b, true),
            });
        }
        values.into_iter().map(|value| value == Some(true)).collect()
    }

    /// Carries over the formulas that `other` has gained since `copies`, which is by [`Formula::index`], was filled.
    pub(crate) fn import(&mut self, other: &Logic, copies: &mut Vec<Formula>) {
        self.import_with(other, copies, |_, _| None);
    }

    /// [`Logic::import`], with a constant in place of each atom for which `value` gives one.
    pub(crate) fn import_with(
        &mut self,
        other: &Logic,
        copies: &mut Vec<Formula>,
        value: impl Fn(Formula, &Atom) -> Option<bool>,
    ) {
        for (shape, _) in &other.formulas[copies.len()..] {
            copies.push(match shape {
                Shape::Constant(value) => Formula(u32::from(*value)),
                Shape::Atom(atom) if let Some(value) = value(Formula(copies.len() as u32), atom) => {
                    Formula(u32::from(value))
                }
                Shape::Atom(atom) => self.atom(atom.clone()),
                Shape::Not(a) => self.not(copies[a.index()]),
                Shape::And(a, b) => self.and(copies[a.index()], copies[b.index()]),
                Shape::Or(a, b) => self.or(copies[a.index()], copies[b.index()]),
            });
        }
    }

    /// A formula as a condition, unless that would be very long.
    pub(crate) fn spelled(&self, formula: Formula) -> Option<Condition> {
        const MAX_TERMS: usize = 1 << 16;
        // Written from the last term to the first.
        let (mut terms, mut stack) = (Vec::new(), vec![formula]);
        while let Some(each) = stack.pop().filter(|_| terms.len() <= MAX_TERMS) {
            let (term, parts) = match *self.shape(each) {
                Shape::Constant(value) => (Term::Constant(value), Vec::new()),
                Shape::Atom(ref atom) => (Term::Atom(atom.clone()), Vec::new()),
                Shape::Not(a) => (Term::Not, vec![a]),
                Shape::And(a, b) => (Term::And, vec![a, b]),
                Shape::Or(a, b) => (Term::Or, vec![a, b]),
            };
            terms.push(term);
            stack.extend(parts);
        }
        terms.reverse();
        (terms.len() <= MAX_TERMS).then_some(Condition { terms })
    }

    /// A formula in the condition language. A very long one is cut short, and ends in `...`.
    pub fn describe(&self, formula: Formula) -> String {
        const USUAL_BYTES: usize = 2000;
        // An engine finds the file for some options by such a condition, so it must be whole.
        const BYTES_WITH_OPTIONS: usize = 1 << 20;
        let mut most = USUAL_BYTES;
        enum Piece {
            Text(&'static str),
            /// With how tightly its surroundings bind: 0 for `||`, 1 for `&&`, 2 for `!`.
            Part(Formula, u8),
        }
        let (mut text, mut stack) = (String::new(), vec![Piece::Part(formula, 0)]);
        while let Some(piece) = stack.pop() {
            match piece {
                _ if text.len() > most => return text + "...",
                Piece::Text(piece) => text += piece,
                Piece::Part(part, outer) => match self.shape(part) {
                    Shape::Constant(value) => text += &value.to_string(),
                    Shape::Atom(atom) => {
                        most = if matches!(atom, Atom::Named(_)) { BYTES_WITH_OPTIONS } else { most };
                        text += &atom.to_string();
                    }
                    Shape::Not(a) => stack.extend([Piece::Part(*a, 2), Piece::Text("!")]),
                    shape @ (Shape::And(a, b) | Shape::Or(a, b)) => {
                        let (operator, own) = if matches!(shape, Shape::And(..)) { (" && ", 1) } else { (" || ", 0) };
                        let [open, close] = if own < outer { ["(", ")"] } else { ["", ""] }.map(Piece::Text);
                        stack.extend([close, Piece::Part(*b, own), Piece::Text(operator), Piece::Part(*a, own), open]);
                    }
                },
            }
        }
        text
    }
}
