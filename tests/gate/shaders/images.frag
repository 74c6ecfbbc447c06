#version 460
// vulkan1.0
#extension GL_EXT_shader_image_load_formatted : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform samplerCubeArray cubes;
layout(binding = 2) uniform samplerBuffer texels;
layout(binding = 3) uniform sampler2D plane;
layout(binding = 4, rg16f) uniform image1D row;
layout(binding = 5, r32f) uniform imageCubeArray storage_cubes;
layout(binding = 6, r32f) uniform imageBuffer storage_texels;
layout(binding = 7, r32f) uniform image2DMSArray samples;
layout(binding = 8) uniform image2D formatless;
layout(binding = 9, input_attachment_index = 0) uniform subpassInput attachment;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colour;
void main() {
    ivec3 i = ivec3(at);
    sparseTextureARB(plane, at.xy, colour);
    colour += texture(line, at.x) + texture(cubes, at) + texelFetch(texels, i.x) + subpassLoad(attachment);
    colour += textureGatherOffset(plane, at.xy, i.xy) + textureClampARB(plane, at.xy, 1.0) + textureSize(plane, 0).x;
    colour += imageLoad(row, i.x) + imageLoad(storage_cubes, i) + imageLoad(storage_texels, i.x);
    imageStore(formatless, i.xy, imageLoad(samples, i, 1) + imageLoad(formatless, i.yz));
}
