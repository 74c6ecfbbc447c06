#version 460
// vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_expect_assume : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint u; uvec2 pair; float16_t h[]; };
void main() {
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> tile;
    coopMatLoad(tile, h, 0, 16, 0);
    assumeEXT(u > 0u);
    u = dotPacked4x8EXT(u, u) + dotEXT(pair, pair);
}
