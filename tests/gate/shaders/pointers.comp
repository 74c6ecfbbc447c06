#version 460
// vulkan1.0
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_16bit_storage : require
layout(buffer_reference) buffer Node { float16_t h; uint u; };
layout(push_constant) uniform Pushed { Node node; uvec2 address; };
void main() { node.u = Node(address).u + uint(float(node.h)); }
