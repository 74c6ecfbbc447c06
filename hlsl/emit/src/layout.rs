//! Offsets and strides in buffers, by each of DXC's rules.

use varispv_hlsl_ir::module::Packing;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::Buffer;
use varispv_hlsl_sema::types::{Field, Scalar, Shape, Ty, Type, Types};
use varispv_hlsl_syntax::ast::Modifiers;

use crate::Layout;

/// One set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    /// Vectors, and a matrix's, are aligned to their whole size.
    pub aligns_vectors: bool,
    /// A vector member needs only its component's alignment, but must not straddle 16 bytes.
    pub is_relaxed: bool,
    /// Arrays, matrices and structs are aligned to 16 bytes.
    pub has_registers: bool,
}

/// How a type is held: in a buffer, or as a plain value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MemoryLayout {
    pub rule: Option<Rule>,
    pub row_major: bool,
}

impl MemoryLayout {
    pub fn of_member(self, member: &Field) -> MemoryLayout {
        MemoryLayout { row_major: self.rule.is_some() && member.decor.modifiers.contains(Modifiers::ROW_MAJOR), ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub alignment: u64,
    pub size: u64,
    /// Between an array's elements, or a matrix's rows or columns.
    pub stride: u64,
}

/// The offset and the size of each member of a struct in a buffer.
pub fn member_places(types: &Types, ty: Ty, layout: Layout, packing: Packing) -> Vec<(u64, u64)> {
    let (members, _) = Rule::new(layout, packing).members(types, ty);
    members.into_iter().map(|(offset, extent)| (offset, extent.size)).collect()
}

impl Rule {
    pub fn new(layout: Layout, packing: Packing) -> Rule {
        let is_uniform = packing == Packing::Uniform || (packing, layout) == (Packing::Texture, Layout::DirectX);
        match layout {
            Layout::Relaxed | Layout::OpenGl => {
                Rule { aligns_vectors: true, is_relaxed: layout == Layout::Relaxed, has_registers: is_uniform }
            }
            Layout::DirectX => Rule { aligns_vectors: false, is_relaxed: is_uniform, has_registers: is_uniform },
            Layout::Scalar => Rule { aligns_vectors: false, is_relaxed: false, has_registers: false },
        }
    }

    /// Direct3D's constant buffers, where the next member may use the padding at the end of an aggregate.
    fn is_direct3d_uniform(self) -> bool {
        self.has_registers && !self.aligns_vectors
    }

    /// Whether a matrix of one row or column takes a register for each component, and so is an array.
    pub fn spreads(self, shape: Shape, row_major: bool) -> bool {
        self.is_direct3d_uniform()
            && if row_major { matches!(shape, Shape::Matrix(2.., 1)) } else { matches!(shape, Shape::Matrix(1, 2..)) }
    }

    fn vector(self, scalar: Scalar, length: u8) -> Extent {
        let bytes = u64::from(scalar.bits() / 8);
        let alignment = if self.aligns_vectors { bytes * u64::from(length.next_power_of_two()) } else { bytes };
        Extent { alignment, size: bytes * u64::from(length), stride: 0 }
    }

    fn array(self, element: Extent, length: u64) -> Extent {
        let alignment = if self.has_registers { element.alignment.max(16) } else { element.alignment };
        let stride = element.size.max(1).next_multiple_of(alignment);
        let size =
            if self.is_direct3d_uniform() { stride * length.saturating_sub(1) + element.size } else { stride * length };
        Extent { alignment, size, stride }
    }

    pub fn extent(self, types: &Types, ty: Ty, row_major: bool) -> Extent {
        match types.get(types.arithmetic(ty)) {
            Type::Numeric(scalar, shape @ Shape::Matrix(rows, columns))
                if shape.is_grid() || self.spreads(shape, row_major) =>
            {
                let (count, length) = if row_major { (rows, columns) } else { (columns, rows) };
                self.array(self.vector(scalar, length), count.into())
            }
            Type::Numeric(scalar, shape) => self.vector(scalar, shape.count()),
            Type::Array(element, length) => {
                self.array(self.extent(types, element, row_major), length.unwrap_or(1).into())
            }
            Type::Struct(_) => self.members(types, ty).1,
            Type::Spirv { layout: Some((size, alignment)), .. } => {
                Extent { alignment: alignment.into(), size: size.into(), stride: 0 }
            }
            _ => self.vector(Scalar::Uint64, 1),
        }
    }

    /// Where a member goes after others that end at `end`.
    pub fn place(self, types: &Types, ty: Ty, extent: Extent, end: u64) -> u64 {
        match types.arithmetic(ty).component().filter(|_| self.is_relaxed && extent.stride == 0) {
            Some(scalar) => {
                let start = end.next_multiple_of((scalar.bits() / 8).into());
                if start % 16 + extent.size > 16 { start.next_multiple_of(extent.alignment.max(16)) } else { start }
            }
            None => end.next_multiple_of(extent.alignment),
        }
    }

    /// The offset and extent of each member of a struct, and the struct's extent.
    pub fn members(self, types: &Types, ty: Ty) -> (Vec<(u64, Extent)>, Extent) {
        let members = || types.structure(ty).into_iter().flat_map(|structure| structure.members());
        let measure =
            |member: &Field| self.extent(types, member.ty, member.decor.modifiers.contains(Modifiers::ROW_MAJOR));
        let mut placed = Vec::with_capacity(types.structure(ty).map_or(0, |structure| structure.fields.len()));
        members().for_each(|member| placed.push((0, measure(member))));
        // Among the loose variables, those without a register come after all that have one.
        let is_loose = types.structure(ty).is_some_and(|structure| structure.name == Buffer::GLOBALS);
        let fixed = members()
            .zip(&placed)
            .filter(|_| is_loose)
            .filter_map(|(member, (_, extent))| Some(u64::from(member.decor.offset?) + extent.size));
        let (mut end, mut size, mut alignment) = (fixed.max().unwrap_or(0), 0, 1);
        for (member, (offset, extent)) in members().zip(&mut placed) {
            let explicit = member.decor.attributes.integer(Attr::Offset);
            *offset =
                explicit.or(member.decor.offset).map_or_else(|| self.place(types, member.ty, *extent, end), u64::from);
            if !is_loose || explicit.is_some() || member.decor.offset.is_none() {
                end = *offset + extent.size;
            }
            (size, alignment) = (size.max(*offset + extent.size), alignment.max(extent.alignment));
        }
        if self.has_registers {
            alignment = alignment.max(16);
        }
        (
            placed,
            Extent {
                alignment,
                size: if self.is_direct3d_uniform() { size } else { size.next_multiple_of(alignment) },
                stride: 0,
            },
        )
    }
}
