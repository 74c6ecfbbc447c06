//! On generated shaders and devices: the result passes the gate for its device, and no earlier variant would have.

use serde_json::json;
use varispv::{Compiler, Device, FeatureManager, Input, Profile, Report};
use varispv_testkit::{Rng, validate_scalar_layout};

use crate::common::{assert_checks, device_file, rendered, tags};

const SLOTS: usize = 3;
const FLAGS: &str = "-fspv-target-env=vulkan1.1 -enable-16bit-types";

/// The resources that bodies draw on, so that sums have shared and separate parts.
const GLOBALS: &str = "RWStructuredBuffer<uint> result; StructuredBuffer<uint> buffers0[2], buffers1[3], buffers2[6];
    Texture2D<uint> textures0[10], textures1[12]; [[vk::binding(0, 5)]] Texture2D<uint> far;
    [[vk::image_format(\"rg16f\")]] RWTexture2D<float2> image;
    struct Push { uint4 words[12]; }; [[vk::push_constant]] Push push;\n";

/// Statements that each need something of a device.
const NEEDS: [&str; 14] = [
    "x += buffers0[1][x];",
    "x += buffers1[1][x];",
    "x += buffers2[1][x];",
    "x += textures0[1][uint2(x, 0)];",
    "x += textures1[1][uint2(x, 0)];",
    "x += far[uint2(x, 0)];",
    "x += push.words[11].x;",
    "image[uint2(x, 0)] = 1;",
    "x = WaveActiveSum(x);",
    "x = WaveActiveSum((half)x);",
    "x = (uint)((double)x * x);",
    "tile0[x] = x; x = tile0[x / 2];",
    "tile1[x] = x; x = tile1[x / 2];",
    "tile2[x] = x; x = tile2[x / 2];",
];

/// The last three needs are for workgroups alone.
const NEEDS_OF_PIXELS: usize = 11;

/// Each slot's arms are its variants in order, and then its base. Slot 0 is the entry point, which calls the others.
struct Shader {
    is_compute: bool,
    slots: Vec<Vec<Arm>>,
}

struct Arm {
    statements: String,
    threads: u32,
}

impl Shader {
    fn any(rng: &mut Rng) -> Shader {
        let is_compute = !rng.one_in(3);
        let needs = &NEEDS[..if is_compute { NEEDS.len() } else { NEEDS_OF_PIXELS }];
        let mut slots = Vec::new();
        for _ in 0..SLOTS {
            let mut arms = Vec::new();
            for _ in 0..rng.below(3) {
                let statements = String::from_iter((0..1 + rng.below(2)).map(|_| *rng.pick(needs)));
                arms.push(Arm { statements, threads: *rng.pick(&[64, 256, 1024]) });
            }
            // Every base runs on every device.
            let statements = if rng.one_in(2) { NEEDS[*rng.pick(&[0, 3])] } else { "" }.to_owned();
            arms.push(Arm { statements, threads: 64 });
            slots.push(arms);
        }
        Shader { is_compute, slots }
    }

    /// Each choice of one arm for every slot, the best first: the earlier slot in the source counts more.
    fn choices(&self) -> impl Iterator<Item = [usize; SLOTS]> {
        let [entry, first, second] = [0, 1, 2].map(|slot| self.slots[slot].len());
        (0..entry * first * second).map(move |n| [n % entry, n / entry / second, n / entry % second])
    }

    fn tag(slot: usize, arm: usize) -> u32 {
        (1030 + 10 * slot + arm) as u32
    }

    fn function(&self, slot: usize, arm: usize, name: &str) -> String {
        let Arm { statements, threads } = &self.slots[slot][arm];
        let body = format!("x ^= {}; {statements}", Shader::tag(slot, arm));
        match (slot, self.is_compute) {
            (0, true) => format!(
                "[numthreads({threads}, 1, 1)] void {name}(uint x : SV_GroupIndex) {{ {body} result[0] = f2(f1(x)); }}\n"
            ),
            (0, false) => format!("uint {name}(uint x : X) : SV_Target {{ {body} return f2(f1(x)); }}\n"),
            _ => format!("uint {name}(uint x) {{ {body} return x; }}\n"),
        }
    }

    /// The source with all variants, or with one chosen arm for each slot.
    fn source(&self, chosen: Option<&[usize]>) -> String {
        let mut text = format!("{GLOBALS}groupshared uint tile0[2048], tile1[3072], tile2[6000];\n");
        for slot in (1..SLOTS).chain([0]) {
            let (base, name) =
                (self.slots[slot].len() - 1, if slot == 0 { "main".to_owned() } else { format!("f{slot}") });
            text += &self.function(slot, chosen.map_or(base, |chosen| chosen[slot]), &name);
            for arm in (0..base).filter(|_| chosen.is_none()) {
                text += &format!("[[fnvar::variant({name})]] {}", self.function(slot, arm, &format!("{name}_{arm}")));
            }
        }
        text
    }

    fn compile(&self, chosen: Option<&[usize]>) -> Vec<u32> {
        let stage = if self.is_compute { "-Tcs_6_2" } else { "-Tps_6_2" };
        let (source, flags) = (self.source(chosen), FLAGS.split(' ').chain(crate::common::VARIANTS.split(' ')));
        let compilation =
            Compiler::new(flags.chain([stage]))
                .unwrap()
                .compile("in.hlsl", &source, &|_: &std::path::Path| Err(std::io::ErrorKind::NotFound.into()));
        compilation.output.unwrap_or_else(|| panic!("{source}{}", rendered(&compilation.report)))
    }
}

fn any_device(rng: &mut Rng) -> String {
    let threads = *rng.pick(&[128, 256, 1024]);
    let limits = json!({
        "maxComputeSharedMemorySize": rng.pick(&[16384, 24576, 32768, 49152]),
        "maxComputeWorkGroupInvocations": threads,
        "maxComputeWorkGroupSize": [threads, threads, 64],
        "maxPerStageDescriptorStorageBuffers": rng.pick(&[4, 6, 9, 64]),
        "maxPerStageDescriptorSampledImages": rng.pick(&[16, 22, 64]),
        "maxBoundDescriptorSets": rng.pick(&[4, 8]),
        "maxPushConstantsSize": rng.pick(&[128, 256]),
    });
    let stages = &["VK_SHADER_STAGE_COMPUTE_BIT", "VK_SHADER_STAGE_FRAGMENT_BIT"][..1 + rng.below(2)];
    let operations = &["VK_SUBGROUP_FEATURE_BASIC_BIT", "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"][..1 + rng.below(2)];
    let mut has = || !rng.one_in(3);
    let features = json!({
        "VkPhysicalDeviceFeatures":
            { "shaderFloat64": has(), "fragmentStoresAndAtomics": has(), "shaderStorageImageExtendedFormats": has() },
        "VkPhysicalDeviceVulkan12Features": { "shaderFloat16": has(), "shaderSubgroupExtendedTypes": has() },
    });
    let properties = json!({
        "VkPhysicalDeviceProperties": { "limits": limits },
        "VkPhysicalDeviceVulkan11Properties": { "subgroupSupportedStages": stages, "subgroupSupportedOperations": operations },
    });
    device_file("1.2.0", json!({ "features": features, "properties": properties }))
}

fn passes(words: &[u32], profile: &Profile) -> bool {
    let mut gate = FeatureManager::default();
    gate.add_profile(profile.clone());
    !Input::new("out.spv", words).unwrap().check(&gate).report.has_errors()
}

#[test]
fn the_result_passes_the_gate_and_no_earlier_variant_would_have() {
    let (mut chosen_variants, mut passed_over) = (0, 0);
    for seed in 0..120 {
        let mut rng = Rng::new(seed);
        let shader = Shader::any(&mut rng);
        let all = shader.compile(None);
        assert_checks(&all);
        let alone = Vec::from_iter(shader.choices().map(|chosen| (chosen, shader.compile(Some(&chosen)))));
        for _ in 0..4 {
            let text = any_device(&mut rng);
            let context = format!("seed {seed}\n{}{text}", shader.source(None));
            let (profile, mut report) =
                (Profile::load("device.json", &text, None, [].into_iter()).unwrap(), Report::new());
            let plain = varispv::specialize("all.spv", &all, &Device::from(&profile), &mut report);
            let plain = plain.unwrap_or_else(|| panic!("{context}\n{}", rendered(&report)));
            assert!(passes(&plain, &profile), "{context}");
            validate_scalar_layout(&plain, "vulkan1.2").unwrap();

            let (chosen, _) = alone.iter().find(|(_, words)| passes(words, &profile)).expect("the bases run");
            chosen_variants += chosen.iter().zip(&shader.slots).filter(|(arm, arms)| **arm + 1 < arms.len()).count();
            passed_over += chosen.iter().sum::<usize>();
            let wanted = chosen.iter().enumerate().map(|(slot, &arm)| Shader::tag(slot, arm));
            assert_eq!(tags(&plain), wanted.collect(), "{context}");
        }
    }
    assert!(chosen_variants > 300 && passed_over > 300, "{chosen_variants} and {passed_over}");
}
