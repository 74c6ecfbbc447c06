//! A SPIR-V module builder for any front end. It puts each instruction into its section, shares types, constants and
//! decorations, declares the least capabilities and extensions, and refuses what the feature manager does not permit.
//!
//! ```
//! use varispv_builder::{Builder, rspirv::dr::Operand, spirv};
//! use varispv_diagnostics::Report;
//! use varispv_features::{FeatureManager, TargetEnv};
//!
//! let features = FeatureManager::new(TargetEnv::parse("universal1.0").unwrap());
//! let mut builder = Builder::new(&features);
//! builder.memory_model(spirv::AddressingModel::Logical, spirv::MemoryModel::GLSL450);
//! builder.emit(spirv::Op::TypeFloat, None, [Operand::LiteralBit32(64)]);
//!
//! let words = builder.finish(&mut Report::new()).unwrap();
//! assert!(varispv_binary::disassemble(&words).contains("OpCapability Float64"));
//! ```

mod buffer;
mod builder;
mod draft;
mod gate;
mod interface;
mod typed;

pub use buffer::Place;
pub use builder::{Builder, Request};
pub use draft::Draft;
pub use typed::to_rspirv;
pub use varispv_binary::{Word, push_string};
pub use {rspirv, spirv};
