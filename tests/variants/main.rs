//! Linking, specializing and inspecting, from the outside.

mod cases;
mod common;
#[cfg(feature = "hlsl")]
mod examples;
#[cfg(feature = "hlsl")]
mod hlsl;
mod link;
mod pairs;
mod program;
mod source;
mod tables;
