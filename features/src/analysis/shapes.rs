//! How much room a type takes where no decoration lays it out: in workgroup memory, and between stages.

use varispv_binary::{Instruction, Word, op};

use super::{Analysis, round_up};

/// The room that a type takes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shape {
    /// Its bytes by the std430 rules, which bound what a device may use.
    pub size: u64,
    pub alignment: u64,
    /// The locations that it takes as an input or an output.
    pub locations: u64,
    /// Its components there, each 32 bits wide.
    pub components: u64,
    /// How many components of its last location it takes.
    pub tail: u64,
    pub holds_bytes: bool,
    pub holds_long_vector: bool,
}

impl Shape {
    fn scalar(bits: Word) -> Shape {
        let (size, components) = (u64::from(bits / 8).max(1), if bits > 32 { 2 } else { 1 });
        Shape {
            size,
            alignment: size,
            locations: 1,
            components,
            tail: components,
            holds_bytes: bits == 8,
            holds_long_vector: false,
        }
    }

    fn vector(self, count: u64) -> Shape {
        let components = self.components.saturating_mul(count).max(1);
        Shape {
            size: self.size.saturating_mul(count),
            alignment: self.size.saturating_mul(count.clamp(1, 4).next_power_of_two()),
            locations: components.div_ceil(4),
            components,
            tail: (components - 1) % 4 + 1,
            holds_long_vector: count > 4,
            ..self
        }
    }

    fn array(self, count: u64) -> Shape {
        Shape {
            size: self.padded_size().saturating_mul(count),
            locations: self.locations.saturating_mul(count),
            components: self.components.saturating_mul(count),
            ..self
        }
    }

    fn followed_by(self, next: Shape) -> Shape {
        Shape {
            size: round_up(self.size, next.alignment).saturating_add(next.size),
            alignment: self.alignment.max(next.alignment),
            locations: self.locations.saturating_add(next.locations),
            components: self.components.saturating_add(next.components),
            tail: next.tail,
            holds_bytes: self.holds_bytes || next.holds_bytes,
            holds_long_vector: self.holds_long_vector || next.holds_long_vector,
        }
    }

    /// Its size with the padding that aligns another of its kind after it.
    pub fn padded_size(self) -> u64 {
        round_up(self.size, self.alignment)
    }
}

impl Analysis<'_, '_> {
    /// The room that a type takes; none if it holds no data.
    pub(crate) fn shape(&self, of: Word) -> Shape {
        // A pointer may be announced before it is defined.
        let otherwise =
            || if self.definition(of).opcode == op::TypePointer { Shape::scalar(64) } else { Shape::default() };
        self.shapes.get(&of).copied().unwrap_or_else(otherwise)
    }

    /// The number of components of a vector type.
    pub fn component_count(&self, vector: Instruction<'_>) -> u64 {
        match vector.opcode {
            op::TypeVector => vector.operand(2).into(),
            op::TypeVectorIdEXT => self.integer(vector.operand(2)).unwrap_or(1),
            _ => 1,
        }
    }

    pub(super) fn shape_of(&self, of: Instruction<'_>) -> Option<Shape> {
        let inner = || self.shape(of.operand(1));
        Some(match of.opcode {
            op::TypeBool => Shape::scalar(32),
            op::TypeInt | op::TypeFloat => Shape::scalar(of.operand(1)),
            op::TypeVector | op::TypeVectorIdEXT => inner().vector(self.component_count(of)),
            op::TypeMatrix => inner().array(of.operand(2).into()),
            op::TypeArray | op::TypeRuntimeArray => inner().array(self.length(of)),
            op::TypeStruct => {
                let members = of.operands_from(1).iter().map(|&member| self.shape(member));
                let all = members.fold(Shape::default(), Shape::followed_by);
                Shape { size: all.padded_size(), ..all }
            }
            _ => return None,
        })
    }
}
