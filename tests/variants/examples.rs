//! The examples, on each kind of device.

use std::path::Path;

use varispv_testkit::vulkan::{Buffer, dispatch};
use varispv_testkit::{shared, validate};

use crate::common::{Folder, assert_plain, specialize};

const EXTENSION: &str = "-fspv-extension=SPV_INTEL_function_variants";
const REDUCE: &str = "in.hlsl -T cs_6_2 -E main -enable-16bit-types -fspv-target-env=vulkan1.2";

/// The flags of each kind of device, the variant that it gets, and all that this declares.
const DEVICES: [(&str, &str, &[&str]); 5] = [
    ("", "reduce", &["Shader"]),
    ("--fnvar-capabilities=Int64,GroupNonUniform", "reduce", &["Shader"]),
    ("--fnvar-capabilities=Float16", "reduce_half", &["Float16", "Shader"]),
    ("--fnvar-capabilities=GroupNonUniformArithmetic", "reduce_wave", &["GroupNonUniformArithmetic", "Shader"]),
    ("--fnvar-capabilities=all", "reduce_wave", &["GroupNonUniformArithmetic", "Shader"]),
];

fn compiled(example: &str, flags: &str) -> Folder {
    let folder = Folder::new();
    folder
        .write("in.hlsl", std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(example)).unwrap());
    let run = folder.run(&format!("{flags} {EXTENSION} -Fo multi.spv"));
    assert_eq!((run.status, &*run.err), (0, ""));
    folder.ok("check multi.spv");
    folder
}

#[track_caller]
fn assert_is(words: &[u32], variant: &str, capabilities: &[&str]) {
    validate(words, "vulkan1.2").unwrap();
    assert_plain(words);
    let text = varispv_testkit::disassemble(words);
    let mut declared = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("OpCapability ")));
    declared.sort_unstable();
    assert_eq!(declared, capabilities);
    let functions = text.lines().filter(|line| line.starts_with("%reduce") && line.contains("OpFunction "));
    assert_eq!(Vec::from_iter(functions.filter_map(|line| line[1..].split(' ').next())), [variant]);
}

#[track_caller]
fn assert_sums(words: &[u32]) {
    // Small enough for halves to be exact. The last group is not full.
    let values = Vec::from_iter((0..192).map(|each| (each % 11) as f32));
    let mut buffers = [
        Buffer::uniform(0, [150, 2f32.to_bits(), 0, 0]),
        Buffer::storage(1, values.iter().map(|each| each.to_bits())),
        Buffer::storage(2, [0; 3]),
    ];
    dispatch(words, "main", &mut buffers, [3, 1, 1]);
    assert_eq!(
        buffers[2].floats(),
        Vec::from_iter(values[..150].chunks(64).map(|group| 2.0 * group.iter().sum::<f32>()))
    );
}

#[test]
fn reduce_specializes_for_each_kind_of_device() {
    let folder = compiled("reduce.hlsl", REDUCE);
    for (flags, variant, capabilities) in DEVICES {
        folder.ok(&format!("specialize multi.spv {flags} -o out.spv"));
        assert_is(&folder.words("out.spv"), variant, capabilities);
        folder.ok(&format!("{REDUCE} {flags} --fnvar-category=gpu -Fo direct.spv"));
        assert_is(&folder.words("direct.spv"), variant, capabilities);
    }
    assert_eq!(folder.ok("specialize multi.spv --all -o all").lines().count(), 4);
    assert_eq!(
        folder.ok("inspect multi.spv --fnvar-capabilities=Float16"),
        "multi.spv: SPIR-V 1.5\nentry points: main (GLCompute)\nalways needs: Shader\n\nfunction reduce
  variant          when                                                           needs                      on this device
  reduce_one_wave  subgroup_size(>= 64) && capability(GroupNonUniformArithmetic)  GroupNonUniformArithmetic  no: the device's subgroup size is not stated; the device lacks GroupNonUniformArithmetic
  reduce_wave      capability(GroupNonUniformArithmetic)                          GroupNonUniformArithmetic  no: the device lacks GroupNonUniformArithmetic
  reduce_half      capability(Float16)                                            Float16                    chosen
  reduce           otherwise                                                      -                          no: reduce_half comes first\n"
    );
}

#[test]
#[ignore = "needs peers and lavapipe"]
fn reduce_sums_on_each_kind_of_device() {
    let folder = compiled("reduce.hlsl", REDUCE);
    folder.peer("spirv-val --target-env vulkan1.2 multi.spv");
    for (flags, ..) in DEVICES {
        assert_sums(&specialize(&folder, flags, "vulkan1.2"));
    }
}

#[test]
#[ignore = "needs peers, lavapipe and the shared profiles"]
fn shared_vulkaninfo_describes_a_device() {
    let folder = compiled("reduce.hlsl", REDUCE);
    let words =
        specialize(&folder, &format!("--device {}", shared().join("profiles/lavapipe.json").display()), "vulkan1.2");
    assert_is(&words, "reduce_wave", DEVICES[3].2);
    assert_sums(&words);
}

#[test]
#[ignore = "needs lavapipe"]
fn the_load_time_example_runs() {
    let folder = compiled("load_time/sum.hlsl", "in.hlsl -T cs_6_0 -E main -fspv-target-env=vulkan1.1");
    let program = Path::new(env!("CARGO_BIN_EXE_varispv")).with_file_name("examples").join("load_time");
    assert_eq!(folder.peer(&format!("{} multi.spv", program.display())), "add: add_wave\n1 + 2 + ... + 64 = 2080\n");
}
