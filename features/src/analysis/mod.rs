//! What a module's decorations, constants and types come to. A module may be invalid in any way.

mod constants;
mod decorations;
mod descriptors;
mod interface;
mod layout;
mod shapes;

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, op};

pub use self::constants::Constants;
pub use self::decorations::Decorations;
pub use self::descriptors::DescriptorType;
pub use self::interface::{Varying, Workgroup};
pub(crate) use self::layout::{Placement, Rules};
pub(crate) use self::shapes::Shape;

/// How far arrays are followed into each other.
const DEEPEST: usize = 64;

/// A module's globals, indexed. The gate and reflection both read a module through it.
pub struct Analysis<'m, 'a> {
    /// The module.
    pub module: &'m Module<'a>,
    /// Its decorations.
    pub decorations: Decorations,
    /// Its global variables, in order.
    pub variables: Vec<Instruction<'a>>,
    constants: OnceCell<Constants>,
    workgroup_constants: OnceCell<Vec<Instruction<'a>>>,
    shapes: FxHashMap<Word, Shape>,
    /// The structures whose members have offsets.
    blocks: FxHashMap<Word, Placement>,
}

impl<'m, 'a> Analysis<'m, 'a> {
    /// Indexes a module.
    pub fn new(module: &'m Module<'a>) -> Self {
        let mut analysis = Analysis {
            module,
            decorations: Decorations::read(module),
            variables: Vec::new(),
            constants: OnceCell::new(),
            workgroup_constants: OnceCell::new(),
            shapes: FxHashMap::default(),
            blocks: FxHashMap::default(),
        };
        // Each type follows those that it is made of.
        for each in module.globals() {
            if matches!(each.opcode, op::Variable | op::UntypedVariableKHR) {
                analysis.variables.push(each);
            }
            if let Some(shape) = analysis.shape_of(each) {
                analysis.shapes.insert(each.operand(0), shape);
            }
            if let Some(placement) = analysis.place_members(each) {
                analysis.blocks.insert(each.operand(0), placement);
            }
        }
        analysis
    }

    /// An id's definition, or `OpNop`.
    pub fn definition(&self, id: Word) -> Instruction<'a> {
        self.module.definition(id).unwrap_or(Instruction::new(op::Nop, &[]))
    }

    /// The type of a value.
    pub fn type_of(&self, value: Word) -> Instruction<'a> {
        self.definition(self.module.type_of(value))
    }

    fn constants(&self) -> &Constants {
        self.constants.get_or_init(|| Constants::evaluate(self.module, |_| None))
    }

    /// The value of an integer constant. A specialization constant has its default.
    pub fn integer(&self, id: Word) -> Option<u64> {
        let each = self.definition(id);
        match each.opcode {
            op::Constant | op::SpecConstant => Some(u64::from(each.operand(3)) << 32 | u64::from(each.operand(2))),
            op::ConstantNull | op::SpecConstantOp => self.constants().unsigned(id),
            _ => None,
        }
    }

    /// Each integer in a constant; none if the id is no constant.
    pub fn integers(&self, id: Word) -> Vec<i64> {
        if varispv_binary::is_constant(self.definition(id).opcode) { self.constants().scalars(id) } else { Vec::new() }
    }

    /// Each 32-bit float that is known of a scalar or a vector.
    pub fn floats(&self, id: Word) -> Vec<f32> {
        let each = self.definition(id);
        let is_vector = matches!(each.opcode, op::ConstantComposite | op::CompositeConstruct);
        let parts = if is_vector { each.operands_from(2) } else { std::slice::from_ref(&id) };
        let value = |&part: &Word| {
            let (part, of) = (self.definition(part), self.type_of(part));
            let is_float = of.opcode == op::TypeFloat && of.operand(1) == 32;
            (is_float && matches!(part.opcode, op::Constant | op::ConstantNull))
                .then(|| f32::from_bits(part.operand(2)))
        };
        parts.iter().filter_map(value).collect()
    }

    /// The type of what a variable holds.
    pub fn held(&self, variable: Instruction<'_>) -> Instruction<'a> {
        let is_typed = variable.opcode == op::Variable;
        self.definition(if is_typed { self.definition(variable.operand(0)).operand(2) } else { variable.operand(3) })
    }

    /// The length of an array type. One without a length has at least one element.
    pub fn length(&self, array: Instruction<'_>) -> u64 {
        if array.opcode == op::TypeArray { self.integer(array.operand(2)).unwrap_or(1) } else { 1 }
    }

    /// The element of an array type, however nested, with how many there are; any other type once.
    pub fn elements(&self, mut of: Instruction<'a>) -> (Instruction<'a>, u64) {
        let mut count = 1u64;
        for _ in 0..DEEPEST {
            if !is_array(of) {
                break;
            }
            (of, count) = (self.definition(of.operand(1)), count.saturating_mul(self.length(of)));
        }
        (of, count)
    }

    /// The component of a vector or matrix type; any other type itself.
    pub fn scalar(&self, of: Instruction<'a>) -> Instruction<'a> {
        let inner = |of: Instruction<'a>| match of.opcode {
            op::TypeMatrix | op::TypeVector | op::TypeVectorIdEXT => self.definition(of.operand(1)),
            _ => of,
        };
        inner(inner(of))
    }
}

/// Whether a type is an array, with a length or without.
pub(crate) fn is_array(of: Instruction<'_>) -> bool {
    matches!(of.opcode, op::TypeArray | op::TypeRuntimeArray)
}

fn round_up(value: u64, step: u64) -> u64 {
    value.checked_next_multiple_of(step.max(1)).unwrap_or(u64::MAX)
}
