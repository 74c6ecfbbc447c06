#version 460
// vulkan1.0
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { double d; int64_t l; float16_t h; int16_t s; int8_t b; };
void main() { d *= 2.0lf; l += 1l; h *= h; s += s; b += b; }
