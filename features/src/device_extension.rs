//! What a Vulkan device extension itself depends on.

use crate::vulkan::{minor_of, promoted_by};

/// One a line: an extension that shaders can need, then its oldest version and the device extensions that it builds on.
/// A test holds it to `vk.xml`.
const DEPENDENCIES: &str = "\
VK_AMDX_shader_enqueue VK_KHR_synchronization2 VK_KHR_spirv_1_4 VK_EXT_extended_dynamic_state VK_KHR_maintenance5 VK_KHR_pipeline_library
VK_ARM_data_graph VK_VERSION_1_3 VK_KHR_maintenance5 VK_KHR_deferred_host_operations
VK_ARM_tensors VK_VERSION_1_3
VK_EXT_descriptor_heap VK_KHR_maintenance5 VK_KHR_buffer_device_address
VK_EXT_descriptor_indexing VK_KHR_maintenance3
VK_EXT_mesh_shader VK_KHR_spirv_1_4
VK_EXT_opacity_micromap VK_KHR_acceleration_structure VK_KHR_synchronization2
VK_EXT_ray_tracing_invocation_reorder VK_KHR_ray_tracing_pipeline
VK_EXT_shader_atomic_float2 VK_EXT_shader_atomic_float
VK_EXT_shader_long_vector VK_VERSION_1_2
VK_EXT_shader_tile_image VK_VERSION_1_3
VK_HUAWEI_subpass_shading VK_KHR_create_renderpass2 VK_KHR_synchronization2
VK_KHR_16bit_storage VK_KHR_storage_buffer_storage_class
VK_KHR_8bit_storage VK_KHR_storage_buffer_storage_class
VK_KHR_acceleration_structure VK_VERSION_1_1 VK_EXT_descriptor_indexing VK_KHR_buffer_device_address VK_KHR_deferred_host_operations
VK_KHR_buffer_device_address VK_KHR_device_group
VK_KHR_create_renderpass2 VK_KHR_multiview VK_KHR_maintenance2
VK_KHR_depth_stencil_resolve VK_KHR_create_renderpass2
VK_KHR_dynamic_rendering VK_KHR_depth_stencil_resolve
VK_KHR_fragment_shading_rate VK_KHR_create_renderpass2
VK_KHR_maintenance4 VK_VERSION_1_1
VK_KHR_maintenance5 VK_VERSION_1_1 VK_KHR_dynamic_rendering
VK_KHR_ray_query VK_KHR_spirv_1_4 VK_KHR_acceleration_structure
VK_KHR_ray_tracing_maintenance1 VK_KHR_acceleration_structure
VK_KHR_ray_tracing_pipeline VK_KHR_spirv_1_4 VK_KHR_acceleration_structure
VK_KHR_ray_tracing_position_fetch VK_KHR_acceleration_structure
VK_KHR_shader_float_controls2 VK_VERSION_1_1 VK_KHR_shader_float_controls
VK_KHR_shader_maximal_reconvergence VK_VERSION_1_1
VK_KHR_shader_quad_control VK_VERSION_1_1 VK_KHR_vulkan_memory_model VK_KHR_shader_maximal_reconvergence
VK_KHR_shader_subgroup_extended_types VK_VERSION_1_1
VK_KHR_shader_subgroup_uniform_control_flow VK_VERSION_1_1
VK_KHR_spirv_1_4 VK_VERSION_1_1 VK_KHR_shader_float_controls
VK_KHR_variable_pointers VK_KHR_storage_buffer_storage_class
VK_NVX_multiview_per_view_attributes VK_KHR_multiview
VK_NV_cluster_acceleration_structure VK_KHR_acceleration_structure
VK_NV_cooperative_matrix2 VK_KHR_cooperative_matrix
VK_NV_ray_tracing VK_KHR_get_memory_requirements2
VK_NV_ray_tracing_invocation_reorder VK_KHR_ray_tracing_pipeline
VK_NV_ray_tracing_linear_swept_spheres VK_KHR_ray_tracing_pipeline
VK_NV_ray_tracing_motion_blur VK_KHR_ray_tracing_pipeline
VK_NV_shader_sm_builtins VK_VERSION_1_1
VK_NV_shader_subgroup_partitioned VK_VERSION_1_1
VK_QCOM_image_processing VK_KHR_format_feature_flags2
VK_QCOM_image_processing2 VK_QCOM_image_processing
VK_QCOM_tile_shading VK_QCOM_tile_properties
";

/// A Vulkan device extension, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceExtension(pub &'static str);

impl DeviceExtension {
    /// The version (`VK_VERSION_1_1`) and the device extensions that it depends on directly.
    pub fn dependencies(self) -> impl Iterator<Item = &'static str> {
        let row = DEPENDENCIES.lines().find_map(|line| line.strip_prefix(self.0)?.strip_prefix(' '));
        row.into_iter().flat_map(|row| row.split(' '))
    }

    /// The oldest minor version of Vulkan that can have it.
    pub fn oldest_minor(self) -> u8 {
        let oldest = |each| minor_of(each).unwrap_or_else(|| DeviceExtension(each).oldest_minor());
        self.dependencies().map(oldest).max().unwrap_or(0)
    }

    /// The extensions that it depends on directly, less those that a minor version of Vulkan has taken in.
    pub fn needs_in(self, minor: u8) -> impl Iterator<Item = &'static str> {
        self.dependencies().filter(move |&name| minor_of(name).is_none() && promoted_by(minor).all(|each| each != name))
    }
}
