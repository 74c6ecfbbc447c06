//! Which of Vulkan's rules for offsets and strides a type with an explicit layout keeps.

use varispv_binary::{Instruction, Word, decoration, op};

use super::{Analysis, DEEPEST, round_up};
use crate::Subject;

/// One set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Those of a uniform buffer in Vulkan 1.0.
    Std140,
    RelaxedStd140,
    /// Those of a storage buffer in Vulkan 1.0.
    Std430,
    RelaxedStd430,
    Scalar,
}

const ALL_RULES: [Rules; 5] = [Rules::Std140, Rules::RelaxedStd140, Rules::Std430, Rules::RelaxedStd430, Rules::Scalar];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Scalar,
    Vector,
    /// An array, a matrix or a structure.
    Aggregate,
}

/// A type as its decorations lay it out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    kind: Kind,
    /// The offset after its last byte.
    pub size: u64,
    scalar_alignment: u64,
    base_alignment: u64,
    /// Bit n is set if, starting n bytes after a multiple of 16, it has a vector that straddles one.
    straddles: u16,
    /// What straddles where it starts at a multiple of 16.
    straddler: Option<Subject>,
    /// By [`Rules`], the first thing in it that breaks them.
    faults: [Option<Subject>; 5],
}

impl Placement {
    fn scalar(size: u64) -> Placement {
        let (scalar_alignment, base_alignment) = (size.max(1), size.max(1));
        Placement {
            kind: Kind::Scalar,
            size,
            scalar_alignment,
            base_alignment,
            straddles: 0,
            straddler: None,
            faults: [None; 5],
        }
    }

    fn vector(self, count: u64) -> Placement {
        let size = self.size.saturating_mul(count);
        let straddles = |&start: &u64| if size <= 16 { start + size > 16 } else { start != 0 };
        Placement {
            kind: Kind::Vector,
            size,
            base_alignment: self.scalar_alignment.saturating_mul(count.clamp(1, 4).next_power_of_two()),
            straddles: (0..16).filter(straddles).fold(0, |all, start| all | 1 << start),
            ..self
        }
    }

    fn array(self, count: u64, stride: u64, words: &'static str) -> Placement {
        let size = stride.saturating_mul(count.saturating_sub(1)).saturating_add(self.size);
        let mut array = Placement { kind: Kind::Aggregate, size, ..self };
        let fault = Subject::Amount(words, stride as i64);
        for rules in ALL_RULES {
            if !stride.is_multiple_of(array.alignment(rules)) || stride < self.size {
                array.faults[rules as usize].get_or_insert(fault);
            }
        }
        array.straddles = (0..count.min(16)).fold(0, |all, index| all | self.straddles_at(index * stride));
        array.straddler = self.straddler.or(Some(fault).filter(|_| array.straddles & 1 != 0));
        array
    }

    fn straddles_at(self, offset: u64) -> u16 {
        self.straddles.rotate_right((offset % 16) as u32)
    }

    fn alignment(self, rules: Rules) -> u64 {
        match (rules, self.kind) {
            (Rules::Scalar, _) | (Rules::RelaxedStd140 | Rules::RelaxedStd430, Kind::Vector) => self.scalar_alignment,
            (Rules::Std140 | Rules::RelaxedStd140, Kind::Aggregate) => round_up(self.base_alignment, 16),
            _ => self.base_alignment,
        }
    }

    /// The first thing that breaks some rules in a block of this type.
    pub fn fault(&self, rules: Rules) -> Option<Subject> {
        self.faults[rules as usize].or(self.straddler.filter(|_| rules != Rules::Scalar))
    }
}

/// What a member's decorations say of the matrices in it.
#[derive(Clone, Copy, Default)]
struct Matrices {
    stride: Option<Word>,
    is_row_major: bool,
}

impl Analysis<'_, '_> {
    /// A type as it is laid out; `None` if a decoration is missing.
    pub(crate) fn placement(&self, of: Word) -> Option<Placement> {
        self.place(of, Matrices::default(), 0)
    }

    /// The bytes of a structure, up to the end of its last member. An array without a length has none.
    pub fn size_of_struct(&self, structure: Word) -> Option<u64> {
        Some(self.blocks.get(&structure)?.size)
    }

    /// The bytes of a member of a structure, up to the end of its last scalar.
    pub fn size_of_member(&self, structure: Instruction<'_>, index: usize) -> Option<u64> {
        Some(self.place_member(structure, index)?.size)
    }

    fn place_member(&self, structure: Instruction<'_>, index: usize) -> Option<Placement> {
        let decorated = |kind| self.decorations.of_member(structure.operand(0), index, kind);
        let matrices = Matrices {
            stride: decorated(decoration::MatrixStride),
            is_row_major: decorated(decoration::RowMajor).is_some(),
        };
        self.place(structure.operand(index + 1), matrices, 0)
    }

    fn place(&self, id: Word, matrices: Matrices, depth: usize) -> Option<Placement> {
        let of = self.definition(id);
        let inner = || (depth < DEEPEST).then(|| self.place(of.operand(1), matrices, depth + 1))?;
        Some(match of.opcode {
            op::TypeInt | op::TypeFloat => Placement::scalar((of.operand(1) / 8).into()),
            op::TypePointer | op::TypeUntypedPointerKHR => Placement::scalar(8),
            op::TypeVector | op::TypeVectorIdEXT => inner()?.vector(self.component_count(of)),
            op::TypeMatrix => {
                let column = self.definition(of.operand(1));
                let (columns, rows) = (of.operand(2).into(), column.operand(2).into());
                let (count, length) = if matrices.is_row_major { (rows, columns) } else { (columns, rows) };
                let line = Placement::scalar(inner()?.scalar_alignment).vector(length);
                line.array(count, matrices.stride?.into(), "a matrix with a stride of {} bytes")
            }
            op::TypeArray | op::TypeRuntimeArray => {
                let stride = self.decorations.get(id, decoration::ArrayStride)?.into();
                // Sixteen elements start at every offset that any can.
                let count = if of.opcode == op::TypeArray { self.length(of) } else { 16 };
                let array = inner()?.array(count, stride, "an array with a stride of {} bytes");
                Placement { size: if of.opcode == op::TypeArray { array.size } else { 0 }, ..array }
            }
            _ => *self.blocks.get(&id)?,
        })
    }

    /// The placement of a structure whose members all have offsets.
    pub(super) fn place_members(&self, structure: Instruction<'_>) -> Option<Placement> {
        let id = Some(structure.operand(0)).filter(|_| structure.opcode == op::TypeStruct)?;
        let placed = |index: usize| {
            let offset = u64::from(self.decorations.of_member(id, index, decoration::Offset)?);
            Some((offset, self.place_member(structure, index)?))
        };
        let mut members: Vec<_> = (0..structure.operands_from(1).len()).map(placed).collect::<Option<_>>()?;
        members.sort_by_key(|&(offset, _)| offset);
        let mut whole = Placement { kind: Kind::Aggregate, size: 0, ..Placement::scalar(1) };
        let mut free = [0; ALL_RULES.len()];
        for (offset, member) in members {
            let words = if member.kind == Kind::Vector { "a vector at byte {}" } else { "a member at byte {}" };
            let (here, end) = (Subject::Amount(words, offset as i64), offset.saturating_add(member.size));
            for rules in ALL_RULES {
                let (alignment, free) = (member.alignment(rules), &mut free[rules as usize]);
                let is_misplaced = !offset.is_multiple_of(alignment) || offset < *free;
                let fault = &mut whole.faults[rules as usize];
                *fault = fault.or(Some(here).filter(|_| is_misplaced)).or(member.faults[rules as usize]);
                *free = if member.kind == Kind::Aggregate && rules != Rules::Scalar {
                    round_up(end, alignment)
                } else {
                    end
                };
            }
            whole.straddles |= member.straddles_at(offset);
            if member.straddles_at(offset) & 1 != 0 {
                whole.straddler = whole.straddler.or(member.straddler).or(Some(here));
            }
            whole.size = whole.size.max(end);
            whole.scalar_alignment = whole.scalar_alignment.max(member.scalar_alignment);
            whole.base_alignment = whole.base_alignment.max(member.base_alignment);
        }
        Some(whole)
    }
}
