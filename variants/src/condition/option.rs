//! Specialization constants that a condition or a device names.

use std::fmt;

use varispv_binary::{Instruction, Module, Word, decoration, op};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};
use varispv_features::{Comparison, Number};

use super::{Atom, record};
use crate::annotations::{self, NameTable};
use crate::{Device, SpecValue};

/// A specialization constant with a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpecConstant {
    /// Its name in the source.
    pub name: String,
    /// Its SpecId.
    pub id: u32,
    /// Its value unless another is stated; for a boolean, 0 or 1.
    pub default: Number,
    /// Its type.
    pub kind: ConstantKind,
}

/// The type of a specialization constant, which a value takes before it is compared. The numbers have 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum ConstantKind {
    Bool,
    Int,
    Uint,
    Float,
    /// A number of another width.
    Other,
}

impl ConstantKind {
    const NAMES: [(ConstantKind, &str); 4] = [
        (ConstantKind::Bool, "bool"),
        (ConstantKind::Int, "int"),
        (ConstantKind::Uint, "uint"),
        (ConstantKind::Float, "float"),
    ];

    pub(crate) fn name(self) -> Option<&'static str> {
        ConstantKind::NAMES.iter().find(|row| row.0 == self).map(|row| row.1)
    }

    pub(crate) fn named(name: &str) -> ConstantKind {
        ConstantKind::NAMES.iter().find(|row| row.1 == name).map_or(ConstantKind::Other, |row| row.0)
    }

    fn of(ty: Instruction<'_>) -> ConstantKind {
        match (ty.opcode, ty.operand(1), ty.operand(2)) {
            (op::TypeBool, ..) => ConstantKind::Bool,
            (op::TypeInt, 32, 1) => ConstantKind::Int,
            (op::TypeInt, 32, _) => ConstantKind::Uint,
            (op::TypeFloat, 32, _) => ConstantKind::Float,
            _ => ConstantKind::Other,
        }
    }

    /// The number that a constant of this type gets for a stated value; `None` if that does not fit.
    pub(crate) fn number(self, value: SpecValue) -> Option<f64> {
        let whole = match (self, value) {
            (ConstantKind::Float, SpecValue::Bits(bits)) => return Some(f32::from_bits(bits.try_into().ok()?).into()),
            (ConstantKind::Float | ConstantKind::Other, SpecValue::Float(value)) => return Some(value),
            (_, SpecValue::Float(_)) => return None,
            (_, SpecValue::Integer(value)) => value,
            (_, SpecValue::Bits(bits)) => bits.into(),
        };
        let has_32_bits = (i128::from(i32::MIN)..=u32::MAX.into()).contains(&whole);
        match self {
            ConstantKind::Bool => matches!(whole, -1..=1).then_some(whole.abs() as f64),
            ConstantKind::Int => has_32_bits.then_some((whole as i32).into()),
            ConstantKind::Uint => has_32_bits.then_some((whole as u32).into()),
            ConstantKind::Float | ConstantKind::Other => Some(whole as f64),
        }
    }
}

/// That the specialization constant with a name compares so. A name alone stands for `!= 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedOption {
    pub(crate) name: String,
    /// The constant, once the name has been looked up.
    pub(crate) constant: Option<SpecConstant>,
    pub(crate) comparison: Comparison,
    pub(crate) value: Number,
}

impl NamedOption {
    /// The value that its constant has on a device.
    pub(crate) fn value_on(&self, device: &Device) -> f64 {
        let constant = self.constant.as_ref();
        let stated = device.named_constant(&self.name).or_else(|| device.spec_constant(constant?.id));
        match stated {
            // One that does not fit is reported where the device's constants are resolved.
            Some(value) => self.kind().number(value).unwrap_or(f64::NAN),
            None => constant.map_or(0.0, |it| it.default.get()),
        }
    }

    fn kind(&self) -> ConstantKind {
        self.constant.as_ref().map_or(ConstantKind::Other, |it| it.kind)
    }

    pub(crate) fn holds(&self, device: &Device) -> bool {
        let own = self.value_on(device);
        match self.kind() == ConstantKind::Float {
            true => self.comparison.holds(own as f32, self.value.get() as f32),
            false => self.comparison.holds(own, self.value.get()),
        }
    }
}

impl fmt::Display for NamedOption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.comparison, self.value.get()) {
            (Comparison::NotEqual, 0.0) => write!(out, "option({})", self.name),
            (comparison, value) => write!(out, "option({} {comparison} {value})", self.name),
        }
    }
}

impl SpecConstant {
    /// Those that a module's conditions name. The module need not declare them.
    pub fn recorded_in(module: &Module<'_>) -> impl Iterator<Item = SpecConstant> + use<> {
        let mut records = Vec::from_iter(record::read(module));
        records.sort_unstable_by_key(|&(id, _)| id);
        records.into_iter().filter_map(|(_, record)| match record.atom {
            Atom::Named(option) => option.constant,
            _ => None,
        })
    }

    /// Those of a module: the ones that its conditions record, then the ones that have a debug name.
    pub(crate) fn all_of(module: &Module<'_>) -> Vec<SpecConstant> {
        let recorded = SpecConstant::recorded_in(module);
        let ([spec_ids], names) = (annotations::values(module, [decoration::SpecId]), NameTable::read(module));
        let named = spec_ids.into_iter().filter_map(|(result, id)| {
            let (constant, of) = (module.definition(result)?, module.definition(module.type_of(result))?);
            Some(SpecConstant {
                name: names.get(result)?,
                id,
                default: default_of(constant, of).into(),
                kind: ConstantKind::of(of),
            })
        });
        indexmap::IndexSet::<SpecConstant>::from_iter(recorded.chain(named)).into_iter().collect()
    }

    /// The error if a stated value does not fit its type.
    pub(crate) fn misfit(&self, value: SpecValue) -> Option<Diagnostic> {
        let ty = self.kind.name().filter(|_| self.kind.number(value).is_none())?;
        let message = format!("the value given for `{}` does not fit its type, `{ty}`", self.name);
        Some(Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, Origin::NONE, message))
    }

    /// The one among some that has a name, or an error at `origin`.
    pub(crate) fn find<'c>(
        all: &'c [SpecConstant],
        name: &str,
        origin: Origin,
    ) -> Result<&'c SpecConstant, Diagnostic> {
        all.iter().find(|each| each.name == name).ok_or_else(|| {
            let message = format!("no specialization constant is named `{name}`");
            let error = Diagnostic::error(codes::variants::BAD_SPEC_CONSTANT, origin, message);
            match suggest(name, all.iter().map(|each| each.name.as_str())) {
                None => error
                    .help(format!("declare one, as in `[[vk::constant_id(0)]] const uint {name} = 0;`, and use it")),
                close => error.suggestion(close),
            }
        })
    }
}

fn default_of(constant: Instruction<'_>, of: Instruction<'_>) -> f64 {
    let low: Word = constant.operand(2);
    let bits = u64::from(constant.operand(3)) << 32 | u64::from(low);
    match (of.opcode, of.operand(1), of.operand(2)) {
        (op::TypeBool, ..) => u8::from(constant.opcode == op::SpecConstantTrue).into(),
        (op::TypeFloat, 16, _) => half::f16::from_bits(low as u16).into(),
        (op::TypeFloat, 32, _) => f32::from_bits(low).into(),
        (op::TypeFloat, ..) => f64::from_bits(bits),
        (_, 64, 1) => bits as i64 as f64,
        (_, _, 1) => (low as i32).into(),
        _ => bits as f64,
    }
}
