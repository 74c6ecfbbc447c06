//! What an application enables, in its API's words, for what a module needs.

use std::fmt;

use varispv_binary::{Capability as C, Version};
use varispv_features::{Question, Way};

/// A member of one of Vulkan's feature or property structures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Member {
    /// The structure, such as `VkPhysicalDeviceFeatures`.
    pub structure: &'static str,
    /// The member, such as `shaderInt64`.
    pub name: &'static str,
    /// For a property, which is queried and not enabled: `VK_TRUE`, or the bit that it must hold.
    pub value: Option<&'static str>,
}

impl fmt::Display for Member {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}::{}", self.structure, self.name)?;
        self.value.map_or(Ok(()), |value| write!(out, " has {value}"))
    }
}

/// One way to get something from a device. With neither field, the environment alone has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enabling {
    /// The device extension.
    pub extension: Option<&'static str>,
    /// The feature or property.
    pub member: Option<Member>,
}

impl fmt::Display for Enabling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.extension.map(str::to_owned).into_iter().chain(self.member.map(|member| member.to_string()));
        out.write_str(&Vec::from_iter(parts).join(", "))
    }
}

impl Enabling {
    /// How to take a way on a minor version of Vulkan.
    pub(crate) fn in_vulkan(way: Way, minor: u8) -> Enabling {
        let (structure, name) = way.member_in(minor);
        Enabling {
            extension: way.extension_in(minor),
            member: (!name.is_empty()).then(|| Member {
                structure,
                name,
                value: Some(way.value).filter(|it| !it.is_empty()),
            }),
        }
    }

    /// What an application queries for a question that nothing enables. A limit is in its own name.
    pub(crate) fn queried(question: Question) -> Enabling {
        let member = match question {
            Question::Format(_, usage) => {
                let (name, bit) = usage.property();
                Some(Member { structure: "VkFormatProperties", name, value: Some(bit) })
            }
            _ => None,
        };
        Enabling { extension: None, member }
    }

    /// What a minor version of Vulkan needs to take a version of SPIR-V.
    pub(crate) fn of_version(version: Version, minor: u8) -> Enabling {
        Enabling { extension: (version == Version::V1_4 && minor < 2).then_some("VK_KHR_spirv_1_4"), member: None }
    }

    /// The OpenCL extension, or the optional feature of OpenCL 3.0, that a capability needs.
    pub(crate) fn in_opencl(capability: C, version: (u8, u8)) -> Enabling {
        let feature = |name| (version >= (3, 0)).then_some(name);
        let extension = match capability {
            C::GenericPointer => feature("__opencl_c_generic_address_space"),
            C::DeviceEnqueue => feature("__opencl_c_device_enqueue"),
            C::Pipes => feature("__opencl_c_pipes"),
            C::ImageBasic => feature("__opencl_c_images"),
            C::ImageReadWrite => feature("__opencl_c_read_write_images"),
            _ => OPENCL.iter().find(|(all, _)| all.contains(&capability)).map(|&(_, name)| name),
        };
        Enabling { extension, member: None }
    }
}

const OPENCL: &[(&[C], &str)] = &[
    (&[C::Float16], "cl_khr_fp16"),
    (&[C::Float64], "cl_khr_fp64"),
    (&[C::Int64Atomics], "cl_khr_int64_base_atomics"),
    (&[C::ImageMipmap], "cl_khr_mipmap_image"),
    (&[C::NamedBarrier], "cl_khr_subgroup_named_barrier"),
    (&[C::GroupNonUniformVote], "cl_khr_subgroup_non_uniform_vote"),
    (&[C::GroupNonUniformBallot], "cl_khr_subgroup_ballot"),
    (&[C::GroupNonUniformArithmetic], "cl_khr_subgroup_non_uniform_arithmetic"),
    (&[C::GroupNonUniformShuffle], "cl_khr_subgroup_shuffle"),
    (&[C::GroupNonUniformShuffleRelative], "cl_khr_subgroup_shuffle_relative"),
    (&[C::GroupNonUniformClustered], "cl_khr_subgroup_clustered_reduce"),
    (&[C::GroupNonUniformRotateKHR], "cl_khr_subgroup_rotate"),
    (&[C::GroupUniformArithmeticKHR], "cl_khr_work_group_uniform_arithmetic"),
    (&[C::BitInstructions], "cl_khr_extended_bit_ops"),
    (&[C::ExpectAssumeKHR], "cl_khr_expect_assume"),
    (&[C::ShaderClockKHR], "cl_khr_kernel_clock"),
    (&[C::DotProduct, C::DotProductInput4x8Bit, C::DotProductInput4x8BitPacked], "cl_khr_integer_dot_product"),
    (&[C::AtomicFloat16AddEXT, C::AtomicFloat32AddEXT, C::AtomicFloat64AddEXT], "cl_ext_float_atomics"),
    (&[C::AtomicFloat16MinMaxEXT, C::AtomicFloat32MinMaxEXT, C::AtomicFloat64MinMaxEXT], "cl_ext_float_atomics"),
    (
        &[C::SubgroupShuffleINTEL, C::SubgroupBufferBlockIOINTEL, C::SubgroupImageBlockIOINTEL],
        "cl_intel_spirv_subgroups",
    ),
    (&[C::SubgroupImageMediaBlockIOINTEL], "cl_intel_spirv_media_block_io"),
    (&[C::SubgroupAvcMotionEstimationINTEL], "cl_intel_spirv_device_side_avc_motion_estimation"),
    (&[C::BFloat16ConversionINTEL], "cl_intel_bfloat16_conversions"),
    (&[C::SplitBarrierINTEL], "cl_intel_split_work_group_barrier"),
];
