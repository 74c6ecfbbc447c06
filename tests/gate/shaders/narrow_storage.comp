#version 460
// vulkan1.1
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { float16_t h; int16_t s; int8_t b; };
layout(binding = 1) uniform Fixed { float16_t uh; int8_t ub; };
layout(push_constant) uniform Pushed { float16_t ph; int8_t pb; };
void main() { h = float16_t(float(uh) + float(ph)); s = int16_t(int(ub) + int(pb)); b = int8_t(int(s)); }
