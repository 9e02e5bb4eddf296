// The exclusive prefix sum of each block of values, by sweeping a tree up and then down.
#version 450

layout(local_size_x = 64) in;

const uint BLOCK = gl_WorkGroupSize.x * 2u;

// One spare word in every 32 keeps the strided accesses off a single memory bank.
#define PADDED(index) ((index) + ((index) >> 5))

layout(binding = 0, std430) buffer Values { uint values[]; };
layout(binding = 1, std430) writeonly buffer Totals { uint totals[]; };

shared uint tree[PADDED(BLOCK)];

void synchronize() {
    memoryBarrierShared();
    barrier();
}

uvec2 children(uint node, uint stride) {
    uvec2 pair = stride * (2u * node + uvec2(1u, 2u)) - 1u;
    return PADDED(pair);
}

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint base = gl_WorkGroupID.x * BLOCK;
    for (uint k = lane; k < BLOCK; k += gl_WorkGroupSize.x) {
        tree[PADDED(k)] = base + k < values.length() ? values[base + k] : 0u;
    }

    uint stride = 1u;
    for (uint nodes = BLOCK / 2u; nodes > 0u; nodes >>= 1, stride <<= 1) {
        synchronize();
        if (lane < nodes) {
            uvec2 pair = children(lane, stride);
            tree[pair.y] += tree[pair.x];
        }
    }

    if (lane == 0u) {
        totals[gl_WorkGroupID.x] = tree[PADDED(BLOCK - 1u)];
        tree[PADDED(BLOCK - 1u)] = 0u;
    }

    for (uint nodes = 1u; nodes < BLOCK; nodes *= 2u) {
        stride >>= 1;
        synchronize();
        if (lane < nodes) {
            uvec2 pair = children(lane, stride);
            uint left = tree[pair.x];
            tree[pair.x] = tree[pair.y];
            tree[pair.y] += left;
        }
    }

    synchronize();
    for (uint k = lane; k < BLOCK && base + k < values.length(); k += gl_WorkGroupSize.x) {
        values[base + k] = tree[PADDED(k)];
    }
}
