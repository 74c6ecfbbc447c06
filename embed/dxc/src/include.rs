//! `IDxcIncludeHandler`: ours, which reads the disk, and the client's.

use std::ffi::c_void;
use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::ptr::null_mut;

use varispv::Includer;

use crate::blob::{Blob, Buffer};
use crate::com::{
    Class, E_ACCESSDENIED, E_FILE_NOT_FOUND, E_POINTER, Guid, Hresult, Out, Outcome, Table, This, Unknown, guard,
    methods,
};
use crate::text::{UNKNOWN, WideChar, WideText, to_wide};

pub const INCLUDE_HANDLER: Guid = Guid::new(0x7f61fc7d_950d_467f_b3e3_3c02fb49187c);

pub struct DiskHandler;

impl Class for DiskHandler {
    const TABLES: &'static [Table] =
        &[Table { interfaces: &[INCLUDE_HANDLER], methods: methods![DiskHandler: load_source] }];
}

/// The error for a file that cannot be read.
pub fn status_of(error: io::Error) -> Hresult {
    if error.kind() == io::ErrorKind::PermissionDenied { E_ACCESSDENIED } else { E_FILE_NOT_FOUND }
}

extern "system" fn load_source(_: This<DiskHandler>, name: WideText, out: Out) -> Hresult {
    guard(|| {
        let (out, name) = (out.cleared()?, name.get().ok_or(E_POINTER)?);
        out.give(Blob::copy_of(&varispv_files::read_include(name.as_ref()).map_err(status_of)?, UNKNOWN).create()?)
    })
}

/// The client's handler. Without one no file is found, as in DXC.
pub struct Handler(Option<Unknown>);

// SAFETY: the compiler calls an includer only on the thread that called it.
unsafe impl Sync for Handler {}

impl Handler {
    /// # Safety
    /// `handler` is an `IDxcIncludeHandler`.
    pub unsafe fn new(handler: Option<Unknown>) -> Handler {
        Handler(handler)
    }

    fn load(&self, name: &str) -> Outcome<Unknown> {
        type LoadSource = unsafe extern "system" fn(*mut c_void, *const WideChar, &mut *mut c_void) -> Hresult;
        let (handler, mut found) = (self.0.as_ref().ok_or(E_FILE_NOT_FOUND)?, null_mut());
        // SAFETY: that is the interface's one method, which gives a count on a blob or null.
        unsafe {
            let status = handler.method::<LoadSource>(3)(handler.this(), to_wide(name).as_ptr(), &mut found);
            if status < 0 { Err(status) } else { Unknown::taken(found).ok_or(E_FILE_NOT_FOUND) }
        }
    }
}

impl Includer for Handler {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Handlers expect DXC's spelling: the platform's separators, and a dot before a relative path.
        let name = Path::new(".").join(path).to_string_lossy().replace('/', MAIN_SEPARATOR_STR);
        // Handlers fail in many ways for a file that is not there, so any failure lets the search go on.
        let blob = self.load(&name).map_err(|_| io::ErrorKind::NotFound)?;
        // SAFETY: a handler gives an `IDxcBlob`.
        let contents = unsafe { Buffer::of(&blob) };
        let text = contents.text().map_err(|_| io::Error::other(crate::messages::unknown_page(contents.code_page)))?;
        Ok(text.into_owned().into_bytes())
    }
}
