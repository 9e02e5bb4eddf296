// flags: --target-env=vulkan1.1
// Stream compaction and a sum in one pass, with one atomic for each subgroup.
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require

layout(local_size_x = 64) in;

layout(binding = 0) readonly buffer Values { float values[]; };
layout(binding = 1) writeonly buffer Bright { float bright[]; };
layout(binding = 2) writeonly buffer Summaries { vec2 summaries[]; };  // the sum and the maximum of a workgroup

shared vec2 partial[gl_WorkGroupSize.x];
shared uint brightCount;

const float THRESHOLD = 0.5;

void main() {
    if (gl_LocalInvocationIndex == 0) brightCount = 0;
    barrier();

    uint index = gl_GlobalInvocationID.x;
    float value = index < values.length() ? values[index] : 0.0;

    uvec4 votes = subgroupBallot(value > THRESHOLD);
    uint first = 0;
    if (subgroupElect()) first = atomicAdd(brightCount, subgroupBallotBitCount(votes));
    first = subgroupBroadcastFirst(first) + gl_WorkGroupID.x * gl_WorkGroupSize.x;
    if (value > THRESHOLD) bright[first + subgroupBallotExclusiveBitCount(votes)] = value;

    vec2 summary = vec2(subgroupAdd(value), subgroupMax(value));
    if (subgroupElect()) partial[gl_SubgroupID] = summary;
    barrier();

    if (gl_LocalInvocationIndex == 0) {
        for (uint k = 1; k < gl_NumSubgroups; ++k) summary = vec2(summary.x + partial[k].x, max(summary.y, partial[k].y));
        summaries[gl_WorkGroupID.x] = summary;
    }
}
