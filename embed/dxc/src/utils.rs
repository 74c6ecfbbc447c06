//! `IDxcUtils`, and the older `IDxcLibrary`, which has much the same methods in another order.

use std::ffi::c_void;

use crate::arguments::{self, ARGUMENTS, Arguments, Define};
use crate::blob::{BLOB, BLOB_ENCODING, Blob, Buffer, Owner};
use crate::com::{
    Class, E_INVALIDARG, E_NOTIMPL, E_POINTER, Guid, Hresult, Lent, Out, Outcome, Table, This, give_as, guard, items,
    methods, refuse,
};
use crate::include::{DiskHandler, INCLUDE_HANDLER, status_of};
use crate::messages;
use crate::stream::{STREAM, Stream};
use crate::text::{UNKNOWN, UTF_8, WIDE, WideText};

pub struct Utils;

impl Class for Utils {
    const TABLES: &'static [Table] = &[
        // IDxcUtils
        Table {
            interfaces: &[Guid::new(0x4605c4cb_2019_492a_ada4_65f20bb7d67f)],
            methods: methods![Utils:
                create_blob_from_blob, create_blob_from_pinned, move_to_blob, create_blob, load_file, create_stream,
                create_include_handler, get_blob_as::<UTF_8>, get_blob_as::<WIDE>, get_container_part,
                create_reflection, build_arguments, get_pdb_contents,
            ],
        },
        // IDxcLibrary
        Table {
            interfaces: &[Guid::new(0xe5204dc7_d18c_4c3c_bdfb_851673980fe7)],
            methods: methods![Utils:
                set_malloc, create_blob_from_blob, load_file, create_blob_from_pinned, create_blob, move_to_blob,
                create_include_handler, create_stream, get_blob_as::<UTF_8>, get_blob_as::<WIDE>,
            ],
        },
    ];
}

extern "system" fn set_malloc(_: This<Utils>, _allocator: Lent) -> Hresult {
    messages::remark("SetMalloc cannot be used: objects have the system's allocator");
    E_NOTIMPL
}

unsafe extern "system" fn create_blob_from_blob(
    _: This<Utils>,
    whole: Lent,
    offset: u32,
    size: u32,
    out: Out,
) -> Hresult {
    guard(|| {
        let (out, whole) = (out.cleared()?, whole.get().ok_or(E_POINTER)?);
        // SAFETY: the client passes a blob, which the part keeps.
        let part = unsafe {
            let contents = Buffer::of(&whole);
            let part = contents.bytes()?.get(offset as usize..).and_then(|rest| rest.get(..size as usize));
            Blob::at(part.ok_or(E_INVALIDARG)?.as_ptr(), size as usize, contents.code_page, Owner::Blob(whole))
        };
        give_as(part, &BLOB, out)
    })
}

/// # Safety
/// `owner` keeps that many bytes there.
unsafe fn give_borrowed(bytes: *const u8, size: u32, code_page: u32, owner: Owner, out: Out) -> Outcome {
    // SAFETY: as the caller vouches.
    let blob = unsafe { items(bytes, size as usize).map(|_| Blob::at(bytes, size as usize, code_page, owner)) }?;
    give_as(blob, &BLOB_ENCODING, out)
}

unsafe extern "system" fn create_blob_from_pinned(
    _: This<Utils>,
    bytes: *const u8,
    size: u32,
    code_page: u32,
    out: Out,
) -> Hresult {
    // SAFETY: the client keeps pinned bytes for as long as their blob.
    guard(|| unsafe { give_borrowed(bytes, size, code_page, Owner::Client, out.cleared()?) })
}

unsafe extern "system" fn move_to_blob(
    _: This<Utils>,
    bytes: *const u8,
    allocator: Lent,
    size: u32,
    code_page: u32,
    out: Out,
) -> Hresult {
    guard(|| {
        let (out, owner) = (out.cleared()?, Owner::Allocator(allocator.get().ok_or(E_POINTER)?));
        // SAFETY: the client gives up bytes that came from that allocator.
        unsafe { give_borrowed(bytes, size, code_page, owner, out) }
    })
}

unsafe extern "system" fn create_blob(
    _: This<Utils>,
    bytes: *const u8,
    size: u32,
    code_page: u32,
    out: Out,
) -> Hresult {
    // SAFETY: the client passes that many bytes.
    guard(|| out.cleared()?.give(Blob::copy_of(unsafe { items(bytes, size as usize) }?, code_page).create()?))
}

extern "system" fn load_file(_: This<Utils>, name: WideText, code_page: Option<&u32>, out: Out) -> Hresult {
    guard(|| {
        let (out, name) = (out.cleared()?, name.get().ok_or(E_POINTER)?);
        let bytes = std::fs::read(name).map_err(status_of)?;
        out.give(Blob::copy_of(&bytes, code_page.copied().unwrap_or(UNKNOWN)).create()?)
    })
}

unsafe extern "system" fn create_stream(_: This<Utils>, blob: Lent, out: Out) -> Hresult {
    guard(|| {
        let (out, blob) = (out.cleared()?, blob.get().ok_or(E_POINTER)?);
        // SAFETY: the client passes a blob.
        give_as(unsafe { Stream::over(blob, 0) }, &STREAM, out)
    })
}

extern "system" fn create_include_handler(_: This<Utils>, out: Out) -> Hresult {
    guard(|| give_as(DiskHandler, &INCLUDE_HANDLER, out.cleared()?))
}

unsafe extern "system" fn get_blob_as<const CODE_PAGE: u32>(_: This<Utils>, blob: Lent, out: Out) -> Hresult {
    guard(|| {
        let (out, blob) = (out.cleared()?, blob.get().ok_or(E_POINTER)?);
        // SAFETY: the client passes a blob.
        let contents = unsafe { Buffer::of(&blob) };
        let text = contents.text().inspect_err(|_| messages::remark(&messages::unknown_page(contents.code_page)))?;
        out.give(Blob::of_text(&text, CODE_PAGE).create()?)
    })
}

unsafe extern "system" fn build_arguments(
    _: This<Utils>,
    name: WideText,
    entry: WideText,
    profile: WideText,
    words: *const WideText,
    word_count: u32,
    defines: *const Define,
    define_count: u32,
    out: Out,
) -> Hresult {
    guard(|| {
        let (out, all) = (out.cleared()?, Arguments::default());
        all.add(arguments::leading(name, entry, profile));
        // SAFETY: the client passes arrays of those lengths.
        all.add(unsafe { [arguments::words(words, word_count)?, arguments::defines(defines, define_count)?] }.concat());
        give_as(all, &ARGUMENTS, out)
    })
}

fn only_for_dxil(method: &str, outs: &[Out]) -> Hresult {
    outs.iter().for_each(|out| out.offer(std::ptr::null_mut()));
    refuse(method);
    E_NOTIMPL
}

extern "system" fn get_container_part(_: This<Utils>, _: *const c_void, _: u32, part: Out, size: Out<u32>) -> Hresult {
    size.offer(0);
    only_for_dxil("GetDxilContainerPart", &[part])
}

extern "system" fn create_reflection(_: This<Utils>, _: *const c_void, _: *const Guid, out: Out) -> Hresult {
    only_for_dxil("CreateReflection", &[out])
}

extern "system" fn get_pdb_contents(_: This<Utils>, _: Lent, hash: Out, container: Out) -> Hresult {
    only_for_dxil("GetPDBContents", &[hash, container])
}
