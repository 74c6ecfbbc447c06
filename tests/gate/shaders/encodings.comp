#version 460
// vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(binding = 0) buffer Data { f16vec2 pair; bf16vec2 b; floate4m3_t e; float f; };
void main() { f = float(dot(b, b)) + float(e); atomicAdd(pair, pair); }
