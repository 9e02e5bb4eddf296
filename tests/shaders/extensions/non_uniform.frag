// flags: --target-env=vulkan1.2
#extension GL_EXT_nonuniform_qualifier : require

// --- a parameter says that its descriptor is not uniform: the argument's pointer and the load have it
// check 2: OpDecorate * NonUniform
// pixel 0 0: 0 0 0 10
layout(binding = 2) uniform sampler2D pictures[];
vec4 fetch(nonuniformEXT sampler2D picture) { return textureLod(picture, uv, 0.0); }
@ o = fetch(pictures[i]);

// --- it passes that on
// check 3: OpDecorate * NonUniform
layout(binding = 2) uniform sampler2D pictures[];
vec4 inner(sampler2D picture) { return texelFetch(picture, ivec2(0), 0); }
vec4 outer(nonuniformEXT sampler2D picture) { return inner(picture); }
@ o = outer(pictures[i]);

// --- to a combined sampler
// check 3: OpDecorate * NonUniform
layout(binding = 2) uniform texture2D picture;
layout(binding = 3) uniform sampler samplers[];
vec4 fetch(nonuniformEXT sampler chosen) { return texture(sampler2D(picture, chosen), uv); }
@ o = fetch(samplers[i]);

// --- to the pointer of an atomic
// check 2: OpDecorate * NonUniform
layout(binding = 2, r32ui) uniform uimage2D counts[];
void count(nonuniformEXT uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); }
@ count(counts[i]);

// --- and to the elements of an array
// check 2: OpDecorate * NonUniform
layout(binding = 2) uniform sampler2D pictures[2];
vec4 fetch(nonuniformEXT sampler2D both[2]) { return texture(both[i], uv); }
@ o = fetch(pictures);

// --- a descriptor stays a place on the right of a comma: the index, the pointer, the load and the image have it
// check 4: OpDecorate * NonUniform
layout(binding = 2) uniform sampler2D pictures[];
vec4 fetch(sampler2D picture) { return texelFetch(picture, ivec2(0), 0); }
@ o = fetch((o = a, pictures[nonuniformEXT(i)]));

// --- a function does not get an instance for each subset of its parameters that is not uniform
// check 10: OpFunction %
// pixel 0 0: 0 0 0 320
layout(binding = 2) uniform sampler2D t[2];
#define AT(picture) textureLod(picture, uv, 0.0)
vec4 sum(sampler2D p, sampler2D q, sampler2D r, sampler2D s) { return AT(p) + AT(q) + AT(r) + AT(s); }
#define N t[nonuniformEXT(i)]
#define TWO(p, q, r) sum(p, q, r, t[0]) + sum(p, q, r, N)
#define FOUR(p, q) TWO(p, q, t[0]) + TWO(p, q, N)
#define EIGHT(p) FOUR(p, t[0]) + FOUR(p, N)
@ o = EIGHT(t[0]) + EIGHT(N);
