//! Statements.

use super::expression::{COST, map};
use super::model::{Expression, Flow, Generator, Home, Machine, Place, Statement, Type, UINT, Variable, piece};

fn run_all(statements: &[Statement], machine: &mut Machine) -> Flow {
    statements.iter().map(|each| (each.run)(machine)).find(|flow| *flow != Flow::Next).unwrap_or(Flow::Next)
}

pub fn sequence(statements: Vec<Statement>) -> Statement {
    piece(statements.iter().map(|each| each.text.as_str()).collect(), move |machine| run_all(&statements, machine))
}

fn assign(prefix: &str, place: Place, value: Expression) -> Statement {
    piece(format!("{prefix}{} = {};\n", place.text, value.text), move |machine| {
        let (words, cells) = ((value.run)(machine), (place.run)(machine));
        machine.store(&cells, &words);
        Flow::Next
    })
}

pub fn show(value: Expression) -> Statement {
    piece(format!("{{ uint shown = {}; trace = trace * 31 + shown; }}\n", value.text), move |machine| {
        let shown = (value.run)(machine)[0];
        machine.trace = machine.trace.wrapping_mul(31).wrapping_add(shown);
        Flow::Next
    })
}

impl Generator {
    /// Gives a variable its first value, and brings it into scope.
    pub fn initialize(&mut self, variable: Variable) -> Statement {
        let statement = assign("", self.whole(&variable), self.pure(&variable.ty, 1));
        self.variables.push(variable);
        statement
    }

    pub fn declare(&mut self, variable: Variable) -> Statement {
        let statement = assign(&(variable.ty.name() + " "), self.whole(&variable), self.initializer(&variable.ty));
        self.variables.push(variable);
        statement
    }

    /// A variable, often of a type that some function wants.
    pub fn local(&mut self) -> Statement {
        let mut wanted = vec![self.any_type()];
        for function in &self.functions {
            wanted.extend(function.owner.filter(|owner| *owner < self.structs.len()).map(Type::Struct));
            wanted.extend(function.parameters.iter().map(|(_, each)| each.ty.clone()));
        }
        let ty = self.rng.pick(&wanted).clone();
        let variable = self.variable(ty, Home::Private);
        self.declare(variable)
    }

    /// Adds all of a variable to the trace.
    pub fn observe(&self, variable: &Variable) -> Statement {
        let (mut left, mut leaves) = (vec![(variable.text.clone(), variable.ty.clone())], Vec::new());
        while let Some((text, ty)) = left.pop() {
            let parts = self.parts(&ty);
            if parts.is_empty() {
                leaves.push(format!("{text} * {}u", 2 * leaves.len() + 1));
            }
            left.extend(parts.into_iter().rev().map(|(step, part)| (format!("{text}{step}"), part)));
        }
        let whole = self.whole(variable);
        show(piece(leaves.join(" + "), move |machine| {
            let cells = (whole.run)(machine);
            let terms = machine.load(&cells).into_iter().zip((1..).step_by(2));
            vec![terms.fold(0u32, |sum, (word, factor)| sum.wrapping_add(word.wrapping_mul(factor)))]
        }))
    }

    /// Statements whose variables stay in scope.
    pub fn statements(&mut self) -> Vec<Statement> {
        let count = if self.depth == 0 { usize::MAX } else { 1 + self.rng.below(3) };
        let mut all = Vec::from_iter((0..count).map_while(|_| (self.budget > 0).then(|| self.statement())));
        if all.is_empty() {
            all.push(self.simple());
        }
        all
    }

    pub fn block(&mut self) -> Statement {
        let outer = self.variables.len();
        let mut all = self.statements();
        if self.variables.len() > outer {
            all.push(self.observe(&self.variables[outer]));
        }
        self.variables.truncate(outer);
        sequence(all)
    }

    /// A nested block, which ends in a jump once in `jumps` times.
    fn nested(&mut self, jumps: usize) -> Statement {
        self.depth += 1;
        let mut all = vec![self.block()];
        self.depth -= 1;
        if self.rng.one_in(jumps) {
            all.push(self.jump());
        }
        let all = sequence(all);
        Statement { text: format!("{{\n{}}}\n", all.text), ..all }
    }

    pub fn leave(&mut self) -> Statement {
        let Some(ty) = self.result.clone() else { return piece("return;\n".to_owned(), |_| Flow::Return(Vec::new())) };
        let value = self.effect(&ty, 1);
        piece(format!("return {};\n", value.text), move |machine| Flow::Return((value.run)(machine)))
    }

    fn jump(&mut self) -> Statement {
        match self.rng.below(5) {
            0 | 1 if self.may_continue => piece("continue;\n".to_owned(), |_| Flow::Continue),
            0..4 if self.may_break => piece("break;\n".to_owned(), |_| Flow::Break),
            0 | 4 => self.leave(),
            _ => self.simple(),
        }
    }

    fn simple(&mut self) -> Statement {
        let effect = match self.rng.below(8) {
            0..3 if let Some((place, ty)) = self.any_place(true, true, 1) => {
                return assign("", place, self.effect(&ty, 2));
            }
            3 => self.update(),
            4..7 => self.call(|_| true),
            _ => None,
        };
        let Some((effect, _)) = effect else { return show(self.effect(&UINT, 1)) };
        piece(format!("{};\n", effect.text), move |machine| {
            (effect.run)(machine);
            Flow::Next
        })
    }

    fn statement(&mut self) -> Statement {
        (self.budget, self.cost) = (self.budget - 1, self.cost + self.passes);
        match self.rng.below(15) {
            10 => self.bit_fields(),
            0 => self.local(),
            1..4 => self.selection(),
            4..8 if self.passes <= 12 && self.cost < COST => self.repetition(),
            8 | 9 => self.switch(),
            _ => self.simple(),
        }
    }

    fn selection(&mut self) -> Statement {
        let hint = *self.rng.pick(&["", "", "", "[branch] ", "[flatten] "]);
        let (test, yes, no) = (self.test(1, true), self.nested(2), self.rng.one_in(3).then(|| self.nested(4)));
        let rest = no.as_ref().map_or(String::new(), |no| format!("else {}", no.text));
        piece(format!("{hint}if ({}) {}{rest}", test.text, yes.text), move |machine| match (test.run)(machine) {
            true => (yes.run)(machine),
            false => no.as_ref().map_or(Flow::Next, |no| (no.run)(machine)),
        })
    }

    /// A loop that a counter of its own ends after three passes at most.
    fn repetition(&mut self) -> Statement {
        let (hint, form) = (*self.rng.pick(&["", "", "[unroll] ", "[unroll] ", "[loop] "]), self.rng.below(6));
        let counter = self.variable(UINT, Home::Fixed);
        let (name, cell) = (counter.text.clone(), counter.cell);
        let bound = match self.rng.below(6) as u32 {
            choice @ 0..4 => {
                let known = if self.rng.one_in(4) { choice } else { choice.max(2) };
                piece(known.to_string(), move |_| vec![known])
            }
            _ => {
                let value = self.pure(&UINT, 0);
                map(format!("({} & 3)", value.text), value, |word| word & 3)
            }
        };
        self.variables.push(counter);
        let outer = (self.passes, self.may_break, self.may_continue);
        (self.passes, self.may_break, self.may_continue) = (self.passes * 3, true, true);
        let also = (form < 5 && self.rng.one_in(5)).then(|| self.test(0, true));
        let step = (form < 2 && self.rng.one_in(3)).then(|| self.effect(&UINT, 1));
        let body = self.nested(8);
        (self.passes, self.may_break, self.may_continue) = outer;
        self.variables.pop();
        let rest =
            format!(" < {}{}", bound.text, also.as_ref().map_or(String::new(), |also| format!(" && {}", also.text)));
        let extra = step.as_ref().map_or(String::new(), |step| format!(", {}", step.text));
        let text = match form {
            0 | 1 => format!("{hint}for (uint {name} = 0; {name}{rest}; {name}++{extra}) {}", body.text),
            2 => format!("uint {name} = 0; {hint}while ({name}++{rest}) {}", body.text),
            3 => format!("uint {name} = 0; {hint}for (;;) {{ if (!({name}++{rest})) break;\n{}}}\n", body.text),
            4 => format!("uint {name} = 0; {hint}do {}while ({name}++{rest});\n", body.text),
            _ => format!("uint {name} = 0; {hint}do {}while (false);\n", body.text),
        };
        piece(format!("{{ {text}}}\n"), move |machine| {
            machine.cells[cell] = 0;
            for pass in 0.. {
                if form < 4 || pass > 0 {
                    let count = machine.cells[cell];
                    machine.cells[cell] += u32::from(form >= 2);
                    let is_within = form < 5 && count < (bound.run)(machine)[0];
                    if !(is_within && also.as_ref().is_none_or(|also| (also.run)(machine))) {
                        break;
                    }
                }
                match (body.run)(machine) {
                    Flow::Break => break,
                    Flow::Next | Flow::Continue => machine.cells[cell] += u32::from(form < 2),
                    leaving => return leaving,
                }
                step.iter().for_each(|step| _ = (step.run)(machine));
            }
            Flow::Next
        })
    }

    fn switch(&mut self) -> Statement {
        let signed = self.rng.one_in(2);
        let selector = self.effect(&Type::Vector(signed, 1), 1);
        let lowest = if signed { -2 } else { 0 };
        let mut left = Vec::from_iter((lowest..lowest + 4).map(Some).chain([None]));
        let outer = std::mem::replace(&mut self.may_break, true);
        let (mut text, mut labels, mut bodies) = (String::new(), Vec::new(), Vec::new());
        for _ in 0..1 + self.rng.below(4) {
            for _ in 0..(1 + usize::from(self.rng.one_in(4))).min(left.len()) {
                let label = left.swap_remove(self.rng.below(left.len()));
                text += &label.map_or("default: ".to_owned(), |value| format!("case {value}: "));
                labels.push((label, bodies.len()));
            }
            let end = self.rng.one_in(2).then(|| piece("break;\n".to_owned(), |_| Flow::Break));
            bodies.push(sequence([self.nested(4)].into_iter().chain(end).collect()));
            text += &bodies[bodies.len() - 1].text;
        }
        self.may_break = outer;
        piece(format!("switch (({} & 3) + {lowest}) {{\n{text}}}\n", selector.text), move |machine| {
            let value = ((selector.run)(machine)[0] & 3) as i32 + lowest;
            let find = |wanted| labels.iter().find(|(label, _)| *label == wanted).map(|(_, first)| *first);
            match run_all(&bodies[find(Some(value)).or(find(None)).unwrap_or(bodies.len())..], machine) {
                Flow::Break => Flow::Next,
                flow => flow,
            }
        })
    }
}
