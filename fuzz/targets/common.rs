//! What the targets that read SPIR-V share.
#![allow(dead_code)]

use varispv::{FeatureManager, TargetEnv};

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

pub fn features() -> FeatureManager {
    FeatureManager::new(TargetEnv::parse("universal1.6").unwrap())
}
