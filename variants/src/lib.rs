//! Multi-target SPIR-V, as SPV_INTEL_function_variants defines it: conditions, linking and specializing.
//!
//! Source variants ([`finish`]) and linked modules ([`link`]) take one route. Each first becomes one flat module, with a
//! dispatcher function for each slot. The definition graph then says when each function and global is needed, and the
//! assembly writes them through the builder under those conditions.

mod addressing;
mod annotations;
mod assembly;
mod choices;
mod condition;
mod device;
mod dispatcher;
mod extension;
mod gate;
mod graph;
mod inspect;
mod interface;
mod link;
mod multi_target;
pub mod registry;
mod source;
mod specialize;

pub use choices::arms;
pub use condition::{Atom, Condition, Conditions, ConstantKind, Formula, Logic, NamedOption, SpecConstant, TESTS};
pub use device::{Device, Property, SpecValue};
pub use extension::EXTENSION;
pub use gate::gate;
pub use inspect::{Inspection, SlotSummary, VariantSummary, inspect};
pub use link::{ConditionTable, LinkInput, LinkOptions, find_input, link};
pub use source::{Arm, Instance, Slot, WaveSize, finish};
pub use specialize::{Open, Outcome, lacking_capabilities, outcomes, specialize, specialize_all};
pub use varispv_features::Comparison;
