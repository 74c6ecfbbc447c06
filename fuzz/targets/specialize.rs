//! `specialize` and `inspect`, for a device with nothing and for one with every capability.
#![no_main]

mod common;

use varispv::{Device, Origin, Property, Report};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (words, mut able) = (common::words(bytes), Device::new());
    able.state(Property::Capabilities, "all", Origin::NONE).unwrap();
    for device in [Device::new(), able] {
        varispv::specialize("fuzz.spv", &words, &device, &mut Report::new());
        varispv::inspect("fuzz.spv", &words, Some(&device), &mut Report::new());
    }
});
