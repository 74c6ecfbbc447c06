//! Files that are not modules, or not quite.

use varispv::opencl::Language;
use varispv::{FeatureManager, Format, Input};
use varispv_binary::{Instructions, disassemble, words_to_bytes};
use varispv_testkit::Rng;

use crate::multi_target::Choice;
use crate::support::{Folder, check, fixtures, gate, shader, short};
use crate::{commands, profiles, rules};

#[test]
fn what_is_not_a_module_is_named_with_its_cause_and_offset() {
    let whole = words_to_bytes(&shader("spv1.0", "GLCompute", "|||")).into_owned();
    let folder = Folder::new();
    for (bytes, cause) in [
        (&b""[..], "the file is empty (at byte 0)"),
        (b"; SPIR-V\nOpCapability Shader\n", "assembly text, not a binary module (at byte 0)"),
        (b"DXBC\x01\x02\x03\x04", "DXIL or DXBC container, not SPIR-V (at byte 0)"),
        (b"float4 main() {}", "this is not SPIR-V"),
        (&whole[..12], "cut off in its header (at byte 12)"),
        (&whole[..30], "cut off in the middle of a word (at byte 28)"),
        (&whole[..32], "OpMemoryModel has 3 words, 1 are left (at byte 28)"),
    ] {
        for command in ["check", "requires"] {
            let outcome = folder.write("m.spv", bytes).varispv(&format!("{command} m.spv"));
            assert!(outcome.status == 1 && outcome.err.contains(cause), "{cause}: {}", outcome.err);
        }
    }
}

#[test]
fn a_module_that_is_cut_off_anywhere_is_refused() {
    let words = commands::with_lines(true);
    for length in 0..words.len() {
        let said = short(&words[..length], &FeatureManager::default());
        assert!(said.contains("V0130") && said.contains("at byte"), "{length}: {said}");
    }
}

#[test]
fn big_endian_files_give_the_same_answers() {
    let (folder, words) = (Folder::new(), commands::with_lines(true));
    let little = folder.module("m.spv", &words).varispv("check m.spv -fspv-capability=Shader");
    let swapped = Vec::from_iter(words.iter().map(|word| word.swap_bytes()));
    let big = folder.module("m.spv", &swapped).varispv("check m.spv -fspv-capability=Shader");
    assert_eq!((big.status, &big.err), (1, &little.err));
}

#[test]
fn a_newer_opcode_is_reported_and_the_check_goes_on() {
    let mut words = shader("spv1.0", "GLCompute", "OpCapability Int64 || %double = OpTypeFloat 64 |");
    let at = words.len() - 2;
    words.splice(at..at, [2 << 16 | 60_000, 7]);
    let said = short(&words, &FeatureManager::default());
    assert!(said.contains(&format!("warning: opcode 60000 (at byte {}) is newer", at * 4)), "{said}");
    assert!(said.contains("needs Float64") && !said.contains("Int64"), "{said}");
    assert_eq!(Input::new("m", &words).unwrap().trim(), words);
}

/// Runs everything that reads modules on mutants of the seeds. A hang would stop the suite.
fn mutate(seeds: &[Vec<u32>], rounds: usize) {
    let mut rng = Rng::new(3);
    let mut strict = gate("vulkan1.0");
    strict.allow_capability("Shader").unwrap();
    strict.add_profile(profiles::small("minimal"));
    let gates = [FeatureManager::default(), strict, gate("opencl1.2")];
    let mut readable = 0;
    for _ in 0..rounds {
        let mut words = rng.pick(seeds).clone();
        let starts = Vec::from_iter(Instructions::new(&words, 5).map(|each| each.offset));
        for _ in 0..=rng.below(4) {
            let (at, start) = (rng.below(words.len()), *rng.pick(&starts));
            match rng.below(8) {
                0 => words[at] = rng.word(),
                1 => words[at] ^= 1 << rng.below(32),
                2 => words[at] = *rng.pick(&[0, 1, u32::MAX, 1 << 16]),
                3 => words[start] = words[start] & !0xffff | words[*rng.pick(&starts)] & 0xffff,
                4 => words[start] = words[start] & !0xffff | rng.below(6500) as u32,
                5 => words[at] = words[at].wrapping_add(1),
                _ => words[at] = rng.below(words[3].clamp(1, 500) as usize) as u32,
            }
        }
        words.truncate(if rng.one_in(20) { rng.below(words.len()) } else { words.len() });
        check(&words, rng.pick(&gates)).render(*rng.pick(&[Format::Human, Format::Sarif]));
        if let Ok(input) = Input::new("m", &words) {
            readable += 1;
            drop((input.requires(None), input.trim(), input.builtin_calls(Language::V1_2), input.builtin_types()));
            drop(disassemble(&words));
        }
    }
    assert!(readable > rounds / 4, "only {readable} mutants got past the reader");
    println!("{rounds} mutants, {readable} of them readable");
}

#[test]
fn no_mutant_panics_or_hangs() {
    let mut seeds = Vec::from_iter(rules::modules());
    seeds.extend(
        [commands::with_lines(true), commands::with_debug_info(), Choice::default().words()]
            .into_iter()
            .cycle()
            .take(24),
    );
    mutate(&seeds, 10_000);
}

#[test]
#[ignore = "needs glslang, clang and llvm-spirv"]
fn no_mutant_of_a_compilers_module_panics_or_hangs() {
    let folder = Folder::new();
    let names = |kind| fixtures(kind).into_iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned());
    let mut seeds = Vec::from_iter(names("tests/gate/kernels").map(|name| folder.clang(&name, "-gline-tables-only")));
    for name in names("tests/gate/shaders") {
        folder.glslang(&name, "-gVS");
        seeds.push(folder.read("out.spv"));
    }
    mutate(&seeds, 3_000);
}
