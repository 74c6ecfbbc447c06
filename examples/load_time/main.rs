//! Reads what is enabled on a Vulkan device, specializes a multi-target module for it, and runs the result.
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
use std::ffi::CStr;

use ash::vk::{self, Handle};
use varispv::{Device, Format, Report};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const API_VERSION: u32 = vk::API_VERSION_1_1;

fn main() -> Result {
    let file = std::env::args().nth(1).ok_or("usage: load_time FILE [NUMBER]...")?;
    let given = std::env::args().skip(2).map(|word| word.parse()).collect::<std::result::Result<Vec<u32>, _>>()?;
    let words = ash::util::read_spv(&mut std::fs::File::open(&file)?)?;

    // SAFETY: the loader is the system's, and each structure outlives the call that reads it.
    let (loader, instance, physical, features, families) = unsafe {
        let loader = ash::Entry::load()?;
        let application = vk::ApplicationInfo::default().api_version(API_VERSION);
        let instance =
            loader.create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
        let physical = *instance.enumerate_physical_devices()?.first().ok_or("there is no Vulkan device")?;
        let features = instance.get_physical_device_features(physical);
        let families = instance.get_physical_device_queue_family_properties(physical);
        (loader, instance, physical, features, families)
    };
    let family = families.iter().position(|each| each.queue_flags.contains(vk::QueueFlags::COMPUTE));
    let family = family.ok_or("there is no compute queue")? as u32;
    let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
    let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_features(&features);

    // SAFETY: the handles are the instance's, and `info` is valid.
    let profile = unsafe {
        let look_up = |name: &CStr| loader.get_instance_proc_addr(instance.handle(), name.as_ptr());
        varispv::vulkan::enabled_profile(&look_up, API_VERSION, physical.as_raw() as _, (&raw const info).cast())
    };
    let device = Device::from(&profile.map_err(|error| error.message)?);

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
    dispatch::one_group(&instance, physical, &info, family, &plain, &mut values)?;
    match given.len() {
        0 => println!("1 + 2 + ... + 64 = {}", values[0]),
        count => println!("{:?}", &values[..count]),
    }
    // SAFETY: the device is gone.
    unsafe { instance.destroy_instance(None) };
    Ok(())
}
