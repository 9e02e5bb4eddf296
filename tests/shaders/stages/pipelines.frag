// Values on their way through the stages of a pipeline.
#version 450

// Corner k of a triangle that covers the target.
vec2 corner(int k) { return vec2(k & 1, k >> 1) * 4.0 - 1.0; }

// --- flat, linear and perspective interpolation; w is 3 at the right corner and 1 at the others
// pixel 3 0: 10 0.21875 0.085366
layout(location = 0) flat in float provoking;
layout(location = 1) noperspective in float linear;
layout(location = 2) smooth in float corrected;
layout(location = 0) out vec3 o;
@ o = vec3(provoking, linear, corrected);
// stage: vert
layout(location = 0) flat out float provoking;
layout(location = 1) noperspective out float linear;
layout(location = 2) smooth out float corrected;
@
provoking = 10 + gl_VertexIndex;
linear = corrected = float(gl_VertexIndex == 1);
gl_Position = vec4(corner(gl_VertexIndex), 0, 1) * (gl_VertexIndex == 1 ? 3.0 : 1.0);

// --- centroid stays inside a triangle that ends at x = 2.25, and sample is taken at each sample
// samples: 4
// run: 1 0
layout(location = 0) in float center;
layout(location = 1) centroid in float inside;
layout(binding = 0) buffer Out { uint centerOutside, centroidOutside; };
@ if (center > 2.25) centerOutside = 1u; if (inside > 2.25) centroidOutside = 1u;
// stage: vert
layout(location = 0) out float center;
layout(location = 1) centroid out float inside;
@
vec2 pixel = vec2[](vec2(2.25, -40), vec2(2.25, 40), vec2(-40, 0))[gl_VertexIndex];
center = inside = pixel.x;
gl_Position = vec4(pixel / 4.0 - 1.0, 0, 1);

// --- a sample input differs between the samples of a pixel
// samples: 4
// pixel: 0.25
layout(location = 0) sample in float x;
layout(location = 0) out float o;
@ o = abs(fract(x) - 0.5);
// stage: vert
layout(location = 0) sample out float x;
@ x = corner(gl_VertexIndex).x * 4.0 + 4.0; gl_Position = vec4(corner(gl_VertexIndex), 0, 1);

// --- blocks, structs, matrices, arrays and components
// pixel: 4 7 9 21
struct Pair { float first; vec2 rest; };
layout(location = 0) in Block { mat2 matrix; flat int list[2]; } block;
layout(location = 4) in Pair pair;
layout(location = 6, component = 1) in vec2 middle;
layout(location = 0) out vec4 o;
@ o = vec4(block.matrix[1].y, block.list[1], pair.rest.y, middle.y);
// stage: vert
struct Pair { float first; vec2 rest; };
layout(location = 0) out Block { mat2 matrix; flat int list[2]; } block;
layout(location = 4) out Pair pair;
layout(location = 6, component = 0) out float low;
layout(location = 6, component = 1) out vec2 middle;
@
block.matrix = mat2(1, 2, 3, 4);
block.list = int[](6, 7);
pair = Pair(0.0, vec2(8, 9));
low = 19.0;
middle = vec2(20, 21);
gl_Position = vec4(corner(gl_VertexIndex), 0, 1);

// --- instances, facing and clip distances; the second instance is mirrored and keeps the right half
// launch: 3 2
// pixel 1 1: 0 1
// pixel 6 1: 1 0
layout(location = 0) flat in int instance;
layout(location = 0) out vec2 o;
@ o = vec2(instance, gl_FrontFacing);
// stage: vert
layout(location = 0) out int instance;
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; };
@
instance = gl_InstanceIndex;
gl_Position = vec4(corner(gl_VertexIndex), 0, 1);
if (instance == 1) gl_Position.xy = gl_Position.yx;
gl_ClipDistance[0] = instance == 1 ? gl_Position.x : 1.0;

// --- a texture in a vertex shader is read at level 0
// pixel: 2 5 0 0
layout(location = 0) flat in vec4 texel;
layout(location = 0) out vec4 o;
@ o = texel;
// stage: vert
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 texel;
@ texel = texture(image, vec2(2.5, 5.5) / 8.0); gl_Position = vec4(corner(gl_VertexIndex), 0, 1);

// --- geometry invocations draw to layers, and outputs are taken when a vertex is emitted
// pixel 0 0 0: 100 0 0
// pixel 0 0 2: 102 2 14
// pixel 0 0 3: -1 -1 -1
layout(location = 0) flat in int tag;
layout(location = 0) out vec3 o;
@ o = vec3(tag, gl_Layer, gl_PrimitiveID);
// stage: vert
layout(location = 0) out int base;
@ base = 100 + 10 * gl_VertexIndex; gl_Position = vec4(corner(gl_VertexIndex), 0, 1);
// stage: geom
layout(triangles, invocations = 3) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 0) in int base[];
layout(location = 0) out int tag;
@
for (int k = 0; k < base.length(); ++k) {
    tag = base[k] + gl_InvocationID;
    gl_Layer = gl_InvocationID;
    gl_PrimitiveID = gl_PrimitiveIDIn + 7 * gl_InvocationID;
    gl_Position = gl_in[k].gl_Position;
    EmitVertex();
}
EndPrimitive();

// --- all five stages; two levels a side make eight triangles
// run: 8
// pixel 2 5: 0.3125 0.6875 66 3
// pixel 7 0: 0.9375 0.0625 66 3
layout(location = 0) in vec4 value;
layout(location = 0) out vec4 o;
@ o = value;
// stage: vert
layout(location = 0) out float weight;
@ weight = gl_VertexIndex + 1;
// stage: tesc
layout(vertices = 4) out;
layout(location = 0) in float weight[];
layout(location = 0) out float scaled[];
layout(location = 1) patch out vec2 summary;
@
scaled[gl_InvocationID] = weight[gl_InvocationID % gl_PatchVerticesIn] * 11.0;
gl_TessLevelOuter[gl_InvocationID] = 2.0;
barrier();
if (gl_InvocationID == 3) {
    summary = vec2(scaled[0] + scaled[1] + scaled[2], gl_PatchVerticesIn);
    gl_TessLevelInner = float[](2.0, 2.0);
}
// stage: tese
layout(quads, equal_spacing, cw) in;
layout(location = 0) in float scaled[];
layout(location = 1) patch in vec2 summary;
layout(location = 0) out vec4 value;
@
value = vec4(gl_TessCoord.xy, summary.x + scaled[3] - scaled[0], summary.y + gl_TessLevelInner[1] - 2.0);
gl_Position = vec4(gl_TessCoord.xy * 2.0 - 1.0, 0, 1);
// stage: geom
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(binding = 0) buffer Out { uint triangleCount; };
layout(location = 0) in vec4 value[];
layout(location = 0) out vec4 copy;
@
atomicAdd(triangleCount, 1u);
for (int k = 0; k < 3; ++k) {
    copy = value[k];
    gl_Position = gl_in[k].gl_Position;
    EmitVertex();
}
