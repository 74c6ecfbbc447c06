//! The stand-in for DXC: under hassle-rs, which has the older interfaces, and under calls by hand for the newer.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_ulong, c_void};
use std::path::MAIN_SEPARATOR;
use std::ptr::{null, null_mut};

use hassle_rs::{Dxc, DxcIncludeHandler};

use crate::support::Folder;
use crate::{compile, in_child, library};

const SOURCE: &str = "#include \"sub/tint.hlsli\"\nfloat4 ps() : SV_Target { return tint * SCALE; }";
const HEADER: &str = "static const float4 tint = 0.25; // \u{e9}\u{1f600}";

/// What `SOURCE` is with `SCALE` as 2.
fn expected() -> Vec<u8> {
    let words = compile("-T ps_6_0 -E ps -DSCALE=2", &format!("{HEADER}\n{}", SOURCE.lines().last().unwrap()));
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

struct Includes(Vec<String>);

impl DxcIncludeHandler for Includes {
    fn load_source(&mut self, name: String) -> Option<String> {
        self.0.push(name.replace(MAIN_SEPARATOR, "/"));
        name.contains("lib").then(|| HEADER.to_owned())
    }
}

/// The module or the errors, and the files that were asked for.
fn hassle(dxc: &Dxc, source: &str, arguments: &[&str]) -> (Result<Vec<u8>, String>, Vec<String>) {
    let (compiler, utils) = (dxc.create_compiler().unwrap(), dxc.create_library().unwrap());
    let (blob, mut includes) = (utils.create_blob_with_encoding_from_str(source).unwrap(), Includes(Vec::new()));
    let result =
        compiler.compile(&blob, "a.hlsl", "ps", "ps_6_0", arguments, Some(&mut includes), &[("SCALE", Some("2"))]);
    let errors = |(result, _): (hassle_rs::DxcOperationResult, _)| {
        assert!(result.get_result().unwrap().as_slice::<u8>().is_empty());
        utils.get_blob_as_string(&result.get_error_buffer().unwrap().into()).unwrap()
    };
    (result.map(|result| result.get_result().unwrap().to_vec()).map_err(errors), includes.0)
}

#[test]
#[ignore = "needs the libraries"]
fn hassle_gets_modules_and_errors_in_dxcs_shape() {
    in_child(&[("VARISPV_CACHE", "1")]);
    let dxc = Dxc::new(Some(library("dxcompiler"))).unwrap();
    let (module, asked) = hassle(&dxc, SOURCE, &["-spirv", "-I", "lib"]);
    assert_eq!(module.unwrap(), expected());
    assert_eq!(asked, ["./sub/tint.hlsli", "./lib/sub/tint.hlsli"]);
    let errors = hassle(&dxc, "float4 ps(float4 tint : T) : SV_Target {\n\treturn tnit; }", &["-spirv"]).0.unwrap_err();
    let lines = Vec::from_iter(errors.lines());
    assert!(lines[0].starts_with("a.hlsl:2:9: error: ") && lines[2].starts_with("\t       ^~~~"), "{errors}");
    assert!(errors.contains("a.hlsl:2:9: note: did you mean `tint`?"), "{errors}");
    assert!(
        hassle(&dxc, "?", &["-spirv", "-fdiagnostics-format=msvc"]).0.unwrap_err().starts_with("a.hlsl(1,1): error: ")
    );
    assert!(hassle(&dxc, SOURCE, &["-Ilib"]).0.unwrap_err().contains("makes only SPIR-V, and -spirv is not given"));
    assert!(hassle(&dxc, SOURCE, &["-spirv", "-Fd", "a.pdb"]).0.unwrap_err().contains("for DXIL alone"));

    let (compiler, utils) = (dxc.create_compiler().unwrap(), dxc.create_library().unwrap());
    let blob = utils.create_blob_with_encoding_from_str("SCALE").unwrap();
    let text = compiler.preprocess(&blob, "/Data/a.hlsl", &["-spirv"], None, &[("SCALE", Some("1234"))]).ok().unwrap();
    assert!(utils.get_blob_as_string(&text.get_result().unwrap()).unwrap().contains("1234"));
    let blob = utils.create_blob_with_encoding_from_str("void ps() {}").unwrap();
    let (result, ..) = compiler.compile_with_debug(&blob, "a", "ps", "ps_6_0", &["-spirv"], None, &[]).ok().unwrap();
    let listing = compiler.disassemble(&result.get_result().unwrap()).unwrap();
    assert!(utils.get_blob_as_string(&listing.into()).unwrap().contains("OpEntryPoint Fragment"));
}

#[test]
#[ignore = "needs the libraries"]
#[cfg(target_os = "linux")]
fn four_threads_make_a_thousand_calls_and_memory_does_not_grow() {
    unsafe extern "C" {
        /// Its fifth and eighth members are the bytes in use.
        safe fn mallinfo2() -> Usage;
    }
    #[repr(C)]
    struct Usage([usize; 10]);
    if in_child(&[]).is_some() {
        return;
    }
    let dxc = Dxc::new(Some(library("dxcompiler"))).unwrap();
    let after = |calls: usize| {
        let work = || {
            for turn in 0..calls / 4 {
                let outcome = hassle(&dxc, if turn % 5 == 0 { "?" } else { SOURCE }, &["-spirv", "-Ilib"]).0;
                assert_eq!(outcome.is_ok(), turn % 5 != 0);
            }
        };
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(work)).map(|thread| thread.join().unwrap()));
        let (Usage(heap), maps) = (mallinfo2(), std::fs::read_to_string("/proc/self/maps").unwrap());
        (heap[4] + heap[7], maps.lines().count())
    };
    let (before, after) = (after(40), after(1000));
    // One allocation a call would be 32,000 bytes, and one stack 2,000 mappings.
    assert!(after.0 < before.0 + 16_000 && after.1 < before.1 + 50, "{before:?} {after:?}");
}

#[cfg(windows)]
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

#[cfg(not(windows))]
fn wide(text: &str) -> Vec<u32> {
    text.chars().map(u32::from).chain([0]).collect()
}

#[repr(C)]
struct Guid(u32, u16, u16, [u8; 8]);

fn id(digits: u128) -> Guid {
    Guid((digits >> 96) as u32, (digits >> 80) as u16, (digits >> 64) as u16, (digits as u64).to_be_bytes())
}

const BLOB: u128 = 0x8ba5fb08_5195_40e2_ac58_0d989c3a0102;
const BLOB_UTF8: u128 = 0x3da636c9_ba71_4024_a301_30cbf125305b;
const RESULT: u128 = 0x58346cda_dde7_4497_9461_6f87af5e0659;

/// `DxcBuffer`.
#[repr(C)]
struct Buffer(*const u8, usize, u32);

/// A count on an object.
#[repr(transparent)]
struct Object(*mut c_void);

/// Calls the method at a place in an object's table.
macro_rules! call {
    ($object:expr, $index:expr => $result:ty $(, $argument:expr)*) => {{
        let this = $object.0;
        // SAFETY: the places and the arguments are those of the documented interfaces.
        unsafe {
            let method = *this.cast::<*const *const ()>().read().add($index);
            std::mem::transmute::<*const (), extern "system" fn(*mut c_void $(, call!(@ $argument))*) -> $result>(method)(this $(, $argument)*)
        }
    }};
    (@ $argument:expr) => { _ };
}

/// Calls a method whose last parameter takes a new object.
macro_rules! make {
    ($object:expr, $index:expr $(, $argument:expr)*) => {{
        let mut made = Object(null_mut());
        assert_eq!(call!($object, $index => i32 $(, $argument)*, &raw mut made), 0);
        made
    }};
}

impl Drop for Object {
    fn drop(&mut self) {
        if !self.0.is_null() {
            call!(self, 2 => c_ulong);
        }
    }
}

impl Object {
    fn bytes(&self) -> Vec<u8> {
        let (at, size) = (call!(self, 3 => *const u8), call!(self, 4 => usize));
        // SAFETY: the blob has that many.
        unsafe { std::slice::from_raw_parts(at, size) }.to_vec()
    }

    fn text(&self) -> String {
        let at = call!(self, 6 => *const c_char);
        // SAFETY: an `IDxcBlobUtf8` has a string.
        let text = unsafe { CStr::from_ptr(at) }.to_str().unwrap();
        assert_eq!(text.len(), call!(self, 7 => usize));
        text.to_owned()
    }

    /// An output of a result, and its name.
    fn output(&self, kind: u32, interface: u128) -> (Object, Object) {
        let mut output = Object(null_mut());
        let name = make!(self, 7, kind, &id(interface), &raw mut output);
        (output, name)
    }
}

#[test]
#[ignore = "needs the libraries"]
fn the_newer_interfaces_compile_a_file_in_any_encoding() {
    // SAFETY: it is our library, and that is the function's type.
    let library = unsafe { libloading::Library::new(library("dxcompiler")) }.unwrap();
    let create: extern "system" fn(&Guid, &Guid, &mut Object) -> i32 =
        *unsafe { library.get(b"DxcCreateInstance") }.unwrap();
    let new = |class, interface| {
        let mut made = Object(null_mut());
        if create(&id(class), &id(interface), &mut made) == 0 { Some(made) } else { None }
    };
    let utils = new(0x6245d6af_66e0_48fd_80b4_4d271796748c, 0x4605c4cb_2019_492a_ada4_65f20bb7d67f).unwrap();
    let compiler = new(0x73e22d93_e6ce_47f3_b5bf_f0664f39c1b0, 0x228b4687_5a6a_4730_900c_9702b2203f54).unwrap();
    let validator = new(0x8ca3e215_f728_4cf3_8cdd_88af917587a1, 0xa6e82bd2_1fd7_4826_9811_2857e797f49a);
    let (version, mut numbers) = (make!(compiler, 0, &id(0xb04f5b50_2059_4f12_a8ff_a1e0cde1cc7e)), [0u32; 2]);
    call!(version, 3 => i32, &raw mut numbers[0], &raw mut numbers[1]);
    assert!(validator.is_none() && numbers == [1, 9]);

    let folder = Folder::new();
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    folder.write("\u{e9}/sub/tint.hlsli", utf_16(&format!("\u{feff}{HEADER}\r\n")));
    let [name, entry, profile, define, two] =
        [folder.path().join("\u{e9}").join("a.hlsl").to_str().unwrap(), "ps", "ps_6_0", "SCALE", "2"].map(wide);
    let defines = [define.as_ptr(), two.as_ptr()];
    let arguments =
        make!(utils, 14, name.as_ptr(), entry.as_ptr(), profile.as_ptr(), null::<u8>(), 0u32, &defines, 1u32);
    let more = [c"-spirv", c"-Fo", c"a.spv"].map(CStr::as_ptr);
    assert_eq!(call!(arguments, 6 => i32, &more, 3u32), 0);
    let (words, count, handler) = (call!(arguments, 3 => *const c_void), call!(arguments, 4 => u32), make!(utils, 9));
    let compile = |bytes: &[u8], code_page| {
        make!(compiler, 3, &Buffer(bytes.as_ptr(), bytes.len(), code_page), words, count, handler.0, &id(RESULT))
    };
    let utf_32 = Vec::from_iter(SOURCE.chars().flat_map(|each| u32::from(each).to_le_bytes()));
    let marked = format!("\u{feff}{}\0", SOURCE.replace('\n', "\r\n")).into_bytes();
    for (bytes, code_page) in [(SOURCE.into(), 0), (marked, 65001), (utf_16(SOURCE), 1200), (utf_32, 12000)] {
        let result = compile(&bytes, code_page);
        assert_eq!(result.output(2, BLOB_UTF8).0.text(), "");
        let (module, name) = result.output(1, BLOB);
        assert!(module.bytes() == expected() && make!(utils, 10, name.0).text() == "a.spv");
    }
    let failed = compile(b"\xe9", 1252);
    let mut status = 0;
    call!(failed, 3 => i32, &raw mut status);
    assert!(
        status < 0
            && call!(failed, 6 => u8, 1u32) == 0
            && failed.output(2, BLOB_UTF8).0.text().contains("code page 1252")
    );

    let whole = make!(utils, 6, "a\u{e9}cd".as_ptr(), 5u32, 65001u32);
    let part = make!(utils, 3, whole.0, 1u32, 3u32);
    drop(whole);
    let as_wide = make!(utils, 11, part.0);
    assert!(call!(as_wide, 7 => usize) == 2 && make!(utils, 10, as_wide.0).text() == "\u{e9}c");
    let (stream, mut room, mut read) = (make!(utils, 8, part.0), [0u8; 8], 0 as c_ulong);
    call!(stream, 5 => i32, -1i64, 2u32, null::<u64>());
    call!(stream, 3 => i32, &raw mut room, 8 as c_ulong, &raw mut read);
    assert_eq!((read, room[0]), (1, b'c'));
}
