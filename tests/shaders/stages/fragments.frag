// What only fragment shaders can do.

// --- gl_FragCoord is the pixel's centre, from the upper left
// pixel 0 0: 0.5 0.5 0.5 1
// pixel 2 5: 2.5 5.5 0.5 1
o = gl_FragCoord;

// --- derivatives
// pixel: 3 -5 8 0
float slope = 3.0 * gl_FragCoord.x - 5.0 * gl_FragCoord.y;
o = vec4(dFdx(slope), dFdy(slope), fwidth(slope), dFdx(uv).y);

// --- fine derivatives follow the pixel's own row and column
// pixel 2 4: 4.5 2.5 7
// pixel 3 5: 5.5 3.5 9
float product = gl_FragCoord.x * gl_FragCoord.y;
o.xyz = vec3(dFdxFine(product), dFdyFine(product), fwidthFine(product));

// --- coarse derivatives, which a driver may compute as fine ones
// check: OpDPdxCoarse
// check: OpDPdyCoarse
// check: OpFwidthCoarse
// pixel: 3 -5 8
float slope = 3.0 * gl_FragCoord.x - 5.0 * gl_FragCoord.y;
o.xyz = vec3(dFdxCoarse(slope), dFdyCoarse(slope), fwidthCoarse(slope));

// --- discard, also from a function in a loop
// pixel 1 1: 1 2 3 4
// pixel 6 1: -1 -1 -1 -1
// pixel 1 6: -1 -1 -1 -1
// depth 1 1: 0.5
// depth 6 1: 1
void clipAt(int row) { if (int(gl_FragCoord.y) == row) discard; }
@
o = a;
if (uv.x > 0.5) discard;
for (int k = 0; k < n; ++k) clipAt(4 + k);

// --- nothing is stored after a discard
// run: 32
layout(binding = 0) buffer Count { uint count; };
@ if (uv.x > 0.5) discard; atomicAdd(count, 1u);

// --- the depth of each pixel
// depth 0 0: 0.0625
// depth 6 0: 0.8125
// depth 7 7: 0.25
gl_FragDepth = uv.x;
if (uv.y > 0.5) gl_FragDepth = 0.25;

// --- early tests ignore the shader's depth
// depth: 0.5
layout(early_fragment_tests) in;
@ gl_FragDepth = 0.125; o = a;

// --- an output can be read back, and written by components
// pixel: 1 2 3 9
#version 450
layout(location = 0, component = 0) out vec3 color;
layout(location = 0, component = 3) out float alpha;
@ color = vec3(1, 2, 3); alpha = color.z * color.z;

// --- each sample runs by itself
// samples: 4
// pixel: 1.5 0.5 0.5 3.75
o = vec4(gl_SampleID, gl_SamplePosition, gl_SampleMaskIn[0]);

// --- the sample mask keeps two samples of four; the others keep their -1
// samples: 4
// pixel: 1 1 1 1
o = vec4(3.0);
gl_SampleMask[0] = 5;

// --- interpolation at an offset and at a sample; sample 1 of 4 is at (0.875, 0.375)
// samples: 4
// pixel 2 5: 2.75 5.25 2.875 5.375
o = 8.0 * vec4(interpolateAtOffset(uv, vec2(0.25, -0.25)), interpolateAtSample(uv, 1));

// --- specialization chooses branches, loop counts and array sizes
// pixel: 3 1 2
// specialize: 0=5 1=false 2=0.25
// pixel: 15 0.25 5
// specialize: 2=4.0
// pixel: 3 4 2
layout(constant_id = 0) const int COUNT = 2;
layout(constant_id = 1) const bool PLAIN = true;
layout(constant_id = 2) const float SCALE = 1.0;
@
float terms[COUNT];
for (int k = 0; k < COUNT; ++k) terms[k] = k + a.x;
o = vec4(0.0, SCALE, PLAIN ? 2 : terms.length(), 0.0);
for (int k = 0; k < terms.length(); ++k) o.x += terms[k];
