//! `link` beside spirv-link, its growth, and the speed of `specialize`. Run by `cargo xtask bench`.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use varispv::{Condition, Device, FeatureManager, LinkInput, LinkOptions, Origin, Property, Report};
use varispv_binary::{Version, Writer, capability, decoration, op, push_string, storage_class};
use varispv_testkit::{read_words, run, write_words};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, with a count of the bytes held.
struct Counting;

fn grow(bytes: usize) {
    PEAK.fetch_max(HELD.fetch_add(bytes, Relaxed) + bytes, Relaxed);
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grow(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        HELD.fetch_sub(layout.size(), Relaxed);
        grow(size);
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn with_text(head: &[u32], text: &str, tail: &[u32]) -> Vec<u32> {
    let mut operands = head.to_vec();
    push_string(&mut operands, text);
    [&operands, tail].concat()
}

/// An OpenCL library of exported functions, each of which does some arithmetic and calls an earlier one. Variants
/// differ in the first function.
fn library(functions: u32, variant: u32) -> Vec<u32> {
    const STEPS: u32 = 8;
    const IDS: u32 = STEPS + 6;
    let (uint, pointer, signature, first) = (1, 2, 3, 4);
    let mut out = Writer::new(Version::V1_2);
    [capability::Addresses, capability::Linkage, capability::Kernel]
        .iter()
        .for_each(|&each| out.push(op::Capability, &[each]));
    out.push(op::MemoryModel, &[1, 2]);
    let id = |function: u32| first + function * IDS;
    (0..functions).for_each(|each| out.push(op::Name, &with_text(&[id(each)], &format!("f{each}"), &[])));
    for each in 0..functions {
        out.push(op::Decorate, &with_text(&[id(each), decoration::LinkageAttributes], &format!("f{each}"), &[0]));
    }
    out.push(op::TypeInt, &[uint, 32, 0]);
    out.push(op::TypePointer, &[pointer, storage_class::CrossWorkgroup, uint]);
    out.push(op::TypeFunction, &[signature, uint, pointer]);
    (0..functions)
        .for_each(|each| out.push(op::Constant, &[uint, id(each) + 1, if each == 0 { variant } else { each + 100 }]));
    for each in 0..functions {
        let [function, constant, parameter, label, loaded] = [0, 1, 2, 3, 4].map(|offset| id(each) + offset);
        out.push(op::Function, &[uint, function, 0, signature]);
        out.push(op::FunctionParameter, &[pointer, parameter]);
        out.push(op::Label, &[label]);
        out.push(op::Load, &[uint, loaded, parameter]);
        (0..STEPS).for_each(|step| {
            out.push([op::IAdd, op::IMul][step as usize % 2], &[uint, loaded + step + 1, loaded + step, constant])
        });
        out.push(op::Store, &[parameter, loaded + STEPS]);
        if each > 0 {
            out.push(op::FunctionCall, &[uint, loaded + STEPS + 1, id(each / 2), parameter]);
        }
        out.push(op::ReturnValue, &[loaded + STEPS + u32::from(each > 0)]);
        out.push(op::FunctionEnd, &[]);
    }
    // Room to spare would count as the link's memory, and a file has none.
    let mut words = out.finish(id(functions));
    words.shrink_to_fit();
    words
}

/// The best of at least three runs, and of as many as three seconds hold.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let began = Instant::now();
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..).take_while(|&run| run < 3 || began.elapsed().as_secs() < 3).map(once).fold(f64::MAX, f64::min)
}

fn beside_spirv_link(folder: &Path) {
    (0..2).for_each(|variant| write_words(folder.join(format!("{variant}.spv")), &library(500, variant)));
    std::fs::write(folder.join("targets.csv"), "module,target,features\n1.spv,4,\n").unwrap();
    let flags = "--create-library --fnvar-targets=targets.csv 0.spv 1.spv -o";
    let ours = seconds(|| run(folder, &format!("{} link {flags} ours.spv", env!("CARGO_BIN_EXE_varispv"))));
    let peer = seconds(|| run(folder, &format!("spirv-link {flags} peer.spv")));
    run(folder, "spirv-val ours.spv");
    let size = |name| read_words(folder.join(name)).len() as f64 / library(500, 0).len() as f64;
    println!(
        "500 x 2, as processes: {:.1} ms, spirv-link {:.0} ms: {:.0} times faster",
        ours * 1e3,
        peer * 1e3,
        peer / ours
    );
    println!("  size, as a multiple of one input: {:.3}, spirv-link {:.3}", size("ours.spv"), size("peer.spv"));
}

/// The output, the seconds and the peak bytes of a link of eight variants.
fn eight_variants(functions: u32) -> (Vec<u32>, f64, f64) {
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let modules = Vec::from_iter((0..8).map(|variant| (format!("{variant}.spv"), library(functions, variant))));
    let mut inputs = Vec::from_iter(modules.iter().map(|(name, words)| LinkInput::new(name, words)));
    (1..8).for_each(|at| inputs[at].require(Condition::parse(&format!("target({at})"), Origin::NONE).unwrap()));
    let link =
        || varispv::link(&inputs, &LinkOptions::default(), &FeatureManager::default(), &mut Report::new()).unwrap();
    let (time, words) = (seconds(link), link());
    let (bytes, size) = ((PEAK.load(Relaxed) - before) as f64, words.len() as f64 / modules[0].1.len() as f64);
    println!(
        "{functions} x 8, in process: {:.1} ms, {:.1} MB, {size:.3} times the size of one",
        time * 1e3,
        bytes / 1e6
    );
    (words, time, bytes)
}

/// The seconds of the same link as a process, where neither size starts with warm memory.
fn eight_files(folder: &Path, functions: u32) -> f64 {
    (0..8).for_each(|variant| write_words(folder.join(format!("{variant}.spv")), &library(functions, variant)));
    let variants: String = (1..8).map(|at| format!(" {at}.spv --when {at}.spv=target({at})")).collect();
    let time = seconds(|| run(folder, &format!("{} link 0.spv{variants} -o eight.spv", env!("CARGO_BIN_EXE_varispv"))));
    println!("{functions} x 8, as a process: {:.1} ms", time * 1e3);
    time
}

/// Three builds of one small compute shader, linked.
fn shaders(folder: &Path) -> Vec<u32> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/variants/cases/hlsl-helper-functions/reduce.hlsl");
    std::fs::copy(source, folder.join("reduce.hlsl")).unwrap();
    for mode in 0..3 {
        let flags = "-D -V -Od --target-env vulkan1.2 -S comp -e main --hlsl-enable-16bit-types";
        run(folder, &format!("glslang {flags} -DMODE={mode} reduce.hlsl -o {mode}.spv"));
    }
    let flags = "--when 1.spv=target(4) --when 2.spv=capability(Float16)";
    run(folder, &format!("{} link 0.spv 1.spv 2.spv {flags} -o multi.spv", env!("CARGO_BIN_EXE_varispv")));
    read_words(folder.join("multi.spv"))
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    beside_spirv_link(folder.path());
    let [small, large] = [2_000, 20_000].map(|functions| eight_files(folder.path(), functions));
    println!("  growth: {:.1} times the time", large / small);
    let [small, large] = [2_000, 20_000].map(eight_variants);
    println!("  growth: {:.1} times the time, {:.1} times the memory", large.1 / small.1, large.2 / small.2);
    let mut device = Device::new();
    device.state(Property::Target, "4", Origin::NONE).unwrap();
    for words in [shaders(folder.path()), small.0, large.0] {
        let time = seconds(|| varispv::specialize("multi.spv", &words, &device, &mut Report::new()).unwrap());
        let megabytes = size_of_val(&words[..]) as f64 / 1e6;
        println!("specialize, {megabytes:.3} MB: {:.0} MB/s", megabytes / time);
    }
}
