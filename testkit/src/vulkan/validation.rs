//! What the Khronos validation layer says of a pipeline.

use std::ffi::{CStr, c_void};
use std::sync::{LazyLock, Mutex};

use ash::prelude::VkResult;
use ash::vk::{self, ShaderStageFlags as Stage};

use super::device::{Gpu, Run};

/// The layer's errors since they were last taken.
static ERRORS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// What a pipeline is made with, besides its shaders.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The number of descriptor sets.
    pub sets: usize,
    /// The bindings of the last set, from 0, with the number of descriptors in each.
    pub bindings: Vec<(vk::DescriptorType, u32)>,
    /// The size of the push constants.
    pub push_bytes: u32,
    /// The number of vertex attributes.
    pub attributes: u32,
}

/// Notes an error, and has the layer keep the call from the driver.
unsafe extern "system" fn note(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: the layer passes a valid structure, whose strings last for the call.
    let texts = unsafe { [(*data).message_id_name_as_c_str(), (*data).message_as_c_str()] };
    let text = texts.map(|each| each.unwrap_or_default().to_string_lossy()).join(": ");
    ERRORS.lock().expect("no panic while it is held").push(text);
    vk::TRUE
}

fn open() -> VkResult<Gpu> {
    const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";
    // The layer would otherwise fall silent on a rule that is broken often.
    let mut no_limit = vk::LayerSettingEXT::default().layer_name(LAYER).setting_name(c"duplicate_message_limit");
    (no_limit.ty, no_limit.value_count, no_limit.p_values) =
        (vk::LayerSettingTypeEXT::UINT32, 1, (&0u32 as *const u32).cast());
    let (settings, layers, extensions) = ([no_limit], [LAYER.as_ptr()], [ash::ext::debug_utils::NAME.as_ptr()]);
    let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&settings);
    let info = vk::InstanceCreateInfo::default().enabled_layer_names(&layers).enabled_extension_names(&extensions);
    let gpu = Gpu::open(info.push_next(&mut settings))?;
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::ERROR)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(note));
    // SAFETY: the messenger lives as long as the process, and so does its callback.
    unsafe {
        ash::ext::debug_utils::Instance::new(&gpu.loader, &gpu.instance).create_debug_utils_messenger(&info, None)
    }?;
    Ok(gpu)
}

/// Makes a pipeline of some modules' `main`, and gives the layer's errors.
pub fn objections(shaders: &[(Stage, Vec<u32>)], layout: &Layout) -> Vec<String> {
    static GPU: LazyLock<Mutex<Gpu>> = LazyLock::new(|| Mutex::new(open().expect("the validation layer")));
    Run::on(&GPU, |run| {
        // The driver may fail as it likes at what the layer lets pass.
        _ = make_pipeline(run, shaders, layout);
        Ok(std::mem::take(&mut *ERRORS.lock().expect("no panic while it is held")))
    })
}

fn make_pipeline(run: &mut Run, shaders: &[(Stage, Vec<u32>)], layout: &Layout) -> VkResult<()> {
    let (device, all) = (run.device, shaders.iter().fold(Stage::empty(), |all, each| all | each.0));
    let bindings = Vec::from_iter(layout.bindings.iter().zip(0..).map(|(&(kind, count), binding)| {
        let binding = vk::DescriptorSetLayoutBinding::default().binding(binding).descriptor_type(kind);
        binding.descriptor_count(count).stage_flags(shaders[shaders.len() - 1].0)
    }));
    let range = [vk::PushConstantRange::default().stage_flags(all).size(layout.push_bytes)];
    unsafe {
        let mut sets = Vec::new();
        for set in 1..=layout.sets {
            let own = if set == layout.sets { &bindings[..] } else { &[] };
            let made =
                device.create_descriptor_set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(own), None);
            sets.push(run.own(made?, ash::Device::destroy_descriptor_set_layout));
        }
        let ranges = &range[..usize::from(layout.push_bytes > 0)];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(ranges);
        let handle = run.own(device.create_pipeline_layout(&info, None)?, ash::Device::destroy_pipeline_layout);
        let mut stages = Vec::new();
        for (stage, code) in shaders {
            let module = device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
            let info = vk::PipelineShaderStageCreateInfo::default().stage(*stage).name(c"main");
            stages.push(info.module(run.own(module, ash::Device::destroy_shader_module)));
        }
        if all != Stage::COMPUTE {
            let area = vk::Rect2D::default().extent(vk::Extent2D { width: 1, height: 1 });
            return run.use_graphics_pipeline(handle, &stages, layout.attributes, area);
        }
        let info = vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(handle);
        let made = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
        run.use_pipeline(vk::PipelineBindPoint::COMPUTE, made.map_err(|error| error.1)?[0]);
    }
    Ok(())
}
