//! Walking an instruction's operands by its pattern.

use std::ops::Range;

use crate::rows::Shape;
use crate::{
    Category, Entry, ExtInstSet, Instruction, Operand, OperandKind, Quantifier, REGISTRY_VERSION_OPCODE, Word,
    decoration, op,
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

    /// Its decoration, if that is one of the commonest and has just its literal integers. Those need no walk.
    #[doc(hidden)]
    #[inline]
    pub fn common_decoration(self) -> Option<Word> {
        use decoration as d;
        let rest = match (self.opcode, self.operands) {
            (op::Decorate, [_, rest @ ..]) | (op::MemberDecorate, [_, _, rest @ ..]) => rest,
            _ => return None,
        };
        match *rest {
            [
                kind @ (d::Offset | d::MatrixStride | d::ArrayStride | d::DescriptorSet | d::Binding | d::Location),
                _,
            ]
            | [
                kind @ (d::RelaxedPrecision | d::NoContraction | d::Block | d::RowMajor | d::ColMajor | d::NonWritable),
            ] => Some(kind),
            _ => None,
        }
    }

    /// The index of its only id, if it is one of the commonest instructions that are not plain.
    #[inline]
    fn only_id(self) -> Option<usize> {
        let is_last_string =
            |index: usize| index < self.operands.len() && self.string_end(index) == self.operands.len();
        // No storage class and no selection control takes a parameter.
        match (self.opcode, self.operands.len()) {
            (op::Constant, 3..) | (op::Variable, 3) | (op::SelectionMerge, 2) => Some(0),
            (op::TypePointer, 3) => Some(2),
            (op::Name, _) => is_last_string(1).then_some(0),
            (op::MemberName, _) => is_last_string(2).then_some(0),
            _ => self.common_decoration().map(|_| 0),
        }
    }

    /// [`Self::for_each_id`] for the rest.
    #[inline(never)]
    fn walk_ids<C: Context + ?Sized>(self, context: &C, visit: &mut dyn FnMut(usize, Word)) -> Fit {
        if let (op::ExtInst, &[ty, _, set, _, ref arguments @ ..]) = (self.opcode, self.operands)
            && context.ext_inst_set(set) == Some(ExtInstSet::GLSL)
        {
            [(0, ty), (2, set)]
                .into_iter()
                .chain((4..).zip(arguments.iter().copied()))
                .for_each(|(at, id)| visit(at, id));
            return Fit::Exact;
        }
        self.for_each_operand(context, |kind, at| {
            if kind.category() == Category::Id && kind != OperandKind::IdResult {
                visit(at.start, self.operands[at.start]);
            }
        })
    }

    /// Calls `visit` with the operand index and the value of each id that it uses: its result type, but not its result.
    #[inline]
    pub fn for_each_id<C: Context + ?Sized>(self, context: &C, mut visit: impl FnMut(usize, Word)) -> Fit {
        if !self.is_plain() {
            let Some(index) = self.only_id() else { return self.walk_ids(context, &mut visit) };
            visit(index, self.operands[index]);
            return Fit::Exact;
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

#[test]
fn the_short_ways_find_what_the_pattern_has() {
    struct Glsl;
    impl Context for Glsl {
        fn definition(&self, _: Word) -> Option<Instruction<'_>> {
            None
        }
        fn ext_inst_set(&self, _: Word) -> Option<ExtInstSet> {
            Some(ExtInstSet::GLSL)
        }
    }
    const LETTERS: Word = 0x6161_6161;
    let declarations = [op::Constant, op::Variable, op::TypePointer, op::SelectionMerge];
    for opcode in
        [op::Name, op::MemberName, op::Decorate, op::MemberDecorate, op::ExtInst].into_iter().chain(declarations)
    {
        for (length, marked, mark) in (0..8).flat_map(|a| (0..a).flat_map(move |b| (0..90).map(move |c| (a, b, c)))) {
            let operands = Vec::from_iter((0..length).map(|at| if at == marked { mark } else { LETTERS }));
            let (instruction, mut short, mut long) = (Instruction::new(opcode, &operands), Vec::new(), Vec::new());
            let fit = instruction.for_each_operand(&Glsl, |kind, at| {
                if kind.category() == Category::Id && kind != OperandKind::IdResult {
                    long.push(at.start);
                }
            });
            assert_eq!((instruction.for_each_id(&Glsl, |at, _| short.push(at)), short), (fit, long), "{instruction:?}");
        }
    }
}
