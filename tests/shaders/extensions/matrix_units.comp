// Cooperative matrices in the size that lavapipe offers, and integer dot products.
// flags: --target-env=vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require

// --- a product: with a[r][c] = 8 r + c and b[r][c] = (r + 1 == c), a * b + 100 has the columns of a moved right
// run: 100 100 101 102 103 104 105 106 100 108 109 110
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
shared float16_t a[64], b[64];
shared float product[64];
@
for (uint k = gl_LocalInvocationIndex; k < 64; k += 8) {
    a[k] = float16_t(i[k]);
    b[k] = float16_t(k / 8 + 1 == k % 8);
}
barrier();
coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> left;
highp coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> right;
coopMatLoad(left, a, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
coopMatLoad(right, b, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
coopMatStore(coopMatMulAdd(left, right, coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(100.0)),
             product, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
barrier();
for (uint k = gl_LocalInvocationIndex; k < 64; k += 8) o[k] = uint(product[k]);

// --- arithmetic, conversion and elements, in a loop; storing by columns transposes
// run: 1 49 97 145 193 241 289 337 7 55
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
#define Tile(type) coopmat<type, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
@
Tile(uint) loaded;
coopMatLoad(loaded, i, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
Tile(float) sum = Tile(float)(0.0);
for (uint k = 0; k < i[3]; ++k) sum = sum + Tile(float)(loaded) * 2.0;
for (int k = 0; k < sum.length(); ++k) sum[k] += 1.0;
coopMatStore(Tile(uint)(sum), o, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);

// --- integer dot products
#extension GL_EXT_integer_dot_product : require
@
o[0] = dotPacked4x8EXT(0x040302ffu * i[1], 0x01010102u);             // run: 519
o[1] = dotPacked4x8EXT(int(0x040302ffu * i[1]), 0x01010102);         // run: 7
o[2] = dotEXT(i8vec4(-int(i[1]), 2, 3, 4), u8vec4(200, 1, 1, 1));    // run: -191
o[3] = dotPacked4x8AccSatEXT(0x7f * int(i[1]), 0x7f, 0x7fffff00);    // run: 0x7fffffff
