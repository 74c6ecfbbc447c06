//! Runs a kernel on the first OpenCL device.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Mutex};

use libloading::Library;

type Handle = *mut c_void;

/// Calls an OpenCL function, whose parameter types follow the arguments.
macro_rules! call {
    ($library:ident.$name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {
        $library.get::<unsafe extern "system" fn($($type),*) -> $result>(stringify!($name).as_bytes())
            .expect(stringify!($name))($($argument),*)
    };
}

/// Runs one work-item of `kernel(global int *)` on one integer, and gives what it leaves there.
pub fn run_one(module: &[u32], kernel: &str, mut value: i32) -> i32 {
    const ALL_DEVICES: u64 = 0xFFFF_FFFF;
    const COPY_HOST_POINTER: u64 = 1 << 5;
    static LOADER: LazyLock<Mutex<Library>> = LazyLock::new(|| {
        let path = std::env::var_os("VARISPV_OPENCL").expect("VARISPV_OPENCL, which `cargo xtask test` sets");
        // SAFETY: the ICD loader's initializers are sound.
        Mutex::new(unsafe { Library::new(path) }.expect("the OpenCL loader"))
    });
    let cl = LOADER.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let name = CString::new(kernel).expect("a name");
    let (mut platform, mut device, mut status) = (null_mut(), null_mut(), 0);
    let none = null::<c_void>();
    // SAFETY: the types are those of cl.h, and every pointer outlives the blocking call that takes it.
    unsafe {
        let found = call!(cl.clGetPlatformIDs(1 => u32, &mut platform => *mut Handle, none => *const c_void) -> i32);
        assert_eq!(found, 0, "no OpenCL platform");
        call!(cl.clGetDeviceIDs(platform => Handle, ALL_DEVICES => u64, 1 => u32, &mut device => *mut Handle,
            none => *const c_void) -> i32);
        let context = call!(cl.clCreateContext(none => *const c_void, 1 => u32, &device => *const Handle,
            none => *const c_void, none => *const c_void, &mut status => *mut i32) -> Handle);
        let program = call!(cl.clCreateProgramWithIL(context => Handle, module.as_ptr() => *const u32,
            size_of_val(module) => usize, &mut status => *mut i32) -> Handle);
        assert_eq!(status, 0, "the driver refuses the module");
        let built = call!(cl.clBuildProgram(program => Handle, 1 => u32, &device => *const Handle,
            c"".as_ptr() => *const c_char, none => *const c_void, none => *const c_void) -> i32);
        assert_eq!(built, 0, "the driver cannot build the module");
        let kernel = call!(cl.clCreateKernel(program => Handle, name.as_ptr() => *const c_char,
            &mut status => *mut i32) -> Handle);
        assert_eq!(status, 0, "no such kernel");
        let buffer = call!(cl.clCreateBuffer(context => Handle, COPY_HOST_POINTER => u64, 4 => usize,
            &value => *const i32, &mut status => *mut i32) -> Handle);
        call!(cl.clSetKernelArg(kernel => Handle, 0 => u32, size_of::<Handle>() => usize, &buffer => *const Handle) -> i32);
        let queue = call!(cl.clCreateCommandQueue(context => Handle, device => Handle, 0 => u64,
            &mut status => *mut i32) -> Handle);
        let ran = call!(cl.clEnqueueNDRangeKernel(queue => Handle, kernel => Handle, 1 => u32, none => *const c_void,
            &1 => *const usize, &1 => *const usize, 0 => u32, none => *const c_void, none => *const c_void) -> i32);
        let read = call!(cl.clEnqueueReadBuffer(queue => Handle, buffer => Handle, 1 => u32, 0 => usize, 4 => usize,
            &mut value => *mut i32, 0 => u32, none => *const c_void, none => *const c_void) -> i32);
        assert_eq!((ran, read), (0, 0), "the kernel did not run");
        call!(cl.clReleaseCommandQueue(queue => Handle) -> i32);
        call!(cl.clReleaseMemObject(buffer => Handle) -> i32);
        call!(cl.clReleaseKernel(kernel => Handle) -> i32);
        call!(cl.clReleaseProgram(program => Handle) -> i32);
        call!(cl.clReleaseContext(context => Handle) -> i32);
    }
    value
}
