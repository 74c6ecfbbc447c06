//! No device gets code that it cannot run: limits, inferred and written conditions, and the gate after specializing.

mod cases;
mod common;
mod conditions;
mod last_word;
mod layer;
mod property;
mod runtime_spirv;
mod stored;
