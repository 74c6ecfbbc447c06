//! As much of COM as DXC's interfaces use: counted objects of ours, and calls to the client's.
//!
//! A table starts with the three methods of `IUnknown` on every platform. Outside Windows, DXC's headers from before
//! October 2022 had two destructors there too.

use std::ffi::{c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use varispv::{Format, Report};
use varispv_diagnostics::catch_panic;

use crate::messages::remark;

pub type Hresult = i32;
pub type Outcome<T = ()> = Result<T, Hresult>;

pub const S_OK: Hresult = 0;
pub const E_NOTIMPL: Hresult = 0x8000_4001_u32 as i32;
pub const E_NOINTERFACE: Hresult = 0x8000_4002_u32 as i32;
pub const E_POINTER: Hresult = 0x8000_4003_u32 as i32;
pub const E_FAIL: Hresult = 0x8000_4005_u32 as i32;
pub const E_FILE_NOT_FOUND: Hresult = 0x8007_0002_u32 as i32;
pub const E_ACCESSDENIED: Hresult = 0x8007_0005_u32 as i32;
pub const E_INVALIDARG: Hresult = 0x8007_0057_u32 as i32;
pub const REGDB_E_CLASSNOTREG: Hresult = 0x8004_0154_u32 as i32;

/// `BOOL`, which DXC's header makes a `bool` outside Windows.
#[cfg(windows)]
pub type Bool = i32;
#[cfg(not(windows))]
pub type Bool = u8;

/// The id of a class or an interface.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Guid(u32, u16, u16, [u8; 8]);

impl Guid {
    /// From its digits as they are written.
    pub(crate) const fn new(digits: u128) -> Guid {
        Guid((digits >> 96) as u32, (digits >> 80) as u16, (digits >> 64) as u16, (digits as u64).to_be_bytes())
    }
}

const UNKNOWN: Guid = Guid::new(0x00000000_0000_0000_c000_000000000046);

/// An entry of a table, whatever its signature.
pub type Method = *const ();

/// A table of methods, with the interfaces that it serves: one, and those that it extends.
pub struct Table {
    pub interfaces: &'static [Guid],
    pub methods: &'static [Method],
}

/// The methods of a table of a class, after those of `IUnknown`.
macro_rules! methods {
    ($class:ty: $($method:expr),* $(,)?) => {
        &[
            $crate::com::query_interface::<$class> as $crate::com::Method,
            $crate::com::add_ref::<$class> as $crate::com::Method,
            $crate::com::release::<$class> as $crate::com::Method,
            $($method as $crate::com::Method),*
        ]
    };
}
pub(crate) use methods;

/// A kind of object that clients get.
pub trait Class: Sized + 'static {
    const TABLES: &'static [Table];

    /// Whether this object has an interface of its tables.
    fn offers(&self, _interface: &Guid) -> bool {
        true
    }
}

/// What an interface pointer points to.
#[repr(C)]
struct Face<T> {
    methods: *const Method,
    object: *const Object<T>,
}

struct Object<T> {
    faces: Vec<Face<T>>,
    value: T,
}

/// The `this` of a method of ours.
#[repr(transparent)]
pub struct This<'a, T>(&'a Face<T>);

impl<T> This<'_, T> {
    fn object(&self) -> &Object<T> {
        // SAFETY: the client holds a count on the object during a call.
        unsafe { &*self.0.object }
    }

    /// The client's count, which this does not take over.
    fn count(&self) -> ManuallyDrop<Arc<Object<T>>> {
        // SAFETY: the object is in an `Arc`, of which each of the client's counts is one.
        ManuallyDrop::new(unsafe { Arc::from_raw(self.0.object) })
    }
}

impl<T> Deref for This<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object().value
    }
}

/// Where a method puts a value. It is null, or can be written during the call.
#[repr(transparent)]
pub struct Out<T = *mut c_void>(*mut T);

impl<T> Out<T> {
    pub(crate) fn set(&self, value: T) -> Outcome {
        // SAFETY: only a client makes one, and COM has it give a pointer that can be written.
        NonNull::new(self.0).map(|at| unsafe { at.write(value) }).ok_or(E_POINTER)
    }

    /// The same, where the client need not ask.
    pub(crate) fn offer(&self, value: T) {
        _ = self.set(value);
    }
}

impl Out {
    /// Stores null, which is what a failure leaves.
    pub(crate) fn cleared(self) -> Outcome<Out> {
        self.set(null_mut()).map(|()| self)
    }

    /// Hands the client a count on an object.
    pub(crate) fn give(&self, object: Unknown) -> Outcome {
        self.set(object.0.as_ptr())?;
        std::mem::forget(object);
        Ok(())
    }
}

fn face_of<T: Class>(object: &Arc<Object<T>>, interface: &Guid) -> Outcome<Unknown> {
    let serves = |table: &Table| *interface == UNKNOWN || table.interfaces.contains(interface);
    let index = T::TABLES.iter().position(serves).filter(|_| object.value.offers(interface)).ok_or(E_NOINTERFACE)?;
    std::mem::forget(Arc::clone(object));
    Ok(Unknown(NonNull::from(&object.faces[index]).cast()))
}

/// A new object, by one of its interfaces.
pub fn create<T: Class>(value: T, interface: &Guid) -> Outcome<Unknown> {
    let object = Arc::new_cyclic(|own| {
        let face = |table: &Table| Face { methods: table.methods.as_ptr(), object: own.as_ptr() };
        Object { faces: T::TABLES.iter().map(face).collect(), value }
    });
    face_of(&object, interface)
}

/// Hands the client a new object.
pub fn give_as<T: Class>(value: T, interface: &Guid, out: Out) -> Outcome {
    out.give(create(value, interface)?)
}

/// Does a method's work. No panic gets past it.
pub fn guard(work: impl FnOnce() -> Outcome) -> Hresult {
    let outcome = catch_panic(work).unwrap_or_else(|bug| {
        remark(Report::from(bug).render(Format::Human).trim_end());
        Err(E_FAIL)
    });
    outcome.err().unwrap_or(S_OK)
}

/// Says that something is not here, where there is no result to say it in.
pub fn refuse(what: &str) {
    remark(&format!("{what} is for DXIL alone, and this library makes only SPIR-V"));
}

pub extern "system" fn query_interface<T: Class>(this: This<T>, interface: Option<&Guid>, out: Out) -> Hresult {
    guard(|| out.cleared()?.give(face_of(&this.count(), interface.ok_or(E_POINTER)?)?))
}

pub extern "system" fn add_ref<T: Class>(this: This<T>) -> c_ulong {
    let more = ManuallyDrop::new(Arc::clone(&this.count()));
    Arc::strong_count(&more) as c_ulong
}

/// It takes no reference, since the face may be gone before it returns.
pub unsafe extern "system" fn release<T: Class>(this: *const c_void) -> c_ulong {
    // SAFETY: `this` is a face of ours, and the client gives up one count of the `Arc`.
    let object = unsafe { Arc::from_raw((*this.cast::<Face<T>>()).object) };
    (Arc::strong_count(&object) - 1) as c_ulong
}

/// A count on any object, ours or the client's.
pub struct Unknown(NonNull<c_void>);

/// An object that the client lends for a call; it may be null.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Lent(*mut c_void);

impl Lent {
    pub fn get(self) -> Option<Unknown> {
        NonNull::new(self.0).map(|at| Unknown::clone(&ManuallyDrop::new(Unknown(at))))
    }
}

impl Unknown {
    /// Takes over the count that a method has given.
    ///
    /// # Safety
    /// `at` is null or an interface pointer.
    pub unsafe fn taken(at: *mut c_void) -> Option<Unknown> {
        NonNull::new(at).map(Unknown)
    }

    pub fn this(&self) -> *mut c_void {
        self.0.as_ptr()
    }

    /// The method at a place in its table.
    ///
    /// # Safety
    /// Its interface has a method of the type `F` there.
    pub unsafe fn method<F: Copy>(&self, index: usize) -> F {
        // SAFETY: an interface pointer points to a pointer to its table.
        unsafe { *self.0.cast::<*const F>().read().add(index) }
    }

    pub fn query(&self, interface: &Guid) -> Outcome<Unknown> {
        type Query = unsafe extern "system" fn(*mut c_void, &Guid, &mut *mut c_void) -> Hresult;
        let mut found = null_mut();
        // SAFETY: every table starts with this method.
        unsafe {
            let status = self.method::<Query>(0)(self.this(), interface, &mut found);
            if status < 0 { Err(status) } else { Unknown::taken(found).ok_or(E_NOINTERFACE) }
        }
    }
}

type Count = unsafe extern "system" fn(*mut c_void) -> c_ulong;

impl Clone for Unknown {
    fn clone(&self) -> Unknown {
        // SAFETY: `AddRef` is second in every table.
        unsafe { self.method::<Count>(1)(self.this()) };
        Unknown(self.0)
    }
}

impl Drop for Unknown {
    fn drop(&mut self) {
        // SAFETY: `Release` is third in every table, and this holds a count.
        unsafe { self.method::<Count>(2)(self.this()) };
    }
}

/// The items of an array that the client passes.
///
/// # Safety
/// `at` is null, or has `count` items that last for `'a`.
pub unsafe fn items<'a, T>(at: *const T, count: usize) -> Outcome<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if at.is_null() => Err(E_POINTER),
        // SAFETY: as the caller vouches.
        _ => Ok(unsafe { std::slice::from_raw_parts(at, count) }),
    }
}
