//! What the tests of varispv share: judges that we did not write, and a seeded source of choices.
//!
//! [`validate`], [`assemble`] and [`Rng`] work anywhere. The rest needs the tools that `cargo xtask test` sets up, so
//! a test that uses it is marked `#[ignore]`, and that command runs it. One that also reads [`shared`] has `shared_`
//! in its name.

mod canonical;
pub mod editor;
pub mod engine;
pub mod opencl;
mod peers;
mod rng;
mod validator;
pub mod vulkan;

pub use canonical::canonical;
pub use peers::{cpu_seconds, read_words, run, shared, try_run, write_words};
pub use rng::Rng;
pub use validator::{assemble, disassemble, validate, validate_scalar_layout};
