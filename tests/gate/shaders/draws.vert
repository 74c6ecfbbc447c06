#version 460
// vulkan1.0
#extension GL_EXT_multiview : require
#extension GL_EXT_device_group : require
#extension GL_ARB_shader_viewport_layer_array : require
layout(xfb_buffer = 0, xfb_offset = 0, location = 0) out float kept;
void main() {
    kept = gl_DrawID + gl_ViewIndex + gl_DeviceIndex;
    gl_CullDistance[0] = 1.0; gl_Layer = 1; gl_ViewportIndex = 1;
}
