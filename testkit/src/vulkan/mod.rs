//! Runs shaders on the first Vulkan 1.3 device, with all of its core features enabled.
//!
//! Every handle that these modules pass to the driver comes from the one `Run` under way, which
//! destroys nothing until the queue is idle. That is what makes their `unsafe` blocks sound.
#![allow(unsafe_code)]

mod device;
mod pipelines;
mod rays;
mod resources;
mod validation;

pub use ash::vk::{Format, ImageViewType, ShaderStageFlags};
pub use pipelines::{Job, SIDE};
pub use resources::{Resource, Texture};
pub use validation::{Layout, objections};

/// A buffer in descriptor set 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    /// Its binding.
    pub binding: u32,
    /// Whether it is a uniform buffer rather than a storage buffer.
    pub uniform: bool,
    /// Its contents, before and after the dispatch.
    pub words: Vec<u32>,
}

impl Buffer {
    /// A storage buffer.
    pub fn storage(binding: u32, words: impl IntoIterator<Item = u32>) -> Self {
        Buffer { binding, uniform: false, words: words.into_iter().collect() }
    }

    /// A uniform buffer.
    pub fn uniform(binding: u32, words: impl IntoIterator<Item = u32>) -> Self {
        Buffer { uniform: true, ..Buffer::storage(binding, words) }
    }

    /// The contents as floats.
    pub fn floats(&self) -> Vec<f32> {
        self.words.iter().map(|&word| f32::from_bits(word)).collect()
    }
}

/// Dispatches `groups` workgroups of an entry point, and reads the buffers back.
pub fn dispatch(module: &[u32], entry_point: &str, buffers: &mut [Buffer], groups: [u32; 3]) {
    let mut job = Job::default().stage(ShaderStageFlags::COMPUTE, module, entry_point);
    for Buffer { binding, uniform, words } in buffers.iter().cloned() {
        job = job.bind(0, binding, if uniform { Resource::Uniform(words) } else { Resource::Storage(words) });
    }
    job.dispatch(groups);
    buffers.iter_mut().for_each(|buffer| buffer.words = job.words(0, buffer.binding).to_vec());
}
