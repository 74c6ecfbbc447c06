#version 460
// vulkan1.3
#extension GL_NV_compute_shader_derivatives : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_clock : require
#pragma use_replicated_composites
layout(local_size_x_id = 0, local_size_y = 2, derivative_group_quadsNV) in;
layout(binding = 0) buffer Data { vec4 v; uint64_t l; };
shared float zeroed = {};
void main() { v = dFdx(v) + vec4(zeroed); l = subgroupAdd(l) + clockARB(); }
