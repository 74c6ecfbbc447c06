//! Acceleration structures and ray pipelines.

use ash::khr;
use ash::prelude::VkResult;
use ash::vk::{self, AccelerationStructureTypeKHR as Level, BufferUsageFlags as Usage, ShaderStageFlags as Stage};

use super::device::Run;
use super::resources::bits;

impl Run<'_> {
    /// Builds a structure of one geometry. Gives it and its address.
    fn build(
        &mut self,
        level: Level,
        geometry: vk::AccelerationStructureGeometryKHR,
        count: usize,
    ) -> VkResult<(vk::AccelerationStructureKHR, u64)> {
        let (builder, geometries) =
            (khr::acceleration_structure::Device::new(&self.gpu.instance, self.device), [geometry]);
        let build = vk::AccelerationStructureBuildGeometryInfoKHR::default().ty(level).geometries(&geometries);
        let (mut sizes, on_device) = (Default::default(), vk::AccelerationStructureBuildTypeKHR::DEVICE);
        let zeros = |bytes: u64| vec![0; bytes as usize / 4 + 1];
        unsafe {
            builder.get_acceleration_structure_build_sizes(on_device, &build, &[count as u32], &mut sizes);
            let size = sizes.acceleration_structure_size;
            let buffer = self.buffer(&zeros(size), Usage::ACCELERATION_STRUCTURE_STORAGE_KHR)?.buffer;
            let device_address = self.buffer(&zeros(sizes.build_scratch_size), Usage::STORAGE_BUFFER)?.address;
            let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level).buffer(buffer).size(size);
            let made = builder.create_acceleration_structure(&info, None)?;
            let build =
                build.dst_acceleration_structure(made).scratch_data(vk::DeviceOrHostAddressKHR { device_address });
            let range = vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count as u32);
            builder.cmd_build_acceleration_structures(self.commands, &[build], &[&[range]]);
            self.barrier(&[]);
            let info = vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(made);
            let address = builder.get_acceleration_structure_device_address(&info);
            self.at_end(move || builder.destroy_acceleration_structure(made, None));
            Ok((made, address))
        }
    }

    fn build_input(&mut self, words: &[u32]) -> VkResult<vk::DeviceOrHostAddressConstKHR> {
        let buffer = self.buffer(words, Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR)?;
        Ok(vk::DeviceOrHostAddressConstKHR { device_address: buffer.address })
    }

    pub fn scene(
        &mut self,
        corners: &[[f32; 9]],
        placed: &[(u32, [f32; 12])],
    ) -> VkResult<vk::AccelerationStructureKHR> {
        let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
            .vertex_format(vk::Format::R32G32B32_SFLOAT)
            .vertex_data(self.build_input(&bits(corners.as_flattened()))?)
            .vertex_stride(12)
            .max_vertex(3 * corners.len() as u32 - 1)
            .index_type(vk::IndexType::NONE_KHR);
        let geometry = vk::AccelerationStructureGeometryKHR::default()
            .flags(vk::GeometryFlagsKHR::NO_DUPLICATE_ANY_HIT_INVOCATION);
        let geometry = geometry.geometry(vk::AccelerationStructureGeometryDataKHR { triangles });
        let (_, address) = self.build(Level::BOTTOM_LEVEL, geometry, corners.len())?;
        // VkAccelerationStructureInstanceKHR, with every bit of its mask set.
        let record = |(id, rows): &(u32, [f32; 12])| {
            [bits(rows), vec![id | 0xff << 24, 0, address as u32, (address >> 32) as u32]].concat()
        };
        let records = self.build_input(&Vec::from_iter(placed.iter().flat_map(record)))?;
        let instances = vk::AccelerationStructureGeometryInstancesDataKHR::default().data(records);
        let geometry = vk::AccelerationStructureGeometryKHR::default().geometry_type(vk::GeometryTypeKHR::INSTANCES);
        let geometry = geometry.geometry(vk::AccelerationStructureGeometryDataKHR { instances });
        Ok(self.build(Level::TOP_LEVEL, geometry, placed.len())?.0)
    }

    pub fn trace(
        &mut self,
        layout: vk::PipelineLayout,
        stages: &[vk::PipelineShaderStageCreateInfo],
        width: u32,
    ) -> VkResult<()> {
        let (tracer, none) =
            (khr::ray_tracing_pipeline::Device::new(&self.gpu.instance, self.device), vk::SHADER_UNUSED_KHR);
        let find = |stage| stages.iter().position(|each| each.stage == stage).map_or(none, |at| at as u32);
        let empty = vk::RayTracingShaderGroupCreateInfoKHR::default().general_shader(none).intersection_shader(none);
        let general = |stage| empty.general_shader(find(stage)).closest_hit_shader(none).any_hit_shader(none);
        let hits = empty.ty(vk::RayTracingShaderGroupTypeKHR::TRIANGLES_HIT_GROUP);
        let hits = hits.closest_hit_shader(find(Stage::CLOSEST_HIT_KHR)).any_hit_shader(find(Stage::ANY_HIT_KHR));
        let mut groups = vec![general(Stage::RAYGEN_KHR), general(Stage::MISS_KHR), hits, general(Stage::CALLABLE_KHR)];
        groups.pop_if(|callable| callable.general_shader == none);
        let info = vk::RayTracingPipelineCreateInfoKHR::default().stages(stages).groups(&groups).layout(layout);
        let mut limits = vk::PhysicalDeviceRayTracingPipelinePropertiesKHR::default();
        unsafe {
            let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut limits);
            self.gpu.instance.get_physical_device_properties2(self.gpu.physical, &mut properties);
            let infos = [info.max_pipeline_ray_recursion_depth(1)];
            let made = tracer.create_ray_tracing_pipelines(Default::default(), Default::default(), &infos, None);
            let pipeline = made.map_err(|error| error.1)?[0];
            self.use_pipeline(vk::PipelineBindPoint::RAY_TRACING_KHR, pipeline);
            let (size, mut tables) =
                (limits.shader_group_handle_size, [vk::StridedDeviceAddressRegionKHR::default(); 4]);
            for (table, group) in tables.iter_mut().zip(0..groups.len() as u32) {
                let handle = tracer.get_ray_tracing_shader_group_handles(pipeline, group, 1, size as usize)?;
                let words = Vec::from_iter(handle.as_chunks().0.iter().map(|word| u32::from_ne_bytes(*word)));
                let address = self.buffer(&words, Usage::SHADER_BINDING_TABLE_KHR)?.address;
                *table = table.device_address(address).stride(size.into()).size(size.into());
            }
            tracer.cmd_trace_rays(self.commands, &tables[0], &tables[1], &tables[2], &tables[3], width, 1, 1);
        }
        Ok(())
    }
}
