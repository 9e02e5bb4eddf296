// Errors in expressions, calls and attributes.

// --- names that are no values
struct S { int m; };
void f() {}
@ int a = S;  // error: 'S' is a type, not a value
int b = f;  // error: 'f' is a function, not a value
vec2 c = vec2;  // error: 'vec2' is a type: a constructor needs its arguments
a d;  // error: 'a' is not a type

// --- opaque values
layout(binding = 2) uniform sampler2D first, second;
@ first = second;  // error: a value of type 'sampler2D' cannot be assigned
textureSize(i[0] > 0u ? first : second, 0);  // error: '?:' cannot choose between values of type 'sampler2D'
image2D(1);  // error: 'image2D' has no constructor

// --- opaque arguments
layout(binding = 2) uniform texture2D picture;
layout(binding = 3) uniform sampler nearest;
layout(binding = 4, r32f) readonly uniform image2D source;
void look(sampler2D s) {}
void load(image2D image) {}  // note: the parameter is here
@ look(sampler2D(picture, nearest));  // error: a combined sampler can be constructed only as an argument of a built-in
load(source);  // error: the parameter lacks a memory qualifier that this argument has

// --- arrays whose size is not known
layout(binding = 2) uniform sampler2D pictures[];
layout(constant_id = 0) const int count = 1;
@ textureSize(pictures[i[0]], 0);  // error: indexing an unsized array of resources by a variable needs '#extension
uint copy[2] = i;  // error: 'uint[]' has no size here, so it cannot be used as a whole
int list[count] = {1};  // error: cannot be constructed: a size in it is a specialization constant

// --- references
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer List { uint items[]; };
layout(push_constant) uniform Push { List list; };
@ o[0] = list.items.length();  // error: a run-time array behind a reference, in a uniform block
List next = list + 1;  // error: arithmetic on 'List' needs a block of known size

// --- types that are enabled for storage only
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 2) buffer Halves { float16_t h; };
@ h = h + h;  // error: computing with 'float16_t' needs '#extension

// --- the workgroup's size before its declaration
#version 450
const uvec3 size = gl_WorkGroupSize;  // error: 'gl_WorkGroupSize' needs an earlier 'layout(local_size_x = ...) in;'
@

// --- attributes
#extension GL_EXT_control_flow_attributes : require
@ [[unroll(2)]] while (o[0] > 0u) o[0]--;  // warning: 'unroll' takes no arguments, and is ignored
[[unroll]] if (i[0] > 0u) o[0]--;  // warning: the attribute 'unroll' has no meaning here, and is ignored
[[flatten, dont_flatten]] if (i[0] > 0u) o[0]--;  // warning: 'dont_flatten' contradicts an earlier attribute

// --- cooperative matrices
// flags: --target-env=vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
@ coopmat<float, 3> few;  // error: 'coopmat' takes a numeric scalar type, a scope, rows, columns and a use
coopmat<float, gl_ScopeSubgroup, i[0], 16, gl_MatrixUseA> varies;  // error: a parameter of 'coopmat' must be a constant

// --- SPIR-V intrinsics
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 1, extensions = "a") void a();  // error: 'extensions' takes a list in brackets
spirv_instruction(id = 1, capabilities = ["a"]) void b();  // error: 'capabilities' takes values of type 'int'
spirv_instruction(id = 1, name = 2) void c();  // error: expected 'extensions', 'capabilities', 'id' or
spirv_instruction(set = "GLSL.std.450") void d();  // error: this needs the number of an instruction, as 'id = N'
spirv_decorate(capabilities = [1]) int e;  // error: 'spirv_decorate' needs the number of a SPIR-V enumerant
spirv_decorate(30, i[0]) int f;  // error: a SPIR-V operand must be a constant
spirv_decorate(30, [1]) int g;  // error: a list cannot stand here
spirv_instruction(id = 1) void h(spirv_literal uint literal, spirv_by_reference uint place);
@ h(i[0], o[0]);  // error: the argument for a 'spirv_literal' parameter must be a constant
h(1u, 2u);  // error: the argument for a 'spirv_by_reference' parameter must be a variable

// --- what ESSL lacks
#version 310 es
layout(local_size_x = 1) in;
float sin(int x) { return 0.0; }  // error: in ESSL the built-in function 'sin' cannot be redeclared or overloaded
layout(binding = 0, rgba8) uniform highp image2D both;  // error: in ESSL an image of format 'rgba8' must be 'readonly'
@ void inner();  // error: in ESSL a function can be declared at file scope only
float x = 1.0, open[];  // error: in ESSL an array must be declared with a size
vec2 v = x.xx;  // error: a swizzle of a scalar
const float y = x;  // error: a 'const' whose value is not constant

// --- a stage that the version lacks
#version 330
void main() {}  // error: the compute stage needs '#version 420'
