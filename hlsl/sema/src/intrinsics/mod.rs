//! The intrinsic functions and the methods of built-in objects, as tables.
//!
//! A row's signature is HLSL with these stand-ins. A type is a component and then a shape.
//!
//! | Component | Meaning | Shape | Meaning |
//! |---|---|---|---|
//! | `T` | one type from the row's [`Components`] | `N` | any shape, the same throughout |
//! | `R` | the object's element type | `V` | a scalar or vector, the same throughout |
//! | `E` | the explicit template argument | `C` | an image's coordinates, with the layer |
//! | `any` | the argument's own type | `D` | the same without the layer |
//! | | | `L` | the same with the layer and the mip level |
//!
//! A parameter with `?` may be left out, with all after it.

pub mod example;
mod functions;
mod methods;
mod signature;

pub use functions::FUNCTIONS;
pub use methods::METHODS;
pub use signature::{Component, Extent, Parameter, Pattern, Signature};
use spirv::{BuiltIn, Dim, GlslStd450Op, GroupOperation, Op};

use crate::Stages;
use crate::objects::{Class, ObjectKind, Traits};

/// The flags of `Barrier`.
pub mod barrier {
    /// The memory of writable resources.
    pub const UAV_MEMORY: u32 = 1;
    /// `groupshared` memory.
    pub const GROUP_SHARED_MEMORY: u32 = 2;
    /// Every kind of memory that the stage has.
    pub const ALL_MEMORY: u32 = 0xf;
    /// It waits for the whole group.
    pub const GROUP_SYNC: u32 = 1;
    /// It orders accesses for the group.
    pub const GROUP_SCOPE: u32 = 2;
    /// It orders accesses for the device.
    pub const DEVICE_SCOPE: u32 = 4;
    /// The stages that can use the flags about groups.
    pub const STAGES_WITH_GROUPS: crate::Stages = super::functions::GROUPS;
}

/// How an argument reaches a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// Copied in.
    In,
    /// Copied out.
    Out,
    /// Copied in and out.
    InOut,
    /// The place itself.
    Reference,
}

/// What a signature's `T` may be. Other arguments are converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Components {
    /// Any scalar.
    Any,
    /// An integer or floating-point type.
    Number,
    /// An integer type.
    Integer,
    /// Any floating-point type.
    Real,
    /// A floating-point type of at most 32 bits.
    Float,
    /// Any number of this width; nothing is converted.
    Bits(u8),
}

/// The objects that have a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Receiver {
    /// It is a free function.
    None,
    Sampled, Compared, Gathered, Mipped, Multisampled, Unfiltered, Subpass, MultisampledSubpass, Sized,
    Structured, Counted, Append, Consume, Bytes, WritableBytes, Stream, RayQuery,
}

impl Receiver {
    /// Whether objects of a class have the method.
    pub fn takes(self, class: &Class) -> bool {
        let (is_image, is_subpass) = (class.kind == ObjectKind::Image, class.dim == Dim::DimSubpassData);
        let (writable, multisampled) = (class.has(Traits::WRITABLE), class.has(Traits::MULTISAMPLED));
        match self {
            Receiver::None => false,
            Receiver::Sampled => class.has_mips(),
            Receiver::Compared => class.has_mips() && class.dim != Dim::Dim3D,
            Receiver::Gathered => class.has_mips() && matches!(class.dim, Dim::Dim2D | Dim::DimCube),
            Receiver::Mipped => class.has_mips() && class.dim != Dim::DimCube,
            Receiver::Multisampled => multisampled && !is_subpass,
            Receiver::Unfiltered => is_image && !multisampled && (writable || class.dim == Dim::DimBuffer),
            Receiver::Subpass => is_subpass && !multisampled,
            Receiver::MultisampledSubpass => is_subpass && multisampled,
            Receiver::Sized => class.kind as u8 <= ObjectKind::Bytes as u8 && !is_subpass,
            Receiver::Structured => class.kind == ObjectKind::Structured,
            Receiver::Counted => class.kind == ObjectKind::Structured && writable,
            Receiver::Append => class.kind == ObjectKind::Append,
            Receiver::Consume => class.kind == ObjectKind::Consume,
            Receiver::Bytes => class.kind == ObjectKind::Bytes,
            Receiver::WritableBytes => class.kind == ObjectKind::Bytes && writable,
            Receiver::Stream => class.name.ends_with("Stream"),
            Receiver::RayQuery => class.kind == ObjectKind::RayQuery,
        }
    }
}

/// One instruction for floats, one for signed integers and one for unsigned integers and booleans.
pub type ByType<T> = [T; 3];

/// What a call becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lowering {
    /// One core instruction on the arguments, row by row for a matrix.
    Core(Op),
    /// One instruction of GLSL.std.450, row by row for a matrix.
    Glsl(ByType<GlslStd450Op>),
    /// A derivative, which SPIR-V has for 32 bits only.
    Derivative(Op),
    /// An interpolation of a pixel shader's input.
    Interpolate(GlslStd450Op),
    /// A subgroup instruction, with any group operation.
    Wave(ByType<Op>, Option<GroupOperation>),
    /// A read from the quad's lane in a direction.
    QuadSwap(u32),
    /// A read of a built-in variable.
    Input(BuiltIn),
    /// A barrier: whether it waits for the group, whether it covers the device, and its memory semantics.
    Barrier(bool, bool, u32),
    /// An atomic instruction.
    Atomic(ByType<Op>),
    /// A sampling, gathering or fetching instruction; the parameters' names say the rest.
    Image(ImageOp),
    /// A ray query's getter, and whether it asks about the committed hit or the candidate.
    Query(Op, Option<bool>),
    /// A formula of several instructions.
    Math(Math),
    /// Anything else.
    Special(Special),
    /// An error, with its reason. With the signature `void(...)` any call is one, and else a call that is reached.
    Refused(&'static str),
}

/// See [`Lowering::Image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum ImageOp { Sample, SampleLevelZero, Gather(u32), Load, QueryLod(u32) }

/// See [`Lowering::Math`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Math {
    Abs, AddUint64, All, Any, AsDouble, Bitcast, ColorToBytes, CountBits, Determinant, Dot, Dot2Add, Dot4Add(bool), Dst,
    FirstBitHigh, FirstBitLow, FromHalf, Frexp, IsFinite, IsNormal, Ldexp, Lit, Log10, Mad, Modf, Msad4, Mul, Pack(bool),
    Rcp, ReverseBits, Saturate, Select, Sign, SinCos, SplitDouble, ToHalf, Transpose, Unpack,
}

/// See [`Lowering::Special`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Special {
    AcceptHit, Append, AtVertex, Barrier, CallShader, Clip, Consume, CountBallot(GroupOperation), CountPartition,
    Counter(bool), StaticPointerCast,
    DebugBreak, Dimensions, DispatchMesh, EmitVertex, ExecutionMode(bool), IgnoreHit, IsHelperLane, LoadBytes,
    LoadElement, Match, NonUniform, PointerCast, Printf, QuadVote(bool), RawLoad, RawStore, ReadClock, ReportHit,
    RestartStrip, SamplePosition, SetMeshOutputCounts, StoreBytes, TraceRay, TraceRayInline, WideAtomic(ByType<Op>),
}

/// One overload of an intrinsic or method.
#[derive(Clone, Copy, Debug)]
pub struct Intrinsic {
    /// Its name.
    pub name: &'static str,
    /// `result(parameters)`, in the notation of this module.
    pub signature: &'static str,
    /// What `T` may be.
    pub components: Components,
    /// The objects that have it.
    pub receiver: Receiver,
    /// The stages that have it.
    pub stages: Stages,
    /// The first shader model that has it, as in [`Language::shader_model`](crate::Language::shader_model).
    pub shader_model: u16,
    /// What it becomes.
    pub lowering: Lowering,
}

const fn row(name: &'static str, signature: &'static str, components: Components, lowering: Lowering) -> Intrinsic {
    Intrinsic {
        name,
        signature,
        components,
        receiver: Receiver::None,
        stages: Stages::ALL,
        shader_model: 600,
        lowering,
    }
}

impl Intrinsic {
    const fn only(self, stages: Stages) -> Self {
        Intrinsic { stages, ..self }
    }

    const fn since(self, shader_model: u16) -> Self {
        Intrinsic { shader_model, ..self }
    }

    /// The row as a declaration: `TN abs(TN x)`.
    pub fn declaration(&self) -> String {
        self.signature.replacen('(', &format!(" {}(", self.name), 1)
    }
}
