//! A Vulkan application that knows nothing of variants, and can hand its code over in each of Vulkan's ways.
//!
//! Each handle is used only while the application that made it lives, and only by one thread.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};
use std::sync::Mutex;

use ash::prelude::VkResult;
use ash::vk::{self, Handle};

const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

/// The warnings and errors of all layers since they were last taken.
static MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn messages() -> Vec<String> {
    std::mem::take(&mut MESSAGES.lock().unwrap())
}

unsafe extern "system" fn note(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    MESSAGES.lock().unwrap().push(unsafe { (*data).message_as_c_str() }.unwrap().to_string_lossy().into_owned());
    vk::FALSE
}

/// How code enters Vulkan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Module,
    Chained,
    Object,
}

/// What a pipeline states beside its code.
#[derive(Clone, Copy, Default)]
pub struct Stated<'a> {
    pub constants: &'a [(u32, u32)],
    pub subgroup_size: Option<u32>,
}

pub struct Application {
    loader: ash::Entry,
    instance: ash::Instance,
    messenger: vk::DebugUtilsMessengerEXT,
    pub device: ash::Device,
    /// What varispv reads of the device.
    pub profile: varispv::Profile,
}

impl Application {
    /// Enables what the routes need, and with `has_features` all core features too.
    pub fn new(layers: &[&CStr], api_version: u32, has_features: bool) -> Application {
        unsafe {
            let loader = ash::Entry::load().unwrap();
            let (layers, debug) =
                (Vec::from_iter(layers.iter().map(|name| name.as_ptr())), [ash::ext::debug_utils::NAME.as_ptr()]);
            let application = vk::ApplicationInfo::default().api_version(api_version);
            let info = vk::InstanceCreateInfo::default().application_info(&application).enabled_layer_names(&layers);
            let instance = loader.create_instance(&info.enabled_extension_names(&debug), None).unwrap();
            let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
                .message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::from_raw(0x1100))
                .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
                .pfn_user_callback(Some(note));
            let debug = ash::ext::debug_utils::Instance::new(&loader, &instance);
            let messenger = debug.create_debug_utils_messenger(&info, None).unwrap();
            let physical = instance.enumerate_physical_devices().unwrap()[0];

            let mut v11 = vk::PhysicalDeviceVulkan11Features::default();
            let mut v12 = vk::PhysicalDeviceVulkan12Features::default();
            let mut v13 =
                vk::PhysicalDeviceVulkan13Features::default().subgroup_size_control(true).dynamic_rendering(true);
            let mut chained = vk::PhysicalDeviceMaintenance5FeaturesKHR::default().maintenance5(true);
            let mut objects = vk::PhysicalDeviceShaderObjectFeaturesEXT::default().shader_object(true);
            let all =
                vk::PhysicalDeviceFeatures2::default().push_next(&mut v11).push_next(&mut v12).push_next(&mut v13);
            let mut all = all.push_next(&mut chained).push_next(&mut objects);
            if has_features {
                instance.get_physical_device_features2(physical, &mut all);
            }
            let extensions = [ash::khr::maintenance5::NAME, ash::ext::shader_object::NAME].map(CStr::as_ptr);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let mut info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
            if api_version >= vk::API_VERSION_1_3 {
                info = info.enabled_extension_names(&extensions).push_next(&mut all);
            }
            let look_up = |name: &CStr| loader.get_instance_proc_addr(instance.handle(), name.as_ptr());
            let (handle, at) = (physical.as_raw() as _, (&raw const info).cast());
            let profile = varispv::vulkan::enabled_profile(&look_up, api_version, handle, at).unwrap();
            let device = instance.create_device(physical, &info, None).unwrap();
            Application { loader, instance, messenger, device, profile }
        }
    }

    pub fn pipeline(
        &self,
        route: Route,
        code: &[u32],
        stated: Stated,
        layout: vk::PipelineLayout,
    ) -> VkResult<vk::Pipeline> {
        let (entries, data) = stated.table();
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let mut stage =
            vk::PipelineShaderStageCreateInfo::default().stage(COMPUTE).name(c"main").specialization_info(&constants);
        let (mut module, mut size) = (vk::ShaderModuleCreateInfo::default().code(code), stated.size());
        unsafe {
            stage = match route {
                Route::Module => stage.module(self.device.create_shader_module(&module, None)?),
                _ => stage.push_next(&mut module),
            };
            // This goes before the code in the chain.
            if let Some(size) = &mut size {
                stage = stage.push_next(size);
            }
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let made = self.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            self.device.destroy_shader_module(stage.module, None);
            made.map(|all| all[0]).map_err(|error| error.1)
        }
    }

    fn object(&self, code: &[u32], stated: Stated, sets: &[vk::DescriptorSetLayout]) -> VkResult<vk::ShaderEXT> {
        let ((entries, data), mut size) = (stated.table(), stated.size());
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let mut info = vk::ShaderCreateInfoEXT::default().stage(COMPUTE).code_type(vk::ShaderCodeTypeEXT::SPIRV);
        info = info.name(c"main").set_layouts(sets).specialization_info(&constants);
        (info.p_code, info.code_size) = (code.as_ptr().cast(), size_of_val(code));
        if let Some(size) = &mut size {
            info = info.push_next(size);
        }
        let objects = ash::ext::shader_object::Device::new(&self.instance, &self.device);
        unsafe { objects.create_shaders(&[info], None) }.map(|all| all[0]).map_err(|error| error.1)
    }

    /// Runs one workgroup of a shader whose one resource is a `uint` at binding 0, and gives that.
    pub fn run(&self, route: Route, code: &[u32], stated: Stated) -> VkResult<u32> {
        const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;
        let (device, objects) = (&self.device, ash::ext::shader_object::Device::new(&self.instance, &self.device));
        unsafe {
            let info = vk::BufferCreateInfo::default().size(4).usage(vk::BufferUsageFlags::STORAGE_BUFFER);
            let buffer = device.create_buffer(&info, None)?;
            // All of lavapipe's memory is the host's.
            let size = device.get_buffer_memory_requirements(buffer).size;
            let memory = device.allocate_memory(&vk::MemoryAllocateInfo::default().allocation_size(size), None)?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let value = device.map_memory(memory, 0, size, Default::default())?.cast::<u32>();
            value.write(0);
            let bindings = [vk::DescriptorSetLayoutBinding::default()
                .descriptor_type(STORAGE)
                .descriptor_count(1)
                .stage_flags(COMPUTE)];
            let sets = [device.create_descriptor_set_layout(
                &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
                None,
            )?];
            let layout =
                device.create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&sets), None)?;
            let sizes = [vk::DescriptorPoolSize { ty: STORAGE, descriptor_count: 1 }];
            let pool = device.create_descriptor_pool(
                &vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes),
                None,
            )?;
            let set = device.allocate_descriptor_sets(
                &vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&sets),
            )?;
            let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: 4 }];
            device.update_descriptor_sets(
                &[vk::WriteDescriptorSet::default().dst_set(set[0]).descriptor_type(STORAGE).buffer_info(&whole)],
                &[],
            );
            let commands = device.create_command_pool(&Default::default(), None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(commands).command_buffer_count(1);
            let (list, queue) = (device.allocate_command_buffers(&info)?, device.get_device_queue(0, 0));
            let dispatch = |bind: &dyn Fn()| {
                device.begin_command_buffer(list[0], &Default::default())?;
                bind();
                device.cmd_bind_descriptor_sets(list[0], vk::PipelineBindPoint::COMPUTE, layout, 0, &set, &[]);
                device.cmd_dispatch(list[0], 1, 1, 1);
                device.end_command_buffer(list[0])?;
                device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&list)], vk::Fence::null())?;
                device.queue_wait_idle(queue).map(|()| value.read())
            };
            let result = match route {
                Route::Object => self.object(code, stated, &sets).and_then(|object| {
                    let result = dispatch(&|| objects.cmd_bind_shaders(list[0], &[COMPUTE], &[object]));
                    objects.destroy_shader(object, None);
                    result
                }),
                _ => self.pipeline(route, code, stated, layout).and_then(|pipeline| {
                    let result =
                        dispatch(&|| device.cmd_bind_pipeline(list[0], vk::PipelineBindPoint::COMPUTE, pipeline));
                    device.destroy_pipeline(pipeline, None);
                    result
                }),
            };
            device.destroy_command_pool(commands, None);
            device.destroy_descriptor_pool(pool, None);
            device.destroy_pipeline_layout(layout, None);
            device.destroy_descriptor_set_layout(sets[0], None);
            device.destroy_buffer(buffer, None);
            device.free_memory(memory, None);
            result
        }
    }
}

impl Stated<'_> {
    fn table(self) -> (Vec<vk::SpecializationMapEntry>, Vec<u8>) {
        let entry = |(&(constant_id, _), index)| vk::SpecializationMapEntry { constant_id, offset: 4 * index, size: 4 };
        let data = self.constants.iter().flat_map(|each| each.1.to_ne_bytes());
        (self.constants.iter().zip(0u32..).map(entry).collect(), data.collect())
    }

    fn size(self) -> Option<vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo<'static>> {
        Some(
            vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
                .required_subgroup_size(self.subgroup_size?),
        )
    }
}

impl Drop for Application {
    fn drop(&mut self) {
        unsafe {
            self.device.destroy_device(None);
            let debug = ash::ext::debug_utils::Instance::new(&self.loader, &self.instance);
            debug.destroy_debug_utils_messenger(self.messenger, None);
            self.instance.destroy_instance(None);
        }
    }
}
