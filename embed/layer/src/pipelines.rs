//! Pipelines. The application's structures are never changed: those on the way to multi-target code are copied.

use std::ffi::c_void;
use std::ptr::null;

use ash::vk;
use varispv::{Diagnostic, Origin};
use varispv_diagnostics::codes;

use crate::device::{self, Device, Failure};
use crate::loader::{chain, find, items};
use crate::shaders::code_of;
use crate::specialize::Choices;

type Stage<'a> = vk::PipelineShaderStageCreateInfo<'a>;

/// What the copies of create infos point to. It lasts until the driver has made the pipelines.
struct Scratch<'d, 'a> {
    device: &'d Device,
    modules: Vec<vk::ShaderModule>,
    codes: Vec<Vec<u32>>,
    structures: Vec<Vec<u64>>,
    stages: Vec<Vec<Stage<'a>>>,
}

impl Drop for Scratch<'_, '_> {
    fn drop(&mut self) {
        for &module in &self.modules {
            // SAFETY: the layer made it, and a pipeline does not need its modules.
            unsafe { (self.device.core.destroy_shader_module)(self.device.handle, module, null()) }
        }
    }
}

/// Each method's safety: the structures that it is given are valid.
impl<'a> Scratch<'_, 'a> {
    /// Gives a stage the plain code for its pipeline, if it has multi-target code.
    unsafe fn specialize(&mut self, stage: &mut Stage<'a>) -> Result<(), Failure> {
        let device = self.device;
        // SAFETY: as the caller vouches; the new code and structures are kept here.
        unsafe {
            let choices = || Choices::of(stage.p_specialization_info, stage.p_next);
            if stage.module == vk::ShaderModule::null() {
                if let Some(code) = find(stage.p_next).and_then(|info| code_of(info)) {
                    let plain = code.specialize(&device.facts, &choices())?;
                    stage.p_next = self.chain_with(stage.p_next, &plain)?;
                    self.codes.push(plain);
                }
                return Ok(());
            }
            let code = device.modules().get(&stage.module).cloned();
            if let Some(code) = code.filter(|code| !code.has_default || !choices().is_empty()) {
                let plain = code.specialize(&device.facts, &choices())?;
                let info = vk::ShaderModuleCreateInfo::default().code(&plain);
                let status = (device.core.create_shader_module)(device.handle, &info, null(), &mut stage.module);
                status.result().map_err(Failure::Status)?;
                self.modules.push(stage.module);
            }
            Ok(())
        }
    }

    /// A copy of a stage's chain as far as its module, with other code in that.
    unsafe fn chain_with(&mut self, first: *const c_void, code: &[u32]) -> Result<*const c_void, Failure> {
        let mut head = null();
        let mut link: *mut *const c_void = &raw mut head;
        // SAFETY: the tag says what each structure is, and so its size; a copy is aligned, and does not move.
        unsafe {
            for (tag, at) in chain(first) {
                let size = varispv_vulkan::size_of_stage_extension(tag.as_raw() as u32).ok_or_else(|| {
                    let message =
                        format!("a stage has a structure of the unknown type {} before its code", tag.as_raw());
                    let error = Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message);
                    Failure::Errors(error.help("put the VkShaderModuleCreateInfo first in the chain").into())
                })?;
                let mut room = vec![0u64; size.div_ceil(8)];
                let copy = room.as_mut_ptr();
                self.structures.push(room);
                copy.cast::<u8>().copy_from_nonoverlapping(at.cast(), size);
                link.write(copy.cast());
                link = (&raw mut (*copy.cast::<vk::BaseInStructure>()).p_next).cast();
                if tag == vk::StructureType::SHADER_MODULE_CREATE_INFO {
                    let info = copy.cast::<vk::ShaderModuleCreateInfo>();
                    *info = (*info).code(code);
                    break;
                }
            }
        }
        Ok(head)
    }

    /// A copy of some stages, each of them specialized.
    unsafe fn stages(&mut self, at: *const Stage<'a>, count: u32) -> Result<*const Stage<'a>, Failure> {
        // SAFETY: as the caller vouches.
        let mut copies = unsafe { items(at, count as usize) }.to_vec();
        // SAFETY: likewise.
        copies.iter_mut().try_for_each(|stage| unsafe { self.specialize(stage) })?;
        let first = if copies.is_empty() { at } else { copies.as_ptr() };
        self.stages.push(copies);
        Ok(first)
    }
}

/// Lets `change` specialize a copy of each create info, and `next` make the pipelines of those. If one is refused,
/// none is made.
///
/// # Safety
/// The arguments are those of a command that creates `count` pipelines.
unsafe fn create<'a, T: Copy>(
    handle: vk::Device,
    (infos, count, out): (*const T, u32, *mut vk::Pipeline),
    change: impl Fn(&mut Scratch<'_, 'a>, &mut T) -> Result<(), Failure>,
    next: impl FnOnce(&Scratch<'_, 'a>, *const T) -> vk::Result,
) -> vk::Result {
    // SAFETY: as the caller vouches.
    unsafe {
        device::with(handle, |device| {
            let mut copies = items(infos, count as usize).to_vec();
            let (modules, codes, structures, stages) = Default::default();
            let mut scratch = Scratch { device, modules, codes, structures, stages };
            (0..copies.len()).for_each(|index| out.add(index).write(vk::Pipeline::null()));
            copies.iter_mut().try_for_each(|info| change(&mut scratch, info))?;
            Ok(next(&scratch, copies.as_ptr()))
        })
    }
}

pub unsafe extern "system" fn create_compute(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::ComputePipelineCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: the call is passed on with copies that outlive it.
    unsafe {
        create(
            handle,
            (infos, count, out),
            |scratch, info| scratch.specialize(&mut info.stage),
            |scratch, infos| {
                (scratch.device.core.create_compute_pipelines)(handle, cache, count, infos, allocator, out)
            },
        )
    }
}

pub unsafe extern "system" fn create_graphics(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Pipeline,
) -> vk::Result {
    use vk::GraphicsPipelineLibraryFlagsEXT as Part;
    // SAFETY: the call is passed on with copies that outlive it.
    unsafe {
        create(
            handle,
            (infos, count, out),
            |scratch, info| {
                // A part of a pipeline that has no shaders may have any pointer for them.
                let part = find::<vk::GraphicsPipelineLibraryCreateInfoEXT>(info.p_next);
                if part.is_none_or(|it| it.flags.intersects(Part::PRE_RASTERIZATION_SHADERS | Part::FRAGMENT_SHADER)) {
                    info.p_stages = scratch.stages(info.p_stages, info.stage_count)?;
                }
                Ok(())
            },
            |scratch, infos| {
                (scratch.device.core.create_graphics_pipelines)(handle, cache, count, infos, allocator, out)
            },
        )
    }
}

pub unsafe extern "system" fn create_ray_tracing(
    handle: vk::Device,
    deferred: vk::DeferredOperationKHR,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoKHR,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Pipeline,
) -> vk::Result {
    let at_once = vk::DeferredOperationKHR::null();
    // SAFETY: the copies last only for this call, so they are never part of a deferred operation.
    unsafe {
        create(
            handle,
            (infos, count, out),
            |scratch, info| scratch.stages(info.p_stages, info.stage_count).map(|stages| info.p_stages = stages),
            |scratch, copies| {
                let next = scratch.device.rays.create_ray_tracing_pipelines_khr;
                if scratch.modules.is_empty() && scratch.codes.is_empty() {
                    return next(handle, deferred, cache, count, infos, allocator, out);
                }
                match next(handle, at_once, cache, count, copies, allocator, out) {
                    vk::Result::SUCCESS if deferred != at_once => vk::Result::OPERATION_NOT_DEFERRED_KHR,
                    status => status,
                }
            },
        )
    }
}

pub unsafe extern "system" fn create_ray_tracing_nv(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoNV,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: the call is passed on with copies that outlive it.
    unsafe {
        create(
            handle,
            (infos, count, out),
            |scratch, info| scratch.stages(info.p_stages, info.stage_count).map(|stages| info.p_stages = stages),
            |scratch, infos| {
                (scratch.device.nv_rays.create_ray_tracing_pipelines_nv)(handle, cache, count, infos, allocator, out)
            },
        )
    }
}
