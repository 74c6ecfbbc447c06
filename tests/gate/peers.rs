//! `check` beside spirv-val, on what glslang, clang and our own compiler write.

use varispv::{FeatureManager, Input};
use varispv_testkit::{shared, try_run};

use crate::support::{Folder, check, fixtures, gate, short, without_each_declaration};

#[derive(Debug, Default)]
struct Tally {
    modules: usize,
    /// Modules that spirv-val refuses as they are, so that it cannot judge a removal.
    invalid: usize,
    removals: usize,
    refused_by_both: usize,
    refused_by_us_alone: usize,
    trimmed: usize,
    faults: Vec<String>,
}

impl Tally {
    /// Without an environment, both take the module's own version.
    fn compare(&mut self, folder: &Folder, name: &str, words: &[u32], env: Option<&str>) {
        let features = env.map_or_else(FeatureManager::default, gate);
        let env = env.map_or_else(|| format!("spv1.{}", words[1] >> 8 & 15), str::to_owned);
        let validate = |words: &[u32]| {
            folder.module("judged.spv", words);
            try_run(folder.path(), &format!("spirv-val --scalar-block-layout --target-env {env} judged.spv"))
        };
        if validate(words).is_err() {
            return self.invalid += 1;
        }
        self.modules += 1;
        if check(words, &features).has_errors() {
            return self.faults.push(format!("{name} is refused: {}", short(words, &features)));
        }
        for (removed, words) in without_each_declaration(words) {
            self.removals += 1;
            match (validate(&words), check(&words, &features).has_errors()) {
                (Err(said), false) => self.faults.push(format!("{name} passes without {removed}: {said}")),
                (Err(_), true) => self.refused_by_both += 1,
                (Ok(_), refused) => self.refused_by_us_alone += usize::from(refused),
            }
        }
        let trimmed = Input::new(name, words).unwrap().trim();
        if trimmed != words {
            self.trimmed += 1;
            self.faults.extend(validate(&trimmed).err().map(|said| format!("{name} is trimmed too far: {said}")));
            assert!(!short(&trimmed, &features).contains("V0124"), "{name}");
        }
    }

    fn finish(self, least_modules: usize) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
        assert!(self.modules >= least_modules && self.refused_by_both > 0, "{self:?}");
        println!("{self:?}");
    }
}

fn names(folder: &str) -> impl Iterator<Item = String> {
    fixtures(folder).into_iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned())
}

#[test]
#[ignore = "needs glslang and spirv-val"]
fn glslangs_modules() {
    let (folder, mut tally) = (Folder::new(), Tally::default());
    for name in names("tests/gate/shaders") {
        for flags in ["", "-g", "-gVS"] {
            let env = folder.glslang(&name, flags);
            tally.compare(&folder, &format!("{name} {flags}"), &folder.read("out.spv"), Some(&env));
        }
    }
    tally.finish(110);
}

#[test]
#[ignore = "needs clang, llvm-spirv and spirv-val"]
fn clangs_modules() {
    let (folder, mut tally) = (Folder::new(), Tally::default());
    for name in names("tests/gate/kernels") {
        for flags in ["", "-O0", "-gline-tables-only"] {
            let words = folder.clang(&name, flags);
            // spirv-val cannot judge all: it refuses llvm-spirv's debug information, and a write to an image's level.
            assert!(!check(&words, &gate("opencl3.0")).has_errors(), "{name}: {}", short(&words, &gate("opencl3.0")));
            tally.compare(&folder, &format!("{name} {flags}"), &words, None);
        }
    }
    tally.finish(12);
}

#[test]
#[ignore = "needs glslang and spirv-val"]
fn shared_suite_through_glslang() {
    let (folder, mut tally) = (Folder::new(), Tally::default());
    let stages = [("cs", "comp"), ("ps", "frag"), ("vs", "vert"), ("gs", "geom"), ("hs", "tesc"), ("ds", "tese")];
    let suite = shared().join("conformance/compile");
    let lists =
        fixtures(suite.to_str().unwrap()).into_iter().filter(|path| path.extension().is_some_and(|end| end == "jsonl"));
    for line in lists.map(|path| std::fs::read_to_string(path).unwrap()).collect::<String>().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let arguments = Vec::from_iter(case["args"].as_array().unwrap().iter().map(|each| each.as_str().unwrap()));
        let after = |flag| arguments.iter().skip_while(|each| **each != flag).nth(1).copied();
        let Some((_, stage)) = stages.iter().find(|(prefix, _)| after("-T").is_some_and(|it| it.starts_with(prefix)))
        else {
            continue;
        };
        let (name, entry) = (folder.take(&suite.join(case["file"].as_str().unwrap())), after("-E").unwrap_or("main"));
        let flags = "--auto-map-bindings --hlsl-enable-16bit-types --target-env vulkan1.1 -Od";
        // glslang takes only a part of DXC's language.
        if try_run(folder.path(), &format!("glslang -V -D -e {entry} -S {stage} {flags} {name} -o out.spv")).is_ok() {
            tally.compare(&folder, &name, &folder.read("out.spv"), Some("vulkan1.1"));
        }
    }
    tally.finish(150);
}

#[test]
#[ignore = "needs glslang and spirv-val"]
fn what_spirv_val_misses_is_refused() {
    let folder = Folder::new();
    for (name, capability) in [
        ("clip.vert", "ClipDistance"),
        ("clip.vert.hlsl", "ClipDistance"),
        ("cube_array.frag", "SampledCubeArray"),
        ("non_uniform.frag", "SampledImageArrayNonUniformIndexing"),
        ("non_uniform.frag", "StorageBufferArrayNonUniformIndexing"),
        ("non_uniform.frag", "UniformBufferArrayNonUniformIndexing"),
        ("non_uniform.frag", "StorageImageArrayNonUniformIndexing"),
        ("non_uniform.frag", "UniformTexelBufferArrayNonUniformIndexing"),
        ("non_uniform.frag", "StorageTexelBufferArrayNonUniformIndexing"),
        ("non_uniform.frag", "InputAttachmentArrayNonUniformIndexing"),
        ("points.geom", "GeometryPointSize"),
        ("patches.tese", "TessellationPointSize"),
    ] {
        let env = folder.glslang(name, "");
        let (_, words) =
            without_each_declaration(&folder.read("out.spv")).into_iter().find(|each| each.0 == capability).unwrap();
        let said = short(&words, &gate(&env));
        assert!(said.lines().any(|line| line.contains("V0120") && line.contains(capability)), "{name}: {said}");
    }
}

#[test]
#[ignore = "needs glslang, clang and llvm-spirv"]
fn errors_point_at_the_authors_line() {
    let folder = Folder::new();
    let places = |flags: &str| folder.varispv(&format!("check out.spv {flags}")).err;
    for debug in ["-g", "-gVS"] {
        folder.glslang("waves.comp.hlsl", &format!("{debug} -Od"));
        std::fs::remove_file(folder.path().join("waves.comp.hlsl")).unwrap();
        let said = places("-fspv-target-env=vulkan1.0");
        for part in ["waves.comp.hlsl:6:5", "return WaveActiveSum(x);", "in function `total`", "waves.comp.hlsl:11:5"] {
            assert!(said.contains(part), "{debug} lacks {part}:\n{said}");
        }
    }
    // For SPIR-V 1.0, glslang puts lines of its own before the text.
    folder.glslang("cube_array.frag", "-g");
    let said = places("-fspv-capability=Shader");
    assert!(said.contains("cube_array.frag:5:1") && said.contains("texture(cubes"), "{said}");

    folder.clang("groups.cl", "-gline-tables-only");
    let said = places("-fspv-target-env=opencl1.2");
    assert!(
        said.contains("`work_group_reduce_add` needs OpenCL 2.0") && said.contains("COLLECTIVE(work_group"),
        "{said}"
    );
    folder.clang("enqueue.cl", "");
    assert!(places("-fspv-target-env=opencl1.2").contains("OpenCL 1.2 has no `enqueue_kernel`"));
}

/// Compiles with our own compiler, and compares on the result if there is one.
fn compare_ours(tally: &mut Tally, folder: &Folder, name: &str, flags: &str) {
    let env = flags.split_whitespace().find_map(|flag| flag.strip_prefix("-fspv-target-env=")).unwrap_or("vulkan1.0");
    if folder.varispv(&format!("{name} {flags} -Fo out.spv")).status == 0 {
        let words = folder.read("out.spv");
        assert_eq!(short(&words, &gate(env)), "", "{name}");
        tally.compare(folder, name, &words, Some(&env.replace("spirv", "spv").replace("universal", "spv")));
    }
}

#[test]
#[ignore = "needs spirv-val"]
fn shared_suites_through_our_compiler() {
    let (folder, mut tally) = (Folder::new(), Tally::default());
    for path in fixtures(shared().join("conformance/features").to_str().unwrap()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let flags = text.lines().find_map(|line| line.strip_prefix("// args:")).unwrap();
        compare_ours(&mut tally, &folder, &folder.take(&path), flags);
    }
    let mut work = vec![shared().join("conformance/execute")];
    while let Some(path) = work.pop() {
        if path.is_dir() {
            work.extend(fixtures(path.to_str().unwrap()));
        } else if path.extension().is_some_and(|end| end == "hlsl") {
            let flags = "-T cs_6_6 -E main -enable-16bit-types -fspv-target-env=vulkan1.2";
            compare_ours(&mut tally, &folder, &folder.take(&path), flags);
        }
    }
    tally.finish(50);
}
