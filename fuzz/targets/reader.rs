//! The SPIR-V reader, and `check` on what it reads.
#![no_main]

mod common;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words = common::words(bytes);
    if let Ok(input) = varispv::Input::new("fuzz.spv", &words) {
        varispv::Format::Human.render([&input.check(&common::features()).report]);
        input.trim();
    }
});
