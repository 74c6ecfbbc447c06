//! Asks a Vulkan device what it can do, specializes a multi-target module for it, and runs the result.
//!
//! ```text
//! varispv examples/load_time/sum.hlsl -T cs_6_0 -E main -Fo sum.spv \
//!         -fspv-target-env=vulkan1.1 -fspv-extension=SPV_INTEL_function_variants
//! cargo run --example load_time --no-default-features -- sum.spv
//! ```
//!
//! It runs one workgroup of any compute shader whose one resource is a buffer of `uint` at binding 0. Numbers after the
//! file are the buffer's first values, and it prints what has become of them.
#![allow(unsafe_code)]

mod dispatch;

use std::error::Error;

use ash::vk;
use varispv::spirv::Capability;
use varispv::{Device, Format, Report};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Describes a device by the features that will be enabled on it. A real application lists all that its shaders use.
fn describe(instance: &ash::Instance, physical: vk::PhysicalDevice, features: &vk::PhysicalDeviceFeatures) -> Device {
    let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
    let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups);
    // SAFETY: the chain outlives the call.
    unsafe { instance.get_physical_device_properties2(physical, &mut all) };
    let mut device = Device::new();
    device.set_vulkan_identity(all.properties.device_type.as_raw() as u32, all.properties.vendor_id);

    let has = |operations| subgroups.supported_operations.contains(operations);
    let capabilities = [
        (Capability::Shader, true),
        (Capability::Float64, features.shader_float64 == vk::TRUE),
        (Capability::Int64, features.shader_int64 == vk::TRUE),
        (Capability::Int16, features.shader_int16 == vk::TRUE),
        (Capability::GroupNonUniform, has(vk::SubgroupFeatureFlags::BASIC)),
        (Capability::GroupNonUniformArithmetic, has(vk::SubgroupFeatureFlags::ARITHMETIC)),
        (Capability::GroupNonUniformBallot, has(vk::SubgroupFeatureFlags::BALLOT)),
    ];
    device.add_capabilities(capabilities.into_iter().filter(|each| each.1).map(|each| each.0 as u32));
    device
}

fn main() -> Result {
    let file = std::env::args().nth(1).ok_or("usage: load_time FILE [NUMBER]...")?;
    let given = std::env::args().skip(2).map(|word| word.parse()).collect::<std::result::Result<Vec<u32>, _>>()?;
    let words = ash::util::read_spv(&mut std::fs::File::open(&file)?)?;

    // SAFETY: the loader is the system's, and each structure outlives the call that reads it.
    let (_loader, instance, physical, features) = unsafe {
        let loader = ash::Entry::load()?;
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
        let instance =
            loader.create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
        let physical = *instance.enumerate_physical_devices()?.first().ok_or("there is no Vulkan device")?;
        let features = instance.get_physical_device_features(physical);
        (loader, instance, physical, features)
    };
    let device = describe(&instance, physical, &features);

    let mut report = Report::new();
    let plain = varispv::specialize(&file, &words, &device, &mut report);
    eprint!("{}", Format::Human.render([&report]));
    let plain = plain.ok_or("the module does not fit the device")?;
    for slot in varispv::inspect(&file, &words, Some(&device), &mut report).into_iter().flat_map(|found| found.slots) {
        slot.variants
            .iter()
            .filter(|each| each.verdict == Some(Ok(())))
            .for_each(|each| println!("{}: {}", slot.name, each.name));
    }

    let mut values = if given.is_empty() { Vec::from_iter(1..=64) } else { given.clone() };
    // Room for the largest usual workgroup.
    values.resize(values.len().max(1024), 0);
    dispatch::one_group(&instance, physical, &features, &plain, &mut values)?;
    match given.len() {
        0 => println!("1 + 2 + ... + 64 = {}", values[0]),
        count => println!("{:?}", &values[..count]),
    }
    // SAFETY: the device is gone.
    unsafe { instance.destroy_instance(None) };
    Ok(())
}
