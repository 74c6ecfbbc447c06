//! A stand-in for DXC's library: its COM interfaces, over varispv.
//!
//! Each method's safety is its caller's part of COM: pointers are null or valid for the call, and `this` came from here.
#![allow(unsafe_code)]

mod arguments;
mod blob;
mod com;
mod compiler;
mod include;
mod job;
mod messages;
mod result;
mod stream;
mod text;
mod utils;

use std::ffi::c_void;

use self::com::{E_POINTER, Guid, Hresult, Out, REGDB_E_CLASSNOTREG, give_as, guard, refuse};

const COMPILER: Guid = Guid::new(0x73e22d93_e6ce_47f3_b5bf_f0664f39c1b0);
const COMPILER_ARGS: Guid = Guid::new(0x3e56ae82_224d_470f_a1a1_fe3016ee9f9d);
/// `CLSID_DxcUtils` and `CLSID_DxcLibrary` are one.
const UTILS: Guid = Guid::new(0x6245d6af_66e0_48fd_80b4_4d271796748c);

/// DXC's other classes.
const FOR_DXIL: [(Guid, &str); 8] = [
    (Guid::new(0xef6a8087_b0ea_4d56_9e45_d07e1a8b7806), "DxcLinker"),
    (Guid::new(0xcd1f6b73_2ab0_484d_8edc_ebe7a43ca09f), "DxcDiaDataSource"),
    (Guid::new(0x8ca3e215_f728_4cf3_8cdd_88af917587a1), "DxcValidator"),
    (Guid::new(0xd728db68_f903_4f80_94cd_dccf76ec7151), "DxcAssembler"),
    (Guid::new(0xb9f54489_55b8_400c_ba3a_1675e4728b91), "DxcContainerReflection"),
    (Guid::new(0xae2cd79f_cc22_453f_9b6b_b124e7a5204c), "DxcOptimizer"),
    (Guid::new(0x94134294_411f_4574_b4d0_8741e25240d2), "DxcContainerBuilder"),
    (Guid::new(0x54621dfb_f2ce_457e_ae8c_ec355faeec7c), "DxcPdbUtils"),
];

/// Makes an object of a class, and gives one of its interfaces.
///
/// # Safety
/// The pointers are null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn DxcCreateInstance(class: Option<&Guid>, interface: Option<&Guid>, out: Out) -> Hresult {
    guard(|| {
        let (out, interface) = (out.cleared()?, interface.ok_or(E_POINTER)?);
        match *class.ok_or(E_POINTER)? {
            COMPILER => give_as(compiler::Compiler::new(), interface, out),
            COMPILER_ARGS => give_as(arguments::Arguments::default(), interface, out),
            UTILS => give_as(utils::Utils, interface, out),
            other => {
                match FOR_DXIL.iter().find(|row| row.0 == other) {
                    Some((_, name)) => refuse(name),
                    None => {
                        messages::remark("it has the classes DxcCompiler, DxcCompilerArgs and DxcUtils, and no other")
                    }
                }
                Err(REGDB_E_CLASSNOTREG)
            }
        }
    })
}

/// The same. Objects free their own memory, so the allocator is not needed.
///
/// # Safety
/// The pointers are null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn DxcCreateInstance2(
    _allocator: *mut c_void,
    class: Option<&Guid>,
    interface: Option<&Guid>,
    out: Out,
) -> Hresult {
    // SAFETY: as the caller vouches.
    unsafe { DxcCreateInstance(class, interface, out) }
}
