//! The feature gate: what a module needs, and whether a target permits it.
//!
//! [`Needs`] holds the only copy of the rules. A [`FeatureManager`] chooses the least declarations that meet them,
//! and refuses what its environment, its allow-lists or its profiles leave out.

mod analysis;
mod choose;
mod device_extension;
mod environment;
mod explain;
mod extensions;
#[rustfmt::skip]
mod generated {
    pub(crate) mod names;
    pub(crate) mod ways;
}
mod manager;
pub mod names;
mod need;
mod profile;
mod question;
mod refusal;
mod rules;
mod set;
mod surplus;
mod vulkan;

pub use analysis::{Analysis, Constants, Decorations, DescriptorType, Varying, Workgroup};
pub use device_extension::DeviceExtension;
pub use environment::{Api, TargetEnv};
pub use manager::FeatureManager;
pub use need::{Declaration, Declared, Need, RECORD_PREFIX, Strength, Subject, Use, is_record};
pub use profile::{Assumption, DeviceType, Profile};
pub use question::{BlockLayout, Comparison, Dotted, FormatUse, Independence, MeshOutput, Number, Question};
pub use refusal::{Refusal, Situation};
pub use rules::{Callers, EntryPoint, Needs, Oddity, PipelineNeeds, Share, Total, Users};
pub use set::{CapabilitySet, Declarations, ExtensionSet};
pub use surplus::{Coverage, Surplus};
pub use vulkan::Way;
