//! Keeps what a result's pointers point to.

use std::any::Any;
use std::ffi::c_char;
use std::ptr::null;

/// Arrays that stay where they are until it is dropped.
#[derive(Default)]
pub struct Pool(Vec<Box<dyn Any>>);

impl Pool {
    fn keep<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let at = items.as_ptr();
        self.0.push(Box::new(items));
        at
    }

    /// An array of something made from each of some items; null if there is none.
    pub fn array<S, T: 'static>(&mut self, all: &[S], mut make: impl FnMut(&mut Pool, &S) -> T) -> *const T {
        let items = Vec::from_iter(all.iter().map(|each| make(self, each)));
        if items.is_empty() { null() } else { self.keep(items) }
    }

    pub fn one<T: 'static>(&mut self, item: T) -> *const T {
        self.keep(vec![item])
    }

    /// A string for C. A zero within it would hide the rest, so it becomes a space.
    pub fn text(&mut self, text: &str) -> *const c_char {
        self.keep(text.bytes().map(|byte| if byte == 0 { b' ' } else { byte }).chain([0]).collect()).cast()
    }

    pub fn optional(&mut self, text: &Option<String>) -> *const c_char {
        text.as_ref().map_or(null(), |text| self.text(text))
    }

    pub fn texts(&mut self, all: &[String]) -> *const *const c_char {
        self.array(all, |pool, each| pool.text(each))
    }
}
