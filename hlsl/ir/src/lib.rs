//! Lowers checked HLSL to structured SSA that is legal SPIR-V in all but its encoding.
//!
//! Lowering is partial evaluation: it walks the typed tree from each entry point, inlining calls, folding constants
//! and tracking resources as compile-time values. Only what cannot be known is written out.

mod build;
pub mod code;
pub mod internal;
mod lower;
pub mod module;
mod passes;
mod print;
#[cfg(test)]
mod testing;
mod validate;

pub use lower::{SystemValue, lower, system_values};
use varispv_hlsl_sema::Stage;

/// What lowering refuses, so that no input exhausts memory, the stack or the user's patience.
pub mod limits {
    /// Expressions and instructions handled in one pass over a shader, after inlining and unrolling.
    pub const STEPS: usize = 1_500_000;
    /// The further steps that each byte of source is allowed.
    pub const STEPS_PER_BYTE: usize = 2;
    /// How many times the limit on steps may go into attempts at loops that are discarded.
    pub const DISCARDED_FACTOR: usize = 3;
    /// Attempts at one loop, after which all that it writes is taken to change.
    pub const LOOP_ATTEMPTS: usize = 32;
    /// The instructions that a function's inlined copies may take; further calls stay calls.
    pub const INLINED: usize = 60_000;
    /// The steps that `[unroll]` may take for one loop.
    pub const UNROLLED_STEPS: usize = STEPS / 4;
    /// The steps up to which a loop is unrolled, for the constants that this finds, even if it may be left to the driver.
    pub const ALWAYS_UNROLLED_STEPS: usize = 1000;
    /// Iterations of one loop that `[unroll]` writes out; a longer loop stays a loop.
    pub const UNROLLED: usize = 1024;
    /// Calls inlined one inside another; a deeper call stays a call.
    pub const INLINE_DEPTH: usize = 64;
    /// Statements, expressions and inlined calls open at once.
    pub const NESTING: usize = 6000;
    /// Selections and loops one inside another, which is SPIR-V's limit.
    pub const CONTROL_NESTING: usize = 1000;
    /// Functions in the module, with one for each shape of a function's resource arguments.
    pub const FUNCTIONS: usize = 100_000;
    /// Descriptors that one global is flattened to.
    pub const FLATTENED: u64 = 65_536;
    /// Those of one type, among which a run-time index may choose.
    pub const CHOSEN_AMONG: usize = 256;
}

/// The flags and the gate's answers that steer lowering.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The profile's stage; a library has none.
    pub stage: Option<Stage>,
    /// `-E`.
    pub entry: String,
    /// The module's SPIR-V version is 1 and this.
    pub minor_version: u8,
    /// The bytes of all files together, with which the limit on work grows.
    pub source_bytes: usize,
    /// `discard` demotes to a helper, and does not kill.
    pub demote: bool,
    /// Mesh shaders use SPV_NV_mesh_shader.
    pub nv_mesh: bool,
    /// Ray tracing uses SPV_NV_ray_tracing.
    pub nv_rays: bool,
    /// SPV_KHR_quad_control may be used.
    pub quad_control: bool,
    /// `-fvk-invert-y`.
    pub invert_y: bool,
    /// `-fvk-use-dx-position-w`.
    pub dx_position_w: bool,
    /// `-fvk-support-nonzero-base-instance`.
    pub subtract_base_instance: bool,
    /// `-fvk-support-nonzero-base-vertex`.
    pub subtract_base_vertex: bool,
    /// `-pack-optimized`: each row of an array or a matrix between stages is a variable.
    pub splits_rows: bool,
    /// `-fspv-flatten-resource-arrays`.
    pub flatten_arrays: bool,
    /// Matrices in raw buffers are stored by rows.
    pub raw_row_major: bool,
    /// `-fspv-use-legacy-buffer-matrix-order`, which alone makes DXC store them so.
    pub legacy_matrix_order: bool,
    /// `-ffinite-math-only`.
    pub finite_math: bool,
    /// `-Gis`: all arithmetic is `precise`.
    pub strict_math: bool,
    /// `-fspv-use-vulkan-memory-model`.
    pub vulkan_memory_model: bool,
    /// Short branches stay branches.
    pub keep_branches: bool,
    /// Variables and scopes are noted for a debugger. With `keep_branches`, all are kept for it to show.
    pub track_variables: bool,
    /// The module gets a [`listing`](module::Module::listing).
    pub print_ir: bool,
}
