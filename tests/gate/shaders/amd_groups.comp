#version 460
// vulkan1.1
#extension GL_AMD_shader_ballot : require
layout(binding = 0) buffer Data { uint u; };
void main() { u = addInvocationsNonUniformAMD(u) + minInvocationsAMD(u); }
