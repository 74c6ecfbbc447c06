//! `link`, on modules that are joined end to end.
#![no_main]

mod common;

use varispv::{Condition, LinkInput, LinkOptions, Origin, Report};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words = common::words(bytes);
    let modules = words.chunk_by(|_, next| *next != varispv::spirv::MAGIC_NUMBER).take(3).zip(["base.spv", "first.spv", "second.spv"]);
    let mut inputs: Vec<_> = modules.map(|(words, name)| LinkInput::new(name, words)).collect();
    for (input, option) in inputs.iter_mut().skip(1).zip(0..) {
        input.require(Condition::parse(&format!("option({option})"), Origin::NONE).unwrap());
    }
    let mut options = LinkOptions::default();
    (options.use_highest_version, options.create_library) = (true, true);
    varispv::link(&inputs, &options, &common::features(), &mut Report::new());
});
