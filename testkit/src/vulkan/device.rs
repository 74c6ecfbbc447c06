//! The device, and one submission to it.

use std::ffi::CStr;
use std::sync::{LazyLock, Mutex};

use ash::prelude::VkResult;
use ash::{ext, khr, vk};

/// Enabled where the device has them.
const EXTENSIONS: [&CStr; 6] = [
    ext::mesh_shader::NAME,
    khr::acceleration_structure::NAME,
    khr::deferred_host_operations::NAME,
    khr::ray_query::NAME,
    khr::ray_tracing_pipeline::NAME,
    khr::shader_maximal_reconvergence::NAME,
];

pub(super) struct Gpu {
    pub loader: ash::Entry,
    pub instance: ash::Instance,
    pub physical: vk::PhysicalDevice,
    pub device: ash::Device,
    family: u32,
    host_memory: u32,
}

impl Gpu {
    pub fn open(info: vk::InstanceCreateInfo) -> VkResult<Gpu> {
        // SAFETY: every structure outlives the call that reads it, and the handles live as long as the process.
        unsafe {
            let loader = ash::Entry::load().expect("the Vulkan loader; `cargo xtask test` sets it up");
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let instance = loader.create_instance(&info.application_info(&application), None)?;
            let physical = *instance.enumerate_physical_devices()?.first().ok_or(vk::Result::ERROR_DEVICE_LOST)?;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let does_all = vk::QueueFlags::COMPUTE | vk::QueueFlags::GRAPHICS;
            let family = families.iter().position(|each| each.queue_flags.contains(does_all)).expect("a queue") as u32;
            let wanted = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
            let types = instance.get_physical_device_memory_properties(physical).memory_types;
            let host_memory = types.iter().position(|each| each.property_flags.contains(wanted));
            let offered = instance.enumerate_device_extension_properties(physical)?;
            let is_offered = |name: &&CStr| offered.iter().any(|each| each.extension_name_as_c_str() == Ok(name));
            let extensions = Vec::from_iter(EXTENSIONS.into_iter().filter(is_offered).map(CStr::as_ptr));

            let mut v11 = vk::PhysicalDeviceVulkan11Features::default();
            let mut v12 = vk::PhysicalDeviceVulkan12Features::default();
            let mut v13 = vk::PhysicalDeviceVulkan13Features::default();
            let mut meshes = vk::PhysicalDeviceMeshShaderFeaturesEXT::default();
            let mut scenes = vk::PhysicalDeviceAccelerationStructureFeaturesKHR::default();
            let mut queries = vk::PhysicalDeviceRayQueryFeaturesKHR::default();
            let mut rays = vk::PhysicalDeviceRayTracingPipelineFeaturesKHR::default();
            let mut reconvergence = vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR::default();
            let all = vk::PhysicalDeviceFeatures2::default().push_next(&mut v11).push_next(&mut v12);
            let all = all.push_next(&mut v13).push_next(&mut meshes).push_next(&mut scenes).push_next(&mut queries);
            let mut all = all.push_next(&mut rays).push_next(&mut reconvergence);
            instance.get_physical_device_features2(physical, &mut all);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&extensions);
            let device = instance.create_device(physical, &info.push_next(&mut all), None)?;
            let host_memory = host_memory.expect("host memory") as u32;
            Ok(Gpu { loader, instance, physical, device, family, host_memory })
        }
    }
}

/// A buffer that the host can read.
#[derive(Clone, Copy)]
pub(super) struct Mapped {
    pub buffer: vk::Buffer,
    pub address: u64,
    words: *mut u32,
    count: usize,
}

impl Mapped {
    pub fn read(&self) -> Vec<u32> {
        // SAFETY: the mapping has this many words, and lasts as long as the run.
        unsafe { std::slice::from_raw_parts(self.words, self.count) }.to_vec()
    }
}

/// A command buffer, and the objects that it uses.
pub(super) struct Run<'a> {
    pub gpu: &'a Gpu,
    pub device: &'a ash::Device,
    pub commands: vk::CommandBuffer,
    destructors: Vec<Box<dyn FnOnce() + 'a>>,
}

impl<'a> Run<'a> {
    /// Lends `work` a run, and clears up after it.
    pub fn with<T>(work: impl FnOnce(&mut Run) -> VkResult<T>) -> T {
        static GPU: LazyLock<Mutex<Gpu>> =
            LazyLock::new(|| Mutex::new(Gpu::open(Default::default()).expect("a Vulkan 1.3 device")));
        Run::on(&GPU, work)
    }

    /// The same, on a given device.
    pub fn on<T>(gpu: &Mutex<Gpu>, work: impl FnOnce(&mut Run) -> VkResult<T>) -> T {
        let gpu = gpu.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut run = Run { gpu: &gpu, device: &gpu.device, commands: Default::default(), destructors: Vec::new() };
        let result = run.begin().and_then(|()| work(&mut run)).expect("the driver runs the modules");
        run.destructors.into_iter().rev().for_each(|destroy| destroy());
        result
    }

    /// Keeps an object until the run is over.
    pub fn own<T: Copy + 'a>(
        &mut self,
        handle: T,
        destroy: unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks>),
    ) -> T {
        let device = self.device;
        self.at_end(move || unsafe { destroy(device, handle, None) });
        handle
    }

    pub fn at_end(&mut self, destroy: impl FnOnce() + 'a) {
        self.destructors.push(Box::new(destroy));
    }

    fn begin(&mut self) -> VkResult<()> {
        unsafe {
            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.gpu.family);
            let pool = self.own(self.device.create_command_pool(&info, None)?, ash::Device::destroy_command_pool);
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            self.commands = self.device.allocate_command_buffers(&info)?[0];
            self.device.begin_command_buffer(self.commands, &vk::CommandBufferBeginInfo::default())
        }
    }

    /// Makes all that was recorded visible to all that follows.
    pub fn barrier(&self, images: &[vk::ImageMemoryBarrier]) {
        let (all, access) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::AccessFlags::MEMORY_WRITE);
        let memory = vk::MemoryBarrier::default().src_access_mask(access);
        let memory = [memory.dst_access_mask(access | vk::AccessFlags::MEMORY_READ)];
        let stages = all | vk::PipelineStageFlags::HOST;
        unsafe {
            self.device.cmd_pipeline_barrier(self.commands, all, stages, Default::default(), &memory, &[], images)
        }
    }

    /// Runs what was recorded.
    pub fn finish(&self) -> VkResult<()> {
        self.barrier(&[]);
        unsafe {
            self.device.end_command_buffer(self.commands)?;
            let (queue, commands) = (self.device.get_device_queue(self.gpu.family, 0), [self.commands]);
            self.device.queue_submit(
                queue,
                &[vk::SubmitInfo::default().command_buffers(&commands)],
                vk::Fence::null(),
            )?;
            self.device.queue_wait_idle(queue)
        }
    }

    pub fn allocate(&mut self, size: u64) -> VkResult<vk::DeviceMemory> {
        let mut flags = vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let info = vk::MemoryAllocateInfo::default().allocation_size(size).memory_type_index(self.gpu.host_memory);
        let memory = unsafe { self.device.allocate_memory(&info.push_next(&mut flags), None) }?;
        Ok(self.own(memory, ash::Device::free_memory))
    }

    pub fn buffer(&mut self, contents: &[u32], usage: vk::BufferUsageFlags) -> VkResult<Mapped> {
        let (device, usage) = (self.device, usage | vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS);
        unsafe {
            let info = vk::BufferCreateInfo::default().size(size_of_val(contents) as u64).usage(usage);
            let buffer = self.own(device.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let memory = self.allocate(device.get_buffer_memory_requirements(buffer).size)?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let words = device.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast::<u32>();
            words.copy_from(contents.as_ptr(), contents.len());
            let address = device.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(buffer));
            Ok(Mapped { buffer, address, words, count: contents.len() })
        }
    }
}
