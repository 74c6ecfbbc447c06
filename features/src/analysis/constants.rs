//! The values of a module's boolean and integer constants.

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Module, Word, op};

/// Composites with more scalars than this have no value: no rule or condition needs one.
const MAX_SCALARS: usize = 1024;

#[derive(Clone, Debug)]
enum Value {
    /// A boolean has width 1.
    Scalar {
        bits: u64,
        width: u32,
    },
    Composite(Vec<Value>),
}

impl Value {
    fn scalar(bits: u64, width: u32) -> Value {
        Value::Scalar { bits: bits & (u64::MAX >> (64 - width)), width }
    }

    fn size(&self) -> usize {
        1 + self.parts().map_or(0, |parts| parts.iter().map(Value::size).sum())
    }

    fn parts(&self) -> Option<&[Value]> {
        if let Value::Composite(parts) = self { Some(parts) } else { None }
    }

    /// Unsigned and signed.
    fn numbers(&self) -> Option<(u64, i64)> {
        let &Value::Scalar { bits, width } = self else { return None };
        Some((bits, (bits << (64 - width)) as i64 >> (64 - width)))
    }
}

/// The width of a boolean or an integer type.
fn width(of: Instruction<'_>) -> Option<u32> {
    match of.opcode {
        op::TypeBool => Some(1),
        op::TypeInt => Some(of.operand(1)).filter(|width| (1..=64).contains(width)),
        _ => None,
    }
}

/// The boolean and integer constants of a module, those that are computed from others included.
#[derive(Clone, Debug)]
pub struct Constants(FxHashMap<Word, Value>);

impl Constants {
    /// `stated` gives the literal words of a scalar that is not to have its default. For a boolean that is 0 or 1.
    pub fn evaluate(module: &Module<'_>, stated: impl Fn(Instruction<'_>) -> Option<Vec<Word>>) -> Constants {
        let mut constants = Constants(FxHashMap::default());
        for each in module.globals() {
            if let Some(value) = constants.value(module, each, stated(each)).filter(|value| value.size() <= MAX_SCALARS)
            {
                constants.0.insert(each.operand(1), value);
            }
        }
        constants
    }

    /// The value of a scalar, taken as unsigned.
    pub fn unsigned(&self, id: Word) -> Option<u64> {
        Some(self.0.get(&id)?.numbers()?.0)
    }

    /// Whether a scalar is other than 0.
    pub fn truth(&self, id: Word) -> Option<bool> {
        Some(self.unsigned(id)? != 0)
    }

    /// Each scalar of a constant, taken as signed.
    pub(crate) fn scalars(&self, id: Word) -> Vec<i64> {
        let (mut all, mut stack) = (Vec::new(), Vec::from_iter(self.0.get(&id)));
        while let Some(value) = stack.pop() {
            all.extend(value.numbers().map(|(_, signed)| signed));
            stack.extend(value.parts().unwrap_or_default().iter().rev());
        }
        all
    }

    fn value(&self, module: &Module<'_>, each: Instruction<'_>, stated: Option<Vec<Word>>) -> Option<Value> {
        let of = module.definition(each.result_type()?)?;
        let element = if of.opcode == op::TypeVector { module.definition(of.operand(1))? } else { of };
        let literal = |words: &[Word]| {
            Some(Value::scalar(words.iter().rev().fold(0, |high, &low| high << 32 | u64::from(low)), width(element)?))
        };
        let all = |ids: &[Word]| ids.iter().map(|id| self.0.get(id)).collect::<Option<Vec<_>>>();
        if let Some(stated) = stated {
            return literal(&stated);
        }
        match each.opcode {
            op::ConstantTrue | op::SpecConstantTrue => literal(&[1]),
            op::ConstantNull if of.opcode == op::TypeVector => {
                Some(Value::Composite(vec![literal(&[])?; of.operand(2).min(16) as usize]))
            }
            op::ConstantFalse | op::SpecConstantFalse | op::ConstantNull => literal(&[]),
            op::Constant | op::SpecConstant => literal(each.operands_from(2)),
            op::ConstantComposite | op::SpecConstantComposite => {
                let parts = all(each.operands_from(2)).filter(|parts| parts.len() <= MAX_SCALARS)?;
                Some(Value::Composite(parts.into_iter().cloned().collect()))
            }
            op::SpecConstantOp => match (u16::try_from(each.operand(2)).ok()?, each.operands_from(3)) {
                (op::CompositeExtract, [whole, path @ ..]) => path
                    .iter()
                    .try_fold(self.0.get(whole)?, |value, &index| value.parts()?.get(index as usize))
                    .cloned(),
                (op::CompositeInsert, [part, whole, path @ ..]) => {
                    let mut result = self.0.get(whole)?.clone();
                    let place = path.iter().try_fold(&mut result, |value, &index| match value {
                        Value::Composite(parts) => parts.get_mut(index as usize),
                        Value::Scalar { .. } => None,
                    });
                    *place? = self.0.get(part)?.clone();
                    Some(result)
                }
                (op::VectorShuffle, [first, second, picks @ ..]) => {
                    let both = [self.0.get(first)?.parts()?, self.0.get(second)?.parts()?].concat();
                    picks
                        .iter()
                        .map(|&pick| both.get(pick as usize).cloned())
                        .collect::<Option<_>>()
                        .map(Value::Composite)
                }
                (op::Select, [test, yes, no]) if self.truth(*test).is_some() => {
                    self.0.get(if self.truth(*test)? { yes } else { no }).cloned()
                }
                (opcode, operands) if of.opcode == op::TypeVector => {
                    let operands = all(operands)?;
                    let lane = |index| {
                        let lane = operands.iter().map(|each| each.parts()?.get(index)).collect::<Option<Vec<_>>>()?;
                        operate(opcode, &lane, width(element)?)
                    };
                    (0..of.operand(2) as usize).map(lane).collect::<Option<_>>().map(Value::Composite)
                }
                (opcode, operands) => operate(opcode, &all(operands)?, width(of)?),
            },
            _ => None,
        }
    }
}

fn operate(opcode: u16, operands: &[&Value], width: u32) -> Option<Value> {
    let number = |index: usize| operands.get(index)?.numbers();
    let (a, signed_a) = number(0)?;
    let bits = match opcode {
        op::SConvert => signed_a as u64,
        op::UConvert | op::Bitcast => a,
        op::SNegate => a.wrapping_neg(),
        op::Not | op::LogicalNot => !a,
        op::Select => number(if a != 0 { 1 } else { 2 })?.0,
        _ => {
            let (b, signed_b) = number(1)?;
            let shift = Some(b).filter(|&b| b < width.into());
            match opcode {
                op::IAdd => a.wrapping_add(b),
                op::ISub => a.wrapping_sub(b),
                op::IMul => a.wrapping_mul(b),
                op::UDiv => a.checked_div(b)?,
                op::UMod => a.checked_rem(b)?,
                op::SDiv => signed_a.checked_div(signed_b)? as u64,
                op::SRem => signed_a.checked_rem(signed_b)? as u64,
                op::SMod => match signed_a.checked_rem(signed_b)? {
                    rest if rest != 0 && (rest < 0) != (signed_b < 0) => (rest + signed_b) as u64,
                    rest => rest as u64,
                },
                op::ShiftLeftLogical => a << shift?,
                op::ShiftRightLogical => a >> shift?,
                op::ShiftRightArithmetic => (signed_a >> shift?) as u64,
                op::BitwiseAnd | op::LogicalAnd => a & b,
                op::BitwiseOr | op::LogicalOr => a | b,
                op::BitwiseXor => a ^ b,
                op::IEqual | op::LogicalEqual => (a == b).into(),
                op::INotEqual | op::LogicalNotEqual => (a != b).into(),
                op::ULessThan => (a < b).into(),
                op::ULessThanEqual => (a <= b).into(),
                op::UGreaterThan => (a > b).into(),
                op::UGreaterThanEqual => (a >= b).into(),
                op::SLessThan => (signed_a < signed_b).into(),
                op::SLessThanEqual => (signed_a <= signed_b).into(),
                op::SGreaterThan => (signed_a > signed_b).into(),
                op::SGreaterThanEqual => (signed_a >= signed_b).into(),
                _ => return None,
            }
        }
    };
    Some(Value::scalar(bits, width))
}
