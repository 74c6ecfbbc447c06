#version 460
// vulkan1.0
layout(binding = 0) uniform samplerCubeArray cubes;
layout(location = 0) out vec4 colour;
void main() { colour = texture(cubes, vec4(1.0)); }
