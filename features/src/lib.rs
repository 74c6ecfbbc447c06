//! The feature gate: what a module needs, and whether a target permits it.
//!
//! [`Needs`] holds the only copy of the rules. A [`FeatureManager`] chooses the least declarations that meet them,
//! and refuses what its environment, its allow-lists or its profiles leave out.

mod choose;
mod device_extension;
mod environment;
mod extensions;
#[rustfmt::skip]
mod generated;
mod manager;
mod need;
mod profile;
mod refusal;
mod rules;
mod set;
mod surplus;
mod vulkan;

pub use device_extension::DeviceExtension;
pub use environment::{Api, TargetEnv};
pub use manager::FeatureManager;
pub use need::{Declaration, Declared, Need, Strength, Subject, Use};
pub use profile::{DeviceType, Profile};
pub use refusal::{Refusal, Situation};
pub use rules::{Callers, EntryPoint, Needs, Oddity, Users};
pub use set::{CapabilitySet, Declarations, ExtensionSet};
pub use surplus::{Coverage, Surplus};
pub use vulkan::Way;
