// flags: --target-env=vulkan1.2
// A matrix of 4-bit weights times a vector of halves, as in a language model. One workgroup computes one row.
#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x = 4) in;
layout(constant_id = 0) const uint BLOCKS_PER_ROW = 4;

#define GROUPS_PER_BLOCK 4

// 32 weights in 20 bytes: weight = scale * nibble - offset.
struct Block {
    float16_t scale;
    float16_t offset;
    u8vec4 nibbles[GROUPS_PER_BLOCK];
};

layout(binding = 0, scalar) readonly buffer Weights { Block blocks[]; };
layout(binding = 1, scalar) readonly buffer Activations { f16vec4 activations[]; };
layout(binding = 2, scalar) writeonly buffer Results { float results[]; };

float blockProduct(uint block, uint firstActivation) {
    float weighted = 0.0, plain = 0.0;
    [[unroll]] for (uint group = 0; group < GROUPS_PER_BLOCK; ++group) {
        u8vec4 nibbles = blocks[block].nibbles[group];
        f16vec4 low = activations[firstActivation + 2 * group], high = activations[firstActivation + 2 * group + 1];
        weighted += dot(vec4(nibbles & uint8_t(15)), vec4(low)) + dot(vec4(nibbles >> 4), vec4(high));
        plain += dot(vec4(low + high), vec4(1.0));
    }
    return weighted * blocks[block].scale - plain * blocks[block].offset;
}

void main() {
    uint row = gl_WorkGroupID.x;
    float sum = 0.0;
    for (uint column = gl_LocalInvocationID.x; column < BLOCKS_PER_ROW; column += gl_WorkGroupSize.x) {
        sum += blockProduct(row * BLOCKS_PER_ROW + column, column * 2 * GROUPS_PER_BLOCK);
    }
    sum = subgroupAdd(sum);
    if (subgroupElect()) results[row] = sum;
}
