//! An HLSL to SPIR-V compiler built round a feature manager.
//!
//! What this crate documents is stable. Hidden items, and the crates under it, serve varispv alone and may change.

pub use varispv_builder::{Builder, Word, rspirv, spirv};
pub use varispv_check::{
    Enabling, Input, Member, Requirement, Requirements, VariantRequirements, Verdict, link, opencl, reflection,
    specialize, specialize_keeping_options,
};
pub use varispv_diagnostics::{Code, Diagnostic, FileId, Format, Label, Location, Origin, Report, Severity, Sources};
pub use varispv_features::{Api, FeatureManager, Profile, TargetEnv};
#[cfg(feature = "hlsl")]
pub use varispv_hlsl_driver::{Cache, Compilation, Compiler, Includer, command_line};
pub use varispv_variants::{
    Condition, ConditionTable, Device, Inspection, LinkInput, LinkOptions, Outcome, Property, SlotSummary, SpecValue,
    VariantSummary, inspect, specialize_all,
};

/// A real Vulkan device, as its application has created it.
pub mod vulkan {
    pub use varispv_vulkan::{VoidFunction, enabled_profile};
}
