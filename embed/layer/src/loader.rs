//! What the loader and a layer tell each other, and the chains of structures.

use std::ffi::c_void;
use std::sync::{Arc, PoisonError, RwLock};

use ash::vk::{self, Handle};

/// `VkNegotiateLayerInterface`.
#[repr(C)]
pub struct Negotiation {
    tag: u32,
    next: *mut c_void,
    pub(crate) version: u32,
    pub(crate) get_instance_proc_addr: Option<vk::PFN_vkGetInstanceProcAddr>,
    pub(crate) get_device_proc_addr: Option<vk::PFN_vkGetDeviceProcAddr>,
    pub(crate) get_physical_device_proc_addr: vk::PFN_vkVoidFunction,
}

/// `VkLayerInstanceLink` or `VkLayerDeviceLink`.
#[repr(C)]
pub struct Link {
    next: *const Link,
    pub get_instance_proc_addr: vk::PFN_vkGetInstanceProcAddr,
    /// Only in a device's link.
    pub get_device_proc_addr: Option<vk::PFN_vkGetDeviceProcAddr>,
}

/// `VkLayerInstanceCreateInfo` or `VkLayerDeviceCreateInfo`, where it holds the links.
#[repr(C)]
struct LayerInfo {
    header: vk::BaseInStructure<'static>,
    function: u32,
    link: *const Link,
}

/// The structures of a chain.
///
/// # Safety
/// `first` is a valid chain for as long as the result is used.
pub unsafe fn chain<'a>(first: *const c_void) -> impl Iterator<Item = (vk::StructureType, *const c_void)> + 'a {
    // SAFETY: each structure starts with this header.
    let header = |at: *const c_void| unsafe { *at.cast::<vk::BaseInStructure>() };
    let present = |at: *const c_void| (!at.is_null()).then_some(at);
    std::iter::successors(present(first), move |&at| present(header(at).p_next.cast()))
        .map(move |at| (header(at).s_type, at))
}

/// The structure of a type in a chain.
///
/// # Safety
/// As for [`chain`].
pub unsafe fn find<'a, T: vk::TaggedStructure>(first: *const c_void) -> Option<&'a T> {
    // SAFETY: the tag says what the structure is.
    unsafe { chain(first).find(|each| each.0 == T::STRUCTURE_TYPE).map(|each| &*each.1.cast()) }
}

/// The link to the next layer. The chain is left with the link after that, as the loader asks.
///
/// # Safety
/// `first` is the chain that the loader has made for creating an instance or a device.
pub unsafe fn take_link<'a>(first: *const c_void, tag: vk::StructureType) -> Option<&'a Link> {
    const LINKS: u32 = 0;
    // SAFETY: the tag says what the structure is, and the loader means it to be changed.
    unsafe {
        let mut all = chain(first).filter(|each| each.0 == tag).map(|each| each.1.cast::<LayerInfo>().cast_mut());
        let info = all.find(|&info| (*info).function == LINKS)?;
        let link = (*info).link.as_ref()?;
        (*info).link = link.next;
        Some(link)
    }
}

/// The items of an array that the application passes.
///
/// # Safety
/// `at` is null, or has `count` items that last for `'a`.
pub unsafe fn items<'a, T>(at: *const T, count: usize) -> &'a [T] {
    // SAFETY: as the caller vouches.
    if at.is_null() || count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(at, count) } }
}

/// What the layer keeps for each instance or device, by the loader's table, which an instance's physical devices share.
pub struct Registry<T>(RwLock<Vec<(usize, Arc<T>)>>);

/// # Safety
/// `handle` is null or a live dispatchable handle.
unsafe fn key(handle: impl Handle) -> Option<usize> {
    // SAFETY: such a handle points to the address of the loader's table.
    unsafe { (handle.as_raw() as *const usize).as_ref() }.copied()
}

impl<T> Registry<T> {
    pub const fn new() -> Self {
        Registry(RwLock::new(Vec::new()))
    }

    /// # Safety
    /// `handle` is null or a live dispatchable handle; likewise below.
    pub unsafe fn insert(&self, handle: impl Handle, value: T) {
        // SAFETY: as the caller vouches.
        let entry = unsafe { key(handle) }.map(|key| (key, Arc::new(value)));
        self.0.write().unwrap_or_else(PoisonError::into_inner).extend(entry);
    }

    pub unsafe fn find(&self, handle: impl Handle) -> Option<Arc<T>> {
        // SAFETY: as the caller vouches.
        let (key, all) = (unsafe { key(handle) }?, self.0.read().unwrap_or_else(PoisonError::into_inner));
        all.iter().find(|each| each.0 == key).map(|each| Arc::clone(&each.1))
    }

    pub unsafe fn remove(&self, handle: impl Handle) -> Option<Arc<T>> {
        // SAFETY: as the caller vouches.
        let (key, mut all) = (unsafe { key(handle) }?, self.0.write().unwrap_or_else(PoisonError::into_inner));
        let removed = all.extract_if(.., |each| each.0 == key).next();
        // The loader unloads the layer with the last instance, and what a static holds then would leak.
        all.shrink_to_fit();
        removed.map(|each| each.1)
    }
}
