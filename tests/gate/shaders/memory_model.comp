#version 460
// vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) coherent buffer Data { uint u; };
void main() { atomicAdd(u, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease); u = 2u; }
