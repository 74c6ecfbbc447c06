//! Names the shared library within itself, so that a program does not record the path that it was linked from.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").expect("Cargo sets it").as_str() {
        "windows" => {}
        "macos" => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libdxcompiler.dylib"),
        _ => println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libdxcompiler.so"),
    }
}
