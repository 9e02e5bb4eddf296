// The sky and the sun's disc, behind everything else.
#version 450
#extension GL_GOOGLE_include_directive : require

#define VIEW_STEPS 16
#include "include/atmosphere.inc"
#include "include/camera.inc"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

layout(push_constant) uniform Sun {
    vec3 direction;
    float intensity;
} sun;

void main() {
    vec3 ray = normalize(viewPosition(uv, 1.0) * mat3(camera.view));
    vec3 toSun = normalize(sun.direction);
    vec3 remaining;
    vec3 sky = scatter(camera.position.y * 0.001, ray, 1e4, toSun, remaining);
    float disc = smoothstep(cos(radians(0.3)), cos(radians(0.25)), dot(ray, toSun));
    color = vec4((sky + remaining * disc) * sun.intensity, 1.0);
}
