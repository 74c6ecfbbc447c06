//! The run-time build, in which no compiler can be made.

use std::ffi::c_void;

use varispv::{Device, FeatureManager, Report};

use super::{Product, VarispvInclude};
use crate::arguments::bad_call;
use crate::result::VarispvResult;

pub enum Compiler {}

#[derive(Clone, Default)]
pub struct Cache(());

impl Compiler {
    pub fn new(_flags: Vec<String>) -> Result<Compiler, Report> {
        Err(bad_call("this is the run-time build of varispv, which has no HLSL compiler").into())
    }

    pub fn set_device(&mut self, _device: Option<Device>) {
        match *self {}
    }

    pub fn set_cache(&mut self, _cache: Option<Cache>) {
        match *self {}
    }

    pub fn features_mut(&mut self) -> &mut FeatureManager {
        match *self {}
    }
}

pub(super) unsafe fn run(
    compiler: &Compiler,
    _product: Product,
    _name: &str,
    _source: &[u8],
    _include: (VarispvInclude, *mut c_void),
    _result: &mut VarispvResult,
) {
    match *compiler {}
}
