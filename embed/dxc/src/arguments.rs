//! `IDxcCompilerArgs`, and the arguments that the older methods take one by one.

use std::ffi::{CStr, c_char};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::com::{Class, E_POINTER, Guid, Hresult, Outcome, Table, This, guard, items, methods};
use crate::text::{WideChar, WideText, to_wide};

pub const ARGUMENTS: Guid = Guid::new(0x73effe2a_70dc_45f8_9690_eff64c02429d);

/// `DxcDefine`.
#[repr(C)]
pub struct Define {
    name: WideText,
    value: WideText,
}

/// # Safety
/// `at` is null, or has `count` strings.
pub unsafe fn words(at: *const WideText, count: u32) -> Outcome<Vec<String>> {
    // SAFETY: as the caller vouches.
    unsafe { items(at, count as usize) }?.iter().map(|each| each.get().ok_or(E_POINTER)).collect()
}

/// # Safety
/// `at` is null, or has `count` items.
pub unsafe fn defines(at: *const Define, count: u32) -> Outcome<Vec<String>> {
    let mut all = Vec::new();
    // SAFETY: as the caller vouches.
    for Define { name, value } in unsafe { items(at, count as usize) }? {
        let name = name.get().ok_or(E_POINTER)?;
        all.extend(["-D".to_owned(), value.get().map(|value| format!("{name}={value}")).unwrap_or(name)]);
    }
    Ok(all)
}

/// The arguments that name a source, an entry point and a profile, as far as those are given.
pub fn leading(source: WideText, entry: WideText, profile: WideText) -> Vec<String> {
    let given = |text: WideText| text.get().filter(|text| !text.is_empty());
    let flag = |flag: &str, value| given(value).map(|value| [flag.to_owned(), value]).into_iter().flatten();
    given(source).into_iter().chain(flag("-E", entry)).chain(flag("-T", profile)).collect()
}

#[derive(Default)]
struct List {
    texts: Vec<Vec<WideChar>>,
    pointers: Vec<*const WideChar>,
}

#[derive(Default)]
pub struct Arguments(Mutex<List>);

impl Arguments {
    fn list(&self) -> MutexGuard<'_, List> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, words: Vec<String>) {
        let mut list = self.list();
        for text in words.iter().map(|word| to_wide(word)) {
            list.pointers.push(text.as_ptr());
            list.texts.push(text);
        }
    }
}

impl Class for Arguments {
    const TABLES: &'static [Table] = &[Table {
        interfaces: &[ARGUMENTS],
        methods: methods![Arguments: get_arguments, get_count, add_arguments, add_arguments_utf8, add_defines],
    }];
}

extern "system" fn get_arguments(this: This<Arguments>) -> *const *const WideChar {
    this.list().pointers.as_ptr()
}

extern "system" fn get_count(this: This<Arguments>) -> u32 {
    this.list().pointers.len() as u32
}

unsafe extern "system" fn add_arguments(this: This<Arguments>, at: *const WideText, count: u32) -> Hresult {
    // SAFETY: the client passes that many.
    guard(|| unsafe { words(at, count) }.map(|words| this.add(words)))
}

unsafe extern "system" fn add_arguments_utf8(this: This<Arguments>, at: *const *const c_char, count: u32) -> Hresult {
    // SAFETY: the client passes that many strings.
    guard(|| unsafe {
        let text = |&each: &*const c_char| (!each.is_null()).then(|| CStr::from_ptr(each).to_string_lossy().into());
        this.add(items(at, count as usize)?.iter().map(text).collect::<Option<_>>().ok_or(E_POINTER)?);
        Ok(())
    })
}

unsafe extern "system" fn add_defines(this: This<Arguments>, at: *const Define, count: u32) -> Hresult {
    // SAFETY: the client passes that many.
    guard(|| unsafe { defines(at, count) }.map(|words| this.add(words)))
}
