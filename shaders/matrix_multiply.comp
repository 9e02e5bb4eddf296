// flags: --target-env=vulkan1.3
// result = max(a * b + bias, 0) on the matrix units. One subgroup computes one tile.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require

// The application sets the subgroup size, and a tile size that the device offers.
layout(local_size_x = 8, local_size_x_id = 0) in;
layout(constant_id = 1) const uint TILE = 8;

const uint SIZE = 16;

layout(binding = 0) readonly buffer A { float16_t a[SIZE * SIZE]; };
layout(binding = 1) readonly buffer B { float16_t b[SIZE * SIZE]; };
layout(binding = 2) writeonly buffer Result { float result[SIZE * SIZE]; };
layout(push_constant) uniform Settings { float bias; };

#define Tile(type, use) coopmat<type, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUse##use>

void main() {
    uvec2 corner = gl_WorkGroupID.xy * TILE;
    Tile(float, Accumulator) sum = Tile(float, Accumulator)(bias);

    for (uint k = 0; k < SIZE; k += TILE) {
        Tile(float16_t, A) left;
        Tile(float16_t, B) right;
        coopMatLoad(left, a, corner.y * SIZE + k, SIZE, gl_CooperativeMatrixLayoutRowMajor);
        coopMatLoad(right, b, k * SIZE + corner.x, SIZE, gl_CooperativeMatrixLayoutRowMajor);
        sum = coopMatMulAdd(left, right, sum);
    }

    for (int k = 0; k < sum.length(); ++k) sum[k] = max(sum[k], 0.0);
    coopMatStore(sum, result, corner.y * SIZE + corner.x, SIZE, gl_CooperativeMatrixLayoutRowMajor);
}
