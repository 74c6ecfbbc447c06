//! The condition language: what a variant asks of a device.

mod bdd;
mod logic;
mod module;
mod parse;

use std::fmt;

use varispv_binary::op;
use varispv_diagnostics::{Diagnostic, Origin};

pub(crate) use self::logic::Shape;
pub use self::logic::{Formula, Logic};
pub use self::module::Conditions;
use crate::Device;
use crate::registry::{self, Names};

/// How a device's architecture is compared with a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    /// In the order of the variants.
    const ALL: [(Comparison, &str, u16); 6] = [
        (Comparison::Equal, "==", op::IEqual),
        (Comparison::NotEqual, "!=", op::INotEqual),
        (Comparison::Less, "<", op::ULessThan),
        (Comparison::LessOrEqual, "<=", op::ULessThanEqual),
        (Comparison::Greater, ">", op::UGreaterThan),
        (Comparison::GreaterOrEqual, ">=", op::UGreaterThanEqual),
    ];

    pub(crate) fn from_symbol(symbol: &str) -> Option<Comparison> {
        Comparison::ALL.iter().find(|row| row.1 == symbol).map(|row| row.0)
    }

    pub(crate) fn from_opcode(opcode: u32) -> Option<Comparison> {
        Comparison::ALL.iter().find(|row| u32::from(row.2) == opcode).map(|row| row.0)
    }

    pub(crate) fn opcode(self) -> u32 {
        Comparison::ALL[self as usize].2.into()
    }

    pub(crate) fn holds(self, left: u32, right: u32) -> bool {
        [left == right, left != right, left < right, left <= right, left > right, left >= right][self as usize]
    }
}

/// One question about a device. The numbers are those of the [`registry`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the operands of the extension's instructions")]
pub enum Atom {
    /// It has this target and all of these features.
    Target { target: u32, features: Vec<u32> },
    /// It is of this family, and its architecture compares so.
    Architecture { category: u32, family: u32, comparison: Comparison, architecture: u32 },
    /// It has all of these capabilities.
    Capabilities(Vec<u32>),
    /// The boolean specialization constant with this SpecId is true.
    Option { id: u32, default: bool },
    /// A module's constant with this id is true. It depends on specialization constants that are not booleans.
    Computed(u32),
}

impl Atom {
    pub(crate) fn target(target: u32, mut features: Vec<u32>) -> Atom {
        // The feature `none` asks for nothing.
        features.retain(|&feature| feature != 0);
        features.sort_unstable();
        features.dedup();
        Atom::Target { target, features }
    }

    /// Leaves out those that others imply.
    pub(crate) fn capabilities(mut all: Vec<u32>) -> Atom {
        all.sort_unstable();
        all.dedup();
        let implied = Vec::from_iter(all.iter().flat_map(|&each| registry::with_implied(each).split_off(1)));
        all.retain(|each| !implied.contains(each));
        Atom::Capabilities(all)
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Atom::Target { target, ref features } => {
                let features = features.iter().map(|&each| format!(", {}", Names::Features(target).name(each)));
                write!(out, "target({}{})", Names::Targets.name(target), features.collect::<String>())
            }
            Atom::Architecture { category, family, comparison: Comparison::GreaterOrEqual, architecture: 0 } => {
                write!(out, "arch({})", registry::family_name(category, family))
            }
            Atom::Architecture { category, family, comparison, architecture } => {
                let name = Names::Architectures(category, family).name(architecture);
                write!(
                    out,
                    "arch({} {} {name})",
                    registry::family_name(category, family),
                    Comparison::ALL[comparison as usize].1
                )
            }
            Atom::Capabilities(ref all) => {
                write!(
                    out,
                    "capability({})",
                    Vec::from_iter(all.iter().map(|&each| Names::Capabilities.name(each))).join(", ")
                )
            }
            Atom::Option { id, .. } => write!(out, "option({id})"),
            Atom::Computed(id) => write!(out, "constant(%{id})"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Term {
    Constant(bool),
    Atom(Atom),
    Not,
    And,
    Or,
}

/// A condition as its author wrote it, such as `arch(gpu.nvidia >= sm80) && !option(3)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    /// In postfix order, so that nothing recurses over a long condition.
    terms: Vec<Term>,
}

impl Condition {
    /// Holds on every device.
    pub fn always() -> Condition {
        Condition { terms: vec![Term::Constant(true)] }
    }

    /// Reads a condition. `origin` covers exactly `text`, or is [`Origin::NONE`].
    pub fn parse(text: &str, origin: Origin) -> Result<Condition, Diagnostic> {
        parse::parse(text, origin).map(|terms| Condition { terms })
    }

    /// Holds where both do.
    #[must_use]
    pub fn and(self, other: Condition) -> Condition {
        self.join(other, Term::And)
    }

    /// Holds where either does.
    #[must_use]
    pub fn or(self, other: Condition) -> Condition {
        self.join(other, Term::Or)
    }

    fn join(mut self, other: Condition, operator: Term) -> Condition {
        self.terms.extend(other.terms.into_iter().chain([operator]));
        self
    }

    /// Whether it holds on a device.
    pub fn holds(&self, device: &Device) -> bool {
        let mut logic = Logic::propositional();
        let formula = logic.condition(self);
        logic.evaluate(|atom| device.satisfies(atom))[formula.index()]
    }
}

#[doc(hidden)]
impl From<Atom> for Condition {
    fn from(atom: Atom) -> Condition {
        Condition { terms: vec![Term::Atom(atom)] }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut logic = Logic::propositional();
        let formula = logic.condition(self);
        out.write_str(&logic.describe(formula))
    }
}
