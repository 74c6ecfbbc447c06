#version 460
// vulkan1.0
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_PointSize = 2.0; gl_ViewportIndex = 1; EmitStreamVertex(0); }
