#version 460
// vulkan1.0
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require
#extension GL_AMD_shader_trinary_minmax : require
layout(binding = 0) buffer Data { uint u; };
void main() { u += uint(ballotARB(anyInvocationARB(u > 1u))) + mbcntAMD(timeAMD()) + max3(u, 1u, 2u); }
