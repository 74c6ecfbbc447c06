//! The C library, as its users build with it: from a folder that has been moved, outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use varispv_testkit::run;

use crate::support::Folder;
use crate::{ROOT, dist, quietly};

/// A folder with a copy of the distribution in `moved`.
fn with_dist() -> (Folder, PathBuf) {
    let folder = Folder::new();
    let moved = folder.path().join("moved");
    quietly(Command::new("cp").arg("-r").arg(dist()).arg(&moved));
    (folder, moved)
}

fn sanitized(program: PathBuf) -> Command {
    let mut command = Command::new(program);
    command.env("ASAN_OPTIONS", "detect_leaks=1");
    command
}

#[test]
#[ignore = "needs the libraries, pkg-config and clang-tidy"]
fn plain_c_links_it_statically_by_pkg_config_and_leaks_nothing() {
    let (folder, moved) = with_dist();
    let mut query = Command::new("pkg-config");
    let flags = quietly(
        query.args(["--cflags", "--libs", "--static", "varispv"]).env("PKG_CONFIG_PATH", moved.join("lib/pkgconfig")),
    );
    let source = format!("{ROOT}/tests/embed/clients/api.c");
    std::fs::remove_file(moved.join("lib/libvarispv.so")).unwrap();
    run(
        folder.path(),
        &format!("cc -std=c99 -Wall -Wextra -pedantic -Werror -fsanitize=address {source} {flags} -o api"),
    );
    assert_eq!(quietly(&mut sanitized(folder.path().join("api"))), "");
    run(folder.path(), &format!("clang-tidy-19 --quiet {source} -- -Imoved/include"));
}

#[test]
#[ignore = "needs the libraries, CMake, clang-tidy and lavapipe"]
fn the_cpp_example_gets_another_variant_with_a_feature_enabled() {
    let (folder, moved) = with_dist();
    quietly(Command::new("cp").arg("-r").arg(Path::new(ROOT).join("examples/cpp")).arg(folder.path()));
    folder.take(&Path::new(ROOT).join(".clang-tidy"));
    let prefixes = format!("-DCMAKE_PREFIX_PATH={};{}", moved.display(), std::env::var("VARISPV_TOOLS").unwrap());
    let checks = "-DCMAKE_CXX_FLAGS=-fsanitize=address -DCMAKE_CXX_CLANG_TIDY=clang-tidy-19 -DCMAKE_CXX_COMPILER=c++";
    run(folder.path(), &format!("cmake -G Ninja -S cpp -B out -Werror=dev {prefixes} {checks}"));
    run(folder.path(), "cmake --build out");
    assert!(run(folder.path(), "cmake --build out").contains("no work to do"));
    let mut example = sanitized(folder.path().join("out/scale"));
    example.arg(folder.path().join("out/scale.spv")).env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
    // The sanitizer takes the statics of a driver that has been unloaded for leaks.
    example.env("VK_LOADER_DISABLE_DYNAMIC_LIBRARY_UNLOADING", "1");
    // Lavapipe leaks an object of LLVM's for each shader.
    folder.write("known", "leak:createIntelJITEventListener\n");
    example.env("LSAN_OPTIONS", "suppressions=known:print_suppressions=0").current_dir(folder.path());
    assert_eq!(quietly(&mut example), "scale_wide: 3 75 750000 3000000000\nscale: 3 75 750000 3000000000\n");
}
