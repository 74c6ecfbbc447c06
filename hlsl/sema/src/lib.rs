//! Checks an HLSL syntax tree, and gives a typed tree in which every name is resolved and every conversion explicit.

pub mod arithmetic;
mod attributes;
mod built_in;
mod check;
pub mod hir;
pub mod intrinsics;
pub mod objects;
mod target;
pub mod types;

pub use attributes::{Attr, Attribute, AttributeValue, Attributes};
pub use built_in::{built_in_types, built_in_values, classify};
pub use check::Declared;
pub use target::{Language, Stage, Stages};

/// What the checker refuses, so that no input exhausts its memory, its stack or the user's patience.
pub mod limits {
    /// Templates being instantiated at once, one inside another.
    pub const TEMPLATE_DEPTH: usize = 256;
    /// Instances of all templates together.
    pub const TEMPLATE_INSTANCES: usize = 20_000;
    /// Scalars in one value of a type.
    pub const COMPONENTS: u64 = 1 << 28;
    /// Fields in one struct, which is SPIR-V's limit.
    pub const FIELDS: usize = 16_383;
    /// Fields in one struct and in those within it.
    pub const NESTED_FIELDS: u64 = 1 << 18;
    /// Functions of one name in one scope.
    pub const OVERLOADS: usize = 2000;
    /// Levels of arrays and structs in one type.
    pub const TYPE_DEPTH: u32 = 255;
}
