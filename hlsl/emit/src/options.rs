//! The flags that steer emission.

/// The family of rules that gives buffers' members their offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// std140 and std430, with vectors aligned as their components are.
    #[default]
    Relaxed,
    /// `-fvk-use-gl-layout`.
    OpenGl,
    /// `-fvk-use-dx-layout`.
    DirectX,
    /// `-fvk-use-scalar-layout`.
    Scalar,
}

/// A place in a pipeline layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The descriptor set.
    pub set: u32,
    /// The binding in it.
    pub number: u32,
}

/// The flags about bindings.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// Each `-fvk-*-shift`: the register's letter, the space or all of them, and the shift.
    pub shifts: Vec<(char, Option<u32>, u32)>,
    /// `-fvk-auto-shift-bindings`.
    pub shift_implicit: bool,
    /// Each `-fvk-bind-register`: the letter, the number and the space, and where they go.
    pub registers: Vec<((char, u32, u32), Binding)>,
    /// `-fvk-bind-globals`.
    pub globals: Option<Binding>,
    /// The bindings of the resource, sampler and counter heaps.
    pub heaps: [Option<Binding>; 3],
    /// `-auto-binding-space`.
    pub default_set: u32,
}

/// An instruction set for source-level debugging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RichDebugInfo {
    /// NonSemantic.Shader.DebugInfo.100.
    Vulkan,
    /// OpenCL.DebugInfo.100.
    OpenCl,
}

/// What to tell debuggers.
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// The files' names.
    pub files: bool,
    /// Their text.
    pub source: bool,
    /// Each instruction's line.
    pub lines: bool,
    /// The compiler and its arguments.
    pub tool: bool,
    /// Functions, types and variables.
    pub rich: Option<RichDebugInfo>,
    /// The command line.
    pub arguments: String,
    /// The main file, then those that it includes.
    pub sources: Vec<varispv_diagnostics::FileId>,
}

/// The flags that steer emission.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The shader model, as major * 100 + minor.
    pub shader_model: u16,
    /// `-enable-16bit-types`.
    pub native_16_bit: bool,
    /// The names of the specialization constants that are written even if nothing uses them.
    pub kept_constants: Vec<String>,
    /// `-fspv-keep-wave-size`.
    pub keeps_wave_size: bool,
    /// `-fspv-entrypoint-name`.
    pub entry_name: Option<String>,
    /// The layout of buffers.
    pub layout: Layout,
    /// The flags about bindings.
    pub bindings: Bindings,
    /// `-fvk-stage-io-order=alpha`.
    pub alphabetical_locations: bool,
    /// `-pack-optimized`.
    pub pack_locations: bool,
    /// `-fspv-preserve-bindings`.
    pub preserve_bindings: bool,
    /// `-fspv-preserve-interface`.
    pub preserve_interface: bool,
    /// `-fspv-reflect`.
    pub reflect: bool,
    /// `-fspv-use-unknown-image-format`.
    pub unknown_image_format: bool,
    /// `-fspv-use-vulkan-memory-model`.
    pub vulkan_memory_model: bool,
    /// `-fspv-enable-maximal-reconvergence`.
    pub maximal_reconvergence: bool,
    /// `-Gis`: signed zeros, infinities and NaNs are kept.
    pub strict_math: bool,
    /// `-denorm`: whether 32-bit denormals are kept, or flushed to zero.
    pub keep_denormals: Option<bool>,
    /// What to tell debuggers.
    pub debug: DebugInfo,
}
