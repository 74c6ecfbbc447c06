//! Any two unrelated shaders of one stage link as base and variant, and each comes back as it was.

use std::collections::{BTreeMap, BTreeSet};

use varispv::LinkOptions;
use varispv_testkit::{Rng, shared, write_words};

use crate::common::{Folder, specialized};
use crate::link::{link_with, target};

/// Prints each line of `pairs.txt` whose two modules differ in what an application can see.
const COMPARE: &str = r#"
import sys
from functools import cache
from pathlib import Path
sys.path.insert(0, sys.argv[1])
import module_facts

@cache
def facts(name: str) -> tuple[frozenset[str], frozenset[str]]:
    found = module_facts.read(Path(name))
    return found.interface, found.features

for line in Path("pairs.txt").read_text().splitlines():
    before, after = (facts(name) for name in line.split())
    if before[0] != after[0] or not before[1] <= after[1]:
        print(line, before[0] ^ after[0], before[1] - after[1])
"#;

/// Compiles the conformance suite's shaders. Gives the valid ones, by the stage and the models that a pair must share.
fn corpus(folder: &Folder, env: &str) -> BTreeMap<String, Vec<String>> {
    let (mut groups, mut seen) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
    let cases = std::fs::read_to_string(shared().join("conformance/compile/cases.jsonl")).unwrap();
    for (index, line) in cases.lines().enumerate().filter(|(index, _)| index % 4 == usize::from(env == "vulkan1.0")) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let arguments = Vec::from_iter(case["args"].as_array().unwrap().iter().map(|each| each.as_str().unwrap()));
        let after = |flag| arguments.iter().skip_while(|each| **each != flag).nth(1).copied().unwrap_or("main");
        let stages = [("vs", "vert"), ("ps", "frag"), ("cs", "comp"), ("gs", "geom"), ("hs", "tesc"), ("ds", "tese")];
        let Some((_, stage)) = stages.iter().find(|each| after("-T").starts_with(each.0)) else { continue };
        let (source, entry) = (shared().join("conformance/compile").join(case["file"].as_str().unwrap()), after("-E"));
        if !seen.insert(source.clone()) {
            continue;
        }
        let (source, debug) = (source.display(), ["", "-Od", "-g", "-gVS"][index / 4 % 4]);
        let peer = format!(
            "glslang -D -V {debug} --target-env {env} -S {stage} -e main --sep {entry} --amb --aml {source} -o g{index}.spv"
        );
        let own = format!(
            "{source} -T {} -E {entry} -fspv-entrypoint-name=main -fspv-target-env={env} -Fo v{index}.spv",
            after("-T")
        );
        let built = [
            (folder.try_peer(&peer).is_ok(), format!("g{index}.spv")),
            (folder.run(&own).status == 0, format!("v{index}.spv")),
        ];
        for (_, name) in built.into_iter().filter(|(is_built, name)| {
            *is_built && folder.try_peer(&format!("spirv-val --target-env {env} {name}")).is_ok()
        }) {
            let text = varispv_binary::disassemble(&folder.words(&name));
            let model = text.lines().find(|line| line.contains("OpMemoryModel")).unwrap().trim();
            groups.entry(format!("{stage} {model}")).or_default().push(name);
        }
    }
    groups
}

#[test]
#[ignore = "needs peers and the shared suites"]
fn shared_unrelated_shaders_come_back_whole() {
    for env in ["vulkan1.0", "vulkan1.2"] {
        let (folder, mut rng, mut pairs) = (Folder::new(), Rng::new(2), String::new());
        let groups = corpus(&folder, env);
        for (base, group) in groups.values().flat_map(|group| group.iter().map(move |name| (name, group))) {
            let variant = rng.pick(group);
            println!("{env} {base} {variant}");
            let multi =
                link_with(&[(&folder.words(base), ""), (&folder.words(variant), "target(4)")], &LinkOptions::default());
            for (name, number) in [(base, 5), (variant, 4)] {
                let result = format!("{base}-{number}.spv");
                write_words(folder.path().join(&result), &specialized(&multi, &target(number)));
                folder.peer(&format!("spirv-val --target-env {env} {result}"));
                pairs += &format!("{name} {result}\n");
            }
        }
        println!(
            "{env}: {} pairs, {} of their shaders ours",
            pairs.lines().count() / 2,
            pairs.lines().filter(|line| line.starts_with('v')).count()
        );
        assert!(pairs.lines().count() / 2 >= 100);
        folder.write("pairs.txt", pairs);
        folder.write("compare.py", COMPARE);
        assert_eq!(folder.peer(&format!("python3 -B compare.py {}", shared().join("conformance").display())), "");
    }
}
