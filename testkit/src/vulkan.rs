//! Runs a compute shader on the first Vulkan 1.3 device, with all of its core features enabled.
#![allow(unsafe_code)]

use std::ffi::CString;
use std::sync::{LazyLock, Mutex};

use ash::prelude::VkResult;
use ash::vk;

/// A buffer in descriptor set 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    /// Its binding.
    pub binding: u32,
    /// Whether it is a uniform buffer rather than a storage buffer.
    pub uniform: bool,
    /// Its contents, before and after the dispatch.
    pub words: Vec<u32>,
}

impl Buffer {
    /// A storage buffer.
    pub fn storage(binding: u32, words: impl IntoIterator<Item = u32>) -> Self {
        Buffer { binding, uniform: false, words: words.into_iter().collect() }
    }

    /// A uniform buffer.
    pub fn uniform(binding: u32, words: impl IntoIterator<Item = u32>) -> Self {
        Buffer { uniform: true, ..Buffer::storage(binding, words) }
    }

    /// The contents as floats.
    pub fn floats(&self) -> Vec<f32> {
        self.words.iter().map(|&word| f32::from_bits(word)).collect()
    }

    fn kind(&self) -> vk::DescriptorType {
        if self.uniform { vk::DescriptorType::UNIFORM_BUFFER } else { vk::DescriptorType::STORAGE_BUFFER }
    }
}

/// Dispatches `groups` workgroups of an entry point, and reads the buffers back.
pub fn dispatch(module: &[u32], entry_point: &str, buffers: &mut [Buffer], groups: [u32; 3]) {
    static GPU: LazyLock<Mutex<Gpu>> = LazyLock::new(|| Mutex::new(Gpu::open().expect("a Vulkan 1.3 device")));
    let entry_point = CString::new(entry_point).expect("a name");
    let result = GPU.lock().expect("a working device").dispatch(module, &entry_point, buffers, groups);
    result.expect("the driver runs the module");
}

struct Gpu {
    _loader: ash::Entry,
    device: ash::Device,
    family: u32,
    host_memory: u32,
}

impl Gpu {
    fn open() -> VkResult<Gpu> {
        // SAFETY: every structure outlives the call that reads it, and the handles live as long as the process.
        unsafe {
            let loader = ash::Entry::load().expect("the Vulkan loader; `cargo xtask test` sets it up");
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let instance =
                loader.create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
            let physical = *instance.enumerate_physical_devices()?.first().ok_or(vk::Result::ERROR_DEVICE_LOST)?;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let family = families.iter().position(|each| each.queue_flags.contains(vk::QueueFlags::COMPUTE));
            let family = family.expect("a compute queue") as u32;
            let wanted = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
            let types = instance.get_physical_device_memory_properties(physical).memory_types;
            let host_memory = types.iter().position(|each| each.property_flags.contains(wanted));

            let mut v11 = vk::PhysicalDeviceVulkan11Features::default();
            let mut v12 = vk::PhysicalDeviceVulkan12Features::default();
            let mut v13 = vk::PhysicalDeviceVulkan13Features::default();
            let mut all =
                vk::PhysicalDeviceFeatures2::default().push_next(&mut v11).push_next(&mut v12).push_next(&mut v13);
            instance.get_physical_device_features2(physical, &mut all);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut all);
            let device = instance.create_device(physical, &info, None)?;
            Ok(Gpu { _loader: loader, device, family, host_memory: host_memory.expect("host memory") as u32 })
        }
    }

    fn dispatch(&self, code: &[u32], name: &CString, buffers: &mut [Buffer], [x, y, z]: [u32; 3]) -> VkResult<()> {
        let device = &self.device;
        // SAFETY: mapped ranges have the buffers' sizes, and nothing is read or destroyed until the queue is idle.
        unsafe {
            let module = device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
            let bindings = Vec::from_iter(buffers.iter().map(|each| {
                let binding = vk::DescriptorSetLayoutBinding::default().binding(each.binding).descriptor_count(1);
                binding.descriptor_type(each.kind()).stage_flags(vk::ShaderStageFlags::COMPUTE)
            }));
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let set_layouts = [device.create_descriptor_set_layout(&info, None)?];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts);
            let layout = device.create_pipeline_layout(&info, None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(vk::ShaderStageFlags::COMPUTE);
            let info = vk::ComputePipelineCreateInfo::default().stage(stage.module(module).name(name)).layout(layout);
            let pipeline =
                device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None).map_err(|e| e.1)?[0];

            let sizes = Vec::from_iter(
                buffers.iter().map(|each| vk::DescriptorPoolSize { ty: each.kind(), descriptor_count: 1 }),
            );
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let pool = device.create_descriptor_pool(&info, None)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&set_layouts);
            let sets = device.allocate_descriptor_sets(&info)?;
            let mut held = Vec::new();
            for each in buffers.iter() {
                let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::UNIFORM_BUFFER;
                let info = vk::BufferCreateInfo::default().size(4 * each.words.len() as u64).usage(usage);
                let buffer = device.create_buffer(&info, None)?;
                let size = device.get_buffer_memory_requirements(buffer).size;
                let info = vk::MemoryAllocateInfo::default().allocation_size(size).memory_type_index(self.host_memory);
                let memory = device.allocate_memory(&info, None)?;
                device.bind_buffer_memory(buffer, memory, 0)?;
                let mapped = device.map_memory(memory, 0, size, vk::MemoryMapFlags::empty())?.cast::<u32>();
                mapped.copy_from(each.words.as_ptr(), each.words.len());
                let range = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
                let write = vk::WriteDescriptorSet::default().dst_set(sets[0]).dst_binding(each.binding);
                device.update_descriptor_sets(&[write.descriptor_type(each.kind()).buffer_info(&range)], &[]);
                held.push((buffer, memory, mapped));
            }

            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.family);
            let command_pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(command_pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?;
            device.begin_command_buffer(commands[0], &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands[0], vk::PipelineBindPoint::COMPUTE, pipeline);
            device.cmd_bind_descriptor_sets(commands[0], vk::PipelineBindPoint::COMPUTE, layout, 0, &sets, &[]);
            device.cmd_dispatch(commands[0], x, y, z);
            device.end_command_buffer(commands[0])?;
            let queue = device.get_device_queue(self.family, 0);
            device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&commands)], vk::Fence::null())?;
            device.queue_wait_idle(queue)?;

            for (each, (buffer, memory, mapped)) in buffers.iter_mut().zip(held) {
                mapped.copy_to(each.words.as_mut_ptr(), each.words.len());
                device.destroy_buffer(buffer, None);
                device.free_memory(memory, None);
            }
            device.destroy_command_pool(command_pool, None);
            device.destroy_descriptor_pool(pool, None);
            device.destroy_pipeline(pipeline, None);
            device.destroy_pipeline_layout(layout, None);
            device.destroy_descriptor_set_layout(set_layouts[0], None);
            device.destroy_shader_module(module, None);
        }
        Ok(())
    }
}
