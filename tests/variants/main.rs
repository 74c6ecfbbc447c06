//! Linking, specializing and inspecting, from the outside.

mod cases;
mod common;
mod examples;
mod hlsl;
mod large;
mod link;
mod pairs;
mod program;
mod source;
mod tables;
