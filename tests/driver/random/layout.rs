//! Where a type's words lie in a buffer, by the rules in DXC's mapping document. Matrices are stored by rows.

use super::model::{Generator, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// std140 and std430, with a vector anywhere that it does not straddle 16 bytes.
    Relaxed,
    Gl,
    DirectX,
    Scalar,
}

impl Layout {
    pub const ALL: [Layout; 4] = [Layout::Relaxed, Layout::Gl, Layout::DirectX, Layout::Scalar];

    pub fn flag(self) -> &'static str {
        ["", "-fvk-use-gl-layout", "-fvk-use-dx-layout", "-fvk-use-scalar-layout"][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Uniform,
    Storage,
}

/// A type in memory, measured in words.
#[derive(Clone)]
pub struct Extent {
    /// The offset and the length of each vector or scalar in it.
    vectors: Vec<(usize, usize)>,
    size: usize,
    alignment: usize,
}

fn straddles(offset: usize, length: usize) -> bool {
    offset % 4 + length > 4
}

impl Extent {
    /// The offset of each component, in order.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.vectors.iter().flat_map(|(offset, length)| *offset..offset + length)
    }

    pub fn has_straddling_vector(&self) -> bool {
        self.vectors.iter().any(|(offset, length)| straddles(*offset, *length))
    }

    /// A buffer with these components, and a mark in its padding.
    pub fn spread(&self, components: &[u32]) -> Vec<u32> {
        let mut words = vec![0xdead_beef; self.size.next_multiple_of(4)];
        for (offset, component) in self.offsets().zip(components) {
            words[offset] = *component;
        }
        words
    }
}

impl Generator {
    pub fn extent(&self, ty: &Type, layout: Layout, kind: Kind) -> Extent {
        let is_standard = matches!(layout, Layout::Relaxed | Layout::Gl);
        let has_registers = kind == Kind::Uniform && layout != Layout::Scalar;
        if let Type::Vector(_, length) = *ty {
            let alignment = if is_standard { length.next_power_of_two() } else { 1 };
            return Extent { vectors: vec![(0, length)], size: length, alignment };
        }
        let parts =
            Vec::from_iter(self.parts(ty).into_iter().map(|(_, part)| (self.extent(&part, layout, kind), part)));
        let widest = parts.iter().map(|(extent, _)| extent.alignment).max().unwrap();
        let mut whole = Extent { vectors: Vec::new(), size: 0, alignment: if has_registers { 4 } else { widest } };
        for (extent, part) in parts {
            let offset = match (ty, part) {
                (Type::Struct(_), Type::Vector(_, length))
                    if layout == Layout::Relaxed || (has_registers && !is_standard) =>
                {
                    if straddles(whole.size, length) { whole.size.next_multiple_of(4) } else { whole.size }
                }
                (Type::Struct(_), _) => whole.size.next_multiple_of(extent.alignment),
                _ => whole.size.next_multiple_of(whole.alignment),
            };
            whole.vectors.extend(extent.vectors.iter().map(|(inner, length)| (offset + inner, *length)));
            whole.size = offset + extent.size;
        }
        // Direct3D lets the next member into the rest of the last register.
        if is_standard {
            whole.size = whole.size.next_multiple_of(whole.alignment);
        }
        whole
    }
}
