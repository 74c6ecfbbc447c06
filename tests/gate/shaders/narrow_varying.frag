#version 460
// vulkan1.0
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in f16vec4 given;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(given); }
