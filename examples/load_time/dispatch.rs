//! Ordinary Vulkan: nothing here knows of variants.

use ash::vk;

use crate::Result;

/// Runs one workgroup of `main`, with `values` as the storage buffer at binding 0.
pub fn one_group(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    device_info: &vk::DeviceCreateInfo,
    family: u32,
    code: &[u32],
    values: &mut [u32],
) -> Result {
    const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;
    // SAFETY: each structure outlives the call that reads it, the mapping is as large as `values`, and nothing is read
    // or destroyed until the queue is idle.
    unsafe {
        let device = instance.create_device(physical, device_info, None)?;

        let info = vk::BufferCreateInfo::default()
            .size(size_of_val(values) as u64)
            .usage(vk::BufferUsageFlags::STORAGE_BUFFER);
        let buffer = device.create_buffer(&info, None)?;
        let wanted = device.get_buffer_memory_requirements(buffer);
        let types = instance.get_physical_device_memory_properties(physical).memory_types;
        let on_host = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let fits =
            |&at: &u32| wanted.memory_type_bits >> at & 1 == 1 && types[at as usize].property_flags.contains(on_host);
        let info = vk::MemoryAllocateInfo::default()
            .allocation_size(wanted.size)
            .memory_type_index((0..32).find(fits).ok_or("no host memory")?);
        let memory = device.allocate_memory(&info, None)?;
        device.bind_buffer_memory(buffer, memory, 0)?;
        let mapped = device.map_memory(memory, 0, wanted.size, vk::MemoryMapFlags::empty())?.cast::<u32>();
        mapped.copy_from(values.as_ptr(), values.len());

        let bindings = [vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(STORAGE)
            .descriptor_count(1)
            .stage_flags(vk::ShaderStageFlags::COMPUTE)];
        let set_layouts = [device
            .create_descriptor_set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings), None)?];
        let sizes = [vk::DescriptorPoolSize { ty: STORAGE, descriptor_count: 1 }];
        let pool = device
            .create_descriptor_pool(&vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes), None)?;
        let sets = device.allocate_descriptor_sets(
            &vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&set_layouts),
        )?;
        let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
        device.update_descriptor_sets(
            &[vk::WriteDescriptorSet::default().dst_set(sets[0]).descriptor_type(STORAGE).buffer_info(&whole)],
            &[],
        );

        let module = device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
        let layout =
            device.create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts), None)?;
        let stage = vk::PipelineShaderStageCreateInfo::default()
            .stage(vk::ShaderStageFlags::COMPUTE)
            .module(module)
            .name(c"main");
        let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
        let pipeline =
            device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None).map_err(|error| error.1)?[0];

        let command_pool =
            device.create_command_pool(&vk::CommandPoolCreateInfo::default().queue_family_index(family), None)?;
        let commands = device.allocate_command_buffers(
            &vk::CommandBufferAllocateInfo::default().command_pool(command_pool).command_buffer_count(1),
        )?;
        device.begin_command_buffer(commands[0], &vk::CommandBufferBeginInfo::default())?;
        device.cmd_bind_pipeline(commands[0], vk::PipelineBindPoint::COMPUTE, pipeline);
        device.cmd_bind_descriptor_sets(commands[0], vk::PipelineBindPoint::COMPUTE, layout, 0, &sets, &[]);
        device.cmd_dispatch(commands[0], 1, 1, 1);
        let written = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ);
        let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
        device.cmd_pipeline_barrier(commands[0], from, to, vk::DependencyFlags::empty(), &[written], &[], &[]);
        device.end_command_buffer(commands[0])?;
        let queue = device.get_device_queue(family, 0);
        device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&commands)], vk::Fence::null())?;
        device.queue_wait_idle(queue)?;
        mapped.copy_to(values.as_mut_ptr(), values.len());

        device.destroy_command_pool(command_pool, None);
        device.destroy_pipeline(pipeline, None);
        device.destroy_pipeline_layout(layout, None);
        device.destroy_shader_module(module, None);
        device.destroy_descriptor_pool(pool, None);
        device.destroy_descriptor_set_layout(set_layouts[0], None);
        device.destroy_buffer(buffer, None);
        device.free_memory(memory, None);
        device.destroy_device(None);
    }
    Ok(())
}
