//! What the HLSL compiler makes, run on a driver and compared with computed values.

mod buffers;
mod common;
mod compute;
mod images;
mod intrinsics;
mod pixels;
mod random;
mod rays;
mod resources;
mod textures;
mod values;
