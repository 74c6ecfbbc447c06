//! Devices.

use std::ffi::{CStr, c_char};

use varispv::{Device, Origin, Profile, Property};

use crate::arguments::{bad_call, free, items, missing, optional_text, text};
use crate::result::{VarispvResult, attempt, create};

/// What is known of a device. What is not stated about it does not match.
pub struct VarispvDevice(pub(crate) Device);

/// What Vulkan's header declares.
#[expect(non_camel_case_types, reason = "the name is Vulkan's")]
pub enum VkInstance_T {}
/// Likewise.
#[expect(non_camel_case_types, reason = "the name is Vulkan's")]
pub enum VkPhysicalDevice_T {}
/// Likewise.
pub enum VkDeviceCreateInfo {}

/// `PFN_vkVoidFunction`.
pub type VarispvVoidFunction = Option<unsafe extern "C" fn()>;

/// `PFN_vkGetInstanceProcAddr`.
pub type VarispvGetInstanceProcAddr =
    Option<unsafe extern "system" fn(instance: *mut VkInstance_T, name: *const c_char) -> VarispvVoidFunction>;

/// UTF-8, or the UTF-16 that PowerShell writes.
fn decode(bytes: &[u8]) -> String {
    match bytes.as_chunks().0 {
        [[0xff, 0xfe], units @ ..] => {
            String::from_utf16_lossy(&Vec::from_iter(units.iter().map(|&unit| u16::from_le_bytes(unit))))
        }
        _ => String::from_utf8_lossy(bytes).trim_end_matches('\0').to_owned(),
    }
}

/// A device of which nothing is stated: it gets every base.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_device_new() -> *mut VarispvDevice {
    Box::into_raw(Box::new(VarispvDevice(Device::new())))
}

/// The device that a Vulkan profile describes, or what `vulkaninfo --json` writes; NULL on failure.
/// `name` picks one of several profiles, and may be NULL. The profiles that it builds on must be in the same text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_device_from_profile(
    json: *const c_char,
    size: usize,
    name: *const c_char,
    error: *mut *mut VarispvResult,
) -> *mut VarispvDevice {
    // SAFETY: the header asks for valid pointers.
    unsafe {
        create(error, || {
            let text = decode(items(json.cast::<u8>(), size, "json")?);
            let profile = Profile::load("the profile", &text, optional_text(name).as_deref(), std::iter::empty())?;
            Ok(VarispvDevice(Device::from(&profile)))
        })
    }
}

/// A real device as `create_info` creates it: only the version, extensions and features that are enabled count.
/// `api_version` is the instance's `VkApplicationInfo::apiVersion`, or 0 if it has none. NULL on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_device_from_vulkan(
    get_instance_proc_addr: VarispvGetInstanceProcAddr,
    instance: *mut VkInstance_T,
    api_version: u32,
    physical_device: *mut VkPhysicalDevice_T,
    create_info: *const VkDeviceCreateInfo,
    error: *mut *mut VarispvResult,
) -> *mut VarispvDevice {
    // SAFETY: the header asks for valid handles and pointers, and a function's pointer is cast before it is called.
    unsafe {
        create(error, || {
            let get = get_instance_proc_addr.ok_or_else(|| missing("get_instance_proc_addr"))?;
            let look_up = |name: &CStr| {
                std::mem::transmute::<VarispvVoidFunction, varispv::vulkan::VoidFunction>(get(instance, name.as_ptr()))
            };
            let profile =
                varispv::vulkan::enabled_profile(&look_up, api_version, physical_device.cast(), create_info.cast())?;
            Ok(VarispvDevice(Device::from(&profile)))
        })
    }
}

/// A copy, to state more about for one pipeline. NULL if `device` is.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_device_clone(device: Option<&VarispvDevice>) -> *mut VarispvDevice {
    device.map_or(std::ptr::null_mut(), |device| Box::into_raw(Box::new(VarispvDevice(device.0.clone()))))
}

/// States more about a device, as a flag of `varispv specialize` does: "spec-const" with "quality=2,3=true",
/// "subgroup-size" with "32", "fnvar-arch" with "sm86", and so on. On failure the device is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_device_state(
    device: Option<&mut VarispvDevice>,
    flag: *const c_char,
    value: *const c_char,
    error: *mut *mut VarispvResult,
) -> bool {
    let work = || {
        // SAFETY: the header asks for strings.
        let (flag, value) = unsafe { (text(flag, "flag")?, text(value, "value")?) };
        let device = device.ok_or_else(|| missing("device"))?;
        let (_, property) =
            Property::FLAGS.into_iter().find(|row| row.0 == flag.trim_start_matches('-')).ok_or_else(|| {
                bad_call(format!("`{flag}` is not one of {}", Property::FLAGS.map(|row| row.0).join(", ")))
            })?;
        let mut changed = device.0.clone();
        changed.state(property, &value, Origin::NONE)?;
        device.0 = changed;
        Ok(())
    };
    // SAFETY: the header asks for a pointer that can be written.
    unsafe { attempt(error, work) }.is_some()
}

/// Frees a device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_device_free(device: *mut VarispvDevice) {
    // SAFETY: it was boxed here, and the header forbids using it again.
    unsafe { free(device) }
}
