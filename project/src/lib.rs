//! A project of shaders: its manifest, its build, and the Ninja file that gives the same bytes.

mod build;
mod disk;
mod manifest;
pub mod ninja;

pub use build::{Built, Fit, build, say_once};
pub use disk::Disk;
pub use manifest::{FILE_NAME, Folder, Manifest, NamedDevice, NamedFile, Permutation, Shader};
