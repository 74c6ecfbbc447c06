//! Reflection, as C's structures.

use std::ffi::c_char;
use std::ptr::null;

use varispv::reflection::{
    Base, Binding, EntryPoint, Member, PushConstantRange, Reflection, SpecConstant, Type, Varying,
};
use varispv::{Input, SpecValue};

use crate::modules::with_module;
use crate::pool::Pool;
use crate::result::VarispvResult;

/// Stands for a number that the module does not have.
pub const VARISPV_NONE: u32 = 0xffff_ffff;

/// What a type's scalars are.
#[repr(C)]
pub enum VarispvBase {
    /// An image, a sampler, or anything else without a layout.
    Opaque = 0,
    Bool = 1,
    Int = 2,
    Uint = 3,
    Float = 4,
    /// A device address.
    Address = 5,
    Struct = 6,
}

/// A type.
#[repr(C)]
pub struct VarispvType {
    /// Its name without `array`: a struct's own, or one such as "float4x3".
    pub name: *const c_char,
    pub base: VarispvBase,
    /// The bits in each scalar.
    pub bits: u32,
    /// The components of a vector, or of a column of a matrix; otherwise 1.
    pub components: u32,
    /// The columns of a matrix in SPIR-V, which are HLSL's rows; otherwise 1.
    pub columns: u32,
    /// Its index in `VarispvReflection::structs`, or VARISPV_NONE.
    pub struct_index: u32,
    /// The lengths of an array, outermost first; 0 for none.
    pub array: *const u32,
    pub array_count: usize,
}

/// A member of a struct. The numbers are in bytes, or are VARISPV_NONE.
#[repr(C)]
pub struct VarispvMember {
    pub name: *const c_char,
    pub r#type: VarispvType,
    pub offset: u32,
    pub size: u32,
    pub array_stride: u32,
    pub matrix_stride: u32,
    /// As SPIR-V has it, which is HLSL's `column_major`.
    pub is_row_major: bool,
}

/// A struct or a block.
#[repr(C)]
pub struct VarispvStruct {
    pub name: *const c_char,
    /// Its bytes up to the end of its last member, or VARISPV_NONE.
    pub size: u32,
    pub members: *const VarispvMember,
    pub member_count: usize,
}

/// An input or an output.
#[repr(C)]
pub struct VarispvVarying {
    pub name: *const c_char,
    /// Its HLSL semantic, or NULL.
    pub semantic: *const c_char,
    /// Its type, for one vertex.
    pub r#type: VarispvType,
    /// VARISPV_NONE for a built-in.
    pub location: u32,
    pub component: u32,
    /// A built-in's name in SPIR-V, or NULL.
    pub built_in: *const c_char,
    pub condition: *const c_char,
}

/// An entry point.
#[repr(C)]
pub struct VarispvEntryPoint {
    pub name: *const c_char,
    /// Its execution model, such as "GLCompute".
    pub stage: *const c_char,
    /// Its `VkShaderStageFlagBits`.
    pub stage_flag: u32,
    /// Zeros in a stage without workgroups.
    pub workgroup_size: [u32; 3],
    /// For each side, the specialization constant that sets it, or VARISPV_NONE.
    pub workgroup_spec_ids: [u32; 3],
    pub inputs: *const VarispvVarying,
    pub input_count: usize,
    pub outputs: *const VarispvVarying,
    pub output_count: usize,
    pub condition: *const c_char,
}

/// A `VkDescriptorSetLayoutBinding`, with its set.
#[repr(C)]
pub struct VarispvLayoutBinding {
    pub set: u32,
    pub binding: u32,
    /// A `VkDescriptorType`.
    pub descriptor_type: u32,
    /// 0 for an array without a size, for which the application chooses.
    pub count: u32,
    /// The `VkShaderStageFlags` of the entry points that use it.
    pub stages: u32,
}

/// A variable that has descriptors.
#[repr(C)]
pub struct VarispvBinding {
    pub name: *const c_char,
    pub layout: VarispvLayoutBinding,
    /// For a buffer, the block.
    pub r#type: VarispvType,
    pub is_writable: bool,
    /// Or VARISPV_NONE.
    pub input_attachment_index: u32,
    pub condition: *const c_char,
}

/// A `VkPushConstantRange`.
#[repr(C)]
pub struct VarispvPushConstantRange {
    pub stages: u32,
    pub offset: u32,
    pub size: u32,
}

/// A block of push constants.
#[repr(C)]
pub struct VarispvPushConstants {
    pub name: *const c_char,
    pub r#type: VarispvType,
    pub range: VarispvPushConstantRange,
    pub condition: *const c_char,
}

/// A specialization constant.
#[repr(C)]
pub struct VarispvSpecConstant {
    pub name: *const c_char,
    pub id: u32,
    pub r#type: VarispvType,
    /// The default of a boolean or an integer; that of a `uint64_t` wraps round.
    pub default_integer: i64,
    /// The default of a float.
    pub default_float: f64,
    pub condition: *const c_char,
}

/// A module's interface. A name that the module lacks is empty. An item's `condition` says which devices get it, and
/// is NULL if all do.
#[repr(C)]
pub struct VarispvReflection {
    pub entry_points: *const VarispvEntryPoint,
    pub entry_point_count: usize,
    /// By set and binding. Several can share one.
    pub bindings: *const VarispvBinding,
    pub binding_count: usize,
    pub push_constants: *const VarispvPushConstants,
    pub push_constant_count: usize,
    pub spec_constants: *const VarispvSpecConstant,
    pub spec_constant_count: usize,
    pub structs: *const VarispvStruct,
    pub struct_count: usize,
    /// The pipeline layout that serves every entry point and variant: one item for each set and binding, in order.
    pub layout_bindings: *const VarispvLayoutBinding,
    pub layout_binding_count: usize,
    /// That layout's one range of push constants, or NULL.
    pub layout_push_constants: *const VarispvPushConstantRange,
}

fn number(value: Option<u32>) -> u32 {
    value.unwrap_or(VARISPV_NONE)
}

fn ty(pool: &mut Pool, it: &Type) -> VarispvType {
    let base = match it.base {
        Base::Bool => VarispvBase::Bool,
        Base::Int => VarispvBase::Int,
        Base::Uint => VarispvBase::Uint,
        Base::Float => VarispvBase::Float,
        Base::Address => VarispvBase::Address,
        Base::Struct => VarispvBase::Struct,
        _ => VarispvBase::Opaque,
    };
    VarispvType {
        name: pool.text(&it.name),
        base,
        bits: it.bits,
        components: it.components,
        columns: it.columns,
        struct_index: number(it.structure.map(|index| index as u32)),
        array: pool.array(&it.array, |_, &length| length),
        array_count: it.array.len(),
    }
}

fn member(pool: &mut Pool, it: &Member) -> VarispvMember {
    VarispvMember {
        name: pool.text(&it.name),
        r#type: ty(pool, &it.ty),
        offset: number(it.offset),
        size: number(it.size),
        array_stride: number(it.array_stride),
        matrix_stride: number(it.matrix_stride),
        is_row_major: it.is_row_major,
    }
}

fn varying(pool: &mut Pool, it: &Varying) -> VarispvVarying {
    VarispvVarying {
        name: pool.text(&it.name),
        semantic: pool.optional(&it.semantic),
        r#type: ty(pool, &it.ty),
        location: number(it.location),
        component: it.component,
        built_in: pool.optional(&it.built_in),
        condition: pool.optional(&it.condition),
    }
}

fn entry_point(pool: &mut Pool, it: &EntryPoint) -> VarispvEntryPoint {
    VarispvEntryPoint {
        name: pool.text(&it.name),
        stage: pool.text(&it.stage),
        stage_flag: it.stage_flag,
        workgroup_size: it.workgroup_size.unwrap_or_default(),
        workgroup_spec_ids: it.workgroup_spec_ids.map(number),
        inputs: pool.array(&it.inputs, varying),
        input_count: it.inputs.len(),
        outputs: pool.array(&it.outputs, varying),
        output_count: it.outputs.len(),
        condition: pool.optional(&it.condition),
    }
}

fn binding(pool: &mut Pool, it: &Binding) -> VarispvBinding {
    let &Binding { set, binding, descriptor_type, count, stages, .. } = it;
    VarispvBinding {
        name: pool.text(&it.name),
        layout: VarispvLayoutBinding { set, binding, descriptor_type: descriptor_type as u32, count, stages },
        r#type: ty(pool, &it.ty),
        is_writable: it.is_writable,
        input_attachment_index: number(it.input_attachment_index),
        condition: pool.optional(&it.condition),
    }
}

fn range(it: PushConstantRange) -> VarispvPushConstantRange {
    VarispvPushConstantRange { stages: it.stages, offset: it.offset, size: it.size }
}

fn spec_constant(pool: &mut Pool, it: &SpecConstant) -> VarispvSpecConstant {
    let (default_integer, default_float) = match it.default {
        SpecValue::Integer(value) => (value as i64, value as f64),
        SpecValue::Float(value) => (value as i64, value),
        _ => (0, 0.0),
    };
    let (name, condition) = (pool.text(&it.name), pool.optional(&it.condition));
    VarispvSpecConstant { name, id: it.id, r#type: ty(pool, &it.ty), default_integer, default_float, condition }
}

fn reflection(pool: &mut Pool, it: &Reflection) -> VarispvReflection {
    VarispvReflection {
        entry_points: pool.array(&it.entry_points, entry_point),
        entry_point_count: it.entry_points.len(),
        bindings: pool.array(&it.bindings, binding),
        binding_count: it.bindings.len(),
        push_constants: pool.array(&it.push_constants, |pool, it| VarispvPushConstants {
            name: pool.text(&it.name),
            r#type: ty(pool, &it.ty),
            range: range(it.range),
            condition: pool.optional(&it.condition),
        }),
        push_constant_count: it.push_constants.len(),
        spec_constants: pool.array(&it.spec_constants, spec_constant),
        spec_constant_count: it.spec_constants.len(),
        structs: pool.array(&it.structs, |pool, it| VarispvStruct {
            name: pool.text(&it.name),
            size: number(it.size),
            members: pool.array(&it.members, member),
            member_count: it.members.len(),
        }),
        struct_count: it.structs.len(),
        layout_bindings: pool.array(&it.layout.bindings, |_, it| VarispvLayoutBinding {
            set: it.set,
            binding: it.binding,
            descriptor_type: it.descriptor_type as u32,
            count: it.count,
            stages: it.stages,
        }),
        layout_binding_count: it.layout.bindings.len(),
        layout_push_constants: it.layout.push_constants.map_or(null(), |it| pool.one(range(it))),
    }
}

/// The interface of any compiler's module, plain or multi-target. See `varispv_result_reflection`, and
/// `varispv_result_text` for the same as JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_reflect(
    name: *const c_char,
    words: *const u32,
    word_count: usize,
) -> *mut VarispvResult {
    let work = |name: &str, words: &[u32], result: &mut VarispvResult| {
        let found = Input::new(name, words)?.reflect();
        result.reflection = Some(reflection(&mut result.pool, &found));
        result.text = Some(result.pool.text(&found.to_json().to_string()));
        Ok(())
    };
    // SAFETY: the header asks for valid pointers.
    unsafe { with_module(name, words, word_count, work) }
}
