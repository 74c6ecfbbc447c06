#version 460
// vulkan1.0
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D textures[];
layout(binding = 1) buffer Data { vec4 v; } buffers[];
layout(binding = 2) uniform Fixed { vec4 v; } blocks[4];
layout(binding = 3, r32f) uniform image2D images[4];
layout(binding = 4) uniform samplerBuffer texels[4];
layout(binding = 5, r32f) uniform imageBuffer storage_texels[4];
layout(binding = 6, input_attachment_index = 0) uniform subpassInput attachments[4];
layout(location = 0) flat in int i;
layout(location = 0) out vec4 colour;
void main() {
    colour = texture(textures[nonuniformEXT(i)], vec2(0.0)) + buffers[nonuniformEXT(i)].v + blocks[nonuniformEXT(i)].v;
    colour += imageLoad(images[nonuniformEXT(i)], ivec2(0)) + texelFetch(texels[nonuniformEXT(i)], 0);
    colour += imageLoad(storage_texels[nonuniformEXT(i)], 0) + subpassLoad(attachments[nonuniformEXT(i)]);
}
