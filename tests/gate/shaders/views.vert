#version 460
// vulkan1.0
#extension GL_NV_viewport_array2 : require
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
#extension GL_EXT_fragment_shading_rate : require
void main() {
    gl_ViewportMask[0] = 1; gl_SecondaryPositionNV = vec4(0.0); gl_PositionPerViewNV[0] = vec4(0.0);
    gl_Layer = 1; gl_PrimitiveShadingRateEXT = 1;
}
