//! The HLSL compiler. A build without it has the same functions, and makes no compiler.

use std::ffi::{c_char, c_void};

use crate::arguments::{self, free, items, missing, text};
use crate::device::VarispvDevice;
use crate::result::{VarispvResult, attempt, create, respond};

#[cfg_attr(feature = "hlsl", path = "compile/with_hlsl.rs")]
#[cfg_attr(not(feature = "hlsl"), path = "compile/without_hlsl.rs")]
/// cbindgen:ignore
mod backend;

/// Compiles HLSL with one set of flags.
pub struct VarispvCompiler(backend::Compiler);

/// Lets compilations share the work on the headers that they have in common. It never changes a result. It holds up to
/// about 200 MB for each compilation that runs at once, until it and the compilers that have it are freed.
pub struct VarispvCache(backend::Cache);

/// Serves an included file, on the thread and the stack that called the compiler. It returns false if there is none at
/// `path`, and the search goes on. The bytes are copied before it is called again. It must not throw or `longjmp`.
pub type VarispvInclude = Option<
    unsafe extern "C" fn(user: *mut c_void, path: *const c_char, data: *mut *const c_void, size: *mut usize) -> bool,
>;

/// What a compilation is to make.
#[derive(Clone, Copy)]
enum Product {
    Module,
    Text,
}

/// A compiler with DXC's flags, such as {"-T", "ps_6_0", "-E", "main"}, but none that names a file to read or write.
/// NULL on failure, and in a run-time build of the library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_compiler_new(
    flags: *const *const c_char,
    flag_count: usize,
    error: *mut *mut VarispvResult,
) -> *mut VarispvCompiler {
    // SAFETY: the header asks for valid pointers.
    unsafe { create(error, || backend::Compiler::new(arguments::flags(flags, flag_count)?).map(VarispvCompiler)) }
}

/// Resolves variants for a device at once, as `--device` does. NULL undoes that.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_compiler_set_device(compiler: Option<&mut VarispvCompiler>, device: Option<&VarispvDevice>) {
    if let Some(compiler) = compiler {
        compiler.0.set_device(device.map(|device| device.0.clone()));
    }
}

/// Holds code to what every device is known to have, as `--profile` does; a variant may exceed it. NULL undoes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_compiler_set_baseline(
    compiler: Option<&mut VarispvCompiler>,
    baseline: Option<&VarispvDevice>,
    error: *mut *mut VarispvResult,
) -> bool {
    let work = || {
        let features = compiler.ok_or_else(|| missing("compiler"))?.0.features_mut();
        *features = baseline.map_or_else(|| features.without_profiles(), |baseline| baseline.0.gate(features));
        Ok(())
    };
    // SAFETY: the header asks for a pointer that can be written.
    unsafe { attempt(error, work) }.is_some()
}

/// Gives a compiler a cache, which any number of compilers on any threads may share. NULL takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_compiler_set_cache(compiler: Option<&mut VarispvCompiler>, cache: Option<&VarispvCache>) {
    if let Some(compiler) = compiler {
        compiler.0.set_cache(cache.map(|cache| cache.0.clone()));
    }
}

/// An empty cache.
#[unsafe(no_mangle)]
pub extern "C" fn varispv_cache_new() -> *mut VarispvCache {
    Box::into_raw(Box::new(VarispvCache(backend::Cache::default())))
}

/// Frees a cache. Compilers that have it may go on using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_cache_free(cache: *mut VarispvCache) {
    // SAFETY: it was boxed here, and the header forbids using it again.
    unsafe { free(cache) }
}

/// Frees a compiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_compiler_free(compiler: *mut VarispvCompiler) {
    // SAFETY: it was boxed here, and the header forbids using it again.
    unsafe { free(compiler) }
}

/// Compiles `source`, the `size` bytes of the file `name`, in UTF-8 or in UTF-16 with a byte order mark.
/// `include` gets `user`; if it is NULL, includes are read from the disk. See `varispv_result_words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_compile(
    compiler: Option<&VarispvCompiler>,
    name: *const c_char,
    source: *const c_void,
    size: usize,
    include: VarispvInclude,
    user: *mut c_void,
) -> *mut VarispvResult {
    // SAFETY: the header asks for valid pointers.
    unsafe { run(Product::Module, compiler, name, (source, size), (include, user)) }
}

/// Like `varispv_compile`, but stops after preprocessing. See `varispv_result_text`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn varispv_preprocess(
    compiler: Option<&VarispvCompiler>,
    name: *const c_char,
    source: *const c_void,
    size: usize,
    include: VarispvInclude,
    user: *mut c_void,
) -> *mut VarispvResult {
    // SAFETY: the header asks for valid pointers.
    unsafe { run(Product::Text, compiler, name, (source, size), (include, user)) }
}

unsafe fn run(
    product: Product,
    compiler: Option<&VarispvCompiler>,
    name: *const c_char,
    (source, size): (*const c_void, usize),
    include: (VarispvInclude, *mut c_void),
) -> *mut VarispvResult {
    respond(|result| {
        let compiler = compiler.ok_or_else(|| missing("compiler"))?;
        // SAFETY: the header asks for valid pointers, and for a callback that keeps its rules.
        unsafe {
            let (name, source) = (text(name, "name")?, items(source.cast::<u8>(), size, "source")?);
            backend::run(&compiler.0, product, &name, source, include, result);
        }
        Ok(())
    })
}
