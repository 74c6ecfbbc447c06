//! Multi-target SPIR-V, as SPV_INTEL_function_variants defines it: conditions, linking and specializing.
#![allow(dead_code, unused_imports)]

mod annotations;
mod condition;
mod device;
pub mod registry;

pub use condition::{Atom, Comparison, Condition, Conditions, Formula, Logic};
pub use device::{Device, Property, SpecValue};
