// Cascaded shadows for the sun, and cube shadows for lamps.
#ifndef SHADOWS_INC
#define SHADOWS_INC

#include "noise.inc"

#define CASCADE_COUNT 4

layout(constant_id = 10) const int SHADOW_TAPS = 6;
const int BLOCKER_TAPS = SHADOW_TAPS / 2;

struct Cascade {
    mat4 worldToShadow;
    float reach;
    float texelSize;
    float depthBias;
    float normalBias;
};

layout(set = 0, binding = 1, std140) uniform Shadows {
    Cascade cascades[CASCADE_COUNT];
    float sunSize;
    float blendWidth;
} shadows;

layout(set = 0, binding = 2) uniform sampler2DArrayShadow cascadeMaps;
layout(set = 0, binding = 3) uniform sampler2DArray cascadeDepths;
layout(set = 0, binding = 4) uniform samplerCubeArrayShadow lampMaps;

// The mean depth of whatever lies between the point and the sun; false if nothing does.
bool findBlockers(vec3 coordinates, int cascade, float turn, out float meanDepth) {
    float count = 0.0;
    meanDepth = 0.0;
    for (int tap = 0; tap < BLOCKER_TAPS; ++tap) {
        vec2 uv = coordinates.xy + spiralPoint(tap, BLOCKER_TAPS, turn) * shadows.sunSize;
        vec4 depths = textureGather(cascadeDepths, vec3(uv, cascade));
        vec4 blocks = step(depths, coordinates.zzzz);
        meanDepth += dot(depths, blocks);
        count += dot(blocks, vec4(1.0));
    }
    if (count == 0.0) return false;
    meanDepth /= count;
    return true;
}

float sampleCascade(int index, vec3 position, vec3 normal, float turn) {
    Cascade cascade = shadows.cascades[index];
    vec4 projected = cascade.worldToShadow * vec4(position + normal * cascade.normalBias, 1.0);
    vec3 coordinates = projected.xyz / projected.w;
    coordinates.xy = coordinates.xy * 0.5 + 0.5;
    coordinates.z -= cascade.depthBias;

    float radius = cascade.texelSize;
#if ENABLE_SOFT_SHADOWS
    float blockerDepth;
    if (!findBlockers(coordinates, index, turn, blockerDepth)) return 1.0;
    radius += (coordinates.z - blockerDepth) * shadows.sunSize;
#endif

    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        vec2 uv = coordinates.xy + spiralPoint(tap, SHADOW_TAPS, turn) * radius;
        lit += textureGrad(cascadeMaps, vec4(uv, index, coordinates.z), vec2(0.0), vec2(0.0));
    }
    return lit / SHADOW_TAPS;
}

int chooseCascade(float depth, out float remaining) {
    int index = 0;
    remaining = shadows.cascades[0].reach - depth;
    while (remaining < 0.0 && ++index < CASCADE_COUNT) remaining += shadows.cascades[index].reach;
    return index;
}

float sunShadow(vec3 position, vec3 normal, float depth, vec2 pixel) {
    float remaining;
    int index = chooseCascade(depth, remaining);
    float noise = pixelNoise(pixel);
    // Near its far end a cascade hands a growing share of the pixels to the next one.
    if (remaining < shadows.blendWidth * noise) index++;
    return index < CASCADE_COUNT ? sampleCascade(index, position, normal, noise * TAU) : 1.0;
}

float lampShadow(int map, vec3 fromLamp, float range) {
    if (map < 0) return 1.0;
    return texture(lampMaps, vec4(fromLamp, map), maxComponent(abs(fromLamp)) / range - 0.002);
}

#endif
