//! How much a device has room for: limits, descriptors, a mesh's outputs, and the sizes of subgroups.

use std::ops::RangeInclusive;

use super::Profile;
use crate::names::{SHARED_BESIDE_MATRICES, Stage};
use crate::{MeshOutput, Question};

/// For each limit on a stage's descriptors: the limit on all stages together, the feature that lets them be updated
/// after binding, and the two limits that hold then.
const DESCRIPTORS: [[&str; 5]; 8] = [
    [
        "maxPerStageDescriptorSamplers",
        "maxDescriptorSetSamplers",
        "descriptorBindingSampledImageUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindSamplers",
        "maxDescriptorSetUpdateAfterBindSamplers",
    ],
    [
        "maxPerStageDescriptorUniformBuffers",
        "maxDescriptorSetUniformBuffers",
        "descriptorBindingUniformBufferUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindUniformBuffers",
        "maxDescriptorSetUpdateAfterBindUniformBuffers",
    ],
    [
        "maxPerStageDescriptorStorageBuffers",
        "maxDescriptorSetStorageBuffers",
        "descriptorBindingStorageBufferUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindStorageBuffers",
        "maxDescriptorSetUpdateAfterBindStorageBuffers",
    ],
    [
        "maxPerStageDescriptorSampledImages",
        "maxDescriptorSetSampledImages",
        "descriptorBindingSampledImageUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindSampledImages",
        "maxDescriptorSetUpdateAfterBindSampledImages",
    ],
    [
        "maxPerStageDescriptorStorageImages",
        "maxDescriptorSetStorageImages",
        "descriptorBindingStorageImageUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindStorageImages",
        "maxDescriptorSetUpdateAfterBindStorageImages",
    ],
    ["maxPerStageDescriptorInputAttachments", "maxDescriptorSetInputAttachments", "", "", ""],
    [
        "maxPerStageDescriptorAccelerationStructures",
        "maxDescriptorSetAccelerationStructures",
        "descriptorBindingAccelerationStructureUpdateAfterBind",
        "maxPerStageDescriptorUpdateAfterBindAccelerationStructures",
        "maxDescriptorSetUpdateAfterBindAccelerationStructures",
    ],
    [
        "maxPerStageResources",
        "maxPerStageResources",
        "descriptorBindingSampledImageUpdateAfterBind",
        "maxPerStageUpdateAfterBindResources",
        "maxPerStageUpdateAfterBindResources",
    ],
];

/// The limits whose sum `maxPerStageResources` must reach, unless that is past 128.
const RESOURCES: [&str; 6] = [
    "maxPerStageDescriptorUniformBuffers",
    "maxPerStageDescriptorStorageBuffers",
    "maxPerStageDescriptorSampledImages",
    "maxPerStageDescriptorStorageImages",
    "maxPerStageDescriptorInputAttachments",
    "maxColorAttachments",
];

/// The limit that decides a question, what it would have to be, and what it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub limit: &'static str,
    pub wanted: f64,
    pub has: Option<f64>,
}

impl Room {
    pub(crate) fn suffices(self) -> bool {
        self.has.is_some_and(|has| has >= self.wanted)
    }
}

impl Profile {
    /// The limits that [`Question::Descriptors`] takes.
    #[doc(hidden)]
    pub fn descriptor_limits() -> impl Iterator<Item = &'static str> {
        DESCRIPTORS.iter().map(|row| row[0])
    }

    /// Whether its file gives a number for a limit.
    pub(crate) fn states(&self, limit: &str) -> bool {
        self.numbers.contains_key(limit)
    }

    /// Whether a limit means anything on it: it is stated, or the device has the feature that the limit belongs to.
    pub(super) fn has_limit(&self, limit: &str) -> bool {
        self.states(limit) || self.least(limit).is_none_or(|row| row.with.is_empty() || self.has_named(row.with))
    }

    /// A limit as stated, or else the least that its version requires of a device that has the limit's feature.
    pub(crate) fn limit(&self, limit: &str) -> Option<f64> {
        let stated = self.numbers.get(limit).copied();
        let least = self.least(limit).map(|row| row.value);
        match limit {
            SHARED_BESIDE_MATRICES => {
                let whole = self.limit("maxComputeSharedMemorySize")?;
                Some(whole - self.limit("cooperativeMatrixWorkgroupScopeReservedSharedMemory").unwrap_or(whole / 2.0))
            }
            // A required size bounds the number of subgroups in a workgroup too.
            "maxComputeWorkGroupInvocations" => {
                let subgroups = self.required_subgroup_size.zip(self.limit("maxComputeWorkgroupSubgroups"));
                Some(stated.or(least)?.min(subgroups.map_or(f64::MAX, |(size, count)| f64::from(size) * count)))
            }
            _ if stated.is_some() => stated,
            "maxPerStageResources" if self.minor() < 4 => {
                Some(least?.min(RESOURCES.iter().filter_map(|each| self.limit(each)).sum()))
            }
            // The table has these for three stages, and each further stage adds a third.
            "maxDescriptorSetSamplers" | "maxDescriptorSetSampledImages" => Some(least? / 3.0 * self.stage_count()),
            "maxDescriptorSetUniformBuffers" | "maxDescriptorSetStorageBuffers" | "maxDescriptorSetStorageImages"
                if self.minor() < 4 =>
            {
                Some(least? / 3.0 * self.stage_count())
            }
            _ => least,
        }
    }

    fn stage_count(&self) -> f64 {
        let count = |feature, stages| if self.has_named(feature) { stages } else { 0.0 };
        3.0 + count("tessellationShader", 2.0) + count("geometryShader", 1.0)
    }

    /// The limit that decides a question about an amount.
    pub(crate) fn room(&self, question: Question) -> Option<Room> {
        let of = |limit, wanted| Room { limit, wanted, has: self.limit(limit) };
        match question {
            Question::Limit(limit, _, number) => Some(of(limit, number.get())),
            Question::Descriptors(limit, count) => {
                let &[per_stage, in_all, feature, late_per_stage, late_in_all] =
                    DESCRIPTORS.iter().find(|row| row[0] == limit)?;
                let tighter = |own, other| {
                    let (own, other) = (of(own, count as f64), of(other, count as f64));
                    if own.suffices() && !other.suffices() { other } else { own }
                };
                let (early, late) = (tighter(per_stage, in_all), tighter(late_per_stage, late_in_all));
                let may_be_late = || self.has_named(feature) && self.has_limit(late_per_stage) && late.has > early.has;
                Some(if !early.suffices() && may_be_late() { late } else { early })
            }
            Question::MeshOutput(MeshOutput { vertices, vertex_bytes, primitives, primitive_bytes, payload_bytes }) => {
                let part = |count: u32, bytes: u32, granularity| {
                    let step = self.limit(granularity).unwrap_or(1.0).max(1.0);
                    (f64::from(count) / step).ceil() * step * f64::from(bytes)
                };
                let bytes = part(vertices, vertex_bytes, "meshOutputPerVertexGranularity")
                    + part(primitives, primitive_bytes, "meshOutputPerPrimitiveGranularity");
                let alone = of("maxMeshOutputMemorySize", bytes);
                let with_payload = of("maxMeshPayloadAndOutputMemorySize", bytes + f64::from(payload_bytes));
                Some(if alone.suffices() { with_payload } else { alone })
            }
            _ => None,
        }
    }

    /// The least and the greatest size that its subgroups can have, if that is known.
    ///
    /// A profile of many devices states only bounds here: a `subgroupSize` that each device reaches, and a range that
    /// each device's range overlaps, which is often upside down.
    #[doc(hidden)]
    pub fn subgroup_range(&self) -> Option<RangeInclusive<u32>> {
        const SMALLEST_REAL: u32 = 8;
        let number = |name: &str| self.numbers.get(name).map(|&value| value as u32);
        match (number("minSubgroupSize"), number("maxSubgroupSize"), number("subgroupSize")) {
            (Some(least), Some(most), _) if least > 0 => Some(least..=most).filter(|range| !range.is_empty()),
            (.., Some(size)) if size >= SMALLEST_REAL || self.vendor_id().is_some() => Some(size..=size),
            _ => None,
        }
    }

    /// The sizes that the driver may pick for a subgroup; none if they are not known.
    #[doc(hidden)]
    pub fn subgroup_sizes(&self) -> Vec<u32> {
        let range = self.required_subgroup_size.map(|size| size..=size).or_else(|| self.subgroup_range());
        (0..u32::BITS).map(|bit| 1 << bit).filter(|size| range.as_ref().is_some_and(|it| it.contains(size))).collect()
    }

    /// States the size of subgroups that the application will require, or says why the device cannot give it.
    #[doc(hidden)]
    pub fn require_subgroup_size(&mut self, size: u32) -> Result<(), String> {
        const LARGEST: u32 = 128;
        match self.subgroup_range() {
            _ if !size.is_power_of_two() || size > LARGEST => Err(format!("a size is a power of two up to {LARGEST}")),
            Some(range) if range.start() == range.end() && *range.start() != size => {
                Err(format!("its subgroups have {} lanes", range.start()))
            }
            Some(range) if !range.contains(&size) => {
                Err(format!("its minSubgroupSize is {}, and its maxSubgroupSize {}", range.start(), range.end()))
            }
            Some(range) if range.start() != range.end() && !self.has_named("subgroupSizeControl") => {
                Err("it lacks subgroupSizeControl".to_owned())
            }
            None if self.is_described() => Err("its file does not say which sizes it has".to_owned()),
            _ => {
                self.required_subgroup_size = Some(size);
                Ok(())
            }
        }
    }

    /// The size that the application will require, if the device cannot be held to it in a stage.
    #[doc(hidden)]
    pub fn refused_subgroup_size(&self, stage: Stage) -> Option<u32> {
        let has_choice = self.subgroup_range().is_some_and(|range| range.start() != range.end());
        self.required_subgroup_size.filter(|_| has_choice && !self.has_stage("requiredSubgroupSizeStages", stage))
    }
}
