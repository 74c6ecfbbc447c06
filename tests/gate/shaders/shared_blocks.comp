#version 460
// vulkan1.2
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
shared Tile { uint16_t s; uint8_t b; };
void main() { s = uint16_t(b); }
