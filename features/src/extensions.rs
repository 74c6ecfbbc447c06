//! What the extensions' specifications say and the grammar does not.

use varispv_binary::{Extension as X, Version};

use crate::generated::ways::CORE_IN_VULKAN;

/// The version of SPIR-V that took an extension in whole.
pub(crate) fn core_since(extension: X) -> Option<Version> {
    Some(match extension {
        X::SPV_KHR_16bit_storage
        | X::SPV_KHR_device_group
        | X::SPV_KHR_multiview
        | X::SPV_KHR_shader_draw_parameters
        | X::SPV_KHR_storage_buffer_storage_class
        | X::SPV_KHR_variable_pointers => Version::V1_3,
        X::SPV_GOOGLE_decorate_string
        | X::SPV_GOOGLE_hlsl_functionality1
        | X::SPV_KHR_float_controls
        | X::SPV_KHR_no_integer_wrap_decoration => Version::V1_4,
        X::SPV_EXT_descriptor_indexing
        | X::SPV_EXT_physical_storage_buffer
        | X::SPV_KHR_8bit_storage
        | X::SPV_KHR_physical_storage_buffer
        | X::SPV_KHR_vulkan_memory_model => Version::V1_5,
        X::SPV_EXT_demote_to_helper_invocation
        | X::SPV_KHR_integer_dot_product
        | X::SPV_KHR_non_semantic_info
        | X::SPV_KHR_terminate_invocation => Version::V1_6,
        _ => return None,
    })
}

/// The minor version of Vulkan from which every device takes an extension.
pub(crate) fn core_in_vulkan(extension: X) -> Option<u8> {
    CORE_IN_VULKAN.iter().find(|(each, _)| *each == extension).map(|&(_, minor)| minor)
}

/// The oldest SPIR-V that an extension can be used with.
pub(crate) fn least_version(extension: X) -> Version {
    match extension {
        X::SPV_EXT_mesh_shader
        | X::SPV_EXT_shader_invocation_reorder
        | X::SPV_KHR_ray_tracing
        | X::SPV_KHR_workgroup_memory_explicit_layout
        | X::SPV_NV_shader_invocation_reorder
        | X::SPV_QCOM_image_processing
        | X::SPV_QCOM_image_processing2 => Version::V1_4,
        X::SPV_KHR_vulkan_memory_model | X::SPV_KHR_subgroup_uniform_control_flow => Version::V1_3,
        _ => Version::V1_0,
    }
}

/// Whether DXC uses an extension without being told to.
pub(crate) fn is_default(extension: X, version: Version) -> bool {
    match extension {
        X::SPV_EXT_mesh_shader => version >= Version::V1_4,
        X::SPV_NV_mesh_shader => version < Version::V1_4,
        X::SPV_EXT_demote_to_helper_invocation
        | X::SPV_INTEL_function_variants
        | X::SPV_NV_compute_shader_derivatives
        | X::SPV_NV_fragment_shader_barycentric
        | X::SPV_NV_ray_tracing => false,
        _ => true,
    }
}

/// Orders twins: the lower, the more devices take it.
pub(crate) fn rank(extension: X) -> u8 {
    match extension.vendor() {
        // Every driver that takes the young EXT twin takes this name too.
        _ if extension == X::SPV_NV_shader_subgroup_partitioned => 0,
        "KHR" => 1,
        "EXT" => 2,
        _ => 3,
    }
}
