// --- operands must suit their operator
vec2 a; vec3 b; bool c; float f[2]; int n;
a + b;  // error: '+' cannot combine 'vec2' and 'vec3'
a < a;  // error: '<' cannot combine 'vec2' and 'vec2'
n += 1.0;  // error: '+=' cannot combine 'int' and 'float'
-c;  // error: '-' cannot be applied to 'bool'
c ? a : b;  // error: the arms of '?:' differ in type
n ? a : a;  // error: the condition of '?:' must be a 'bool', not 'int'
n = 1.5;  // error: cannot convert 'float' to 'int'

// --- parts of values
struct S { int x; };
@ S s; vec2 v; int a[2];
s.y;  // error: 'S' has no member 'y'
v.z;  // error: 'vec2' has no component 'z'
v.xg;  // error: mixes the sets
v.xxxxx;  // error: more than four components
a[2];  // error: the index 2 is out of range for 'int[2]'
a[-1];  // error: the index -1 is out of range
a[1.0];  // error: an index must be an integer
s[0];  // error: 'S' cannot be indexed
a.size();  // error: has no method 'size'
a[];  // error: expected an index

// --- what cannot be written
layout(binding = 2) uniform U { int u; };
layout(binding = 3) readonly buffer R { int r; };
layout(binding = 4) writeonly buffer W { int value; } w;
@ const int k = 1; vec2 v; int n;
k = 2;  // error: cannot write to a constant
u = 1;  // error: cannot write to 'u': it is a uniform
r++;  // error: memory that is 'readonly'
n = w.value;  // error: memory that is 'writeonly'
v.xx = v;  // error: names a component twice
int(n) = 1;  // error: the result of an expression
+n = 1;  // error: the result of an expression
gl_GlobalInvocationID.x = 1u;  // error: it is an input

// --- as in glslc, a writeonly block without an instance name can be read
// run: 5
// check-not: NonReadable
layout(binding = 1) writeonly buffer Scratch { uint scratch[]; };
@ o[0] = scratch[5];

// --- arrays of specialized length cannot be compared
layout(constant_id = 0) const int N = 3;
@ int a[N], b[N];
a == b;  // error: '==' cannot combine

// --- the Vulkan memory model needs its target
// error-anywhere: 'use_vulkan_memory_model' needs SPIR-V 1.3
#pragma use_vulkan_memory_model
@

// --- constructors
struct S { int x; float y; };
@ vec3(1.0, 2.0);  // error: 'vec3' needs 3 values, but has 2
vec2(1, 2, 3);  // error: too many arguments
mat2(mat2(1), 1);  // error: takes no other argument
S(1);  // error: 'S' needs 2 values, but has 1
float(S(1, 2));  // error: cannot construct 'float' from 'S'
vec2();  // error: needs arguments
float f = {1.0};  // error: cannot be initialized by this list

// --- names suggest what was meant
float color;
colour = 1.0;  // error: did you mean 'color'?
float3 p;  // error: did you mean 'vec3'?
gl_FragCoord;  // error: not available in the compute stage
gl_SubgroupSize;  // error: needs '#extension GL_KHR_shader_subgroup_basic : require'

// --- lists give their sizes to arrays, at every depth
// run: 3 2 6 4
uint t[][] = {{1u, 2u}, {3u, i[4]}, {5u, 6u}};
o[0] = t.length(); o[1] = t[0].length(); o[2] = t[2][1]; o[3] = t[1][1];

// --- an array that is declared without a size gets it from its use
// check: OpTypeArray %uint %uint_6
shared uint late[];
@ late[5] = 1u;

// --- but cannot be indexed by a variable
uint late[];
late[i[0]] = 1u;  // error: needs a declared size
late.length();  // error: has no size yet

// --- length() still evaluates what it is called on
// run: 2 1
uint k = 0u, t[2][2];
o[0] = t[k++].length(); o[1] = k;

// --- constant structs, arrays and matrices fold
// run: 1 0 19.0 22.0 7.0 3
// check-not: OpMatrixTimesMatrix
struct S { ivec2 v; float f[2]; };
const S a = S(ivec2(1, 2), float[](0.0, 1.0)), b = {{1, 2}, {-0.0, 1.0}};
const mat2 m = mat2(1, 2, 3, 4) * mat2(4, 5, 6, 7);
@ o[0] = uint(a == b); o[1] = uint(a != b);
o[2] = floatBitsToUint(m[0][0]); o[3] = floatBitsToUint((mat2(1, 2, 3, 4) * vec2(5, 3)).y);
o[4] = floatBitsToUint((vec2(1, 3) * mat2(1, 2, 3, 4)).x);
uint sized[a.v.y + 1]; o[5] = sized.length();

// --- a float that derives from a specialization constant may be const
// run: 3.0
// specialize: 0=4.0
// run: 8.0
layout(constant_id = 0) const float K = 1.5;
const float TWICE = K * 2.0;
@ o[0] = floatBitsToUint(TWICE);

// --- precise reaches back through variables, and no further
// check 2: NoContraction
float a = float(i[1]), product = a * a, other = a - 3.0;
precise float sum = product + a;
o[0] = uint(sum); o[1] = uint(other);

// --- a reference may be passed around without its block being defined
// check: OpTypeForwardPointer
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Opaque;
layout(binding = 2) buffer Handles { Opaque first, second; };
@ second = first;
