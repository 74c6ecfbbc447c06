//! What an application must know of a module to make its pipeline: see [`Input::reflect`](crate::Input::reflect).
//!
//! An item's `condition` says in the condition language which devices get it; `None` means all. A size or a length that
//! a specialization constant gives is that of the constant's default.

mod json;
mod layout;
mod read;
mod types;

pub use varispv_features::DescriptorType;
use varispv_variants::SpecValue;

/// A module's interface.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reflection {
    /// The entry points. One whose variants differ in what is told here is listed for each.
    pub entry_points: Vec<EntryPoint>,
    /// The variables that have descriptors, by set and binding. Several can share one.
    pub bindings: Vec<Binding>,
    /// The blocks of push constants.
    pub push_constants: Vec<PushConstants>,
    /// The specialization constants, by id.
    pub spec_constants: Vec<SpecConstant>,
    /// The structs that [`Type::structure`] names, each after those that it holds.
    pub structs: Vec<Struct>,
    /// A pipeline layout that serves every entry point and every variant.
    pub layout: PipelineLayout,
}

/// An entry point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntryPoint {
    /// Its name.
    pub name: String,
    /// Its execution model, such as `GLCompute`.
    pub stage: String,
    /// Its `VkShaderStageFlagBits`; 0 if Vulkan has no such stage.
    pub stage_flag: u32,
    /// The size of its workgroups, in a stage that has them.
    pub workgroup_size: Option<[u32; 3]>,
    /// For each side of that, the id of the specialization constant that sets it.
    pub workgroup_spec_ids: [Option<u32>; 3],
    /// Its inputs, by location, then the built-ins.
    pub inputs: Vec<Varying>,
    /// Its outputs, likewise.
    pub outputs: Vec<Varying>,
    /// Which devices get it.
    pub condition: Option<String>,
}

/// An input or an output, or a member of a block of them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Varying {
    /// Its name, such as `in.var.TEXCOORD0`; empty if the module has none.
    pub name: String,
    /// Its HLSL semantic, if the module states it or has it in a name of DXC's form.
    pub semantic: Option<String>,
    /// Its type, for one vertex.
    pub ty: Type,
    /// Its first location, unless it is a built-in.
    pub location: Option<u32>,
    /// Its first component there.
    pub component: u32,
    /// Its name in SPIR-V, if it is a built-in.
    pub built_in: Option<String>,
    /// Which devices get it, unless all do that get its entry point.
    pub condition: Option<String>,
}

/// A variable that has descriptors.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Binding {
    /// Its name; empty if the module has none.
    pub name: String,
    /// Its descriptor set.
    pub set: u32,
    /// Its binding there.
    pub binding: u32,
    /// The type of its descriptors.
    pub descriptor_type: DescriptorType,
    /// How many it has; 0 for an array without a length.
    pub count: u32,
    /// Its type: for a buffer, the block.
    pub ty: Type,
    /// Whether the shader is allowed to write to it.
    pub is_writable: bool,
    /// The index of an input attachment.
    pub input_attachment_index: Option<u32>,
    /// The `VkShaderStageFlags` of the entry points that use it.
    pub stages: u32,
    /// Which devices get it.
    pub condition: Option<String>,
}

/// A block of push constants.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PushConstants {
    /// Its name; empty if the module has none.
    pub name: String,
    /// The block.
    pub ty: Type,
    /// Its bytes, with the stages that use it.
    pub range: PushConstantRange,
    /// Which devices get it.
    pub condition: Option<String>,
}

/// A specialization constant.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpecConstant {
    /// Its name; empty if the module has none.
    pub name: String,
    /// Its SpecId.
    pub id: u32,
    /// Its type.
    pub ty: Type,
    /// Its value unless the application states another.
    pub default: SpecValue,
    /// Which devices get it.
    pub condition: Option<String>,
}

/// What a type's scalars are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Base {
    /// An image, a sampler, or anything else without a layout.
    Opaque,
    /// A boolean.
    Bool,
    /// A signed integer.
    Int,
    /// An unsigned integer.
    Uint,
    /// A floating-point number.
    Float,
    /// A device address.
    Address,
    /// A struct.
    Struct,
}

/// A type.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Type {
    /// Its name without [`Type::array`]: a struct's own, or one such as `float4x3` or `Texture2D<float>`.
    pub name: String,
    /// What its scalars are.
    pub base: Base,
    /// The bits in each; 0 for a struct or an opaque type, and 32 for a boolean.
    pub bits: u32,
    /// The components of a vector, or of a column of a matrix; otherwise 1.
    pub components: u32,
    /// The columns of a matrix in SPIR-V, which are HLSL's rows; otherwise 1.
    pub columns: u32,
    /// The lengths of an array, outermost first; 0 for none.
    pub array: Vec<u32>,
    /// Its index in [`Reflection::structs`].
    pub structure: Option<usize>,
}

/// A struct or a block.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Struct {
    /// Its name, such as `type.ConstantBuffer.Camera`; empty if the module has none.
    pub name: String,
    /// Its bytes up to the end of its last member, if it has a layout. An array without a length has none.
    pub size: Option<u32>,
    /// Its members.
    pub members: Vec<Member>,
}

/// A member of a struct. The numbers are in bytes, and are `None` where the module gives no layout.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// Its name; empty if the module has none.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Where it starts in its struct.
    pub offset: Option<u32>,
    /// Its size, up to the end of its last scalar.
    pub size: Option<u32>,
    /// The stride of its outermost array.
    pub array_stride: Option<u32>,
    /// The stride of a matrix.
    pub matrix_stride: Option<u32>,
    /// Whether SPIR-V calls a matrix row-major, which is HLSL's `column_major`.
    pub is_row_major: bool,
}

/// What goes into a `VkPipelineLayout`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PipelineLayout {
    /// One for each set and binding, in their order.
    pub bindings: Vec<LayoutBinding>,
    /// One range that holds all push constants.
    pub push_constants: Option<PushConstantRange>,
}

/// A `VkDescriptorSetLayoutBinding`, with its set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayoutBinding {
    /// Its descriptor set.
    pub set: u32,
    /// Its binding there.
    pub binding: u32,
    /// The type that serves all of its variables; [`DescriptorType::Mutable`] if no other does.
    pub descriptor_type: DescriptorType,
    /// The most descriptors that one of them has; 0 if one has no length, so that the application chooses.
    pub count: u32,
    /// Its `VkShaderStageFlags`.
    pub stages: u32,
}

/// A `VkPushConstantRange`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PushConstantRange {
    /// Its `VkShaderStageFlags`.
    pub stages: u32,
    /// Its first byte, a multiple of 4.
    pub offset: u32,
    /// Its bytes, a multiple of 4.
    pub size: u32,
}

/// A number that only an invalid module can take past 32 bits.
fn narrow(number: u64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}
