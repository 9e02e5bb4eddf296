// Four invocations, which are one subgroup on every device. They hold 3, 4, 5 and 6; show() writes a word for each.
// flags: --target-env=vulkan1.1
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 4) in;
uint lane = gl_SubgroupInvocationID, x = i[lane + 3], shown = 0;
void show(uint value) { o[4 * shown++ + lane] = value; }

// --- votes and ballots
show(uint(subgroupElect()));                                     // run: 1 0 0 0
show(uint(subgroupAll(x > 2)) + 2 * uint(subgroupAll(x > 3)));   // run: 1 1 1 1
show(uint(subgroupAny(x > 5)) + 2 * uint(subgroupAllEqual(x)));  // run: 1 1 1 1
uvec4 even = subgroupBallot(x % 2 == 0);
show(even.x);                                                    // run: 10 10 10 10
show(subgroupBallotBitCount(even));                              // run: 2 2 2 2
show(subgroupBallotInclusiveBitCount(even));                     // run: 0 1 1 2
show(subgroupBallotExclusiveBitCount(even));                     // run: 0 0 1 1
show(subgroupBallotFindLSB(even) * 10 + subgroupBallotFindMSB(even));   // run: 13 13 13 13
show(uint(subgroupInverseBallot(even)));                         // run: 0 1 0 1
show(uint(subgroupBallotBitExtract(even, 3 - lane)));            // run: 1 0 1 0
show(gl_SubgroupLtMask.x + 100 * gl_SubgroupEqMask.x);           // run: 100 201 403 807

// --- reductions and scans
show(subgroupAdd(x));                              // run: 18 18 18 18
show(subgroupInclusiveAdd(x));                     // run: 3 7 12 18
show(subgroupExclusiveAdd(x));                     // run: 0 3 7 12
show(subgroupInclusiveMul(x));                     // run: 3 12 60 360
show(uint(subgroupExclusiveMul(vec2(1, x)).y));    // run: 1 3 12 60
show(subgroupMin(int(x) - 5));                     // run: -2 -2 -2 -2
show(subgroupMin(x - 5));                          // run: 0 0 0 0
show(int(subgroupInclusiveMax(float(x) - 5.0)));   // run: -2 -1 0 1
show(subgroupInclusiveAnd(x + 4));                 // run: 7 0 0 0
show(subgroupInclusiveOr(x));                      // run: 3 7 7 7
show(subgroupInclusiveXor(x));                     // run: 3 7 2 4
show(uint(subgroupInclusiveXor(x > 3)));           // run: 0 1 0 1

// --- shuffles
show(subgroupBroadcast(x, 2));                     // run: 5 5 5 5
show(subgroupBroadcastFirst(x));                   // run: 3 3 3 3
show(subgroupShuffle(x, 3 - lane));                // run: 6 5 4 3
show(subgroupShuffleXor(uvec2(0, x), 1).y);        // run: 4 3 6 5
show(subgroupShuffleUp(x, 1));                     // run: _ 3 4 5
show(subgroupShuffleDown(x, 2));                   // run: 5 6 _ _
show(subgroupQuadBroadcast(x, 1));                 // run: 4 4 4 4
show(subgroupQuadSwapHorizontal(x));               // run: 4 3 6 5
show(subgroupQuadSwapVertical(x));                 // run: 5 6 3 4
show(subgroupQuadSwapDiagonal(x));                 // run: 6 5 4 3

// --- clusters
show(subgroupClusteredAdd(x, 2));                  // run: 7 7 11 11
show(subgroupClusteredMax(x, 1));                  // run: 3 4 5 6

// --- an operation counts only the invocations that reach it, so it can be neither hoisted nor shared
uint sum = subgroupAdd(x);
if (lane < 2) sum = subgroupAdd(x);
show(sum);                                         // run: 7 7 18 18
show(lane % 2 == 0 ? subgroupAdd(x) : 0);          // run: 8 0 8 0
show(uint(lane > 0 && subgroupAll(x > 3)));        // run: 0 1 1 1
uint total = 0;
for (uint k = 0; k < lane; ++k) total += subgroupAdd(1u);
show(total);                                       // run: 0 3 5 6
