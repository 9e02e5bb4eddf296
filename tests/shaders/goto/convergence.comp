// flags: --target-env=vulkan1.1
#extension GL_MSP_goto : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 32) in;
shared uint slots[32];
// 1 if the whole subgroup is here.
#define ALL_HERE uint(subgroupBallotBitCount(subgroupBallot(true)) == min(gl_SubgroupSize, 32u))

// --- invocations meet again at a barrier after a forward goto
// run: 131 230 29 128 227 26 32
// check 1: OpControlBarrier
uint id = gl_LocalInvocationIndex;
slots[id] = id;
if (id % 3u == 2u) goto meet;
slots[id] += 100u;
for (uint n = 0u; n < i[4]; ++n) {
    if (id % 3u == 1u && n == id % 4u) goto meet;
}
slots[id] += 100u;
meet:
barrier();
if (id < 6u) o[id] = slots[31u - id];
atomicAdd(o[6], ALL_HERE);

// --- they meet after the last backward goto to a label
// run: 31 30 32
// check 1: OpControlBarrier
uint id = gl_LocalInvocationIndex, n = 0u;
again:
slots[id] = n;
if (n++ < id) goto again;
barrier();
if (id < 2u) o[id] = slots[31u - id];
atomicAdd(o[2], ALL_HERE);

// --- they meet after an inner cycle in each round of an outer one
// run: 96
uint id = gl_LocalInvocationIndex, rounds = 0u, n = 0u;
outer:
inner:
if (++n % 8u != id % 8u) goto inner;
barrier();
atomicAdd(o[0], ALL_HERE);
if (++rounds < i[3]) goto outer;

// --- they meet after a labelled break
// run: 32
uint id = gl_LocalInvocationIndex;
search: for (uint row = 0u; row < i[8]; ++row) {
    for (uint column = 0u; column < i[4]; ++column) {
        if (row * 4u + column == id) break search;
    }
}
atomicAdd(o[0], ALL_HERE);
