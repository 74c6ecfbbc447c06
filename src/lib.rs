//! An HLSL to SPIR-V compiler built round a feature manager.
