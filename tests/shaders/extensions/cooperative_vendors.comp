// The vendors' cooperative matrices and vectors, and ARM's tensors.
// flags: --target-env=vulkan1.3
// needs: a validator that knows these extensions
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 2) buffer Data { float16_t halves[]; } data;
layout(binding = 3) buffer More { float16_t halves[]; } more;
uint a, b, c;

// --- NVIDIA's first matrices
// compare:
#extension GL_NV_cooperative_matrix : require
@ fcoopmatNV<16, gl_ScopeSubgroup, 16, 8> left, sum;
fcoopmatNV<16, gl_ScopeSubgroup, 8, 8> right;
coopMatLoadNV(left, data.halves, a, b, true);
right = fcoopmatNV<16, gl_ScopeSubgroup, 8, 8>(2.0);
sum = fcoopmatNV<16, gl_ScopeSubgroup, 16, 8>(4.0);
coopMatStoreNV(coopMatMulAddNV(left, right, sum), more.halves, b, c, false);

// --- the length of a matrix may size an array
// check: OpSpecConstantOp %uint CooperativeMatrixLengthNV
#extension GL_NV_integer_cooperative_matrix : require
ucoopmatNV<8, gl_ScopeSubgroup, 16, 8> m;
uint each[m.length()];
@ each[a] = b;
o[0] = each[c];

// --- vectors
// compare:
#extension GL_NV_cooperative_vector : require
@ coopvecNV<float16_t, 5> x;
coopvecNV<float16_t, 7> y;
coopVecLoadNV(x, data.halves, a);
coopVecMatMulNV(y, x, 0, more.halves, b, 0, 7, 5, 1, false, c);
coopVecMatMulAddNV(x, max(y, y), 0, data.halves, a, 0, more.halves, b, 0, 5, 7, 2, true, c);
coopVecOuterProductAccumulateNV(x, y, data.halves, a, b, 3, 0);
coopVecReduceSumAccumulateNV(y, more.halves, c);
coopVecStoreNV(x, data.halves, b);

// --- what their SPIR-V lacks
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
layout(binding = 4) buffer Matrices { mat2 matrices[]; };
@ fcoopmatNV<16, gl_ScopeSubgroup, 8, 8> m;
coopvecNV<float16_t, 5> x;
m *= m;                         // error: '*=' cannot combine
x == x;                         // error: '==' cannot combine
coopVecLoadNV(x, matrices, a);  // error: must be an array of scalars or vectors

// --- the sizes of a product must be those of its vectors
#extension GL_NV_cooperative_vector : require
@ coopvecNV<float16_t, 5> x;
coopVecMatMulNV(x, x, 0, more.halves, b, 0, 7, 5, 1, false, c);  // error: must be the length of the result

// --- rows of a matrix as arrays
// compare:
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
uint words[16];
@ float floats[16];
float part[8];
bitcastQCOM(words, floats);
extractSubArrayQCOM(floats, a, part);
coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> m;
vectorToCoopmatQCOM(part, m);
coopmatToVectorQCOM(m, part);
o[0] = floatBitsToUint(part[b]);

// --- tensors
// compare:
#extension GL_ARM_tensors : require
layout(binding = 4) uniform tensorARM<uint, 2> t;
uint at[2];
@ uint value;
tensorReadARM(t, at, value, gl_TensorOperandsOutOfBoundsValueARM, 7u);
tensorWriteARM(t, at, value, gl_TensorOperandsNonTemporalARM);
o[0] = tensorSizeARM(t, 1);

// --- a tensor may be 'restrict'
// check: OpDecorate %t Restrict
#extension GL_ARM_tensors : require
layout(binding = 4) restrict uniform tensorARM<uint, 2> t;
@ o[0] = tensorSizeARM(t, 1);

// --- a result needs an array with a size
#extension GL_ARM_tensors : require
layout(binding = 2) uniform tensorARM<uint, 2> source;
@ uint values[];
tensorReadARM(source, uint[](0, 0), values);  // error: 'tensorReadARM' cannot write an array without a size

// --- a size that depends on a specialization constant stays specialized, whatever its value
// check: OpSpecConstantOp
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(constant_id = 0) const bool wide = false;
uint words[wide ? 16 : 16];
@ float one[1];
bitcastQCOM(words, one);

// --- no block holds a cooperative vector
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_buffer_reference : require
struct Layer { coopvecNV<float, 7> weights; };
layout(binding = 4) buffer Direct { coopvecNV<int, 7> v; };  // error: a block cannot hold
layout(buffer_reference) buffer Far { Layer layer; };        // error: a block cannot hold
@

// --- nor does shared memory
#extension GL_NV_cooperative_vector : require
shared coopvecNV<float, 7> weights;  // error: cannot hold a cooperative type
@ weights[0] = 1.0;

// --- the overloads that `#extension all` adds leave a call clear
#extension all : warn
#extension GL_KHR_cooperative_matrix : require
@ coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
coopMatLoad(m, data.halves, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
