//! `IDxcBlob`, with its encodings.

use std::ffi::c_void;
use std::ptr::null;

use crate::com::{Bool, Class, Guid, Hresult, Out, Outcome, Table, This, Unknown, create, guard, items, methods};
use crate::text::{self, UNKNOWN, UTF_8, WIDE, WideChar};

pub const BLOB: Guid = Guid::new(0x8ba5fb08_5195_40e2_ac58_0d989c3a0102);
pub const BLOB_ENCODING: Guid = Guid::new(0x7241d424_2646_4191_97c0_98e96e42fc68);
pub const BLOB_UTF8: Guid = Guid::new(0x3da636c9_ba71_4024_a301_30cbf125305b);
pub const BLOB_WIDE: Guid = Guid::new(0xa3f84eab_0faa_497e_a39c_ee6ed60b2d84);

/// What keeps a blob's bytes.
#[expect(dead_code, reason = "some are only held")]
pub enum Owner {
    /// The client, for as long as the blob lives.
    Client,
    /// Words, so that a module is aligned. There is a zero after the bytes.
    Own(Vec<u32>),
    Blob(Unknown),
    /// An `IMalloc`, which is to free them.
    Allocator(Unknown),
}

pub struct Blob {
    bytes: *const u8,
    size: usize,
    code_page: u32,
    owner: Owner,
}

impl Drop for Blob {
    fn drop(&mut self) {
        const FREE: usize = 5;
        if let Owner::Allocator(allocator) = &self.owner {
            // SAFETY: that is `IMalloc::Free`, and the client has moved the bytes here.
            unsafe {
                allocator.method::<unsafe extern "system" fn(*mut c_void, *const u8)>(FREE)(
                    allocator.this(),
                    self.bytes,
                )
            }
        }
    }
}

impl Blob {
    /// # Safety
    /// `owner` keeps that many bytes there.
    pub unsafe fn at(bytes: *const u8, size: usize, code_page: u32, owner: Owner) -> Blob {
        Blob { bytes, size, code_page, owner }
    }

    pub fn copy_of(bytes: &[u8], code_page: u32) -> Blob {
        let mut words = vec![0u32; bytes.len() / 4 + 1];
        let start = words.as_mut_ptr().cast::<u8>();
        // SAFETY: the words are more than the bytes.
        unsafe { start.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        Blob { bytes: start, size: bytes.len(), code_page, owner: Owner::Own(words) }
    }

    /// A string in UTF-8 or in `wchar_t`. Its size counts the zero at its end, unless it is empty.
    pub fn of_text(text: &str, code_page: u32) -> Blob {
        let bytes = match code_page {
            _ if text.is_empty() => Vec::new(),
            WIDE => text::to_wide(text).into_iter().flat_map(WideChar::to_ne_bytes).collect(),
            _ => [text.as_bytes(), &[0]].concat(),
        };
        Blob::copy_of(&bytes, code_page)
    }

    pub fn create(self) -> Outcome<Unknown> {
        create(self, &BLOB_ENCODING)
    }

    fn unit(&self) -> usize {
        if self.code_page == WIDE { size_of::<WideChar>() } else { 1 }
    }

    /// Whether it is a string of a code page, with a zero at its end.
    fn is_string(&self, code_page: u32) -> bool {
        // SAFETY: the owner keeps the bytes.
        let bytes = unsafe { items(self.bytes, self.size) }.unwrap_or_default();
        self.code_page == code_page && (bytes.is_empty() || bytes.ends_with(&[0; 4][..self.unit()]))
    }
}

impl Class for Blob {
    const TABLES: &'static [Table] = &[Table {
        interfaces: &[BLOB, BLOB_ENCODING, BLOB_UTF8, BLOB_WIDE],
        methods: methods![Blob: get_buffer_pointer, get_buffer_size, get_encoding, get_string_pointer, get_string_length],
    }];

    fn offers(&self, interface: &Guid) -> bool {
        match *interface {
            BLOB_UTF8 => self.is_string(UTF_8),
            BLOB_WIDE => self.is_string(WIDE),
            _ => true,
        }
    }
}

extern "system" fn get_buffer_pointer(this: This<Blob>) -> *const u8 {
    this.bytes
}

extern "system" fn get_buffer_size(this: This<Blob>) -> usize {
    this.size
}

extern "system" fn get_encoding(this: This<Blob>, is_known: Out<Bool>, code_page: Out<u32>) -> Hresult {
    guard(|| is_known.set((this.code_page != UNKNOWN).into()).and(code_page.set(this.code_page)))
}

extern "system" fn get_string_pointer(this: This<Blob>) -> *const u8 {
    static EMPTY: WideChar = 0;
    if this.size == 0 { (&raw const EMPTY).cast() } else { this.bytes }
}

extern "system" fn get_string_length(this: This<Blob>) -> usize {
    (this.size / this.unit()).saturating_sub(1)
}

/// `DxcBuffer`.
#[repr(C)]
pub struct Buffer {
    bytes: *const u8,
    size: usize,
    pub code_page: u32,
}

impl Buffer {
    /// What an object of ours or the client's holds. It is good for as long as that.
    ///
    /// # Safety
    /// `blob` is an `IDxcBlob`.
    pub unsafe fn of(blob: &Unknown) -> Buffer {
        type GetEncoding = unsafe extern "system" fn(*mut c_void, &mut u32, &mut u32) -> Hresult;
        // The flag has room for a `BOOL` of either size.
        let (mut is_known, mut code_page) = (0, UNKNOWN);
        // SAFETY: these are the methods of `IDxcBlob` and of `IDxcBlobEncoding`.
        unsafe {
            if let Ok(encoded) = blob.query(&BLOB_ENCODING) {
                encoded.method::<GetEncoding>(5)(encoded.this(), &mut is_known, &mut code_page);
            }
            let size = blob.method::<unsafe extern "system" fn(*mut c_void) -> usize>(4)(blob.this());
            let start = blob.method::<unsafe extern "system" fn(*mut c_void) -> *const u8>(3);
            let bytes = if size == 0 { null() } else { start(blob.this()) };
            Buffer { bytes, size, code_page: if is_known != 0 { code_page } else { UNKNOWN } }
        }
    }

    pub fn bytes(&self) -> Outcome<&[u8]> {
        // SAFETY: the client, or the blob that this was made of, keeps the bytes.
        unsafe { items(self.bytes, self.size) }
    }

    pub fn text(&self) -> Outcome<std::borrow::Cow<'_, str>> {
        text::decode(self.bytes()?, self.code_page)
    }
}
