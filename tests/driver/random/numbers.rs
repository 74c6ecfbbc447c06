//! Expressions at the edges of the type system: untyped literals, mixed widths and overloads. Each gives a `uint`.

use super::expression::map;
use super::model::{Expression, Generator, Piece, Type, UINT, any_number, piece};

/// An integer type.
#[derive(Clone, Copy, PartialEq)]
struct Integer {
    is_signed: bool,
    bits: u32,
}

impl Integer {
    fn name(self) -> String {
        format!("{}int{}_t", if self.is_signed { "" } else { "u" }, self.bits)
    }

    fn wrap(self, value: i128) -> i128 {
        let spare = 128 - self.bits;
        if self.is_signed { value << spare >> spare } else { ((value as u128) << spare >> spare) as i128 }
    }

    /// HLSL promotes nothing to `int`, and is unsigned if either operand is.
    fn common(self, other: Integer) -> Integer {
        Integer { is_signed: self.is_signed && other.is_signed, bits: self.bits.max(other.bits) }
    }
}

const LITERAL: Integer = Integer { is_signed: true, bits: 64 };
const OPERATORS: [&str; 10] = ["+", "-", "*", "&", "|", "^", "<<", ">>", "/", "%"];

/// For each kind of argument, the parameter types that it takes, best first.
const PREFERENCES: [(&str, &[&str]); 6] = [
    ("(int)@", &["int", "int64_t", "uint", "bool", "float"]),
    ("@", &["uint", "uint64_t", "int", "int16_t", "double"]),
    ("(int16_t)@", &["int16_t", "int16_t2", "int64_t", "uint16_t", "float"]),
    ("(float)(@ & 7)", &["float", "float2", "double", "int"]),
    ("(min16int)@", &["min16int", "int", "float"]),
    ("7", &["int", "bool", "float"]),
];

type Number = Piece<i128>;

fn operate(operator: &'static str, ty: Integer, a: Number, b: Number) -> Number {
    piece(format!("({} {operator} {})", a.text, b.text), move |machine| {
        let (a, count) = (ty.wrap((a.run)(machine)), (b.run)(machine));
        let (b, count) = (ty.wrap(count), count as u32 % ty.bits);
        ty.wrap(match operator {
            "+" => a + b,
            "-" => a - b,
            "*" => a.wrapping_mul(b),
            "&" => a & b,
            "|" => a | b,
            "^" => a ^ b,
            "<<" => a << count,
            ">>" => a >> count,
            "/" => a / b,
            _ => a % b,
        })
    })
}

fn constant(value: i128) -> Number {
    piece(format!("({value})"), move |_| value)
}

/// The low word of a number, or with `shows_sign` whether it is negative as a float.
fn as_word(number: Number, shows_sign: bool) -> Expression {
    let text = match shows_sign {
        true => format!("(uint)((float){} < 0)", number.text),
        false => format!("((uint){})", number.text),
    };
    piece(text, move |machine| {
        let value = (number.run)(machine);
        vec![if shows_sign { (value < 0).into() } else { value as u32 }]
    })
}

impl Generator {
    /// One of the expressions of this module.
    pub fn edge(&mut self, depth: usize) -> Expression {
        let shows_sign = self.rng.one_in(4);
        match self.rng.below(6) {
            0 | 1 => as_word(self.untyped(2, depth), shows_sign),
            2 => {
                // A literal that is shifted by a real value has 32 bits, and no sign if the count has none.
                let ty = Integer { is_signed: self.rng.one_in(2), bits: 32 };
                let (operator, literal) = (*self.rng.pick(&["<<", ">>"]), self.untyped(1, depth));
                as_word(operate(operator, ty, literal, self.typed(ty, depth)), shows_sign)
            }
            3 | 4 => {
                let (number, ty) = self.mixed(2, depth);
                as_word(operate(">>", ty, number, constant(self.rng.below(ty.bits as usize) as i128)), shows_sign)
            }
            _ => self.overloaded(depth),
        }
    }

    /// An expression of literals alone, of which run-time tests may choose some.
    fn untyped(&mut self, size: usize, depth: usize) -> Number {
        let Some(smaller) = size.checked_sub(1) else {
            let value = i128::from(any_number(&mut self.rng));
            return constant(if self.rng.one_in(4) { -value } else { value });
        };
        let first = self.untyped(smaller, depth);
        match self.rng.below(5) {
            0 | 1 => {
                let (test, second) = (self.test(depth, false), self.untyped(smaller, depth));
                piece(format!("({} ? {} : {})", test.text, first.text, second.text), move |machine| {
                    if (test.run)(machine) { (first.run)(machine) } else { (second.run)(machine) }
                })
            }
            2 if self.rng.one_in(2) => piece(format!("(~{})", first.text), move |machine| !(first.run)(machine)),
            2 => piece(format!("(-{})", first.text), move |machine| LITERAL.wrap(-(first.run)(machine))),
            _ => {
                let operator = *self.rng.pick(&OPERATORS);
                let second = match operator {
                    "<<" | ">>" | "/" | "%" => constant(1 + self.rng.below(40) as i128),
                    _ => self.untyped(smaller, depth),
                };
                operate(operator, LITERAL, first, second)
            }
        }
    }

    /// A 32-bit value, cast to a type.
    fn typed(&mut self, ty: Integer, depth: usize) -> Number {
        let from = Integer { is_signed: self.rng.one_in(2), bits: 32 };
        let value = self.pure(&Type::Vector(from.is_signed, 1), depth);
        piece(format!("(({}){})", ty.name(), value.text), move |machine| {
            ty.wrap(from.wrap((value.run)(machine)[0].into()))
        })
    }

    /// Arithmetic on integers of all widths, and its type.
    fn mixed(&mut self, size: usize, depth: usize) -> (Number, Integer) {
        let Some(smaller) = size.checked_sub(1) else {
            let ty = Integer { is_signed: self.rng.one_in(2), bits: *self.rng.pick(&[16, 32, 64]) };
            return (self.typed(ty, depth), ty);
        };
        let (operator, (left, own)) = (*self.rng.pick(&OPERATORS), self.mixed(smaller, depth));
        let (mut right, other) = if self.rng.one_in(4) { (self.untyped(0, depth), own) } else { self.mixed(0, depth) };
        if matches!(operator, "/" | "%") {
            right = operate("+", other, operate("&", other, right, constant(7)), constant(1));
        }
        let ty = if matches!(operator, "<<" | ">>") { own } else { own.common(other) };
        (operate(operator, ty, left, right), ty)
    }

    /// A call of a new function, whose overloads each give another number.
    fn overloaded(&mut self, depth: usize) -> Expression {
        let ((argument, preferred), name) = (*self.rng.pick(&PREFERENCES), self.name("o"));
        let best = self.rng.below(preferred.len());
        let mut declared = Vec::from_iter((best..preferred.len()).filter(|at| *at == best || self.rng.one_in(2)));
        while !declared.is_empty() {
            let at = declared.swap_remove(self.rng.below(declared.len()));
            self.prelude += &format!("uint {name}({}) {{ return {at}; }}\n", preferred[at]);
        }
        let value = self.pure(&UINT, depth);
        map(format!("{name}({})", argument.replace('@', &value.text)), value, move |_| best as u32)
    }
}
