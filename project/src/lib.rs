//! A project of shaders: its manifest, its build, and the Ninja file that gives the same bytes.

mod build;
mod depfile;
mod disk;
mod manifest;
mod matrix;
pub mod ninja;
mod repeats;
mod said;
mod tree;

pub use build::{Built, Fit, build};
pub use depfile::dependencies;
pub use disk::Disk;
pub use manifest::{FILE_NAME, Folder, Manifest, NamedDevice, NamedFile, Options, Permutation, Shader};
pub use matrix::{Compiled, MacroOption, Matrix};
pub use said::say_once;
