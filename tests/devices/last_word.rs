//! Whatever writes a plain module for a described device gates it, and what the commands say of devices.

use varispv::{Device, Profile, Report};

use crate::common::{Folder, VARIANTS, folder_with, rendered, tags};

/// It needs 24,000 bytes of groupshared memory in two parts, whatever the variant. The handheld has 16,384.
const LARGE: &str = "RWStructuredBuffer<uint> data;
groupshared uint first[4000];
groupshared uint second[2000];
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) { first[i] = second[i]; data[i] = first[data[i]]; }";

const MANIFEST: &str = "version = 1\nflags = '-T cs_6_0'\nshaders = [{ files = 'large.hlsl' }]
devices.small = { file = 'handheld.json', modules = true }\n";

fn large() -> Folder {
    let folder = folder_with(&["files"]);
    folder.write("large.hlsl", LARGE);
    folder.write("varispv.toml", MANIFEST);
    folder.ok("large.hlsl -T cs_6_0 -Fo large.spv");
    folder
}

#[test]
fn a_result_that_its_device_cannot_run_is_not_written() {
    let folder = large();
    folder.write("out.spv", "old");
    for command in ["specialize large.spv -o", "large.hlsl -T cs_6_0 -Fo"] {
        folder.fails(&format!("{command} out.spv --device handheld.json"), 1, "maxComputeSharedMemorySize");
        assert_eq!(std::fs::read(folder.path().join("out.spv")).unwrap(), b"old");
    }
    folder.fails("build", 1, "maxComputeSharedMemorySize");
    assert!(!folder.path().join("build/small/large.spv").exists());

    let text = std::fs::read_to_string(folder.path().join("handheld.json")).unwrap();
    let (profile, mut report) = (Profile::load("handheld.json", &text, None, [].into_iter()).unwrap(), Report::new());
    assert_eq!(
        varispv::specialize("large.spv", &folder.words("large.spv"), &Device::from(&profile), &mut report),
        None
    );
    assert!(rendered(&report).contains("maxComputeSharedMemorySize"));
}

#[test]
#[ignore = "needs Ninja"]
fn the_ninja_file_gates_too() {
    let folder = large();
    folder.ok("build --emit-ninja");
    assert!(folder.try_peer("ninja").unwrap_err().contains("maxComputeSharedMemorySize"));
    assert!(!folder.path().join("build/small/large.spv").exists());
}

#[test]
fn an_error_has_both_numbers_each_part_and_every_way_out() {
    insta::assert_snapshot!(large().run("large.hlsl -T cs_6_0 --profile handheld.json -Fo out.spv").err);
}

#[test]
fn a_device_of_flags_alone_is_taken_at_its_word() {
    let folder = folder_with(&["choice"]);
    folder.write("large.hlsl", LARGE);
    folder.ok("large.hlsl -T cs_6_0 --fnvar-capabilities Shader -Fo out.spv");
    let flags = "-fspv-target-env=vulkan1.1 --fnvar-capabilities Shader,GroupNonUniformArithmetic -Fo out.spv";
    for (shader, tag) in [("wave-in-pixel.hlsl -T ps_6_6", 1002), ("large-group.hlsl -T cs_6_6", 1001)] {
        folder.ok(&format!("{shader} {flags}"));
        assert_eq!(tags(&folder.words("out.spv")), [tag].into(), "{shader}");
    }
}

#[test]
fn a_device_of_the_manifest_may_have_flags_of_its_own() {
    let folder = folder_with(&["files"]);
    folder.write("large.hlsl", LARGE);
    let devices = "devices.new = { file = 'console.json', modules = true, flags = '-fspv-target-env=vulkan1.3' }";
    folder.write(
        "varispv.toml",
        format!("version = 1\nflags = '-T cs_6_0'\nshaders = [{{ files = 'large.hlsl' }}]\n{devices}"),
    );
    folder.ok("build");
    assert_eq!([folder.words("build/large.spv")[1], folder.words("build/new/large.spv")[1]], [0x10000, 0x10600]);
}

#[test]
fn requires_lists_limits_layouts_formats_and_stages() {
    let folder = folder_with(&["limits"]);
    for (shader, flags, wanted) in [
        ("shared-memory-over", "-T cs_6_0", "maxComputeSharedMemorySize >="),
        ("layout-scalar-missing", "-T cs_6_0 -fvk-use-scalar-layout", "scalarBlockLayout"),
        ("storage-format-missing", "-T cs_6_0", "storage images of VK_FORMAT_"),
        ("subgroup-stage-missing", "-T ps_6_0 -fspv-target-env=vulkan1.1", "subgroup operations in the Fragment stage"),
    ] {
        folder.ok(&format!("{shader}.hlsl {flags} -Fo out.spv"));
        let said = folder.ok("requires out.spv");
        assert!(said.contains(wanted), "{said}");
    }
}

#[test]
fn inspect_gives_reasons_with_numbers_and_surveys_a_folder() {
    let folder = folder_with(&["choice"]);
    std::fs::create_dir(folder.path().join("devices")).unwrap();
    for name in ["console", "handheld", "old"].map(|name| format!("{name}.json")) {
        std::fs::copy(crate::common::fixture("files").join(&name), folder.path().join("devices").join(name)).unwrap();
    }
    folder.ok(&format!("shared-memory-tiers.hlsl -T cs_6_6 {VARIANTS} -Fo all.spv"));
    let said = ["devices/handheld.json", "devices"]
        .map(|device| folder.run(&format!("inspect all.spv --device {device}")).out);
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_module_that_is_cut_off_is_refused_by_every_command() {
    let folder = large();
    let words = folder.words("large.spv");
    let ends = varispv_binary::Instructions::new(&words, 5).map(|each| each.offset);
    for end in ends.step_by(7) {
        varispv_testkit::write_words(folder.path().join("cut.spv"), &words[..end]);
        for command in ["specialize cut.spv -o out.spv", "link cut.spv -o out.spv", "inspect cut.spv", "check cut.spv"]
        {
            folder.fails(command, 1, "V0130");
        }
    }
}

#[test]
fn check_accepts_a_build_of_a_thousand_permutations() {
    let folder = Folder::new();
    folder
        .write("in.hlsl", "RWStructuredBuffer<uint> data; [numthreads(1, 1, 1)] void main() { data[N / 7] = N % 13; }");
    let permutation = |n| format!("{{ name = 'p{n}', defines = 'N={n}', when = 'option({n})' }},\n");
    let permutations = String::from_iter((1..=1010).map(permutation));
    let shader =
        format!("files = 'in.hlsl'\nflags = '-T cs_6_0 -DN=0 -Wno-macro-redefined'\npermutations = [{permutations}]");
    folder.write("varispv.toml", format!("version = 1\n[[shaders]]\n{shader}"));
    folder.ok("build");
    let run = folder.run("check build/in.spv");
    assert!(run.status == 0 && !run.err.contains("warning["), "{}", run.err);
}
