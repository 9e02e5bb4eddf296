// Ambient occlusion from the depth buffer alone.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/camera.inc"
#include "include/noise.inc"

layout(constant_id = 0) const int TAPS = 12;

layout(location = 0) in vec2 uv;
layout(location = 0) out float visibility;

layout(set = 1, binding = 0) uniform sampler2D depthBuffer;
layout(push_constant) uniform Settings {
    float radius;
    float bias;
    float strength;
} settings;

vec3 positionAt(vec2 point) { return viewPosition(point, textureLod(depthBuffer, point, 0.0).r); }

void main() {
    vec3 center = positionAt(uv);
    vec3 normal = normalize(cross(dFdy(center), dFdx(center)));
    float turn = pixelNoise(gl_FragCoord.xy) * TAU;
    float reach = settings.radius / max(abs(center.z), 1.0);

    float occlusion = 0.0;
    for (int tap = 0; tap < TAPS; ++tap) {
        vec2 point = uv + spiralPoint(tap, TAPS, turn) * reach;
        if (point != saturate(point)) continue;
        vec3 offset = positionAt(point) - center;
        occlusion += max(dot(offset, normal) - settings.bias * 0.01, 0.0) / (dot(offset, offset) + 0.01);
    }
    visibility = exp2(-settings.strength * occlusion / TAPS);
}
