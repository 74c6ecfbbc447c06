//! The compiler as a library.

use std::io;
use std::path::Path;

use varispv::Compiler;

#[test]
fn one_compiler_serves_many_threads_each_with_its_own_includes() {
    let compiler = Compiler::new(["-T", "cs_6_0"]).unwrap();
    let compile = |binding: u32| {
        let header = format!("RWStructuredBuffer<uint> values : register(u{binding});");
        let include = |path: &Path| match path.ends_with("values.hlsli") {
            true => Ok(header.clone().into_bytes()),
            false => Err(io::ErrorKind::NotFound.into()),
        };
        let source = include_str!("../../examples/project/shaders/scale.hlsl");
        compiler.compile("in/memory.hlsl", source, &include).output.unwrap()
    };
    let together = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..16).map(|binding| scope.spawn(move || compile(binding))));
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
    });
    assert!(together == Vec::from_iter((0..16).map(compile)) && together[0] != together[1]);
}
