#version 460
// vulkan1.0
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
#extension GL_AMD_shader_early_and_late_fragment_tests : require
layout(early_and_late_fragment_tests_amd) in;
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DMS samples;
layout(binding = 2, r32f) uniform image2D levels;
layout(location = 0) in __explicitInterpAMD vec4 at;
layout(location = 0) out vec4 colour;
void main() {
    colour = interpolateAtVertexAMD(at, 1) + gl_BaryCoordSmoothAMD.x + textureGatherLodAMD(plane, vec2(0.0), 1.0);
    colour += imageLoadLodAMD(levels, ivec2(0), 1) + fragmentMaskFetchAMD(samples, ivec2(0));
    colour += float(sqrt(float16_t(colour.x))) + float(abs(int16_t(colour.y)));
}
