#version 460
// vulkan1.2
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint64_t l; double d; float f; float16_t h; };
layout(binding = 1, r64ui) uniform u64image2D wide;
void main() {
    atomicAdd(l, 1ul); atomicAdd(f, 1.0); atomicAdd(d, 1.0lf); atomicMin(f, 1.0); atomicMax(d, 1.0lf);
    atomicAdd(h, 1.0hf); atomicMin(h, 1.0hf); imageAtomicMax(wide, ivec2(0), 1ul);
}
