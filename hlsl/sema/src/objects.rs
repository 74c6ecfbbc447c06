//! Resources and the other built-in objects.

use spirv::Dim;

use crate::types::Ty;

/// What an object does, which decides its methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum ObjectKind {
    /// A texture, a typed buffer or a subpass input.
    Image,
    Structured, Append, Consume, Bytes, ConstantBuffer, TextureBuffer, Sampler, ComparisonSampler,
    AccelerationStructure, RayQuery, InputPatch, OutputPatch, PointStream, LineStream, TriangleStream,
    ResourceHeap, SamplerHeap,
    /// What indexing a heap gives, until it is converted to a resource.
    HeapResource,
    HeapSampler,
}

bitflags::bitflags! {
    /// The properties of a [`Class`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u8 {
        /// A shader can write it.
        const WRITABLE = 1;
        /// Its accesses keep the order of the primitives.
        const ORDERED = 2;
        /// It has layers.
        const ARRAYED = 4;
        /// It has several samples a texel.
        const MULTISAMPLED = 8;
        /// It carries its own sampler.
        const COMBINED = 16;
    }
}

/// A built-in object type or template.
#[derive(Debug)]
pub struct Class {
    /// Its name.
    pub name: &'static str,
    /// What it does.
    pub kind: ObjectKind,
    /// An image's dimensionality.
    pub dim: Dim,
    /// Its properties.
    pub traits: Traits,
}

const RW: u8 = Traits::WRITABLE.bits();
const ROV: u8 = RW | Traits::ORDERED.bits();
const ARRAY: u8 = Traits::ARRAYED.bits();
const MS: u8 = Traits::MULTISAMPLED.bits();
const COMBINED: u8 = Traits::COMBINED.bits();

const fn image(name: &'static str, dim: Dim, traits: u8) -> Class {
    Class { name, kind: ObjectKind::Image, dim, traits: Traits::from_bits_retain(traits) }
}

const fn other(name: &'static str, kind: ObjectKind, traits: u8) -> Class {
    Class { kind, ..image(name, Dim::DimBuffer, traits) }
}

/// Every class.
pub static CLASSES: &[Class] = &[
    image("Texture1D", Dim::Dim1D, 0),
    image("Texture1DArray", Dim::Dim1D, ARRAY),
    image("Texture2D", Dim::Dim2D, 0),
    image("Texture2DArray", Dim::Dim2D, ARRAY),
    image("Texture2DMS", Dim::Dim2D, MS),
    image("Texture2DMSArray", Dim::Dim2D, MS | ARRAY),
    image("Texture3D", Dim::Dim3D, 0),
    image("TextureCube", Dim::DimCube, 0),
    image("TextureCubeArray", Dim::DimCube, ARRAY),
    image("Buffer", Dim::DimBuffer, 0),
    image("RWTexture1D", Dim::Dim1D, RW),
    image("RWTexture1DArray", Dim::Dim1D, RW | ARRAY),
    image("RWTexture2D", Dim::Dim2D, RW),
    image("RWTexture2DArray", Dim::Dim2D, RW | ARRAY),
    image("RWTexture2DMS", Dim::Dim2D, RW | MS),
    image("RWTexture2DMSArray", Dim::Dim2D, RW | MS | ARRAY),
    image("RWTexture3D", Dim::Dim3D, RW),
    image("RWBuffer", Dim::DimBuffer, RW),
    image("RasterizerOrderedTexture1D", Dim::Dim1D, ROV),
    image("RasterizerOrderedTexture1DArray", Dim::Dim1D, ROV | ARRAY),
    image("RasterizerOrderedTexture2D", Dim::Dim2D, ROV),
    image("RasterizerOrderedTexture2DArray", Dim::Dim2D, ROV | ARRAY),
    image("RasterizerOrderedTexture3D", Dim::Dim3D, ROV),
    image("RasterizerOrderedBuffer", Dim::DimBuffer, ROV),
    image("vk::SampledTexture1D", Dim::Dim1D, COMBINED),
    image("vk::SampledTexture1DArray", Dim::Dim1D, COMBINED | ARRAY),
    image("vk::SampledTexture2D", Dim::Dim2D, COMBINED),
    image("vk::SampledTexture2DArray", Dim::Dim2D, COMBINED | ARRAY),
    image("vk::SampledTexture2DMS", Dim::Dim2D, COMBINED | MS),
    image("vk::SampledTexture2DMSArray", Dim::Dim2D, COMBINED | MS | ARRAY),
    image("vk::SampledTexture3D", Dim::Dim3D, COMBINED),
    image("vk::SampledTextureCUBE", Dim::DimCube, COMBINED),
    image("vk::SampledTextureCUBEArray", Dim::DimCube, COMBINED | ARRAY),
    image("SubpassInput", Dim::DimSubpassData, 0),
    image("SubpassInputMS", Dim::DimSubpassData, MS),
    other("StructuredBuffer", ObjectKind::Structured, 0),
    other("RWStructuredBuffer", ObjectKind::Structured, RW),
    other("RasterizerOrderedStructuredBuffer", ObjectKind::Structured, ROV),
    other("AppendStructuredBuffer", ObjectKind::Append, RW),
    other("ConsumeStructuredBuffer", ObjectKind::Consume, RW),
    other("ByteAddressBuffer", ObjectKind::Bytes, 0),
    other("RWByteAddressBuffer", ObjectKind::Bytes, RW),
    other("RasterizerOrderedByteAddressBuffer", ObjectKind::Bytes, ROV),
    other("ConstantBuffer", ObjectKind::ConstantBuffer, 0),
    other("TextureBuffer", ObjectKind::TextureBuffer, 0),
    other("SamplerState", ObjectKind::Sampler, 0),
    other("SamplerComparisonState", ObjectKind::ComparisonSampler, 0),
    other("RaytracingAccelerationStructure", ObjectKind::AccelerationStructure, 0),
    other("RayQuery", ObjectKind::RayQuery, 0),
    other("InputPatch", ObjectKind::InputPatch, 0),
    other("OutputPatch", ObjectKind::OutputPatch, 0),
    other("PointStream", ObjectKind::PointStream, 0),
    other("LineStream", ObjectKind::LineStream, 0),
    other("TriangleStream", ObjectKind::TriangleStream, 0),
    other("resource heap", ObjectKind::ResourceHeap, 0),
    other("sampler heap", ObjectKind::SamplerHeap, 0),
    other("resource from a heap", ObjectKind::HeapResource, 0),
    other("sampler from a heap", ObjectKind::HeapSampler, 0),
];

impl Class {
    /// How many coordinates name a place in one layer.
    pub fn dimensions(&self) -> u8 {
        match self.dim {
            Dim::Dim2D | Dim::DimSubpassData => 2,
            Dim::Dim3D | Dim::DimCube => 3,
            _ => 1,
        }
    }

    /// How many coordinates name a place, the layer included.
    pub fn coordinates(&self) -> u8 {
        self.dimensions() + u8::from(self.has(Traits::ARRAYED))
    }

    /// Whether it has any of these properties.
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it is a texture with mip levels, which can be sampled.
    pub fn has_mips(&self) -> bool {
        !matches!(self.dim, Dim::DimBuffer | Dim::DimSubpassData) && !self.has(Traits::WRITABLE | Traits::MULTISAMPLED)
    }
}

/// A class with its template arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    pub(crate) class: u8,
    /// What it holds; `void` if it takes no type.
    pub element: Ty,
    /// A patch's length, a texture's sample count or a ray query's flags.
    pub count: u32,
    /// Whether an element that is a matrix is stored by rows.
    pub row_major: bool,
}

impl Object {
    pub(crate) fn plain(kind: ObjectKind) -> Object {
        let class = CLASSES.iter().position(|class| class.kind == kind).unwrap_or(0) as u8;
        Object { class, element: Ty::VOID, count: 0, row_major: false }
    }

    /// Its class.
    pub fn class(self) -> &'static Class {
        &CLASSES[usize::from(self.class)]
    }

    /// What it does.
    pub fn kind(self) -> ObjectKind {
        self.class().kind
    }

    /// Whether it is an input or output patch, which is an array in all but name.
    pub fn is_patch(self) -> bool {
        matches!(self.kind(), ObjectKind::InputPatch | ObjectKind::OutputPatch)
    }

    /// Whether it is a geometry shader's output stream.
    pub fn is_stream(self) -> bool {
        matches!(self.kind(), ObjectKind::PointStream | ObjectKind::LineStream | ObjectKind::TriangleStream)
    }

    /// Whether it is a sampler of either kind.
    pub fn is_sampler(self) -> bool {
        matches!(self.kind(), ObjectKind::Sampler | ObjectKind::ComparisonSampler)
    }

    /// Whether it is bound through a descriptor.
    pub fn is_resource(self) -> bool {
        self.kind() as u8 <= ObjectKind::AccelerationStructure as u8
    }

    /// Whether it is a buffer that can have a counter.
    pub fn has_counter(self) -> bool {
        self.class().has(Traits::WRITABLE)
            && matches!(self.kind(), ObjectKind::Structured | ObjectKind::Append | ObjectKind::Consume)
    }

    /// Whether it is an append or a consume buffer, whose counter is made with it.
    pub fn is_queue(self) -> bool {
        matches!(self.kind(), ObjectKind::Append | ObjectKind::Consume)
    }

    /// Whether it stands for one struct, whose members are reached with a dot.
    pub fn wraps_struct(self) -> bool {
        matches!(self.kind(), ObjectKind::ConstantBuffer | ObjectKind::TextureBuffer)
    }
}
