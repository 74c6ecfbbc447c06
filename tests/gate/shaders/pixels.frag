#version 460
// vulkan1.1
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shading_rate : require
#extension GL_ARB_post_depth_coverage : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_terminate_invocation : require
#extension GL_EXT_debug_printf : require
layout(post_depth_coverage) in;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colour;
void main() {
    beginInvocationInterlockARB();
    endInvocationInterlockARB();
    colour = dFdxFine(at) + interpolateAtCentroid(at) + gl_SampleID + gl_PrimitiveID + gl_ViewportIndex;
    colour += gl_BaryCoordEXT.x + gl_ShadingRateEXT + clockRealtime2x32EXT().x;
    if (at.x > 1.0) demote;
    if (at.y > 1.0) terminateInvocation;
    gl_FragStencilRefARB = 1;
    debugPrintfEXT("%f", at.x);
}
