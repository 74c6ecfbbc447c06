//! The files in `stored/` were written with the release of commit 1577241, and must open in every later one.

use varispv_testkit::validate;

use crate::common::{assert_checks, fixture, folder_with};

fn stored(name: &str) -> Vec<u32> {
    varispv_testkit::read_words(fixture("stored").join(name))
}

#[test]
fn a_stored_module_gives_the_same_results_and_the_same_index() {
    let folder = folder_with(&["stored"]);
    assert_checks(&stored("reduce.spv"));
    folder.ok("specialize reduce.spv --all -o all");
    for name in ["reduce.0.spv", "reduce.1.spv", "reduce.2.spv", "index.json"] {
        let [new, old] = [folder.path().join("all"), fixture("stored")].map(|at| std::fs::read(at.join(name)).unwrap());
        assert!(new == old, "{name}");
    }
}

#[test]
fn a_stored_manifest_builds_and_its_module_specializes_as_it_did() {
    let folder = folder_with(&["stored"]);
    assert!(folder.ok("build").contains("scale   main (half)  main (base)"));
    for (device, capabilities) in [("phone", "Shader,Float16"), ("desktop", "Shader")] {
        folder.ok(&format!("specialize scale.spv --fnvar-capabilities {capabilities} -o out.spv"));
        assert_eq!(folder.words("out.spv"), stored(&format!("scale.{device}.spv")));
        validate(&folder.words(&format!("build/{device}/scale.spv")), "vulkan1.2").unwrap();
    }
}

/// That release did not put the stage into a variant's condition.
#[test]
fn a_stored_module_is_gated_for_its_device() {
    let folder = folder_with(&["stored", "files"]);
    folder.ok("specialize wave-in-pixel.spv --device console.json -o out.spv");
    folder.fails("specialize wave-in-pixel.spv --device handheld.json -o new.spv", 1, "Fragment stage");
}
