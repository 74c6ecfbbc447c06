#version 460
// vulkan1.0
#extension GL_NV_shading_rate_image : require
#extension GL_NV_shader_texture_footprint : require
#extension GL_NV_shader_sm_builtins : require
#extension GL_NV_conservative_raster_underestimation : require
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_NV_sample_mask_override_coverage : require
layout(binding = 0) uniform sampler2D plane;
layout(location = 0) pervertexNV in float corners[];
layout(location = 0) out vec4 colour;
layout(override_coverage) out int gl_SampleMask[];
void main() {
    gl_TextureFootprint2DNV footprint;
    textureFootprintNV(plane, vec2(0.0), 1, false, footprint);
    colour = vec4(gl_FragmentSizeNV.x + gl_SMIDNV, gl_FragFullyCoveredNV, corners[0], gl_BaryCoordNV.x);
    gl_SampleMask[0] = 1;
}
