//! A struct of bit-fields that fill at most one word: made, changed and shown.

use super::model::{Flow, Generator, Statement, Type, UINT, piece};
use super::statement::{sequence, show};

#[derive(Clone, Copy)]
struct BitField {
    first: u32,
    width: u32,
    is_signed: bool,
}

impl BitField {
    fn read(self, word: u32) -> u32 {
        let high = word << (32 - self.first - self.width);
        if self.is_signed { (high as i32 >> (32 - self.width)) as u32 } else { high >> (32 - self.width) }
    }

    fn write(self, word: u32, value: u32) -> u32 {
        let mask = u32::MAX >> (32 - self.width) << self.first;
        word & !mask | value << self.first & mask
    }
}

impl Generator {
    pub fn bit_fields(&mut self) -> Statement {
        let (is_signed, structure) = (self.rng.one_in(2), self.name("B"));
        let (ty, mut fields, mut members, mut first) = (Type::Vector(is_signed, 1), Vec::new(), String::new(), 0);
        while first < 32 && (fields.len() < 2 || !self.rng.one_in(3)) {
            let width = 1 + self.rng.below((32 - first as usize).min(14)) as u32;
            let is_padding = self.rng.one_in(5) && first < 16;
            let name = if is_padding { String::new() } else { format!("b{}", fields.len()) };
            members += &format!("{} {name} : {width}; ", ty.name());
            if !is_padding {
                fields.push(BitField { first, width, is_signed });
            }
            first += width;
        }
        self.prelude += &format!("struct {structure} {{ {members}}};\n");

        // It starts as one word, or as a value for each field that has a name.
        let (word, by_word) = (self.variable(UINT, super::model::Home::Private), self.rng.one_in(2));
        let (name, cell) = (word.text, word.cell);
        let targets = if by_word { vec![BitField { first: 0, width: 32, is_signed }] } else { fields.clone() };
        let values = Vec::from_iter(targets.into_iter().map(|field| (field, self.pure(&ty, 1))));
        let list = Vec::from_iter(values.iter().map(|(_, value)| value.text.as_str())).join(", ");
        let start = if by_word { format!("({structure}){list}") } else { format!("{{ {list} }}") };
        let mut all = vec![piece(format!("{structure} {name} = {start};\n"), move |machine| {
            machine.cells[cell] =
                values.iter().fold(0, |word, (field, value)| field.write(word, (value.run)(machine)[0]));
            Flow::Next
        })];
        for _ in 0..1 + self.rng.below(3) {
            let (index, operator, value) =
                (self.rng.below(fields.len()), *self.rng.pick(&["", "+", "^"]), self.pure(&ty, 1));
            let field = fields[index];
            all.push(piece(format!("{name}.b{index} {operator}= {};\n", value.text), move |machine| {
                let (value, word) = ((value.run)(machine)[0], machine.cells[cell]);
                let new = match operator {
                    "+" => field.read(word).wrapping_add(value),
                    "^" => field.read(word) ^ value,
                    _ => value,
                };
                machine.cells[cell] = field.write(word, new);
                Flow::Next
            }));
        }
        let index = self.rng.below(fields.len());
        let shown = piece(format!("{name}.b{index} + (uint){name} * sizeof({structure})"), move |machine| {
            vec![fields[index].read(machine.cells[cell]).wrapping_add(machine.cells[cell].wrapping_mul(4))]
        });
        all.push(show(shown));
        let all = sequence(all);
        Statement { text: format!("{{\n{}}}\n", all.text), ..all }
    }
}
