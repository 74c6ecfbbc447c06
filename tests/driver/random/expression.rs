//! Places and expressions.

use super::model::{
    Expression, Generator, Home, Passing, Piece, Place, Type, UINT, Variable, Words, any_number, piece,
};
use super::model::{Flow, Function};

/// A function may run this many statements before it calls no more and starts no more loops.
pub const COST: usize = 150;

const ARITHMETIC: [&str; 12] = ["+", "+", "-", "*", "&", "|", "^", "^", "<<", ">>", "/", "%"];

fn apply(operator: &str, signed: bool, a: u32, b: u32) -> u32 {
    let order = if signed { (a as i32).cmp(&(b as i32)) } else { a.cmp(&b) };
    match operator {
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "<<" => a << (b & 31),
        ">>" if signed => (a as i32 >> (b & 31)) as u32,
        ">>" => a >> (b & 31),
        "/" if signed => (a as i32 / b as i32) as u32,
        "/" => a / b,
        "%" if signed => (a as i32 % b as i32) as u32,
        "%" => a % b,
        "min" => [b, a][usize::from(order.is_lt())],
        "max" => [b, a][usize::from(order.is_gt())],
        "<" => order.is_lt().into(),
        "<=" => order.is_le().into(),
        ">" => order.is_gt().into(),
        ">=" => order.is_ge().into(),
        "==" => order.is_eq().into(),
        "!=" => order.is_ne().into(),
        _ => unreachable!("{operator}"),
    }
}

fn zip(operator: &str, signed: bool, a: &[u32], b: &[u32]) -> Words {
    a.iter().zip(b).map(|(a, b)| apply(operator, signed, *a, *b)).collect()
}

pub fn map(text: String, of: Expression, each: impl Fn(u32) -> u32 + 'static) -> Expression {
    piece(text, move |machine| (of.run)(machine).into_iter().map(&each).collect())
}

fn load(place: Place) -> Expression {
    piece(place.text.clone(), move |machine| {
        let cells = (place.run)(machine);
        machine.load(&cells)
    })
}

fn join(open: &str, parts: Vec<Expression>, close: &str) -> Expression {
    let text = Vec::from_iter(parts.iter().map(|part| part.text.as_str())).join(", ");
    piece(format!("{open}{text}{close}"), move |machine| parts.iter().flat_map(|part| (part.run)(machine)).collect())
}

fn choose(test: Piece<bool>, yes: Expression, no: Expression) -> Expression {
    piece(format!("({} ? {} : {})", test.text, yes.text, no.text), move |machine| {
        if (test.run)(machine) { (yes.run)(machine) } else { (no.run)(machine) }
    })
}

impl Generator {
    pub fn whole(&self, variable: &Variable) -> Place {
        let (first, size, is_member) = (variable.cell, self.size(&variable.ty), variable.home == Home::This);
        piece(variable.text.clone(), move |machine| {
            (first..first + size).map(|cell| cell + if is_member { machine.this } else { 0 }).collect()
        })
    }

    /// A random part of a place, or with `must` one in which that type is found.
    fn narrow(&mut self, whole: Place, ty: &Type, must: Option<&Type>, depth: usize) -> (Place, Type) {
        let pick = |text: String, picks: Vec<usize>| {
            let whole = whole.clone();
            piece(format!("{}{text}", whole.text), move |machine| {
                let cells = (whole.run)(machine);
                picks.iter().map(|pick| cells[*pick]).collect()
            })
        };
        if let Type::Vector(signed, _) | Type::Matrix(signed, ..) = *ty
            && must.is_none()
            && self.rng.one_in(2)
        {
            let mut left = Vec::from_iter(0..self.size(ty));
            let count = 1 + self.rng.below(left.len().min(4));
            let picks = Vec::from_iter((0..count).map(|_| left.swap_remove(self.rng.below(left.len()))));
            let names = String::from_iter(picks.iter().map(|pick| match ty {
                Type::Matrix(_, _, columns) => format!("_m{}{}", pick / columns, pick % columns),
                _ => "xyzw"[*pick..=*pick].to_owned(),
            }));
            return (pick(format!(".{names}"), picks), Type::Vector(signed, count));
        }
        let parts = self.parts(ty);
        let fitting =
            Vec::from_iter((0..parts.len()).filter(|at| must.is_none_or(|must| self.has(&parts[*at].1, must))));
        let index = *self.rng.pick(&fitting);
        let (text, part) = parts[index].clone();
        let size = self.size(&part);
        if matches!(ty, Type::Struct(_)) || depth == 0 || self.rng.one_in(2) {
            let first: usize = parts[..index].iter().map(|(_, ty)| self.size(ty)).sum();
            return (pick(text, (first..first + size).collect()), part);
        }
        let (index, count) = (self.pure(&UINT, depth - 1), parts.len());
        let place = piece(format!("{}[{} % {count}]", whole.text, index.text), move |machine| {
            let at = (index.run)(machine)[0] as usize % count;
            (whole.run)(machine)[at * size..][..size].to_vec()
        });
        (place, part)
    }

    fn has(&self, whole: &Type, ty: &Type) -> bool {
        whole == ty || self.parts(whole).iter().any(|(_, part)| self.has(part, ty))
    }

    /// One of the variables that `fits`, the latest more often.
    fn any_variable(&mut self, fits: impl Fn(&Generator, &Variable) -> bool) -> Option<Variable> {
        let fitting = Vec::from_iter(self.variables.iter().filter(|each| fits(self, each)).cloned());
        (!fitting.is_empty()).then(|| fitting[self.rng.below(fitting.len()).max(self.rng.below(fitting.len()))].clone())
    }

    /// A place of some type: a vector or a scalar, unless `may_be_large`.
    pub fn any_place(&mut self, to_write: bool, may_be_large: bool, depth: usize) -> Option<(Place, Type)> {
        let variable = self.any_variable(|_, each| !to_write || each.home != Home::Fixed)?;
        let (mut place, mut ty) = (self.whole(&variable), variable.ty);
        while !self.parts(&ty).is_empty() && !((may_be_large || matches!(ty, Type::Vector(..))) && self.rng.one_in(2)) {
            (place, ty) = self.narrow(place, &ty, None, depth);
        }
        Some((place, ty))
    }

    /// A place of one type, and the variable that it is in.
    fn place_of(&mut self, wanted: &Type, depth: usize, fits: impl Fn(&Variable) -> bool) -> Option<(Place, Variable)> {
        let variable = self.any_variable(|this, each| fits(each) && this.has(&each.ty, wanted))?;
        let (mut place, mut ty) = (self.whole(&variable), variable.ty.clone());
        while ty != *wanted {
            (place, ty) = self.narrow(place, &ty, Some(wanted), depth);
        }
        Some((place, variable))
    }

    fn literal(&mut self, signed: bool) -> Expression {
        let number = any_number(&mut self.rng);
        piece(if signed { format!("int({})", number as i32) } else { format!("{number}u") }, move |_| vec![number])
    }

    /// A cast between vectors and scalars, which spreads a scalar and drops components.
    fn cast(&mut self, value: Expression, from: &Type, to: &Type) -> Expression {
        let (have, want) = (self.size(from), self.size(to));
        let spread = if have > 1 && have < want { ".x" } else { "" };
        let text = if from == to { value.text.clone() } else { format!("(({}){}{spread})", to.name(), value.text) };
        piece(text, move |machine| {
            let words = (value.run)(machine);
            if have < want { vec![words[0]; want] } else { words[..want].to_vec() }
        })
    }

    /// What may follow `=` in a declaration.
    pub fn initializer(&mut self, ty: &Type) -> Expression {
        if matches!(ty, Type::Vector(..)) || self.rng.one_in(2) {
            return self.pure(ty, 1);
        }
        let parts = self.parts(ty).iter().map(|(_, part)| self.initializer(part)).collect();
        join("{", parts, "}")
    }

    /// An expression without side effects.
    pub fn pure(&mut self, ty: &Type, depth: usize) -> Expression {
        let Type::Vector(signed, count) = *ty else {
            if matches!(ty, Type::Struct(_) | Type::Matrix(..)) && depth > 0 && self.rng.one_in(4) {
                return choose(self.test(depth - 1, false), self.pure(ty, depth - 1), self.pure(ty, depth - 1));
            }
            return match self.place_of(ty, depth, |_| true).filter(|_| !self.rng.one_in(4)) {
                Some((place, _)) => load(place),
                None => {
                    let scalar = self.pure(&UINT, 0);
                    self.cast(scalar, &UINT, ty)
                }
            };
        };
        let next = depth.saturating_sub(1);
        match self.rng.below(if depth == 0 { 4 } else { 16 }) {
            0..3 if let Some((place, from)) = self.any_place(false, false, depth) => self.cast(load(place), &from, ty),
            0..4 if count == 1 => self.literal(signed),
            0..4 => {
                let parts = (0..count).map(|_| self.pure(&Type::Vector(signed, 1), 0)).collect();
                join(&format!("{}(", ty.name()), parts, ")")
            }
            4 => choose(self.test(next, false), self.pure(ty, next), self.pure(ty, next)),
            5 => {
                let value = self.pure(ty, next);
                let (name, each): (_, fn(u32) -> u32) = match self.rng.below(3) {
                    0 => ("-", u32::wrapping_neg),
                    1 => ("~", |word| !word),
                    _ if signed => ("abs", |word| (word as i32).unsigned_abs()),
                    _ => ("countbits", u32::count_ones),
                };
                map(format!("({name}({}))", value.text), value, each)
            }
            6 => {
                let (name, a, b) = (*self.rng.pick(&["min", "max"]), self.pure(ty, next), self.pure(ty, next));
                piece(format!("{name}({}, {})", a.text, b.text), move |machine| {
                    zip(name, signed, &(a.run)(machine), &(b.run)(machine))
                })
            }
            8 | 9 => {
                let value = self.edge(next);
                self.cast(value, &UINT, ty)
            }
            7 => {
                let test = self.compare(count, next);
                map(format!("(({}){})", ty.name(), test.text), test, |word| word)
            }
            _ => {
                let (a, (operator, b)) = (self.pure(ty, next), self.operation(ty, next));
                piece(format!("({} {operator} {})", a.text, b.text), move |machine| {
                    zip(operator, signed, &(a.run)(machine), &(b.run)(machine))
                })
            }
        }
    }

    /// An operator, and a right operand for which it is defined.
    fn operation(&mut self, ty: &Type, depth: usize) -> (&'static str, Expression) {
        let (operator, right) = (*self.rng.pick(&ARITHMETIC), self.pure(ty, depth));
        match operator {
            "/" | "%" => (operator, map(format!("(({} & 7) + 1)", right.text), right, |word| (word & 7) + 1)),
            _ => (operator, right),
        }
    }

    /// A comparison of vectors; it is signed only if both are.
    fn compare(&mut self, count: usize, depth: usize) -> Expression {
        let operator = *self.rng.pick(&["<", "<=", ">", ">=", "==", "!="]);
        let signs = [self.rng.one_in(2), self.rng.one_in(2)];
        let [a, b] = signs.map(|signed| self.pure(&Type::Vector(signed, count), depth));
        piece(format!("({} {operator} {})", a.text, b.text), move |machine| {
            zip(operator, signs == [true; 2], &(a.run)(machine), &(b.run)(machine))
        })
    }

    pub fn test(&mut self, depth: usize, has_effects: bool) -> Piece<bool> {
        let next = depth.saturating_sub(1);
        match self.rng.below(if depth == 0 { 4 } else { 8 }) {
            0 | 1 => {
                let value = if has_effects { self.effect(&UINT, next) } else { self.pure(&UINT, next) };
                piece(format!("(({} & 1) == 0)", value.text), move |machine| (value.run)(machine)[0] & 1 == 0)
            }
            2..5 => {
                let (name, count) = *self.rng.pick(&[("", 1), ("", 1), ("", 1), ("any", 2), ("all", 3)]);
                let each = self.compare(count, next);
                piece(format!("{name}{}", each.text), move |machine| {
                    let words = (each.run)(machine);
                    if name == "all" { !words.contains(&0) } else { words.contains(&1) }
                })
            }
            5 => {
                let inner = self.test(next, has_effects);
                piece(format!("!{}", inner.text), move |machine| !(inner.run)(machine))
            }
            choice => {
                let (is_or, a, b) = (choice == 6, self.test(next, has_effects), self.test(next, has_effects));
                piece(format!("({} {} {})", a.text, if is_or { "||" } else { "&&" }, b.text), move |machine| {
                    if (a.run)(machine) == is_or { is_or } else { (b.run)(machine) }
                })
            }
        }
    }

    /// An expression that may have side effects.
    pub fn effect(&mut self, ty: &Type, depth: usize) -> Expression {
        let (next, is_vector) = (depth.saturating_sub(1), matches!(ty, Type::Vector(..)));
        let made = match self.rng.below(8) {
            0 | 1 => self.call(|result| result == Some(ty) || (is_vector && matches!(result, Some(Type::Vector(..))))),
            2 if is_vector => self.update(),
            3 if is_vector && depth > 0 => {
                return choose(self.test(next, true), self.effect(ty, next), self.effect(ty, next));
            }
            4 if is_vector && depth > 0 => {
                let (first, last) = (self.effect(&UINT, next), self.effect(ty, next));
                return piece(format!("({}, {})", first.text, last.text), move |machine| {
                    (first.run)(machine);
                    (last.run)(machine)
                });
            }
            _ => None,
        };
        match made {
            Some((value, from)) => self.cast(value, &from, ty),
            None => self.pure(ty, depth),
        }
    }

    /// A compound assignment, or `++` or `--` on either side.
    pub fn update(&mut self) -> Option<(Expression, Type)> {
        let (place, ty) = self.any_place(true, false, 1)?;
        let Type::Vector(signed, count) = ty else { unreachable!() };
        let (mut operator, mut right) = self.operation(&ty, 1);
        let (mut text, mut gives_old) = (format!("({} {operator}= {})", place.text, right.text), false);
        if self.rng.one_in(3) {
            (operator, gives_old) = (*self.rng.pick(&["+", "-"]), self.rng.one_in(2));
            right = piece(String::new(), move |_| vec![1; count]);
            let (name, twice) = (&place.text, operator.repeat(2));
            text = if gives_old { format!("({name}{twice})") } else { format!("({twice}{name})") };
        }
        let update = piece(text, move |machine| {
            let (right, cells) = ((right.run)(machine), (place.run)(machine));
            let old = machine.load(&cells);
            let new = zip(operator, signed, &old, &right);
            machine.store(&cells, &new);
            if gives_old { old } else { new }
        });
        Some((update, ty))
    }

    /// A call of a function whose result `fits`, if there is one and variables for its arguments.
    pub fn call(&mut self, fits: impl Fn(Option<&Type>) -> bool) -> Option<(Expression, Type)> {
        let is_cheap = |each: &Function| self.cost + each.cost * self.passes < COST;
        let fitting = Vec::from_iter(self.functions.iter().filter(|each| fits(each.result.as_ref()) && is_cheap(each)));
        let function = (*fitting.get(self.rng.below(fitting.len().max(1)))?).clone();
        let object = match function.owner {
            Some(owner) => Some(self.place_of(&Type::Struct(owner), 1, |each| each.home != Home::Fixed)?.0),
            None => None,
        };
        let (mut arguments, mut taken) = (Vec::new(), Vec::new());
        for (passing, parameter) in &function.parameters {
            let (value, back) = if *passing == Passing::In {
                (self.pure(&parameter.ty, 1), None)
            } else {
                // The order of copying back is open. What others see goes by reference, as with DXC, which equals the
                // copy made here only if the function has no second name for it.
                let may_share = !function.names_shared && function.owner.is_none();
                let (place, variable) = self.place_of(&parameter.ty, 1, |each| {
                    let is_member = each.home == Home::This;
                    let is_apart = taken.iter().all(|(cell, home)| *cell != each.cell && *home != Home::This);
                    is_apart
                        && (!is_member || taken.is_empty())
                        && (each.home == Home::Private || (may_share && each.home != Home::Fixed))
                })?;
                taken.push((variable.cell, variable.home));
                (load(place.clone()), Some(place))
            };
            arguments.push((value, back, self.whole(parameter)));
        }
        self.cost += function.cost * self.passes;
        let listed = Vec::from_iter(arguments.iter().map(|(value, ..)| value.text.as_str())).join(", ");
        let prefix = object.as_ref().map_or(String::new(), |object| format!("{}.", object.text));
        let call = piece(format!("{prefix}{}({listed})", function.name), move |machine| {
            let (outer, mut copies) = (machine.this, Vec::new());
            let this = object.as_ref().map_or(outer, |object| (object.run)(machine)[0]);
            for (value, back, parameter) in &arguments {
                let (words, cells) = ((value.run)(machine), (parameter.run)(machine));
                machine.store(&cells, &words);
                copies.extend(back.as_ref().map(|back| (cells, (back.run)(machine))));
            }
            machine.this = this;
            let Flow::Return(result) = (function.body.run)(machine) else { unreachable!() };
            machine.this = outer;
            copies.iter().for_each(|(from, to)| machine.store(to, &machine.load(from)));
            result
        });
        Some((call, function.result.unwrap_or(UINT)))
    }
}
