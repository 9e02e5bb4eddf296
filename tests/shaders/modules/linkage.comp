// Functions that other code is meant to call.

// --- uncalled functions stay, with glslang's names and parameters
// flags: --keep-uncalled
// check: OpName * "f(u1;vf3;mf23;struct-S-f1-vi2[2]1;d1[3];"
// check: OpName * "g(sAS21;I21;"
// check 2: OpFunctionParameter %_ptr_UniformConstant
// check: OpFunctionParameter %_ptr_Function_uint
// check 1: OpFunctionParameter %v3float
struct S { float x; ivec2 y[2]; };
uint f(uint a, const vec3 b, out mat2x3 c, inout S s, double d[3]) { c = mat2x3(b.x); return a; }
void g(sampler2DArrayShadow t, writeonly image2D image) { imageStore(image, ivec2(0), vec4(0)); }
@

// --- but not those that no caller could have arguments for
// flags: --keep-uncalled
// check: OpCapability Int16
// check: R32ui
// check-not: Rect
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct Maps { texture2D first; };
void take_maps(Maps maps) {}
void take_rectangle(texture2DRect map) {}
void take_counter(atomic_uint counter) {}
void count(uimage2D counts) { imageAtomicAdd(counts, ivec2(0), 1u); }
void take_shorts(u16vec4 shorts[2]) {}
@

// --- the formats of their images must be possible
// flags: --keep-uncalled
void take(layout(r8i) image2D floats) {}  // error: the format 'r8i' does not suit
void count(layout(r8ui) uimage2D bytes) { imageAtomicAdd(bytes, ivec2(0), 1u); }  // error: need the format 'r32ui'
@

// --- a function that is an argument takes values
// flags: --keep-uncalled --target-env=vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
float same(uint row, uint column, float element) { return element; }
@ coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
coopMatPerElementNV(m, m, same);  // error: 'same' must have 'const' parameters

// --- what they call needs a body
// flags: --keep-uncalled
void missing();
void f() { missing(); }  // error: 'missing' is declared, but never defined
@

// --- a library exports and imports
// flags: --no-link --target-env=opengl
// prelude: none
// check: LinkageAttributes "twice" Export
// check: LinkageAttributes "add" Import
// check-not: OpEntryPoint
#version 450
float add(float a, float b);
float twice(float x) { return add(x, x); }

// --- a library has nowhere to run an initializer
// flags: --no-link
// prelude: none
#version 450
layout(binding = 0) uniform U { float u; };
float g = u;  // error: without a 'main', nothing would run this initializer

// --- an imported function has one type
// flags: --no-link
// prelude: none
#version 450
layout(binding = 0, r32f) uniform image2D image;
void clear(image2D any);  // error: the imported function 'clear' can take only images of the format
void f() { clear(image); }
