//! Whether a piece of a template depends on the template's parameters.
//!
//! An instance is checked with real types, so this is known only from the names that the piece looks up. It decides two
//! things, as in C++: a dependent base is not searched, and only a dependent call sees later functions.

use super::Checker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependence {
    None,
    /// Its type is the same in every instance, and its value may not be.
    Value,
    Type,
}

impl Dependence {
    /// Of a type in which something with this dependence is written: `Box<N>` depends on the value of `N`.
    pub fn in_type(self) -> Dependence {
        if self == Dependence::None { self } else { Dependence::Type }
    }
}

impl Checker<'_, '_> {
    /// Notes that the piece in hand depends at least this much.
    pub(super) fn depend(&mut self, dependence: Dependence) {
        self.dependence = self.dependence.max(dependence);
    }

    /// Does `work`, and gives its dependence without adding that to the piece in hand.
    pub(super) fn measure<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Dependence) {
        let outer = std::mem::replace(&mut self.dependence, Dependence::None);
        let result = work(self);
        (result, std::mem::replace(&mut self.dependence, outer))
    }

    /// Checks a type, or a template's arguments.
    pub(super) fn as_type<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (result, dependence) = self.measure(work);
        self.depend(dependence.in_type());
        result
    }

    /// Checks an operand that does not decide its expression's type, as a cast's or `sizeof`'s.
    pub(super) fn as_operand<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (result, dependence) = self.measure(work);
        self.depend(dependence.min(Dependence::Value));
        result
    }
}
