//! The one pipeline layout that serves all of a module.

use super::{Binding, DescriptorType, LayoutBinding, PipelineLayout, PushConstantRange, PushConstants};

/// The type of descriptor that serves variables of two types.
fn common_type(a: DescriptorType, b: DescriptorType) -> DescriptorType {
    use DescriptorType::*;
    match (a, b) {
        _ if a == b => a,
        (Sampler | SampledImage | CombinedImageSampler, Sampler | SampledImage | CombinedImageSampler) => {
            CombinedImageSampler
        }
        _ => Mutable,
    }
}

impl PipelineLayout {
    /// `bindings` are in the order of their sets and numbers.
    pub(super) fn of(bindings: &[Binding], push_constants: &[PushConstants]) -> PipelineLayout {
        let alone = |&Binding { set, binding, descriptor_type, count, stages, .. }: &Binding| LayoutBinding {
            set,
            binding,
            descriptor_type,
            count,
            stages,
        };
        let both = |a: LayoutBinding, b: LayoutBinding| LayoutBinding {
            descriptor_type: common_type(a.descriptor_type, b.descriptor_type),
            count: if a.count == 0 || b.count == 0 { 0 } else { a.count.max(b.count) },
            stages: a.stages | b.stages,
            ..a
        };
        let shared = bindings.chunk_by(|a, b| (a.set, a.binding) == (b.set, b.binding));
        let ranges = push_constants.iter().map(|each| each.range).filter(|range| range.stages != 0 && range.size != 0);
        PipelineLayout {
            bindings: shared.filter_map(|all| all.iter().map(alone).reduce(both)).collect(),
            push_constants: ranges.reduce(|a, b| {
                let (offset, end) = (a.offset.min(b.offset), (a.offset + a.size).max(b.offset + b.size));
                PushConstantRange { stages: a.stages | b.stages, offset, size: end - offset }
            }),
        }
    }
}
