#version 460
// vulkan1.1
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_quad_control : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_shader_tile_image : require
#extension GL_EXT_fragment_invocation_density : require
#extension GL_EXT_subgroup_uniform_control_flow : require
#extension GL_EXT_control_flow_attributes2 : require
layout(full_quads) in;
layout(location = 0) tileImageEXT highp attachmentEXT tile;
layout(location = 0) out vec4 colour;
void main() [[maximally_reconverges, subgroup_uniform_control_flow]] {
    colour = colorAttachmentReadEXT(tile) + depthAttachmentReadEXT() + gl_FragSizeEXT.x + gl_Layer + gl_ClipDistance[0];
    if (subgroupQuadAny(colour.x > 0.0)) discard;
}
