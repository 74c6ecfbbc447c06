//! A read-only `IStream` over a blob.

use std::ffi::{c_ulong, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::blob::Buffer;
use crate::com::{
    Class, E_ACCESSDENIED, E_INVALIDARG, E_POINTER, Guid, Hresult, Lent, Out, Outcome, S_OK, Table, This, Unknown,
    give_as, guard, methods,
};

pub const STREAM: Guid = Guid::new(0x0000000c_0000_0000_c000_000000000046);
const SEQUENTIAL_STREAM: Guid = Guid::new(0x0c733a30_2a1c_11ce_ade5_00aa0044773d);

pub struct Stream {
    blob: Unknown,
    contents: Buffer,
    position: AtomicU64,
}

/// `STATSTG`.
#[repr(C)]
#[derive(Default)]
struct Statistics {
    name: usize,
    kind: u32,
    size: u64,
    rest: [u32; 14],
}

impl Stream {
    /// # Safety
    /// `blob` is an `IDxcBlob`.
    pub unsafe fn over(blob: Unknown, position: u64) -> Stream {
        // SAFETY: as the caller vouches; the stream keeps the blob.
        Stream { contents: unsafe { Buffer::of(&blob) }, blob, position: position.into() }
    }

    /// The next bytes, which it moves past.
    fn take(&self, most: u64) -> Outcome<&[u8]> {
        let rest = self.contents.bytes()?.get(self.position.load(Relaxed) as usize..).unwrap_or_default();
        let taken = &rest[..most.min(rest.len() as u64) as usize];
        self.position.fetch_add(taken.len() as u64, Relaxed);
        Ok(taken)
    }
}

impl Class for Stream {
    const TABLES: &'static [Table] = &[Table {
        interfaces: &[SEQUENTIAL_STREAM, STREAM],
        methods: methods![Stream: read, write, seek, set_size, copy_to, commit, revert, lock, lock, stat, clone],
    }];
}

unsafe extern "system" fn read(this: This<Stream>, to: *mut u8, most: c_ulong, count: Out<c_ulong>) -> Hresult {
    guard(|| {
        let bytes = this.take(if to.is_null() { return Err(E_POINTER) } else { most as _ })?;
        // SAFETY: the client has room for as many as it asks for.
        unsafe { to.copy_from(bytes.as_ptr(), bytes.len()) };
        count.offer(bytes.len() as c_ulong);
        Ok(())
    })
}

extern "system" fn write(_: This<Stream>, _bytes: *const u8, _size: c_ulong, _count: Out<c_ulong>) -> Hresult {
    E_ACCESSDENIED
}

extern "system" fn seek(this: This<Stream>, distance: i64, origin: u32, position: Out<u64>) -> Hresult {
    guard(|| {
        let origins = [0, this.position.load(Relaxed), this.contents.bytes()?.len() as u64];
        let new = origins.get(origin as usize).and_then(|at| at.checked_add_signed(distance)).ok_or(E_INVALIDARG)?;
        this.position.store(new, Relaxed);
        position.offer(new);
        Ok(())
    })
}

extern "system" fn set_size(_: This<Stream>, _size: u64) -> Hresult {
    E_ACCESSDENIED
}

unsafe extern "system" fn copy_to(
    this: This<Stream>,
    to: Lent,
    most: u64,
    read: Out<u64>,
    written: Out<u64>,
) -> Hresult {
    type Write = unsafe extern "system" fn(*mut c_void, *const u8, c_ulong, &mut c_ulong) -> Hresult;
    guard(|| {
        let (to, bytes, mut count) = (to.get().ok_or(E_POINTER)?, this.take(most.min(u32::MAX.into()))?, 0);
        // SAFETY: that is `ISequentialStream::Write`.
        let status = unsafe { to.method::<Write>(4)(to.this(), bytes.as_ptr(), bytes.len() as c_ulong, &mut count) };
        read.offer(bytes.len() as u64);
        written.offer(count as _);
        if status < 0 { Err(status) } else { Ok(()) }
    })
}

extern "system" fn commit(_: This<Stream>, _flags: u32) -> Hresult {
    S_OK
}

extern "system" fn revert(_: This<Stream>) -> Hresult {
    S_OK
}

extern "system" fn lock(_: This<Stream>, _offset: u64, _size: u64, _kind: u32) -> Hresult {
    E_ACCESSDENIED
}

extern "system" fn stat(this: This<Stream>, out: Out<Statistics>, _flags: u32) -> Hresult {
    const IS_STREAM: u32 = 2;
    guard(|| out.set(Statistics { kind: IS_STREAM, size: this.contents.bytes()?.len() as u64, ..Default::default() }))
}

extern "system" fn clone(this: This<Stream>, out: Out) -> Hresult {
    // SAFETY: the blob is the one that this stream was made over.
    guard(|| give_as(unsafe { Stream::over(this.blob.clone(), this.position.load(Relaxed)) }, &STREAM, out.cleared()?))
}
