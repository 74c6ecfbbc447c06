#version 460
// vulkan1.1
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_NV_shader_subgroup_partitioned : require
layout(binding = 0) buffer Data { uint u; };
void main() {
    u += subgroupAdd(u) + subgroupBallot(subgroupAny(u > 1u)).x + subgroupShuffle(u, 1u) + subgroupShuffleUp(u, 1u);
    u += subgroupClusteredAdd(u, 4u) + subgroupQuadSwapDiagonal(u) + subgroupRotate(u, 1u) + gl_SubgroupSize;
    u += subgroupPartitionedAddNV(u, subgroupPartitionNV(u));
}
