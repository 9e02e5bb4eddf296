// Every form of depth comparison. TEXEL compares just below and just above the depth that only the named texel has,
// and gives 1 if the first passes and the second fails. The pixel at (2, 5) writes out the answers.
#version 450
layout(location = 4) in vec2 uv;
layout(binding = 0) buffer Out { int o[]; };
layout(binding = 1) uniform sampler1DShadow line;
layout(binding = 2) uniform sampler2DShadow plane;
layout(binding = 3) uniform samplerCubeShadow cube;
layout(binding = 4) uniform sampler1DArrayShadow lines;
layout(binding = 5) uniform sampler2DArrayShadow planes;
layout(binding = 6) uniform samplerCubeArrayShadow cubes;

int shown = 0;
void show(float value) {
    if (ivec2(gl_FragCoord.xy) == ivec2(2, 5)) o[shown] = int(value);
    shown++;
}
void showAll(vec4 passed) { show(dot(passed, vec4(1000, 100, 10, 1))); }

float ref, below;
float justBelow(int x, int y, int layer, int level) { return (x + 8 * y + 64 * layer + 1024 * level - 0.5) / 4096.0; }
#define TEXEL(x, y, layer, level, lookup) \
    ref = justBelow(x, y, layer, level); below = lookup; ref += 1.0 / 4096.0; show(below - lookup)
#define FORWARD vec3(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 1.0)

// --- the reference is the last component, or an argument of its own
// run: 1 1 1 1 1 1
TEXEL(2, 0, 0, 0, texture(line, vec3(uv.x, 0.9, ref)));
TEXEL(2, 5, 0, 0, texture(plane, vec3(uv, ref)));
TEXEL(2, 5, 4, 0, texture(cube, vec4(FORWARD, ref)));
TEXEL(5, 0, 3, 0, texture(lines, vec3(uv.y, 3, ref)));
TEXEL(2, 5, 2, 0, texture(planes, vec4(uv, 2, ref)));
TEXEL(2, 5, 10, 0, texture(cubes, vec4(FORWARD, 1), ref));

// --- bias, level and gradients
// run: 1 1 1 1 1 1
TEXEL(1, 2, 0, 1, texture(plane, vec3(uv, ref), 1.0));
TEXEL(0, 1, 4, 2, texture(cube, vec4(FORWARD, ref), 2.0));
TEXEL(0, 1, 0, 2, textureLod(plane, vec3(uv, ref), 2.0));
TEXEL(2, 0, 3, 1, textureLod(lines, vec3(uv.y, 3, ref), 1.0));
TEXEL(1, 2, 0, 1, textureGrad(plane, vec3(uv, ref), vec2(0.25, 0), vec2(0)));
TEXEL(0, 1, 3, 2, textureGrad(planes, vec4(uv, 3, ref), vec2(0), vec2(0, 0.5)));

// --- offsets
// run: 1 1 1 1 1
TEXEL(3, 3, 0, 0, textureOffset(plane, vec3(uv, ref), ivec2(1, -2)));
TEXEL(3, 1, 0, 1, textureOffset(plane, vec3(uv, ref), ivec2(2, -1), 1.0));
TEXEL(0, 6, 1, 0, textureOffset(planes, vec4(uv, 1, ref), ivec2(-2, 1)));
TEXEL(2, 0, 0, 1, textureLodOffset(plane, vec3(uv, ref), 1.0, ivec2(1, -2)));
TEXEL(0, 3, 0, 1, textureGradOffset(plane, vec3(uv, ref), vec2(0.25, 0), vec2(0), ivec2(-1, 1)));

// --- projection divides the reference too
// run: 1 1 1 1 1
TEXEL(2, 0, 0, 0, textureProj(line, vec4(uv.x, 9, ref, 1) * 4.0));
TEXEL(2, 5, 0, 0, textureProj(plane, vec4(uv, ref, 1) * 2.0));
TEXEL(3, 7, 0, 0, textureProjOffset(plane, vec4(uv, ref, 1) * 2.0, ivec2(1, 2)));
TEXEL(0, 1, 0, 2, textureProjLod(plane, vec4(uv, ref, 1) * 2.0, 2.0));
TEXEL(2, 3, 0, 1, textureProjGradOffset(plane, vec4(uv, ref, 1) * 2.0, vec2(0), vec2(0.25, 0), ivec2(1)));

// --- gathers compare four texels
vec2 corner = uv + 0.5 / 8.0;
showAll(textureGather(plane, corner, justBelow(3, 5, 0, 0)));                              // run: 1110
showAll(textureGather(planes, vec3(corner, 2), justBelow(3, 6, 2, 0)));                    // run: 100
showAll(textureGatherOffset(plane, corner, justBelow(0, 3, 0, 0), ivec2(2, -3)));          // run: 1100

// --- a gather with an offset for each texel
// needs: a newer lavapipe, as that of Mesa 22 returns zeros
vec2 corner = uv + 0.5 / 8.0;
const ivec2 spread[4] = {{0, 0}, {1, -1}, {2, 1}, {3, -3}};
showAll(textureGatherOffsets(plane, corner, justBelow(0, 5, 0, 0), spread));               // run: 1010

// --- a separate sampler that compares
// run: 1
layout(binding = 7) uniform texture2D shadowMap;
layout(binding = 8) uniform samplerShadow shadowSampler;
@ TEXEL(2, 5, 0, 0, texture(sampler2DShadow(shadowMap, shadowSampler), vec3(uv, ref)));
