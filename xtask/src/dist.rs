//! `cargo xtask dist`: the program and the libraries, laid out in a folder that can be moved.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Result, cargo, root, standard_library, target_folder};

/// The most that the run-time library may take, stripped.
const RUNTIME_BYTES: u64 = 1_500_000;

/// What brings it under that: a standard library without backtraces and with small sorts, no places in panics, frame
/// pointers, which halve the tables for unwinding, and one copy of equal functions where the linker is lld.
const SMALLEST: [&str; 5] = [
    "-Zbuild-std-features=optimize_for_size,panic-unwind",
    "--config",
    "target.'cfg(all())'.rustflags = ['-Zlocation-detail=none', '-Cforce-frame-pointers']",
    "--config",
    "target.x86_64-unknown-linux-gnu.rustflags = ['-Clink-arg=-Wl,--icf=all,-O2']",
];

#[derive(clap::Args)]
pub struct Options {
    /// Only what loading needs, in target/dist-runtime: the C library without the HLSL compiler, and the layer
    #[arg(long)]
    pub runtime: bool,
}

/// How a platform names its files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Linux,
    MacOs,
    WindowsGnu,
    WindowsMsvc,
}

/// A file that Cargo builds, with its place in the folder.
struct Product {
    /// What stands for that place in the templates.
    key: &'static str,
    built: String,
    place: String,
}

impl Platform {
    pub const HOST: Platform = match (cfg!(windows), cfg!(target_env = "msvc"), cfg!(target_os = "macos")) {
        (true, true, _) => Platform::WindowsMsvc,
        (true, false, _) => Platform::WindowsGnu,
        (_, _, true) => Platform::MacOs,
        _ => Platform::Linux,
    };

    fn is_windows(self) -> bool {
        matches!(self, Platform::WindowsGnu | Platform::WindowsMsvc)
    }

    /// What Rust's standard library needs beside the static library.
    fn system_libraries(self) -> &'static [&'static str] {
        match self {
            Platform::Linux => &["pthread", "dl", "m"],
            Platform::MacOs => &["iconv"],
            Platform::WindowsGnu | Platform::WindowsMsvc => &["ntdll", "userenv", "ws2_32", "dbghelp"],
        }
    }

    fn products(self, is_runtime: bool) -> Vec<Product> {
        let product = |key, built: String, folder: &str| Product { key, place: format!("{folder}/{built}"), built };
        let shared = |key, name: &str| match self {
            Platform::Linux => product(key, format!("lib{name}.so"), "lib"),
            Platform::MacOs => product(key, format!("lib{name}.dylib"), "lib"),
            Platform::WindowsGnu | Platform::WindowsMsvc => product(key, format!("{name}.dll"), "bin"),
        };
        let import = |key, name: &str| match self {
            Platform::WindowsGnu => Some(product(key, format!("lib{name}.dll.a"), "lib")),
            Platform::WindowsMsvc => {
                Some(Product { key, built: format!("{name}.dll.lib"), place: format!("lib/{name}.lib") })
            }
            Platform::Linux | Platform::MacOs => None,
        };
        let archive = match self {
            Platform::WindowsMsvc => {
                Product { key: "STATIC", built: "varispv.lib".into(), place: "lib/varispv_static.lib".into() }
            }
            _ => product("STATIC", "libvarispv.a".into(), "lib"),
        };
        let mut all = vec![shared("SHARED", "varispv"), archive, shared("LAYER", "VkLayer_varispv")];
        all.extend(import("SHARED_IMPORT", "varispv"));
        if !is_runtime {
            let program = if self.is_windows() { "varispv.exe" } else { "varispv" };
            all.extend([product("PROGRAM", program.into(), "bin"), shared("DXC", "dxcompiler")]);
            all.extend(import("DXC_IMPORT", "dxcompiler"));
        }
        all
    }
}

/// Each file of `embed/package`, with its folder.
const TEMPLATES: [(&str, &str); 5] = [
    ("varispvAddShader.cmake", "lib/cmake/varispv"),
    ("varispvConfig.cmake", "lib/cmake/varispv"),
    ("varispvConfigVersion.cmake", "lib/cmake/varispv"),
    ("varispv.pc", "lib/pkgconfig"),
    ("VkLayer_varispv.json", "share/vulkan/explicit_layer.d"),
];

const SOURCES: [(&str, &str); 3] = [
    ("embed/c/include/varispv.h", "include/varispv.h"),
    ("LICENSE-APACHE", "share/doc/varispv/LICENSE-APACHE"),
    ("LICENSE-MIT", "share/doc/varispv/LICENSE-MIT"),
];

/// What each `@KEY@` of the templates becomes.
fn substitutions(platform: Platform) -> Vec<(&'static str, String)> {
    let libraries = platform.system_libraries();
    let mut all = vec![
        ("VERSION", env!("CARGO_PKG_VERSION").to_owned()),
        ("SYSTEM_LIBRARIES", libraries.join(";")),
        ("SYSTEM_FLAGS", format!("-l{}", libraries.join(" -l"))),
    ];
    for Product { key, place, .. } in platform.products(false) {
        // The loader takes the path from the manifest's folder, and on Windows only with backslashes.
        let from_manifest =
            || format!("../../../{place}").replace('/', if platform.is_windows() { r"\\" } else { "/" });
        all.push((key, if key == "LAYER" { from_manifest() } else { place }));
    }
    // Only Windows has these, whose values then come first.
    all.extend(["SHARED_IMPORT", "DXC_IMPORT"].map(|key| (key, String::new())));
    all
}

/// Fills the folder `dist` anew from what Cargo has built in another.
pub fn lay_out(built: &Path, dist: &Path, platform: Platform, is_runtime: bool) -> Result {
    let staging = dist.with_extension("new");
    let room = |place: &str| -> Result<PathBuf> {
        let path = staging.join(place);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        Ok(path)
    };
    let remove = |folder: &Path| if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
    remove(&staging)?;
    let products = platform.products(is_runtime).into_iter().map(|each| (built.join(each.built), each.place));
    for (from, place) in products.chain(SOURCES.map(|(from, place)| (root().join(from), place.to_owned()))) {
        fs::copy(&from, room(&place)?).map_err(|error| format!("{}: {error}", from.display()))?;
    }
    for (name, folder) in TEMPLATES {
        let mut text = fs::read_to_string(root().join("embed/package").join(name))?;
        for (key, value) in substitutions(platform) {
            text = text.replace(&format!("@{key}@"), &value);
        }
        fs::write(room(&format!("{folder}/{name}"))?, text)?;
    }
    remove(dist)?;
    Ok(fs::rename(staging, dist)?)
}

/// Adds to `cargo build` the packages that the folder is made of.
pub fn choose_packages(build: &mut Command, is_runtime: bool) -> &mut Command {
    build.args(["--package", "varispv-c", "--package", "varispv-layer"]);
    build.args(if is_runtime {
        &["--no-default-features"][..]
    } else {
        &["--package", "varispv", "--package", "varispv-dxc"]
    })
}

/// Builds and lays out the folder, and gives its path.
pub fn run(options: &Options) -> Result<PathBuf> {
    let mut build = cargo();
    choose_packages(build.args(["build", "--locked"]), options.runtime);
    let (built, dist) = if options.runtime {
        let host = standard_library::rustc_fact("host")?;
        standard_library::build_with(build.args(["--profile", "runtime"]), &host)?;
        build.args(SMALLEST);
        (target_folder().join(host).join("runtime"), target_folder().join("dist-runtime"))
    } else {
        build.arg("--release");
        (target_folder().join("release"), target_folder().join("dist"))
    };
    crate::run(&mut build)?;
    lay_out(&built, &dist, Platform::HOST, options.runtime)?;
    if options.runtime {
        let library = dist.join(&Platform::HOST.products(true)[0].place);
        let bytes = library.metadata()?.len();
        eprintln!("{} has {bytes} bytes", library.display());
        if bytes > RUNTIME_BYTES {
            return Err(format!("that is more than {RUNTIME_BYTES}").into());
        }
    }
    Ok(dist)
}
