//! Shader modules and shader objects.

use std::borrow::Cow;
use std::sync::Arc;

use ash::vk;
use varispv_binary::{
    Version, Writer, addressing_model, capability, execution_mode, execution_model, memory_model, op,
};

use crate::device::{self, Device, Failure};
use crate::loader::items;
use crate::specialize::{Choices, Code, is_multi_target};

/// The code of a module's create info, if it is multi-target.
///
/// # Safety
/// The structure is valid.
pub unsafe fn code_of(info: &vk::ShaderModuleCreateInfo) -> Option<Code> {
    // SAFETY: as the caller vouches.
    Some(unsafe { items(info.p_code, info.code_size / 4) }).filter(|words| is_multi_target(words)).map(Code::new)
}

/// A module that does nothing. It gives a handle to code that only a pipeline can make fit the device.
fn placeholder() -> Vec<u32> {
    let ([void, signature, main, label, bound], name) = ([1, 2, 3, 4, 5], u32::from_le_bytes(*b"_\0\0\0"));
    let mut writer = Writer::new(Version::V1_0);
    writer.push(op::Capability, &[capability::Shader]);
    writer.push(op::MemoryModel, &[addressing_model::Logical, memory_model::GLSL450]);
    writer.push(op::EntryPoint, &[execution_model::GLCompute, main, name]);
    writer.push(op::ExecutionMode, &[main, execution_mode::LocalSize, 1, 1, 1]);
    writer.push(op::TypeVoid, &[void]);
    writer.push(op::TypeFunction, &[signature, void]);
    writer.push(op::Function, &[void, main, 0, signature]);
    writer.push(op::Label, &[label]);
    writer.push(op::Return, &[]);
    writer.push(op::FunctionEnd, &[]);
    writer.finish(bound)
}

/// What the driver's module for some code holds.
fn stand_in(device: &Device, code: &mut Code) -> Result<Vec<u32>, Failure> {
    let default = code.specialize(&device.facts, &Choices::default());
    code.has_default = default.is_ok();
    default.or_else(|failure| if code.may_fit(&device.facts) { Ok(placeholder()) } else { Err(failure) })
}

pub unsafe extern "system" fn create_module(
    handle: vk::Device,
    info: &vk::ShaderModuleCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::ShaderModule,
) -> vk::Result {
    // SAFETY: the call is passed on with other code, which outlives it.
    unsafe {
        device::with(handle, |device| {
            let create = device.core.create_shader_module;
            let Some(mut code) = code_of(info) else { return Ok(create(handle, info, allocator, out)) };
            out.write(vk::ShaderModule::null());
            let status = create(handle, &info.code(&stand_in(device, &mut code)?), allocator, out);
            if status == vk::Result::SUCCESS {
                device.modules().insert(*out, Arc::new(code));
            }
            Ok(status)
        })
    }
}

pub unsafe extern "system" fn destroy_module(
    handle: vk::Device,
    module: vk::ShaderModule,
    allocator: *const vk::AllocationCallbacks,
) {
    // SAFETY: the call is passed on as it came.
    unsafe {
        if let Some(device) = device::ALL.find(handle) {
            device.modules().remove(&module);
            (device.core.destroy_shader_module)(handle, module, allocator);
        }
    }
}

/// The identifier is that of the module that the code would give.
pub unsafe extern "system" fn get_identifier(
    handle: vk::Device,
    info: &vk::ShaderModuleCreateInfo,
    out: *mut vk::ShaderModuleIdentifierEXT,
) {
    // SAFETY: the call is passed on with other code, which outlives it.
    _ = unsafe {
        device::with(handle, |device| {
            let plain = code_of(info).map(|mut code| stand_in(device, &mut code).unwrap_or_else(|_| placeholder()));
            let info = plain.as_ref().map_or(*info, |plain| info.code(plain));
            (device.identifiers.get_shader_module_create_info_identifier_ext)(handle, &info, out);
            Ok(vk::Result::SUCCESS)
        })
    };
}

pub unsafe extern "system" fn create_objects(
    handle: vk::Device,
    count: u32,
    infos: *const vk::ShaderCreateInfoEXT,
    allocator: *const vk::AllocationCallbacks,
    out: *mut vk::ShaderEXT,
) -> vk::Result {
    // SAFETY: both arrays have `count` items; the call is passed on with other code, which outlives it.
    unsafe {
        device::with(handle, |device| {
            let (mut infos, mut kept) = (Cow::Borrowed(items(infos, count as usize)), Vec::new());
            (0..infos.len()).for_each(|index| out.add(index).write(vk::ShaderEXT::null()));
            for index in 0..infos.len() {
                let info = infos[index];
                let is_spirv = info.code_type == vk::ShaderCodeTypeEXT::SPIRV;
                let words = if is_spirv { items(info.p_code.cast(), info.code_size / 4) } else { &[] };
                if is_multi_target(words) {
                    let choices = Choices::of(info.p_specialization_info, info.p_next);
                    let (plain, own) =
                        (Code::new(words).specialize(&device.facts, &choices)?, &mut infos.to_mut()[index]);
                    (own.p_code, own.code_size) = (plain.as_ptr().cast(), size_of_val(&plain[..]));
                    kept.push(plain);
                }
            }
            Ok((device.objects.create_shaders_ext)(handle, count, infos.as_ptr(), allocator, out))
        })
    }
}
