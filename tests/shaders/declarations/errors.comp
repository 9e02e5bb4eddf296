// Errors in declarations of variables, structs and blocks.

// --- layout qualifiers take numbers
layout(binding = 1.0) uniform sampler2D a;  // error: 'binding' must be a constant integer
layout(binding = -1) uniform sampler2D b;  // error: 'binding' must be at least 0
layout(binding) uniform sampler2D c;  // error: 'binding' needs a value
layout(std140 = 1, binding = 2) uniform D { int d; };  // error: 'std140' takes no value
layout(local_size_x = 2) in;
layout(local_size_x = 4) in;  // error: 'local_size_x' was declared as 2 before
@

// --- variables
layout(binding = 2) uniform sampler2D a;
layout(binding = 3) uniform sampler2D b = a;  // error: 'sampler2D' cannot have an initializer  // error: constant expression
shared int c = 1;  // error: cannot have an initializer
int d[2][];  // error: only the outermost dimension of 'd' may be unsized
buffer int e;  // error: a 'buffer' variable must be inside a block
layout(location = 0) out int f;  // error: the compute stage cannot declare an output
layout(binding = 4) uniform atomic_uint g;  // error: Vulkan has no atomic counters
void h() {}
precise h;  // error: 'h' is not a variable
precise gl_MaxDrawBuffers;  // error: 'gl_MaxDrawBuffers' is not a variable
@ int late[];
late[4] = 1;
int late[2];  // error: the array cannot have 2 elements: it has been indexed with 4

// --- a ray query as a uniform
// flags: --target-env=vulkan1.2
#extension GL_EXT_ray_query : require
layout(binding = 2) uniform rayQueryEXT query;  // error: a ray query cannot be a uniform
@

// --- a shared ray query
// flags: --target-env=vulkan1.2
#extension GL_EXT_ray_query : require
shared rayQueryEXT query;  // error: a ray query cannot be a shared variable
@

// --- the largest workgroup
// check: LocalSize 65535 65537 1
layout(local_size_x = 65535, local_size_y = 65537) in;
void main() {}

// --- a workgroup whose invocations cannot be counted
layout(local_size_x = 65536) in;
layout(local_size_y = 65536) in;  // error: a workgroup may have at most 4294967295 invocations
void main() {}

// --- an atomic counter without a size
// flags: --target-env=opengl
layout(binding = 2) uniform atomic_uint counters[];  // error: an atomic counter needs a 'binding', and an array of them a size
@

// --- precisions
highp bool a;  // error: 'bool' cannot have a precision
precision float;  // error: expected 'lowp', 'mediump' or 'highp' after 'precision'
precision highp vec2;  // error: a default precision is for 'float', 'int' or an opaque type, not 'vec2'
@

// --- members
struct S {
    int a = 1;  // error: a member cannot have an initializer
    void b;  // error: 'b' cannot be void
    int c[];  // error: the array 'c' needs a size
};
layout(binding = 2) uniform U { buffer int d; };  // error: a member cannot have another storage than its block
@

// --- blocks
const Loose { int a; };  // error: a block needs a storage qualifier
layout(push_constant) buffer Push { int b; };  // error: must be a 'uniform' block
layout(binding = 2) buffer Grid { int c; } grid[2][];  // error: this block cannot be an array of that shape
layout(binding = 3) buffer Cube { int d; } cube[][2][];  // error: this block cannot be an array of that shape

layout(binding = 3) buffer Far { layout(offset = 2147483644) int d; double e[268435455]; double f; };  // error: 4 GiB  // error: at most
@ uniform Inner { int g; };  // error: this can be declared at file scope only

// --- for OpenGL, a sampler or image without a binding has 0
// flags: --target-env=opengl
// check: OpDecorate %colors Binding 0
// check: OpDecorate %target Binding 0
layout(location = 3) uniform sampler2D colors[2];
writeonly uniform image2D target;
@ imageStore(target, ivec2(0), texelFetch(colors[1], ivec2(0), 0));

// --- for OpenGL, arrays of arrays of resources keep their coherence
// flags: --target-env=opengl
// check: OpDecorate %targets Coherent
layout(binding = 0) coherent restrict writeonly uniform image2D targets[2][2];
layout(binding = 4, r32f) readonly uniform image2D sources[2][2];
layout(binding = 2) readonly buffer Grid { int c; } grid[2][2];
@ imageStore(targets[1][0], ivec2(grid[1][1].c), imageLoad(sources[0][1], ivec2(0)));

// --- for OpenGL, a parameter that holds a sampler is read-only
// flags: --target-env=opengl
struct Layer { float weight; sampler2D map; };
void fade(Layer layer) { layer.weight *= 0.5; }  // error: cannot write to 'layer': it is a parameter that holds an opaque type
@

// --- a block needs a binding even for OpenGL
// flags: --target-env=opengl
uniform U { vec4 a; };  // error: 'U' needs 'layout(binding = ...)'
@

// --- for OpenGL too, offsets may be out of order but must not overlap
// flags: --target-env=opengl
layout(binding = 2) uniform U {
    layout(offset = 16) vec4 a;
    layout(offset = 0) vec4 b;
    vec4 c;  // error: overlaps
};
@

// --- referenced blocks
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer R { int a; };
layout(buffer_reference) buffer R { int b; };  // error: 'R' is already defined
layout(buffer_reference) buffer S { int c[]; int d; };  // error: only the last member may be unsized
@

// --- shared blocks
// flags: --target-env=vulkan1.2
#extension GL_EXT_shared_memory_block : require
shared Block { int a; };
shared int b;  // error: a shader with a shared block must have all shared variables in blocks
@

// --- two payloads
// flags: --target-env=vulkan1.2
// stage: task
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT int a;
taskPayloadSharedEXT int b;  // error: a stage may have only one variable of this storage
@

// --- relaxed rules: a cooperative matrix
// flags: -R --target-env=vulkan1.3 -fauto-bind-uniforms
#extension GL_KHR_cooperative_matrix : require
uniform coopmat<float, 3, 16, 16, gl_MatrixUseA> m;  // error: a uniform cannot be of type
@

// --- relaxed rules: too many bytes
// flags: -R -fauto-bind-uniforms
uniform float a[200000000], b[200000000];  // error: the uniforms take more than 4 GiB
@

// --- relaxed rules: too many opaque members
// flags: -R -fauto-bind-uniforms
struct Many { sampler2D picture; };
uniform Many many[1000000];  // error: 'many' must have a fixed number of opaque members
@

// --- relaxed rules: too many parameters
// flags: -R -fauto-bind-uniforms
struct Many { sampler2D picture; };
void f(Many many[300]) {}  // error: with the opaque members of its structs, this function has more than 255 parameters
@
