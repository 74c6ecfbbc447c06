//! Devices: what is enabled on each, and its multi-target modules.

use std::collections::HashMap;
use std::ffi::CStr;
use std::mem::transmute;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ash::vk::Handle;
use ash::{ext, khr, nv, vk};
use varispv::Report;
use varispv_diagnostics::catch_panic;

use crate::instance::{self, Instance};
use crate::loader::{Registry, take_link};
use crate::specialize::Code;

pub static ALL: Registry<Device> = Registry::new();

/// What a command returns for code that the device cannot run.
const REFUSED: vk::Result = vk::Result::ERROR_VALIDATION_FAILED_EXT;

pub struct Device {
    pub handle: vk::Device,
    instance: Arc<Instance>,
    /// What the application has enabled.
    pub facts: varispv::Device,
    modules: Mutex<HashMap<vk::ShaderModule, Arc<Code>>>,
    pub get_proc_addr: vk::PFN_vkGetDeviceProcAddr,
    /// The next layer's functions.
    pub core: ash::DeviceFnV1_0,
    pub objects: ext::shader_object::DeviceFn,
    pub identifiers: ext::shader_module_identifier::DeviceFn,
    pub rays: khr::ray_tracing_pipeline::DeviceFn,
    pub nv_rays: nv::ray_tracing::DeviceFn,
}

/// Why a command fails.
pub enum Failure {
    /// The driver has said so.
    Status(vk::Result),
    Errors(Report),
}

impl Device {
    /// The multi-target code behind each module that was made of some.
    pub fn modules(&self) -> MutexGuard<'_, HashMap<vk::ShaderModule, Arc<Code>>> {
        self.modules.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does a command's work, and tells of its errors. No panic gets past it.
///
/// # Safety
/// `handle` is a live device.
pub unsafe fn with(handle: vk::Device, work: impl FnOnce(&Device) -> Result<vk::Result, Failure>) -> vk::Result {
    // SAFETY: as the caller vouches.
    let Some(device) = (unsafe { ALL.find(handle) }) else { return vk::Result::ERROR_UNKNOWN };
    match catch_panic(|| work(&device)).unwrap_or_else(|bug| Err(Failure::Errors(bug.into()))) {
        Ok(status) | Err(Failure::Status(status)) => status,
        Err(Failure::Errors(report)) => {
            device.instance.tell(&report);
            REFUSED
        }
    }
}

/// # Safety
/// The arguments are those of `vkCreateDevice`.
unsafe fn read(
    instance: &Instance,
    physical: vk::PhysicalDevice,
    info: &vk::DeviceCreateInfo,
) -> Result<varispv::Device, Report> {
    // Below the loader, a function is found even if its extension is not enabled.
    let is_enabled = |name: &CStr| instance.has_properties_2 || !name.to_bytes().ends_with(b"2KHR");
    let look_up = |name: &CStr| instance.look_up(name).filter(|_| is_enabled(name));
    // SAFETY: as the caller vouches.
    let profile = catch_panic(|| unsafe {
        varispv::vulkan::enabled_profile(
            &look_up,
            instance.api_version,
            physical.as_raw() as _,
            (&raw const *info).cast(),
        )
    });
    Ok(varispv::Device::from(&profile.flatten()?))
}

pub unsafe extern "system" fn create(
    physical: vk::PhysicalDevice,
    info: &vk::DeviceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Device,
) -> vk::Result {
    const BROKEN: vk::Result = vk::Result::ERROR_INITIALIZATION_FAILED;
    // SAFETY: the loader passes a valid chain and a place for the handle; each function is cast to its own type.
    unsafe {
        let link = take_link(info.p_next, vk::StructureType::LOADER_DEVICE_CREATE_INFO);
        let Some((link, instance)) = link.zip(instance::ALL.find(physical)) else { return BROKEN };
        let next = (link.get_instance_proc_addr)(instance.handle, c"vkCreateDevice".as_ptr());
        let Some((next, get_proc_addr)) = next.zip(link.get_device_proc_addr) else { return BROKEN };
        let Ok(facts) = read(&instance, physical, info).map_err(|report| instance.tell(&report)) else { return BROKEN };
        let status =
            transmute::<unsafe extern "system" fn(), vk::PFN_vkCreateDevice>(next)(physical, info, allocator, out);
        if status == vk::Result::SUCCESS {
            let handle = *out;
            let load = |name: &CStr| get_proc_addr(handle, name.as_ptr()).map_or(std::ptr::null(), |it| it as *const _);
            let device = Device {
                handle,
                instance,
                facts,
                modules: Mutex::default(),
                get_proc_addr,
                core: ash::DeviceFnV1_0::load(load),
                objects: ext::shader_object::DeviceFn::load(load),
                identifiers: ext::shader_module_identifier::DeviceFn::load(load),
                rays: khr::ray_tracing_pipeline::DeviceFn::load(load),
                nv_rays: nv::ray_tracing::DeviceFn::load(load),
            };
            ALL.insert(handle, device);
        }
        status
    }
}

pub unsafe extern "system" fn destroy(handle: vk::Device, allocator: *const vk::AllocationCallbacks) {
    // SAFETY: the call is passed on as it came.
    unsafe {
        if let Some(device) = ALL.remove(handle) {
            (device.core.destroy_device)(handle, allocator);
        }
    }
}
