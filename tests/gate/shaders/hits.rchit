#version 460
// vulkan1.2
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_cull_mask : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_NV_ray_tracing_motion_blur : require
#extension GL_EXT_opacity_micromap : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform accelerationStructureEXT scenes[];
layout(location = 0) rayPayloadInEXT vec4 payload;
layout(shaderRecordEXT) buffer Record { uint u; };
void main() {
    payload = vec4(gl_HitTriangleVertexPositionsEXT[0], gl_CullMaskEXT + gl_PrimitiveID + gl_CurrentRayTimeNV);
    traceRayMotionNV(scenes[nonuniformEXT(u)], gl_RayFlagsForceOpacityMicromap2StateEXT, 255, 0, 0, 0, vec3(0), 0.0, vec3(1), 1.0, 0.5, 0);
}
