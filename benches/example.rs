//! `examples/reduce.hlsl`: compiling it beside glslang, and specializing it. Run by `cargo bench`.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use varispv::{Compiler, Device, Origin, Property, Report};

const FLAGS: &str =
    "-T cs_6_2 -E main -enable-16bit-types -fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants";
const SOURCE: &str = include_str!("../examples/reduce.hlsl");

/// The best of two seconds of runs, in milliseconds.
fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let began = Instant::now();
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..).take_while(|_| began.elapsed().as_secs() < 2).map(once).fold(f64::MAX, f64::min)
}

/// `None` if the program is not installed.
fn process(folder: &Path, program: &str, arguments: &str) -> Option<f64> {
    let run = || {
        Command::new(program)
            .args(arguments.split(' '))
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
    };
    assert!(run().ok()?.success(), "{program} {arguments}");
    Some(milliseconds(run))
}

fn main() {
    let compiler = Compiler::new(FLAGS.split(' ')).unwrap();
    let compile = || compiler.compile("reduce.hlsl", SOURCE, &|_: &Path| Ok(Vec::new())).output.unwrap();
    let multi = compile();
    println!("compile all variants, in process: {:.3} ms, {} bytes", milliseconds(compile), size_of_val(&multi[..]));

    let mut device = Device::new();
    device.state(Property::Capabilities, "all", Origin::NONE).unwrap();
    let time = milliseconds(|| varispv::specialize("reduce.spv", &multi, &device, &mut Report::new()).unwrap());
    println!("specialize, in process: {time:.3} ms, {:.0} MB/s", size_of_val(&multi[..]) as f64 / time / 1e3);

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("reduce.hlsl"), SOURCE).unwrap();
    let ours =
        process(folder.path(), env!("CARGO_BIN_EXE_varispv"), &format!("reduce.hlsl {FLAGS} -Fo ours.spv")).unwrap();
    println!("compile all variants, as a process: {ours:.2} ms");
    let base = Vec::from_iter(SOURCE.lines().filter(|line| !line.starts_with("[[fnvar")));
    std::fs::write(folder.path().join("reduce.hlsl"), base.join("\n")).unwrap();
    let flags = "-D -V --target-env vulkan1.2 -S comp -e main --hlsl-enable-16bit-types reduce.hlsl -o peer.spv";
    match process(folder.path(), "glslang", flags) {
        Some(peer) => {
            println!("glslang, which compiles the base alone: {peer:.1} ms, {:.0} times as long", peer / ours)
        }
        None => println!("glslang is not installed; `cargo xtask bench` sets it up"),
    }
}
