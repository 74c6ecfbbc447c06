//! The compiler as a library.

use std::io;
use std::panic::catch_unwind;
use std::path::Path;
use std::thread;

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

#[test]
fn includes_are_served_on_the_callers_thread_and_stack_however_small() {
    let source =
        format!("#include \"a.h\"\nfloat main() : SV_Target {{ return {}1{}; }}", "(".repeat(900), ")".repeat(900));
    let call = move || {
        let (caller, on_its_stack) = (thread::current().id(), (&raw const source).addr());
        let include = |path: &Path| {
            assert_eq!(thread::current().id(), caller);
            assert!((&raw const path).addr().abs_diff(on_its_stack) < 128 << 10);
            Ok(Vec::new())
        };
        let compilation = Compiler::new(["-Tps_6_0"]).unwrap().compile("a.hlsl", &source, &include);
        assert!(compilation.output.is_some() && compilation.included.len() == 1);
    };
    thread::Builder::new().stack_size(128 << 10).spawn(call).unwrap().join().unwrap();
}

#[test]
fn an_includers_panic_is_the_callers_own() {
    let include = |_: &Path| std::panic::resume_unwind(Box::new(7u8));
    let outcome = catch_unwind(|| Compiler::new(["-Tps_6_0"]).unwrap().compile("a.hlsl", "#include <a.h>", &include));
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&7u8));
}

#[test]
fn a_panic_in_the_compiler_is_an_internal_error() {
    let (compiler, include) = (Compiler::new(["-Tps_6_0"]).unwrap(), |_: &Path| Ok(Vec::new()));
    let compilation =
        compiler.analyze::<()>("a.hlsl", b"void main() {}", &include, varispv_hlsl_driver::editor::Bodies::All, |_| {
            panic!("a bug")
        });
    let [error] = compilation.report.diagnostics() else { panic!("one error") };
    assert!(error.code.to_string() == "V1210" && error.notes[0].contains("a bug"));
}
