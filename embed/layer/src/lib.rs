//! `VK_LAYER_VARISPV_function_variants`: specializes multi-target SPIR-V on its way to the driver.
//!
//! Each function's safety is its caller's part of Vulkan: handles and structures are valid for the call.
#![allow(unsafe_code)]
#![allow(non_snake_case, reason = "the library has the name that layers usually have")]

mod device;
mod instance;
mod loader;
mod pipelines;
mod shaders;
mod specialize;

use std::ffi::{CStr, c_char};
use std::mem::transmute;

use ash::vk;

use self::loader::Negotiation;

/// One of ours, as the loader takes it.
///
/// # Safety
/// `function` points to a function.
unsafe fn exported(function: *const ()) -> vk::PFN_vkVoidFunction {
    // SAFETY: as the caller vouches; it is cast back to its own type before it is called.
    unsafe { transmute::<*const (), vk::PFN_vkVoidFunction>(function) }
}

/// Our function for a command of instances.
fn instance_hook(name: &CStr) -> Option<*const ()> {
    Some(match name.to_bytes() {
        b"vkDestroyInstance" => instance::destroy as _,
        b"vkCreateDebugUtilsMessengerEXT" => instance::create_messenger as _,
        b"vkDestroyDebugUtilsMessengerEXT" => instance::destroy_messenger as _,
        _ => return None,
    })
}

/// Our function for a command of devices.
fn device_hook(name: &CStr) -> Option<*const ()> {
    Some(match name.to_bytes() {
        b"vkGetDeviceProcAddr" => get_device_proc_addr as _,
        b"vkDestroyDevice" => device::destroy as _,
        b"vkCreateShaderModule" => shaders::create_module as _,
        b"vkDestroyShaderModule" => shaders::destroy_module as _,
        b"vkGetShaderModuleCreateInfoIdentifierEXT" => shaders::get_identifier as _,
        b"vkCreateShadersEXT" => shaders::create_objects as _,
        b"vkCreateComputePipelines" => pipelines::create_compute as _,
        b"vkCreateGraphicsPipelines" => pipelines::create_graphics as _,
        b"vkCreateRayTracingPipelinesKHR" => pipelines::create_ray_tracing as _,
        b"vkCreateRayTracingPipelinesNV" => pipelines::create_ray_tracing_nv as _,
        _ => return None,
    })
}

unsafe extern "system" fn get_instance_proc_addr(handle: vk::Instance, name: *const c_char) -> vk::PFN_vkVoidFunction {
    // SAFETY: the name is a string, the handle is null or valid, and each hook is a function.
    unsafe {
        let text = CStr::from_ptr(name);
        match text.to_bytes() {
            b"vkGetInstanceProcAddr" => exported(get_instance_proc_addr as _),
            b"vkCreateInstance" => exported(instance::create as _),
            // The loader asks for this one while the instance is being made, and without it.
            b"vkCreateDevice" => exported(device::create as _),
            _ => {
                let next = instance::ALL.find(handle)?.look_up(text)?;
                instance_hook(text).or(device_hook(text)).map_or(Some(next), |hook| exported(hook))
            }
        }
    }
}

unsafe extern "system" fn get_device_proc_addr(handle: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
    // SAFETY: the name is a string, the handle is valid, and each hook is a function.
    unsafe {
        let next = (device::ALL.find(handle)?.get_proc_addr)(handle, name)?;
        device_hook(CStr::from_ptr(name)).map_or(Some(next), |hook| exported(hook))
    }
}

/// Gives the loader the layer's two ways in.
///
/// # Safety
/// The loader calls it.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn vkNegotiateLoaderLayerInterfaceVersion(offer: &mut Negotiation) -> vk::Result {
    const VERSION: u32 = 2;
    if offer.version < VERSION {
        return vk::Result::ERROR_INITIALIZATION_FAILED;
    }
    offer.version = VERSION;
    offer.get_instance_proc_addr = Some(get_instance_proc_addr);
    offer.get_device_proc_addr = Some(get_device_proc_addr);
    offer.get_physical_device_proc_addr = None;
    vk::Result::SUCCESS
}
