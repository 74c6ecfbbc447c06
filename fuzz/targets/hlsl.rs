//! The preprocessor, the parser and the rest of the compiler. A first line of `//// title: flags` gives flags.
#![no_main]

use varispv::Compiler;

const FLAGS: [&str; 4] = ["-Tcs_6_6", "-fspv-target-env=vulkan1.2", "-DHOLDS(x)=(x)", "-DMAIN=[numthreads(1,1,1)] void main(uint id : SV_GroupIndex)"];

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let text = String::from_utf8_lossy(source);
    let own = text.lines().next().and_then(|line| line.split_once(": ")).map_or("", |(_, flags)| flags);
    if let Ok(compiler) = Compiler::new(FLAGS.into_iter().chain(own.split_whitespace())) {
        let compilation = compiler.compile("fuzz.hlsl", source, &|_: &std::path::Path| Ok(b"#pragma once\nstruct Included {};".to_vec()));
        varispv::Format::Human.render([&compilation.report]);
    }
});
