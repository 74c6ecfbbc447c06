//! Instances, and their debug messengers.

use std::ffi::{CStr, CString};
use std::io::Write;
use std::ptr::null;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ash::{ext, khr, vk};
use varispv::{Format, Report};

use crate::loader::{Registry, items, take_link};

pub static ALL: Registry<Instance> = Registry::new();

pub struct Instance {
    pub handle: vk::Instance,
    get_proc_addr: vk::PFN_vkGetInstanceProcAddr,
    pub api_version: u32,
    /// Whether `VK_KHR_get_physical_device_properties2` is enabled.
    pub has_properties_2: bool,
    messengers: AtomicUsize,
    destroy: vk::PFN_vkDestroyInstance,
    debug: ext::debug_utils::InstanceFn,
}

impl Instance {
    /// The next layer's function.
    pub fn look_up(&self, name: &CStr) -> vk::PFN_vkVoidFunction {
        // SAFETY: the instance lives as long as this, or as its devices.
        unsafe { (self.get_proc_addr)(self.handle, name.as_ptr()) }
    }

    /// Sends errors to the debug messengers, or to standard error if there is none.
    pub fn tell(&self, report: &Report) {
        let text = report.render(Format::Human);
        if self.messengers.load(Relaxed) == 0 {
            // There is nowhere left to report that standard error is closed.
            _ = write!(std::io::stderr(), "VK_LAYER_VARISPV_function_variants: {text}");
            return;
        }
        let code = report.diagnostics().first().map(|first| first.code.to_string()).unwrap_or_default();
        let [code, text] =
            [code, text].map(|text| CString::new(text.trim_end().replace('\0', " ")).unwrap_or_default());
        let data = vk::DebugUtilsMessengerCallbackDataEXT::default().message_id_name(&code).message(&text);
        let (severity, kind) =
            (vk::DebugUtilsMessageSeverityFlagsEXT::ERROR, vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION);
        // SAFETY: there is a messenger, so the extension is enabled.
        unsafe { (self.debug.submit_debug_utils_message_ext)(self.handle, severity, kind, &data) }
    }
}

pub unsafe extern "system" fn create(
    info: &vk::InstanceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Instance,
) -> vk::Result {
    // SAFETY: the loader passes a valid chain and a place for the handle; each function is cast to its own type.
    unsafe {
        let Some(link) = take_link(info.p_next, vk::StructureType::LOADER_INSTANCE_CREATE_INFO) else {
            return vk::Result::ERROR_INITIALIZATION_FAILED;
        };
        let get_proc_addr = link.get_instance_proc_addr;
        let from = |handle| move |name: &CStr| get_proc_addr(handle, name.as_ptr()).map_or(null(), |it| it as *const _);
        let status = (ash::EntryFnV1_0::load(from(vk::Instance::null())).create_instance)(info, allocator, out);
        if status == vk::Result::SUCCESS {
            let extensions = items(info.pp_enabled_extension_names, info.enabled_extension_count as usize);
            let is_properties_2 = |&name| CStr::from_ptr(name) == khr::get_physical_device_properties2::NAME;
            let instance = Instance {
                handle: *out,
                get_proc_addr,
                api_version: info.p_application_info.as_ref().map_or(0, |application| application.api_version),
                has_properties_2: extensions.iter().any(is_properties_2),
                messengers: AtomicUsize::new(0),
                destroy: ash::InstanceFnV1_0::load(from(*out)).destroy_instance,
                debug: ext::debug_utils::InstanceFn::load(from(*out)),
            };
            ALL.insert(*out, instance);
        }
        status
    }
}

pub unsafe extern "system" fn destroy(handle: vk::Instance, allocator: *const vk::AllocationCallbacks) {
    // SAFETY: the call is passed on as it came.
    unsafe {
        if let Some(instance) = ALL.remove(handle) {
            (instance.destroy)(handle, allocator);
        }
    }
}

pub unsafe extern "system" fn create_messenger(
    handle: vk::Instance,
    info: *const vk::DebugUtilsMessengerCreateInfoEXT,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::DebugUtilsMessengerEXT,
) -> vk::Result {
    // SAFETY: the call is passed on as it came.
    unsafe {
        let Some(instance) = ALL.find(handle) else { return vk::Result::ERROR_UNKNOWN };
        let status = (instance.debug.create_debug_utils_messenger_ext)(handle, info, allocator, out);
        instance.messengers.fetch_add((status == vk::Result::SUCCESS).into(), Relaxed);
        status
    }
}

pub unsafe extern "system" fn destroy_messenger(
    handle: vk::Instance,
    messenger: vk::DebugUtilsMessengerEXT,
    allocator: *const vk::AllocationCallbacks,
) {
    // SAFETY: the call is passed on as it came.
    unsafe {
        if let Some(instance) = ALL.find(handle) {
            instance.messengers.fetch_sub((messenger != vk::DebugUtilsMessengerEXT::null()).into(), Relaxed);
            (instance.debug.destroy_debug_utils_messenger_ext)(handle, messenger, allocator);
        }
    }
}
