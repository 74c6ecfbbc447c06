//! Reads a condition's text.

mod vulkan;

use std::ops::Range;

use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};
use varispv_features::{Comparison, Number};

use super::{Atom, NamedOption, Term};
use crate::registry::Names;

const MAX_NESTING: usize = 64;
const MAX_BYTES: usize = 1 << 16;
/// The names of the tests that a condition can make.
pub const TESTS: [&str; 17] = [
    "target",
    "arch",
    "capability",
    "option",
    "limit",
    "feature",
    "extension",
    "subgroup_size",
    "vulkan",
    "vendor",
    "driver",
    "descriptors",
    "stage",
    "layout",
    "format",
    "independence",
    "mesh_output",
];

type Result<T = ()> = std::result::Result<T, Diagnostic>;

pub(super) fn parse(text: &str, origin: Origin) -> Result<Vec<Term>> {
    if text.len() > MAX_BYTES {
        let message = format!("the condition is longer than {MAX_BYTES} bytes");
        return Err(Diagnostic::error(codes::tool::LIMIT, origin.slice(0..1), message));
    }
    let mut parser = Parser { text, origin, token: 0..0, terms: Vec::new() };
    parser.advance();
    parser.any(0)?;
    if parser.peek().is_empty() { Ok(parser.terms) } else { Err(parser.expected("`&&`, `||` or the end")) }
}

fn is_word(each: char) -> bool {
    each.is_alphanumeric() || each == '_' || each == '.'
}

fn integer(text: &str) -> Option<u64> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    digits.map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).ok()
}

struct Parser<'a> {
    text: &'a str,
    origin: Origin,
    token: Range<usize>,
    terms: Vec<Term>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        &self.text[self.token.clone()]
    }

    fn here(&self) -> Origin {
        self.origin.slice(self.token.clone())
    }

    fn advance(&mut self) {
        let rest = self.text[self.token.end..].trim_start();
        let length = match rest.chars().next() {
            None => 0,
            Some(first) if is_word(first) => rest.find(|each| !is_word(each)).unwrap_or(rest.len()),
            _ if ["&&", "||", "==", "!=", "<=", ">="].iter().any(|pair| rest.starts_with(pair)) => 2,
            Some(first) => first.len_utf8(),
        };
        let start = self.text.len() - rest.len();
        self.token = start..start + length;
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let found = if self.peek().is_empty() { "its end".to_owned() } else { format!("`{}`", self.peek()) };
        let message = format!("expected {what} in the condition, found {found}");
        Diagnostic::error(codes::variants::BAD_CONDITION, self.here(), message)
    }

    fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn word(&mut self, what: &str) -> Result<(&'a str, Origin)> {
        let word = (self.peek(), self.here());
        if !word.0.starts_with(is_word) {
            return Err(self.expected(what));
        }
        self.advance();
        Ok(word)
    }

    fn name(&mut self, names: Names) -> Result<u32> {
        let (word, origin) = self.word("a name or a number")?;
        names.parse(word, origin).map_err(|mut error| {
            if let Some(help) = vulkan::elsewhere(word).filter(|_| names == Names::Capabilities) {
                (error.helps, error.replacement) = (vec![help], None);
            }
            error
        })
    }

    fn comparison(&mut self) -> Result<Comparison> {
        let found = Comparison::ALL.into_iter().find(|each| self.eat(each.symbol()));
        found.ok_or_else(|| self.expected("a comparison, such as `>=`,"))
    }

    /// A decimal or hexadecimal integer.
    fn unsigned(&mut self) -> Result<u32> {
        let value = integer(self.peek()).and_then(|value| value.try_into().ok());
        let value = value.ok_or_else(|| self.expected("an unsigned 32-bit integer"))?;
        self.advance();
        Ok(value)
    }

    /// An integer or a decimal fraction, of either sign, or a boolean.
    fn number(&mut self) -> Result<Number> {
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        let text = self.peek();
        let boolean = text.parse::<bool>().ok().map(u64::from);
        let value = integer(text).or(boolean).map(|value| value as f64).or_else(|| text.parse().ok());
        let value: f64 = value.filter(|value| value.is_finite()).ok_or_else(|| self.expected("a number"))?;
        self.advance();
        Ok((sign * value).into())
    }

    fn more_names(&mut self, names: Names, mut all: Vec<u32>) -> Result<Vec<u32>> {
        while self.eat(",") {
            all.push(self.name(names)?);
        }
        Ok(all)
    }

    fn any(&mut self, depth: usize) -> Result {
        self.all(depth)?;
        while self.eat("||") {
            self.all(depth)?;
            self.terms.push(Term::Or);
        }
        Ok(())
    }

    fn all(&mut self, depth: usize) -> Result {
        self.factor(depth)?;
        while self.eat("&&") {
            self.factor(depth)?;
            self.terms.push(Term::And);
        }
        Ok(())
    }

    fn factor(&mut self, depth: usize) -> Result {
        if depth > MAX_NESTING {
            let message = format!("the condition is nested more than {MAX_NESTING} deep");
            return Err(Diagnostic::error(codes::tool::LIMIT, self.here(), message));
        }
        let term = if self.eat("(") {
            self.any(depth + 1)?;
            return self.expect(")");
        } else if self.eat("!") {
            self.factor(depth + 1)?;
            Term::Not
        } else if let Ok(value) = self.peek().parse() {
            self.advance();
            Term::Constant(value)
        } else {
            Term::Atom(self.atom()?)
        };
        self.terms.push(term);
        Ok(())
    }

    fn atom(&mut self) -> Result<Atom> {
        let test = self.peek();
        if !TESTS.contains(&test) {
            let mut error = self.expected("a test, such as `capability`, `limit` or `option`,");
            match vulkan::elsewhere(test) {
                Some(help) => error.helps.push(help),
                None => error = error.suggestion(suggest(test, TESTS)),
            }
            return Err(error.note("conditions look like `arch(gpu.nvidia >= sm80) && capability(Float16)`"));
        }
        self.advance();
        self.expect("(")?;
        let atom = match test {
            "target" => {
                let target = self.name(Names::Targets)?;
                Atom::target(target, self.more_names(Names::Features(target), Vec::new())?)
            }
            "arch" => self.architecture()?,
            "capability" => {
                let first = self.name(Names::Capabilities)?;
                Atom::capabilities(self.more_names(Names::Capabilities, vec![first])?)
            }
            "option" => self.option()?,
            _ => self.question(test)?,
        };
        self.expect(")")?;
        Ok(atom)
    }

    fn option(&mut self) -> Result<Atom> {
        const WHAT: &str = "the number or the name of a specialization constant";
        if !self.peek().starts_with(|first: char| first.is_alphabetic() || first == '_') {
            let id = self.peek().parse().map_err(|_| self.expected(WHAT))?;
            self.advance();
            return match self.peek() {
                ")" => Ok(Atom::Option { id, default: false }),
                _ => Err(self
                    .expected("`)`")
                    .help("a number stands for a boolean; to compare a constant, give its name")),
            };
        }
        let name = self.word(WHAT)?.0.to_owned();
        let (comparison, value) =
            if self.peek() == ")" { (Comparison::NotEqual, 0.0.into()) } else { (self.comparison()?, self.number()?) };
        Ok(Atom::Named(NamedOption { name, constant: None, comparison, value }))
    }

    fn architecture(&mut self) -> Result<Atom> {
        const WHAT: &str = "a category and a family, such as `gpu.nvidia`,";
        let Some(dot) = self.peek().find('.') else { return Err(self.expected(WHAT)) };
        let (word, origin) = self.word(WHAT)?;
        let category = Names::Categories.parse(&word[..dot], origin.slice(0..dot))?;
        let family = Names::Families(category).parse(&word[dot + 1..], origin.slice(dot + 1..word.len()))?;
        if self.peek() == ")" {
            return Ok(Atom::Architecture {
                category,
                family,
                comparison: Comparison::GreaterOrEqual,
                architecture: 0,
            });
        }
        let comparison = self.comparison().map_err(|_| self.expected("a comparison or `)`"))?;
        let architecture = self.name(Names::Architectures(category, family))?;
        Ok(Atom::Architecture { category, family, comparison, architecture })
    }
}
