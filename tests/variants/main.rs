//! Linking, specializing and inspecting, from the outside.

mod cases;
mod common;
mod link;
mod pairs;
mod program;
mod source;
mod tables;
