// What the specifications forbid, and what would make an invalid module for Vulkan.

// --- a swizzle that repeats a component is no l-value, nor is any part of it
vec4 v;
v.xx.x = 0.0;  // error: cannot write

// --- a block is no value
layout(binding = 0) buffer B { float f; } b[2];
@ b[0] = b[1];  // error: cannot be assigned
bool same = b[0] == b[1];  // error: cannot combine

// --- a comma does not give an image
layout(binding = 0, rgba8) uniform image2D first, second;
@ gl_Position = imageLoad((first, second), ivec2(0));  // error: cannot combine

// --- a function's result cannot be const
const int f() { return 1; }  // error: 'const' is not allowed on a function
@

// --- Vulkan has no struct of samplers
struct Material { sampler2D albedo; };
layout(binding = 0) uniform Material material;  // error: cannot hold samplers or images in Vulkan
@

// --- OpenGL has one
// flags: --target-env=opengl
struct Material { sampler2D albedo; };
layout(binding = 0, location = 0) uniform Material material;
@ gl_Position = textureLod(material.albedo, vec2(0), 0);

// --- Vulkan has no arrays of arrays of resources
layout(binding = 0) uniform sampler2D maps[2][2];  // error: give 'maps' one dimension
layout(binding = 1) buffer B { float f; } blocks[2][2];  // error: give 'blocks' one dimension
@

// --- Vulkan has no rectangle textures
layout(binding = 0) uniform sampler2DRect screen;  // error: Vulkan has no 'sampler2DRect'
@

// --- atomic counters are in no struct
// flags: --target-env=opengl
struct S { atomic_uint counter; };
layout(binding = 0) uniform S s;  // error: cannot hold atomic counters
@

// --- built-ins have no location
layout(location = 0) out gl_PerVertex { vec4 gl_Position; };  // error: cannot have locations
@

// --- what shares a location is interpolated alike
layout(location = 0, component = 0) flat out float a;
layout(location = 0, component = 1) out float b;  // error: location 0 is already in use
layout(location = 1, component = 0) smooth out float c;
layout(location = 1, component = 1) out float d;
@

// --- an index cannot size an array beyond the limit
float a[];  // error: at most 268435456 scalars
@ a[2000000000] = 1.0;

// --- a patch is not interpolated
// stage: tesc
layout(vertices = 3) out;
layout(location = 0) flat patch out vec4 v;  // error: not interpolated
@

// --- in ESSL a vertex output is flat in shape
#version 320 es
struct S { float f; };
layout(location = 0) out S fine;
layout(location = 1) out S structs[2];  // error: arrays or structs within one another
layout(location = 3) out float arrays[2][2];  // error: arrays or structs within one another
@

// --- in ESSL a prototype has the precisions of its definition
#version 320 es
void f(lowp int a);
void f(highp int a) {}  // error: other qualifiers
@

// --- in ESSL fragment outputs take constant indices
// stage: frag
#version 320 es
layout(location = 0) out lowp vec4 colors[2];
@ for (int k = 0; k < 2; ++k) colors[k] = vec4(0);  // error: needs a constant index

// --- in ESSL early tests rule out writing the depth
// stage: frag
#version 320 es
layout(early_fragment_tests) in;
@ gl_FragDepth = 1.0;  // error: 'early_fragment_tests'

// --- a 16-bit input cannot be interpolated
// stage: frag
#extension GL_AMD_gpu_shader_half_float : require
layout(location = 5) in float16_t h;
@ o.x = interpolateAtCentroid(h);  // error: on a 16-bit input

// --- payloads have locations of their own
// flags: --target-env=vulkan1.2
// stage: rgen
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadEXT float a;
layout(location = 0) callableDataEXT float b;
layout(location = 0) rayPayloadEXT float c;  // error: location 0 is already in use
@

// --- an output that is only named is not read
// flags: --target-env=vulkan1.3
// stage: mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec4 v[];
@ int k = 0; v[k++];

// --- a mesh cannot read its outputs
// flags: --target-env=vulkan1.3
// stage: mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec4 v[];
@ v[0] = v[1];  // error: cannot be read

// --- but a function that is never called may
// flags: --target-env=vulkan1.3
// stage: mesh
// check-not: OpLoad
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec4 v[];
void repeat() { v[0] = v[1]; }
@ v[0] = vec4(1.0);

// --- a mesh has the indices of its own primitive
// flags: --target-env=vulkan1.3
// stage: mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
@ gl_PrimitiveLineIndicesEXT[0] = uvec2(0);  // error: another kind of primitive

// --- the members of a built-in block outlive a wrong instance name
out gl_PerVertex { vec4 gl_Position; } gl_out[2];  // error: no instance name
@ gl_Position = vec4(0);

// --- references do not pass between stages
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer R { float f; };
layout(location = 0) out R r;  // error: cannot hold a buffer reference
@

// --- a ray query cannot be passed out of an array
// flags: --target-env=vulkan1.2
#extension GL_EXT_ray_query : require
void f(rayQueryEXT query) {}
@ rayQueryEXT queries[2];
f(queries[1]);  // error: cannot be passed out of its array

// --- but a member of a patch block may say so
// stage: tesc
// check: OpMemberDecorate %Patch 0 Patch
layout(vertices = 3) out;
layout(location = 0) patch out Patch { flat int material; };  // warning: no effect on a 'patch' member
@ material = 1;

// --- blocks count toward the one task payload
// flags: --target-env=vulkan1.3
// stage: task
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT A { float f; } a;
taskPayloadSharedEXT B { float f; } b;  // error: only one variable of this storage
@

// --- derivative groups fill the workgroup
// stage: comp
#extension GL_KHR_compute_shader_derivatives : require
layout(derivative_group_quadsKHR, local_size_x = 4) in;
@  // error: width and height are even

// --- cooperative matrices have valid parameters, and are not compared
// flags: --target-env=vulkan1.3
// stage: comp
#extension GL_KHR_cooperative_matrix : require
struct S { coopmat<float, 3, 8, 8, 0> m; } a, b;
coopmat<float, 1, 8, 8, 0> of_device;  // error: no valid scope
@ bool same = a == b;  // error: cannot combine

// --- cooperative matrices lie in private memory
// flags: --target-env=vulkan1.3
// stage: comp
#extension GL_KHR_cooperative_matrix : require
struct S { coopmat<float, 3, 8, 8, 0> m; };
shared S s;  // error: cannot hold a cooperative type such as 'coopmat'
@

// --- a mesh's blocks need the extension
// flags: --target-env=vulkan1.3
// stage: mesh
layout(triangles, max_vertices = 3) out;  // error-anywhere: GL_EXT_mesh_shader
@ gl_MeshVerticesEXT[0].gl_Position = vec4(0);  // error-anywhere: max_primitives

// --- inputs for each primitive need SPIR-V 1.4
// stage: frag
#extension GL_EXT_mesh_shader : require
layout(location = 5) perprimitiveEXT in float tag;  // error: vulkan1.2
@

// --- there is no array of void
void f() {}
@ void[](f(), f())[1];  // error: has no constructor

// --- a variable has no attributes
[[unroll]] layout(location = 0) out vec4 v;  // error: are for a function
@

// --- a captured array has a size
layout(location = 0, xfb_offset = 0) out vec4 v[];  // error: needs a size
@
