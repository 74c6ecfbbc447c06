#version 460
// vulkan1.1
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#pragma use_variable_pointers
layout(buffer_reference, scalar) buffer Node { uint8_t b; };
layout(push_constant) uniform Pushed { Node node; };
layout(constant_id = 0) const uint count = 2u;
shared int tile[int(count) + 1];
void main() { tile[0] = int((node + 1).b); }
