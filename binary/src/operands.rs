//! Walking an instruction's operands by its pattern.

use std::ops::Range;

use crate::rows::Shape;
use crate::{
    Category, Entry, ExtInstSet, Instruction, Operand, OperandKind, Quantifier, REGISTRY_VERSION_OPCODE, Word, op,
};

/// What reading operands needs to know of the rest of the module: `OpSwitch` takes the width of its literals from
/// the selector's type, and `OpExtInst` its pattern from the imported set.
pub trait Context {
    /// The instruction that defines an id.
    fn definition(&self, id: Word) -> Option<Instruction<'_>>;

    /// The set that an id imports, if the tables describe it.
    fn ext_inst_set(&self, id: Word) -> Option<ExtInstSet> {
        ExtInstSet::from_name(&self.definition(id).filter(|import| import.opcode == op::ExtInstImport)?.string(1))
    }
}

/// Knows nothing: `OpSwitch` literals are one word, and the operands of `OpExtInst` are all ids.
impl Context for () {
    fn definition(&self, _: Word) -> Option<Instruction<'_>> {
        None
    }
}

/// How an instruction's words fit its pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// Every word was read.
    Exact,
    /// The opcode, or an enumerant with words after it, is newer than the tables; reading stopped there.
    Unknown,
    /// An operand is missing.
    TooShort,
    /// Words are left over.
    TooLong,
}

const fn one(kind: OperandKind) -> Operand {
    Operand { kind, quantifier: Quantifier::One }
}

const ID: Operand = one(OperandKind::IdRef);
const IDS: Operand = Operand { quantifier: Quantifier::Any, ..ID };

struct Walk<'a, C: ?Sized, F> {
    instruction: Instruction<'a>,
    context: &'a C,
    visit: F,
    at: usize,
}

impl<C: Context + ?Sized, F: FnMut(OperandKind, Range<usize>)> Walk<'_, C, F> {
    fn left(&self) -> usize {
        self.instruction.operands.len() - self.at
    }

    fn pattern(&mut self, pattern: &[Operand]) -> Result<(), Fit> {
        for &Operand { kind, quantifier } in pattern {
            if quantifier == Quantifier::One || self.left() > 0 {
                self.operand(kind)?;
            }
            while quantifier == Quantifier::Any && self.left() > 0 {
                self.operand(kind)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, kind: OperandKind, words: usize) -> Result<Word, Fit> {
        if words == 0 || words > self.left() {
            return Err(Fit::TooShort);
        }
        self.at += words;
        (self.visit)(kind, self.at - words..self.at);
        Ok(self.instruction.operands[self.at - words])
    }

    fn operand(&mut self, kind: OperandKind) -> Result<(), Fit> {
        match kind {
            OperandKind::LiteralString => _ = self.take(kind, self.instruction.string_end(self.at) - self.at)?,
            OperandKind::LiteralContextDependentNumber => _ = self.take(kind, self.left())?,
            OperandKind::PairIdRefIdRef => self.pattern(&[ID, ID])?,
            OperandKind::PairIdRefLiteralInteger => self.pattern(&[ID, one(OperandKind::LiteralInteger)])?,
            OperandKind::PairLiteralIntegerIdRef => {
                let selector = self.context.definition(self.instruction.operand(0));
                let integer = selector.and_then(|value| self.context.definition(value.result_type()?));
                let words = integer.map_or(1, |integer| integer.operand(1).div_ceil(32).max(1));
                self.take(OperandKind::LiteralContextDependentNumber, words as usize)?;
                self.take(OperandKind::IdRef, 1)?;
            }
            OperandKind::LiteralExtInstInteger => {
                let number = self.take(kind, 1)?;
                let set = self.context.ext_inst_set(self.instruction.operand(2));
                // Producers disagree with the grammars on trailing operands, so their number is not held against them.
                _ = self.pattern(set.and_then(|set| set.instruction(number)).map_or(&[], Entry::operands));
                let has_literals = matches!(set, Some(ExtInstSet::DEBUG_INFO | ExtInstSet::OPENCL_DEBUG_INFO));
                let kind = if has_literals { OperandKind::LiteralInteger } else { OperandKind::IdRef };
                self.pattern(&[Operand { kind, ..IDS }])?;
            }
            OperandKind::LiteralSpecConstantOpInteger => {
                let opcode = u16::try_from(self.take(kind, 1)?).ok().filter(|&inner| inner != op::SpecConstantOp);
                let inner = opcode.and_then(Entry::opcode).and_then(|inner| inner.operands().get(2..));
                self.pattern(inner.ok_or(Fit::Unknown)?)?;
            }
            _ => {
                let word = self.take(kind, 1)?;
                if matches!(kind.category(), Category::ValueEnum | Category::BitEnum) {
                    self.parameters(kind, word)?;
                }
            }
        }
        Ok(())
    }

    fn parameters(&mut self, kind: OperandKind, word: Word) -> Result<(), Fit> {
        for value in kind.values_in(word) {
            match kind.enumerant(value) {
                Some(known) => self.pattern(known.operands())?,
                None if self.left() > 0 && kind.enumerants().any(|each| !each.operands().is_empty()) => {
                    return Err(Fit::Unknown);
                }
                None => {}
            }
        }
        Ok(())
    }
}

impl Instruction<'_> {
    /// Calls `visit` with the kind and the operand indexes of each operand, parameters of enumerants included.
    ///
    /// Pairs are visited as their two parts; the literals of `OpSwitch` are `LiteralContextDependentNumber`.
    pub fn for_each_operand<C: Context + ?Sized>(
        self,
        context: &C,
        visit: impl FnMut(OperandKind, Range<usize>),
    ) -> Fit {
        const REGISTRY_VERSION: &[Operand] = &[one(OperandKind::LiteralInteger)];
        let pattern = match self.entry() {
            Some(entry) => entry.operands(),
            None if self.opcode == REGISTRY_VERSION_OPCODE => REGISTRY_VERSION,
            None => return Fit::Unknown,
        };
        let mut walk = Walk { instruction: self, context, visit, at: 0 };
        match walk.pattern(pattern) {
            Ok(()) if walk.left() > 0 => Fit::TooLong,
            Ok(()) => Fit::Exact,
            Err(fit) => fit,
        }
    }

    /// Whether it has all its operands, and they are only ids and literal integers.
    #[inline]
    pub fn is_plain(self) -> bool {
        let (shape, count) = (Shape::of(self.opcode), self.operands.len());
        count >= shape.least.into()
            && (count <= shape.plain.into() || shape.plain == Shape::ALL)
            && shape.row != Shape::UNKNOWN.row
    }

    /// Calls `visit` with the operand index and the value of each id that it uses: its result type, but not its result.
    #[inline]
    pub fn for_each_id<C: Context + ?Sized>(self, context: &C, mut visit: impl FnMut(usize, Word)) -> Fit {
        if !self.is_plain() {
            return self.for_each_operand(context, |kind, at| {
                if kind.category() == Category::Id && kind != OperandKind::IdResult {
                    visit(at.start, self.operands[at.start]);
                }
            });
        }
        let shape = Shape::of(self.opcode);
        for (index, &word) in self.operands.iter().enumerate() {
            if if index < 16 { shape.ids >> index & 1 != 0 } else { shape.tail_ids } {
                visit(index, word);
            }
        }
        Fit::Exact
    }
}
