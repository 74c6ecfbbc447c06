//! HLSL's types.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use varispv_diagnostics::Origin;
use varispv_hlsl_syntax::ast::Modifiers;

use crate::Attributes;
use crate::objects::{Object, ObjectKind};

/// A component type. Of two, the later is mostly their common type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Scalar {
    Bool, LiteralInt, Min12Int, Min16Int, Min16Uint,
    /// With `-enable-16bit-types` the `min` types have 16 bits, and are still types of their own.
    NativeMin12Int, NativeMin16Int, NativeMin16Uint,
    Int16, Uint16, Int, PackedInt8, PackedUint8, Uint, Int64, Uint64,
    LiteralFloat, Min10Float, Min16Float, NativeMin10Float, NativeMin16Float, Float16,
    /// `half` without `-enable-16bit-types`: 32 bits, yet a type of its own.
    Half,
    Float, Double,
}

/// Each scalar with its name and its width in SPIR-V.
const SCALARS: [(Scalar, &str, u8); 25] = [
    (Scalar::Bool, "bool", 32),
    (Scalar::LiteralInt, "literal int", 64),
    (Scalar::Min12Int, "min12int", 32),
    (Scalar::Min16Int, "min16int", 32),
    (Scalar::Min16Uint, "min16uint", 32),
    (Scalar::NativeMin12Int, "min12int", 16),
    (Scalar::NativeMin16Int, "min16int", 16),
    (Scalar::NativeMin16Uint, "min16uint", 16),
    (Scalar::Int16, "int16_t", 16),
    (Scalar::Uint16, "uint16_t", 16),
    (Scalar::Int, "int", 32),
    (Scalar::PackedInt8, "int8_t4_packed", 32),
    (Scalar::PackedUint8, "uint8_t4_packed", 32),
    (Scalar::Uint, "uint", 32),
    (Scalar::Int64, "int64_t", 64),
    (Scalar::Uint64, "uint64_t", 64),
    (Scalar::LiteralFloat, "literal float", 64),
    (Scalar::Min10Float, "min10float", 32),
    (Scalar::Min16Float, "min16float", 32),
    (Scalar::NativeMin10Float, "min10float", 16),
    (Scalar::NativeMin16Float, "min16float", 16),
    (Scalar::Float16, "float16_t", 16),
    (Scalar::Half, "half", 32),
    (Scalar::Float, "float", 32),
    (Scalar::Double, "double", 64),
];

impl Scalar {
    pub(crate) fn all() -> impl Iterator<Item = Scalar> {
        SCALARS.iter().map(|row| row.0)
    }

    /// Its name in HLSL.
    pub fn name(self) -> &'static str {
        SCALARS[self as usize].1
    }

    /// Its width in memory.
    pub fn bits(self) -> u8 {
        SCALARS[self as usize].2
    }

    /// Whether it is a floating-point type.
    pub fn is_float(self) -> bool {
        self >= Scalar::LiteralFloat
    }

    /// Whether it is an integer type.
    pub fn is_integer(self) -> bool {
        self != Scalar::Bool && !self.is_float()
    }

    /// Whether it is a signed integer type.
    pub fn is_signed(self) -> bool {
        use Scalar::*;
        matches!(self, LiteralInt | Min12Int | Min16Int | NativeMin12Int | NativeMin16Int | Int16 | Int | Int64)
    }

    /// Its position in a [`ByType`](crate::intrinsics::ByType).
    pub fn class(self) -> usize {
        if self.is_float() { 0 } else { 2 - usize::from(self.is_signed()) }
    }

    /// Whether it is a literal's, which takes its width from its use.
    pub fn is_literal(self) -> bool {
        matches!(self, Scalar::LiteralInt | Scalar::LiteralFloat)
    }

    /// Whether a driver may compute it with 16 bits.
    pub fn is_relaxed(self) -> bool {
        use Scalar::*;
        matches!(self, Min12Int | Min16Int | Min16Uint | Min10Float | Min16Float)
    }

    /// Whether it is one of the `min` types.
    pub(crate) fn is_minimum(self) -> bool {
        self.is_relaxed() || (self.bits() == 16 && self.stored() != self)
    }

    /// The type that is the same in memory and in SPIR-V, where only HLSL tells the two apart.
    pub fn stored(self) -> Scalar {
        use Scalar::*;
        match self {
            NativeMin12Int | NativeMin16Int => Int16,
            NativeMin16Uint => Uint16,
            NativeMin10Float | NativeMin16Float => Float16,
            Half => Float,
            other => other,
        }
    }

    /// The type of an operation on both.
    pub fn common(self, other: Scalar) -> Scalar {
        match (self.min(other), self.max(other)) {
            (Scalar::Bool, Scalar::LiteralInt) => Scalar::Int,
            (low, Scalar::LiteralFloat) if !low.is_literal() => Scalar::Float,
            // Unlike in C, a narrower unsigned type makes the result unsigned too.
            (Scalar::Min16Uint | Scalar::NativeMin16Uint, Scalar::Int16) => Scalar::Uint16,
            (Scalar::Min16Uint | Scalar::NativeMin16Uint | Scalar::Uint16, Scalar::Int) => Scalar::Uint,
            (low, Scalar::Int64) if low.is_integer() && !low.is_signed() => Scalar::Uint64,
            (_, high) => high,
        }
    }
}

/// How a numeric type's components are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One component.
    Scalar,
    /// One to four.
    Vector(u8),
    /// Rows and columns, one to four of each.
    Matrix(u8, u8),
}

impl Shape {
    /// How many components.
    pub fn count(self) -> u8 {
        match self {
            Shape::Scalar => 1,
            Shape::Vector(length) => length,
            Shape::Matrix(rows, columns) => rows * columns,
        }
    }

    /// A scalar for one component, else a vector.
    pub fn of(count: u8) -> Shape {
        if count == 1 { Shape::Scalar } else { Shape::Vector(count) }
    }

    /// Whether it has several rows and several columns.
    pub fn is_grid(self) -> bool {
        matches!(self, Shape::Matrix(2.., 2..))
    }

    /// Whether a value converts to `other`, by spreading one component or by dropping some.
    pub fn converts_to(self, other: Shape) -> bool {
        match (self, other) {
            _ if self.count() == 1 || other.count() == 1 => true,
            (Shape::Matrix(rows, columns), Shape::Matrix(to_rows, to_columns)) => {
                rows >= to_rows && columns >= to_columns
            }
            _ if self.is_grid() || other.is_grid() => self.count() == other.count(),
            _ => self.count() >= other.count(),
        }
    }

    /// The shape of an operation on both.
    pub fn common(self, other: Shape) -> Option<Shape> {
        match (self, other) {
            (Shape::Scalar, shape) | (shape, Shape::Scalar) => Some(shape),
            _ if other.count() == 1 => Some(self),
            _ if self.count() == 1 => Some(other),
            _ => [(other, self), (self, other)].into_iter().find(|(from, to)| from.converts_to(*to)).map(|(_, to)| to),
        }
    }
}

/// A type. Equal types have equal ids, and a numeric type's id is computed, not looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(u32);

const SHAPES: u32 = 21;
const FIRST_INTERNED: u32 = SCALARS.len() as u32 * SHAPES;

/// The parts of each numeric type, by its id.
static NUMERIC_TYPES: [(Scalar, Shape); FIRST_INTERNED as usize] = {
    let (mut table, mut id) = ([(Scalar::Bool, Shape::Scalar); FIRST_INTERNED as usize], 0);
    while id < FIRST_INTERNED {
        let shape = match (id % SHAPES) as u8 {
            0 => Shape::Scalar,
            length @ 1..=4 => Shape::Vector(length),
            grid => Shape::Matrix((grid - 1) / 4, (grid - 1) % 4 + 1),
        };
        table[id as usize] = (SCALARS[(id / SHAPES) as usize].0, shape);
        id += 1;
    }
    table
};

impl Ty {
    /// The type of something that has been reported; it fits everywhere, so one fault makes one error.
    pub const ERROR: Ty = Ty(FIRST_INTERNED);
    /// `void`.
    pub const VOID: Ty = Ty(FIRST_INTERNED + 1);
    /// `string`.
    pub const STRING: Ty = Ty(FIRST_INTERNED + 2);
    /// `bool`.
    pub const BOOL: Ty = Ty::scalar(Scalar::Bool);
    /// `int`.
    pub const INT: Ty = Ty::scalar(Scalar::Int);
    /// `uint`.
    pub const UINT: Ty = Ty::scalar(Scalar::Uint);
    /// `float`.
    pub const FLOAT: Ty = Ty::scalar(Scalar::Float);

    /// A numeric type.
    pub const fn new(scalar: Scalar, shape: Shape) -> Ty {
        let shape = match shape {
            Shape::Scalar => 0,
            Shape::Vector(length) => length,
            Shape::Matrix(rows, columns) => rows * 4 + columns,
        };
        Ty(scalar as u32 * SHAPES + shape as u32)
    }

    /// A scalar type.
    pub const fn scalar(scalar: Scalar) -> Ty {
        Ty::new(scalar, Shape::Scalar)
    }

    /// A vector type, or a scalar for one component.
    pub fn vector(scalar: Scalar, count: u8) -> Ty {
        Ty::new(scalar, Shape::of(count))
    }

    /// The parts of a numeric type.
    pub fn numeric(self) -> Option<(Scalar, Shape)> {
        NUMERIC_TYPES.get(self.0 as usize).copied()
    }

    /// The component type of a numeric type.
    pub fn component(self) -> Option<Scalar> {
        self.numeric().map(|(scalar, _)| scalar)
    }

    /// The shape of a numeric type; scalar for any other.
    pub fn shape(self) -> Shape {
        self.numeric().map_or(Shape::Scalar, |(_, shape)| shape)
    }

    /// The same shape with other components.
    pub fn with(self, scalar: Scalar) -> Ty {
        Ty::new(scalar, self.shape())
    }

    /// The same shape with [`Scalar::stored`] components.
    pub(crate) fn stored(self) -> Ty {
        self.component().map_or(self, |scalar| self.with(scalar.stored()))
    }

    /// `int` or `float` in place of a literal's components.
    pub(crate) fn settled(self) -> Ty {
        match self.component() {
            Some(Scalar::LiteralInt) => self.with(Scalar::Int),
            Some(Scalar::LiteralFloat) => self.with(Scalar::Float),
            _ => self,
        }
    }

    /// A dense number, for tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Names a [`Struct`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StructId(pub u32);

/// What a [`Ty`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    /// See [`Ty::ERROR`].
    Error,
    /// `void`.
    Void,
    /// `string`.
    String,
    /// A scalar, vector or matrix.
    Numeric(Scalar, Shape),
    /// An array, perhaps of unknown length.
    Array(Ty, Option<u32>),
    /// A struct or class.
    Struct(StructId),
    /// An enumeration.
    Enum {
        /// Tells apart enumerations of one name.
        id: u32,
        /// Its name.
        name: &'a str,
        /// The type of its values.
        underlying: Scalar,
        /// Whether it is an `enum class`.
        scoped: bool,
    },
    /// A resource or another built-in object.
    Object(Object),
    /// `vk::BufferPointer`, with its alignment or 0.
    Pointer(Ty, u32),
    /// `vk::integral_constant`.
    Constant(Ty, u64),
    /// `vk::Literal` of an integral constant.
    Literal(Ty, u64),
    /// `vk::SpirvType` or `vk::SpirvOpaqueType`.
    Spirv {
        /// The instruction that declares it.
        opcode: u16,
        /// Its size and alignment, unless it is opaque.
        layout: Option<(u32, u32)>,
        /// Types, constants and literals.
        operands: &'a [Ty],
    },
    /// `vk::ext_type<N>`, which a function with `vk::ext_type_def` defines.
    Numbered(u32),
    /// A template's argument with `const` or `volatile`. No value has such a type.
    Qualified(Ty, Modifiers),
    /// A template as another's argument, with its name. One that is not built in has a number too.
    Template(Option<u32>, &'a str),
}

/// A member of a struct as written.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// Its name; empty for a base, an anonymous struct, or a bit-field that only pads.
    pub name: &'a str,
    /// Its type.
    pub ty: Ty,
    /// Which of the struct's [`members`](Struct::members) holds it.
    pub member: u32,
    /// For a bit-field, its place in that member.
    pub bits: Option<BitField>,
    /// Whether it is a base of the struct.
    pub is_base: bool,
    /// What was written on its declaration.
    pub decor: Decor<'a>,
}

impl Field<'_> {
    /// Whether it is a base or an anonymous struct, whose members count as members of the struct around it.
    pub fn is_transparent(&self) -> bool {
        self.name.is_empty() && self.bits.is_none()
    }
}

/// Some bits of an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    /// The lowest.
    pub first: u8,
    /// How many.
    pub width: u8,
    /// Whether the highest is a sign.
    pub is_signed: bool,
    /// Whether it starts a unit of storage in Direct3D's layout, which `sizeof` follows.
    pub(crate) adds_to_size: bool,
}

/// What a declaration says beyond a name and a type.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decor<'a> {
    /// Its keywords. `ROW_MAJOR` is set wherever that order is in force.
    pub modifiers: Modifiers,
    /// Its attributes.
    pub attributes: Attributes<'a>,
    /// Its semantic.
    pub semantic: Option<&'a (&'a str, Origin)>,
    /// Its register.
    pub register: Option<&'a varispv_hlsl_syntax::ast::Register>,
    /// Its offset in a buffer, from `packoffset` or `register(c...)`.
    pub offset: Option<u32>,
    /// The place of its name.
    pub origin: Origin,
}

/// A struct or class.
#[derive(Clone, Debug, Default)]
pub struct Struct<'a> {
    /// Its name, with any template arguments.
    pub name: &'a str,
    /// Its bases, then its fields.
    pub fields: Vec<Field<'a>>,
    /// Whether its body has been seen.
    pub is_complete: bool,
    /// The place of its name.
    pub origin: Origin,
    /// Whether it has no name, not even a typedef's.
    pub(crate) is_unnamed: bool,
    pub(crate) facts: Facts,
}

impl<'a> Struct<'a> {
    /// The first field of each unit of storage; neighbouring bit-fields share one.
    pub fn members(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields.chunk_by(|a, b| a.member == b.member).map(|unit| &unit[0])
    }
}

/// What is known of a type without walking it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    /// Its scalars and objects, all the way down.
    pub components: u64,
    /// Its fields and theirs, those of an array's element counted once.
    pub fields: u64,
    /// Whether any component is an object.
    pub has_objects: bool,
    /// Whether any is not.
    pub has_data: bool,
    /// Whether any is a bit-field.
    pub has_bit_fields: bool,
    /// Whether any field asks for a capability or an extension.
    pub has_requests: bool,
    /// Its levels of arrays and structs.
    pub depth: u32,
}

/// All types of a program.
#[derive(Clone, Debug)]
pub struct Types<'a> {
    interned: IndexSet<Type<'a>, FxBuildHasher>,
    /// The structs, by id.
    pub structs: Vec<Struct<'a>>,
}

impl Default for Types<'_> {
    fn default() -> Self {
        Types { interned: [Type::Error, Type::Void, Type::String].into_iter().collect(), structs: Vec::new() }
    }
}

impl<'a> Types<'a> {
    /// The id of a type.
    pub fn intern(&mut self, ty: Type<'a>) -> Ty {
        match ty {
            Type::Numeric(scalar, shape) => Ty::new(scalar, shape),
            Type::Array(Ty::ERROR, _) => Ty::ERROR,
            _ => Ty(FIRST_INTERNED + self.interned.insert_full(ty).0 as u32),
        }
    }

    /// What an id stands for.
    pub fn get(&self, ty: Ty) -> Type<'a> {
        match ty.numeric() {
            Some((scalar, shape)) => Type::Numeric(scalar, shape),
            None => self.interned[(ty.0 - FIRST_INTERNED) as usize],
        }
    }

    /// Adds a struct that the source does not declare, with one member for each name and type.
    pub fn add_struct(&mut self, name: &'a str, members: impl IntoIterator<Item = (&'a str, Ty, Decor<'a>)>) -> Ty {
        let field = |((name, ty, decor), member)| Field { name, ty, member, bits: None, is_base: false, decor };
        let fields: Vec<Field> = members.into_iter().zip(0..).map(field).collect();
        let facts = Facts { has_data: true, ..Facts::default() };
        self.structs.push(Struct {
            name,
            origin: fields[0].decor.origin,
            fields,
            is_complete: true,
            is_unnamed: false,
            facts,
        });
        self.intern(Type::Struct(StructId(self.structs.len() as u32 - 1)))
    }

    /// `ty` with another type inside its arrays.
    pub fn with_innermost(&mut self, ty: Ty, inner: Ty) -> Ty {
        let Type::Array(element, length) = self.get(ty) else { return inner };
        let element = self.with_innermost(element, inner);
        self.intern(Type::Array(element, length))
    }

    /// Every struct's type.
    pub fn struct_types(&self) -> impl Iterator<Item = Ty> {
        let all = (FIRST_INTERNED..).map(Ty).zip(&self.interned);
        all.filter(|(_, what)| matches!(what, Type::Struct(_))).map(|(ty, _)| ty)
    }

    /// The struct that a type is.
    pub fn structure(&self, ty: Ty) -> Option<&Struct<'a>> {
        if let Type::Struct(id) = self.get(ty) { Some(&self.structs[id.0 as usize]) } else { None }
    }

    /// The object that a type is.
    pub fn object(&self, ty: Ty) -> Option<Object> {
        if let Type::Object(object) = self.get(ty) { Some(object) } else { None }
    }

    /// The element type and length of an array or a patch.
    pub fn array(&self, ty: Ty) -> Option<(Ty, Option<u32>)> {
        match self.get(ty) {
            Type::Array(element, length) => Some((element, length)),
            Type::Object(object) if object.is_patch() => Some((object.element, Some(object.count))),
            _ => None,
        }
    }

    /// The type inside any arrays.
    pub fn innermost(&self, ty: Ty) -> Ty {
        if let Type::Array(element, _) = self.get(ty) { self.innermost(element) } else { ty }
    }

    /// An enumeration's underlying type; any other type itself.
    pub fn arithmetic(&self, ty: Ty) -> Ty {
        if let Type::Enum { underlying, .. } = self.get(ty) { Ty::scalar(underlying) } else { ty }
    }

    /// See [`Facts`].
    pub fn facts(&self, ty: Ty) -> Facts {
        if let Some((element, length)) = self.array(ty) {
            let inner = self.facts(element);
            let components = inner.components.saturating_mul(length.unwrap_or(1).into());
            return Facts { components, depth: inner.depth + 1, ..inner };
        }
        match self.get(ty) {
            Type::Struct(id) => self.structs[id.0 as usize].facts,
            Type::Object(_) | Type::String | Type::Spirv { layout: None, .. } | Type::Numbered(_) => {
                Facts { components: 1, has_objects: true, ..Facts::default() }
            }
            Type::Void => Facts::default(),
            _ => Facts { components: ty.shape().count().into(), has_data: true, ..Facts::default() },
        }
    }

    /// The size and alignment that raw buffers use: C's, with 4-byte booleans.
    pub fn natural_layout(&self, ty: Ty) -> Option<(u32, u32)> {
        self.layout(ty, |bits| bits.first == 0)
    }

    /// What `sizeof` gives. It is the natural size, unless Direct3D packs bit-fields otherwise.
    pub(crate) fn size_of(&self, ty: Ty) -> Option<u32> {
        self.layout(ty, |bits| bits.adds_to_size).map(|(size, _)| size)
    }

    fn layout(&self, ty: Ty, starts_unit: fn(BitField) -> bool) -> Option<(u32, u32)> {
        match self.get(self.arithmetic(ty)) {
            Type::Numeric(scalar, shape) => {
                let bytes = u32::from(scalar.bits() / 8);
                Some((bytes * u32::from(shape.count()), bytes))
            }
            Type::Array(element, length) => {
                let (size, alignment) = self.layout(element, starts_unit)?;
                Some((size.checked_mul(length?)?, alignment))
            }
            Type::Struct(id) => {
                let (mut size, mut alignment) = (0u32, 1);
                for member in
                    self.structs[id.0 as usize].fields.iter().filter(|field| field.bits.is_none_or(starts_unit))
                {
                    let inner = self.layout(member.ty, starts_unit)?;
                    size = size.checked_next_multiple_of(inner.1)?.checked_add(inner.0)?;
                    alignment = alignment.max(inner.1);
                }
                Some((size.checked_next_multiple_of(alignment)?, alignment))
            }
            Type::Pointer(..) => Some((8, 8)),
            Type::Spirv { layout, .. } => layout,
            _ => None,
        }
    }

    /// A type as HLSL spells it.
    pub fn name(&self, ty: Ty) -> String {
        match self.get(ty) {
            Type::Error => "<error>".to_owned(),
            Type::Void => "void".to_owned(),
            Type::String => "string".to_owned(),
            Type::Numeric(scalar, Shape::Scalar) => scalar.name().to_owned(),
            Type::Numeric(scalar, Shape::Vector(length)) => format!("{}{length}", scalar.name()),
            Type::Numeric(scalar, Shape::Matrix(rows, columns)) => format!("{}{rows}x{columns}", scalar.name()),
            Type::Array(..) => {
                let levels = std::iter::successors(self.array(ty), |(element, _)| self.array(*element));
                let lengths = levels.map(|(_, length)| length.map_or("[]".to_owned(), |length| format!("[{length}]")));
                self.name(self.innermost(ty)) + &lengths.collect::<String>()
            }
            Type::Struct(id) => self.structs[id.0 as usize].name.to_owned(),
            Type::Enum { name, .. } => name.to_owned(),
            Type::Object(object) => match (object.element, object.class().name) {
                (_, name) if object.kind() == ObjectKind::RayQuery => format!("{name}<{}>", object.count),
                (Ty::VOID, name) => name.to_owned(),
                (element, name) if object.count > 0 => format!("{name}<{}, {}>", self.name(element), object.count),
                (element, name) => format!("{name}<{}>", self.name(element)),
            },
            Type::Pointer(pointee, _) => format!("vk::BufferPointer<{}>", self.name(pointee)),
            Type::Constant(of, value) => format!("vk::integral_constant<{}, {value}>", self.name(of)),
            Type::Literal(_, value) => format!("vk::Literal<{value}>"),
            Type::Spirv { opcode, .. } => format!("vk::SpirvType<{opcode}, ...>"),
            Type::Numbered(number) => format!("vk::ext_type<{number}>"),
            Type::Qualified(ty, qualifiers) => {
                let words = qualifiers.iter_names().map(|(name, _)| name.to_lowercase() + " ");
                words.collect::<String>() + &self.name(ty)
            }
            Type::Template(_, name) => name.to_owned(),
        }
    }
}
