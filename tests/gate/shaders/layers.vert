#version 460
// vulkan1.2
#extension GL_ARB_shader_viewport_layer_array : require
void main() { gl_Layer = gl_BaseVertex; gl_ViewportIndex = 1; }
