//! The stable codes. A released code keeps its number and its meaning.

use std::fmt;

/// Declares one area's codes, with their titles as their documentation.
macro_rules! codes {
    ($($number:literal $name:ident $title:literal,)*) => {
        $(#[doc = $title] pub const $name: super::Code = super::Code($number);)*
        pub(super) const TITLES: &[(u16, &str)] = &[$(($number, $title)),*];
    };
}

pub mod gate;
pub mod hlsl;
pub mod tool;
pub mod variants;

/// A diagnostic's stable code, such as `V0102`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code(u16);

fn titles() -> impl Iterator<Item = &'static (u16, &'static str)> {
    [tool::TITLES, gate::TITLES, variants::TITLES, hlsl::TITLES].into_iter().flatten()
}

impl Code {
    /// Every code, in order.
    pub fn all() -> impl Iterator<Item = Code> {
        titles().map(|&(number, _)| Code(number))
    }

    /// Reads `V0102`, `v102` or `102`.
    pub fn parse(text: &str) -> Option<Code> {
        let number: u16 = text.strip_prefix(['V', 'v']).unwrap_or(text).parse().ok()?;
        Code::all().find(|code| code.0 == number)
    }

    /// What the code stands for, in one line.
    pub fn title(self) -> &'static str {
        titles().find(|(number, _)| *number == self.0).map_or("", |(_, title)| title)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "V{:04}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn codes_are_unique_and_ordered() {
        assert!(Code::all().is_sorted_by(|a, b| a < b));
    }
}
