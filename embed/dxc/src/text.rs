//! Strings and code pages.

use std::borrow::Cow;
use std::ffi::c_void;

use crate::com::{E_INVALIDARG, Outcome};

/// `wchar_t`.
#[cfg(windows)]
pub type WideChar = u16;
#[cfg(not(windows))]
pub type WideChar = u32;

/// The code page of what is binary, or text in an unknown encoding.
pub const UNKNOWN: u32 = 0;
pub const UTF_8: u32 = 65001;
pub const UTF_16: u32 = 1200;
pub const UTF_32: u32 = 12000;
/// That of `wchar_t`.
pub const WIDE: u32 = if cfg!(windows) { UTF_16 } else { UTF_32 };

const UTF_16_BIG: u32 = 1201;
const UTF_32_BIG: u32 = 12001;
const ASCII: u32 = 20127;

/// The byte order marks, each before any that it starts with.
const MARKS: [(&[u8], u32); 5] = [
    (b"\xef\xbb\xbf", UTF_8),
    (b"\xff\xfe\0\0", UTF_32),
    (b"\0\0\xfe\xff", UTF_32_BIG),
    (b"\xff\xfe", UTF_16),
    (b"\xfe\xff", UTF_16_BIG),
];

/// A string that the client lends for a call: null, or ended by a zero.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct WideText(*const WideChar);

impl WideText {
    pub fn get(self) -> Option<String> {
        // SAFETY: only a client makes one, and nothing is read past its zero.
        let bytes = (!self.0.is_null()).then(|| unsafe {
            let length = (0..).take_while(|&index| *self.0.add(index) != 0).count();
            std::slice::from_raw_parts(self.0.cast::<u8>(), length * size_of::<WideChar>())
        });
        decode(bytes?, WIDE).ok().map(Cow::into_owned)
    }
}

/// A string of `wchar_t`, with its zero.
pub fn to_wide(text: &str) -> Vec<WideChar> {
    #[cfg(windows)]
    let units = text.encode_utf16();
    #[cfg(not(windows))]
    let units = text.chars().map(u32::from);
    units.chain([0]).collect()
}

/// The text in some bytes, without its byte order mark and the zeros at its end. A mark overrules the code page, and
/// text with neither is UTF-8.
pub fn decode(bytes: &[u8], code_page: u32) -> Outcome<Cow<'_, str>> {
    let marked = MARKS.iter().find_map(|&(mark, page)| Some((bytes.strip_prefix(mark)?, page)));
    let (bytes, code_page) = marked.unwrap_or((bytes, code_page));
    let pairs = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| unit(pair))))
    };
    let quads = |unit: fn([u8; 4]) -> u32| {
        let one = |&quad| char::from_u32(unit(quad)).unwrap_or(char::REPLACEMENT_CHARACTER);
        String::from_iter(bytes.as_chunks().0.iter().map(one))
    };
    let mut text = match code_page {
        UTF_16 => pairs(u16::from_le_bytes),
        UTF_16_BIG => pairs(u16::from_be_bytes),
        UTF_32 => quads(u32::from_le_bytes),
        UTF_32_BIG => quads(u32::from_be_bytes),
        UNKNOWN | UTF_8 | ASCII => {
            let end = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
            return Ok(String::from_utf8_lossy(&bytes[..end]));
        }
        _ if bytes.is_ascii() => return decode(bytes, ASCII),
        _ => return Err(E_INVALIDARG),
    };
    text.truncate(text.trim_end_matches('\0').len());
    Ok(text.into())
}

#[cfg_attr(windows, link(name = "ole32"))]
unsafe extern "system" {
    /// `CoTaskMemAlloc`, which DXC's header makes `malloc` outside Windows.
    #[cfg_attr(windows, link_name = "CoTaskMemAlloc")]
    #[cfg_attr(not(windows), link_name = "malloc")]
    safe fn allocate(size: usize) -> *mut c_void;
}

/// A copy that the client frees with `CoTaskMemFree`; null if there is no memory.
pub fn handed_over<T: Copy>(units: &[T]) -> *mut c_void {
    let at = allocate(size_of_val(units));
    if !at.is_null() {
        // SAFETY: the new memory has that size, and is aligned for any character.
        unsafe { at.cast::<T>().copy_from_nonoverlapping(units.as_ptr(), units.len()) };
    }
    at
}
