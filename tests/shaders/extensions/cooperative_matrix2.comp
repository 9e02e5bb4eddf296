// GL_NV_cooperative_matrix2 and its kin, in the size that lavapipe offers.
// flags: --target-env=vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require
#define MATRIX(scalar, use) coopmat<scalar, gl_ScopeSubgroup, 8, 8, use>
#define SUM MATRIX(float, gl_MatrixUseAccumulator)
layout(local_size_x = 8) in;
float larger(const in float a, const in float b) { return max(a, b); }
float placed(const in uint row, const in uint column, const in float old, const in float step) { return old + step * row + column; }

// --- a function of each element, and the largest of each row
// run: 12 12 12 12 12 12 12 12 22 22
shared float rows[64];
@ SUM m = SUM(5.0);
coopMatPerElementNV(m, m, placed, 10.0);
coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, larger);
coopMatStore(m, rows, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
barrier();
for (uint k = gl_LocalInvocationIndex; k < 64; k += 8) o[k] = uint(rows[k]);

// --- a transposition and a change of use: the product with all ones sums the columns of the transposed
// run: 28 108 188 268
shared float sums[64];
@ SUM m = SUM(0.0);
coopMatPerElementNV(m, m, placed, 10.0);
MATRIX(float16_t, gl_MatrixUseB) transposed;
coopMatTransposeNV(transposed, MATRIX(float16_t, gl_MatrixUseAccumulator)(m));
coopMatStore(coopMatMulAdd(MATRIX(float16_t, gl_MatrixUseA)(SUM(1.0)), transposed, SUM(0.0)), sums, 0, 8, 0);
barrier();
for (uint k = gl_LocalInvocationIndex; k < 64; k += 8) o[k] = uint(sums[k]);

// --- layouts and views
// needs: a validator that knows SPV_NV_tensor_addressing
// compare:
layout(binding = 2) buffer Data { float values[]; } data;
uint a, b, c, d, e;
@ tensorLayoutNV<2, 1> l = createTensorLayoutNV(2, gl_CooperativeMatrixClampModeConstantNV);
l = setTensorLayoutBlockSizeNV(l, a, b);
l = setTensorLayoutDimensionNV(l, b, c);
l = setTensorLayoutStrideNV(l, c, d);
l = sliceTensorLayoutNV(l, a, b, c, d);
l = setTensorLayoutClampValueNV(l, e);
tensorViewNV<2, true, 1, 0> v = createTensorViewNV(2, true, 1, 0);
v = setTensorViewDimensionsNV(v, a, b);
v = setTensorViewStrideNV(v, c, d);
v = setTensorViewClipNV(v, a, b, c, d);
SUM m = SUM(1.0);
coopMatLoadTensorNV(m, data.values, a, l, v);
coopMatStoreTensorNV(m, data.values, b, l);

// --- a function decodes each element of a block
// needs: a validator that knows SPV_NV_tensor_addressing
// check: OpCooperativeMatrixLoadTensorNV * DecodeFunc %decode
// check: OpCapability CooperativeMatrixBlockLoadsNV
layout(buffer_reference) buffer Block { float16_t scale; };
layout(binding = 2) buffer Data { uint values[]; } data;
float decode(const in Block block, const in uint where[2], const in uint within[2]) { return float(block.scale) * within[1]; }
@ SUM m;
coopMatLoadTensorNV(m, data.values, 0, createTensorLayoutNV(2), decode);
o[0] = uint(m[0]);

// --- the cross-vendor forms
// needs: a glslc that knows them
// compare:
#extension GL_EXT_cooperative_matrix_maintenance1 : require
@ SUM m = SUM(1.0);
MATRIX(float, gl_MatrixUseB) transposed;
coopMatPerElementEXT(m, m, placed, 10.0);
coopMatReduceEXT(m, m, gl_CooperativeMatrixReduceRowEXT, larger);
coopMatTransposeEXT(transposed, m);
o[0] = coopMatGetCoordinateEXT(transposed, 1u).y;

// --- and their rules
#extension GL_EXT_cooperative_matrix_maintenance1 : require
@ SUM m = SUM(1.0);
coopMatPerElementEXT(m, m, larger);  // error: argument 3 of 'coopMatPerElementEXT' must be a function of a row
coopMatReduceEXT(m, m, 5, larger);  // error: must be a gl_CooperativeMatrixReduce* value
coopMatTransposeEXT(m, m);  // error: must be an A or B matrix

// --- mistakes
float twice(float a, float b) { return a; }
float twice(int a, int b) { return a; }
@ SUM m;
MATRIX(float, gl_MatrixUseA) left;
coopMatTransposeNV(left, m);  // error: must be a B matrix
coopMatReduceNV(m, m, 1, twice);  // error: to be an argument, 'twice' must have one overload, with a body
setTensorLayoutStrideNV(createTensorLayoutNV(2), 1);  // error: this call of 'setTensorLayoutStrideNV' needs 3 arguments
tensorViewNV<2, false, 1, 1> repeated;  // error: 'tensorViewNV' takes a number of dimensions

// --- a reduction, and the result of a transposition, need uses that are not specialized
layout(constant_id = 0) const int sum = gl_MatrixUseAccumulator;
layout(constant_id = 1) const int right = gl_MatrixUseB;
@ SUM m;
MATRIX(float, sum) specialized;
MATRIX(float, right) transposed;
coopMatReduceNV(m, specialized, 1, larger);  // error: must be an accumulator
coopMatReduceNV(specialized, m, 1, larger);  // error: must be an accumulator
coopMatTransposeNV(transposed, m);  // error: must be a B matrix

// --- a reduction keeps the scope, however it is specialized
layout(constant_id = 0) const int scope = gl_ScopeSubgroup;
@ SUM m;
coopmat<float, scope, 8, 8, gl_MatrixUseAccumulator> specialized;
coopMatReduceNV(specialized, specialized, 1, larger);
coopMatReduceNV(m, specialized, 1, larger);  // error: must be an accumulator like the one
