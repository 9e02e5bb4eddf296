// What GLSL forbids, but glslc compiles, and whose meaning is clear.

// --- memory qualifiers on a uniform block
// run: 1
// check-not: Coherent
// check-not: NonReadable
// check-not: Volatile
layout(binding = 2) coherent writeonly uniform Settings {  // warning: 'coherent' has no effect  // warning: 'writeonly' has no effect
    uint first;
    volatile uint second;       // warning: 'volatile' has no effect on a member of this block
    layout(set = 1) uint third; // warning: 'set' has no effect
};
@ o[0] = second;

// --- qualifiers on functions and defaults
// run: 2
// check-not: DescriptorSet 1
layout(std430, set = 1) buffer;  // warning: 'set' has no effect on a declaration of defaults
layout(binding = 2) buffer Words { uint words[]; };
flat uint two() { return words[2]; }  // warning: 'flat' has no effect on a function
@ o[0] = two();

// --- a size of 1 that repeats an axis leaves the earlier size
// run: 4 2 1
layout(local_size_x = 4, local_size_x = 1) in;  // warning: the earlier size holds
layout(local_size_y = 8, local_size_y = 2, local_size_z = 1, local_size_z = 1) in;
@ o[0] = gl_WorkGroupSize.x; o[1] = gl_WorkGroupSize.y; o[2] = gl_WorkGroupSize.z;

// --- the prefix gl_ on a function, a struct and a member
// run: 3
struct gl_Vertex {     // warning: starts with 'gl_'
    uint gl_Position;  // warning: starts with 'gl_'
};
uint gl_read(gl_Vertex v) { return v.gl_Position; }  // warning: starts with 'gl_'
@ o[0] = gl_read(gl_Vertex(i[3]));

// --- a declaration before the first label of a switch
// run: 6
switch (i[1]) {
    uint shared_by_all;  // warning: before the first label
case 1u: shared_by_all = 5u;
case 2u: o[0] = shared_by_all + 1u; break;
default: o[0] = 9u;
}

// --- a constant before the first label of a switch
// run: 6
switch (i[2]) {
    const uint second = 2u;  // warning: before the first label
case 1u: o[0] = 9u; break;
case second: o[0] = 3u * second;
}

// --- but no value that would have to be computed
switch (i[2]) {
    const uint skipped = i[2];  // error: a 'switch' must start with a label
case 2u: o[0] = skipped;
}

// --- a function's name as a statement calls nothing
// run: 0 1
void mark() { o[0] = 5u; }
@ mark;  // warning: this does not call 'mark'
o[1] = 1u;

// --- a member with the name of a function
// run: 4 1
uint noise() { return 4u; }
uint noisy() { return noise(); }
layout(binding = 2) buffer Settings { uint gain, noise; };  // warning: this member hides the function 'noise'
@ o[0] = noisy();
o[1] = noise;

// --- a block that is writeonly as an argument, an index, an item and a selector
// run: 3 2 4 5 6
// check-not: NonReadable
layout(binding = 2) writeonly buffer A { uint words[]; } a;
layout(binding = 3) writeonly buffer B { uint words[]; } b;
layout(binding = 4) writeonly buffer C { uint words[]; } c;
layout(binding = 5) writeonly buffer D { uint words[]; } d;
layout(binding = 6) writeonly buffer E { uint words[]; } e;
@ o[0] = max(a.words[3], 1u);   // warning: breaks the 'writeonly' of its block
o[1] = i[b.words[2]];           // warning: breaks the 'writeonly' of its block
o[2] = uvec2(c.words[4], 0u).x; // warning: breaks the 'writeonly' of its block
uint list[] = {d.words[5]};     // warning: breaks the 'writeonly' of its block
o[3] = list[0];
switch (e.words[1]) {           // warning: breaks the 'writeonly' of its block
case 1u: o[4] = 6u;
}

// --- but not as an operand or a value that is assigned
layout(binding = 2) writeonly buffer Results { uint word; } sink;
@ uint copy = sink.word;            // error: memory that is 'writeonly'
o[0] = 1u + sink.word;              // error: memory that is 'writeonly'
o[1] = ~sink.word;                  // error: memory that is 'writeonly'
o[2] = i[0] == 0u ? sink.word : 1u; // error: memory that is 'writeonly'

// --- updating a block that is writeonly
// run: 7
// check-not: NonReadable
layout(binding = 2) writeonly buffer Counters { uint counts[]; } counters;
@ counters.counts[5] += 2u;  // warning: breaks the 'writeonly' of its block
o[0] = atomicAdd(counters.counts[5], 1u);

// --- an atomic on a block that is writeonly
// run: 5
// check-not: NonReadable
layout(binding = 2) writeonly buffer Counters { uint counts[]; } counters;
@ o[0] = atomicAdd(counters.counts[5], 1u);  // warning: breaks the 'writeonly' of its block

// --- writing through a reference that is readonly
// flags: --target-env=vulkan1.2
// run: 4 5
// check-not: NonWritable
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) readonly buffer Pair { uint first, second; };
layout(push_constant) uniform Addresses { Pair pair; };
@ pair.first = 4u;  // warning: breaks the 'readonly' of its block
pair.second = 5u;

// --- a reference has memory qualifiers wherever it is kept
// flags: --target-env=vulkan1.2
// run: 3 4
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint words[]; };
layout(push_constant) uniform Addresses { coherent Words results; writeonly restrict Words inputs; };
readonly Words kept;
coherent Words other;
@ kept = inputs;
other = results;
results.words[0] = kept.words[3];
other.words[1] = 4u;

// --- the constants of rays and matrices without their extensions
// run: 1 2
o[0] = gl_RayFlagsOpaqueEXT;     // warning: needs '#extension GL_EXT_ray_tracing
o[1] = gl_MatrixUseAccumulator;  // warning: needs '#extension GL_KHR_cooperative_matrix

// --- a bias in a function that is never called
// run: 1
vec4 blurred(sampler2D s) { return texture(s, vec2(0), 2.0); }
@ o[0] = 1u;

// --- a bias in a function that is called
layout(binding = 2) uniform sampler2D t;
vec4 blurred(sampler2D s) { return texture(s, vec2(0), 2.0); }  // error: 'bias' needs
@ blurred(t);

// --- a sampler after a comma
// run: 8 1
layout(binding = 2) uniform sampler2D t;
@ o[0] = textureSize((o[1]++, t), 0).x;

// --- two structs of one name stay two types
struct S { uint x; };
S outer;
@ struct S { uint x; };
S inner = outer;  // error: cannot convert 'S' to 'S'; these are two types of one name

// --- a call says why a struct of the same name does not fit
struct S { uint x; };
void take(S s) {}  // note: argument 1 is 'S', not 'S'; these are two types of one name
@ struct S { uint x; };
take(S(1u));  // error: no overload of 'take'

// --- groups of derivatives in a workgroup of a specialized size
// flags: --target-env=vulkan1.2
// needs: a validator that knows SPV_KHR_compute_shader_derivatives
// check: DerivativeGroupQuads
#extension GL_KHR_compute_shader_derivatives : require
layout(derivative_group_quadsKHR, local_size_x_id = 0, local_size_y = 2) in;
@ o[0] = uint(dFdx(float(gl_LocalInvocationID.x)));

// --- any value may follow a format
// check: OpString "too many groups"
#extension GL_EXT_debug_printf : require
#define CHECK(ok, why) if (!(ok)) debugPrintfEXT("%d: %s: %s", __LINE__, #ok, why)
struct S { uint x; };
@ CHECK(i[0] < 4u, "too many groups");
debugPrintfEXT("%u %u %u", S(i[1]), uint[](i[2], i[3]));

// --- the greatest index of a run-time array
// check: OpConstant %int 2147483647
if (i[0] == 1u) o[0x7fffffff] = 1u;

// --- interpolation away from inputs and outputs
// run: 7
// check-not: Flat
// check-not: Sample$
layout(binding = 2) uniform flat sampler2D unused;  // warning: 'flat' has no effect on a uniform
sample uint idle;                                   // warning: 'sample' has no effect on a global variable
layout(row_major) void helper() {}                  // warning: 'row_major' has no effect on a function
layout(local_size_x = 1) precise in;                // warning: 'precise' has no effect on a declaration of defaults
shared flat uint group;    // warning: 'flat' has no effect on a shared variable
smooth uint own = 3u;      // warning: 'smooth' has no effect on a global variable
@ group = 4u; o[0] = group + own;

// --- a run-time array behind a volatile reference, as a statement
// flags: --target-env=vulkan1.2
// check-not: Volatile
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint words[]; };
layout(push_constant) uniform Addresses { Words given; };
@ volatile Words kept = given;
kept.words;

// --- the named values of an extension that is not enabled
// run: 5 2 1 256
o[0] = gl_ScopeQueueFamily;         // warning: needs '#extension GL_KHR_memory_scope_semantics
o[1] = gl_ComponentTypeFloat64NV;   // warning: needs '#extension GL_NV_cooperative_vector
o[2] = gl_RayFlagsOpaqueNV;         // warning: needs '#extension GL_NV_ray_tracing
o[3] = gl_MaxMeshOutputVerticesNV;  // warning: needs '#extension GL_NV_mesh_shader

// --- one declaration that has a name twice
// run: 0 3 19
struct Padded { uint pad, pad, last; };  // warning: the name 'pad' stays with its first member
struct Long { uint pad, a, b, c, d, e, f, g, h, j, k, l, m, n, p, q, r, s, t, pad; };  // warning: the name 'pad' stays
layout(binding = 2) buffer Records { Padded records[6]; uint gap; Long long_one; };
@ o[0] = records[0].pad;
o[1] = records[1].pad;
o[2] = long_one.pad;

// --- a local specialization constant
// run: 2 4
// specialize: 7=5
// run: 5 10
layout(constant_id = 7) const uint count = 2u;
uint doubled[count * 2u];
o[0] = count;
o[1] = doubled.length();

// --- which must be constant too
layout(constant_id = 7) const uint count = i[2];  // error: 'constant_id' is for a 'const' scalar
layout(constant_id = 8) uint plain = 1u;          // error: 'constant_id' is not allowed on a local variable

// --- layouts that have no effect leave no trace
// run: 6
// check-not: SpecId
// check-not: InputAttachmentIndex
// check-not: DescriptorSet 3
#extension GL_EXT_buffer_reference : require
struct S { layout(constant_id = 1) uint x; };                     // warning: 'constant_id' has no effect on a member of a struct
uint twice(layout(input_attachment_index = 1) uint x) { return 2u * x; }  // warning: has no effect on a parameter
layout(binding = 4) S make() { return S(i[3]); }                  // warning: 'binding' has no effect on a function
layout(buffer_reference_align = 8) uint kept;                     // warning: has no effect on a global variable
@ layout(set = 3) const uint none = 0u;                           // warning: 'set' has no effect on a local variable
kept = twice(make().x);
o[0] = kept + none;

// --- a mode of the stage is never dropped
layout(local_size_y = 4) void helper() {}  // error: 'local_size_y' is not allowed on a function
@

// --- the left side of a comma is not read
// run: 4
layout(binding = 2) writeonly buffer Results { uint results[]; } sink;
@ o[0] = (sink.results, (sink.results[0], i[4]));

// --- a constant divided by zero is the greatest number
// run: 0x7fffffff 0xffffffff 7
o[0] = 7 / 0;
o[1] = 7u / 0u;
o[2] = 7 % 0;

// --- the bits of a double without an extension for 64-bit integers
// run: 0 0x40000000
// check: OpCapability Int64
const uvec2 halves = uvec2(i[0], i[1] << 30);
uvec2 back = unpackUint2x32(packUint2x32(halves));  // warning: 'packUint2x32' needs  // warning: 'unpackUint2x32' needs
o[0] = back.x;
o[1] = back.y;

// --- in ESSL, a subgroup function without its extension
// flags: --target-env=vulkan1.1
// run: 5
#version 310 es
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { uint o[]; };
@ o[0] = subgroupAdd(o[1] + 5u);  // warning: 'subgroupAdd' needs '#extension GL_KHR_shader_subgroup_arithmetic

// --- but not in desktop GLSL
// flags: --target-env=vulkan1.1
o[0] = subgroupAdd(i[5]);  // error: needs '#extension GL_KHR_shader_subgroup_arithmetic

// --- nor is an element whose length is asked for
// run: 4 3
layout(binding = 2) writeonly buffer Results { uvec4 results[]; } sink;
@ uint k = i[2];
o[0] = sink.results[k++].length();
o[1] = k;

// --- a constant array whose size is a specialization constant
// run: 15 3 2 9
// specialize: 0=2
// run: 9 3 2 9
layout(constant_id = 0) const int taps = 3;
const uint weights[taps] = {4u, 5u, 6u};            // warning: this stays a 'uint[3]' when its size is specialized
const uint steps[taps] = uint[taps](1u, 2u, 3u);    // warning: this stays a 'uint[3]'
const uint grid[2][taps] = {{1, 2, 3}, {7, 8, 9}};  // warning: this stays a 'uint[2][3]'
@ for (int k = 0; k < taps; ++k) o[0] += weights[k];
o[1] = weights.length();
o[2] = steps[i[1]];
o[3] = grid[i[1]][i[2]];

// --- a block for references that has an instance name, and no binding
// flags: --target-env=vulkan1.2
// check: OpDecorate %stray Binding 0
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint first; } stray;
@ stray.first = 1u;

// --- writing a member that is readonly, through a reference
// flags: --target-env=vulkan1.2
// run: 4
// check-not: NonWritable
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Pair { readonly uint first; };
layout(push_constant) uniform Addresses { Pair pair; };
@ pair.first = 4u;  // warning: breaks the 'readonly' of its block

// --- a hint whose number is a specialization constant
// run: 3
// check: OpLoopMerge * None
#extension GL_EXT_control_flow_attributes : require
layout(constant_id = 0) const int distance = 2;
@ [[dependency_length(distance)]] for (; o[0] < i[3];) ++o[0];  // warning: cannot be specialized, and is ignored

// --- for OpenGL, a precision means nothing on any type
// flags: --target-env=opengl
// check-not: RelaxedPrecision
lowp bool is_first() { return i[0] == 0u; }
@ o[0] = uint(is_first());
