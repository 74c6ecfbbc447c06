//! The condition language: what a variant asks of a device.

mod bdd;
mod logic;
mod module;
mod option;
mod parse;
pub(crate) mod record;

use std::fmt;

use varispv_binary::op;
use varispv_diagnostics::{Diagnostic, Origin};
use varispv_features::{Comparison, Question};

pub(crate) use self::logic::Shape;
pub use self::logic::{Formula, Logic};
pub use self::module::Conditions;
pub use self::option::{ConstantKind, NamedOption, SpecConstant};
pub use self::parse::TESTS;
use crate::Device;
use crate::registry::{self, Names};

/// The opcode of each of [`Comparison::ALL`], as the extension's comparisons of architectures have it.
const OPCODES: [u16; 6] =
    [op::IEqual, op::INotEqual, op::ULessThan, op::ULessThanEqual, op::UGreaterThan, op::UGreaterThanEqual];

pub(crate) fn opcode_of(comparison: Comparison) -> u32 {
    OPCODES[comparison as usize].into()
}

pub(crate) fn comparison_of(opcode: u32) -> Option<Comparison> {
    Comparison::ALL.into_iter().find(|&each| opcode_of(each) == opcode)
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
    /// The specialization constant with a name compares so.
    Named(NamedOption),
    /// It is a Vulkan device that says yes to this.
    Question(Question),
    /// It takes this extension of SPIR-V.
    Extension(String),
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
                write!(out, "arch({} {} {name})", registry::family_name(category, family), comparison)
            }
            Atom::Capabilities(ref all) => {
                write!(
                    out,
                    "capability({})",
                    Vec::from_iter(all.iter().map(|&each| Names::Capabilities.name(each))).join(", ")
                )
            }
            Atom::Option { id, .. } => write!(out, "option({id})"),
            Atom::Named(ref option) => option.fmt(out),
            Atom::Question(question) => question.fmt(out),
            Atom::Extension(ref name) => write!(out, "extension({name})"),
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

    /// Looks up the names in its options among some constants. `place` gives the origin of a name that is not there.
    #[doc(hidden)]
    pub fn resolve(
        mut self,
        constants: &[SpecConstant],
        place: impl Fn(&str) -> Origin,
    ) -> Result<Condition, Diagnostic> {
        for term in &mut self.terms {
            if let Term::Atom(Atom::Named(option @ NamedOption { constant: None, .. })) = term {
                option.constant = Some(SpecConstant::find(constants, &option.name, place(&option.name))?.clone());
            }
        }
        Ok(self)
    }

    /// The SpecIds of the options that it tests by number.
    #[doc(hidden)]
    pub fn option_ids(&self) -> impl Iterator<Item = u32> {
        self.terms
            .iter()
            .filter_map(|term| if let Term::Atom(Atom::Option { id, .. }) = term { Some(*id) } else { None })
    }

    /// The names of the specialization constants in its options.
    #[doc(hidden)]
    pub fn option_names(&self) -> impl Iterator<Item = &str> {
        self.terms
            .iter()
            .filter_map(|term| if let Term::Atom(Atom::Named(it)) = term { Some(it.name.as_str()) } else { None })
    }

    /// Whether it asks nothing but the values of specialization constants by name.
    #[doc(hidden)]
    pub fn has_only_named_options(&self) -> bool {
        self.terms.iter().all(|term| !matches!(term, Term::Atom(atom) if !matches!(atom, Atom::Named(_))))
    }

    /// Holds where it does not.
    #[doc(hidden)]
    #[must_use]
    pub fn negated(mut self) -> Condition {
        self.terms.push(Term::Not);
        self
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
