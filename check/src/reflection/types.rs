//! Describes types, and the values of constants.

use std::fmt;

use rustc_hash::FxHashMap;
use varispv_binary::{Instruction, Word, decoration, dim, op};
use varispv_features::Analysis;
use varispv_variants::SpecValue;

use super::read::Names;
use super::{Base, Member, SpecConstant, Struct, Type, narrow};

/// The most lengths that an array is given.
const MAX_DIMENSIONS: usize = 64;

/// The structs that some types lead to.
#[derive(Default)]
pub(super) struct Structs {
    pub all: Vec<Struct>,
    index_of: FxHashMap<Word, usize>,
}

impl Structs {
    /// Describes the structs that `roots` are or hold.
    pub fn of(analysis: &Analysis<'_, '_>, names: &Names, roots: impl Iterator<Item = Word>) -> Structs {
        let (mut found, mut work) = (FxHashMap::default(), Vec::from_iter(roots));
        while let Some(id) = work.pop() {
            let (of, _) = analysis.elements(analysis.definition(id));
            if of.opcode == op::TypeStruct && found.insert(of.operand(0), of).is_none() {
                work.extend(of.operands_from(1));
            }
        }
        // In the module, a type follows those that it is made of.
        let mut found = Vec::from_iter(found.into_values());
        found.sort_unstable_by_key(|each| each.offset);
        let mut structs = Structs::default();
        for of in found {
            let (id, count) = (of.operand(0), of.operands_from(1).len());
            let members = (0..count).map(|index| structs.member(analysis, names, of, index)).collect();
            structs.index_of.insert(id, structs.all.len());
            structs.all.push(Struct {
                name: names.of(id, None),
                size: analysis.size_of_struct(id).map(narrow),
                members,
            });
        }
        structs
    }

    fn member(&self, analysis: &Analysis<'_, '_>, names: &Names, structure: Instruction<'_>, index: usize) -> Member {
        let (id, of) = (structure.operand(0), structure.operand(index + 1));
        let decorated = |kind| analysis.decorations.of_member(id, index, kind);
        let offset = decorated(decoration::Offset);
        Member {
            name: names.of(id, Some(index)),
            ty: self.describe(analysis, of),
            offset,
            size: offset.and_then(|_| analysis.size_of_member(structure, index)).map(narrow),
            array_stride: analysis.decorations.get(of, decoration::ArrayStride),
            matrix_stride: decorated(decoration::MatrixStride),
            is_row_major: decorated(decoration::RowMajor).is_some(),
        }
    }

    /// Describes a type whose structs are known.
    pub fn describe(&self, analysis: &Analysis<'_, '_>, id: Word) -> Type {
        let (mut of, mut array) = (analysis.definition(id), Vec::new());
        while matches!(of.opcode, op::TypeArray | op::TypeRuntimeArray) && array.len() < MAX_DIMENSIONS {
            array.push(if of.opcode == op::TypeArray { narrow(analysis.length(of)) } else { 0 });
            of = analysis.definition(of.operand(1));
        }
        let element = match self.index_of.get(&of.operand(0)) {
            Some(&index) => Type { structure: Some(index), ..Type::new(self.all[index].name.clone(), Base::Struct, 0) },
            None => numeric(analysis, of).unwrap_or_else(|| Type::new(opaque_name(analysis, of), Base::Opaque, 0)),
        };
        Type { array, ..element }
    }
}

impl Type {
    fn new(name: String, base: Base, bits: u32) -> Type {
        Type { name, base, bits, components: 1, columns: 1, array: Vec::new(), structure: None }
    }

    /// A scalar, with its name in HLSL.
    pub(super) fn scalar(base: Base, bits: u32) -> Type {
        let name = match (base, bits) {
            (Base::Bool, _) => "bool".to_owned(),
            (Base::Address, _) => "address".to_owned(),
            (Base::Float, 64) => "double".to_owned(),
            (_, 32) => base.name().to_owned(),
            _ => format!("{}{bits}_t", base.name()),
        };
        Type::new(name, base, bits)
    }
}

impl Base {
    pub(super) fn name(self) -> &'static str {
        match self {
            Base::Opaque => "opaque",
            Base::Bool => "bool",
            Base::Int => "int",
            Base::Uint => "uint",
            Base::Float => "float",
            Base::Address => "address",
            Base::Struct => "struct",
        }
    }
}

/// Its name, then its lengths.
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.name.is_empty() { "struct" } else { &self.name })?;
        self.array
            .iter()
            .try_for_each(|&length| if length == 0 { write!(out, "[]") } else { write!(out, "[{length}]") })
    }
}

fn numeric<'a>(analysis: &Analysis<'_, 'a>, of: Instruction<'a>) -> Option<Type> {
    let component = analysis.scalar(of);
    let scalar = match component.opcode {
        op::TypeBool => Type::scalar(Base::Bool, 32),
        op::TypeInt if component.operand(2) == 0 => Type::scalar(Base::Uint, component.operand(1)),
        op::TypeInt => Type::scalar(Base::Int, component.operand(1)),
        op::TypeFloat => Type::scalar(Base::Float, component.operand(1)),
        op::TypePointer | op::TypeUntypedPointerKHR => Type::scalar(Base::Address, 64),
        _ => return None,
    };
    Some(match of.opcode {
        op::TypeMatrix => {
            let (columns, components) = (of.operand(2), analysis.definition(of.operand(1)).operand(2));
            Type { name: format!("{}{columns}x{components}", scalar.name), columns, components, ..scalar }
        }
        op::TypeVector | op::TypeVectorIdEXT => {
            let components = narrow(analysis.component_count(of));
            Type { name: format!("{}{components}", scalar.name), components, ..scalar }
        }
        _ => scalar,
    })
}

/// The nearest name in HLSL. SPIR-V keeps only the scalar of an image's element.
fn opaque_name<'a>(analysis: &Analysis<'_, 'a>, of: Instruction<'a>) -> String {
    let image = if of.opcode == op::TypeSampledImage { analysis.definition(of.operand(1)) } else { of };
    match (image.opcode, image.operands) {
        (op::TypeSampler, _) => "SamplerState".to_owned(),
        (op::TypeAccelerationStructureKHR, _) => "RaytracingAccelerationStructure".to_owned(),
        (op::TypeImage, &[_, element, dimensions, _, arrayed, multisampled, sampled, ..]) => {
            let kind = match dimensions {
                dim::Dim1D => "Texture1D",
                dim::Dim3D => "Texture3D",
                dim::Cube => "TextureCube",
                dim::Buffer => "Buffer",
                dim::SubpassData => "SubpassInput",
                _ => "Texture2D",
            };
            let part = |applies: bool, text| if applies { text } else { "" };
            let access = part(sampled == 2 && dimensions != dim::SubpassData, "RW");
            let (samples, layers) = (part(multisampled == 1, "MS"), part(arrayed == 1, "Array"));
            let element = numeric(analysis, analysis.definition(element)).map_or("void".to_owned(), |it| it.name);
            format!("{access}{kind}{samples}{layers}<{element}>")
        }
        _ => of.entry().map_or("unknown", |entry| entry.name()).to_owned(),
    }
}

impl SpecConstant {
    /// The value that the bytes of a `VkSpecializationMapEntry` give it.
    pub fn value_of(&self, bytes: &[u8]) -> SpecValue {
        let mut bits = [0; 8];
        bits.iter_mut().zip(bytes).for_each(|(own, given)| *own = *given);
        value(&self.ty, u64::from_le_bytes(bits))
    }
}

/// The value of a scalar's bits.
pub(super) fn value(of: &Type, bits: u64) -> SpecValue {
    let unused = 64 - of.bits.clamp(1, 64);
    match (of.base, of.bits) {
        (Base::Bool, _) => (bits != 0).into(),
        (Base::Int, _) => SpecValue::Integer(((bits << unused) as i64 >> unused).into()),
        (Base::Uint, _) => SpecValue::Integer((bits << unused >> unused).into()),
        (Base::Float, 16) => SpecValue::Float(half::f16::from_bits(bits as u16).into()),
        (Base::Float, 32) => f32::from_bits(bits as u32).into(),
        (Base::Float, 64) => SpecValue::Float(f64::from_bits(bits)),
        _ => SpecValue::Bits(bits),
    }
}
