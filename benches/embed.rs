//! The libraries against the program, and the layer against lavapipe, on two engines' shaders.
//!
//! Run on Linux by `cargo xtask bench --bench embed`. MINIENGINE and WICKED name the engines' checkouts.
#![allow(unsafe_code)]

#[allow(dead_code)]
#[path = "../tests/embed/application.rs"]
mod application;

use std::env;
use std::ffi::{CString, c_char, c_void};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::ptr::null;

use ash::vk;
use hassle_rs::{Dxc, DxcIncludeHandler};
use libloading::{Library, library_filename};
use varispv::{Device, Input, Report};
use varispv_testkit::read_words;

use self::application::{Application, Route, Stated};

struct Case {
    file: String,
    flags: Vec<String>,
}

impl Case {
    fn value(&self, flag: &str) -> &str {
        &self.flags[self.flags.iter().position(|each| each == flag).unwrap() + 1]
    }
}

fn cases(name: &str, every: usize) -> Vec<Case> {
    let lines = std::fs::read_to_string(varispv_testkit::shared().join("conformance/engines").join(name)).unwrap();
    let case = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        Case {
            file: case["file"].as_str().unwrap().into(),
            flags: serde_json::from_value(case["args"].clone()).unwrap(),
        }
    };
    lines.lines().step_by(every).map(case).collect()
}

/// The milliseconds of CPU that this process and its finished children have had.
fn cpu_time() -> f64 {
    unsafe extern "C" {
        /// The structure starts with the user and the system time, each in seconds and microseconds.
        safe fn getrusage(who: i32, usage: &mut [i64; 18]) -> i32;
        safe fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32;
    }
    const CHILDREN: i32 = -1;
    const PROCESS_CLOCK: i32 = 2;
    let (mut children, mut own) = ([0; 18], [0; 2]);
    assert!(getrusage(CHILDREN, &mut children) == 0 && clock_gettime(PROCESS_CLOCK, &mut own) == 0);
    (children[0] + children[2] + own[0]) as f64 * 1e3 + (children[1] + children[3]) as f64 / 1e3 + own[1] as f64 / 1e6
}

/// The least CPU time of each job. They take turns, so that all meet the same noise.
fn race<const N: usize>(turns: usize, jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for index in (0..turns).flat_map(|_| 0..N) {
        let start = cpu_time();
        jobs[index]();
        best[index] = best[index].min(cpu_time() - start);
    }
    best
}

fn median(all: impl Iterator<Item = f64>) -> f64 {
    let mut all = Vec::from_iter(all);
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}

fn program(dist: &Path, arguments: &[&str], flags: &[String]) {
    let mut command = Command::new(dist.join("bin/varispv"));
    assert!(
        command.args(arguments).args(flags).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
    );
}

/// Reads a shader and compiles it, with a new compiler, as the program does.
fn through_c(library: &Library, case: &Case) {
    type Handle = *const c_void;
    type Compile = extern "C" fn(Handle, *const c_char, *const u8, usize, Handle, Handle) -> Handle;
    let texts =
        Vec::from_iter([&case.file].into_iter().chain(&case.flags).map(|text| CString::new(&text[..]).unwrap()));
    let (words, source) = (Vec::from_iter(texts.iter().map(|text| text.as_ptr())), std::fs::read(&case.file).unwrap());
    // SAFETY: these are the types in varispv.h.
    unsafe {
        let new = library.get::<extern "C" fn(*const *const c_char, usize, Handle) -> Handle>(b"varispv_compiler_new");
        let compiler = new.unwrap()(words[1..].as_ptr(), case.flags.len(), null());
        let compile = library.get::<Compile>(b"varispv_compile").unwrap();
        let result = compile(compiler, words[0], source.as_ptr(), source.len(), null(), null());
        assert!(library.get::<extern "C" fn(Handle) -> bool>(b"varispv_result_ok").unwrap()(result));
        library.get::<extern "C" fn(Handle)>(b"varispv_result_free").unwrap()(result);
        library.get::<extern "C" fn(Handle)>(b"varispv_compiler_free").unwrap()(compiler);
    }
}

struct Disk;

impl DxcIncludeHandler for Disk {
    fn load_source(&mut self, name: String) -> Option<String> {
        let bytes = std::fs::read(name).ok()?;
        Some(String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }
}

fn through_dxc(dxc: &Dxc, case: &Case) {
    let (source, flags) = (std::fs::read(&case.file).unwrap(), case.flags.iter().map(String::as_str));
    let blob = dxc.create_library().unwrap().create_blob_with_encoding(&source).unwrap();
    let (compiler, flags) = (dxc.create_compiler().unwrap(), Vec::from_iter(flags.chain(["-spirv"])));
    assert!(compiler.compile(&blob, &case.file, "", "", &flags, Some(&mut Disk), &[]).is_ok());
}

fn calls(dist: &Path, cases: &[Case]) {
    let path = |name| dist.join("lib").join(library_filename(name));
    // SAFETY: it is our library.
    let (c, dxc) = (unsafe { Library::new(path("varispv")) }.unwrap(), Dxc::new(Some(path("dxcompiler"))).unwrap());
    let times = Vec::from_iter(cases.iter().map(|case| {
        let whole = || program(dist, &[&case.file, "-Fo", "/dev/null"], &case.flags);
        let idle = || program(dist, &["-version"], &[]);
        let [whole, idle, c, dxc] = race(5, [&whole, &idle, &|| through_c(&c, case), &|| through_dxc(&dxc, case)]);
        [whole - idle, c, dxc]
    }));
    let ratio = |index: usize| median(times.iter().map(|each| each[index] / each[0]));
    let own = median(times.iter().map(|each| each[0]));
    println!(
        "  {} shaders; the program's own work {own:.2} ms; C {:.2} times that, DXC's interface {:.2}",
        cases.len(),
        ratio(1),
        ratio(2)
    );
}

/// A layout for a module. Nothing is destroyed, and an array without a size gets one descriptor.
fn layout_for(device: &ash::Device, words: &[u32]) -> vk::PipelineLayout {
    let (layout, stages) = (Input::new("m.spv", words).unwrap().reflect().layout, vk::ShaderStageFlags::COMPUTE);
    let of_set = |set| {
        let bindings = Vec::from_iter(layout.bindings.iter().filter(|it| it.set == set).map(|it| {
            let kind = vk::DescriptorType::from_raw(it.descriptor_type as i32);
            let binding = vk::DescriptorSetLayoutBinding::default().binding(it.binding).descriptor_type(kind);
            binding.descriptor_count(it.count.max(1)).stage_flags(stages)
        }));
        // SAFETY: the bindings outlive the call.
        unsafe {
            device.create_descriptor_set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings), None)
        }
        .unwrap()
    };
    let sets = Vec::from_iter((0..layout.bindings.last().map_or(0, |it| it.set + 1)).map(of_set));
    let ranges =
        layout.push_constants.map(|it| vk::PushConstantRange { stage_flags: stages, offset: it.offset, size: it.size });
    let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(ranges.as_slice());
    // SAFETY: likewise.
    unsafe { device.create_pipeline_layout(&info, None) }.unwrap()
}

/// Each compute shader is linked with a second build of itself, so that the layer has all of it to choose from.
fn pipelines(dist: &Path, cases: &[Case], [bare, layered]: &[Application; 2]) {
    let (folder, device) = (tempfile::tempdir().unwrap(), Device::from(&bare.profile));
    let [base, variant, multi] = ["a.spv", "b.spv", "m.spv"].map(|name| folder.path().join(name).display().to_string());
    let (mut times, mut is_multi_target) = (Vec::new(), Vec::new());
    for case in cases.iter().filter(|case| case.value("-T").starts_with("cs") && case.value("-E") == "main") {
        program(dist, &[&case.file, "-Fo", &base], &case.flags);
        program(dist, &[&case.file, "-Fo", &variant, "-O0"], &case.flags);
        program(
            dist,
            &["link", "-o", &multi, &base, &variant, "--when", &format!("{variant}=capability(Kernel)")],
            &[],
        );
        let multi = read_words(&multi);
        let Some(plain) = varispv::specialize("m.spv", &multi, &device, &mut Report::new()) else { continue };
        let layouts = [bare, layered].map(|application| layout_for(&application.device, &multi));
        let make = |application: &Application, code: &[u32], layout| {
            let pipeline = application.pipeline(Route::Module, code, Stated::default(), layout).unwrap();
            // SAFETY: nothing has used it.
            unsafe { application.device.destroy_pipeline(pipeline, None) }
        };
        let jobs: [&dyn Fn(); 3] = [&|| make(bare, &plain, layouts[0]), &|| make(layered, &plain, layouts[1]), &|| {
            make(layered, &multi, layouts[1])
        }];
        times.push(race(15, jobs));
        // Where the two builds are the same, linking gives a plain module.
        is_multi_target.push(plain != multi);
    }
    let multi_target = times.iter().zip(is_multi_target).filter(|each| each.1).map(|each| *each.0).collect();
    for (index, what, times) in [(1, "plain modules", times), (2, "multi-target modules", multi_target)] {
        let total = |index: usize| times.iter().map(|each| each[index]).sum::<f64>();
        let (typical, all) = (median(times.iter().map(|each| each[index] / each[0])), total(index) / total(0));
        println!("  {} {what}; lavapipe's median {:.2} ms", times.len(), median(times.iter().map(|each| each[0])));
        println!(
            "    the layer adds {:+.1}% for the median, {:+.1}% for all together",
            (typical - 1.0) * 100.0,
            (all - 1.0) * 100.0
        );
    }
}

fn main() {
    let dist = PathBuf::from(env::var_os("VARISPV_DIST").expect("VARISPV_DIST, which `cargo xtask bench` sets"));
    // SAFETY: there is no other thread yet.
    unsafe {
        env::set_var("VK_LAYER_PATH", dist.join("share/vulkan/explicit_layer.d"));
        env::set_var("MESA_SHADER_CACHE_DISABLE", "true");
    }
    let layers = [&[][..], &[c"VK_LAYER_VARISPV_function_variants"]];
    let applications = layers.map(|layers| Application::new(layers, vk::API_VERSION_1_3, true));
    for (variable, name, every) in [("MINIENGINE", "miniengine.jsonl", 1), ("WICKED", "wicked.jsonl", 6)] {
        let Some(sources) = env::var_os(variable) else {
            println!("{variable} names no checkout, so that engine is left out");
            continue;
        };
        println!("{variable}:");
        env::set_current_dir(sources).unwrap();
        calls(&dist, &cases(name, every));
        pipelines(&dist, &cases(name, every), &applications);
    }
}
