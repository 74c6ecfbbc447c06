//! Reads a real Vulkan device, as its application has created it.
//!
//! It links to no loader and depends on no bindings: the structures are generated from `vk.xml`.
#![allow(unsafe_code)]

#[rustfmt::skip]
mod generated;
mod structures;

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::ptr::{null, null_mut};

use serde_json::{Map, Value, json};
use varispv_diagnostics::{Diagnostic, Origin, codes};
use varispv_features::Profile;

use self::structures::{Header, Role, Structure, enumerants};

/// What `vkGetInstanceProcAddr` gives.
pub type VoidFunction = Option<unsafe extern "system" fn()>;

type Handle = *mut c_void;
type GetProperties = unsafe extern "system" fn(Handle, *mut c_void);
type GetFormatProperties = unsafe extern "system" fn(Handle, u32, *mut c_void);
type EnumerateExtensions = unsafe extern "system" fn(Handle, *const c_char, *mut u32, *mut ExtensionProperties) -> i32;

/// `VkDeviceCreateInfo`.
#[repr(C)]
struct DeviceCreateInfo {
    header: Header,
    flags: u32,
    queue_count: u32,
    queues: *const c_void,
    layer_count: u32,
    layers: *const c_void,
    extension_count: u32,
    extensions: *const *const c_char,
    features: *const c_void,
}

/// `VkExtensionProperties`.
#[repr(C)]
#[derive(Clone)]
struct ExtensionProperties {
    name: [u8; 256],
    version: u32,
}

const DEVICE_CREATE_INFO: u32 = 3;

/// It says who made the driver and enables nothing, so it counts wherever the device has it.
const DRIVER_PROPERTIES: &str = "VK_KHR_driver_properties";

fn error(message: &str) -> Diagnostic {
    Diagnostic::error(codes::gate::BAD_PROFILE, Origin::NONE, format!("cannot read the Vulkan device: {message}"))
}

fn structure(name: &str) -> Structure {
    Structure::named(name).expect("the table has the core structures")
}

fn text(bytes: &[u8]) -> String {
    CStr::from_bytes_until_nul(bytes).unwrap_or_default().to_string_lossy().into_owned()
}

/// What a device has, counting only the version, extensions and features that the application enables.
///
/// `look_up` is `vkGetInstanceProcAddr` with the instance filled in. `api_version` is the instance's
/// `VkApplicationInfo::apiVersion`, or 0 if it has none. The device need not have been created yet.
///
/// # Safety
/// `physical_device` is a `VkPhysicalDevice` of that instance, and `create_info` points to a valid `VkDeviceCreateInfo`.
pub unsafe fn enabled_profile(
    look_up: &dyn Fn(&CStr) -> VoidFunction,
    api_version: u32,
    physical_device: *mut c_void,
    create_info: *const c_void,
) -> Result<Profile, Diagnostic> {
    // SAFETY: the caller vouches for the pointer, and any structure with an `sType` starts so.
    if physical_device.is_null() || create_info.is_null() || unsafe { *create_info.cast::<u32>() } != DEVICE_CREATE_INFO
    {
        return Err(error("it takes a VkPhysicalDevice and a VkDeviceCreateInfo"));
    }
    // SAFETY: the caller vouches for all of these.
    unsafe {
        let (device, info) = (Physical { look_up, handle: physical_device }, &*create_info.cast::<DeviceCreateInfo>());
        let name = |index| CStr::from_ptr(*info.extensions.add(index)).to_string_lossy().into_owned();
        let extensions = Vec::from_iter((0..info.extension_count as usize).map(name));
        let (name, core) = device.core_properties()?;
        let own = core["apiVersion"].as_u64().expect("a core property") as u32;
        let minor_of = |version: u32| version >> 12 & 0x3ff;
        let minor = minor_of(own).min(minor_of(api_version));
        let patch = if minor == minor_of(own) { own & 0xfff } else { 0 };
        let mut properties = device.properties(minor, &extensions)?;
        properties.insert("VkPhysicalDeviceProperties".to_owned(), core);
        let block = json!({
            "extensions": Map::from_iter(extensions.into_iter().map(|name| (name, 1.into()))),
            "features": enabled_features(info),
            "properties": properties,
            "formats": device.formats()?,
        });
        Profile::of_enabled(&name, &format!("1.{minor}.{patch}"), block).map_err(|why| error(&why))
    }
}

/// The size of the structure with an `sType` that can extend `VkPipelineShaderStageCreateInfo`.
#[doc(hidden)]
pub fn size_of_stage_extension(tag: u32) -> Option<usize> {
    Structure::all().find(|each| each.role == Role::Stage && each.tag == tag).map(Structure::size)
}

/// # Safety
/// `info` is valid for `vkCreateDevice`.
unsafe fn enabled_features(info: &DeviceCreateInfo) -> Map<String, Value> {
    let known = Vec::from_iter(Structure::all().filter(|each| each.role == Role::Features));
    let (mut found, mut next) = (Vec::new(), info.header.next);
    if !info.features.is_null() {
        found.push((structure("VkPhysicalDeviceFeatures"), info.features));
    }
    // SAFETY: a chain is made of structures that start with a header, and ends with null.
    while let Some(header) = unsafe { next.as_ref() } {
        found.extend(known.iter().find(|each| each.tag == header.tag).map(|&each| (each, next.cast())));
        next = header.next;
    }
    // SAFETY: each is the structure that its `sType` says.
    found.into_iter().map(|(each, at)| (each.name(), unsafe { each.read(at) })).collect()
}

/// A valid `VkPhysicalDevice`, with its instance's functions.
struct Physical<'p> {
    look_up: &'p dyn Fn(&CStr) -> VoidFunction,
    handle: Handle,
}

impl Physical<'_> {
    fn function(&self, name: &CStr) -> Result<unsafe extern "system" fn(), Diagnostic> {
        (self.look_up)(name).ok_or_else(|| error(&format!("its instance has no {}", name.to_string_lossy())))
    }

    /// The device's name, and its `VkPhysicalDeviceProperties`.
    fn core_properties(&self) -> Result<(String, Value), Diagnostic> {
        const DEVICE_NAME: std::ops::Range<usize> = 20..276;
        let (function, core) =
            (self.function(c"vkGetPhysicalDeviceProperties")?, structure("VkPhysicalDeviceProperties"));
        let mut room = core.zeroed();
        // SAFETY: that is the function's type, and the room is the structure's size.
        let properties = unsafe {
            transmute::<unsafe extern "system" fn(), GetProperties>(function)(self.handle, room.as_mut_ptr().cast());
            core.read(room.as_ptr().cast())
        };
        Ok((text(&Vec::from_iter(room.iter().flat_map(|word| word.to_ne_bytes()))[DEVICE_NAME]), properties))
    }

    fn has_extension(&self, name: &str) -> Result<bool, Diagnostic> {
        let (function, mut count) = (self.function(c"vkEnumerateDeviceExtensionProperties")?, 0);
        // SAFETY: that is the function's type, and the second call has room for as many as it is told.
        unsafe {
            let enumerate = transmute::<unsafe extern "system" fn(), EnumerateExtensions>(function);
            enumerate(self.handle, null(), &mut count, null_mut());
            let mut all = vec![ExtensionProperties { name: [0; 256], version: 0 }; count as usize];
            enumerate(self.handle, null(), &mut count, all.as_mut_ptr());
            Ok(all.iter().any(|each| text(&each.name) == name))
        }
    }

    /// The properties that come with a version and with some extensions.
    fn properties(&self, minor: u32, extensions: &[String]) -> Result<Map<String, Value>, Diagnostic> {
        let name = if minor >= 1 { c"vkGetPhysicalDeviceProperties2" } else { c"vkGetPhysicalDeviceProperties2KHR" };
        let Some(function) = (self.look_up)(name) else { return Ok(Map::new()) };
        let mut extensions = extensions.to_vec();
        if self.has_extension(DRIVER_PROPERTIES)? {
            extensions.push(DRIVER_PROPERTIES.to_owned());
        }
        let head = structure("VkPhysicalDeviceProperties2");
        let is_asked = |each: &Structure| each.role == Role::Properties && each.tag != head.tag;
        let asked = Structure::all().filter(is_asked).filter(|each| each.is_offered(minor, &extensions));
        let mut chain = Vec::from_iter(asked.chain([head]).map(|each| (each, each.zeroed())));
        let mut next = null_mut::<Header>();
        // SAFETY: each room is aligned and has its structure's size, and none moves while the chain is in use.
        unsafe {
            for (each, room) in &mut chain {
                let header = room.as_mut_ptr().cast::<Header>();
                ((*header).tag, (*header).next) = (each.tag, next);
                next = header;
            }
            transmute::<unsafe extern "system" fn(), GetProperties>(function)(self.handle, next.cast());
            chain.pop();
            Ok(chain.iter().map(|(each, room)| (each.name(), each.read(room.as_ptr().cast()))).collect())
        }
    }

    /// The properties of each format that SPIR-V can name and that every version of Vulkan has.
    fn formats(&self) -> Result<Map<String, Value>, Diagnostic> {
        let (function, each) =
            (self.function(c"vkGetPhysicalDeviceFormatProperties")?, structure("VkFormatProperties"));
        let of_format = |(name, format): (&str, u32)| {
            let mut room = each.zeroed();
            // SAFETY: that is the function's type, and the room is the structure's size.
            let properties = unsafe {
                let get = transmute::<unsafe extern "system" fn(), GetFormatProperties>(function);
                get(self.handle, format, room.as_mut_ptr().cast());
                each.read(room.as_ptr().cast())
            };
            (name.to_owned(), json!({ each.name(): properties }))
        };
        Ok(enumerants("VkFormat").filter(|(_, format)| *format < 1_000_000_000).map(of_format).collect())
    }
}
