// Subgroup operations, and the functions on cooperative matrices and ray queries.
// flags: --target-env=vulkan1.2

// --- reductions and scans, seen from the third of four invocations
// run: 10 6 3 24 -4 4 7 4 7 0
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 4) in;
@ uint x = gl_LocalInvocationIndex + 1;
uint results[] = {subgroupAdd(x), subgroupInclusiveAdd(x), subgroupExclusiveAdd(x), uint(subgroupMul(float(x))),
                  subgroupMin(-int(x)), subgroupMax(x), subgroupOr(x), subgroupXor(x), subgroupClusteredAdd(x, 2),
                  uint(subgroupAnd(x > 1))};
if (x == 3) for (int k = 0; k < results.length(); ++k) o[k] = results[k];

// --- votes, ballots and exchanges
// run: 1 0 0 12 2 0 2 3 1 2 4 2 4 1 2
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_quad : require
layout(local_size_x = 4) in;
@ uint x = gl_LocalInvocationIndex + 1;
uvec4 upper = subgroupBallot(x > 2);
uint results[] = {uint(subgroupAny(x == 1)), uint(subgroupAll(x > 1)), uint(subgroupAllEqual(x)), upper.x,
                  subgroupBallotBitCount(upper), subgroupBallotExclusiveBitCount(upper), subgroupBallotFindLSB(upper),
                  subgroupBallotFindMSB(upper), subgroupBroadcastFirst(x), subgroupBroadcast(x, i[1]),
                  subgroupShuffleXor(x, 1), subgroupShuffleUp(x, 1), subgroupQuadSwapHorizontal(x),
                  subgroupQuadSwapVertical(x), subgroupQuadSwapDiagonal(x)};
if (x == 3) for (int k = 0; k < results.length(); ++k) o[k] = results[k];

// --- the older ballot works a component at a time
// run: 3 2 20
// check 2: OpSubgroupReadInvocationKHR
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 4) in;
@ uint x = gl_LocalInvocationIndex + 1;
o[0] = uint(ballotARB(x < 3) & 15ul);
uvec2 second = readInvocationARB(uvec2(x, 10 * x), 1);
o[1] = second.x; o[2] = second.y;

// --- a cluster size is a constant power of 2
#extension GL_KHR_shader_subgroup_clustered : require
@ subgroupClusteredAdd(1, 3);   // error: a cluster size must be a power of 2
subgroupClusteredAdd(1, i[2]);  // error: argument 2 of 'subgroupClusteredAdd' must be a constant expression

// --- before SPIR-V 1.5 a broadcast's source is constant
// flags: --target-env=vulkan1.1
#extension GL_KHR_shader_subgroup_ballot : require
@ subgroupBroadcast(1, i[0]);  // error: needs --target-env=vulkan1.2

// --- small types need an extension of their own
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ subgroupAdd(1.0hf);  // error: GL_EXT_shader_subgroup_extended_types_float16

// --- a product of matrices says which are signed
// check: OpCooperativeMatrixLoadKHR * %int_1 %uint_4
// check: MatrixASignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR|SaturatingAccumulationKHR
// check: OpCooperativeMatrixStoreKHR
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
@ coopmat<int, gl_ScopeSubgroup, 8, 4, gl_MatrixUseA> a;
coopMatLoad(a, i, 0, 4, gl_CooperativeMatrixLayoutColumnMajor);
coopMatStore(coopMatMulAdd(a, coopmat<uint, gl_ScopeSubgroup, 4, 2, gl_MatrixUseB>(1),
                           coopmat<int, gl_ScopeSubgroup, 8, 2, gl_MatrixUseAccumulator>(0),
                           gl_MatrixOperandsSaturatingAccumulation),
             o, 0, 2, gl_CooperativeMatrixLayoutRowMajor);

// --- the matrices of a product must fit
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int use = gl_MatrixUseA;
@ coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
coopMatMulAdd(a, b, coopmat<float, gl_ScopeSubgroup, 8, 8, use>(0));  // error: argument 3 of 'coopMatMulAdd' must have the use
coopmat<float, gl_ScopeSubgroup, 4, 8, gl_MatrixUseB> short_b;
coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseB> wide_b;
coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
coopMatMulAdd(b, b, c);        // error: argument 1 of 'coopMatMulAdd' must have the use 'gl_MatrixUseA'
coopMatMulAdd(a, short_b, c);  // error: must be M x K, K x N and M x N
coopMatMulAdd(a, wide_b, c);   // error: must have the same scope
coopMatMulAdd(a, b, c, 32);    // error: this is no set of matrix operands
coopMatMulAdd(a, b, c, ~gl_MatrixOperandsSaturatingAccumulation);  // error: this is no set of matrix operands
coopMatLoad(a, i, 0, 8, 4201);  // error: a matrix's layout must be
coopMatStore(c, o, 0, 8, 2);    // error: a matrix's layout must be
float local[64];
coopMatLoad(a, local, 0, 8, 0);  // error: works only on a member of a buffer or on a shared variable

// --- a ray query tells the candidate from the committed hit
// run: 0 1 2.0 10
#extension GL_EXT_ray_query : require
layout(binding = 2) uniform accelerationStructureEXT scene;
@ rayQueryEXT query;
rayQueryInitializeEXT(query, scene, 0, 1, vec3(0.5, 0.25, 0), 0.0, vec3(0, 0, 1), 9.0);
while (rayQueryProceedEXT(query)) {
    o[0] = rayQueryGetIntersectionTypeEXT(query, false);
    rayQueryConfirmIntersectionEXT(query);
}
o[1] = rayQueryGetIntersectionTypeEXT(query, true);
o[2] = floatBitsToUint(rayQueryGetIntersectionTEXT(query, true));
o[3] = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);

// --- which of the two is a constant
#extension GL_EXT_ray_query : require
@ rayQueryEXT query;
rayQueryGetIntersectionTEXT(query, i[0] == 0);  // error: must be a constant expression

// --- an interleaved layout takes whole blocks
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
@ coopmat<int, gl_ScopeSubgroup, 8, 4, gl_MatrixUseA> m;
coopMatLoad(m, i, 0, 2, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);
coopMatLoad(m, i, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error: blocks of 4 rows and 8 columns
coopMatStore(m, o, 0, 4, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);  // error: blocks of 16 rows and 4 columns
coopMatLoad(m, i, 0, 3, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error: 1, 2 or 4
coopMatLoad(m, i, 0, i[0], gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error: must be the constant 1, 2 or 4

// --- the use of a factor is no specialization constant
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int zero = 0;
@ coopmat<int, gl_ScopeSubgroup, 8, 8, zero> a;
coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
coopMatMulAdd(a, b, c);  // error: argument 1 of 'coopMatMulAdd' must have the use 'gl_MatrixUseA'

// --- a matrix spans no workgroup where there is none
// stage: frag
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
@ coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> tile;  // error: cannot span a workgroup

// --- a size that a constant condition chooses is a plain constant
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(constant_id = 0) const int unused = 16;
uint words[false ? unused : 5];
@ float floats[16];
bitcastQCOM(words, floats);  // error: bitcastQCOM
