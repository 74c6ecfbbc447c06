#version 460
// vulkan1.0
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { mat4 m; float v[]; };
shared float tile[8];
float twice(float x) { return 2.0 * x; }
void main() { tile[gl_LocalInvocationIndex] = twice(v[0]); barrier(); v[1] = tile[1] + m[0][0]; }
