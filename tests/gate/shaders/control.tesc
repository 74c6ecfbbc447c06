#version 460
// vulkan1.0
layout(vertices = 3) out;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position + gl_in[0].gl_ClipDistance[0];
    gl_out[gl_InvocationID].gl_PointSize = gl_in[0].gl_PointSize + gl_PrimitiveID;
    gl_TessLevelInner[0] = 1.0;
    barrier();
}
