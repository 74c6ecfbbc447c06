//! `IDxcCompiler3`, the older `IDxcCompiler` and `IDxcCompiler2`, and the version.

use varispv::{Cache, Report};

use crate::arguments::{self, Define};
use crate::blob::{Blob, Buffer};
use crate::com::{
    Class, E_FAIL, E_INVALIDARG, E_POINTER, Guid, Hresult, Lent, Out, Outcome, S_OK, Table, This, give_as, guard,
    methods,
};
use crate::include::Handler;
use crate::result::{Kind, OPERATION_RESULT, Output, Outputs};
use crate::text::{UNKNOWN, UTF_8, WideText, handed_over, to_wide};
use crate::{job, messages};

/// The release of DXC whose language this is, as in `__DXC_VERSION_MAJOR` and `__DXC_VERSION_MINOR`.
const DXC_VERSION: (u32, u32) = (1, 9);

/// Engines key their caches of shaders by this.
const OWN_VERSION: &str = concat!("varispv-", env!("CARGO_PKG_VERSION"), "\0");

pub struct Compiler {
    cache: Option<Cache>,
}

impl Compiler {
    /// A cache grows with each new source, which a client of DXC does not expect, so it has to be asked for.
    pub fn new() -> Compiler {
        Compiler { cache: std::env::var_os("VARISPV_CACHE").is_some_and(|value| value == "1").then(Cache::new) }
    }
}

impl Class for Compiler {
    const TABLES: &'static [Table] = &[
        // IDxcCompiler3
        Table {
            interfaces: &[Guid::new(0x228b4687_5a6a_4730_900c_9702b2203f54)],
            methods: methods![Compiler: compile, disassemble],
        },
        // IDxcCompiler and IDxcCompiler2
        Table {
            interfaces: &[
                Guid::new(0x8c210bf3_011f_4422_8d70_6f9acb8db617),
                Guid::new(0xa005a9d9_b8bb_4594_b5c9_0e633bec4d37),
            ],
            methods: methods![Compiler: compile_blob, preprocess_blob, disassemble_blob, compile_with_debug],
        },
        // IDxcVersionInfo and IDxcVersionInfo2
        Table {
            interfaces: &[
                Guid::new(0xb04f5b50_2059_4f12_a8ff_a1e0cde1cc7e),
                Guid::new(0xfb6904c4_42f0_4b62_9c46_983af7da7c83),
            ],
            methods: methods![Compiler: get_version, get_flags, get_commit_info],
        },
        // IDxcVersionInfo3
        Table {
            interfaces: &[Guid::new(0x5e13e843_9d25_473c_9ad2_03b2d0b44b1e)],
            methods: methods![Compiler: get_custom_version_string],
        },
    ];
}

unsafe extern "system" fn compile(
    this: This<Compiler>,
    source: Option<&Buffer>,
    words: *const WideText,
    word_count: u32,
    handler: Lent,
    interface: Option<&Guid>,
    out: Out,
) -> Hresult {
    guard(|| {
        let (out, source, interface) = (out.cleared()?, source.ok_or(E_POINTER)?, interface.ok_or(E_POINTER)?);
        // SAFETY: the client passes that many words, and an include handler.
        let (words, handler) = unsafe { (arguments::words(words, word_count)?, Handler::new(handler.get())) };
        give_as(job::compile(source, &words, &handler, this.cache.clone())?, interface, out)
    })
}

extern "system" fn disassemble(
    _: This<Compiler>,
    object: Option<&Buffer>,
    interface: Option<&Guid>,
    out: Out,
) -> Hresult {
    guard(|| {
        let out = out.cleared()?;
        let (status, kind, text) = match job::disassembly(object.ok_or(E_POINTER)?.bytes()?) {
            Ok(text) => (S_OK, Kind::Disassembly, text),
            Err(error) => (E_FAIL, Kind::Errors, messages::render(&Report::from(error), false)),
        };
        let all = vec![Output { kind, blob: Blob::of_text(&text, UTF_8).create()?, name: None }];
        give_as(Outputs { status, primary: Kind::Disassembly, all }, interface.ok_or(E_POINTER)?, out)
    })
}

/// What the older methods share. `first` comes before the client's arguments.
///
/// # Safety
/// The client has passed a blob, arrays of those lengths, and an include handler.
unsafe fn run_on_blob(
    this: &Compiler,
    source: Lent,
    first: Vec<String>,
    (words, word_count): (*const WideText, u32),
    (defines, define_count): (*const Define, u32),
    handler: Lent,
    out: Out,
) -> Outcome {
    let (out, source) = (out.cleared()?, source.get().ok_or(E_POINTER)?);
    // SAFETY: as the caller vouches.
    let outputs = unsafe {
        let words = [first, arguments::words(words, word_count)?, arguments::defines(defines, define_count)?].concat();
        job::compile(&Buffer::of(&source), &words, &Handler::new(handler.get()), this.cache.clone())?
    };
    give_as(outputs, &OPERATION_RESULT, out)
}

unsafe extern "system" fn compile_blob(
    this: This<Compiler>,
    source: Lent,
    name: WideText,
    entry: WideText,
    profile: WideText,
    words: *const WideText,
    word_count: u32,
    defines: *const Define,
    define_count: u32,
    handler: Lent,
    out: Out,
) -> Hresult {
    let first = || arguments::leading(name, entry, profile);
    // SAFETY: the client passes these.
    guard(|| unsafe { run_on_blob(&this, source, first(), (words, word_count), (defines, define_count), handler, out) })
}

unsafe extern "system" fn preprocess_blob(
    this: This<Compiler>,
    source: Lent,
    name: WideText,
    words: *const WideText,
    word_count: u32,
    defines: *const Define,
    define_count: u32,
    handler: Lent,
    out: Out,
) -> Hresult {
    let first = || name.get().into_iter().chain(["-P".to_owned()]).collect();
    // SAFETY: the client passes these.
    guard(|| unsafe { run_on_blob(&this, source, first(), (words, word_count), (defines, define_count), handler, out) })
}

unsafe extern "system" fn disassemble_blob(_: This<Compiler>, object: Lent, out: Out) -> Hresult {
    guard(|| {
        let (out, object) = (out.cleared()?, object.get().ok_or(E_POINTER)?);
        // SAFETY: the client passes a blob.
        let text = job::disassembly(unsafe { Buffer::of(&object) }.bytes()?).map_err(|error| {
            messages::remark(&error.message);
            E_INVALIDARG
        })?;
        out.give(Blob::of_text(&text, UTF_8).create()?)
    })
}

/// SPIR-V holds its own debug information, so the name and the blob that would be a PDB's are empty.
unsafe extern "system" fn compile_with_debug(
    this: This<Compiler>,
    source: Lent,
    name: WideText,
    entry: WideText,
    profile: WideText,
    words: *const WideText,
    word_count: u32,
    defines: *const Define,
    define_count: u32,
    handler: Lent,
    out: Out,
    debug_name: Out,
    debug_blob: Out,
) -> Hresult {
    let (debug_name, debug_blob) = (debug_name.cleared(), debug_blob.cleared());
    // SAFETY: the client passes these.
    let status = unsafe {
        compile_blob(this, source, name, entry, profile, words, word_count, defines, define_count, handler, out)
    };
    if status != S_OK {
        return status;
    }
    guard(|| {
        debug_name.map_or(Ok(()), |out| out.set(handed_over(&to_wide(""))))?;
        debug_blob.map_or(Ok(()), |out| out.give(Blob::copy_of(&[], UNKNOWN).create()?))
    })
}

extern "system" fn get_version(_: This<Compiler>, major: Out<u32>, minor: Out<u32>) -> Hresult {
    guard(|| major.set(DXC_VERSION.0).and(minor.set(DXC_VERSION.1)))
}

extern "system" fn get_flags(_: This<Compiler>, flags: Out<u32>) -> Hresult {
    guard(|| flags.set(0))
}

extern "system" fn get_commit_info(this: This<Compiler>, count: Out<u32>, hash: Out) -> Hresult {
    count.set(0).err().unwrap_or_else(|| get_custom_version_string(this, hash))
}

extern "system" fn get_custom_version_string(_: This<Compiler>, out: Out) -> Hresult {
    guard(|| out.cleared()?.set(handed_over(OWN_VERSION.as_bytes())))
}
