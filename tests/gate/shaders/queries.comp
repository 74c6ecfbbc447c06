#version 460
// vulkan1.2
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
layout(binding = 0) uniform accelerationStructureEXT scene;
void main() {
    rayQueryEXT query;
    vec3 corners[3];
    rayQueryInitializeEXT(query, scene, 0, 255, vec3(0), 0.0, vec3(1), 1.0);
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
}
