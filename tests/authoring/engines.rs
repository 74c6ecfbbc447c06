//! Whole engines through `build`.

use varispv_testkit::engine::{MINIENGINE, WICKED};

use crate::support::Folder;
use crate::tree;

#[test]
#[ignore = "needs the engines"]
fn the_shared_engines_get_the_same_bytes_whatever_work_is_shared() {
    for engine in [MINIENGINE, WICKED] {
        let folder = Folder::new();
        let shaders = engine.lay_out(folder.path());
        let builds = ["1", "2"].map(|threads| {
            assert_eq!(folder.varispv(&format!("build -j{threads} -o on{threads}")).status, 0);
            tree(&folder.path().join(format!("on{threads}")), ".spv")
        });
        for shader in shaders {
            assert_eq!(folder.varispv(&shader.arguments()).status, 0, "{}", shader.name);
            let alone = std::fs::read(folder.path().join("alone.spv")).unwrap();
            assert!(builds.iter().all(|build| build[&format!("{}.spv", shader.name)] == alone), "{}", shader.name);
        }
    }
}
