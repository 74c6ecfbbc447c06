#version 460
// vulkan1.0
layout(triangles) in;
void main() { gl_Position = vec4(gl_TessCoord, 1.0); gl_PointSize = 2.0; }
