//! What the HLSL compiler makes, run on a driver and compared with computed values.

mod common;
mod random;
